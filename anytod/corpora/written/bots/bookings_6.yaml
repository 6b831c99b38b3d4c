task: Reserve a pickleball court
slots:
  - {name: date, about: the date of the reservation, ask: "For what date?"}
  - {name: time, about: the time of the reservation, ask: "For what time?"}
  - {name: people, about: the number of people in the party, ask: "How many in your party?"}
  - {name: first_name, about: the first name on the reservation, ask: "First name, please?"}
  - {name: last_name, about: the last name on the reservation, ask: "Last name, please?"}
  - {name: phone, about: a phone number for the reservation, ask: "And a phone number?"}
actions:
  - {name: ask_open_play, about: user asks about drop-in sessions}
turns:
  - {user: "Hello is this the pickleball place"}
  - {asked: date, user: "Lets do the 3rd of next month", set: {date: the 3rd of next month}}
  - {asked: time, state: {date: Monday}, user: "ten fifteen a.m.", set: {time: ten fifteen a.m.}}
  - {asked: people, state: {date: Monday, time: "10"}, user: "It will be for eight people", set: {people: eight}}
  - {asked: first_name, state: {people: eight}, user: "Mary Ann", set: {first_name: Mary Ann}}
  - {asked: last_name, state: {first_name: Mary Ann}, user: "ST CLAIR", set: {last_name: ST CLAIR}}
  - {asked: phone, state: {first_name: Mary Ann, last_name: St Clair}, user: "(480) 555-0119", set: {phone: "(480) 555-0119"}}
  - {user: "reservation under Gus Pappas for 4 people 9 am", set: {first_name: Gus, last_name: Pappas, people: "4", time: "9 am"}}
  - {asked: first_name, state: {people: "4"}, user: "Lorna Tate 555 0163", set: {first_name: Lorna, last_name: Tate, phone: "555 0163"}}
  - {user: "Do you have anything for two at noon today", set: {people: two, time: noon, date: today}}
  - {asked: time, user: "5 people. 5 pm. march 5", set: {people: "5", time: "5 pm", date: "march 5"}}
  - {asked: phone, state: {date: Monday, time: "10", people: "4"}, user: "Can I change it from 4 to 6 people", set: {people: "6"}}
  - {asked: people, state: {date: Monday, time: "9 am"}, user: "instead of 9 am can we come 11 am", set: {time: "11 am"}}
  - {system: "Monday at 11 for 6, under Tate. All correct?", state: {date: Monday, time: "11", people: "6", first_name: Lorna, last_name: Tate}, user: "You got it hon", did: [affirm]}
  - {system: "Today at noon for 2, under Pappas. All correct?", state: {date: today, time: noon, people: "2", first_name: Gus, last_name: Pappas}, user: "No I said tomorrow", set: {date: tomorrow}, did: [negate]}
  - {asked: people, state: {date: Monday}, user: "we are all over 70 if that makes a difference"}
  - {asked: first_name, user: "Barb told me to call you"}
  - {asked: last_name, state: {first_name: Gus}, user: "oh and the time is quarter of nine", set: {time: quarter of nine}}
  - {asked: date, user: "are there hours when folks just show up and rotate in", did: [ask_open_play]}
  - {system: "I have 2 pm or 4 pm.", state: {date: Monday}, user: "The first one is fine", take: {time: "2 pm"}}
---
task: Board a small pet over the holidays
slots:
  - {name: animal, about: species, values: [rabbit, guinea pig, hamster, rat, budgie, chinchilla], ask: "What kind of pet?"}
  - {name: pet_names, about: names of the pets that are staying, many: true, ask: "What are their names?"}
  - {name: arrival, about: arrival date, type: date, ask: "When do they arrive?"}
  - {name: nights, about: number of nights, type: integer, ask: "How many nights?"}
  - {name: hutches, about: number of separate cages, type: integer, ask: "How many hutches?"}
  - {name: own_food, about: owner brings the food, values: ["yes", "no"], ask: "Will you bring their food?"}
goals:
  - {name: board_pet, about: book boarding}
  - {name: get_update, about: hear how a boarded pet is doing}
actions:
  - {name: ask_collection, about: asks whether the pets can be fetched from home}
turns:
  - {user: "can u look after my pets while im away", did: [board_pet]}
  - {asked: animal, user: "rats", set: {animal: rat}}
  - {asked: pet_names, state: {animal: rat}, user: "Salt and Pepper", add: {pet_names: [Salt, Pepper]}}
  - {asked: arrival, state: {animal: rat}, user: "good friday", set: {arrival: good friday}}
  - {asked: nights, state: {arrival: "2 Aug"}, user: "ten", set: {nights: ten}}
  - {asked: hutches, state: {arrival: "2 Aug", nights: ten}, user: "1", set: {hutches: "1"}}
  - {asked: own_food, state: {hutches: "1"}, user: "i will", set: {own_food: "yes"}}
  - {user: "board hamster 7 nights from 21st", set: {animal: hamster, nights: "7", arrival: "21st"}, did: [board_pet]}
  - {asked: nights, state: {animal: rabbit}, user: "2 hutches cos they fight, 4 nights", set: {hutches: "2", nights: "4"}}
  - {user: "Looking for somewhere for our budgie Captain to stay for three nights from Friday", set: {animal: budgie, nights: three, arrival: Friday}, add: {pet_names: [Captain]}, did: [board_pet]}
  - {asked: arrival, state: {animal: chinchilla}, user: "dec 20, 14 nights, use your own feed", set: {arrival: "dec 20", nights: "14", own_food: "no"}}
  - {asked: own_food, state: {nights: "7", hutches: "1"}, user: "counted wrong its 8", set: {nights: "8"}}
  - {asked: nights, state: {arrival: Friday}, user: "we leave at dawn so better bring them thursday", set: {arrival: thursday}}
  - {system: "7 nights from the 21st. Book?", state: {nights: "7", arrival: the 21st, animal: hamster}, user: "yes if you can come get him, i dont drive", did: [ask_collection]}
  - {system: "3 nights from Friday. Book?", state: {nights: "3", arrival: Friday, animal: budgie}, user: "brill yes", did: [affirm]}
  - {asked: animal, user: "bearded dragon"}
  - {asked: nights, state: {arrival: "2 Aug"}, user: "havent booked the way back yet"}
  - {user: "missing my lot, are they eating ok", did: [get_update]}
  - {asked: hutches, state: {pet_names: [Clover, Bun, Dot]}, user: "Dot is going to my sisters so not her", remove: {pet_names: [Dot]}}
  - {asked: own_food, state: {hutches: "1"}, user: "either way is ok", set: {own_food: dontcare}}
---
task: Book time in a recording studio
slots:
  - {name: artist, about: Artist or act, ask: "Artist name?"}
  - {name: songs, about: Number of tracks, type: integer, ask: "How many tracks?"}
  - {name: hours, about: Studio time wanted, type: duration, ask: "How much time?"}
  - {name: date, about: Session date, type: date, ask: "What date?"}
  - {name: deadline, about: Date the finished tracks are due, type: date}
  - {name: budget, about: Total budget, type: money, ask: "What's your budget?"}
goals:
  - {name: record, about: Wants to record}
  - {name: mix, about: Wants existing tracks mixed}
  - {name: master, about: Wants finished mixes mastered}
actions:
  - {name: ask_mics, about: Asks about the equipment}
  - {name: ask_deposit, about: Asks about paying up front}
turns:
  - {user: "tryna record", did: [record]}
  - {user: "I need mastering done", did: [master]}
  - {asked: artist, user: "Lil Fennel", set: {artist: Lil Fennel}}
  - {asked: songs, state: {artist: Lil Fennel}, user: "like 4", set: {songs: "4"}}
  - {asked: hours, state: {songs: "4"}, user: "half a day", set: {hours: half a day}}
  - {asked: date, state: {hours: "4 hours"}, user: "the 27th", set: {date: the 27th}}
  - {asked: budget, state: {date: the 27th}, user: "500", set: {budget: "500"}}
  - {user: "wanna lay down 2 songs sat 5 hrs got $250", set: {songs: "2", date: sat, hours: "5 hrs", budget: "$250"}, did: [record]}
  - {user: "We are Cold Harbor and have eleven tracks that need mixing and mastering, due to the label by June 1", set: {artist: Cold Harbor, songs: eleven, deadline: "June 1"}, did: [mix, master]}
  - {asked: date, state: {artist: Nia B}, user: "needs to be finished by the 30th so the 18th", set: {deadline: the 30th, date: the 18th}}
  - {asked: songs, state: {artist: Nia B}, user: "3 hours 1 song", set: {hours: "3 hours", songs: "1"}}
  - {asked: date, state: {songs: "4", hours: "5 hrs"}, user: "wrote another one last nite so five", set: {songs: five}}
  - {asked: songs, state: {artist: Nia B}, user: "i go by Nia Blue now", set: {artist: Nia Blue}}
  - {system: "Saturday, 5 hours. Lock it?", state: {date: Saturday, hours: "5 hours", songs: "2"}, user: "fasho", did: [affirm]}
  - {system: "The 18th, 3 hours. Lock it?", state: {date: the 18th, hours: "3 hours", songs: "1"}, user: "wait do i gotta put money down today", did: [ask_deposit]}
  - {asked: budget, state: {songs: "2"}, user: "not a lot man"}
  - {asked: hours, state: {songs: "2"}, user: "for the record i never been in a studio"}
  - {asked: budget, state: {deadline: "June 1"}, user: "label dropped the due date so delete that", clear: [deadline]}
  - {system: "Most people need 6 hours for that. Put that down?", state: {songs: "3"}, user: "aight do that", take: {hours: "6 hours"}, did: [affirm]}
  - {asked: date, user: "monday. what vocal mic yall got", set: {date: monday}, did: [ask_mics]}
---
task: Book an evening ghost walk
slots:
  - {name: night, about: "Which night?", ask: "Which night?"}
  - {name: adults, about: "How many full price?", ask: "How many adults?"}
  - {name: concessions, about: "How many students or pensioners?", ask: "Any students or seniors?"}
  - {name: kids, about: "How many under-16s?", ask: "And children?"}
  - {name: surname, about: "Whose booking?", ask: "Surname?"}
actions:
  - {name: ask_how_scary, about: "Asks how frightening it is"}
  - {name: ask_guide_name, about: "Asks who leads the walk"}
  - {name: go_private, about: "Wants the walk for their group alone"}
turns:
  - {user: "ghost walk pls"}
  - {asked: night, user: "halloween", set: {night: halloween}}
  - {asked: adults, state: {night: halloween}, user: "Four", set: {adults: Four}}
  - {asked: concessions, state: {adults: Four}, user: "2", set: {concessions: "2"}}
  - {asked: kids, state: {adults: Four, concessions: "2"}, user: "we've got one", set: {kids: one}}
  - {asked: surname, state: {kids: one}, user: "Graves", set: {surname: Graves}}
  - {system: "You're on the list.", user: "ta, night night", did: [thank, goodbye]}
  - {user: "3 kids 2 adults 1 oap friday", set: {kids: "3", adults: "2", concessions: "1", night: friday}}
  - {asked: adults, state: {night: Friday}, user: "six students and one lecturer who pays full", set: {concessions: six, adults: one}}
  - {user: "Its the Pattersons, surname Patterson, two grown ups for tonight if theres room", set: {surname: Patterson, adults: two, night: tonight}}
  - {asked: night, user: "30 oct, Singh, 5 adults", set: {night: "30 oct", surname: Singh, adults: "5"}}
  - {asked: surname, state: {adults: "2", concessions: "1", kids: "3"}, user: "youngest chickened out so 2", set: {kids: "2"}}
  - {asked: kids, state: {night: Friday, adults: "2"}, user: "did i put friday i meant Saturday", set: {night: Saturday}}
  - {system: "2 adults and 2 children on Saturday. Book?", state: {adults: "2", kids: "2", night: Saturday, surname: Graves}, user: "as long as it wont give them nightmares. will it", did: [ask_how_scary]}
  - {system: "5 adults on 30 October. Book?", state: {adults: "5", night: "30 October", surname: Singh}, user: "not 5, 7", set: {adults: "7"}, did: [negate]}
  - {asked: concessions, state: {adults: "2"}, user: "does 63 count as senior"}
  - {asked: night, user: "we saw something in that alley in 1998 i swear"}
  - {asked: adults, state: {night: Friday}, user: "12 and we'd rather not have strangers along, just us", set: {adults: "12"}, did: [go_private]}
  - {asked: kids, state: {adults: "3", concessions: "0"}, user: "same number as adults", take: {kids: "3"}}
  - {asked: surname, state: {night: Friday}, user: "Ashby. whos taking it that night", set: {surname: Ashby}, did: [ask_guide_name]}
---
task: Book a handyman
slots:
  - {name: tasks, about: jobs on the list, many: true, ask: "What jobs do you have?"}
  - {name: date, about: visit date, type: date, ask: "What day?"}
  - {name: start_time, about: arrival, type: time, ask: "What time?"}
  - {name: hours, about: hours to book, type: number, ask: "How many hours shall I book?"}
  - {name: floor, about: floor of the flat, type: integer}
  - {name: ladder, about: handyman must bring a ladder, values: ["yes", "no"], ask: "Should he bring a ladder?"}
actions:
  - {name: send_photo, about: offers a picture of the job}
  - {name: ask_insured, about: asks about insurance}
  - {name: ask_pay_method, about: asks how to pay}
turns:
  - {user: "hi got a few odd jobs"}
  - {asked: tasks, user: "tv mounting", add: {tasks: [tv mounting]}}
  - {asked: date, state: {tasks: [tv mounting]}, user: "sat 12th", set: {date: "sat 12th"}}
  - {asked: start_time, state: {date: Saturday}, user: "0900", set: {start_time: "0900"}}
  - {asked: hours, state: {start_time: "9"}, user: "2.5", set: {hours: "2.5"}}
  - {asked: ladder, state: {hours: "2"}, user: "yes he should", set: {ladder: "yes"}}
  - {user: "can i pay cash", did: [ask_pay_method]}
  - {user: "shelves, curtain pole. monday 2pm", add: {tasks: [shelves, curtain pole]}, set: {date: monday, start_time: "2pm"}}
  - {asked: hours, state: {date: Monday}, user: "3, starting at 10, were on floor 6", set: {hours: "3", start_time: "10", floor: "6"}}
  - {asked: tasks, user: "Gutter clearing, I've no ladder of my own so he'll need his, and Thursday is my day off so then", add: {tasks: [Gutter clearing]}, set: {ladder: "yes", date: Thursday}}
  - {asked: date, state: {tasks: [door handle]}, user: "five to nine tomorrow", set: {start_time: five to nine, date: tomorrow}}
  - {asked: ladder, state: {start_time: "10 am", hours: "2"}, user: "2 wont be enough do 4", set: {hours: "4"}}
  - {system: "He'll bring a ladder.", state: {ladder: "yes"}, user: "dont bother neighbour is lending one", set: {ladder: "no"}}
  - {system: "Monday at 2pm for 3 hours. Book?", state: {date: Monday, start_time: "2pm", hours: "3"}, user: "yep yep", did: [affirm]}
  - {system: "Thursday at 10 for 2 hours. Book?", state: {date: Thursday, start_time: "10", hours: "2"}, user: "landlord has to ok it first then yes"}
  - {asked: hours, state: {tasks: [wardrobe]}, user: "you tell me, theres 84 screws"}
  - {asked: date, state: {tasks: [shelves]}, user: "the last guy never turned up on tuesday"}
  - {asked: date, state: {tasks: [shelves, curtain pole]}, user: "did the shelves myself! add door hinge tho", remove: {tasks: [shelves]}, add: {tasks: [door hinge]}}
  - {asked: tasks, user: "easier if i show you a pic", did: [send_photo]}
  - {asked: start_time, state: {date: Monday}, user: "1pm. if he drills thru a pipe whos liable", set: {start_time: "1pm"}, did: [ask_insured]}
---
task: Book a trial class at a martial arts club
slots:
  - {name: art, about: discipline, values: [karate, judo, taekwondo, jiu-jitsu, muay thai, boxing, aikido, kung fu, krav maga, capoeira, kendo], ask: "Which would you like to try?"}
  - {name: group, about: age group, values: [kids, teens, adults], ask: "Kids, teens or adults?"}
  - {name: day, about: day of the trial, ask: "Which day?"}
  - {name: student_first, about: first name of whoever trains, ask: "First name?"}
  - {name: student_last, about: last name of whoever trains, ask: "Last name?"}
goals:
  - {name: free_trial, about: try a class}
  - {name: book_grading, about: take a belt test}
  - {name: freeze_membership, about: pause the membership}
actions:
  - {name: ask_uniform, about: asks about kit}
  - {name: ask_sparring, about: asks whether there is contact fighting}
turns:
  - {user: "can i try a class", did: [free_trial]}
  - {user: "put me in for the next belt test", did: [book_grading]}
  - {asked: art, user: "bjj", set: {art: jiu-jitsu}}
  - {asked: group, state: {art: judo}, user: "adult", set: {group: adults}}
  - {asked: day, state: {art: judo, group: adults}, user: "This Thursday", set: {day: This Thursday}}
  - {asked: student_first, state: {day: Thursday}, user: "Tae", set: {student_first: Tae}}
  - {asked: student_last, state: {student_first: Tae}, user: "last names Kwon", set: {student_last: Kwon}}
  - {user: "trial karate my 6 yr old Mason saturday", set: {art: karate, group: kids, student_first: Mason, day: saturday}, did: [free_trial]}
  - {asked: student_first, state: {art: boxing}, user: "oyelaran, bisi", set: {student_last: oyelaran, student_first: bisi}}
  - {user: "My daughter Freya Holm is 15 and wants to have a go at thai boxing", set: {student_first: Freya, student_last: Holm, group: teens, art: muay thai}, did: [free_trial]}
  - {asked: art, user: "kendo, monday, im 44", set: {art: kendo, day: monday, group: adults}}
  - {asked: day, state: {art: karate, group: kids}, user: "he says its judo he wants not karate", set: {art: judo}}
  - {asked: student_last, state: {student_first: Nick}, user: "Nicholas if its for forms", set: {student_first: Nicholas}}
  - {system: "Judo, kids, Saturday. Book the trial?", state: {art: judo, group: kids, day: Saturday}, user: "yes sensei", did: [affirm]}
  - {system: "Boxing, adults, Monday. Book the trial?", state: {art: boxing, group: adults, day: Monday}, user: "hm am i gonna get punched in the face tho", did: [ask_sparring]}
  - {asked: art, user: "sumo"}
  - {asked: art, user: "my brother does aikido, i dont know whats good"}
  - {user: "broke my toe, dont want to pay while im off for a bit", did: [freeze_membership]}
  - {asked: day, state: {art: karate}, user: "weds do i need the white pyjamas", set: {day: weds}, did: [ask_uniform]}
  - {asked: day, state: {art: boxing}, user: "free every night so any", set: {day: dontcare}}
---
task: Book a snooker or table tennis table
slots:
  - {name: game, about: game, values: [snooker, table tennis, darts], ask: "Snooker, table tennis or darts?"}
  - {name: at, about: start, type: time, ask: "From when?"}
  - {name: how_long, about: duration, type: duration, ask: "How long for?"}
actions:
  - {name: extend_membership, about: renew club card}
  - {name: ask_closing, about: closing time}
turns:
  - {user: "alright"}
  - {asked: game, user: "ping pong", set: {game: table tennis}}
  - {asked: at, state: {game: snooker}, user: "half 8", set: {at: half 8}}
  - {asked: how_long, state: {game: snooker, at: half 8}, user: "2hrs", set: {how_long: "2hrs"}}
  - {asked: game, user: "Snooker please mate", set: {game: snooker}}
  - {user: "when do u shut", did: [ask_closing]}
  - {system: "Table 4 is yours.", user: "top man, laters", did: [thank, goodbye]}
  - {user: "darts 9pm 1 hour", set: {game: darts, at: "9pm", how_long: "1 hour"}}
  - {asked: at, state: {game: snooker}, user: "for three hours from three", set: {how_long: three hours, at: three}}
  - {user: "me and the lad fancy forty minutes of table tennis at quarter past four", set: {how_long: forty minutes, game: table tennis, at: quarter past four}}
  - {asked: game, user: "7 snooker", set: {at: "7", game: snooker}}
  - {asked: how_long, state: {game: darts, at: "9pm"}, user: "9.30pm actually", set: {at: "9.30pm"}}
  - {system: "Two hours, noted.", state: {at: "7", how_long: two hours}, user: "cut it to 90 min", set: {how_long: "90 min"}}
  - {system: "Snooker at 7 for an hour. OK?", state: {game: snooker, at: "7", how_long: an hour}, user: "no probs", did: [affirm]}
  - {system: "Darts at 9 for 2 hours. OK?", state: {game: darts, at: "9", how_long: "2 hours"}, user: "who said darts? snooker", set: {game: snooker}, did: [negate]}
  - {asked: game, user: "foosball"}
  - {asked: how_long, state: {game: snooker, at: "7"}, user: "til one of us wins"}
  - {asked: at, state: {game: snooker}, user: "6, and my cards run out can u sort another year", set: {at: "6"}, did: [extend_membership]}
  - {system: "Nothing free until 10pm. Want that?", state: {game: snooker, at: "8"}, user: "suppose so yeah", take: {at: "10pm"}, did: [affirm]}
  - {asked: at, state: {game: darts}, user: "should i sell my bitcoin", did: [off_topic]}
---
task: Book a farrier visit
slots:
  - {name: yard, about: the yard or farm where the horses are kept, ask: "Which yard?"}
  - {name: to_shoe, about: how many horses need shoes, type: integer, ask: "How many for shoeing?"}
  - {name: to_trim, about: how many horses need only a trim, type: integer, ask: "How many for a trim?"}
  - {name: visit, about: the day of the visit, type: date, ask: "Which day?"}
  - {name: holder, about: the person who will hold the horses, ask: "Who'll be there to hold them?"}
goals:
  - {name: routine_visit, about: arrange the regular visit}
  - {name: lost_shoe, about: a horse has lost a shoe}
actions:
  - {name: ask_balance, about: asks what they owe}
turns:
  - {user: "due our usual visit can you book us in", did: [routine_visit]}
  - {user: "mare's pulled a shoe", did: [lost_shoe]}
  - {asked: yard, user: "Hollow Oak Livery", set: {yard: Hollow Oak Livery}}
  - {asked: to_shoe, state: {yard: Hollow Oak Livery}, user: "two", set: {to_shoe: two}}
  - {asked: to_trim, state: {to_shoe: two}, user: "5 ponies", set: {to_trim: "5"}}
  - {asked: visit, state: {to_trim: "5"}, user: "a week on friday", set: {visit: a week on friday}}
  - {asked: holder, state: {visit: Friday}, user: "Becky will", set: {holder: Becky}}
  - {user: "regular visit pls 3 trims 1 shod, Glebe Farm, 8th", set: {to_trim: "3", to_shoe: "1", yard: Glebe Farm, visit: "8th"}, did: [routine_visit]}
  - {asked: visit, state: {yard: Glebe Farm}, user: "tues, im at work but Carys can hold", set: {visit: tues, holder: Carys}}
  - {user: "Found Blue's near fore in the mud this morning, we're at Ridgeway Stables, can you come tomorrow", set: {yard: Ridgeway Stables, visit: tomorrow}, did: [lost_shoe]}
  - {asked: to_shoe, user: "four barefoot ones to tidy up and two needing sets", set: {to_trim: four, to_shoe: two}}
  - {asked: holder, state: {to_shoe: "1", to_trim: "3"}, user: "4 trims forgot the donkey", set: {to_trim: "4"}}
  - {asked: visit, state: {yard: Glebe Farm}, user: "oh we moved! theyre at Pound Lane now", set: {yard: Pound Lane}}
  - {system: "Glebe Farm on the 8th. Put it in the book?", state: {yard: Glebe Farm, visit: the 8th}, user: "please do", did: [affirm]}
  - {system: "Pound Lane on Tuesday. Put it in the book?", state: {yard: Pound Lane, visit: Tuesday}, user: "cant, vets here then. the 15th", set: {visit: the 15th}, did: [negate]}
  - {asked: visit, state: {yard: Glebe Farm}, user: "he last came 6 weeks ago i think"}
  - {asked: holder, state: {visit: Friday}, user: "not Dave thats for sure, horses hate him"}
  - {system: "Anything else?", state: {holder: Becky, visit: Friday}, user: "becky cant now, ill let you know who", clear: [holder]}
  - {asked: visit, user: "monday. am i square from last time", set: {visit: monday}, did: [ask_balance]}
  - {asked: visit, state: {to_trim: "2"}, user: "whenever hes passing", set: {visit: dontcare}}
---
task: Book a sailing lesson
slots:
  - {name: boat, about: boat, values: [dinghy, catamaran, keelboat, windsurfer], ask: "Which boat?"}
  - {name: date, about: lesson date, ask: "What date?"}
  - {name: session, about: half of the day, values: [morning, afternoon], ask: "Morning or afternoon?"}
  - {name: students, about: students, values: ["1", "2", "3", "4", "5"], ask: "How many students?"}
  - {name: name_first, about: first, ask: "First name?"}
  - {name: name_last, about: last, ask: "Last name?"}
  - {name: email, about: email, ask: "Email?"}
actions:
  - {name: ask_certificate, about: asks if the lesson counts toward a qualification}
  - {name: ask_lifejacket, about: asks about buoyancy aids}
  - {name: read_back, about: wants to hear the details so far}
turns:
  - {user: "Good day. I am interested in sailing lesson"}
  - {asked: boat, user: "the cat", set: {boat: catamaran}}
  - {asked: date, state: {boat: dinghy}, user: "2025-07-19", set: {date: "2025-07-19"}}
  - {asked: session, state: {date: Sunday}, user: "pm", set: {session: afternoon}}
  - {asked: students, state: {session: afternoon}, user: "my wife and myself", set: {students: "2"}}
  - {asked: name_last, state: {name_first: Pieter}, user: "de Wit", set: {name_last: de Wit}}
  - {asked: email, state: {name_first: Pieter, name_last: de Wit}, user: "my mail is pdw@example.com", set: {email: pdw@example.com}}
  - {user: "dinghy sat am 3 people", set: {boat: dinghy, date: sat, session: morning, students: "3"}}
  - {asked: name_first, state: {students: "1"}, user: "Aiko Mori aiko.m@example.com", set: {name_first: Aiko, name_last: Mori, email: aiko.m@example.com}}
  - {user: "me, my brother and our dad want the keelboat on August ninth after lunch", set: {students: "3", boat: keelboat, date: August ninth, session: afternoon}}
  - {asked: date, state: {boat: windsurfer}, user: "by myself, 6 june", set: {students: "1", date: "6 june"}}
  - {asked: email, state: {name_first: Mori, name_last: Aiko}, user: "names are swapped! Mori is surname, Aiko first", set: {name_last: Mori, name_first: Aiko}}
  - {asked: students, state: {date: sat, session: morning}, user: "cant do the morning after all, afternoon", set: {session: afternoon}}
  - {system: "Dinghy on Saturday morning for 3. Book?", state: {boat: dinghy, date: Saturday, session: morning, students: "3"}, user: "aye aye captain", did: [affirm]}
  - {system: "Keelboat on 9 August for 3. Book?", state: {boat: keelboat, date: "9 August", session: afternoon, students: "3"}, user: "yes in principle but dont book yet"}
  - {asked: boat, user: "jet ski"}
  - {asked: students, state: {boat: dinghy}, user: "whole class, 28"}
  - {asked: email, state: {boat: dinghy, date: Sunday}, user: "what have u got down so far", did: [read_back]}
  - {asked: session, state: {date: Sunday}, user: "both are ok for us", set: {session: dontcare}}
  - {asked: date, state: {boat: dinghy}, user: "may 4, does it go toward my level 1", set: {date: "may 4"}, did: [ask_certificate]}
---
task: Book a windscreen repair at home or work
slots:
  - {name: plate, about: "The vehicle's registration", ask: "What's the registration?"}
  - {name: glass, about: "The window that is damaged", values: [windscreen, rear window, side window], ask: "Which glass is damaged?"}
  - {name: damaged_on, about: "The day the damage happened", type: date, ask: "When did it happen?"}
  - {name: fix_on, about: "The day the technician comes", type: date, ask: "When shall we come?"}
  - {name: parked_at, about: "Where the vehicle will be standing", ask: "Where will the car be?"}
  - {name: via_insurer, about: "Whether an insurer is paying", values: ["yes", "no"], ask: "Is this through your insurance?"}
actions:
  - {name: ask_safe_to_drive, about: "The customer asks if they can drive meanwhile"}
  - {name: agent, about: "The customer wants a human"}
turns:
  - {user: "hiya need some glass sorting"}
  - {asked: plate, user: "pn21 vxl", set: {plate: pn21 vxl}}
  - {asked: glass, state: {plate: pn21 vxl}, user: "the front one", set: {glass: windscreen}}
  - {asked: damaged_on, state: {glass: windscreen}, user: "yesterday", set: {damaged_on: yesterday}}
  - {asked: fix_on, state: {damaged_on: yesterday}, user: "Friday if poss", set: {fix_on: Friday}}
  - {asked: parked_at, state: {fix_on: Friday}, user: "27 Tanner Row", set: {parked_at: "27 Tanner Row"}}
  - {asked: via_insurer, state: {parked_at: "27 Tanner Row"}, user: "it is yes", set: {via_insurer: "yes"}}
  - {user: "come thurs pls, stone hit windshield monday", set: {fix_on: thurs, glass: windscreen, damaged_on: monday}}
  - {user: "Somebody put the passenger window through last night, its AO15 RRT, I'll pay myself", set: {glass: side window, damaged_on: last night, plate: AO15 RRT, via_insurer: "no"}}
  - {asked: fix_on, state: {glass: rear window}, user: "Meadow Retail Park on the 6th", set: {parked_at: Meadow Retail Park, fix_on: the 6th}}
  - {asked: plate, user: "GX68 UHD back glass insurance job", set: {plate: GX68 UHD, glass: rear window, via_insurer: "yes"}}
  - {asked: parked_at, state: {damaged_on: monday, fix_on: thurs}, user: "come to think of it it happened sunday", set: {damaged_on: sunday}}
  - {asked: via_insurer, state: {fix_on: Friday, parked_at: "27 Tanner Row"}, user: "ill be in the office that day, 3 Quay House", set: {parked_at: "3 Quay House"}}
  - {system: "Friday at 3 Quay House. Confirm?", state: {fix_on: Friday, parked_at: "3 Quay House"}, user: "thats the one", did: [affirm]}
  - {system: "The first slot is in three weeks. Shall I book it?", state: {glass: side window}, user: "oh wonderful ill just enjoy the breeze till then shall i"}
  - {asked: glass, user: "wing mirror"}
  - {asked: damaged_on, state: {glass: windscreen}, user: "couldnt tell you"}
  - {asked: fix_on, state: {glass: windscreen}, user: "tuesday. am i ok going on the motorway with it", set: {fix_on: tuesday}, did: [ask_safe_to_drive]}
  - {asked: via_insurer, user: "this is doing my head in get me someone", did: [agent]}
  - {system: "We can't do Monday. Wednesday?", state: {fix_on: Monday}, user: "that works", take: {fix_on: Wednesday}, did: [affirm]}
