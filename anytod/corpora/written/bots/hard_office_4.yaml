task: Screen applicants for jobs at a supermarket depot
slots:
  - {name: role, about: job applied for, values: [driver, cleaner, security guard, cook, mechanic, receptionist], ask: "Which job are you applying for?"}
  - {name: heard_from, about: where they saw the vacancy, values: [job board, friend, social media, newspaper, radio], ask: "How did you hear about us?"}
  - {name: adult, about: applicant is 18 or over, values: ["yes", "no"], ask: "Are you 18 or over?"}
  - {name: name, about: applicant's name, ask: "What's your name?"}
  - {name: pay_now, about: current hourly pay, type: money, ask: "What are you paid now?"}
  - {name: pay_wanted, about: hourly pay wanted, type: money, ask: "What pay are you looking for?"}
  - {name: available, about: earliest start, type: date}
goals:
  - {name: apply, about: user wants to apply for a job}
  - {name: check_application, about: user wants news of an application}
  - {name: withdraw, about: user wants to withdraw an application}
actions:
  - {name: ask_cv, about: user asks whether a CV is required}
  - {name: ask_experience, about: user asks whether experience is required}
  - {name: ask_uniform, about: user asks about the dress code}
turns:
  - {user: "saw on Indeed you want someone to fix the trucks, I'm your man", set: {heard_from: job board, role: mechanic}, did: [apply]}
  - {asked: role, user: "janitor", set: {role: cleaner}}
  - {asked: heard_from, user: "a mate of mine told me down the pub", set: {heard_from: friend}}
  - {asked: role, user: "the one on the front desk greeting visitors and answering phones", set: {role: receptionist}}
  - {asked: name, state: {role: driver}, user: "Bogdan Ilie. sorry I want not driving but the job making food in canteen", set: {name: Bogdan Ilie, role: cook}}
  - {asked: role, user: "accountant"}
  - {asked: heard_from, user: "saw a banner on your fence"}
  - {asked: pay_now, user: "after £14.50, stuck on £12.20", set: {pay_wanted: £14.50, pay_now: £12.20}}
  - {user: "applying for night watchman, Sipho Dlamini, 34 yrs old, can start 3 June", set: {role: security guard, name: Sipho Dlamini, adult: "yes", available: 3 June}, did: [apply]}
  - {asked: heard_from, user: "tiktok. im free from monday", set: {heard_from: social media, available: monday}}
  - {asked: pay_wanted, state: {pay_now: $17}, user: "$21, and I'm on $18 since my raise", set: {pay_wanted: $21, pay_now: $18}}
  - {asked: name, user: "You may know my brother Luis Ortega. I'm Mateo Ortega", set: {name: Mateo Ortega}}
  - {asked: pay_wanted, user: "advert said €13 but I'd need €15", set: {pay_wanted: €15}}
  - {asked: adult, user: "turn 17 in august", set: {adult: "no"}}
  - {asked: role, user: "I'll take anything going", set: {role: dontcare}}
  - {user: "sent my form in a fortnight ago and it's been crickets", did: [check_application]}
  - {user: "Got an offer elsewhere so cross me off, thanks anyway", did: [withdraw, thank]}
  - {asked: role, user: "never had a job b4 is that a problem, dont have a resume either do i need 1", did: [ask_experience, ask_cv]}
  - {user: "wagwan"}
  - {system: "That job is filled, but we need a cleaner. Interested?", state: {role: cook}, user: "go on then, work's work", take: {role: cleaner}, did: [affirm]}
---
task: Open a vacancy for a hiring manager
slots:
  - {name: level, about: "How senior is the post?", values: [intern, junior, mid, senior, director], ask: "Is it intern, junior, mid, senior or director level?"}
  - {name: contract, about: "What kind of contract?", values: [permanent, fixed term, freelance], ask: "What kind of contract is it?"}
  - {name: location, about: "Where is the work done?", values: [on site, hybrid, remote], ask: "Where will they work?"}
  - {name: backfill, about: "Does it replace someone who left?", values: ["yes", "no"], ask: "Is this replacing someone?"}
  - {name: title, about: "What is the job called?", ask: "What's the job title?"}
  - {name: salary_min, about: "What is the bottom of the band?", ask: "What's the bottom of the salary band?"}
  - {name: salary_max, about: "What is the top of the band?", ask: "And the top?"}
actions:
  - {name: ask_benchmark, about: "Do they want market salary data?"}
  - {name: ask_time_to_hire, about: "Do they ask how long hiring takes?"}
  - {name: ask_agency, about: "Do they ask about using a recruitment agency?"}
  - {name: ask_template, about: "Do they want a job description template?"}
turns:
  - {user: "I need a data analyst, entry level, two days in and three at home", set: {title: data analyst, level: junior, location: hybrid}}
  - {asked: level, user: "the very last of those", set: {level: director}}
  - {asked: contract, user: "twelve months and then it ends", set: {contract: fixed term}}
  - {asked: location, user: "in the building with the rest of us, every day", set: {location: on site}}
  - {asked: salary_min, state: {contract: permanent}, user: "Thinking about it, they'd be self-employed and invoice us", set: {contract: freelance}}
  - {asked: level, user: "certainly not an intern"}
  - {asked: location, user: "Does hybrid get more applicants?"}
  - {asked: salary_min, user: "can't go above 68k, wouldn't insult anyone with under 55k", set: {salary_max: 68k, salary_min: 55k}}
  - {user: "snr copywriter perm remote £48,000-£56,000", set: {level: senior, title: copywriter, contract: permanent, location: remote, salary_min: "£48,000", salary_max: "£56,000"}}
  - {asked: title, user: "Buyer. They can live anywhere, they'll never need to come in.", set: {title: Buyer, location: remote}}
  - {asked: salary_max, state: {salary_min: $70k}, user: "$90k and drop the floor to $65k", set: {salary_max: $90k, salary_min: $65k}}
  - {asked: title, user: "we used to call it office junior, now it's team assistant", set: {title: team assistant}}
  - {asked: backfill, state: {salary_min: "40000", salary_max: "47000"}, user: "oh, the ceiling was signed off at 49000", set: {salary_max: "49000"}}
  - {asked: backfill, user: "they'll be stepping into Marguerite's shoes", set: {backfill: "yes"}}
  - {asked: contract, user: "open-ended. It's a brand new seat we've never had", set: {contract: permanent, backfill: "no"}}
  - {asked: salary_min, user: "what's everyone else paying for this?", did: [ask_benchmark]}
  - {asked: title, user: "QA tester, am I allowed to bring in a headhunter", set: {title: QA tester}, did: [ask_agency]}
  - {system: "The vacancy is open.", user: "thx! realistically when will I have a bum on the seat", did: [thank, ask_time_to_hire]}
  - {asked: level, user: "Can I put my nephew forward for it?"}
  - {system: "Shall I publish the advert today?", state: {title: Buyer}, user: "sounds great in principle, though budget's still up in the air"}
---
task: Refer someone you know for a job
slots:
  - {name: relation, about: how the employee knows the candidate, values: [relative, former colleague, classmate, neighbour], ask: "How do you know them?"}
  - {name: team, about: team they would suit, values: [sales, design, support, logistics, legal], ask: "Which team would they suit?"}
  - {name: aware, about: candidate knows about the referral, values: ["yes", "no"], ask: "Do they know you're referring them?"}
  - {name: candidate, about: candidate's name, ask: "Who are you referring?"}
  - {name: referrer, about: referring employee's name, ask: "And your own name?"}
  - {name: candidate_email, about: candidate's email, type: email, ask: "What's their email?"}
  - {name: known_for, about: how long they have known each other, type: duration}
actions:
  - {name: ask_bonus, about: asks how much the referral bonus is}
  - {name: ask_bonus_when, about: asks when the bonus is paid}
  - {name: ask_anonymous, about: asks to stay anonymous}
  - {name: greet, about: says hello}
turns:
  - {user: "hiya, my cousin is a wizard with logos and layouts", set: {relation: relative, team: design}, did: [greet]}
  - {asked: relation, user: "we sat together all through high school", set: {relation: classmate}}
  - {asked: relation, state: {candidate: Pia Lund}, user: "lives next door", set: {relation: neighbour}}
  - {asked: team, user: "she's a born closer, smashes her quota every quarter", set: {team: sales}}
  - {asked: candidate_email, state: {team: support}, user: "not support on second thoughts, he's a qualified solicitor", set: {team: legal}}
  - {asked: relation, user: "met him once at a bus stop"}
  - {asked: team, user: "the research lab"}
  - {asked: candidate, user: "Dev Malhotra recommending Chloe Baptiste", set: {referrer: Dev Malhotra, candidate: Chloe Baptiste}}
  - {user: "Referring Yusuf Kaya ykaya@example.com, we worked together at my last firm, known him 8 years", set: {candidate: Yusuf Kaya, candidate_email: ykaya@example.com, relation: former colleague, known_for: 8 years}}
  - {asked: referrer, state: {candidate: Ola Nowak}, user: "Ben Sharpe. Ola would be great at routing freight and shipments", set: {referrer: Ben Sharpe, team: logistics}}
  - {asked: candidate_email, state: {candidate: Sara Lim}, user: "slim@example.com, and she's Sarah Lim with an h", set: {candidate_email: slim@example.com, candidate: Sarah Lim}}
  - {asked: candidate_email, user: "mine's hugo@example.com, hers is wren.a@example.com", set: {candidate_email: wren.a@example.com}}
  - {asked: candidate, user: "Emeka Obi", set: {candidate: Emeka Obi}}
  - {asked: aware, user: "it was her idea", set: {aware: "yes"}}
  - {asked: team, user: "support. haven't breathed a word to him yet", set: {team: support, aware: "no"}}
  - {asked: referrer, user: "whats in it for me, and how soon do i see it", did: [ask_bonus, ask_bonus_when]}
  - {asked: referrer, state: {candidate: Emeka Obi}, user: "Fiona Gault, but leave me out of it when you write to him", set: {referrer: Fiona Gault}, did: [ask_anonymous]}
  - {system: "The referral is in.", user: "ur a star, cya", did: [thank, goodbye]}
  - {asked: relation, user: "how many moons does Jupiter have", did: [off_topic]}
  - {system: "Chloe Baptiste for the design team. Have I got that right?", state: {candidate: Chloe Baptiste, team: design}, user: "bang on", did: [affirm]}
---
task: Book temporary workers from a staffing agency
slots:
  - {name: work, about: The kind of work that the temps will be doing, values: [packing, data entry, dishwashing, labouring, call handling], ask: "What will they be doing?"}
  - {name: check, about: The vetting that each worker must have passed, values: [criminal record, drug test, references, none], ask: "Which check do you need: criminal record, drug test, references or none?"}
  - {name: gear_provided, about: Whether the client supplies protective gear, values: ["yes", "no"], ask: "Will you provide protective gear?"}
  - {name: workers, about: The number of ordinary workers, type: integer, ask: "How many workers?"}
  - {name: supervisors, about: The number of supervisors, type: integer, ask: "How many supervisors?"}
  - {name: start_time, about: The time the shift starts, type: time, ask: "When does the shift start?"}
  - {name: end_time, about: The time the shift ends, ask: "When does it end?"}
goals:
  - {name: book_temps, about: The client wants to book staff}
  - {name: report_no_show, about: The client reports that a temp did not attend}
  - {name: hire_permanently, about: The client wants to employ a temp directly}
actions:
  - {name: ask_rate, about: The client asks for the hourly charge}
  - {name: ask_minimum, about: The client asks about the minimum booking}
  - {name: human, about: The client wants their consultant}
turns:
  - {user: "need some bodies to put orders in boxes and tape them up", set: {work: packing}, did: [book_temps]}
  - {asked: work, user: "scrubbing pots and plates", set: {work: dishwashing}}
  - {asked: work, user: "No phones involved. Typing a backlog of forms into a spreadsheet.", set: {work: data entry}}
  - {asked: check, user: "need to know they've no convictions", set: {check: criminal record}}
  - {asked: workers, user: "five, for digging and carrying bricks", set: {workers: five, work: labouring}}
  - {asked: work, user: "lifeguarding"}
  - {asked: check, user: "How long does the drug test take to come back?"}
  - {asked: workers, user: "2 team leads and 14 hands", set: {supervisors: "2", workers: "14"}}
  - {asked: start_time, user: "they knock off at 2pm, clock on at 6am", set: {end_time: 2pm, start_time: 6am}}
  - {user: "book 8 temps 1 foreman 22:00-06:00 manning the phones", set: {workers: "8", supervisors: "1", start_time: "22:00", end_time: "06:00", work: call handling}, did: [book_temps]}
  - {asked: end_time, state: {start_time: 8am}, user: "half four, and skip the vetting", set: {end_time: half four, check: none}}
  - {asked: workers, user: "had 10 last time and it was too many, 7", set: {workers: "7"}}
  - {asked: check, state: {workers: "12", supervisors: "1"}, user: "better have 3 in charge", set: {supervisors: "3"}}
  - {asked: gear_provided, user: "they'll have to bring their own boots and hats", set: {gear_provided: "no"}}
  - {asked: start_time, user: "7.30, we kit them out with gloves and goggles at the gate", set: {start_time: "7.30", gear_provided: "yes"}}
  - {user: "It's gone nine and there's no sign of your lad", did: [report_no_show]}
  - {user: "Agnieszka is brilliant, can we keep her? on our own payroll I mean", did: [hire_permanently]}
  - {asked: workers, user: "what's the damage per head, and is two hours too short for you", did: [ask_rate, ask_minimum]}
  - {asked: supervisors, user: "erm, good question"}
  - {system: "I can only find 5 workers for that shift. Shall I book those?", state: {workers: "8"}, user: "that's about as much use as a chocolate teapot, forget it", did: [negate]}
---
task: Collect a new starter's details before their first day
slots:
  - {name: id_doc, about: identity document they will bring, values: [passport, driving licence, birth certificate, residence permit], ask: "Which ID will you bring?"}
  - {name: diet, about: diet for the welcome lunch, values: [vegan, vegetarian, gluten free, halal, no restrictions], ask: "Any diet we should know about for the welcome lunch?"}
  - {name: shirt, about: size of the company T-shirt, values: [small, medium, large, extra large], ask: "Small, medium, large or extra large T-shirt?"}
  - {name: needs_parking, about: needs a parking space, values: ["yes", "no"], ask: "Will you need parking?"}
  - {name: legal_name, about: legal name, ask: "What's your legal name?"}
  - {name: known_as, about: name they go by, ask: "What do you like to be called?"}
  - {name: next_of_kin, about: emergency contact's name}
actions:
  - {name: ask_dress, about: asks about the dress code}
  - {name: ask_arrival, about: asks what time to arrive}
  - {name: ask_first_pay, about: asks when the first salary is paid}
  - {name: ask_where, about: asks where to go on arrival}
  - {name: repeat, about: asks for the question again}
turns:
  - {user: "Starting Monday! Heads up that I'm coeliac", set: {diet: gluten free}}
  - {asked: diet, user: "nothing from an animal, eggs and milk included", set: {diet: vegan}}
  - {asked: id_doc, user: "my green card", set: {id_doc: residence permit}}
  - {asked: shirt, user: "biggest you've got", set: {shirt: extra large}}
  - {asked: known_as, state: {diet: vegan}, user: "Mo. and I do eat cheese and eggs now, just no meat or fish", set: {known_as: Mo, diet: vegetarian}}
  - {asked: diet, user: "kosher"}
  - {asked: id_doc, user: "my passport's expired so that's out"}
  - {asked: legal_name, user: "Everyone says Kit but on paper I'm Christopher Vane", set: {known_as: Kit, legal_name: Christopher Vane}}
  - {user: "Aaliyah Brooks size M passport emergency contact Dion Brooks", set: {legal_name: Aaliyah Brooks, shirt: medium, id_doc: passport, next_of_kin: Dion Brooks}}
  - {asked: shirt, user: "the first. foodwise I'll eat anything", set: {shirt: small, diet: no restrictions}}
  - {asked: id_doc, state: {shirt: medium}, user: "DL. also go up to an L on the tee", set: {id_doc: driving licence, shirt: large}}
  - {asked: known_as, user: "only my gran calls me Margaret, it's Meg", set: {known_as: Meg}}
  - {asked: shirt, state: {legal_name: Ivo Petrov, next_of_kin: Rada Petrova}, user: "if something happens to me call Stefan Petrov instead", set: {next_of_kin: Stefan Petrov}}
  - {asked: needs_parking, user: "I don't own a car", set: {needs_parking: "no"}}
  - {asked: diet, user: "Halal please. I'll be driving in so I'll want somewhere to leave it.", set: {diet: halal, needs_parking: "yes"}}
  - {asked: shirt, user: "are jeans ok or is it a suit place", did: [ask_dress]}
  - {system: "That's everything I need.", user: "when do u want me there n which door", did: [ask_arrival, ask_where]}
  - {asked: id_doc, user: "sorry, missed that", did: [repeat]}
  - {asked: needs_parking, user: "bit nervous ngl"}
  - {system: "Would you like a buddy for your first week?", user: "I'll take all the help I can get", did: [affirm]}
---
task: Register interest in an apprenticeship
slots:
  - {name: trade, about: trade to learn, values: [electrical, plumbing, carpentry, welding, IT], ask: "Which trade interests you?"}
  - {name: intake, about: season to start, values: [spring, summer, autumn, winter], ask: "Which intake?"}
  - {name: can_drive, about: whether the applicant holds a driving licence, values: ["yes", "no"], ask: "Do you have a driving licence?"}
  - {name: age, about: applicant's age, type: integer, ask: "How old are you?"}
  - {name: home_town, about: town they live in, ask: "Where do you live?"}
  - {name: work_town, about: town they want to train in, ask: "Where would you like to train?"}
actions:
  - {name: ask_wage, about: user asks what apprentices earn}
  - {name: ask_grades, about: user asks about entry requirements}
  - {name: ask_job_after, about: user asks about employment after qualifying}
  - {name: ask_length, about: user asks how long the programme lasts}
turns:
  - {user: "wanna be a sparky", set: {trade: electrical}}
  - {asked: trade, user: "pipes, taps, drains, that side of things", set: {trade: plumbing}}
  - {asked: intake, state: {trade: IT}, user: "the fall one", set: {intake: autumn}}
  - {asked: trade, user: "Not computers. I like making things out of wood", set: {trade: carpentry}}
  - {asked: age, user: "19, done a bit of MIG and TIG and want to do it properly", set: {age: "19", trade: welding}}
  - {asked: trade, user: "bricklaying"}
  - {asked: intake, user: "can't do summer"}
  - {asked: home_town, user: "id train in Paisley, i stay in Greenock", set: {work_town: Paisley, home_town: Greenock}}
  - {user: "17 from Swindon networks and servers spring start", set: {age: "17", home_town: Swindon, trade: IT, intake: spring}}
  - {asked: work_town, user: "Hamilton, from the wintr intake", set: {work_town: Hamilton, intake: winter}}
  - {asked: intake, state: {age: "16"}, user: "summer. had my birthday so im 17 now", set: {intake: summer, age: "17"}}
  - {asked: age, user: "left school at 16, I'm 23", set: {age: "23"}}
  - {asked: can_drive, state: {home_town: Bolton, work_town: Wigan}, user: "could I do the placement in Bury instead", set: {work_town: Bury}}
  - {asked: can_drive, user: "passed first time in March", set: {can_drive: "yes"}}
  - {asked: work_town, state: {home_town: Limerick}, user: "anywhere you'll have me", set: {work_town: dontcare}}
  - {asked: trade, user: "i flunked maths does that rule me out", did: [ask_grades]}
  - {asked: intake, user: "how many years is it and do you keep people on at the end", did: [ask_length, ask_job_after]}
  - {asked: home_town, user: "Dudley. is the money any good", set: {home_town: Dudley}, did: [ask_wage]}
  - {user: "g'day, anyone about?"}
  - {system: "Shall I put you on the list for welding?", state: {trade: welding}, user: "yeah maybe, see what me dad says"}
