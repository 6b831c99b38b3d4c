task: Claim business mileage
slots:
  - {name: trip_date, about: day of the journey, type: date, ask: "What day was the trip?"}
  - {name: odo_start, about: odometer reading on setting off, type: integer, ask: "Odometer at the start?"}
  - {name: odo_end, about: odometer reading on arrival, type: integer, ask: "And at the end?"}
  - {name: vehicle, about: what was driven, values: [car, van, motorcycle, bicycle], ask: "What did you travel in?"}
  - {name: client, about: customer the trip is charged to, ask: "Which client is it for?"}
actions:
  - {name: ask_rate, about: user asks how much is paid per mile}
  - {name: save_draft, about: user wants to keep the claim and finish later}
turns:
  - {user: "I have some mileage to claim"}
  - {asked: trip_date, user: "11 Nov", set: {trip_date: 11 Nov}}
  - {asked: odo_start, state: {trip_date: 11 Nov}, user: "48210", set: {odo_start: "48210"}}
  - {asked: odo_end, state: {trip_date: 11 Nov, odo_start: "48210"}, user: "48377", set: {odo_end: "48377"}}
  - {asked: vehicle, state: {trip_date: 11 Nov, odo_start: "48210", odo_end: "48377"}, user: "my own car", set: {vehicle: car}}
  - {asked: client, state: {trip_date: 11 Nov, vehicle: car}, user: "It was for Halden Plastics.", set: {client: Halden Plastics}}
  - {user: "whats the rate per mile", did: [ask_rate]}
  - {user: "van, weds, 90112 to 90260, Orchid Foods", set: {vehicle: van, trip_date: weds, odo_start: "90112", odo_end: "90260", client: Orchid Foods}}
  - {asked: odo_start, state: {trip_date: Monday}, user: "finished on 7,455 having started on 7,390", set: {odo_end: "7,455", odo_start: "7,390"}}
  - {user: "I rode the motorbike over to see Fenwick & Daughters yesterday and I'd like to claim for it", set: {vehicle: motorcycle, client: Fenwick & Daughters, trip_date: yesterday}}
  - {asked: client, user: "brightwell, 2/9", set: {client: brightwell, trip_date: "2/9"}}
  - {asked: vehicle, state: {trip_date: 11 Nov, odo_start: "48210", odo_end: "48377"}, user: "48210 should read 48270, can't read my own writing", set: {odo_start: "48270"}}
  - {asked: odo_start, state: {trip_date: weds, client: Orchid Foods}, user: "*thurs", set: {trip_date: thurs}}
  - {system: "148 miles by van for Orchid Foods. Submit?", state: {trip_date: weds, odo_start: "90112", odo_end: "90260", vehicle: van, client: Orchid Foods}, user: "yup whack it through", did: [affirm]}
  - {system: "65 miles by car on Monday, which comes to £29.25. Submit?", state: {trip_date: Monday, odo_start: "7,390", odo_end: "7,455", vehicle: car, client: brightwell}, user: "oh wonderful, that'll nearly cover the petrol"}
  - {asked: vehicle, state: {trip_date: Monday}, user: "I walked actually"}
  - {asked: odo_end, state: {odo_start: "48270"}, user: "didn't write it down. I was on the A14 for about 2 hours"}
  - {asked: odo_start, state: {trip_date: yesterday}, user: "the logbook's out in the garage, can you hold on to this till tonight", did: [save_draft]}
  - {asked: odo_end, state: {trip_date: thurs, odo_start: "90112"}, user: "bill this one to Marlow Glass by the way", set: {client: Marlow Glass}}
  - {system: "Your last trip ended on 31504. Use that as the start reading?", state: {trip_date: Friday}, user: "yes it hasn't moved since", take: {odo_start: "31504"}, did: [affirm]}
---
task: Employee expenses desk
slots:
  - {name: merchant, about: "Where was the money spent?", ask: "Who did you pay?"}
  - {name: total, about: "What was the total on the receipt?", type: money, ask: "What was the total?"}
  - {name: tax, about: "How much of it was tax?", type: money, ask: "How much tax is shown?"}
  - {name: category, about: "What sort of expense is it?", values: [meals, parking, postage, software, books, stationery, tools, gifts, phone, printing, tolls, memberships], ask: "Which category?"}
  - {name: has_receipt, about: "Does the employee have the receipt?", values: ["yes", "no"], ask: "Do you have the receipt?"}
  - {name: claim_id, about: "Which earlier claim is meant?"}
goals:
  - {name: new_claim, about: submit an expense}
  - {name: claim_status, about: find out where an earlier claim has got to}
  - {name: dispute_rejection, about: contest a claim that was turned down}
actions:
  - {name: ask_limit, about: asks about the spending limit}
  - {name: upload_receipt, about: wants to attach a picture of the receipt}
turns:
  - {user: "I need to submit an expense", did: [new_claim]}
  - {asked: merchant, user: "Quill & Co", set: {merchant: Quill & Co}}
  - {asked: total, state: {merchant: Quill & Co}, user: "$42.80", set: {total: $42.80}}
  - {asked: tax, state: {merchant: Quill & Co, total: $42.80}, user: "3.17", set: {tax: "3.17"}}
  - {asked: category, state: {merchant: Quill & Co, total: $42.80, tax: "3.17"}, user: "stationery", set: {category: stationery}}
  - {asked: has_receipt, state: {merchant: Quill & Co, total: $42.80, category: stationery}, user: "yep", set: {has_receipt: "yes"}}
  - {user: "Has claim EX-88213 been approved yet?", set: {claim_id: EX-88213}, did: [claim_status]}
  - {user: "claim: £6 VAT on £36, Toolbarn, drill bits", set: {tax: £6, total: £36, merchant: Toolbarn, category: tools}, did: [new_claim]}
  - {user: "I'd like to be paid back the 18 euros I spent on lunch at Café Brume, though I'm afraid the receipt went through the wash.", set: {total: 18 euros, category: meals, merchant: Café Brume, has_receipt: "no"}, did: [new_claim]}
  - {asked: merchant, user: "citypark 14.50 parking", set: {merchant: citypark, total: "14.50", category: parking}}
  - {user: "you bounced EX-7710 for having no receipt but I've got it right here, look again", set: {claim_id: EX-7710, has_receipt: "yes"}, did: [dispute_rejection]}
  - {asked: category, state: {merchant: Toolbarn, total: £36, tax: £6}, user: "sorry £38 not £36", set: {total: £38}}
  - {asked: has_receipt, state: {merchant: Inkwell, total: $90, category: printing}, user: "Put it under postage instead, it was mostly stamps", set: {category: postage}}
  - {system: "$42.80 at Quill & Co, stationery. Submit?", state: {merchant: Quill & Co, total: $42.80, tax: "3.17", category: stationery, has_receipt: "yes"}, user: "LGTM", did: [affirm]}
  - {system: "$120 at Bloomhouse, gifts. Submit?", state: {merchant: Bloomhouse, total: $120, tax: $9, category: gifts, has_receipt: "yes"}, user: "yes unless that's over what we're allowed, what's the max?", did: [ask_limit]}
  - {asked: category, state: {merchant: Spotless, total: £22}, user: "dry cleaning"}
  - {asked: tax, state: {merchant: citypark, total: "14.50"}, user: "it just says registration no. 4471 902 and no breakdown"}
  - {asked: has_receipt, state: {merchant: Inkwell, total: $90}, user: "Got it on my phone, where do I send the pic?", set: {has_receipt: "yes"}, did: [upload_receipt]}
  - {asked: category, state: {merchant: Toolbarn, total: £38, tax: £6}, user: "blank the VAT, I was looking at a different slip", clear: [tax]}
  - {system: "Claim EX-90114 is in.", user: "thx", did: [thank]}
---
task: Book annual leave
slots:
  - {name: first_off, about: first day away, ask: "What's your first day off?"}
  - {name: back_on, about: first day back at work, ask: "When are you back at work?"}
  - {name: cover, about: colleague covering, ask: "Who's covering for you?"}
  - {name: approver, about: manager who signs it off, ask: "Who approves your leave?"}
  - {name: paid, about: paid or unpaid, values: [paid, unpaid]}
goals:
  - {name: book_leave, about: user wants time off}
  - {name: cancel_leave, about: user wants to give back leave already booked}
  - {name: check_allowance, about: user wants to know how many days they have left}
actions:
  - {name: who_is_off, about: user asks which teammates are away then}
  - {name: ask_carry_over, about: user asks about moving days into next year}
turns:
  - {user: "can i book some holiday", did: [book_leave]}
  - {asked: first_off, user: "July 14", set: {first_off: July 14}}
  - {asked: back_on, state: {first_off: July 14}, user: "July 28", set: {back_on: July 28}}
  - {asked: cover, state: {first_off: July 14, back_on: July 28}, user: "Imran", set: {cover: Imran}}
  - {asked: approver, state: {first_off: July 14, back_on: July 28, cover: Imran}, user: "That would be Judith Payne", set: {approver: Judith Payne}}
  - {user: "How many days have I got left?", did: [check_allowance]}
  - {system: "Sent to Judith for approval.", user: "great thanks, bye now", did: [thank, goodbye]}
  - {user: "pto pls. back 6/9, out from 6/2. Kayla covers", set: {back_on: "6/9", first_off: "6/2", cover: Kayla}, did: [book_leave]}
  - {user: "I would like to take unpaid leave from 3 March, returning on 24 March; Wen Li will look after my desk and Mr Baptiste will sign it off.", set: {paid: unpaid, first_off: 3 March, back_on: 24 March, cover: Wen Li, approver: Mr Baptiste}, did: [book_leave]}
  - {asked: cover, state: {first_off: thursday, back_on: monday}, user: "rob to approve, steph to cover", set: {approver: rob, cover: steph}}
  - {asked: first_off, user: "off fri back tue", set: {first_off: fri, back_on: tue}}
  - {asked: cover, state: {first_off: July 14, back_on: July 28}, user: "the 29th rather than the 28th, I'll need a day to recover", set: {back_on: the 29th}}
  - {asked: approver, state: {first_off: "6/2", back_on: "6/9", cover: Kayla}, user: "ah kayla's out too. Andre then", set: {cover: Andre}}
  - {system: "Off Thursday, back Monday, Steph covering. Send it?", state: {first_off: thursday, back_on: monday, cover: steph, approver: rob}, user: "god yes", did: [affirm]}
  - {system: "Off 3 March, back 24 March, unpaid. Send it?", state: {first_off: 3 March, back_on: 24 March, cover: Wen Li, approver: Mr Baptiste, paid: unpaid}, user: "Probably. Is anyone else in the team away those weeks?", did: [who_is_off]}
  - {asked: first_off, user: "sometime when it's warm, haven't picked"}
  - {asked: cover, state: {first_off: fri, back_on: tue}, user: "Last time it was Greg and never again"}
  - {user: "trip's fallen through so I'll be working after all, give me back the week starting 12 May", set: {first_off: 12 May}, did: [cancel_leave]}
  - {asked: approver, state: {first_off: fri, back_on: tue, cover: Nadia Bell}, user: "same person", take: {approver: Nadia Bell}}
  - {asked: back_on, state: {first_off: Dec 22}, user: "Jan 5. do I lose whatever I haven't used by new year?", set: {back_on: Jan 5}, did: [ask_carry_over]}
---
task: Report a sickness absence to your employer
slots:
  - {name: name, about: employee's full name, ask: "Who's calling in?"}
  - {name: sick_since, about: first day of the illness, type: date, ask: "When did you become unwell?"}
  - {name: expected_back, about: likely day of return, type: date, ask: "When do you expect to be back?"}
  - {name: work_related, about: was it caused by work, values: ["yes", "no"], ask: "Was it caused by your work?"}
  - {name: notify, about: people to be told, many: true, ask: "Who should I tell?"}
actions:
  - {name: ask_sick_pay, about: asks whether the days are paid}
  - {name: ask_note, about: asks whether a medical note is needed}
turns:
  - {user: "morning, i'm not well"}
  - {asked: name, user: "Owen Pryce", set: {name: Owen Pryce}}
  - {asked: sick_since, state: {name: Owen Pryce}, user: "sunday", set: {sick_since: sunday}}
  - {asked: expected_back, state: {name: Owen Pryce, sick_since: sunday}, user: "I should be back on Wednesday.", set: {expected_back: Wednesday}}
  - {asked: work_related, state: {name: Owen Pryce, sick_since: sunday, expected_back: Wednesday}, user: "No", set: {work_related: "no"}}
  - {asked: notify, state: {name: Owen Pryce, work_related: "no"}, user: "Bronwen", add: {notify: [Bronwen]}}
  - {user: "do I get sick pay", did: [ask_sick_pay]}
  - {user: "Dina Farouk, flu, back mon hopefully, been down since weds", set: {name: Dina Farouk, expected_back: mon, sick_since: weds}}
  - {user: "This is Paulo Reis. I put my back out lifting boxes in the stockroom yesterday, could you let Marta and Big Steve know?", set: {name: Paulo Reis, work_related: "yes", sick_since: yesterday}, add: {notify: [Marta, Big Steve]}}
  - {asked: sick_since, state: {name: Kit Lowe}, user: "today. in tomorrow", set: {sick_since: today, expected_back: tomorrow}}
  - {asked: name, user: "tell Aziz that Lena Fox is off till friday", set: {name: Lena Fox, expected_back: friday}, add: {notify: [Aziz]}}
  - {asked: work_related, state: {name: Dina Farouk, sick_since: weds, expected_back: mon}, user: "who am I kidding, mon is too soon. tues", set: {expected_back: tues}}
  - {asked: expected_back, state: {name: Owen Pryce, sick_since: sunday}, user: "well it really began saturday, change that", set: {sick_since: saturday}}
  - {system: "Off from today, back tomorrow. Shall I log it?", state: {name: Kit Lowe, sick_since: today, expected_back: tomorrow, work_related: "no"}, user: "mhm please do", did: [affirm]}
  - {system: "Off since yesterday, not work related. Shall I log it?", state: {name: Paulo Reis, sick_since: yesterday, expected_back: Monday, work_related: "no"}, user: "No! It happened on shift, because of the job", set: {work_related: "yes"}, did: [negate]}
  - {asked: expected_back, state: {name: Lena Fox, sick_since: today}, user: "can't say, temp is 39.2"}
  - {asked: notify, state: {name: Kit Lowe}, user: "no point telling Fran, she's left"}
  - {system: "I'll tell Marta and Big Steve.", state: {notify: [Marta, Big Steve]}, user: "not Marta, Joanne has the rota this week so tell her", add: {notify: [Joanne]}, remove: {notify: [Marta]}}
  - {asked: expected_back, state: {name: Dina Farouk, sick_since: weds}, user: "the 18th. will you want something in writing from the GP?", set: {expected_back: the 18th}, did: [ask_note]}
  - {system: "Logged. Get well soon.", user: "going back to bed, night", did: [goodbye]}
---
task: Plan parental leave
slots:
  - {name: leave_kind, about: "The kind of family leave that is being applied for.", values: [maternity, paternity, adoption, shared], ask: "Which kind of leave?"}
  - {name: due_date, about: "The date on which the child is expected to arrive.", type: date, ask: "When is the child due?"}
  - {name: leave_start, about: "The date on which the leave should begin.", type: date, ask: "When would you like your leave to start?"}
  - {name: length, about: "How long the employee plans to be away.", type: duration, ask: "How long will you take?"}
  - {name: kit_days, about: "The number of keeping-in-touch days worked during the leave.", type: integer, ask: "How many keeping-in-touch days would you like?"}
actions:
  - {name: ask_pay, about: "The employee asks what they are paid while on leave."}
  - {name: keep_private, about: "The employee does not want their manager told yet."}
  - {name: ask_documents, about: "The employee asks what paperwork is needed."}
turns:
  - {user: "Hiya"}
  - {asked: leave_kind, user: "maternity", set: {leave_kind: maternity}}
  - {asked: due_date, state: {leave_kind: maternity}, user: "17 August", set: {due_date: 17 August}}
  - {asked: leave_start, state: {leave_kind: maternity, due_date: 17 August}, user: "1 August", set: {leave_start: 1 August}}
  - {asked: length, state: {leave_kind: maternity, due_date: 17 August, leave_start: 1 August}, user: "I'm planning on nine months.", set: {length: nine months}}
  - {asked: kit_days, state: {leave_kind: maternity, length: nine months}, user: "5", set: {kit_days: "5"}}
  - {user: "What paperwork do you need from me?", did: [ask_documents]}
  - {user: "paternity, 2 wks, baby due 3/4", set: {leave_kind: paternity, length: 2 wks, due_date: "3/4"}}
  - {user: "We've been matched with a little boy to adopt! I'd stop work on May 5 as he comes home on May 12, and stay off a year.", set: {leave_kind: adoption, leave_start: May 5, due_date: May 12, length: a year}}
  - {asked: length, state: {leave_kind: shared, due_date: Oct 9}, user: "20 weeks starting Dec 1, 8 KIT days", set: {length: 20 weeks, leave_start: Dec 1, kit_days: "8"}}
  - {asked: due_date, state: {leave_kind: maternity}, user: "finish 2 feb, due 20 feb", set: {leave_start: 2 feb, due_date: 20 feb}}
  - {asked: length, state: {leave_kind: maternity, due_date: 17 August, leave_start: 1 August}, user: "the scan moved her to 11 August by the way", set: {due_date: 11 August}}
  - {asked: kit_days, state: {leave_kind: shared, leave_start: Dec 1, length: 20 weeks}, user: "hmm, 24 weeks on reflection", set: {length: 24 weeks}}
  - {system: "Adoption leave from May 5 for a year. Shall I record it?", state: {leave_kind: adoption, due_date: May 12, leave_start: May 5, length: a year, kit_days: "4"}, user: "Wouldn't change a thing", did: [affirm]}
  - {system: "Maternity leave from 2 Feb for six months. Shall I record it?", state: {leave_kind: maternity, due_date: 20 feb, leave_start: 2 feb, length: six months, kit_days: "3"}, user: "only if this doesn't reach my boss, she doesn't know yet", did: [keep_private]}
  - {asked: leave_kind, user: "grandparent leave"}
  - {asked: length, state: {leave_kind: maternity, due_date: 20 feb}, user: "I had 10 months with my first, no clue this time"}
  - {asked: leave_start, state: {leave_kind: paternity, due_date: "3/4"}, user: "on the due date", take: {leave_start: "3/4"}}
  - {asked: kit_days, state: {leave_kind: shared, length: 24 weeks}, user: "any number's fine by me", set: {kit_days: dontcare}}
  - {asked: length, state: {leave_kind: maternity, leave_start: 1 August}, user: "depends what we'd be living on, how much comes in each month?", did: [ask_pay]}
---
task: Swap a shift
slots:
  - {name: give_day, about: day of the shift the user gives away, ask: "Which day can't you work?"}
  - {name: take_day, about: day of the shift the user works in return, ask: "Which day will you work instead?"}
  - {name: shift, about: shift given away, values: [early, late, night], ask: "Early, late or night?"}
  - {name: swap_with, about: other worker, ask: "Who are you swapping with?"}
actions:
  - {name: show_rota, about: see the rota}
  - {name: post_to_team, about: offer the shift to everybody}
  - {name: scrap_swap, about: call the swap off}
turns:
  - {user: "need to swap a shift"}
  - {asked: give_day, user: "sat", set: {give_day: sat}}
  - {asked: take_day, state: {give_day: sat}, user: "tuesday", set: {take_day: tuesday}}
  - {asked: shift, state: {give_day: sat, take_day: tuesday}, user: "It's a late", set: {shift: late}}
  - {asked: swap_with, state: {give_day: sat, take_day: tuesday, shift: late}, user: "marek", set: {swap_with: marek}}
  - {user: "show rota", did: [show_rota]}
  - {system: "Swap Saturday for Tuesday with Marek?", state: {give_day: sat, take_day: tuesday, shift: late, swap_with: marek}, user: "no", did: [negate]}
  - {user: "I'll do Jade's Monday and she does my Friday night", set: {swap_with: Jade, take_day: Monday, give_day: Friday, shift: night}}
  - {user: "give 14th early, take 16th, w/ Tunde", set: {give_day: 14th, shift: early, take_day: 16th, swap_with: Tunde}}
  - {asked: swap_with, user: "Rosa said she'd cover Thursday for me as long as I pick up Sunday", set: {swap_with: Rosa, give_day: Thursday, take_day: Sunday}}
  - {asked: give_day, user: "tmrw, the graveyard one", set: {give_day: tmrw, shift: night}}
  - {asked: swap_with, state: {give_day: sat, take_day: tuesday, shift: late}, user: "wednesday i mean, not tuesday", set: {take_day: wednesday}}
  - {asked: shift, state: {give_day: Thursday, take_day: Sunday, swap_with: Rosa}, user: "rosa bailed, its Dean now", set: {swap_with: Dean}}
  - {system: "You give Friday night to Jade and work Monday. Confirm?", state: {give_day: Friday, take_day: Monday, shift: night, swap_with: Jade}, user: "sorted 👍", did: [affirm]}
  - {system: "You give the 16th to Tunde and work the 14th. Confirm?", state: {give_day: 16th, take_day: 14th, shift: early, swap_with: Tunde}, user: "no other way round, I'm off the 14th and in on the 16th", set: {give_day: the 14th, take_day: the 16th}, did: [negate]}
  - {asked: swap_with, state: {give_day: sat}, user: "asked Liam and he said no"}
  - {asked: shift, state: {give_day: Sunday}, user: "sorry for the late reply, let me check"}
  - {asked: take_day, state: {give_day: tmrw}, user: "I'll do any day going", set: {take_day: dontcare}}
  - {system: "Precious is free that day. Ask her?", state: {give_day: sat, shift: late}, user: "ooh yes", take: {swap_with: Precious}, did: [affirm]}
  - {asked: swap_with, state: {give_day: Friday, shift: night}, user: "can you just stick it on the group and see who bites", did: [post_to_team]}
---
task: Apply for tuition reimbursement from an employer
slots:
  - {name: course, about: title of the course, ask: "What's the course called?"}
  - {name: school, about: institution that teaches it, ask: "Which school offers it?"}
  - {name: tuition, about: cost of tuition, ask: "How much is tuition?"}
  - {name: materials, about: cost of books and materials, ask: "How much for books and materials?"}
  - {name: grade, about: final grade, values: [A, B, C, pass], ask: "What grade did you earn?"}
  - {name: preapproved, about: manager agreed before enrollment, values: ["yes", "no"], ask: "Did your manager approve it beforehand?"}
actions:
  - {name: ask_annual_max, about: asks for the yearly ceiling}
  - {name: send_transcript, about: wants to send in a transcript}
turns:
  - {user: "Hi, I want to get my class reimbursed."}
  - {asked: course, user: "Managerial Accounting", set: {course: Managerial Accounting}}
  - {asked: school, state: {course: Managerial Accounting}, user: "I took it at Lakeview Community College", set: {school: Lakeview Community College}}
  - {asked: tuition, state: {course: Managerial Accounting, school: Lakeview Community College}, user: "1250", set: {tuition: "1250"}}
  - {asked: materials, state: {course: Managerial Accounting, tuition: "1250"}, user: "$140", set: {materials: $140}}
  - {asked: grade, state: {tuition: "1250", materials: $140}, user: "B", set: {grade: B}}
  - {asked: preapproved, state: {tuition: "1250", grade: B}, user: "She did", set: {preapproved: "yes"}}
  - {user: "books $85, tuition $2,100, Intro to SQL, got an A", set: {materials: $85, tuition: "$2,100", course: Intro to SQL, grade: A}}
  - {user: "Last spring I finished Business Spanish II at Corwin State, but I never ran it by my manager first.", set: {course: Business Spanish II, school: Corwin State, preapproved: "no"}}
  - {asked: tuition, state: {course: Welding 101}, user: "900 for the class and another 60 for the manual", set: {tuition: "900", materials: "60"}}
  - {asked: school, state: {course: Lean Basics}, user: "Tri-County Tech. pass. boss ok'd it in advance", set: {school: Tri-County Tech, grade: pass, preapproved: "yes"}}
  - {asked: grade, state: {tuition: "900", materials: "60"}, user: "that 60 was really 68 with shipping", set: {materials: "68"}}
  - {asked: preapproved, state: {course: Intro to SQL, grade: B}, user: "prof regraded the final, so bump that to an A", set: {grade: A}}
  - {system: "Welding 101, $900 plus $68. File it?", state: {course: Welding 101, school: Tri-County Tech, tuition: "900", materials: "68", grade: C, preapproved: "yes"}, user: "You betcha", did: [affirm]}
  - {system: "Intro to SQL, $2,100 plus $85. File it?", state: {course: Intro to SQL, school: Corwin State, tuition: "$2,100", materials: $85, grade: A, preapproved: "yes"}, user: "Sounds about right but let me pull up the invoice before you do"}
  - {asked: grade, state: {course: Statistics}, user: "a D, unfortunately"}
  - {asked: tuition, state: {course: Statistics}, user: "It was 3 credits, I'd have to look up what they charged"}
  - {asked: materials, state: {tuition: "$4,800"}, user: "$300. Am I going to hit the ceiling for the year?", set: {materials: $300}, did: [ask_annual_max]}
  - {asked: grade, state: {course: Lean Basics}, user: "easier if I just give you the PDF from the registrar", did: [send_transcript]}
  - {asked: school, state: {course: Statistics}, user: "any idea why my cat keeps chewing cables?", did: [off_topic]}
---
task: Raise a purchase requisition
slots:
  - {name: item, about: item, ask: "What do you need to buy?"}
  - {name: qty, about: quantity, type: integer, ask: "How many?"}
  - {name: unit_price, about: price each, type: money, ask: "What's the price per unit?"}
  - {name: supplier, about: vendor, ask: "Which supplier?"}
  - {name: cost_centre, about: cost centre code, ask: "Which cost centre?"}
  - {name: need_date, about: required by, type: date}
  - {name: spend_type, about: capex or opex, values: [capex, opex], ask: "Is this capex or opex?"}
goals:
  - {name: raise_req, about: create a requisition}
  - {name: chase_approval, about: hurry along a requisition that is waiting for approval}
actions:
  - {name: list_suppliers, about: see approved suppliers}
  - {name: budget_left, about: see remaining budget}
turns:
  - {user: "New requisition please", did: [raise_req]}
  - {asked: item, user: "label printers", set: {item: label printers}}
  - {asked: qty, state: {item: label printers}, user: "6", set: {qty: "6"}}
  - {asked: unit_price, state: {item: label printers, qty: "6"}, user: "189", set: {unit_price: "189"}}
  - {asked: cost_centre, state: {item: label printers, qty: "6", unit_price: "189", supplier: Dataprint}, user: "CC-4410", set: {cost_centre: CC-4410}}
  - {asked: spend_type, state: {item: label printers, cost_centre: CC-4410}, user: "This one is opex.", set: {spend_type: opex}}
  - {asked: supplier, state: {item: whiteboards}, user: "Can I see the approved suppliers?", did: [list_suppliers]}
  - {user: "raise req 12 task chairs @ £145 Seatwise cc 2080", set: {qty: "12", item: task chairs, unit_price: £145, supplier: Seatwise, cost_centre: "2080"}, did: [raise_req]}
  - {user: "Kindly raise a request with Nair Traders for two projectors, which we require by 15th March as capital expenditure.", set: {supplier: Nair Traders, qty: two, item: projectors, need_date: 15th March, spend_type: capex}, did: [raise_req]}
  - {asked: qty, state: {item: toner}, user: "$54 each, 20 of them", set: {unit_price: $54, qty: "20"}}
  - {asked: supplier, state: {item: toner, qty: "20"}, user: "inkhub, 7715, by fri", set: {supplier: inkhub, cost_centre: "7715", need_date: fri}}
  - {asked: supplier, state: {item: task chairs, qty: "12", unit_price: £145}, user: "14, not 12", set: {qty: "14"}}
  - {asked: spend_type, state: {item: toner, qty: "20", supplier: inkhub, cost_centre: "7715"}, user: "7715 is my old team. use 7730", set: {cost_centre: "7730"}}
  - {system: "6 label printers at 189 from Dataprint. Send for approval?", state: {item: label printers, qty: "6", unit_price: "189", supplier: Dataprint, cost_centre: CC-4410, spend_type: opex}, user: "No, they've gone up to 205", set: {unit_price: "205"}, did: [negate]}
  - {system: "Two projectors from Nair Traders. Send for approval?", state: {item: projectors, qty: two, unit_price: Rs 48000, supplier: Nair Traders, cost_centre: "310", spend_type: capex}, user: "Please do the needful", did: [affirm]}
  - {asked: supplier, state: {item: whiteboards, qty: "3"}, user: "we stopped using Boardly after the last mess"}
  - {asked: unit_price, state: {item: whiteboards, qty: "3"}, user: "still waiting on 2 quotes"}
  - {user: "my req has been sat with finance for 9 days, give them a prod", did: [chase_approval]}
  - {asked: supplier, state: {item: extension leads, qty: "10"}, user: "whoever, they're all the same", set: {supplier: dontcare}}
  - {asked: cost_centre, state: {item: toner, qty: "20"}, user: "5120 - is there anything left in it?", set: {cost_centre: "5120"}, did: [budget_left]}
---
task: Request special leave for civic duty or personal events
slots:
  - {name: grounds, about: why the leave is needed, values: [jury service, bereavement, military reserve, volunteering, exams, own wedding, moving house, carer duties, election duty, religious observance], ask: "What is the leave for?"}
  - {name: days, about: number of working days off, ask: "How many working days?"}
  - {name: starting, about: day it starts, ask: "Starting when?"}
actions:
  - {name: ask_entitlement, about: user asks how many days the policy allows}
  - {name: ask_evidence, about: user asks what proof to give}
turns:
  - {user: "Good afternoon, I need to request special leave"}
  - {asked: grounds, user: "jury service", set: {grounds: jury service}}
  - {asked: days, state: {grounds: jury service}, user: "10", set: {days: "10"}}
  - {asked: starting, state: {grounds: jury service, days: "10"}, user: "Monday 6 October", set: {starting: Monday 6 October}}
  - {asked: grounds, user: "I have exams coming up.", set: {grounds: exams}}
  - {system: "Shall I submit it?", state: {grounds: exams, days: "2", starting: 4 June}, user: "yes please", did: [affirm]}
  - {asked: days, state: {grounds: volunteering}, user: "How many days am I allowed?", did: [ask_entitlement]}
  - {user: "My father died last night. I'll need five days from tomorrow.", set: {grounds: bereavement, days: five, starting: tomorrow}}
  - {user: "3 days, 22 aug, getting married", set: {days: "3", starting: 22 aug, grounds: own wedding}}
  - {asked: starting, user: "from the 9th for 12 days, army reserves camp", set: {starting: the 9th, days: "12", grounds: military reserve}}
  - {asked: grounds, user: "Eid, 1 day", set: {grounds: religious observance, days: "1"}}
  - {asked: starting, state: {grounds: moving house, days: "2"}, user: "one will do on second thoughts", set: {days: one}}
  - {system: "Noted.", state: {grounds: jury service, days: "10", starting: Monday 6 October}, user: "The court has deferred me to 3 November", set: {starting: 3 November}}
  - {system: "3 days from 22 Aug for your wedding. Submit?", state: {grounds: own wedding, days: "3", starting: 22 aug}, user: "I do! I mean yes", did: [affirm]}
  - {system: "One day on Thursday for election duty. Submit?", state: {grounds: election duty, days: "1", starting: Thursday}, user: "yes if I get picked, I'll hear later this week"}
  - {asked: grounds, user: "my cousin's graduation"}
  - {asked: days, state: {grounds: jury service}, user: "depends how long the trial drags on"}
  - {asked: starting, state: {grounds: carer duties, days: "4"}, user: "next Tuesday. Do I have to show you a letter or something?", set: {starting: next Tuesday}, did: [ask_evidence]}
  - {system: "The policy gives up to 2 days for moving house. Take both?", state: {grounds: moving house}, user: "I'll take them", take: {days: "2"}, did: [affirm]}
  - {system: "Anything to change?", state: {grounds: exams, days: "2", starting: 4 June}, user: "ignore the date I gave, the timetable's been withdrawn", clear: [starting]}
---
task: Log overtime and on-call hours
slots:
  - {name: worked_on, about: date the extra hours were worked, type: date, ask: "What date?"}
  - {name: extra_time, about: overtime actually worked, type: duration, ask: "How much overtime?"}
  - {name: standby_time, about: time spent on call without working, type: duration, ask: "How long were you on standby?"}
  - {name: reward, about: how the worker is compensated, values: [pay, time off], ask: "Pay or time off in lieu?"}
  - {name: tickets, about: job tickets worked on, many: true, ask: "Which tickets did you work on?"}
  - {name: authorised_by, about: who asked for the overtime, ask: "Who authorised it?"}
actions:
  - {name: ask_multiplier, about: user asks what rate applies}
  - {name: month_total, about: user asks how much overtime they have logged this month}
turns:
  - {user: "yo, got OT to log"}
  - {asked: worked_on, user: "Saturday", set: {worked_on: Saturday}}
  - {asked: extra_time, state: {worked_on: Saturday}, user: "3 hours", set: {extra_time: 3 hours}}
  - {asked: standby_time, state: {worked_on: Saturday, extra_time: 3 hours}, user: "12 hours", set: {standby_time: 12 hours}}
  - {asked: reward, state: {worked_on: Saturday, extra_time: 3 hours, standby_time: 12 hours}, user: "pay", set: {reward: pay}}
  - {asked: tickets, state: {worked_on: Saturday, reward: pay}, user: "INC-5521", add: {tickets: [INC-5521]}}
  - {asked: authorised_by, state: {worked_on: Saturday, tickets: [INC-5521]}, user: "Helen Zhou asked me to do it", set: {authorised_by: Helen Zhou}}
  - {user: "sun: 8h standby, 90 min worked, TOIL", set: {worked_on: sun, standby_time: 8h, extra_time: 90 min, reward: time off}}
  - {user: "Gareth kept me back two hours on 5 May to finish J301 and J305 and I'd like it in my wages.", set: {authorised_by: Gareth, extra_time: two hours, worked_on: 5 May, reward: pay}, add: {tickets: [J301, J305]}}
  - {asked: extra_time, user: "4.5 hrs yesterday", set: {extra_time: 4.5 hrs, worked_on: yesterday}}
  - {asked: tickets, state: {worked_on: sun}, user: "8812, 8830, ok'd by Mo", add: {tickets: ["8812", "8830"]}, set: {authorised_by: Mo}}
  - {asked: reward, state: {worked_on: Saturday, extra_time: 3 hours, standby_time: 12 hours}, user: "the 12 should be 14 hours", set: {standby_time: 14 hours}}
  - {asked: tickets, state: {extra_time: 90 min, reward: time off}, user: "actually I could use the money, switch it", set: {reward: pay}}
  - {system: "Two hours on 5 May, paid. Log it?", state: {worked_on: 5 May, extra_time: two hours, reward: pay, authorised_by: Gareth, tickets: [J301]}, user: "affirmative", did: [affirm]}
  - {system: "90 minutes on Sunday, paid. Log it?", state: {worked_on: sun, extra_time: 90 min, standby_time: 8h, reward: pay, authorised_by: Mo}, user: "at double time, yes. is it double?", did: [ask_multiplier]}
  - {asked: extra_time, state: {worked_on: yesterday}, user: "felt like forever"}
  - {asked: reward, state: {worked_on: yesterday, extra_time: 4.5 hrs}, user: "shares in the company"}
  - {asked: authorised_by, state: {tickets: [J301, J305]}, user: "J305 was in normal hours, take it out", remove: {tickets: [J305]}}
  - {asked: reward, state: {worked_on: Saturday, extra_time: 3 hours}, user: "either works. what am I up to this month?", set: {reward: dontcare}, did: [month_total]}
  - {system: "Logged.", user: "nice one, laters", did: [thank, goodbye]}
