task: Standing bread order for a cafe
slots:
  - {name: loaf, about: type of bread, values: [sourdough, rye, baguette, wholemeal, brioche, focaccia], ask: "Which bread?"}
  - {name: slicing, about: how it is cut, values: [unsliced, thin, thick], ask: "Unsliced, thin or thick?"}
  - {name: weekday_qty, about: loaves on each weekday, type: integer, ask: "How many on weekdays?"}
  - {name: weekend_qty, about: loaves on each weekend day, type: integer, ask: "And at weekends?"}
  - {name: cafe, about: name of the cafe, ask: "Which cafe is this?"}
  - {name: has_account, about: already has a trade account, values: ["yes", "no"], ask: "Do you have a trade account?"}
goals:
  - {name: new_standing_order, about: set up a regular order}
  - {name: amend_order, about: alter the regular order}
  - {name: report_short, about: report a short delivery}
actions:
  - {name: ask_terms, about: asks about payment terms}
  - {name: ask_holidays, about: asks about public holiday deliveries}
  - {name: ask_drop_time, about: asks what time the van comes}
turns:
  - {asked: loaf, user: "french sticks", set: {loaf: baguette}}
  - {asked: slicing, state: {loaf: rye}, user: "doorsteps", set: {slicing: thick}}
  - {user: "We'd like that dimpled Italian one with rosemary every day from now on", set: {loaf: focaccia}, did: [new_standing_order]}
  - {asked: cafe, state: {slicing: thin}, user: "Little Heron. leave them whole actually, we've bought a slicer", set: {cafe: Little Heron, slicing: unsliced}}
  - {asked: loaf, user: "the tangy one you raise with a starter", set: {loaf: sourdough}}
  - {asked: loaf, user: "naan"}
  - {asked: slicing, user: "sliced"}
  - {asked: weekday_qty, user: "20 sat and sun, 12 the rest", set: {weekend_qty: "20", weekday_qty: "12"}}
  - {user: "Moka Corner here, change our usual to wholewheat thin 8 mon-fri", set: {cafe: Moka Corner, loaf: wholemeal, slicing: thin, weekday_qty: "8"}, did: [amend_order]}
  - {asked: weekend_qty, state: {weekday_qty: "6"}, user: "15, n drop the workday number to 5", set: {weekend_qty: "15", weekday_qty: "5"}}
  - {asked: cafe, user: "Tilly's briosh thick", set: {cafe: Tilly's, loaf: brioche, slicing: thick}}
  - {asked: cafe, user: "We were Bean There until June, now trading as Fig and Fern", set: {cafe: Fig and Fern}}
  - {asked: weekend_qty, user: "30 was too many, we binned loads. 22", set: {weekend_qty: "22"}}
  - {asked: has_account, user: "you've been invoicing us for six years", set: {has_account: "yes"}}
  - {asked: cafe, user: "Salt Yard Kiosk, we've never dealt with you before", set: {cafe: Salt Yard Kiosk, has_account: "no"}}
  - {user: "crate was half empty this morning", did: [report_short]}
  - {asked: has_account, user: "do we get 30 days to settle up? and do you bake on Easter Monday", did: [ask_terms, ask_holidays]}
  - {asked: weekday_qty, user: "10. will it be on the step before we open", set: {weekday_qty: "10"}, did: [ask_drop_time]}
  - {asked: slicing, user: "sec, customer"}
  - {system: "Ten rye on weekdays, thin. Start next week?", state: {weekday_qty: Ten, loaf: rye, slicing: thin}, user: "grand so", did: [affirm]}
---
task: Send a single rose with a note
slots:
  - {name: colour, about: colour of the rose, values: [red, white, yellow, pink, orange], ask: "Red, white, yellow, pink or orange?"}
  - {name: sentiment, about: what the sender wants to say, values: [love, apology, congratulations, good luck, missing you], ask: "What should the note express?"}
  - {name: place, about: kind of place it is delivered to, values: [home, office, hospital, theatre, university], ask: "Where will they be?"}
  - {name: recipient, about: who gets the rose, ask: "Who's it for?"}
  - {name: sender, about: who is sending it, ask: "And you are?"}
  - {name: anonymous, about: whether to hide the sender's name, values: ["yes", "no"], ask: "Should it be anonymous?"}
actions:
  - {name: ask_meaning, about: user asks what a colour symbolises}
  - {name: write_for_me, about: user wants help wording the note}
  - {name: ask_thorns, about: user asks whether thorns are removed}
turns:
  - {asked: sentiment, user: "that I was an idiot and it was all my fault", set: {sentiment: apology}}
  - {asked: place, user: "ward 6, she's just out of surgery", set: {place: hospital}}
  - {user: "want to tell Anouk break a leg, send it to the stage door", set: {recipient: Anouk, sentiment: good luck, place: theatre}}
  - {asked: recipient, state: {colour: pink}, user: "Jules. hmm make it crimson", set: {recipient: Jules, colour: red}}
  - {asked: colour, user: "third", set: {colour: yellow}}
  - {asked: colour, user: "black, she's a goth"}
  - {asked: place, user: "not at home thats for sure"}
  - {asked: recipient, user: "from Emeka to Sade", set: {sender: Emeka, recipient: Sade}}
  - {user: "ivory rose, campus, well done on the PhD, for Dr Mei Tan", set: {colour: white, place: university, sentiment: congratulations, recipient: Dr Mei Tan}}
  - {asked: sender, state: {recipient: Kris}, user: "Lucas, and he's Chris with a Ch", set: {sender: Lucas, recipient: Chris}}
  - {asked: sentiment, user: "that I adore her. she'll be at her desk at work", set: {sentiment: love, place: office}}
  - {asked: recipient, user: "her flatmate Bex will probably answer but it's for Orla", set: {recipient: Orla}}
  - {asked: colour, user: "I sent red last year, so orange", set: {colour: orange}}
  - {asked: anonymous, user: "let him wonder", set: {anonymous: "yes"}}
  - {asked: anonymous, state: {sender: Raf}, user: "I want full credit", set: {anonymous: "no"}}
  - {asked: colour, user: "does yellow say just friends?", did: [ask_meaning]}
  - {asked: sentiment, user: "the flat's empty without her and I wish she was here. im rubbish with words, can u do it", set: {sentiment: missing you}, did: [write_for_me]}
  - {asked: place, user: "his apartment. he won't prick his finger will he", set: {place: home}, did: [ask_thorns]}
  - {asked: sender, user: "god I'm nervous"}
  - {system: "Make it a dozen for £25 more?", state: {colour: red}, user: "one says it better", did: [negate]}
---
task: Dumpling kitchen frozen packs
slots:
  - {name: filling, about: Filling, values: [pork, prawn, cabbage, lamb, sweet bean], ask: "Which filling?"}
  - {name: method, about: How the buyer will cook them, values: [steam, boil, fry, microwave], ask: "How will you cook them?"}
  - {name: bags, about: Bags of dumplings, type: integer, ask: "How many bags?"}
  - {name: sauces, about: Jars of chilli oil, ask: "How many jars of chilli oil?"}
  - {name: cool_bag, about: Insulated bag wanted, values: ["yes", "no"], ask: "Want an insulated bag?"}
  - {name: pickup_day, about: Pickup day, ask: "Which day?"}
actions:
  - {name: ask_thaw, about: Asks whether to defrost first}
  - {name: ask_cook_time, about: Asks how long to cook}
  - {name: ask_handmade, about: Asks if they are made by hand}
  - {name: ask_count, about: Asks how many are in a bag}
turns:
  - {asked: method, user: "bamboo basket over a wok of water", set: {method: steam}}
  - {asked: filling, user: "shrimp", set: {filling: prawn}}
  - {user: "I like the young sheep ones, I make crispy in pan with oil", set: {filling: lamb, method: fry}}
  - {asked: bags, state: {method: boil}, user: "4. dorm has no stove so ill have to nuke em", set: {bags: "4", method: microwave}}
  - {asked: filling, user: "not meat, the dessert one with red paste", set: {filling: sweet bean}}
  - {asked: filling, user: "duck"}
  - {asked: method, state: {filling: pork}, user: "my husband does the cooking"}
  - {asked: bags, user: "2 of the hot stuff and 6 packs", set: {sauces: "2", bags: "6"}}
  - {user: "cabage x3 wed", set: {filling: cabbage, bags: "3", pickup_day: wed}}
  - {asked: pickup_day, state: {sauces: "1", bags: "5"}, user: "Friday, and jars should be three", set: {pickup_day: Friday, sauces: three}}
  - {asked: filling, user: "Pork, two bags, I'll drop them in a pot of bubbling water", set: {filling: pork, bags: two, method: boil}}
  - {asked: pickup_day, user: "New Year dinner is Tuesday so I come Monday", set: {pickup_day: Monday}}
  - {asked: bags, user: "my aunt buys 10 at a time but my freezer fits 3", set: {bags: "3"}}
  - {asked: cool_bag, user: "I live right across the road", set: {cool_bag: "no"}}
  - {asked: cool_bag, user: "it's 2 hours on a hot bus so I'd better", set: {cool_bag: "yes"}}
  - {asked: method, user: "straight from the freezer or leave them out first? n how many mins", did: [ask_thaw, ask_cook_time]}
  - {asked: sauces, user: "is it real aunties folding them or a machine", did: [ask_handmade]}
  - {asked: bags, user: "pcs per pack?", did: [ask_count]}
  - {user: "ni hao"}
  - {system: "Five bags of prawn for Saturday, yes?", state: {bags: Five, filling: prawn, pickup_day: Saturday}, user: "can lah", did: [affirm]}
---
task: Customer care for a gift experience voucher
slots:
  - {name: experience, about: the experience that the voucher is for, values: [cookery class, wine tasting, pottery, afternoon tea, photo shoot], ask: "Which experience is it for?"}
  - {name: format, about: how the voucher is sent, values: [email, post, text message, collect in store], ask: "Email, post, text message or collect in store?"}
  - {name: code, about: the code printed on the voucher, ask: "What's the voucher code?"}
  - {name: bought, about: the date on which it was bought, type: date, ask: "When was it bought?"}
  - {name: expires, about: the date on which it runs out, type: date, ask: "When does it expire?"}
  - {name: has_receipt, about: whether there is proof of purchase, values: ["yes", "no"], ask: "Have you got the receipt?"}
goals:
  - {name: buy_voucher, about: user wants to buy a voucher}
  - {name: extend_voucher, about: user wants a later expiry date}
  - {name: replace_lost, about: user wants a lost voucher reissued}
actions:
  - {name: ask_transfer, about: user asks if someone else can use it}
  - {name: ask_cash_out, about: user asks if it can be exchanged for money}
  - {name: complain, about: user wants to make a formal complaint}
turns:
  - {asked: experience, user: "the one with clay and a wheel", set: {experience: pottery}}
  - {asked: format, user: "in an envelope through her door", set: {format: post}}
  - {user: "I'd like to treat my nan to scones and finger sandwiches on a tiered stand", set: {experience: afternoon tea}, did: [buy_voucher]}
  - {asked: code, user: "VX77-120, it's for learning to make pasta with a chef", set: {code: VX77-120, experience: cookery class}}
  - {asked: format, state: {experience: photo shoot}, user: "SMS", set: {format: text message}}
  - {asked: experience, user: "skydiving"}
  - {asked: format, user: "not email, it always ends up in junk"}
  - {asked: bought, user: "it's good until 30 Nov and was paid for on 1 Dec last year", set: {expires: 30 Nov, bought: 1 Dec last year}}
  - {user: "no way I can use GFT5521 before it dies on Friday, any wiggle room?", set: {code: GFT5521, expires: Friday}, did: [extend_voucher]}
  - {asked: experience, user: "vineyard sampling, to my inbox", set: {experience: wine tasting, format: email}}
  - {asked: expires, state: {code: AB190}, user: "5/5. the code ends in a 6 sorry, AB196", set: {expires: "5/5", code: AB196}}
  - {asked: bought, user: "I was given it on 14 Feb but he got it 29 Jan", set: {bought: 29 Jan}}
  - {asked: code, user: "order number is 300418, the one under the scratch panel is QP4K9", set: {code: QP4K9}}
  - {asked: has_receipt, user: "looking right at it", set: {has_receipt: "yes"}}
  - {asked: has_receipt, user: "went out with the wrapping paper", set: {has_receipt: "no"}}
  - {user: "turned the house upside down and it's vanished, can I have another copy", did: [replace_lost]}
  - {asked: expires, user: "could my daughter go in my place? or failing that can I just have the dosh", did: [ask_transfer, ask_cash_out]}
  - {asked: code, user: "I want this shambles put on record and looked into by a manager.", did: [complain]}
  - {asked: bought, user: "sorry, I'm a bit lost in my emails here"}
  - {system: "I can extend it for a £20 fee. Shall I?", state: {code: LM300}, user: "you must be joking", did: [negate]}
---
task: Ice cream tubs delivered
slots:
  - {name: flavours, about: flavours wanted, many: true, values: [vanilla, chocolate, strawberry, mint, pistachio, coconut, coffee], ask: "Which flavours?"}
  - {name: tub, about: tub size, values: [single scoop, pint, half gallon], ask: "Single scoop, pint or half gallon?"}
  - {name: topping, about: topping, values: [nuts, fudge sauce, whipped cream, cookie crumbs], ask: "Any topping?"}
  - {name: cones, about: cones on the side, type: integer, ask: "How many cones?"}
  - {name: spoons, about: spoons, type: integer, ask: "How many spoons?"}
  - {name: vegan, about: dairy-free version, values: ["yes", "no"], ask: "Dairy-free?"}
actions:
  - {name: ask_melt, about: worried it will melt}
  - {name: ask_new_flavour, about: asks about this month's special}
  - {name: ask_range, about: asks how far we deliver}
turns:
  - {asked: flavours, user: "the green nut one and the toothpaste one", add: {flavours: [pistachio, mint]}}
  - {asked: topping, user: "smashed oreos", set: {topping: cookie crumbs}}
  - {user: "just got dumped. biggest tub you have of cappuccino", set: {tub: half gallon}, add: {flavours: [coffee]}}
  - {asked: cones, state: {topping: nuts}, user: "2 and the squirty white stuff instead of nuts", set: {cones: "2", topping: whipped cream}}
  - {asked: tub, user: "teeniest", set: {tub: single scoop}}
  - {asked: flavours, user: "rum raisin"}
  - {asked: topping, user: "is the fudge sauce warm when it arrives"}
  - {asked: cones, user: "four wafers to hold it in, six things to eat it with", set: {cones: four, spoons: six}}
  - {user: "pint strawb choc almonds on top", set: {tub: pint, topping: nuts}, add: {flavours: [strawberry, chocolate]}}
  - {asked: spoons, state: {flavours: [vanilla, mint]}, user: "3, and trade the vanilla for cocnut", set: {spoons: "3"}, add: {flavours: [coconut]}, remove: {flavours: [vanilla]}}
  - {asked: tub, user: "2nd size w hot fudge n 1 spoon", set: {tub: pint, topping: fudge sauce, spoons: "1"}}
  - {asked: vegan, state: {cones: "5", spoons: "5"}, user: "only 2 want cones it turns out", set: {cones: "2"}}
  - {asked: flavours, user: "The kids begged for chocolate but they're asleep, so vanilla", add: {flavours: [vanilla]}}
  - {asked: vegan, user: "gimme the full cream real deal", set: {vegan: "no"}}
  - {asked: topping, user: "any is fine. I can't have milk btw", set: {topping: dontcare, vegan: "yes"}}
  - {user: "its 100 degrees out, am i getting soup", did: [ask_melt]}
  - {user: "do u come out past the ring road? n whats the limited edition atm", did: [ask_range, ask_new_flavour]}
  - {asked: spoons, user: "two, ur a lifesaver, nite", set: {spoons: two}, did: [thank, goodbye]}
  - {asked: tub, user: "how do i reset my wifi router", did: [off_topic]}
  - {system: "Want a second pint at half price?", state: {tub: pint}, user: "is the sky blue", did: [affirm]}
---
task: Cater a film crew on location
slots:
  - {name: sitting, about: which meal is to be served, values: [breakfast, lunch, dinner, snacks], ask: "Which meal is this for?"}
  - {name: cuisine, about: style of cooking, values: [Mexican, Indian, Italian, Greek, Thai, barbecue], ask: "What style of food?"}
  - {name: crew, about: crew headcount, ask: "How many crew?"}
  - {name: extras, about: headcount of background actors, ask: "How many extras?"}
  - {name: base, about: where the truck parks overnight, ask: "Where's unit base?"}
  - {name: set_location, about: where the food is served, ask: "Where are you shooting?"}
  - {name: water, about: running water on site, values: ["yes", "no"], ask: "Is there running water?"}
actions:
  - {name: ask_overtime, about: user asks the charge if the day runs late}
  - {name: ask_hygiene, about: user asks for food safety paperwork}
  - {name: ask_cancel_terms, about: user asks what is owed if the day is called off}
  - {name: human, about: user wants the owner}
turns:
  - {asked: cuisine, user: "souvlaki, tzatziki, that kind of spread", set: {cuisine: Greek}}
  - {asked: sitting, user: "first thing, before cameras roll. eggs and porridge", set: {sitting: breakfast}}
  - {user: "need tacos for the midday break, 45 crew", set: {cuisine: Mexican, sitting: lunch, crew: "45"}}
  - {asked: crew, state: {cuisine: Italian}, user: "60, and they're sick of pasta, do brisket and ribs off the smoker", set: {crew: "60", cuisine: barbecue}}
  - {asked: sitting, user: "just nibbles between takes", set: {sitting: snacks}}
  - {asked: cuisine, user: "Ethiopian"}
  - {asked: cuisine, state: {sitting: dinner}, user: "some kind of curry maybe"}
  - {asked: crew, user: "110 background, 38 behind the camera", set: {extras: "110", crew: "38"}}
  - {asked: set_location, user: "you'll sleep the truck at Holt Aerodrome and feed us at Blakeney Quay", set: {base: Holt Aerodrome, set_location: Blakeney Quay}}
  - {user: "supper biryani and naan 25 crew Pier 9", set: {sitting: dinner, cuisine: Indian, crew: "25", set_location: Pier 9}}
  - {asked: extras, state: {crew: "30"}, user: "12. Our own lot is 34 now. Pad see ew and tom yum please", set: {extras: "12", crew: "34", cuisine: Thai}}
  - {asked: set_location, user: "Lost the permit for Castle Green so it's Ferry Meadow", set: {set_location: Ferry Meadow}}
  - {asked: water, state: {base: Lot B, set_location: Old Mill}, user: "overnight parking's moved to Lot D", set: {base: Lot D}}
  - {asked: water, user: "it's the middle of a desert", set: {water: "no"}}
  - {asked: base, user: "Dene Farm. There's a standpipe you can hook up to", set: {base: Dene Farm, water: "yes"}}
  - {asked: extras, user: "director never wraps on time, what's that going to cost me", did: [ask_overtime]}
  - {asked: water, user: "Production needs your inspection certificate. Also if we're rained off do we still pay?", did: [ask_hygiene, ask_cancel_terms]}
  - {asked: crew, user: "can i get the boss rather than the bot", did: [human]}
  - {asked: base, user: "shh rolling, stand by"}
  - {system: "Italian lunch for 50 crew. Confirm?", state: {cuisine: Italian, sitting: lunch, crew: "50"}, user: "pencil it, don't ink it"}
