task: Knife and tool sharpening service
slots:
  - {name: kitchen_knives, about: number of kitchen knives, type: integer, ask: "How many knives?"}
  - {name: scissors, about: number of pairs of scissors or shears, type: integer, ask: "Any scissors?"}
  - {name: longest_blade, about: length of the longest blade, type: number, ask: "How long is the longest blade?"}
  - {name: angle, about: edge angle per side, type: number, ask: "What edge angle do you want?"}
  - {name: state_of_edge, about: condition of the worst blade, values: [dull, chipped, broken tip, rusty], ask: "What shape are they in?"}
  - {name: handover, about: how the blades reach us, values: [counter, post, van visit], ask: "Counter, post or van visit?"}
actions:
  - {name: ask_loaners, about: wants knives to use in the meantime}
  - {name: ask_packing, about: asks how to wrap blades safely}
  - {name: ask_cost, about: asks the price}
turns:
  - {user: "Chef here. 2 pairs of shears, 14 knives, biggest is a 270mm gyuto, take them to 15 degrees", set: {scissors: "2", kitchen_knives: "14", longest_blade: 270mm, angle: 15 degrees}}
  - {asked: state_of_edge, state: {scissors: "2", kitchen_knives: "14", longest_blade: 270mm, angle: 15 degrees}, user: "Commis used one to lever a tin open and the point snapped off", set: {state_of_edge: broken tip}}
  - {asked: handover, state: {scissors: "2", kitchen_knives: "14", longest_blade: 270mm, angle: 15 degrees, state_of_edge: broken tip}, user: "You come to us. We can't prep with spoons either, so leave us something", set: {handover: van visit}, did: [ask_loaners]}
  - {system: "We'll lend you a set. 14 knives and 2 scissors, van visit. Book?", state: {scissors: "2", kitchen_knives: "14", longest_blade: 270mm, angle: 15 degrees, state_of_edge: broken tip, handover: van visit}, user: "Pastry's just found their paring one. 15", set: {kitchen_knives: "15"}}
  - {system: "15 knives. Book?", state: {scissors: "2", kitchen_knives: "15", longest_blade: 270mm, angle: 15 degrees, state_of_edge: broken tip, handover: van visit}, user: "Oui", did: [affirm]}
  - {system: "The van comes on Tuesday.", user: "Back to service, bye", did: [goodbye]}
  - {user: "Hello, my dressmaking shears chew the cloth rather than cut it. They've just gone blunt with age.", set: {state_of_edge: dull}}
  - {asked: scissors, state: {state_of_edge: dull}, user: "Three pairs", set: {scissors: Three}}
  - {asked: kitchen_knives, state: {state_of_edge: dull, scissors: Three}, user: "Oh, why not. Two.", set: {kitchen_knives: Two}}
  - {asked: angle, state: {state_of_edge: dull, scissors: Three, kitchen_knives: Two}, user: "Goodness, whatever you think best", set: {angle: dontcare}}
  - {asked: handover, state: {state_of_edge: dull, scissors: Three, kitchen_knives: Two, angle: dontcare}, user: "I'll pop them in a parcel. How do I stop them stabbing the postman, and what will I owe you?", set: {handover: post}, did: [ask_packing, ask_cost]}
  - {system: "Tape them in card. It's £34 for three scissors and two knives. Book?", state: {state_of_edge: dull, scissors: Three, kitchen_knives: Two, angle: dontcare, handover: post}, user: "No, I need to keep a pair here for sewing. Make that two.", set: {scissors: two}, did: [negate]}
  - {system: "Two of each, £26. Book?", state: {state_of_edge: dull, scissors: two, kitchen_knives: Two, angle: dontcare, handover: post}, user: "Yes, that's lovely, thank you", did: [affirm, thank]}
  - {user: "can u sharpen a hunting knife"}
  - {asked: longest_blade, user: "9in overall, blade is 4.5in", set: {longest_blade: 4.5in}}
  - {asked: angle, state: {longest_blade: 4.5in}, user: "22°", set: {angle: "22°"}}
  - {asked: state_of_edge, state: {longest_blade: 4.5in, angle: "22°"}, user: "not chipped or anything, lemme get it out the truck and look proper"}
  - {asked: state_of_edge, state: {longest_blade: 4.5in, angle: "22°"}, user: "ugh its got orange spots all over, ill walk it in to ur shop", set: {state_of_edge: rusty, handover: counter}}
  - {system: "One rusty blade at 22°, over the counter. Book?", state: {longest_blade: 4.5in, angle: "22°", state_of_edge: rusty, handover: counter}, user: "sure thing", did: [affirm]}
  - {system: "Booked.", user: "preciate ya", did: [thank]}
---
task: Powder coating job intake
slots:
  - {name: part, about: "what is being coated", ask: "What are we coating?"}
  - {name: longest, about: "longest dimension, to check that it fits the oven", ask: "What's its longest dimension?"}
  - {name: mass, about: "weight of the part", ask: "How heavy is it?"}
  - {name: metal, about: "base metal", values: [mild steel, aluminium, cast iron, stainless], ask: "What metal is it?"}
  - {name: ral, about: "colour code wanted", ask: "Which RAL colour?"}
  - {name: ral_backup, about: "colour code accepted if the first is not in stock"}
  - {name: sheen, about: "gloss level", values: [matt, satin, gloss, textured], ask: "Matt, satin, gloss or textured?"}
  - {name: needs_blasting, about: "has old paint or rust to come off", values: ["yes", "no"], ask: "Does it need blasting first?"}
goals:
  - {name: coat, about: "get something coated"}
  - {name: rework, about: "complain that our coating has failed"}
actions:
  - {name: masking, about: "asks for threads or faces to be kept bare"}
  - {name: ask_minimum, about: "asks about the minimum charge"}
turns:
  - {user: "Want a bike frame powder coated in 6018, or 6017 if you haven't got that on the shelf", set: {part: bike frame, ral: "6018", ral_backup: "6017"}, did: [coat]}
  - {asked: metal, state: {part: bike frame, ral: "6018", ral_backup: "6017"}, user: "ally. Keep it out of the bottom bracket threads yeah", set: {metal: aluminium}, did: [masking]}
  - {asked: needs_blasting, state: {part: bike frame, ral: "6018", ral_backup: "6017", metal: aluminium}, user: "It's wearing three coats of rattle can", set: {needs_blasting: "yes"}}
  - {asked: sheen, state: {part: bike frame, ral: "6018", ral_backup: "6017", metal: aluminium, needs_blasting: "yes"}, user: "Shiny enough to shave in", set: {sheen: gloss}}
  - {system: "Bike frame, blasted, gloss 6018 or else 6017. Book it in?", state: {part: bike frame, ral: "6018", ral_backup: "6017", metal: aluminium, needs_blasting: "yes", sheen: gloss}, user: "Second choice looks muddy on the chart, make it 6038", set: {ral_backup: "6038"}}
  - {system: "6018 or else 6038. Book it in?", state: {part: bike frame, ral: "6018", ral_backup: "6038", metal: aluminium, needs_blasting: "yes", sheen: gloss}, user: "Mint, do it", did: [affirm]}
  - {system: "Booked.", user: "Nice one fella", did: [thank]}
  - {user: "The railings you did last autumn are peeling like sunburn.", set: {part: railings}, did: [rework]}
  - {asked: longest, state: {part: railings}, user: "Each section weighs 35 kg and is 2.4 m.", set: {mass: 35 kg, longest: 2.4 m}}
  - {asked: ral, state: {part: railings, mass: 35 kg, longest: 2.4 m}, user: "I'd need to dig out the invoice."}
  - {asked: ral, system: "No hurry. Which RAL colour was it?", state: {part: railings, mass: 35 kg, longest: 2.4 m}, user: "Invoice 3312 says 7016.", set: {ral: "7016"}}
  - {system: "We'll redo the 2.4 m railings in 7016 at no charge. Agreed?", state: {part: railings, mass: 35 kg, longest: 2.4 m, ral: "7016"}, user: "Agreed. Goodbye.", did: [affirm, goodbye]}
  - {user: "hi could you coat a bracket for me, its tiny so is it even worth your while price wise", set: {part: bracket}, did: [coat, ask_minimum]}
  - {asked: longest, system: "Our minimum is £30. What's its longest dimension?", state: {part: bracket}, user: "12cm", set: {longest: 12cm}}
  - {asked: mass, state: {part: bracket, longest: 12cm}, user: "300g", set: {mass: 300g}}
  - {asked: metal, state: {part: bracket, longest: 12cm, mass: 300g}, user: "brass i think"}
  - {asked: needs_blasting, system: "We'll check the metal here. Does it need blasting first?", state: {part: bracket, longest: 12cm, mass: 300g}, user: "no", set: {needs_blasting: "no"}}
  - {asked: ral, state: {part: bracket, longest: 12cm, mass: 300g, needs_blasting: "no"}, user: "whatevers in the gun that day, its hidden anyway", set: {ral: dontcare}}
  - {system: "A 12cm bracket, 300g, any colour. Book it in?", state: {part: bracket, longest: 12cm, mass: 300g, needs_blasting: "no", ral: dontcare}, user: "no sorry corner to corner its 16cm", set: {longest: 16cm}, did: [negate]}
  - {system: "16cm. Book it in?", state: {part: bracket, longest: 16cm, mass: 300g, needs_blasting: "no", ral: dontcare}, user: "mmm 30 quid tho"}
---
task: Make up a hydraulic hose
slots:
  - {name: bore, about: inside diameter, ask: "What bore?"}
  - {name: overall_length, about: end to end length, ask: "Overall length?"}
  - {name: pressure, about: working pressure, ask: "Working pressure?"}
  - {name: pump_end, about: fitting at the pump end, values: [straight, 45 elbow, 90 elbow, banjo, flange], ask: "What fitting at the pump end?"}
  - {name: ram_end, about: fitting at the ram end, values: [straight, 45 elbow, 90 elbow, banjo, flange], ask: "And at the ram end?"}
  - {name: thread, about: thread standard, values: [BSP, JIC, metric, ORFS, NPT], ask: "Which thread?"}
actions:
  - {name: callout, about: needs the mobile van to come to a machine}
  - {name: add_oil, about: wants hydraulic oil as well}
  - {name: ask_hours, about: asks when the counter is open}
turns:
  - {user: "1200mm of 3/8 two wire, 90 on the ram straight on the pump, BSP", set: {overall_length: 1200mm, bore: "3/8", ram_end: 90 elbow, pump_end: straight, thread: BSP}}
  - {asked: pressure, state: {overall_length: 1200mm, bore: "3/8", ram_end: 90 elbow, pump_end: straight, thread: BSP}, user: "250 bar", set: {pressure: 250 bar}}
  - {system: "3/8 by 1200mm, 250 bar, BSP, straight at the pump, 90 at the ram. Crimp it?", state: {overall_length: 1200mm, bore: "3/8", ram_end: 90 elbow, pump_end: straight, thread: BSP, pressure: 250 bar}, user: "cylinder side wants to be a 45 looking at it", set: {ram_end: 45 elbow}}
  - {system: "45 at the ram. Crimp it?", state: {overall_length: 1200mm, bore: "3/8", ram_end: 45 elbow, pump_end: straight, thread: BSP, pressure: 250 bar}, user: "squash it, yep", did: [affirm]}
  - {system: "Ready in ten minutes.", user: "good. lost half the tank so stick a drum with it. you there till 5?", did: [add_oil, ask_hours]}
  - {system: "Until six, and the drum's waiting.", user: "proper job, cheers", did: [thank]}
  - {user: "digger's blown a pipe in the middle of a field and i've no way of getting to you", did: [callout]}
  - {asked: bore, system: "The van can be there in an hour. What bore is it?", user: "hang on i'll wipe the muck off the writing"}
  - {asked: bore, user: "says four thousand psi and half inch", set: {pressure: four thousand psi, bore: half inch}}
  - {asked: overall_length, state: {pressure: four thousand psi, bore: half inch}, user: "six foot", set: {overall_length: six foot}}
  - {asked: thread, state: {pressure: four thousand psi, bore: half inch, overall_length: six foot}, user: "haven't the foggiest"}
  - {system: "The fitter will check. Half inch, six foot. Shall I send him?", state: {pressure: four thousand psi, bore: half inch, overall_length: six foot}, user: "quick as you like yes", did: [affirm]}
  - {system: "He's leaving now.", user: "right i'll go and open the gate ta-ra", did: [goodbye]}
  - {user: "Hello, I need one hose for a log splitter, 90 cm long", set: {overall_length: 90 cm}}
  - {asked: bore, state: {overall_length: 90 cm}, user: "Outside it is 19 mm, inside 10 mm", set: {bore: 10 mm}}
  - {asked: pump_end, state: {overall_length: 90 cm, bore: 10 mm}, user: "A ring with a hollow bolt going through", set: {pump_end: banjo}}
  - {asked: ram_end, state: {overall_length: 90 cm, bore: 10 mm, pump_end: banjo}, user: "Like the first one", take: {ram_end: banjo}}
  - {asked: thread, state: {overall_length: 90 cm, bore: 10 mm, pump_end: banjo, ram_end: banjo}, user: "metrik", set: {thread: metric}}
  - {system: "10 mm by 90 cm, metric banjos. Crimp it?", state: {overall_length: 90 cm, bore: 10 mm, pump_end: banjo, ram_end: banjo, thread: metric}, user: "No, the old one was always pulled tight. Better 100 cm", set: {overall_length: 100 cm}, did: [negate]}
  - {system: "100 cm. Crimp it?", state: {overall_length: 100 cm, bore: 10 mm, pump_end: banjo, ram_end: banjo, thread: metric}, user: "Yes if I can fetch it Saturday, are you working then?", did: [ask_hours]}
---
task: Electric motor rewind shop
slots:
  - {name: rating, about: "Power on the nameplate", type: number, ask: "What's the power rating?"}
  - {name: speed, about: "Rotational speed", type: number, ask: "What speed?"}
  - {name: volts_now, about: "Voltage it is wound for at present", type: number, ask: "What voltage is it wound for?"}
  - {name: volts_wanted, about: "Voltage it should be wound for afterwards", type: number, ask: "And what voltage do you want it back at?"}
  - {name: symptom, about: "Fault", values: [burnt out, trips breaker, noisy bearings, flooded, hums but will not start], ask: "What's it doing?"}
  - {name: priority, about: "Service level", values: [standard, emergency], ask: "Standard or emergency?"}
goals:
  - {name: repair_motor, about: "Have a motor repaired or rewound"}
  - {name: job_status, about: "Check progress on a motor that is with us"}
  - {name: buy_new, about: "Buy a replacement motor"}
actions:
  - {name: ask_worth_it, about: "Asks whether repair is economic"}
  - {name: test_report, about: "Wants the test results"}
turns:
  - {user: "Need a rewind on a 22kW 1470rpm, windings are black and it stinks", set: {rating: 22kW, speed: 1470rpm, symptom: burnt out}, did: [repair_motor]}
  - {asked: volts_now, state: {rating: 22kW, speed: 1470rpm, symptom: burnt out}, user: "Want it back at 400V, it came from the States at 460V", set: {volts_wanted: 400V, volts_now: 460V}}
  - {asked: priority, state: {rating: 22kW, speed: 1470rpm, symptom: burnt out, volts_wanted: 400V, volts_now: 460V}, user: "Whole line's stopped and forty people are stood idle", set: {priority: emergency}}
  - {system: "22kW, 460V to 400V, emergency rewind. Go ahead?", state: {rating: 22kW, speed: 1470rpm, symptom: burnt out, volts_wanted: 400V, volts_now: 460V, priority: emergency}, user: "Sparks says our supply sits at 415V, wind it for that", set: {volts_wanted: 415V}}
  - {system: "460V to 415V. Go ahead?", state: {rating: 22kW, speed: 1470rpm, symptom: burnt out, volts_wanted: 415V, volts_now: 460V, priority: emergency}, user: "Green light", did: [affirm]}
  - {system: "Our van is on its way.", user: "OK, and send the megger readings back with it", did: [test_report]}
  - {system: "We will.", user: "Thanks, gotta dash", did: [thank, goodbye]}
  - {user: "Could you fix the motor off my old table saw? It just sits there buzzing unless I spin the blade by hand.", set: {symptom: hums but will not start}, did: [repair_motor]}
  - {asked: rating, state: {symptom: hums but will not start}, user: "1.5 hp", set: {rating: 1.5 hp}}
  - {asked: volts_now, state: {symptom: hums but will not start, rating: 1.5 hp}, user: "115 volts", set: {volts_now: 115 volts}}
  - {asked: volts_wanted, state: {symptom: hums but will not start, rating: 1.5 hp, volts_now: 115 volts}, user: "Keep it as it is. Am I throwing good money after bad here?", take: {volts_wanted: 115 volts}, did: [ask_worth_it]}
  - {system: "A repair is $190, a new one $210. Shall I book the repair?", state: {symptom: hums but will not start, rating: 1.5 hp, volts_now: 115 volts, volts_wanted: 115 volts}, user: "Heck no, for twenty bucks more sell me the new one.", did: [negate, buy_new]}
  - {asked: speed, state: {symptom: hums but will not start, rating: 1.5 hp, volts_now: 115 volts, volts_wanted: 115 volts}, user: "The plate says 3450 RPM", set: {speed: 3450 RPM}}
  - {system: "I've set one aside.", user: "Mighty kind.", did: [thank]}
  - {user: "dropped a pump motor in 2 wks ago n heard nothing", did: [job_status]}
  - {asked: rating, user: "7.5kw", set: {rating: 7.5kw}}
  - {system: "Is it the 7.5kw with noisy bearings?", state: {rating: 7.5kw}, user: "no ours is the one that was under a metre of river", set: {symptom: flooded}, did: [negate]}
  - {system: "Found it. It's drying and will be ready on Friday.", state: {rating: 7.5kw, symptom: flooded}, user: "its got a blue fan cowl if that helps"}
  - {system: "That's the one. Do you want it moved up to emergency?", state: {rating: 7.5kw, symptom: flooded}, user: "hmm let me ask the farm manager"}
  - {system: "Let me know.", user: "righto ttyl", did: [goodbye]}
---
task: Get a custom spring wound
slots:
  - {name: kind, about: what the spring does, values: [compression, extension, torsion], ask: "Compression, extension or torsion?"}
  - {name: wire, about: wire diameter, type: number, ask: "Wire diameter?"}
  - {name: od, about: outside diameter of the coil, type: number, ask: "Outside diameter?"}
  - {name: free_length, about: length with no load on it, type: number, ask: "Free length?"}
  - {name: loaded_length, about: length under its working load, type: number, ask: "Length under load?"}
  - {name: qty, about: how many springs, type: integer, ask: "How many?"}
  - {name: material, about: alloy, values: [music wire, stainless, phosphor bronze, Inconel], ask: "Which material?"}
actions:
  - {name: copy_sample, about: user wants us to copy a spring that they send in}
  - {name: calc_rate, about: user asks how stiff the spring will be}
turns:
  - {user: "250 off compression, 18mm OD from 1.6mm wire, stainless", set: {qty: "250", kind: compression, od: 18mm, wire: 1.6mm, material: stainless}}
  - {asked: free_length, state: {qty: "250", kind: compression, od: 18mm, wire: 1.6mm, material: stainless}, user: "Squashes to 32mm from 50mm", set: {loaded_length: 32mm, free_length: 50mm}}
  - {system: "250 stainless, 1.6mm wire, 18mm OD, 50mm free, 32mm loaded. Correct?", state: {qty: "250", kind: compression, od: 18mm, wire: 1.6mm, material: stainless, loaded_length: 32mm, free_length: 50mm}, user: "What does that work out at in newtons per mil?", did: [calc_rate]}
  - {system: "About 2.4 N/mm. Is the specification correct?", state: {qty: "250", kind: compression, od: 18mm, wire: 1.6mm, material: stainless, loaded_length: 32mm, free_length: 50mm}, user: "Too soft. Go up a gauge to 1.8mm", set: {wire: 1.8mm}}
  - {system: "1.8mm wire. Correct?", state: {qty: "250", kind: compression, od: 18mm, wire: 1.8mm, material: stainless, loaded_length: 32mm, free_length: 50mm}, user: "That'll do nicely", did: [affirm]}
  - {system: "The quote will be with you today.", user: "Thanks in advance", did: [thank]}
  - {user: "I'm restoring an old desk lamp and need the springs with a hook at each end that get stretched", set: {kind: extension}}
  - {asked: qty, state: {kind: extension}, user: "3", set: {qty: "3"}}
  - {asked: wire, state: {kind: extension, qty: "3"}, user: "I've nothing that measures so fine. What if I posted you the surviving one to go by?", did: [copy_sample]}
  - {asked: free_length, system: "That's fine. Roughly what's the free length?", state: {kind: extension, qty: "3"}, user: "4 inches lying on the table, 6 inches on the lamp", set: {free_length: 4 inches, loaded_length: 6 inches}}
  - {asked: material, state: {kind: extension, qty: "3", free_length: 4 inches, loaded_length: 6 inches}, user: "It's all one to me", set: {material: dontcare}}
  - {system: "3 extension springs, 4 inches free, 6 inches loaded. Correct?", state: {kind: extension, qty: "3", free_length: 4 inches, loaded_length: 6 inches, material: dontcare}, user: "No, with the arm right down it pulls out to 7 inches", set: {loaded_length: 7 inches}, did: [negate]}
  - {system: "7 inches loaded. Correct?", state: {kind: extension, qty: "3", free_length: 4 inches, loaded_length: 7 inches, material: dontcare}, user: "Quite so. Cheerio!", did: [affirm, goodbye]}
  - {user: "need springs for a robotics project"}
  - {asked: kind, user: "the twisty kind like in a clothespin", set: {kind: torsion}}
  - {asked: wire, state: {kind: torsion}, user: ".040 in", set: {wire: ".040 in"}}
  - {asked: od, state: {kind: torsion, wire: ".040 in"}, user: "one sec my calipers died"}
  - {asked: od, state: {kind: torsion, wire: ".040 in"}, user: "goes over a .375 in shaft, outside is .500 in", set: {od: ".500 in"}}
  - {asked: material, state: {kind: torsion, wire: ".040 in", od: ".500 in"}, user: "titanium?"}
  - {asked: material, system: "We don't wind titanium. Which other material?", state: {kind: torsion, wire: ".040 in", od: ".500 in"}, user: "music wire. ill mail u the one we have to match, can u tell me how strong it is too", set: {material: music wire}, did: [copy_sample, calc_rate]}
---
task: Book a mobile sawmill
slots:
  - {name: species, about: kind of tree, values: [oak, ash, walnut, cherry, maple, pine, cedar, larch, elm, beech, sycamore, chestnut, poplar, yew], ask: "What species?"}
  - {name: logs, about: how many logs, ask: "How many logs?"}
  - {name: butt_diameter, about: diameter at the thick end, ask: "How big across is the thick end?"}
  - {name: top_diameter, about: diameter at the thin end, ask: "And the thin end?"}
  - {name: log_length, about: how long the logs are, ask: "How long are they?"}
  - {name: board_thickness, about: how thick to saw the boards, ask: "How thick do you want the boards?"}
  - {name: metal_risk, about: might there be nails or wire in the wood, values: ["yes", "no"], ask: "Could there be metal in it?"}
actions:
  - {name: ask_yield, about: asks how much lumber they will get}
  - {name: kiln_dry, about: wants the boards dried}
  - {name: sell_logs, about: offers to sell us the timber}
turns:
  - {user: "Storm took down our walnut. Got 3 logs, 9 feet long, tapering to 18 inches from 26 inches", set: {species: walnut, logs: "3", log_length: 9 feet, top_diameter: 18 inches, butt_diameter: 26 inches}}
  - {asked: board_thickness, state: {species: walnut, logs: "3", log_length: 9 feet, top_diameter: 18 inches, butt_diameter: 26 inches}, user: "2 inches. Is there a dining table's worth in there?", set: {board_thickness: 2 inches}, did: [ask_yield]}
  - {asked: metal_risk, system: "Several tables. Could there be metal in it?", state: {species: walnut, logs: "3", log_length: 9 feet, top_diameter: 18 inches, butt_diameter: 26 inches, board_thickness: 2 inches}, user: "Well, the kids had a treehouse bolted to it for fifteen years", set: {metal_risk: "yes"}}
  - {system: "3 walnut logs, 9 feet, 26 inches down to 18 inches, sawn at 2 inches. Book the mill?", state: {species: walnut, logs: "3", log_length: 9 feet, top_diameter: 18 inches, butt_diameter: 26 inches, board_thickness: 2 inches, metal_risk: "yes"}, user: "Down by the stump it flares to 31 inches, should've said", set: {butt_diameter: 31 inches}}
  - {system: "31 inches at the butt. Book the mill?", state: {species: walnut, logs: "3", log_length: 9 feet, top_diameter: 18 inches, butt_diameter: 31 inches, board_thickness: 2 inches, metal_risk: "yes"}, user: "Sure do", did: [affirm]}
  - {system: "Booked.", user: "Super. I can't wait two years for it to season, can you speed that up?", did: [kiln_dry]}
  - {system: "Yes, six weeks in our kiln.", user: "Well I thank you", did: [thank]}
  - {user: "shwmae, got some trunks want planking"}
  - {asked: species, user: "the one acorns come off", set: {species: oak}}
  - {asked: logs, state: {species: oak}, user: "7", set: {logs: "7"}}
  - {asked: butt_diameter, state: {species: oak, logs: "7"}, user: "60cm", set: {butt_diameter: 60cm}}
  - {asked: top_diameter, state: {species: oak, logs: "7", butt_diameter: 60cm}, user: "45cm", set: {top_diameter: 45cm}}
  - {asked: log_length, state: {species: oak, logs: "7", butt_diameter: 60cm, top_diameter: 45cm}, user: "want 27mm boards, they're 3.6m", set: {board_thickness: 27mm, log_length: 3.6m}}
  - {system: "7 oak logs, 3.6m, 60cm to 45cm, sawn at 27mm. Book the mill?", state: {species: oak, logs: "7", butt_diameter: 60cm, top_diameter: 45cm, board_thickness: 27mm, log_length: 3.6m}, user: "no go 32mm so theres some to plane off", set: {board_thickness: 32mm}, did: [negate]}
  - {system: "32mm. Book the mill?", state: {species: oak, logs: "7", butt_diameter: 60cm, top_diameter: 45cm, board_thickness: 32mm, log_length: 3.6m}, user: "aye tidy. diolch, hwyl", did: [affirm, thank, goodbye]}
  - {user: "We've had a eucalyptus felled. How many planks might it give, or would you simply make me an offer for it?", did: [ask_yield, sell_logs]}
  - {asked: log_length, system: "That depends on its size. How long is it?", user: "Give me five minutes to find my wellingtons."}
  - {asked: log_length, user: "The trunk is 5 metres.", set: {log_length: 5 metres}}
  - {asked: metal_risk, state: {log_length: 5 metres}, user: "No, none.", set: {metal_risk: "no"}}
  - {system: "We could saw it next week. Book the mill?", state: {log_length: 5 metres, metal_risk: "no"}, user: "That's good to know. I shall mull it over."}
---
task: Have gaskets cut
slots:
  - {name: id, about: hole in the middle, type: number, ask: "Inside diameter?"}
  - {name: od, about: overall diameter, type: number, ask: "Outside diameter?"}
  - {name: thick, about: sheet thickness, type: number, ask: "Thickness?"}
  - {name: bolt_holes, about: number of bolt holes, values: ["0", "4", "6", "8", "12"], ask: "How many bolt holes?"}
  - {name: medium, about: what it seals against, values: [water, steam, oil, fuel, acid], ask: "What's it sealing?"}
  - {name: max_temp, about: hottest it gets, type: number, ask: "Maximum temperature?"}
actions:
  - {name: material_cert, about: asks for a material certificate}
  - {name: while_you_wait, about: asks to have it cut on the spot}
  - {name: send_drawing, about: offers a CAD file or sketch}
turns:
  - {user: "Full face, 165mm outer 61mm inner, 3mm thick, 4 holes", set: {od: 165mm, id: 61mm, thick: 3mm, bolt_holes: "4"}}
  - {asked: medium, state: {od: 165mm, id: 61mm, thick: 3mm, bolt_holes: "4"}, user: "Steam, normally 150C, peaks at 185C", set: {medium: steam, max_temp: 185C}}
  - {system: "61mm by 165mm, 3mm, 4 holes, steam to 185C. Cut it?", state: {od: 165mm, id: 61mm, thick: 3mm, bolt_holes: "4", medium: steam, max_temp: 185C}, user: "Open the bore out to 63mm", set: {id: 63mm}}
  - {system: "63mm by 165mm. Cut it?", state: {od: 165mm, id: 63mm, thick: 3mm, bolt_holes: "4", medium: steam, max_temp: 185C}, user: "Yes, go", did: [affirm]}
  - {system: "It's on the list.", user: "Right. If I drive over now can I stand there while you do it? Inspector will want proof of what it's made from too", did: [while_you_wait, material_cert]}
  - {system: "Yes to both.", user: "On my way, see you shortly", did: [goodbye]}
  - {user: "need a seal for the petrol cap on my old moped", set: {medium: fuel}}
  - {asked: id, state: {medium: fuel}, user: "30mm", set: {id: 30mm}}
  - {asked: od, state: {medium: fuel, id: 30mm}, user: "52mm", set: {od: 52mm}}
  - {asked: thick, state: {medium: fuel, id: 30mm, od: 52mm}, user: "any offcut youve got is fine", set: {thick: dontcare}}
  - {asked: bolt_holes, state: {medium: fuel, id: 30mm, od: 52mm, thick: dontcare}, user: "its just a plain ring", set: {bolt_holes: "0"}}
  - {system: "A plain ring, 30mm by 52mm, for fuel. Cut it?", state: {medium: fuel, id: 30mm, od: 52mm, thick: dontcare, bolt_holes: "0"}, user: "no wait it has to sit inside the rim, 50mm all the way across", set: {od: 50mm}, did: [negate]}
  - {system: "30mm by 50mm. Cut it?", state: {medium: fuel, id: 30mm, od: 50mm, thick: dontcare, bolt_holes: "0"}, user: "thats the badger, ta", did: [affirm, thank]}
  - {user: "Dear Sirs, we require gaskets for a pump housing."}
  - {asked: id, user: "The bore is 6 inches within an overall 11 inches.", set: {id: 6 inches, od: 11 inches}}
  - {asked: bolt_holes, state: {id: 6 inches, od: 11 inches}, user: "Ten. I can forward the DXF if that is easier.", did: [send_drawing]}
  - {asked: medium, system: "Please do, as ten is not a stock pattern. What's it sealing?", state: {id: 6 inches, od: 11 inches}, user: "Dilute sulphuric.", set: {medium: acid}}
  - {asked: max_temp, state: {id: 6 inches, od: 11 inches, medium: acid}, user: "I will verify with the process engineer and revert."}
  - {system: "Meanwhile I have 6 inches by 11 inches. Is that right?", state: {id: 6 inches, od: 11 inches, medium: acid}, user: "Kindly disregard the inner figure for now; it came from an obsolete drawing.", clear: [id]}
  - {system: "Removed.", user: "Thanking you.", did: [thank]}
---
task: Hand-built bicycle wheels
slots:
  - {name: front_spokes, about: spoke count in the front wheel, values: ["20", "24", "28", "32", "36"], ask: "How many spokes in the front?"}
  - {name: rear_spokes, about: spoke count in the rear wheel, values: ["20", "24", "28", "32", "36"], ask: "And in the rear?"}
  - {name: rim_depth, about: how deep the rim section is, ask: "What rim depth?"}
  - {name: tyre_width, about: width of the tyres to be used, ask: "How wide are your tyres?"}
  - {name: brakes, about: brake type, values: [disc, rim], ask: "Disc or rim brakes?"}
  - {name: tubeless, about: tape and valves for tubeless, values: ["yes", "no"], ask: "Do you want them set up tubeless?"}
goals:
  - {name: build_wheels, about: rider wants new wheels built}
  - {name: true_wheel, about: rider has a wobbly wheel to be straightened}
actions:
  - {name: ask_weight, about: rider asks what the wheels will weigh}
  - {name: supply_own_hubs, about: rider wants to provide their own hubs}
turns:
  - {user: "After a new gravel wheelset, 28 rear 24 front, disc", set: {rear_spokes: "28", front_spokes: "24", brakes: disc}, did: [build_wheels]}
  - {asked: rim_depth, state: {rear_spokes: "28", front_spokes: "24", brakes: disc}, user: "running 45mm rubber, so something like 35mm deep", set: {tyre_width: 45mm, rim_depth: 35mm}}
  - {asked: tubeless, state: {rear_spokes: "28", front_spokes: "24", brakes: disc, tyre_width: 45mm, rim_depth: 35mm}, user: "haven't bought an inner tube since 2018 and don't plan to start", set: {tubeless: "yes"}}
  - {system: "24 front, 28 rear, 35mm rims for 45mm tyres, tubeless. Build them?", state: {rear_spokes: "28", front_spokes: "24", brakes: disc, tyre_width: 45mm, rim_depth: 35mm, tubeless: "yes"}, user: "I'll be carrying camping gear so 32 on the driven wheel", set: {rear_spokes: "32"}}
  - {system: "24 and 32. Build them?", state: {rear_spokes: "32", front_spokes: "24", brakes: disc, tyre_width: 45mm, rim_depth: 35mm, tubeless: "yes"}, user: "lace 'em up", did: [affirm]}
  - {system: "They're in the queue.", user: "sweet. I've a pair of Hopes in a drawer you could use. how many grams would that come out at?", did: [supply_own_hubs, ask_weight]}
  - {system: "Happy to, and about 1,650 g.", user: "chapeau, thanks", did: [thank]}
  - {user: "went down a kerb and now my back wheel waggles side to side and rubs", did: [true_wheel]}
  - {asked: brakes, user: "rubber blocks that squeeze the edge of the wheel", set: {brakes: rim}}
  - {asked: rear_spokes, system: "How many spokes does it have?", state: {brakes: rim}, user: "lol ok counting, bear with"}
  - {asked: rear_spokes, state: {brakes: rim}, user: "36", set: {rear_spokes: "36"}}
  - {system: "We can true it for £15. Shall I book it?", state: {brakes: rim, rear_spokes: "36"}, user: "yes pls, cya", did: [affirm, goodbye]}
  - {user: "Hoi, I want you to build two wheels for my touring bike, both with 32 spokes", set: {front_spokes: "32", rear_spokes: "32"}, did: [build_wheels]}
  - {asked: tyre_width, state: {front_spokes: "32", rear_spokes: "32"}, user: "37 mm", set: {tyre_width: 37 mm}}
  - {asked: rim_depth, state: {front_spokes: "32", rear_spokes: "32", tyre_width: 37 mm}, user: "That does not matter to me", set: {rim_depth: dontcare}}
  - {asked: brakes, state: {front_spokes: "32", rear_spokes: "32", tyre_width: 37 mm, rim_depth: dontcare}, user: "It has a drum, you brake by pedalling backwards"}
  - {asked: tubeless, system: "I'll ask the builder about that. Do you want them tubeless?", state: {front_spokes: "32", rear_spokes: "32", tyre_width: 37 mm, rim_depth: dontcare}, user: "No thanks", set: {tubeless: "no"}, did: [thank]}
  - {system: "32 spokes each, for 37 mm tyres. Build them?", state: {front_spokes: "32", rear_spokes: "32", tyre_width: 37 mm, rim_depth: dontcare, tubeless: "no"}, user: "No, the one under the handlebar can be 28", set: {front_spokes: "28"}, did: [negate]}
  - {system: "28 front, 32 rear. Build them?", state: {front_spokes: "28", rear_spokes: "32", tyre_width: 37 mm, rim_depth: dontcare, tubeless: "no"}, user: "By the way, what is a good name for a rabbit?", did: [off_topic]}
  - {system: "Wheels are all I know. Build them?", state: {front_spokes: "28", rear_spokes: "32", tyre_width: 37 mm, rim_depth: dontcare, tubeless: "no"}, user: "Yes, fine", did: [affirm]}
---
task: Engine machine shop work order
slots:
  - {name: engine, about: "Which engine the parts are from", ask: "Which engine is it?"}
  - {name: cylinders, about: "Cylinder count", values: ["1", "2", "3", "4", "6", "8"], ask: "How many cylinders?"}
  - {name: operations, about: "Machining to be done", many: true, values: [rebore, hone, skim head, grind crank, valve seats, pressure test, balance, hot tank], ask: "What do you want done?"}
  - {name: bore_now, about: "Bore size as it stands", type: number, ask: "What's the bore now?"}
  - {name: bore_target, about: "Bore size after machining", type: number, ask: "And what are we taking it to?"}
  - {name: drop_day, about: "Day the parts come in", type: date, ask: "When will you bring it in?"}
  - {name: due_day, about: "Day they are needed back", type: date, ask: "When do you need it back?"}
actions:
  - {name: source_parts, about: "Customer wants us to supply pistons or bearings"}
  - {name: call_first, about: "Customer wants to be contacted before any extra work"}
turns:
  - {user: "Pinto block, rebore to 91.8mm from 90.8mm and hone", set: {engine: Pinto, bore_target: 91.8mm, bore_now: 90.8mm}, add: {operations: [rebore, hone]}}
  - {asked: drop_day, state: {engine: Pinto, bore_target: 91.8mm, bore_now: 90.8mm, operations: [rebore, hone]}, user: "need it back for the 30th, can get it to you Tuesday", set: {due_day: the 30th, drop_day: Tuesday}}
  - {system: "Pinto, rebore and hone, 90.8mm to 91.8mm, in Tuesday, back the 30th. Right?", state: {engine: Pinto, bore_target: 91.8mm, bore_now: 90.8mm, operations: [rebore, hone], due_day: the 30th, drop_day: Tuesday}, user: "might clean up smaller, only take it to 91.3mm", set: {bore_target: 91.3mm}}
  - {system: "To 91.3mm. Right?", state: {engine: Pinto, bore_target: 91.3mm, bore_now: 90.8mm, operations: [rebore, hone], due_day: the 30th, drop_day: Tuesday}, user: "that's it", did: [affirm]}
  - {system: "The job card is open.", user: "good. can you get hold of the slugs to suit, and if you find anything nasty ring me before you touch it", did: [source_parts, call_first]}
  - {system: "Will do.", user: "top stuff, ta, see you Tuesday", did: [thank, goodbye]}
  - {user: "My cylinder head's warped and needs the face milled flat again", add: {operations: [skim head]}}
  - {asked: engine, state: {operations: [skim head]}, user: "Toyota 22R, four banger", set: {engine: Toyota 22R, cylinders: "4"}}
  - {system: "Shall we pressure test it as well?", state: {operations: [skim head], engine: Toyota 22R, cylinders: "4"}, user: "Yeah do the pressure test", add: {operations: [pressure test]}, did: [affirm]}
  - {asked: drop_day, state: {operations: [skim head, pressure test], engine: Toyota 22R, cylinders: "4"}, user: "tomorrow", set: {drop_day: tomorrow}}
  - {asked: due_day, state: {operations: [skim head, pressure test], engine: Toyota 22R, cylinders: "4", drop_day: tomorrow}, user: "It's a project truck, no deadline at all", set: {due_day: dontcare}}
  - {system: "Skim and pressure test, in tomorrow. Right?", state: {operations: [skim head, pressure test], engine: Toyota 22R, cylinders: "4", drop_day: tomorrow, due_day: dontcare}, user: "Shoot, no, I'm working. I'll haul it over Friday", set: {drop_day: Friday}, did: [negate]}
  - {system: "Friday it is.", user: "Thanks, boss", did: [thank]}
  - {user: "Good morning. Do you work on vintage motorcycle barrels?"}
  - {asked: engine, system: "We do. Which engine is it?", user: "A BSA B31.", set: {engine: BSA B31}}
  - {asked: cylinders, state: {engine: BSA B31}, user: "It's a single.", set: {cylinders: "1"}}
  - {asked: operations, state: {engine: BSA B31, cylinders: "1"}, user: "A rebore, the valve seats and a balance.", add: {operations: [rebore, valve seats, balance]}}
  - {asked: bore_now, state: {engine: BSA B31, cylinders: "1", operations: [rebore, valve seats, balance]}, user: "Just a tick, the micrometer is in the shed."}
  - {asked: bore_now, state: {engine: BSA B31, cylinders: "1", operations: [rebore, valve seats, balance]}, user: "71.2 mm. And I shan't bother with the balancing.", set: {bore_now: 71.2 mm}, remove: {operations: [balance]}}
  - {system: "Rebore from 71.2 mm, and valve seats. Shall I open the job?", state: {engine: BSA B31, cylinders: "1", operations: [rebore, valve seats], bore_now: 71.2 mm}, user: "Yes, if and only if you can find me a piston.", did: [source_parts]}
---
task: Send steelwork for hot-dip galvanising
slots:
  - {name: description, about: what the steelwork is, ask: "What is it?"}
  - {name: piece_length, about: length of the biggest piece, type: number, ask: "How long is the biggest piece?"}
  - {name: piece_width, about: width of the biggest piece, type: number, ask: "And how wide?"}
  - {name: batch_weight, about: weight of the whole batch, type: number, ask: "What does the batch weigh?"}
  - {name: vented, about: hollow sections already have drain and vent holes, values: ["yes", "no"], ask: "Are the hollow sections vented?"}
  - {name: surface, about: present state of the steel, values: [new, rusty, painted, old galvanising], ask: "What state is the surface in?"}
  - {name: collect_from, about: place our lorry picks it up, ask: "Where do we collect from?"}
  - {name: deliver_to, about: place it goes afterwards, ask: "And where does it go afterwards?"}
actions:
  - {name: ask_bath_size, about: asks the largest size that we can dip}
  - {name: ask_distortion, about: asks whether the heat will warp it}
  - {name: ask_per_kilo, about: asks the rate}
turns:
  - {user: "1.4 tonnes of balcony frames, biggest is 1.9m wide by 5.5m", set: {batch_weight: 1.4 tonnes, description: balcony frames, piece_width: 1.9m, piece_length: 5.5m}}
  - {asked: vented, state: {batch_weight: 1.4 tonnes, description: balcony frames, piece_width: 1.9m, piece_length: 5.5m}, user: "Apprentice spent all yesterday drilling every tube", set: {vented: "yes"}}
  - {asked: collect_from, state: {batch_weight: 1.4 tonnes, description: balcony frames, piece_width: 1.9m, piece_length: 5.5m, vented: "yes"}, user: "Straight to site in Leith after. They're sat in Bathgate", set: {deliver_to: Leith, collect_from: Bathgate}}
  - {system: "Balcony frames, 1.4 tonnes, Bathgate to Leith. Book the lorry?", state: {batch_weight: 1.4 tonnes, description: balcony frames, piece_width: 1.9m, piece_length: 5.5m, vented: "yes", deliver_to: Leith, collect_from: Bathgate}, user: "Site's no ready for them, drop them at our store in Broxburn", set: {deliver_to: Broxburn}}
  - {system: "Bathgate to Broxburn. Book the lorry?", state: {batch_weight: 1.4 tonnes, description: balcony frames, piece_width: 1.9m, piece_length: 5.5m, vented: "yes", deliver_to: Broxburn, collect_from: Bathgate}, user: "Aye, that's us", did: [affirm]}
  - {system: "Booked for Thursday.", user: "Braw, cheers big man", did: [thank]}
  - {user: "Would a Land Rover chassis go in your tank? And will it come out like a banana?", set: {description: Land Rover chassis}, did: [ask_bath_size, ask_distortion]}
  - {asked: piece_length, system: "We take up to 7 m, and chassis stay straight. How long is it?", state: {description: Land Rover chassis}, user: "3.6 m", set: {piece_length: 3.6 m}}
  - {asked: piece_width, state: {description: Land Rover chassis, piece_length: 3.6 m}, user: "1.5 m", set: {piece_width: 1.5 m}}
  - {asked: surface, state: {description: Land Rover chassis, piece_length: 3.6 m, piece_width: 1.5 m}, user: "Brown and flaky from forty winters, not a lick of paint left", set: {surface: rusty}}
  - {asked: collect_from, state: {description: Land Rover chassis, piece_length: 3.6 m, piece_width: 1.5 m, surface: rusty}, user: "Kington", set: {collect_from: Kington}}
  - {asked: deliver_to, state: {description: Land Rover chassis, piece_length: 3.6 m, piece_width: 1.5 m, surface: rusty, collect_from: Kington}, user: "Back where it came from", take: {deliver_to: Kington}}
  - {system: "A chassis, 3.6 m by 1.5 m, from and to Kington. Book the lorry?", state: {description: Land Rover chassis, piece_length: 3.6 m, piece_width: 1.5 m, surface: rusty, collect_from: Kington, deliver_to: Kington}, user: "No, across the outriggers it's 1.65 m", set: {piece_width: 1.65 m}, did: [negate]}
  - {system: "1.65 m wide. Book the lorry?", state: {description: Land Rover chassis, piece_length: 3.6 m, piece_width: 1.65 m, surface: rusty, collect_from: Kington, deliver_to: Kington}, user: "Yes please. TTFN", did: [affirm, goodbye]}
  - {user: "got some field gates to dip, whats it cost these days", set: {description: field gates}, did: [ask_per_kilo]}
  - {asked: batch_weight, system: "95p a kilo. What does the batch weigh?", state: {description: field gates}, user: "40kg each, 240kg the lot", set: {batch_weight: 240kg}}
  - {asked: surface, state: {description: field gates, batch_weight: 240kg}, user: "only welded em up last week from fresh stock", set: {surface: new}}
  - {asked: vented, state: {description: field gates, batch_weight: 240kg, surface: new}, user: "nope", set: {vented: "no"}}
  - {system: "They must be drilled first. Shall I book the lorry for next week?", state: {description: field gates, batch_weight: 240kg, surface: new, vented: "no"}, user: "oh great, more drilling. ill let u know"}
  - {system: "No problem.", user: "see ya", did: [goodbye]}
