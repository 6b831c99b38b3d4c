task: Driving licence services
slots:
  - {name: licence_no, about: driver number on the licence, ask: "What's your licence number?"}
  - {name: old_surname, about: surname now printed on the licence, ask: "Which surname is on your licence now?"}
  - {name: new_surname, about: surname to print on the new licence, ask: "What's your new surname?"}
  - {name: reason, about: why a replacement is needed, values: [lost, stolen, damaged, never arrived], ask: "What happened to your licence?"}
  - {name: glasses, about: needs glasses or contact lenses to drive, values: ["yes", "no"], ask: "Do you need glasses or lenses to drive?"}
  - {name: delivery, about: postage, values: [standard, tracked, collect], ask: "Standard post, tracked, or collect?"}
goals:
  - {name: renew, about: renew an expiring licence}
  - {name: replace, about: get a duplicate licence}
  - {name: change_name, about: change the name on a licence}
actions:
  - {name: ask_can_drive, about: asks whether they may drive while waiting}
  - {name: ask_points, about: asks how many penalty points they have}
turns:
  - {user: "I need to renew my licence", did: [renew]}
  - {asked: licence_no, user: "MORGA753116SM9", set: {licence_no: MORGA753116SM9}}
  - {asked: old_surname, state: {licence_no: MORGA753116SM9}, user: "Morgan", set: {old_surname: Morgan}}
  - {asked: new_surname, state: {licence_no: MORGA753116SM9, old_surname: Morgan}, user: "Achebe", set: {new_surname: Achebe}}
  - {asked: glasses, state: {licence_no: PATEL802240RK1}, user: "I do", set: {glasses: "yes"}}
  - {asked: delivery, state: {licence_no: PATEL802240RK1, glasses: "yes"}, user: "Standard is fine.", set: {delivery: standard}}
  - {user: "how many points have I got", did: [ask_points]}
  - {user: "Got married last month and need my licence to say Lindqvist instead of Baxter.", set: {new_surname: Lindqvist, old_surname: Baxter}, did: [change_name]}
  - {user: "licence nicked, need a duplicate, tracked post", set: {reason: stolen, delivery: tracked}, did: [replace]}
  - {asked: reason, state: {licence_no: KEANE661030JD4}, user: "dog chewed it. I'll pick the new one up myself", set: {reason: damaged, delivery: collect}}
  - {asked: licence_no, user: "OKORO905125AB2, no glasses, normal post", set: {licence_no: OKORO905125AB2, glasses: "no", delivery: standard}}
  - {asked: glasses, state: {old_surname: Baxter, new_surname: Lindqvist}, user: "argh still can't spell it, Lindkvist", set: {new_surname: Lindkvist}}
  - {asked: delivery, state: {licence_no: KEANE661030JD4, reason: stolen, glasses: "no"}, user: "to be fair I doubt anyone took it, I just mislaid it", set: {reason: lost}}
  - {system: "Change Morgan to Achebe and send by standard post?", state: {licence_no: MORGA753116SM9, old_surname: Morgan, new_surname: Achebe, glasses: "no", delivery: standard}, user: "I do, as they say. Yes!", did: [affirm]}
  - {system: "Send a duplicate by tracked post?", state: {licence_no: OKORO905125AB2, reason: stolen, glasses: "no", delivery: tracked}, user: "as long as I can still get behind the wheel in the meantime?", did: [ask_can_drive]}
  - {asked: delivery, state: {reason: lost}, user: "can you send it by drone or same day bike courier"}
  - {asked: glasses, state: {licence_no: PATEL802240RK1}, user: "I don't see the point of all these questions"}
  - {asked: delivery, state: {reason: damaged, glasses: "no"}, user: "not bothered", set: {delivery: dontcare}}
  - {asked: glasses, state: {licence_no: KEANE661030JD4}, user: "can't read a number plate without them", set: {glasses: "yes"}}
  - {system: "Ordered. It should arrive within a week.", user: "brill thanks, while I'm here is my record still clean?", did: [thank, ask_points]}
---
task: License a dog with the city
slots:
  - {name: dog_name, about: dog's name, ask: "What's your dog's name?"}
  - {name: owner_name, about: owner's name, ask: "And your name?"}
  - {name: breed, about: breed, ask: "What breed?"}
  - {name: age, about: dog's age, ask: "How old is the dog?"}
  - {name: fixed, about: spayed or neutered, values: ["yes", "no"], ask: "Is the dog spayed or neutered?"}
  - {name: rabies_date, about: date of last rabies shot, ask: "When was the last rabies shot?"}
  - {name: years, about: license term in years, values: ["1", "2", "3"], ask: "1, 2 or 3 years?"}
actions:
  - {name: replace_tag, about: needs a new collar tag}
  - {name: ask_senior_discount, about: asks about a reduced fee for older owners}
turns:
  - {asked: dog_name, user: "Walter", set: {dog_name: Walter}}
  - {asked: owner_name, state: {dog_name: Walter}, user: "Penny Alvarez", set: {owner_name: Penny Alvarez}}
  - {asked: breed, state: {dog_name: Walter, owner_name: Penny Alvarez}, user: "He's a basset hound.", set: {breed: basset hound}}
  - {asked: age, state: {dog_name: Walter, breed: basset hound}, user: "3", set: {age: "3"}}
  - {asked: fixed, state: {dog_name: Walter, age: "3"}, user: "yes", set: {fixed: "yes"}}
  - {asked: years, state: {dog_name: Walter, age: "3", fixed: "yes", rabies_date: April 2}, user: "2", set: {years: "2"}}
  - {user: "I need a replacement tag", did: [replace_tag]}
  - {user: "Luna, husky, 8 months, spayed", set: {dog_name: Luna, breed: husky, age: 8 months, fixed: "yes"}}
  - {user: "This is Greg Hollis, and I just adopted a beagle named Susan who had her rabies vaccine on January 9.", set: {owner_name: Greg Hollis, breed: beagle, dog_name: Susan, rabies_date: January 9}}
  - {asked: dog_name, user: "im Tasha hes Marcus", set: {owner_name: Tasha, dog_name: Marcus}}
  - {asked: fixed, state: {dog_name: Rocco, breed: boxer}, user: "still intact. rabies 6/14, one year license", set: {fixed: "no", rabies_date: "6/14", years: "1"}}
  - {asked: breed, state: {dog_name: Baily, owner_name: Ann Cho}, user: "it's Bailey with an e", set: {dog_name: Bailey}}
  - {asked: years, state: {age: "5", fixed: "yes", rabies_date: March 3}, user: "certificate actually says March 30", set: {rabies_date: March 30}}
  - {system: "A 2-year license for Walter. Go ahead?", state: {dog_name: Walter, owner_name: Penny Alvarez, breed: basset hound, age: "3", fixed: "yes", rabies_date: April 2, years: "2"}, user: "make him legal", did: [affirm]}
  - {system: "A 1-year license for Luna. Go ahead?", state: {dog_name: Luna, owner_name: Kim Reyes, breed: husky, age: 8 months, fixed: "yes", rabies_date: May 1, years: "1"}, user: "nah do three so I don't have to think about it", set: {years: "3"}, did: [negate]}
  - {asked: years, state: {dog_name: Rocco}, user: "lifetime"}
  - {asked: breed, state: {dog_name: Bailey}, user: "people guess pit bull but the DNA test ruled that out"}
  - {asked: years, state: {dog_name: Susan, age: "4"}, user: "Just 1. I'm 72, is there a break on the price for folks my age?", set: {years: "1"}, did: [ask_senior_discount]}
  - {asked: rabies_date, state: {dog_name: Marcus, fixed: "no"}, user: "gotta look that up. he's a corgi btw", set: {breed: corgi}}
  - {asked: age, state: {dog_name: Luna}, user: "can you help me with my algebra homework", did: [off_topic]}
---
task: Apply for a licence to sell alcohol from premises
slots:
  - {name: premises, about: trading name of the premises, ask: "What are the premises called?"}
  - {name: supervisor, about: person named as responsible for alcohol sales, ask: "Who will be the designated supervisor?"}
  - {name: sales, about: where the drink will be consumed, values: [on the premises, off the premises, both], ask: "Will it be drunk on the premises, off them, or both?"}
  - {name: opens, about: earliest time alcohol is sold, type: time, ask: "What time will sales start?"}
  - {name: closes, about: latest time alcohol is sold, type: time, ask: "And when will they stop?"}
  - {name: days, about: days of the week on which it is sold, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "Which days?"}
  - {name: capacity, about: most people allowed inside, type: integer, ask: "What's the capacity?"}
goals:
  - {name: new_licence, about: apply for a premises licence}
  - {name: vary_licence, about: change the terms of a licence already held}
actions:
  - {name: ask_objections, about: asks whether neighbours or police can object}
  - {name: ask_fee, about: asks what it costs}
turns:
  - {user: "Hello, I want to apply for a premises licence.", did: [new_licence]}
  - {asked: premises, user: "Hop & Vine", set: {premises: "Hop & Vine"}}
  - {asked: supervisor, state: {premises: "Hop & Vine"}, user: "Carla Mendes", set: {supervisor: Carla Mendes}}
  - {asked: sales, state: {premises: "Hop & Vine", supervisor: Carla Mendes}, user: "both", set: {sales: both}}
  - {asked: opens, state: {sales: both}, user: "11am", set: {opens: 11am}}
  - {asked: closes, state: {sales: both, opens: 11am}, user: "23:00", set: {closes: "23:00"}}
  - {asked: capacity, state: {opens: 11am, closes: "23:00", days: [Friday]}, user: "It holds 80.", set: {capacity: "80"}}
  - {user: "We already have a licence at Copper Kettle but would like it changed so we can serve until 1am on Fridays and Saturdays.", set: {premises: Copper Kettle, closes: 1am}, add: {days: [Friday, Saturday]}, did: [vary_licence]}
  - {user: "new licence, Singh's Minimart, off sales only, 7am-10pm", set: {premises: "Singh's Minimart", sales: off the premises, opens: 7am, closes: 10pm}, did: [new_licence]}
  - {asked: opens, state: {premises: Taproom 9}, user: "last orders midnight, first pint at noon", set: {closes: midnight, opens: noon}}
  - {asked: days, state: {opens: noon, closes: midnight}, user: "thu fri sat, max 120 people", add: {days: [Thursday, Friday, Saturday]}, set: {capacity: "120"}}
  - {asked: days, state: {opens: 7am, closes: 10pm}, user: "could we push that to 11pm", set: {closes: 11pm}}
  - {asked: sales, state: {premises: Taproom 9, supervisor: Ed Lowe}, user: "Ed's not passed his exam yet so put Nadia Karim", set: {supervisor: Nadia Karim}}
  - {system: "Hop & Vine, 11am to 23:00, capacity 80. Submit?", state: {premises: "Hop & Vine", supervisor: Carla Mendes, sales: both, opens: 11am, closes: "23:00", days: [Friday, Saturday], capacity: "80"}, user: "I'll drink to that, submit", did: [affirm]}
  - {system: "Extend Copper Kettle to 1am. Submit?", state: {premises: Copper Kettle, supervisor: Jo Platt, sales: on the premises, opens: 10am, closes: 1am, days: [Friday, Saturday], capacity: "45"}, user: "in principle yes, but first, could the flats upstairs block it?", did: [ask_objections]}
  - {asked: closes, state: {opens: noon}, user: "the place over the road gets 2am, how did they wangle that"}
  - {asked: supervisor, state: {premises: Taproom 9}, user: "we're still interviewing"}
  - {asked: capacity, state: {days: [Thursday, Friday, Saturday]}, user: "lose Thursday, add Sunday", add: {days: [Sunday]}, remove: {days: [Thursday]}}
  - {system: "That area has a limit of 11:30pm. Shall I put that as your closing time?", state: {closes: 1am}, user: "if we must. Do it", take: {closes: "11:30pm"}, did: [affirm]}
  - {asked: sales, state: {premises: Bottle Room}, user: "strictly takeaway, nobody drinks in the shop. What's this setting me back?", set: {sales: off the premises}, did: [ask_fee]}
---
task: Get a street trading permit
slots:
  - {name: goods, about: Things that the trader will sell., many: true, ask: "What will you sell?"}
  - {name: pitch, about: First choice of location., ask: "Where would you like to trade?"}
  - {name: backup_pitch, about: Second choice of location., ask: "And a second choice?"}
  - {name: unit, about: What the trader sells from., values: [stall, cart, van, trailer], ask: "Stall, cart, van or trailer?"}
  - {name: generator, about: Whether a generator will be used., values: ["yes", "no"], ask: "Will you use a generator?"}
actions:
  - {name: ask_insurance, about: The trader asks what insurance is required.}
  - {name: list_pitches, about: The trader asks which locations are free.}
  - {name: abandon, about: The trader gives up on the application.}
turns:
  - {user: "good morning oh"}
  - {asked: goods, user: "sunglasses", add: {goods: [sunglasses]}}
  - {asked: pitch, state: {goods: [sunglasses]}, user: "Market Square", set: {pitch: Market Square}}
  - {asked: backup_pitch, state: {goods: [sunglasses], pitch: Market Square}, user: "Harbour Road", set: {backup_pitch: Harbour Road}}
  - {asked: unit, state: {pitch: Market Square, backup_pitch: Harbour Road}, user: "I have a cart.", set: {unit: cart}}
  - {asked: generator, state: {unit: cart}, user: "No.", set: {generator: "no"}}
  - {asked: pitch, state: {goods: [fruit]}, user: "Which pitches are available?", did: [list_pitches]}
  - {user: "phone cases, chargers, earbuds. stall. Unity Street", add: {goods: [phone cases, chargers, earbuds]}, set: {unit: stall, pitch: Unity Street}}
  - {asked: pitch, state: {goods: [roasted corn]}, user: "I could settle for Bridge End but the place I really want is Clock Tower.", set: {backup_pitch: Bridge End, pitch: Clock Tower}}
  - {user: "I am planning to sell coffee and doughnuts from my van along Marina Walk, all on battery so no generator.", add: {goods: [coffee, doughnuts]}, set: {unit: van, pitch: Marina Walk, generator: "no"}}
  - {asked: unit, state: {goods: [smoothies]}, user: "trailer with small genny", set: {unit: trailer, generator: "yes"}}
  - {asked: unit, state: {pitch: Clock Tower, backup_pitch: Bridge End}, user: "instead of Bridge End put Fountain Park", set: {backup_pitch: Fountain Park}}
  - {asked: generator, state: {pitch: Unity Street, unit: stall}, user: "abeg change it to cart", set: {unit: cart}}
  - {system: "A van at Marina Walk selling coffee and doughnuts. Apply?", state: {goods: [coffee, doughnuts], pitch: Marina Walk, backup_pitch: Pier Head, unit: van, generator: "no"}, user: "no wahala, go ahead", did: [affirm]}
  - {system: "A cart at Market Square selling sunglasses. Apply?", state: {goods: [sunglasses], pitch: Market Square, backup_pitch: Harbour Road, unit: cart, generator: "no"}, user: "Yes maybe next month when I have the money"}
  - {asked: unit, state: {goods: [belts]}, user: "just a blanket on the ground"}
  - {asked: pitch, state: {goods: [belts]}, user: "My cousin tried Station Approach and sold nothing, so not there"}
  - {asked: backup_pitch, state: {pitch: Clock Tower}, user: "anywhere at all", set: {backup_pitch: dontcare}}
  - {asked: generator, state: {goods: [phone cases, chargers, earbuds], unit: stall}, user: "remove chargers, I will do watch straps", remove: {goods: [chargers]}, add: {goods: [watch straps]}}
  - {asked: unit, state: {goods: [fruit], pitch: Unity Street}, user: "this is too much stress, forget the whole thing", did: [abandon]}
---
task: Renew a professional nursing license
slots:
  - {name: license_type, about: credential held, values: [RN, LPN, nurse practitioner, nursing assistant], ask: "Which license do you hold?"}
  - {name: license_number, about: number on the license, ask: "License number?"}
  - {name: ce_hours, about: hours of continuing education this cycle, type: integer, ask: "How many continuing education hours did you complete?"}
  - {name: practice_hours, about: hours worked as a nurse this cycle, type: integer, ask: "How many hours did you practice?"}
  - {name: discipline, about: any disciplinary action since the last renewal, values: ["yes", "no"], ask: "Any disciplinary action since your last renewal?"}
  - {name: email, about: email for the certificate, type: email, ask: "Where should we email the certificate?"}
actions:
  - {name: go_inactive, about: wants the license put on inactive status}
  - {name: verify_to_state, about: wants proof of licensure sent to another state}
  - {name: ask_grace_period, about: asks what happens after the expiry date}
turns:
  - {user: "Time to renew my license."}
  - {asked: license_type, user: "LPN", set: {license_type: LPN}}
  - {asked: license_number, state: {license_type: LPN}, user: "P-208817", set: {license_number: P-208817}}
  - {asked: ce_hours, state: {license_type: LPN, license_number: P-208817}, user: "24", set: {ce_hours: "24"}}
  - {asked: practice_hours, state: {ce_hours: "24"}, user: "1800", set: {practice_hours: "1800"}}
  - {asked: discipline, state: {ce_hours: "24", practice_hours: "1800"}, user: "None", set: {discipline: "no"}}
  - {asked: email, state: {discipline: "no"}, user: "Please use j.abara@example.com", set: {email: j.abara@example.com}}
  - {user: "RN 774102, 30 CEs, 3600 worked, no discipline", set: {license_type: RN, license_number: "774102", ce_hours: "30", practice_hours: "3600", discipline: "no"}}
  - {asked: ce_hours, state: {license_type: RN}, user: "I put in 2,200 hours on the floor and somehow squeezed in 36 hours of courses.", set: {practice_hours: "2,200", ce_hours: "36"}}
  - {asked: license_type, user: "NP, #A55120", set: {license_type: nurse practitioner, license_number: A55120}}
  - {asked: discipline, state: {practice_hours: "900"}, user: "spotless record. tkim@example.com for the cert", set: {discipline: "no", email: tkim@example.com}}
  - {asked: discipline, state: {ce_hours: "24", practice_hours: "1800"}, user: "oh I forgot the wound care webinar, so 26", set: {ce_hours: "26"}}
  - {system: "I have everything I need.", state: {email: tkim@example.com}, user: "use my work one instead, t.kim.rn@example.com", set: {email: t.kim.rn@example.com}}
  - {system: "Do you confirm that these details are true?", state: {license_type: RN, license_number: "774102", ce_hours: "30", practice_hours: "3600", discipline: "no", email: rn77@example.com}, user: "I so attest", did: [affirm]}
  - {system: "Renew LPN license P-208817 now?", state: {license_type: LPN, license_number: P-208817, ce_hours: "26", practice_hours: "1800", discipline: "no", email: j.abara@example.com}, user: "not today, payday's next week. Am I in trouble if it lapses a couple days?", did: [negate, ask_grace_period]}
  - {asked: license_type, user: "respiratory therapist"}
  - {asked: practice_hours, state: {ce_hours: "30"}, user: "I do 12s on nights, no idea what it adds up to"}
  - {asked: license_number, state: {license_type: RN}, user: "610933. Oregon's board needs to hear from you that I'm licensed", set: {license_number: "610933"}, did: [verify_to_state]}
  - {asked: ce_hours, state: {license_type: RN, license_number: "610933"}, user: "honestly I'm taking a few years off with the twins, can it just be put on ice", did: [go_inactive]}
  - {asked: discipline, state: {ce_hours: "30", practice_hours: "3600"}, user: "wipe the practice hours, that was a guess. I'll ask HR", clear: [practice_hours]}
---
task: Apply for a marriage licence
slots:
  - {name: partner_one, about: the applicant who is writing to us, ask: "What's your full name?"}
  - {name: partner_two, about: the person the applicant is marrying, ask: "And your partner's full name?"}
  - {name: ceremony_date, about: the day of the wedding, type: date, ask: "When is the ceremony?"}
  - {name: pickup_date, about: the day the couple collect the licence, type: date, ask: "When will you pick up the licence?"}
  - {name: married_before, about: whether either of them has been married previously, values: ["yes", "no"], ask: "Has either of you been married before?"}
  - {name: copies, about: number of certified copies ordered, type: integer, ask: "How many certified copies?"}
actions:
  - {name: ask_id, about: user asks which identification to bring}
  - {name: ask_validity, about: user asks how long the licence stays valid}
  - {name: ask_witnesses, about: user asks about witnesses}
turns:
  - {asked: partner_one, user: "Devon Achterberg", set: {partner_one: Devon Achterberg}}
  - {asked: partner_two, state: {partner_one: Devon Achterberg}, user: "Her name is Lucia Ferro.", set: {partner_two: Lucia Ferro}}
  - {asked: ceremony_date, state: {partner_one: Devon Achterberg, partner_two: Lucia Ferro}, user: "August 16", set: {ceremony_date: August 16}}
  - {asked: pickup_date, state: {ceremony_date: August 16}, user: "July 30", set: {pickup_date: July 30}}
  - {asked: copies, state: {ceremony_date: August 16, pickup_date: July 30, married_before: "no"}, user: "three", set: {copies: three}}
  - {user: "What ID do we need?", did: [ask_id]}
  - {system: "All set. Congratulations!", user: "Thank you!! bye", did: [thank, goodbye]}
  - {user: "I'm marrying Theo Marsh on October 4, my name's Jonah Weiss, and it's the first time for both of us.", set: {partner_two: Theo Marsh, ceremony_date: October 4, partner_one: Jonah Weiss, married_before: "no"}}
  - {user: "pickup fri, wedding june 21, 2 copies", set: {pickup_date: fri, ceremony_date: june 21, copies: "2"}}
  - {asked: partner_one, user: "Amara Singh (me) and Paul Dubois", set: {partner_one: Amara Singh, partner_two: Paul Dubois}}
  - {asked: married_before, state: {pickup_date: May 2}, user: "he's a widower. and we'll want 4 copies", set: {married_before: "yes", copies: "4"}}
  - {asked: married_before, state: {ceremony_date: August 16, pickup_date: July 30}, user: "can't get off work July 30, how about August 1", set: {pickup_date: August 1}}
  - {asked: ceremony_date, state: {partner_one: Jonah Weiss, partner_two: Theo Marsh}, user: "legally he's Theodore Marsh", set: {partner_two: Theodore Marsh}}
  - {system: "Amara Singh and Paul Dubois, marrying May 17. Correct?", state: {partner_one: Amara Singh, partner_two: Paul Dubois, ceremony_date: May 17, pickup_date: May 2, married_before: "yes", copies: "4"}, user: "a thousand times yes", did: [affirm]}
  - {system: "Pick up on July 1 for a ceremony on October 4. Correct?", state: {partner_one: Jonah Weiss, partner_two: Theodore Marsh, ceremony_date: October 4, pickup_date: July 1, married_before: "no", copies: "1"}, user: "fine if it won't have expired by then. would it?", did: [ask_validity]}
  - {asked: ceremony_date, state: {partner_one: Ana Ruiz, partner_two: Ben Tate}, user: "we got engaged on Feb 14 and haven't picked yet"}
  - {asked: copies, state: {married_before: "no"}, user: "no idea, what do people usually get"}
  - {asked: pickup_date, state: {ceremony_date: March 8}, user: "morning of the wedding, same date", take: {pickup_date: March 8}}
  - {asked: copies, state: {married_before: "no"}, user: "1. does somebody have to stand up and sign with us?", set: {copies: "1"}, did: [ask_witnesses]}
  - {asked: pickup_date, state: {ceremony_date: June 21}, user: "ugh the venue just cancelled on us so take the wedding date off", clear: [ceremony_date]}
---
task: Amateur radio licensing
slots:
  - {name: callsign, about: current call sign, ask: "What's your current call sign?"}
  - {name: wanted_callsign, about: call sign requested, ask: "Which call sign would you like?"}
  - {name: level, about: licence class, values: [foundation, intermediate, full], ask: "Which class of licence?"}
  - {name: pass_number, about: exam certificate number, ask: "What's the number on your pass certificate?"}
goals:
  - {name: first_licence, about: get a first licence}
  - {name: upgrade, about: move up a class}
  - {name: change_callsign, about: swap to a different call sign}
actions:
  - {name: ask_power_limit, about: asks how much power they may transmit}
  - {name: hide_address, about: wants their address kept out of the public list}
turns:
  - {user: "I'd like to apply for my first licence", did: [first_licence]}
  - {user: "upgrade my licence", did: [upgrade]}
  - {asked: callsign, user: "M7QZX", set: {callsign: M7QZX}}
  - {asked: wanted_callsign, state: {callsign: M7QZX}, user: "2E0QZX", set: {wanted_callsign: 2E0QZX}}
  - {asked: level, state: {callsign: M7QZX, wanted_callsign: 2E0QZX}, user: "Intermediate", set: {level: intermediate}}
  - {asked: pass_number, state: {level: intermediate}, user: "The number is 240918.", set: {pass_number: "240918"}}
  - {system: "Your licence has been issued.", user: "Many thanks, signing off", did: [thank, goodbye]}
  - {user: "want M0ZZK instead of M0QVB", set: {wanted_callsign: M0ZZK, callsign: M0QVB}, did: [change_callsign]}
  - {user: "2E0XQJ here, just passed the full exam, certificate 551207, and I'd like to move up.", set: {callsign: 2E0XQJ, level: full, pass_number: "551207"}, did: [upgrade]}
  - {asked: level, user: "foundation, cert F-88214, M7ZQT if its free", set: {level: foundation, pass_number: F-88214, wanted_callsign: M7ZQT}}
  - {asked: callsign, user: "M6VQQ, going for 2E0VQQ", set: {callsign: M6VQQ, wanted_callsign: 2E0VQQ}}
  - {asked: level, state: {callsign: M0QVB, wanted_callsign: M0ZZK}, user: "ZZK is awful in Morse. M0ZEE rather", set: {wanted_callsign: M0ZEE}}
  - {asked: wanted_callsign, state: {level: full, pass_number: "551207"}, user: "correction to my last, 551270", set: {pass_number: "551270"}}
  - {system: "Issue intermediate licence 2E0QZX?", state: {callsign: M7QZX, wanted_callsign: 2E0QZX, level: intermediate, pass_number: "240918"}, user: "Roger, affirmative", did: [affirm]}
  - {system: "Issue foundation licence M7ZQT?", state: {wanted_callsign: M7ZQT, level: foundation, pass_number: F-88214}, user: "only on condition that my home address isn't published", did: [hide_address]}
  - {asked: level, user: "Technician, I sat it in the States"}
  - {asked: pass_number, state: {level: foundation}, user: "I got 24 out of 26 but the paperwork hasn't come"}
  - {system: "M0ZEE is taken. M0ZEF is free, will you have that?", state: {callsign: M0QVB, wanted_callsign: M0ZEE}, user: "close enough, I'll have it", take: {wanted_callsign: M0ZEF}, did: [affirm]}
  - {asked: wanted_callsign, state: {level: foundation}, user: "happy with whatever you hand out", set: {wanted_callsign: dontcare}}
  - {asked: level, user: "the entry level one. how many watts does that let me run", set: {level: foundation}, did: [ask_power_limit]}
---
task: License a shared rental house with the council
slots:
  - {name: property, about: address of the rented house, ask: "What's the address of the property?"}
  - {name: landlord, about: owner, ask: "Who owns it?"}
  - {name: manager, about: who manages it day to day, ask: "Who manages it?"}
  - {name: tenants, about: "no. of tenants", type: integer, ask: "How many tenants?"}
  - {name: bedrooms, about: "no. of bedrooms", type: integer, ask: "How many bedrooms?"}
  - {name: bathrooms, about: "no. of bathrooms", type: integer, ask: "How many bathrooms?"}
  - {name: storeys, about: "no. of floors", values: ["1", "2", "3", "4", "5"]}
  - {name: certificates, about: safety certificates held, many: true, values: [gas, electrical, fire alarm, emergency lighting, energy], ask: "Which safety certificates do you hold?"}
  - {name: inspection, about: date for the inspection, type: date, ask: "When can we inspect?"}
actions:
  - {name: ask_room_size, about: asks about minimum room sizes}
  - {name: ask_fine, about: asks about the penalty for letting without a licence}
turns:
  - {asked: property, user: "46 Cranmer Street", set: {property: 46 Cranmer Street}}
  - {asked: landlord, state: {property: 46 Cranmer Street}, user: "Iqbal Hussain", set: {landlord: Iqbal Hussain}}
  - {asked: manager, state: {landlord: Iqbal Hussain}, user: "It's managed by Keystone Lettings.", set: {manager: Keystone Lettings}}
  - {asked: tenants, state: {landlord: Iqbal Hussain, manager: Keystone Lettings}, user: "5", set: {tenants: "5"}}
  - {asked: bathrooms, state: {tenants: "5", bedrooms: "5"}, user: "2", set: {bathrooms: "2"}}
  - {asked: inspection, state: {bathrooms: "2", certificates: [gas]}, user: "12 Sept", set: {inspection: 12 Sept}}
  - {user: "What's the minimum bedroom size?", did: [ask_room_size]}
  - {user: "8 Union Road, 6 bed 2 bath, 7 tenants, 3 floors", set: {property: 8 Union Road, bedrooms: "6", bathrooms: "2", tenants: "7", storeys: "3"}}
  - {asked: landlord, state: {property: 8 Union Road}, user: "Pete Garland looks after it but the deeds are in the name of Joyce Garland.", set: {manager: Pete Garland, landlord: Joyce Garland}}
  - {asked: tenants, user: "four bedrooms, six people", set: {bedrooms: four, tenants: six}}
  - {asked: certificates, state: {bathrooms: "2"}, user: "gas + electrical. come monday", add: {certificates: [gas, electrical]}, set: {inspection: monday}}
  - {asked: certificates, state: {tenants: "7", bedrooms: "6", bathrooms: "2"}, user: "3 if you count the en suite, which you should", set: {bathrooms: "3"}}
  - {asked: bathrooms, state: {tenants: six, bedrooms: four}, user: "one's just moved out so five now", set: {tenants: five}}
  - {system: "5 tenants in 5 bedrooms at 46 Cranmer Street. Submit?", state: {property: 46 Cranmer Street, landlord: Iqbal Hussain, manager: Keystone Lettings, tenants: "5", bedrooms: "5", bathrooms: "2", certificates: [gas], inspection: 12 Sept}, user: "all present and correct", did: [affirm]}
  - {system: "The fee is £1,150. Submit the application?", state: {property: 8 Union Road, landlord: Joyce Garland, manager: Pete Garland, tenants: "7", bedrooms: "6", bathrooms: "3", certificates: [gas, electrical], inspection: monday}, user: "oh sure, I'll just pick that off the money tree"}
  - {asked: certificates, user: "I've a legionella one somewhere. No gas in the building."}
  - {asked: tenants, state: {property: 8 Union Road}, user: "varies a lot term to term"}
  - {asked: manager, state: {landlord: Rosa Klein}, user: "the owner does it herself", take: {manager: Rosa Klein}}
  - {asked: inspection, state: {certificates: [gas, electrical, fire alarm]}, user: "just noticed the electrical one has expired so take it off", remove: {certificates: [electrical]}}
  - {asked: bedrooms, state: {tenants: "5"}, user: "5. hypothetically what happens to someone who'd been letting it for a year without one", set: {bedrooms: "5"}, did: [ask_fine]}
---
task: Get a permit to busk in the city centre
slots:
  - {name: act, about: "What sort of act?", values: [singing, instrument, magic, juggling, living statue, dance, chalk art, puppetry, comedy, acrobatics], ask: "What's your act?"}
  - {name: performers, about: "How many perform?", ask: "How many of you are there?"}
  - {name: amplified, about: "Is a speaker or amp used?", values: ["yes", "no"], ask: "Will you be amplified?"}
  - {name: stage_name, about: "What name goes on the permit?", ask: "What name should go on the permit?"}
  - {name: length, about: "How long is the permit for?", ask: "How long do you want the permit for?"}
actions:
  - {name: ask_selling, about: "Asks about selling merchandise?"}
  - {name: ask_spots, about: "Asks where performing is allowed?"}
  - {name: help, about: "Asks what this assistant can do?"}
turns:
  - {user: "heya"}
  - {asked: act, user: "juggling", set: {act: juggling}}
  - {asked: performers, state: {act: juggling}, user: "2", set: {performers: "2"}}
  - {asked: amplified, state: {act: juggling, performers: "2"}, user: "nah", set: {amplified: "no"}}
  - {asked: stage_name, state: {act: juggling, performers: "2", amplified: "no"}, user: "Butterfingers", set: {stage_name: Butterfingers}}
  - {asked: length, state: {stage_name: Butterfingers}, user: "We'd like it for six months.", set: {length: six months}}
  - {user: "what can you help with", did: [help]}
  - {user: "3 of us, breakdance, big speaker, 2 weeks", set: {performers: "3", act: dance, amplified: "yes", length: 2 weeks}}
  - {user: "I go by Marvo the Adequate and I do card tricks and pull coins out of ears, and I'd like to be covered for a year.", set: {stage_name: Marvo the Adequate, act: magic, length: a year}}
  - {asked: act, user: "cello, unplugged", set: {act: instrument, amplified: "no"}}
  - {asked: performers, state: {act: singing}, user: "four, we're called Low Tide", set: {performers: four, stage_name: Low Tide}}
  - {asked: length, state: {act: singing, performers: four, stage_name: Low Tide}, user: "five sorry, Jess is back in", set: {performers: five}}
  - {asked: stage_name, state: {act: puppetry, amplified: "no"}, user: "oh wait I do use a little headset mic and amp", set: {amplified: "yes"}}
  - {system: "Butterfingers, juggling, six months. Issue the permit?", state: {act: juggling, performers: "2", amplified: "no", stage_name: Butterfingers, length: six months}, user: "let's gooo", did: [affirm]}
  - {system: "Low Tide, singing, one month. Issue the permit?", state: {act: singing, performers: five, amplified: "no", stage_name: Low Tide, length: one month}, user: "no no, three months", set: {length: three months}, did: [negate]}
  - {asked: act, user: "tarot readings"}
  - {asked: length, state: {act: comedy}, user: "been doing this 11 years and never needed one before"}
  - {asked: amplified, state: {act: instrument}, user: "yes. can I put a box of CDs out with a price on?", set: {amplified: "yes"}, did: [ask_selling]}
  - {system: "Last year your permit said Silver Sam. Use that again?", state: {act: living statue}, user: "yeah keep it", take: {stage_name: Silver Sam}, did: [affirm]}
  - {asked: performers, state: {act: chalk art}, user: "is outside the cathedral fair game or will I get moved on", did: [ask_spots]}
---
task: Request a building permit or inspection
slots:
  - {name: project, about: type of work, values: [deck, fence, roof, addition, garage, solar panels, water heater, demolition, driveway, basement finish, shed], ask: "What kind of project is it?"}
  - {name: job_address, about: address of the work, ask: "What's the job address?"}
  - {name: valuation, about: estimated cost of the work, type: money, ask: "What's the estimated cost?"}
  - {name: permit_no, about: number of an existing permit, ask: "What's the permit number?"}
  - {name: inspect_day, about: day for the inspector's visit, type: date, ask: "What day do you want the inspector?"}
  - {name: inspect_time, about: time for the inspector's visit, type: time, ask: "What time?"}
goals:
  - {name: pull_permit, about: apply for a new building permit}
  - {name: book_inspection, about: have finished work inspected}
  - {name: permit_status, about: check where an application stands}
actions:
  - {name: ask_plans, about: asks whether drawings are required}
turns:
  - {user: "I need to schedule an inspection.", did: [book_inspection]}
  - {user: "check my application status", did: [permit_status]}
  - {asked: project, user: "Fence", set: {project: fence}}
  - {asked: job_address, state: {project: fence}, user: "2210 Sycamore Blvd", set: {job_address: 2210 Sycamore Blvd}}
  - {asked: valuation, state: {project: fence, job_address: 2210 Sycamore Blvd}, user: "$6,500", set: {valuation: "$6,500"}}
  - {asked: permit_no, user: "B24-01187", set: {permit_no: B24-01187}}
  - {asked: inspect_time, state: {permit_no: B24-01187, inspect_day: Tuesday}, user: "9:30", set: {inspect_time: "9:30"}}
  - {user: "need permit, reroof, 88 Larkspur Dr, 14k", set: {project: roof, job_address: 88 Larkspur Dr, valuation: 14k}, did: [pull_permit]}
  - {user: "We wrapped up the deck under permit B24-00952, so could an inspector swing by at 2pm on Thursday?", set: {project: deck, permit_no: B24-00952, inspect_time: 2pm, inspect_day: Thursday}, did: [book_inspection]}
  - {asked: inspect_day, state: {permit_no: E23-4410}, user: "8am tmrw", set: {inspect_time: 8am, inspect_day: tmrw}}
  - {asked: project, user: "$22,000 worth of solar at 5 Mesa Ct", set: {valuation: "$22,000", project: solar panels, job_address: 5 Mesa Ct}}
  - {system: "Got it.", state: {permit_no: B24-00952, inspect_day: Thursday, inspect_time: 2pm}, user: "actually 3pm is safer", set: {inspect_time: 3pm}}
  - {asked: valuation, state: {project: shed, job_address: 71 Pine St}, user: "it'll have a car in it so I guess it's a garage, not a shed", set: {project: garage}}
  - {system: "Inspection Tuesday at 9:30. Book it?", state: {permit_no: B24-01187, inspect_day: Tuesday, inspect_time: "9:30"}, user: "pencil nothing, ink it in", did: [affirm]}
  - {system: "Inspection tomorrow at 8am. Book it?", state: {permit_no: E23-4410, inspect_day: tomorrow, inspect_time: 8am}, user: "should be good assuming my electrician shows, I'll let you know"}
  - {asked: project, user: "a treehouse with a zip line"}
  - {asked: valuation, state: {project: addition}, user: "it's 400 square feet, haven't got bids yet"}
  - {asked: inspect_time, state: {inspect_day: Friday}, user: "crew's there all day so any time", set: {inspect_time: dontcare}}
  - {system: "Friday is booked up. The next opening is Monday at 10am. Take it?", state: {permit_no: B24-00952, inspect_day: Friday}, user: "I'll take it", take: {inspect_day: Monday, inspect_time: 10am}, did: [affirm]}
  - {asked: job_address, state: {project: deck}, user: "403 Birch Ln. Will a napkin sketch do or do I need an architect?", set: {job_address: 403 Birch Ln}, did: [ask_plans]}
