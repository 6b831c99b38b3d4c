task: Submit an expense claim
slots:
  - {name: category, about: kind of expense, values: [meals, fuel, parking, postage, software, gifts], ask: "What kind of expense is it?"}
  - {name: currency, about: currency it was paid in, values: [GBP, EUR, USD, JPY, INR], ask: "Which currency?"}
  - {name: receipt, about: user has the receipt, values: ["yes", "no"], ask: "Do you have the receipt?"}
  - {name: total, about: total spent, type: number, ask: "What was the total?"}
  - {name: vat, about: sales tax included in the total, ask: "How much of that was VAT?"}
  - {name: spent_on, about: date of purchase, type: date, ask: "When was it?"}
  - {name: project, about: project code to charge, ask: "Which project code?"}
goals:
  - {name: new_claim, about: user wants to claim an expense}
  - {name: claim_status, about: user wants the status of an earlier claim}
  - {name: withdraw_claim, about: user wants to withdraw a claim}
actions:
  - {name: ask_limit, about: user asks about spending limits}
  - {name: ask_deadline, about: user asks about the deadline for submitting}
  - {name: ask_rate, about: user asks which exchange rate is used}
turns:
  - {user: "I'm out of pocket for a sandwich and soup on the site visit and want it back", set: {category: meals}, did: [new_claim]}
  - {asked: category, user: "diesel", set: {category: fuel}}
  - {asked: currency, state: {total: "4200"}, user: "yen", set: {currency: JPY}}
  - {asked: category, user: "A hamper we sent a client to say thanks for their business", set: {category: gifts}}
  - {asked: spent_on, user: "last Tuesday, four hours in the multi-storey", set: {spent_on: last Tuesday, category: parking}}
  - {asked: currency, user: "Swiss francs"}
  - {asked: category, user: "dry cleaning for my suit"}
  - {asked: total, user: "8.40 of tax on a bill of 50.40", set: {vat: "8.40", total: "50.40"}}
  - {user: "claim stamps 12 March PX-204 receipt attached", set: {category: postage, spent_on: 12 March, project: PX-204, receipt: "yes"}, did: [new_claim]}
  - {asked: project, state: {currency: USD}, user: "ATLAS7, and it was rupees, sorry", set: {project: ATLAS7, currency: INR}}
  - {asked: currency, user: "sterling, it was a Dropbox subscription", set: {currency: GBP, category: software}}
  - {asked: total, user: "The table's bill was 180 but my share, which I paid, was 45", set: {total: "45"}}
  - {asked: project, state: {total: "96", vat: "18"}, user: "tax part is 16 actually", set: {vat: "16"}}
  - {asked: receipt, user: "it went through the wash", set: {receipt: "no"}}
  - {asked: receipt, state: {category: fuel}, user: "right here in my wallet", set: {receipt: "yes"}}
  - {user: "put one in 3 wks ago n still not seen a penny", did: [claim_status]}
  - {asked: spent_on, user: "9 January. Have I left it too long?", set: {spent_on: 9 January}, did: [ask_deadline]}
  - {asked: total, state: {category: meals}, user: "how much am I allowed before finance starts frowning", did: [ask_limit]}
  - {user: "top of the morning to ye"}
  - {system: "Meals, 45, charged to PX-204. Submit the claim?", state: {category: meals, total: "45", project: PX-204}, user: "bung it through", did: [affirm]}
---
task: Log business mileage
slots:
  - {name: vehicle, about: "What did they travel on?", values: [car, van, motorcycle, bicycle], ask: "Car, van, motorcycle or bicycle?"}
  - {name: purpose, about: "Why was the journey made?", values: [sales visit, training, delivery, inspection], ask: "What was the journey for?"}
  - {name: round_trip, about: "Are they claiming the way back too?", values: ["yes", "no"], ask: "Was it a round trip?"}
  - {name: origin, about: "Where did the journey start?", ask: "Where did you set off from?"}
  - {name: destination, about: "Where did they go?", ask: "Where to?"}
  - {name: distance, about: "How far was it?", ask: "How far was it?"}
  - {name: passengers, about: "How many colleagues rode along?", type: integer}
actions:
  - {name: ask_rate, about: "Do they ask for the mileage rate?"}
  - {name: ask_commute, about: "Do they ask whether commuting can be claimed?"}
  - {name: ask_tolls, about: "Do they ask about road charges?"}
  - {name: add_another, about: "Do they want to log a further journey?"}
turns:
  - {user: "took the Harley over to Dayton to pitch to a prospect", set: {vehicle: motorcycle, destination: Dayton, purpose: sales visit}}
  - {asked: vehicle, user: "pedal power", set: {vehicle: bicycle}}
  - {asked: vehicle, state: {destination: Hull}, user: "my own Corolla", set: {vehicle: car}}
  - {asked: purpose, user: "a first aid course they sent me on", set: {purpose: training}}
  - {asked: distance, user: "31 miles, dropping off a customer's order", set: {distance: 31 miles, purpose: delivery}}
  - {asked: vehicle, user: "walked it"}
  - {asked: purpose, user: "work stuff"}
  - {asked: origin, user: "ended up in Ballarat, having left Geelong", set: {destination: Ballarat, origin: Geelong}}
  - {user: "Leeds York 48 miles Transit 2 workmates aboard", set: {origin: Leeds, destination: York, distance: 48 miles, vehicle: van, passengers: "2"}}
  - {asked: destination, state: {origin: Cork}, user: "Mallow, to check the site was up to code", set: {destination: Mallow, purpose: inspection}}
  - {asked: distance, state: {origin: Utrecht, destination: Breda}, user: "74 km but I began in Gouda", set: {distance: 74 km, origin: Gouda}}
  - {asked: distance, user: "Map says 60 miles but with the diversion I really drove 72 miles", set: {distance: 72 miles}}
  - {asked: destination, state: {origin: Derby}, user: "was meant to be Stoke, got switched to Crewe", set: {destination: Crewe}}
  - {asked: round_trip, user: "well I didn't stay there forever", set: {round_trip: "yes"}}
  - {asked: destination, user: "Tulsa, outbound leg only", set: {destination: Tulsa, round_trip: "no"}}
  - {asked: distance, user: "wot do u pay per mile now, and does the bridge fee count", did: [ask_rate, ask_tolls]}
  - {asked: origin, user: "Can I put down my normal drive in to the office?", did: [ask_commute]}
  - {system: "That journey is saved.", user: "nice one, got two more where that came from", did: [thank, add_another]}
  - {asked: purpose, user: "Will the firm pay my speeding fine?"}
  - {system: "Derby to Crewe, 72 miles by car. Correct?", state: {origin: Derby, destination: Crewe, distance: 72 miles, vehicle: car}, user: "way off", did: [negate]}
---
task: Raise a purchase requisition
slots:
  - {name: department, about: department that pays, values: [marketing, legal, engineering, HR, finance], ask: "Which department is paying?"}
  - {name: urgency, about: how soon it is needed, values: [routine, soon, emergency], ask: "Is it routine, soon or an emergency?"}
  - {name: new_vendor, about: whether the vendor is new to the company, values: ["yes", "no"], ask: "Is this a new vendor?"}
  - {name: vendor, about: company we are buying from, ask: "Who is the vendor?"}
  - {name: goods, about: what is being bought, ask: "What are you buying?"}
  - {name: quantity, about: number of units, type: integer, ask: "How many?"}
  - {name: unit_price, about: price of one, type: money, ask: "What's the unit price?"}
  - {name: shipping, about: delivery charge, type: money}
actions:
  - {name: ask_budget, about: user asks how much budget remains}
  - {name: ask_quotes, about: user asks whether competing quotes are required}
  - {name: ask_approver, about: user asks who approves it}
  - {name: restart, about: user wants to start afresh}
turns:
  - {user: "the in-house lawyers need a shredder, it's on their budget", set: {department: legal, goods: shredder}}
  - {asked: department, user: "the people who do our ads and branding", set: {department: marketing}}
  - {asked: urgency, user: "the whole line is stopped till it gets here, drop everything", set: {urgency: emergency}}
  - {asked: department, state: {goods: lanyards}, user: "personnel", set: {department: HR}}
  - {asked: quantity, state: {urgency: soon}, user: "6. and there's no rush after all, normal queue is fine", set: {quantity: "6", urgency: routine}}
  - {asked: department, user: "catering"}
  - {asked: urgency, user: "What counts as an emergency here?"}
  - {user: "12 oscilloscopes Voltique $640 each eng dept", set: {quantity: "12", goods: oscilloscopes, vendor: Voltique, unit_price: $640, department: engineering}}
  - {asked: unit_price, user: "£15 carriage on top of £89 a pop", set: {shipping: £15, unit_price: £89}}
  - {asked: vendor, user: "Brightmoor Ltd, charge it to the bean counters in accounts", set: {vendor: Brightmoor Ltd, department: finance}}
  - {asked: unit_price, state: {quantity: "20"}, user: "€7.50 if we take 25, so let's do 25", set: {unit_price: €7.50, quantity: "25"}}
  - {asked: vendor, user: "Pendle Supply let us down so we are going with Oakhurst Trading", set: {vendor: Oakhurst Trading}}
  - {asked: urgency, state: {unit_price: $30, shipping: $12}, user: "freight's gone up to $19", set: {shipping: $19}}
  - {asked: new_vendor, user: "we've been buying off them since 2009", set: {new_vendor: "no"}}
  - {asked: vendor, user: "Kestrel Labs, never dealt with them before", set: {vendor: Kestrel Labs, new_vendor: "yes"}}
  - {asked: quantity, user: "depends what's left in the pot, can you see?", did: [ask_budget]}
  - {asked: vendor, user: "do I have to shop around first and whose desk does this land on", did: [ask_quotes, ask_approver]}
  - {asked: goods, user: "scrap all that, clean slate", did: [restart]}
  - {asked: goods, user: "Give me a good quote from Shakespeare", did: [off_topic]}
  - {system: "25 units at €7.50. Send it for approval?", state: {quantity: "25", unit_price: €7.50}, user: "yes as long as it doesn't go to Colin"}
---
task: Answer suppliers who ask about their invoices
slots:
  - {name: problem, about: What has gone wrong with the payment of the invoice, values: [overdue, underpaid, paid twice, rejected], ask: "What's the trouble with it?"}
  - {name: sent_via, about: The route by which the supplier sent us the invoice, values: [portal, email, post, by hand], ask: "Did you send it by portal, email, post or by hand?"}
  - {name: on_stop, about: Whether the supplier has suspended deliveries to us, values: ["yes", "no"], ask: "Have you suspended our deliveries?"}
  - {name: invoice_no, about: The supplier's own invoice number, ask: "What's the invoice number?"}
  - {name: po_no, about: Our purchase order number, ask: "And our order number?"}
  - {name: due, about: The date on which payment fell due, ask: "When was it due?"}
goals:
  - {name: query_invoice, about: The supplier raises a problem with an invoice}
  - {name: change_address, about: The supplier wants to update their business address}
actions:
  - {name: ask_next_run, about: The supplier asks when the next payment run is}
  - {name: ask_remittance, about: The supplier asks for a remittance advice}
  - {name: ask_terms, about: The supplier asks what our payment terms are}
  - {name: human, about: The supplier wants a member of staff}
turns:
  - {user: "Sixty days on and we are still waiting for our money.", set: {problem: overdue}, did: [query_invoice]}
  - {asked: problem, user: "you're a few hundred short", set: {problem: underpaid}}
  - {asked: problem, state: {invoice_no: "8812"}, user: "Nothing's late, quite the opposite, the same sum reached us Monday and again Tuesday", set: {problem: paid twice}}
  - {asked: sent_via, user: "our driver gave it to your receptionist", set: {sent_via: by hand}}
  - {asked: invoice_no, user: "F-2207, I uploaded it on your supplier website", set: {invoice_no: F-2207, sent_via: portal}}
  - {asked: sent_via, user: "we faxed it"}
  - {asked: problem, user: "there is some issue with it"}
  - {asked: invoice_no, user: "your ref 450091, ours 1736", set: {po_no: "450091", invoice_no: "1736"}}
  - {user: "Dear Sir, our bill KT/88 against order PO-6610 came back marked refused, please look into it", set: {invoice_no: KT/88, po_no: PO-6610, problem: rejected}, did: [query_invoice]}
  - {asked: due, user: "15 April. went snail mail", set: {due: 15 April, sent_via: post}}
  - {asked: po_no, state: {invoice_no: "3301"}, user: "77120 and the invoice is 3310, I transposed it", set: {po_no: "77120", invoice_no: "3310"}}
  - {asked: due, user: "dated 1 May, payable 31 May", set: {due: 31 May}}
  - {asked: invoice_no, user: "INV-51 is settled, this is about INV-54", set: {invoice_no: INV-54}}
  - {asked: on_stop, user: "not one more box leaves here till we're paid", set: {on_stop: "yes"}}
  - {asked: on_stop, state: {problem: overdue}, user: "the lorries are still rolling, for now", set: {on_stop: "no"}}
  - {user: "we've moved to a bigger unit across town so your records will be out of date", did: [change_address]}
  - {asked: po_no, user: "can u send the breakdown of what that last lump sum covered", did: [ask_remittance]}
  - {asked: due, user: "are you lot net 30 or net 60? and which day does money next go out", did: [ask_terms, ask_next_run]}
  - {asked: invoice_no, user: "Might you be interested in our new range of adhesives?"}
  - {system: "I can put it in Friday's payment run. Will that do?", state: {invoice_no: INV-54}, user: "better late than never", did: [affirm]}
---
task: Apply for training funds
slots:
  - {name: subject, about: course subject, values: [programming, leadership, languages, first aid, public speaking, bookkeeping], ask: "What's the subject?"}
  - {name: mode, about: how it is taught, values: [online, classroom, one to one], ask: "Online, classroom or one to one?"}
  - {name: exam, about: ends in an exam, values: ["yes", "no"], ask: "Is there an exam?"}
  - {name: fee, about: full course fee, type: money, ask: "What's the full fee?"}
  - {name: requested, about: amount the company is asked to pay, ask: "How much should the company pay?"}
  - {name: length, about: course length, type: duration, ask: "How long is the course?"}
actions:
  - {name: ask_clawback, about: asks about repaying if they leave}
  - {name: ask_work_time, about: asks about studying in working hours}
  - {name: ask_allowance, about: asks the size of the yearly allowance}
  - {name: repeat, about: asks to hear that again}
turns:
  - {user: "would the company pay for me to learn Python", set: {subject: programming}}
  - {asked: subject, user: "CPR and bandaging", set: {subject: first aid}}
  - {asked: subject, user: "I freeze in front of an audience and this teaches you not to", set: {subject: public speaking}}
  - {asked: mode, state: {subject: leadership}, user: "all on Zoom", set: {mode: online}}
  - {asked: length, user: "ten weeks of Mandarin, just me and a tutor", set: {length: ten weeks, subject: languages, mode: one to one}}
  - {asked: subject, user: "pottery"}
  - {asked: mode, user: "anything's better than the coffee in this place"}
  - {asked: fee, user: "I'm only asking for £500 of the £1,200", set: {requested: £500, fee: "£1,200"}}
  - {user: "ledgers and double entry, 3 days, costs $780, in a room at the college", set: {subject: bookkeeping, length: 3 days, fee: $780, mode: classroom}}
  - {asked: requested, state: {fee: €900}, user: "€450. fee is €950 now they've added materials", set: {requested: €450, fee: €950}}
  - {asked: mode, user: "2nd one, 6 months", set: {mode: classroom, length: 6 months}}
  - {asked: fee, user: "$299, marked down from $499", set: {fee: $299}}
  - {asked: length, user: "After five years here I think I've earned it! It runs two weeks.", set: {length: two weeks}}
  - {asked: exam, user: "three hour paper at the end, god help me", set: {exam: "yes"}}
  - {asked: subject, user: "how to run a team. you get the certificate just for turning up", set: {subject: leadership, exam: "no"}}
  - {asked: requested, user: "if I quit next year do you come after me for it", did: [ask_clawback]}
  - {asked: length, user: "40 hours. must that be my own evenings?", set: {length: 40 hours}, did: [ask_work_time]}
  - {system: "Your application has gone to your manager.", user: "much obliged, toodle-oo", did: [thank, goodbye]}
  - {asked: fee, user: "the brochure's loading, bear with"}
  - {system: "There's a free in-house course on that. Would you like it instead?", state: {subject: leadership}, user: "been there, done that, learnt nothing. I'll pass", did: [negate]}
---
task: Choose workplace benefits
slots:
  - {name: perk, about: the perk the employee picks, values: [gym, cycle scheme, extra holiday, meal vouchers, eye care], ask: "Which perk would you like?"}
  - {name: covers, about: who the benefits cover, values: [self only, couple, family], ask: "Is it for self only, a couple or a family?"}
  - {name: auto_renew, about: whether the choices roll over each year, values: ["yes", "no"], ask: "Should this renew each year?"}
  - {name: pension_pct, about: share of salary going to the pension, ask: "How much of your salary goes to your pension?"}
  - {name: charity_pct, about: share of salary going to payroll giving, ask: "And to payroll giving?"}
  - {name: beneficiary, about: person who receives the death-in-service sum, ask: "Who is your beneficiary?"}
goals:
  - {name: enrol, about: join the benefits scheme}
  - {name: opt_out, about: leave the benefits scheme}
  - {name: view_choices, about: see current selections}
actions:
  - {name: ask_match, about: asks about employer matching}
  - {name: ask_taxable, about: asks whether a benefit is taxed}
  - {name: ask_window, about: asks when enrolment closes}
turns:
  - {user: "sign me up, I want the one where I can go lift weights", set: {perk: gym}, did: [enrol]}
  - {asked: perk, user: "I need new specs so that one", set: {perk: eye care}}
  - {asked: covers, user: "me, the wife and our three monsters", set: {covers: family}}
  - {asked: covers, state: {perk: gym}, user: "moi and nobody else", set: {covers: self only}}
  - {asked: pension_pct, state: {perk: gym}, user: "who am I kidding, I'd never go. give me more days off instead", set: {perk: extra holiday}}
  - {asked: perk, user: "pet insurance"}
  - {asked: perk, state: {covers: couple}, user: "Which shops accept the meal vouchers?"}
  - {asked: pension_pct, user: "1% for good causes 7% for my old age", set: {charity_pct: 1%, pension_pct: 7%}}
  - {user: "enrol: bike to work, pension 5%, beneficiary Ama Darko", set: {perk: cycle scheme, pension_pct: 5%, beneficiary: Ama Darko}, did: [enrol]}
  - {asked: beneficiary, user: "Tomas Vik, my husband. cover should be for us two", set: {beneficiary: Tomas Vik, covers: couple}}
  - {asked: charity_pct, state: {pension_pct: 4 percent}, user: "2 percent, and push the other up to 6 percent", set: {charity_pct: 2 percent, pension_pct: 6 percent}}
  - {asked: beneficiary, user: "Definitely not Craig any more. Put Isla Munro.", set: {beneficiary: Isla Munro}}
  - {asked: pension_pct, user: "my last job took 3%, here I'd like 8%", set: {pension_pct: 8%}}
  - {asked: auto_renew, user: "set it and forget it", set: {auto_renew: "yes"}}
  - {asked: perk, user: "free lunches. just for this year though, I'll pick afresh next time", set: {perk: meal vouchers, auto_renew: "no"}}
  - {user: "remind me wot i ticked last time", did: [view_choices]}
  - {asked: pension_pct, user: "does the firm chip in the same as me? and how long have I got to decide", did: [ask_match, ask_window]}
  - {user: "Money is tight, I want none of these things from now on", did: [opt_out]}
  - {asked: covers, user: "someone's left the window open and it's freezing in here"}
  - {system: "Gym, family cover, 8% pension. Save these choices?", state: {perk: gym, covers: family, pension_pct: 8%}, user: "lock it in", did: [affirm]}
