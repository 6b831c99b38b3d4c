task: Issue computer hardware to staff
slots:
  - {name: device, about: kind of device, values: [laptop, monitor, headset, tablet], ask: "Which device?"}
  - {name: tag, about: asset tag, ask: "What's the asset tag?"}
  - {name: handover, about: how it changes hands, values: [collect, courier], ask: "Collect or courier?"}
  - {name: period, about: length of a loan, type: duration, ask: "How long for?"}
  - {name: cost_centre, about: budget code, ask: "Which cost centre?"}
  - {name: phone, about: contact number, type: phone}
goals:
  - {name: loaner, about: borrow a device for a while}
  - {name: procure, about: get a device to keep}
  - {name: break_fix, about: have a faulty device repaired}
  - {name: hand_back, about: return a device}
actions:
  - {name: ask_specs, about: user asks for technical details}
turns:
  - {user: "left mine at home, any spare laptop I can use for 6 hours?", set: {device: laptop, period: 6 hours}, did: [loaner]}
  - {user: "I want a second screen on my desk permanently, charge CC-410", set: {device: monitor, cost_centre: CC-410}, did: [procure]}
  - {system: "What can I do for you?", user: "AT5521 won't turn on", set: {tag: AT5521}, did: [break_fix]}
  - {user: "This iPad's gathering dust, you can have it", set: {device: tablet}, did: [hand_back]}
  - {asked: tag, user: "meantime is there something to tide me over", did: [loaner]}
  - {user: "buy me a headset", set: {device: headset}, did: [procure]}
  - {user: "Our new analyst requires a notebook computer of her own, shipped to her home.", set: {device: laptop, handover: courier}, did: [procure]}
  - {system: "What can I do for you?", user: "temp kit, ten days, will pick up myself", set: {period: ten days, handover: collect}, did: [loaner]}
  - {asked: cost_centre, user: "oh and the hinge has snapped on my current one", did: [break_fix]}
  - {user: "Keys are dead on my laptop. Mend it and lend me another for a week.", set: {device: laptop, period: a week}, did: [break_fix, loaner]}
  - {user: "giving up the borrowed one, and order me one for keeps", did: [hand_back, procure]}
  - {user: "one unit to drop back into stock and another that keeps crashing", did: [hand_back, break_fix]}
  - {system: "Borrow, order, repair or return?", user: "the second", did: [procure]}
  - {asked: tag, user: "LT-0098, and finance know us as 7730", set: {tag: LT-0098, cost_centre: "7730"}}
  - {asked: handover, user: "post it, they can buzz 555-0109", set: {handover: courier, phone: "555-0109"}}
  - {asked: period, user: "the field survey runs for five weeks", set: {period: five weeks}}
  - {asked: handover, user: "I walk past your hatch every day anyway", set: {handover: collect}}
  - {asked: tag, user: "one sec, I'm meant to monitor the queue as well"}
  - {asked: device, user: "some hardware"}
  - {asked: period, user: "how much RAM do they have", did: [ask_specs]}
---
task: Payroll queries
slots:
  - {name: payroll_no, about: payroll reference, ask: "Payroll reference?"}
  - {name: month, about: pay period concerned, type: date, ask: "Which month?"}
  - {name: amount, about: sum concerned, type: money, ask: "How much?"}
  - {name: element, about: part of pay, values: [basic, overtime, bonus], ask: "Basic, overtime or bonus?"}
  - {name: contract, about: contract type, values: [permanent, agency], ask: "Permanent or agency?"}
  - {name: phone, about: callback number, type: phone}
goals:
  - {name: underpayment, about: employee got less than was due}
  - {name: overpayment, about: employee got more than was due}
  - {name: advance, about: employee wants some wages before payday}
  - {name: payslip, about: employee wants a copy of a pay statement}
turns:
  - {user: "I'm £140 short for March", set: {amount: £140, month: March}, did: [underpayment]}
  - {user: "Not to be a saint but you seem to have paid my bonus twice", set: {element: bonus}, did: [overpayment]}
  - {system: "What can I do for you?", user: "boiler died, any way to get 300 quid of my wages now", set: {amount: 300 quid}, did: [advance]}
  - {user: "landlord wants to see my June earnings breakdown. ref P8812", set: {month: June, payroll_no: P8812}, did: [payslip]}
  - {asked: payroll_no, user: "and another thing, none of my extra hours showed up in my pay", set: {element: overtime}, did: [underpayment]}
  - {user: "Sir, R900 excess has been credited in my salary, I am from agency.", set: {amount: R900, contract: agency}, did: [overpayment]}
  - {user: "paid too little", did: [underpayment]}
  - {system: "What can I do for you?", user: "can't make it to payday", did: [advance]}
  - {asked: amount, user: "could you send me the wage slip first", did: [payslip]}
  - {user: "You've docked me wrongly for May and I want the statement to check.", set: {month: May}, did: [underpayment, payslip]}
  - {user: "got too much one month and not enough the next", did: [overpayment, underpayment]}
  - {user: "Need a sub of $200. Also my latest stub.", set: {amount: $200}, did: [advance, payslip]}
  - {system: "Were you paid too little, paid too much, or do you want an advance?", user: "too much", did: [overpayment]}
  - {asked: month, user: "October, off by €62.50", set: {month: October, amount: €62.50}}
  - {asked: payroll_no, user: "K3307 - reach me at 01632 960774", set: {payroll_no: K3307, phone: "01632 960774"}}
  - {asked: contract, user: "a temp firm placed me here", set: {contract: agency}}
  - {asked: element, state: {amount: £80}, user: "did the sums again and the gap comes to £95", set: {amount: £95}}
  - {asked: payroll_no, user: "such a basic question and I can't answer it"}
  - {system: "Anything else?", user: "I finished repaying that advance in the summer, felt good"}
  - {system: "A payroll officer will be in touch.", user: "bye for now", did: [goodbye]}
---
task: Staff car park permits
slots:
  - {name: plate, about: registration, ask: "What's the registration?"}
  - {name: lot, about: car park, values: [basement, roof, overflow], ask: "Which car park?"}
  - {name: fuel, about: what the car runs on, values: [electric, petrol, diesel], ask: "What does it run on?"}
  - {name: start, about: first day, type: date, ask: "Starting when?"}
  - {name: holder, about: name on the permit, ask: "In what name?"}
  - {name: mobile, about: mobile, type: phone}
goals:
  - {name: season_permit, about: get an ongoing permit}
  - {name: day_pass, about: park on a single day}
  - {name: swap_vehicle, about: put a different car on an existing permit}
  - {name: surrender, about: end a permit}
  - {name: appeal, about: contest a penalty}
actions:
  - {name: ask_height, about: asks about the height limit}
turns:
  - {user: "I'll be driving in every day from 3 Feb and need somewhere to put the car", set: {start: 3 Feb}, did: [season_permit]}
  - {user: "normally cycle but bringing the car tomorrow only, KX19 PLM", set: {start: tomorrow, plate: KX19 PLM}, did: [day_pass]}
  - {system: "What can I do for you?", user: "Traded in the Golf for an EV, your records need to say BD73 WRT", set: {fuel: electric, plate: BD73 WRT}, did: [swap_vehicle]}
  - {user: "going fully remote so give my space to someone else", did: [surrender]}
  - {asked: plate, user: "by the way that ticket on my windscreen was totally unfair", did: [appeal]}
  - {user: "one day, roof, Gail Moss", set: {lot: roof, holder: Gail Moss}, did: [day_pass]}
  - {user: "May I have a year-round spot underground?", set: {lot: basement}, did: [season_permit]}
  - {system: "What can I do for you?", user: "cancel my permit", did: [surrender]}
  - {asked: holder, user: "can i also squeeze in just for thursday", set: {start: thursday}, did: [day_pass]}
  - {user: "I changed cars and got fined for it. Update the plate and quash the fine.", did: [swap_vehicle, appeal]}
  - {user: "stop my monthly one, and let me in just the once on 9 April", set: {start: 9 April}, did: [surrender, day_pass]}
  - {user: "Want to park here long term. I'm also not accepting that penalty notice.", did: [season_permit, appeal]}
  - {system: "Season permit, day pass or change of vehicle?", user: "that last one", did: [swap_vehicle]}
  - {asked: plate, user: "YH66 ODE, belongs to Imran Shah", set: {plate: YH66 ODE, holder: Imran Shah}}
  - {asked: lot, user: "overflow. text 07700 900562 when it's ready", set: {lot: overflow, mobile: "07700 900562"}}
  - {asked: fuel, user: "I fill it with unleaded", set: {fuel: petrol}}
  - {asked: start, user: "they don't transfer me to this office until 18 September", set: {start: 18 September}}
  - {asked: lot, user: "prices have gone through the roof haven't they"}
  - {asked: fuel, user: "fuel, like any car"}
  - {asked: lot, user: "how low is the barrier?", did: [ask_height]}
---
task: Stock control for warehouse floor staff
slots:
  - {name: sku, about: item code, ask: "SKU?"}
  - {name: qty, about: number of units, type: integer, ask: "How many?"}
  - {name: bin, about: location code, ask: "Which bin?"}
  - {name: shift, about: shift, values: [days, nights], ask: "Days or nights?"}
  - {name: priority, about: urgency, values: [rush, routine], ask: "Rush or routine?"}
  - {name: operator, about: who is asking, ask: "Your name?"}
goals:
  - {name: replen, about: have a pick face refilled}
  - {name: on_hand, about: ask how much stock the system shows}
  - {name: variance, about: report that the count differs from the system}
  - {name: write_off, about: remove ruined stock from the books}
turns:
  - {user: "A-04-2 is bare, bring down 48 asap", set: {bin: A-04-2, qty: "48", priority: rush}, did: [replen]}
  - {user: "what have we got of 771903", set: {sku: "771903"}, did: [on_hand]}
  - {system: "What can I do for you?", user: "scanner's figure and the shelf don't agree in C-11", set: {bin: C-11}, did: [variance]}
  - {user: "fork went thru 12 units of MUG-22, only fit for the skip", set: {qty: "12", sku: MUG-22}, did: [write_off]}
  - {asked: qty, user: "dunno, how many does the computer reckon there are?", did: [on_hand]}
  - {user: "Luis here, night crew. I count less boxes than system is saying", set: {operator: Luis, shift: nights}, did: [variance]}
  - {user: "top up please", did: [replen]}
  - {system: "What can I do for you?", user: "Are we holding any TX-500 at all?", set: {sku: TX-500}, did: [on_hand]}
  - {asked: operator, user: "also found way more on the rack than we're supposed to have", did: [variance]}
  - {user: "Rain got into D-2. Scrap what's there and fill it again.", set: {bin: D-2}, did: [write_off, replen]}
  - {user: "log a mismatch for this line, then give me the level on the next one", did: [variance, on_hand]}
  - {user: "check whats left of 40418 and send more to the pick face, no hurry", set: {sku: "40418", priority: routine}, did: [on_hand, replen]}
  - {system: "Replen, stock enquiry, variance or write-off?", user: "fourth", did: [write_off]}
  - {asked: sku, user: "BLT-9, sixty of em", set: {sku: BLT-9, qty: sixty}}
  - {asked: bin, user: "F-20-1. this is Shanice btw", set: {bin: F-20-1, operator: Shanice}}
  - {asked: priority, user: "there's a lorry sat waiting on it right now", set: {priority: rush}}
  - {asked: bin, state: {qty: "30"}, user: "a few were hiding behind so it comes to 34", set: {qty: "34"}}
  - {asked: sku, user: "one of those days... label's round the back, wait"}
  - {system: "Anything else?", user: "earlier replen went smooth for once"}
  - {asked: shift, user: "know a good lasagne recipe?", did: [off_topic]}
---
task: University exams office
slots:
  - {name: candidate, about: candidate number, ask: "Candidate number?"}
  - {name: module, about: module code, ask: "Which module?"}
  - {name: assessment, about: kind of assessment, values: [written, oral, practical], ask: "Written, oral or practical?"}
  - {name: sitting, about: exam period wanted, values: [winter, summer], ask: "Winter or summer sitting?"}
  - {name: mark, about: mark received, type: number, ask: "What mark did you get?"}
  - {name: phone, about: phone number, type: phone}
goals:
  - {name: resit, about: take a failed exam again}
  - {name: deferral, about: put off an exam not yet taken}
  - {name: remark, about: have a script graded again}
  - {name: adjustments, about: arrange support for a disability}
actions:
  - {name: ask_fee, about: asks whether there is a fee}
turns:
  - {user: "flunked CHEM201 with 31, want another go", set: {module: CHEM201, mark: "31"}, did: [resit]}
  - {user: "I'll be in hospital on the day of my viva. Could I do it in the summer?", set: {assessment: oral, sitting: summer}, did: [deferral]}
  - {system: "What can I do for you?", user: "There is no way that answer deserved 48. Someone else should read it.", set: {mark: "48"}, did: [remark]}
  - {user: "I'm dyslexic and need extra time", did: [adjustments]}
  - {asked: candidate, user: "also i am not ready for LAW110, can it be later", set: {module: LAW110}, did: [deferral]}
  - {user: "second attempt, lab exam, cand 60913", set: {assessment: practical, candidate: "60913"}, did: [resit]}
  - {user: "postpone my exam", did: [deferral]}
  - {system: "What can I do for you?", user: "I did not pass and wish to try once more in winter.", set: {sitting: winter}, did: [resit]}
  - {asked: module, user: "will need a desk that fits my wheelchair too", did: [adjustments]}
  - {user: "Get my grade looked at again, and enter me for the retake as well.", did: [remark, resit]}
  - {user: "can MATH14 be pushed to the next session and can I have a scribe when I do it", set: {module: MATH14}, did: [deferral, adjustments]}
  - {user: "I have to repeat one exam. The other, which is still to come, I'd like to delay.", did: [resit, deferral]}
  - {system: "Resit, deferral or remark?", user: "option 3 pls", did: [remark]}
  - {asked: module, user: "ECON305, they gave me 37.5", set: {module: ECON305, mark: "37.5"}}
  - {asked: candidate, user: "Z4410 and my cell is 555-0163", set: {candidate: Z4410, phone: "555-0163"}}
  - {asked: assessment, user: "it's the one where you talk to two examiners", set: {assessment: oral}}
  - {asked: mark, user: "after the penalty I was left on 39", set: {mark: "39"}}
  - {asked: candidate, user: "I've got it written down somewhere, hang on"}
  - {asked: sitting, user: "during the exam period"}
  - {asked: module, user: "do I have to pay for this?", did: [ask_fee]}
---
task: School meals office
slots:
  - {name: child, about: pupil, ask: "Your child's name?"}
  - {name: diet, about: menu, values: [standard, vegetarian, halal], ask: "Which menu?"}
  - {name: from_date, about: date it applies from, type: date, ask: "From when?"}
  - {name: amount, about: money to add, type: money, ask: "How much?"}
  - {name: stage, about: part of school, values: [nursery, primary, secondary], ask: "Nursery, primary or secondary?"}
  - {name: phone, about: carer's phone, type: phone}
goals:
  - {name: enrol, about: start school dinners}
  - {name: suspend, about: stop dinners for a while}
  - {name: quit, about: stop dinners for good}
  - {name: top_up, about: add credit to the meal account}
turns:
  - {user: "Sick of making sandwiches. Can Evie eat with you from Monday?", set: {child: Evie, from_date: Monday}, did: [enrol]}
  - {user: "Hamza is fasting so no lunches from 2 March, he'll have them again after", set: {child: Hamza, from_date: 2 March}, did: [suspend]}
  - {system: "What can I do for you?", user: "we're emigrating, take Lotte off the list", set: {child: Lotte}, did: [quit]}
  - {user: "stick £25 on", set: {amount: £25}, did: [top_up]}
  - {asked: amount, user: "oh and hold her dinners while she's on the residential", did: [suspend]}
  - {user: "He hates the food and will bring his own permanently.", did: [quit]}
  - {user: "my son in nursery, I want he gets hot lunch, no meat no fish", set: {stage: nursery, diet: vegetarian}, did: [enrol]}
  - {system: "What can I do for you?", user: "the till told Jonah he's out of credit", set: {child: Jonah}, did: [top_up]}
  - {user: "pause meals", did: [suspend]}
  - {user: "Sign Aria up and load $40 to get her going", set: {child: Aria, amount: $40}, did: [enrol, top_up]}
  - {user: "Eldest is finished with dinners forever. Youngest wants to begin them.", did: [quit, enrol]}
  - {user: "need to put money on, plus a short break from lunches starting 6 Nov", set: {from_date: 6 Nov}, did: [top_up, suspend]}
  - {system: "Stop for a while, or stop for good?", user: "for good", did: [quit]}
  - {asked: child, user: "Bilal Noor, he eats halal", set: {child: Bilal Noor, diet: halal}}
  - {asked: amount, user: "15 euro. any problem, 087 555 0142", set: {amount: 15 euro, phone: "087 555 0142"}}
  - {asked: stage, user: "she's just gone up to high school", set: {stage: secondary}}
  - {asked: from_date, user: "we aren't home from her nan's until the 14th", set: {from_date: the 14th}}
  - {asked: diet, user: "my primary worry is that he eats at all"}
  - {system: "Anything else?", user: "her dad did the top up already apparently"}
  - {system: "All updated.", user: "lovely, thank you, goodnight", did: [thank, goodbye]}
