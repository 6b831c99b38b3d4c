task: Admission enquiry at an entrance exam coaching institute
slots:
  - {name: stream, about: career the entrance exam leads to, values: [engineering, medicine, law, civil service, management], ask: "Which entrance are you preparing for?"}
  - {name: batch, about: class timing, values: [morning, evening, weekend], ask: "Morning, evening or weekend batch?"}
  - {name: student, about: student name, ask: "Student's good name?"}
  - {name: guardian, about: parent or guardian name, ask: "Guardian's name?"}
  - {name: marks, about: marks in the last exam, ask: "What were the last exam marks?"}
  - {name: hostel, about: needs a hostel bed, values: ["yes", "no"], ask: "Is hostel required?"}
  - {name: mobile, about: mobile, type: phone, ask: "Mobile number please?"}
goals:
  - {name: take_admission, about: join a coaching course}
  - {name: demo_class, about: attend a sample class}
  - {name: fee_refund, about: get fees refunded}
actions:
  - {name: ask_results, about: asks about past students' success}
  - {name: ask_material, about: asks if study material is included}
  - {name: ask_discount, about: asks for a fee concession}
turns:
  - {asked: stream, user: "IIT JEE", set: {stream: engineering}}
  - {asked: batch, user: "only Sat Sun I am free", set: {batch: weekend}}
  - {user: "Sir my daughter wants to become doctor, kindly admit her", set: {stream: medicine}, did: [take_admission]}
  - {asked: student, user: "Rohan Iyer, can come after 6pm only", set: {student: Rohan Iyer, batch: evening}}
  - {asked: marks, state: {stream: law}, user: "sorry not law, I am going for MBA", set: {stream: management}}
  - {asked: stream, user: "fashion design"}
  - {asked: batch, user: "morning batch is having which faculty?"}
  - {asked: student, user: "Myself Suresh Pillai, father of Anjali Pillai", set: {guardian: Suresh Pillai, student: Anjali Pillai}}
  - {asked: student, user: "Farhan Sheikh 87% 90000 01234", set: {student: Farhan Sheikh, marks: "87%", mobile: 90000 01234}}
  - {asked: stream, user: "want to be advocate. early batch before college, I will stay at my own home", set: {stream: law, batch: morning, hostel: "no"}}
  - {asked: guardian, state: {marks: "78%"}, user: "Meena Das. also marks is 81% after revaluation", set: {guardian: Meena Das, marks: "81%"}}
  - {asked: marks, user: "topper got 98 percent, I got 72 percent", set: {marks: 72 percent}}
  - {asked: mobile, user: "90000 05511 is switched off, pls call on 90000 07788", set: {mobile: 90000 07788}}
  - {asked: hostel, user: "we are from village 400 km away, he has nowhere to stay in city", set: {hostel: "yes"}}
  - {asked: batch, user: "any timing is ok no issue", set: {batch: dontcare}}
  - {user: "can I sit in one lecture and see how is the teaching", did: [demo_class]}
  - {asked: mobile, user: "how many of yours got selected last yr? and do something on the price na", did: [ask_results, ask_discount]}
  - {user: "namaste ji"}
  - {system: "Anjali Pillai, evening batch. Shall I submit?", state: {student: Anjali Pillai, batch: evening}, user: "kindly do the needful", did: [affirm]}
  - {system: "Shall I block a seat in the weekend batch?", user: "ok ok I will discuss with papa and revert"}
---
task: Report broken equipment on the gym floor
slots:
  - {name: machine, about: equipment at fault, values: [treadmill, rower, exercise bike, cross trainer, cable machine, bench], ask: "Which piece of kit?"}
  - {name: fault, about: what is wrong, values: [no power, noise, loose part, dirty, torn padding], ask: "What's wrong with it?"}
  - {name: tag, about: asset number on its sticker, ask: "What's the number on its sticker?"}
  - {name: member_no, about: reporter's membership number, ask: "Your membership number?"}
  - {name: hurt, about: whether anyone was injured, values: ["yes", "no"], ask: "Was anyone hurt?"}
  - {name: noticed, about: time it was noticed, type: time}
actions:
  - {name: ask_fix_time, about: user asks when it will be repaired}
  - {name: ask_alternative, about: user asks what to use instead}
  - {name: ask_credit, about: user wants money off their membership}
  - {name: call_staff, about: user wants a staff member to come over}
turns:
  - {asked: machine, user: "the concept2 erg", set: {machine: rower}}
  - {asked: fault, state: {machine: treadmill}, user: "screen's black, wont turn on", set: {fault: no power}}
  - {user: "the running machine by the window is squealing like a pig", set: {machine: treadmill, fault: noise}}
  - {asked: tag, state: {machine: bench}, user: "B14, foam's bursting out through a rip in the vinyl", set: {tag: B14, fault: torn padding}}
  - {asked: machine, user: "elliptical", set: {machine: cross trainer}}
  - {asked: machine, user: "the stair climber"}
  - {asked: fault, state: {machine: rower}, user: "its just knackered"}
  - {user: "member 40917 here, unit 22 has a pedal hanging off, the spin one", set: {member_no: "40917", tag: "22", fault: loose part, machine: exercise bike}}
  - {asked: tag, user: "C-08 and mine's M55213", set: {tag: C-08, member_no: M55213}}
  - {user: "lat pulldown pulleys covered in someones sweat, saw it 7:10am", set: {machine: cable machine, fault: dirty, noticed: "7:10am"}}
  - {asked: member_no, state: {tag: T3}, user: "71260, and I misread the sticker its T8", set: {member_no: "71260", tag: T8}}
  - {asked: tag, user: "11 is fine, it's 12 next to it", set: {tag: "12"}}
  - {system: "When did you notice it?", asked: noticed, user: "got here at 6, spotted it about 6.40", set: {noticed: "6.40"}}
  - {asked: hurt, user: "took the skin off my shin", set: {hurt: "yes"}}
  - {asked: fault, user: "handle wobbles about. everyone's in one piece dw", set: {fault: loose part, hurt: "no"}}
  - {user: "can one of you lot come and look at this", did: [call_staff]}
  - {asked: member_no, user: "third week running its been out, I want something knocked off this month. any eta?", did: [ask_credit, ask_fix_time]}
  - {asked: tag, user: "sec, crouching down to look"}
  - {system: "Rower R2, making a noise. Log it?", state: {machine: rower, tag: R2, fault: noise}, user: "yup thats the size of it", did: [affirm]}
  - {system: "Would you like a text when it's mended?", user: "don't bother, cheers", did: [negate, thank]}
---
task: Get an old photograph restored
slots:
  - {name: damage, about: main damage to the original, values: [torn, faded, water damage, creased, mould, burnt], ask: "What has happened to it?"}
  - {name: original, about: form the original takes, values: [print, negative, slide, glass plate], ask: "Is it a print, a negative, a slide or a glass plate?"}
  - {name: colourise, about: whether to add colour, values: ["yes", "no"], ask: "Shall we add colour?"}
  - {name: bring_in, about: day the customer brings it in, type: date, ask: "When can you bring it in?"}
  - {name: needed_by, about: day it must be finished, ask: "When do you need it by?"}
  - {name: copies, about: number of copies, type: integer, ask: "How many copies?"}
actions:
  - {name: ask_original_back, about: user asks whether the original is returned unharmed}
  - {name: ask_preview, about: user asks to see a proof before paying}
  - {name: ask_quote, about: user asks the cost}
  - {name: ask_remove_person, about: user asks to have someone taken out of the picture}
turns:
  - {asked: damage, user: "It is in two halves, my brother ripped it in a temper in 1974", set: {damage: torn}}
  - {asked: original, user: "one of those little squares in a card mount that went in the projector", set: {original: slide}}
  - {user: "Mum's portrait sat in a sunny window for thirty years and you can hardly see her now", set: {damage: faded}}
  - {asked: copies, user: "3. It was in the cellar when it flooded", set: {copies: "3", damage: water damage}}
  - {asked: original, user: "The last of those.", set: {original: glass plate}}
  - {asked: damage, user: "a toddler went over it in biro"}
  - {asked: original, user: "it's an old one"}
  - {asked: bring_in, user: "It has to be ready for 14 August; I can drop it round on Monday", set: {needed_by: 14 August, bring_in: Monday}}
  - {user: "neg, scorched at one corner, 2 copies by friday", set: {original: negative, damage: burnt, copies: "2", needed_by: friday}}
  - {asked: damage, user: "Grandad kept it folded in his wallet so there are lines across. Ordinary paper photo. Six please", set: {damage: creased, original: print, copies: Six}}
  - {asked: needed_by, state: {copies: "2"}, user: "1 December, and my cousin wants one so 3", set: {needed_by: 1 December, copies: "3"}}
  - {asked: copies, user: "there are 5 of us siblings but only 4 are on speaking terms, so 4", set: {copies: "4"}}
  - {asked: colourise, state: {bring_in: Tuesday, needed_by: 30 May}, user: "I can't get to you until Thursday now", set: {bring_in: Thursday}}
  - {asked: colourise, user: "I'd love to see her red hair at last", set: {colourise: "yes"}}
  - {asked: needed_by, user: "No hurry whatever, any time. And keep it monochrome as it was.", set: {needed_by: dontcare, colourise: "no"}}
  - {user: "could you make my ex-husband vanish from it", did: [ask_remove_person]}
  - {asked: bring_in, user: "Saturday. It's the only one we have, I will see it again won't I?", set: {bring_in: Saturday}, did: [ask_original_back]}
  - {user: "Do you also put old VHS tapes onto disc?"}
  - {system: "That would be £45 for two copies. Go ahead?", state: {copies: "2"}, user: "Worth every penny, please do", did: [affirm]}
  - {system: "We could mount it in a frame for £30. Would you like that?", user: "That's too rich for my blood", did: [negate]}
---
task: Book a tee time at a golf club
slots:
  - {name: round, about: length of round, values: [nine holes, eighteen holes, driving range], ask: "Nine holes, eighteen or the driving range?"}
  - {name: transport, about: how clubs get round the course, values: [buggy, trolley, caddie, carry], ask: "Buggy, trolley, caddie or carry?"}
  - {name: members, about: members in the group, type: integer, ask: "How many members?"}
  - {name: visitors, about: non-members in the group, ask: "How many visitors?"}
  - {name: not_before, about: earliest tee time, ask: "Earliest you could tee off?"}
  - {name: not_after, about: latest tee time, type: time, ask: "And the latest?"}
  - {name: club_hire, about: needs to hire clubs, values: ["yes", "no"], ask: "Do you need to hire clubs?"}
goals:
  - {name: book_tee, about: user wants a tee time}
  - {name: enter_competition, about: user wants to enter a club competition}
  - {name: join_club, about: user wants to become a member}
actions:
  - {name: ask_dress, about: user asks about the dress code}
  - {name: ask_green_fee, about: user asks the price of a round}
  - {name: ask_handicap, about: user asks if a handicap is required}
turns:
  - {asked: round, user: "the full course", set: {round: eighteen holes}}
  - {asked: transport, user: "we'll ride, a cart please", set: {transport: buggy}}
  - {asked: not_before, user: "2pm, only want to smash a bucket of balls from a bay", set: {not_before: 2pm, round: driving range}}
  - {user: "Any tee times? I'd like a local lad on my bag to read the greens", set: {transport: caddie}, did: [book_tee]}
  - {asked: transport, user: "no wheels, bag's going on my shoulder", set: {transport: carry}}
  - {asked: round, user: "crazy golf"}
  - {asked: transport, user: "are buggies allowed on the fairways just now?"}
  - {asked: members, user: "3 guests and 1 of us who belongs", set: {visitors: "3", members: "1"}}
  - {asked: not_before, user: "must be away by 10:30, can't get there till 8:45", set: {not_after: "10:30", not_before: "8:45"}}
  - {user: "get us out for the front 9, two members two visitors, anywhere 7am to 9am", set: {round: nine holes, members: two, visitors: two, not_before: 7am, not_after: 9am}, did: [book_tee]}
  - {asked: visitors, state: {transport: buggy}, user: "2, and swap the buggy for one of those pull-along things", set: {visitors: "2", transport: trolley}}
  - {asked: not_before, user: "we normally go at 7 but 11 this time", set: {not_before: "11"}}
  - {asked: club_hire, state: {members: "2", visitors: "2"}, user: "a guest's cried off, just 1 now", set: {visitors: "1"}}
  - {asked: club_hire, user: "mine are in a garage in Toronto", set: {club_hire: "yes"}}
  - {asked: not_after, state: {not_before: noon}, user: "doesn't bother us. we've all got our own sticks", set: {not_after: dontcare, club_hire: "no"}}
  - {user: "put my name down for the Captain's Cup", did: [enter_competition]}
  - {asked: visitors, user: "will he get turned away in jeans, and what'll it set him back", did: [ask_dress, ask_green_fee]}
  - {user: "fit like"}
  - {system: "I have 9:12 for your four. Take it?", user: "aye that'll do nicely", did: [affirm]}
  - {system: "Shall I confirm eighteen holes with a buggy?", state: {round: eighteen holes, transport: buggy}, user: "depends if my back holds up"}
---
task: Reserve seats at a candle pouring workshop
slots:
  - {name: scent, about: scent family, values: [floral, citrus, woody, spicy, sweet, unscented], ask: "What sort of scent do you like?"}
  - {name: vessel, about: container, values: [glass jar, tin, teacup, concrete pot], ask: "Glass jar, tin, teacup or concrete pot?"}
  - {name: wax, about: wax, values: [soy, coconut, paraffin]}
  - {name: seats, about: people coming, ask: "How many seats?"}
  - {name: candles_each, about: candles per person, ask: "How many candles each?"}
  - {name: drink, about: add a glass of fizz, values: ["yes", "no"], ask: "Add a glass of prosecco?"}
  - {name: voucher, about: gift voucher code}
actions:
  - {name: ask_burn_time, about: asks how long the candle burns}
  - {name: ask_set_time, about: asks how long before the candle can be taken home}
  - {name: ask_class_length, about: asks how long the class lasts}
turns:
  - {asked: scent, user: "lemon, grapefruit, that kinda thing", set: {scent: citrus}}
  - {asked: vessel, user: "the vintage china with a saucer", set: {vessel: teacup}}
  - {user: "hiya I wanna make one that smells of roses and jasmine", set: {scent: floral}}
  - {asked: seats, user: "2. perfume gives me migraines so leave the fragrance out", set: {seats: "2", scent: unscented}}
  - {asked: candles_each, state: {scent: sweet}, user: "actually less cupcake, more cedar and pine forest", set: {scent: woody}}
  - {asked: vessel, user: "a seashell"}
  - {system: "Which wax?", asked: wax, user: "is paraffin bad for you"}
  - {asked: seats, user: "five of us making three apiece", set: {seats: five, candles_each: three}}
  - {user: "got voucher GLOW-4471 for 2 ppl, soya, little metal cans", set: {voucher: GLOW-4471, seats: "2", wax: soy, vessel: tin}}
  - {asked: scent, user: "cinnamon n clove mason jar coconut wax", set: {scent: spicy, vessel: glass jar, wax: coconut}}
  - {asked: candles_each, state: {seats: "4"}, user: "1, and we're 6 now", set: {candles_each: "1", seats: "6"}}
  - {asked: seats, user: "invited 9, a grand total of 4 replied, so that many", set: {seats: "4"}}
  - {asked: vessel, state: {voucher: WICK20, seats: "2"}, user: "WICK20 is spent apparently, try WICK35", set: {voucher: WICK35}}
  - {asked: drink, user: "I'm 7 months pregnant", set: {drink: "no"}}
  - {asked: drink, state: {seats: "3"}, user: "be rude not to", set: {drink: "yes"}}
  - {user: "if we start at 6 will I be out in time for an 8 o'clock dinner", did: [ask_class_length]}
  - {asked: scent, user: "caramel and fudge! how many evenings will I get out of it?", set: {scent: sweet}, did: [ask_burn_time]}
  - {asked: vessel, user: "how do i reset my router", did: [off_topic]}
  - {system: "Four seats, two candles each. Book?", state: {seats: "4", candles_each: "2"}, user: "yasss", did: [affirm]}
  - {system: "Tins are out of stock. Is a concrete pot OK?", state: {vessel: tin}, user: "ew hard pass", did: [negate]}
---
task: Apply to an English language school abroad
slots:
  - {name: course, about: the kind of course that the student will follow, values: [general, business, exam preparation, conversation], ask: "Which course would you like?"}
  - {name: housing, about: where the student will live during the course, values: [host family, student residence, own arrangement], ask: "Host family, student residence or your own arrangement?"}
  - {name: home_city, about: the city in which the student lives now, ask: "Where do you live now?"}
  - {name: campus, about: the city in which the student wants to study, ask: "In which city do you want to study?"}
  - {name: weeks, about: how long the student will study, type: duration, ask: "For how long?"}
  - {name: visa_letter, about: whether the student needs a letter for a visa application, values: ["yes", "no"], ask: "Do you need a visa letter?"}
actions:
  - {name: ask_level_test, about: the user asks how their level is assessed}
  - {name: ask_nationalities, about: the user asks where the other students come from}
  - {name: ask_work, about: the user asks if they can have a job while studying}
  - {name: simpler, about: the user did not understand and wants simpler words}
  - {name: human, about: the user wants to speak with an adviser}
turns:
  - {asked: course, user: "I must get 7 in IELTS", set: {course: exam preparation}}
  - {asked: housing, user: "I like live with local peoples and eat dinner together in their house", set: {housing: host family}}
  - {user: "Hello, I need English for negotiate with clients and make presentations in my company", set: {course: business}}
  - {asked: weeks, user: "2 months. I will sleep in apartment of my cousin", set: {weeks: 2 months, housing: own arrangement}}
  - {asked: housing, user: "number 2", set: {housing: student residence}}
  - {asked: course, user: "English course"}
  - {asked: housing, user: "host family no, please"}
  - {user: "I want go Dublin, I am from Recife, six weeks", set: {campus: Dublin, home_city: Recife, weeks: six weeks}}
  - {asked: home_city, user: "Izmir but study in Brighton", set: {home_city: Izmir, campus: Brighton}}
  - {asked: campus, user: "Cork 3 weeks only speaking speaking, grammar I know already", set: {campus: Cork, weeks: 3 weeks, course: conversation}}
  - {asked: weeks, state: {campus: Leeds}, user: "one month, and change for Bristol pls", set: {weeks: one month, campus: Bristol}}
  - {asked: home_city, user: "I born in Busan but since 5 years I am in Daegu", set: {home_city: Daegu}}
  - {asked: campus, state: {home_city: Lyon}, user: "my friend was in Oxford and say too expensive, so Liverpool", set: {campus: Liverpool}}
  - {asked: visa_letter, user: "consulate asks me this paper", set: {visa_letter: "yes"}}
  - {asked: campus, user: "for me is the same, all cities good", set: {campus: dontcare}}
  - {asked: visa_letter, user: "sorry what means? too difficult for me", did: [simpler]}
  - {user: "is many Brazilians in the class? and can I be waiter in the night for money", did: [ask_nationalities, ask_work]}
  - {asked: weeks, user: "moment, I use translator"}
  - {system: "Business course in Dublin for six weeks. Is this correct?", state: {course: business, campus: Dublin, weeks: six weeks}, user: "all is exact", did: [affirm]}
  - {system: "Shall I send your application now?", state: {campus: Cork}, user: "yes but later, first my boss must accept the holidays"}
