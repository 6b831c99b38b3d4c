task: Order ahead at a bagel shop
slots:
  - {name: bagel, about: kind of bagel, values: [plain, sesame, onion, cinnamon raisin, whole wheat], ask: "Plain, sesame, onion, cinnamon raisin or whole wheat?"}
  - {name: filling, about: what goes inside, values: [salmon, egg, beef, cream cheese, avocado], ask: "What would you like on it?"}
  - {name: toasted, about: whether to toast it, values: ["yes", "no"], ask: "Toasted?"}
  - {name: bagels, about: number of bagels, type: integer, ask: "How many bagels?"}
  - {name: coffees, about: number of coffees, ask: "Any coffees?"}
  - {name: pickup, about: pickup time, type: time, ask: "When will you pick up?"}
actions:
  - {name: ask_total, about: user asks what the order costs}
  - {name: ask_wait, about: user asks how long the order will take}
  - {name: ask_kosher, about: user asks whether the food is kosher}
  - {name: restart, about: user wants to start the order again}
turns:
  - {asked: filling, state: {bagel: plain}, user: "lox", set: {filling: salmon}}
  - {asked: bagel, user: "the sweet one with the dried fruit in it", set: {bagel: cinnamon raisin}}
  - {user: "morning, can I get pastrami on a plain", set: {filling: beef, bagel: plain}}
  - {asked: toasted, state: {bagel: onion, filling: egg}, user: "yeah, and switch the egg for just a schmear of Philly", set: {toasted: "yes", filling: cream cheese}}
  - {asked: bagel, state: {filling: avocado}, user: "gimme the 2nd one u said", set: {bagel: sesame}}
  - {asked: bagel, user: "pumpernickel"}
  - {asked: filling, state: {bagel: sesame}, user: "is the salmon wild or farmed?"}
  - {user: "3 sesame egg 7:45", set: {bagels: "3", bagel: sesame, filling: egg, pickup: "7:45"}}
  - {asked: bagels, state: {filling: beef}, user: "six, plus four cups of joe", set: {bagels: six, coffees: four}}
  - {asked: pickup, state: {bagels: "2", coffees: "2"}, user: "8:15 and bump the drinks to 3", set: {pickup: "8:15", coffees: "3"}}
  - {user: "Two coffees and five bagels please, whole grain, all with scrambled.", set: {coffees: Two, bagels: five, bagel: whole wheat, filling: egg}}
  - {asked: pickup, state: {bagels: "1"}, user: "my shift starts at 9 so I'll swing by at 8:30", set: {pickup: "8:30"}}
  - {asked: bagels, user: "there's 7 of us but only 5 are eating, so 5", set: {bagels: "5"}}
  - {asked: toasted, state: {bagel: plain}, user: "toasting a fresh bagel is a crime", set: {toasted: "no"}}
  - {asked: bagel, state: {filling: egg}, user: "whichever just came out of the oven, I like em all", set: {bagel: dontcare}}
  - {asked: pickup, state: {bagels: "4"}, user: "whats the damage, and am i gonna be standing around long", did: [ask_total, ask_wait]}
  - {asked: coffees, state: {bagels: "12"}, user: "2. Is there a rabbi who certifies your kitchen?", set: {coffees: "2"}, did: [ask_kosher]}
  - {asked: coffees, state: {bagel: onion, bagels: "3"}, user: "ugh wipe all that, clean slate", did: [restart]}
  - {user: "howzit goin"}
  - {system: "Two toasted sesame with egg at 8. Send it to the kitchen?", state: {bagels: Two, bagel: sesame, filling: egg, toasted: "yes", pickup: "8"}, user: "fire away, I'm starving", did: [affirm]}
---
task: Complain about groceries that arrived in poor shape
slots:
  - {name: aisle, about: "Which department is the item from?", values: [dairy, fruit, vegetables, meat, bakery, household, drinks], ask: "What sort of item was it?"}
  - {name: problem, about: "What was wrong?", values: [spoiled, damaged, missing, wrong item, overcharged], ask: "What went wrong with it?"}
  - {name: remedy, about: "How should we put it right?", values: [refund, replacement, store credit], ask: "Would you like a refund, a replacement or store credit?"}
  - {name: order_ref, about: "What is the order reference?", ask: "What's the order reference?"}
  - {name: delivered, about: "When did the shopping arrive?", type: date, ask: "When was it delivered?"}
  - {name: noticed, about: "When did they find the problem?", ask: "When did you notice?"}
  - {name: has_photo, about: "Do they have a photo?", values: ["yes", "no"], ask: "Do you have a photo?"}
actions:
  - {name: human, about: "Does the user want a person?"}
  - {name: ask_refund_time, about: "Is the user asking how long a refund takes?"}
  - {name: ask_send_back, about: "Is the user asking whether the item must be returned?"}
turns:
  - {user: "the cheddar you sent has green fur on it", set: {aisle: dairy, problem: spoiled}}
  - {asked: problem, state: {aisle: drinks}, user: "Shelf said one price, the receipt shows nearly double.", set: {problem: overcharged}}
  - {asked: aisle, user: "bin liners", set: {aisle: household}}
  - {asked: remedy, state: {problem: damaged}, user: "I don't want another, I want my money back", set: {remedy: refund}}
  - {asked: order_ref, state: {aisle: meat}, user: "GX-40417. it just wasnt in any of the bags", set: {order_ref: GX-40417, problem: missing}}
  - {asked: problem, state: {aisle: fruit}, user: "well it wasn't damaged, I'll give you that"}
  - {asked: aisle, user: "one of the food things"}
  - {asked: delivered, user: "came Monday, didn't spot it till Wednesday", set: {delivered: Monday, noticed: Wednesday}}
  - {user: "Only this morning I see the problem with order 88213 from 4 May, the baguette is squashed flat", set: {noticed: this morning, order_ref: "88213", delivered: 4 May, aisle: bakery, problem: damaged}}
  - {asked: noticed, state: {order_ref: K2290, aisle: vegetables}, user: "last night. sorry the ref is K2209 btw", set: {noticed: last night, order_ref: K2209}}
  - {user: "T7731 lamb chops rotten refund", set: {order_ref: T7731, aisle: meat, problem: spoiled, remedy: refund}}
  - {asked: order_ref, user: "last week's was 51002 and that was fine, the bad one is 51876", set: {order_ref: "51876"}}
  - {asked: remedy, state: {delivered: Friday, noticed: Sunday}, user: "hang on, the van came Saturday, not Friday", set: {delivered: Saturday}}
  - {asked: has_photo, state: {problem: spoiled}, user: "snapped it from three angles", set: {has_photo: "yes"}}
  - {asked: has_photo, state: {aisle: fruit}, user: "didn't think to get my phone out before the bin men came", set: {has_photo: "no"}}
  - {asked: order_ref, user: "is there anyone with a pulse working there", did: [human]}
  - {system: "Your refund is approved.", state: {remedy: refund}, user: "ta. when does it land, and do I have to hang on to the thing for the driver?", did: [thank, ask_refund_time, ask_send_back]}
  - {asked: remedy, state: {problem: missing}, user: "last option, cheers", set: {remedy: store credit}, did: [thank]}
  - {asked: order_ref, user: "two ticks, looking for my glasses"}
  - {system: "I can send a replacement on Thursday. Would that suit?", state: {problem: spoiled}, user: "Oh marvellous, four days after I needed it. Really helpful."}
---
task: Keep fresh flowers on an office reception desk
slots:
  - {name: palette, about: colour scheme, values: [white, red, yellow, purple, blue], ask: "Which colour should lead?"}
  - {name: frequency, about: how often the flowers are changed, values: [weekly, fortnightly, monthly], ask: "Weekly, fortnightly or monthly?"}
  - {name: company, about: name of the business, ask: "What's the company called?"}
  - {name: contact, about: person who takes the delivery, ask: "Who will take them in?"}
  - {name: payer, about: person who gets the invoices, ask: "Who should we invoice?"}
  - {name: budget, about: spend per arrangement, type: money, ask: "What's the budget each time?"}
  - {name: need_vase, about: whether we should supply a vase, values: ["yes", "no"], ask: "Do you need a vase from us?"}
goals:
  - {name: start_plan, about: begin regular flowers}
  - {name: pause_plan, about: suspend deliveries for a while}
  - {name: end_plan, about: cancel the contract}
actions:
  - {name: ask_pollen, about: asks about pollen or allergies}
  - {name: ask_samples, about: asks to see examples}
  - {name: ask_minimum_term, about: asks about the minimum contract length}
turns:
  - {user: "Our lobby is dreary and we'd like you to brighten it every Monday from now on.", set: {frequency: weekly}, did: [start_plan]}
  - {asked: palette, user: "lilac, violet, that family", set: {palette: purple}}
  - {asked: frequency, state: {palette: white}, user: "every other week", set: {frequency: fortnightly}}
  - {asked: company, user: "Harlow Stainton LLP. Our logo is navy, so match that", set: {company: Harlow Stainton LLP, palette: blue}}
  - {asked: budget, state: {palette: red}, user: "actually red's too aggressive, go for the colour of fresh snow", set: {palette: white}}
  - {asked: palette, user: "Orange, please."}
  - {asked: frequency, user: "regularly"}
  - {asked: contact, user: "Bills go to Femi Adler, but Rosa Quint is the one on the desk", set: {payer: Femi Adler, contact: Rosa Quint}}
  - {asked: budget, user: "£55, twelve times a year", set: {budget: "£55", frequency: monthly}}
  - {asked: company, user: "Brightwell Labs yellow wkly €70", set: {company: Brightwell Labs, palette: yellow, frequency: weekly, budget: "€70"}}
  - {asked: payer, state: {contact: Jon}, user: "Mrs Takeda. and it's Jan who signs for them, I mistyped", set: {payer: Mrs Takeda, contact: Jan}}
  - {asked: budget, user: "The last florist took $120 off us. $80 is the ceiling now.", set: {budget: "$80"}}
  - {asked: contact, user: "used to be Carys but she's left, so Milo", set: {contact: Milo}}
  - {asked: need_vase, state: {company: Oxbow Design}, user: "we've a cupboard full of the things", set: {need_vase: "no"}}
  - {asked: contact, state: {budget: "£40"}, user: "Ayesha. We've nothing to stand them in, by the way, so bring something", set: {contact: Ayesha, need_vase: "yes"}}
  - {user: "building's shut for a refit, hold off until we're back", did: [pause_plan]}
  - {asked: palette, user: "got any pics? also our receptionist sneezes at everything, will that be an issue", did: [ask_samples, ask_pollen]}
  - {system: "I can start a plan, pause one or end one. Which is it?", user: "third", did: [end_plan]}
  - {asked: company, user: "Do you also water the big plants in the atrium?"}
  - {system: "White, weekly, £50 a time. Shall I set it up?", state: {palette: white, frequency: weekly, budget: "£50"}, user: "Yes once finance has signed it off. How long would we be tied in?", did: [ask_minimum_term]}
---
task: Smoothie bar pickup
slots:
  - {name: fruit, about: main fruit, values: [berry, mango, banana, citrus, melon], ask: "Which fruit base?"}
  - {name: liquid, about: what it's blended with, values: [cow's milk, plant milk, water, juice, yogurt], ask: "What should we blend it with?"}
  - {name: size, about: cup size, values: [small, medium, large], ask: "Small, medium or large?"}
  - {name: boosts, about: add-ins, many: true, values: [protein, caffeine, greens, seeds, ginger], ask: "Any boosts?"}
  - {name: sweetened, about: add honey, values: ["yes", "no"], ask: "Want honey in it?"}
  - {name: cup_name, about: name for the cup, ask: "Name for the cup?"}
actions:
  - {name: ask_calories, about: calorie question}
  - {name: ask_sugar, about: sugar content question}
  - {name: ask_points, about: loyalty points balance}
  - {name: greet, about: says hello}
turns:
  - {asked: liquid, state: {fruit: banana}, user: "oatly", set: {liquid: plant milk}}
  - {asked: fruit, user: "cantaloupe sounds good rn", set: {fruit: melon}}
  - {user: "biggest cup u got, grapefruit n orange vibes", set: {size: large, fruit: citrus}}
  - {asked: boosts, state: {fruit: berry}, user: "scoop of whey and some chia", add: {boosts: [protein, seeds]}}
  - {asked: cup_name, state: {boosts: [caffeine], size: small}, user: "lose the caffeine, chuck in spinach n kale instead", add: {boosts: [greens]}, remove: {boosts: [caffeine]}}
  - {asked: fruit, user: "pineapple!!"}
  - {asked: liquid, state: {fruit: mango}, user: "anything wrong with your blender today? it sounded awful earlier"}
  - {user: "med mango h2o for Tasha", set: {size: medium, fruit: mango, liquid: water, cup_name: Tasha}}
  - {asked: size, state: {fruit: berry}, user: "the middle one, made with OJ", set: {size: medium, liquid: juice}}
  - {asked: cup_name, state: {fruit: mango}, user: "Deshawn. wait do nanas instead of mango", set: {cup_name: Deshawn, fruit: banana}}
  - {user: "hiya! strawbs, greek yoghurt, sm, ginger", set: {fruit: berry, liquid: yogurt, size: small}, add: {boosts: [ginger]}, did: [greet]}
  - {asked: cup_name, user: "I'm Priya but Noor is grabbing it so write Noor", set: {cup_name: Noor}}
  - {asked: size, user: "had the large yesterday and couldnt finish it. small", set: {size: small}}
  - {asked: sweetened, state: {fruit: citrus}, user: "i have a massive sweet tooth so", set: {sweetened: "yes"}}
  - {asked: liquid, state: {fruit: banana}, user: "dealers choice, just keep the bee stuff out of it", set: {liquid: dontcare, sweetened: "no"}}
  - {asked: size, user: "kcal in that?", did: [ask_calories]}
  - {asked: boosts, user: "how close am i to my freebie", did: [ask_points]}
  - {asked: sweetened, state: {fruit: mango}, user: "im diabetic, how many grams of the sweet stuff is in there already?", did: [ask_sugar]}
  - {asked: boosts, user: "who won the basketball last night", did: [off_topic]}
  - {system: "Add a protein ball for $2?", state: {cup_name: Lee}, user: "im good", did: [negate]}
---
task: Book a spit roast caterer
slots:
  - {name: meat, about: the animal that goes on the spit, values: [pork, lamb, beef, chicken, venison], ask: "What would you like on the spit?"}
  - {name: setting, about: the kind of place where we will be cooking, values: [garden, hall, field, beach, workplace], ask: "What sort of place is it?"}
  - {name: adults, about: how many adults are eating, type: integer, ask: "How many adults?"}
  - {name: children, about: how many children are eating, type: integer, ask: "And how many children?"}
  - {name: serve_from, about: the time that serving starts, ask: "When should we start serving?"}
  - {name: serve_until, about: the time that serving stops, ask: "And when should we stop?"}
  - {name: power, about: whether mains electricity is available, values: ["yes", "no"], ask: "Is there mains power?"}
actions:
  - {name: ask_per_head, about: user asks the price per person}
  - {name: ask_deposit, about: user asks what must be paid in advance}
  - {name: ask_vegetarian, about: user asks what there is for vegetarians}
  - {name: ask_leftovers, about: user asks who keeps the leftovers}
  - {name: repeat, about: user wants the last message again}
turns:
  - {asked: meat, user: "whole hog, loads of crackling", set: {meat: pork}}
  - {asked: setting, state: {meat: lamb}, user: "On the sand, just above the tide line.", set: {setting: beach}}
  - {user: "Could you do a deer on the lawn behind our house?", set: {meat: venison, setting: garden}}
  - {asked: adults, user: "85, it's at our factory", set: {adults: "85", setting: workplace}}
  - {asked: serve_from, state: {meat: pork}, user: "turns out half of them won't touch pig, better make it ox", set: {meat: beef}}
  - {asked: meat, user: "goat"}
  - {asked: setting, state: {meat: beef}, user: "Not the hall any more, they double booked us"}
  - {asked: adults, user: "15 nippers and 60 grown ups", set: {children: "15", adults: "60"}}
  - {asked: serve_from, user: "everyone needs to be fed by 9pm, so open up at 6.30pm", set: {serve_until: 9pm, serve_from: "6.30pm"}}
  - {user: "lamb 120 adults 30 kids 1-4pm", set: {meat: lamb, adults: "120", children: "30", serve_from: "1", serve_until: 4pm}}
  - {asked: children, state: {adults: "40"}, user: "eight, and the other figure's gone up to 46", set: {children: eight, adults: "46"}}
  - {asked: power, state: {serve_from: 5pm, serve_until: 8pm}, user: "can you keep carving till 10pm instead", set: {serve_until: 10pm}}
  - {asked: adults, user: "Invited 150, but 110 have said they're coming", set: {adults: "110"}}
  - {asked: power, state: {setting: field}, user: "nearest socket's two miles off", set: {power: "no"}}
  - {asked: serve_until, state: {serve_from: noon}, user: "3pm. You can run a lead from our kitchen for the lights", set: {serve_until: 3pm, power: "yes"}}
  - {asked: children, user: "my sister doesnt eat animals, is she stuck with a dry bun", did: [ask_vegetarian]}
  - {asked: setting, user: "What does it come to a mouth, and how much do you want up front?", did: [ask_per_head, ask_deposit]}
  - {asked: serve_from, user: "come again?", did: [repeat]}
  - {asked: power, user: "Do your staff wear a uniform?"}
  - {system: "Pork for 70 adults, serving from 2pm. Book it?", state: {meat: pork, adults: "70", serve_from: 2pm}, user: "Get it in the diary! Do we get to hang on to what's not eaten?", did: [affirm, ask_leftovers]}
---
task: Send thank-you gifts to a firm's clients
slots:
  - {name: gift, about: type of gift, values: [wine, chocolate, tea, stationery, plant, spirits], ask: "We do wine, chocolate, tea, stationery, a plant or spirits. Which one?"}
  - {name: shipping, about: shipping speed, values: [economy, standard, overnight]}
  - {name: recipients, about: number of gifts, ask: "How many gifts?"}
  - {name: earliest, about: first day they may arrive, type: date, ask: "What's the earliest they may arrive?"}
  - {name: latest, about: last day they may arrive, type: date, ask: "And the latest?"}
  - {name: branded, about: company logo on the box, values: ["yes", "no"], ask: "Should the box carry your logo?"}
  - {name: po, about: purchase order number, ask: "Do you have a PO number?"}
goals:
  - {name: place_order, about: user wants to order gifts}
  - {name: track_order, about: user wants to know where sent gifts are}
  - {name: get_invoice, about: user wants a copy of an invoice}
actions:
  - {name: ask_discount, about: user asks about bulk discounts}
  - {name: ask_abroad, about: user asks about international delivery}
  - {name: account_manager, about: user wants to speak to their account manager}
turns:
  - {asked: gift, user: "A decent single malt, I think.", set: {gift: spirits}}
  - {user: "We would like to send 25 clients a bottle of Rioja each.", set: {recipients: "25", gift: wine}, did: [place_order]}
  - {system: "How quickly should they ship?", asked: shipping, user: "slowest and cheapest", set: {shipping: economy}}
  - {asked: recipients, state: {gift: wine}, user: "40. Several are teetotal, so notebooks and pens instead", set: {recipients: "40", gift: stationery}}
  - {asked: gift, state: {recipients: "12"}, user: "lil succulents", set: {gift: plant}}
  - {asked: gift, user: "something they can drink"}
  - {asked: gift, state: {recipients: "60"}, user: "We had scarves in mind"}
  - {asked: earliest, user: "No later than 19 December and not before 8 December.", set: {latest: 19 December, earliest: 8 December}}
  - {user: "pls raise an order on PO-66120 for 30 boxes of truffles and pralines, next-day", set: {po: PO-66120, recipients: "30", gift: chocolate, shipping: overnight}, did: [place_order]}
  - {asked: latest, state: {earliest: March 3, recipients: "18"}, user: "March 14, and we're up to 22 now", set: {latest: March 14, recipients: "22"}}
  - {asked: recipients, user: "75 earl grey standard", set: {recipients: "75", gift: tea, shipping: standard}}
  - {asked: po, user: "7781 was closed off in the spring so charge it to 9034", set: {po: "9034"}}
  - {asked: branded, state: {earliest: 2 June, latest: 9 June}, user: "The deadline has slipped to 16 June; the other date stands.", set: {latest: 16 June}}
  - {asked: branded, user: "Marketing would have my head if it didn't", set: {branded: "yes"}}
  - {asked: earliest, state: {latest: Friday}, user: "no such thing as too soon, any day's fine", set: {earliest: dontcare}}
  - {user: "none of our clients has received anything yet and it's been ten days??", did: [track_order]}
  - {user: "Accounts can't find the paperwork for PO 5528, could you resend the bill", set: {po: "5528"}, did: [get_invoice]}
  - {asked: recipients, user: "200 - does that get us a better rate? and can some go to Singapore", set: {recipients: "200"}, did: [ask_discount, ask_abroad]}
  - {asked: po, user: "my manager keeps changing her mind, bear with me"}
  - {system: "30 tea gifts with your logo. Shall I place the order?", state: {recipients: "30", gift: tea, branded: "yes"}, user: "That's not what we agreed. Put me through to whoever looks after our firm.", did: [negate, account_manager]}
