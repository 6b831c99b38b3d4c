task: Order boxes of mithai for a festival
slots:
  - {name: sweets, about: sweets in each box, many: true, values: [kaju katli, laddoo, jalebi, gulab jamun, rasgulla, barfi, peda, soan papdi, mysore pak, halwa], ask: "Which sweets?"}
  - {name: family_boxes, about: one-kilo boxes, type: integer, ask: "How many one-kilo boxes?"}
  - {name: small_boxes, about: half-kilo boxes, type: integer, ask: "How many half-kilo boxes?"}
  - {name: silver_leaf, about: decorate with edible silver, values: ["yes", "no"], ask: "Silver leaf on top?"}
  - {name: ready_on, about: day the order is wanted, type: date, ask: "For which day?"}
  - {name: name, about: name on the order, ask: "Your good name?"}
actions:
  - {name: ask_ghee, about: user asks what fat is used}
  - {name: gst_invoice, about: user wants a tax invoice for a company}
  - {name: ask_keeping, about: user asks how long the sweets keep}
turns:
  - {user: "For Diwali I need 40 half kg for staff and 12 full kg for clients", set: {small_boxes: "40", family_boxes: "12"}}
  - {asked: sweets, state: {small_boxes: "40", family_boxes: "12"}, user: "That diamond-shaped cashew one, plus laddu and peda", add: {sweets: [kaju katli, laddoo, peda]}}
  - {asked: silver_leaf, state: {sweets: [kaju katli, laddoo, peda]}, user: "Many of them are Jain and will not touch varak", set: {silver_leaf: "no"}}
  - {asked: ready_on, state: {silver_leaf: "no"}, user: "28th October. Bill should be in firm's name so that we can claim the credit", set: {ready_on: 28th October}, did: [gst_invoice]}
  - {asked: name, state: {ready_on: 28th October}, user: "Myself Rakesh Mehta", set: {name: Rakesh Mehta}}
  - {system: "12 one-kilo and 40 half-kilo boxes for 28th October. Confirm?", state: {small_boxes: "40", family_boxes: "12", sweets: [kaju katli, laddoo, peda], silver_leaf: "no", ready_on: 28th October, name: Rakesh Mehta}, user: "Drivers and watchmen I forgot. Make that 46", set: {small_boxes: "46"}}
  - {system: "12 and 46. Confirm?", state: {small_boxes: "46", family_boxes: "12"}, user: "Pakka, confirmed", did: [affirm]}
  - {system: "Your order is booked.", user: "Thanks ji", did: [thank]}
  - {user: "Hi! My neighbour's had a baby and I'm told I should bring sweets?"}
  - {asked: sweets, user: "The sticky orange spirals, and the brown balls in syrup", add: {sweets: [jalebi, gulab jamun]}}
  - {asked: family_boxes, state: {sweets: [jalebi, gulab jamun]}, user: "1. Are they fried in butter or oil, and would they be OK three days later?", set: {family_boxes: "1"}, did: [ask_ghee, ask_keeping]}
  - {system: "Pure ghee. Jalebi is only good on the day. Silver leaf on top?", asked: silver_leaf, state: {sweets: [jalebi, gulab jamun], family_boxes: "1"}, user: "Ooh yes. And barfi rather than the one that won't last", set: {silver_leaf: "yes"}, add: {sweets: [barfi]}, remove: {sweets: [jalebi]}}
  - {asked: ready_on, state: {sweets: [gulab jamun, barfi], family_boxes: "1"}, user: "Thursday", set: {ready_on: Thursday}}
  - {asked: name, state: {ready_on: Thursday}, user: "Beth", set: {name: Beth}}
  - {system: "It will be ready on Thursday, Beth.", user: "See you then!", did: [goodbye]}
  - {user: "rasgulla 3 small 2 big tmrw name Sen", add: {sweets: [rasgulla]}, set: {small_boxes: "3", family_boxes: "2", ready_on: tmrw, name: Sen}}
  - {system: "Rasgulla, 2 one-kilo and 3 half-kilo, tomorrow. Confirm?", state: {sweets: [rasgulla], small_boxes: "3", family_boxes: "2", ready_on: tmrw, name: Sen}, user: "sandesh also there?"}
  - {system: "No sandesh, sorry. Confirm?", state: {sweets: [rasgulla], small_boxes: "3", family_boxes: "2"}, user: "no then make the bigger ones 4", set: {family_boxes: "4"}, did: [negate]}
  - {system: "4 one-kilo and 3 half-kilo. Confirm?", state: {small_boxes: "3", family_boxes: "4"}, user: "achha 1 min asking ma"}
  - {system: "Shall I confirm?", state: {small_boxes: "3", family_boxes: "4"}, user: "ya ya confirm", did: [affirm]}
---
task: Book olives in at a community oil mill
slots:
  - {name: green_kg, about: "Weight of green olives", ask: "How much green fruit?"}
  - {name: black_kg, about: "Weight of black olives", ask: "And black?"}
  - {name: pick_day, about: "Day of harvest", type: date, ask: "When are you picking?"}
  - {name: mill_day, about: "Day of pressing", type: date, ask: "When do you want them pressed?"}
  - {name: batch, about: "Pressed alone or pooled with other growers", values: [private, communal], ask: "Private batch or communal?"}
  - {name: filtered, about: "Filter the oil", values: ["yes", "no"], ask: "Do you want it filtered?"}
  - {name: payment, about: "How the mill is paid", values: [cash, card, share of oil], ask: "How will you pay?"}
actions:
  - {name: request_acidity_test, about: "Wants the oil tested"}
  - {name: buy_tins, about: "Wants containers"}
  - {name: watch_pressing, about: "Wants to be present"}
turns:
  - {user: "Kalimera, I have 150 kilos black and 400 kilos still green", set: {black_kg: 150 kilos, green_kg: 400 kilos}}
  - {asked: pick_day, state: {black_kg: 150 kilos, green_kg: 400 kilos}, user: "You press Monday, we gather Sunday with the cousins", set: {mill_day: Monday, pick_day: Sunday}}
  - {asked: batch, state: {mill_day: Monday, pick_day: Sunday}, user: "I don't want my olives mixed with the rubbish of my neighbour. And I will stand there to see it", set: {batch: private}, did: [watch_pressing]}
  - {system: "You're welcome to. Do you want it filtered?", asked: filtered, state: {batch: private}, user: "I like it cloudy, as my father had it", set: {filtered: "no"}}
  - {asked: payment, state: {batch: private, filtered: "no"}, user: "You keep one litre in ten, the old way", set: {payment: share of oil}}
  - {system: "400 kilos green and 150 black, picked Sunday, pressed Monday. Book it?", state: {black_kg: 150 kilos, green_kg: 400 kilos, mill_day: Monday, pick_day: Sunday, batch: private, filtered: "no", payment: share of oil}, user: "The cousins can only come Saturday. Your day stays", set: {pick_day: Saturday}}
  - {system: "Picked Saturday, pressed Monday. Book it?", state: {mill_day: Monday, pick_day: Saturday}, user: "Bravo, book it", did: [affirm]}
  - {system: "Booked.", user: "Efcharisto, thank you my friend", did: [thank]}
  - {user: "hey we've got two backyard trees, happy to chuck ours in with everyone else's", set: {batch: communal}}
  - {asked: green_kg, state: {batch: communal}, user: "20kg", set: {green_kg: 20kg}}
  - {asked: black_kg, state: {batch: communal, green_kg: 20kg}, user: "about the same", take: {black_kg: 20kg}}
  - {asked: pick_day, state: {green_kg: 20kg, black_kg: 20kg}, user: "this arvo", set: {pick_day: this arvo}}
  - {asked: mill_day, state: {pick_day: this arvo}, user: "whenever you're running it, we're easy", set: {mill_day: dontcare}}
  - {asked: payment, state: {pick_day: this arvo, mill_day: dontcare}, user: "card. we've got nothing to take it home in btw, can you sell us something", set: {payment: card}, did: [buy_tins]}
  - {system: "Two tins added. You're booked.", user: "ripper, catch ya", did: [goodbye]}
  - {user: "900 kg green, private run on Nov 9, filtered. I'll need lab numbers to label it extra virgin.", set: {green_kg: 900 kg, batch: private, mill_day: Nov 9, filtered: "yes"}, did: [request_acidity_test]}
  - {asked: payment, state: {green_kg: 900 kg, batch: private, mill_day: Nov 9, filtered: "yes"}, user: "Bitcoin?"}
  - {system: "Cash, card or a share of the oil. How will you pay?", asked: payment, state: {green_kg: 900 kg}, user: "Cash.", set: {payment: cash}}
  - {system: "900 kg green, pressed Nov 9, filtered, cash. Book it?", state: {green_kg: 900 kg, batch: private, mill_day: Nov 9, filtered: "yes", payment: cash}, user: "No, the foreman now says 1100 kg.", set: {green_kg: 1100 kg}, did: [negate]}
  - {system: "1100 kg. Book it?", state: {green_kg: 1100 kg, mill_day: Nov 9}, user: "Looks good, assuming the rain holds off. I'll let you know."}
---
task: Order maple syrup from a sugar bush
slots:
  - {name: grade, about: colour and strength of the syrup, values: [golden, amber, dark, very dark], ask: "Which grade?"}
  - {name: quarts, about: quart jugs, type: integer, ask: "How many quarts?"}
  - {name: pints, about: pint jugs, type: integer, ask: "How many pints?"}
  - {name: city, about: town to ship to, ask: "What town?"}
  - {name: region, about: state or province to ship to, ask: "Which state or province?"}
  - {name: gift, about: is it a present, values: ["yes", "no"], ask: "Is it a gift?"}
goals:
  - {name: buy_syrup, about: order syrup}
  - {name: report_leak, about: report a leaking or damaged parcel}
  - {name: visit_sugarhouse, about: arrange to see the boiling}
actions:
  - {name: ask_refrigerate, about: asks how to store it}
  - {name: ask_shipping, about: asks the shipping cost}
turns:
  - {user: "I'd like to order 6 pints and 2 quarts, please.", set: {pints: "6", quarts: "2"}, did: [buy_syrup]}
  - {asked: grade, state: {pints: "6", quarts: "2"}, user: "The palest, most delicate one from the start of the season.", set: {grade: golden}}
  - {asked: city, state: {pints: "6", quarts: "2", grade: golden}, user: "Washington, Pennsylvania.", set: {city: Washington, region: Pennsylvania}}
  - {asked: gift, state: {city: Washington, region: Pennsylvania}, user: "Every drop is going on my own pancakes.", set: {gift: "no"}}
  - {system: "2 quarts and 6 pints of golden to Washington, Pennsylvania. Ship it?", state: {pints: "6", quarts: "2", grade: golden, city: Washington, region: Pennsylvania, gift: "no"}, user: "One more of the big jugs, so 3. Do they need to be kept cold?", set: {quarts: "3"}, did: [ask_refrigerate]}
  - {system: "Only once opened. 3 quarts and 6 pints. Ship it?", state: {pints: "6", quarts: "3"}, user: "You bet.", did: [affirm]}
  - {system: "It leaves on Monday.", user: "Thanks so much. Bye-bye.", did: [thank, goodbye]}
  - {user: "box showed up stuck to the porch with ants all over it eh", did: [report_leak]}
  - {system: "Oh no. How many pints were lost?", asked: pints, user: "2", set: {pints: "2"}}
  - {asked: grade, state: {pints: "2"}, user: "amber", set: {grade: amber}}
  - {asked: region, state: {pints: "2", grade: amber}, user: "ontario, up in timmins", set: {region: ontario, city: timmins}}
  - {system: "2 new pints of amber to Timmins, Ontario. Ship them?", state: {pints: "2", grade: amber, region: ontario, city: timmins}, user: "no bud ill be at camp, send em to cochrane", set: {city: cochrane}, did: [negate]}
  - {system: "Cochrane, Ontario. Ship them?", state: {region: ontario, city: cochrane}, user: "give'r", did: [affirm]}
  - {system: "On their way.", user: "beauty. kids would love to watch you make the stuff, could we drive down some weekend", did: [visit_sugarhouse]}
  - {system: "Any weekend in March.", user: "thanks a lot eh", did: [thank]}
  - {user: "want to send my boss 1 quart for his birthday, whats postage to Reno", set: {quarts: "1", gift: "yes", city: Reno}, did: [buy_syrup, ask_shipping]}
  - {system: "About $14. Which grade?", asked: grade, state: {quarts: "1", gift: "yes", city: Reno}, user: "bourbon barrel aged"}
  - {system: "We don't make that. Golden, amber, dark or very dark?", asked: grade, state: {quarts: "1", city: Reno}, user: "the strongest, practically black", set: {grade: very dark}}
  - {asked: region, state: {city: Reno, grade: very dark}, user: "NV", set: {region: NV}}
  - {system: "1 quart of very dark to Reno, NV. Ship it?", state: {quarts: "1", gift: "yes", city: Reno, region: NV, grade: very dark}, user: "cool cool. hold on hes walking past"}
---
task: Order biltong and dried sausage
slots:
  - {name: meat, about: Animal, values: [beef, kudu, springbok, ostrich], ask: "Which meat?"}
  - {name: moisture, about: How far it is dried, values: [wet, medium, dry], ask: "Wet, medium or dry?"}
  - {name: fat, about: Fat left on, values: [lean, fatty], ask: "Lean or fatty?"}
  - {name: biltong_weight, about: Weight of biltong, ask: "How much biltong?"}
  - {name: wors_weight, about: Weight of droëwors (dried sausage), ask: "How much droëwors?"}
  - {name: sliced, about: Slice it, values: ["yes", "no"], ask: "Shall we slice it?"}
actions:
  - {name: vacuum_pack, about: Wants it vacuum sealed}
  - {name: ask_export, about: Asks if it can be taken abroad}
  - {name: ask_ingredients, about: Asks what is in it}
turns:
  - {user: "Howzit boet, 500g wors and 1kg biltong", set: {wors_weight: 500g, biltong_weight: 1kg}}
  - {asked: meat, state: {wors_weight: 500g, biltong_weight: 1kg}, user: "the little buck on the rugby jersey", set: {meat: springbok}}
  - {asked: moisture, state: {meat: springbok}, user: "still soft and red in the middle hey, not medium", set: {moisture: wet}}
  - {asked: fat, state: {meat: springbok, moisture: wet}, user: "lekker thick yellow rim on it", set: {fat: fatty}}
  - {asked: sliced, state: {moisture: wet, fat: fatty}, user: "ja", set: {sliced: "yes"}}
  - {system: "1kg of wet fatty springbok, sliced, and 500g of droëwors. Right?", state: {wors_weight: 500g, biltong_weight: 1kg, meat: springbok, moisture: wet, fat: fatty, sliced: "yes"}, user: "the kids will flatten those sticks of sausage in the car, make it 750g", set: {wors_weight: 750g}}
  - {system: "1kg and 750g. Right?", state: {wors_weight: 750g, biltong_weight: 1kg}, user: "hundreds, that's it", did: [affirm]}
  - {system: "It's ready in ten minutes.", user: "shot bru, thanks. go well", did: [thank, goodbye]}
  - {user: "I fly to Perth on Friday. Would customs let me in with it if you sucked the air out of the bags? Please do that anyway.", did: [ask_export, vacuum_pack]}
  - {system: "We'll seal it, but check Australia's rules. Which meat?", asked: meat, user: "Ordinary cow.", set: {meat: beef}}
  - {asked: biltong_weight, state: {meat: beef}, user: "2 kg", set: {biltong_weight: 2 kg}}
  - {asked: wors_weight, state: {meat: beef, biltong_weight: 2 kg}, user: "300 g", set: {wors_weight: 300 g}}
  - {asked: sliced, state: {biltong_weight: 2 kg, wors_weight: 300 g}, user: "My son likes to whittle it with his penknife, so leave it whole.", set: {sliced: "no"}}
  - {system: "2 kg of whole beef biltong and 300 g of droëwors. Right?", state: {meat: beef, biltong_weight: 2 kg, wors_weight: 300 g, sliced: "no"}, user: "No, my case will be overweight. Bring the first down to 1.2 kg.", set: {biltong_weight: 1.2 kg}, did: [negate]}
  - {system: "1.2 kg and 300 g. Right?", state: {biltong_weight: 1.2 kg, wors_weight: 300 g}, user: "That is correct.", did: [affirm]}
  - {user: "on keto, any sugar or msg in this", did: [ask_ingredients]}
  - {system: "Only salt, vinegar and coriander. Which meat?", asked: meat, user: "crocodile lol"}
  - {system: "Beef, kudu, springbok or ostrich. Which meat?", asked: meat, user: "kudu, 250g, lean", set: {meat: kudu, biltong_weight: 250g, fat: lean}}
  - {asked: moisture, state: {meat: kudu, biltong_weight: 250g, fat: lean}, user: "surprise me", set: {moisture: dontcare}}
  - {asked: sliced, state: {meat: kudu, moisture: dontcare}, user: "sec someones at the door"}
---
task: Reserve a holiday bird from a poultry farm
slots:
  - {name: bird, about: the kind of bird that the customer wants, values: [turkey, goose, duck, chicken, guinea fowl], ask: "Which bird?"}
  - {name: min_weight, about: the lightest that they would accept, ask: "What's the lightest you'd take?"}
  - {name: max_weight, about: the heaviest that they would accept, ask: "And the heaviest?"}
  - {name: prep, about: how it is to be prepared, values: [whole, crown, boned and rolled], ask: "Whole, crown, or boned and rolled?"}
  - {name: giblets, about: whether the giblets are wanted, values: ["yes", "no"], ask: "Do you want the giblets?"}
  - {name: given_name, about: the customer's given name, ask: "First name?"}
  - {name: family_name, about: the customer's family name, ask: "Surname?"}
  - {name: collection, about: the day of collection, type: date, ask: "When will you collect?"}
actions:
  - {name: ask_servings, about: the customer asks what size feeds their party}
  - {name: ask_roasting_time, about: the customer asks how long to cook it}
turns:
  - {user: "There'll be 11 of us on the day, how big a turkey is that?", set: {bird: turkey}, did: [ask_servings]}
  - {system: "Around 6 kg. What's the lightest you'd take?", asked: min_weight, state: {bird: turkey}, user: "Over 7 kg won't go in my oven, and under 5.5 kg there'll be a riot", set: {max_weight: 7 kg, min_weight: 5.5 kg}}
  - {asked: prep, state: {bird: turkey, max_weight: 7 kg, min_weight: 5.5 kg}, user: "Legs and all, like on a Christmas card", set: {prep: whole}}
  - {asked: giblets, state: {prep: whole}, user: "Well I can't make the gravy without them", set: {giblets: "yes"}}
  - {asked: given_name, state: {prep: whole, giblets: "yes"}, user: "Mrs Pauline Ackroyd, and I'll be there on the 23rd", set: {given_name: Pauline, family_name: Ackroyd, collection: the 23rd}}
  - {system: "A whole turkey, 5.5 kg to 7 kg, for Pauline Ackroyd on the 23rd. Reserve it?", state: {bird: turkey, max_weight: 7 kg, min_weight: 5.5 kg, prep: whole, giblets: "yes", given_name: Pauline, family_name: Ackroyd, collection: the 23rd}, user: "I do want leftovers, so nothing below 6 kg", set: {min_weight: 6 kg}}
  - {system: "6 kg to 7 kg. Reserve it?", state: {max_weight: 7 kg, min_weight: 6 kg}, user: "Put my name on it, love", did: [affirm]}
  - {system: "Reserved.", user: "Merry Christmas, see you on the 23rd", did: [goodbye]}
  - {user: "In Germany we eat always the big white one that honks. You have it?", set: {bird: goose}}
  - {asked: min_weight, state: {bird: goose}, user: "4 kg", set: {min_weight: 4 kg}}
  - {asked: max_weight, state: {bird: goose, min_weight: 4 kg}, user: "5 kg. How many hours it needs in the oven?", set: {max_weight: 5 kg}, did: [ask_roasting_time]}
  - {system: "About three. Surname?", asked: family_name, state: {min_weight: 4 kg, max_weight: 5 kg}, user: "Werner", set: {family_name: Werner}}
  - {asked: given_name, state: {family_name: Werner}, user: "Klaus", set: {given_name: Klaus}}
  - {system: "A goose, 4 kg to 5 kg, for Klaus Werner. Reserve it?", state: {bird: goose, min_weight: 4 kg, max_weight: 5 kg, family_name: Werner, given_name: Klaus}, user: "No, it is Claus with C.", set: {given_name: Claus}, did: [negate]}
  - {system: "Claus Werner. Reserve it?", state: {family_name: Werner, given_name: Claus}, user: "Yes, many thanks.", did: [affirm, thank]}
  - {user: "duck 2kg-3kg just the breast on the bone, dec 22", set: {bird: duck, min_weight: 2kg, max_weight: 3kg, prep: crown, collection: dec 22}}
  - {asked: giblets, state: {bird: duck, min_weight: 2kg, max_weight: 3kg, prep: crown, collection: dec 22}, user: "ew no", set: {giblets: "no"}}
  - {asked: given_name, state: {bird: duck, collection: dec 22}, user: "oh hang on might be working that day, take the date off", clear: [collection]}
  - {asked: collection, state: {bird: duck}, user: "rota comes out tonight ill check"}
  - {system: "No problem, I'll keep the rest.", user: "ta v much", did: [thank]}
---
task: Get a grain bill crushed at a homebrew shop
slots:
  - {name: base_malt, about: "Main malt", values: [pale, pilsner, munich, vienna, wheat], ask: "Which base malt?"}
  - {name: base_weight, about: "Weight of main malt", ask: "How much base malt?"}
  - {name: crystal_weight, about: "Weight of crystal malt", ask: "How much crystal?"}
  - {name: bittering_hop, about: "Hop for the start of the boil", ask: "Which bittering hop?"}
  - {name: aroma_hop, about: "Hop for the end of the boil", ask: "And for aroma?"}
  - {name: yeast, about: "Yeast form", values: [dried, liquid, none], ask: "Dried or liquid yeast, or none?"}
  - {name: crushed, about: "Mill the grain", values: ["yes", "no"], ask: "Do you want it crushed?"}
goals:
  - {name: order_ingredients, about: "Buy ingredients"}
  - {name: troubleshoot, about: "Get help with a brew that has gone wrong"}
actions:
  - {name: ask_harvest_year, about: "Asks how old the hops are"}
  - {name: save_recipe, about: "Wants the recipe kept for next time"}
turns:
  - {user: "Ordering for Saturday's brew: 300g crystal, 5kg pale", set: {crystal_weight: 300g, base_weight: 5kg, base_malt: pale}, did: [order_ingredients]}
  - {asked: bittering_hop, state: {crystal_weight: 300g, base_weight: 5kg, base_malt: pale}, user: "Citra at flameout, Magnum at 60", set: {aroma_hop: Citra, bittering_hop: Magnum}}
  - {asked: yeast, state: {aroma_hop: Citra, bittering_hop: Magnum}, user: "Pitching slurry from my last batch so I'm covered", set: {yeast: none}}
  - {asked: crushed, state: {yeast: none}, user: "Got my own mill in the garage", set: {crushed: "no"}}
  - {system: "5kg pale, 300g crystal, Magnum and Citra, uncrushed. Bag it up?", state: {crystal_weight: 300g, base_weight: 5kg, base_malt: pale, aroma_hop: Citra, bittering_hop: Magnum, yeast: none, crushed: "no"}, user: "Switch the late addition to Mosaic. Is it this year's crop?", set: {aroma_hop: Mosaic}, did: [ask_harvest_year]}
  - {system: "It is. Magnum and Mosaic. Bag it up?", state: {aroma_hop: Mosaic, bittering_hop: Magnum}, user: "Yep, and remember all this so I don't have to type it again", did: [affirm, save_recipe]}
  - {system: "Bagged and saved.", user: "Cheers!", did: [thank]}
  - {user: "its been 4 days and not one bubble in the airlock, have i killed it", did: [troubleshoot]}
  - {system: "Let's see. Was the yeast dried or liquid?", asked: yeast, user: "a sachet of granules i sprinkled on", set: {yeast: dried}}
  - {system: "Check the lid is sealed and the room is over 18 degrees.", state: {yeast: dried}, user: "ok going to look"}
  - {system: "Any luck?", state: {yeast: dried}, user: "lid was loose lol. thanks mate, laters", did: [thank, goodbye]}
  - {user: "I want to buy what I need for a Czech lager.", did: [order_ingredients]}
  - {asked: base_malt, user: "pilsener", set: {base_malt: pilsner}}
  - {asked: base_weight, state: {base_malt: pilsner}, user: "For 20 litres I need 4.5 kg.", set: {base_weight: 4.5 kg}}
  - {asked: crystal_weight, state: {base_weight: 4.5 kg}, user: "100 g", set: {crystal_weight: 100 g}}
  - {asked: bittering_hop, state: {base_weight: 4.5 kg, crystal_weight: 100 g}, user: "Saaz", set: {bittering_hop: Saaz}}
  - {asked: aroma_hop, state: {bittering_hop: Saaz}, user: "Again that one, naturally.", take: {aroma_hop: Saaz}}
  - {asked: crushed, state: {bittering_hop: Saaz, aroma_hop: Saaz}, user: "Yes.", set: {crushed: "yes"}}
  - {system: "4.5 kg pilsner, 100 g crystal, all Saaz, crushed. Bag it up?", state: {base_malt: pilsner, base_weight: 4.5 kg, crystal_weight: 100 g, bittering_hop: Saaz, aroma_hop: Saaz, crushed: "yes"}, user: "No, a little more of the caramel one, 150 g.", set: {crystal_weight: 150 g}, did: [negate]}
  - {system: "150 g crystal. Bag it up?", state: {base_weight: 4.5 kg, crystal_weight: 150 g}, user: "Now it is good.", did: [affirm]}
---
task: Order oysters direct from the grower
slots:
  - {name: rock_dozens, about: dozens of rock oysters, ask: "How many dozen rocks?"}
  - {name: native_dozens, about: dozens of native oysters, ask: "How many dozen natives?"}
  - {name: size, about: size grade, values: [cocktail, standard, jumbo], ask: "Cocktail, standard or jumbo?"}
  - {name: opened, about: whether we shuck them, values: ["yes", "no"], ask: "Would you like them opened?"}
  - {name: arrive, about: delivery date, type: date, ask: "When should they arrive?"}
  - {name: eat, about: date they will be eaten, type: date, ask: "When are you eating them?"}
actions:
  - {name: add_knife, about: wants a shucking knife}
  - {name: ask_safety, about: asks whether they are safe to eat}
  - {name: ask_storage, about: asks how to keep them}
turns:
  - {user: "Two dozen natives and five of the rocks for New Year's Eve, to get here on the 30th", set: {native_dozens: Two, rock_dozens: five, eat: "New Year's Eve", arrive: the 30th}}
  - {asked: size, state: {native_dozens: Two, rock_dozens: five, eat: "New Year's Eve", arrive: the 30th}, user: "Dainty little ones, half the guests are first-timers", set: {size: cocktail}}
  - {asked: opened, state: {size: cocktail}, user: "Wrestling them open is half the fun. I've only a screwdriver though, so send the proper tool", set: {opened: "no"}, did: [add_knife]}
  - {system: "5 dozen rocks and 2 dozen natives, closed, with a knife, arriving on the 30th. Confirm?", state: {native_dozens: Two, rock_dozens: five, eat: "New Year's Eve", arrive: the 30th, size: cocktail, opened: "no"}, user: "I don't trust couriers that week. Have them come on the 29th", set: {arrive: the 29th}}
  - {system: "Arriving on the 29th. Confirm?", state: {eat: "New Year's Eve", arrive: the 29th}, user: "Splendid, yes", did: [affirm]}
  - {system: "Confirmed.", user: "Good. Do they go in a bucket of water till then?", did: [ask_storage]}
  - {system: "No, in the fridge under a damp cloth.", user: "Glad I asked, thanks", did: [thank]}
  - {user: "saw on the news about sewage in the estuary, am i going to get ill", did: [ask_safety]}
  - {system: "Every batch is purified and tested. How many dozen rocks?", asked: rock_dozens, user: "1", set: {rock_dozens: "1"}}
  - {asked: size, state: {rock_dozens: "1"}, user: "the monsters, going on the bbq", set: {size: jumbo}}
  - {asked: opened, state: {rock_dozens: "1", size: jumbo}, user: "yes pls", set: {opened: "yes"}}
  - {asked: eat, state: {opened: "yes"}, user: "sat", set: {eat: sat}}
  - {asked: arrive, state: {eat: sat}, user: "on the day itself", take: {arrive: sat}}
  - {system: "1 dozen jumbo rocks, opened, on Saturday. Confirm?", state: {rock_dozens: "1", size: jumbo, opened: "yes", eat: sat, arrive: sat}, user: "mmm prob. let me see whos coming"}
  - {system: "I'll keep it in your basket.", user: "ok bfn", did: [goodbye]}
  - {user: "Raw bar order. Natives, 10 dozen, standard.", set: {native_dozens: "10", size: standard}}
  - {asked: rock_dozens, state: {native_dozens: "10", size: standard}, user: "25", set: {rock_dozens: "25"}}
  - {asked: arrive, state: {native_dozens: "10", rock_dozens: "25"}, user: "Get them here Thursday.", set: {arrive: Thursday}}
  - {system: "25 dozen rocks and 10 dozen natives on Thursday. Confirm?", state: {native_dozens: "10", rock_dozens: "25", size: standard, arrive: Thursday}, user: "No, cut the ten to 6.", set: {native_dozens: "6"}, did: [negate]}
  - {system: "25 and 6. Confirm?", state: {native_dozens: "6", rock_dozens: "25"}, user: "Heard. Confirmed. Bye.", did: [affirm, goodbye]}
---
task: Commission a private batch of gin from a distillery
slots:
  - {name: botanicals, about: "What flavours go in besides juniper?", many: true, ask: "Which botanicals?"}
  - {name: strength, about: "How strong is it?", values: [light, standard, navy], ask: "Light, standard or navy strength?"}
  - {name: full_bottles, about: "How many 70 cl bottles?", type: integer, ask: "How many full-size bottles?"}
  - {name: miniatures, about: "How many 5 cl bottles?", type: integer, ask: "And miniatures?"}
  - {name: gin_name, about: "What is the gin called?", ask: "What will the gin be called?"}
  - {name: client, about: "Which business or person is it for?", ask: "Who's it for?"}
  - {name: for_resale, about: "Will it be sold on?", values: ["yes", "no"], ask: "Will you be selling it?"}
actions:
  - {name: book_tasting, about: "user wants to taste a trial before the full run"}
  - {name: ask_duty, about: "user asks if alcohol tax is included"}
  - {name: want_exclusive, about: "user wants nobody else to get the recipe"}
turns:
  - {user: "We'd like a house gin called Nineteenth Hole for Brackley Golf Club", set: {gin_name: Nineteenth Hole, client: Brackley Golf Club}}
  - {asked: botanicals, state: {gin_name: Nineteenth Hole, client: Brackley Golf Club}, user: "Gorse, heather and lemon peel", add: {botanicals: [Gorse, heather, lemon peel]}}
  - {asked: strength, state: {botanicals: [Gorse, heather, lemon peel]}, user: "The one that blows your head off, 57 per cent", set: {strength: navy}}
  - {asked: full_bottles, state: {strength: navy}, user: "500 tiddlers for prizes and 120 proper ones", set: {miniatures: "500", full_bottles: "120"}}
  - {asked: for_resale, state: {miniatures: "500", full_bottles: "120"}, user: "It'll be £6 a measure over the bar", set: {for_resale: "yes"}}
  - {system: "Nineteenth Hole, navy strength, 120 bottles and 500 miniatures. Shall I schedule it?", state: {gin_name: Nineteenth Hole, client: Brackley Golf Club, botanicals: [Gorse, heather, lemon peel], strength: navy, miniatures: "500", full_bottles: "120", for_resale: "yes"}, user: "We don't give that many prizes. 300", set: {miniatures: "300"}}
  - {system: "120 and 300. Shall I schedule it?", state: {miniatures: "300", full_bottles: "120"}, user: "The committee would need a sip first, and your word that the club down the road can't have the same", did: [book_tasting, want_exclusive]}
  - {system: "Both are fine. I'll send tasting dates.", user: "Capital. Thanks awfully", did: [thank]}
  - {user: "hiya want to do a gin for my mums 60th"}
  - {asked: client, user: "her names Denise", set: {client: Denise}}
  - {asked: gin_name, state: {client: Denise}, user: "Mothers Ruin", set: {gin_name: Mothers Ruin}}
  - {asked: botanicals, state: {client: Denise, gin_name: Mothers Ruin}, user: "rhubarb, ginger, cucumber", add: {botanicals: [rhubarb, ginger, cucumber]}}
  - {asked: strength, state: {botanicals: [rhubarb, ginger, cucumber]}, user: "just normal. and scrap the cucumber it repeats on her", set: {strength: standard}, remove: {botanicals: [cucumber]}}
  - {asked: full_bottles, state: {strength: standard}, user: "24. does the taxman want his cut on top of ur price", set: {full_bottles: "24"}, did: [ask_duty]}
  - {system: "Duty is included. Will you be selling it?", asked: for_resale, state: {full_bottles: "24"}, user: "no", set: {for_resale: "no"}}
  - {system: "24 bottles of Mothers Ruin for Denise. Shall I schedule it?", state: {client: Denise, gin_name: Mothers Ruin, botanicals: [rhubarb, ginger], strength: standard, full_bottles: "24", for_resale: "no"}, user: "no shed kill me, call it Sixty and Sparkling", set: {gin_name: Sixty and Sparkling}, did: [negate]}
  - {system: "Sixty and Sparkling. Shall I schedule it?", state: {client: Denise, gin_name: Sixty and Sparkling}, user: "get it done!", did: [affirm]}
  - {system: "It's scheduled.", user: "fab ta, tara", did: [thank, goodbye]}
  - {user: "Miniatures only, 200, light strength.", set: {miniatures: "200", strength: light}}
  - {asked: botanicals, state: {miniatures: "200", strength: light}, user: "I'll have to come back to you on that."}
---
task: Pre-order mooncakes
slots:
  - {name: filling, about: first-choice filling, values: [lotus seed, red bean, mixed nut, custard, black sesame, durian, taro, green tea, pineapple, date], ask: "Which filling?"}
  - {name: second_filling, about: filling if the first sells out, values: [lotus seed, red bean, mixed nut, custard, black sesame, durian, taro, green tea, pineapple, date], ask: "And if that sells out?"}
  - {name: yolks, about: salted yolks per cake, values: ["0", "1", "2", "4"], ask: "How many yolks in each?"}
  - {name: skin, about: pastry, values: [baked, snow skin], ask: "Baked or snow skin?"}
  - {name: tins, about: tins of four, type: integer, ask: "How many tins?"}
  - {name: outlet, about: pickup branch, ask: "Which outlet will you collect from?"}
goals:
  - {name: preorder, about: place a pre-order}
  - {name: amend_order, about: change an order already paid for}
actions:
  - {name: ask_early_bird, about: asks about early discounts}
  - {name: ask_lard, about: asks whether they contain pork fat}
turns:
  - {user: "Want to order 8 tins double yolk lotus, no more then red bean also can", set: {tins: "8", yolks: "2", filling: lotus seed, second_filling: red bean}, did: [preorder]}
  - {asked: skin, state: {tins: "8", yolks: "2", filling: lotus seed, second_filling: red bean}, user: "The traditional brown one from oven lah", set: {skin: baked}}
  - {asked: outlet, state: {tins: "8", skin: baked}, user: "I stay Bedok but collect at Tampines easier. Order so early got cheaper or not?", set: {outlet: Tampines}, did: [ask_early_bird]}
  - {system: "15% off this week. 8 tins of baked double-yolk lotus, or red bean, at Tampines. Confirm?", state: {tins: "8", yolks: "2", filling: lotus seed, second_filling: red bean, skin: baked, outlet: Tampines}, user: "Backup change to taro better", set: {second_filling: taro}}
  - {system: "Lotus, or else taro. Confirm?", state: {filling: lotus seed, second_filling: taro}, user: "Can can", did: [affirm]}
  - {system: "Confirmed.", user: "Thank you ah", did: [thank]}
  - {user: "Hello, I'd like to order some for my Muslim colleagues. Is anything from a pig used in the pastry?", did: [preorder, ask_lard]}
  - {system: "No, only peanut oil. Which filling?", asked: filling, user: "That spiky fruit that's banned on the metro for its smell. They adore it.", set: {filling: durian}}
  - {asked: second_filling, state: {filling: durian}, user: "Matcha.", set: {second_filling: green tea}}
  - {asked: skin, state: {filling: durian, second_filling: green tea}, user: "The chilled, soft, mochi-like sort.", set: {skin: snow skin}}
  - {asked: yolks, state: {skin: snow skin}, user: "Leave the egg out altogether.", set: {yolks: "0"}}
  - {asked: tins, state: {skin: snow skin, yolks: "0"}, user: "2", set: {tins: "2"}}
  - {asked: outlet, state: {yolks: "0", tins: "2"}, user: "Let me see which is nearest the office."}
  - {asked: outlet, state: {yolks: "0", tins: "2"}, user: "Raffles Place", set: {outlet: Raffles Place}}
  - {system: "They'll be ready from the 10th.", user: "Lovely. That's all from me, bye.", did: [goodbye]}
  - {user: "paid ytd for 3 tins but need 5 now", set: {tins: "5"}, did: [amend_order]}
  - {system: "5 tins of custard with 1 yolk. Confirm?", state: {tins: "5", filling: custard, yolks: "1"}, user: "got chocolate flavour?"}
  - {system: "No chocolate, sorry. 5 tins of custard with 1 yolk. Confirm?", state: {tins: "5", filling: custard, yolks: "1"}, user: "no, put 4 in each cake, boss likes", set: {yolks: "4"}, did: [negate]}
  - {system: "5 tins, 4 yolks each. Confirm?", state: {tins: "5", yolks: "4"}, user: "ok confirm", did: [affirm]}
  - {system: "Updated.", user: "tq bye", did: [thank, goodbye]}
---
task: Put kombucha on tap in an office
slots:
  - {name: left_tap, about: Flavour on the left tap., values: [ginger, hibiscus, lemon, mango, mint, berry, plain], ask: "What goes on the left tap?"}
  - {name: right_tap, about: Flavour on the right tap., values: [ginger, hibiscus, lemon, mango, mint, berry, plain], ask: "And on the right?"}
  - {name: frequency, about: How often kegs are swapped., values: [weekly, fortnightly, monthly], ask: "How often shall we swap kegs?"}
  - {name: headcount, about: People in the office., type: integer, ask: "How many people work there?"}
  - {name: floor, about: Floor the office is on., ask: "Which floor?"}
  - {name: lift, about: Whether there is a lift., values: ["yes", "no"], ask: "Is there a lift?"}
goals:
  - {name: install, about: Have a dispenser put in.}
  - {name: report_fault, about: Report that the dispenser is not working.}
  - {name: end_contract, about: Have the dispenser taken away.}
actions:
  - {name: ask_alcohol, about: Asks whether it contains alcohol.}
  - {name: request_cups, about: Wants cups or glasses.}
turns:
  - {user: "Hey! We'd love one of your taps. 45 of us, up on 6", set: {headcount: "45", floor: "6"}, did: [install]}
  - {asked: lift, state: {headcount: "45", floor: "6"}, user: "It's a walk-up, sorry in advance to your driver", set: {lift: "no"}}
  - {asked: left_tap, state: {headcount: "45", lift: "no"}, user: "Mango on the right, and the other one ginger", set: {right_tap: mango, left_tap: ginger}}
  - {asked: frequency, state: {right_tap: mango, left_tap: ginger}, user: "Every other Monday. HR wants to know if anyone could get tipsy on it", set: {frequency: fortnightly}, did: [ask_alcohol]}
  - {system: "It's under 0.5%. Ginger left, mango right, fortnightly, for 45. Set it up?", state: {headcount: "45", floor: "6", lift: "no", right_tap: mango, left_tap: ginger, frequency: fortnightly}, user: "The poll just closed and berry beat mango", set: {right_tap: berry}}
  - {system: "Ginger and berry. Set it up?", state: {right_tap: berry, left_tap: ginger}, user: "100%", did: [affirm]}
  - {system: "We'll install on Tuesday.", user: "Amazing. We've only got coffee mugs, could you bring something nicer to drink it from?", did: [request_cups]}
  - {system: "We'll bring glasses.", user: "You rock, thank you", did: [thank]}
  - {user: "nothing but foam coming out since this morning", did: [report_fault]}
  - {asked: floor, user: "third", set: {floor: third}}
  - {asked: lift, state: {floor: third}, user: "yeah", set: {lift: "yes"}}
  - {system: "A technician will come today. Would you like fresh kegs too?", state: {floor: third, lift: "yes"}, user: "yeah do the unflavoured one on both sides", set: {left_tap: plain, right_tap: plain}, did: [affirm]}
  - {system: "Plain on both taps. Right?", state: {left_tap: plain, right_tap: plain}, user: "no wait lemon for lefty", set: {left_tap: lemon}, did: [negate]}
  - {system: "Lemon and plain will come with the technician.", user: "right catch you later", did: [goodbye]}
  - {user: "The firm is going fully remote, so you had better come and fetch your machine.", did: [end_contract]}
  - {system: "Would you rather keep it on a monthly swap at half price?", user: "Tempting. I should have to put it to the partners."}
  - {asked: headcount, user: "We were 60; there will be 8.", set: {headcount: "8"}}
  - {system: "For 8 I'd suggest monthly. Shall I switch you to that?", state: {headcount: "8"}, user: "Oh, very well.", take: {frequency: monthly}, did: [affirm]}
  - {asked: left_tap, state: {headcount: "8", frequency: monthly}, user: "It is all the same to me.", set: {left_tap: dontcare}}
  - {asked: right_tap, state: {left_tap: dontcare}, user: "Do you happen to know a good lawyer for a lease dispute?", did: [off_topic]}
