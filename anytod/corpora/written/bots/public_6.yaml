task: Pharmacy prescription line
slots:
  - {name: patient, about: name on the prescription, ask: "What's the patient's name?"}
  - {name: dob, about: patient's date of birth, type: date, ask: "Date of birth?"}
  - {name: medicines, about: medicines wanted, many: true, ask: "Which medications?"}
  - {name: pickup_day, about: day of pickup, type: date, ask: "What day will you pick up?"}
  - {name: supply, about: days of supply, values: ["30", "60", "90"], ask: "30, 60 or 90 days?"}
  - {name: generic_ok, about: accepts a generic, values: ["yes", "no"], ask: "Is a generic okay?"}
goals:
  - {name: refill, about: refill a prescription}
  - {name: check_ready, about: find out whether a prescription is ready}
actions:
  - {name: pharmacist, about: wants to speak with the pharmacist}
  - {name: ask_copay, about: asks what they will pay}
turns:
  - {user: "refill", did: [refill]}
  - {user: "Is my prescription ready?", did: [check_ready]}
  - {asked: patient, user: "Doris Yang", set: {patient: Doris Yang}}
  - {asked: dob, state: {patient: Doris Yang}, user: "6/22/1954", set: {dob: "6/22/1954"}}
  - {asked: medicines, state: {patient: Doris Yang, dob: "6/22/1954"}, user: "lisinopril", add: {medicines: [lisinopril]}}
  - {asked: supply, state: {medicines: [lisinopril], pickup_day: tomorrow}, user: "90", set: {supply: "90"}}
  - {asked: generic_ok, state: {supply: "90"}, user: "Sure", set: {generic_ok: "yes"}}
  - {user: "refill metformin + atorvastatin, Carl Boyd, pickup sat", add: {medicines: [metformin, atorvastatin]}, set: {patient: Carl Boyd, pickup_day: sat}, did: [refill]}
  - {user: "I'd like to come by on March 3 for a refill for my son Owen Diaz, who was born March 9, 2015.", set: {pickup_day: March 3, patient: Owen Diaz, dob: "March 9, 2015"}, did: [refill]}
  - {asked: patient, user: "11-02-1980 Renee Fontaine", set: {dob: "11-02-1980", patient: Renee Fontaine}}
  - {asked: medicines, state: {patient: Renee Fontaine}, user: "Synthroid, brand name only, two months' worth", add: {medicines: [Synthroid]}, set: {generic_ok: "no", supply: "60"}}
  - {asked: supply, state: {dob: "6/22/1954", pickup_day: tomorrow}, user: "Hmm, not tomorrow. Friday.", set: {pickup_day: Friday}}
  - {asked: medicines, state: {patient: Carl Boyd, dob: "4/5/1961"}, user: "fat fingers, 4/6/1961", set: {dob: "4/6/1961"}}
  - {system: "90 days of lisinopril for Friday. Send it through?", state: {patient: Doris Yang, dob: "6/22/1954", medicines: [lisinopril], pickup_day: Friday, supply: "90", generic_ok: "yes"}, user: "you got it", did: [affirm]}
  - {system: "60 days of Synthroid for Monday. Send it through?", state: {patient: Renee Fontaine, dob: "11-02-1980", medicines: [Synthroid], pickup_day: Monday, supply: "60", generic_ok: "no"}, user: "if it's still under $20 then yes. is it?", did: [ask_copay]}
  - {asked: supply, state: {medicines: [metformin]}, user: "just 14 days"}
  - {asked: medicines, state: {patient: Carl Boyd}, user: "the pharmacist told me the name last time and I've forgotten it"}
  - {asked: pickup_day, state: {medicines: [metformin, atorvastatin]}, user: "turns out I have plenty of metformin, skip that", remove: {medicines: [metformin]}}
  - {system: "It won't be in until Wednesday. Pick up then?", state: {pickup_day: Monday}, user: "that works", take: {pickup_day: Wednesday}, did: [affirm]}
  - {asked: generic_ok, state: {medicines: [sertraline]}, user: "I'd rather go over that with whoever's in the white coat, can you put them on", did: [pharmacist]}
---
task: Move a prescription from one pharmacy to another
slots:
  - {name: from_pharmacy, about: pharmacy that holds it now, ask: "Which pharmacy has it now?"}
  - {name: to_branch, about: branch it should move to, ask: "Which of our branches do you want?"}
  - {name: rx_number, about: prescription number on the label, ask: "What's the Rx number?"}
  - {name: from_phone, about: phone number of the old pharmacy, type: phone, ask: "What's their phone number?"}
  - {name: own_phone, about: customer's phone number, type: phone, ask: "And your number?"}
actions:
  - {name: ask_how_long, about: asks how long the move takes}
  - {name: out_of_medicine, about: says they have none left}
  - {name: cancel_move, about: wants to stay with the old pharmacy after all}
turns:
  - {user: "I'd like to switch my prescription to you."}
  - {asked: from_pharmacy, user: "Baxter Drug", set: {from_pharmacy: Baxter Drug}}
  - {asked: to_branch, state: {from_pharmacy: Baxter Drug}, user: "Riverside", set: {to_branch: Riverside}}
  - {asked: rx_number, state: {from_pharmacy: Baxter Drug, to_branch: Riverside}, user: "6640218", set: {rx_number: "6640218"}}
  - {asked: from_phone, state: {rx_number: "6640218"}, user: "555-0142", set: {from_phone: "555-0142"}}
  - {asked: own_phone, state: {from_phone: "555-0142"}, user: "My number is 303-555-0177.", set: {own_phone: "303-555-0177"}}
  - {user: "How long does a transfer take?", did: [ask_how_long]}
  - {user: "rx 118204 to Midtown from CareWell", set: {rx_number: "118204", to_branch: Midtown, from_pharmacy: CareWell}}
  - {user: "Since Hometown Apothecary is closing down, I want prescription 90-4471 sent over to your Elm Plaza store.", set: {from_pharmacy: Hometown Apothecary, rx_number: "90-4471", to_branch: Elm Plaza}}
  - {asked: from_phone, state: {rx_number: "118204"}, user: "mine 555-0108, theirs 555-0191", set: {own_phone: "555-0108", from_phone: "555-0191"}}
  - {asked: from_pharmacy, user: "MedMart (212) 555-0163", set: {from_pharmacy: MedMart, from_phone: "(212) 555-0163"}}
  - {asked: rx_number, state: {from_pharmacy: CareWell, to_branch: Midtown}, user: "Northgate is closer to work actually, send it there", set: {to_branch: Northgate}}
  - {system: "I have both numbers.", state: {own_phone: "555-0108", from_phone: "555-0191"}, user: "that 0191 one is their fax, use 555-0190", set: {from_phone: "555-0190"}}
  - {system: "Move 6640218 from Baxter Drug to Riverside?", state: {from_pharmacy: Baxter Drug, to_branch: Riverside, rx_number: "6640218", from_phone: "555-0142", own_phone: "303-555-0177"}, user: "make it happen", did: [affirm]}
  - {system: "Move 118204 from CareWell to Northgate?", state: {from_pharmacy: CareWell, to_branch: Northgate, rx_number: "118204", from_phone: "555-0190", own_phone: "555-0108"}, user: "you know what, no. too much hassle, leave it where it is", did: [negate, cancel_move]}
  - {asked: rx_number, state: {from_pharmacy: MedMart}, user: "label's rubbed off, I can only read 20 mg"}
  - {asked: own_phone, state: {from_phone: "555-0142"}, user: "one sec, I never call myself"}
  - {asked: to_branch, state: {from_pharmacy: MedMart}, user: "any of them, I drive", set: {to_branch: dontcare}}
  - {asked: rx_number, state: {to_branch: Elm Plaza}, user: "773015. I took the last pill this morning", set: {rx_number: "773015"}, did: [out_of_medicine]}
  - {system: "The nearest branch to you is Lakeview. Use that one?", state: {from_pharmacy: Baxter Drug}, user: "sure thing", take: {to_branch: Lakeview}, did: [affirm]}
---
task: Home delivery from the chemist
slots:
  - {name: address, about: Where to deliver., ask: "Where shall we deliver?"}
  - {name: day, about: When to deliver., ask: "Which day?"}
  - {name: window, about: Part of the day., values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: fridge, about: Whether anything must be kept cold., values: ["yes", "no"], ask: "Does anything need to be kept cold?"}
  - {name: signer, about: Who signs for it., ask: "Who will sign for it?"}
  - {name: shop_items, about: Shop goods to add to the bag., many: true, ask: "Anything from the shop?"}
actions:
  - {name: track_driver, about: Asks where the driver is.}
  - {name: return_medicines, about: Wants unused medicines taken away.}
  - {name: ask_delivery_fee, about: Asks if delivery costs anything.}
turns:
  - {asked: address, user: "17 Larch Avenue", set: {address: 17 Larch Avenue}}
  - {asked: day, state: {address: 17 Larch Avenue}, user: "Thursday", set: {day: Thursday}}
  - {asked: window, state: {address: 17 Larch Avenue, day: Thursday}, user: "The afternoon would be best.", set: {window: afternoon}}
  - {asked: fridge, state: {window: afternoon}, user: "no", set: {fridge: "no"}}
  - {asked: signer, state: {fridge: "no"}, user: "Norman Gale", set: {signer: Norman Gale}}
  - {asked: shop_items, state: {signer: Norman Gale}, user: "plasters", add: {shop_items: [plasters]}}
  - {user: "wheres the driver", did: [track_driver]}
  - {user: "tomorrow morning, 3 Wharf Cottages, theres a fridge item", set: {day: tomorrow, window: morning, address: 3 Wharf Cottages, fridge: "yes"}}
  - {user: "Could you bring my tablets to 52 Dene Road on Monday, and pop in some cotton wool and cough sweets while you're at it?", set: {address: 52 Dene Road, day: Monday}, add: {shop_items: [cotton wool, cough sweets]}}
  - {asked: day, state: {address: 9 Bray Close}, user: "fri eve, Maggie will sign", set: {day: fri, window: evening, signer: Maggie}}
  - {asked: shop_items, state: {signer: Maggie}, user: "sun cream, tissues, lip balm", add: {shop_items: [sun cream, tissues, lip balm]}}
  - {asked: fridge, state: {day: Thursday, window: afternoon}, user: "Oh dear, I have bridge after lunch. Before lunch then.", set: {window: morning}}
  - {asked: shop_items, state: {address: 9 Bray Close, signer: Maggie}, user: "Maggie's out, it'll be Trevor", set: {signer: Trevor}}
  - {system: "Thursday morning to 17 Larch Avenue. Book it?", state: {address: 17 Larch Avenue, day: Thursday, window: morning, fridge: "no", signer: Norman Gale, shop_items: [plasters]}, user: "That would be splendid", did: [affirm]}
  - {system: "Monday afternoon to 52 Dene Road. Book it?", state: {address: 52 Dene Road, day: Monday, window: afternoon, fridge: "no", signer: Iris Webb, shop_items: [cotton wool]}, user: "If it's free, yes. Is it free?", did: [ask_delivery_fee]}
  - {asked: window, state: {day: Monday}, user: "Good morning, sorry, I've only just seen this. What were my choices?"}
  - {asked: fridge, state: {day: Monday}, user: "I've no idea, it's a new medicine"}
  - {system: "Your bag has sun cream, tissues and lip balm.", state: {shop_items: [sun cream, tissues, lip balm]}, user: "hand gel in place of the tissues", add: {shop_items: [hand gel]}, remove: {shop_items: [tissues]}}
  - {asked: window, state: {day: Friday}, user: "I'm housebound love, it's all the same to me", set: {window: dontcare}}
  - {asked: signer, state: {day: Monday}, user: "Iris Webb. I've a carrier bag of old pills too, would he take them off my hands?", set: {signer: Iris Webb}, did: [return_medicines]}
---
task: Order stock from a pharmaceutical wholesaler
slots:
  - {name: product, about: drug name, ask: "Which product?"}
  - {name: strength, about: strength, type: number, ask: "What strength?"}
  - {name: form, about: dosage form, values: [tablet, capsule, liquid, cream, ointment, inhaler, drops, patch, injection, sachet], ask: "Which form?"}
  - {name: pack_size, about: units per pack, type: integer, ask: "Pack size?"}
  - {name: packs, about: number of packs, type: integer, ask: "How many packs?"}
  - {name: account, about: pharmacy's account code, ask: "Account code?"}
goals:
  - {name: order, about: place an order}
  - {name: check_stock, about: check availability}
  - {name: return_stock, about: send goods back for credit}
actions:
  - {name: ask_cutoff, about: asks the last order time for the next van}
  - {name: ask_expiry, about: asks the expiry date of the stock}
turns:
  - {user: "new order", did: [order]}
  - {asked: product, user: "amoxicillin", set: {product: amoxicillin}}
  - {asked: strength, state: {product: amoxicillin}, user: "500mg", set: {strength: 500mg}}
  - {asked: form, state: {product: amoxicillin, strength: 500mg}, user: "caps", set: {form: capsule}}
  - {asked: pack_size, state: {form: capsule}, user: "21", set: {pack_size: "21"}}
  - {asked: packs, state: {pack_size: "21"}, user: "40", set: {packs: "40"}}
  - {user: "What's the cut-off today?", did: [ask_cutoff]}
  - {user: "order ramipril 5mg tabs, 12 packs of 28", set: {product: ramipril, strength: 5mg, form: tablet, packs: "12", pack_size: "28"}, did: [order]}
  - {user: "Have you got any hydrocortisone cream in the 1% at the moment? We're account PH2207.", set: {product: hydrocortisone, form: cream, strength: "1%", account: PH2207}, did: [check_stock]}
  - {asked: pack_size, state: {product: paracetamol}, user: "boxes of 100, 6 of them", set: {pack_size: "100", packs: "6"}}
  - {user: "3 salbutamol inhalers came crushed, need to send back. acct LW914", set: {packs: "3", product: salbutamol, form: inhaler, account: LW914}, did: [return_stock]}
  - {asked: account, state: {product: ramipril, strength: 5mg, pack_size: "28", packs: "12"}, user: "sry 10mg", set: {strength: 10mg}}
  - {asked: account, state: {pack_size: "21", packs: "40"}, user: "40's too many for the shelf, 25", set: {packs: "25"}}
  - {system: "25 packs of amoxicillin 500mg. Place it?", state: {product: amoxicillin, strength: 500mg, form: capsule, pack_size: "21", packs: "25", account: PH2207}, user: "bung it on the van", did: [affirm]}
  - {system: "6 packs of paracetamol 500mg. Place it?", state: {product: paracetamol, strength: 500mg, form: tablet, pack_size: "100", packs: "6", account: LW914}, user: "only if it's not short dated. when's it expire", did: [ask_expiry]}
  - {asked: form, state: {product: diclofenac}, user: "suppositories"}
  - {asked: packs, state: {product: ramipril, pack_size: "28"}, user: "hang on, 4 people at the counter"}
  - {asked: pack_size, state: {product: omeprazole}, user: "any size you've got", set: {pack_size: dontcare}}
  - {system: "We only have 8 packs. Take those?", state: {product: ramipril, packs: "12"}, user: "yes grab them", take: {packs: "8"}, did: [affirm]}
  - {asked: packs, state: {product: levothyroxine, strength: 50mcg}, user: "clear the strength, I need to reread the script", clear: [strength]}
---
task: Book a vaccination at the pharmacy counter
slots:
  - {name: vaccine, about: "Which jab?", values: [flu, COVID, shingles, pneumonia, whooping cough, typhoid, hepatitis A], ask: "Which vaccine?"}
  - {name: people, about: "How many are coming?", type: integer, ask: "How many people?"}
  - {name: date, about: "Which day is the booking for?", type: date, ask: "What day?"}
  - {name: time, about: "What time?", type: time, ask: "What time?"}
  - {name: last_dose, about: "When did they last have this vaccine?", type: date, ask: "When was your last dose?"}
  - {name: reaction, about: "Ever reacted badly to a vaccine?", values: ["yes", "no"], ask: "Have you ever had a bad reaction to a vaccine?"}
actions:
  - {name: ask_side_effects, about: "Asking about side effects?"}
  - {name: ask_walk_in, about: "Asking if they can come without booking?"}
  - {name: want_record, about: "Wants proof of vaccination?"}
turns:
  - {user: "hi"}
  - {asked: vaccine, user: "shingles", set: {vaccine: shingles}}
  - {asked: people, state: {vaccine: shingles}, user: "one", set: {people: one}}
  - {asked: date, state: {vaccine: shingles, people: one}, user: "14 April", set: {date: 14 April}}
  - {asked: time, state: {date: 14 April}, user: "10.15", set: {time: "10.15"}}
  - {asked: last_dose, state: {date: 14 April, time: "10.15"}, user: "It was on 2 February.", set: {last_dose: 2 February}}
  - {asked: reaction, state: {last_dose: 2 February}, user: "never", set: {reaction: "no"}}
  - {user: "flu x4 saturday 11am", set: {vaccine: flu, people: "4", date: saturday, time: 11am}}
  - {user: "I had my first hep A on 5 January and would like to come in for the booster on 8 July at 4pm.", set: {vaccine: hepatitis A, last_dose: 5 January, date: 8 July, time: 4pm}}
  - {asked: people, state: {vaccine: COVID}, user: "2 of us, tomoz", set: {people: "2", date: tomoz}}
  - {asked: date, state: {vaccine: typhoid}, user: "we fly on the 20th so 9am on the 3rd", set: {time: 9am, date: the 3rd}}
  - {asked: reaction, state: {date: 8 July, last_dose: 5 January}, user: "my card says 15 January, not the 5th", set: {last_dose: 15 January}}
  - {asked: last_dose, state: {people: "4", date: saturday, time: 11am}, user: "down to 3, hubby got his at work", set: {people: "3"}}
  - {system: "Shingles on 14 April at 10.15. Book it?", state: {vaccine: shingles, people: one, date: 14 April, time: "10.15", last_dose: 2 February, reaction: "no"}, user: "sleeve's already rolled up, book it", did: [affirm]}
  - {system: "Flu for 3 on Saturday at 11am. Book it?", state: {vaccine: flu, people: "3", date: Saturday, time: 11am, last_dose: last April, reaction: "no"}, user: "nup, Sunday", set: {date: Sunday}, did: [negate]}
  - {asked: vaccine, user: "yellow fever"}
  - {asked: last_dose, state: {vaccine: whooping cough}, user: "wouldn't have the foggiest"}
  - {asked: reaction, state: {vaccine: flu}, user: "throat swelled up once and they called an ambulance", set: {reaction: "yes"}}
  - {asked: time, state: {date: Friday}, user: "do I really need a time or can I just rock up", did: [ask_walk_in]}
  - {asked: time, state: {vaccine: COVID, date: Monday}, user: "5pm. will I feel rubbish the next day?", set: {time: 5pm}, did: [ask_side_effects]}
---
task: Report a suspected side effect to the pharmacy
slots:
  - {name: medicine, about: the medicine suspected of causing the problem, ask: "Which medicine do you suspect?"}
  - {name: symptoms, about: the effects that were noticed, many: true, ask: "What did you notice?"}
  - {name: started_taking, about: when the medicine was first taken, ask: "When did you start taking it?"}
  - {name: onset, about: when the effects began, ask: "When did the symptoms begin?"}
  - {name: severity, about: how bad the effects are, values: [mild, moderate, severe], ask: "Mild, moderate or severe?"}
  - {name: still_taking, about: whether it is still being taken, values: ["yes", "no"], ask: "Are you still taking it?"}
  - {name: batch, about: the batch number on the box}
actions:
  - {name: ask_should_stop, about: the user asks whether to stop the medicine}
  - {name: request_callback, about: the user wants a pharmacist to phone them}
turns:
  - {user: "I want to report a side effect."}
  - {asked: medicine, user: "Naproxen", set: {medicine: Naproxen}}
  - {asked: symptoms, state: {medicine: Naproxen}, user: "heartburn", add: {symptoms: [heartburn]}}
  - {asked: started_taking, state: {symptoms: [heartburn]}, user: "1 May", set: {started_taking: 1 May}}
  - {asked: onset, state: {started_taking: 1 May}, user: "They began on 4 May.", set: {onset: 4 May}}
  - {asked: severity, state: {onset: 4 May}, user: "moderate", set: {severity: moderate}}
  - {asked: still_taking, state: {severity: moderate}, user: "I am", set: {still_taking: "yes"}}
  - {user: "amlodipine, swollen ankles + headache, mild, batch K2291", set: {medicine: amlodipine, severity: mild, batch: K2291}, add: {symptoms: [swollen ankles, headache]}}
  - {user: "A rash came up on Sunday, and I only went on the doxycycline on Thursday, so I have stopped it.", add: {symptoms: [rash]}, set: {onset: Sunday, medicine: doxycycline, started_taking: Thursday, still_taking: "no"}}
  - {asked: symptoms, state: {medicine: sertraline}, user: "nausea, dizziness, since yesterday", add: {symptoms: [nausea, dizziness]}, set: {onset: yesterday}}
  - {asked: severity, state: {medicine: simvastatin}, user: "severe, binned the rest of the pack and haven't had one since", set: {severity: severe, still_taking: "no"}}
  - {asked: severity, state: {started_taking: Thursday, onset: Sunday}, user: "come to think of it the rash was there Saturday", set: {onset: Saturday}}
  - {asked: symptoms, state: {medicine: hydroxyzine}, user: "autocorrect, hydralazine", set: {medicine: hydralazine}}
  - {system: "Moderate heartburn from Naproxen. Send the report?", state: {medicine: Naproxen, symptoms: [heartburn], started_taking: 1 May, onset: 4 May, severity: moderate, still_taking: "yes"}, user: "that about covers it", did: [affirm]}
  - {system: "Mild swollen ankles and headache from amlodipine. Send the report?", state: {medicine: amlodipine, symptoms: [swollen ankles, headache], started_taking: June, onset: July, severity: mild, still_taking: "yes"}, user: "no, take the headache off, I think that was the wine", remove: {symptoms: [headache]}, did: [negate]}
  - {asked: symptoms, state: {medicine: metformin}, user: "the leaflet mentions vomiting but I haven't had that"}
  - {asked: started_taking, state: {medicine: metformin}, user: "I'd have to dig out the box"}
  - {asked: onset, state: {started_taking: 12 June}, user: "the very same day", take: {onset: 12 June}}
  - {asked: still_taking, state: {severity: moderate}, user: "yes, should I not be?", set: {still_taking: "yes"}, did: [ask_should_stop]}
  - {asked: severity, state: {symptoms: [nausea]}, user: "hard to put in a box, I'd feel better if one of you gave me a ring", did: [request_callback]}
---
task: Collect feedback after a visit to the pharmacy
slots:
  - {name: staff_score, about: rating of the staff, values: ["1", "2", "3", "4", "5"], ask: "From 1 to 5, how were our staff?"}
  - {name: stock_score, about: rating of product availability, values: ["1", "2", "3", "4", "5"], ask: "From 1 to 5, how well stocked were we?"}
  - {name: wait, about: time spent queuing, type: duration, ask: "How long did you wait?"}
  - {name: served_by, about: staff member's name, ask: "Who served you?"}
  - {name: recommend, about: would recommend the pharmacy, values: ["yes", "no"], ask: "Would you recommend us?"}
actions:
  - {name: skip, about: wants to pass over this question}
  - {name: opt_out, about: wants no more surveys}
  - {name: ask_remaining, about: asks how many questions are left}
turns:
  - {asked: staff_score, user: "5", set: {staff_score: "5"}}
  - {asked: stock_score, state: {staff_score: "5"}, user: "2", set: {stock_score: "2"}}
  - {asked: wait, state: {staff_score: "5", stock_score: "2"}, user: "ten minutes", set: {wait: ten minutes}}
  - {asked: served_by, state: {wait: ten minutes}, user: "I was served by Anjali.", set: {served_by: Anjali}}
  - {asked: recommend, state: {served_by: Anjali}, user: "Y", set: {recommend: "yes"}}
  - {asked: wait, state: {staff_score: "3", stock_score: "3"}, user: "skip", did: [skip]}
  - {asked: staff_score, user: "UNSUBSCRIBE", did: [opt_out]}
  - {asked: staff_score, user: "stock 1, staff 4", set: {stock_score: "1", staff_score: "4"}}
  - {user: "Kieran was lovely, five out of five for him and the team, even if I did stand there for 25 minutes.", set: {served_by: Kieran, staff_score: "5", wait: 25 minutes}}
  - {asked: wait, state: {staff_score: "1"}, user: "40 mins, wouldn't send my worst enemy there", set: {wait: 40 mins, recommend: "no"}}
  - {asked: staff_score, user: "3 for staff and 3 for the shelves too", set: {staff_score: "3", stock_score: "3"}}
  - {asked: wait, state: {staff_score: "5", stock_score: "2"}, user: "the 2 was harsh, call it 3", set: {stock_score: "3"}}
  - {asked: stock_score, state: {staff_score: "1"}, user: "wait I thought 1 was best. staff should be 5", set: {staff_score: "5"}}
  - {system: "Staff 4, stock 1. Submit your answers?", state: {staff_score: "4", stock_score: "1", wait: 5 mins, served_by: Kieran, recommend: "yes"}, user: "I stand by them, submit", did: [affirm]}
  - {system: "Staff 1, stock 2. Submit your answers?", state: {staff_score: "1", stock_score: "2", wait: 40 mins, served_by: Dee, recommend: "no"}, user: "oh I'm sure somebody will read them very carefully"}
  - {asked: staff_score, user: "11 out of 10"}
  - {asked: served_by, state: {wait: 5 mins}, user: "Didn't catch the name. Not Sandra, she was off"}
  - {asked: stock_score, state: {staff_score: "4"}, user: "same score", take: {stock_score: "4"}}
  - {asked: stock_score, state: {staff_score: "4"}, user: "3. is there much more of this", set: {stock_score: "3"}, did: [ask_remaining]}
  - {asked: recommend, state: {served_by: Dee}, user: "actually take her name off, I don't want her in trouble", clear: [served_by]}
---
task: Household travel and living survey
slots:
  - {name: residents, about: people living at the address, type: integer, ask: "How many people live here?"}
  - {name: cars, about: cars owned, type: integer, ask: "How many cars does the household have?"}
  - {name: tenure, about: how the home is held, values: [owned outright, mortgaged, private rent, social rent], ask: "Do you own or rent?"}
  - {name: commute_mode, about: main way of getting to work, values: [walk, cycle, drive, public transport, work from home], ask: "How do you usually get to work?"}
  - {name: commute_time, about: length of the journey to work, type: duration, ask: "How long does it take?"}
  - {name: age_band, about: respondent's age group, values: ["18-24", "25-34", "35-44", "45-54", "55-64", "65+"], ask: "Which age group are you in?"}
actions:
  - {name: decline, about: refuses to answer the question}
  - {name: ask_why, about: asks why the information is wanted}
  - {name: go_back, about: wants the previous question again}
turns:
  - {asked: residents, user: "4", set: {residents: "4"}}
  - {asked: cars, state: {residents: "4"}, user: "1", set: {cars: "1"}}
  - {asked: tenure, state: {residents: "4", cars: "1"}, user: "We have a mortgage.", set: {tenure: mortgaged}}
  - {asked: commute_mode, state: {tenure: mortgaged}, user: "bike", set: {commute_mode: cycle}}
  - {asked: commute_time, state: {commute_mode: cycle}, user: "half an hour", set: {commute_time: half an hour}}
  - {asked: age_band, state: {commute_time: half an hour}, user: "35-44", set: {age_band: "35-44"}}
  - {asked: age_band, state: {commute_mode: drive}, user: "Prefer not to say", did: [decline]}
  - {asked: residents, user: "2 cars 5 people", set: {cars: "2", residents: "5"}}
  - {asked: commute_mode, state: {residents: "1"}, user: "on foot, 15 min", set: {commute_mode: walk, commute_time: 15 min}}
  - {user: "Happy to help. I'm 58, there are three of us, and we finished paying for the house last year.", set: {age_band: "55-64", residents: three, tenure: owned outright}}
  - {asked: tenure, state: {residents: "2"}, user: "council flat, 0 cars, take the tram to work", set: {tenure: social rent, cars: "0", commute_mode: public transport}}
  - {asked: tenure, state: {residents: "5", cars: "2"}, user: "6 if the lodger counts, put 6", set: {residents: "6"}}
  - {asked: age_band, state: {commute_mode: drive, commute_time: 20 minutes}, user: "that's on a good day, put 35 minutes", set: {commute_time: 35 minutes}}
  - {system: "4 people, 1 car, mortgaged. Is that right?", state: {residents: "4", cars: "1", tenure: mortgaged, commute_mode: cycle, commute_time: half an hour, age_band: "35-44"}, user: "that's us in a nutshell", did: [affirm]}
  - {system: "3 people, 2 cars. Is that right?", state: {residents: "3", cars: "2", tenure: owned outright, commute_mode: drive, commute_time: 35 minutes, age_band: "55-64"}, user: "Other way round, 2 people and 3 cars", set: {residents: "2", cars: "3"}, did: [negate]}
  - {asked: commute_mode, state: {tenure: private rent}, user: "horse"}
  - {asked: age_band, state: {commute_mode: walk}, user: "old enough to know better"}
  - {asked: cars, state: {residents: "2"}, user: "1, though what's that to the government?", set: {cars: "1"}, did: [ask_why]}
  - {asked: commute_time, state: {commute_mode: drive}, user: "can I see that last one again", did: [go_back]}
  - {asked: commute_mode, state: {tenure: private rent}, user: "my desk is at the foot of my bed", set: {commute_mode: work from home}}
---
task: End-of-course evaluation
slots:
  - {name: course, about: Course, ask: "Which course did you take?"}
  - {name: instructor, about: Instructor, ask: "Who taught it?"}
  - {name: pace, about: Pace, values: [too slow, about right, too fast], ask: "How was the pace?"}
  - {name: score, about: Overall mark out of ten, values: ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"], ask: "Overall, out of ten?"}
  - {name: useful, about: Parts found useful, many: true, values: [lectures, labs, readings, group work, quizzes, office hours], ask: "Which parts were useful?"}
  - {name: quote_ok, about: Permission to quote, values: ["yes", "no"], ask: "May we quote you?"}
actions:
  - {name: ask_anonymous, about: Asks if answers are anonymous}
  - {name: finish_later, about: Wants to continue another time}
turns:
  - {user: "hey, got a link to do the course survey"}
  - {asked: course, user: "Intro to Geology", set: {course: Intro to Geology}}
  - {asked: instructor, state: {course: Intro to Geology}, user: "Ms Haldane", set: {instructor: Ms Haldane}}
  - {asked: pace, state: {instructor: Ms Haldane}, user: "It was about right.", set: {pace: about right}}
  - {asked: score, state: {pace: about right}, user: "eight", set: {score: "8"}}
  - {asked: useful, state: {score: "8"}, user: "labs", add: {useful: [labs]}}
  - {asked: quote_ok, state: {useful: [labs]}, user: "rather not", set: {quote_ok: "no"}}
  - {user: "BIO101, Ferreira, 9/10", set: {course: BIO101, instructor: Ferreira, score: "9"}}
  - {user: "Professor Lind raced through Linear Algebra so quickly that nobody could keep up, so I can't go higher than a 4.", set: {instructor: Professor Lind, course: Linear Algebra, pace: too fast, score: "4"}}
  - {asked: useful, state: {score: "7"}, user: "quizzes and office hrs, def not the readings", add: {useful: [quizzes, office hours]}}
  - {asked: pace, state: {course: Bookkeeping 1}, user: "dragged on forever. 3", set: {pace: too slow, score: "3"}}
  - {asked: quote_ok, state: {score: "4", useful: [lectures]}, user: "eh bump it to 5, he did try", set: {score: "5"}}
  - {asked: pace, state: {course: BIO101, instructor: Ferreira}, user: "BIO102 i mean", set: {course: BIO102}}
  - {system: "Linear Algebra, too fast, 5 out of 10. Submit?", state: {course: Linear Algebra, instructor: Professor Lind, pace: too fast, score: "5", useful: [lectures], quote_ok: "no"}, user: "yes IF he can't trace it to me. can he?", did: [ask_anonymous]}
  - {system: "Intro to Geology, 8 out of 10. Submit?", state: {course: Intro to Geology, instructor: Ms Haldane, pace: about right, score: "8", useful: [labs], quote_ok: "no"}, user: "ship it", did: [affirm]}
  - {asked: score, state: {pace: too slow}, user: "i only went to 2 classes so cant really judge"}
  - {asked: useful, state: {score: "6"}, user: "the field trip"}
  - {asked: quote_ok, state: {useful: [lectures, group work]}, user: "who am I kidding, group work wasn't useful, remove it", remove: {useful: [group work]}}
  - {asked: score, state: {pace: about right}, user: "gotta run to class, i'll come back to this", did: [finish_later]}
  - {asked: instructor, state: {course: Bookkeeping 1}, user: "know any cheap sneakers?", did: [off_topic]}
---
task: Recruit people for a paid research panel
slots:
  - {name: first_name, about: what to call the respondent, ask: "What's your first name?"}
  - {name: brand_now, about: brand of laundry detergent used at present, ask: "Which detergent do you use now?"}
  - {name: brand_before, about: brand used before that, ask: "And which did you use before?"}
  - {name: spend, about: weekly grocery spend, ask: "What do you spend on groceries each week?"}
  - {name: reward, about: preferred reward, values: [voucher, cash, charity donation], ask: "Voucher, cash or a charity donation?"}
  - {name: in_industry, about: works in marketing or market research, values: ["yes", "no"], ask: "Do you work in marketing or market research?"}
goals:
  - {name: join_panel, about: become a panel member}
  - {name: redeem_points, about: turn points into a reward}
  - {name: leave_panel, about: close their membership}
actions:
  - {name: ask_pay, about: asks how much surveys pay}
  - {name: ask_data_use, about: asks what happens to their data}
turns:
  - {user: "I'd like to join the panel", did: [join_panel]}
  - {user: "redeem my points", did: [redeem_points]}
  - {asked: first_name, user: "Joy", set: {first_name: Joy}}
  - {asked: brand_now, state: {first_name: Joy}, user: "Sudsy", set: {brand_now: Sudsy}}
  - {asked: brand_before, state: {first_name: Joy, brand_now: Sudsy}, user: "I used to buy BrightWash.", set: {brand_before: BrightWash}}
  - {asked: spend, state: {brand_before: BrightWash}, user: "$140", set: {spend: "$140"}}
  - {asked: in_industry, state: {reward: cash}, user: "No I don't", set: {in_industry: "no"}}
  - {asked: brand_now, state: {first_name: Malik}, user: "was Lumo for years, now EcoFresh", set: {brand_before: Lumo, brand_now: EcoFresh}}
  - {user: "Hi, this is Teresa, I'm a nurse so nothing to do with marketing, and I'd love to sign up and be paid in cash.", set: {first_name: Teresa, in_industry: "no", reward: cash}, did: [join_panel]}
  - {asked: spend, state: {brand_now: Lumo}, user: "90 bucks. vouchers pls", set: {spend: 90 bucks, reward: voucher}}
  - {asked: first_name, user: "Dev, Whitex user, $200 a week", set: {first_name: Dev, brand_now: Whitex, spend: "$200"}}
  - {asked: spend, state: {brand_now: Sudsy, brand_before: BrightWash}, user: "just looked under the sink and it's actually Sudsy Max", set: {brand_now: Sudsy Max}}
  - {asked: in_industry, state: {spend: 90 bucks, reward: voucher}, user: "you know what, give mine to a good cause instead", set: {reward: charity donation}}
  - {system: "Shall I add you to the panel, Dev?", state: {first_name: Dev, brand_now: Whitex, brand_before: Lumo, spend: "$200", reward: cash, in_industry: "no"}, user: "tempted... what do you do with my answers though", did: [ask_data_use]}
  - {system: "Shall I add you to the panel, Joy?", state: {first_name: Joy, brand_now: Sudsy Max, brand_before: BrightWash, spend: "$140", reward: cash, in_industry: "no"}, user: "don't see why not!", did: [affirm]}
  - {asked: reward, state: {spend: "$75"}, user: "air miles"}
  - {asked: brand_now, state: {first_name: Malik}, user: "my sister swears by Lumo, no clue what ours is"}
  - {asked: brand_before, state: {brand_now: EcoFresh}, user: "the same, never switched", take: {brand_before: EcoFresh}}
  - {asked: reward, state: {spend: "$75"}, user: "not fussy. what's a survey worth anyway", set: {reward: dontcare}, did: [ask_pay]}
  - {user: "I'm sick of these questionnaires, take me off your books", did: [leave_panel]}
