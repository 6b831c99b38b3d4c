task: Join a community choir by phone
slots:
  - {name: first_name, about: the singer's first name, ask: "What's your first name?"}
  - {name: last_name, about: the singer's last name, ask: "And your last name?"}
  - {name: voice, about: voice part, values: [soprano, alto, tenor, bass], ask: "Which part do you sing?"}
  - {name: reads_music, about: whether the singer reads music, values: ["yes", "no"], ask: "Do you read music?"}
  - {name: first_night, about: the first rehearsal they will attend, type: date, ask: "When will you first come?"}
goals:
  - {name: join_choir, about: user wants to become a member}
  - {name: send_apologies, about: a member says that they will miss a rehearsal}
actions:
  - {name: ask_audition, about: user asks whether there is an audition}
  - {name: ask_subs, about: user asks about the membership fee}
turns:
  - {user: "hiya um ive only ever sung in the shower but id love to come and be part of it do i have to like try out", did: [join_choir, ask_audition]}
  - {asked: first_name, system: "No auditions here. What's your first name?", user: "oh phew its ayodele ayodele fashola", set: {first_name: ayodele, last_name: fashola}}
  - {asked: voice, state: {first_name: ayodele, last_name: fashola}, user: "whichever ones the really deep blokes at the very bottom", set: {voice: bass}}
  - {asked: reads_music, state: {voice: bass}, user: "its all just dots to me", set: {reads_music: "no"}}
  - {asked: first_night, state: {voice: bass, reads_music: "no"}, user: "this tues oh no ive got the kids um the twelfth", set: {first_night: the twelfth}}
  - {system: "Ayodele Fashola, bass, from the twelfth. Shall I add you?", state: {first_name: ayodele, last_name: fashola, voice: bass, reads_music: "no", first_night: the twelfth}, user: "yeah why not count me in", did: [affirm]}
  - {system: "Welcome to the choir!", user: "wicked cheers", did: [thank]}
  - {user: "lost my voice wont be there tonite, its Bea Lindgren", set: {first_name: Bea, last_name: Lindgren}, did: [send_apologies]}
  - {system: "Get well soon. You're Bea Lindgren of the sopranos?", state: {first_name: Bea, last_name: Lindgren}, user: "no alto", set: {voice: alto}, did: [negate]}
  - {system: "Thanks, I've marked the register.", state: {first_name: Bea, last_name: Lindgren, voice: alto}, user: "ok also wot do i owe for this term", did: [ask_subs]}
  - {system: "£45.", user: "kk night", did: [goodbye]}
  - {user: "I have recently moved here and would like to enrol as a tenor.", set: {voice: tenor}, did: [join_choir]}
  - {asked: last_name, state: {voice: tenor}, user: "Szczepański", set: {last_name: Szczepański}}
  - {asked: first_name, state: {voice: tenor, last_name: Szczepański}, user: "Wojciech", set: {first_name: Wojciech}}
  - {asked: reads_music, state: {first_name: Wojciech, last_name: Szczepański}, user: "I spent five years at the conservatory sight-singing every morning.", set: {reads_music: "yes"}}
  - {asked: first_night, state: {reads_music: "yes"}, user: "What are you rehearsing at present?"}
  - {asked: first_night, system: "The Fauré Requiem. When will you first come?", state: {reads_music: "yes"}, user: "5 March.", set: {first_night: 5 March}}
  - {system: "Wojciech Szczepański, tenor, from 5 March. Shall I add you?", state: {first_name: Wojciech, last_name: Szczepański, voice: tenor, reads_music: "yes", first_night: 5 March}, user: "Write Wojtek instead, everybody calls me that.", set: {first_name: Wojtek}}
  - {system: "Wojtek it is. Shall I add you?", state: {first_name: Wojtek, last_name: Szczepański, voice: tenor, reads_music: "yes", first_night: 5 March}, user: "With pleasure.", did: [affirm]}
  - {system: "You're on the list.", user: "Thank you, and good night.", did: [thank, goodbye]}
---
task: Beach clean sign-up
slots:
  - {name: lead, about: lead name}
  - {name: adults, about: adults, values: ["1", "2", "3", "4", "5", "6"]}
  - {name: kids, about: under 16s, values: ["0", "1", "2", "3", "4", "5"]}
  - {name: beach, about: beach}
  - {name: kit, about: kit to borrow, many: true, values: [gloves, grabber, hi-vis, bucket]}
actions:
  - {name: tides, about: start time query}
  - {name: toilets, about: facilities query}
turns:
  - {user: "hello yeah put us down for the the clean up at sandwood theres my three boys and me", set: {beach: sandwood, kids: "3", adults: "1"}}
  - {asked: lead, system: "What name?", state: {beach: sandwood, kids: "3", adults: "1"}, user: "um morag sinclair", set: {lead: morag sinclair}}
  - {asked: kit, system: "Need to borrow anything?", state: {lead: morag sinclair}, user: "weve got gloves but one of those pincer stick things would be good", add: {kit: [grabber]}}
  - {system: "One adult and three children at Sandwood. Right?", state: {beach: sandwood, kids: "3", adults: "1", lead: morag sinclair, kit: [grabber]}, user: "och the wee ones got a cold ill leave him with his gran", set: {kids: "2"}}
  - {system: "One adult and two children. Right?", state: {beach: sandwood, kids: "2", adults: "1", lead: morag sinclair, kit: [grabber]}, user: "aye when do we need to be there and is there a loo", did: [affirm, tides, toilets]}
  - {system: "Ten o'clock, and there's one in the car park.", user: "braw see yous then", did: [goodbye]}
  - {user: "Hi, I'd like to volunteer on Sunday."}
  - {asked: beach, system: "Which beach?", user: "We did Maroubra last year, so let's try Coogee.", set: {beach: Coogee}}
  - {asked: adults, system: "How many adults?", state: {beach: Coogee}, user: "My three housemates and I.", set: {adults: "4"}}
  - {asked: kids, system: "Any under 16s?", state: {beach: Coogee, adults: "4"}, user: "None.", set: {kids: "0"}}
  - {asked: kit, system: "Need to borrow anything?", state: {adults: "4", kids: "0"}, user: "Gloves and buckets, please.", add: {kit: [gloves, bucket]}}
  - {asked: lead, system: "What name?", state: {kit: [gloves, bucket]}, user: "Thuy Pham", set: {lead: Thuy Pham}}
  - {system: "Four adults at Coogee, with gloves and buckets. Right?", state: {beach: Coogee, adults: "4", kids: "0", kit: [gloves, bucket], lead: Thuy Pham}, user: "Too right. Thanks!", did: [affirm, thank]}
  - {user: "2 kids 2 grownups, kiran, west bay", set: {kids: "2", adults: "2", lead: kiran, beach: west bay}}
  - {asked: kit, system: "Need to borrow anything?", state: {kids: "2", adults: "2", lead: kiran, beach: west bay}, user: "wellies?"}
  - {asked: kit, system: "Just gloves, grabbers, hi-vis and buckets.", state: {kids: "2", adults: "2"}, user: "the bright yellow vests then + gloves", add: {kit: [hi-vis, gloves]}}
  - {system: "Two adults and two children at West Bay. Right?", state: {kids: "2", adults: "2", lead: kiran, beach: west bay, kit: [hi-vis, gloves]}, user: "no grandad coming too", set: {adults: "3"}, did: [negate]}
  - {system: "Three adults and two children. Right?", state: {kids: "2", adults: "3", lead: kiran, beach: west bay, kit: [hi-vis, gloves]}, user: "found our own gloves dont need urs", remove: {kit: [gloves]}}
  - {system: "Hi-vis only. Shall I sign you up?", state: {kids: "2", adults: "3", lead: kiran, beach: west bay, kit: [hi-vis]}, user: "ye", did: [affirm]}
  - {system: "You're signed up.", user: "ta v much", did: [thank]}
---
task: Register for river flood warnings
slots:
  - {name: address, about: the property to be warned about, ask: "Which address is it for?"}
  - {name: day_number, about: phone number to use in the daytime, type: phone, ask: "What's the best daytime number?"}
  - {name: night_number, about: phone number to use at night, type: phone, ask: "And at night?"}
  - {name: method, about: how warnings are sent, values: [voice call, text, email], ask: "By call, text or email?"}
  - {name: level, about: which warnings to send, values: [all alerts, severe only], ask: "All alerts, or severe only?"}
goals:
  - {name: register, about: user wants to start getting warnings}
  - {name: update_details, about: user wants to change an existing registration}
  - {name: unsubscribe, about: user wants the warnings to stop}
actions:
  - {name: request_test, about: user wants a trial message}
turns:
  - {user: "yes hello weve just bought six ferry lane and the um the neighbours said we should get on your list", set: {address: six ferry lane}, did: [register]}
  - {asked: day_number, state: {address: six ferry lane}, user: "so overnight its oh one six three two nine six oh two two five and when im at work oh seven seven oh oh nine oh oh three one eight", set: {night_number: oh one six three two nine six oh two two five, day_number: oh seven seven oh oh nine oh oh three one eight}}
  - {asked: method, state: {address: six ferry lane}, user: "id sleep through a beep so youd have to actually ring me", set: {method: voice call}}
  - {asked: level, state: {method: voice call}, user: "er dont bother me unless its really really bad", set: {level: severe only}}
  - {system: "Severe warnings by voice call for 6 Ferry Lane. Is that correct?", state: {address: six ferry lane, method: voice call, level: severe only}, user: "thats it could you do a dummy one so i know what it sounds like", did: [affirm, request_test]}
  - {system: "One is on its way.", user: "good stuff thanks a lot bye", did: [thank, goodbye]}
  - {user: "got a new phone so the no u have for me is wrong", did: [update_details]}
  - {asked: address, user: "21 Weir View", set: {address: 21 Weir View}}
  - {asked: day_number, state: {address: 21 Weir View}, user: "old one ended 440, new is 07700 900562", set: {day_number: "07700 900562"}}
  - {asked: night_number, state: {address: 21 Weir View, day_number: "07700 900562"}, user: "same", take: {night_number: "07700 900562"}}
  - {asked: method, state: {day_number: "07700 900562", night_number: "07700 900562"}, user: "whatsapp"}
  - {asked: method, system: "We only do calls, texts and email.", state: {address: 21 Weir View}, user: "sms", set: {method: text}}
  - {system: "Texts to 07700 900562, day and night. Is that correct?", state: {address: 21 Weir View, day_number: "07700 900562", night_number: "07700 900562", method: text}, user: "mine's off after bedtime actually, use 07700 900107 for then", set: {night_number: "07700 900107"}}
  - {system: "Updated.", state: {day_number: "07700 900562", night_number: "07700 900107"}, user: "nice one", did: [thank]}
  - {user: "I sold Heron House two years ago and you are still waking me every time it rains. Enough.", set: {address: Heron House}, did: [unsubscribe]}
  - {system: "Shall I remove Heron House?", state: {address: Heron House}, user: "I should jolly well think so.", did: [affirm]}
  - {system: "It's removed.", state: {address: Heron House}, user: "Good. I had better sign up for the new place, though: 3 Lock Cottages, by email.", set: {address: 3 Lock Cottages, method: email}, did: [register]}
  - {asked: level, state: {address: 3 Lock Cottages, method: email}, user: "All of them.", set: {level: all alerts}}
  - {system: "All alerts by email for 2 Lock Cottages. Is that correct?", state: {address: 2 Lock Cottages, method: email, level: all alerts}, user: "It is not. 3 Lock Cottages.", set: {address: 3 Lock Cottages}, did: [negate]}
  - {system: "Sorry. 3 Lock Cottages. Is that correct?", state: {address: 3 Lock Cottages, method: email, level: all alerts}, user: "Just a tick, there's someone at the door."}
---
task: Reserve a pitch at a car boot sale
slots:
  - {name: seller, about: surname, ask: "What surname?"}
  - {name: vehicle, about: vehicle, values: [car, van, car with trailer], ask: "Car, van, or car with trailer?"}
  - {name: tables, about: trestle tables to hire, ask: "How many tables?"}
  - {name: rails, about: clothes rails to hire, ask: "How many clothes rails?"}
  - {name: sale_date, about: date of the sale, ask: "Which date?"}
  - {name: trader, about: sells for a living, values: ["yes", "no"], ask: "Are you a trader?"}
actions:
  - {name: ask_pitch_fee, about: asks the price of a pitch}
  - {name: ask_banned_goods, about: asks whether something may be sold}
  - {name: ask_setup_time, about: asks when sellers can get in}
turns:
  - {user: "alright darlin can i get a pitch sunday ill be in the transit", set: {sale_date: sunday, vehicle: van}}
  - {asked: seller, state: {sale_date: sunday, vehicle: van}, user: "its del er del costigan", set: {seller: costigan}}
  - {asked: tables, state: {seller: costigan}, user: "gis one rail and two nah three tables", set: {rails: one, tables: three}}
  - {asked: trader, state: {rails: one, tables: three}, user: "its been me bread and butter thirty years", set: {trader: "yes"}}
  - {system: "A van, three tables and a rail on Sunday. Shall I reserve it?", state: {sale_date: sunday, vehicle: van, seller: costigan, rails: one, tables: three, trader: "yes"}, user: "lovely jubbly yeah how early can i get on the field", did: [affirm, ask_setup_time]}
  - {system: "From six.", user: "be lucky ta da", did: [goodbye]}
  - {user: "Hello, what would it cost to bring my hatchback on 18 August?", set: {vehicle: car, sale_date: 18 August}, did: [ask_pitch_fee]}
  - {asked: tables, system: "£10. How many tables?", state: {vehicle: car, sale_date: 18 August}, user: "1", set: {tables: "1"}}
  - {asked: rails, state: {vehicle: car, sale_date: 18 August, tables: "1"}, user: "2", set: {rails: "2"}}
  - {asked: trader, state: {tables: "1", rails: "2"}, user: "Goodness, I'm only emptying the loft. Would homemade jam be frowned on?", set: {trader: "no"}, did: [ask_banned_goods]}
  - {asked: seller, system: "Jam is fine. What surname?", state: {trader: "no"}, user: "Oyelaran-Hughes", set: {seller: Oyelaran-Hughes}}
  - {system: "A car, one table and two rails on 18 August. Shall I reserve it?", state: {vehicle: car, sale_date: 18 August, tables: "1", rails: "2", trader: "no", seller: Oyelaran-Hughes}, user: "I've so many coats to hang that I'd better have 3.", set: {rails: "3"}}
  - {system: "Three rails. It's reserved.", state: {tables: "1", rails: "3"}, user: "That's so kind.", did: [thank]}
  - {user: "pitch for sat name Petrov 2 tabels", set: {sale_date: sat, seller: Petrov, tables: "2"}}
  - {asked: vehicle, state: {sale_date: sat, seller: Petrov, tables: "2"}, user: "on my bike lol"}
  - {asked: vehicle, system: "Pitches are for vehicles only. Car, van, or car with trailer?", state: {sale_date: sat, seller: Petrov, tables: "2"}, user: "ok il borrow dads golf n tow the stuff behind", set: {vehicle: car with trailer}}
  - {system: "Saturday is full, but next Sunday has room. Will that do?", state: {sale_date: sat, seller: Petrov, tables: "2", vehicle: car with trailer}, user: "go on", take: {sale_date: next Sunday}, did: [affirm]}
  - {asked: trader, state: {sale_date: next Sunday}, user: "nope", set: {trader: "no"}}
  - {system: "A car with trailer and two tables, next Sunday. Shall I reserve it?", state: {sale_date: next Sunday, seller: Petrov, tables: "2", vehicle: car with trailer, trader: "no"}, user: "sure if dad says yes"}
  - {system: "I'll hold it until Friday.", state: {seller: Petrov}, user: "cheers bye", did: [thank, goodbye]}
---
task: Scout group waiting list
slots:
  - {name: child_first, about: child first name}
  - {name: child_last, about: child surname}
  - {name: age, about: child age, type: integer}
  - {name: carer, about: parent name}
  - {name: nights, about: possible evenings, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday]}
  - {name: help, about: parent can volunteer, values: ["yes", "no"]}
actions:
  - {name: wait, about: wait length query}
  - {name: uniform, about: uniform query}
  - {name: remove, about: leave list}
turns:
  - {user: "hi id like to put my daughters name down shes um shes six well seven shes just turned seven", set: {age: seven}}
  - {asked: child_first, system: "What's her first name?", state: {age: seven}, user: "yasmin yasmin el sayed", set: {child_first: yasmin, child_last: el sayed}}
  - {asked: carer, system: "And your name?", state: {age: seven, child_first: yasmin, child_last: el sayed}, user: "hoda", set: {carer: hoda}}
  - {asked: nights, system: "Which evenings could she do?", state: {carer: hoda}, user: "monday shes got swimming so er wednesday or thursday", add: {nights: [Wednesday, Thursday]}}
  - {asked: help, system: "Could you help out sometimes?", state: {nights: [Wednesday, Thursday]}, user: "with a newborn and night shifts id only let you down", set: {help: "no"}}
  - {system: "Yasmin El Sayed, seven, Wednesday or Thursday. Add her?", state: {age: seven, child_first: yasmin, child_last: el sayed, carer: hoda, nights: [Wednesday, Thursday], help: "no"}, user: "yes please are we talking weeks or years", did: [affirm, wait]}
  - {system: "About two terms.", user: "ok shukran thanks so much", did: [thank]}
  - {user: "Dad's name Colm Brady, son Oisin Brady, age 9.", set: {carer: Colm Brady, child_first: Oisin, child_last: Brady, age: "9"}}
  - {asked: nights, system: "Which evenings could he do?", state: {carer: Colm Brady, child_first: Oisin, child_last: Brady, age: "9"}, user: "Tuesday, Friday.", add: {nights: [Tuesday, Friday]}}
  - {asked: help, system: "Could you help out sometimes?", state: {nights: [Tuesday, Friday]}, user: "Yes.", set: {help: "yes"}}
  - {system: "Oisin Brady, 9, Tuesday or Friday. Add him?", state: {carer: Colm Brady, child_first: Oisin, child_last: Brady, age: "9", nights: [Tuesday, Friday], help: "yes"}, user: "He goes by his mother's name at school. Use Keane.", set: {child_last: Keane}}
  - {system: "Oisin Keane. Add him?", state: {carer: Colm Brady, child_first: Oisin, child_last: Keane, age: "9", nights: [Tuesday, Friday], help: "yes"}, user: "Swap Friday for Monday.", remove: {nights: [Friday]}, add: {nights: [Monday]}}
  - {system: "Monday or Tuesday. Add him?", state: {carer: Colm Brady, child_first: Oisin, child_last: Keane, age: "9", nights: [Tuesday, Monday], help: "yes"}, user: "Work away.", did: [affirm]}
  - {system: "He's on the list.", user: "Right. Should I be buying the jumper and neckerchief yet?", did: [uniform]}
  - {system: "Not until he starts.", user: "Slán, bye now.", did: [goodbye]}
  - {user: "we're moving to leeds so u can give luca's spot to someone else", set: {child_first: luca}, did: [remove]}
  - {asked: child_last, system: "His surname?", state: {child_first: luca}, user: "Moretti", set: {child_last: Moretti}}
  - {system: "Luca Moretti, aged 10?", state: {child_first: luca, child_last: Moretti}, user: "no hes 8, his cousin is 10", set: {age: "8"}, did: [negate]}
  - {system: "Found him. Shall I take him off?", state: {child_first: luca, child_last: Moretti, age: "8"}, user: "yh", did: [affirm]}
  - {system: "Done.", user: "know any good estate agents", did: [off_topic]}
---
task: Sign up for a weekly friendship phone call
slots:
  - {name: known_as, about: what the person likes to be called, ask: "What do you like to be called?"}
  - {name: interests, about: things that they enjoy talking about, many: true, ask: "What do you enjoy talking about?"}
  - {name: not_before, about: the earliest time of day that we may ring, type: time, ask: "What's the earliest we may ring?"}
  - {name: not_after, about: the latest time of day that we may ring, type: time, ask: "And the latest?"}
  - {name: volunteer_gender, about: whether they would like a man or a woman to ring, values: [man, woman], ask: "Would you prefer a man or a woman?"}
goals:
  - {name: get_calls, about: the user would like somebody to ring them regularly}
  - {name: become_caller, about: the user offers to ring other people}
  - {name: pause_calls, about: the user wants a break from the calls}
actions:
  - {name: ask_privacy, about: the user asks whether what they say stays private}
turns:
  - {user: "hello dear i i dont speak to a soul from one week to the next and the nurse said you could ring me", did: [get_calls]}
  - {asked: known_as, user: "well its margaret on the pension book but ive always been peggy", set: {known_as: peggy}}
  - {asked: interests, state: {known_as: peggy}, user: "ooh um gardening and and the cricket but not politics", add: {interests: [gardening, cricket]}}
  - {asked: not_before, state: {known_as: peggy, interests: [gardening, cricket]}, user: "im in bed by eight and the carers not gone till ten", set: {not_after: eight, not_before: ten}}
  - {asked: volunteer_gender, state: {not_after: eight, not_before: ten}, user: "id be easier with a lady", set: {volunteer_gender: woman}}
  - {system: "A woman will ring between ten and eight. Does that suit?", state: {known_as: peggy, interests: [gardening, cricket], not_after: eight, not_before: ten, volunteer_gender: woman}, user: "she wont go telling my daughter what i say will she", did: [ask_privacy]}
  - {system: "No, it stays between you. Does that suit?", state: {known_as: peggy, not_after: eight, not_before: ten, volunteer_gender: woman}, user: "then that suits me down to the ground", did: [affirm]}
  - {system: "She'll ring next week.", user: "night night dear", did: [goodbye]}
  - {user: "hi ive got a spare hr a week n id love to chat to someone whos on their own", did: [become_caller]}
  - {asked: known_as, user: "Sunny", set: {known_as: Sunny}}
  - {asked: interests, state: {known_as: Sunny}, user: "baking, motown, history", add: {interests: [baking, motown, history]}}
  - {asked: not_before, state: {known_as: Sunny, interests: [baking, motown, history]}, user: "5pm-9pm", set: {not_before: 5pm, not_after: 9pm}}
  - {asked: volunteer_gender, state: {not_before: 5pm, not_after: 9pm}, user: "happy w anyone", set: {volunteer_gender: dontcare}}
  - {system: "Calls between 5pm and 9pm. Does that suit?", state: {known_as: Sunny, interests: [baking, motown, history], not_before: 5pm, not_after: 9pm, volunteer_gender: dontcare}, user: "tbh im rarely home by then, start at 6pm", set: {not_before: 6pm}}
  - {system: "6pm to 9pm. We'll be in touch.", state: {not_before: 6pm, not_after: 9pm}, user: "amazing thank uu", did: [thank]}
  - {user: "This is Mr Banerjee. I shall be at my son's for a month, so there is no sense in anyone ringing.", set: {known_as: Mr Banerjee}, did: [pause_calls]}
  - {system: "Noted. When you're back, shall we keep the latest time at 7pm?", state: {known_as: Mr Banerjee, not_before: 11am, not_after: 7pm}, user: "No, 5pm, please.", set: {not_after: 5pm}, did: [negate]}
  - {asked: not_before, state: {known_as: Mr Banerjee, not_before: 11am, not_after: 5pm}, user: "Let me think, now."}
  - {asked: not_before, state: {known_as: Mr Banerjee, not_before: 11am, not_after: 5pm}, user: "9am.", set: {not_before: 9am}}
  - {system: "9am to 5pm. Enjoy your stay.", state: {not_before: 9am, not_after: 5pm}, user: "You are very good. Goodbye.", did: [thank, goodbye]}
---
task: Adult English class enrolment
slots:
  - {name: given, about: given name}
  - {name: family, about: family name}
  - {name: l1, about: first language}
  - {name: l2, about: other language}
  - {name: level, about: level, values: [beginner, intermediate, advanced]}
  - {name: time, about: class time, values: [daytime, evening, weekend]}
  - {name: creche, about: childcare needed, values: ["yes", "no"]}
actions:
  - {name: fees, about: fee query}
  - {name: slower, about: asks to repeat or slow down}
turns:
  - {user: "hello eh i want class english my name is eh abdi warsame", set: {given: abdi, family: warsame}}
  - {asked: l1, system: "Which language did you grow up speaking?", state: {given: abdi, family: warsame}, user: "sorry sorry too fast again please", did: [slower]}
  - {asked: l1, system: "Your first language?", state: {given: abdi, family: warsame}, user: "i speak arabic little bit but from my mother is somali", set: {l2: arabic, l1: somali}}
  - {asked: level, system: "Your level?", state: {l2: arabic, l1: somali}, user: "i start from zero never school", set: {level: beginner}}
  - {asked: time, system: "Daytime, evening or weekend?", state: {level: beginner}, user: "only saturday sunday i am free", set: {time: weekend}}
  - {system: "Beginner class at the weekend. OK?", state: {given: abdi, family: warsame, l2: arabic, l1: somali, level: beginner, time: weekend}, user: "ok yes good is money or no money", did: [affirm, fees]}
  - {system: "No money. It is free.", user: "thank you teacher thank you", did: [thank]}
  - {user: "Good morning, I would like the advanced course, in the evenings.", set: {level: advanced, time: evening}}
  - {asked: family, system: "Your family name?", state: {level: advanced, time: evening}, user: "García Márquez. And the name is Inés.", set: {family: García Márquez, given: Inés}}
  - {asked: l1, system: "Your first language?", state: {family: García Márquez, given: Inés}, user: "Spanish", set: {l1: Spanish}}
  - {asked: l2, system: "Any other?", state: {l1: Spanish}, user: "Portuguese", set: {l2: Portuguese}}
  - {asked: creche, system: "Do you need childcare?", state: {l1: Spanish, l2: Portuguese}, user: "My children are already at the university.", set: {creche: "no"}}
  - {system: "Inés García Márquez, first language Spanish, advanced, evenings. OK?", state: {level: advanced, time: evening, family: García Márquez, given: Inés, l1: Spanish, l2: Portuguese, creche: "no"}, user: "To be exact, my mother tongue is Galician.", set: {l1: Galician}}
  - {system: "Changed, and you're enrolled.", state: {l1: Galician}, user: "Perfect. Until soon!", did: [goodbye]}
  - {user: "hi i need class in morning, i have baby and nobody for watch him", set: {time: daytime, creche: "yes"}}
  - {asked: given, system: "Your given name?", state: {time: daytime, creche: "yes"}, user: "Li Na. Zhao is family name", set: {given: Li Na, family: Zhao}}
  - {asked: level, system: "Your level?", state: {given: Li Na, family: Zhao}, user: "i dont know my level"}
  - {asked: level, system: "Beginner, intermediate or advanced?", state: {given: Li Na, family: Zhao}, user: "not low not high, the middle one", set: {level: intermediate}}
  - {system: "Lina Zhou, intermediate, daytime. OK?", state: {given: Li Na, family: Zhou, level: intermediate, time: daytime, creche: "yes"}, user: "no is Zhao", set: {family: Zhao}, did: [negate]}
  - {system: "Sorry, Zhao. OK?", state: {given: Li Na, family: Zhao, level: intermediate, time: daytime, creche: "yes"}, user: "yes now correct", did: [affirm]}
---
task: Book places at a temple's community lunch
slots:
  - {name: family_name, about: "Under which surname should the places be kept?", ask: "Under which surname?"}
  - {name: eating_in, about: "How many people will eat in the hall?", values: ["1", "2", "3", "4", "5", "6", "7", "8"], ask: "How many will eat in the hall?"}
  - {name: boxes, about: "How many meals should be packed to take home?", type: integer, ask: "Any boxes to take home?"}
  - {name: seating, about: "Where do they want to sit?", values: [floor, chairs], ask: "On the floor or on chairs?"}
  - {name: avoid, about: "Which ingredients must be left out?", many: true, ask: "Anything you can't eat?"}
actions:
  - {name: offer_help, about: "Does the user offer to cook, serve or wash up?"}
  - {name: ask_contribution, about: "Does the user ask what they should pay?"}
turns:
  - {user: "namaste ji this is ramesh iyer we are coming for the lunch myself my wife and both her parents", set: {family_name: iyer, eating_in: "4"}}
  - {asked: boxes, state: {family_name: iyer, eating_in: "4"}, user: "haan one for my uh no two two for the neighbours", set: {boxes: two}}
  - {asked: seating, state: {eating_in: "4", boxes: two}, user: "see with their knees they simply cannot get down so low", set: {seating: chairs}}
  - {asked: avoid, state: {seating: chairs}, user: "no onion no garlic", add: {avoid: [onion, garlic]}}
  - {system: "Four on chairs and two boxes, for Iyer. Is that right?", state: {family_name: iyer, eating_in: "4", boxes: two, seating: chairs, avoid: [onion, garlic]}, user: "hundred percent and i can come early and chop vegetables if you are short", did: [affirm, offer_help]}
  - {system: "Please do, from nine.", user: "chalo then i will keep the phone", did: [goodbye]}
  - {user: "3 to take away n 2 eating there pls", set: {boxes: "3", eating_in: "2"}}
  - {asked: family_name, state: {boxes: "3", eating_in: "2"}, user: "Thapa", set: {family_name: Thapa}}
  - {asked: seating, state: {family_name: Thapa}, user: "wherever theres space", set: {seating: dontcare}}
  - {asked: avoid, state: {seating: dontcare}, user: "peanuts, dairy", add: {avoid: [peanuts, dairy]}}
  - {system: "Two in the hall and three boxes, no peanuts or dairy. Is that right?", state: {boxes: "3", eating_in: "2", family_name: Thapa, seating: dontcare, avoid: [peanuts, dairy]}, user: "dairy is ok actually. and only need 1 packed", remove: {avoid: [dairy]}, set: {boxes: "1"}}
  - {system: "Two in the hall and one box. Is that right?", state: {boxes: "1", eating_in: "2", family_name: Thapa, seating: dontcare, avoid: [peanuts]}, user: "yess thank u", did: [affirm, thank]}
  - {user: "Hello, I've never been before. A colleague invited me, and I'd be booking just for myself.", set: {eating_in: "1"}}
  - {asked: family_name, state: {eating_in: "1"}, user: "She's a Patel, but I'm Helen Strachan.", set: {family_name: Strachan}}
  - {asked: seating, state: {eating_in: "1", family_name: Strachan}, user: "What do most people do?"}
  - {asked: seating, system: "Most sit on the floor. Floor or chairs?", state: {eating_in: "1", family_name: Strachan}, user: "The floor, then. Ought I to bring some money?", set: {seating: floor}, did: [ask_contribution]}
  - {asked: avoid, system: "There's no charge. Anything you can't eat?", state: {seating: floor}, user: "How generous, thank you!", did: [thank]}
  - {asked: avoid, state: {seating: floor}, user: "Only sesame.", add: {avoid: [sesame]}}
  - {system: "One place on the floor, for Strachan. Is that right?", state: {eating_in: "1", family_name: Strachan, seating: floor, avoid: [sesame]}, user: "No, sorry, my husband has just said he'd like to come too.", set: {eating_in: "2"}, did: [negate]}
  - {system: "Two places. Is that right?", state: {eating_in: "2", family_name: Strachan, seating: floor, avoid: [sesame]}, user: "Quite right.", did: [affirm]}
---
task: Enter a vegetable and flower show by telephone
slots:
  - {name: exhibitor, about: exhibitor's full name, ask: "Who is exhibiting?"}
  - {name: classes, about: classes entered, many: true, values: [onions, leeks, marrows, runner beans, potatoes, tomatoes, carrots, dahlias, roses, sweet peas, chutney, scones], ask: "Which classes?"}
  - {name: section, about: section of the show, values: [junior, novice, open], ask: "Junior, novice or open?"}
  - {name: staging_time, about: when the exhibits will be brought, type: time, ask: "When will you bring them?"}
  - {name: clearing_time, about: when the exhibits will be taken away, type: time, ask: "And when will you take them away?"}
actions:
  - {name: ask_rules, about: asks how an exhibit must be presented}
  - {name: ask_prizes, about: asks what winners get}
turns:
  - {user: "ey up its arnold hebblethwaite put me in for leeks onions and er them long green climbing beans", set: {exhibitor: arnold hebblethwaite}, add: {classes: [leeks, onions, runner beans]}}
  - {asked: section, state: {exhibitor: arnold hebblethwaite, classes: [leeks, onions, runner beans]}, user: "open same as ever", set: {section: open}}
  - {asked: staging_time, state: {section: open}, user: "ill fetch em home at five and ill be there for ooh seven no half past seven", set: {clearing_time: five, staging_time: half past seven}}
  - {system: "Leeks, onions and runner beans in the open section. Shall I enter you?", state: {exhibitor: arnold hebblethwaite, classes: [leeks, onions, runner beans], section: open, clearing_time: five, staging_time: half past seven}, user: "nay scrub the leeks theyve bolted", remove: {classes: [leeks]}, did: [negate]}
  - {system: "Onions and runner beans. Shall I enter you?", state: {exhibitor: arnold hebblethwaite, classes: [onions, runner beans], section: open, clearing_time: five, staging_time: half past seven}, user: "aye tha can", did: [affirm]}
  - {system: "You're entered.", user: "sithee later", did: [goodbye]}
  - {user: "my 8yo Mei wants to enter her pumpkin", set: {exhibitor: Mei, section: junior}}
  - {asked: classes, system: "There's no pumpkin class, I'm afraid. Which classes?", state: {exhibitor: Mei, section: junior}, user: "aw ok. spuds then. does she get a rosette or anything if she wins", add: {classes: [potatoes]}, did: [ask_prizes]}
  - {asked: staging_time, system: "A rosette and £2. When will you bring them?", state: {classes: [potatoes]}, user: "9ish", set: {staging_time: 9ish}}
  - {asked: clearing_time, state: {staging_time: 9ish}, user: "4.30", set: {clearing_time: "4.30"}}
  - {system: "Mei, junior potatoes, from about 9 to 4.30. Shall I enter her?", state: {exhibitor: Mei, section: junior, classes: [potatoes], staging_time: 9ish, clearing_time: "4.30"}, user: "we'll have to grab them at 3 actually", set: {clearing_time: "3"}}
  - {system: "Until 3. She's entered.", state: {staging_time: 9ish, clearing_time: "3"}, user: "yay thanks x", did: [thank]}
  - {user: "I should like to enter my dahlias.", add: {classes: [dahlias]}}
  - {asked: exhibitor, state: {classes: [dahlias]}, user: "Farida Rahimova", set: {exhibitor: Farida Rahimova}}
  - {asked: section, state: {exhibitor: Farida Rahimova}, user: "The one for adults who have never shown anything before.", set: {section: novice}}
  - {asked: staging_time, state: {section: novice}, user: "From 8am until 4pm. How many stems go in each vase?", set: {staging_time: 8am, clearing_time: 4pm}, did: [ask_rules]}
  - {system: "Three. Novice dahlias, 8am to 4pm. Shall I enter you?", state: {classes: [dahlias], exhibitor: Farida Rahimova, section: novice, staging_time: 8am, clearing_time: 4pm}, user: "I suppose so... although, wait, let me see if I have three good ones."}
  - {system: "Take your time.", state: {classes: [dahlias], exhibitor: Farida Rahimova, section: novice}, user: "I have. And add the roses too.", add: {classes: [roses]}}
  - {system: "Dahlias and roses. Shall I enter you?", state: {classes: [dahlias, roses], exhibitor: Farida Rahimova, section: novice, staging_time: 8am, clearing_time: 4pm}, user: "Yes, do.", did: [affirm]}
  - {system: "You're entered. Good luck!", user: "Thank you kindly. Goodbye.", did: [thank, goodbye]}
---
task: Register to speak at a planning committee
slots:
  - {name: speaker, about: speaker}
  - {name: deputy, about: stand-in}
  - {name: ref, about: application ref}
  - {name: stance, about: stance, values: [support, object, neutral]}
  - {name: mode, about: attendance, values: [in person, remote, written]}
goals:
  - {name: register, about: register to speak}
  - {name: withdraw, about: give up slot}
actions:
  - {name: time_limit, about: asks speaking time}
  - {name: slides, about: wants to show images}
turns:
  - {user: "yes hello i want to have my say about them flats its um twenty four slash oh nine one and over my dead body frankly", set: {ref: twenty four slash oh nine one, stance: object}, did: [register]}
  - {asked: speaker, system: "Who will speak?", state: {ref: twenty four slash oh nine one, stance: object}, user: "well if im poorly itll be brenda oakes but its me really keith dunmow", set: {deputy: brenda oakes, speaker: keith dunmow}}
  - {asked: mode, system: "In person, remote or written?", state: {deputy: brenda oakes, speaker: keith dunmow}, user: "i want to be in that chamber looking them in the eye how long do i get", set: {mode: in person}, did: [time_limit]}
  - {system: "Three minutes. Keith Dunmow objecting, Brenda Oakes as stand-in. Correct?", state: {ref: twenty four slash oh nine one, stance: object, deputy: brenda oakes, speaker: keith dunmow, mode: in person}, user: "ah no brendas in tenerife put um sanjay mistry", set: {deputy: sanjay mistry}, did: [negate]}
  - {system: "Sanjay Mistry as stand-in. Correct?", state: {ref: twenty four slash oh nine one, stance: object, deputy: sanjay mistry, speaker: keith dunmow, mode: in person}, user: "thats the job", did: [affirm]}
  - {system: "You're registered.", user: "right ill be off then", did: [goodbye]}
  - {user: "I wish to address the committee on P/25/1182.", set: {ref: P/25/1182}, did: [register]}
  - {asked: stance, system: "For, against or neutral?", state: {ref: P/25/1182}, user: "The village badly needs this nursery and I hope it goes through.", set: {stance: support}}
  - {asked: speaker, system: "Who will speak?", state: {ref: P/25/1182, stance: support}, user: "Nomvula Dlamini", set: {speaker: Nomvula Dlamini}}
  - {asked: deputy, system: "And a stand-in?", state: {speaker: Nomvula Dlamini}, user: "Peter Achterberg", set: {deputy: Peter Achterberg}}
  - {asked: mode, system: "In person, remote or written?", state: {speaker: Nomvula Dlamini, deputy: Peter Achterberg}, user: "Over Teams, please. I have two photographs I'd like put up on the screen.", set: {mode: remote}, did: [slides]}
  - {system: "Send them by Monday. Nomvula Dlamini to speak, Peter Achterberg as stand-in. Correct?", state: {ref: P/25/1182, stance: support, speaker: Nomvula Dlamini, deputy: Peter Achterberg, mode: remote}, user: "Leave the stand-in blank for now, as I haven't asked him.", clear: [deputy]}
  - {system: "Registered with no stand-in.", state: {speaker: Nomvula Dlamini}, user: "Thank you for your help.", did: [thank]}
  - {user: "im down for thurs on 25/0077 but not gonna speak now, they changed the plans", set: {ref: 25/0077}, did: [withdraw]}
  - {asked: speaker, system: "Your name?", state: {ref: 25/0077}, user: "jo tanaka", set: {speaker: jo tanaka}}
  - {system: "Would you like to send a written statement instead?", state: {ref: 25/0077, speaker: jo tanaka}, user: "oh yeah ok", set: {mode: written}, did: [affirm]}
  - {asked: stance, system: "For, against or neutral?", state: {mode: written}, user: "gimme a sec rereading it"}
  - {asked: stance, system: "Of course.", state: {mode: written}, user: "on the fence tbh just have some comments", set: {stance: neutral}}
  - {system: "A neutral written statement from Jo Tanaka. Correct?", state: {ref: 25/0077, speaker: jo tanaka, mode: written, stance: neutral}, user: "will they even read it"}
  - {system: "Every member gets a copy.", state: {ref: 25/0077, speaker: jo tanaka, mode: written, stance: neutral}, user: "ok ta bye", did: [thank, goodbye]}
