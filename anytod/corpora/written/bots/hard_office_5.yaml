task: Report a problem in an office building
slots:
  - {name: issue, about: kind of problem, values: [lighting, heating, leak, pests, lift, smell], ask: "What's the problem?"}
  - {name: area, about: where it is, values: [kitchen, toilets, reception, car park, stairwell], ask: "Where is it?"}
  - {name: dangerous, about: whether anyone could get hurt, values: ["yes", "no"], ask: "Could anyone get hurt?"}
  - {name: building, about: building name, ask: "Which building?"}
  - {name: reporter, about: person reporting, ask: "What's your name?"}
  - {name: contact, about: person the engineer should ask for, ask: "Who should the engineer ask for?"}
goals:
  - {name: new_report, about: user reports a new problem}
  - {name: chase_report, about: user follows up an earlier report}
actions:
  - {name: send_photo, about: user offers a photo}
  - {name: ask_eta, about: user asks when it will be fixed}
  - {name: ask_duplicate, about: user asks whether it has already been reported}
turns:
  - {user: "there's mouse droppings by the kettle and microwave", set: {issue: pests, area: kitchen}, did: [new_report]}
  - {asked: issue, user: "radiators stone cold, we're all in coats", set: {issue: heating}}
  - {asked: area, state: {issue: leak}, user: "the gents", set: {area: toilets}}
  - {asked: issue, user: "elevator's stuck", set: {issue: lift}}
  - {asked: building, state: {area: reception}, user: "Ash House. Not reception really, it's on the steps between floors", set: {building: Ash House, area: stairwell}}
  - {asked: issue, user: "a cracked window"}
  - {asked: area, state: {issue: smell}, user: "somewhere indoors, hard to say"}
  - {asked: reporter, user: "have them find Oona, I'm Declan and I'm off at three", set: {contact: Oona, reporter: Declan}}
  - {user: "Block C lobby bulbs blown - Mei Ling", set: {building: Block C, area: reception, issue: lighting, reporter: Mei Ling}, did: [new_report]}
  - {asked: area, user: "where we all leave our motors, water's dripping through the roof", set: {area: car park, issue: leak}}
  - {asked: contact, state: {building: North Wing}, user: "Sanjay, and I meant South Wing", set: {contact: Sanjay, building: South Wing}}
  - {asked: building, user: "I'm based in Tower 1 but this is over in Tower 3", set: {building: Tower 3}}
  - {asked: dangerous, state: {reporter: Lars, contact: Lars}, user: "actually I'll be out, they should see Philippa", set: {contact: Philippa}}
  - {asked: dangerous, state: {issue: leak}, user: "Maureen's already gone flying on it", set: {dangerous: "yes"}}
  - {asked: issue, user: "a pong like old cabbage. harmless, just grim", set: {issue: smell, dangerous: "no"}}
  - {user: "told you about this LAST WEEK and nothing's happened", did: [chase_report]}
  - {asked: building, user: "has someone beaten me to it? got a pic if that helps", did: [ask_duplicate, send_photo]}
  - {system: "It's logged.", user: "how long do we have to put up with it", did: [ask_eta]}
  - {asked: area, user: "can anyone give me a lift to the pub later", did: [off_topic]}
  - {system: "Shall I text you when it's fixed?", user: "don't bother, I'll see for myself", did: [negate]}
---
task: Arrange a desk move
slots:
  - {name: spot, about: "Where would they like to sit?", values: [window, quiet zone, near kitchen, near exit], ask: "By a window, in the quiet zone, near the kitchen or near an exit?"}
  - {name: desk_type, about: "What kind of desk?", values: [standard, standing, corner], ask: "What kind of desk?"}
  - {name: porter, about: "Do they need help carrying things?", values: ["yes", "no"], ask: "Do you need a porter?"}
  - {name: old_desk, about: "Which desk are they leaving?", ask: "Which desk are you at now?"}
  - {name: new_desk, about: "Which desk are they going to?", ask: "Which desk are you moving to?"}
  - {name: crates, about: "How many packing crates?", type: integer, ask: "How many crates?"}
  - {name: monitors, about: "How many monitors must be moved?", type: integer}
actions:
  - {name: ask_floor_plan, about: "Do they want to see the floor plan?"}
  - {name: ask_extension, about: "Do they ask whether their phone extension moves too?"}
  - {name: ask_neighbours, about: "Do they ask who sits nearby?"}
turns:
  - {user: "I'd love to move somewhere with daylight and a view", set: {spot: window}}
  - {asked: spot, user: "wherever nobody's yakking, I need to concentrate", set: {spot: quiet zone}}
  - {asked: desk_type, user: "one that goes up so I can work on my feet", set: {desk_type: standing}}
  - {asked: spot, state: {old_desk: 2B}, user: "number four", set: {spot: near exit}}
  - {asked: crates, state: {desk_type: standard}, user: "3. could it be one of the L-shaped ones instead", set: {crates: "3", desk_type: corner}}
  - {asked: spot, user: "next to the printers"}
  - {asked: desk_type, user: "Do the standing ones wobble?"}
  - {asked: old_desk, user: "taking over 4.12 and giving up 2.07", set: {new_desk: "4.12", old_desk: "2.07"}}
  - {asked: crates, user: "two screens and five boxes", set: {monitors: two, crates: five}}
  - {user: "A14 > C03 ordinary desk 4 crates", set: {old_desk: A14, new_desk: C03, desk_type: standard, crates: "4"}}
  - {asked: old_desk, user: "G9, and put me within reach of the fridge and kettle", set: {old_desk: G9, spot: near kitchen}}
  - {asked: new_desk, user: "Rhys bagged 5F so I get 5H", set: {new_desk: 5H}}
  - {asked: porter, state: {crates: "2", monitors: "2"}, user: "forgot one, it's 3 displays", set: {monitors: "3"}}
  - {asked: porter, user: "seven months pregnant, I'm not lifting a thing", set: {porter: "yes"}}
  - {asked: desk_type, user: "a desk is a desk to me. I'll lug my own stuff", set: {desk_type: dontcare, porter: "no"}}
  - {asked: new_desk, user: "got a map?", did: [ask_floor_plan]}
  - {asked: crates, state: {new_desk: 5H}, user: "who would I be stuck beside, and will people still get me on 4471", did: [ask_neighbours, ask_extension]}
  - {asked: crates, state: {new_desk: C03}, user: "just 1 tyvm", set: {crates: "1"}, did: [thank]}
  - {asked: spot, user: "third reshuffle this year, honestly"}
  - {system: "That one's taken, but D22 is free. Would you like it?", state: {new_desk: D20}, user: "snap it up before someone else does", take: {new_desk: D22}, did: [affirm]}
---
task: Issue or replace a staff door badge
slots:
  - {name: why, about: reason a badge is needed, values: [lost, stolen, damaged, name change, new starter], ask: "Why do you need a badge?"}
  - {name: zone, about: restricted area to open, values: [server room, laboratory, warehouse, roof, archive], ask: "Which restricted area do you need?"}
  - {name: new_photo, about: wants a fresh photo taken, values: ["yes", "no"], ask: "Would you like a new photo?"}
  - {name: staff_id, about: staff ID, ask: "What's your staff ID?"}
  - {name: access_from, about: earliest entry time, type: time, ask: "What's the earliest you'd come in?"}
  - {name: access_to, about: latest entry time, type: time, ask: "And the latest?"}
actions:
  - {name: ask_fee, about: asks about a replacement fee}
  - {name: ask_temp_pass, about: asks for a temporary pass}
  - {name: block_old, about: wants the old badge deactivated}
  - {name: ask_collect, about: asks where to collect the badge}
  - {name: human, about: wants a security officer}
turns:
  - {user: "some toerag nicked my bag with my pass in it", set: {why: stolen}}
  - {asked: why, user: "snapped in half", set: {why: damaged}}
  - {asked: why, user: "Got married, so it still says who I used to be", set: {why: name change}}
  - {asked: zone, user: "where the racks and switches are", set: {zone: server room}}
  - {asked: staff_id, state: {why: stolen}, user: "S2291. to be fair nobody took it, I just can't find it anywhere", set: {staff_id: S2291, why: lost}}
  - {asked: zone, user: "the boiler room"}
  - {asked: why, user: "well it isn't lost"}
  - {asked: access_from, user: "never past 8pm, never before 6am", set: {access_to: 8pm, access_from: 6am}}
  - {user: "first day today, ID 60418, need the lab 7:00 to 19:00", set: {why: new starter, staff_id: "60418", zone: laboratory, access_from: "7:00", access_to: "19:00"}}
  - {asked: staff_id, user: "K-773, I have to get in where the old paper records are kept", set: {staff_id: K-773, zone: archive}}
  - {asked: access_to, state: {access_from: 8am}, user: "10pm and bring the morning one forward to 5am", set: {access_to: 10pm, access_from: 5am}}
  - {asked: staff_id, user: "as a contractor I was C118, now I'm 45902", set: {staff_id: "45902"}}
  - {asked: access_from, user: "shift is at 7 but I like to be in for 6.30", set: {access_from: "6.30"}}
  - {asked: new_photo, user: "god please, I look like a convict in the old one", set: {new_photo: "yes"}}
  - {asked: zone, user: "up on top of the building, for the aerials. the mugshot on file will do", set: {zone: roof, new_photo: "no"}}
  - {asked: staff_id, state: {why: stolen}, user: "first make sure whoever has it can't walk in with it", did: [block_old]}
  - {asked: zone, user: "will this cost me, and how do I get through the doors today", did: [ask_fee, ask_temp_pass]}
  - {system: "Your badge will be ready at noon.", user: "fab ty, where do i go for it", did: [thank, ask_collect]}
  - {asked: new_photo, user: "do the lanyards come in purple"}
  - {system: "A replacement costs £10. Go ahead?", state: {why: lost}, user: "ten quid for a bit of plastic, what a bargain"}
---
task: Apply for a staff parking permit
slots:
  - {name: bay, about: The type of bay that the employee needs, values: [standard, accessible, electric, motorcycle, car share], ask: "What type of bay do you need?"}
  - {name: term, about: How long the permit should last, values: [week, month, quarter, year], ask: "For a week, a month, a quarter or a year?"}
  - {name: from_salary, about: Whether the charge is deducted from salary, values: ["yes", "no"], ask: "Shall we deduct it from your salary?"}
  - {name: plate, about: The registration of the main vehicle, ask: "What's the registration?"}
  - {name: second_plate, about: The registration of a second vehicle that is sometimes used}
  - {name: starts, about: The date from which the permit is valid, ask: "When should it start?"}
goals:
  - {name: get_permit, about: The user wants a permit}
  - {name: give_up_permit, about: The user wants to surrender a permit}
  - {name: appeal_ticket, about: The user disputes a parking penalty}
actions:
  - {name: ask_price, about: The user asks what a permit costs}
  - {name: ask_waiting_list, about: The user asks about the waiting list}
  - {name: ask_overnight, about: The user asks about overnight parking}
turns:
  - {user: "I'd like a permit, somewhere I can plug the Tesla in", set: {bay: electric}, did: [get_permit]}
  - {asked: bay, user: "I need room to get my wheelchair out", set: {bay: accessible}}
  - {asked: term, user: "three months", set: {term: quarter}}
  - {asked: bay, user: "four of us ride in together", set: {bay: car share}}
  - {asked: plate, state: {term: month}, user: "YD68 KPO. go annual actually", set: {plate: YD68 KPO, term: year}}
  - {asked: term, user: "just the one day"}
  - {asked: bay, user: "are the electric ones always full?"}
  - {asked: plate, user: "now and then the wife's LM19 TRX but mostly BF21 WQA", set: {second_plate: LM19 TRX, plate: BF21 WQA}}
  - {user: "permit pls Vespa 7ABC219 monthly from 1 Feb", set: {bay: motorcycle, plate: 7ABC219, term: month, starts: 1 Feb}, did: [get_permit]}
  - {asked: starts, user: "next Monday, for seven days", set: {starts: next Monday, term: week}}
  - {asked: term, state: {bay: electric}, user: "longest one, and a plain ordinary space will do after all", set: {term: year, bay: standard}}
  - {asked: plate, user: "sold the KX12 HHD, I drive RO70 ZNE now", set: {plate: RO70 ZNE}}
  - {asked: starts, state: {plate: ABC 482, second_plate: JTR 905}, user: "the backup is JTR 950, typo", set: {second_plate: JTR 950}}
  - {asked: from_salary, user: "hands off my wages, I'll pay up front", set: {from_salary: "no"}}
  - {asked: starts, user: "8 April, and just dock it from my pay", set: {starts: 8 April, from_salary: "yes"}}
  - {user: "found a £60 notice under my wiper and I was parked perfectly legally", did: [appeal_ticket]}
  - {user: "I cycle now so let someone else have my space", did: [give_up_permit]}
  - {asked: bay, user: "how many r ahead of me & wot will it set me back", did: [ask_waiting_list, ask_price]}
  - {asked: plate, user: "I'd have to go outside and look"}
  - {system: "Only the overflow field has spaces. Would you like one there?", user: "and wade through mud every morning? hard pass", did: [negate]}
---
task: Book a waste collection for business premises
slots:
  - {name: waste, about: waste stream, values: [confidential paper, electronics, furniture, glass, food, chemicals], ask: "What needs collecting?"}
  - {name: repeat_every, about: how often, values: [one-off, daily, weekly, monthly], ask: "One-off, daily, weekly or monthly?"}
  - {name: certificate, about: certificate of disposal wanted, values: ["yes", "no"], ask: "Do you need a certificate of disposal?"}
  - {name: bags, about: number of bags, type: integer, ask: "How many bags?"}
  - {name: bins, about: number of bins, ask: "How many bins?"}
  - {name: day, about: collection day, type: date, ask: "Which day?"}
actions:
  - {name: ask_price, about: price question}
  - {name: ask_where_to_leave, about: asks where to put the waste}
  - {name: ask_recycled, about: asks whether it is recycled}
  - {name: report_missed, about: reports a missed collection}
turns:
  - {user: "we've a heap of dead PCs and old routers to get rid of", set: {waste: electronics}}
  - {asked: waste, user: "personnel files for shredding", set: {waste: confidential paper}}
  - {asked: waste, user: "leftovers and peelings", set: {waste: food}}
  - {asked: repeat_every, user: "only this once", set: {repeat_every: one-off}}
  - {asked: day, user: "Friday. It's solvents and some acid from the workshop", set: {day: Friday, waste: chemicals}}
  - {asked: waste, user: "hedge clippings"}
  - {asked: repeat_every, user: "regularly"}
  - {asked: bags, user: "3 wheelies and 11 sacks", set: {bins: "3", bags: "11"}}
  - {user: "empty wine bottles 2 bins every Tuesday", set: {waste: glass, bins: "2", day: Tuesday, repeat_every: weekly}}
  - {asked: waste, user: "Broken chairs and a sofa, gone on 6 May if possible", set: {waste: furniture, day: 6 May}}
  - {asked: bins, state: {bags: "20"}, user: "four. bags are nearer 30 now", set: {bins: four, bags: "30"}}
  - {asked: day, user: "we're shut Monday so Wednesday", set: {day: Wednesday}}
  - {asked: bags, user: "9, from our 2 offices", set: {bags: "9"}}
  - {asked: certificate, user: "the auditors will have my head without one", set: {certificate: "yes"}}
  - {asked: day, user: "no preference, and spare me the paperwork", set: {day: dontcare, certificate: "no"}}
  - {user: "your truck never showed and it's all still sitting outside", did: [report_missed]}
  - {asked: repeat_every, user: "the last one. does it just end up in landfill?", set: {repeat_every: monthly}, did: [ask_recycled]}
  - {asked: day, user: "kerbside or round the back? also how much", did: [ask_where_to_leave, ask_price]}
  - {asked: waste, user: "that film last night was a waste of two hours", did: [off_topic]}
  - {system: "Nine bags on Wednesday. Book it?", state: {bags: "9", day: Wednesday}, user: "sooner it's gone the better, crack on", did: [affirm]}
---
task: Request a workstation comfort assessment
slots:
  - {name: body_part, about: where the discomfort is, values: [neck, back, wrist, eyes, legs], ask: "Where's the discomfort?"}
  - {name: aid, about: equipment that the user would like, values: [chair, footrest, monitor arm, lamp, vertical mouse], ask: "Is there any equipment you'd like?"}
  - {name: home_worker, about: whether the user works from home, values: ["yes", "no"], ask: "Do you work from home?"}
  - {name: daily_sitting, about: time spent at the desk each day, type: duration, ask: "How long are you at your desk each day?"}
  - {name: troubled_for, about: how long the discomfort has lasted, type: duration, ask: "How long has it bothered you?"}
  - {name: height, about: user's height}
actions:
  - {name: ask_tips, about: user asks for posture advice}
  - {name: ask_who_pays, about: user asks who pays for equipment}
  - {name: ask_private, about: user asks who sees their answers}
  - {name: greet, about: user greets the bot}
  - {name: restart, about: user wants to start again}
turns:
  - {user: "Afternoon! My vision goes blurry after staring at the screen", set: {body_part: eyes}, did: [greet]}
  - {asked: body_part, user: "lumbar", set: {body_part: back}}
  - {asked: body_part, user: "carpal tunnel sort of area", set: {body_part: wrist}}
  - {asked: aid, user: "my shoes dangle above the floor, so something to put them on", set: {aid: footrest}}
  - {asked: troubled_for, state: {aid: chair}, user: "The seat's OK actually. What I want is a light, it's so gloomy here", set: {aid: lamp}}
  - {asked: aid, user: "a desk fan"}
  - {asked: body_part, user: "neck's fine"}
  - {asked: daily_sitting, user: "been aching six weeks, and I sit about 9 hours", set: {troubled_for: six weeks, daily_sitting: 9 hours}}
  - {user: "6ft 4, calves and thighs cramping for 2 months, need something better to sit on", set: {height: 6ft 4, body_part: legs, troubled_for: 2 months, aid: chair}}
  - {asked: aid, user: "one of them clamp brackets that holds the screen up. I'm 158 cm if it matters", set: {aid: monitor arm, height: 158 cm}}
  - {asked: troubled_for, state: {daily_sitting: 6 hours}, user: "a year. and truthfully it's 8 hours", set: {troubled_for: a year, daily_sitting: 8 hours}}
  - {asked: troubled_for, user: "I've worked here ten years but only had this three weeks", set: {troubled_for: three weeks}}
  - {asked: daily_sitting, user: "7 hrs", set: {daily_sitting: 7 hrs}}
  - {asked: home_worker, user: "my office is the spare bedroom", set: {home_worker: "yes"}}
  - {asked: home_worker, state: {body_part: neck}, user: "I'm in HQ Monday to Friday", set: {home_worker: "no"}}
  - {asked: aid, user: "vertical mouse, if it's on the company. is it?", set: {aid: vertical mouse}, did: [ask_who_pays]}
  - {asked: daily_sitting, user: "how SHOULD i be sitting", did: [ask_tips]}
  - {asked: body_part, user: "does my line manager get to read this", did: [ask_private]}
  - {asked: aid, user: "Can I get massages on expenses?"}
  - {system: "Shall I send your answers to the assessor?", state: {body_part: wrist}, user: "in a sec, want to reread them"}
