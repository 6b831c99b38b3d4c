task: Meals brought daily to an older person
slots:
  - {name: diet, about: medical diet, values: [diabetic, low salt, soft food, high calorie, regular], ask: "Is a special diet needed?"}
  - {name: entry, about: how the driver gets in, values: [doorbell, key safe, neighbour, warden], ask: "How should the driver get in?"}
  - {name: relation, about: who the meals are for, values: [myself, parent, spouse, friend, client], ask: "Who are the meals for?"}
  - {name: home_phone, about: phone of the person who eats the meals, type: phone, ask: "What's their number?"}
  - {name: emergency_phone, about: phone to ring in an emergency, type: phone, ask: "Who do we ring in an emergency?"}
  - {name: lives_alone, about: whether the person lives alone, values: ["yes", "no"], ask: "Do they live alone?"}
  - {name: start, about: first delivery date, ask: "When should we start?"}
actions:
  - {name: ask_subsidy, about: user asks about help with the cost}
  - {name: ask_weekends, about: user asks if meals come at weekends}
  - {name: ask_vetting, about: user asks if drivers are background checked}
  - {name: repeat, about: user asks to hear that again}
turns:
  - {asked: diet, user: "He's no teeth left, so it all needs mashing", set: {diet: soft food}}
  - {asked: entry, user: "There's a little box on the wall with a combination", set: {entry: key safe}}
  - {user: "It's about my mam, she's on insulin and can't cook now", set: {relation: parent, diet: diabetic}}
  - {asked: start, state: {entry: doorbell}, user: "Monday. She won't hear you ring though, the lady next door will let you in", set: {start: Monday, entry: neighbour}}
  - {asked: relation, user: "hubby", set: {relation: spouse}}
  - {asked: diet, user: "gluten free"}
  - {asked: entry, user: "The doorbell's no use."}
  - {asked: home_phone, user: "If anything's wrong get me on 07700 900126, his landline is 01632 960448", set: {emergency_phone: "07700 900126", home_phone: "01632 960448"}}
  - {user: "I am a social worker arranging this for a gentleman on my caseload, from 2 March, reduced sodium.", set: {relation: client, start: 2 March, diet: low salt}}
  - {asked: relation, user: "Yours truly, I eat ordinary food, begin tomorrow", set: {relation: myself, diet: regular, start: tomorrow}}
  - {asked: emergency_phone, state: {diet: regular}, user: "555-0163. And she's wasting away, so change it to whatever builds her up most", set: {emergency_phone: "555-0163", diet: high calorie}}
  - {asked: start, user: "He's discharged on the 14th, I'm there a few days, so the 18th", set: {start: the 18th}}
  - {asked: start, state: {home_phone: "555-0110", emergency_phone: "555-0147"}, user: "the in-case-of-trouble one is really 555-0174", set: {emergency_phone: "555-0174"}}
  - {asked: lives_alone, user: "just her and the budgie", set: {lives_alone: "yes"}}
  - {asked: lives_alone, user: "My brother has the back bedroom", set: {lives_alone: "no"}}
  - {asked: diet, user: "PARDON DEAR", did: [repeat]}
  - {asked: start, user: "does the council chip in at all, and what does he do on a Sunday?", did: [ask_subsidy, ask_weekends]}
  - {asked: entry, user: "Ask the scheme manager at the office. How do I know your people can be trusted?", set: {entry: warden}, did: [ask_vetting]}
  - {asked: home_phone, user: "Could the driver change a lightbulb while he's there?"}
  - {system: "Soft food from Monday. Shall I set that up?", state: {diet: soft food, start: Monday}, user: "That would be a weight off my mind, do", did: [affirm]}
---
task: Ramen delivery
slots:
  - {name: broth, about: soup base, values: [pork, chicken, miso, seafood, mushroom], ask: "Which broth?"}
  - {name: firmness, about: noodle texture, values: [soft, medium, firm], ask: "Soft, medium or firm noodles?"}
  - {name: extras, about: extra toppings, many: true, values: [egg, seaweed, corn, scallions, bamboo], ask: "Any extras?"}
  - {name: bowls, about: bowls of ramen, ask: "How many bowls?"}
  - {name: gyoza, about: portions of gyoza, ask: "Any gyoza?"}
  - {name: contactless, about: leave at the door, values: ["yes", "no"], ask: "Should we leave it at the door?"}
actions:
  - {name: ask_soggy, about: asks if noodles and broth are packed apart}
  - {name: ask_msg, about: asks about MSG}
  - {name: where_is_order, about: asks where the courier is}
turns:
  - {asked: broth, user: "shiitake", set: {broth: mushroom}}
  - {asked: firmness, state: {broth: miso}, user: "al dente", set: {firmness: firm}}
  - {user: "craving the pig bone one with extra nori", set: {broth: pork}, add: {extras: [seaweed]}}
  - {asked: bowls, state: {broth: chicken}, user: "2, wait the clam and prawn soup instead", set: {bowls: "2", broth: seafood}}
  - {asked: extras, user: "spring onion and the yellow kernels", add: {extras: [scallions, corn]}}
  - {asked: extras, user: "kimchi"}
  - {asked: broth, user: "whats miso actually made from"}
  - {asked: bowls, user: "3 soups and 2 lots of dumplings", set: {bowls: "3", gyoza: "2"}}
  - {user: "1 chicken soft egg bamboo", set: {bowls: "1", broth: chicken, firmness: soft}, add: {extras: [egg, bamboo]}}
  - {asked: gyoza, state: {bowls: two, extras: [corn, egg]}, user: "one, and take the sweetcorn off", set: {gyoza: one}, remove: {extras: [corn]}}
  - {asked: firmness, user: "in between, for all four bowls", set: {firmness: medium, bowls: four}}
  - {asked: contactless, state: {bowls: "2", gyoza: "2"}, user: "potstickers should be 4", set: {gyoza: "4"}}
  - {asked: broth, user: "roommate says get the pork but nah, miso", set: {broth: miso}}
  - {asked: contactless, user: "ive got flu so best not come near me", set: {contactless: "yes"}}
  - {asked: contactless, state: {bowls: "1"}, user: "put it in my hands, foxes got the last one", set: {contactless: "no"}}
  - {user: "50 mins n counting, did he get lost", did: [where_is_order]}
  - {asked: firmness, user: "does the soup come in its own tub? also is there that flavour enhancer powder in it", did: [ask_soggy, ask_msg]}
  - {asked: gyoza, state: {bowls: "3"}, user: "3 pls tysm", set: {gyoza: "3"}, did: [thank]}
  - {asked: extras, user: "sry just got a msg from my boss 1 sec"}
  - {system: "Two miso bowls, firm. Order now?", state: {bowls: Two, broth: miso, firmness: firm}, user: "ok as long as its here in 20"}
---
task: Gift wrapping desk at a department store
slots:
  - {name: item, about: "What sort of thing is being wrapped?", values: [clothing, book, toy, jewellery, kitchenware, perfume], ask: "What are we wrapping?"}
  - {name: paper, about: "Which paper?", values: [floral, striped, spotted, metallic, brown], ask: "Floral, striped, spotted, metallic or brown paper?"}
  - {name: fragile, about: "Is it breakable?", values: ["yes", "no"], ask: "Is it fragile?"}
  - {name: drop_off, about: "When is it left with us?", type: time, ask: "When will you drop it off?"}
  - {name: collect, about: "When is it collected?", type: time, ask: "When will you collect?"}
  - {name: ticket, about: "What is the ticket number?"}
goals:
  - {name: wrap, about: "Do they want something wrapped?"}
  - {name: check_ready, about: "Do they want to know if a parcel is ready?"}
actions:
  - {name: ask_floor, about: "Are they asking where the desk is?"}
  - {name: ask_outside_goods, about: "Are they asking about things bought elsewhere?"}
  - {name: remove_price, about: "Do they want the price tag taken off?"}
turns:
  - {asked: item, user: "a cashmere cardigan", set: {item: clothing}}
  - {asked: paper, user: "polka dots", set: {paper: spotted}}
  - {user: "Could you make a Lego set look presentable? I'm all thumbs", set: {item: toy}, did: [wrap]}
  - {asked: collect, state: {paper: floral}, user: "4pm. Not the roses after all, the shiny foil", set: {collect: 4pm, paper: metallic}}
  - {asked: item, user: "Chanel No 5", set: {item: perfume}}
  - {asked: item, user: "a tennis racket"}
  - {asked: paper, state: {item: book}, user: "one with a pattern"}
  - {asked: drop_off, user: "back for it at 2:30, I can hand it over at 11", set: {collect: "2:30", drop_off: "11"}}
  - {user: "wrap pls earrings kraft paper in at 10 out at noon", set: {item: jewellery, paper: brown, drop_off: "10", collect: noon}, did: [wrap]}
  - {user: "is W-208 done yet, it's the saucepan", set: {ticket: W-208, item: kitchenware}, did: [check_ready]}
  - {asked: paper, user: "second one, it's a hardback novel", set: {paper: striped, item: book}}
  - {asked: collect, user: "my parking runs out at 5 so quarter past four", set: {collect: quarter past four}}
  - {system: "What's on your ticket?", asked: ticket, user: "314 is my sister's, mine says 315", set: {ticket: "315"}}
  - {asked: fragile, user: "one sneeze and it's in bits", set: {fragile: "yes"}}
  - {asked: fragile, state: {item: toy}, user: "you could drive a bus over it", set: {fragile: "no"}}
  - {user: "I'm by the escalators and can't see you anywhere", did: [ask_floor]}
  - {asked: drop_off, user: "1pm, and she mustn't see what I paid so peel the sticker", set: {drop_off: 1pm}, did: [remove_price]}
  - {user: "does it matter that I got it off the internet?", did: [ask_outside_goods]}
  - {asked: item, user: "oops dropped my bags all over the floor"}
  - {system: "Shall I add a silk bow for £3?", user: "bit steep for me, leave it off", did: [negate]}
---
task: Order a burger at a stadium seat
slots:
  - {name: patty, about: patty, values: [beef, chicken, veggie, fish], ask: "Beef, chicken, veggie or fish?"}
  - {name: doneness, about: how it's cooked, values: [rare, medium, well done], ask: "How do you want it cooked?"}
  - {name: side, about: side, values: [fries, onion rings, coleslaw, nachos, salad], ask: "Which side?"}
  - {name: cheese, about: add cheese, values: ["yes", "no"], ask: "Cheese?"}
  - {name: section, about: seating section, ask: "Which section?"}
  - {name: row, about: row, ask: "Row?"}
  - {name: seat, about: seat number, ask: "Seat?"}
actions:
  - {name: ask_runner_time, about: user asks how soon the food comes}
  - {name: ask_combo, about: user asks about meal deals}
  - {name: cancel, about: user cancels}
  - {name: help, about: user asks how this works}
turns:
  - {asked: doneness, state: {patty: beef}, user: "still mooing", set: {doneness: rare}}
  - {asked: side, user: "tortilla chips w the melty stuff", set: {side: nachos}}
  - {user: "one of those Beyond Meat things with slaw", set: {patty: veggie, side: coleslaw}}
  - {asked: section, state: {patty: beef, doneness: medium}, user: "114. and cremate it, zero pink", set: {section: "114", doneness: well done}}
  - {asked: patty, user: "cod", set: {patty: fish}}
  - {asked: side, user: "mac n cheese"}
  - {asked: doneness, user: "properly"}
  - {asked: section, user: "sec 230 row F seat 12", set: {section: "230", row: F, seat: "12"}}
  - {user: "seat 4 in row 19, angus med o-rings", set: {seat: "4", row: "19", patty: beef, doneness: medium, side: onion rings}}
  - {asked: seat, state: {section: "108", row: K}, user: "22 and I misread, its row M", set: {seat: "22", row: M}}
  - {asked: patty, user: "2nd one + french fried potatoes, block C3", set: {patty: chicken, side: fries, section: C3}}
  - {asked: seat, user: "ticket says 7 but I swapped, im in 9", set: {seat: "9"}}
  - {asked: cheese, state: {section: "12", row: "12", seat: "3"}, user: "the row is 21, section's right", set: {row: "21"}}
  - {asked: cheese, user: "dairy wrecks me", set: {cheese: "no"}}
  - {asked: side, user: "dont care, just slap some cheddar on the burger", set: {side: dontcare, cheese: "yes"}}
  - {user: "never done this b4 what do i do", did: [help]}
  - {asked: row, user: "will it get here before halftime? cheaper if i bundle a soda?", did: [ask_runner_time, ask_combo]}
  - {asked: seat, state: {patty: fish}, user: "we're getting thrashed, im leaving, scrap it. peace", did: [cancel, goodbye]}
  - {asked: row, user: "REF ARE YOU BLIND", did: [off_topic]}
  - {system: "Beef, medium, fries to 114 F 2. Good?", state: {patty: beef, doneness: medium, side: fries, section: "114", row: F, seat: "2"}, user: "bingo", did: [affirm]}
---
task: Refill pantry jars at a zero-waste grocer
slots:
  - {name: goods, about: product group to refill, values: [grains, pulses, nuts, spices, oil, cleaning], ask: "What are we refilling?"}
  - {name: container, about: what it goes into, values: [glass jar, paper bag, tin, cloth bag], ask: "Glass jar, paper bag, tin or cloth bag?"}
  - {name: amount, about: how much product is wanted, ask: "How much would you like?"}
  - {name: tare, about: weight of the empty container, ask: "What does the empty container weigh?"}
  - {name: organic, about: must it be organic, values: ["yes", "no"], ask: "Does it have to be organic?"}
  - {name: member_no, about: co-op membership number, ask: "Membership number?"}
goals:
  - {name: refill, about: order a refill}
  - {name: suggest_product, about: suggest something new for the shop to stock}
  - {name: claim_deposit, about: get a container deposit back}
actions:
  - {name: ask_unit_price, about: asks the price by weight}
  - {name: ask_origin, about: asks where a product is grown}
  - {name: ask_wash, about: asks whether containers must be washed first}
turns:
  - {asked: goods, user: "red lentils", set: {goods: pulses}}
  - {asked: container, user: "my own cotton drawstring pouch", set: {container: cloth bag}}
  - {user: "run out of washing-up liquid, top me up with 750ml", set: {goods: cleaning, amount: 750ml}, did: [refill]}
  - {asked: amount, state: {goods: nuts}, user: "100 g, but of turmeric, I've changed my mind", set: {amount: 100 g, goods: spices}}
  - {asked: container, state: {goods: grains}, user: "a Kilner", set: {container: glass jar}}
  - {asked: container, user: "old plastic ice cream tub"}
  - {asked: goods, user: "just some dry stuff"}
  - {asked: amount, user: "it's 310g with nothing in it and I want 1kg", set: {tare: 310g, amount: 1kg}}
  - {user: "member 2207 here for a refill, 500g walnuts in the metal caddy", set: {member_no: "2207", amount: 500g, goods: nuts, container: tin}, did: [refill]}
  - {asked: goods, user: "extra virgin 1 litre M-884", set: {goods: oil, amount: 1 litre, member_no: M-884}}
  - {asked: tare, state: {amount: 2 lb}, user: "9 oz, and go to 3 lb on the order", set: {tare: 9 oz, amount: 3 lb}}
  - {asked: amount, user: "It holds 2 kilos but 800 grams is plenty", set: {amount: 800 grams}}
  - {asked: organic, state: {amount: 400g, tare: 400g}, user: "reweighed it empty, 385g", set: {tare: 385g}}
  - {asked: organic, user: "I won't touch anything sprayed", set: {organic: "yes"}}
  - {asked: organic, state: {goods: grains}, user: "conventional's fine, I'm a student", set: {organic: "no"}}
  - {user: "you lot really ought to carry tahini", did: [suggest_product]}
  - {user: "brought six of your bottles back, do I get my pound each? should I have rinsed them", did: [claim_deposit, ask_wash]}
  - {asked: goods, user: "Quinoa. How much a kilo, and has it come far?", set: {goods: grains}, did: [ask_unit_price, ask_origin]}
  - {user: "kia ora"}
  - {system: "500g of pulses in a paper bag. Shall I weigh it out?", state: {amount: 500g, goods: pulses, container: paper bag}, user: "stop, I've just found a full packet in the cupboard, so don't", did: [negate]}
---
task: Hire a mobile cocktail bar
slots:
  - {name: spirit, about: spirit that the signature drink is built on, values: [gin, vodka, rum, tequila, whiskey, alcohol free], ask: "Which spirit for the signature drink?"}
  - {name: billing, about: who pays for drinks, values: [host pays, guests pay, split], ask: "Host pays, guests pay, or a split?"}
  - {name: opens, about: when the bar opens, type: time, ask: "When should the bar open?"}
  - {name: closes, about: when the bar shuts, ask: "When should it shut?"}
  - {name: drinkers, about: number of guests, type: integer, ask: "How many guests?"}
  - {name: bartenders, about: number of bartenders, ask: "How many bartenders?"}
  - {name: outdoors, about: whether the bar stands outside, values: ["yes", "no"], ask: "Will the bar be outdoors?"}
actions:
  - {name: ask_licence, about: user asks who arranges the alcohol licence}
  - {name: ask_space, about: user asks how much room the bar needs}
  - {name: ask_setup_time, about: user asks how long setting up takes}
  - {name: send_quote, about: user wants a written quote}
turns:
  - {asked: spirit, user: "Smirnoff", set: {spirit: vodka}}
  - {asked: billing, user: "nobody's to get their wallet out, it's all on me", set: {billing: host pays}}
  - {user: "hoping for margaritas for 70", set: {spirit: tequila, drinkers: "70"}}
  - {asked: opens, state: {spirit: rum}, user: "6pm. Most of them are driving so mocktails only after all", set: {opens: 6pm, spirit: alcohol free}}
  - {asked: spirit, user: "not bourbon, the juniper one", set: {spirit: gin}}
  - {asked: spirit, user: "cognac"}
  - {asked: billing, user: "How would a split work exactly?"}
  - {asked: opens, user: "last orders at midnight, first pour 7:30", set: {closes: midnight, opens: "7:30"}}
  - {asked: drinkers, user: "3 people shaking and 140 sipping", set: {bartenders: "3", drinkers: "140"}}
  - {user: "Jameson cash bar 8pm-1am 90 guests", set: {spirit: whiskey, billing: guests pay, opens: 8pm, closes: 1am, drinkers: "90"}}
  - {asked: bartenders, state: {billing: host pays}, user: "two, and we'll go halves with the guests on drinks", set: {bartenders: two, billing: split}}
  - {asked: closes, user: "venue kicks us out at 11 so 10:30", set: {closes: "10:30"}}
  - {asked: outdoors, state: {opens: "5", closes: "9"}, user: "push the start to 6, same finish", set: {opens: "6"}}
  - {asked: outdoors, user: "under the stars", set: {outdoors: "yes"}}
  - {asked: bartenders, user: "as many as you see fit. It's in a basement, by the way", set: {bartenders: dontcare, outdoors: "no"}}
  - {asked: drinkers, user: "do I have to get permission from the council to serve booze or do you", did: [ask_licence]}
  - {asked: outdoors, user: "what's the footprint of the thing, and how early do you need to be in to build it", did: [ask_space, ask_setup_time]}
  - {asked: drinkers, user: "55. pop the figures in an email for me", set: {drinkers: "55"}, did: [send_quote]}
  - {asked: closes, user: "can your guys juggle bottles"}
  - {system: "Gin bar for 80, two bartenders. Lock it in?", state: {spirit: gin, drinkers: "80", bartenders: two}, user: "love it in principle, need to sleep on it"}
