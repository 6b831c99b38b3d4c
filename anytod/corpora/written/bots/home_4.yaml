task: Roadside breakdown help
slots:
  - {name: location, about: where the car has stopped, ask: "Where are you?"}
  - {name: tow_to, about: where it should be taken, ask: "Where should we take it?"}
  - {name: problem, about: what went wrong, values: [flat tyre, flat battery, out of fuel, overheating, wrong fuel], ask: "What's happened?"}
  - {name: passengers, about: people in the vehicle, type: integer, ask: "How many people are with the car?"}
  - {name: safe, about: are they out of the way of traffic, values: ["yes", "no"], ask: "Are you somewhere safe?"}
  - {name: mobile, about: number to ring, type: phone, ask: "What number can the patrol ring?"}
goals:
  - {name: request_patrol, about: get someone sent to the car}
  - {name: cancel_patrol, about: stand the patrol down}
actions:
  - {name: ask_eta, about: asks when help will arrive}
turns:
  - {user: "I've broken down, please send someone", did: [request_patrol]}
  - {user: "need a patrol. Tebay services, battery dead, 3 of us", set: {location: Tebay services, problem: flat battery, passengers: "3"}, did: [request_patrol]}
  - {user: "a farmer got it going for us so no need to come", did: [cancel_patrol]}
  - {asked: location, user: "Morrisons car park", set: {location: Morrisons car park}}
  - {asked: location, user: "want it taken to Hartley Motors, I'm stuck on Ferry Lane", set: {tow_to: Hartley Motors, location: Ferry Lane}}
  - {asked: location, user: "I left Carlisle an hour ago and it's all fields, no idea"}
  - {asked: problem, state: {location: Ferry Lane}, user: "flat tyre", set: {problem: flat tyre}}
  - {asked: problem, state: {location: Ferry Lane}, user: "put unleaded in a diesel like a muppet", set: {problem: wrong fuel}}
  - {asked: problem, state: {location: Ferry Lane}, user: "clutch has gone"}
  - {asked: tow_to, state: {location: Ferry Lane, problem: overheating}, user: "sign here says Ferry Road actually", set: {location: Ferry Road}}
  - {system: "The nearest garages are Dunn's Autos and Kwik Motors.", state: {location: Ferry Lane, problem: overheating}, user: "first one you said", take: {tow_to: "Dunn's Autos"}}
  - {asked: passengers, state: {location: Ferry Lane, problem: overheating, tow_to: home}, user: "2", set: {passengers: "2"}}
  - {asked: passengers, state: {location: Ferry Lane, problem: overheating, tow_to: home}, user: "four, we're all well back behind the barrier, ring 07700 900771", set: {passengers: four, safe: "yes", mobile: "07700 900771"}}
  - {asked: safe, state: {location: A66, problem: flat tyre, passengers: "1"}, user: "yes", set: {safe: "yes"}}
  - {asked: safe, state: {location: A66, problem: flat tyre, passengers: "1"}, user: "lorries are missing me by inches, how long will you be", set: {safe: "no"}, did: [ask_eta]}
  - {asked: mobile, state: {location: A66, problem: flat tyre, passengers: "1", safe: "yes"}, user: "07700900315", set: {mobile: "07700900315"}}
  - {system: "Noted.", state: {location: A66, problem: flat tyre, mobile: "07700900315"}, user: "this phone's dying, use 07700 900648", set: {mobile: "07700 900648"}}
  - {system: "Flat tyre on the A66, 1 person. Send the patrol?", state: {location: A66, problem: flat tyre, passengers: "1", safe: "yes", mobile: "07700900315"}, user: "YES hurry", did: [affirm]}
  - {system: "Flat tyre on the A66, 1 person. Send the patrol?", state: {location: A66, problem: flat tyre, passengers: "1", safe: "yes", mobile: "07700900315"}, user: "no, A68", set: {location: A68}, did: [negate]}
  - {system: "Help is on its way.", user: "thank you so much", did: [thank]}
---
task: Plan what to sow in a vegetable bed
slots:
  - {name: crops, about: "Vegetables the gardener wants to grow", many: true, ask: "What would you like to grow?"}
  - {name: soil, about: "Soil type", values: [clay, sandy, loam, chalk], ask: "What's your soil like?"}
  - {name: sow_month, about: "Month of sowing", ask: "When will you sow?"}
  - {name: harvest_month, about: "Month they hope to pick", ask: "When do you hope to harvest?"}
  - {name: greenhouse, about: "Has a greenhouse", values: ["yes", "no"], ask: "Do you have a greenhouse?"}
actions:
  - {name: ask_spacing, about: "Asks how far apart to plant"}
  - {name: ask_pests, about: "Asks how to keep pests off"}
  - {name: buy_seeds, about: "Wants to order the seeds"}
turns:
  - {user: "I'd like to grow carrots.", add: {crops: [carrots]}}
  - {user: "clay soil, kale beetroot chard, sow april", set: {soil: clay, sow_month: april}, add: {crops: [kale, beetroot, chard]}}
  - {user: "I want tomatoes ready by August, and I'll start them off in my greenhouse in February.", set: {harvest_month: August, greenhouse: "yes", sow_month: February}, add: {crops: [tomatoes]}}
  - {asked: crops, user: "runner beans", add: {crops: [runner beans]}}
  - {asked: crops, user: "never again with courgettes, I'll tell you that"}
  - {asked: soil, state: {crops: [peas, onions]}, user: "Sandy", set: {soil: sandy}}
  - {asked: soil, state: {crops: [peas, onions]}, user: "peat, we're on the fens"}
  - {asked: soil, state: {crops: [peas, onions]}, user: "I meant shallots when I said onions", add: {crops: [shallots]}, remove: {crops: [onions]}}
  - {asked: sow_month, state: {crops: [peas], soil: loam}, user: "March", set: {sow_month: March}}
  - {asked: sow_month, state: {crops: [peas], soil: loam}, user: "pick july, sow may", set: {harvest_month: july, sow_month: may}}
  - {asked: harvest_month, state: {crops: [leeks], soil: loam, sow_month: March}, user: "whenever they're ready, no rush", set: {harvest_month: dontcare}}
  - {asked: harvest_month, state: {crops: [leeks], soil: loam, sow_month: March}, user: "October, no greenhouse here", set: {harvest_month: October, greenhouse: "no"}}
  - {asked: greenhouse, state: {crops: [leeks], soil: loam, sow_month: March, harvest_month: October}, user: "March may be too frosty. April.", set: {sow_month: April}}
  - {asked: greenhouse, state: {crops: [leeks], soil: loam, sow_month: March, harvest_month: October}, user: "I wish", set: {greenhouse: "no"}}
  - {system: "Added lettuce.", state: {crops: [lettuce]}, user: "the slugs had every last one before, what do I do about them", did: [ask_pests]}
  - {system: "Here's the plan.", state: {crops: [leeks, sprouts, peas]}, user: "nobody here eats sprouts, bin those", remove: {crops: [sprouts]}}
  - {system: "Leeks, sown in March for October. Save the plan?", state: {crops: [leeks], soil: loam, sow_month: March, harvest_month: October, greenhouse: "no"}, user: "that's the ticket", did: [affirm]}
  - {system: "Leeks, sown in March for October. Save the plan?", state: {crops: [leeks], soil: loam, sow_month: March, harvest_month: October, greenhouse: "no"}, user: "fine so long as they fit, what gap do they need between them?", did: [ask_spacing]}
  - {system: "Saved.", user: "Order the seeds please", did: [buy_seeds]}
  - {system: "Ordered.", user: "bye bye", did: [goodbye]}
---
task: Have flat-pack furniture assembled
slots:
  - {name: item, about: piece, ask: "What needs assembling?"}
  - {name: quantity, about: quantity, ask: "How many?"}
  - {name: floor, about: storey it goes on, ask: "Which floor?"}
  - {name: date, about: date, ask: "What date?"}
  - {name: assembler, about: tradesperson picked}
  - {name: anchor, about: fix to wall, values: ["yes", "no"], ask: "Should it be fixed to the wall?"}
actions:
  - {name: ask_reviews, about: asks about an assembler's ratings}
  - {name: take_packaging, about: wants the cardboard removed}
turns:
  - {user: "I need a bunk bed put together", set: {item: bunk bed}}
  - {user: "wardrobes x2, 3rd floor, sat", set: {item: wardrobes, quantity: "2", floor: 3rd, date: sat}}
  - {user: "On June 6 I'd like someone to build a bookcase and screw it to the wall so my toddler can't pull it over.", set: {date: June 6, item: bookcase, anchor: "yes"}}
  - {asked: item, user: "desk", set: {item: desk}}
  - {asked: item, user: "six dining chairs", set: {quantity: six, item: dining chairs}}
  - {asked: quantity, state: {item: dresser}, user: "1", set: {quantity: "1"}}
  - {asked: quantity, state: {item: dresser}, user: "the manual has 64 steps, I nearly cried"}
  - {asked: floor, state: {item: dresser, quantity: "1"}, user: "2", set: {floor: "2"}}
  - {asked: floor, state: {item: dresser, quantity: "1"}, user: "well it's more of a sideboard", set: {item: sideboard}}
  - {asked: date, state: {item: dresser, quantity: "1", floor: ground}, user: "the 14th, no wall fixings, we rent", set: {date: the 14th, anchor: "no"}}
  - {asked: date, state: {item: dresser, quantity: "1", floor: ground}, user: "no idea, they haven't shipped it"}
  - {system: "Viktor charges $45 an hour, Dee $38 and Amal $52.", state: {item: desk, quantity: "1", floor: ground, date: Friday}, user: "whoever's cheapest of those", take: {assembler: Dee}}
  - {system: "Viktor charges $45 an hour, Dee $38 and Amal $52.", state: {item: desk, quantity: "1", floor: ground, date: Friday}, user: "is Viktor any good?", did: [ask_reviews]}
  - {system: "Viktor charges $45 an hour, Dee $38 and Amal $52.", state: {item: desk, quantity: "1", floor: ground, date: Friday}, user: "Amal", set: {assembler: Amal}}
  - {asked: anchor, state: {item: shelves, quantity: "2", floor: first, date: Friday, assembler: Dee}, user: "Yes, and I'd be glad not to be left with all the boxes", set: {anchor: "yes"}, did: [take_packaging]}
  - {asked: anchor, state: {item: shelves, quantity: "2", floor: first, date: Friday, assembler: Dee}, user: "friday's out, sunday?", set: {date: sunday}}
  - {system: "Dee will build 2 shelves on Friday. Confirm?", state: {item: shelves, quantity: "2", floor: first, date: Friday, assembler: Dee, anchor: "yes"}, user: "lock it in", did: [affirm]}
  - {system: "Dee will build 2 shelves on Friday. Confirm?", state: {item: shelves, quantity: "2", floor: first, date: Friday, assembler: Dee, anchor: "yes"}, user: "no, I asked for Viktor", set: {assembler: Viktor}, did: [negate]}
  - {system: "Shall I look for an assembler?", state: {item: desk}, user: "Yeah", did: [affirm]}
  - {system: "Confirmed.", user: "appreciate it", did: [thank]}
---
task: Schedule the garden sprinklers
slots:
  - {name: zone, about: Numbered irrigation zone on the controller, values: ["1", "2", "3", "4", "5", "6"], ask: "Which zone?"}
  - {name: run_for, about: How long the water stays on each time, type: duration, ask: "For how long?"}
  - {name: start_at, about: The time of day that watering begins, type: time, ask: "Starting when?"}
  - {name: days, about: Days of the week to water, many: true, values: [Mon, Tue, Wed, Thu, Fri, Sat, Sun], ask: "Which days?"}
goals:
  - {name: water_now, about: The user wants the sprinklers on immediately}
  - {name: make_schedule, about: The user wants to set up regular watering}
  - {name: winterize, about: The user wants the system shut down for the cold season}
actions:
  - {name: stop_water, about: The user wants running sprinklers turned off}
  - {name: report_leak, about: The user reports a broken head or pipe}
turns:
  - {user: "Create a watering schedule", did: [make_schedule]}
  - {user: "run zone 4 now 10 min", set: {zone: "4", run_for: "10 min"}, did: [water_now]}
  - {user: "From now on water zone two every Monday and Friday at 5:30am for twenty minutes.", set: {zone: "2", start_at: "5:30am", run_for: twenty minutes}, add: {days: [Mon, Fri]}, did: [make_schedule]}
  - {user: "stop", did: [stop_water]}
  - {user: "we're done with it until spring, drain the lines", did: [winterize]}
  - {user: "there's a geyser by the mailbox where I hit one with the mower", did: [report_leak]}
  - {asked: zone, user: "5", set: {zone: "5"}}
  - {asked: zone, user: "zone 9"}
  - {asked: zone, user: "6am, 15 minutes, 3", set: {start_at: 6am, run_for: "15 minutes", zone: "3"}}
  - {asked: run_for, state: {zone: "1"}, user: "25 mins", set: {run_for: "25 mins"}}
  - {asked: run_for, state: {zone: "1"}, user: "long enough that it doesn't go brown"}
  - {asked: start_at, state: {zone: "1", run_for: "25 mins"}, user: "4:45", set: {start_at: "4:45"}}
  - {asked: start_at, state: {zone: "1", run_for: "25 mins"}, user: "hold up, the roses are on 6 not 1", set: {zone: "6"}}
  - {asked: days, state: {zone: "1", run_for: "25 mins", start_at: 5am}, user: "weekends and wednesdays", add: {days: [Sat, Sun, Wed]}}
  - {system: "Added.", state: {zone: "1", run_for: "25 mins", start_at: 5am, days: [Tue, Thu, Sat]}, user: "city banned Saturday watering", remove: {days: [Sat]}}
  - {system: "Added.", state: {zone: "1", run_for: "25 mins", start_at: 5am, days: [Tue]}, user: "cut it down to 12 mins", set: {run_for: "12 mins"}}
  - {system: "New seed needs 8 minutes. Use that?", state: {zone: "2"}, user: "you're the expert, do it", take: {run_for: "8 minutes"}, did: [affirm]}
  - {system: "Zone 1 on Tue at 5pm for 25 mins. Save?", state: {zone: "1", run_for: "25 mins", start_at: 5pm, days: [Tue]}, user: "wrong, 5am", set: {start_at: 5am}, did: [negate]}
  - {system: "Zone 1 on Tue at 5pm for 25 mins. Save?", state: {zone: "1", run_for: "25 mins", start_at: 5pm, days: [Tue]}, user: "ok so that would replace the old one?"}
  - {system: "Saved.", user: "thanks", did: [thank]}
---
task: Recommend running shoes
slots:
  - {name: size, about: "shoe size", ask: "What size are you?"}
  - {name: terrain, about: "where they run", values: [road, trail, track, treadmill], ask: "Where do you run?"}
  - {name: width, about: "foot width", values: [narrow, standard, wide], ask: "Narrow, standard or wide?"}
  - {name: shoe, about: "pair the customer picks"}
  - {name: colour, about: "colourway", ask: "Which colour?"}
actions:
  - {name: compare, about: "wants to know how the suggested pairs differ"}
  - {name: ask_returns, about: "asks about sending them back"}
  - {name: cheaper, about: "wants something that costs less"}
turns:
  - {user: "yo"}
  - {user: "trail 10.5 wide black", set: {terrain: trail, size: "10.5", width: wide, colour: black}}
  - {user: "I only ever run on the machine at the gym and I'm a 39 with very slim feet.", set: {terrain: treadmill, size: "39", width: narrow}}
  - {asked: size, user: "8", set: {size: "8"}}
  - {asked: size, user: "I do 30 km a week in a size 44, all pavement", set: {size: "44", terrain: road}}
  - {asked: terrain, state: {size: "9"}, user: "track", set: {terrain: track}}
  - {asked: terrain, state: {size: "9"}, user: "in circles mostly, ha"}
  - {asked: width, state: {size: "9", terrain: road}, user: "Standard", set: {width: standard}}
  - {asked: width, state: {size: "9", terrain: road}, user: "go half up, 9.5, my feet swell", set: {size: "9.5"}}
  - {system: "I like the Glide 7, the Tempo Lite and the Cloudline Max for you.", state: {size: "9", terrain: road, width: wide}, user: "2nd pair, in blue", take: {shoe: Tempo Lite}, set: {colour: blue}}
  - {system: "I like the Glide 7 and the Tempo Lite for you.", state: {size: "9", terrain: road, width: wide}, user: "What's the difference?", did: [compare]}
  - {system: "I like the Glide 7 and the Tempo Lite for you.", state: {size: "9", terrain: road, width: wide}, user: "not the first, they gave me blisters. the other", take: {shoe: Tempo Lite}}
  - {system: "The Ridge Pro is $189. Want it?", state: {size: "11", terrain: trail, width: standard}, user: "sure, let me just sell a kidney. anything for normal people's wallets?", did: [negate, cheaper]}
  - {system: "The Scree 2 is $95. Want it?", state: {size: "11", terrain: trail, width: standard}, user: "that's more like it, yes", take: {shoe: Scree 2}, did: [affirm]}
  - {asked: colour, state: {size: "11", terrain: trail, width: standard, shoe: Scree 2}, user: "they'll be mud coloured in a week, any", set: {colour: dontcare}}
  - {asked: colour, state: {size: "11", terrain: trail, width: standard, shoe: Scree 2}, user: "my last ones were yellow"}
  - {asked: colour, state: {size: "11", terrain: trail, width: standard, shoe: Scree 2}, user: "grey", set: {colour: grey}}
  - {system: "Grey it is.", state: {size: "11", terrain: trail, width: standard, shoe: Scree 2, colour: grey}, user: "or no, red", set: {colour: red}}
  - {system: "Scree 2 in red, size 11. Check out?", state: {size: "11", terrain: trail, width: standard, shoe: Scree 2, colour: red}, user: "as long as I can send them back if they pinch. can I?", did: [ask_returns]}
  - {system: "Your order is placed.", user: "cheers bye", did: [thank, goodbye]}
---
task: Hire a skip for a clear-out
slots:
  - {name: yards, about: size of the skip in cubic yards, values: ["2", "4", "6", "8", "12"], ask: "Which size: 2, 4, 6, 8 or 12 yards?"}
  - {name: waste, about: what is going in it, ask: "What's going in?"}
  - {name: drop_date, about: when the skip arrives, type: date, ask: "When do you want it?"}
  - {name: lift_date, about: when the skip is taken away, type: date, ask: "When shall we lift it?"}
  - {name: placement, about: where it stands, values: [driveway, road], ask: "On the driveway or the road?"}
actions:
  - {name: ask_banned_items, about: asks what may not go in}
  - {name: ask_permit, about: asks about a council permit}
  - {name: complain, about: complains about the firm's service}
turns:
  - {user: "I need a skip"}
  - {user: "8 yd, rubble, 3rd to 10th, on the drive", set: {yards: "8", waste: rubble, drop_date: 3rd, lift_date: 10th, placement: driveway}}
  - {user: "It has to be gone by Friday, so bring it Monday and leave it out on the street.", set: {lift_date: Friday, drop_date: Monday, placement: road}}
  - {asked: yards, user: "6", set: {yards: "6"}}
  - {asked: yards, user: "10"}
  - {asked: yards, user: "biggest you've got, it's for old kitchen units", set: {yards: "12", waste: old kitchen units}}
  - {asked: waste, state: {yards: "4"}, user: "garden waste", set: {waste: garden waste}}
  - {asked: waste, state: {yards: "4"}, user: "is there anything you won't take?", did: [ask_banned_items]}
  - {asked: drop_date, state: {yards: "4", waste: soil}, user: "tomorrow", set: {drop_date: tomorrow}}
  - {asked: drop_date, state: {yards: "4", waste: soil}, user: "looking at this pile I'd better have a six", set: {yards: "6"}}
  - {asked: drop_date, state: {yards: "4", waste: soil}, user: "last time your driver was two days late and cracked my kerb", did: [complain]}
  - {asked: lift_date, state: {yards: "4", waste: soil, drop_date: "7 July"}, user: "21 July", set: {lift_date: "21 July"}}
  - {asked: lift_date, state: {yards: "4", waste: soil, drop_date: "7 July"}, user: "day it arrives, I'll fill it in an hour", take: {lift_date: "7 July"}}
  - {asked: placement, state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July"}, user: "road. do I need to tell the council", set: {placement: road}, did: [ask_permit]}
  - {asked: placement, state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July"}, user: "on the back lawn"}
  - {asked: placement, state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July"}, user: "can I hang on to it till 18 July", set: {lift_date: "18 July"}}
  - {system: "Noted.", state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July"}, user: "leave the collection date blank, I'll ring when I know", clear: [lift_date]}
  - {system: "A 4 yard skip from 7 July to 14 July. Book it?", state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July", placement: road}, user: "sound, crack on", did: [affirm]}
  - {system: "A 4 yard skip from 7 July to 14 July. Book it?", state: {yards: "4", waste: soil, drop_date: "7 July", lift_date: "14 July", placement: road}, user: "Don't book it.", did: [negate]}
  - {system: "Booked.", user: "ta", did: [thank]}
---
task: Suggest an ingredient substitute
slots:
  - {name: missing, about: "the ingredient the cook lacks", ask: "What are you out of?"}
  - {name: replacement, about: "what will be used in its place"}
  - {name: amount, about: "how much the recipe calls for", ask: "How much does the recipe need?"}
  - {name: dish, about: "what's being made", ask: "What are you making?"}
actions:
  - {name: ask_ratio, about: "asks how much of the substitute to use"}
  - {name: ask_taste, about: "asks if the result will taste different"}
  - {name: other_idea, about: "asks for a different substitute"}
turns:
  - {user: "I'm out of buttermilk", set: {missing: buttermilk}}
  - {user: "can I use honey for sugar in flapjacks", set: {replacement: honey, missing: sugar, dish: flapjacks}}
  - {user: "brownies, 200g butter, have none", set: {dish: brownies, amount: 200g, missing: butter}}
  - {user: "My carbonara recipe wants guanciale but all the corner shop had was bacon, so that's what's going in.", set: {dish: carbonara, missing: guanciale, replacement: bacon}}
  - {asked: missing, user: "cornstarch", set: {missing: cornstarch}}
  - {asked: missing, user: "patience, mainly"}
  - {asked: missing, user: "mirin, 3 tbsp", set: {missing: mirin, amount: "3 tbsp"}}
  - {asked: amount, state: {missing: sour cream}, user: "half a cup", set: {amount: half a cup}}
  - {asked: amount, state: {missing: sour cream}, user: "page is smudged, it serves 8 and bakes at 350"}
  - {asked: amount, state: {missing: baking soda}, user: "misread it, baking powder", set: {missing: baking powder}}
  - {asked: dish, state: {missing: ghee, amount: "2 tbsp"}, user: "Dal", set: {dish: Dal}}
  - {asked: dish, state: {missing: ghee, amount: "2 tbsp"}, user: "that's 2 tsp, not tablespoons", set: {amount: "2 tsp"}}
  - {system: "You could use applesauce, mashed banana or ground flax.", state: {missing: eggs, dish: muffins}, user: "I've got the last one. how much?", take: {replacement: ground flax}, did: [ask_ratio]}
  - {system: "Would Greek yogurt work for you?", state: {missing: sour cream, dish: stroganoff}, user: "got a whole tub, perfect", take: {replacement: Greek yogurt}, did: [affirm]}
  - {system: "Would Greek yogurt work for you?", state: {missing: sour cream, dish: stroganoff}, user: "nope, none of that either, anything else?", did: [negate, other_idea]}
  - {system: "Would coconut oil work for you?", state: {missing: butter, dish: shortbread}, user: "I guess, unless people will notice the flavour, will they?", did: [ask_taste]}
  - {system: "Use lime, then?", state: {missing: lemon, dish: hummus}, user: "yes", take: {replacement: lime}, did: [affirm]}
  - {system: "Lime it is.", state: {missing: lemon, dish: hummus, replacement: lime}, user: "scratch the lime, it's mouldy", clear: [replacement]}
  - {system: "Anything else?", user: "what's the offside rule", did: [off_topic]}
  - {system: "Use the same amount.", user: "Thank you, that's helpful", did: [thank]}
---
task: Boiler service and heating repairs
slots:
  - {name: fuel, about: what the boiler burns, values: [gas, oil, LPG], ask: "Gas, oil or LPG?"}
  - {name: last_service, about: when it was last serviced, type: date, ask: "When was it last serviced?"}
  - {name: visit_date, about: when the engineer should come, type: date, ask: "When shall we come?"}
  - {name: slot, about: half of the day, values: [morning, afternoon], ask: "Morning or afternoon?"}
  - {name: tenant, about: person who lives there, ask: "Who lives at the property?"}
  - {name: landlord, about: person who owns it and pays, ask: "Who's the landlord?"}
goals:
  - {name: annual_service, about: book the yearly service}
  - {name: repair, about: get a broken boiler fixed}
  - {name: safety_certificate, about: get a landlord's safety record}
  - {name: new_boiler_quote, about: price a replacement}
actions:
  - {name: smell_gas, about: reports a smell of gas}
turns:
  - {user: "I'd like to book my annual service.", did: [annual_service]}
  - {user: "oil boiler dead, need it fixed tmrw am", set: {fuel: oil, visit_date: tmrw, slot: morning}, did: [repair]}
  - {user: "I need a safety certificate for the flat I let to Joy Adeyemi. I'm Martin Voss.", set: {tenant: Joy Adeyemi, landlord: Martin Voss}, did: [safety_certificate]}
  - {user: "it's 24 years old and I'm sick of patching it, what would a fresh one set me back", did: [new_boiler_quote]}
  - {asked: fuel, user: "Gas", set: {fuel: gas}}
  - {asked: fuel, user: "wood pellets"}
  - {asked: last_service, state: {fuel: gas}, user: "last October", set: {last_service: last October}}
  - {asked: last_service, state: {fuel: gas}, user: "come on 9 Jan please, the sticker says it was done 2 Feb", set: {visit_date: "9 Jan", last_service: "2 Feb"}}
  - {asked: last_service, state: {fuel: gas}, user: "there's a rotten egg whiff from the cupboard, getting stronger", did: [smell_gas]}
  - {asked: visit_date, state: {fuel: gas, last_service: "May 2023"}, user: "Wednesday afternoon", set: {visit_date: Wednesday, slot: afternoon}}
  - {asked: visit_date, state: {fuel: gas, last_service: "May 2023"}, user: "found the receipt, it was June 2022", set: {last_service: "June 2022"}}
  - {asked: slot, state: {fuel: gas, last_service: March, visit_date: Friday}, user: "either", set: {slot: dontcare}}
  - {asked: tenant, state: {fuel: gas, visit_date: Friday, slot: morning}, user: "Mrs Kowalska", set: {tenant: Mrs Kowalska}}
  - {asked: tenant, state: {fuel: gas, visit_date: Friday, slot: morning}, user: "your engineer Steve came last time, lovely man"}
  - {asked: landlord, state: {fuel: gas, visit_date: Friday, slot: morning, tenant: Helen Marsh}, user: "same person, she owns it", take: {landlord: Helen Marsh}}
  - {asked: landlord, state: {fuel: gas, visit_date: Friday, slot: morning, tenant: Helen Marsh}, user: "after lunch is better thinking about it", set: {slot: afternoon}}
  - {system: "Friday morning at Helen Marsh's. Confirm?", state: {fuel: gas, last_service: March, visit_date: Friday, slot: morning, tenant: Helen Marsh, landlord: Raj Nair}, user: "That'll do nicely", did: [affirm]}
  - {system: "Friday morning at Helen Marsh's. Confirm?", state: {fuel: gas, last_service: March, visit_date: Friday, slot: morning, tenant: Helen Marsh, landlord: Raj Nair}, user: "should be ok, pending her say-so"}
  - {system: "Shall I text a reminder?", user: "No", did: [negate]}
  - {system: "All booked.", user: "Thanks, goodbye", did: [thank, goodbye]}
---
task: Choose a day hike
slots:
  - {name: distance, about: how far, ask: "How far do you want to walk?"}
  - {name: climb, about: total ascent, ask: "How much climbing?"}
  - {name: level, about: difficulty, values: [easy, moderate, hard], ask: "Easy, moderate or hard?"}
  - {name: dog, about: bringing a dog, values: ["yes", "no"], ask: "Bringing a dog?"}
  - {name: trail, about: route chosen}
actions:
  - {name: get_gpx, about: download the route file}
  - {name: ask_parking, about: ask where to leave the car}
  - {name: different_trail, about: ask for another route}
turns:
  - {user: "Find me an easy walk", set: {level: easy}}
  - {user: "600m up, 15km, hard, no dog", set: {climb: 600m, distance: 15km, level: hard, dog: "no"}}
  - {user: "Me and the spaniel fancy about 7 miles of something gentle.", set: {dog: "yes", distance: "7 miles", level: easy}}
  - {asked: distance, user: "10 km", set: {distance: "10 km"}}
  - {asked: distance, user: "I'm happy to drive 40 miles to get there"}
  - {asked: climb, state: {distance: "10 km"}, user: "1200 ft", set: {climb: "1200 ft"}}
  - {asked: climb, state: {distance: "10 km"}, user: "doesn't bother me either way, moderate overall", set: {climb: dontcare, level: moderate}}
  - {asked: level, state: {distance: "10 km", climb: 300m}, user: "moderate", set: {level: moderate}}
  - {asked: level, state: {distance: "10 km", climb: 300m}, user: "it gets dark early, shorten that to 8 km", set: {distance: "8 km"}}
  - {asked: dog, state: {distance: "10 km", climb: 300m, level: easy}, user: "no", set: {dog: "no"}}
  - {asked: dog, state: {distance: "10 km", climb: 300m, level: easy}, user: "depends on how her paw is on the day"}
  - {system: "Heron Loop follows the lake, while Crag End goes over the tops.", state: {distance: "10 km", level: moderate, dog: "no"}, user: "the watery one please", take: {trail: Heron Loop}}
  - {system: "Try Miners Track, Fox Ridge or Beacon Round.", state: {distance: "12 km", level: hard}, user: "Fox Ridge, and where do I leave the van?", set: {trail: Fox Ridge}, did: [ask_parking]}
  - {system: "Try Miners Track, Fox Ridge or Beacon Round.", state: {distance: "12 km", level: hard}, user: "done all three to death, give me something new", did: [negate, different_trail]}
  - {system: "Fancy Beacon Round?", state: {distance: "12 km", level: hard}, user: "boots are already on", take: {trail: Beacon Round}, did: [affirm]}
  - {system: "Fancy Beacon Round?", state: {distance: "12 km", level: hard}, user: "Yes, in my twenties. Not with these knees. Something easy", set: {level: easy}, did: [negate]}
  - {system: "Fox Ridge saved.", state: {trail: Fox Ridge}, user: "sorry, meant to say Miners Track", set: {trail: Miners Track}}
  - {system: "Fox Ridge saved.", state: {trail: Fox Ridge}, user: "Send me the GPX", did: [get_gpx]}
  - {system: "Sent.", user: "can you do my maths homework", did: [off_topic]}
  - {system: "Enjoy the walk.", user: "ciao", did: [goodbye]}
---
task: Pack a child's bag for a school residential
slots:
  - {name: child, about: "Whose bag is it?", ask: "Who is it for?"}
  - {name: clothes, about: "Which clothes go in?", many: true, ask: "Which clothes?"}
  - {name: toiletries, about: "Which washing things go in?", many: true, ask: "Which toiletries?"}
  - {name: pocket_money, about: "How much cash do they take?", type: money, ask: "How much pocket money?"}
goals:
  - {name: begin_list, about: "Do they want a new packing list?"}
  - {name: check_off, about: "Do they want to go through the list ticking things off?"}
actions:
  - {name: order_labels, about: "Do they want name labels?"}
turns:
  - {user: "New packing list please", did: [begin_list]}
  - {user: "start a list for Maisie: wellies, fleece, toothbrush, £5", set: {child: Maisie, pocket_money: "£5"}, add: {clothes: [wellies, fleece], toiletries: [toothbrush]}, did: [begin_list]}
  - {user: "Theo's case is open on the bed, let's tick things off one by one", set: {child: Theo}, did: [check_off]}
  - {asked: child, user: "Arjun", set: {child: Arjun}}
  - {asked: child, user: "Mr Dobbs sent the letter home, hang on I'm looking for it"}
  - {asked: clothes, state: {child: Arjun}, user: "pyjamas", add: {clothes: [pyjamas]}}
  - {asked: clothes, state: {child: Arjun}, user: "shampoo and soap before I forget, then joggers and a raincoat", add: {toiletries: [shampoo, soap], clothes: [joggers, raincoat]}}
  - {asked: clothes, state: {child: Arjun}, user: "school says no jeans"}
  - {asked: toiletries, state: {child: Arjun, clothes: [pyjamas, shorts]}, user: "toothpaste", add: {toiletries: [toothpaste]}}
  - {asked: toiletries, state: {child: Arjun, clothes: [pyjamas, shorts]}, user: "too cold for shorts, put thermals", remove: {clothes: [shorts]}, add: {clothes: [thermals]}}
  - {asked: toiletries, state: {child: Ella, clothes: [hoodie]}, user: "She'll need a hairbrush and some sun cream, and I'm giving her ten pounds.", add: {toiletries: [hairbrush, sun cream]}, set: {pocket_money: ten pounds}}
  - {asked: pocket_money, state: {child: Ella, clothes: [hoodie], toiletries: [deodorant, flannel]}, user: "£8", set: {pocket_money: "£8"}}
  - {asked: pocket_money, state: {child: Ella, clothes: [hoodie], toiletries: [deodorant, flannel]}, user: "aerosols are banned so deodorant's out", remove: {toiletries: [deodorant]}}
  - {asked: pocket_money, state: {child: Ella, clothes: [hoodie], toiletries: [flannel]}, user: "wrong twin! this is Freya's", set: {child: Freya}}
  - {system: "The school suggests £6. Shall I put that?", state: {child: Ella}, user: "might as well", take: {pocket_money: "£6"}, did: [affirm]}
  - {system: "Added.", state: {child: Ella, clothes: [hoodie]}, user: "she loses everything, I need those iron-on things with her name", did: [order_labels]}
  - {system: "Ella: hoodie, flannel and £6. All done?", state: {child: Ella, clothes: [hoodie], toiletries: [flannel], pocket_money: "£6"}, user: "heavens no, socks!", add: {clothes: [socks]}, did: [negate]}
  - {system: "Ella: hoodie, flannel and £6. All done?", state: {child: Ella, clothes: [hoodie], toiletries: [flannel], pocket_money: "£6"}, user: "all good except it's £7", set: {pocket_money: "£7"}}
  - {system: "Save the list?", state: {child: Ella, clothes: [hoodie], toiletries: [flannel], pocket_money: "£6"}, user: "Yes", did: [affirm]}
  - {system: "Saved.", user: "you're a lifesaver", did: [thank]}
