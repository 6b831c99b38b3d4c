task: Prison visits booking line
slots:
  - {name: visitor_first_name, about: first name of the lead visitor, ask: "Your first name, please?"}
  - {name: visitor_surname, about: surname of the lead visitor, ask: "And your surname?"}
  - {name: prisoner, about: name of the person being visited, ask: "Who are you visiting?"}
  - {name: adults, about: adults coming including the caller, values: ["1", "2", "3"], ask: "How many adults?"}
  - {name: children, about: children coming, values: ["0", "1", "2", "3", "4"], ask: "Any children?"}
  - {name: date, about: preferred date, type: date, ask: "Which date would you like?"}
  - {name: second_date, about: date to try if the preferred one is full, type: date, ask: "And a second choice?"}
goals:
  - {name: book_visit, about: user wants to book a visit}
  - {name: cancel_visit, about: user wants to cancel a visit}
actions:
  - {name: ask_id, about: user asks what identification to bring}
  - {name: ask_bring_items, about: user asks whether they may hand something in}
turns:
  - {user: "hiya um i wanna come and see my brother its kyle rennison", set: {prisoner: kyle rennison}, did: [book_visit]}
  - {asked: visitor_first_name, state: {prisoner: kyle rennison}, user: "chantelle er chantelle obuya im married now", set: {visitor_first_name: chantelle, visitor_surname: obuya}}
  - {asked: adults, state: {prisoner: kyle rennison, visitor_first_name: chantelle, visitor_surname: obuya}, user: "so itll be me and our mum and my little boy hes four", set: {adults: "2", children: "1"}}
  - {asked: date, state: {adults: "2", children: "1"}, user: "the ninth if youve got it and if not then the the sixteenth", set: {date: the ninth, second_date: the sixteenth}}
  - {system: "Two adults and one child on the ninth, or else the sixteenth. Is that right?", state: {prisoner: kyle rennison, visitor_first_name: chantelle, visitor_surname: obuya, adults: "2", children: "1", date: the ninth, second_date: the sixteenth}, user: "oh hang on dad says hes coming as well", set: {adults: "3"}}
  - {system: "Three adults and one child. Is that right?", state: {prisoner: kyle rennison, visitor_first_name: chantelle, visitor_surname: obuya, adults: "3", children: "1", date: the ninth, second_date: the sixteenth}, user: "yeah thats it and can i fetch him some trainers in", did: [affirm, ask_bring_items]}
  - {system: "Only by post, with approval.", user: "oh right ok thanks anyway", did: [thank]}
  - {user: "Please, I want to make booking for visit.", did: [book_visit]}
  - {asked: prisoner, user: "Arben Krasniqi", set: {prisoner: Arben Krasniqi}}
  - {asked: visitor_first_name, state: {prisoner: Arben Krasniqi}, user: "Drita", set: {visitor_first_name: Drita}}
  - {asked: visitor_surname, state: {prisoner: Arben Krasniqi, visitor_first_name: Drita}, user: "Berisha. I have no passport now, the driving licence is enough?", set: {visitor_surname: Berisha}, did: [ask_id]}
  - {asked: adults, system: "Yes, that's fine. How many adults?", state: {visitor_first_name: Drita, visitor_surname: Berisha}, user: "I come alone, the kids stay with my sister.", set: {adults: "1", children: "0"}}
  - {asked: date, state: {adults: "1", children: "0"}, user: "4 April", set: {date: 4 April}}
  - {system: "4 April is full, but there is room on 6 April. Will that do?", state: {adults: "1", children: "0", date: 4 April}, user: "Yes, is good.", take: {date: 6 April}, did: [affirm]}
  - {system: "You're booked for 6 April.", state: {date: 6 April}, user: "Have a nice day.", did: [goodbye]}
  - {user: "cant make it in to see marcus bell after all, give the slot to someone else", set: {prisoner: marcus bell}, did: [cancel_visit]}
  - {asked: visitor_surname, state: {prisoner: marcus bell}, user: "fraser", set: {visitor_surname: fraser}}
  - {system: "Cancelled.", state: {prisoner: marcus bell, visitor_surname: fraser}, user: "ok can i book a new one, sun as backup but sat ideally", set: {second_date: sun, date: sat}, did: [book_visit]}
  - {system: "Saturday, or else Sunday. Is that right?", state: {prisoner: marcus bell, visitor_surname: fraser, second_date: sun, date: sat}, user: "no if sats full then mon", set: {second_date: mon}, did: [negate]}
  - {system: "Saturday, or else Monday. Is that right?", state: {prisoner: marcus bell, visitor_surname: fraser, second_date: mon, date: sat}, user: "think so.. need to look at my rota hold on"}
---
task: Care home visiting line
slots:
  - {name: resident, about: resident}
  - {name: visitor, about: caller}
  - {name: party, about: no. of visitors, values: ["1", "2", "3", "4", "5", "6"]}
  - {name: arrive, about: arrival time, type: time}
  - {name: leave, about: leaving time, type: time}
  - {name: place, about: where, values: [bedroom, lounge, garden]}
actions:
  - {name: pets, about: asks re pets}
  - {name: meal, about: wants to stay for meal}
  - {name: nurse, about: wants duty nurse}
turns:
  - {user: "oh hello love its maureen im ringing about coming in to see stanley", set: {visitor: maureen, resident: stanley}}
  - {asked: party, system: "How many of you?", state: {visitor: maureen, resident: stanley}, user: "well theres me and our carol and carols bringing her two", set: {party: "4"}}
  - {asked: arrive, system: "What time?", state: {party: "4"}, user: "wed have to be off by four so say um quarter past two", set: {leave: four, arrive: quarter past two}}
  - {asked: place, system: "Where would you like to sit?", state: {leave: four, arrive: quarter past two}, user: "he does like to be out by the roses and would they mind the spaniel", set: {place: garden}, did: [pets]}
  - {system: "Dogs are welcome. Four visitors, quarter past two until four, in the garden?", state: {visitor: maureen, resident: stanley, party: "4", leave: four, arrive: quarter past two, place: garden}, user: "thats smashing yes", did: [affirm]}
  - {system: "We'll tell Stanley.", state: {resident: stanley}, user: "god bless ta ta", did: [goodbye]}
  - {user: "I'd like to visit Mrs Fernandes.", set: {resident: Mrs Fernandes}}
  - {asked: visitor, system: "Your name?", state: {resident: Mrs Fernandes}, user: "Joaquim Pinto", set: {visitor: Joaquim Pinto}}
  - {asked: arrive, system: "Arriving when?", state: {resident: Mrs Fernandes, visitor: Joaquim Pinto}, user: "11:30", set: {arrive: "11:30"}}
  - {asked: leave, system: "Until?", state: {arrive: "11:30"}, user: "14:00. Could you lay an extra place for me at lunch?", set: {leave: "14:00"}, did: [meal]}
  - {asked: place, system: "Certainly. Where would you like to sit?", state: {arrive: "11:30", leave: "14:00"}, user: "Wherever she happens to be.", set: {place: dontcare}}
  - {system: "11:30 to 14:00 with Mrs Fernandes. All right?", state: {resident: Mrs Fernandes, visitor: Joaquim Pinto, arrive: "11:30", leave: "14:00", place: dontcare}, user: "I doubt I'll get there before 12:00, in fact.", set: {arrive: "12:00"}}
  - {system: "12:00 to 14:00. It's in the book.", state: {arrive: "12:00", leave: "14:00"}, user: "Many thanks.", did: [thank]}
  - {user: "visiting dad (Wei Chen) 5-7 tonite w my wife", set: {resident: Wei Chen, arrive: "5", leave: "7", party: "2"}}
  - {asked: visitor, system: "Your name?", state: {resident: Wei Chen, arrive: "5", leave: "7", party: "2"}, user: "Kevin", set: {visitor: Kevin}}
  - {asked: place, system: "Where would you like to sit?", state: {visitor: Kevin}, user: "the chapel?"}
  - {asked: place, system: "Bedroom, lounge or garden.", state: {visitor: Kevin}, user: "lounge", set: {place: lounge}}
  - {system: "Two visitors, 5 to 7, in the lounge. All right?", state: {resident: Wei Chen, arrive: "5", leave: "7", party: "2", visitor: Kevin, place: lounge}, user: "no shes dropped out, solo", set: {party: "1"}, did: [negate]}
  - {system: "One visitor. It's in the book.", state: {resident: Wei Chen, party: "1"}, user: "ok also can u put me thru to whoever does his meds", did: [nurse]}
  - {system: "Putting you through.", user: "ty", did: [thank]}
---
task: Arrange a group visit to the fire station
slots:
  - {name: group_name, about: "What is the group called?", ask: "What's the name of your group?"}
  - {name: kids, about: "How many children are coming?", ask: "How many children?"}
  - {name: helpers, about: "How many grown-ups are coming?", ask: "And how many adults?"}
  - {name: youngest, about: "How old is the youngest child?", ask: "How old is the youngest?"}
  - {name: oldest, about: "How old is the oldest child?", ask: "And the oldest?"}
  - {name: activities, about: "What would they like to do?", many: true, values: [engine tour, hose practice, smoke tent, safety talk, uniform try-on], ask: "What would they like to do?"}
actions:
  - {name: ask_callout, about: "Asks what happens if the crew is called out during the visit"}
  - {name: ask_photos, about: "Asks whether photographs are allowed"}
  - {name: offer_donation, about: "Offers to give money"}
turns:
  - {user: "hi there im brown owl from third elmsworth brownies and wed love to come down", set: {group_name: third elmsworth brownies}}
  - {asked: kids, state: {group_name: third elmsworth brownies}, user: "so its four leaders and um nineteen no twenty girls", set: {helpers: four, kids: twenty}}
  - {asked: youngest, state: {helpers: four, kids: twenty}, user: "they go from seven up to ten", set: {youngest: seven, oldest: ten}}
  - {asked: activities, state: {youngest: seven, oldest: ten}, user: "oh theyd love squirting the water and putting the helmets and jackets on", add: {activities: [hose practice, uniform try-on]}}
  - {system: "Twenty children aged seven to ten and four adults. Shall I send the request?", state: {group_name: third elmsworth brownies, helpers: four, kids: twenty, youngest: seven, oldest: ten, activities: [hose practice, uniform try-on]}, user: "ooh one of them just had a birthday so it goes up to eleven", set: {oldest: eleven}}
  - {system: "Seven to eleven. Shall I send it?", state: {group_name: third elmsworth brownies, helpers: four, kids: twenty, youngest: seven, oldest: eleven, activities: [hose practice, uniform try-on]}, user: "absolutely", did: [affirm]}
  - {system: "Sent.", user: "super and what if the bells go while were there", did: [ask_callout]}
  - {system: "A safety officer stays with you.", user: "oh marvellous thanks ever so bye now", did: [thank, goodbye]}
  - {user: "We have 14 preschoolers who would like a tour of the engine.", set: {kids: "14"}, add: {activities: [engine tour]}}
  - {asked: group_name, state: {kids: "14", activities: [engine tour]}, user: "Little Acorns", set: {group_name: Little Acorns}}
  - {asked: helpers, state: {kids: "14", group_name: Little Acorns}, user: "5", set: {helpers: "5"}}
  - {asked: youngest, state: {kids: "14", helpers: "5"}, user: "3", set: {youngest: "3"}}
  - {asked: oldest, state: {kids: "14", helpers: "5", youngest: "3"}, user: "Bear with me, I'll pull up the roster."}
  - {asked: oldest, state: {kids: "14", helpers: "5", youngest: "3"}, user: "4. May the parents take snaps? And we'd like to put something in your collection tin.", set: {oldest: "4"}, did: [ask_photos, offer_donation]}
  - {system: "Yes to both! Fourteen children and five adults. Shall I send the request?", state: {kids: "14", helpers: "5", youngest: "3", oldest: "4", group_name: Little Acorns, activities: [engine tour]}, user: "Go right ahead.", did: [affirm]}
  - {user: "noor youth club 12 kids 2 staff ages 13-16 smoke tent + talk", set: {group_name: noor youth club, kids: "12", helpers: "2", youngest: "13", oldest: "16"}, add: {activities: [smoke tent, safety talk]}}
  - {asked: activities, system: "Any other activities?", state: {activities: [smoke tent, safety talk]}, user: "can they slide down the pole"}
  - {system: "Sorry, no. Twelve children, two adults, smoke tent and safety talk. Shall I send the request?", state: {group_name: noor youth club, kids: "12", helpers: "2", youngest: "13", oldest: "16", activities: [smoke tent, safety talk]}, user: "drop the tent, one has asthma", remove: {activities: [smoke tent]}}
  - {system: "Safety talk only. Shall I send it?", state: {group_name: noor youth club, kids: "12", helpers: "2", youngest: "13", oldest: "16", activities: [safety talk]}, user: "no theres 3 of us supervising now", set: {helpers: "3"}, did: [negate]}
  - {system: "Three adults. It's sent.", state: {helpers: "3"}, user: "legend ty", did: [thank]}
---
task: Cemetery office line for finding and visiting a grave
slots:
  - {name: deceased_forename, about: forename of the person who is buried, ask: "What was their first name?"}
  - {name: deceased_surname, about: surname of the person who is buried, ask: "And their surname?"}
  - {name: born, about: year of birth, ask: "Do you know the year they were born?"}
  - {name: died, about: year of death, ask: "And the year they died?"}
  - {name: visit_day, about: day the caller plans to come, ask: "When do you plan to come?"}
  - {name: buggy, about: whether the caller needs a ride from the gate to the grave, values: ["yes", "no"], ask: "Will you need a ride from the gate?"}
goals:
  - {name: locate_grave, about: user wants to find where someone is buried}
  - {name: report_upkeep, about: user reports that a grave is damaged or neglected}
actions:
  - {name: ask_gate_times, about: user asks when the cemetery is open}
  - {name: ask_tributes, about: user asks what may be left on a grave}
turns:
  - {user: "yes hello im im trying to find where my grandfather is hes called tadeusz wrobel", set: {deceased_forename: tadeusz, deceased_surname: wrobel}, did: [locate_grave]}
  - {asked: born, state: {deceased_forename: tadeusz, deceased_surname: wrobel}, user: "he passed in nineteen eighty four and he was born oh gosh nineteen twelve", set: {died: nineteen eighty four, born: nineteen twelve}}
  - {asked: visit_day, state: {died: nineteen eighty four, born: nineteen twelve}, user: "sunday and what time do you lock up", set: {visit_day: sunday}, did: [ask_gate_times]}
  - {asked: buggy, system: "At dusk. Will you need a ride from the gate?", state: {visit_day: sunday}, user: "the walk will do me good", set: {buggy: "no"}}
  - {system: "Tadeusz Wrobel, 1912 to 1984. Is that right?", state: {deceased_forename: tadeusz, deceased_surname: wrobel, died: nineteen eighty four, born: nineteen twelve, visit_day: sunday, buggy: "no"}, user: "um no thinking about it the funeral was nineteen eighty six", set: {died: nineteen eighty six}, did: [negate]}
  - {system: "He is in section K, row 9.", state: {deceased_forename: tadeusz, deceased_surname: wrobel}, user: "oh you dont know what that means to me thank you", did: [thank]}
  - {user: "My mother's headstone is leaning over and the brambles are waist high. It's a disgrace.", did: [report_upkeep]}
  - {asked: deceased_forename, user: "Hyacinth", set: {deceased_forename: Hyacinth}}
  - {asked: deceased_surname, state: {deceased_forename: Hyacinth}, user: "I'm a Morgan, but she was Beckford.", set: {deceased_surname: Beckford}}
  - {asked: died, state: {deceased_forename: Hyacinth, deceased_surname: Beckford}, user: "2009", set: {died: "2009"}}
  - {asked: visit_day, system: "We'll see to it. When do you plan to come?", state: {died: "2009"}, user: "On 8 May. Am I allowed to put a solar lantern there?", set: {visit_day: 8 May}, did: [ask_tributes]}
  - {asked: buggy, system: "Yes, a small one. Will you need a ride from the gate?", state: {visit_day: 8 May}, user: "I can't manage that hill on two sticks.", set: {buggy: "yes"}}
  - {system: "A buggy on 8 May, for Hyacinth Beckford's grave. Is that right?", state: {deceased_forename: Hyacinth, deceased_surname: Beckford, died: "2009", visit_day: 8 May, buggy: "yes"}, user: "It is.", did: [affirm]}
  - {system: "We'll meet you at the gate.", user: "Good afternoon to you, then.", did: [goodbye]}
  - {user: "doing family tree, which plot is Goldfarb, Miriam 1899-1961", set: {deceased_surname: Goldfarb, deceased_forename: Miriam, born: "1899", died: "1961"}, did: [locate_grave]}
  - {system: "I can't find a Miriam Goldfarb.", state: {deceased_surname: Goldfarb, deceased_forename: Miriam, born: "1899", died: "1961"}, user: "try Mirel, she went by both", set: {deceased_forename: Mirel}}
  - {system: "There's a Mirel Goldfarb, but the birth year differs.", state: {deceased_surname: Goldfarb, deceased_forename: Mirel, born: "1899", died: "1961"}, user: "ignore the birth yr it was a guess", clear: [born]}
  - {asked: visit_day, system: "She's in section C, row 2. When do you plan to come?", state: {deceased_surname: Goldfarb, deceased_forename: Mirel, died: "1961"}, user: "not sure yet"}
  - {system: "Shall I post you a map?", state: {deceased_surname: Goldfarb, deceased_forename: Mirel}, user: "that wd be fab", did: [affirm]}
  - {system: "It's on its way.", user: "thx bye", did: [thank, goodbye]}
---
task: Dog shelter meet-and-greet line
slots:
  - {name: fn, about: given name}
  - {name: sn, about: surname}
  - {name: dog, about: shelter dog}
  - {name: own_dog, about: caller's dog}
  - {name: heads, about: people attending, values: ["1", "2", "3", "4", "5", "6"]}
  - {name: garden, about: has garden, values: ["yes", "no"]}
  - {name: when, about: visit day, type: date}
actions:
  - {name: fee, about: adoption fee query}
  - {name: temperament, about: behaviour query}
  - {name: hold, about: reserve dog}
turns:
  - {user: "hi um we saw biscuit on your website and wed like to bring our lab murphy to meet her", set: {dog: biscuit, own_dog: murphy}}
  - {asked: fn, system: "Lovely. Your first name?", state: {dog: biscuit, own_dog: murphy}, user: "its leilani kahale", set: {fn: leilani, sn: kahale}}
  - {asked: heads, system: "How many people are coming?", state: {fn: leilani, sn: kahale}, user: "uh me my husband and both our daughters oh no wait one has practice so just the one daughter", set: {heads: "3"}}
  - {asked: garden, system: "Do you have a garden?", state: {heads: "3"}, user: "half an acre all fenced", set: {garden: "yes"}}
  - {asked: when, system: "Which day?", state: {heads: "3", garden: "yes"}, user: "saturday and please dont let anyone else take her before then", set: {when: saturday}, did: [hold]}
  - {system: "She's on hold. Three people and Murphy to meet Biscuit on Saturday?", state: {dog: biscuit, own_dog: murphy, fn: leilani, sn: kahale, heads: "3", garden: "yes", when: saturday}, user: "uh huh thats right", did: [affirm]}
  - {system: "See you then.", user: "mahalo thank you so much", did: [thank]}
  - {user: "is Rocco ok w cats? n how much to adopt", set: {dog: Rocco}, did: [temperament, fee]}
  - {asked: when, system: "He's fine with cats, and it's £220. When would you like to meet him?", state: {dog: Rocco}, user: "weds, bringing my bf", set: {when: weds, heads: "2"}}
  - {asked: own_dog, system: "If you have a dog, what's its name?", state: {dog: Rocco, when: weds, heads: "2"}, user: "Pixie", set: {own_dog: Pixie}}
  - {asked: garden, system: "Do you have a garden?", state: {dog: Rocco, own_dog: Pixie}, user: "9th floor flat, park nearby tho", set: {garden: "no"}}
  - {asked: sn, system: "Your surname?", state: {garden: "no"}, user: "Yilmaz", set: {sn: Yilmaz}}
  - {system: "Two people and Pixie to meet Rocco on Wednesday?", state: {dog: Rocco, when: weds, heads: "2", own_dog: Pixie, garden: "no", sn: Yilmaz}, user: "actually just seen Bruno on ur page can we meet him insted", set: {dog: Bruno}}
  - {system: "Bruno on Wednesday, then?", state: {dog: Bruno, when: weds, heads: "2", own_dog: Pixie, garden: "no", sn: Yilmaz}, user: "yesss", did: [affirm]}
  - {user: "Good morning. Might I come and see Duchess on Friday?", set: {dog: Duchess, when: Friday}}
  - {asked: fn, system: "Of course. Your first name?", state: {dog: Duchess, when: Friday}, user: "Grant", set: {fn: Grant}}
  - {asked: sn, system: "And surname?", state: {dog: Duchess, when: Friday, fn: Grant}, user: "Lewis", set: {sn: Lewis}}
  - {asked: own_dog, system: "If you have a dog, what's its name?", state: {dog: Duchess, fn: Grant, sn: Lewis}, user: "Not any more. We lost old Jasper in the spring."}
  - {system: "I'm sorry. Grant Lewis, to meet Duchess on Friday?", state: {dog: Duchess, when: Friday, fn: Grant, sn: Lewis}, user: "No, forgive me, I gave them back to front. Lewis is my Christian name and Grant my surname.", set: {fn: Lewis, sn: Grant}, did: [negate]}
  - {system: "Booked for Lewis Grant.", state: {fn: Lewis, sn: Grant, when: Friday}, user: "Until Friday.", did: [goodbye]}
---
task: Book a free home fire safety visit
slots:
  - {name: householder, about: name of the person whose home will be checked, ask: "Whose home is it?"}
  - {name: referrer, about: name of the caller when ringing for somebody else, ask: "And who am I speaking to?"}
  - {name: storeys, about: how many floors the home has, type: integer, ask: "How many floors?"}
  - {name: detectors, about: how many working smoke detectors there are, type: integer, ask: "How many working smoke detectors?"}
  - {name: risks, about: things that raise the risk in the home, many: true, values: [smoking, candles, hearing loss, poor mobility, home oxygen, open fire, clutter, chip pan, electric blanket, memory problems], ask: "Is there anything that raises the risk?"}
  - {name: day, about: day of the visit, type: date, ask: "Which day suits?"}
actions:
  - {name: ask_free, about: user asks if the visit costs anything}
  - {name: ask_identify, about: user asks how to know that the visitors are genuine}
turns:
  - {user: "hello my names priyanka im ringing about my neighbour mr szabo i do worry about him", set: {referrer: priyanka, householder: mr szabo}}
  - {asked: risks, state: {referrer: priyanka, householder: mr szabo}, user: "well hes on twenty a day and hes erm hes deaf as a post", add: {risks: [smoking, hearing loss]}}
  - {asked: storeys, state: {risks: [smoking, hearing loss]}, user: "theres only one detector for the whole three floors", set: {detectors: one, storeys: three}}
  - {asked: day, state: {detectors: one, storeys: three}, user: "oh hes always in so take your pick", set: {day: dontcare}}
  - {system: "Mr Szabo, three floors, one detector, smoking and hearing loss. Shall I book it?", state: {referrer: priyanka, householder: mr szabo, risks: [smoking, hearing loss], detectors: one, storeys: three, day: dontcare}, user: "and put down that theres newspapers and boxes piled to the ceiling", add: {risks: [clutter]}}
  - {system: "Added. Shall I book it?", state: {referrer: priyanka, householder: mr szabo, risks: [smoking, hearing loss, clutter], detectors: one, storeys: three, day: dontcare}, user: "please do yes how will he know its really you at the door", did: [affirm, ask_identify]}
  - {system: "They come in uniform, with a badge.", user: "oh good well ill let you get on", did: [goodbye]}
  - {user: "I'd like a safety check of my house on Tuesday.", set: {day: Tuesday}}
  - {asked: householder, state: {day: Tuesday}, user: "Ingrid Solheim", set: {householder: Ingrid Solheim}}
  - {asked: storeys, state: {day: Tuesday, householder: Ingrid Solheim}, user: "2", set: {storeys: "2"}}
  - {asked: detectors, state: {storeys: "2"}, user: "I'll go and press the buttons, one second."}
  - {asked: detectors, state: {storeys: "2"}, user: "There are 4 on the ceilings, but only 3 went off.", set: {detectors: "3"}}
  - {asked: risks, state: {storeys: "2", detectors: "3"}, user: "Nobody smokes. We do burn logs in the grate.", add: {risks: [open fire]}}
  - {system: "Two floors, three detectors, an open fire, Tuesday. Shall I book it?", state: {day: Tuesday, householder: Ingrid Solheim, storeys: "2", detectors: "3", risks: [open fire]}, user: "Counting the loft conversion it's 3, I suppose.", set: {storeys: "3"}}
  - {system: "Three floors. It's booked.", state: {storeys: "3", detectors: "3"}, user: "Thanks very much indeed.", did: [thank]}
  - {user: "check for my gran Rosa pls, im Nico. she has oxygen n candles everywhere", set: {householder: Rosa, referrer: Nico}, add: {risks: [home oxygen, candles]}}
  - {asked: day, state: {householder: Rosa, referrer: Nico, risks: [home oxygen, candles]}, user: "thurs. she wont get a bill will she", set: {day: thurs}, did: [ask_free]}
  - {system: "It's free. Rosa, Thursday, oxygen and candles. Shall I book it?", state: {householder: Rosa, referrer: Nico, risks: [home oxygen, candles], day: thurs}, user: "oh mum says the candles r battery ones so take that off", remove: {risks: [candles]}}
  - {system: "Oxygen only. Shall I book it?", state: {householder: Rosa, referrer: Nico, risks: [home oxygen], day: thurs}, user: "yep", did: [affirm]}
  - {system: "Booked.", user: "can u help w my maths hw", did: [off_topic]}
---
task: Sixth form open evening line
slots:
  - {name: student, about: student}
  - {name: parent, about: parent}
  - {name: subj1, about: top subject, values: [maths, physics, chemistry, biology, history, geography, French, Spanish, art, drama, economics, computing, psychology, law]}
  - {name: subj2, about: second subject, values: [maths, physics, chemistry, biology, history, geography, French, Spanish, art, drama, economics, computing, psychology, law]}
  - {name: seats, about: seats, values: ["1", "2", "3", "4", "5"]}
  - {name: session, about: session, values: [early, late]}
actions:
  - {name: parking, about: parking query}
  - {name: grades, about: entry grades query}
  - {name: prospectus, about: wants prospectus}
turns:
  - {user: "hi yeah its about the open evening for my son tariq im his mum nasreen", set: {student: tariq, parent: nasreen}}
  - {asked: subj1, system: "What's his top subject?", state: {student: tariq, parent: nasreen}, user: "um he quite likes economics but its its programming and all that he really wants", set: {subj1: computing, subj2: economics}}
  - {asked: seats, system: "How many seats?", state: {subj1: computing, subj2: economics}, user: "him and me and his dad", set: {seats: "3"}}
  - {asked: session, system: "Early or late session?", state: {seats: "3"}, user: "wed never make the first one with work", set: {session: late}}
  - {system: "Three seats, late session, computing then economics. OK?", state: {student: tariq, parent: nasreen, subj1: computing, subj2: economics, seats: "3", session: late}, user: "hes shouting down the stairs he says not economics physics", set: {subj2: physics}}
  - {system: "Computing then physics. OK?", state: {student: tariq, parent: nasreen, subj1: computing, subj2: physics, seats: "3", session: late}, user: "thats right and is there anywhere to leave the car", did: [affirm, parking]}
  - {system: "On the netball courts.", user: "brilliant thanks bye", did: [thank, goodbye]}
  - {user: "heyy im Zofia can i come to open eve, mainly for drama", set: {student: Zofia, subj1: drama}}
  - {asked: subj2, system: "And a second subject?", state: {student: Zofia, subj1: drama}, user: "photography"}
  - {asked: subj2, system: "We don't offer that. Another?", state: {student: Zofia, subj1: drama}, user: "pyschology", set: {subj2: psychology}}
  - {asked: seats, system: "How many seats?", state: {subj1: drama, subj2: psychology}, user: "comin on my own. wd a 5 in english get me in", set: {seats: "1"}, did: [grades]}
  - {asked: session, system: "It would. Early or late session?", state: {seats: "1"}, user: "idm", set: {session: dontcare}}
  - {system: "One seat, drama then psychology. OK?", state: {student: Zofia, subj1: drama, subj2: psychology, seats: "1", session: dontcare}, user: "no other way round", set: {subj1: psychology, subj2: drama}, did: [negate]}
  - {system: "Psychology then drama. You're booked.", state: {subj1: psychology, subj2: drama}, user: "tysm", did: [thank]}
  - {user: "Two places at the early session, please.", set: {seats: "2", session: early}}
  - {asked: student, system: "The student's name?", state: {seats: "2", session: early}, user: "Efua Mensah", set: {student: Efua Mensah}}
  - {asked: parent, system: "And yours?", state: {seats: "2", session: early, student: Efua Mensah}, user: "Kwabena Mensah", set: {parent: Kwabena Mensah}}
  - {asked: subj1, system: "Her top subject?", state: {student: Efua Mensah, parent: Kwabena Mensah}, user: "She has not decided. Have you a booklet of the courses that you could post?", did: [prospectus]}
  - {system: "I'll send one. Two seats, early session. OK?", state: {seats: "2", session: early, student: Efua Mensah, parent: Kwabena Mensah}, user: "Very well, provided it finishes by seven."}
  - {system: "It ends at half past six. OK?", state: {seats: "2", session: early, student: Efua Mensah, parent: Kwabena Mensah}, user: "Then we have a deal.", did: [affirm]}
---
task: Viewing line for a community hall that people may want to hire
slots:
  - {name: contact, about: full name of the person coming to look round, ask: "Who will be coming?"}
  - {name: room, about: the space they want to see, values: [main hall, kitchen, studio, committee room], ask: "Which room would you like to see?"}
  - {name: preferred_time, about: the time that suits them best, type: time, ask: "What time suits you best?"}
  - {name: other_time, about: a time that would do if the best one is taken, type: time, ask: "Is there another time that would do?"}
  - {name: email, about: where to send the door code, type: email, ask: "What's your email?"}
goals:
  - {name: arrange_viewing, about: user wants to come and look at the hall}
  - {name: change_viewing, about: user wants to move a viewing that is already booked}
  - {name: locked_out, about: user is at the hall and cannot get in}
actions:
  - {name: ask_hire_rate, about: user asks what the hall costs to hire}
  - {name: ask_access, about: user asks about wheelchair access}
turns:
  - {user: "hi im thinking of starting a zumba class could i um could i pop in and have a nose at the one with the mirrors and the dance floor", set: {room: studio}, did: [arrange_viewing]}
  - {asked: preferred_time, state: {room: studio}, user: "i could do three at a pinch but ten thirty is way better", set: {other_time: three, preferred_time: ten thirty}}
  - {asked: contact, state: {other_time: three, preferred_time: ten thirty}, user: "me luz marina ocampo", set: {contact: luz marina ocampo}}
  - {asked: email, state: {contact: luz marina ocampo}, user: "luz dot ocampo at example dot com", set: {email: luz dot ocampo at example dot com}}
  - {system: "The studio at ten thirty, or else three. Shall I put it in the diary?", state: {room: studio, other_time: three, preferred_time: ten thirty, contact: luz marina ocampo, email: luz dot ocampo at example dot com}, user: "um make the afternoon one four", set: {other_time: four}}
  - {system: "Ten thirty, or else four. Shall I put it in?", state: {room: studio, other_time: four, preferred_time: ten thirty, contact: luz marina ocampo}, user: "sure thing", did: [affirm]}
  - {system: "It's in the diary.", user: "awesome and whats it by the hour", did: [ask_hire_rate]}
  - {system: "£12 an hour.", user: "ok take care now", did: [goodbye]}
  - {user: "im stood outside and the code doesnt work", did: [locked_out]}
  - {asked: contact, system: "Sorry! What name is it under?", user: "Femi Balogun", set: {contact: Femi Balogun}}
  - {system: "The caretaker can be there in half an hour.", state: {contact: Femi Balogun}, user: "cant wait that long, shift it to 5pm", set: {preferred_time: 5pm}, did: [change_viewing]}
  - {asked: other_time, state: {contact: Femi Balogun, preferred_time: 5pm}, user: "6pm", set: {other_time: 6pm}}
  - {system: "5pm is taken, but 5.30pm is free. Will that do?", state: {contact: Femi Balogun, preferred_time: 5pm, other_time: 6pm}, user: "fine", take: {preferred_time: "5.30pm"}, did: [affirm]}
  - {user: "I should like to inspect the premises on behalf of our lunch club.", did: [arrange_viewing]}
  - {asked: room, user: "Chiefly where the cooking would be done. Several members cannot do steps; is there a ramp?", set: {room: kitchen}, did: [ask_access]}
  - {asked: preferred_time, system: "There is. What time suits you best?", state: {room: kitchen}, user: "Noon, or failing that 2 o'clock.", set: {preferred_time: Noon, other_time: "2 o'clock"}}
  - {asked: contact, state: {room: kitchen, preferred_time: Noon, other_time: "2 o'clock"}, user: "Not I, but our treasurer, Alun Prytherch.", set: {contact: Alun Prytherch}}
  - {asked: email, state: {contact: Alun Prytherch}, user: "Now, where did I write that down..."}
  - {asked: email, state: {contact: Alun Prytherch}, user: "alun.p@example.com", set: {email: alun.p@example.com}}
  - {system: "The code has gone to alun.p@example.com.", state: {contact: Alun Prytherch, email: alun.p@example.com}, user: "I am most grateful.", did: [thank]}
---
task: Open day registration line for a mosque
slots:
  - {name: forename, about: Forename, ask: "May I have your first name?"}
  - {name: family_name, about: Family name, ask: "And your family name?"}
  - {name: group_size, about: "Everyone in the group, the caller included", values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"], ask: "How many of you will there be?"}
  - {name: tour_language, about: Language of the guided tour, values: [English, French, Arabic, Urdu, sign language], ask: "Which language for the tour?"}
  - {name: staying_to_eat, about: Whether they stay for the shared meal, values: ["yes", "no"], ask: "Will you stay for the meal?"}
actions:
  - {name: ask_dress, about: Asks what to wear}
  - {name: ask_directions, about: Asks how to get there}
  - {name: withdraw, about: Says that they are not coming after all}
turns:
  - {user: "hello um my wife and i saw the poster and wed we would like to come along", set: {group_size: "2"}}
  - {asked: forename, state: {group_size: "2"}, user: "its gordon gordon macritchie", set: {forename: gordon, family_name: macritchie}}
  - {asked: tour_language, state: {group_size: "2", forename: gordon, family_name: macritchie}, user: "oh just english", set: {tour_language: English}}
  - {asked: staying_to_eat, state: {tour_language: English}, user: "ive never turned down a biryani in my life and does she need to cover her hair", set: {staying_to_eat: "yes"}, did: [ask_dress]}
  - {system: "We lend scarves at the door. Two for the English tour and the meal. Correct?", state: {group_size: "2", forename: gordon, family_name: macritchie, tour_language: English, staying_to_eat: "yes"}, user: "ah the couple next door want to tag along too", set: {group_size: "4"}}
  - {system: "Four people. Correct?", state: {group_size: "4", forename: gordon, family_name: macritchie, tour_language: English, staying_to_eat: "yes"}, user: "bang on", did: [affirm]}
  - {system: "We look forward to it.", user: "as do we all the best now", did: [goodbye]}
  - {user: "me + 6 students, we're all Deaf so need someone who signs", set: {group_size: "7", tour_language: sign language}}
  - {asked: forename, state: {group_size: "7", tour_language: sign language}, user: "Aroha", set: {forename: Aroha}}
  - {asked: family_name, state: {group_size: "7", tour_language: sign language, forename: Aroha}, user: "Ngatta", set: {family_name: Ngatta}}
  - {asked: staying_to_eat, state: {forename: Aroha, family_name: Ngatta}, user: "have to dash back to college straight after tour", set: {staying_to_eat: "no"}}
  - {system: "Aroha Ngatta, seven people, signed tour. Correct?", state: {group_size: "7", tour_language: sign language, forename: Aroha, family_name: Ngatta, staying_to_eat: "no"}, user: "no one t, Ngata", set: {family_name: Ngata}, did: [negate]}
  - {system: "Corrected, and you're registered.", state: {forename: Aroha, family_name: Ngata}, user: "thanks!! how do we find u from the high st", did: [thank, ask_directions]}
  - {user: "Good evening, I am called Dubois, Mathilde, and I wish to register.", set: {family_name: Dubois, forename: Mathilde}}
  - {asked: group_size, state: {family_name: Dubois, forename: Mathilde}, user: "We are five.", set: {group_size: "5"}}
  - {asked: tour_language, state: {group_size: "5"}, user: "My friends speak only Italian, unfortunately."}
  - {asked: tour_language, system: "We have English, French, Arabic, Urdu and sign language.", state: {group_size: "5"}, user: "Then it is equal to me, I will translate from any of them.", set: {tour_language: dontcare}}
  - {system: "Five people, on Saturday. Correct?", state: {family_name: Dubois, forename: Mathilde, group_size: "5", tour_language: dontcare}, user: "Ah, it is Saturday? Wait, I look in my agenda."}
  - {system: "Take your time.", state: {family_name: Dubois, forename: Mathilde, group_size: "5"}, user: "We are in Lyon that day. You must strike us from the list, I am sorry.", did: [withdraw]}
  - {system: "Done. Perhaps next year.", user: "Thank you for your patience, au revoir.", did: [thank, goodbye]}
---
task: School trip to a working farm
slots:
  - {name: school, about: school}
  - {name: pupils, about: pupil count, type: integer}
  - {name: staff, about: staff count, type: integer}
  - {name: date1, about: first choice, type: date}
  - {name: date2, about: reserve date, type: date}
  - {name: theme, about: theme, values: [lambing, dairy, harvest, pond life]}
goals:
  - {name: book, about: book trip}
  - {name: amend, about: change booking}
actions:
  - {name: risk_form, about: wants risk assessment}
  - {name: wet_weather, about: rain plan query}
turns:
  - {user: "hiya im ringing from saint brides primary wed like to bring year two out theres um five of us and fifty eight of them", set: {school: saint brides primary, staff: five, pupils: fifty eight}, did: [book]}
  - {asked: theme, system: "Which theme?", state: {school: saint brides primary, staff: five, pupils: fifty eight}, user: "were doing where milk comes from this term", set: {theme: dairy}}
  - {asked: date1, system: "Which date?", state: {theme: dairy}, user: "june the tenth sorry june the eleventh with june the eighteenth as a fallback", set: {date1: june the eleventh, date2: june the eighteenth}}
  - {system: "Fifty-eight pupils and five staff, dairy, on the eleventh. Confirm?", state: {school: saint brides primary, staff: five, pupils: fifty eight, theme: dairy, date1: june the eleventh, date2: june the eighteenth}, user: "i cant say yes till the heads seen your health and safety paperwork can you send it over", did: [risk_form]}
  - {system: "I've sent it and will hold the date.", state: {school: saint brides primary}, user: "youre an angel thank you", did: [thank]}
  - {system: "Anything else?", user: "oop theres the bell must run", did: [goodbye]}
  - {user: "we're already booked in but numbers have gone up, 34 kids now", set: {pupils: "34"}, did: [amend]}
  - {asked: school, system: "Which school?", state: {pupils: "34"}, user: "Hillcrest Academy", set: {school: Hillcrest Academy}}
  - {asked: staff, system: "And staff?", state: {pupils: "34", school: Hillcrest Academy}, user: "4", set: {staff: "4"}}
  - {system: "34 pupils and 4 staff. Confirm?", state: {pupils: "34", school: Hillcrest Academy, staff: "4"}, user: "oops forgot the TA, 5", set: {staff: "5"}}
  - {system: "34 pupils and 5 staff. Confirm?", state: {pupils: "34", school: Hillcrest Academy, staff: "5"}, user: "yep. what do we do if it chucks it down", did: [affirm, wet_weather]}
  - {system: "We move into the big barn.", user: "phew ta", did: [thank]}
  - {user: "I would like to book a school visit.", did: [book]}
  - {asked: school, system: "Which school?", user: "Ysgol Bro Dinefwr, with 27 pupils.", set: {school: Ysgol Bro Dinefwr, pupils: "27"}}
  - {asked: theme, system: "Which theme?", state: {school: Ysgol Bro Dinefwr, pupils: "27"}, user: "Tadpoles and newts, with nets if you have them.", set: {theme: pond life}}
  - {asked: date1, system: "Which date?", state: {theme: pond life}, user: "7 May", set: {date1: 7 May}}
  - {asked: date2, system: "And a reserve date?", state: {theme: pond life, date1: 7 May}, user: "14 May", set: {date2: 14 May}}
  - {system: "27 pupils, pond life, 7 May with 14 May in reserve. Confirm?", state: {school: Ysgol Bro Dinefwr, pupils: "27", theme: pond life, date1: 7 May, date2: 14 May}, user: "No, the second one falls in test week. Make it 21 May.", set: {date2: 21 May}, did: [negate]}
  - {asked: staff, system: "Changed. How many staff?", state: {pupils: "27", date1: 7 May, date2: 21 May}, user: "I shall have to find out who is free."}
  - {system: "Shall I book it and leave the staff number open?", state: {school: Ysgol Bro Dinefwr, pupils: "27", theme: pond life, date1: 7 May, date2: 21 May}, user: "That would be ideal.", did: [affirm]}
