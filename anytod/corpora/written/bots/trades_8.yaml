task: Commission iron gates from a blacksmith
slots:
  - {name: gap, about: distance between the posts, type: number, ask: "How wide is the gap between the posts?"}
  - {name: centre_height, about: height at the middle of the gate, type: number, ask: "How tall at the centre?"}
  - {name: hinge_height, about: height at the posts, type: number, ask: "And at the posts?"}
  - {name: leaves, about: number of opening halves, values: ["1", "2"], ask: "A single gate or a pair?"}
  - {name: finials, about: ornament on top of the bars, values: [spear, ball, fleur-de-lis, none], ask: "What would you like on top of the bars?"}
  - {name: automated, about: opens by motor, values: ["yes", "no"], ask: "Should it be automated?"}
actions:
  - {name: request_sketch, about: wants a drawing of the design}
  - {name: ask_rust, about: asks about corrosion or upkeep}
  - {name: visit_forge, about: wants to come and see the workshop}
turns:
  - {user: "We'd like arched drive gates rising to 1.8m from 1.4m at the pillars, across 3.6m", set: {centre_height: 1.8m, hinge_height: 1.4m, gap: 3.6m}}
  - {asked: leaves, state: {centre_height: 1.8m, hinge_height: 1.4m, gap: 3.6m}, user: "Meeting in the middle", set: {leaves: "2"}}
  - {asked: finials, state: {centre_height: 1.8m, hinge_height: 1.4m, gap: 3.6m, leaves: "2"}, user: "Nothing spiky, the deer jump it. Little round knobs", set: {finials: ball}}
  - {asked: automated, state: {centre_height: 1.8m, hinge_height: 1.4m, gap: 3.6m, leaves: "2", finials: ball}, user: "I refuse to get out of the car in the rain ever again", set: {automated: "yes"}}
  - {system: "An automated pair, 3.6m wide, 1.4m rising to 1.8m, ball tops. Right?", state: {centre_height: 1.8m, hinge_height: 1.4m, gap: 3.6m, leaves: "2", finials: ball, automated: "yes"}, user: "A grander sweep, I think. Take the peak to 2m", set: {centre_height: 2m}}
  - {system: "1.4m rising to 2m. Right?", state: {centre_height: 2m, hinge_height: 1.4m, gap: 3.6m, leaves: "2", finials: ball, automated: "yes"}, user: "Just so", did: [affirm]}
  - {system: "I'll price it up.", user: "Wonderful. Could we see it on paper first, and might the children watch you hammer it?", did: [request_sketch, visit_forge]}
  - {system: "Gladly, on both counts.", user: "How kind", did: [thank]}
  - {user: "need a side gate making"}
  - {asked: gap, user: "34 inch", set: {gap: 34 inch}}
  - {asked: centre_height, state: {gap: 34 inch}, user: "6ft", set: {centre_height: 6ft}}
  - {asked: hinge_height, state: {gap: 34 inch, centre_height: 6ft}, user: "flat top so no different", take: {hinge_height: 6ft}}
  - {asked: finials, state: {gap: 34 inch, centre_height: 6ft, hinge_height: 6ft}, user: "spears. we're right by the sea, will i be painting it every year", set: {finials: spear}, did: [ask_rust]}
  - {system: "No, it's galvanised. 34 inch wide, 6ft high, spear tops. Right?", state: {gap: 34 inch, centre_height: 6ft, hinge_height: 6ft, finials: spear}, user: "no, wall leans, narrowest bit is 33 inch", set: {gap: 33 inch}, did: [negate]}
  - {system: "33 inch. Right?", state: {gap: 33 inch, centre_height: 6ft, hinge_height: 6ft, finials: spear}, user: "thats it cheers bye", did: [affirm, thank, goodbye]}
  - {user: "Single gate, manual, 120 cm opening, 90 cm high at the hinges", set: {leaves: "1", automated: "no", gap: 120 cm, hinge_height: 90 cm}}
  - {asked: centre_height, state: {leaves: "1", automated: "no", gap: 120 cm, hinge_height: 90 cm}, user: "Haven't decided. Let me hold a stick up out there"}
  - {asked: finials, system: "Meanwhile, what would you like on top of the bars?", state: {leaves: "1", automated: "no", gap: 120 cm, hinge_height: 90 cm}, user: "Little owls"}
  - {asked: finials, system: "I only have spears, balls and fleurs-de-lis, or plain. Which?", state: {leaves: "1", automated: "no", gap: 120 cm, hinge_height: 90 cm}, user: "Surprise me", set: {finials: dontcare}}
  - {system: "I will.", user: "Ha, farewell then", did: [goodbye]}
---
task: Order a timber staircase from a joinery
slots:
  - {name: total_rise, about: "finished floor to finished floor", ask: "What's the floor-to-floor height?"}
  - {name: total_going, about: "horizontal space that the flight can take up", ask: "How much floor length is available?"}
  - {name: overall_width, about: "width over the strings", ask: "How wide?"}
  - {name: shape, about: "plan of the flight", values: [straight, quarter turn, half turn, spiral], ask: "What shape?"}
  - {name: tread_timber, about: "wood for the steps", values: [pine, oak, ash, walnut, MDF], ask: "Which timber for the treads?"}
  - {name: rail_timber, about: "wood for the handrail", values: [pine, oak, ash, walnut], ask: "And for the handrail?"}
  - {name: open_risers, about: "gaps between the steps", values: ["yes", "no"], ask: "Do you want open risers?"}
actions:
  - {name: check_regs, about: "asks if the design meets building rules"}
  - {name: flat_pack, about: "wants it delivered in pieces"}
turns:
  - {user: "Loft stair. 860 wide, 2950 going, 2600 rise", set: {overall_width: "860", total_going: "2950", total_rise: "2600"}}
  - {asked: shape, state: {overall_width: "860", total_going: "2950", total_rise: "2600"}, user: "L shaped, kicks left at the bottom", set: {shape: quarter turn}}
  - {asked: tread_timber, state: {overall_width: "860", total_going: "2950", total_rise: "2600", shape: quarter turn}, user: "Oak for the bit you hold, MDF for the bit you walk on, it's getting carpeted", set: {rail_timber: oak, tread_timber: MDF}}
  - {system: "Quarter turn, 2600 rise, 2950 going, 860 wide, MDF treads, oak rail. Make it?", state: {overall_width: "860", total_going: "2950", total_rise: "2600", shape: quarter turn, rail_timber: oak, tread_timber: MDF}, user: "Forgot the chipboard deck upstairs. 2622", set: {total_rise: "2622"}}
  - {system: "2622 rise. Make it?", state: {overall_width: "860", total_going: "2950", total_rise: "2622", shape: quarter turn, rail_timber: oak, tread_timber: MDF}, user: "Will the inspector pass that pitch? And don't glue it up, I'll never get it round the landing", did: [check_regs, flat_pack]}
  - {system: "It complies, and we'll send it in parts. Make it?", state: {overall_width: "860", total_going: "2950", total_rise: "2622", shape: quarter turn, rail_timber: oak, tread_timber: MDF}, user: "Get it on the bench", did: [affirm]}
  - {system: "Three weeks.", user: "Sorted, ta", did: [thank]}
  - {user: "Hi! We're redoing our cabin and want one of those corkscrew staircases", set: {shape: spiral}}
  - {asked: total_rise, state: {shape: spiral}, user: "Ceiling is 96 inches but to the floor above it's 106 inches", set: {total_rise: 106 inches}}
  - {asked: tread_timber, state: {shape: spiral, total_rise: 106 inches}, user: "walnut", set: {tread_timber: walnut}}
  - {asked: rail_timber, state: {shape: spiral, total_rise: 106 inches, tread_timber: walnut}, user: "Matching, please", take: {rail_timber: walnut}}
  - {asked: open_risers, state: {shape: spiral, total_rise: 106 inches, tread_timber: walnut, rail_timber: walnut}, user: "Our dachshund would fall straight through, so close them in", set: {open_risers: "no"}}
  - {system: "A walnut spiral, 106 inches, closed risers. Make it?", state: {shape: spiral, total_rise: 106 inches, tread_timber: walnut, rail_timber: walnut, open_risers: "no"}, user: "No, that'll be too dark. Do the steps in ash", set: {tread_timber: ash}, did: [negate]}
  - {system: "Ash treads, walnut rail. Make it?", state: {shape: spiral, total_rise: 106 inches, tread_timber: ash, rail_timber: walnut, open_risers: "no"}, user: "Love it, yes! Thank you, bye!", did: [affirm, thank, goodbye]}
  - {user: "I need a straight stair for the cellar", set: {shape: straight}}
  - {asked: total_rise, state: {shape: straight}, user: "230 cm", set: {total_rise: 230 cm}}
  - {asked: total_going, state: {shape: straight, total_rise: 230 cm}, user: "Moment, I go down with the torch"}
  - {asked: total_going, state: {shape: straight, total_rise: 230 cm}, user: "260 cm. Is so steep even legal?", set: {total_going: 260 cm}, did: [check_regs]}
  - {asked: tread_timber, system: "Just. Which timber for the treads?", state: {shape: straight, total_rise: 230 cm, total_going: 260 cm}, user: "It is only cellar, any wood", set: {tread_timber: dontcare}}
  - {system: "Straight, 230 cm rise, 260 cm going. Make it?", state: {shape: straight, total_rise: 230 cm, total_going: 260 cm, tread_timber: dontcare}, user: "The numbers are good, but I order only next month"}
---
task: Sheet metal shop, duct fittings
slots:
  - {name: fitting, about: part, values: [reducer, elbow, tee, offset, end cap], ask: "Which fitting?"}
  - {name: inlet, about: size where the air comes in, type: number, ask: "Inlet size?"}
  - {name: outlet, about: size where the air leaves, type: number, ask: "Outlet size?"}
  - {name: gauge, about: sheet gauge, values: ["22", "24", "26", "28"], ask: "What gauge?"}
  - {name: count, about: pieces, type: integer, ask: "How many?"}
  - {name: job_name, about: job reference for the ticket, ask: "Job name?"}
goals:
  - {name: order_fitting, about: get fittings made}
  - {name: remake, about: a fitting that we made is wrong}
actions:
  - {name: ask_pickup_time, about: when can it be picked up}
  - {name: put_on_account, about: bill it to the company account}
turns:
  - {user: "need 3 reducers made, down to 8in from 12in, 26 ga", set: {count: "3", fitting: reducer, outlet: 8in, inlet: 12in, gauge: "26"}, did: [order_fitting]}
  - {asked: job_name, state: {count: "3", fitting: reducer, outlet: 8in, inlet: 12in, gauge: "26"}, user: "this is Vince, tag it Maple Dental and stick it on our tab", set: {job_name: Maple Dental}, did: [put_on_account]}
  - {system: "3 reducers, 12in to 8in, 26 gauge, for Maple Dental. Run it?", state: {count: "3", fitting: reducer, outlet: 8in, inlet: 12in, gauge: "26", job_name: Maple Dental}, user: "small end's 10in my bad", set: {outlet: 10in}}
  - {system: "12in to 10in. Run it?", state: {count: "3", fitting: reducer, outlet: 10in, inlet: 12in, gauge: "26", job_name: Maple Dental}, user: "run it", did: [affirm]}
  - {system: "It's on the brake.", user: "k when should I send the kid over", did: [ask_pickup_time]}
  - {system: "After two.", user: "thanks brother", did: [thank]}
  - {user: "The elbow you folded yesterday won't go on, it's miles too small.", set: {fitting: elbow}, did: [remake]}
  - {asked: inlet, state: {fitting: elbow}, user: "You made it 200mm and it should be 250mm.", set: {inlet: 250mm}}
  - {asked: outlet, state: {fitting: elbow, inlet: 250mm}, user: "Same both ends.", take: {outlet: 250mm}}
  - {asked: job_name, state: {fitting: elbow, inlet: 250mm, outlet: 250mm}, user: "Harbour School", set: {job_name: Harbour School}}
  - {system: "We'll remake it at 250mm. Is that right?", state: {fitting: elbow, inlet: 250mm, outlet: 250mm, job_name: Harbour School}, user: "The seam was rough as well."}
  - {system: "I'll tell the shop. Is 250mm right?", state: {fitting: elbow, inlet: 250mm, outlet: 250mm, job_name: Harbour School}, user: "Correct. When's it ready? And charge any difference to the firm as usual.", did: [affirm, ask_pickup_time, put_on_account]}
  - {system: "By noon, and there's no charge.", user: "Right. Bye.", did: [goodbye]}
  - {user: "Hi, homeowner here, can you make me a duct part?", did: [order_fitting]}
  - {asked: fitting, user: "A lid to block off a pipe we don't use anymore", set: {fitting: end cap}}
  - {asked: inlet, state: {fitting: end cap}, user: "Oh shoot, hang on, back into the crawlspace I go"}
  - {asked: inlet, state: {fitting: end cap}, user: "6 inches", set: {inlet: 6 inches}}
  - {asked: gauge, state: {fitting: end cap, inlet: 6 inches}, user: "Whatever's lying around is fine. Just one", set: {gauge: dontcare, count: one}}
  - {system: "One end cap, 6 inches. Run it?", state: {fitting: end cap, inlet: 6 inches, gauge: dontcare, count: one}, user: "No, make it two, I'll probably mangle the first", set: {count: two}, did: [negate]}
  - {system: "Two end caps. Run it?", state: {fitting: end cap, inlet: 6 inches, gauge: dontcare, count: two}, user: "Yep!", did: [affirm]}
---
task: Get roof trusses priced
slots:
  - {name: span, about: "Distance across the building that each truss bridges", type: number, ask: "What's the span?"}
  - {name: building_length, about: "Length of the building along the ridge", type: number, ask: "How long is the building?"}
  - {name: pitch, about: "Slope of the roof", ask: "What pitch?"}
  - {name: spacing, about: "Distance from one truss to the next", type: number, ask: "At what centres?"}
  - {name: overhang, about: "How far the eaves stick out past the wall", type: number, ask: "How much overhang?"}
  - {name: truss_type, about: "Truss profile", values: [standard, attic, mono, scissor], ask: "Which type of truss?"}
  - {name: roofing, about: "Covering that the trusses carry", values: [concrete tile, slate, metal sheet, shingles], ask: "What's going on top?"}
  - {name: delivery, about: "Delivery date", type: date, ask: "When do you want them?"}
actions:
  - {name: engineer_calcs, about: "Wants stamped structural calculations"}
  - {name: crane_offload, about: "Wants them lifted onto the walls on delivery"}
turns:
  - {user: "Pole barn, 48 ft long by 30 ft clear span, 4/12, 4 ft on center, 18 in eaves", set: {building_length: 48 ft, span: 30 ft, pitch: "4/12", spacing: 4 ft, overhang: 18 in}}
  - {asked: roofing, state: {building_length: 48 ft, span: 30 ft, pitch: "4/12", spacing: 4 ft, overhang: 18 in}, user: "Corrugated tin", set: {roofing: metal sheet}}
  - {asked: delivery, state: {building_length: 48 ft, span: 30 ft, pitch: "4/12", spacing: 4 ft, overhang: 18 in, roofing: metal sheet}, user: "Posts go in April 2, so April 16. County wants an engineer's seal on them", set: {delivery: April 16}, did: [engineer_calcs]}
  - {system: "30 ft span, 48 ft long, 4 ft centers, 18 in overhang, April 16. Price it?", state: {building_length: 48 ft, span: 30 ft, pitch: "4/12", spacing: 4 ft, overhang: 18 in, roofing: metal sheet, delivery: April 16}, user: "We get a lot of snow, put them closer together, 2 ft", set: {spacing: 2 ft}}
  - {system: "2 ft centers. Price it?", state: {building_length: 48 ft, span: 30 ft, pitch: "4/12", spacing: 2 ft, overhang: 18 in, roofing: metal sheet, delivery: April 16}, user: "You bet", did: [affirm]}
  - {system: "You'll have it tomorrow.", user: "Thank you kindly. So long", did: [thank, goodbye]}
  - {user: "Self-builder here. We want to be able to put a bedroom up in the roof later.", set: {truss_type: attic}}
  - {asked: span, state: {truss_type: attic}, user: "8.4m", set: {span: 8.4m}}
  - {asked: building_length, state: {truss_type: attic, span: 8.4m}, user: "12m", set: {building_length: 12m}}
  - {asked: pitch, state: {truss_type: attic, span: 8.4m, building_length: 12m}, user: "45 degrees, in slate", set: {pitch: 45 degrees, roofing: slate}}
  - {asked: spacing, state: {truss_type: attic, span: 8.4m, building_length: 12m, pitch: 45 degrees, roofing: slate}, user: "Whatever your designer prefers is fine by us.", set: {spacing: dontcare}}
  - {system: "Attic trusses, 8.4m span, 12m long, 45 degrees. Price it?", state: {truss_type: attic, span: 8.4m, building_length: 12m, pitch: 45 degrees, roofing: slate, spacing: dontcare}, user: "No, I gave you the inside. Wall plate to wall plate across the house is 8.6m.", set: {span: 8.6m}, did: [negate]}
  - {system: "8.6m span. Price it?", state: {truss_type: attic, span: 8.6m, building_length: 12m, pitch: 45 degrees, roofing: slate, spacing: dontcare}, user: "Yes please.", did: [affirm]}
  - {system: "Under way.", user: "Great. There's only two of us, so can the lorry swing them straight up? We'll need the sums for building control too.", did: [crane_offload, engineer_calcs]}
  - {user: "lean-to, slopes one way only, sticks out 300 past the wall on a 3200 span", set: {truss_type: mono, overhang: "300", span: "3200"}}
  - {asked: roofing, state: {truss_type: mono, overhang: "300", span: "3200"}, user: "thatch"}
  - {asked: pitch, system: "I'll ask the designer about that. What pitch?", state: {truss_type: mono, overhang: "300", span: "3200"}, user: "drawings are in the van, hang about"}
  - {asked: delivery, system: "Meanwhile, when do you want them?", state: {truss_type: mono, overhang: "300", span: "3200"}, user: "next thurs", set: {delivery: next thurs}}
  - {system: "Mono, 3200 span, next Thursday. Price it?", state: {truss_type: mono, overhang: "300", span: "3200", delivery: next thurs}, user: "rub the date out, brickies have just walked off the job", clear: [delivery]}
  - {system: "Date removed.", user: "ta", did: [thank]}
---
task: Shop awnings, new and re-covered
slots:
  - {name: frontage, about: width along the wall, ask: "How wide along the wall?"}
  - {name: reach, about: how far it extends when open, ask: "How far should it come out?"}
  - {name: operation, about: how it opens, values: [hand crank, motor, fixed], ask: "Hand crank, motor or fixed?"}
  - {name: canopy_colour, about: colour of the cloth, values: [navy, burgundy, forest green, black, cream, red, yellow, grey, orange, white, teal], ask: "What colour cloth?"}
  - {name: letter_colour, about: colour of the signwriting, values: [white, gold, black, cream, red], ask: "And the lettering?"}
  - {name: lettering, about: words on the valance, ask: "What should it say?"}
goals:
  - {name: new_awning, about: buy a complete awning}
  - {name: recover, about: put new cloth on an existing frame}
  - {name: stuck, about: an awning will not open or close}
actions:
  - {name: ask_consent, about: asks whether permission is needed}
  - {name: mockup, about: wants a picture of how it will look}
turns:
  - {user: "Opening a deli and want an awning, gold on forest green, saying Rosa's Larder", set: {letter_colour: gold, canopy_colour: forest green, lettering: "Rosa's Larder"}, did: [new_awning]}
  - {asked: frontage, state: {letter_colour: gold, canopy_colour: forest green, lettering: "Rosa's Larder"}, user: "2m over the pavement, 5.5m along", set: {reach: 2m, frontage: 5.5m}}
  - {asked: operation, state: {letter_colour: gold, canopy_colour: forest green, lettering: "Rosa's Larder", reach: 2m, frontage: 5.5m}, user: "I'm happy winding it out with a pole each morning", set: {operation: hand crank}}
  - {system: "5.5m by 2m, hand crank, forest green with gold lettering. Order?", state: {letter_colour: gold, canopy_colour: forest green, lettering: "Rosa's Larder", reach: 2m, frontage: 5.5m, operation: hand crank}, user: "Is gold a bit much? Do the words in cream", set: {letter_colour: cream}}
  - {system: "Cream lettering. Order?", state: {letter_colour: cream, canopy_colour: forest green, lettering: "Rosa's Larder", reach: 2m, frontage: 5.5m, operation: hand crank}, user: "Nearly! Could you drop it onto a photo of the shop for me? And will the council have something to say?", did: [mockup, ask_consent]}
  - {system: "Here's the picture, and we handle the consent. Order?", state: {letter_colour: cream, canopy_colour: forest green, lettering: "Rosa's Larder", reach: 2m, frontage: 5.5m, operation: hand crank}, user: "Sold", did: [affirm]}
  - {system: "Ordered.", user: "Grazie mille!", did: [thank]}
  - {user: "The frame's sound but the canvas is faded and full of holes.", did: [recover]}
  - {asked: frontage, user: "14 feet", set: {frontage: 14 feet}}
  - {asked: reach, state: {frontage: 14 feet}, user: "6 feet", set: {reach: 6 feet}}
  - {asked: canopy_colour, state: {frontage: 14 feet, reach: 6 feet}, user: "It was red before. This time a deep wine colour.", set: {canopy_colour: burgundy}}
  - {asked: letter_colour, state: {frontage: 14 feet, reach: 6 feet, canopy_colour: burgundy}, user: "White", set: {letter_colour: white}}
  - {system: "14 feet by 6 feet, burgundy with white lettering. Order?", state: {frontage: 14 feet, reach: 6 feet, canopy_colour: burgundy, letter_colour: white}, user: "No, wound fully out it's 7 feet.", set: {reach: 7 feet}, did: [negate]}
  - {system: "14 feet by 7 feet. Order?", state: {frontage: 14 feet, reach: 7 feet, canopy_colour: burgundy, letter_colour: white}, user: "Go ahead. Customer's just come in, must go.", did: [affirm, goodbye]}
  - {user: "pressing the remote and it just clicks, its hanging half out and theres a gale coming", set: {operation: motor}, did: [stuck]}
  - {asked: frontage, state: {operation: motor}, user: "bout 4 metres", set: {frontage: 4 metres}}
  - {system: "Have you tried the fuse?", state: {operation: motor, frontage: 4 metres}, user: "ooh no hang on"}
  - {system: "I'll wait.", state: {operation: motor, frontage: 4 metres}, user: "while im here do u know how to get curry out of a carpet", did: [off_topic]}
  - {system: "I don't, sorry. Shall I send a fitter for the awning?", state: {operation: motor, frontage: 4 metres}, user: "no need it was the fuse! thanks", did: [negate, thank]}
  - {system: "Glad to hear it.", user: "bye bye", did: [goodbye]}
---
task: Order a floor screed
slots:
  - {name: area, about: floor area, type: number, ask: "What area?"}
  - {name: min_depth, about: depth at the shallowest point, type: number, ask: "How deep at the shallowest?"}
  - {name: max_depth, about: depth at the deepest point, type: number, ask: "And at the deepest?"}
  - {name: mix, about: screed type, values: [sand and cement, liquid, fast-drying], ask: "Which screed?"}
  - {name: heating_pipes, about: underfloor heating in the floor, values: ["yes", "no"], ask: "Is there underfloor heating?"}
  - {name: pump_distance, about: distance from where the truck parks to the floor, type: number, ask: "How far from the truck to the floor?"}
  - {name: pour_date, about: day of the pour, type: date, ask: "Which day?"}
actions:
  - {name: ask_walk_on, about: asks when it can be walked on or tiled}
  - {name: ask_prep, about: asks what must be ready beforehand}
  - {name: cancel_pour, about: cancels}
turns:
  - {user: "95m2 extension, slab's all over the place, anywhere from 70mm down to 45mm", set: {area: 95m2, max_depth: 70mm, min_depth: 45mm}}
  - {asked: mix, state: {area: 95m2, max_depth: 70mm, min_depth: 45mm}, user: "the runny stuff that finds its own level", set: {mix: liquid}}
  - {asked: heating_pipes, state: {area: 95m2, max_depth: 70mm, min_depth: 45mm, mix: liquid}, user: "plumber's clipping the loops down as we speak", set: {heating_pipes: "yes"}}
  - {asked: pump_distance, state: {area: 95m2, max_depth: 70mm, min_depth: 45mm, mix: liquid, heating_pipes: "yes"}, user: "30m, and Friday if you can", set: {pump_distance: 30m, pour_date: Friday}}
  - {system: "95m2 of liquid screed, 45mm to 70mm, Friday. Book?", state: {area: 95m2, max_depth: 70mm, min_depth: 45mm, mix: liquid, heating_pipes: "yes", pump_distance: 30m, pour_date: Friday}, user: "found a hollow by the bifolds, worst case is 85mm", set: {max_depth: 85mm}}
  - {system: "45mm to 85mm. Book?", state: {area: 95m2, max_depth: 85mm, min_depth: 45mm, mix: liquid, heating_pipes: "yes", pump_distance: 30m, pour_date: Friday}, user: "yeah get it in the book", did: [affirm]}
  - {system: "Booked.", user: "lovely. anything I need to do before you land, and can the chippies be back in Monday?", did: [ask_prep, ask_walk_on]}
  - {system: "Tape the membrane. Monday is fine.", user: "diamond, cheers", did: [thank]}
  - {user: "Hello, I would like my garage floor screeded."}
  - {asked: area, user: "18 square metres", set: {area: 18 square metres}}
  - {asked: min_depth, state: {area: 18 square metres}, user: "It's a uniform 65 mm throughout.", set: {min_depth: 65 mm, max_depth: 65 mm}}
  - {asked: heating_pipes, state: {area: 18 square metres, min_depth: 65 mm, max_depth: 65 mm}, user: "No, there isn't.", set: {heating_pipes: "no"}}
  - {asked: mix, state: {area: 18 square metres, min_depth: 65 mm, max_depth: 65 mm, heating_pipes: "no"}, user: "I'm indifferent, really.", set: {mix: dontcare}}
  - {system: "18 square metres at 65 mm. Book?", state: {area: 18 square metres, min_depth: 65 mm, max_depth: 65 mm, heating_pipes: "no", mix: dontcare}, user: "No, I'm told it should thin to 50 mm at the door so that water runs out.", set: {min_depth: 50 mm}, did: [negate]}
  - {system: "50 mm to 65 mm. Book?", state: {area: 18 square metres, min_depth: 50 mm, max_depth: 65 mm, heating_pipes: "no", mix: dontcare}, user: "Yes. Thank you, and goodbye.", did: [affirm, thank, goodbye]}
  - {user: "sand cement 40 sqm tuesday", set: {mix: sand and cement, area: 40 sqm, pour_date: tuesday}}
  - {asked: pump_distance, state: {mix: sand and cement, area: 40 sqm, pour_date: tuesday}, user: "wait i count steps"}
  - {system: "40 sqm on Tuesday. Shall I hold the day?", state: {mix: sand and cement, area: 40 sqm, pour_date: tuesday}, user: "good good but client not pay yet"}
  - {system: "Let me know when he does.", state: {mix: sand and cement, area: 40 sqm, pour_date: tuesday}, user: "he just text, he take other company. dont come", did: [cancel_pour]}
  - {system: "Cancelled.", user: "ok next time, bye", did: [goodbye]}
---
task: Rigging shop, lifting slings made and tested
slots:
  - {name: sling, about: what the sling is made of, values: [wire rope, chain, webbing], ask: "Wire rope, chain or webbing?"}
  - {name: legs, about: number of legs, values: ["1", "2", "3", "4"], ask: "How many legs?"}
  - {name: reach, about: effective working length, ask: "What length?"}
  - {name: wll, about: working load limit, ask: "What working load?"}
  - {name: top_end, about: termination at the crane end, values: [master link, soft eye, thimble eye, hook, shackle], ask: "What goes at the top?"}
  - {name: bottom_end, about: termination at the load end, values: [master link, soft eye, thimble eye, hook, shackle], ask: "And at the bottom?"}
  - {name: tag, about: serial number on an existing sling, ask: "What's the number on the tag?"}
goals:
  - {name: make_sling, about: order a new sling}
  - {name: inspect, about: have existing gear examined}
  - {name: lost_cert, about: get a duplicate certificate}
actions:
  - {name: ask_angle, about: asks how the leg angle affects capacity}
turns:
  - {user: "Make us up a pair of brothers, so 2 leg chain, 5 tonne, 3 metre", set: {legs: "2", sling: chain, wll: 5 tonne, reach: 3 metre}, did: [make_sling]}
  - {asked: top_end, state: {legs: "2", sling: chain, wll: 5 tonne, reach: 3 metre}, user: "Hooks on the load, master link on the crane", set: {bottom_end: hook, top_end: master link}}
  - {system: "2 leg chain, 3 metre, 5 tonne, master link to hooks. Make it?", state: {legs: "2", sling: chain, wll: 5 tonne, reach: 3 metre, bottom_end: hook, top_end: master link}, user: "Hooks won't go through the lugs, give us shackles down there", set: {bottom_end: shackle}}
  - {system: "Shackles at the bottom. Make it?", state: {legs: "2", sling: chain, wll: 5 tonne, reach: 3 metre, bottom_end: shackle, top_end: master link}, user: "Does it still take the full weight if they're spread right out?", did: [ask_angle]}
  - {system: "Up to 45 degrees from vertical. Make it?", state: {legs: "2", sling: chain, wll: 5 tonne, reach: 3 metre, bottom_end: shackle, top_end: master link}, user: "That'll do us, aye", did: [affirm]}
  - {system: "Ready on Wednesday.", user: "Cheers marra", did: [thank]}
  - {user: "The auditor is here and I can't find the paperwork for one of our slings. Its six-monthly is overdue as well.", did: [lost_cert, inspect]}
  - {asked: tag, user: "Let me run down to the bay."}
  - {asked: tag, user: "It's stamped 2T and then SL-48827.", set: {wll: 2T, tag: SL-48827}}
  - {asked: sling, state: {wll: 2T, tag: SL-48827}, user: "It's the flat green fabric sort.", set: {sling: webbing}}
  - {system: "A 2T webbing sling, SL-48827. Is that right?", state: {wll: 2T, tag: SL-48827, sling: webbing}, user: "No, sorry, it's worn. SL-48327.", set: {tag: SL-48327}, did: [negate]}
  - {system: "SL-48327. Is that right?", state: {wll: 2T, tag: SL-48327, sling: webbing}, user: "That's right.", did: [affirm]}
  - {system: "The certificate is in your inbox, and our examiner comes tomorrow.", user: "You've saved my bacon. Bye!", did: [thank, goodbye]}
  - {user: "need a new choker made", did: [make_sling]}
  - {asked: sling, user: "steel cable", set: {sling: wire rope}}
  - {asked: reach, state: {sling: wire rope}, user: "12 ft", set: {reach: 12 ft}}
  - {asked: wll, state: {sling: wire rope, reach: 12 ft}, user: "load's only 4000 lbs but rate it for 6000 lbs", set: {wll: 6000 lbs}}
  - {asked: top_end, state: {sling: wire rope, reach: 12 ft, wll: 6000 lbs}, user: "soft eye each end", set: {top_end: soft eye, bottom_end: soft eye}}
  - {system: "12 ft wire rope, 6000 lbs, soft eyes. Make it?", state: {sling: wire rope, reach: 12 ft, wll: 6000 lbs, top_end: soft eye, bottom_end: soft eye}, user: "looks right to me but it aint my call"}
  - {system: "I'll hold it for your foreman.", user: "later gator", did: [goodbye]}
---
task: Install a roof window
slots:
  - {name: room, about: room that gets the window, ask: "Which room is it for?"}
  - {name: how_many, about: number of windows, type: integer, ask: "How many windows?"}
  - {name: width, about: frame width, type: number, ask: "How wide?"}
  - {name: length, about: frame length up the slope, type: number, ask: "And how long?"}
  - {name: roof, about: roof covering, values: [tile, slate, metal, flat felt], ask: "What's the roof covered in?"}
  - {name: opening, about: how it's opened, values: [by hand, electric, solar, non-opening], ask: "How should it open?"}
  - {name: addons, about: accessories, many: true, ask: "Any accessories?"}
actions:
  - {name: ask_rain_plan, about: asks what happens if it rains during the work}
  - {name: ask_making_good, about: asks whether the inside is plastered and finished}
  - {name: pay_monthly, about: asks about credit}
turns:
  - {user: "Our kitchen is like a cave. Thinking two rooflights, 118cm long and 78cm wide", set: {room: kitchen, how_many: two, length: 118cm, width: 78cm}}
  - {asked: opening, state: {room: kitchen, how_many: two, length: 118cm, width: 78cm}, user: "Too high to reach and no wiring up there, so the ones that charge off the sun", set: {opening: solar}}
  - {asked: roof, state: {room: kitchen, how_many: two, length: 118cm, width: 78cm, opening: solar}, user: "slate", set: {roof: slate}}
  - {asked: addons, state: {room: kitchen, how_many: two, length: 118cm, width: 78cm, opening: solar, roof: slate}, user: "A rain sensor and blackout blinds", add: {addons: [rain sensor, blackout blinds]}}
  - {system: "Two solar windows, 78cm by 118cm, with rain sensor and blackout blinds. Quote it?", state: {room: kitchen, how_many: two, length: 118cm, width: 78cm, opening: solar, roof: slate, addons: [rain sensor, blackout blinds]}, user: "Narrower, so they fit between the rafters. 55cm. And forget the blinds", set: {width: 55cm}, remove: {addons: [blackout blinds]}}
  - {system: "55cm by 118cm, sensor only. Quote it?", state: {room: kitchen, how_many: two, length: 118cm, width: 55cm, opening: solar, roof: slate, addons: [rain sensor]}, user: "Yep, that's the lot", did: [affirm]}
  - {system: "It comes to £3,100.", user: "OK. What if the heavens open while there's a hole in the roof? And are we left with bare edges indoors?", did: [ask_rain_plan, ask_making_good]}
  - {system: "We sheet over, and we plaster.", user: "Reassuring, cheers", did: [thank]}
  - {user: "hey um i'm after a skylight"}
  - {asked: room, user: "well not the bedroom that's bright enough it's for the bathroom", set: {room: bathroom}}
  - {asked: width, state: {room: bathroom}, user: "two feet", set: {width: two feet}}
  - {asked: length, state: {room: bathroom, width: two feet}, user: "four feet", set: {length: four feet}}
  - {asked: roof, state: {room: bathroom, width: two feet, length: four feet}, user: "it's cedar shakes"}
  - {system: "I'll check that with the installer. Two feet by four feet for the bathroom. Quote it?", state: {room: bathroom, width: two feet, length: four feet}, user: "no the long way can only be three feet there's a vent", set: {length: three feet}, did: [negate]}
  - {system: "Two feet by three feet is $1,400. Go ahead?", state: {room: bathroom, width: two feet, length: three feet}, user: "yeah if i don't have to come up with it all at once", did: [pay_monthly]}
  - {system: "You can pay over a year.", user: "alright talk soon", did: [goodbye]}
  - {user: "Studio, 3 units, 100 cm square, sealed shut, metal roof.", set: {room: Studio, how_many: "3", width: 100 cm, length: 100 cm, opening: non-opening, roof: metal}}
  - {asked: addons, state: {room: Studio, how_many: "3", width: 100 cm, length: 100 cm, opening: non-opening, roof: metal}, user: "Checking the client's brief, one moment."}
  - {asked: addons, state: {room: Studio, how_many: "3", width: 100 cm, length: 100 cm, opening: non-opening, roof: metal}, user: "Solar film.", add: {addons: [Solar film]}}
  - {system: "3 fixed windows, 100 cm square, with solar film. Quote it?", state: {room: Studio, how_many: "3", width: 100 cm, length: 100 cm, opening: non-opening, roof: metal, addons: [Solar film]}, user: "Correct. Thanks. Bye.", did: [affirm, thank, goodbye]}
---
task: Timber yard cutting service
slots:
  - {name: sheet, about: "Board to cut from", values: [birch ply, marine ply, MDF, chipboard, OSB, hardboard, melamine, acrylic, cement board, oak veneer], ask: "Which board?"}
  - {name: thickness_mm, about: "Board thickness in mm", values: ["3", "6", "9", "12", "18", "25"], ask: "What thickness?"}
  - {name: with_grain, about: "Size along the grain", ask: "What size along the grain?"}
  - {name: cross_grain, about: "Size across the grain", ask: "And across it?"}
  - {name: panels, about: "Panels of that size", ask: "How many panels?"}
  - {name: keep_offcuts, about: "Customer takes the leftovers", values: ["yes", "no"], ask: "Do you want the offcuts?"}
actions:
  - {name: edge_band, about: "Wants the cut edges covered"}
  - {name: ask_tolerance, about: "Asks how accurate the saw is"}
  - {name: ask_sheets_needed, about: "Asks how many full sheets the job uses"}
turns:
  - {user: "8 shelves in 18 birch ply, 300mm across the grain 900mm with it", set: {panels: "8", thickness_mm: "18", sheet: birch ply, cross_grain: 300mm, with_grain: 900mm}}
  - {asked: keep_offcuts, state: {panels: "8", thickness_mm: "18", sheet: birch ply, cross_grain: 300mm, with_grain: 900mm}, user: "at that price I'm having every last splinter", set: {keep_offcuts: "yes"}}
  - {system: "8 panels of 18mm birch ply, 900mm by 300mm. Cut?", state: {panels: "8", thickness_mm: "18", sheet: birch ply, cross_grain: 300mm, with_grain: 900mm, keep_offcuts: "yes"}, user: "will they all come out of one board? and are you good to the millimetre", did: [ask_sheets_needed, ask_tolerance]}
  - {system: "One sheet, and within half a millimetre. Cut?", state: {panels: "8", thickness_mm: "18", sheet: birch ply, cross_grain: 300mm, with_grain: 900mm, keep_offcuts: "yes"}, user: "knock the long way down to 896mm for a bit of wiggle room", set: {with_grain: 896mm}}
  - {system: "896mm by 300mm. Cut?", state: {panels: "8", thickness_mm: "18", sheet: birch ply, cross_grain: 300mm, with_grain: 896mm, keep_offcuts: "yes"}, user: "chop chop, yes", did: [affirm]}
  - {system: "Ready at three.", user: "see you at three", did: [goodbye]}
  - {user: "Hello, I need a piece of that clear plastic for a cold frame", set: {sheet: acrylic}}
  - {asked: thickness_mm, state: {sheet: acrylic}, user: "The very thinnest you have", set: {thickness_mm: "3"}}
  - {asked: with_grain, state: {sheet: acrylic, thickness_mm: "3"}, user: "80 cm", set: {with_grain: 80 cm}}
  - {asked: cross_grain, state: {sheet: acrylic, thickness_mm: "3", with_grain: 80 cm}, user: "55 cm", set: {cross_grain: 55 cm}}
  - {asked: keep_offcuts, state: {sheet: acrylic, thickness_mm: "3", with_grain: 80 cm, cross_grain: 55 cm}, user: "They'd only clutter up the shed", set: {keep_offcuts: "no"}}
  - {system: "3mm acrylic, 80 cm by 55 cm. Cut?", state: {sheet: acrylic, thickness_mm: "3", with_grain: 80 cm, cross_grain: 55 cm, keep_offcuts: "no"}, user: "Oh, no, I can't read my own writing. The second number is 65 cm", set: {cross_grain: 65 cm}, did: [negate]}
  - {system: "80 cm by 65 cm. Cut?", state: {sheet: acrylic, thickness_mm: "3", with_grain: 80 cm, cross_grain: 65 cm, keep_offcuts: "no"}, user: "Yes, thanks awfully", did: [affirm, thank]}
  - {user: "melamine cupboard doors, dont want the chipboard showing on the sides", set: {sheet: melamine}, did: [edge_band]}
  - {asked: thickness_mm, state: {sheet: melamine}, user: "16"}
  - {asked: thickness_mm, system: "We have 12 or 18, not 16. Which?", state: {sheet: melamine}, user: "eithers fine", set: {thickness_mm: dontcare}}
  - {asked: panels, state: {sheet: melamine, thickness_mm: dontcare}, user: "4", set: {panels: "4"}}
  - {asked: with_grain, state: {sheet: melamine, thickness_mm: dontcare, panels: "4"}, user: "wrote it on my hand and its rubbed off lol, 1 min"}
  - {asked: with_grain, state: {sheet: melamine, thickness_mm: dontcare, panels: "4"}, user: "715 long 395 across", set: {with_grain: "715", cross_grain: "395"}}
  - {system: "They'll be ready tomorrow.", user: "thank u kindly", did: [thank]}
---
task: Order a stonemason's sill, step or coping
slots:
  - {name: piece, about: what is to be made, values: [window sill, doorstep, wall coping, hearth, lintel], ask: "What do you need made?"}
  - {name: stone, about: preferred stone, values: [sandstone, limestone, granite, slate], ask: "Which stone?"}
  - {name: other_stone, about: stone to fall back on, values: [sandstone, limestone, granite, slate], ask: "And if we can't get that?"}
  - {name: long, about: length, type: number, ask: "How long?"}
  - {name: deep, about: front to back, type: number, ask: "How deep, front to back?"}
  - {name: high, about: thickness top to bottom, type: number, ask: "And how thick?"}
  - {name: fitted, about: we fix it in place as well as supply it, values: ["yes", "no"], ask: "Do you want us to fit it?"}
  - {name: postcode, about: delivery postcode, ask: "What's the postcode?"}
actions:
  - {name: match_existing, about: wants the new stone matched to the old}
  - {name: ask_weight, about: asks how heavy the piece will be}
  - {name: ask_sealing, about: asks about protecting it from stains}
turns:
  - {user: "The slab you stand on at our front door has worn hollow. Granite for preference, sandstone otherwise.", set: {piece: doorstep, stone: granite, other_stone: sandstone}}
  - {asked: long, state: {piece: doorstep, stone: granite, other_stone: sandstone}, user: "It's 15 cm high, 35 cm from the door to the edge, and 110 cm side to side.", set: {high: 15 cm, deep: 35 cm, long: 110 cm}}
  - {asked: fitted, state: {piece: doorstep, stone: granite, other_stone: sandstone, high: 15 cm, deep: 35 cm, long: 110 cm}, user: "With my back I couldn't shift it an inch, so your men will have to.", set: {fitted: "yes"}}
  - {asked: postcode, state: {piece: doorstep, stone: granite, other_stone: sandstone, high: 15 cm, deep: 35 cm, long: 110 cm, fitted: "yes"}, user: "HX7 4ZQ", set: {postcode: HX7 4ZQ}}
  - {system: "A fitted granite doorstep, 110 by 35 by 15 cm. Shall we cut it?", state: {piece: doorstep, stone: granite, other_stone: sandstone, high: 15 cm, deep: 35 cm, long: 110 cm, fitted: "yes", postcode: HX7 4ZQ}, user: "I'd like a little more room for my feet. Bring it out to 40 cm.", set: {deep: 40 cm}}
  - {system: "110 by 40 by 15 cm. Shall we cut it?", state: {piece: doorstep, stone: granite, other_stone: sandstone, high: 15 cm, deep: 40 cm, long: 110 cm, fitted: "yes", postcode: HX7 4ZQ}, user: "Aye, that's grand.", did: [affirm]}
  - {system: "It'll be a fortnight.", user: "Ta very much. Si'thee.", did: [thank, goodbye]}
  - {user: "2100 limestone lintel, supply only. has to look like the 1890s ones either side", set: {long: "2100", stone: limestone, piece: lintel, fitted: "no"}, did: [match_existing]}
  - {asked: deep, state: {long: "2100", stone: limestone, piece: lintel, fitted: "no"}, user: "150", set: {deep: "150"}}
  - {asked: high, state: {long: "2100", stone: limestone, piece: lintel, fitted: "no", deep: "150"}, user: "225. two man lift or do i need a hoist", set: {high: "225"}, did: [ask_weight]}
  - {system: "About 170 kg, so a hoist. Limestone lintel, 2100 by 150 by 225. Shall we cut it?", state: {long: "2100", stone: limestone, piece: lintel, fitted: "no", deep: "150", high: "225"}, user: "no need more bearing each end, 2250", set: {long: "2250"}, did: [negate]}
  - {system: "2250 long. Shall we cut it?", state: {long: "2250", stone: limestone, piece: lintel, fitted: "no", deep: "150", high: "225"}, user: "do it", did: [affirm]}
  - {system: "Ordered.", user: "nice one", did: [thank]}
  - {user: "Hi, we'd like something for the wood burner to sit on", set: {piece: hearth}}
  - {asked: stone, state: {piece: hearth}, user: "Marble?"}
  - {asked: stone, system: "We don't work marble. Sandstone, limestone, granite or slate?", state: {piece: hearth}, user: "Slate then. Will red wine mark it, and can you get it the same shade as our floor?", set: {stone: slate}, did: [ask_sealing, match_existing]}
  - {asked: other_stone, system: "We oil it, and we'll match a sample. And if we can't get slate?", state: {piece: hearth, stone: slate}, user: "In that case any of the others", set: {other_stone: dontcare}}
  - {asked: long, state: {piece: hearth, stone: slate, other_stone: dontcare}, user: "Just moving the dog so I can measure"}
  - {asked: long, state: {piece: hearth, stone: slate, other_stone: dontcare}, user: "36 inches", set: {long: 36 inches}}
  - {system: "A slate hearth, 36 inches long. Shall I draw it up?", state: {piece: hearth, stone: slate, other_stone: dontcare, long: 36 inches}, user: "Ideally yes, but not until we've chosen the stove"}
