task: Buy a fountain pen from a pen shop
slots:
  - {name: nib, about: width of the nib, values: [extra fine, fine, medium, broad, stub], ask: "Which nib?"}
  - {name: barrel_colour, about: colour of the pen itself, ask: "What colour pen?"}
  - {name: ink_colour, about: colour of the ink, ask: "And what colour ink?"}
  - {name: filling, about: how it takes ink, values: [cartridge, bottle], ask: "Cartridges or bottled ink?"}
  - {name: left_handed, about: whether the writer is left-handed, values: ["yes", "no"], ask: "Are you left-handed?"}
  - {name: budget, about: most the user will pay, type: money, ask: "What's your budget?"}
goals:
  - {name: buy_pen, about: user wants a new pen}
  - {name: fix_pen, about: user wants a pen repaired}
actions:
  - {name: try_in_shop, about: user wants to test pens in person}
  - {name: ask_cleaning, about: user asks how to clean a pen}
turns:
  - {user: "I should like to buy a burgundy pen that writes in green.", set: {barrel_colour: burgundy, ink_colour: green}, did: [buy_pen]}
  - {asked: nib, state: {barrel_colour: burgundy, ink_colour: green}, user: "My hand is minute, so the thinnest line you can possibly give me.", set: {nib: extra fine}}
  - {asked: left_handed, state: {nib: extra fine}, user: "A southpaw from birth, despite the nuns.", set: {left_handed: "yes"}}
  - {asked: filling, state: {nib: extra fine, left_handed: "yes"}, user: "I enjoy the ritual of dipping it in the pot and drawing it up.", set: {filling: bottle}}
  - {asked: budget, state: {filling: bottle}, user: "£120.", set: {budget: "£120"}}
  - {system: "A burgundy pen, extra fine, with bottled green ink, up to £120. Correct?", state: {barrel_colour: burgundy, ink_colour: green, nib: extra fine, left_handed: "yes", filling: bottle, budget: "£120"}, user: "I am told only cranks write in that colour. Violet, then.", set: {ink_colour: Violet}}
  - {system: "Violet ink. Correct?", state: {barrel_colour: burgundy, ink_colour: Violet}, user: "Indeed. Might I call in and scribble with one or two?", did: [affirm, try_in_shop]}
  - {system: "Any day until five.", user: "I bid you good day.", did: [goodbye]}
  - {user: "dropped my pen tip first and now it just scratches holes in the page", did: [fix_pen]}
  - {asked: nib, user: "it says M on it", set: {nib: medium}}
  - {asked: barrel_colour, state: {nib: medium}, user: "black", set: {barrel_colour: black}}
  - {system: "Post it to us and we'll straighten it.", state: {nib: medium, barrel_colour: black}, user: "ok. how do i get all the old ink out before i send it", did: [ask_cleaning]}
  - {system: "Flush it with cold water.", user: "gotcha, ty", did: [thank]}
  - {user: "want a pen for school under $30, blue ink, yellow body, cartridges", set: {budget: "$30", ink_colour: blue, barrel_colour: yellow, filling: cartridge}, did: [buy_pen]}
  - {asked: nib, state: {budget: "$30", ink_colour: blue, barrel_colour: yellow, filling: cartridge}, user: "umm fine", set: {nib: fine}}
  - {asked: left_handed, state: {nib: fine}, user: "nope", set: {left_handed: "no"}}
  - {system: "A yellow pen, fine nib, blue cartridges, up to $30. Correct?", state: {budget: "$30", ink_colour: blue, barrel_colour: yellow, filling: cartridge, nib: fine, left_handed: "no"}, user: "no my friend has that one, get me orange on the outside", set: {barrel_colour: orange}, did: [negate]}
  - {system: "An orange pen. Correct?", state: {ink_colour: blue, barrel_colour: orange}, user: "lemme ask my mom"}
  - {system: "Sure. Shall I order it?", state: {ink_colour: blue, barrel_colour: orange}, user: "she said yes!", did: [affirm]}
  - {system: "Ordered.", user: "thanks bye", did: [thank, goodbye]}
---
task: Get upholstery foam cut to size
slots:
  - {name: length, about: longest side, ask: "Length?"}
  - {name: width, about: shorter side, ask: "Width?"}
  - {name: depth, about: thickness, ask: "How thick?"}
  - {name: pieces, about: number of identical pieces, type: integer, ask: "How many pieces?"}
  - {name: firmness, about: feel, values: [soft, medium, firm], ask: "Soft, medium or firm?"}
  - {name: use, about: where it goes, values: [sofa, dining chair, campervan, boat, window seat, dog bed, garden bench, headboard], ask: "What's it for?"}
actions:
  - {name: send_template, about: wants to send a paper pattern for an odd shape}
  - {name: add_wrap, about: wants a wadding wrap added}
  - {name: ask_price, about: asks the cost}
turns:
  - {user: "2 bits, 180cm x 60cm x 10cm", set: {pieces: "2", length: 180cm, width: 60cm, depth: 10cm}}
  - {asked: use, state: {pieces: "2", length: 180cm, width: 60cm, depth: 10cm}, user: "converting a Transit to go touring in", set: {use: campervan}}
  - {asked: firmness, state: {use: campervan}, user: "hardly any give, I've a bad back", set: {firmness: firm}}
  - {system: "2 firm pieces, 180cm by 60cm, 10cm thick. Cut them?", state: {pieces: "2", length: 180cm, width: 60cm, depth: 10cm, use: campervan, firmness: firm}, user: "I'd feel the boards through that. 12cm", set: {depth: 12cm}}
  - {system: "12cm thick. Cut them?", state: {length: 180cm, width: 60cm, depth: 12cm}, user: "one corner has to curve round the wheel arch, can I draw it on newspaper and post it? and what's it all come to", did: [send_template, ask_price]}
  - {system: "Yes, post it in. It comes to £148. Shall I hold the order for the pattern?", state: {pieces: "2", depth: 12cm}, user: "aye do", did: [affirm]}
  - {system: "It's on hold.", user: "cheers fella", did: [thank]}
  - {user: "hi um my couch cushions have gone like pancakes", set: {use: sofa}}
  - {asked: length, state: {use: sofa}, user: "oh shoot hold on where'd the tape go"}
  - {asked: length, state: {use: sofa}, user: "okay five inches thick and the long side is twenty six inches", set: {depth: five inches, length: twenty six inches}}
  - {asked: width, state: {use: sofa, depth: five inches, length: twenty six inches}, user: "twenty two inches", set: {width: twenty two inches}}
  - {asked: pieces, state: {use: sofa, width: twenty two inches}, user: "three", set: {pieces: three}}
  - {asked: firmness, state: {pieces: three}, user: "i want to sink right in and can you put that fluffy white layer around them", set: {firmness: soft}, did: [add_wrap]}
  - {system: "3 soft wrapped pieces, 26 by 22 inches, 5 thick. Cut them?", state: {use: sofa, depth: five inches, length: twenty six inches, width: twenty two inches, pieces: three, firmness: soft}, user: "no the twenty two should be twenty four inches", set: {width: twenty four inches}, did: [negate]}
  - {system: "26 by 24 inches. Cut them?", state: {length: twenty six inches, width: twenty four inches}, user: "yeah that's right", did: [affirm]}
  - {system: "They'll ship on Monday.", user: "alright bye now", did: [goodbye]}
  - {user: "Something for my labrador to sleep on, 900mm long please.", set: {use: dog bed, length: 900mm}}
  - {asked: width, state: {use: dog bed, length: 900mm}, user: "Make it a square.", take: {width: 900mm}}
  - {asked: depth, state: {length: 900mm, width: 900mm}, user: "75mm", set: {depth: 75mm}}
  - {asked: firmness, state: {use: dog bed, depth: 75mm}, user: "He sleeps on the stairs half the time, so any of them.", set: {firmness: dontcare}}
---
task: Have a flag sewn
slots:
  - {name: design, about: "What is on the flag?", ask: "Which flag would you like?"}
  - {name: hoist, about: "How tall is it, along the pole?", ask: "How tall?"}
  - {name: fly, about: "How long is it, away from the pole?", ask: "How long?"}
  - {name: fixing, about: "How does it attach?", values: [rope and toggle, eyelets, sleeve, clips], ask: "How will it attach?"}
  - {name: exposure, about: "Where will it be flown?", values: [indoors, sheltered, exposed], ask: "Where will it fly?"}
  - {name: qty, about: "How many?", type: integer, ask: "How many flags?"}
actions:
  - {name: ask_etiquette, about: "user asks about the rules for flying flags"}
  - {name: ask_lifespan, about: "user asks how long a flag lasts"}
  - {name: want_pole, about: "user also wants a flagpole"}
turns:
  - {user: "Our lifeboat station needs a new Cornish flag, 6 ft long and 3 ft high", set: {design: Cornish flag, fly: 6 ft, hoist: 3 ft}}
  - {asked: exposure, state: {design: Cornish flag, fly: 6 ft, hoist: 3 ft}, user: "End of the harbour wall, takes every gale off the Atlantic", set: {exposure: exposed}}
  - {asked: fixing, state: {exposure: exposed}, user: "Cord sewn in with the little wooden peg at the top", set: {fixing: rope and toggle}}
  - {asked: qty, state: {exposure: exposed, fixing: rope and toggle}, user: "2. How soon before it's in ribbons, d'you reckon?", set: {qty: "2"}, did: [ask_lifespan]}
  - {system: "Six months there. 2 Cornish flags, 3 ft by 6 ft, roped. Sew them?", state: {design: Cornish flag, fly: 6 ft, hoist: 3 ft, exposure: exposed, fixing: rope and toggle, qty: "2"}, user: "It'd snag the aerial sticking out that far. 5 ft", set: {fly: 5 ft}}
  - {system: "3 ft by 5 ft. Sew them?", state: {fly: 5 ft, hoist: 3 ft}, user: "Ess, carry on", did: [affirm]}
  - {system: "They'll take ten days.", user: "Cheers my lover, see ee dreckly", did: [thank, goodbye]}
  - {user: "We have a delegation visiting and need a flag made."}
  - {asked: design, user: "Ghana", set: {design: Ghana}}
  - {asked: exposure, state: {design: Ghana}, user: "In the boardroom.", set: {exposure: indoors}}
  - {asked: hoist, state: {design: Ghana, exposure: indoors}, user: "90 cm", set: {hoist: 90 cm}}
  - {asked: fly, state: {hoist: 90 cm}, user: "135 cm", set: {fly: 135 cm}}
  - {asked: fixing, state: {hoist: 90 cm, fly: 135 cm}, user: "A pocket down the side to slide over a staff, which we would also need from you. And does the guest's go left or right of ours?", set: {fixing: sleeve}, did: [want_pole, ask_etiquette]}
  - {system: "On the viewer's right. A Ghana flag, 90 cm by 135 cm, sleeved, with a pole. Sew it?", state: {design: Ghana, exposure: indoors, hoist: 90 cm, fly: 135 cm, fixing: sleeve}, user: "That all appears to be in order; I shall confirm after lunch."}
  - {system: "I'll keep it on file.", user: "Much appreciated.", did: [thank]}
  - {user: "4 jolly rogers, 2ft high 3ft long", set: {qty: "4", design: jolly rogers, hoist: 2ft, fly: 3ft}}
  - {asked: fixing, state: {qty: "4", design: jolly rogers, hoist: 2ft, fly: 3ft}, user: "velcro"}
  - {system: "We don't fit velcro. Rope and toggle, eyelets, sleeve or clips?", asked: fixing, state: {qty: "4"}, user: "the metal ring holes", set: {fixing: eyelets}}
  - {system: "4 Jolly Rogers, 2ft by 3ft, with eyelets. Sew them?", state: {qty: "4", design: jolly rogers, hoist: 2ft, fly: 3ft, fixing: eyelets}, user: "nah 3 is enough", set: {qty: "3"}, did: [negate]}
  - {system: "3 flags. Sew them?", state: {qty: "3", hoist: 2ft, fly: 3ft}, user: "aye aye", did: [affirm]}
---
task: Send knives away to be sharpened
slots:
  - {name: plain_blades, about: Straight-edged knives, type: integer, ask: "How many plain-edged knives?"}
  - {name: serrated_blades, about: Serrated knives, type: integer, ask: "How many serrated?"}
  - {name: other_tools, about: Other things to sharpen, many: true, values: [scissors, secateurs, axe, chisel, shears, cleaver], ask: "Anything besides knives?"}
  - {name: finish, about: Sharpening method, values: [machine, whetstone], ask: "Machine or whetstone?"}
  - {name: collect_on, about: Collection day, type: date, ask: "When shall we collect?"}
  - {name: return_on, about: Return day, type: date, ask: "When do you need them back?"}
actions:
  - {name: borrow_set, about: Wants loan knives in the meantime}
  - {name: fix_damage, about: Wants a chip or broken tip repaired}
  - {name: ask_packing, about: Asks how to pack blades safely}
turns:
  - {user: "Head chef at a busy place. 14 straight, 3 with teeth, all blunt as spoons", set: {plain_blades: "14", serrated_blades: "3"}}
  - {asked: other_tools, state: {plain_blades: "14", serrated_blades: "3"}, user: "The big square bone chopper", add: {other_tools: [cleaver]}}
  - {asked: finish, state: {plain_blades: "14", other_tools: [cleaver]}, user: "By hand. Nobody's putting my Japanese steel near a grinder", set: {finish: whetstone}}
  - {asked: collect_on, state: {finish: whetstone}, user: "Back for Wednesday, gone Sunday. We'll need something to prep with in between", set: {return_on: Wednesday, collect_on: Sunday}, did: [borrow_set]}
  - {system: "14 plain, 3 serrated and a cleaver, Sunday to Wednesday, with a loan set. Book it?", state: {plain_blades: "14", serrated_blades: "3", other_tools: [cleaver], finish: whetstone, return_on: Wednesday, collect_on: Sunday}, user: "Pastry's just handed me another bread knife, so 4", set: {serrated_blades: "4"}}
  - {system: "14 plain and 4 serrated. Book it?", state: {plain_blades: "14", serrated_blades: "4"}, user: "Oui chef", did: [affirm]}
  - {system: "Booked.", user: "Service, gotta go", did: [goodbye]}
  - {user: "Hello, I have a few things that want sharpening, and my husband has snapped the end off the carver opening paint. Can that be put right?", did: [fix_damage]}
  - {system: "We can regrind the tip. How many plain-edged knives?", asked: plain_blades, user: "Five", set: {plain_blades: Five}}
  - {asked: serrated_blades, state: {plain_blades: Five}, user: "Just the one.", set: {serrated_blades: one}}
  - {asked: other_tools, state: {plain_blades: Five, serrated_blades: one}, user: "My dressmaking scissors, and the things I prune the roses with.", add: {other_tools: [scissors, secateurs]}}
  - {asked: finish, state: {other_tools: [scissors, secateurs]}, user: "I wouldn't know the difference, so do whichever you like.", set: {finish: dontcare}}
  - {asked: collect_on, state: {finish: dontcare}, user: "The 6th. How do I wrap them so the poor driver keeps his fingers?", set: {collect_on: The 6th}, did: [ask_packing]}
  - {system: "In folded card. Five plain, one serrated, scissors and secateurs, on the 6th. Book it?", state: {plain_blades: Five, serrated_blades: one, other_tools: [scissors, secateurs], collect_on: The 6th}, user: "I'm halfway through a skirt, so I'd better keep the scissors here.", remove: {other_tools: [scissors]}}
  - {system: "Booked without the scissors.", user: "How kind, thank you.", did: [thank]}
  - {user: "6 plain knives machine sharpen pickup 3/4 return 3/9", set: {plain_blades: "6", finish: machine, collect_on: 3/4, return_on: 3/9}}
  - {asked: other_tools, state: {plain_blades: "6", finish: machine, collect_on: 3/4, return_on: 3/9}, user: "ice skates?"}
  - {system: "Not skates, sorry. 6 knives by machine, 3/4 to 3/9. Book it?", state: {plain_blades: "6", finish: machine, collect_on: 3/4, return_on: 3/9}, user: "no need them home by 3/7", set: {return_on: 3/7}, did: [negate]}
  - {system: "3/4 to 3/7. Book it?", state: {collect_on: 3/4, return_on: 3/7}, user: "k checking calendar"}
  - {system: "Shall I book it?", state: {collect_on: 3/4, return_on: 3/7}, user: "all good book it", did: [affirm]}
---
task: Order a lampshade from a shade maker
slots:
  - {name: shape, about: the outline of the shade, values: [drum, cone, bell, square], ask: "What shape?"}
  - {name: top_diameter, about: the distance across the top, ask: "How wide at the top?"}
  - {name: bottom_diameter, about: the distance across the bottom, ask: "And at the bottom?"}
  - {name: outer, about: the colour of the outside, ask: "What colour outside?"}
  - {name: inner, about: the colour of the lining, ask: "And inside?"}
  - {name: lamp, about: the kind of light that it goes on, values: [ceiling, table, floor, wall], ask: "What kind of light is it for?"}
goals:
  - {name: new_shade, about: the customer wants a shade made}
  - {name: recover_shade, about: the customer wants an old frame covered again}
actions:
  - {name: ask_bulb, about: the customer asks what bulb is safe}
  - {name: use_own_fabric, about: the customer wants to supply the material}
turns:
  - {user: "Could you make me a shade that's copper on the inside and teal outside?", set: {inner: copper, outer: teal}, did: [new_shade]}
  - {asked: lamp, state: {inner: copper, outer: teal}, user: "It dangles over the dining table", set: {lamp: ceiling}}
  - {asked: shape, state: {lamp: ceiling}, user: "A plain cylinder, straight up and down", set: {shape: drum}}
  - {asked: top_diameter, state: {shape: drum}, user: "45cm top and bottom, obviously", set: {top_diameter: 45cm, bottom_diameter: 45cm}}
  - {system: "A 45cm ceiling drum, teal with a copper lining. Make it?", state: {inner: copper, outer: teal, lamp: ceiling, shape: drum, top_diameter: 45cm, bottom_diameter: 45cm}, user: "Thinking about it, gold would bounce more light down than the copper", set: {inner: gold}}
  - {system: "Teal with gold. Make it?", state: {inner: gold, outer: teal}, user: "Gorgeous, yes. Would a 60 watt scorch it?", did: [affirm, ask_bulb]}
  - {system: "That's fine. It's ordered.", user: "Thanks heaps", did: [thank]}
  - {user: "The silk on my grandmother's lamp has rotted away, though the wires are sound.", did: [recover_shade]}
  - {asked: lamp, user: "It stands behind the armchair and is as tall as I am.", set: {lamp: floor}}
  - {asked: top_diameter, state: {lamp: floor}, user: "It flares out to 20 inches from 11 inches.", set: {bottom_diameter: 20 inches, top_diameter: 11 inches}}
  - {asked: outer, state: {bottom_diameter: 20 inches, top_diameter: 11 inches}, user: "Peach. I have a length left from the curtains, if you would work with that.", set: {outer: Peach}, did: [use_own_fabric]}
  - {system: "Gladly. And inside?", asked: inner, state: {outer: Peach}, user: "Ivory", set: {inner: Ivory}}
  - {system: "Peach lined with ivory, 11 inches at the top and 20 at the bottom. Make it?", state: {lamp: floor, bottom_diameter: 20 inches, top_diameter: 11 inches, outer: Peach, inner: Ivory}, user: "No, the narrow end is 12 inches. I misread the tape.", set: {top_diameter: 12 inches}, did: [negate]}
  - {system: "12 inches at the top. Make it?", state: {bottom_diameter: 20 inches, top_diameter: 12 inches}, user: "If you please.", did: [affirm]}
  - {system: "Send us the frame when you're ready.", user: "I shall. Cheerio.", did: [goodbye]}
  - {user: "need a new shade for my bedside lamp", set: {lamp: table}, did: [new_shade]}
  - {asked: shape, state: {lamp: table}, user: "star shaped"}
  - {system: "We make drum, cone, bell or square. What shape?", asked: shape, state: {lamp: table}, user: "cone", set: {shape: cone}}
  - {asked: bottom_diameter, state: {shape: cone, top_diameter: 10cm}, user: "25cm", set: {bottom_diameter: 25cm}}
  - {asked: outer, state: {shape: cone, top_diameter: 10cm, bottom_diameter: 25cm}, user: "actually ignore my top measurement that was a total guess", clear: [top_diameter]}
---
task: Order a custom-centred map from a map shop
slots:
  - {name: centre, about: place in the middle of the map, ask: "Where should it be centred?"}
  - {name: title, about: title printed on the cover, ask: "What title would you like?"}
  - {name: subtitle, about: smaller line under the title, ask: "And a subtitle?"}
  - {name: scale, about: level of detail, values: [street, walking, touring], ask: "Street, walking or touring scale?"}
  - {name: finish, about: how it is supplied, values: [folded, rolled, laminated, canvas], ask: "Folded, rolled, laminated or canvas?"}
  - {name: copies, about: copies, values: ["1", "2", "3", "4", "5", "6"], ask: "How many copies?"}
actions:
  - {name: ask_survey_date, about: asks how up to date the mapping is}
  - {name: mark_route, about: wants a route drawn on}
  - {name: ask_coverage, about: asks how much ground it covers}
turns:
  - {user: "My dad lives in Kendal but I want the map round Grasmere, where he grew up", set: {centre: Grasmere}}
  - {asked: scale, state: {centre: Grasmere}, user: "The one that shows every footpath and stile for hiking", set: {scale: walking}}
  - {asked: title, state: {centre: Grasmere, scale: walking}, user: "Happy 70th in little letters, under Ken's Kingdom in big", set: {subtitle: Happy 70th, title: "Ken's Kingdom"}}
  - {asked: finish, state: {title: "Ken's Kingdom", subtitle: Happy 70th}, user: "Sealed in plastic, it rains nonstop up there", set: {finish: laminated}}
  - {asked: copies, state: {finish: laminated}, user: "One for him and one for me", set: {copies: "2"}}
  - {system: "2 laminated walking maps of Grasmere: Ken's Kingdom, Happy 70th. Print them?", state: {centre: Grasmere, scale: walking, title: "Ken's Kingdom", subtitle: Happy 70th, finish: laminated, copies: "2"}, user: "He'd hate his age on it. Change that bit to Love from Sal", set: {subtitle: Love from Sal}}
  - {system: "Ken's Kingdom, Love from Sal. Print them?", state: {title: "Ken's Kingdom", subtitle: Love from Sal}, user: "That's the job, yes", did: [affirm]}
  - {system: "They'll be posted tomorrow.", user: "Thanks, you've made it easy", did: [thank]}
  - {user: "our estate was only built last year, will it be on there? and how many miles does a sheet go", did: [ask_survey_date, ask_coverage]}
  - {system: "It's updated monthly, and a street sheet spans three miles. Where should it be centred?", asked: centre, user: "NN14 6BQ", set: {centre: NN14 6BQ}}
  - {asked: scale, state: {centre: NN14 6BQ}, user: "street", set: {scale: street}}
  - {asked: title, state: {centre: NN14 6BQ, scale: street}, user: "hmm thinking"}
  - {asked: title, state: {centre: NN14 6BQ, scale: street}, user: "call it Home Turf", set: {title: Home Turf}}
  - {asked: finish, state: {title: Home Turf}, user: "in a tube, no creases. can u put my morning run on it in red", set: {finish: rolled}, did: [mark_route]}
  - {system: "Yes, upload the track when you're ready.", state: {title: Home Turf, finish: rolled}, user: "will do tonight, ciao", did: [goodbye]}
  - {user: "Touring scale, folded, 5 copies, centre Inverness, title Highland Rally", set: {scale: touring, finish: folded, copies: "5", centre: Inverness, title: Highland Rally}}
  - {asked: subtitle, state: {scale: touring, finish: folded, copies: "5", centre: Inverness, title: Highland Rally}, user: "Marshals Only", set: {subtitle: Marshals Only}}
  - {system: "5 folded touring maps of Inverness: Highland Rally, Marshals Only. Print them?", state: {scale: touring, finish: folded, copies: "5", centre: Inverness, title: Highland Rally, subtitle: Marshals Only}, user: "No. Top line should read Loch Ness Rally.", set: {title: Loch Ness Rally}, did: [negate]}
  - {system: "Loch Ness Rally. Print them?", state: {title: Loch Ness Rally, subtitle: Marshals Only}, user: "Fine in theory. Waiting on the sponsor."}
  - {system: "I'll save it.", user: "Thanks. Bye for now.", did: [thank, goodbye]}
---
task: Order track and rolling stock from a model railway shop
slots:
  - {name: gauge, about: "Modelling scale.", values: [Z, N, TT, HO, OO, O, G], ask: "Which gauge?"}
  - {name: left_points, about: "Left-hand turnouts.", type: integer, ask: "How many left-hand points?"}
  - {name: right_points, about: "Right-hand turnouts.", type: integer, ask: "And right-hand?"}
  - {name: traction, about: "Kind of locomotive.", values: [steam, diesel, electric], ask: "Steam, diesel or electric?"}
  - {name: digital, about: "Whether the layout has digital control.", values: ["yes", "no"], ask: "Is your layout digital?"}
  - {name: scenery, about: "Scenic items to add.", many: true, ask: "Any scenery?"}
goals:
  - {name: buy_items, about: "Buy from the shop."}
  - {name: sell_collection, about: "Sell models to the shop."}
  - {name: service_loco, about: "Have a model repaired."}
actions:
  - {name: request_weathering, about: "Wants a model made to look dirty and used."}
  - {name: ask_radius, about: "Asks the tightest curve a model can take."}
turns:
  - {user: "Evening. I need to order points for the fiddle yard, 4 right and 7 left, in OO.", set: {right_points: "4", left_points: "7", gauge: OO}, did: [buy_items]}
  - {asked: digital, state: {right_points: "4", left_points: "7", gauge: OO}, user: "Still on the old analogue knob, same as 1974.", set: {digital: "no"}}
  - {asked: traction, state: {gauge: OO, digital: "no"}, user: "If it doesn't burn coal I'm not interested. And I want her grimy, not fresh from the works.", set: {traction: steam}, did: [request_weathering]}
  - {asked: scenery, state: {gauge: OO, traction: steam}, user: "Ballast, a signal box and some sheep.", add: {scenery: [Ballast, signal box, sheep]}}
  - {system: "OO: 7 left and 4 right points, a weathered steam loco, ballast, signal box and sheep. Correct?", state: {right_points: "4", left_points: "7", gauge: OO, digital: "no", traction: steam, scenery: [Ballast, signal box, sheep]}, user: "I had the plan upside down. Swap those two numbers.", take: {right_points: "7", left_points: "4"}}
  - {system: "4 left and 7 right. Correct?", state: {right_points: "7", left_points: "4", scenery: [Ballast, signal box, sheep]}, user: "And cows in place of the sheep.", add: {scenery: [cows]}, remove: {scenery: [sheep]}}
  - {system: "Ballast, signal box and cows. Correct?", state: {scenery: [Ballast, signal box, cows]}, user: "Green light from me.", did: [affirm]}
  - {system: "It will be packed tonight.", user: "Good man, thank you.", did: [thank]}
  - {user: "my late uncle left a loft full of trains and we have no use for them, would you make an offer", did: [sell_collection]}
  - {asked: gauge, user: "no idea sorry, ill go up and look at a box"}
  - {asked: gauge, user: "it says N", set: {gauge: N}}
  - {asked: traction, state: {gauge: N}, user: "theyve all got those arm things on the roof for overhead wires", set: {traction: electric}}
  - {system: "We'd be glad to value them. Shall I book a visit?", state: {gauge: N, traction: electric}, user: "not just yet thanks", did: [negate, thank]}
  - {system: "Whenever you're ready.", user: "all the best then", did: [goodbye]}
  - {user: "My HO diesel just hums and sits there", set: {gauge: HO, traction: diesel}, did: [service_loco]}
  - {asked: digital, state: {gauge: HO, traction: diesel}, user: "Yep, DCC", set: {digital: "yes"}}
  - {system: "Send it in and we'll look. Anything else?", state: {gauge: HO, traction: diesel, digital: "yes"}, user: "Great. I'll buy 2 lefts while I'm here. Will a six-axle get around an 18 inch bend?", set: {left_points: "2"}, did: [buy_items, ask_radius]}
  - {system: "It needs 22 inches. How many right-hand points?", asked: right_points, state: {gauge: HO, left_points: "2"}, user: "1", set: {right_points: "1"}}
  - {system: "HO: 2 left and 1 right. Correct?", state: {gauge: HO, left_points: "2", right_points: "1"}, user: "Nope, 3 of the latter", set: {right_points: "3"}, did: [negate]}
  - {system: "2 left and 3 right. Correct?", state: {left_points: "2", right_points: "3"}, user: "Bingo", did: [affirm]}
---
task: Have rope cut and spliced by a ropemaker
slots:
  - {name: fibre, about: material, values: [hemp, manila, cotton, sisal, nylon, polypropylene], ask: "Which fibre?"}
  - {name: diameter, about: thickness, ask: "What diameter?"}
  - {name: length, about: length, ask: "What length?"}
  - {name: end_a, about: finish on the top end, values: [eye splice, whipping, knot, hook, plain cut], ask: "How should the top end be finished?"}
  - {name: end_b, about: finish on the bottom end, values: [eye splice, whipping, knot, hook, plain cut], ask: "And the bottom end?"}
actions:
  - {name: ask_breaking_load, about: asks how much weight it holds}
  - {name: ask_weather, about: asks whether it can live outdoors}
turns:
  - {user: "Rope for a tree swing, 24mm, 6m", set: {diameter: 24mm, length: 6m}}
  - {asked: fibre, state: {diameter: 24mm, length: 6m}, user: "Manila. Will it rot if it's left out all winter, and would it take a 16 stone dad?", set: {fibre: manila}, did: [ask_weather, ask_breaking_load]}
  - {system: "It lasts years outside and holds four tonnes. How should the top end be finished?", asked: end_a, state: {diameter: 24mm, length: 6m, fibre: manila}, user: "Big fat knot to sit on, and a loop woven in at the branch end", set: {end_b: knot, end_a: eye splice}}
  - {system: "6m of 24mm manila, eye splice at the top, knot at the bottom. Make it?", state: {diameter: 24mm, length: 6m, fibre: manila, end_a: eye splice, end_b: knot}, user: "The branch is higher than I thought. 7.5m", set: {length: 7.5m}}
  - {system: "7.5m. Make it?", state: {diameter: 24mm, length: 7.5m}, user: "Go on then", did: [affirm]}
  - {system: "It'll be ready on Friday.", user: "Top man", did: [thank]}
  - {user: "hello i need rope for the cat scratching tower"}
  - {asked: fibre, user: "wire cable is possible?"}
  - {system: "No wire, but sisal is what cats like. Shall I use that?", user: "ah yes good", take: {fibre: sisal}, did: [affirm]}
  - {asked: diameter, state: {fibre: sisal}, user: "8 mm", set: {diameter: 8 mm}}
  - {asked: length, state: {fibre: sisal, diameter: 8 mm}, user: "the post is 80 cm high so i calculate 30 meters", set: {length: 30 meters}}
  - {asked: end_a, state: {diameter: 8 mm, length: 30 meters}, user: "both ends just chop, nothing special", set: {end_a: plain cut, end_b: plain cut}}
  - {system: "30 meters of 8 mm sisal, cut plain. Make it?", state: {fibre: sisal, diameter: 8 mm, length: 30 meters, end_a: plain cut, end_b: plain cut}, user: "no, little more fat, 10 mm", set: {diameter: 10 mm}, did: [negate]}
  - {system: "10 mm. Make it?", state: {diameter: 10 mm, length: 30 meters}, user: "yes thank you, goodbye", did: [affirm, thank, goodbye]}
  - {user: "I require 14 feet of soft white rope for a stair handrail, the same stuff T-shirts are made of.", set: {length: 14 feet, fibre: cotton}}
  - {asked: end_a, state: {length: 14 feet, fibre: cotton}, user: "A hook.", set: {end_a: hook}}
  - {asked: end_b, state: {length: 14 feet, end_a: hook}, user: "Bound tightly round with twine so that it cannot fray.", set: {end_b: whipping}}
  - {asked: diameter, state: {end_a: hook, end_b: whipping}, user: "One moment while I measure the brackets."}
  - {asked: diameter, state: {length: 14 feet, end_a: hook, end_b: whipping}, user: "32mm. And the upstairs end had better be a knot after all.", set: {diameter: 32mm, end_a: knot}}
  - {system: "That's saved in your basket.", user: "I shall take my leave, then.", did: [goodbye]}
---
task: Order a rubber stamp
slots:
  - {name: line_one, about: first line of text, ask: "What goes on the first line?"}
  - {name: line_two, about: second line of text, ask: "And the second line?"}
  - {name: mount, about: kind of stamp, values: [self-inking, wooden handle, embosser, dater], ask: "What kind of stamp?"}
  - {name: ink, about: ink colour, values: [black, blue, red, green, purple], ask: "Which ink?"}
  - {name: stamps, about: number of stamps, ask: "How many stamps?"}
  - {name: spare_pads, about: number of spare ink pads, ask: "How many spare pads?"}
actions:
  - {name: add_logo, about: user wants an image on the stamp}
  - {name: request_proof, about: user wants to check the layout first}
  - {name: ask_fabric, about: user asks whether it works on cloth}
turns:
  - {user: "Stamp please. Notary Public underneath, Grace Adeyemi on top.", set: {line_two: Notary Public, line_one: Grace Adeyemi}}
  - {asked: mount, state: {line_two: Notary Public, line_one: Grace Adeyemi}, user: "The squeezing kind that raises the letters out of the paper.", set: {mount: embosser}}
  - {asked: stamps, state: {mount: embosser}, user: "2", set: {stamps: "2"}}
  - {system: "2 embossers: Grace Adeyemi, Notary Public. Make them?", state: {line_two: Notary Public, line_one: Grace Adeyemi, mount: embosser, stamps: "2"}, user: "It must match my commission, which has Grace O. Adeyemi.", set: {line_one: Grace O. Adeyemi}}
  - {system: "Grace O. Adeyemi, Notary Public. Make them?", state: {line_two: Notary Public, line_one: Grace O. Adeyemi}, user: "Once I have seen a mock-up, yes.", did: [request_proof]}
  - {system: "A proof will reach you within the hour.", user: "I am grateful.", did: [thank]}
  - {user: "hi im a teacher and i write the same thing 90 times a day lol"}
  - {asked: line_one, user: "Great effort", set: {line_one: Great effort}}
  - {asked: line_two, state: {line_one: Great effort}, user: "Miss Patel, and can there be a little owl next to it", set: {line_two: Miss Patel}, did: [add_logo]}
  - {system: "An owl it is. What kind of stamp?", asked: mount, state: {line_one: Great effort, line_two: Miss Patel}, user: "the clicky one with the pad built in", set: {mount: self-inking}}
  - {asked: ink, state: {mount: self-inking}, user: "we're banned from red. grass colour", set: {ink: green}}
  - {asked: stamps, state: {mount: self-inking, ink: green}, user: "3 refills but only 1 of the actual thing", set: {spare_pads: "3", stamps: "1"}}
  - {system: "1 self-inking stamp in green with 3 spare pads. Make it?", state: {line_one: Great effort, line_two: Miss Patel, mount: self-inking, ink: green, spare_pads: "3", stamps: "1"}, user: "yep yep yep", did: [affirm]}
  - {system: "It ships tomorrow.", user: "bell's gone, byee", did: [goodbye]}
  - {user: "5 wooden handle stamps, black, first line Fern Studio. would they print ok on tote bags", set: {stamps: "5", mount: wooden handle, ink: black, line_one: Fern Studio}, did: [ask_fabric]}
  - {system: "Yes, with our textile pad. And the second line?", asked: line_two, state: {stamps: "5", mount: wooden handle, ink: black, line_one: Fern Studio}, user: "Made in Derry", set: {line_two: Made in Derry}}
  - {asked: spare_pads, state: {stamps: "5", line_two: Made in Derry}, user: "2", set: {spare_pads: "2"}}
  - {system: "5 stamps in black and 2 spare pads. Make them?", state: {stamps: "5", spare_pads: "2", mount: wooden handle, ink: black, line_one: Fern Studio, line_two: Made in Derry}, user: "could it be gold ink"}
  - {system: "We have no gold. 5 stamps in black and 2 spare pads. Make them?", state: {stamps: "5", spare_pads: "2", ink: black}, user: "no, cloth will drink it, so 6 spares", set: {spare_pads: "6"}, did: [negate]}
  - {system: "5 stamps and 6 spare pads. Make them?", state: {stamps: "5", spare_pads: "6"}, user: "grand so", did: [affirm]}
---
task: Find a replacement piece for a discontinued china set
slots:
  - {name: maker, about: Manufacturer, ask: "Who made it?"}
  - {name: pattern, about: Pattern name, ask: "What's the pattern called?"}
  - {name: piece, about: Item, values: [dinner plate, side plate, teacup, saucer, teapot, milk jug, sugar bowl, gravy boat, tureen, egg cup, butter dish, platter], ask: "Which piece?"}
  - {name: condition, about: Lowest acceptable condition, values: [mint, light wear, chipped], ask: "What condition would you accept?"}
  - {name: home_phone, about: Landline, type: phone, ask: "Your home number?"}
  - {name: mobile, about: Mobile, type: phone, ask: "And a mobile?"}
goals:
  - {name: find_piece, about: Buy a replacement}
  - {name: sell_china, about: Sell china}
  - {name: identify_pattern, about: Learn what a pattern is}
actions:
  - {name: join_waitlist, about: Be told when one comes in}
  - {name: ask_dishwasher, about: Dishwasher safety}
turns:
  - {user: "The cat has smashed the thing we pour the Sunday gravy from and I need another before my mother-in-law notices", set: {piece: gravy boat}, did: [find_piece]}
  - {asked: maker, state: {piece: gravy boat}, user: "It's Harvest Gold, by Aldwick", set: {pattern: Harvest Gold, maker: Aldwick}}
  - {asked: condition, state: {piece: gravy boat, pattern: Harvest Gold, maker: Aldwick}, user: "Not a mark on it. She has eyes like a hawk", set: {condition: mint}}
  - {system: "We have none in at present.", state: {piece: gravy boat, condition: mint}, user: "Oh no. Ring me the second one turns up", did: [join_waitlist]}
  - {asked: home_phone, state: {piece: gravy boat}, user: "Cell's 07700 900412, house is 01632 960118", set: {mobile: 07700 900412, home_phone: 01632 960118}}
  - {system: "Home 01632 960118, mobile 07700 900412. Right?", state: {mobile: 07700 900412, home_phone: 01632 960118}, user: "The second's wrong, it's 07700 900421", set: {mobile: 07700 900421}}
  - {system: "Mobile 07700 900421. Right?", state: {mobile: 07700 900421, home_phone: 01632 960118}, user: "Got it in one", did: [affirm]}
  - {system: "You're on the list.", user: "Fingers crossed. Bye!", did: [goodbye]}
  - {user: "I've inherited a service with blue birds on and no notion what it's called. I'd like to know, and then get some money for it.", did: [identify_pattern, sell_china]}
  - {asked: maker, user: "I'll turn one over, just a tick."}
  - {asked: maker, user: "Penhallow", set: {maker: Penhallow}}
  - {system: "That sounds like Swallow Song. Does that match the photo I've sent?", state: {maker: Penhallow}, user: "The very same!", take: {pattern: Swallow Song}, did: [affirm]}
  - {asked: home_phone, state: {maker: Penhallow, pattern: Swallow Song}, user: "I only have a mobile, 07700 900865.", set: {mobile: 07700 900865}}
  - {system: "Our buyer will ring you.", user: "That's most helpful, thank you.", did: [thank]}
  - {user: "looking to buy the little dish that goes under the cup, Marlow Ivy by Denholm", set: {piece: saucer, pattern: Marlow Ivy, maker: Denholm}, did: [find_piece]}
  - {asked: condition, state: {piece: saucer, pattern: Marlow Ivy, maker: Denholm}, user: "any state at all. does it have to be washed by hand", set: {condition: dontcare}, did: [ask_dishwasher]}
  - {system: "It's dishwasher safe. A Denholm Marlow Ivy saucer. Right?", state: {piece: saucer, pattern: Marlow Ivy, maker: Denholm, condition: dontcare}, user: "no sorry the back says Winter Ivy", set: {pattern: Winter Ivy}, did: [negate]}
  - {system: "We have one in Winter Ivy at £7. Shall I send it?", state: {piece: saucer, pattern: Winter Ivy, maker: Denholm}, user: "yes pls", did: [affirm]}
  - {asked: home_phone, state: {piece: saucer, pattern: Winter Ivy}, user: "01632 960774", set: {home_phone: 01632 960774}}
  - {system: "It's on its way.", user: "whats the capital of peru, crossword", did: [off_topic]}
