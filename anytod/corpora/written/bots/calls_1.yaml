task: Phone line for swapping household propane bottles
slots:
  - {name: first_name, about: caller's given name, ask: "What's your first name?"}
  - {name: surname, about: caller's family name, ask: "And your surname?"}
  - {name: full_bottles, about: number of full bottles to bring, type: integer, ask: "How many full bottles do you need?"}
  - {name: empties, about: number of empty bottles to take away, type: integer, ask: "How many empties are going back?"}
  - {name: day, about: delivery day, type: date, ask: "Which day shall we come?"}
  - {name: payment, about: how the caller pays, values: [cash, card, account], ask: "Cash, card or on account?"}
actions:
  - {name: ask_price, about: user asks what a bottle costs}
  - {name: report_leak, about: user reports a suspected gas leak}
  - {name: ask_connect, about: user asks whether the driver will connect the bottle}
turns:
  - {user: "yeah hiya um im after some more gas ive got three to go back but i only want two", set: {empties: three, full_bottles: two}}
  - {asked: first_name, state: {empties: three, full_bottles: two}, user: "its uh siobhan siobhan mcateer", set: {first_name: siobhan, surname: mcateer}}
  - {asked: day, state: {empties: three, full_bottles: two, first_name: siobhan, surname: mcateer}, user: "wednes no hang on im working wednesday make it thursday", set: {day: thursday}}
  - {asked: payment, state: {empties: three, full_bottles: two, first_name: siobhan, surname: mcateer, day: thursday}, user: "ill leave a few notes under the plant pot for him", set: {payment: cash}}
  - {system: "Two full bottles, three empties, Thursday, cash. Is that right?", state: {empties: three, full_bottles: two, first_name: siobhan, surname: mcateer, day: thursday, payment: cash}, user: "oh wait theres another dead one behind the shed so thats four for him to take", set: {empties: four}}
  - {system: "Two full bottles and four empties. Shall I book it?", state: {empties: four, full_bottles: two, first_name: siobhan, surname: mcateer, day: thursday, payment: cash}, user: "aye thats grand", did: [affirm]}
  - {system: "Booked for Thursday.", state: {day: thursday}, user: "lovely and um will he hook it up for me only i cant manage the spanner", did: [ask_connect]}
  - {system: "Yes, he'll do that.", user: "ah youre a star right cheerio now", did: [thank, goodbye]}
  - {user: "Good morning. I should like to order some propane."}
  - {asked: first_name, user: "Tendai", set: {first_name: Tendai}}
  - {asked: surname, state: {first_name: Tendai}, user: "Chikwanha", set: {surname: Chikwanha}}
  - {asked: full_bottles, state: {first_name: Tendai, surname: Chikwanha}, user: "That rather depends on how much they have gone up since the spring.", did: [ask_price]}
  - {asked: full_bottles, system: "They are £54 each. How many full bottles do you need?", state: {first_name: Tendai, surname: Chikwanha}, user: "Just 1, then.", set: {full_bottles: "1"}}
  - {asked: empties, state: {first_name: Tendai, surname: Chikwanha, full_bottles: "1"}, user: "Allow me a moment to step outside and count."}
  - {asked: empties, state: {first_name: Tendai, surname: Chikwanha, full_bottles: "1"}, user: "There are 2. One of them is hissing, I might add, and there is a smell of rotten eggs.", set: {empties: "2"}, did: [report_leak]}
  - {system: "Please close the valve and keep away. An engineer will ring you at once.", state: {full_bottles: "1", empties: "2"}, user: "I am much obliged.", did: [thank]}
  - {user: "need 4 botles sat, takin 2 back, put it on our monthly bill", set: {full_bottles: "4", day: sat, empties: "2", payment: account}}
  - {asked: first_name, state: {full_bottles: "4", day: sat, empties: "2", payment: account}, user: "accts under my last name, kowalczyk", set: {surname: kowalczyk}}
  - {asked: first_name, state: {full_bottles: "4", day: sat, empties: "2", payment: account, surname: kowalczyk}, user: "bartek", set: {first_name: bartek}}
  - {system: "4 full, 2 empties, Saturday, on account. Shall I book it?", state: {full_bottles: "4", day: sat, empties: "2", payment: account, surname: kowalczyk, first_name: bartek}, user: "prob yeah but lemme ask my brother first"}
---
task: Cloth nappy laundry round
slots:
  - {name: parent, about: parent name}
  - {name: baby, about: baby name}
  - {name: size, about: size, values: [newborn, infant, toddler]}
  - {name: qty, about: nappies per week}
  - {name: start, about: start date}
goals:
  - {name: join, about: start service}
  - {name: stop, about: end service}
  - {name: missed, about: missed pickup}
actions:
  - {name: price, about: cost query}
  - {name: detergent, about: detergent query}
turns:
  - {user: "hi um we wed like to get going with the nappy thing she was only born on sunday", set: {size: newborn}, did: [join]}
  - {asked: parent, system: "Congratulations! Who am I speaking to?", state: {size: newborn}, user: "so the little ones amara and im ngozi", set: {baby: amara, parent: ngozi}}
  - {asked: qty, system: "How many nappies a week?", state: {size: newborn, baby: amara, parent: ngozi}, user: "oh god um sixty no seventy seventy to be safe", set: {qty: seventy}}
  - {asked: start, system: "When shall we start?", state: {size: newborn, baby: amara, parent: ngozi, qty: seventy}, user: "next monday and what do you wash them in cause her skins quite sensitive", set: {start: next monday}, did: [detergent]}
  - {system: "An unscented powder. So, seventy newborn nappies for Amara from next Monday, parent Ngozi?", state: {size: newborn, baby: amara, parent: ngozi, qty: seventy, start: next monday}, user: "yep spot on", did: [affirm]}
  - {system: "You're on the round.", state: {parent: ngozi}, user: "oh shes waking up gotta go", did: [goodbye]}
  - {user: "The bucket has been on my doorstep since 7 this morning and nobody has come for it.", did: [missed]}
  - {asked: parent, system: "Sorry about that. Your name?", user: "Henrike Voss", set: {parent: Henrike Voss}}
  - {asked: baby, system: "And the baby's?", state: {parent: Henrike Voss}, user: "Matteo", set: {baby: Matteo}}
  - {system: "The van will come back at four.", state: {parent: Henrike Voss, baby: Matteo}, user: "Thank you. It's the green bucket, by the gate.", did: [thank]}
  - {system: "Noted. Anything else?", state: {parent: Henrike Voss, baby: Matteo}, user: "Well, he's nearly potty trained, so we won't be needing you any more after this week.", did: [stop]}
  - {system: "Shall I close the account for Matteo?", state: {parent: Henrike Voss, baby: Matteo}, user: "Please do.", did: [affirm]}
  - {user: "how much a week + is it bio or non bio u use", did: [price, detergent]}
  - {system: "£14 a week, and non-bio.", user: "ok sign us up, 40 a wk from 3 june", set: {qty: "40", start: 3 june}, did: [join]}
  - {asked: size, system: "Which size?", state: {qty: "40", start: 3 june}, user: "dunno hes chunky"}
  - {asked: size, system: "Newborn, infant or toddler?", state: {qty: "40", start: 3 june}, user: "biggest u do", set: {size: toddler}}
  - {asked: baby, system: "What's the baby called?", state: {qty: "40", start: 3 june, size: toddler}, user: "idris", set: {baby: idris}}
  - {asked: parent, system: "And you?", state: {qty: "40", start: 3 june, size: toddler, baby: idris}, user: "samra", set: {parent: samra}}
  - {system: "40 toddler nappies from 3 June for Idris, parent Samra. Right?", state: {qty: "40", start: 3 june, size: toddler, baby: idris, parent: samra}, user: "no typo lol im samira", set: {parent: samira}, did: [negate]}
  - {system: "Changed to Samira. Shall I set it up?", state: {qty: "40", start: 3 june, size: toddler, baby: idris, parent: samira}, user: "take the date off for now, we mite be away", clear: [start]}
---
task: Order hay and straw for a stable yard by phone
slots:
  - {name: hay_bales, about: "How many bales of hay?", type: integer, ask: "How many bales of hay?"}
  - {name: straw_bales, about: "How many bales of straw?", type: integer, ask: "And how many of straw?"}
  - {name: yard, about: "Which yard or farm is it going to?", ask: "Where's it going?"}
  - {name: first_choice, about: "Which day is best?", type: date, ask: "Which day suits best?"}
  - {name: fallback, about: "Which day would do otherwise?", type: date, ask: "And a second choice?"}
  - {name: stacking, about: "Should the driver stack the bales?", values: ["yes", "no"], ask: "Do you want it stacked?"}
actions:
  - {name: ask_quality, about: "Is the user asking how good the hay is?"}
  - {name: ask_lorry_size, about: "Is the user asking how big the delivery vehicle is?"}
turns:
  - {user: "now then can i have twenty straw and er fifty hay up to cold keld farm", set: {straw_bales: twenty, hay_bales: fifty, yard: cold keld farm}}
  - {asked: first_choice, state: {straw_bales: twenty, hay_bales: fifty, yard: cold keld farm}, user: "well friday at a push but tuesday would be a lot better", set: {fallback: friday, first_choice: tuesday}}
  - {asked: stacking, state: {straw_bales: twenty, hay_bales: fifty, yard: cold keld farm, fallback: friday, first_choice: tuesday}, user: "ive just had me hip done love i cant lift a thing", set: {stacking: "yes"}}
  - {system: "Fifty hay, twenty straw, stacked, Tuesday or else Friday. All right?", state: {straw_bales: twenty, hay_bales: fifty, yard: cold keld farm, fallback: friday, first_choice: tuesday, stacking: "yes"}, user: "so long as its not dusty like last lot is it", did: [ask_quality]}
  - {system: "It's this year's, and clean. Shall I book it?", state: {straw_bales: twenty, hay_bales: fifty, yard: cold keld farm, fallback: friday, first_choice: tuesday, stacking: "yes"}, user: "go on then", did: [affirm]}
  - {system: "That's booked.", user: "right ta ra", did: [goodbye]}
  - {user: "Hi, could I get 30 bales of hay please?", set: {hay_bales: "30"}}
  - {asked: straw_bales, state: {hay_bales: "30"}, user: "12", set: {straw_bales: "12"}}
  - {asked: yard, state: {hay_bales: "30", straw_bales: "12"}, user: "We've left Oakhanger, so it's Brindle Livery now. The lane's very tight, what do you come in?", set: {yard: Brindle Livery}, did: [ask_lorry_size]}
  - {asked: first_choice, system: "A pickup and trailer. Which day suits best?", state: {hay_bales: "30", straw_bales: "12", yard: Brindle Livery}, user: "The 14th.", set: {first_choice: The 14th}}
  - {asked: fallback, state: {hay_bales: "30", straw_bales: "12", yard: Brindle Livery, first_choice: The 14th}, user: "Honestly any other day is as good as the next.", set: {fallback: dontcare}}
  - {asked: stacking, state: {hay_bales: "30", straw_bales: "12", yard: Brindle Livery, first_choice: The 14th, fallback: dontcare}, user: "No.", set: {stacking: "no"}}
  - {system: "30 hay and 12 straw to Brindle Livery on the 14th, unstacked. Correct?", state: {hay_bales: "30", straw_bales: "12", yard: Brindle Livery, first_choice: The 14th, fallback: dontcare, stacking: "no"}, user: "Could the 12 be 18?", set: {straw_bales: "18"}}
  - {system: "30 hay and 18 straw. Correct?", state: {hay_bales: "30", straw_bales: "18", yard: Brindle Livery, first_choice: The 14th, fallback: dontcare, stacking: "no"}, user: "That's the one, thanks so much.", did: [affirm, thank]}
  - {user: "uh yeah got six horses here and were about out i need like eighty no make it a hundred hay", set: {hay_bales: a hundred}}
  - {asked: straw_bales, state: {hay_bales: a hundred}, user: "same again", take: {straw_bales: a hundred}}
  - {asked: yard, state: {hay_bales: a hundred, straw_bales: a hundred}, user: "dusty put that down no not you sorry thats the dog"}
  - {asked: yard, state: {hay_bales: a hundred, straw_bales: a hundred}, user: "its um twin forks ranch", set: {yard: twin forks ranch}}
  - {asked: first_choice, state: {hay_bales: a hundred, straw_bales: a hundred, yard: twin forks ranch}, user: "monday or failing that the wednesday and just dump it my boysll put it away", set: {first_choice: monday, fallback: wednesday, stacking: "no"}}
  - {system: "A hundred of each, Monday or else Wednesday. Shall I book it?", state: {hay_bales: a hundred, straw_bales: a hundred, yard: twin forks ranch, first_choice: monday, fallback: wednesday, stacking: "no"}, user: "nope backups gotta be saturday", set: {fallback: saturday}, did: [negate]}
---
task: Brewery telesales line for pub keg deliveries
slots:
  - {name: pub, about: name of the pub or bar, ask: "Which pub is it?"}
  - {name: beers, about: the beers on this week's order, many: true, values: [lager, bitter, stout, pale ale, cider, wheat beer, porter, mild, alcohol-free lager, red ale], ask: "What would you like this week?"}
  - {name: earliest, about: earliest time the dray may arrive, type: time, ask: "What's the earliest we can come?"}
  - {name: latest, about: latest time the dray may arrive, type: time, ask: "And the latest?"}
  - {name: drop, about: where the kegs go, values: [cellar hatch, back yard, front door], ask: "Where do the kegs go?"}
goals:
  - {name: place_order, about: user wants to order kegs}
  - {name: return_bad_keg, about: user wants credit for beer that is off}
actions:
  - {name: ask_balance, about: user asks what the pub owes}
  - {name: ask_rep_visit, about: user wants the sales rep to call in}
turns:
  - {user: "morning its the jolly drover doing me order ill have the bitter the stout and er the cider", set: {pub: the jolly drover}, add: {beers: [bitter, stout, cider]}, did: [place_order]}
  - {asked: earliest, state: {pub: the jolly drover, beers: [bitter, stout, cider]}, user: "be gone by eleven and dont come before half seven", set: {latest: eleven, earliest: half seven}}
  - {asked: drop, state: {pub: the jolly drover, beers: [bitter, stout, cider], latest: eleven, earliest: half seven}, user: "down the trapdoor in the pavement", set: {drop: cellar hatch}}
  - {system: "Bitter, stout and cider, between half seven and eleven, by the hatch. Right?", state: {pub: the jolly drover, beers: [bitter, stout, cider], latest: eleven, earliest: half seven, drop: cellar hatch}, user: "actually knock the cider off and give us a porter instead", add: {beers: [porter]}, remove: {beers: [cider]}}
  - {system: "Bitter, stout and porter. Right?", state: {pub: the jolly drover, beers: [bitter, stout, porter], latest: eleven, earliest: half seven, drop: cellar hatch}, user: "bob on", did: [affirm]}
  - {system: "That's on Thursday's dray.", state: {pub: the jolly drover}, user: "great and how deep are we in with you at the minute", did: [ask_balance]}
  - {system: "£1,240, due on the 30th.", user: "righto see you", did: [goodbye]}
  - {user: "The keg you sent on Monday tastes like vinegar. I've had to pull it and I'm not paying for it.", did: [return_bad_keg]}
  - {asked: pub, user: "Bar Okapi", set: {pub: Bar Okapi}}
  - {system: "We'll take it back and credit you.", state: {pub: Bar Okapi}, user: "It's still three-quarters full. And tell Marcus to show his face here, we haven't seen him since Easter.", did: [ask_rep_visit]}
  - {asked: earliest, system: "I'll ask him. What's the earliest we can come?", state: {pub: Bar Okapi}, user: "9am", set: {earliest: 9am}}
  - {asked: latest, state: {pub: Bar Okapi, earliest: 9am}, user: "2pm", set: {latest: 2pm}}
  - {system: "Between 9am and 2pm at Bar Okapi?", state: {pub: Bar Okapi, earliest: 9am, latest: 2pm}, user: "No, sorry, nobody's in until 10am.", set: {earliest: 10am}, did: [negate]}
  - {system: "Between 10am and 2pm, then. It's noted.", state: {pub: Bar Okapi, earliest: 10am, latest: 2pm}, user: "Appreciate it.", did: [thank]}
  - {user: "wanna put an order in", did: [place_order]}
  - {asked: beers, user: "any ginger wine?"}
  - {asked: beers, system: "We don't carry that. What would you like this week?", user: "k pale ale n the zero percent lager, no stout this wk", add: {beers: [pale ale, alcohol-free lager]}}
  - {asked: pub, state: {beers: [pale ale, alcohol-free lager]}, user: "tap & spile, 8-12, round the rear where the bins r", set: {pub: "tap & spile", earliest: "8", latest: "12", drop: back yard}}
  - {system: "Pale ale and alcohol-free lager, 8 to 12, back yard. Send it?", state: {beers: [pale ale, alcohol-free lager], pub: "tap & spile", earliest: "8", latest: "12", drop: back yard}, user: "sec checkin the cellar"}
  - {system: "No rush. Shall I send it?", state: {beers: [pale ale, alcohol-free lager], pub: "tap & spile", earliest: "8", latest: "12", drop: back yard}, user: "yh send it", did: [affirm]}
---
task: Water tanker dispatch for rural house tanks
slots:
  - {name: fname, about: first name}
  - {name: lname, about: last name}
  - {name: litres, about: amount wanted, type: number}
  - {name: capacity, about: tank size, type: number}
  - {name: household, about: people at home, values: ["1", "2", "3", "4", "5", "6", "7", "8"]}
  - {name: grade, about: water grade, values: [potable, non-potable]}
actions:
  - {name: urgent, about: wants priority}
  - {name: hose, about: hose length query}
  - {name: cost, about: price query}
turns:
  - {user: "gday yeah look the tanks bone dry and we cant wait can you bump us up the list", did: [urgent]}
  - {asked: fname, system: "I'll try. First name?", user: "hemi uh hemi parata", set: {fname: hemi, lname: parata}}
  - {asked: litres, system: "How much water?", state: {fname: hemi, lname: parata}, user: "she holds twenty two thousand litres but just bring us ten thousand litres", set: {capacity: twenty two thousand litres, litres: ten thousand litres}}
  - {asked: household, system: "How many people live there?", state: {fname: hemi, lname: parata, capacity: twenty two thousand litres, litres: ten thousand litres}, user: "theres me the missus and the three kids", set: {household: "5"}}
  - {asked: grade, system: "Potable or non-potable?", state: {fname: hemi, lname: parata, household: "5"}, user: "well were gonna be drinking it", set: {grade: potable}}
  - {system: "Ten thousand litres, potable, for Hemi Parata. Book it?", state: {fname: hemi, lname: parata, capacity: twenty two thousand litres, litres: ten thousand litres, household: "5", grade: potable}, user: "sweet as", did: [affirm]}
  - {system: "The truck comes at three.", user: "chur bro thanks heaps catch ya", did: [thank, goodbye]}
  - {user: "Hello, I need 5000 L only for the garden and washing the yard, nobody will drink.", set: {litres: 5000 L, grade: non-potable}}
  - {asked: lname, system: "Your last name?", state: {litres: 5000 L, grade: non-potable}, user: "Papadopoulou", set: {lname: Papadopoulou}}
  - {asked: fname, system: "And first name?", state: {litres: 5000 L, grade: non-potable, lname: Papadopoulou}, user: "Eleni", set: {fname: Eleni}}
  - {asked: capacity, system: "How big is the tank?", state: {litres: 5000 L, grade: non-potable, lname: Papadopoulou, fname: Eleni}, user: "Is 9000 L. But it is 40 metres from the road, your pipe can arrive so far?", set: {capacity: 9000 L}, did: [hose]}
  - {asked: household, system: "We carry 60 metres. How many people live there?", state: {litres: 5000 L, capacity: 9000 L}, user: "I am alone since my son went to the city.", set: {household: "1"}}
  - {system: "5000 L, non-potable, into a 9000 L tank. Book it?", state: {litres: 5000 L, grade: non-potable, lname: Papadopoulou, fname: Eleni, capacity: 9000 L, household: "1"}, user: "Better you bring 7000 L.", set: {litres: 7000 L}}
  - {system: "7000 L. Book it?", state: {litres: 7000 L, grade: non-potable, lname: Papadopoulou, fname: Eleni, capacity: 9000 L, household: "1"}, user: "Yes.", did: [affirm]}
  - {user: "whats a load set me back n can u get here before everyone else, were desperate", did: [cost, urgent]}
  - {system: "$210 a load, and I've flagged it. Name?", user: "van der merwe, ruan", set: {lname: van der merwe, fname: ruan}}
  - {asked: litres, system: "How much water?", state: {lname: van der merwe, fname: ruan}, user: "12000l drinking, 4 of us, tank is 15000l", set: {litres: 12000l, grade: potable, household: "4", capacity: 15000l}}
  - {system: "12000 litres, potable, household of 4. Book it?", state: {lname: van der merwe, fname: ruan, litres: 12000l, grade: potable, household: "4", capacity: 15000l}, user: "forgot my ma lives w us now so one more", set: {household: "5"}}
  - {system: "Household of 5. Book it?", state: {lname: van der merwe, fname: ruan, litres: 12000l, grade: potable, household: "5", capacity: 15000l}, user: "ja do it", did: [affirm]}
  - {system: "Booked.", user: "u know who won the rugby", did: [off_topic]}
---
task: Council sandbag request line
slots:
  - {name: caller_surname, about: surname of the person ringing, ask: "Can I take your surname?"}
  - {name: address, about: house number and street the bags go to, ask: "What's the address?"}
  - {name: front_bags, about: sandbags for the front of the property, ask: "How many for the front?"}
  - {name: back_bags, about: sandbags for the back of the property, ask: "How many for the back?"}
  - {name: property, about: kind of building, values: [house, bungalow, flat, shop], ask: "What kind of property is it?"}
  - {name: can_lift, about: whether someone there can lift and lay the bags, values: ["yes", "no"], ask: "Can someone there lay the bags?"}
actions:
  - {name: ask_eta, about: user asks when the bags will arrive}
  - {name: ask_shelter, about: user asks where to go if they must leave home}
  - {name: ask_disposal, about: user asks what to do with used bags}
turns:
  - {user: "hello yes the the brooks coming over and i need some sandbags its fourteen mill race", set: {address: fourteen mill race}}
  - {asked: caller_surname, state: {address: fourteen mill race}, user: "its mrs edna pargeter", set: {caller_surname: pargeter}}
  - {asked: front_bags, state: {address: fourteen mill race, caller_surname: pargeter}, user: "well its the kitchen door round the back thats worst so ten there and ooh four for the front", set: {back_bags: ten, front_bags: four}}
  - {asked: property, state: {front_bags: four, back_bags: ten}, user: "its detached all on the one level dear no upstairs", set: {property: bungalow}}
  - {asked: can_lift, state: {front_bags: four, back_bags: ten, property: bungalow}, user: "im eighty seven and on my own", set: {can_lift: "no"}}
  - {system: "Four at the front, ten at the back, and our crew lays them. Is that right?", state: {address: fourteen mill race, caller_surname: pargeter, front_bags: four, back_bags: ten, property: bungalow, can_lift: "no"}, user: "it is yes and if it gets in where am i meant to sleep", did: [affirm, ask_shelter]}
  - {system: "The leisure centre is open all night.", user: "oh bless you thats very kind", did: [thank]}
  - {user: "need bags asap 6 front 6 back 92 wharf rd name adeyemi", set: {front_bags: "6", back_bags: "6", address: 92 wharf rd, caller_surname: adeyemi}}
  - {asked: property, state: {front_bags: "6", back_bags: "6", address: 92 wharf rd, caller_surname: adeyemi}, user: "we sell groceries", set: {property: shop}}
  - {asked: can_lift, state: {front_bags: "6", back_bags: "6", property: shop}, user: "yes", set: {can_lift: "yes"}}
  - {system: "Six front, six back, 92 Wharf Rd. Is that right?", state: {front_bags: "6", back_bags: "6", address: 92 wharf rd, caller_surname: adeyemi, property: shop, can_lift: "yes"}, user: "no rear needs 15 its a double door", set: {back_bags: "15"}, did: [negate]}
  - {system: "Six front, fifteen back. Right?", state: {front_bags: "6", back_bags: "15", address: 92 wharf rd, caller_surname: adeyemi, property: shop, can_lift: "yes"}, user: "ye how long til they get here", did: [affirm, ask_eta]}
  - {system: "Within two hours.", user: "k bye", did: [goodbye]}
  - {user: "Good evening. Could I have 8 sandbags for my front door?", set: {front_bags: "8"}}
  - {asked: back_bags, state: {front_bags: "8"}, user: "3", set: {back_bags: "3"}}
  - {asked: caller_surname, state: {front_bags: "8", back_bags: "3"}, user: "Nakagawa.", set: {caller_surname: Nakagawa}}
  - {asked: address, state: {front_bags: "8", back_bags: "3", caller_surname: Nakagawa}, user: "5 Osier Close. Number 7 has already had theirs.", set: {address: 5 Osier Close}}
  - {asked: property, state: {front_bags: "8", back_bags: "3", address: 5 Osier Close}, user: "It's a church, actually. I'm the warden."}
  - {system: "I'll make a note of that. Shall I send eight and three to 5 Osier Close?", state: {front_bags: "8", back_bags: "3", address: 5 Osier Close, caller_surname: Nakagawa}, user: "Only if you take them away afterwards. Or am I stuck with them?", did: [ask_disposal]}
  - {system: "We collect them. Shall I send them?", state: {front_bags: "8", back_bags: "3", address: 5 Osier Close, caller_surname: Nakagawa}, user: "By all means.", did: [affirm]}
---
task: Order laying hens from a poultry farm
slots:
  - {name: breeds, about: breeds of hen that the caller wants, many: true, ask: "Which breeds would you like?"}
  - {name: hens, about: how many birds in total, type: integer, ask: "How many birds altogether?"}
  - {name: have_already, about: how many hens the caller keeps at present, type: integer, ask: "How many do you keep now?"}
  - {name: handover, about: how the birds get to the caller, values: [delivery, collection], ask: "Delivery or collection?"}
  - {name: phone, about: number to ring on the day, type: phone, ask: "What number can we ring?"}
actions:
  - {name: ask_vaccinated, about: user asks whether the birds are vaccinated}
  - {name: ask_first_eggs, about: user asks when the birds will start to lay}
turns:
  - {user: "hi um so we had a fox and were down to two and id like four more", set: {have_already: two, hens: four}}
  - {asked: breeds, state: {have_already: two, hens: four}, user: "er light sussex and whats it called the blue egg one cream legbar", add: {breeds: [light sussex, cream legbar]}}
  - {asked: handover, state: {have_already: two, hens: four, breeds: [light sussex, cream legbar]}, user: "ill pop over with a cat basket", set: {handover: collection}}
  - {asked: phone, state: {hens: four, handover: collection}, user: "oh seven seven double oh nine double oh four one two", set: {phone: oh seven seven double oh nine double oh four one two}}
  - {system: "Four birds, Light Sussex and Cream Legbar, to collect. Reserve them?", state: {have_already: two, hens: four, breeds: [light sussex, cream legbar], handover: collection}, user: "um lose the sussex actually my neighbour says they go broody", remove: {breeds: [light sussex]}}
  - {system: "Four Cream Legbars. Reserve them?", state: {have_already: two, hens: four, breeds: [cream legbar], handover: collection}, user: "yeah go for it", did: [affirm]}
  - {system: "They're reserved.", user: "brill so how long before were having omelettes", did: [ask_first_eggs]}
  - {system: "About three weeks.", user: "fab cheers bye bye bye", did: [thank, goodbye]}
  - {user: "I would like to order 10 Rhode Island Reds.", set: {hens: "10"}, add: {breeds: [Rhode Island Reds]}}
  - {asked: have_already, state: {hens: "10", breeds: [Rhode Island Reds]}, user: "6", set: {have_already: "6"}}
  - {asked: handover, state: {hens: "10", have_already: "6"}, user: "I have no vehicle, sir. Also, have they had all their jabs?", set: {handover: delivery}, did: [ask_vaccinated]}
  - {asked: phone, system: "Yes, all of them. What number can we ring?", state: {hens: "10", have_already: "6", handover: delivery}, user: "Kindly hold on, it is a new SIM."}
  - {asked: phone, state: {hens: "10", have_already: "6", handover: delivery}, user: "07700 900871", set: {phone: "07700 900871"}}
  - {system: "Ten birds to join your six, delivered. Reserve them?", state: {hens: "10", have_already: "6", handover: delivery, breeds: [Rhode Island Reds], phone: "07700 900871"}, user: "I misspoke, there are 7 in my coop at present.", set: {have_already: "7"}}
  - {system: "Ten to join your seven. Reserve them?", state: {hens: "10", have_already: "7", handover: delivery, breeds: [Rhode Island Reds], phone: "07700 900871"}, user: "Kindly do the needful.", did: [affirm]}
  - {user: "3 hens pls, marans or wait no orpingtons", set: {hens: "3"}, add: {breeds: [orpingtons]}}
  - {asked: have_already, state: {hens: "3", breeds: [orpingtons]}, user: "what do they eat btw"}
  - {asked: have_already, system: "Layers' pellets. How many do you keep now?", state: {hens: "3", breeds: [orpingtons]}, user: "ta. 0", set: {have_already: "0"}, did: [thank]}
  - {asked: handover, state: {hens: "3", have_already: "0"}, user: "either not fussed", set: {handover: dontcare}}
  - {system: "Three Orpingtons. Reserve them?", state: {hens: "3", have_already: "0", breeds: [orpingtons], handover: dontcare}, user: "nah not yet, coop isnt built", did: [negate]}
---
task: Ice deliveries for market stalls and cafes
slots:
  - {name: biz, about: business}
  - {name: kind, about: ice type, values: [cubes, crushed, block, flake]}
  - {name: kg, about: weight}
  - {name: from_t, about: window start}
  - {name: to_t, about: window end}
goals:
  - {name: one_off, about: single delivery}
  - {name: standing, about: recurring delivery}
  - {name: complaint, about: bad delivery}
actions:
  - {name: min_order, about: minimum order query}
turns:
  - {user: "yeah our machines packed in so just for today i need like forty kilos", set: {kg: forty kilos}, did: [one_off]}
  - {asked: kind, system: "What kind?", state: {kg: forty kilos}, user: "the the little square ones for drinks", set: {kind: cubes}}
  - {system: "What time?", state: {kg: forty kilos, kind: cubes}, user: "um any time between two and four thirty", set: {from_t: two, to_t: four thirty}}
  - {asked: biz, system: "Business name?", state: {kg: forty kilos, kind: cubes, from_t: two, to_t: four thirty}, user: "its yusuf from cafe meridian", set: {biz: cafe meridian}}
  - {system: "Forty kilos of cubes to Cafe Meridian, two to four thirty. OK?", state: {kg: forty kilos, kind: cubes, from_t: two, to_t: four thirty, biz: cafe meridian}, user: "actually were open till six so hes got till then", set: {to_t: six}}
  - {system: "Two to six. OK?", state: {kg: forty kilos, kind: cubes, from_t: two, to_t: six, biz: cafe meridian}, user: "you got it", did: [affirm]}
  - {system: "It's on the van.", user: "lifesaver mate thank you", did: [thank]}
  - {user: "half of wat u dropped this morning was water", did: [complaint]}
  - {asked: biz, system: "Sorry. Which business?", user: "Nguyen Seafood", set: {biz: Nguyen Seafood}}
  - {system: "What had you ordered?", state: {biz: Nguyen Seafood}, user: "flake 100kg, bags were all dripping", set: {kind: flake, kg: 100kg}}
  - {system: "We'll credit it.", state: {biz: Nguyen Seafood, kind: flake, kg: 100kg}, user: "ok. can u just come every morning from now on so i dont hav to keep ringing", did: [standing]}
  - {system: "Certainly. What time?", state: {biz: Nguyen Seafood, kind: flake, kg: 100kg}, user: "no later than 6am", set: {to_t: 6am}}
  - {asked: from_t, system: "And from when?", state: {biz: Nguyen Seafood, kind: flake, kg: 100kg, to_t: 6am}, user: "4.30am", set: {from_t: "4.30am"}}
  - {system: "100kg of flake daily, 4.30am to 6am. OK?", state: {biz: Nguyen Seafood, kind: flake, kg: 100kg, to_t: 6am, from_t: "4.30am"}, user: "yeah right, if it turns up frozen for once"}
  - {user: "Hello, would you come out for just a couple of bags, or is that too little?", did: [min_order]}
  - {asked: kind, system: "The minimum is 20 kg. What kind do you need?", user: "Dry ice, ideally."}
  - {system: "We don't make that. Would crushed do?", user: "That would do nicely.", set: {kind: crushed}, did: [affirm]}
  - {asked: kg, system: "How much?", state: {kind: crushed}, user: "25 kg, to Juice Junction, by noon and no sooner than 10.", set: {kg: 25 kg, biz: Juice Junction, to_t: noon, from_t: "10"}}
  - {system: "25 kg crushed to Juice Junction, 10 to noon. OK?", state: {kind: crushed, kg: 25 kg, biz: Juice Junction, to_t: noon, from_t: "10"}, user: "Correct.", did: [affirm]}
  - {system: "Booked.", user: "Have a good one.", did: [goodbye]}
---
task: Arrange a home delivery of a hired wheelchair or walking aid
slots:
  - {name: caller_name, about: name of the person making the call, ask: "Who's calling, please?"}
  - {name: user_name, about: name of the person who will use the aid, ask: "Who is it for?"}
  - {name: aid, about: piece of equipment to deliver, values: [wheelchair, rollator, crutches, mobility scooter, shower stool], ask: "What do you need?"}
  - {name: deliver_on, about: the day we bring it, type: date, ask: "When should we bring it?"}
  - {name: collect_on, about: the day we fetch it back, type: date, ask: "And when should we fetch it?"}
  - {name: stairs, about: whether there are stairs up to the door, values: ["yes", "no"], ask: "Are there stairs up to the door?"}
actions:
  - {name: ask_deposit, about: user asks about the deposit}
  - {name: ask_folds, about: user asks whether the aid folds for a car}
  - {name: human, about: user wants to speak to a member of staff}
turns:
  - {user: "hello its its for my dad giuseppe hes coming to stay and he needs one of those walkers with the wheels and the seat", set: {user_name: giuseppe, aid: rollator}}
  - {asked: caller_name, state: {user_name: giuseppe, aid: rollator}, user: "oh sorry im francesca", set: {caller_name: francesca}}
  - {asked: deliver_on, state: {user_name: giuseppe, aid: rollator, caller_name: francesca}, user: "so take it away on the twentieth and bring it um the sixth no the fifth", set: {collect_on: the twentieth, deliver_on: the fifth}}
  - {asked: stairs, state: {collect_on: the twentieth, deliver_on: the fifth}, user: "were third floor and theres no lift", set: {stairs: "yes"}}
  - {system: "A rollator for Giuseppe, the fifth to the twentieth. Shall I book it?", state: {user_name: giuseppe, aid: rollator, caller_name: francesca, collect_on: the twentieth, deliver_on: the fifth, stairs: "yes"}, user: "will it go in the boot of a fiesta though and do i have to put anything down up front", did: [ask_folds, ask_deposit]}
  - {system: "It folds flat, and the deposit is £30. Shall I book it?", state: {user_name: giuseppe, aid: rollator, caller_name: francesca, collect_on: the twentieth, deliver_on: the fifth, stairs: "yes"}, user: "mm hm yes please", did: [affirm]}
  - {system: "All booked.", user: "okey doke ciao", did: [goodbye]}
  - {user: "I need a wheelchair delivered on 2 May.", set: {aid: wheelchair, deliver_on: 2 May}}
  - {asked: caller_name, state: {aid: wheelchair, deliver_on: 2 May}, user: "Oluwaseun Bakare", set: {caller_name: Oluwaseun Bakare}}
  - {asked: user_name, state: {aid: wheelchair, deliver_on: 2 May, caller_name: Oluwaseun Bakare}, user: "It's for myself.", take: {user_name: Oluwaseun Bakare}}
  - {asked: collect_on, state: {aid: wheelchair, deliver_on: 2 May}, user: "13 June", set: {collect_on: 13 June}}
  - {asked: stairs, state: {aid: wheelchair, deliver_on: 2 May, collect_on: 13 June}, user: "No, none.", set: {stairs: "no"}}
  - {system: "A wheelchair from 2 May to 13 June. Shall I book it?", state: {aid: wheelchair, deliver_on: 2 May, collect_on: 13 June, caller_name: Oluwaseun Bakare, user_name: Oluwaseun Bakare, stairs: "no"}, user: "On reflection I had better keep it until 27 June.", set: {collect_on: 27 June}}
  - {system: "Done: 2 May to 27 June.", state: {aid: wheelchair, deliver_on: 2 May, collect_on: 27 June}, user: "You have been most helpful.", did: [thank]}
  - {user: "do u do hospital beds"}
  - {asked: aid, system: "I'm afraid not. What do you need?", user: "ok the electric ride on thing then, tmrw til sunday", set: {aid: mobility scooter, deliver_on: tmrw, collect_on: sunday}}
  - {asked: caller_name, state: {aid: mobility scooter, deliver_on: tmrw, collect_on: sunday}, user: "Jas. its for Harbans, my nan", set: {caller_name: Jas, user_name: Harbans}}
  - {asked: stairs, state: {caller_name: Jas, user_name: Harbans}, user: "hmm lemme think, not been round in a bit"}
  - {system: "A scooter for Harbans, tomorrow to Sunday. Shall I book it?", state: {aid: mobility scooter, deliver_on: tmrw, collect_on: sunday, caller_name: Jas, user_name: Harbans}, user: "no shes out tmrw, bring it fri", set: {deliver_on: fri}, did: [negate]}
  - {system: "Friday to Sunday. Shall I book it?", state: {aid: mobility scooter, deliver_on: fri, collect_on: sunday, caller_name: Jas, user_name: Harbans}, user: "id rather go thru it w an actual person tbh", did: [human]}
---
task: Delivery line for water softener salt
slots:
  - {name: customer_number, about: the number printed at the top of the customer's invoice, ask: "What's your customer number?"}
  - {name: salt, about: the form of salt that the softener takes, values: [tablets, blocks, granules], ask: "Tablets, blocks or granules?"}
  - {name: packs, about: how many packs to deliver, type: integer, ask: "How many packs?"}
  - {name: safe_place, about: where the driver should leave it if nobody answers, ask: "Where shall we leave it if you're out?"}
  - {name: backup_place, about: where to leave it if the first place cannot be used, ask: "And if that's not possible?"}
actions:
  - {name: ask_bulk_discount, about: user asks if it is cheaper to buy more}
  - {name: ask_last_order, about: user asks what they ordered last time}
  - {name: cancel_order, about: user calls the order off}
turns:
  - {user: "hiya need some salt erm what did i have off you before i can never remember", did: [ask_last_order]}
  - {asked: customer_number, system: "I can look. What's your customer number?", user: "its four four one no four one four nine", set: {customer_number: four one four nine}}
  - {system: "Last time it was 6 packs of blocks. The same again?", state: {customer_number: four one four nine}, user: "yeah thatll do", take: {packs: "6"}, set: {salt: blocks}, did: [affirm]}
  - {asked: safe_place, state: {customer_number: four one four nine, packs: "6", salt: blocks}, user: "in the garage or if thats locked the porch", set: {safe_place: the garage, backup_place: the porch}}
  - {system: "6 packs of blocks, in the garage or else the porch. All correct?", state: {customer_number: four one four nine, packs: "6", salt: blocks, safe_place: the garage, backup_place: the porch}, user: "ooh not the porch itll get wet say the greenhouse", set: {backup_place: the greenhouse}}
  - {system: "The garage or else the greenhouse. All correct?", state: {customer_number: four one four nine, packs: "6", salt: blocks, safe_place: the garage, backup_place: the greenhouse}, user: "perfect ta", did: [affirm, thank]}
  - {user: "Please send 4 packs of tablet salt.", set: {packs: "4", salt: tablets}}
  - {asked: customer_number, state: {packs: "4", salt: tablets}, user: "WS-20817", set: {customer_number: WS-20817}}
  - {asked: safe_place, state: {packs: "4", salt: tablets, customer_number: WS-20817}, user: "The carport.", set: {safe_place: The carport}}
  - {asked: backup_place, state: {packs: "4", salt: tablets, safe_place: The carport}, user: "I leave that to the driver's judgement.", set: {backup_place: dontcare}}
  - {system: "4 packs of tablets, left in the carport. All correct?", state: {packs: "4", salt: tablets, customer_number: WS-20817, safe_place: The carport, backup_place: dontcare}, user: "Would I do any better per pack if I took ten?", did: [ask_bulk_discount]}
  - {system: "Ten or more are 15% off.", state: {packs: "4", salt: tablets}, user: "Splendid. Make it 10.", set: {packs: "10"}}
  - {system: "10 packs of tablets are on their way.", state: {packs: "10", salt: tablets}, user: "Good day to you.", did: [goodbye]}
  - {user: "salt pls cust 77310 x3", set: {customer_number: "77310", packs: "3"}}
  - {asked: salt, state: {customer_number: "77310", packs: "3"}, user: "def not blocks"}
  - {asked: salt, state: {customer_number: "77310", packs: "3"}, user: "its loose like coarse sand", set: {salt: granules}}
  - {asked: safe_place, state: {customer_number: "77310", packs: "3", salt: granules}, user: "last resort the bin store but try the side passage first", set: {backup_place: the bin store, safe_place: the side passage}}
  - {system: "3 packs of granules, side passage or else the bin store. All correct?", state: {customer_number: "77310", packs: "3", salt: granules, backup_place: the bin store, safe_place: the side passage}, user: "hang on wife shouting smth"}
  - {system: "Take your time.", state: {customer_number: "77310", packs: "3", salt: granules}, user: "ugh she already bought some, forget the whole thing", did: [cancel_order]}
  - {system: "That's cancelled.", user: "thx anyway, laters", did: [thank, goodbye]}
