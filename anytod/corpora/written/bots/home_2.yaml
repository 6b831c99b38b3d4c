task: Arrange an electrician to add sockets and lights
slots:
  - {name: sockets, about: "How many new sockets?", ask: "How many sockets?"}
  - {name: lights, about: "How many new light fittings?", ask: "How many lights?"}
  - {name: room, about: "Where is the work?", ask: "Which room?"}
  - {name: finish, about: "What should the faceplates look like?", values: [white, chrome, brass, black], ask: "Which finish?"}
  - {name: owner, about: "Does the customer own the property?", values: ["yes", "no"], ask: "Do you own the property?"}
actions:
  - {name: ask_certificate, about: "Are they asking about safety paperwork for the job?"}
  - {name: report_danger, about: "Are they reporting sparks, burning or shocks?"}
  - {name: ask_duration, about: "Are they asking how long the job takes?"}
turns:
  - {user: "I need some work done in the garage", set: {room: garage}}
  - {user: "kitchen 6 lights 4 sockets chrome", set: {room: kitchen, lights: "6", sockets: "4", finish: chrome}}
  - {user: "We've just bought the place and the back bedroom has only one socket, so we'd like three more.", set: {owner: "yes", room: back bedroom, sockets: three}}
  - {asked: sockets, user: "5", set: {sockets: "5"}}
  - {asked: sockets, user: "two, and eight downlights", set: {sockets: two, lights: eight}}
  - {asked: lights, state: {sockets: "3"}, user: "same again", take: {lights: "3"}}
  - {asked: lights, state: {sockets: "3"}, user: "a few, haven't counted"}
  - {asked: lights, state: {sockets: "3"}, user: "just 1", set: {lights: "1"}}
  - {asked: room, state: {sockets: "2", lights: "6"}, user: "six is overkill, 4", set: {lights: "4"}}
  - {asked: room, state: {sockets: "2", lights: "6"}, user: "lounge, brass, im a tenant", set: {room: lounge, finish: brass, owner: "no"}}
  - {asked: finish, state: {sockets: "2", lights: "1", room: study}, user: "black", set: {finish: black}}
  - {asked: finish, state: {sockets: "2", lights: "1", room: study}, user: "Antique copper"}
  - {asked: finish, state: {sockets: "2", lights: "1", room: study}, user: "they're behind the desk so who cares", set: {finish: dontcare}}
  - {asked: owner, state: {sockets: "2", lights: "1", room: study, finish: white}, user: "Yes", set: {owner: "yes"}}
  - {asked: owner, state: {sockets: "2", lights: "1", room: study, finish: white}, user: "Sorry, it's the dining room we want doing.", set: {room: dining room}}
  - {asked: lights, state: {sockets: "2"}, user: "um the fuse box is crackling and smells of hot plastic", did: [report_danger]}
  - {system: "2 sockets and 1 light in the study, white. Send the job?", state: {sockets: "2", lights: "1", room: study, finish: white, owner: "yes"}, user: "fire away", did: [affirm]}
  - {system: "2 sockets and 1 light in the study, white. Send the job?", state: {sockets: "2", lights: "1", room: study, finish: white, owner: "yes"}, user: "right... and would that be done in a morning?", did: [ask_duration]}
  - {system: "The job's been sent.", user: "Do I get a certificate?", did: [ask_certificate]}
  - {system: "Yes, by email.", user: "Goodbye", did: [goodbye]}
---
task: Build a packing list for a camping trip
slots:
  - {name: gear, about: Things to pack, many: true, ask: "What do you want to pack?"}
  - {name: nights, about: Nights away, type: integer, ask: "How many nights?"}
  - {name: campers, about: People going, type: integer, ask: "How many of you?"}
  - {name: leave_on, about: Departure day, type: date, ask: "When do you leave?"}
actions:
  - {name: suggest_gear, about: User asks what they might have forgotten}
  - {name: print_list, about: User wants a paper copy}
turns:
  - {user: "hey, need a packing list"}
  - {user: "3 nights 2 people leaving fri", set: {nights: "3", campers: "2", leave_on: fri}}
  - {user: "Five of us head out on July 9 and I mustn't forget the camp stove or the bug spray.", set: {campers: Five, leave_on: July 9}, add: {gear: [camp stove, bug spray]}}
  - {asked: gear, user: "tent", add: {gear: [tent]}}
  - {asked: gear, state: {gear: [tent]}, user: "mallet, head torch, tarp, matches", add: {gear: [mallet, head torch, tarp, matches]}}
  - {asked: gear, state: {gear: [tent, cooler, hammock]}, user: "no trees there so lose the hammock", remove: {gear: [hammock]}}
  - {asked: gear, state: {gear: [tent]}, user: "last year we dragged a kayak along and never used it"}
  - {asked: nights, state: {gear: [tent, lantern]}, user: "4", set: {nights: "4"}}
  - {asked: nights, state: {gear: [tent, air bed]}, user: "not the air bed, I meant foam mats", remove: {gear: [air bed]}, add: {gear: [foam mats]}}
  - {asked: nights, state: {gear: [tent]}, user: "theres 6 of us and its 2 nights", set: {campers: "6", nights: "2"}}
  - {asked: campers, state: {gear: [tent], nights: "2"}, user: "Three", set: {campers: Three}}
  - {asked: campers, state: {gear: [tent], nights: "2"}, user: "depends who flakes"}
  - {asked: leave_on, state: {gear: [tent], nights: "2", campers: "5"}, user: "Jo dropped out, 4 now", set: {campers: "4"}}
  - {asked: leave_on, state: {gear: [tent], nights: "2", campers: "5"}, user: "We leave on Saturday.", set: {leave_on: Saturday}}
  - {system: "Added.", state: {gear: [tent, pegs]}, user: "I've got that nagging feeling there's something missing", did: [suggest_gear]}
  - {system: "You might want a first aid kit, a water filter or a folding chair.", state: {gear: [tent, pegs]}, user: "just the water filter", add: {gear: [water filter]}}
  - {system: "Tent and pegs, 2 nights, 4 people, Saturday. Done?", state: {gear: [tent, pegs], nights: "2", campers: "4", leave_on: Saturday}, user: "not quite - three nights", set: {nights: three}, did: [negate]}
  - {system: "Tent and pegs, 2 nights, 4 people, Saturday. Done?", state: {gear: [tent, pegs], nights: "2", campers: "4", leave_on: Saturday}, user: "done and dusted", did: [affirm]}
  - {system: "List saved.", user: "print it", did: [print_list]}
  - {system: "Printing.", user: "awesome thanks", did: [thank]}
---
task: Control the smart lights
slots:
  - {name: room, about: room, values: [kitchen, living room, bedroom, bathroom, hallway, office, nursery, porch, garage, basement, dining room], ask: "Which room?"}
  - {name: brightness, about: brightness, ask: "How bright?"}
  - {name: colour, about: colour, ask: "What colour?"}
goals:
  - {name: lights_on, about: turn lights on}
  - {name: lights_off, about: turn lights off}
  - {name: save_scene, about: store the current look as a scene}
actions:
  - {name: pair_bulb, about: connect a new bulb}
  - {name: ask_state, about: ask whether lights are on}
turns:
  - {user: "lights on", did: [lights_on]}
  - {user: "Turn off the kitchen lights.", set: {room: kitchen}, did: [lights_off]}
  - {user: "bedroom on 30% amber", set: {room: bedroom, brightness: "30%", colour: amber}, did: [lights_on]}
  - {user: "could you switch on a soft pink at 10 percent in the baby's room", set: {colour: soft pink, brightness: "10 percent", room: nursery}, did: [lights_on]}
  - {user: "did I leave the garage lit?", set: {room: garage}, did: [ask_state]}
  - {user: "it's pitch black on the porch and I can't find my keys", set: {room: porch}, did: [lights_on]}
  - {asked: room, user: "hallway", set: {room: hallway}}
  - {asked: room, user: "the shed"}
  - {asked: room, user: "lounge, blue", set: {room: living room, colour: blue}}
  - {asked: brightness, state: {room: office}, user: "75", set: {brightness: "75"}}
  - {asked: brightness, state: {room: office}, user: "wrong room, basement", set: {room: basement}}
  - {asked: brightness, state: {room: office}, user: "cool white 100%", set: {colour: cool white, brightness: "100%"}}
  - {asked: colour, state: {room: office, brightness: "50%"}, user: "Green", set: {colour: Green}}
  - {asked: colour, state: {room: office, brightness: "50%"}, user: "that purple last night gave me a headache"}
  - {system: "Done.", state: {room: bedroom, brightness: "60%", colour: amber}, user: "too much. 40%", set: {brightness: "40%"}}
  - {system: "Done.", state: {room: bedroom, brightness: "40%", colour: amber}, user: "save this as a scene", did: [save_scene]}
  - {system: "Set the bathroom to red at 20%?", state: {room: bathroom, brightness: "20%", colour: red}, user: "lol no, warm white", set: {colour: warm white}, did: [negate]}
  - {system: "Set the bathroom to red at 20%?", state: {room: bathroom, brightness: "20%", colour: red}, user: "mhm", did: [affirm]}
  - {system: "Anything else?", user: "screwed in a new one and the app can't see it yet", did: [pair_bulb]}
  - {system: "Anything else?", user: "how do you say squirrel in german", did: [off_topic]}
---
task: Fit new tyres at the customer's address
slots:
  - {name: reg, about: number plate of the car, ask: "What's the registration?"}
  - {name: size, about: tyre size as printed on the sidewall, ask: "What size are the tyres?"}
  - {name: count, about: how many tyres, values: ["1", "2", "3", "4"], ask: "How many tyres?"}
  - {name: brand, about: make of tyre the customer chooses}
  - {name: address, about: where the van should come, ask: "Where will the car be?"}
  - {name: day, about: fitting day, type: date, ask: "Which day?"}
  - {name: max_price, about: top price per tyre, type: money}
actions:
  - {name: ask_disposal, about: asks what happens to the old tyres}
  - {name: help_find_size, about: needs help finding the tyre size}
turns:
  - {user: "Hi there, I need new tyres"}
  - {user: "2x 205/55 R16 tomorrow, under £90 each", set: {count: "2", size: "205/55 R16", day: tomorrow, max_price: "£90"}}
  - {user: "Could you put a full set of Michelin on MX66 PLO while it's at 4 Tanner Close on Friday?", set: {count: "4", brand: Michelin, reg: "MX66 PLO", address: "4 Tanner Close", day: Friday}}
  - {asked: reg, user: "DK19 WUA", set: {reg: "DK19 WUA"}}
  - {asked: size, state: {reg: "DK19 WUA"}, user: "225/45r17", set: {size: "225/45r17"}}
  - {asked: size, state: {reg: "DK19 WUA"}, user: "there's about ten numbers on here, which one do you want", did: [help_find_size]}
  - {asked: size, state: {reg: "DK19 WUA"}, user: "typo, DK19 WVA", set: {reg: "DK19 WVA"}}
  - {asked: count, state: {reg: "SL15 ORB", size: "195/65 R15"}, user: "1", set: {count: "1"}}
  - {asked: count, state: {reg: "SL15 ORB", size: "195/65 R15"}, user: "both fronts, any make will do", set: {count: "2", brand: dontcare}}
  - {asked: count, state: {reg: "SL15 ORB", size: "195/65 R15"}, user: "six, it's a twin axle"}
  - {system: "In that size: Falken £72, Hankook £81, Pirelli £118.", state: {reg: "SL15 ORB", size: "195/65 R15", count: "2"}, user: "go for the £81 one", take: {brand: Hankook}}
  - {system: "In that size: Falken £72, Hankook £81, Pirelli £118.", state: {reg: "SL15 ORB", size: "195/65 R15", count: "2"}, user: "my dad always swore by Dunlop, funny that"}
  - {asked: address, state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken}, user: "19 Orchard Way", set: {address: "19 Orchard Way"}}
  - {asked: address, state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken}, user: "weds, Unit 7 Brunel Park", set: {day: weds, address: "Unit 7 Brunel Park"}}
  - {asked: day, state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken, address: "19 Orchard Way"}, user: "might as well do all four", set: {count: "4"}}
  - {asked: day, state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken, address: "19 Orchard Way"}, user: "Monday. do you cart the old ones off?", set: {day: Monday}, did: [ask_disposal]}
  - {system: "Two Falken, Monday, 19 Orchard Way. Book?", state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken, address: "19 Orchard Way", day: Monday}, user: "yeah no, Tuesday's better", set: {day: Tuesday}, did: [negate]}
  - {system: "Two Falken, Monday, 19 Orchard Way. Book?", state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken, address: "19 Orchard Way", day: Monday}, user: "sounds good, I'll ring round a couple of others and come back to you"}
  - {system: "Two Falken, Monday, 19 Orchard Way. Book?", state: {reg: "SL15 ORB", size: "195/65 R15", count: "2", brand: Falken, address: "19 Orchard Way", day: Monday}, user: "yep", did: [affirm]}
  - {system: "Booked.", user: "nice one cheers bye", did: [thank, goodbye]}
---
task: Advise on a houseplant to buy
slots:
  - {name: light, about: how much daylight the spot gets, values: [low, medium, bright], ask: "How much light does the spot get?"}
  - {name: pets, about: whether there are animals in the home, values: ["yes", "no"], ask: "Any pets?"}
  - {name: plant, about: the plant the user goes for}
  - {name: spend, about: price ceiling, ask: "How much would you like to spend?"}
actions:
  - {name: ask_watering, about: user asks how often to water}
  - {name: ask_toxic, about: user asks whether a plant is poisonous}
  - {name: show_more, about: user wants other suggestions}
turns:
  - {user: "Can you recommend a plant?"}
  - {user: "dark hallway, two cats, 25 dollars", set: {light: low, pets: "yes", spend: "25 dollars"}}
  - {user: "I have €40 for a fiddle leaf fig to go in a window that gets sun all day long.", set: {spend: "€40", plant: fiddle leaf fig, light: bright}}
  - {asked: light, user: "medium", set: {light: medium}}
  - {asked: light, user: "bright, no animals", set: {light: bright, pets: "no"}}
  - {asked: light, user: "I killed a fern there once"}
  - {asked: pets, state: {light: low}, user: "No", set: {pets: "no"}}
  - {asked: pets, state: {light: low}, user: "a rabbit who chews everything. max £15", set: {pets: "yes", spend: "£15"}}
  - {asked: spend, state: {light: low, pets: "no"}, user: "$30", set: {spend: "$30"}}
  - {asked: spend, state: {light: low, pets: "no"}, user: "oh wait we're getting a puppy next week so yes to that", set: {pets: "yes"}}
  - {asked: spend, state: {light: low, pets: "no"}, user: "money's no object", set: {spend: dontcare}}
  - {system: "Try a ZZ plant, a parlour palm or a cast iron plant.", state: {light: low, pets: "no", spend: "$30"}, user: "number two", take: {plant: parlour palm}}
  - {system: "Try a ZZ plant, a parlour palm or a cast iron plant.", state: {light: low, pets: "no", spend: "$30"}, user: "would the first one hurt a toddler who ate a leaf?", did: [ask_toxic]}
  - {system: "Try a ZZ plant, a parlour palm or a cast iron plant.", state: {light: low, pets: "no", spend: "$30"}, user: "My neighbour has a monstera the size of a car"}
  - {system: "Would a spider plant do?", state: {light: medium, pets: "yes", spend: "£15"}, user: "bit 1970s for me. next", did: [negate, show_more]}
  - {system: "Would a calathea do?", state: {light: medium, pets: "yes", spend: "£25"}, user: "it's gorgeous, I'll have it", take: {plant: calathea}, did: [affirm]}
  - {system: "One calathea, noted.", state: {light: medium, pets: "yes", spend: "£25", plant: calathea}, user: "on second thoughts the peperomia", set: {plant: peperomia}}
  - {system: "One calathea, noted.", state: {light: medium, pets: "yes", spend: "£25", plant: calathea}, user: "How often do I water it?", did: [ask_watering]}
  - {system: "Shall I put the aloe in your basket?", state: {light: bright, pets: "no", spend: "£10", plant: aloe}, user: "ok", did: [affirm]}
  - {system: "It's in your basket.", user: "ty", did: [thank]}
---
task: Rent a self-storage unit during a house move
slots:
  - {name: unit_size, about: Size of the unit., values: [small, medium, large, extra large], ask: "What size of unit?"}
  - {name: move_in, about: First day of the rental., type: date, ask: "When do you move in?"}
  - {name: move_out, about: Last day of the rental., type: date, ask: "When will you move out?"}
  - {name: renter, about: Person named on the contract., ask: "Whose name is it in?"}
  - {name: second_keyholder, about: Another person allowed access., ask: "Who else should have access?"}
goals:
  - {name: rent_unit, about: Take a new unit.}
  - {name: give_notice, about: End an existing rental.}
  - {name: extend_rental, about: Keep an existing unit for longer.}
actions:
  - {name: ask_access_hours, about: Ask when the site is open.}
  - {name: forgot_gate_code, about: Say the entry code is lost.}
turns:
  - {user: "I'd like to rent a unit.", did: [rent_unit]}
  - {user: "need a large unit 1 March - 15 June", set: {unit_size: large, move_in: "1 March", move_out: "15 June"}, did: [rent_unit]}
  - {user: "Nadia Ferris here. The builders have overrun so I'll have to hang on to my unit until 30 October.", set: {renter: Nadia Ferris, move_out: "30 October"}, did: [extend_rental]}
  - {user: "I want to give notice", did: [give_notice]}
  - {user: "stood at the keypad and my mind's gone blank", did: [forgot_gate_code]}
  - {asked: unit_size, user: "Small", set: {unit_size: small}}
  - {asked: unit_size, user: "well not the extra large, obviously"}
  - {asked: move_in, state: {unit_size: medium}, user: "4/12", set: {move_in: "4/12"}}
  - {asked: move_in, state: {unit_size: medium}, user: "out by Aug 20, in on May 3", set: {move_out: Aug 20, move_in: May 3}}
  - {asked: move_out, state: {unit_size: medium, move_in: May 3}, user: "honestly couldn't tell you"}
  - {asked: move_out, state: {unit_size: medium, move_in: May 3}, user: "forgot about the sofa, better go large", set: {unit_size: large}}
  - {asked: renter, state: {unit_size: small, move_in: May 3, move_out: July 1}, user: "Owen Pritchard", set: {renter: Owen Pritchard}}
  - {asked: renter, state: {unit_size: small, move_in: May 3, move_out: July 1}, user: "Spare key for Tomas Reyes but the contract's mine, Ana Reyes", set: {second_keyholder: Tomas Reyes, renter: Ana Reyes}}
  - {asked: second_keyholder, state: {unit_size: small, move_in: May 3, move_out: July 1, renter: Owen Pritchard}, user: "my sister Carys. can she get in on sundays?", set: {second_keyholder: Carys}, did: [ask_access_hours]}
  - {system: "Noted.", state: {unit_size: small, move_in: May 3, move_out: July 1, renter: Owen Pritchard, second_keyholder: Caris}, user: "It's spelt Carys", set: {second_keyholder: Carys}}
  - {system: "Noted.", state: {unit_size: small, move_in: May 3, move_out: July 1, renter: Ana Reyes, second_keyholder: Tomas Reyes}, user: "take Tomas off it", clear: [second_keyholder]}
  - {system: "A small unit from May 3 to July 1. Reserve it?", state: {unit_size: small, move_in: May 3, move_out: July 1, renter: Ana Reyes}, user: "By all means.", did: [affirm]}
  - {system: "A small unit from May 3 to July 1. Reserve it?", state: {unit_size: small, move_in: May 3, move_out: July 1, renter: Ana Reyes}, user: "No, till July 31", set: {move_out: July 31}, did: [negate]}
  - {system: "No medium is free. Shall I give you a large at the same rate?", state: {move_in: May 3}, user: "sure", take: {unit_size: large}, did: [affirm]}
  - {system: "Reserved.", user: "Thanks very much, bye now", did: [thank, goodbye]}
---
task: Make a running plan
slots:
  - {name: race, about: distance being trained for, values: [5k, 10k, half marathon, marathon], ask: "What distance are you training for?"}
  - {name: current_time, about: the runner's best time so far, type: duration, ask: "What's your best time so far?"}
  - {name: target_time, about: the time they hope to run, type: duration, ask: "And your target?"}
  - {name: run_days, about: weekdays they can train, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "Which days can you run?"}
  - {name: race_day, about: date of the race, type: date, ask: "When is the race?"}
actions:
  - {name: report_injury, about: says they are hurt}
  - {name: easier_plan, about: wants a gentler plan}
  - {name: export_watch, about: wants the plan on their watch}
turns:
  - {user: "I want to train for a 10k", set: {race: 10k}}
  - {user: "half, oct 12, aiming 1:50, pb 1:58", set: {race: half marathon, race_day: oct 12, target_time: "1:50", current_time: "1:58"}}
  - {user: "I'd love to get my 5k down to 25 minutes from 29 minutes, and I can only train at weekends.", set: {race: 5k, target_time: "25 minutes", current_time: "29 minutes"}, add: {run_days: [Saturday, Sunday]}}
  - {asked: race, user: "marathon", set: {race: marathon}}
  - {asked: race, user: "a 50 mile ultra"}
  - {asked: current_time, state: {race: 10k}, user: "54:20", set: {current_time: "54:20"}}
  - {asked: current_time, state: {race: 10k}, user: "I'm 47 and never timed myself"}
  - {asked: target_time, state: {race: marathon, current_time: "4h 35m"}, user: "not fussed about the clock, just want to finish", set: {target_time: dontcare}}
  - {asked: target_time, state: {race: marathon, current_time: "4h 35m"}, user: "4 hours, race is 27 April", set: {target_time: "4 hours", race_day: "27 April"}}
  - {asked: run_days, state: {race: 10k, current_time: "55 min", target_time: "50 min"}, user: "tue thu sun", add: {run_days: [Tuesday, Thursday, Sunday]}}
  - {asked: run_days, state: {race: 10k, current_time: "55 min", target_time: "50 min"}, user: "let's be realistic and aim at 52 min", set: {target_time: "52 min"}}
  - {asked: race_day, state: {race: 10k, current_time: "55 min", target_time: "50 min", run_days: [Monday, Wednesday]}, user: "move the monday run to friday", remove: {run_days: [Monday]}, add: {run_days: [Friday]}}
  - {asked: race_day, state: {race: 10k, current_time: "55 min", target_time: "50 min", run_days: [Monday]}, user: "June 8th", set: {race_day: June 8th}}
  - {system: "Got it.", state: {race: 10k, current_time: "55 min", target_time: "50 min", run_days: [Monday], race_day: June 8th}, user: "they've postponed it to June 22nd", set: {race_day: June 22nd}}
  - {system: "Here's week one.", user: "my shin's been throbbing since that last hill", did: [report_injury]}
  - {system: "Here's week one.", user: "Can you make it easier?", did: [easier_plan]}
  - {system: "Twelve weeks, 10k in 50 min. Start the plan?", state: {race: 10k, current_time: "55 min", target_time: "50 min", run_days: [Monday, Friday], race_day: June 8th}, user: "bring it on", did: [affirm]}
  - {system: "Twelve weeks, 10k in 50 min. Start the plan?", state: {race: 10k, current_time: "55 min", target_time: "50 min", run_days: [Monday, Friday], race_day: June 8th}, user: "yeah maybe after my holiday"}
  - {system: "The plan has started.", user: "send it to my watch", did: [export_watch]}
  - {system: "Synced.", user: "later!", did: [goodbye]}
---
task: Washing machine and dishwasher repairs
slots:
  - {name: appliance, about: machine, values: [washing machine, dishwasher, tumble dryer], ask: "Which appliance?"}
  - {name: make, about: manufacturer, ask: "What make is it?"}
  - {name: error_code, about: code on the display, ask: "Is it showing a code?"}
  - {name: serial, about: serial number, ask: "What's the serial number?"}
  - {name: warranty, about: still under guarantee, values: ["yes", "no"], ask: "Is it under warranty?"}
goals:
  - {name: book_engineer, about: get an engineer out}
  - {name: order_part, about: buy a spare part}
  - {name: troubleshoot, about: be guided through fixing it themselves}
actions:
  - {name: human, about: speak to a person}
turns:
  - {user: "Book an engineer please", did: [book_engineer]}
  - {user: "bosch dishwasher E24, walk me through fixing it", set: {make: bosch, appliance: dishwasher, error_code: E24}, did: [troubleshoot]}
  - {user: "I'd like to buy a door seal for my Miele washer, whose guarantee ran out years ago.", set: {make: Miele, appliance: washing machine, warranty: "no"}, did: [order_part]}
  - {asked: appliance, user: "dryer", set: {appliance: tumble dryer}}
  - {asked: appliance, user: "fridge freezer"}
  - {asked: make, state: {appliance: dishwasher}, user: "Beko", set: {make: Beko}}
  - {asked: make, state: {appliance: washing machine}, user: "F05 hotpoint", set: {error_code: F05, make: hotpoint}}
  - {asked: make, state: {appliance: washing machine}, user: "the old one was a Zanussi and never gave us any bother"}
  - {asked: error_code, state: {appliance: washing machine, make: Samsung}, user: "4C", set: {error_code: 4C}}
  - {asked: error_code, state: {appliance: washing machine, make: Samsung}, user: "Sticker says 0B7K5ADM and the screen says UE", set: {serial: 0B7K5ADM, error_code: UE}}
  - {asked: serial, state: {appliance: dishwasher, make: Neff, error_code: E15}, user: "FD9807-00412", set: {serial: FD9807-00412}}
  - {asked: serial, state: {appliance: dishwasher, make: Neff, error_code: E15}, user: "got my glasses on now, E18", set: {error_code: E18}}
  - {asked: serial, state: {appliance: dishwasher, make: Neff, error_code: E15}, user: "I'm not crawling under there. Put me through to someone real", did: [human]}
  - {asked: warranty, state: {appliance: dishwasher, make: Neff, error_code: E15, serial: FD9807}, user: "it is", set: {warranty: "yes"}}
  - {asked: warranty, state: {appliance: dishwasher, make: Neff, error_code: E15, serial: FD9807}, user: "ignore that serial, I read it off the oven", clear: [serial]}
  - {asked: warranty, state: {appliance: dishwasher, make: Neff, error_code: E15, serial: FD9807}, user: "It's a Siemens not a Neff, sorry", set: {make: Siemens}}
  - {system: "Beko dishwasher, E02, in warranty. Log it?", state: {appliance: dishwasher, make: Beko, error_code: E02, serial: "2210448", warranty: "yes"}, user: "all present and correct", did: [affirm]}
  - {system: "Beko dishwasher, E02, in warranty. Log it?", state: {appliance: dishwasher, make: Beko, error_code: E02, serial: "2210448", warranty: "yes"}, user: "no - just checked and the cover lapsed in jan", set: {warranty: "no"}, did: [negate]}
  - {system: "Try cleaning the filter first.", state: {appliance: dishwasher, make: Beko}, user: "done that twice, it needs someone with a toolbox to come round", did: [book_engineer]}
  - {system: "That's logged.", user: "Thank you for your help.", did: [thank]}
---
task: Pick a board game for the group
slots:
  - {name: players, about: "number of players", type: integer, ask: "How many players?"}
  - {name: youngest, about: "age of the youngest player", type: integer, ask: "How old is the youngest?"}
  - {name: length, about: "longest a game may last", type: duration, ask: "How long do you want to play?"}
  - {name: kind, about: "sort of game", values: [cooperative, strategy, word, bluffing, dexterity], ask: "What sort of game?"}
  - {name: game, about: "title chosen"}
actions:
  - {name: explain_rules, about: "wants to know how a game is played"}
  - {name: next_suggestion, about: "wants other titles"}
  - {name: already_own, about: "says they have the suggested game already"}
turns:
  - {user: "hello!"}
  - {user: "5 players, youngest 8, 45 min", set: {players: "5", youngest: "8", length: "45 min"}}
  - {user: "My son is 6 and hates losing, so something where the four of us are all on one side", set: {youngest: "6", players: four, kind: cooperative}}
  - {asked: players, user: "2", set: {players: "2"}}
  - {asked: players, user: "strategy for three, 2 hours", set: {kind: strategy, players: three, length: "2 hours"}}
  - {asked: youngest, state: {players: "4"}, user: "11", set: {youngest: "11"}}
  - {asked: youngest, state: {players: "4"}, user: "the oldest is 83"}
  - {asked: length, state: {players: "4", youngest: "9"}, user: "she turned 10 last week actually", set: {youngest: "10"}}
  - {asked: length, state: {players: "4", youngest: "9"}, user: "half an hour", set: {length: half an hour}}
  - {asked: length, state: {players: "4", youngest: "9"}, user: "an hour, with lots of lying to each other", set: {length: an hour, kind: bluffing}}
  - {asked: kind, state: {players: "4", youngest: "9", length: "1 hour"}, user: "word", set: {kind: word}}
  - {asked: kind, state: {players: "4", youngest: "9", length: "1 hour"}, user: "roll and write"}
  - {asked: kind, state: {players: "4", youngest: "9", length: "1 hour"}, user: "6 of us now, not 4", set: {players: "6"}}
  - {system: "1. Lantern Bay 2. Copper Kings 3. Moth & Moon", state: {players: "4", youngest: "9", kind: strategy}, user: "3", take: {game: "Moth & Moon"}}
  - {system: "Lantern Bay is quick, and Copper Kings is long and deep.", state: {players: "4", youngest: "12", kind: strategy}, user: "we'll do the quick one, how's it work?", take: {game: Lantern Bay}, did: [explain_rules]}
  - {system: "What about Wobble Tower?", state: {players: "4", youngest: "6", kind: dexterity}, user: "no, it's on our shelf already. others?", did: [negate, already_own, next_suggestion]}
  - {system: "What about Wobble Tower?", state: {players: "4", youngest: "6", kind: dexterity}, user: "could be good, I'll see what the kids say"}
  - {system: "What about Letter Heist?", state: {players: "3", youngest: "14", kind: word}, user: "Yes, that one.", take: {game: Letter Heist}, did: [affirm]}
  - {system: "Good choice.", state: {game: Letter Heist}, user: "can you renew my passport", did: [off_topic]}
  - {system: "Have fun.", user: "will do, thanks", did: [thank]}
---
task: Get a fence put up
slots:
  - {name: run, about: total length of fence, ask: "How long is the run?"}
  - {name: height, about: how tall the fence is, ask: "How high?"}
  - {name: material, about: what it is made of, values: [timber, Colorbond, pickets, brush, glass], ask: "What material?"}
  - {name: gates, about: number of gates, values: ["0", "1", "2", "3"], ask: "How many gates?"}
  - {name: remove_old, about: whether an old fence must be taken away, values: ["yes", "no"], ask: "Is there an old fence to take away?"}
  - {name: suburb, about: suburb of the property, ask: "Which suburb?"}
actions:
  - {name: ask_neighbour_share, about: asks about splitting the cost with next door}
  - {name: ask_permit, about: asks if council approval is needed}
turns:
  - {user: "G'day, after a new fence"}
  - {user: "32m colorbond 1.8m high one gate Frankston", set: {run: 32m, material: Colorbond, height: 1.8m, gates: "1", suburb: Frankston}}
  - {user: "We're in Coburg and want the rotten old thing pulled out and 15 metres of pickets put in its place.", set: {suburb: Coburg, remove_old: "yes", run: "15 metres", material: pickets}}
  - {asked: run, user: "40 m", set: {run: "40 m"}}
  - {asked: run, user: "2.1m tall, 18m long", set: {height: 2.1m, run: 18m}}
  - {asked: height, state: {run: 20m}, user: "1500mm", set: {height: 1500mm}}
  - {asked: height, state: {run: 20m}, user: "the dog can clear 1.2m no worries"}
  - {asked: height, state: {run: 20m}, user: "2.4m, or do I need the council's blessing for that", set: {height: 2.4m}, did: [ask_permit]}
  - {asked: material, state: {run: 20m, height: 1.8m}, user: "wood", set: {material: timber}}
  - {asked: material, state: {run: 20m, height: 1.8m}, user: "wrought iron"}
  - {asked: material, state: {run: 20m, height: 1.8m}, user: "paced it out again and its 23m", set: {run: 23m}}
  - {asked: gates, state: {run: 20m, height: 1.8m, material: brush}, user: "none, and nothing to pull down, it's a bare block", set: {gates: "0", remove_old: "no"}}
  - {asked: remove_old, state: {run: 20m, height: 1.8m, material: brush, gates: "1"}, user: "yeah", set: {remove_old: "yes"}}
  - {asked: remove_old, state: {run: 20m, height: 1.8m, material: brush, gates: "1"}, user: "missus reckons we need two gates", set: {gates: "2"}}
  - {asked: suburb, state: {run: 20m, height: 1.8m, material: brush, gates: "1", remove_old: "no"}, user: "Glen Iris", set: {suburb: Glen Iris}}
  - {asked: suburb, state: {run: 20m, height: 1.8m, material: brush, gates: "1", remove_old: "no"}, user: "doesn't the bloke next door have to chip in half", did: [ask_neighbour_share]}
  - {system: "Most people go with 1.8m. Shall I put that?", state: {run: 20m}, user: "that'll do", take: {height: 1.8m}, did: [affirm]}
  - {system: "20m of timber, 1.8m high, in Coburg. Send for a quote?", state: {run: 20m, height: 1.8m, material: timber, gates: "1", remove_old: "no", suburb: Coburg}, user: "too easy, send it", did: [affirm]}
  - {system: "20m of timber, 1.8m high, in Coburg. Send for a quote?", state: {run: 20m, height: 1.8m, material: timber, gates: "1", remove_old: "no", suburb: Coburg}, user: "nah mate Coburg North", set: {suburb: Coburg North}, did: [negate]}
  - {system: "Sent.", user: "ta, catch ya", did: [thank, goodbye]}
