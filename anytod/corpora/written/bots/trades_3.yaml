task: Paintless dent removal estimate
slots:
  - {name: panels, about: body panels with dents, many: true, values: [hood, roof, trunk, front door, rear door, fender, quarter panel, tailgate, bumper, rocker panel], ask: "Which panels are dented?"}
  - {name: dent_count, about: number of dents, type: integer, ask: "How many dents?"}
  - {name: smallest, about: size of the smallest dent, type: number}
  - {name: largest, about: size of the biggest dent, type: number, ask: "How big is the largest one?"}
  - {name: paint_broken, about: is the paint cracked or scraped, values: ["yes", "no"], ask: "Is the paint broken?"}
  - {name: cause, about: what did it, values: [hail, door ding, collision, falling object], ask: "What caused it?"}
actions:
  - {name: send_pictures, about: user offers photos}
  - {name: ask_insurance, about: user asks if the shop bills insurers}
  - {name: ask_mobile, about: user asks if a technician can come to them}
turns:
  - {user: "ice the size of golf balls came out of the sky last night and my hood and roof look like the moon", set: {cause: hail}, add: {panels: [hood, roof]}}
  - {asked: dent_count, state: {cause: hail, panels: [hood, roof]}, user: "I counted 45, anywhere from half an inch up to 2 inches", set: {dent_count: "45", smallest: half an inch, largest: 2 inches}}
  - {asked: paint_broken, state: {cause: hail, panels: [hood, roof], dent_count: "45", smallest: half an inch, largest: 2 inches}, user: "still smooth and shiny all over, not a chip", set: {paint_broken: "no"}}
  - {system: "45 hail dents on hood and roof, half an inch to 2 inches, paint intact. Right?", state: {cause: hail, panels: [hood, roof], dent_count: "45", smallest: half an inch, largest: 2 inches, paint_broken: "no"}, user: "just spotted a monster on the trunk, 3 inches", set: {largest: 3 inches}, add: {panels: [trunk]}}
  - {system: "Hood, roof and trunk, up to 3 inches. Right?", state: {cause: hail, panels: [hood, roof, trunk], dent_count: "45", smallest: half an inch, largest: 3 inches, paint_broken: "no"}, user: "you got it", did: [affirm]}
  - {system: "We estimate $2,200.", user: "ok. do you settle up with my carrier directly, and could it be done in my driveway?", did: [ask_insurance, ask_mobile]}
  - {system: "We do, and it can.", user: "huge relief, thank you", did: [thank]}
  - {user: "Hello, I need a dent taken out of my car."}
  - {asked: panels, user: "Front door", add: {panels: [front door]}}
  - {asked: cause, state: {panels: [front door]}, user: "Somebody parked beside me at the store flung theirs open into mine.", set: {cause: door ding}}
  - {asked: largest, state: {panels: [front door], cause: door ding}, user: "Let me run out to the garage with a ruler."}
  - {asked: largest, system: "Sure. How big is it?", state: {panels: [front door], cause: door ding}, user: "About 3 cm. I took a few shots on my phone if that would help.", set: {largest: 3 cm}, did: [send_pictures]}
  - {system: "Upload them at example.com/dents. A 3 cm ding on the front door. Right?", state: {panels: [front door], cause: door ding, largest: 3 cm}, user: "No, sorry, it's the rear door.", remove: {panels: [front door]}, add: {panels: [rear door]}, did: [negate]}
  - {system: "Rear door. We estimate $110.", user: "Okay, I'll be on my way then.", did: [goodbye]}
  - {user: "tailgate, 3 dents, biggest 40mm littlest 10mm", add: {panels: [tailgate]}, set: {dent_count: "3", largest: 40mm, smallest: 10mm}}
  - {asked: cause, state: {panels: [tailgate], dent_count: "3", largest: 40mm, smallest: 10mm}, user: "no clue, bought it like that"}
  - {asked: paint_broken, state: {panels: [tailgate], dent_count: "3", largest: 40mm, smallest: 10mm}, user: "yea", set: {paint_broken: "yes"}}
  - {system: "3 dents on the tailgate, 10mm to 40mm, paint broken. Right?", state: {panels: [tailgate], dent_count: "3", largest: 40mm, smallest: 10mm, paint_broken: "yes"}, user: "the tiny one is more like 15mm", set: {smallest: 15mm}}
  - {system: "15mm to 40mm. Right?", state: {panels: [tailgate], dent_count: "3", largest: 40mm, smallest: 15mm, paint_broken: "yes"}, user: "yup", did: [affirm]}
  - {system: "We estimate $260.", user: "k thx bye", did: [thank, goodbye]}
---
task: Have a towbar supplied and fitted
slots:
  - {name: make, about: vehicle manufacturer, ask: "What make is the vehicle?"}
  - {name: model, about: vehicle model, ask: "Which model?"}
  - {name: trailer_weight, about: loaded weight of what will be towed, ask: "How heavy is the trailer when loaded?"}
  - {name: nose_weight, about: downward load on the towball, ask: "And the nose weight?"}
  - {name: bar, about: style of towbar, values: [fixed flange, fixed swan neck, detachable, electric retractable], ask: "Which style of bar?"}
  - {name: pins, about: socket, values: ["7", "13"], ask: "7-pin or 13-pin electrics?"}
goals:
  - {name: fit_towbar, about: get a towbar fitted}
  - {name: fix_electrics, about: get faulty towing electrics fixed}
  - {name: remove_towbar, about: get a towbar taken off}
actions:
  - {name: ask_tow_limit, about: asks how much the vehicle may legally pull}
  - {name: ask_wait_on_site, about: asks whether they can wait during the job}
turns:
  - {user: "Just bought a caravan and the Skoda Kodiaq's got nothing to hitch it to", set: {make: Skoda, model: Kodiaq}, did: [fit_towbar]}
  - {asked: trailer_weight, state: {make: Skoda, model: Kodiaq}, user: "75kg on the ball, 1450kg all up. Is that within what she's allowed?", set: {nose_weight: 75kg, trailer_weight: 1450kg}, did: [ask_tow_limit]}
  - {asked: bar, system: "Yes, comfortably. Which style of bar?", state: {make: Skoda, model: Kodiaq, nose_weight: 75kg, trailer_weight: 1450kg}, user: "One I can unclip and keep in the boot", set: {bar: detachable}}
  - {asked: pins, state: {make: Skoda, model: Kodiaq, nose_weight: 75kg, trailer_weight: 1450kg, bar: detachable}, user: "thirteen", set: {pins: "13"}}
  - {system: "Detachable, 13-pin, on a Skoda Kodiaq, for 1450kg with 75kg nose weight. Book it?", state: {make: Skoda, model: Kodiaq, nose_weight: 75kg, trailer_weight: 1450kg, bar: detachable, pins: "13"}, user: "With gas bottles in the front locker it'll press down more like 90kg", set: {nose_weight: 90kg}}
  - {system: "90kg nose weight. Book it?", state: {make: Skoda, model: Kodiaq, nose_weight: 90kg, trailer_weight: 1450kg, bar: detachable, pins: "13"}, user: "Might as well, yes", did: [affirm]}
  - {system: "You're booked in.", user: "Smashing. Is there a chair and a kettle for me while you do it?", did: [ask_wait_on_site]}
  - {system: "There is.", user: "See you then", did: [goodbye]}
  - {user: "every time i brake the trailers left indicator comes on", did: [fix_electrics]}
  - {asked: make, user: "toyta", set: {make: toyta}}
  - {asked: model, state: {make: toyta}, user: "hilux", set: {model: hilux}}
  - {asked: pins, state: {make: toyta, model: hilux}, user: "the one with fewer", set: {pins: "7"}}
  - {system: "A 7-pin fault on a Toyota Hilux. Book it?", state: {make: toyta, model: hilux, pins: "7"}, user: "it does it worse when its raining too"}
  - {system: "Noted. Book it?", state: {make: toyta, model: hilux, pins: "7"}, user: "ya cheers", did: [affirm, thank]}
  - {user: "I wish to have a towbar fitted to a Tucson, the Hyundai. Fixed swan neck, for a 750 kg trailer.", set: {model: Tucson, make: Hyundai, bar: fixed swan neck, trailer_weight: 750 kg}, did: [fit_towbar]}
  - {asked: nose_weight, state: {model: Tucson, make: Hyundai, bar: fixed swan neck, trailer_weight: 750 kg}, user: "I shall have to consult the plate on the drawbar."}
  - {asked: pins, system: "That can wait. 7-pin or 13-pin electrics?", state: {model: Tucson, make: Hyundai, bar: fixed swan neck, trailer_weight: 750 kg}, user: "Either; I own an adaptor.", set: {pins: dontcare}}
  - {system: "Fixed swan neck on a Hyundai Tucson, for 750 kg. Book it?", state: {model: Tucson, make: Hyundai, bar: fixed swan neck, trailer_weight: 750 kg, pins: dontcare}, user: "No, forgive me, that was our previous car. This is a Santa Fe.", set: {model: Santa Fe}, did: [negate]}
  - {system: "Hyundai Santa Fe. Book it?", state: {model: Santa Fe, make: Hyundai, bar: fixed swan neck, trailer_weight: 750 kg, pins: dontcare}, user: "Indeed.", did: [affirm]}
  - {system: "You're booked in.", user: "Good. My wife keeps barking her shins on the one on her car, and would like to be rid of it.", did: [remove_towbar]}
---
task: Alloy wheel refurbishment
slots:
  - {name: wheels, about: "How many wheels?", values: ["1", "2", "3", "4", "5"], ask: "How many wheels need doing?"}
  - {name: front_size, about: "What diameter are the front wheels?", type: number, ask: "What size are the fronts?"}
  - {name: rear_size, about: "What diameter are the rear wheels?", type: number, ask: "And the rears?"}
  - {name: damage, about: "What is wrong with them?", values: [kerbed, corroded, buckled, cracked], ask: "What's the damage?"}
  - {name: drop_time, about: "When is the car left with us?", type: time, ask: "What time will you drop the car off?"}
  - {name: collect_time, about: "When is it picked up?", type: time, ask: "And what time will you collect?"}
actions:
  - {name: ask_loan_wheels, about: "Do they want temporary wheels?"}
  - {name: ask_colour_change, about: "Are they asking about a different colour?"}
  - {name: ask_safe, about: "Are they asking if the car is safe to drive?"}
turns:
  - {user: "full set of four on my M3, staggered, 20s at the back 19s up front", set: {wheels: "4", rear_size: 20s, front_size: 19s}}
  - {asked: damage, state: {wheels: "4", rear_size: 20s, front_size: 19s}, user: "my brother tried to parallel park it bruv. scraped every rim along the pavement", set: {damage: kerbed}}
  - {asked: drop_time, state: {wheels: "4", rear_size: 20s, front_size: 19s, damage: kerbed}, user: "grab it at 6pm, leave it with u 7.30am", set: {collect_time: 6pm, drop_time: 7.30am}}
  - {system: "4 kerbed wheels, in at 7.30am, out at 6pm. Confirm?", state: {wheels: "4", rear_size: 20s, front_size: 19s, damage: kerbed, collect_time: 6pm, drop_time: 7.30am}, user: "who am i kidding im never up that early, 9am", set: {drop_time: 9am}}
  - {system: "In at 9am, out at 6pm. Confirm?", state: {wheels: "4", rear_size: 20s, front_size: 19s, damage: kerbed, collect_time: 6pm, drop_time: 9am}, user: "say less, lock it in", did: [affirm]}
  - {system: "Booked.", user: "calm. could they come back satin black instead of silver", did: [ask_colour_change]}
  - {system: "Yes, at no extra cost.", user: "big up, appreciate u", did: [thank]}
  - {user: "I hit a pothole and one wheel is now out of round. Dare I take it on the motorway?", set: {wheels: "1", damage: buckled}, did: [ask_safe]}
  - {asked: front_size, system: "Keep the speed down until we've seen it. What size are the fronts?", state: {wheels: "1", damage: buckled}, user: "17 inch", set: {front_size: 17 inch}}
  - {asked: rear_size, state: {wheels: "1", damage: buckled, front_size: 17 inch}, user: "No different from the fronts", take: {rear_size: 17 inch}}
  - {asked: drop_time, state: {wheels: "1", damage: buckled, front_size: 17 inch, rear_size: 17 inch}, user: "I can be there at 8:15", set: {drop_time: "8:15"}}
  - {asked: collect_time, state: {wheels: "1", damage: buckled, front_size: 17 inch, rear_size: 17 inch, drop_time: "8:15"}, user: "4:30", set: {collect_time: "4:30"}}
  - {system: "1 buckled wheel, in at 8:15, out at 4:30. Confirm?", state: {wheels: "1", damage: buckled, front_size: 17 inch, rear_size: 17 inch, drop_time: "8:15", collect_time: "4:30"}, user: "No, I have the school run. I couldn't be back for it until 5:15", set: {collect_time: "5:15"}, did: [negate]}
  - {system: "Out at 5:15. Confirm?", state: {wheels: "1", damage: buckled, front_size: 17 inch, rear_size: 17 inch, drop_time: "8:15", collect_time: "5:15"}, user: "Yes. Thanks, bye", did: [affirm, thank, goodbye]}
  - {user: "alloys need a refurb"}
  - {asked: wheels, user: "every corner plus the spare", set: {wheels: "5"}}
  - {asked: damage, state: {wheels: "5"}, user: "corroded", set: {damage: corroded}}
  - {asked: front_size, state: {wheels: "5", damage: corroded}, user: "have you got a set i can run around on meanwhile, and do you do gold", did: [ask_loan_wheels, ask_colour_change]}
  - {asked: front_size, system: "Yes to both. What size are the fronts?", state: {wheels: "5", damage: corroded}, user: "car's at the other half's, i'll look tonight"}
  - {system: "Message me when you know.", user: "will do, night", did: [goodbye]}
---
task: Book car window tinting
slots:
  - {name: front_vlt, about: light transmission for the front side windows, ask: "What percentage on the front windows?"}
  - {name: rear_vlt, about: light transmission for the back windows, ask: "And on the back?"}
  - {name: film, about: film grade, values: [dyed, carbon, ceramic], ask: "Dyed, carbon or ceramic film?"}
  - {name: old_tint, about: there is old tint to strip first, values: ["yes", "no"], ask: "Is there old tint to remove?"}
  - {name: car, about: the vehicle, ask: "What are you driving?"}
  - {name: day, about: appointment day, ask: "Which day?"}
actions:
  - {name: ask_legal_limit, about: user asks how dark the law allows}
  - {name: ask_aftercare, about: user asks what to avoid after fitting}
  - {name: ask_total, about: user asks the price}
  - {name: human, about: user wants a person}
turns:
  - {user: "yo 5% in the back 35% up front on my Civic", set: {rear_vlt: 5%, front_vlt: 35%, car: Civic}}
  - {asked: film, state: {rear_vlt: 5%, front_vlt: 35%, car: Civic}, user: "ceramic. cops gonna pull me over for that?", set: {film: ceramic}, did: [ask_legal_limit]}
  - {asked: old_tint, system: "35% is legal here. Is there old tint to remove?", state: {rear_vlt: 5%, front_vlt: 35%, car: Civic, film: ceramic}, user: "last owner left some nasty purple bubbly stuff on there", set: {old_tint: "yes"}}
  - {asked: day, state: {rear_vlt: 5%, front_vlt: 35%, car: Civic, film: ceramic, old_tint: "yes"}, user: "saterday", set: {day: saterday}}
  - {system: "Civic, ceramic, 35% front, 5% rear, old tint stripped, Saturday. Book?", state: {rear_vlt: 5%, front_vlt: 35%, car: Civic, film: ceramic, old_tint: "yes", day: saterday}, user: "ngl i wont see a thing reversing at night, do 20% back there", set: {rear_vlt: 20%}}
  - {system: "35% front, 20% rear. Book?", state: {rear_vlt: 20%, front_vlt: 35%, car: Civic, film: ceramic, old_tint: "yes", day: saterday}, user: "bet", did: [affirm]}
  - {system: "Booked.", user: "aight im out", did: [goodbye]}
  - {user: "Hi, I'd like the windows tinted where my kids sit, 15 percent or so", set: {rear_vlt: 15 percent}}
  - {asked: front_vlt, state: {rear_vlt: 15 percent}, user: "70 percent", set: {front_vlt: 70 percent}}
  - {asked: car, state: {rear_vlt: 15 percent, front_vlt: 70 percent}, user: "You did my sister's Camry. Mine's a Honda Odyssey", set: {car: Honda Odyssey}}
  - {asked: old_tint, state: {rear_vlt: 15 percent, front_vlt: 70 percent, car: Honda Odyssey}, user: "Nope", set: {old_tint: "no"}}
  - {asked: film, state: {rear_vlt: 15 percent, front_vlt: 70 percent, car: Honda Odyssey, old_tint: "no"}, user: "They all sound the same to me, you pick", set: {film: dontcare}}
  - {system: "Honda Odyssey, 70 percent front, 15 percent rear. Book?", state: {rear_vlt: 15 percent, front_vlt: 70 percent, car: Honda Odyssey, old_tint: "no", film: dontcare}, user: "Sure, depending on what it comes to. And how long until they can roll the windows down?", did: [ask_total, ask_aftercare]}
  - {system: "$240, and wait three days. Book?", state: {rear_vlt: 15 percent, front_vlt: 70 percent, car: Honda Odyssey, old_tint: "no", film: dontcare}, user: "Works for me", did: [affirm]}
  - {user: "30% all round, carbon, Tuesday", set: {front_vlt: 30%, rear_vlt: 30%, film: carbon, day: Tuesday}}
  - {asked: car, state: {front_vlt: 30%, rear_vlt: 30%, film: carbon, day: Tuesday}, user: "Ford Ranger", set: {car: Ford Ranger}}
  - {system: "Ford Ranger, carbon, 30% front and rear, Tuesday. Book?", state: {front_vlt: 30%, rear_vlt: 30%, film: carbon, day: Tuesday, car: Ford Ranger}, user: "No. Lighter on the driver's and passenger's, 50%", set: {front_vlt: 50%}, did: [negate]}
  - {system: "50% front, 30% rear, Tuesday. Book?", state: {front_vlt: 50%, rear_vlt: 30%, film: carbon, day: Tuesday, car: Ford Ranger}, user: "Scratch the day, my roster just changed and I don't know when I'm off", clear: [day]}
  - {asked: day, state: {front_vlt: 50%, rear_vlt: 30%, film: carbon, car: Ford Ranger}, user: "I just told you. Is there anybody in the actual shop", did: [human]}
  - {system: "Passing you to Luis.", user: "Thank you", did: [thank]}
---
task: Custom exhaust shop
slots:
  - {name: pipe_bore, about: diameter of the main pipework, type: number, ask: "What bore pipe?"}
  - {name: tip_size, about: diameter of the tailpipe trims, type: number, ask: "What size tips?"}
  - {name: tips, about: how many tailpipes, values: ["1", "2", "4"], ask: "How many tailpipes?"}
  - {name: loudness, about: how it should sound, values: [quiet, sporty, loud], ask: "Quiet, sporty or loud?"}
  - {name: reg, about: number plate, ask: "What's the registration?"}
goals:
  - {name: build_system, about: have a bespoke exhaust made}
  - {name: fix_leak, about: have a blowing or rattling exhaust repaired}
actions:
  - {name: hear_clip, about: wants a recording of how it sounds}
  - {name: ask_power_gain, about: asks about extra horsepower}
  - {name: ask_mot, about: asks if it will pass the annual inspection}
turns:
  - {user: "after a stainless cat back making. 4 inch tips on 2.5 inch pipe", set: {tip_size: 4 inch, pipe_bore: 2.5 inch}, did: [build_system]}
  - {asked: tips, state: {tip_size: 4 inch, pipe_bore: 2.5 inch}, user: "a pair each side", set: {tips: "4"}}
  - {asked: loudness, state: {tip_size: 4 inch, pipe_bore: 2.5 inch, tips: "4"}, user: "want it setting off car alarms three streets away", set: {loudness: loud}}
  - {asked: reg, state: {tip_size: 4 inch, pipe_bore: 2.5 inch, tips: "4", loudness: loud}, user: "YD15 KRV. how many extra horses we talking", set: {reg: YD15 KRV}, did: [ask_power_gain]}
  - {system: "Ten or so. 2.5 inch pipe, four 4 inch tips, loud, for YD15 KRV. Book it?", state: {tip_size: 4 inch, pipe_bore: 2.5 inch, tips: "4", loudness: loud, reg: YD15 KRV}, user: "going big turbo next year so run 3 inch underneath", set: {pipe_bore: 3 inch}}
  - {system: "3 inch pipe. Book it?", state: {tip_size: 4 inch, pipe_bore: 3 inch, tips: "4", loudness: loud, reg: YD15 KRV}, user: "hell yes", did: [affirm]}
  - {system: "Booked.", user: "legend", did: [thank]}
  - {user: "My little Micra has started sounding like a tractor and something's clanking under the back", did: [fix_leak]}
  - {asked: reg, user: "Oh I can never remember it, I'll look out of the window"}
  - {asked: reg, system: "Take your time.", user: "It's SK09 WPE", set: {reg: SK09 WPE}}
  - {system: "An exhaust repair on SK09 WPE. Book it?", state: {reg: SK09 WPE}, user: "Yes please", did: [affirm]}
  - {system: "Booked for tomorrow.", user: "Oh good. It has its test on the 20th, will it get through once you've done?", did: [ask_mot]}
  - {system: "The exhaust will.", user: "Bless you. Bye bye now", did: [thank, goodbye]}
  - {user: "Can you fabricate a complete system for a 1972 Datsun?", did: [build_system]}
  - {asked: pipe_bore, user: "57 mm", set: {pipe_bore: 57 mm}}
  - {asked: tip_size, state: {pipe_bore: 57 mm}, user: "76 mm, single exit", set: {tip_size: 76 mm, tips: "1"}}
  - {asked: loudness, state: {pipe_bore: 57 mm, tip_size: 76 mm, tips: "1"}, user: "Definitely not loud. Is there a video of the other two I could listen to?", did: [hear_clip]}
  - {asked: loudness, system: "They're at example.com/sound. Which would you like?", state: {pipe_bore: 57 mm, tip_size: 76 mm, tips: "1"}, user: "Sporty", set: {loudness: sporty}}
  - {system: "57 mm pipe, one 76 mm tip, sporty. Book it?", state: {pipe_bore: 57 mm, tip_size: 76 mm, tips: "1", loudness: sporty}, user: "No, that won't clear the cutout in the valance. The shiny end should be 63 mm", set: {tip_size: 63 mm}, did: [negate]}
  - {system: "One 63 mm tip. Book it?", state: {pipe_bore: 57 mm, tip_size: 63 mm, tips: "1", loudness: sporty}, user: "I'd say yes if the engine were back in, but that's a month off"}
---
task: Specify a van conversion with racking and lining
slots:
  - {name: wheelbase, about: length class of the van, values: [short, medium, long], ask: "Short, medium or long wheelbase?"}
  - {name: floor_ply, about: thickness of plywood on the floor, ask: "How thick for the floor?"}
  - {name: side_ply, about: thickness of plywood on the walls, ask: "And for the sides?"}
  - {name: nearside_shelves, about: shelves on the passenger side, ask: "How many shelves on the passenger side?"}
  - {name: offside_shelves, about: shelves on the driver's side, ask: "And on the driver's side?"}
  - {name: accessories, about: other things to fit, many: true, ask: "Anything else to fit?"}
actions:
  - {name: ask_payload, about: asks how much weight the conversion adds}
  - {name: ask_downtime, about: asks how long the van is off the road}
  - {name: fleet_terms, about: asks for terms on several vans}
turns:
  - {user: "LWB Crafter. 6mm walls 12mm deck", set: {wheelbase: long, side_ply: 6mm, floor_ply: 12mm}}
  - {asked: nearside_shelves, state: {wheelbase: long, side_ply: 6mm, floor_ply: 12mm}, user: "4 behind the driver, 2 opposite cos of the sliding door", set: {offside_shelves: "4", nearside_shelves: "2"}}
  - {asked: accessories, state: {wheelbase: long, side_ply: 6mm, floor_ply: 12mm, offside_shelves: "4", nearside_shelves: "2"}, user: "pipe tube, vice and an inverter", add: {accessories: [pipe tube, vice, inverter]}}
  - {system: "Long wheelbase, 12mm floor, 6mm sides, 2 and 4 shelves, pipe tube, vice, inverter. Go ahead?", state: {wheelbase: long, side_ply: 6mm, floor_ply: 12mm, offside_shelves: "4", nearside_shelves: "2", accessories: [pipe tube, vice, inverter]}, user: "ill be dragging boilers across it so 18mm. and bin the vice", set: {floor_ply: 18mm}, remove: {accessories: [vice]}}
  - {system: "18mm floor, no vice. Go ahead?", state: {wheelbase: long, side_ply: 6mm, floor_ply: 18mm, offside_shelves: "4", nearside_shelves: "2", accessories: [pipe tube, inverter]}, user: "wont tip me over 3.5 tonne will it? and how many days work am i losing", did: [ask_payload, ask_downtime]}
  - {system: "It adds 110 kg and takes one day. Go ahead?", state: {wheelbase: long, side_ply: 6mm, floor_ply: 18mm, offside_shelves: "4", nearside_shelves: "2", accessories: [pipe tube, inverter]}, user: "job's a good un, do it", did: [affirm]}
  - {system: "Booked.", user: "ta-ra", did: [goodbye]}
  - {user: "Good morning. We have eleven vans arriving in June. Is there a rate for that sort of number?", did: [fleet_terms]}
  - {asked: wheelbase, system: "Yes, 15% off. Short, medium or long wheelbase?", user: "Neither the biggest nor the smallest.", set: {wheelbase: medium}}
  - {asked: floor_ply, state: {wheelbase: medium}, user: "9 mm", set: {floor_ply: 9 mm}}
  - {asked: side_ply, state: {wheelbase: medium, floor_ply: 9 mm}, user: "Whatever you normally use is fine.", set: {side_ply: dontcare}}
  - {asked: nearside_shelves, state: {wheelbase: medium, floor_ply: 9 mm, side_ply: dontcare}, user: "Three on each side, please.", set: {nearside_shelves: Three, offside_shelves: Three}}
  - {system: "Medium wheelbase, 9 mm floor, three shelves a side. Go ahead?", state: {wheelbase: medium, floor_ply: 9 mm, side_ply: dontcare, nearside_shelves: Three, offside_shelves: Three}, user: "Noted. I'll put it to our finance director."}
  - {system: "I'll email the specification.", user: "Many thanks for your assistance.", did: [thank]}
  - {user: "hi can you kit out my van its a short wheelbase", set: {wheelbase: short}}
  - {asked: nearside_shelves, state: {wheelbase: short}, user: "2", set: {nearside_shelves: "2"}}
  - {asked: offside_shelves, state: {wheelbase: short, nearside_shelves: "2"}, user: "3", set: {offside_shelves: "3"}}
  - {asked: accessories, state: {wheelbase: short, nearside_shelves: "2", offside_shelves: "3"}, user: "a roof vent. already got a bulkhead", add: {accessories: [roof vent]}}
  - {system: "Short wheelbase, 2 shelves passenger side, 3 driver's side, roof vent. Go ahead?", state: {wheelbase: short, nearside_shelves: "2", offside_shelves: "3", accessories: [roof vent]}, user: "no only 1 on the side with two, need room for buckets", set: {nearside_shelves: "1"}, did: [negate]}
  - {system: "1 and 3. Go ahead?", state: {wheelbase: short, nearside_shelves: "1", offside_shelves: "3", accessories: [roof vent]}, user: "yes pls", did: [affirm]}
---
task: Order a suspension lift for a 4x4
slots:
  - {name: lift_front, about: front lift, type: number, ask: "How much lift at the front?"}
  - {name: lift_rear, about: rear lift, type: number, ask: "And at the rear?"}
  - {name: constant_load, about: weight always carried in the back, type: number, ask: "How much weight is always in the back?"}
  - {name: use, about: main use, values: [daily driving, touring, towing, rock crawling], ask: "What do you mainly use it for?"}
  - {name: bullbar, about: bullbar fitted, values: ["yes", "no"], ask: "Is there a bullbar on it?"}
  - {name: budget, about: spending limit, type: money}
actions:
  - {name: ask_certification, about: needs engineering approval?}
  - {name: ask_alignment, about: wheel alignment included?}
  - {name: keep_old_parts, about: wants the original parts back}
turns:
  - {user: "Prado's dragging its bum. Want 50mm in the back and 40mm in the front, got $3000 to play with", set: {lift_rear: 50mm, lift_front: 40mm, budget: $3000}}
  - {asked: constant_load, state: {lift_rear: 50mm, lift_front: 40mm, budget: $3000}, user: "drawers, fridge, 60 litre tank, call it 250kg", set: {constant_load: 250kg}}
  - {asked: use, state: {lift_rear: 50mm, lift_front: 40mm, budget: $3000, constant_load: 250kg}, user: "there's a horse float hanging off it most days", set: {use: towing}}
  - {asked: bullbar, state: {lift_rear: 50mm, lift_front: 40mm, budget: $3000, constant_load: 250kg, use: towing}, user: "out here with the roos? wouldn't leave the driveway without one", set: {bullbar: "yes"}}
  - {system: "40mm front, 50mm rear, 250kg load, towing, bullbar. Order the kit?", state: {lift_rear: 50mm, lift_front: 40mm, budget: $3000, constant_load: 250kg, use: towing, bullbar: "yes"}, user: "bring the nose up to 45mm", set: {lift_front: 45mm}}
  - {system: "45mm front. Order the kit?", state: {lift_rear: 50mm, lift_front: 45mm, budget: $3000, constant_load: 250kg, use: towing, bullbar: "yes"}, user: "bloody oath", did: [affirm]}
  - {system: "Ordered.", user: "beauty. don't chuck the factory springs, I'll flog them online", did: [keep_old_parts]}
  - {system: "We'll leave them in the back.", user: "cheers legend, seeya", did: [thank, goodbye]}
  - {user: "I am interested in raising my Jimny a little"}
  - {asked: lift_front, user: "2 inches", set: {lift_front: 2 inches}}
  - {asked: lift_rear, state: {lift_front: 2 inches}, user: "Equal to that", take: {lift_rear: 2 inches}}
  - {asked: use, state: {lift_front: 2 inches, lift_rear: 2 inches}, user: "Touring. Must some inspector sign a paper for this height?", set: {use: touring}, did: [ask_certification]}
  - {asked: bullbar, system: "Not at that height. Is there a bullbar on it?", state: {lift_front: 2 inches, lift_rear: 2 inches, use: touring}, user: "No", set: {bullbar: "no"}}
  - {system: "2 inches front and rear, touring, no bullbar. Order the kit?", state: {lift_front: 2 inches, lift_rear: 2 inches, use: touring, bullbar: "no"}, user: "OK wait, I compare with one other shop"}
  - {user: "3in rear only for now, carry 400 lb of tools", set: {lift_rear: 3in, constant_load: 400 lb}}
  - {asked: use, state: {lift_rear: 3in, constant_load: 400 lb}, user: "mud drag racing"}
  - {asked: use, system: "We don't have a kit for that. Daily driving, touring, towing or rock crawling?", state: {lift_rear: 3in, constant_load: 400 lb}, user: "well it gets me to work and back every day", set: {use: daily driving}}
  - {system: "3in rear, 400 lb load, daily driving. Order the kit?", state: {lift_rear: 3in, constant_load: 400 lb, use: daily driving}, user: "negative, forgot the welder. 650 lb", set: {constant_load: 650 lb}, did: [negate]}
  - {system: "650 lb. Order the kit?", state: {lift_rear: 3in, constant_load: 650 lb, use: daily driving}, user: "10-4", did: [affirm]}
  - {system: "Ordered.", user: "ok will it track straight after or is that extra. and i want the stock leafs in the bed when i pick up", did: [ask_alignment, keep_old_parts]}
---
task: Vehicle recovery and transport between garages
slots:
  - {name: pickup, about: where the vehicle is now, ask: "Where is the vehicle?"}
  - {name: destination, about: where it has to go, ask: "Where is it going?"}
  - {name: condition, about: how far the vehicle can move by itself, values: [drives, rolls only, seized], ask: "Does it drive, only roll, or is it seized?"}
  - {name: releasing_contact, about: person who hands the vehicle over, ask: "Who will hand it over?"}
  - {name: receiving_contact, about: person who takes it in, ask: "Who will receive it?"}
  - {name: enclosed, about: whether a covered trailer is needed, values: ["yes", "no"], ask: "Do you need a covered trailer?"}
  - {name: ground_clearance, about: gap under the lowest point of the vehicle}
goals:
  - {name: book_move, about: user wants a vehicle transported}
  - {name: where_is_truck, about: user wants to know where a booked transporter is}
  - {name: report_damage, about: user says the vehicle was harmed in transit}
actions:
  - {name: ask_cover, about: user asks whether the vehicle is insured on the way}
  - {name: ask_mileage_rate, about: user asks how the charge is worked out}
turns:
  - {user: "Need a Lotus shell taken to the paint shop in Thetford from our unit in Diss", set: {destination: Thetford, pickup: Diss}, did: [book_move]}
  - {asked: condition, state: {destination: Thetford, pickup: Diss}, user: "No engine in it but two of us can push it about. Sits 90mm off the deck, mind", set: {condition: rolls only, ground_clearance: 90mm}}
  - {asked: releasing_contact, state: {destination: Thetford, pickup: Diss, condition: rolls only, ground_clearance: 90mm}, user: "Gaz will be waiting for it there, Priya will see it off here", set: {receiving_contact: Gaz, releasing_contact: Priya}}
  - {asked: enclosed, state: {destination: Thetford, pickup: Diss, condition: rolls only, ground_clearance: 90mm, receiving_contact: Gaz, releasing_contact: Priya}, user: "It's in bare primer, can't get a drop of rain on it", set: {enclosed: "yes"}}
  - {system: "Diss to Thetford, covered, from Priya to Gaz. Book it?", state: {destination: Thetford, pickup: Diss, condition: rolls only, ground_clearance: 90mm, receiving_contact: Gaz, releasing_contact: Priya, enclosed: "yes"}, user: "She's off that week, it'll be Howard", set: {releasing_contact: Howard}}
  - {system: "From Howard to Gaz. Book it?", state: {destination: Thetford, pickup: Diss, condition: rolls only, ground_clearance: 90mm, receiving_contact: Gaz, releasing_contact: Howard, enclosed: "yes"}, user: "Spot on", did: [affirm]}
  - {system: "Booked.", user: "Good stuff. If it falls off on the bypass who pays?", did: [ask_cover]}
  - {system: "We're insured to £150,000.", user: "That'll do. All the best", did: [goodbye]}
  - {user: "been stood on this forecourt since 9 and no sign of your driver", did: [where_is_truck]}
  - {asked: pickup, user: "Crewe", set: {pickup: Crewe}}
  - {system: "He's ten minutes from Crewe. Sorry for the wait.", state: {pickup: Crewe}, user: "ok and the astra you brought last week had a strap mark gouged in the wing", did: [report_damage]}
  - {system: "I'm sorry. Shall I have the manager look into it?", user: "i should think so, yes", did: [affirm]}
  - {system: "She'll be in touch today.", user: "ta", did: [thank]}
  - {user: "Hello, could you move my late uncle's Rover for me? Is it priced by the mile?", did: [book_move, ask_mileage_rate]}
  - {asked: pickup, system: "Yes, £1.80 a mile. Where is the vehicle?", user: "In a barn in Ludlow", set: {pickup: Ludlow}}
  - {asked: destination, state: {pickup: Ludlow}, user: "I live in Bath but the restorer is in Frome, so to him", set: {destination: Frome}}
  - {asked: condition, state: {pickup: Ludlow, destination: Frome}, user: "The brakes have rusted solid, the wheels won't turn at all", set: {condition: seized}}
  - {asked: receiving_contact, state: {pickup: Ludlow, destination: Frome, condition: seized}, user: "Mr Attwell", set: {receiving_contact: Mr Attwell}}
  - {system: "A seized car from Ludlow to Mr Attwell in Frome. Book it?", state: {pickup: Ludlow, destination: Frome, condition: seized, receiving_contact: Mr Attwell}, user: "Oh no, I've just seen he has moved his workshop to Warminster", set: {destination: Warminster}, did: [negate]}
  - {system: "Ludlow to Warminster. Book it?", state: {pickup: Ludlow, destination: Warminster, condition: seized, receiving_contact: Mr Attwell}, user: "In principle yes, once probate is through"}
---
task: Motorcycle suspension workshop
slots:
  - {name: bike, about: the motorcycle, ask: "Which bike?"}
  - {name: rider_weight, about: rider's weight in full gear, type: number, ask: "What do you weigh in your gear?"}
  - {name: pillion_weight, about: weight of the usual passenger, type: number, ask: "And your passenger?"}
  - {name: riding, about: kind of riding, values: [commuting, touring, track, motocross], ask: "What sort of riding do you do?"}
  - {name: jobs, about: work wanted, many: true, values: [fork seals, new springs, revalve, shock rebuild, sag setup, lowering], ask: "What work do you want done?"}
  - {name: loose_parts, about: customer brings just the forks or shock and not the whole bike, values: ["yes", "no"], ask: "Are you bringing just the parts, off the bike?"}
actions:
  - {name: ask_turnaround, about: asks when it'll be ready}
  - {name: ask_settings, about: asks for recommended clicker or preload settings}
turns:
  - {user: "R1250GS, two-up a lot. She's 62kg, I'm 104kg", set: {bike: R1250GS, pillion_weight: 62kg, rider_weight: 104kg}}
  - {asked: riding, state: {bike: R1250GS, pillion_weight: 62kg, rider_weight: 104kg}, user: "Three weeks round the Alps with panniers, that kind of thing", set: {riding: touring}}
  - {asked: jobs, state: {bike: R1250GS, pillion_weight: 62kg, rider_weight: 104kg, riding: touring}, user: "New springs and a shock rebuild", add: {jobs: [new springs, shock rebuild]}}
  - {asked: loose_parts, state: {bike: R1250GS, pillion_weight: 62kg, rider_weight: 104kg, riding: touring, jobs: [new springs, shock rebuild]}, user: "I'll be riding it in", set: {loose_parts: "no"}}
  - {system: "New springs and shock rebuild for 104kg plus 62kg, touring. Book it in?", state: {bike: R1250GS, pillion_weight: 62kg, rider_weight: 104kg, riding: touring, jobs: [new springs, shock rebuild], loose_parts: "no"}, user: "She's reading over my shoulder and says it's 58kg", set: {pillion_weight: 58kg}}
  - {system: "104kg plus 58kg. Book it in?", state: {bike: R1250GS, pillion_weight: 58kg, rider_weight: 104kg, riding: touring, jobs: [new springs, shock rebuild], loose_parts: "no"}, user: "Please do", did: [affirm]}
  - {system: "Booked.", user: "Keep the shiny side up, bye", did: [goodbye]}
  - {user: "yz250f needs fork seals n a revalve, can i have em back for sundays race", set: {bike: yz250f}, add: {jobs: [fork seals, revalve]}, did: [ask_turnaround]}
  - {asked: rider_weight, system: "Yes, by Friday. What do you weigh in your gear?", state: {bike: yz250f, jobs: [fork seals, revalve]}, user: "160 lbs out the shower, 178 lbs geared up", set: {rider_weight: 178 lbs}}
  - {asked: riding, state: {bike: yz250f, jobs: [fork seals, revalve], rider_weight: 178 lbs}, user: "mx", set: {riding: motocross}}
  - {asked: loose_parts, state: {bike: yz250f, jobs: [fork seals, revalve], rider_weight: 178 lbs, riding: motocross}, user: "yeh", set: {loose_parts: "yes"}}
  - {system: "Fork seals and a revalve for 178 lbs, parts only. Book it in?", state: {bike: yz250f, jobs: [fork seals, revalve], rider_weight: 178 lbs, riding: motocross, loose_parts: "yes"}, user: "nah skip the revalve im broke", remove: {jobs: [revalve]}, did: [negate]}
  - {system: "Fork seals only. Book it in?", state: {bike: yz250f, jobs: [fork seals], rider_weight: 178 lbs, riding: motocross, loose_parts: "yes"}, user: "send it", did: [affirm]}
  - {system: "Booked.", user: "sweet. how many clicks out for sand", did: [ask_settings]}
  - {user: "Hi! I can only just get my tiptoes on the ground and I'd like the seat nearer the floor", add: {jobs: [lowering]}}
  - {asked: bike, state: {jobs: [lowering]}, user: "Honda CB500X", set: {bike: Honda CB500X}}
  - {asked: rider_weight, state: {jobs: [lowering], bike: Honda CB500X}, user: "Ugh, one sec, finding the scales"}
  - {asked: rider_weight, system: "No rush.", state: {jobs: [lowering], bike: Honda CB500X}, user: "9 stone. My daughter comes on the back sometimes and she's 6 stone", set: {rider_weight: 9 stone, pillion_weight: 6 stone}}
  - {asked: riding, state: {jobs: [lowering], bike: Honda CB500X, rider_weight: 9 stone, pillion_weight: 6 stone}, user: "Speaking of her, can you help with her long division homework?", did: [off_topic]}
  - {system: "I only know about suspension, I'm afraid.", user: "Haha worth a try, thanks anyway", did: [thank]}
---
task: Book an EV battery health check or repair
slots:
  - {name: range_new, about: "The range that the car gave on a full charge when it was new", ask: "What range did it do when new?"}
  - {name: range_now, about: "The range that it gives on a full charge today", ask: "And what does it do now?"}
  - {name: odometer, about: "Total distance that the car has covered", ask: "What's on the odometer?"}
  - {name: pack, about: "Battery capacity", ask: "What size is the battery?"}
  - {name: charging, about: "How the car is usually charged", values: [wall socket, home charger, rapid charger], ask: "How do you usually charge?"}
  - {name: branch, about: "Which of our workshops", values: [Northside, Harbour, Airport], ask: "Northside, Harbour or Airport?"}
goals:
  - {name: health_check, about: "The owner wants the battery tested or certified"}
  - {name: replace_pack, about: "The owner wants the battery swapped for another"}
actions:
  - {name: ask_buyback, about: "The owner asks whether we pay for the old battery"}
  - {name: ask_test_length, about: "The owner asks how long the visit takes"}
turns:
  - {user: "Kia ora, my Leaf only gets 85 km these days against 160 km originally. Keen to get it tested", set: {range_now: 85 km, range_new: 160 km}, did: [health_check]}
  - {asked: odometer, state: {range_now: 85 km, range_new: 160 km}, user: "131,000 km", set: {odometer: "131,000 km"}}
  - {asked: charging, state: {range_now: 85 km, range_new: 160 km, odometer: "131,000 km"}, user: "Same three-pin plug the lawnmower uses", set: {charging: wall socket}}
  - {asked: branch, state: {range_now: 85 km, range_new: 160 km, odometer: "131,000 km", charging: wall socket}, user: "The one down by the boats. Should I bring a book?", set: {branch: Harbour}, did: [ask_test_length]}
  - {system: "It takes an hour. 160 km down to 85 km, test at Harbour. Book it?", state: {range_now: 85 km, range_new: 160 km, odometer: "131,000 km", charging: wall socket, branch: Harbour}, user: "To be fair this morning it only showed 78 km, put that", set: {range_now: 78 km}}
  - {system: "78 km now. Book it?", state: {range_now: 78 km, range_new: 160 km, odometer: "131,000 km", charging: wall socket, branch: Harbour}, user: "Sweet as", did: [affirm]}
  - {system: "Booked.", user: "Chur, thanks heaps", did: [thank]}
  - {user: "Battery's shot. Want another put in. 24 kWh, 98k miles on the clock.", set: {pack: 24 kWh, odometer: 98k miles}, did: [replace_pack]}
  - {asked: range_now, state: {pack: 24 kWh, odometer: 98k miles}, user: "30 miles", set: {range_now: 30 miles}}
  - {asked: range_new, state: {pack: 24 kWh, odometer: 98k miles, range_now: 30 miles}, user: "Couldn't tell you. Got it second hand."}
  - {asked: branch, state: {pack: 24 kWh, odometer: 98k miles, range_now: 30 miles}, user: "Makes no odds. Is the dead one worth anything to you?", set: {branch: dontcare}, did: [ask_buyback]}
  - {system: "We pay £600 for it. A replacement for a 24 kWh pack, any branch. Book it?", state: {pack: 24 kWh, odometer: 98k miles, range_now: 30 miles, branch: dontcare}, user: "No, logbook says 30 kWh.", set: {pack: 30 kWh}, did: [negate]}
  - {system: "30 kWh. Book it?", state: {pack: 30 kWh, odometer: 98k miles, range_now: 30 miles, branch: dontcare}, user: "Yes.", did: [affirm]}
  - {system: "Booked.", user: "Over and out.", did: [goodbye]}
  - {user: "so i'm selling the car and the buyer wants some kind of proof the battery's still good", did: [health_check]}
  - {asked: range_new, state: {}, user: "uh it's two forty miles now and the brochure said two sixty miles", set: {range_now: two forty miles, range_new: two sixty miles}}
  - {asked: charging, state: {range_now: two forty miles, range_new: two sixty miles}, user: "never rapid always the home charger", set: {charging: home charger}}
  - {asked: branch, state: {range_now: two forty miles, range_new: two sixty miles, charging: home charger}, user: "northside", set: {branch: Northside}}
  - {system: "A test at Northside. Book it?", state: {range_now: two forty miles, range_new: two sixty miles, charging: home charger, branch: Northside}, user: "yeah hang on the buyer's texting me"}
  - {system: "Of course. Book it?", state: {range_now: two forty miles, range_new: two sixty miles, charging: home charger, branch: Northside}, user: "okay yes go for it thanks bye", did: [affirm, thank, goodbye]}
