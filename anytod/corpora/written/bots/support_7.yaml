task: Workplace pension help desk
slots:
  - {name: staff_no, about: employee number, ask: "What's your employee number?"}
  - {name: current_rate, about: percentage of pay contributed now, ask: "What do you pay in now?"}
  - {name: new_rate, about: percentage of pay to contribute from now on, ask: "What would you like to pay in?"}
  - {name: fund, about: investment fund, values: [cautious, balanced, adventurous, ethical, sharia], ask: "Which fund?"}
  - {name: old_provider, about: company that holds a previous pension, ask: "Who is the old pension with?"}
  - {name: old_plan_no, about: plan number of the previous pension, ask: "What's the old plan number?"}
goals:
  - {name: change_rate, about: pay in more or less}
  - {name: switch_fund, about: invest differently}
  - {name: transfer_in, about: bring a previous pension into this one}
  - {name: opt_out, about: leave the scheme}
actions:
  - {name: ask_match, about: asks what the employer adds}
  - {name: ask_advice, about: asks which choice is best for them}
turns:
  - {user: "I'd like to go up to 8% from my current 5%.", set: {new_rate: "8%", current_rate: "5%"}, did: [change_rate]}
  - {asked: staff_no, state: {new_rate: "8%", current_rate: "5%"}, user: "E204417. Does the firm keep pace with me?", set: {staff_no: E204417}, did: [ask_match]}
  - {system: "It matches up to 7%. Change from 5% to 8%?", state: {new_rate: "8%", current_rate: "5%", staff_no: E204417}, user: "Then I'll stop at 7%.", set: {new_rate: "7%"}}
  - {system: "From 5% to 7%?", state: {new_rate: "7%", current_rate: "5%"}, user: "Correct.", did: [affirm]}
  - {system: "Changed.", user: "Great. I also don't want a penny of it in oil, arms or tobacco any more.", set: {fund: ethical}, did: [switch_fund]}
  - {system: "It's moved to the ethical fund.", user: "Thanks very much.", did: [thank]}
  - {user: "im 22 and skint, take me out of the pension", did: [opt_out]}
  - {asked: staff_no, user: "is that on my lanyard. hang on"}
  - {asked: staff_no, user: "e319002", set: {staff_no: e319002}}
  - {system: "You'd lose the employer's money, and missed months can't be bought back. Opt out?", state: {staff_no: e319002}, user: "yeah... i mean what would u do", did: [ask_advice]}
  - {system: "I can't advise, but you could stay in at 2%. Would you like that?", state: {staff_no: e319002}, user: "oh go on then", take: {new_rate: "2%"}, did: [affirm]}
  - {system: "You're on 2%.", user: "safe, bye", did: [goodbye]}
  - {user: "Kindly move my pot from Northgate Life over here, and change my fund at the same time.", set: {old_provider: Northgate Life}, did: [transfer_in, switch_fund]}
  - {asked: old_plan_no, state: {old_provider: Northgate Life}, user: "With you I am E118830; with them, 7744/PP/20918.", set: {staff_no: E118830, old_plan_no: 7744/PP/20918}}
  - {asked: fund, state: {old_provider: Northgate Life, old_plan_no: 7744/PP/20918}, user: "Bitcoin."}
  - {system: "That isn't offered. Which fund?", asked: fund, user: "In that case the least risky, as I retire in 3 years.", set: {fund: cautious}}
  - {system: "Transfer 7744/PP/20918 from Northgate Life. Any guarantees are lost for good. Proceed?", state: {old_provider: Northgate Life, old_plan_no: 7744/PP/20918, fund: cautious}, user: "No, they were taken over. It is Meridian Mutual now.", set: {old_provider: Meridian Mutual}, did: [negate]}
  - {system: "From Meridian Mutual. Proceed?", state: {old_provider: Meridian Mutual, old_plan_no: 7744/PP/20918}, user: "Very good, pending a word with my accountant."}
  - {system: "Shall I start it today?", state: {old_provider: Meridian Mutual}, user: "He has no objection. Please proceed.", did: [affirm]}
  - {system: "Started.", user: "With thanks, I'll bid you good day.", did: [thank, goodbye]}
---
task: Employee stock plan assistant
slots:
  - {name: grant_id, about: which grant, ask: "Which grant ID?"}
  - {name: exercise_qty, about: options to exercise, type: integer, ask: "How many options do you want to exercise?"}
  - {name: sell_qty, about: shares to sell, type: integer, ask: "How many shares do you want to sell?"}
  - {name: limit_price, about: lowest acceptable price per share, type: money, ask: "What's your limit price?"}
  - {name: tax_method, about: how withholding tax is paid, values: [cash, withhold shares], ask: "How will you cover the tax?"}
goals:
  - {name: exercise, about: turn options into shares}
  - {name: sell, about: sell shares}
  - {name: accept_grant, about: accept a new award}
  - {name: cancel_order, about: cancel an open order}
actions:
  - {name: ask_vesting, about: asks when or how much vests}
  - {name: ask_blackout, about: asks whether trading is allowed at present}
turns:
  - {user: "Sell 300 out of the 1000 I'm exercising from ISO-2021-044", set: {sell_qty: "300", exercise_qty: "1000", grant_id: ISO-2021-044}, did: [sell, exercise]}
  - {asked: limit_price, state: {sell_qty: "300", exercise_qty: "1000", grant_id: ISO-2021-044}, user: "Strike is $4.10, and I won't go under $38", set: {limit_price: "$38"}}
  - {asked: tax_method, state: {sell_qty: "300", exercise_qty: "1000", limit_price: "$38"}, user: "Just keep back some of the stock for it", set: {tax_method: withhold shares}}
  - {system: "Exercise 1000 and sell 300 at $38 or better. An exercise is irrevocable. Submit?", state: {sell_qty: "300", exercise_qty: "1000", limit_price: "$38", tax_method: withhold shares}, user: "Kitchen quote came in high. Unload 450", set: {sell_qty: "450"}}
  - {system: "Exercise 1000 and sell 450. Submit?", state: {sell_qty: "450", exercise_qty: "1000", limit_price: "$38"}, user: "Yes, assuming the window's open. Earnings are soon, is it?", did: [ask_blackout]}
  - {system: "It's open until the 15th. Submit?", state: {sell_qty: "450", exercise_qty: "1000", limit_price: "$38"}, user: "Pull the trigger", did: [affirm]}
  - {system: "Submitted.", user: "Appreciated", did: [thank]}
  - {user: "got an email saying i have to click something or i lose my new RSUs?", did: [accept_grant]}
  - {asked: grant_id, user: "RSU-2025-1187", set: {grant_id: RSU-2025-1187}}
  - {system: "Accept RSU-2025-1187 and its terms?", state: {grant_id: RSU-2025-1187}, user: "yep. when do they actually become mine", did: [affirm, ask_vesting]}
  - {system: "A quarter each March.", user: "cool. is the 4th floor coffee machine fixed", did: [off_topic]}
  - {system: "I wouldn't know.", user: "lol ok bye", did: [goodbye]}
  - {user: "Please withdraw the sale I placed yesterday.", did: [cancel_order]}
  - {system: "Withdrawn.", user: "Good. Instead I want to exercise some options.", did: [exercise]}
  - {asked: exercise_qty, user: "Let me open my spreadsheet."}
  - {asked: exercise_qty, user: "250", set: {exercise_qty: "250"}}
  - {asked: tax_method, state: {exercise_qty: "250"}, user: "From my own pocket, I want to keep every share.", set: {tax_method: cash}}
  - {system: "Exercise 250 from NSO-2019-007, tax in cash. Submit?", state: {exercise_qty: "250", tax_method: cash, grant_id: NSO-2019-007}, user: "No, use the one which expires sooner, NSO-2017-031.", set: {grant_id: NSO-2017-031}, did: [negate]}
  - {system: "250 from NSO-2017-031. Submit?", state: {exercise_qty: "250", grant_id: NSO-2017-031}, user: "Yes.", did: [affirm]}
  - {system: "Submitted.", user: "Thank you, until next time.", did: [thank, goodbye]}
---
task: Manager self-service for changes to a team member's job
slots:
  - {name: employee, about: "The person whose record is being changed.", ask: "Who is this for?"}
  - {name: new_manager, about: "The person they will report to.", ask: "Who will they report to?"}
  - {name: current_salary, about: "Their salary before the change.", type: money, ask: "What's their salary now?"}
  - {name: new_salary, about: "Their salary after the change.", type: money, ask: "And the new salary?"}
  - {name: new_title, about: "Their job title after the change.", ask: "What's the new title?"}
  - {name: effective, about: "The date on which the change applies.", type: date, ask: "Effective when?"}
  - {name: outcome, about: "The result of their probation.", values: [passed, extended, failed], ask: "What's the outcome?"}
goals:
  - {name: pay_change, about: "Change someone's salary."}
  - {name: promote, about: "Give someone a more senior title."}
  - {name: change_reporting_line, about: "Move someone to another manager."}
  - {name: record_probation, about: "Record how someone's probation ended."}
actions:
  - {name: ask_band, about: "The manager asks about the pay range for a role."}
  - {name: discard, about: "The manager throws the draft away."}
turns:
  - {user: "Promoting Aisha Bello to Senior Analyst and raising her to £54,000 from £47,500", set: {employee: Aisha Bello, new_title: Senior Analyst, new_salary: "£54,000", current_salary: "£47,500"}, did: [promote, pay_change]}
  - {asked: effective, state: {employee: Aisha Bello, new_title: Senior Analyst, new_salary: "£54,000", current_salary: "£47,500"}, user: "1 April. How high could I have gone at that level?", set: {effective: 1 April}, did: [ask_band]}
  - {system: "Up to £60,000. £47,500 to £54,000 from 1 April. Her letter goes out at once and is binding. Send?", state: {employee: Aisha Bello, new_salary: "£54,000", current_salary: "£47,500", effective: 1 April}, user: "She's worth £56,000", set: {new_salary: "£56,000"}}
  - {system: "£47,500 to £56,000. Send?", state: {employee: Aisha Bello, new_salary: "£56,000", current_salary: "£47,500"}, user: "Make it so", did: [affirm]}
  - {system: "Sent.", user: "Excellent. Next, Tom Reyes takes over as boss of Lina Haddad", set: {new_manager: Tom Reyes, employee: Lina Haddad}, did: [change_reporting_line]}
  - {asked: effective, state: {new_manager: Tom Reyes, employee: Lina Haddad}, user: "Monday", set: {effective: Monday}}
  - {system: "Lina Haddad reports to Tom Reyes from Monday. Save?", state: {new_manager: Tom Reyes, employee: Lina Haddad, effective: Monday}, user: "No, wrong Tom. Tom Rees", set: {new_manager: Tom Rees}, did: [negate]}
  - {system: "Saved with Tom Rees.", user: "Thanks, that's my lot. Bye", did: [thank, goodbye]}
  - {user: "new lads 6 months are up, need to put the result in", did: [record_probation]}
  - {asked: employee, user: "Callum Pike", set: {employee: Callum Pike}}
  - {asked: outcome, state: {employee: Callum Pike}, user: "not sacking him but hes not there yet, give him a bit longer to prove himself", set: {outcome: extended}}
  - {system: "Extend Callum Pike's probation? You can do this only once.", state: {employee: Callum Pike, outcome: extended}, user: "right. only once. hmm"}
  - {system: "Extend it?", state: {employee: Callum Pike, outcome: extended}, user: "aye", did: [affirm]}
  - {system: "Recorded.", user: "ta", did: [thank]}
  - {user: "One of my people has an outside offer and I need to match it.", did: [pay_change]}
  - {asked: employee, user: "This is Dana Whitlock writing, and it's for Jun Sato.", set: {employee: Jun Sato}}
  - {asked: current_salary, state: {employee: Jun Sato}, user: "I'd have to look that up, but the target is $128k.", set: {new_salary: "$128k"}}
  - {asked: current_salary, state: {employee: Jun Sato, new_salary: "$128k"}, user: "$112k", set: {current_salary: "$112k"}}
  - {system: "Jun Sato from $112k to $128k. Send?", state: {employee: Jun Sato, new_salary: "$128k", current_salary: "$112k"}, user: "Hold that thought, Jun's at my door."}
  - {system: "Ready when you are. Send?", state: {employee: Jun Sato, new_salary: "$128k", current_salary: "$112k"}, user: "No. Too late, Jun signed with them. Trash it.", did: [negate, discard]}
---
task: Choose flexible benefits during the yearly window
slots:
  - {name: perks, about: benefits chosen, many: true, values: [cycle to work, gym, life cover, childcare, tech scheme, charity giving, critical illness, meal vouchers, eye tests, will writing], ask: "Which benefits would you like?"}
  - {name: buy_days, about: days of holiday to buy, values: ["1", "2", "3", "4", "5"], ask: "How many days do you want to buy?"}
  - {name: carry_days, about: unused days to carry into next year, values: ["1", "2", "3", "4", "5"], ask: "How many days do you want to carry over?"}
  - {name: include_partner, about: cover a partner too, values: ["yes", "no"], ask: "Should your partner be covered too?"}
  - {name: work_email, about: work email, type: email, ask: "What's your work email?"}
actions:
  - {name: ask_take_home, about: asks about the effect on their pay}
  - {name: ask_deadline, about: asks when the window closes}
  - {name: start_over, about: wants to wipe their choices and begin again}
turns:
  - {user: "I'll have the bike one and life cover, carry 2 days over and buy 4 more", add: {perks: [cycle to work, life cover]}, set: {carry_days: "2", buy_days: "4"}}
  - {asked: include_partner, state: {perks: [cycle to work, life cover], carry_days: "2", buy_days: "4"}, user: "Chance would be a fine thing, I've been single since 2019", set: {include_partner: "no"}}
  - {asked: work_email, state: {perks: [cycle to work, life cover], include_partner: "no"}, user: "s.gilmour@example.com", set: {work_email: s.gilmour@example.com}}
  - {system: "Cycle to work, life cover, 4 days bought and 2 carried. These are locked for a year. Submit?", state: {perks: [cycle to work, life cover], carry_days: "2", buy_days: "4"}, user: "Nearly. How much lighter will my wage packet be?", did: [ask_take_home]}
  - {system: "£131 a month. Submit?", state: {perks: [cycle to work, life cover], carry_days: "2", buy_days: "4"}, user: "Oof. I'll only pay for 3", set: {buy_days: "3"}}
  - {system: "3 bought and 2 carried. Submit?", state: {perks: [cycle to work, life cover], carry_days: "2", buy_days: "3"}, user: "Aye, lock it", did: [affirm]}
  - {system: "Submitted.", user: "Magic, cheers", did: [thank]}
  - {user: "hello, until when I can choose my benefits?", did: [ask_deadline]}
  - {system: "Until 30 November. Which benefits would you like?", asked: perks, user: "help for paying the nursery, and the tickets for lunch", add: {perks: [childcare, meal vouchers]}}
  - {asked: buy_days, state: {perks: [childcare, meal vouchers]}, user: "10"}
  - {system: "The most is five. How many days do you want to buy?", asked: buy_days, user: "so the maximum", set: {buy_days: "5"}}
  - {asked: carry_days, state: {buy_days: "5"}, user: "one", set: {carry_days: "1"}}
  - {system: "Childcare, meal vouchers, 5 bought and 1 carried. Submit?", state: {perks: [childcare, meal vouchers], buy_days: "5", carry_days: "1"}, user: "no, I see I have 3 left from this year, bring all of them", set: {carry_days: "3"}, did: [negate]}
  - {system: "5 bought and 3 carried. Submit?", state: {buy_days: "5", carry_days: "3"}, user: "perfect, thanks, bye", did: [affirm, thank, goodbye]}
  - {user: "gym + critical illness + pet insurance", add: {perks: [gym, critical illness]}}
  - {asked: include_partner, state: {perks: [gym, critical illness]}, user: "texting him now"}
  - {asked: include_partner, state: {perks: [gym, critical illness]}, user: "yes", set: {include_partner: "yes"}}
  - {system: "Gym and critical illness, with your partner. Submit?", state: {perks: [gym, critical illness], include_partner: "yes"}, user: "who am i kidding ill never work out. tech scheme instead", remove: {perks: [gym]}, add: {perks: [tech scheme]}}
  - {system: "Tech scheme and critical illness. Submit?", state: {perks: [tech scheme, critical illness], include_partner: "yes"}, user: "ugh no ive made a mess, back to square one pls", did: [negate, start_over]}
  - {system: "All cleared.", user: "ill do it tmrw. night", did: [goodbye]}
---
task: Performance review cycle helper
slots:
  - {name: reviewee, about: person being reviewed, ask: "Whose review is it?"}
  - {name: peers, about: colleagues asked for feedback, many: true, ask: "Who should give feedback?"}
  - {name: results_score, about: rating for what was delivered, values: ["1", "2", "3", "4", "5"], ask: "Results, from 1 to 5?"}
  - {name: behaviour_score, about: rating for how they work with others, values: ["1", "2", "3", "4", "5"], ask: "Behaviour, from 1 to 5?"}
  - {name: new_deadline, about: later due date, type: date, ask: "When can you finish by?"}
goals:
  - {name: request_feedback, about: ask colleagues for feedback}
  - {name: submit_rating, about: rate a direct report}
  - {name: extension, about: get more time}
  - {name: appeal, about: challenge one's own rating}
actions:
  - {name: ask_who_sees, about: asks who can read what is written}
  - {name: nudge, about: wants late reviewers reminded}
turns:
  - {user: "Scores for Olu Adeyemi: a 3 for teamwork and a 5 for delivery", set: {reviewee: Olu Adeyemi, behaviour_score: "3", results_score: "5"}, did: [submit_rating]}
  - {system: "Olu Adeyemi: results 5, behaviour 3. Ratings can't be edited once released. Release?", state: {reviewee: Olu Adeyemi, behaviour_score: "3", results_score: "5"}, user: "He has mentored both grads, to be fair. Nudge the lower one to 4", set: {behaviour_score: "4"}}
  - {system: "Results 5, behaviour 4. Release?", state: {reviewee: Olu Adeyemi, behaviour_score: "4", results_score: "5"}, user: "I stand by that, yes", did: [affirm]}
  - {system: "Released.", user: "OK, now rate Bex Carter", set: {reviewee: Bex Carter}, did: [submit_rating]}
  - {asked: results_score, state: {reviewee: Bex Carter}, user: "2", set: {results_score: "2"}}
  - {asked: behaviour_score, state: {reviewee: Bex Carter, results_score: "2"}, user: "Top marks, everyone adores her", set: {behaviour_score: "5"}}
  - {system: "Bex Carter: results 2, behaviour 5. Release?", state: {reviewee: Bex Carter, results_score: "2", behaviour_score: "5"}, user: "No, not until I've talked to her. Can I have till Friday?", set: {new_deadline: Friday}, did: [negate, extension]}
  - {system: "You have until Friday.", user: "Thanks, bye", did: [thank, goodbye]}
  - {user: "can u ask Mia, Deshawn and Piotr what they think of my work", add: {peers: [Mia, Deshawn, Piotr]}, did: [request_feedback]}
  - {system: "Ask Mia, Deshawn and Piotr?", state: {peers: [Mia, Deshawn, Piotr]}, user: "sure wait does my manager get to read it raw", did: [ask_who_sees]}
  - {system: "Yes, in full. Ask them?", state: {peers: [Mia, Deshawn, Piotr]}, user: "then Hannah in place of Piotr lol", remove: {peers: [Piotr]}, add: {peers: [Hannah]}}
  - {system: "Ask Mia, Deshawn and Hannah?", state: {peers: [Mia, Deshawn, Hannah]}, user: "yep", did: [affirm]}
  - {system: "Sent.", user: "and poke them if they drag their feet", did: [nudge]}
  - {system: "Will do.", user: "tysm", did: [thank]}
  - {user: "I consider the mark I was given unjust, and I shall need longer than the usual week to set out why.", did: [appeal, extension]}
  - {asked: reviewee, user: "My own. Gordon Lisle.", set: {reviewee: Gordon Lisle}}
  - {asked: new_deadline, state: {reviewee: Gordon Lisle}, user: "I must consult my diary."}
  - {asked: new_deadline, state: {reviewee: Gordon Lisle}, user: "I am away until the 10th, so the 18th.", set: {new_deadline: the 18th}}
  - {system: "An appeal can lower a rating as well as raise it, and is final. Lodge it?", state: {reviewee: Gordon Lisle, new_deadline: the 18th}, user: "I'll take my chances. Lodge it.", did: [affirm]}
  - {system: "Lodged.", user: "Good evening to you; I am logging off.", did: [goodbye]}
---
task: Company car scheme desk
slots:
  - {name: first_pick, about: "car wanted most", ask: "Which car would you like?"}
  - {name: second_pick, about: "car to order if the first is unavailable", ask: "And a second choice?"}
  - {name: term, about: "lease length", values: [24 months, 36 months, 48 months], ask: "How long a lease?"}
  - {name: home_charging, about: "can charge at home", values: ["yes", "no"], ask: "Could you charge a car at home?"}
  - {name: registration, about: "registration of the present company car", ask: "What's the registration?"}
  - {name: handback, about: "day the car is handed back", type: date, ask: "When can we collect it?"}
goals:
  - {name: order_car, about: "order a company car"}
  - {name: return_car, about: "give a company car back"}
  - {name: take_allowance, about: "have money instead of a car"}
actions:
  - {name: ask_tax, about: "asks about tax on the benefit"}
  - {name: ask_delivery, about: "asks how long a new car takes to come"}
  - {name: test_drive, about: "wants to try a car first"}
turns:
  - {user: "Time for a new motor. I'd settle for the Kia Niro but what I really want is the Polestar 2", set: {second_pick: Kia Niro, first_pick: Polestar 2}, did: [order_car]}
  - {asked: term, state: {second_pick: Kia Niro, first_pick: Polestar 2}, user: "Three years", set: {term: 36 months}}
  - {asked: home_charging, state: {first_pick: Polestar 2, term: 36 months}, user: "Had a wallbox put in the garage last spring", set: {home_charging: "yes"}}
  - {system: "Polestar 2, or else Kia Niro, for 36 months. Factory orders can't be cancelled. Order?", state: {second_pick: Kia Niro, first_pick: Polestar 2, term: 36 months, home_charging: "yes"}, user: "If it falls through I'd sooner have the Skoda Enyaq", set: {second_pick: Skoda Enyaq}}
  - {system: "Polestar 2, or else Skoda Enyaq. Order?", state: {second_pick: Skoda Enyaq, first_pick: Polestar 2, term: 36 months}, user: "Get it ordered. When will it be on my drive?", did: [affirm, ask_delivery]}
  - {system: "In about 14 weeks.", user: "Smashing, thanks", did: [thank]}
  - {user: "I barely drive now. Please fetch DK22 HVN and put the cash in my salary instead.", set: {registration: DK22 HVN}, did: [return_car, take_allowance]}
  - {asked: handback, state: {registration: DK22 HVN}, user: "30 June", set: {handback: 30 June}}
  - {system: "Collect DK22 HVN on 30 June. You can't rejoin for three years. Confirm?", state: {registration: DK22 HVN, handback: 30 June}, user: "Almost certainly. Does the Revenue take more of the cash than of the car?", did: [ask_tax]}
  - {system: "The allowance is taxed as salary. Confirm?", state: {registration: DK22 HVN, handback: 30 June}, user: "No, not that date, I'm away. 7 July.", set: {handback: 7 July}, did: [negate]}
  - {system: "7 July. Confirm?", state: {registration: DK22 HVN, handback: 7 July}, user: "I confirm.", did: [affirm]}
  - {system: "Arranged.", user: "Goodbye.", did: [goodbye]}
  - {user: "just got promoted and apparently i get a car?? want one", did: [order_car]}
  - {asked: first_pick, user: "ooh let me look at the list again"}
  - {asked: first_pick, user: "mini cooper", set: {first_pick: mini cooper}}
  - {asked: second_pick, state: {first_pick: mini cooper}, user: "honestly anything", set: {second_pick: dontcare}}
  - {asked: home_charging, state: {first_pick: mini cooper, second_pick: dontcare}, user: "9th floor flat and street parking so", set: {home_charging: "no"}}
  - {asked: term, state: {first_pick: mini cooper, home_charging: "no"}, user: "shortest one. can i have a spin in it before i commit", set: {term: 24 months}, did: [test_drive]}
  - {system: "The dealer will ring you to arrange one.", user: "amazing. what should i wear on my first day as a manager", did: [off_topic]}
  - {system: "I only handle cars.", user: "haha fair, thanks, see ya", did: [thank, goodbye]}
---
task: Mandatory training records for hospital porters and cleaners
slots:
  - {name: course, about: Course, values: [fire safety, manual handling, infection control, data protection, safeguarding, food hygiene, conflict resolution, equality, chemical safety, basic life support], ask: "Which course?"}
  - {name: payroll_no, about: Payroll no., ask: "Payroll number?"}
  - {name: completed_on, about: Date passed, type: date, ask: "When did you pass it?"}
  - {name: expires_on, about: Date it runs out, type: date, ask: "When does it expire?"}
  - {name: cert_no, about: Certificate no., ask: "Certificate number?"}
goals:
  - {name: enrol, about: Sign up for a course}
  - {name: record_external, about: Have a certificate from elsewhere counted}
  - {name: reset_attempts, about: Get more tries at a test}
  - {name: whats_due, about: See which courses are outstanding}
actions:
  - {name: ask_paid_time, about: Asks whether training time is paid}
  - {name: tell_manager, about: Wants their manager informed}
turns:
  - {user: "I did the one about lifting without hurting your back at my last job, can that count here", set: {course: manual handling}, did: [record_external]}
  - {asked: completed_on, state: {course: manual handling}, user: "Says valid to 9 Jan 2027, issued 10 Jan 2025", set: {expires_on: 9 Jan 2027, completed_on: 10 Jan 2025}}
  - {asked: cert_no, state: {course: manual handling, expires_on: 9 Jan 2027, completed_on: 10 Jan 2025}, user: "MH-553019", set: {cert_no: MH-553019}}
  - {asked: payroll_no, state: {course: manual handling, cert_no: MH-553019}, user: "27714093", set: {payroll_no: "27714093"}}
  - {system: "Manual handling, passed 10 Jan 2025, expires 9 Jan 2027. Save?", state: {course: manual handling, expires_on: 9 Jan 2027, completed_on: 10 Jan 2025}, user: "Smudge on it, it runs out 9 Jan 2028", set: {expires_on: 9 Jan 2028}}
  - {system: "Expires 9 Jan 2028. Save?", state: {course: manual handling, expires_on: 9 Jan 2028, completed_on: 10 Jan 2025}, user: "Yeah. And let Sheila know so she gets off my back, she's my supervisor", did: [affirm, tell_manager]}
  - {system: "Saved, and she's been told.", user: "Cheers mate", did: [thank]}
  - {user: "I fail three time the quiz and now is lock", did: [reset_attempts]}
  - {asked: course, user: "about wash the hands and not spread the germs", set: {course: infection control}}
  - {asked: payroll_no, state: {course: infection control}, user: "wait please I take my payslip"}
  - {asked: payroll_no, state: {course: infection control}, user: "ward 12, payroll 30088215", set: {payroll_no: "30088215"}}
  - {system: "A reset erases your progress, and you must watch all the videos again. Reset?", state: {course: infection control, payroll_no: "30088215"}, user: "ok but they pay me for this hours?", did: [ask_paid_time]}
  - {system: "Yes, it's paid. Reset?", state: {course: infection control, payroll_no: "30088215"}, user: "yes do please", did: [affirm]}
  - {system: "It's reset.", user: "thank you, bye bye", did: [thank, goodbye]}
  - {user: "what am i behind on and stick me on fire safety while ur there, 28840017", set: {course: fire safety, payroll_no: "28840017"}, did: [whats_due, enrol]}
  - {system: "Fire safety is in date, but safeguarding is overdue. Enrol you on that instead?", state: {course: fire safety, payroll_no: "28840017"}, user: "go for it", take: {course: safeguarding}, did: [affirm]}
  - {system: "Enrolled.", user: "sound. put me down for forklift an all", did: [enrol]}
  - {system: "We don't run that. Which course?", asked: course, user: "the cpr one then", set: {course: basic life support}}
  - {system: "Basic life support, for payroll number 28840017?", state: {course: basic life support, payroll_no: "28840017"}, user: "nah i typed me number wrong its 28840071", set: {payroll_no: "28840071"}, did: [negate]}
  - {system: "Enrolled under 28840071.", user: "breaks over, see yous", did: [goodbye]}
---
task: Ask HR for permission to work abroad for a while
slots:
  - {name: based_in, about: country of the employment contract, ask: "Which country are you employed in?"}
  - {name: going_to, about: country they would work from, ask: "Where do you want to work from?"}
  - {name: first_day, about: first working day abroad, type: date, ask: "What's your first day there?"}
  - {name: last_day, about: last working day abroad, type: date, ask: "And your last?"}
  - {name: status, about: their right to work in that country, values: [citizen, permanent resident, work visa, none], ask: "What's your right to work there?"}
  - {name: signs_contracts, about: whether they sign deals for the company, values: ["yes", "no"], ask: "Do you sign contracts for the company?"}
actions:
  - {name: ask_days_left, about: asks how many days abroad they are allowed}
  - {name: ask_laptop, about: asks about taking company equipment}
  - {name: withdraw, about: takes the request back}
turns:
  - {user: "I'd love to work from Portugal 3 July to 28 July. I'm on the Ireland payroll.", set: {going_to: Portugal, first_day: 3 July, last_day: 28 July, based_in: Ireland}}
  - {asked: status, state: {going_to: Portugal, based_in: Ireland}, user: "I was born in Porto and have the passport.", set: {status: citizen}}
  - {asked: signs_contracts, state: {going_to: Portugal, status: citizen}, user: "I'm a junior designer, nobody lets me near a pen.", set: {signs_contracts: "no"}}
  - {system: "Portugal, 3 July to 28 July. Approved days count against your allowance even if unused. Submit?", state: {going_to: Portugal, based_in: Ireland, first_day: 3 July, last_day: 28 July}, user: "Could I stretch it to 4 August? How many do I get a year?", set: {last_day: 4 August}, did: [ask_days_left]}
  - {system: "Thirty, so that fits. 3 July to 4 August. Submit?", state: {going_to: Portugal, first_day: 3 July, last_day: 4 August}, user: "Yes please!", did: [affirm]}
  - {system: "Submitted.", user: "Obrigada, thanks so much!", did: [thank]}
  - {user: "Need to work remotely from overseas for a bit, family stuff"}
  - {asked: based_in, user: "Canada", set: {based_in: Canada}}
  - {asked: going_to, state: {based_in: Canada}, user: "Stopping over in Japan but I'd be working in Vietnam", set: {going_to: Vietnam}}
  - {asked: first_day, state: {based_in: Canada, going_to: Vietnam}, user: "I know I finish Feb 21, start is up in the air", set: {last_day: Feb 21}}
  - {asked: first_day, state: {going_to: Vietnam, last_day: Feb 21}, user: "Gimme a sec, calling my sister"}
  - {asked: first_day, state: {going_to: Vietnam, last_day: Feb 21}, user: "Feb 3", set: {first_day: Feb 3}}
  - {asked: status, state: {going_to: Vietnam, first_day: Feb 3, last_day: Feb 21}, user: "I'd just be a tourist, no permit of any kind", set: {status: none}}
  - {system: "Then it will probably be refused. Submit anyway?", state: {going_to: Vietnam, status: none}, user: "Nah, pull it, I'll use vacation", did: [negate, withdraw]}
  - {system: "Withdrawn.", user: "Later", did: [goodbye]}
  - {user: "to Spain from Germany, ending 15.11., starting 21.10.", set: {going_to: Spain, based_in: Germany, last_day: "15.11.", first_day: "21.10."}}
  - {asked: signs_contracts, state: {going_to: Spain, based_in: Germany}, user: "Yes", set: {signs_contracts: "yes"}}
  - {system: "Employed in Germany, working from Spain. Submit?", state: {going_to: Spain, based_in: Germany, signs_contracts: "yes"}, user: "No. I live in Germany but the contract is with our office in Austria.", set: {based_in: Austria}, did: [negate]}
  - {system: "Employed in Austria, working from Spain. Submit?", state: {going_to: Spain, based_in: Austria}, user: "Only when my work notebook may cross the border. May it?", did: [ask_laptop]}
  - {system: "It may. Submit?", state: {going_to: Spain, based_in: Austria}, user: "Then yes. Thanks and goodbye.", did: [affirm, thank, goodbye]}
---
task: Pay services for hourly restaurant-chain staff
slots:
  - {name: crew_id, about: crew member's ID, ask: "What's your crew ID?"}
  - {name: store_no, about: store number, ask: "Which store number?"}
  - {name: advance, about: how much earned pay to take early, type: money, ask: "How much do you want early?"}
  - {name: tax_year, about: year of the tax form, ask: "Which year?"}
  - {name: delivery, about: how the form is sent, values: [email, paper mail, pick up in store], ask: "How should we send it?"}
  - {name: filing_status, about: tax filing status, values: [single, married filing jointly, head of household], ask: "What's your filing status?"}
goals:
  - {name: early_pay, about: get wages before payday}
  - {name: reissue_w2, about: get another copy of a year-end tax form}
  - {name: change_withholding, about: change how much tax is taken out}
  - {name: stop_check, about: void a lost paper paycheck and get another}
actions:
  - {name: ask_payday, about: asks when the next payday is}
  - {name: ask_fee, about: asks if a service has a fee}
turns:
  - {user: "car died and i cant wait til payday, need $150", set: {advance: "$150"}, did: [early_pay]}
  - {asked: crew_id, state: {advance: "$150"}, user: "im at 0412, my id is 7780321", set: {store_no: "0412", crew_id: "7780321"}}
  - {system: "$150 now, taken from your next check. It can't be sent back. OK?", state: {advance: "$150", store_no: "0412", crew_id: "7780321"}, user: "tow guy wants $185 so that. yall take a cut?", set: {advance: "$185"}, did: [ask_fee]}
  - {system: "There's no fee. Send $185?", state: {advance: "$185"}, user: "yes maam", did: [affirm]}
  - {system: "Sent.", user: "bless. when does the rest hit", did: [thank, ask_payday]}
  - {system: "Friday the 14th.", user: "aight peace", did: [goodbye]}
  - {user: "I need my 2023 W-2 again, and I got married so my taxes need updating.", set: {tax_year: "2023"}, did: [reissue_w2, change_withholding]}
  - {asked: crew_id, state: {tax_year: "2023"}, user: "5520918", set: {crew_id: "5520918"}}
  - {asked: store_no, state: {tax_year: "2023", crew_id: "5520918"}, user: "1177", set: {store_no: "1177"}}
  - {asked: delivery, state: {tax_year: "2023", crew_id: "5520918", store_no: "1177"}, user: "I'll grab it from the manager on my next shift.", set: {delivery: pick up in store}}
  - {asked: filing_status, state: {delivery: pick up in store}, user: "My wife and I are doing one return together.", set: {filing_status: married filing jointly}}
  - {system: "The 2023 W-2 to store 1177 for crew ID 5520918. Right?", state: {tax_year: "2023", crew_id: "5520918", store_no: "1177"}, user: "Oh, I transferred, I'm at 1180 now.", set: {store_no: "1180"}}
  - {system: "To store 1180. Right?", state: {tax_year: "2023", crew_id: "5520918", store_no: "1180"}, user: "You got it. Thank you.", did: [affirm, thank]}
  - {user: "my check go in the washing machine, is destroyed", did: [stop_check]}
  - {asked: crew_id, user: "un momento I look my badge"}
  - {asked: crew_id, user: "6603447", set: {crew_id: "6603447"}}
  - {system: "I'll void the check of crew ID 6603447 permanently. Go ahead?", state: {crew_id: "6603447"}, user: "no no, is 6603441, the last is one", set: {crew_id: "6603441"}, did: [negate]}
  - {system: "Void the check of 6603441?", state: {crew_id: "6603441"}, user: "ok maybe, first I try dry it with the iron"}
  - {system: "Shall I void it?", state: {crew_id: "6603441"}, user: "si yes, now is also burned", did: [affirm]}
  - {system: "A new one will be at your store on Tuesday.", user: "gracias, see you", did: [thank, goodbye]}
---
task: Internal job board for current employees
slots:
  - {name: posting, about: "reference of the vacancy", ask: "Which posting?"}
  - {name: current_dept, about: "where the employee works now", ask: "Which department are you in now?"}
  - {name: target_dept, about: "where they want to work", ask: "Which department interests you?"}
  - {name: move_type, about: "kind of move", values: [permanent, secondment, job shadowing], ask: "Permanent, secondment or shadowing?"}
  - {name: manager_knows, about: "whether their manager has been told", values: ["yes", "no"], ask: "Does your manager know?"}
goals:
  - {name: apply, about: "apply for a vacancy"}
  - {name: set_alert, about: "be told about future vacancies"}
  - {name: withdraw_application, about: "pull out of a vacancy"}
  - {name: get_feedback, about: "learn why they were turned down"}
actions:
  - {name: ask_confidential, about: "asks whether it is kept private"}
  - {name: ask_closing_date, about: "asks when applications close"}
turns:
  - {user: "Ping me whenever something opens in Product, I've had enough of Customer Care", set: {target_dept: Product, current_dept: Customer Care}, did: [set_alert]}
  - {asked: move_type, state: {target_dept: Product, current_dept: Customer Care}, user: "I'd take any of them at this point", set: {move_type: dontcare}}
  - {asked: manager_knows, state: {target_dept: Product, move_type: dontcare}, user: "She'd have a fit if she found out. This stays between us, right?", set: {manager_knows: "no"}, did: [ask_confidential]}
  - {system: "It does. An alert for Product, from Customer Care. Save?", state: {target_dept: Product, current_dept: Customer Care, manager_knows: "no"}, user: "Thinking about it, UX Research is more me", set: {target_dept: UX Research}}
  - {system: "An alert for UX Research. Save?", state: {target_dept: UX Research, current_dept: Customer Care}, user: "Yep", did: [affirm]}
  - {system: "Saved. REQ-30418 in UX Research is open now. Would you like to apply?", state: {target_dept: UX Research}, user: "Ooh. Maybe! How long have I got to decide?", did: [ask_closing_date]}
  - {system: "Until the 20th.", user: "Thanks, I'll be back. Bye!", did: [thank, goodbye]}
  - {user: "I wish to put my name forward for REQ-29975.", set: {posting: REQ-29975}, did: [apply]}
  - {asked: current_dept, state: {posting: REQ-29975}, user: "The post is in Treasury; I am presently in Internal Audit.", set: {target_dept: Treasury, current_dept: Internal Audit}}
  - {asked: move_type, state: {posting: REQ-29975, target_dept: Treasury, current_dept: Internal Audit}, user: "On loan for a year, after which I'd return to my own desk.", set: {move_type: secondment}}
  - {asked: manager_knows, state: {move_type: secondment}, user: "It was his idea.", set: {manager_knows: "yes"}}
  - {system: "REQ-29975, a secondment from Internal Audit to Treasury. Submit?", state: {posting: REQ-29975, target_dept: Treasury, current_dept: Internal Audit, move_type: secondment}, user: "No, my team has been renamed Risk Assurance.", set: {current_dept: Risk Assurance}, did: [negate]}
  - {system: "From Risk Assurance to Treasury. Submit?", state: {target_dept: Treasury, current_dept: Risk Assurance}, user: "All correct.", did: [affirm]}
  - {user: "take me out of the running for one job, and id like to know why i didnt get the other", did: [withdraw_application, get_feedback]}
  - {system: "The withdrawal first. Which posting?", asked: posting, user: "erm let me find the email"}
  - {asked: posting, user: "req-30102", set: {posting: req-30102}}
  - {system: "You can't reapply once you withdraw. Withdraw from REQ-30102?", state: {posting: req-30102}, user: "yeah no i know, its just hard"}
  - {system: "Withdraw?", state: {posting: req-30102}, user: "do it", did: [affirm]}
  - {system: "Withdrawn. Now the feedback. Which posting?", asked: posting, user: "the one that rejected me was req-28840", set: {posting: req-28840}}
  - {system: "The hiring manager will write to you this week.", user: "cheers for that", did: [thank]}
