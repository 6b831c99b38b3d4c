task: Book a squash court
slots:
  - {name: when, about: time the court is wanted, ask: "When do you want to play?"}
  - {name: day, about: day the court is wanted, ask: "On which day?"}
  - {name: member, about: member making the booking, ask: "Who's booking?"}
  - {name: playing_with, about: their opponent, ask: "Who are you playing?"}
actions:
  - {name: ask_coach, about: asks for coaching}
  - {name: release_court, about: gives up a court already booked}
turns:
  - {user: "Morning, squash court please"}
  - {asked: when, user: "twenty past twelve", set: {when: twenty past twelve}}
  - {asked: day, state: {when: "12:20"}, user: "2moro", set: {day: 2moro}}
  - {asked: member, state: {when: "12:20", day: Friday}, user: "G. Hartley", set: {member: G. Hartley}}
  - {asked: playing_with, state: {member: G. Hartley}, user: "Sunil", set: {playing_with: Sunil}}
  - {asked: when, user: "I would like it for 6.40pm", set: {when: "6.40pm"}}
  - {user: "i want some coaching", did: [ask_coach]}
  - {user: "Tom Vance v Ali Reza thurs 7", set: {member: Tom Vance, playing_with: Ali Reza, day: thurs, when: "7"}}
  - {asked: member, state: {day: Monday}, user: "playing Fiona, im Ruth Kane", set: {playing_with: Fiona, member: Ruth Kane}}
  - {asked: when, user: "sat at ten to ten", set: {day: sat, when: ten to ten}}
  - {user: "wont need my 8pm on the 4th, someone else can have it", set: {when: "8pm", day: the 4th}, did: [release_court]}
  - {system: "Ruth Kane against Fiona.", state: {member: Ruth Kane, playing_with: Fiona}, user: "she's injured, Dot instead", set: {playing_with: Dot}}
  - {asked: member, state: {when: "7", day: thurs}, user: "no hang on. friday", set: {day: friday}}
  - {system: "Thursday at 7, you and Ali. Book?", state: {day: Thursday, when: "7", member: Tom Vance, playing_with: Ali}, user: "spot on", did: [affirm]}
  - {system: "Monday at 1, you and Dot. Book?", state: {day: Monday, when: "1", member: Ruth Kane, playing_with: Dot}, user: "did i say monday?"}
  - {asked: playing_with, state: {member: Tom Vance}, user: "tbc"}
  - {asked: when, state: {day: Monday}, user: "my old coach always said never play after lunch"}
  - {asked: day, state: {when: "6pm"}, user: "any day at all", set: {day: dontcare}}
  - {asked: day, state: {when: "6pm", playing_with: Sunil}, user: "take Sunil off, not sure who itll be", clear: [playing_with]}
  - {system: "6pm has gone, 6.40pm is free. Take it?", state: {when: "6pm", day: Monday}, user: "too late for me, 5.20pm?", set: {when: "5.20pm"}, did: [negate]}
---
task: Enrol a puppy in training classes
slots:
  - {name: puppy, about: name of the puppy, ask: "What's your puppy's name?"}
  - {name: puppy_age, about: how old the puppy is, type: duration, ask: "How old?"}
  - {name: problems, about: behaviour to work on, many: true, values: [biting, barking, pulling on the lead, recall, house training, jumping up, chewing, separation anxiety, digging, food guarding], ask: "What would you like help with?"}
  - {name: handlers, about: people coming to class, values: ["1", "2", "3"], ask: "How many people will come?"}
  - {name: start, about: date of the first class, type: date, ask: "When would you like to start?"}
goals:
  - {name: group_course, about: join the group course}
  - {name: home_session, about: have a trainer come to the house}
actions:
  - {name: ask_methods, about: asks how the dogs are trained}
  - {name: ask_missed_class, about: asks what happens if they miss a week}
turns:
  - {user: "want to join the puppy group", did: [group_course]}
  - {user: "can a trainer come to my house", did: [home_session]}
  - {asked: puppy, user: "Pickle", set: {puppy: Pickle}}
  - {asked: puppy_age, state: {puppy: Pickle}, user: "fourteen weeks", set: {puppy_age: fourteen weeks}}
  - {asked: problems, state: {puppy: Pickle}, user: "barking", add: {problems: [barking]}}
  - {asked: handlers, state: {problems: [barking]}, user: "me and my husband", set: {handlers: "2"}}
  - {asked: start, state: {handlers: "2"}, user: "7 jan", set: {start: "7 jan"}}
  - {user: "Milo 5 months group class from monday", set: {puppy: Milo, puppy_age: "5 months", start: monday}, did: [group_course]}
  - {asked: problems, state: {puppy: Milo}, user: "wees indoors and wont come back when called", add: {problems: [house training, recall]}}
  - {asked: puppy, user: "Shes Tilly, she's 12 weeks and she nips our ankles all day long", set: {puppy: Tilly, puppy_age: "12 weeks"}, add: {problems: [biting]}}
  - {asked: handlers, state: {puppy: Tilly}, user: "myself and both kids, next saturday", set: {handlers: "3", start: next saturday}}
  - {asked: problems, state: {puppy: Milo, puppy_age: "5 months"}, user: "6 months actually time flies", set: {puppy_age: "6 months"}}
  - {asked: start, state: {handlers: "2"}, user: "he has to work so ill be alone", set: {handlers: "1"}}
  - {system: "Tilly starts on 7 January. Enrol her?", state: {puppy: Tilly, start: "7 January", handlers: "2"}, user: "only if its all reward based, is it", did: [ask_methods]}
  - {system: "Milo starts on Monday. Enrol him?", state: {puppy: Milo, start: Monday, handlers: "1"}, user: "yes before i lose my mind", did: [affirm]}
  - {asked: problems, state: {puppy: Milo}, user: "he gets car sick"}
  - {asked: puppy_age, state: {puppy: Rue}, user: "rescue so unsure, weve had her 3 weeks"}
  - {asked: handlers, state: {problems: [chewing, barking]}, user: "chewing has stopped but now hes making holes in the lawn", remove: {problems: [chewing]}, add: {problems: [digging]}}
  - {asked: start, state: {puppy: Rue}, user: "march 1 but were away for week three, can we catch up", set: {start: "march 1"}, did: [ask_missed_class]}
  - {system: "The next course begins on 12 April. Does that suit?", state: {puppy: Rue}, user: "it does", take: {start: "12 April"}, did: [affirm]}
---
task: Book a plumber
slots:
  - {name: problem, about: The thing that needs fixing in the customer's own words, ask: "What needs fixing?"}
  - {name: date, about: The day of the visit, ask: "What day can we come?"}
  - {name: time, about: The time of the visit, ask: "What time suits?"}
  - {name: first_name, about: The customer's first name, ask: "What's your first name?"}
  - {name: last_name, about: The customer's last name, ask: "What's your last name?"}
  - {name: occupier, about: Whether the customer owns or rents, values: [owner, tenant, landlord], ask: "Are you the owner, a tenant or the landlord?"}
actions:
  - {name: ask_stopcock, about: The customer asks how to turn the water off}
  - {name: ask_rates, about: The customer asks what the plumber charges}
  - {name: call_me, about: The customer wants a phone call instead}
turns:
  - {user: "need plumber"}
  - {asked: problem, user: "dripping tap", set: {problem: dripping tap}}
  - {asked: date, state: {problem: dripping tap}, user: "Wednesday the 9th", set: {date: Wednesday the 9th}}
  - {asked: time, state: {date: Wednesday}, user: "8 in the morning", set: {time: "8 in the morning"}}
  - {asked: first_name, state: {time: "8"}, user: "its bill", set: {first_name: bill}}
  - {asked: last_name, state: {first_name: bill}, user: "Waters", set: {last_name: Waters}}
  - {asked: occupier, state: {last_name: Waters}, user: "i rent", set: {occupier: tenant}}
  - {user: "blocked drain tomorrow 10am Kim Tran", set: {problem: blocked drain, date: tomorrow, time: "10am", first_name: Kim, last_name: Tran}}
  - {user: "I let out a flat and my tenant reports a leaking shower, could you attend Friday", set: {occupier: landlord, problem: leaking shower, date: Friday}}
  - {asked: first_name, state: {date: Friday}, user: "Mrs Edna Birch", set: {first_name: Edna, last_name: Birch}}
  - {asked: date, state: {problem: cold radiator}, user: "get in at 4 so half four, today", set: {time: half four, date: today}}
  - {asked: occupier, state: {first_name: Kim, last_name: Train}, user: "Tran!! stupid phone", set: {last_name: Tran}}
  - {asked: first_name, state: {date: Friday, time: "10am"}, user: "could we do the monday after instead", set: {date: the monday after}}
  - {system: "Friday at 10am for Edna Birch. Book?", state: {date: Friday, time: "10am", first_name: Edna, last_name: Birch}, user: "That will do nicely dear", did: [affirm]}
  - {system: "Today at 4:30. Book?", state: {date: today, time: "4:30", problem: cold radiator}, user: "not till i know what you charge", did: [ask_rates]}
  - {asked: time, state: {date: Monday}, user: "its been going since 3am i havent slept"}
  - {asked: last_name, state: {first_name: Kim}, user: "rather not say"}
  - {asked: date, state: {problem: burst pipe}, user: "TODAY how do i shut it off its everywhere", set: {date: TODAY}, did: [ask_stopcock]}
  - {asked: problem, user: "hate typing just ring me", did: [call_me]}
  - {asked: time, state: {date: Monday}, user: "im in all day so whenever", set: {time: dontcare}}
---
task: Book a guided cycling tour
slots:
  - {name: start_point, about: where the ride sets off, ask: "Where do you want to start?"}
  - {name: end_point, about: where the ride finishes, ask: "Where do you want to finish?"}
  - {name: ride_date, about: date of the ride, type: date, ask: "Which date?"}
  - {name: regular_bikes, about: ordinary bikes needed, type: integer, ask: "How many ordinary bikes?"}
  - {name: e_bikes, about: electric bikes needed, type: integer, ask: "How many e-bikes?"}
  - {name: pace, about: speed of the group, values: [leisurely, moderate, fast], ask: "What pace?"}
actions:
  - {name: ask_helmets, about: asks about helmets}
  - {name: request_child_seat, about: wants a seat for a small child}
turns:
  - {user: "Hallo, we want to do a bike tour"}
  - {asked: start_point, user: "the old harbour", set: {start_point: the old harbour}}
  - {asked: end_point, state: {start_point: the old harbour}, user: "Lindenau", set: {end_point: Lindenau}}
  - {asked: ride_date, state: {end_point: Lindenau}, user: "12.08.", set: {ride_date: "12.08."}}
  - {asked: regular_bikes, state: {ride_date: Sunday}, user: "three", set: {regular_bikes: three}}
  - {asked: e_bikes, state: {regular_bikes: three}, user: "also three", set: {e_bikes: three}}
  - {asked: pace, state: {e_bikes: "1"}, user: "nice and slow", set: {pace: leisurely}}
  - {user: "to Sandvik from Torp saturday 2 electric", set: {end_point: Sandvik, start_point: Torp, ride_date: saturday, e_bikes: "2"}}
  - {asked: regular_bikes, state: {ride_date: Sunday}, user: "one e bike for me wife and 4 normal", set: {e_bikes: one, regular_bikes: "4"}}
  - {user: "We are club racers and want to go hard from Market Square up to Eagle Pass on 3 May", set: {pace: fast, start_point: Market Square, end_point: Eagle Pass, ride_date: "3 May"}}
  - {asked: ride_date, user: "tomorrow medium pace 5 push bikes", set: {ride_date: tomorrow, pace: moderate, regular_bikes: "5"}}
  - {asked: ride_date, state: {start_point: Torp, end_point: Sandvik}, user: "Ekeby not Torp", set: {start_point: Ekeby}}
  - {asked: pace, state: {regular_bikes: "4", e_bikes: "1"}, user: "saw the hills. change the 1 to 3 and the 4 to 2", set: {e_bikes: "3", regular_bikes: "2"}}
  - {system: "Torp to Sandvik on Saturday. Book?", state: {start_point: Torp, end_point: Sandvik, ride_date: Saturday}, user: "no we finish in Holm", set: {end_point: Holm}, did: [negate]}
  - {system: "Five bikes on 3 May. Book?", state: {regular_bikes: "5", ride_date: "3 May", pace: fast}, user: "ja perfect", did: [affirm]}
  - {asked: start_point, user: "we come from Denmark, dont know the area"}
  - {asked: e_bikes, state: {regular_bikes: "2"}, user: "do they go more than 25 km/h"}
  - {asked: end_point, state: {start_point: Market Square}, user: "make it a loop", take: {end_point: Market Square}}
  - {asked: regular_bikes, state: {ride_date: Sunday}, user: "2, and our 3 year old needs to go on the back of mine", set: {regular_bikes: "2"}, did: [request_child_seat]}
  - {asked: pace, user: "must we bring own helmet", did: [ask_helmets]}
---
task: Book a massage
slots:
  - {name: massage, about: type, values: [Swedish, deep tissue, hot stone, Thai, sports, aromatherapy, reflexology, shiatsu, prenatal, Indian head], ask: "Which massage?"}
  - {name: length, about: minutes, values: ["30", "45", "60", "90"], ask: "How many minutes?"}
  - {name: date, about: date, type: date, ask: "What date?"}
  - {name: time, about: time, type: time, ask: "What time?"}
  - {name: people, about: guests, values: ["1", "2"], ask: "For one or two?"}
  - {name: voucher, about: voucher}
goals:
  - {name: book_massage, about: book a massage}
  - {name: buy_gift_card, about: buy a gift card}
actions:
  - {name: ask_arrival, about: asks how early to arrive}
  - {name: ask_difference, about: asks how the massages differ}
turns:
  - {user: "Book a massage", did: [book_massage]}
  - {user: "wanna get a gift card for my mom", did: [buy_gift_card]}
  - {asked: massage, user: "deep tissue", set: {massage: deep tissue}}
  - {asked: length, state: {massage: Thai}, user: "forty five", set: {length: "45"}}
  - {asked: date, state: {massage: Thai, length: "45"}, user: "Nov 30th", set: {date: "Nov 30th"}}
  - {asked: time, state: {date: "Nov 30th"}, user: "two pm", set: {time: two pm}}
  - {asked: people, state: {time: two pm}, user: "only me", set: {people: "1"}}
  - {user: "hot stones for me and my wife sat 4 pm pls", set: {massage: hot stone, people: "2", date: sat, time: "4 pm"}, did: [book_massage]}
  - {asked: massage, user: "an hour of swedish, have voucher RLX-7731", set: {length: "60", massage: Swedish, voucher: RLX-7731}}
  - {asked: time, state: {massage: sports, date: Monday}, user: "half hour at half five", set: {length: "30", time: half five}}
  - {user: "I ran a marathon Sunday and badly need a 90 minute sports massage on Tuesday", set: {length: "90", massage: sports, date: Tuesday}, did: [book_massage]}
  - {asked: date, state: {massage: Thai, length: "60"}, user: "treat myself, hour and a half", set: {length: "90"}}
  - {system: "I can't find RLX-7731.", state: {voucher: RLX-7731}, user: "try RLX-7781", set: {voucher: RLX-7781}}
  - {system: "Shiatsu on Friday at 3. Confirm?", state: {massage: shiatsu, date: Friday, time: "3", length: "60", people: "1"}, user: "cant wait, confirm", did: [affirm]}
  - {system: "Swedish for one on Monday at 6. Confirm?", state: {massage: Swedish, date: Monday, time: "6", length: "60", people: "1"}, user: "no its for both of us", set: {people: "2"}, did: [negate]}
  - {asked: length, state: {massage: Thai}, user: "two hours"}
  - {asked: massage, user: "a facial"}
  - {asked: massage, user: "whats thai vs shiatsu", did: [ask_difference]}
  - {asked: people, state: {voucher: RLX-7781}, user: "ill save the voucher for another time", clear: [voucher]}
  - {asked: time, state: {date: Friday}, user: "noon. do i need to be there before", set: {time: noon}, did: [ask_arrival]}
---
task: Book a first aid course
slots:
  - {name: course, about: the certificate wanted, values: [workplace, paediatric, CPR only, outdoor], ask: "Which course?"}
  - {name: delegates, about: everyone who will attend, many: true, ask: "Who is attending?"}
  - {name: company, about: the employer to be invoiced, ask: "Company name?"}
  - {name: course_date, about: the day of the course, ask: "Which date?"}
  - {name: expiry_date, about: the day their present certificate runs out}
  - {name: po_number, about: purchase order number, ask: "PO number?"}
goals:
  - {name: book_places, about: book places on a course}
  - {name: replace_certificate, about: get a copy of a lost certificate}
actions:
  - {name: ask_exam, about: asks whether there is a test}
turns:
  - {user: "Need to book some staff on first aid", did: [book_places]}
  - {user: "lost my cert can i get another copy", did: [replace_certificate]}
  - {asked: course, user: "workplace", set: {course: workplace}}
  - {asked: delegates, state: {course: workplace}, user: "Ewa Sobol", add: {delegates: [Ewa Sobol]}}
  - {asked: company, state: {delegates: [Ewa Sobol]}, user: "Brightside Joinery Ltd", set: {company: Brightside Joinery Ltd}}
  - {asked: course_date, state: {company: Brightside Joinery Ltd}, user: "18 sept", set: {course_date: "18 sept"}}
  - {asked: po_number, state: {course_date: "18 sept"}, user: "its 440917", set: {po_number: "440917"}}
  - {user: "book Jan Cole + Raf Diaz paeds course 6 oct", add: {delegates: [Jan Cole, Raf Diaz]}, set: {course: paediatric, course_date: "6 oct"}, did: [book_places]}
  - {asked: course_date, state: {course: workplace}, user: "mine lapses 30 nov so 12 nov", set: {expiry_date: "30 nov", course_date: "12 nov"}}
  - {asked: company, user: "PO-2281, Acorn Nursery", set: {po_number: PO-2281, company: Acorn Nursery}}
  - {asked: course, user: "We lead hill walks at Fell Guides so the wilderness one, for Hamish and Moira", set: {company: Fell Guides, course: outdoor}, add: {delegates: [Hamish, Moira]}}
  - {asked: po_number, state: {course_date: "12 nov", expiry_date: "30 nov"}, user: "just checked it actually expires 20 nov", set: {expiry_date: "20 nov"}}
  - {system: "PO 440917, thanks.", state: {po_number: "440917"}, user: "thats last years. 512006", set: {po_number: "512006"}}
  - {system: "Two places on 6 October. Confirm?", state: {delegates: [Jan Cole, Raf Diaz], course_date: "6 October"}, user: "subject to my manager signing off"}
  - {system: "CPR only on 3 March for Ewa. Confirm?", state: {course: CPR only, course_date: "3 March", delegates: [Ewa]}, user: "Confirmed, many thanks", did: [affirm, thank]}
  - {asked: course, user: "fire marshal"}
  - {asked: po_number, user: "Linda in accounts has it, shes off till monday"}
  - {asked: company, state: {delegates: [Jan Cole, Raf Diaz]}, user: "raf has left, put Tina Obi in his place", remove: {delegates: [Raf Diaz]}, add: {delegates: [Tina Obi]}}
  - {asked: course_date, user: "feb 9. can you fail it", set: {course_date: "feb 9"}, did: [ask_exam]}
  - {system: "That date is full. 25 September has room.", state: {course_date: "18 sept"}, user: "move us to that one", take: {course_date: "25 September"}, did: [affirm]}
---
task: Book a lane at an archery range
slots:
  - {name: archers, about: how many shoot, type: integer, ask: "How many archers?"}
  - {name: left_handed, about: how many need a left-handed bow, type: integer, ask: "How many left-handed bows?"}
  - {name: date, about: which day, type: date, ask: "Which day?"}
  - {name: time, about: what time, type: time, ask: "What time?"}
  - {name: forename, about: booker's forename, ask: "Forename?"}
  - {name: surname, about: booker's surname, ask: "Surname?"}
actions:
  - {name: own_bow, about: wants to bring their own bow}
  - {name: ask_price, about: wants the price}
turns:
  - {user: "can we come and shoot"}
  - {asked: archers, user: "six ppl", set: {archers: six}}
  - {asked: left_handed, state: {archers: six}, user: "zero", set: {left_handed: zero}}
  - {asked: date, state: {archers: six, left_handed: zero}, user: "the thirty first", set: {date: the thirty first}}
  - {asked: time, state: {date: Sunday}, user: "3.15 pm", set: {time: "3.15 pm"}}
  - {asked: forename, state: {time: "3.15 pm"}, user: "Robin", set: {forename: Robin}}
  - {asked: surname, state: {forename: Robin}, user: "surname Archer", set: {surname: Archer}}
  - {user: "4 of us 1 lefty sunday 2", set: {archers: "4", left_handed: "1", date: sunday, time: "2"}}
  - {user: "name of Chidi Eze, ten people, july 6th", set: {forename: Chidi, surname: Eze, archers: ten, date: "july 6th"}}
  - {asked: forename, state: {archers: "2"}, user: "Nguyen is family name, Thao is given", set: {surname: Nguyen, forename: Thao}}
  - {asked: date, state: {archers: "2"}, user: "we was thinking quarter to five on friday if thats alright", set: {time: quarter to five, date: friday}}
  - {asked: date, state: {archers: "4", left_handed: "1"}, user: "turns out 2 are southpaws", set: {left_handed: "2"}}
  - {system: "Thanks, Chidi Eze.", state: {forename: Chidi, surname: Eze}, user: "put it in my wifes name, Ngozi, same surname", set: {forename: Ngozi}}
  - {system: "4 archers on Sunday at 2. Book?", state: {archers: "4", date: Sunday, time: "2"}, user: "other way round, 2 people at 4", set: {archers: "2", time: "4"}, did: [negate]}
  - {system: "10 archers on 6 July at noon. Book?", state: {archers: "10", date: "6 July", time: noon}, user: "bullseye, book it", did: [affirm]}
  - {asked: left_handed, state: {archers: "5"}, user: "no idea ill ask around"}
  - {asked: archers, user: "is the target 20 yards or 30"}
  - {asked: time, state: {date: Sunday}, user: "11, ok to use my own recurve?", set: {time: "11"}, did: [own_bow]}
  - {asked: archers, user: "whats it gonna set me back", did: [ask_price]}
  - {asked: date, user: "write me a poem about cheese", did: [off_topic]}
---
task: Book a family portrait session
slots:
  - {name: session, about: kind of shoot, values: [newborn, family, maternity, headshot, graduation], ask: "What kind of session?"}
  - {name: location, about: where the pictures are taken, ask: "Where would you like to shoot?"}
  - {name: date, about: day of the shoot, ask: "What date?"}
  - {name: rain_date, about: fallback day if it rains, ask: "And a rain date?"}
  - {name: sitters, about: number of people in the pictures, ask: "How many people?"}
  - {name: contact_email, about: where the gallery link goes, ask: "Your email?"}
goals:
  - {name: book_shoot, about: client wants a photo session}
  - {name: order_prints, about: client wants prints from an earlier session}
actions:
  - {name: ask_outfits, about: client asks what to wear}
  - {name: ask_retouching, about: client asks about editing of the pictures}
turns:
  - {user: "Hi! I'd love to book a shoot", did: [book_shoot]}
  - {user: "order prints", did: [order_prints]}
  - {asked: session, user: "maternity", set: {session: maternity}}
  - {asked: location, state: {session: family}, user: "at Willow Creek Park", set: {location: Willow Creek Park}}
  - {asked: date, state: {location: Willow Creek Park}, user: "10/12", set: {date: "10/12"}}
  - {asked: rain_date, state: {date: "10/12"}, user: "10/19", set: {rain_date: "10/19"}}
  - {asked: contact_email, state: {sitters: "4"}, user: "thebakers@example.com", set: {contact_email: thebakers@example.com}}
  - {user: "need family pics 5 of us june 8 Miller Farm", set: {session: family, sitters: "5", date: "june 8", location: Miller Farm}, did: [book_shoot]}
  - {asked: date, state: {session: graduation}, user: "sunday if its wet otherwise saturday", set: {rain_date: sunday, date: saturday}}
  - {user: "I need a photo for linkedin, can you fit me in Thursday? p.osei@example.com", set: {session: headshot, date: Thursday, contact_email: p.osei@example.com}, did: [book_shoot]}
  - {asked: session, user: "baby is 6 days old, three of us in it", set: {session: newborn, sitters: three}}
  - {asked: sitters, state: {date: "10/12", rain_date: "10/19"}, user: "backup should be 10/20", set: {rain_date: "10/20"}}
  - {asked: contact_email, state: {sitters: "5"}, user: "grandma wants in. six", set: {sitters: six}}
  - {system: "Family session at Miller Farm on June 8. Book?", state: {session: family, location: Miller Farm, date: "June 8", sitters: "5"}, user: "omg yes", did: [affirm]}
  - {system: "Graduation at Founders Hall on May 3. Book?", state: {session: graduation, location: Founders Hall, date: "May 3", sitters: "1"}, user: "sure unless its closed that day, i need to check"}
  - {asked: session, user: "product photos for my etsy"}
  - {asked: location, state: {session: family}, user: "we did Pine Beach last year and dont want that again"}
  - {asked: location, state: {session: family}, user: "you pick, anywhere", set: {location: dontcare}}
  - {asked: sitters, state: {date: Saturday}, user: "4. should we all match or is that cheesy", set: {sitters: "4"}, did: [ask_outfits]}
  - {asked: date, state: {session: headshot}, user: "can you make a zit disappear", did: [ask_retouching]}
---
task: Book a tyre fitting
slots:
  - {name: size, about: tyre size, ask: "What size are the tyres?"}
  - {name: quantity, about: tyres, values: ["1", "2", "3", "4"], ask: "How many?"}
  - {name: season, about: kind, values: [summer, winter, all-season], ask: "Summer, winter or all-season?"}
  - {name: branch, about: branch, ask: "Which branch?"}
  - {name: day, about: day, ask: "Day?"}
  - {name: time, about: time, ask: "Time?"}
  - {name: alignment, about: wheel alignment too, values: ["yes", "no"], ask: "Add wheel alignment?"}
actions:
  - {name: ask_wait, about: can they wait while it is done}
  - {name: ask_disposal, about: what happens to the old tyres}
turns:
  - {user: "need new tyres"}
  - {asked: size, user: "205/55 R16", set: {size: "205/55 R16"}}
  - {asked: quantity, state: {size: "205/55 R16"}, user: "both fronts", set: {quantity: "2"}}
  - {asked: season, state: {quantity: "2"}, user: "winter", set: {season: winter}}
  - {asked: branch, state: {season: winter}, user: "Eastfield", set: {branch: Eastfield}}
  - {asked: time, state: {branch: Eastfield, day: Monday}, user: "half past 1", set: {time: half past 1}}
  - {asked: alignment, state: {time: "1:30"}, user: "no ta", set: {alignment: "no"}}
  - {user: "full set snow tires 225/65r17 sat 8am", set: {quantity: "4", season: winter, size: "225/65r17", day: sat, time: "8am"}}
  - {asked: branch, state: {quantity: "1"}, user: "3 pm today at Bridge Road", set: {time: "3 pm", day: today, branch: Bridge Road}}
  - {user: "I want a pair of year round ones and the tracking done as it pulls left", set: {quantity: "2", season: all-season, alignment: "yes"}}
  - {asked: size, user: "one 195 65 15 summer", set: {quantity: "1", size: "195 65 15", season: summer}}
  - {asked: branch, state: {quantity: "2", season: summer}, user: "might as well do all four", set: {quantity: "4"}}
  - {asked: quantity, state: {size: "205/55 R16"}, user: "misread it, 205/60 R16", set: {size: "205/60 R16"}}
  - {system: "Two tyres at Eastfield, Monday at 9. OK?", state: {quantity: "2", branch: Eastfield, day: Monday, time: "9"}, user: "wrong branch, Westfield", set: {branch: Westfield}, did: [negate]}
  - {system: "Four tyres, Saturday at 8. OK?", state: {quantity: "4", day: Saturday, time: "8"}, user: "yep see you then", did: [affirm, goodbye]}
  - {asked: size, user: "whatever a 2014 corolla has? where do i look"}
  - {asked: quantity, user: "6, its a dually"}
  - {asked: branch, state: {quantity: "1"}, user: "makes no odds which", set: {branch: dontcare}}
  - {asked: day, state: {branch: Eastfield}, user: "fri, is there somewhere to sit meanwhile", set: {day: fri}, did: [ask_wait]}
  - {system: "Only Northgate has that size. Go there?", state: {branch: Eastfield}, user: "ok then. do you keep the old ones", take: {branch: Northgate}, did: [affirm, ask_disposal]}
---
task: Reserve an easel at an art class
slots:
  - {name: class_name, about: "Which class", values: [life drawing, watercolour, oils, portrait, printmaking], ask: "Which class?"}
  - {name: evening, about: "Which date", type: date, ask: "Which date?"}
  - {name: easels, about: "How many places", type: integer, ask: "How many places?"}
  - {name: materials, about: "Supplies to buy from the studio", many: true, ask: "Do you need any materials?"}
goals:
  - {name: reserve_place, about: "Attend a class"}
  - {name: apply_to_model, about: "Work as a model"}
  - {name: claim_lost_item, about: "Get back something left in the studio"}
actions:
  - {name: ask_beginner, about: "Asks whether beginners can come"}
turns:
  - {user: "Id like to reserve a place", did: [reserve_place]}
  - {user: "are you hiring models, i want to apply", did: [apply_to_model]}
  - {asked: class_name, user: "oils", set: {class_name: oils}}
  - {asked: evening, state: {class_name: oils}, user: "thursday week", set: {evening: thursday week}}
  - {asked: easels, state: {evening: Thursday}, user: "two places please", set: {easels: two}}
  - {asked: materials, state: {easels: two}, user: "charcoal", add: {materials: [charcoal]}}
  - {system: "See you there.", user: "lovely thank you", did: [thank]}
  - {user: "3 for life drawing tonite", set: {easels: "3", class_name: life drawing, evening: tonite}, did: [reserve_place]}
  - {asked: easels, state: {class_name: watercolour}, user: "1 and ill need brushes and paper", set: {easels: "1"}, add: {materials: [brushes, paper]}}
  - {user: "My mum and I, so that's two, would love to come to the lino printing on the 13th", set: {easels: two, class_name: printmaking, evening: the 13th}, did: [reserve_place]}
  - {asked: class_name, user: "2 april, painting faces one, four ppl", set: {evening: "2 april", class_name: portrait, easels: four}}
  - {asked: materials, state: {evening: the 13th, easels: "2"}, user: "the 20th sorry looked at wrong week", set: {evening: the 20th}}
  - {asked: evening, state: {class_name: oils}, user: "no watercolor, less mess", set: {class_name: watercolour}}
  - {system: "Portrait on 2 April, 4 places. Reserve?", state: {class_name: portrait, evening: "2 April", easels: "4"}, user: "almost, 5", set: {easels: "5"}, did: [negate]}
  - {system: "Oils on Monday, 1 place. Reserve?", state: {class_name: oils, evening: Monday, easels: "1"}, user: "tempted... would i be the only one who's never painted", did: [ask_beginner]}
  - {asked: class_name, user: "manga"}
  - {asked: materials, state: {easels: "1"}, user: "got my own pencils and pad"}
  - {user: "think my green scarf is still on the back of a chair there", did: [claim_lost_item]}
  - {system: "Anything else?", state: {materials: [canvas, apron]}, user: "found my apron so not that", remove: {materials: [apron]}}
  - {asked: materials, state: {evening: Monday, easels: "3"}, user: "leave the number blank til i hear from them", clear: [easels]}
