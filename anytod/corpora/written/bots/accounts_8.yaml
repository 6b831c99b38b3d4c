task: Take a caller's details over a voice line
slots:
  - {name: surname, about: caller's surname, ask: "What's your surname?"}
  - {name: forename, about: caller's first name, ask: "And your first name?"}
  - {name: ref, about: reference on the letter we sent, ask: "Please read out the reference on your letter."}
  - {name: phone, about: number to call back, type: phone, ask: "What number can we call you on?"}
  - {name: birth_date, about: date of birth, type: date, ask: "What's your date of birth?"}
actions:
  - {name: repeat, about: caller wants the question repeated}
  - {name: slow_down, about: caller wants slower speech}
  - {name: operator, about: caller wants a person}
turns:
  - {asked: surname, user: "um it's baker", set: {surname: baker}}
  - {asked: forename, state: {surname: baker}, user: "june", set: {forename: june}}
  - {asked: ref, state: {surname: baker, forename: june}, user: "k l four nine two two", set: {ref: k l four nine two two}}
  - {asked: phone, state: {surname: baker, forename: june}, user: "oh seven seven double oh nine hundred one two three", set: {phone: oh seven seven double oh nine hundred one two three}}
  - {asked: birth_date, state: {surname: baker, forename: june}, user: "third of april nineteen sixty two", set: {birth_date: third of april nineteen sixty two}}
  - {asked: ref, state: {surname: shah}, user: "pardon", did: [repeat]}
  - {asked: surname, user: "operator", did: [operator]}
  - {asked: surname, user: "james that's the surname first name's owen", set: {surname: james, forename: owen}}
  - {user: "yeah hi this is carla mancini uh reference t t eight one five", set: {forename: carla, surname: mancini, ref: t t eight one five}}
  - {asked: phone, state: {surname: shah, forename: amit}, user: "five five five oh one nine eight and i was born may ninth eighty eight", set: {phone: five five five oh one nine eight, birth_date: may ninth eighty eight}}
  - {asked: forename, state: {surname: doyle}, user: "peter ten ten seventy is the date of birth", set: {forename: peter, birth_date: ten ten seventy}}
  - {system: "Thanks, Mr Green. What's your first name?", state: {surname: green}, user: "it's breen b for bravo", set: {surname: breen}}
  - {asked: birth_date, state: {surname: doyle, forename: peter}, user: "the fifth no sorry the sixth of july", set: {birth_date: the sixth of july}}
  - {system: "I heard Carla Mancini. Is that right?", state: {forename: carla, surname: mancini}, user: "mm hmm that's it", did: [affirm]}
  - {system: "I heard Alan Shah. Is that right?", state: {forename: alan, surname: shah}, user: "no no ellen", set: {forename: ellen}, did: [negate]}
  - {asked: ref, state: {surname: breen}, user: "maureen where did you put that letter"}
  - {asked: phone, state: {surname: breen}, user: "oh i never ring myself i don't know it"}
  - {asked: ref, state: {surname: doyle}, user: "you're gabbling dear i can't keep up with you", did: [slow_down]}
  - {system: "You're calling from 555 0131. Shall we use that?", state: {surname: doyle}, user: "uh huh yes", take: {phone: "555 0131"}, did: [affirm]}
  - {asked: birth_date, state: {surname: james}, user: "i've found the letter now it's b x seven seven", set: {ref: b x seven seven}}
---
task: Add an authorised person to a utility account
slots:
  - {name: holder, about: the person whose name is on the bill, ask: "Who is the account holder?"}
  - {name: delegate, about: the person being given permission, ask: "Who would you like to authorise?"}
  - {name: powers, about: what that person may do, many: true, values: [view bills, make payments, give readings, change tariff, close account], ask: "What should they be able to do?"}
  - {name: until, about: when the permission ends, ask: "When should it end?"}
  - {name: passphrase, about: phrase that they quote when calling, ask: "Choose a passphrase for them."}
actions:
  - {name: ask_liable, about: user asks if the authorised person becomes liable for the bill}
  - {name: power_of_attorney, about: user says that they hold a power of attorney}
turns:
  - {user: "I want to let someone else deal with my account"}
  - {asked: holder, user: "Winston Clarke", set: {holder: Winston Clarke}}
  - {asked: delegate, state: {holder: Winston Clarke}, user: "My niece, Simone Clarke.", set: {delegate: Simone Clarke}}
  - {asked: powers, state: {delegate: Simone Clarke}, user: "view bills", add: {powers: [view bills]}}
  - {asked: until, state: {powers: [view bills]}, user: "December 2026", set: {until: December 2026}}
  - {asked: passphrase, state: {until: December 2026}, user: "blue mountain coffee", set: {passphrase: blue mountain coffee}}
  - {system: "That's been added.", user: "Thank you kindly", did: [thank]}
  - {user: "let Ivan Petrov pay the bills on Vera Petrova's account", set: {delegate: Ivan Petrov, holder: Vera Petrova}, add: {powers: [make payments]}}
  - {user: "I'm Agnes Roy and while I'm away, up to 30 April, my neighbour Ted Hume will send in the meter readings", set: {holder: Agnes Roy, until: 30 April, delegate: Ted Hume}, add: {powers: [give readings]}}
  - {asked: delegate, state: {holder: Li Na}, user: "Wei Zhang, passphrase lantern, ends 1/9", set: {delegate: Wei Zhang, passphrase: lantern, until: "1/9"}}
  - {asked: powers, state: {delegate: Wei Zhang}, user: "everything except closing it", add: {powers: [view bills, make payments, give readings, change tariff]}}
  - {asked: passphrase, state: {delegate: Ted Hume, until: 30 April}, user: "give it till 14 May in case I'm delayed", set: {until: 14 May}}
  - {asked: powers, state: {holder: Vera Petrova, delegate: Ivan Petrov}, user: "the bill's still in dad's name actually, Boris Petrov", set: {holder: Boris Petrov}}
  - {system: "Authorise Ted Hume until 14 May?", state: {delegate: Ted Hume, until: 14 May}, user: "I'd trust him with my life, go ahead", did: [affirm]}
  - {system: "Authorise Simone Clarke?", state: {holder: Winston Clarke, delegate: Simone Clarke}, user: "Yes, unless that means she's chased for my debts. Would she be?", did: [ask_liable]}
  - {asked: powers, state: {delegate: Ivan Petrov}, user: "order a new boiler"}
  - {asked: passphrase, state: {delegate: Ivan Petrov}, user: "let me think of something he won't forget"}
  - {asked: until, state: {powers: [view bills, change tariff]}, user: "on second thoughts I don't want her switching my plan", remove: {powers: [change tariff]}}
  - {asked: holder, user: "Enid Sharp. I have legal authority over her affairs, the LPA is registered", set: {holder: Enid Sharp}, did: [power_of_attorney]}
  - {system: "Noted.", state: {delegate: Ted Hume, passphrase: lantern}, user: "forget that passphrase, he can pick his own later", clear: [passphrase]}
---
task: Upgrade a handset on a mobile contract
slots:
  - {name: handset, about: "phone wanted", ask: "Which phone would you like?"}
  - {name: colour, about: "colour", values: [black, white, blue, green, pink, silver], ask: "Which colour?"}
  - {name: upfront, about: "paid today", type: money, ask: "How much would you like to pay up front?"}
  - {name: monthly, about: "paid each month", type: money, ask: "And per month?"}
  - {name: months, about: "length in months", values: ["12", "24", "36"], ask: "Over 12, 24 or 36 months?"}
  - {name: insure, about: "adds insurance", values: ["yes", "no"], ask: "Add insurance?"}
goals:
  - {name: upgrade, about: "get a new phone"}
  - {name: check_eligibility, about: "find out when an upgrade is due"}
actions:
  - {name: ask_stock, about: "asks if it's in stock"}
turns:
  - {user: "I want to upgrade", did: [upgrade]}
  - {user: "When am I due an upgrade?", did: [check_eligibility]}
  - {asked: handset, user: "Galaxy A55", set: {handset: Galaxy A55}}
  - {asked: colour, state: {handset: Galaxy A55}, user: "blue", set: {colour: blue}}
  - {asked: upfront, state: {handset: Galaxy A55, colour: blue}, user: "£50", set: {upfront: "£50"}}
  - {asked: monthly, state: {upfront: "£50"}, user: "24", set: {monthly: "24"}}
  - {asked: months, state: {upfront: "£50", monthly: "£30"}, user: "24", set: {months: "24"}}
  - {user: "upgrade me to a pink iPhone 16, £35 pm, £100 down", set: {colour: pink, handset: iPhone 16, monthly: "£35", upfront: "£100"}, did: [upgrade]}
  - {user: "My Pixel 6 is on its last legs so I'd like a Pixel 9, spread over three years and insured", set: {handset: Pixel 9, months: "36", insure: "yes"}, did: [upgrade]}
  - {asked: colour, state: {handset: Pixel 9}, user: "blk, 12 mths, no insurance", set: {colour: black, months: "12", insure: "no"}}
  - {asked: upfront, state: {handset: Xperia 10}, user: "20 a month and 0 today", set: {monthly: "20", upfront: "0"}}
  - {asked: months, state: {upfront: "£100", monthly: "£35"}, user: "could put £200 down actually", set: {upfront: "£200"}}
  - {asked: upfront, state: {handset: iPhone 16, colour: white}, user: "that'll show the dirt won't it. green", set: {colour: green}}
  - {system: "A green iPhone 16 over 24 months. Order?", state: {handset: iPhone 16, colour: green, months: "24"}, user: "gimme 😍", did: [affirm]}
  - {system: "A silver Pixel 9 over 36 months. Order?", state: {handset: Pixel 9, colour: silver, months: "36"}, user: "no thats too long, two years", set: {months: "24"}, did: [negate]}
  - {asked: colour, state: {handset: Pixel 9}, user: "orange"}
  - {asked: handset, user: "anything's better than this Nokia G21, what do people get"}
  - {asked: colour, state: {handset: Galaxy A55}, user: "it's going in a case so whatever. have you actually got any in?", set: {colour: dontcare}, did: [ask_stock]}
  - {asked: insure, state: {months: "24"}, user: "I've smashed three in two years so I'd better", set: {insure: "yes"}}
  - {system: "You pay £28 a month now. What about the new one?", state: {handset: Galaxy A55}, user: "keep it at that", take: {monthly: "£28"}}
---
task: Redirect post after a move
slots:
  - {name: from_postcode, about: postcode of the old home, ask: "What's the old postcode?"}
  - {name: to_postcode, about: postcode of the new home, ask: "And the new postcode?"}
  - {name: names, about: everyone whose post is redirected, many: true, ask: "Whose post should we redirect?"}
  - {name: begins, about: first day of redirection, type: date, ask: "When should it begin?"}
  - {name: period, about: how long it runs, values: [3 months, 6 months, 12 months], ask: "For 3, 6 or 12 months?"}
actions:
  - {name: ask_parcels, about: asks if parcels are included}
  - {name: ask_id, about: asks what identification is needed}
turns:
  - {asked: from_postcode, user: "BS7 8NP", set: {from_postcode: BS7 8NP}}
  - {asked: to_postcode, state: {from_postcode: BS7 8NP}, user: "ta11dq", set: {to_postcode: ta11dq}}
  - {asked: names, state: {from_postcode: BS7 8NP, to_postcode: TA1 1DQ}, user: "Gemma Voss", add: {names: [Gemma Voss]}}
  - {asked: begins, state: {names: [Gemma Voss]}, user: "We move on 17 October.", set: {begins: 17 October}}
  - {asked: period, state: {begins: 17 October}, user: "six", set: {period: 6 months}}
  - {user: "What ID do I need?", did: [ask_id]}
  - {system: "The redirection is set up.", user: "cheerio", did: [goodbye]}
  - {user: "to EH6 5JA from G12 9LP, a year", set: {to_postcode: EH6 5JA, from_postcode: G12 9LP, period: 12 months}}
  - {user: "Please forward anything for Idris Cole and Mina Cole to N16 0AS starting Monday", add: {names: [Idris Cole, Mina Cole]}, set: {to_postcode: N16 0AS, begins: Monday}}
  - {asked: begins, user: "3 mths from 1/6", set: {period: 3 months, begins: "1/6"}}
  - {asked: from_postcode, user: "was 2042 now 2780", set: {from_postcode: "2042", to_postcode: "2780"}}
  - {asked: names, state: {from_postcode: G12 9LP, to_postcode: EH6 5JA}, user: "still learning it, EH6 5AJ", set: {to_postcode: EH6 5AJ}}
  - {asked: period, state: {begins: Monday}, user: "completion slipped to the 23rd", set: {begins: the 23rd}}
  - {system: "From BS7 8NP to TA1 1DQ for 6 months. Go ahead?", state: {from_postcode: BS7 8NP, to_postcode: TA1 1DQ, period: 6 months}, user: "spot on", did: [affirm]}
  - {system: "From N16 0AS to SE5 7HN. Go ahead?", state: {from_postcode: N16 0AS, to_postcode: SE5 7HN}, user: "no you've got those back to front", take: {from_postcode: SE5 7HN, to_postcode: N16 0AS}, did: [negate]}
  - {asked: period, state: {begins: "1/6"}, user: "two years"}
  - {asked: names, user: "we still get stuff for a Mr Pickering, I don't want that following us"}
  - {asked: begins, state: {names: [Idris Cole, Mina Cole]}, user: "I get some as Mina Farouk too", add: {names: [Mina Farouk]}}
  - {asked: period, state: {begins: the 23rd}, user: "12. does it cover packages or only letters", set: {period: 12 months}, did: [ask_parcels]}
  - {asked: to_postcode, state: {from_postcode: G12 9LP}, user: "how do I get candle wax out of a carpet", did: [off_topic]}
---
task: Book a smart meter installation
slots:
  - {name: first_choice, about: "Preferred day for the visit", ask: "Which day would you prefer?"}
  - {name: second_choice, about: "Fallback day if the first is full", ask: "And a fallback day?"}
  - {name: window, about: "Part of the day", values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: meter_place, about: "Where the current meter is", ask: "Where is your meter?"}
  - {name: parking, about: "Whether the fitter can park", values: ["yes", "no"], ask: "Is there parking?"}
  - {name: ladder, about: "Whether a ladder is needed to reach the meter", values: ["yes", "no"], ask: "Will we need a ladder?"}
actions:
  - {name: ask_power_off, about: "Asks how long the supply will be off"}
  - {name: refuse_meter, about: "Does not want a smart meter at all"}
turns:
  - {user: "Got your letter about smart meters"}
  - {asked: first_choice, user: "Tuesday 9th", set: {first_choice: Tuesday 9th}}
  - {asked: second_choice, state: {first_choice: Tuesday 9th}, user: "Friday", set: {second_choice: Friday}}
  - {asked: window, state: {first_choice: Tuesday 9th, second_choice: Friday}, user: "afternoon pls", set: {window: afternoon}}
  - {asked: meter_place, state: {window: afternoon}, user: "cellar", set: {meter_place: cellar}}
  - {asked: parking, state: {meter_place: cellar}, user: "Yes there is.", set: {parking: "yes"}}
  - {asked: ladder, state: {parking: "yes"}, user: "no", set: {ladder: "no"}}
  - {user: "Could do Thursday at a push but Monday's best, before lunch", set: {second_choice: Thursday, first_choice: Monday, window: morning}}
  - {asked: meter_place, user: "garage, 9 ft up so bring steps, van can go on the drive", set: {meter_place: garage, ladder: "yes", parking: "yes"}}
  - {asked: first_choice, user: "3 Mar else 5 Mar, eve", set: {first_choice: 3 Mar, second_choice: 5 Mar, window: evening}}
  - {asked: parking, state: {meter_place: hallway}, user: "double yellows all along I'm afraid. it's at knee height though", set: {parking: "no", ladder: "no"}}
  - {asked: window, state: {first_choice: Monday, second_choice: Thursday}, user: "change Thursday to Wednesday", set: {second_choice: Wednesday}}
  - {asked: meter_place, state: {window: morning}, user: "forgot I'm on earlies, after lunch is better", set: {window: afternoon}}
  - {system: "Monday morning. Book it?", state: {first_choice: Monday, window: morning}, user: "it's on the calendar, book away", did: [affirm]}
  - {system: "3 Mar in the evening. Book it?", state: {first_choice: 3 Mar, window: evening}, user: "should be ok, depends how long we're without electric?", did: [ask_power_off]}
  - {asked: window, state: {first_choice: Friday}, user: "Good morning, sorry, just got back to this"}
  - {asked: second_choice, state: {first_choice: Friday}, user: "anything but the 12th is a maybe, I'll ask my wife"}
  - {asked: first_choice, user: "never. I'm not having one of those spying on me", did: [refuse_meter]}
  - {asked: second_choice, state: {first_choice: Friday}, user: "any day at all", set: {second_choice: dontcare}}
  - {system: "Monday has just gone.", state: {first_choice: Monday, second_choice: Wednesday}, user: "then make my fallback the first choice", take: {first_choice: Wednesday}}
---
task: Change the settings of a home wifi router
slots:
  - {name: ssid, about: network name, ask: "What should the network be called?"}
  - {name: password, about: wifi password, ask: "What password would you like?"}
  - {name: band, about: frequency band, values: [2.4 GHz, 5 GHz, both], ask: "2.4 GHz, 5 GHz or both?"}
  - {name: channel, about: radio channel, type: integer, ask: "Which channel?"}
goals:
  - {name: edit_wifi, about: change the wifi settings}
  - {name: reboot, about: restart the router}
  - {name: factory_reset, about: wipe the router back to how it came}
actions:
  - {name: list_devices, about: see what is connected}
  - {name: ask_reconnect, about: asks if devices must be reconnected}
turns:
  - {user: "change my wifi settings", did: [edit_wifi]}
  - {user: "Restart the router", did: [reboot]}
  - {asked: ssid, user: "Pretty Fly for a WiFi", set: {ssid: Pretty Fly for a WiFi}}
  - {asked: password, state: {ssid: Burrow}, user: "Otter!Kettle42", set: {password: "Otter!Kettle42"}}
  - {asked: band, state: {ssid: Burrow}, user: "5", set: {band: 5 GHz}}
  - {asked: channel, state: {band: 2.4 GHz}, user: "11", set: {channel: "11"}}
  - {system: "Saved.", user: "what's connected right now?", did: [list_devices]}
  - {user: "set pw to maple-88-drum and name to Flat3", set: {password: maple-88-drum, ssid: Flat3}, did: [edit_wifi]}
  - {asked: band, user: "ch 6 on 2.4", set: {channel: "6", band: 2.4 GHz}}
  - {user: "I'd like to rename the network from HUB-77A1 to CasaLopez and have it on both bands", set: {ssid: CasaLopez, band: both}, did: [edit_wifi]}
  - {asked: ssid, user: "Attic / tinroof2025", set: {ssid: Attic, password: tinroof2025}}
  - {system: "That password is too short.", state: {ssid: Attic, password: cat1}, user: "ugh fine cat1onthemat", set: {password: cat1onthemat}}
  - {system: "Got it.", state: {band: 5 GHz, channel: "36"}, user: "neighbour's on that, 44", set: {channel: "44"}}
  - {system: "Rename it to Flat3. Apply now?", state: {ssid: Flat3}, user: "hit it", did: [affirm]}
  - {system: "Apply the new password now?", state: {ssid: CasaLopez, password: maple-88-drum}, user: "yes after my son's done with his exam. will we have to redo every gadget?", did: [ask_reconnect]}
  - {asked: band, state: {ssid: Attic}, user: "6 GHz"}
  - {asked: password, state: {ssid: Attic}, user: "not password123 this time, lesson learned"}
  - {user: "I've messed it up so badly, just put everything back like it was out of the box", did: [factory_reset]}
  - {asked: channel, state: {band: both}, user: "no preference", set: {channel: dontcare}}
  - {system: "Channel 1 is the quietest here. Use it?", state: {band: 2.4 GHz}, user: "you're the expert, yes", take: {channel: "1"}, did: [affirm]}
---
task: Insure a bicycle
slots:
  - {name: make, about: make and model of the bike, ask: "What bike is it?"}
  - {name: bike_value, about: worth of the bike, type: money, ask: "What's the bike worth?"}
  - {name: kit_value, about: worth of accessories and clothing, type: money, ask: "And your accessories?"}
  - {name: frame_no, about: frame number, ask: "What's the frame number?"}
  - {name: kept_in, about: overnight storage, values: [house, shed, garage, communal hallway], ask: "Where is it kept overnight?"}
  - {name: electric, about: is it an e-bike, values: ["yes", "no"], ask: "Is it electric?"}
actions:
  - {name: ask_racing, about: asks about cover in races}
  - {name: ask_abroad, about: asks about cover in other countries}
turns:
  - {asked: make, user: "Trek Domane", set: {make: Trek Domane}}
  - {asked: bike_value, state: {make: Trek Domane}, user: "€2,300", set: {bike_value: "€2,300"}}
  - {asked: kit_value, state: {bike_value: "€2,300"}, user: "400", set: {kit_value: "400"}}
  - {asked: frame_no, state: {kit_value: "400"}, user: "WTU216C4471R", set: {frame_no: WTU216C4471R}}
  - {asked: kept_in, state: {make: Trek Domane}, user: "I keep it in the shed.", set: {kept_in: shed}}
  - {asked: electric, state: {kept_in: shed}, user: "Nope", set: {electric: "no"}}
  - {user: "Am I covered abroad?", did: [ask_abroad]}
  - {user: "£250 of lights and bags on a £1,400 Brompton", set: {kit_value: "£250", bike_value: "£1,400", make: Brompton}}
  - {user: "ebike, Gazelle Ultimate, 3200 euro, garage", set: {electric: "yes", make: Gazelle Ultimate, bike_value: 3200 euro, kept_in: garage}}
  - {asked: kept_in, user: "It lives in my bedroom, and the only motor is my legs", set: {kept_in: house, electric: "no"}}
  - {asked: make, user: "Giant Escape frame GK772015", set: {make: Giant Escape, frame_no: GK772015}}
  - {asked: frame_no, state: {bike_value: "£1,400", kit_value: "£250"}, user: "forgot the GPS, £480", set: {kit_value: "£480"}}
  - {asked: electric, state: {kept_in: house}, user: "tbh most nights it's in the shared entrance downstairs, put that", set: {kept_in: communal hallway}}
  - {system: "Cover for the Brompton is £9 a month. Start it?", state: {make: Brompton, bike_value: "£1,400"}, user: "cheaper than a new bike, go for it", did: [affirm]}
  - {system: "A Trek Domane worth €2,300. Right?", state: {make: Trek Domane, bike_value: "€2,300"}, user: "not with the new wheels, €3,000", set: {bike_value: "€3,000"}, did: [negate]}
  - {asked: kept_in, state: {make: Giant Escape}, user: "chained to a lamppost"}
  - {asked: bike_value, state: {make: Giant Escape}, user: "my last one was 600 and got nicked, this one I'd have to look up"}
  - {asked: electric, state: {make: Cervelo P3}, user: "no. I do triathlons, does that void it?", set: {electric: "no"}, did: [ask_racing]}
  - {asked: kept_in, state: {frame_no: GK772015}, user: "that number was off my partner's bike, delete it", clear: [frame_no]}
  - {asked: frame_no, state: {make: Brompton}, user: "accessories come to £90 btw", set: {kit_value: "£90"}}
---
task: Report a mistake or send a request about personal data
slots:
  - {name: requester, about: name, ask: "What's your full name?"}
  - {name: reply_to, about: email for the reply, type: email, ask: "Where should we reply?"}
  - {name: records, about: kinds of record, many: true, values: [call recordings, chat logs, invoices, location data, marketing profile], ask: "Which records?"}
  - {name: since, about: start of the period, type: date, ask: "From what date?"}
  - {name: up_to, about: end of the period, type: date, ask: "Up to what date?"}
goals:
  - {name: access, about: get a copy of their data}
  - {name: erase, about: have their data deleted}
  - {name: rectify, about: have wrong data put right}
  - {name: opt_out, about: stop receiving marketing}
actions:
  - {name: ask_deadline, about: asks how long the company has to answer}
turns:
  - {user: "I would like a copy of my data", did: [access]}
  - {user: "stop sending me marketing", did: [opt_out]}
  - {asked: requester, user: "Maarten de Wit", set: {requester: Maarten de Wit}}
  - {asked: reply_to, state: {requester: Maarten de Wit}, user: "MDEWIT@EXAMPLE.COM", set: {reply_to: MDEWIT@EXAMPLE.COM}}
  - {asked: records, state: {requester: Maarten de Wit}, user: "chat logs", add: {records: [chat logs]}}
  - {asked: since, state: {records: [chat logs]}, user: "1 January 2024", set: {since: 1 January 2024}}
  - {asked: up_to, state: {since: 1 January 2024}, user: "today", set: {up_to: today}}
  - {user: "Under Article 15 I, Zofia Kral, request all call recordings made between 3 May and 19 June.", set: {requester: Zofia Kral, since: 3 May, up_to: 19 June}, add: {records: [call recordings]}, did: [access]}
  - {user: "wipe my location data + marketing profile, confirm to z9@example.com", add: {records: [location data, marketing profile]}, set: {reply_to: z9@example.com}, did: [erase]}
  - {asked: since, state: {records: [invoices]}, user: "up to August, going back to March", set: {up_to: August, since: March}}
  - {asked: requester, user: "ifeoma@example.com Ifeoma Nwosu", set: {reply_to: ifeoma@example.com, requester: Ifeoma Nwosu}}
  - {system: "Noted.", state: {since: 3 May, up_to: 19 June}, user: "There was an earlier call, so 20 April rather.", set: {since: 20 April}}
  - {asked: records, state: {requester: Ifeoma Nwosu, reply_to: ifeoma@example.com}, user: "that inbox is shared, use in.private@example.com", set: {reply_to: in.private@example.com}}
  - {system: "Delete your location data? This can't be undone.", state: {records: [location data]}, user: "That is rather the point. Proceed.", did: [affirm]}
  - {system: "Delete your invoices?", state: {records: [invoices]}, user: "right... actually will I need those for tax"}
  - {asked: records, state: {requester: Zofia Kral}, user: "CCTV footage"}
  - {asked: since, state: {records: [chat logs]}, user: "whenever it was that you double charged me, I'd have to check"}
  - {user: "you have me down as born in 1892, kindly fix that", did: [rectify]}
  - {asked: up_to, state: {since: 12 July}, user: "only that one day. how long before you must respond?", take: {up_to: 12 July}, did: [ask_deadline]}
  - {asked: since, state: {records: [invoices, chat logs]}, user: "never mind the invoices, found them", remove: {records: [invoices]}}
---
task: Buy a family antivirus subscription
slots:
  - {name: computers, about: computers to protect, ask: "How many computers?"}
  - {name: phones, about: phones to protect, ask: "How many phones?"}
  - {name: package, about: product, values: [Basic, Plus, Total], ask: "Basic, Plus or Total?"}
  - {name: email, about: account email, ask: "Which email should the account use?"}
  - {name: auto_renew, about: renews by itself, values: ["yes", "no"]}
actions:
  - {name: ask_vpn, about: user asks if a VPN is included}
  - {name: infected, about: user thinks that a device already has a virus}
  - {name: free_trial, about: user wants to try it for free}
  - {name: help, about: user asks what the bot can do}
turns:
  - {user: "what can you do", did: [help]}
  - {asked: computers, user: "3", set: {computers: "3"}}
  - {asked: phones, state: {computers: "3"}, user: "four", set: {phones: four}}
  - {asked: package, state: {computers: "3", phones: "4"}, user: "Plus", set: {package: Plus}}
  - {asked: email, state: {package: Plus}, user: "use nakamura.home@example.com", set: {email: nakamura.home@example.com}}
  - {user: "Is there a free trial?", did: [free_trial]}
  - {system: "Buy it now?", state: {computers: "3", phones: "4", package: Plus}, user: "not now", did: [negate]}
  - {user: "5 mobiles 2 laptops total package", set: {phones: "5", computers: "2", package: Total}}
  - {user: "I have one desktop, the basic version will do, and I do not want it renewing behind my back", set: {computers: one, package: Basic, auto_renew: "no"}}
  - {asked: computers, user: "2 PCs plus 3 iphones", set: {computers: "2", phones: "3"}}
  - {asked: package, user: "middle one, rkb@example.com, auto renew on", set: {package: Plus, email: rkb@example.com, auto_renew: "yes"}}
  - {asked: package, state: {computers: "2", phones: "5"}, user: "6, grandma has one now", set: {phones: "6"}}
  - {system: "Thanks.", state: {package: Basic, email: rkb@example.com}, user: "rbk@example.com*", set: {email: rbk@example.com}}
  - {system: "Total for 8 devices, $89. Buy it?", state: {package: Total, computers: "2", phones: "6"}, user: "better safe than sorry, ring it up", did: [affirm]}
  - {system: "Plus for 5 devices, $59. Buy it?", state: {package: Plus, computers: "2", phones: "3"}, user: "yes assuming there's a VPN in that?", did: [ask_vpn]}
  - {asked: package, state: {computers: "1"}, user: "I'm a total beginner at this"}
  - {asked: phones, state: {computers: "1"}, user: "a few"}
  - {asked: computers, user: "1, and it's been throwing pop-ups and opening sites by itself all week", set: {computers: "1"}, did: [infected]}
  - {asked: phones, state: {computers: "4"}, user: "same number", take: {phones: "4"}}
  - {asked: email, state: {package: Plus}, user: "oh and don't charge me automatically next year", set: {auto_renew: "no"}}
---
task: Confirm a new courier's right to work and set up their app
slots:
  - {name: legal_name, about: name as on documents, ask: "What's your legal name?"}
  - {name: preferred_name, about: name shown to customers, ask: "What should customers see?"}
  - {name: share_code, about: right-to-work share code, ask: "What's your share code?"}
  - {name: ni_number, about: National Insurance number, ask: "And your National Insurance number?"}
  - {name: vehicle, about: how they deliver, values: [bicycle, scooter, car, van], ask: "Bicycle, scooter, car or van?"}
  - {name: city, about: city they will work in, ask: "Which city?"}
  - {name: consent, about: agrees to a background check, values: ["yes", "no"], ask: "Do you consent to a background check?"}
  - {name: referral, about: referral code}
actions:
  - {name: ask_start, about: asks when they can begin working}
  - {name: code_expired, about: says that the share code has expired}
turns:
  - {user: "hello i want be courier"}
  - {asked: legal_name, user: "Mohammed Abdullahi Warsame", set: {legal_name: Mohammed Abdullahi Warsame}}
  - {asked: preferred_name, state: {legal_name: Mohammed Abdullahi Warsame}, user: "Mo", set: {preferred_name: Mo}}
  - {asked: share_code, state: {preferred_name: Mo}, user: "W4K 9TP 2RX", set: {share_code: W4K 9TP 2RX}}
  - {asked: ni_number, state: {share_code: W4K 9TP 2RX}, user: "QQ 12 34 56 C", set: {ni_number: QQ 12 34 56 C}}
  - {asked: city, state: {vehicle: van}, user: "I will work in Leicester", set: {city: Leicester}}
  - {asked: consent, state: {city: Leicester}, user: "yes no problem", set: {consent: "yes"}}
  - {asked: legal_name, user: "everyone calls me Kasia but passport says Katarzyna Wrona", set: {preferred_name: Kasia, legal_name: Katarzyna Wrona}}
  - {user: "moped, Reading, ref code JOAO55", set: {vehicle: scooter, city: Reading, referral: JOAO55}}
  - {asked: share_code, user: "NI QQ654321A share W77B2M1QZ", set: {ni_number: QQ654321A, share_code: W77B2M1QZ}}
  - {user: "I am Tiago Lopes, I live in Luton but want to deliver in Watford with my car", set: {legal_name: Tiago Lopes, city: Watford, vehicle: car}}
  - {asked: consent, state: {vehicle: car, city: Watford}, user: "petrol too expensive, I change to bicycle", set: {vehicle: bicycle}}
  - {asked: vehicle, state: {share_code: W77B2M1QZ, ni_number: QQ654321A}, user: "sorry is QQ654321B", set: {ni_number: QQ654321B}}
  - {system: "Katarzyna Wrona, by scooter in Reading. Correct?", state: {legal_name: Katarzyna Wrona, vehicle: scooter, city: Reading}, user: "all is good", did: [affirm]}
  - {system: "Tiago Lopes, by bicycle in Watford. Submit?", state: {legal_name: Tiago Lopes, vehicle: bicycle, city: Watford}, user: "ok wait wait I read again"}
  - {asked: vehicle, state: {city: Leeds}, user: "on foot"}
  - {asked: ni_number, state: {share_code: W4K 9TP 2RX}, user: "applied 3 weeks ago, still waiting for letter"}
  - {asked: share_code, state: {preferred_name: Mo}, user: "the one I have is from January and website says no longer valid", did: [code_expired]}
  - {asked: preferred_name, state: {legal_name: Ana Sousa}, user: "the same is fine", take: {preferred_name: Ana Sousa}}
  - {asked: consent, state: {city: Reading}, user: "check what you like. how soon I can do first delivery?", set: {consent: "yes"}, did: [ask_start]}
