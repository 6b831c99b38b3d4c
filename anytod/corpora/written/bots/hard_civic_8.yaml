task: Book the council's pest control service
slots:
  - {name: pest, about: pest to treat, values: [rodents, wasps, bedbugs, cockroaches, birds, ants], ask: "Which pest is it?"}
  - {name: where, about: where they are, values: [kitchen, bedroom, attic, garden, garage], ask: "Where are they?"}
  - {name: first_seen, about: when they were first noticed, ask: "When did you first notice them?"}
  - {name: visit, about: day for the treatment, type: date, ask: "When should we come?"}
  - {name: address, about: address to treat, ask: "What's the address?"}
  - {name: council_tenant, about: rents from the council, values: [yes, no], ask: "Are you a council tenant?"}
actions:
  - {name: ask_pet_safety, about: asks if the treatment can harm pets or children}
  - {name: ask_discreet, about: asks for an unmarked van}
  - {name: ask_prepare, about: asks what to do before the visit}
  - {name: ask_guarantee, about: asks what happens if the pests return}
turns:
  - {user: "we've got mice", set: {pest: rodents}}
  - {asked: pest, user: "stripy stinging things with a papery nest", set: {pest: wasps}}
  - {asked: pest, user: "they live in the mattress seams and bite us all night", set: {pest: bedbugs}}
  - {asked: where, user: "behind the fridge and the oven", set: {where: kitchen}}
  - {asked: visit, state: {where: garage}, user: "I said garage but they're really out on the lawn and in the borders", set: {where: garden}}
  - {asked: pest, user: "moles"}
  - {asked: pest, user: "creepy crawlies of some kind"}
  - {user: "Pigeons in the loft since Easter, could you do Thursday", set: {pest: birds, where: attic, first_seen: Easter, visit: Thursday}}
  - {asked: first_seen, user: "come 14 May please, spotted the first on 2 May", set: {visit: 14 May, first_seen: 2 May}}
  - {asked: address, user: "9 Garden Terrace roaches asap, friday", set: {address: 9 Garden Terrace, pest: cockroaches, visit: friday}}
  - {asked: where, user: "the room we sleep in, at 31 Pym Court", set: {where: bedroom, address: 31 Pym Court}}
  - {asked: pest, user: "next door's got rats but ours is only ants", set: {pest: ants}}
  - {asked: address, state: {first_seen: last week, visit: Monday}, user: "Monday's out, I'm working, say Wednesday", set: {visit: Wednesday}}
  - {asked: council_tenant, user: "you're my landlord", set: {council_tenant: yes}}
  - {asked: council_tenant, user: "bought it outright in 98", set: {council_tenant: no}}
  - {asked: visit, user: "I don't want the whole street knowing, is there writing on the side of his vehicle?", did: [ask_discreet]}
  - {user: "will the poison hurt my cat n do i need to empty the cupboards first", did: [ask_pet_safety, ask_prepare]}
  - {asked: visit, user: "tomorrow, you're a lifesaver", set: {visit: tomorrow}, did: [thank]}
  - {asked: where, user: "makes my skin crawl just typing it"}
  - {system: "It's £68 for two visits. Book them?", user: "whatever it takes, just get them out", did: [affirm]}
---
task: City impound lot
slots:
  - {name: body, about: vehicle style, values: [sedan, SUV, pickup, minivan, convertible, scooter], ask: "What style of vehicle?"}
  - {name: relation, about: caller's link to the vehicle, values: [owner, relative, friend, insurer, employee], ask: "What's your connection to the vehicle?"}
  - {name: plate, about: license plate, ask: "Plate number?"}
  - {name: towed_on, about: day it was towed, type: date, ask: "When was it towed?"}
  - {name: coming_on, about: day the caller will come, type: date, ask: "When will you come in?"}
  - {name: licensed, about: caller holds a valid driver's license, values: [yes, no], ask: "Do you have a valid license?"}
goals:
  - {name: locate, about: find out whether a vehicle was towed}
  - {name: release, about: get a vehicle out}
  - {name: get_belongings, about: fetch things from inside a vehicle}
  - {name: contest_tow, about: dispute the tow}
actions:
  - {name: ask_total, about: asks what is owed}
  - {name: ask_auction, about: asks when unclaimed vehicles are sold}
  - {name: ask_hours, about: asks when the lot is open}
turns:
  - {user: "came out and my Silverado's gone, do you have it", set: {body: pickup}, did: [locate]}
  - {asked: body, user: "Vespa", set: {body: scooter}}
  - {asked: body, user: "ragtop, the roof folds down", set: {body: convertible}}
  - {asked: relation, user: "not mine, it's my mom's", set: {relation: relative}}
  - {asked: plate, user: "8KLT204, title's in my name", set: {plate: 8KLT204, relation: owner}}
  - {asked: body, user: "a Toyota"}
  - {asked: relation, user: "does the owner have to be there?"}
  - {user: "I'll be in Friday to spring JRX-5512, you hooked it Tuesday", set: {coming_on: Friday, plate: JRX-5512, towed_on: Tuesday}, did: [release]}
  - {asked: plate, user: "4wb881 sport utility my buddy's", set: {plate: 4wb881, body: SUV, relation: friend}}
  - {asked: relation, user: "I'm a claims adjuster with the carrier that covers it. It's a four-door saloon.", set: {relation: insurer, body: sedan}}
  - {asked: coming_on, state: {towed_on: May 2}, user: "May 6. it actually got taken May 1", set: {coming_on: May 6, towed_on: May 1}}
  - {asked: towed_on, user: "parked it Saturday, neighbor watched them drag it off Monday", set: {towed_on: Monday}}
  - {asked: licensed, state: {towed_on: the 3rd, coming_on: the 5th}, user: "can't get a ride until the 7th now", set: {coming_on: the 7th}}
  - {asked: licensed, user: "suspended", set: {licensed: no}}
  - {asked: relation, user: "I work for the company it belongs to, my CDL is current", set: {relation: employee, licensed: yes}}
  - {user: "keep the heap for now, I only need my work boots out of the trunk", did: [get_belongings]}
  - {user: "I was parked 100% legally and I'm fighting this", did: [contest_tow]}
  - {asked: coming_on, user: "how deep in the hole am i and what time do u lock up", did: [ask_total, ask_hours]}
  - {asked: plate, user: "what a way to start the week"}
  - {system: "Do you want to sign the vehicle over to the city instead?", user: "like hell I do", did: [negate]}
---
task: Get help with a utility bill
slots:
  - {name: utility, about: The service that the bill is for, values: [electricity, gas, water, internet], ask: "Which bill is it?"}
  - {name: hardship, about: The reason the customer is struggling, values: [job loss, illness, bereavement, separation, new baby], ask: "What has changed for you?"}
  - {name: owed, about: The total debt, type: money, ask: "How much is owing?"}
  - {name: offer, about: What the customer can pay each time, ask: "What could you afford each time?"}
  - {name: first_payment, about: The date of the first instalment, type: date, ask: "When could you start?"}
  - {name: cutoff_notice, about: Whether a disconnection notice has arrived, values: [yes, no], ask: "Have you had a disconnection notice?"}
actions:
  - {name: ask_credit_score, about: The customer asks about the effect on their credit record}
  - {name: ask_grant, about: The customer asks about help that need not be repaid}
  - {name: ask_interest, about: The customer asks whether extra charges build up}
  - {name: human, about: The customer wants a real person}
  - {name: restart, about: The customer wants to go back to the beginning}
turns:
  - {user: "got laid off and I'm falling behind", set: {hardship: job loss}}
  - {asked: utility, user: "power", set: {utility: electricity}}
  - {asked: hardship, user: "I buried my wife in March", set: {hardship: bereavement}}
  - {asked: hardship, user: "still employed, but I'm on chemo and it's all going on treatment", set: {hardship: illness}}
  - {asked: owed, state: {utility: gas}, user: "sorry wrong one, it's for the taps and the shower and the loo", set: {utility: water}}
  - {asked: hardship, user: "rent went up"}
  - {asked: utility, user: "the big red one"}
  - {asked: owed, user: "I can chip $40 at a time off the $960", set: {offer: $40, owed: $960}}
  - {user: "broadband $310 behind, could do $25 from 1 July", set: {utility: internet, owed: $310, offer: $25, first_payment: 1 July}}
  - {asked: hardship, user: "had twins six weeks ago, can start paying next Thursday", set: {hardship: new baby, first_payment: next Thursday}}
  - {asked: first_payment, state: {offer: $60}, user: "the 15th but only $45, he's walked out and we're divorcing", set: {first_payment: the 15th, offer: $45, hardship: separation}}
  - {asked: offer, user: "your collections mob wanted $120, realistically $35", set: {offer: $35}}
  - {asked: cutoff_notice, state: {owed: $500, offer: $50}, user: "just opened the latest and the debt's $640", set: {owed: $640}}
  - {asked: cutoff_notice, user: "letter says they're switching us off in ten days", set: {cutoff_notice: yes}}
  - {asked: cutoff_notice, user: "only friendly reminders so far", set: {cutoff_notice: no}}
  - {user: "will this wreck my chances of a mortgage", did: [ask_credit_score]}
  - {asked: offer, user: "any way some gets wiped by a fund or something? does it keep growing meanwhile", did: [ask_grant, ask_interest]}
  - {asked: hardship, user: "I can't say this to a machine, is anyone there", did: [human]}
  - {asked: owed, user: "this is so embarrassing"}
  - {system: "$35 a fortnight from the 15th. Shall I set that up?", state: {offer: $35, first_payment: the 15th}, user: "that's a weight off, please do", did: [affirm]}
---
task: Claim on farm crop insurance
slots:
  - {name: crop, about: crop damaged, values: [corn, wheat, soybeans, cotton, orchard fruit, vineyard], ask: "Which crop?"}
  - {name: peril, about: what damaged it, values: [hail, drought, flood, frost, insects, wind], ask: "What caused the damage?"}
  - {name: planted, about: acres planted, type: number, ask: "How many acres did you plant?"}
  - {name: damaged, about: acres damaged, ask: "How many acres are damaged?"}
  - {name: policy, about: policy ID, ask: "Policy ID?"}
  - {name: replant, about: intends to plant again this season, values: [yes, no], ask: "Do you plan to replant?"}
actions:
  - {name: ask_adjuster, about: user asks when an adjuster will come}
  - {name: ask_clear_field, about: user asks whether the damaged crop may be destroyed}
  - {name: ask_advance, about: user asks for part of the money early}
  - {name: ask_deadline, about: user asks how long they have to file}
turns:
  - {user: "ice the size of golf balls came down and shredded everything", set: {peril: hail}}
  - {asked: crop, user: "maize", set: {crop: corn}}
  - {asked: peril, user: "not a drop of rain since May", set: {peril: drought}}
  - {asked: crop, user: "our Merlot and Chardonnay", set: {crop: vineyard}}
  - {asked: policy, state: {peril: drought}, user: "scratch the dry spell, agronomist says it was grasshoppers", set: {peril: insects}}
  - {asked: crop, user: "barley"}
  - {asked: peril, user: "the weather"}
  - {asked: planted, user: "lost 85 out of 320", set: {damaged: 85, planted: 320}}
  - {user: "Filing on CR-70415, creek came over its banks and drowned 60 acres of soya", set: {policy: CR-70415, peril: flood, damaged: 60, crop: soybeans}}
  - {asked: crop, user: "peaches, hard freeze at bloom", set: {crop: orchard fruit, peril: frost}}
  - {asked: damaged, state: {planted: 400}, user: "150 blown flat by 80 mph gusts, and we seeded 440 not 400", set: {damaged: 150, peril: wind, planted: 440}}
  - {asked: crop, user: "the cotton came through fine, it's the durum", set: {crop: wheat}}
  - {asked: replant, state: {planted: 200, damaged: 50}, user: "walked it again and 75 are ruined", set: {damaged: 75}}
  - {asked: replant, user: "seed's already loaded in the drill", set: {replant: yes}}
  - {asked: policy, user: "CR-22908. too late in the year to put anything else in", set: {policy: CR-22908, replant: no}}
  - {user: "ok to disc it under or does your man need to look first, and when's he coming", did: [ask_clear_field, ask_adjuster]}
  - {asked: policy, user: "note's due at the bank, any chance of a little up front", did: [ask_advance]}
  - {system: "Your claim is open.", user: "much obliged, so long", did: [thank, goodbye]}
  - {asked: planted, user: "how do I teach a parrot to talk", did: [off_topic]}
  - {system: "We could settle on 50 acres without a visit. Agreed?", state: {damaged: 75}, user: "sure, when pigs fly", did: [negate]}
---
task: Leave or join a mobile network
slots:
  - {name: reason, about: why they are switching, values: [price, coverage, customer service, moving abroad, handset choice], ask: "Why are you switching?"}
  - {name: handset, about: make of phone, values: [Apple, Samsung, Google, Motorola], ask: "Apple, Samsung, Google or Motorola?"}
  - {name: old_network, about: network being left, ask: "Which network are you leaving?"}
  - {name: new_network, about: network being joined, ask: "Which are you joining?"}
  - {name: switch_date, about: day of the switch, ask: "When should it happen?"}
  - {name: in_contract, about: still within the minimum term, values: [yes, no], ask: "Are you still in contract?"}
goals:
  - {name: get_code, about: get a code to take the number elsewhere}
  - {name: unlock, about: unlock a handset}
actions:
  - {name: ask_voicemail, about: asks whether saved voicemails carry over}
  - {name: ask_downtime, about: asks how long the phone will be out of service}
  - {name: ask_better_deal, about: asks for an offer to stay}
  - {name: repeat, about: asks for the last message again}
turns:
  - {user: "PAC please, you're bleeding me dry every month", set: {reason: price}, did: [get_code]}
  - {asked: reason, user: "I have to hang out the window to get one bar", set: {reason: coverage}}
  - {asked: handset, user: "Galaxy S23", set: {handset: Samsung}}
  - {asked: reason, user: "cost is fine, it's being on hold an hour then spoken to like dirt", set: {reason: customer service}}
  - {asked: switch_date, user: "30 Sept, that's when we emigrate", set: {switch_date: 30 Sept, reason: moving abroad}}
  - {asked: handset, user: "Nokia"}
  - {asked: reason, user: "nothing to do with price"}
  - {asked: old_network, user: "going to Pebble from Skyreach", set: {new_network: Pebble, old_network: Skyreach}}
  - {user: "need my iphone freed up so it takes a Lumo sim by friday", set: {handset: Apple, new_network: Lumo, switch_date: friday}, did: [unlock]}
  - {asked: old_network, user: "Tello One > Quill, monday, pixel", set: {old_network: Tello One, new_network: Quill, switch_date: monday, handset: Google}}
  - {asked: new_network, user: "Vantage, they stock the foldable I want and you don't", set: {new_network: Vantage, reason: handset choice}}
  - {asked: handset, user: "gave the Samsung to my lad, I'm on a Moto G", set: {handset: Motorola}}
  - {asked: in_contract, state: {old_network: Skyreach, new_network: Lumo}, user: "Lumo turned me down, it'll be Fennec", set: {new_network: Fennec}}
  - {asked: in_contract, user: "five months still to run", set: {in_contract: yes}}
  - {asked: switch_date, user: "whenever, my two years were up ages ago", set: {switch_date: dontcare, in_contract: no}}
  - {asked: reason, user: "go on then, tempt me not to go", did: [ask_better_deal]}
  - {user: "will I lose the message my late mum left, and how long am I uncontactable", did: [ask_voicemail, ask_downtime]}
  - {system: "Your code is QRT481920.", user: "once more, didn't have a pen", did: [repeat]}
  - {asked: new_network, user: "do you buy back old phones?"}
  - {system: "I can take £5 a month off if you stay. Interested?", user: "tempting... I'll mull it over"}
---
task: Coordinate donated supplies after a flood
slots:
  - {name: supplies, about: what is offered, values: [food, bedding, hygiene, baby items, tools, pet supplies], ask: "What can you give?"}
  - {name: donor_type, about: who is giving, values: [individual, business, school, faith group], ask: "Are you an individual, a business, a school or a faith group?"}
  - {name: from_town, about: where the goods are now, ask: "Where are the goods now?"}
  - {name: to_town, about: where they should go, ask: "Which town are they for?"}
  - {name: pallets, about: number of pallets, type: integer, ask: "How many pallets?"}
  - {name: own_transport, about: donor can deliver, values: [yes, no], ask: "Can you deliver them yourself?"}
actions:
  - {name: ask_needs, about: user asks what is most needed}
  - {name: ask_roads, about: user asks whether routes are open}
  - {name: offer_labour, about: user offers to help in person}
  - {name: ask_receipt, about: user asks for a record of the gift}
turns:
  - {user: "we have heaps of nappies and formula", set: {supplies: baby items}}
  - {asked: supplies, user: "soap, toothpaste, deodorant", set: {supplies: hygiene}}
  - {asked: donor_type, user: "our mosque", set: {donor_type: faith group}}
  - {asked: donor_type, user: "no organisation, just a bloke who saw the news", set: {donor_type: individual}}
  - {asked: pallets, user: "2, all doonas, pillows and blankets", set: {pallets: 2, supplies: bedding}}
  - {asked: supplies, user: "a box of DVDs"}
  - {asked: supplies, user: "are you still short of food?", did: [ask_needs]}
  - {user: "For Lismore, 6 pallets of shovels and crowbars sitting at our company's warehouse in Tamworth", set: {to_town: Lismore, pallets: 6, supplies: tools, donor_type: business, from_town: Tamworth}}
  - {asked: from_town, user: "Orange to Forbes", set: {from_town: Orange, to_town: Forbes}}
  - {asked: donor_type, user: "Year 5 and their teachers collected tinned beans and rice", set: {donor_type: school, supplies: food}}
  - {asked: to_town, state: {pallets: 3}, user: "Eugowra, make it four, it's kibble and kitty litter", set: {to_town: Eugowra, pallets: four, supplies: pet supplies}}
  - {asked: from_town, user: "I'm in Sydney but the stuff's in Dubbo", set: {from_town: Dubbo}}
  - {asked: own_transport, state: {from_town: Bathurst, to_town: Molong}, user: "heard Molong's got plenty, send it to Cowra", set: {to_town: Cowra}}
  - {asked: own_transport, user: "truck's fuelled and ready", set: {own_transport: yes}}
  - {asked: to_town, user: "whoever's worst off, doesn't matter to me. you'd have to fetch it though", set: {to_town: dontcare, own_transport: no}}
  - {user: "got two arms and a free weekend if you want mud shifted", did: [offer_labour]}
  - {asked: pallets, user: "1. is the bridge still under? and can I get something for the tax man", set: {pallets: 1}, did: [ask_roads, ask_receipt]}
  - {system: "You're on the list.", user: "onya, catch ya", did: [thank, goodbye]}
  - {user: "g'day g'day"}
  - {system: "Could our driver come by at 7 tomorrow?", state: {own_transport: no}, user: "no dramas, I'll have the gate open", did: [affirm]}
