task: School exams office on results day
slots:
  - {name: candidate, about: candidate number, ask: "What's your candidate number?"}
  - {name: subject, about: subject, values: [maths, English, biology, chemistry, physics, history, geography, French, art, economics, psychology, computing], ask: "Which subject?"}
  - {name: grade_got, about: grade awarded, values: [A, B, C, D, E, U], ask: "What grade did you get?"}
  - {name: grade_needed, about: grade the student needs, values: [A, B, C, D, E], ask: "What grade do you need?"}
  - {name: place_at_risk, about: whether a university place depends on it, values: ["yes", "no"], ask: "Does a university place depend on it?"}
goals:
  - {name: request_review, about: have the marking looked at again}
  - {name: get_script, about: see the marked paper}
  - {name: enter_resit, about: take the exam again}
actions:
  - {name: ask_can_drop, about: asks whether the grade could go down}
  - {name: ask_fee, about: asks what it costs}
turns:
  - {user: "needed an A in chem and got a C, theres no WAY thats right, someone has to mark it again", set: {grade_needed: A, subject: chemistry, grade_got: C}, did: [request_review]}
  - {asked: candidate, state: {grade_needed: A, subject: chemistry, grade_got: C}, user: "4417", set: {candidate: "4417"}}
  - {asked: place_at_risk, state: {grade_needed: A, subject: chemistry, grade_got: C, candidate: "4417"}, user: "leeds r only holding my offer til the 31st", set: {place_at_risk: "yes"}}
  - {system: "Priority review of chemistry, C awarded, A needed. Send it?", state: {grade_needed: A, subject: chemistry, grade_got: C, candidate: "4417", place_at_risk: "yes"}, user: "they just emailed, theyd take a B", set: {grade_needed: B}}
  - {system: "C awarded, B needed. Send it?", state: {grade_needed: B, subject: chemistry, grade_got: C, candidate: "4417", place_at_risk: "yes"}, user: "yes unless i could end up worse off?? could i", did: [ask_can_drop]}
  - {system: "It can happen, but you're well clear of the boundary below. Send it?", state: {grade_needed: B, subject: chemistry, grade_got: C, candidate: "4417", place_at_risk: "yes"}, user: "yolo send it", did: [affirm]}
  - {system: "Sent to the board.", user: "tysm miss", did: [thank]}
  - {user: "My son would like to see what the examiner wrote on his paper. Is there a charge?", did: [get_script, ask_fee]}
  - {system: "It's free. What's your candidate number?", asked: candidate, user: "The centre is 20551 and he is 3082.", set: {candidate: "3082"}}
  - {asked: subject, state: {candidate: "3082"}, user: "The one with the Tudors and the Cold War.", set: {subject: history}}
  - {asked: grade_got, state: {candidate: "3082", subject: history}, user: "He was predicted a B and came away with a D.", set: {grade_got: D}}
  - {asked: place_at_risk, state: {candidate: "3082", subject: history, grade_got: D}, user: "He starts an apprenticeship regardless.", set: {place_at_risk: "no"}}
  - {system: "Request the history script for 3082, grade D?", state: {candidate: "3082", subject: history, grade_got: D, place_at_risk: "no"}, user: "If you would be so good.", did: [affirm]}
  - {system: "It will come within a week.", user: "I'll leave you to the queue. Goodbye.", did: [goodbye]}
  - {user: "I want try maths one more time in November", set: {subject: maths}, did: [enter_resit]}
  - {asked: candidate, state: {subject: maths}, user: "Wait, it is on my results paper"}
  - {system: "Sure. What's your candidate number?", asked: candidate, state: {subject: maths}, user: "My number is 5120", set: {candidate: "5120"}}
  - {asked: grade_got, state: {subject: maths, candidate: "5120"}, user: "College wants C, I have D", set: {grade_needed: C, grade_got: D}}
  - {system: "Maths resit, D awarded, C needed. Enter you?", state: {subject: maths, candidate: "5120", grade_needed: C, grade_got: D}, user: "No, D was my mock. Real one is E", set: {grade_got: E}, did: [negate]}
  - {system: "E awarded. Enter you?", state: {subject: maths, candidate: "5120", grade_needed: C, grade_got: E}, user: "Yes please", did: [affirm]}
---
task: Ask an agency for a supply teacher
slots:
  - {name: school, about: "School", ask: "Which school?"}
  - {name: absent_teacher, about: "Teacher who is away", ask: "Who is away?"}
  - {name: report_to, about: "Person the supply teacher should ask for", ask: "Who should they report to?"}
  - {name: from_day, about: "First day of cover", type: date, ask: "From when?"}
  - {name: to_day, about: "Last day of cover", type: date, ask: "Until when?"}
  - {name: phase, about: "Age group", values: [nursery, primary, secondary, sixth form], ask: "Which age group?"}
  - {name: work_set, about: "Lesson plans have been left", values: ["yes", "no"], ask: "Has work been set?"}
actions:
  - {name: ask_day_rate, about: "Asks the daily charge"}
  - {name: same_as_before, about: "Wants a teacher who has been before"}
  - {name: ask_checks, about: "Asks about background checks"}
turns:
  - {user: "Oakfield Academy, Mr Baines has done his back, need cover Tuesday to Friday", set: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Friday}}
  - {asked: report_to, state: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Friday}, user: "Mrs Lal", set: {report_to: Mrs Lal}}
  - {asked: phase, state: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Friday, report_to: Mrs Lal}, user: "Fourteen-year-olds, God help them. Any chance of that tall chap you sent in March?", set: {phase: secondary}, did: [same_as_before]}
  - {system: "I'll ask him. Has work been set?", asked: work_set, state: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Friday, report_to: Mrs Lal, phase: secondary}, user: "It's all in a folder on his desk", set: {work_set: "yes"}}
  - {system: "Cover for Mr Baines, Tuesday to Friday, reporting to Mrs Lal. Book?", state: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Friday, report_to: Mrs Lal, phase: secondary, work_set: "yes"}, user: "Friday's a training day, so stop Thursday", set: {to_day: Thursday}}
  - {system: "Tuesday to Thursday. Book?", state: {school: Oakfield Academy, absent_teacher: Mr Baines, from_day: Tuesday, to_day: Thursday, report_to: Mrs Lal, phase: secondary, work_set: "yes"}, user: "Gold star, yes", did: [affirm]}
  - {system: "Booked.", user: "There's the bell, must fly", did: [goodbye]}
  - {user: "morning sorry it's early we're a teacher down"}
  - {asked: school, user: "it's st brigid's", set: {school: st brigid's}}
  - {asked: absent_teacher, state: {school: st brigid's}, user: "they should ask for mr quinn and it's miss farrow who's off", set: {report_to: mr quinn, absent_teacher: miss farrow}}
  - {asked: from_day, state: {school: st brigid's, report_to: mr quinn, absent_teacher: miss farrow}, user: "today", set: {from_day: today}}
  - {asked: to_day, state: {school: st brigid's, report_to: mr quinn, absent_teacher: miss farrow, from_day: today}, user: "just the one day", take: {to_day: today}}
  - {asked: work_set, state: {school: st brigid's, report_to: mr quinn, absent_teacher: miss farrow, from_day: today, to_day: today}, user: "they'll have to wing it i'm afraid", set: {work_set: "no"}}
  - {system: "Cover for Miss Farrow today, reporting to Mr Quinn. Book?", state: {school: st brigid's, report_to: mr quinn, absent_teacher: miss farrow, from_day: today, to_day: today, work_set: "no"}, user: "no he's on gate duty send them to mrs abbott", set: {report_to: mrs abbott}, did: [negate]}
  - {system: "Reporting to Mrs Abbott. Book?", state: {school: st brigid's, report_to: mrs abbott, absent_teacher: miss farrow, from_day: today, to_day: today, work_set: "no"}, user: "yes thanks a million", did: [affirm, thank]}
  - {user: "We have not used you before. Are your people police-vetted, and what would a day set us back?", did: [ask_checks, ask_day_rate]}
  - {system: "All are, and it's £195. From when?", asked: from_day, user: "Through to 28 March, beginning 3 March, for our seven-year-olds.", set: {to_day: "28 March", from_day: "3 March", phase: primary}}
  - {asked: school, state: {to_day: "28 March", from_day: "3 March", phase: primary}, user: "Hillcrest", set: {school: Hillcrest}}
  - {system: "Hillcrest, primary, 3 to 28 March. Book?", state: {to_day: "28 March", from_day: "3 March", phase: primary, school: Hillcrest}, user: "In principle, but the bursar must approve it."}
  - {system: "I'll pencil it in.", user: "That is most helpful.", did: [thank]}
---
task: Refer a family to a baby bank
slots:
  - {name: referrer, about: professional making the referral, ask: "Your name?"}
  - {name: parent, about: parent who will receive the items, ask: "Parent's name?"}
  - {name: child_age, about: age of the child, ask: "How old is the child?"}
  - {name: items, about: things needed, many: true, values: [cot, buggy, high chair, clothes, nappies, stair gate, baby bath, steriliser, toys, bedding], ask: "What do they need?"}
  - {name: can_collect, about: whether the family can come to the warehouse, values: ["yes", "no"], ask: "Can they collect?"}
goals:
  - {name: make_referral, about: request items for a family}
  - {name: offer_goods, about: give second-hand items}
actions:
  - {name: ask_eligibility, about: asks who qualifies}
  - {name: ask_opening, about: asks when the warehouse is open}
turns:
  - {user: "HV referral for Chloe Dunn, baby 5 weeks, from Sandra Mbeki", set: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Sandra Mbeki}, did: [make_referral]}
  - {asked: items, state: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Sandra Mbeki}, user: "Pushchair, steriliser, nappies. She has a cot", add: {items: [buggy, steriliser, nappies]}}
  - {asked: can_collect, state: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Sandra Mbeki, items: [buggy, steriliser, nappies]}, user: "Post C-section, third floor, no transport", set: {can_collect: "no"}}
  - {system: "Buggy, steriliser and nappies for Chloe Dunn, from Sandra Mbeki. Send?", state: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Sandra Mbeki, items: [buggy, steriliser, nappies], can_collect: "no"}, user: "She's breastfeeding so lose the steriliser. Add sheets and blankets", remove: {items: [steriliser]}, add: {items: [bedding]}}
  - {system: "Buggy, nappies and bedding. Send?", state: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Sandra Mbeki, items: [buggy, nappies, bedding], can_collect: "no"}, user: "I'm on leave from tomorrow, put my colleague Ruth Amos down instead of me", set: {referrer: Ruth Amos}}
  - {system: "From Ruth Amos. Send?", state: {parent: Chloe Dunn, child_age: "5 weeks", referrer: Ruth Amos, items: [buggy, nappies, bedding], can_collect: "no"}, user: "Good to go", did: [affirm]}
  - {system: "We'll deliver on Thursday.", user: "You lot are wonderful", did: [thank]}
  - {user: "I'm a teaching assistant and I'm worried about one of our dads. Does he have to be on benefits for you to help?", did: [ask_eligibility]}
  - {system: "No, need is enough.", user: "Oh good, then I'd like to put him forward.", did: [make_referral]}
  - {asked: referrer, user: "He's Marek Sowa and I'm Jill Tranter.", set: {parent: Marek Sowa, referrer: Jill Tranter}}
  - {asked: child_age, state: {parent: Marek Sowa, referrer: Jill Tranter}, user: "The big one in my class is 6, but this is for the little one, who's 14 months.", set: {child_age: "14 months"}}
  - {asked: items, state: {parent: Marek Sowa, referrer: Jill Tranter, child_age: "14 months"}, user: "A car seat."}
  - {system: "We can't supply car seats. Anything else?", asked: items, state: {parent: Marek Sowa, referrer: Jill Tranter, child_age: "14 months"}, user: "A stair gate, please.", add: {items: [stair gate]}}
  - {asked: can_collect, state: {parent: Marek Sowa, referrer: Jill Tranter, child_age: "14 months", items: [stair gate]}, user: "He drives past you every day. When would he find the door unlocked?", set: {can_collect: "yes"}, did: [ask_opening]}
  - {system: "Weekdays, 10 to 4. A stair gate for Marek Sowa. Send?", state: {parent: Marek Sowa, referrer: Jill Tranter, child_age: "14 months", items: [stair gate], can_collect: "yes"}, user: "No, the register has him as Marek Sowinski.", set: {parent: Marek Sowinski}, did: [negate]}
  - {system: "For Marek Sowinski. Send?", state: {parent: Marek Sowinski, referrer: Jill Tranter, child_age: "14 months", items: [stair gate], can_collect: "yes"}, user: "Yes. Bye now!", did: [affirm, goodbye]}
  - {user: "my lot have outgrown everything n the lofts bursting, want any of it?", did: [offer_goods]}
  - {system: "Gladly. What have you got?", user: "ill go up n have a rummage"}
  - {system: "Shall I send you the list of what we accept?", user: "go on then", did: [affirm]}
  - {system: "Sent.", user: "fab ta, ttfn", did: [thank, goodbye]}
---
task: Sign up an older person for weekly befriending calls
slots:
  - {name: person, about: the person who will get the calls, ask: "Who are the calls for?"}
  - {name: next_of_kin, about: the person we ring if there is no answer, ask: "Who should we ring if there's no answer?"}
  - {name: best_day, about: the day that suits best, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "Which day suits best?"}
  - {name: other_day, about: another day that would also do, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "And another day that would do?"}
  - {name: lives_alone, about: whether they live by themselves, values: ["yes", "no"], ask: "Do they live alone?"}
  - {name: hearing_difficulty, about: whether they find it hard to hear on the phone, values: ["yes", "no"], ask: "Any difficulty hearing?"}
actions:
  - {name: ask_cost, about: asks whether there is anything to pay}
  - {name: ask_same_caller, about: asks whether it is always the same volunteer}
  - {name: ask_home_visit, about: would like someone to come round in person}
turns:
  - {user: "hello love it's for myself i'm doris platt and since my stan passed it's just me and the wireless", set: {person: doris platt, lives_alone: "yes"}}
  - {asked: next_of_kin, state: {person: doris platt, lives_alone: "yes"}, user: "well our keith's in canada so it had better be maureen platt", set: {next_of_kin: maureen platt}}
  - {asked: best_day, state: {person: doris platt, lives_alone: "yes", next_of_kin: maureen platt}, user: "i could manage a wednesday but it's sundays that drag so that's when i'd really like it", set: {other_day: Wednesday, best_day: Sunday}}
  - {asked: hearing_difficulty, state: {person: doris platt, lives_alone: "yes", next_of_kin: maureen platt, other_day: Wednesday, best_day: Sunday}, user: "they'll have to speak up my aid's useless on the phone", set: {hearing_difficulty: "yes"}}
  - {system: "Calls for Doris Platt on Sundays, or else Wednesdays. Shall I set that up?", state: {person: doris platt, lives_alone: "yes", next_of_kin: maureen platt, other_day: Wednesday, best_day: Sunday, hearing_difficulty: "yes"}, user: "ooh wednesday's my feet make that one thursday", set: {other_day: Thursday}}
  - {system: "Sundays, or else Thursdays. Shall I set that up?", state: {person: doris platt, lives_alone: "yes", next_of_kin: maureen platt, other_day: Thursday, best_day: Sunday, hearing_difficulty: "yes"}, user: "that would be grand", did: [affirm]}
  - {system: "It's all arranged.", user: "lovely and could they ever pop in for a cup of tea", did: [ask_home_visit]}
  - {system: "I'll ask our visiting team.", user: "you've made my day you have", did: [thank]}
  - {user: "Enquiring for my father. Is it free, and would he get a different stranger each week?", did: [ask_cost, ask_same_caller]}
  - {system: "It's free, with the same volunteer. Who are the calls for?", asked: person, user: "I'm Nisha Patel, ring me in an emergency. Dad is Ramesh Patel.", set: {next_of_kin: Nisha Patel, person: Ramesh Patel}}
  - {asked: best_day, state: {next_of_kin: Nisha Patel, person: Ramesh Patel}, user: "Monday", set: {best_day: Monday}}
  - {asked: other_day, state: {next_of_kin: Nisha Patel, person: Ramesh Patel, best_day: Monday}, user: "They're all alike to him.", set: {other_day: dontcare}}
  - {asked: lives_alone, state: {next_of_kin: Nisha Patel, person: Ramesh Patel, best_day: Monday, other_day: dontcare}, user: "He's in our spare room, but we're out at work all day.", set: {lives_alone: "no"}}
  - {asked: hearing_difficulty, state: {next_of_kin: Nisha Patel, person: Ramesh Patel, best_day: Monday, other_day: dontcare, lives_alone: "no"}, user: "He can hear a biscuit tin open from two floors up.", set: {hearing_difficulty: "no"}}
  - {system: "Ramesh Patel on Mondays, contact Nisha Patel. Shall I set that up?", state: {next_of_kin: Nisha Patel, person: Ramesh Patel, best_day: Monday, other_day: dontcare, lives_alone: "no", hearing_difficulty: "no"}, user: "No, I can't take calls in theatre. Use Amit Patel.", set: {next_of_kin: Amit Patel}, did: [negate]}
  - {system: "Contact Amit Patel. Shall I set that up?", state: {next_of_kin: Amit Patel, person: Ramesh Patel, best_day: Monday, other_day: dontcare, lives_alone: "no", hearing_difficulty: "no"}, user: "Yes. Thanks very much, bye.", did: [affirm, thank, goodbye]}
  - {user: "its for my neighbour alf", set: {person: alf}}
  - {asked: best_day, state: {person: alf}, user: "fri", set: {best_day: Friday}}
  - {system: "Calls for Alf on Fridays. Shall I set that up?", state: {person: alf, best_day: Friday}, user: "id say yes but i havnt actually asked him"}
  - {system: "Do ask him first.", user: "popping round now, back in a bit, bye", did: [goodbye]}
---
task: Work out statutory redundancy pay
slots:
  - {name: age, about: "How old is the worker?", type: integer, ask: "How old are you?"}
  - {name: years, about: "How many full years with the employer?", type: integer, ask: "How many full years have you worked there?"}
  - {name: weekly_pay, about: "What is the weekly pay before tax?", type: money, ask: "What's your weekly pay before tax?"}
  - {name: offered, about: "What has the employer offered?", type: money, ask: "What have you been offered?"}
  - {name: status, about: "What is their work status?", values: [employee, agency worker, self-employed], ask: "Are you an employee, an agency worker or self-employed?"}
  - {name: employer_insolvent, about: "Has the employer gone bust?", values: ["yes", "no"], ask: "Is the employer insolvent?"}
actions:
  - {name: ask_tax, about: asks whether the payment is taxed}
  - {name: ask_unfair, about: thinks they were picked unfairly}
  - {name: speak_to_adviser, about: wants a human adviser}
turns:
  - {user: "22 years I've given that place and I'm out on my ear at 57", set: {years: "22", age: "57"}}
  - {asked: weekly_pay, state: {years: "22", age: "57"}, user: "They're waving £8,000 at me, and I was on £540", set: {offered: "£8,000", weekly_pay: "£540"}}
  - {asked: status, state: {years: "22", age: "57", offered: "£8,000", weekly_pay: "£540"}, user: "On the books, permanent contract, pension and all", set: {status: employee}}
  - {asked: employer_insolvent, state: {years: "22", age: "57", offered: "£8,000", weekly_pay: "£540", status: employee}, user: "Record profits. Funny how it's only us grey-haired ones going, can they do that?", set: {employer_insolvent: "no"}, did: [ask_unfair]}
  - {system: "Selection by age is unlawful. Age 57, 22 years, £540 a week. Calculate?", state: {years: "22", age: "57", offered: "£8,000", weekly_pay: "£540", status: employee, employer_insolvent: "no"}, user: "I'll have had my birthday by then, so 58", set: {age: "58"}}
  - {system: "Age 58. Calculate?", state: {years: "22", age: "58", offered: "£8,000", weekly_pay: "£540", status: employee, employer_insolvent: "no"}, user: "Let's hear it", did: [affirm]}
  - {system: "You're due £15,390, well above the offer.", user: "Right. Does the Revenue get a slice? I'd like to go over this with a real person", did: [ask_tax, speak_to_adviser]}
  - {system: "It's tax free, and an adviser will ring.", user: "You've been more use than the union, ta", did: [thank]}
  - {user: "how much redundancy do i get"}
  - {asked: age, user: "29", set: {age: "29"}}
  - {asked: years, state: {age: "29"}, user: "4", set: {years: "4"}}
  - {asked: weekly_pay, state: {age: "29", years: "4"}, user: "get 385 in my pocket, its 450 on the payslip before stuff comes off", set: {weekly_pay: "450"}}
  - {asked: employer_insolvent, state: {age: "29", years: "4", weekly_pay: "450"}, user: "administrators padlocked the doors on monday", set: {employer_insolvent: "yes"}}
  - {system: "Age 29, 4 years, 450 a week. Calculate?", state: {age: "29", years: "4", weekly_pay: "450", employer_insolvent: "yes"}, user: "no i started earlier than i thought, its 5", set: {years: "5"}, did: [negate]}
  - {system: "5 years. Calculate?", state: {age: "29", years: "5", weekly_pay: "450", employer_insolvent: "yes"}, user: "ya", did: [affirm]}
  - {system: "£2,250, which you claim from the government.", user: "better than nowt. see ya", did: [goodbye]}
  - {user: "I am 41, with 3 years in same warehouse, pay is £400", set: {age: "41", years: "3", weekly_pay: "£400"}}
  - {asked: status, state: {age: "41", years: "3", weekly_pay: "£400"}, user: "A temp company sends me there and pays me", set: {status: agency worker}}
  - {asked: offered, state: {age: "41", years: "3", weekly_pay: "£400", status: agency worker}, user: "I must read the letter again, one moment"}
  - {system: "Agency workers often don't qualify. Shall I book you an adviser?", state: {age: "41", years: "3", weekly_pay: "£400", status: agency worker}, user: "Maybe, if it is not in my shift"}
---
task: Radiator size calculator
slots:
  - {name: room, about: room use, values: [living room, bedroom, kitchen, bathroom, hallway, conservatory], ask: "Which room?"}
  - {name: length, about: room length, type: number, ask: "Length?"}
  - {name: width, about: room width, type: number, ask: "Width?"}
  - {name: height, about: ceiling height, type: number, ask: "Ceiling height?"}
  - {name: glazing, about: windows, values: [single, double, triple], ask: "What glazing?"}
  - {name: outside_walls, about: external walls, values: ["0", "1", "2", "3", "4"], ask: "How many outside walls?"}
  - {name: insulated, about: walls insulated, values: ["yes", "no"], ask: "Are the walls insulated?"}
actions:
  - {name: convert_units, about: wants the result in other units}
  - {name: show_products, about: wants to see radiators that fit}
  - {name: start_over, about: wants to begin again from nothing}
turns:
  - {user: "Lounge, 2.4m high, 5.1m long, 3.8m wide", set: {room: living room, height: "2.4m", length: "5.1m", width: "3.8m"}}
  - {asked: glazing, state: {room: living room, height: "2.4m", length: "5.1m", width: "3.8m"}, user: "Original sashes, one thin pane", set: {glazing: single}}
  - {asked: outside_walls, state: {room: living room, height: "2.4m", length: "5.1m", width: "3.8m", glazing: single}, user: "The front and the gable end", set: {outside_walls: "2"}}
  - {asked: insulated, state: {room: living room, height: "2.4m", length: "5.1m", width: "3.8m", glazing: single, outside_walls: "2"}, user: "Bare solid brick, 1890", set: {insulated: "no"}}
  - {system: "5.1m by 3.8m, 2.4m high, single glazed. Calculate?", state: {room: living room, height: "2.4m", length: "5.1m", width: "3.8m", glazing: single, outside_walls: "2", insulated: "no"}, user: "False ceiling's coming out, so 2.9m", set: {height: "2.9m"}}
  - {system: "2.9m high. Calculate?", state: {room: living room, height: "2.9m", length: "5.1m", width: "3.8m", glazing: single, outside_walls: "2", insulated: "no"}, user: "Hit me", did: [affirm]}
  - {system: "You need 2,900 watts.", user: "OK, what's that in BTU, and what have you got that'd do it?", did: [convert_units, show_products]}
  - {system: "9,900 BTU. Here are three that fit.", user: "Sorted, cheers", did: [thank]}
  - {user: "hiya the room where my little boy sleeps is freezing", set: {room: bedroom}}
  - {asked: length, state: {room: bedroom}, user: "ooh wheres that tape gone"}
  - {system: "No rush. Length?", asked: length, state: {room: bedroom}, user: "10 ft", set: {length: "10 ft"}}
  - {asked: width, state: {room: bedroom, length: "10 ft"}, user: "its square", take: {width: "10 ft"}}
  - {asked: height, state: {room: bedroom, length: "10 ft", width: "10 ft"}, user: "8 ft", set: {height: "8 ft"}}
  - {asked: insulated, state: {room: bedroom, length: "10 ft", width: "10 ft", height: "8 ft"}, user: "council pumped them beads in the cavity last yr", set: {insulated: "yes"}}
  - {system: "10 ft by 10 ft, 8 ft high. Calculate?", state: {room: bedroom, length: "10 ft", width: "10 ft", height: "8 ft", insulated: "yes"}, user: "no its not square after all, only 9 ft across", set: {width: "9 ft"}, did: [negate]}
  - {system: "You need 650 watts.", user: "brill thanks hun, night night", did: [thank, goodbye]}
  - {user: "The kitchen is 3 metres in width and 6 metres in length, with double glazing.", set: {room: kitchen, width: "3 metres", length: "6 metres", glazing: double}}
  - {asked: outside_walls, state: {room: kitchen, width: "3 metres", length: "6 metres", glazing: double}, user: "One.", set: {outside_walls: "1"}}
  - {system: "Kitchen, 6 by 3 metres, one outside wall. Calculate?", state: {room: kitchen, width: "3 metres", length: "6 metres", glazing: double, outside_walls: "1"}, user: "Those look plausible, though I ought to check the plans."}
  - {system: "Go ahead.", state: {room: kitchen, width: "3 metres", length: "6 metres", glazing: double, outside_walls: "1"}, user: "I was reading the wrong drawing entirely. Clean slate, please.", did: [start_over]}
---
task: First contact at a free debt advice charity
slots:
  - {name: income, about: money coming in each month, ask: "What comes in each month?"}
  - {name: outgoings, about: essential spending each month, ask: "What goes out on essentials?"}
  - {name: total_owed, about: all debts added together, ask: "Roughly how much do you owe?"}
  - {name: debts, about: who or what is owed, many: true, ask: "What are you behind with?"}
  - {name: bailiffs, about: whether enforcement agents are involved, values: ["yes", "no"], ask: "Have bailiffs been in touch?"}
  - {name: contact_by, about: how the client wants advice, values: [phone, video, face to face, webchat], ask: "How would you like to talk to an adviser?"}
actions:
  - {name: ask_pause, about: client wants creditors to leave them alone for a while}
  - {name: ask_confidential, about: client asks whether anyone else will find out}
  - {name: ask_bankruptcy, about: client asks about going bankrupt}
turns:
  - {user: "I don't really know where to start. I've not been opening the post"}
  - {asked: debts, user: "Rent, council tax and gas. The water's paid up at least", add: {debts: [Rent, council tax, gas]}}
  - {asked: income, state: {debts: [Rent, council tax, gas]}, user: "£1,520 goes out and there's only £1,380 coming in", set: {outgoings: "£1,520", income: "£1,380"}}
  - {asked: total_owed, state: {debts: [Rent, council tax, gas], outgoings: "£1,520", income: "£1,380"}, user: "£4,200. My boss won't get to hear of this, will she?", set: {total_owed: "£4,200"}, did: [ask_confidential]}
  - {system: "No one will. Have bailiffs been in touch?", asked: bailiffs, state: {debts: [Rent, council tax, gas], outgoings: "£1,520", income: "£1,380", total_owed: "£4,200"}, user: "Two men came on Tuesday wanting to list my telly", set: {bailiffs: "yes"}}
  - {asked: contact_by, state: {debts: [Rent, council tax, gas], outgoings: "£1,520", income: "£1,380", total_owed: "£4,200", bailiffs: "yes"}, user: "I'd like to sit down with someone and bring my carrier bag of letters", set: {contact_by: face to face}}
  - {system: "£1,380 in, £1,520 out, £4,200 owed. Shall I book an adviser?", state: {debts: [Rent, council tax, gas], outgoings: "£1,520", income: "£1,380", total_owed: "£4,200", bailiffs: "yes", contact_by: face to face}, user: "I forgot my child benefit, so it's £1,490", set: {income: "£1,490"}}
  - {system: "£1,490 in. Shall I book an adviser?", state: {debts: [Rent, council tax, gas], outgoings: "£1,520", income: "£1,490", total_owed: "£4,200", bailiffs: "yes", contact_by: face to face}, user: "Oh, please do", did: [affirm]}
  - {system: "Booked for tomorrow at 10.", user: "I might actually sleep tonight. Thank you", did: [thank]}
  - {user: "owe 19k, earn 2100, bills 1700. shud i just go bust? need the calls to stop for a bit", set: {total_owed: 19k, income: "2100", outgoings: "1700"}, did: [ask_bankruptcy, ask_pause]}
  - {system: "An adviser can cover both. What are you behind with?", asked: debts, state: {total_owed: 19k, income: "2100", outgoings: "1700"}, user: "car finance n catalogue", add: {debts: [car finance, catalogue]}}
  - {asked: bailiffs, state: {total_owed: 19k, income: "2100", outgoings: "1700", debts: [car finance, catalogue]}, user: "not got that far, just the lenders nagging", set: {bailiffs: "no"}}
  - {asked: contact_by, state: {total_owed: 19k, income: "2100", outgoings: "1700", debts: [car finance, catalogue], bailiffs: "no"}, user: "dont mind how", set: {contact_by: dontcare}}
  - {system: "2100 in, 1700 out, 19k owed. Shall I book an adviser?", state: {total_owed: 19k, income: "2100", outgoings: "1700", debts: [car finance, catalogue], bailiffs: "no", contact_by: dontcare}, user: "no hang on rent went up so its 1850", set: {outgoings: "1850"}, did: [negate]}
  - {system: "1850 out. Shall I book an adviser?", state: {total_owed: 19k, income: "2100", outgoings: "1850", debts: [car finance, catalogue], bailiffs: "no", contact_by: dontcare}, user: "ye. gtg", did: [affirm, goodbye]}
  - {user: "I am a pensioner and would value some advice by telephone.", set: {contact_by: phone}}
  - {asked: income, state: {contact_by: phone}, user: "I receive £960.", set: {income: "£960"}}
  - {asked: outgoings, state: {contact_by: phone, income: "£960"}, user: "£900", set: {outgoings: "£900"}}
  - {asked: total_owed, state: {contact_by: phone, income: "£960", outgoings: "£900"}, user: "Please disregard that last figure; it was a guess and I must do the sums properly.", clear: [outgoings]}
  - {system: "Of course. Shall I book an adviser meanwhile?", state: {contact_by: phone, income: "£960"}, user: "In due course, perhaps."}
---
task: Size a rainwater tank for a house
slots:
  - {name: town, about: "Nearest town, for rainfall figures", ask: "What's your nearest town?"}
  - {name: house_roof, about: "Roof area of the house", type: number, ask: "How big is the house roof?"}
  - {name: shed_roof, about: "Roof area of sheds and garages", type: number, ask: "And any shed roof?"}
  - {name: people, about: "People in the household", type: integer, ask: "How many people?"}
  - {name: use, about: "What the water is for", values: [garden only, toilets and laundry, whole house], ask: "What will you use it for?"}
  - {name: mains, about: "Connected to town water", values: ["yes", "no"], ask: "Are you on mains water?"}
actions:
  - {name: ask_footprint, about: "Asks how much space the tank takes"}
  - {name: ask_drinkable, about: "Asks whether rainwater is safe to drink"}
  - {name: ask_approval, about: "Asks whether council permission is needed"}
turns:
  - {user: "Out past Mudgee, 90 sqm on the shed and 210 sqm on the house, 5 of us", set: {town: Mudgee, shed_roof: "90 sqm", house_roof: "210 sqm", people: "5"}}
  - {asked: use, state: {town: Mudgee, shed_roof: "90 sqm", house_roof: "210 sqm", people: "5"}, user: "The lot. Showers, kitchen, dunny, everything", set: {use: whole house}}
  - {asked: mains, state: {town: Mudgee, shed_roof: "90 sqm", house_roof: "210 sqm", people: "5", use: whole house}, user: "Pipe stops 14 k's up the road mate", set: {mains: "no"}}
  - {system: "Mudgee, 210 plus 90 sqm, 5 people, whole house. Calculate?", state: {town: Mudgee, shed_roof: "90 sqm", house_roof: "210 sqm", people: "5", use: whole house, mains: "no"}, user: "Chuck the garage in with the smaller one, makes it 130 sqm", set: {shed_roof: "130 sqm"}}
  - {system: "210 plus 130 sqm. Calculate?", state: {town: Mudgee, shed_roof: "130 sqm", house_roof: "210 sqm", people: "5", use: whole house, mains: "no"}, user: "Give it a burl", did: [affirm]}
  - {system: "You need about 90,000 litres.", user: "Strewth. How big a pad's that, and will the shire want a say?", did: [ask_footprint, ask_approval]}
  - {system: "About 7.5 m across, and yes, check with them.", user: "Onya, catch ya", did: [thank, goodbye]}
  - {user: "Hello, I'd like to work out what size of tank to get."}
  - {asked: town, user: "We used to be in Auckland but we're in Nelson now.", set: {town: Nelson}}
  - {asked: house_roof, state: {town: Nelson}, user: "140", set: {house_roof: "140"}}
  - {asked: shed_roof, state: {town: Nelson, house_roof: "140"}, user: "12", set: {shed_roof: "12"}}
  - {asked: people, state: {town: Nelson, house_roof: "140", shed_roof: "12"}, user: "There are two of us, plus three cats.", set: {people: two}}
  - {asked: use, state: {town: Nelson, house_roof: "140", shed_roof: "12", people: two}, user: "Just keeping the tomatoes alive. Would a mouthful from the hose hurt the grandchildren?", set: {use: garden only}, did: [ask_drinkable]}
  - {system: "It's best not drunk untreated. Are you on mains water?", asked: mains, state: {town: Nelson, house_roof: "140", shed_roof: "12", people: two, use: garden only}, user: "Yes", set: {mains: "yes"}}
  - {system: "Nelson, 140 plus 12, garden only. Calculate?", state: {town: Nelson, house_roof: "140", shed_roof: "12", people: two, use: garden only, mains: "yes"}, user: "No, only half the main roof drains that side, so 70.", set: {house_roof: "70"}, did: [negate]}
  - {system: "3,000 litres will do.", user: "How helpful, thank you.", did: [thank]}
  - {user: "want to flush loos n run the washer off rain, garage is 30m2", set: {use: toilets and laundry, shed_roof: "30m2"}}
  - {asked: house_roof, state: {use: toilets and laundry, shed_roof: "30m2"}, user: "gimme a sec to measure it on the map"}
  - {system: "Sure. How big is the house roof?", asked: house_roof, state: {use: toilets and laundry, shed_roof: "30m2"}, user: "unrelated but how do u get red wine out of carpet", did: [off_topic]}
  - {system: "I only know tanks, sorry.", user: "fair. bye", did: [goodbye]}
---
task: Parent consent for a school day trip
slots:
  - {name: pupil, about: child going on the trip, ask: "Your child's name?"}
  - {name: collector, about: adult who will meet the coach, ask: "Who will collect them?"}
  - {name: main_phone, about: first number to try on the day, type: phone, ask: "Best number on the day?"}
  - {name: backup_phone, about: second number to try, type: phone, ask: "And a backup number?"}
  - {name: lunch, about: lunch, values: [from home, from school], ask: "Packed lunch from home or from school?"}
  - {name: travel_sick, about: gets travel sick, values: ["yes", "no"], ask: "Do they get travel sick?"}
  - {name: photos, about: may appear in photographs, values: ["yes", "no"], ask: "May we take photos?"}
goals:
  - {name: give_consent, about: allow the child to go}
  - {name: withdraw_child, about: keep the child off the trip}
actions:
  - {name: volunteer, about: parent offers to come as a helper}
  - {name: ask_help_paying, about: parent cannot afford the contribution}
turns:
  - {user: "Happy for Freya Lund to go on the farm trip. Her grandad Ole Lund will be at the gate after", set: {pupil: Freya Lund, collector: Ole Lund}, did: [give_consent]}
  - {asked: main_phone, state: {pupil: Freya Lund, collector: Ole Lund}, user: "If you can't raise me there's 01632 960455, but start with 07700 900128", set: {backup_phone: "01632 960455", main_phone: "07700 900128"}}
  - {asked: lunch, state: {pupil: Freya Lund, collector: Ole Lund, backup_phone: "01632 960455", main_phone: "07700 900128"}, user: "I'll do her sandwiches", set: {lunch: from home}}
  - {asked: travel_sick, state: {pupil: Freya Lund, collector: Ole Lund, lunch: from home}, user: "Sit her at the front with a bucket", set: {travel_sick: "yes"}}
  - {asked: photos, state: {pupil: Freya Lund, collector: Ole Lund, lunch: from home, travel_sick: "yes"}, user: "Snap away. Need an extra pair of hands on the day?", set: {photos: "yes"}, did: [volunteer]}
  - {system: "Yes please! Freya Lund, 07700 900128 then 01632 960455. Save?", state: {pupil: Freya Lund, collector: Ole Lund, backup_phone: "01632 960455", main_phone: "07700 900128", lunch: from home, travel_sick: "yes", photos: "yes"}, user: "Nobody'll be by the landline. Swap it for 07700 900671", set: {backup_phone: "07700 900671"}}
  - {system: "Backup 07700 900671. Save?", state: {pupil: Freya Lund, collector: Ole Lund, backup_phone: "07700 900671", main_phone: "07700 900128", lunch: from home, travel_sick: "yes", photos: "yes"}, user: "All good", did: [affirm]}
  - {system: "Saved.", user: "Cheers, see you at drop-off", did: [thank, goodbye]}
  - {user: "Salaam, I give permission for trip but twelve pounds is difficult this month", did: [give_consent, ask_help_paying]}
  - {system: "The school will cover it. Your child's name?", asked: pupil, user: "Omar Saleh", set: {pupil: Omar Saleh}}
  - {asked: collector, state: {pupil: Omar Saleh}, user: "Huda Saleh", set: {collector: Huda Saleh}}
  - {asked: main_phone, state: {pupil: Omar Saleh, collector: Huda Saleh}, user: "My number is 07700 900390", set: {main_phone: "07700 900390"}}
  - {asked: lunch, state: {pupil: Omar Saleh, collector: Huda Saleh, main_phone: "07700 900390"}, user: "Your kitchen can make for him please", set: {lunch: from school}}
  - {asked: photos, state: {pupil: Omar Saleh, collector: Huda Saleh, main_phone: "07700 900390", lunch: from school}, user: "We keep his face away from internet and cameras", set: {photos: "no"}}
  - {system: "Omar Saleh, collected by Huda Saleh, no photos. Save?", state: {pupil: Omar Saleh, collector: Huda Saleh, main_phone: "07700 900390", lunch: from school, photos: "no"}, user: "No, she works that day. His uncle Karim Nasser comes", set: {collector: Karim Nasser}, did: [negate]}
  - {system: "Collected by Karim Nasser. Save?", state: {pupil: Omar Saleh, collector: Karim Nasser, main_phone: "07700 900390", lunch: from school, photos: "no"}, user: "Yes, thank you very much", did: [affirm, thank]}
  - {user: "kyle wont be goin now hes broke his ankle", set: {pupil: kyle}, did: [withdraw_child]}
  - {system: "Poor Kyle. Shall I release his place?", state: {pupil: kyle}, user: "prob yeah but wait til weve been to fracture clinic"}
  - {system: "I'll keep it until you tell me.", user: "ur a diamond", did: [thank]}
  - {system: "You're welcome.", user: "theyre calling us in, tara", did: [goodbye]}
---
task: Compare the running costs of two household appliances
slots:
  - {name: appliance, about: kind of appliance, values: [kettle, tumble dryer, fridge, heater, television, dishwasher, air conditioner, dehumidifier, oven, computer], ask: "What kind of appliance?"}
  - {name: old_watts, about: power of the one owned now, type: number, ask: "How many watts is your current one?"}
  - {name: new_watts, about: power of the one being considered, type: number, ask: "And the new one?"}
  - {name: daily_use, about: time switched on each day, type: duration, ask: "How long is it on each day?"}
  - {name: unit_price, about: price of a kilowatt hour, type: money, ask: "What do you pay per kWh?"}
  - {name: period, about: period to show the result for, values: [week, month, year], ask: "Per week, month or year?"}
actions:
  - {name: ask_payback, about: asks how long until the new one pays for itself}
  - {name: ask_carbon, about: asks about emissions}
  - {name: ask_find_watts, about: asks where to find the power rating}
turns:
  - {user: "eyeing a 900W window AC to replace my 1400W beast", set: {new_watts: "900W", appliance: air conditioner, old_watts: "1400W"}}
  - {asked: daily_use, state: {new_watts: "900W", appliance: air conditioner, old_watts: "1400W"}, user: "9 hours, and we pay 17 cents", set: {daily_use: "9 hours", unit_price: "17 cents"}}
  - {asked: period, state: {new_watts: "900W", appliance: air conditioner, old_watts: "1400W", daily_use: "9 hours", unit_price: "17 cents"}, user: "every 30 days, like my bill", set: {period: month}}
  - {system: "1400W against 900W, 9 hours a day, monthly. Calculate?", state: {new_watts: "900W", appliance: air conditioner, old_watts: "1400W", daily_use: "9 hours", unit_price: "17 cents", period: month}, user: "oh the listing actually says 820W", set: {new_watts: "820W"}}
  - {system: "1400W against 820W. Calculate?", state: {new_watts: "820W", appliance: air conditioner, old_watts: "1400W", daily_use: "9 hours", unit_price: "17 cents", period: month}, user: "lay it on me", did: [affirm]}
  - {system: "You'd save about $27 a month.", user: "nice. its $329, when do i break even? and what's it do for the planet", did: [ask_payback, ask_carbon]}
  - {system: "After about 12 months of use, saving 60 kg of CO2 a month.", user: "sold. much love", did: [thank]}
  - {user: "My daughter says I'm wasting money and ought to compare."}
  - {asked: appliance, user: "The thing that boils the water for my tea.", set: {appliance: kettle}}
  - {asked: old_watts, state: {appliance: kettle}, user: "Goodness, how would I know that?", did: [ask_find_watts]}
  - {system: "It's on a label underneath. How many watts is your current one?", asked: old_watts, state: {appliance: kettle}, user: "It says 240 volts and 3000 watts.", set: {old_watts: "3000 watts"}}
  - {asked: new_watts, state: {appliance: kettle, old_watts: "3000 watts"}, user: "2200", set: {new_watts: "2200"}}
  - {asked: daily_use, state: {appliance: kettle, old_watts: "3000 watts", new_watts: "2200"}, user: "I should think twenty minutes.", set: {daily_use: twenty minutes}}
  - {asked: period, state: {appliance: kettle, old_watts: "3000 watts", new_watts: "2200", daily_use: twenty minutes}, user: "Whichever is least trouble.", set: {period: dontcare}}
  - {system: "Boiling takes the same energy either way, so you'd save almost nothing.", user: "Ha! I shall tell her so. Cheerio.", did: [goodbye]}
  - {user: "tv, old 210 new 95, 5h daily, 0.30 euro, annual", set: {appliance: television, old_watts: "210", new_watts: "95", daily_use: "5h", unit_price: "0.30 euro", period: year}}
  - {system: "210 against 95, 5h a day, yearly. Calculate?", state: {appliance: television, old_watts: "210", new_watts: "95", daily_use: "5h", unit_price: "0.30 euro", period: year}, user: "no, the plasma in my living room draws 260", set: {old_watts: "260"}, did: [negate]}
  - {system: "260 against 95. Calculate?", state: {appliance: television, old_watts: "260", new_watts: "95", daily_use: "5h", unit_price: "0.30 euro", period: year}, user: "ok wait, i verify the tariff first"}
  - {system: "Ready when you are. Calculate?", state: {appliance: television, old_watts: "260", new_watts: "95", daily_use: "5h", unit_price: "0.30 euro", period: year}, user: "yes", did: [affirm]}
  - {system: "You'd save about 90 euros a year.", user: "merci, thanks, bye", did: [thank, goodbye]}
