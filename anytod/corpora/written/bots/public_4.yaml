task: Tell the school office that a pupil is away
slots:
  - {name: pupil, about: child's name, ask: "What's your child's name?"}
  - {name: class, about: child's class, ask: "Which class?"}
  - {name: reason, about: why they are off, values: [illness, appointment, bereavement, religious observance, holiday], ask: "What's the reason?"}
  - {name: first_day, about: first day off, type: date, ask: "What's the first day of absence?"}
  - {name: back_on, about: day they return, type: date, ask: "When will they be back?"}
  - {name: caller, about: parent or carer reporting it, ask: "And who am I speaking to?"}
actions:
  - {name: request_work, about: wants schoolwork sent home}
  - {name: ask_attendance, about: asks for the child's attendance figure}
  - {name: ask_note_needed, about: asks whether written proof is required}
turns:
  - {user: "Hi, I need to report an absence"}
  - {asked: pupil, user: "Isla Reid", set: {pupil: Isla Reid}}
  - {asked: class, state: {pupil: Isla Reid}, user: "4B", set: {class: 4B}}
  - {asked: reason, state: {pupil: Isla Reid, class: 4B}, user: "illness", set: {reason: illness}}
  - {asked: first_day, state: {pupil: Isla Reid, reason: illness}, user: "today", set: {first_day: today}}
  - {asked: back_on, state: {first_day: today}, user: "She'll be back on Thursday.", set: {back_on: Thursday}}
  - {asked: caller, state: {pupil: Isla Reid, back_on: Thursday}, user: "Fiona Reid", set: {caller: Fiona Reid}}
  - {user: "Zayn Malouf 6K throwing up all night, off today", set: {pupil: Zayn Malouf, class: 6K, reason: illness, first_day: today}}
  - {user: "This is Bola Adeyemi. We have my mother's funeral to go to, so Tomi Adeyemi will be away from Wednesday and in again on Monday.", set: {caller: Bola Adeyemi, reason: bereavement, pupil: Tomi Adeyemi, first_day: Wednesday, back_on: Monday}}
  - {asked: first_day, state: {pupil: Sam Oake, reason: holiday}, user: "back 14th, off from 7th", set: {back_on: 14th, first_day: 7th}}
  - {asked: class, state: {pupil: Hana Yusuf}, user: "2C, it's for Eid", set: {class: 2C, reason: religious observance}}
  - {asked: reason, state: {pupil: Isla Reid, class: 4B}, user: "5B! she moved up, I keep doing that", set: {class: 5B}}
  - {asked: caller, state: {first_day: Wednesday, back_on: Monday}, user: "better say Tuesday, it's a long drive home", set: {back_on: Tuesday}}
  - {system: "Isla Reid, ill from today, back Thursday. Record that?", state: {pupil: Isla Reid, class: 5B, reason: illness, first_day: today, back_on: Thursday, caller: Fiona Reid}, user: "mm-hm that's it", did: [affirm]}
  - {system: "Sam Oake away from the 7th. Record that?", state: {pupil: Sam Oake, class: 3A, reason: holiday, first_day: 7th, back_on: 14th, caller: Jill Oake}, user: "no wrong twin, it's Max Oake", set: {pupil: Max Oake}, did: [negate]}
  - {asked: reason, state: {pupil: Leo Park}, user: "he's been cast in an advert"}
  - {asked: back_on, state: {first_day: today}, user: "couldn't say, I'm off work myself till Friday looking after him"}
  - {asked: back_on, state: {first_day: Monday, reason: appointment}, user: "same day, she'll only miss the morning", take: {back_on: Monday}}
  - {asked: caller, state: {pupil: Zayn Malouf}, user: "Rana Malouf. I don't want him falling behind, is there anything he can be doing from bed?", set: {caller: Rana Malouf}, did: [request_work]}
  - {system: "That's recorded.", user: "thanks. what percent is she on for the year now", did: [thank, ask_attendance]}
---
task: School admissions for the district
slots:
  - {name: child, about: Student name, ask: "What is the student's name?"}
  - {name: grade, about: Grade they will enter, values: [K, "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"], ask: "Which grade will they enter?"}
  - {name: current_school, about: School they attend now, ask: "Where do they go now?"}
  - {name: wanted_school, about: School requested, ask: "Which school are you requesting?"}
  - {name: sibling, about: A sibling already attends the requested school, values: ["yes", "no"], ask: "Does a sibling already go there?"}
  - {name: home_language, about: Language spoken at home}
goals:
  - {name: enroll, about: Enroll a student new to the district}
  - {name: transfer, about: Move a student between district schools}
  - {name: appeal, about: Contest a placement decision}
actions:
  - {name: ask_waitlist, about: Asks their position on a waitlist}
  - {name: ask_documents, about: Asks what paperwork is needed}
turns:
  - {user: "I want to enroll my son", did: [enroll]}
  - {user: "I'd like to appeal a placement.", did: [appeal]}
  - {asked: child, user: "Mateo Vargas", set: {child: Mateo Vargas}}
  - {asked: grade, state: {child: Mateo Vargas}, user: "third", set: {grade: "3"}}
  - {asked: current_school, state: {child: Mateo Vargas, grade: "3"}, user: "Eastgate Elementary", set: {current_school: Eastgate Elementary}}
  - {asked: wanted_school, state: {current_school: Eastgate Elementary}, user: "Maple Ridge", set: {wanted_school: Maple Ridge}}
  - {asked: sibling, state: {wanted_school: Maple Ridge}, user: "no", set: {sibling: "no"}}
  - {user: "transfer Kayla Boone to Westview High from Central High, 10th grade", set: {child: Kayla Boone, wanted_school: Westview High, current_school: Central High, grade: "10"}, did: [transfer]}
  - {user: "We just moved to the area and need to sign Yuna Seo up for kindergarten. We speak Korean at home.", set: {child: Yuna Seo, grade: K, home_language: Korean}, did: [enroll]}
  - {asked: wanted_school, state: {child: Eli Stone, grade: "6"}, user: "Carver Middle, his big sister's there", set: {wanted_school: Carver Middle, sibling: "yes"}}
  - {asked: child, user: "Noor Haddad, age 12, going into 7th", set: {child: Noor Haddad, grade: "7"}}
  - {asked: current_school, state: {child: Eli Stone, grade: "6"}, user: "he's in 6th now so I should have said 7", set: {grade: "7"}}
  - {asked: sibling, state: {current_school: Central High, wanted_school: Westview High}, user: "she's changed her mind, wants Lakeside High", set: {wanted_school: Lakeside High}}
  - {system: "Request Maple Ridge for Mateo Vargas, grade 3?", state: {child: Mateo Vargas, grade: "3", current_school: Eastgate Elementary, wanted_school: Maple Ridge, sibling: "no"}, user: "fingers crossed, send it in", did: [affirm]}
  - {system: "Request Lakeside High for Kayla Boone?", state: {child: Kayla Boone, grade: "10", current_school: Central High, wanted_school: Lakeside High, sibling: "no"}, user: "I'm a yes but her dad has to agree first"}
  - {asked: grade, state: {child: Ava Lund}, user: "she's 3, so preschool"}
  - {asked: wanted_school, state: {child: Eli Stone}, user: "I went to Roosevelt myself and hated it"}
  - {system: "Maple Ridge is full. Oak Hollow has room, shall I request that?", state: {wanted_school: Maple Ridge}, user: "alright, we'll go with that", take: {wanted_school: Oak Hollow}, did: [affirm]}
  - {asked: wanted_school, state: {child: Yuna Seo, grade: K}, user: "Any of them would be fine. Do I bring her birth certificate?", set: {wanted_school: dontcare}, did: [ask_documents]}
  - {asked: sibling, state: {wanted_school: Carver Middle}, user: "how many kids are ahead of us in line?", did: [ask_waitlist]}
---
task: Manage a child's school dinners
slots:
  - {name: child_name, about: which child, ask: "Which child is this for?"}
  - {name: dinner_days, about: days they have a school dinner, many: true, values: [Mon, Tue, Wed, Thu, Fri], ask: "Which days?"}
  - {name: allergens, about: foods they must not be served, many: true, ask: "Any allergies?"}
  - {name: diet, about: menu, values: [standard, vegetarian, vegan, halal, kosher], ask: "Which menu?"}
  - {name: top_up, about: money added to the dinner account, type: money, ask: "How much would you like to add?"}
actions:
  - {name: see_menu, about: wants to know what is being served}
  - {name: free_meals, about: asks about getting meals free}
  - {name: check_credit, about: asks how much is left on the dinner account}
turns:
  - {asked: child_name, user: "Alfie", set: {child_name: Alfie}}
  - {asked: dinner_days, state: {child_name: Alfie}, user: "Fridays", add: {dinner_days: [Fri]}}
  - {asked: allergens, state: {child_name: Alfie, dinner_days: [Fri]}, user: "He's allergic to sesame.", add: {allergens: [sesame]}}
  - {asked: diet, state: {child_name: Alfie, allergens: [sesame]}, user: "halal", set: {diet: halal}}
  - {asked: top_up, state: {child_name: Alfie, diet: halal}, user: "£20", set: {top_up: "£20"}}
  - {user: "can i see this weeks menu", did: [see_menu]}
  - {system: "All saved.", user: "lovely ta", did: [thank]}
  - {user: "Priya mon wed fri veggie", set: {child_name: Priya, diet: vegetarian}, add: {dinner_days: [Mon, Wed, Fri]}}
  - {user: "Could you put £35 on for Oscar and make a note that he mustn't have peanuts or egg?", set: {top_up: "£35", child_name: Oscar}, add: {allergens: [peanuts, egg]}}
  - {asked: diet, state: {child_name: Mia}, user: "normal one, and stick 15 on it", set: {diet: standard, top_up: "15"}}
  - {asked: dinner_days, state: {child_name: Noah}, user: "tues + thurs, no dairy", add: {dinner_days: [Tue, Thu], allergens: [dairy]}}
  - {system: "I'll add £20.", state: {child_name: Alfie, top_up: "£20"}, user: "make it £25", set: {top_up: "£25"}}
  - {asked: diet, state: {child_name: Mia, dinner_days: [Mon]}, user: "sorry this is meant to be for Ella not Mia", set: {child_name: Ella}}
  - {system: "Priya, vegetarian, Mon, Wed and Fri. Save?", state: {child_name: Priya, dinner_days: [Mon, Wed, Fri], diet: vegetarian, top_up: "£10"}, user: "No, not Wednesday, she has choir", remove: {dinner_days: [Wed]}, did: [negate]}
  - {system: "Add £35 for Oscar?", state: {child_name: Oscar, dinner_days: [Mon], allergens: [peanuts, egg], diet: standard, top_up: "£35"}, user: "yes unless there's still plenty on there, what's left?", did: [check_credit]}
  - {asked: diet, state: {child_name: Noah}, user: "pescatarian"}
  - {asked: allergens, state: {child_name: Ella}, user: "she claims she's allergic to broccoli. She isn't."}
  - {asked: top_up, state: {child_name: Oscar, allergens: [peanuts, egg]}, user: "oh and he's outgrown the egg thing, that can come off", remove: {allergens: [egg]}}
  - {asked: top_up, state: {child_name: Noah}, user: "I've just lost my job, is there a way we don't have to pay for these", did: [free_meals]}
  - {asked: diet, state: {child_name: Ella}, user: "she'll eat anything, any of them", set: {diet: dontcare}}
---
task: Order a university transcript
slots:
  - {name: student_id, about: student number, ask: "What's your student number?"}
  - {name: start_year, about: year studies began, ask: "Which year did you start?"}
  - {name: end_year, about: year studies ended, ask: "Which year did you finish?"}
  - {name: format, about: form of the transcript, values: [PDF, paper, sealed paper], ask: "PDF, paper or sealed paper?"}
  - {name: recipient, about: organisation it is sent to, ask: "Who should receive it?"}
  - {name: copies, about: how many, values: ["1", "2", "3", "4", "5"], ask: "How many copies?"}
actions:
  - {name: rush, about: wants faster processing}
  - {name: ask_hold, about: asks whether there is a block on their record}
  - {name: cancel_order, about: cancels}
turns:
  - {user: "Hello, I require a copy of my transcript."}
  - {asked: student_id, user: "s1849920", set: {student_id: s1849920}}
  - {asked: start_year, state: {student_id: s1849920}, user: "2014", set: {start_year: "2014"}}
  - {asked: end_year, state: {student_id: s1849920, start_year: "2014"}, user: "2018", set: {end_year: "2018"}}
  - {asked: format, state: {start_year: "2014", end_year: "2018"}, user: "pdf", set: {format: PDF}}
  - {asked: recipient, state: {format: PDF}, user: "Please send it to Northfield Law School.", set: {recipient: Northfield Law School}}
  - {asked: copies, state: {format: paper}, user: "cancel the order", did: [cancel_order]}
  - {user: "2 sealed copies to Credential Bridge, id 30077412", set: {copies: "2", format: sealed paper, recipient: Credential Bridge, student_id: "30077412"}}
  - {user: "I graduated in 2009, having arrived in 2005, and my new employer Halden Group wants an electronic copy of my marks.", set: {end_year: "2009", start_year: "2005", recipient: Halden Group, format: PDF}}
  - {asked: start_year, state: {student_id: "88120345"}, user: "2019-2022", set: {start_year: "2019", end_year: "2022"}}
  - {asked: format, state: {end_year: "2022"}, user: "ordinary paper x3", set: {format: paper, copies: "3"}}
  - {asked: format, state: {start_year: "2014", end_year: "2018"}, user: "I repeated a year so it was 2019 really", set: {end_year: "2019"}}
  - {asked: copies, state: {format: PDF, recipient: Northfield Law School}, user: "just reread their email, has to be in a sealed envelope", set: {format: sealed paper}}
  - {system: "Two sealed copies to Credential Bridge. Place the order?", state: {student_id: "30077412", start_year: "2011", end_year: "2015", format: sealed paper, recipient: Credential Bridge, copies: "2"}, user: "By all means.", did: [affirm]}
  - {system: "One PDF to Halden Group. Place the order?", state: {student_id: "05512908", start_year: "2005", end_year: "2009", format: PDF, recipient: Halden Group, copies: "1"}, user: "right... and the PDF has the crest on it, does it?"}
  - {asked: copies, state: {format: paper}, user: "twelve"}
  - {asked: student_id, user: "No rush, but I can't remember it. I lived in room 214 of Dalton Hall if that helps"}
  - {asked: end_year, state: {start_year: "2020"}, user: "same year, it was a short diploma", take: {end_year: "2020"}}
  - {asked: recipient, state: {format: PDF}, user: "Aster Scholarship Trust, and their deadline's tomorrow so can you jump me up the pile", set: {recipient: Aster Scholarship Trust}, did: [rush]}
  - {asked: copies, state: {format: paper, recipient: Halden Group}, user: "don't address it to Halden, I'll get back to you on who it goes to", clear: [recipient]}
---
task: Change modules at university
slots:
  - {name: add_module, about: module the student wants to join, ask: "Which module do you want to join?"}
  - {name: drop_module, about: module the student wants to leave, ask: "Which module are you leaving?"}
  - {name: semester, about: semester that the change applies to, values: [autumn, spring, summer], ask: "Which semester?"}
  - {name: tutor, about: academic tutor who signs off the change, ask: "Who's your tutor?"}
  - {name: for_credit, about: "taking it for credit, as opposed to auditing", values: ["yes", "no"], ask: "Are you taking it for credit?"}
actions:
  - {name: check_clash, about: asks whether there is a timetable clash}
  - {name: ask_prerequisites, about: asks what must have been studied first}
  - {name: join_waitlist, about: wants to queue for a full module}
  - {name: ask_credits, about: asks how many credits they are registered for}
turns:
  - {asked: add_module, user: "ECON204", set: {add_module: ECON204}}
  - {asked: drop_module, state: {add_module: ECON204}, user: "Medieval Europe", set: {drop_module: Medieval Europe}}
  - {asked: semester, state: {add_module: ECON204, drop_module: Medieval Europe}, user: "spring", set: {semester: spring}}
  - {asked: tutor, state: {semester: spring}, user: "My tutor is Dr Whitlock.", set: {tutor: Dr Whitlock}}
  - {asked: for_credit, state: {tutor: Dr Whitlock}, user: "ya", set: {for_credit: "yes"}}
  - {user: "how many credits am i on", did: [ask_credits]}
  - {system: "The change has gone to your tutor.", user: "cheers, laters", did: [thank, goodbye]}
  - {user: "out of STAT110 into PHIL150, autumn", set: {drop_module: STAT110, add_module: PHIL150, semester: autumn}}
  - {user: "Prof Nakamura has said I can do Marine Ecology in place of Organic Chemistry in the spring.", set: {tutor: Prof Nakamura, add_module: Marine Ecology, drop_module: Organic Chemistry, semester: spring}}
  - {asked: add_module, user: "Japanese 1, only sitting in tho", set: {add_module: Japanese 1, for_credit: "no"}}
  - {asked: drop_module, state: {add_module: CS310}, user: "cs325 summer term", set: {drop_module: cs325, semester: summer}}
  - {asked: semester, state: {add_module: PHIL150, drop_module: STAT110}, user: "PHIL105 not 150, my bad", set: {add_module: PHIL105}}
  - {asked: for_credit, state: {tutor: Dr Whitlock}, user: "oh she's on sabbatical, it's Dr Amin this year", set: {tutor: Dr Amin}}
  - {system: "Swap Medieval Europe for ECON204 in spring?", state: {add_module: ECON204, drop_module: Medieval Europe, semester: spring, tutor: Dr Amin, for_credit: "yes"}, user: "yes as long as it doesnt overlap with my tuesday lab, can you check", did: [check_clash]}
  - {system: "Swap STAT110 for PHIL105 in autumn?", state: {add_module: PHIL105, drop_module: STAT110, semester: autumn, tutor: Dr Boyd, for_credit: "yes"}, user: "god yes", did: [affirm]}
  - {asked: add_module, user: "something with no exam ideally"}
  - {asked: drop_module, state: {add_module: CS310}, user: "definitely keeping CS301, not sure about the rest"}
  - {system: "Marine Ecology is full.", state: {add_module: Marine Ecology}, user: "can I be next in line if someone drops out", did: [join_waitlist]}
  - {asked: semester, state: {add_module: Japanese 1}, user: "dont mind which tbh", set: {semester: dontcare}}
  - {asked: add_module, user: "MATH340. do I need to have done anything before it?", set: {add_module: MATH340}, did: [ask_prerequisites]}
---
task: Student support for coursework deadlines and marks
slots:
  - {name: assignment, about: The piece of work concerned, ask: "Which assignment is it?"}
  - {name: due, about: The original deadline, type: date, ask: "When is it due?"}
  - {name: new_due, about: The deadline that the student is asking for, type: date, ask: "What new deadline do you want?"}
  - {name: grounds, about: The circumstances behind the request, values: [illness, bereavement, caring duties, computer failure, jury service], ask: "What are the grounds?"}
  - {name: evidence, about: Whether the student can supply evidence, values: ["yes", "no"], ask: "Can you supply evidence?"}
  - {name: mark, about: The mark that was awarded, type: number, ask: "What mark did you get?"}
goals:
  - {name: extension, about: The student wants more time}
  - {name: remark, about: The student wants work marked again}
  - {name: resit, about: The student wants to retake a failed assessment}
actions:
  - {name: ask_late_penalty, about: The student asks what is deducted for lateness}
  - {name: ask_confidential, about: The student asks who will see the request}
turns:
  - {user: "can i get an extension", did: [extension]}
  - {user: "I need to register for a resit.", did: [resit]}
  - {asked: assignment, user: "lab report", set: {assignment: lab report}}
  - {asked: due, state: {assignment: lab report}, user: "Friday", set: {due: Friday}}
  - {asked: new_due, state: {assignment: lab report, due: Friday}, user: "3 December", set: {new_due: 3 December}}
  - {asked: evidence, state: {grounds: illness}, user: "Yes I can.", set: {evidence: "yes"}}
  - {asked: mark, state: {assignment: dissertation}, user: "58", set: {mark: "58"}}
  - {user: "laptop died, need till 20 May for my dissertation, its due 13 May", set: {grounds: computer failure, new_due: 20 May, assignment: dissertation, due: 13 May}, did: [extension]}
  - {user: "I was given 48 for my ethics essay and I honestly think a second pair of eyes would see it differently.", set: {mark: "48", assignment: ethics essay}, did: [remark]}
  - {asked: grounds, state: {due: Monday, new_due: Thursday}, user: "flu, got a sick note", set: {grounds: illness, evidence: "yes"}}
  - {asked: assignment, user: "portfolio, tomorrow -> next wed", set: {assignment: portfolio, due: tomorrow, new_due: next wed}}
  - {asked: evidence, state: {due: 13 May, new_due: 20 May, grounds: computer failure}, user: "repair shop says longer, can I ask for 24 May", set: {new_due: 24 May}}
  - {system: "Noted.", state: {assignment: ethics essay, mark: "48"}, user: "*46", set: {mark: "46"}}
  - {system: "Move the lab report from Friday to 3 December. Send the request?", state: {assignment: lab report, due: Friday, new_due: 3 December, grounds: illness, evidence: "yes"}, user: "please, you'd be saving my life", did: [affirm]}
  - {system: "Send the request on grounds of caring duties?", state: {assignment: portfolio, due: tomorrow, new_due: next wed, grounds: caring duties, evidence: "no"}, user: "ok but only if my lecturer doesnt read the details. who sees it?", did: [ask_confidential]}
  - {asked: grounds, state: {due: Monday}, user: "I'm not ill or anything, I just left it too late"}
  - {asked: mark, state: {assignment: case study}, user: "my flatmate got 72 for basically the same thing"}
  - {system: "The latest we can offer is 17 May. Do you want that?", state: {due: 13 May, new_due: 24 May}, user: "better than nothing, yes", take: {new_due: 17 May}, did: [affirm]}
  - {asked: new_due, state: {due: Monday}, user: "what do I lose if I just hand it in a day late", did: [ask_late_penalty]}
  - {asked: due, state: {assignment: case study}, user: "my grandad passed away on sunday, that's why I'm asking", set: {grounds: bereavement}}
---
task: Register for a graduation ceremony and hire academic dress
slots:
  - {name: read_name, about: name read out on stage, ask: "What name should be read out?"}
  - {name: degree, about: award, values: [diploma, bachelor, master, doctorate], ask: "Which award are you receiving?"}
  - {name: height, about: height for the gown, type: number, ask: "How tall are you?"}
  - {name: head, about: head circumference for the cap, type: number, ask: "What's your head measurement?"}
  - {name: step_free, about: needs a step-free route to the stage, values: ["yes", "no"], ask: "Do you need step-free access?"}
actions:
  - {name: in_absentia, about: will not attend and wants the certificate posted}
  - {name: defer, about: wants to graduate at a later ceremony}
  - {name: ask_dress_code, about: asks what to wear under the gown}
turns:
  - {user: "hi im graduating in july!"}
  - {asked: read_name, user: "Siobhán Ní Bhriain", set: {read_name: Siobhán Ní Bhriain}}
  - {asked: degree, state: {read_name: Siobhán Ní Bhriain}, user: "Masters", set: {degree: master}}
  - {asked: height, state: {degree: master}, user: "168cm", set: {height: 168cm}}
  - {asked: head, state: {degree: master, height: 168cm}, user: "55", set: {head: "55"}}
  - {asked: step_free, state: {height: 168cm, head: "55"}, user: "No thanks", set: {step_free: "no"}}
  - {user: "Is there a dress code?", did: [ask_dress_code]}
  - {user: "PhD, head 59 cm, height 185 cm", set: {degree: doctorate, head: 59 cm, height: 185 cm}}
  - {user: "I'm getting my BSc, I'd like to be announced as Kit Oyelaran, and I use a wheelchair so I'll need the ramp.", set: {degree: bachelor, read_name: Kit Oyelaran, step_free: "yes"}}
  - {asked: height, state: {degree: diploma}, user: "172 and 56 round the head", set: {height: "172", head: "56"}}
  - {asked: read_name, user: "Wen Jiahui, MBA, stairs are fine", set: {read_name: Wen Jiahui, degree: master, step_free: "no"}}
  - {asked: step_free, state: {height: 185 cm, head: 59 cm}, user: "measured again, 61 cm. big brain", set: {head: 61 cm}}
  - {asked: height, state: {read_name: Kit Oyelaran, degree: bachelor}, user: "mum will want the full Christopher Oyelaran actually", set: {read_name: Christopher Oyelaran}}
  - {system: "Wen Jiahui, master's gown for 160 cm. Register you?", state: {read_name: Wen Jiahui, degree: master, height: 160 cm, head: 54 cm, step_free: "no"}, user: "Nothing to change, please proceed", did: [affirm]}
  - {system: "Register you for the July ceremony?", state: {read_name: Tom Varga, degree: diploma, height: "172", head: "56", step_free: "no"}, user: "hmm no, my folks can't come over until the winter one so I'll do that", did: [negate, defer]}
  - {asked: head, state: {height: 168cm}, user: "haven't got a tape measure. my shoes are a 6?"}
  - {asked: degree, state: {read_name: Tom Varga}, user: "a certificate of attendance"}
  - {asked: height, state: {degree: bachelor}, user: "I'll be in Peru by then, just pop the scroll in the mail", did: [in_absentia]}
  - {asked: head, state: {height: 177 cm}, user: "58 cm, and can I get away with trainers?", set: {head: 58 cm}, did: [ask_dress_code]}
  - {asked: step_free, state: {head: 58 cm}, user: "whats a good name for a goldfish", did: [off_topic]}
---
task: Apply to the college hardship fund
slots:
  - {name: amount, about: sum requested, type: money, ask: "How much are you asking for?"}
  - {name: income, about: monthly income, type: money, ask: "What's your monthly income?"}
  - {name: rent, about: monthly rent, type: money, ask: "What's your monthly rent?"}
  - {name: needs, about: what the money is for, many: true, values: [food, books, childcare, laptop, travel, utilities], ask: "What would it go towards?"}
  - {name: study_mode, about: mode of study, values: [full-time, part-time], ask: "Full-time or part-time?"}
  - {name: year, about: year of study, values: ["1", "2", "3", "4"], ask: "Which year are you in?"}
actions:
  - {name: ask_repay, about: asks if the award has to be paid back}
  - {name: ask_when, about: asks how soon they will hear}
turns:
  - {user: "I would like to apply for the hardship fund."}
  - {asked: amount, user: "£400", set: {amount: "£400"}}
  - {asked: income, state: {amount: "£400"}, user: "720", set: {income: "720"}}
  - {asked: rent, state: {amount: "£400", income: "720"}, user: "My rent is £560.", set: {rent: "£560"}}
  - {asked: needs, state: {rent: "£560"}, user: "childcare", add: {needs: [childcare]}}
  - {asked: study_mode, state: {needs: [childcare]}, user: "part time", set: {study_mode: part-time}}
  - {asked: year, state: {study_mode: part-time}, user: "2nd", set: {year: "2"}}
  - {user: "3rd yr full time, need £300 for groceries and the gas bill", set: {year: "3", study_mode: full-time, amount: "£300"}, add: {needs: [food, utilities]}}
  - {asked: income, state: {amount: "£250"}, user: "The landlord takes £610 and I only have £680 coming in, which is rather the problem.", set: {rent: "£610", income: "£680"}}
  - {asked: amount, user: "550, laptop", set: {amount: "550"}, add: {needs: [laptop]}}
  - {asked: study_mode, state: {needs: [books]}, user: "FT, fresher", set: {study_mode: full-time, year: "1"}}
  - {asked: needs, state: {amount: "£250", income: "£680", rent: "£610"}, user: "the £610 goes up to £640 this month so use that", set: {rent: "£640"}}
  - {asked: year, state: {amount: "£400", income: "720", rent: "£560"}, user: "could I ask for £500 instead", set: {amount: "£500"}}
  - {system: "£300 for food and utilities. Submit?", state: {amount: "£300", income: "£590", rent: "£450", needs: [food, utilities], study_mode: full-time, year: "3"}, user: "if it's a grant yes, if it's a loan no. which is it", did: [ask_repay]}
  - {system: "£500 for childcare. Submit?", state: {amount: "£500", income: "720", rent: "£560", needs: [childcare], study_mode: part-time, year: "2"}, user: "here goes nothing, submit", did: [affirm]}
  - {asked: amount, user: "I'm £900 into debt but I don't expect that, no idea what's normal"}
  - {asked: needs, state: {amount: "£200"}, user: "my cat's vet bill"}
  - {asked: study_mode, state: {needs: [books, travel]}, user: "got the books second hand so forget those, but add food", remove: {needs: [books]}, add: {needs: [food]}}
  - {asked: amount, state: {rent: "£475"}, user: "the same as my rent", take: {amount: "£475"}}
  - {asked: year, state: {study_mode: full-time}, user: "4. will I know before the end of the month?", set: {year: "4"}, did: [ask_when]}
---
task: After-school clubs and wraparound care
slots:
  - {name: kid, about: name of the child, ask: "Who's it for?"}
  - {name: clubs, about: clubs to join, many: true, values: [chess, coding, drama, football, netball, art, choir, gardening, French, judo, science, cookery], ask: "Which clubs?"}
  - {name: pickup_time, about: when the child is collected, ask: "What time will they be collected?"}
  - {name: collector, about: adult who collects, ask: "Who will collect them?"}
  - {name: emergency_contact, about: adult to ring in an emergency, ask: "Who's the emergency contact?"}
  - {name: photos_ok, about: consent to photographs, values: ["yes", "no"], ask: "May we take photos of your child?"}
goals:
  - {name: sign_up, about: enrol a child in after-school activities}
  - {name: running_late, about: warn staff of a late collection}
actions:
  - {name: ask_kit, about: asks what the child must bring}
  - {name: ask_price, about: asks about fees}
turns:
  - {user: "I'd like to sign my daughter up", did: [sign_up]}
  - {asked: kid, user: "Freya Lund", set: {kid: Freya Lund}}
  - {asked: clubs, state: {kid: Freya Lund}, user: "judo", add: {clubs: [judo]}}
  - {asked: pickup_time, state: {kid: Freya Lund, clubs: [judo]}, user: "4.45", set: {pickup_time: "4.45"}}
  - {asked: collector, state: {pickup_time: "4.45"}, user: "Erik Lund", set: {collector: Erik Lund}}
  - {asked: photos_ok, state: {collector: Erik Lund, emergency_contact: Asha Lund}, user: "That's fine", set: {photos_ok: "yes"}}
  - {user: "How much are the clubs?", did: [ask_price]}
  - {user: "stuck in traffic!! wont get to Jaden till 5:50", set: {kid: Jaden, pickup_time: "5:50"}, did: [running_late]}
  - {user: "Please could you enrol Amelie Roy in drama and choir, and her childminder Sue Batt will fetch her at 5pm.", set: {kid: Amelie Roy, collector: Sue Batt, pickup_time: 5pm}, add: {clubs: [drama, choir]}, did: [sign_up]}
  - {asked: collector, state: {kid: Kofi}, user: "emergencies ring Ama Mensah, pickups are Yaw Mensah", set: {emergency_contact: Ama Mensah, collector: Yaw Mensah}}
  - {asked: clubs, state: {kid: Kofi}, user: "chess coding footy. no pics pls", add: {clubs: [chess, coding, football]}, set: {photos_ok: "no"}}
  - {system: "Thanks, staff know.", state: {kid: Jaden, pickup_time: "5:50"}, user: "satnav now says 6:05 sorry", set: {pickup_time: "6:05"}}
  - {asked: photos_ok, state: {collector: Sue Batt, emergency_contact: Marc Roy}, user: "Sue's retiring, it'll be Dina Cole", set: {collector: Dina Cole}}
  - {system: "Freya Lund for judo, collected at 4.45. Book it?", state: {kid: Freya Lund, clubs: [judo], pickup_time: "4.45", collector: Erik Lund, emergency_contact: Asha Lund, photos_ok: "yes"}, user: "she'll be over the moon, yes", did: [affirm]}
  - {system: "Kofi for chess, coding and football. Book it?", state: {kid: Kofi, clubs: [chess, coding, football], pickup_time: 5pm, collector: Yaw Mensah, emergency_contact: Ama Mensah, photos_ok: "no"}, user: "no, art rather than chess", add: {clubs: [art]}, remove: {clubs: [chess]}, did: [negate]}
  - {asked: clubs, state: {kid: Jaden}, user: "do you do Spanish or gymnastics"}
  - {asked: pickup_time, state: {kid: Amelie Roy}, user: "I'm never late, I just need to see my new rota before I say"}
  - {asked: emergency_contact, state: {collector: Erik Lund}, user: "same person", take: {emergency_contact: Erik Lund}}
  - {asked: clubs, state: {kid: Tia}, user: "cookery, will she need her own apron?", add: {clubs: [cookery]}, did: [ask_kit]}
  - {asked: photos_ok, state: {collector: Pat Doyle, emergency_contact: Len Doyle}, user: "take Len off as the contact, I haven't asked him yet", clear: [emergency_contact]}
---
task: Book a seat for a university placement test
slots:
  - {name: subject, about: Test subject, values: [English, mathematics, chemistry, German], ask: "Which test?"}
  - {name: test_day, about: Day, type: date, ask: "Which day?"}
  - {name: start, about: Start time, type: time, ask: "What time?"}
  - {name: extra_time, about: Additional time granted for a disability, type: duration}
  - {name: applicant_no, about: Applicant number, ask: "Your applicant number?"}
goals:
  - {name: book_test, about: Book a test}
  - {name: move_test, about: Reschedule a booked test}
  - {name: get_result, about: Get a score}
actions:
  - {name: ask_calculator, about: Asks if a calculator or dictionary is allowed}
  - {name: practice_paper, about: Wants sample questions}
turns:
  - {user: "Good day. I want to book the placement test.", did: [book_test]}
  - {user: "my result please", did: [get_result]}
  - {asked: subject, user: "chemistry", set: {subject: chemistry}}
  - {asked: test_day, state: {subject: chemistry}, user: "5 September", set: {test_day: 5 September}}
  - {asked: start, state: {subject: chemistry, test_day: 5 September}, user: "at 14:00", set: {start: "14:00"}}
  - {asked: applicant_no, state: {start: "14:00"}, user: "AP-660214", set: {applicant_no: AP-660214}}
  - {system: "Your seat is booked.", user: "Thank you very much, goodbye", did: [thank, goodbye]}
  - {user: "book maths tue 9am AP-118730", set: {subject: mathematics, test_day: tue, start: 9am, applicant_no: AP-118730}, did: [book_test]}
  - {user: "My visa is delayed, so I must shift my German test from 2 September to 16 September.", set: {subject: German, test_day: 16 September}, did: [move_test]}
  - {asked: start, state: {subject: English, test_day: Monday}, user: "10:30, and I am granted 25 minutes extra for dyslexia", set: {start: "10:30", extra_time: 25 minutes}}
  - {asked: subject, user: "11am friday english", set: {start: 11am, test_day: friday, subject: English}}
  - {asked: applicant_no, state: {start: "10:30", extra_time: 25 minutes}, user: "excuse me, the letter says 30 minutes", set: {extra_time: 30 minutes}}
  - {asked: applicant_no, state: {test_day: friday, start: 11am}, user: "not friday, thursday", set: {test_day: thursday}}
  - {system: "Chemistry on 5 September at 14:00. Confirm?", state: {subject: chemistry, test_day: 5 September, start: "14:00", applicant_no: AP-660214}, user: "It is exactly so", did: [affirm]}
  - {system: "Mathematics on Tuesday at 9am. Confirm?", state: {subject: mathematics, test_day: Tuesday, start: 9am, applicant_no: AP-118730}, user: "yes but 1pm", set: {start: 1pm}}
  - {asked: subject, user: "physics"}
  - {asked: test_day, state: {subject: German}, user: "Sorry for my English. I do not know yet."}
  - {asked: start, state: {test_day: 16 September}, user: "every hour is ok for me", set: {start: dontcare}}
  - {system: "That day I have 8:30 or 15:00.", state: {subject: English, test_day: thursday}, user: "the later one", take: {start: "15:00"}}
  - {asked: applicant_no, state: {subject: mathematics}, user: "AP-902255. Is there something I can train with before?", set: {applicant_no: AP-902255}, did: [practice_paper]}
