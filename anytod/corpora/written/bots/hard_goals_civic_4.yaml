task: Planning department front desk
slots:
  - {name: works, about: kind of building work, values: [extension, loft, fence, garage], ask: "What kind of work?"}
  - {name: role, about: who the user is, values: [homeowner, agent, tenant], ask: "Are you the homeowner, an agent or a tenant?"}
  - {name: site, about: address of the work, ask: "What's the site address?"}
  - {name: ref, about: application reference, ask: "What's the reference?"}
  - {name: height, about: height of the structure, ask: "How tall will it be?"}
  - {name: name, about: user's name, ask: "Your name?"}
  - {name: phone, about: user's phone, type: phone}
goals:
  - {name: preapp, about: ask informally whether work needs or would get permission}
  - {name: submit, about: make a formal new application}
  - {name: amend, about: alter an application already made}
  - {name: objection, about: oppose someone else's proposal}
  - {name: enforcement, about: report work done without permission}
turns:
  - {user: "Just sounding you out, would a 2.2 m fence be allowed?", set: {height: 2.2 m, works: fence}, did: [preapp]}
  - {user: "Drawings are ready and I wish to lodge them for 19 Glebe Street. I act for the owner.", set: {site: 19 Glebe Street, role: agent}, did: [submit]}
  - {system: "What can I do for you?", user: "we've moved a window since sending in 24/0915", set: {ref: "24/0915"}, did: [amend]}
  - {user: "If 25/0032 goes ahead I'll lose all my light. Put me down as against.", set: {ref: "25/0032"}, did: [objection]}
  - {user: "bloke at 3 Weir Close has thrown up a garage and never asked anybody", set: {site: 3 Weir Close, works: garage}, did: [enforcement]}
  - {asked: name, user: "wait, do I even need approval for this?", did: [preapp]}
  - {user: "apply for planning permission", did: [submit]}
  - {asked: role, user: "I also need to swap the drawings on the one I filed in May", did: [amend]}
  - {user: "please refuse next door's attic conversion", set: {works: loft}, did: [objection]}
  - {user: "I oppose their scheme, and what's more they've begun digging without consent.", did: [objection, enforcement]}
  - {user: "revise 23/1180 and open a fresh one for a garage", set: {ref: "23/1180", works: garage}, did: [amend, submit]}
  - {user: "Could I get an informal view on my extension? I'd also like to speak against the flats opposite.", set: {works: extension}, did: [preapp, objection]}
  - {system: "Advice, a new application or a change to one?", user: "just the first", did: [preapp]}
  - {asked: site, user: "62 Orchard Way, it'd stand 3.5 metres", set: {site: 62 Orchard Way, height: 3.5 metres}}
  - {asked: name, user: "Petra Novak, 0117 496 0505", set: {name: Petra Novak, phone: "0117 496 0505"}}
  - {asked: role, user: "paid off the mortgage on it last year", set: {role: homeowner}}
  - {asked: name, state: {height: 3 m}, user: "the ridge takes it up to 4 m, my builder tells me", set: {height: 4 m}}
  - {asked: works, user: "still on the fence about what to build"}
  - {asked: ref, user: "one moment, it's in an email somewhere"}
  - {system: "Your comments are logged.", user: "I'm grateful for your help.", did: [thank]}
---
task: Life insurance servicing in India
slots:
  - {name: policy_no, about: policy no., ask: "Kindly share the policy number."}
  - {name: nominee, about: person who receives the payout, ask: "Nominee's name?"}
  - {name: mode, about: premium frequency, values: [monthly, half-yearly, yearly], ask: "Which premium mode?"}
  - {name: smoker, about: uses tobacco, values: ["yes", "no"], ask: "Do you use tobacco?"}
  - {name: sum, about: sum assured, type: money, ask: "What sum assured?"}
  - {name: mobile, about: mobile no., type: phone, ask: "Mobile number?"}
  - {name: call_time, about: time for the adviser's call, type: time, ask: "When may our adviser call?"}
goals:
  - {name: proposal, about: take a new policy}
  - {name: revival, about: restart a policy that has lapsed}
  - {name: surrender, about: end a policy and take its cash value}
  - {name: nomination, about: change who gets the payout}
actions:
  - {name: ask_documents, about: asks which papers are needed}
turns:
  - {user: "Recently became father, want family protected for 50 lakh", set: {sum: 50 lakh}, did: [proposal]}
  - {user: "I missed premiums two years and 88120345 went dead. Can it be made live again?", set: {policy_no: "88120345"}, did: [revival]}
  - {system: "What can I do for you?", user: "close it and give whatever money has built up", did: [surrender]}
  - {user: "After me the amount should go to Kavya Rao, not my brother", set: {nominee: Kavya Rao}, did: [nomination]}
  - {asked: mobile, user: "one more thing, my old discontinued plan I want to continue", did: [revival]}
  - {user: "change nominee", did: [nomination]}
  - {user: "first time buyer, non smoker, 1 crore, paying once a year", set: {smoker: "no", sum: 1 crore, mode: yearly}, did: [proposal]}
  - {asked: mode, user: "leave it, I would rather encash and exit", did: [surrender]}
  - {user: "Kindly do the needful to bring 70455112 back in force, call at 6 pm", set: {policy_no: "70455112", call_time: 6 pm}, did: [revival]}
  - {user: "Cash out my endowment. In its place I will take term cover of 75 lakh.", set: {sum: 75 lakh}, did: [surrender, proposal]}
  - {user: "reactivate the policy and make Arjun Pillai the beneficiary", set: {nominee: Arjun Pillai}, did: [revival, nomination]}
  - {user: "need a second policy for myself, also on the existing one my late mother is still named, pls update", did: [proposal, nomination]}
  - {system: "New policy, revival or surrender?", user: "2", did: [revival]}
  - {asked: smoker, user: "yes sometimes. ring me around 11 am", set: {smoker: "yes", call_time: 11 am}}
  - {asked: policy_no, user: "91003476, my WhatsApp is 555-0181", set: {policy_no: "91003476", mobile: "555-0181"}}
  - {asked: call_time, user: "phones are not permitted in factory till 7:30 pm", set: {call_time: "7:30 pm"}}
  - {asked: mobile, state: {mode: monthly}, user: "my incentive comes every six months so better to match that", set: {mode: half-yearly}}
  - {asked: sum, user: "I am in our monthly review, will tell shortly"}
  - {asked: nominee, user: "must discuss at home first"}
  - {asked: mobile, user: "what all papers are required?", did: [ask_documents]}
---
task: Waste contracts for businesses
slots:
  - {name: business, about: trading name, ask: "What's the business called?"}
  - {name: stream, about: type of waste, values: [glass, cardboard, food, confidential], ask: "Which waste stream?"}
  - {name: schedule, about: collection pattern, values: [daily, twice weekly, weekly], ask: "How often?"}
  - {name: contract, about: contract code, ask: "Contract code?"}
  - {name: date, about: date needed, type: date, ask: "For what date?"}
  - {name: time, about: earliest time the crew can come, type: time, ask: "What's the earliest we can come?"}
  - {name: phone, about: site phone, type: phone}
goals:
  - {name: onboard, about: become a customer with regular collections}
  - {name: vary, about: change how often an existing contract is collected}
  - {name: extra_lift, about: one additional collection outside the pattern}
  - {name: wtn, about: get a copy of the legal waste transfer paperwork}
  - {name: notice, about: end the contract}
turns:
  - {user: "Opening a bar, The Tin Owl, and nobody's lined up to take our bottles", set: {business: The Tin Owl, stream: glass}, did: [onboard]}
  - {user: "once a week isn't cutting it anymore, come every day", set: {schedule: daily}, did: [vary]}
  - {system: "What can I do for you?", user: "Huge delivery has left us buried in boxes. Could you squeeze in a run tomorrow, just this time?", set: {stream: cardboard, date: tomorrow}, did: [extra_lift]}
  - {user: "inspector wants proof of where our rubbish goes. TW-6120", set: {contract: TW-6120}, did: [wtn]}
  - {user: "We cease trading on 31 December.", set: {date: 31 December}, did: [notice]}
  - {asked: time, user: "oh and going forward we could do with fewer visits", did: [vary]}
  - {user: "extra collection pls", did: [extra_lift]}
  - {asked: contract, user: "haven't got one, I'm looking to sign up", did: [onboard]}
  - {user: "Harlow Legal here, we've found a cheaper firm and are leaving you", set: {business: Harlow Legal}, did: [notice]}
  - {user: "One bonus pickup Saturday, then up us to twice weekly permanently.", set: {date: Saturday, schedule: twice weekly}, did: [extra_lift, vary]}
  - {user: "wind up TW-884 and send over the duty of care docs", set: {contract: TW-884}, did: [notice, wtn]}
  - {user: "need last year's transfer notes plus a one-time visit for kitchen scraps", set: {stream: food}, did: [wtn, extra_lift]}
  - {system: "I can open an account, change your schedule or send paperwork.", user: "paperwork", did: [wtn]}
  - {asked: business, user: "Crumb & Co, the shop line is 0131 496 0288", set: {business: "Crumb & Co", phone: "0131 496 0288"}}
  - {asked: schedule, user: "weekly, never before 6am", set: {schedule: weekly, time: 6am}}
  - {asked: time, user: "the yard's shuttered until the baker gets in at 5.45", set: {time: "5.45"}}
  - {asked: date, state: {stream: cardboard}, user: "turns out they're full of client files nobody must read", set: {stream: confidential}}
  - {asked: contract, user: "is this chat confidential"}
  - {asked: stream, user: "the stuff we throw away"}
  - {system: "All updated.", user: "that's me done, bye", did: [goodbye]}
---
task: Befriending and errands charity for older people
slots:
  - {name: client, about: name of the older person, ask: "Who is it for?"}
  - {name: contact_kind, about: how the befriender keeps in touch, values: [visit, call, letter], ask: "A visit, a call or a letter?"}
  - {name: language, about: language they prefer, values: [English, Welsh, Polish], ask: "Which language?"}
  - {name: age, about: their age, type: integer, ask: "How old are they?"}
  - {name: day, about: preferred day, type: date, ask: "Which day is best?"}
  - {name: time, about: preferred time, type: time, ask: "And what time?"}
  - {name: phone, about: number to ring, type: phone}
goals:
  - {name: self_referral, about: the user wants company for themself}
  - {name: third_party, about: the user wants company for somebody else}
  - {name: befriend, about: the user offers to keep others company as a volunteer}
  - {name: rematch, about: the user wants a different befriender}
  - {name: errand, about: the user needs shopping fetched}
actions:
  - {name: ask_vetting, about: asks whether volunteers are checked}
turns:
  - {user: "I'm 84 and go days without speaking to a soul", set: {age: "84"}, did: [self_referral]}
  - {user: "My father Emrys Pugh is awfully lonely, could somebody pop round? He's happiest in Welsh.", set: {client: Emrys Pugh, contact_kind: visit, language: Welsh}, did: [third_party]}
  - {system: "What can I do for you?", user: "got a spare hour each week and I'm a good listener", did: [befriend]}
  - {user: "The lady you send is nice enough but we have nothing in common.", did: [rematch]}
  - {user: "out of bread and teabags, can anyone nip to the shop Tuesday", set: {day: Tuesday}, did: [errand]}
  - {asked: age, user: "truth be told I could do with a chat myself", did: [self_referral]}
  - {user: "refer my neighbour", did: [third_party]}
  - {asked: time, user: "and may I have someone other than Derek from now on", did: [rematch]}
  - {user: "I speak Polish, would like to give my time ringing pensioners. 07700 900824", set: {language: Polish, contact_kind: call, phone: "07700 900824"}, did: [befriend]}
  - {user: "Mum, 91, needs a companion. She needs her groceries fetching too.", set: {age: "91"}, did: [third_party, errand]}
  - {user: "find a friend for my uncle and put me on your rota of helpers", did: [third_party, befriend]}
  - {user: "I should like a pen pal, and a hand getting my messages from the Co-op", set: {contact_kind: letter}, did: [self_referral, errand]}
  - {system: "Is the company for you, or for someone else?", user: "for me", did: [self_referral]}
  - {asked: client, user: "Olive Tranter, just turned 79", set: {client: Olive Tranter, age: "79"}}
  - {asked: day, user: "Wednesday. Her number is 029 2018 0443", set: {day: Wednesday, phone: "029 2018 0443"}}
  - {asked: time, user: "he naps after dinner and doesn't stir till 3", set: {time: "3"}}
  - {asked: day, state: {contact_kind: call}, user: "she can't hear on the telephone so it had better be face to face", set: {contact_kind: visit}}
  - {asked: language, user: "hold on while I polish my specs"}
  - {asked: contact_kind, user: "hmm, tough call"}
  - {asked: client, user: "are these people police checked?", did: [ask_vetting]}
---
task: Heating desk for a landlord's tenants
slots:
  - {name: fuel, about: what the heating runs on, values: [gas, oil, electric], ask: "Gas, oil or electric?"}
  - {name: lost, about: what has stopped working, values: [heating, hot water, both], ask: "Heating, hot water or both?"}
  - {name: error_code, about: code on the boiler display, ask: "Any code on the display?"}
  - {name: flat, about: address of the home, ask: "Which address?"}
  - {name: date, about: day for the engineer, type: date, ask: "What day?"}
  - {name: time, about: time for the engineer, type: time, ask: "What time?"}
  - {name: phone, about: tenant's number, type: phone}
goals:
  - {name: breakdown, about: get a failed boiler mended}
  - {name: annual_check, about: book the routine yearly safety inspection}
  - {name: cp12, about: get a copy of the safety certificate}
  - {name: loan_heaters, about: borrow temporary heaters}
turns:
  - {user: "showers freezing and its flashing F28", set: {lost: hot water, error_code: F28}, did: [breakdown]}
  - {user: "Nothing wrong with it, but it's twelve months since anyone looked. 10 October suits.", set: {date: 10 October}, did: [annual_check]}
  - {system: "What can I do for you?", user: "Never got the bit of paper saying it passed, 8 Canal Court", set: {flat: 8 Canal Court}, did: [cp12]}
  - {user: "anything we can plug in to keep the baby warm meanwhile?", did: [loan_heaters]}
  - {asked: date, user: "it's just packed up completely as we speak, needs fixing", did: [breakdown]}
  - {user: "book boiler service", did: [annual_check]}
  - {asked: time, user: "can you email me last year's record as well", did: [cp12]}
  - {user: "oil boiler kaput, radiators and taps all cold, 2 Byre Cottages, 07700 900351", set: {fuel: oil, lost: both, flat: 2 Byre Cottages, phone: "07700 900351"}, did: [breakdown]}
  - {user: "Drop off a couple of fan blowers today please", set: {date: today}, did: [loan_heaters]}
  - {user: "It won't light, send someone. And lend us something to take the chill off.", did: [breakdown, loan_heaters]}
  - {user: "yearly once-over at 9am if poss, and I want a copy of the previous cert", set: {time: 9am}, did: [annual_check, cp12]}
  - {user: "Come and cure this E119 fault, and do the inspection that's due while you're here", set: {error_code: E119}, did: [breakdown, annual_check]}
  - {system: "Is it a repair, the yearly check or a certificate?", user: "the one in the middle", did: [annual_check]}
  - {asked: fuel, user: "gas, the little screen says L2", set: {fuel: gas, error_code: L2}}
  - {asked: flat, user: "31 Sable House, doorbell's useless so phone 07700 900217", set: {flat: 31 Sable House, phone: "07700 900217"}}
  - {asked: date, user: "we're at my in-laws until Monday, so then", set: {date: Monday}}
  - {asked: flat, state: {time: 8am}, user: "my flatmate can't let him in till 1pm it turns out", set: {time: 1pm}}
  - {asked: error_code, user: "I'll be in hot water with the wife if I touch it, let me ask her"}
  - {system: "Anything else?", user: "it ran sweetly all last winter after your chap came"}
  - {system: "The engineer is booked.", user: "lifesaver, ta very much", did: [thank]}
---
task: Book community halls and park pitches with a town council in New Zealand
slots:
  - {name: space, about: facility, values: [main hall, studio, field], ask: "Main hall, studio or field?"}
  - {name: rate, about: tariff, values: [community, commercial], ask: "Community or commercial rate?"}
  - {name: group, about: name of the club or firm, ask: "What's the group called?"}
  - {name: date, about: date of use, type: date, ask: "What date?"}
  - {name: start, about: start time, type: time, ask: "Starting at?"}
  - {name: booking_id, about: booking code, ask: "Booking code?"}
  - {name: bond, about: deposit paid, type: money, ask: "How much was the bond?"}
  - {name: phone, about: organiser's phone, type: phone}
goals:
  - {name: casual, about: hire a space on one occasion}
  - {name: block, about: hire the same slot week after week}
  - {name: reschedule, about: move an existing hire}
  - {name: bond_refund, about: get the deposit back}
actions:
  - {name: ask_parking, about: asks about parking at the facility}
turns:
  - {user: "Kia ora, we need the field for a single tournament on 15 Feb", set: {space: field, date: 15 Feb}, did: [casual]}
  - {user: "Totara Tai Chi would like the studio every week this term at 6pm", set: {group: Totara Tai Chi, space: studio, start: 6pm}, did: [block]}
  - {system: "What can I do for you?", user: "coach is crook, shunt H-3094 to Sunday", set: {booking_id: H-3094, date: Sunday}, did: [reschedule]}
  - {user: "We left it spotless and you're still sitting on our $250", set: {bond: "$250"}, did: [bond_refund]}
  - {asked: start, user: "actually could we make this a standing thing", did: [block]}
  - {user: "deposit back please", did: [bond_refund]}
  - {asked: group, user: "oh our other session clashes with something, that needs a new day", did: [reschedule]}
  - {user: "big room, one night, for-profit product demo, 021 555 0148", set: {space: main hall, rate: commercial, phone: "021 555 0148"}, did: [casual]}
  - {user: "Got anywhere we could rehearse just the once?", did: [casual]}
  - {user: "Lock in our usual slot all year. We also want a separate day for the jumble sale.", did: [block, casual]}
  - {user: "bring H-771 forward to 10am and return the $100 from last time", set: {booking_id: H-771, start: 10am, bond: "$100"}, did: [reschedule, bond_refund]}
  - {user: "release our security money, then sign Kowhai Choir up for weekly practices", set: {group: Kowhai Choir}, did: [bond_refund, block]}
  - {system: "One-off hire, regular hire or a change?", user: "regular", did: [block]}
  - {asked: group, user: "Harbour Quilters, we're a non-profit", set: {group: Harbour Quilters, rate: community}}
  - {asked: date, user: "3 May, doors at 7", set: {date: 3 May, start: "7"}}
  - {asked: start, user: "the kids aren't out of school till 3.20", set: {start: "3.20"}}
  - {asked: date, state: {space: studio}, user: "with javelins involved we'd best be outside on the grass", set: {space: field}}
  - {asked: rate, user: "accounts aren't my field, I'll ask our treasurer"}
  - {system: "Anything else?", user: "last month's do went off without a hitch"}
  - {asked: start, user: "is there somewhere to leave cars?", did: [ask_parking]}
