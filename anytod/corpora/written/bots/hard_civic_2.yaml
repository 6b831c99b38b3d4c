task: Sort out household bins with the council
slots:
  - {name: stream, about: which bin, values: [general, paper, glass, garden, food], ask: "Which bin is it?"}
  - {name: fault, about: what is wrong with the bin, values: [lid, wheel, split body, stolen], ask: "What's wrong with it?"}
  - {name: address, about: house number and street, ask: "What's the address?"}
  - {name: due_day, about: day it should have been emptied, type: date, ask: "When was it due?"}
  - {name: return_day, about: day the crew should come back, ask: "When should we come back?"}
  - {name: assisted, about: needs the crew to fetch the bin from the door, values: [yes, no], ask: "Do you need the crew to fetch it from your door?"}
goals:
  - {name: report_missed, about: report a missed collection}
  - {name: replace_bin, about: get a replacement bin}
actions:
  - {name: ask_schedule, about: asks when the next collection is}
  - {name: ask_accepted, about: asks what may go in a bin}
  - {name: complain_crew, about: complains about how the crew behaved}
turns:
  - {user: "lorry sailed straight past and my grass cuttings are still sat there", set: {stream: garden}, did: [report_missed]}
  - {asked: stream, user: "wine bottles and jam jars", set: {stream: glass}}
  - {asked: fault, state: {stream: general}, user: "some toerag's nicked it", set: {fault: stolen}}
  - {asked: fault, state: {stream: paper}, user: "rolls fine, it's the flap on top that's snapped off", set: {fault: lid}}
  - {asked: address, state: {stream: garden}, user: "hold on I picked the wrong one, it's the little caddy for peelings and leftovers", set: {stream: food}}
  - {asked: stream, user: "the wheelie one"}
  - {asked: fault, state: {stream: food}, user: "it just stinks"}
  - {user: "You never came Tuesday to 18 Foundry Lane, can they swing by Thursday", set: {due_day: Tuesday, address: 18 Foundry Lane, return_day: Thursday}, did: [report_missed]}
  - {user: "need a new one for newspapers, big crack all down the side, 4 Teal Close", set: {stream: paper, fault: split body, address: 4 Teal Close}, did: [replace_bin]}
  - {asked: return_day, user: "friday would do, it's been out since its proper day on monday", set: {return_day: friday, due_day: monday}}
  - {asked: address, user: "77 kiln rd the non recyclable one", set: {address: 77 kiln rd, stream: general}}
  - {asked: address, user: "They did 12 Orchard Way no bother but skipped us at 14 Orchard Way", set: {address: 14 Orchard Way}}
  - {asked: assisted, state: {due_day: 3rd Feb, return_day: 6th Feb}, user: "the gate'll be locked on the 6th, send them 7th Feb", set: {return_day: 7th Feb}}
  - {asked: assisted, user: "I'm 89 and on a walking frame, I can't shift it myself dear", set: {assisted: yes}}
  - {asked: return_day, state: {stream: glass}, user: "whenever they're passing", set: {return_day: dontcare}}
  - {user: "pizza boxes yay or nay?", did: [ask_accepted]}
  - {user: "One of your men swore at my son. Also when are they round again", did: [complain_crew, ask_schedule]}
  - {asked: due_day, user: "yesterday ta", set: {due_day: yesterday}, did: [thank]}
  - {asked: address, user: "do you do a bin washing service at all"}
  - {system: "A new bin costs £28. Shall I order it?", state: {stream: general, fault: wheel}, user: "at that price I'll make do with gaffer tape", did: [negate]}
---
task: Report a street problem to city 311
slots:
  - {name: problem, about: type of street problem, values: [pothole, streetlight, graffiti, blocked drain, fallen tree, dead animal, traffic signal], ask: "What's the problem?"}
  - {name: position, about: part of the street affected, values: [roadway, sidewalk, bike lane, median], ask: "Is it in the roadway, sidewalk, bike lane or median?"}
  - {name: street, about: street it is on, ask: "What street is it on?"}
  - {name: cross_street, about: nearest cross street, ask: "Nearest cross street?"}
  - {name: hazard, about: whether anyone is in danger, values: [yes, no], ask: "Is it a danger to anyone?"}
  - {name: email, about: address for updates, type: email}
actions:
  - {name: ask_fix_time, about: user asks how soon it will be fixed}
  - {name: ask_duplicate, about: user asks whether it has already been reported}
  - {name: ask_anonymous, about: user asks whether they can withhold their name}
  - {name: operator, about: user asks for a live operator}
turns:
  - {user: "theres a crater in the asphalt that about swallowed my tire", set: {problem: pothole, position: roadway}}
  - {asked: problem, user: "roadkill", set: {problem: dead animal}}
  - {asked: problem, user: "It's been stuck on red in all four directions", set: {problem: traffic signal}}
  - {asked: position, state: {problem: fallen tree}, user: "the grassy strip down the middle between the two directions", set: {position: median}}
  - {asked: street, user: "Delmar Ave. Kids tagged the whole wall with spray paint", set: {street: Delmar Ave, problem: graffiti}}
  - {asked: problem, user: "a hydrant is knocked over"}
  - {asked: position, state: {problem: pothole}, user: "I drive by every morning on my way to work"}
  - {user: "Lamp post is out on Juniper St just before you hit 9th Avenue", set: {problem: streetlight, street: Juniper St, cross_street: 9th Avenue}}
  - {asked: street, state: {problem: pothole}, user: "near the Cole Street corner, on Whitman Blvd, right where the cyclists ride", set: {cross_street: Cole Street, street: Whitman Blvd, position: bike lane}}
  - {user: "grate full of leaves water wont go down, Pruitt Rd, keep me posted at t.alvarado@example.com", set: {problem: blocked drain, street: Pruitt Rd, email: t.alvarado@example.com}}
  - {asked: cross_street, state: {street: Lyle Street}, user: "Fenton. big oak came down right where people walk", set: {cross_street: Fenton, problem: fallen tree, position: sidewalk}}
  - {asked: street, user: "I live on Marsh Drive but this is over on Canal Street", set: {street: Canal Street}}
  - {asked: hazard, state: {street: Grant Ave, cross_street: Elm}, user: "my bad, the closest intersection is Poplar", set: {cross_street: Poplar}}
  - {asked: hazard, state: {problem: pothole}, user: "somebody's gonna get killed", set: {hazard: yes}}
  - {asked: hazard, state: {problem: graffiti}, user: "just an eyesore", set: {hazard: no}}
  - {asked: street, user: "am i the first to call this in or do yall know already", did: [ask_duplicate]}
  - {asked: cross_street, user: "Baker Pl. can you leave me out of it? and are we talking days or months", set: {cross_street: Baker Pl}, did: [ask_anonymous, ask_fix_time]}
  - {user: "get me somebody with a pulse", did: [operator]}
  - {asked: cross_street, state: {street: Vine St}, user: "uhh lemme walk down and read the sign"}
  - {system: "A blocked drain on Pruitt Rd. File it?", state: {problem: blocked drain, street: Pruitt Rd}, user: "you betcha", did: [affirm]}
---
task: Move an energy account to a new home
slots:
  - {name: leave_date, about: day the customer leaves the old home, type: date, ask: "When do you move out?"}
  - {name: arrive_date, about: day the customer takes over the new home, type: date, ask: "When do you move in?"}
  - {name: dwelling, about: type of the new home, values: [flat, terraced, semi-detached, detached, bungalow], ask: "What sort of home is the new one?"}
  - {name: tenure, about: how the new home is held, values: [owner, tenant, landlord], ask: "Will you be the owner, a tenant or the landlord?"}
  - {name: gas_reading, about: closing gas reading, ask: "What does the gas meter say?"}
  - {name: elec_reading, about: closing electricity reading, type: integer, ask: "And the electricity meter?"}
  - {name: paperless, about: bills by email only, values: [yes, no], ask: "Would you like paperless bills?"}
actions:
  - {name: ask_exit_fee, about: asks about a charge for leaving early}
  - {name: ask_credit, about: asks what happens to money left on the account}
  - {name: ask_final_bill, about: asks when the last bill arrives}
  - {name: ask_meter_location, about: asks where to find the meter}
turns:
  - {user: "We're off to a third floor apartment and want to bring you with us", set: {dwelling: flat}}
  - {asked: dwelling, user: "a house all on one level, no stairs, for my knees", set: {dwelling: bungalow}}
  - {asked: tenure, user: "renting", set: {tenure: tenant}}
  - {asked: tenure, user: "I shan't live there myself, I am letting it to students", set: {tenure: landlord}}
  - {asked: paperless, state: {dwelling: detached}, user: "actually it's one of a pair, joined to next door on one side", set: {dwelling: semi-detached}}
  - {asked: dwelling, user: "a house"}
  - {asked: dwelling, user: "static caravan"}
  - {asked: gas_reading, user: "leccy 40917 gas 2286", set: {elec_reading: 40917, gas_reading: 2286}}
  - {user: "Get the new keys 1 Oct, hand the old ones back 6 Oct. First mortgage, eek", set: {arrive_date: 1 Oct, leave_date: 6 Oct, tenure: owner}}
  - {asked: arrive_date, state: {leave_date: 12 July}, user: "15 July, it's in the middle of a row of houses all stuck together", set: {arrive_date: 15 July, dwelling: terraced}}
  - {asked: elec_reading, state: {gas_reading: 7710}, user: "58302, and I misread the other, it's 7170", set: {elec_reading: 58302, gas_reading: 7170}}
  - {asked: gas_reading, user: "Your estimate said 3390 but the dial shows 3214", set: {gas_reading: 3214}}
  - {asked: dwelling, state: {leave_date: 20 May, arrive_date: 20 May}, user: "the new place won't be ready until 27 May now", set: {arrive_date: 27 May}}
  - {asked: paperless, user: "I like something through the letterbox that I can file", set: {paperless: no}}
  - {asked: leave_date, user: "Friday. And stop posting me stuff, save a tree", set: {leave_date: Friday, paperless: yes}}
  - {user: "im £140 up with you, do i lose that", did: [ask_credit]}
  - {asked: elec_reading, user: "I've looked under the stairs and outside and can't see the blessed thing", did: [ask_meter_location]}
  - {asked: leave_date, user: "30/4 - any penalty as my fix runs to Dec?", set: {leave_date: 30/4}, did: [ask_exit_fee]}
  - {asked: tenure, user: "what's a good colour for a nursery", did: [off_topic]}
  - {system: "Shall I close the old account on 6 Oct?", state: {leave_date: 6 Oct}, user: "sure, once the solicitor confirms, which she hasn't"}
---
task: Quote for pet insurance
slots:
  - {name: species, about: "What animal is it?", values: [dog, cat, rabbit, horse, bird, reptile], ask: "What kind of animal is it?"}
  - {name: cover, about: "Which level of cover?", values: [accident only, time limited, lifetime], ask: "Accident only, time limited or lifetime?"}
  - {name: pet_name, about: "What is the pet called?", ask: "What's your pet's name?"}
  - {name: owner_name, about: "What is the owner called?", ask: "And your own name?"}
  - {name: age, about: "How old is the pet?", ask: "How old are they?"}
  - {name: neutered, about: "Has the pet been neutered?", values: [yes, no], ask: "Have they been neutered?"}
actions:
  - {name: ask_existing, about: "Is the user asking about conditions that the pet already has?"}
  - {name: ask_waiting, about: "Is the user asking how soon cover begins?"}
  - {name: ask_multi_pet, about: "Is the user asking about a discount for several pets?"}
  - {name: ask_direct_pay, about: "Is the user asking whether the vet is paid directly?"}
turns:
  - {user: "need cover for my cockapoo", set: {species: dog}}
  - {asked: species, user: "bearded dragon", set: {species: reptile}}
  - {asked: cover, state: {species: cat}, user: "just for if she gets hit by a car or something, not illness", set: {cover: accident only}}
  - {asked: cover, state: {species: dog}, user: "no 12 month cut-off, I want it paying out right into his old age", set: {cover: lifetime}}
  - {asked: age, user: "6 yrs, he's an African grey and never shuts up", set: {age: 6 yrs, species: bird}}
  - {asked: species, user: "guinea pig"}
  - {asked: cover, user: "how does time limited work exactly"}
  - {user: "Hi I'm Rosie and this is for Graham, my bunny, 8 months", set: {owner_name: Rosie, pet_name: Graham, species: rabbit, age: 8 months}}
  - {asked: pet_name, user: "Biscuit tabby 3 years spayed", set: {pet_name: Biscuit, species: cat, age: 3 years, neutered: yes}}
  - {asked: owner_name, user: "Imogen Thrale. The mare answers to Duchess.", set: {owner_name: Imogen Thrale, species: horse, pet_name: Duchess}}
  - {asked: cover, state: {age: 2 years}, user: "second one, and he's 4 years sorry", set: {cover: time limited, age: 4 years}}
  - {asked: pet_name, user: "the shelter had him down as Tyson but we call him Noodle", set: {pet_name: Noodle}}
  - {asked: age, state: {pet_name: Milo, owner_name: Jon Parr}, user: "I'm John Parr with an h", set: {owner_name: John Parr}}
  - {asked: neutered, state: {species: dog}, user: "still got all his bits", set: {neutered: no}}
  - {asked: cover, state: {species: rabbit}, user: "any of them, just show me a number", set: {cover: dontcare}}
  - {asked: age, user: "she's had a dodgy hip since last spring, would that count against us", did: [ask_existing]}
  - {user: "cheaper if i put all three on? n do i have to front the vet bill myself", did: [ask_multi_pet, ask_direct_pay]}
  - {system: "I've emailed the quote.", user: "ur a star xx", did: [thank]}
  - {asked: owner_name, user: "sorry he's just walked across the keyboard"}
  - {system: "Lifetime cover is £31 a month. Shall I start it?", state: {cover: lifetime}, user: "she's worth every penny, do it", did: [affirm]}
---
task: Troubleshoot a home internet connection
slots:
  - {name: symptom, about: what the connection is doing, values: [no connection, slow speed, dropouts, weak wifi], ask: "What's it doing?"}
  - {name: light, about: colour of the router light, values: [green, amber, red, blue, off], ask: "What colour is the light on the router?"}
  - {name: device, about: device affected, values: [computer, phone, tablet, games console, TV], ask: "Which device are you using?"}
  - {name: down, about: measured download speed, ask: "What download speed do you get?"}
  - {name: up, about: measured upload speed, ask: "And upload?"}
  - {name: rebooted, about: router already restarted, values: [yes, no], ask: "Have you restarted the router?"}
actions:
  - {name: ask_outage, about: asks if there is a fault in the area}
  - {name: want_engineer, about: wants a technician to visit}
  - {name: want_compensation, about: wants money back for lost service}
  - {name: threaten_leave, about: says they may cancel the service}
  - {name: repeat, about: wants the last step said again}
turns:
  - {user: "nbn's crawling like a snail today", set: {symptom: slow speed}}
  - {asked: symptom, user: "on for five minutes, gone, back again, gone", set: {symptom: dropouts}}
  - {asked: light, user: "sort of orangey yellow", set: {light: amber}}
  - {asked: device, user: "PS5", set: {device: games console}}
  - {asked: rebooted, state: {device: phone}, user: "phone's ok actually, it's the iPad playing up", set: {device: tablet}}
  - {asked: light, user: "white"}
  - {asked: symptom, user: "it's just cactus mate, being rubbish"}
  - {asked: down, user: "0.8 Mbps sending, 11 Mbps receiving", set: {up: 0.8 Mbps, down: 11 Mbps}}
  - {user: "Can't get online at all on the MacBook and the box is totally dark, not one LED", set: {symptom: no connection, device: computer, light: off}}
  - {asked: light, user: "grn. great next to the router but only one bar in the back bedroom", set: {light: green, symptom: weak wifi}}
  - {asked: device, user: "iphone 24 down 3 up", set: {device: phone, down: 24, up: 3}}
  - {asked: down, user: "I pay for 100 Mbps and I'm seeing 17 Mbps", set: {down: 17 Mbps}}
  - {asked: light, user: "was blue this morning, red now", set: {light: red}}
  - {asked: rebooted, user: "yanked the plug and put it back three times already", set: {rebooted: yes}}
  - {asked: rebooted, state: {light: amber}, user: "haven't been game to touch it", set: {rebooted: no}}
  - {user: "is it just us or the whole street?", did: [ask_outage]}
  - {asked: up, state: {down: 5 Mbps}, user: "send a bloke out this week or I'm taking my business elsewhere", did: [want_engineer, threaten_leave]}
  - {asked: symptom, user: "Buffering, everything takes ages. I expect something knocked off the bill.", set: {symptom: slow speed}, did: [want_compensation]}
  - {asked: device, user: "my son's an engineer but he lives in Perth"}
  - {system: "Shall I reset your line now? You'll be offline for ten minutes.", user: "I'm in the middle of a work call so leave it alone", did: [negate]}
---
task: Give goods to a hospice charity shop
slots:
  - {name: goods, about: what is being given, values: [clothes, books, furniture, electricals, crockery, toys], ask: "What would you like to give?"}
  - {name: condition, about: state of the goods, values: [new, good, worn, broken], ask: "What condition is it in?"}
  - {name: bags, about: number of bags, type: integer, ask: "How many bags?"}
  - {name: boxes, about: number of boxes, type: integer, ask: "How many boxes?"}
  - {name: day, about: day of the handover, ask: "Which day suits?"}
  - {name: taxpayer, about: "whether the donor pays UK income tax, for Gift Aid", values: [yes, no], ask: "Are you a UK taxpayer?"}
goals:
  - {name: book_pickup, about: user wants the goods collected from home}
  - {name: drop_off, about: user wants to bring goods to the shop}
  - {name: retrieve_item, about: user wants back something given by mistake}
actions:
  - {name: ask_parking, about: user asks where to park at the shop}
  - {name: ask_proceeds, about: user asks what the money is spent on}
  - {name: ask_refused, about: user asks what the shop will not take}
turns:
  - {user: "Could your van come for a chest of drawers?", set: {goods: furniture}, did: [book_pickup]}
  - {asked: goods, user: "paperbacks mostly", set: {goods: books}}
  - {asked: condition, state: {goods: clothes}, user: "tags still on, never had them out the packet", set: {condition: new}}
  - {asked: condition, state: {goods: clothes}, user: "bit faded and threadbare at the elbows", set: {condition: worn}}
  - {asked: day, user: "Thursday. It's mother's plates, cups and saucers", set: {day: Thursday, goods: crockery}}
  - {asked: goods, user: "odds and ends from the loft"}
  - {asked: condition, state: {goods: toys}, user: "I wouldn't call it new"}
  - {asked: bags, user: "4 bin liners and 2 cartons", set: {bags: 4, boxes: 2}}
  - {user: "ill pop in sat with three crates of lego n barbies", set: {day: sat, boxes: three, goods: toys}, did: [drop_off]}
  - {asked: goods, user: "a toaster and a hairdryer, neither switches on any more", set: {goods: electricals, condition: broken}}
  - {asked: boxes, state: {bags: 5}, user: "1, and I've filled another sack so that's 6", set: {boxes: 1, bags: 6}}
  - {asked: bags, user: "started with 10 but my sister took some, 7 left", set: {bags: 7}}
  - {asked: day, user: "I'm at the hospital Monday, so Wednesday", set: {day: Wednesday}}
  - {asked: taxpayer, user: "HMRC take a chunk of my wages every month", set: {taxpayer: yes}}
  - {asked: goods, user: "jumpers and jeans, I'm easy on the day", set: {goods: clothes, day: dontcare}}
  - {user: "oh no. my husband's handed in the wrong lot and I need it back before it's sold", did: [retrieve_item]}
  - {asked: day, user: "anywhere I can pull up outside to unload?", did: [ask_parking]}
  - {system: "I can explain what we can't take, or where the money goes.", user: "both please", did: [ask_refused, ask_proceeds]}
  - {user: "Good morrow to you"}
  - {system: "The van is free on Tuesday. Any good?", user: "that'll do nicely", take: {day: Tuesday}, did: [affirm]}
