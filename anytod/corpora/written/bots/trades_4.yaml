task: Generator hire desk
slots:
  - {name: output, about: power rating wanted, type: number, ask: "What size set do you need?"}
  - {name: on_hire, about: first day of hire, type: date, ask: "When should the hire start?"}
  - {name: off_hire, about: last day of hire, type: date, ask: "And finish?"}
  - {name: phase, about: electrical supply, values: [single phase, three phase], ask: "Single or three phase?"}
  - {name: cable, about: length of cable from the set to the load, type: number, ask: "How much cable?"}
  - {name: silenced, about: needs the low-noise canopy, values: ["yes", "no"], ask: "Do you need a super-silent set?"}
goals:
  - {name: hire, about: hire a generator}
  - {name: breakdown, about: report that a hired set has failed}
  - {name: refuel, about: order a fuel delivery for a hired set}
actions:
  - {name: ask_consumption, about: asks how much fuel it burns}
  - {name: ask_rate, about: asks the hire charge}
turns:
  - {user: "Need to hire a 60kVA three phase with 25m of cable, 4 Aug to 18 Aug", set: {output: 60kVA, phase: three phase, cable: 25m, on_hire: 4 Aug, off_hire: 18 Aug}, did: [hire]}
  - {asked: silenced, state: {output: 60kVA, phase: three phase, cable: 25m, on_hire: 4 Aug, off_hire: 18 Aug}, user: "It'll be running all night next to a care home so it had better be", set: {silenced: "yes"}}
  - {system: "Silenced 60kVA three phase, 25m cable, 4 Aug to 18 Aug. Reserve it?", state: {output: 60kVA, phase: three phase, cable: 25m, on_hire: 4 Aug, off_hire: 18 Aug, silenced: "yes"}, user: "Mains connection's been put back, we'll hang on to it till 25 Aug", set: {off_hire: 25 Aug}}
  - {system: "4 Aug to 25 Aug. Reserve it?", state: {output: 60kVA, phase: three phase, cable: 25m, on_hire: 4 Aug, off_hire: 25 Aug, silenced: "yes"}, user: "How thirsty is it, and what am I looking at per week?", did: [ask_consumption, ask_rate]}
  - {system: "About 9 litres an hour, and £310 a week. Reserve it?", state: {output: 60kVA, phase: three phase, cable: 25m, on_hire: 4 Aug, off_hire: 25 Aug, silenced: "yes"}, user: "Put my name on it", did: [affirm]}
  - {system: "Reserved.", user: "Obliged to you", did: [thank]}
  - {user: "Abeg this your gen don quench since morning, whole shop is in darkness", did: [breakdown]}
  - {asked: output, system: "Sorry about that. What size is the set?", user: "20 kva", set: {output: 20 kva}}
  - {system: "Is there a light on the panel?", state: {output: 20 kva}, user: "I dey come, make I check"}
  - {system: "No problem.", state: {output: 20 kva}, user: "Ah the tank is dry o. Send diesel", did: [refuel]}
  - {system: "The bowser can be with you at two. Shall I send it?", state: {output: 20 kva}, user: "Yes o, thank you", did: [affirm, thank]}
  - {system: "It's on its way.", user: "Later now", did: [goodbye]}
  - {user: "Hello, could I rent a generator for my market stall?", did: [hire]}
  - {asked: output, user: "The fryer takes 3 kW and there's lights too, so let's have a 5 kW", set: {output: 5 kW}}
  - {asked: phase, state: {output: 5 kW}, user: "Just ordinary household plugs", set: {phase: single phase}}
  - {asked: on_hire, state: {output: 5 kW, phase: single phase}, user: "I'd bring it back Monday, having picked it up Friday", set: {off_hire: Monday, on_hire: Friday}}
  - {asked: cable, state: {output: 5 kW, phase: single phase, off_hire: Monday, on_hire: Friday}, user: "10 meters", set: {cable: 10 meters}}
  - {asked: silenced, state: {output: 5 kW, phase: single phase, off_hire: Monday, on_hire: Friday, cable: 10 meters}, user: "No need", set: {silenced: "no"}}
  - {system: "5 kW single phase, 10 meters of cable, Friday to Monday. Reserve it?", state: {output: 5 kW, phase: single phase, off_hire: Monday, on_hire: Friday, cable: 10 meters, silenced: "no"}, user: "No, we set up the evening before, so Thursday", set: {on_hire: Thursday}, did: [negate]}
  - {system: "Thursday to Monday. Reserve it?", state: {output: 5 kW, phase: single phase, off_hire: Monday, on_hire: Thursday, cable: 10 meters, silenced: "no"}, user: "Yes", did: [affirm]}
---
task: Rent a floor sander
slots:
  - {name: floor_size, about: area to sand, ask: "How big is the floor?"}
  - {name: floor_kind, about: type of wooden floor, values: [pine boards, hardwood strip, parquet], ask: "What kind of floor is it?"}
  - {name: coarse_sheets, about: number of coarse abrasive sheets, ask: "How many coarse sheets?"}
  - {name: fine_sheets, about: number of fine abrasive sheets, ask: "And how many fine?"}
  - {name: period, about: how long the machine is rented for, ask: "How long do you want it?"}
  - {name: edger, about: add the small edging sander, values: ["yes", "no"], ask: "Do you want the edger too?"}
actions:
  - {name: ask_demo, about: user wants to be shown how to use it}
  - {name: ask_fit_in_car, about: user asks about getting the machine home}
  - {name: ask_unused_refund, about: user asks about returning unused sheets}
turns:
  - {user: "hiya want a sander for 2 days, doing the lounge, its about 20 sq m", set: {period: 2 days, floor_size: 20 sq m}}
  - {asked: floor_kind, state: {period: 2 days, floor_size: 20 sq m}, user: "little wooden blocks in a zigzag", set: {floor_kind: parquet}}
  - {asked: coarse_sheets, state: {period: 2 days, floor_size: 20 sq m, floor_kind: parquet}, user: "4 of the smooth ones and 8 of the rough", set: {fine_sheets: "4", coarse_sheets: "8"}}
  - {asked: edger, state: {period: 2 days, floor_size: 20 sq m, floor_kind: parquet, fine_sheets: "4", coarse_sheets: "8"}, user: "well im not doing along the skirting on my hands and knees with a block", set: {edger: "yes"}}
  - {system: "Sander and edger for 2 days, 8 coarse and 4 fine sheets. Reserve?", state: {period: 2 days, floor_size: 20 sq m, floor_kind: parquet, fine_sheets: "4", coarse_sheets: "8", edger: "yes"}, user: "theres loads of old bitumen to get off, up the 8 to 12", set: {coarse_sheets: "12"}}
  - {system: "12 coarse and 4 fine. Reserve?", state: {period: 2 days, floor_size: 20 sq m, floor_kind: parquet, fine_sheets: "4", coarse_sheets: "12", edger: "yes"}, user: "yep yep", did: [affirm]}
  - {system: "Reserved.", user: "fab. will it go in a fiesta? and ive never touched one so can someone run me through it", did: [ask_fit_in_car, ask_demo]}
  - {system: "Yes, and we'll show you at the counter.", user: "thanks hun", did: [thank]}
  - {user: "I need to refinish the oak in my hallway."}
  - {asked: floor_size, user: "150 square feet", set: {floor_size: 150 square feet}}
  - {asked: period, state: {floor_size: 150 square feet}, user: "I'm off for a week but 24 hours ought to do it.", set: {period: 24 hours}}
  - {asked: coarse_sheets, state: {floor_size: 150 square feet, period: 24 hours}, user: "Five", set: {coarse_sheets: Five}}
  - {asked: fine_sheets, state: {floor_size: 150 square feet, period: 24 hours, coarse_sheets: Five}, user: "Same again. Do I get my money back on any I don't open?", take: {fine_sheets: Five}, did: [ask_unused_refund]}
  - {system: "You do. 24 hours, five coarse and five fine. Reserve?", state: {floor_size: 150 square feet, period: 24 hours, coarse_sheets: Five, fine_sheets: Five}, user: "No, three is plenty for the last pass.", set: {fine_sheets: three}, did: [negate]}
  - {system: "Five coarse, three fine. Reserve?", state: {floor_size: 150 square feet, period: 24 hours, coarse_sheets: Five, fine_sheets: three}, user: "Sounds like a plan. See you Saturday.", did: [affirm, goodbye]}
  - {user: "sander 1 week no edger 10 coarse 6 fine", set: {period: 1 week, edger: "no", coarse_sheets: "10", fine_sheets: "6"}}
  - {asked: floor_kind, state: {period: 1 week, edger: "no", coarse_sheets: "10", fine_sheets: "6"}, user: "laminate"}
  - {asked: floor_kind, system: "Laminate can't be sanded. Is there real wood under it?", state: {period: 1 week, edger: "no", coarse_sheets: "10", fine_sheets: "6"}, user: "oh. brb pulling up a corner"}
  - {asked: floor_kind, state: {period: 1 week, edger: "no", coarse_sheets: "10", fine_sheets: "6"}, user: "pine bords", set: {floor_kind: pine boards}}
  - {system: "1 week, 10 coarse, 6 fine, no edger. Reserve?", state: {period: 1 week, edger: "no", coarse_sheets: "10", fine_sheets: "6", floor_kind: pine boards}, user: "probably. need to see if the rest of em are rotten first"}
---
task: Hire drying equipment after a leak
slots:
  - {name: dehumidifiers, about: "How many dehumidifiers", type: integer, ask: "How many dehumidifiers?"}
  - {name: air_movers, about: "How many drying fans", type: integer, ask: "How many fans?"}
  - {name: hire_length, about: "Length of hire", type: duration, ask: "For how long?"}
  - {name: drainage, about: "Where the collected water goes", values: [tank, gravity hose, pump], ask: "Tank, gravity hose or pump?"}
  - {name: payer, about: "Who pays", values: [customer, insurer, landlord], ask: "Who is paying?"}
  - {name: mobile, about: "Mobile number", type: phone, ask: "What's your mobile?"}
  - {name: landline, about: "Home or office number", type: phone}
goals:
  - {name: start_hire, about: "Get drying equipment delivered"}
  - {name: end_hire, about: "Have the equipment collected"}
actions:
  - {name: ask_running_cost, about: "Asks about the electricity it uses"}
  - {name: ask_noise, about: "Asks how loud it is"}
turns:
  - {user: "washing machine's flooded the whole downstairs, i need 4 fans and 2 dehumidifiers asap", set: {air_movers: "4", dehumidifiers: "2"}, did: [start_hire]}
  - {asked: hire_length, state: {air_movers: "4", dehumidifiers: "2"}, user: "it happened 3 days ago, builder says run them for a fortnight", set: {hire_length: a fortnight}}
  - {asked: drainage, state: {air_movers: "4", dehumidifiers: "2", hire_length: a fortnight}, user: "i'll just empty the bucket myself", set: {drainage: tank}}
  - {asked: payer, state: {air_movers: "4", dehumidifiers: "2", hire_length: a fortnight, drainage: tank}, user: "it's all going on the claim, they'll settle with you. will we be able to sleep with them on?", set: {payer: insurer}, did: [ask_noise]}
  - {asked: mobile, system: "With the door shut, yes. What's your mobile?", state: {air_movers: "4", dehumidifiers: "2", hire_length: a fortnight, drainage: tank, payer: insurer}, user: "house phone is 01632 960415 and mine's 07700 900652", set: {landline: "01632 960415", mobile: "07700 900652"}}
  - {system: "2 dehumidifiers and 4 fans for a fortnight, contact 07700 900652 or 01632 960415. Send them?", state: {air_movers: "4", dehumidifiers: "2", hire_length: a fortnight, drainage: tank, payer: insurer, landline: "01632 960415", mobile: "07700 900652"}, user: "take the house one off, it got soaked and doesn't ring", clear: [landline]}
  - {system: "Removed. Send them?", state: {air_movers: "4", dehumidifiers: "2", hire_length: a fortnight, drainage: tank, payer: insurer, mobile: "07700 900652"}, user: "god yes", did: [affirm]}
  - {system: "They'll be there by five.", user: "you've saved my sanity", did: [thank]}
  - {user: "The walls are bone dry now and your machines are only getting under our feet.", did: [end_hire]}
  - {asked: dehumidifiers, user: "We have three.", set: {dehumidifiers: three}}
  - {asked: air_movers, state: {dehumidifiers: three}, user: "two", set: {air_movers: two}}
  - {system: "Collect three dehumidifiers and two fans?", state: {dehumidifiers: three, air_movers: two}, user: "No, I overlooked the blower in the cellar. That makes three of those as well.", set: {air_movers: three}, did: [negate]}
  - {system: "Three of each. Shall I send the van?", state: {dehumidifiers: three, air_movers: three}, user: "If you would.", did: [affirm]}
  - {system: "It will come tomorrow.", user: "Kind regards, and goodbye.", did: [goodbye]}
  - {user: "can i rent one dehumidifier for 10 days", set: {dehumidifiers: one, hire_length: 10 days}, did: [start_hire]}
  - {asked: drainage, state: {dehumidifiers: one, hire_length: 10 days}, user: "whichevers fine", set: {drainage: dontcare}}
  - {asked: payer, state: {dehumidifiers: one, hire_length: 10 days, drainage: dontcare}, user: "guy who owns the flat. but the meters in my name, is it gonna eat my credit", set: {payer: landlord}, did: [ask_running_cost]}
  - {asked: mobile, system: "About £3 a day. What's your mobile?", state: {dehumidifiers: one, hire_length: 10 days, drainage: dontcare, payer: landlord}, user: "07700900271", set: {mobile: "07700900271"}}
  - {system: "One dehumidifier for 10 days, contact 07700900271. Send it?", state: {dehumidifiers: one, hire_length: 10 days, drainage: dontcare, payer: landlord, mobile: "07700900271"}, user: "typo, 07700900217", set: {mobile: "07700900217"}}
  - {system: "07700900217. Send it?", state: {dehumidifiers: one, hire_length: 10 days, drainage: dontcare, payer: landlord, mobile: "07700900217"}, user: "yeah once he texts back ok"}
---
task: Rent an aerial work platform
slots:
  - {name: work_height, about: vertical reach needed, ask: "What working height do you need?"}
  - {name: outreach, about: horizontal reach needed, ask: "How much outreach?"}
  - {name: door_width, about: narrowest opening the machine must pass through, ask: "How wide is the tightest access?"}
  - {name: machine, about: kind of lift, values: [scissor, articulating boom, straight boom, spider, towable], ask: "Which type of lift?"}
  - {name: power, about: power source, values: [battery, diesel, hybrid], ask: "Battery, diesel or hybrid?"}
  - {name: certified, about: operator holds a training card, values: ["yes", "no"], ask: "Is your operator certified?"}
  - {name: operator, about: who will drive it, ask: "Who's the operator?"}
  - {name: supervisor, about: who is in charge of the site}
actions:
  - {name: book_training, about: wants an operator course}
  - {name: add_harness, about: wants fall protection gear with the rental}
  - {name: spec_sheet, about: wants the machine's data sheet}
turns:
  - {user: "Gotta get 20 ft over a canopy and 45 ft up", set: {outreach: 20 ft, work_height: 45 ft}}
  - {asked: machine, state: {outreach: 20 ft, work_height: 45 ft}, user: "knuckle boom", set: {machine: articulating boom}}
  - {asked: power, state: {outreach: 20 ft, work_height: 45 ft, machine: articulating boom}, user: "It's inside a mall, nothing with an engine in it is allowed", set: {power: battery}}
  - {asked: operator, state: {outreach: 20 ft, work_height: 45 ft, machine: articulating boom, power: battery}, user: "Deb Kowal runs the job, Marcus Hill will be in the basket", set: {supervisor: Deb Kowal, operator: Marcus Hill}}
  - {asked: certified, state: {outreach: 20 ft, work_height: 45 ft, machine: articulating boom, power: battery, supervisor: Deb Kowal, operator: Marcus Hill}, user: "Renewed his card last month. Throw in something to clip him on with", set: {certified: "yes"}, did: [add_harness]}
  - {system: "Battery articulating boom, 45 ft high, 20 ft outreach, operator Marcus Hill. Reserve?", state: {outreach: 20 ft, work_height: 45 ft, machine: articulating boom, power: battery, supervisor: Deb Kowal, operator: Marcus Hill, certified: "yes"}, user: "Can't park as close as I figured. Need 26 ft sideways", set: {outreach: 26 ft}}
  - {system: "26 ft outreach. Reserve?", state: {outreach: 26 ft, work_height: 45 ft, machine: articulating boom, power: battery, supervisor: Deb Kowal, operator: Marcus Hill, certified: "yes"}, user: "Roger that", did: [affirm]}
  - {system: "Reserved.", user: "Appreciate it, man. Later", did: [thank, goodbye]}
  - {user: "I am the churchwarden here and we need to reach some lamps 11 metres up, through a door only 90 cm wide.", set: {work_height: 11 metres, door_width: 90 cm}}
  - {system: "A spider lift would fit. Shall I put that down?", state: {work_height: 11 metres, door_width: 90 cm}, user: "Yes, do.", take: {machine: spider}, did: [affirm]}
  - {asked: certified, state: {work_height: 11 metres, door_width: 90 cm, machine: spider}, user: "None of us has ever set foot in such a thing. Could you teach one of us? And I'd like the weights and dimensions on paper for our architect.", set: {certified: "no"}, did: [book_training, spec_sheet]}
  - {asked: operator, system: "We can, and I'll send the sheet. Who's the operator?", state: {work_height: 11 metres, door_width: 90 cm, machine: spider, certified: "no"}, user: "Colin Marsh", set: {operator: Colin Marsh}}
  - {system: "A spider lift, 11 metres, operated by Colin Marsh. Reserve?", state: {work_height: 11 metres, door_width: 90 cm, machine: spider, certified: "no", operator: Colin Marsh}, user: "No, Colin reminds me he gets vertigo. Anne Boyd will go up.", set: {operator: Anne Boyd}, did: [negate]}
  - {system: "Anne Boyd. Reserve?", state: {work_height: 11 metres, door_width: 90 cm, machine: spider, certified: "no", operator: Anne Boyd}, user: "That seems sensible, subject to the treasurer's approval."}
  - {user: "scissor lift pls", set: {machine: scissor}}
  - {asked: work_height, state: {machine: scissor}, user: "8m", set: {work_height: 8m}}
  - {asked: door_width, state: {machine: scissor, work_height: 8m}, user: "hold on ill pace it out"}
  - {asked: door_width, system: "OK. How wide is it?", state: {machine: scissor, work_height: 8m}, user: "shutter is 2.4m high 1.8m wide", set: {door_width: 1.8m}}
  - {asked: power, state: {machine: scissor, work_height: 8m, door_width: 1.8m}, user: "anything youve got in the yard", set: {power: dontcare}}
  - {system: "I have one ready for you.", user: "magic ta", did: [thank]}
---
task: Trailer rental counter
slots:
  - {name: trailer, about: trailer type, values: [open utility, enclosed cargo, dump, livestock, flatbed, boat, motorcycle, refrigerated, horse, tilt deck], ask: "What kind of trailer?"}
  - {name: deck_length, about: bed length, type: number, ask: "How long a bed?"}
  - {name: load, about: weight of the cargo, type: number, ask: "How heavy is your load?"}
  - {name: tow_rating, about: most the customer's vehicle can pull, type: number, ask: "What's your vehicle rated to tow?"}
  - {name: pickup_yard, about: yard where the rental starts, ask: "Which yard will you pick up from?"}
  - {name: return_yard, about: yard where it ends, ask: "And where will you return it?"}
actions:
  - {name: ask_hitch, about: question about ball size or wiring plug}
  - {name: add_straps, about: wants tie-downs}
  - {name: ask_late_fee, about: question about bringing it back late}
turns:
  - {user: "Truck's good for 7,500 lbs and I'm hauling a 3,200 lb tractor. Need a flatbed", set: {tow_rating: "7,500 lbs", load: "3,200 lb", trailer: flatbed}}
  - {asked: deck_length, state: {tow_rating: "7,500 lbs", load: "3,200 lb", trailer: flatbed}, user: "16 footer", set: {deck_length: 16 footer}}
  - {asked: pickup_yard, state: {tow_rating: "7,500 lbs", load: "3,200 lb", trailer: flatbed, deck_length: 16 footer}, user: "I'll leave it in Salina after I get it from Topeka", set: {return_yard: Salina, pickup_yard: Topeka}}
  - {system: "16 ft flatbed for 3,200 lb, Topeka to Salina. Reserve it?", state: {tow_rating: "7,500 lbs", load: "3,200 lb", trailer: flatbed, deck_length: 16 footer, return_yard: Salina, pickup_yard: Topeka}, user: "With the loader on she's closer to 4,000 lb", set: {load: "4,000 lb"}}
  - {system: "4,000 lb. Reserve it?", state: {tow_rating: "7,500 lbs", load: "4,000 lb", trailer: flatbed, deck_length: 16 footer, return_yard: Salina, pickup_yard: Topeka}, user: "Yessir", did: [affirm]}
  - {system: "Reserved.", user: "Good. Will it sit on my 2 inch ball? And I've got nothing to lash her down with", did: [ask_hitch, add_straps]}
  - {system: "It will, and I've added four ratchets.", user: "Much appreciated", did: [thank]}
  - {user: "hey i need something with walls and a roof so my boxes dont get rained on", set: {trailer: enclosed cargo}}
  - {asked: load, state: {trailer: enclosed cargo}, user: "like 800 pounds", set: {load: 800 pounds}}
  - {asked: tow_rating, state: {trailer: enclosed cargo, load: 800 pounds}, user: "umm its prob in the manual, sec"}
  - {asked: tow_rating, state: {trailer: enclosed cargo, load: 800 pounds}, user: "1500 pounds", set: {tow_rating: 1500 pounds}}
  - {asked: pickup_yard, state: {trailer: enclosed cargo, load: 800 pounds, tow_rating: 1500 pounds}, user: "Eugene", set: {pickup_yard: Eugene}}
  - {asked: return_yard, state: {trailer: enclosed cargo, load: 800 pounds, tow_rating: 1500 pounds, pickup_yard: Eugene}, user: "right back where i got it. what if i dont make it before u close", take: {return_yard: Eugene}, did: [ask_late_fee]}
  - {system: "It's $10 extra. Enclosed cargo, from and to Eugene. Reserve it?", state: {trailer: enclosed cargo, load: 800 pounds, tow_rating: 1500 pounds, pickup_yard: Eugene, return_yard: Eugene}, user: "no actually ill ditch it in Bend, saves driving back", set: {return_yard: Bend}, did: [negate]}
  - {system: "Eugene to Bend. Reserve it?", state: {trailer: enclosed cargo, load: 800 pounds, tow_rating: 1500 pounds, pickup_yard: Eugene, return_yard: Bend}, user: "perf, ty, byeee", did: [affirm, thank, goodbye]}
  - {user: "Do you rent pop-up campers?"}
  - {asked: trailer, system: "No campers, sorry. What kind of trailer could you use?", user: "Well, I also have gravel to shift, so one that tips it out hydraulically.", set: {trailer: dump}}
  - {asked: deck_length, state: {trailer: dump}, user: "Size isn't important to me.", set: {deck_length: dontcare}}
  - {system: "I have a dump trailer free. Reserve it?", state: {trailer: dump, deck_length: dontcare}, user: "Tempting. Let me sleep on it."}
  - {system: "Of course.", user: "Good night.", did: [goodbye]}
---
task: Hire garden machinery for the weekend
slots:
  - {name: machines, about: the machines to hire, many: true, values: [wood chipper, log splitter, rotavator, stump grinder, turf cutter, scarifier, hedge trimmer, post hole borer, pressure washer, wacker plate], ask: "Which machines would you like?"}
  - {name: branch_thickness, about: thickest timber to be chipped or split, ask: "How thick is the biggest timber?"}
  - {name: gate_width, about: width of the way into the garden, ask: "How wide is your gate?"}
  - {name: window_from, about: earliest time for delivery, ask: "What's the earliest we can deliver?"}
  - {name: window_to, about: latest time for delivery, ask: "And the latest?"}
actions:
  - {name: ask_ppe, about: "asks for goggles, gloves or ear defenders"}
  - {name: ask_fuel, about: asks what fuel is needed or whether it is included}
  - {name: ask_deposit, about: asks about the security deposit}
turns:
  - {user: "Alreet, had an ash down and I need summat to turn the branches into mulch, plus a stump grinder", add: {machines: [wood chipper, stump grinder]}}
  - {asked: branch_thickness, state: {machines: [wood chipper, stump grinder]}, user: "They've to come through a 30 inch gap, mind. Branches are 4 inch at most", set: {gate_width: 30 inch, branch_thickness: 4 inch}}
  - {asked: window_from, state: {machines: [wood chipper, stump grinder], gate_width: 30 inch, branch_thickness: 4 inch}, user: "Between 8 and 11", set: {window_from: "8", window_to: "11"}}
  - {system: "Chipper and stump grinder, delivered between 8 and 11. Book?", state: {machines: [wood chipper, stump grinder], gate_width: 30 inch, branch_thickness: 4 inch, window_from: "8", window_to: "11"}, user: "I've to be away by 10 now I think on", set: {window_to: "10"}}
  - {system: "Between 8 and 10. Book?", state: {machines: [wood chipper, stump grinder], gate_width: 30 inch, branch_thickness: 4 inch, window_from: "8", window_to: "10"}, user: "Why aye", did: [affirm]}
  - {system: "Booked.", user: "Canny. Do they turn up with owt in the tank, and have you summat for me lugs?", did: [ask_fuel, ask_ppe]}
  - {system: "A full tank, and ear defenders are free.", user: "Ta pet, ta-ra", did: [thank, goodbye]}
  - {user: "I'd like to hire a rotavator and a turf cutter.", add: {machines: [rotavator, turf cutter]}}
  - {asked: gate_width, state: {machines: [rotavator, turf cutter]}, user: "85 cm", set: {gate_width: 85 cm}}
  - {asked: window_from, state: {machines: [rotavator, turf cutter], gate_width: 85 cm}, user: "9.30am", set: {window_from: 9.30am}}
  - {asked: window_to, state: {machines: [rotavator, turf cutter], gate_width: 85 cm, window_from: 9.30am}, user: "As late as you please, I'm in all day.", set: {window_to: dontcare}}
  - {system: "Rotavator and turf cutter, from 9.30am. Book?", state: {machines: [rotavator, turf cutter], gate_width: 85 cm, window_from: 9.30am, window_to: dontcare}, user: "We've decided to keep the lawn and just rake the moss out, so swap the cutter for whatever does that.", remove: {machines: [turf cutter]}, add: {machines: [scarifier]}}
  - {system: "Rotavator and scarifier. Book?", state: {machines: [rotavator, scarifier], gate_width: 85 cm, window_from: 9.30am, window_to: dontcare}, user: "Fine, so long as you aren't holding hundreds on my card. Are you?", did: [ask_deposit]}
  - {system: "Only £50. Book?", state: {machines: [rotavator, scarifier], gate_width: 85 cm, window_from: 9.30am, window_to: dontcare}, user: "Then yes.", did: [affirm]}
  - {user: "can i get a chainsaw"}
  - {asked: machines, system: "We don't hire chainsaws. Anything else?", user: "log spliter then", add: {machines: [log splitter]}}
  - {asked: branch_thickness, state: {machines: [log splitter]}, user: "rounds are 40cm long and 25cm thick", set: {branch_thickness: 25cm}}
  - {asked: window_from, state: {machines: [log splitter], branch_thickness: 25cm}, user: "no later than 2pm, not before noon", set: {window_to: 2pm, window_from: noon}}
  - {system: "Log splitter, between noon and 2pm. Book?", state: {machines: [log splitter], branch_thickness: 25cm, window_to: 2pm, window_from: noon}, user: "no wont be home til 1pm", set: {window_from: 1pm}, did: [negate]}
  - {system: "Booked for 1pm to 2pm.", user: "wicked thanks", did: [thank]}
---
task: Temporary site fencing hire
slots:
  - {name: perimeter, about: total length of fence, type: number, ask: "How many metres of fence?"}
  - {name: vehicle_gates, about: gates for trucks, type: integer, ask: "How many vehicle gates?"}
  - {name: foot_gates, about: gates for people, type: integer, ask: "And pedestrian gates?"}
  - {name: panel, about: panel style, values: [mesh, solid hoarding, crowd barrier], ask: "Mesh, solid hoarding or crowd barrier?"}
  - {name: term, about: hire term, type: duration, ask: "How long for?"}
  - {name: po, about: purchase order number, ask: "Do you have a PO number?"}
  - {name: account, about: trade account number}
goals:
  - {name: order_fence, about: set up a new fence hire}
  - {name: fence_down, about: report panels that have fallen or been stolen}
  - {name: pick_up, about: have the fence taken away}
actions:
  - {name: ask_install, about: asks if we put it up}
turns:
  - {user: "New hire please. 140m of mesh, 1 walk-through and 2 for the trucks, 6 months", set: {perimeter: 140m, panel: mesh, foot_gates: "1", vehicle_gates: "2", term: 6 months}, did: [order_fence]}
  - {asked: po, state: {perimeter: 140m, panel: mesh, foot_gates: "1", vehicle_gates: "2", term: 6 months}, user: "We're HB-2207 on your books, order no. is 558134", set: {account: HB-2207, po: "558134"}}
  - {system: "140m mesh, 2 vehicle gates, 1 pedestrian, 6 months, PO 558134. Confirm?", state: {perimeter: 140m, panel: mesh, foot_gates: "1", vehicle_gates: "2", term: 6 months, account: HB-2207, po: "558134"}, user: "The sparkies want their own way in on foot, so 2", set: {foot_gates: "2"}}
  - {system: "2 of each. Confirm?", state: {perimeter: 140m, panel: mesh, foot_gates: "2", vehicle_gates: "2", term: 6 months, account: HB-2207, po: "558134"}, user: "Good as gold", did: [affirm]}
  - {system: "Confirmed.", user: "Ok and is it just dumped at the kerb or do your boys stand it?", did: [ask_install]}
  - {system: "We install it.", user: "Too easy, catch ya", did: [goodbye]}
  - {user: "big wind last night and half your panels are lying across the footpath", did: [fence_down]}
  - {asked: perimeter, system: "How many metres are affected?", user: "bout 30 metres", set: {perimeter: 30 metres}}
  - {asked: po, state: {perimeter: 30 metres}, user: "its in the ute, gimme a tick"}
  - {asked: po, state: {perimeter: 30 metres}, user: "P-90412", set: {po: P-90412}}
  - {system: "A crew can stand them back up today. Shall I send one?", state: {perimeter: 30 metres, po: P-90412}, user: "nah job's finished anyway, just come and take the lot", did: [negate, pick_up]}
  - {system: "We'll collect this afternoon.", user: "onya, thanks", did: [thank]}
  - {user: "Good day, we require fencing around a demolition.", did: [order_fence]}
  - {asked: panel, user: "The public must not be able to see inside.", set: {panel: solid hoarding}}
  - {asked: perimeter, state: {panel: solid hoarding}, user: "The total is 85 metres.", set: {perimeter: 85 metres}}
  - {asked: vehicle_gates, state: {panel: solid hoarding, perimeter: 85 metres}, user: "One", set: {vehicle_gates: One}}
  - {asked: term, state: {panel: solid hoarding, perimeter: 85 metres, vehicle_gates: One}, user: "We begin in two weeks and shall need it for ten weeks.", set: {term: ten weeks}}
  - {asked: po, state: {panel: solid hoarding, perimeter: 85 metres, vehicle_gates: One, term: ten weeks}, user: "Not yet, but our account is KD-0631.", set: {account: KD-0631}}
  - {system: "85 metres of hoarding, one vehicle gate, ten weeks, account KD-0631. Confirm?", state: {panel: solid hoarding, perimeter: 85 metres, vehicle_gates: One, term: ten weeks, account: KD-0631}, user: "Apologies, KD-0613.", set: {account: KD-0613}}
  - {system: "Account KD-0613. Confirm?", state: {panel: solid hoarding, perimeter: 85 metres, vehicle_gates: One, term: ten weeks, account: KD-0613}, user: "We confirm, with thanks.", did: [affirm, thank]}
---
task: Hire a wheelchair ramp for a home
slots:
  - {name: rise, about: total height from the ground to the doorsill, ask: "How high is the doorsill above the ground?"}
  - {name: space, about: clear distance in front of the door, ask: "How much room is there in front?"}
  - {name: chair, about: what will use the ramp, values: [manual wheelchair, powerchair, scooter, walking frame], ask: "What will be going up it?"}
  - {name: user_name, about: the person who will use the ramp, ask: "Who is the ramp for?"}
  - {name: caller_name, about: the person arranging the hire, ask: "And your own name?"}
  - {name: handrails, about: handrails needed, values: ["yes", "no"], ask: "Would you like handrails?"}
actions:
  - {name: ask_vat_relief, about: asks about tax exemption for disabled people}
  - {name: ask_to_buy, about: asks about keeping the ramp for good}
  - {name: urgent, about: needs it sooner than usual}
turns:
  - {user: "Mum, Edith Crane, is being discharged tomorrow and can't get in the house, we need one today if at all possible. This is Paula Crane", set: {user_name: Edith Crane, caller_name: Paula Crane}, did: [urgent]}
  - {asked: rise, system: "We'll do our best. How high is the doorsill?", state: {user_name: Edith Crane, caller_name: Paula Crane}, user: "There's 4 metres of path and then it's 32 cm up", set: {space: 4 metres, rise: 32 cm}}
  - {asked: chair, state: {user_name: Edith Crane, caller_name: Paula Crane, space: 4 metres, rise: 32 cm}, user: "The sort I have to push her in", set: {chair: manual wheelchair}}
  - {asked: handrails, state: {user_name: Edith Crane, caller_name: Paula Crane, space: 4 metres, rise: 32 cm, chair: manual wheelchair}, user: "Yes please", set: {handrails: "yes"}}
  - {system: "A ramp with rails for Edith Crane, 32 cm rise, 4 metres of room. Is that right?", state: {user_name: Edith Crane, caller_name: Paula Crane, space: 4 metres, rise: 32 cm, chair: manual wheelchair, handrails: "yes"}, user: "I didn't count the lip on the door frame. With that it's 37 cm", set: {rise: 37 cm}}
  - {system: "37 cm rise. Is that right?", state: {user_name: Edith Crane, caller_name: Paula Crane, space: 4 metres, rise: 37 cm, chair: manual wheelchair, handrails: "yes"}, user: "That's it exactly", did: [affirm]}
  - {system: "We'll fit it at four today.", user: "I could kiss you. Thank you", did: [thank]}
  - {user: "need a ramp for my powerchair", set: {chair: powerchair}}
  - {asked: user_name, state: {chair: powerchair}, user: "me, Idris Bello", set: {user_name: Idris Bello, caller_name: Idris Bello}}
  - {asked: rise, state: {chair: powerchair, user_name: Idris Bello, caller_name: Idris Bello}, user: "9 inches", set: {rise: 9 inches}}
  - {asked: space, state: {chair: powerchair, user_name: Idris Bello, caller_name: Idris Bello, rise: 9 inches}, user: "12 feet. i shouldnt be paying the 20% right? and if i like it can it just stay", set: {space: 12 feet}, did: [ask_vat_relief, ask_to_buy]}
  - {asked: handrails, system: "No VAT, and you can buy it later. Would you like handrails?", state: {chair: powerchair, user_name: Idris Bello, caller_name: Idris Bello, rise: 9 inches, space: 12 feet}, user: "theyd only be in my way", set: {handrails: "no"}}
  - {system: "9 inches rise, 12 feet of room, no rails. Is that right?", state: {chair: powerchair, user_name: Idris Bello, caller_name: Idris Bello, rise: 9 inches, space: 12 feet, handrails: "no"}, user: "no the gate swings in so only 10 feet", set: {space: 10 feet}, did: [negate]}
  - {system: "10 feet. We'll fit it on Monday.", user: "cool see you monday", did: [goodbye]}
  - {user: "hello dear is this the ramp people"}
  - {asked: user_name, system: "It is. Who is the ramp for?", user: "my husband walter", set: {user_name: walter}}
  - {asked: chair, state: {user_name: walter}, user: "well he hasn't got a wheelchair he's on crutches"}
  - {asked: caller_name, state: {user_name: walter}, user: "joyce", set: {caller_name: joyce}}
  - {asked: rise, state: {user_name: walter, caller_name: joyce}, user: "ooh now you're asking i'll have to fetch my sewing tape"}
  - {system: "Take your time.", state: {user_name: walter, caller_name: joyce}, user: "do you know what channel the snooker's on", did: [off_topic]}
---
task: Survey instrument hire
slots:
  - {name: instrument, about: Instrument, values: [rotating laser, pipe laser, dumpy level, total station, GNSS rover, cable locator, thermal camera], ask: "Which instrument?"}
  - {name: alternative, about: Substitute if it is out, values: [rotating laser, pipe laser, dumpy level, total station, GNSS rover, cable locator, thermal camera], ask: "What would do instead if that's out?"}
  - {name: working_range, about: Distance it must work over, type: number, ask: "Over what distance?"}
  - {name: accuracy, about: Tolerance, type: number, ask: "To what accuracy?"}
  - {name: weeks, about: Duration, type: duration, ask: "How long is the hire?"}
actions:
  - {name: cal_cert, about: Calibration certificate request}
  - {name: tech_help, about: Wants help setting it up}
  - {name: damage_waiver, about: Asks about cover for loss or breakage}
turns:
  - {user: "Total station if you have one, otherwise a GNSS rover. 3 weeks.", set: {instrument: total station, alternative: GNSS rover, weeks: 3 weeks}}
  - {asked: working_range, state: {instrument: total station, alternative: GNSS rover, weeks: 3 weeks}, user: "Need 2 mm at 300 m", set: {accuracy: 2 mm, working_range: 300 m}}
  - {system: "Total station or else GNSS rover, 2 mm over 300 m, 3 weeks. Book?", state: {instrument: total station, alternative: GNSS rover, weeks: 3 weeks, accuracy: 2 mm, working_range: 300 m}, user: "Thinking about it there's no sky view in that cutting. Drop the fallback altogether.", clear: [alternative]}
  - {system: "Total station only. Book?", state: {instrument: total station, weeks: 3 weeks, accuracy: 2 mm, working_range: 300 m}, user: "Affirmative", did: [affirm]}
  - {system: "Booked.", user: "Great. QA will want proof it's been checked in the last 12 months.", did: [cal_cert]}
  - {system: "It'll be in the case.", user: "Cheers for that", did: [thank]}
  - {user: "im about to dig and need the wand thing that finds buried electrics", set: {instrument: cable locator}}
  - {asked: weeks, state: {instrument: cable locator}, user: "2 days", set: {weeks: 2 days}}
  - {system: "A cable locator for 2 days. Book?", state: {instrument: cable locator, weeks: 2 days}, user: "what happens if i drop it in the trench, and is there someone i can ring when i cant work out the beeps", did: [damage_waiver, tech_help]}
  - {system: "Cover is £4 a day, and our helpline is free. Book?", state: {instrument: cable locator, weeks: 2 days}, user: "go on yeah", did: [affirm]}
  - {system: "Booked.", user: "tidy. ta-ra butt", did: [goodbye]}
  - {user: "Hello, I must make a level foundation and I search an instrument"}
  - {asked: instrument, user: "The one that spins and makes red line all around", set: {instrument: rotating laser}}
  - {asked: alternative, state: {instrument: rotating laser}, user: "dumpy level", set: {alternative: dumpy level}}
  - {asked: working_range, state: {instrument: rotating laser, alternative: dumpy level}, user: "40 metres", set: {working_range: 40 metres}}
  - {asked: accuracy, state: {instrument: rotating laser, alternative: dumpy level, working_range: 40 metres}, user: "5 mm is enough", set: {accuracy: 5 mm}}
  - {system: "Rotating laser or else dumpy level, 5 mm over 40 metres. Book?", state: {instrument: rotating laser, alternative: dumpy level, working_range: 40 metres, accuracy: 5 mm}, user: "No, engineer wants more precise, 3 mm", set: {accuracy: 3 mm}, did: [negate]}
  - {system: "3 mm. Book?", state: {instrument: rotating laser, alternative: dumpy level, working_range: 40 metres, accuracy: 3 mm}, user: "He also says dumpy level first and the laser only as reserve", set: {instrument: dumpy level, alternative: rotating laser}}
  - {system: "Dumpy level or else rotating laser. Book?", state: {instrument: dumpy level, alternative: rotating laser, working_range: 40 metres, accuracy: 3 mm}, user: "OK I understand. One minute, he is still talking"}
  - {system: "No rush. Book?", state: {instrument: dumpy level, alternative: rotating laser, working_range: 40 metres, accuracy: 3 mm}, user: "Yes. Thank you and goodbye", did: [affirm, thank, goodbye]}
---
task: Plan a lift with a mobile crane company
slots:
  - {name: item, about: the thing to be lifted, ask: "What are we lifting?"}
  - {name: weight, about: what it weighs, ask: "What does it weigh?"}
  - {name: radius, about: distance from the crane to where the load lands, ask: "How far from the crane will it land?"}
  - {name: clearance_height, about: height of whatever the load must pass over, ask: "How high does it have to go?"}
  - {name: lift_day, about: planned day, ask: "Which day?"}
  - {name: wind_day, about: reserve day in case of high wind, ask: "And a reserve day in case it's windy?"}
  - {name: overhead_lines, about: whether power lines are near, values: ["yes", "no"], ask: "Are there overhead lines nearby?"}
  - {name: standing, about: ground under the crane, values: [road, concrete, hardcore, grass], ask: "What will the crane stand on?"}
actions:
  - {name: road_closure, about: asks us to arrange closing the street}
  - {name: site_survey, about: asks for someone to assess the site}
  - {name: postpone, about: puts the job on hold}
turns:
  - {user: "Got a 2.8 tonne chiller to go on a roof, 18m up and 24m out", set: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 24m}}
  - {asked: standing, state: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 24m}, user: "Middle of the high street, so you'll need to sort stopping the traffic", set: {standing: road}, did: [road_closure]}
  - {asked: overhead_lines, state: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 24m, standing: road}, user: "All buried round there", set: {overhead_lines: "no"}}
  - {asked: lift_day, state: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 24m, standing: road, overhead_lines: "no"}, user: "Keep 16 Feb in hand in case we're blown off on 9 Feb", set: {wind_day: 16 Feb, lift_day: 9 Feb}}
  - {system: "2.8 tonne chiller, 18m high at 24m radius, 9 Feb with 16 Feb in reserve. Correct?", state: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 24m, standing: road, overhead_lines: "no", wind_day: 16 Feb, lift_day: 9 Feb}, user: "Plinth's moved further back on the roof, 27m", set: {radius: 27m}}
  - {system: "27m radius. Correct?", state: {weight: 2.8 tonne, item: chiller, clearance_height: 18m, radius: 27m, standing: road, overhead_lines: "no", wind_day: 16 Feb, lift_day: 9 Feb}, user: "On the money", did: [affirm]}
  - {system: "I'll draw up the lift plan.", user: "Good lad, speak later", did: [goodbye]}
  - {user: "Hi there! We've bought a shepherd's hut and it won't fit down the side of the house", set: {item: "shepherd's hut"}}
  - {asked: weight, state: {item: "shepherd's hut"}, user: "1,900 kg", set: {weight: "1,900 kg"}}
  - {asked: clearance_height, state: {item: "shepherd's hut", weight: "1,900 kg"}, user: "The hut's 3 m tall, and the ridge it has to clear is 8.5 m", set: {clearance_height: 8.5 m}}
  - {asked: radius, state: {item: "shepherd's hut", weight: "1,900 kg", clearance_height: 8.5 m}, user: "Honestly I'd be guessing. Could one of you pop out and have a look?", did: [site_survey]}
  - {asked: lift_day, system: "Of course. Which day is the lift?", state: {item: "shepherd's hut", weight: "1,900 kg", clearance_height: 8.5 m}, user: "June 6th", set: {lift_day: June 6th}}
  - {asked: wind_day, state: {item: "shepherd's hut", weight: "1,900 kg", clearance_height: 8.5 m, lift_day: June 6th}, user: "June 7th", set: {wind_day: June 7th}}
  - {system: "June 6th, with June 7th in reserve. Correct?", state: {item: "shepherd's hut", weight: "1,900 kg", clearance_height: 8.5 m, lift_day: June 6th, wind_day: June 7th}, user: "Oops no, the backup had better be June 10th", set: {wind_day: June 10th}, did: [negate]}
  - {system: "Changed. Our surveyor will ring you.", user: "Super, thanks so much!", did: [thank]}
  - {user: "steel beam 600kg, crane on grass", set: {item: steel beam, weight: 600kg, standing: grass}}
  - {asked: overhead_lines, state: {item: steel beam, weight: 600kg, standing: grass}, user: "yes", set: {overhead_lines: "yes"}}
  - {asked: radius, state: {item: steel beam, weight: 600kg, standing: grass, overhead_lines: "yes"}, user: "wait one, fabricator on other line"}
  - {system: "No problem.", state: {item: steel beam, weight: 600kg, standing: grass, overhead_lines: "yes"}, user: "not even made yet. put it all on ice. still get someone to eyeball those cables tho", did: [postpone, site_survey]}
  - {system: "It's on hold, and a surveyor will call.", user: "thx", did: [thank]}
