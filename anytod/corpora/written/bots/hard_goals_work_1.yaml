task: Help staff with their sign-in problems
slots:
  - {name: username, about: staff login, ask: "What's your username?"}
  - {name: app, about: system concerned, values: [email, payroll, VPN], ask: "Which system?"}
  - {name: channel, about: how to send the code, values: [text, call], ask: "Text or call?"}
  - {name: mobile, about: number for the code, type: phone}
  - {name: since, about: when the trouble began, type: time, ask: "When did it start?"}
goals:
  - {name: reset, about: user has forgotten the password and needs another}
  - {name: unlock, about: user knows the password but the account is locked}
  - {name: mfa, about: move the authenticator to another device}
  - {name: phish, about: report a suspicious message}
actions:
  - {name: human, about: user wants a technician}
turns:
  - {user: "back from 3 weeks off and I've no clue what I used to type to get into payroll", set: {app: payroll}, did: [reset]}
  - {user: "Too many attempts, it says. Caps lock was on, I do know the thing. I'm jmarsh", set: {username: jmarsh}, did: [unlock]}
  - {system: "What can I do for you?", user: "got a new iphone and the six digit codes still go to the old one", did: [mfa]}
  - {asked: username, user: "before that, someone posing as the CEO just wrote asking me for gift vouchers", did: [phish]}
  - {user: "forgot password", did: [reset]}
  - {user: "Kindly lift the block on account okoro2 for the VPN. It has been frozen since 8:15.", set: {username: okoro2, app: VPN, since: "8:15"}, did: [unlock]}
  - {system: "What can I do for you?", user: "my secret word is gone from my head, pls sms me on 07700 900311 so i can make other one", set: {channel: text, mobile: "07700 900311"}, did: [reset]}
  - {user: "Can my approval prompts come to my tablet from now on? Login tvance", set: {username: tvance}, did: [mfa]}
  - {user: "dodgy link landed, fake invoice, can somebody look at it", did: [phish]}
  - {user: "Can't recall my password. Also the authenticator has to go on my replacement handset.", did: [reset, mfa]}
  - {user: "unfreeze dlee pls, and i want to flag a scam message too", set: {username: dlee}, did: [unlock, phish]}
  - {user: "I'd like to pass on a fishy attachment I was sent, and get my code generator onto the new Pixel", did: [phish, mfa]}
  - {system: "I can reset a password, unlock an account or move your authenticator. Which?", user: "the middle one", did: [unlock]}
  - {asked: username, user: "pnovak, and I'm on 555-0134", set: {username: pnovak, mobile: "555-0134"}}
  - {asked: app, user: "Outlook, been like it from about 9am", set: {app: email, since: 9am}}
  - {asked: channel, state: {app: VPN}, user: "it's a landline so you'd have to ring it", set: {channel: call}}
  - {asked: since, user: "all was well until the lights flickered at 11:40", set: {since: "11:40"}}
  - {asked: channel, user: "hmm, tough call, give me a sec"}
  - {system: "Anything else?", user: "your colleague unlocked me last month and was ever so quick"}
  - {asked: app, user: "get me a real techie", did: [human]}
---
task: Handle leave for employees
slots:
  - {name: staff_no, about: employee number, ask: "Your employee number?"}
  - {name: kind, about: type of leave, values: [annual, unpaid, study], ask: "What type of leave?"}
  - {name: start, about: first day off, type: date, ask: "From when?"}
  - {name: length, about: how long the leave lasts, type: duration, ask: "For how long?"}
  - {name: half, about: part of a half day, values: [morning, afternoon], ask: "Morning or afternoon?"}
  - {name: approver, about: manager who signs it off, ask: "Who approves it?"}
goals:
  - {name: book_leave, about: ask for new time off}
  - {name: amend_leave, about: change time off that is already booked}
  - {name: withdraw, about: give up booked time off altogether}
  - {name: balance, about: find out how much allowance remains}
turns:
  - {user: "I could do with two weeks away from 4 August, without pay is fine", set: {length: two weeks, start: 4 August, kind: unpaid}, did: [book_leave]}
  - {user: "the break I've got in the system needs to begin on 12 May instead", set: {start: 12 May}, did: [amend_leave]}
  - {system: "What can I do for you?", user: "Trip's fallen through so I'll be at my desk after all. E4471", set: {staff_no: E4471}, did: [withdraw]}
  - {asked: start, user: "wait how many days have i even got left", did: [balance]}
  - {user: "need friday off", set: {start: friday}, did: [book_leave]}
  - {user: "Could my approved absence be stretched to 9 days? Helen Ruiz signs for me.", set: {length: 9 days, approver: Helen Ruiz}, did: [amend_leave]}
  - {user: "remaining entitlement, emp 20981", set: {staff_no: "20981"}, did: [balance]}
  - {system: "What can I do for you?", user: "I must be absent 3 days for revise my exams", set: {length: 3 days, kind: study}, did: [book_leave]}
  - {asked: staff_no, user: "oh and scrap the time off I put in ages ago", did: [withdraw]}
  - {user: "Tell me what's left in my pot, then put me down as away on 2 June.", set: {start: 2 June}, did: [balance, book_leave]}
  - {user: "bin my first holiday request and shift the second one", did: [withdraw, amend_leave]}
  - {user: "I'd like to shorten what I booked. How much will I have to spare?", did: [amend_leave, balance]}
  - {system: "Book, amend or withdraw leave?", user: "last of those", did: [withdraw]}
  - {asked: length, state: {start: 7 July}, user: "a week, and I report to Sanjay", set: {length: a week, approver: Sanjay}}
  - {asked: kind, user: "ordinary paid holiday. my badge says 55120", set: {kind: annual, staff_no: "55120"}}
  - {asked: half, state: {start: Monday}, user: "I'd work till lunch and then slip off", set: {half: afternoon}}
  - {asked: approver, user: "With Pete on secondment it all lands on Ngozi Eze", set: {approver: Ngozi Eze}}
  - {asked: kind, user: "let me study the options a minute"}
  - {asked: half, user: "just part of the day"}
  - {system: "That's gone to your manager.", user: "ta, see ya", did: [thank, goodbye]}
---
task: Office cleaning and waste desk
slots:
  - {name: room, about: "Which room?", ask: "Which room is it?"}
  - {name: surface, about: "What needs cleaning?", values: [carpet, windows, desks], ask: "Carpet, windows or desks?"}
  - {name: wing, about: "Which wing?", values: [north, south], ask: "North or south wing?"}
  - {name: from_time, about: "From what time can cleaners enter?", type: time, ask: "When can we get in?"}
  - {name: phone, about: "What number do we ring?", type: phone}
  - {name: bags, about: "How many sacks of paper?", type: integer, ask: "How many sacks?"}
goals:
  - {name: one_off, about: "Does the user want a single clean?"}
  - {name: rota, about: "Does the user want a repeating clean?"}
  - {name: shredding, about: "Does the user want confidential paper taken away?"}
  - {name: missed, about: "Is the user reporting that cleaners did not come?"}
actions:
  - {name: ask_cost, about: "Is the user asking about the charge?"}
turns:
  - {user: "coffee all over the carpet in 2.14, send someone", set: {surface: carpet, room: "2.14"}, did: [one_off]}
  - {user: "We'd like the glass in the south wing done every fortnight.", set: {surface: windows, wing: south}, did: [rota]}
  - {system: "What can I do for you?", user: "6 sacks of old personnel files need destroying", set: {bags: "6"}, did: [shredding]}
  - {user: "nobody turned up last night", did: [missed]}
  - {asked: bags, user: "actually could you also give B12 a going over, just this once", set: {room: B12}, did: [one_off]}
  - {user: "Can G7 be added to the regular round? Free from 6pm.", set: {room: G7, from_time: 6pm}, did: [rota]}
  - {user: "weekly clean please", did: [rota]}
  - {system: "What can I do for you?", user: "Builders have gone and left dust on all our workstations, north side. One blitz should do it.", set: {surface: desks, wing: north}, did: [one_off]}
  - {user: "your crew skipped 301 again, ring me 555-0176", set: {room: "301", phone: "555-0176"}, did: [missed]}
  - {user: "Take away 4 bags of sensitive printouts and have the place hoovered daily from now on", set: {bags: "4", surface: carpet}, did: [shredding, rota]}
  - {user: "The cleaners never came. Can we have an extra visit to catch up?", did: [missed, one_off]}
  - {user: "clear-out in A3: secret docs to pulp + a single deep scrub", set: {room: A3}, did: [shredding, one_off]}
  - {system: "A single clean, a repeating one, or shredding?", user: "repeating", did: [rota]}
  - {asked: room, user: "4.02, we're all gone by 5:30", set: {room: "4.02", from_time: "5:30"}}
  - {asked: bags, user: "eleven. try 020 7946 0221 if the door's shut", set: {bags: eleven, phone: "020 7946 0221"}}
  - {asked: from_time, user: "the auditors won't be out of there until 3", set: {from_time: "3"}}
  - {asked: wing, state: {room: C9}, user: "sorry, they've renumbered us, the door now says C11", set: {room: C11}}
  - {asked: room, user: "hang on, Windows is updating and the floor plan won't open"}
  - {asked: surface, user: "the dirty bits"}
  - {asked: from_time, user: "does my department get billed for this", did: [ask_cost]}
---
task: Warehouse inbound dock assistant
slots:
  - {name: po, about: purchase order, ask: "PO number?"}
  - {name: pallets, about: pallet count, type: integer, ask: "How many pallets?"}
  - {name: eta, about: arrival time, type: time, ask: "What time will it arrive?"}
  - {name: temp, about: temperature regime, values: [ambient, chilled, frozen], ask: "Ambient, chilled or frozen?"}
  - {name: vehicle, about: vehicle type, values: [van, rigid, artic], ask: "What vehicle?"}
  - {name: driver, about: driver's name, ask: "Who's driving?"}
  - {name: driver_phone, about: driver's mobile, type: phone}
goals:
  - {name: dock_slot, about: reserve a new unloading slot}
  - {name: rebook, about: move an existing slot}
  - {name: gate_in, about: driver announces having arrived}
  - {name: pod, about: get a copy of the signed proof of delivery}
turns:
  - {user: "got 18 pallets of frozen to bring you, can you take us at 06:00", set: {pallets: "18", temp: frozen, eta: "06:00"}, did: [dock_slot]}
  - {user: "stuck on the M6, wont make my time, push it to 14:30", set: {eta: "14:30"}, did: [rebook]}
  - {user: "im outside", did: [gate_in]}
  - {system: "What can I do for you?", user: "Our accounts team need the paperwork your man signed for PO-7718.", set: {po: PO-7718}, did: [pod]}
  - {user: "Is there a bay free for a Transit with 2 skids?", set: {vehicle: van, pallets: "2"}, did: [dock_slot]}
  - {asked: pallets, user: "hold on, the load we already have in with you, 66102, has to come earlier", set: {po: "66102"}, did: [rebook]}
  - {user: "Hello boss, Marek here, I stand at barrier with artic", set: {driver: Marek, vehicle: artic}, did: [gate_in]}
  - {system: "What can I do for you?", user: "different time for our booking", did: [rebook]}
  - {asked: eta, user: "while I remember, can I get evidence that you received the last lot", did: [pod]}
  - {user: "Just pulled into the yard. Also need a space for my next run.", did: [gate_in, dock_slot]}
  - {user: "put our existing drop back to noon and send over the stamped note from the previous one", set: {eta: noon}, did: [rebook, pod]}
  - {user: "Two things: fit in a fresh delivery of 9 pallets, and a signature copy for the old one.", set: {pallets: "9"}, did: [dock_slot, pod]}
  - {system: "New slot, move a slot, or check in at the gate?", user: "1st", did: [dock_slot]}
  - {asked: driver, user: "Col Baines, 07700 900845", set: {driver: Col Baines, driver_phone: "07700 900845"}}
  - {asked: pallets, user: "26, rolling up around 4am", set: {pallets: "26", eta: 4am}}
  - {asked: temp, user: "it has to stay at fridge temperature", set: {temp: chilled}}
  - {asked: po, state: {driver: Ed}, user: "Ed's rung in sick so Tamsin is taking the wheel", set: {driver: Tamsin}}
  - {asked: po, user: "my screen's frozen, two ticks"}
  - {asked: vehicle, user: "one of our fleet"}
  - {asked: driver, user: "who won the darts last night", did: [off_topic]}
---
task: University registry for enrolled students
slots:
  - {name: student_id, about: the number on the student card, ask: "What is your student number?"}
  - {name: level, about: level of study, values: [undergraduate, masters, doctoral], ask: "What level are you at?"}
  - {name: format, about: form in which a document is issued, values: [paper, digital], ask: "Paper or digital?"}
  - {name: copies, about: number of copies wanted, type: integer, ask: "How many copies?"}
  - {name: effective, about: date on which a change takes effect, type: date, ask: "From what date?"}
  - {name: surname, about: the student's family name, ask: "Your surname?"}
goals:
  - {name: intermit, about: the student wishes to pause their studies and return later}
  - {name: withdrawal, about: the student wishes to leave the university for good}
  - {name: transcript, about: the student wants an official record of marks}
  - {name: status_letter, about: the student wants proof of being enrolled}
actions:
  - {name: ask_turnaround, about: the student asks how long processing takes}
turns:
  - {user: "I need to step away from my PhD from 1 March and pick it up again when Mum is better", set: {level: doctoral, effective: 1 March}, did: [intermit]}
  - {user: "im done with uni. not coming back. 2290415", set: {student_id: "2290415"}, did: [withdrawal]}
  - {system: "What can I do for you?", user: "An employer wants all my grades, as a PDF", set: {format: digital}, did: [transcript]}
  - {user: "council is asking something that shows I really study here", did: [status_letter]}
  - {asked: copies, user: "separate thing, can I take a year out?", did: [intermit]}
  - {user: "Please terminate my MSc registration permanently as of 30 June. Yours, Ms Adeyemi", set: {level: masters, effective: 30 June, surname: Adeyemi}, did: [withdrawal]}
  - {user: "transcript x 3", set: {copies: "3"}, did: [transcript]}
  - {system: "What can I do for you?", user: "For embassy I need printed confirmation that I am current student, 2 of them", set: {format: paper, copies: "2"}, did: [status_letter]}
  - {user: "i want to drop out", did: [withdrawal]}
  - {user: "I'm quitting the course and I'll need my results so far to take with me.", did: [withdrawal, transcript]}
  - {user: "Module scores plus proof of enrolment please, number 8841007", set: {student_id: "8841007"}, did: [transcript, status_letter]}
  - {user: "Put my degree on ice for a bit. And my sponsor needs it in writing that I'm registered.", did: [intermit, status_letter]}
  - {system: "Would you like to pause your studies or leave for good?", user: "the former", did: [intermit]}
  - {asked: student_id, user: "1937762, under Kowalczyk", set: {student_id: "1937762", surname: Kowalczyk}}
  - {asked: format, user: "hard copy, and make it four", set: {format: paper, copies: four}}
  - {asked: level, user: "second year of a BA", set: {level: undergraduate}}
  - {asked: effective, user: "my funding dries up on 15 January so that's the day", set: {effective: 15 January}}
  - {asked: student_id, user: "I wrote it on a bit of paper somewhere"}
  - {system: "Anything else?", user: "the transcript from last spring arrived fine by the way"}
  - {asked: copies, user: "will it take long?", did: [ask_turnaround]}
---
task: Primary school attendance line
slots:
  - {name: pupil, about: child's name, ask: "Which child?"}
  - {name: class_name, about: child's class, ask: "Which class?"}
  - {name: reason, about: why, values: [illness, funeral, religious], ask: "What's the reason?"}
  - {name: at, about: time of arrival or collection, type: time, ask: "At what time?"}
  - {name: site, about: school site, values: [infants, juniors], ask: "Infants or juniors?"}
  - {name: phone, about: parent's number, type: phone, ask: "Best number for you?"}
goals:
  - {name: absence, about: child is off for the whole day}
  - {name: late, about: child will come in after the bell}
  - {name: early_pickup, about: child must leave before the end of school}
  - {name: record, about: parent asks for the attendance figure}
turns:
  - {user: "Alfie was up all night vomiting so I'm keeping him home", set: {pupil: Alfie, reason: illness}, did: [absence]}
  - {user: "car wont start, we'll have Zara with you by 9.40", set: {pupil: Zara, at: "9.40"}, did: [late]}
  - {system: "What can I do for you?", user: "I have to fetch Idris from 4B at 1pm for his grandad's burial", set: {pupil: Idris, class_name: 4B, at: 1pm, reason: funeral}, did: [early_pickup]}
  - {user: "How many days has my daughter missed so far?", did: [record]}
  - {user: "overslept, on our way", did: [late]}
  - {asked: phone, user: "also Maryam no come school at all, is Eid", set: {pupil: Maryam, reason: religious}, did: [absence]}
  - {user: "can he be let out before home time", did: [early_pickup]}
  - {system: "What can I do for you?", user: "Theo Park, juniors, what percentage is he on", set: {pupil: Theo Park, site: juniors}, did: [record]}
  - {user: "My son won't be in.", did: [absence]}
  - {user: "She'll miss the first lesson and I also need her back before the last one", did: [late, early_pickup]}
  - {user: "Nell has a fever and is staying in bed. What does that bring her total to?", set: {pupil: Nell, reason: illness}, did: [absence, record]}
  - {user: "one twin's off all day, the other is just running behind", did: [absence, late]}
  - {system: "Is it an absence, a late arrival or an early pickup?", user: "number three", did: [early_pickup]}
  - {asked: pupil, user: "Ruby Tan, she's in Otters", set: {pupil: Ruby Tan, class_name: Otters}}
  - {asked: at, user: "10ish. get me on 0491 570 110", set: {at: 10ish, phone: "0491 570 110"}}
  - {asked: reason, user: "he's covered in chickenpox", set: {reason: illness}}
  - {asked: class_name, state: {at: "1:30"}, user: "ugh my boss wont release me so it cant be before 2:15", set: {at: "2:15"}}
  - {asked: class_name, user: "I'm not exactly religious about reading the newsletters, let me look"}
  - {asked: site, user: "the school building"}
  - {system: "I've told the teacher.", user: "Much appreciated", did: [thank]}
