task: Apply for a place at a day nursery
slots:
  - {name: child, about: child's first name, ask: "What's your child's name?"}
  - {name: parent, about: name of the parent applying, ask: "And your own name?"}
  - {name: session, about: part of the day wanted, values: [mornings, afternoons, full days], ask: "Mornings, afternoons or full days?"}
  - {name: allergy, about: food the child must avoid, values: [dairy, nuts, gluten, egg, fish, none], ask: "Any food allergy?"}
  - {name: toilet_trained, about: whether the child is toilet trained, values: ["yes", "no"], ask: "Is your child toilet trained?"}
  - {name: visit_date, about: day of the settling-in visit, type: date, ask: "When can you come for a settling-in visit?"}
  - {name: start_date, about: first proper day, ask: "When would they start?"}
actions:
  - {name: ask_fees, about: user asks what the nursery charges}
  - {name: ask_funding, about: user asks about government funded hours}
  - {name: ask_ratio, about: user asks how many children there are per member of staff}
  - {name: ask_outdoors, about: user asks about outdoor play space}
  - {name: human, about: user wants to talk to a person}
turns:
  - {asked: allergy, state: {child: Otis}, user: "cheese and yoghurt bring him out in hives", set: {allergy: dairy}}
  - {asked: session, user: "just from after lunch", set: {session: afternoons}}
  - {user: "Hi, I'm going back to work and need somewhere that can have Nell from breakfast right through to teatime", set: {child: Nell, session: full days}}
  - {asked: child, user: "Idris. He's coeliac, before I forget", set: {child: Idris, allergy: gluten}}
  - {asked: start_date, state: {child: Bea, allergy: egg}, user: "sorry I told you wrong, eggs are fine now, it's cashews and almonds she reacts to", set: {allergy: nuts}}
  - {asked: allergy, state: {child: Rafe}, user: "strawberries"}
  - {asked: session, state: {child: Rafe}, user: "are the mornings very noisy?"}
  - {user: "Carys Bowen here, enquiring for my son Macsen, to begin 6 January with a look round on 12 December", set: {parent: Carys Bowen, child: Macsen, start_date: 6 January, visit_date: 12 December}}
  - {asked: visit_date, user: "28 Aug, then in for real from 4 Sept", set: {visit_date: 28 Aug, start_date: 4 Sept}}
  - {asked: parent, state: {child: Amelia}, user: "Tanvi Rao, and hers is spelt Emilia", set: {parent: Tanvi Rao, child: Emilia}}
  - {user: "Jonah mornings 3 March no allergies", set: {child: Jonah, session: mornings, start_date: 3 March, allergy: none}}
  - {asked: child, user: "Freddie came to you years ago, this is for his little sister Posy", set: {child: Posy}}
  - {asked: allergy, state: {visit_date: 9 May, start_date: 20 May}, user: "can the settling in be 13 May instead", set: {visit_date: 13 May}}
  - {asked: toilet_trained, user: "still very much in nappies I'm afraid", set: {toilet_trained: "no"}}
  - {asked: start_date, state: {child: Kit}, user: "next Monday. he's been dry and in big boy pants since Easter", set: {start_date: next Monday, toilet_trained: "yes"}}
  - {user: "do u take the 30 free hrs thing", did: [ask_funding]}
  - {asked: session, user: "First, how many little ones does each adult look after, and is there a garden?", did: [ask_ratio, ask_outdoors]}
  - {asked: parent, state: {child: Kit}, user: "hang on he's got hold of the phone charger"}
  - {system: "Nell, full days, from 2 June. Shall I send the application?", state: {child: Nell, session: full days, start_date: 2 June}, user: "fire away, you're a lifesaver", did: [affirm, thank]}
  - {system: "Full days are taken, but I can offer mornings. Would that work?", state: {session: full days}, user: "that's useless with my shifts", did: [negate]}
---
task: Match a gym member with a personal trainer
slots:
  - {name: aim, about: "What does the member want to achieve?", values: [lose weight, build muscle, endurance, flexibility, injury rehab], ask: "What's your main aim?"}
  - {name: trainer_gender, about: "Who would they like to be trained by?", values: [female, male, non-binary], ask: "Any preference on your trainer's gender?"}
  - {name: style, about: "What coaching manner suits them?", values: [gentle, strict, technical], ask: "Do you like your coaching gentle, strict or technical?"}
  - {name: per_week, about: "How many sessions each week?", type: integer, ask: "How many sessions a week?"}
  - {name: weeks, about: "For how many weeks?", ask: "For how many weeks?"}
  - {name: meal_plan, about: "Do they want a meal plan as well?", values: ["yes", "no"], ask: "Add a meal plan?"}
goals:
  - {name: get_trainer, about: user wants to start personal training}
  - {name: swap_trainer, about: user wants a different trainer from the current one}
  - {name: end_training, about: user wants to stop personal training}
actions:
  - {name: ask_rate, about: user asks the price of a session}
  - {name: ask_qualifications, about: user asks what qualifications trainers hold}
  - {name: ask_taster, about: user asks for a free trial session}
turns:
  - {asked: aim, user: "shift this beer belly", set: {aim: lose weight}}
  - {asked: style, state: {aim: endurance}, user: "full drill sergeant. yell at me", set: {style: strict}}
  - {user: "I'd like to start with a PT, I can't even touch my toes and I want to get bendy", set: {aim: flexibility}, did: [get_trainer]}
  - {asked: per_week, user: "2, and with a lady if poss", set: {per_week: "2", trainer_gender: female}}
  - {asked: style, user: "last one", set: {style: technical}}
  - {asked: aim, user: "just get better generally lol"}
  - {asked: style, state: {aim: build muscle}, user: "not strict anyway"}
  - {user: "need a trainer, wanna get jacked. 12 weeks 4x a week", set: {aim: build muscle, weeks: "12", per_week: "4"}, did: [get_trainer]}
  - {asked: weeks, user: "eight, coming in three times in each", set: {weeks: eight, per_week: three}}
  - {asked: meal_plan, state: {per_week: "3", weeks: "6"}, user: "yes and stretch it to 10 weeks", set: {meal_plan: "yes", weeks: "10"}}
  - {asked: aim, user: "Getting my knee working again after the ACL op. A bloke, someone patient and kind.", set: {aim: injury rehab, trainer_gender: male, style: gentle}}
  - {asked: per_week, user: "my flatmate does 5 but 2 is all I can manage", set: {per_week: "2"}}
  - {asked: trainer_gender, state: {per_week: "4", weeks: "4"}, user: "4 workouts weekly is mad actually, say 3", set: {per_week: "3"}}
  - {asked: meal_plan, user: "my dietitian's got that side covered", set: {meal_plan: "no"}}
  - {asked: trainer_gender, user: "whoever's good", set: {trainer_gender: dontcare}}
  - {user: "me and Darren just aren't clicking, is there anyone else I could have", did: [swap_trainer]}
  - {asked: weeks, user: "can i have one go on the house before i commit, and whats it after that", did: [ask_taster, ask_rate]}
  - {user: "do you sell protein shakes at reception"}
  - {system: "Keisha has space for 2 sessions a week. Shall I pair you up?", state: {per_week: "2"}, user: "lets goooo", did: [affirm]}
  - {system: "That's 3 a week for 8 weeks. Confirm?", state: {per_week: "3", weeks: "8"}, user: "yeah once I've been paid maybe"}
---
task: Request an online tutor for exam revision
slots:
  - {name: subject, about: subject, values: [maths, chemistry, biology, physics, history, English literature, French], ask: "Which subject?"}
  - {name: platform, about: device the student will join on, values: [laptop, tablet, phone], ask: "Will you join on a laptop, tablet or phone?"}
  - {name: earliest, about: earliest a lesson can begin, type: time, ask: "What's the earliest you can start?"}
  - {name: latest, about: time a lesson must be over, type: time, ask: "When must you be finished?"}
  - {name: current_grade, about: grade now, ask: "What grade are you getting now?"}
  - {name: target_grade, about: grade hoped for, ask: "What grade are you aiming at?"}
  - {name: resit, about: has sat this exam before, values: ["yes", "no"], ask: "Is this a resit?"}
actions:
  - {name: ask_vetting, about: asks whether tutors are background checked}
  - {name: ask_recording, about: asks whether lessons are recorded}
  - {name: ask_homework, about: asks whether work is set between lessons}
  - {name: repeat, about: wants the last message again}
turns:
  - {asked: subject, user: "quadratics and trig are killing me", set: {subject: maths}}
  - {asked: platform, user: "ipad", set: {platform: tablet}}
  - {user: "My daughter has to write essays on Macbeth and the war poets and hasn't a clue where to begin.", set: {subject: English literature}}
  - {asked: earliest, user: "5pm, I'll be on my macbook", set: {earliest: 5pm, platform: laptop}}
  - {asked: target_grade, state: {subject: physics}, user: "wait not physics, the one with cells and photosynthesis", set: {subject: biology}}
  - {asked: subject, user: "German"}
  - {asked: platform, state: {subject: history}, user: "does the whiteboard even work on a tablet?"}
  - {asked: earliest, user: "got to be done by 8, and im not home till 4:45", set: {latest: "8", earliest: "4:45"}}
  - {user: "need an A in chem, sitting on a D atm", set: {target_grade: A, subject: chemistry, current_grade: D}}
  - {asked: current_grade, user: "4, want a 7", set: {current_grade: "4", target_grade: "7"}}
  - {user: "french 6pm-7.30pm first attempt", set: {subject: French, earliest: 6pm, latest: 7.30pm, resit: "no"}}
  - {asked: target_grade, state: {current_grade: C}, user: "my brother got an A* but I'd be thrilled with a B", set: {target_grade: B}}
  - {asked: resit, state: {earliest: 4pm, latest: 7pm}, user: "oh dinner's moved so wrap up by 6.30", set: {latest: "6.30"}}
  - {asked: resit, user: "failed it in june so here we are again", set: {resit: "yes"}}
  - {asked: latest, state: {earliest: 6pm}, user: "no cutoff, I'm a night owl", set: {latest: dontcare}}
  - {user: "Have these people all had a DBS?", did: [ask_vetting]}
  - {asked: subject, user: "Tudors and the Cold War. can i watch it back afterwards?", set: {subject: history}, did: [ask_recording]}
  - {asked: current_grade, user: "whats a good name for a hamster", did: [off_topic]}
  - {system: "Mr Adeyemi can begin at 5:15pm. Is that OK as your earliest start?", state: {earliest: 6pm}, user: "ye bet", take: {earliest: "5:15pm"}, did: [affirm]}
  - {system: "Shall I send your request to our maths tutors?", state: {subject: maths}, user: "I'd rather you didn't", did: [negate]}
---
task: Book ID photos at a high street studio
slots:
  - {name: document, about: the official document that the photographs are needed for, values: [passport, visa, driving licence, student card, work badge], ask: "What are the photos for?"}
  - {name: format, about: how the customer wants to receive the photographs, values: [printed, digital, both], ask: "Printed, digital or both?"}
  - {name: adults, about: how many adults will be photographed, type: integer, ask: "How many adults?"}
  - {name: children, about: how many children will be photographed, type: integer, ask: "How many children?"}
  - {name: day, about: the day on which they will come in, type: date, ask: "Which day?"}
  - {name: glasses, about: whether anyone being photographed normally wears glasses, values: ["yes", "no"], ask: "Does anyone wear glasses?"}
actions:
  - {name: ask_clothing, about: the user asks what they should wear}
  - {name: ask_expression, about: the user asks whether smiling is allowed}
  - {name: ask_rejected, about: the user asks what happens if the authority rejects the photo}
  - {name: ask_wait, about: the user asks how long it takes}
turns:
  - {asked: document, user: "the DVLA want a new picture", set: {document: driving licence}}
  - {asked: format, user: "just email me the jpeg", set: {format: digital}}
  - {user: "Hello I start new job Monday and HR ask photo for the lanyard pass", set: {document: work badge}}
  - {asked: day, user: "Saturday. I need actual paper ones I can glue on the form", set: {day: Saturday, format: printed}}
  - {asked: document, user: "pasprot", set: {document: passport}}
  - {asked: document, user: "a shotgun certificate"}
  - {asked: format, state: {document: visa}, user: "whats the car park like round there"}
  - {user: "2 grown ups 3 kiddies visa pics tomorrow", set: {adults: "2", children: "3", document: visa, day: tomorrow}}
  - {asked: adults, user: "One, plus two toddlers", set: {adults: One, children: two}}
  - {asked: children, state: {adults: "2", day: Friday}, user: "1. and can we do Thursday rather", set: {children: "1", day: Thursday}}
  - {user: "uni ID, hard copies and a file as well, can pop in Weds", set: {document: student card, format: both, day: Weds}}
  - {asked: day, user: "The embassy wants them by the 20th so I'll come on the 14th", set: {day: the 14th}}
  - {asked: format, state: {adults: "2", children: "2"}, user: "only 1 of the kids needs doing, turns out", set: {children: "1"}}
  - {asked: glasses, user: "blind as a bat without my specs", set: {glasses: "yes"}}
  - {asked: glasses, state: {adults: "2"}, user: "20/20 vision the pair of us", set: {glasses: "no"}}
  - {asked: day, user: "if the passport office bounces it do I pay again?", did: [ask_rejected]}
  - {user: "is a white shirt ok and do i have to keep a straight face", did: [ask_clothing, ask_expression]}
  - {user: "ey up"}
  - {system: "Two adults on Friday, printed. Book it?", state: {adults: "2", day: Friday, format: printed}, user: "Grand so", did: [affirm]}
  - {system: "I can fit you in on Tuesday. Shall I?", state: {day: Monday}, user: "let me see what the wife says"}
---
task: Book a taster at a pottery studio
slots:
  - {name: technique, about: way of working the clay, values: [wheel throwing, hand building, glaze painting], ask: "Wheel throwing, hand building or glaze painting?"}
  - {name: piece, about: thing to make, values: [mug, bowl, vase, plate, planter], ask: "What would you like to make?"}
  - {name: colour, about: glaze colour, values: [blue, green, white, black, red], ask: "Which colour?"}
  - {name: class_day, about: day of the class, ask: "Which day suits?"}
  - {name: collect_day, about: day the fired piece is picked up}
  - {name: apron, about: needs to borrow an apron, values: ["yes", "no"], ask: "Need an apron?"}
goals:
  - {name: book_taster, about: book a pottery session}
  - {name: buy_voucher, about: buy a gift voucher}
  - {name: chase_piece, about: find out whether a fired piece is ready}
actions:
  - {name: ask_dishwasher, about: asks if finished pieces are dishwasher safe}
  - {name: ask_age_limit, about: asks about the minimum age}
  - {name: ask_postage, about: asks if pieces can be posted}
turns:
  - {asked: technique, user: "the spinny one like in Ghost", set: {technique: wheel throwing}}
  - {asked: piece, user: "something with a handle for my morning coffee", set: {piece: mug}}
  - {user: "book me in pls, I want to make a home for my cactus", set: {piece: planter}, did: [book_taster]}
  - {asked: class_day, state: {piece: bowl}, user: "Sunday, and I'm picturing it in navy", set: {class_day: Sunday, colour: blue}}
  - {asked: technique, user: "middle one", set: {technique: hand building}}
  - {asked: piece, user: "a teapot!"}
  - {asked: colour, state: {piece: vase}, user: "something pretty"}
  - {asked: class_day, user: "I could fetch it on 30 May if I make it on 9 May", set: {collect_day: 30 May, class_day: 9 May}}
  - {asked: piece, user: "one for cut flowers, emerald, and I'll bring my own pinny", set: {piece: vase, colour: green, apron: "no"}}
  - {asked: colour, state: {class_day: Tuesday}, user: "scarlet. oh and Weds not Tues", set: {colour: red, class_day: Weds}}
  - {asked: technique, user: "throwing sat bowl black", set: {technique: wheel throwing, class_day: sat, piece: bowl, colour: black}}
  - {asked: colour, state: {piece: plate}, user: "my friend did hers green, I want mine like snow", set: {colour: white}}
  - {system: "Class on 2 April, collection on 23 April. Right?", state: {class_day: 2 April, collect_day: 23 April}, user: "I'm away then, I'll come back for it 28 April", set: {collect_day: 28 April}, did: [negate]}
  - {asked: apron, user: "I'm coming straight from the office in a silk blouse so I'd better", set: {apron: "yes"}}
  - {asked: class_day, user: "Friday, surprise me on the colour", set: {class_day: Friday, colour: dontcare}}
  - {user: "made a wonky jug with you 3 wks ago, has it come out the kiln yet", did: [chase_piece]}
  - {system: "I can book a session, sell you a voucher or check on a piece. Which?", user: "second pls", did: [buy_voucher]}
  - {asked: apron, user: "can I put it in the microwave when it's done?"}
  - {system: "A blue mug on Sunday. Shall I book?", state: {piece: mug, colour: blue, class_day: Sunday}, user: "oh go on, twist my arm", did: [affirm]}
  - {asked: colour, state: {piece: mug}, user: "i live 200 miles off, could you mail it to me", did: [ask_postage]}
---
task: Hire a five-a-side pitch
slots:
  - {name: surface, about: playing surface, values: [artificial turf, natural grass, indoor hall], ask: "Artificial turf, natural grass or the indoor hall?"}
  - {name: frequency, about: how often the booking repeats, values: [one-off, weekly, fortnightly, monthly], ask: "How often?"}
  - {name: kick_off, about: start time, type: time, ask: "What time do you want to start?"}
  - {name: finish, about: end time, ask: "Until when?"}
  - {name: team, about: team name for the booking, ask: "What's the team called?"}
  - {name: referee, about: whether a referee is wanted, values: ["yes", "no"], ask: "Do you want a referee?"}
  - {name: promo, about: discount code}
actions:
  - {name: ask_footwear, about: user asks what footwear is allowed}
  - {name: ask_showers, about: user asks about showers and changing rooms}
  - {name: ask_split, about: user asks if players can pay separately}
  - {name: ask_price, about: user asks the price of the pitch}
  - {name: restart, about: user wants to start again}
turns:
  - {asked: surface, user: "astro", set: {surface: artificial turf}}
  - {asked: frequency, user: "every other thursday", set: {frequency: fortnightly}}
  - {user: "alright, after a pitch with a roof over it, sick of getting soaked", set: {surface: indoor hall}}
  - {asked: team, user: "Real Sociable. its just the once for now", set: {team: Real Sociable, frequency: one-off}}
  - {asked: kick_off, state: {surface: artificial turf}, user: "scrap the plastic, we want the real stuff with mud", set: {surface: natural grass}}
  - {asked: surface, user: "got any sand ones"}
  - {asked: frequency, state: {team: Dynamo Chicken}, user: "defo can't commit to weekly"}
  - {asked: kick_off, user: "off by 9, on at 8", set: {finish: "9", kick_off: "8"}}
  - {user: "can I use KICK15 on a 3G pitch for Norfolk Enchants at 7pm", set: {promo: KICK15, surface: artificial turf, team: Norfolk Enchants, kick_off: 7pm}}
  - {asked: finish, state: {kick_off: "18:00"}, user: "19:30 but we'll begin 18:30", set: {finish: "19:30", kick_off: "18:30"}}
  - {user: "Hackney Wicked 6-7pm every tuesday no ref", set: {team: Hackney Wicked, kick_off: "6", finish: 7pm, frequency: weekly, referee: "no"}}
  - {asked: team, user: "we're playing Oakwood Rovers, but we're Bayern Neverlosin", set: {team: Bayern Neverlosin}}
  - {asked: kick_off, user: "lads knock off work at 5 so 6.15", set: {kick_off: "6.15"}}
  - {asked: referee, user: "last game ended in a punch up so somebody needs a whistle", set: {referee: "yes"}}
  - {system: "With a referee that's £68. What's the team called?", asked: team, state: {referee: "yes"}, user: "ouch, we'll call our own fouls then", set: {referee: "no"}}
  - {user: "studs ok or flats only", did: [ask_footwear]}
  - {asked: finish, state: {kick_off: 8pm}, user: "9pm. can everyone chip in their own bit, I always end up out of pocket", set: {finish: 9pm}, did: [ask_split]}
  - {asked: team, user: "2 secs polling the group chat"}
  - {system: "7pm is gone, but 9pm is free. Want it?", state: {kick_off: 7pm}, user: "way past our bedtime mate", did: [negate]}
  - {system: "You're booked. See you on the pitch.", user: "top man, in a bit", did: [thank, goodbye]}
