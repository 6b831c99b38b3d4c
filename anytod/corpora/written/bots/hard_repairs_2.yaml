task: Report a boiler breakdown
slots:
  - {name: fuel, about: what the boiler runs on, values: [mains gas, oil, LPG, electric, wood], ask: "What does the boiler run on?"}
  - {name: lost, about: what has stopped working, values: [heating, hot water, both], ask: "Have you lost heating, hot water or both?"}
  - {name: code, about: fault code on the display, ask: "Is there a code showing?"}
  - {name: vulnerable, about: "whether anyone at home is over 75, under 5 or ill", values: ["yes", "no"], ask: "Is anyone at home over 75, under 5 or unwell?"}
  - {name: earliest, about: earliest time the engineer can call, type: time, ask: "What's the earliest we can come?"}
  - {name: latest, about: latest time the engineer can call, type: time, ask: "And the latest?"}
actions:
  - {name: ask_reset, about: user asks how to reset the boiler}
  - {name: ask_top_up, about: user asks how to raise the pressure}
  - {name: report_gas_smell, about: user reports a smell of gas}
  - {name: ask_temp_heaters, about: user asks to borrow heaters}
turns:
  - {asked: fuel, user: "kerosene, tanker fills it twice a year", set: {fuel: oil}}
  - {asked: lost, user: "rads are toasty but the shower's freezing", set: {lost: hot water}}
  - {user: "our pellet boiler has died, cold taps cold radiators the lot", set: {fuel: wood, lost: both}}
  - {asked: lost, state: {fuel: oil}, user: "only the first", set: {lost: heating}}
  - {asked: code, state: {fuel: mains gas}, user: "F22. we're not on the mains though, it's propane", set: {code: F22, fuel: LPG}}
  - {asked: fuel, user: "it's a white one on the wall"}
  - {asked: fuel, user: "coal"}
  - {asked: earliest, user: "gone by 2pm for the school run, and nobody's up before 8", set: {latest: 2pm, earliest: "8"}}
  - {user: "E119 flashing, gas off the grid same as the whole street, newborn in the house", set: {code: E119, fuel: mains gas, vulnerable: "yes"}}
  - {asked: earliest, state: {lost: both}, user: "9 til 1", set: {earliest: "9", latest: "1"}}
  - {asked: latest, state: {earliest: 10am}, user: "5pm and actually you can start from 7.30am", set: {latest: 5pm, earliest: 7.30am}}
  - {asked: code, user: "yesterday it said L2, now it's stuck on F1", set: {code: F1}}
  - {system: "Between 8am and noon, then.", state: {earliest: 8am, latest: noon}, user: "can stretch to 3pm if that helps", set: {latest: 3pm}}
  - {asked: vulnerable, user: "mam's 88", set: {vulnerable: "yes"}}
  - {asked: vulnerable, state: {lost: heating}, user: "just me, 34 and fit as a fiddle", set: {vulnerable: "no"}}
  - {asked: code, user: "theres a whiff of rotten eggs by the meter", did: [report_gas_smell]}
  - {asked: earliest, user: "the needle's down in the red, how do I get it back up? and have you anything we could plug in to keep warm", did: [ask_top_up, ask_temp_heaters]}
  - {asked: code, user: "EA, which button do i hold to reboot it", set: {code: EA}, did: [ask_reset]}
  - {user: "ey up"}
  - {system: "The first free engineer is in nine days. Shall I book that?", user: "oh lovely, we'll just freeze till then shall we"}
---
task: Roofing company lead form
slots:
  - {name: covering, about: roof covering, values: [asphalt shingle, metal, clay tile, slate, thatch], ask: "What is the roof made of?"}
  - {name: spot, about: where the trouble is, values: [skylight, ridge, gutter, vent pipe], ask: "Is the trouble at a skylight, the ridge, a gutter or a vent pipe?"}
  - {name: stories, about: number of stories, type: integer, ask: "How many stories is the house?"}
  - {name: leaks, about: number of leaks indoors, ask: "How many leaks can you see inside?"}
  - {name: claim, about: going through insurance, values: ["yes", "no"], ask: "Is this an insurance claim?"}
  - {name: zip, about: ZIP code, ask: "ZIP code?"}
goals:
  - {name: patch_roof, about: wants a repair to the existing roof}
  - {name: replace_roof, about: wants a whole new roof}
  - {name: inspect_roof, about: wants an inspection only}
actions:
  - {name: ask_financing, about: asks about financing}
  - {name: ask_duration, about: asks how long the work takes}
  - {name: ask_references, about: asks for references}
turns:
  - {asked: covering, user: "corrugated tin", set: {covering: metal}}
  - {asked: spot, user: "right along the peak where the two sides meet", set: {spot: ridge}}
  - {user: "Rain gets in around the window in the roof, can y'all come seal it", set: {spot: skylight}, did: [patch_roof]}
  - {asked: zip, user: "85719. It's those curved terracotta Spanish ones up there", set: {zip: "85719", covering: clay tile}}
  - {asked: stories, state: {covering: slate}, user: "I misspoke earlier, it's reeds and straw", set: {covering: thatch}}
  - {asked: covering, user: "rubber membrane"}
  - {asked: spot, user: "gutters are fine"}
  - {asked: stories, user: "2 floors, 3 drips", set: {stories: "2", leaks: "3"}}
  - {asked: covering, user: "slate 3 story 02139", set: {covering: slate, stories: "3", zip: "02139"}}
  - {asked: leaks, user: "four, and State Farm is picking up the tab", set: {leaks: four, claim: "yes"}}
  - {user: "Tear it all off and start fresh. One level ranch in 73110, asphalt shingles on it now", set: {stories: One, zip: "73110", covering: asphalt shingle}, did: [replace_roof]}
  - {asked: zip, user: "I live in 30305 but the house with the bad roof is 30060", set: {zip: "30060"}}
  - {asked: claim, state: {stories: "2", leaks: "2"}, user: "just found another wet patch so make it 3", set: {leaks: "3"}}
  - {asked: claim, user: "out of my own pocket", set: {claim: "no"}}
  - {asked: claim, state: {covering: metal}, user: "adjuster's already been out and approved it", set: {claim: "yes"}}
  - {user: "buying a place, just want somebody to climb up and tell me what shape it's in", did: [inspect_roof]}
  - {asked: zip, user: "can I spread it over months? and how many days of hammering are we talking", did: [ask_financing, ask_duration]}
  - {asked: leaks, user: "1. Anybody around here you've worked for that I could call?", set: {leaks: "1"}, did: [ask_references]}
  - {asked: stories, user: "do you put up solar panels too"}
  - {system: "Our estimator can stop by free of charge. Want that?", user: "can't beat free, bring him on", did: [affirm]}
---
task: Book lawn care
slots:
  - {name: service, about: treatment wanted, values: [mowing, weed control, fertilising, aeration, new turf], ask: "What does the lawn need?"}
  - {name: how_often, about: how often we come, values: [once, weekly, fortnightly, monthly], ask: "Once, weekly, fortnightly or monthly?"}
  - {name: start, about: date of the first visit, ask: "When should we start?"}
  - {name: finish, about: date after which visits stop, ask: "And until when?"}
  - {name: clippings, about: whether we take the clippings away, values: ["yes", "no"], ask: "Want us to take the clippings?"}
  - {name: area, about: size of the lawn}
actions:
  - {name: ask_rain, about: user asks what happens if it rains}
  - {name: ask_be_home, about: user asks if they have to be home}
  - {name: ask_rate, about: user asks the price per visit}
  - {name: greet, about: user says hello}
turns:
  - {asked: service, user: "it's knee high, just needs a haircut", set: {service: mowing}}
  - {asked: how_often, user: "every second week", set: {how_often: fortnightly}}
  - {user: "g'day, dandelions and clover have taken over and I want em dead", set: {service: weed control}, did: [greet]}
  - {asked: service, user: "that thing where you punch little holes all over it", set: {service: aeration}}
  - {asked: start, state: {service: mowing, how_often: weekly}, user: "actually twelve times a year is plenty", set: {how_often: monthly}}
  - {asked: how_often, user: "every day"}
  - {asked: service, user: "a bit of love"}
  - {asked: start, user: "through to April, kicking off in October", set: {finish: April, start: October}}
  - {user: "200 sqm, rip it up and roll out fresh sod, 12 Nov", set: {area: 200 sqm, service: new turf, start: 12 Nov}}
  - {asked: service, user: "a good feed, just a one-off, about half an acre", set: {service: fertilising, how_often: once, area: half an acre}}
  - {asked: start, state: {service: mowing}, user: "1 Dec - 28 Feb wkly", set: {start: 1 Dec, finish: 28 Feb, how_often: weekly}}
  - {asked: start, user: "old bloke's last cut is 5 Sept so you start 19 Sept", set: {start: 19 Sept}}
  - {asked: clippings, state: {start: March, finish: June}, user: "keep going till August instead", set: {finish: August}}
  - {asked: clippings, user: "they go on my compost", set: {clippings: "no"}}
  - {asked: start, state: {service: mowing}, user: "your call mate. and cart the cut grass off with you", set: {start: dontcare, clippings: "yes"}}
  - {asked: finish, user: "what if it's bucketing down on the day", did: [ask_rain]}
  - {asked: start, user: "whats the damage each time and can I just leave the side gate open while I'm at work", did: [ask_rate, ask_be_home]}
  - {asked: finish, state: {start: May}, user: "September, ta heaps", set: {finish: September}, did: [thank]}
  - {asked: service, user: "got a good recipe for pavlova?", did: [off_topic]}
  - {system: "Would you like edging added for $15?", user: "yeah nah", did: [negate]}
---
task: End of tenancy cleaning
slots:
  - {name: bedrooms, about: Number of bedrooms., type: integer, ask: "How many bedrooms?"}
  - {name: bathrooms, about: Number of bathrooms., type: integer, ask: "How many bathrooms?"}
  - {name: role, about: Who the customer is in relation to the property., values: [tenant, landlord, letting agent], ask: "Are you the tenant, the landlord or a letting agent?"}
  - {name: extras, about: Extra things to be cleaned., many: true, values: [oven, carpets, windows, fridge, balcony], ask: "Any extras?"}
  - {name: furnished, about: Whether there is furniture in the property., values: ["yes", "no"], ask: "Is it furnished?"}
  - {name: day, about: Date of the clean., type: date, ask: "Which date?"}
actions:
  - {name: ask_reclean, about: The user asks whether we return if the inspection is failed.}
  - {name: ask_receipt, about: The user asks for proof of professional cleaning.}
  - {name: ask_products, about: The user asks whether the team brings supplies.}
  - {name: ask_team_size, about: The user asks how many cleaners will come.}
turns:
  - {asked: role, user: "I am renting here since two years", set: {role: tenant}}
  - {asked: extras, user: "the place where we bake, it is very black inside", add: {extras: [oven]}}
  - {user: "I own a buy-to-let and the students have just left it in a state", set: {role: landlord}}
  - {asked: day, user: "29 June. We manage it on the owner's behalf, I'm with Harlow Residential.", set: {day: 29 June, role: letting agent}}
  - {asked: day, state: {extras: [carpets, fridge]}, user: "drop the fridge and do the glass panes instead", add: {extras: [windows]}, remove: {extras: [fridge]}}
  - {asked: extras, user: "the garage"}
  - {asked: role, user: "does it cost more for landlords?"}
  - {asked: bedrooms, user: "3 bed 2 bath", set: {bedrooms: "3", bathrooms: "2"}}
  - {user: "one shower room, two rooms for sleeping, totally empty, for 30th please", set: {bathrooms: one, bedrooms: two, furnished: "no", day: 30th}}
  - {asked: bathrooms, state: {bedrooms: "4"}, user: "2, and its 5 bedrooms if you count the box room so put that", set: {bathrooms: "2", bedrooms: "5"}}
  - {asked: extras, user: "balcony carpets friday", add: {extras: [balcony, carpets]}, set: {day: friday}}
  - {asked: day, user: "keys go back on 31 Jan so clean it 30 Jan", set: {day: 30 Jan}}
  - {asked: furnished, state: {bedrooms: "2", bathrooms: "2"}, user: "sorry only 1 of them has a bath and loo, other is a cupboard", set: {bathrooms: "1"}}
  - {asked: furnished, user: "beds, sofa and table are all staying", set: {furnished: "yes"}}
  - {asked: day, state: {bedrooms: "1"}, user: "for me is all the same which day", set: {day: dontcare}}
  - {asked: day, user: "and if the agent runs a finger along the skirting and isn't happy?", did: [ask_reclean]}
  - {asked: extras, user: "my hoover's packed already, do they have their own stuff? how many of them turn up?", did: [ask_products, ask_team_size]}
  - {asked: bedrooms, user: "2. I'll need something on paper to show it was done properly", set: {bedrooms: "2"}, did: [ask_receipt]}
  - {asked: bathrooms, user: "one moment I ask my flatmate"}
  - {system: "Two bedrooms, one bathroom, 30 June, £185. Confirm?", state: {bedrooms: "2", bathrooms: "1", day: 30 June}, user: "cheaper than losing the deposit, do it", did: [affirm]}
---
task: Roadside assistance
slots:
  - {name: trouble, about: why the vehicle can't be driven, values: [flat tyre, dead battery, out of fuel, overheating, collision], ask: "What's happened?"}
  - {name: vehicle, about: type of vehicle, values: [car, van, motorcycle, motorhome], ask: "Is it a car, van, motorcycle or motorhome?"}
  - {name: location, about: where the vehicle is now, ask: "Where are you?"}
  - {name: tow_to, about: where to take it if it can't be fixed, ask: "Where should we take it?"}
  - {name: reg, about: registration, ask: "What's the registration?"}
  - {name: member, about: whether the caller has a membership, values: ["yes", "no"], ask: "Are you a member?"}
actions:
  - {name: ask_wait, about: how long until help arrives}
  - {name: ask_stay_inside, about: whether to wait in the vehicle}
  - {name: stand_down, about: help is no longer needed}
  - {name: operator, about: speak to an operator}
turns:
  - {asked: trouble, user: "left the lights on all night, now it just clicks", set: {trouble: dead battery}}
  - {asked: vehicle, user: "Harley", set: {vehicle: motorcycle}}
  - {user: "steam pouring out the bonnet of my hatchback and the temp needle's maxed", set: {trouble: overheating, vehicle: car}}
  - {asked: trouble, user: "thought I'd make the next petrol station. I did not", set: {trouble: out of fuel}}
  - {asked: reg, user: "YK68 PLO, it's a Winnebago, we live in it", set: {reg: YK68 PLO, vehicle: motorhome}}
  - {asked: trouble, user: "clutch has gone"}
  - {asked: vehicle, user: "it's blue"}
  - {asked: location, user: "need getting home to Wigan, stuck at Keele services", set: {tow_to: Wigan, location: Keele services}}
  - {user: "blowout A30 van WR19 KTD", set: {trouble: flat tyre, location: A30, vehicle: van, reg: WR19 KTD}}
  - {asked: location, user: "Mill Lane, someone went into the back of me. Take it to Dobson Motors", set: {location: Mill Lane, trouble: collision, tow_to: Dobson Motors}}
  - {asked: tow_to, state: {reg: LM12 AAB, location: Hexham}, user: "Corbridge, and the plate's LM12 ABB I misread it", set: {tow_to: Corbridge, reg: LM12 ABB}}
  - {asked: location, user: "set off from Carlisle and got as far as Penrith", set: {location: Penrith}}
  - {asked: member, state: {location: Thirsk, tow_to: Ripon}, user: "Ripon garage is shut, go to Harrogate", set: {tow_to: Harrogate}}
  - {asked: member, user: "been paying you lot since 1998", set: {member: "yes"}}
  - {asked: member, state: {vehicle: van}, user: "let it lapse last spring, typical", set: {member: "no"}}
  - {asked: reg, user: "oh she's just fired up! don't bother sending anyone, cheers", did: [stand_down, thank]}
  - {asked: tow_to, user: "lorries flying past, do we sit tight or get behind the barrier?? how long will u be", did: [ask_stay_inside, ask_wait]}
  - {asked: location, user: "cant type hands shaking let me talk to someone", did: [operator]}
  - {asked: reg, user: "wait I'll go round and look"}
  - {system: "I have you on the M6 northbound. Is that right?", state: {location: M6 northbound}, user: "other carriageway, M6 southbound", set: {location: M6 southbound}, did: [negate]}
---
task: Refrigerator manufacturer service desk
slots:
  - {name: symptom, about: complaint with the refrigerator, values: [not cooling, frost build-up, bad smell, water leakage, noise], ask: "Kindly describe the issue."}
  - {name: language, about: language the technician should speak, values: [Hindi, English, Tamil, Bengali], ask: "Should the technician speak Hindi, English, Tamil or Bengali?"}
  - {name: serial, about: serial number of the unit, ask: "Please share the serial number."}
  - {name: invoice_no, about: number of the purchase invoice, ask: "Please share the invoice number."}
  - {name: has_amc, about: whether an annual maintenance contract is active, values: ["yes", "no"], ask: "Do you have an active maintenance contract?"}
  - {name: mobile, about: mobile number, type: phone, ask: "Your mobile number, please?"}
goals:
  - {name: raise_complaint, about: register a new service request}
  - {name: track_complaint, about: follow up an existing service request}
  - {name: buy_contract, about: purchase a maintenance contract}
actions:
  - {name: ask_serial_place, about: asks where the serial number is printed}
  - {name: escalate, about: demands a supervisor}
  - {name: ask_charges, about: asks about visiting charges}
turns:
  - {asked: symptom, user: "inside is same as room temperature, curd got spoiled", set: {symptom: not cooling}}
  - {asked: language, user: "third option", set: {language: Tamil}}
  - {user: "Kindly send someone, thick ice is forming on the back wall and drawers are not opening", set: {symptom: frost build-up}, did: [raise_complaint]}
  - {asked: mobile, user: "90000 01234, Bangla speaker preferred", set: {mobile: 90000 01234, language: Bengali}}
  - {asked: symptom, user: "Cooling is ok only. But it stinks like anything when we open", set: {symptom: bad smell}}
  - {asked: language, user: "Marathi"}
  - {asked: symptom, user: "same problem as before, very bad product"}
  - {asked: serial, user: "bill no is 44817 and sticker says RF9920X31", set: {invoice_no: "44817", serial: RF9920X31}}
  - {user: "Pls log a ticket for unit GL77204, whole night it is rattling, call 90000 05521", set: {serial: GL77204, symptom: noise, mobile: 90000 05521}, did: [raise_complaint]}
  - {asked: invoice_no, user: "INV-2291 eng is fine", set: {invoice_no: INV-2291, language: English}}
  - {asked: symptom, user: "floor is getting wet daily. AMC is valid till next year, serial KD5518", set: {symptom: water leakage, has_amc: "yes", serial: KD5518}}
  - {asked: mobile, user: "Dealer registered his own number 90000 07700, mine is 90000 03318", set: {mobile: 90000 03318}}
  - {asked: mobile, state: {serial: TT4081, invoice_no: "7730"}, user: "one correction, on the receipt it is 7780", set: {invoice_no: "7780"}}
  - {asked: has_amc, user: "expired in January itself", set: {has_amc: "no"}}
  - {asked: language, user: "anything will do, just send fast", set: {language: dontcare}}
  - {user: "3 days back I was told technician will come, what happened to that? Give me your senior", did: [track_complaint, escalate]}
  - {asked: serial, user: "is it behind or inside the door?", did: [ask_serial_place]}
  - {user: "i want to take that yearly plan for my fridge", did: [buy_contract]}
  - {user: "namaste ji"}
  - {system: "Shall I register the request for a noisy unit?", state: {symptom: noise}, user: "please do the needful", did: [affirm]}
