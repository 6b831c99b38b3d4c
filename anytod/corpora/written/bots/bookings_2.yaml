task: Reserve a padel court
slots:
  - {name: club, about: branch, values: [Riverside, Old Mill, Harbour, North Park], ask: "Which club?"}
  - {name: day, about: day of the game, ask: "Which day?"}
  - {name: hour, about: when the game starts, ask: "What time?"}
  - {name: minutes, about: length of the game in minutes, values: ["60", "90", "120"], ask: "60, 90 or 120 minutes?"}
  - {name: rackets, about: rackets to rent, ask: "How many rackets do you want to rent?"}
  - {name: roof, about: wants a covered court, values: ["yes", "no"], ask: "Do you want a covered court?"}
goals:
  - {name: new_booking, about: book a court}
  - {name: cancel_booking, about: cancel a court}
  - {name: find_partner, about: find somebody to play with}
actions:
  - {name: split_payment, about: share the cost between the players}
turns:
  - {user: "book court", did: [new_booking]}
  - {user: "i want cancel my reservation", did: [cancel_booking]}
  - {asked: club, user: "old mill", set: {club: Old Mill}}
  - {asked: day, state: {club: Old Mill}, user: "in thursday", set: {day: thursday}}
  - {asked: hour, state: {club: Old Mill, day: thursday}, user: "20h30", set: {hour: "20h30"}}
  - {asked: rackets, state: {day: thursday, hour: "20h30", minutes: "90"}, user: "two", set: {rackets: two}}
  - {asked: roof, state: {minutes: "90", rackets: two}, user: "yes pls", set: {roof: "yes"}}
  - {user: "need court harbour tonight 9 pm hour and a half", set: {club: Harbour, day: tonight, hour: "9 pm", minutes: "90"}, did: [new_booking]}
  - {asked: hour, state: {club: Riverside, day: sunday}, user: "4 rackets and start at 5", set: {rackets: "4", hour: "5"}}
  - {asked: day, state: {club: North Park}, user: "two hours on saturday morning at eight, open air is better for us", set: {minutes: "120", day: saturday, hour: eight, roof: "no"}}
  - {user: "cant make our 7pm at riverside on monday, take it off", set: {hour: "7pm", club: Riverside, day: monday}, did: [cancel_booking]}
  - {asked: roof, state: {hour: "6 pm", rackets: "3"}, user: "only 1 actually, the others found theirs", set: {rackets: "1"}}
  - {asked: hour, state: {club: Harbour, day: friday}, user: "wrong club, north park", set: {club: North Park}}
  - {system: "Harbour, Friday at 18:00, 60 minutes. Confirm?", state: {club: Harbour, day: Friday, hour: "18:00", minutes: "60"}, user: "vamos, confirm", did: [affirm]}
  - {system: "Riverside, Sunday at 10:00, 90 minutes. Confirm?", state: {club: Riverside, day: Sunday, hour: "10:00", minutes: "90"}, user: "ok only if everybody can pay his own part", did: [split_payment]}
  - {asked: minutes, state: {day: Friday, hour: "18:00"}, user: "45"}
  - {asked: hour, state: {day: Friday}, user: "my partner is checking, one sec"}
  - {user: "new in town and have nobody to hit with, any players looking for a fourth", did: [find_partner]}
  - {asked: roof, state: {day: Friday, hour: "18:00"}, user: "is same for me", set: {roof: dontcare}}
  - {system: "Harbour is full. Old Mill has a court at 19:00. Want it?", state: {club: Harbour, day: Friday, hour: "18:00"}, user: "yes take it", take: {club: Old Mill, hour: "19:00"}, did: [affirm]}
---
task: Arrange a cat sitter to visit while the owner is away
slots:
  - {name: first_visit, about: date of the sitter's first visit, type: date, ask: "When is the first visit?"}
  - {name: last_visit, about: date of the sitter's last visit, type: date, ask: "And the last?"}
  - {name: cats, about: how many cats live in the home, type: integer, ask: "How many cats?"}
  - {name: visits_daily, about: how many times a day the sitter comes, type: integer, ask: "How many visits a day?"}
  - {name: chores, about: other small jobs for the sitter, many: true, values: [water plants, bring in mail, put bins out, give medicine, send photos], ask: "Anything else the sitter should do?"}
  - {name: postcode, about: postcode of the home, ask: "Postcode?"}
actions:
  - {name: ask_vetting, about: user asks whether sitters are background checked}
  - {name: ask_keys, about: user asks how the sitter gets in}
turns:
  - {user: "need someone to feed my cat"}
  - {asked: first_visit, user: "23 dec", set: {first_visit: "23 dec"}}
  - {asked: last_visit, state: {first_visit: "23 dec"}, user: "boxing day", set: {last_visit: boxing day}}
  - {asked: cats, state: {first_visit: "23 dec", last_visit: boxing day}, user: "three of them", set: {cats: three}}
  - {asked: visits_daily, state: {cats: three}, user: "2", set: {visits_daily: "2"}}
  - {asked: postcode, state: {cats: "1", visits_daily: "2"}, user: "ls6 2qt", set: {postcode: "ls6 2qt"}}
  - {asked: chores, state: {cats: "1", visits_daily: "2"}, user: "water the plants", add: {chores: [water plants]}}
  - {user: "2 cats 1 visit a day 5th to 12th", set: {cats: "2", visits_daily: "1", first_visit: "5th", last_visit: "12th"}}
  - {asked: first_visit, user: "until sunday, starting weds", set: {last_visit: sunday, first_visit: weds}}
  - {user: "We're in BS7 8NP with one elderly cat who needs his thyroid tablet, and we'd want somebody from March 3", set: {postcode: "BS7 8NP", cats: one, first_visit: "March 3"}, add: {chores: [give medicine]}}
  - {asked: cats, state: {first_visit: fri, last_visit: mon}, user: "three visits each day, four cats", set: {visits_daily: three, cats: four}}
  - {asked: cats, state: {first_visit: fri, last_visit: mon}, user: "we're staying an extra night so tues", set: {last_visit: tues}}
  - {asked: postcode, state: {cats: "3", visits_daily: "1"}, user: "4 sorry forgot the kitten", set: {cats: "4"}}
  - {system: "Two visits a day from 5 to 12 May. Send the request?", state: {first_visit: "5 May", last_visit: "12 May", cats: "2", visits_daily: "2"}, user: "purrfect send it", did: [affirm]}
  - {system: "One visit a day, Friday to Monday. Send the request?", state: {first_visit: Friday, last_visit: Monday, cats: "1", visits_daily: "1"}, user: "before i agree, are these people dbs checked", did: [ask_vetting]}
  - {asked: chores, state: {cats: "2"}, user: "could they mow the lawn"}
  - {asked: chores, state: {cats: "2"}, user: "no need for bins next door does them"}
  - {system: "Anything else?", state: {chores: [bring in mail, water plants]}, user: "skip the post but id love some pics of her", remove: {chores: [bring in mail]}, add: {chores: [send photos]}}
  - {asked: postcode, state: {cats: "2"}, user: "M20 4AB. how do they let themselves in", set: {postcode: "M20 4AB"}, did: [ask_keys]}
  - {asked: cats, state: {first_visit: "5 May", last_visit: "12 May"}, user: "wipe both dates, trip is up in the air", clear: [first_visit, last_visit]}
---
task: Book a trial music lesson
slots:
  - {name: instrument, about: instrument, values: [guitar, bass, drums, violin, cello, flute, clarinet, saxophone, trumpet, voice, ukulele, harp], ask: "Which instrument?"}
  - {name: pupil_first_name, about: pupil's first name, ask: "Pupil's first name?"}
  - {name: pupil_last_name, about: pupil's last name, ask: "Pupil's last name?"}
  - {name: age, about: pupil's age, type: integer, ask: "How old is the pupil?"}
  - {name: day, about: lesson day, type: date, ask: "Which day?"}
  - {name: time, about: lesson time, type: time, ask: "What time?"}
  - {name: format, about: place, values: [studio, online, home visit], ask: "At the studio, online or at home?"}
actions:
  - {name: ask_borrow, about: asks to borrow an instrument}
  - {name: ask_fees, about: asks about fees}
turns:
  - {user: "hi, looking for a trial lesson"}
  - {asked: instrument, user: "sax", set: {instrument: saxophone}}
  - {asked: pupil_first_name, state: {instrument: cello}, user: "Viola", set: {pupil_first_name: Viola}}
  - {asked: pupil_last_name, state: {instrument: cello, pupil_first_name: Viola}, user: "Her last name is Nakamura", set: {pupil_last_name: Nakamura}}
  - {asked: age, state: {pupil_first_name: Viola, pupil_last_name: Nakamura}, user: "eleven", set: {age: eleven}}
  - {asked: time, state: {age: eleven, day: Monday}, user: "4", set: {time: "4"}}
  - {user: "what are your fees", did: [ask_fees]}
  - {user: "drums for my boy Eli he's 8, tuesday at 5", set: {instrument: drums, pupil_first_name: Eli, age: "8", day: tuesday, time: "5"}}
  - {asked: pupil_first_name, state: {instrument: flute}, user: "Amara Diallo 14", set: {pupil_first_name: Amara, pupil_last_name: Diallo, age: "14"}}
  - {user: "I am fifty two and always wanted to learn to sing, could it be over zoom this Friday", set: {age: fifty two, instrument: voice, format: online, day: this Friday}}
  - {asked: day, state: {instrument: guitar, age: "9"}, user: "half past four weds at our house", set: {time: half past four, day: weds, format: home visit}}
  - {asked: day, state: {pupil_first_name: Eli, age: "8"}, user: "hes 9 what am i saying", set: {age: "9"}}
  - {asked: age, state: {pupil_first_name: Sara, pupil_last_name: Quinn}, user: "with an h, Sarah", set: {pupil_first_name: Sarah}}
  - {system: "Violin for Sarah, Monday at 4, online. Right?", state: {instrument: violin, pupil_first_name: Sarah, day: Monday, time: "4", format: online}, user: "no we'll come to you", set: {format: studio}, did: [negate]}
  - {system: "Harp for Tom, Saturday at 10. Right?", state: {instrument: harp, pupil_first_name: Tom, day: Saturday, time: "10"}, user: "thats it exactly thank u", did: [affirm, thank]}
  - {asked: instrument, user: "banjo"}
  - {asked: instrument, user: "she hated violin at school so something else, not sure what"}
  - {asked: time, state: {instrument: trumpet, day: Monday}, user: "6 pm. we dont own one, have u got one he can use", set: {time: "6 pm"}, did: [ask_borrow]}
  - {asked: day, state: {instrument: bass}, user: "oh and surname is Kowalczyk", set: {pupil_last_name: Kowalczyk}}
  - {asked: format, state: {day: Monday, time: "4"}, user: "any of them", set: {format: dontcare}}
---
task: Send an engineer to a broken kitchen or laundry appliance
slots:
  - {name: appliance, about: the machine that has gone wrong, values: [washing machine, tumble dryer, dishwasher, fridge, oven], ask: "Which appliance is it?"}
  - {name: brand, about: the maker of the machine, ask: "What make is it?"}
  - {name: error_code, about: any code shown on the display}
  - {name: visit_date, about: the day the engineer should come, type: date, ask: "Which day shall we come?"}
  - {name: earliest, about: the earliest time that somebody is home, type: time, ask: "From what time are you in?"}
  - {name: latest, about: the latest time that somebody is home, type: time, ask: "And until when?"}
  - {name: warranty, about: whether it is still under warranty, values: ["yes", "no"], ask: "Is it under warranty?"}
goals:
  - {name: book_engineer, about: the customer wants a repair visit}
  - {name: track_engineer, about: the customer wants to know where a booked engineer is}
actions:
  - {name: ask_callout_fee, about: the customer asks what the visit itself costs}
  - {name: ask_ring_ahead, about: the customer wants a call before the engineer arrives}
turns:
  - {user: "please send a engineer", did: [book_engineer]}
  - {asked: appliance, user: "dryer", set: {appliance: tumble dryer}}
  - {asked: brand, state: {appliance: tumble dryer}, user: "Beko", set: {brand: Beko}}
  - {asked: visit_date, state: {appliance: oven, brand: Neff}, user: "next monday please", set: {visit_date: next monday}}
  - {asked: earliest, state: {visit_date: next monday}, user: "from 8", set: {earliest: "8"}}
  - {asked: latest, state: {visit_date: next monday, earliest: "8"}, user: "midday", set: {latest: midday}}
  - {asked: warranty, state: {appliance: oven, earliest: "8", latest: midday}, user: "Nope", set: {warranty: "no"}}
  - {user: "bosch dishwasher E24 need someone out thursday", set: {brand: bosch, appliance: dishwasher, error_code: E24, visit_date: thursday}, did: [book_engineer]}
  - {asked: visit_date, state: {appliance: fridge}, user: "fri between nine and half two", set: {visit_date: fri, earliest: nine, latest: half two}}
  - {asked: earliest, state: {visit_date: fri}, user: "got to leave at 3pm for school run, home from 11am", set: {latest: "3pm", earliest: "11am"}}
  - {asked: appliance, user: "its the washer, a Hotpoint flashing F05, guarantee ran out last year", set: {appliance: washing machine, brand: Hotpoint, error_code: F05, warranty: "no"}}
  - {asked: visit_date, state: {brand: Bosch, error_code: E24}, user: "looked again its E25", set: {error_code: E25}}
  - {asked: warranty, state: {earliest: "9", latest: "1"}, user: "can stay til 2 instead", set: {latest: "2"}}
  - {system: "Friday between 9 and 1. Book the visit?", state: {appliance: fridge, brand: LG, visit_date: Friday, earliest: "9", latest: "1"}, user: "yeah maybe, whats the callout first", did: [ask_callout_fee]}
  - {system: "Tuesday between 8 and 12. Book the visit?", state: {appliance: oven, brand: AEG, visit_date: Tuesday, earliest: "8", latest: "12"}, user: "please god yes", did: [affirm]}
  - {asked: appliance, user: "microwave"}
  - {asked: warranty, state: {appliance: fridge}, user: "came with the flat so who knows"}
  - {user: "been sat here waiting and no sign of your man", did: [track_engineer]}
  - {asked: latest, state: {earliest: "10"}, user: "5 and get him to bell me when hes close", set: {latest: "5"}, did: [ask_ring_ahead]}
  - {system: "The first free day is 17 March. Will that do?", state: {appliance: oven}, user: "itll have to, yes", take: {visit_date: "17 March"}, did: [affirm]}
---
task: Join a street food walking tour
slots:
  - {name: date, about: Tour date, ask: "What date would you like to join?"}
  - {name: time, about: Departure time, ask: "Which departure time?"}
  - {name: people, about: Group size, ask: "How many in your group?"}
  - {name: vegetarians, about: How many of the group eat no meat, ask: "How many are vegetarian?"}
  - {name: language, about: Language of the guide, values: [English, Spanish, French, German, Italian], ask: "Which language?"}
  - {name: first_name, about: First name, ask: "May I have your first name?"}
  - {name: last_name, about: Last name, ask: "May I have your last name?"}
actions:
  - {name: ask_meeting_point, about: Asks where the tour starts}
  - {name: ask_distance, about: Asks how much walking there is}
  - {name: repeat, about: Asks the bot to say it again}
turns:
  - {user: "Hello, we like to make the food tour"}
  - {asked: date, user: "the twenty first of June", set: {date: the twenty first of June}}
  - {asked: time, state: {date: "June 21"}, user: "5 in the evening", set: {time: "5 in the evening"}}
  - {asked: people, state: {date: "June 21", time: "5 pm"}, user: "We are seven", set: {people: seven}}
  - {asked: vegetarians, state: {people: seven}, user: "1", set: {vegetarians: "1"}}
  - {asked: last_name, state: {people: "2", language: English, first_name: Claire}, user: "French", set: {last_name: French}}
  - {asked: language, state: {people: "2"}, user: "sorry what? say again", did: [repeat]}
  - {user: "5 people 2 veggie sunday 11 am", set: {people: "5", vegetarians: "2", date: sunday, time: "11 am"}}
  - {asked: first_name, state: {people: "3"}, user: "I am Jürgen Weiss", set: {first_name: Jürgen, last_name: Weiss}}
  - {asked: people, state: {date: Monday}, user: "three dont eat meat out of eight, en español por favor", set: {vegetarians: three, people: eight, language: Spanish}}
  - {user: "Book under Hallett please, party of four, for noon on April 2nd", set: {last_name: Hallett, people: four, time: noon, date: "April 2nd"}}
  - {asked: language, state: {people: "5", vegetarians: "2"}, user: "we are 6 in total not 5", set: {people: "6"}}
  - {asked: people, state: {date: Monday, time: "11 am"}, user: "hm too early, 1 pm better", set: {time: "1 pm"}}
  - {system: "4 people on Sunday at noon, for Ines Costa. Correct?", state: {people: "4", date: Sunday, time: noon, first_name: Ines, last_name: Costa}, user: "No is Acosta", set: {last_name: Acosta}, did: [negate]}
  - {system: "2 people on Monday at 5 pm. Shall I book?", state: {people: "2", date: Monday, time: "5 pm", first_name: Lee, last_name: Park}, user: "sounds nice, i discuss with my husband and come back"}
  - {asked: language, user: "Japanese"}
  - {asked: date, user: "our ship is in port 3 days, dont remember which"}
  - {asked: vegetarians, state: {people: "4"}, user: "all of us", take: {vegetarians: "4"}}
  - {asked: people, state: {date: Friday}, user: "2. my mum has a bad hip is it far on foot", set: {people: "2"}, did: [ask_distance]}
  - {system: "You're booked.", user: "thanks! where do we find the guide", did: [thank, ask_meeting_point]}
---
task: Rent a photography studio by the hour
slots:
  - {name: space, about: which studio, values: [daylight loft, blackout room, white cove], ask: "Daylight loft, blackout room or white cove?"}
  - {name: shoot_date, about: date of the shoot, type: date, ask: "When is the shoot?"}
  - {name: call_time, about: when the hire begins, type: time, ask: "Start time?"}
  - {name: length, about: how long the hire lasts, type: duration, ask: "For how long?"}
  - {name: crew, about: people on set, type: integer, ask: "How many on set?"}
  - {name: backdrops, about: paper backdrop colours, many: true, ask: "Which backdrop colours?"}
goals:
  - {name: rent_studio, about: rent a studio}
  - {name: request_invoice, about: get the invoice for a past hire}
actions:
  - {name: ask_lights, about: asks what lighting is included}
  - {name: ask_overtime, about: asks what happens if the shoot runs late}
turns:
  - {user: "Looking to rent a studio", did: [rent_studio]}
  - {user: "can u send the invoice for my shoot", did: [request_invoice]}
  - {asked: space, user: "loft", set: {space: daylight loft}}
  - {asked: shoot_date, state: {space: daylight loft}, user: "03/11", set: {shoot_date: "03/11"}}
  - {asked: length, state: {shoot_date: "03/11", call_time: "9"}, user: "three hours", set: {length: three hours}}
  - {asked: crew, state: {call_time: "9", length: three hours}, user: "5", set: {crew: "5"}}
  - {asked: backdrops, state: {crew: "5"}, user: "sage and black", add: {backdrops: [sage, black]}}
  - {user: "need the cove 4 hrs from 1pm sat, 6 ppl", set: {space: white cove, length: "4 hrs", call_time: "1pm", shoot_date: sat, crew: "6"}, did: [rent_studio]}
  - {asked: call_time, state: {space: blackout room, shoot_date: Monday}, user: "2 hours at 2", set: {length: "2 hours", call_time: "2"}}
  - {asked: shoot_date, state: {space: daylight loft}, user: "There will be three of us and we would arrive at ten thirty on the 19th", set: {crew: three, call_time: ten thirty, shoot_date: the 19th}}
  - {asked: space, user: "the dark one, 90 mins, red paper", set: {space: blackout room, length: "90 mins"}, add: {backdrops: [red]}}
  - {asked: crew, state: {call_time: "1pm", length: "2 hours"}, user: "better make that 3 hours", set: {length: "3 hours"}}
  - {asked: backdrops, state: {shoot_date: the 19th, call_time: "10", crew: "4"}, user: "model just moved it to the 26th ugh", set: {shoot_date: the 26th}}
  - {system: "White cove, Saturday 1pm, 4 hours. Book?", state: {space: white cove, shoot_date: Saturday, call_time: "1pm", length: "4 hours", crew: "6"}, user: "yup thats the one", did: [affirm]}
  - {system: "Loft, Monday 9am, 2 hours. Book?", state: {space: daylight loft, shoot_date: Monday, call_time: "9am", length: "2 hours", crew: "2"}, user: "assuming strobes come with it. do they?", did: [ask_lights]}
  - {asked: space, user: "the rooftop"}
  - {asked: length, state: {call_time: "9am"}, user: "hard to say, theres 40 outfits to get through"}
  - {system: "Anything else?", state: {backdrops: [pink, grey, white]}, user: "no pink after all", remove: {backdrops: [pink]}}
  - {asked: length, state: {call_time: "9am"}, user: "an hour. what if we go over", set: {length: an hour}, did: [ask_overtime]}
  - {asked: backdrops, state: {crew: "8", length: "4 hours"}, user: "ignore the headcount for now, client hasnt confirmed", clear: [crew]}
---
task: Book a horse riding lesson or hack
slots:
  - {name: rider, about: "Who is riding?", ask: "What's the rider's name?"}
  - {name: level, about: "How experienced is the rider?", values: [never ridden, novice, intermediate, advanced], ask: "How much riding have they done?"}
  - {name: height, about: "How tall is the rider?", ask: "Height?"}
  - {name: weight, about: "How heavy is the rider?", ask: "Weight?"}
  - {name: ride_day, about: "Which day?", ask: "Which day would you like?"}
  - {name: horse, about: "Is there a horse they would like?"}
actions:
  - {name: ask_clothing, about: "Asks what to wear?"}
  - {name: ask_spectators, about: "Asks whether others may watch?"}
turns:
  - {user: "hiya"}
  - {asked: rider, user: "Imogen Blythe", set: {rider: Imogen Blythe}}
  - {asked: level, state: {rider: Imogen Blythe}, user: "novice", set: {level: novice}}
  - {asked: height, state: {rider: Imogen Blythe, level: novice}, user: "5 ft 4", set: {height: "5 ft 4"}}
  - {asked: weight, state: {level: novice, height: "5 ft 4"}, user: "about nine stone", set: {weight: nine stone}}
  - {asked: ride_day, state: {height: "170cm", weight: "70kg"}, user: "Saturday would be lovely", set: {ride_day: Saturday}}
  - {system: "All booked.", user: "ta, see ya", did: [thank, goodbye]}
  - {asked: height, state: {rider: Sven}, user: "82kg 188cm", set: {weight: "82kg", height: "188cm"}}
  - {user: "Could Poppy have Jasper again on sunday, shes my daughter and loves that pony", set: {rider: Poppy, horse: Jasper, ride_day: sunday}}
  - {asked: rider, user: "me, Raj, not sat on a horse in my life, 6 foot", set: {rider: Raj, level: never ridden, height: "6 foot"}}
  - {user: "advanced rider 130 lbs may 30", set: {level: advanced, weight: "130 lbs", ride_day: "may 30"}}
  - {asked: ride_day, state: {height: "170cm", weight: "70kg"}, user: "being honest its 76kg", set: {weight: "76kg"}}
  - {asked: level, state: {rider: Poppy, horse: Jasper}, user: "she wants Merlin now instead", set: {horse: Merlin}}
  - {system: "Poppy on Merlin, Sunday. Shall I put that in?", state: {rider: Poppy, horse: Merlin, ride_day: Sunday}, user: "no its her brother Alfie riding", set: {rider: Alfie}, did: [negate]}
  - {system: "Raj, Friday. Shall I put that in?", state: {rider: Raj, ride_day: Friday, level: never ridden}, user: "terrified but yes go", did: [affirm]}
  - {asked: weight, state: {height: "5 ft 4"}, user: "havent owned scales since 2015"}
  - {asked: ride_day, state: {rider: Sven}, user: "just please not Thunder, he bit me"}
  - {system: "Bramble is free that day. Would you like her?", state: {rider: Sven, ride_day: Monday}, user: "aw yes", take: {horse: Bramble}, did: [affirm]}
  - {asked: ride_day, state: {rider: Raj}, user: "the 6th, are trainers ok or do i need boots", set: {ride_day: the 6th}, did: [ask_clothing]}
  - {asked: height, state: {rider: Alfie}, user: "can nan come and stand at the fence", did: [ask_spectators]}
---
task: Book a car into the garage
slots:
  - {name: reg, about: number plate, ask: "What's the reg?"}
  - {name: mileage, about: miles on the clock, type: integer, ask: "Roughly what mileage?"}
  - {name: date, about: day of the booking, type: date, ask: "What day?"}
  - {name: drop_time, about: time the car is left, type: time, ask: "When will you drop it off?"}
  - {name: collect_time, about: time the car is collected, type: time, ask: "When will you collect?"}
  - {name: surname, about: customer surname, ask: "Surname?"}
goals:
  - {name: book_mot, about: book the annual roadworthiness test}
  - {name: book_service, about: book a routine service}
  - {name: book_diagnostic, about: have a fault or warning light looked at}
actions:
  - {name: ask_lift, about: asks for a lift home or to work}
  - {name: ask_opening, about: asks for opening hours}
turns:
  - {user: "mot please", did: [book_mot]}
  - {user: "My car is due a service.", did: [book_service]}
  - {asked: reg, user: "DK19 WPF", set: {reg: "DK19 WPF"}}
  - {asked: mileage, state: {reg: "DK19 WPF"}, user: "62,000", set: {mileage: "62,000"}}
  - {asked: drop_time, state: {date: Monday}, user: "quarter past eight", set: {drop_time: quarter past eight}}
  - {asked: collect_time, state: {date: Monday, drop_time: "8"}, user: "5ish", set: {collect_time: "5ish"}}
  - {asked: surname, state: {drop_time: "8", collect_time: "5"}, user: "Mr Ford", set: {surname: Ford}}
  - {user: "service and mot on the 14th, ye66 lnc", set: {date: the 14th, reg: "ye66 lnc"}, did: [book_service, book_mot]}
  - {asked: drop_time, state: {date: Friday}, user: "pick up 4.30 drop 7.45", set: {collect_time: "4.30", drop_time: "7.45"}}
  - {user: "Orange light has come on and it judders, can you look at it tomorrow at 9? name's Iqbal", set: {date: tomorrow, drop_time: "9", surname: Iqbal}, did: [book_diagnostic]}
  - {asked: reg, user: "sn70 kkd 41000 miles", set: {reg: "sn70 kkd", mileage: "41000"}}
  - {asked: surname, state: {drop_time: "8 am", collect_time: "4 pm"}, user: "6 pm rather", set: {collect_time: "6 pm"}}
  - {asked: date, state: {reg: "DK19 WPF", mileage: "62,000"}, user: "gave you the wifes car by mistake, mines HT17 BZA", set: {reg: "HT17 BZA"}}
  - {system: "Friday, in at 8, out at 5. OK?", state: {date: Friday, drop_time: "8", collect_time: "5", surname: Ford}, user: "aye grand", did: [affirm]}
  - {system: "Monday, in at 9, out at 3. OK?", state: {date: Monday, drop_time: "9", collect_time: "3", surname: Iqbal}, user: "if one of the lads can run me to work then yes", did: [ask_lift]}
  - {asked: mileage, state: {reg: "HT17 BZA"}, user: "its a 2017 so a good bit"}
  - {asked: date, state: {reg: "HT17 BZA"}, user: "cant do weds i know that much"}
  - {asked: date, state: {reg: "HT17 BZA"}, user: "runs out on the 30th so say the 24th", set: {date: the 24th}}
  - {asked: drop_time, state: {date: Saturday}, user: "how early are you there", did: [ask_opening]}
  - {system: "We open at 7:30. Drop it then?", state: {date: Saturday}, user: "will do", take: {drop_time: "7:30"}, did: [affirm]}
---
task: Book an induction at a climbing wall
slots:
  - {name: session_date, about: date}
  - {name: session_time, about: time, ask: "What time?"}
  - {name: climbers, about: headcount, values: ["1", "2", "3", "4", "5", "6", "7", "8"], ask: "How many climbers?"}
  - {name: under_18, about: anybody under eighteen, values: ["yes", "no"], ask: "Is anyone under 18?"}
actions:
  - {name: ask_waiver, about: waiver form}
  - {name: ask_shoes, about: shoe hire}
  - {name: cancel, about: call it off}
turns:
  - {user: "never climbed before want to book the intro thing"}
  - {system: "Which date?", user: "nxt friday", set: {session_date: nxt friday}}
  - {asked: session_time, state: {session_date: Friday}, user: "6 30 pm", set: {session_time: "6 30 pm"}}
  - {asked: climbers, state: {session_date: Friday, session_time: "6 pm"}, user: "five", set: {climbers: "5"}}
  - {asked: under_18, state: {climbers: "5"}, user: "n", set: {under_18: "no"}}
  - {asked: climbers, state: {session_date: Monday, session_time: "7"}, user: "my boyfriend and i", set: {climbers: "2"}}
  - {system: "Booked.", user: "where do i sign the waiver", did: [ask_waiver]}
  - {user: "me and my 10 year old sunday at 2", set: {climbers: "2", under_18: "yes", session_date: sunday, session_time: "2"}}
  - {user: "7 at 7 on the 7th", set: {climbers: "7", session_time: "7", session_date: the 7th}}
  - {asked: session_time, state: {session_date: Monday}, user: "noon, four of us all adults", set: {session_time: noon, climbers: "4", under_18: "no"}}
  - {user: "Myself and three colleagues were hoping for Thursday at a quarter to six", set: {climbers: "4", session_date: Thursday, session_time: a quarter to six}}
  - {asked: under_18, state: {session_time: "7 pm", climbers: "6"}, user: "two dropped out so four", set: {climbers: "4"}}
  - {system: "Noted, adults only.", state: {climbers: "3", under_18: "no"}, user: "oh wait my cousin is 17", set: {under_18: "yes"}}
  - {system: "3 climbers on Monday at 7 pm. Book?", state: {climbers: "3", session_date: Monday, session_time: "7 pm", under_18: "no"}, user: "no forget the whole thing", did: [negate, cancel]}
  - {system: "2 climbers on Sunday at 2. Book?", state: {climbers: "2", session_date: Sunday, session_time: "2", under_18: "yes"}, user: "is that 2 in the afternoon?"}
  - {asked: climbers, state: {session_date: Monday}, user: "fifteen"}
  - {asked: session_time, state: {session_date: Monday}, user: "hope i dont have to cancel, my wrist is a bit sore"}
  - {asked: session_time, state: {session_date: Monday}, user: "dm whatever u have", set: {session_time: dontcare}}
  - {asked: climbers, state: {session_date: Monday}, user: "going solo. can i rent the shoes there", set: {climbers: "1"}, did: [ask_shoes]}
  - {asked: under_18, state: {climbers: "2"}, user: "how do i get wine out of a carpet", did: [off_topic]}
---
task: Set up tutoring sessions for a school student
slots:
  - {name: subjects, about: subjects in which the student needs help, many: true, values: [algebra, geometry, calculus, biology, chemistry, physics, English, history, Spanish, French, economics], ask: "Which subjects?"}
  - {name: grade, about: the student's school grade, ask: "What grade is the student in?"}
  - {name: student_name, about: name of the student, ask: "Student's name?"}
  - {name: parent_name, about: name of the parent who pays, ask: "Parent's name?"}
  - {name: start_date, about: date of the first session, ask: "When should we start?"}
  - {name: exam_date, about: date of the exam being prepared for}
  - {name: hourly_budget, about: most the family will pay per hour, ask: "Budget per hour?"}
goals:
  - {name: find_tutor, about: user wants to get a tutor}
  - {name: pause_sessions, about: user wants a break from existing sessions}
actions:
  - {name: ask_qualifications, about: user asks about the tutors' credentials}
turns:
  - {user: "I need a tutor for my kid", did: [find_tutor]}
  - {user: "we want to pause lessons for a while", did: [pause_sessions]}
  - {asked: subjects, user: "chem", add: {subjects: [chemistry]}}
  - {asked: grade, state: {subjects: [chemistry]}, user: "10th", set: {grade: "10th"}}
  - {asked: student_name, state: {grade: "10th"}, user: "Deshawn Pryor", set: {student_name: Deshawn Pryor}}
  - {asked: parent_name, state: {student_name: Deshawn Pryor}, user: "thats me, Yvette", set: {parent_name: Yvette}}
  - {asked: hourly_budget, state: {start_date: Monday}, user: "forty dollars", set: {hourly_budget: forty dollars}}
  - {user: "tutor needed algebra + bio 9th grade $35/hr", add: {subjects: [algebra, biology]}, set: {grade: "9th", hourly_budget: "$35"}, did: [find_tutor]}
  - {asked: start_date, state: {subjects: [physics]}, user: "test is May 12 so begin April 1", set: {exam_date: "May 12", start_date: "April 1"}}
  - {asked: student_name, user: "I'm Hector Salas and the student is my daughter Lucia", set: {parent_name: Hector Salas, student_name: Lucia}}
  - {asked: subjects, user: "calc, Minh, grade 12, start tomorrow", add: {subjects: [calculus]}, set: {student_name: Minh, grade: "12", start_date: tomorrow}}
  - {asked: hourly_budget, state: {start_date: "April 1", exam_date: "May 12"}, user: "school moved it, May 19 now", set: {exam_date: "May 19"}}
  - {system: "Few tutors charge under $30.", state: {hourly_budget: "$25"}, user: "fine $45 then", set: {hourly_budget: "$45"}}
  - {system: "Physics for Lucia from Monday. Go ahead?", state: {subjects: [physics], student_name: Lucia, start_date: Monday}, user: "yes maam", did: [affirm]}
  - {system: "History for Minh from June 3. Go ahead?", state: {subjects: [history], student_name: Minh, start_date: "June 3"}, user: "not that soon, June 17", set: {start_date: "June 17"}, did: [negate]}
  - {asked: subjects, user: "latin"}
  - {asked: hourly_budget, state: {grade: "8th"}, user: "the last one charged $80 and was useless"}
  - {asked: grade, state: {subjects: [geometry, Spanish]}, user: "french instead of spanish", add: {subjects: [French]}, remove: {subjects: [Spanish]}}
  - {asked: start_date, state: {grade: "8th"}, user: "next week. are they real teachers or just college kids", set: {start_date: next week}, did: [ask_qualifications]}
  - {asked: hourly_budget, state: {grade: "11th"}, user: "money isnt an issue", set: {hourly_budget: dontcare}}
