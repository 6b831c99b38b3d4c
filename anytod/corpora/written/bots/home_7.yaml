task: Have new flooring laid
slots:
  - {name: floor_type, about: covering wanted, values: [carpet, laminate, vinyl, hardwood, tile], ask: "Which flooring?"}
  - {name: rooms, about: rooms to be floored, many: true, ask: "Which rooms?"}
  - {name: area, about: total floor area, ask: "What's the total area?"}
  - {name: measure_date, about: day of the measuring visit, type: date, ask: "When can we measure?"}
  - {name: fit_date, about: day the floor is laid, type: date, ask: "And when should it be fitted?"}
  - {name: move_furniture, about: fitters shift the furniture, values: ["yes", "no"], ask: "Should we move the furniture?"}
actions:
  - {name: request_swatches, about: wants samples}
  - {name: ask_underlay, about: asks about what goes beneath the floor}
turns:
  - {user: "I'd like laminate", set: {floor_type: laminate}}
  - {user: "carpet, stairs and landing, 18 sqm", set: {floor_type: carpet, area: "18 sqm"}, add: {rooms: [stairs, landing]}}
  - {user: "We want solid oak down in the lounge on 3 November, so someone had better bring a tape round on 10 October.", set: {floor_type: hardwood, fit_date: "3 November", measure_date: "10 October"}, add: {rooms: [lounge]}}
  - {asked: floor_type, user: "vinyl", set: {floor_type: vinyl}}
  - {asked: floor_type, user: "Cork"}
  - {asked: floor_type, user: "it's carpet now and it's disgusting. I'd need to feel a few bits before choosing, can you post some", did: [request_swatches]}
  - {asked: rooms, state: {floor_type: tile}, user: "kitchen", add: {rooms: [kitchen]}}
  - {asked: area, state: {floor_type: tile, rooms: [kitchen, hall]}, user: "leave the hall, do the utility room", remove: {rooms: [hall]}, add: {rooms: [utility room]}}
  - {asked: area, state: {floor_type: tile, rooms: [kitchen]}, user: "220 square feet", set: {area: "220 square feet"}}
  - {asked: area, state: {floor_type: tile, rooms: [kitchen]}, user: "isn't that what you're coming to find out"}
  - {asked: measure_date, state: {floor_type: tile, rooms: [kitchen], area: "20 m2"}, user: "measure weds fit the 28th", set: {measure_date: weds, fit_date: the 28th}}
  - {asked: measure_date, state: {floor_type: tile, rooms: [kitchen], area: "20 m2"}, user: "tiles will be too cold won't they. vinyl", set: {floor_type: vinyl}}
  - {asked: fit_date, state: {floor_type: vinyl, rooms: [kitchen], area: "20 m2", measure_date: "2 May"}, user: "19 May, we'll empty the room ourselves", set: {fit_date: "19 May", move_furniture: "no"}}
  - {asked: move_furniture, state: {floor_type: vinyl, rooms: [kitchen], area: "20 m2", measure_date: "2 May", fit_date: "19 May"}, user: "yes", set: {move_furniture: "yes"}}
  - {asked: move_furniture, state: {floor_type: vinyl, rooms: [kitchen], area: "20 m2", measure_date: "2 May", fit_date: "19 May"}, user: "can't do the 2nd after all, 6 May?", set: {measure_date: "6 May"}}
  - {system: "Fitters are free on 19 May, 23 May and 2 June.", state: {floor_type: carpet, measure_date: "6 May"}, user: "the June one", take: {fit_date: "2 June"}}
  - {system: "Carpet in the bedroom on 2 June. Proceed?", state: {floor_type: carpet, rooms: [bedroom], area: "14 m2", measure_date: "6 May", fit_date: "2 June", move_furniture: "no"}, user: "yes assuming underlay's thrown in - is it?", did: [ask_underlay]}
  - {system: "Carpet in the bedroom on 2 June. Proceed?", state: {floor_type: carpet, rooms: [bedroom], area: "14 m2", measure_date: "6 May", fit_date: "2 June", move_furniture: "no"}, user: "full steam ahead", did: [affirm]}
  - {system: "Want door bars too?", user: "No need", did: [negate]}
  - {system: "All arranged.", user: "Thanks a lot", did: [thank]}
---
task: Plan a bike ride
slots:
  - {name: start, about: "Where the ride begins", ask: "Where from?"}
  - {name: finish, about: "Where the ride ends", ask: "Where to?"}
  - {name: via, about: "A place to pass through on the way"}
  - {name: surface, about: "Preferred surface", values: [paved, gravel, singletrack], ask: "Paved, gravel or singletrack?"}
  - {name: avoid_hills, about: "Keep the route flat", values: ["yes", "no"], ask: "Avoid hills?"}
actions:
  - {name: find_water, about: "Rider asks where to refill bottles"}
  - {name: send_to_device, about: "Rider wants the route on their bike computer"}
  - {name: ask_distance, about: "Rider asks how long the route is"}
turns:
  - {user: "plan a ride to Otley", set: {finish: Otley}}
  - {user: "Ghent - Bruges via Aalter, paved", set: {start: Ghent, finish: Bruges, via: Aalter, surface: paved}}
  - {user: "I'd like to end up in Nelson, setting off from Richmond, and the flatter the better.", set: {finish: Nelson, start: Richmond, avoid_hills: "yes"}}
  - {asked: start, user: "Hexham", set: {start: Hexham}}
  - {asked: start, user: "to lyons from boulder on gravel", set: {finish: lyons, start: boulder, surface: gravel}}
  - {asked: finish, state: {start: Hexham}, user: "back where I started, it's a loop", take: {finish: Hexham}}
  - {asked: finish, state: {start: Hexham}, user: "Alston", set: {finish: Alston}}
  - {asked: finish, state: {start: Hexham}, user: "did Corbridge last week so somewhere else"}
  - {asked: surface, state: {start: Hexham, finish: Alston}, user: "tarmac, and bring on the climbs", set: {surface: paved, avoid_hills: "no"}}
  - {asked: surface, state: {start: Hexham, finish: Alston}, user: "beach sand"}
  - {asked: surface, state: {start: Hexham, finish: Alston}, user: "Alston's too far, Allendale", set: {finish: Allendale}}
  - {asked: avoid_hills, state: {start: Hexham, finish: Alston, surface: gravel}, user: "nah", set: {avoid_hills: "no"}}
  - {asked: avoid_hills, state: {start: Hexham, finish: Alston, surface: gravel}, user: "Not bothered either way", set: {avoid_hills: dontcare}}
  - {system: "Route drawn.", state: {start: Ghent, finish: Bruges, via: Aalter}, user: "skip Aalter, go direct", clear: [via]}
  - {system: "Route drawn.", state: {start: Ghent, finish: Bruges, via: Aalter}, user: "through Eeklo instead", set: {via: Eeklo}}
  - {system: "Ghent to Bruges, paved. Save it?", state: {start: Ghent, finish: Bruges, surface: paved, avoid_hills: "yes"}, user: "ja, and stick it on my garmin", did: [affirm, send_to_device]}
  - {system: "Ghent to Bruges, paved. Save it?", state: {start: Ghent, finish: Bruges, surface: paved, avoid_hills: "yes"}, user: "ok wait how many km is that", did: [ask_distance]}
  - {system: "Saved.", user: "Where can I fill my bottles?", did: [find_water]}
  - {system: "Share it with your club?", user: "No", did: [negate]}
  - {system: "Ride safe.", user: "bye", did: [goodbye]}
---
task: Order mulch, compost or gravel in bulk
slots:
  - {name: product, about: material, values: [bark mulch, compost, topsoil, manure, pea gravel, sharp sand, slate chips, wood chips, grit, cobbles], ask: "Which material?"}
  - {name: bags, about: number of bulk bags, ask: "How many bags?"}
  - {name: drop_spot, about: where on the property to leave it, ask: "Where should the driver leave it?"}
  - {name: day, about: delivery day, ask: "Which day?"}
actions:
  - {name: ask_coverage, about: asks how far a bag goes}
  - {name: reorder, about: wants the same as a previous order}
turns:
  - {user: "Do you deliver compost?", set: {product: compost}}
  - {user: "3 bags pea gravel thurs front lawn", set: {bags: "3", product: pea gravel, day: thurs, drop_spot: front lawn}}
  - {user: "Please leave two bags of well-rotted horse muck on the verge on 9 March.", set: {bags: two, product: manure, drop_spot: verge, day: "9 March"}}
  - {user: "just send whatever I had last spring again", did: [reorder]}
  - {asked: product, user: "topsoil", set: {product: topsoil}}
  - {asked: product, user: "rubber crumb"}
  - {asked: product, user: "slate, 1", set: {product: slate chips, bags: "1"}}
  - {asked: bags, state: {product: grit}, user: "4", set: {bags: "4"}}
  - {asked: bags, state: {product: bark mulch}, user: "I've 35 square metres to do, how much does one cover", did: [ask_coverage]}
  - {asked: bags, state: {product: bark mulch}, user: "wood chips are cheaper so those instead", set: {product: wood chips}}
  - {system: "You'd need 3 bags for that. Shall I put 3?", state: {product: bark mulch}, user: "if you say so, yep", take: {bags: "3"}, did: [affirm]}
  - {asked: drop_spot, state: {product: compost, bags: "2"}, user: "driveway", set: {drop_spot: driveway}}
  - {asked: drop_spot, state: {product: compost, bags: "2"}, user: "just NOT on the flower bed like last time"}
  - {asked: drop_spot, state: {product: compost, bags: "2"}, user: "side yard, any day", set: {drop_spot: side yard, day: dontcare}}
  - {asked: day, state: {product: compost, bags: "2", drop_spot: driveway}, user: "Saturday", set: {day: Saturday}}
  - {asked: day, state: {product: compost, bags: "2", drop_spot: driveway}, user: "neighbour wants to go halves so 4", set: {bags: "4"}}
  - {system: "2 bags of compost on Saturday. Order?", state: {product: compost, bags: "2", drop_spot: driveway, day: Saturday}, user: "Saturday! when I'm at a wedding! marvellous. No, Monday.", set: {day: Monday}, did: [negate]}
  - {system: "2 bags of compost on Saturday. Order?", state: {product: compost, bags: "2", drop_spot: driveway, day: Saturday}, user: "righto", did: [affirm]}
  - {system: "Ordered.", user: "tell me a joke about penguins", did: [off_topic]}
  - {system: "Ordered.", user: "Ta muchly", did: [thank]}
---
task: Book an end-of-tenancy clean
slots:
  - {name: bedrooms, about: bedrooms in the flat, type: integer, ask: "How many bedrooms?"}
  - {name: bathrooms, about: bathrooms in the flat, type: integer, ask: "How many bathrooms?"}
  - {name: clean_date, about: the day the cleaners come, type: date, ask: "Which day for the clean?"}
  - {name: inspection_date, about: the day the agent checks the flat, type: date, ask: "When is the check-out inspection?"}
  - {name: oven, about: include the oven, values: ["yes", "no"], ask: "Shall we do the oven?"}
  - {name: carpets, about: include carpet shampooing, values: ["yes", "no"], ask: "And the carpets?"}
  - {name: keys, about: how the cleaners get in, values: [meet at flat, collect from agent, key safe], ask: "How will we get in?"}
actions:
  - {name: ask_reclean, about: asks what happens if the agent is not satisfied}
  - {name: need_receipt, about: wants proof of a professional clean}
turns:
  - {user: "hello I need a move-out clean"}
  - {user: "2 bed 1 bath, oven yes carpets no, 29th", set: {bedrooms: "2", bathrooms: "1", oven: "yes", carpets: "no", clean_date: 29th}}
  - {user: "The agent inspects on Monday so Saturday would be ideal, and I'll be there to let you in.", set: {inspection_date: Monday, clean_date: Saturday, keys: meet at flat}}
  - {asked: bedrooms, user: "3", set: {bedrooms: "3"}}
  - {asked: bedrooms, user: "two of each, beds and baths", set: {bedrooms: two, bathrooms: two}}
  - {asked: bedrooms, user: "five of us lived there, it's grim, sorry in advance"}
  - {asked: bathrooms, state: {bedrooms: "3"}, user: "one", set: {bathrooms: one}}
  - {asked: clean_date, state: {bedrooms: "3", bathrooms: "1"}, user: "forgot the ensuite, so 2", set: {bathrooms: "2"}}
  - {asked: clean_date, state: {bedrooms: "3", bathrooms: "1"}, user: "30 Aug", set: {clean_date: "30 Aug"}}
  - {asked: inspection_date, state: {bedrooms: "3", bathrooms: "1", clean_date: "30 Aug"}, user: "later that same day", take: {inspection_date: "30 Aug"}}
  - {asked: inspection_date, state: {bedrooms: "3", bathrooms: "1", clean_date: "30 Aug"}, user: "they haven't said"}
  - {asked: oven, state: {bedrooms: "3", bathrooms: "1", clean_date: "30 Aug", inspection_date: "1 Sept"}, user: "Yes", set: {oven: "yes"}}
  - {asked: oven, state: {bedrooms: "3", bathrooms: "1", clean_date: "30 Aug", inspection_date: "1 Sept"}, user: "never once used it so no, but the carpets badly need doing", set: {oven: "no", carpets: "yes"}}
  - {asked: carpets, state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, oven: "yes"}, user: "it's floorboards throughout", set: {carpets: "no"}}
  - {asked: keys, state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, oven: "yes", carpets: "no"}, user: "lockbox. I'll need something in writing to wave at the landlord", set: {keys: key safe}, did: [need_receipt]}
  - {asked: keys, state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, oven: "yes", carpets: "no"}, user: "mum's offered to do the oven so knock that off", set: {oven: "no"}}
  - {system: "1 bed, 1 bath, Friday. Book?", state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, inspection_date: Monday, oven: "yes", carpets: "no", keys: key safe}, user: "nearly sold. what if the agent picks holes in it?", did: [ask_reclean]}
  - {system: "1 bed, 1 bath, Friday. Book?", state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, inspection_date: Monday, oven: "yes", carpets: "no", keys: key safe}, user: "yesss", did: [affirm]}
  - {system: "1 bed, 1 bath, Friday. Book?", state: {bedrooms: "1", bathrooms: "1", clean_date: Friday, inspection_date: Monday, oven: "yes", carpets: "no", keys: key safe}, user: "No, Thursday", set: {clean_date: Thursday}, did: [negate]}
  - {system: "Booked.", user: "thanks x", did: [thank]}
---
task: Run the smart oven
slots:
  - {name: function, about: heating mode, values: [bake, grill, fan, air fry, steam, keep warm], ask: "Which function?"}
  - {name: temperature, about: oven temperature, ask: "What temperature?"}
  - {name: cook_time, about: how long to cook, type: duration, ask: "For how long?"}
  - {name: probe_temp, about: temperature inside the meat at which to stop}
  - {name: finish_at, about: clock time the food should be ready, type: time}
goals:
  - {name: preheat, about: warm the oven up}
  - {name: self_clean, about: run the cleaning cycle}
actions:
  - {name: switch_off, about: turn the oven off}
  - {name: time_left, about: ask how much longer}
  - {name: oven_light, about: turn on the lamp inside}
turns:
  - {user: "Preheat the oven", did: [preheat]}
  - {user: "preheat 200C fan", set: {temperature: 200C, function: fan}, did: [preheat]}
  - {user: "air fry 18 min 390F", set: {function: air fry, cook_time: "18 min", temperature: 390F}}
  - {user: "Stop when the middle of the beef reaches 54 degrees, with the oven at 160 degrees, and aim for 1pm.", set: {probe_temp: "54 degrees", temperature: "160 degrees", finish_at: 1pm}}
  - {user: "it's filthy in there, burn all that gunk off", did: [self_clean]}
  - {asked: function, user: "grill", set: {function: grill}}
  - {asked: function, user: "microwave"}
  - {asked: temperature, state: {function: bake}, user: "350", set: {temperature: "350"}}
  - {asked: temperature, state: {function: bake}, user: "40 minutes at 180", set: {cook_time: "40 minutes", temperature: "180"}}
  - {asked: cook_time, state: {function: bake, temperature: "180"}, user: "an hour and a half", set: {cook_time: an hour and a half}}
  - {asked: cook_time, state: {function: bake, temperature: "180"}, user: "hotter, 220", set: {temperature: "220"}}
  - {asked: cook_time, state: {function: bake, temperature: "180"}, user: "it's a 2kg chicken, I'll check the label"}
  - {system: "Set.", state: {function: fan, temperature: "190", cook_time: "25 min", finish_at: 7pm}, user: "they're running late, 7:45pm", set: {finish_at: "7:45pm"}}
  - {system: "Set.", state: {function: fan, temperature: "190", probe_temp: "74"}, user: "I'm not using the probe after all", clear: [probe_temp]}
  - {system: "Cooking.", user: "how much longer", did: [time_left]}
  - {system: "Cooking.", user: "can't see a thing through the door, it's dark in there", did: [oven_light]}
  - {system: "Bake at 180 for 40 minutes. Start?", state: {function: bake, temperature: "180", cook_time: "40 minutes"}, user: "yes but not yet, the tray's not in"}
  - {system: "Bake at 180 for 40 minutes. Start?", state: {function: bake, temperature: "180", cook_time: "40 minutes"}, user: "hit it", did: [affirm]}
  - {system: "Cooking.", user: "Turn it off", did: [switch_off]}
  - {system: "The oven is off.", user: "thanks", did: [thank]}
---
task: Suggest a home yoga session
slots:
  - {name: focus, about: "Which part of the body needs attention?", values: [back, hips, neck, shoulders, hamstrings, core, wrists, whole body], ask: "What would you like to work on?"}
  - {name: minutes, about: "How much time is there?", type: duration, ask: "How long have you got?"}
  - {name: level, about: "How experienced is the person?", values: [beginner, intermediate, advanced], ask: "What's your level?"}
  - {name: session, about: "Which session did they choose?"}
actions:
  - {name: favourite, about: "Do they want to save a session to their favourites?"}
  - {name: ask_props, about: "Are they asking what equipment is needed?"}
  - {name: skip, about: "Do they want a different suggestion?"}
turns:
  - {user: "namaste"}
  - {user: "hips 20 min beginner", set: {focus: hips, minutes: "20 min", level: beginner}}
  - {user: "I've never done yoga in my life but my neck is killing me and I've got ten minutes.", set: {level: beginner, focus: neck, minutes: ten minutes}}
  - {asked: focus, user: "shoulders", set: {focus: shoulders}}
  - {asked: focus, user: "ankles"}
  - {asked: focus, user: "head to toe, 1 hr", set: {focus: whole body, minutes: "1 hr"}}
  - {asked: minutes, state: {focus: core}, user: "15 minutes", set: {minutes: "15 minutes"}}
  - {asked: minutes, state: {focus: core}, user: "I've been sat down for 9 hours, be right back"}
  - {asked: minutes, state: {focus: core}, user: "30 mins, advanced", set: {minutes: "30 mins", level: advanced}}
  - {asked: level, state: {focus: core, minutes: "30 mins"}, user: "somewhere in the middle", set: {level: intermediate}}
  - {asked: level, state: {focus: core, minutes: "30 mins"}, user: "baby's stirring, better say 12 mins", set: {minutes: "12 mins"}}
  - {system: "I have Morning Unwind, Desk Rescue and Slow River.", state: {focus: back, minutes: "20 min", level: beginner}, user: "second", take: {session: Desk Rescue}}
  - {system: "I have Morning Unwind, Desk Rescue and Slow River.", state: {focus: back, minutes: "20 min", level: beginner}, user: "give me a second"}
  - {system: "I have Morning Unwind, Desk Rescue and Slow River.", state: {focus: back, minutes: "20 min", level: beginner}, user: "Slow River please", set: {session: Slow River}}
  - {system: "Try Fire Flow?", state: {focus: core, minutes: "30 mins", level: advanced}, user: "ha, absolutely not. next one", did: [negate, skip]}
  - {system: "Try Deep Roots?", state: {focus: hips, minutes: "30 mins", level: intermediate}, user: "let's. will I need blocks?", take: {session: Deep Roots}, did: [affirm, ask_props]}
  - {system: "Loading Desk Rescue.", state: {focus: back, session: Desk Rescue}, user: "oops wrong one, Morning Unwind", set: {session: Morning Unwind}}
  - {system: "Ready to start?", state: {focus: back, session: Desk Rescue}, user: "Ready", did: [affirm]}
  - {system: "Session complete.", state: {session: Deep Roots}, user: "loved that, put it somewhere I can find it again", did: [favourite]}
  - {system: "Saved.", user: "thank you, see you tomorrow", did: [thank, goodbye]}
---
task: Order a 3D print from a makerspace
slots:
  - {name: file, about: name of the model file, ask: "Which file?"}
  - {name: material, about: filament, values: [PLA, PETG, ABS, TPU, nylon], ask: "Which material?"}
  - {name: colour, about: filament colour, ask: "Colour?"}
  - {name: infill, about: how solid the inside is, ask: "Infill?"}
  - {name: layer, about: layer height, ask: "Layer height?"}
  - {name: copies, about: number of prints, type: integer, ask: "How many copies?"}
goals:
  - {name: submit_print, about: queue a new job}
  - {name: job_status, about: check on a job}
  - {name: abort_job, about: stop a job}
actions:
  - {name: ask_strength, about: asks whether a part will be strong enough}
turns:
  - {user: "I want to submit a print", did: [submit_print]}
  - {user: "print hinge_v3.stl petg black 40% 0.2mm x6", set: {file: hinge_v3.stl, material: PETG, colour: black, infill: "40%", layer: 0.2mm, copies: "6"}, did: [submit_print]}
  - {user: "is dragon.3mf done", set: {file: dragon.3mf}, did: [job_status]}
  - {user: "webcam shows pure spaghetti, kill it", did: [abort_job]}
  - {asked: file, user: "bracket.stl", set: {file: bracket.stl}}
  - {asked: file, user: "Could you run off four of coaster.stl in translucent green?", set: {copies: four, file: coaster.stl, colour: translucent green}}
  - {asked: material, state: {file: bracket.stl}, user: "pla", set: {material: PLA}}
  - {asked: material, state: {file: bracket.stl}, user: "resin"}
  - {asked: material, state: {file: bracket.stl}, user: "wait that's the old one, bracket_final.stl", set: {file: bracket_final.stl}}
  - {asked: colour, state: {file: bracket.stl, material: ABS}, user: "whatever's loaded", set: {colour: dontcare}}
  - {asked: colour, state: {file: bracket.stl, material: ABS}, user: "orange, 3 copies", set: {colour: orange, copies: "3"}}
  - {asked: infill, state: {file: bracket.stl, material: ABS, colour: grey}, user: "25%", set: {infill: "25%"}}
  - {asked: infill, state: {file: bracket.stl, material: ABS, colour: grey}, user: "0.12 layers, 15 infill", set: {layer: "0.12", infill: "15"}}
  - {asked: layer, state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%"}, user: "no idea what that is, my printer at home had a 0.4 nozzle"}
  - {system: "0.2mm is typical. Use it?", state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%"}, user: "sgtm", take: {layer: 0.2mm}, did: [affirm]}
  - {asked: copies, state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%", layer: 0.2mm}, user: "2", set: {copies: "2"}}
  - {asked: copies, state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%", layer: 0.2mm}, user: "crank the 25 up to 60%", set: {infill: "60%"}}
  - {system: "2 of bracket.stl in grey ABS. Queue it?", state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%", layer: 0.2mm, copies: "2"}, user: "if it'll hold a shelf of books, sure. will it?", did: [ask_strength]}
  - {system: "2 of bracket.stl in grey ABS. Queue it?", state: {file: bracket.stl, material: ABS, colour: grey, infill: "25%", layer: 0.2mm, copies: "2"}, user: "nope, nylon", set: {material: nylon}, did: [negate]}
  - {system: "Queued.", user: "ty, cya", did: [thank, goodbye]}
---
task: Book a car wash and valet
slots:
  - {name: package, about: level of clean, values: [bronze, silver, gold], ask: "Bronze, silver or gold?"}
  - {name: body, about: shape of vehicle, values: [hatchback, saloon, estate, SUV, van], ask: "What kind of vehicle?"}
  - {name: time, about: appointment time, type: time, ask: "What time?"}
  - {name: name, about: name for the booking, ask: "What name?"}
  - {name: voucher, about: discount code}
actions:
  - {name: whats_included, about: asks what a package covers}
  - {name: mention_stain, about: points out a stain or smell that needs special attention}
turns:
  - {user: "can i get my car washed"}
  - {user: "gold, suv, 2:30, Patel, code SHINE10", set: {package: gold, body: SUV, time: "2:30", name: Patel, voucher: SHINE10}}
  - {user: "It's Moira Keane, and I'd like the silver for my station wagon at eleven.", set: {name: Moira Keane, package: silver, body: estate, time: eleven}}
  - {asked: package, user: "Bronze", set: {package: bronze}}
  - {asked: package, user: "platinum"}
  - {asked: package, user: "What do you get with gold?", did: [whats_included]}
  - {asked: package, user: "top one, for a van", set: {package: gold, body: van}}
  - {asked: body, state: {package: gold}, user: "a silver hatchback", set: {body: hatchback}}
  - {asked: body, state: {package: gold}, user: "sedan. fair warning, a pint of milk leaked in the boot in July", set: {body: saloon}, did: [mention_stain]}
  - {asked: time, state: {package: gold, body: van}, user: "9:45", set: {time: "9:45"}}
  - {asked: time, state: {package: gold, body: van}, user: "I've a thing at 3 that might overrun, hmm"}
  - {asked: time, state: {package: gold, body: van}, user: "drop it to silver, I'm skint", set: {package: silver}}
  - {system: "10am has gone. There's 9:20 or 10:40.", state: {package: silver, body: van}, user: "later one, under Boateng", take: {time: "10:40"}, set: {name: Boateng}}
  - {asked: name, state: {package: silver, body: van, time: "10:40"}, user: "Lindqvist", set: {name: Lindqvist}}
  - {system: "Thanks, Shaun.", state: {package: silver, body: van, time: "10:40", name: Shaun}, user: "Sean*", set: {name: Sean}}
  - {system: "Code applied.", state: {package: bronze, body: van, voucher: SHINE10}, user: "actually take the code off, I'll save it for a bigger wash", clear: [voucher]}
  - {system: "Silver for a van at 10:40. Confirm?", state: {package: silver, body: van, time: "10:40", name: Sean}, user: "see you then, book it", did: [affirm]}
  - {system: "Silver for a van at 10:40. Confirm?", state: {package: silver, body: van, time: "10:40", name: Sean}, user: "yeah prob, lemme check my shift"}
  - {system: "Add wax for £5?", state: {package: silver}, user: "no ta", did: [negate, thank]}
  - {system: "Confirmed.", user: "bye", did: [goodbye]}
---
task: Keep a list of presents to buy
slots:
  - {name: recipient, about: who gets the present, ask: "Who's it for?"}
  - {name: giver, about: whose name goes on the tag, ask: "Who's it from?"}
  - {name: present, about: the gift decided on, ask: "What will you get?"}
  - {name: spend, about: how much to spend, type: money, ask: "How much do you want to spend?"}
  - {name: due, about: date it's needed, type: date, ask: "When's it needed?"}
goals:
  - {name: get_ideas, about: wants gift suggestions}
  - {name: mark_bought, about: says a present has been bought}
actions:
  - {name: total_so_far, about: asks what all the presents add up to}
turns:
  - {user: "I need gift ideas", did: [get_ideas]}
  - {user: "ideas for Grandpa, $50, by Nov 3", set: {recipient: Grandpa, spend: "$50", due: Nov 3}, did: [get_ideas]}
  - {user: "picked up the teapot for Lorna today so tick that off", set: {present: teapot, recipient: Lorna}, did: [mark_bought]}
  - {asked: recipient, user: "Ife", set: {recipient: Ife}}
  - {asked: recipient, user: "from Tom to Anneke", set: {giver: Tom, recipient: Anneke}}
  - {asked: giver, state: {recipient: Ife}, user: "Chidi", set: {giver: Chidi}}
  - {asked: giver, state: {recipient: Ife}, user: "It's from Bea, who has set aside £30 for a chess set.", set: {giver: Bea, spend: "£30", present: chess set}}
  - {asked: present, state: {recipient: Ife, giver: Chidi}, user: "slippers", set: {present: slippers}}
  - {asked: present, state: {recipient: Ife, giver: Chidi}, user: "we got her a scarf last year and she's never worn it"}
  - {system: "Maybe a hammock, a herb kit or a star map?", state: {recipient: Ife, giver: Chidi}, user: "oh the plant-y one", take: {present: herb kit}}
  - {system: "Would he like a fountain pen?", state: {recipient: Grandpa}, user: "he'd be over the moon, put it down", take: {present: fountain pen}, did: [affirm]}
  - {system: "Would he like a fountain pen?", state: {recipient: Grandpa}, user: "he would if he could still see to write, so no", did: [negate]}
  - {asked: spend, state: {recipient: Ife, giver: Chidi, present: slippers}, user: "twenty pounds", set: {spend: twenty pounds}}
  - {asked: spend, state: {recipient: Ife, giver: Chidi, present: slippers}, user: "she spent £100 on me which is awkward"}
  - {asked: spend, state: {recipient: Ife, giver: Chidi, present: slippers}, user: "dressing gown's a better idea", set: {present: dressing gown}}
  - {asked: due, state: {recipient: Ife, giver: Chidi, present: slippers, spend: "£20"}, user: "14 Feb", set: {due: "14 Feb"}}
  - {asked: due, state: {recipient: Ife, giver: Chidi, present: slippers, spend: "£20"}, user: "put Ngozi on the tag instead of Chidi", set: {giver: Ngozi}}
  - {system: "Slippers for Ife, £20. Add it?", state: {recipient: Ife, giver: Chidi, present: slippers, spend: "£20", due: "14 Feb"}, user: "Yes", did: [affirm]}
  - {system: "Added.", user: "dare I ask how bad it's got altogether", did: [total_so_far]}
  - {system: "£214 so far.", user: "yikes. thanks", did: [thank]}
---
task: Fix a smashed phone or tablet
slots:
  - {name: device, about: Model, ask: "Which model?"}
  - {name: damage, about: Fault, values: [screen, battery, charging port, camera, speaker, back glass, water damage], ask: "What's wrong with it?"}
  - {name: parts, about: Parts, values: [original, aftermarket], ask: "Original or aftermarket parts?"}
  - {name: branch, about: Branch, ask: "Which branch?"}
  - {name: contact, about: Contact, type: phone, ask: "A number we can reach you on?"}
actions:
  - {name: ask_data, about: worried about losing photos and files}
  - {name: ask_how_long, about: asks how long the repair takes}
  - {name: sell_instead, about: would rather sell the device}
turns:
  - {user: "My screen is cracked", set: {damage: screen}}
  - {user: "pixel 7 battery genuine parts Northgate", set: {device: pixel 7, damage: battery, parts: original, branch: Northgate}}
  - {user: "My iPad Air went in the bath last night, so ring me on the landline, 020 7946 0318.", set: {device: iPad Air, damage: water damage, contact: "020 7946 0318"}}
  - {asked: device, user: "Galaxy S22", set: {device: Galaxy S22}}
  - {asked: device, user: "iphone 13, cable won't stay in the hole", set: {device: iphone 13, damage: charging port}}
  - {asked: damage, state: {device: Galaxy S22}, user: "camera", set: {damage: camera}}
  - {asked: damage, state: {device: Galaxy S22}, user: "screen's fine, it's the volume button"}
  - {asked: damage, state: {device: Galaxy S22}, user: "box says Galaxy S21 actually", set: {device: Galaxy S21}}
  - {asked: parts, state: {device: Galaxy S22, damage: screen}, user: "aftermarket", set: {parts: aftermarket}}
  - {asked: parts, state: {device: Galaxy S22, damage: screen}, user: "makes no odds. I won't lose my baby pictures will I", set: {parts: dontcare}, did: [ask_data]}
  - {asked: branch, state: {device: Galaxy S22, damage: screen, parts: original}, user: "High Street, 07700 900254", set: {branch: High Street, contact: "07700 900254"}}
  - {asked: branch, state: {device: Galaxy S22, damage: screen, parts: original}, user: "I bought it in Dubai, does that matter"}
  - {system: "Northgate can do it today; Canal Wharf not until Monday.", state: {device: Galaxy S22, damage: screen, parts: original}, user: "the one that can do it today obviously", take: {branch: Northgate}}
  - {asked: contact, state: {device: Galaxy S22, damage: screen, parts: original, branch: Northgate}, user: "07700 900987", set: {contact: "07700 900987"}}
  - {asked: contact, state: {device: Galaxy S22, damage: screen, parts: original, branch: Northgate}, user: "Canal Wharf's nearer work, switch it", set: {branch: Canal Wharf}}
  - {system: "That's £219 at Northgate. Book it?", state: {device: Galaxy S22, damage: screen, parts: original, branch: Northgate, contact: "07700 900987"}, user: "no way. what would you give me for it as it is", did: [negate, sell_instead]}
  - {system: "That's £219 at Northgate. Book it?", state: {device: Galaxy S22, damage: screen, parts: original, branch: Northgate, contact: "07700 900987"}, user: "ouch. needs must, book it", did: [affirm]}
  - {system: "Booked.", user: "How long will it take?", did: [ask_how_long]}
  - {system: "Add a case?", user: "ok", did: [affirm]}
  - {system: "See you soon.", user: "thanks bye", did: [thank, goodbye]}
