task: Order spring bulbs for autumn planting
slots:
  - {name: bulbs, about: kinds of bulb, many: true, values: [daffodil, tulip, crocus, snowdrop, hyacinth, allium, bluebell, iris, anemone, fritillary], ask: "Which bulbs?"}
  - {name: per_kind, about: number of each kind, values: ["10", "25", "50", "100", "500"], ask: "How many of each?"}
  - {name: site, about: where they will be planted, values: [pots, border, lawn, woodland], ask: "Where are they going?"}
  - {name: main_colour, about: dominant colour, ask: "What main colour?"}
  - {name: accent_colour, about: colour dotted through, ask: "And an accent?"}
actions:
  - {name: ask_depth, about: asks how deep to plant}
  - {name: ask_pests, about: asks about animals eating the bulbs}
  - {name: add_planter_tool, about: wants a bulb planting tool}
turns:
  - {user: "I'd like the yellow trumpet ones they wear in Wales, and the tiny white ones that come up in January", add: {bulbs: [daffodil, snowdrop]}}
  - {asked: site, state: {bulbs: [daffodil, snowdrop]}, user: "Scattered through the grass out front, I'll just mow round them", set: {site: lawn}}
  - {asked: per_kind, state: {bulbs: [daffodil, snowdrop], site: lawn}, user: "A hundred. And one of those corer gadgets to save my wrists", set: {per_kind: "100"}, did: [add_planter_tool]}
  - {asked: main_colour, state: {site: lawn, per_kind: "100"}, user: "A sprinkle of white in a sea of yellow", set: {accent_colour: white, main_colour: yellow}}
  - {system: "100 each of daffodils and snowdrops, yellow with white. Order them?", state: {bulbs: [daffodil, snowdrop], site: lawn, per_kind: "100", accent_colour: white, main_colour: yellow}, user: "Will the squirrels have the lot?", did: [ask_pests]}
  - {system: "They leave both alone. Order them?", state: {bulbs: [daffodil, snowdrop], per_kind: "100"}, user: "In that case, yes", did: [affirm]}
  - {system: "They ship in September.", user: "Roll on spring. Cheerio", did: [goodbye]}
  - {user: "tulips + alliums, 25 each, mostly purple w a bit of orange", add: {bulbs: [tulip, allium]}, set: {per_kind: "25", main_colour: purple, accent_colour: orange}}
  - {asked: site, state: {bulbs: [tulip, allium], per_kind: "25", main_colour: purple, accent_colour: orange}, user: "only have a balcony so containers", set: {site: pots}}
  - {system: "25 each of tulips and alliums for pots, purple with orange. Order them?", state: {bulbs: [tulip, allium], per_kind: "25", main_colour: purple, accent_colour: orange, site: pots}, user: "too halloween. pink for the pops of colour", set: {accent_colour: pink}}
  - {system: "Purple with pink. Order them?", state: {bulbs: [tulip, allium], main_colour: purple, accent_colour: pink}, user: "oh and the oniony ones get too tall, crocus instead", remove: {bulbs: [allium]}, add: {bulbs: [crocus]}}
  - {system: "Tulips and crocuses. Order them?", state: {bulbs: [tulip, crocus]}, user: "yep! how far down do they go", did: [affirm, ask_depth]}
  - {system: "Three times their own height.", user: "ahh ok thank u", did: [thank]}
  - {user: "Good day. Have you any gladioli?"}
  - {system: "Not until spring. Which other bulbs?", asked: bulbs, user: "Hyacinths.", add: {bulbs: [hyacinth]}}
  - {asked: per_kind, state: {bulbs: [hyacinth]}, user: "50", set: {per_kind: "50"}}
  - {asked: main_colour, state: {bulbs: [hyacinth], per_kind: "50"}, user: "Blue, please.", set: {main_colour: Blue}}
  - {asked: accent_colour, state: {main_colour: Blue}, user: "Whatever you have a surplus of.", set: {accent_colour: dontcare}}
  - {system: "50 hyacinths, mainly blue. Order them?", state: {bulbs: [hyacinth], per_kind: "50", main_colour: Blue, accent_colour: dontcare}, user: "No, my wife overrules me. Chiefly cream.", set: {main_colour: cream}, did: [negate]}
  - {system: "Mainly cream. Order them?", state: {main_colour: cream}, user: "I had better make quite sure with her this time."}
---
task: Order a field gate from a farm supplies yard
slots:
  - {name: opening, about: "Gap between the posts", ask: "How wide is the opening?"}
  - {name: height, about: "Height of the gate", ask: "How high?"}
  - {name: material, about: "Material", values: [galvanised steel, softwood, oak], ask: "Steel, softwood or oak?"}
  - {name: hinge_side, about: "Side it hangs from", values: [left, right], ask: "Hinged on the left or the right?"}
  - {name: gates, about: "Gates", type: integer, ask: "How many gates?"}
  - {name: posts, about: "Posts", type: integer, ask: "How many posts?"}
  - {name: mesh, about: "Mesh on the lower half", values: ["yes", "no"], ask: "Do you want mesh on the bottom?"}
actions:
  - {name: want_fitting, about: "Wants it installed"}
  - {name: ask_delivery, about: "Asks when it can be delivered"}
turns:
  - {user: "Need 3 posts and 2 gates, 12ft gaps", set: {posts: "3", gates: "2", opening: 12ft}}
  - {asked: material, state: {posts: "3", gates: "2", opening: 12ft}, user: "Metal. Bull would make matchwood of owt else", set: {material: galvanised steel}}
  - {asked: height, state: {opening: 12ft, material: galvanised steel}, user: "4ft", set: {height: 4ft}}
  - {asked: mesh, state: {opening: 12ft, height: 4ft}, user: "Lambs'll be straight through the bars without it", set: {mesh: "yes"}}
  - {asked: hinge_side, state: {mesh: "yes"}, user: "Latch on the left so hang it off t'other", set: {hinge_side: right}}
  - {system: "2 meshed steel gates, 12ft by 4ft, hung right, with 3 posts. Order?", state: {posts: "3", gates: "2", opening: 12ft, height: 4ft, material: galvanised steel, mesh: "yes", hinge_side: right}, user: "New baler won't get through that. 14ft", set: {opening: 14ft}}
  - {system: "14ft by 4ft. Order?", state: {opening: 14ft, height: 4ft}, user: "That'll do. When's wagon next up our way?", did: [affirm, ask_delivery]}
  - {system: "Wednesday.", user: "Right, I'll be seeing you", did: [goodbye]}
  - {user: "Hello, we've just moved to the country and need a gate. We're hopeless at DIY, so would someone put it in?", did: [want_fitting]}
  - {system: "We can fit it. How wide is the opening?", asked: opening, user: "Oh gosh. Let me send Jeremy out with the tape."}
  - {asked: opening, user: "He says 1.2 m tall would look right, and it's 3 m across.", set: {height: 1.2 m, opening: 3 m}}
  - {asked: material, state: {height: 1.2 m, opening: 3 m}, user: "Do you do wrought iron with curly bits?"}
  - {system: "I'm afraid not. Steel, softwood or oak?", asked: material, state: {height: 1.2 m, opening: 3 m}, user: "Oak, then.", set: {material: oak}}
  - {asked: hinge_side, state: {material: oak}, user: "Either way round is fine with us.", set: {hinge_side: dontcare}}
  - {asked: posts, state: {material: oak, gates: "1"}, user: "Two", set: {posts: Two}}
  - {system: "Your oak gate is ordered.", user: "Thank you for being so patient!", did: [thank]}
  - {user: "1 pine gate 8ft wide left hung no mesh", set: {gates: "1", material: softwood, opening: 8ft, hinge_side: left, mesh: "no"}}
  - {asked: posts, state: {gates: "1", material: softwood, opening: 8ft, hinge_side: left, mesh: "no"}, user: "2", set: {posts: "2"}}
  - {system: "1 softwood gate, 8ft, hung left, with 2 posts. Order?", state: {gates: "1", posts: "2", material: softwood, opening: 8ft, hinge_side: left, mesh: "no"}, user: "no one of the old ones is still sound, just 1", set: {posts: "1"}, did: [negate]}
  - {system: "1 gate and 1 post. Order?", state: {gates: "1", posts: "1"}, user: "yep ta", did: [affirm, thank]}
---
task: Send horse rugs to be washed and mended
slots:
  - {name: turnouts, about: outdoor waterproof rugs, type: integer, ask: "How many turnout rugs?"}
  - {name: stable_rugs, about: indoor rugs, type: integer, ask: "How many stable rugs?"}
  - {name: service, about: what is to be done, values: [wash, wash and reproof, repair only], ask: "Wash, wash and reproof, or repair only?"}
  - {name: horse, about: horse's name for the tag, ask: "What's the horse called?"}
  - {name: owner, about: owner's name, ask: "And your name?"}
  - {name: repair_limit, about: most to spend on repairs without asking, type: money, ask: "How much may we spend on repairs without ringing you?"}
goals:
  - {name: book_collection, about: user wants rugs collected}
  - {name: chase_return, about: user wants to know when rugs are coming back}
  - {name: wrong_rug, about: user was given someone else's rug}
actions:
  - {name: sensitive_detergent, about: user wants a gentle detergent}
  - {name: ask_prices, about: user asks the prices}
turns:
  - {user: "Could you collect a stinking heap from our yard? 2 he wears in the box and 3 for the field", set: {stable_rugs: "2", turnouts: "3"}, did: [book_collection]}
  - {asked: service, state: {stable_rugs: "2", turnouts: "3"}, user: "Clean them and make them keep the rain out again", set: {service: wash and reproof}}
  - {asked: horse, state: {service: wash and reproof}, user: "I'm Poppy and he's George", set: {owner: Poppy, horse: George}}
  - {asked: repair_limit, state: {owner: Poppy, horse: George}, user: "£30. He comes up in lumps with ordinary powder, so go easy", set: {repair_limit: "£30"}, did: [sensitive_detergent]}
  - {system: "3 turnouts and 2 stable rugs for George, washed and reproofed. Book it?", state: {stable_rugs: "2", turnouts: "3", service: wash and reproof, owner: Poppy, horse: George, repair_limit: "£30"}, user: "Just found another waterproof one in the hedge! 4", set: {turnouts: "4"}}
  - {system: "4 turnouts and 2 stable rugs. Book it?", state: {stable_rugs: "2", turnouts: "4"}, user: "Super, yes", did: [affirm]}
  - {system: "We'll collect on Tuesday.", user: "Thanks loads, bye!", did: [thank, goodbye]}
  - {user: "the bag you dropped off has a tiny pink thing in it and my mare is 17 hands", did: [wrong_rug]}
  - {asked: owner, user: "siobhan daly", set: {owner: siobhan daly}}
  - {asked: horse, state: {owner: siobhan daly}, user: "duchess", set: {horse: duchess}}
  - {system: "So sorry. What does the tag on the pink one say?", state: {owner: siobhan daly, horse: duchess}, user: "it says Twinkle"}
  - {system: "We'll fetch it today.", state: {owner: siobhan daly, horse: duchess}, user: "ok and when do i see mine again, its to freeze friday", did: [chase_return]}
  - {system: "Yours will be on the same van.", user: "thats a relief, thanks", did: [thank]}
  - {user: "What would I be looking at for a torn strap? Please pick it up, it needs stitching but no laundering.", set: {service: repair only}, did: [ask_prices, book_collection]}
  - {system: "About £9. How many turnout rugs?", asked: turnouts, state: {service: repair only}, user: "One.", set: {turnouts: One}}
  - {asked: repair_limit, state: {service: repair only, turnouts: One}, user: "Spend whatever it takes, I don't mind.", set: {repair_limit: dontcare}}
  - {asked: owner, state: {turnouts: One, horse: Major}, user: "Colin Brandreth", set: {owner: Colin Brandreth}}
  - {system: "One turnout to repair, tagged Major, for Colin Brandreth. Book it?", state: {service: repair only, turnouts: One, horse: Major, owner: Colin Brandreth}, user: "No, come to think of it that rug is Sergeant's.", set: {horse: Sergeant}, did: [negate]}
  - {system: "Tagged Sergeant. Book it?", state: {horse: Sergeant, owner: Colin Brandreth}, user: "Hold your horses, so to speak. I'll check it is worth saving."}
  - {system: "Shall I book it?", state: {horse: Sergeant, owner: Colin Brandreth}, user: "Yes, go ahead.", did: [affirm]}
---
task: Commission a handwoven rug
slots:
  - {name: room, about: Where the rug will lie., values: [hall, living room, bedroom, kitchen, nursery, stairs], ask: "Which room is it for?"}
  - {name: length, about: Its longer measurement., ask: "How long?"}
  - {name: width, about: Its shorter measurement., ask: "How wide?"}
  - {name: field_colour, about: The colour of the middle., ask: "What colour for the centre?"}
  - {name: border_colour, about: The colour of the border., ask: "And the border?"}
  - {name: pile, about: The texture., values: [flatweave, short pile, shaggy], ask: "Flatweave, short pile or shaggy?"}
  - {name: fringe, about: Whether it has a fringe., values: ["yes", "no"], ask: "Would you like a fringe?"}
actions:
  - {name: request_yarn_tufts, about: The client wants colour samples.}
  - {name: ask_weavers, about: The client asks who makes the rugs and how they are treated.}
  - {name: add_underlay, about: The client wants a non-slip underlay.}
turns:
  - {user: "I want a runner for just inside the front door, 80 cm by 4 m", set: {room: hall, width: 80 cm, length: 4 m}}
  - {asked: field_colour, state: {room: hall, width: 80 cm, length: 4 m}, user: "Ochre framing a slate middle", set: {border_colour: Ochre, field_colour: slate}}
  - {asked: pile, state: {border_colour: Ochre, field_colour: slate}, user: "Thin, like a kilim, or the door won't open over it", set: {pile: flatweave}}
  - {asked: fringe, state: {pile: flatweave}, user: "The puppy would have tassels off in a day", set: {fringe: "no"}}
  - {system: "A flatweave, 4 m by 80 cm, slate with an ochre border. Start weaving?", state: {room: hall, width: 80 cm, length: 4 m, border_colour: Ochre, field_colour: slate, pile: flatweave, fringe: "no"}, user: "It'd hit the bottom stair, so end it at 3.6 m. And I don't want it skating about on the tiles, add whatever stops that", set: {length: 3.6 m}, did: [add_underlay]}
  - {system: "3.6 m, with underlay. Start weaving?", state: {width: 80 cm, length: 3.6 m}, user: "Weave away", did: [affirm]}
  - {system: "It will take twelve weeks.", user: "Worth the wait. Many thanks", did: [thank]}
  - {user: "before anything i need to know no kids are making these and people get paid properly", did: [ask_weavers]}
  - {system: "They're adult members of a fair trade co-op. Which room is it for?", asked: room, user: "where the baby's crib is going", set: {room: nursery}}
  - {asked: pile, state: {room: nursery}, user: "oh deep and fluffy so your toes disappear", set: {pile: shaggy}}
  - {asked: length, state: {room: nursery, pile: shaggy}, user: "seven feet", set: {length: seven feet}}
  - {asked: width, state: {length: seven feet}, user: "uh five feet", set: {width: five feet}}
  - {asked: field_colour, state: {length: seven feet, width: five feet}, user: "sage i think but could you mail me some bits of wool to hold against the paint", set: {field_colour: sage}, did: [request_yarn_tufts]}
  - {system: "They're in the post. And the border?", asked: border_colour, state: {field_colour: sage}, user: "i'll decide when they come okay bye for now", did: [goodbye]}
  - {user: "Lounge rug 300cm x 200cm, red centre, navy border, short pile", set: {room: living room, length: 300cm, width: 200cm, field_colour: red, border_colour: navy, pile: short pile}}
  - {asked: fringe, state: {room: living room, length: 300cm, width: 200cm, field_colour: red, border_colour: navy, pile: short pile}, user: "Yes", set: {fringe: "yes"}}
  - {system: "300cm by 200cm, red with a navy border, fringed. Start weaving?", state: {length: 300cm, width: 200cm, field_colour: red, border_colour: navy, fringe: "yes"}, user: "No, black round the outside", set: {border_colour: black}, did: [negate]}
  - {system: "Red with black. Start weaving?", state: {field_colour: red, border_colour: black}, user: "Nice. Is it wool all through?"}
  - {system: "Pure wool. Start weaving?", state: {field_colour: red, border_colour: black}, user: "Go", did: [affirm]}
  - {system: "It's on the loom list.", user: "Cheers, bye", did: [thank, goodbye]}
---
task: Order woven name tapes for clothing
slots:
  - {name: first_name, about: first name to weave, ask: "First name?"}
  - {name: last_name, about: surname to weave, ask: "Surname?"}
  - {name: fixing, about: how they go on, values: [sew-on, iron-on, stick-on], ask: "Sew-on, iron-on or stick-on?"}
  - {name: pack, about: tapes in the pack, values: ["36", "72", "144"], ask: "36, 72 or 144?"}
  - {name: text_colour, about: lettering colour, values: [red, blue, black, green, white], ask: "What colour lettering?"}
  - {name: tape_colour, about: background colour, values: [white, black, yellow, blue], ask: "On what colour tape?"}
  - {name: motif, about: small picture, values: [star, football, butterfly, cat, dog, train, flower, anchor, dinosaur, heart, none], ask: "Any motif?"}
actions:
  - {name: ask_hot_wash, about: asks if they survive washing}
  - {name: add_sibling, about: wants a second set for another person}
turns:
  - {user: "Labels for Archie Bell please, he loses a jumper a week", set: {first_name: Archie, last_name: Bell}}
  - {asked: fixing, state: {first_name: Archie, last_name: Bell}, user: "I don't own a needle or an iron, so peel and press", set: {fixing: stick-on}}
  - {asked: pack, state: {fixing: stick-on}, user: "Six dozen", set: {pack: "72"}}
  - {asked: text_colour, state: {fixing: stick-on, pack: "72"}, user: "Yellow tape, blue writing", set: {tape_colour: yellow, text_colour: blue}}
  - {asked: motif, state: {tape_colour: yellow, text_colour: blue}, user: "A choo-choo", set: {motif: train}}
  - {system: "72 stick-on tapes, Archie Bell, blue on yellow, with a train. Weave them?", state: {first_name: Archie, last_name: Bell, fixing: stick-on, pack: "72", tape_colour: yellow, text_colour: blue, motif: train}, user: "School has him double-barrelled, Bell-Norris", set: {last_name: Bell-Norris}}
  - {system: "Archie Bell-Norris. Weave them?", state: {first_name: Archie, last_name: Bell-Norris}, user: "Yes. Then I'd better do his sister's too", did: [affirm, add_sibling]}
  - {system: "His are ordered. Her first name?", asked: first_name, user: "Nell", set: {first_name: Nell}}
  - {user: "My mother is going into a care home where everything is boiled. Will these stay on?", did: [ask_hot_wash]}
  - {system: "The sew-on ones will. Shall I use those?", user: "That seems wisest, yes.", take: {fixing: sew-on}, did: [affirm]}
  - {asked: last_name, state: {fixing: sew-on}, user: "Lindqvist. Her Christian name is Astrid.", set: {last_name: Lindqvist, first_name: Astrid}}
  - {asked: text_colour, state: {last_name: Lindqvist, first_name: Astrid}, user: "Black", set: {text_colour: black}}
  - {asked: tape_colour, state: {text_colour: black}, user: "White", set: {tape_colour: white}}
  - {asked: motif, state: {text_colour: black, tape_colour: white}, user: "She is 91. Just the name will do.", set: {motif: none}}
  - {system: "Astrid Lindqvist, black on white, sew-on. Weave them?", state: {fixing: sew-on, last_name: Lindqvist, first_name: Astrid, text_colour: black, tape_colour: white, motif: none}, user: "No, she would see red letters more easily.", set: {text_colour: red}, did: [negate]}
  - {system: "They'll be woven in red on white.", state: {text_colour: red, tape_colour: white}, user: "Thank you for making that painless.", did: [thank]}
  - {user: "144 iron on, white on black, Kofi", set: {pack: "144", fixing: iron-on, text_colour: white, tape_colour: black, first_name: Kofi}}
  - {asked: motif, state: {pack: "144", fixing: iron-on, first_name: Kofi}, user: "spiderman"}
  - {system: "We can't weave that one. Any other motif?", asked: motif, state: {first_name: Kofi}, user: "ill ask him after school"}
  - {system: "I'll save your basket.", user: "k cya", did: [goodbye]}
---
task: Order a rainwater tank for a rural property
slots:
  - {name: capacity, about: "How much water does it hold?", ask: "What capacity?"}
  - {name: shape, about: "What shape is it?", values: [round, slimline, underground], ask: "Round, slimline or underground?"}
  - {name: use, about: "What is the water for?", values: [drinking, garden, livestock, firefighting], ask: "What's the water for?"}
  - {name: inlet_size, about: "What size is the pipe going in?", ask: "What size inlet?"}
  - {name: outlet_size, about: "What size is the pipe coming out?", ask: "And the outlet?"}
  - {name: property, about: "What is the property called?", ask: "What's the property name?"}
  - {name: nearest_town, about: "Which town is closest?", ask: "Nearest town?"}
goals:
  - {name: buy_tank, about: "Does the user want a new tank?"}
  - {name: warranty_claim, about: "Is the user reporting a failed tank?"}
actions:
  - {name: add_pump, about: "Does the user want a pump too?"}
  - {name: ask_rebate, about: "Is the user asking about government grants?"}
  - {name: ask_pad, about: "Is the user asking what it should stand on?"}
turns:
  - {user: "After a 22,000 litre tank to keep the troughs full for the cattle", set: {capacity: "22,000 litre", use: livestock}, did: [buy_tank]}
  - {asked: shape, state: {capacity: "22,000 litre", use: livestock}, user: "Round", set: {shape: round}}
  - {asked: inlet_size, state: {shape: round}, user: "50mm out the bottom, 90mm in the top", set: {outlet_size: 50mm, inlet_size: 90mm}}
  - {asked: property, state: {outlet_size: 50mm, inlet_size: 90mm}, user: "Forty k's out of Dubbo, place called Wilga Downs", set: {nearest_town: Dubbo, property: Wilga Downs}}
  - {system: "A round 22,000 litre tank, 90mm in and 50mm out, to Wilga Downs near Dubbo. Order?", state: {capacity: "22,000 litre", use: livestock, shape: round, outlet_size: 50mm, inlet_size: 90mm, nearest_town: Dubbo, property: Wilga Downs}, user: "The pipe off the shed roof's actually 100mm. Government still chipping in for these?", set: {inlet_size: 100mm}, did: [ask_rebate]}
  - {system: "Yes, a quarter back. 100mm in and 50mm out. Order?", state: {outlet_size: 50mm, inlet_size: 100mm}, user: "Nah yeah, go for it", did: [affirm]}
  - {system: "It'll be there in three weeks.", user: "Onya mate, ta", did: [thank]}
  - {user: "Hi, I'd like to buy something narrow to fit down the side of the house, just for the veggie patch", set: {shape: slimline, use: garden}, did: [buy_tank]}
  - {asked: capacity, state: {shape: slimline, use: garden}, user: "3000L", set: {capacity: 3000L}}
  - {asked: inlet_size, state: {capacity: 3000L}, user: "Not the faintest idea, sorry"}
  - {system: "90mm is usual. Shall I put that?", state: {capacity: 3000L}, user: "Sounds good to me", take: {inlet_size: 90mm}, did: [affirm]}
  - {asked: outlet_size, state: {inlet_size: 90mm}, user: "25mm. The beds are uphill so I'll need something to push it there. And is bare dirt OK underneath?", set: {outlet_size: 25mm}, did: [add_pump, ask_pad]}
  - {system: "Pump added, and it needs a concrete slab. Nearest town?", asked: nearest_town, state: {inlet_size: 90mm, outlet_size: 25mm}, user: "Orange", set: {nearest_town: Orange}}
  - {system: "A 3000L slimline with a pump, near Orange. Order?", state: {shape: slimline, capacity: 3000L, nearest_town: Orange}, user: "Yeah nah, not if I have to pour a slab", did: [negate]}
  - {system: "Understood.", user: "See ya", did: [goodbye]}
  - {user: "two years old and its split down the side, thats all we have for the kitchen tap and kettle", set: {use: drinking}, did: [warranty_claim]}
  - {asked: property, state: {use: drinking}, user: "glenara", set: {property: glenara}}
  - {asked: nearest_town, state: {property: glenara}, user: "its yass", set: {nearest_town: yass}}
  - {system: "A claim for Glenara, near Yass. Right?", state: {property: glenara, nearest_town: yass, use: drinking}, user: "gunning is a bit closer come to think", set: {nearest_town: gunning}}
  - {asked: capacity, state: {property: glenara, nearest_town: gunning}, user: "itll be stamped on the lid, getting the ladder"}
---
task: Order custom-knitted socks for a club
slots:
  - {name: club, about: club or company, ask: "Who are they for?"}
  - {name: height, about: leg height, values: [no-show, ankle, calf, knee], ask: "How high on the leg?"}
  - {name: yarn, about: yarn, values: [cotton, merino, bamboo, nylon], ask: "Which yarn?"}
  - {name: mens, about: men's pairs, type: integer, ask: "How many men's pairs?"}
  - {name: womens, about: women's pairs, type: integer, ask: "How many women's?"}
  - {name: juniors, about: children's pairs, type: integer, ask: "And juniors?"}
  - {name: colours, about: colours knitted in, many: true, ask: "Which colours?"}
actions:
  - {name: ask_minimum, about: minimum order}
  - {name: request_sample_pair, about: wants one pair made first}
  - {name: upload_crest, about: wants to send artwork}
turns:
  - {user: "Thornbury Hockey Club, 60 ladies, 45 gents, 30 kids", set: {club: Thornbury Hockey Club, womens: "60", mens: "45", juniors: "30"}}
  - {asked: height, state: {club: Thornbury Hockey Club, womens: "60", mens: "45", juniors: "30"}, user: "Right up over the shin pads to just under the kneecap", set: {height: knee}}
  - {asked: yarn, state: {height: knee}, user: "Nylon", set: {yarn: nylon}}
  - {asked: colours, state: {height: knee, yarn: nylon}, user: "Maroon, sky and white. I've got our badge as a PDF, where does that go?", add: {colours: [Maroon, sky, white]}, did: [upload_crest]}
  - {system: "Use the link I've sent. 45 men's, 60 women's and 30 junior, in maroon, sky and white. Knit them?", state: {club: Thornbury Hockey Club, womens: "60", mens: "45", juniors: "30", height: knee, yarn: nylon, colours: [Maroon, sky, white]}, user: "The under-tens lose theirs constantly, make theirs 50. And no white, it never washes", set: {juniors: "50"}, remove: {colours: [white]}}
  - {system: "45, 60 and 50, in maroon and sky. Knit them?", state: {womens: "60", mens: "45", juniors: "50", colours: [Maroon, sky]}, user: "Play on!", did: [affirm]}
  - {system: "They'll take five weeks.", user: "Ace, thanks for that", did: [thank]}
  - {user: "were only a tiny cycling group, how few can we get away with", did: [ask_minimum]}
  - {system: "Twenty pairs. Who are they for?", asked: club, user: "Sunday Spinners", set: {club: Sunday Spinners}}
  - {asked: yarn, state: {club: Sunday Spinners}, user: "that soft sheep wool that doesnt itch", set: {yarn: merino}}
  - {asked: mens, state: {yarn: merino}, user: "12", set: {mens: "12"}}
  - {asked: womens, state: {mens: "12"}, user: "equal numbers", take: {womens: "12"}}
  - {asked: height, state: {mens: "12", womens: "12"}, user: "ooh controversial, putting it to the group chat"}
  - {asked: height, state: {mens: "12", womens: "12"}, user: "calf won", set: {height: calf}}
  - {system: "12 men's and 12 women's, merino, calf height. Knit them?", state: {club: Sunday Spinners, yarn: merino, mens: "12", womens: "12", height: calf}, user: "yes but only after weve had one to try on", did: [request_sample_pair]}
  - {system: "We'll knit one pair first.", user: "sweet. over n out", did: [goodbye]}
  - {user: "For our fair stand we need socks from the plant which pandas eat, 200 for women.", set: {yarn: bamboo, womens: "200"}}
  - {asked: mens, state: {yarn: bamboo, womens: "200"}, user: "We need 250.", set: {mens: "250"}}
  - {system: "250 men's and 200 women's in bamboo. Knit them?", state: {yarn: bamboo, womens: "200", mens: "250"}, user: "No, the lower number must be 220.", set: {womens: "220"}, did: [negate]}
  - {system: "250 and 220. Knit them?", state: {womens: "220", mens: "250"}, user: "Yes. Thank you and goodbye.", did: [affirm, thank, goodbye]}
---
task: Order vegetable transplants from a plug plant raiser
slots:
  - {name: crop, about: crop to be raised, values: [cabbage, leek, lettuce, tomato, celery, broccoli, onion, pepper, kale, courgette, beetroot, cauliflower], ask: "Which crop?"}
  - {name: trays, about: number of trays, type: integer, ask: "How many trays?"}
  - {name: cells, about: cells in each tray, values: ["77", "126", "216", "345"], ask: "Which cell count?"}
  - {name: first_batch, about: date of the first delivery, type: date, ask: "When do you want the first batch?"}
  - {name: second_batch, about: date of the second delivery, type: date, ask: "And the second?"}
  - {name: own_seed, about: grower sends the seed, values: ["yes", "no"], ask: "Are you supplying the seed?"}
  - {name: organic, about: must be certified organic, values: ["yes", "no"], ask: "Do they need to be organic?"}
goals:
  - {name: order_plugs, about: order transplants}
  - {name: report_disease, about: report plants that arrived unhealthy}
actions:
  - {name: return_trays, about: wants empty trays collected}
  - {name: ask_hardened, about: asks if the plants are ready to go straight outside}
turns:
  - {user: "Want to book leeks, 345s, 80 trays", set: {crop: leek, cells: "345", trays: "80"}, did: [order_plugs]}
  - {asked: first_batch, state: {crop: leek, cells: "345", trays: "80"}, user: "Follow-on lot 20 May, earlies 22 April", set: {second_batch: 20 May, first_batch: 22 April}}
  - {asked: own_seed, state: {second_batch: 20 May, first_batch: 22 April}, user: "It's already in the post to you", set: {own_seed: "yes"}}
  - {asked: organic, state: {own_seed: "yes"}, user: "We'd lose our Soil Association licence otherwise", set: {organic: "yes"}}
  - {system: "80 trays of organic leeks in 345s, on 22 April and 20 May. Book them?", state: {crop: leek, cells: "345", trays: "80", second_batch: 20 May, first_batch: 22 April, own_seed: "yes", organic: "yes"}, user: "Ground won't be fit that early. Push it to 29 April", set: {first_batch: 29 April}}
  - {system: "29 April and 20 May. Book them?", state: {second_batch: 20 May, first_batch: 29 April}, user: "Job's a good 'un. And take last year's plastic away when you come", did: [affirm, return_trays]}
  - {system: "Booked, and we'll collect the trays.", user: "Ta. Ta-ra", did: [thank, goodbye]}
  - {user: "hi, first season market gardening, id like to order zucchini starts", set: {crop: courgette}, did: [order_plugs]}
  - {asked: cells, state: {crop: courgette}, user: "whichever has the fewest, biggest cells", set: {cells: "77"}}
  - {asked: trays, state: {crop: courgette, cells: "77"}, user: "3", set: {trays: "3"}}
  - {asked: own_seed, state: {cells: "77", trays: "3"}, user: "no", set: {own_seed: "no"}}
  - {asked: first_batch, state: {trays: "3", own_seed: "no"}, user: "may 15. can they go in the field that day or do i have to toughen them up", set: {first_batch: may 15}, did: [ask_hardened]}
  - {system: "They come hardened off. And the second?", asked: second_batch, state: {first_batch: may 15}, user: "june 10", set: {second_batch: june 10}}
  - {system: "3 trays of courgettes on May 15 and June 10. Book them?", state: {crop: courgette, cells: "77", trays: "3", first_batch: may 15, second_batch: june 10}, user: "no the later one should be june 24", set: {second_batch: june 24}, did: [negate]}
  - {system: "May 15 and June 24. Book them?", state: {first_batch: may 15, second_batch: june 24}, user: "okay so... let me just open my crop plan"}
  - {user: "Tuesday's caulis have grey fur under every leaf and they're keeling over.", set: {crop: cauliflower}, did: [report_disease]}
  - {asked: trays, state: {crop: cauliflower}, user: "14 of the 40 so far.", set: {trays: "14"}}
  - {system: "Shall I send our agronomist?", state: {crop: cauliflower, trays: "14"}, user: "You'd better.", did: [affirm]}
  - {system: "She'll come tomorrow. Anything to add?", state: {crop: cauliflower, trays: "14"}, user: "It's worst in the ones from the middle of the stack."}
  - {system: "I've passed that on.", user: "Thanks for being quick about it.", did: [thank]}
---
task: Order a personalised teddy bear
slots:
  - {name: bear_name, about: what the bear is called, ask: "What's the bear's name?"}
  - {name: child_name, about: who the bear is for, ask: "Who's the bear for?"}
  - {name: fur, about: fur colour, values: [honey, chocolate, white, grey, pink], ask: "What colour fur?"}
  - {name: outfit, about: what the bear wears, values: [doctor, firefighter, ballerina, graduate, pilot, chef, pirate, pyjamas, bride, astronaut, none], ask: "Any outfit?"}
  - {name: under_three, about: whether the recipient is under three years old, values: ["yes", "no"], ask: "Is it for a child under three?"}
  - {name: deliver_to, about: delivery address, ask: "Where shall we send it?"}
goals:
  - {name: make_bear, about: user wants a new bear}
  - {name: mend_bear, about: user wants an old bear restored}
actions:
  - {name: record_voice, about: user wants a recorded message inside the bear}
  - {name: ask_washable, about: user asks if it can be washed}
turns:
  - {user: "Could you make a bear called Captain for my granddaughter Maisie?", set: {bear_name: Captain, child_name: Maisie}, did: [make_bear]}
  - {asked: outfit, state: {bear_name: Captain, child_name: Maisie}, user: "Her daddy flies for an airline, so dress him the same", set: {outfit: pilot}}
  - {asked: fur, state: {outfit: pilot}, user: "The classic golden sort", set: {fur: honey}}
  - {asked: under_three, state: {fur: honey}, user: "She's eighteen months", set: {under_three: "yes"}}
  - {asked: deliver_to, state: {under_three: "yes"}, user: "6 Heron Walk, Ely. I'd love it to say goodnight as me when she squeezes it", set: {deliver_to: "6 Heron Walk, Ely"}, did: [record_voice]}
  - {system: "Captain, a honey pilot bear, for Maisie at 6 Heron Walk, Ely. Right?", state: {bear_name: Captain, child_name: Maisie, outfit: pilot, fur: honey, under_three: "yes", deliver_to: "6 Heron Walk, Ely"}, user: "She'll never get her tongue round that. Call him Bobo", set: {bear_name: Bobo}}
  - {system: "Bobo, for Maisie. Right?", state: {bear_name: Bobo, child_name: Maisie}, user: "That's him!", did: [affirm]}
  - {system: "He's on his way.", user: "Oh, you are good. Thank you", did: [thank]}
  - {user: "the dog got hold of my 30 yr old ted and theres stuffing everywhere im in bits", did: [mend_bear]}
  - {asked: bear_name, user: "Edward", set: {bear_name: Edward}}
  - {asked: fur, state: {bear_name: Edward}, user: "dark brown", set: {fur: chocolate}}
  - {system: "We can save Edward. Where shall we send him afterwards?", asked: deliver_to, state: {bear_name: Edward, fur: chocolate}, user: "flat 2, 19 Canal St", set: {deliver_to: "flat 2, 19 Canal St"}}
  - {system: "Post him to us in a sturdy box.", user: "going to find one now, bye", did: [goodbye]}
  - {user: "New bear pls. For Tariq, name it Prof, grey, cap and gown", set: {child_name: Tariq, bear_name: Prof, fur: grey, outfit: graduate}, did: [make_bear]}
  - {asked: under_three, state: {child_name: Tariq, bear_name: Prof, fur: grey, outfit: graduate}, user: "lol he's 22", set: {under_three: "no"}}
  - {asked: deliver_to, state: {child_name: Tariq, under_three: "no"}, user: "Need to get that off his flatmate, 1 sec"}
  - {asked: deliver_to, state: {child_name: Tariq}, user: "83 Elm Grove. Would it survive a spin cycle? Beer will happen", set: {deliver_to: 83 Elm Grove}, did: [ask_washable]}
  - {system: "At 30 degrees, yes. Prof, a grey graduate bear, for Tariq. Right?", state: {child_name: Tariq, bear_name: Prof, fur: grey, outfit: graduate, deliver_to: 83 Elm Grove}, user: "No, he spells it Tarik", set: {child_name: Tarik}, did: [negate]}
  - {system: "For Tarik. Right?", state: {child_name: Tarik, bear_name: Prof, fur: grey}, user: "Could the fur be lime green?"}
  - {system: "Sorry, no green. Shall I go ahead in grey?", state: {child_name: Tarik, bear_name: Prof, fur: grey}, user: "Yeah fine", did: [affirm]}
---
task: Buy a whole wheel from a goat dairy and have it aged
slots:
  - {name: style, about: "Type of cheese.", values: [fresh, bloomy rind, blue, hard, washed rind], ask: "Which style?"}
  - {name: min_age, about: "Shortest time in the cave.", type: duration, ask: "What's the least you'd like it aged?"}
  - {name: max_age, about: "Longest time in the cave.", type: duration, ask: "And the most?"}
  - {name: wheels, about: "Number of wheels.", type: integer, ask: "How many wheels?"}
  - {name: portions, about: "Pieces each wheel is cut into.", values: ["1", "2", "4", "8"], ask: "How many pieces shall we cut each into?"}
  - {name: raw_milk, about: "Whether unpasteurised milk is acceptable.", values: ["yes", "no"], ask: "Is raw milk all right?"}
actions:
  - {name: ask_rennet, about: "Asks if it suits vegetarians."}
  - {name: visit_goats, about: "Wants to visit the farm."}
  - {name: want_updates, about: "Wants news or photos as it matures."}
turns:
  - {user: "I'd like 2 wheels of the firm one you can grate, aged 9 months to 12 months", set: {wheels: "2", style: hard, min_age: 9 months, max_age: 12 months}}
  - {asked: raw_milk, state: {wheels: "2", style: hard, min_age: 9 months, max_age: 12 months}, user: "I wouldn't have it any other way", set: {raw_milk: "yes"}}
  - {asked: portions, state: {wheels: "2", raw_milk: "yes"}, user: "Quarters", set: {portions: "4"}}
  - {system: "2 hard raw-milk wheels, 9 to 12 months, each cut in 4. Reserve them?", state: {wheels: "2", style: hard, min_age: 9 months, max_age: 12 months, raw_milk: "yes", portions: "4"}, user: "You can let them go as far as 18 months if they're doing well", set: {max_age: 18 months}}
  - {system: "9 to 18 months. Reserve them?", state: {min_age: 9 months, max_age: 18 months}, user: "With pleasure. Do drop me a picture now and then, and could the children come and meet the herd?", did: [affirm, want_updates, visit_goats]}
  - {system: "Of course, any Sunday.", user: "How lovely, thank you", did: [thank]}
  - {user: "hi is there any calf stomach stuff in ur cheese, my gf doesnt eat meat", did: [ask_rennet]}
  - {system: "It's all vegetarian. Which style?", asked: style, user: "white furry outside gooey inside like brie", set: {style: bloomy rind}}
  - {asked: raw_milk, state: {style: bloomy rind}, user: "shes pregnant so thats off limits", set: {raw_milk: "no"}}
  - {system: "In pregnancy a hard cheese is the safer choice. Shall I switch to hard?", state: {style: bloomy rind, raw_milk: "no"}, user: "oh good shout yeah", take: {style: hard}, did: [affirm]}
  - {asked: wheels, state: {style: hard, raw_milk: "no"}, user: "1", set: {wheels: "1"}}
  - {asked: min_age, state: {wheels: "1"}, user: "3 months", set: {min_age: 3 months}}
  - {asked: max_age, state: {min_age: 3 months}, user: "no upper limit rly, whatever", set: {max_age: dontcare}}
  - {system: "Your wheel is reserved.", user: "nice. gtg", did: [goodbye]}
  - {user: "For my wine bar: 6 of the one with the mould veins, not more than ten weeks, at least six weeks.", set: {wheels: "6", style: blue, max_age: ten weeks, min_age: six weeks}}
  - {asked: portions, state: {wheels: "6", style: blue, max_age: ten weeks, min_age: six weeks}, user: "Thirds."}
  - {system: "We cut into 1, 2, 4 or 8. How many pieces?", asked: portions, state: {wheels: "6", style: blue}, user: "Then don't cut them at all.", set: {portions: "1"}}
  - {system: "6 whole blue wheels, six to ten weeks. Reserve them?", state: {wheels: "6", style: blue, max_age: ten weeks, min_age: six weeks, portions: "1"}, user: "No, that young it is chalky. Not before eight weeks.", set: {min_age: eight weeks}, did: [negate]}
  - {system: "Eight to ten weeks. Reserve them?", state: {max_age: ten weeks, min_age: eight weeks, wheels: "6"}, user: "Erase the quantity for the moment, I must count my fridge space.", clear: [wheels]}
  - {asked: wheels, state: {max_age: ten weeks, min_age: eight weeks}, user: "Five will fit.", set: {wheels: Five}}
