task: Apply for a council tax discount
slots:
  - {name: basis, about: reason for the discount, values: [single occupant, student, disability, carer, empty property, low income], ask: "On what grounds are you applying?"}
  - {name: pay_by, about: how the bill is paid, values: [direct debit, card, cash, cheque], ask: "How do you pay?"}
  - {name: account, about: council tax account number, ask: "What's your account number?"}
  - {name: applies_from, about: date the circumstances began, type: date, ask: "From what date?"}
  - {name: applies_to, about: date the circumstances will end, ask: "When will that end?"}
  - {name: arrears, about: whether any payments are overdue, values: [yes, no], ask: "Are you behind with any payments?"}
actions:
  - {name: ask_saving, about: user asks how big the discount is}
  - {name: ask_backdate, about: user asks whether past bills can be reduced too}
  - {name: ask_band, about: user asks which valuation band the home is in}
  - {name: restart, about: user wants to start the form again}
turns:
  - {user: "husband's moved out so it's just me rattling round here", set: {basis: single occupant}}
  - {asked: basis, user: "doing a full time degree", set: {basis: student}}
  - {asked: basis, user: "I'm not ill myself, I look after my mum day and night", set: {basis: carer}}
  - {asked: pay_by, user: "notes and coins at the post office", set: {pay_by: cash}}
  - {asked: account, user: "don't know it offhand, you lot just take it out of my bank automatically", set: {pay_by: direct debit}}
  - {asked: basis, user: "I'm a veteran"}
  - {asked: pay_by, user: "reluctantly"}
  - {user: "Nobody will be living at the house until 1 December, it's been vacant since 10 August. Ref 60042871", set: {basis: empty property, applies_to: 1 December, applies_from: 10 August, account: 60042871}}
  - {asked: applies_from, state: {basis: student}, user: "sept 2025 - june 2028", set: {applies_from: sept 2025, applies_to: june 2028}}
  - {asked: account, user: "71190036 wheelchair user visa", set: {account: 71190036, basis: disability, pay_by: card}}
  - {asked: basis, user: "I earn next to nothing since April", set: {basis: low income, applies_from: April}}
  - {asked: account, user: "55018 was the old flat, this one's 83377", set: {account: 83377}}
  - {asked: arrears, state: {applies_from: 1 Oct, applies_to: 30 June}, user: "sorry the course actually wraps up 14 July", set: {applies_to: 14 July}}
  - {asked: arrears, user: "never missed one in thirty years", set: {arrears: no}}
  - {asked: pay_by, user: "chq. I do still owe you for Jan and Feb", set: {pay_by: cheque, arrears: yes}}
  - {asked: account, user: "what would it knock off, and can I get back what I've overpaid all this time", did: [ask_saving, ask_backdate]}
  - {user: "are we a C or a D", did: [ask_band]}
  - {asked: applies_to, state: {basis: carer}, user: "wipe all that, clean slate", did: [restart]}
  - {asked: account, user: "hang on the band are rehearsing next door, can't think"}
  - {system: "I declare that these details are true. Do you agree?", user: "cross my heart", did: [affirm]}
---
task: Reserve a slot at the recycling centre
slots:
  - {name: load, about: main material, values: [rubble, wood, metal, green waste, cardboard, textiles], ask: "What are you bringing?"}
  - {name: transport, about: how they arrive, values: [car, van, trailer, on foot], ask: "Car, van, trailer or on foot?"}
  - {name: day, about: visit day, type: date, ask: "What day?"}
  - {name: not_before, about: earliest arrival, type: time, ask: "Earliest you can come?"}
  - {name: not_after, about: latest arrival, type: time, ask: "Latest?"}
  - {name: help, about: needs help unloading, values: [yes, no], ask: "Will you need help unloading?"}
actions:
  - {name: ask_queue, about: asks how busy it is}
  - {name: ask_id, about: asks about proof of address}
  - {name: ask_height, about: asks about the height barrier}
  - {name: greet, about: greets the bot}
turns:
  - {user: "knocked a wall down, got smashed bricks and concrete to shift", set: {load: rubble}}
  - {asked: load, user: "hedge trimmings", set: {load: green waste}}
  - {asked: load, user: "flattened Amazon boxes, mountains of them", set: {load: cardboard}}
  - {asked: transport, user: "I'll walk it round in a barrow", set: {transport: on foot}}
  - {asked: day, state: {transport: van}, user: "van's fallen through, it'll be the Fiesta", set: {transport: car}}
  - {asked: load, user: "tyres"}
  - {asked: transport, user: "are trailers allowed on sundays"}
  - {user: "sun 10-12 sprinter old floorboards", set: {day: sun, not_before: 10, not_after: 12, transport: van, load: wood}}
  - {asked: not_before, user: "has to be before 3pm, any point after 11am", set: {not_after: 3pm, not_before: 11am}}
  - {asked: day, user: "Tomorrow, with copper pipe and an iron gate", set: {day: Tomorrow, load: metal}}
  - {asked: not_after, state: {day: Monday, not_before: 9am}, user: "midday, but Tuesday not Monday", set: {not_after: midday, day: Tuesday}}
  - {asked: not_before, user: "school run's at 8:40 so 9:15", set: {not_before: "9:15"}}
  - {asked: load, user: "dropped the wood last week, this trip is curtains and bedsheets", set: {load: textiles}}
  - {asked: help, user: "bringing my two strapping sons, we'll manage", set: {help: no}}
  - {asked: transport, user: "3rd one. my back's gone so someone will have to lift it out for me", set: {transport: trailer, help: yes}}
  - {user: "alreet pet, is it heaving down there?", did: [greet, ask_queue]}
  - {asked: day, state: {transport: van}, user: "will 2.4m fit under the bar at the gate", did: [ask_height]}
  - {asked: day, user: "any, do I need to wave a gas bill at them?", set: {day: dontcare}, did: [ask_id]}
  - {asked: not_after, user: "can I take stuff home that other people have dumped"}
  - {system: "There's a slot at 8am. Take it?", user: "at that hour? you must be joking", did: [negate]}
---
task: Arrange smart meter visits
slots:
  - {name: meter_place, about: "Where is the existing meter?", values: [outside wall, hallway, kitchen, garage, cellar], ask: "Where's your meter?"}
  - {name: window, about: "What part of the day suits?", values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: first_choice, about: "Which day is preferred?", type: date, ask: "Which day would you prefer?"}
  - {name: fallback, about: "Which day is the reserve?", ask: "And a second choice?"}
  - {name: password, about: "What word should the engineer say at the door?", ask: "Choose a doorstep password."}
  - {name: dog, about: "Is there a dog at the property?", values: [yes, no], ask: "Is there a dog at home?"}
goals:
  - {name: book_install, about: "Does the user want a smart meter fitted?"}
  - {name: move_visit, about: "Does the user want to rearrange a visit?"}
  - {name: report_display, about: "Is the user reporting a faulty in-home display?"}
actions:
  - {name: ask_power_off, about: "Is the user asking whether the supply is cut during the visit?"}
  - {name: ask_privacy, about: "Is the user asking who sees their data?"}
  - {name: ask_compulsory, about: "Is the user asking whether they must have one?"}
turns:
  - {user: "sick of crawling down into the basement to read it, give me one that reads itself", set: {meter_place: cellar}, did: [book_install]}
  - {asked: meter_place, user: "next to the cooker", set: {meter_place: kitchen}}
  - {asked: window, user: "crack of dawn", set: {window: morning}}
  - {asked: window, user: "Not early. Straight after lunch is best.", set: {window: afternoon}}
  - {asked: first_choice, user: "Weds, once it's dark and I've had my dinner", set: {first_choice: Weds, window: evening}}
  - {asked: meter_place, user: "in the bedroom wardrobe, oddly"}
  - {asked: window, user: "mornings are hopeless"}
  - {asked: first_choice, user: "could do the 8th at a push but ideally the 11th", set: {fallback: the 8th, first_choice: the 11th}}
  - {user: "I need to shift my appointment to Monday a.m., failing that Thursday", set: {first_choice: Monday, window: morning, fallback: Thursday}, did: [move_visit]}
  - {asked: password, user: "marmalade. he'll find it where the car's kept, mind the spaniel", set: {password: marmalade, meter_place: garage, dog: yes}}
  - {asked: meter_place, user: "white box on the exterior brickwork, tell him to say pickle when he knocks", set: {meter_place: outside wall, password: pickle}}
  - {asked: password, user: "It was tulip last time, let's have Morning Glory", set: {password: Morning Glory}}
  - {asked: window, state: {first_choice: 4 March, fallback: 6 March}, user: "make the backup 10 March", set: {fallback: 10 March}}
  - {asked: dog, user: "only a goldfish", set: {dog: no}}
  - {asked: window, user: "I'm in all day, suit yourselves", set: {window: dontcare}}
  - {user: "the little screen on the worktop's gone blank", did: [report_display]}
  - {asked: first_choice, user: "is the government going to know when I boil the kettle? can I refuse?", did: [ask_privacy, ask_compulsory]}
  - {asked: fallback, state: {first_choice: Tuesday}, user: "fri. will my freezer go off while he's at it", set: {fallback: fri}, did: [ask_power_off]}
  - {asked: first_choice, user: "just fetching the calendar"}
  - {system: "Monday morning is free. Shall I lock it in?", state: {first_choice: Monday, window: morning}, user: "can't see why not", did: [affirm]}
---
task: Get a travel insurance quote
slots:
  - {name: activity, about: riskiest activity planned, values: [winter sports, scuba diving, climbing, golf, cruise, motorcycling], ask: "Any special activity to cover?"}
  - {name: party, about: who is travelling, values: [solo, couple, family, group], ask: "Who's travelling?"}
  - {name: home_country, about: country of residence, ask: "Where do you live?"}
  - {name: destination, about: country visited, ask: "Where are you going?"}
  - {name: length, about: length of the trip, type: duration, ask: "For how long?"}
  - {name: conditions, about: has existing medical conditions, values: [yes, no], ask: "Any existing medical conditions?"}
actions:
  - {name: ask_baggage, about: user asks about cover for luggage}
  - {name: ask_cancellation, about: user asks about cover if the trip is called off}
  - {name: ask_repatriation, about: user asks about being brought home when ill}
  - {name: ask_cooling_off, about: user asks whether the policy itself can be refunded}
  - {name: save_quote, about: user wants to keep the quote for later}
turns:
  - {user: "need cover for snowboarding", set: {activity: winter sports}}
  - {asked: activity, user: "going down to the wrecks with an air tank", set: {activity: scuba diving}}
  - {asked: party, user: "me myself and I", set: {party: solo}}
  - {asked: party, user: "twelve lads from the rugby club", set: {party: group}}
  - {asked: length, state: {party: family}, user: "kids have pulled out, only the wife and me now", set: {party: couple}}
  - {asked: activity, user: "bungee jumping"}
  - {asked: party, user: "is family cheaper than couple?"}
  - {user: "Going to Nepal from Ireland for 3 weeks, ropes and rock faces", set: {destination: Nepal, home_country: Ireland, length: 3 weeks, activity: climbing}}
  - {asked: destination, user: "portugal 5 days 18 holes every day", set: {destination: portugal, length: 5 days, activity: golf}}
  - {asked: home_country, user: "We are visit Canada, me, husband and our two childs, but living in Poland", set: {destination: Canada, party: family, home_country: Poland}}
  - {asked: length, state: {destination: Sweden}, user: "ten nights on a big liner, and it's Norway not Sweden", set: {length: ten nights, activity: cruise, destination: Norway}}
  - {asked: home_country, user: "born in Ghana, settled in Germany", set: {home_country: Germany}}
  - {asked: activity, state: {home_country: Spain, destination: Chile}, user: "oops the trip's to Argentina", set: {destination: Argentina}}
  - {asked: conditions, user: "fit as a fiddle", set: {conditions: no}}
  - {asked: activity, user: "touring on my Ducati. I'm diabetic if that matters", set: {activity: motorcycling, conditions: yes}}
  - {user: "what if my suitcase ends up in Timbuktu", did: [ask_baggage]}
  - {asked: length, user: "if gran gets worse and we can't go do we get the holiday money back", did: [ask_cancellation]}
  - {system: "Your quote is £46.", user: "park that for me til payday. cya", did: [save_quote, goodbye]}
  - {asked: length, user: "do I need a visa?"}
  - {system: "It comes to £88. Buy now?", user: "sounds good, I'll just compare a few others first"}
---
task: University lost and found office
slots:
  - {name: thing, about: sort of object, values: [laptop, headphones, ID card, bottle, bag, calculator, instrument], ask: "What's the item?"}
  - {name: building, about: place on campus, values: [gym, cafeteria, lecture hall, lab, dorm], ask: "Where on campus?"}
  - {name: color, about: main color, ask: "What color is it?"}
  - {name: student, about: name of the person writing, ask: "What's your name?"}
  - {name: collector, about: someone else who will pick it up, ask: "Who will pick it up?"}
  - {name: alerts, about: wants alerts about matching items, values: [yes, no], ask: "Want an alert when something matches?"}
goals:
  - {name: report_lost, about: user has lost something}
  - {name: hand_in, about: user has found something}
actions:
  - {name: ask_location, about: user asks where the office is}
  - {name: ask_proof, about: user asks how to prove ownership}
  - {name: ask_reward, about: user asks about a reward for finders}
turns:
  - {user: "cant find my airpods anywhere", set: {thing: headphones}, did: [report_lost]}
  - {asked: thing, user: "ThinkPad", set: {thing: laptop}}
  - {asked: building, user: "by the squat racks", set: {building: gym}}
  - {asked: building, user: "where we do the titrations for chem", set: {building: lab}}
  - {asked: color, state: {thing: bag}, user: "well the bag turned up, what's still missing is the clarinet", set: {thing: instrument}, did: [report_lost]}
  - {asked: thing, user: "a skateboard"}
  - {asked: building, user: "indoors somewhere"}
  - {user: "someone left a teal hydroflask in the dining hall, I've got it", set: {color: teal, thing: bottle, building: cafeteria}, did: [hand_in]}
  - {asked: student, user: "Jonas Ebert will come for it, I'm Mei Tanaka", set: {collector: Jonas Ebert, student: Mei Tanaka}}
  - {asked: thing, user: "TI-84 pink residence hall", set: {thing: calculator, color: pink, building: dorm}}
  - {asked: color, user: "navy, it's a backpack, was under my seat during the prof's talk in the auditorium", set: {color: navy, thing: bag, building: lecture hall}}
  - {asked: color, user: "the old one was black, this one's silver", set: {color: silver}}
  - {asked: alerts, state: {student: Ola Berg, collector: Ravi}, user: "Ravi's got class, Denise is grabbing it instead", set: {collector: Denise}}
  - {asked: alerts, user: "ping me the second it shows", set: {alerts: yes}}
  - {asked: student, user: "Kofi Mensah, and don't blow up my phone with notifications", set: {student: Kofi Mensah, alerts: no}}
  - {user: "where r u guys and how do i show its mine", did: [ask_location, ask_proof]}
  - {asked: student, user: "anything in it for me for being honest?", did: [ask_reward]}
  - {asked: collector, user: "Bea. tysm gtg", set: {collector: Bea}, did: [thank, goodbye]}
  - {asked: color, user: "can u write my econ essay", did: [off_topic]}
  - {system: "We have one with a cactus sticker. Is that it?", state: {thing: laptop}, user: "omg that's my baby", did: [affirm]}
---
task: Bring a team to a conservation volunteering day
slots:
  - {name: job, about: work the team will do, values: [tree planting, litter picking, weeding, path repair, wildlife survey], ask: "What work would you like to do?"}
  - {name: habitat, about: type of site, values: [beach, forest, wetland, river, mountain], ask: "What sort of site?"}
  - {name: leaders, about: number of supervisors, type: integer, ask: "How many supervisors?"}
  - {name: participants, about: number of other volunteers, ask: "How many participants?"}
  - {name: date, about: day of the outing, type: date, ask: "What date?"}
  - {name: lunch, about: lunch to be provided, values: [yes, no], ask: "Shall we provide lunch?"}
actions:
  - {name: ask_tools, about: asks whether equipment is supplied}
  - {name: ask_rain, about: asks what happens in bad weather}
  - {name: ask_fitness, about: asks how strenuous it is}
  - {name: ask_min_age, about: asks about the youngest age allowed}
  - {name: human, about: asks for the coordinator}
turns:
  - {user: "Kia ora, our office is keen to get some saplings in the ground", set: {job: tree planting}}
  - {asked: job, user: "bagging up people's rubbish", set: {job: litter picking}}
  - {asked: habitat, user: "sand and surf", set: {habitat: beach}}
  - {asked: habitat, user: "not the coast, somewhere swampy with reeds", set: {habitat: wetland}}
  - {asked: date, user: "12 Feb, we'd like to count frogs and lizards for your records", set: {date: 12 Feb, job: wildlife survey}}
  - {asked: job, user: "painting a hut"}
  - {asked: habitat, user: "out in nature"}
  - {asked: leaders, user: "26 scouts with 4 adults in charge", set: {participants: 26, leaders: 4}}
  - {user: "2 teachers 18 students 9 March pulling out invasive plants", set: {leaders: 2, participants: 18, date: 9 March, job: weeding}}
  - {asked: job, user: "fixing up the walking track, up near the summit if poss", set: {job: path repair, habitat: mountain}}
  - {asked: participants, state: {habitat: river}, user: "fifteen, and could we be in the woods instead", set: {participants: fifteen, habitat: forest}}
  - {asked: participants, user: "invited 40, 23 said they'd come", set: {participants: 23}}
  - {asked: lunch, state: {leaders: 3, participants: 20}, user: "one of the managers bailed so 2 overseeing", set: {leaders: 2}}
  - {asked: lunch, user: "everyone's bringing a sammie from home", set: {lunch: no}}
  - {asked: date, user: "Friday, and we'll turn our hand to whatever needs doing", set: {date: Friday, job: dontcare}}
  - {user: "BYO spades and gloves?", did: [ask_tools]}
  - {asked: habitat, user: "is it still on if it buckets down, and will us desk potatoes cope", did: [ask_rain, ask_fitness]}
  - {asked: date, user: "could my five year old join in", did: [ask_min_age]}
  - {user: "mōrena"}
  - {system: "The beach is full, but there's room by the river. Interested?", state: {habitat: beach}, user: "yeah nah, we'll give it a miss", did: [negate]}
