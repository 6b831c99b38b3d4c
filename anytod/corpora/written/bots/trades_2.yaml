task: Order upholstery foam cut to size
slots:
  - {name: length, about: longest side of the piece, type: number, ask: "What length?"}
  - {name: width, about: shorter side of the piece, type: number, ask: "What width?"}
  - {name: thickness, about: how thick the foam is, type: number, ask: "How thick?"}
  - {name: pieces, about: number of identical pieces, type: integer, ask: "How many pieces?"}
  - {name: feel, about: firmness, values: [soft, medium, firm], ask: "Soft, medium or firm?"}
  - {name: wrap, about: whether to wrap it in polyester wadding, values: ["yes", "no"], ask: "Would you like it wrapped in wadding?"}
actions:
  - {name: ask_fire_rating, about: user asks if the foam meets fire regulations}
  - {name: ask_dispatch, about: user asks when the order ships}
  - {name: send_template, about: user wants to supply a pattern for an irregular shape}
turns:
  - {user: "2 bits for the campervan, 10cm thick, 60cm wide, 185cm long", set: {pieces: "2", thickness: 10cm, width: 60cm, length: 185cm}}
  - {asked: feel, state: {pieces: "2", thickness: 10cm, width: 60cm, length: 185cm}, user: "as little give as possible, im a big lad and i could feel the plywood through the last lot", set: {feel: firm}}
  - {asked: wrap, state: {pieces: "2", thickness: 10cm, width: 60cm, length: 185cm, feel: firm}, user: "nah", set: {wrap: "no"}}
  - {system: "2 firm pieces, 185cm x 60cm x 10cm, unwrapped. Cut them?", state: {pieces: "2", thickness: 10cm, width: 60cm, length: 185cm, feel: firm, wrap: "no"}, user: "hang fire, tailgate wont shut on that. shorten to 180cm", set: {length: 180cm}}
  - {system: "180cm x 60cm x 10cm. Cut them?", state: {pieces: "2", thickness: 10cm, width: 60cm, length: 180cm, feel: firm, wrap: "no"}, user: "get em cut", did: [affirm]}
  - {system: "Order placed.", user: "sound. will they be on a lorry before the bank holiday", did: [ask_dispatch]}
  - {system: "They leave on Wednesday.", user: "nice one", did: [thank]}
  - {user: "I would like some new foam for my dining chairs."}
  - {asked: length, user: "18 inches", set: {length: 18 inches}}
  - {asked: width, state: {length: 18 inches}, user: "16 inches", set: {width: 16 inches}}
  - {asked: thickness, state: {length: 18 inches, width: 16 inches}, user: "The old ones have sunk to 1 inch; I want 2 inches.", set: {thickness: 2 inches}}
  - {asked: pieces, state: {length: 18 inches, width: 16 inches, thickness: 2 inches}, user: "Six. They curve at the back, so may I post you a paper tracing?", set: {pieces: Six}, did: [send_template]}
  - {asked: feel, system: "Certainly, post it to the workshop. Soft, medium or firm?", state: {length: 18 inches, width: 16 inches, thickness: 2 inches, pieces: Six}, user: "Somewhere between the two extremes, I think.", set: {feel: medium}}
  - {system: "Six medium pieces, 18 inches by 16 inches by 2 inches. Cut them?", state: {length: 18 inches, width: 16 inches, thickness: 2 inches, pieces: Six, feel: medium}, user: "That is all in order, thank you.", did: [affirm, thank]}
  - {user: "window seat foam 1400 long x 450 wide, soft, with the wadding", set: {length: "1400", width: "450", feel: soft, wrap: "yes"}}
  - {asked: thickness, state: {length: "1400", width: "450", feel: soft, wrap: "yes"}, user: "75mm. its for a cafe so would it pass a flame test? and when does it go out", set: {thickness: 75mm}, did: [ask_fire_rating, ask_dispatch]}
  - {asked: pieces, system: "It's rated for public seating and ships in three days. How many pieces?", state: {length: "1400", width: "450", feel: soft, wrap: "yes", thickness: 75mm}, user: "jst 1", set: {pieces: "1"}}
  - {system: "1 soft piece, 1400 x 450 x 75mm, wrapped. Cut it?", state: {length: "1400", width: "450", feel: soft, wrap: "yes", thickness: 75mm, pieces: "1"}, user: "no 480 not 450", set: {width: "480"}, did: [negate]}
  - {system: "1400 x 480 x 75mm. Cut it?", state: {length: "1400", width: "480", feel: soft, wrap: "yes", thickness: 75mm, pieces: "1"}, user: "pretty sure thats it but dont cut til ive remeasured"}
  - {system: "I'll wait to hear from you.", user: "laters", did: [goodbye]}
---
task: Have curtains made by a workroom
slots:
  - {name: pole_width, about: "Width of the pole or track", ask: "How wide is the pole?"}
  - {name: drop, about: "Finished length from top to hem", ask: "What drop do you need?"}
  - {name: heading, about: "Style at the top of the curtain", values: [pencil pleat, pinch pleat, eyelet, tab top, wave], ask: "Which heading?"}
  - {name: lining, about: "Lining", values: [unlined, cotton, blackout, thermal], ask: "What lining would you like?"}
  - {name: fabric, about: "First choice of fabric design", ask: "Which fabric?"}
  - {name: reserve_fabric, about: "Fabric to use should the first be discontinued"}
goals:
  - {name: make_curtains, about: "Order new curtains"}
  - {name: alter_curtains, about: "Have existing curtains shortened or relined"}
actions:
  - {name: order_swatch, about: "Request fabric samples"}
  - {name: how_to_measure, about: "Ask for measuring guidance"}
  - {name: ask_washing, about: "Ask how to clean the curtains"}
turns:
  - {user: "I'd love a pair made up in Willow Stripe, or Harbour Check if that's gone", set: {fabric: Willow Stripe, reserve_fabric: Harbour Check}, did: [make_curtains]}
  - {asked: pole_width, state: {fabric: Willow Stripe, reserve_fabric: Harbour Check}, user: "Do I count the knobbly bits on the ends?", did: [how_to_measure]}
  - {asked: pole_width, system: "No, measure between the finials. How wide is the pole?", state: {fabric: Willow Stripe, reserve_fabric: Harbour Check}, user: "It's 228cm down to the carpet and 190cm between the finials", set: {drop: 228cm, pole_width: 190cm}}
  - {asked: heading, state: {fabric: Willow Stripe, reserve_fabric: Harbour Check, drop: 228cm, pole_width: 190cm}, user: "The sort with big metal holes that the pole threads through", set: {heading: eyelet}}
  - {asked: lining, state: {fabric: Willow Stripe, reserve_fabric: Harbour Check, drop: 228cm, pole_width: 190cm, heading: eyelet}, user: "I work nights, I need it pitch dark at noon", set: {lining: blackout}}
  - {system: "Eyelet, blackout, 190cm by 228cm, in Willow Stripe or else Harbour Check. Place the order?", state: {fabric: Willow Stripe, reserve_fabric: Harbour Check, drop: 228cm, pole_width: 190cm, heading: eyelet, lining: blackout}, user: "I've gone off the check. Have Fern Trail as plan B", set: {reserve_fabric: Fern Trail}}
  - {system: "Fern Trail as the reserve. Place the order?", state: {fabric: Willow Stripe, reserve_fabric: Fern Trail, drop: 228cm, pole_width: 190cm, heading: eyelet, lining: blackout}, user: "Ooh yes", did: [affirm]}
  - {system: "They'll be ready in four weeks.", user: "Fab, thanks lovely, bye for now", did: [thank, goodbye]}
  - {user: "we moved house and our old curtains trail all over the floor here, can you do something about that", did: [alter_curtains]}
  - {asked: drop, user: "they're 90 inches now and need to be 78 inches", set: {drop: 78 inches}}
  - {asked: lining, state: {drop: 78 inches}, user: "thermal", set: {lining: thermal}}
  - {system: "Shortened to 78 inches with a thermal lining. Place the order?", state: {drop: 78 inches, lining: thermal}, user: "no thatd cover the radiator, 54 inches", set: {drop: 54 inches}, did: [negate]}
  - {system: "54 inches. Place the order?", state: {drop: 54 inches, lining: thermal}, user: "yep", did: [affirm]}
  - {system: "Drop them in whenever you like.", user: "great, and can they still go in the machine after", did: [ask_washing]}
  - {user: "Good afternoon. I need new curtains, 3 m wide with a 2.4 m drop, pinch pleat.", set: {pole_width: 3 m, drop: 2.4 m, heading: pinch pleat}, did: [make_curtains]}
  - {asked: fabric, state: {pole_width: 3 m, drop: 2.4 m, heading: pinch pleat}, user: "Oslo Linen", set: {fabric: Oslo Linen}}
  - {asked: lining, state: {pole_width: 3 m, drop: 2.4 m, heading: pinch pleat, fabric: Oslo Linen}, user: "I have no preference there, use your judgement.", set: {lining: dontcare}}
  - {system: "Pinch pleat in Oslo Linen, 3 m by 2.4 m. Place the order?", state: {pole_width: 3 m, drop: 2.4 m, heading: pinch pleat, fabric: Oslo Linen, lining: dontcare}, user: "It looks right, though I'd want to have a scrap of it in my hand before committing.", did: [order_swatch]}
  - {system: "A swatch is in the post.", state: {pole_width: 3 m, drop: 2.4 m, heading: pinch pleat, fabric: Oslo Linen, lining: dontcare}, user: "Leave the fabric blank until it arrives, please.", clear: [fabric]}
  - {system: "Done.", user: "Most helpful.", did: [thank]}
---
task: Order a mirror cut to measure
slots:
  - {name: w, about: mirror width, type: number, ask: "Width?"}
  - {name: h, about: mirror height, type: number, ask: "Height?"}
  - {name: edge, about: edge finish, values: [raw cut, polished, bevelled], ask: "Which edge finish?"}
  - {name: tint, about: glass tint, values: [silver, bronze, grey, antique], ask: "Which tint?"}
  - {name: fixing_holes, about: number of drilled screw holes, values: ["0", "2", "4", "6"], ask: "How many fixing holes?"}
  - {name: safety_film, about: shatter-proof backing wanted, values: ["yes", "no"], ask: "Do you want safety backing?"}
actions:
  - {name: ask_weight, about: how heavy the mirror will be}
  - {name: ask_fitting, about: whether the shop installs it}
  - {name: get_price, about: price request}
turns:
  - {user: "mirror for a home gym, 1800mm floor to top and 2400mm side to side", set: {h: 1800mm, w: 2400mm}}
  - {asked: edge, state: {h: 1800mm, w: 2400mm}, user: "polished", set: {edge: polished}}
  - {asked: fixing_holes, state: {h: 1800mm, w: 2400mm, edge: polished}, user: "none, gluing it on", set: {fixing_holes: "0"}}
  - {asked: safety_film, state: {h: 1800mm, w: 2400mm, edge: polished, fixing_holes: "0"}, user: "with kettlebells flying about id be daft not to", set: {safety_film: "yes"}}
  - {system: "2400mm wide, 1800mm high, polished, no holes, safety backed. Order it?", state: {h: 1800mm, w: 2400mm, edge: polished, fixing_holes: "0", safety_film: "yes"}, user: "how many kilos is that, and would your guys stick it up for me", did: [ask_weight, ask_fitting]}
  - {system: "About 65 kg, and yes, we fit. Order it?", state: {h: 1800mm, w: 2400mm, edge: polished, fixing_holes: "0", safety_film: "yes"}, user: "deal", did: [affirm]}
  - {system: "Ordered.", user: "peace out", did: [goodbye]}
  - {user: "Hello, my bathroom mirror is broken and I need new one"}
  - {asked: w, user: "It is 70 cm", set: {w: 70 cm}}
  - {asked: h, state: {w: 70 cm}, user: "50 cm", set: {h: 50 cm}}
  - {asked: tint, state: {w: 70 cm, h: 50 cm}, user: "Do you have pink? Like rose gold"}
  - {asked: tint, system: "Sorry, only silver, bronze, grey or antique. Which tint?", state: {w: 70 cm, h: 50 cm}, user: "Then silver. And one hole in every corner", set: {tint: silver, fixing_holes: "4"}}
  - {system: "70 cm wide, 50 cm high, silver, 4 holes. Order it?", state: {w: 70 cm, h: 50 cm, tint: silver, fixing_holes: "4"}, user: "No, I said opposite by mistake. 70 cm is up and down, 50 cm is left to right", set: {h: 70 cm, w: 50 cm}, did: [negate]}
  - {system: "50 cm wide, 70 cm high. Order it?", state: {h: 70 cm, w: 50 cm, tint: silver, fixing_holes: "4"}, user: "Yes now is correct, thank you so much", did: [affirm, thank]}
  - {user: "What would an antique one set me back, 36 in tall, with a bevel?", set: {tint: antique, h: 36 in, edge: bevelled}, did: [get_price]}
  - {asked: w, system: "That depends on the width. How wide?", state: {tint: antique, h: 36 in, edge: bevelled}, user: "The mantel is 60 in so let's say 48 in", set: {w: 48 in}}
  - {asked: safety_film, system: "That's $310. Do you want safety backing?", state: {tint: antique, h: 36 in, edge: bevelled, w: 48 in}, user: "No.", set: {safety_film: "no"}}
  - {system: "48 in wide by 36 in high, antique, bevelled. Order it?", state: {tint: antique, h: 36 in, edge: bevelled, w: 48 in, safety_film: "no"}, user: "A touch taller. 40 in.", set: {h: 40 in}}
  - {system: "48 in by 40 in. Order it?", state: {tint: antique, h: 40 in, edge: bevelled, w: 48 in, safety_film: "no"}, user: "Hmm, okay, I see. Thinking."}
  - {system: "I'll save the details for you.", user: "You're a doll", did: [thank]}
---
task: Stone worktop fabricator
slots:
  - {name: run_length, about: total length of worktop, ask: "What's the total length?"}
  - {name: front_to_back, about: depth of the worktop from wall to front edge, ask: "How deep is it front to back?"}
  - {name: slab, about: slab thickness in millimetres, values: ["12", "20", "30"], ask: "12, 20 or 30 mm slab?"}
  - {name: stone, about: material, values: [quartz, granite, marble, porcelain], ask: "Which stone?"}
  - {name: cutouts, about: openings and machining needed, many: true, values: [sink, hob, tap hole, drainer grooves, pop-up socket], ask: "Which cut-outs do you need?"}
  - {name: template_day, about: day we come to make the template, ask: "When can we template?"}
  - {name: fit_day, about: day we install, ask: "And when should we fit?"}
goals:
  - {name: order_worktop, about: buy a new worktop}
  - {name: repair_chip, about: have a chip or crack mended}
actions:
  - {name: view_slabs, about: come and see the stone in person}
  - {name: ask_deposit, about: ask what must be paid up front}
turns:
  - {user: "Kitchen fitter here. Need quartz tops, 30mm, 620 deep, 5.2m in total", set: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m}, did: [order_worktop]}
  - {asked: cutouts, state: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m}, user: "Sink, tap hole, and one for the induction", add: {cutouts: [sink, tap hole, hob]}}
  - {asked: template_day, state: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m, cutouts: [sink, tap hole, hob]}, user: "Want them in on the 22nd, so come and measure up on the 12th", set: {fit_day: the 22nd, template_day: the 12th}}
  - {system: "Quartz, 5.2m by 620, sink, tap hole and hob. Template the 12th, fit the 22nd. OK?", state: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m, cutouts: [sink, tap hole, hob], fit_day: the 22nd, template_day: the 12th}, user: "Units won't be level by then. First visit on the 14th", set: {template_day: the 14th}}
  - {system: "Template the 14th, fit the 22nd. OK?", state: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m, cutouts: [sink, tap hole, hob], fit_day: the 22nd, template_day: the 14th}, user: "Client's just texted, keeping the freestanding cooker so no hob. Add drainer grooves", remove: {cutouts: [hob]}, add: {cutouts: [drainer grooves]}}
  - {system: "Sink, tap hole and drainer grooves. OK?", state: {stone: quartz, slab: "30", front_to_back: "620", run_length: 5.2m, cutouts: [sink, tap hole, drainer grooves], fit_day: the 22nd, template_day: the 14th}, user: "That's the one", did: [affirm]}
  - {system: "It's in the diary.", user: "Right, how much do you want off me now to get it moving?", did: [ask_deposit]}
  - {system: "Half. I'll send a link.", user: "Ta. In a bit", did: [thank, goodbye]}
  - {user: "dropped a cast iron pan and took a chunk out of the edge of my granite 😭", set: {stone: granite}, did: [repair_chip]}
  - {system: "We can fill that. Do you still have the piece?", state: {stone: granite}, user: "omg maybe, let me check the hoover bag"}
  - {system: "No rush. Shall I have the mason contact you?", state: {stone: granite}, user: "pleaseee", did: [affirm]}
  - {system: "He'll be in touch today.", user: "lifesaver 🙏", did: [thank]}
  - {user: "We would like to order a top for our island.", did: [order_worktop]}
  - {asked: run_length, user: "2400 mm", set: {run_length: 2400 mm}}
  - {asked: front_to_back, state: {run_length: 2400 mm}, user: "It is 1100 mm deep.", set: {front_to_back: 1100 mm}}
  - {asked: stone, state: {run_length: 2400 mm, front_to_back: 1100 mm}, user: "Marbel. Is your yard open on Saturdays, so that we can pick the veining ourselves?", set: {stone: marble}, did: [view_slabs]}
  - {asked: slab, system: "Yes, until one. 12, 20 or 30 mm slab?", state: {run_length: 2400 mm, front_to_back: 1100 mm, stone: marble}, user: "The slimmest you do.", set: {slab: "12"}}
  - {asked: fit_day, state: {run_length: 2400 mm, front_to_back: 1100 mm, stone: marble, slab: "12"}, user: "We're home all the time, so any day is as good as another.", set: {fit_day: dontcare}}
  - {system: "Marble, 12 mm, 2400 mm by 1100 mm. OK?", state: {run_length: 2400 mm, front_to_back: 1100 mm, stone: marble, slab: "12", fit_day: dontcare}, user: "No, we forgot the overhang for the stools. The smaller figure should be 1300 mm.", set: {front_to_back: 1300 mm}, did: [negate]}
  - {system: "2400 mm by 1300 mm. OK?", state: {run_length: 2400 mm, front_to_back: 1300 mm, stone: marble, slab: "12", fit_day: dontcare}, user: "Yes, provided that it will go through our front door."}
---
task: Custom tarpaulins and covers
slots:
  - {name: long_side, about: the longer dimension of the tarp, type: number, ask: "What's the long side?"}
  - {name: short_side, about: the shorter dimension of the tarp, type: number, ask: "And the short side?"}
  - {name: eyelet_gap, about: spacing between eyelets, type: number, ask: "How far apart do you want the eyelets?"}
  - {name: cloth, about: what it's made of, values: [PVC, canvas, mesh, clear], ask: "PVC, canvas, mesh or clear?"}
  - {name: town, about: town for delivery, ask: "Where's it going?"}
actions:
  - {name: ask_lifespan, about: how long it lasts in the sun}
  - {name: ask_freight, about: cost of delivery}
  - {name: add_logo, about: wants a name or logo printed on it}
  - {name: repeat_order, about: wants the same as a previous order}
turns:
  - {user: "howzit, need a tarp 4m by 9m for the hay", set: {short_side: 4m, long_side: 9m}}
  - {asked: cloth, state: {short_side: 4m, long_side: 9m}, user: "pvc", set: {cloth: PVC}}
  - {asked: eyelet_gap, state: {short_side: 4m, long_side: 9m, cloth: PVC}, user: "every 500mm. last one went brittle after two summers, will yours do better", set: {eyelet_gap: 500mm}, did: [ask_lifespan]}
  - {asked: town, system: "Expect eight to ten years. Where's it going?", state: {short_side: 4m, long_side: 9m, cloth: PVC, eyelet_gap: 500mm}, user: "i'm in Durban this week but the farm's at Underberg so send it there", set: {town: Underberg}}
  - {system: "PVC, 9m by 4m, eyelets every 500mm, to Underberg. Go ahead?", state: {short_side: 4m, long_side: 9m, cloth: PVC, eyelet_gap: 500mm, town: Underberg}, user: "ag make it a bit wider, 5m", set: {short_side: 5m}}
  - {system: "9m by 5m. Go ahead?", state: {short_side: 5m, long_side: 9m, cloth: PVC, eyelet_gap: 500mm, town: Underberg}, user: "ja, hundreds", did: [affirm]}
  - {system: "It's with the cutters.", user: "lekker, go well", did: [goodbye]}
  - {user: "hi um i want to close in my porch for winter but still be able to see out through it", set: {cloth: clear}}
  - {asked: long_side, state: {cloth: clear}, user: "twelve feet", set: {long_side: twelve feet}}
  - {asked: short_side, state: {cloth: clear, long_side: twelve feet}, user: "uh seven feet", set: {short_side: seven feet}}
  - {asked: eyelet_gap, state: {cloth: clear, long_side: twelve feet, short_side: seven feet}, user: "oh i really don't mind that at all", set: {eyelet_gap: dontcare}}
  - {asked: town, state: {cloth: clear, long_side: twelve feet, short_side: seven feet, eyelet_gap: dontcare}, user: "duluth is it a lot extra to get it up here", set: {town: duluth}, did: [ask_freight]}
  - {system: "Shipping is $18. Clear, twelve feet by seven feet, to Duluth. Go ahead?", state: {cloth: clear, long_side: twelve feet, short_side: seven feet, eyelet_gap: dontcare, town: duluth}, user: "mm hm go ahead", did: [affirm]}
  - {system: "Ordered.", user: "well aren't you helpful", did: [thank]}
  - {user: "Another one like we had off you in March, only with Brandt Haulage down the side this time", did: [repeat_order, add_logo]}
  - {asked: long_side, system: "I can't find that order. What's the long side?", user: "Bear with, it's on the old invoice somewhere"}
  - {asked: long_side, user: "Got it. 2.6 m x 7.5 m, mesh, eyelets at 300 mm centres", set: {short_side: 2.6 m, long_side: 7.5 m, cloth: mesh, eyelet_gap: 300 mm}}
  - {asked: town, state: {short_side: 2.6 m, long_side: 7.5 m, cloth: mesh, eyelet_gap: 300 mm}, user: "Goole", set: {town: Goole}}
  - {system: "Mesh, 7.5 m by 2.6 m, eyelets every 300 mm, to Goole. Go ahead?", state: {short_side: 2.6 m, long_side: 7.5 m, cloth: mesh, eyelet_gap: 300 mm, town: Goole}, user: "No, the hooks on the new tipper are 400 mm apart", set: {eyelet_gap: 400 mm}, did: [negate]}
  - {system: "Eyelets every 400 mm. Go ahead?", state: {short_side: 2.6 m, long_side: 7.5 m, cloth: mesh, eyelet_gap: 400 mm, town: Goole}, user: "Soon as the boss signs it off, yes"}
---
task: Commission a handmade leather belt
slots:
  - {name: waist, about: "measurement from the buckle to the hole in use", ask: "What's the measurement from buckle to the hole you use?"}
  - {name: strap_width, about: "how wide the strap is", ask: "How wide should the strap be?"}
  - {name: leather_colour, about: "colour of the hide", values: [black, dark brown, tan, oxblood, navy, green, natural], ask: "What colour leather?"}
  - {name: thread_colour, about: "colour of the stitching", values: [black, dark brown, tan, white, red, navy, yellow], ask: "And the stitching?"}
  - {name: buckle, about: "buckle metal", values: [brass, steel, copper], ask: "Which buckle?"}
  - {name: buyer, about: "person placing the order", ask: "And your name?"}
  - {name: wearer, about: "person the belt is for, if it's a present"}
actions:
  - {name: gift_wrap, about: "asks for gift packaging"}
  - {name: ask_resize, about: "asks what happens if it doesn't fit"}
turns:
  - {user: "It's for my dad Gerald's 70th. White stitching on oxblood. I'm Nina by the way", set: {wearer: Gerald, thread_colour: white, leather_colour: oxblood, buyer: Nina}}
  - {asked: waist, state: {wearer: Gerald, thread_colour: white, leather_colour: oxblood, buyer: Nina}, user: "I'll sneak upstairs and measure his old one, don't go anywhere"}
  - {asked: waist, system: "I'm here when you're ready.", state: {wearer: Gerald, thread_colour: white, leather_colour: oxblood, buyer: Nina}, user: "Back! It's 1.5 inches across and 38 inches to the worn hole", set: {strap_width: 1.5 inches, waist: 38 inches}}
  - {asked: buckle, state: {wearer: Gerald, thread_colour: white, leather_colour: oxblood, buyer: Nina, strap_width: 1.5 inches, waist: 38 inches}, user: "the goldy one", set: {buckle: brass}}
  - {system: "Oxblood, white stitching, brass, 38 inches by 1.5 inches, for Gerald. Shall I start on it?", state: {wearer: Gerald, thread_colour: white, leather_colour: oxblood, buyer: Nina, strap_width: 1.5 inches, waist: 38 inches, buckle: brass}, user: "White might get grubby, sew it in tan", set: {thread_colour: tan}}
  - {system: "Tan stitching. Shall I start on it?", state: {wearer: Gerald, thread_colour: tan, leather_colour: oxblood, buyer: Nina, strap_width: 1.5 inches, waist: 38 inches, buckle: brass}, user: "Absolutely!", did: [affirm]}
  - {system: "It will take ten days.", user: "Brill. Could it come in a nice box with a ribbon? And if he's shrunk by then can you take it in?", did: [gift_wrap, ask_resize]}
  - {system: "Yes to both.", user: "You're a star, thank you", did: [thank]}
  - {user: "black belt. 35mm strap. steel buckle.", set: {leather_colour: black, strap_width: 35mm, buckle: steel}}
  - {asked: waist, state: {leather_colour: black, strap_width: 35mm, buckle: steel}, user: "92cm", set: {waist: 92cm}}
  - {asked: thread_colour, state: {leather_colour: black, strap_width: 35mm, buckle: steel, waist: 92cm}, user: "match the leather", take: {thread_colour: black}}
  - {asked: buyer, state: {leather_colour: black, strap_width: 35mm, buckle: steel, waist: 92cm, thread_colour: black}, user: "Tobias Renn", set: {buyer: Tobias Renn}}
  - {system: "All black, steel, 92cm by 35mm. Shall I start on it?", state: {leather_colour: black, strap_width: 35mm, buckle: steel, waist: 92cm, thread_colour: black, buyer: Tobias Renn}, user: "no. won't pass through my suit loops. 30mm.", set: {strap_width: 30mm}, did: [negate]}
  - {system: "30mm. Shall I start on it?", state: {leather_colour: black, strap_width: 30mm, buckle: steel, waist: 92cm, thread_colour: black, buyer: Tobias Renn}, user: "proceed.", did: [affirm]}
  - {user: "heya id like a belt made"}
  - {asked: leather_colour, user: "undyed, just how it comes off the cow", set: {leather_colour: natural}}
  - {asked: thread_colour, state: {leather_colour: natural}, user: "navy", set: {thread_colour: navy}}
  - {asked: buckle, state: {leather_colour: natural, thread_colour: navy}, user: "got any titanium ones"}
  - {asked: waist, system: "Only brass, steel or copper, sorry. Meanwhile, what's your measurement?", state: {leather_colour: natural, thread_colour: navy}, user: "34in but im on a diet, am i stuck with it if i lose a stone", set: {waist: 34in}, did: [ask_resize]}
  - {system: "I shorten them for free.", user: "gotta run, bus is here", did: [goodbye]}
---
task: Order insect screens made to fit
slots:
  - {name: window_screens, about: how many window screens, type: integer, ask: "How many windows?"}
  - {name: door_screens, about: how many door screens, type: integer, ask: "And how many doors?"}
  - {name: mesh, about: mesh type, values: [standard, pet-proof, midge, pollen], ask: "Which mesh?"}
  - {name: frame_colour, about: frame colour, values: [white, black, silver, cream, brown, charcoal, green, blue, sand, terracotta], ask: "What colour frames?"}
  - {name: measure_time, about: time for the measuring visit, type: time, ask: "What time should our measurer come?"}
  - {name: email, about: where to send the quote, type: email, ask: "What's your email?"}
goals:
  - {name: new_screens, about: order screens}
  - {name: remesh, about: have torn mesh replaced in existing frames}
  - {name: chase_order, about: find out where an order has got to}
actions:
  - {name: ask_discount, about: asks for a lower price}
turns:
  - {user: "mozzies are eating us alive, need screens made for 2 doors and 7 windows", set: {door_screens: "2", window_screens: "7"}, did: [new_screens]}
  - {asked: mesh, state: {door_screens: "2", window_screens: "7"}, user: "something the cat can climb without shredding it", set: {mesh: pet-proof}}
  - {asked: frame_colour, state: {door_screens: "2", window_screens: "7", mesh: pet-proof}, user: "charcol", set: {frame_colour: charcoal}}
  - {asked: measure_time, state: {door_screens: "2", window_screens: "7", mesh: pet-proof, frame_colour: charcoal}, user: "I knock off at 3 so 4pm. Any chance of sharpening the pencil seeing it's the whole house?", set: {measure_time: 4pm}, did: [ask_discount]}
  - {system: "Ten percent off. 7 windows, 2 doors, pet-proof, charcoal, measure at 4pm. All good?", state: {door_screens: "2", window_screens: "7", mesh: pet-proof, frame_colour: charcoal, measure_time: 4pm}, user: "forgot you can walk out through the laundry too, so 3 of those", set: {door_screens: "3"}}
  - {system: "7 windows and 3 doors. All good?", state: {door_screens: "3", window_screens: "7", mesh: pet-proof, frame_colour: charcoal, measure_time: 4pm}, user: "yeah nah that's all sweet", did: [affirm]}
  - {system: "See you at 4pm.", user: "good on ya", did: [thank]}
  - {user: "It has been five weeks since I paid and I have neither seen nor heard a thing.", did: [chase_order]}
  - {asked: email, user: "m.okafor@example.com", set: {email: m.okafor@example.com}}
  - {system: "I have four windows in white. Is that your order?", state: {email: m.okafor@example.com}, user: "It is.", did: [affirm]}
  - {system: "They'll be fitted on Friday.", user: "Very well. While they are here, the old screen on one door has a rip in it that wants seeing to.", set: {door_screens: one}, did: [remesh]}
  - {system: "I've added that.", user: "That will be all. Goodbye.", did: [goodbye]}
  - {user: "Hiya, wanting to order some screens for the cottage", did: [new_screens]}
  - {asked: window_screens, user: "five", set: {window_screens: five}}
  - {asked: door_screens, state: {window_screens: five}, user: "1", set: {door_screens: "1"}}
  - {asked: mesh, state: {window_screens: five, door_screens: "1"}, user: "It's the wee tiny biting beasties, they walk straight through the standard stuff", set: {mesh: midge}}
  - {asked: frame_colour, state: {window_screens: five, door_screens: "1", mesh: midge}, user: "Och I'm no fussed", set: {frame_colour: dontcare}}
  - {system: "Five windows, 1 door, midge mesh, any colour. All good?", state: {window_screens: five, door_screens: "1", mesh: midge, frame_colour: dontcare}, user: "Naw, four. The one on the landing's painted shut", set: {window_screens: four}, did: [negate]}
  - {asked: email, state: {window_screens: four, door_screens: "1", mesh: midge, frame_colour: dontcare}, user: "Whit's the best bait for a mouse, cheese or chocolate?", did: [off_topic]}
  - {asked: email, system: "I can only help with screens. What's your email?", state: {window_screens: four, door_screens: "1", mesh: midge, frame_colour: dontcare}, user: "ishbel.m@example.com, and send your man at 10am", set: {email: ishbel.m@example.com, measure_time: 10am}}
---
task: Order a bespoke stair runner
slots:
  - {name: straight_steps, about: "Number of ordinary rectangular steps", ask: "How many straight steps are there?"}
  - {name: winders, about: "Number of wedge-shaped steps where the stairs turn", ask: "How many winders?"}
  - {name: stair_width, about: "Full width of the staircase", ask: "How wide are the stairs?"}
  - {name: runner_width, about: "Width of the carpet strip", ask: "How wide would you like the runner?"}
  - {name: fibre, about: "What the runner is woven from", values: [wool, sisal, jute, polypropylene], ask: "Which fibre?"}
  - {name: rods, about: "Decorative stair rods wanted?", values: ["yes", "no"], ask: "Would you like stair rods?"}
actions:
  - {name: ask_underlay, about: "Asks about underlay"}
  - {name: ask_slip, about: "Asks whether it is slippery"}
  - {name: save_quote, about: "Wants the quote kept for later"}
turns:
  - {user: "I'm after a 60cm runner on stairs that are 84cm wall to banister", set: {runner_width: 60cm, stair_width: 84cm}}
  - {asked: straight_steps, state: {runner_width: 60cm, stair_width: 84cm}, user: "3 triangular ones at the bend and then 10 normal", set: {winders: "3", straight_steps: "10"}}
  - {asked: fibre, state: {runner_width: 60cm, stair_width: 84cm, winders: "3", straight_steps: "10"}, user: "Sisal. My mother's 88 though, is she going to go flying on it in her socks?", set: {fibre: sisal}, did: [ask_slip]}
  - {system: "Sisal can wear smooth. Wool grips better. Shall I switch to that?", state: {runner_width: 60cm, stair_width: 84cm, winders: "3", straight_steps: "10", fibre: sisal}, user: "Better had", take: {fibre: wool}, did: [affirm]}
  - {asked: rods, state: {runner_width: 60cm, stair_width: 84cm, winders: "3", straight_steps: "10", fibre: wool}, user: "Just one more thing to polish, I can do without", set: {rods: "no"}}
  - {system: "Wool, 60cm on 84cm stairs, 10 straight and 3 winders, no rods. Order?", state: {runner_width: 60cm, stair_width: 84cm, winders: "3", straight_steps: "10", fibre: wool, rods: "no"}, user: "I'd like less bare wood showing, so go to 68cm", set: {runner_width: 68cm}}
  - {system: "68cm runner. Order?", state: {runner_width: 68cm, stair_width: 84cm, winders: "3", straight_steps: "10", fibre: wool, rods: "no"}, user: "Yes, lovely", did: [affirm]}
  - {system: "Ordered.", user: "Thanks ever so. Toodle-pip", did: [thank, goodbye]}
  - {user: "stair runner pls"}
  - {asked: straight_steps, user: "13", set: {straight_steps: "13"}}
  - {asked: winders, state: {straight_steps: "13"}, user: "0", set: {winders: "0"}}
  - {asked: stair_width, state: {straight_steps: "13", winders: "0"}, user: "36in", set: {stair_width: 36in}}
  - {asked: runner_width, state: {straight_steps: "13", winders: "0", stair_width: 36in}, user: "idk whats normal"}
  - {asked: runner_width, system: "Most people choose 27in. How wide would you like it?", state: {straight_steps: "13", winders: "0", stair_width: 36in}, user: "ill have that then", take: {runner_width: 27in}}
  - {system: "13 straight steps, 27in on 36in stairs. Order?", state: {straight_steps: "13", winders: "0", stair_width: 36in, runner_width: 27in}, user: "looks good, can u hang on to it til payday", did: [save_quote]}
  - {user: "Jute, with rods. Twelve straight treads plus two kite winders.", set: {fibre: jute, rods: "yes", straight_steps: Twelve, winders: two}}
  - {asked: stair_width, state: {fibre: jute, rods: "yes", straight_steps: Twelve, winders: two}, user: "The treads are 900 mm across and 240 mm deep.", set: {stair_width: 900 mm}}
  - {system: "Jute with rods, twelve straight, two winders, 900 mm stairs. Order?", state: {fibre: jute, rods: "yes", straight_steps: Twelve, winders: two, stair_width: 900 mm}, user: "Not quite. There are three on the turn.", set: {winders: three}, did: [negate]}
  - {system: "Three winders. Order?", state: {fibre: jute, rods: "yes", straight_steps: Twelve, winders: three, stair_width: 900 mm}, user: "Does any padding go beneath it? Park the order for now in any case, I'll come back to it.", did: [ask_underlay, save_quote]}
  - {system: "Felt pads are included, and your quote is saved.", user: "Kind of you.", did: [thank]}
---
task: Design a radiator cover
slots:
  - {name: rad_width, about: radiator width including valves, type: number, ask: "How wide is the radiator, valves included?"}
  - {name: rad_height, about: floor to top of radiator, type: number, ask: "How high is the top from the floor?"}
  - {name: rad_depth, about: wall to front of radiator, type: number, ask: "How far does it stand off the wall?"}
  - {name: grille, about: front panel, values: [vertical slats, horizontal slats, cane, brass lattice], ask: "Which front would you like?"}
  - {name: finish, about: how it's supplied, values: [bare, primed, painted, oak veneer], ask: "Which finish?"}
actions:
  - {name: ask_heat_loss, about: user asks if a cover blocks the heat}
  - {name: ask_assembly, about: user asks whether it arrives built}
  - {name: cancel, about: user abandons the order}
turns:
  - {user: "H 720mm W 1150mm D 130mm", set: {rad_height: 720mm, rad_width: 1150mm, rad_depth: 130mm}}
  - {asked: grille, state: {rad_height: 720mm, rad_width: 1150mm, rad_depth: 130mm}, user: "strips running up and down", set: {grille: vertical slats}}
  - {asked: finish, state: {rad_height: 720mm, rad_width: 1150mm, rad_depth: 130mm, grille: vertical slats}, user: "just undercoat it, I'll do the colour myself", set: {finish: primed}}
  - {system: "1150mm wide, 720mm high, 130mm deep, vertical slats, primed. Make it?", state: {rad_height: 720mm, rad_width: 1150mm, rad_depth: 130mm, grille: vertical slats, finish: primed}, user: "no, it sticks out 155mm where the pipe is", set: {rad_depth: 155mm}, did: [negate]}
  - {system: "155mm deep. Make it?", state: {rad_height: 720mm, rad_width: 1150mm, rad_depth: 155mm, grille: vertical slats, finish: primed}, user: "make it so", did: [affirm]}
  - {system: "Ordered.", user: "ok will I be needing an allen key and a free weekend", did: [ask_assembly]}
  - {system: "No, it comes in one piece.", user: "ace, see ya", did: [goodbye]}
  - {user: "My grandson has started crawling and I want to box in the hall radiator"}
  - {asked: rad_width, user: "40 inches", set: {rad_width: 40 inches}}
  - {asked: rad_height, state: {rad_width: 40 inches}, user: "Now where have I put my glasses"}
  - {asked: rad_height, system: "No hurry. How high is the top from the floor?", state: {rad_width: 40 inches}, user: "It comes 5 inches into the hall and stands 30 inches", set: {rad_depth: 5 inches, rad_height: 30 inches}}
  - {asked: grille, state: {rad_width: 40 inches, rad_depth: 5 inches, rad_height: 30 inches}, user: "Cane please. We shan't all be shivering once it's on, shall we?", set: {grille: cane}, did: [ask_heat_loss]}
  - {asked: finish, system: "You'll hardly notice. Which finish?", state: {rad_width: 40 inches, rad_depth: 5 inches, rad_height: 30 inches, grille: cane}, user: "Painted", set: {finish: painted}}
  - {system: "40 inches wide, 30 inches high, 5 inches deep, cane, painted. Make it?", state: {rad_width: 40 inches, rad_depth: 5 inches, rad_height: 30 inches, grille: cane, finish: painted}, user: "I didn't count the little knobs at either end, with those it's 45 inches", set: {rad_width: 45 inches}}
  - {system: "45 inches wide. Make it?", state: {rad_width: 45 inches, rad_depth: 5 inches, rad_height: 30 inches, grille: cane, finish: painted}, user: "Yes dear, and thank you for your patience", did: [affirm, thank]}
  - {user: "oak veneer cover for a rad thats 65cm tall", set: {finish: oak veneer, rad_height: 65cm}}
  - {asked: rad_width, state: {finish: oak veneer, rad_height: 65cm}, user: "its 140cm", set: {rad_width: 140cm}}
  - {asked: grille, state: {finish: oak veneer, rad_height: 65cm, rad_width: 140cm}, user: "anything but cane"}
  - {asked: grille, system: "That leaves slats either way, or brass lattice. Which?", state: {finish: oak veneer, rad_height: 65cm, rad_width: 140cm}, user: "actually my partner just bought one off ebay lol so forget it", did: [cancel]}
  - {system: "No problem.", user: "ty anyway", did: [thank]}
---
task: Order bespoke boots from a bootmaker
slots:
  - {name: left_foot, about: length of the left foot, ask: "How long is your left foot?"}
  - {name: right_foot, about: length of the right foot, ask: "And the right?"}
  - {name: calf, about: calf circumference, ask: "What's your calf measurement?"}
  - {name: toe, about: toe shape, values: [round, square, pointed], ask: "Which toe shape?"}
  - {name: hide, about: upper leather, values: [calfskin, bison, goat, ostrich, suede, horsehide, kangaroo, elk, pigskin, water buffalo], ask: "Which leather?"}
  - {name: orthotics, about: whether the customer wears orthotic inserts, values: ["yes", "no"], ask: "Do you wear orthotics?"}
goals:
  - {name: commission_pair, about: customer wants boots made}
  - {name: fit_problem, about: customer says that boots we made fit badly}
actions:
  - {name: ask_wait, about: customer asks about the waiting time}
  - {name: talk_to_maker, about: customer wants to speak to the bootmaker}
turns:
  - {user: "Been saving two years and I'm ready for y'all to build me a pair. Bison, square toe.", set: {hide: bison, toe: square}, did: [commission_pair]}
  - {asked: left_foot, state: {hide: bison, toe: square}, user: "Right's 11 inches even and the other one's 11.25 inches", set: {right_foot: 11 inches, left_foot: 11.25 inches}}
  - {asked: calf, state: {hide: bison, toe: square, right_foot: 11 inches, left_foot: 11.25 inches}, user: "16 inches", set: {calf: 16 inches}}
  - {asked: orthotics, state: {hide: bison, toe: square, right_foot: 11 inches, left_foot: 11.25 inches, calf: 16 inches}, user: "Foot doc's had me in arch supports since the Army", set: {orthotics: "yes"}}
  - {system: "Bison, square toe, left 11.25 inches, right 11 inches, calf 16 inches, room for orthotics. Correct?", state: {hide: bison, toe: square, right_foot: 11 inches, left_foot: 11.25 inches, calf: 16 inches, orthotics: "yes"}, user: "Wife measured again and the bigger foot's 11.5 inches", set: {left_foot: 11.5 inches}}
  - {system: "Left 11.5 inches. Correct?", state: {hide: bison, toe: square, right_foot: 11 inches, left_foot: 11.5 inches, calf: 16 inches, orthotics: "yes"}, user: "Darn tootin", did: [affirm]}
  - {system: "You're on the list.", user: "Good deal. Reckon I'll be wearing them by Christmas?", did: [ask_wait]}
  - {system: "It's about five months.", user: "Happy trails", did: [goodbye]}
  - {user: "The pair you sent in May give me blisters within the hour and I can barely do up the zip.", did: [fit_problem]}
  - {asked: calf, user: "Your card says 36 cm, whereas I am in fact 39 cm.", set: {calf: 39 cm}}
  - {asked: orthotics, state: {calf: 39 cm}, user: "I do not.", set: {orthotics: "no"}}
  - {system: "We can stretch them to 39 cm. Shall I send a return label?", state: {calf: 39 cm, orthotics: "no"}, user: "No. I would rather have a word with the man who stitched them.", did: [negate, talk_to_maker]}
  - {system: "Mr Ibarra will ring this afternoon.", user: "I appreciate that.", did: [thank]}
  - {user: "hello i want order custom boots, how long is the queue", did: [commission_pair, ask_wait]}
  - {asked: left_foot, system: "About five months. How long is your left foot?", user: "248 mm", set: {left_foot: 248 mm}}
  - {asked: right_foot, state: {left_foot: 248 mm}, user: "is identical", take: {right_foot: 248 mm}}
  - {asked: hide, state: {left_foot: 248 mm, right_foot: 248 mm}, user: "the one from big bird, with the bumps", set: {hide: ostrich}}
  - {asked: toe, state: {left_foot: 248 mm, right_foot: 248 mm, hide: ostrich}, user: "all three are fine for me", set: {toe: dontcare}}
  - {system: "Ostrich, any toe, both feet 248 mm. Correct?", state: {left_foot: 248 mm, right_foot: 248 mm, hide: ostrich, toe: dontcare}, user: "left is good, but other foot i check now and is 251 mm", set: {right_foot: 251 mm}}
  - {system: "Left 248 mm, right 251 mm. Correct?", state: {left_foot: 248 mm, right_foot: 251 mm, hide: ostrich, toe: dontcare}, user: "correct", did: [affirm]}
