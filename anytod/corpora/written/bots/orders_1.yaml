task: Take a pub's cask order for a small brewery
slots:
  - {name: beer, about: the beer wanted, values: [bitter, mild, stout, golden ale, IPA], ask: "Which beer this week?"}
  - {name: backup_beer, about: beer to send if the first has run out, values: [bitter, mild, stout, golden ale, IPA], ask: "And if that's gone?"}
  - {name: full_casks, about: full casks to deliver, type: integer, ask: "How many casks?"}
  - {name: empties, about: empty casks to take away, type: integer, ask: "How many empties are going back?"}
  - {name: pub, about: name of the pub, ask: "Which pub is it for?"}
  - {name: day, about: delivery day, type: date, ask: "What day do you want the dray?"}
goals:
  - {name: order_beer, about: user wants to order casks}
  - {name: report_bad_cask, about: user reports a cask that is unfit to sell}
actions:
  - {name: ask_strength, about: user asks the alcohol content of a beer}
  - {name: request_pump_clips, about: user wants pump clips or other branded display material}
turns:
  - {user: "Ey up, it's Maureen at the Packhorse, cellar's nearly dry so I'd best have some more off you", set: {pub: the Packhorse}, did: [order_beer]}
  - {asked: beer, state: {pub: the Packhorse}, user: "that black one wi the creamy head, same style as Guinness", set: {beer: stout}}
  - {asked: backup_beer, state: {pub: the Packhorse, beer: stout}, user: "mild", set: {backup_beer: mild}}
  - {asked: full_casks, state: {pub: the Packhorse, beer: stout, backup_beer: mild}, user: "there's 5 to go back and I'll have 3 in", set: {empties: "5", full_casks: "3"}}
  - {asked: day, state: {pub: the Packhorse, beer: stout, backup_beer: mild, full_casks: "3", empties: "5"}, user: "Thursday. And I've nowt to put on the handpull to show what it is, can you chuck one in", set: {day: Thursday}, did: [request_pump_clips]}
  - {system: "A clip is on the order. 3 casks of stout, else mild, 5 empties, Thursday to the Packhorse. Right?", state: {pub: the Packhorse, beer: stout, backup_beer: mild, full_casks: "3", empties: "5", day: Thursday}, user: "just found another drained one behind the door so that's 6", set: {empties: "6"}}
  - {system: "3 casks in, 6 empties out, Thursday. Right?", state: {pub: the Packhorse, beer: stout, backup_beer: mild, full_casks: "3", empties: "6", day: Thursday}, user: "Aye, champion", did: [affirm]}
  - {system: "It's on Thursday's run.", user: "si thi later", did: [goodbye]}
  - {user: "Tapped one of yours last night and it's pure vinegar. Three pints sent back.", did: [report_bad_cask]}
  - {system: "I'm sorry about that. Which pub is it for?", asked: pub, user: "Crown and Anchor", set: {pub: Crown and Anchor}}
  - {system: "We'll credit that cask. Anything else?", state: {pub: Crown and Anchor}, user: "OK. I'd like to order 4 casks, IPA or failing that the golden.", set: {full_casks: "4", beer: IPA, backup_beer: golden ale}, did: [order_beer]}
  - {asked: empties, state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: golden ale}, user: "Let me nip down and count."}
  - {system: "No rush. How many empties are going back?", asked: empties, state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: golden ale}, user: "2", set: {empties: "2"}}
  - {asked: day, state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: golden ale, empties: "2"}, user: "What percentage do I chalk on the board for it?", did: [ask_strength]}
  - {system: "The IPA is 5.4%. What day do you want the dray?", asked: day, state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: golden ale, empties: "2"}, user: "Quiz night's Wednesday, so it has to come Monday to settle.", set: {day: Monday}}
  - {system: "4 IPA, golden ale as the fallback, 2 empties, Monday. Shall I book it?", state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: golden ale, empties: "2", day: Monday}, user: "No, if you're out of it send bitter instead.", set: {backup_beer: bitter}, did: [negate]}
  - {system: "4 IPA, bitter as the fallback. Shall I book it?", state: {pub: Crown and Anchor, full_casks: "4", beer: IPA, backup_beer: bitter, empties: "2", day: Monday}, user: "Yes, thanks.", did: [affirm, thank]}
  - {user: "pls send 2 casks to the Wheatsheaf fri", set: {full_casks: "2", pub: the Wheatsheaf, day: fri}, did: [order_beer]}
  - {asked: beer, state: {full_casks: "2", pub: the Wheatsheaf, day: fri}, user: "pilsner lager"}
  - {system: "We only brew bitter, mild, stout, golden ale and IPA. Which beer this week?", asked: beer, state: {full_casks: "2", pub: the Wheatsheaf, day: fri}, user: "whatevers freshest, my lot drink anything", set: {beer: dontcare}}
---
task: Fill a box at a chocolatier
slots:
  - {name: box_size, about: Pieces in the box, values: ["6", "12", "24", "48"], ask: "A box of 6, 12, 24 or 48?"}
  - {name: fillings, about: Centres to include, many: true, values: [salted caramel, hazelnut, coffee, raspberry, mint, marzipan, coconut, orange, champagne, chilli, pistachio], ask: "Which centres would you like?"}
  - {name: shell, about: Kind of chocolate, values: [dark, milk, white], ask: "Dark, milk or white?"}
  - {name: recipient, about: Who receives the box, ask: "Who is it for?"}
  - {name: sender, about: Who the card is signed from, ask: "Who shall we say it's from?"}
actions:
  - {name: ask_allergens, about: Asks about allergens}
  - {name: ask_shelf_life, about: Asks how long the chocolates keep}
  - {name: add_ribbon, about: Wants the box gift-wrapped}
turns:
  - {user: "Good afternoon. I should like two dozen chocolates sent to Mrs Aldous.", set: {box_size: "24", recipient: Mrs Aldous}}
  - {asked: fillings, state: {box_size: "24", recipient: Mrs Aldous}, user: "Raspberry, the almond paste one, and the one that tastes of espresso.", add: {fillings: [raspberry, marzipan, coffee]}}
  - {asked: shell, state: {box_size: "24", recipient: Mrs Aldous, fillings: [raspberry, marzipan, coffee]}, user: "She likes it as bitter as it comes, eighty per cent if possible.", set: {shell: dark}}
  - {asked: sender, state: {box_size: "24", recipient: Mrs Aldous, shell: dark}, user: "Peregrine", set: {sender: Peregrine}}
  - {system: "24 dark: raspberry, marzipan and coffee, to Mrs Aldous from Peregrine. Is that right?", state: {box_size: "24", recipient: Mrs Aldous, sender: Peregrine, shell: dark, fillings: [raspberry, marzipan, coffee]}, user: "On reflection I had better sign it Mr Whitlock.", set: {sender: Mr Whitlock}}
  - {system: "To Mrs Aldous from Mr Whitlock. Is that right?", state: {box_size: "24", recipient: Mrs Aldous, sender: Mr Whitlock, shell: dark}, user: "She is abroad for a fortnight. Will they still be good on her return? And might you do it up in paper and a bow?", did: [ask_shelf_life, add_ribbon]}
  - {system: "They keep five weeks, and we'll wrap it. Shall I place the order?", state: {box_size: "24", recipient: Mrs Aldous, sender: Mr Whitlock, shell: dark}, user: "By all means.", did: [affirm]}
  - {system: "Your order is placed.", user: "I am most obliged to you.", did: [thank]}
  - {user: "hiya box from Kez to Dani pls, milk choc", set: {sender: Kez, recipient: Dani, shell: milk}}
  - {asked: box_size, state: {sender: Kez, recipient: Dani, shell: milk}, user: "20"}
  - {system: "We do 6, 12, 24 or 48. Which would you like?", asked: box_size, state: {sender: Kez, recipient: Dani, shell: milk}, user: "12", set: {box_size: "12"}}
  - {asked: fillings, state: {sender: Kez, recipient: Dani, shell: milk, box_size: "12"}, user: "salted carmel n mint n orange, NO coconut", add: {fillings: [salted caramel, mint, orange]}}
  - {system: "Salted caramel, mint and orange. Any others?", state: {box_size: "12", fillings: [salted caramel, mint, orange]}, user: "ditch the mint n put the spicy one in", add: {fillings: [chilli]}, remove: {fillings: [mint]}}
  - {system: "12 milk: salted caramel, orange and chilli, for Dani. Shall I order?", state: {sender: Kez, recipient: Dani, shell: milk, box_size: "12", fillings: [salted caramel, orange, chilli]}, user: "yeah aslong as theres no peanut anywhere near them, is there?? she carries an epipen", did: [ask_allergens]}
  - {system: "Our kitchen has no peanuts. Shall I order?", state: {sender: Kez, recipient: Dani, shell: milk, box_size: "12"}, user: "yh", did: [affirm]}
  - {system: "Done, it ships tomorrow.", user: "tysm byeee", did: [thank, goodbye]}
  - {user: "Hello, my colleague Ines recommend you. I want the most big box, for Tomasz, and the card says from Agata", set: {box_size: "48", recipient: Tomasz, sender: Agata}}
  - {asked: shell, state: {box_size: "48", recipient: Tomasz, sender: Agata}, user: "white please", set: {shell: white}}
  - {asked: fillings, state: {box_size: "48", recipient: Tomasz, sender: Agata, shell: white}, user: "sorry, he is written Tomek on the door, so put this. I think still about flavours", set: {recipient: Tomek}}
  - {asked: fillings, state: {box_size: "48", recipient: Tomek, sender: Agata, shell: white}, user: "The cocoa, from which country you buy it?"}
---
task: Have your own apples pressed at a cider mill
slots:
  - {name: weight, about: "Roughly how much fruit is the customer bringing?", ask: "How much fruit have you got?"}
  - {name: bring_day, about: "When does the fruit arrive at the mill?", type: date, ask: "When will you bring it?"}
  - {name: fetch_day, about: "When is the juice picked up?", type: date, ask: "When will you fetch the juice?"}
  - {name: container, about: "What does the juice go into?", values: [glass bottles, bag-in-box, own drums], ask: "What shall we put the juice in?"}
  - {name: pasteurise, about: "Should the juice be heat-treated so that it keeps?", values: ["yes", "no"], ask: "Do you want it pasteurised?"}
actions:
  - {name: ask_yield, about: "Is the customer asking how much juice they will get?"}
  - {name: borrow_crates, about: "Does the customer want to borrow crates?"}
turns:
  - {user: "um hi so we've got this old tree and there's like 80 kilos sitting on the lawn", set: {weight: 80 kilos}}
  - {asked: bring_day, state: {weight: 80 kilos}, user: "er well i'd want the juice back on the 14th so bring them in the 11th i guess", set: {fetch_day: the 14th, bring_day: the 11th}}
  - {asked: container, state: {weight: 80 kilos, bring_day: the 11th, fetch_day: the 14th}, user: "those cardboard things with the pouch and the little tap", set: {container: bag-in-box}}
  - {asked: pasteurise, state: {weight: 80 kilos, bring_day: the 11th, fetch_day: the 14th, container: bag-in-box}, user: "i mean it's got to sit in a cupboard till next summer without going off", set: {pasteurise: "yes"}}
  - {system: "80 kilos in on the 11th, out on the 14th, pasteurised, bag-in-box. Correct?", state: {weight: 80 kilos, bring_day: the 11th, fetch_day: the 14th, container: bag-in-box, pasteurise: "yes"}, user: "uh huh uh huh hang on my wife's saying something"}
  - {system: "Take your time. Is the booking correct?", state: {weight: 80 kilos, bring_day: the 11th, fetch_day: the 14th, container: bag-in-box, pasteurise: "yes"}, user: "so we can't come back for it until the 16th apparently", set: {fetch_day: the 16th}}
  - {system: "In on the 11th, out on the 16th. Correct?", state: {weight: 80 kilos, bring_day: the 11th, fetch_day: the 16th, container: bag-in-box, pasteurise: "yes"}, user: "yep that's the one", did: [affirm]}
  - {system: "You're booked in.", user: "great oh and we've got nothing to carry them in have you got something we could have for a few days", did: [borrow_crates]}
  - {system: "Four crates will be by the gate for you.", user: "aw that's really kind", did: [thank]}
  - {user: "Morning. Want some Dabinetts pressed."}
  - {asked: weight, user: "Half a ton", set: {weight: Half a ton}}
  - {asked: bring_day, state: {weight: Half a ton}, user: "Satruday", set: {bring_day: Satruday}}
  - {asked: fetch_day, state: {weight: Half a ton, bring_day: Satruday}, user: "Same day, I'll wait in the yard.", take: {fetch_day: Satruday}}
  - {asked: container, state: {weight: Half a ton, bring_day: Satruday, fetch_day: Satruday}, user: "Bringing my blue barrels. How many gallons should I have room for?", set: {container: own drums}, did: [ask_yield]}
  - {system: "About 70 gallons. Do you want it pasteurised?", asked: pasteurise, state: {weight: Half a ton, container: own drums}, user: "No", set: {pasteurise: "no"}}
  - {system: "That's booked for Saturday.", user: "Proper job. Cheerio.", did: [goodbye]}
  - {user: "School orchard here: 120 kg, in 2 Oct, out 6 Oct, glass please", set: {weight: 120 kg, bring_day: 2 Oct, fetch_day: 6 Oct, container: glass bottles}}
  - {asked: pasteurise, state: {weight: 120 kg, bring_day: 2 Oct, fetch_day: 6 Oct, container: glass bottles}, user: "Yes please", set: {pasteurise: "yes"}}
  - {system: "120 kg from 2 Oct to 6 Oct, pasteurised, in glass. Shall I book it?", state: {weight: 120 kg, bring_day: 2 Oct, fetch_day: 6 Oct, container: glass bottles, pasteurise: "yes"}, user: "No, the children won't have finished picking. We'll drop them off 3 Oct.", set: {bring_day: 3 Oct}, did: [negate]}
  - {system: "From 3 Oct to 6 Oct. Shall I book it?", state: {weight: 120 kg, bring_day: 3 Oct, fetch_day: 6 Oct}, user: "Does it matter if a few of them are bruised?"}
---
task: Order tamales by the dozen
slots:
  - {name: pork_dozens, about: dozens of pork tamales, type: integer, ask: "How many dozen pork?"}
  - {name: chicken_dozens, about: dozens of chicken tamales, type: integer, ask: "How many dozen chicken?"}
  - {name: salsa, about: salsa, values: [red, green, none], ask: "Red salsa, green, or none?"}
  - {name: state_sold, about: how they are handed over, values: [hot, chilled, frozen], ask: "Hot, chilled or frozen?"}
  - {name: first_name, about: given name, ask: "First name for the order?"}
  - {name: last_name, about: family name, ask: "Last name?"}
  - {name: pickup, about: pickup time, type: time, ask: "What time will you come by?"}
goals:
  - {name: new_order, about: place an order}
  - {name: cancel_order, about: cancel an order}
actions:
  - {name: ask_reheating, about: asks how to reheat them}
  - {name: ask_payment, about: asks which payment methods are accepted}
turns:
  - {user: "hey yall I wanna order some tamales", did: [new_order]}
  - {asked: pork_dozens, user: "2 of the chicken and 5 of those", set: {chicken_dozens: "2", pork_dozens: "5"}}
  - {asked: salsa, state: {pork_dozens: "5", chicken_dozens: "2"}, user: "the tomatillo one, verde", set: {salsa: green}}
  - {asked: state_sold, state: {pork_dozens: "5", chicken_dozens: "2", salsa: green}, user: "we're gonna eat em right there in the truck so straight out the steamer", set: {state_sold: hot}}
  - {asked: first_name, state: {pork_dozens: "5", chicken_dozens: "2", salsa: green, state_sold: hot}, user: "Dwight Culpepper", set: {first_name: Dwight, last_name: Culpepper}}
  - {asked: pickup, state: {first_name: Dwight, last_name: Culpepper, pork_dozens: "5", chicken_dozens: "2"}, user: "get off at 11 so 11:30. do I need to hit the ATM first", set: {pickup: "11:30"}, did: [ask_payment]}
  - {system: "Cards are fine. 5 dozen pork, 2 dozen chicken, green salsa, hot, 11:30. Good?", state: {first_name: Dwight, last_name: Culpepper, pork_dozens: "5", chicken_dozens: "2", salsa: green, state_sold: hot, pickup: "11:30"}, user: "bump the 2 up to 3", set: {chicken_dozens: "3"}}
  - {system: "5 dozen pork and 3 dozen chicken. Good?", state: {pork_dozens: "5", chicken_dozens: "3", pickup: "11:30"}, user: "you betcha", did: [affirm]}
  - {system: "See you at 11:30, Dwight.", user: "preciate ya", did: [thank]}
  - {user: "The family isn't coming after all, so please don't make the ones I asked for.", did: [cancel_order]}
  - {asked: last_name, user: "Arreola", set: {last_name: Arreola}}
  - {asked: first_name, state: {last_name: Arreola}, user: "It's under Noemi", set: {first_name: Noemi}}
  - {system: "That order is cancelled.", state: {first_name: Noemi, last_name: Arreola}, user: "Take care now.", did: [goodbye]}
  - {user: "need 4 dozen chicken frozen, pickup 5pm, name is Vance, Lorna", set: {chicken_dozens: "4", state_sold: frozen, pickup: 5pm, last_name: Vance, first_name: Lorna}, did: [new_order]}
  - {asked: pork_dozens, state: {chicken_dozens: "4", state_sold: frozen, pickup: 5pm, last_name: Vance, first_name: Lorna}, user: "1", set: {pork_dozens: "1"}}
  - {asked: salsa, state: {chicken_dozens: "4", pork_dozens: "1", state_sold: frozen}, user: "mole?"}
  - {system: "No mole, sorry. Red salsa, green, or none?", asked: salsa, state: {chicken_dozens: "4", pork_dozens: "1", state_sold: frozen}, user: "skip it then. can these go in the microwave or what", set: {salsa: none}, did: [ask_reheating]}
  - {system: "Yes, in a damp towel. 1 dozen pork, 4 chicken, frozen, 5pm, for Lorna Vance. Good?", state: {chicken_dozens: "4", pork_dozens: "1", state_sold: frozen, salsa: none, pickup: 5pm, last_name: Vance, first_name: Lorna}, user: "take the time off for now, dont know when im free", clear: [pickup]}
  - {asked: pickup, state: {chicken_dozens: "4", pork_dozens: "1", last_name: Vance, first_name: Lorna}, user: "my sister Jo will get them, shes a Tibbets so change the last name to that", set: {last_name: Tibbets}}
  - {asked: pickup, state: {chicken_dozens: "4", pork_dozens: "1", last_name: Tibbets, first_name: Lorna}, user: "who won the spurs game", did: [off_topic]}
---
task: Buy stoneground flour from a watermill
slots:
  - {name: grain, about: the cereal that the flour is milled from, values: [wheat, rye, spelt, barley, oat, maize, einkorn, emmer, buckwheat, millet], ask: "Which grain?"}
  - {name: grind, about: how finely the miller should set the stones, values: [fine, medium, coarse], ask: "Fine, medium or coarse?"}
  - {name: sacks, about: the number of sacks the customer wants, ask: "How many sacks?"}
  - {name: sack_weight, about: the weight of each single sack, ask: "What weight of sack?"}
  - {name: street, about: house number and street for delivery, ask: "What's the street address?"}
  - {name: town, about: town or village for delivery, ask: "Which town?"}
actions:
  - {name: ask_protein, about: the customer wants to know the protein content or strength of a flour}
  - {name: request_sample, about: the customer would like a free sample}
  - {name: ask_carriage, about: the customer asks what delivery costs}
turns:
  - {user: "3 x 16kg rye please", set: {sacks: "3", sack_weight: 16kg, grain: rye}}
  - {asked: grind, state: {sacks: "3", sack_weight: 16kg, grain: rye}, user: "really chunky, I want big gritty bits for pumpernickel", set: {grind: coarse}}
  - {asked: street, state: {sacks: "3", sack_weight: 16kg, grain: rye, grind: coarse}, user: "We're in Ludlow, 7 Tanner's Row", set: {town: Ludlow, street: "7 Tanner's Row"}}
  - {system: "3 sacks of 16kg coarse rye to 7 Tanner's Row, Ludlow. Shall I send them?", state: {sacks: "3", sack_weight: 16kg, grain: rye, grind: coarse, town: Ludlow, street: "7 Tanner's Row"}, user: "I'll never lift those. Make them 8kg and send 6", set: {sack_weight: 8kg, sacks: "6"}}
  - {system: "6 sacks of 8kg. Shall I send them?", state: {sacks: "6", sack_weight: 8kg, grain: rye, grind: coarse, town: Ludlow, street: "7 Tanner's Row"}, user: "Probably. What does the van add to the bill?", did: [ask_carriage]}
  - {system: "Delivery is £6. Shall I send them?", state: {sacks: "6", sack_weight: 8kg, grain: rye}, user: "Send away", did: [affirm]}
  - {system: "They'll be with you on Friday.", user: "Lovely, cheers, bye for now", did: [thank, goodbye]}
  - {user: "Hello, I am searching flour for polenta, from the yellow corn", set: {grain: maize}}
  - {asked: grind, state: {grain: maize}, user: "not too fine, not too big, in the middle", set: {grind: medium}}
  - {asked: sacks, state: {grain: maize, grind: medium}, user: "two", set: {sacks: two}}
  - {asked: sack_weight, state: {grain: maize, grind: medium, sacks: two}, user: "5 kg. Also is possible to try a little of another flour without pay?", set: {sack_weight: 5 kg}, did: [request_sample]}
  - {system: "I'll put a taster in. What's the street address?", asked: street, state: {grain: maize, grind: medium, sacks: two, sack_weight: 5 kg}, user: "one moment, I am new here, I look on the letter"}
  - {asked: street, state: {grain: maize, grind: medium, sacks: two, sack_weight: 5 kg}, user: "41 Hereford Road", set: {street: 41 Hereford Road}}
  - {asked: town, state: {grain: maize, sacks: two, street: 41 Hereford Road}, user: "Leominster", set: {town: Leominster}}
  - {system: "Two 5 kg sacks of medium maize to 41 Hereford Road, Leominster. Shall I send them?", state: {grain: maize, grind: medium, sacks: two, sack_weight: 5 kg, street: 41 Hereford Road, town: Leominster}, user: "no sorry, is 14 Hereford Road", set: {street: 14 Hereford Road}, did: [negate]}
  - {system: "14 Hereford Road, Leominster. Shall I send them?", state: {grain: maize, sacks: two, street: 14 Hereford Road, town: Leominster}, user: "yes is correct", did: [affirm]}
  - {user: "Has your spelt got enough gluten for a long ferment, what % is it? Would like a scoop to test bake first too", set: {grain: spelt}, did: [ask_protein, request_sample]}
  - {system: "It's 12.5%, and a sample is no trouble. What weight of sack?", asked: sack_weight, state: {grain: spelt}, user: "25kg ones, not sure how many yet", set: {sack_weight: 25kg}}
  - {asked: grind, state: {grain: spelt, sack_weight: 25kg}, user: "Miller's choice, I can work with any", set: {grind: dontcare}}
  - {asked: sacks, state: {grain: spelt, sack_weight: 25kg, grind: dontcare}, user: "Does the wheel still turn when the river's low?"}
---
task: Have meat or fish smoked to order at a smokehouse
slots:
  - {name: item, about: what the customer brings, values: [salmon, trout, venison, pork belly, duck, turkey], ask: "What are you bringing us?"}
  - {name: wood, about: preferred wood, values: [oak, hickory, apple, alder, beech], ask: "Which wood?"}
  - {name: second_wood, about: second-choice wood, values: [oak, hickory, apple, alder, beech], ask: "And a second choice of wood?"}
  - {name: total_weight, about: weight of the whole lot, ask: "What does it weigh altogether?"}
  - {name: pack_weight, about: weight per vacuum pack, ask: "How much in each pack?"}
  - {name: sliced, about: slice before packing, values: ["yes", "no"], ask: "Do you want it sliced?"}
  - {name: phone, about: number to ring when it's done, type: phone}
actions:
  - {name: ask_turnaround, about: asks how long the job takes}
  - {name: ask_rate, about: asks the price}
turns:
  - {user: "Got a deer last weekend, want some of it smoked.", set: {item: venison}}
  - {asked: wood, state: {item: venison}, user: "Oak if you're out of hickory, but hickory's what I want.", set: {wood: hickory, second_wood: oak}}
  - {asked: total_weight, state: {item: venison, wood: hickory, second_wood: oak}, user: "One-pounders, so 1 lb a bag, out of 30 lbs", set: {pack_weight: 1 lb, total_weight: 30 lbs}}
  - {asked: sliced, state: {item: venison, total_weight: 30 lbs, pack_weight: 1 lb}, user: "I'd sooner take my own knife to it at home.", set: {sliced: "no"}}
  - {system: "30 lbs of venison over hickory, or oak, unsliced in 1 lb packs. OK?", state: {item: venison, wood: hickory, second_wood: oak, total_weight: 30 lbs, pack_weight: 1 lb, sliced: "no"}, user: "Just put the cooler on the scale. 34 lbs.", set: {total_weight: 34 lbs}}
  - {system: "34 lbs in 1 lb packs. OK?", state: {item: venison, total_weight: 34 lbs, pack_weight: 1 lb}, user: "Ten-four.", did: [affirm]}
  - {system: "Bring it round the back any morning.", user: "What's the damage, and will I have it by Thanksgiving?", did: [ask_rate, ask_turnaround]}
  - {system: "$3 a pound, ready in ten days.", user: "Call 907-555-0142 when it's out. So long.", set: {phone: 907-555-0142}, did: [goodbye]}
  - {user: "hello do you smoke things for people"}
  - {system: "We do. What are you bringing us?", asked: item, user: "a wheel of cheddar"}
  - {system: "Sorry, only meat and fish. What are you bringing us?", asked: item, user: "trout then", set: {item: trout}}
  - {asked: wood, state: {item: trout}, user: "the one acorns come from", set: {wood: oak}}
  - {asked: second_wood, state: {item: trout, wood: oak}, user: "alder", set: {second_wood: alder}}
  - {asked: total_weight, state: {item: trout, wood: oak, second_wood: alder}, user: "it comes to 4 kg", set: {total_weight: 4 kg}}
  - {asked: pack_weight, state: {item: trout, total_weight: 4 kg}, user: "200g, when would i be eating it", set: {pack_weight: 200g}, did: [ask_turnaround]}
  - {system: "In about a week. Do you want it sliced?", asked: sliced, state: {item: trout, total_weight: 4 kg, pack_weight: 200g}, user: "yep", set: {sliced: "yes"}}
  - {system: "4 kg of trout over oak, or alder, sliced in 200g packs. OK?", state: {item: trout, wood: oak, second_wood: alder, total_weight: 4 kg, pack_weight: 200g, sliced: "yes"}, user: "flip the woods round", take: {wood: alder, second_wood: oak}}
  - {system: "Alder first, oak second. OK?", state: {item: trout, wood: alder, second_wood: oak, total_weight: 4 kg, pack_weight: 200g, sliced: "yes"}, user: "sounds tasty, ill run it past dad first tho"}
  - {system: "Of course. Shall I book it in?", state: {item: trout, wood: alder, second_wood: oak}, user: "he says go for it", did: [affirm]}
  - {system: "It's booked in.", user: "nice one, ta", did: [thank]}
---
task: Blend a loose-leaf tea to a customer's taste
slots:
  - {name: base, about: Base leaf, values: [black, green, white, oolong, rooibos], ask: "Which base shall we start from?"}
  - {name: extras, about: "Fruit, flowers and spices mixed in", many: true, ask: "What shall we blend in?"}
  - {name: tins, about: Count of tins, type: integer, ask: "How many tins?"}
  - {name: refill_bags, about: Count of paper refill bags, type: integer, ask: "Any refill bags?"}
  - {name: blend_name, about: Name printed on the label, ask: "What will you call it?"}
goals:
  - {name: create_blend, about: Make up a new blend}
  - {name: reorder_blend, about: Buy a saved blend again}
actions:
  - {name: ask_brewing, about: How to brew it}
  - {name: ask_caffeine, about: How much caffeine it has}
turns:
  - {user: "I'd love to invent a tea of my own, something with rose petals and cardamom!", add: {extras: [rose petals, cardamom]}, did: [create_blend]}
  - {asked: base, state: {extras: [rose petals, cardamom]}, user: "The South African red bush one. It won't keep me up at night, will it?", set: {base: rooibos}, did: [ask_caffeine]}
  - {system: "It has no caffeine. Anything more to blend in?", asked: extras, state: {base: rooibos, extras: [rose petals, cardamom]}, user: "Ooh, vanilla, and maybe lose the cardamom, it bullies everything", add: {extras: [vanilla]}, remove: {extras: [cardamom]}}
  - {asked: tins, state: {base: rooibos, extras: [rose petals, vanilla]}, user: "Just 1 tin, and then 4 of the paper ones to top it up", set: {tins: "1", refill_bags: "4"}}
  - {asked: blend_name, state: {base: rooibos, tins: "1", refill_bags: "4"}, user: "Goodnight Marjorie", set: {blend_name: Goodnight Marjorie}}
  - {system: "Goodnight Marjorie: rooibos, rose petals and vanilla, 1 tin and 4 refills. Shall I blend it?", state: {base: rooibos, extras: [rose petals, vanilla], tins: "1", refill_bags: "4", blend_name: Goodnight Marjorie}, user: "My sister will want a tin as well, so 2", set: {tins: "2"}}
  - {system: "2 tins and 4 refills. Shall I blend it?", state: {base: rooibos, tins: "2", refill_bags: "4", blend_name: Goodnight Marjorie}, user: "Ooh yes do!", did: [affirm]}
  - {system: "It'll be posted tomorrow.", user: "You've been an absolute darling", did: [thank]}
  - {user: "down to the last spoonful of the one you made me in march", did: [reorder_blend]}
  - {system: "What was the blend called?", asked: blend_name, user: "night shift", set: {blend_name: night shift}}
  - {asked: tins, state: {blend_name: night shift}, user: "bags, 3 of them", set: {refill_bags: "3"}}
  - {system: "3 refills of Night Shift. Shall I send them?", state: {blend_name: night shift, refill_bags: "3"}, user: "nope 5", set: {refill_bags: "5"}, did: [negate]}
  - {system: "5 refills. Shall I send them?", state: {blend_name: night shift, refill_bags: "5"}, user: "y", did: [affirm]}
  - {system: "On their way.", user: "ok also how many mins do i leave it in the pot, keeps coming out bitter", did: [ask_brewing]}
  - {system: "Three minutes, just off the boil.", user: "right im off", did: [goodbye]}
  - {user: "Kindly prepare a new blend for our office. 10 refills, 2 tins, to be labelled Accounts Special.", set: {refill_bags: "10", tins: "2", blend_name: Accounts Special}, did: [create_blend]}
  - {asked: base, state: {refill_bags: "10", tins: "2", blend_name: Accounts Special}, user: "Definitely not green. Let me ask the others."}
  - {asked: base, state: {refill_bags: "10", tins: "2", blend_name: Accounts Special}, user: "The usual strong Assam type that one takes with milk.", set: {base: black}}
  - {asked: extras, state: {base: black, refill_bags: "10", tins: "2"}, user: "Ginger, cloves and cinnamon.", add: {extras: [Ginger, cloves, cinnamon]}}
  - {system: "Accounts Special: black with ginger, cloves and cinnamon. Shall I blend it?", state: {base: black, extras: [Ginger, cloves, cinnamon], refill_bags: "10", tins: "2", blend_name: Accounts Special}, user: "Yes, once my manager has sanctioned the amount."}
---
task: Supply gelato pans to cafes
slots:
  - {name: flavour, about: "flavour", values: [vanilla, chocolate, pistachio, stracciatella, lemon, strawberry, mango, hazelnut, coffee, mint, coconut, rum and raisin], ask: "Which flavour?"}
  - {name: large_pans, about: "five-litre pans", type: integer, ask: "How many large pans?"}
  - {name: small_pans, about: "two-litre pans", type: integer, ask: "How many small pans?"}
  - {name: earliest, about: "start of delivery window", type: time, ask: "What's the earliest we can deliver?"}
  - {name: latest, about: "end of delivery window", type: time, ask: "And the latest?"}
  - {name: cafe, about: "business name", ask: "Which cafe is this?"}
goals:
  - {name: restock, about: "order gelato"}
  - {name: report_melted, about: "complain that a delivery arrived thawed"}
  - {name: freezer_fault, about: "report a fault with the loaned display freezer"}
actions:
  - {name: ask_minimum, about: "asks about the minimum order"}
  - {name: want_cones, about: "wants cones, cups or spoons added"}
turns:
  - {user: "G'day, Salty Dog Kiosk here, got cleaned out on the weekend and need a top up", set: {cafe: Salty Dog Kiosk}, did: [restock]}
  - {asked: flavour, state: {cafe: Salty Dog Kiosk}, user: "the white one with the choc shards through it, can never say it", set: {flavour: stracciatella}}
  - {asked: large_pans, state: {cafe: Salty Dog Kiosk, flavour: stracciatella}, user: "2 little, 6 big", set: {small_pans: "2", large_pans: "6"}}
  - {asked: earliest, state: {flavour: stracciatella, small_pans: "2", large_pans: "6"}, user: "gotta be before 10am, nobody's in till 7am but", set: {latest: 10am, earliest: 7am}}
  - {system: "6 large and 2 small stracciatella, between 7am and 10am. All good?", state: {cafe: Salty Dog Kiosk, flavour: stracciatella, small_pans: "2", large_pans: "6", earliest: 7am, latest: 10am}, user: "could stretch it to 11am. and we're out of stuff to serve it in", set: {latest: 11am}, did: [want_cones]}
  - {system: "Cups and cones added, 7am to 11am. All good?", state: {flavour: stracciatella, earliest: 7am, latest: 11am}, user: "too easy, lock it in", did: [affirm]}
  - {system: "Booked for tomorrow.", user: "hooroo", did: [goodbye]}
  - {user: "This morning's pans were soup by the time your driver carried them in.", did: [report_melted]}
  - {asked: cafe, user: "Bruno's on the Square", set: {cafe: "Bruno's on the Square"}}
  - {system: "Sorry about that. Which flavour was it?", asked: flavour, state: {cafe: "Bruno's on the Square"}, user: "Pistacchio", set: {flavour: pistachio}}
  - {asked: large_pans, state: {cafe: "Bruno's on the Square", flavour: pistachio}, user: "We had 8 delivered and 3 were ruined.", set: {large_pans: "3"}}
  - {system: "I'll credit 3 large pans. Anything else?", state: {flavour: pistachio, large_pans: "3"}, user: "Good. The cabinet you lent us is also beeping and showing E4.", did: [freezer_fault]}
  - {system: "An engineer will ring you today.", user: "Appreciated.", did: [thank]}
  - {user: "would u bother coming out for just a couple of tubs or do i have to take more", did: [ask_minimum]}
  - {system: "Two pans is enough. Which flavour?", asked: flavour, user: "bubblegum"}
  - {system: "We don't make that. Which flavour?", asked: flavour, user: "lemon, 4 of the two litre", set: {flavour: lemon, small_pans: "4"}}
  - {asked: earliest, state: {flavour: lemon, small_pans: "4"}, user: "9", set: {earliest: "9"}}
  - {asked: latest, state: {flavour: lemon, small_pans: "4", earliest: "9"}, user: "we live upstairs so makes no odds", set: {latest: dontcare}}
  - {system: "4 small lemon, any time from 9. All good?", state: {flavour: lemon, small_pans: "4", earliest: "9", latest: dontcare}, user: "no not before 9.30 got the school run", set: {earliest: "9.30"}, did: [negate]}
  - {system: "Any time from 9.30. All good?", state: {flavour: lemon, small_pans: "4", earliest: "9.30", latest: dontcare}, user: "yes thx", did: [affirm, thank]}
---
task: Get a hot sauce recipe bottled by a contract packer
slots:
  - {name: brand, about: "The brand that will appear on the bottle.", ask: "What's the brand called?"}
  - {name: trial_run, about: "Bottles in the first, trial batch.", type: integer, ask: "How many bottles for the trial?"}
  - {name: monthly_run, about: "Bottles a month once production is regular.", type: integer, ask: "And per month after that?"}
  - {name: bottle, about: "The kind of pack.", values: [glass bottle, squeeze bottle, sachet, jar], ask: "What should it be packed in?"}
  - {name: ph_tested, about: "Whether a lab has already measured the recipe's acidity.", values: ["yes", "no"], ask: "Has the pH been lab tested?"}
  - {name: email, about: "Where to send the quote.", type: email, ask: "Where shall I email the quote?"}
actions:
  - {name: request_nda, about: "The user wants a confidentiality agreement."}
  - {name: visit_plant, about: "The user wants to tour the factory."}
  - {name: ask_lead_time, about: "The user asks when production could begin."}
turns:
  - {user: "We're Scorch Auntie, outgrowing our kitchen. Thinking 5000 a month eventually but 600 to start.", set: {brand: Scorch Auntie, monthly_run: "5000", trial_run: "600"}}
  - {asked: bottle, state: {brand: Scorch Auntie, monthly_run: "5000", trial_run: "600"}, user: "Soft plastic, like ketchup at a diner", set: {bottle: squeeze bottle}}
  - {asked: ph_tested, state: {brand: Scorch Auntie, bottle: squeeze bottle}, user: "The state university's food lab got 3.4, I have the report", set: {ph_tested: "yes"}}
  - {asked: email, state: {brand: Scorch Auntie, ph_tested: "yes"}, user: "ops@example.com. Before I hand over grandma's recipe I need something signed saying you won't share it", set: {email: ops@example.com}, did: [request_nda]}
  - {system: "We'll send one. Trial of 600, then 5000 a month, in squeeze bottles. Shall I request the quote?", state: {brand: Scorch Auntie, monthly_run: "5000", trial_run: "600", bottle: squeeze bottle, ph_tested: "yes", email: ops@example.com}, user: "Let's go smaller on that first one, 400", set: {trial_run: "400"}}
  - {system: "Trial of 400. Shall I request the quote?", state: {monthly_run: "5000", trial_run: "400"}, user: "Let's do it", did: [affirm]}
  - {system: "Requested.", user: "Awesome. How soon could you get us on the line, and could I come watch it running sometime?", did: [ask_lead_time, visit_plant]}
  - {system: "In six weeks, and visitors are welcome on Fridays.", user: "Super helpful, thanks. Talk soon!", did: [thank, goodbye]}
  - {user: "good day i make pepper sauce and i looking for somebody to bottle it"}
  - {asked: brand, user: "Tanty Vee", set: {brand: Tanty Vee}}
  - {asked: trial_run, state: {brand: Tanty Vee}, user: "250", set: {trial_run: "250"}}
  - {asked: monthly_run, state: {brand: Tanty Vee, trial_run: "250"}, user: "the same amount again each month", take: {monthly_run: "250"}}
  - {asked: bottle, state: {brand: Tanty Vee, trial_run: "250", monthly_run: "250"}, user: "them little tear-open packets", set: {bottle: sachet}}
  - {asked: ph_tested, state: {brand: Tanty Vee, bottle: sachet}, user: "nah", set: {ph_tested: "no"}}
  - {asked: email, state: {brand: Tanty Vee, ph_tested: "no"}, user: "wait lemme ask my grandson what it is"}
  - {asked: email, state: {brand: Tanty Vee, ph_tested: "no"}, user: "is tantyvee@example.com", set: {email: tantyvee@example.com}}
  - {system: "Tanty Vee, 250 sachets as a trial and 250 a month. Shall I request the quote?", state: {brand: Tanty Vee, trial_run: "250", monthly_run: "250", bottle: sachet, ph_tested: "no", email: tantyvee@example.com}, user: "no, he say the regular order should be 1000", set: {monthly_run: "1000"}, did: [negate]}
  - {system: "250, then 1000 a month. Shall I request the quote?", state: {trial_run: "250", monthly_run: "1000"}, user: "how long all you been in business"}
  - {system: "Since 1998. Shall I request the quote?", state: {trial_run: "250", monthly_run: "1000"}, user: "yes man", did: [affirm]}
  - {system: "You'll have it within two days.", user: "bless you for the help", did: [thank]}
---
task: Send frozen pierogi from a Polish kitchen
slots:
  - {name: kinds, about: fillings ordered, many: true, values: [potato and cheese, sauerkraut, mushroom, meat, spinach, blueberry, sweet cheese, lentil], ask: "Which fillings?"}
  - {name: bags_each, about: bags of each filling, values: ["1", "2", "3", "4", "5"], ask: "How many bags of each?"}
  - {name: ship_to, about: address the parcel goes to, ask: "Where should we ship?"}
  - {name: bill_to, about: address on the payment card, ask: "And the billing address?"}
  - {name: sour_cream, about: add a tub of sour cream, values: ["yes", "no"], ask: "Sour cream with that?"}
actions:
  - {name: ask_cooking, about: user asks how to cook them}
  - {name: ask_cold_chain, about: user asks how they are kept frozen in transit}
  - {name: use_coupon, about: user wants to apply a discount}
turns:
  - {user: "I want to get the beef and pork ones and the sour cabbage ones like my babcia made", add: {kinds: [meat, sauerkraut]}}
  - {asked: bags_each, state: {kinds: [meat, sauerkraut]}, user: "a pair of each", set: {bags_each: "2"}}
  - {asked: ship_to, state: {kinds: [meat, sauerkraut], bags_each: "2"}, user: "My card's registered at 88 Fulton St but they should go to my son's, 310 Birch Ave", set: {bill_to: 88 Fulton St, ship_to: 310 Birch Ave}}
  - {asked: sour_cream, state: {bags_each: "2", bill_to: 88 Fulton St, ship_to: 310 Birch Ave}, user: "He's got a fridge full of the stuff already", set: {sour_cream: "no"}}
  - {system: "2 bags each of meat and sauerkraut to 310 Birch Ave, billed to 88 Fulton St. Place it?", state: {kinds: [meat, sauerkraut], bags_each: "2", bill_to: 88 Fulton St, ship_to: 310 Birch Ave, sour_cream: "no"}, user: "Oh shoot, he moved. 12 Kosciuszko Ct", set: {ship_to: 12 Kosciuszko Ct}}
  - {system: "Shipping to 12 Kosciuszko Ct. Place it?", state: {bill_to: 88 Fulton St, ship_to: 12 Kosciuszko Ct}, user: "It's 95 degrees down there, won't they be mush when they arrive?", did: [ask_cold_chain]}
  - {system: "They travel on dry ice. Place it?", state: {bill_to: 88 Fulton St, ship_to: 12 Kosciuszko Ct}, user: "Well all right then, go ahead", did: [affirm]}
  - {system: "Your order is in.", user: "Dziękuję, thank you so much", did: [thank]}
  - {user: "mushroom spinach lentil, 3 each, to 5 Alder Pl", add: {kinds: [mushroom, spinach, lentil]}, set: {bags_each: "3", ship_to: 5 Alder Pl}}
  - {asked: bill_to, state: {kinds: [mushroom, spinach, lentil], bags_each: "3", ship_to: 5 Alder Pl}, user: "same", take: {bill_to: 5 Alder Pl}}
  - {asked: sour_cream, state: {ship_to: 5 Alder Pl, bill_to: 5 Alder Pl}, user: "sure", set: {sour_cream: "yes"}}
  - {system: "3 each of mushroom, spinach and lentil, with sour cream, to 5 Alder Pl. Place it?", state: {kinds: [mushroom, spinach, lentil], bags_each: "3", ship_to: 5 Alder Pl, bill_to: 5 Alder Pl, sour_cream: "yes"}, user: "drop the green leafy one. also flyer said 10% off first order, i want that", remove: {kinds: [spinach]}, did: [use_coupon]}
  - {system: "Discount applied. Place it?", state: {kinds: [mushroom, lentil], ship_to: 5 Alder Pl, bill_to: 5 Alder Pl}, user: "wait bank still has me at 902 Grand Blvd", set: {bill_to: 902 Grand Blvd}}
  - {system: "Billing to 902 Grand Blvd. Place it?", state: {ship_to: 5 Alder Pl, bill_to: 902 Grand Blvd}, user: "yup", did: [affirm]}
  - {system: "Your order is in.", user: "peace out", did: [goodbye]}
  - {user: "Do you boil these or fry them? Never had one.", did: [ask_cooking]}
  - {system: "Boil, then fry if you like. Which fillings?", asked: kinds, user: "Buffalo chicken dip... no? Hmm, let me read the list."}
  - {asked: kinds, user: "Blueberry.", add: {kinds: [blueberry]}}
  - {asked: bags_each, state: {kinds: [blueberry]}, user: "1", set: {bags_each: "1"}}
  - {asked: ship_to, state: {kinds: [blueberry], bags_each: "1"}, user: "Please send it to 67 Lakeview Terrace.", set: {ship_to: 67 Lakeview Terrace}}
