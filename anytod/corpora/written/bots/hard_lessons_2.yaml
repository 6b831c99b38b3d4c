task: Enroll a camper at a sleepaway summer camp
slots:
  - {name: camper, about: camper's name, ask: "What's your camper's name?"}
  - {name: bunk_buddy, about: friend they want to share a cabin with, ask: "Is there a friend they'd like to bunk with?"}
  - {name: track, about: main activity program, values: [horseback riding, water sports, theater, science, wilderness skills], ask: "Which program?"}
  - {name: lodging, about: where they sleep, values: [cabin, tent, dormitory], ask: "Cabin, tent or dormitory?"}
  - {name: arrive, about: drop-off date, type: date, ask: "When will you drop off?"}
  - {name: depart, about: pick-up date, type: date, ask: "When will you pick up?"}
  - {name: returning, about: whether the camper has attended before, values: ["yes", "no"], ask: "Have they camped with us before?"}
actions:
  - {name: ask_phones, about: user asks whether campers may bring cell phones}
  - {name: ask_homesick, about: user asks how homesickness is handled}
  - {name: ask_visiting, about: user asks whether parents can visit}
  - {name: ask_aid, about: user asks about financial aid}
  - {name: ask_packing, about: user asks what to pack}
turns:
  - {asked: track, user: "She'd live in the stables if we let her", set: {track: horseback riding}}
  - {asked: lodging, user: "under canvas", set: {lodging: tent}}
  - {user: "My son Wyatt wants to learn to build fires and shelters and use a compass", set: {camper: Wyatt, track: wilderness skills}}
  - {asked: arrive, state: {camper: Zoe}, user: "July 7. She's all about kayaks and paddleboards btw", set: {arrive: July 7, track: water sports}}
  - {asked: lodging, state: {track: science}, user: "Ugh, he's over science now. He wants to be onstage.", set: {track: theater}}
  - {asked: track, user: "basketball"}
  - {asked: lodging, state: {camper: Eli}, user: "Do the cabins have A/C?"}
  - {user: "Put Harper Lin in with Josie Tate please, Harper's mine. 6/15 thru 6/29", set: {camper: Harper Lin, bunk_buddy: Josie Tate, arrive: 6/15, depart: 6/29}}
  - {asked: arrive, user: "We need him home Aug 10, so we'd bring him up July 27", set: {depart: Aug 10, arrive: July 27}}
  - {asked: camper, user: "Mateo Ruiz, third summer with y'all, rockets and experiments again", set: {camper: Mateo Ruiz, returning: "yes", track: science}}
  - {asked: depart, state: {arrive: June 8, lodging: tent}, user: "June 22 and switch her to the dorm", set: {depart: June 22, lodging: dormitory}}
  - {asked: bunk_buddy, state: {camper: Ava}, user: "Last year was Kenzie but they had a falling out. Noor.", set: {bunk_buddy: Noor}}
  - {asked: track, state: {arrive: July 1, depart: July 14}, user: "we can't come get him until July 15", set: {depart: July 15}}
  - {asked: returning, user: "This'll be her first night away from home ever", set: {returning: "no"}}
  - {asked: lodging, user: "that kid can sleep anywhere, you pick", set: {lodging: dontcare}}
  - {user: "what if he cries for us every night", did: [ask_homesick]}
  - {asked: arrive, user: "Money's tight this year, any scholarships? And could we drive up to see her midway?", did: [ask_aid, ask_visiting]}
  - {user: "howdy folks"}
  - {system: "Wyatt, July 7 to July 21, in a tent. Enroll him?", state: {camper: Wyatt, arrive: July 7, depart: July 21, lodging: tent}, user: "You betcha", did: [affirm]}
  - {system: "Shall I hold that spot for Zoe?", state: {camper: Zoe}, user: "Sure, provided her cousin gets in too"}
---
task: Find a babysitter for an evening
slots:
  - {name: age_group, about: age of the youngest child, values: [baby, toddler, school age, teenager], ask: "How old is the youngest?"}
  - {name: duty, about: extra job for the sitter, values: [cooking, homework help, bath time, school pickup], ask: "Any extra job: cooking, homework help, bath time or school pickup?"}
  - {name: from_time, about: sitter arrives, ask: "When should the sitter arrive?"}
  - {name: to_time, about: sitter leaves, ask: "When will you be back?"}
  - {name: kids, about: number of children, type: integer, ask: "How many children?"}
  - {name: pets_home, about: there are pets in the house, values: ["yes", "no"], ask: "Any pets at home?"}
  - {name: max_rate, about: most per hour, type: money, ask: "What's your top hourly rate?"}
goals:
  - {name: find_sitter, about: get a babysitter}
  - {name: running_late, about: tell the sitter you will be home late}
  - {name: leave_review, about: review a sitter}
actions:
  - {name: ask_first_aid, about: asks if sitters know first aid}
  - {name: ask_references, about: asks to see references}
  - {name: ask_meet_first, about: asks to meet the sitter beforehand}
turns:
  - {asked: age_group, user: "she's eleven weeks", set: {age_group: baby}}
  - {asked: duty, user: "someone to go over his spellings and times tables", set: {duty: homework help}}
  - {user: "need someone to mind my year 4 lad tonight", set: {age_group: school age}, did: [find_sitter]}
  - {asked: kids, user: "2, and they'll need a dunk in the tub before bed", set: {kids: "2", duty: bath time}}
  - {asked: duty, state: {kids: "1"}, user: "the first", set: {duty: cooking}}
  - {asked: duty, user: "ironing would be amazing"}
  - {asked: age_group, user: "well he's not a baby any more"}
  - {user: "sitter wanted 7 till midnight 3 kids $22 tops", set: {from_time: "7", to_time: midnight, kids: "3", max_rate: $22}, did: [find_sitter]}
  - {asked: from_time, user: "we'll be home around 11pm, want her here for 6.30", set: {to_time: 11pm, from_time: "6.30"}}
  - {asked: kids, user: "two of them, littlest is in the terrible twos, plus a labrador", set: {kids: two, age_group: toddler, pets_home: "yes"}}
  - {asked: max_rate, state: {from_time: 4pm}, user: "£14, and it's 3pm as they need fetching from the school gate", set: {max_rate: £14, from_time: 3pm, duty: school pickup}}
  - {asked: max_rate, user: "Our old girl charged €10 but I can stretch to €15", set: {max_rate: €15}}
  - {asked: pets_home, state: {from_time: 7pm, to_time: 10pm}, user: "hm we won't be through the door before 10:45", set: {to_time: "10:45"}}
  - {asked: pets_home, user: "not so much as a goldfish", set: {pets_home: "no"}}
  - {asked: max_rate, user: "I'll pay whatever it takes at this point", set: {max_rate: dontcare}}
  - {user: "stuck on the motorway, pls let Chloe know we'll be another hour", did: [running_late]}
  - {asked: to_time, user: "would they know what to do if he choked? could she pop round for a cuppa first so we can size her up", did: [ask_first_aid, ask_meet_first]}
  - {user: "do your sitters have their own cars"}
  - {system: "Imogen is free and charges £13. Shall I book her?", user: "snap her up", did: [affirm]}
  - {system: "Would you like Tyler again?", user: "after what he did to my sofa? never again", did: [negate]}
---
task: Enrol in a short course at an adult education college
slots:
  - {name: course, about: "Which course?", values: [bookkeeping, computer basics, plumbing, creative writing, gardening, car maintenance], ask: "Which course are you interested in?"}
  - {name: mode, about: "How will they study?", values: [in person, online, blended], ask: "In person, online or blended?"}
  - {name: concession, about: "Which reduced fee applies?", values: [retired, unemployed, student, disabled, none], ask: "Do you qualify for a concession?"}
  - {name: given_name, about: "First name?", ask: "Your first name?"}
  - {name: surname, about: "Last name?", ask: "Your surname?"}
  - {name: instalments, about: "Do they want to pay in instalments?", values: ["yes", "no"], ask: "Would you like to pay in instalments?"}
  - {name: email, about: "Email address?", type: email, ask: "Your email?"}
actions:
  - {name: ask_certificate, about: "Is the user asking if the course gives a certificate?"}
  - {name: ask_exam, about: "Is the user asking if there is an exam?"}
  - {name: ask_entry, about: "Is the user asking about entry requirements?"}
  - {name: greet, about: "Is the user saying hello?"}
turns:
  - {asked: course, user: "I should like to be able to mend a dripping tap and unblock my own sink.", set: {course: plumbing}}
  - {asked: concession, user: "I have been drawing my pension since 2019", set: {concession: retired}}
  - {user: "Good morning. My grandchildren despair of me, I cannot work a mouse or send an attachment.", set: {course: computer basics}, did: [greet]}
  - {asked: given_name, user: "Dawit. I do it from my home by Zoom", set: {given_name: Dawit, mode: online}}
  - {asked: mode, user: "bit of each", set: {mode: blended}}
  - {asked: course, user: "upholstery"}
  - {asked: concession, user: "what proof would a student have to show"}
  - {asked: given_name, user: "Kowalczyk Beata beata.k@example.com", set: {surname: Kowalczyk, given_name: Beata, email: beata.k@example.com}}
  - {user: "Leon Marsh, between jobs at the mo, after the one on ledgers and VAT returns", set: {given_name: Leon, surname: Marsh, concession: unemployed, course: bookkeeping}}
  - {asked: surname, state: {given_name: Jon}, user: "Prentice, and it's John with an h", set: {surname: Prentice, given_name: John}}
  - {asked: course, user: "short stories and poems, in an actual classroom with other humans", set: {course: creative writing, mode: in person}}
  - {asked: surname, state: {given_name: Moira}, user: "You may have me as Duggan from before the divorce, but it is Keane", set: {surname: Keane}}
  - {asked: email, user: "work blocks everything so not s.oy@example.com, send to sunny77@example.com", set: {email: sunny77@example.com}}
  - {asked: instalments, user: "I'll get it all out of the way in one go", set: {instalments: "no"}}
  - {asked: email, state: {course: gardening}, user: "hpatel@example.com and I'd need to spread the cost over a few months", set: {email: hpatel@example.com, instalments: "yes"}}
  - {asked: mode, user: "do i get a bit of paper at the end to show employers", did: [ask_certificate]}
  - {user: "left school at 15 with nothing, will they still have me on the oil changes and tyres one?", set: {course: car maintenance}, did: [ask_entry]}
  - {asked: surname, user: "Who won the snooker last night?", did: [off_topic]}
  - {system: "Gardening, in person, for Moira Keane. Shall I enrol you?", state: {course: gardening, mode: in person, given_name: Moira, surname: Keane}, user: "By all means.", did: [affirm]}
  - {system: "The classroom group is full. Would online do?", state: {mode: in person}, user: "oh marvellous, more staring at a screen, just what I wanted", did: [negate]}
---
task: Place a swimmer in a learn-to-swim class
slots:
  - {name: level, about: present ability in the water, values: [non-swimmer, beginner, intermediate, advanced], ask: "What level is the swimmer?"}
  - {name: stroke, about: stroke to work on, values: [freestyle, backstroke, breaststroke, butterfly], ask: "Freestyle, backstroke, breaststroke or butterfly?"}
  - {name: class_size, about: kind of class, values: [private, pair, group], ask: "Private, pair or group?"}
  - {name: age, about: swimmer's age in years, type: integer, ask: "How old is the swimmer?"}
  - {name: lessons, about: number of lessons to buy, ask: "How many lessons?"}
  - {name: goggles, about: whether to add goggles to the order, values: ["yes", "no"], ask: "Want to add goggles for $12?"}
actions:
  - {name: ask_temperature, about: user asks how warm the water is}
  - {name: ask_depth, about: user asks how deep the pool is}
  - {name: ask_watch, about: user asks if parents can watch}
  - {name: ask_makeup, about: user asks about making up a missed lesson}
turns:
  - {asked: stroke, user: "front crawl", set: {stroke: freestyle}}
  - {asked: level, user: "never been in a pool in her life, sinks like a stone", set: {level: non-swimmer}}
  - {user: "G'day, after some one on one coaching for myself", set: {class_size: private}}
  - {asked: age, user: "9, he wants to get better at the one where you kick like a frog", set: {age: "9", stroke: breaststroke}}
  - {asked: lessons, state: {stroke: butterfly}, user: "ditch the fly actually, she wants the one lying face up", set: {stroke: backstroke}}
  - {asked: stroke, user: "sidestroke"}
  - {asked: class_size, user: "how many are in a group?"}
  - {user: "10 sessions for my 6yo, in with a bunch of other kids", set: {lessons: "10", age: "6", class_size: group}}
  - {asked: age, user: "14, races at state level, we'll take 20", set: {age: "14", level: advanced, lessons: "20"}}
  - {asked: lessons, state: {age: "7"}, user: "8 and sorry she's just turned 8 too", set: {lessons: "8", age: "8"}}
  - {user: "intermed fly private x5", set: {level: intermediate, stroke: butterfly, class_size: private, lessons: "5"}}
  - {asked: age, user: "his sister's 11 and already with you, he's 5", set: {age: "5"}}
  - {asked: goggles, state: {age: "12", lessons: "12"}, user: "knock the block down to 6", set: {lessons: "6"}}
  - {asked: goggles, user: "got a drawer full of the things", set: {goggles: "no"}}
  - {asked: goggles, state: {age: "7"}, user: "chlorine stings his eyes so chuck em in", set: {goggles: "yes"}}
  - {asked: level, user: "will she be able to touch the bottom?", did: [ask_depth]}
  - {user: "is it heated, he goes blue in 5 min. and can I sit on the side", did: [ask_temperature, ask_watch]}
  - {asked: lessons, user: "ummm lemme do the sums"}
  - {system: "Private lessons are booked out. Happy with a pair class?", state: {class_size: private}, user: "yeah nah", did: [negate]}
  - {system: "Ten group lessons. Lock it in?", state: {lessons: "10", class_size: group}, user: "too easy, ta", did: [affirm, thank]}
---
task: Plan a portrait session with a family photographer
slots:
  - {name: occasion, about: what the shoot is to mark, values: [maternity, newborn, engagement, graduation, anniversary], ask: "What's the occasion?"}
  - {name: setting, about: where the pictures are taken, values: [studio, home, beach, woodland, city], ask: "Where would you like to shoot?"}
  - {name: finish, about: look of the final pictures, values: [colour, black and white, sepia], ask: "Colour, black and white or sepia?"}
  - {name: date, about: preferred date, type: date, ask: "What date would you like?"}
  - {name: backup_date, about: fallback date, type: date, ask: "And a backup date?"}
  - {name: share_ok, about: whether the photographer may post the pictures publicly, values: ["yes", "no"], ask: "May I share a few on my social media?"}
goals:
  - {name: book_shoot, about: user wants to arrange a photo session}
  - {name: view_gallery, about: user wants to see the pictures from a finished session}
actions:
  - {name: ask_turnaround, about: user asks how soon the pictures are ready}
  - {name: ask_how_many, about: user asks how many pictures they get}
  - {name: ask_retouch, about: user asks about retouching}
  - {name: ask_pets, about: user asks if a pet can be in the pictures}
turns:
  - {asked: occasion, user: "he popped the question!!! 💍", set: {occasion: engagement}}
  - {asked: setting, user: "sand, waves, bare feet", set: {setting: beach}}
  - {user: "I'd love to book some bump photos before I pop", set: {occasion: maternity}, did: [book_shoot]}
  - {asked: date, user: "12 October, among the trees when the leaves have turned", set: {date: 12 October, setting: woodland}}
  - {asked: finish, user: "b&w", set: {finish: black and white}}
  - {asked: occasion, user: "Dad's retirement"}
  - {asked: setting, state: {occasion: anniversary}, user: "somewhere nice and quiet"}
  - {asked: date, user: "failing all else the 19th, but ideally the 5th", set: {backup_date: the 19th, date: the 5th}}
  - {user: "Can you come and shoot our six-day-old in our own living room on Friday?", set: {occasion: newborn, setting: home, date: Friday}, did: [book_shoot]}
  - {asked: occasion, user: "40 years married. we'd like that old-fashioned brown tint", set: {occasion: anniversary, finish: sepia}}
  - {asked: backup_date, state: {date: 3 June, setting: studio}, user: "10 June, and lets do downtown streets and skyscrapers instead", set: {backup_date: 10 June, setting: city}}
  - {asked: date, user: "I get my cap and gown and degree on July 18 but want the pics July 20", set: {occasion: graduation, date: July 20}}
  - {asked: finish, state: {date: 4 May, backup_date: 11 May}, user: "plan B needs to be 18 May", set: {backup_date: 18 May}}
  - {asked: share_ok, user: "we keep the kids' faces off the internet", set: {share_ok: "no"}}
  - {asked: finish, user: "you're the artist, up to you. and feel free to plaster us all over insta", set: {finish: dontcare, share_ok: "yes"}}
  - {user: "we came last month and I'm dying to see how they turned out", did: [view_gallery]}
  - {asked: setting, user: "can u lose my double chin lol, also can the spaniel be in it", did: [ask_retouch, ask_pets]}
  - {asked: date, user: "what camera do you use?"}
  - {system: "The 5th has gone. I could do the 6th?", state: {date: the 5th}, user: "even better, we're both off then", take: {date: the 6th}, did: [affirm]}
  - {system: "Shall I confirm the beach on 12 October?", state: {setting: beach, date: 12 October}, user: "I think so? ish? not 100%"}
---
task: Sign up for a weekend woodworking class
slots:
  - {name: project, about: item to build, values: [stool, chopping board, spoon, bookshelf, picture frame], ask: "What do you want to build?"}
  - {name: timber, about: wood, values: [oak, walnut, pine, ash], ask: "Oak, walnut, pine or ash?"}
  - {name: handed, about: dominant hand, values: [left, right, either], ask: "Which hand do you work with?"}
  - {name: length, about: length of the piece, ask: "How long should it be?"}
  - {name: width, about: width of the piece, ask: "How wide?"}
  - {name: adult, about: is 18 or over, values: ["yes", "no"], ask: "Are you 18 or over?"}
actions:
  - {name: ask_tools, about: asks whether to bring tools}
  - {name: ask_safety, about: asks how dangerous it is}
  - {name: ask_lunch, about: asks whether lunch is provided}
  - {name: human, about: wants a real person}
  - {name: restart, about: wants to begin again}
turns:
  - {asked: project, user: "a three legged thing to sit on", set: {project: stool}}
  - {asked: timber, user: "second", set: {timber: walnut}}
  - {user: "my paperbacks are in heaps on the floor and I'd like to build something to put them on", set: {project: bookshelf}}
  - {asked: length, user: "30cm. im a southpaw if that affects the bench", set: {length: 30cm, handed: left}}
  - {asked: handed, user: "ambidextrous", set: {handed: either}}
  - {asked: timber, user: "mahogany please"}
  - {asked: project, user: "Is the spoon hard for a novice?"}
  - {asked: length, user: "10 inches across and 18 inches end to end", set: {width: 10 inches, length: 18 inches}}
  - {user: "slab for dicing onions on, oak 40 cm long 25 cm wide", set: {project: chopping board, timber: oak, length: 40 cm, width: 25 cm}}
  - {asked: width, state: {timber: pine}, user: "200mm, oh and ash rather than pine", set: {width: 200mm, timber: ash}}
  - {asked: project, user: "something to go round our wedding photo. righty, 52 years young", set: {project: picture frame, handed: right, adult: "yes"}}
  - {asked: length, state: {project: bookshelf}, user: "the alcove is 95cm so 90cm", set: {length: 90cm}}
  - {asked: adult, state: {length: 50cm, width: 20cm}, user: "bit narrow on reflection, go 28cm", set: {width: 28cm}}
  - {asked: adult, user: "I turn 17 in march", set: {adult: "no"}}
  - {asked: timber, user: "whatever's in the offcut bin is fine", set: {timber: dontcare}}
  - {user: "am i likely to go home with all ten fingers", did: [ask_safety]}
  - {asked: width, user: "should I pack sarnies, and my own chisels?", did: [ask_lunch, ask_tools]}
  - {asked: handed, user: "my grandad was a joiner you know, lovely man"}
  - {system: "An oak stool. Put you on the list?", state: {project: stool, timber: oak}, user: "count me in", did: [affirm]}
  - {system: "A pine spoon, right-handed. Correct?", state: {project: spoon, timber: pine, handed: right}, user: "all wrong, wipe it and take it from the top", did: [negate, restart]}
