task: Scrap car collection line
slots:
  - {name: given_name, about: first name of the registered keeper, ask: "First name of the keeper?"}
  - {name: family_name, about: surname of the registered keeper, ask: "And the surname?"}
  - {name: vehicle, about: make and model of the car, ask: "What's the car?"}
  - {name: condition, about: how far the car can move, values: [drives, rolls only, no wheels], ask: "Does it drive, only roll, or have no wheels?"}
  - {name: logbook, about: whether the keeper has the registration document, values: ["yes", "no"], ask: "Do you have the logbook?"}
  - {name: pickup_day, about: day for the truck to come, type: date, ask: "When can we collect?"}
goals:
  - {name: scrap_car, about: user wants a car taken away for scrap}
  - {name: chase_payment, about: user has not been paid for a car already collected}
actions:
  - {name: ask_offer, about: user asks what we would pay for the car}
  - {name: ask_certificate, about: user asks about proof that the car was destroyed}
turns:
  - {user: "alright mate got an old uh vauxhall corsa on the drive i want rid of whats it worth to you", set: {vehicle: vauxhall corsa}, did: [scrap_car, ask_offer]}
  - {asked: condition, system: "Around £180. Does it drive, only roll, or have no wheels?", state: {vehicle: vauxhall corsa}, user: "engines seized but you can push it", set: {condition: rolls only}}
  - {asked: given_name, state: {vehicle: vauxhall corsa, condition: rolls only}, user: "its in my wifes no tell a lie its in mine deshawn whitlock", set: {given_name: deshawn, family_name: whitlock}}
  - {asked: logbook, state: {given_name: deshawn, family_name: whitlock}, user: "got it in me hand", set: {logbook: "yes"}}
  - {asked: pickup_day, state: {given_name: deshawn, family_name: whitlock, logbook: "yes"}, user: "er saturday", set: {pickup_day: saturday}}
  - {system: "A Corsa that rolls, on Saturday, for Deshawn Whitlock. Book the truck?", state: {vehicle: vauxhall corsa, condition: rolls only, given_name: deshawn, family_name: whitlock, logbook: "yes", pickup_day: saturday}, user: "yeah sound", did: [affirm]}
  - {system: "The truck is booked.", user: "in a bit", did: [goodbye]}
  - {user: "You took my car two weeks ago and there is still nothing in my account.", did: [chase_payment]}
  - {asked: family_name, user: "Haddad", set: {family_name: Haddad}}
  - {asked: given_name, state: {family_name: Haddad}, user: "Rania", set: {given_name: Rania}}
  - {asked: vehicle, state: {family_name: Haddad, given_name: Rania}, user: "It was a Peugeot 206. I drive a Yaris now.", set: {vehicle: Peugeot 206}}
  - {system: "Rania Haddad, Peugeot 206. Is that right?", state: {family_name: Haddad, given_name: Rania, vehicle: Peugeot 206}, user: "Oh, it may be under my maiden name, Khoury.", set: {family_name: Khoury}}
  - {system: "Found it. The money goes out today.", state: {family_name: Khoury, given_name: Rania, vehicle: Peugeot 206}, user: "Good. Will I get something on paper to show it's been crushed?", did: [ask_certificate]}
  - {system: "Yes, by post.", user: "Thank you for sorting it.", did: [thank]}
  - {user: "come n take my fiat punto for scrap thurs, its up on bricks", set: {vehicle: fiat punto, pickup_day: thurs, condition: no wheels}, did: [scrap_car]}
  - {asked: logbook, state: {vehicle: fiat punto, pickup_day: thurs, condition: no wheels}, user: "1 min ill check the drawer"}
  - {asked: logbook, state: {vehicle: fiat punto, pickup_day: thurs, condition: no wheels}, user: "must of lost it in the move", set: {logbook: "no"}}
  - {asked: given_name, state: {vehicle: fiat punto, logbook: "no"}, user: "surname Ionescu first name Dragos", set: {family_name: Ionescu, given_name: Dragos}}
  - {system: "A Punto with no wheels, Thursday, for Dragos Ionescu. Book the truck?", state: {vehicle: fiat punto, pickup_day: thurs, condition: no wheels, logbook: "no", family_name: Ionescu, given_name: Dragos}, user: "only if i get at least 100 for it, how much u givin", did: [ask_offer]}
  - {system: "£85 without wheels. Book the truck?", state: {vehicle: fiat punto, pickup_day: thurs, condition: no wheels, logbook: "no", family_name: Ionescu, given_name: Dragos}, user: "no chance", did: [negate]}
---
task: Used cooking oil collection
slots:
  - {name: site, about: kitchen name}
  - {name: full, about: full drums out, type: integer}
  - {name: clean, about: clean drums in, type: integer}
  - {name: freq, about: frequency, values: [once, weekly, fortnightly, monthly]}
  - {name: day, about: day, type: date}
actions:
  - {name: rebate, about: asks payout}
  - {name: spill, about: reports spill}
  - {name: paperwork, about: wants transfer note}
turns:
  - {user: "hello boss this is golden wok we have uh five drum full you bring three clean one ok", set: {site: golden wok, full: five, clean: three}}
  - {asked: freq, system: "How often should we come?", state: {site: golden wok, full: five, clean: three}, user: "one week come one week no come", set: {freq: fortnightly}}
  - {asked: day, system: "Which day?", state: {site: golden wok, full: five, clean: three, freq: fortnightly}, user: "monday we close so tuesday", set: {day: tuesday}}
  - {system: "Five out, three in, fortnightly on Tuesday. Correct?", state: {site: golden wok, full: five, clean: three, freq: fortnightly, day: tuesday}, user: "no no bring four four is better", set: {clean: four}, did: [negate]}
  - {system: "Five out, four in. Correct?", state: {site: golden wok, full: five, clean: four, freq: fortnightly, day: tuesday}, user: "correct correct and how much you give me for one litre", did: [affirm, rebate]}
  - {system: "25p a litre.", user: "ok thank you boss bye bye", did: [thank, goodbye]}
  - {user: "One of your drums has split and my yard is like a skating rink.", did: [spill]}
  - {asked: site, system: "We'll send a crew. Which kitchen?", user: "Larkfield School Canteen", set: {site: Larkfield School Canteen}}
  - {asked: full, system: "How many full drums are there to take?", state: {site: Larkfield School Canteen}, user: "2", set: {full: "2"}}
  - {asked: clean, system: "And clean ones to bring?", state: {site: Larkfield School Canteen, full: "2"}, user: "Just replace them one for one.", take: {clean: "2"}}
  - {asked: day, system: "Which day?", state: {site: Larkfield School Canteen, full: "2", clean: "2"}, user: "Today, please. The inspector will want a record of where the oil went, so can you give me one?", set: {day: Today}, did: [paperwork]}
  - {system: "The driver will bring it. Two out and two in, today?", state: {site: Larkfield School Canteen, full: "2", clean: "2", day: Today}, user: "Exactly so.", did: [affirm]}
  - {system: "They're on their way.", user: "That's a weight off, thanks.", did: [thank]}
  - {user: "drop 6 emptys pick up 8, mamas jerk shack", set: {clean: "6", full: "8", site: mamas jerk shack}}
  - {asked: freq, system: "How often?", state: {clean: "6", full: "8", site: mamas jerk shack}, user: "daily"}
  - {asked: freq, system: "We do once, weekly, fortnightly or monthly.", state: {clean: "6", full: "8", site: mamas jerk shack}, user: "weekley then", set: {freq: weekly}}
  - {asked: day, system: "Which day?", state: {clean: "6", full: "8", freq: weekly}, user: "dont matter we here 7 days", set: {day: dontcare}}
  - {system: "Eight out, six in, weekly. Correct?", state: {clean: "6", full: "8", site: mamas jerk shack, freq: weekly, day: dontcare}, user: "just filled another so 9", set: {full: "9"}}
  - {system: "Nine out, six in. Correct?", state: {clean: "6", full: "9", site: mamas jerk shack, freq: weekly, day: dontcare}, user: "wat do u turn it into anyway"}
  - {system: "Biodiesel. So, nine out and six in?", state: {clean: "6", full: "9", site: mamas jerk shack, freq: weekly, day: dontcare}, user: "yeah man", did: [affirm]}
---
task: Book a tanker to empty a septic tank
slots:
  - {name: property_name, about: the house or farm name, ask: "What's the property called?"}
  - {name: occupants, about: number of people who live in the house, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"], ask: "How many people live there?"}
  - {name: last_emptied, about: when the tank was last emptied, type: date, ask: "When was it last emptied?"}
  - {name: visit_date, about: when the tanker should come, type: date, ask: "When would you like us?"}
  - {name: someone_home, about: whether anyone will be in, values: ["yes", "no"], ask: "Will anyone be in?"}
actions:
  - {name: report_overflow, about: user says that the tank is overflowing or backing up}
  - {name: ask_duration, about: user asks how long the job takes}
  - {name: ask_cost, about: user asks the price}
turns:
  - {user: "howya could ye come out friday to do the tank twas last done in ah march twenty twenty one", set: {visit_date: friday, last_emptied: march twenty twenty one}}
  - {asked: property_name, state: {visit_date: friday, last_emptied: march twenty twenty one}, user: "its ard na greine just past murphys", set: {property_name: ard na greine}}
  - {asked: occupants, state: {property_name: ard na greine}, user: "myself and himself and the twins and his mother", set: {occupants: "5"}}
  - {asked: someone_home, state: {property_name: ard na greine, occupants: "5"}, user: "sure the mother never leaves the house", set: {someone_home: "yes"}}
  - {system: "Friday at Ard na Greine. Shall I book that?", state: {visit_date: friday, last_emptied: march twenty twenty one, property_name: ard na greine, occupants: "5", someone_home: "yes"}, user: "do so", did: [affirm]}
  - {system: "It's booked.", user: "thanks a million", did: [thank]}
  - {system: "Anything else?", user: "mind yourself now bye bye bye", did: [goodbye]}
  - {user: "help theres sewage coming up thru the shower, need u tomorow", set: {visit_date: tomorow}, did: [report_overflow]}
  - {asked: property_name, state: {visit_date: tomorow}, user: "Wren Cottage", set: {property_name: Wren Cottage}}
  - {asked: last_emptied, state: {visit_date: tomorow, property_name: Wren Cottage}, user: "no clue we only bought it in july"}
  - {asked: occupants, state: {visit_date: tomorow, property_name: Wren Cottage}, user: "just me n my partner", set: {occupants: "2"}}
  - {asked: someone_home, state: {visit_date: tomorow, occupants: "2"}, user: "both at work all day sry. whats the damage £ wise", set: {someone_home: "no"}, did: [ask_cost]}
  - {system: "£190. Tomorrow at Wren Cottage, shall I book that?", state: {visit_date: tomorow, property_name: Wren Cottage, occupants: "2", someone_home: "no"}, user: "god yes", did: [affirm]}
  - {user: "It's time for the routine emptying at Highfold Farm.", set: {property_name: Highfold Farm}}
  - {asked: occupants, state: {property_name: Highfold Farm}, user: "Six.", set: {occupants: "6"}}
  - {asked: last_emptied, state: {property_name: Highfold Farm, occupants: "6"}, user: "I'd like you on 9 October, and your last invoice is dated 12 September 2023.", set: {visit_date: 9 October, last_emptied: 12 September 2023}}
  - {asked: someone_home, state: {visit_date: 9 October, last_emptied: 12 September 2023}, user: "Would it tie up my whole morning?", did: [ask_duration]}
  - {asked: someone_home, system: "About forty minutes. Will anyone be in?", state: {visit_date: 9 October, last_emptied: 12 September 2023}, user: "In that case, yes.", set: {someone_home: "yes"}}
  - {system: "Last emptied 12 September 2023, next visit 9 October. Shall I book that?", state: {property_name: Highfold Farm, occupants: "6", visit_date: 9 October, last_emptied: 12 September 2023, someone_home: "yes"}, user: "No, I've just seen it clashes with the sales. 11 October.", set: {visit_date: 11 October}, did: [negate]}
  - {system: "11 October, then. Shall I book that?", state: {property_name: Highfold Farm, occupants: "6", visit_date: 11 October, last_emptied: 12 September 2023, someone_home: "yes"}, user: "Sounds fine, but don't book until I've asked my husband."}
---
task: Ironing service that collects and returns
slots:
  - {name: shirts, about: shirts, type: integer}
  - {name: trousers, about: trousers, type: integer}
  - {name: pickup, about: pickup day, type: date}
  - {name: back, about: return day, type: date}
  - {name: finish, about: finish, values: [hangers, folded]}
  - {name: name, about: surname}
actions:
  - {name: price, about: price query}
  - {name: lost_item, about: item missing}
turns:
  - {user: "hi yeah ive got a a mountain here um twelve shirts and three no four pairs of trousers", set: {shirts: twelve, trousers: four}}
  - {asked: pickup, system: "When shall we collect?", state: {shirts: twelve, trousers: four}, user: "well i need them back for thursday so monday", set: {back: thursday, pickup: monday}}
  - {asked: finish, system: "Hangers or folded?", state: {back: thursday, pickup: monday}, user: "theyre going straight in a suitcase so flat in a pile", set: {finish: folded}}
  - {asked: name, system: "Your surname?", state: {finish: folded}, user: "anjali venkataraman", set: {name: venkataraman}}
  - {system: "Twelve shirts, four trousers, folded, Monday to Thursday. OK?", state: {shirts: twelve, trousers: four, back: thursday, pickup: monday, finish: folded, name: venkataraman}, user: "um could i have them a bit sooner wednesday", set: {back: wednesday}}
  - {system: "Monday to Wednesday. OK?", state: {shirts: twelve, trousers: four, back: wednesday, pickup: monday, finish: folded, name: venkataraman}, user: "thats the ticket", did: [affirm]}
  - {system: "See you Monday.", state: {pickup: monday}, user: "see you monday", did: [goodbye]}
  - {user: "i sent 9 shirts last wk and only 8 came home", did: [lost_item]}
  - {asked: name, system: "Sorry! Your surname?", user: "lindqvist", set: {name: lindqvist}}
  - {system: "It's here. We'll drop it round.", state: {name: lindqvist}, user: "cool. can u take 5 pairs of chinos while ur at it", set: {trousers: "5"}}
  - {asked: shirts, system: "Any shirts?", state: {name: lindqvist, trousers: "5"}, user: "2", set: {shirts: "2"}}
  - {asked: pickup, system: "When shall we collect?", state: {name: lindqvist, trousers: "5", shirts: "2"}, user: "tue-fri, hung up pls", set: {pickup: tue, back: fri, finish: hangers}}
  - {system: "Two shirts, five trousers, on hangers, Tuesday to Friday. OK?", state: {name: lindqvist, trousers: "5", shirts: "2", pickup: tue, back: fri, finish: hangers}, user: "yup thx", did: [affirm, thank]}
  - {user: "What would 20 shirts come to?", set: {shirts: "20"}, did: [price]}
  - {asked: pickup, system: "£36. When shall we collect?", state: {shirts: "20"}, user: "On the 3rd.", set: {pickup: the 3rd}}
  - {asked: back, system: "And back when?", state: {shirts: "20", pickup: the 3rd}, user: "There's no hurry at all, whenever you're passing.", set: {back: dontcare}}
  - {asked: finish, system: "Hangers or folded?", state: {shirts: "20", pickup: the 3rd, back: dontcare}, user: "Let me see what room I have in the wardrobe."}
  - {asked: finish, system: "Of course. Hangers or folded?", state: {shirts: "20", pickup: the 3rd, back: dontcare}, user: "Hangers. The name is Abernethy.", set: {finish: hangers, name: Abernethy}}
  - {system: "Twenty shirts on hangers, collected on the 3rd. OK?", state: {shirts: "20", pickup: the 3rd, back: dontcare, finish: hangers, name: Abernethy}, user: "Actually, scratch the collection date. I'll ring when I know my movements.", clear: [pickup]}
  - {system: "I'll hold the order.", state: {shirts: "20", name: Abernethy}, user: "Most kind. Goodbye.", did: [thank, goodbye]}
---
task: Have a rug collected for washing
slots:
  - {name: length, about: the long side of the rug, ask: "How long is the rug?"}
  - {name: width, about: the short side of the rug, ask: "And how wide?"}
  - {name: fibre, about: what the rug is made of, values: [wool, silk, cotton, jute, synthetic], ask: "What's it made of?"}
  - {name: problems, about: stains or damage that need treating, many: true, values: [wine, pet urine, moth, mud, ink, coffee, frayed edge], ask: "Anything that needs special treatment?"}
  - {name: collection_day, about: day the van calls, ask: "When shall the van call?"}
actions:
  - {name: ask_turnaround, about: user asks how long the rug will be away}
  - {name: ask_insured, about: user asks whether the rug is insured while with us}
turns:
  - {user: "hello so um the puppys had a wee on the rug and then my husband knocked a glass of merlot over it", add: {problems: [pet urine, wine]}}
  - {asked: length, state: {problems: [pet urine, wine]}, user: "its about two metres across and er three metres long", set: {width: two metres, length: three metres}}
  - {asked: fibre, state: {width: two metres, length: three metres}, user: "the label says hundred percent polypropylene", set: {fibre: synthetic}}
  - {asked: collection_day, state: {fibre: synthetic}, user: "tomorrow if you can and how long will we be looking at bare floorboards", set: {collection_day: tomorrow}, did: [ask_turnaround]}
  - {system: "Ten days. Three by two metres, wine and pet urine, tomorrow. Book it?", state: {problems: [pet urine, wine], width: two metres, length: three metres, fibre: synthetic, collection_day: tomorrow}, user: "yes yes lovely", did: [affirm]}
  - {system: "Booked.", user: "toodle oo", did: [goodbye]}
  - {user: "I have a silk Qom that needs washing.", set: {fibre: silk}}
  - {asked: length, state: {fibre: silk}, user: "150 cm", set: {length: 150 cm}}
  - {asked: width, state: {fibre: silk, length: 150 cm}, user: "100 cm", set: {width: 100 cm}}
  - {asked: problems, state: {fibre: silk, length: 150 cm, width: 100 cm}, user: "No stains, but the border is coming unravelled at one end.", add: {problems: [frayed edge]}}
  - {asked: collection_day, state: {problems: [frayed edge]}, user: "It was my grandmother's. If your van were stolen, would I be covered?", did: [ask_insured]}
  - {asked: collection_day, system: "Fully. When shall the van call?", state: {problems: [frayed edge]}, user: "That is reassuring, thank you. Wednesday.", set: {collection_day: Wednesday}, did: [thank]}
  - {system: "Silk, 150 by 100 cm, Wednesday. Book it?", state: {fibre: silk, length: 150 cm, width: 100 cm, problems: [frayed edge], collection_day: Wednesday}, user: "I've just put the tape on it, and the shorter side is 110 cm.", set: {width: 110 cm}}
  - {system: "150 by 110 cm. Book it?", state: {fibre: silk, length: 150 cm, width: 110 cm, problems: [frayed edge], collection_day: Wednesday}, user: "If you would.", did: [affirm]}
  - {user: "rug 8ft x 5ft wool coffee n mud pickup sat", set: {length: 8ft, width: 5ft, fibre: wool, collection_day: sat}, add: {problems: [coffee, mud]}}
  - {system: "Wool, 8ft by 5ft, coffee and mud, Saturday. Book it?", state: {length: 8ft, width: 5ft, fibre: wool, collection_day: sat, problems: [coffee, mud]}, user: "mud brushed out. theres biro on it tho", remove: {problems: [mud]}, add: {problems: [ink]}}
  - {system: "Coffee and ink. Book it?", state: {length: 8ft, width: 5ft, fibre: wool, collection_day: sat, problems: [coffee, ink]}, user: "hmmm"}
  - {system: "Shall I book it?", state: {length: 8ft, width: 5ft, fibre: wool, collection_day: sat, problems: [coffee, ink]}, user: "no sunday", set: {collection_day: sunday}, did: [negate]}
  - {system: "Sunday. Book it?", state: {length: 8ft, width: 5ft, fibre: wool, collection_day: sunday, problems: [coffee, ink]}, user: "ya", did: [affirm]}
  - {system: "Booked.", user: "whats a good name for a hamster", did: [off_topic]}
---
task: Fallen stock collection line for farms
slots:
  - {name: holding, about: farm name, ask: "Which farm?"}
  - {name: species, about: kind of animal, values: [cattle, sheep, pig, goat, horse, deer], ask: "What kind of animal?"}
  - {name: adults, about: number of adult carcasses, type: integer, ask: "How many adults?"}
  - {name: young, about: number of young carcasses, type: integer, ask: "And how many young?"}
  - {name: where_left, about: where on the farm the driver will find them, ask: "Where will the driver find them?"}
goals:
  - {name: book_collection, about: user wants dead stock collected}
  - {name: query_invoice, about: user disputes or questions a bill}
actions:
  - {name: ask_when, about: user asks when the wagon will come}
  - {name: ask_documents, about: user asks what papers must go with the animal}
turns:
  - {user: "aye its tam at auchenbrae weve had a bad night can ye lift six lambs and two ewes", set: {holding: auchenbrae, species: sheep, young: six, adults: two}, did: [book_collection]}
  - {asked: where_left, state: {holding: auchenbrae, species: sheep, young: six, adults: two}, user: "ill put them at the shed eh no at the road end", set: {where_left: the road end}}
  - {system: "Two adults and six young at Auchenbrae. Is that right?", state: {holding: auchenbrae, species: sheep, young: six, adults: two, where_left: the road end}, user: "the boys just come in its seven lambs now", set: {young: seven}}
  - {system: "Two adults and seven young. Right?", state: {holding: auchenbrae, species: sheep, young: seven, adults: two, where_left: the road end}, user: "aye thats it will he be here afore dark", did: [affirm, ask_when]}
  - {system: "By three o'clock.", user: "good man much appreciated", did: [thank]}
  - {system: "Anything else?", user: "thats me away cheerio", did: [goodbye]}
  - {user: "I need a collection, please.", did: [book_collection]}
  - {asked: holding, user: "Pant Glas", set: {holding: Pant Glas}}
  - {asked: species, state: {holding: Pant Glas}, user: "Holsteins, from the milking herd.", set: {species: cattle}}
  - {asked: adults, state: {holding: Pant Glas, species: cattle}, user: "2", set: {adults: "2"}}
  - {asked: young, state: {holding: Pant Glas, species: cattle, adults: "2"}, user: "1. Do the passports need to go with the driver?", set: {young: "1"}, did: [ask_documents]}
  - {asked: where_left, system: "Yes, please. Where will the driver find them?", state: {adults: "2", young: "1"}, user: "By the silage clamp.", set: {where_left: the silage clamp}}
  - {system: "Two adults and one young, cattle, at Pant Glas. Is that right?", state: {holding: Pant Glas, species: cattle, adults: "2", young: "1", where_left: the silage clamp}, user: "Sadly, yes.", did: [affirm]}
  - {user: "u charged me for 3 last month it was only 1", did: [query_invoice]}
  - {asked: holding, user: "moorside piggery", set: {holding: moorside piggery}}
  - {system: "You're right, we'll send a credit.", state: {holding: moorside piggery}, user: "ok got 4 piglets need taking too", set: {young: "4", species: pig}, did: [book_collection]}
  - {asked: adults, state: {holding: moorside piggery, young: "4", species: pig}, user: "wait asking the stockman"}
  - {asked: adults, state: {holding: moorside piggery, young: "4", species: pig}, user: "1 sow, there all in the blue bin", set: {adults: "1", where_left: the blue bin}}
  - {system: "Four adults and one young. Is that right?", state: {holding: moorside piggery, young: "1", species: pig, adults: "4", where_left: the blue bin}, user: "no!! 4 little 1 big", set: {young: "4", adults: "1"}, did: [negate]}
  - {system: "Sorry. One adult and four young are booked.", state: {holding: moorside piggery, young: "4", species: pig, adults: "1"}, user: "chrs", did: [thank]}
---
task: Knife sharpening van
slots:
  - {name: first, about: first name}
  - {name: last, about: last name}
  - {name: tools, about: items, many: true}
  - {name: street, about: street}
  - {name: slot, about: part of day, values: [morning, afternoon, evening]}
actions:
  - {name: rates, about: asks rates}
  - {name: loaners, about: wants loan knives}
  - {name: cancel, about: cancels}
turns:
  - {user: "yeah hi um could you swing by ive got a cleaver and some uh pinking shears that wont cut butter", add: {tools: [cleaver, pinking shears]}}
  - {asked: first, system: "Sure. First name?", state: {tools: [cleaver, pinking shears]}, user: "min jun", set: {first: min jun}}
  - {asked: last, system: "Last name?", state: {tools: [cleaver, pinking shears], first: min jun}, user: "seo thats s e o", set: {last: seo}}
  - {asked: street, system: "Which street?", state: {first: min jun, last: seo}, user: "were on alder no sorry we moved birchmount avenue", set: {street: birchmount avenue}}
  - {asked: slot, system: "What part of the day?", state: {street: birchmount avenue}, user: "like after supper", set: {slot: evening}}
  - {system: "Cleaver and pinking shears, Birchmount Avenue, evening. Good?", state: {tools: [cleaver, pinking shears], first: min jun, last: seo, street: birchmount avenue, slot: evening}, user: "oh and throw in the hatchet too", add: {tools: [hatchet]}}
  - {system: "With the hatchet. Good?", state: {tools: [cleaver, pinking shears, hatchet], first: min jun, last: seo, street: birchmount avenue, slot: evening}, user: "you betcha", did: [affirm]}
  - {user: "Chef Amadou Diallo here. What do you charge, and can you leave us something to cut with in the meantime?", set: {first: Amadou, last: Diallo}, did: [rates, loaners]}
  - {asked: tools, system: "$7 a blade, and yes. What needs doing?", state: {first: Amadou, last: Diallo}, user: "Boning knives and a mandoline. The bread knife is fine.", add: {tools: [Boning knives, mandoline]}}
  - {asked: street, system: "Which street?", state: {tools: [Boning knives, mandoline]}, user: "Rue Cartier", set: {street: Rue Cartier}}
  - {asked: slot, system: "What part of the day?", state: {street: Rue Cartier}, user: "Definitely not the evening."}
  - {asked: slot, system: "Morning or afternoon, then?", state: {street: Rue Cartier}, user: "Morning.", set: {slot: morning}}
  - {system: "Amadou Diallo, Rue Cartier, morning. Good?", state: {first: Amadou, last: Diallo, tools: [Boning knives, mandoline], street: Rue Cartier, slot: morning}, user: "Put it under my sous-chef, Paloma Reyes. I'm off that day.", set: {first: Paloma, last: Reyes}}
  - {system: "Booked under Paloma Reyes.", state: {first: Paloma, last: Reyes}, user: "Merci, goodbye.", did: [thank, goodbye]}
  - {user: "secateurs, holt lane, anytime", set: {street: holt lane, slot: dontcare}, add: {tools: [secateurs]}}
  - {asked: last, system: "Last name?", state: {street: holt lane, slot: dontcare, tools: [secateurs]}, user: "tom okeke", set: {first: tom, last: okeke}}
  - {system: "Tom Okeke, secateurs, Holt Lane. Good?", state: {street: holt lane, slot: dontcare, tools: [secateurs], first: tom, last: okeke}, user: "no its tomi", set: {first: tomi}, did: [negate]}
  - {system: "Tomi Okeke. Good?", state: {street: holt lane, slot: dontcare, tools: [secateurs], first: tomi, last: okeke}, user: "depends how much", did: [rates]}
  - {system: "$9 for secateurs.", state: {tools: [secateurs], first: tomi, last: okeke}, user: "new pair is 12 lol dont bother coming", did: [cancel]}
  - {system: "Cancelled.", user: "cya", did: [goodbye]}
---
task: Household asbestos collection booking line
slots:
  - {name: sheets, about: "Number of whole sheets to collect", type: integer, ask: "How many whole sheets?"}
  - {name: bags, about: "Number of bags of broken pieces to collect", type: integer, ask: "How many bags of broken pieces?"}
  - {name: source, about: "Where the material came from", values: [garage roof, shed roof, floor tiles, water tank, guttering, flue pipe], ask: "Where did it come from?"}
  - {name: wrapped, about: "Whether it is already sealed in plastic", values: ["yes", "no"], ask: "Is it wrapped yet?"}
  - {name: postcode, about: "Postcode for the collection", ask: "What's the postcode?"}
  - {name: mobile, about: "Mobile number", type: phone, ask: "Your mobile number?"}
  - {name: landline, about: "Home phone number", type: phone}
actions:
  - {name: request_kit, about: "The caller wants a wrapping kit sent"}
  - {name: ask_testing, about: "The caller asks how to find out whether something is asbestos"}
  - {name: ask_fee, about: "The caller asks whether there is a charge"}
turns:
  - {user: "morning erm weve took the top off where we park the car and theres nine sheets plus about two bags of bits", set: {source: garage roof, sheets: nine, bags: two}}
  - {asked: wrapped, state: {source: garage roof, sheets: nine, bags: two}, user: "its just lying bare on the lawn can you post us the plastic and that", set: {wrapped: "no"}, did: [request_kit]}
  - {asked: postcode, system: "I'll send a kit. What's the postcode?", state: {wrapped: "no"}, user: "d n fourteen six r t", set: {postcode: d n fourteen six r t}}
  - {asked: mobile, state: {postcode: d n fourteen six r t}, user: "signals rubbish here have the house phone oh one six three two nine six oh one one eight", set: {landline: oh one six three two nine six oh one one eight}}
  - {system: "Nine sheets and two bags from a garage roof. Shall I book it?", state: {source: garage roof, sheets: nine, bags: two, wrapped: "no", postcode: d n fourteen six r t, landline: oh one six three two nine six oh one one eight}, user: "oh one just snapped so eight whole and three bags", set: {sheets: eight, bags: three}}
  - {system: "Eight sheets and three bags. Shall I book it?", state: {source: garage roof, sheets: eight, bags: three, wrapped: "no"}, user: "aye crack on", did: [affirm]}
  - {system: "Booked.", user: "ta duck", did: [thank]}
  - {user: "I've some grey stuff from the kitchen and no idea if it's the dangerous sort. How would I tell?", did: [ask_testing]}
  - {asked: source, system: "A lab can check a sample. Where did it come from?", user: "The ceiling."}
  - {asked: source, system: "We can't take ceiling coatings. Is there anything else?", user: "There are also the old squares we lifted from under the lino.", set: {source: floor tiles}}
  - {asked: bags, state: {source: floor tiles}, user: "5", set: {bags: "5"}}
  - {asked: wrapped, state: {source: floor tiles, bags: "5"}, user: "Double-bagged and taped.", set: {wrapped: "yes"}}
  - {asked: mobile, state: {source: floor tiles, bags: "5", wrapped: "yes"}, user: "Home is 01632 960774, or 07700 900233 when I'm out.", set: {landline: "01632 960774", mobile: "07700 900233"}}
  - {system: "Five bags of floor tiles. Shall I book it?", state: {source: floor tiles, bags: "5", wrapped: "yes", landline: "01632 960774", mobile: "07700 900233"}, user: "Yes, assuming it's free. Is it?", did: [ask_fee]}
  - {system: "It's free. Shall I book it?", state: {source: floor tiles, bags: "5", wrapped: "yes"}, user: "Then yes.", did: [affirm]}
  - {user: "4 sheets off the shed roof to collect pls", set: {sheets: "4", source: shed roof}}
  - {asked: postcode, state: {sheets: "4", source: shed roof}, user: "ls27 9qe", set: {postcode: ls27 9qe}}
  - {asked: mobile, state: {sheets: "4", postcode: ls27 9qe}, user: "07700900615", set: {mobile: "07700900615"}}
  - {system: "Four sheets, LS27 9QE, 07700900615. Shall I book it?", state: {sheets: "4", source: shed roof, postcode: ls27 9qe, mobile: "07700900615"}, user: "no fat fingers 07700900651", set: {mobile: "07700900651"}, did: [negate]}
  - {system: "Changed and booked.", state: {mobile: "07700900651"}, user: "gtg bye", did: [goodbye]}
---
task: Office e-waste pickup
slots:
  - {name: co, about: company}
  - {name: pcs, about: computers}
  - {name: screens, about: monitors}
  - {name: wipe, about: data handling, values: [wipe, shred, none]}
  - {name: floor, about: floor no.}
  - {name: lift, about: lift available, values: ["yes", "no"]}
goals:
  - {name: new_pickup, about: book pickup}
  - {name: move_pickup, about: reschedule}
actions:
  - {name: cert, about: wants certificate}
  - {name: accepts, about: asks what is accepted}
turns:
  - {user: "hi so were clearing out the the store room can you come and get thirty odd monitors well thirty two and eighteen desktops", set: {screens: thirty two, pcs: eighteen}, did: [new_pickup]}
  - {asked: wipe, system: "What about the data?", state: {screens: thirty two, pcs: eighteen}, user: "legal want the drives ground into little bits and they want that in writing", set: {wipe: shred}, did: [cert]}
  - {asked: floor, system: "You'll get a certificate. Which floor?", state: {wipe: shred}, user: "um seven", set: {floor: seven}}
  - {asked: lift, system: "Is there a lift?", state: {floor: seven}, user: "its been out of order since christmas sorry", set: {lift: "no"}}
  - {asked: co, system: "Company name?", state: {floor: seven, lift: "no"}, user: "brightwater legal", set: {co: brightwater legal}}
  - {system: "Eighteen computers and thirty-two monitors, floor seven. Confirm?", state: {screens: thirty two, pcs: eighteen, wipe: shred, floor: seven, lift: "no", co: brightwater legal}, user: "uh no the eighteen should be twenty", set: {pcs: twenty}, did: [negate]}
  - {system: "Twenty computers. Confirm?", state: {screens: thirty two, pcs: twenty, wipe: shred, floor: seven, lift: "no", co: brightwater legal}, user: "confirmed thanks a lot", did: [affirm, thank]}
  - {user: "ur van is due tmrw but office is shut, need a diff day", did: [move_pickup]}
  - {asked: co, system: "Company name?", user: "Kestrel Media", set: {co: Kestrel Media}}
  - {system: "I can move it to Friday. OK?", state: {co: Kestrel Media}, user: "works for me", did: [affirm]}
  - {system: "Moved.", state: {co: Kestrel Media}, user: "great do u take microwaves too", did: [accepts]}
  - {system: "No, only IT equipment.", state: {co: Kestrel Media}, user: "np. btw its 11 screens now", set: {screens: "11"}}
  - {system: "Noted.", state: {co: Kestrel Media, screens: "11"}, user: "ttyl", did: [goodbye]}
  - {user: "Good afternoon, I am wishing to arrange one pickup for Sahyadri Exports.", set: {co: Sahyadri Exports}, did: [new_pickup]}
  - {asked: pcs, system: "How many computers?", state: {co: Sahyadri Exports}, user: "Laptops are 6, displays are 4, and we are sitting on floor 2.", set: {pcs: "6", screens: "4", floor: "2"}}
  - {asked: lift, system: "Is there a lift?", state: {pcs: "6", screens: "4", floor: "2"}, user: "Yes, it is there.", set: {lift: "yes"}}
  - {asked: wipe, system: "What about the data?", state: {lift: "yes"}, user: "One minute, I will just check with our IT fellow."}
  - {asked: wipe, system: "Of course.", state: {lift: "yes"}, user: "He has removed all the disks already, so nothing is needed from your side.", set: {wipe: none}}
  - {system: "Six computers and four monitors, floor 2. Confirm?", state: {co: Sahyadri Exports, pcs: "6", screens: "4", floor: "2", lift: "yes", wipe: none}, user: "It seems all right, but I must take my manager's approval first."}
  - {system: "I'll hold it for a day.", state: {co: Sahyadri Exports}, user: "Thanking you.", did: [thank]}
---
task: Ring for a trailer to take a caravan from one place to another
slots:
  - {name: collect_from, about: where the caravan stands now, ask: "Where is it now?"}
  - {name: deliver_to, about: where the caravan is to end up, ask: "Where's it going?"}
  - {name: caravan_type, about: the sort of caravan, values: [touring, static, folding camper], ask: "Is it a tourer, a static or a folding camper?"}
  - {name: move_date, about: the day of the move, type: date, ask: "Which day?"}
  - {name: budget, about: the most that the caller wants to pay, type: money, ask: "Do you have a budget?"}
actions:
  - {name: ask_contents, about: user asks whether belongings can stay inside during the move}
  - {name: request_callback, about: user wants to be rung back}
turns:
  - {user: "hiya i need me van taking to filey its at um its at skipsea at the moment", set: {deliver_to: filey, collect_from: skipsea}}
  - {asked: caravan_type, state: {deliver_to: filey, collect_from: skipsea}, user: "its one of them big ones that stays on the site all year plumbed in", set: {caravan_type: static}}
  - {asked: move_date, state: {caravan_type: static}, user: "the site shuts on the first so the twenty eighth", set: {move_date: the twenty eighth}}
  - {asked: budget, state: {move_date: the twenty eighth}, user: "other fella quoted nine hundred and i cant go above seven hundred quid", set: {budget: seven hundred quid}}
  - {system: "A static from Skipsea to Filey on the twenty-eighth. Shall I request it?", state: {deliver_to: filey, collect_from: skipsea, caravan_type: static, move_date: the twenty eighth, budget: seven hundred quid}, user: "champion yeah do i have to get all me pots and pans out", did: [affirm, ask_contents]}
  - {system: "Yes, it must be empty.", user: "fair enough ta ra then", did: [goodbye]}
  - {user: "Could you move a touring caravan for me?", set: {caravan_type: touring}}
  - {asked: collect_from, state: {caravan_type: touring}, user: "Hereford", set: {collect_from: Hereford}}
  - {asked: deliver_to, state: {caravan_type: touring, collect_from: Hereford}, user: "Aberporth", set: {deliver_to: Aberporth}}
  - {asked: move_date, state: {collect_from: Hereford, deliver_to: Aberporth}, user: "I'll fit in with you.", set: {move_date: dontcare}}
  - {asked: budget, state: {move_date: dontcare}, user: "About £300.", set: {budget: "£300"}}
  - {system: "A tourer from Hereford to Aberporth. Shall I request it?", state: {caravan_type: touring, collect_from: Hereford, deliver_to: Aberporth, move_date: dontcare, budget: "£300"}, user: "Sorry, I live in Hereford, but it's stored at Ledbury.", set: {collect_from: Ledbury}}
  - {system: "Ledbury to Aberporth. Shall I request it?", state: {caravan_type: touring, collect_from: Ledbury, deliver_to: Aberporth, move_date: dontcare, budget: "£300"}, user: "Yes, please.", did: [affirm]}
  - {system: "Requested.", user: "Diolch, thanks very much.", did: [thank]}
  - {user: "dubbo > mudgee 14 nov max $450", set: {collect_from: dubbo, deliver_to: mudgee, move_date: 14 nov, budget: "$450"}}
  - {asked: caravan_type, state: {collect_from: dubbo, deliver_to: mudgee, move_date: 14 nov, budget: "$450"}, user: "its a horse float actually"}
  - {system: "We only move caravans, I'm afraid.", state: {collect_from: dubbo, deliver_to: mudgee, move_date: 14 nov, budget: "$450"}, user: "ok do the pop up instead, the one that collapses into a trailer", set: {caravan_type: folding camper}}
  - {system: "A folding camper from Dubbo to Mudgee. Shall I request it?", state: {collect_from: dubbo, deliver_to: mudgee, move_date: 14 nov, budget: "$450", caravan_type: folding camper}, user: "yeah nah needs to end up in gulgong", set: {deliver_to: gulgong}, did: [negate]}
  - {system: "Dubbo to Gulgong. Shall I request it?", state: {collect_from: dubbo, deliver_to: gulgong, move_date: 14 nov, budget: "$450", caravan_type: folding camper}, user: "boss just walked in, get someone to buzz me this arvo", did: [request_callback]}
  - {system: "We'll ring after two.", user: "cheers hooroo", did: [thank, goodbye]}
