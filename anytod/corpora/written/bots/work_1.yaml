task: Request a proof of employment letter from HR
slots:
  - {name: staff_no, about: employee number, ask: "What's your employee number?"}
  - {name: addressee, about: who the letter is addressed to, ask: "Who should it be addressed to?"}
  - {name: show_salary, about: whether the letter states the salary, values: ["yes", "no"], ask: "Should it show your salary?"}
  - {name: copies, about: number of signed copies, values: ["1", "2", "3", "4"], ask: "How many copies?"}
  - {name: needed_by, about: deadline for the letter, type: date, ask: "When do you need it by?"}
actions:
  - {name: see_sample, about: user wants to see the wording before it is issued}
  - {name: ask_signatory, about: user asks who signs the letter}
turns:
  - {user: "Good morning"}
  - {asked: staff_no, user: "E40921", set: {staff_no: E40921}}
  - {asked: addressee, state: {staff_no: E40921}, user: "The Canadian High Commission", set: {addressee: The Canadian High Commission}}
  - {asked: show_salary, state: {staff_no: "77310", addressee: Birch College}, user: "no", set: {show_salary: "no"}}
  - {asked: copies, state: {staff_no: "77310", addressee: Birch College, show_salary: "no"}, user: "two", set: {copies: "2"}}
  - {asked: needed_by, state: {staff_no: "77310", copies: "2"}, user: "I need it by 14 May.", set: {needed_by: 14 May}}
  - {system: "Your letter has been requested.", user: "thanks, bye", did: [thank, goodbye]}
  - {user: "3 copies by friday, w/ salary, staff no 55102", set: {copies: "3", needed_by: friday, show_salary: "yes", staff_no: "55102"}}
  - {user: "I'm applying for a visa and would like a single copy made out to the Embassy of Peru, leaving my pay off it if you can.", set: {copies: "1", addressee: the Embassy of Peru, show_salary: "no"}}
  - {asked: staff_no, user: "K2217, address it to Ms Odile Ferrand", set: {staff_no: K2217, addressee: Ms Odile Ferrand}}
  - {asked: copies, state: {staff_no: K2217, addressee: Ms Odile Ferrand, show_salary: "yes"}, user: "4, tomorrow if poss", set: {copies: "4", needed_by: tomorrow}}
  - {asked: show_salary, state: {staff_no: "55102", addressee: Birch College}, user: "oops 55120 not 55102", set: {staff_no: "55120"}}
  - {asked: needed_by, state: {staff_no: E40921, show_salary: "no", copies: "1"}, user: "Just reread their form and they do want to see what I earn", set: {show_salary: "yes"}}
  - {system: "Two copies for Birch College by Monday, no salary. Send the request?", state: {staff_no: "77310", addressee: Birch College, show_salary: "no", copies: "2", needed_by: Monday}, user: "fire away", did: [affirm]}
  - {system: "One copy for the Embassy of Peru by 2 June. Send the request?", state: {staff_no: K2217, addressee: the Embassy of Peru, show_salary: "no", copies: "1", needed_by: 2 June}, user: "ok but only after I've read a draft", did: [see_sample]}
  - {asked: copies, state: {staff_no: E40921, show_salary: "yes"}, user: "ten please"}
  - {asked: staff_no, user: "No idea, I only started on the 3rd"}
  - {asked: needed_by, state: {staff_no: "55120", copies: "1"}, user: "no deadline, whenever you get to it", set: {needed_by: dontcare}}
  - {system: "Tomorrow is too soon, but it can be ready on Thursday. Is that all right?", state: {staff_no: K2217, copies: "4"}, user: "That'll do", take: {needed_by: Thursday}, did: [affirm]}
  - {asked: copies, state: {staff_no: "77310", show_salary: "yes"}, user: "just the one. whose name goes at the bottom btw?", set: {copies: "1"}, did: [ask_signatory]}
---
task: Set up a new starter
slots:
  - {name: starter, about: "Who is joining?", ask: "What's the new starter's name?"}
  - {name: manager, about: "Who will they report to?", ask: "Who is their line manager?"}
  - {name: buddy, about: "Who shows them around in the first week?"}
  - {name: first_day, about: "When do they start?", ask: "When is their first day?"}
  - {name: department, about: "Which department?", values: [Finance, Legal, Marketing, Sales, Engineering, Design, Support, Procurement, Facilities, Research, Operations, Security], ask: "Which department?"}
  - {name: kit, about: "What equipment do they need?", many: true, values: [laptop, monitor, headset, phone, keyboard, dock], ask: "What equipment will they need?"}
goals:
  - {name: onboard, about: "Does the user want to register a new hire?"}
  - {name: report_no_show, about: "Is the user reporting that a new hire never turned up?"}
actions:
  - {name: get_checklist, about: "Does the user want the first-week checklist?"}
turns:
  - {user: "I'd like to register a new hire", did: [onboard]}
  - {asked: starter, user: "Tomasz Wilk", set: {starter: Tomasz Wilk}}
  - {asked: manager, state: {starter: Tomasz Wilk}, user: "anita rao", set: {manager: anita rao}}
  - {asked: first_day, state: {starter: Tomasz Wilk, manager: anita rao}, user: "Sept 2", set: {first_day: Sept 2}}
  - {asked: department, state: {starter: Bea Lund, first_day: Monday}, user: "She'll be in procurement.", set: {department: Procurement}}
  - {asked: kit, state: {starter: Bea Lund, department: Procurement}, user: "laptop", add: {kit: [laptop]}}
  - {system: "All set up. Anything else?", user: "Send me the first week checklist please", did: [get_checklist]}
  - {user: "new joiner to set up: mgr Colm Deasy, starter Yuki Mori, legal, 6 Jan", set: {manager: Colm Deasy, starter: Yuki Mori, department: Legal, first_day: 6 Jan}, did: [onboard]}
  - {asked: starter, user: "It's Femi Oyelaran, who'll report to Greta Holm, and Sam has offered to show him the ropes", set: {starter: Femi Oyelaran, manager: Greta Holm, buddy: Sam}}
  - {asked: department, state: {starter: Yuki Mori}, user: "design. needs monitor + dock", set: {department: Design}, add: {kit: [monitor, dock]}}
  - {user: "Lewis Pratt was meant to start in Sales today and there's no sign of him", set: {starter: Lewis Pratt, department: Sales, first_day: today}, did: [report_no_show]}
  - {asked: first_day, state: {starter: Femi Oyelaran, manager: Greta Holm, buddy: Sam}, user: "Sam's away, put Noor instead", set: {buddy: Noor}}
  - {asked: kit, state: {starter: Bea Lund, first_day: Monday, department: Procurement}, user: "her start's slipped to Wednesday", set: {first_day: Wednesday}}
  - {system: "Yuki Mori joins Legal on 6 Jan under Colm Deasy. Correct?", state: {starter: Yuki Mori, manager: Colm Deasy, first_day: 6 Jan, department: Legal}, user: "nope, finance", set: {department: Finance}, did: [negate]}
  - {system: "Tomasz Wilk joins Support on Sept 2. Shall I create the accounts?", state: {starter: Tomasz Wilk, manager: anita rao, first_day: Sept 2, department: Support}, user: "yes once he's actually signed, he hasn't yet"}
  - {asked: kit, state: {starter: Bea Lund}, user: "definitely not a phone"}
  - {asked: manager, state: {starter: Lewis Pratt}, user: "It would have been Dawn but she's resigned, so that's up in the air"}
  - {asked: kit, state: {kit: [laptop, phone, dock]}, user: "drop the phone, give her a headset", add: {kit: [headset]}, remove: {kit: [phone]}}
  - {system: "Who will be their buddy?", state: {starter: Yuki Mori, manager: Colm Deasy}, user: "her manager will do that too", take: {buddy: Colm Deasy}}
  - {asked: department, state: {starter: Femi Oyelaran, buddy: Noor}, user: "take Noor off, I haven't asked her yet", clear: [buddy]}
---
task: Correct a clock-in record
slots:
  - {name: day, about: shift date, type: date, ask: "Which day is wrong?"}
  - {name: in_time, about: start, type: time, ask: "What time did you start?"}
  - {name: out_time, about: finish, type: time, ask: "What time did you finish?"}
  - {name: break_length, about: break, type: duration, ask: "How long was your break?"}
  - {name: cause, about: reason, values: [forgot, reader broken, lost badge, off site], ask: "Why was the punch missed?"}
actions:
  - {name: view_week, about: show hours logged this week}
  - {name: ask_pay_run, about: asks if the fix makes this payday}
  - {name: abandon, about: drop the correction}
turns:
  - {user: "my timesheet is wrong"}
  - {asked: day, user: "last tuesday", set: {day: last tuesday}}
  - {asked: in_time, state: {day: last tuesday}, user: "7:45", set: {in_time: "7:45"}}
  - {asked: out_time, state: {day: last tuesday, in_time: "7:45"}, user: "4", set: {out_time: "4"}}
  - {asked: break_length, state: {day: "3/12", in_time: 6am, out_time: 2pm}, user: "I took half an hour", set: {break_length: half an hour}}
  - {asked: cause, state: {day: "3/12", in_time: 6am, out_time: 2pm, break_length: half an hour}, user: "forgot", set: {cause: forgot}}
  - {user: "show me my hours for this week", did: [view_week]}
  - {user: "mon 0600-1430, 45 min break", set: {day: mon, in_time: "0600", out_time: "1430", break_length: 45 min}}
  - {asked: in_time, state: {day: Friday}, user: "left at 6pm, got in 9.15", set: {out_time: 6pm, in_time: "9.15"}}
  - {user: "The scanner by the door was dead yesterday so it never picked me up when I arrived at ten to eight", set: {cause: reader broken, day: yesterday, in_time: ten to eight}}
  - {asked: day, user: "the 19th, was at a customer's all day till 5:30", set: {day: the 19th, cause: off site, out_time: "5:30"}}
  - {asked: break_length, state: {day: Friday, in_time: "9.15", out_time: 6pm}, user: "wait 6.30pm not 6", set: {out_time: 6.30pm}}
  - {asked: cause, state: {day: mon, in_time: "0600", out_time: "1430", break_length: 45 min}, user: "ugh it was the sunday, my bad", set: {day: sunday}}
  - {system: "Friday, 8am to 4pm, 30 minutes' break. Submit?", state: {day: Friday, in_time: 8am, out_time: 4pm, break_length: 30 minutes, cause: forgot}, user: "bang on", did: [affirm]}
  - {system: "Monday, 10pm to 6am, one hour's break. Submit?", state: {day: Monday, in_time: 10pm, out_time: 6am, break_length: one hour, cause: lost badge}, user: "An hour, I wish! No, 20 minutes", set: {break_length: 20 minutes}, did: [negate]}
  - {asked: out_time, state: {day: Friday, in_time: 8am}, user: "it says 12:02 which is rubbish. let me ask my supervisor when we left"}
  - {asked: cause, state: {day: Friday, in_time: 8am, out_time: 4pm}, user: "there was a fire drill"}
  - {asked: break_length, state: {day: the 19th, in_time: "9", out_time: "5:30"}, user: "40 mins. will it be in this month's wages?", set: {break_length: 40 mins}, did: [ask_pay_run]}
  - {asked: out_time, state: {day: yesterday, in_time: ten to eight}, user: "oh my boss has just fixed it her end so no need", did: [abandon]}
  - {asked: day, user: "who won the darts last night", did: [off_topic]}
---
task: Hand in or manage a resignation
slots:
  - {name: last_day, about: the final day that the employee intends to work, ask: "What will your last working day be?"}
  - {name: reason, about: the main reason that the employee gives for leaving, values: [new job, retirement, study, relocation, family, health], ask: "May I ask your main reason for leaving?"}
  - {name: handover_to, about: the colleague who takes over the employee's work, ask: "Who will take over your work?"}
  - {name: personal_email, about: a private address for the final payslip, ask: "Which personal email can we use after you leave?"}
  - {name: exit_survey, about: whether the employee agrees to fill in the exit survey, values: ["yes", "no"], ask: "Will you fill in our exit survey?"}
goals:
  - {name: resign, about: the employee wants to give notice}
  - {name: retract_notice, about: the employee wants to take back a resignation already given}
actions:
  - {name: ask_notice_period, about: the employee asks how much notice they must give}
  - {name: ask_unused_leave, about: the employee asks what happens to holiday they have not taken}
turns:
  - {user: "I want to hand in my notice.", did: [resign]}
  - {asked: last_day, user: "31 October", set: {last_day: 31 October}}
  - {asked: reason, state: {last_day: 31 October}, user: "Retirement", set: {reason: retirement}}
  - {asked: handover_to, state: {last_day: 31 October, reason: retirement}, user: "Priyanka will be taking over.", set: {handover_to: Priyanka}}
  - {asked: personal_email, state: {last_day: 31 October, handover_to: Priyanka}, user: "d.marsh61@example.com", set: {personal_email: d.marsh61@example.com}}
  - {asked: exit_survey, state: {last_day: 31 October, personal_email: d.marsh61@example.com}, user: "Sure", set: {exit_survey: "yes"}}
  - {user: "what's my notice period", did: [ask_notice_period]}
  - {user: "After nine happy years I'm resigning to do a master's degree, and would like to finish on August 22, with Hal Brenner picking up my accounts.", set: {reason: study, last_day: August 22, handover_to: Hal Brenner}, did: [resign]}
  - {user: "quitting. got an offer elsewhere. last day 3/28. no survey", set: {reason: new job, last_day: "3/28", exit_survey: "no"}, did: [resign]}
  - {asked: handover_to, state: {last_day: "3/28"}, user: "Mei. and payslip to jo.k@example.com", set: {handover_to: Mei, personal_email: jo.k@example.com}}
  - {asked: last_day, user: "we're moving to Perth on the 20th so the 12th", set: {reason: relocation, last_day: the 12th}}
  - {asked: exit_survey, state: {handover_to: Mei, personal_email: jo.k@example.com}, user: "typo, should be jo.kay@example.com", set: {personal_email: jo.kay@example.com}}
  - {asked: personal_email, state: {last_day: August 22, reason: study, handover_to: Hal Brenner}, user: "Could I push it out to August 29?", set: {last_day: August 29}}
  - {system: "Your last day will be 31 October. Shall I notify your manager?", state: {last_day: 31 October, reason: retirement, handover_to: Priyanka, exit_survey: "yes"}, user: "Deep breath. Do it.", did: [affirm]}
  - {system: "Last day 3/28, handover to Mei. Shall I notify your manager?", state: {last_day: "3/28", reason: new job, handover_to: Mei, exit_survey: "no"}, user: "yeah in a bit, want to tell her face to face first"}
  - {asked: reason, state: {last_day: the 12th}, user: "honestly? the canteen and the car park"}
  - {user: "Half my team has resigned this year, it's been grim"}
  - {user: "The other job fell through. Is it too late to stay? I'd really like to.", did: [retract_notice]}
  - {asked: exit_survey, state: {last_day: August 29}, user: "I'll pass. I've still got 6 days' holiday, do they get paid out?", set: {exit_survey: "no"}, did: [ask_unused_leave]}
  - {system: "With four weeks' notice the earliest last day is 9 April. Shall I use that?", user: "if that's the earliest, then go with it", take: {last_day: 9 April}, did: [affirm]}
---
task: Nominate a colleague for a staff thank-you voucher
slots:
  - {name: nominee, about: colleague being nominated, ask: "Who are you nominating?"}
  - {name: nominator, about: person making the nomination, ask: "And your own name?"}
  - {name: company_value, about: company value they showed, values: [teamwork, innovation, safety, customer care, integrity], ask: "Which value did they show?"}
  - {name: amount, about: voucher amount, type: money, ask: "How much should the voucher be for?"}
  - {name: anonymous, about: keep the nominator's name hidden, values: ["yes", "no"], ask: "Do you want to stay anonymous?"}
actions:
  - {name: ask_budget, about: user asks how much reward budget they have left}
  - {name: past_winners, about: user wants to see earlier recipients}
turns:
  - {user: "hey there"}
  - {asked: nominee, user: "Carmen Ibarra", set: {nominee: Carmen Ibarra}}
  - {asked: nominator, state: {nominee: Carmen Ibarra}, user: "Doug", set: {nominator: Doug}}
  - {asked: company_value, state: {nominee: Carmen Ibarra, nominator: Doug}, user: "integrity", set: {company_value: integrity}}
  - {asked: amount, state: {nominee: Carmen Ibarra, nominator: Doug, company_value: integrity}, user: "$50", set: {amount: $50}}
  - {asked: anonymous, state: {nominee: Raj, nominator: Elin, amount: £25}, user: "yes", set: {anonymous: "yes"}}
  - {system: "Nomination sent!", user: "Lovely, thank you", did: [thank]}
  - {user: "Elin Voss here, I'd like Raj Menon to get £25 for teamwork", set: {nominator: Elin Voss, nominee: Raj Menon, amount: £25, company_value: teamwork}}
  - {user: "100 euros, safety, for Piet, from Anouk", set: {amount: 100 euros, company_value: safety, nominee: Piet, nominator: Anouk}}
  - {asked: nominator, state: {nominee: Raj}, user: "Tess Okafor but he mustn't find out it was me", set: {nominator: Tess Okafor, anonymous: "yes"}}
  - {asked: nominee, user: "Bashir, he invented a whole new way of packing the kits, deserves 75 dollars", set: {nominee: Bashir, company_value: innovation, amount: 75 dollars}}
  - {asked: amount, state: {nominee: Anouk, nominator: Piet, company_value: safety}, user: "you've got us back to front, I'm Anouk and Piet is the one getting it", set: {nominator: Anouk, nominee: Piet}}
  - {asked: anonymous, state: {nominee: Bashir, nominator: Lou, amount: 75 dollars}, user: "go on, round it up to 100", set: {amount: "100"}}
  - {system: "$50 to Carmen Ibarra for integrity. Send it?", state: {nominee: Carmen Ibarra, nominator: Doug, company_value: integrity, amount: $50, anonymous: "no"}, user: "can't think of anyone more deserving, send it", did: [affirm]}
  - {system: "£25 to Raj Menon for teamwork. Send it?", state: {nominee: Raj Menon, nominator: Elin Voss, company_value: teamwork, amount: £25, anonymous: "no"}, user: "Sure, assuming there's that much left in my pot. Is there?", did: [ask_budget]}
  - {asked: company_value, state: {nominee: Piet, nominator: Anouk}, user: "punctuality"}
  - {asked: amount, state: {nominee: Raj, nominator: Elin}, user: "something decent, he's been here 15 years"}
  - {asked: nominee, user: "who's had one already? don't want to double up", did: [past_winners]}
  - {system: "Most people give £20. Shall I put that?", state: {nominee: Raj, nominator: Tess Okafor}, user: "yep", take: {amount: £20}, did: [affirm]}
  - {asked: anonymous, state: {nominee: Bashir, nominator: Lou}, user: "not fussed either way", set: {anonymous: dontcare}}
---
task: Ask for a change to working hours
slots:
  - {name: hours_now, about: weekly hours worked at present, type: number, ask: "How many hours a week do you work now?"}
  - {name: hours_wanted, about: weekly hours requested, type: number, ask: "How many would you like to work?"}
  - {name: home_days, about: weekdays worked from home, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday], ask: "Which days would you work from home?"}
  - {name: effective, about: date the new pattern begins, type: date, ask: "When should it begin?"}
  - {name: term, about: how long the change lasts, values: [permanent, temporary], ask: "Is this permanent or temporary?"}
actions:
  - {name: ask_new_pay, about: user asks what they would earn on the new hours}
  - {name: read_policy, about: user wants the flexible working policy}
  - {name: speak_to_hr, about: user wants a person in HR}
turns:
  - {user: "Hi, I'd like to change my hours"}
  - {asked: hours_now, user: "37.5", set: {hours_now: "37.5"}}
  - {asked: hours_wanted, state: {hours_now: "37.5"}, user: "30", set: {hours_wanted: "30"}}
  - {asked: home_days, state: {hours_now: "37.5", hours_wanted: "30"}, user: "Fridays", add: {home_days: [Friday]}}
  - {asked: effective, state: {hours_now: "40", hours_wanted: "32"}, user: "It should start on 1 April.", set: {effective: 1 April}}
  - {asked: term, state: {hours_now: "40", hours_wanted: "32", effective: 1 April}, user: "temporary", set: {term: temporary}}
  - {user: "where can I read the flexible working policy?", did: [read_policy]}
  - {user: "down to 24 from 40, for good", set: {hours_wanted: "24", hours_now: "40", term: permanent}}
  - {user: "Now that the twins are at school I'd like to go up to 35 from my current 21, starting 9 September, with Wednesdays at home.", set: {hours_wanted: "35", hours_now: "21", effective: 9 September}, add: {home_days: [Wednesday]}}
  - {asked: home_days, state: {hours_now: "38", hours_wanted: "30"}, user: "mon tue, from next week", add: {home_days: [Monday, Tuesday]}, set: {effective: next week}}
  - {asked: hours_now, user: "39 > 28, only till mum's back on her feet", set: {hours_now: "39", hours_wanted: "28", term: temporary}}
  - {asked: effective, state: {hours_now: "40", hours_wanted: "24"}, user: "24 is too tight money-wise. 26", set: {hours_wanted: "26"}}
  - {asked: term, state: {hours_now: "21", hours_wanted: "35", effective: 9 September}, user: "just looked at my contract and I'm actually on 22.5", set: {hours_now: "22.5"}}
  - {system: "From 40 to 32 hours on 1 April, temporary. Submit?", state: {hours_now: "40", hours_wanted: "32", effective: 1 April, term: temporary}, user: "No - 1 May", set: {effective: 1 May}, did: [negate]}
  - {system: "From 39 to 28 hours next week. Submit?", state: {hours_now: "39", hours_wanted: "28", effective: next week, term: temporary}, user: "looks right... what would I be taking home though", did: [ask_new_pay]}
  - {asked: home_days, state: {hours_now: "40", hours_wanted: "32"}, user: "Saturday"}
  - {asked: hours_wanted, state: {hours_now: "40"}, user: "fewer. Gemma does 25 but I haven't worked out my own figure"}
  - {asked: effective, state: {home_days: [Monday, Friday]}, user: "thursday at home rather than monday", add: {home_days: [Thursday]}, remove: {home_days: [Monday]}}
  - {asked: hours_wanted, state: {hours_now: "37.5"}, user: "same as now, it's only the home working I'm after", take: {hours_wanted: "37.5"}}
  - {asked: term, state: {hours_now: "39", hours_wanted: "28"}, user: "it's a bit personal, I'd sooner explain to a human", did: [speak_to_hr]}
---
task: Raise a workplace grievance
slots:
  - {name: topic, about: kind of complaint, values: [bullying, pay, discrimination, workload, safety, rota], ask: "What is the grievance about?"}
  - {name: against, about: person complained about, ask: "Who does it concern?"}
  - {name: witness, about: person who saw it, ask: "Did anyone witness it?"}
  - {name: incident_day, about: when it happened, ask: "When did it happen?"}
  - {name: case_ref, about: reference of an existing case}
goals:
  - {name: raise_grievance, about: open a new complaint}
  - {name: check_case, about: hear how an open case is going}
  - {name: appeal, about: challenge the outcome of a closed case}
actions:
  - {name: ask_confidentiality, about: asks who will see the complaint}
  - {name: want_union_rep, about: wants a union representative involved}
turns:
  - {user: "I need to make a formal complaint", did: [raise_grievance]}
  - {asked: topic, user: "Bullying", set: {topic: bullying}}
  - {asked: against, state: {topic: bullying}, user: "Martin Crewe", set: {against: Martin Crewe}}
  - {asked: witness, state: {topic: bullying, against: Martin Crewe}, user: "Shona", set: {witness: Shona}}
  - {asked: incident_day, state: {topic: bullying, against: Martin Crewe, witness: Shona}, user: "it happened last Thursday", set: {incident_day: last Thursday}}
  - {system: "What's the case reference?", user: "GR-2291", set: {case_ref: GR-2291}}
  - {user: "I want to appeal the decision", did: [appeal]}
  - {user: "any news on GR-1874? the one about Denise Platt", set: {case_ref: GR-1874, against: Denise Platt}, did: [check_case]}
  - {user: "Ola Nyberg was standing right there on 4 March when Keith told me I was too old for the role, and I want it formally looked into.", set: {witness: Ola Nyberg, incident_day: 4 March, against: Keith, topic: discrimination}, did: [raise_grievance]}
  - {asked: topic, user: "rota. Mr Adeyemi. monday", set: {topic: rota, against: Mr Adeyemi, incident_day: monday}}
  - {asked: witness, state: {topic: safety, against: Vic}, user: "luca did, yesterday", set: {witness: luca, incident_day: yesterday}}
  - {asked: incident_day, state: {topic: bullying, against: Martin Crewe, witness: Shona}, user: "Thinking back it wasn't Shona, it was Isla", set: {witness: Isla}}
  - {asked: witness, state: {topic: pay, against: Denise Platt}, user: "really it's less about the money and more that I'm doing three people's jobs, file it under that", set: {topic: workload}}
  - {system: "A safety grievance about Vic, yesterday. Shall I file it?", state: {topic: safety, against: Vic, witness: luca, incident_day: yesterday}, user: "I've put it off long enough. File it", did: [affirm]}
  - {system: "A bullying grievance about Martin Crewe. Shall I file it?", state: {topic: bullying, against: Martin Crewe, witness: Isla, incident_day: last Thursday}, user: "Yes as long as he never sees my name. Who gets to read this?", did: [ask_confidentiality]}
  - {asked: against, state: {topic: rota}, user: "Not Jill, she's been great. I'm not sure who makes the decisions"}
  - {asked: topic, user: "The idea of going through all this doesn't appeal much"}
  - {asked: incident_day, state: {topic: discrimination, against: Keith, witness: Ola Nyberg}, user: "please leave Ola out of it, she's scared", clear: [witness]}
  - {asked: witness, state: {topic: pay, against: Denise Platt}, user: "I'm saying no more without my shop steward", did: [want_union_rep]}
  - {system: "Your case is open.", user: "ok. goodbye", did: [goodbye]}
---
task: Order staff uniform
slots:
  - {name: garments, about: items of uniform, many: true, values: [polo shirt, trousers, fleece, apron, cap, waterproof, shorts, tunic, belt, gilet], ask: "Which items do you need?"}
  - {name: size, about: clothing size, values: [XS, S, M, L, XL, XXL], ask: "What size?"}
  - {name: sets, about: how many of each, type: integer, ask: "How many of each?"}
  - {name: branch, about: store to send it to, ask: "Which branch should it go to?"}
actions:
  - {name: size_chart, about: user wants the measurements for each size}
  - {name: ask_deduction, about: user asks whether it comes out of their wages}
turns:
  - {user: "need some new uniform"}
  - {asked: garments, user: "a fleece", add: {garments: [fleece]}}
  - {asked: size, state: {garments: [fleece]}, user: "medium", set: {size: M}}
  - {asked: sets, state: {garments: [fleece], size: M}, user: "2", set: {sets: "2"}}
  - {asked: branch, state: {garments: [fleece], size: M, sets: "2"}, user: "Kilmarnock", set: {branch: Kilmarnock}}
  - {asked: size, state: {garments: [tunic]}, user: "Is there a size chart?", did: [size_chart]}
  - {system: "Ordered. It should arrive in a week.", user: "cheers see ya", did: [thank, goodbye]}
  - {user: "3 polos XL to Dudley", add: {garments: [polo shirt]}, set: {sets: "3", size: XL, branch: Dudley}}
  - {user: "I've just transferred from Ely to Newmarket and could do with an apron and a cap, both small.", add: {garments: [apron, cap]}, set: {branch: Newmarket, size: S}}
  - {asked: branch, state: {garments: [shorts]}, user: "truro, large, four", set: {branch: truro, size: L, sets: four}}
  - {asked: garments, user: "trousers belt gilet, 1 of each", add: {garments: [trousers, belt, gilet]}, set: {sets: "1"}}
  - {asked: sets, state: {garments: [tunic], size: S}, user: "they shrink dont they. go M", set: {size: M}}
  - {asked: branch, state: {garments: [polo shirt], size: XL, sets: "3"}, user: "make that five", set: {sets: five}}
  - {system: "Two fleeces, size M, to Kilmarnock. Order?", state: {garments: [fleece], size: M, sets: "2", branch: Kilmarnock}, user: "aye that's the one", did: [affirm]}
  - {system: "Four pairs of shorts, L, to Truro. Order?", state: {garments: [shorts], size: L, sets: four, branch: truro}, user: "no send them to Falmouth, Truro's shut for the refit", set: {branch: Falmouth}, did: [negate]}
  - {asked: garments, user: "steel toe boots"}
  - {asked: size, state: {garments: [trousers]}, user: "well I'm no longer a small, put it that way"}
  - {asked: size, state: {garments: [apron, cap, fleece]}, user: "found my cap, so you can lose that", remove: {garments: [cap]}}
  - {asked: sets, state: {garments: [waterproof], size: L}, user: "one. am I paying for this myself?", set: {sets: one}, did: [ask_deduction]}
  - {system: "The gilet is out of stock in L. We have XL, if you'd like that?", state: {garments: [gilet], size: L}, user: "go on then, I'll wear a jumper under it", take: {size: XL}, did: [affirm]}
---
task: Arrange relocation support for a transferring employee
slots:
  - {name: from_city, about: "city the employee lives in today", ask: "Where are you based now?"}
  - {name: to_city, about: "city of the new post", ask: "Where is the new post?"}
  - {name: report_date, about: "first day at the new office", ask: "When do you report to the new office?"}
  - {name: adults, about: "adults moving, the employee included", ask: "How many adults are moving?"}
  - {name: children, about: "children moving", ask: "How many children?"}
  - {name: package, about: "form the support takes", values: [lump sum, managed move], ask: "Lump sum or managed move?"}
  - {name: visa, about: "whether a work visa is required", values: ["yes", "no"], ask: "Will you need a work visa?"}
actions:
  - {name: ask_clawback, about: "asks if the support must be repaid on leaving the company"}
  - {name: ask_cap, about: "asks about the most the company will pay"}
turns:
  - {user: "Hello, I'm being transferred and was told to talk to you."}
  - {asked: from_city, user: "Pune", set: {from_city: Pune}}
  - {asked: to_city, state: {from_city: Pune}, user: "Rotterdam", set: {to_city: Rotterdam}}
  - {asked: report_date, state: {from_city: Pune, to_city: Rotterdam}, user: "3rd February", set: {report_date: 3rd February}}
  - {asked: children, state: {from_city: Pune, to_city: Rotterdam, adults: "2"}, user: "1", set: {children: "1"}}
  - {asked: visa, state: {from_city: Pune, to_city: Rotterdam, package: managed move}, user: "Yes I will.", set: {visa: "yes"}}
  - {user: "What is the maximum the company pays?", did: [ask_cap]}
  - {user: "to Denver from Tulsa, 3 kids 2 adults, start July 8", set: {to_city: Denver, from_city: Tulsa, children: "3", adults: "2", report_date: July 8}}
  - {user: "Lyon-Montreal, visa needed", set: {from_city: Lyon, to_city: Montreal, visa: "yes"}}
  - {asked: package, state: {from_city: Cork, to_city: Leeds}, user: "Just give me the cash and I'll sort it myself, they expect me there on 10 June", set: {package: lump sum, report_date: 10 June}}
  - {asked: adults, state: {from_city: Graz, to_city: Basel}, user: "three counting my father, plus two little ones aged 4 and 6", set: {adults: three, children: two}}
  - {asked: report_date, state: {from_city: Tulsa, to_city: Denver}, user: "they just told me it's Boulder now, not Denver", set: {to_city: Boulder}}
  - {asked: package, state: {adults: "2", children: "3"}, user: "our eldest is staying behind to finish school so only 2 children", set: {children: "2"}}
  - {system: "Cork to Leeds, 10 June, lump sum. Shall I open the file?", state: {from_city: Cork, to_city: Leeds, report_date: 10 June, adults: "1", children: "0", package: lump sum, visa: "no"}, user: "grand, work away", did: [affirm]}
  - {system: "Graz to Basel, managed move. Shall I open the file?", state: {from_city: Graz, to_city: Basel, report_date: 1 May, adults: three, children: two, package: managed move, visa: "yes"}, user: "I think so, but my wife must look at it tonight"}
  - {asked: to_city, state: {from_city: Lyon}, user: "They haven't decided. All I know is it won't be Toronto"}
  - {asked: visa, state: {from_city: Graz, to_city: Basel}, user: "I was hoping you'd tell me"}
  - {asked: package, state: {from_city: Pune, to_city: Rotterdam}, user: "managed. Suppose I quit after a year, would I owe it all back?", set: {package: managed move}, did: [ask_clawback]}
  - {asked: adults, state: {from_city: Cork, to_city: Leeds, report_date: 10 June}, user: "scrub the start date, it's being renegotiated", clear: [report_date]}
  - {asked: visa, state: {from_city: Lyon, to_city: Montreal}, user: "I hold a Canadian passport so there's no need", set: {visa: "no"}}
---
task: Update an emergency contact on a personnel record
slots:
  - {name: contact, about: name, ask: "Who should we contact in an emergency?"}
  - {name: relation, about: relationship, values: [spouse, parent, sibling, child, friend, neighbour], ask: "How are they related to you?"}
  - {name: mobile, about: their mobile, type: phone, ask: "What's their mobile number?"}
  - {name: work_phone, about: their number at work, type: phone, ask: "Do they have a work number?"}
goals:
  - {name: add_contact, about: add a contact}
  - {name: delete_contact, about: remove a contact}
  - {name: list_contacts, about: see the contacts on file}
actions:
  - {name: ask_privacy, about: asks who can see the details}
turns:
  - {user: "add an emergency contact", did: [add_contact]}
  - {asked: contact, user: "Hana Sato", set: {contact: Hana Sato}}
  - {asked: relation, state: {contact: Hana Sato}, user: "she's my wife", set: {relation: spouse}}
  - {asked: mobile, state: {contact: Hana Sato, relation: spouse}, user: "07700 900412", set: {mobile: "07700 900412"}}
  - {asked: work_phone, state: {contact: Hana Sato, relation: spouse, mobile: "07700 900412"}, user: "020 7946 0331", set: {work_phone: "020 7946 0331"}}
  - {user: "Who do you have on file for me?", did: [list_contacts]}
  - {system: "Shall I save Hana Sato as your contact?", state: {contact: Hana Sato, relation: spouse, mobile: "07700 900412"}, user: "Yes", did: [affirm]}
  - {user: "pls add my brother Dev, office 555-0142 cell 555-0187", set: {relation: sibling, contact: Dev, work_phone: "555-0142", mobile: "555-0187"}, did: [add_contact]}
  - {asked: contact, user: "mum - Lorna Tait - mob 07700 900858", set: {relation: parent, contact: Lorna Tait, mobile: "07700 900858"}}
  - {asked: relation, user: "She lives next door, her name is Mrs Abara and she always has her mobile on her, 555-0110.", set: {relation: neighbour, contact: Mrs Abara, mobile: "555-0110"}}
  - {user: "take my son Callum off my record, he's emigrated", set: {relation: child, contact: Callum}, did: [delete_contact]}
  - {system: "Both numbers noted.", state: {contact: Dev, work_phone: "555-0142", mobile: "555-0187"}, user: "the 0142 one is old, it's 555-0149 now", set: {work_phone: "555-0149"}}
  - {asked: mobile, state: {contact: Lorna Tait, relation: parent}, user: "she spells it Lorna Tate sorry", set: {contact: Lorna Tate}}
  - {system: "Dev, sibling, mobile 555-0187. Save?", state: {contact: Dev, relation: sibling, mobile: "555-0187", work_phone: "555-0149"}, user: "close but no, 555-0178", set: {mobile: "555-0178"}, did: [negate]}
  - {system: "Mrs Abara, neighbour, 555-0110. Save?", state: {contact: Mrs Abara, relation: neighbour, mobile: "555-0110"}, user: "Right, and is my manager able to look at her number?", did: [ask_privacy]}
  - {asked: relation, state: {contact: Gil}, user: "uncle"}
  - {asked: mobile, state: {contact: Gil}, user: "I only know my own by heart, 555-0166, I'd have to look his up"}
  - {asked: work_phone, state: {contact: Lorna Tate, mobile: "07700 900858"}, user: "she uses the mobile for work too so put that again", take: {work_phone: "07700 900858"}}
  - {system: "Anything to change before I save?", state: {contact: Hana Sato, mobile: "07700 900412", work_phone: "020 7946 0331"}, user: "wipe the work number, they don't allow personal calls", clear: [work_phone]}
  - {asked: contact, user: "how long do you boil an egg", did: [off_topic]}
