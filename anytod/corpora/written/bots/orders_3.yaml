task: Order bare-root fruit trees from a nursery
slots:
  - {name: fruit, about: kind of tree, values: [apple, pear, plum, cherry, quince, apricot, peach, damson, medlar, fig, mulberry], ask: "What sort of fruit?"}
  - {name: variety, about: variety wanted, ask: "Which variety?"}
  - {name: substitute, about: variety to send if the first is sold out, ask: "And a substitute?"}
  - {name: vigour, about: how big the rootstock lets it grow, values: [dwarf, half standard, full standard], ask: "Dwarf, half standard or full standard?"}
  - {name: trees, about: number of trees, type: integer, ask: "How many trees?"}
  - {name: stakes, about: number of stakes, type: integer, ask: "How many stakes?"}
actions:
  - {name: ask_pollination, about: user asks whether a tree needs a partner to fruit}
  - {name: ask_planting, about: user asks how or when to plant}
  - {name: delay_dispatch, about: user wants the delivery held back}
turns:
  - {user: "I'm after 3 pear trees, Concorde, or failing that Beth", set: {trees: "3", fruit: pear, variety: Concorde, substitute: Beth}}
  - {asked: vigour, state: {trees: "3", fruit: pear, variety: Concorde, substitute: Beth}, user: "They're going in tubs on a patio so the smaller they stay the better", set: {vigour: dwarf}}
  - {asked: stakes, state: {trees: "3", fruit: pear, vigour: dwarf}, user: "One for each tree", take: {stakes: "3"}}
  - {system: "3 dwarf Concorde pears, or Beth, with 3 stakes. Shall I reserve them?", state: {trees: "3", stakes: "3", fruit: pear, variety: Concorde, substitute: Beth, vigour: dwarf}, user: "Will I get a crop if they're all the same kind?", did: [ask_pollination]}
  - {system: "Concorde is self-fertile. Shall I reserve them?", state: {trees: "3", stakes: "3", variety: Concorde, substitute: Beth}, user: "If you do run out, I think I'd prefer Conference", set: {substitute: Conference}}
  - {system: "Concorde, or else Conference. Shall I reserve them?", state: {variety: Concorde, substitute: Conference}, user: "Yes please", did: [affirm]}
  - {system: "Reserved. They go out on Monday.", user: "Great, only we're away all month and they'd sit on the step. Can you hang on to them?", did: [delay_dispatch]}
  - {system: "We'll keep them until you're back.", user: "Brilliant, thanks so much", did: [thank]}
  - {user: "do you sell trees"}
  - {asked: fruit, user: "banana"}
  - {system: "Not hardy enough for us. What sort of fruit?", asked: fruit, user: "the ones you dry to get prunes then", set: {fruit: plum}}
  - {asked: variety, state: {fruit: plum}, user: "victoria", set: {variety: victoria}}
  - {asked: substitute, state: {fruit: plum, variety: victoria}, user: "any old thing is fine", set: {substitute: dontcare}}
  - {asked: trees, state: {fruit: plum, variety: victoria, substitute: dontcare}, user: "2. how deep a hole do i dig", set: {trees: "2"}, did: [ask_planting]}
  - {system: "As deep as the roots. Dwarf, half standard or full standard?", asked: vigour, state: {fruit: plum, trees: "2"}, user: "ummm gonna go pace out the garden"}
  - {user: "Orchard replant. 80 stakes, 40 full standard apples, Ashmead's Kernel.", set: {stakes: "80", trees: "40", vigour: full standard, fruit: apple, variety: "Ashmead's Kernel"}}
  - {asked: substitute, state: {stakes: "80", trees: "40", fruit: apple, variety: "Ashmead's Kernel"}, user: "Egremont Russet", set: {substitute: Egremont Russet}}
  - {system: "40 full standard Ashmead's Kernel, or Egremont Russet, with 80 stakes. Shall I reserve them?", state: {stakes: "80", trees: "40", vigour: full standard, fruit: apple, variety: "Ashmead's Kernel", substitute: Egremont Russet}, user: "No. Found some posts in the barn, 55 will do.", set: {stakes: "55"}, did: [negate]}
  - {system: "40 trees, 55 stakes. Shall I reserve them?", state: {stakes: "55", trees: "40"}, user: "Crack on.", did: [affirm]}
  - {system: "Reserved.", user: "Right. Must get back to it.", did: [goodbye]}
---
task: Reserve point-of-lay hens from a poultry breeder
slots:
  - {name: egg_colour, about: "Egg colour wanted", values: [brown, white, blue, olive], ask: "What colour eggs would you like?"}
  - {name: buying, about: "Hens to buy", type: integer, ask: "How many hens would you like?"}
  - {name: already_kept, about: "Hens the customer has now", type: integer, ask: "How many do you keep already?"}
  - {name: coop_ready, about: "Housing is set up", values: ["yes", "no"], ask: "Is the coop ready?"}
  - {name: collect_day, about: "Collection day", type: date, ask: "Which day will you collect?"}
  - {name: collect_time, about: "Collection time", type: time}
goals:
  - {name: reserve_hens, about: "Buy birds"}
  - {name: report_sick_bird, about: "Say that a bird just bought is unwell"}
  - {name: return_cockerel, about: "Bring back a bird that turned out to be male"}
actions:
  - {name: ask_vaccination, about: "Asks if the birds are vaccinated"}
  - {name: buy_feed, about: "Wants feed added"}
turns:
  - {user: "Hi! We'd love to buy 4 to go in with the 2 we've got", set: {buying: "4", already_kept: "2"}, did: [reserve_hens]}
  - {asked: egg_colour, state: {buying: "4", already_kept: "2"}, user: "The kids want the ones the colour of the sky", set: {egg_colour: blue}}
  - {asked: coop_ready, state: {buying: "4", already_kept: "2", egg_colour: blue}, user: "The new one's still flat-packed in the garage, I'm ashamed to say", set: {coop_ready: "no"}}
  - {asked: collect_day, state: {buying: "4", coop_ready: "no"}, user: "Sunday week at 10am. Have they had all their jabs?", set: {collect_day: Sunday week, collect_time: 10am}, did: [ask_vaccination]}
  - {system: "They have. 4 blue-egg hens to join your 2, Sunday week at 10am. Right?", state: {buying: "4", already_kept: "2", egg_colour: blue, coop_ready: "no", collect_day: Sunday week, collect_time: 10am}, user: "Husband says we've room to take 5", set: {buying: "5"}}
  - {system: "5 hens to join your 2. Right?", state: {buying: "5", already_kept: "2"}, user: "That's us! Stick a sack of layers pellets in too", did: [affirm, buy_feed]}
  - {system: "All reserved.", user: "Yay thank you, see you then!", did: [thank, goodbye]}
  - {user: "Henrietta has started crowing at 5am and the neighbours are livid", did: [return_cockerel]}
  - {system: "We'll swap him for a hen. Which day will you collect?", asked: collect_day, user: "Friday", set: {collect_day: Friday}}
  - {asked: egg_colour, state: {collect_day: Friday}, user: "I honestly couldn't care less so long as it's quiet", set: {egg_colour: dontcare}}
  - {system: "I can do 3pm on Friday. Does that suit?", state: {collect_day: Friday, egg_colour: dontcare}, user: "Suits me down to the ground", take: {collect_time: 3pm}, did: [affirm]}
  - {system: "See you on Friday.", state: {collect_day: Friday, collect_time: 3pm}, user: "OK. One of the others from you is hunched up and sneezing, by the way", did: [report_sick_bird]}
  - {system: "Keep her warm and apart, and bring her too.", user: "Will do, ta", did: [thank]}
  - {user: "i would like to buy some chickens", did: [reserve_hens]}
  - {asked: already_kept, user: "7", set: {already_kept: "7"}}
  - {asked: buying, state: {already_kept: "7"}, user: "3 brown eggers, collect 9 march", set: {buying: "3", egg_colour: brown, collect_day: 9 march}}
  - {asked: coop_ready, state: {already_kept: "7", buying: "3"}, user: "yes", set: {coop_ready: "yes"}}
  - {system: "3 brown-egg hens to join your 7, on 9 March. Right?", state: {already_kept: "7", buying: "3", egg_colour: brown, collect_day: 9 march, coop_ready: "yes"}, user: "no sorry fox took one, we have 6 at home", set: {already_kept: "6"}, did: [negate]}
  - {system: "3 to join your 6. Right?", state: {already_kept: "6", buying: "3"}, user: "will the old ones bully them"}
  - {system: "For a week or so, perhaps. Shall I reserve them?", state: {already_kept: "6", buying: "3"}, user: "hmm ok i need to think"}
---
task: Buy hay and straw from a farm
slots:
  - {name: hay_bales, about: bales of hay, ask: "How many bales of hay?"}
  - {name: straw_bales, about: bales of straw, ask: "How many of straw?"}
  - {name: bale, about: bale format, values: [small square, large square, round], ask: "Small squares, large squares or rounds?"}
  - {name: animal, about: what it is for, values: [horses, cattle, sheep, goats, rabbits, alpacas], ask: "What are you feeding?"}
  - {name: yard, about: where to deliver, ask: "Where's it going?"}
  - {name: can_unload, about: customer has a machine to unload with, values: ["yes", "no"], ask: "Have you something to unload with?"}
actions:
  - {name: ask_price, about: asks the price per bale}
  - {name: ask_analysis, about: asks for the forage analysis}
  - {name: make_regular, about: wants the order repeated regularly}
turns:
  - {user: "Howya, I need 20 straw and 60 hay for the mares", set: {straw_bales: "20", hay_bales: "60", animal: horses}}
  - {asked: bale, state: {straw_bales: "20", hay_bales: "60", animal: horses}, user: "the wee ones you can lift by the strings", set: {bale: small square}}
  - {asked: yard, state: {straw_bales: "20", hay_bales: "60", bale: small square}, user: "I live in Naas but they're out at Ballyknock Stud so bring it there", set: {yard: Ballyknock Stud}}
  - {asked: can_unload, state: {bale: small square, yard: Ballyknock Stud}, user: "only me own two arms", set: {can_unload: "no"}}
  - {system: "60 hay and 20 straw, small squares, to Ballyknock Stud. Is that right?", state: {straw_bales: "20", hay_bales: "60", animal: horses, bale: small square, yard: Ballyknock Stud, can_unload: "no"}, user: "they're in at night now so I'll want more bedding, say 35", set: {straw_bales: "35"}}
  - {system: "60 hay and 35 straw. Is that right?", state: {straw_bales: "35", hay_bales: "60"}, user: "'Tis. And sure bring the same the first of every month", did: [affirm, make_regular]}
  - {system: "That's set up.", user: "thanks a million, good luck now, bye bye bye", did: [thank, goodbye]}
  - {user: "What's your hay testing at for sugar and protein, and what are you asking for it?", did: [ask_analysis, ask_price]}
  - {system: "9% protein, low sugar, £38 a round. How many bales of hay?", asked: hay_bales, user: "12 rounds", set: {hay_bales: "12", bale: round}}
  - {asked: straw_bales, state: {hay_bales: "12", bale: round}, user: "4", set: {straw_bales: "4"}}
  - {asked: animal, state: {hay_bales: "12", straw_bales: "4", bale: round}, user: "200 in-lamb ewes.", set: {animal: sheep}}
  - {asked: can_unload, state: {bale: round, animal: sheep}, user: "Yes.", set: {can_unload: "yes"}}
  - {asked: yard, state: {animal: sheep, can_unload: "yes"}, user: "High Intake Farm", set: {yard: High Intake Farm}}
  - {system: "12 hay and 4 straw, rounds, to High Intake Farm. Is that right?", state: {hay_bales: "12", straw_bales: "4", bale: round, animal: sheep, can_unload: "yes", yard: High Intake Farm}, user: "No, 16 and 4.", set: {hay_bales: "16"}, did: [negate]}
  - {system: "16 hay and 4 straw. Is that right?", state: {hay_bales: "16", straw_bales: "4"}, user: "That's the ticket.", did: [affirm]}
  - {user: "hi cud i get just 2 bales of straw dropped at 9 Mill Lane", set: {straw_bales: "2", yard: 9 Mill Lane}}
  - {asked: animal, state: {straw_bales: "2", yard: 9 Mill Lane}, user: "its for my tortoise"}
  - {asked: bale, state: {straw_bales: "2", yard: 9 Mill Lane}, user: "not the round ones anyway, wud a large one fit thru a garden gate?"}
  - {system: "It wouldn't. Shall I put you down for small squares?", state: {straw_bales: "2", yard: 9 Mill Lane}, user: "yeh best do", take: {bale: small square}, did: [affirm]}
  - {system: "We'll drop them tomorrow.", user: "nite", did: [goodbye]}
---
task: Work out and order a new hedge
slots:
  - {name: species, about: "Which plants go into the hedge?", many: true, values: [hawthorn, blackthorn, beech, hornbeam, holly, yew, hazel, privet, laurel, dog rose, field maple, box], ask: "Which plants would you like in it?"}
  - {name: run, about: "How long is the hedge line?", ask: "How long is the run?"}
  - {name: plant_height, about: "How tall are the plants on delivery?", ask: "How tall should the plants be when they arrive?"}
  - {name: final_height, about: "How tall will the hedge be kept?", ask: "What height will you keep it at?"}
  - {name: soil, about: "What is the ground like?", values: [clay, sand, chalk, loam], ask: "What's your soil?"}
  - {name: guards, about: "Are rabbit guards needed?", values: ["yes", "no"], ask: "Do you need rabbit guards?"}
actions:
  - {name: ask_spacing, about: "user asks how far apart to plant"}
  - {name: ask_toxicity, about: "user asks if a plant is poisonous"}
  - {name: want_planting_crew, about: "user wants the nursery to plant it"}
turns:
  - {user: "We've 45 metres of boundary to fill and I was thinking hawthorn, hazel, and the prickly one with red berries you see at Christmas", set: {run: 45 metres}, add: {species: [hawthorn, hazel, holly]}}
  - {asked: plant_height, state: {run: 45 metres, species: [hawthorn, hazel, holly]}, user: "It wants to end up at 2m, but I'm patient, so 60cm to begin with", set: {final_height: 2m, plant_height: 60cm}}
  - {asked: soil, state: {run: 45 metres, final_height: 2m, plant_height: 60cm}, user: "Sticky orange stuff, you could throw pots with it", set: {soil: clay}}
  - {asked: guards, state: {run: 45 metres, soil: clay}, user: "The place is like Watership Down, they eat everything I put in", set: {guards: "yes"}}
  - {system: "45 metres of hawthorn, hazel and holly, 60cm plants to be kept at 2m, with guards. Shall I order?", state: {run: 45 metres, species: [hawthorn, hazel, holly], final_height: 2m, plant_height: 60cm, soil: clay, guards: "yes"}, user: "Take out the hazel and give me the one that has sloes", remove: {species: [hazel]}, add: {species: [blackthorn]}}
  - {system: "Hawthorn, holly and blackthorn, 60cm, kept at 2m. Shall I order?", state: {run: 45 metres, species: [hawthorn, holly, blackthorn], final_height: 2m, plant_height: 60cm}, user: "Perhaps I'm not that patient. Send them at 90cm. And my back won't stand all that digging, have you lads who'd do it?", set: {plant_height: 90cm}, did: [want_planting_crew]}
  - {system: "We have. 90cm plants, planted by us. Shall I order?", state: {final_height: 2m, plant_height: 90cm}, user: "Let's go for it", did: [affirm]}
  - {system: "Ordered for November.", user: "You've been a great help", did: [thank]}
  - {user: "would yew hurt my dog if he chewed it", did: [ask_toxicity]}
  - {system: "Yes, it's very poisonous. Which plants would you like in it?", asked: species, user: "yikes not yew then. beech", add: {species: [beech]}}
  - {asked: run, state: {species: [beech]}, user: "30 ft", set: {run: 30 ft}}
  - {asked: final_height, state: {species: [beech], run: 30 ft}, user: "6 ft", set: {final_height: 6 ft}}
  - {asked: soil, state: {species: [beech], run: 30 ft, final_height: 6 ft}, user: "no idea tbh its brown"}
  - {asked: guards, state: {species: [beech], run: 30 ft, final_height: 6 ft}, user: "no", set: {guards: "no"}}
  - {system: "30 ft of beech, kept at 6 ft, no guards. Shall I order?", state: {species: [beech], run: 30 ft, final_height: 6 ft, guards: "no"}, user: "no i forgot the bit round the corner, 42 ft", set: {run: 42 ft}, did: [negate]}
  - {system: "42 ft of beech. Shall I order?", state: {run: 42 ft, final_height: 6 ft}, user: "sure sure just let me check the bank first"}
  - {user: "Privet, 12m run, 1m plants, clip at 1.5m, sandy site.", add: {species: [privet]}, set: {run: 12m, plant_height: 1m, final_height: 1.5m, soil: sand}}
  - {asked: guards, state: {species: [privet], run: 12m, plant_height: 1m, final_height: 1.5m, soil: sand}, user: "Not required. What centres do you recommend, 300 or 400?", set: {guards: "no"}, did: [ask_spacing]}
  - {system: "One every 300 mm. Shall I order?", state: {species: [privet], run: 12m, guards: "no"}, user: "Confirmed.", did: [affirm]}
  - {system: "Ordered.", user: "Over and out.", did: [goodbye]}
---
task: Configure a greenhouse
slots:
  - {name: width, about: side to side, ask: "How wide?"}
  - {name: length, about: front to back, ask: "How long?"}
  - {name: frame, about: frame material, values: [aluminium, cedar, steel], ask: "Which frame?"}
  - {name: glazing, about: glazing, values: [horticultural glass, toughened glass, polycarbonate], ask: "Which glazing?"}
  - {name: roof_vents, about: opening vents in the roof, type: integer, ask: "How many roof vents?"}
  - {name: side_vents, about: louvres in the walls, type: integer, ask: "How many side vents?"}
  - {name: postcode, about: delivery postcode, ask: "Your postcode?"}
goals:
  - {name: buy_greenhouse, about: get a new greenhouse}
  - {name: buy_spares, about: get replacement parts}
actions:
  - {name: ask_base, about: asks what foundation is needed}
  - {name: ask_finance, about: asks about paying in instalments}
  - {name: ask_planning, about: asks if planning permission is needed}
turns:
  - {user: "I'm retiring and treating myself to a greenhouse, 12ft long by 8ft", set: {length: 12ft, width: 8ft}, did: [buy_greenhouse]}
  - {asked: frame, state: {length: 12ft, width: 8ft}, user: "Timber, I can't abide metal ones", set: {frame: cedar}}
  - {asked: glazing, state: {length: 12ft, width: 8ft, frame: cedar}, user: "Real glass, but the safety sort that crumbles rather than cuts", set: {glazing: toughened glass}}
  - {asked: roof_vents, state: {frame: cedar, glazing: toughened glass}, user: "2 down low in the walls and 4 up top", set: {side_vents: "2", roof_vents: "4"}}
  - {asked: postcode, state: {side_vents: "2", roof_vents: "4"}, user: "SY8 4QT. Will the council want a say, and can it just stand on the lawn?", set: {postcode: SY8 4QT}, did: [ask_planning, ask_base]}
  - {system: "No permission, but it needs slabs. Cedar, 8ft wide by 12ft long, toughened, 4 roof and 2 side vents. Correct?", state: {length: 12ft, width: 8ft, frame: cedar, glazing: toughened glass, side_vents: "2", roof_vents: "4", postcode: SY8 4QT}, user: "I could run it right back to the fence, which makes the long way 14ft", set: {length: 14ft}}
  - {system: "8ft by 14ft. Correct?", state: {length: 14ft, width: 8ft}, user: "Bang on", did: [affirm]}
  - {system: "Your quote is on its way.", user: "Marvellous, I'm very grateful", did: [thank]}
  - {user: "storm took out half my panels last night and i cant find them anywhere", did: [buy_spares]}
  - {asked: glazing, user: "the plastic twin wall stuff", set: {glazing: polycarbonate}}
  - {asked: width, state: {glazing: polycarbonate}, user: "hang on its chucking it down, getting my coat"}
  - {asked: width, state: {glazing: polycarbonate}, user: "the greenhouse is 6 foot", set: {width: 6 foot}}
  - {asked: length, state: {glazing: polycarbonate, width: 6 foot}, user: "its square so the same", take: {length: 6 foot}}
  - {system: "A panel set for that size is £96. Shall I send one?", state: {glazing: polycarbonate, width: 6 foot, length: 6 foot}, user: "no ill shop around. bye", did: [negate, goodbye]}
  - {user: "I wish to purchase a glasshouse in aluminium.", set: {frame: aluminium}, did: [buy_greenhouse]}
  - {asked: roof_vents, state: {frame: aluminium}, user: "3", set: {roof_vents: "3"}}
  - {asked: side_vents, state: {frame: aluminium, roof_vents: "3"}, user: "1", set: {side_vents: "1"}}
  - {system: "Aluminium, with 3 roof vents and 1 side vent. Correct?", state: {frame: aluminium, roof_vents: "3", side_vents: "1"}, user: "No, I should like a louvre on either wall, hence 2.", set: {side_vents: "2"}, did: [negate]}
  - {system: "3 roof and 2 side vents. Correct?", state: {frame: aluminium, roof_vents: "3", side_vents: "2"}, user: "It is. Might the cost be spread over a year?", did: [affirm, ask_finance]}
  - {system: "Yes, interest free. Your postcode?", asked: postcode, state: {frame: aluminium}, user: "NR25 7LP", set: {postcode: NR25 7LP}}
---
task: Have fleeces spun at a small fibre mill
slots:
  - {name: fibre, about: The animal that the fleece came from., values: [sheep, alpaca, angora goat, angora rabbit, llama], ask: "What fibre is it?"}
  - {name: white_weight, about: Weight of the white fleece being sent., ask: "How much white fleece?"}
  - {name: coloured_weight, about: Weight of the coloured fleece being sent., ask: "How much coloured?"}
  - {name: yarn, about: Thickness of the finished yarn., values: [lace, 4-ply, DK, aran, chunky], ask: "What weight of yarn?"}
  - {name: put_up, about: How the yarn is wound for return., values: [cones, skeins, balls], ask: "Cones, skeins or balls?"}
  - {name: washed, about: Whether the fleece has been scoured already., values: ["yes", "no"], ask: "Has it been washed?"}
actions:
  - {name: ask_loss, about: The user asks how much weight is lost in processing.}
  - {name: ask_own_back, about: The user wants to be sure that their fibre is not mixed with other people's.}
turns:
  - {user: "Kia ora, got this year's clip off my Romney ewes, 6 kg of the black and 15 kg white", set: {fibre: sheep, coloured_weight: 6 kg, white_weight: 15 kg}}
  - {asked: washed, state: {fibre: sheep, coloured_weight: 6 kg, white_weight: 15 kg}, user: "Straight off their backs, greasy as", set: {washed: "no"}}
  - {asked: yarn, state: {fibre: sheep, washed: "no"}, user: "double knit", set: {yarn: DK}}
  - {asked: put_up, state: {washed: "no", yarn: DK}, user: "Big loose hanks so I can dye them. How much of it disappears down the drain?", set: {put_up: skeins}, did: [ask_loss]}
  - {system: "About a third. 15 kg white and 6 kg coloured, unwashed, to DK skeins. Book it in?", state: {fibre: sheep, coloured_weight: 6 kg, white_weight: 15 kg, washed: "no", yarn: DK, put_up: skeins}, user: "Moths got into one of the dark bags eh, only 4 kg of that now", set: {coloured_weight: 4 kg}}
  - {system: "15 kg white and 4 kg coloured. Book it in?", state: {coloured_weight: 4 kg, white_weight: 15 kg}, user: "Sweet as", did: [affirm]}
  - {system: "You're booked in for August.", user: "Chur, thanks heaps", did: [thank]}
  - {user: "Hello, I have been saving the combings from my Samoyed for nine years."}
  - {system: "I'm afraid we don't spin dog hair. Have you any other fibre?", asked: fibre, user: "Well, there is the fluff from my bunnies.", set: {fibre: angora rabbit}}
  - {asked: white_weight, state: {fibre: angora rabbit}, user: "It comes to 3 pounds.", set: {white_weight: 3 pounds}}
  - {asked: coloured_weight, state: {fibre: angora rabbit, white_weight: 3 pounds}, user: "20 ounces", set: {coloured_weight: 20 ounces}}
  - {asked: yarn, state: {white_weight: 3 pounds, coloured_weight: 20 ounces}, user: "The very finest, for a cobweb shawl. It will be my own darlings I get, and not some stranger's?", set: {yarn: lace}, did: [ask_own_back]}
  - {system: "Every batch is kept apart. Cones, skeins or balls?", asked: put_up, state: {yarn: lace}, user: "Oh, however it comes off the machine is fine, I've no preference.", set: {put_up: dontcare}}
  - {system: "3 pounds white and 20 ounces coloured angora, to lace weight. Book it in?", state: {fibre: angora rabbit, white_weight: 3 pounds, coloured_weight: 20 ounces, yarn: lace, put_up: dontcare}, user: "It does sound lovely. I wonder whether I can bear to part with it."}
  - {system: "There's no hurry at all.", user: "I shall write again. Farewell for now.", did: [goodbye]}
  - {user: "alpaca, 10kg white, aran on cones", set: {fibre: alpaca, white_weight: 10kg, yarn: aran, put_up: cones}}
  - {asked: washed, state: {fibre: alpaca, white_weight: 10kg, yarn: aran, put_up: cones}, user: "yep", set: {washed: "yes"}}
  - {asked: coloured_weight, state: {fibre: alpaca, white_weight: 10kg, washed: "yes"}, user: "2kg", set: {coloured_weight: 2kg}}
  - {system: "10kg white and 2kg coloured alpaca, to aran on cones. Book it in?", state: {fibre: alpaca, white_weight: 10kg, coloured_weight: 2kg, yarn: aran, put_up: cones, washed: "yes"}, user: "no the big bag is 12kg", set: {white_weight: 12kg}, did: [negate]}
  - {system: "12kg white and 2kg coloured. Book it in?", state: {white_weight: 12kg, coloured_weight: 2kg, yarn: aran}, user: "leave the yarn weight blank actually, mum hasnt decided", clear: [yarn]}
---
task: Order mushroom spawn
slots:
  - {name: mushroom, about: species, values: [oyster, shiitake, "lion's mane", wine cap, reishi, maitake, nameko, enoki, button, turkey tail], ask: "Which mushroom?"}
  - {name: plan_b, about: species to send when the first is not ready, values: [oyster, shiitake, "lion's mane", wine cap, reishi, maitake, nameko, enoki, button, turkey tail], ask: "Second choice?"}
  - {name: form, about: carrier, values: [grain, sawdust, plugs, liquid culture], ask: "Grain, sawdust, plugs or liquid culture?"}
  - {name: bags, about: quantity, type: integer, ask: "How many?"}
  - {name: ship_from, about: first day it may arrive, type: date, ask: "What's the earliest it can arrive?"}
  - {name: ship_until, about: last day it may arrive, type: date, ask: "And the latest?"}
goals:
  - {name: order_spawn, about: buy spawn}
  - {name: report_contamination, about: report a contaminated bag}
actions:
  - {name: ask_storage, about: how to store it}
  - {name: ask_wood, about: which logs to use}
turns:
  - {user: "Looking to order the shaggy white pom-pom one that tastes like crab", set: {mushroom: "lion's mane"}, did: [order_spawn]}
  - {asked: plan_b, state: {mushroom: "lion's mane"}, user: "shitake", set: {plan_b: shiitake}}
  - {asked: form, state: {mushroom: "lion's mane", plan_b: shiitake}, user: "The little wooden dowels you hammer in. I've got fresh-cut maple, is that any good for it?", set: {form: plugs}, did: [ask_wood]}
  - {system: "Maple is ideal. How many?", asked: bags, state: {mushroom: "lion's mane", form: plugs}, user: "I have 30 logs so 6 bags", set: {bags: "6"}}
  - {asked: ship_from, state: {form: plugs, bags: "6"}, user: "No later than April 12, but not before April 3", set: {ship_until: April 12, ship_from: April 3}}
  - {system: "6 bags of lion's mane plugs, or shiitake, between April 3 and April 12. Order?", state: {mushroom: "lion's mane", plan_b: shiitake, form: plugs, bags: "6", ship_until: April 12, ship_from: April 3}, user: "Turns out I'm not home until April 6", set: {ship_from: April 6}}
  - {system: "Between April 6 and April 12. Order?", state: {ship_until: April 12, ship_from: April 6}, user: "Works for me", did: [affirm]}
  - {system: "Ordered.", user: "Thanks, have a good one", did: [thank, goodbye]}
  - {user: "bag turned up with green fuzz all through it, still sealed", did: [report_contamination]}
  - {system: "Sorry, we'll replace it. Which mushroom?", asked: mushroom, user: "oyster on grain", set: {mushroom: oyster, form: grain}}
  - {asked: bags, state: {mushroom: oyster, form: grain}, user: "1, the other 4 look clean", set: {bags: "1"}}
  - {system: "A new bag ships today.", state: {mushroom: oyster, form: grain, bags: "1"}, user: "cool. do the good ones go in the fridge til i need them", did: [ask_storage]}
  - {system: "Yes, for up to two months.", user: "sweet thx", did: [thank]}
  - {user: "Hello, I want buy 10 of reishi, if not possible then maitake", set: {bags: "10", mushroom: reishi, plan_b: maitake}, did: [order_spawn]}
  - {asked: form, state: {bags: "10", mushroom: reishi, plan_b: maitake}, user: "the one in syringe", set: {form: liquid culture}}
  - {asked: ship_until, state: {bags: "10", form: liquid culture}, user: "30 May", set: {ship_until: 30 May}}
  - {system: "10 reishi liquid cultures, or maitake, by 30 May. Order?", state: {bags: "10", mushroom: reishi, plan_b: maitake, form: liquid culture, ship_until: 30 May}, user: "You have also truffle?"}
  - {system: "No truffle. 10 reishi, or else maitake. Order?", state: {bags: "10", mushroom: reishi, plan_b: maitake}, user: "No, for the reserve option put enoki", set: {plan_b: enoki}, did: [negate]}
  - {system: "Reishi, or else enoki. Order?", state: {mushroom: reishi, plan_b: enoki}, user: "moment, I ask my partner"}
  - {system: "Of course. Shall I order?", state: {mushroom: reishi, plan_b: enoki}, user: "Yes we order", did: [affirm]}
---
task: Get a wildflower seed mix made up for a site
slots:
  - {name: plot_length, about: length of the ground to be sown, ask: "How long is the plot?"}
  - {name: plot_width, about: width of the ground to be sown, ask: "And how wide?"}
  - {name: light, about: how much sun it gets, values: [full sun, part shade, deep shade], ask: "How sunny is it?"}
  - {name: moisture, about: how wet the ground is, values: [dry, average, wet], ask: "Is the ground dry, average or wet?"}
  - {name: must_have, about: flowers the customer especially wants, many: true, ask: "Any flowers you particularly want?"}
  - {name: with_grass, about: whether grasses go in the mix, values: ["yes", "no"], ask: "Shall I include grasses?"}
actions:
  - {name: ask_sowing_time, about: user asks when to sow}
  - {name: ask_mowing, about: user asks how to cut the meadow}
  - {name: ask_provenance, about: user asks where the seed was harvested}
turns:
  - {user: "right so it's a strip down the side of the drive about 3 metres across and it goes on for 40 metres", set: {plot_width: 3 metres, plot_length: 40 metres}}
  - {asked: light, state: {plot_width: 3 metres, plot_length: 40 metres}, user: "oh it bakes from dawn till dusk not a tree near it", set: {light: full sun}}
  - {asked: moisture, state: {light: full sun}, user: "dry", set: {moisture: dry}}
  - {asked: must_have, state: {light: full sun, moisture: dry}, user: "er poppies cornflowers and what's it called oxeye daisy", add: {must_have: [poppies, cornflowers, oxeye daisy]}}
  - {asked: with_grass, state: {must_have: [poppies, cornflowers, oxeye daisy]}, user: "i want wall to wall flowers and nothing else", set: {with_grass: "no"}}
  - {system: "40 metres by 3 metres, sunny and dry, flowers only, with poppies, cornflowers and oxeye daisy. Mix it?", state: {plot_width: 3 metres, plot_length: 40 metres, light: full sun, moisture: dry, must_have: [poppies, cornflowers, oxeye daisy], with_grass: "no"}, user: "it's a bit narrower than i said more like 2 metres", set: {plot_width: 2 metres}}
  - {system: "40 metres by 2 metres. Mix it?", state: {plot_width: 2 metres, plot_length: 40 metres}, user: "yeah go on and is it too late to chuck it down this year", did: [affirm, ask_sowing_time]}
  - {system: "September is perfect. It's on its way.", user: "smashing ta-ra", did: [goodbye]}
  - {user: "The parish council has a corner by the stream that squelches underfoot even in August.", set: {moisture: wet}}
  - {asked: plot_length, state: {moisture: wet}, user: "25 yards", set: {plot_length: 25 yards}}
  - {asked: plot_width, state: {moisture: wet, plot_length: 25 yards}, user: "It is 10 yards wide.", set: {plot_width: 10 yards}}
  - {asked: must_have, state: {plot_length: 25 yards, plot_width: 10 yards}, user: "Ragged robin and meadowsweet. Councillor Poppy Hale asks whether it is gathered in this country, and how often the contractor should strim.", add: {must_have: [Ragged robin, meadowsweet]}, did: [ask_provenance, ask_mowing]}
  - {system: "All British, and one cut in late summer. Shall I include grasses?", asked: with_grass, state: {must_have: [Ragged robin, meadowsweet]}, user: "Yes, please do.", set: {with_grass: "yes"}}
  - {system: "25 yards by 10 yards, wet, with grasses, ragged robin and meadowsweet. Mix it?", state: {moisture: wet, plot_length: 25 yards, plot_width: 10 yards, must_have: [Ragged robin, meadowsweet], with_grass: "yes"}, user: "Agreed in principle, subject to Tuesday's vote."}
  - {system: "I'll save the quote.", user: "With thanks for your assistance.", did: [thank]}
  - {user: "5m x 4m under big conifers, never sees the sun, want foxgloves + bluebells", set: {plot_length: 5m, plot_width: 4m, light: deep shade}, add: {must_have: [foxgloves, bluebells]}}
  - {asked: moisture, state: {plot_length: 5m, plot_width: 4m, light: deep shade, must_have: [foxgloves, bluebells]}, user: "will go poke it, 2 mins"}
  - {asked: moisture, state: {light: deep shade, must_have: [foxgloves, bluebells]}, user: "averge. oh and no foxgloves, toddler", set: {moisture: average}, remove: {must_have: [foxgloves]}}
  - {system: "5m long by 4m, deep shade, with bluebells. Mix it?", state: {plot_length: 5m, plot_width: 4m, light: deep shade, moisture: average, must_have: [bluebells]}, user: "no the 5 should be 7m", set: {plot_length: 7m}, did: [negate]}
  - {system: "7m by 4m. Mix it?", state: {plot_length: 7m, plot_width: 4m}, user: "can u help w my maths homework after", did: [off_topic]}
---
task: Book a slot at a pick-your-own farm
slots:
  - {name: crop, about: Crop, values: [strawberries, raspberries, blueberries, cherries, peas, sweetcorn, sunflowers, pumpkins, apples, gooseberries], ask: "What would you like to pick?"}
  - {name: adults, about: Adults, type: integer, ask: "How many adults?"}
  - {name: children, about: Children, type: integer, ask: "How many children?"}
  - {name: day, about: Day, type: date, ask: "Which day?"}
  - {name: rain_day, about: Day to come instead if it's wet, type: date, ask: "And if it rains?"}
  - {name: own_tubs, about: Bringing own containers, values: ["yes", "no"], ask: "Are you bringing your own containers?"}
goals:
  - {name: book_picking, about: Book a visit}
  - {name: order_ready_picked, about: Buy produce that staff have picked}
  - {name: cancel_visit, about: Cancel a visit}
actions:
  - {name: ask_dogs, about: Are dogs allowed}
  - {name: ask_access, about: Wheelchair or buggy access}
  - {name: ask_ripe, about: What is ready now}
turns:
  - {user: "Can we book to come and get the big orange things for carving? 3 kids and 2 grown ups", set: {crop: pumpkins, children: "3", adults: "2"}, did: [book_picking]}
  - {asked: day, state: {crop: pumpkins, children: "3", adults: "2"}, user: "Keep Sunday in reserve in case it pours but Saturday ideally", set: {rain_day: Sunday, day: Saturday}}
  - {asked: own_tubs, state: {day: Saturday, rain_day: Sunday}, user: "We'll be turning up empty-handed", set: {own_tubs: "no"}}
  - {system: "Pumpkins on Saturday, or Sunday if wet, for 2 adults and 3 children. Book it?", state: {crop: pumpkins, children: "3", adults: "2", day: Saturday, rain_day: Sunday, own_tubs: "no"}, user: "Nan's tagging along so that's 3. Will her scooter get round the field?", set: {adults: "3"}, did: [ask_access]}
  - {system: "Yes, there are firm tracks. 3 adults and 3 children. Book it?", state: {children: "3", adults: "3"}, user: "Yep, book away", did: [affirm]}
  - {system: "Booked.", user: "Fab. Does the spaniel have to stay at home?", did: [ask_dogs]}
  - {system: "I'm afraid so.", user: "No worries, thanks anyway", did: [thank]}
  - {user: "anything worth coming out for this week?", did: [ask_ripe]}
  - {system: "Strawberries, peas and gooseberries are all good.", user: "the hairy green sour ones. but my knees are shot, could your people fill a box and I just pay", set: {crop: gooseberries}, did: [order_ready_picked]}
  - {system: "Certainly. Which day?", asked: day, state: {crop: gooseberries}, user: "weds", set: {day: weds}}
  - {system: "A box will be in the shop on Wednesday.", state: {crop: gooseberries, day: weds}, user: "tata for now", did: [goodbye]}
  - {user: "I would like to book for cherry picking.", set: {crop: cherries}, did: [book_picking]}
  - {asked: adults, state: {crop: cherries}, user: "Four", set: {adults: Four}}
  - {asked: children, state: {crop: cherries, adults: Four}, user: "There is one, she is 7.", set: {children: one}}
  - {asked: day, state: {adults: Four, children: one}, user: "8 July", set: {day: 8 July}}
  - {asked: rain_day, state: {day: 8 July}, user: "10 July", set: {rain_day: 10 July}}
  - {system: "Cherries on 8 July, or 10 July if wet, for four adults and one child. Book it?", state: {crop: cherries, adults: Four, children: one, day: 8 July, rain_day: 10 July}, user: "No, in bad weather better 11 July.", set: {rain_day: 11 July}, did: [negate]}
  - {system: "8 July, or 11 July if wet. Book it?", state: {day: 8 July, rain_day: 11 July}, user: "Okay, I see. First I telephone my friends."}
  - {user: "whole house has chickenpox so we wont make it tmrw", set: {day: tmrw}, did: [cancel_visit]}
  - {system: "Shall I cancel tomorrow's slot?", state: {day: tmrw}, user: "fraid so", did: [affirm]}
---
task: Reserve a share of a pasture-raised steer from a ranch
slots:
  - {name: share, about: "how much of the animal the customer is buying", values: [eighth, quarter, half, whole], ask: "An eighth, a quarter, a half or a whole?"}
  - {name: steak_thickness, about: "how thick the steaks are cut", ask: "How thick do you like your steaks?"}
  - {name: roast_size, about: "the weight of each roast", ask: "What size roasts?"}
  - {name: ground_size, about: "the weight of each pack of ground beef", ask: "What size packs of ground?"}
  - {name: offal, about: "organs and extras the customer wants kept", many: true, values: [liver, heart, tongue, oxtail, soup bones, suet], ask: "Want any of the extras?"}
  - {name: name, about: "the customer's full name", ask: "Whose name goes on it?"}
  - {name: phone, about: "the customer's phone number", type: phone, ask: "Best number for you?"}
actions:
  - {name: ask_freezer_space, about: "the customer asks how much freezer room it takes"}
  - {name: ask_feed, about: "the customer asks what the cattle eat"}
  - {name: pay_deposit, about: "the customer wants to pay the deposit now"}
turns:
  - {user: "We'd like one full side of beef, fifty percent of the animal, this fall.", set: {share: half}}
  - {asked: roast_size, state: {share: half}, user: "Burger in 2 lb, roasts 4 lb, and cut the steaks 1.25 inches.", set: {ground_size: 2 lb, roast_size: 4 lb, steak_thickness: 1.25 inches}}
  - {asked: offal, state: {share: half, ground_size: 2 lb, roast_size: 4 lb}, user: "Something to make stock with, and the tongue. Keep the liver far away from me.", add: {offal: [soup bones, tongue]}}
  - {asked: name, state: {share: half, offal: [soup bones, tongue]}, user: "Dale Hutchins sent us, but we're Carol Yoder, 406-555-0177.", set: {name: Carol Yoder, phone: 406-555-0177}}
  - {system: "A half for Carol Yoder: 1.25 inch steaks, 4 lb roasts, 2 lb ground. Sound right?", state: {share: half, ground_size: 2 lb, roast_size: 4 lb, steak_thickness: 1.25 inches, offal: [soup bones, tongue], name: Carol Yoder, phone: 406-555-0177}, user: "That's a lot of hamburger to thaw at once. 1 lb.", set: {ground_size: 1 lb}}
  - {system: "Ground in 1 lb packs. Sound right?", state: {ground_size: 1 lb, roast_size: 4 lb}, user: "Sure does. I've got my card out if you want something down to hold it.", did: [affirm, pay_deposit]}
  - {system: "I've texted you a payment link.", user: "Thank you kindly.", did: [thank]}
  - {user: "do ur cows get any corn or is it grass the whole way? and would this even fit in an apartment fridge", did: [ask_feed, ask_freezer_space]}
  - {system: "All grass, and an eighth fits a fridge freezer. An eighth, a quarter, a half or a whole?", asked: share, user: "smallest one then", set: {share: eighth}}
  - {asked: steak_thickness, state: {share: eighth}, user: "idc", set: {steak_thickness: dontcare}}
  - {asked: roast_size, state: {share: eighth, steak_thickness: dontcare}, user: "2 lbs", set: {roast_size: 2 lbs}}
  - {asked: ground_size, state: {share: eighth, roast_size: 2 lbs}, user: "ditto", take: {ground_size: 2 lbs}}
  - {asked: offal, state: {share: eighth, roast_size: 2 lbs, ground_size: 2 lbs}, user: "brains?"}
  - {system: "We can't sell those. Whose name goes on it?", asked: name, state: {share: eighth}, user: "teo marquez", set: {name: teo marquez}}
  - {asked: phone, state: {share: eighth, name: teo marquez}, user: "gotta run class is starting, cya", did: [goodbye]}
  - {user: "Quarter beef, with heart and oxtail.", set: {share: quarter}, add: {offal: [heart, oxtail]}}
  - {asked: roast_size, state: {share: quarter, offal: [heart, oxtail]}, user: "Make them 3 pounds.", set: {roast_size: 3 pounds}}
  - {asked: phone, state: {share: quarter, roast_size: 3 pounds, ground_size: 1 pound}, user: "208 555 0119", set: {phone: 208 555 0119}}
  - {system: "A quarter, roasts of 3 pounds, ground in 1 pound packs, heart and oxtail. Sound right?", state: {share: quarter, roast_size: 3 pounds, ground_size: 1 pound, offal: [heart, oxtail], phone: 208 555 0119}, user: "Nope. Sunday dinner's for nine people, those need to be 5 pounds.", set: {roast_size: 5 pounds}, did: [negate]}
  - {system: "Roasts of 5 pounds. Sound right?", state: {roast_size: 5 pounds, ground_size: 1 pound}, user: "Yessir.", did: [affirm]}
