task: Give details ahead of registering a birth
slots:
  - {name: given_name, about: baby's first name, ask: "What is the baby's first name?"}
  - {name: middle_name, about: baby's middle name, ask: "Any middle name?"}
  - {name: surname, about: baby's surname, ask: "And the surname?"}
  - {name: born_on, about: date of birth, type: date, ask: "When was the baby born?"}
  - {name: birthplace, about: where the birth took place, values: [hospital, home, midwife unit, in transit], ask: "Where was the baby born?"}
  - {name: parents_married, about: whether the parents are married to each other, values: ["yes", "no"], ask: "Are the parents married?"}
actions:
  - {name: order_certificate, about: parent wants copies of the birth certificate}
  - {name: ask_deadline, about: parent asks how long they have to register}
  - {name: ask_what_to_bring, about: parent asks which documents are needed}
turns:
  - {user: "Our daughter Isla Mae Brennan arrived on 4 April!", set: {given_name: Isla, middle_name: Mae, surname: Brennan, born_on: "4 April"}}
  - {asked: birthplace, state: {given_name: Isla, middle_name: Mae, surname: Brennan, born_on: "4 April"}, user: "We were aiming for the hospital but she came on the back seat on the ring road", set: {birthplace: in transit}}
  - {asked: parents_married, state: {given_name: Isla, middle_name: Mae, surname: Brennan, born_on: "4 April", birthplace: in transit}, user: "The wedding's next summer", set: {parents_married: "no"}}
  - {system: "Isla Mae Brennan, born 4 April, in transit. Is that right?", state: {given_name: Isla, middle_name: Mae, surname: Brennan, born_on: "4 April", birthplace: in transit, parents_married: "no"}, user: "Her mum wants it with a y, May", set: {middle_name: May}}
  - {system: "Isla May Brennan. Is that right?", state: {given_name: Isla, middle_name: May, surname: Brennan, born_on: "4 April", birthplace: in transit, parents_married: "no"}, user: "That's our girl", did: [affirm]}
  - {system: "The details are saved.", user: "Great. We'll want a spare copy for the passport, and do I need ID on the day?", did: [order_certificate, ask_what_to_bring]}
  - {system: "Copy ordered, and yes, photo ID.", user: "Thanks heaps, she's waking up, must go", did: [thank, goodbye]}
  - {user: "Good day. I must register my son. Family name is Nguyen, he is called Minh.", set: {surname: Nguyen, given_name: Minh}}
  - {asked: middle_name, state: {surname: Nguyen, given_name: Minh}, user: "Duc", set: {middle_name: Duc}}
  - {asked: born_on, state: {surname: Nguyen, given_name: Minh, middle_name: Duc}, user: "Doctor expected 20 May but he came 11 May.", set: {born_on: "11 May"}}
  - {asked: birthplace, state: {surname: Nguyen, given_name: Minh, middle_name: Duc, born_on: "11 May"}, user: "In hospital.", set: {birthplace: hospital}}
  - {asked: parents_married, state: {surname: Nguyen, given_name: Minh, middle_name: Duc, born_on: "11 May", birthplace: hospital}, user: "She is my wife since six years.", set: {parents_married: "yes"}}
  - {system: "Minh Duc Nguyen, born 11 May. Is that right?", state: {surname: Nguyen, given_name: Minh, middle_name: Duc, born_on: "11 May", birthplace: hospital, parents_married: "yes"}, user: "No, we use his mother's one, Tran.", set: {surname: Tran}, did: [negate]}
  - {system: "Minh Duc Tran. Is that right?", state: {surname: Tran, given_name: Minh, middle_name: Duc, born_on: "11 May", birthplace: hospital, parents_married: "yes"}, user: "It is correct.", did: [affirm]}
  - {user: "baby is 5 wks already have i left it too late 😬", did: [ask_deadline]}
  - {system: "You have 42 days. What is the baby's first name?", asked: given_name, user: "otis", set: {given_name: otis}}
  - {asked: middle_name, state: {given_name: otis}, user: "still arguing about that lol"}
  - {asked: surname, state: {given_name: otis}, user: "its gonna be hale", set: {surname: hale}}
  - {system: "Otis Hale so far. Is that right?", state: {given_name: otis, surname: hale}, user: "ugh now his dads gone off otis, wipe it for now", clear: [given_name]}
  - {system: "Cleared. Come back when you've decided.", user: "ta ur a lifesaver", did: [thank]}
---
task: Business names registry
slots:
  - {name: name_wanted, about: "Preferred business name", ask: "What name would you like?"}
  - {name: name_backup, about: "Name to use if the first is taken", ask: "Do you have a second choice?"}
  - {name: structure, about: "Legal form", values: [sole trader, partnership, company, trust], ask: "What is the business structure?"}
  - {name: activity, about: "What the business does", ask: "What does the business do?"}
  - {name: years, about: "Registration period in years", values: ["1", "3"], ask: "One year or three?"}
goals:
  - {name: register_name, about: "Register a new name"}
  - {name: renew_name, about: "Keep a registered name going"}
  - {name: cancel_name, about: "Give up a registered name"}
actions:
  - {name: ask_trademark, about: "Asks whether registration stops others using the name"}
  - {name: ask_fees, about: "Asks about fees"}
turns:
  - {user: "Starting up on my own, no partners, no company. Keen to register Gutter Guru, or Leaf It To Me if that's gone", set: {structure: sole trader, name_wanted: Gutter Guru, name_backup: Leaf It To Me}, did: [register_name]}
  - {asked: activity, state: {structure: sole trader, name_wanted: Gutter Guru, name_backup: Leaf It To Me}, user: "gutter cleaning", set: {activity: gutter cleaning}}
  - {asked: years, state: {structure: sole trader, name_wanted: Gutter Guru, name_backup: Leaf It To Me, activity: gutter cleaning}, user: "The longer one. How much am I up for?", set: {years: "3"}, did: [ask_fees]}
  - {system: "$102. Gutter Guru, or else Leaf It To Me, three years. Lodge it?", state: {structure: sole trader, name_wanted: Gutter Guru, name_backup: Leaf It To Me, activity: gutter cleaning, years: "3"}, user: "Missus hates the pun. Use Top Gutters for the spare", set: {name_backup: Top Gutters}}
  - {system: "Gutter Guru, or else Top Gutters. Lodge it?", state: {structure: sole trader, name_wanted: Gutter Guru, name_backup: Top Gutters, activity: gutter cleaning, years: "3"}, user: "Yeah nah yeah, lodge it", did: [affirm]}
  - {system: "Gutter Guru is yours.", user: "Ripper. So no other bloke can paint that on his ute now?", did: [ask_trademark]}
  - {system: "Only a trade mark gives you that.", user: "Good on ya, thanks", did: [thank]}
  - {user: "I wish to register a name.", did: [register_name]}
  - {asked: name_wanted, user: "As a last resort Fern Studio, though our hearts are set on Paper Heron.", set: {name_backup: Fern Studio, name_wanted: Paper Heron}}
  - {asked: structure, state: {name_backup: Fern Studio, name_wanted: Paper Heron}, user: "My sister and I run it together and split the profits. We haven't incorporated.", set: {structure: partnership}}
  - {asked: activity, state: {name_backup: Fern Studio, name_wanted: Paper Heron, structure: partnership}, user: "We do bookbinding.", set: {activity: bookbinding}}
  - {asked: years, state: {name_backup: Fern Studio, name_wanted: Paper Heron, structure: partnership, activity: bookbinding}, user: "Either suits.", set: {years: dontcare}}
  - {system: "Paper Heron is taken, but Paper Heron Bindery is free. Would you like that as your first choice?", state: {name_backup: Fern Studio, name_wanted: Paper Heron, structure: partnership, activity: bookbinding, years: dontcare}, user: "Oh, that's better still. Yes.", take: {name_wanted: Paper Heron Bindery}, did: [affirm]}
  - {system: "Paper Heron Bindery, or else Fern Studio. Lodge it?", state: {name_backup: Fern Studio, name_wanted: Paper Heron Bindery, structure: partnership, activity: bookbinding, years: dontcare}, user: "I should sleep on it."}
  - {system: "I'll keep the draft.", user: "Until tomorrow, then.", did: [goodbye]}
  - {user: "letter says my name runs out friday, dont want to lose it", did: [renew_name]}
  - {system: "Which name is it?", asked: name_wanted, user: "zippy couriers", set: {name_wanted: zippy couriers}}
  - {asked: years, state: {name_wanted: zippy couriers}, user: "1", set: {years: "1"}}
  - {system: "Renew Zippy Couriers for one year?", state: {name_wanted: zippy couriers, years: "1"}, user: "nah do the three, saves hassle", set: {years: "3"}, did: [negate]}
  - {system: "Renewed for three years.", user: "cool n the other one on my account can go, i shut that shop", did: [cancel_name]}
---
task: Pet microchip database
slots:
  - {name: chip, about: microchip number, ask: "What's the chip number?"}
  - {name: pet_name, about: what the animal is called, ask: "What's your pet's name?"}
  - {name: old_keeper, about: person who had the animal before, ask: "Who was the previous keeper?"}
  - {name: new_keeper, about: person who has the animal now, ask: "Who is the new keeper?"}
  - {name: day_phone, about: daytime number, type: phone, ask: "Daytime number?"}
  - {name: night_phone, about: evening number, type: phone, ask: "Evening number?"}
  - {name: neutered, about: whether the animal is neutered, values: ["yes", "no"], ask: "Is your pet neutered?"}
goals:
  - {name: transfer_keeper, about: move the record to a new owner}
  - {name: flag_missing, about: mark a pet as lost or stolen}
  - {name: update_contact, about: change phone numbers on the record}
actions:
  - {name: ask_tracking, about: asks whether the chip shows where the pet is}
  - {name: order_tag, about: wants a collar tag}
turns:
  - {user: "I'm Dana Frost and I've taken on Biscuit from Harold Penn, so the record needs to be mine now", set: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Harold Penn}, did: [transfer_keeper]}
  - {asked: chip, state: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Harold Penn}, user: "900113002458771", set: {chip: "900113002458771"}}
  - {asked: day_phone, state: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Harold Penn, chip: "900113002458771"}, user: "After six it's 01632 960118, office hours 07700 900452", set: {night_phone: "01632 960118", day_phone: "07700 900452"}}
  - {asked: neutered, state: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Harold Penn, night_phone: "01632 960118", day_phone: "07700 900452"}, user: "He had the snip as a pup", set: {neutered: "yes"}}
  - {system: "Biscuit, from Harold Penn to Dana Frost. Transfer?", state: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Harold Penn, neutered: "yes"}, user: "It may be under his wife, actually. Put Iris Penn", set: {old_keeper: Iris Penn}}
  - {system: "From Iris Penn to Dana Frost. Transfer?", state: {new_keeper: Dana Frost, pet_name: Biscuit, old_keeper: Iris Penn, neutered: "yes"}, user: "Make it so", did: [affirm]}
  - {system: "Transferred.", user: "Fab. Can I get one of those little discs for round his neck?", did: [order_tag]}
  - {system: "It's in the post.", user: "Woof from Biscuit, and thanks from me", did: [thank]}
  - {user: "luna hasnt come home in 3 days im going out of my mind, cant u see where she is on a map", set: {pet_name: luna}, did: [flag_missing, ask_tracking]}
  - {system: "I'm sorry, a chip has no GPS. What's the chip number?", asked: chip, state: {pet_name: luna}, user: "its on her vet card hold on hold on"}
  - {system: "I'm here. What's the chip number?", asked: chip, state: {pet_name: luna}, user: "its 985141000731206", set: {chip: "985141000731206"}}
  - {asked: day_phone, state: {pet_name: luna, chip: "985141000731206"}, user: "07700 900871", set: {day_phone: "07700 900871"}}
  - {asked: night_phone, state: {pet_name: luna, chip: "985141000731206", day_phone: "07700 900871"}, user: "same one i never put it down", take: {night_phone: "07700 900871"}}
  - {asked: neutered, state: {pet_name: luna, chip: "985141000731206", day_phone: "07700 900871", night_phone: "07700 900871"}, user: "she was booked in for it next month", set: {neutered: "no"}}
  - {system: "Luna is flagged with every vet and shelter.", user: "going back out to look. bye", did: [goodbye]}
  - {user: "You hold an out-of-date number for me. In the evenings I am now on 01632 960733.", set: {night_phone: "01632 960733"}, did: [update_contact]}
  - {asked: pet_name, state: {night_phone: "01632 960733"}, user: "Winston", set: {pet_name: Winston}}
  - {system: "Winston: daytime 01632 960200, evening 01632 960733. Save?", state: {night_phone: "01632 960733", pet_name: Winston, day_phone: "01632 960200"}, user: "No, I've retired from that office. Use 07700 900019 in its place.", set: {day_phone: "07700 900019"}, did: [negate]}
  - {system: "Daytime 07700 900019. Save?", state: {night_phone: "01632 960733", pet_name: Winston, day_phone: "07700 900019"}, user: "Assuming that there is no charge."}
  - {system: "It's free. Save?", state: {night_phone: "01632 960733", pet_name: Winston, day_phone: "07700 900019"}, user: "Very well, yes.", did: [affirm]}
---
task: Register a septic tank with the environment regulator
slots:
  - {name: property, about: name or address of the property that the tank serves, ask: "Which property?"}
  - {name: discharge, about: where the liquid from the tank ends up, values: [soakaway, stream, sea, sealed], ask: "Where does it discharge?"}
  - {name: to_house, about: distance from the tank to the nearest dwelling, ask: "How far is it from the house?"}
  - {name: to_well, about: distance from the tank to the nearest drinking water source, ask: "How far from any well or spring?"}
  - {name: shared, about: whether other households use the same tank, values: ["yes", "no"], ask: "Is the tank shared?"}
actions:
  - {name: ask_emptying, about: the owner asks how often it should be emptied}
  - {name: ask_inspection, about: the owner asks whether anyone will come to check it}
  - {name: need_proof, about: the owner wants written proof of registration}
turns:
  - {user: "Howya, selling Rowan Cottage and the solicitor says the tank has to be on your list and she needs it in black and white", set: {property: Rowan Cottage}, did: [need_proof]}
  - {asked: discharge, state: {property: Rowan Cottage}, user: "Ah it just seeps off into the field through them pipes with the holes", set: {discharge: soakaway}}
  - {asked: to_house, state: {property: Rowan Cottage, discharge: soakaway}, user: "The spring's a good 80 metres off and the back door about 15 metres", set: {to_well: "80 metres", to_house: "15 metres"}}
  - {asked: shared, state: {property: Rowan Cottage, discharge: soakaway, to_well: "80 metres", to_house: "15 metres"}, user: "Sure there's not a neighbour within a mile", set: {shared: "no"}}
  - {system: "Rowan Cottage, soakaway, 15 metres from the house, 80 from water. Register?", state: {property: Rowan Cottage, discharge: soakaway, to_well: "80 metres", to_house: "15 metres", shared: "no"}, user: "With the new extension it's only 11 metres", set: {to_house: "11 metres"}}
  - {system: "11 metres from the house. Register?", state: {property: Rowan Cottage, discharge: soakaway, to_well: "80 metres", to_house: "11 metres", shared: "no"}, user: "Work away", did: [affirm]}
  - {system: "Registered. The certificate is on its way.", user: "Fair play to you, good luck now, bye bye bye", did: [thank, goodbye]}
  - {user: "We have just bought a house with a septic tank and know nothing about them."}
  - {asked: property, user: "It's 2 Glen View.", set: {property: "2 Glen View"}}
  - {asked: discharge, state: {property: "2 Glen View"}, user: "There's a pipe out to the little burn at the bottom of the garden.", set: {discharge: stream}}
  - {asked: to_house, state: {property: "2 Glen View", discharge: stream}, user: "I'll go and pace it out."}
  - {system: "Thanks. How far is it from the house?", asked: to_house, state: {property: "2 Glen View", discharge: stream}, user: "20 m", set: {to_house: "20 m"}}
  - {asked: to_well, state: {property: "2 Glen View", discharge: stream, to_house: "20 m"}, user: "120 m", set: {to_well: "120 m"}}
  - {asked: shared, state: {property: "2 Glen View", discharge: stream, to_house: "20 m", to_well: "120 m"}, user: "Numbers 1 and 3 drain into it too. When should we get the tanker in?", set: {shared: "yes"}, did: [ask_emptying]}
  - {system: "Yearly. 20 m from the house, 120 m from water, shared. Register?", state: {property: "2 Glen View", discharge: stream, to_house: "20 m", to_well: "120 m", shared: "yes"}, user: "No, next door draws from a nearer one, at 65 m.", set: {to_well: "65 m"}, did: [negate]}
  - {system: "65 m from water. Register?", state: {property: "2 Glen View", discharge: stream, to_house: "20 m", to_well: "65 m", shared: "yes"}, user: "Yes please.", did: [affirm]}
  - {user: "high fold farm, cesspit no outlet, 30m to farmhouse 200m to well, only us on it", set: {property: high fold farm, discharge: sealed, to_house: "30m", to_well: "200m", shared: "no"}}
  - {system: "High Fold Farm, sealed, 30m and 200m, not shared. Register?", state: {property: high fold farm, discharge: sealed, to_house: "30m", to_well: "200m", shared: "no"}, user: "ok but does that mean some fella with a clipboard turning up", did: [ask_inspection]}
  - {system: "Visits are rare. Register?", state: {property: high fold farm, discharge: sealed, to_house: "30m", to_well: "200m", shared: "no"}, user: "leave it for now", did: [negate]}
  - {system: "Nothing has been filed.", user: "whats lamb making at market this week", did: [off_topic]}
---
task: Register a backyard poultry flock
slots:
  - {name: species, about: kinds of bird kept, many: true, values: [chickens, ducks, geese, turkeys, quail, guinea fowl, pheasants], ask: "Which birds do you keep?"}
  - {name: females, about: number of female birds, type: integer, ask: "How many females?"}
  - {name: males, about: number of male birds, type: integer, ask: "How many males?"}
  - {name: postcode, about: postcode where the birds live, ask: "What's the postcode where they're kept?"}
  - {name: outdoors, about: whether they have open-air access, values: ["yes", "no"], ask: "Do they go outdoors?"}
  - {name: alerts, about: how to send disease alerts, values: [text, email, letter], ask: "How should we send alerts?"}
actions:
  - {name: report_sick_birds, about: keeper says birds are ill or dying}
  - {name: ask_selling_eggs, about: keeper asks about rules for selling eggs}
turns:
  - {user: "Apparently I have to register my chickens! 1 cockerel and 7 hens", add: {species: [chickens]}, set: {males: "1", females: "7"}}
  - {asked: postcode, state: {species: [chickens], males: "1", females: "7"}, user: "I live at ZE4 2PP but they're on the allotment, ZE4 9LT", set: {postcode: ZE4 9LT}}
  - {asked: outdoors, state: {species: [chickens], males: "1", females: "7", postcode: ZE4 9LT}, user: "They're scratching up my leeks as we speak", set: {outdoors: "yes"}}
  - {asked: alerts, state: {species: [chickens], males: "1", females: "7", postcode: ZE4 9LT, outdoors: "yes"}, user: "Ping my mobile with an SMS. Am I allowed an honesty box at the gate for the spare half dozens?", set: {alerts: text}, did: [ask_selling_eggs]}
  - {system: "You are. Chickens, 7 female, 1 male. Register?", state: {species: [chickens], males: "1", females: "7", postcode: ZE4 9LT, outdoors: "yes", alerts: text}, user: "Oh, I forgot the new pullets, so 10 girls", set: {females: "10"}}
  - {system: "10 female, 1 male. Register?", state: {species: [chickens], males: "1", females: "10", postcode: ZE4 9LT, outdoors: "yes", alerts: text}, user: "Okey dokey", did: [affirm]}
  - {system: "Registered.", user: "Easier than I feared, thank you", did: [thank]}
  - {user: "need to go on the bird register"}
  - {asked: species, user: "ducks geese n a few quale", add: {species: [ducks, geese, quail]}}
  - {asked: females, state: {species: [ducks, geese, quail]}, user: "18", set: {females: "18"}}
  - {asked: males, state: {species: [ducks, geese, quail], females: "18"}, user: "5", set: {males: "5"}}
  - {asked: outdoors, state: {species: [ducks, geese, quail], females: "18", males: "5"}, user: "shut in the barn 24/7 since the fox", set: {outdoors: "no"}}
  - {asked: alerts, state: {species: [ducks, geese, quail], females: "18", males: "5", outdoors: "no"}, user: "however u like", set: {alerts: dontcare}}
  - {system: "Ducks, geese and quail, 18 female, 5 male. Register?", state: {species: [ducks, geese, quail], females: "18", males: "5", outdoors: "no", alerts: dontcare}, user: "no the geese went to my brother, so 3 boys left", remove: {species: [geese]}, set: {males: "3"}, did: [negate]}
  - {system: "Ducks and quail, 18 female, 3 male. Register?", state: {species: [ducks, quail], females: "18", males: "3", outdoors: "no", alerts: dontcare}, user: "yep ta bye", did: [affirm, thank, goodbye]}
  - {user: "I keep turkeys, twelve hens and two stags, and this morning several have swollen heads and won't stand.", add: {species: [turkeys]}, set: {females: twelve, males: two}, did: [report_sick_birds]}
  - {system: "A vet will ring you within the hour. What's the postcode where they're kept?", asked: postcode, state: {species: [turkeys], females: twelve, males: two}, user: "The postcode is ZW11 3BN.", set: {postcode: ZW11 3BN}}
  - {system: "Any other birds?", asked: species, state: {species: [turkeys], females: twelve, males: two, postcode: ZW11 3BN}, user: "Only a budgerigar in the kitchen."}
  - {system: "Turkeys, twelve female, two male. Register?", state: {species: [turkeys], females: twelve, males: two, postcode: ZW11 3BN}, user: "Let us see what the vet says first."}
  - {system: "Understood.", user: "I shall go and wait by the telephone. Goodbye.", did: [goodbye]}
---
task: Add a public defibrillator to the ambulance service's register
slots:
  - {name: location, about: "Where is the device?", ask: "Where is it mounted?"}
  - {name: pads_expiry, about: "When do the pads run out?", type: date, ask: "When do the pads expire?"}
  - {name: battery_expiry, about: "When does the battery run out?", type: date, ask: "And the battery?"}
  - {name: always_available, about: "Can it be reached day and night?", values: ["yes", "no"], ask: "Is it available around the clock?"}
  - {name: cabinet_code, about: "What opens the cabinet?", ask: "What is the cabinet code?"}
  - {name: guardian, about: "Who looks after it?", ask: "Who is its guardian?"}
goals:
  - {name: register_device, about: put a new defibrillator on the map}
  - {name: log_check, about: record a routine check}
  - {name: take_offline, about: mark a device as out of service}
actions:
  - {name: ask_training, about: asks for CPR training}
  - {name: ask_liability, about: asks whether the owner could be sued}
turns:
  - {user: "The parish has bought a defib and we'd like 999 to know about it. It's on Elmley Village Hall.", set: {location: Elmley Village Hall}, did: [register_device]}
  - {asked: pads_expiry, state: {location: Elmley Village Hall}, user: "Battery's good to June 2030, the sticky things only to March 2028.", set: {battery_expiry: June 2030, pads_expiry: March 2028}}
  - {asked: always_available, state: {location: Elmley Village Hall, battery_expiry: June 2030, pads_expiry: March 2028}, user: "It's on the outside wall, so anyone can get at it whenever.", set: {always_available: "yes"}}
  - {asked: cabinet_code, state: {location: Elmley Village Hall, battery_expiry: June 2030, pads_expiry: March 2028, always_available: "yes"}, user: "C159X", set: {cabinet_code: C159X}}
  - {asked: guardian, state: {location: Elmley Village Hall, battery_expiry: June 2030, pads_expiry: March 2028, always_available: "yes", cabinet_code: C159X}, user: "Reverend Cole raised the money, but Pat Lindo will mind it. She won't end up in court if it fails, will she?", set: {guardian: Pat Lindo}, did: [ask_liability]}
  - {system: "That's very unlikely. Pads March 2028, battery June 2030, guardian Pat Lindo. Register?", state: {location: Elmley Village Hall, battery_expiry: June 2030, pads_expiry: March 2028, always_available: "yes", cabinet_code: C159X, guardian: Pat Lindo}, user: "The earlier date should be May 2028, I misread it.", set: {pads_expiry: May 2028}}
  - {system: "Pads May 2028. Register?", state: {location: Elmley Village Hall, battery_expiry: June 2030, pads_expiry: May 2028, always_available: "yes", cabinet_code: C159X, guardian: Pat Lindo}, user: "Carried unanimously.", did: [affirm]}
  - {system: "It's on the map.", user: "Marvellous. None of us has a clue how to use it, could someone come and show us?", did: [ask_training]}
  - {system: "Our community team will be in touch.", user: "We're most grateful.", did: [thank]}
  - {user: "monthly check done, northgate gym, pads 09/27 batt 01/29", set: {location: northgate gym, pads_expiry: "09/27", battery_expiry: "01/29"}, did: [log_check]}
  - {asked: always_available, state: {location: northgate gym, pads_expiry: "09/27", battery_expiry: "01/29"}, user: "its behind reception and we lock up at 10", set: {always_available: "no"}}
  - {asked: guardian, state: {location: northgate gym, pads_expiry: "09/27", battery_expiry: "01/29", always_available: "no"}, user: "ravi shah", set: {guardian: ravi shah}}
  - {system: "Pads 09/27, battery 01/29, opening hours only. Save?", state: {location: northgate gym, pads_expiry: "09/27", battery_expiry: "01/29", always_available: "no", guardian: ravi shah}, user: "no 2nd one is 07/29, thats a 7", set: {battery_expiry: "07/29"}, did: [negate]}
  - {system: "Battery 07/29. Save?", state: {location: northgate gym, pads_expiry: "09/27", battery_expiry: "07/29", always_available: "no", guardian: ravi shah}, user: "👍", did: [affirm]}
  - {system: "Saved.", user: "til next month", did: [goodbye]}
  - {user: "um somebody's smashed ours so don't go sending anyone to it", did: [take_offline]}
  - {asked: location, user: "it's at the old phone box", set: {location: the old phone box}}
  - {asked: cabinet_code, state: {location: the old phone box}, user: "oh er it'll come to me"}
  - {system: "Never mind. Mark the one at the old phone box as out of service?", state: {location: the old phone box}, user: "yes do that cheers", did: [affirm, thank]}
  - {system: "Done.", user: "honestly kids these days"}
---
task: Join a language exchange scheme
slots:
  - {name: speaks, about: language the member can teach, values: [English, Spanish, French, German, Italian, Portuguese, Polish, Arabic, Mandarin, Japanese, Korean, Turkish, Hindi, Greek], ask: "Which language can you offer?"}
  - {name: learning, about: language the member wants to practise, values: [English, Spanish, French, German, Italian, Portuguese, Polish, Arabic, Mandarin, Japanese, Korean, Turkish, Hindi, Greek], ask: "Which do you want to learn?"}
  - {name: level, about: level in the language being learned, values: [beginner, intermediate, advanced], ask: "What's your level?"}
  - {name: format, about: format, values: [in person, online], ask: "In person or online?"}
  - {name: interests, about: topics to talk about, many: true, ask: "What are your interests?"}
actions:
  - {name: ask_vetting, about: asks whether partners are checked}
  - {name: ask_match_time, about: asks how soon they get a partner}
turns:
  - {user: "Hola! I need improve my English, in change I can give Spanish", set: {learning: English, speaks: Spanish}}
  - {asked: level, state: {learning: English, speaks: Spanish}, user: "B1, I defend myself but with many errors", set: {level: intermediate}}
  - {asked: format, state: {learning: English, speaks: Spanish, level: intermediate}, user: "Face to face with a coffee, I am tired of screens", set: {format: in person}}
  - {asked: interests, state: {learning: English, speaks: Spanish, level: intermediate, format: in person}, user: "Cooking, football and politics", add: {interests: [Cooking, football, politics]}}
  - {system: "Spanish for English, in person: cooking, football, politics. Sign you up?", state: {learning: English, speaks: Spanish, level: intermediate, format: in person, interests: [Cooking, football, politics]}, user: "Better without politics, I get angry jaja", remove: {interests: [politics]}}
  - {system: "Cooking and football. Sign you up?", state: {learning: English, speaks: Spanish, level: intermediate, format: in person, interests: [Cooking, football]}, user: "Claro, of course!", did: [affirm]}
  - {system: "You're in.", user: "Thank you, hasta luego", did: [thank, goodbye]}
  - {user: "moving to seoul in spring n cant say a single word of the language", set: {learning: Korean, level: beginner}}
  - {asked: speaks, state: {learning: Korean, level: beginner}, user: "english", set: {speaks: English}}
  - {asked: format, state: {learning: Korean, level: beginner, speaks: English}, user: "im easy. u do screen out the creeps right? and how longs the wait", set: {format: dontcare}, did: [ask_vetting, ask_match_time]}
  - {system: "We check ID, and it takes about a week. What are your interests?", asked: interests, state: {learning: Korean, level: beginner, speaks: English, format: dontcare}, user: "gaming", add: {interests: [gaming]}}
  - {system: "English for Korean, beginner. Sign you up?", state: {learning: Korean, level: beginner, speaks: English, format: dontcare, interests: [gaming]}, user: "actually offer polish, its my first language n prob rarer", set: {speaks: Polish}}
  - {system: "Polish for Korean. Sign you up?", state: {learning: Korean, level: beginner, speaks: Polish, format: dontcare, interests: [gaming]}, user: "bet", did: [affirm]}
  - {user: "I am a retired teacher and should like to enrol."}
  - {asked: speaks, user: "Welsh."}
  - {system: "We have no Welsh group yet. Can you offer another language?", asked: speaks, user: "I could help with French, in return for some Italian.", set: {speaks: French, learning: Italian}}
  - {asked: level, state: {speaks: French, learning: Italian}, user: "Advanced, I believe.", set: {level: advanced}}
  - {system: "French for Italian, advanced. Sign you up?", state: {speaks: French, learning: Italian, level: advanced}, user: "No, on second thoughts it's my German that has gone rusty.", set: {learning: German}, did: [negate]}
  - {system: "French for German. Sign you up?", state: {speaks: French, learning: German, level: advanced}, user: "I daresay I shall, once my hip is mended."}
  - {system: "We'll be here.", user: "You have been most obliging.", did: [thank]}
---
task: Enter a charity half marathon as a runner
slots:
  - {name: runner, about: entrant, ask: "Runner's name?"}
  - {name: emergency_contact, about: who to ring on race day, ask: "Emergency contact's name?"}
  - {name: target_time, about: expected finish time, type: duration, ask: "What time are you aiming for?"}
  - {name: best_time, about: personal best, type: duration, ask: "What's your personal best?"}
  - {name: shirt, about: shirt size, values: [XS, S, M, L, XL], ask: "Shirt size?"}
  - {name: club_member, about: belongs to a running club, values: ["yes", "no"], ask: "Are you in a running club?"}
goals:
  - {name: enter_race, about: sign up to run}
  - {name: defer_entry, about: move a place to next year}
actions:
  - {name: ask_cutoff, about: asks about the time limit}
  - {name: ask_course, about: asks what the route is like}
turns:
  - {user: "Sign me up. Tess Okafor, going for 1:35, PB's 1:38", set: {runner: Tess Okafor, target_time: "1:35", best_time: "1:38"}, did: [enter_race]}
  - {asked: emergency_contact, state: {runner: Tess Okafor, target_time: "1:35", best_time: "1:38"}, user: "Ben Okafor", set: {emergency_contact: Ben Okafor}}
  - {asked: shirt, state: {runner: Tess Okafor, target_time: "1:35", best_time: "1:38", emergency_contact: Ben Okafor}, user: "The tiniest you do. Is it hilly?", set: {shirt: XS}, did: [ask_course]}
  - {system: "One long climb at mile 9. Are you in a running club?", asked: club_member, state: {runner: Tess Okafor, target_time: "1:35", best_time: "1:38", emergency_contact: Ben Okafor, shirt: XS}, user: "Eight years with the Harriers and counting", set: {club_member: "yes"}}
  - {system: "Tess Okafor, target 1:35, best 1:38. Enter?", state: {runner: Tess Okafor, target_time: "1:35", best_time: "1:38", emergency_contact: Ben Okafor, shirt: XS, club_member: "yes"}, user: "With that hill I'd better say 1:40", set: {target_time: "1:40"}}
  - {system: "Target 1:40. Enter?", state: {runner: Tess Okafor, target_time: "1:40", best_time: "1:38", emergency_contact: Ben Okafor, shirt: XS, club_member: "yes"}, user: "Count me in", did: [affirm]}
  - {system: "You're number 612.", user: "See you at the start", did: [goodbye]}
  - {user: "so i lost a bet and now i've got to enter this thing", did: [enter_race]}
  - {asked: runner, user: "if i keel over ring sheila boyd and i'm gary boyd", set: {emergency_contact: sheila boyd, runner: gary boyd}}
  - {asked: target_time, state: {emergency_contact: sheila boyd, runner: gary boyd}, user: "three hours will you have packed up and gone home by then", set: {target_time: three hours}, did: [ask_cutoff]}
  - {system: "The course is open for four hours. What's your personal best?", asked: best_time, state: {emergency_contact: sheila boyd, runner: gary boyd, target_time: three hours}, user: "never run for anything but last orders"}
  - {asked: shirt, state: {emergency_contact: sheila boyd, runner: gary boyd, target_time: three hours}, user: "extra large", set: {shirt: XL}}
  - {asked: club_member, state: {emergency_contact: sheila boyd, runner: gary boyd, target_time: three hours, shirt: XL}, user: "it's just me and the dog round the park", set: {club_member: "no"}}
  - {system: "Gary Boyd, contact Sheila Boyd, three hours, XL. Enter?", state: {emergency_contact: sheila boyd, runner: gary boyd, target_time: three hours, shirt: XL, club_member: "no"}, user: "no she never answers her phone try kev doyle", set: {emergency_contact: kev doyle}, did: [negate]}
  - {system: "Contact Kev Doyle. Enter?", state: {emergency_contact: kev doyle, runner: gary boyd, target_time: three hours, shirt: XL, club_member: "no"}, user: "god help me yes", did: [affirm]}
  - {user: "I've torn my calf. Could you keep my place for the following one?", did: [defer_entry]}
  - {asked: runner, user: "The entry is under Amara Singh.", set: {runner: Amara Singh}}
  - {system: "Move Amara Singh's place to next year for £5?", state: {runner: Amara Singh}, user: "Probably. I see the physio at two, so let me ask her."}
  - {system: "Of course. Move it now, or wait?", state: {runner: Amara Singh}, user: "Wait, please. Thanks for understanding.", did: [thank]}
  - {system: "Get well soon.", user: "Can you recommend a good crime novel while I'm laid up?", did: [off_topic]}
---
task: Register a home-based food business with the council
slots:
  - {name: trading_name, about: name the business trades under, ask: "What will you trade as?"}
  - {name: kitchen_address, about: where the food is made, ask: "Where is the food prepared?"}
  - {name: postal_address, about: where letters should go, ask: "Where should we write to you?"}
  - {name: opening, about: first day of trading, type: date, ask: "When do you open?"}
  - {name: sells_via, about: how food reaches customers, values: [market stall, delivery, collection, other shops], ask: "How will you sell?"}
  - {name: raw_meat, about: whether raw meat is handled, values: ["yes", "no"], ask: "Will you handle raw meat?"}
  - {name: trained, about: whether the operator has a hygiene certificate, values: ["yes", "no"], ask: "Do you have a hygiene certificate?"}
actions:
  - {name: ask_labels, about: asks what must go on packaging}
  - {name: ask_pets, about: asks whether animals in the house are a problem}
  - {name: ask_visit, about: asks when the inspector comes}
turns:
  - {user: "Hiya! Launching Crumbs of Joy on 1 May, all vegan brownies", set: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no"}}
  - {asked: kitchen_address, state: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no"}, user: "Post to 8 Mead Walk but I bake at my mum's, 41 Tithe Lane", set: {postal_address: "8 Mead Walk", kitchen_address: "41 Tithe Lane"}}
  - {asked: sells_via, state: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no", postal_address: "8 Mead Walk", kitchen_address: "41 Tithe Lane"}, user: "Trestle table in the square on Saturdays", set: {sells_via: market stall}}
  - {asked: trained, state: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no", postal_address: "8 Mead Walk", kitchen_address: "41 Tithe Lane", sells_via: market stall}, user: "Passed my level 2 last week! Mum has a spaniel, is that a dealbreaker?", set: {trained: "yes"}, did: [ask_pets]}
  - {system: "Not if it stays out while you bake. Kitchen 41 Tithe Lane, letters to 8 Mead Walk. Register?", state: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no", postal_address: "8 Mead Walk", kitchen_address: "41 Tithe Lane", sells_via: market stall, trained: "yes"}, user: "Oops, Mum's is 43 Tithe Lane", set: {kitchen_address: "43 Tithe Lane"}}
  - {system: "Kitchen 43 Tithe Lane. Register?", state: {trading_name: Crumbs of Joy, opening: "1 May", raw_meat: "no", postal_address: "8 Mead Walk", kitchen_address: "43 Tithe Lane", sells_via: market stall, trained: "yes"}, user: "Eek, let's do it", did: [affirm]}
  - {system: "You're registered.", user: "Amazing. When should we expect the knock on the door, and what do I have to print on the wrappers?", did: [ask_visit, ask_labels]}
  - {system: "Within 28 days. Print the name and ingredients, with allergens in bold.", user: "Thank youuu", did: [thank]}
  - {user: "Good afternoon, I want to register my cooking business please"}
  - {asked: trading_name, user: "Auntie Bisi Kitchen", set: {trading_name: Auntie Bisi Kitchen}}
  - {asked: kitchen_address, state: {trading_name: Auntie Bisi Kitchen}, user: "I cook at 19 Cable Street", set: {kitchen_address: "19 Cable Street"}}
  - {asked: postal_address, state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street"}, user: "That same place", take: {postal_address: "19 Cable Street"}}
  - {asked: sells_via, state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street", postal_address: "19 Cable Street"}, user: "My nephew will carry it to their houses on his scooter", set: {sells_via: delivery}}
  - {asked: raw_meat, state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street", postal_address: "19 Cable Street", sells_via: delivery}, user: "I cut up the goat myself fresh from the butcher", set: {raw_meat: "yes"}}
  - {asked: trained, state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street", postal_address: "19 Cable Street", sells_via: delivery, raw_meat: "yes"}, user: "No", set: {trained: "no"}}
  - {system: "Kitchen and letters both at 19 Cable Street. Register?", state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street", postal_address: "19 Cable Street", sells_via: delivery, raw_meat: "yes", trained: "no"}, user: "No o, envelopes go missing here. Use PO Box 220", set: {postal_address: PO Box 220}, did: [negate]}
  - {system: "Letters to PO Box 220. Register?", state: {trading_name: Auntie Bisi Kitchen, kitchen_address: "19 Cable Street", postal_address: PO Box 220, sells_via: delivery, raw_meat: "yes", trained: "no"}, user: "No wahala, go ahead", did: [affirm]}
  - {user: "hot pickle co, 5 ash rd, from 3 sept, ppl pick up from my door", set: {trading_name: hot pickle co, kitchen_address: "5 ash rd", opening: "3 sept", sells_via: collection}}
  - {asked: trained, state: {trading_name: hot pickle co, kitchen_address: "5 ash rd", opening: "3 sept", sells_via: collection}, user: "hmm not sure if its expired, will check"}
  - {system: "I'll save your answers until you know.", user: "in a bit", did: [goodbye]}
---
task: National bicycle frame register
slots:
  - {name: brand, about: maker, ask: "What brand is it?"}
  - {name: frame_number, about: number stamped on the frame, ask: "Frame number?"}
  - {name: sticker_number, about: number on our security sticker, ask: "Sticker number?"}
  - {name: style, about: kind of bike, values: [road, mountain, folding, electric, cargo, BMX, tandem], ask: "What kind of bike?"}
  - {name: marks, about: distinguishing features, many: true}
  - {name: bought_new, about: first owner, values: ["yes", "no"], ask: "Did you buy it new?"}
goals:
  - {name: register_bike, about: add a bike}
  - {name: report_stolen, about: flag a bike as stolen}
  - {name: check_bike, about: see whether a bike for sale is stolen}
actions:
  - {name: ask_where_number, about: asks where to find the frame number}
  - {name: ask_lock_advice, about: asks how to secure a bike}
turns:
  - {user: "Want to add my Brompton, the kind that collapses to go under a desk", set: {brand: Brompton, style: folding}, did: [register_bike]}
  - {asked: frame_number, state: {brand: Brompton, style: folding}, user: "Been all over it and can't see one, where do they hide it?", did: [ask_where_number]}
  - {system: "Near the pedals, underneath. Frame number?", asked: frame_number, state: {brand: Brompton, style: folding}, user: "Your label reads BR20981 and the metal says 774310", set: {sticker_number: BR20981, frame_number: "774310"}}
  - {asked: bought_new, state: {brand: Brompton, style: folding, sticker_number: BR20981, frame_number: "774310"}, user: "Straight out of the box. It's got a brass bell and a leather saddle, if that helps", set: {bought_new: "yes"}, add: {marks: [brass bell, leather saddle]}}
  - {system: "Brompton, frame 774310, sticker BR20981. Save?", state: {brand: Brompton, style: folding, sticker_number: BR20981, frame_number: "774310", bought_new: "yes", marks: [brass bell, leather saddle]}, user: "Wiped the grease off and it's 774318", set: {frame_number: "774318"}}
  - {system: "Frame 774318. Save?", state: {brand: Brompton, style: folding, sticker_number: BR20981, frame_number: "774318", bought_new: "yes", marks: [brass bell, leather saddle]}, user: "Bingo", did: [affirm]}
  - {system: "Saved.", user: "Cheers. Chain or D-lock, would you say?", did: [thank, ask_lock_advice]}
  - {user: "came out of work n theres just a cut lock where my bike was", did: [report_stolen]}
  - {asked: brand, user: "specialised", set: {brand: specialised}}
  - {asked: frame_number, state: {brand: specialised}, user: "only got ur sticker one, BR55402", set: {sticker_number: BR55402}}
  - {asked: style, state: {brand: specialised, sticker_number: BR55402}, user: "has a motor n battery", set: {style: electric}}
  - {asked: bought_new, state: {brand: specialised, sticker_number: BR55402, style: electric}, user: "got it off a mate whod had it 2 yrs", set: {bought_new: "no"}}
  - {system: "Flag the electric Specialized, sticker BR55402, as stolen?", state: {brand: specialised, sticker_number: BR55402, style: electric, bought_new: "no"}, user: "no thats my gfs number, mines BR55403", set: {sticker_number: BR55403}, did: [negate]}
  - {system: "Flag BR55403?", state: {brand: specialised, sticker_number: BR55403, style: electric, bought_new: "no"}, user: "yes", did: [affirm]}
  - {system: "Flagged, and the police are told.", user: "long walk home then. night", did: [goodbye]}
  - {user: "A man is offering me a Trek at a suspiciously good price. Is it hot?", set: {brand: Trek}, did: [check_bike]}
  - {asked: frame_number, state: {brand: Trek}, user: "I'll ask him to turn it over."}
  - {system: "Good idea. Frame number?", asked: frame_number, state: {brand: Trek}, user: "It reads WTU118C.", set: {frame_number: WTU118C}}
  - {system: "It isn't listed as stolen. Would you like to register it?", state: {brand: Trek, frame_number: WTU118C}, user: "If I end up buying it."}
  - {system: "Come back if you do.", user: "That's a weight off, much appreciated.", did: [thank]}
