task: Do a supermarket shop online
slots:
  - {name: basket, about: groceries to buy, many: true, ask: "What do you need?"}
  - {name: day, about: delivery day, type: date, ask: "Which day for delivery?"}
  - {name: earliest, about: start of the time the customer is home, type: time, ask: "What's the earliest we can come?"}
  - {name: latest, about: end of the time the customer is home, type: time, ask: "And the latest?"}
  - {name: substitutes, about: whether similar products may replace ones that are out of stock, values: ["yes", "no"], ask: "Are you happy with substitutions?"}
  - {name: spend_cap, about: most the whole shop may cost, type: money}
actions:
  - {name: view_basket, about: user wants to see what is in the basket}
  - {name: checkout, about: user wants to go and pay}
  - {name: ask_offers, about: user asks what is on promotion}
  - {name: ask_delivery_fee, about: user asks what delivery costs}
turns:
  - {user: "I need to do my weekly shop"}
  - {user: "bananas, bin bags, cheddar. fri between 6pm and 8pm", add: {basket: [bananas, bin bags, cheddar]}, set: {day: fri, earliest: 6pm, latest: 8pm}}
  - {user: "I've only got £45 to last the week so keep me under that, and I'll need it tomorrow", set: {spend_cap: £45, day: tomorrow}}
  - {asked: basket, user: "washing up liquid", add: {basket: [washing up liquid]}}
  - {asked: basket, user: "we've plenty of pasta but we're out of rice and teabags", add: {basket: [rice, teabags]}}
  - {asked: basket, user: "Anything on offer this week?", did: [ask_offers]}
  - {asked: day, state: {basket: [rice, teabags]}, user: "Wednesday", set: {day: Wednesday}}
  - {asked: day, state: {basket: [butter, leeks, ham]}, user: "found some butter at the back of the fridge, take that out", remove: {basket: [butter]}}
  - {asked: day, state: {basket: [nappies]}, user: "not Saturday, that's all I know"}
  - {asked: earliest, state: {day: Wednesday}, user: "9am", set: {earliest: 9am}}
  - {asked: earliest, state: {day: Monday}, user: "I have to be gone by 2 and won't be up before 10", set: {latest: "2", earliest: "10"}}
  - {asked: latest, state: {day: Wednesday, earliest: 9am}, user: "midday and no swaps please", set: {latest: midday, substitutes: "no"}}
  - {asked: latest, state: {day: Sunday, earliest: 8am}, user: "what am I thinking, we're away. Monday", set: {day: Monday}}
  - {asked: substitutes, state: {day: fri, earliest: 6pm, latest: 8pm}, user: "Yes", set: {substitutes: "yes"}}
  - {asked: substitutes, state: {day: tomorrow, earliest: 5pm, latest: 7pm}, user: "5 is pushing it with traffic, 5.30pm", set: {earliest: 5.30pm}}
  - {asked: substitutes, state: {day: Monday, earliest: "10", latest: "2"}, user: "last time you sent shoe polish for black pudding"}
  - {system: "Wednesday, 9am to midday. Book the slot?", state: {basket: [rice, teabags], day: Wednesday, earliest: 9am, latest: midday, substitutes: "no"}, user: "grab it before someone else does", did: [affirm]}
  - {system: "Friday, 6pm to 8pm. Book the slot?", state: {basket: [bananas], day: Friday, earliest: 6pm, latest: 8pm, substitutes: "yes"}, user: "yes unless it's one of the dear slots, what's the charge?", did: [ask_delivery_fee]}
  - {system: "Added.", state: {basket: [leeks, ham]}, user: "Show me my basket", did: [view_basket]}
  - {system: "You have 23 items.", user: "that's me done, take me to the till", did: [checkout]}
---
task: Order meat from a butcher
slots:
  - {name: cut, about: joint or cut wanted, ask: "What can I get you?"}
  - {name: weight, about: how heavy it should be, ask: "What sort of weight?"}
  - {name: serves, about: number of people it has to feed, ask: "How many are you feeding?"}
  - {name: bone, about: on or off the bone, values: [bone in, boneless], ask: "On the bone or off?"}
  - {name: pickup, about: collection day, ask: "When will you pick it up?"}
  - {name: customer, about: name for the order book, ask: "Name for the book?"}
actions:
  - {name: cooking_advice, about: wants to know how to cook it}
  - {name: ask_farm, about: asks where the meat comes from}
  - {name: price_per_kilo, about: asks the price}
turns:
  - {user: "Morning!"}
  - {user: "leg of lamb 2.2kg bone in, Saturday, Pritchard", set: {cut: leg of lamb, weight: 2.2kg, bone: bone in, pickup: Saturday, customer: Pritchard}}
  - {user: "There'll be nine of us on Sunday and I thought rib of beef, which I'd fetch on Friday", set: {serves: nine, cut: rib of beef, pickup: Friday}}
  - {asked: cut, user: "brisket", set: {cut: brisket}}
  - {asked: cut, user: "not turkey again, I can't face it"}
  - {asked: cut, user: "Pork shoulder. Is it reared round here?", set: {cut: Pork shoulder}, did: [ask_farm]}
  - {asked: weight, state: {cut: brisket}, user: "4 lb", set: {weight: 4 lb}}
  - {asked: weight, state: {cut: gammon}, user: "enough for 6", set: {serves: "6"}}
  - {asked: weight, state: {cut: Pork shoulder}, user: "for 8, so about 3 kilos, boned and rolled", set: {serves: "8", weight: 3 kilos, bone: boneless}}
  - {asked: serves, state: {cut: brisket, weight: 4 lb}, user: "Five", set: {serves: Five}}
  - {asked: serves, state: {cut: sirloin, weight: 2kg}, user: "actually topside, sirloin's a bit rich for my purse", set: {cut: topside}}
  - {asked: bone, state: {cut: gammon, serves: "6"}, user: "you're the expert, I'm easy either way", set: {bone: dontcare}}
  - {asked: bone, state: {cut: rib of beef, serves: nine}, user: "on. and how long does it want in the oven?", set: {bone: bone in}, did: [cooking_advice]}
  - {asked: pickup, state: {cut: brisket, weight: 4 lb, serves: Five, bone: boneless}, user: "the 23rd", set: {pickup: the 23rd}}
  - {asked: pickup, state: {cut: topside, weight: 2kg, serves: "7"}, user: "whenever I can get a lift, I'll have to let you know which day"}
  - {asked: customer, state: {weight: 3 kilos, serves: "8", pickup: Thursday}, user: "Mrs Lamb, and it's gone up to 10 now", set: {customer: Mrs Lamb, serves: "10"}}
  - {system: "4 lb of brisket for the 23rd. Shall I write it in?", state: {cut: brisket, weight: 4 lb, serves: Five, bone: boneless, pickup: the 23rd, customer: Doyle}, user: "aye, stick it in the book", did: [affirm]}
  - {system: "Leg of lamb, 2.2kg, for Saturday. Shall I write it in?", state: {cut: leg of lamb, weight: 2.2kg, serves: "6", bone: bone in, pickup: Saturday, customer: Pritchard}, user: "No, go bigger, 2.8kg", set: {weight: 2.8kg}, did: [negate]}
  - {asked: weight, state: {cut: oxtail}, user: "How much is it a kilo?", did: [price_per_kilo]}
  - {system: "That's in the book.", user: "Lovely, ta-ra", did: [goodbye]}
---
task: Organic veg box from a farm
slots:
  - {name: box, about: box size, values: [mini, medium, family], ask: "Mini, medium or family box?"}
  - {name: dislikes, about: vegetables never to include, many: true, ask: "Anything you never want?"}
  - {name: favourites, about: vegetables to include whenever possible, many: true, ask: "Any favourites?"}
  - {name: fruit, about: add a fruit bag, values: ["yes", "no"], ask: "Add a bag of fruit?"}
  - {name: village, about: where the customer lives, ask: "Which village are you in?"}
goals:
  - {name: order_box, about: get a veg box}
  - {name: report_quality, about: complain about poor produce}
actions:
  - {name: whats_in_season, about: asks what is being picked now}
  - {name: recipe, about: asks what to do with a vegetable}
  - {name: collect_boxes, about: wants empty boxes taken away}
turns:
  - {user: "I'd like to order a veg box please", did: [order_box]}
  - {user: "half the spuds were green and the salad had turned to slime", did: [report_quality]}
  - {user: "family box to Little Harting, with fruit, no swede", set: {box: family, village: Little Harting, fruit: "yes"}, add: {dislikes: [swede]}, did: [order_box]}
  - {asked: box, user: "Medium", set: {box: medium}}
  - {asked: box, user: "smallest one, veg only", set: {box: mini, fruit: "no"}}
  - {asked: box, user: "my neighbour gets the family one and seems happy, I don't know though"}
  - {asked: dislikes, state: {box: medium}, user: "celery", add: {dislikes: [celery]}}
  - {asked: dislikes, state: {box: family}, user: "love kale, hate turnips", add: {favourites: [kale], dislikes: [turnips]}}
  - {asked: favourites, state: {box: medium, dislikes: [celery]}, user: "beetroot and leeks", add: {favourites: [beetroot, leeks]}}
  - {asked: favourites, state: {box: mini}, user: "depends what's coming out of the ground at the moment. what is?", did: [whats_in_season]}
  - {asked: fruit, state: {dislikes: [fennel, sprouts], favourites: [carrots]}, user: "you can take sprouts off the banned list, I'll give them another go", remove: {dislikes: [sprouts]}}
  - {asked: fruit, state: {box: medium, favourites: [beetroot, leeks]}, user: "no", set: {fruit: "no"}}
  - {asked: fruit, state: {box: family, favourites: [kale]}, user: "go on then, but drop me to the medium. we're in Oakhanger", set: {fruit: "yes", box: medium, village: Oakhanger}}
  - {asked: village, state: {box: medium, fruit: "no"}, user: "Steep", set: {village: Steep}}
  - {system: "We come through Froxfield on Tuesdays.", state: {box: mini, village: Froxfield}, user: "sorry, that's just the postal address. We're really in High Cross", set: {village: High Cross}}
  - {asked: village, state: {box: mini, fruit: "no"}, user: "middle of nowhere, frankly"}
  - {system: "A medium box to Steep, no fruit. Shall I add it to the van?", state: {box: medium, dislikes: [celery], favourites: [leeks], fruit: "no", village: Steep}, user: "smashing, do", did: [affirm]}
  - {system: "A family box with fruit to Little Harting. Shall I add it to the van?", state: {box: family, dislikes: [swede], fruit: "yes", village: Little Harting}, user: "I expect so, I'll just run it past the cook of the house"}
  - {system: "This week has kohlrabi.", user: "what on earth does one do with that", did: [recipe]}
  - {system: "See you Tuesday.", user: "Thanks! There's a tower of your cardboard in my garage the driver's welcome to", did: [thank, collect_boxes]}
---
task: Decide on a replacement while a personal shopper is in the store
slots:
  - {name: missing_item, about: the product that is out of stock, ask: "Which item is this about?"}
  - {name: replacement, about: the product to buy in its place, ask: "What should I get instead?"}
  - {name: count, about: how many of the replacement to buy, type: integer, ask: "How many?"}
  - {name: price_limit, about: most to pay for each one, type: money, ask: "Any price limit?"}
actions:
  - {name: refund_item, about: customer wants the item dropped and refunded}
  - {name: request_photo, about: customer wants a picture of the shelf}
  - {name: ask_staff, about: customer wants the shopper to check with a store employee}
turns:
  - {user: "hi, just saw your message"}
  - {user: "get 2 oat milk in place of the soy milk, max $5", set: {count: "2", replacement: oat milk, missing_item: soy milk, price_limit: $5}}
  - {user: "If there's no fresh basil then parsley would work for what I'm making", set: {missing_item: fresh basil, replacement: parsley}}
  - {asked: missing_item, user: "the raspberries", set: {missing_item: raspberries}}
  - {asked: missing_item, user: "ground turkey. do ground chicken", set: {missing_item: ground turkey, replacement: ground chicken}}
  - {asked: replacement, state: {missing_item: raspberries}, user: "blueberries", set: {replacement: blueberries}}
  - {asked: replacement, state: {missing_item: rye crackers}, user: "can you show me what's there?", did: [request_photo]}
  - {asked: replacement, state: {missing_item: baby formula}, user: "they usually keep more in the back, could you flag somebody down", did: [ask_staff]}
  - {asked: replacement, state: {missing_item: ricotta}, user: "definitely not cottage cheese"}
  - {asked: replacement, state: {missing_item: tahini}, user: "Just refund it.", did: [refund_item]}
  - {system: "No limes left, but they have lemons. Want those?", state: {missing_item: limes}, user: "those'll work, grab 4", take: {replacement: lemons}, set: {count: "4"}, did: [affirm]}
  - {asked: count, state: {missing_item: raspberries, replacement: blueberries}, user: "3", set: {count: "3"}}
  - {asked: count, state: {missing_item: bagels, replacement: english muffins}, user: "ooh or croissants, yeah croissants instead", set: {replacement: croissants}}
  - {asked: count, state: {missing_item: seltzer, replacement: club soda}, user: "I think it's on aisle 12"}
  - {asked: price_limit, state: {replacement: blueberries, count: "3"}, user: "$4.50", set: {price_limit: $4.50}}
  - {asked: price_limit, state: {replacement: parsley, count: "1"}, user: "nope whatever it costs", set: {price_limit: dontcare}}
  - {asked: price_limit, state: {replacement: ground chicken, count: "1"}, user: "sorry 2 of them, under seven dollars each", set: {count: "2", price_limit: seven dollars}}
  - {system: "3 blueberries instead of the raspberries. OK?", state: {missing_item: raspberries, replacement: blueberries, count: "3", price_limit: $4.50}, user: "perfect ur a lifesaver", did: [affirm, thank]}
  - {system: "2 oat milk instead of the soy milk. OK?", state: {missing_item: soy milk, replacement: oat milk, count: "2", price_limit: $5}, user: "mm no just 1", set: {count: "1"}, did: [negate]}
  - {system: "Checking out now.", user: "thanks!", did: [thank]}
---
task: Trade order from a food wholesaler
slots:
  - {name: account_no, about: trade account, ask: "Account number?"}
  - {name: product_code, about: catalogue code, ask: "Product code?"}
  - {name: quantity, about: how many units, type: integer, ask: "Quantity?"}
  - {name: unit, about: pack unit, values: [each, case, sack, drum, pallet], ask: "Each, case, sack, drum or pallet?"}
  - {name: drop_date, about: delivery date, type: date, ask: "Delivery date?"}
goals:
  - {name: place_order, about: order stock}
  - {name: report_short, about: part of a delivery was not supplied}
  - {name: get_statement, about: get a list of invoices on the account}
actions:
  - {name: stock_check, about: asks if a product is available}
  - {name: call_rep, about: wants their sales rep to ring}
turns:
  - {user: "order please", did: [place_order]}
  - {user: "order 6 sacks FL220 tues, acct 88213", set: {quantity: "6", unit: sack, product_code: FL220, drop_date: tues, account_no: "88213"}, did: [place_order]}
  - {user: "your driver left us light this morning, note says more than what came off the lorry", did: [report_short]}
  - {user: "Bookkeeper wants all the invoices for 40177", set: {account_no: "40177"}, did: [get_statement]}
  - {asked: account_no, user: "61904", set: {account_no: "61904"}}
  - {asked: account_no, user: "It's the cafe by the bridge, you come every week"}
  - {asked: product_code, state: {account_no: "61904"}, user: "OL515", set: {product_code: OL515}}
  - {asked: product_code, state: {account_no: "40177"}, user: "TM400 x 12 cases", set: {product_code: TM400, quantity: "12", unit: case}}
  - {asked: product_code, state: {account_no: "88213"}, user: "SG101, have you actually got it in this time", set: {product_code: SG101}, did: [stock_check]}
  - {asked: quantity, state: {product_code: OL515}, user: "2", set: {quantity: "2"}}
  - {asked: quantity, state: {product_code: RC090}, user: "had 10 last week and ran out so 15, for Thursday", set: {quantity: "15", drop_date: Thursday}}
  - {asked: quantity, state: {account_no: "40177", product_code: TM400}, user: "TM410 sorry, chopped not whole", set: {product_code: TM410}}
  - {asked: unit, state: {product_code: OL515, quantity: "2"}, user: "drums", set: {unit: drum}}
  - {asked: unit, state: {product_code: EG360, quantity: "8"}, user: "trays"}
  - {asked: drop_date, state: {account_no: "61904", quantity: "2", unit: drum}, user: "this should go on the other shop's account, 61955", set: {account_no: "61955"}}
  - {asked: drop_date, state: {quantity: "12", unit: case}, user: "shut Monday, so the 9th. and get Sandra to give me a bell", set: {drop_date: the 9th}, did: [call_rep]}
  - {system: "Only 9 cases are left. Take 9?", state: {product_code: TM410, quantity: "12", unit: case}, user: "it'll have to do, yes", take: {quantity: "9"}, did: [affirm]}
  - {system: "6 pallets of FL220 on Tuesday. Confirm?", state: {account_no: "88213", product_code: FL220, quantity: "6", unit: pallet, drop_date: Tuesday}, user: "Christ no, sacks", set: {unit: sack}, did: [negate]}
  - {system: "2 drums of OL515 on Friday. Confirm?", state: {account_no: "61955", product_code: OL515, quantity: "2", unit: drum, drop_date: Friday}, user: "y", did: [affirm]}
  - {system: "Order placed.", user: "know any good jokes", did: [off_topic]}
---
task: Put together a cheese hamper
slots:
  - {name: cheeses, about: "the cheeses to go in", many: true, values: [cheddar, brie, stilton, manchego, comté, gouda, camembert, roquefort, taleggio, wensleydale, gruyère, feta], ask: "Which cheeses would you like?"}
  - {name: piece_size, about: "weight of each wedge", type: number, ask: "How big should each piece be?"}
  - {name: packaging, about: "what it is presented in", values: [wicker basket, wooden crate, cardboard box], ask: "Basket, crate or box?"}
  - {name: budget, about: "what the customer wants to spend", type: money, ask: "What's your budget?"}
  - {name: crackers, about: "whether to add biscuits for cheese", values: ["yes", "no"], ask: "Crackers with that?"}
actions:
  - {name: ask_pasteurised, about: "customer asks whether a cheese is pasteurised"}
  - {name: ask_keeping, about: "customer asks how long it keeps or how to store it"}
  - {name: surprise_me, about: "customer leaves the selection to the cheesemonger"}
turns:
  - {user: "I'm after a hamper for my father-in-law"}
  - {user: "stilton, comte, brie, 250g each, in the crate", add: {cheeses: [stilton, comté, brie]}, set: {piece_size: 250g, packaging: wooden crate}}
  - {user: "I've about £60 to spend and I'd love it in one of those woven baskets with some biscuits tucked in", set: {budget: £60, packaging: wicker basket, crackers: "yes"}}
  - {asked: cheeses, user: "Manchego", add: {cheeses: [manchego]}}
  - {asked: cheeses, user: "halloumi"}
  - {asked: cheeses, user: "you pick, you know far more than I do", did: [surprise_me]}
  - {asked: cheeses, user: "Is the camembert made with raw milk?", did: [ask_pasteurised]}
  - {asked: piece_size, state: {cheeses: [manchego]}, user: "200 grams", set: {piece_size: 200 grams}}
  - {asked: piece_size, state: {cheeses: [cheddar, roquefort]}, user: "just remembered he can't abide blue. gouda in its place", remove: {cheeses: [roquefort]}, add: {cheeses: [gouda]}}
  - {asked: packaging, state: {cheeses: [manchego], piece_size: 200 grams}, user: "box", set: {packaging: cardboard box}}
  - {asked: packaging, state: {cheeses: [cheddar, gouda], piece_size: 150g}, user: "150 sounds mean, 300g", set: {piece_size: 300g}}
  - {asked: budget, state: {packaging: cardboard box}, user: "£35", set: {budget: £35}}
  - {asked: budget, state: {packaging: wooden crate}, user: "Nothing too extravagant"}
  - {asked: budget, state: {packaging: wicker basket}, user: "spent 80 last year, 50 this time, and skip the crackers", set: {budget: "50", crackers: "no"}}
  - {asked: crackers, state: {budget: £35}, user: "obviously", set: {crackers: "yes"}}
  - {asked: crackers, state: {packaging: cardboard box, budget: £40}, user: "my sister's chipping in so £70, and upgrade to the basket", set: {budget: £70, packaging: wicker basket}}
  - {system: "Stilton, comté and brie in a crate. Shall I pack it?", state: {cheeses: [stilton, comté, brie], piece_size: 250g, packaging: wooden crate, budget: "50", crackers: "no"}, user: "Provided it'll last a fortnight. Will it?", did: [ask_keeping]}
  - {system: "Cheddar and gouda in a basket. Shall I pack it?", state: {cheeses: [cheddar, gouda], piece_size: 300g, packaging: wicker basket, budget: £70, crackers: "yes"}, user: "I can't think of anything nicer. Pack away.", did: [affirm]}
  - {system: "Manchego in a box. Shall I pack it?", state: {cheeses: [manchego], piece_size: 200 grams, packaging: cardboard box, budget: £35, crackers: "yes"}, user: "No", did: [negate]}
  - {system: "It's all wrapped.", user: "Many thanks", did: [thank]}
---
task: Order drinking water refills to the home
slots:
  - {name: full_jugs, about: number of full jugs to bring, ask: "How many jugs do you need?"}
  - {name: empties, about: number of empty jugs to take back, ask: "How many empties are you returning?"}
  - {name: water, about: type of water, values: [purified, mineral, alkaline], ask: "Purified, mineral or alkaline?"}
  - {name: floor, about: floor the customer lives on, ask: "Which floor?"}
  - {name: building, about: name of the building, ask: "Which building?"}
  - {name: change_for, about: banknote the rider should bring change for}
actions:
  - {name: ask_deposit, about: question about the deposit on jugs}
  - {name: report_leak, about: a jug is leaking}
  - {name: rush, about: wants it urgently}
turns:
  - {user: "Good morning po, water delivery please"}
  - {user: "3 mineral, 2 empties, Acacia Tower 14th floor", set: {full_jugs: "3", water: mineral, empties: "2", building: Acacia Tower, floor: 14th}}
  - {user: "I have four empty ones to give back and I need five alkaline, I only have a ₱1000 bill", set: {empties: four, full_jugs: five, water: alkaline, change_for: ₱1000}}
  - {user: "the one from yesterday is dripping all over my kitchen", did: [report_leak]}
  - {asked: full_jugs, user: "2", set: {full_jugs: "2"}}
  - {asked: full_jugs, user: "4 pls and hurry, not a drop left and the baby needs her bottle", set: {full_jugs: "4"}, did: [rush]}
  - {asked: empties, state: {full_jugs: "2"}, user: "1", set: {empties: "1"}}
  - {asked: empties, state: {full_jugs: "6"}, user: "same number", take: {empties: "6"}}
  - {asked: empties, state: {full_jugs: "3"}, user: "wait let me go count"}
  - {asked: water, state: {full_jugs: "2", empties: "1"}, user: "purified", set: {water: purified}}
  - {asked: water, state: {full_jugs: "5", empties: "2"}, user: "found another under the sink so that's 3 going back", set: {empties: "3"}}
  - {asked: water, state: {full_jugs: "4", empties: "4"}, user: "distilled"}
  - {asked: floor, state: {full_jugs: "2", water: purified}, user: "7", set: {floor: "7"}}
  - {asked: floor, state: {full_jugs: "6", water: mineral}, user: "Palm Residences, unit 22 on the ninth", set: {building: Palm Residences, floor: ninth}}
  - {asked: building, state: {floor: "7"}, user: "Narra Court", set: {building: Narra Court}}
  - {asked: building, state: {full_jugs: "3", empties: "3", floor: "11"}, user: "typo, 12 not 11", set: {floor: "12"}}
  - {system: "2 purified to Narra Court, floor 7. Send the rider?", state: {full_jugs: "2", empties: "1", water: purified, floor: "7", building: Narra Court}, user: "opo, go ahead", did: [affirm]}
  - {system: "5 alkaline, 3 empties, to Palm Residences. Send the rider?", state: {full_jugs: "5", empties: "3", water: alkaline, floor: ninth, building: Palm Residences}, user: "ok wait, do I pay a deposit on the extra ones?", did: [ask_deposit]}
  - {system: "The rider will bring change for ₱1000.", state: {change_for: ₱1000}, user: "no need for change anymore, I have the exact amount", clear: [change_for]}
  - {system: "He's on his way.", user: "salamat, bye", did: [thank, goodbye]}
---
task: Order from the fishmonger's counter
slots:
  - {name: fish, about: "Which fish?", values: [salmon, snapper, barramundi, flathead, tuna, whiting, trout, kingfish, mackerel, bream], ask: "Which fish would you like?"}
  - {name: fish_amount, about: "How much fish?", type: number, ask: "How much of it?"}
  - {name: prawn_amount, about: "How much in the way of prawns?", type: number, ask: "How much would you like in prawns?"}
  - {name: prep, about: "How is the fish to be prepared?", values: [whole, filleted, cutlets, butterflied], ask: "How would you like it prepared?"}
  - {name: on_ice, about: "Should it be packed in ice?", values: ["yes", "no"], ask: "Packed on ice?"}
  - {name: ready_by, about: "What time is it collected?", type: time, ask: "What time will you be in?"}
actions:
  - {name: ask_fresh, about: "Is the customer asking when the fish was caught or what came in today?"}
  - {name: want_frames, about: "Does the customer want the heads and bones kept?"}
turns:
  - {user: "What came in off the boats this morning?", did: [ask_fresh]}
  - {user: "2kg prawns, 800g barra filleted, in at 10", set: {prawn_amount: 2kg, fish_amount: 800g, fish: barramundi, prep: filleted, ready_by: "10"}}
  - {user: "Could you put aside a kilo of whole whiting for me? It's a two hour drive home so I'll want ice.", set: {fish_amount: a kilo, prep: whole, fish: whiting, on_ice: "yes"}}
  - {asked: fish, user: "snapper", set: {fish: snapper}}
  - {asked: fish, user: "swordfish thanks mate"}
  - {asked: fish, user: "Salmon cutlets", set: {fish: salmon, prep: cutlets}}
  - {asked: fish_amount, state: {fish: snapper}, user: "1.5kg", set: {fish_amount: 1.5kg}}
  - {asked: fish_amount, state: {fish: kingfish}, user: "strewth, $68? give us the mackerel instead", set: {fish: mackerel}}
  - {asked: fish_amount, state: {fish: flathead}, user: "heaps"}
  - {asked: prawn_amount, state: {fish: snapper, fish_amount: 1.5kg}, user: "500 g", set: {prawn_amount: 500 g}}
  - {asked: prawn_amount, state: {fish: trout, fish_amount: 1kg}, user: "same again", take: {prawn_amount: 1kg}}
  - {asked: prep, state: {fish: snapper, fish_amount: 1.5kg, prawn_amount: 500 g}, user: "fillets, and hang on to the head for me, I'll make stock", set: {prep: filleted}, did: [want_frames]}
  - {asked: prep, state: {fish: bream, fish_amount: 900g, prawn_amount: 2kg}, user: "knock the 2kg back to 1.2kg", set: {prawn_amount: 1.2kg}}
  - {asked: on_ice, state: {fish: snapper, prep: filleted}, user: "nah", set: {on_ice: "no"}}
  - {asked: on_ice, state: {fish: trout, prep: butterflied}, user: "bringing my own esky full of it so no need. there around 3pm", set: {on_ice: "no", ready_by: 3pm}}
  - {asked: ready_by, state: {prep: filleted, on_ice: "no"}, user: "8:30", set: {ready_by: "8:30"}}
  - {asked: ready_by, state: {prep: whole, on_ice: "yes"}, user: "knock off at 4, so 4.30", set: {ready_by: "4.30"}}
  - {system: "1.5kg snapper, filleted, and 500 g of prawns at 8:30. All good?", state: {fish: snapper, fish_amount: 1.5kg, prawn_amount: 500 g, prep: filleted, on_ice: "no", ready_by: "8:30"}, user: "no worries, that's it", did: [affirm]}
  - {system: "1kg trout and 1kg prawns at 3pm. All good?", state: {fish: trout, fish_amount: 1kg, prawn_amount: 1kg, prep: butterflied, on_ice: "no", ready_by: 3pm}, user: "all good apart from the time, 2pm", set: {ready_by: 2pm}}
  - {system: "We'll have it ready.", user: "catch ya", did: [goodbye]}
---
task: Reserve a bag of surplus food at a discount
slots:
  - {name: shop_type, about: kind of shop the bag comes from, values: [bakery, greengrocer, deli, supermarket, cafe], ask: "What kind of shop?"}
  - {name: near, about: neighbourhood to search, ask: "Where should I look?"}
  - {name: distance, about: how far the user will travel, type: number, ask: "How far can you go?"}
  - {name: bags, about: how many bags, values: ["1", "2", "3"], ask: "How many bags?"}
  - {name: shop, about: the particular shop chosen}
goals:
  - {name: find_bag, about: search for surplus bags}
  - {name: cancel_reservation, about: release a bag already reserved}
actions:
  - {name: more_options, about: wants to see other shops}
  - {name: ask_contents, about: asks what is in a bag}
turns:
  - {user: "Find me a bag", did: [find_bag]}
  - {user: "any bakery bags within 2 km of Kreuzberg", set: {shop_type: bakery, distance: 2 km, near: Kreuzberg}, did: [find_bag]}
  - {user: "I won't make it in time, let someone else have mine", did: [cancel_reservation]}
  - {asked: shop_type, user: "deli", set: {shop_type: deli}}
  - {asked: shop_type, user: "I'll eat anything", set: {shop_type: dontcare}}
  - {asked: shop_type, user: "fruit and veg place, 2 bags", set: {shop_type: greengrocer, bags: "2"}}
  - {asked: near, state: {shop_type: deli}, user: "Altona", set: {near: Altona}}
  - {asked: near, state: {shop_type: cafe}, user: "I work in Mitte but look around Pankow, 500 m max, I am on foot", set: {near: Pankow, distance: 500 m}}
  - {asked: distance, state: {shop_type: deli, near: Altona}, user: "3 km", set: {distance: 3 km}}
  - {asked: distance, state: {shop_type: bakery, near: Wedding}, user: "my bike has a flat so I am not sure"}
  - {asked: distance, state: {shop_type: supermarket, near: Moabit}, user: "plans changed, I'll be in Spandau", set: {near: Spandau}}
  - {asked: bags, state: {near: Altona, distance: 3 km}, user: "just the one", set: {bags: "1"}}
  - {asked: bags, state: {near: Kreuzberg, distance: 2 km}, user: "8, it's for the whole house"}
  - {asked: bags, state: {near: Pankow, distance: 500 m}, user: "two. and widen it to 1 km", set: {bags: "2", distance: 1 km}}
  - {system: "There are bags at Korn & Kruste and at Backstube Lenz.", state: {shop_type: bakery, near: Kreuzberg}, user: "the second one", take: {shop: Backstube Lenz}}
  - {system: "There is a bag at Feinkost Adler.", state: {shop_type: deli, near: Altona}, user: "What else is there?", did: [more_options]}
  - {system: "One bag at Feinkost Adler. Reserve it?", state: {shop_type: deli, near: Altona, distance: 3 km, bags: "1", shop: Feinkost Adler}, user: "if it's not all sausage. what do they put in?", did: [ask_contents]}
  - {system: "Two bags at Backstube Lenz. Reserve them?", state: {shop_type: bakery, near: Kreuzberg, distance: 2 km, bags: "2", shop: Backstube Lenz}, user: "ja, quick, before they're gone", did: [affirm]}
  - {system: "Reserved.", user: "super, thanks", did: [thank]}
  - {system: "Anything else?", user: "how tall is Mount Everest", did: [off_topic]}
---
task: Return a product that has been recalled
slots:
  - {name: product, about: the recalled product, ask: "Which product do you have?"}
  - {name: batch, about: batch or lot code on the pack, ask: "What's the batch code?"}
  - {name: best_before, about: best-before date on the pack, type: date, ask: "What's the best-before date?"}
  - {name: bought_on, about: date of purchase, type: date, ask: "When did you buy it?"}
  - {name: packs, about: number of packs held, type: integer, ask: "How many packs do you have?"}
  - {name: has_receipt, about: whether the customer has proof of purchase, values: ["yes", "no"], ask: "Do you have the receipt?"}
actions:
  - {name: ask_reason, about: user asks why the product was recalled}
  - {name: report_illness, about: user says somebody became unwell after eating it}
  - {name: ask_disposal, about: user asks whether to throw it away or bring it in}
turns:
  - {user: "I saw a recall notice for your peanut butter", set: {product: peanut butter}}
  - {user: "granola, lot L2291, bb 04/2027, 3 packs", set: {product: granola, batch: L2291, best_before: 04/2027, packs: "3"}}
  - {user: "I bought two tubs of hummus on Monday and my son has been throwing up since he had some", set: {packs: two, product: hummus, bought_on: Monday}, did: [report_illness]}
  - {asked: product, user: "frozen berries", set: {product: frozen berries}}
  - {asked: product, user: "What's actually wrong with it?", did: [ask_reason]}
  - {asked: batch, state: {product: frozen berries}, user: "B7740A", set: {batch: B7740A}}
  - {asked: batch, state: {product: peanut butter}, user: "all I can see is 340g and the barcode"}
  - {asked: batch, state: {product: hummus}, user: "it says 18 JUN and under that K0913", set: {best_before: 18 JUN, batch: K0913}}
  - {asked: best_before, state: {product: frozen berries, batch: B7740A}, user: "12 November", set: {best_before: 12 November}}
  - {asked: best_before, state: {product: granola, batch: L2291}, user: "with the torch on it I can see it's L2297", set: {batch: L2297}}
  - {asked: bought_on, state: {batch: B7740A, best_before: 12 November}, user: "last Friday", set: {bought_on: last Friday}}
  - {asked: bought_on, state: {batch: K0913, best_before: 18 JUN}, user: "got the receipt right here, 7 June", set: {has_receipt: "yes", bought_on: 7 June}}
  - {asked: packs, state: {best_before: 12 November, bought_on: last Friday}, user: "bought 4, have 2 left", set: {packs: "2"}}
  - {asked: packs, state: {best_before: 18 JUN, bought_on: 7 June}, user: "that's a 16 not an 18, 16 JUN", set: {best_before: 16 JUN}}
  - {asked: has_receipt, state: {product: frozen berries, packs: "2"}, user: "Afraid not", set: {has_receipt: "no"}}
  - {asked: has_receipt, state: {product: granola, packs: "3"}, user: "It may be in the car. We're all feeling perfectly well, by the way."}
  - {system: "Refund for 2 packs of frozen berries. Is that right?", state: {product: frozen berries, batch: B7740A, best_before: 12 November, bought_on: last Friday, packs: "2", has_receipt: "no"}, user: "quite right", did: [affirm]}
  - {system: "Refund for 3 packs of granola. Is that right?", state: {product: granola, batch: L2297, best_before: 04/2027, bought_on: 2 March, packs: "3", has_receipt: "yes"}, user: "It isn't, there was another in the pantry. 4.", set: {packs: "4"}, did: [negate]}
  - {system: "The refund has been issued.", user: "so does it go in the bin or do you want it back", did: [ask_disposal]}
  - {system: "Please throw it away.", user: "Will do. Bye.", did: [goodbye]}
