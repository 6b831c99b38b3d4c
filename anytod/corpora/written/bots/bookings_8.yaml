task: Book a beach volleyball court
slots:
  - {name: date, about: booking date, type: date, ask: "Date?"}
  - {name: start, about: booking start, type: time, ask: "Start?"}
  - {name: finish, about: booking end, type: time, ask: "Finish?"}
  - {name: people, about: party size, type: integer, ask: "How many of you?"}
  - {name: first_name, about: organiser first name, ask: "First name?"}
  - {name: last_name, about: organiser last name, ask: "Last name?"}
actions:
  - {name: ask_ball, about: asks for a ball}
  - {name: ask_floodlights, about: asks about lighting after dark}
  - {name: never_mind, about: gives up on booking}
turns:
  - {user: "oi, want a sand court"}
  - {asked: date, user: "july fourth", set: {date: july fourth}}
  - {asked: start, state: {date: Sunday}, user: "4 in the afternoon", set: {start: "4 in the afternoon"}}
  - {asked: finish, state: {date: Sunday, start: "4"}, user: "6", set: {finish: "6"}}
  - {asked: people, state: {start: "4", finish: "6"}, user: "me and my friends, twelve total", set: {people: twelve}}
  - {asked: first_name, state: {people: twelve}, user: "João", set: {first_name: João}}
  - {asked: last_name, state: {first_name: João}, user: "dos Santos", set: {last_name: dos Santos}}
  - {user: "8 ppl 6 to 8 fri", set: {people: "8", start: "6", finish: "8", date: fri}}
  - {user: "Tia Moana booking for six people this Saturday from half ten until noon", set: {first_name: Tia, last_name: Moana, people: six, date: this Saturday, start: half ten, finish: noon}}
  - {asked: start, state: {date: Monday}, user: "until 21h from 19h", set: {finish: "21h", start: "19h"}}
  - {asked: first_name, state: {people: "4"}, user: "put it under Becker, first name Lars", set: {last_name: Becker, first_name: Lars}}
  - {asked: people, state: {start: "6", finish: "8"}, user: "shift it all an hour, 7 to 9", set: {start: "7", finish: "9"}}
  - {asked: last_name, state: {people: "8", first_name: Lars}, user: "were ten now btw", set: {people: ten}}
  - {system: "Friday, 7 to 9, 10 people. Book?", state: {date: Friday, start: "7", finish: "9", people: "10"}, user: "only if its lit, gets dark at 8 no?", did: [ask_floodlights]}
  - {system: "Sunday, 4 to 6, 12 people. Book?", state: {date: Sunday, start: "4", finish: "6", people: "12"}, user: "not wrong! book it", did: [affirm]}
  - {asked: finish, state: {start: "4"}, user: "when we get tired haha"}
  - {asked: people, state: {date: Sunday}, user: "invited 20 but nobody answers"}
  - {asked: first_name, state: {date: Sunday}, user: "u know what we'll just go to the park", did: [never_mind]}
  - {asked: people, state: {date: Sunday}, user: "4, ours is flat can we borrow a ball", set: {people: "4"}, did: [ask_ball]}
  - {system: "Saturday is taken, Sunday is open.", state: {date: Saturday}, user: "ok switch to that", take: {date: Sunday}, did: [affirm]}
---
task: Book a sewing or craft workshop
slots:
  - {name: workshops, about: the workshops the customer signs up for, many: true, values: [knitting, crochet, quilting, embroidery, dressmaking, macrame, candle making, bookbinding, calligraphy, basket weaving, soap making], ask: "Which workshops?"}
  - {name: date, about: the day they attend, ask: "Which day?"}
  - {name: seats, about: the number of seats, ask: "How many seats?"}
  - {name: booker, about: the person who books, ask: "Your name?"}
  - {name: gift_for, about: the person who gets it as a present}
goals:
  - {name: sign_up, about: sign up for a workshop}
  - {name: get_refund, about: get money back for a workshop}
actions:
  - {name: ask_kit, about: ask whether materials are included}
  - {name: newsletter, about: hear about future workshops}
turns:
  - {user: "sign me up for a workshop", did: [sign_up]}
  - {user: "I want a refund", did: [get_refund]}
  - {asked: workshops, user: "crochet", add: {workshops: [crochet]}}
  - {asked: date, state: {workshops: [crochet]}, user: "Sat 8 Nov", set: {date: "Sat 8 Nov"}}
  - {asked: seats, state: {date: "8 Nov"}, user: "1 pls", set: {seats: "1"}}
  - {asked: booker, state: {seats: "1"}, user: "Hilary Voss", set: {booker: Hilary Voss}}
  - {system: "You're signed up.", user: "Smashing, thanks. Cheerio", did: [thank, goodbye]}
  - {user: "book candles and soap 2 seats sunday", add: {workshops: [candle making, soap making]}, set: {seats: "2", date: sunday}, did: [sign_up]}
  - {asked: booker, state: {workshops: [quilting]}, user: "its a present for Doreen, from me, Sue Platt", set: {gift_for: Doreen, booker: Sue Platt}}
  - {user: "This is Amy Cho, I paid for bookbinding on March 2 but cant come and would like the money back", set: {booker: Amy Cho, date: "March 2"}, add: {workshops: [bookbinding]}, did: [get_refund]}
  - {asked: workshops, user: "three for the fancy handwriting on the 19th", set: {seats: three, date: the 19th}, add: {workshops: [calligraphy]}}
  - {asked: date, state: {booker: Sue Platt, gift_for: Doreen}, user: "she spells it Dorine apparently", set: {gift_for: Dorine}}
  - {asked: booker, state: {seats: "2", date: sunday}, user: "up that to four", set: {seats: four}}
  - {system: "Quilting on 8 November, 1 seat. Book?", state: {workshops: [quilting], date: "8 November", seats: "1"}, user: "Oh go on, yes", did: [affirm]}
  - {system: "Knitting on Sunday, 2 seats. Book?", state: {workshops: [knitting], date: Sunday, seats: "2"}, user: "no not knitting, macrame", remove: {workshops: [knitting]}, add: {workshops: [macrame]}, did: [negate]}
  - {asked: workshops, user: "glass blowing"}
  - {asked: workshops, user: "already did embroidery last spring, what else is good"}
  - {asked: seats, state: {gift_for: Doreen}, user: "its not a gift any more take her name off", clear: [gift_for]}
  - {asked: seats, state: {workshops: [knitting]}, user: "2 is the wool provided", set: {seats: "2"}, did: [ask_kit]}
  - {system: "Anything else?", user: "keep me posted when new ones come up", did: [newsletter]}
---
task: Book a lawn mower service
slots:
  - {name: machine_type, about: "Type of machine", values: [push mower, ride-on, robot mower, chainsaw, strimmer], ask: "What kind of machine?"}
  - {name: make, about: "Manufacturer", ask: "What make?"}
  - {name: collect_date, about: "Day we fetch it", type: date, ask: "When can we collect?"}
  - {name: return_date, about: "Day we bring it back", type: date, ask: "When do you want it back?"}
  - {name: landline, about: "Home phone", type: phone, ask: "Home number?"}
  - {name: mobile, about: "Mobile phone", type: phone, ask: "Mobile number?"}
actions:
  - {name: ask_trade_in, about: "Asks about part exchange for a new one"}
  - {name: ask_drain_fuel, about: "Asks whether to empty the tank"}
turns:
  - {user: "Machine wants servicing"}
  - {asked: machine_type, user: "sit on mower", set: {machine_type: ride-on}}
  - {asked: make, state: {machine_type: ride-on}, user: "its a Mountfield", set: {make: Mountfield}}
  - {asked: collect_date, state: {make: Mountfield}, user: "3rd March", set: {collect_date: "3rd March"}}
  - {asked: return_date, state: {collect_date: "3rd March"}, user: "by easter", set: {return_date: easter}}
  - {asked: landline, state: {return_date: easter}, user: "01632 960455", set: {landline: "01632 960455"}}
  - {asked: mobile, state: {landline: "01632 960455"}, user: "07700 900063", set: {mobile: "07700 900063"}}
  - {user: "stihl chainsaw fetch tues back sat", set: {make: stihl, machine_type: chainsaw, collect_date: tues, return_date: sat}}
  - {asked: landline, user: "cell 07700 900318 house 01632 960772", set: {mobile: "07700 900318", landline: "01632 960772"}}
  - {user: "I need my Honda weed whacker home again by the 20th, you can have it from the 11th", set: {make: Honda, machine_type: strimmer, return_date: the 20th, collect_date: the 11th}}
  - {asked: machine_type, user: "husqvarna, one of them that drives itself round", set: {make: husqvarna, machine_type: robot mower}}
  - {asked: landline, state: {collect_date: tues, return_date: sat}, user: "were out sat, bring it monday", set: {return_date: monday}}
  - {system: "Got both numbers.", state: {landline: "01632 960772", mobile: "07700 900318"}, user: "fat fingers, 07700 900381", set: {mobile: "07700 900381"}}
  - {system: "Collect Tuesday, return Monday. Right?", state: {collect_date: Tuesday, return_date: Monday}, user: "champion", did: [affirm]}
  - {system: "Collect on the 11th. Book it?", state: {collect_date: the 11th, return_date: the 20th}, user: "hold off, might be better putting it toward a new one. do you do that", did: [ask_trade_in]}
  - {asked: machine_type, user: "leaf blower"}
  - {asked: make, state: {machine_type: push mower}, user: "its green. sticker came off"}
  - {asked: landline, user: "only got a mobile, 07700 900540", set: {mobile: "07700 900540"}}
  - {asked: return_date, state: {collect_date: Friday}, user: "same day if you can", take: {return_date: Friday}}
  - {asked: collect_date, state: {make: Honda}, user: "thursday, do i tip the petrol out first", set: {collect_date: thursday}, did: [ask_drain_fuel]}
---
task: Book a morning or evening safari drive
slots:
  - {name: drive, about: which game drive, values: [sunrise, sunset, night, full day], ask: "Sunrise, sunset, night or full day?"}
  - {name: date, about: day of the drive, ask: "For which day?"}
  - {name: guests, about: seats in the vehicle, ask: "How many guests?"}
  - {name: gate, about: park gate where guests are met, ask: "Which gate?"}
  - {name: wish_list, about: animals the guests hope to see, many: true}
  - {name: surname, about: surname of the lead guest, ask: "Surname?"}
goals:
  - {name: book_drive, about: book a drive}
  - {name: amend_drive, about: alter a drive that is already booked}
actions:
  - {name: ask_park_fee, about: asks if the entry fee is included}
  - {name: ask_toilet, about: asks about comfort stops}
turns:
  - {user: "Howzit, want to book a game drive", did: [book_drive]}
  - {user: "need to alter my booking", did: [amend_drive]}
  - {asked: drive, user: "sunset", set: {drive: sunset}}
  - {asked: date, state: {drive: sunset}, user: "16 December", set: {date: "16 December"}}
  - {asked: guests, state: {date: "16 December"}, user: "family of five", set: {guests: five}}
  - {asked: gate, state: {guests: five}, user: "Marula Gate", set: {gate: Marula Gate}}
  - {asked: surname, state: {gate: Marula Gate}, user: "Dlamini", set: {surname: Dlamini}}
  - {user: "book dawn drive 2 pax tomorrow south gate", set: {drive: sunrise, guests: "2", date: tomorrow, gate: south gate}, did: [book_drive]}
  - {asked: guests, state: {drive: night}, user: "three, dying to see leopard and hyena", set: {guests: three}, add: {wish_list: [leopard, hyena]}}
  - {user: "We're booked already under Fourie but there will be seven of us now and we'd prefer Monday", set: {surname: Fourie, guests: seven, date: Monday}, did: [amend_drive]}
  - {asked: drive, user: "whole day, 9th, Okello", set: {drive: full day, date: "9th", surname: Okello}}
  - {asked: surname, state: {gate: south gate, guests: "2"}, user: "eish wrong side, north gate", set: {gate: north gate}}
  - {asked: guests, state: {drive: sunrise, date: Monday}, user: "kids will never get up, sunset rather", set: {drive: sunset}}
  - {system: "Night drive on Monday for 3. Book?", state: {drive: night, date: Monday, guests: "3"}, user: "lekker, yes", did: [affirm]}
  - {system: "Full day on the 9th for 4. Book?", state: {drive: full day, date: the 9th, guests: "4"}, user: "I'd say yes if entry is in the price, is it?", did: [ask_park_fee]}
  - {asked: drive, user: "on foot"}
  - {asked: guests, state: {drive: sunset}, user: "do you have all the big 5"}
  - {asked: gate, state: {guests: "2"}, user: "any gate we have a car", set: {gate: dontcare}}
  - {system: "Anything else?", state: {wish_list: [lion, elephant]}, user: "saw loads of elephant today so drop that, rhino rather", remove: {wish_list: [elephant]}, add: {wish_list: [rhino]}}
  - {asked: date, state: {drive: full day}, user: "friday. what if someone needs the loo", set: {date: friday}, did: [ask_toilet]}
---
task: Book a motorcycle training day
slots:
  - {name: first_name, about: rider's first name, ask: "First name?"}
  - {name: middle_name, about: rider's middle name}
  - {name: last_name, about: rider's last name, ask: "Last name?"}
  - {name: licence_no, about: provisional licence number, ask: "Licence number?"}
  - {name: date, about: training day, type: date, ask: "Which date?"}
  - {name: bike, about: kind of bike to train on, values: [scooter, geared], ask: "Scooter or geared?"}
  - {name: own_helmet, about: rider brings a helmet, values: ["yes", "no"], ask: "Have you got your own helmet?"}
actions:
  - {name: ask_retake, about: asks what happens if they do not pass}
  - {name: ask_start_time, about: asks when the day begins}
turns:
  - {user: "wanna do my cbt"}
  - {asked: first_name, user: "Harley", set: {first_name: Harley}}
  - {asked: last_name, state: {first_name: Harley}, user: "Pruett", set: {last_name: Pruett}}
  - {asked: licence_no, state: {first_name: Harley, last_name: Pruett}, user: "PRUET904126H99XY", set: {licence_no: PRUET904126H99XY}}
  - {asked: date, state: {last_name: Pruett}, user: "22/6", set: {date: "22/6"}}
  - {asked: bike, state: {date: "22/6"}, user: "twist and go", set: {bike: scooter}}
  - {asked: own_helmet, state: {bike: scooter}, user: "i havent", set: {own_helmet: "no"}}
  - {asked: first_name, user: "Thomas James Whitaker", set: {first_name: Thomas, middle_name: James, last_name: Whitaker}}
  - {user: "geared sat got my own lid", set: {bike: geared, date: sat, own_helmet: "yes"}}
  - {user: "Booking for my son Kyle Brennan who turns 16 on the 4th, so the 6th on a moped please", set: {first_name: Kyle, last_name: Brennan, date: the 6th, bike: scooter}}
  - {asked: last_name, state: {first_name: Asha}, user: "Nair. middle name Devi", set: {last_name: Nair, middle_name: Devi}}
  - {asked: licence_no, state: {first_name: Tom, last_name: Whitaker}, user: "card says Thomas so use that", set: {first_name: Thomas}}
  - {asked: own_helmet, state: {bike: scooter, date: sat}, user: "actually i wanna learn clutch", set: {bike: geared}}
  - {system: "Kyle Brennan, the 6th, scooter. Book?", state: {first_name: Kyle, last_name: Brennan, date: the 6th, bike: scooter}, user: "all correct", did: [affirm]}
  - {system: "Asha Nair, Saturday, geared. Book?", state: {first_name: Asha, last_name: Nair, date: Saturday, bike: geared}, user: "ah no im working, sunday", set: {date: sunday}, did: [negate]}
  - {asked: licence_no, state: {first_name: Kyle}, user: "still in the post, applied 10 days ago"}
  - {asked: bike, user: "quad"}
  - {asked: date, state: {first_name: Thomas, middle_name: James}, user: "leave my middle name off", clear: [middle_name]}
  - {asked: date, state: {bike: geared}, user: "aug 2nd do i pay again if i mess it up", set: {date: "aug 2nd"}, did: [ask_retake]}
  - {system: "You're booked.", user: "safe, what time do i turn up", did: [ask_start_time]}
---
task: Rent a dance studio by the hour
slots:
  - {name: room, about: studio, values: [Studio A, Studio B, Studio C], ask: "Studio A, B or C?"}
  - {name: purpose, about: use, ask: "What's it for?"}
  - {name: day, about: date, type: date, ask: "Which day?"}
  - {name: time, about: start, type: time, ask: "What time?"}
  - {name: weeks, about: number of weeks the booking repeats, type: integer, ask: "For how many weeks?"}
  - {name: dancers, about: headcount, type: integer, ask: "How many dancers?"}
goals:
  - {name: hire_room, about: hire a studio}
  - {name: door_code, about: get the entry code for a booked studio}
actions:
  - {name: ask_floor, about: asks about the flooring}
  - {name: ask_speakers, about: asks about the sound system}
turns:
  - {user: "id like to hire a studio", did: [hire_room]}
  - {asked: room, user: "b", set: {room: Studio B}}
  - {asked: purpose, state: {room: Studio B}, user: "audition prep", set: {purpose: audition prep}}
  - {asked: day, state: {purpose: ballet}, user: "Feb third", set: {day: Feb third}}
  - {asked: time, state: {day: Monday}, user: "8pm", set: {time: "8pm"}}
  - {asked: weeks, state: {time: "8pm"}, user: "six", set: {weeks: six}}
  - {asked: dancers, state: {weeks: six}, user: "15 max", set: {dancers: "15"}}
  - {user: "need C tues 7 for 10 weeks 12 dancers", set: {room: Studio C, day: tues, time: "7", weeks: "10", dancers: "12"}, did: [hire_room]}
  - {user: "We're eight girls doing bhangra practice and want a room Sunday at two", set: {dancers: eight, purpose: bhangra practice, day: Sunday, time: two}, did: [hire_room]}
  - {asked: weeks, state: {day: Monday}, user: "20 people, 4 weeks", set: {dancers: "20", weeks: "4"}}
  - {asked: room, user: "a, tomorrow, ten to seven", set: {room: Studio A, day: tomorrow, time: ten to seven}}
  - {system: "10 weeks, 12 dancers.", state: {weeks: "10", dancers: "12"}, user: "term is shorter than i thought, 9", set: {weeks: "9"}}
  - {asked: dancers, state: {room: Studio A, day: Monday}, user: "wait B is the one with mirrors, that one", set: {room: Studio B}}
  - {system: "Studio C, Tuesday at 7. Book?", state: {room: Studio C, day: Tuesday, time: "7"}, user: "is it sprung? if so yes", did: [ask_floor]}
  - {system: "Studio A, Sunday at 2. Book?", state: {room: Studio A, day: Sunday, time: "2"}, user: "love it, yes", did: [affirm]}
  - {asked: room, user: "studio D"}
  - {asked: weeks, state: {day: Monday}, user: "a while, see how it goes"}
  - {user: "were stood outside and the keypad wants a number??", did: [door_code]}
  - {system: "A is taken then, but B is free. Use B?", state: {room: Studio A}, user: "fine yes", take: {room: Studio B}, did: [affirm]}
  - {asked: dancers, state: {room: Studio B}, user: "2. can i connect my phone to play the track", set: {dancers: "2"}, did: [ask_speakers]}
---
task: Book a games console repair
slots:
  - {name: console, about: "Which console is broken?", values: [PS4, PS5, Xbox One, Xbox Series X, Switch, Steam Deck], ask: "Which console?"}
  - {name: issue, about: "What is wrong?", ask: "What's the problem?"}
  - {name: controllers, about: "How many controllers also need repair?", type: integer, ask: "How many controllers need fixing?"}
  - {name: drop_day, about: "When is it brought in?", type: date, ask: "When will you bring it?"}
  - {name: opened_before, about: "Has anyone had it apart?", values: ["yes", "no"], ask: "Has it been opened before?"}
goals:
  - {name: fix, about: "Does the user want a repair?"}
  - {name: status, about: "Does the user want news of a repair under way?"}
  - {name: sell, about: "Does the user want to sell a console?"}
actions:
  - {name: ask_saves, about: "Is the user asking if saved games survive?"}
turns:
  - {user: "can u fix my console", did: [fix]}
  - {user: "any update on my repair", did: [status]}
  - {asked: console, user: "playstation 5", set: {console: PS5}}
  - {asked: issue, state: {console: PS5}, user: "no picture", set: {issue: no picture}}
  - {asked: controllers, state: {issue: no picture}, user: "two", set: {controllers: two}}
  - {asked: drop_day, state: {controllers: two}, user: "sat", set: {drop_day: sat}}
  - {asked: opened_before, state: {drop_day: sat}, user: "never", set: {opened_before: "no"}}
  - {user: "switch repair, overheating, can bring tomoz", set: {console: Switch, issue: overheating, drop_day: tomoz}, did: [fix]}
  - {asked: console, user: "series x plus 3 pads", set: {console: Xbox Series X, controllers: "3"}}
  - {user: "My son's PS4 has a stuck disc and his dad already had a go with a screwdriver, please can you sort it", set: {console: PS4, issue: stuck disc, opened_before: "yes"}, did: [fix]}
  - {asked: controllers, state: {console: PS5}, user: "1, be in on the 14th", set: {controllers: "1", drop_day: the 14th}}
  - {asked: issue, state: {console: PS4}, user: "he says its a 5 not a 4", set: {console: PS5}}
  - {asked: opened_before, state: {console: PS5, drop_day: sat}, user: "can i switch to monday", set: {drop_day: monday}}
  - {system: "PS5, coming in on Monday. Book?", state: {console: PS5, drop_day: Monday}, user: "yh", did: [affirm]}
  - {system: "Switch, coming in tomorrow. Book?", state: {console: Switch, drop_day: tomorrow}, user: "not if it wipes my 300 hours of zelda, will it", did: [ask_saves]}
  - {asked: console, user: "gamecube"}
  - {asked: opened_before, state: {console: PS4}, user: "got it second hand so dunno"}
  - {asked: issue, state: {console: Steam Deck}, user: "tbh would you just buy it off me", did: [sell]}
  - {asked: opened_before, state: {drop_day: sat}, user: "forget sat, ill tell u the day later", clear: [drop_day]}
  - {asked: drop_day, user: "whats 17 times 23", did: [off_topic]}
---
task: Book a baby and toddler class
slots:
  - {name: class, about: class, values: [baby massage, sensory play, baby signing, toddler gym, messy play], ask: "Which class?"}
  - {name: baby_name, about: child's name, ask: "What's your little one called?"}
  - {name: baby_age, about: child's age, type: duration, ask: "How old?"}
  - {name: carer_first_name, about: grown-up's first name, ask: "And your first name?"}
  - {name: carer_last_name, about: grown-up's last name, ask: "Your last name?"}
  - {name: day, about: day, type: date, ask: "Which day?"}
  - {name: time, about: time, type: time, ask: "Which time?"}
actions:
  - {name: ask_buggy, about: asks where to leave a pram}
  - {name: ask_sibling, about: asks to bring another child along}
turns:
  - {user: "hi typing one handed sorry"}
  - {asked: class, user: "sensory", set: {class: sensory play}}
  - {asked: baby_name, state: {class: sensory play}, user: "wren", set: {baby_name: wren}}
  - {asked: baby_age, state: {baby_name: wren}, user: "nine weeks", set: {baby_age: nine weeks}}
  - {asked: carer_first_name, state: {baby_name: wren}, user: "im gemma", set: {carer_first_name: gemma}}
  - {asked: carer_last_name, state: {carer_first_name: gemma}, user: "oduya", set: {carer_last_name: oduya}}
  - {asked: time, state: {day: Tuesday}, user: "10.45", set: {time: "10.45"}}
  - {user: "messy play thurs 11 arlo 18 months", set: {class: messy play, day: thurs, time: "11", baby_name: arlo, baby_age: "18 months"}}
  - {user: "I'm Phil Garner, grandad, bringing Evie to the gym one on Monday", set: {carer_first_name: Phil, carer_last_name: Garner, baby_name: Evie, class: toddler gym, day: Monday}}
  - {asked: baby_name, user: "Idris, 4 months, and im Layla", set: {baby_name: Idris, baby_age: "4 months", carer_first_name: Layla}}
  - {asked: day, state: {class: baby signing}, user: "half one weds", set: {time: half one, day: weds}}
  - {asked: carer_last_name, state: {baby_name: Ivy, carer_first_name: Rose}, user: "mixed them up, babys Rose im Ivy", set: {baby_name: Rose, carer_first_name: Ivy}}
  - {system: "Thursday at 11.", state: {day: Thursday, time: "11"}, user: "thats nap time, 2 instead", set: {time: "2"}}
  - {system: "Wren, sensory play, Tuesday. Book?", state: {baby_name: Wren, class: sensory play, day: Tuesday}, user: "yes plz", did: [affirm]}
  - {system: "Arlo, messy play, Thursday. Book?", state: {baby_name: Arlo, class: messy play, day: Thursday}, user: "can only come if his big sister can sit in, can she", did: [ask_sibling]}
  - {asked: class, user: "baby yoga"}
  - {asked: day, state: {class: baby massage}, user: "been up since 4 dont even know what day it is"}
  - {asked: day, state: {class: baby massage}, user: "any, on mat leave", set: {day: dontcare}}
  - {asked: time, state: {day: Monday}, user: "9.30 is there room for a pushchair", set: {time: "9.30"}, did: [ask_buggy]}
  - {system: "At that age baby massage is best. Shall I put that?", state: {baby_age: "6 weeks"}, user: "ok yes", take: {class: baby massage}, did: [affirm]}
---
task: Book a tennis racket restring
slots:
  - {name: string, about: string to fit, ask: "Which string?"}
  - {name: mains, about: tension of the main strings, ask: "Tension for the mains?"}
  - {name: crosses, about: tension of the cross strings, ask: "And the crosses?"}
  - {name: frames, about: how many rackets, values: ["1", "2", "3", "4", "5", "6"], ask: "How many rackets?"}
  - {name: ready, about: collection day, ask: "When do you want to collect?"}
  - {name: new_grip, about: replace the grip too, values: ["yes", "no"], ask: "New grip as well?"}
actions:
  - {name: ask_advice, about: wants a recommendation}
  - {name: ask_price, about: wants the price}
turns:
  - {user: "broke a string"}
  - {asked: string, user: "natural gut", set: {string: natural gut}}
  - {asked: mains, state: {string: natural gut}, user: "55 lbs", set: {mains: "55 lbs"}}
  - {asked: crosses, state: {mains: "55 lbs"}, user: "fifty two", set: {crosses: fifty two}}
  - {asked: frames, state: {mains: "55", crosses: "52"}, user: "a pair", set: {frames: "2"}}
  - {asked: ready, state: {frames: "2"}, user: "On Thursday", set: {ready: Thursday}}
  - {asked: new_grip, state: {ready: Thursday}, user: "go for it", set: {new_grip: "yes"}}
  - {user: "3 rackets RPM Blast 24kg mains 23kg crosses for fri", set: {frames: "3", string: RPM Blast, mains: "24kg", crosses: "23kg", ready: fri}}
  - {asked: mains, state: {string: poly}, user: "crosses 48 mains 50", set: {crosses: "48", mains: "50"}}
  - {user: "Just the one racket in synthetic gut, handle is fine as it is, I'd pick it up tomorrow", set: {frames: "1", string: synthetic gut, new_grip: "no", ready: tomorrow}}
  - {asked: frames, state: {string: poly}, user: "four, regrip them all, 9th", set: {frames: "4", new_grip: "yes", ready: "9th"}}
  - {asked: frames, state: {mains: "55", crosses: "52"}, user: "drop the 55 to 53", set: {mains: "53"}}
  - {asked: new_grip, state: {ready: fri, frames: "3"}, user: "match got moved up, need em wednesday", set: {ready: wednesday}}
  - {system: "Two rackets for Thursday. Go ahead?", state: {frames: "2", ready: Thursday}, user: "whats that come to first", did: [ask_price]}
  - {system: "One racket in poly. Go ahead?", state: {frames: "1", string: poly}, user: "no poly kills my elbow, multifilament", set: {string: multifilament}, did: [negate]}
  - {asked: mains, state: {string: poly}, user: "tightish"}
  - {asked: frames, user: "ten, its for the school"}
  - {asked: crosses, state: {mains: "54 lbs"}, user: "ditto", take: {crosses: "54 lbs"}}
  - {asked: string, user: "what would you use for more spin", did: [ask_advice]}
  - {asked: string, user: "any old string", set: {string: dontcare}}
---
task: Book a coffee brewing class
slots:
  - {name: people, about: "How many people is the booking for?", ask: "How many people?"}
  - {name: date, about: "What date is the booking for?", ask: "Which date?"}
  - {name: time, about: "What time is the booking for?", ask: "Which time?"}
  - {name: first_name, about: "What is the customer's first name?", ask: "Could I take your first name?"}
  - {name: last_name, about: "What is the customer's last name?", ask: "And your last name?"}
  - {name: topic, about: "Which class is it?", values: [espresso, latte art, pour over, cupping]}
goals:
  - {name: book_class, about: The customer wants to book}
  - {name: cancel_class, about: The customer wants to cancel}
actions:
  - {name: ask_decaf, about: The customer asks about caffeine-free coffee}
  - {name: ask_availability, about: The customer asks which dates or times are free}
turns:
  - {user: "Hi there can i make a booking", did: [book_class]}
  - {user: "pls cancel my class", did: [cancel_class]}
  - {asked: people, user: "Just myself so one", set: {people: one}}
  - {asked: date, state: {people: one}, user: "Im looking at sunday the 2nd", set: {date: sunday the 2nd}}
  - {asked: time, state: {people: "2", date: Sunday}, user: "about twenty five past ten", set: {time: twenty five past ten}}
  - {asked: first_name, state: {time: "10"}, user: "of course, Xiomara", set: {first_name: Xiomara}}
  - {asked: last_name, state: {first_name: Xiomara}, user: "my second name is Brewer", set: {last_name: Brewer}}
  - {user: "book latte art me and my wife so 2 people 7 pm weds", set: {topic: latte art, people: "2", time: "7 pm", date: weds}, did: [book_class]}
  - {user: "Had a booking 3 pm on may 9 name of Colin Asante and we no longer need", set: {time: "3 pm", date: "may 9", first_name: Colin, last_name: Asante}, did: [cancel_class]}
  - {asked: people, user: "for four at four", set: {people: four, time: four}}
  - {asked: last_name, state: {people: "3"}, user: "yusuf demir", set: {first_name: yusuf, last_name: demir}}
  - {asked: first_name, state: {people: "2", date: weds, time: "7 pm"}, user: "We will be 3 rather then 2", set: {people: "3"}}
  - {asked: time, state: {date: weds, topic: espresso}, user: "sorry not weds. the day after, thursday", set: {date: thursday}}
  - {system: "3 people on Thursday at 7 pm. Shall I confirm?", state: {people: "3", date: Thursday, time: "7 pm", first_name: Yusuf, last_name: Demir}, user: "i dont have any objection, confirm", did: [affirm]}
  - {system: "1 person on Sunday at 10. Shall I confirm?", state: {people: "1", date: Sunday, time: "10", first_name: Xiomara, last_name: Brewer}, user: "yes... no wait. 11", set: {time: "11"}, did: [negate]}
  - {system: "Espresso, latte art, pour over or cupping?", user: "turkish coffee"}
  - {asked: people, user: "i drink like 6 cups a day lol"}
  - {asked: time, state: {date: Sunday}, user: "what have you got left", did: [ask_availability]}
  - {asked: people, state: {topic: cupping}, user: "2, wife cant have caffeine is there an option", set: {people: "2"}, did: [ask_decaf]}
  - {system: "We have 10 am, 1 pm and 4 pm.", state: {date: Sunday}, user: "middle one", take: {time: "1 pm"}}
