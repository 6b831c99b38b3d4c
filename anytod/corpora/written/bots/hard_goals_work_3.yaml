task: Software licence desk
slots:
  - {name: product, about: name of the program, ask: "Which program?"}
  - {name: seats, about: number of users, type: integer, ask: "How many seats?"}
  - {name: os, about: operating system, values: [Windows, Mac, Linux], ask: "Which operating system?"}
  - {name: tier, about: edition, values: [basic, pro], ask: "Basic or pro?"}
  - {name: budget, about: most that can be spent, type: money, ask: "What's the budget?"}
  - {name: owner, about: budget holder, ask: "Who signs it off?"}
goals:
  - {name: trial, about: try a program free for a short time}
  - {name: purchase, about: buy licences for a program we do not have}
  - {name: renewal, about: extend a licence that is running out}
  - {name: reclaim, about: give up licences nobody uses}
actions:
  - {name: ask_catalogue, about: user asks to see the approved list}
turns:
  - {user: "I'd like to play with Figma before we commit", set: {product: Figma}, did: [trial]}
  - {user: "We've decided on Tableau. Get 8, the pro edition.", set: {product: Tableau, seats: "8", tier: pro}, did: [purchase]}
  - {system: "What can I do for you?", user: "banner says AutoCAD expires soon and we still need it", set: {product: AutoCAD}, did: [renewal]}
  - {user: "we're paying for 5 logins that nobody touches", set: {seats: "5"}, did: [reclaim]}
  - {asked: budget, user: "is there a way to test drive it first", did: [trial]}
  - {user: "first-time order, Stata for Ubuntu, up to $900", set: {product: Stata, os: Linux, budget: $900}, did: [purchase]}
  - {user: "same again for another year pls, Dina approved", set: {owner: Dina}, did: [renewal]}
  - {system: "What can I do for you?", user: "buy software", did: [purchase]}
  - {asked: owner, user: "oh, and don't let our current subscription lapse", did: [renewal]}
  - {user: "Roll over the ones we use and release the rest.", did: [renewal, reclaim]}
  - {user: "take my old editor off me, and set up an evaluation copy of the new one on my MacBook", set: {os: Mac}, did: [reclaim, trial]}
  - {user: "Our antivirus is due for extending. We also have to acquire a PDF tool.", did: [renewal, purchase]}
  - {system: "Trial, purchase or renewal?", user: "top one", did: [trial]}
  - {asked: product, user: "Miro, there's fourteen of us", set: {product: Miro, seats: fourteen}}
  - {asked: owner, user: "Karl Jensen, he won't go past €2,000", set: {owner: Karl Jensen, budget: "€2,000"}}
  - {asked: tier, user: "the cheaper no-frills one covers all we do", set: {tier: basic}}
  - {asked: os, state: {seats: "6"}, user: "an intern's joining so that takes us to 7", set: {seats: "7"}}
  - {asked: os, user: "I'm no pro at this, where do I look"}
  - {asked: product, user: "it's an app of some sort"}
  - {asked: product, user: "show me what's approved", did: [ask_catalogue]}
---
task: HR desk for managers
slots:
  - {name: employee, about: person concerned, ask: "Who is it about?"}
  - {name: dept, about: department they will be in or are leaving, values: [sales, finance, engineering], ask: "Which department?"}
  - {name: effective, about: date it takes effect, type: date, ask: "Effective when?"}
  - {name: salary, about: yearly pay, type: money, ask: "On what salary?"}
  - {name: hours, about: working pattern, values: [full time, part time], ask: "Full or part time?"}
  - {name: phone, about: the person's phone, type: phone}
goals:
  - {name: joiner, about: set up someone new to the company}
  - {name: mover, about: transfer a current employee to another team}
  - {name: leaver, about: process someone's exit}
  - {name: req, about: open a vacancy to be advertised}
turns:
  - {user: "Amara Obi accepted our offer and starts 1 July on £42k", set: {employee: Amara Obi, effective: 1 July, salary: £42k}, did: [joiner]}
  - {user: "Tom is going across from my lot to finance", set: {employee: Tom, dept: finance}, did: [mover]}
  - {system: "What can I do for you?", user: "Wei handed in his notice, last day 28 Feb", set: {employee: Wei, effective: 28 Feb}, did: [leaver]}
  - {user: "I need another pair of hands in sales, get an ad out", set: {dept: sales}, did: [req]}
  - {asked: salary, user: "before I forget, one of my team is retiring", did: [leaver]}
  - {user: "onboard a new hire", did: [joiner]}
  - {user: "Please reassign Mrs Duarte internally with effect from 5 May, part time.", set: {employee: Mrs Duarte, effective: 5 May, hours: part time}, did: [mover]}
  - {system: "What can I do for you?", user: "graduate turning up monday and she's not on any system", set: {effective: monday}, did: [joiner]}
  - {asked: employee, user: "nobody yet, I want to start looking for candidates", did: [req]}
  - {user: "Joel quit. Post his job.", set: {employee: Joel}, did: [leaver, req]}
  - {user: "one person coming in from outside and one switching teams", did: [joiner, mover]}
  - {user: "Shift Petra over to her new manager, then advertise the gap she leaves", set: {employee: Petra}, did: [mover, req]}
  - {system: "Joiner, mover or leaver?", user: "the one in the middle", did: [mover]}
  - {asked: employee, user: "Yusuf Kaya, he picks up on 555-0128", set: {employee: Yusuf Kaya, phone: "555-0128"}}
  - {asked: dept, user: "engineering, and we settled at $88,000", set: {dept: engineering, salary: "$88,000"}}
  - {asked: hours, user: "she only does three days a week", set: {hours: part time}}
  - {asked: salary, state: {effective: 1 Oct}, user: "his visa is slow so he can't do anything before 20 Oct", set: {effective: 20 Oct}}
  - {asked: salary, user: "honestly these forms are a full time job"}
  - {system: "Anything else?", user: "last month's joiner is settling in nicely"}
  - {system: "The form is submitted.", user: "cheers for that", did: [thank]}
---
task: Building maintenance line for an office campus
slots:
  - {name: trade, about: what the fault is to do with, values: [heating, lighting, plumbing], ask: "Heating, lighting or plumbing?"}
  - {name: place, about: room or area, ask: "Where is it?"}
  - {name: job_no, about: work order number, ask: "What's the job number?"}
  - {name: block, about: building, values: [Ash, Birch, Cedar], ask: "Which block?"}
  - {name: access, about: earliest time for access, type: time, ask: "When can we come?"}
  - {name: phone, about: contact number, type: phone}
goals:
  - {name: log_fault, about: tell us of a fault for the first time}
  - {name: chase, about: ask about progress on a fault already logged}
  - {name: reopen, about: say that a finished repair has failed}
  - {name: call_off, about: cancel a job that is no longer needed}
actions:
  - {name: supervisor, about: wants to speak to the person in charge}
turns:
  - {user: "water's coming through the ceiling from a pipe in the post room", set: {trade: plumbing, place: post room}, did: [log_fault]}
  - {user: "any news on WO-3318?", set: {job_no: WO-3318}, did: [chase]}
  - {system: "What can I do for you?", user: "Your chap fixed the radiator and signed it off, and it's stone cold again", set: {trade: heating}, did: [reopen]}
  - {user: "sorted it ourselves, don't send anyone for 7741", set: {job_no: "7741"}, did: [call_off]}
  - {asked: place, user: "also whatever happened to the thing I told you about ages ago", did: [chase]}
  - {user: "Birch, stairwell, bulbs all out", set: {block: Birch, place: stairwell, trade: lighting}, did: [log_fault]}
  - {user: "something's broken", did: [log_fault]}
  - {system: "What can I do for you?", user: "We in Cedar still wait the technician, when he comes?", set: {block: Cedar}, did: [chase]}
  - {asked: access, user: "and 5120 was closed but the problem's back", set: {job_no: "5120"}, did: [reopen]}
  - {user: "A tap has just started dripping. And where are you up to with my other ticket?", set: {trade: plumbing}, did: [log_fault, chase]}
  - {user: "drop my latest request, but the repair before it didn't hold so come back for that", did: [call_off, reopen]}
  - {user: "Got a fresh one for you in Lab 2, and an old one you can cross off", set: {place: Lab 2}, did: [log_fault, call_off]}
  - {system: "Log a fault, chase one, or cancel one?", user: "chase", did: [chase]}
  - {asked: place, user: "kitchenette, unlocked from 7:30", set: {place: kitchenette, access: "7:30"}}
  - {asked: job_no, user: "M-2290. I'm at my desk on 0161 496 0708", set: {job_no: M-2290, phone: "0161 496 0708"}}
  - {asked: access, user: "they're filming in there and won't wrap until 4pm", set: {access: 4pm}}
  - {asked: trade, user: "we're all sitting here in coats", set: {trade: heating}}
  - {asked: job_no, user: "just heating up my soup, I'll find it in a mo"}
  - {asked: block, user: "the one named after a tree"}
  - {asked: job_no, user: "put your manager on", did: [supervisor]}
---
task: Forklift and handling equipment desk in a distribution centre
slots:
  - {name: truck, about: kind of machine, values: [reach, counterbalance, pallet jack], ask: "Which kind of machine?"}
  - {name: fleet_no, about: number painted on the machine, ask: "Fleet number?"}
  - {name: load, about: heaviest load, type: number, ask: "What's the heaviest load?"}
  - {name: area, about: where it works, values: [yard, cold store, mezzanine], ask: "Which area?"}
  - {name: operator, about: operator's name, ask: "Who's the operator?"}
  - {name: needed_at, about: time needed, type: time, ask: "What time?"}
goals:
  - {name: novice_course, about: train someone who has never held a licence}
  - {name: refresher, about: requalify an operator whose licence is running out}
  - {name: vor, about: take a defective machine out of service}
  - {name: allocate, about: get a machine to use for a job}
turns:
  - {user: "Kofi's never driven anything and I want him ticketed on the reach", set: {operator: Kofi, truck: reach}, did: [novice_course]}
  - {user: "my three years are nearly up on the counterbalance", set: {truck: counterbalance}, did: [refresher]}
  - {system: "What can I do for you?", user: "brakes gone on FL07, not safe", set: {fleet_no: FL07}, did: [vor]}
  - {user: "need something that lifts 1.8 tonnes in the yard at 13:00", set: {load: 1.8 tonnes, area: yard, needed_at: "13:00"}, did: [allocate]}
  - {asked: fleet_no, user: "also how do i get to learn to drive one", did: [novice_course]}
  - {user: "Bea Lindqvist's certificate lapses shortly; please arrange her retest.", set: {operator: Bea Lindqvist}, did: [refresher]}
  - {user: "any pump truck free?", set: {truck: pallet jack}, did: [allocate]}
  - {system: "What can I do for you?", user: "beginner training", did: [novice_course]}
  - {asked: needed_at, user: "wait, this one's leaking hydraulic oil, tag it out", did: [vor]}
  - {user: "R12 has a cracked mast. Park it up and give me another.", set: {fleet_no: R12}, did: [vor, allocate]}
  - {user: "two lads to teach from scratch and an old hand due his renewal", did: [novice_course, refresher]}
  - {user: "Reserve me a machine for the freezer, and put me in to get my card updated", set: {area: cold store}, did: [allocate, refresher]}
  - {system: "Is it the novice course or the refresher?", user: "latter", did: [refresher]}
  - {asked: area, user: "mezz, nothing over 600 kg", set: {area: mezzanine, load: 600 kg}}
  - {asked: operator, user: "Dragan, he clocks on at 10pm", set: {operator: Dragan, needed_at: 10pm}}
  - {asked: needed_at, user: "container doesn't get unsealed till half six", set: {needed_at: half six}}
  - {asked: load, user: "the biggest coil tips the scale at 950kg", set: {load: 950kg}}
  - {asked: truck, user: "can't reach my supervisor to ask, hold on"}
  - {system: "Anything else?", user: "passed my refresher last week btw, full marks"}
  - {asked: fleet_no, user: "whats the capital of peru", did: [off_topic]}
---
task: Student fees and funding office
slots:
  - {name: sid, about: student ID, ask: "Student ID?"}
  - {name: amount, about: sum involved, type: money, ask: "What amount?"}
  - {name: fee_status, about: fee status, values: [home, overseas], ask: "Home or overseas?"}
  - {name: term, about: term concerned, values: [autumn, spring, summer], ask: "Which term?"}
  - {name: parts, about: number of instalments, type: integer, ask: "How many instalments?"}
  - {name: phone, about: daytime number, type: phone}
goals:
  - {name: plan_setup, about: start paying tuition in instalments}
  - {name: plan_change, about: alter an instalment plan that is already running}
  - {name: hardship, about: apply for an emergency grant}
  - {name: statement, about: find out what is owed}
actions:
  - {name: ask_privacy, about: asks who will see their details}
turns:
  - {user: "can't do the whole £4,600 in one go, could I split it in 4", set: {amount: "£4,600", parts: "4"}, did: [plan_setup]}
  - {user: "I'm already paying bit by bit but want it stretched to 9 payments", set: {parts: "9"}, did: [plan_change]}
  - {system: "What can I do for you?", user: "lost my job and there's nothing left for food", did: [hardship]}
  - {user: "Where does my account stand for spring? s1180342", set: {term: spring, sid: s1180342}, did: [statement]}
  - {asked: amount, user: "good question, what do I owe", did: [statement]}
  - {user: "Respected madam, I am international student, is it possible to begin paying monthly?", set: {fee_status: overseas}, did: [plan_setup]}
  - {user: "lower my agreed monthly figure to £210", set: {amount: £210}, did: [plan_change]}
  - {system: "What can I do for you?", user: "emergency grant, $500", set: {amount: $500}, did: [hardship]}
  - {asked: sid, user: "oh and the schedule we agreed doesn't suit anymore", did: [plan_change]}
  - {user: "Tell me the outstanding total and let me spread it out.", did: [statement, plan_setup]}
  - {user: "my flat flooded so i need crisis money, and my existing instalments rejigged", did: [hardship, plan_change]}
  - {user: "How far behind am I for autumn? I'd also like to apply for help as I'm broke.", set: {term: autumn}, did: [statement, hardship]}
  - {system: "Set up a plan, change a plan, or see your statement?", user: "first please", did: [plan_setup]}
  - {asked: parts, user: "six, and I'm 30077145", set: {parts: six, sid: "30077145"}}
  - {asked: term, user: "summer. between lectures try 07700 900973", set: {term: summer, phone: "07700 900973"}}
  - {asked: fee_status, user: "I get charged the domestic rate", set: {fee_status: home}}
  - {asked: amount, user: "once my aunt chips in I'm still missing £730", set: {amount: £730}}
  - {asked: sid, user: "card's at home, let me search my inbox"}
  - {asked: term, user: "one of this year's"}
  - {asked: amount, user: "will my tutor find out about this", did: [ask_privacy]}
---
task: School admissions for a district
slots:
  - {name: child, about: child's name, ask: "What's the child's name?"}
  - {name: school, about: school wanted, ask: "Which school would you like?"}
  - {name: dob, about: child's birth date, type: date, ask: "Date of birth?"}
  - {name: sibling, about: whether a brother or sister attends that school, values: ["yes", "no"], ask: "Does a sibling go there?"}
  - {name: language, about: language for letters, values: [English, Spanish, Polish], ask: "Which language for letters?"}
  - {name: phone, about: parent's phone, type: phone}
goals:
  - {name: first_place, about: apply for a child who has not started school yet}
  - {name: in_year, about: move a child from one school to another}
  - {name: waitlist, about: ask for the position on a waiting list}
  - {name: appeal, about: challenge a refusal}
turns:
  - {user: "Milo's old enough to begin kindergarten and we like Oakfield", set: {child: Milo, school: Oakfield}, did: [first_place]}
  - {user: "Sana is miserable where she is. I want her at Brook Lane.", set: {child: Sana, school: Brook Lane}, did: [in_year]}
  - {system: "What can I do for you?", user: "how many are ahead of us for St Anne's", set: {school: "St Anne's"}, did: [waitlist]}
  - {user: "You turned us down and I intend to fight it.", did: [appeal]}
  - {asked: dob, user: "also my older boy has to switch as we've moved house", did: [in_year]}
  - {user: "my daughter never go to school before, born 9/3/2021, I want register her, letters in Spanish please", set: {dob: "9/3/2021", language: Spanish}, did: [first_place]}
  - {user: "change schools", did: [in_year]}
  - {system: "What can I do for you?", user: "reception place for Ivy Cole, her brother's there already", set: {child: Ivy Cole, sibling: "yes"}, did: [first_place]}
  - {asked: language, user: "have we crept up the queue at all?", did: [waitlist]}
  - {user: "I dispute the decision on Hillcrest and want to know what number we are in line.", set: {school: Hillcrest}, did: [appeal, waitlist]}
  - {user: "little one's due to start, big one needs transferring", did: [first_place, in_year]}
  - {user: "Get the rejection overturned. Meanwhile move Kai out of his current school to any other with room.", set: {child: Kai, school: dontcare}, did: [appeal, in_year]}
  - {system: "A first place, a transfer, or an appeal?", user: "transfer", did: [in_year]}
  - {asked: child, user: "Oskar Wrona, came into the world 2 May 2019", set: {child: Oskar Wrona, dob: 2 May 2019}}
  - {asked: school, user: "Maple Road, and you'll get me on 555-0191", set: {school: Maple Road, phone: "555-0191"}}
  - {asked: sibling, user: "she's an only child", set: {sibling: "no"}}
  - {asked: dob, state: {school: Elm Park}, user: "having seen both, our hearts are set on Riverside now", set: {school: Riverside}}
  - {asked: school, user: "somewhere with a good English teacher, I'm still reading up"}
  - {system: "Anything else?", user: "my neighbour won her appeal years ago, she still talks about it"}
  - {system: "We'll write within ten days.", user: "ok goodbye", did: [goodbye]}
