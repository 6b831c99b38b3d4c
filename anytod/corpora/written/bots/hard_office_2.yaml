task: Request time off work
slots:
  - {name: kind, about: type of leave, values: [annual, bereavement, jury duty, study, unpaid, time in lieu], ask: "What type of leave is it?"}
  - {name: portion, about: part of the day taken, values: [full day, morning, afternoon], ask: "Full day, morning or afternoon?"}
  - {name: first_day, about: first day away, type: date, ask: "What's your first day off?"}
  - {name: return_day, about: day back at work, type: date, ask: "When are you back?"}
  - {name: cover, about: colleague who covers, ask: "Who's covering for you?"}
  - {name: reachable, about: can be contacted while away, values: ["yes", "no"], ask: "Can we contact you while you're away?"}
goals:
  - {name: book_leave, about: user wants to request leave}
  - {name: cancel_leave, about: user wants to cancel leave already booked}
  - {name: check_balance, about: user wants to know their remaining allowance}
actions:
  - {name: ask_carry_over, about: user asks about carrying days into next year}
  - {name: ask_who_off, about: user asks who else in the team is away}
  - {name: ask_approval_time, about: user asks how long approval takes}
turns:
  - {user: "My grandad passed away and I need to be off for the funeral", set: {kind: bereavement}, did: [book_leave]}
  - {asked: kind, user: "been summoned to sit on a trial", set: {kind: jury duty}}
  - {asked: kind, state: {first_day: 6 June}, user: "not holiday, I'm revising for my accountancy exams", set: {kind: study}}
  - {asked: portion, state: {first_day: Friday}, user: "I'd leave at lunch and not come back", set: {portion: afternoon}}
  - {asked: cover, state: {kind: annual}, user: "Bea. actually take it out of the extra hours I banked last weekend", set: {cover: Bea, kind: time in lieu}}
  - {asked: kind, user: "paternity"}
  - {asked: kind, state: {first_day: 3 March}, user: "Would unpaid leave affect my pension?"}
  - {user: "pls book PTO, back in on 22 Aug, off from 11 Aug", set: {kind: annual, return_day: 22 Aug, first_day: 11 Aug}, did: [book_leave]}
  - {asked: first_day, user: "thurs am only, Milos is holding the fort", set: {first_day: thurs, portion: morning, cover: Milos}}
  - {asked: return_day, state: {first_day: 4 Nov, cover: Ines}, user: "18 Nov, and it's Farouk standing in now", set: {return_day: 18 Nov, cover: Farouk}}
  - {asked: first_day, user: "2/9 without pay", set: {first_day: 2/9, kind: unpaid}}
  - {asked: cover, user: "I covered for Anneke at Easter so this time it's Joss's turn to do mine", set: {cover: Joss}}
  - {asked: reachable, state: {first_day: 7 July, return_day: 14 July}, user: "hmm, I'd like to go earlier, 4 July. same return", set: {first_day: 4 July}}
  - {asked: reachable, state: {kind: annual}, user: "I'll be up a mountain with zero signal", set: {reachable: "no"}}
  - {asked: cover, user: "Tam, though my phone's always on if he gets stuck", set: {cover: Tam, reachable: "yes"}}
  - {user: "how many days hv i got left n do i lose them in jan", did: [check_balance, ask_carry_over]}
  - {user: "Trip's fallen through so I'll be working that week after all", did: [cancel_leave]}
  - {asked: first_day, user: "would I be clashing with anybody?", did: [ask_who_off]}
  - {user: "howzit"}
  - {system: "Annual leave from 7 July, back on 14 July. Send it to your manager?", state: {kind: annual, first_day: 7 July, return_day: 14 July}, user: "yep, once I've run it past my wife"}
---
task: Call in sick
slots:
  - {name: reason, about: "What kind of illness is it?", values: [cold or flu, stomach, headache, back pain, injury, stress], ask: "What's the reason for your absence?"}
  - {name: shift, about: "Which shift will be missed?", values: [early, late, night], ask: "Are you on the early, late or night shift?"}
  - {name: work_related, about: "Was it caused by work?", values: ["yes", "no"], ask: "Was it caused by anything at work?"}
  - {name: employee, about: "Who is off sick?", ask: "Who's calling in?"}
  - {name: supervisor, about: "Who is their supervisor?", ask: "Who's your supervisor?"}
  - {name: expected_back, about: "When do they expect to return?", ask: "When do you expect to be back?"}
actions:
  - {name: ask_sick_pay, about: "Are they asking about sick pay?"}
  - {name: ask_note, about: "Are they asking whether a medical certificate is needed?"}
  - {name: ask_tell_boss, about: "Are they asking whether they must also inform their supervisor?"}
  - {name: human, about: "Do they want someone from HR?"}
turns:
  - {user: "can't come in, been throwing up since that kebab", set: {reason: stomach}}
  - {asked: reason, user: "migraine", set: {reason: headache}}
  - {asked: reason, state: {employee: Dana Pruitt}, user: "Runny nose, sneezing, shivers, the lot", set: {reason: cold or flu}}
  - {asked: shift, state: {reason: back pain}, user: "graveyard", set: {shift: night}}
  - {asked: expected_back, user: "Honestly can't say. I'm completely burnt out and the pressure has got on top of me", set: {reason: stress}}
  - {asked: reason, user: "just feeling poorly"}
  - {asked: shift, user: "sorry for the late notice"}
  - {user: "Kofi Mensah here, tell Brenda I've sprained my wrist and will be in Monday", set: {employee: Kofi Mensah, supervisor: Brenda, reason: injury, expected_back: Monday}}
  - {asked: employee, user: "I report to Mr Osei, my name is Lucia Ferraro", set: {supervisor: Mr Osei, employee: Lucia Ferraro}}
  - {asked: shift, user: "1st one. hopefully ok by weds", set: {shift: early, expected_back: weds}}
  - {asked: supervisor, state: {shift: early}, user: "Gareth and I've swapped onto lates this week", set: {supervisor: Gareth, shift: late}}
  - {asked: employee, user: "This is Moira, I'm ringing for my husband Angus Tait, he's the one who works for you", set: {employee: Angus Tait}}
  - {asked: expected_back, user: "been rough since Sunday, should be fine for Thursday", set: {expected_back: Thursday}}
  - {asked: work_related, state: {reason: back pain}, user: "it went while I was shifting your pallets", set: {work_related: "yes"}}
  - {asked: reason, user: "broke my toe playing five-a-side with my mates", set: {reason: injury, work_related: "no"}}
  - {asked: expected_back, user: "do i still get my money for today", did: [ask_sick_pay]}
  - {asked: supervisor, user: "Yelena. Should I ring her too or does this do it?", set: {supervisor: Yelena}, did: [ask_tell_boss]}
  - {system: "That's logged. Get well soon.", user: "ta, off back to bed, ttyl", did: [thank, goodbye]}
  - {asked: shift, user: "can someone water the plant in my cubby"}
  - {system: "Lucia Ferraro, stomach, back on Friday. Is that right?", state: {employee: Lucia Ferraro, reason: stomach, expected_back: Friday}, user: "that's about the size of it", did: [affirm]}
---
task: Ask HR for a proof-of-employment letter
slots:
  - {name: purpose, about: why the letter is needed, values: [visa, tenancy, childcare, university, court], ask: "What is the letter for?"}
  - {name: language, about: language of the letter, values: [English, French, German, Spanish, Japanese], ask: "Which language should it be in?"}
  - {name: format, about: how the letter is supplied, values: [digital, paper, both], ask: "Digital, paper or both?"}
  - {name: show_salary, about: whether the letter states the salary, values: ["yes", "no"], ask: "Should it state your salary?"}
  - {name: employee, about: employee's name, ask: "What's your full name?"}
  - {name: addressee, about: person the letter is addressed to, ask: "Who should it be addressed to?"}
  - {name: deadline, about: date it is needed by, type: date}
actions:
  - {name: ask_turnaround, about: asks how long it takes}
  - {name: ask_preview, about: asks to see a draft first}
  - {name: ask_signatory, about: asks who signs the letter}
  - {name: ask_confidential, about: asks whether their manager will be told}
turns:
  - {user: "My new landlord wants something in writing that says I work here", set: {purpose: tenancy}}
  - {asked: purpose, user: "the consulate asks it for my entry permit", set: {purpose: visa}}
  - {asked: language, state: {purpose: visa}, user: "auf Deutsch bitte", set: {language: German}}
  - {asked: format, user: "a PDF is all I need", set: {format: digital}}
  - {asked: addressee, user: "Mrs Albright, she runs my toddler's nursery and needs it for his place", set: {addressee: Mrs Albright, purpose: childcare}}
  - {asked: language, user: "Portuguese please"}
  - {asked: purpose, user: "It isn't for a visa, if that's what you're thinking."}
  - {user: "Letter for Hiro Tanabe addressed to Dean Whitlock, for my master's application, by 30 January", set: {employee: Hiro Tanabe, addressee: Dean Whitlock, purpose: university, deadline: 30 January}}
  - {asked: language, user: "espanol hard copy", set: {language: Spanish, format: paper}}
  - {asked: employee, user: "Odile Marchand. It's no use to me after the 9th", set: {employee: Odile Marchand, deadline: the 9th}}
  - {asked: format, state: {language: English}, user: "one emailed and one printed, and switch it to French", set: {format: both, language: French}}
  - {asked: addressee, user: "Mr Pike asked for it but it has to be made out to Judith Amory", set: {addressee: Judith Amory}}
  - {asked: format, state: {employee: Jon Reyes, addressee: Jon Baxter}, user: "mine is spelt John Reyes, his is right as it is", set: {employee: John Reyes}}
  - {asked: show_salary, user: "what I earn is none of their business", set: {show_salary: "no"}}
  - {asked: language, user: "English. They want to see how much I make.", set: {language: English, show_salary: "yes"}}
  - {asked: purpose, user: "will this get back to my boss", did: [ask_confidential]}
  - {asked: format, user: "can i cast an eye over it b4 it goes, also whose name is at the bottom", did: [ask_preview, ask_signatory]}
  - {system: "Your request is with HR.", user: "Are we talking hours or days?", did: [ask_turnaround]}
  - {asked: employee, user: "Who won the cricket?", did: [off_topic]}
  - {system: "Shall I also keep a copy on your personnel file?", user: "I'd sooner you didn't", did: [negate]}
---
task: Apply for a flexible working arrangement
slots:
  - {name: pattern, about: arrangement requested, values: [remote, part time, compressed week, job share, term time], ask: "What arrangement would you like?"}
  - {name: reason, about: main reason for it, values: [children, elder care, health, education, commute], ask: "What's the main reason?"}
  - {name: trial, about: willing to do a trial period, values: ["yes", "no"], ask: "Would you accept a trial period?"}
  - {name: hours_now, about: weekly hours at present, type: number, ask: "How many hours do you do now?"}
  - {name: hours_wanted, about: weekly hours wanted, type: number, ask: "How many would you like to do?"}
  - {name: start, about: when it should begin, ask: "When should it begin?"}
actions:
  - {name: ask_pay_effect, about: user asks how pay would change}
  - {name: ask_holiday_effect, about: user asks how holiday entitlement would change}
  - {name: ask_appeal, about: user asks what they can do if refused}
  - {name: save_draft, about: user wants to save and finish later}
  - {name: restart, about: user wants to start over}
turns:
  - {user: "I'd like to wfh permanently, two hours each way on the motorway is killing me", set: {pattern: remote, reason: commute}}
  - {asked: pattern, user: "same hours squeezed into four longer days", set: {pattern: compressed week}}
  - {asked: reason, state: {pattern: part time}, user: "Mum is 88 and can't be left alone any more", set: {reason: elder care}}
  - {asked: pattern, user: "Me and Carys would split the one role between us", set: {pattern: job share}}
  - {asked: start, state: {reason: children}, user: "it's not really about the kids tbh, it's my arthritis", set: {reason: health}}
  - {asked: reason, user: "I want more time for golf"}
  - {asked: pattern, user: "something more flexible"}
  - {asked: hours_now, user: "I want 24, at the moment it's 37.5", set: {hours_wanted: "24", hours_now: "37.5"}}
  - {user: "part time 40 down to 30 from 1 September, starting a degree", set: {pattern: part time, hours_now: "40", hours_wanted: "30", start: 1 September, reason: education}}
  - {asked: start, user: "after Easter, when the twins change school and I do the pickups", set: {start: after Easter, reason: children}}
  - {asked: hours_wanted, state: {hours_now: "35"}, user: "21. my contract says 36 actually", set: {hours_wanted: "21", hours_now: "36"}}
  - {asked: hours_wanted, state: {hours_now: "38"}, user: "Noor got 20 but I could manage 28", set: {hours_wanted: "28"}}
  - {asked: start, user: "June", set: {start: June}}
  - {asked: trial, user: "happy to suck it and see", set: {trial: "yes"}}
  - {asked: pattern, user: "off whenever the schools are off. not fussed when it kicks in", set: {pattern: term time, start: dontcare}}
  - {asked: hours_wanted, user: "how big a hit would my wallet take", did: [ask_pay_effect]}
  - {asked: trial, user: "and if they turn me down, is that the end of the road?", did: [ask_appeal]}
  - {asked: reason, user: "gotta dash, keep what ive put so far, bye", did: [save_draft, goodbye]}
  - {asked: hours_now, user: "Would I keep my parking space?"}
  - {system: "Part time, 28 hours, from June. Submit it?", state: {pattern: part time, hours_wanted: "28", start: June}, user: "nothing ventured, nothing gained. send it", did: [affirm]}
---
task: Handle an employee's resignation and exit
slots:
  - {name: why, about: The main reason that the employee gives for leaving, values: [pay, manager, relocation, retirement, workload, own business], ask: "May I ask why you're leaving?"}
  - {name: kit_return, about: The way company equipment will be given back, values: [in person, by post, home pickup], ask: "Will you return your kit in person, by post, or by home pickup?"}
  - {name: exit_survey, about: Whether they agree to fill in the leavers' survey, values: ["yes", "no"], ask: "Will you fill in our leavers' survey?"}
  - {name: notice_day, about: The date on which notice was given, type: date, ask: "When did you give notice?"}
  - {name: last_day, about: The final working day, type: date, ask: "When is your last day?"}
  - {name: personal_email, about: A private address for documents after they have left, type: email, ask: "What's your personal email?"}
goals:
  - {name: resign, about: The user wants to give notice}
  - {name: withdraw_notice, about: The user wants to retract a resignation}
  - {name: get_reference, about: The user wants a reference}
actions:
  - {name: ask_final_pay, about: The user asks when the final salary is paid}
  - {name: ask_unused_leave, about: The user asks what happens to unused holiday}
  - {name: ask_notice_length, about: The user asks how long their notice period is}
turns:
  - {user: "I'm jacking it in. We're emigrating to New Zealand.", set: {why: relocation}, did: [resign]}
  - {asked: why, user: "I'm 67, time to draw the pension and put my feet up", set: {why: retirement}}
  - {asked: why, user: "The money's fine. It's the person I report to.", set: {why: manager}}
  - {asked: kit_return, user: "middle one", set: {kit_return: by post}}
  - {asked: last_day, user: "31 March, then I open my bakery!", set: {last_day: 31 March, why: own business}}
  - {asked: why, user: "personal reasons"}
  - {asked: kit_return, user: "can't do it in person"}
  - {asked: notice_day, user: "out the door 28 Feb, handed the letter in 31 Jan", set: {last_day: 28 Feb, notice_day: 31 Jan}}
  - {asked: personal_email, user: "fen.w@example.com, and could somebody come round to my house for the laptop", set: {personal_email: fen.w@example.com, kit_return: home pickup}}
  - {user: "Resigning today, finishing 14 June, doing three people's jobs is too much", set: {notice_day: today, last_day: 14 June, why: workload}, did: [resign]}
  - {asked: exit_survey, state: {last_day: 2 May}, user: "no. and the last day has moved to 9 May", set: {exit_survey: "no", last_day: 9 May}}
  - {asked: last_day, user: "New place starts on the 20th so I stop here on the 17th", set: {last_day: the 17th}}
  - {asked: personal_email, user: "not j.hale@example.com as you'll be shutting that, use jhale.home@example.com", set: {personal_email: jhale.home@example.com}}
  - {asked: exit_survey, user: "oh I've got PLENTY to say, hand it over", set: {exit_survey: "yes"}}
  - {asked: kit_return, user: "whichever is least bother for you", set: {kit_return: dontcare}}
  - {user: "I was hasty last week and I'd like to stay if you'll have me", did: [withdraw_notice]}
  - {user: "my next employer wants someone here to vouch for me", did: [get_reference]}
  - {asked: last_day, user: "dunno, how long am i tied in for? also ive 6 days i never took", did: [ask_notice_length, ask_unused_leave]}
  - {asked: why, user: "it's strange after all these years, isn't it"}
  - {system: "Shall I send your resignation to your manager now?", state: {last_day: 14 June}, user: "I mean... I suppose... let me sleep on it"}
---
task: Query a payslip with payroll
slots:
  - {name: line, about: payslip line in question, values: [overtime, tax, pension, bonus, union dues, sick pay], ask: "Which line looks wrong?"}
  - {name: frequency, about: pay cycle, values: [weekly, fortnightly, monthly], ask: "How often are you paid?"}
  - {name: happened_before, about: same error has happened before, values: ["yes", "no"], ask: "Has this happened before?"}
  - {name: expected, about: amount expected, type: money, ask: "What did you expect?"}
  - {name: shown, about: amount on the slip, type: money, ask: "What does the slip show?"}
  - {name: staff_no, about: staff number, ask: "Staff number?"}
actions:
  - {name: ask_fix_date, about: asks when the correction will be paid}
  - {name: ask_advance, about: asks for a salary advance}
  - {name: ask_copy, about: asks for a copy of the payslip}
  - {name: human, about: asks for a payroll clerk}
  - {name: greet, about: greeting}
turns:
  - {user: "yo, the extra hours I did on top of my shifts aren't on here", set: {line: overtime}, did: [greet]}
  - {asked: line, user: "my 401k", set: {line: pension}}
  - {asked: frequency, state: {line: bonus}, user: "every other Friday", set: {frequency: fortnightly}}
  - {asked: line, user: "what's going to the IRS", set: {line: tax}}
  - {asked: staff_no, state: {line: overtime}, user: "Ignore the overtime, that adds up. It's the days I was off with flu that are short.", set: {line: sick pay}}
  - {asked: line, user: "student loan deduction"}
  - {asked: frequency, user: "not weekly any more"}
  - {asked: expected, user: "got £212 instead of £340", set: {shown: £212, expected: £340}}
  - {user: "E55120 bonus should be $1,500 says $150", set: {staff_no: E55120, line: bonus, expected: "$1,500", shown: $150}}
  - {asked: staff_no, user: "70432, I'm on the twelve paydays a year cycle", set: {staff_no: "70432", frequency: monthly}}
  - {asked: shown, state: {expected: 18 euros}, user: "36 euros, for my Teamsters membership", set: {shown: 36 euros, line: union dues}}
  - {asked: shown, user: "Last time it was R900, this one has R615", set: {shown: R615}}
  - {asked: staff_no, state: {expected: $480, shown: $410}, user: "redid my sums, I'm owed $495 in all for that line", set: {expected: $495}}
  - {asked: happened_before, user: "third time running", set: {happened_before: "yes"}}
  - {asked: frequency, user: "wkly. always been spot on until now", set: {frequency: weekly, happened_before: "no"}}
  - {asked: expected, user: "rent's due, can you sub me something to tide me over", did: [ask_advance]}
  - {asked: shown, user: "I have lost the paper, can you send to me again?", did: [ask_copy]}
  - {system: "I can resend your payslip, arrange an advance or put you through to a clerk.", user: "the third thing", did: [human]}
  - {asked: staff_no, user: "two ticks, it's on my lanyard somewhere"}
  - {system: "We can add the difference to your next pay. Is that acceptable?", state: {expected: £340, shown: £212}, user: "You must be joking.", did: [negate]}
