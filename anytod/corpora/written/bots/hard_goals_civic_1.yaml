task: Help residents with their household bins
slots:
  - {name: bin, about: which bin, values: [general, recycling, garden, food], ask: "Which bin is it?"}
  - {name: size, about: bin size wanted, values: [small, standard, large], ask: "Small, standard or large?"}
  - {name: address, about: house number and street, ask: "What's the address?"}
  - {name: day, about: day of the collection, type: date, ask: "Which day?"}
  - {name: phone, about: contact number, type: phone, ask: "A number for you?"}
  - {name: name, about: resident's name, ask: "Your name?"}
goals:
  - {name: missed, about: report a bin that was not emptied}
  - {name: calendar, about: find out when bins are emptied}
  - {name: replacement, about: get a new bin in place of a lost or broken one}
  - {name: additional, about: get a second bin on top of the present one}
actions:
  - {name: ask_fee, about: user asks if there is a charge}
turns:
  - {user: "lorry drove straight past 14 Alder Road on Tuesday", set: {address: 14 Alder Road, day: Tuesday}, did: [missed]}
  - {system: "What can I do for you?", user: "Which night do I put the recycling out?", set: {bin: recycling}, did: [calendar]}
  - {user: "Someone's nicked the one we put grass cuttings in", set: {bin: garden}, did: [replacement]}
  - {user: "We are seven people now and one is not enough. Please bring another, the biggest. Farida Noor, 3 Kiln Way", set: {size: large, name: Farida Noor, address: 3 Kiln Way}, did: [additional]}
  - {asked: phone, state: {bin: food}, user: "before that, when are the crew next round?", did: [calendar]}
  - {user: "bin not emptied", did: [missed]}
  - {system: "What can I do for you?", user: "split right down the side, 88 Moor Lane, 07700 900311", set: {address: 88 Moor Lane, phone: "07700 900311"}, did: [replacement]}
  - {asked: name, user: "oh and could we have two for recycling rather than just the one", set: {bin: recycling}, did: [additional]}
  - {user: "The food caddy has sat full on the kerb since they were due yesterday.", set: {bin: food, day: yesterday}, did: [missed]}
  - {user: "They skipped us Monday. The wheel has snapped off too so I need a new one.", set: {day: Monday}, did: [missed, replacement]}
  - {user: "just moved to 6 Fern Close, what day do you come and can i get a 2nd bin", set: {address: 6 Fern Close}, did: [calendar, additional]}
  - {system: "What can I do for you?", user: "nobody took our rubbish, and I'd like the dates for next month's rounds", did: [missed, calendar]}
  - {system: "I can log a missed bin, look up your days, replace a bin or add one. Which?", user: "third one", did: [replacement]}
  - {asked: address, user: "21 Tanner Street, ring 0113 496 0221 if you can't find it", set: {address: 21 Tanner Street, phone: "0113 496 0221"}}
  - {asked: size, user: "standard. put it under Gillespie", set: {size: standard, name: Gillespie}}
  - {asked: day, user: "I dragged it out ready for Thursday like always", set: {day: Thursday}}
  - {asked: name, state: {address: 9 Holt Row}, user: "hang on, 9 is my sister, we're across at 12 Holt Row", set: {address: 12 Holt Row}}
  - {asked: bin, user: "let me go out in the garden and look"}
  - {system: "Anything else?", user: "the new one you sent last spring is holding up well"}
  - {asked: size, user: "do I pay for this?", did: [ask_fee]}
---
task: Resident parking permits for a city
slots:
  - {name: plate, about: "What is the vehicle's registration?", ask: "What's the plate?"}
  - {name: zone, about: "Which zone?", values: [north, central, harbour], ask: "North, central or harbour?"}
  - {name: term, about: "How long does the permit run?", values: [monthly, quarterly, annual], ask: "Monthly, quarterly or annual?"}
  - {name: start, about: "From what date?", type: date, ask: "From when?"}
  - {name: holder, about: "Who holds the permit?", ask: "Whose name is it in?"}
  - {name: mobile, about: "What is their number?", type: phone}
goals:
  - {name: first_permit, about: "Does the user want a permit for the first time?"}
  - {name: renewal, about: "Does the user want to continue a permit that is running out?"}
  - {name: vrm_swap, about: "Does the user want their permit moved to a different vehicle?"}
  - {name: surrender, about: "Does the user want to give their permit up?"}
  - {name: visitor_pass, about: "Does the user need short-term parking for a guest?"}
turns:
  - {user: "Just moved in by the harbour and I've nowhere legal to leave my car, KD19 XRT", set: {zone: harbour, plate: KD19 XRT}, did: [first_permit]}
  - {user: "mines about to run out, give me another 12 months", set: {term: annual}, did: [renewal]}
  - {system: "What can I do for you?", user: "Traded the Fiesta in. The permit should cover LM71 OPA from Saturday.", set: {plate: LM71 OPA, start: Saturday}, did: [vrm_swap]}
  - {user: "I have given up driving and have no further use for it. Yours, Edith Crane", set: {holder: Edith Crane}, did: [surrender]}
  - {asked: term, user: "also my mum's driving up to stay, she'll need to park outside", did: [visitor_pass]}
  - {user: "renew please", did: [renewal]}
  - {user: "never had one before. central, quarterly, Tomasz Bury, 07700 900624", set: {zone: central, term: quarterly, holder: Tomasz Bury, mobile: "07700 900624"}, did: [first_permit]}
  - {asked: start, user: "wait it's still got my old van on it, can you fix that", did: [vrm_swap]}
  - {system: "How can I help?", user: "friend coming tomorrow in YB08 HHE, dont want him ticketed", set: {start: tomorrow, plate: YB08 HHE}, did: [visitor_pass]}
  - {user: "Keep mine going for another year and put it on my new car, RX22 DLF", set: {term: annual, plate: RX22 DLF}, did: [renewal, vrm_swap]}
  - {user: "End my permit. I'll just need something for when my son drops by.", did: [surrender, visitor_pass]}
  - {user: "new to the north zone, need to get set up myself plus a day ticket for a guest", set: {zone: north}, did: [first_permit, visitor_pass]}
  - {system: "Is this a first permit, a renewal or a change of vehicle?", user: "the middle one", did: [renewal]}
  - {asked: plate, user: "GF66 TNB and you can text me on 07700 900158", set: {plate: GF66 TNB, mobile: "07700 900158"}}
  - {asked: holder, user: "Amrit Sandhu, kicking in 1 March", set: {holder: Amrit Sandhu, start: 1 March}}
  - {asked: start, user: "we don't get the keys until the 19th", set: {start: the 19th}}
  - {asked: plate, state: {term: annual}, user: "a whole year is steep, three months at a go suits me better", set: {term: quarterly}}
  - {asked: zone, user: "it's my central locking that's beeping, one sec"}
  - {asked: term, user: "what do most people take"}
  - {system: "Your permit is active.", user: "brill ta", did: [thank]}
---
task: Home insurance customer line
slots:
  - {name: policy_no, about: policy number, ask: "Your policy number?"}
  - {name: peril, about: cause of the loss, values: [fire, water, theft, storm], ask: "What caused it?"}
  - {name: cover, about: part of the policy, values: [buildings, contents], ask: "Buildings or contents?"}
  - {name: loss_date, about: when it happened, type: date, ask: "When did it happen?"}
  - {name: amount, about: value of the loss, type: money, ask: "Roughly what is it worth?"}
  - {name: phone, about: callback number, type: phone, ask: "Best number?"}
  - {name: visit_time, about: time for the assessor to come, type: time, ask: "What time can the assessor come?"}
goals:
  - {name: fnol, about: tell us about a new loss and open a claim}
  - {name: claim_status, about: ask how an existing claim is going}
  - {name: cover_query, about: ask whether something would be covered}
  - {name: assessor, about: arrange for someone to inspect damage}
actions:
  - {name: human, about: wants a person}
turns:
  - {user: "We were burgled last night, about £3,000 of stuff gone", set: {peril: theft, loss_date: last night, amount: "£3,000"}, did: [fnol]}
  - {user: "sent you all the photos weeks ago and not a peep. HP-204418", set: {policy_no: HP-204418}, did: [claim_status]}
  - {system: "What can I do for you?", user: "Hypothetically, if a gale took the roof off, would you pay?", set: {peril: storm}, did: [cover_query]}
  - {user: "Send someone to look at the ceiling, 10am ideally", set: {visit_time: 10am}, did: [assessor]}
  - {asked: phone, user: "where's the payout for my earlier one got to btw", did: [claim_status]}
  - {user: "I need to make a claim", did: [fnol]}
  - {user: "kitchen went up in flames 4 May. policy HP-77120. call 01632 960441", set: {peril: fire, loss_date: 4 May, policy_no: HP-77120, phone: "01632 960441"}, did: [fnol]}
  - {asked: policy_no, user: "does my contents stretch to a bike kept in the shed?", set: {cover: contents}, did: [cover_query]}
  - {system: "What can I do for you?", user: "The builder won't begin until one of your people has seen it.", did: [assessor]}
  - {user: "A pipe burst on Sunday and I want to put in for it. Can somebody come and view the floor?", set: {peril: water, loss_date: Sunday}, did: [fnol, assessor]}
  - {user: "has my claim been approved yet, and am I insured for lodgers", did: [claim_status, cover_query]}
  - {user: "HP-5590: progress update pls + book the inspection for 3pm", set: {policy_no: HP-5590, visit_time: 3pm}, did: [claim_status, assessor]}
  - {system: "Do you want to report a loss, track a claim or check your cover?", user: "track", did: [claim_status]}
  - {asked: loss_date, user: "12 January, and it'll be £850 to put right", set: {loss_date: 12 January, amount: "£850"}}
  - {asked: policy_no, user: "HP-31007. I'm on 07700 900782 all day", set: {policy_no: HP-31007, phone: "07700 900782"}}
  - {asked: visit_time, user: "nobody's home before 4.30", set: {visit_time: "4.30"}}
  - {asked: phone, state: {amount: "£400"}, user: "found the receipt and it turns out I paid £620", set: {amount: "£620"}}
  - {asked: policy_no, user: "let me fire up the laptop"}
  - {asked: cover, user: "the house policy"}
  - {asked: amount, user: "get me a real person", did: [human]}
---
task: Supporter care for a children's charity
slots:
  - {name: amount, about: size of the gift, type: money, ask: "How much?"}
  - {name: fund, about: where the money goes, values: [schools, clean water, emergencies], ask: "Which fund?"}
  - {name: gift_aid, about: whether we may reclaim tax, values: ["yes", "no"], ask: "May we claim Gift Aid?"}
  - {name: donor, about: supporter's name, ask: "Your name, please?"}
  - {name: supporter_id, about: supporter reference, ask: "What's your supporter reference?"}
  - {name: from_date, about: date it takes effect, type: date, ask: "From what date?"}
  - {name: phone, about: phone, type: phone}
goals:
  - {name: single_gift, about: give money once}
  - {name: rg, about: start giving regularly}
  - {name: holiday, about: pause regular giving for a while}
  - {name: lapse, about: end regular giving for good}
  - {name: receipt, about: get written proof of past gifts}
turns:
  - {user: "Had a bonus, here's £200 towards the wells and taps", set: {amount: "£200", fund: clean water}, did: [single_gift]}
  - {user: "take a tenner off me every payday", set: {amount: a tenner}, did: [rg]}
  - {system: "What can I do for you?", user: "Between jobs atm, can I skip a few payments and pick up again later? S-88213", set: {supporter_id: S-88213}, did: [holiday]}
  - {user: "Kindly take nothing further from 1 June. I shall not be resuming.", set: {from_date: 1 June}, did: [lapse]}
  - {asked: fund, user: "oh, my accountant wants something showing what I gave last year", did: [receipt]}
  - {user: "one-off donation", did: [single_gift]}
  - {user: "I am Yusuf Demir, I like to help schools each month with £15", set: {donor: Yusuf Demir, fund: schools, amount: "£15"}, did: [rg]}
  - {asked: donor, user: "actually just freeze my monthly for a bit", did: [holiday]}
  - {system: "How can I help?", user: "Dad has died and you're still collecting from him. His ref is S-10442.", set: {supporter_id: S-10442}, did: [lapse]}
  - {user: "Stop the monthly altogether, but I'll leave you with a parting £50.", set: {amount: "£50"}, did: [lapse, single_gift]}
  - {user: "put my giving on ice for the winter and send a statement of everything so far", did: [holiday, receipt]}
  - {user: "I'd like to chip in today for disaster relief. And sign me up as an ongoing giver too.", set: {fund: emergencies}, did: [single_gift, rg]}
  - {system: "Would you like to pause your giving or end it?", user: "the former", did: [holiday]}
  - {asked: gift_aid, user: "yes do, I'm Carol Whitby", set: {gift_aid: "yes", donor: Carol Whitby}}
  - {asked: supporter_id, user: "S-60391, or try me on 07700 900045", set: {supporter_id: S-60391, phone: "07700 900045"}}
  - {asked: amount, user: "I could just about stretch to £8", set: {amount: "£8"}}
  - {asked: from_date, user: "my pension doesn't land till the 28th", set: {from_date: the 28th}}
  - {asked: amount, user: "sorry, schools are shut and the kids are climbing on me, give me a minute"}
  - {system: "Anything else?", user: "my sister ran a marathon for you once"}
  - {asked: donor, user: "how long do you boil an egg", did: [off_topic]}
---
task: Repairs desk of a housing association
slots:
  - {name: trade, about: kind of tradesperson needed, values: [plumber, electrician, joiner, roofer], ask: "Which trade do you need?"}
  - {name: room, about: room affected, values: [kitchen, bathroom, bedroom, hall], ask: "Which room?"}
  - {name: job_no, about: number of an existing job, ask: "What's the job number?"}
  - {name: day, about: day of the visit, type: date, ask: "Which day suits?"}
  - {name: time, about: time of the visit, type: time, ask: "What time?"}
  - {name: tenant, about: tenant's name, ask: "Who's the tenant?"}
  - {name: phone, about: number for the operative to ring, type: phone, ask: "Which number should they ring?"}
goals:
  - {name: raise_job, about: report a fault that we have not heard about}
  - {name: recall, about: a finished repair has failed and must be redone}
  - {name: rebook, about: move a booked visit}
  - {name: withdraw, about: call off a booked visit}
actions:
  - {name: ask_id, about: asks whether the worker carries identification}
turns:
  - {user: "the bedroom socket has started sparking, need a sparky", set: {room: bedroom, trade: electrician}, did: [raise_job]}
  - {user: "Your man fixed the tap and it's dripping again already. Job 440981.", set: {job_no: "440981"}, did: [recall]}
  - {system: "What can I do for you?", user: "been put on shift, can they come Friday at 1pm instead", set: {day: Friday, time: 1pm}, did: [rebook]}
  - {user: "Brother-in-law sorted it so no need to send anyone. 551203, Dee Marsh", set: {job_no: "551203", tenant: Dee Marsh}, did: [withdraw]}
  - {asked: phone, user: "while I've got you, a floorboard has just given way in the hall", set: {room: hall}, did: [raise_job]}
  - {user: "change my appointment", did: [rebook]}
  - {system: "How can I help?", user: "tiles your roofer put back have all slid off", set: {trade: roofer}, did: [recall]}
  - {asked: time, state: {day: Monday}, user: "you know what, scrap the whole visit", did: [withdraw]}
  - {user: "My toilet won't flush.", did: [raise_job]}
  - {user: "Push 620017 back to Wednesday. Also, new problem, the fan's died.", set: {job_no: "620017", day: Wednesday}, did: [rebook, raise_job]}
  - {user: "don't bother coming about the gate, but the shelf you mended has fallen down again", did: [withdraw, recall]}
  - {user: "last month's patch on the pipe didnt hold and now a window's cracked as well. Ade Okon", set: {tenant: Ade Okon}, did: [recall, raise_job]}
  - {system: "Shall I move the visit or cancel it?", user: "second", did: [withdraw]}
  - {asked: day, user: "Thursday, any point after 11", set: {day: Thursday, time: "11"}}
  - {asked: room, user: "where the cooker is. get them to buzz 07700 900903", set: {room: kitchen, phone: "07700 900903"}}
  - {asked: time, user: "I'm not back from the school run till 9.15", set: {time: "9.15"}}
  - {asked: phone, state: {tenant: Jo Pike}, user: "the agreement's really in my partner's name, Sam Ferris", set: {tenant: Sam Ferris}}
  - {asked: trade, user: "a tradesman"}
  - {asked: job_no, user: "letter's out in the hall somewhere, hold on"}
  - {system: "You're booked in.", user: "will he have a badge on him?", did: [ask_id]}
---
task: Allotment society secretary
slots:
  - {name: site, about: allotment site, values: [Mill Field, Church Lane, Riverside], ask: "Which site?"}
  - {name: plot_size, about: size of plot, values: [quarter, half, full], ask: "Quarter, half or full plot?"}
  - {name: plot_no, about: number of the member's plot, ask: "Which plot is yours?"}
  - {name: name, about: name, ask: "Name?"}
  - {name: phone, about: telephone, type: phone, ask: "Telephone?"}
  - {name: shed_width, about: width of a planned structure}
goals:
  - {name: waitlist, about: join the queue for a plot}
  - {name: position, about: ask how far up the queue they are}
  - {name: quit, about: give a plot back}
  - {name: consent, about: ask permission to put up a shed or greenhouse}
  - {name: transfer, about: exchange their plot for another}
turns:
  - {user: "I'd love somewhere to grow veg, Riverside if poss", set: {site: Riverside}, did: [waitlist]}
  - {user: "Put my name down three years ago, am I anywhere near? Hugh Baird", set: {name: Hugh Baird}, did: [position]}
  - {system: "What can I do for you?", user: "My knees have had enough. Let someone else have 17B.", set: {plot_no: 17B}, did: [quit]}
  - {user: "ok to build a glasshouse 6ft across on 42?", set: {shed_width: 6ft, plot_no: "42"}, did: [consent]}
  - {user: "mine floods every winter, I'd trade it for a half at Mill Field", set: {plot_size: half, site: Mill Field}, did: [transfer]}
  - {asked: phone, user: "how many are ahead of me?", did: [position]}
  - {user: "join waiting list", did: [waitlist]}
  - {asked: name, user: "also I want to stick up a little hut for tools", did: [consent]}
  - {user: "Lucia Ferro 07700 900267, no plot yet, wants quarter", set: {name: Lucia Ferro, phone: "07700 900267", plot_size: quarter}, did: [waitlist]}
  - {user: "Could I move to a sunnier patch, and may I erect a shed on it?", did: [transfer, consent]}
  - {user: "I'm handing back plot 9. And has my daughter's application crept up at all?", set: {plot_no: "9"}, did: [quit, position]}
  - {user: "add me to the Church Lane queue then tell me what number that makes me", set: {site: Church Lane}, did: [waitlist, position]}
  - {system: "I can add you to the list, check your place or end a tenancy.", user: "last of those", did: [quit]}
  - {asked: plot_no, user: "23, and the thing's 2.4 m side to side", set: {plot_no: "23", shed_width: 2.4 m}}
  - {asked: name, user: "Bea Lomax, landline's 01632 960118", set: {name: Bea Lomax, phone: "01632 960118"}}
  - {asked: plot_size, user: "with five mouths to feed we'd use a whole one", set: {plot_size: full}}
  - {asked: name, state: {plot_no: "31"}, user: "they renumbered us, the peg says 34 now", set: {plot_no: "34"}}
  - {asked: plot_size, user: "half a mo"}
  - {system: "Anything else?", user: "The shed you approved went up lovely."}
  - {system: "That's noted.", user: "Much obliged. Cheerio!", did: [thank, goodbye]}
