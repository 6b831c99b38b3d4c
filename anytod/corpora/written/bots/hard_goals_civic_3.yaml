task: Garden waste service of a district council
slots:
  - {name: address, about: where to collect, ask: "Address?"}
  - {name: container, about: what the waste is put in, values: [bin, sacks], ask: "Bin or sacks?"}
  - {name: frequency, about: how often the crew calls, values: [weekly, fortnightly], ask: "Weekly or fortnightly?"}
  - {name: date, about: date it should happen or begin, type: date, ask: "What date?"}
  - {name: sub_no, about: subscription number, ask: "Subscription number?"}
  - {name: phone, about: phone number, type: phone}
goals:
  - {name: subscribe, about: start repeating collections}
  - {name: ad_hoc, about: book one collection only}
  - {name: suspend, about: stop collections for a time}
  - {name: terminate, about: stop collections permanently}
  - {name: compost, about: buy compost from the council}
actions:
  - {name: ask_accepted, about: asks what may be put out}
turns:
  - {user: "Come for my clippings every other week please, 40 Vicarage Road", set: {frequency: fortnightly, address: 40 Vicarage Road}, did: [subscribe]}
  - {user: "had a big prune, just need this lot gone on Monday, its in bags", set: {date: Monday, container: sacks}, did: [ad_hoc]}
  - {system: "What can I do for you?", user: "Nothing grows in winter, so give us a miss until things pick up. GW-3301", set: {sub_no: GW-3301}, did: [suspend]}
  - {user: "We've paved the lot and will never need you again.", did: [terminate]}
  - {asked: date, user: "do you sell the soil you make out of it? I'd take some", did: [compost]}
  - {user: "cancel my subscription", did: [terminate]}
  - {asked: frequency, user: "no no, only the once", did: [ad_hoc]}
  - {user: "regular rounds from 1 April, wheelie, 01632 960870", set: {date: 1 April, container: bin, phone: "01632 960870"}, did: [subscribe]}
  - {user: "away for two months from 6 June, hold the pickups", set: {date: 6 June}, did: [suspend]}
  - {user: "Clear the current heap as a special, then put me on the weekly round.", set: {frequency: weekly}, did: [ad_hoc, subscribe]}
  - {user: "close GW-9914 down, and can I order some mulch off you", set: {sub_no: GW-9914}, did: [terminate, compost]}
  - {user: "I want a break from my usual service but one extra visit on Friday first", set: {date: Friday}, did: [suspend, ad_hoc]}
  - {system: "Regular collections, a single pickup or compost?", user: "the first, I think", did: [subscribe]}
  - {asked: address, user: "7 Pound Lane and we'd want the thing on wheels", set: {address: 7 Pound Lane, container: bin}}
  - {asked: sub_no, user: "GW-5062. Any trouble, 07700 900699", set: {sub_no: GW-5062, phone: "07700 900699"}}
  - {asked: date, user: "the gardener won't have finished before 22 May", set: {date: 22 May}}
  - {asked: date, state: {frequency: fortnightly}, user: "the way this lawn grows you'd better come every seven days", set: {frequency: weekly}}
  - {asked: sub_no, user: "ive bin looking for it all morning"}
  - {asked: frequency, user: "how often, hmm, good question"}
  - {asked: container, user: "Are windfall apples allowed?", did: [ask_accepted]}
---
task: Pet insurance helpdesk
slots:
  - {name: pet, about: "pet's name", ask: "What's your pet called?"}
  - {name: species, about: kind of animal, values: [dog, cat, rabbit], ask: "Dog, cat or rabbit?"}
  - {name: plan, about: plan, values: [basic, plus, lifetime], ask: "Which plan?"}
  - {name: bill, about: cost of treatment, type: money, ask: "How much is the bill?"}
  - {name: treated_on, about: date of treatment, type: date, ask: "What's the treatment date?"}
  - {name: member_no, about: membership number, ask: "Membership number?"}
  - {name: weight, about: how heavy the animal is}
goals:
  - {name: preauth, about: get treatment approved before it takes place}
  - {name: reimburse, about: get money back for treatment already paid for}
  - {name: enrol, about: insure an animal that has no policy}
  - {name: tier_change, about: move an insured animal to another plan}
turns:
  - {user: "Biscuit needs a knee op on 8 March, will you ok it first? Estimate is £2,400", set: {pet: Biscuit, treated_on: 8 March, bill: "£2,400"}, did: [preauth]}
  - {user: "im £180 out of pocket from the vets yesterday", set: {bill: "£180", treated_on: yesterday}, did: [reimburse]}
  - {system: "What can I do for you?", user: "We've just brought a kitten home and she's not protected", set: {species: cat}, did: [enrol]}
  - {user: "bump Rolo up to lifetime", set: {pet: Rolo, plan: lifetime}, did: [tier_change]}
  - {asked: member_no, user: "the surgeon won't go ahead without your green light btw", did: [preauth]}
  - {user: "claim back a bill", did: [reimburse]}
  - {asked: bill, user: "And these premiums are too much, put him on something cheaper", did: [tier_change]}
  - {user: "bunny, Clover, 2 kg, would like her signed up on basic", set: {species: rabbit, pet: Clover, weight: 2 kg, plan: basic}, did: [enrol]}
  - {system: "How can I help?", user: "I have settled with the clinic and enclose the invoice for repayment.", did: [reimburse]}
  - {user: "Pay me for the x-ray she had, and sign off the operation she's going to need.", did: [reimburse, preauth]}
  - {user: "add our new puppy and upgrade the old boy, member P-40877", set: {species: dog, member_no: P-40877}, did: [enrol, tier_change]}
  - {user: "want my £95 back for the ear drops, then switch us to plus", set: {bill: "£95", plan: plus}, did: [reimburse, tier_change]}
  - {system: "Is this approval in advance, a refund or a new policy?", user: "advance", did: [preauth]}
  - {asked: pet, user: "Juno, she tips the scales at 28 kg", set: {pet: Juno, weight: 28 kg}}
  - {asked: treated_on, user: "last Tuesday, came to £312.50", set: {treated_on: last Tuesday, bill: "£312.50"}}
  - {asked: species, user: "well he barks at the postman", set: {species: dog}}
  - {asked: member_no, state: {bill: "£140"}, user: "with the tablets on top they stung me for £167", set: {bill: "£167"}}
  - {asked: member_no, user: "this hold music lasted a lifetime"}
  - {asked: species, user: "a rescue"}
  - {system: "That's submitted.", user: "ok bye now", did: [goodbye]}
---
task: Multi-storey car park help point
slots:
  - {name: reg, about: number plate, ask: "What's your registration?"}
  - {name: bay, about: type of space, values: [standard, accessible, electric], ask: "What kind of space?"}
  - {name: deck, about: floor, values: [basement, ground, roof], ask: "Which floor?"}
  - {name: date, about: day of parking, type: date, ask: "Which day?"}
  - {name: until, about: time of leaving, type: time, ask: "Until what time?"}
  - {name: paid, about: amount charged, type: money, ask: "How much were you charged?"}
  - {name: phone, about: mobile, type: phone}
goals:
  - {name: prebook, about: reserve a space for one visit}
  - {name: season, about: take out a ticket for parking every day}
  - {name: top_up, about: add time to a stay in progress}
  - {name: overcharge, about: get a wrong charge returned}
  - {name: barrier, about: get help with a gate that will not open}
actions:
  - {name: ask_height, about: asks about the headroom}
turns:
  - {user: "Save me a spot with a charger on Thursday", set: {bay: electric, date: Thursday}, did: [prebook]}
  - {user: "starting a job next door so I'll be in mon to fri all year, what can you set me up with", did: [season]}
  - {system: "What can I do for you?", user: "lunch is overrunning!! make it 4pm, WP15 KJU", set: {until: 4pm, reg: WP15 KJU}, did: [top_up]}
  - {user: "Your machine took £24 for twenty minutes", set: {paid: "£24"}, did: [overcharge]}
  - {user: "arm won't go up, im stuck in the basement with a queue behind", set: {deck: basement}, did: [barrier]}
  - {asked: date, user: "Come to think of it I'm here daily, I'd rather have a pass.", did: [season]}
  - {user: "extend my stay", did: [top_up]}
  - {asked: reg, user: "also you billed me twice last time and I want it back", did: [overcharge]}
  - {user: "wheelchair bay, ground floor, 5 Nov, just that day", set: {bay: accessible, deck: ground, date: 5 Nov}, did: [prebook]}
  - {user: "Let me out please, and refund the £9 I shouldn't have paid", set: {paid: "£9"}, did: [barrier, overcharge]}
  - {user: "I'm parked now and need until 6. Hold me a place for my next visit too.", set: {until: "6"}, did: [top_up, prebook]}
  - {user: "gate's jammed shut. once thats sorted I want to buy the annual ticket", did: [barrier, season]}
  - {system: "Single booking, season ticket or more time?", user: "last one", did: [top_up]}
  - {asked: reg, user: "BN63 EWS, up top in the open air", set: {reg: BN63 EWS, deck: roof}}
  - {asked: bay, user: "ordinary one, and my number's 07700 900470", set: {bay: standard, phone: "07700 900470"}}
  - {asked: until, user: "the hearing won't let out before 5:15", set: {until: "5:15"}}
  - {asked: date, state: {reg: HY12 CCA}, user: "I'll be in my wife's car come to think, FD70 MZO", set: {reg: FD70 MZO}}
  - {asked: deck, user: "prices have gone through the roof here"}
  - {asked: bay, user: "a parking one"}
  - {asked: reg, user: "will a tall van fit under?", did: [ask_height]}
---
task: Furniture reuse charity
slots:
  - {name: item, about: piece of furniture, ask: "What's the item?"}
  - {name: condition, about: state it is in, values: [like new, worn, damaged], ask: "What condition is it in?"}
  - {name: access, about: way up to the home, values: [lift, stairs, street level], ask: "Lift, stairs or street level?"}
  - {name: postcode, about: postcode, ask: "Postcode?"}
  - {name: day, about: day of the handover, type: date, ask: "Which day?"}
  - {name: time, about: time of the handover, type: time, ask: "What time?"}
  - {name: budget, about: most that a buyer will spend, type: money}
goals:
  - {name: uplift, about: donor wants our van to fetch furniture}
  - {name: drop_off, about: donor will bring furniture to us}
  - {name: purchase, about: wants to buy furniture}
  - {name: hardship, about: needs furniture free of charge}
turns:
  - {user: "There's a wardrobe here you can have if you come and get it, G41 2PX", set: {item: wardrobe, postcode: G41 2PX}, did: [uplift]}
  - {user: "I'll run a bookcase over to you Saturday, barely a mark on it", set: {item: bookcase, day: Saturday, condition: like new}, did: [drop_off]}
  - {system: "What can I do for you?", user: "after a desk for under £40", set: {item: desk, budget: "£40"}, did: [purchase]}
  - {user: "just been rehoused, no bed and not a penny to get one", set: {item: bed}, did: [hardship]}
  - {asked: day, user: "it won't go in my car after all, can yous send the van", did: [uplift]}
  - {user: "I want to buy something", did: [purchase]}
  - {asked: postcode, user: "save your diesel, I've a trailer and can bring it myself", did: [drop_off]}
  - {user: "Social worker said you give things to families who can't pay?", did: [hardship]}
  - {user: "donating sofa. needs fetching. tomorrow 11am", set: {item: sofa, day: tomorrow, time: 11am}, did: [uplift]}
  - {user: "Take my old things away, and I'd like to shop for replacements, £150 tops.", set: {budget: "£150"}, did: [uplift, purchase]}
  - {user: "The small bits I'll carry in on Monday. The heavy ones you'd have to come for.", set: {day: Monday}, did: [drop_off, uplift]}
  - {user: "can pay for a few bits but I'd need the cot for nothing", set: {item: cot}, did: [purchase, hardship]}
  - {system: "Shall we collect, or will you bring it in?", user: "option one", did: [uplift]}
  - {asked: item, user: "dining table, one leg's snapped", set: {item: dining table, condition: damaged}}
  - {asked: postcode, user: "EH6 8RR, three flights to climb I'm afraid", set: {postcode: EH6 8RR, access: stairs}}
  - {asked: time, user: "the concierge doesn't unlock till 10", set: {time: "10"}}
  - {asked: time, state: {day: Tuesday}, user: "sorry, we're still using it up to Friday so it'd have to be then", set: {day: Friday}}
  - {asked: condition, user: "im worn out today, give me a sec to go look"}
  - {system: "Anything else?", user: "the lads who came last year were awfully polite"}
  - {system: "The van is booked.", user: "smashing, thanks, see ya", did: [thank, goodbye]}
---
task: Maintenance portal for an apartment landlord
slots:
  - {name: unit, about: "Which apartment?", ask: "What's your unit?"}
  - {name: appliance, about: "Which appliance?", values: [fridge, stove, dishwasher, washer], ask: "Which appliance?"}
  - {name: entry, about: "May staff enter while the tenant is out?", values: ["yes", "no"], ask: "Can we enter if you're out?"}
  - {name: wo, about: "What is the work order number?", ask: "Work order number?"}
  - {name: time, about: "At what time can staff come?", type: time, ask: "What time works?"}
  - {name: spent, about: "How much did the tenant spend?", type: money, ask: "How much did you spend?"}
  - {name: cell, about: "What is their cell number?", type: phone}
goals:
  - {name: service_request, about: "Is the tenant reporting something newly broken?"}
  - {name: eta, about: "Is the tenant asking when a reported fault will be fixed?"}
  - {name: rent_credit, about: "Does the tenant want to be repaid for a fix they paid for?"}
  - {name: alteration, about: "Is the tenant asking permission to change the apartment?"}
actions:
  - {name: manager, about: "Does the tenant want to speak to the property manager?"}
turns:
  - {user: "milk's warm and the ice has all melted in 4C", set: {appliance: fridge, unit: 4C}, did: [service_request]}
  - {user: "Told you about the stove nine days ago. Anybody coming?", set: {appliance: stove}, did: [eta]}
  - {system: "What can I do for you?", user: "I hired my own guy for $130, take it off next month", set: {spent: "$130"}, did: [rent_credit]}
  - {user: "Would you mind if I painted the living room teal?", did: [alteration]}
  - {asked: time, user: "oh also the blinds just fell off", did: [service_request]}
  - {user: "status of WO-6612", set: {wo: WO-6612}, did: [eta]}
  - {asked: entry, user: "unrelated but am I allowed to mount a TV", did: [alteration]}
  - {user: "12A. dishwasher dead as of this morning. let yourselves in. 555-0194", set: {unit: 12A, appliance: dishwasher, entry: "yes", cell: "555-0194"}, did: [service_request]}
  - {user: "bought the part myself, I'd like my money", did: [rent_credit]}
  - {user: "Where are we on WO-208? And now the heat has quit.", set: {wo: WO-208}, did: [eta, service_request]}
  - {user: "reimburse me $45 for the drain guy, and ok me putting up shelves", set: {spent: "$45"}, did: [rent_credit, alteration]}
  - {user: "The ceiling fan's started smoking. Also may I swap the carpet for vinyl?", did: [service_request, alteration]}
  - {system: "New request, or an update on an existing one?", user: "the latter", did: [eta]}
  - {asked: entry, user: "rather you didn't, I'm home from 5:30pm", set: {entry: "no", time: "5:30pm"}}
  - {asked: unit, user: "7F, shoot a text to 555-0136", set: {unit: 7F, cell: "555-0136"}}
  - {asked: time, user: "I work nights and I'm dead to the world until noon", set: {time: noon}}
  - {asked: time, state: {unit: 3B}, user: "force of habit, I moved upstairs to 5B", set: {unit: 5B}}
  - {asked: wo, user: "it's on a sticky note on the fridge, brb"}
  - {asked: appliance, user: "the machine"}
  - {asked: spent, user: "Put me through to whoever runs this building.", did: [manager]}
---
task: Shared equipment and supplies at a community garden
slots:
  - {name: tool, about: machine, values: [rotavator, strimmer, shredder], ask: "Which machine?"}
  - {name: supply, about: bulk material, values: [manure, woodchip, topsoil], ask: "Manure, woodchip or topsoil?"}
  - {name: quantity, about: weight of material, ask: "How much do you need?"}
  - {name: plot, about: plot number, ask: "Plot number?"}
  - {name: day, about: day wanted, type: date, ask: "Which day?"}
  - {name: member, about: member's name, ask: "Who's it for?"}
  - {name: price, about: sum offered for a machine, type: money}
goals:
  - {name: borrow, about: use a machine for a while and return it}
  - {name: buy_surplus, about: buy one of our old machines to keep}
  - {name: defect, about: say that a machine is faulty}
  - {name: bulk_order, about: have material tipped at a plot}
turns:
  - {user: "Is the strimmer free for me to use Sunday?", set: {tool: strimmer, day: Sunday}, did: [borrow]}
  - {user: "I'd give you £60 for that retired rotavator", set: {price: "£60", tool: rotavator}, did: [buy_surplus]}
  - {system: "What can I do for you?", user: "shredder just coughs and dies", set: {tool: shredder}, did: [defect]}
  - {user: "dump 200 kg of horse muck by 15 would you", set: {quantity: 200 kg, supply: manure, plot: "15"}, did: [bulk_order]}
  - {asked: day, user: "thinking about it I'd sooner own one, any old ones going?", did: [buy_surplus]}
  - {user: "borrow a machine", did: [borrow]}
  - {asked: member, user: "you should know the pull cord's snapped on it", did: [defect]}
  - {user: "My paths need chippings. Can some be delivered? Ines Prado", set: {supply: woodchip, member: Ines Prado}, did: [bulk_order]}
  - {user: "need the thing that churns the soil, will have it back within the hour", set: {tool: rotavator}, did: [borrow]}
  - {user: "This strimmer's leaking petrol. Lend me another?", set: {tool: strimmer}, did: [defect, borrow]}
  - {user: "topsoil to plot 8 please, and I'll take the mower you're selling off", set: {supply: topsoil, plot: "8"}, did: [bulk_order, buy_surplus]}
  - {user: "for Friday: a load of dung, and a loan of the shredder", set: {day: Friday, supply: manure, tool: shredder}, did: [bulk_order, borrow]}
  - {system: "Borrow, buy, report a fault or order materials?", user: "number four", did: [bulk_order]}
  - {asked: plot, user: "27, under Kwame Osei", set: {plot: "27", member: Kwame Osei}}
  - {asked: supply, user: "woodchip, half a tonne should do", set: {supply: woodchip, quantity: half a tonne}}
  - {asked: day, user: "I can't get down there before Wednesday", set: {day: Wednesday}}
  - {asked: plot, state: {quantity: 100 kg}, user: "paced the beds out and they'll swallow 300 kg", set: {quantity: 300 kg}}
  - {asked: plot, user: "think my membership letter went in the office shredder lol"}
  - {system: "Anything else?", user: "last year's delivery did wonders for the leeks"}
  - {asked: day, user: "recommend me a good podcast", did: [off_topic]}
