task: Recycle old electronics through a retailer's take-back scheme
slots:
  - {name: category, about: type of equipment, values: [computer, television, kitchen appliance, printer, audio, batteries], ask: "What are you recycling?"}
  - {name: reward, about: what the customer gets in return, values: [voucher, loyalty points, charity donation], ask: "A voucher, loyalty points or a charity donation?"}
  - {name: working_count, about: number of items that work, type: integer, ask: "How many still work?"}
  - {name: broken_count, about: number of items that don't work, type: integer, ask: "How many are broken?"}
  - {name: postcode, about: collection postcode, ask: "What's your postcode?"}
  - {name: wipe, about: whether we should erase the data, values: ["yes", "no"], ask: "Should we erase the data?"}
goals:
  - {name: book_pickup, about: user wants old equipment collected}
  - {name: find_dropoff, about: user wants to find a drop-off point}
actions:
  - {name: ask_destination, about: user asks what happens to the equipment}
  - {name: ask_certificate, about: user asks for a disposal certificate}
  - {name: ask_other_shops, about: user asks if items bought elsewhere are accepted}
turns:
  - {asked: category, user: "old telly", set: {category: television}}
  - {user: "can you come and take away a toaster and a blender", set: {category: kitchen appliance}, did: [book_pickup]}
  - {asked: reward, user: "give it to a good cause", set: {reward: charity donation}}
  - {asked: postcode, user: "BS7 8NE, it's an amp and some speakers", set: {postcode: BS7 8NE, category: audio}}
  - {asked: reward, user: "I don't collect points, a money-off coupon's more use", set: {reward: voucher}}
  - {asked: category, user: "an electric lawnmower"}
  - {asked: reward, user: "cash"}
  - {asked: working_count, user: "3 are kaput, 2 still switch on fine", set: {broken_count: "3", working_count: "2"}}
  - {user: "laptops 6 good 9 dead M14 5RT", set: {category: computer, working_count: "6", broken_count: "9", postcode: M14 5RT}}
  - {user: "where near EH6 4AA can I take a bag of used Duracells", set: {postcode: EH6 4AA, category: batteries}, did: [find_dropoff]}
  - {asked: broken_count, state: {working_count: "4"}, user: "one, and only three of the others actually run", set: {broken_count: one, working_count: three}}
  - {asked: postcode, user: "I'm at N8 9DJ but the stuff's at my dad's, SE13 6LG, so go there", set: {postcode: SE13 6LG}}
  - {asked: reward, state: {working_count: "2", broken_count: "5"}, user: "found another dud in the loft, so 6", set: {broken_count: "6"}}
  - {asked: wipe, user: "god yes, my tax returns are on there", set: {wipe: "yes"}}
  - {asked: reward, user: "not fussed. I've already scrubbed the drives so skip that step", set: {reward: dontcare, wipe: "no"}}
  - {asked: category, user: "an inkjet. it's not just going to end up in landfill is it", set: {category: printer}, did: [ask_destination]}
  - {asked: postcode, user: "none of it came from you, does that matter? our auditors will want paperwork too", did: [ask_other_shops, ask_certificate]}
  - {system: "I can book a pickup or find a drop-off point. Which?", user: "the latter", did: [find_dropoff]}
  - {user: "hiya hen"}
  - {system: "Shall I confirm the collection?", user: "yep, wife's been on at me for months", did: [affirm]}
---
task: Order a handmade leather bag
slots:
  - {name: style, about: kind of bag, values: [backpack, briefcase, clutch, tote, belt bag], ask: "Which style?"}
  - {name: hardware, about: colour of buckles and rivets, values: [gold, silver, black], ask: "Gold, silver or black hardware?"}
  - {name: outer_colour, about: colour of the leather, ask: "What colour leather?"}
  - {name: inner_colour, about: colour of the lining, ask: "And the lining?"}
  - {name: initials, about: letters to stamp on it, ask: "Any initials?"}
  - {name: is_gift, about: it's for someone else, values: ["yes", "no"], ask: "Is it a gift?"}
actions:
  - {name: ask_laptop_fit, about: asks if a laptop fits}
  - {name: ask_vegan, about: asks for a non-animal version}
  - {name: ask_ageing, about: asks how the leather ages}
  - {name: ask_wait, about: asks the waiting time}
  - {name: restart, about: wants to begin again}
turns:
  - {asked: style, user: "rucksack", set: {style: backpack}}
  - {user: "I'd love a tiny strapless evening purse you just hold in your hand", set: {style: clutch}}
  - {asked: hardware, user: "chrome looking", set: {hardware: silver}}
  - {asked: outer_colour, user: "tan, with warm yellow brassy buckles", set: {outer_colour: tan, hardware: gold}}
  - {asked: initials, state: {style: tote}, user: "actually a tote's too big. make it a fanny pack", set: {style: belt bag}}
  - {asked: style, user: "a golf bag"}
  - {asked: hardware, user: "does the gold rub off?"}
  - {asked: outer_colour, user: "mustard inside, oxblood outside", set: {inner_colour: mustard, outer_colour: oxblood}}
  - {user: "black attache case lined in red stamped JRM", set: {outer_colour: black, style: briefcase, inner_colour: red, initials: JRM}}
  - {asked: inner_colour, state: {outer_colour: navy}, user: "cream, and change the hide to forest green", set: {inner_colour: cream, outer_colour: forest green}}
  - {asked: hardware, user: "first one, and put A.K. on the flap", set: {hardware: gold, initials: "A.K."}}
  - {asked: initials, user: "she's LB now but will be LT after the wedding, use the new ones", set: {initials: LT}}
  - {asked: hardware, state: {outer_colour: brown, inner_colour: grey}, user: "the interior should be teal, easier to find keys", set: {inner_colour: teal}}
  - {asked: is_gift, user: "all mine, I've earned it", set: {is_gift: "no"}}
  - {asked: inner_colour, user: "use up whatever you have. it's for my brother's 40th", set: {inner_colour: dontcare, is_gift: "yes"}}
  - {asked: style, user: "would a 15in macbook go in? how long's the queue atm", did: [ask_laptop_fit, ask_wait]}
  - {asked: outer_colour, user: "can it be done without a cow being involved", did: [ask_vegan]}
  - {system: "It's vegetable-tanned.", user: "what'll it look like in ten years", did: [ask_ageing]}
  - {asked: initials, user: "ooh decisions decisions"}
  - {system: "Shall I start making it?", user: "absolutely, come payday"}
---
task: Design fitted shelving
slots:
  - {name: room, about: room where the shelves go, values: [living room, bedroom, kitchen, study, garage, bathroom], ask: "Which room?"}
  - {name: load, about: what the shelves will hold, values: [books, records, ornaments, tools, clothes], ask: "What will go on them?"}
  - {name: shelves, about: number of open shelves, ask: "How many shelves?"}
  - {name: cupboards, about: number of closed cupboards, type: integer, ask: "How many cupboards?"}
  - {name: ceiling, about: ceiling height, ask: "How high is the ceiling?"}
  - {name: can_drill, about: whether we may drill into the wall, values: ["yes", "no"], ask: "May we drill the wall?"}
actions:
  - {name: ask_max_load, about: user asks how much weight a shelf bears}
  - {name: ask_adjustable, about: user asks if shelves can be moved later}
  - {name: request_drawing, about: user wants a drawing of the design}
  - {name: ask_mess, about: user asks how disruptive the fitting is}
turns:
  - {asked: room, user: "the lounge", set: {room: living room}}
  - {user: "I've got 900 LPs and nowhere to put them", set: {load: records}}
  - {asked: load, user: "drills, saws, socket sets", set: {load: tools}}
  - {asked: ceiling, user: "2.3m, it's where we park the car", set: {ceiling: 2.3m, room: garage}}
  - {asked: load, user: "I'm no reader. It's for my china figurines and knick-knacks", set: {load: ornaments}}
  - {asked: room, user: "upstairs landing"}
  - {asked: load, user: "oh, bits and bobs"}
  - {asked: shelves, user: "seven open ledges with two units with doors below", set: {shelves: seven, cupboards: two}}
  - {user: "home office, novels, 3 cabinets 10 shelves 8ft ceiling", set: {room: study, load: books, cupboards: "3", shelves: "10", ceiling: 8ft}}
  - {asked: cupboards, state: {shelves: "5", ceiling: 240 cm}, user: "1. also it's 255 cm floor to ceiling, I was wrong", set: {cupboards: "1", ceiling: 255 cm}}
  - {asked: room, user: "where we sleep, for folded sweaters and jeans", set: {room: bedroom, load: clothes}}
  - {asked: shelves, user: "next door had 12 put in and it looks cramped. 8", set: {shelves: "8"}}
  - {asked: ceiling, state: {shelves: "6", cupboards: "2"}, user: "I'd like more hidden away, 4 of the closed ones", set: {cupboards: "4"}}
  - {asked: can_drill, user: "landlord would have a fit", set: {can_drill: "no"}}
  - {asked: shelves, user: "nine. it's our own house so make as many holes as you want", set: {shelves: nine, can_drill: "yes"}}
  - {asked: load, user: "they won't sag will they, how many kilos can each take", did: [ask_max_load]}
  - {asked: cupboards, user: "hard to picture, can you sketch it? and will there be dust everywhere", did: [request_drawing, ask_mess]}
  - {system: "A designer will be in touch.", user: "smashing, ta-ra", did: [goodbye]}
  - {asked: ceiling, user: "how do I convert a word file to pdf", did: [off_topic]}
  - {system: "Would you like lighting built in as well?", user: "I can live without", did: [negate]}
---
task: Print and post a personalised greeting card
slots:
  - {name: occasion, about: "What is the card for?", values: [birthday, new baby, get well, sympathy, retirement, new home, apology], ask: "What's the occasion?"}
  - {name: tone, about: "What mood should it have?", values: [funny, heartfelt, formal], ask: "Funny, heartfelt or formal?"}
  - {name: to_name, about: "Who receives it?", ask: "Who's it to?"}
  - {name: from_name, about: "Who signs it?", ask: "Who's it from?"}
  - {name: arrive_on, about: "When should it arrive?", type: date, ask: "When should it arrive?"}
  - {name: send_direct, about: "Is it posted straight to the recipient?", values: ["yes", "no"], ask: "Shall we post it straight to them?"}
goals:
  - {name: make_card, about: "Does the user want to create a card?"}
  - {name: track_card, about: "Does the user want to know where a card has got to?"}
  - {name: set_reminder, about: "Does the user want a yearly reminder?"}
actions:
  - {name: suggest_wording, about: "Does the user want help with the message?"}
  - {name: add_photo, about: "Does the user want a photo on the card?"}
  - {name: ask_cutoff, about: "Is the user asking the last time to order?"}
turns:
  - {asked: occasion, user: "she's turning 60", set: {occasion: birthday}}
  - {user: "need a card for a colleague who's hanging up his boots after 40 years", set: {occasion: retirement}, did: [make_card]}
  - {asked: tone, user: "make him snort his tea", set: {tone: funny}}
  - {asked: to_name, user: "Aunty Bev, she's in hospital having her hip done", set: {to_name: Aunty Bev, occasion: get well}}
  - {asked: tone, user: "no jokes, I want her to well up and feel loved", set: {tone: heartfelt}}
  - {asked: occasion, user: "passed his driving test"}
  - {asked: tone, user: "funny you should ask, I was wondering that myself"}
  - {asked: to_name, user: "love from Gita, to Ravi", set: {from_name: Gita, to_name: Ravi}}
  - {user: "housewarming card for Jo and Ben signed The Parkers, there by saturday", set: {occasion: new home, to_name: Jo and Ben, from_name: The Parkers, arrive_on: saturday}, did: [make_card]}
  - {asked: from_name, state: {to_name: Steven}, user: "Mum. he spells it Stephen, oops", set: {from_name: Mum, to_name: Stephen}}
  - {asked: occasion, user: "Mrs Adeyemi has lost her husband. Keep it dignified and businesslike, she's a client", set: {to_name: Mrs Adeyemi, occasion: sympathy, tone: formal}}
  - {asked: arrive_on, user: "big day is the 14th but she's away, so the 11th", set: {arrive_on: the 11th}}
  - {asked: tone, state: {to_name: Dad, from_name: Elizabeth}, user: "sign it Lizzie instead", set: {from_name: Lizzie}}
  - {asked: send_direct, user: "I'd rather hand it over myself", set: {send_direct: "no"}}
  - {asked: occasion, user: "I messed up and need to say sorry. mail it right to her door", set: {occasion: apology, send_direct: "yes"}}
  - {user: "nan says nothing's come through the letterbox yet", did: [track_card]}
  - {asked: from_name, user: "i never know what to write, any ideas? n can our holiday selfie go on the front", did: [suggest_wording, add_photo]}
  - {system: "Your card is ordered.", user: "lifesaver! nudge me next year so I don't forget again", did: [thank, set_reminder]}
  - {user: "sup"}
  - {system: "Here's the preview. Happy with it?", user: "couldn't have put it better myself", did: [affirm]}
---
task: Set standing delivery preferences with a parcel carrier
slots:
  - {name: safe_place, about: where to leave parcels when nobody is in, values: [porch, shed, neighbour, bin store, garage, concierge], ask: "Where should we leave parcels?"}
  - {name: alerts, about: how to be notified, values: [app, email, text], ask: "Alerts by app, email or text?"}
  - {name: away_from, about: first day away from home, ask: "When do you leave?"}
  - {name: away_until, about: day of return, type: date, ask: "When are you back?"}
  - {name: gate_code, about: entry code for the gate, ask: "Is there a gate code?"}
  - {name: dog, about: there is a dog at the property, values: ["yes", "no"], ask: "Is there a dog at the property?"}
actions:
  - {name: ask_liability, about: asks who is responsible if a parcel is stolen}
  - {name: ask_photo, about: asks for a picture of where it was left}
  - {name: read_back, about: wants to hear the current settings}
  - {name: quiet_delivery, about: asks the driver not to ring or knock}
turns:
  - {asked: safe_place, user: "with Mrs Patel next door", set: {safe_place: neighbour}}
  - {user: "from now on pop things in the wooden hut down the garden where the mower lives", set: {safe_place: shed}}
  - {asked: alerts, user: "push notification", set: {alerts: app}}
  - {asked: gate_code, user: "4471, then hand it to the doorman in the lobby", set: {gate_code: "4471", safe_place: concierge}}
  - {asked: alerts, state: {safe_place: porch}, user: "porch is too visible thinking about it, use the enclosure where the trash cans go", set: {safe_place: bin store}}
  - {asked: safe_place, user: "in the boot of my car"}
  - {asked: alerts, user: "I deleted your app"}
  - {asked: away_from, user: "home again 19 Aug, off on 5 Aug", set: {away_until: 19 Aug, away_from: 5 Aug}}
  - {user: "gone thurs-mon garage code 2580 txt me", set: {away_from: thurs, away_until: mon, safe_place: garage, gate_code: "2580", alerts: text}}
  - {asked: away_until, state: {away_from: 2 May, gate_code: "1190"}, user: "16 May. keypad's 1109 by the way, not what I said", set: {away_until: 16 May, gate_code: "1109"}}
  - {asked: alerts, user: "to my inbox, and use C882 to get in", set: {alerts: email, gate_code: C882}}
  - {asked: gate_code, user: "we're number 27 and you punch in 6034", set: {gate_code: "6034"}}
  - {asked: dog, state: {away_from: June 1, away_until: June 10}, user: "we've extended the trip to June 14", set: {away_until: June 14}}
  - {asked: dog, user: "only a hamster", set: {dog: "no"}}
  - {asked: safe_place, user: "anywhere at all, just mind the rottweiler", set: {safe_place: dontcare, dog: "yes"}}
  - {user: "baby naps all day so pls leave the bell alone", did: [quiet_delivery]}
  - {asked: safe_place, user: "if it gets nicked is that my problem? does he snap where he put it?", did: [ask_liability, ask_photo]}
  - {asked: alerts, user: "what've you got down for me so far", did: [read_back]}
  - {asked: away_from, user: "can I buy stamps through this"}
  - {system: "Save these preferences?", state: {safe_place: shed, alerts: text}, user: "whoa, hold your horses, that's not what I wanted", did: [negate]}
---
task: Send a furniture technician to a damaged sofa
slots:
  - {name: damage, about: nature of the damage, values: [stain, tear, sagging, broken frame, recliner mechanism, fading], ask: "What's happened to it?"}
  - {name: covering, about: upholstery material, values: [leather, fabric, faux leather], ask: "Is it leather, fabric or faux leather?"}
  - {name: cause, about: who or what caused it, values: [pet, child, delivery crew, normal use], ask: "What caused it?"}
  - {name: first_choice, about: preferred day for the visit, type: date, ask: "Which day suits you best?"}
  - {name: second_choice, about: fallback day for the visit, ask: "And a second choice?"}
  - {name: care_plan, about: whether the customer bought the care plan, values: ["yes", "no"], ask: "Did you take out the care plan?"}
  - {name: invoice, about: invoice number}
goals:
  - {name: book_visit, about: customer wants a technician to come}
  - {name: complain_repair, about: customer is unhappy with an earlier repair}
actions:
  - {name: ask_callout_fee, about: customer asks about a call-out charge}
  - {name: ask_first_aid, about: customer asks what to do before the visit}
  - {name: ask_replacement, about: customer asks for a new sofa instead}
  - {name: human, about: customer asks for a member of staff}
turns:
  - {asked: damage, user: "a full glass of merlot, all over the seat", set: {damage: stain}}
  - {user: "the electric footrest won't go back down, can you get someone out", set: {damage: recliner mechanism}, did: [book_visit]}
  - {asked: covering, user: "pleather", set: {covering: faux leather}}
  - {asked: damage, user: "the cat's ripped the arm open", set: {damage: tear, cause: pet}}
  - {asked: cause, user: "Wasn't the kids. Your two men dropped it getting it off the van.", set: {cause: delivery crew}}
  - {asked: damage, user: "it has an odd chemical smell"}
  - {asked: covering, user: "it's brown"}
  - {asked: first_choice, user: "Wednesday at a push, but ideally Monday", set: {second_choice: Wednesday, first_choice: Monday}}
  - {user: "inv 70-5531 real cowhide, seats have sunk into a dip, just from us sitting on it", set: {invoice: "70-5531", covering: leather, damage: sagging, cause: normal use}}
  - {asked: cause, user: "my six year old used it as a trampoline and the wood inside snapped", set: {cause: child, damage: broken frame}}
  - {asked: second_choice, state: {first_choice: 7 Oct, covering: leather}, user: "9 Oct. oh and it's the chenille one, not the leather", set: {second_choice: 9 Oct, covering: fabric}}
  - {asked: first_choice, user: "It happened Sunday. I'm free Thursday.", set: {first_choice: Thursday}}
  - {asked: care_plan, state: {first_choice: Tuesday, second_choice: Friday}, user: "make the backup Saturday", set: {second_choice: Saturday}}
  - {asked: care_plan, user: "the salesman wouldn't let us leave without it", set: {care_plan: "yes"}}
  - {asked: damage, user: "sun's bleached one side. we turned down the extra cover, kicking myself", set: {damage: fading, care_plan: "no"}}
  - {user: "your man came last month and it looks worse than before, just give me a new one", did: [complain_repair, ask_replacement]}
  - {asked: first_choice, user: "should I dab it with anything in the meantime or leave well alone", did: [ask_first_aid]}
  - {asked: second_choice, user: "the 18th. do I pay just for him turning up?", set: {second_choice: the 18th}, did: [ask_callout_fee]}
  - {asked: cause, user: "we'd only just finished paying for it, too"}
  - {system: "The technician can come on Friday. Does that work?", user: "I'll have the kettle on for him", take: {first_choice: Friday}, did: [affirm]}
