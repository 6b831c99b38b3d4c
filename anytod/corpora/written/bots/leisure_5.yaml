task: Book a walk with alpacas on a farm
slots:
  - {name: day, about: day of the walk, type: date, ask: "Which day would you like?"}
  - {name: rain_day, about: day to come instead if the first is called off, type: date, ask: "And a day in reserve, in case we have to call it off?"}
  - {name: adults, about: number of adults, type: integer, ask: "How many adults?"}
  - {name: children, about: number of children, type: integer, ask: "How many children?"}
  - {name: alpacas, about: number of alpacas to lead, type: integer, ask: "How many alpacas between you?"}
  - {name: route, about: which walk, values: [paddock stroll, riverside, hilltop], ask: "The paddock stroll, the riverside or the hilltop?"}
actions:
  - {name: ask_temperament, about: user asks whether the animals are safe to be around}
  - {name: add_cream_tea, about: user wants refreshments after the walk}
  - {name: ask_parking, about: user asks where to leave the car}
turns:
  - {user: "Hello! Two little ones and three grown-ups for the alpacas on 12 April please", set: {children: Two, adults: three, day: 12 April}}
  - {asked: alpacas, state: {children: Two, adults: three, day: 12 April}, user: "We'll share, so 3. They don't spit or kick do they? My youngest is nervous", set: {alpacas: "3"}, did: [ask_temperament]}
  - {system: "They're very gentle. The paddock stroll, the riverside or the hilltop?", asked: route, state: {children: Two, adults: three, day: 12 April, alpacas: "3"}, user: "Down by the water sounds pretty", set: {route: riverside}}
  - {asked: rain_day, state: {children: Two, adults: three, day: 12 April, alpacas: "3", route: riverside}, user: "19 April", set: {rain_day: 19 April}}
  - {system: "Three adults, two children and 3 alpacas, riverside, 12 April or else 19 April. Book?", state: {children: Two, adults: three, day: 12 April, alpacas: "3", route: riverside, rain_day: 19 April}, user: "Grandad wants one all to himself now, so we'd need 4", set: {alpacas: "4"}}
  - {system: "4 alpacas. Book?", state: {children: Two, adults: three, day: 12 April, alpacas: "4", route: riverside, rain_day: 19 April}, user: "That's us sorted, book away", did: [affirm]}
  - {system: "Booked.", user: "Wonderful. We'll be gasping for a cuppa and a scone after, put that on too", did: [add_cream_tea]}
  - {system: "Added.", user: "You've been a gem", did: [thank]}
  - {user: "surprise for the gf. sun if sat gets cancelled, but sat ideally", set: {rain_day: sun, day: sat}}
  - {asked: adults, state: {rain_day: sun, day: sat}, user: "2", set: {adults: "2"}}
  - {asked: alpacas, state: {rain_day: sun, day: sat, adults: "2"}, user: "2", set: {alpacas: "2"}}
  - {asked: route, state: {rain_day: sun, day: sat, adults: "2", alpacas: "2"}, user: "highest one, want a view when i propose", set: {route: hilltop}}
  - {system: "2 adults and 2 alpacas, hilltop, Saturday or else Sunday. Book?", state: {rain_day: sun, day: sat, adults: "2", alpacas: "2", route: hilltop}, user: "no she works sundays. backup mon", set: {rain_day: mon}, did: [negate]}
  - {system: "Else Monday. Book?", state: {rain_day: mon, day: sat, adults: "2", alpacas: "2", route: hilltop}, user: "i do. lol. yes", did: [affirm]}
  - {system: "Booked, and good luck!", user: "right im off ring shopping, bye", did: [goodbye]}
  - {user: "I organise outings for a retirement club. Is there room for a minibus to stand?", did: [ask_parking]}
  - {system: "Plenty, in the yard. How many adults?", asked: adults, user: "We have forty members, of whom eleven have put their names down.", set: {adults: eleven}}
  - {asked: route, state: {adults: eleven}, user: "Certainly not the hilltop. I shall have to ask them about the others."}
  - {asked: day, state: {adults: eleven}, user: "We are retired, one day is as good as another.", set: {day: dontcare}}
  - {system: "I'll pencil you in and wait to hear about the route.", user: "Thank you kindly. Cheerio for now.", did: [thank, goodbye]}
---
task: Reserve a slot at a pick-your-own fruit farm
slots:
  - {name: crops, about: "What they want to pick", many: true, values: [strawberries, raspberries, blueberries, gooseberries, blackcurrants, cherries, plums, apples, sweetcorn, sunflowers, pumpkins], ask: "What would you like to pick?"}
  - {name: visit_day, about: "Day", ask: "What day are you coming?"}
  - {name: slot_time, about: "Arrival time", ask: "What time?"}
  - {name: small_baskets, about: "Small baskets wanted", ask: "How many small baskets?"}
  - {name: large_baskets, about: "Large baskets wanted", ask: "How many large?"}
actions:
  - {name: ask_ripe, about: "Asks what is ready now"}
  - {name: ask_sprays, about: "Asks about pesticides"}
  - {name: ask_accessibility, about: "Asks about wheelchair access"}
turns:
  - {user: "Fixin to make jam. Strawberries and raspberries, Saturday, 8am before it gets hot", add: {crops: [strawberries, raspberries]}, set: {visit_day: Saturday, slot_time: 8am}}
  - {asked: small_baskets, state: {crops: [strawberries, raspberries], visit_day: Saturday, slot_time: 8am}, user: "Gimme 4 big ones and 2 little", set: {large_baskets: "4", small_baskets: "2"}}
  - {system: "Strawberries and raspberries on Saturday at 8am, with 2 small and 4 large baskets. Reserve?", state: {crops: [strawberries, raspberries], visit_day: Saturday, slot_time: 8am, large_baskets: "4", small_baskets: "2"}, user: "Grandbabies each need their own tiny one, so 3 of those", set: {small_baskets: "3"}}
  - {system: "3 small. Reserve?", state: {crops: [strawberries, raspberries], visit_day: Saturday, slot_time: 8am, large_baskets: "4", small_baskets: "3"}, user: "Darn tootin", did: [affirm]}
  - {system: "Reserved.", user: "Good deal. They'll eat em right off the bush, y'all put anything nasty on there?", did: [ask_sprays]}
  - {system: "Nothing at all.", user: "Bless your heart, thank you", did: [thank]}
  - {user: "whats good atm", did: [ask_ripe]}
  - {system: "Plums, apples, sweetcorn and sunflowers. What would you like to pick?", asked: crops, user: "plums + the big yellow flowers for insta", add: {crops: [plums, sunflowers]}}
  - {asked: visit_day, state: {crops: [plums, sunflowers]}, user: "tmrw", set: {visit_day: tmrw}}
  - {asked: slot_time, state: {crops: [plums, sunflowers], visit_day: tmrw}, user: "5pm", set: {slot_time: 5pm}}
  - {system: "The last entry is 4:15pm. Shall I put you down for that?", state: {crops: [plums, sunflowers], visit_day: tmrw, slot_time: 5pm}, user: "bet", take: {slot_time: "4:15pm"}, did: [affirm]}
  - {asked: small_baskets, state: {crops: [plums, sunflowers], visit_day: tmrw, slot_time: "4:15pm"}, user: "1. n apples not plums actually", set: {small_baskets: "1"}, add: {crops: [apples]}, remove: {crops: [plums]}}
  - {system: "You're booked for tomorrow.", user: "byeee", did: [goodbye]}
  - {user: "Can my mother get down the rows in her chair, and are the cherries ready yet?", did: [ask_accessibility, ask_ripe]}
  - {system: "Yes to both. What would you like to pick?", asked: crops, user: "She was really hoping for peaches."}
  - {system: "We grow no peaches, I'm afraid. What would you like to pick?", asked: crops, user: "Cherries will do. Two large baskets.", add: {crops: [cherries]}, set: {large_baskets: Two}}
  - {asked: visit_day, state: {crops: [cherries], large_baskets: Two}, user: "I'll just see when her carer is in."}
  - {asked: visit_day, state: {crops: [cherries], large_baskets: Two}, user: "The carer's here on Tuesday, so Wednesday at 11.", set: {visit_day: Wednesday, slot_time: "11"}}
  - {system: "Cherries on Wednesday at 11, with two large baskets. Reserve?", state: {crops: [cherries], large_baskets: Two, visit_day: Wednesday, slot_time: "11"}, user: "No, she can't manage those on her lap. One large and two small.", set: {large_baskets: One, small_baskets: two}, did: [negate]}
  - {system: "One large and two small. Reserve?", state: {crops: [cherries], large_baskets: One, small_baskets: two, visit_day: Wednesday, slot_time: "11"}, user: "That's it. Thanks, and goodbye.", did: [affirm, thank, goodbye]}
---
task: Leave a call-out with a caving club before going underground
slots:
  - {name: entrance, about: cave or entrance the party goes in by, ask: "Where are you going in?"}
  - {name: exit, about: entrance the party comes out of, ask: "Where are you coming out?"}
  - {name: expected_out, about: time the party expects to surface, type: time, ask: "When do you expect to be out?"}
  - {name: callout, about: time at which rescue is alerted if nothing is heard, type: time, ask: "When should we raise the alarm?"}
  - {name: cavers, about: size of the group, type: integer, ask: "How many are going down?"}
  - {name: ropework, about: whether the trip has vertical pitches, values: ["yes", "no"], ask: "Any ropework?"}
goals:
  - {name: log_trip, about: record a trip before it starts}
  - {name: sign_out, about: say that everyone is safely on the surface}
actions:
  - {name: borrow_key, about: get the key to a gated cave}
  - {name: ask_water_levels, about: ask about flooding underground}
turns:
  - {user: "Logging a through trip, 4 of us, out at Valley Entrance having dropped in at Swinner Pot", set: {cavers: "4", exit: Valley Entrance, entrance: Swinner Pot}, did: [log_trip]}
  - {asked: expected_out, state: {cavers: "4", exit: Valley Entrance, entrance: Swinner Pot}, user: "Don't panic till 9pm but should be up by 5pm", set: {callout: 9pm, expected_out: 5pm}}
  - {asked: ropework, state: {cavers: "4", exit: Valley Entrance, entrance: Swinner Pot, callout: 9pm, expected_out: 5pm}, user: "seven abseils, pulling down behind us", set: {ropework: "yes"}}
  - {system: "Four from Swinner Pot to Valley Entrance, out by 5pm, alarm at 9pm. Log it?", state: {cavers: "4", exit: Valley Entrance, entrance: Swinner Pot, callout: 9pm, expected_out: 5pm, ropework: "yes"}, user: "No signal in that dale, so give us till 10pm before you ring anyone", set: {callout: 10pm}}
  - {system: "Alarm at 10pm. Log it?", state: {cavers: "4", exit: Valley Entrance, entrance: Swinner Pot, callout: 10pm, expected_out: 5pm, ropework: "yes"}, user: "Champion, log it", did: [affirm]}
  - {system: "Logged.", user: "See you on the other side", did: [goodbye]}
  - {user: "all 6 back at the van, muddy and alive, stand down", set: {cavers: "6"}, did: [sign_out]}
  - {asked: exit, state: {cavers: "6"}, user: "Goat Hole", set: {exit: Goat Hole}}
  - {system: "Your call-out is cancelled.", user: "cheers for keeping an eye", did: [thank]}
  - {user: "Hi, I'd like to leave details for a freshers' trip into Ogof Fach. It's gated so how do we get in? Also is the streamway sumped after last night?", set: {entrance: Ogof Fach}, did: [log_trip, borrow_key, ask_water_levels]}
  - {system: "The key is at the hut and the water is low. Where are you coming out?", asked: exit, state: {entrance: Ogof Fach}, user: "The way we went in", take: {exit: Ogof Fach}}
  - {asked: cavers, state: {entrance: Ogof Fach, exit: Ogof Fach}, user: "Hang on, doing a head count"}
  - {asked: cavers, state: {entrance: Ogof Fach, exit: Ogof Fach}, user: "Nine came but one's staying in the hut, so eight", set: {cavers: eight}}
  - {asked: expected_out, state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight}, user: "15:00", set: {expected_out: "15:00"}}
  - {asked: callout, state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight, expected_out: "15:00"}, user: "18:00", set: {callout: "18:00"}}
  - {asked: ropework, state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight, expected_out: "15:00", callout: "18:00"}, user: "It's flat crawling the whole way", set: {ropework: "no"}}
  - {system: "Eight in and out of Ogof Fach, out by 15:00, alarm at 18:00. Log it?", state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight, expected_out: "15:00", callout: "18:00", ropework: "no"}, user: "No, they're slow, we won't see daylight before 16:30", set: {expected_out: "16:30"}, did: [negate]}
  - {system: "Out by 16:30. Log it?", state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight, expected_out: "16:30", callout: "18:00", ropework: "no"}, user: "Yeah, once our leader's read it over. She's just getting changed"}
  - {system: "Tell me when. Log it?", state: {entrance: Ogof Fach, exit: Ogof Fach, cavers: eight, expected_out: "16:30", callout: "18:00", ropework: "no"}, user: "She's happy, go for it", did: [affirm]}
  - {system: "Logged.", user: "Diolch, hwyl! Thanks, bye", did: [thank, goodbye]}
---
task: Book a canoe shuttle on a river
slots:
  - {name: put_in, about: "Where does the paddle begin?", values: [Miller Dam, Iron Bridge, Sandbar Park, Beaver Creek, Town Landing], ask: "Where are you putting in?"}
  - {name: take_out, about: "Where does it end?", values: [Miller Dam, Iron Bridge, Sandbar Park, Beaver Creek, Town Landing], ask: "Where are you taking out?"}
  - {name: boats, about: "How many boats go on the trailer?", type: integer, ask: "How many boats?"}
  - {name: paddlers, about: "How many people ride in the van?", type: integer, ask: "How many people?"}
  - {name: trip_date, about: "What day?", type: date, ask: "What day?"}
actions:
  - {name: ask_float_time, about: "Asks how long the stretch takes"}
  - {name: rent_life_jackets, about: "Wants to rent life jackets"}
  - {name: cancel_shuttle, about: "Calls off a shuttle"}
turns:
  - {user: "We're paddling down to Town Landing from the dam on June 8", set: {take_out: Town Landing, put_in: Miller Dam, trip_date: June 8}}
  - {asked: boats, state: {take_out: Town Landing, put_in: Miller Dam, trip_date: June 8}, user: "7 folks in 4 canoes", set: {paddlers: "7", boats: "4"}}
  - {system: "7 people and 4 boats, Miller Dam to Town Landing, June 8. Book it?", state: {take_out: Town Landing, put_in: Miller Dam, trip_date: June 8, paddlers: "7", boats: "4"}, user: "Would we be off the water by supper doing that?", did: [ask_float_time]}
  - {system: "It takes about nine hours. Book it?", state: {take_out: Town Landing, put_in: Miller Dam, trip_date: June 8, paddlers: "7", boats: "4"}, user: "Uff da, no. We'll quit at Sandbar Park", set: {take_out: Sandbar Park}, did: [negate]}
  - {system: "Miller Dam to Sandbar Park. Book it?", state: {take_out: Sandbar Park, put_in: Miller Dam, trip_date: June 8, paddlers: "7", boats: "4"}, user: "Oh ya, for sure", did: [affirm]}
  - {system: "Booked.", user: "Super. We're short a couple PFDs so we'll need some of yours", did: [rent_life_jackets]}
  - {system: "They'll be in the van.", user: "Thanks much now", did: [thank]}
  - {user: "shuttle for sunday", set: {trip_date: sunday}}
  - {asked: put_in, state: {trip_date: sunday}, user: "my uncles dock"}
  - {system: "We only serve the five public landings. Where are you putting in?", asked: put_in, state: {trip_date: sunday}, user: "iron brige", set: {put_in: Iron Bridge}}
  - {asked: take_out, state: {trip_date: sunday, put_in: Iron Bridge}, user: "beaver", set: {take_out: Beaver Creek}}
  - {asked: boats, state: {trip_date: sunday, put_in: Iron Bridge, take_out: Beaver Creek}, user: "theres 3 of us, not sure whos bringing what", set: {paddlers: "3"}}
  - {asked: boats, state: {trip_date: sunday, put_in: Iron Bridge, take_out: Beaver Creek, paddlers: "3"}, user: "2", set: {boats: "2"}}
  - {system: "3 people and 2 boats, Iron Bridge to Beaver Creek, Sunday. Book it?", state: {trip_date: sunday, put_in: Iron Bridge, take_out: Beaver Creek, paddlers: "3", boats: "2"}, user: "jake wants his own kayak so 3", set: {boats: "3"}}
  - {system: "3 boats. Book it?", state: {trip_date: sunday, put_in: Iron Bridge, take_out: Beaver Creek, paddlers: "3", boats: "3"}, user: "word. later", did: [affirm, goodbye]}
  - {user: "Don't bother sending the van on Friday, we've all come down with something.", set: {trip_date: Friday}, did: [cancel_shuttle]}
  - {system: "Cancelled. Would you like another day?", user: "Let me get the calendar off the wall."}
  - {asked: trip_date, user: "July 20. Start us anywhere you like so long as we finish in town.", set: {trip_date: July 20, put_in: dontcare, take_out: Town Landing}}
  - {asked: paddlers, state: {trip_date: July 20, put_in: dontcare, take_out: Town Landing}, user: "What's good for a sore throat?", did: [off_topic]}
  - {system: "I can't advise on that. How many people?", asked: paddlers, state: {trip_date: July 20, put_in: dontcare, take_out: Town Landing}, user: "Four", set: {paddlers: Four}}
---
task: Arrange a school visit to a city farm
slots:
  - {name: school, about: name of the school, ask: "Which school?"}
  - {name: pupils, about: pupil numbers, ask: "How many pupils?"}
  - {name: staff, about: accompanying adults, ask: "How many adults?"}
  - {name: visit_date, about: date of visit, ask: "Which date?"}
  - {name: arrival, about: arrival, ask: "When will you arrive?"}
  - {name: departure, about: departure, ask: "When must you leave?"}
  - {name: workshop, about: taught session, values: [egg to chick, sheep to jumper, minibeasts, bread making], ask: "Which workshop?"}
  - {name: lunch_room, about: indoor space needed for packed lunches, values: ["yes", "no"], ask: "Do you need the lunch room?"}
actions:
  - {name: request_risk_assessment, about: wants the safety paperwork}
  - {name: request_invoice, about: wants to be billed rather than pay on the day}
  - {name: ask_bursary, about: asks about reduced rates for schools with little money}
turns:
  - {user: "Hi, St Luke's Primary here, hoping for 6 March with 8 adults to 58 children", set: {school: "St Luke's Primary", visit_date: 6 March, staff: "8", pupils: "58"}}
  - {asked: arrival, state: {school: "St Luke's Primary", visit_date: 6 March, staff: "8", pupils: "58"}, user: "Must be away by 2.15 for home time. We'd get to you about 10", set: {departure: "2.15", arrival: "10"}}
  - {asked: workshop, state: {school: "St Luke's Primary", visit_date: 6 March, staff: "8", pupils: "58", departure: "2.15", arrival: "10"}, user: "Our topic is bugs and creepy crawlies", set: {workshop: minibeasts}}
  - {asked: lunch_room, state: {school: "St Luke's Primary", visit_date: 6 March, staff: "8", pupils: "58", departure: "2.15", arrival: "10", workshop: minibeasts}, user: "In March they'd freeze eating outside", set: {lunch_room: "yes"}}
  - {system: "58 pupils and 8 adults on 6 March, 10 to 2.15, minibeasts. Confirm?", state: {school: "St Luke's Primary", visit_date: 6 March, staff: "8", pupils: "58", departure: "2.15", arrival: "10", workshop: minibeasts, lunch_room: "yes"}, user: "Two more parent helpers have come forward, making 10", set: {staff: "10"}}
  - {system: "10 adults. Confirm?", state: {school: "St Luke's Primary", visit_date: 6 March, staff: "10", pupils: "58", departure: "2.15", arrival: "10", workshop: minibeasts, lunch_room: "yes"}, user: "Yes. The head will want your hazards form, and the office can only pay against a bill", did: [affirm, request_risk_assessment, request_invoice]}
  - {system: "Both are on their way.", user: "There's the bell, got to run", did: [goodbye]}
  - {user: "Most of our families couldn't afford a trip. Is there any help with the cost?", did: [ask_bursary]}
  - {system: "Yes, up to half. Which school?", asked: school, user: "That's such a help, thanks. Brookside Academy", set: {school: Brookside Academy}, did: [thank]}
  - {asked: pupils, state: {school: Brookside Academy}, user: "Year 4, so 27", set: {pupils: "27"}}
  - {asked: staff, state: {school: Brookside Academy, pupils: "27"}, user: "4", set: {staff: "4"}}
  - {asked: visit_date, state: {school: Brookside Academy, pupils: "27", staff: "4"}, user: "14 June, 9:45-1:30", set: {visit_date: 14 June, arrival: "9:45", departure: "1:30"}}
  - {asked: workshop, state: {school: Brookside Academy, pupils: "27", staff: "4", visit_date: 14 June, arrival: "9:45", departure: "1:30"}, user: "The one about wool", set: {workshop: sheep to jumper}}
  - {system: "27 pupils and 4 adults on 14 June, 9:45 to 1:30. Confirm?", state: {school: Brookside Academy, pupils: "27", staff: "4", visit_date: 14 June, arrival: "9:45", departure: "1:30", workshop: sheep to jumper}, user: "No, we're walking, so we won't reach you till 10:15", set: {arrival: "10:15"}, did: [negate]}
  - {system: "10:15 to 1:30. Confirm?", state: {school: Brookside Academy, pupils: "27", staff: "4", visit_date: 14 June, arrival: "10:15", departure: "1:30", workshop: sheep to jumper}, user: "All correct", did: [affirm]}
  - {user: "Little Acorns Nursery, 12 tots, 2 May", set: {school: Little Acorns Nursery, pupils: "12", visit_date: 2 May}}
  - {asked: workshop, state: {school: Little Acorns Nursery, pupils: "12", visit_date: 2 May}, user: "pony rides?"}
  - {asked: lunch_room, state: {school: Little Acorns Nursery, pupils: "12", visit_date: 2 May}, user: "no ta", set: {lunch_room: "no"}}
  - {asked: arrival, state: {school: Little Acorns Nursery, pupils: "12", visit_date: 2 May, lunch_room: "no"}, user: "oh rub that date out, its polling day and we're shut. will find another", clear: [visit_date]}
  - {system: "Date removed.", user: "thanks hun, speak soon", did: [thank, goodbye]}
---
task: Reserve a dog sledding trip
slots:
  - {name: trip, about: length of the outing, values: [one hour, half day, full day, overnight], ask: "How long a trip would you like?"}
  - {name: drivers, about: guests who will stand on the runners and steer a team, type: integer, ask: "How many want to drive?"}
  - {name: passengers, about: guests who will sit in the sled, type: integer, ask: "How many will ride in the sled?"}
  - {name: date, about: the day of the trip, type: date, ask: "Which date?"}
  - {name: own_clothing, about: whether the guests have their own arctic clothing, values: ["yes", "no"], ask: "Do you have your own arctic clothing?"}
actions:
  - {name: ask_welfare, about: The guest asks how the dogs are treated.}
  - {name: visit_puppies, about: The guest wants to meet the young dogs.}
  - {name: ask_fitness, about: The guest asks how hard it is physically.}
turns:
  - {user: "We are 5 from Singapore coming 22 January, 3 will sit and 2 want to mush", set: {date: 22 January, passengers: "3", drivers: "2"}}
  - {asked: trip, state: {date: 22 January, passengers: "3", drivers: "2"}, user: "Just the morning can already, back by lunch", set: {trip: half day}}
  - {asked: own_clothing, state: {date: 22 January, passengers: "3", drivers: "2", trip: half day}, user: "Warmest thing we own is a hoodie lah", set: {own_clothing: "no"}}
  - {system: "A half day on 22 January for 2 drivers and 3 passengers. Reserve?", state: {date: 22 January, passengers: "3", drivers: "2", trip: half day, own_clothing: "no"}, user: "My aunty also joining, she confirm won't drive, so 4", set: {passengers: "4"}}
  - {system: "4 passengers. Reserve?", state: {date: 22 January, passengers: "4", drivers: "2", trip: half day, own_clothing: "no"}, user: "Can can", did: [affirm]}
  - {system: "Reserved.", user: "Steady. My girl dying to cuddle the baby huskies, please arrange", did: [visit_puppies]}
  - {system: "We'll stop by the puppy pen.", user: "Thank you ah, bye", did: [thank, goodbye]}
  - {user: "Before I book anything: are they chained up all day? And could a 70-year-old with a bad knee cope?", did: [ask_welfare, ask_fitness]}
  - {system: "They live loose in pens, and riding is easy on the knees. How long a trip would you like?", asked: trip, user: "One hour.", set: {trip: one hour}}
  - {asked: drivers, state: {trip: one hour}, user: "I haven't decided about that. One in the sled, for certain.", set: {passengers: One}}
  - {asked: date, state: {trip: one hour, passengers: One}, user: "We land on February 3, so February 5.", set: {date: February 5}}
  - {system: "One hour on February 5 for one passenger. Reserve?", state: {trip: one hour, passengers: One, date: February 5}, user: "Very tempting. I'll sleep on it."}
  - {system: "Of course.", user: "Good night, then.", did: [goodbye]}
  - {user: "yo we want the one where you sleep out in the cabin", set: {trip: overnight}}
  - {asked: drivers, state: {trip: overnight}, user: "3", set: {drivers: "3"}}
  - {asked: passengers, state: {trip: overnight, drivers: "3"}, user: "1", set: {passengers: "1"}}
  - {asked: date, state: {trip: overnight, drivers: "3", passengers: "1"}, user: "were up there all month, u pick", set: {date: dontcare}}
  - {asked: own_clothing, state: {trip: overnight, drivers: "3", passengers: "1", date: dontcare}, user: "yep", set: {own_clothing: "yes"}}
  - {system: "Overnight for 3 drivers and 1 passenger. Reserve?", state: {trip: overnight, drivers: "3", passengers: "1", date: dontcare, own_clothing: "yes"}, user: "nope, mike chickened out of steering. 2 and 2", set: {drivers: "2", passengers: "2"}, did: [negate]}
  - {system: "Reserved for 2 and 2.", user: "much love dude", did: [thank]}
---
task: Join a guided foraging walk
slots:
  - {name: habitat, about: preferred walk, values: [woodland fungi, seashore, hedgerow, urban], ask: "Which walk would you like?"}
  - {name: habitat_backup, about: walk to take if the preferred one is full, values: [woodland fungi, seashore, hedgerow, urban], ask: "And if that's full?"}
  - {name: places, about: places to book, type: integer, ask: "How many places?"}
  - {name: allergies, about: foods the guests must avoid at the tasting, many: true, ask: "Any allergies?"}
  - {name: email, about: where to send directions, type: email, ask: "Where shall I email the directions?"}
goals:
  - {name: book_walk, about: join a walk}
  - {name: buy_gift, about: buy a walk as a present}
actions:
  - {name: identify_find, about: user wants to know what a plant or mushroom is}
  - {name: ask_distance, about: user asks how far the walk is}
turns:
  - {user: "I'd like to come on a walk. Hedgerow at a pinch, but it's mushrooms I'm really after", set: {habitat_backup: hedgerow, habitat: woodland fungi}, did: [book_walk]}
  - {asked: places, state: {habitat_backup: hedgerow, habitat: woodland fungi}, user: "Two", set: {places: Two}}
  - {asked: allergies, state: {habitat_backup: hedgerow, habitat: woodland fungi, places: Two}, user: "Walnuts for me and celery for him. Dairy's fine.", add: {allergies: [Walnuts, celery]}}
  - {asked: email, state: {habitat_backup: hedgerow, habitat: woodland fungi, places: Two, allergies: [Walnuts, celery]}, user: "fern.gale@example.com", set: {email: fern.gale@example.com}}
  - {system: "Two places on woodland fungi, or else hedgerow. Book?", state: {habitat_backup: hedgerow, habitat: woodland fungi, places: Two, allergies: [Walnuts, celery], email: fern.gale@example.com}, user: "If we miss out I think we'd prefer the beach, actually", set: {habitat_backup: seashore}}
  - {system: "Or else seashore. Book?", state: {habitat_backup: seashore, habitat: woodland fungi, places: Two, allergies: [Walnuts, celery], email: fern.gale@example.com}, user: "Sounds like a plan", did: [affirm]}
  - {system: "Booked.", user: "Great. There's a frilly orange thing growing on our oak, any idea what?", did: [identify_find]}
  - {system: "I can't say by chat, so please don't eat it.", user: "Wise. Thanks all the same", did: [thank]}
  - {user: "dads 60 next week and hes impossible to buy for, thought id get him one of these", did: [buy_gift]}
  - {asked: habitat, user: "seaweed n cockles, failing that the one round the city streets", set: {habitat: seashore, habitat_backup: urban}}
  - {asked: places, state: {habitat: seashore, habitat_backup: urban}, user: "1. is it miles? his feet arent great", set: {places: "1"}, did: [ask_distance]}
  - {system: "Under two miles. Any allergies?", asked: allergies, state: {habitat: seashore, habitat_backup: urban, places: "1"}, user: "oh god hang on ringing mum"}
  - {asked: allergies, state: {habitat: seashore, habitat_backup: urban, places: "1"}, user: "shellfish lol", add: {allergies: [shellfish]}}
  - {system: "One gift place on seashore, or else urban, no shellfish. Book?", state: {habitat: seashore, habitat_backup: urban, places: "1", allergies: [shellfish]}, user: "no obvs not the coast now. blackberries and sloes one as top pick", set: {habitat: hedgerow}, did: [negate]}
  - {system: "Hedgerow, or else urban. Book?", state: {habitat: hedgerow, habitat_backup: urban, places: "1", allergies: [shellfish]}, user: "yep ta ra", did: [affirm, goodbye]}
  - {user: "Please reserve four places on the urban walk; directions to r.ito@example.com.", set: {places: four, habitat: urban, email: r.ito@example.com}, did: [book_walk]}
  - {asked: habitat_backup, state: {places: four, habitat: urban, email: r.ito@example.com}, user: "We have no preference among the rest.", set: {habitat_backup: dontcare}}
  - {asked: allergies, state: {places: four, habitat: urban, email: r.ito@example.com, habitat_backup: dontcare}, user: "Sesame and gluten.", add: {allergies: [Sesame, gluten]}}
  - {system: "Four on the urban walk, avoiding sesame and gluten. Book?", state: {places: four, habitat: urban, email: r.ito@example.com, habitat_backup: dontcare, allergies: [Sesame, gluten]}, user: "Strike gluten; I am told it is merely a diet.", remove: {allergies: [gluten]}}
  - {system: "Booked, avoiding sesame.", user: "Until Sunday, then.", did: [goodbye]}
---
task: Book a treetop ropes course
slots:
  - {name: course, about: Course, values: [junior, classic, extreme, zip only], ask: "Which course?"}
  - {name: youngest, about: Age of the youngest climber, type: integer, ask: "How old is the youngest?"}
  - {name: oldest, about: Age of the oldest climber, type: integer, ask: "And the oldest?"}
  - {name: group_size, about: Number of climbers, type: integer, ask: "How many climbers?"}
  - {name: when, about: Date, type: date, ask: "When?"}
  - {name: start, about: Start time, type: time}
actions:
  - {name: sign_waiver, about: Wants the consent form}
  - {name: ask_limits, about: Asks about height or weight limits}
  - {name: ask_bail_out, about: Asks what happens if someone gets scared}
turns:
  - {user: "6 kids aged 7 to 11 for next Saturday", set: {group_size: "6", youngest: "7", oldest: "11", when: next Saturday}}
  - {asked: course, state: {group_size: "6", youngest: "7", oldest: "11", when: next Saturday}, user: "the low one meant for children. If one of them freezes up there can you get them down?", set: {course: junior}, did: [ask_bail_out]}
  - {system: "Yes, staff lower them gently. Six on junior next Saturday, aged 7 to 11. Book?", state: {group_size: "6", youngest: "7", oldest: "11", when: next Saturday, course: junior}, user: "Freddie turns 12 the day before, come to think of it", set: {oldest: "12"}}
  - {system: "Aged 7 to 12. I have 10:30 free, shall I book it?", state: {group_size: "6", youngest: "7", oldest: "12", when: next Saturday, course: junior}, user: "Ideal, go for it", take: {start: "10:30"}, did: [affirm]}
  - {system: "Booked for 10:30.", user: "OK and send whatever the other parents have to put their names to", did: [sign_waiver]}
  - {system: "Sent.", user: "Cheers for that", did: [thank]}
  - {user: "howzit, keen for your scariest one", set: {course: extreme}}
  - {asked: group_size, state: {course: extreme}, user: "4", set: {group_size: "4"}}
  - {asked: youngest, state: {course: extreme, group_size: "4"}, user: "my old man's 63 and my boet is 19", set: {oldest: "63", youngest: "19"}}
  - {asked: when, state: {course: extreme, group_size: "4", oldest: "63", youngest: "19"}, user: "friday 2pm. one oke is like 125kg, will the harness take him", set: {when: friday, start: 2pm}, did: [ask_limits]}
  - {system: "The limit is 120kg, sorry. Four on extreme, Friday at 2pm. Book?", state: {course: extreme, group_size: "4", oldest: "63", youngest: "19", when: friday, start: 2pm}, user: "ag no, 3 then", set: {group_size: "3"}, did: [negate]}
  - {system: "Three climbers. Book?", state: {course: extreme, group_size: "3", oldest: "63", youngest: "19", when: friday, start: 2pm}, user: "ja lekker", did: [affirm]}
  - {system: "Booked.", user: "shot bru, thanks, go well", did: [thank, goodbye]}
  - {user: "um do you do the bungee thing"}
  - {system: "No bungee, sorry. Which course?", asked: course, user: "okay then just the sliding down the wire bit no climbing", set: {course: zip only}}
  - {asked: youngest, state: {course: zip only}, user: "fourteen", set: {youngest: fourteen}}
  - {asked: oldest, state: {course: zip only, youngest: fourteen}, user: "they're twins so the same", take: {oldest: fourteen}}
  - {asked: when, state: {course: zip only, youngest: fourteen, oldest: fourteen}, user: "uh let me think let me think"}
  - {asked: when, state: {course: zip only, youngest: fourteen, oldest: fourteen}, user: "august ninth", set: {when: august ninth}}
  - {system: "Zip only on August 9th. Book?", state: {course: zip only, youngest: fourteen, oldest: fourteen, when: august ninth}, user: "well yes if they pass their exams we'll see"}
---
task: Reserve a picnic shelter in a county park
slots:
  - {name: shelter, about: the shelter the visitor would like best, values: [Oak, Maple, Lakeside, Ridge, Meadow, Cedar, Old Mill, Playground, Orchard, North Gate], ask: "Which shelter?"}
  - {name: alt_shelter, about: the shelter they would take if that one is gone, values: [Oak, Maple, Lakeside, Ridge, Meadow, Cedar, Old Mill, Playground, Orchard, North Gate], ask: "Second choice?"}
  - {name: picnic_date, about: the date of the picnic, ask: "What date?"}
  - {name: people, about: how many people are expected, ask: "How many people?"}
  - {name: cars, about: how many vehicles need day passes, ask: "How many cars?"}
  - {name: grill, about: whether they will cook over fire, values: ["yes", "no"], ask: "Will you be grilling?"}
actions:
  - {name: ask_alcohol, about: the visitor asks whether drink is allowed}
  - {name: ask_restrooms, about: the visitor asks where the bathrooms are}
  - {name: talk_to_ranger, about: the visitor wants a member of staff}
turns:
  - {user: "Our hiking club wants the one by the water on Aug 17, or Cedar if somebody beat us to it", set: {shelter: Lakeside, picnic_date: Aug 17, alt_shelter: Cedar}}
  - {asked: people, state: {shelter: Lakeside, picnic_date: Aug 17, alt_shelter: Cedar}, user: "Figure 12 vehicles, 35 heads", set: {cars: "12", people: "35"}}
  - {asked: grill, state: {shelter: Lakeside, picnic_date: Aug 17, alt_shelter: Cedar, cars: "12", people: "35"}, user: "Stan's bringing forty brats and a sack of charcoal", set: {grill: "yes"}}
  - {system: "Lakeside or else Cedar on Aug 17, 35 people, 12 cars. Reserve?", state: {shelter: Lakeside, picnic_date: Aug 17, alt_shelter: Cedar, cars: "12", people: "35", grill: "yes"}, user: "We're going to carpool, so knock that down to 9", set: {cars: "9"}}
  - {system: "9 cars. Reserve?", state: {shelter: Lakeside, picnic_date: Aug 17, alt_shelter: Cedar, cars: "9", people: "35", grill: "yes"}, user: "Works for me", did: [affirm]}
  - {system: "Reserved.", user: "Swell. Anybody going to mind a cooler of beer? And how far's the nearest john?", did: [ask_alcohol, ask_restrooms]}
  - {system: "Cans are fine, and restrooms are 50 yards away.", user: "Okey doke, so long", did: [goodbye]}
  - {user: "hello we need a covered table for family lunch"}
  - {asked: shelter, user: "next to the swings and slides, we have many kids", set: {shelter: Playground}}
  - {asked: alt_shelter, state: {shelter: Playground}, user: "Maple", set: {alt_shelter: Maple}}
  - {asked: picnic_date, state: {shelter: Playground, alt_shelter: Maple}, user: "May 4", set: {picnic_date: May 4}}
  - {asked: people, state: {shelter: Playground, alt_shelter: Maple, picnic_date: May 4}, user: "18", set: {people: "18"}}
  - {asked: grill, state: {shelter: Playground, alt_shelter: Maple, picnic_date: May 4, people: "18"}, user: "all food is cooked at home already", set: {grill: "no"}}
  - {system: "Playground or else Maple on May 4, 18 people. Reserve?", state: {shelter: Playground, alt_shelter: Maple, picnic_date: May 4, people: "18", grill: "no"}, user: "no, Maple is too much walking for grandmother. put North Gate there", set: {alt_shelter: North Gate}, did: [negate]}
  - {system: "Or else North Gate. Reserve?", state: {shelter: Playground, alt_shelter: North Gate, picnic_date: May 4, people: "18", grill: "no"}, user: "yes, God bless you, thank you", did: [affirm, thank]}
  - {user: "Ridge, 6/21, 10 ppl, 3 cars", set: {shelter: Ridge, picnic_date: "6/21", people: "10", cars: "3"}}
  - {asked: alt_shelter, state: {shelter: Ridge, picnic_date: "6/21", people: "10", cars: "3"}, user: "Sunset Point"}
  - {system: "That isn't one of ours. Second choice?", asked: alt_shelter, state: {shelter: Ridge, picnic_date: "6/21", people: "10", cars: "3"}, user: "It's on your own map. Get me someone in a hat who actually works there", did: [talk_to_ranger]}
  - {system: "A ranger will call you within the hour.", user: "While I wait, explain bitcoin", did: [off_topic]}
  - {system: "I only know about shelters.", user: "Figures. Thanks anyway", did: [thank]}
---
task: Book a trial lesson at a gliding club
slots:
  - {name: flyer, about: who goes up in the glider, ask: "Who's flying?"}
  - {name: payer, about: who is paying, ask: "And who's paying?"}
  - {name: launch, about: launch method, values: [winch, aerotow], ask: "Winch or aerotow?"}
  - {name: flyer_weight, about: weight of the person flying, ask: "What does the flyer weigh?"}
  - {name: flyer_height, about: height of the person flying, ask: "How tall are they?"}
  - {name: flying_day, about: day, type: date, ask: "Which day?"}
goals:
  - {name: book_trial, about: book a first glider lesson}
  - {name: rebook, about: move a lesson already booked}
  - {name: join_club, about: become a member and learn to solo}
actions:
  - {name: ask_controls, about: asks if they get to steer}
  - {name: request_video, about: wants the lesson recorded}
turns:
  - {user: "I'm Judith Crane and I want to treat my father, Len Crane, to a go in a glider", set: {payer: Judith Crane, flyer: Len Crane}, did: [book_trial]}
  - {asked: launch, state: {payer: Judith Crane, flyer: Len Crane}, user: "Pulled up behind the little plane, the other sounds violent", set: {launch: aerotow}}
  - {asked: flyer_weight, state: {payer: Judith Crane, flyer: Len Crane, launch: aerotow}, user: "He's 5 foot 9 and about 12 stone", set: {flyer_height: 5 foot 9, flyer_weight: 12 stone}}
  - {asked: flying_day, state: {payer: Judith Crane, flyer: Len Crane, launch: aerotow, flyer_height: 5 foot 9, flyer_weight: 12 stone}, user: "He's eighty on 2 July so 6 July. We'd love some footage from the cockpit to keep", set: {flying_day: 6 July}, did: [request_video]}
  - {system: "An aerotow for Len Crane on 6 July, paid for by Judith Crane. Book?", state: {payer: Judith Crane, flyer: Len Crane, launch: aerotow, flyer_height: 5 foot 9, flyer_weight: 12 stone, flying_day: 6 July}, user: "My brother's insisting it goes on his card. Paul Crane.", set: {payer: Paul Crane}}
  - {system: "Paid for by Paul Crane. Book?", state: {payer: Paul Crane, flyer: Len Crane, launch: aerotow, flyer_height: 5 foot 9, flyer_weight: 12 stone, flying_day: 6 July}, user: "Chocks away!", did: [affirm]}
  - {system: "Booked.", user: "I can't thank you enough", did: [thank]}
  - {user: "im booked for the 9th but work's put me on nights, can i do the 16th", set: {flying_day: the 16th}, did: [rebook]}
  - {asked: flyer, state: {flying_day: the 16th}, user: "Yusuf Demir", set: {flyer: Yusuf Demir}}
  - {system: "Move Yusuf Demir to the 16th?", state: {flying_day: the 16th, flyer: Yusuf Demir}, user: "yeh", did: [affirm]}
  - {system: "Moved.", user: "sound. tbh i already know ill be hooked, sign me up properly, i wanna fly on my own one day", did: [join_club]}
  - {system: "I'll send the membership form.", user: "safe, in a bit", did: [goodbye]}
  - {user: "Hi, can I book a trial lesson? Would I actually get my hands on the stick?", did: [book_trial, ask_controls]}
  - {system: "You would. Who's flying?", asked: flyer, user: "Mei Tan", set: {flyer: Mei Tan}}
  - {asked: payer, state: {flyer: Mei Tan}, user: "Yours truly, sadly", take: {payer: Mei Tan}}
  - {asked: launch, state: {flyer: Mei Tan, payer: Mei Tan}, user: "Whatever's running that day", set: {launch: dontcare}}
  - {asked: flyer_weight, state: {flyer: Mei Tan, payer: Mei Tan, launch: dontcare}, user: "Ha, one moment while I brave the scales"}
  - {asked: flyer_weight, state: {flyer: Mei Tan, payer: Mei Tan, launch: dontcare}, user: "54kg, 160cm, Sunday if poss", set: {flyer_weight: 54kg, flyer_height: 160cm, flying_day: Sunday}}
  - {system: "Mei Tan, 54kg, 160cm, on Sunday. Book?", state: {flyer: Mei Tan, payer: Mei Tan, launch: dontcare, flyer_weight: 54kg, flyer_height: 160cm, flying_day: Sunday}, user: "No, in boots and a coat I'll be more like 57kg", set: {flyer_weight: 57kg}, did: [negate]}
  - {system: "Booked at 57kg.", user: "Thanks, see you Sunday!", did: [thank, goodbye]}
