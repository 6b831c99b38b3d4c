task: Hire a fancy-dress costume
slots:
  - {name: costume, about: costume theme, values: [pirate, vampire, superhero, cowboy, astronaut, witch, animal], ask: "What would you like to go as?"}
  - {name: size, about: costume size, values: [small, medium, large, extra large], ask: "Small, medium, large or extra large?"}
  - {name: pickup, about: day it is picked up, type: date, ask: "When will you pick it up?"}
  - {name: dropoff, about: day it is brought back, ask: "When will you bring it back?"}
  - {name: for_child, about: whether the wearer is a child, values: ["yes", "no"], ask: "Is it for a child?"}
  - {name: props, about: props to add, many: true, ask: "Any props?"}
actions:
  - {name: ask_try_on, about: user asks to try the costume on}
  - {name: ask_washing, about: user asks whether to wash it before return}
  - {name: ask_photo, about: user asks for a picture of the costume}
  - {name: ask_price, about: user asks the price}
turns:
  - {asked: costume, user: "dracula", set: {costume: vampire}}
  - {user: "my 6 year old is desperate to be Spider-Man", set: {costume: superhero, for_child: "yes"}}
  - {asked: size, state: {costume: cowboy}, user: "XL", set: {size: extra large}}
  - {asked: pickup, state: {costume: pirate}, user: "thurs. actually ditch the pirate, i wanna be a gorilla", set: {pickup: thurs, costume: animal}}
  - {asked: costume, user: "think Neil Armstrong stepping onto the moon", set: {costume: astronaut}}
  - {asked: costume, user: "a Roman emperor"}
  - {asked: costume, user: "can u send a pic of the witch one first", did: [ask_photo]}
  - {user: "cowboy M 28 oct to 2 nov", set: {costume: cowboy, size: medium, pickup: 28 oct, dropoff: 2 nov}}
  - {asked: dropoff, state: {costume: witch, pickup: Friday}, user: "monday, and add a broom and a cauldron", set: {dropoff: monday}, add: {props: [broom, cauldron]}}
  - {asked: pickup, user: "it'd be back on your rail Sunday, I'd come for it Friday", set: {dropoff: Sunday, pickup: Friday}}
  - {asked: props, state: {costume: pirate, size: medium, props: [parrot]}, user: "cutlass instead of the parrot, and better go up to an L", add: {props: [cutlass]}, remove: {props: [parrot]}, set: {size: large}}
  - {asked: pickup, user: "I'm wearing it on the 31st so the 29th", set: {pickup: the 29th}}
  - {asked: size, user: "my sister had a large off you but I'm a small", set: {size: small}}
  - {asked: for_child, user: "lol I'm 43 and it's for me", set: {for_child: "no"}}
  - {asked: costume, user: "surprise me, I'll wear anything", set: {costume: dontcare}}
  - {asked: size, user: "could i pop in and see how it looks on me", did: [ask_try_on]}
  - {asked: dropoff, user: "tues. hw much btw & does it need 2 go thru the machine first", set: {dropoff: tues}, did: [ask_price, ask_washing]}
  - {user: "heyyy"}
  - {system: "A medium vampire, Friday to Monday. Reserve it?", state: {costume: vampire, size: medium, pickup: Friday, dropoff: Monday}, user: "slay, do it", did: [affirm]}
  - {system: "The only one left in your size is the witch. Want it?", state: {size: large}, user: "hard pass", did: [negate]}
---
task: Hire formal menswear for a group
slots:
  - {name: outfit, about: Style of formal outfit, values: [dinner suit, morning suit, highland dress, lounge suit], ask: "Which style of outfit?"}
  - {name: colour, about: Main colour, values: [black, blue, grey, green, red], ask: "In which colour?"}
  - {name: men, about: Number of adult outfits, type: integer, ask: "How many adult outfits?"}
  - {name: boys, about: Number of children's outfits, type: integer, ask: "How many children's outfits?"}
  - {name: fitting_day, about: Day of the fitting, type: date, ask: "When can you come for a fitting?"}
  - {name: wear_day, about: Day the outfits are worn, type: date, ask: "When will they be worn?"}
  - {name: shoes, about: Whether shoes are hired too, values: ["yes", "no"], ask: "Will you be hiring shoes?"}
goals:
  - {name: new_hire, about: Start a new hire}
  - {name: bad_fit, about: Report that a hired outfit does not fit}
  - {name: cancel_hire, about: Cancel a hire}
actions:
  - {name: ask_group_discount, about: Asks about a group discount}
  - {name: ask_remote_measure, about: Asks whether measurements can be sent in}
  - {name: ask_stain_cover, about: Asks about cover for accidental damage}
turns:
  - {asked: outfit, user: "Tuxedos", set: {outfit: dinner suit}}
  - {user: "We should like to hire kilts, sporrans, the full works, for 14 June", set: {outfit: highland dress, wear_day: 14 June}, did: [new_hire]}
  - {asked: colour, state: {outfit: lounge suit}, user: "navy", set: {colour: blue}}
  - {asked: men, user: "Five, all in charcoal", set: {men: Five, colour: grey}}
  - {asked: outfit, user: "Top hat and tails, as one wears at Ascot", set: {outfit: morning suit}}
  - {asked: colour, user: "Cream, ideally"}
  - {asked: outfit, user: "Something smart"}
  - {asked: men, user: "2 little lads and 6 grown-ups", set: {boys: "2", men: "6"}}
  - {asked: fitting_day, user: "The big day is 9 August, so we'd come and be measured on 12 July", set: {wear_day: 9 August, fitting_day: 12 July}}
  - {asked: boys, state: {men: "4"}, user: "One. And my uncle's joined, so 5 gents", set: {boys: One, men: "5"}}
  - {asked: wear_day, user: "3rd May black dinner suits x4 adults", set: {wear_day: 3rd May, colour: black, outfit: dinner suit, men: "4"}}
  - {asked: colour, user: "The bridesmaids are in green so we'll go burgundy", set: {colour: red}}
  - {asked: shoes, state: {fitting_day: 2 March, wear_day: 30 March}, user: "Two of them can't come to try on that day. 9 March instead?", set: {fitting_day: 9 March}}
  - {asked: shoes, user: "This lot own nothing but trainers, so we'll have to", set: {shoes: "yes"}}
  - {asked: fitting_day, state: {shoes: "yes"}, user: "Saturday. Strike the footwear off, by the way", set: {fitting_day: Saturday, shoes: "no"}}
  - {user: "Just opened the bag and the trousers stop halfway up my shins", did: [bad_fit]}
  - {user: "It's all been called off, we won't be wanting any of it", did: [cancel_hire]}
  - {asked: men, user: "9. Anything knocked off for that many?", set: {men: "9"}, did: [ask_group_discount]}
  - {asked: colour, user: "Do you do dresses for the mother of the bride at all?"}
  - {system: "Four grey morning suits for 6 September. Shall I confirm?", state: {men: "4", colour: grey, outfit: morning suit, wear_day: 6 September}, user: "Provided my brother's comes in a long leg, yes"}
---
task: Rent bicycles for a day in the city
slots:
  - {name: bike, about: type of bicycle, values: [city, electric, mountain, tandem, folding, racing], ask: "What type of bike?"}
  - {name: start_point, about: place where the ride begins, ask: "Where do you want to start?"}
  - {name: end_point, about: place where the bikes are left, ask: "Where will you leave the bikes?"}
  - {name: riders, about: how many people ride, type: integer, ask: "How many riders?"}
  - {name: extra, about: accessory, values: [basket, child seat, phone holder, rain poncho], ask: "One extra is free: basket, child seat, phone holder or rain poncho?"}
  - {name: helmets, about: wants helmets, values: ["yes", "no"], ask: "Do you want helmets?"}
  - {name: start_time, about: time the rental starts, type: time}
actions:
  - {name: ask_route, about: user asks for a recommended route}
  - {name: ask_theft, about: user asks what happens if a bike is stolen}
  - {name: ask_puncture, about: user asks what to do about a puncture}
  - {name: ask_payment, about: user asks how they can pay}
turns:
  - {asked: bike, user: "the one where two persons pedal on same bicycle", set: {bike: tandem}}
  - {user: "Hello, we are 3 and we want bikes with the motor for help", set: {riders: "3", bike: electric}}
  - {asked: bike, user: "MTB", set: {bike: mountain}}
  - {asked: riders, user: "only 1, but my baby must sit behind me on something", set: {riders: "1", extra: child seat}}
  - {asked: extra, user: "first one please", set: {extra: basket}}
  - {asked: bike, user: "you have unicycle?"}
  - {asked: extra, user: "I would like bottle of water"}
  - {asked: start_point, user: "we finish at Westerpark, we begin from Oosterdok", set: {end_point: Westerpark, start_point: Oosterdok}}
  - {user: "4 riders folding 10:30 Harbour Gate to Mill Square", set: {riders: "4", bike: folding, start_time: "10:30", start_point: Harbour Gate, end_point: Mill Square}}
  - {asked: end_point, state: {start_point: Old Market, riders: "2"}, user: "North Ferry. and now we are five, friends come also", set: {end_point: North Ferry, riders: five}}
  - {asked: start_point, user: "Linden Bridge at 9am, type of bike is same for us, any", set: {start_point: Linden Bridge, start_time: 9am, bike: dontcare}}
  - {asked: start_point, user: "We sleep near Canal Ring but better we take them at East Dock", set: {start_point: East Dock}}
  - {asked: helmets, state: {start_point: Old Market, end_point: Old Market}, user: "one change, we give them back in Tulip Street", set: {end_point: Tulip Street}}
  - {asked: helmets, user: "we have brought ours from home", set: {helmets: "no"}}
  - {asked: end_point, state: {start_point: Castle Yard}, user: "same place where we take", take: {end_point: Castle Yard}}
  - {asked: riders, user: "and if I come out from cafe and the bike is not there anymore?", did: [ask_theft]}
  - {asked: helmets, user: "yes. where is nice to go cycling? and cash is ok?", set: {helmets: "yes"}, did: [ask_route, ask_payment]}
  - {asked: start_point, user: "if air goes out of the wheel who I call", did: [ask_puncture]}
  - {asked: bike, user: "how do you say thirsty in Dutch", did: [off_topic]}
  - {system: "Two city bikes from Old Market at 11. Is that right?", state: {riders: Two, bike: city, start_point: Old Market, start_time: "11"}, user: "exactly like this, perfect", did: [affirm]}
---
task: Rent an instrument for a school pupil
slots:
  - {name: instrument, about: "Which instrument is rented?", values: [violin, cello, flute, trumpet, saxophone, trombone, drums], ask: "Which instrument?"}
  - {name: condition, about: "What condition should it be in?", values: [new, used, refurbished], ask: "New, used or refurbished?"}
  - {name: billing, about: "How often is the rent paid?", values: [weekly, monthly, quarterly, yearly], ask: "How often would you like to be billed?"}
  - {name: pupil, about: "Who will play it?", ask: "What's the student's name?"}
  - {name: parent, about: "Which adult signs the agreement?", ask: "Who's signing the agreement?"}
  - {name: beginner, about: "Is the pupil a beginner?", values: ["yes", "no"], ask: "Is the student a beginner?"}
  - {name: school, about: "Which school do they attend?"}
actions:
  - {name: ask_rent_to_own, about: asks whether rent counts toward buying}
  - {name: ask_switch, about: asks whether the instrument can be changed later}
  - {name: ask_early_return, about: asks about ending the rental early}
  - {name: ask_repairs, about: asks who pays for repairs}
  - {name: human, about: wants a member of staff}
turns:
  - {asked: instrument, user: "alto sax", set: {instrument: saxophone}}
  - {user: "My kid got assigned the brass one with the long slide", set: {instrument: trombone}}
  - {asked: billing, user: "every three months", set: {billing: quarterly}}
  - {asked: pupil, state: {instrument: flute}, user: "Imani. Secondhand is fine btw", set: {pupil: Imani, condition: used}}
  - {asked: parent, state: {instrument: cello}, user: "oops it's not cello, she wants the fiddle", set: {instrument: violin}}
  - {asked: instrument, user: "clarinet"}
  - {asked: condition, user: "What does refurbished actually mean with you guys?"}
  - {asked: pupil, user: "I'm Dana Whitlock and it's for Theo", set: {parent: Dana Whitlock, pupil: Theo}}
  - {user: "trumpet for Mateo Ruiz Oakdale Middle new monthly", set: {instrument: trumpet, pupil: Mateo Ruiz, school: Oakdale Middle, condition: new, billing: monthly}}
  - {asked: parent, state: {pupil: Ana}, user: "Carl Voss, and she spells it Anna, two n's", set: {parent: Carl Voss, pupil: Anna}}
  - {asked: condition, user: "never been played, please, and I'll pay once per annum", set: {condition: new, billing: yearly}}
  - {asked: pupil, user: "We rented for Jonah last year, this time it's Ruthie", set: {pupil: Ruthie}}
  - {asked: instrument, user: "Teacher suggested flute but he's set on drums so drums it is", set: {instrument: drums}}
  - {asked: beginner, user: "She's been playing six years and is first chair", set: {beginner: "no"}}
  - {asked: school, system: "Which school is he at?", user: "Fernhill Elementary. He's never held an instrument in his life", set: {school: Fernhill Elementary, beginner: "yes"}}
  - {asked: billing, user: "if we keep paying long enough does it end up ours", did: [ask_rent_to_own]}
  - {asked: condition, user: "what if he quits by Halloween, are we stuck paying? or could he trade for something else", did: [ask_early_return, ask_switch]}
  - {asked: parent, user: "is there anybody there with a pulse", did: [human]}
  - {asked: instrument, user: "um, one sec, it's on the letter they sent home"}
  - {system: "A used cello, billed monthly. Shall I draw up the agreement?", state: {instrument: cello, condition: used, billing: monthly}, user: "that's not what I asked for at all", did: [negate]}
---
task: Hire backline for a band
slots:
  - {name: gear, about: items to hire, many: true, values: [guitar amp, bass amp, drum kit, keyboard, microphones, monitors], ask: "What gear do you need?"}
  - {name: purpose, about: what it's for, values: [gig, rehearsal, recording, video shoot], ask: "What's it for?"}
  - {name: transport, about: how it gets there, values: [self collect, courier, crewed van], ask: "Self collect, courier or crewed van?"}
  - {name: load_in, about: time gear arrives, type: time, ask: "What time's load-in?"}
  - {name: load_out, about: time gear leaves, type: time, ask: "And load-out?"}
  - {name: budget, about: most they'll spend, type: money, ask: "What's your budget?"}
  - {name: tech, about: technician needed, values: ["yes", "no"], ask: "Need a tech?"}
goals:
  - {name: get_quote, about: wants a quote}
  - {name: extend, about: wants to extend a current hire}
actions:
  - {name: ask_brands, about: asks which makes are stocked}
  - {name: ask_spares, about: asks if spares are included}
  - {name: ask_insurance, about: asks about insurance}
turns:
  - {asked: purpose, user: "just band practice", set: {purpose: rehearsal}}
  - {user: "what would u charge for a synth, we're laying down tracks for our album", add: {gear: [keyboard]}, set: {purpose: recording}, did: [get_quote]}
  - {asked: gear, user: "kick, snare, toms, cymbals and a few mics", add: {gear: [drum kit, microphones]}}
  - {asked: transport, user: "we'll come get it ourselves", set: {transport: self collect}}
  - {asked: load_in, user: "4pm, we're playing live at the Crown that night", set: {load_in: 4pm, purpose: gig}}
  - {asked: gear, user: "smoke machine and some lasers"}
  - {asked: transport, user: "dunno, our bassist sorts that"}
  - {asked: load_in, user: "cleared out by midnight, in from 5.30", set: {load_out: midnight, load_in: "5.30"}}
  - {asked: purpose, user: "video shoot 11am-7pm £300 tops", set: {purpose: video shoot, load_in: 11am, load_out: 7pm, budget: "£300"}}
  - {asked: load_out, state: {load_in: 2pm, gear: [guitar amp, keyboard]}, user: "11pm. lose the keys, add a bass amp", set: {load_out: 11pm}, remove: {gear: [keyboard]}, add: {gear: [bass amp]}}
  - {asked: budget, user: "450 quid, and we'll want someone there to plug it all in", set: {budget: 450 quid, tech: "yes"}}
  - {asked: budget, user: "we're getting paid £500 so can't go over £180", set: {budget: "£180"}}
  - {asked: load_in, user: "doors 7, on stage 9, gear there for 3", set: {load_in: "3"}}
  - {asked: tech, user: "venue's got their own guy", set: {tech: "no"}}
  - {asked: budget, user: "label's paying, sky's the limit", set: {budget: dontcare}}
  - {user: "we've still got your stuff and kinda need it a bit longer", did: [extend]}
  - {asked: transport, state: {gear: [guitar amp]}, user: "is it marshall or fender u carry? any backup valves in the case?", did: [ask_brands, ask_spares]}
  - {system: "Your quote's on its way.", user: "legend, cheers, peace out", did: [thank, goodbye]}
  - {asked: gear, user: "know any drummers looking for a band?"}
  - {system: "Drum kit and monitors by courier, £210. Book it?", state: {gear: [drum kit, monitors], transport: courier}, user: "bosh, sorted, put it through", did: [affirm]}
---
task: Hire mountain bikes at a trail centre
slots:
  - {name: trail, about: how hard a trail the group will ride, values: [easy, moderate, difficult, extreme], ask: "Which trail: easy, moderate, difficult or extreme?"}
  - {name: session, about: part of the day the hire covers, values: [morning, afternoon, evening, full day], ask: "Which session?"}
  - {name: adult_bikes, about: number of adult bikes, type: integer, ask: "How many adult bikes?"}
  - {name: junior_bikes, about: number of junior bikes, ask: "How many junior bikes?"}
  - {name: date, about: date of the ride, type: date, ask: "What date?"}
  - {name: uplift, about: whether they want the shuttle to the top of the hill, values: ["yes", "no"], ask: "Do you want the uplift shuttle?"}
actions:
  - {name: ask_trail_status, about: user asks whether the trails are open}
  - {name: ask_centre_hours, about: user asks the centre's opening hours}
  - {name: ask_showers, about: user asks about washing facilities for riders}
  - {name: ask_parking, about: user asks about parking}
  - {name: restart, about: user wants to start the booking afresh}
turns:
  - {asked: trail, user: "gentlest one you have, nana's coming", set: {trail: easy}}
  - {user: "kia ora, keen to ride saturday after lunch", set: {date: saturday, session: afternoon}}
  - {asked: session, user: "open to close", set: {session: full day}}
  - {asked: adult_bikes, user: "3, and put us on the gnarliest, most insane run on the hill", set: {adult_bikes: "3", trail: extreme}}
  - {asked: trail, user: "second", set: {trail: moderate}}
  - {asked: session, user: "can't do mornings"}
  - {asked: trail, user: "is the difficult one rideable again after the slip?", did: [ask_trail_status]}
  - {asked: adult_bikes, user: "three kids, two parents", set: {junior_bikes: three, adult_bikes: two}}
  - {user: "5 Jan evening 4 full size 1 youth", set: {date: 5 Jan, session: evening, adult_bikes: "4", junior_bikes: "1"}}
  - {asked: date, state: {session: afternoon}, user: "the 19th, and swap us to before noon", set: {date: the 19th, session: morning}}
  - {asked: junior_bikes, state: {adult_bikes: "2"}, user: "2 and we'll pedal up ourselves, skip the van", set: {junior_bikes: "2", uplift: "no"}}
  - {asked: adult_bikes, user: "7 of us going but 4 have their own so 3", set: {adult_bikes: "3"}}
  - {asked: uplift, state: {adult_bikes: "2", junior_bikes: "2"}, user: "wait, a cousin's tagging along, 3 for the littlies", set: {junior_bikes: "3"}}
  - {asked: uplift, user: "my legs aren't climbing that, put us on it", set: {uplift: "yes"}}
  - {asked: date, user: "Sunday, not fussed which session", set: {date: Sunday, session: dontcare}}
  - {asked: date, user: "anywhere to get the mud off ourselves after? and somewhere to leave the ute", did: [ask_showers, ask_parking]}
  - {asked: junior_bikes, state: {adult_bikes: "6", date: Friday}, user: "ugh wipe all that, clean slate", did: [restart]}
  - {asked: session, user: "did you catch the rugby last night", did: [off_topic]}
  - {system: "Two adult bikes on Sunday morning. Lock it in?", state: {adult_bikes: Two, date: Sunday, session: morning}, user: "sweet as", did: [affirm]}
  - {system: "The morning's full. Would the evening work?", state: {session: morning}, user: "we'll be halfway home by then, so that's out", did: [negate]}
