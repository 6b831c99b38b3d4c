task: Private tutoring agency
slots:
  - {name: pupil, about: name of the learner, ask: "Who is the pupil?"}
  - {name: subject, about: subject taught, values: [maths, English, science, history], ask: "Which subject?"}
  - {name: mode, about: where lessons happen, values: [online, in person], ask: "Online or in person?"}
  - {name: time, about: lesson start, type: time, ask: "What time?"}
  - {name: budget, about: most they pay per hour, type: money, ask: "Hourly budget?"}
  - {name: phone, about: parent's number, type: phone}
goals:
  - {name: match, about: find a first tutor for a pupil}
  - {name: rematch, about: replace the current tutor with another}
  - {name: move_lesson, about: shift one booked lesson}
  - {name: progress, about: get a report on how the pupil is doing}
turns:
  - {user: "Theo is drowning in algebra and has never had outside help", set: {pupil: Theo, subject: maths}, did: [match]}
  - {user: "She and Mr Dale just don't click. Have you anyone else?", did: [rematch]}
  - {system: "What can I do for you?", user: "football overruns, can we do 6pm just this once", set: {time: 6pm}, did: [move_lesson]}
  - {user: "Is Anika actually getting any better?", set: {pupil: Anika}, did: [progress]}
  - {user: "wanted: chemistry teacher, zoom, max £35", set: {subject: science, mode: online, budget: "£35"}, did: [match]}
  - {asked: time, user: "honestly I'd rather a different person taught him", did: [rematch]}
  - {user: "find me a tutor", did: [match]}
  - {user: "Our present lady is always late. Swap her for someone who comes to the house.", set: {mode: in person}, did: [rematch]}
  - {asked: budget, user: "before I spend more I want to see his marks so far", did: [progress]}
  - {user: "Push Ola's session to 5:15 and send me her latest feedback", set: {pupil: Ola, time: "5:15"}, did: [move_lesson, progress]}
  - {user: "My eldest needs a change of teacher. My youngest needs one for the first time.", did: [rematch, match]}
  - {user: "how's he coming along? also the next class clashes, need to shift it", did: [progress, move_lesson]}
  - {system: "Move a lesson, change tutor or get a report?", user: "last", did: [progress]}
  - {asked: pupil, user: "Femi Ade, and I'm on 07700 900871", set: {pupil: Femi Ade, phone: "07700 900871"}}
  - {asked: subject, user: "essay writing and Shakespeare, we can stretch to £28", set: {subject: English, budget: "£28"}}
  - {asked: time, user: "her bus doesn't get her home till 4:40", set: {time: "4:40"}}
  - {asked: mode, user: "we live on an island so it has to be a screen", set: {mode: online}}
  - {asked: budget, user: "let me do the maths on that"}
  - {asked: subject, user: "one of his exam ones"}
  - {system: "I've passed that on.", user: "Much obliged.", did: [thank]}
---
task: Self storage site
slots:
  - {name: unit, about: unit number, ask: "Which unit?"}
  - {name: size, about: floor area wanted, ask: "What size?"}
  - {name: date, about: date of the move, type: date, ask: "On what date?"}
  - {name: floor, about: level, values: [ground, upper], ask: "Ground or upper floor?"}
  - {name: climate, about: climate control wanted, values: ["yes", "no"], ask: "Need climate control?"}
  - {name: name, about: renter, ask: "Name on the agreement?"}
goals:
  - {name: move_in, about: rent a first unit}
  - {name: transfer, about: swap to a bigger or smaller unit}
  - {name: vacate, about: give the unit up}
  - {name: gate_pin, about: get a new entry code}
actions:
  - {name: ask_hours, about: asks when the site is open}
turns:
  - {user: "House sold and nowhere to put the furniture from 12 July", set: {date: 12 July}, did: [move_in]}
  - {user: "D14 is bursting, got anything around 100 sq ft?", set: {unit: D14, size: 100 sq ft}, did: [transfer]}
  - {system: "What can I do for you?", user: "I'll have everything cleared by Sunday and won't need it after", set: {date: Sunday}, did: [vacate]}
  - {user: "keypad won't take my digits", did: [gate_pin]}
  - {asked: date, user: "btw my ex knows the entry number, issue another", did: [gate_pin]}
  - {user: "new customer, 5x10, street level, temp controlled", set: {size: "5x10", floor: ground, climate: "yes"}, did: [move_in]}
  - {user: "I'm paying for mostly empty air. Put me in something littler.", did: [transfer]}
  - {user: "Rosa Lindqvist here, handing back 207.", set: {name: Rosa Lindqvist, unit: "207"}, did: [vacate]}
  - {system: "What can I do for you?", user: "rent a unit", did: [move_in]}
  - {user: "Forgot my code, and I'm ending the rental on Friday anyway", set: {date: Friday}, did: [gate_pin, vacate]}
  - {user: "Upsize me please. Reset the barrier number while you're there.", did: [transfer, gate_pin]}
  - {user: "I'm done with A3 for good but my mum wants to start storing with you", set: {unit: A3}, did: [vacate, move_in]}
  - {system: "Are you moving in, transferring or vacating?", user: "2nd", did: [transfer]}
  - {asked: unit, user: "F9, under Baptiste", set: {unit: F9, name: Baptiste}}
  - {asked: floor, user: "upstairs is ok, 8 square metres or so", set: {floor: upper, size: 8 square metres}}
  - {asked: date, user: "can't get the van until the 19th", set: {date: the 19th}}
  - {asked: climate, user: "it's oil paintings, heat would ruin them", set: {climate: "yes"}}
  - {asked: size, user: "sorry, we've covered a lot of ground, give me a minute"}
  - {asked: name, user: "that new pin you sent works fine now"}
  - {asked: date, user: "how late can I get in?", did: [ask_hours]}
---
task: Smart home lighting assistant
slots:
  - {name: room, about: room, values: [kitchen, lounge, bedroom, porch], ask: "Which room?"}
  - {name: level, about: brightness with its unit, ask: "How bright?"}
  - {name: tone, about: colour of the light, values: [warm, cool], ask: "Warm or cool?"}
  - {name: at, about: time a routine runs, type: time, ask: "At what time?"}
  - {name: serial, about: code printed on a bulb, ask: "What's the code on the bulb?"}
goals:
  - {name: set_now, about: change the lights right now}
  - {name: new_routine, about: make the lights do something every day}
  - {name: edit_routine, about: alter an existing daily routine}
  - {name: pair, about: add a new bulb to the system}
  - {name: unpair, about: remove a bulb from the system}
turns:
  - {user: "can't see what I'm chopping in the kitchen", set: {room: kitchen}, did: [set_now]}
  - {user: "Each evening at 7 light up the porch", set: {at: "7", room: porch}, did: [new_routine]}
  - {user: "that morning thing fires too early, make it 7:30", set: {at: "7:30"}, did: [edit_routine]}
  - {system: "What can I do for you?", user: "just screwed in a fresh one, code 9F2K1", set: {serial: 9F2K1}, did: [pair]}
  - {user: "Forget the lamp I gave to my brother", did: [unpair]}
  - {asked: at, user: "first dim the living room to 20%", set: {room: lounge, level: "20%"}, did: [set_now]}
  - {user: "Wish it'd go golden by itself every night", set: {tone: warm}, did: [new_routine]}
  - {user: "my sunset schedule should go to 60 percent instead", set: {level: 60 percent}, did: [edit_routine]}
  - {user: "lights off", did: [set_now]}
  - {user: "Delete the dead bulb and hook up its replacement", did: [unpair, pair]}
  - {user: "bedroom on now. and do that daily at 6am from here on", set: {room: bedroom, at: 6am}, did: [set_now, new_routine]}
  - {user: "connect QX440 then tweak my existing bedtime automation", set: {serial: QX440}, did: [pair, edit_routine]}
  - {system: "Just now, or every day?", user: "the second", did: [new_routine]}
  - {asked: room, user: "where the sofa and telly are, 40%", set: {room: lounge, level: "40%"}}
  - {asked: tone, user: "bluish white, from 8:15", set: {tone: cool, at: "8:15"}}
  - {asked: at, user: "I pull into the drive around 6:45 so by then", set: {at: "6:45"}}
  - {system: "Set to 90%.", state: {level: "90%"}, user: "ouch, 50% is all my eyes can take", set: {level: "50%"}}
  - {asked: serial, user: "it's still too warm to touch, hold on"}
  - {asked: room, user: "indoors somewhere, thinking"}
  - {user: "how long do I boil an egg", did: [off_topic]}
---
task: Tyre shop
slots:
  - {name: size, about: tyre size on the sidewall, ask: "What size are they?"}
  - {name: count, about: number of tyres, type: integer, ask: "How many?"}
  - {name: season, about: kind of tyre, values: [summer, winter, all-season], ask: "Summer, winter or all-season?"}
  - {name: place, about: where the work is done, values: [shop, mobile], ask: "At the shop or mobile?"}
  - {name: time, about: appointment time, type: time, ask: "What time?"}
  - {name: phone, about: phone, type: phone, ask: "Phone number?"}
goals:
  - {name: buy, about: purchase new tyres}
  - {name: plug, about: mend a puncture and keep the tyre}
  - {name: changeover, about: fit the seasonal set the customer already owns}
  - {name: tracking, about: wheel alignment}
turns:
  - {user: "Mine are bald. 4 in 205/55R16", set: {count: "4", size: 205/55R16}, did: [buy]}
  - {user: "there's a screw in the tread, can you save it?", did: [plug]}
  - {user: "Snow's coming, my studded set is in the shed ready to go on", set: {season: winter}, did: [changeover]}
  - {system: "What can I do for you?", user: "car drifts right if I let go of the wheel", did: [tracking]}
  - {asked: time, user: "oh and one has a slow leak that needs patching", did: [plug]}
  - {user: "I want fresh rubber that does all year, fitted on my driveway", set: {season: all-season, place: mobile}, did: [buy]}
  - {user: "swap to my other rims 3pm, 416-555-0190", set: {time: 3pm, phone: "416-555-0190"}, did: [changeover]}
  - {user: "alignment at 11 please", set: {time: "11"}, did: [tracking]}
  - {user: "Got a flat, only needs sealing, I'll bring it in", set: {place: shop}, did: [plug]}
  - {user: "Sell me two and straighten the steering after", set: {count: two}, did: [buy, tracking]}
  - {user: "Put my own summers back on. A nail hole needs fixing in them as well.", set: {season: summer}, did: [changeover, plug]}
  - {user: "repair the front puncture, replace the rear outright", did: [plug, buy]}
  - {system: "Repair it or buy new?", user: "new", did: [buy]}
  - {asked: count, user: "2, sidewall says 225/45R17", set: {count: "2", size: 225/45R17}}
  - {asked: time, user: "noon, reach me at 555-0108", set: {time: noon, phone: "555-0108"}}
  - {asked: place, user: "it isn't driveable so you'd have to come out", set: {place: mobile}}
  - {asked: time, state: {time: "2"}, user: "boss won't release me before 4", set: {time: "4"}}
  - {asked: size, user: "taking my mobile outside for the flashlight"}
  - {asked: season, user: "decent ones"}
  - {system: "You're in.", user: "thanks eh, bye", did: [thank, goodbye]}
---
task: Dry cleaner with a tailor
slots:
  - {name: ticket, about: ticket number, ask: "What's on your ticket?"}
  - {name: garment, about: the piece of clothing, ask: "What's the garment?"}
  - {name: fabric, about: material, values: [wool, silk, linen, leather], ask: "What's it made of?"}
  - {name: due, about: day it is needed, type: date, ask: "When do you need it?"}
  - {name: notify, about: how to say it is ready, values: [text, call], ask: "Text or call?"}
  - {name: surname, about: customer surname, ask: "Surname?"}
goals:
  - {name: clean, about: have a garment cleaned and pressed}
  - {name: press_only, about: have creases taken out with no cleaning}
  - {name: alter, about: change how a garment fits}
  - {name: mend, about: fix a tear or a fastening}
  - {name: ready_check, about: ask if an order is finished}
turns:
  - {user: "Red wine all down my blouse, it's silk", set: {garment: blouse, fabric: silk}, did: [clean]}
  - {user: "suit is spotless but crumpled from the suitcase, need it tomorrow", set: {garment: suit, due: tomorrow}, did: [press_only]}
  - {system: "What can I do for you?", user: "These trousers drag on the floor.", set: {garment: trousers}, did: [alter]}
  - {user: "zip's gone on my leather jacket", set: {fabric: leather, garment: jacket}, did: [mend]}
  - {user: "Can I come for 5528 yet?", set: {ticket: "5528"}, did: [ready_check]}
  - {asked: due, user: "could you take the waist in too, I've lost weight", did: [alter]}
  - {user: "just ironing", did: [press_only]}
  - {asked: surname, user: "oh I've spotted a rip in the lining, sew that up would you", did: [mend]}
  - {user: "My coat smells of bonfire and I wear it Saturday", set: {garment: coat, due: Saturday}, did: [clean]}
  - {user: "get the grease out of this skirt and shorten it", set: {garment: skirt}, did: [clean, alter]}
  - {user: "Is the order for Whitlow done? I've also a button that wants putting back on.", set: {surname: Whitlow}, did: [ready_check, mend]}
  - {user: "darn the hole, then steam it, no washing", did: [mend, press_only]}
  - {system: "Full clean, or press only?", user: "the full works", did: [clean]}
  - {asked: garment, user: "a cardigan, pure merino", set: {garment: cardigan, fabric: wool}}
  - {asked: surname, user: "Iqbal. drop me an SMS when done", set: {surname: Iqbal, notify: text}}
  - {asked: due, user: "well we set off for the funeral on Wednesday", set: {due: Wednesday}}
  - {asked: notify, user: "it's a landline so you'll have to ring", set: {notify: call}}
  - {asked: fabric, user: "the text on the label has worn off"}
  - {asked: ticket, user: "those hems you did in spring are holding up nicely"}
  - {system: "See you then.", user: "cheerio", did: [goodbye]}
---
task: Pet grooming parlour
slots:
  - {name: dog, about: dog's name, ask: "What's the dog's name?"}
  - {name: weight, about: how heavy the dog is, ask: "How much do they weigh?"}
  - {name: coat, about: coat type, values: [short, long, curly], ask: "What sort of coat?"}
  - {name: shampoo, about: shampoo, values: [regular, sensitive, flea], ask: "Which shampoo?"}
  - {name: time, about: time of the visit, type: time, ask: "What time works?"}
  - {name: phone, about: owner's phone, type: phone}
goals:
  - {name: full_groom, about: "wash plus a haircut"}
  - {name: bath, about: "wash and dry, nothing cut"}
  - {name: pawdicure, about: trim claws}
  - {name: call_off, about: cancel a visit}
actions:
  - {name: ask_duration, about: asks how long it takes}
turns:
  - {user: "Alfie can't see through his fringe and he stinks", set: {dog: Alfie}, did: [full_groom]}
  - {user: "rolled in fox poo. leave the fur as is, just get it off. 2pm?", set: {time: 2pm}, did: [bath]}
  - {system: "What can I do for you?", user: "she clicks on the floorboards when she walks", did: [pawdicure]}
  - {user: "Nala's poorly so we won't be coming", set: {dog: Nala}, did: [call_off]}
  - {user: "shave down + wash, curly, 12 kg", set: {coat: curly, weight: 12 kg}, did: [full_groom]}
  - {asked: time, user: "can you do his nails as well", did: [pawdicure]}
  - {user: "Suds and a blow dry for Bo, no scissors, use the gentle stuff", set: {dog: Bo, shampoo: sensitive}, did: [bath]}
  - {asked: shampoo, user: "sorry, scrap the appointment, car's died", did: [call_off]}
  - {user: "bath at 10", set: {time: "10"}, did: [bath]}
  - {user: "A rinse and claws for Ziggy", set: {dog: Ziggy}, did: [bath, pawdicure]}
  - {user: "Drop the slot I had. I want to book a proper clip and wash instead.", did: [call_off, full_groom]}
  - {user: "teddy bear cut with a wash, and those talons need doing, 0491 570 006", set: {phone: "0491 570 006"}, did: [full_groom, pawdicure]}
  - {system: "Full groom, bath or pawdicure?", user: "the feet one", did: [pawdicure]}
  - {asked: dog, user: "Hugo, he's a hefty 38 kilos", set: {dog: Hugo, weight: 38 kilos}}
  - {asked: time, user: "9:30 and I'm on 0491 570 110", set: {time: "9:30", phone: "0491 570 110"}}
  - {asked: shampoo, user: "I keep finding little jumpers on her that need killing", set: {shampoo: flea}}
  - {asked: weight, state: {weight: 9 kg}, user: "vet's scales said 11 kg actually", set: {weight: 11 kg}}
  - {asked: coat, user: "sorry for the long wait, doorbell"}
  - {asked: shampoo, user: "something that gets him clean"}
  - {asked: time, user: "how long will you have her for?", did: [ask_duration]}
