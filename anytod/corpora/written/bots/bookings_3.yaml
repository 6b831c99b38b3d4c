task: Book a badminton court at the leisure centre
slots:
  - {name: member_no, about: membership number, ask: "What's your membership number?"}
  - {name: courts, about: number of courts, type: integer, ask: "How many courts?"}
  - {name: players, about: number of players, type: integer, ask: "How many players?"}
  - {name: date, about: date, type: date, ask: "Which date?"}
  - {name: time, about: time, type: time, ask: "Which time?"}
actions:
  - {name: buy_shuttles, about: user wants to buy shuttlecocks}
  - {name: ask_off_peak, about: user asks when courts are cheaper}
turns:
  - {user: "Kindly book badminton for me"}
  - {asked: member_no, user: "LC-20931", set: {member_no: LC-20931}}
  - {asked: courts, state: {member_no: LC-20931}, user: "one only", set: {courts: one}}
  - {asked: players, state: {member_no: LC-20931, courts: one}, user: "4 pax", set: {players: "4"}}
  - {asked: date, state: {courts: "1", players: "4"}, user: "coming Sunday", set: {date: coming Sunday}}
  - {asked: time, state: {players: "4", date: Sunday}, user: "7 o'clock", set: {time: "7 o'clock"}}
  - {system: "Court 5 is yours.", user: "tq", did: [thank]}
  - {user: "8 players 2 courts 6 pm tmr", set: {players: "8", courts: "2", time: "6 pm", date: tmr}}
  - {asked: member_no, user: "55104, for 19th August at eight pm", set: {member_no: "55104", date: "19th August", time: eight pm}}
  - {asked: courts, state: {member_no: "55104"}, user: "we are twelve members so three courts will be needed", set: {players: twelve, courts: three}}
  - {user: "today 9.15 can? 1 court", set: {date: today, time: "9.15", courts: "1"}}
  - {asked: date, state: {courts: "2", players: "8"}, user: "10 ppl now", set: {players: "10"}}
  - {system: "Saturday at 4 pm, noted.", state: {date: Saturday, time: "4 pm"}, user: "pls prepone to 3 pm", set: {time: "3 pm"}}
  - {system: "2 courts on Friday at 6 pm. Confirm?", state: {courts: "2", players: "8", date: Friday, time: "6 pm"}, user: "can can, confirm", did: [affirm]}
  - {system: "3 courts on Monday at 8 pm. Confirm?", state: {courts: "3", players: "7", date: Monday, time: "8 pm"}, user: "no la 2 enough", set: {courts: "2"}, did: [negate]}
  - {asked: member_no, user: "card is in car, starts with 5 i think"}
  - {asked: courts, state: {member_no: "55104"}, user: "last time court 4 light was flickering"}
  - {asked: time, state: {date: Monday}, user: "which timing is less costly", did: [ask_off_peak]}
  - {asked: players, state: {courts: "1"}, user: "2 and add a tube of birdies", set: {players: "2"}, did: [buy_shuttles]}
  - {system: "We have 6:00 am or 9:00 pm left.", state: {date: Monday}, user: "morning one", take: {time: "6:00 am"}}
---
task: Hire a regular dog walker
slots:
  - {name: days, about: weekdays on which the dog is walked, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "Which days?"}
  - {name: walk_time, about: time of the walk, ask: "Around what time?"}
  - {name: walk_length, about: length of each walk, ask: "How long a walk?"}
  - {name: dog, about: the dog's name, ask: "Who's the pup?"}
  - {name: walker, about: the walker the owner would like}
  - {name: off_leash, about: whether the dog may run loose, values: ["yes", "no"], ask: "Is off-leash OK?"}
goals:
  - {name: start_walks, about: set up walks}
  - {name: skip_walk, about: skip one walk}
  - {name: stop_walks, about: end the arrangement for good}
actions:
  - {name: ask_tracking, about: asks to see where the dog was walked}
turns:
  - {user: "want to set up a dog walker", did: [start_walks]}
  - {user: "Skip the next walk please", did: [skip_walk]}
  - {asked: days, user: "mon wed fri", add: {days: [Monday, Wednesday, Friday]}}
  - {asked: walk_time, state: {days: [Monday]}, user: "1 pm", set: {walk_time: "1 pm"}}
  - {asked: walk_length, state: {days: [Monday], walk_time: "1 pm"}, user: "half an hour", set: {walk_length: half an hour}}
  - {asked: dog, state: {walk_time: "1 pm", walk_length: "30 min"}, user: "moose", set: {dog: moose}}
  - {asked: off_leash, state: {dog: moose}, user: "sure", set: {off_leash: "yes"}}
  - {user: "need walks for Ziggy tues + thurs 45 min at noon", set: {dog: Ziggy, walk_length: "45 min", walk_time: noon}, add: {days: [Tuesday, Thursday]}, did: [start_walks]}
  - {asked: dog, user: "we'd like Hannah to walk him, he's Charlie", set: {walker: Hannah, dog: Charlie}}
  - {asked: days, user: "weekends, ten am, twenty minutes", add: {days: [Saturday, Sunday]}, set: {walk_time: ten am, walk_length: twenty minutes}}
  - {asked: walk_length, state: {dog: Juno}, user: "an hour and keep her clipped on she bolts after squirrels", set: {walk_length: an hour, off_leash: "no"}}
  - {asked: dog, state: {walk_time: noon, walk_length: "30 min"}, user: "bump it to 60 min", set: {walk_length: "60 min"}}
  - {asked: off_leash, state: {dog: Charlie, walker: Hannah}, user: "i meant Joanna not Hannah", set: {walker: Joanna}}
  - {system: "Ziggy, Tuesdays at noon. Set it up?", state: {dog: Ziggy, days: [Tuesday], walk_time: noon, walk_length: "45 min"}, user: "you betcha", did: [affirm]}
  - {system: "Juno, Fridays at 3. Set it up?", state: {dog: Juno, days: [Friday], walk_time: "3", walk_length: "an hour"}, user: "i guess, well, hmm let me sleep on it"}
  - {asked: off_leash, state: {dog: Juno}, user: "never tried it tbh"}
  - {asked: walk_length, state: {dog: Juno}, user: "shes 11 and likes to stop and sniff a lot"}
  - {asked: walk_time, state: {days: [Monday, Wednesday]}, user: "swap wed for thurs", remove: {days: [Wednesday]}, add: {days: [Thursday]}}
  - {user: "were moving out of state so we wont need you guys anymore", did: [stop_walks]}
  - {system: "Hannah is away this month.", state: {walker: Hannah, dog: Charlie}, user: "anybody's fine then. is there a map of the route after?", set: {walker: dontcare}, did: [ask_tracking]}
---
task: Enrol in a partner dance class
slots:
  - {name: dance, about: The dance that the customer wants to learn., values: [salsa, bachata, tango, waltz, foxtrot, lindy hop, cha cha, rumba, kizomba, jive], ask: "Which dance?"}
  - {name: start_date, about: The date of their first class., ask: "When would you like to start?"}
  - {name: first_name, about: The customer's own first name., ask: "Your first name?"}
  - {name: last_name, about: The customer's own last name., ask: "Your last name?"}
  - {name: partner_first_name, about: The first name of their dance partner., ask: "Your partner's first name?"}
  - {name: partner_last_name, about: The last name of their dance partner., ask: "Your partner's last name?"}
  - {name: role, about: Whether the customer leads or follows., values: [lead, follow], ask: "Will you lead or follow?"}
actions:
  - {name: ask_private, about: The customer asks about private lessons.}
  - {name: ask_footwear, about: The customer asks which shoes to wear.}
turns:
  - {user: "me and my wife want to learn dancing"}
  - {asked: dance, user: "tango", set: {dance: tango}}
  - {asked: start_date, state: {dance: tango}, user: "sept 4th", set: {start_date: "sept 4th"}}
  - {asked: first_name, state: {dance: tango, start_date: "sept 4th"}, user: "April", set: {first_name: April}}
  - {asked: partner_first_name, state: {first_name: April, last_name: Dunn}, user: "Luis", set: {partner_first_name: Luis}}
  - {asked: partner_last_name, state: {first_name: April, last_name: Dunn, partner_first_name: Luis}, user: "Ferreira", set: {partner_last_name: Ferreira}}
  - {asked: role, state: {dance: tango}, user: "I'll follow", set: {role: follow}}
  - {asked: first_name, state: {dance: salsa}, user: "im Nate Boone shes Keisha Lyle", set: {first_name: Nate, last_name: Boone, partner_first_name: Keisha, partner_last_name: Lyle}}
  - {user: "bachata from next tues, leader, Omar", set: {dance: bachata, start_date: next tues, role: lead, first_name: Omar}}
  - {user: "My husband Gerald and I would like to take up the waltz in January. I'm Maureen Tibbs.", set: {partner_first_name: Gerald, dance: waltz, start_date: January, first_name: Maureen, last_name: Tibbs}}
  - {asked: partner_first_name, state: {first_name: Eva, last_name: Lind}, user: "tomas novak", set: {partner_first_name: tomas, partner_last_name: novak}}
  - {asked: role, state: {first_name: Eva, last_name: Lind, partner_first_name: Tomas, partner_last_name: Novak}, user: "his is Novotny sorry", set: {partner_last_name: Novotny}}
  - {asked: start_date, state: {dance: jive}, user: "scratch that, lindy", set: {dance: lindy hop}}
  - {system: "Salsa from 4 May for Nate and Keisha. Enrol you?", state: {dance: salsa, start_date: "4 May", first_name: Nate, partner_first_name: Keisha}, user: "sign us up!!", did: [affirm]}
  - {system: "Rumba from Monday for Eva and Tomas. Enrol you?", state: {dance: rumba, start_date: Monday, first_name: Eva, partner_first_name: Tomas}, user: "yes but the 15th not monday", set: {start_date: the 15th}}
  - {asked: dance, user: "breakdancing"}
  - {asked: partner_first_name, state: {first_name: Omar}, user: "was going to be Dina but she quit on me, still looking"}
  - {asked: partner_last_name, state: {first_name: Maureen, last_name: Tibbs, partner_first_name: Gerald}, user: "same as mine", take: {partner_last_name: Tibbs}}
  - {asked: role, state: {dance: salsa}, user: "happy either way", set: {role: dontcare}}
  - {asked: start_date, state: {dance: foxtrot}, user: "hes shy, could it be just us and the teacher", did: [ask_private]}
---
task: Schedule furnace or air conditioner service
slots:
  - {name: unit, about: equipment, values: [furnace, air conditioner, heat pump, water heater], ask: "Which unit needs work?"}
  - {name: address, about: street address, ask: "What's the address?"}
  - {name: date, about: first choice of day, type: date, ask: "What day is best?"}
  - {name: backup_date, about: second choice of day, type: date, ask: "And a backup day?"}
  - {name: window, about: arrival window, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: phone, about: callback number, type: phone, ask: "Best phone number?"}
goals:
  - {name: tune_up, about: routine maintenance}
  - {name: repair, about: something is broken}
  - {name: replacement_quote, about: price for a new unit}
actions:
  - {name: warn_about_pet, about: mentions an animal the technician should look out for}
  - {name: operator, about: wants to talk to the office}
turns:
  - {user: "time for my yearly tune up", did: [tune_up]}
  - {asked: unit, user: "AC", set: {unit: air conditioner}}
  - {asked: address, state: {unit: furnace}, user: "4410 Larkspur Dr", set: {address: "4410 Larkspur Dr"}}
  - {asked: date, state: {unit: furnace, address: "4410 Larkspur Dr"}, user: "oct 2", set: {date: "oct 2"}}
  - {asked: backup_date, state: {date: "oct 2"}, user: "The fifth", set: {backup_date: The fifth}}
  - {asked: phone, state: {date: "oct 2", window: morning}, user: "555 0142", set: {phone: "555 0142"}}
  - {asked: window, user: "operator", did: [operator]}
  - {user: "furnace quit, 92 Cole Ave, today if u can", set: {unit: furnace, address: "92 Cole Ave", date: today}, did: [repair]}
  - {asked: date, state: {unit: heat pump}, user: "thursday if i must but wednesday is better, after lunch", set: {backup_date: thursday, date: wednesday, window: afternoon}}
  - {user: "What would a new water heater run me? I'm at 7 Quail Ct, call 303-555-0177", set: {unit: water heater, address: "7 Quail Ct", phone: "303-555-0177"}, did: [replacement_quote]}
  - {asked: date, state: {unit: furnace}, user: "mon morning or failing that tue", set: {date: mon, window: morning, backup_date: tue}}
  - {asked: window, state: {date: Monday, backup_date: Tuesday}, user: "friday instead of tuesday", set: {backup_date: friday}}
  - {system: "We'll call 555-0142.", state: {phone: "555-0142"}, user: "use my cell, 555-0190", set: {phone: "555-0190"}}
  - {system: "Furnace, Monday morning. Schedule it?", state: {unit: furnace, date: Monday, window: morning}, user: "no sir i work days, evening", set: {window: evening}, did: [negate]}
  - {system: "Heat pump, June 6, afternoon. Schedule it?", state: {unit: heat pump, date: "June 6", window: afternoon}, user: "right, like yall showed up last time"}
  - {asked: unit, user: "ceiling fan"}
  - {asked: backup_date, state: {date: Monday}, user: "have to look at the calendar"}
  - {asked: window, state: {date: Monday}, user: "morning. theres a rottweiler in the yard fyi", set: {window: morning}, did: [warn_about_pet]}
  - {system: "Monday has just filled up.", state: {date: Monday, backup_date: Thursday}, user: "go with my backup then", take: {date: Thursday}}
  - {asked: phone, state: {date: Monday, backup_date: Thursday}, user: "take the backup day off there, wont work", clear: [backup_date]}
---
task: Book a surf lesson
slots:
  - {name: beach, about: where the lesson is, ask: "Which beach?"}
  - {name: when_day, about: what day, ask: "What day?"}
  - {name: when_time, about: what time, ask: "What time?"}
  - {name: surfers, about: how many are learning, ask: "How many surfers?"}
  - {name: wetsuits, about: how many wetsuits to lend, ask: "How many wetsuits?"}
  - {name: can_swim, about: can everybody swim, values: ["yes", "no"], ask: "Can everyone swim?"}
actions:
  - {name: ask_sharks, about: worries about dangerous sea life}
  - {name: ask_refund, about: asks about getting money back}
  - {name: add_video, about: wants the lesson filmed}
turns:
  - {user: "gday keen for a lesson"}
  - {asked: beach, user: "Kestrel Bay", set: {beach: Kestrel Bay}}
  - {asked: when_day, state: {beach: Kestrel Bay}, user: "new years day", set: {when_day: new years day}}
  - {asked: when_time, state: {when_day: sat}, user: "half six", set: {when_time: half six}}
  - {asked: surfers, state: {when_day: sat, when_time: "7"}, user: "there's 3 of us", set: {surfers: "3"}}
  - {asked: wetsuits, state: {surfers: "3"}, user: "0", set: {wetsuits: "0"}}
  - {asked: can_swim, state: {surfers: "3", wetsuits: "2"}, user: "yeah", set: {can_swim: "yes"}}
  - {user: "main beach 8am sun 4 people 2 wetties", set: {beach: main beach, when_time: "8am", when_day: sun, surfers: "4", wetsuits: "2"}}
  - {asked: surfers, state: {when_day: sat}, user: "one suit, two surfers", set: {wetsuits: one, surfers: two}}
  - {user: "Five of us are staying near Tern Point, all strong swimmers, and wondered about Monday", set: {surfers: Five, beach: Tern Point, can_swim: "yes", when_day: Monday}}
  - {asked: when_day, state: {beach: Tern Point}, user: "3 pm on 2 feb", set: {when_time: "3 pm", when_day: "2 feb"}}
  - {asked: can_swim, state: {surfers: "4", wetsuits: "2"}, user: "3 not 2, Baz left his at home", set: {wetsuits: "3"}}
  - {asked: when_time, state: {beach: Tern Point, when_day: sat}, user: "actually South Cove is closer for us", set: {beach: South Cove}}
  - {system: "South Cove, Saturday 8am, 4 surfers. Book it?", state: {beach: South Cove, when_day: Saturday, when_time: "8am", surfers: "4"}, user: "nah yeah book it", did: [affirm]}
  - {system: "Tern Point, Sunday 6am, 2 surfers. Book it?", state: {beach: Tern Point, when_day: Sunday, when_time: "6am", surfers: "2"}, user: "yeah nah too early, 9am", set: {when_time: "9am"}, did: [negate]}
  - {asked: surfers, state: {when_day: sat}, user: "depends who wakes up"}
  - {asked: when_time, state: {when_day: sat}, user: "saw a video of a bloke surfing at 80 years old, legend"}
  - {asked: wetsuits, state: {surfers: "5"}, user: "one each", take: {wetsuits: "5"}}
  - {asked: can_swim, state: {surfers: "2"}, user: "my mate sinks like a brick, never learned. anything out there that bites?", set: {can_swim: "no"}, did: [ask_sharks]}
  - {system: "Booked.", user: "could someone get footage of us standing up", did: [add_video]}
---
task: Book a podcast recording booth
slots:
  - {name: show, about: title of the podcast, ask: "What's the show called?"}
  - {name: host, about: host's name, ask: "Who's hosting?"}
  - {name: guests, about: names of the guests, many: true, ask: "Who are the guests?"}
  - {name: rec_date, about: recording date, type: date, ask: "Recording date?"}
  - {name: rec_time, about: recording time, type: time, ask: "Start time?"}
  - {name: duration, about: session length, type: duration, ask: "How long do you need?"}
  - {name: engineer, about: wants a sound engineer, values: ["yes", "no"], ask: "Want an engineer?"}
  - {name: files_to, about: address that gets the audio, type: email, ask: "Where do we send the files?"}
actions:
  - {name: ask_editing, about: asks about editing afterwards}
turns:
  - {user: "hey can I get a booth"}
  - {asked: show, user: "Two Dads One Van", set: {show: Two Dads One Van}}
  - {asked: host, state: {show: Soil Talk}, user: "Farida Haq", set: {host: Farida Haq}}
  - {asked: guests, state: {host: Farida Haq}, user: "Joel Amos and Tess Ward", add: {guests: [Joel Amos, Tess Ward]}}
  - {asked: duration, state: {rec_date: Friday, rec_time: "2"}, user: "75 minutes", set: {duration: "75 minutes"}}
  - {asked: engineer, state: {duration: "2 hours"}, user: "no thanks", set: {engineer: "no"}}
  - {asked: files_to, state: {engineer: "no"}, user: "send to audio@example.com", set: {files_to: audio@example.com}}
  - {user: "booth fri 2pm 2h w/ engineer", set: {rec_date: fri, rec_time: "2pm", duration: "2h", engineer: "yes"}}
  - {asked: host, state: {show: Soil Talk}, user: "Nico is being interviewed by Beth", set: {host: Beth}, add: {guests: [Nico]}}
  - {user: "I'm Carl Yoon, I host Late Shift and need ninety minutes on the 8th", set: {host: Carl Yoon, show: Late Shift, duration: ninety minutes, rec_date: the 8th}}
  - {asked: rec_date, state: {show: Late Shift}, user: "twenty to eleven, 6 jan, i can run the desk myself", set: {rec_time: twenty to eleven, rec_date: "6 jan", engineer: "no"}}
  - {system: "Files go to beth@example.com.", state: {files_to: beth@example.com}, user: "missed a bit, beth.r@example.com", set: {files_to: beth.r@example.com}}
  - {asked: engineer, state: {rec_time: "2pm", duration: "2h"}, user: "push it back to 3.30pm", set: {rec_time: "3.30pm"}}
  - {system: "Friday at 2pm for 2 hours. Confirm?", state: {rec_date: Friday, rec_time: "2pm", duration: "2 hours"}, user: "pending my guest replying, yes"}
  - {system: "The 8th at 10 for an hour. Confirm?", state: {rec_date: the 8th, rec_time: "10", duration: an hour}, user: "👍", did: [affirm]}
  - {asked: show, user: "havent named it yet lol"}
  - {asked: guests, state: {host: Beth}, user: "asked Dr Okoro but she turned us down"}
  - {asked: rec_time, state: {guests: [Joel Amos, Tess Ward]}, user: "Joel is sick, Mo Farouk stepping in", remove: {guests: [Joel Amos]}, add: {guests: [Mo Farouk]}}
  - {asked: engineer, state: {duration: "1 hour"}, user: "yes. do you also cut out the ums after", set: {engineer: "yes"}, did: [ask_editing]}
  - {system: "I can only give you 45 minutes then. OK?", state: {rec_time: "5pm", duration: "1 hour"}, user: "thatll do", take: {duration: "45 minutes"}, did: [affirm]}
---
task: Reserve a vineyard tour and tasting
slots:
  - {name: date, about: "What day is the visit?", type: date, ask: "What day are you visiting?"}
  - {name: time, about: "What time is the tour?", type: time, ask: "What time?"}
  - {name: people, about: "How many people?", type: integer, ask: "How many people is it for?"}
  - {name: first_name, about: "What is the first name?", ask: "Can I get a first name?"}
  - {name: last_name, about: "What is the last name?", ask: "Can I get a last name?"}
goals:
  - {name: make_reservation, about: The user wants a new reservation}
  - {name: check_reservation, about: The user wants to verify an existing reservation}
  - {name: cancel_reservation, about: The user wants to cancel a reservation}
actions:
  - {name: ask_dogs, about: The user asks if dogs may come}
  - {name: ask_access, about: The user asks about wheelchair access}
turns:
  - {user: "I'd like to reserve a tour", did: [make_reservation]}
  - {user: "can you check if my booking went thru", did: [check_reservation]}
  - {asked: date, user: "a week from today", set: {date: a week from today}}
  - {asked: time, state: {date: Saturday}, user: "Around 1:45 would be great", set: {time: "1:45"}}
  - {asked: people, state: {date: Saturday, time: "1:45"}, user: "party of nine", set: {people: nine}}
  - {asked: first_name, state: {people: nine}, user: "yes its Rosalind", set: {first_name: Rosalind}}
  - {asked: last_name, state: {first_name: Rosalind}, user: "Sure, May", set: {last_name: May}}
  - {user: "cancel tour for Trent Buckley aug 9", set: {first_name: Trent, last_name: Buckley, date: "aug 9"}, did: [cancel_reservation]}
  - {user: "Need a tour for 6 at 3 this Friday", set: {people: "6", time: "3", date: this Friday}, did: [make_reservation]}
  - {asked: people, state: {date: Sunday}, user: "me my wife and her parents so 4, eleven am", set: {people: "4", time: eleven am}}
  - {asked: last_name, state: {people: "2"}, user: "van der Berg, first name Anouk", set: {last_name: van der Berg, first_name: Anouk}}
  - {asked: first_name, state: {date: Friday, time: "3", people: "6"}, user: "make it for 8 people", set: {people: "8"}}
  - {asked: first_name, state: {date: Friday, time: "3", people: "6"}, user: "I said 3 but 4:30 is more realistic", set: {time: "4:30"}}
  - {system: "Sunday at 11 for 4, under Buckley. Is that correct?", state: {date: Sunday, time: "11", people: "4", first_name: Trent, last_name: Buckley}, user: "no changes needed", did: [affirm]}
  - {system: "Friday at 3 for 8. Is that correct?", state: {date: Friday, time: "3", people: "8", first_name: Anouk, last_name: Berg}, user: "thats wrong", did: [negate]}
  - {asked: people, state: {date: Sunday, time: "11"}, user: "its our 25th anniversary!"}
  - {asked: first_name, state: {people: "2"}, user: "why do you need my name"}
  - {asked: time, state: {date: Sunday}, user: "2 pm, dad cant do steps, is it all level", set: {time: "2 pm"}, did: [ask_access]}
  - {asked: date, user: "there will be five of us", set: {people: five}}
  - {asked: time, state: {date: Sunday}, user: "would our beagle be welcome", did: [ask_dogs]}
---
task: Book shoes in with a cobbler
slots:
  - {name: footwear, about: kind of shoes, ask: "What kind of shoes are they?"}
  - {name: work, about: repair, values: [new heels, new soles, stitching, zip, stretching], ask: "What do they need?"}
  - {name: pairs, about: pairs, ask: "How many pairs?"}
  - {name: ready_by, about: deadline, ask: "When do you need them?"}
  - {name: name, about: name on the ticket, ask: "Name for the ticket?"}
actions:
  - {name: ask_cost, about: cost}
  - {name: ask_post, about: sending shoes by post}
turns:
  - {user: "do you mend shoes"}
  - {asked: footwear, user: "brogues", set: {footwear: brogues}}
  - {asked: work, state: {footwear: brogues}, user: "resole", set: {work: new soles}}
  - {asked: pairs, state: {footwear: brogues, work: new soles}, user: "just the one", set: {pairs: one}}
  - {asked: ready_by, state: {pairs: one}, user: "by saturday", set: {ready_by: saturday}}
  - {asked: name, state: {ready_by: saturday}, user: "Heel. yes really", set: {name: Heel}}
  - {system: "Ticket 88 is yours.", user: "bye", did: [goodbye]}
  - {user: "2 pairs cowboy boots reheel by the 10th", set: {pairs: "2", footwear: cowboy boots, work: new heels, ready_by: the 10th}}
  - {asked: footwear, user: "loafers, pinching something awful need making wider", set: {footwear: loafers, work: stretching}}
  - {user: "It's Agnes Muir, the zipper has gone on my ankle boots and I'd want them for Tuesday", set: {name: Agnes Muir, work: zip, footwear: ankle boots, ready_by: Tuesday}}
  - {asked: ready_by, state: {footwear: sandals}, user: "fri, three pairs, Lopez", set: {ready_by: fri, pairs: three, name: Lopez}}
  - {asked: name, state: {pairs: "2", ready_by: the 10th}, user: "found another pair so 3", set: {pairs: "3"}}
  - {asked: pairs, state: {footwear: loafers, work: new soles}, user: "looking at them soles are ok its the seam come undone", set: {work: stitching}}
  - {system: "One pair, new heels, for Friday. Right?", state: {pairs: "1", work: new heels, ready_by: Friday}, user: "need em sooner than that, weds", set: {ready_by: weds}, did: [negate]}
  - {system: "Two pairs, new soles. Go ahead?", state: {pairs: "2", work: new soles, ready_by: Monday}, user: "if its less than buying new, what are we talking", did: [ask_cost]}
  - {asked: work, state: {footwear: pumps}, user: "dyed navy"}
  - {asked: pairs, state: {footwear: pumps}, user: "theyre a size 6"}
  - {asked: ready_by, state: {pairs: "1"}, user: "take as long as you like", set: {ready_by: dontcare}}
  - {asked: name, state: {pairs: "1"}, user: "Idris. i live miles away can i mail them in", set: {name: Idris}, did: [ask_post]}
  - {asked: work, user: "whats the capital of peru", did: [off_topic]}
---
task: Reserve a tee time
slots:
  - {name: play_date, about: date of the round, type: date, ask: "What day are you playing?"}
  - {name: tee_time, about: time off the first tee, type: time, ask: "What tee time?"}
  - {name: golfers, about: players in the group, values: ["1", "2", "3", "4"], ask: "How many golfers?"}
  - {name: holes, about: holes to play, values: ["9", "18"], ask: "Nine or eighteen?"}
  - {name: carts, about: carts to reserve, type: integer, ask: "How many carts?"}
  - {name: last_name, about: last name for the tee sheet, ask: "Last name?"}
actions:
  - {name: rent_clubs, about: golfer wants rental clubs}
  - {name: ask_dress_code, about: golfer asks what may be worn}
  - {name: ask_green_fee, about: golfer asks the price of a round}
turns:
  - {user: "need a tee time"}
  - {asked: play_date, user: "Labor Day", set: {play_date: Labor Day}}
  - {asked: tee_time, state: {play_date: Saturday}, user: "7:08", set: {tee_time: "7:08"}}
  - {asked: golfers, state: {play_date: Saturday, tee_time: "7:08"}, user: "foursome", set: {golfers: "4"}}
  - {asked: holes, state: {golfers: "4"}, user: "nine", set: {holes: "9"}}
  - {asked: last_name, state: {golfers: "4", holes: "9", carts: "2"}, user: "McAllister", set: {last_name: McAllister}}
  - {user: "whats the green fee", did: [ask_green_fee]}
  - {user: "18 holes 3 guys 9 am sunday 2 carts", set: {holes: "18", golfers: "3", tee_time: "9 am", play_date: sunday, carts: "2"}}
  - {asked: golfers, state: {play_date: Monday, tee_time: "4"}, user: "me and my dad, front nine only, one cart", set: {golfers: "2", holes: "9", carts: one}}
  - {user: "Put Yamada down as a single tomorrow at ten past two", set: {last_name: Yamada, golfers: "1", play_date: tomorrow, tee_time: ten past two}}
  - {asked: play_date, user: "9 on the 18th", set: {tee_time: "9", play_date: the 18th}}
  - {asked: last_name, state: {golfers: "3", holes: "9", carts: "1"}, user: "what the heck lets play the full round", set: {holes: "18"}}
  - {asked: last_name, state: {golfers: "4", holes: "18", carts: "1"}, user: "2 carts i mean", set: {carts: "2"}}
  - {system: "Saturday 7:08, four golfers. Reserve?", state: {play_date: Saturday, tee_time: "7:08", golfers: "4", holes: "18"}, user: "10-4 good buddy", did: [affirm]}
  - {system: "Sunday 9 am, three golfers. Reserve?", state: {play_date: Sunday, tee_time: "9 am", golfers: "3", holes: "18"}, user: "gimme a min to text the guys"}
  - {asked: golfers, state: {play_date: Sunday}, user: "six"}
  - {asked: holes, state: {golfers: "2"}, user: "im a 14 handicap"}
  - {system: "The closest I have is 8:24.", state: {play_date: Sunday, tee_time: "8"}, user: "close enough, ill take it", take: {tee_time: "8:24"}, did: [affirm]}
  - {asked: carts, state: {golfers: "2"}, user: "1, and my buddy has no sticks so he'll need a set", set: {carts: "1"}, did: [rent_clubs]}
  - {asked: last_name, state: {golfers: "2"}, user: "Pruitt. jeans ok out there?", set: {last_name: Pruitt}, did: [ask_dress_code]}
---
task: Book a fitting for clothing alterations
slots:
  - {name: garments, about: the clothes to be altered, many: true, ask: "What are you bringing?"}
  - {name: fitting_day, about: the day the customer comes to be pinned, ask: "Which day for the fitting?"}
  - {name: fitting_time, about: the time of that fitting, ask: "What time?"}
  - {name: wear_day, about: the day the clothes have to be worn, ask: "When do you need to wear it?"}
  - {name: express, about: whether the customer pays extra for rush work, values: ["yes", "no"], ask: "Would you like the express service?"}
goals:
  - {name: book_fitting, about: the customer wants to come in for a fitting}
  - {name: complain, about: the customer is unhappy with finished work}
actions:
  - {name: ask_address, about: the customer asks where the shop is}
turns:
  - {user: "can i book a fitting", did: [book_fitting]}
  - {asked: garments, user: "a blazer", add: {garments: [blazer]}}
  - {asked: fitting_day, state: {garments: [blazer]}, user: "tuesday", set: {fitting_day: tuesday}}
  - {asked: fitting_time, state: {fitting_day: tuesday}, user: "five thirty", set: {fitting_time: five thirty}}
  - {asked: wear_day, state: {fitting_day: tuesday, fitting_time: "5"}, user: "on 28 July", set: {wear_day: "28 July"}}
  - {asked: express, state: {wear_day: "28 July"}, user: "Yes", set: {express: "yes"}}
  - {user: "where r u located", did: [ask_address]}
  - {user: "fitting pls mon 12.30 jeans and skirt", set: {fitting_day: mon, fitting_time: "12.30"}, add: {garments: [jeans, skirt]}, did: [book_fitting]}
  - {asked: fitting_day, state: {garments: [prom dress]}, user: "prom is may 17 so can we come may 2 at 4", set: {wear_day: "may 17", fitting_day: "may 2", fitting_time: "4"}}
  - {asked: garments, user: "suit trousers, wearing them friday so ill pay the rush fee", add: {garments: [suit trousers]}, set: {wear_day: friday, express: "yes"}}
  - {asked: fitting_day, state: {garments: [coat]}, user: "ten am thurs normal speed is fine", set: {fitting_time: ten am, fitting_day: thurs, express: "no"}}
  - {asked: express, state: {fitting_day: "may 2", wear_day: "may 17"}, user: "cant come in then after all, may 4", set: {fitting_day: "may 4"}}
  - {asked: wear_day, state: {fitting_day: mon, fitting_time: "12.30"}, user: "1.30*", set: {fitting_time: "1.30"}}
  - {system: "Fitting on Monday at 1. Shall I book?", state: {garments: [jeans], fitting_day: Monday, fitting_time: "1"}, user: "suits me", did: [affirm]}
  - {system: "Fitting on Friday at 9. Shall I book?", state: {garments: [coat], fitting_day: Friday, fitting_time: "9"}, user: "would be perfect if i wasnt at work then. so no", did: [negate]}
  - {asked: express, state: {wear_day: Friday}, user: "how much faster is that"}
  - {asked: fitting_day, state: {garments: [sari blouse]}, user: "bought it last tuesday and lost 3 kilos since"}
  - {user: "picked up my pants and one leg is an inch shorter than the other", did: [complain]}
  - {asked: fitting_time, state: {garments: [jeans, skirt]}, user: "wont bring the skirt, a waistcoat though", remove: {garments: [skirt]}, add: {garments: [waistcoat]}}
  - {asked: express, state: {wear_day: "28 July"}, user: "the do got postponed so cross out that date", clear: [wear_day]}
