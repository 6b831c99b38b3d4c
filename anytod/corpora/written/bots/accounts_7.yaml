task: Join, freeze or leave a gym
slots:
  - {name: tier, about: membership type, values: [off-peak, standard, all clubs, student], ask: "Off-peak, standard, all clubs or student?"}
  - {name: home_club, about: branch mostly used, ask: "Which branch will be your home club?"}
  - {name: member_no, about: existing member number, ask: "What's your member number?"}
  - {name: freeze_from, about: first day of a freeze, type: date, ask: "Freeze from when?"}
  - {name: freeze_until, about: last day of a freeze, type: date, ask: "Until when?"}
goals:
  - {name: join, about: become a member}
  - {name: freeze, about: put a membership on hold}
  - {name: leave, about: end a membership}
actions:
  - {name: ask_joining_fee, about: asks about the joining fee}
  - {name: ask_trial, about: wants to try the gym first}
turns:
  - {user: "I want to join", did: [join]}
  - {user: "Cancel my membership.", did: [leave]}
  - {asked: tier, user: "off peak", set: {tier: off-peak}}
  - {asked: home_club, state: {tier: off-peak}, user: "Canal Street", set: {home_club: Canal Street}}
  - {asked: member_no, user: "00318842", set: {member_no: "00318842"}}
  - {asked: freeze_from, state: {member_no: "00318842"}, user: "1 Feb", set: {freeze_from: 1 Feb}}
  - {asked: freeze_until, state: {member_no: "00318842", freeze_from: 1 Feb}, user: "Until the end of March, please.", set: {freeze_until: the end of March}}
  - {user: "hold M7741 til 10 Sept starting 20 July", set: {member_no: M7741, freeze_until: 10 Sept, freeze_from: 20 July}, did: [freeze]}
  - {user: "I've just started at uni and would like to sign up at Headingley on the student rate", set: {home_club: Headingley, tier: student}, did: [join]}
  - {asked: tier, user: "every branch, mainly Docklands", set: {tier: all clubs, home_club: Docklands}}
  - {asked: freeze_from, state: {member_no: "5520"}, user: "monday to june 3", set: {freeze_from: monday, freeze_until: june 3}}
  - {system: "Noted.", state: {freeze_from: 20 July, freeze_until: 10 Sept}, user: "physio says longer, 1 Oct", set: {freeze_until: 1 Oct}}
  - {asked: home_club, state: {tier: off-peak}, user: "oh that ends at 4? standard then", set: {tier: standard}}
  - {system: "Standard at Canal Street, £32 a month. Sign you up?", state: {tier: standard, home_club: Canal Street}, user: "new year new me, let's go", did: [affirm]}
  - {system: "All clubs, £49 a month. Sign you up?", state: {tier: all clubs, home_club: Docklands}, user: "maybe after I've had a go on the equipment, can I come once for free?", did: [ask_trial]}
  - {asked: tier, user: "corporate"}
  - {asked: home_club, state: {tier: standard}, user: "not Northgate, the changing rooms are freezing"}
  - {user: "broke my ankle, I don't want to quit but I shouldn't be paying while I'm in plaster", did: [freeze]}
  - {asked: home_club, state: {tier: student}, user: "Riverside. anything to pay up front for joining?", set: {home_club: Riverside}, did: [ask_joining_fee]}
  - {system: "Anything else?", state: {freeze_from: 1 Feb, freeze_until: 31 March}, user: "scrub the end date, I'll tell you when I know", clear: [freeze_until]}
---
task: Apply to a professional engineering institution
slots:
  - {name: applicant, about: "Full name of the person applying for membership", ask: "May I have your full name?"}
  - {name: grade, about: "The grade of membership being applied for", values: [Student, Graduate, Associate, Member, Fellow], ask: "Which grade are you applying for?"}
  - {name: employer, about: "The organisation that the applicant works for", ask: "Who is your employer?"}
  - {name: university, about: "Where the applicant took their degree", ask: "Where did you study?"}
  - {name: experience, about: "Years spent in professional practice", type: integer, ask: "How many years of experience do you have?"}
  - {name: proposer, about: "The existing member who proposes the applicant", ask: "Who is your proposer?"}
  - {name: seconder, about: "The existing member who seconds the application", ask: "And your seconder?"}
actions:
  - {name: ask_letters, about: "The user asks which letters they may put after their name"}
  - {name: ask_interview, about: "The user asks whether there is an interview"}
turns:
  - {user: "Good day. I wish to apply for membership."}
  - {asked: applicant, user: "Oluwaseun Adebayo", set: {applicant: Oluwaseun Adebayo}}
  - {asked: grade, state: {applicant: Oluwaseun Adebayo}, user: "Associate", set: {grade: Associate}}
  - {asked: employer, state: {grade: Associate}, user: "I am employed by Kestrel Bridges Ltd.", set: {employer: Kestrel Bridges Ltd}}
  - {asked: university, state: {employer: Kestrel Bridges Ltd}, user: "University of Ibadan", set: {university: University of Ibadan}}
  - {asked: experience, state: {university: University of Ibadan}, user: "seven", set: {experience: seven}}
  - {asked: seconder, state: {proposer: Helen Marsh}, user: "Ian McBride", set: {seconder: Ian McBride}}
  - {asked: proposer, state: {applicant: Mei Tan}, user: "Seconded by Paul Roy, proposed by Asha Iyer", set: {seconder: Paul Roy, proposer: Asha Iyer}}
  - {user: "Jonas Weber, Fellow, 28 yrs, Rheinwerk AG", set: {applicant: Jonas Weber, grade: Fellow, experience: "28", employer: Rheinwerk AG}}
  - {user: "Having left Strathclyde last summer I've now joined Nessco, and I would like to apply at graduate level", set: {university: Strathclyde, employer: Nessco, grade: Graduate}}
  - {asked: applicant, user: "Carys Bevan, and my boss Huw Lloyd is putting me forward", set: {applicant: Carys Bevan, proposer: Huw Lloyd}}
  - {system: "Thank you.", state: {proposer: Asha Iyer, seconder: Paul Roy}, user: "Paul has let his membership lapse; Nina Berg will stand in", set: {seconder: Nina Berg}}
  - {asked: proposer, state: {grade: Member, experience: "7"}, user: "It is 9 if placements count, put that", set: {experience: "9"}}
  - {system: "Jonas Weber, for Fellow. Submit?", state: {applicant: Jonas Weber, grade: Fellow}, user: "By all means.", did: [affirm]}
  - {system: "Mei Tan, for Associate. Submit?", state: {applicant: Mei Tan, grade: Associate}, user: "I'm afraid not, it should be Member", set: {grade: Member}, did: [negate]}
  - {asked: grade, user: "a fellow at work told me to apply but not which one"}
  - {asked: seconder, state: {proposer: Huw Lloyd}, user: "I asked Dr Quill but she declined"}
  - {asked: experience, state: {grade: Member}, user: "12. Will I have to sit in front of a panel?", set: {experience: "12"}, did: [ask_interview]}
  - {asked: employer, state: {university: Delft}, user: "I never left, the university employs me too", take: {employer: Delft}}
  - {system: "Your application is in.", user: "Much obliged. What will I be able to put after my name?", did: [thank, ask_letters]}
---
task: Look after a supermarket loyalty account
slots:
  - {name: loyalty_no, about: loyalty number, ask: "What's your loyalty number?"}
  - {name: receipt_no, about: number on the till receipt, ask: "What's the receipt number?"}
  - {name: store, about: store visited, ask: "Which store was it?"}
  - {name: spend, about: total on the receipt, ask: "How much did you spend?"}
  - {name: points, about: points to redeem, ask: "How many points would you like to use?"}
  - {name: reward, about: reward chosen, values: [shopping voucher, fuel discount, charity donation], ask: "Voucher, fuel discount or donation?"}
goals:
  - {name: missing_points, about: claim points that were not added}
  - {name: redeem, about: spend points}
  - {name: check_points, about: see the points total}
actions:
  - {name: ask_expiry, about: asks when points expire}
turns:
  - {user: "how many points have I got", did: [check_points]}
  - {user: "redeem points", did: [redeem]}
  - {asked: loyalty_no, user: "6340 0412 7788", set: {loyalty_no: "6340 0412 7788"}}
  - {asked: receipt_no, state: {loyalty_no: "6340 0412 7788"}, user: "0231-118", set: {receipt_no: "0231-118"}}
  - {asked: store, state: {receipt_no: "0231-118"}, user: "It was in Kettering", set: {store: Kettering}}
  - {asked: spend, state: {store: Kettering}, user: "£63.18", set: {spend: "£63.18"}}
  - {asked: points, user: "1500", set: {points: "1500"}}
  - {user: "forgot to scan my app at Parkgate, £48.90, receipt 77120, can you add the points", set: {store: Parkgate, spend: "£48.90", receipt_no: "77120"}, did: [missing_points]}
  - {user: "2000 pts on petrol, acct 9915502", set: {points: "2000", reward: fuel discount, loyalty_no: "9915502"}, did: [redeem]}
  - {asked: loyalty_no, user: "receipt 4409, me 81120036", set: {receipt_no: "4409", loyalty_no: "81120036"}}
  - {user: "I've got 3,400 sitting there and I'd like 1,000 of them to go to a good cause", set: {points: "1,000", reward: charity donation}, did: [redeem]}
  - {asked: reward, state: {points: "1500"}, user: "go up to 2500", set: {points: "2500"}}
  - {asked: spend, state: {receipt_no: "4409", store: Corby}, user: "no hang on that day we went to Oundle", set: {store: Oundle}}
  - {system: "Swap 2500 points for a voucher?", state: {points: "2500", reward: shopping voucher}, user: "ooh yes", did: [affirm]}
  - {system: "Swap 2000 points for a fuel discount?", state: {points: "2000", reward: fuel discount}, user: "only if they're about to run out, are they?", did: [ask_expiry]}
  - {asked: reward, state: {points: "900"}, user: "air miles"}
  - {asked: receipt_no, state: {store: Corby}, user: "it's all faded, I can only make out till 6"}
  - {system: "You have 4,120 points. How many would you like to use?", user: "the lot", take: {points: "4,120"}}
  - {asked: store, state: {receipt_no: "77120"}, user: "came to 22.05", set: {spend: "22.05"}}
  - {asked: points, user: "what's the capital of Mongolia", did: [off_topic]}
---
task: Join a trade union
slots:
  - {name: job_title, about: job, ask: "What's your job title?"}
  - {name: workplace, about: employer, ask: "Where do you work?"}
  - {name: hours, about: weekly hours, type: number, ask: "How many hours a week?"}
  - {name: pay, about: yearly pay, type: money, ask: "What do you earn a year?"}
  - {name: political_fund, about: opts in to the political fund, values: ["yes", "no"], ask: "Opt in to the political fund?"}
  - {name: recruiter, about: colleague who signed them up}
actions:
  - {name: ask_dues, about: asks what the subs are}
  - {name: ask_confidential, about: asks if the employer will find out}
  - {name: need_rep, about: needs a rep for a problem at work}
turns:
  - {user: "alright, want to join the union"}
  - {asked: job_title, user: "teaching assistant", set: {job_title: teaching assistant}}
  - {asked: workplace, state: {job_title: teaching assistant}, user: "St Brigid's Primary", set: {workplace: "St Brigid's Primary"}}
  - {asked: hours, state: {workplace: "St Brigid's Primary"}, user: "32.5", set: {hours: "32.5"}}
  - {asked: pay, state: {hours: "32.5"}, user: "I earn £19,400.", set: {pay: "£19,400"}}
  - {asked: political_fund, state: {pay: "£19,400"}, user: "nah", set: {political_fund: "no"}}
  - {user: "How much are the subs?", did: [ask_dues]}
  - {user: "forklift driver Norpak 27k 40hrs", set: {job_title: forklift driver, workplace: Norpak, pay: 27k, hours: 40hrs}}
  - {user: "Denise Coyle said I should join. I'm a cleaner at Eastfield College.", set: {recruiter: Denise Coyle, job_title: cleaner, workplace: Eastfield College}}
  - {asked: hours, state: {job_title: porter}, user: "14,000 a year for 20", set: {pay: "14,000", hours: "20"}}
  - {asked: pay, state: {hours: "37"}, user: "£31k, and count me in for the political fund", set: {pay: "£31k", political_fund: "yes"}}
  - {asked: political_fund, state: {hours: "20", pay: "14,000"}, user: "they've just cut me to 16 come to think of it", set: {hours: "16"}}
  - {asked: hours, state: {job_title: cleaner, workplace: Eastfield College}, user: "well my contract's with Brightserve, so put them", set: {workplace: Brightserve}}
  - {system: "Forklift driver at Norpak. Complete your membership?", state: {job_title: forklift driver, workplace: Norpak}, user: "too right", did: [affirm]}
  - {system: "Porter at Citygate. Complete your membership?", state: {job_title: porter, workplace: Citygate}, user: "yeah so long as my manager never hears of it. will he?", did: [ask_confidential]}
  - {asked: hours, state: {job_title: courier}, user: "all over the place, no two weeks alike"}
  - {asked: political_fund, state: {pay: 27k}, user: "yes I've heard of that, not made my mind up"}
  - {asked: workplace, state: {job_title: picker}, user: "Zenith Logistics. I've a disciplinary on Thursday and need someone in there with me", set: {workplace: Zenith Logistics}, did: [need_rep]}
  - {asked: pay, state: {recruiter: Denise Coyle}, user: "keep Denise's name off it actually", clear: [recruiter]}
  - {system: "Full time there is usually 37 hours. Is that you?", state: {workplace: Citygate}, user: "that's me", take: {hours: "37"}, did: [affirm]}
---
task: Give a heritage trust membership as a gift
slots:
  - {name: giver, about: "Who is the gift from?", ask: "Who is it from?"}
  - {name: recipient, about: "Who is the gift for?", ask: "Who is it for?"}
  - {name: kind, about: "Which membership?", values: [individual, joint, family, life], ask: "Individual, joint, family or life?"}
  - {name: note, about: "What should the card say?", ask: "What should the card say?"}
  - {name: arrive_by, about: "When must the pack arrive?", type: date, ask: "When should it arrive by?"}
  - {name: send_to, about: "Who is the pack posted to?", values: [giver, recipient], ask: "Shall we post it to you or to them?"}
actions:
  - {name: ask_whats_included, about: "What do members get?"}
  - {name: hide_price, about: "Wants the price left off the paperwork"}
turns:
  - {asked: giver, user: "Auntie Mo", set: {giver: Auntie Mo}}
  - {asked: recipient, state: {giver: Auntie Mo}, user: "Freya Lomax", set: {recipient: Freya Lomax}}
  - {asked: kind, state: {giver: Auntie Mo, recipient: Freya Lomax}, user: "individual", set: {kind: individual}}
  - {asked: note, state: {kind: individual}, user: "Happy 30th, go and get muddy", set: {note: "Happy 30th, go and get muddy"}}
  - {asked: arrive_by, state: {kind: individual}, user: "Christmas Eve", set: {arrive_by: Christmas Eve}}
  - {asked: send_to, state: {arrive_by: Christmas Eve}, user: "To me, please.", set: {send_to: giver}}
  - {user: "What's included?", did: [ask_whats_included]}
  - {user: "for Dev Kapoor from Sally, life, by 2 June", set: {recipient: Dev Kapoor, giver: Sally, kind: life, arrive_by: 2 June}}
  - {user: "I'm Martin Eze and I'd like to treat Ngozi Eze to a family membership, posted straight to her", set: {giver: Martin Eze, recipient: Ngozi Eze, kind: family, send_to: recipient}}
  - {asked: note, state: {recipient: Ron}, user: "put 'Enjoy retirement' and sign it Team Payroll", set: {note: Enjoy retirement, giver: Team Payroll}}
  - {asked: kind, user: "the couples one, needed friday", set: {kind: joint, arrive_by: friday}}
  - {asked: kind, state: {giver: Sally, recipient: Dev Kapoor}, user: "he goes by Devan Kapoor officially", set: {recipient: Devan Kapoor}}
  - {asked: note, state: {kind: joint}, user: "they'll want to take the kids so bump it to family", set: {kind: family}}
  - {system: "Life membership for Devan Kapoor. Order it?", state: {kind: life, recipient: Devan Kapoor}, user: "he'll be thrilled, yes do", did: [affirm]}
  - {system: "Posted to Ngozi Eze by 5 May. Order it?", state: {recipient: Ngozi Eze, send_to: recipient, arrive_by: 5 May}, user: "no, send it here, I'll hand it over myself", set: {send_to: giver}, did: [negate]}
  - {asked: kind, state: {recipient: Ron}, user: "he's had a hard life bless him. let me see what I can afford"}
  - {asked: note, state: {recipient: Ron}, user: "oh I'm useless at these, give me a minute"}
  - {asked: arrive_by, state: {kind: joint}, user: "no deadline, any time is fine", set: {arrive_by: dontcare}}
  - {asked: send_to, state: {recipient: Freya Lomax}, user: "to her, and she mustn't see what I paid", set: {send_to: recipient}, did: [hide_price]}
  - {asked: arrive_by, state: {note: Enjoy retirement}, user: "leave the card blank after all, we'll write in it", clear: [note]}
---
task: Take out roadside breakdown membership
slots:
  - {name: cover, about: parts of the cover, many: true, values: [roadside, home start, national recovery, onward travel, Europe], ask: "What cover would you like?"}
  - {name: vehicles, about: number of vehicles, type: integer, ask: "How many vehicles?"}
  - {name: drivers, about: number of drivers, type: integer, ask: "How many drivers?"}
  - {name: oldest_year, about: year the oldest vehicle was built, ask: "What year is the oldest vehicle?"}
  - {name: starts, about: start date, type: date, ask: "When should it start?"}
actions:
  - {name: broken_down_now, about: user is stranded at this moment}
  - {name: ask_callout_limit, about: user asks how many call-outs they get}
turns:
  - {user: "evening"}
  - {asked: cover, user: "just roadside", add: {cover: [roadside]}}
  - {asked: vehicles, state: {cover: [roadside]}, user: "2", set: {vehicles: "2"}}
  - {asked: drivers, state: {cover: [roadside], vehicles: "2"}, user: "3", set: {drivers: "3"}}
  - {asked: oldest_year, state: {vehicles: "2", drivers: "3"}, user: "2009", set: {oldest_year: "2009"}}
  - {asked: starts, state: {oldest_year: "2009"}, user: "I'd like it to start today", set: {starts: today}}
  - {user: "How many callouts do I get a year?", did: [ask_callout_limit]}
  - {user: "4 drivers 1 car 2015 from sat", set: {drivers: "4", vehicles: "1", oldest_year: "2015", starts: sat}}
  - {user: "We're driving to Italy on 8 August so need it from then, with European cover and national recovery, for two drivers", set: {starts: 8 August, drivers: two}, add: {cover: [Europe, national recovery]}}
  - {asked: vehicles, user: "three, a 2021, a 2018 and a 1998", set: {vehicles: three, oldest_year: "1998"}}
  - {asked: cover, user: "roadside + home start, 1st of next month", add: {cover: [roadside, home start]}, set: {starts: 1st of next month}}
  - {asked: oldest_year, state: {vehicles: "2", drivers: "3"}, user: "count the camper too so that's 3", set: {vehicles: "3"}}
  - {asked: starts, state: {vehicles: "1", oldest_year: "2015"}, user: "logbook says 2014", set: {oldest_year: "2014"}}
  - {system: "Roadside and home start for £79. Join?", state: {cover: [roadside, home start]}, user: "can't argue with that, sign me up", did: [affirm]}
  - {system: "Full cover for £210. Join?", state: {cover: [roadside, national recovery, Europe]}, user: "£210, yeah right"}
  - {asked: cover, user: "tyre insurance"}
  - {asked: oldest_year, state: {vehicles: "1"}, user: "bought it in 2019 but it was well used by then"}
  - {asked: drivers, state: {vehicles: "1"}, user: "look I'm on the hard shoulder with steam pouring out", did: [broken_down_now]}
  - {asked: starts, state: {cover: [roadside, Europe, home start]}, user: "trip's off, so nothing for abroad", remove: {cover: [Europe]}}
  - {asked: drivers, state: {vehicles: "2"}, user: "as many as there are cars", take: {drivers: "2"}}
---
task: Manage a magazine subscription
slots:
  - {name: title, about: magazine, values: [Garden Month, Modern Woodwork, Trail Runner, Home Cook, History Now, Young Scientist, Knit Weekly, Classic Motor, Sketchbook, Lens], ask: "Which magazine?"}
  - {name: edition, about: format, values: [print, digital, both], ask: "Print, digital or both?"}
  - {name: length, about: subscription length, ask: "For how long?"}
  - {name: sub_ref, about: subscriber reference, ask: "What's your subscriber reference?"}
  - {name: issue, about: number of the issue that did not come, ask: "Which issue number?"}
goals:
  - {name: subscribe, about: start a subscription}
  - {name: missing_issue, about: report an issue that never arrived}
  - {name: unsubscribe, about: stop a subscription}
  - {name: change_address, about: have it sent somewhere else}
actions:
  - {name: ask_gift, about: asks about the free welcome gift}
turns:
  - {user: "I'd like to subscribe", did: [subscribe]}
  - {user: "change of address", did: [change_address]}
  - {asked: title, user: "Trail Runner", set: {title: Trail Runner}}
  - {asked: edition, state: {title: Trail Runner}, user: "digital", set: {edition: digital}}
  - {asked: length, state: {title: Trail Runner, edition: digital}, user: "6 months", set: {length: 6 months}}
  - {asked: sub_ref, user: "It's S0092174.", set: {sub_ref: S0092174}}
  - {asked: issue, state: {sub_ref: S0092174}, user: "212", set: {issue: "212"}}
  - {user: "no 88 of History Now never came, ref 40177", set: {issue: "88", title: History Now, sub_ref: "40177"}, did: [missing_issue]}
  - {user: "Could I have the knitting one for two years, on paper, as I can't get on with screens", set: {title: Knit Weekly, length: two years, edition: print}, did: [subscribe]}
  - {user: "stop Lens, K7712", set: {title: Lens, sub_ref: K7712}, did: [unsubscribe]}
  - {asked: edition, state: {title: Home Cook}, user: "both, 1 yr", set: {edition: both, length: 1 yr}}
  - {system: "I'll resend it.", state: {sub_ref: "40177", issue: "88"}, user: "oh 88's here under the paper, it's 89 I'm missing", set: {issue: "89"}}
  - {asked: length, state: {title: Sketchbook, edition: print}, user: "changed my mind, the photography one", set: {title: Lens}}
  - {system: "Home Cook for a year. Subscribe?", state: {title: Home Cook, edition: both, length: 1 yr}, user: "Lovely, yes", did: [affirm]}
  - {system: "Garden Month for 6 months. Subscribe?", state: {title: Garden Month, length: 6 months}, user: "if I still get the free secateurs. do I?", did: [ask_gift]}
  - {asked: title, user: "Yachting Life"}
  - {asked: issue, state: {title: Classic Motor}, user: "I've got 140 here, not sure how many I've missed since"}
  - {user: "they're piling up unread, please don't send any more", did: [unsubscribe]}
  - {asked: edition, state: {title: Young Scientist}, user: "he won't mind which", set: {edition: dontcare}}
  - {system: "Readers of Lens often like Sketchbook. Shall I set that one up?", user: "not for me thanks", did: [negate]}
---
task: Become a member of a food co-op
slots:
  - {name: primary, about: main member, ask: "Who is the main member?"}
  - {name: second_adult, about: other adult on the membership, ask: "Is there a second adult?"}
  - {name: share, about: amount of equity paid in, type: money, ask: "How much would you like to put in?"}
  - {name: shifts, about: work teams they would join, many: true, values: [checkout, stocking, receiving, cleaning, office, childcare], ask: "Which teams could you work on?"}
  - {name: orientation, about: orientation day, type: date, ask: "Which day can you come to orientation?"}
  - {name: phone, about: phone, type: phone, ask: "Best phone number?"}
actions:
  - {name: ask_refundable, about: asks if they get their share back on leaving}
  - {name: ask_exemption, about: asks to be excused from work shifts}
turns:
  - {asked: primary, user: "Tamsin Okoro", set: {primary: Tamsin Okoro}}
  - {asked: second_adult, state: {primary: Tamsin Okoro}, user: "Yes, Eli Rosen", set: {second_adult: Eli Rosen}}
  - {asked: share, state: {primary: Tamsin Okoro, second_adult: Eli Rosen}, user: "a hundred dollars", set: {share: a hundred dollars}}
  - {asked: shifts, state: {share: "$100"}, user: "stocking", add: {shifts: [stocking]}}
  - {asked: orientation, state: {shifts: [stocking]}, user: "this Sunday", set: {orientation: this Sunday}}
  - {asked: phone, state: {orientation: Sunday}, user: "(718) 555-0164", set: {phone: "(718) 555-0164"}}
  - {system: "Welcome to the co-op!", user: "Thanks! Have a good one", did: [thank, goodbye]}
  - {user: "Add my partner Joy Lin as second, I'm Rafa Mendes, 347-555-0109", set: {second_adult: Joy Lin, primary: Rafa Mendes, phone: "347-555-0109"}}
  - {user: "$150, office or childcare, orientation 3/9", set: {share: "$150", orientation: "3/9"}, add: {shifts: [office, childcare]}}
  - {asked: shifts, user: "I could run a register or mop floors, and I'm free Tuesday for the intro session", add: {shifts: [checkout, cleaning]}, set: {orientation: Tuesday}}
  - {asked: primary, user: "dov katz 75 bucks", set: {primary: dov katz, share: 75 bucks}}
  - {asked: share, state: {primary: Rafa Mendes, second_adult: Joy Lin}, user: "flip us, Joy Lin as main and Rafa Mendes second", set: {primary: Joy Lin, second_adult: Rafa Mendes}}
  - {system: "Thanks.", state: {share: "$150", phone: "347-555-0109"}, user: "wrong area code, 917-555-0109", set: {phone: "917-555-0109"}}
  - {system: "Dov Katz, $75, orientation Tuesday. All set?", state: {primary: Dov Katz, share: "$75", orientation: Tuesday}, user: "all set on my end", did: [affirm]}
  - {system: "A $200 share. Shall I enroll you?", state: {primary: Joy Lin, share: "$200"}, user: "I'm in as long as I see that money again if we move. Do I?", did: [ask_refundable]}
  - {asked: shifts, state: {share: "$75"}, user: "cheese counter"}
  - {asked: second_adult, state: {primary: Dov Katz}, user: "my roommate Abe has his own membership, so not him"}
  - {asked: shifts, state: {share: "$100"}, user: "I'm eight months pregnant, is there a way out of that part", did: [ask_exemption]}
  - {asked: phone, state: {primary: Tamsin Okoro, second_adult: Eli Rosen}, user: "Eli's changed his mind, take him off", clear: [second_adult]}
  - {system: "Orientations are on May 4 and May 11.", state: {share: "$100"}, user: "first one", take: {orientation: May 4}}
---
task: Join a university alumni association
slots:
  - {name: name, about: name, ask: "What's your name?"}
  - {name: entry_year, about: year they started, ask: "Which year did you start?"}
  - {name: grad_year, about: year they graduated, ask: "Which year did you graduate?"}
  - {name: subject, about: degree subject, ask: "What did you study?"}
  - {name: chapter, about: city of the local chapter to join, ask: "Which city's chapter would you like to join?"}
  - {name: mentor, about: willing to mentor students, values: ["yes", "no"], ask: "Would you mentor a student?"}
actions:
  - {name: find_classmate, about: wants to trace someone they studied with}
  - {name: no_fundraising, about: does not want to be asked for donations}
  - {name: order_transcript, about: wants a copy of their grades}
turns:
  - {asked: name, user: "Siobhán Ní Bhriain", set: {name: Siobhán Ní Bhriain}}
  - {asked: entry_year, state: {name: Arun Pillai}, user: "1994", set: {entry_year: "1994"}}
  - {asked: grad_year, state: {name: Arun Pillai, entry_year: "1994"}, user: "98", set: {grad_year: "98"}}
  - {asked: subject, state: {grad_year: "1998"}, user: "I studied marine biology", set: {subject: marine biology}}
  - {asked: chapter, state: {subject: marine biology}, user: "Singapore", set: {chapter: Singapore}}
  - {asked: mentor, state: {chapter: Singapore}, user: "Happy to", set: {mentor: "yes"}}
  - {user: "I need a transcript", did: [order_transcript]}
  - {user: "Class of 2011, came in 2007, economics. Lena Vogt.", set: {grad_year: "2011", entry_year: "2007", subject: economics, name: Lena Vogt}}
  - {asked: entry_year, state: {name: Kojo Mensah}, user: "2015-2019 law", set: {entry_year: "2015", grad_year: "2019", subject: law}}
  - {user: "My name is Beatriz Faria. I grew up in Porto, but I live in Toronto now and would love to join the group there.", set: {name: Beatriz Faria, chapter: Toronto}}
  - {asked: chapter, user: "Nairobi, no time for mentoring though", set: {chapter: Nairobi, mentor: "no"}}
  - {asked: subject, state: {entry_year: "2007", grad_year: "2011"}, user: "I took a year out so it was 2012", set: {grad_year: "2012"}}
  - {asked: mentor, state: {subject: physics, chapter: Boston}, user: "the diploma says astrophysics, use that", set: {subject: astrophysics}}
  - {system: "Kojo Mensah, law, 2019. Is that you?", state: {name: Kojo Mensah, subject: law, grad_year: "2019"}, user: "guilty as charged", did: [affirm]}
  - {system: "Add you to the Boston chapter?", state: {name: Lena Vogt, chapter: Boston}, user: "no I'm relocating, Chicago", set: {chapter: Chicago}, did: [negate]}
  - {asked: grad_year, state: {name: Hugh Platt}, user: "gosh, some time in the eighties"}
  - {asked: subject, state: {name: Hugh Platt}, user: "my father wanted me to do medicine, you know"}
  - {asked: name, user: "I'm trying to track down my old lab partner, Colm Reilly", did: [find_classmate]}
  - {asked: mentor, state: {chapter: Chicago}, user: "sure, but don't start ringing me for money", set: {mentor: "yes"}, did: [no_fundraising]}
  - {asked: grad_year, state: {entry_year: "2020"}, user: "same year, it was a short course", take: {grad_year: "2020"}}
---
task: Sign up for a coworking membership
slots:
  - {name: desk, about: kind of space, values: [hot desk, fixed desk, private office], ask: "Hot desk, fixed desk or private office?"}
  - {name: days_a_week, about: days a week on site, values: ["1", "2", "3", "4", "5"], ask: "How many days a week?"}
  - {name: people, about: people on the membership, type: integer, ask: "How many people?"}
  - {name: commitment, about: minimum term, type: duration, ask: "How long would you commit for?"}
  - {name: perks, about: extras, many: true, values: [parking, mail handling, night access, printing, bike storage], ask: "Any extras?"}
goals:
  - {name: become_member, about: take out a membership}
  - {name: book_tour, about: come and look round}
actions:
  - {name: ask_dogs, about: asks if dogs are allowed}
  - {name: ask_notice, about: asks how much notice is needed to leave}
turns:
  - {user: "Can I book a tour?", did: [book_tour]}
  - {user: "membership please", did: [become_member]}
  - {asked: desk, user: "hot desk", set: {desk: hot desk}}
  - {asked: days_a_week, state: {desk: hot desk}, user: "3", set: {days_a_week: "3"}}
  - {asked: people, state: {desk: hot desk, days_a_week: "3"}, user: "4", set: {people: "4"}}
  - {asked: commitment, state: {people: "4"}, user: "We could do six months.", set: {commitment: six months}}
  - {asked: perks, state: {commitment: six months}, user: "parking", add: {perks: [parking]}}
  - {asked: desk, user: "2 ppl 4 days fixed", set: {people: "2", days_a_week: "4", desk: fixed desk}}
  - {user: "Our team of seven wants to sign up for a room of our own, Monday to Friday, for a year", set: {people: seven, desk: private office, days_a_week: "5", commitment: a year}, did: [become_member]}
  - {asked: days_a_week, state: {desk: hot desk}, user: "twice a wk, 3 months, w/ printing", set: {days_a_week: "2", commitment: 3 months}, add: {perks: [printing]}}
  - {asked: perks, state: {desk: fixed desk}, user: "somewhere for my bicycle, and I often work past midnight", add: {perks: [bike storage, night access]}}
  - {asked: commitment, state: {days_a_week: "3", people: "4"}, user: "we just hired someone, 5", set: {people: "5"}}
  - {asked: people, state: {desk: hot desk, days_a_week: "2"}, user: "I'd want to leave my monitor set up, so the permanent desk instead", set: {desk: fixed desk}}
  - {system: "A fixed desk for 3 months. Sign up?", state: {desk: fixed desk, commitment: 3 months}, user: "beats my kitchen table, I'm in", did: [affirm]}
  - {system: "A private office for a year. Sign up?", state: {desk: private office, commitment: a year}, user: "In principle yes, subject to our funding closing"}
  - {asked: days_a_week, state: {desk: hot desk}, user: "7"}
  - {asked: perks, state: {desk: hot desk}, user: "I don't drive so parking's no use to me"}
  - {asked: people, state: {desk: fixed desk}, user: "1, plus a very quiet spaniel if that's ok?", set: {people: "1"}, did: [ask_dogs]}
  - {system: "Noted.", state: {perks: [parking, printing]}, user: "drop printing. how much warning do you need if we leave?", remove: {perks: [printing]}, did: [ask_notice]}
  - {user: "would love to see the place before deciding anything", did: [book_tour]}
