task: Subscribe to baby food pouches
slots:
  - {name: texture, about: how smooth the food is, values: [puree, lumpy, finger food], ask: "Puree, lumpy or finger food?"}
  - {name: avoid, about: allergens to leave out, many: true, values: [dairy, egg, gluten, nuts, fish, soy], ask: "Anything we should leave out?"}
  - {name: baby, about: the baby's name, ask: "What's your little one called?"}
  - {name: parent, about: the parent's name, ask: "And your name?"}
  - {name: pouches, about: pouches per box, type: integer, ask: "How many pouches per box?"}
  - {name: first_child, about: whether this is their first baby, values: ["yes", "no"], ask: "Is this your first baby?"}
actions:
  - {name: ask_organic, about: user asks if the food is organic}
  - {name: ask_recycle, about: user asks how to recycle the pouches}
  - {name: ask_freeze, about: user asks if pouches can be frozen}
  - {name: ask_fridge_life, about: user asks how long an opened pouch lasts}
turns:
  - {asked: texture, user: "totally smooth, she gags on any bits", set: {texture: puree}}
  - {asked: avoid, state: {baby: Otis}, user: "he reacts to cows milk and to wheat", add: {avoid: [dairy, gluten]}}
  - {user: "my son wants things he can pick up and gnaw on himself", set: {texture: finger food}}
  - {asked: pouches, state: {avoid: [egg]}, user: "14. also no almonds or cashews", set: {pouches: "14"}, add: {avoid: [nuts]}}
  - {asked: parent, state: {avoid: [soy, egg]}, user: "she's been cleared for omelettes now but salmon and cod gave her hives", add: {avoid: [fish]}, remove: {avoid: [egg]}}
  - {asked: avoid, user: "kiwi"}
  - {asked: texture, user: "what age do they usually move on to lumpy?"}
  - {asked: baby, user: "Ines is mum, Tomé is the one in nappies", set: {parent: Ines, baby: Tomé}}
  - {user: "21 pouches lumpy no tofu for baby Wren", set: {pouches: "21", texture: lumpy, baby: Wren}, add: {avoid: [soy]}}
  - {asked: parent, state: {baby: Ava}, user: "Gareth, and autocorrect got her, it's Aoife", set: {parent: Gareth, baby: Aoife}}
  - {asked: texture, user: "middle option, 28 a box", set: {texture: lumpy, pouches: "28"}}
  - {asked: pouches, user: "he's 9 months and gets through 2 a day so 30", set: {pouches: "30"}}
  - {asked: baby, user: "Big sister Lola had these too, this time it's for Remy", set: {baby: Remy, first_child: "no"}}
  - {asked: first_child, user: "number four, god help me", set: {first_child: "no"}}
  - {asked: first_child, state: {baby: Idris}, user: "we're total rookies", set: {first_child: "yes"}}
  - {asked: pouches, user: "if she only has half, is the rest ok tomorrow?", did: [ask_fridge_life]}
  - {asked: avoid, user: "is the veg sprayed with anything? and which bin do the empties go in", did: [ask_organic, ask_recycle]}
  - {asked: pouches, state: {baby: Zia}, user: "40 - can i stash the extras in the icebox for a few months", set: {pouches: "40"}, did: [ask_freeze]}
  - {asked: parent, user: "brb someone's screaming"}
  - {system: "20 pouches of puree for Finn. Start the subscription?", state: {pouches: "20", texture: puree, baby: Finn}, user: "please, it'll save my evenings", did: [affirm]}
---
task: Build a poke bowl
slots:
  - {name: base, about: "What goes at the bottom?", values: [white rice, brown rice, salad, noodles], ask: "White rice, brown rice, salad or noodles?"}
  - {name: protein, about: "Which protein?", values: [tuna, salmon, shrimp, tofu, octopus, chicken], ask: "Pick a protein."}
  - {name: heat, about: "How spicy?", values: [none, mild, hot], ask: "How much heat?"}
  - {name: utensils, about: "Do they need utensils?", values: ["yes", "no"], ask: "Need utensils?"}
  - {name: tip, about: "How much is the tip?", type: money, ask: "Add a tip?"}
  - {name: gift_balance, about: "How much should come off their gift certificate?", ask: "How much should I take off your gift certificate?"}
actions:
  - {name: ask_raw, about: "Are they asking whether something is raw or cooked?"}
  - {name: ask_source, about: "Are they asking where the fish comes from?"}
  - {name: read_back, about: "Do they want to hear the order so far?"}
  - {name: usual, about: "Do they want their previous order again?"}
turns:
  - {asked: protein, state: {base: salad}, user: "prawns", set: {protein: shrimp}}
  - {asked: base, user: "skip the carbs, just lettuce and leaves", set: {base: salad}}
  - {user: "ahi over soba please", set: {protein: tuna, base: noodles}}
  - {asked: heat, state: {protein: chicken}, user: "make me sweat. and bean curd instead of the bird", set: {heat: hot, protein: tofu}}
  - {asked: protein, user: "the eight legged guy", set: {protein: octopus}}
  - {asked: base, user: "rice"}
  - {asked: protein, state: {base: noodles}, user: "crab"}
  - {user: "wholegrain rice samon tiny bit of kick $3 tip", set: {base: brown rice, protein: salmon, heat: mild, tip: "$3"}}
  - {asked: tip, user: "take $12 off my certificate and give the crew $2", set: {gift_balance: "$12", tip: "$2"}}
  - {asked: base, user: "first one, zero spice", set: {base: white rice, heat: none}}
  - {asked: gift_balance, state: {tip: "$1"}, user: "ten bucks, and raise the gratuity to $4", set: {gift_balance: ten bucks, tip: "$4"}}
  - {asked: gift_balance, user: "there's $50 on it but only use $15", set: {gift_balance: "$15"}}
  - {asked: protein, user: "i always get tuna, today im feeling chicken", set: {protein: chicken}}
  - {asked: utensils, user: "eating at home, got a drawer full", set: {utensils: "no"}}
  - {asked: heat, state: {base: salad}, user: "however it comes. toss in chopsticks tho", set: {heat: dontcare, utensils: "yes"}}
  - {user: "same as last time", did: [usual]}
  - {asked: protein, user: "I'm pregnant, has the shrimp seen any heat? And is it caught locally?", did: [ask_raw, ask_source]}
  - {asked: tip, state: {base: noodles, protein: tofu}, user: "wait what do u have down for me", did: [read_back]}
  - {user: "aloha"}
  - {system: "Salmon on white rice, mild. All correct?", state: {protein: salmon, base: white rice, heat: mild}, user: "you've got the base wrong, I asked for brown", set: {base: brown rice}, did: [negate]}
---
task: Order a door wreath from a florist
slots:
  - {name: season, about: season the wreath is styled for, values: [spring, summer, autumn, winter], ask: "Which season is it for?"}
  - {name: material, about: what it is made of, values: [fresh, dried, artificial], ask: "Fresh, dried or artificial?"}
  - {name: ribbon, about: ribbon colour, values: [gold, red, green, black, pink], ask: "Which ribbon colour?"}
  - {name: wreath_width, about: width of the wreath, ask: "How wide should the wreath be?"}
  - {name: door_width, about: width of the door, ask: "How wide is the door?"}
  - {name: sheltered, about: whether the door is protected from rain, values: ["yes", "no"], ask: "Is the door sheltered?"}
  - {name: needed_by, about: date it must arrive, type: date}
goals:
  - {name: order_wreath, about: user wants a wreath made}
  - {name: join_class, about: user wants to attend a wreath-making workshop}
  - {name: refresh_wreath, about: user wants an old wreath restored}
actions:
  - {name: ask_hanging, about: user asks how to hang it}
  - {name: ask_lifespan, about: user asks how long it lasts}
  - {name: ask_pet_safe, about: user asks if it is toxic to pets}
turns:
  - {asked: season, user: "fall", set: {season: autumn}}
  - {asked: material, state: {season: summer}, user: "Silk or plastic, so it comes out year after year", set: {material: artificial}}
  - {user: "Could you make me one for Easter, all daffodils, with a blush bow?", set: {season: spring, ribbon: pink}, did: [order_wreath]}
  - {asked: wreath_width, state: {ribbon: gold}, user: "40cm. gold's a bit much, go emerald", set: {wreath_width: 40cm, ribbon: green}}
  - {asked: ribbon, user: "scarlet", set: {ribbon: red}}
  - {asked: ribbon, state: {material: dried}, user: "silver would be pretty"}
  - {asked: material, user: "Does the dried sort shed much?"}
  - {asked: door_width, user: "an 18 inch ring to go on a 36 inch door", set: {wreath_width: 18 inch, door_width: 36 inch}}
  - {asked: season, user: "wintry, real living foliage, by Dec 1", set: {season: winter, material: fresh, needed_by: Dec 1}}
  - {asked: door_width, state: {wreath_width: 35 cm}, user: "82 cm, so perhaps go up to 45 cm", set: {door_width: 82 cm, wreath_width: 45 cm}}
  - {user: "new wreath pls summer dried black ribbon 50cm", set: {season: summer, material: dried, ribbon: black, wreath_width: 50cm}, did: [order_wreath]}
  - {asked: wreath_width, user: "Next door's is 60cm and looks absurd. 38cm for me.", set: {wreath_width: 38cm}}
  - {system: "When do you need it?", asked: needed_by, user: "guests come on the 20th, I want it up by the 17th", set: {needed_by: the 17th}}
  - {asked: sheltered, user: "it takes the full force of the Atlantic", set: {sheltered: "no"}}
  - {asked: ribbon, user: "you're the artist, you pick. It'll be under a deep porch", set: {ribbon: dontcare, sheltered: "yes"}}
  - {user: "I'd love to learn to do one myself, have you an evening for that?", did: [join_class]}
  - {user: "last year's is looking tatty, can you breathe some life into it", did: [refresh_wreath]}
  - {asked: sheltered, user: "do I need to bang a nail in? and what if the cat chews it", did: [ask_hanging, ask_pet_safe]}
  - {asked: door_width, user: "hang on, fetching the tape"}
  - {system: "A fresh winter wreath with red ribbon. Shall I make it up?", state: {material: fresh, season: winter, ribbon: red}, user: "Only if it'll still look good in a month. Will it?", did: [ask_lifespan]}
---
task: Late night kebab order
slots:
  - {name: meat, about: filling, values: [lamb, chicken, falafel, halloumi], ask: "Lamb, chicken, falafel or halloumi?"}
  - {name: served, about: served in or on, values: [pitta, wrap, chips, rice], ask: "How do you want it served?"}
  - {name: sauce, about: sauce, values: [garlic, chilli, mint, ketchup, barbecue], ask: "Which sauce?"}
  - {name: salad, about: with salad, values: ["yes", "no"], ask: "Salad?"}
  - {name: address, about: where to deliver, ask: "Address?"}
  - {name: phone, about: number for the driver, type: phone, ask: "Number for the driver?"}
actions:
  - {name: ask_halal, about: asks if it's halal}
  - {name: ask_open, about: asks if the shop is still open}
  - {name: ask_min_order, about: asks the minimum spend}
  - {name: ask_delivery_fee, about: asks the delivery charge}
turns:
  - {asked: meat, user: "the squeaky cheese", set: {meat: halloumi}}
  - {asked: sauce, state: {meat: lamb}, user: "the one that burns boss", set: {sauce: chilli}}
  - {user: "them chickpea balls rolled up in a tortilla", set: {meat: falafel, served: wrap}}
  - {asked: salad, state: {sauce: mint}, user: "ye and aioli not mint", set: {salad: "yes", sauce: garlic}}
  - {asked: served, user: "on a pile of fries", set: {served: chips}}
  - {asked: sauce, user: "mustard"}
  - {asked: served, state: {meat: chicken}, user: "not a wrap they always split"}
  - {user: "chkn pita bbq 14 Canal Row", set: {meat: chicken, served: pitta, sauce: barbecue, address: 14 Canal Row}}
  - {asked: address, user: "flat 3 90 Dock St 07700 900771", set: {address: flat 3 90 Dock St, phone: "07700 900771"}}
  - {asked: meat, user: "1st one on basmati w tommy k", set: {meat: lamb, served: rice, sauce: ketchup}}
  - {asked: phone, state: {address: 6 Elm Walk}, user: "07700 900318 n its 16 Elm Walk soz", set: {phone: "07700 900318", address: 16 Elm Walk}}
  - {asked: phone, user: "07700 900204 is dead, ring my mates 07700 900655", set: {phone: "07700 900655"}}
  - {asked: address, user: "just leaving 2 Quay Lane, bring it to 51 Birch Grove", set: {address: 51 Birch Grove}}
  - {asked: salad, user: "keep the rabbit food", set: {salad: "no"}}
  - {asked: sauce, state: {served: wrap}, user: "wotever bruv surprise me", set: {sauce: dontcare}}
  - {user: "u lot still going or have i missed it", did: [ask_open]}
  - {asked: address, user: "how much i gotta spend before u come out, n whats it cost to bring it", did: [ask_min_order, ask_delivery_fee]}
  - {asked: meat, user: "lamb. its ok for muslims yeah?", set: {meat: lamb}, did: [ask_halal]}
  - {asked: salad, user: "do u reckon i should text my ex", did: [off_topic]}
  - {system: "Chicken wrap, garlic sauce, to 8 Mill Yard. Send it?", state: {meat: chicken, served: wrap, sauce: garlic, address: 8 Mill Yard}, user: "bosh, send it. safe g, nice one", did: [affirm, thank]}
---
task: Pre-order a child's school lunches
slots:
  - {name: meal, about: main course chosen, values: [pasta, curry, baked potato, fish, roast, sandwich], ask: "Which main would they like?"}
  - {name: diet, about: dietary rule the kitchen must follow, values: [vegetarian, vegan, halal, kosher, dairy free], ask: "Is there a dietary rule?"}
  - {name: pupil, about: child's name, ask: "What's the child's name?"}
  - {name: teacher, about: class teacher's name, ask: "Who is their teacher?"}
  - {name: first_day, about: first day of the order, ask: "Starting when?"}
  - {name: last_day, about: last day of the order, ask: "Until when?"}
  - {name: free_meals, about: whether the child is entitled to free meals, values: ["yes", "no"], ask: "Does your child get free meals?"}
goals:
  - {name: order_lunch, about: parent wants to book lunches}
  - {name: cancel_lunch, about: parent wants to cancel booked lunches}
  - {name: top_up, about: parent wants to add money to the lunch account}
actions:
  - {name: ask_balance, about: parent asks how much credit is left}
  - {name: ask_cutoff, about: parent asks the ordering deadline}
  - {name: ask_menu, about: parent asks what is on the menu}
turns:
  - {asked: meal, user: "spag bol", set: {meal: pasta}}
  - {asked: diet, state: {pupil: Arlo}, user: "Nothing from an animal at all, not even honey or eggs.", set: {diet: vegan}}
  - {user: "please put Maisie down for a jacket spud on Tuesday", set: {pupil: Maisie, meal: baked potato, first_day: Tuesday}, did: [order_lunch]}
  - {asked: teacher, user: "Mr Okoro. She's lactose intolerant by the way", set: {teacher: Mr Okoro, diet: dairy free}}
  - {asked: last_day, state: {meal: fish}, user: "he's gone off fish, he says the tikka masala", set: {meal: curry}}
  - {asked: diet, user: "She's on low salt for her kidneys"}
  - {asked: meal, user: "something hot"}
  - {asked: pupil, user: "Miss Dunne's class, Kofi Mensah", set: {teacher: Miss Dunne, pupil: Kofi Mensah}}
  - {asked: first_day, user: "up to 18 July, kicking off 3 June", set: {last_day: 18 July, first_day: 3 June}}
  - {user: "book Yusuf Demir halal sarnie mon-thu", set: {pupil: Yusuf Demir, diet: halal, meal: sandwich, first_day: mon, last_day: thu}, did: [order_lunch]}
  - {asked: last_day, state: {first_day: Sept 2}, user: "Oct 24, and begin Sept 4 as the first two are training days", set: {last_day: Oct 24, first_day: Sept 4}}
  - {asked: teacher, user: "Had Mrs Pike last year, now it's Ms Varga", set: {teacher: Ms Varga}}
  - {asked: pupil, user: "Not Ella, she takes a packed lunch. Her twin, Josie.", set: {pupil: Josie}}
  - {asked: free_meals, user: "the council approved us in August", set: {free_meals: "yes"}}
  - {asked: free_meals, state: {pupil: Han}, user: "We pay full whack", set: {free_meals: "no"}}
  - {user: "Theo's got chickenpox so he won't be needing his dinners", set: {pupil: Theo}, did: [cancel_lunch]}
  - {user: "r we in the red? want to stick some more on anyway", did: [ask_balance, top_up]}
  - {asked: meal, user: "what are they serving this week, and how late can I leave it to decide", did: [ask_menu, ask_cutoff]}
  - {asked: first_day, user: "Could she be moved to sit with her friend at lunch?"}
  - {system: "Roast for Nia from Monday to Friday. Confirm?", state: {meal: roast, pupil: Nia, first_day: Monday, last_day: Friday}, user: "I suppose so, though I'd better run it past her tonight first"}
---
task: Have coffee and pastries brought to a building site
slots:
  - {name: brew, about: Drink in the urn, values: [coffee, tea, hot chocolate, soup], ask: "What goes in the urn: coffee, tea, hot chocolate or soup?"}
  - {name: bake, about: Baked item, values: [croissants, sausage rolls, muffins, cookies, scones], ask: "And to eat?"}
  - {name: workers, about: Headcount, type: integer, ask: "How many on site?"}
  - {name: drop_time, about: Time we drop off, type: time, ask: "What time shall we drop off?"}
  - {name: fetch_time, about: Time we fetch the urn, type: time, ask: "When can we fetch the urn?"}
  - {name: gate_code, about: Gate code, ask: "Is there a gate code?"}
  - {name: cups, about: Cups needed, values: ["yes", "no"], ask: "Do you need cups?"}
actions:
  - {name: ask_receipt, about: Wants a tax receipt}
  - {name: ask_stays_hot, about: Asks how long the urn stays hot}
  - {name: make_daily, about: Wants the order repeated every day}
turns:
  - {asked: brew, user: "PG Tips, strong enough to stand a spoon in", set: {brew: tea}}
  - {asked: bake, state: {brew: coffee}, user: "those flaky french crescent things", set: {bake: croissants}}
  - {user: "freezing out here, cocoa for 12 lads", set: {brew: hot chocolate, workers: "12"}}
  - {asked: workers, state: {brew: tea}, user: "9, and they've voted for minestrone instead", set: {workers: "9", brew: soup}}
  - {asked: bake, user: "choc chip biccies", set: {bake: cookies}}
  - {asked: bake, user: "bacon butties"}
  - {asked: brew, user: "anything but coffee, hmm let me see what they want"}
  - {asked: drop_time, user: "take it away at 3, bring it for 7.15", set: {fetch_time: "3", drop_time: "7.15"}}
  - {user: "punch 4471 at the gate and leave americano and muffins for 20 at 6:45am", set: {gate_code: "4471", brew: coffee, bake: muffins, workers: "20", drop_time: "6:45am"}}
  - {asked: fetch_time, state: {workers: "14"}, user: "half two. sparkies turned up so we're 17", set: {fetch_time: half two, workers: "17"}}
  - {asked: brew, user: "number 2 + saus rolls", set: {brew: tea, bake: sausage rolls}}
  - {asked: gate_code, user: "was 1966, they changed it to 2580 after the break in", set: {gate_code: "2580"}}
  - {asked: cups, state: {drop_time: 8am, fetch_time: 1pm}, user: "leave it with us till 4pm actually", set: {fetch_time: 4pm}}
  - {asked: cups, user: "everyone's got their own mug", set: {cups: "no"}}
  - {asked: fetch_time, user: "whenever you're passing. We've nowt to drink out of mind", set: {fetch_time: dontcare, cups: "yes"}}
  - {asked: gate_code, user: "0093, and I'll need summat to show the accountant for the VAT", set: {gate_code: "0093"}, did: [ask_receipt]}
  - {asked: fetch_time, user: "will it be stone cold by dinner?", did: [ask_stays_hot]}
  - {system: "That's booked for tomorrow.", user: "champion, ta. do the same each morning till the job's done", did: [thank, make_daily]}
  - {asked: workers, user: "can't hear meself think with this digger"}
  - {system: "Shall I add a tray of flapjacks for £8?", user: "they're fat enough already, leave it", did: [negate]}
