task: Book a tennis court at a park
slots:
  - {name: date, about: day of play, type: date, ask: "What day do you want to play?"}
  - {name: time, about: start time, type: time, ask: "What time?"}
  - {name: people, about: number of players, type: integer, ask: "How many people?"}
  - {name: first_name, about: first name, ask: "What is your first name?"}
  - {name: last_name, about: last name, ask: "And your last name?"}
actions:
  - {name: ask_price, about: user asks what the court costs}
  - {name: ask_rackets, about: user asks to borrow rackets}
turns:
  - {user: "hi i need court"}
  - {asked: date, user: "tomorow", set: {date: tomorow}}
  - {asked: time, state: {date: tomorow}, user: "7 pm", set: {time: "7 pm"}}
  - {asked: people, state: {date: Friday, time: "7 pm"}, user: "four", set: {people: four}}
  - {asked: first_name, state: {date: Friday, time: "7 pm", people: four}, user: "Darnell", set: {first_name: Darnell}}
  - {asked: last_name, state: {date: Friday, time: "7 pm", people: four, first_name: Darnell}, user: "its Whitlock", set: {last_name: Whitlock}}
  - {system: "You're booked on court 3.", user: "ok thanks bye", did: [thank, goodbye]}
  - {user: "court for 2 at 6 on sunday", set: {people: "2", time: "6", date: sunday}}
  - {asked: first_name, state: {date: sunday, time: "6", people: "2"}, user: "Marisol Vega", set: {first_name: Marisol, last_name: Vega}}
  - {user: "We are four persons and want play quarter past six in next Tuesday, name is Oleg Brandt", set: {people: four, time: quarter past six, date: next Tuesday, first_name: Oleg, last_name: Brandt}}
  - {asked: date, user: "10am 14th may", set: {time: "10am", date: "14th may"}}
  - {asked: first_name, state: {date: sat, time: "4 pm", people: "2"}, user: "wait make it 5 pm", set: {time: "5 pm"}}
  - {system: "Thanks, Kathy Rowe.", state: {first_name: Kathy, last_name: Rowe}, user: "Cathy not Kathy", set: {first_name: Cathy}}
  - {system: "Saturday at 9 am for 4 players. Book it?", state: {date: Saturday, time: "9 am", people: "4", first_name: Tim, last_name: Oakes}, user: "no only 3 now", set: {people: "3"}, did: [negate]}
  - {system: "Monday at noon for 2. Book it?", state: {date: Monday, time: noon, people: "2", first_name: Ana, last_name: Ruiz}, user: "yes if u can lend us rackets, can u", did: [ask_rackets]}
  - {asked: time, state: {date: Monday}, user: "not 8 am thats for sure"}
  - {asked: people, state: {date: Monday, time: noon}, user: "dont know yet who coming"}
  - {system: "6 pm is taken. I have 7:30 pm, OK?", state: {date: Wednesday, time: "6 pm"}, user: "ya thats fine", take: {time: "7:30 pm"}, did: [affirm]}
  - {asked: time, state: {date: Thursday}, user: "any time im off all day", set: {time: dontcare}}
  - {asked: people, state: {date: Thursday, time: "11"}, user: "me and my wife so two. how much is it", set: {people: two}, did: [ask_price]}
---
task: Reserve a kennel stay for a dog
slots:
  - {name: dog_name, about: "What is the dog called?", ask: "What's your dog's name?"}
  - {name: drop_off, about: "When does the dog arrive?", ask: "When are you dropping off?"}
  - {name: pick_up, about: "When does the dog go home?", ask: "When are you picking up?"}
  - {name: size, about: "How big is the dog?", values: [small, medium, large], ask: "Small, medium or large?"}
  - {name: vaccinated, about: "Are the dog's shots up to date?", values: ["yes", "no"], ask: "Are the shots up to date?"}
  - {name: owner_surname, about: "What is the owner's family name?", ask: "Your last name?"}
goals:
  - {name: book_stay, about: user wants to board a dog}
  - {name: cancel_stay, about: user wants to cancel a stay}
actions:
  - {name: ask_rate, about: user asks the nightly rate}
  - {name: ask_visit, about: user wants to look round the kennels first}
turns:
  - {user: "I need to board my dog", did: [book_stay]}
  - {user: "cancel my dogs stay pls", did: [cancel_stay]}
  - {asked: dog_name, user: "Friday", set: {dog_name: Friday}}
  - {asked: drop_off, state: {dog_name: Biscuit}, user: "the twelfth", set: {drop_off: the twelfth}}
  - {asked: pick_up, state: {dog_name: Biscuit, drop_off: "Aug 3"}, user: "Aug 10", set: {pick_up: "Aug 10"}}
  - {asked: vaccinated, state: {dog_name: Biscuit, size: small}, user: "yep", set: {vaccinated: "yes"}}
  - {asked: owner_surname, state: {dog_name: Biscuit, size: small, vaccinated: "yes"}, user: "Small", set: {owner_surname: Small}}
  - {user: "kennel needed for Rocco large dog fri till tues", set: {dog_name: Rocco, size: large, drop_off: fri, pick_up: tues}, did: [book_stay]}
  - {asked: drop_off, state: {dog_name: Luna}, user: "get her back june 9 leaving her june 2", set: {pick_up: "june 9", drop_off: "june 2"}}
  - {asked: dog_name, user: "she's Pip, tiny little thing, had all her jabs last month", set: {dog_name: Pip, size: small, vaccinated: "yes"}}
  - {user: "This is Mrs Adeyemi, I have to call off the stay for Major starting 4 July", set: {owner_surname: Adeyemi, dog_name: Major, drop_off: "4 July"}, did: [cancel_stay]}
  - {asked: size, state: {dog_name: Luna, drop_off: "june 2", pick_up: "june 9"}, user: "oops june 11 not june 9", set: {pick_up: "june 11"}}
  - {asked: owner_surname, state: {dog_name: Tank, size: medium, vaccinated: "yes"}, user: "actually put him as large he got fat", set: {size: large}}
  - {system: "Rocco, Friday to Tuesday. Shall I reserve it?", state: {dog_name: Rocco, drop_off: Friday, pick_up: Tuesday, size: large, vaccinated: "yes", owner_surname: Hale}, user: "lock it in", did: [affirm]}
  - {system: "Pip, 1 to 5 May. Shall I reserve it?", state: {dog_name: Pip, drop_off: "1 May", pick_up: "5 May", size: small, vaccinated: "yes", owner_surname: Ng}, user: "probably but id want to see the place before", did: [ask_visit]}
  - {asked: vaccinated, state: {dog_name: Pip, size: small}, user: "would have to ring the vet and ask"}
  - {asked: drop_off, state: {dog_name: Max}, user: "last kennel cancelled on us, so annoying"}
  - {asked: size, state: {dog_name: Max, drop_off: Monday, pick_up: Thursday}, user: "take the pickup day off, no idea when were back now", clear: [pick_up]}
  - {asked: pick_up, state: {dog_name: Max, drop_off: "March 8"}, user: "that same evening, its just the one day", take: {pick_up: "March 8"}}
  - {asked: size, state: {dog_name: Max}, user: "medium whats that per night", set: {size: medium}, did: [ask_rate]}
---
task: Sign up for a yoga class
slots:
  - {name: style, about: class, values: [hatha, vinyasa, yin, ashtanga, restorative, prenatal, kundalini, hot yoga, chair yoga, aerial], ask: "Which class?"}
  - {name: day, about: day, type: date, ask: "Which day?"}
  - {name: start, about: time, type: time, ask: "At what time?"}
  - {name: mats, about: places to reserve, values: ["1", "2", "3", "4"], ask: "How many places?"}
  - {name: given_name, about: given name, ask: "First name?"}
  - {name: family_name, about: family name, ask: "Surname?"}
actions:
  - {name: ask_teacher, about: asks who teaches the class}
  - {name: join_waitlist, about: wants to go on the waiting list}
  - {name: ask_what_to_bring, about: asks what to bring}
turns:
  - {user: "hey there"}
  - {asked: style, user: "yin", set: {style: yin}}
  - {asked: day, state: {style: yin}, user: "this weds", set: {day: this weds}}
  - {asked: start, state: {style: yin, day: this weds}, user: "the one at half seven", set: {start: half seven}}
  - {asked: mats, state: {style: yin, day: Monday, start: "6pm"}, user: "just me", set: {mats: "1"}}
  - {asked: family_name, state: {style: yin, mats: "1", given_name: Priya}, user: "raman", set: {family_name: raman}}
  - {system: "You're in.", user: "do i need bring anything", did: [ask_what_to_bring]}
  - {user: "me and my sister vinyasa sat 9am", set: {mats: "2", style: vinyasa, day: sat, start: "9am"}}
  - {asked: given_name, state: {style: hatha, mats: "2"}, user: "Okafor, Grace", set: {family_name: Okafor, given_name: Grace}}
  - {user: "I'm 6 months along and would like the pregnancy class on Thursday at 10.30 please", set: {style: prenatal, day: Thursday, start: "10.30"}}
  - {asked: style, user: "three of us, the hot one, tonight", set: {mats: "3", style: hot yoga, day: tonight}}
  - {asked: given_name, state: {style: hatha, day: Monday, start: "6pm", mats: "2"}, user: "sry meant tuesday", set: {day: tuesday}}
  - {asked: given_name, state: {style: aerial, day: Friday, start: "5pm", mats: "2"}, user: "hubby bailed so its only myself", set: {mats: "1"}}
  - {system: "Hatha, Monday 6pm, 2 places. Confirm?", state: {style: hatha, day: Monday, start: "6pm", mats: "2", given_name: Jo, family_name: Kerr}, user: "nope ashtanga", set: {style: ashtanga}, did: [negate]}
  - {system: "Yin, Sunday 4pm, 1 place. Confirm?", state: {style: yin, day: Sunday, start: "4pm", mats: "1", given_name: Al, family_name: Moss}, user: "ok hang on let me look at my shifts"}
  - {asked: style, user: "goat yoga"}
  - {asked: mats, state: {style: hatha, day: Monday, start: "6pm"}, user: "theres nine of us"}
  - {system: "That class is full.", state: {style: yin, day: Sunday}, user: "ugh. keep me in line in case somebody drops out", did: [join_waitlist]}
  - {asked: style, user: "whichever, im not fussy", set: {style: dontcare}}
  - {asked: start, state: {style: kundalini, day: Friday}, user: "8 am, is it still Meera teaching?", set: {start: "8 am"}, did: [ask_teacher]}
---
task: Book a bicycle into the workshop
slots:
  - {name: jobs, about: work to be done on the bike, many: true, values: [puncture, brakes, gears, new chain, wheel truing, full service], ask: "What needs doing?"}
  - {name: in_day, about: day the bike is brought in, type: date, ask: "When can you bring it in?"}
  - {name: needed_by, about: day the customer needs it back, type: date, ask: "When do you need it back?"}
  - {name: spend_limit, about: most the mechanic may spend without ringing, type: money}
  - {name: mobile, about: number to text when it is ready, type: phone, ask: "Mobile number?"}
goals:
  - {name: book_repair, about: get a bike repaired}
  - {name: check_progress, about: find out whether a bike already in the shop is ready}
actions:
  - {name: ask_loan_bike, about: borrow a bike meanwhile}
turns:
  - {user: "want to book my bike in", did: [book_repair]}
  - {user: "is my bike done yet", did: [check_progress]}
  - {asked: jobs, user: "brakes", add: {jobs: [brakes]}}
  - {asked: in_day, state: {jobs: [brakes]}, user: "I can bring it on Monday.", set: {in_day: Monday}}
  - {asked: needed_by, state: {jobs: [brakes], in_day: Monday}, user: "thurs", set: {needed_by: thurs}}
  - {asked: mobile, state: {jobs: [gears], in_day: Monday, needed_by: thurs}, user: "07700 900412", set: {mobile: "07700 900412"}}
  - {system: "It's in the diary.", user: "cheers", did: [thank]}
  - {user: "flat tyre + gears slipping can u fix, drop today need for friday", add: {jobs: [puncture, gears]}, set: {in_day: today, needed_by: friday}, did: [book_repair]}
  - {asked: in_day, state: {jobs: [full service]}, user: "must have it by the 20th, could bring the 16th", set: {needed_by: the 20th, in_day: the 16th}}
  - {asked: jobs, user: "new chain, max £45", add: {jobs: [new chain]}, set: {spend_limit: "£45"}}
  - {asked: mobile, state: {jobs: [full service], in_day: tue, needed_by: sat}, user: "text 07700900881 and dont go over eighty quid", set: {mobile: "07700900881", spend_limit: eighty quid}}
  - {asked: mobile, state: {jobs: [brakes], in_day: tue, needed_by: sat}, user: "cant do tue after all, wed", set: {in_day: wed}}
  - {system: "Noted, £50 at most.", state: {spend_limit: "£50"}, user: "go on then £70", set: {spend_limit: "£70"}}
  - {system: "Brakes, in Monday, back Wednesday. Book it?", state: {jobs: [brakes], in_day: Monday, needed_by: Wednesday, mobile: "07700 900412"}, user: "sound", did: [affirm]}
  - {system: "Gears, in Friday, back the 30th. Book it?", state: {jobs: [gears], in_day: Friday, needed_by: the 30th, mobile: "07700 900555"}, user: "only if theres a spare i can ride til then, is there?", did: [ask_loan_bike]}
  - {asked: jobs, user: "respray the frame"}
  - {asked: jobs, user: "well its not the brakes, they're new. some kind of noise"}
  - {asked: in_day, state: {jobs: [gears, new chain]}, user: "leave the chain, straighten the back wheel instead", remove: {jobs: [new chain]}, add: {jobs: [wheel truing]}}
  - {system: "Monday is full. Tuesday?", state: {jobs: [puncture], in_day: Monday}, user: "can do yeah", take: {in_day: Tuesday}, did: [affirm]}
  - {asked: needed_by, state: {jobs: [full service], in_day: Monday}, user: "no rush whenever", set: {needed_by: dontcare}}
---
task: Schedule a driving lesson
slots:
  - {name: learner_first, about: "The learner's first name, as on the permit", ask: "What's the learner's first name?"}
  - {name: learner_last, about: "The learner's last name, as on the permit", ask: "And the last name?"}
  - {name: lesson_date, about: "The date on which the lesson takes place", ask: "What date?"}
  - {name: lesson_time, about: "The time at which the instructor arrives", ask: "What time should we come?"}
  - {name: gearbox, about: "The kind of car the learner wants to drive", values: [manual, automatic], ask: "Manual or automatic?"}
  - {name: meet_at, about: "Where the lesson begins", ask: "Where should the instructor meet you?"}
  - {name: finish_at, about: "Where the lesson ends", ask: "Where do you want to finish?"}
actions:
  - {name: ask_block_discount, about: "The user asks whether several lessons together are cheaper"}
  - {name: change_instructor, about: "The user wants a different instructor"}
turns:
  - {user: "I would like to get a driving lesson"}
  - {asked: learner_first, user: "jayden", set: {learner_first: jayden}}
  - {asked: learner_last, state: {learner_first: jayden}, user: "De la Cruz", set: {learner_last: De la Cruz}}
  - {asked: lesson_date, state: {learner_first: Mia, learner_last: Holt}, user: "9/18", set: {lesson_date: "9/18"}}
  - {asked: lesson_time, state: {learner_first: Mia, lesson_date: "9/18"}, user: "at ten to four", set: {lesson_time: ten to four}}
  - {asked: gearbox, state: {lesson_date: "9/18", lesson_time: "4"}, user: "stick", set: {gearbox: manual}}
  - {system: "Lesson booked.", user: "is it cheaper if i buy ten", did: [ask_block_discount]}
  - {asked: learner_first, user: "im Donna but its for my son Tyler Marsh", set: {learner_first: Tyler, learner_last: Marsh}}
  - {user: "auto lesson 3pm monday", set: {gearbox: automatic, lesson_time: "3pm", lesson_date: monday}}
  - {asked: meet_at, state: {gearbox: manual}, user: "end up at Elm Street, start from Northgate College", set: {finish_at: Elm Street, meet_at: Northgate College}}
  - {user: "Hi this is Wen Zhao, can instructor come 18 Birch Road on Saturday nine thirty", set: {learner_first: Wen, learner_last: Zhao, meet_at: "18 Birch Road", lesson_date: Saturday, lesson_time: nine thirty}}
  - {asked: lesson_date, state: {learner_first: Morgan, learner_last: Lewis}, user: "you got it backwards, Lewis is first name Morgan is last", set: {learner_first: Lewis, learner_last: Morgan}}
  - {asked: finish_at, state: {lesson_time: "2 pm", meet_at: "18 Birch Road"}, user: "typo its 81 Birch Road", set: {meet_at: "81 Birch Road"}}
  - {system: "Manual, Friday at 2 pm. Shall I book?", state: {gearbox: manual, lesson_date: Friday, lesson_time: "2 pm"}, user: "no no 2:45 pm im in class till then", set: {lesson_time: "2:45 pm"}, did: [negate]}
  - {system: "Automatic, Tuesday at 7 am. Shall I book?", state: {gearbox: automatic, lesson_date: Tuesday, lesson_time: "7 am"}, user: "ill say yes once mum says shes paying"}
  - {asked: lesson_date, state: {learner_first: Mia, learner_last: Holt}, user: "hmm i passed my theory on may 2nd if that matters"}
  - {asked: gearbox, user: "which is easier?"}
  - {asked: finish_at, state: {meet_at: Northgate College}, user: "back where we started", take: {finish_at: Northgate College}}
  - {asked: lesson_time, state: {lesson_date: Friday}, user: "11 but pls send someone other than Keith he shouts", set: {lesson_time: "11"}, did: [change_instructor]}
  - {asked: meet_at, user: "who won the match last night", did: [off_topic]}
---
task: Hire a band rehearsal room
slots:
  - {name: band, about: band name, ask: "What's the band called?"}
  - {name: night, about: date of the rehearsal, type: date, ask: "What date?"}
  - {name: from_time, about: session start, type: time, ask: "Starting when?"}
  - {name: until_time, about: session end, type: time, ask: "Until when?"}
  - {name: backline, about: gear to have in the room, many: true, ask: "Need any gear?"}
actions:
  - {name: ask_parking, about: where to park or unload}
  - {name: ask_hourly_rate, about: price per hour}
  - {name: make_weekly, about: repeat the booking every week}
turns:
  - {user: "yo need a room to practise"}
  - {asked: band, user: "Seven Sundays", set: {band: Seven Sundays}}
  - {asked: night, state: {band: Seven Sundays}, user: "nov 6", set: {night: "nov 6"}}
  - {asked: from_time, state: {band: Gravel, night: "nov 6"}, user: "6ish", set: {from_time: "6ish"}}
  - {asked: until_time, state: {band: Gravel, night: "nov 6", from_time: "6"}, user: "ten", set: {until_time: ten}}
  - {asked: backline, state: {band: Gravel, from_time: "6", until_time: ten}, user: "bass amp", add: {backline: [bass amp]}}
  - {user: "how much an hour", did: [ask_hourly_rate]}
  - {user: "thurs 7-10 for Wet Cement", set: {night: thurs, from_time: "7", until_time: "10", band: Wet Cement}}
  - {asked: from_time, state: {band: Gravel, night: sat}, user: "gotta be out by 5 pm so start 2 pm", set: {until_time: "5 pm", from_time: "2 pm"}}
  - {user: "We're Paper Otters and we'd like a room tomorrow from noon with a drum kit and a keyboard stand in it", set: {band: Paper Otters, night: tomorrow, from_time: noon}, add: {backline: [drum kit, keyboard stand]}}
  - {asked: night, state: {band: Gravel}, user: "eight til half eleven friday", set: {from_time: eight, until_time: half eleven, night: friday}}
  - {asked: backline, state: {night: thurs, from_time: "7", until_time: "10"}, user: "change the 10 to 11", set: {until_time: "11"}}
  - {asked: backline, state: {night: thurs, from_time: "7", until_time: "10"}, user: "drummer cant get there before 7.45 so start then", set: {from_time: "7.45"}}
  - {system: "Thursday 7 to 10 for Wet Cement. Good?", state: {band: Wet Cement, night: Thursday, from_time: "7", until_time: "10"}, user: "hell yeah", did: [affirm]}
  - {system: "Sunday 9 am to 11 am. Good?", state: {band: Gravel, night: Sunday, from_time: "9 am", until_time: "11 am"}, user: "oh sure cos musicians just love mornings lol"}
  - {asked: backline, state: {band: Gravel}, user: "dont need cymbals we bring our own"}
  - {asked: night, state: {band: Gravel}, user: "gig is on the 28th so some point before, ill ask the others"}
  - {system: "Anything else?", state: {backline: [drum kit, bass amp]}, user: "lose the bass amp add a PA", remove: {backline: [bass amp]}, add: {backline: [PA]}}
  - {system: "Booked for Tuesday.", state: {night: Tuesday}, user: "can that just be ours every week from now on", did: [make_weekly]}
  - {asked: until_time, state: {night: sat, from_time: "3"}, user: "6. where do we put the van", set: {until_time: "6"}, did: [ask_parking]}
---
task: Book a guided kayak trip
slots:
  - {name: route, about: which trip, values: [sea caves, mangroves, sunset paddle, river run], ask: "Which trip would you like?"}
  - {name: trip_date, about: date of the trip, type: date, ask: "For which date?"}
  - {name: adults, about: number of adults, type: integer, ask: "How many adults?"}
  - {name: children, about: number of children, type: integer, ask: "How many children?"}
  - {name: paddled_before, about: whether the group has kayaked before, values: ["yes", "no"], ask: "Have you kayaked before?"}
  - {name: lead_name, about: full name of the person booking, ask: "Name for the booking?"}
goals:
  - {name: book_trip, about: user wants to go on a trip}
  - {name: buy_voucher, about: user wants a gift voucher}
  - {name: get_photos, about: user wants the guide's photos of a past trip}
actions:
  - {name: ask_min_age, about: user asks how old children must be}
turns:
  - {user: "Can I book a kayak trip", did: [book_trip]}
  - {user: "do u sell gift vouchers i want one", did: [buy_voucher]}
  - {asked: route, user: "the caves", set: {route: sea caves}}
  - {asked: adults, state: {route: sea caves, trip_date: "Jan 9"}, user: "3", set: {adults: "3"}}
  - {asked: children, state: {route: sea caves, trip_date: "Jan 9", adults: "3"}, user: "one", set: {children: one}}
  - {asked: paddled_before, state: {adults: "3", children: one}, user: "no", set: {paddled_before: "no"}}
  - {asked: lead_name, state: {adults: "3", children: one, paddled_before: "no"}, user: "under Bronwyn Tait", set: {lead_name: Bronwyn Tait}}
  - {user: "book mangroves 2 kids 2 adults day after tomorrow", set: {route: mangroves, children: "2", adults: "2", trip_date: day after tomorrow}, did: [book_trip]}
  - {asked: adults, state: {route: river run, trip_date: Sunday}, user: "five grown ups and three little ones all first timers", set: {adults: five, children: three, paddled_before: "no"}}
  - {asked: route, user: "sunset, 3rd of march, Ivan Petrak", set: {route: sunset paddle, trip_date: "3rd of march", lead_name: Ivan Petrak}}
  - {asked: children, state: {route: mangroves, adults: "2"}, user: "2, aged 9 and 12, we all kayak at home a lot", set: {children: "2", paddled_before: "yes"}}
  - {asked: paddled_before, state: {adults: "4", children: "1"}, user: "sorry 6 not 4", set: {adults: "6"}}
  - {asked: adults, state: {route: sea caves, trip_date: Sunday}, user: "wife says no caves. do the river", set: {route: river run}}
  - {system: "Mangroves on Friday, 2 adults and 1 child. Book it?", state: {route: mangroves, trip_date: Friday, adults: "2", children: "1"}, user: "no saturday and its 2 children", set: {trip_date: saturday, children: "2"}, did: [negate]}
  - {system: "River run on 5 April, 4 adults. Book it?", state: {route: river run, trip_date: "5 April", adults: "4"}, user: "too right mate", did: [affirm]}
  - {asked: route, user: "the glacier one"}
  - {asked: adults, state: {route: mangroves, trip_date: Friday}, user: "a fair few of us"}
  - {user: "the guide took some snaps of us out on the water, how do we get hold of those", did: [get_photos]}
  - {asked: trip_date, state: {route: sea caves}, user: "oct 20. is 5 too young for it", set: {trip_date: "oct 20"}, did: [ask_min_age]}
  - {system: "The caves trip is full that day, but the mangroves trip has space. Want that?", state: {route: sea caves, trip_date: Monday}, user: "ok we take it", take: {route: mangroves}, did: [affirm]}
---
task: Get an appointment to repair a phone
slots:
  - {name: model, about: handset, ask: "Which phone is it?"}
  - {name: fault, about: problem, values: [screen, battery, charging port, camera, water damage], ask: "What's wrong with it?"}
  - {name: appt_day, about: day, ask: "What day can you come?"}
  - {name: appt_time, about: time, ask: "What time?"}
  - {name: fname, about: forename, ask: "First name?"}
  - {name: lname, about: surname, ask: "Last name?"}
actions:
  - {name: ask_how_long, about: how long the repair takes}
  - {name: ask_data_safe, about: whether data stays on the phone}
  - {name: ask_quote, about: cost of the repair}
  - {name: human, about: wants a person}
turns:
  - {user: "hello my phone broke"}
  - {asked: model, user: "pixel 7a", set: {model: "pixel 7a"}}
  - {asked: fault, state: {model: "pixel 7a"}, user: "cracked screen", set: {fault: screen}}
  - {asked: appt_day, state: {model: "pixel 7a", fault: screen}, user: "today", set: {appt_day: today}}
  - {asked: appt_time, state: {fault: screen, appt_day: today}, user: "1530", set: {appt_time: "1530"}}
  - {asked: fname, state: {appt_day: today, appt_time: "1530"}, user: "My first name is Noor", set: {fname: Noor}}
  - {asked: model, user: "real person please", did: [human]}
  - {user: "iphone 12 fell in the bath can come 2 pm today", set: {model: "iphone 12", fault: water damage, appt_time: "2 pm", appt_day: today}}
  - {asked: fname, state: {appt_day: fri, appt_time: "5"}, user: "last name Banks first name Rio", set: {lname: Banks, fname: Rio}}
  - {asked: appt_day, state: {model: S21, fault: battery}, user: "tmrw twenty past five", set: {appt_day: tmrw, appt_time: twenty past five}}
  - {user: "sam ito here. galaxy a54, cable wont stay in the socket", set: {fname: sam, lname: ito, model: "galaxy a54", fault: charging port}}
  - {asked: appt_day, state: {model: "iphone 12", fault: screen}, user: "*iphone 13", set: {model: "iphone 13"}}
  - {system: "Thanks, Dan Smyth.", state: {fname: Dan, lname: Smyth}, user: "autocorrect sorry, Smith", set: {lname: Smith}}
  - {system: "Battery, Friday at 5. Confirm?", state: {model: S21, fault: battery, appt_day: Friday, appt_time: "5", fname: Rio, lname: Banks}, user: "depends how much", did: [ask_quote]}
  - {system: "Screen, Monday at 11. Confirm?", state: {model: S21, fault: screen, appt_day: Monday, appt_time: "11", fname: Jo, lname: Pike}, user: "k do it", did: [affirm]}
  - {asked: fault, state: {model: S21}, user: "speaker crackles. screen is fine"}
  - {asked: model, user: "no clue its a black one"}
  - {asked: appt_time, state: {appt_day: Monday}, user: "12.15, will i lose my pics", set: {appt_time: "12.15"}, did: [ask_data_safe]}
  - {asked: fname, state: {appt_day: Monday, appt_time: "11"}, user: "scrap the time i need to ask my boss first", clear: [appt_time]}
  - {asked: appt_day, state: {fault: camera}, user: "could it be done within my lunch break or is it hours", did: [ask_how_long]}
---
task: Reserve seats in a cooking class
slots:
  - {name: course, about: "Which class does the guest want?", values: [fresh pasta, sushi, dumplings, sourdough, thai curry, knife skills, tapas, macarons, tacos, ramen, vegan baking, barbecue], ask: "Which class are you after?"}
  - {name: class_date, about: "On what date?", type: date, ask: "Which date?"}
  - {name: party_size, about: "How many are coming?", values: ["1", "2", "3", "4", "5", "6"], ask: "For how many people?"}
  - {name: allergies, about: "Which foods must be avoided?", many: true, ask: "Any allergies?"}
  - {name: email, about: "Where does the confirmation go?", type: email, ask: "Your email?"}
goals:
  - {name: reserve, about: "Does the user want a place in a class?"}
  - {name: move_booking, about: "Does the user want to move a booking they already have?"}
actions:
  - {name: ask_take_home, about: "Is the user asking whether they keep the food?"}
turns:
  - {user: "id like to sign up for a cooking class", did: [reserve]}
  - {user: "Need to move my booking", did: [move_booking]}
  - {asked: course, user: "Dumplings please", set: {course: dumplings}}
  - {asked: class_date, state: {course: dumplings}, user: "February 14", set: {class_date: "February 14"}}
  - {asked: party_size, state: {course: dumplings, class_date: "February 14"}, user: "me and my wife", set: {party_size: "2"}}
  - {asked: email, state: {course: sushi, party_size: "2"}, user: "h.lund@example.com", set: {email: h.lund@example.com}}
  - {system: "Your seats are reserved.", user: "Thank you so much, bye now", did: [thank, goodbye]}
  - {user: "book ramen x4 next sat", set: {course: ramen, party_size: "4", class_date: next sat}, did: [reserve]}
  - {asked: party_size, state: {course: tapas, class_date: "May 6"}, user: "me plus two friends, one cant have shellfish or peanuts", set: {party_size: "3"}, add: {allergies: [shellfish, peanuts]}}
  - {user: "I have a bbq class booked already but need it shifted to the 22nd, my email is kofi9@example.com", set: {course: barbecue, class_date: the 22nd, email: kofi9@example.com}, did: [move_booking]}
  - {asked: course, user: "six ppl 11 oct the bread one", set: {party_size: "6", class_date: "11 oct", course: sourdough}}
  - {asked: email, state: {course: tacos, class_date: Friday, party_size: "3"}, user: "one more is joining us", set: {party_size: "4"}}
  - {asked: party_size, state: {course: sushi, class_date: Friday}, user: "on second thought thai curry", set: {course: thai curry}}
  - {system: "Macarons on 2 June for 2. Reserve?", state: {course: macarons, class_date: "2 June", party_size: "2", email: b@example.com}, user: "all good except the date, 9 June", set: {class_date: "9 June"}, did: [negate]}
  - {system: "Tapas on Friday for 5. Reserve?", state: {course: tapas, class_date: Friday, party_size: "5", email: b@example.com}, user: "cant see why not", did: [affirm]}
  - {asked: course, user: "croissants"}
  - {asked: allergies, state: {course: tapas, party_size: "2"}, user: "none, we even eat snails"}
  - {asked: email, state: {allergies: [eggs, sesame]}, user: "she says eggs are ok actually its soy thats the problem", remove: {allergies: [eggs]}, add: {allergies: [soy]}}
  - {asked: class_date, state: {course: fresh pasta}, user: "sunday. do we get to leave with what we make", set: {class_date: sunday}, did: [ask_take_home]}
  - {asked: class_date, state: {course: knife skills}, user: "any date works", set: {class_date: dontcare}}
---
task: Book a dog grooming appointment
slots:
  - {name: pet, about: name of the dog, ask: "What's the dog's name?"}
  - {name: breed, about: breed of the dog, ask: "What breed?"}
  - {name: treatment, about: grooming service, values: [bath, full groom, nail trim, de-shedding], ask: "Bath, full groom, nail trim or de-shedding?"}
  - {name: date, about: appointment date, ask: "What day?"}
  - {name: time, about: appointment time, ask: "What time?"}
  - {name: owner_first, about: first name of the owner, ask: "Your first name?"}
  - {name: owner_last, about: last name of the owner, ask: "Your last name?"}
  - {name: nervous, about: whether the dog is anxious at the groomer, values: ["yes", "no"]}
actions:
  - {name: ask_stay, about: user asks whether they can stay with the dog}
  - {name: start_over, about: user wants to begin again}
turns:
  - {user: "Good morning"}
  - {asked: pet, user: "Henry", set: {pet: Henry}}
  - {asked: breed, state: {pet: Henry}, user: "he is a cockapoo", set: {breed: cockapoo}}
  - {asked: treatment, state: {pet: Henry, breed: cockapoo}, user: "just nails", set: {treatment: nail trim}}
  - {asked: time, state: {pet: Henry, treatment: bath, date: Tuesday}, user: "eleven o clock", set: {time: eleven o clock}}
  - {asked: owner_last, state: {pet: Henry, owner_first: Paula}, user: "George", set: {owner_last: George}}
  - {asked: date, state: {pet: Henry, treatment: bath}, user: "start again please", did: [start_over]}
  - {user: "Bella shih tzu full groom fri 10am", set: {pet: Bella, breed: shih tzu, treatment: full groom, date: fri, time: "10am"}}
  - {user: "my name Carla Mendes, my dog Oscar need a wash, he very scared of groomers", set: {owner_first: Carla, owner_last: Mendes, pet: Oscar, treatment: bath, nervous: "yes"}}
  - {asked: date, state: {pet: Nala, treatment: de-shedding}, user: "quarter to 3 on the 8th", set: {time: "quarter to 3", date: the 8th}}
  - {asked: owner_first, state: {pet: Nala}, user: "ben o'rourke", set: {owner_first: ben, owner_last: "o'rourke"}}
  - {asked: breed, state: {pet: Lucy}, user: "lol Lucy is me, the dog is Waffles", set: {owner_first: Lucy, pet: Waffles}}
  - {asked: owner_first, state: {date: fri, time: "10am"}, user: "not fri sat", set: {date: sat}}
  - {system: "Bath for Oscar, Monday at 4. OK?", state: {pet: Oscar, treatment: bath, date: Monday, time: "4"}, user: "yes as long as i can be in the room, can i?", did: [ask_stay]}
  - {system: "Nail trim for Nala, the 8th at 2. OK?", state: {pet: Nala, treatment: nail trim, date: the 8th, time: "2"}, user: "nah give her the full groom", set: {treatment: full groom}, did: [negate]}
  - {asked: treatment, state: {pet: Nala, breed: husky}, user: "dye her tail pink"}
  - {asked: breed, state: {pet: Scout}, user: "shelter didnt know, def not a poodle"}
  - {asked: time, state: {pet: Scout, date: Monday}, user: "btw hes totally chill about being groomed", set: {nervous: "no"}}
  - {system: "I have 9:15 or 3:40 that day.", state: {pet: Scout, date: Monday}, user: "the later one", take: {time: "3:40"}}
  - {asked: date, state: {pet: Scout}, user: "whats a good recipe for meatloaf", did: [off_topic]}
