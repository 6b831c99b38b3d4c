task: Deal with a parking citation
slots:
  - {name: citation, about: citation number, ask: "What's the citation number?"}
  - {name: plate, about: license plate, ask: "License plate?"}
  - {name: grounds, about: reason for contesting, values: [broken meter, hidden sign, vehicle sold, medical emergency], ask: "On what grounds?"}
  - {name: reply_by, about: how we send our answer, values: [mail, text, email], ask: "Should we reply by mail, text or email?"}
  - {name: amount, about: sum the driver will pay, type: money, ask: "How much will you pay?"}
  - {name: phone, about: cell number, type: phone, ask: "Cell number?"}
goals:
  - {name: settle, about: pay the whole fine at once}
  - {name: ipp, about: pay the fine in installments}
  - {name: contest, about: argue that the fine should not stand}
  - {name: evidence, about: see the officer's photos and notes}
actions:
  - {name: ask_deadline, about: asks how long they have}
turns:
  - {user: "Fine, you got me. Here's the entire $65 for C-90122.", set: {amount: "$65", citation: C-90122}, did: [settle]}
  - {user: "can i do like $20 a month til its gone", set: {amount: "$20"}, did: [ipp]}
  - {system: "What can I do for you?", user: "The machine wouldn't take coins, so no way do I owe this", set: {grounds: broken meter}, did: [contest]}
  - {user: "Show me what the officer snapped of 7KLM442", set: {plate: 7KLM442}, did: [evidence]}
  - {asked: plate, user: "hold up, any way to spread this out?", did: [ipp]}
  - {user: "pay ticket in full", did: [settle]}
  - {user: "C-33871 should be thrown out, a tree was covering the notice. Text me at 555-0163.", set: {citation: C-33871, grounds: hidden sign, reply_by: text, phone: "555-0163"}, did: [contest]}
  - {asked: amount, user: "do you even have pictures?", did: [evidence]}
  - {system: "How can I help?", user: "wanna clear C-1180 in one shot", set: {citation: C-1180}, did: [settle]}
  - {user: "I'm fighting this, and I want your photos by email.", set: {reply_by: email}, did: [contest, evidence]}
  - {user: "Two tickets. I'll pay off the small one now, the big one I need broken into chunks.", did: [settle, ipp]}
  - {user: "send the warden's notes for C-7745 and set me up on weekly payments", set: {citation: C-7745}, did: [evidence, ipp]}
  - {system: "You can pay now, start a plan or dispute it.", user: "number 3", did: [contest]}
  - {asked: citation, user: "C-52006, the tag on the truck is 4TRW901", set: {citation: C-52006, plate: 4TRW901}}
  - {asked: reply_by, user: "text, 555-0127", set: {reply_by: text, phone: "555-0127"}}
  - {asked: grounds, user: "some guy had bought it off me a week earlier", set: {grounds: vehicle sold}}
  - {asked: phone, state: {amount: "$40"}, user: "after rent there's really only $25 left", set: {amount: "$25"}}
  - {asked: citation, user: "the text on this thing is tiny, getting my glasses"}
  - {asked: grounds, user: "I have a good reason"}
  - {asked: amount, user: "when's it due?", did: [ask_deadline]}
---
task: Skip bins and rubbish removal in Adelaide
slots:
  - {name: waste, about: what is being thrown out, values: [green, rubble, timber, mixed], ask: "What's going in it?"}
  - {name: placement, about: where the skip stands, values: [driveway, street], ask: "Driveway or street?"}
  - {name: volume, about: capacity of the skip, ask: "What size?"}
  - {name: date, about: day the truck comes, type: date, ask: "What day for the truck?"}
  - {name: time, about: time the truck comes, type: time, ask: "What time?"}
  - {name: order, about: order code, ask: "Got your order code?"}
  - {name: mobile, about: site contact's mobile, type: phone}
goals:
  - {name: drop, about: have an empty skip delivered}
  - {name: lift, about: have a skip taken away with none left in its place}
  - {name: changeover, about: have a full skip swapped for an empty one}
  - {name: extend, about: keep the present skip for longer}
turns:
  - {user: "gday, knocking down a brick wall and need something to chuck it in, 4 cubic metres, Friday", set: {waste: rubble, volume: 4 cubic metres, date: Friday}, did: [drop]}
  - {user: "All done here, come grab it. SK4471", set: {order: SK4471}, did: [lift]}
  - {system: "What can I do for you?", user: "She's chockers and we've still got heaps to go, bring a fresh one tomorrow", set: {date: tomorrow}, did: [changeover]}
  - {user: "rain's held us up, ok if we hang onto it a bit?", did: [extend]}
  - {asked: time, user: "oh and the one at my other job can go, we're finished with it", did: [lift]}
  - {user: "hire a skip", did: [drop]}
  - {user: "full out, empty in, 7am, SK9032", set: {time: 7am, order: SK9032}, did: [changeover]}
  - {asked: date, user: "actually don't take it yet, I need more time", did: [extend]}
  - {system: "How can I help?", user: "Could you plonk one on the drive for hedge clippings? 0491 570 110", set: {placement: driveway, waste: green, mobile: "0491 570 110"}, did: [drop]}
  - {user: "Take away the front one for good and let me keep the back one a while longer", did: [lift, extend]}
  - {user: "SK2218 needs emptying and returning. Plus I want an extra one for timber.", set: {order: SK2218, waste: timber}, did: [changeover, drop]}
  - {user: "collect from mums and deliver a new one to mine, both Monday", set: {date: Monday}, did: [lift, drop]}
  - {system: "Is it a delivery, a pickup or a changeover?", user: "first", did: [drop]}
  - {asked: placement, user: "out on the road, and make it a 6m3", set: {placement: street, volume: 6m3}}
  - {asked: date, user: "the 14th. driver can ring 0491 570 313", set: {date: the 14th, mobile: "0491 570 313"}}
  - {asked: time, user: "neighbours go mental at any noise before 8", set: {time: "8"}}
  - {asked: time, state: {date: Tuesday}, user: "oops, the gate's chained until Wednesday", set: {date: Wednesday}}
  - {asked: volume, user: "bit green at this, no idea sorry"}
  - {asked: waste, user: "just rubbish"}
  - {system: "Booked.", user: "legend, cheers", did: [thank]}
---
task: Motor insurance policy changes
slots:
  - {name: policy, about: the number printed at the top of the certificate, ask: "Policy number, please?"}
  - {name: driver, about: full name of the other driver concerned, ask: "What's the driver's name?"}
  - {name: level, about: level of cover, values: [third party, comprehensive], ask: "Third party or comprehensive?"}
  - {name: relation, about: how that driver is related to the policyholder, values: [spouse, child, parent, friend], ask: "How do you know them?"}
  - {name: effective, about: the date on which the change starts, type: date, ask: "Starting when?"}
  - {name: mileage, about: distance driven in a year, ask: "Yearly mileage?"}
  - {name: phone, about: daytime number, type: phone}
goals:
  - {name: named_driver, about: The customer wants another person on the policy permanently.}
  - {name: temp_driver, about: The customer wants another person covered for a short spell only.}
  - {name: drop_driver, about: The customer wants somebody taken off the policy.}
  - {name: quote, about: The customer wants a price for a new policy.}
  - {name: ncd_proof, about: The customer wants a letter showing their claim-free years.}
actions:
  - {name: ask_admin_fee, about: The customer asks whether a change carries a fee.}
turns:
  - {user: "My wife Nuala Keane will be sharing the car from now on", set: {relation: spouse, driver: Nuala Keane}, did: [named_driver]}
  - {user: "a mate's borrowing it just for a couple of days starting Saturday", set: {relation: friend, effective: Saturday}, did: [temp_driver]}
  - {system: "What can I do for you?", user: "Oisin Daly has emigrated, no point paying for him", set: {driver: Oisin Daly}, did: [drop_driver]}
  - {user: "how much to insure a Yaris, fully comp, 9000 km a year", set: {level: comprehensive, mileage: 9000 km}, did: [quote]}
  - {asked: effective, user: "Also the other insurer wants evidence I've never claimed.", did: [ncd_proof]}
  - {user: "remove a driver", did: [drop_driver]}
  - {user: "MV88310 - daughter home for Easter only, needs to be legal in it", set: {policy: MV88310, relation: child}, did: [temp_driver]}
  - {asked: policy, user: "and stick my dad on for good while you're there", set: {relation: parent}, did: [named_driver]}
  - {user: "What would you charge me if I switched to you?", did: [quote]}
  - {user: "Ex off, new partner on, permanently, as of 2 April.", set: {effective: 2 April}, did: [drop_driver, named_driver]}
  - {user: "price me third party on a second car. i also need my bonus in writing", set: {level: third party}, did: [quote, ncd_proof]}
  - {user: "Cover Ravi Shah for one week, and post me my no claims letter", set: {driver: Ravi Shah}, did: [temp_driver, ncd_proof]}
  - {system: "Add them permanently or for a short spell?", user: "short", did: [temp_driver]}
  - {asked: driver, user: "Maeve Tully, she's my mother", set: {driver: Maeve Tully, relation: parent}}
  - {asked: mileage, user: "7,500 miles. You'll get me on 020 7946 0332", set: {mileage: "7,500 miles", phone: "020 7946 0332"}}
  - {asked: effective, user: "he won't have his licence in hand until 9 August", set: {effective: 9 August}}
  - {asked: level, state: {mileage: 5000 miles}, user: "with the new commute it's nearer 12000 miles really", set: {mileage: 12000 miles}}
  - {asked: policy, user: "bear with me, my child has hidden the folder"}
  - {system: "Anything else?", user: "That letter you sent did the trick with the garage."}
  - {asked: effective, user: "is there a charge for making changes", did: [ask_admin_fee]}
---
task: Community food bank
slots:
  - {name: people, about: people in the household, type: integer, ask: "How many at home?"}
  - {name: diet, about: dietary need, values: [halal, vegetarian, gluten free, none], ask: "Any dietary needs?"}
  - {name: hub, about: branch, values: [town hall, chapel, market], ask: "Which branch?"}
  - {name: day, about: day, type: date, ask: "What day?"}
  - {name: time, about: arrival time, type: time, ask: "What time?"}
  - {name: name, about: name, ask: "Name?"}
  - {name: phone, about: number, type: phone}
goals:
  - {name: parcel, about: collect food in person}
  - {name: doorstep, about: have food brought to the home}
  - {name: give_food, about: donate groceries}
  - {name: volunteer, about: offer time}
turns:
  - {user: "cupboards are bare, 4 of us, i can walk down to the chapel", set: {people: "4", hub: chapel}, did: [parcel]}
  - {user: "I cannot leave house after operation and have nothing to eat. Halal only please", set: {diet: halal}, did: [doorstep]}
  - {system: "What can I do for you?", user: "Got a boot full of tins for you, could bring them Saturday", set: {day: Saturday}, did: [give_food]}
  - {user: "Newly retired and at a loose end. Need a pair of hands? Alan Voss", set: {name: Alan Voss}, did: [volunteer]}
  - {asked: hub, user: "thing is I've no way of getting there, can it come to me", did: [doorstep]}
  - {user: "pick up a food parcel", did: [parcel]}
  - {asked: name, user: "we have spare pasta from the shop too if you want it", did: [give_food]}
  - {system: "How can I help?", user: "Can I swing by at 2pm tomorrow for a bag? just 1 person, no meat or fish", set: {time: 2pm, day: tomorrow, people: "1", diet: vegetarian}, did: [parcel]}
  - {user: "id like to help out sorting shelves", did: [volunteer]}
  - {user: "Our office has collected six crates for you. A few of us want to do a shift as well.", did: [give_food, volunteer]}
  - {user: "I'll fetch my own box from the market, but my nan needs one dropping round", set: {hub: market}, did: [parcel, doorstep]}
  - {user: "need to come for some groceries Friday and I'd like to work there in return", set: {day: Friday}, did: [parcel, volunteer]}
  - {system: "Collect, home delivery, donate or volunteer?", user: "2nd", did: [doorstep]}
  - {asked: people, user: "3, and one's coeliac", set: {people: "3", diet: gluten free}}
  - {asked: name, user: "Shanice Bell 07700 900536", set: {name: Shanice Bell, phone: "07700 900536"}}
  - {asked: time, user: "my cleaning job keeps me till 12:30", set: {time: "12:30"}}
  - {asked: day, state: {people: "2"}, user: "my brother's on the sofa now which makes 3", set: {people: "3"}}
  - {asked: hub, user: "the job market is brutal right now"}
  - {asked: day, user: "umm lemme ask my carer"}
  - {system: "It's all arranged.", user: "bless you, thank you so much", did: [thank]}
---
task: Report street problems to the municipality
slots:
  - {name: street, about: street name, ask: "Which street?"}
  - {name: severity, about: how dangerous it is, values: [minor, moderate, dangerous], ask: "How serious is it?"}
  - {name: surface, about: part of the street, values: [road, sidewalk, bike lane], ask: "Road, sidewalk or bike lane?"}
  - {name: depth, about: depth of the hole, ask: "How deep is it?"}
  - {name: ticket, about: number of an earlier report, ask: "What's the report number?"}
  - {name: cost, about: cost of the damage suffered, type: money, ask: "What did it cost you?"}
  - {name: phone, about: reporter's phone, type: phone}
goals:
  - {name: pothole, about: report a hole in the surface so that it gets filled}
  - {name: tort, about: seek money for damage that a street defect caused}
  - {name: follow_up, about: ask what became of an earlier report}
  - {name: lighting, about: report a faulty street lamp}
actions:
  - {name: send_photo, about: offers a picture}
turns:
  - {user: "There's a crater in the bike lane on Dufferin Street, somebody's going to get killed", set: {surface: bike lane, street: Dufferin Street, severity: dangerous}, did: [pothole]}
  - {user: "You owe me $340 for a bent rim.", set: {cost: "$340"}, did: [tort]}
  - {system: "What can I do for you?", user: "whatever happened with R-20981", set: {ticket: R-20981}, did: [follow_up]}
  - {user: "pitch black on Birch Avenue, the pole outside mine is dead", set: {street: Birch Avenue}, did: [lighting]}
  - {asked: depth, user: "and who do I bill for my tire?", did: [tort]}
  - {user: "streetlight out", did: [lighting]}
  - {user: "asphalt caved in, 15 cm down, Rue Garnier, pls patch", set: {depth: 15 cm, street: Rue Garnier}, did: [pothole]}
  - {asked: street, user: "first, did anyone act on the thing I told you about in March?", did: [follow_up]}
  - {system: "How can I help?", user: "I tripped on your sidewalk, broke my glasses, and wish to be reimbursed.", set: {surface: sidewalk}, did: [tort]}
  - {user: "Fill that hole on King Street and pay my $500 mechanic's bill", set: {street: King Street, cost: "$500"}, did: [pothole, tort]}
  - {user: "Any news on R-1177? Separately, a lamp keeps flickering.", set: {ticket: R-1177}, did: [follow_up, lighting]}
  - {user: "big pit by the curb and the light above it is blown", did: [pothole, lighting]}
  - {system: "Report a hole, claim for damage or check on a report?", user: "the claim one", did: [tort]}
  - {asked: street, user: "Oak Crescent, it goes down about 4 inches", set: {street: Oak Crescent, depth: 4 inches}}
  - {asked: severity, user: "minor. crew can reach me at 416-555-0109", set: {severity: minor, phone: "416-555-0109"}}
  - {asked: cost, user: "the shop wouldn't release the car till I handed over $212", set: {cost: "$212"}}
  - {asked: depth, state: {street: Elm Street}, user: "looking at the sign, I'm really standing on Maple Drive", set: {street: Maple Drive}}
  - {asked: ticket, user: "I'm on the road at the moment, will dig it out later"}
  - {system: "Anything else?", user: "that patch your guys did last fall is still smooth"}
  - {asked: depth, user: "can I just upload a pic", did: [send_photo]}
---
task: Council tax enquiries
slots:
  - {name: account, about: council tax account number, ask: "Your account number?"}
  - {name: new_address, about: address they are moving to, ask: "What's the new address?"}
  - {name: move_date, about: date of the move, type: date, ask: "When is the move?"}
  - {name: tenure, about: whether they own or rent, values: [owner, tenant], ask: "Do you own or rent?"}
  - {name: billing, about: how bills are sent, values: [paper, online], ask: "Paper or online bills?"}
  - {name: name, about: bill payer, ask: "Whose name is on the bill?"}
  - {name: phone, about: contact number, type: phone}
goals:
  - {name: move_in, about: register on arriving in the borough}
  - {name: move_out, about: close the account on leaving the borough}
  - {name: spd, about: claim the discount for an adult who lives alone}
  - {name: rebanding, about: challenge the valuation band of the home}
  - {name: balance, about: ask what is owed}
turns:
  - {user: "We've come down from Leeds and bought 5 Quarry Hill, how do we start paying?", set: {new_address: 5 Quarry Hill, tenure: owner}, did: [move_in]}
  - {user: "Off to Spain for good on 30 September", set: {move_date: 30 September}, did: [move_out]}
  - {system: "What can I do for you?", user: "It's only me in the house since my husband left. Shouldn't I pay less?", did: [spd]}
  - {user: "next door is identical and theyre a C while im an E. not having it. acct 7002913", set: {account: "7002913"}, did: [rebanding]}
  - {asked: billing, user: "am I behind at all?", did: [balance]}
  - {user: "single person discount", did: [spd]}
  - {user: "New resident: Mei Tan, renting, arrived 3 Feb", set: {name: Mei Tan, tenure: tenant, move_date: 3 Feb}, did: [move_in]}
  - {asked: name, user: "I should say we're quitting the area so you'll need to wind it up", did: [move_out]}
  - {user: "what's left to pay on 5518820", set: {account: "5518820"}, did: [balance]}
  - {user: "Leaving the borough Friday. What's my final figure?", set: {move_date: Friday}, did: [move_out, balance]}
  - {user: "just arrived at 2 Lark Rise, set me up, and I live by myself so knock the 25% off", set: {new_address: 2 Lark Rise}, did: [move_in, spd]}
  - {user: "I believe the flat is overvalued and want that reviewed; also tell me my arrears.", did: [rebanding, balance]}
  - {system: "Are you moving into the borough or out of it?", user: "out", did: [move_out]}
  - {asked: tenure, user: "rent, and send everything through the post", set: {tenure: tenant, billing: paper}}
  - {asked: account, user: "6640271, I'm reachable on 0161 496 0774", set: {account: "6640271", phone: "0161 496 0774"}}
  - {asked: move_date, user: "the van firm couldn't fit us in before 11 July", set: {move_date: 11 July}}
  - {asked: billing, state: {name: Ruth Adler}, user: "since the wedding I go by Ruth Mensah", set: {name: Ruth Mensah}}
  - {asked: account, user: "wrote it on a bit of paper, where's it gone"}
  - {asked: billing, user: "so many bills these days"}
  - {asked: name, user: "who won the darts last night", did: [off_topic]}
