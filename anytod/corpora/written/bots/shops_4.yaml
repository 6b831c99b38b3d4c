task: Order a curry for delivery or collection
slots:
  - {name: dishes, about: food being ordered, many: true, ask: "What would you like?"}
  - {name: heat, about: how spicy, values: [mild, medium, hot], ask: "Mild, medium or hot?"}
  - {name: method, about: how the food gets to the customer, values: [delivery, collection], ask: "Delivery or collection?"}
  - {name: address, about: where to deliver, ask: "What's the address?"}
  - {name: when, about: time the food is wanted, type: time, ask: "What time would you like it?"}
  - {name: mobile, about: contact number, type: phone, ask: "And a mobile number?"}
goals:
  - {name: order_food, about: user wants to place an order}
  - {name: chase_order, about: user wants to know where an order already placed has got to}
actions:
  - {name: ask_allergens, about: user asks what allergens a dish contains}
  - {name: ask_minimum, about: user asks about the minimum spend}
turns:
  - {user: "can I place an order", did: [order_food]}
  - {user: "It's been an hour and a quarter and we're starving here", did: [chase_order]}
  - {user: "lamb bhuna, pilau rice, garlic naan. hot. collecting 7.30", add: {dishes: [lamb bhuna, pilau rice, garlic naan]}, set: {heat: hot, method: collection, when: "7.30"}, did: [order_food]}
  - {asked: dishes, user: "chicken korma", add: {dishes: [chicken korma]}}
  - {asked: dishes, user: "does the pasanda have nuts in", did: [ask_allergens]}
  - {asked: dishes, user: "Chana masala and saag aloo please, as gentle as you can make them, brought round to 6 Pendle View", add: {dishes: [Chana masala, saag aloo]}, set: {heat: mild, method: delivery, address: 6 Pendle View}}
  - {asked: heat, state: {dishes: [chicken korma]}, user: "medium", set: {heat: medium}}
  - {asked: heat, state: {dishes: [prawn balti, chips]}, user: "swap the chips for a paratha", remove: {dishes: [chips]}, add: {dishes: [paratha]}}
  - {asked: heat, state: {dishes: [jalfrezi]}, user: "last time I had it hot I nearly died, let me ask the others"}
  - {asked: method, state: {dishes: [chicken korma], heat: medium}, user: "Delivery", set: {method: delivery}}
  - {asked: method, state: {dishes: [dhansak], heat: hot}, user: "I'll swing by for it at quarter to nine", set: {method: collection, when: quarter to nine}}
  - {asked: address, state: {heat: medium, method: delivery}, user: "Flat 3, 90 Cobden Road", set: {address: "Flat 3, 90 Cobden Road"}}
  - {asked: address, state: {dishes: [samosas], heat: mild, method: delivery}, user: "how much do I have to spend for you to bring it", did: [ask_minimum]}
  - {asked: when, state: {method: delivery, address: 6 Pendle View}, user: "8pm, 07700 900318", set: {when: 8pm, mobile: 07700 900318}}
  - {asked: when, state: {method: delivery, address: 21 Ash Grove}, user: "hang on we're at my mum's tonight, 4 Kiln Lane", set: {address: 4 Kiln Lane}}
  - {asked: mobile, state: {method: collection, when: "7.30"}, user: "better say 7.45", set: {when: "7.45"}}
  - {asked: mobile, state: {method: delivery, when: 6pm}, user: "I never know my own number"}
  - {system: "Chicken korma, medium, delivered at 8pm. Send it to the kitchen?", state: {dishes: [chicken korma], heat: medium, method: delivery, address: 4 Kiln Lane, when: 8pm, mobile: 07700 900552}, user: "spot on pal", did: [affirm]}
  - {system: "Dhansak, hot, for collection at 9. Send it to the kitchen?", state: {dishes: [dhansak], heat: hot, method: collection, when: "9", mobile: 07700 900871}, user: "not yet! need poppadoms", add: {dishes: [poppadoms]}, did: [negate]}
  - {system: "It's being cooked now.", user: "cheers", did: [thank]}
---
task: Pre-order from a fish and chip shop
slots:
  - {name: cod, about: portions of cod, type: integer, ask: "How many cod?"}
  - {name: haddock, about: portions of haddock, type: integer, ask: "How many haddock?"}
  - {name: chips, about: portions of chips, type: integer, ask: "How many chips?"}
  - {name: side, about: pot on the side, values: [mushy peas, curry sauce, gravy, beans], ask: "Peas, curry, gravy or beans?"}
  - {name: salt_vinegar, about: salt and vinegar put on, values: ["yes", "no"], ask: "Salt and vinegar?"}
  - {name: name, about: name to call out, ask: "What name?"}
actions:
  - {name: ask_gluten_free, about: asks about gluten-free batter}
  - {name: ask_wait, about: asks how long it will be}
  - {name: ask_closing, about: asks when the shop shuts}
turns:
  - {user: "evening, what time are you open till", did: [ask_closing]}
  - {user: "3 chips 1 haddock 2 cod", set: {chips: "3", haddock: "1", cod: "2"}}
  - {user: "It's Bev, can I have two haddock and one chips with a gravy, and don't put owt on them, I'll do my own salt and vinegar", set: {name: Bev, haddock: two, chips: one, side: gravy, salt_vinegar: "no"}}
  - {asked: cod, user: "4", set: {cod: "4"}}
  - {asked: cod, user: "we're more haddock people, 3 of them", set: {haddock: "3"}}
  - {asked: cod, user: "1. can you do it so a coeliac can eat it?", set: {cod: "1"}, did: [ask_gluten_free]}
  - {asked: haddock, state: {cod: "4"}, user: "one", set: {haddock: one}}
  - {asked: haddock, state: {cod: "1"}, user: "2 plaice"}
  - {asked: chips, state: {cod: "4", haddock: one}, user: "Three please", set: {chips: Three}}
  - {asked: chips, state: {cod: "2", haddock: "1"}, user: "same number as the cod", take: {chips: "2"}}
  - {asked: chips, state: {cod: "3", haddock: "3"}, user: "six of us but your portions are massive so 4, and peas", set: {chips: "4", side: mushy peas}}
  - {asked: side, state: {cod: "4", haddock: one, chips: Three}, user: "curry", set: {side: curry sauce}}
  - {asked: side, state: {cod: "2", haddock: "1", chips: "5"}, user: "5 was a slip of the thumb, 3", set: {chips: "3"}}
  - {asked: side, state: {cod: "1", haddock: "1", chips: "2"}, user: "tartare"}
  - {asked: salt_vinegar, state: {chips: Three, side: curry sauce}, user: "drown them. name's Gaz", set: {salt_vinegar: "yes", name: Gaz}}
  - {asked: name, state: {cod: "2", haddock: "1", chips: "3", side: beans}, user: "grandad's turned up, so cod goes to 3", set: {cod: "3"}}
  - {asked: name, state: {side: gravy, salt_vinegar: "yes"}, user: "Thornton", set: {name: Thornton}}
  - {system: "4 cod, 1 haddock, 3 chips and curry sauce for Gaz. Right?", state: {cod: "4", haddock: one, chips: Three, side: curry sauce, salt_vinegar: "yes", name: Gaz}, user: "that's the one, get em in the fryer", did: [affirm]}
  - {system: "2 haddock, 1 chips and gravy for Bev. Right?", state: {haddock: two, chips: one, side: gravy, salt_vinegar: "no", name: Bev}, user: "if it's quick. how long are we talking?", did: [ask_wait]}
  - {system: "Ready in 15 minutes.", user: "see you in a bit", did: [goodbye]}
---
task: Build a burrito for pickup
slots:
  - {name: base, about: "burrito, bowl or tacos", values: [burrito, bowl, tacos], ask: "Burrito, bowl or tacos?"}
  - {name: protein, about: main filling, values: [chicken, steak, carnitas, tofu, shrimp], ask: "Pick your protein!"}
  - {name: rice, about: kind of rice, values: [white, brown, none], ask: "White rice, brown, or none?"}
  - {name: beans, about: kind of beans, values: [black, pinto, none], ask: "Black beans, pinto, or none?"}
  - {name: toppings, about: what goes on top, many: true, values: [guacamole, sour cream, cheese, corn, pico de gallo, lettuce, jalapenos, queso, onions, cilantro, salsa verde], ask: "Toppings?"}
  - {name: pickup_time, about: when the customer comes for it, type: time, ask: "What time are you picking up?"}
actions:
  - {name: ask_calories, about: wants nutrition info}
  - {name: ask_upcharge, about: asks if something costs extra}
  - {name: save_favorite, about: wants this combination remembered}
turns:
  - {user: "hiii"}
  - {user: "steak bowl brown rice no beans guac + corn 12:20", set: {protein: steak, base: bowl, rice: brown, beans: none, pickup_time: "12:20"}, add: {toppings: [guacamole, corn]}}
  - {user: "Let me get the pork in a burrito with pinto and white, I'll be there at 6", set: {protein: carnitas, base: burrito, beans: pinto, rice: white, pickup_time: "6"}}
  - {asked: base, user: "tacos", set: {base: tacos}}
  - {asked: base, user: "quesadilla"}
  - {asked: protein, state: {base: tacos}, user: "Shrimp", set: {protein: shrimp}}
  - {asked: protein, state: {base: bowl}, user: "whichever one is vegan, and black beans", set: {protein: tofu, beans: black}}
  - {asked: rice, state: {base: tacos, protein: shrimp}, user: "skip it", set: {rice: none}}
  - {asked: rice, state: {base: burrito, protein: chicken}, user: "either", set: {rice: dontcare}}
  - {asked: rice, state: {base: burrito, protein: steak}, user: "actually lose the tortilla, do it as a bowl", set: {base: bowl}}
  - {asked: beans, state: {base: bowl, protein: chicken, rice: white}, user: "none", set: {beans: none}}
  - {asked: beans, state: {base: bowl, protein: tofu, rice: white}, user: "wait brown. and pinto", set: {rice: brown, beans: pinto}}
  - {asked: toppings, state: {protein: shrimp, rice: none, beans: black}, user: "cheese, lettuce, pico", add: {toppings: [cheese, lettuce, pico de gallo]}}
  - {asked: toppings, state: {protein: steak, rice: brown, beans: pinto}, user: "is queso extra?", did: [ask_upcharge]}
  - {asked: toppings, state: {protein: chicken, rice: white, beans: none}, user: "keep the cilantro far away from me"}
  - {asked: pickup_time, state: {toppings: [cheese, jalapenos, onions]}, user: "1:15pm. oh and no onions after all, got a date", set: {pickup_time: "1:15pm"}, remove: {toppings: [onions]}}
  - {system: "Steak bowl at 12:20. Place it?", state: {base: bowl, protein: steak, rice: brown, beans: none, toppings: [guacamole, corn], pickup_time: "12:20"}, user: "yesss and remember this one for next time", did: [affirm, save_favorite]}
  - {system: "Carnitas burrito at 6. Place it?", state: {base: burrito, protein: carnitas, rice: white, beans: pinto, toppings: [cheese], pickup_time: "6"}, user: "maybe, how many calories is that", did: [ask_calories]}
  - {system: "Shrimp tacos at 1:15pm. Place it?", state: {base: tacos, protein: shrimp, rice: none, beans: black, toppings: [lettuce], pickup_time: "1:15pm"}, user: "Yes", did: [affirm]}
  - {system: "Order's in!", user: "ty", did: [thank]}
---
task: Report a problem with a food delivery
slots:
  - {name: order_code, about: The short code shown at the top of the receipt in the app., ask: "What's the order code?"}
  - {name: issue, about: What was the matter with the delivery., values: [missing item, wrong item, cold, spilled, never arrived], ask: "What went wrong?"}
  - {name: ordered_item, about: The dish that the customer asked for., ask: "Which dish had you ordered?"}
  - {name: received_item, about: The dish that came in its place., ask: "What did you get instead?"}
  - {name: fix, about: How the customer would like it put right., values: [refund, app credit, resend], ask: "Would you like a refund, app credit, or the dish sent again?"}
actions:
  - {name: rate_courier, about: The customer wants to leave a rating for the courier.}
  - {name: live_agent, about: The customer wants to chat with a person.}
  - {name: ask_refund_time, about: The customer asks when the money will come back.}
turns:
  - {user: "there's a problem with my order"}
  - {user: "got beef chow mein, ordered tofu laksa. 7KQ2. money back pls", set: {received_item: beef chow mein, ordered_item: tofu laksa, issue: wrong item, order_code: 7KQ2, fix: refund}}
  - {user: "The lid came off the ramen and the whole bag is swimming in broth", set: {ordered_item: ramen, issue: spilled}}
  - {asked: order_code, user: "B93X", set: {order_code: B93X}}
  - {asked: order_code, user: "M4TT, app says delivered but nobody ever came", set: {order_code: M4TT, issue: never arrived}}
  - {asked: issue, state: {order_code: B93X}, user: "It was cold.", set: {issue: cold}}
  - {asked: issue, state: {order_code: P0L8}, user: "way too salty"}
  - {asked: issue, state: {order_code: R55D}, user: "burger was there, onion rings were not", set: {issue: missing item, ordered_item: onion rings}}
  - {asked: ordered_item, state: {order_code: B93X, issue: cold}, user: "pad thai", set: {ordered_item: pad thai}}
  - {asked: ordered_item, state: {order_code: H2N6, issue: wrong item}, user: "well it certainly wasn't a tuna melt, which is what's in this box", set: {received_item: tuna melt}}
  - {asked: received_item, state: {issue: wrong item, ordered_item: falafel wrap}, user: "chicken shawarma", set: {received_item: chicken shawarma}}
  - {asked: received_item, state: {issue: wrong item, ordered_item: gyoza}, user: "genuinely cannot identify it"}
  - {asked: fix, state: {issue: cold, ordered_item: pad thai}, user: "credit", set: {fix: app credit}}
  - {asked: fix, state: {issue: wrong item, ordered_item: falafel wrap, received_item: chicken shawarma}, user: "on closer inspection it's lamb doner, not chicken", set: {received_item: lamb doner}}
  - {asked: fix, state: {order_code: R55D, issue: missing item, ordered_item: onion rings}, user: "gave you yesterday's code sorry, tonight's is R81F", set: {order_code: R81F}}
  - {asked: fix, state: {issue: never arrived}, user: "refund. how soon will I see it?", set: {fix: refund}, did: [ask_refund_time]}
  - {system: "The kitchen has closed, but I can give you app credit. Would that be OK?", state: {order_code: 7KQ2, issue: spilled, ordered_item: ramen, fix: resend}, user: "fine, better than nothing", take: {fix: app credit}, did: [affirm]}
  - {system: "I'll add app credit for the pad thai. Agreed?", state: {order_code: B93X, issue: cold, ordered_item: pad thai, fix: app credit}, user: "Absolutely not, I've changed my mind. Get me a real person.", did: [negate, live_agent]}
  - {system: "Your refund is on its way.", user: "wasn't the rider's fault btw, where can I give her five stars", did: [rate_courier]}
  - {system: "Anything else I can help with?", user: "Goodnight", did: [goodbye]}
---
task: Order bubble tea ahead
slots:
  - {name: drink, about: tea, values: [classic milk tea, taro, matcha, brown sugar, mango, lychee, passion fruit, jasmine, oolong, wintermelon, honeydew, thai tea], ask: "Which drink?"}
  - {name: cup, about: size, values: [regular, large], ask: "Regular or large?"}
  - {name: sugar, about: sweetness in percent, values: ["0", "25", "50", "75", "100"], ask: "Sugar level?"}
  - {name: ice, about: ice in percent, values: ["0", "25", "50", "75", "100"], ask: "Ice level?"}
  - {name: add_ins, about: toppings, many: true, values: [pearls, grass jelly, pudding, red bean, aloe, cheese foam], ask: "Any toppings?"}
actions:
  - {name: ask_dairy, about: asks about milk or dairy-free options}
  - {name: use_stamp_card, about: wants to redeem a free drink}
turns:
  - {user: "hi can order ah"}
  - {user: "large taro 25 ice 50 sugar w pearls", set: {cup: large, drink: taro, ice: "25", sugar: "50"}, add: {add_ins: [pearls]}}
  - {user: "I've got all ten stamps so this one's on you. Lychee please", set: {drink: lychee}, did: [use_stamp_card]}
  - {asked: drink, user: "matcha", set: {drink: matcha}}
  - {asked: drink, user: "strawberry"}
  - {asked: drink, user: "Oolong, unsweetened, the bigger cup", set: {drink: oolong, sugar: "0", cup: large}}
  - {asked: drink, user: "is the honeydew ok for lactose intolerant", did: [ask_dairy]}
  - {asked: cup, state: {drink: matcha}, user: "regular", set: {cup: regular}}
  - {asked: cup, state: {drink: mango}, user: "eh change to passionfruit can", set: {drink: passion fruit}}
  - {asked: sugar, state: {drink: matcha, cup: regular}, user: "75", set: {sugar: "75"}}
  - {asked: sugar, state: {drink: thai tea, cup: large}, user: "half sweet no ice", set: {sugar: "50", ice: "0"}}
  - {asked: sugar, state: {drink: jasmine, cup: regular}, user: "30%"}
  - {asked: ice, state: {drink: matcha, cup: regular, sugar: "75"}, user: "100%", set: {ice: "100"}}
  - {asked: ice, state: {drink: wintermelon, cup: large, sugar: "25"}, user: "same as sugar", take: {ice: "25"}}
  - {asked: add_ins, state: {drink: matcha, sugar: "75", ice: "100"}, user: "red bean", add: {add_ins: [red bean]}}
  - {asked: add_ins, state: {drink: brown sugar, sugar: "100", ice: "50"}, user: "100 too much lah, 25. add pudding and boba", set: {sugar: "25"}, add: {add_ins: [pudding, pearls]}}
  - {system: "Added.", state: {drink: lychee, add_ins: [aloe, cheese foam]}, user: "dw the foam anymore", remove: {add_ins: [cheese foam]}}
  - {system: "Regular matcha, 75 sugar, 100 ice, red bean. Confirm?", state: {drink: matcha, cup: regular, sugar: "75", ice: "100", add_ins: [red bean]}, user: "can can, confirm", did: [affirm]}
  - {system: "Large taro, 25 sugar, 50 ice, pearls. Confirm?", state: {drink: taro, cup: large, sugar: "25", ice: "50", add_ins: [pearls]}, user: "no, sugar and ice are the wrong way round. sugar 50 ice 25", set: {sugar: "50", ice: "25"}, did: [negate]}
  - {system: "Your number is 208.", user: "ok thanks bye", did: [thank, goodbye]}
---
task: Order sandwich platters for an office lunch
slots:
  - {name: headcount, about: total number of people eating, ask: "How many people in total?"}
  - {name: vegetarians, about: how many of them eat no meat, ask: "How many are vegetarian?"}
  - {name: date, about: day of the lunch, ask: "Which day?"}
  - {name: arrive_by, about: time the food must be there, ask: "What time should it arrive?"}
  - {name: firm, about: company name, ask: "Which company is it for?"}
  - {name: contact, about: person who will meet the driver, ask: "Who should the driver ask for?"}
  - {name: per_head, about: budget for each person}
  - {name: po_number, about: purchase order number}
  - {name: plates, about: whether plates and napkins are needed, values: ["yes", "no"], ask: "Do you need plates and napkins?"}
goals:
  - {name: new_order, about: place a platter order}
  - {name: open_account, about: set up monthly invoicing for a company}
actions:
  - {name: ask_halal, about: asks whether the meat is halal}
  - {name: ask_cutoff, about: asks how late changes can be made}
turns:
  - {user: "I'd like to order some platters.", did: [new_order]}
  - {user: "need lunch for 22 (6 veg) thurs 12:30, Halden Legal", set: {headcount: "22", vegetarians: "6", date: thurs, arrive_by: "12:30", firm: Halden Legal}, did: [new_order]}
  - {user: "Could Brightwell Labs be billed once a month rather than paying each time?", set: {firm: Brightwell Labs}, did: [open_account]}
  - {asked: headcount, user: "15", set: {headcount: "15"}}
  - {asked: headcount, user: "four veggies out of thirty, and I've got £9 a head to spend", set: {vegetarians: four, headcount: thirty, per_head: £9}}
  - {asked: vegetarians, state: {headcount: "15"}, user: "3", set: {vegetarians: "3"}}
  - {asked: vegetarians, state: {headcount: "12"}, user: "all of them", take: {vegetarians: "12"}}
  - {asked: vegetarians, state: {headcount: "40"}, user: "I sent a survey round and only 2 people have answered"}
  - {asked: date, state: {headcount: "15", vegetarians: "3"}, user: "19 March", set: {date: 19 March}}
  - {asked: date, state: {headcount: "22", vegetarians: "6"}, user: "two more have said yes so 24", set: {headcount: "24"}}
  - {asked: arrive_by, state: {date: 19 March}, user: "We break at 1 so 12.40 please. Is the chicken halal?", set: {arrive_by: "12.40"}, did: [ask_halal]}
  - {asked: firm, state: {date: Friday, arrive_by: noon}, user: "Osprey Design, PO 44018, ask for Yasmin", set: {firm: Osprey Design, po_number: "44018", contact: Yasmin}}
  - {asked: contact, state: {firm: Halden Legal}, user: "Rob Ennis", set: {contact: Rob Ennis}}
  - {asked: contact, state: {firm: Osprey Design, po_number: "44018"}, user: "ignore that PO, finance say it's closed and they'll raise another", clear: [po_number]}
  - {asked: plates, state: {firm: Halden Legal, contact: Rob Ennis}, user: "we've got a kitchen full of crockery. Rob's away, so Tess Moran", set: {plates: "no", contact: Tess Moran}}
  - {asked: plates, state: {firm: Brightwell Labs, contact: Ife}, user: "yes", set: {plates: "yes"}}
  - {asked: plates, state: {firm: Osprey Design, contact: Yasmin}, user: "Good question. I'd need to look in the cupboard."}
  - {system: "Lunch for 24 on Thursday at 12:30. Confirm?", state: {headcount: "24", vegetarians: "6", date: Thursday, arrive_by: "12:30", firm: Halden Legal, contact: Tess Moran, plates: "no"}, user: "All present and correct, thanks", did: [affirm, thank]}
  - {system: "Lunch for 15 on 19 March at 12.40. Confirm?", state: {headcount: "15", vegetarians: "3", date: 19 March, arrive_by: "12.40", firm: Brightwell Labs, contact: Ife, plates: "yes"}, user: "Provisionally, but don't commit me yet. When's the latest I can alter numbers?", did: [ask_cutoff]}
  - {system: "Anything else?", user: "do you know how to freeze a row in a spreadsheet", did: [off_topic]}
---
task: Curbside pickup at a fried chicken drive-in
slots:
  - {name: pieces, about: bucket size in pieces, values: ["8", "12", "16", "20"], ask: "What size bucket?"}
  - {name: recipe, about: coating, values: [original, spicy, extra crispy, grilled], ask: "Original, spicy, extra crispy or grilled?"}
  - {name: sides, about: side orders, many: true, ask: "What sides would you like?"}
  - {name: vehicle, about: what the customer is driving, ask: "What are you driving?"}
  - {name: stall, about: number of the parking stall, type: integer, ask: "Which stall are you in?"}
actions:
  - {name: arrived, about: customer says they are now at the restaurant}
  - {name: running_late, about: customer says they will be later than planned}
  - {name: ask_deals, about: customer asks about specials}
  - {name: need_utensils, about: customer wants forks or napkins}
turns:
  - {user: "I'm here", did: [arrived]}
  - {user: "12 pc spicy, slaw and biscuits", set: {pieces: "12", recipe: spicy}, add: {sides: [slaw, biscuits]}}
  - {user: "just pulled into 8, red Silverado", set: {stall: "8", vehicle: red Silverado}, did: [arrived]}
  - {user: "y'all got any specials going tonight", did: [ask_deals]}
  - {asked: pieces, user: "16", set: {pieces: "16"}}
  - {asked: pieces, user: "10 piece"}
  - {asked: pieces, user: "Biggest one you've got, and not fried, my wife's on a health kick", set: {pieces: "20", recipe: grilled}}
  - {asked: recipe, state: {pieces: "16"}, user: "Original", set: {recipe: original}}
  - {asked: recipe, state: {pieces: "8"}, user: "crispy, and go up to the twelve", set: {recipe: extra crispy, pieces: "12"}}
  - {asked: sides, state: {pieces: "16", recipe: original}, user: "mashed potatoes", add: {sides: [mashed potatoes]}}
  - {asked: sides, state: {pieces: "12", recipe: spicy}, user: "kids won't touch spicy, what was I thinking. original", set: {recipe: original}}
  - {asked: vehicle, state: {sides: [slaw, biscuits]}, user: "trade the slaw for fried okra and toss in some forks", remove: {sides: [slaw]}, add: {sides: [fried okra]}, did: [need_utensils]}
  - {asked: vehicle, state: {pieces: "16", sides: [mashed potatoes]}, user: "white minivan", set: {vehicle: white minivan}}
  - {asked: vehicle, state: {pieces: "20", sides: [corn]}, user: "Camry's in the shop so I'm in a blue Jeep", set: {vehicle: blue Jeep}}
  - {asked: stall, state: {vehicle: white minivan}, user: "not there yet, stuck behind a wreck on 35, gonna be 10 min behind", did: [running_late]}
  - {asked: stall, state: {vehicle: blue Jeep}, user: "can't see a number anywhere"}
  - {system: "We'll bring it to stall 6.", state: {pieces: "12", vehicle: blue Jeep, stall: "6"}, user: "sign was upside down, it's 9", set: {stall: "9"}}
  - {system: "16 piece original with mashed potatoes. That everything right?", state: {pieces: "16", recipe: original, sides: [mashed potatoes], vehicle: white minivan}, user: "yes ma'am it sure is", did: [affirm]}
  - {system: "20 piece grilled with corn. That everything right?", state: {pieces: "20", recipe: grilled, sides: [corn], vehicle: blue Jeep}, user: "uh huh hang on she's saying something"}
  - {system: "It's on its way out to you.", user: "thank ya", did: [thank]}
---
task: Reserve bread and pastries at a bakery
slots:
  - {name: loaf, about: "Which bread?", values: [sourdough, rye, baguette, seeded, brioche, focaccia], ask: "Which bread would you like?"}
  - {name: loaves, about: "How many loaves?", type: integer, ask: "How many loaves?"}
  - {name: croissants, about: "How many croissants?", type: integer, ask: "How many croissants?"}
  - {name: sliced, about: "Should the bread be sliced?", values: ["yes", "no"], ask: "Shall we slice it?"}
  - {name: collect_day, about: "On which day is it collected?", type: date, ask: "Which day will you collect?"}
  - {name: surname, about: "What name goes on the bag?", ask: "What name shall I put?"}
actions:
  - {name: make_standing, about: "Does the customer want the same order every week?"}
  - {name: ask_opening, about: "Is the customer asking when the bakery opens?"}
turns:
  - {user: "Hello, could I put some bread aside?"}
  - {user: "sat: 6 croissants, 2 rye sliced, Novak", set: {collect_day: sat, croissants: "6", loaves: "2", loaf: rye, sliced: "yes", surname: Novak}}
  - {user: "Good day, I would like to reserve for tomorrow three baguettes, my name is Lefèvre", set: {collect_day: tomorrow, loaves: three, loaf: baguette, surname: Lefèvre}}
  - {asked: loaf, user: "sourdough", set: {loaf: sourdough}}
  - {asked: loaf, user: "ciabatta if you have it"}
  - {asked: loaf, user: "one brioche, leave it whole", set: {loaves: one, loaf: brioche, sliced: "no"}}
  - {asked: loaves, state: {loaf: sourdough}, user: "2", set: {loaves: "2"}}
  - {asked: loaves, state: {loaf: rye}, user: "Rather the seeded, the children find rye too heavy", set: {loaf: seeded}}
  - {asked: croissants, state: {loaf: sourdough, loaves: "2"}, user: "eight", set: {croissants: eight}}
  - {asked: croissants, state: {loaf: focaccia, loaves: "1"}, user: "I ate 3 last Sunday and I'm still ashamed"}
  - {asked: sliced, state: {loaf: sourdough, loaves: "2", croissants: eight}, user: "Please", set: {sliced: "yes"}}
  - {asked: sliced, state: {loaf: seeded, loaves: "1", croissants: "4"}, user: "oh make the 4 a 5", set: {croissants: "5"}}
  - {asked: collect_day, state: {loaves: "2", sliced: "yes"}, user: "Sunday. How early are you open?", set: {collect_day: Sunday}, did: [ask_opening]}
  - {asked: collect_day, state: {loaves: one, sliced: "no"}, user: "Baker, for Friday", set: {surname: Baker, collect_day: Friday}}
  - {asked: surname, state: {collect_day: Sunday}, user: "Okonkwo", set: {surname: Okonkwo}}
  - {system: "Rye is only baked on Wednesdays. Would Wednesday work?", state: {loaf: rye, loaves: "2", collect_day: Monday}, user: "I can manage that", take: {collect_day: Wednesday}, did: [affirm]}
  - {system: "2 sourdough and eight croissants on Sunday. Reserve them?", state: {loaf: sourdough, loaves: "2", croissants: eight, sliced: "yes", collect_day: Sunday, surname: Okonkwo}, user: "wouldn't change a crumb", did: [affirm]}
  - {system: "Three baguettes tomorrow, sliced. Reserve them?", state: {loaf: baguette, loaves: three, sliced: "yes", collect_day: tomorrow, surname: Lefèvre}, user: "Mon dieu, no. Never sliced.", set: {sliced: "no"}, did: [negate]}
  - {system: "Reserved.", user: "could you just have that waiting for me each week without me asking", did: [make_standing]}
  - {system: "Of course.", user: "Merci, goodbye", did: [thank, goodbye]}
---
task: Order tiffin meals from a home kitchen
slots:
  - {name: cuisine, about: regional style of cooking, values: [Gujarati, Punjabi, South Indian, Bengali, Jain], ask: "Which style of food?"}
  - {name: meal, about: which meal, values: [lunch, dinner, both], ask: "Lunch, dinner or both?"}
  - {name: rotis, about: rotis in each tiffin, ask: "How many rotis per tiffin?"}
  - {name: tiffins, about: tiffins per delivery, ask: "How many tiffins?"}
  - {name: area, about: locality to deliver to, ask: "Which area are you in?"}
  - {name: start_from, about: first day, ask: "From when?"}
goals:
  - {name: start_service, about: begin regular tiffins}
  - {name: trial_meal, about: try a single meal before deciding}
  - {name: skip_day, about: miss one day's tiffin}
actions:
  - {name: todays_menu, about: asks what is being cooked today}
  - {name: ask_monthly_rate, about: asks for the monthly charge}
turns:
  - {user: "I want to start tiffin service", did: [start_service]}
  - {user: "Can I taste once before committing? Punjabi, in Kothrud", set: {cuisine: Punjabi, area: Kothrud}, did: [trial_meal]}
  - {user: "aunty I am fasting so no dabba for me, just for the one day", did: [skip_day]}
  - {user: "pls start 2 tiffins 4 roti each, dinner only, from Monday", set: {tiffins: "2", rotis: "4", meal: dinner, start_from: Monday}, did: [start_service]}
  - {asked: cuisine, user: "Gujarati", set: {cuisine: Gujarati}}
  - {asked: cuisine, user: "Chinese is there?"}
  - {asked: cuisine, user: "I am Bengali but I prefer South Indian, afternoon and night both", set: {cuisine: South Indian, meal: both}}
  - {asked: meal, state: {cuisine: Gujarati}, user: "lunch", set: {meal: lunch}}
  - {asked: rotis, state: {cuisine: Gujarati, meal: lunch}, user: "3", set: {rotis: "3"}}
  - {asked: rotis, state: {cuisine: Punjabi, meal: dinner}, user: "five in each, and we need three tiffins", set: {rotis: five, tiffins: three}}
  - {asked: tiffins, state: {meal: lunch, rotis: "3"}, user: "Only 1. What is the sabzi today?", set: {tiffins: "1"}, did: [todays_menu]}
  - {asked: tiffins, state: {meal: both, rotis: "4"}, user: "we are 4 flatmates but not sure who all will take"}
  - {asked: area, state: {rotis: "3", tiffins: "1"}, user: "Baner", set: {area: Baner}}
  - {asked: area, state: {rotis: "6", tiffins: "2"}, user: "6 will go waste, keep 4", set: {rotis: "4"}}
  - {asked: start_from, state: {meal: lunch, area: Baner}, user: "sorry Baner is home, lunch should come to office in Hinjewadi", set: {area: Hinjewadi}}
  - {asked: start_from, state: {tiffins: "2", area: Aundh}, user: "any day is fine for us", set: {start_from: dontcare}}
  - {asked: start_from, state: {tiffins: three, area: Wakad}, user: "1st August", set: {start_from: 1st August}}
  - {system: "1 Gujarati lunch to Hinjewadi from Monday. Shall I begin?", state: {cuisine: Gujarati, meal: lunch, rotis: "3", tiffins: "1", area: Hinjewadi, start_from: Monday}, user: "ji bilkul, please begin", did: [affirm]}
  - {system: "Three Punjabi dinners to Wakad from 1st August. Shall I begin?", state: {cuisine: Punjabi, meal: dinner, rotis: five, tiffins: three, area: Wakad, start_from: 1st August}, user: "ok but first tell per month how much", did: [ask_monthly_rate]}
  - {system: "Noted.", user: "Thank you so much", did: [thank]}
---
task: Sushi takeaway
slots:
  - {name: rolls, about: sushi ordered, many: true, ask: "What can I get you?"}
  - {name: chopsticks, about: pairs of chopsticks, type: integer, ask: "How many pairs of chopsticks?"}
  - {name: wasabi, about: include wasabi, values: ["yes", "no"], ask: "Wasabi?"}
  - {name: pay_with, about: payment, values: [cash, card, gift voucher], ask: "How will you pay?"}
  - {name: tip, about: tip for the driver, type: money}
actions:
  - {name: read_back, about: user wants to hear the order so far}
  - {name: cancel_order, about: user abandons the whole order}
  - {name: ask_raw, about: user asks whether something contains raw fish}
turns:
  - {user: "hey there"}
  - {user: "dragon roll + salmon nigiri, 2 chopsticks, no wasabi, card", add: {rolls: [dragon roll, salmon nigiri]}, set: {chopsticks: "2", wasabi: "no", pay_with: card}}
  - {user: "I'll pay cash for a rainbow roll, and please put $4 on for the driver", add: {rolls: [rainbow roll]}, set: {pay_with: cash, tip: $4}}
  - {asked: rolls, user: "California roll", add: {rolls: [California roll]}}
  - {asked: rolls, user: "I'm pregnant, is the spider roll all cooked?", did: [ask_raw]}
  - {asked: rolls, user: "my friend raved about the eel but I don't think I'm brave enough"}
  - {asked: chopsticks, state: {rolls: [California roll]}, user: "1", set: {chopsticks: "1"}}
  - {asked: chopsticks, state: {rolls: [tuna maki, inari, tamago]}, user: "cancel the inari", remove: {rolls: [inari]}}
  - {asked: chopsticks, state: {rolls: [dragon roll]}, user: "three, and loads of the green stuff", set: {chopsticks: three, wasabi: "yes"}}
  - {asked: wasabi, state: {rolls: [California roll], chopsticks: "1"}, user: "nah", set: {wasabi: "no"}}
  - {asked: wasabi, state: {rolls: [tuna maki, tamago], chopsticks: "2"}, user: "make that 4, people are coming over", set: {chopsticks: "4"}}
  - {asked: pay_with, state: {chopsticks: "1", wasabi: "no"}, user: "By card.", set: {pay_with: card}}
  - {asked: pay_with, state: {chopsticks: "4", wasabi: "yes"}, user: "bitcoin"}
  - {asked: pay_with, state: {chopsticks: three, wasabi: "yes"}, user: "$5 tip, and I've got a $50 voucher from my birthday to pay with", set: {tip: $5, pay_with: gift voucher}}
  - {system: "Tip added.", state: {pay_with: cash, tip: $4}, user: "it's pouring out there, $7", set: {tip: $7}}
  - {asked: wasabi, state: {rolls: [rainbow roll, kappa maki], chopsticks: "2"}, user: "what have I got so far?", did: [read_back]}
  - {system: "California roll, by card. Order?", state: {rolls: [California roll], chopsticks: "1", wasabi: "no", pay_with: card}, user: "👍 send it", did: [affirm]}
  - {system: "Dragon roll with a $5 tip. Order?", state: {rolls: [dragon roll], chopsticks: three, wasabi: "yes", pay_with: gift voucher, tip: $5}, user: "no, take the tip off, I'll sort that out at the door", clear: [tip], did: [negate]}
  - {asked: pay_with, state: {rolls: [tuna maki]}, user: "roommate just walked in with groceries so forget the whole thing", did: [cancel_order]}
  - {system: "About 35 minutes.", user: "Perfect, thank you", did: [thank]}
