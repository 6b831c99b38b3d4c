task: Council allotments
slots:
  - {name: plot, about: size of plot, values: [full, half, raised bed], ask: "A full plot, a half or a raised bed?"}
  - {name: growing, about: main crop, values: [vegetables, fruit, flowers, herbs], ask: "What will you mainly grow?"}
  - {name: site, about: preferred site, ask: "Which site would you like?"}
  - {name: second_site, about: site to fall back on, ask: "And failing that?"}
  - {name: phone, about: contact number, type: phone, ask: "Your phone number?"}
  - {name: over_65, about: old enough for the over-65 rent, values: [yes, no], ask: "Are you over 65?"}
goals:
  - {name: join_list, about: user wants to go on the waiting list}
  - {name: check_position, about: user wants to know their place on the list}
  - {name: give_up_plot, about: user wants to end their tenancy}
actions:
  - {name: ask_shed, about: user asks about putting up a structure}
  - {name: ask_water, about: user asks about the water supply}
  - {name: ask_rent, about: user asks the yearly rent}
turns:
  - {user: "put my name down, I fancy growing spuds and leeks", set: {growing: vegetables}, did: [join_list]}
  - {asked: growing, user: "dahlias", set: {growing: flowers}}
  - {asked: plot, user: "one of those waist-high boxes, I can't bend", set: {plot: raised bed}}
  - {asked: plot, user: "the whole hog", set: {plot: full}}
  - {asked: site, state: {growing: vegetables}, user: "on reflection less cabbage, more basil and thyme, make that the main thing", set: {growing: herbs}}
  - {asked: growing, user: "things I can eat"}
  - {asked: plot, user: "how many metres is a half?"}
  - {asked: site, user: "I'd settle for Gas Lane but my heart's set on Priory Fields", set: {second_site: Gas Lane, site: Priory Fields}}
  - {user: "waiting list pls, moorside, 1/2 plot, 01632 960144", set: {site: moorside, plot: half, phone: 01632 960144}, did: [join_list]}
  - {asked: second_site, state: {site: The Butts}, user: "Canal Bank, so long as raspberries and plums do well, that's what I'm planting", set: {second_site: Canal Bank, growing: fruit}}
  - {asked: phone, user: "01632 960781, and I'm eighty next birthday", set: {phone: 01632 960781, over_65: yes}}
  - {asked: site, user: "My brother's on Cow Hill so I'll go for Northcroft, well away from him", set: {site: Northcroft}}
  - {asked: phone, state: {site: Priory Fields, second_site: Gas Lane}, user: "change my reserve to Brook End", set: {second_site: Brook End}}
  - {asked: over_65, user: "cheeky, I'm 41", set: {over_65: no}}
  - {asked: second_site, state: {site: Moorside}, user: "one's as good as another after that", set: {second_site: dontcare}}
  - {user: "been waiting since 2021, am I anywhere near the top", did: [check_position]}
  - {user: "It has got too much for me. Let a young family have it.", did: [give_up_plot]}
  - {asked: plot, user: "can i stick a greenhouse on it n is there a tap", did: [ask_shed, ask_water]}
  - {asked: growing, user: "how do you get rid of slugs"}
  - {system: "A plot has come up at Gas Lane, rather overgrown. Would you like it?", user: "I'll hold out for something better", did: [negate]}
---
task: Apply for a residential building permit
slots:
  - {name: trade, about: category of work, values: [electrical, plumbing, roofing, fence, demolition, solar, HVAC], ask: "What kind of work is it?"}
  - {name: done_by, about: who does the work, values: [owner, licensed contractor, undecided], ask: "Who's doing the work?"}
  - {name: labor, about: cost of labor, type: money, ask: "Labor cost?"}
  - {name: materials, about: cost of materials, ask: "Materials cost?"}
  - {name: parcel, about: parcel number, ask: "What's the parcel number?"}
  - {name: started, about: work has already begun, values: [yes, no], ask: "Has work started?"}
actions:
  - {name: ask_drawings, about: asks whether plans must be submitted}
  - {name: ask_inspection, about: asks about inspections}
  - {name: ask_expedite, about: asks to speed up approval}
  - {name: ask_expiry, about: asks how long the permit stays valid}
  - {name: clerk, about: asks for a clerk}
turns:
  - {user: "putting in a new furnace and central air", set: {trade: HVAC}}
  - {asked: trade, user: "PV panels", set: {trade: solar}}
  - {asked: trade, user: "not building anything, knocking the old barn flat", set: {trade: demolition}}
  - {asked: done_by, user: "DIY", set: {done_by: owner}}
  - {asked: parcel, user: "gotta look it up. it's a rewire plus a new breaker box", set: {trade: electrical}}
  - {asked: trade, user: "home improvement"}
  - {asked: done_by, user: "does it have to be a licensed contractor?"}
  - {asked: labor, user: "$2,100 in lumber, $3,400 for the crew", set: {materials: "$2,100", labor: "$3,400"}}
  - {user: "Need a permit on 14-220-067 for six foot pickets around the property line, doing it with my own two hands", set: {parcel: 14-220-067, trade: fence, done_by: owner}}
  - {asked: trade, user: "repipe and new toilet, parts $900 install $1500", set: {trade: plumbing, materials: $900, labor: $1500}}
  - {asked: materials, state: {done_by: owner}, user: "$6k. and I chickened out, hired a state-certified pro", set: {materials: $6k, done_by: licensed contractor}}
  - {asked: labor, user: "first bid was $9,000, we went with the $7,250 guy", set: {labor: "$7,250"}}
  - {asked: started, state: {labor: $4000, materials: $4000}, user: "supplies came in higher, $4600", set: {materials: $4600}}
  - {asked: started, user: "uh, we're kinda halfway through", set: {started: yes}}
  - {asked: done_by, user: "haven't made up my mind who. nobody's lifted a hammer yet", set: {done_by: undecided, started: no}}
  - {user: "can I pay to jump the line", did: [ask_expedite]}
  - {asked: parcel, user: "09-113-502. is a napkin sketch enough and will someone come sign off after", set: {parcel: 09-113-502}, did: [ask_drawings, ask_inspection]}
  - {system: "I can cover inspections, drawings, or how long a permit lasts.", user: "number three", did: [ask_expiry]}
  - {asked: parcel, user: "one sec, deed's in the other room"}
  - {system: "Roofing permit, $185 fee. Submit?", state: {trade: roofing}, user: "let 'er rip", did: [affirm]}
---
task: Prepaid phone self-service
slots:
  - {name: validity, about: how long the bundle lasts, values: [daily, weekly, monthly], ask: "Daily, weekly or monthly?"}
  - {name: bundle, about: kind of bundle, values: [social media, video, voice, SMS, night browsing], ask: "Which bundle?"}
  - {name: amount, about: amount to spend or send, type: money, ask: "How much?"}
  - {name: from_number, about: line that pays, ask: "Which line is paying?"}
  - {name: to_number, about: line that receives, type: phone, ask: "Which line should get it?"}
  - {name: auto_renew, about: renew by itself, values: [yes, no], ask: "Should it renew automatically?"}
goals:
  - {name: buy_bundle, about: buy a bundle}
  - {name: share_airtime, about: send airtime to someone else}
  - {name: borrow_airtime, about: get airtime on credit}
actions:
  - {name: check_balance, about: asks what is left}
  - {name: ask_expiry, about: asks when a bundle ends}
  - {name: dispute_deduction, about: says airtime vanished wrongly}
turns:
  - {user: "abeg I wan buy the one for Facebook and Instagram", set: {bundle: social media}, did: [buy_bundle]}
  - {asked: bundle, user: "for YouTube", set: {bundle: video}}
  - {asked: validity, user: "7 days", set: {validity: weekly}}
  - {asked: bundle, user: "I don't browse, na only to dey talk with people", set: {bundle: voice}}
  - {asked: amount, state: {validity: monthly}, user: "change am, 24 hours is enough", set: {validity: daily}}
  - {asked: validity, user: "yearly"}
  - {asked: bundle, user: "the good one"}
  - {user: "dash 0803 555 0142 ₦500 credit from my line 0806 555 0199", set: {to_number: 0803 555 0142, amount: ₦500, from_number: 0806 555 0199}, did: [share_airtime]}
  - {asked: bundle, user: "txt msgs 30 days 300 naira", set: {bundle: SMS, validity: monthly, amount: 300 naira}}
  - {asked: to_number, user: "charge 0701 555 0110 and load 0701 555 0163", set: {from_number: 0701 555 0110, to_number: 0701 555 0163}}
  - {asked: amount, user: "N200, the midnight to dawn data", set: {amount: N200, bundle: night browsing}}
  - {asked: amount, user: "she asked for 5k but I can only do 2k", set: {amount: 2k}}
  - {asked: auto_renew, state: {from_number: 0809 555 0101, to_number: 0809 555 0177}, user: "sorry o, my brother's own is 0809 555 0178, he is the one getting it", set: {to_number: 0809 555 0178}}
  - {asked: auto_renew, user: "God forbid", set: {auto_renew: no}}
  - {asked: validity, user: "the last one, and let it keep rolling by itself", set: {validity: monthly, auto_renew: yes}}
  - {user: "I'm broke, lend me small till Friday", did: [borrow_airtime]}
  - {user: "I loaded this morning and you people have swallowed it! wetin remain?", did: [dispute_deduction, check_balance]}
  - {system: "Your bundle is active.", user: "una do well, e go be", did: [thank, goodbye]}
  - {user: "how far, how body"}
  - {system: "Weekly video bundle for ₦1,500. Confirm?", state: {validity: weekly, bundle: video}, user: "oya, sharp sharp", did: [affirm]}
---
task: Insure a small business
slots:
  - {name: industry, about: "What does the business do?", values: [retail, catering, cleaning, IT, landscaping, photography], ask: "What does your business do?"}
  - {name: cover, about: "Which risk should be covered?", values: [public liability, professional indemnity, cyber, tools, business interruption], ask: "Which cover do you need?"}
  - {name: full_time, about: "How many full-time staff?", type: integer, ask: "How many full-time staff?"}
  - {name: part_time, about: "How many part-time staff?", ask: "And part-time?"}
  - {name: turnover, about: "What is the yearly turnover?", type: money, ask: "What's your turnover?"}
  - {name: past_claims, about: "Has the business claimed before?", values: [yes, no], ask: "Any previous claims?"}
actions:
  - {name: ask_certificate, about: user asks for proof of insurance}
  - {name: ask_required, about: user asks what the law requires}
  - {name: ask_subcontractors, about: user asks whether freelancers are covered}
  - {name: ask_monthly, about: user asks to pay monthly}
turns:
  - {user: "I shoot weddings and portraits and ought to be insured", set: {industry: photography}}
  - {asked: industry, user: "patios, turfing, planting schemes", set: {industry: landscaping}}
  - {asked: cover, user: "hackers and ransomware", set: {cover: cyber}}
  - {asked: cover, user: "not my kit, more if a passer-by trips over my cable and sues", set: {cover: public liability}}
  - {asked: turnover, user: "about £90k, we write software", set: {turnover: £90k, industry: IT}}
  - {asked: industry, user: "dog grooming"}
  - {asked: cover, user: "the usual sort"}
  - {asked: full_time, user: "6 who do the odd shift and 2 on forty hours", set: {part_time: 6, full_time: 2}}
  - {user: "gift shop 1 FT 3 PT £140,000", set: {industry: retail, full_time: 1, part_time: 3, turnover: "£140,000"}}
  - {asked: industry, user: "We do buffets for functions, and I want lost takings paid if we're forced to shut", set: {industry: catering, cover: business interruption}}
  - {asked: cover, user: "in case my hoovers and mops get pinched. we scrub offices", set: {cover: tools, industry: cleaning}}
  - {asked: turnover, user: "profit's £22k on sales of £75k", set: {turnover: £75k}}
  - {asked: past_claims, state: {full_time: 4, part_time: 4}, user: "one of the Saturday kids quit, so that's 3", set: {part_time: 3}}
  - {asked: past_claims, user: "spotless record", set: {past_claims: no}}
  - {asked: cover, user: "for when a client says my advice was bad. our last insurer paid out on one of those in 2022", set: {cover: professional indemnity, past_claims: yes}}
  - {user: "venue won't let me on site without a bit of paper from you", did: [ask_certificate]}
  - {asked: cover, user: "what can I actually get fined for not having", did: [ask_required]}
  - {asked: part_time, user: "2. do subbies come under it, and can I split it over 12 payments", set: {part_time: 2}, did: [ask_subcontractors, ask_monthly]}
  - {asked: turnover, user: "recommend me a sci-fi novel", did: [off_topic]}
  - {system: "That's £612 a year. Shall I bind the cover?", user: "lovely, and shall I throw in a kidney as well? pass", did: [negate]}
---
task: Dispose of hazardous household waste
slots:
  - {name: material, about: type of hazardous waste, values: [paint, batteries, pesticide, motor oil, sharps, asbestos, light bulbs], ask: "What do you need to get rid of?"}
  - {name: method, about: how it reaches the depot, values: [drop-off, home pickup, mail-back kit], ask: "Drop-off, home pickup or a mail-back kit?"}
  - {name: quantity, about: total weight or volume, ask: "How much is there?"}
  - {name: containers, about: number of containers, type: integer, ask: "How many containers?"}
  - {name: day, about: day of disposal, ask: "What day works?"}
  - {name: leaking, about: whether anything is leaking, values: [yes, no], ask: "Is anything leaking?"}
actions:
  - {name: ask_packing, about: asks how to pack it safely}
  - {name: ask_drain, about: asks whether it may go in ordinary trash or drains}
  - {name: ask_free, about: asks if there is a charge}
  - {name: report_exposure, about: says someone has been harmed by it}
turns:
  - {user: "what do I do with used insulin needles", set: {material: sharps}}
  - {asked: material, user: "Roundup and some bug killer", set: {material: pesticide}}
  - {asked: material, user: "dead AAs", set: {material: batteries}}
  - {asked: method, user: "I've no car, you'd have to come to me", set: {method: home pickup}}
  - {asked: quantity, state: {method: drop-off}, user: "too far to drive eh, send me the prepaid box I can post to you", set: {method: mail-back kit}}
  - {asked: material, user: "bleach"}
  - {asked: material, user: "some nasty chemicals"}
  - {user: "12 litres of 10W-30 in 3 jugs, I'll bring it over Saturday", set: {quantity: 12 litres, material: motor oil, containers: 3, method: drop-off, day: Saturday}}
  - {asked: containers, user: "seven cans eggshell and primer 20 L total", set: {containers: seven, material: paint, quantity: 20 L}}
  - {asked: day, user: "Oct 4, it's burnt-out fluorescent tubes", set: {day: Oct 4, material: light bulbs}}
  - {asked: quantity, state: {containers: 2}, user: "15 kg, and found another tub so 3", set: {quantity: 15 kg, containers: 3}}
  - {asked: quantity, user: "it's a 5 gallon pail with 2 gallons left in it", set: {quantity: 2 gallons}}
  - {asked: material, user: "the batteries went last month, now it's asbestoes tiles", set: {material: asbestos}}
  - {asked: leaking, user: "there's a puddle forming under one", set: {leaking: yes}}
  - {asked: day, user: "no preference, it's all sealed tight and bone dry", set: {day: dontcare, leaking: no}}
  - {user: "can't I just tip it down the sink", did: [ask_drain]}
  - {asked: containers, user: "some splashed in my husband's eye and it's burning", did: [report_exposure]}
  - {asked: method, user: "first. should I double bag it? gonna cost me?", set: {method: drop-off}, did: [ask_packing, ask_free]}
  - {asked: day, user: "I'm never free these days, let me look"}
  - {system: "Pickup on Oct 4, then. All good?", state: {method: home pickup, day: Oct 4}, user: "beauty, couldn't be better", did: [affirm]}
---
task: Match volunteers with older people who need a hand
slots:
  - {name: help, about: kind of help, values: [companionship, shopping, gardening, technology, transport, paperwork], ask: "What kind of help?"}
  - {name: language, about: language spoken on visits, values: [English, Polish, Chinese, Arabic, sign language], ask: "Which language?"}
  - {name: client, about: older person's name, ask: "Who is the help for?"}
  - {name: caller, about: name of the person getting in touch, ask: "And who am I speaking to?"}
  - {name: visit_length, about: length of each visit, type: duration, ask: "How long should visits be?"}
  - {name: lives_alone, about: the older person lives alone, values: [yes, no], ask: "Do they live alone?"}
goals:
  - {name: refer, about: user wants a volunteer for somebody}
  - {name: volunteer, about: user wants to become a volunteer}
  - {name: raise_concern, about: user is worried about somebody's safety}
actions:
  - {name: ask_vetting, about: user asks about background checks}
  - {name: ask_expenses, about: user asks whether volunteers' costs are repaid}
  - {name: ask_same_person, about: user asks whether the same volunteer comes each time}
turns:
  - {user: "Could someone pop in on my dad for a natter, he's ever so lonely", set: {help: companionship}, did: [refer]}
  - {asked: help, user: "mowing and pruning", set: {help: gardening}}
  - {asked: language, user: "Mandarin", set: {language: Chinese}}
  - {asked: help, user: "She's fine for groceries. It's the iPad and the wifi that defeat her.", set: {help: technology}}
  - {asked: client, user: "Edna Royle, she's Deaf and uses BSL", set: {client: Edna Royle, language: sign language}}
  - {asked: language, user: "Ukrainian"}
  - {asked: help, user: "a bit of support generally"}
  - {user: "Kasia Nowak here, I need somebody for Halina Nowak, po polsku, filling in forms", set: {caller: Kasia Nowak, client: Halina Nowak, language: Polish, help: paperwork}, did: [refer]}
  - {asked: caller, user: "Mr Haddad's neighbour, Colin Webb", set: {client: Mr Haddad, caller: Colin Webb}}
  - {user: "I've time on my hands and could give folk lifts, 2 hours a go", set: {help: transport, visit_length: 2 hours}, did: [volunteer]}
  - {asked: visit_length, state: {language: English}, user: "90 mins to do the Tesco run, and arabic would be better", set: {visit_length: 90 mins, help: shopping, language: Arabic}}
  - {asked: visit_length, user: "three hours wore him out last time, 45 minutes", set: {visit_length: 45 minutes}}
  - {asked: lives_alone, state: {client: Margaret Dunn, caller: Sue Dunn}, user: "she goes by Peggy Dunn, use that", set: {client: Peggy Dunn}}
  - {asked: lives_alone, user: "only him and the budgie since Mum passed", set: {lives_alone: yes}}
  - {asked: client, user: "Stan Moxon, he shares the bungalow with his sister", set: {client: Stan Moxon, lives_alone: no}}
  - {user: "three days of milk on her step and the curtains haven't opened", did: [raise_concern]}
  - {asked: caller, user: "are they DBS'd? and it won't be a different face every week?", did: [ask_vetting, ask_same_person]}
  - {asked: visit_length, user: "do I get my petrol money back", did: [ask_expenses]}
  - {asked: help, user: "she was a dancer you know, in her day"}
  - {system: "Tom could start on Monday. Shall I arrange it?", user: "well I'm all for it, but it's Mum's decision and I've not asked her"}
