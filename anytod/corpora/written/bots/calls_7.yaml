task: Book apples in for pressing at a juice barn
slots:
  - {name: grower, about: name of the person bringing the fruit, ask: "What name is it?"}
  - {name: apples, about: amount of apples, ask: "How much in apples?"}
  - {name: pears, about: amount of pears, ask: "Any pears?"}
  - {name: drop_off, about: day the fruit is brought, type: date, ask: "When will you bring the fruit?"}
  - {name: pick_up, about: day the juice is fetched, type: date, ask: "And when will you fetch the juice?"}
  - {name: pasteurise, about: whether to heat-treat the juice so that it keeps, values: ["yes", "no"], ask: "Shall we pasteurise it?"}
actions:
  - {name: ask_yield, about: user asks how much juice they will get}
  - {name: ask_windfalls, about: user asks whether bruised or fallen fruit is accepted}
turns:
  - {user: "hello my lover weve got ooh twenty kilos of pears and about ninety kilos of apples how many bottles would that make", set: {pears: twenty kilos, apples: ninety kilos}, did: [ask_yield]}
  - {asked: drop_off, system: "About seventy. When will you bring the fruit?", state: {pears: twenty kilos, apples: ninety kilos}, user: "um id fetch it saturday so bring it down wednesday", set: {pick_up: saturday, drop_off: wednesday}}
  - {asked: pasteurise, state: {pick_up: saturday, drop_off: wednesday}, user: "well we want it to last till next summer", set: {pasteurise: "yes"}}
  - {asked: grower, state: {pasteurise: "yes"}, user: "jethro trevaskis", set: {grower: jethro trevaskis}}
  - {system: "In on Wednesday, out on Saturday, pasteurised. Shall I book it?", state: {pears: twenty kilos, apples: ninety kilos, pick_up: saturday, drop_off: wednesday, pasteurise: "yes", grower: jethro trevaskis}, user: "er we wont have em all picked by then say thursday", set: {drop_off: thursday}}
  - {system: "Thursday to Saturday. Shall I book it?", state: {pears: twenty kilos, apples: ninety kilos, pick_up: saturday, drop_off: thursday, pasteurise: "yes", grower: jethro trevaskis}, user: "proper job", did: [affirm]}
  - {system: "Booked.", user: "see ee dreckly", did: [goodbye]}
  - {user: "I have 60 kg of apples to press.", set: {apples: 60 kg}}
  - {asked: pears, state: {apples: 60 kg}, user: "10 kg", set: {pears: 10 kg}}
  - {asked: drop_off, state: {apples: 60 kg, pears: 10 kg}, user: "3 October. Half came off the grass and are a bit knocked about. Does it matter?", set: {drop_off: 3 October}, did: [ask_windfalls]}
  - {asked: pick_up, system: "Not if they aren't rotten. When will you fetch the juice?", state: {drop_off: 3 October}, user: "I'll wait and take it home the same day.", take: {pick_up: 3 October}}
  - {asked: pasteurise, state: {drop_off: 3 October, pick_up: 3 October}, user: "It's for cider, so I need the wild yeast alive.", set: {pasteurise: "no"}}
  - {asked: grower, state: {pasteurise: "no"}, user: "Anneke de Wit", set: {grower: Anneke de Wit}}
  - {system: "60 kg of apples and 10 kg of pears on 3 October, raw. Shall I book it?", state: {apples: 60 kg, pears: 10 kg, drop_off: 3 October, pick_up: 3 October, pasteurise: "no", grower: Anneke de Wit}, user: "Yes, thank you.", did: [affirm, thank]}
  - {user: "apples 200lb in mon out fri name Hollis", set: {apples: 200lb, drop_off: mon, pick_up: fri, grower: Hollis}}
  - {asked: pears, state: {apples: 200lb, drop_off: mon, pick_up: fri, grower: Hollis}, user: "got 30lb of quinces?"}
  - {asked: pasteurise, system: "We can't press quinces. Shall we pasteurise it?", state: {apples: 200lb}, user: "whats that mean"}
  - {asked: pasteurise, system: "It's heated so that it keeps. Shall we?", state: {apples: 200lb}, user: "oh yeah then", set: {pasteurise: "yes"}}
  - {system: "200lb of apples, Monday to Friday. Shall I book it?", state: {apples: 200lb, drop_off: mon, pick_up: fri, grower: Hollis, pasteurise: "yes"}, user: "no cant get back there til sun", set: {pick_up: sun}, did: [negate]}
  - {system: "Monday to Sunday. It's booked.", state: {drop_off: mon, pick_up: sun}, user: "ace thanks", did: [thank]}
---
task: Recycling centre van slot line
slots:
  - {name: reg, about: plate}
  - {name: waste, about: waste types, many: true, values: [rubble, wood, garden waste, metal, cardboard, plasterboard, paint, tyres, mattresses, electricals, soil]}
  - {name: site, about: site}
  - {name: t1, about: time, type: time}
  - {name: t2, about: backup time, type: time}
  - {name: hired, about: hire vehicle, values: ["yes", "no"]}
actions:
  - {name: charges, about: charge query}
  - {name: height, about: height barrier query}
  - {name: help, about: needs unloading help}
turns:
  - {user: "yeah hiya need to book the van in ive got a load of um broken bricks and some hedge clippings and an old telly", add: {waste: [rubble, garden waste, electricals]}}
  - {asked: site, system: "Which site?", state: {waste: [rubble, garden waste, electricals]}, user: "we normally go to northgate but its shut so er marsh lane", set: {site: marsh lane}}
  - {asked: t1, system: "What time?", state: {site: marsh lane}, user: "ten ish and if thats gone half one", set: {t1: ten ish, t2: half one}}
  - {asked: hired, system: "Is it a hire vehicle?", state: {t1: ten ish, t2: half one}, user: "ive owned her since new mate shes a high top will she get under the bar", set: {hired: "no"}, did: [height]}
  - {asked: reg, system: "We'll open it for you. The plate?", state: {hired: "no"}, user: "y d sixty eight k p o", set: {reg: y d sixty eight k p o}}
  - {system: "Marsh Lane at about ten, or else half one. Confirm?", state: {waste: [rubble, garden waste, electricals], site: marsh lane, t1: ten ish, t2: half one, hired: "no", reg: y d sixty eight k p o}, user: "yeah thats the kiddie", did: [affirm]}
  - {system: "Booked.", user: "ta mate laters", did: [thank, goodbye]}
  - {user: "I'd like to bring two mattresses and some paint to Ashdown Road.", set: {site: Ashdown Road}, add: {waste: [mattresses, paint]}}
  - {asked: t1, system: "What time?", state: {site: Ashdown Road, waste: [mattresses, paint]}, user: "11:15", set: {t1: "11:15"}}
  - {asked: t2, system: "A backup time?", state: {t1: "11:15"}, user: "14:45. I'll be alone and my back is bad; could someone lend a hand?", set: {t2: "14:45"}, did: [help]}
  - {asked: hired, system: "Of course. Is it a hire vehicle?", state: {t1: "11:15", t2: "14:45"}, user: "I've got it from a rental firm for the day.", set: {hired: "yes"}}
  - {asked: reg, system: "The plate?", state: {hired: "yes"}, user: "I shan't know until I collect it."}
  - {system: "Ashdown Road at 11:15, or else 14:45. Confirm?", state: {site: Ashdown Road, waste: [mattresses, paint], t1: "11:15", t2: "14:45", hired: "yes"}, user: "The later one should be 15:30.", set: {t2: "15:30"}}
  - {system: "Changed and booked.", state: {t1: "11:15", t2: "15:30"}, user: "Lovely, thank you.", did: [thank]}
  - {user: "KV19 ZTR, tyres + wood, 9am. will it cost", set: {reg: KV19 ZTR, t1: 9am}, add: {waste: [tyres, wood]}, did: [charges]}
  - {system: "Tyres are £5 each.", state: {reg: KV19 ZTR, t1: 9am, waste: [tyres, wood]}, user: "not takin those then. got boxes tho", remove: {waste: [tyres]}, add: {waste: [cardboard]}}
  - {asked: site, system: "Which site?", state: {waste: [wood, cardboard]}, user: "any", set: {site: dontcare}}
  - {system: "Wood and cardboard at 9am. Confirm?", state: {reg: KV19 ZTR, t1: 9am, waste: [wood, cardboard], site: dontcare}, user: "nah too early 11am", set: {t1: 11am}, did: [negate]}
  - {system: "11am. Confirm?", state: {reg: KV19 ZTR, t1: 11am, waste: [wood, cardboard], site: dontcare}, user: "y", did: [affirm]}
  - {system: "Booked.", user: "peace out", did: [goodbye]}
---
task: Reserve a pick-your-own slot at a fruit farm
slots:
  - {name: booking_name, about: "Surname for the booking", ask: "What surname shall I put?"}
  - {name: grown_ups, about: "Pickers aged 16 or more", values: ["1", "2", "3", "4", "5", "6", "7", "8"], ask: "How many adults?"}
  - {name: little_ones, about: "Pickers under 16", values: ["0", "1", "2", "3", "4", "5", "6"], ask: "How many children?"}
  - {name: crop, about: "What they mainly want to pick", values: [strawberries, raspberries, cherries, plums, sweetcorn, pumpkins, sunflowers], ask: "What would you like to pick?"}
  - {name: day, about: "Day of the visit", type: date, ask: "Which day?"}
  - {name: arrival, about: "Time of arrival", type: time, ask: "What time?"}
actions:
  - {name: ask_ripe, about: "Asks whether a crop is ready"}
  - {name: ask_containers, about: "Asks whether to bring something to pick into"}
  - {name: ask_pushchair, about: "Asks whether prams can get round"}
turns:
  - {user: "hiya um were after something to carve for halloween its me my partner and the triplets", set: {crop: pumpkins, grown_ups: "2", little_ones: "3"}}
  - {asked: day, state: {crop: pumpkins, grown_ups: "2", little_ones: "3"}, user: "sunday at er ten no theyll be napping say two", set: {day: sunday, arrival: two}}
  - {asked: booking_name, state: {day: sunday, arrival: two}, user: "its jess jess macaluso is it too muddy for a buggy", set: {booking_name: macaluso}, did: [ask_pushchair]}
  - {system: "There are hard paths. Two adults and three children, Sunday at two. Is that right?", state: {crop: pumpkins, grown_ups: "2", little_ones: "3", day: sunday, arrival: two, booking_name: macaluso}, user: "oh and nana and grandad are coming i forgot", set: {grown_ups: "4"}}
  - {system: "Four adults and three children. Is that right?", state: {crop: pumpkins, grown_ups: "4", little_ones: "3", day: sunday, arrival: two, booking_name: macaluso}, user: "thats everyone yep", did: [affirm]}
  - {system: "You're booked.", user: "amazing see you sunday", did: [goodbye]}
  - {user: "Are the cherries worth coming for yet? That's what I'd like to pick.", set: {crop: cherries}, did: [ask_ripe]}
  - {asked: grown_ups, system: "They're at their best. How many adults?", state: {crop: cherries}, user: "My sister and I.", set: {grown_ups: "2"}}
  - {asked: little_ones, state: {crop: cherries, grown_ups: "2"}, user: "Her son is coming, but he's twenty-five, so count him with us. No children.", set: {grown_ups: "3", little_ones: "0"}}
  - {asked: day, state: {grown_ups: "3", little_ones: "0"}, user: "Friday", set: {day: Friday}}
  - {asked: arrival, state: {day: Friday}, user: "We're easy, whenever there's room.", set: {arrival: dontcare}}
  - {asked: booking_name, state: {day: Friday, arrival: dontcare}, user: "Sarkisian", set: {booking_name: Sarkisian}}
  - {system: "You're booked for Friday.", state: {crop: cherries, grown_ups: "3", little_ones: "0", day: Friday, arrival: dontcare, booking_name: Sarkisian}, user: "Great. Should we bring our own baskets?", did: [ask_containers]}
  - {system: "We provide them.", user: "Thanks ever so much.", did: [thank]}
  - {user: "4 kids 1 adult tmrw 11am", set: {little_ones: "4", grown_ups: "1", day: tmrw, arrival: 11am}}
  - {asked: crop, state: {little_ones: "4", grown_ups: "1", day: tmrw, arrival: 11am}, user: "blueberrys"}
  - {asked: crop, system: "We don't grow those. What else would you like?", state: {little_ones: "4", grown_ups: "1"}, user: "hang on asking the kids"}
  - {asked: crop, state: {little_ones: "4", grown_ups: "1"}, user: "strawbs", set: {crop: strawberries}}
  - {system: "One adult and four children, tomorrow at 11am. Is that right?", state: {little_ones: "4", grown_ups: "1", day: tmrw, arrival: 11am, crop: strawberries}, user: "no my youngest is bringing a lil friend", set: {little_ones: "5"}, did: [negate]}
  - {system: "Five children. You're booked.", state: {little_ones: "5", grown_ups: "1"}, user: "fab ty bye", did: [thank, goodbye]}
---
task: Baby bank line for collecting or donating equipment
slots:
  - {name: first_name, about: the caller's first name, ask: "What's your first name?"}
  - {name: surname, about: the caller's surname, ask: "And your surname?"}
  - {name: items, about: baby things needed or offered, many: true, ask: "Which items?"}
  - {name: transport, about: how the things will travel, values: [caller comes to us, our van], ask: "Can you come to us, or do you need our van?"}
  - {name: day, about: day of the handover, type: date, ask: "Which day?"}
goals:
  - {name: request_items, about: the caller needs things for a baby}
  - {name: donate_items, about: the caller has things to give}
actions:
  - {name: ask_referral, about: the caller asks whether they need a referral or proof of need}
  - {name: ask_condition, about: the caller asks what state donations must be in}
turns:
  - {user: "hi um sorry ive never done this im due in three weeks and i havent got a cot or or a steriliser", add: {items: [cot, steriliser]}, did: [request_items]}
  - {asked: first_name, state: {items: [cot, steriliser]}, user: "its blessing blessing eze do i need like a letter from someone", set: {first_name: blessing, surname: eze}, did: [ask_referral]}
  - {asked: transport, system: "No letter is needed. Can you come to us, or do you need our van?", state: {first_name: blessing, surname: eze}, user: "i dont drive and i could never carry it", set: {transport: our van}}
  - {asked: day, state: {transport: our van}, user: "um tuesday no ive got the midwife thursday", set: {day: thursday}}
  - {system: "A cot and a steriliser, by van on Thursday. Is that right?", state: {items: [cot, steriliser], first_name: blessing, surname: eze, transport: our van, day: thursday}, user: "could i have a baby bath as well if its not cheeky", add: {items: [baby bath]}}
  - {system: "Of course. Is the rest right?", state: {items: [cot, steriliser, baby bath], first_name: blessing, surname: eze, transport: our van, day: thursday}, user: "yes oh thank you so so much", did: [affirm, thank]}
  - {user: "Ours have outgrown a highchair and a car seat, and it seems a shame to bin them.", add: {items: [highchair, car seat]}, did: [donate_items]}
  - {system: "Thank you! We can't take car seats, though.", state: {items: [highchair, car seat]}, user: "Cross that off, then. The chair has a few scratches; is that all right?", remove: {items: [car seat]}, did: [ask_condition]}
  - {asked: transport, system: "That's fine. Can you come to us, or do you need our van?", state: {items: [highchair]}, user: "I pass your door on the way to work, so I'll drop it in.", set: {transport: caller comes to us}}
  - {asked: day, state: {transport: caller comes to us}, user: "Monday.", set: {day: Monday}}
  - {asked: first_name, state: {day: Monday}, user: "Lars", set: {first_name: Lars}}
  - {asked: surname, state: {first_name: Lars}, user: "Nygaard", set: {surname: Nygaard}}
  - {system: "Lars Nygaard, one highchair, Monday. Is that right?", state: {items: [highchair], transport: caller comes to us, day: Monday, first_name: Lars, surname: Nygaard}, user: "Spot on.", did: [affirm]}
  - {system: "See you on Monday.", user: "All the best.", did: [goodbye]}
  - {user: "need a pram pls ours got nicked. Amal Hussein", set: {first_name: Amal, surname: Hussein}, add: {items: [pram]}, did: [request_items]}
  - {asked: transport, state: {first_name: Amal, surname: Hussein, items: [pram]}, user: "whichever is easier for u", set: {transport: dontcare}}
  - {asked: day, state: {transport: dontcare}, user: "need it for school run rly. fri", set: {day: fri}}
  - {system: "Amal Hussein, a pram, Friday. Is that right?", state: {first_name: Amal, surname: Hussein, items: [pram], transport: dontcare, day: fri}, user: "no autocorrect, its Hussain", set: {surname: Hussain}, did: [negate]}
  - {system: "Amal Hussain. Is that right?", state: {first_name: Amal, surname: Hussain, items: [pram], transport: dontcare, day: fri}, user: "1 sec baby being sick"}
  - {system: "No rush. It's reserved for you.", user: "bless u", did: [thank]}
---
task: Canal lock passage booking
slots:
  - {name: boat, about: boat name}
  - {name: skipper, about: skipper}
  - {name: loa, about: length}
  - {name: beam, about: beam}
  - {name: dir, about: direction, values: [up, down]}
  - {name: crew, about: persons aboard, values: ["1", "2", "3", "4", "5", "6"]}
  - {name: date, about: date, type: date}
actions:
  - {name: assist, about: wants lock keeper help}
  - {name: levels, about: water level query}
turns:
  - {user: "morning lockie this is er geoff on kingfisher wed like to come through tomorrow", set: {skipper: geoff, boat: kingfisher, date: tomorrow}}
  - {asked: loa, system: "Her length?", state: {skipper: geoff, boat: kingfisher, date: tomorrow}, user: "shes seven foot wide and fifty seven foot stem to stern", set: {beam: seven foot, loa: fifty seven foot}}
  - {asked: dir, system: "Up or down?", state: {beam: seven foot, loa: fifty seven foot}, user: "were at the bottom heading for the summit", set: {dir: up}}
  - {asked: crew, system: "How many aboard?", state: {dir: up}, user: "just me and the wife and the cat and neither of us can shift them paddles so wed need a hand", set: {crew: "2"}, did: [assist]}
  - {system: "We'll help. Kingfisher, 57 by 7 foot, going up tomorrow. Confirm?", state: {skipper: geoff, boat: kingfisher, date: tomorrow, beam: seven foot, loa: fifty seven foot, dir: up, crew: "2"}, user: "well with the bow and stern fenders on shes fifty nine foot", set: {loa: fifty nine foot}}
  - {system: "59 foot. Confirm?", state: {skipper: geoff, boat: kingfisher, date: tomorrow, beam: seven foot, loa: fifty nine foot, dir: up, crew: "2"}, user: "roger that", did: [affirm]}
  - {system: "You're on the sheet.", user: "over and out", did: [goodbye]}
  - {user: "Good day, we wish to descend the flight on 9 June.", set: {dir: down, date: 9 June}}
  - {asked: boat, system: "The boat's name?", state: {dir: down, date: 9 June}, user: "Johanna", set: {boat: Johanna}}
  - {asked: skipper, system: "And the skipper?", state: {boat: Johanna}, user: "Marijke", set: {skipper: Marijke}}
  - {asked: loa, system: "Her length?", state: {boat: Johanna, skipper: Marijke}, user: "18 m by 3.8 m. After this dry spring, is there enough depth?", set: {loa: 18 m, beam: "3.8 m"}, did: [levels]}
  - {asked: crew, system: "Plenty. How many aboard?", state: {loa: 18 m, beam: "3.8 m"}, user: "We are three couples.", set: {crew: "6"}}
  - {system: "Johanna, going down on 9 June, six aboard. Confirm?", state: {dir: down, date: 9 June, boat: Johanna, skipper: Marijke, loa: 18 m, beam: "3.8 m", crew: "6"}, user: "That is so.", did: [affirm]}
  - {system: "You're on the sheet.", user: "Many thanks to you.", did: [thank]}
  - {user: "nb Tadpole 40ft singlehanded sat", set: {boat: Tadpole, loa: 40ft, crew: "1", date: sat}}
  - {asked: beam, system: "Her beam?", state: {boat: Tadpole, loa: 40ft, crew: "1", date: sat}, user: "erm its on the licence somewhere hold on"}
  - {asked: beam, system: "Take your time.", state: {boat: Tadpole, loa: 40ft}, user: "6ft10", set: {beam: 6ft10}}
  - {system: "Tadpole, going up on Saturday. Confirm?", state: {boat: Tadpole, loa: 40ft, crew: "1", date: sat, beam: 6ft10, dir: up}, user: "no other way", set: {dir: down}, did: [negate]}
  - {system: "Going down on Saturday. Confirm?", state: {boat: Tadpole, loa: 40ft, crew: "1", date: sat, beam: 6ft10, dir: down}, user: "engine just died so scrub the date til i know more", clear: [date]}
  - {system: "Ring when she's running.", user: "will do cheers bye", did: [thank, goodbye]}
---
task: Church office line for arranging a christening
slots:
  - {name: child, about: the name of the child to be christened, ask: "What's the child's name?"}
  - {name: godmother, about: the godmother, ask: "Who is the godmother?"}
  - {name: godfather, about: the godfather, ask: "And the godfather?"}
  - {name: sunday, about: the date that the family would like, ask: "Which Sunday would you like?"}
  - {name: service, about: when it takes place, values: [main morning service, private afternoon service], ask: "In the main service, or privately in the afternoon?"}
  - {name: in_parish, about: whether the family lives in the parish, values: ["yes", "no"], ask: "Do you live in the parish?"}
actions:
  - {name: ask_fee, about: the caller asks whether there is anything to pay}
  - {name: meet_vicar, about: the caller would like to talk to the vicar first}
turns:
  - {user: "hello um wed like to get our little girl done shes called evangeline", set: {child: evangeline}}
  - {asked: godmother, state: {child: evangeline}, user: "so its my brother kofi and my best friend shes called er abena", set: {godfather: kofi, godmother: abena}}
  - {asked: sunday, state: {godfather: kofi, godmother: abena}, user: "may the fourth oh no thats the bank holiday may the eleventh", set: {sunday: may the eleventh}}
  - {asked: service, state: {sunday: may the eleventh}, user: "just family really we dont want the whole congregation staring", set: {service: private afternoon service}}
  - {asked: in_parish, state: {service: private afternoon service}, user: "we can see the steeple from our kitchen were two doors down", set: {in_parish: "yes"}}
  - {system: "Evangeline on 11 May, with Abena and Kofi. Is that right?", state: {child: evangeline, godfather: kofi, godmother: abena, sunday: may the eleventh, service: private afternoon service, in_parish: "yes"}, user: "thats it yes do we owe you anything for it", did: [affirm, ask_fee]}
  - {system: "Nothing at all.", user: "aw thats lovely thank you", did: [thank]}
  - {user: "I am telephoning to arrange my son's baptism on 6 July.", set: {sunday: 6 July}}
  - {asked: child, state: {sunday: 6 July}, user: "Theodore, after my father Teodoro.", set: {child: Theodore}}
  - {asked: godmother, state: {child: Theodore}, user: "Maricel Abad", set: {godmother: Maricel Abad}}
  - {asked: godfather, state: {child: Theodore, godmother: Maricel Abad}, user: "Renato Cruz", set: {godfather: Renato Cruz}}
  - {asked: in_parish, state: {godmother: Maricel Abad, godfather: Renato Cruz}, user: "We married here, but have since moved forty miles away. Perhaps I should have a word with Father Paul about that?", set: {in_parish: "no"}, did: [meet_vicar]}
  - {system: "He'll ring you. Theodore on 6 July, with Maricel Abad and Renato Cruz. Is that right?", state: {sunday: 6 July, child: Theodore, godmother: Maricel Abad, godfather: Renato Cruz, in_parish: "no"}, user: "He can't get leave, I've just heard, so Danilo Santos will take his place.", set: {godfather: Danilo Santos}}
  - {system: "I've changed that.", state: {godmother: Maricel Abad, godfather: Danilo Santos}, user: "God bless, and goodbye.", did: [goodbye]}
  - {user: "christening for Arlo, godmum Steph goddad Wes", set: {child: Arlo, godmother: Steph, godfather: Wes}}
  - {asked: sunday, state: {child: Arlo, godmother: Steph, godfather: Wes}, user: "any that ur free", set: {sunday: dontcare}}
  - {asked: service, state: {sunday: dontcare}, user: "the normal one w everybody n hymns", set: {service: main morning service}}
  - {system: "We have 14 September free. Shall I put Arlo down?", state: {child: Arlo, godmother: Steph, godfather: Wes, sunday: dontcare, service: main morning service}, user: "sounds ok but gotta run it by his mum"}
  - {system: "Of course. Shall I put him down for 14 September?", state: {child: Arlo, godmother: Steph, godfather: Wes, sunday: dontcare, service: main morning service}, user: "she says yes go ahead", take: {sunday: 14 September}, did: [affirm]}
  - {system: "Arlo, 14 September, with Steph and Wes. All correct?", state: {child: Arlo, godmother: Steph, godfather: Wes, sunday: 14 September, service: main morning service}, user: "no put her proper name Stephanie", set: {godmother: Stephanie}, did: [negate]}
---
task: Moving crate drop-off and pickup
slots:
  - {name: crates, about: crates, type: integer}
  - {name: dollies, about: dollies, type: integer}
  - {name: drop_addr, about: drop-off address}
  - {name: pick_addr, about: pickup address}
  - {name: term, about: hire length, type: duration}
goals:
  - {name: hire, about: new hire}
  - {name: extend, about: keep longer}
  - {name: collect, about: ready for pickup}
actions:
  - {name: dims, about: crate size query}
turns:
  - {user: "hey so um were moving and i wanna rent like thirty five of your crates and two of the wheelie things", set: {crates: thirty five, dollies: two}, did: [hire]}
  - {asked: drop_addr, system: "Where do we drop them?", state: {crates: thirty five, dollies: two}, user: "so youll get em back from nine harbor way thats the new place and right now were at uh sixty elm court", set: {pick_addr: nine harbor way, drop_addr: sixty elm court}}
  - {asked: term, system: "For how long?", state: {pick_addr: nine harbor way, drop_addr: sixty elm court}, user: "a week ah who am i kidding two weeks", set: {term: two weeks}}
  - {system: "35 crates, 60 Elm Court to 9 Harbor Way, two weeks. OK?", state: {crates: thirty five, dollies: two, pick_addr: nine harbor way, drop_addr: sixty elm court, term: two weeks}, user: "oh shoot the new place is nineteen harbor way", set: {pick_addr: nineteen harbor way}}
  - {system: "19 Harbor Way. OK?", state: {crates: thirty five, dollies: two, pick_addr: nineteen harbor way, drop_addr: sixty elm court, term: two weeks}, user: "bingo", did: [affirm]}
  - {system: "Booked.", user: "sweet thanks man", did: [thank]}
  - {user: "all unpacked n ur boxes r blocking my hall", did: [collect]}
  - {asked: pick_addr, system: "Where are they?", user: "4 Quince St", set: {pick_addr: 4 Quince St}}
  - {asked: crates, system: "How many crates?", state: {pick_addr: 4 Quince St}, user: "1 dolly 20 crates, stacked by the door", set: {dollies: "1", crates: "20"}}
  - {system: "Twenty crates and one dolly from 4 Quince St. OK?", state: {pick_addr: 4 Quince St, dollies: "1", crates: "20"}, user: "no 22, found 2 in the car", set: {crates: "22"}, did: [negate]}
  - {system: "Twenty-two. OK?", state: {pick_addr: 4 Quince St, dollies: "1", crates: "22"}, user: "mhm", did: [affirm]}
  - {system: "We'll come tomorrow.", user: "k cya", did: [goodbye]}
  - {user: "Our office refit is running late, and we're nowhere near ready to give the crates back.", did: [extend]}
  - {asked: term, system: "How long in total?", user: "6 weeks", set: {term: 6 weeks}}
  - {asked: pick_addr, system: "Where will we pick them up?", state: {term: 6 weeks, drop_addr: 12 Foundry Lane}, user: "Exactly where you left them.", take: {pick_addr: 12 Foundry Lane}}
  - {system: "Extended.", state: {term: 6 weeks, drop_addr: 12 Foundry Lane, pick_addr: 12 Foundry Lane}, user: "Good. Would a lever arch file stand upright in one?", did: [dims]}
  - {system: "Yes, easily.", user: "Then I'd like to place a separate order for 15 crates.", set: {crates: "15"}, did: [hire]}
  - {asked: dollies, system: "And dollies?", state: {crates: "15"}, user: "3", set: {dollies: "3"}}
  - {system: "Fifteen crates and three dollies. OK?", state: {crates: "15", dollies: "3"}, user: "Fine in principle, subject to a purchase order."}
  - {system: "I'll hold them until Friday.", user: "Thanks for that. Bye.", did: [thank, goodbye]}
---
task: Wildlife rescue line for collecting an injured animal
slots:
  - {name: animal, about: what kind of animal it is, values: [hedgehog, fox, badger, deer, swan, pigeon, owl, bat, rabbit, squirrel, gull, duck], ask: "What kind of animal is it?"}
  - {name: found_at, about: where the animal was found, ask: "Where did you find it?"}
  - {name: now_at, about: where the animal is now, ask: "And where is it now?"}
  - {name: contained, about: whether it is shut in a box or cage, values: ["yes", "no"], ask: "Is it contained?"}
  - {name: finder, about: the caller's name, ask: "What's your name?"}
actions:
  - {name: ask_feeding, about: caller asks whether to give food or water}
  - {name: ask_update, about: caller wants to hear how the animal gets on}
  - {name: stand_down, about: caller says that the rescuer is no longer needed}
turns:
  - {user: "oh hi um ive got this little prickly fella hes all curled up in a ball and hes wobbly when he walks", set: {animal: hedgehog}}
  - {asked: found_at, state: {animal: hedgehog}, user: "well hes here at eight rowan close now but i picked him up on er on cobden street", set: {now_at: eight rowan close, found_at: cobden street}}
  - {asked: contained, state: {now_at: eight rowan close, found_at: cobden street}, user: "hes in a shoebox with the lid on should i give him some milk", set: {contained: "yes"}, did: [ask_feeding]}
  - {asked: finder, system: "Only water, please. What's your name?", state: {contained: "yes"}, user: "niamh", set: {finder: niamh}}
  - {system: "A hedgehog at 8 Rowan Close. Shall I send a driver?", state: {animal: hedgehog, now_at: eight rowan close, found_at: cobden street, contained: "yes", finder: niamh}, user: "yes please and will you let me know if he pulls through", did: [affirm, ask_update]}
  - {system: "We'll text you.", user: "aw thanks a mil", did: [thank]}
  - {user: "swan w fishing line round its leg at Abbey Pond", set: {animal: swan, found_at: Abbey Pond}}
  - {asked: now_at, state: {animal: swan, found_at: Abbey Pond}, user: "hasnt moved", take: {now_at: Abbey Pond}}
  - {asked: contained, state: {found_at: Abbey Pond, now_at: Abbey Pond}, user: "im not going near that thing lol its loose on the bank", set: {contained: "no"}}
  - {asked: finder, state: {contained: "no"}, user: "Rohan Desai", set: {finder: Rohan Desai}}
  - {system: "A swan at Abbey Pond. Shall I send a driver?", state: {animal: swan, found_at: Abbey Pond, now_at: Abbey Pond, contained: "no", finder: Rohan Desai}, user: "its just waddled over to Mill Bridge", set: {now_at: Mill Bridge}}
  - {system: "The driver will go to Mill Bridge.", state: {now_at: Mill Bridge}, user: "oh wait it shook the line off n flew away, alls good dont come", did: [stand_down]}
  - {system: "Good news.", user: "yep bye", did: [goodbye]}
  - {user: "Good evening. There is an injured animal in my garden."}
  - {asked: animal, user: "It is certainly not a fox. Let me fetch a torch."}
  - {asked: animal, user: "It is large, with a black and white striped face.", set: {animal: badger}}
  - {asked: now_at, state: {animal: badger}, user: "Glebe House", set: {now_at: Glebe House}}
  - {system: "A badger at Grebe House. Shall I send a driver?", state: {animal: badger, now_at: Grebe House}, user: "No, Glebe House, with an L.", set: {now_at: Glebe House}, did: [negate]}
  - {system: "Glebe House. Shall I send a driver?", state: {animal: badger, now_at: Glebe House}, user: "At once, please.", did: [affirm]}
  - {system: "She's on her way.", user: "I am very grateful. Good night.", did: [thank, goodbye]}
---
task: Repair cafe booking line
slots:
  - {name: forename, about: forename}
  - {name: surname, about: surname}
  - {name: item, about: item}
  - {name: bench, about: bench, values: [electrical, textiles, woodwork, bikes]}
  - {name: time, about: slot time}
actions:
  - {name: cost, about: cost query}
  - {name: volunteer, about: offers to fix}
  - {name: parts, about: spare parts query}
turns:
  - {user: "hello yes ive got a a toaster that trips the fuse every time its plugged in", set: {item: toaster, bench: electrical}}
  - {asked: forename, system: "Your forename?", state: {item: toaster, bench: electrical}, user: "its er mehmet mehmet aydin", set: {forename: mehmet, surname: aydin}}
  - {asked: time, system: "What time?", state: {forename: mehmet, surname: aydin}, user: "quarter to no quarter past eleven", set: {time: quarter past eleven}}
  - {system: "A toaster at quarter past eleven, for Mehmet Aydin. OK?", state: {item: toaster, bench: electrical, forename: mehmet, surname: aydin, time: quarter past eleven}, user: "ok yes and if it needs a new element do you have those or i buy it", did: [affirm, parts]}
  - {system: "We keep a few.", user: "very good thank you my friend", did: [thank]}
  - {system: "Anything else?", user: "take it easy bye", did: [goodbye]}
  - {user: "can u fix a rocking chair? is it free", set: {item: rocking chair}, did: [cost]}
  - {asked: bench, system: "Yes, and yes. Which bench?", state: {item: rocking chair}, user: "whoever has the glue n clamps, its oak", set: {bench: woodwork}}
  - {asked: time, system: "What time?", state: {item: rocking chair, bench: woodwork}, user: "not bothered", set: {time: dontcare}}
  - {asked: surname, system: "Your surname?", state: {time: dontcare}, user: "Grace", set: {surname: Grace}}
  - {asked: forename, system: "And forename?", state: {surname: Grace}, user: "Morgan", set: {forename: Morgan}}
  - {system: "Morgan Grace, a rocking chair. OK?", state: {item: rocking chair, bench: woodwork, time: dontcare, surname: Grace, forename: Morgan}, user: "wont fit in the car actually ill bring the stool instead", set: {item: stool}}
  - {system: "A stool. OK?", state: {item: stool, bench: woodwork, time: dontcare, surname: Grace, forename: Morgan}, user: "yas", did: [affirm]}
  - {user: "This is Ms Kaur, Harpreet. I'd like 10:30 at the sewing table for a torn quilt.", set: {surname: Kaur, forename: Harpreet, time: "10:30", bench: textiles, item: quilt}}
  - {system: "10:30 has gone, but there is 11:00. Will that do?", state: {surname: Kaur, forename: Harpreet, time: "10:30", bench: textiles, item: quilt}, user: "Let me consult the calendar."}
  - {system: "Of course. Will 11:00 do?", state: {surname: Kaur, forename: Harpreet, time: "10:30", bench: textiles, item: quilt}, user: "It will.", take: {time: "11:00"}, did: [affirm]}
  - {system: "Manpreet Kaur, a quilt, 11:00. OK?", state: {surname: Kaur, forename: Manpreet, time: "11:00", bench: textiles, item: quilt}, user: "No, it's Harpreet.", set: {forename: Harpreet}, did: [negate]}
  - {system: "Sorry. You're booked.", state: {surname: Kaur, forename: Harpreet}, user: "Good. I was an electrician for thirty years, should you ever be short-handed.", did: [volunteer]}
  - {system: "We'd love that!", user: "Incidentally, what is a nine-letter word for stubborn?", did: [off_topic]}
  - {system: "I can only help with the repair cafe.", user: "Never mind. Thanks, and cheerio.", did: [thank, goodbye]}
---
task: Ring the olive mill to book a milling slot
slots:
  - {name: grove_owner, about: "Whose olives are they?", ask: "Whose olives are they?"}
  - {name: weight, about: "How much do the olives weigh?", type: number, ask: "What weight are you bringing?"}
  - {name: harvest_day, about: "When are they picked?", type: date, ask: "When are you picking?"}
  - {name: milling_day, about: "When should they be milled?", type: date, ask: "When would you like them milled?"}
  - {name: batch, about: "Milled alone, or mixed with other growers' fruit?", values: [own batch, pooled], ask: "Your own batch, or pooled?"}
  - {name: pay_with, about: "How is the mill paid?", values: [money, share of oil], ask: "Will you pay in money or in oil?"}
actions:
  - {name: borrow_crates, about: "Does the user want to borrow crates or nets?"}
  - {name: ask_acidity_test, about: "Does the user ask to have the oil's quality measured?"}
turns:
  - {user: "yassou its stavros eh we want to press on friday we pick on thursday", set: {grove_owner: stavros, milling_day: friday, harvest_day: thursday}}
  - {asked: weight, state: {grove_owner: stavros, milling_day: friday, harvest_day: thursday}, user: "last year was one tonne this year eh bad year six hundred kilos", set: {weight: six hundred kilos}}
  - {asked: batch, state: {weight: six hundred kilos}, user: "i dont want one olive from my neighbour in my oil", set: {batch: own batch}}
  - {asked: pay_with, state: {batch: own batch}, user: "you keep some litres like always", set: {pay_with: share of oil}}
  - {system: "600 kilos, picked on Thursday and milled on Friday. Is that right?", state: {grove_owner: stavros, milling_day: friday, harvest_day: thursday, weight: six hundred kilos, batch: own batch, pay_with: share of oil}, user: "ah they say rain so we go to the trees wednesday", set: {harvest_day: wednesday}}
  - {system: "Picked on Wednesday, milled on Friday. Is that right?", state: {grove_owner: stavros, milling_day: friday, harvest_day: wednesday, weight: six hundred kilos, batch: own batch, pay_with: share of oil}, user: "bravo yes", did: [affirm]}
  - {system: "You're booked.", user: "ok ok i go now bye", did: [goodbye]}
  - {user: "Hi, we have three trees in the backyard and about 45 kg this year.", set: {weight: 45 kg}}
  - {asked: grove_owner, state: {weight: 45 kg}, user: "Carmela Russo", set: {grove_owner: Carmela Russo}}
  - {asked: harvest_day, state: {grove_owner: Carmela Russo}, user: "18 May. We've nothing to put them in; could you spare a few tubs?", set: {harvest_day: 18 May}, did: [borrow_crates]}
  - {asked: milling_day, system: "Certainly. When would you like them milled?", state: {harvest_day: 18 May}, user: "19 May", set: {milling_day: 19 May}}
  - {asked: batch, state: {harvest_day: 18 May, milling_day: 19 May}, user: "Just tip them in with everyone else's.", set: {batch: pooled}}
  - {asked: pay_with, state: {batch: pooled}, user: "By card.", set: {pay_with: money}}
  - {system: "You're booked for 19 May.", state: {weight: 45 kg, grove_owner: Carmela Russo, harvest_day: 18 May, milling_day: 19 May, batch: pooled, pay_with: money}, user: "Beaut, thanks a lot.", did: [thank]}
  - {user: "Bensalem, 2 tonnes, mill 8 nov pick 7 nov, separate", set: {grove_owner: Bensalem, weight: 2 tonnes, milling_day: 8 nov, harvest_day: 7 nov, batch: own batch}}
  - {asked: pay_with, state: {grove_owner: Bensalem, weight: 2 tonnes, milling_day: 8 nov, harvest_day: 7 nov, batch: own batch}, user: "same to me. can u check if it makes extra virgin", set: {pay_with: dontcare}, did: [ask_acidity_test]}
  - {system: "We'll test it. Two tonnes, milled on 8 November. Is that right?", state: {grove_owner: Bensalem, weight: 2 tonnes, milling_day: 8 nov, harvest_day: 7 nov, batch: own batch, pay_with: dontcare}, user: "wait driver calling"}
  - {system: "Go ahead. Is 8 November right?", state: {grove_owner: Bensalem, weight: 2 tonnes, milling_day: 8 nov, harvest_day: 7 nov}, user: "no truck only gets to u 9 nov", set: {milling_day: 9 nov}, did: [negate]}
  - {system: "9 November. Is that right?", state: {grove_owner: Bensalem, weight: 2 tonnes, milling_day: 9 nov, harvest_day: 7 nov}, user: "exact", did: [affirm]}
  - {system: "You're booked.", user: "merci thx bye", did: [thank, goodbye]}
