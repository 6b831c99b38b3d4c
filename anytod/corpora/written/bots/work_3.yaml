task: Open a vacancy with the talent team
slots:
  - {name: job_title, about: title of the role, ask: "What's the job title?"}
  - {name: openings, about: number of people to hire, type: integer, ask: "How many openings?"}
  - {name: salary_min, about: bottom of the pay range, type: money, ask: "What's the bottom of the salary range?"}
  - {name: salary_max, about: top of the pay range, type: money, ask: "And the top?"}
  - {name: arrangement, about: where the work is done, values: [on site, hybrid, remote], ask: "On site, hybrid or remote?"}
  - {name: skills, about: must-have skills, many: true, ask: "Any must-have skills?"}
goals:
  - {name: open_vacancy, about: hiring manager wants to advertise a role}
  - {name: close_vacancy, about: hiring manager wants an advert taken down}
  - {name: count_applicants, about: hiring manager wants to know how many have applied}
actions:
  - {name: benchmark, about: asks what the market pays for the role}
turns:
  - {user: "I need to advertise a role", did: [open_vacancy]}
  - {asked: job_title, user: "Data Analyst", set: {job_title: Data Analyst}}
  - {asked: openings, state: {job_title: Data Analyst}, user: "just 1", set: {openings: "1"}}
  - {asked: salary_min, state: {job_title: Data Analyst, openings: "1"}, user: "42k", set: {salary_min: 42k}}
  - {asked: salary_max, state: {job_title: Data Analyst, openings: "1", salary_min: 42k}, user: "50k", set: {salary_max: 50k}}
  - {asked: arrangement, state: {job_title: Data Analyst, salary_min: 42k, salary_max: 50k}, user: "It's a hybrid role.", set: {arrangement: hybrid}}
  - {user: "How many applications have we had so far?", did: [count_applicants]}
  - {user: "post 3 x QA tester, remote, $70k-$85k", set: {openings: "3", job_title: QA tester, arrangement: remote, salary_min: $70k, salary_max: $85k}, did: [open_vacancy]}
  - {asked: salary_min, state: {job_title: buyer}, user: "I can stretch to £38,000 for the right person but would start at £33,000", set: {salary_max: "£38,000", salary_min: "£33,000"}}
  - {user: "We want to hire a payroll clerk who's in the office five days a week and knows Excel and Sage.", set: {job_title: payroll clerk, arrangement: on site}, add: {skills: [Excel, Sage]}, did: [open_vacancy]}
  - {asked: skills, state: {job_title: backend developer}, user: "Go, Postgres. two heads btw", add: {skills: [Go, Postgres]}, set: {openings: two}}
  - {asked: arrangement, state: {job_title: Data Analyst, salary_min: 42k, salary_max: 50k}, user: "finance just knocked the 50 down to 48k", set: {salary_max: 48k}}
  - {asked: openings, state: {job_title: buyer}, user: "call it senior buyer, that'll pull better people", set: {job_title: senior buyer}}
  - {system: "Three QA testers, remote, $70k to $85k. Publish?", state: {job_title: QA tester, openings: "3", salary_min: $70k, salary_max: $85k, arrangement: remote}, user: "ship it", did: [affirm]}
  - {system: "One payroll clerk, on site, £26k to £29k. Publish?", state: {job_title: payroll clerk, openings: "1", salary_min: £26k, salary_max: £29k, arrangement: on site}, user: "fine, provided that's competitive. what do others pay?", did: [benchmark]}
  - {asked: salary_max, state: {job_title: buyer, salary_min: "£33,000"}, user: "The last person left for £45,000 elsewhere. I don't know what I'm allowed yet."}
  - {asked: skills, state: {job_title: backend developer}, user: "they don't need Java whatever the old advert says"}
  - {system: "Anything else for the advert?", state: {skills: [Excel, Sage]}, user: "we're moving off Sage so replace it with Xero", add: {skills: [Xero]}, remove: {skills: [Sage]}}
  - {user: "we've filled the receptionist job, no need for the ad to stay up", set: {job_title: receptionist}, did: [close_vacancy]}
  - {asked: salary_max, state: {job_title: trainee, salary_min: £24k}, user: "it's a fixed rate so the same", take: {salary_max: £24k}}
---
task: Screen applicants for call centre jobs
slots:
  - {name: full_name, about: "applicant's name", ask: "What's your full name?"}
  - {name: email, about: "applicant's email", type: email, ask: "And your email?"}
  - {name: experience, about: "years in customer service", type: integer, ask: "How many years of customer service experience do you have?"}
  - {name: languages, about: "languages spoken fluently", many: true, values: [English, Spanish, French, German, Italian, Portuguese, Polish, Arabic, Hindi, Tagalog, Mandarin, Dutch], ask: "Which languages do you speak fluently?"}
  - {name: weekends, about: "can work weekends", values: ["yes", "no"], ask: "Can you work weekends?"}
  - {name: work_permit, about: "has the right to work here", values: ["yes", "no"], ask: "Do you have the right to work here?"}
  - {name: notice, about: "notice owed to the current employer", type: duration, ask: "How much notice do you have to give?"}
actions:
  - {name: ask_wage, about: "applicant asks what the job pays"}
  - {name: withdraw, about: "applicant pulls out"}
  - {name: ask_next_step, about: "applicant asks what happens next"}
turns:
  - {user: "Hello po, I saw your job ad"}
  - {asked: full_name, user: "Maricel Dizon", set: {full_name: Maricel Dizon}}
  - {asked: email, state: {full_name: Maricel Dizon}, user: "my email is mdizon@example.com", set: {email: mdizon@example.com}}
  - {asked: experience, state: {full_name: Maricel Dizon, email: mdizon@example.com}, user: "four", set: {experience: four}}
  - {asked: weekends, state: {full_name: Maricel Dizon, experience: four}, user: "Yes", set: {weekends: "yes"}}
  - {asked: work_permit, state: {full_name: Jan Sobota, weekends: "yes"}, user: "not at the moment", set: {work_permit: "no"}}
  - {asked: notice, state: {full_name: Maricel Dizon, work_permit: "yes"}, user: "30 days", set: {notice: 30 days}}
  - {user: "Jan Sobota, jan.s@example.com, Polish/German/English", set: {full_name: Jan Sobota, email: jan.s@example.com}, add: {languages: [Polish, German, English]}}
  - {user: "Dear team, my name is Amira Haddad, I am fluent in Arabic and French and could join after two weeks' notice.", set: {full_name: Amira Haddad, notice: two weeks}, add: {languages: [Arabic, French]}}
  - {asked: work_permit, state: {full_name: Tom Reeve}, user: "born here, citizen. can't do saturdays or sundays tho", set: {work_permit: "yes", weekends: "no"}}
  - {asked: experience, state: {full_name: Tom Reeve}, user: "6. notice 1 month", set: {experience: "6", notice: 1 month}}
  - {asked: experience, state: {full_name: Jan Sobota, email: jan.s@example.com}, user: "use sobota.jan@example.com instead i check it more", set: {email: sobota.jan@example.com}}
  - {asked: notice, state: {experience: "6", weekends: "no"}, user: "scratch what I said, my mum can have the kids so weekends are ok", set: {weekends: "yes"}}
  - {system: "Shall I send your application to the recruiter?", state: {full_name: Amira Haddad, email: amira@example.com, experience: "2", weekends: "yes", work_permit: "yes", notice: two weeks}, user: "With pleasure. And what happens after that?", did: [affirm, ask_next_step]}
  - {system: "Shall I send your application to the recruiter?", state: {full_name: Tom Reeve, email: tr@example.com, experience: "6", weekends: "yes", work_permit: "yes", notice: 1 month}, user: "depends on the money, nobody's said what it pays", did: [ask_wage]}
  - {asked: languages, state: {full_name: Erik Dahl}, user: "Swedish and Norwegian"}
  - {asked: experience, state: {full_name: Erik Dahl}, user: "I'm 23, does bar work count?"}
  - {asked: weekends, state: {languages: [English, Spanish, Italian]}, user: "to be honest my Italian isn't really fluent, better remove it", remove: {languages: [Italian]}}
  - {asked: notice, state: {full_name: Erik Dahl}, user: "ah I've this second accepted something else, sorry to waste your time", did: [withdraw]}
  - {system: "Your application is in. Good luck!", user: "thank you so much!!", did: [thank]}
---
task: Refer a friend for a job
slots:
  - {name: candidate, about: the person referred, ask: "Who would you like to refer?"}
  - {name: referrer, about: the employee referring them, ask: "What's your name?"}
  - {name: vacancy_id, about: job code, ask: "What's the job code?"}
  - {name: known_as, about: how they know each other, values: [former colleague, friend, relative, classmate], ask: "How do you know them?"}
  - {name: consent, about: the candidate has agreed to be contacted, values: ["yes", "no"], ask: "Have they agreed to be contacted?"}
goals:
  - {name: refer, about: put someone forward}
  - {name: claim_bonus, about: collect the reward for a referral who was hired}
actions:
  - {name: browse_jobs, about: see what's open}
turns:
  - {user: "id like to refer someone", did: [refer]}
  - {asked: candidate, user: "Nils Ekberg", set: {candidate: Nils Ekberg}}
  - {asked: referrer, state: {candidate: Nils Ekberg}, user: "I'm Sunita Pillai", set: {referrer: Sunita Pillai}}
  - {asked: vacancy_id, state: {candidate: Nils Ekberg, referrer: Sunita Pillai}, user: "ENG-204", set: {vacancy_id: ENG-204}}
  - {asked: known_as, state: {candidate: Nils Ekberg, vacancy_id: ENG-204}, user: "friend", set: {known_as: friend}}
  - {asked: consent, state: {candidate: Nils Ekberg, known_as: friend}, user: "yeah", set: {consent: "yes"}}
  - {user: "What jobs are open right now?", did: [browse_jobs]}
  - {user: "referral for OPS-17: Chidi Eze, ex-coworker. from Beth Lang", set: {vacancy_id: OPS-17, candidate: Chidi Eze, known_as: former colleague, referrer: Beth Lang}, did: [refer]}
  - {user: "My niece Ana Duarte would be perfect for FIN-9 and she's said you're welcome to ring her.", set: {known_as: relative, candidate: Ana Duarte, vacancy_id: FIN-9, consent: "yes"}, did: [refer]}
  - {asked: candidate, user: "Josh Tan, we were in the same year at uni, havent asked him yet", set: {candidate: Josh Tan, known_as: classmate, consent: "no"}}
  - {user: "Ivo Petrov here. Lara Quinn passed probation so I believe I'm owed something", set: {referrer: Ivo Petrov, candidate: Lara Quinn}, did: [claim_bonus]}
  - {asked: known_as, state: {candidate: Nils Ekberg, vacancy_id: ENG-204}, user: "no wait ENG-240", set: {vacancy_id: ENG-240}}
  - {asked: vacancy_id, state: {candidate: Chidi Eze, referrer: Beth Lang}, user: "I'm under my married name in the system, Beth Orr", set: {referrer: Beth Orr}}
  - {system: "Refer Ana Duarte for FIN-9?", state: {candidate: Ana Duarte, referrer: Rui, vacancy_id: FIN-9, known_as: relative, consent: "yes"}, user: "100%", did: [affirm]}
  - {system: "Refer Josh Tan for MKT-3?", state: {candidate: Josh Tan, referrer: Wei, vacancy_id: MKT-3, known_as: classmate, consent: "no"}, user: "nah he'd suit MKT-8 better", set: {vacancy_id: MKT-8}, did: [negate]}
  - {asked: known_as, state: {candidate: Pat Doyle}, user: "I don't, he messaged me online out of the blue"}
  - {asked: vacancy_id, state: {candidate: Pat Doyle}, user: "he knows Python, which is a bonus"}
  - {asked: vacancy_id, state: {candidate: Lara Quinn, referrer: Ivo Petrov}, user: "any of them, she's open to whatever you have", set: {vacancy_id: dontcare}}
  - {system: "The closest match is SUP-31, Support Lead. Use that?", state: {candidate: Chidi Eze}, user: "that's the one I meant", take: {vacancy_id: SUP-31}, did: [affirm]}
  - {asked: consent, state: {candidate: Nils Ekberg}, user: "what's the capital of Mongolia", did: [off_topic]}
---
task: Draft a job offer
slots:
  - {name: candidate, about: Candidate, ask: "Who is the offer for?"}
  - {name: base, about: Base salary, ask: "Base salary?"}
  - {name: signing_bonus, about: One-off signing bonus, ask: "Signing bonus?"}
  - {name: level, about: Job level, values: ["1", "2", "3", "4", "5", "6", "7"], ask: "Which level?"}
  - {name: start, about: Start date, ask: "Start date?"}
  - {name: expires, about: Last day to accept the offer, ask: "When does the offer expire?"}
actions:
  - {name: preview, about: Show the letter}
  - {name: check_band, about: Ask what the pay band for the level is}
  - {name: discard, about: Throw the draft away}
turns:
  - {user: "Let's put an offer together"}
  - {asked: candidate, user: "Renee Castellano", set: {candidate: Renee Castellano}}
  - {asked: base, state: {candidate: Renee Castellano}, user: "$118,000", set: {base: "$118,000"}}
  - {asked: signing_bonus, state: {candidate: Renee Castellano, base: "$118,000"}, user: "5000", set: {signing_bonus: "5000"}}
  - {asked: level, state: {candidate: Renee Castellano, base: "$118,000", signing_bonus: "5000"}, user: "4", set: {level: "4"}}
  - {asked: expires, state: {candidate: Renee Castellano, start: June 16}, user: "It should expire on May 9.", set: {expires: May 9}}
  - {system: "The draft is ready.", user: "preview it", did: [preview]}
  - {user: "Omar Siddiq L5 140k base 10k sign-on start 8/4", set: {candidate: Omar Siddiq, level: "5", base: 140k, signing_bonus: 10k, start: "8/4"}}
  - {asked: start, state: {candidate: Liv Aasen}, user: "She has until Friday to say yes and would join us on 1 October", set: {expires: Friday, start: 1 October}}
  - {asked: base, state: {candidate: Liv Aasen}, user: "€3,000 on signing on top of €64,000", set: {signing_bonus: "€3,000", base: "€64,000"}}
  - {asked: candidate, user: "Tariq beat Joel in the final round, bring him in at level two", set: {candidate: Tariq, level: "2"}}
  - {asked: expires, state: {candidate: Omar Siddiq, base: 140k, signing_bonus: 10k}, user: "he's got a counter, take the 10k up to 15k", set: {signing_bonus: 15k}}
  - {asked: expires, state: {candidate: Renee Castellano, level: "4", start: June 16}, user: "she can't join till June 30 after all", set: {start: June 30}}
  - {system: "Liv Aasen, €64,000, starting 1 October. Send it?", state: {candidate: Liv Aasen, base: "€64,000", signing_bonus: "€3,000", level: "3", start: 1 October, expires: Friday}, user: "no changes, out it goes", did: [affirm]}
  - {system: "Omar Siddiq, level 5, 140k. Send it?", state: {candidate: Omar Siddiq, base: 140k, signing_bonus: 15k, level: "5", start: "8/4", expires: "7/11"}, user: "Yes, the moment his references clear and not before"}
  - {asked: level, state: {candidate: Tariq}, user: "level 9"}
  - {asked: base, state: {candidate: Tariq}, user: "he's on 58k where he is. I need to think"}
  - {asked: start, state: {base: "$118,000", signing_bonus: "5000"}, user: "leave the bonus blank until I've talked to comp", clear: [signing_bonus]}
  - {asked: level, state: {candidate: Liv Aasen}, user: "three - what's the range for that?", set: {level: "3"}, did: [check_band]}
  - {asked: start, state: {candidate: Tariq, level: "2"}, user: "hiring freeze just announced. bin the whole thing", did: [discard]}
---
task: Book agency temps
slots:
  - {name: trade, about: type of worker, values: [picker, packer, cleaner, receptionist, kitchen porter, forklift driver, labourer, data entry clerk, steward, cashier, driver's mate], ask: "What kind of staff do you need?"}
  - {name: headcount, about: how many workers, type: integer, ask: "How many people?"}
  - {name: day, about: day needed, type: date, ask: "For which day?"}
  - {name: from_time, about: shift start, type: time, ask: "Starting at?"}
  - {name: to_time, about: shift end, type: time, ask: "Finishing at?"}
  - {name: report_to, about: person they ask for on arrival, ask: "Who should they report to?"}
goals:
  - {name: book_temps, about: client needs staff}
  - {name: stand_down, about: client no longer needs staff that were booked}
  - {name: report_absent_temp, about: a booked worker has not arrived}
actions:
  - {name: ask_charge_rate, about: client asks the hourly charge}
turns:
  - {user: "Hi, we need some temps", did: [book_temps]}
  - {asked: trade, user: "packers", set: {trade: packer}}
  - {asked: headcount, state: {trade: packer}, user: "eight", set: {headcount: eight}}
  - {asked: day, state: {trade: packer, headcount: eight}, user: "this Thursday", set: {day: this Thursday}}
  - {asked: from_time, state: {trade: packer, headcount: eight, day: this Thursday}, user: "6am", set: {from_time: 6am}}
  - {asked: report_to, state: {trade: packer, from_time: 6am, to_time: 2pm}, user: "They should ask for Wojtek.", set: {report_to: Wojtek}}
  - {system: "Booked.", user: "Brilliant thanks", did: [thank]}
  - {user: "need 4 cleaners sat 7-11", set: {headcount: "4", trade: cleaner, day: sat, from_time: "7", to_time: "11"}, did: [book_temps]}
  - {user: "Could you find us someone for the front desk tomorrow, through to 5.30pm from 8.30am, reporting to Mrs Calloway?", set: {trade: receptionist, day: tomorrow, to_time: 5.30pm, from_time: 8.30am, report_to: Mrs Calloway}, did: [book_temps]}
  - {asked: from_time, state: {trade: steward, headcount: "20"}, user: "noon til midnight", set: {from_time: noon, to_time: midnight}}
  - {asked: trade, user: "FLT x2, monday, see Baz", set: {trade: forklift driver, headcount: "2", day: monday, report_to: Baz}}
  - {asked: report_to, state: {trade: cleaner, headcount: "4", from_time: "7", to_time: "11"}, user: "better keep them till 12", set: {to_time: "12"}}
  - {asked: to_time, state: {trade: packer, headcount: eight, from_time: 6am}, user: "two of ours just rang in sick so ten now", set: {headcount: ten}}
  - {system: "20 stewards on Sunday, noon to midnight. Book?", state: {trade: steward, headcount: "20", day: Sunday, from_time: noon, to_time: midnight, report_to: Kel}, user: "not Sunday, no. Saturday", set: {day: Saturday}, did: [negate]}
  - {system: "2 forklift drivers on Monday. Book?", state: {trade: forklift driver, headcount: "2", day: monday, from_time: 6am, to_time: 2pm, report_to: Baz}, user: "lock em in", did: [affirm]}
  - {asked: trade, user: "electricians"}
  - {asked: headcount, state: {trade: picker}, user: "enough to shift 3000 orders, you tell me"}
  - {user: "it's gone nine and we're still stood here waiting for your bloke", did: [report_absent_temp]}
  - {system: "I can only find 6 for that day. Will that do?", state: {trade: packer, headcount: ten}, user: "better than nothing, ok", take: {headcount: "6"}, did: [affirm]}
  - {user: "The job's been pulled so don't send the labourers on Friday", set: {trade: labourer, day: Friday}, did: [stand_down]}
---
task: Give an employment reference for a former employee
slots:
  - {name: joined, about: "When did the person start working there?", ask: "When did they join you?"}
  - {name: left, about: "When did the person leave?", ask: "And when did they leave?"}
  - {name: position, about: "What job did they hold?", ask: "What was their job title?"}
  - {name: rating, about: "How good was their work, from 1 to 5?", values: ["1", "2", "3", "4", "5"], ask: "From 1 to 5, how would you rate their work?"}
  - {name: rehire, about: "Would the referee employ them again?", values: ["yes", "no"], ask: "Would you employ them again?"}
actions:
  - {name: decline, about: "Is the referee refusing to give a reference?"}
  - {name: ask_if_shared, about: "Is the referee asking whether the candidate will see the answers?"}
  - {name: later, about: "Does the referee want to be contacted another time?"}
turns:
  - {user: "Hello, I received a link about a reference."}
  - {asked: joined, user: "March 2018", set: {joined: March 2018}}
  - {asked: left, state: {joined: March 2018}, user: "2023", set: {left: "2023"}}
  - {asked: position, state: {joined: March 2018, left: "2023"}, user: "She was our office manager.", set: {position: office manager}}
  - {asked: rating, state: {position: office manager}, user: "5", set: {rating: "5"}}
  - {asked: rehire, state: {position: storeman, rating: "2"}, user: "No.", set: {rehire: "no"}}
  - {system: "That's everything.", user: "Goodbye", did: [goodbye]}
  - {asked: joined, user: "2016-2020, lab assistant", set: {joined: "2016", left: "2020", position: lab assistant}}
  - {asked: joined, user: "He left us last June, having come to us in January 2021 as a fitter.", set: {left: last June, joined: January 2021, position: fitter}}
  - {asked: rating, state: {position: fitter}, user: "four, and I'd have him back tomorrow", set: {rating: "4", rehire: "yes"}}
  - {asked: position, state: {joined: "2019", left: "2022"}, user: "cashier. 3/5. wouldnt rehire", set: {position: cashier, rating: "3", rehire: "no"}}
  - {asked: position, state: {joined: "2016", left: "2020"}, user: "Tell a lie, it was 2017, not 2016", set: {joined: "2017"}}
  - {asked: rehire, state: {position: cashier, rating: "3"}, user: "That was a bit mean of me. Give her a 4", set: {rating: "4"}}
  - {system: "Office manager, March 2018 to 2023, rated 5. Is that accurate?", state: {joined: March 2018, left: "2023", position: office manager, rating: "5", rehire: "yes"}, user: "To the letter.", did: [affirm]}
  - {system: "Storeman, rated 2, would not rehire. May I submit that?", state: {joined: "2020", left: "2021", position: storeman, rating: "2", rehire: "no"}, user: "Well yes, if he never gets to read it. Does he?", did: [ask_if_shared]}
  - {asked: rating, state: {position: fitter}, user: "I only managed him for 3 weeks so couldn't say"}
  - {asked: left, state: {joined: "2019"}, user: "It was later than you'd think, I'd have to dig out the file"}
  - {asked: rehire, state: {position: lab assistant, rating: "5"}, user: "In a heartbeat", set: {rehire: "yes"}}
  - {asked: joined, user: "I'm about to drive, try me again this evening", did: [later]}
  - {asked: joined, user: "Company policy is that we don't comment on ex-staff at all.", did: [decline]}
---
task: Request a desk move
slots:
  - {name: old_desk, about: desk being vacated, ask: "Which desk are you at now?"}
  - {name: new_desk, about: desk being moved to, ask: "Which desk are you moving to?"}
  - {name: move_day, about: day of the move, type: date, ask: "Which day?"}
  - {name: crates, about: packing crates needed, type: integer, ask: "How many crates?"}
  - {name: bring, about: furniture that goes too, many: true, values: [chair, pedestal, monitors, footrest, standing mat, lamp], ask: "What should the porters take across?"}
actions:
  - {name: floor_plan, about: user wants a map of the desks}
  - {name: stay_put, about: user no longer wants to move}
turns:
  - {user: "hi I'm moving desks"}
  - {asked: old_desk, user: "3.14", set: {old_desk: "3.14"}}
  - {asked: new_desk, state: {old_desk: "3.14"}, user: "5.02", set: {new_desk: "5.02"}}
  - {asked: move_day, state: {old_desk: "3.14", new_desk: "5.02"}, user: "Next Friday would be good", set: {move_day: Next Friday}}
  - {asked: crates, state: {old_desk: "3.14", new_desk: "5.02", move_day: Next Friday}, user: "3", set: {crates: "3"}}
  - {asked: bring, state: {move_day: Next Friday, crates: "3"}, user: "my chair", add: {bring: [chair]}}
  - {asked: new_desk, state: {old_desk: B7}, user: "can I see a floor plan", did: [floor_plan]}
  - {user: "B7 -> D22 weds 2 crates", set: {old_desk: B7, new_desk: D22, move_day: weds, crates: "2"}}
  - {user: "I've been given N41 by the window, so I'll be leaving S09 on the 12th and would like both screens to come with me.", set: {new_desk: N41, old_desk: S09, move_day: the 12th}, add: {bring: [monitors]}}
  - {asked: crates, state: {old_desk: S09, new_desk: N41}, user: "one, plus lamp and footrest", set: {crates: one}, add: {bring: [lamp, footrest]}}
  - {asked: old_desk, user: "going to 118, from 204", set: {new_desk: "118", old_desk: "204"}}
  - {asked: move_day, state: {old_desk: B7, new_desk: D22}, user: "someone's nabbed D22. D24", set: {new_desk: D24}}
  - {asked: bring, state: {move_day: weds, crates: "2"}, user: "just opened my drawers, gonna need 4", set: {crates: "4"}}
  - {system: "204 to 118 on Monday with one crate. Book the porters?", state: {old_desk: "204", new_desk: "118", move_day: Monday, crates: "1"}, user: "don't see why not", did: [affirm]}
  - {system: "S09 to N41 on the 12th. Book the porters?", state: {old_desk: S09, new_desk: N41, move_day: the 12th, crates: one}, user: "yes but the 13th", set: {move_day: the 13th}}
  - {asked: bring, state: {crates: "2"}, user: "my rubber plant"}
  - {asked: new_desk, state: {old_desk: "3.14"}, user: "dunno yet, somewhere far from the printer"}
  - {asked: move_day, state: {old_desk: "204", new_desk: "118"}, user: "I'm working from home all month so it makes no odds which day", set: {move_day: dontcare}}
  - {system: "Noted.", state: {bring: [chair, pedestal, lamp]}, user: "there's already a pedestal over there so leave mine", remove: {bring: [pedestal]}}
  - {asked: crates, state: {old_desk: B7, new_desk: D24}, user: "you know what I like where I am, forget it", did: [stay_put]}
---
task: Building pass office
slots:
  - {name: holder, about: whose pass it is, ask: "Whose pass is it?"}
  - {name: pass_no, about: number printed on the pass, ask: "What's the pass number?"}
  - {name: zones, about: areas the pass should open, many: true, values: [lobby, server room, loading dock, roof, car park, bike store, archive, gym, workshop, post room], ask: "Which areas do you need?"}
  - {name: until, about: date access ends, ask: "Until when?"}
  - {name: sponsor, about: manager vouching for the request, ask: "Which manager is sponsoring this?"}
goals:
  - {name: report_lost, about: a pass has gone missing}
  - {name: change_access, about: the areas a pass opens should change}
  - {name: new_pass, about: somebody needs a first pass}
actions:
  - {name: ask_collection, about: asks where to pick the pass up}
  - {name: ask_fee, about: asks about a replacement charge}
turns:
  - {user: "I've lost my pass", did: [report_lost]}
  - {asked: holder, user: "Gwen Tolliver", set: {holder: Gwen Tolliver}}
  - {asked: pass_no, state: {holder: Gwen Tolliver}, user: "004871", set: {pass_no: "004871"}}
  - {asked: zones, state: {holder: Gwen Tolliver, pass_no: "004871"}, user: "the bike store", add: {zones: [bike store]}}
  - {asked: until, state: {holder: Gwen Tolliver, zones: [bike store]}, user: "until 30 June", set: {until: 30 June}}
  - {asked: sponsor, state: {holder: Gwen Tolliver, until: 30 June}, user: "Hugo Marchetti", set: {sponsor: Hugo Marchetti}}
  - {system: "A new pass is being printed.", user: "Where do I collect it?", did: [ask_collection]}
  - {user: "first pass for contractor Sol Abrams, roof + workshop, ends 9/30", set: {holder: Sol Abrams, until: "9/30"}, add: {zones: [roof, workshop]}, did: [new_pass]}
  - {user: "Ingrid Moe has agreed that Kofi Badu should be able to get into the server room, could you update his pass?", set: {sponsor: Ingrid Moe, holder: Kofi Badu}, add: {zones: [server room]}, did: [change_access]}
  - {asked: holder, user: "22096, Li Na", set: {pass_no: "22096", holder: Li Na}}
  - {asked: zones, state: {holder: Li Na}, user: "archive till friday, Derek's sponsoring", add: {zones: [archive]}, set: {until: friday, sponsor: Derek}}
  - {asked: zones, state: {holder: Li Na, pass_no: "22096"}, user: "misread it, 22098", set: {pass_no: "22098"}}
  - {asked: until, state: {holder: Kofi Badu, sponsor: Ingrid Moe}, user: "Ingrid says it has to come from Alan Frith rather than her", set: {sponsor: Alan Frith}}
  - {system: "I'll block 004871 and print a replacement. OK?", state: {holder: Gwen Tolliver, pass_no: "004871"}, user: "ok as long as it's free?? do I get charged", did: [ask_fee]}
  - {system: "Sol Abrams, roof and workshop until 9/30. Go ahead?", state: {holder: Sol Abrams, zones: [roof, workshop], until: "9/30", sponsor: Derek}, user: "No, take the roof off, he isn't harness trained", remove: {zones: [roof]}, did: [negate]}
  - {asked: zones, state: {holder: Li Na}, user: "the executive suite"}
  - {asked: pass_no, state: {holder: Kofi Badu}, user: "sorry you've lost me, which side is it printed on"}
  - {user: "had my lanyard at lunch and now I've turned my whole bag out and nothing", did: [report_lost]}
  - {system: "Your contract ends on 19 December. Set the access to end then?", state: {holder: Sol Abrams}, user: "makes sense, yes", take: {until: 19 December}, did: [affirm]}
  - {asked: sponsor, state: {zones: [lobby]}, user: "oh and the gym as well", add: {zones: [gym]}}
---
task: Arrange confidential shredding for an office
slots:
  - {name: sacks, about: sacks of paper, type: integer, ask: "How many sacks of paper?"}
  - {name: drives, about: hard drives to destroy, type: integer, ask: "How many hard drives?"}
  - {name: frequency, about: how often to collect, values: [one-off, weekly, fortnightly, monthly], ask: "How often?"}
  - {name: witnessed, about: customer watches the shredding at their premises, values: ["yes", "no"], ask: "Do you want to watch it being shredded?"}
  - {name: postcode, about: postcode of the office, ask: "What's the office postcode?"}
actions:
  - {name: get_certificate, about: wants a certificate of destruction}
  - {name: ask_staples, about: asks whether staples and clips must be removed}
  - {name: ask_cost, about: asks the price}
turns:
  - {user: "Hello there, we have some shredding"}
  - {asked: sacks, user: "15", set: {sacks: "15"}}
  - {asked: drives, state: {sacks: "15"}, user: "4", set: {drives: "4"}}
  - {asked: frequency, state: {sacks: "15", drives: "4"}, user: "Monthly please", set: {frequency: monthly}}
  - {asked: witnessed, state: {sacks: "15", drives: "4", frequency: monthly}, user: "no thanks", set: {witnessed: "no"}}
  - {asked: postcode, state: {sacks: "15", frequency: monthly, witnessed: "no"}, user: "LS11 5QP", set: {postcode: LS11 5QP}}
  - {user: "how much do you charge", did: [ask_cost]}
  - {user: "9 HDDs 30 bags one time only NG2 3AB", set: {drives: "9", sacks: "30", frequency: one-off, postcode: NG2 3AB}}
  - {user: "We're a small law firm in BS1 4DJ and fill about six sacks every other week.", set: {postcode: BS1 4DJ, sacks: six, frequency: fortnightly}}
  - {asked: sacks, user: "twelve, and two old disks", set: {sacks: twelve, drives: two}}
  - {asked: frequency, state: {sacks: "5"}, user: "every week, and our compliance officer has to see it go in", set: {frequency: weekly, witnessed: "yes"}}
  - {asked: frequency, state: {sacks: "15", drives: "4"}, user: "IT found more so the 4 is now 7", set: {drives: "7"}}
  - {asked: witnessed, state: {sacks: six, frequency: fortnightly}, user: "thinking about it once a month is plenty", set: {frequency: monthly}}
  - {system: "30 sacks and 9 drives, one-off. Book it?", state: {sacks: "30", drives: "9", frequency: one-off, witnessed: "no", postcode: NG2 3AB}, user: "Yes, and I'll need written proof they were destroyed for the auditors", did: [affirm, get_certificate]}
  - {system: "Five sacks weekly at £60 a visit. Book it?", state: {sacks: "5", drives: "0", frequency: weekly, witnessed: "yes", postcode: M4 6JG}, user: "sixty quid, yeah right"}
  - {asked: frequency, state: {sacks: twelve}, user: "quarterly"}
  - {asked: sacks, user: "it's 20 years of files, not bagged yet"}
  - {asked: drives, state: {sacks: twelve}, user: "0. do we have to pick all the paperclips out first?", set: {drives: "0"}, did: [ask_staples]}
  - {asked: witnessed, state: {sacks: "30", frequency: one-off}, user: "either way, whichever's easier for your driver", set: {witnessed: dontcare}}
  - {asked: postcode, state: {sacks: "5"}, user: "can you write me a limerick about a goat", did: [off_topic]}
---
task: Order business cards from the print room
slots:
  - {name: printed_name, about: name as it should appear, ask: "What name should be printed?"}
  - {name: role, about: job title as it should appear, ask: "And the job title?"}
  - {name: desk_line, about: landline on the card, type: phone, ask: "Which landline number?"}
  - {name: cell, about: mobile on the card, type: phone, ask: "Which mobile number?"}
  - {name: quantity, about: size of the run, values: ["100", "250", "500", "1000"], ask: "100, 250, 500 or 1000?"}
  - {name: finish, about: surface, values: [matte, gloss, uncoated]}
actions:
  - {name: request_proof, about: wants to check a proof}
  - {name: rush, about: needs them faster than usual}
turns:
  - {user: "I need business cards"}
  - {asked: printed_name, user: "Dr Ayla Demir", set: {printed_name: Dr Ayla Demir}}
  - {asked: role, state: {printed_name: Dr Ayla Demir}, user: "Head of Partnerships", set: {role: Head of Partnerships}}
  - {asked: desk_line, state: {printed_name: Dr Ayla Demir, role: Head of Partnerships}, user: "0161 496 0275", set: {desk_line: "0161 496 0275"}}
  - {asked: cell, state: {printed_name: Dr Ayla Demir, desk_line: "0161 496 0275"}, user: "It's 07700 900133.", set: {cell: "07700 900133"}}
  - {asked: quantity, state: {printed_name: Dr Ayla Demir, cell: "07700 900133"}, user: "250", set: {quantity: "250"}}
  - {system: "Anything else?", user: "Please send me a proof.", did: [request_proof]}
  - {user: "500 gloss, Nate Brandt, Account Executive", set: {quantity: "500", finish: gloss, printed_name: Nate Brandt, role: Account Executive}}
  - {asked: desk_line, state: {printed_name: Nate Brandt}, user: "m 555-0133 / desk 555-0101", set: {cell: "555-0133", desk_line: "555-0101"}}
  - {user: "I've been promoted from Analyst to Senior Consultant so I'd like a hundred new ones in matte.", set: {role: Senior Consultant, quantity: "100", finish: matte}}
  - {asked: printed_name, user: "Jo Whitlock (not Joanna), Buyer", set: {printed_name: Jo Whitlock, role: Buyer}}
  - {asked: quantity, state: {cell: "555-0133", desk_line: "555-0101"}, user: "555-0101 is reception, mine's 555-0107", set: {desk_line: "555-0107"}}
  - {system: "Got it.", state: {quantity: "500", finish: gloss}, user: "hm people can't write on shiny ones. uncoated", set: {finish: uncoated}}
  - {system: "250 cards for Dr Ayla Demir. Print them?", state: {printed_name: Dr Ayla Demir, role: Head of Partnerships, desk_line: "0161 496 0275", cell: "07700 900133", quantity: "250"}, user: "roll the presses", did: [affirm]}
  - {system: "100 cards for Jo Whitlock, Buyer. Print them?", state: {printed_name: Jo Whitlock, role: Buyer, desk_line: "555-0190", cell: "555-0191", quantity: "100"}, user: "No, a thousand, I go through them like sweets", set: {quantity: "1000"}, did: [negate]}
  - {asked: quantity, state: {printed_name: Jo Whitlock}, user: "300"}
  - {asked: role, state: {printed_name: Nate Brandt}, user: "there's no rush, let me find out what my new title is"}
  - {asked: quantity, state: {desk_line: "555-0107", cell: "555-0133"}, user: "on reflection I don't want clients having my mobile, take it off", clear: [cell]}
  - {asked: quantity, state: {printed_name: Nate Brandt}, user: "500, and the trade show's in two days so the normal week won't cut it", set: {quantity: "500"}, did: [rush]}
  - {system: "Your cards are ordered.", user: "Many thanks. Bye.", did: [thank, goodbye]}
