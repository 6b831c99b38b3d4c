task: Hire a five-a-side football pitch
slots:
  - {name: team, about: team name, ask: "Team name?"}
  - {name: opponent, about: the other team}
  - {name: match_day, about: day of the match, type: date, ask: "What day?"}
  - {name: kick_off, about: kick-off, type: time, ask: "Kick-off time?"}
  - {name: surface, about: pitch type, values: [3G, grass, sports hall], ask: "3G, grass or sports hall?"}
  - {name: referee, about: referee wanted, values: ["yes", "no"], ask: "Need a ref?"}
goals:
  - {name: hire_pitch, about: hire a pitch for one match}
  - {name: join_league, about: enter a team in the league}
actions:
  - {name: ask_studs, about: asks which boots are allowed}
  - {name: ask_showers, about: asks about changing rooms or showers}
turns:
  - {user: "any chance of hiring a pitch", did: [hire_pitch]}
  - {user: "we wanna join the league", did: [join_league]}
  - {asked: team, user: "Real Ale Madrid", set: {team: Real Ale Madrid}}
  - {asked: match_day, state: {team: Dock Rats}, user: "weds", set: {match_day: weds}}
  - {asked: kick_off, state: {team: Dock Rats, match_day: weds}, user: "8 o clock", set: {kick_off: "8 o clock"}}
  - {asked: surface, state: {kick_off: "8"}, user: "3g", set: {surface: 3G}}
  - {asked: referee, state: {surface: 3G}, user: "nah", set: {referee: "no"}}
  - {user: "book us in 2nite 7 pm indoors no ref", set: {match_day: 2nite, kick_off: "7 pm", surface: sports hall, referee: "no"}, did: [hire_pitch]}
  - {asked: team, user: "playing against Mill Lane FC, we're the Badgers", set: {opponent: Mill Lane FC, team: the Badgers}}
  - {asked: match_day, state: {team: Dock Rats}, user: "half 6 sunday on the grass", set: {kick_off: half 6, match_day: sunday, surface: grass}}
  - {user: "I run Post Office Athletic and we need a pitch on 9 March with someone to officiate", set: {team: Post Office Athletic, match_day: "9 March", referee: "yes"}, did: [hire_pitch]}
  - {asked: surface, state: {team: Dock Rats, opponent: Mill Lane FC}, user: "mill lane pulled out its Red Lion now", set: {opponent: Red Lion}}
  - {asked: referee, state: {match_day: weds, kick_off: "8"}, user: "lads r saying 9", set: {kick_off: "9"}}
  - {system: "3G, Wednesday at 8. Book?", state: {surface: 3G, match_day: Wednesday, kick_off: "8"}, user: "get it booked pal", did: [affirm]}
  - {system: "Grass, Sunday at 10. Book?", state: {surface: grass, match_day: Sunday, kick_off: "10"}, user: "yeah if i can get the numbers"}
  - {asked: surface, user: "sand"}
  - {asked: kick_off, state: {match_day: Sunday}, user: "lost 7 2 last week mate dont ask"}
  - {asked: surface, state: {kick_off: "8"}, user: "not bothered", set: {surface: dontcare}}
  - {asked: referee, state: {surface: 3G}, user: "yes. can we wear metals on it", set: {referee: "yes"}, did: [ask_studs]}
  - {system: "Booked.", user: "nice one ta, anywhere to wash after", did: [thank, ask_showers]}
---
task: Make an appointment at the vet
slots:
  - {name: species, about: kind of animal, values: [dog, cat, rabbit, guinea pig, hamster, ferret, parrot, tortoise, snake, chicken], ask: "What kind of animal?"}
  - {name: pet_name, about: the animal's name, ask: "What's their name?"}
  - {name: reason, about: purpose of the visit, values: [vaccination, microchip, neutering, check-up, claw clipping], ask: "What's the visit for?"}
  - {name: date, about: day of the visit, ask: "Which day?"}
  - {name: time, about: time of the visit, ask: "What time?"}
  - {name: client_first_name, about: the owner's first name, ask: "Your first name?"}
  - {name: client_last_name, about: the owner's last name, ask: "Your surname?"}
actions:
  - {name: emergency, about: the animal needs help right now}
  - {name: ask_fasting, about: asks whether the animal may eat beforehand}
turns:
  - {user: "appointment please"}
  - {asked: species, user: "bunny", set: {species: rabbit}}
  - {asked: pet_name, state: {species: rabbit}, user: "Mr Whiskers", set: {pet_name: Mr Whiskers}}
  - {asked: reason, state: {species: cat, pet_name: Olive}, user: "her yearly jabs", set: {reason: vaccination}}
  - {asked: date, state: {pet_name: Olive, reason: vaccination}, user: "on the 2nd", set: {date: the 2nd}}
  - {asked: time, state: {date: the 2nd}, user: "9 40", set: {time: "9 40"}}
  - {asked: client_first_name, state: {pet_name: Olive, time: "9 40"}, user: "Kitty", set: {client_first_name: Kitty}}
  - {user: "kitten needs chipping friday 4 pm", set: {species: cat, reason: microchip, date: friday, time: "4 pm"}}
  - {user: "Hello its Joan Petrie, Id like Rufus our ferret to have a check up", set: {client_first_name: Joan, client_last_name: Petrie, pet_name: Rufus, species: ferret, reason: check-up}}
  - {asked: client_first_name, state: {pet_name: Rex}, user: "Abdi. Abdi Warsame", set: {client_first_name: Abdi, client_last_name: Warsame}}
  - {asked: date, state: {species: dog}, user: "five past nine monday, getting him the snip", set: {time: five past nine, date: monday, reason: neutering}}
  - {asked: reason, state: {species: hamster, pet_name: Nugget}, user: "kids tell me its a guinea pig not a hamster", set: {species: guinea pig}}
  - {system: "Thanks, Joan Petrie.", state: {client_first_name: Joan, client_last_name: Petrie}, user: "youll have me under my maiden name so put Gault", set: {client_last_name: Gault}}
  - {system: "Rex, Monday at 9. Shall I book?", state: {pet_name: Rex, date: Monday, time: "9", reason: neutering}, user: "no can do, tuesday same time", set: {date: tuesday}, did: [negate]}
  - {system: "Olive, Friday at 4. Shall I book?", state: {pet_name: Olive, date: Friday, time: "4", reason: vaccination}, user: "if you would, thanks", did: [affirm, thank]}
  - {asked: species, user: "alpaca"}
  - {asked: time, state: {date: Monday}, user: "its no emergency, let me find my diary"}
  - {asked: date, state: {species: dog, pet_name: Rex}, user: "omg hes just collapsed and isnt breathing right", did: [emergency]}
  - {asked: time, state: {reason: neutering, date: Monday}, user: "8am, can he have breakfast", set: {time: "8am"}, did: [ask_fasting]}
  - {system: "There's a gap on Thursday at 11:20. Any good?", state: {pet_name: Olive}, user: "we'll be there", take: {date: Thursday, time: "11:20"}, did: [affirm]}
---
task: Book an online language lesson
slots:
  - {name: learning, about: language the student wants to learn, ask: "Which language do you want to learn?"}
  - {name: speaks, about: language the student already speaks, ask: "What's your own language?"}
  - {name: level, about: CEFR level, values: [A1, A2, B1, B2, C1, C2], ask: "What's your level?"}
  - {name: lesson_day, about: day, type: date, ask: "Which day?"}
  - {name: lesson_time, about: time, type: time, ask: "What time?"}
  - {name: max_price, about: highest price per lesson, type: money}
goals:
  - {name: book_lesson, about: book a lesson}
  - {name: placement_test, about: take a test to find their level}
actions:
  - {name: want_native, about: asks for a native-speaking teacher}
  - {name: ask_recording, about: asks if lessons are recorded}
turns:
  - {user: "i want book lesson", did: [book_lesson]}
  - {asked: learning, user: "korean", set: {learning: korean}}
  - {asked: speaks, state: {learning: English}, user: "Polish", set: {speaks: Polish}}
  - {asked: level, state: {learning: English, speaks: Polish}, user: "b2", set: {level: B2}}
  - {asked: lesson_day, state: {level: B2}, user: "after tomorrow", set: {lesson_day: after tomorrow}}
  - {asked: lesson_time, state: {lesson_day: Monday}, user: "at 18:00 is good", set: {lesson_time: "18:00"}}
  - {user: "Can I take the level test?", did: [placement_test]}
  - {user: "I speak Turkish need German lesson, A2, max 20 euro", set: {speaks: Turkish, learning: German, level: A2, max_price: "20 euro"}, did: [book_lesson]}
  - {asked: lesson_day, state: {learning: Italian}, user: "seven pm of friday", set: {lesson_time: seven pm, lesson_day: friday}}
  - {asked: learning, user: "Dutch but teacher must explain in Arabic because is my language", set: {learning: Dutch, speaks: Arabic}}
  - {user: "book c1 french sat 10 under $30", set: {level: C1, learning: french, lesson_day: sat, lesson_time: "10", max_price: "$30"}, did: [book_lesson]}
  - {asked: lesson_day, state: {learning: Spanish, speaks: English, level: B1}, user: "no sorry Portuguese i want, not Spanish", set: {learning: Portuguese}}
  - {asked: lesson_time, state: {level: B2, lesson_day: Monday}, user: "maybe i exaggerate. put B1", set: {level: B1}}
  - {system: "German, Friday at 19:00. Book it?", state: {learning: German, lesson_day: Friday, lesson_time: "19:00"}, user: "yes yes all is correct", did: [affirm]}
  - {system: "English, Monday at 8:00. Book it?", state: {learning: English, lesson_day: Monday, lesson_time: "8:00"}, user: "only if teacher is native speaker", did: [want_native]}
  - {asked: level, state: {learning: Greek}, user: "so so"}
  - {asked: lesson_time, state: {lesson_day: Monday}, user: "here is now 23:00 i am very tired"}
  - {asked: level, state: {learning: Greek}, user: "no idea, can you quiz me to find out", did: [placement_test]}
  - {system: "Nobody is free under 10 euro.", state: {max_price: "10 euro"}, user: "ok remove the price i think again about it", clear: [max_price]}
  - {asked: lesson_time, state: {lesson_day: Sunday}, user: "11h. i can watch it again after?", set: {lesson_time: "11h"}, did: [ask_recording]}
---
task: Book a laptop repair with courier collection
slots:
  - {name: device, about: "Make and model of the computer", ask: "Which laptop is it?"}
  - {name: symptoms, about: "Everything that is wrong with it", many: true, values: [no power, cracked screen, overheating, slow, keyboard fault, virus], ask: "What's it doing?"}
  - {name: collect_from, about: "Address at which the courier picks it up", ask: "Where do we collect from?"}
  - {name: return_to, about: "Address to which it is sent back", ask: "Where do we return it?"}
  - {name: collect_day, about: "Day of the collection", ask: "Which day for collection?"}
  - {name: backup, about: "Whether we should copy the files first", values: ["yes", "no"], ask: "Shall we back up your files first?"}
actions:
  - {name: ask_packaging, about: "Asks how to pack the laptop"}
  - {name: ask_turnaround, about: "Asks how long they will be without it"}
turns:
  - {user: "laptop needs fixing"}
  - {asked: device, user: "thinkpad t480", set: {device: thinkpad t480}}
  - {asked: symptoms, state: {device: thinkpad t480}, user: "wont turn on", add: {symptoms: [no power]}}
  - {asked: collect_from, state: {symptoms: [no power]}, user: "12 Orchard Way", set: {collect_from: "12 Orchard Way"}}
  - {asked: return_to, state: {collect_from: "12 Orchard Way"}, user: "Flat 3, 90 King St", set: {return_to: "Flat 3, 90 King St"}}
  - {asked: collect_day, state: {collect_from: "12 Orchard Way"}, user: "Tomorrow is fine.", set: {collect_day: Tomorrow}}
  - {asked: backup, state: {collect_day: Monday}, user: "yes please", set: {backup: "yes"}}
  - {user: "macbook air, boiling hot and takes ages to do anything, collect thurs", set: {device: macbook air, collect_day: thurs}, add: {symptoms: [overheating, slow]}}
  - {asked: collect_from, state: {device: Dell XPS}, user: "send it back to 5 Heron Close but get it from Unit 8 Canal Works", set: {return_to: "5 Heron Close", collect_from: Unit 8 Canal Works}}
  - {asked: collect_day, state: {device: Dell XPS}, user: "the 11th and dont bother copying files its all in the cloud", set: {collect_day: the 11th, backup: "no"}}
  - {user: "acer swift 3 keys not typing 44 Bell Rd", set: {device: acer swift 3, collect_from: "44 Bell Rd"}, add: {symptoms: [keyboard fault]}}
  - {asked: collect_day, state: {collect_from: "44 Bell Rd", return_to: "5 Heron Close"}, user: "thats 15 Heron Close sorry", set: {return_to: "15 Heron Close"}}
  - {system: "No backup, noted.", state: {backup: "no"}, user: "wait my thesis is on there, do copy it", set: {backup: "yes"}}
  - {system: "Collection on Monday from 44 Bell Rd. Confirm?", state: {collect_day: Monday, collect_from: "44 Bell Rd"}, user: "nobody home monday. wednesday", set: {collect_day: wednesday}, did: [negate]}
  - {system: "Collection on Friday. Confirm?", state: {collect_day: Friday, collect_from: "12 Orchard Way"}, user: "ok but first when would i get it back", did: [ask_turnaround]}
  - {asked: symptoms, state: {device: HP Envy}, user: "wifi drops out"}
  - {asked: symptoms, state: {device: HP Envy}, user: "not a virus i scanned it. hard to describe"}
  - {asked: return_to, state: {collect_from: "44 Bell Rd"}, user: "same place", take: {return_to: "44 Bell Rd"}}
  - {asked: collect_day, state: {symptoms: [slow]}, user: "great now ive dropped it and the display is smashed too", add: {symptoms: [cracked screen]}}
  - {asked: collect_day, user: "friday, i threw the box away does that matter", set: {collect_day: friday}, did: [ask_packaging]}
---
task: Book a personal training session
slots:
  - {name: trainer, about: trainer, ask: "Which trainer?"}
  - {name: date, about: date, type: date, ask: "Date?"}
  - {name: time, about: time, type: time, ask: "Time?"}
  - {name: first, about: client first name, ask: "First name?"}
  - {name: last, about: client last name, ask: "Last name?"}
goals:
  - {name: book, about: new session}
  - {name: reschedule, about: move a session}
  - {name: cancel, about: cancel a session}
  - {name: sessions_left, about: how many prepaid sessions remain}
actions:
  - {name: report_injury, about: mentions an injury}
  - {name: running_late, about: will arrive late}
turns:
  - {user: "book pt session", did: [book]}
  - {user: "how many sessions have i got left", did: [sessions_left]}
  - {asked: trainer, user: "with Marco", set: {trainer: Marco}}
  - {asked: date, state: {trainer: Marco}, user: "mon 3rd", set: {date: "mon 3rd"}}
  - {asked: time, state: {trainer: Marco, date: "mon 3rd"}, user: "6am", set: {time: "6am"}}
  - {asked: first, state: {trainer: Marco, time: "6am"}, user: "Siobhan", set: {first: Siobhan}}
  - {asked: last, state: {first: Siobhan}, user: "walsh-reid", set: {last: walsh-reid}}
  - {user: "its Dev Malhotra can i get Steph at 7 tmrw", set: {first: Dev, last: Malhotra, trainer: Steph, time: "7", date: tmrw}, did: [book]}
  - {user: "move my tuesday session to thursday quarter past six", set: {date: thursday, time: quarter past six}, did: [reschedule]}
  - {user: "cancel today 5pm. Lena Fox", set: {date: today, time: "5pm", first: Lena, last: Fox}, did: [cancel]}
  - {asked: trainer, user: "lunchtime 12:15 friday Big Jon", set: {time: "12:15", date: friday, trainer: Big Jon}}
  - {asked: last, state: {trainer: Steph, first: Dev, date: Friday}, user: "can i have Kai rather than Steph", set: {trainer: Kai}}
  - {asked: first, state: {date: Friday, time: "7 am"}, user: "pm! 7 pm", set: {time: "7 pm"}}
  - {system: "Kai, Friday at 7 pm. Good?", state: {trainer: Kai, date: Friday, time: "7 pm", first: Dev, last: Malhotra}, user: "bet, lets go", did: [affirm]}
  - {system: "Marco, Monday at 5 am. Good?", state: {trainer: Marco, date: Monday, time: "5 am", first: Lena, last: Fox}, user: "lmao absolutely not", did: [negate]}
  - {asked: trainer, user: "the tall one cant remember name"}
  - {asked: date, state: {trainer: Kai}, user: "my mate Josh says hes brutal"}
  - {asked: trainer, user: "whoevers free", set: {trainer: dontcare}}
  - {asked: time, state: {date: Monday}, user: "half 5 btw tweaked my knee so no squats", set: {time: half 5}, did: [report_injury]}
  - {user: "stuck in traffic tell him 10 more mins", did: [running_late]}
---
task: Book a brewery tour
slots:
  - {name: tour_day, about: when the group comes, ask: "Which day?"}
  - {name: slot, about: which departure, values: ["11am", "1pm", "3pm", "5pm", "7pm"], ask: "Tours leave at 11am, 1pm, 3pm, 5pm and 7pm. Which one?"}
  - {name: drinkers, about: places with the beer tasting, ask: "How many are tasting?"}
  - {name: drivers, about: places without alcohol, ask: "How many non-drinkers?"}
  - {name: promo, about: discount code}
actions:
  - {name: ask_food, about: asks if there is anything to eat}
  - {name: ask_id, about: asks about proof of age}
  - {name: ask_length, about: asks how long the tour lasts}
turns:
  - {user: "evening! tour booking pls"}
  - {asked: tour_day, user: "fathers day", set: {tour_day: fathers day}}
  - {asked: slot, state: {tour_day: Saturday}, user: "three o clock", set: {slot: "3pm"}}
  - {asked: drinkers, state: {tour_day: Saturday, slot: "3pm"}, user: "eleven", set: {drinkers: eleven}}
  - {asked: drivers, state: {drinkers: eleven}, user: "2 of them", set: {drivers: "2"}}
  - {system: "Any discount code?", state: {drinkers: "4"}, user: "HOPS15", set: {promo: HOPS15}}
  - {user: "how long is the tour", did: [ask_length]}
  - {user: "sat 5pm 6 drinking 1 driving", set: {tour_day: sat, slot: "5pm", drinkers: "6", drivers: "1"}}
  - {asked: drinkers, state: {tour_day: Sunday}, user: "two on soft drinks and five on the beer", set: {drivers: two, drinkers: five}}
  - {user: "Got a voucher code DAD2025 and I'd like the last tour of the day on 14 June at 7", set: {promo: DAD2025, tour_day: "14 June", slot: "7pm"}}
  - {asked: tour_day, user: "13:00 friday, 3 tasters", set: {slot: "1pm", tour_day: friday, drinkers: "3"}}
  - {system: "6 tasting and 1 not.", state: {drinkers: "6", drivers: "1"}, user: "seven not six", set: {drinkers: seven}}
  - {asked: drinkers, state: {tour_day: Sunday, slot: "1pm"}, user: "can we go on the one after instead", set: {slot: "3pm"}}
  - {system: "Saturday at 5pm for 7. Book it?", state: {tour_day: Saturday, slot: "5pm", drinkers: "6", drivers: "1"}, user: "go on then twist my arm", did: [affirm]}
  - {system: "Sunday at 11am for 4. Book it?", state: {tour_day: Sunday, slot: "11am", drinkers: "4", drivers: "0"}, user: "so long as theres grub. is there", did: [ask_food]}
  - {asked: slot, state: {tour_day: Friday}, user: "4pm"}
  - {asked: drivers, state: {drinkers: "5"}, user: "still arguing over who drives"}
  - {asked: slot, state: {tour_day: Friday}, user: "the first one", set: {slot: "11am"}}
  - {system: "That code has expired.", state: {promo: HOPS15}, user: "oh well take it off", clear: [promo]}
  - {asked: drinkers, state: {slot: "3pm"}, user: "4. my son is 19 but looks 12 should he bring his passport", set: {drinkers: "4"}, did: [ask_id]}
---
task: Register a child for a holiday sports camp
slots:
  - {name: child_first, about: child's first name, ask: "Child's first name?"}
  - {name: child_last, about: child's last name, ask: "Child's last name?"}
  - {name: birth_date, about: child's date of birth, type: date, ask: "Date of birth?"}
  - {name: first_day, about: first day at camp, type: date, ask: "First day?"}
  - {name: num_days, about: number of days booked, type: integer, ask: "How many days?"}
  - {name: sports, about: sports the child picks, many: true, ask: "Which sports?"}
  - {name: lunch, about: camp provides lunch, values: ["yes", "no"], ask: "Add hot lunch?"}
  - {name: collector, about: adult who picks the child up, ask: "Who will collect?"}
  - {name: emergency_phone, about: emergency number, type: phone, ask: "Emergency number?"}
actions:
  - {name: ask_sibling_discount, about: asks about a discount for brothers or sisters}
  - {name: ask_late_pickup, about: asks about collecting late}
turns:
  - {user: "want to put my daughter in the camp"}
  - {asked: child_first, user: "Zainab", set: {child_first: Zainab}}
  - {asked: child_last, state: {child_first: Zainab}, user: "El-Sayed", set: {child_last: El-Sayed}}
  - {asked: birth_date, state: {child_first: Zainab, child_last: El-Sayed}, user: "04/07/2016", set: {birth_date: "04/07/2016"}}
  - {asked: num_days, state: {first_day: "July 22"}, user: "all five", set: {num_days: five}}
  - {asked: sports, state: {num_days: "5"}, user: "netball, athletics", add: {sports: [netball, athletics]}}
  - {asked: emergency_phone, state: {collector: Ruth}, user: "07700 900 236", set: {emergency_phone: "07700 900 236"}}
  - {user: "Finn Doyle dob 2 feb 2015, 3 days from aug 5", set: {child_first: Finn, child_last: Doyle, birth_date: "2 feb 2015", num_days: "3", first_day: "aug 5"}}
  - {asked: collector, state: {child_first: Finn}, user: "his gran Maeve Doyle shes on 07700900774", set: {collector: Maeve Doyle, emergency_phone: "07700900774"}}
  - {asked: first_day, state: {child_first: Ada}, user: "two days starting monday, she'll bring sandwiches", set: {num_days: two, first_day: monday, lunch: "no"}}
  - {user: "Starting 28 July please for my cricket mad boy Arjun, he was born 9 May 2014 and only wants to do cricket", set: {first_day: "28 July", child_first: Arjun, birth_date: "9 May 2014"}, add: {sports: [cricket]}}
  - {asked: num_days, state: {birth_date: "2 feb 2015", first_day: "aug 5"}, user: "wrong year lol 2 feb 2016", set: {birth_date: "2 feb 2016"}}
  - {asked: emergency_phone, state: {child_first: Ada, collector: Ruth}, user: "itll be Uncle Pete getting her actually", set: {collector: Uncle Pete}}
  - {system: "Finn Doyle, 3 days from 5 August. Register?", state: {child_first: Finn, child_last: Doyle, num_days: "3", first_day: "5 August"}, user: "no 4 days and with lunch", set: {num_days: "4", lunch: "yes"}, did: [negate]}
  - {system: "Ada Roy, 2 days from Monday. Register?", state: {child_first: Ada, child_last: Roy, num_days: "2", first_day: Monday}, user: "yep thats all right", did: [affirm]}
  - {asked: sports, state: {child_first: Ada}, user: "anything involving hockey she will cry so not that. ill ask her"}
  - {asked: lunch, state: {num_days: "2"}, user: "whats on the menu"}
  - {asked: lunch, state: {sports: [netball, athletics]}, user: "shes gone off athletics, dodgeball pls", remove: {sports: [athletics]}, add: {sports: [dodgeball]}}
  - {asked: collector, state: {child_first: Arjun}, user: "what if i cant get there till after 6", did: [ask_late_pickup]}
  - {asked: lunch, state: {child_first: Arjun}, user: "yes. is it less if his sister comes too", set: {lunch: "yes"}, did: [ask_sibling_discount]}
---
task: Leave a watch for repair
slots:
  - {name: maker, about: who made the watch, ask: "What brand is the watch?"}
  - {name: job, about: what the watchmaker is to do, values: [battery, strap, glass, full overhaul], ask: "Battery, strap, glass or a full overhaul?"}
  - {name: watch_value, about: what the watch is worth (for insurance), type: money, ask: "What is it worth?"}
  - {name: approve_up_to, about: repair cost the customer accepts without being asked, type: money, ask: "Up to what cost may we go ahead?"}
  - {name: visit_day, about: when they bring it in, type: date, ask: "When will you bring it?"}
goals:
  - {name: repair_watch, about: have a watch mended}
  - {name: valuation, about: have a watch valued}
actions:
  - {name: ask_guarantee, about: asks whether the work is guaranteed}
turns:
  - {user: "I should like my watch mended, please.", did: [repair_watch]}
  - {user: "can u tell me what my grandads watch is worth", did: [valuation]}
  - {asked: maker, user: "Seiko", set: {maker: Seiko}}
  - {asked: job, state: {maker: Seiko}, user: "new battery", set: {job: battery}}
  - {asked: watch_value, state: {maker: Seiko, job: battery}, user: "£300", set: {watch_value: "£300"}}
  - {asked: approve_up_to, state: {watch_value: "£300"}, user: "fifty pounds", set: {approve_up_to: fifty pounds}}
  - {asked: visit_day, state: {approve_up_to: "£50"}, user: "this saturday", set: {visit_day: this saturday}}
  - {user: "fix cracked crystal on tissot, in on monday", set: {job: glass, maker: tissot, visit_day: monday}, did: [repair_watch]}
  - {asked: watch_value, state: {maker: Omega}, user: "spend up to $600, its insured for $4000", set: {approve_up_to: "$600", watch_value: "$4000"}}
  - {asked: maker, user: "It's a Longines worth two thousand euros and wants stripping, cleaning and oiling throughout", set: {maker: Longines, watch_value: two thousand euros, job: full overhaul}}
  - {asked: job, state: {maker: Casio}, user: "band snapped. 20 bucks tops. today", set: {job: strap, approve_up_to: "20 bucks", visit_day: today}}
  - {asked: visit_day, state: {watch_value: "$4000", approve_up_to: "$600"}, user: "lower that 600 to $450", set: {approve_up_to: "$450"}}
  - {asked: job, state: {maker: Seiko}, user: "put my glasses on, it says Sekonda", set: {maker: Sekonda}}
  - {system: "Overhaul of the Omega, up to $450. Proceed?", state: {maker: Omega, job: full overhaul, approve_up_to: "$450"}, user: "By all means.", did: [affirm]}
  - {system: "New glass for the Tissot. Proceed?", state: {maker: Tissot, job: glass, visit_day: Monday}, user: "provided its covered if it fails again, is it", did: [ask_guarantee]}
  - {asked: watch_value, state: {maker: Rotary}, user: "priceless to me, had it since 1974"}
  - {asked: visit_day, state: {maker: Rotary}, user: "it stopped at ten past three on sunday"}
  - {asked: approve_up_to, state: {watch_value: "£300"}, user: "whatever it takes", set: {approve_up_to: dontcare}}
  - {system: "An overhaul is usually £180. Set that as your limit?", state: {job: full overhaul}, user: "yes do", take: {approve_up_to: "£180"}, did: [affirm]}
  - {asked: maker, user: "remind me to buy milk", did: [off_topic]}
---
task: Reserve a bike in a spin class
slots:
  - {name: class_time, about: class start, ask: "Which class time?"}
  - {name: class_day, about: class day, ask: "Which day?"}
  - {name: bike, about: number of the bike in the room, ask: "Which bike number?"}
  - {name: shoe_size, about: size of the cleats to lend, ask: "Shoe size?"}
actions:
  - {name: waitlist, about: join the waitlist}
  - {name: bring_friend, about: bring a guest}
  - {name: ask_playlist, about: asks about the theme or music of the class}
  - {name: undo, about: take back the last step}
turns:
  - {user: "hiii"}
  - {asked: class_time, user: "545am", set: {class_time: "545am"}}
  - {asked: class_day, state: {class_time: "6pm"}, user: "thur", set: {class_day: thur}}
  - {asked: bike, state: {class_time: "6pm", class_day: thur}, user: "12", set: {bike: "12"}}
  - {asked: shoe_size, state: {class_day: thur, bike: "12"}, user: "8.5", set: {shoe_size: "8.5"}}
  - {asked: shoe_size, state: {bike: "3"}, user: "undo", did: [undo]}
  - {system: "You're on bike 12.", user: "tysm byeee", did: [thank, goodbye]}
  - {user: "bike 7 size 9 6:30 tues", set: {bike: "7", shoe_size: "9", class_time: "6:30", class_day: tues}}
  - {asked: bike, state: {class_day: Monday}, user: "im a 39 and id like number twenty", set: {shoe_size: "39", bike: twenty}}
  - {user: "can i get into the nine fifteen on sunday", set: {class_time: nine fifteen, class_day: sunday}}
  - {asked: class_time, user: "tomorrow noon bike 1", set: {class_day: tomorrow, class_time: noon, bike: "1"}}
  - {system: "Bike 7, size 9.", state: {bike: "7", shoe_size: "9"}, user: "they run small so 10", set: {shoe_size: "10"}}
  - {system: "Bike 7, size 9.", state: {bike: "7", shoe_size: "9"}, user: "ew thats right by the speaker, 15", set: {bike: "15"}}
  - {system: "Tuesday 6:30, bike 15. Reserve?", state: {class_day: Tuesday, class_time: "6:30", bike: "15", shoe_size: "10"}, user: "yasss", did: [affirm]}
  - {system: "Monday 7am, bike 2. Reserve?", state: {class_day: Monday, class_time: "7am", bike: "2", shoe_size: "6"}, user: "nooo the 7pm", set: {class_time: "7pm"}, did: [negate]}
  - {asked: bike, state: {class_day: Monday}, user: "is 4 the one that squeaks?"}
  - {asked: class_day, user: "its gonna be my 100th ride!!"}
  - {asked: bike, state: {class_day: Monday}, user: "anywhere. my roommate wants to tag along too", set: {bike: dontcare}, did: [bring_friend]}
  - {system: "The 6pm is full. There's room at 7:15pm, want it?", state: {class_time: "6pm"}, user: "no ill wait for a spot to open, add me", did: [negate, waitlist]}
  - {asked: shoe_size, state: {bike: "5"}, user: "seven, is it the 90s one this week", set: {shoe_size: seven}, did: [ask_playlist]}
---
task: Book a mobile car valet
slots:
  - {name: package, about: "which clean?", values: [exterior wash, interior clean, full valet], ask: "Outside, inside or the full valet?"}
  - {name: vehicle, about: "what car?", ask: "What car is it?"}
  - {name: extras, about: "any add-ons?", many: true, values: [wax, pet hair removal, engine bay, leather care, odour treatment], ask: "Any extras?"}
  - {name: day, about: "which day?", type: date, ask: "Which day?"}
  - {name: time, about: "what time?", type: time, ask: "What time?"}
  - {name: tap, about: "is there an outdoor tap?", values: ["yes", "no"], ask: "Is there an outside tap?"}
goals:
  - {name: book_valet, about: "wants the car cleaned?"}
  - {name: leave_review, about: "wants to rate a past clean?"}
actions:
  - {name: ask_be_home, about: "asks if they must be there?"}
turns:
  - {user: "car needs a clean can i book", did: [book_valet]}
  - {user: "id like to leave a review", did: [leave_review]}
  - {asked: package, user: "full", set: {package: full valet}}
  - {asked: vehicle, state: {package: full valet}, user: "Peugeot 3008", set: {vehicle: Peugeot 3008}}
  - {asked: extras, state: {vehicle: Peugeot 3008}, user: "wax", add: {extras: [wax]}}
  - {asked: time, state: {day: Friday}, user: "say ten", set: {time: ten}}
  - {asked: tap, state: {day: Friday, time: ten}, user: "there is", set: {tap: "yes"}}
  - {user: "book inside only fiat 500 sat 9", set: {package: interior clean, vehicle: fiat 500, day: sat, time: "9"}, did: [book_valet]}
  - {asked: extras, state: {package: interior clean}, user: "its covered in dog fur and need the stink got rid of", add: {extras: [pet hair removal, odour treatment]}}
  - {asked: day, state: {vehicle: Golf}, user: "2.30 on the 16th, its street parking so no water", set: {time: "2.30", day: the 16th, tap: "no"}}
  - {user: "Selling my Mazda 6 on Sunday so please come do the works inside and out on Friday", set: {vehicle: Mazda 6, package: full valet, day: Friday}, did: [book_valet]}
  - {asked: day, state: {package: full valet, vehicle: Golf}, user: "do the Qashqai instead its dirtier", set: {vehicle: Qashqai}}
  - {asked: tap, state: {day: sat, time: "9"}, user: "sunday even", set: {day: sunday}}
  - {system: "Full valet on Friday at 10. Book?", state: {package: full valet, day: Friday, time: "10"}, user: "no just wash the outside", set: {package: exterior wash}, did: [negate]}
  - {system: "Interior clean on Monday at 8. Book?", state: {package: interior clean, day: Monday, time: "8"}, user: "will confirm after payday"}
  - {asked: extras, state: {package: full valet}, user: "ceramic coating"}
  - {asked: tap, state: {day: Monday}, user: "just moved in havent looked"}
  - {asked: time, state: {extras: [wax, engine bay]}, user: "dont touch under the bonnet after all", remove: {extras: [engine bay]}}
  - {asked: time, state: {day: Monday}, user: "11 am can i just leave the key and go out", set: {time: "11 am"}, did: [ask_be_home]}
  - {system: "We're in your area on the 22nd or the 29th.", state: {vehicle: Golf}, user: "sooner one", take: {day: the 22nd}}
