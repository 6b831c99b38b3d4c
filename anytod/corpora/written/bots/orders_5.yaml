task: Buy from a stand at the wholesale fruit market
slots:
  - {name: produce, about: line wanted, values: [tomatoes, onions, potatoes, aubergines, courgettes, peppers, lemons, oranges, bananas, avocados, mangoes, coriander, spinach, mushrooms], ask: "What are you after?"}
  - {name: grade, about: quality class, values: [class 1, class 2], ask: "Class 1 or class 2?"}
  - {name: boxes, about: boxes, type: integer, ask: "How many boxes?"}
  - {name: offer, about: price per box the buyer offers first, type: money, ask: "What are you offering a box?"}
  - {name: ceiling, about: highest price per box the buyer will pay, type: money, ask: "And your limit?"}
  - {name: bay, about: parking bay for the porter, ask: "Which bay are you in?"}
actions:
  - {name: ask_origin, about: asks which country it is from}
  - {name: on_account, about: wants to pay later on credit}
  - {name: reject_goods, about: wants to send back bad produce}
turns:
  - {user: "Morning guv, 30 boxes of toms", set: {boxes: "30", produce: tomatoes}}
  - {asked: grade, state: {boxes: "30", produce: tomatoes}, user: "they're going in sauce so the ugly ones'll do, seconds", set: {grade: class 2}}
  - {asked: offer, state: {boxes: "30", produce: tomatoes, grade: class 2}, user: "won't go a penny over £6 but try him at £5", set: {ceiling: "£6", offer: "£5"}}
  - {asked: bay, state: {boxes: "30", ceiling: "£6", offer: "£5"}, user: "C14, and stick it on the slate, I'll square up Friday", set: {bay: C14}, did: [on_account]}
  - {system: "30 class 2 tomatoes, offering £5, limit £6, to bay C14. Deal?", state: {boxes: "30", produce: tomatoes, grade: class 2, ceiling: "£6", offer: "£5", bay: C14}, user: "open a bit lower, £4.50", set: {offer: "£4.50"}}
  - {system: "Offering £4.50, limit £6. Deal?", state: {ceiling: "£6", offer: "£4.50"}, user: "sorted, shake on it", did: [affirm]}
  - {system: "The porter's on his way.", user: "be lucky", did: [goodbye]}
  - {user: "brother I need eggplant, from where are they today", set: {produce: aubergines}, did: [ask_origin]}
  - {system: "Spain. How many boxes?", asked: boxes, state: {produce: aubergines}, user: "12", set: {boxes: "12"}}
  - {asked: grade, state: {produce: aubergines, boxes: "12"}, user: "the best, is for front of my shop", set: {grade: class 1}}
  - {asked: offer, state: {boxes: "12", grade: class 1}, user: "last week I paid £9, today I give £8", set: {offer: "£8"}}
  - {asked: ceiling, state: {boxes: "12", offer: "£8"}, user: "£10", set: {ceiling: "£10"}}
  - {asked: bay, state: {offer: "£8", ceiling: "£10"}, user: "wait I call my driver"}
  - {system: "So far: 12 class 1 aubergines, offering £8, limit £10. Deal?", state: {produce: aubergines, boxes: "12", grade: class 1, offer: "£8", ceiling: "£10"}, user: "no no, maximum £9.50", set: {ceiling: "£9.50"}, did: [negate]}
  - {system: "Limit £9.50. Deal?", state: {offer: "£8", ceiling: "£9.50"}, user: "ok deal, thank you brother", did: [affirm, thank]}
  - {user: "Opened yesterday's avos and they're black right through. You can have them back.", set: {produce: avocados}, did: [reject_goods]}
  - {asked: boxes, state: {produce: avocados}, user: "All six of them.", set: {boxes: six}}
  - {asked: bay, state: {produce: avocados, boxes: six}, user: "A3", set: {bay: A3}}
  - {system: "A porter will collect them. Would you like replacements?", state: {produce: avocados, boxes: six, bay: A3}, user: "Oh sure, because the last lot were such a treat."}
  - {system: "Sorry again. Shall I send replacements?", state: {produce: avocados, boxes: six, bay: A3}, user: "I'll pass.", did: [negate]}
---
task: Contract green coffee from an importer
slots:
  - {name: origin, about: "Country the roaster wants coffee from.", values: [Ethiopia, Kenya, Colombia, Brazil, Guatemala, Peru, Rwanda, Indonesia, Vietnam, Honduras, India, Mexico], ask: "Which origin?"}
  - {name: process, about: "How the cherry was processed.", values: [washed, natural, honey, decaf], ask: "Which process?"}
  - {name: total_bags, about: "Bags on the whole contract.", type: integer, ask: "How many bags in total?"}
  - {name: bags_per_release, about: "Bags drawn from the warehouse each time.", type: integer, ask: "How many per release?"}
  - {name: first_release, about: "Month or date of the first drawdown.", type: date, ask: "When is the first release?"}
  - {name: last_release, about: "Month or date of the final drawdown.", type: date, ask: "And the last?"}
goals:
  - {name: new_contract, about: "Book coffee forward."}
  - {name: request_samples, about: "Get samples to taste."}
  - {name: quality_claim, about: "Complain that delivered coffee is below standard."}
actions:
  - {name: ask_score, about: "Asks the cupping score."}
  - {name: ask_storage_fee, about: "Asks what warehousing costs."}
turns:
  - {user: "Looking to book 48 bags of washed Colombia, pulling 8 at a time", set: {total_bags: "48", process: washed, origin: Colombia, bags_per_release: "8"}, did: [new_contract]}
  - {asked: first_release, state: {total_bags: "48", process: washed, origin: Colombia, bags_per_release: "8"}, user: "Should wrap up in December, kicking off in July", set: {last_release: December, first_release: July}}
  - {system: "48 bags of washed Colombia, 8 per release, July to December. Draw it up?", state: {total_bags: "48", process: washed, origin: Colombia, bags_per_release: "8", last_release: December, first_release: July}, user: "What's the carry while it sits on your floor?", did: [ask_storage_fee]}
  - {system: "$1.20 a bag each month. Draw it up?", state: {total_bags: "48", bags_per_release: "8", last_release: December, first_release: July}, user: "Our pallet actually holds 10, so let's pull that many", set: {bags_per_release: "10"}}
  - {system: "48 bags, 10 per release. Draw it up?", state: {total_bags: "48", bags_per_release: "10"}, user: "Ship it", did: [affirm]}
  - {system: "The contract is in your inbox.", user: "Rad. Any chance of 200g of something Kenyan for the cupping table?", set: {origin: Kenya}, did: [request_samples]}
  - {system: "It goes out today.", user: "Appreciate you. Later", did: [thank, goodbye]}
  - {user: "The lot you sent us tastes of wet sack and is full of insect holes. Nothing like the sample.", did: [quality_claim]}
  - {asked: origin, user: "It was the Sumatra.", set: {origin: Indonesia}}
  - {asked: total_bags, state: {origin: Indonesia}, user: "20", set: {total_bags: "20"}}
  - {system: "I've opened a claim. Anything to add?", state: {origin: Indonesia, total_bags: "20"}, user: "Moisture read 14% on our meter as well."}
  - {system: "Noted. Our lab will ring you today.", user: "I'll leave it with you. Bye.", did: [goodbye]}
  - {user: "hi, tiny roastery here, want to set up our first contract", did: [new_contract]}
  - {asked: origin, user: "the country yirgacheffe is in!", set: {origin: Ethiopia}}
  - {asked: process, state: {origin: Ethiopia}, user: "dried whole with the fruit still on. how many points did it get?", set: {process: natural}, did: [ask_score]}
  - {system: "87. How many bags in total?", asked: total_bags, state: {origin: Ethiopia, process: natural}, user: "5 i think", set: {total_bags: "5"}}
  - {asked: bags_per_release, state: {total_bags: "5"}, user: "1", set: {bags_per_release: "1"}}
  - {asked: first_release, state: {total_bags: "5", bags_per_release: "1"}, user: "septmber", set: {first_release: septmber}}
  - {system: "5 bags of natural Ethiopia, 1 per release, September to January. Draw it up?", state: {origin: Ethiopia, process: natural, total_bags: "5", bags_per_release: "1", first_release: septmber, last_release: January}, user: "no we need it to stretch til march", set: {last_release: march}, did: [negate]}
  - {system: "September to March. Draw it up?", state: {first_release: septmber, last_release: march}, user: "eek ok big step. one sec, showing my partner"}
---
task: Order cloth by the roll from a textile wholesaler
slots:
  - {name: fabric, about: type of cloth, values: [denim, linen, velvet, corduroy, satin, jersey, fleece, canvas, tweed, chiffon, poplin, felt], ask: "Which fabric?"}
  - {name: shade, about: colour wanted, ask: "What shade?"}
  - {name: fallback_shade, about: colour to take if that dye lot is gone, ask: "Second-choice shade?"}
  - {name: metres, about: total length, ask: "What length do you need?"}
  - {name: roll_width, about: width of the roll, ask: "What width?"}
  - {name: fire_treated, about: needs flame-retardant finish, values: ["yes", "no"], ask: "Does it need a flame-retardant finish?"}
actions:
  - {name: ask_shrinkage, about: asks how much it shrinks}
  - {name: request_cutting, about: wants a small sample piece}
  - {name: hold_stock, about: wants rolls set aside without buying yet}
turns:
  - {user: "I'm making stage curtains and want that plush stuff with the soft pile, 140cm wide, 90m of it", set: {fabric: velvet, roll_width: 140cm, metres: 90m}}
  - {asked: shade, state: {fabric: velvet, roll_width: 140cm, metres: 90m}, user: "Plum at a push, though crimson is the dream", set: {fallback_shade: Plum, shade: crimson}}
  - {asked: fire_treated, state: {fabric: velvet, shade: crimson, fallback_shade: Plum}, user: "The fire officer will shut us down without it", set: {fire_treated: "yes"}}
  - {system: "90m of treated velvet, 140cm wide, crimson or else plum. Shall I invoice it?", state: {fabric: velvet, roll_width: 140cm, metres: 90m, shade: crimson, fallback_shade: Plum, fire_treated: "yes"}, user: "I forgot the pelmet, darling. 105m", set: {metres: 105m}}
  - {system: "105m at 140cm. Shall I invoice it?", state: {roll_width: 140cm, metres: 105m}, user: "Could you just put my name on it so nobody else nabs it, and post me a snippet to hold under the lights?", did: [hold_stock, request_cutting]}
  - {system: "It's held for a week and a cutting is on its way.", user: "You angel", did: [thank]}
  - {user: "Hello we are garment factory, need the cloth for jeans", set: {fabric: denim}}
  - {asked: metres, state: {fabric: denim}, user: "2000 metres", set: {metres: 2000 metres}}
  - {asked: roll_width, state: {fabric: denim, metres: 2000 metres}, user: "60 inch. After wash how much it becomes smaller?", set: {roll_width: 60 inch}, did: [ask_shrinkage]}
  - {system: "About 3%. What shade?", asked: shade, state: {fabric: denim, roll_width: 60 inch}, user: "indigo", set: {shade: indigo}}
  - {asked: fallback_shade, state: {shade: indigo}, user: "black", set: {fallback_shade: black}}
  - {asked: fire_treated, state: {shade: indigo, fallback_shade: black}, user: "No need", set: {fire_treated: "no"}}
  - {system: "2000 metres of denim, 60 inch, indigo or else black. Shall I invoice it?", state: {fabric: denim, metres: 2000 metres, roll_width: 60 inch, shade: indigo, fallback_shade: black, fire_treated: "no"}, user: "No, buyer refuses black. Put stone blue there", set: {fallback_shade: stone blue}, did: [negate]}
  - {system: "Indigo, or else stone blue. Shall I invoice it?", state: {shade: indigo, fallback_shade: stone blue}, user: "Please proceed", did: [affirm]}
  - {system: "The invoice has been sent.", user: "Thanks and regards, bye", did: [thank, goodbye]}
  - {user: "got any pvc leatherette"}
  - {system: "Afraid not. Which other fabric might do?", asked: fabric, user: "cordaroy", set: {fabric: corduroy}}
  - {asked: shade, state: {fabric: corduroy}, user: "mustard, 25m", set: {shade: mustard, metres: 25m}}
  - {asked: roll_width, state: {fabric: corduroy, shade: mustard, metres: 25m}, user: "its for scrunchies so rly doesnt matter", set: {roll_width: dontcare}}
  - {asked: fallback_shade, state: {fabric: corduroy, shade: mustard}, user: "hmmmm let me look at ur colour chart"}
---
task: Order new glass for a winery's bottling run
slots:
  - {name: shape, about: Bottle shape, values: [bordeaux, burgundy, hock, sparkling], ask: "Which shape?"}
  - {name: glass, about: Glass colour, values: [clear, green, amber, blue], ask: "What colour glass?"}
  - {name: closure, about: Closure, values: [cork, screw cap, crown cap], ask: "Which closure?"}
  - {name: standard, about: Number of 750 ml bottles, type: integer, ask: "How many standard bottles?"}
  - {name: magnums, about: Number of 1.5 litre bottles, type: integer, ask: "How many magnums?"}
  - {name: delivery_date, about: Day the glass arrives, type: date, ask: "When should it arrive?"}
  - {name: bottling_date, about: Day the line runs, type: date, ask: "When are you bottling?"}
goals:
  - {name: order_glass, about: Order bottles}
  - {name: collect_pallets, about: Have empty pallets taken away}
actions:
  - {name: ask_recycled, about: Asks about recycled content}
  - {name: request_drawing, about: Wants the technical drawing}
turns:
  - {user: "Need to order glass for the shiraz, 200 mags and 9000 regulars", set: {magnums: "200", standard: "9000"}, did: [order_glass]}
  - {asked: shape, state: {magnums: "200", standard: "9000"}, user: "Straight sides and high shoulders, the claret one", set: {shape: bordeaux}}
  - {asked: glass, state: {shape: bordeaux}, user: "Green, with a twist-off top", set: {glass: green, closure: screw cap}}
  - {asked: delivery_date, state: {shape: bordeaux, glass: green, closure: screw cap}, user: "We're filling on 18 Feb so have it here 14 Feb", set: {bottling_date: 18 Feb, delivery_date: 14 Feb}}
  - {system: "9000 standard and 200 magnums, green bordeaux, screw cap, arriving 14 Feb for 18 Feb. Confirm?", state: {magnums: "200", standard: "9000", shape: bordeaux, glass: green, closure: screw cap, bottling_date: 18 Feb, delivery_date: 14 Feb}, user: "The mobile line's just pushed us to 21 Feb. Your truck can stay as is", set: {bottling_date: 21 Feb}}
  - {system: "Arriving 14 Feb for 21 Feb. Confirm?", state: {bottling_date: 21 Feb, delivery_date: 14 Feb}, user: "Beauty, confirmed", did: [affirm]}
  - {system: "Confirmed.", user: "Righto. There's still a stack of your timber skids from last year blocking my shed", did: [collect_pallets]}
  - {system: "The driver will take them.", user: "Good on ya, thanks", did: [thank]}
  - {user: "Bonjour, I wish to order bottles for a wine with bubbles.", set: {shape: sparkling}, did: [order_glass]}
  - {asked: glass, state: {shape: sparkling}, user: "Without any colour, one must see the rosé.", set: {glass: clear}}
  - {asked: closure, state: {shape: sparkling, glass: clear}, user: "Crown cap.", set: {closure: crown cap}}
  - {asked: standard, state: {closure: crown cap}, user: "3600", set: {standard: "3600"}}
  - {asked: magnums, state: {standard: "3600"}, user: "120. My label printer needs the plan with all dimensions, and my importer asks what part is made of old glass.", set: {magnums: "120"}, did: [request_drawing, ask_recycled]}
  - {system: "Drawing sent, and it's 40% recycled. 3600 standard and 120 magnums. Confirm?", state: {shape: sparkling, glass: clear, closure: crown cap, standard: "3600", magnums: "120"}, user: "Non, of the large format only 90.", set: {magnums: "90"}, did: [negate]}
  - {system: "3600 and 90. Confirm?", state: {standard: "3600", magnums: "90"}, user: "Exactly.", did: [affirm]}
  - {system: "Confirmed.", user: "Bonne journée, until next time.", did: [goodbye]}
  - {user: "can i get 600 hock bottles in brown", set: {standard: "600", shape: hock, glass: amber}, did: [order_glass]}
  - {asked: closure, state: {standard: "600", shape: hock, glass: amber}, user: "swing top"}
  - {asked: bottling_date, state: {standard: "600", shape: hock}, user: "may 6", set: {bottling_date: may 6}}
  - {asked: delivery_date, state: {standard: "600", bottling_date: may 6}, user: "that same day, no room to store em", take: {delivery_date: may 6}}
---
task: Supply eggs to a commercial kitchen
slots:
  - {name: business, about: "Which business is ordering?", ask: "What's the business name?"}
  - {name: contact, about: "Who is placing the order?", ask: "And who am I speaking to?"}
  - {name: size, about: "What size of egg?", values: [small, medium, large, extra large], ask: "What size?"}
  - {name: housing, about: "How are the hens kept?", values: [barn, free range, organic], ask: "Barn, free range or organic?"}
  - {name: weekday_trays, about: "How many trays on the midweek drop?", ask: "How many trays midweek?"}
  - {name: weekend_trays, about: "How many trays on the weekend drop?", ask: "And for the weekend?"}
goals:
  - {name: start_supply, about: "Does the user want to start regular deliveries?"}
  - {name: pause_supply, about: "Does the user want deliveries stopped for a while?"}
  - {name: report_cracked, about: "Is the user reporting broken eggs?"}
actions:
  - {name: ask_lay_date, about: "Is the user asking how fresh the eggs are?"}
  - {name: request_invoice, about: "Does the user want a copy of an invoice?"}
turns:
  - {user: "Hi, Florence from Ruby's Diner. We'd like to start getting our eggs from you.", set: {contact: Florence, business: "Ruby's Diner"}, did: [start_supply]}
  - {asked: size, state: {contact: Florence, business: "Ruby's Diner"}, user: "Jumbos, the biggest they lay", set: {size: extra large}}
  - {asked: housing, state: {size: extra large}, user: "They have to get outdoors, but we won't pay for the organic stamp", set: {housing: free range}}
  - {asked: weekday_trays, state: {size: extra large, housing: free range}, user: "Saturday brunch is mad so 25 for that, 10 on the Wednesday", set: {weekend_trays: "25", weekday_trays: "10"}}
  - {system: "Extra large free range, 10 trays midweek and 25 at the weekend. Start it?", state: {contact: Florence, business: "Ruby's Diner", size: extra large, housing: free range, weekend_trays: "25", weekday_trays: "10"}, user: "Chef's shouting that the quiet one should be 12", set: {weekday_trays: "12"}}
  - {system: "12 midweek and 25 at the weekend. Start it?", state: {weekend_trays: "25", weekday_trays: "12"}, user: "Yep. How long since they left the hen, roughly? We poach a lot", did: [affirm, ask_lay_date]}
  - {system: "Two days at most. You're all set.", user: "Wonderful, thanks for your time", did: [thank]}
  - {user: "yeah hi the bottom case this morning was basically an omelette", did: [report_cracked]}
  - {asked: business, user: "golden wok", set: {business: golden wok}}
  - {asked: contact, state: {business: golden wok}, user: "it's kenny", set: {contact: kenny}}
  - {system: "I've credited that case, Kenny. Anything else?", state: {business: golden wok, contact: kenny}, user: "alright um we're shut for a refit so don't bring any for a bit and my accountant's lost last month's bill", did: [pause_supply, request_invoice]}
  - {system: "Paused, and the invoice is on its way.", user: "cool see you when we reopen", did: [goodbye]}
  - {user: "set up weekly order pls: medium barn, 6 trays both drops", set: {size: medium, housing: barn, weekday_trays: "6", weekend_trays: "6"}, did: [start_supply]}
  - {asked: contact, state: {size: medium, housing: barn, weekday_trays: "6", weekend_trays: "6"}, user: "Anil", set: {contact: Anil}}
  - {asked: business, state: {contact: Anil}, user: "were still picking a name lol, hold on"}
  - {asked: business, state: {contact: Anil}, user: "Crumb Corner", set: {business: Crumb Corner}}
  - {system: "Medium barn eggs for Crumb Corner, 6 trays midweek and 6 at the weekend. Start it?", state: {contact: Anil, business: Crumb Corner, size: medium, housing: barn, weekday_trays: "6", weekend_trays: "6"}, user: "do u do duck eggs too"}
  - {system: "Only hen eggs. Start it?", state: {weekday_trays: "6", weekend_trays: "6"}, user: "no wait sat/sun needs 9", set: {weekend_trays: "9"}, did: [negate]}
  - {system: "6 midweek and 9 at the weekend. Start it?", state: {weekday_trays: "6", weekend_trays: "9"}, user: "thats the one", did: [affirm]}
  - {system: "Your first drop is on Wednesday.", user: "thx bye", did: [thank, goodbye]}
---
task: Buy spices in bulk from a merchant
slots:
  - {name: spices, about: spices on the order, many: true, values: [cumin, coriander, turmeric, black pepper, cardamom, cloves, cinnamon, paprika, saffron, nutmeg, fennel, star anise, ginger, mustard seed, chilli], ask: "Which spices?"}
  - {name: form, about: milled or not, values: [whole, cracked, ground], ask: "Whole, cracked or ground?"}
  - {name: amount_each, about: total weight of each spice, ask: "How much of each?"}
  - {name: bag_size, about: weight of one bag, ask: "In what size bags?"}
  - {name: sterilised, about: steam treated, values: ["yes", "no"], ask: "Do you need them steam sterilised?"}
  - {name: po_number, about: buyer's purchase order number}
  - {name: account, about: buyer's account number, ask: "Your account number?"}
actions:
  - {name: request_certificate, about: wants a lab certificate for the batch}
  - {name: ask_price_break, about: asks at what quantity the price drops}
turns:
  - {user: "PO 55120 on account 8841: cumin, paprika, black pepper", set: {po_number: "55120", account: "8841"}, add: {spices: [cumin, paprika, black pepper]}}
  - {asked: form, state: {po_number: "55120", account: "8841", spices: [cumin, paprika, black pepper]}, user: "Fine powder.", set: {form: ground}}
  - {asked: amount_each, state: {form: ground}, user: "In 10 kg bags, 200 kg per line.", set: {bag_size: 10 kg, amount_each: 200 kg}}
  - {asked: sterilised, state: {bag_size: 10 kg, amount_each: 200 kg}, user: "They go on crisps with no further cook step, so our auditor insists. QA will want the micro results for the lot too.", set: {sterilised: "yes"}, did: [request_certificate]}
  - {system: "200 kg each of ground cumin, paprika and black pepper, in 10 kg bags. PO 55120, account 8841. Release it?", state: {po_number: "55120", account: "8841", spices: [cumin, paprika, black pepper], form: ground, bag_size: 10 kg, amount_each: 200 kg, sterilised: "yes"}, user: "Typo on my side, it's 55210.", set: {po_number: "55210"}}
  - {system: "PO 55210. Release it?", state: {po_number: "55210", account: "8841"}, user: "Approved.", did: [affirm]}
  - {system: "Released.", user: "Obliged.", did: [thank]}
  - {user: "salaam, I need haldi and jeera for the restaurant", add: {spices: [turmeric, cumin]}}
  - {system: "Turmeric and cumin. Any others?", asked: spices, state: {spices: [turmeric, cumin]}, user: "also the costly red threads for biryani", add: {spices: [saffron]}}
  - {asked: amount_each, state: {spices: [turmeric, cumin, saffron]}, user: "5 kg. Oh then remove saffron, I am not a king", set: {amount_each: 5 kg}, remove: {spices: [saffron]}}
  - {asked: bag_size, state: {spices: [turmeric, cumin], amount_each: 5 kg}, user: "1 kg", set: {bag_size: 1 kg}}
  - {asked: sterilised, state: {amount_each: 5 kg, bag_size: 1 kg}, user: "no", set: {sterilised: "no"}}
  - {asked: account, state: {amount_each: 5 kg, bag_size: 1 kg}, user: "2076. How much I must take before it gets cheaper?", set: {account: "2076"}, did: [ask_price_break]}
  - {system: "From 10 kg it's 8% less. Shall I make it 10 kg of each?", state: {amount_each: 5 kg, bag_size: 1 kg, account: "2076"}, user: "ok make it", take: {amount_each: 10 kg}, did: [affirm]}
  - {system: "Done, it comes on Tuesday.", user: "khuda hafiz, bye", did: [goodbye]}
  - {user: "Hi, have you any sumac or za'atar?"}
  - {system: "Neither, sorry. Which other spices?", asked: spices, user: "Just cloves then, left as they are, not milled at all", add: {spices: [cloves]}, set: {form: whole}}
  - {asked: bag_size, state: {spices: [cloves], form: whole, amount_each: 3 kg}, user: "However they come is fine", set: {bag_size: dontcare}}
  - {system: "3 kg of whole cloves. Release it?", state: {spices: [cloves], form: whole, amount_each: 3 kg, bag_size: dontcare}, user: "No, that's a lifetime's supply. 2 kg", set: {amount_each: 2 kg}, did: [negate]}
  - {asked: account, state: {spices: [cloves], amount_each: 2 kg}, user: "It's on a statement somewhere, bear with me"}
---
task: Order takeaway cups and containers for a food business
slots:
  - {name: product, about: the item being ordered, values: [hot cups, cold cups, burger boxes, soup pots, foil trays, carrier bags, napkins, straws, cutlery, noodle boxes], ask: "What do you need?"}
  - {name: small_cases, about: cases of the small size, type: integer, ask: "How many cases of small?"}
  - {name: medium_cases, about: cases of the medium size, type: integer, ask: "How many of medium?"}
  - {name: large_cases, about: cases of the large size, type: integer, ask: "And large?"}
  - {name: branded, about: whether the customer's logo is printed on, values: ["yes", "no"], ask: "Do you want your logo on them?"}
  - {name: speed, about: delivery service, values: [next day, standard], ask: "Next day or standard delivery?"}
actions:
  - {name: ask_compostable, about: the user asks if an item can be composted}
  - {name: add_lids, about: the user wants matching lids}
  - {name: repeat_last, about: the user wants the same as their previous order}
  - {name: talk_to_rep, about: the user wants their sales rep}
turns:
  - {user: "nearly out of the things we put lattes in", set: {product: hot cups}}
  - {asked: small_cases, state: {product: hot cups}, user: "4 large 6 medium 2 small", set: {large_cases: "4", medium_cases: "6", small_cases: "2"}}
  - {asked: branded, state: {product: hot cups, large_cases: "4", medium_cases: "6", small_cases: "2"}, user: "plain white is fine, we stamp them ourselves", set: {branded: "no"}}
  - {asked: speed, state: {product: hot cups, branded: "no"}, user: "if theyre not here tomorrow we cant open. need the tops to go with them too", set: {speed: next day}, did: [add_lids]}
  - {system: "Hot cups with lids: 2 small, 6 medium, 4 large, next day. Send them?", state: {product: hot cups, large_cases: "4", medium_cases: "6", small_cases: "2", branded: "no", speed: next day}, user: "middle one up to 8", set: {medium_cases: "8"}}
  - {system: "2 small, 8 medium, 4 large. Send them?", state: {large_cases: "4", medium_cases: "8", small_cases: "2"}, user: "ya go", did: [affirm]}
  - {system: "They're on tonight's van.", user: "ur the best", did: [thank]}
  - {user: "Good morning. Would your soup pots rot down in a council food bin?", set: {product: soup pots}, did: [ask_compostable]}
  - {system: "They would. How many cases of small?", asked: small_cases, state: {product: soup pots}, user: "Three.", set: {small_cases: Three}}
  - {asked: medium_cases, state: {product: soup pots, small_cases: Three}, user: "The same again of those.", take: {medium_cases: Three}}
  - {asked: large_cases, state: {small_cases: Three, medium_cases: Three}, user: "One", set: {large_cases: One}}
  - {asked: branded, state: {small_cases: Three, medium_cases: Three, large_cases: One}, user: "Yes, we should like that.", set: {branded: "yes"}}
  - {asked: speed, state: {branded: "yes"}, user: "Standard.", set: {speed: standard}}
  - {system: "Branded soup pots: 3 small, 3 medium, 1 large, standard delivery. Send them?", state: {product: soup pots, small_cases: Three, medium_cases: Three, large_cases: One, branded: "yes", speed: standard}, user: "No, the children's portion sells best. Five of those.", set: {small_cases: Five}, did: [negate]}
  - {system: "5 small, 3 medium, 1 large. Send them?", state: {small_cases: Five, medium_cases: Three, large_cases: One}, user: "Yes, but not until I have approved the artwork."}
  - {system: "I'll email a proof first.", user: "Very good. Goodbye.", did: [goodbye]}
  - {user: "just do what you did in march and get darren to bell me", did: [repeat_last, talk_to_rep]}
  - {system: "Darren will call. March was 10 cases of large burger boxes. Shall I send that?", user: "bang on mate", take: {large_cases: "10", product: burger boxes}, did: [affirm]}
  - {asked: speed, state: {large_cases: "10", product: burger boxes}, user: "either, not bothered", set: {speed: dontcare}}
  - {system: "That's gone through.", user: "know anyone selling a cheap van?", did: [off_topic]}
---
task: Pre-order stems from a cut flower wholesaler
slots:
  - {name: flower, about: flower, values: [rose, tulip, peony, ranunculus, lily, carnation, hydrangea, gypsophila, sunflower, delphinium, freesia, dahlia], ask: "Which flower?"}
  - {name: sub_flower, about: substitute flower, values: [rose, tulip, peony, ranunculus, lily, carnation, hydrangea, gypsophila, sunflower, delphinium, freesia, dahlia], ask: "What can we sub if the auction's short?"}
  - {name: stems, about: stem count, type: integer, ask: "How many stems?"}
  - {name: stem_length, about: stem length, ask: "What length?"}
  - {name: stage, about: how open, values: [tight bud, half open, fully open], ask: "How open do you want them?"}
  - {name: day, about: delivery day, type: date, ask: "For which day?"}
goals:
  - {name: preorder, about: order flowers}
  - {name: claim_credit, about: get money back for poor flowers}
actions:
  - {name: ask_cutoff, about: asks the ordering deadline}
  - {name: ask_stem_price, about: asks the price per stem}
turns:
  - {user: "Hiya lovely, can I order 150 peonies at 60cm, ranunc if they're silly money", set: {stems: "150", flower: peony, stem_length: 60cm, sub_flower: ranunculus}, did: [preorder]}
  - {asked: stage, state: {stems: "150", flower: peony, stem_length: 60cm, sub_flower: ranunculus}, user: "Hard as golf balls please, not a petal showing", set: {stage: tight bud}}
  - {asked: day, state: {flower: peony, stage: tight bud}, user: "Wedding's Saturday so Tuesday. What are they each at the mo?", set: {day: Tuesday}, did: [ask_stem_price]}
  - {system: "£2.10. 150 peonies, or ranunculus, 60cm, tight, on Tuesday. Book them?", state: {stems: "150", flower: peony, stem_length: 60cm, sub_flower: ranunculus, stage: tight bud, day: Tuesday}, user: "Bride's just vetoed the understudy. Roses if you can't get them", set: {sub_flower: rose}}
  - {system: "Peonies, or else roses. Book them?", state: {flower: peony, sub_flower: rose}, user: "Yes my love", did: [affirm]}
  - {system: "Booked.", user: "Fab. How late can I add bits on?", did: [ask_cutoff]}
  - {system: "Until noon on Monday.", user: "Ta lovely, speak soon", did: [thank, goodbye]}
  - {user: "The baby's breath came in brown and I am not paying for it.", set: {flower: gypsophila}, did: [claim_credit]}
  - {asked: stems, state: {flower: gypsophila}, user: "75 out of the 100.", set: {stems: "75"}}
  - {system: "Which day was it delivered?", asked: day, state: {flower: gypsophila, stems: "75"}, user: "Yesterday", set: {day: Yesterday}}
  - {system: "A credit for 75 stems. Is that right?", state: {flower: gypsophila, stems: "75", day: Yesterday}, user: "No, I've just unwrapped the rest. Make it 90.", set: {stems: "90"}, did: [negate]}
  - {system: "90 stems have been credited.", state: {flower: gypsophila, stems: "90"}, user: "Well, thank you for sorting it.", did: [thank]}
  - {user: "i want to put in an order for friday", set: {day: friday}, did: [preorder]}
  - {asked: flower, state: {day: friday}, user: "orchids"}
  - {system: "We don't carry orchids. Which flower?", asked: flower, state: {day: friday}, user: "the big yellow van gogh ones then", set: {flower: sunflower}}
  - {asked: sub_flower, state: {day: friday, flower: sunflower}, user: "dalia", set: {sub_flower: dahlia}}
  - {asked: stems, state: {flower: sunflower, sub_flower: dahlia}, user: "80", set: {stems: "80"}}
  - {asked: stem_length, state: {flower: sunflower, stems: "80"}, user: "just measuring my vases 1 min"}
  - {asked: stem_length, state: {flower: sunflower, stems: "80"}, user: "70 cm, fully open", set: {stem_length: 70 cm, stage: fully open}}
  - {system: "80 sunflowers, or dahlias, 70 cm, fully open, on Friday. Book them?", state: {day: friday, flower: sunflower, sub_flower: dahlia, stems: "80", stem_length: 70 cm, stage: fully open}, user: "do it", did: [affirm]}
---
task: Move stock between two branches of a cash and carry
slots:
  - {name: from_branch, about: The branch that gives up the stock., values: [Bolton, Wigan, Preston, Salford, Oldham, Bury, Stockport, Rochdale, Burnley, Warrington], ask: "Which branch is it coming from?"}
  - {name: to_branch, about: The branch that receives the stock., values: [Bolton, Wigan, Preston, Salford, Oldham, Bury, Stockport, Rochdale, Burnley, Warrington], ask: "And going to?"}
  - {name: product, about: The product to be moved., ask: "Which product?"}
  - {name: pallets, about: Full pallets., type: integer, ask: "How many full pallets?"}
  - {name: loose_cases, about: Odd cases on top of the pallets., type: integer, ask: "Any loose cases?"}
  - {name: temperature, about: The kind of vehicle that it needs., values: [ambient, chilled, frozen], ask: "Ambient, chilled or frozen?"}
actions:
  - {name: ask_stock_level, about: The user asks how much a branch is holding.}
  - {name: print_note, about: The user wants the transfer paperwork.}
  - {name: abandon, about: The user calls the transfer off.}
turns:
  - {user: "Wigan needs basmati rice, Bolton's drowning in it", set: {to_branch: Wigan, product: basmati rice, from_branch: Bolton}}
  - {asked: pallets, state: {to_branch: Wigan, product: basmati rice, from_branch: Bolton}, user: "15 odd cases plus 3 full", set: {loose_cases: "15", pallets: "3"}}
  - {asked: temperature, state: {product: basmati rice, loose_cases: "15", pallets: "3"}, user: "any normal curtainsider, it doesn't need a fridge", set: {temperature: ambient}}
  - {system: "3 pallets and 15 cases of basmati rice, Bolton to Wigan. Raise it?", state: {to_branch: Wigan, product: basmati rice, from_branch: Bolton, loose_cases: "15", pallets: "3", temperature: ambient}, user: "Bolton's forklift is down, pull it out of Bury", set: {from_branch: Bury}}
  - {system: "Bury to Wigan. Raise it?", state: {to_branch: Wigan, from_branch: Bury}, user: "Yep, and the driver'll want something to get signed", did: [affirm, print_note]}
  - {system: "Raised, and the note is printing.", user: "Sound, nice one", did: [thank]}
  - {user: "How many oven chips has Preston got on hand?", set: {product: oven chips}, did: [ask_stock_level]}
  - {system: "Eleven pallets. Shall I take them from Preston?", state: {product: oven chips}, user: "Please.", take: {from_branch: Preston}, did: [affirm]}
  - {asked: to_branch, state: {product: oven chips, from_branch: Preston}, user: "Burnley", set: {to_branch: Burnley}}
  - {asked: pallets, state: {from_branch: Preston, to_branch: Burnley}, user: "4", set: {pallets: "4"}}
  - {asked: temperature, state: {product: oven chips, pallets: "4"}, user: "Minus eighteen all the way.", set: {temperature: frozen}}
  - {system: "4 pallets of oven chips, frozen, Preston to Burnley. Raise it?", state: {product: oven chips, from_branch: Preston, to_branch: Burnley, pallets: "4", temperature: frozen}, user: "Right you are, only I'd better ring and see if they've the room first."}
  - {system: "I'll wait.", state: {product: oven chips, from_branch: Preston, to_branch: Burnley, pallets: "4"}, user: "Their own delivery has just turned up, so forget the whole thing.", did: [abandon]}
  - {system: "Nothing has been raised.", user: "That's me done for the day. Night.", did: [goodbye]}
  - {user: "to oldham from salford 2 plts halloumi chilled", set: {to_branch: Oldham, from_branch: Salford, pallets: "2", product: halloumi, temperature: chilled}}
  - {asked: loose_cases, state: {to_branch: Oldham, from_branch: Salford, pallets: "2", product: halloumi, temperature: chilled}, user: "9", set: {loose_cases: "9"}}
  - {system: "2 pallets and 9 cases of halloumi, Salford to Oldham. Raise it?", state: {to_branch: Oldham, from_branch: Salford, pallets: "2", loose_cases: "9", product: halloumi, temperature: chilled}, user: "no soz other way round", take: {to_branch: Salford, from_branch: Oldham}, did: [negate]}
  - {system: "Oldham to Salford. Raise it?", state: {to_branch: Salford, from_branch: Oldham}, user: "cud it go to leeds insted"}
  - {system: "We have no Leeds branch. Where is it going to?", asked: to_branch, state: {to_branch: Salford, from_branch: Oldham}, user: "stockport then", set: {to_branch: Stockport}}
  - {system: "Oldham to Stockport. Raise it?", state: {to_branch: Stockport, from_branch: Oldham}, user: "yh ta", did: [affirm, thank]}
---
task: Stock a sweet shop from a confectionery wholesaler
slots:
  - {name: lines, about: sweets on the order, many: true, ask: "Which sweets?"}
  - {name: pack, about: how they are packed, values: [jars, bulk bags, prepacks], ask: "Jars, bulk bags or prepacks?"}
  - {name: range, about: dietary range, values: [standard, vegan, sugar free, halal], ask: "Which range?"}
  - {name: shop_address, about: where the goods go, ask: "Delivery address?"}
  - {name: invoice_address, about: where the bill goes, ask: "Invoice address?"}
  - {name: spend_cap, about: most the order may come to, type: money}
actions:
  - {name: ask_bestsellers, about: user asks what sells well}
  - {name: ask_best_before, about: user asks about expiry dates}
  - {name: request_scoops, about: user wants scoops or paper bags}
turns:
  - {user: "Hello dear, I need pear drops, humbugs and cola cubes, and don't let me go over £250", add: {lines: [pear drops, humbugs, cola cubes]}, set: {spend_cap: "£250"}}
  - {asked: pack, state: {lines: [pear drops, humbugs, cola cubes], spend_cap: "£250"}, user: "The tall screw-top ones that stand on the shelf behind me", set: {pack: jars}}
  - {asked: range, state: {pack: jars}, user: "These are for my diabetic regulars", set: {range: sugar free}}
  - {asked: shop_address, state: {pack: jars, range: sugar free}, user: "Paperwork to my house, 3 Larch Close, and the sweeties to 58 Marine Parade", set: {invoice_address: 3 Larch Close, shop_address: 58 Marine Parade}}
  - {system: "Sugar free pear drops, humbugs and cola cubes in jars, to 58 Marine Parade, billed to 3 Larch Close. Right?", state: {lines: [pear drops, humbugs, cola cubes], spend_cap: "£250", pack: jars, range: sugar free, invoice_address: 3 Larch Close, shop_address: 58 Marine Parade}, user: "I've just spotted a full one of the minty stripy ones, so not those. Toffees instead", remove: {lines: [humbugs]}, add: {lines: [Toffees]}}
  - {system: "Pear drops, cola cubes and toffees, to 58 Marine Parade, billed to 3 Larch Close. Right?", state: {lines: [pear drops, cola cubes, Toffees], invoice_address: 3 Larch Close, shop_address: 58 Marine Parade}, user: "My son does the books now, he's at 20 Kiln Road", set: {invoice_address: 20 Kiln Road}}
  - {system: "Billed to 20 Kiln Road. Right?", state: {invoice_address: 20 Kiln Road, shop_address: 58 Marine Parade}, user: "That's it, dear", did: [affirm]}
  - {system: "It will come on Thursday.", user: "Bless you. Night night", did: [thank, goodbye]}
  - {user: "opening a pick n mix stall, what flies off the shelves? also got nothing for ppl to shovel it with", did: [ask_bestsellers, request_scoops]}
  - {system: "Scoops added. Anything fizzy sells well. Which sweets?", asked: lines, user: "Fizzy worms then", add: {lines: [Fizzy worms]}}
  - {asked: pack, state: {lines: [Fizzy worms]}, user: "bulk bags", set: {pack: bulk bags}}
  - {asked: range, state: {pack: bulk bags}, user: "nothing from an animal at all", set: {range: vegan}}
  - {asked: shop_address, state: {pack: bulk bags, range: vegan}, user: "Unit 12 Corn Exchange", set: {shop_address: Unit 12 Corn Exchange}}
  - {asked: invoice_address, state: {shop_address: Unit 12 Corn Exchange}, user: "as above", take: {invoice_address: Unit 12 Corn Exchange}}
  - {system: "Vegan fizzy worms in bulk bags to Unit 12 Corn Exchange. Right?", state: {lines: [Fizzy worms], pack: bulk bags, range: vegan, shop_address: Unit 12 Corn Exchange, invoice_address: Unit 12 Corn Exchange}, user: "depends, how long before they go out of date", did: [ask_best_before]}
  - {user: "Fudge and liquorice, standard range, to 4 Quay Street.", add: {lines: [Fudge, liquorice]}, set: {range: standard, shop_address: 4 Quay Street}}
  - {asked: pack, state: {lines: [Fudge, liquorice], range: standard, shop_address: 4 Quay Street}, user: "Anything but jars. Let me see what the others cost."}
  - {asked: invoice_address, state: {shop_address: 4 Quay Street, pack: prepacks}, user: "PO Box 77", set: {invoice_address: PO Box 77}}
  - {system: "Fudge and liquorice to 4 Quay Street, billed to PO Box 77. Right?", state: {lines: [Fudge, liquorice], shop_address: 4 Quay Street, invoice_address: PO Box 77, pack: prepacks}, user: "No, the lorry can't get down there. Use 1 Back Lane.", set: {shop_address: 1 Back Lane}, did: [negate]}
  - {system: "To 1 Back Lane. Right?", state: {shop_address: 1 Back Lane, invoice_address: PO Box 77}, user: "Right.", did: [affirm]}
