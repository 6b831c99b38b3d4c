task: Reserve a batting cage
slots:
  - {name: sport, about: ball type, values: [baseball, softball], ask: "Baseball or softball?"}
  - {name: speed, about: pitching machine speed, ask: "What pitch speed?"}
  - {name: date, about: day, type: date, ask: "What day?"}
  - {name: time, about: start, type: time, ask: "What time?"}
  - {name: length, about: how long, type: duration, ask: "For how long?"}
  - {name: batters, about: number of hitters, type: integer, ask: "How many hitters?"}
goals:
  - {name: rent_cage, about: rent a cage}
  - {name: hitting_lesson, about: get a lesson from a coach}
actions:
  - {name: ask_gear, about: asks if bats and helmets are provided}
turns:
  - {user: "need to rent a cage", did: [rent_cage]}
  - {asked: sport, user: "softball", set: {sport: softball}}
  - {asked: speed, state: {sport: baseball}, user: "60 mph", set: {speed: "60 mph"}}
  - {asked: date, state: {speed: "60 mph"}, user: "tonite", set: {date: tonite}}
  - {asked: time, state: {date: Friday}, user: "how about 7 pm", set: {time: "7 pm"}}
  - {asked: length, state: {time: "7 pm"}, user: "thirty mins", set: {length: thirty mins}}
  - {asked: batters, state: {length: "30 mins"}, user: "nine kids", set: {batters: nine}}
  - {user: "cage for 3 baseball 45mph sun 1pm", set: {batters: "3", sport: baseball, speed: "45mph", date: sun, time: "1pm"}, did: [rent_cage]}
  - {asked: time, state: {date: Monday}, user: "1 hr at 5", set: {length: "1 hr", time: "5"}}
  - {user: "My girl plays fastpitch softball and needs a coach to fix her swing, Tuesday at six if you can", set: {sport: softball, date: Tuesday, time: six}, did: [hitting_lesson]}
  - {asked: date, user: "two of us april 12 ten thirty", set: {batters: two, date: "april 12", time: ten thirty}}
  - {asked: date, state: {sport: baseball, speed: "70 mph"}, user: "whoa thats too quick for him 55 mph", set: {speed: "55 mph"}}
  - {asked: batters, state: {time: "5", length: "1 hr"}, user: "practice runs late, 5:45", set: {time: "5:45"}}
  - {system: "Sunday at 1pm for an hour. Reserve?", state: {date: Sunday, time: "1pm", length: an hour}, user: "yessir", did: [affirm]}
  - {system: "Monday at 5 for 2 hours. Reserve?", state: {date: Monday, time: "5", length: "2 hours"}, user: "nope just one hour", set: {length: one hour}, did: [negate]}
  - {asked: sport, user: "cricket"}
  - {asked: speed, state: {sport: baseball}, user: "hes 10, whats normal"}
  - {asked: batters, state: {time: "5"}, user: "4. do we bring our own bats", set: {batters: "4"}, did: [ask_gear]}
  - {system: "For that age we suggest 40 mph. OK?", state: {sport: baseball}, user: "sounds right, do that", take: {speed: "40 mph"}, did: [affirm]}
  - {asked: length, state: {date: Monday, time: "5"}, user: "erase the day and time, game might get moved", clear: [date, time]}
---
task: Book a day at doggy daycare
slots:
  - {name: dog, about: "the dog's name", ask: "Which dog?"}
  - {name: care_date, about: "the day of care", ask: "Which day?"}
  - {name: in_time, about: "when the dog is dropped off", ask: "Drop-off time?"}
  - {name: out_time, about: "when the dog is picked up", ask: "Pick-up time?"}
  - {name: picked_up_by, about: "who picks the dog up", ask: "Who's picking up?"}
  - {name: add_ons, about: "extras during the day", many: true, values: [bath, lunch, nap room, training game, nail trim], ask: "Any add-ons?"}
  - {name: neutered, about: "whether the dog is spayed or neutered", values: ["yes", "no"], ask: "Is your dog spayed or neutered?"}
actions:
  - {name: ask_webcam, about: "wants to watch the dog online"}
  - {name: buy_pass, about: "wants a multi-day pass"}
turns:
  - {user: "daycare booking"}
  - {asked: dog, user: "Winston", set: {dog: Winston}}
  - {asked: care_date, state: {dog: Winston}, user: "tmw", set: {care_date: tmw}}
  - {asked: in_time, state: {care_date: tmw}, user: "seven fifteen", set: {in_time: seven fifteen}}
  - {asked: out_time, state: {in_time: "7:15"}, user: "at 6", set: {out_time: "6"}}
  - {asked: picked_up_by, state: {dog: Winston, out_time: "6"}, user: "Teddy", set: {picked_up_by: Teddy}}
  - {asked: neutered, state: {dog: Winston}, user: "not yet", set: {neutered: "no"}}
  - {user: "Koda wed 8 to 5", set: {dog: Koda, care_date: wed, in_time: "8", out_time: "5"}}
  - {asked: in_time, state: {dog: Daisy}, user: "Marcus gets her at 4:30, i drop at 9", set: {picked_up_by: Marcus, out_time: "4:30", in_time: "9"}}
  - {user: "Can Pepper come in Friday, she's fixed, and please give her a wash cause she stinks", set: {dog: Pepper, care_date: Friday, neutered: "yes"}, add: {add_ons: [bath]}}
  - {asked: out_time, state: {in_time: "8"}, user: "3pm, add lunch and nails", set: {out_time: "3pm"}, add: {add_ons: [lunch, nail trim]}}
  - {asked: add_ons, state: {in_time: "8 am", out_time: "5 pm"}, user: "gonna be stuck at work til late, 6:30 pm", set: {out_time: "6:30 pm"}}
  - {asked: in_time, state: {dog: Koda, care_date: wed}, user: "sorry other dog, Bear", set: {dog: Bear}}
  - {system: "Koda on Wednesday, 8 to 5. Book?", state: {dog: Koda, care_date: Wednesday, in_time: "8", out_time: "5"}, user: "mhm", did: [affirm]}
  - {system: "Daisy on Monday, 9 to 4. Book?", state: {dog: Daisy, care_date: Monday, in_time: "9", out_time: "4"}, user: "yes except drop off is 7", set: {in_time: "7"}}
  - {asked: add_ons, state: {dog: Bear}, user: "teeth brushing?"}
  - {asked: picked_up_by, state: {dog: Bear}, user: "do NOT give him to my ex Rick"}
  - {asked: neutered, state: {add_ons: [bath, lunch]}, user: "skip the bath he had one sunday", remove: {add_ons: [bath]}}
  - {system: "Booked.", user: "thx can i peek at him from my desk", did: [thank, ask_webcam]}
  - {asked: care_date, state: {dog: Pepper}, user: "thursday and ill get the 10 day pack", set: {care_date: thursday}, did: [buy_pass]}
---
task: Book a session with an electrician
slots:
  - {name: job, about: work wanted, values: [new sockets, lighting, fuse box, car charger, safety inspection, fault finding], ask: "What's the job?"}
  - {name: property, about: building, values: [house, flat, shop, office], ask: "What kind of property?"}
  - {name: postcode, about: postcode, ask: "Postcode?"}
  - {name: date, about: date, type: date, ask: "Which date?"}
  - {name: contact_name, about: person on site, ask: "Who will let us in?"}
  - {name: bill_name, about: person or firm that gets the invoice, ask: "Who do we invoice?"}
goals:
  - {name: book_visit, about: get an electrician out}
  - {name: get_estimate, about: get a price before deciding}
  - {name: copy_certificate, about: get the paperwork for past work}
actions:
  - {name: ask_power_off, about: asks whether the power will be cut}
turns:
  - {user: "need a sparky out", did: [book_visit]}
  - {user: "after a quote please", did: [get_estimate]}
  - {asked: job, user: "ev charger", set: {job: car charger}}
  - {asked: property, state: {job: lighting}, user: "apartment", set: {property: flat}}
  - {asked: postcode, state: {property: flat}, user: "G41 3JA", set: {postcode: "G41 3JA"}}
  - {asked: date, state: {postcode: "G41 3JA"}, user: "mon the 24th", set: {date: mon the 24th}}
  - {asked: bill_name, state: {contact_name: Una}, user: "Keel Lettings", set: {bill_name: Keel Lettings}}
  - {user: "send someone fri, shop keeps tripping no idea why, NE4 5TT", set: {date: fri, property: shop, job: fault finding, postcode: "NE4 5TT"}, did: [book_visit]}
  - {asked: contact_name, user: "bill goes to Alan Frost but Maya will be there", set: {bill_name: Alan Frost, contact_name: Maya}}
  - {user: "Roughly what would it be to swap the consumer unit in a three bed house in CF11 9LL", set: {job: fuse box, property: house, postcode: "CF11 9LL"}, did: [get_estimate]}
  - {asked: job, user: "more plug points, office, 2nd june", set: {job: new sockets, property: office, date: "2nd june"}}
  - {asked: bill_name, state: {date: Friday, contact_name: Maya}, user: "maya's off that day, ask for Jules", set: {contact_name: Jules}}
  - {asked: date, state: {postcode: "NE4 5TT"}, user: "NE4 5TY*", set: {postcode: "NE4 5TY"}}
  - {system: "Lighting on Monday. Book it in?", state: {job: lighting, date: Monday, contact_name: Una}, user: "depends, will the leccy be off? i wfh", did: [ask_power_off]}
  - {system: "Fuse box on 2 June. Book it in?", state: {job: fuse box, date: "2 June", contact_name: Alan}, user: "crack on", did: [affirm]}
  - {asked: job, user: "solar panels"}
  - {asked: date, state: {job: lighting}, user: "plasterer is in on the 10th, need to talk to him first"}
  - {asked: bill_name, state: {contact_name: Alan Frost}, user: "same person", take: {bill_name: Alan Frost}}
  - {user: "solicitor wants proof of the rewire you did for us", did: [copy_certificate]}
  - {asked: property, user: "how many calories in a banana", did: [off_topic]}
---
task: Book a guided mountain hike
slots:
  - {name: trail, about: Name of the peak or trail, ask: "Which hike?"}
  - {name: date, about: Day of the hike, ask: "Which day?"}
  - {name: hikers, about: Size of the group, ask: "How many hikers?"}
  - {name: pickup_place, about: Where the guide meets the group, ask: "Where shall the guide meet you?"}
  - {name: pickup_time, about: When the guide meets the group, ask: "At what time?"}
  - {name: fitness, about: How fit the group is, values: [low, average, high], ask: "How fit is the group?"}
  - {name: gear, about: Equipment to borrow, many: true, ask: "Need to borrow anything?"}
actions:
  - {name: ask_altitude, about: Asks how high the route goes}
  - {name: ask_tipping, about: Asks about tipping the guide}
turns:
  - {user: "hello we want guide for hiking"}
  - {asked: trail, user: "Mount Orrin", set: {trail: Mount Orrin}}
  - {asked: date, state: {trail: Mount Orrin}, user: "day after tomorow", set: {date: day after tomorow}}
  - {asked: hikers, state: {date: Sunday}, user: "3 person", set: {hikers: "3"}}
  - {asked: pickup_place, state: {hikers: "3"}, user: "at the village square", set: {pickup_place: the village square}}
  - {asked: pickup_time, state: {pickup_place: the village square}, user: "4:30am", set: {pickup_time: "4:30am"}}
  - {asked: fitness, state: {hikers: "3"}, user: "average", set: {fitness: average}}
  - {user: "Raven Ridge 2 pax 15 sep 6am", set: {trail: Raven Ridge, hikers: "2", date: "15 sep", pickup_time: "6am"}}
  - {asked: pickup_place, state: {trail: Raven Ridge}, user: "seven oclock, Larch Car Park", set: {pickup_time: seven oclock, pickup_place: Larch Car Park}}
  - {user: "Four of us, all ultra runners, would like to be taken up Grey Tooth on Monday and need crampons", set: {hikers: Four, fitness: high, trail: Grey Tooth, date: Monday}, add: {gear: [crampons]}}
  - {asked: fitness, state: {hikers: "2"}, user: "couch potatoes honestly, will need poles and boots too", set: {fitness: low}, add: {gear: [poles, boots]}}
  - {asked: date, state: {trail: Grey Tooth}, user: "that looks scary on photos, change to Fern Valley", set: {trail: Fern Valley}}
  - {asked: gear, state: {hikers: "4", pickup_time: "6am"}, user: "we are now five, friend come also", set: {hikers: five}}
  - {system: "Raven Ridge on 15 September at 6am. Book?", state: {trail: Raven Ridge, date: "15 September", pickup_time: "6am"}, user: "No. Is 16 September", set: {date: "16 September"}, did: [negate]}
  - {system: "Fern Valley on Monday for 5. Book?", state: {trail: Fern Valley, date: Monday, hikers: "5"}, user: "very good please proceed", did: [affirm]}
  - {asked: trail, user: "something with nice view"}
  - {asked: gear, state: {hikers: "2"}, user: "backpacks we have already"}
  - {system: "Anything else?", state: {gear: [poles, boots]}, user: "i bought boots today so remove, but add headlamp", remove: {gear: [boots]}, add: {gear: [headlamp]}}
  - {asked: hikers, state: {trail: Mount Orrin}, user: "2. how many meters is the top", set: {hikers: "2"}, did: [ask_altitude]}
  - {system: "Most groups meet at Upper Bridge at 5:30. Is that OK?", state: {trail: Mount Orrin}, user: "ok for us", take: {pickup_place: Upper Bridge, pickup_time: "5:30"}, did: [affirm]}
---
task: Book a reformer pilates session
slots:
  - {name: first_name, about: First name, ask: "What's your first name?"}
  - {name: last_name, about: Last name, ask: "What's your last name?"}
  - {name: date, about: Date, type: date, ask: "What date were you thinking?"}
  - {name: time, about: Time, type: time, ask: "What time were you thinking?"}
  - {name: first_visit, about: New to the studio, values: ["yes", "no"], ask: "Is it your first visit?"}
goals:
  - {name: book_session, about: Make a booking}
  - {name: change_session, about: Change an existing booking}
  - {name: cancel_session, about: Cancel an existing booking}
  - {name: list_sessions, about: See upcoming bookings}
actions:
  - {name: ask_socks, about: Asks about grip socks}
  - {name: ask_late_fee, about: Asks about the charge for late cancellation}
turns:
  - {user: "I want to make a booking", did: [book_session]}
  - {user: "what am i booked in for", did: [list_sessions]}
  - {asked: first_name, user: "Summer", set: {first_name: Summer}}
  - {asked: last_name, state: {first_name: Summer}, user: "day", set: {last_name: day}}
  - {asked: date, state: {first_name: Summer, last_name: Day}, user: "Was thinking the 17th", set: {date: the 17th}}
  - {asked: time, state: {date: the 17th}, user: "quarter past six", set: {time: quarter past six}}
  - {asked: first_visit, state: {time: "6:15"}, user: "it is", set: {first_visit: "yes"}}
  - {user: "Hana Kovac book 7am fri", set: {first_name: Hana, last_name: Kovac, time: "7am", date: fri}, did: [book_session]}
  - {user: "can u change my class from 6 pm to 8 pm, surname Ellery", set: {time: "8 pm", last_name: Ellery}, did: [change_session]}
  - {asked: first_name, user: "jo beth carver, carver is the last name, been coming for years", set: {first_name: jo beth, last_name: carver, first_visit: "no"}}
  - {user: "So sorry, I won't make it tomorrow at half nine, please give my spot away", set: {date: tomorrow, time: half nine}, did: [cancel_session]}
  - {asked: date, state: {first_name: Hana, last_name: Kovac}, user: "theres an s on the end, Kovacs", set: {last_name: Kovacs}}
  - {asked: first_visit, state: {date: fri, time: "7am"}, user: "who am i kidding, 10am", set: {time: "10am"}}
  - {system: "Friday at 10am for Hana. Confirm?", state: {date: Friday, time: "10am", first_name: Hana, last_name: Kovacs}, user: "perfect ty", did: [affirm, thank]}
  - {system: "The 17th at 6:15. Confirm?", state: {date: the 17th, time: "6:15", first_name: Summer, last_name: Day}, user: "maybe. do i get charged if i drop out on the day", did: [ask_late_fee]}
  - {asked: time, state: {date: Monday}, user: "the 6 pm is always so packed ugh, thinking"}
  - {asked: first_visit, user: "does the other branch count?"}
  - {asked: date, state: {first_name: Hana}, user: "12:30", set: {time: "12:30"}}
  - {asked: first_visit, state: {time: "10am"}, user: "yeah, do i need those sticky socks", set: {first_visit: "yes"}, did: [ask_socks]}
  - {asked: time, state: {date: Sunday}, user: "no preference", set: {time: dontcare}}
---
task: Take a stringed instrument to the luthier
slots:
  - {name: instrument, about: what is being brought in, ask: "What instrument is it?"}
  - {name: work, about: everything the luthier should do, many: true, values: [restring, setup, refret, crack repair, electronics, bow rehair], ask: "What does it need?"}
  - {name: bring_day, about: drop-off day, ask: "When can you bring it?"}
  - {name: gig_day, about: day of the next performance, ask: "When's your next gig?"}
  - {name: customer, about: whose it is, ask: "Your name?"}
actions:
  - {name: ask_loaner, about: wants something to play meanwhile}
  - {name: ask_worth_fixing, about: asks whether repair is worth it}
turns:
  - {user: "hey do you take repairs"}
  - {asked: instrument, user: "a mandolin", set: {instrument: mandolin}}
  - {asked: work, state: {instrument: mandolin}, user: "new strings", add: {work: [restring]}}
  - {asked: bring_day, state: {work: [restring]}, user: "saturday", set: {bring_day: saturday}}
  - {asked: gig_day, state: {bring_day: saturday}, user: "NYE", set: {gig_day: NYE}}
  - {asked: customer, state: {gig_day: NYE}, user: "Call me Otis Reed", set: {customer: Otis Reed}}
  - {system: "See you Saturday.", user: "appreciate it", did: [thank]}
  - {user: "telecaster setup + refret drop mon", set: {instrument: telecaster, bring_day: mon}, add: {work: [setup, refret]}}
  - {asked: bring_day, state: {instrument: cello}, user: "concerts on the 22nd, i could come the 9th", set: {gig_day: the 22nd, bring_day: the 9th}}
  - {user: "Ingrid Moe here, my violin has a split in the top and the bow is nearly bald", set: {customer: Ingrid Moe, instrument: violin}, add: {work: [crack repair, bow rehair]}}
  - {asked: instrument, user: "bass, pickup cuts out, playing friday", set: {instrument: bass, gig_day: friday}, add: {work: [electronics]}}
  - {asked: customer, state: {bring_day: the 9th, gig_day: the 22nd}, user: "the 8th is easier than the 9th", set: {bring_day: the 8th}}
  - {asked: work, state: {instrument: violin}, user: "well its a viola technically", set: {instrument: viola}}
  - {system: "Setup, dropping off Monday. Book?", state: {work: [setup], bring_day: Monday, instrument: telecaster}, user: "right on", did: [affirm]}
  - {system: "Refret, dropping off Friday. Book?", state: {work: [refret], bring_day: Friday, instrument: banjo}, user: "not sure, it only cost 90 bucks, would you bother?", did: [ask_worth_fixing]}
  - {asked: work, state: {instrument: guitar}, user: "paint flames on it"}
  - {asked: gig_day, state: {bring_day: Monday}, user: "last one was in march, nothing lined up"}
  - {asked: customer, state: {work: [setup, refret]}, user: "frets can wait", remove: {work: [refret]}}
  - {asked: customer, state: {gig_day: friday}, user: "gig just got cancelled so scratch that date", clear: [gig_day]}
  - {asked: bring_day, state: {instrument: cello}, user: "today, but ill have nothing to practise on, got a spare?", set: {bring_day: today}, did: [ask_loaner]}
---
task: Book a scuba try dive or boat dive
slots:
  - {name: site, about: dive site, values: [House Reef, Blue Wall, The Wreck, Turtle Point], ask: "Which site?"}
  - {name: dive_date, about: dive date, type: date, ask: "Which date?"}
  - {name: divers, about: people diving, type: integer, ask: "How many divers?"}
  - {name: snorkellers, about: people who only snorkel, type: integer, ask: "Any snorkellers?"}
  - {name: certified, about: divers hold a certificate, values: ["yes", "no"], ask: "Are you certified?"}
  - {name: logged_dives, about: dives the booker has done so far, type: integer, ask: "How many dives have you logged?"}
goals:
  - {name: book_dive, about: go diving}
  - {name: start_course, about: learn and get certified}
actions:
  - {name: ask_medical, about: asks about a health condition and diving}
  - {name: rent_camera, about: wants an underwater camera}
turns:
  - {user: "we want to book a dive", did: [book_dive]}
  - {user: "I want to get my open water licence", did: [start_course]}
  - {asked: site, user: "wreck", set: {site: The Wreck}}
  - {asked: dive_date, state: {site: The Wreck}, user: "wed 14th", set: {dive_date: "wed 14th"}}
  - {asked: divers, state: {dive_date: Monday}, user: "2", set: {divers: "2"}}
  - {asked: certified, state: {divers: "2"}, user: "we are", set: {certified: "yes"}}
  - {asked: logged_dives, state: {certified: "yes"}, user: "thirty five", set: {logged_dives: thirty five}}
  - {user: "book turtle point tomorrow 1 snorkel 3 dive", set: {site: Turtle Point, dive_date: tomorrow, snorkellers: "1", divers: "3"}, did: [book_dive]}
  - {asked: certified, state: {divers: "1"}, user: "padi advanced, 120 dives", set: {certified: "yes", logged_dives: "120"}}
  - {user: "Two of us would like to go down on the house reef on Sunday, neither has any qualification", set: {divers: Two, site: House Reef, dive_date: Sunday, certified: "no"}, did: [book_dive]}
  - {asked: divers, state: {site: Blue Wall}, user: "four with tanks, two stay on top with masks", set: {divers: four, snorkellers: two}}
  - {asked: certified, state: {divers: "3", snorkellers: "1"}, user: "one has a cold so 2 diving 2 snorkel", set: {divers: "2", snorkellers: "2"}}
  - {system: "40 dives, noted.", state: {logged_dives: "40", divers: "2"}, user: "checked logbook, 52", set: {logged_dives: "52"}}
  - {system: "Blue Wall on Monday for 2. Book?", state: {site: Blue Wall, dive_date: Monday, divers: "2"}, user: "if its ok with asthma? is it", did: [ask_medical]}
  - {system: "The Wreck on Friday for 4. Book?", state: {site: The Wreck, dive_date: Friday, divers: "4"}, user: "no the wall", set: {site: Blue Wall}, did: [negate]}
  - {asked: site, user: "Shark Alley"}
  - {asked: logged_dives, state: {certified: "yes"}, user: "lost count, deepest was 30m"}
  - {asked: site, user: "wherever the boat is going", set: {site: dontcare}}
  - {asked: snorkellers, state: {divers: "2"}, user: "1, and a gopro if u have", set: {snorkellers: "1"}, did: [rent_camera]}
  - {system: "Monday's boat is full. Tuesday instead?", state: {dive_date: Monday}, user: "sure why not", take: {dive_date: Tuesday}, did: [affirm]}
---
task: Book a woodworking bench at a makerspace
slots:
  - {name: machine, about: "what tool?", values: [table saw, lathe, laser cutter, 3D printer, CNC router, bandsaw, planer, welder, sewing machine, vinyl cutter], ask: "Which machine?"}
  - {name: date, about: "what day?", ask: "What day?"}
  - {name: begin, about: "from?", ask: "From what time?"}
  - {name: end, about: "to?", ask: "Until?"}
  - {name: badge, about: "member badge?", ask: "Badge number?"}
goals:
  - {name: reserve_machine, about: "reserve a machine"}
  - {name: book_induction, about: "get safety training"}
  - {name: report_broken, about: "say that a machine is out of order"}
actions:
  - {name: ask_materials, about: "asks which materials are allowed or sold"}
turns:
  - {user: "reserve a machine", did: [reserve_machine]}
  - {asked: machine, user: "laser", set: {machine: laser cutter}}
  - {asked: date, state: {machine: lathe}, user: "next tues", set: {date: next tues}}
  - {asked: begin, state: {date: Tuesday}, user: "14:00", set: {begin: "14:00"}}
  - {asked: end, state: {begin: "14:00"}, user: "till four", set: {end: four}}
  - {asked: badge, state: {begin: "2", end: "4"}, user: "1130", set: {badge: "1130"}}
  - {user: "I need to do the safety induction", did: [book_induction]}
  - {user: "cnc sat 10-12 badge 0442", set: {machine: CNC router, date: sat, begin: "10", end: "12", badge: "0442"}, did: [reserve_machine]}
  - {asked: begin, state: {machine: planer}, user: "done by 9pm, in at 7.30pm", set: {end: "9pm", begin: "7.30pm"}}
  - {user: "Never used the welder, could somebody sign me off on it this Sunday at eleven", set: {machine: welder, date: this Sunday, begin: eleven}, did: [book_induction]}
  - {user: "blade snapped on the bandsaw. member 877", set: {machine: bandsaw, badge: "877"}, did: [report_broken]}
  - {asked: badge, state: {begin: "10", end: "12"}, user: "give me an extra hour, to 1", set: {end: "1"}}
  - {asked: date, state: {machine: table saw}, user: "duh i mean band saw", set: {machine: bandsaw}}
  - {system: "Lathe, Tuesday 2 to 4. Reserve?", state: {machine: lathe, date: Tuesday, begin: "2", end: "4"}, user: "lgtm", did: [affirm]}
  - {system: "Laser cutter, Friday 6 to 8. Reserve?", state: {machine: laser cutter, date: Friday, begin: "6", end: "8"}, user: "yes once my plywood shows up, ill get back to you"}
  - {asked: machine, user: "the forge"}
  - {asked: badge, state: {machine: lathe}, user: "number's worn off"}
  - {asked: date, state: {machine: laser cutter}, user: "monday, can it do pvc", set: {date: monday}, did: [ask_materials]}
  - {system: "Someone has it until 3 pm.", state: {machine: 3D printer, date: Monday}, user: "start me right when theyre done", take: {begin: "3 pm"}}
  - {asked: badge, state: {begin: "6", end: "8"}, user: "remove the end time, dont know how long yet", clear: [end]}
---
task: Book a home cleaning
slots:
  - {name: bedrooms, about: bedrooms, values: ["1", "2", "3", "4", "5"], ask: "How many bedrooms?"}
  - {name: bathrooms, about: bathrooms, values: ["1", "2", "3"], ask: "How many bathrooms?"}
  - {name: frequency, about: how often, values: [one-off, weekly, fortnightly, monthly], ask: "How often?"}
  - {name: date, about: first clean, type: date, ask: "What date?"}
  - {name: time, about: start, type: time, ask: "What time?"}
  - {name: first_name, about: first name, ask: "First name?"}
  - {name: last_name, about: last name, ask: "Last name?"}
actions:
  - {name: ask_supplies, about: asks who provides the products}
  - {name: same_cleaner, about: wants the same cleaner each time}
  - {name: ask_total, about: asks the price}
turns:
  - {user: "need cleaner"}
  - {asked: bedrooms, user: "three", set: {bedrooms: "3"}}
  - {asked: bathrooms, state: {bedrooms: "3"}, user: "2", set: {bathrooms: "2"}}
  - {asked: frequency, state: {bathrooms: "2"}, user: "every other week", set: {frequency: fortnightly}}
  - {asked: date, state: {frequency: weekly}, user: "start on Jan 8", set: {date: "Jan 8"}}
  - {asked: time, state: {date: "Jan 8"}, user: "nine thirty am", set: {time: nine thirty am}}
  - {asked: last_name, state: {first_name: Tolu}, user: "Akande", set: {last_name: Akande}}
  - {user: "1 bath 2 bed just once fri 1 pm", set: {bathrooms: "1", bedrooms: "2", frequency: one-off, date: fri, time: "1 pm"}}
  - {user: "Hi my name Rosa Ibarra i have four bedroom house want cleaning each week", set: {first_name: Rosa, last_name: Ibarra, bedrooms: "4", frequency: weekly}}
  - {asked: first_name, state: {time: "10"}, user: "It's Bond, Celia Bond", set: {last_name: Bond, first_name: Celia}}
  - {asked: bedrooms, user: "5br 3ba monthly", set: {bedrooms: "5", bathrooms: "3", frequency: monthly}}
  - {asked: frequency, state: {bedrooms: "4", bathrooms: "1"}, user: "2 if u count the ensuite, count it", set: {bathrooms: "2"}}
  - {asked: first_name, state: {date: fri, time: "1 pm"}, user: "baby naps then. 3 pm", set: {time: "3 pm"}}
  - {system: "Weekly from 8 January at 9:30. Book?", state: {frequency: weekly, date: "8 January", time: "9:30"}, user: "no once a month is plenty", set: {frequency: monthly}, did: [negate]}
  - {system: "One-off on Friday at 3 pm. Book?", state: {frequency: one-off, date: Friday, time: "3 pm"}, user: "ok whats the damage before i say yes", did: [ask_total]}
  - {asked: frequency, user: "daily"}
  - {asked: bedrooms, user: "its about 1400 sq ft"}
  - {asked: time, state: {date: Monday}, user: "8. should i leave out bleach n stuff", set: {time: "8"}, did: [ask_supplies]}
  - {asked: frequency, state: {bedrooms: "2"}, user: "weekly and i dont want a different face each visit", set: {frequency: weekly}, did: [same_cleaner]}
  - {asked: date, state: {frequency: weekly}, user: "doesnt matter what day", set: {date: dontcare}}
---
task: Book ice skating lessons
slots:
  - {name: skater, about: the name of the person who will skate, ask: "Who is the lesson for?"}
  - {name: skater_age, about: the age of the person who will skate, ask: "How old are they?"}
  - {name: skate_size, about: the size of the hire skates, ask: "What size skates?"}
  - {name: lesson_on, about: the day of the lesson, ask: "Which day?"}
  - {name: coach, about: a coach the customer asks for}
  - {name: private, about: whether the lesson is one-to-one, values: ["yes", "no"], ask: "Would you like a one-to-one lesson?"}
actions:
  - {name: ask_gloves, about: the customer asks what to wear on the ice}
  - {name: help, about: the customer asks what the bot can do}
turns:
  - {user: "what can i do here", did: [help]}
  - {asked: skater, user: "for Noah", set: {skater: Noah}}
  - {asked: skater_age, state: {skater: Noah}, user: "7", set: {skater_age: "7"}}
  - {asked: skate_size, state: {skater: Noah, skater_age: "7"}, user: "13", set: {skate_size: "13"}}
  - {asked: lesson_on, state: {skate_size: "13"}, user: "Sunday works best for us", set: {lesson_on: Sunday}}
  - {asked: private, state: {lesson_on: Sunday}, user: "non merci", set: {private: "no"}}
  - {system: "Lesson booked.", user: "thats all bye", did: [goodbye]}
  - {user: "Maeve size 4 age 12 saturday", set: {skater: Maeve, skate_size: "4", skater_age: "12", lesson_on: saturday}}
  - {user: "I'd like Irina to teach my son Jonah on his own, not in a group", set: {coach: Irina, skater: Jonah, private: "yes"}}
  - {asked: skater_age, state: {skater: Bea}, user: "shes five and wears an 11", set: {skater_age: five, skate_size: "11"}}
  - {asked: skater, user: "me lol, Curtis, 38, group is fine", set: {skater: Curtis, skater_age: "38", private: "no"}}
  - {asked: lesson_on, state: {skater_age: "12", skate_size: "4"}, user: "with thick socks better go 5", set: {skate_size: "5"}}
  - {asked: private, state: {skater: Jonah, lesson_on: Monday}, user: "he has cubs monday, make it thurs", set: {lesson_on: thurs}}
  - {system: "Maeve on Saturday. Book?", state: {skater: Maeve, lesson_on: Saturday}, user: "for sure eh", did: [affirm]}
  - {system: "Jonah with Irina on Thursday. Book?", state: {skater: Jonah, coach: Irina, lesson_on: Thursday}, user: "no he wants Coach Dan", set: {coach: Coach Dan}, did: [negate]}
  - {asked: skate_size, state: {skater: Noah}, user: "his feet grow every 2 weeks, need to measure"}
  - {asked: private, state: {skater: Bea}, user: "how big are the groups"}
  - {system: "Irina is away that day.", state: {coach: Irina, lesson_on: Thursday}, user: "any coach will do", set: {coach: dontcare}}
  - {asked: lesson_on, state: {skater: Bea}, user: "dec 7. does she need mittens", set: {lesson_on: "dec 7"}, did: [ask_gloves]}
  - {asked: skater_age, user: "translate dog into german", did: [off_topic]}
