task: Book a paddle down the river
slots:
  - {name: craft, about: what to paddle, values: [kayak, canoe, paddleboard, raft, tube], ask: "What would you like to paddle?"}
  - {name: water, about: kind of water, values: [flat, gentle current, whitewater], ask: "Flat, gentle current or whitewater?"}
  - {name: put_in, about: where the trip starts, ask: "Where do you want to launch?"}
  - {name: take_out, about: where the trip ends, ask: "Where do you want to finish?"}
  - {name: people, about: group size, type: integer, ask: "How many are going?"}
  - {name: swimmers, about: whether everyone can swim, values: ["yes", "no"], ask: "Can everyone swim?"}
  - {name: launch_time, about: launch time, type: time, ask: "What time?"}
actions:
  - {name: ask_dog, about: user asks about bringing a dog}
  - {name: ask_shuttle, about: user asks about transport back to the start}
  - {name: ask_dry_bag, about: user asks how to keep belongings dry}
  - {name: ask_duration, about: user asks how long the trip takes}
turns:
  - {asked: craft, user: "SUP", set: {craft: paddleboard}}
  - {user: "6 of us wanna hit some big rapids", set: {people: "6", water: whitewater}}
  - {asked: water, user: "dead calm, like glass", set: {water: flat}}
  - {asked: people, user: "three, floating in those big rubber rings", set: {people: three, craft: tube}}
  - {asked: craft, state: {people: "2"}, user: "not canoes, the narrow ones with the double-bladed paddle", set: {craft: kayak}}
  - {asked: craft, user: "a pedalo shaped like a swan"}
  - {asked: water, user: "definitely no whitewater"}
  - {asked: put_in, user: "down to Miller's Ford from Cedar Landing", set: {take_out: "Miller's Ford", put_in: Cedar Landing}}
  - {user: "canoe 2 ppl 9:45 Otter Bend to Pine Bridge", set: {craft: canoe, people: "2", launch_time: "9:45", put_in: Otter Bend, take_out: Pine Bridge}}
  - {asked: launch_time, state: {people: "4"}, user: "1pm and we're down to 3", set: {launch_time: 1pm, people: "3"}}
  - {asked: take_out, state: {put_in: Slate Dam}, user: "Heron Park. heads up, my nephew never learned to swim", set: {take_out: Heron Park, swimmers: "no"}}
  - {asked: launch_time, user: "we get into town at 10 so let's push off at 11:30", set: {launch_time: "11:30"}}
  - {asked: people, state: {put_in: Slate Dam, take_out: Heron Park}, user: "that's too far for us, we'll get out at Willow Flats", set: {take_out: Willow Flats}}
  - {asked: swimmers, user: "like fish, all of us", set: {swimmers: "yes"}}
  - {asked: put_in, user: "wherever, you pick", set: {put_in: dontcare}}
  - {asked: take_out, user: "wait how do we get to our cars again after", did: [ask_shuttle]}
  - {asked: people, user: "2. can our beagle ride along, and where do phones go so they don't get soaked", set: {people: "2"}, did: [ask_dog, ask_dry_bag]}
  - {asked: craft, user: "hmmm lemme poll the group chat"}
  - {system: "One raft for 5 at noon. Book it?", state: {craft: raft, people: "5", launch_time: noon}, user: "heck yeah send it", did: [affirm]}
  - {system: "Noon's gone, but there's a 7am launch. Take it?", state: {launch_time: noon}, user: "on my vacation? not a chance", did: [negate]}
---
task: Book a day with a mountain guide
slots:
  - {name: activity, about: Activity for the day, values: [hill walking, rock climbing, abseiling, caving, navigation, canyoning], ask: "Which activity?"}
  - {name: level, about: Experience of the group, values: [beginner, intermediate, expert], ask: "Beginner, intermediate or expert?"}
  - {name: first_choice, about: Preferred date, type: date, ask: "Which date would you prefer?"}
  - {name: backup, about: Reserve date, type: date, ask: "And a reserve date?"}
  - {name: group, about: Number in the group, ask: "How many of you?"}
  - {name: kit_needed, about: Whether they need to borrow equipment, values: ["yes", "no"], ask: "Do you need to borrow equipment?"}
goals:
  - {name: book_guide, about: Book a guide}
  - {name: buy_voucher, about: Buy a gift voucher}
  - {name: postpone, about: Move an existing booking}
actions:
  - {name: ask_fitness, about: Asks how fit one must be}
  - {name: ask_min_age, about: Asks the minimum age}
  - {name: ask_qualifications, about: Asks about the guide's qualifications}
  - {name: ask_meeting_point, about: Asks where to meet}
turns:
  - {asked: activity, user: "potholing", set: {activity: caving}}
  - {user: "Could I book someone to teach me map and compass?", set: {activity: navigation}, did: [book_guide]}
  - {asked: level, user: "total newbies, the lot of us", set: {level: beginner}}
  - {asked: group, state: {activity: hill walking}, user: "4, but they've voted for going backwards down a cliff on a rope instead", set: {group: "4", activity: abseiling}}
  - {asked: level, user: "somewhere between the other two", set: {level: intermediate}}
  - {asked: activity, user: "paragliding"}
  - {asked: level, user: "my brother-in-law thinks he's an expert at everything, he isn't coming thank God"}
  - {asked: first_choice, user: "23 May at a push, but we'd much rather 16 May", set: {backup: 23 May, first_choice: 16 May}}
  - {user: "guide wanted, canyoning x5 intermediate 8 July", set: {activity: canyoning, group: "5", level: intermediate, first_choice: 8 July}, did: [book_guide]}
  - {asked: backup, state: {first_choice: Saturday}, user: "Sunday. We've all our own ropes and helmets", set: {backup: Sunday, kit_needed: "no"}}
  - {asked: group, user: "two of us, 3 Sept or failing that 10 Sept", set: {group: two, first_choice: 3 Sept, backup: 10 Sept}}
  - {asked: group, user: "We were eight last year, only five this time", set: {group: five}}
  - {asked: kit_needed, state: {first_choice: 4 April, backup: 11 April}, user: "the fallback clashes with a christening, make it 18 April", set: {backup: 18 April}}
  - {asked: kit_needed, user: "we'll be turning up with nothing but sandwiches", set: {kit_needed: "yes"}}
  - {asked: backup, state: {first_choice: 2 June}, user: "we're retired, any day at all", set: {backup: dontcare}}
  - {user: "I'd like something to put in my dad's birthday card that he can use on a day with you", did: [buy_voucher]}
  - {asked: level, user: "I get puffed on the stairs, will I cope? And is nine too young for my daughter?", did: [ask_fitness, ask_min_age]}
  - {user: "done my ankle in, need to push our day back a few weeks", did: [postpone]}
  - {user: "ey up"}
  - {system: "Rock climbing for 3 on 9 June. Shall I confirm?", state: {activity: rock climbing, group: "3", first_choice: 9 June}, user: "sounds lovely, I'll have a think"}
---
task: Book a surf lesson
slots:
  - {name: format, about: lesson format, values: [private, group, kids club], ask: "Private, group or kids club?"}
  - {name: language, about: language the coach should speak, values: [English, Portuguese, Spanish, German, French], ask: "Which language for the lesson?"}
  - {name: height, about: height of the surfer for wetsuit sizing, ask: "How tall are you?"}
  - {name: weight, about: weight of the surfer for board sizing, ask: "And your weight?"}
  - {name: start, about: time the lesson starts, type: time, ask: "What time do you want to start?"}
  - {name: finish, about: time the lesson must end, type: time, ask: "When do you need to finish?"}
  - {name: photos, about: photo package wanted, values: ["yes", "no"], ask: "Want the photo package?"}
actions:
  - {name: ask_water_temp, about: user asks how cold the sea is}
  - {name: ask_wave_size, about: user asks how big the waves are}
  - {name: ask_bring, about: user asks what to bring}
  - {name: greet, about: user greets the bot}
turns:
  - {asked: format, user: "1 on 1", set: {format: private}}
  - {asked: language, user: "Deutsch bitte", set: {language: German}}
  - {user: "ola! i want to learn together with other people, not alone", set: {format: group}, did: [greet]}
  - {asked: height, user: "1.68m. coach must speak how we speak in Paris please, my english is bad", set: {height: 1.68m, language: French}}
  - {asked: format, user: "the last, is for my son", set: {format: kids club}}
  - {asked: language, user: "Italian"}
  - {asked: format, user: "how many people is in a group usually?"}
  - {asked: height, user: "82kg 185cm", set: {weight: 82kg, height: 185cm}}
  - {asked: start, user: "must be out of water at 12:30, can go in from 10", set: {finish: "12:30", start: "10"}}
  - {user: "private espanol 3pm-5pm", set: {format: private, language: Spanish, start: 3pm, finish: 5pm}}
  - {asked: weight, state: {height: 170 cm}, user: "60 kilos, and i want pictures for my instagram!", set: {weight: 60 kilos, photos: "yes"}}
  - {asked: weight, user: "was 90 kg last time i came, now 78 kg", set: {weight: 78 kg}}
  - {asked: photos, state: {start: 9am, finish: 11am}, user: "can we begin more early, 8am? the end stays", set: {start: 8am}}
  - {asked: photos, user: "nobody needs evidence of me falling haha", set: {photos: "no"}}
  - {asked: start, user: "14h, and i am fine in all of your languages, any one", set: {start: 14h, language: dontcare}}
  - {asked: height, user: "will i freeze in there", did: [ask_water_temp]}
  - {asked: finish, user: "is the swell scary this week? i need my own towel?", did: [ask_wave_size, ask_bring]}
  - {system: "You're booked in.", user: "stoked, thx dude, catch ya", did: [thank, goodbye]}
  - {asked: format, user: "my microwave is making a strange noise", did: [off_topic]}
  - {system: "A group lesson in English at 10. OK?", state: {format: group, language: English, start: "10"}, user: "100 percent", did: [affirm]}
---
task: Arrange a supported trek with porters
slots:
  - {name: lodging, about: "Where will the party sleep?", values: [tents, teahouses, homestays], ask: "Tents, teahouses or homestays?"}
  - {name: diet, about: "What diet should the cook follow?", values: [vegetarian, vegan, halal, gluten free, no restrictions], ask: "Any dietary needs?"}
  - {name: trekkers, about: "How many are trekking?", type: integer, ask: "How many trekkers?"}
  - {name: porters, about: "How many porters are wanted?", type: integer, ask: "How many porters?"}
  - {name: depart, about: "When does the trek begin?", type: date, ask: "When do you set off?"}
  - {name: finish, about: "When does the trek end?", ask: "When must you be down?"}
  - {name: altitude_before, about: "Have they been at high altitude before?", values: ["yes", "no"], ask: "Have you been at high altitude before?"}
actions:
  - {name: ask_tipping, about: "Is the user asking about tips?"}
  - {name: ask_porter_load, about: "Is the user asking how much a porter carries?"}
  - {name: ask_rescue, about: "Is the user asking about emergency evacuation?"}
  - {name: ask_signal, about: "Is the user asking about phone or internet coverage?"}
  - {name: ask_permits, about: "Is the user asking about permits?"}
turns:
  - {asked: lodging, user: "under canvas", set: {lodging: tents}}
  - {user: "Namaste, we are four and would love to sleep in the houses of village families", set: {trekkers: four, lodging: homestays}}
  - {asked: diet, user: "We're coeliacs", set: {diet: gluten free}}
  - {asked: porters, user: "2. Tell the cook no animal products whatsoever, not even ghee or honey", set: {porters: "2", diet: vegan}}
  - {asked: diet, user: "we eat absolutely everything", set: {diet: no restrictions}}
  - {asked: diet, user: "kosher"}
  - {asked: lodging, user: "Is there wifi in the teahouses?", did: [ask_signal]}
  - {asked: trekkers, user: "3 to carry the bags for 7 walkers", set: {porters: "3", trekkers: "7"}}
  - {asked: depart, user: "Off the mountain by 28 October at the latest, first steps on 14 October", set: {finish: 28 October, depart: 14 October}}
  - {user: "2 hikers 1 porter halal teahouses from March 6", set: {trekkers: "2", porters: "1", diet: halal, lodging: teahouses, depart: March 6}}
  - {asked: finish, state: {depart: 2 April, trekkers: "5"}, user: "15 April, and one has dropped out so we are 4", set: {finish: 15 April, trekkers: "4"}}
  - {asked: depart, user: "We land on Nov 1, rest a little, and start walking Nov 4", set: {depart: Nov 4}}
  - {asked: diet, state: {trekkers: "6", porters: "2"}, user: "thinking about our luggage, better hire 3", set: {porters: "3"}}
  - {asked: altitude_before, user: "summited Kilimanjaro twice", set: {altitude_before: "yes"}}
  - {asked: trekkers, user: "Two. We're Dutch and have never been higher than a sand dune", set: {trekkers: Two, altitude_before: "no"}}
  - {asked: porters, user: "is a 25 kilo duffel too much for one man, and what's customary to slip them at the end", did: [ask_porter_load, ask_tipping]}
  - {asked: altitude_before, user: "If I collapse up there does a helicopter come?", did: [ask_rescue]}
  - {asked: depart, user: "Which jabs should we get beforehand?"}
  - {system: "4 trekkers and 2 porters from 14 October. Shall I confirm?", state: {trekkers: "4", porters: "2", depart: 14 October}, user: "By all means, our leave is already approved", did: [affirm]}
  - {system: "The teahouses are full that week. Would you accept tents?", state: {lodging: teahouses}, user: "My back would never forgive me, I must decline", did: [negate]}
---
task: Book a school group into an outdoor adventure centre
slots:
  - {name: activities, about: activities the group will do, many: true, values: [archery, zip line, orienteering, raft building, bushcraft, high ropes], ask: "Which activities?"}
  - {name: stage, about: stage of education, values: [nursery, primary, secondary, university], ask: "What stage of education is the group at?"}
  - {name: lunch, about: lunch arrangement, values: [bring own, hot meal, barbecue], ask: "For lunch: bring your own, a hot meal or a barbecue?"}
  - {name: pupils, about: number of pupils, type: integer, ask: "How many pupils?"}
  - {name: staff, about: number of accompanying adults, type: integer, ask: "How many adults?"}
  - {name: step_free, about: whether step-free access is needed, values: ["yes", "no"], ask: "Does anyone need step-free access?"}
  - {name: visit_day, about: day of the visit, type: date}
goals:
  - {name: book_visit, about: user wants to book a group visit}
  - {name: get_invoice, about: user wants an invoice}
actions:
  - {name: ask_risk_assessment, about: user asks for the risk assessment}
  - {name: ask_ratio, about: user asks the required ratio of adults to pupils}
  - {name: ask_wet_plan, about: user asks what happens in bad weather}
turns:
  - {asked: activities, user: "bows and arrows, and the flying fox", add: {activities: [archery, zip line]}}
  - {user: "I'd like to bring 30 undergraduates to you", set: {pupils: "30", stage: university}, did: [book_visit]}
  - {asked: lunch, user: "they'll all have sandwiches from home", set: {lunch: bring own}}
  - {asked: pupils, user: "52, all aged seven or eight", set: {pupils: "52", stage: primary}}
  - {asked: lunch, state: {activities: [archery, high ropes]}, user: "BBQ. Drop the ropes and let them do fire lighting and den making", set: {lunch: barbecue}, remove: {activities: [high ropes]}, add: {activities: [bushcraft]}}
  - {asked: activities, user: "quad biking"}
  - {asked: stage, user: "they're students"}
  - {asked: pupils, user: "4 teachers with 38 children", set: {staff: "4", pupils: "38"}}
  - {user: "booking pls: secondary 60 kids 6 adults 17 June orienteering", set: {stage: secondary, pupils: "60", staff: "6", visit_day: 17 June}, add: {activities: [orienteering]}, did: [book_visit]}
  - {asked: staff, state: {pupils: "28"}, user: "three, and one of the girls uses a wheelchair", set: {staff: three, step_free: "yes"}}
  - {asked: staff, state: {pupils: "45", visit_day: 5 May}, user: "5, but we've had to shift to 12 May", set: {staff: "5", visit_day: 12 May}}
  - {asked: pupils, user: "There are 90 in the year but only 71 have returned slips, so 71", set: {pupils: "71"}}
  - {asked: lunch, state: {pupils: "40", staff: "4"}, user: "Two parents have volunteered, taking the grown-ups to 6", set: {staff: "6"}}
  - {asked: step_free, user: "they can all manage stairs at a gallop", set: {step_free: "no"}}
  - {asked: lunch, user: "Whichever is least bother for you", set: {lunch: dontcare}}
  - {user: "Our bursar can't pay without a bill from you", did: [get_invoice]}
  - {asked: staff, user: "How many of us do you insist on per child? And if it buckets down?", did: [ask_ratio, ask_wet_plan]}
  - {asked: activities, user: "Raft building. The head will want your safety paperwork first", add: {activities: [raft building]}, did: [ask_risk_assessment]}
  - {asked: pupils, user: "Two ticks, the bell's just gone"}
  - {system: "38 pupils and 4 adults on 17 June. Shall I confirm?", state: {pupils: "38", staff: "4", visit_day: 17 June}, user: "Yes, assuming the governors agree on Thursday"}
---
task: Book a horseback trail ride
slots:
  - {name: ride, about: scenery of the ride, values: [beach, forest, mountain, vineyard, desert], ask: "Which ride would you like?"}
  - {name: pace, about: fastest gait, values: [walk, trot, canter, gallop], ask: "How fast: walk, trot, canter or gallop?"}
  - {name: saddle, about: saddle style, values: [western, english, side saddle], ask: "Which saddle?"}
  - {name: riders, about: people riding, type: integer, ask: "How many riders?"}
  - {name: watchers, about: people who come along but do not ride, ask: "How many spectators?"}
  - {name: length, about: ride length, type: duration, ask: "How long a ride?"}
  - {name: ridden_before, about: has ridden before, values: ["yes", "no"], ask: "Have you ridden before?"}
actions:
  - {name: ask_weight_limit, about: rider weight limit}
  - {name: ask_clothing, about: what to wear}
  - {name: ask_treats, about: whether horses may be fed}
  - {name: human, about: speak to the yard staff}
turns:
  - {asked: ride, user: "through the woods", set: {ride: forest}}
  - {user: "Howzit, two of us want to ride along the sea with the waves splashing", set: {riders: two, ride: beach}}
  - {asked: pace, user: "flat out", set: {pace: gallop}}
  - {asked: length, user: "90 minutes, in the cowboy type seat with the horn", set: {length: 90 minutes, saddle: western}}
  - {asked: riders, state: {ride: mountain}, user: "3. Rather not the mountain hey, take us where the wine grapes grow", set: {riders: "3", ride: vineyard}}
  - {asked: saddle, user: "bareback"}
  - {asked: ride, user: "a pretty one"}
  - {asked: riders, user: "2 just looking on, 4 getting on horses", set: {watchers: "2", riders: "4"}}
  - {user: "desert 2 hrs trot english 5 riders", set: {ride: desert, length: 2 hrs, pace: trot, saddle: english, riders: "5"}}
  - {asked: pace, user: "the slowest, and only for an hour", set: {pace: walk, length: an hour}}
  - {asked: watchers, state: {riders: "3"}, user: "one, ouma chickened out so it's 2 in the saddle", set: {watchers: one, riders: "2"}}
  - {asked: length, user: "It's a 3 hour drive to you so at least make it worthwhile, 4 hours", set: {length: 4 hours}}
  - {asked: pace, user: "Last time we did a gallop and I nearly died. Canter", set: {pace: canter}}
  - {asked: ridden_before, user: "grew up on horseback", set: {ridden_before: "yes"}}
  - {asked: saddle, user: "Any saddle, I've never sat on a horse so I wouldn't notice", set: {saddle: dontcare, ridden_before: "no"}}
  - {asked: riders, user: "my husband's 120kg, is that going to be an issue", did: [ask_weight_limit]}
  - {asked: length, user: "shorts n takkies ok? can we bring them carrots", did: [ask_clothing, ask_treats]}
  - {asked: ride, user: "I'm treating myself to a new kettle this week", did: [off_topic]}
  - {system: "The forest ride for 2, one hour. Shall I book?", state: {ride: forest, riders: "2", length: one hour}, user: "ja lekker, book it", did: [affirm]}
  - {system: "The beach ride for 4. Is that right?", state: {ride: beach, riders: "4"}, user: "you've got the count wrong, we're 6", set: {riders: "6"}, did: [negate]}
