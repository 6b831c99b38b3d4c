task: Join a window cleaner's round
slots:
  - {name: street_address, about: house number and street, ask: "What's the address?"}
  - {name: upstairs, about: number of upstairs windows, type: integer, ask: "How many windows upstairs?"}
  - {name: downstairs, about: number of downstairs windows, type: integer, ask: "And downstairs?"}
  - {name: how_often, about: how often we come, values: [one-off, every four weeks, every eight weeks], ask: "How often would you like them done?"}
  - {name: gate_locked, about: whether the side gate is kept locked, values: ["yes", "no"], ask: "Is the side gate kept locked?"}
goals:
  - {name: join_round, about: user wants their windows cleaned}
  - {name: skip_clean, about: user wants to miss the next clean}
  - {name: redo, about: user is unhappy with the last clean}
actions:
  - {name: ask_price, about: user asks the price}
turns:
  - {user: "hiya i seen your van on our street could you er could you do ours as well its nine tennyson grove", set: {street_address: nine tennyson grove}, did: [join_round]}
  - {asked: upstairs, state: {street_address: nine tennyson grove}, user: "erm ground floor theres six and up top five", set: {downstairs: six, upstairs: five}}
  - {asked: how_often, state: {downstairs: six, upstairs: five}, user: "every other month or so", set: {how_often: every eight weeks}}
  - {asked: gate_locked, state: {how_often: every eight weeks}, user: "its only on the latch just give it a shove", set: {gate_locked: "no"}}
  - {system: "Five up, six down, every eight weeks. Shall I add you?", state: {street_address: nine tennyson grove, downstairs: six, upstairs: five, how_often: every eight weeks, gate_locked: "no"}, user: "oh i forgot the one in the attic bedroom so thats six", set: {upstairs: six}}
  - {system: "Six and six. Shall I add you?", state: {street_address: nine tennyson grove, downstairs: six, upstairs: six, how_often: every eight weeks, gate_locked: "no"}, user: "yeah boss that", did: [affirm]}
  - {system: "You're on the round.", user: "ta la see you", did: [thank, goodbye]}
  - {user: "They're streakier now than before your lad came yesterday.", did: [redo]}
  - {asked: street_address, user: "40 Carver Street", set: {street_address: 40 Carver Street}}
  - {system: "Sorry. Shall we come back tomorrow at no charge?", state: {street_address: 40 Carver Street}, user: "I'd appreciate that, yes.", did: [affirm]}
  - {asked: gate_locked, state: {street_address: 40 Carver Street}, user: "Padlocked at all times. The landing window is the worst, tell him.", set: {gate_locked: "yes"}}
  - {system: "I will.", state: {street_address: 40 Carver Street, gate_locked: "yes"}, user: "Fine. And don't come next month, because we'll have scaffolding up.", did: [skip_clean]}
  - {system: "Noted.", user: "Good day.", did: [goodbye]}
  - {user: "need windows doing just the once before we sell. how much", set: {how_often: one-off}, did: [join_round, ask_price]}
  - {asked: upstairs, system: "£2 a window. How many upstairs?", state: {how_often: one-off}, user: "4", set: {upstairs: "4"}}
  - {asked: downstairs, state: {how_often: one-off, upstairs: "4"}, user: "brb counting"}
  - {asked: downstairs, state: {how_often: one-off, upstairs: "4"}, user: "7", set: {downstairs: "7"}}
  - {asked: street_address, state: {upstairs: "4", downstairs: "7"}, user: "18 mafeking rd", set: {street_address: 18 mafeking rd}}
  - {system: "Four up, seven down, at 18 Mafeking Rd. Shall I add you?", state: {how_often: one-off, upstairs: "4", downstairs: "7", street_address: 18 mafeking rd}, user: "no leave the 2 in the kitchen so 5", set: {downstairs: "5"}, did: [negate]}
  - {system: "Four and five. You're booked.", state: {upstairs: "4", downstairs: "5"}, user: "top man", did: [thank]}
---
task: Snow clearing dispatch
slots:
  - {name: addr, about: address}
  - {name: areas, about: areas, many: true, values: [driveway, sidewalk, steps, roof, deck]}
  - {name: cars, about: cars parked, values: ["0", "1", "2", "3", "4"]}
  - {name: after, about: not before, type: time}
  - {name: before, about: done by, type: time}
  - {name: salt, about: salt, values: ["yes", "no"]}
actions:
  - {name: eta, about: where is crew}
  - {name: damage, about: crew caused damage}
  - {name: season, about: season pass query}
turns:
  - {user: "oh hey there were just buried over here need the driveway done and uh the the stairs up to the front door", add: {areas: [driveway, steps]}}
  - {asked: addr, system: "Address?", state: {areas: [driveway, steps]}, user: "two twelve spruce crescent", set: {addr: two twelve spruce crescent}}
  - {asked: cars, system: "Any cars parked there?", state: {addr: two twelve spruce crescent}, user: "uh my truck and the wifes civic", set: {cars: "2"}}
  - {asked: before, system: "When do you need it done by?", state: {cars: "2"}, user: "gotta be out by seven thirty but dont wake the baby before six eh", set: {before: seven thirty, after: six}}
  - {asked: salt, system: "Salt?", state: {before: seven thirty, after: six}, user: "it burns the dogs paws so id rather you didnt", set: {salt: "no"}}
  - {system: "Driveway and steps, six to seven thirty, no salt. Good?", state: {areas: [driveway, steps], addr: two twelve spruce crescent, cars: "2", before: seven thirty, after: six, salt: "no"}, user: "oh yeah no for sure", did: [affirm]}
  - {system: "The crew has it.", user: "beauty thanks bud", did: [thank]}
  - {user: "still no sign of ur guys, where r they. also last time they took out my mailbox", did: [eta, damage]}
  - {asked: addr, system: "Sorry! Address?", user: "77 Lakeview Dr", set: {addr: 77 Lakeview Dr}}
  - {system: "They're twenty minutes away, for the driveway and deck. We'll fix the mailbox.", state: {addr: 77 Lakeview Dr, areas: [driveway, deck]}, user: "skip the deck do the sidewalk", remove: {areas: [deck]}, add: {areas: [sidewalk]}}
  - {asked: salt, system: "Changed. Salt?", state: {addr: 77 Lakeview Dr, areas: [driveway, sidewalk]}, user: "yes lots", set: {salt: "yes"}}
  - {system: "Noted.", state: {salt: "yes"}, user: "ok is there a flat rate for the whole winter", did: [season]}
  - {system: "$480.", user: "ill think abt it. later", did: [goodbye]}
  - {user: "Good evening. Please clear the roof at 5 Rue Laval, between 9am and 3pm.", set: {addr: 5 Rue Laval, after: 9am, before: 3pm}, add: {areas: [roof]}}
  - {asked: cars, system: "Any cars parked there?", state: {addr: 5 Rue Laval, after: 9am, before: 3pm, areas: [roof]}, user: "I gave up driving years ago, so it is empty.", set: {cars: "0"}}
  - {asked: salt, system: "Salt?", state: {cars: "0"}, user: "As you see fit; it makes no difference to me.", set: {salt: dontcare}}
  - {system: "The roof, 9am to 3pm. Good?", state: {addr: 5 Rue Laval, after: 9am, before: 3pm, areas: [roof], cars: "0", salt: dontcare}, user: "No, they must have finished at 1pm.", set: {before: 1pm}, did: [negate]}
  - {system: "9am to 1pm. Good?", state: {addr: 5 Rue Laval, after: 9am, before: 1pm, areas: [roof], cars: "0", salt: dontcare}, user: "Good, if they bring their own ladder."}
  - {system: "They do. Shall I send them?", state: {addr: 5 Rue Laval, after: 9am, before: 1pm, areas: [roof]}, user: "Please.", did: [affirm]}
  - {system: "Booked.", user: "Do you know a good recipe for pea soup?", did: [off_topic]}
---
task: Call-before-you-dig line for marking buried services
slots:
  - {name: caller_first, about: "first name of the person responsible for the digging", ask: "Your first name?"}
  - {name: caller_last, about: "last name of the person responsible for the digging", ask: "Last name?"}
  - {name: dig_street, about: "the street that the dig site is on", ask: "What street is the site on?"}
  - {name: cross_street, about: "the nearest street that meets it", ask: "What's the nearest cross street?"}
  - {name: depth, about: "how deep they will dig", ask: "How deep will you go?"}
  - {name: equipment, about: "what they will dig with", values: [hand tools, auger, excavator, trencher], ask: "What will you dig with?"}
  - {name: start_date, about: "when digging starts", type: date, ask: "When do you start?"}
actions:
  - {name: report_strike, about: "the caller has hit a pipe or cable"}
  - {name: ask_colours, about: "the caller asks what the paint or flag colours mean"}
  - {name: ask_validity, about: "the caller asks how long the marks are good for"}
turns:
  - {user: "howdy this is uh cody bohannon im fixin to put in fence posts monday", set: {caller_first: cody, caller_last: bohannon, start_date: monday}}
  - {asked: dig_street, state: {caller_first: cody, caller_last: bohannon, start_date: monday}, user: "so you come off of highway six and were on uh pecan trail", set: {cross_street: highway six, dig_street: pecan trail}}
  - {asked: depth, state: {cross_street: highway six, dig_street: pecan trail}, user: "posts are eight foot so im goin down two no three feet", set: {depth: three feet}}
  - {asked: equipment, state: {depth: three feet}, user: "that big ol corkscrew deal on the back of the tractor", set: {equipment: auger}}
  - {system: "Pecan Trail at Highway 6, three feet, from Monday. Is that right?", state: {caller_first: cody, caller_last: bohannon, start_date: monday, cross_street: highway six, dig_street: pecan trail, depth: three feet, equipment: auger}, user: "sure is and if i get rained out a couple weeks do i gotta call yall again", did: [affirm, ask_validity]}
  - {system: "The marks last 14 days.", user: "much obliged yall have a good one", did: [thank, goodbye]}
  - {user: "I would like the utilities marked before I plant a tree."}
  - {asked: caller_first, user: "Sunita", set: {caller_first: Sunita}}
  - {asked: caller_last, state: {caller_first: Sunita}, user: "Gurung", set: {caller_last: Gurung}}
  - {asked: dig_street, state: {caller_first: Sunita, caller_last: Gurung}, user: "Fremont Avenue", set: {dig_street: Fremont Avenue}}
  - {asked: cross_street, state: {dig_street: Fremont Avenue}, user: "Let me peek at the sign on the corner."}
  - {asked: cross_street, state: {dig_street: Fremont Avenue}, user: "Dale Street", set: {cross_street: Dale Street}}
  - {asked: equipment, state: {dig_street: Fremont Avenue, cross_street: Dale Street}, user: "Only a shovel. My neighbor has little yellow and red flags in his lawn; what do those stand for?", set: {equipment: hand tools}, did: [ask_colours]}
  - {system: "Gas and electric. Fremont Avenue at Dale Street, is that right?", state: {caller_first: Sunita, caller_last: Gurung, dig_street: Fremont Avenue, cross_street: Dale Street, equipment: hand tools}, user: "Actually, Ivy Lane joins closer to us.", set: {cross_street: Ivy Lane}}
  - {system: "Ivy Lane. Your ticket is open.", state: {dig_street: Fremont Avenue, cross_street: Ivy Lane}, user: "Wonderful, thanks.", did: [thank]}
  - {user: "backhoe just went thru somthing n theres water everywhere, Kiln Rd nr 4th Ave", set: {equipment: excavator, dig_street: Kiln Rd, cross_street: 4th Ave}, did: [report_strike]}
  - {asked: depth, system: "A crew is coming. How deep were you?", state: {equipment: excavator, dig_street: Kiln Rd, cross_street: 4th Ave}, user: "30 in", set: {depth: 30 in}}
  - {asked: caller_last, state: {depth: 30 in}, user: "Ruiz. Efrain Ruiz", set: {caller_last: Ruiz, caller_first: Efrain}}
  - {system: "Efrain Ruiz, Kiln Rd at 4th Ave. Is that right?", state: {equipment: excavator, dig_street: Kiln Rd, cross_street: 4th Ave, depth: 30 in, caller_last: Ruiz, caller_first: Efrain}, user: "no sry the hole is on 4th Ave, Kiln Rd is the corner", set: {dig_street: 4th Ave, cross_street: Kiln Rd}, did: [negate]}
  - {system: "4th Ave at Kiln Rd. Right?", state: {dig_street: 4th Ave, cross_street: Kiln Rd}, user: "10-4", did: [affirm]}
---
task: Book an assessor for a home energy rating
slots:
  - {name: owner, about: the owner of the property, ask: "Who owns the property?"}
  - {name: key_holder, about: the person who will let the assessor in, ask: "Who will let the assessor in?"}
  - {name: dwelling, about: type of dwelling, values: [flat, terraced, semi-detached, detached], ask: "What type of home is it?"}
  - {name: bedrooms, about: bedrooms, values: ["1", "2", "3", "4", "5", "6"], ask: "How many bedrooms?"}
  - {name: purpose, about: why the rating is needed, values: [sale, letting, grant], ask: "What's the rating for?"}
  - {name: visit_day, about: day of the visit, type: date, ask: "Which day?"}
actions:
  - {name: ask_loft, about: user asks whether the assessor needs to get into the loft}
  - {name: ask_turnaround, about: user asks when the certificate will be ready}
turns:
  - {user: "hi um ive got new tenants moving in and apparently i need one of those those energy certificates", set: {purpose: letting}}
  - {asked: owner, state: {purpose: letting}, user: "so my brother emeka has the keys but its mine im chidi", set: {key_holder: emeka, owner: chidi}}
  - {asked: dwelling, state: {key_holder: emeka, owner: chidi}, user: "its joined on on just the one side like one of a pair", set: {dwelling: semi-detached}}
  - {asked: bedrooms, state: {dwelling: semi-detached}, user: "two doubles and a single", set: {bedrooms: "3"}}
  - {asked: visit_day, state: {bedrooms: "3"}, user: "they move in on the first so er the twenty sixth will he want to go up in the roof", set: {visit_day: the twenty sixth}, did: [ask_loft]}
  - {system: "Yes, briefly. The twenty-sixth, with Emeka letting us in. Shall I book?", state: {purpose: letting, key_holder: emeka, owner: chidi, dwelling: semi-detached, bedrooms: "3", visit_day: the twenty sixth}, user: "oh hes away that week itll be adaeze", set: {key_holder: adaeze}}
  - {system: "Adaeze, then. Shall I book?", state: {purpose: letting, key_holder: adaeze, owner: chidi, dwelling: semi-detached, bedrooms: "3", visit_day: the twenty sixth}, user: "yeah thats all good", did: [affirm]}
  - {system: "Booked.", user: "safe thanks", did: [thank]}
  - {user: "We are putting our four-bedroom detached house on the market.", set: {purpose: sale, bedrooms: "4", dwelling: detached}}
  - {asked: owner, state: {purpose: sale, bedrooms: "4", dwelling: detached}, user: "Margit Horváth", set: {owner: Margit Horváth}}
  - {asked: key_holder, state: {owner: Margit Horváth}, user: "The owner herself.", take: {key_holder: Margit Horváth}}
  - {asked: visit_day, state: {owner: Margit Horváth, key_holder: Margit Horváth}, user: "Next Wednesday.", set: {visit_day: Next Wednesday}}
  - {system: "Next Wednesday, with Margit Horváth. Shall I book?", state: {purpose: sale, bedrooms: "4", dwelling: detached, owner: Margit Horváth, key_holder: Margit Horváth, visit_day: Next Wednesday}, user: "Yes, so long as the agent has it in hand by the weekend. Will she?", did: [ask_turnaround]}
  - {system: "It's ready the next day. Shall I book?", state: {visit_day: Next Wednesday}, user: "Then certainly.", did: [affirm]}
  - {system: "Booked.", user: "I won't keep you. Goodbye.", did: [goodbye]}
  - {user: "epc pls, council needs it b4 they give us the insulation money", set: {purpose: grant}}
  - {asked: dwelling, state: {purpose: grant}, user: "houseboat"}
  - {asked: dwelling, system: "We can't rate boats, I'm afraid.", state: {purpose: grant}, user: "jk lol its a 1 bed apartmnt, come whenever", set: {dwelling: flat, bedrooms: "1", visit_day: dontcare}}
  - {system: "A one-bedroom flat. Would Friday do?", state: {purpose: grant, dwelling: flat, bedrooms: "1", visit_day: dontcare}, user: "ah no not fri. mon", set: {visit_day: mon}, did: [negate]}
  - {asked: key_holder, state: {visit_day: mon}, user: "dunno yet will ask flatmate"}
---
task: Oven cleaning visits
slots:
  - {name: cust, about: customer}
  - {name: oven, about: oven type, values: [single, double, range]}
  - {name: extras, about: add-ons, many: true, values: [hob, extractor, microwave, barbecue]}
  - {name: d1, about: preferred day, type: date}
  - {name: d2, about: alt day, type: date}
actions:
  - {name: fumes, about: chemical safety query}
  - {name: quote, about: price query}
  - {name: voucher, about: has voucher}
turns:
  - {user: "hello um im a bit ashamed of it honestly its two ovens one on top of the other and the the fan hood thing above", set: {oven: double}, add: {extras: [extractor]}}
  - {asked: d1, system: "Which day?", state: {oven: double, extras: [extractor]}, user: "saturday if needs must but id much prefer thursday", set: {d2: saturday, d1: thursday}}
  - {asked: cust, system: "Your name?", state: {d2: saturday, d1: thursday}, user: "its bronwyn tuilagi and um ive got a budgie will the stuff you use hurt him", set: {cust: bronwyn tuilagi}, did: [fumes]}
  - {system: "It's fume-free. Double oven and extractor, Thursday or else Saturday?", state: {oven: double, extras: [extractor], d2: saturday, d1: thursday, cust: bronwyn tuilagi}, user: "er make the just in case day friday", set: {d2: friday}}
  - {system: "Thursday or else Friday?", state: {oven: double, extras: [extractor], d2: friday, d1: thursday, cust: bronwyn tuilagi}, user: "yep thats perfect", did: [affirm]}
  - {system: "Booked.", user: "youre a legend thanks", did: [thank]}
  - {user: "single oven + hob + bbq how much? got a £10 off leaflet", set: {oven: single}, add: {extras: [hob, barbecue]}, did: [quote, voucher]}
  - {system: "£115 after the discount.", state: {oven: single, extras: [hob, barbecue]}, user: "oof lose the bbq", remove: {extras: [barbecue]}}
  - {asked: d1, system: "£65, then. Which day?", state: {oven: single, extras: [hob]}, user: "12th", set: {d1: 12th}}
  - {asked: d2, system: "And an alternative?", state: {d1: 12th}, user: "15th", set: {d2: 15th}}
  - {asked: cust, system: "Your name?", state: {d1: 12th, d2: 15th}, user: "Zeynep", set: {cust: Zeynep}}
  - {system: "Single oven and hob, the 12th or else the 15th?", state: {oven: single, extras: [hob], d1: 12th, d2: 15th, cust: Zeynep}, user: "yup", did: [affirm]}
  - {system: "Booked.", user: "byeee", did: [goodbye]}
  - {user: "Rupert Ashby-Cole speaking. Could someone come on Monday?", set: {cust: Rupert Ashby-Cole, d1: Monday}}
  - {asked: oven, system: "Which type of oven?", state: {cust: Rupert Ashby-Cole, d1: Monday}, user: "A great farmhouse brute, four doors and five feet wide. An Aga.", set: {oven: range}}
  - {asked: extras, system: "Any add-ons?", state: {oven: range}, user: "The refrigerator could do with it."}
  - {asked: d2, system: "We don't do fridges. An alternative day?", state: {d1: Monday}, user: "Any you please.", set: {d2: dontcare}}
  - {system: "A range, on Monday?", state: {cust: Rupert Ashby-Cole, d1: Monday, oven: range, d2: dontcare}, user: "No, dash it, we've people to lunch. Try Tuesday first.", set: {d1: Tuesday}, did: [negate]}
  - {system: "A range, on Tuesday?", state: {cust: Rupert Ashby-Cole, d1: Tuesday, oven: range, d2: dontcare}, user: "Capital.", did: [affirm]}
  - {system: "Booked.", user: "Awfully good of you. Pip pip.", did: [thank, goodbye]}
---
task: Arrange a home survey for a stairlift
slots:
  - {name: rider_first_name, about: first name of the person who will ride the lift, ask: "What's the first name of the person who'll use it?"}
  - {name: rider_surname, about: surname of the person who will ride the lift, ask: "And their surname?"}
  - {name: steps, about: how many steps the staircase has, type: integer, ask: "How many steps are there?"}
  - {name: age, about: the rider's age, type: integer, ask: "How old are they?"}
  - {name: staircase, about: shape of the staircase, values: [straight, curved, outdoor], ask: "Is the staircase straight, curved or outdoors?"}
  - {name: plan, about: whether they would buy or rent, values: [buy, rent], ask: "Would you buy or rent?"}
  - {name: survey_day, about: day for the surveyor to call, type: date, ask: "When can the surveyor call?"}
actions:
  - {name: ask_grants, about: user asks about help with the cost}
  - {name: ask_power_cut, about: user asks whether the lift works without mains power}
  - {name: no_sales_calls, about: user does not want to be pestered by salespeople}
turns:
  - {user: "hello im im ringing for my mother shes ninety one and theres thirteen stairs and she just cant any more", set: {age: ninety one, steps: thirteen}}
  - {asked: rider_first_name, state: {age: ninety one, steps: thirteen}, user: "concetta concetta de luca", set: {rider_first_name: concetta, rider_surname: de luca}}
  - {asked: staircase, state: {rider_first_name: concetta, rider_surname: de luca}, user: "it goes up and then it sort of bends round at the top", set: {staircase: curved}}
  - {asked: plan, state: {staircase: curved}, user: "um wed just want it by the month and then give it back does the council chip in at all", set: {plan: rent}, did: [ask_grants]}
  - {asked: survey_day, system: "It may do. When can the surveyor call?", state: {plan: rent}, user: "tuesday", set: {survey_day: tuesday}}
  - {system: "Concetta De Luca, 91, thirteen steps, curved, Tuesday. Is that right?", state: {age: ninety one, steps: thirteen, rider_first_name: concetta, rider_surname: de luca, staircase: curved, plan: rent, survey_day: tuesday}, user: "im just walking up them now and its fifteen", set: {steps: fifteen}}
  - {system: "Fifteen steps. It's booked.", state: {steps: fifteen, age: ninety one}, user: "oh thats a relief thank you", did: [thank]}
  - {user: "I want a survey, but I will not have people ringing me day and night afterwards.", did: [no_sales_calls]}
  - {asked: rider_surname, system: "Understood. Your surname?", user: "Pettigrew", set: {rider_surname: Pettigrew}}
  - {asked: rider_first_name, state: {rider_surname: Pettigrew}, user: "Alastair", set: {rider_first_name: Alastair}}
  - {asked: age, state: {rider_surname: Pettigrew, rider_first_name: Alastair}, user: "78, and my wife is 74, but she manages perfectly well.", set: {age: "78"}}
  - {asked: staircase, state: {age: "78"}, user: "It's the 9 stone steps from the drive to the terrace. Should I be stranded halfway if the electricity failed?", set: {staircase: outdoor, steps: "9"}, did: [ask_power_cut]}
  - {asked: plan, system: "No, it has a battery. Would you buy or rent?", state: {staircase: outdoor, steps: "9"}, user: "I prefer to own things outright.", set: {plan: buy}}
  - {system: "The surveyor could come on 2 July. Would that suit?", state: {rider_surname: Pettigrew, rider_first_name: Alastair, age: "78", staircase: outdoor, steps: "9", plan: buy}, user: "Admirably.", take: {survey_day: 2 July}, did: [affirm]}
  - {system: "It's booked.", state: {survey_day: 2 July}, user: "Then I'll say goodbye.", did: [goodbye]}
  - {user: "for my uncle Bashir Qureshi 83, 12 steps straight, survey fri", set: {rider_first_name: Bashir, rider_surname: Qureshi, age: "83", steps: "12", staircase: straight, survey_day: fri}}
  - {asked: plan, state: {rider_first_name: Bashir, rider_surname: Qureshi, age: "83", steps: "12", staircase: straight, survey_day: fri}, user: "no idea yet tbh"}
  - {system: "Bashir Qureshi, 83, twelve steps, Friday. Is that right?", state: {rider_first_name: Bashir, rider_surname: Qureshi, age: "83", steps: "12", staircase: straight, survey_day: fri}, user: "no auntie says hes 85", set: {age: "85"}, did: [negate]}
  - {system: "85. Is the rest right?", state: {rider_first_name: Bashir, rider_surname: Qureshi, age: "85", steps: "12", staircase: straight, survey_day: fri}, user: "all good", did: [affirm]}
  - {system: "It's booked.", user: "thanks khuda hafiz", did: [thank, goodbye]}
---
task: Fire extinguisher servicing
slots:
  - {name: premises, about: site name}
  - {name: foam, about: foam units}
  - {name: co2, about: CO2 units}
  - {name: contact, about: site contact}
  - {name: billing, about: billing contact}
  - {name: date, about: visit date}
goals:
  - {name: service, about: annual service}
  - {name: refill, about: refill used unit}
actions:
  - {name: cert_copy, about: wants certificate copy}
  - {name: training, about: staff training query}
turns:
  - {user: "hi its the lantern theatre our yearly checks due weve got um four co2 and nine of the foam", set: {premises: the lantern theatre, co2: four, foam: nine}, did: [service]}
  - {asked: contact, system: "Who's the site contact?", state: {premises: the lantern theatre, co2: four, foam: nine}, user: "so the invoice goes to gwen but on the day ask for er ask for malik", set: {billing: gwen, contact: malik}}
  - {asked: date, system: "Which date?", state: {billing: gwen, contact: malik}, user: "were dark on the eighth so then", set: {date: the eighth}}
  - {system: "Nine foam, four CO2, on the eighth, ask for Malik. Correct?", state: {premises: the lantern theatre, co2: four, foam: nine, billing: gwen, contact: malik, date: the eighth}, user: "yes oh no wait gwens left its rosalind who pays now", set: {billing: rosalind}}
  - {system: "Invoice to Rosalind. Correct?", state: {premises: the lantern theatre, co2: four, foam: nine, billing: rosalind, contact: malik, date: the eighth}, user: "correct and could he show the ushers how to use one while hes here", did: [affirm, training]}
  - {system: "Yes, for £60.", user: "ill mention it upstairs bye for now", did: [goodbye]}
  - {user: "toaster caught fire n we emptied 1 co2 on it", set: {co2: "1"}, did: [refill]}
  - {asked: premises, system: "Which site?", state: {co2: "1"}, user: "Bluebell Nursery", set: {premises: Bluebell Nursery}}
  - {asked: contact, system: "Who's the site contact?", state: {premises: Bluebell Nursery}, user: "me, Shanice", set: {contact: Shanice}}
  - {asked: billing, system: "And for billing?", state: {contact: Shanice}, user: "also me lol", take: {billing: Shanice}}
  - {asked: date, system: "Which date?", state: {contact: Shanice, billing: Shanice}, user: "today pls its totally flat", set: {date: today}}
  - {system: "One CO2 refill today. Correct?", state: {co2: "1", premises: Bluebell Nursery, contact: Shanice, billing: Shanice, date: today}, user: "yep ty", did: [affirm, thank]}
  - {user: "Our insurer wants proof of last year's inspection and I cannot find it.", did: [cert_copy]}
  - {asked: premises, system: "Which site?", user: "Okada Precision Ltd", set: {premises: Okada Precision Ltd}}
  - {system: "It's sent. It expires this month.", state: {premises: Okada Precision Ltd}, user: "Thank you. Then we had better have this year's done.", did: [thank, service]}
  - {asked: foam, system: "How many foam units?", state: {premises: Okada Precision Ltd}, user: "14", set: {foam: "14"}}
  - {asked: co2, system: "And CO2?", state: {foam: "14"}, user: "I'll have to walk the shop floor. Please hold."}
  - {asked: co2, system: "Of course.", state: {foam: "14"}, user: "6, across 2 buildings.", set: {co2: "6"}}
  - {system: "Forty foam and six CO2. Correct?", state: {premises: Okada Precision Ltd, foam: "40", co2: "6"}, user: "No, not forty. 14.", set: {foam: "14"}, did: [negate]}
  - {asked: date, system: "Sorry. Which date?", state: {foam: "14", co2: "6"}, user: "Any date is acceptable.", set: {date: dontcare}}
---
task: Aerial and satellite dish fitter's booking line
slots:
  - {name: surname, about: "Customer's surname", ask: "What's the surname?"}
  - {name: job, about: "What needs doing", values: [new aerial, realign, extra socket, remove dish], ask: "What needs doing?"}
  - {name: tvs, about: "Number of televisions", type: integer, ask: "How many televisions?"}
  - {name: storeys, about: "Height of the building in storeys", type: integer, ask: "How many storeys is the building?"}
  - {name: half_day, about: "Morning or afternoon", values: [morning, afternoon], ask: "Morning or afternoon?"}
actions:
  - {name: ask_callout_fee, about: "Asks whether there is a charge just for coming out"}
  - {name: ask_guarantee, about: "Asks how long the work is guaranteed"}
turns:
  - {user: "alright pal the winds spun it round and its its pointing at the wrong hill now just needs turning back", set: {job: realign}}
  - {asked: tvs, state: {job: realign}, user: "its a three storey and theres eh two tellies", set: {storeys: three, tvs: two}}
  - {asked: surname, state: {storeys: three, tvs: two}, user: "hamish buchanan", set: {surname: buchanan}}
  - {asked: half_day, state: {surname: buchanan}, user: "im on nights so no before two in the day", set: {half_day: afternoon}}
  - {system: "A realignment, three storeys, two televisions, afternoon. Shall I book it?", state: {job: realign, storeys: three, tvs: two, surname: buchanan, half_day: afternoon}, user: "och theres one in the weans room as well make it three", set: {tvs: three}}
  - {system: "Three televisions. Shall I book it?", state: {job: realign, storeys: three, tvs: three, surname: buchanan, half_day: afternoon}, user: "aye fire away", did: [affirm]}
  - {system: "Booked.", user: "cheers big man", did: [thank]}
  - {user: "want that ugly sky thing off my wall. do u charge just to turn up", set: {job: remove dish}, did: [ask_callout_fee]}
  - {asked: storeys, system: "No. How many storeys is the building?", state: {job: remove dish}, user: "2", set: {storeys: "2"}}
  - {asked: half_day, state: {job: remove dish, storeys: "2"}, user: "wfh so either", set: {half_day: dontcare}}
  - {asked: surname, state: {half_day: dontcare}, user: "Wojcik", set: {surname: Wojcik}}
  - {system: "Dish removal, two storeys, for Wojcik. Shall I book it?", state: {job: remove dish, storeys: "2", half_day: dontcare, surname: Wojcik}, user: "ya", did: [affirm]}
  - {system: "Booked.", user: "laterz", did: [goodbye]}
  - {user: "Hello, can you repair the television itself? The screen is cracked."}
  - {asked: job, system: "Only aerials and dishes, I'm afraid. What needs doing?", user: "Then I would like one more point in the wall, so we can watch in the bedroom also.", set: {job: extra socket}}
  - {asked: tvs, state: {job: extra socket}, user: "It will be 2. If it stops working after one year, you come back free?", set: {tvs: "2"}, did: [ask_guarantee]}
  - {asked: half_day, system: "Yes, for two years. Morning or afternoon?", state: {tvs: "2"}, user: "Before lunch.", set: {half_day: morning}}
  - {asked: surname, state: {half_day: morning}, user: "Tesfaye. My first name is Mulugeta.", set: {surname: Tesfaye}}
  - {system: "An extra socket, in the morning. Shall I book it?", state: {job: extra socket, tvs: "2", half_day: morning, surname: Tesfaye}, user: "No, not yet. First I must ask the landlord.", did: [negate]}
  - {system: "Ring back when you know.", user: "I will. Thank you, bye.", did: [thank, goodbye]}
---
task: Ask a land surveyor to come and mark a boundary
slots:
  - {name: client, about: the person ordering the survey, ask: "Who's ordering the survey?"}
  - {name: neighbour, about: the owner on the other side of the line, ask: "Who owns the land next door?"}
  - {name: frontage, about: width of the plot along the road, ask: "What's the frontage?"}
  - {name: plot_depth, about: distance from the road to the back of the plot, ask: "And how far back does it go?"}
  - {name: side, about: the boundary to be marked, values: [north, south, east, west, all], ask: "Which boundary?"}
  - {name: disputed, about: whether the neighbours disagree about the line, values: ["yes", "no"], ask: "Is the line in dispute?"}
actions:
  - {name: ask_court, about: user asks whether the survey can be used as legal evidence}
  - {name: ask_attend, about: user asks if they need to be present}
  - {name: send_deeds, about: user offers to send title documents}
turns:
  - {user: "yeah so my neighbour vern halvorsen put up a shed and uh i need the line staked im lorna pike", set: {neighbour: vern halvorsen, client: lorna pike}}
  - {asked: disputed, state: {neighbour: vern halvorsen, client: lorna pike}, user: "he says its his i say its mine and weve both got lawyers will a judge accept what you find", set: {disputed: "yes"}, did: [ask_court]}
  - {asked: side, system: "Yes, it's certified. Which boundary?", state: {disputed: "yes"}, user: "its the um the side where the sun comes up", set: {side: east}}
  - {asked: frontage, state: {side: east}, user: "it goes back two hundred feet and along the road its ninety feet", set: {plot_depth: two hundred feet, frontage: ninety feet}}
  - {system: "The east line, on a plot of 90 by 200 feet. Shall I schedule it?", state: {neighbour: vern halvorsen, client: lorna pike, disputed: "yes", side: east, plot_depth: two hundred feet, frontage: ninety feet}, user: "darn right", did: [affirm]}
  - {system: "It's scheduled.", user: "okay then buh bye", did: [goodbye]}
  - {user: "I require pegs around the entire perimeter of a stand I have bought.", set: {side: all}}
  - {asked: client, state: {side: all}, user: "Thabo Maseko", set: {client: Thabo Maseko}}
  - {asked: neighbour, state: {client: Thabo Maseko}, user: "Mrs Naidoo", set: {neighbour: Mrs Naidoo}}
  - {asked: frontage, state: {client: Thabo Maseko, neighbour: Mrs Naidoo}, user: "25 m. I can scan the title for you if it helps.", set: {frontage: 25 m}, did: [send_deeds]}
  - {asked: plot_depth, system: "Please do. How far back does it go?", state: {frontage: 25 m}, user: "40 m", set: {plot_depth: 40 m}}
  - {asked: disputed, state: {frontage: 25 m, plot_depth: 40 m}, user: "We are on the best of terms and agree entirely.", set: {disputed: "no"}}
  - {system: "All boundaries, 25 m by 40 m. Shall I schedule it?", state: {side: all, client: Thabo Maseko, neighbour: Mrs Naidoo, frontage: 25 m, plot_depth: 40 m, disputed: "no"}, user: "The diagram here shows 28 m on the street side.", set: {frontage: 28 m}}
  - {system: "28 m by 40 m. It's scheduled.", state: {frontage: 28 m, plot_depth: 40 m}, user: "Thank you very much, hey.", did: [thank]}
  - {user: "mark south line pls, 50ft wide 120ft deep, name Ito", set: {side: south, frontage: 50ft, plot_depth: 120ft, client: Ito}}
  - {asked: neighbour, state: {side: south, frontage: 50ft, plot_depth: 120ft, client: Ito}, user: "Garza i think. do i have to take the day off for it", set: {neighbour: Garza}, did: [ask_attend]}
  - {system: "No need. The south line, next to Garza. Shall I schedule it?", state: {side: south, frontage: 50ft, plot_depth: 120ft, client: Ito, neighbour: Garza}, user: "actually delete their name, they mightve sold", clear: [neighbour]}
  - {system: "Removed. The south line. Shall I schedule it?", state: {side: south, frontage: 50ft, plot_depth: 120ft, client: Ito}, user: "no wait had the map upside down, opposite side", set: {side: north}, did: [negate]}
  - {system: "The north line. Shall I schedule it?", state: {side: north, frontage: 50ft, plot_depth: 120ft, client: Ito}, user: "almost, double checking w my compass app"}
  - {system: "Take your time. Shall I schedule it?", state: {side: north, frontage: 50ft, plot_depth: 120ft, client: Ito}, user: "ok go", did: [affirm]}
---
task: Gutter clearing line
slots:
  - {name: first_name, about: first name, ask: "First name?"}
  - {name: last_name, about: last name, ask: "Last name?"}
  - {name: sides, about: which gutters, values: [front, back, both], ask: "Front, back or both?"}
  - {name: day, about: day, type: date, ask: "Which day?"}
actions:
  - {name: ask_photos, about: wants before and after pictures}
  - {name: ask_pensioner_rate, about: asks about a discount for older people}
  - {name: refer_neighbour, about: says that a neighbour wants the service too}
turns:
  - {user: "oh hello theres um theres grass growing out of my gutters on the street side the garden sides fine", set: {sides: front}}
  - {asked: first_name, state: {sides: front}, user: "its mrs achterberg", set: {last_name: achterberg}}
  - {asked: first_name, state: {sides: front, last_name: achterberg}, user: "oh sorry wilhelmina", set: {first_name: wilhelmina}}
  - {asked: day, state: {sides: front, last_name: achterberg, first_name: wilhelmina}, user: "not monday thats my club um wednesday and im eighty two does that get me anything off", set: {day: wednesday}, did: [ask_pensioner_rate]}
  - {system: "Ten per cent. The front, on Wednesday. Shall I book it?", state: {sides: front, last_name: achterberg, first_name: wilhelmina, day: wednesday}, user: "yes dear and him next door says can you do his while youre here", did: [affirm, refer_neighbour]}
  - {system: "Gladly.", user: "thank you dear mind how you go", did: [thank, goodbye]}
  - {user: "gutters all the way round sat, Dmitri Volkov", set: {sides: both, day: sat, first_name: Dmitri, last_name: Volkov}}
  - {system: "Both sides on Saturday for Dmitri Volkov. Shall I book it?", state: {sides: both, day: sat, first_name: Dmitri, last_name: Volkov}, user: "im away so how do i know u did it, can u snap it for me", did: [ask_photos]}
  - {system: "We'll text pictures. Shall I book it?", state: {sides: both, day: sat, first_name: Dmitri, last_name: Volkov}, user: "put my wifes name, Irina Volkova, she'll be paying", set: {first_name: Irina, last_name: Volkova}}
  - {system: "Irina Volkova. Shall I book it?", state: {sides: both, day: sat, first_name: Irina, last_name: Volkova}, user: "yep do it", did: [affirm]}
  - {system: "Booked.", user: "great whats the capital of peru", did: [off_topic]}
  - {system: "I can only help with gutters.", user: "lol ok bye", did: [goodbye]}
  - {user: "Hi, I'd like my gutters cleared, please."}
  - {asked: first_name, user: "Xochitl", set: {first_name: Xochitl}}
  - {asked: last_name, state: {first_name: Xochitl}, user: "Hernandes", set: {last_name: Hernandes}}
  - {asked: sides, state: {first_name: Xochitl, last_name: Hernandes}, user: "Um, give me a second to go out and look up."}
  - {asked: sides, state: {first_name: Xochitl, last_name: Hernandes}, user: "Just the rear.", set: {sides: back}}
  - {asked: day, state: {sides: back}, user: "I really don't mind.", set: {day: dontcare}}
  - {system: "The back gutters for Xochitl Hernandes. Shall I book it?", state: {first_name: Xochitl, last_name: Hernandes, sides: back, day: dontcare}, user: "No, I mistyped. It ends in a z: Hernandez.", set: {last_name: Hernandez}, did: [negate]}
  - {system: "Corrected and booked.", state: {first_name: Xochitl, last_name: Hernandez}, user: "Thanks a bunch.", did: [thank]}
