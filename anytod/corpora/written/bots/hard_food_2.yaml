task: Order from a crepe van
slots:
  - {name: topping, about: what goes in the crepe, values: [chocolate, lemon and sugar, ham and cheese, mushroom, apple, caramel], ask: "What would you like in it?"}
  - {name: payment, about: how the customer pays, values: [cash, card, phone, voucher], ask: "Cash, card, phone or voucher?"}
  - {name: crepes, about: how many crepes, ask: "How many crepes?"}
  - {name: ciders, about: how many bottles of cider, ask: "Any cider?"}
  - {name: gluten_free, about: whether the batter must be gluten free, values: ["yes", "no"], ask: "Do you need gluten-free batter?"}
  - {name: name, about: name to call out, ask: "What name shall I call?"}
actions:
  - {name: ask_location, about: user asks where the van is parked}
  - {name: ask_closing, about: user asks when the van closes}
  - {name: ask_queue, about: user asks how busy it is}
turns:
  - {asked: topping, user: "nutella", set: {topping: chocolate}}
  - {asked: payment, state: {crepes: "2"}, user: "I've a tenner and some coins", set: {payment: cash}}
  - {user: "Bonjour, one with the champignons please", set: {crepes: one, topping: mushroom}}
  - {asked: name, state: {topping: apple}, user: "Elodie. I'll just tap my Visa when I get there", set: {name: Elodie, payment: card}}
  - {asked: topping, user: "nothing sweet, the one with gammon and melted gruyere", set: {topping: ham and cheese}}
  - {asked: topping, user: "strawberry jam"}
  - {asked: payment, user: "is there a surcharge on card"}
  - {asked: crepes, user: "4 pancakes 2 bottles", set: {crepes: "4", ciders: "2"}}
  - {user: "Hamish x3 carmel cash", set: {name: Hamish, crepes: "3", topping: caramel, payment: cash}}
  - {asked: ciders, state: {crepes: "2", topping: apple}, user: "one, and squeeze of lemon with sugar rather than apple", set: {ciders: one, topping: lemon and sugar}}
  - {asked: name, user: "put the five crepes under Wojtek, I have a gift coupon to use up", set: {crepes: five, name: Wojtek, payment: voucher}}
  - {asked: name, state: {crepes: "3", ciders: "3"}, user: "im driving so only 2 of the drinks", set: {ciders: "2"}}
  - {asked: topping, user: "My wife raves about the mushroom but I'm after the apple", set: {topping: apple}}
  - {asked: gluten_free, user: "coeliac, I'm afraid", set: {gluten_free: "yes"}}
  - {asked: gluten_free, state: {name: Bo}, user: "wheat and I get along great", set: {gluten_free: "no"}}
  - {user: "wya today", did: [ask_location]}
  - {user: "will you still be there when I finish work, and is there a big line?", did: [ask_closing, ask_queue]}
  - {asked: payment, state: {name: Suki}, user: "the third, merci!", set: {payment: phone}, did: [thank]}
  - {user: "ey up"}
  - {system: "Two apple crepes for Nell. Shall I start them?", state: {crepes: Two, topping: apple, name: Nell}, user: "get flipping", did: [affirm]}
---
task: Click and collect pies from a farm shop
slots:
  - {name: pie, about: pie filling, values: [steak, chicken, fish, game, vegetable, pork], ask: "Which pie?"}
  - {name: condition, about: how the pies are handed over, values: [hot, chilled, frozen], ask: "Hot, chilled or frozen?"}
  - {name: family_pies, about: count of large family pies, type: integer, ask: "How many family pies?"}
  - {name: single_pies, about: count of individual pies, type: integer, ask: "How many individual ones?"}
  - {name: day, about: collection day, type: date, ask: "Which day will you collect?"}
  - {name: member, about: belongs to the farm club, values: ["yes", "no"], ask: "Are you in our farm club?"}
actions:
  - {name: ask_reheat, about: how to cook or reheat}
  - {name: ask_keeps, about: how long they keep}
  - {name: ask_dogs, about: whether dogs may come in}
  - {name: ask_directions, about: how to get to the farm}
turns:
  - {asked: pie, user: "the pheasant and partridge one", set: {pie: game}}
  - {asked: condition, state: {pie: steak}, user: "Straight out the oven, we'll eat them in the car", set: {condition: hot}}
  - {user: "after some of those haddock and prawn pies for Friday", set: {pie: fish, day: Friday}}
  - {asked: day, state: {pie: chicken, condition: hot}, user: "Sat. Oh and I'd rather have them rock solid from the freezer", set: {day: Sat, condition: frozen}}
  - {asked: pie, user: "chook", set: {pie: chicken}}
  - {asked: pie, user: "A savoury one"}
  - {asked: condition, state: {pie: pork}, user: "definitely not frozen"}
  - {asked: family_pies, user: "two big uns and six littluns", set: {family_pies: two, single_pies: six}}
  - {user: "veggie, 10 individual 1 family, fridge cold, 23rd", set: {pie: vegetable, single_pies: "10", family_pies: "1", condition: chilled, day: 23rd}}
  - {asked: single_pies, state: {family_pies: "2", day: Tuesday}, user: "4, and I'll be over Wednesday now", set: {single_pies: "4", day: Wednesday}}
  - {asked: pie, user: "The beef one, 3 of the size that feeds a household", set: {pie: steak, family_pies: "3"}}
  - {asked: day, user: "The in-laws land on Sunday so I'd best fetch them Thursday", set: {day: Thursday}}
  - {asked: member, state: {family_pies: "2", single_pies: "2"}, user: "make the small ones 5", set: {single_pies: "5"}}
  - {asked: member, user: "signed up at the lambing weekend", set: {member: "yes"}}
  - {asked: member, state: {day: Monday}, user: "First I've heard of it", set: {member: "no"}}
  - {asked: day, state: {condition: chilled}, user: "what gas mark, and would they still be alright by next weekend?", did: [ask_reheat, ask_keeps]}
  - {asked: day, user: "tmrw. can the spaniel come in with me", set: {day: tmrw}, did: [ask_dogs]}
  - {system: "They'll be ready for you.", user: "satnav always dumps me in a field, which lane is it", did: [ask_directions]}
  - {asked: single_pies, user: "Our dog had the last lot off the worktop, the little thief"}
  - {system: "The game pies are gone, but I have pork. Will they do?", state: {pie: game}, user: "I'll pass on those", did: [negate]}
---
task: Manage a monthly box of snacks from abroad
slots:
  - {name: country, about: "Country that the snacks come from", values: [Japan, Mexico, Italy, India, Sweden, Australia], ask: "Which country would you like?"}
  - {name: taste, about: "Flavour that the subscriber leans towards", values: [sweet, salty, spicy, sour], ask: "Sweet, salty, spicy or sour?"}
  - {name: leave_reason, about: "Why the subscriber is leaving", values: [cost, quality, late deliveries, diet, moving], ask: "May I ask why you're leaving?"}
  - {name: old_email, about: "Email now on the account", type: email, ask: "Which email is on the account?"}
  - {name: new_email, about: "Email to switch the account to", ask: "What should the new email be?"}
  - {name: auto_renew, about: "Whether the plan renews by itself", values: ["yes", "no"], ask: "Should it renew automatically?"}
goals:
  - {name: subscribe, about: "Start a subscription"}
  - {name: cancel, about: "End the subscription"}
  - {name: skip_month, about: "Skip one box"}
  - {name: change_email, about: "Change the account email"}
actions:
  - {name: ask_contents, about: "Asks what is in the next box"}
  - {name: ask_ship_date, about: "Asks when the next box ships"}
  - {name: ask_billing_date, about: "Asks when payment is taken"}
turns:
  - {asked: country, user: "the stuff u get in tokyo convenience stores", set: {country: Japan}}
  - {asked: taste, state: {country: Mexico}, user: "blow my head off with chilli", set: {taste: spicy}}
  - {user: "I'm done with these boxes, can't afford them since my rent went up", set: {leave_reason: cost}, did: [cancel]}
  - {asked: leave_reason, user: "Everything was stale and tasted of cardboard.", set: {leave_reason: quality}}
  - {asked: auto_renew, state: {country: Italy}, user: "wait swap me to the down under one", set: {country: Australia}}
  - {asked: country, user: "South Korea"}
  - {asked: leave_reason, user: "it isn't about the cost"}
  - {user: "use kit.b@example.com from now on, I'm locked out of kitty99@example.com", set: {new_email: kit.b@example.com, old_email: kitty99@example.com}, did: [change_email]}
  - {user: "sign me up! swedish, mouth puckering, keep it rolling month to month", set: {country: Sweden, taste: sour, auto_renew: "yes"}, did: [subscribe]}
  - {asked: old_email, user: "dpatel@example.com. I'm off because I'm trying to lose weight", set: {old_email: dpatel@example.com, leave_reason: diet}}
  - {asked: taste, state: {country: Japan}, user: "first one, and Indian not Japanese", set: {taste: sweet, country: India}}
  - {asked: old_email, user: "my mum paid from gwen@example.com but the login is rhys.j@example.com", set: {old_email: rhys.j@example.com}}
  - {system: "Change from al@example.com to alix@example.com?", state: {old_email: al@example.com, new_email: alix@example.com}, user: "typo, it should end up as alex@example.com", set: {new_email: alex@example.com}, did: [negate]}
  - {asked: auto_renew, user: "I want it to just run out by itself", set: {auto_renew: "no"}}
  - {asked: taste, state: {country: Italy}, user: "not fussy tbh", set: {taste: dontcare}}
  - {user: "still got heaps left from the last one, can i sit this round out", did: [skip_month]}
  - {user: "any spoilers for whats coming? n when does it leave the warehouse", did: [ask_contents, ask_ship_date]}
  - {asked: auto_renew, user: "what day does the money come out", did: [ask_billing_date]}
  - {asked: country, user: "can you help with my geometry homework", did: [off_topic]}
  - {system: "Stay, and I'll take half off your next box. Deal?", state: {leave_reason: cost}, user: "ah go on then, you twisted my arm", did: [affirm]}
---
task: Order doughnuts by the box
slots:
  - {name: style, about: which doughnut, values: [glazed, jam, custard, chocolate, sprinkles, cinnamon], ask: "Which doughnuts?"}
  - {name: handover, about: how the order gets to the customer, values: [delivery, counter, drive-through], ask: "How do you want to get them?"}
  - {name: boxes, about: boxes wanted, type: integer, ask: "How many boxes?"}
  - {name: not_before, about: earliest time, ask: "What's the earliest time?"}
  - {name: not_after, about: latest time, ask: "And the latest?"}
  - {name: napkins, about: include napkins, values: ["yes", "no"], ask: "Napkins?"}
  - {name: promo, about: promo code}
actions:
  - {name: ask_fresh, about: user asks when the doughnuts were made}
  - {name: ask_nuts, about: user asks about nut allergens}
  - {name: ask_box_size, about: user asks how many come in a box}
  - {name: cancel_order, about: user calls off the order}
turns:
  - {asked: style, user: "the ones with hundreds and thousands on top", set: {style: sprinkles}}
  - {asked: handover, user: "I'll pull up to the window, not getting outta the truck", set: {handover: drive-through}}
  - {user: "can yall run 3 boxes of the jelly filled over to my office", set: {boxes: "3", style: jam, handover: delivery}}
  - {asked: boxes, state: {style: glazed}, user: "2 but do creme patissiere in the middle instead", set: {boxes: "2", style: custard}}
  - {asked: style, user: "choc", set: {style: chocolate}}
  - {asked: style, user: "maple bacon"}
  - {asked: handover, state: {boxes: "1"}, user: "how far out does delivery go?"}
  - {asked: not_before, user: "has to be by 10, and we don't unlock till 8:30", set: {not_after: "10", not_before: "8:30"}}
  - {user: "got code DUNK15 here for two boxes of cinamon, I'll walk in for them", set: {promo: DUNK15, boxes: two, style: cinnamon, handover: counter}}
  - {asked: boxes, user: "5 glazed 7am to 7:30am", set: {boxes: "5", style: glazed, not_before: 7am, not_after: "7:30am"}}
  - {asked: not_after, state: {not_before: noon, boxes: "4"}, user: "2pm, oh and 6 not 4", set: {not_after: 2pm, boxes: "6"}}
  - {system: "Got a promo code?", asked: promo, user: "RING10 expired so try HOLE20", set: {promo: HOLE20}}
  - {asked: boxes, user: "it's for 36 people, call it 4", set: {boxes: "4"}}
  - {asked: napkins, user: "it's a room full of toddlers, what do you think", set: {napkins: "yes"}}
  - {asked: not_before, state: {napkins: "yes"}, user: "9ish. and scratch the serviettes, we got paper towels", set: {not_before: 9ish, napkins: "no"}}
  - {asked: boxes, user: "are they by the dozen or what", did: [ask_box_size]}
  - {asked: style, user: "these aren't yesterday's are they? also my kid carries an epipen for peanuts, is he safe", did: [ask_fresh, ask_nuts]}
  - {asked: napkins, state: {boxes: "3"}, user: "nvm forget the whole thing, someone brought cake. laters", did: [cancel_order, goodbye]}
  - {asked: not_before, user: "my boss is nuts lol"}
  - {system: "Three boxes of jam for delivery. Place it?", state: {boxes: Three, style: jam, handover: delivery}, user: "yeah probably, lemme ask the team"}
---
task: Arrange catering for a funeral tea
slots:
  - {name: menu, about: The style of food that the family would like us to provide, values: [sandwiches, hot buffet, cakes, soup, canapes], ask: "We offer sandwiches, a hot buffet, cakes, soup or canapes. Which feels right?"}
  - {name: venue, about: The kind of place where people will gather, values: [home, church hall, pub, sports club], ask: "Where will everyone gather?"}
  - {name: deceased, about: The name of the person who has died, ask: "May I have the name of the person who has died?"}
  - {name: organiser, about: The name of the person making the arrangements, ask: "And your own name?"}
  - {name: date, about: The day of the gathering, type: date, ask: "Which day is it?"}
  - {name: guests, about: Roughly how many people are expected, ask: "About how many do you expect?"}
  - {name: staff, about: Whether our staff should stay and serve, values: ["yes", "no"], ask: "Would you like our staff to stay and serve?"}
actions:
  - {name: ask_change_numbers, about: The user asks whether the headcount can be changed later}
  - {name: ask_pay_later, about: The user asks whether payment can be put off}
  - {name: ask_crockery, about: The user asks whether plates and cups are supplied}
  - {name: call_me, about: The user would like a telephone call}
turns:
  - {asked: menu, user: "Just egg and cress, ham and mustard, cut in triangles.", set: {menu: sandwiches}}
  - {asked: venue, user: "At his local, the Plough. He had a pint there every night.", set: {venue: pub}}
  - {user: "We are having people back to the house after Mum's service on the 12th", set: {venue: home, date: the 12th}}
  - {asked: guests, state: {menu: canapes}, user: "thirty. thinking again, it'll be bitter out, a bowl of broth would be kinder", set: {guests: thirty, menu: soup}}
  - {asked: menu, state: {venue: church hall}, user: "The second, I think.", set: {menu: hot buffet}}
  - {asked: venue, user: "The crematorium has a side room"}
  - {asked: menu, user: "Nothing fancy. She'd have hated canapes."}
  - {asked: deceased, user: "I'm Lorna Petch and it is for my father, Alwyn Petch", set: {organiser: Lorna Petch, deceased: Alwyn Petch}}
  - {user: "Friday 45 people cricket pavilion victoria sponge and lemon drizzle", set: {date: Friday, guests: "45", venue: sports club, menu: cakes}}
  - {asked: date, user: "9 October, we think about 60 will come", set: {date: 9 October, guests: "60"}}
  - {asked: organiser, state: {deceased: Maud Ellery}, user: "Colin Frayne. Forgive me, she spelt it Maude Ellery", set: {organiser: Colin Frayne, deceased: Maude Ellery}}
  - {asked: date, user: "He passed on the 3rd and the funeral is the 21st", set: {date: the 21st}}
  - {asked: organiser, user: "My brother Tariq rang before but I'm handling it now. Samira Haddad.", set: {organiser: Samira Haddad}}
  - {asked: staff, user: "None of us will be in a fit state to pour tea", set: {staff: "yes"}}
  - {asked: staff, state: {venue: home}, user: "The grandchildren want to hand things round themselves", set: {staff: "no"}}
  - {asked: guests, user: "Say 50, but am I held to that?", set: {guests: "50"}, did: [ask_change_numbers]}
  - {asked: staff, user: "Can the bill wait for probate? And would I need to borrow teacups?", did: [ask_pay_later, ask_crockery]}
  - {asked: menu, user: "I can't face typing all this, I'd rather hear a voice", did: [call_me]}
  - {asked: deceased, user: "sorry. give me a moment"}
  - {system: "Sandwiches for 40 at home on Tuesday. Is that right?", state: {menu: sandwiches, guests: "40", venue: home, date: Tuesday}, user: "Just as she'd have wanted. You've been very kind.", did: [affirm, thank]}
---
task: Bottle shop home delivery
slots:
  - {name: drink, about: drink category, values: [beer, red wine, white wine, sparkling, whisky, rum, soft drinks], ask: "What are you drinking?"}
  - {name: pack, about: packaging, values: [cans, bottles, keg, cask], ask: "How do you want it packed?"}
  - {name: adult, about: customer is 18 or over, values: ["yes", "no"], ask: "Are you 18 or over?"}
  - {name: cases, about: cases ordered, type: integer, ask: "How many cases?"}
  - {name: ice, about: bags of ice, type: integer, ask: "How many bags of ice?"}
  - {name: suburb, about: delivery suburb, ask: "Which suburb?"}
goals:
  - {name: buy, about: order drinks}
  - {name: return_empties, about: have empties collected}
actions:
  - {name: ask_eta, about: asks when the driver will arrive}
  - {name: ask_id, about: asks which ID is accepted}
  - {name: ask_specials, about: asks about deals}
turns:
  - {asked: drink, user: "shiraz", set: {drink: red wine}}
  - {asked: pack, state: {drink: beer}, user: "tinnies mate", set: {pack: cans}}
  - {user: "need some bubbly sent to Coogee, she said yes!!", set: {drink: sparkling, suburb: Coogee}, did: [buy]}
  - {asked: cases, state: {drink: whisky}, user: "1, but not scotch, the pirate stuff, Bacardi or whatever", set: {cases: "1", drink: rum}}
  - {asked: drink, user: "Just Coke and Sprite", set: {drink: soft drinks}}
  - {asked: drink, user: "wine"}
  - {asked: drink, state: {suburb: Glebe}, user: "tequila for me"}
  - {asked: cases, user: "3 slabs and 5 of ice", set: {cases: "3", ice: "5"}}
  - {user: "order 2 cases lager glass stubbies Marrickville", set: {cases: "2", drink: beer, pack: bottles, suburb: Marrickville}, did: [buy]}
  - {asked: suburb, state: {drink: red wine}, user: "Fitzroy North, and change it to sav blanc", set: {suburb: Fitzroy North, drink: white wine}}
  - {asked: ice, user: "four, we're out at Penrith", set: {ice: four, suburb: Penrith}}
  - {asked: suburb, user: "I live in Ryde but send it to my mate's in Manly", set: {suburb: Manly}}
  - {asked: adult, state: {cases: "2", ice: "2"}, user: "its a scorcher, make the frozen stuff 6", set: {ice: "6"}}
  - {asked: adult, user: "ha, I've got grandkids", set: {adult: "yes"}}
  - {asked: adult, state: {drink: beer}, user: "i turn 17 next month", set: {adult: "no"}}
  - {user: "garage is full of dead soldiers from last time, can someone take the empty crates away", did: [return_empties]}
  - {system: "Your order is on its way.", user: "how far off is he, n will a passport do at the door", did: [ask_eta, ask_id]}
  - {asked: drink, user: "anything going cheap this week?", did: [ask_specials]}
  - {user: "g'day legends"}
  - {system: "Want to add a bag of limes?", state: {drink: rum}, user: "yeah nah", did: [negate]}
