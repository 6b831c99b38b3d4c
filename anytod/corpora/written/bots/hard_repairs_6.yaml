task: Geyser repair call centre
slots:
  - {name: kind, about: type of water heater, values: [electric, solar, gas, heat pump], ask: "Is the geyser electric, solar, gas or a heat pump?"}
  - {name: fault, about: what is wrong, values: [burst, no hot water, too hot, tripping power], ask: "What's wrong with it?"}
  - {name: litres, about: tank size in litres, type: integer, ask: "How many litres is it?"}
  - {name: owner, about: name of the owner, ask: "Who owns the property?"}
  - {name: occupant, about: name of the person living there, ask: "Who lives there?"}
  - {name: ceiling_damage, about: whether the ceiling is damaged, values: ["yes", "no"], ask: "Is the ceiling damaged?"}
actions:
  - {name: ask_certificate, about: caller asks for a compliance certificate}
  - {name: ask_isolate, about: caller asks how to shut the geyser off}
  - {name: ask_excess, about: caller asks what share they must pay}
  - {name: callback, about: caller wants to be phoned}
turns:
  - {asked: kind, user: "runs off the sun, tubes on the roof", set: {kind: solar}}
  - {asked: fault, user: "nearly took my skin off in the shower, it's scalding", set: {fault: too hot}}
  - {user: "howzit, every time the geyser kicks in the breaker drops and the house goes dark", set: {fault: tripping power}}
  - {asked: litres, user: "150, the tank has split wide open", set: {litres: "150", fault: burst}}
  - {asked: kind, user: "number four", set: {kind: heat pump}}
  - {asked: kind, user: "we make a fire under it, it's a donkey boiler"}
  - {asked: fault, user: "hasn't burst or anything"}
  - {asked: owner, user: "Thandi Mokoena rents it from Pieter Botha", set: {occupant: Thandi Mokoena, owner: Pieter Botha}}
  - {user: "200 litre elec, ice cold showers since the weekend", set: {litres: "200", kind: electric, fault: no hot water}}
  - {asked: occupant, state: {owner: Mrs Naidoo}, user: "Sipho, he says the plasterboard above the passage has caved in", set: {occupant: Sipho, ceiling_damage: "yes"}}
  - {asked: litres, state: {kind: electric}, user: "100. and it's gas sorry, there's a bottle outside", set: {litres: "100", kind: gas}}
  - {asked: owner, user: "was Jan Kruger till March, now it's Ayesha Patel", set: {owner: Ayesha Patel}}
  - {asked: litres, state: {owner: Lindiwe, occupant: Ben}, user: "Ben moved out, Karabo stays there now", set: {occupant: Karabo}}
  - {asked: ceiling_damage, user: "dry as a bone, the drip tray caught it all", set: {ceiling_damage: "no"}}
  - {asked: occupant, state: {owner: Neil Jacobs}, user: "he does himself", take: {occupant: Neil Jacobs}}
  - {asked: litres, state: {fault: burst}, user: "eish how do I make it stop", did: [ask_isolate]}
  - {asked: owner, user: "airtime's nearly finished, ring me rather", did: [callback]}
  - {asked: ceiling_damage, user: "how much is on me, and do I get a CoC after", did: [ask_excess, ask_certificate]}
  - {asked: kind, user: "just now, I'm looking for the torch"}
  - {system: "A plumber can be there by four. Must I send him?", user: "ja lekker", did: [affirm]}
---
task: Bed bug treatment
slots:
  - {name: method, about: treatment method, values: [heat, chemical, freezing], ask: "Heat, chemical or freezing?"}
  - {name: evidence, about: the sign that was noticed, values: [bites, live bugs, stains, eggs], ask: "What have you noticed?"}
  - {name: first_visit, about: date of the treatment, type: date, ask: "When should we treat?"}
  - {name: follow_up, about: date of the follow-up check, type: date, ask: "And the follow-up?"}
  - {name: encasements, about: buy mattress covers, values: ["yes", "no"], ask: "Add mattress covers?"}
  - {name: rooms, about: rooms to treat, ask: "How many rooms?"}
goals:
  - {name: book_inspection, about: have someone confirm whether there are bed bugs}
  - {name: book_treatment, about: have bed bugs exterminated}
actions:
  - {name: ask_prep, about: how to prepare}
  - {name: ask_reentry, about: when they can go back in}
  - {name: ask_discard, about: whether furniture must be thrown out}
turns:
  - {asked: evidence, user: "itchy red welts in a row on my legs", set: {evidence: bites}}
  - {asked: method, user: "the one where you cook the whole apartment", set: {method: heat}}
  - {user: "just saw one crawling across my pillow, come kill them all", set: {evidence: live bugs}, did: [book_treatment]}
  - {asked: rooms, user: "2, just spray pesticide", set: {rooms: "2", method: chemical}}
  - {asked: evidence, user: "no bites, but rusty little smears on the sheets", set: {evidence: stains}}
  - {asked: method, user: "whichever one my cousin had, I'll find out"}
  - {asked: evidence, user: "what do the eggs look like"}
  - {asked: first_visit, user: "recheck on May 20, main job May 6", set: {follow_up: May 20, first_visit: May 6}}
  - {asked: method, user: "cryo 3 rooms monday", set: {method: freezing, rooms: "3", first_visit: monday}}
  - {asked: follow_up, state: {first_visit: 8/1}, user: "8/15 and throw in those zip-up bed bags", set: {follow_up: 8/15, encasements: "yes"}}
  - {asked: first_visit, state: {rooms: "1"}, user: "Friday. better do two, my roommate's as well", set: {first_visit: Friday, rooms: two}}
  - {asked: first_visit, user: "got back from the trip Jan 3 and I want you here Jan 9", set: {first_visit: Jan 9}}
  - {asked: encasements, state: {first_visit: the 4th, follow_up: the 18th}, user: "move the second trip to the 21st", set: {follow_up: the 21st}}
  - {asked: encasements, user: "already ordered some off amazon", set: {encasements: "no"}}
  - {asked: method, state: {evidence: bites}, user: "idc as long as they die", set: {method: dontcare}}
  - {user: "might be paranoid but could someone come take a look and tell me if I have them", did: [book_inspection]}
  - {asked: rooms, user: "do i gotta bag up my clothes first? can i sleep there that night?", did: [ask_prep, ask_reentry]}
  - {asked: follow_up, user: "pls tell me the couch doesnt have to go to the curb", did: [ask_discard]}
  - {asked: rooms, user: "this is so embarrassing"}
  - {system: "Heat treatment is $1,400. Shall I schedule it?", state: {method: heat}, user: "that's more than my rent, hard pass", did: [negate]}
---
task: Hire a gardener for a tidy-up
slots:
  - {name: jobs, about: jobs to be done, many: true, values: [hedge trimming, weeding, leaf clearing, planting, lawn cutting], ask: "What needs doing?"}
  - {name: waste, about: what happens to the green waste, values: [take away, compost, council bin], ask: "Shall we take the waste away, compost it or use your council bin?"}
  - {name: start_time, about: when the gardener arrives, type: time, ask: "What time should we arrive?"}
  - {name: end_time, about: when the gardener must be gone, ask: "When must we be finished?"}
  - {name: pensioner, about: whether the customer gets the over-65 rate, values: ["yes", "no"], ask: "Are you over 65?"}
actions:
  - {name: ask_tools, about: user asks whether the gardener brings tools}
  - {name: ask_nesting, about: user asks about disturbing nests}
  - {name: ask_hourly, about: user asks the hourly rate}
  - {name: same_gardener, about: user requests the gardener they had before}
turns:
  - {asked: jobs, user: "the privet has gone wild and wants clipping", add: {jobs: [hedge trimming]}}
  - {asked: waste, user: "pop it on the heap at the bottom to rot down", set: {waste: compost}}
  - {user: "I have two hundred tulip bulbs to go in and my knees aren't up to it", add: {jobs: [planting]}}
  - {asked: start_time, user: "9am, and could he pull the nettles and dandelions out of the borders", set: {start_time: 9am}, add: {jobs: [weeding]}}
  - {asked: waste, state: {jobs: [lawn cutting, weeding]}, user: "my grandson's mowed now so cross that off, rake up what's fallen off the trees instead", remove: {jobs: [lawn cutting]}, add: {jobs: [leaf clearing]}}
  - {asked: jobs, user: "a general spruce-up"}
  - {asked: waste, user: "have a bonfire"}
  - {asked: start_time, user: "I nap at 2 so all quiet by then, any time from half past nine", set: {end_time: "2", start_time: half past nine}}
  - {user: "mow + weed 8-12 load it all on your trailer", add: {jobs: [lawn cutting, weeding]}, set: {start_time: "8", end_time: "12", waste: take away}}
  - {asked: end_time, state: {start_time: 10am}, user: "3pm dear. I'm 81 you know", set: {end_time: 3pm, pensioner: "yes"}}
  - {asked: waste, state: {start_time: 8am}, user: "the last of those, and let's say 8.45 to begin", set: {waste: council bin, start_time: "8.45"}}
  - {asked: start_time, user: "the nurse comes at 9 so 11", set: {start_time: "11"}}
  - {asked: pensioner, state: {start_time: 1pm, end_time: 4pm}, user: "he can stay on until 5pm", set: {end_time: 5pm}}
  - {asked: pensioner, user: "cheeky! I'm 52", set: {pensioner: "no"}}
  - {asked: end_time, state: {start_time: noon}, user: "he can go on till the cows come home for all I mind", set: {end_time: dontcare}}
  - {asked: jobs, user: "could I have that nice Tomasz again", did: [same_gardener]}
  - {asked: start_time, user: "I don't own so much as a trowel, is that a problem? and what's he on for every sixty minutes", did: [ask_tools, ask_hourly]}
  - {asked: waste, state: {jobs: [hedge trimming]}, user: "there's a blackbird sitting on eggs in there, will she be all right", did: [ask_nesting]}
  - {asked: end_time, user: "my granddaughter has just passed her driving test", did: [off_topic]}
  - {system: "Weeding from 10am. Is that all in order?", state: {jobs: [weeding], start_time: 10am}, user: "tickety-boo", did: [affirm]}
---
task: Office relocation survey
slots:
  - {name: desks, about: Number of desks to be moved, type: integer, ask: "How many desks?"}
  - {name: cabinets, about: Number of filing cabinets to be moved, type: integer, ask: "How many filing cabinets?"}
  - {name: timing, about: When the move should take place, values: [business hours, overnight, weekend], ask: "During business hours, overnight or at the weekend?"}
  - {name: special, about: Item that requires specialist handling, values: [servers, safe, artwork, photocopier], ask: "Does anything need specialist handling?"}
  - {name: old_site, about: Building being vacated, ask: "Which building are you leaving?"}
  - {name: new_site, about: Building being occupied, ask: "And the destination?"}
  - {name: crates, about: Whether crates are to be hired, values: ["yes", "no"], ask: "Do you need crates?"}
actions:
  - {name: ask_risk_assessment, about: Client requests safety paperwork}
  - {name: ask_terms, about: Client asks about payment terms}
  - {name: ask_shredding, about: Client asks about destroying confidential papers}
turns:
  - {asked: timing, user: "Saturday or Sunday, please.", set: {timing: weekend}}
  - {asked: special, user: "A half-tonne steel strongbox in which we keep the cash.", set: {special: safe}}
  - {user: "We are relocating and have several valuable oil paintings in the boardroom.", set: {special: artwork}}
  - {asked: desks, user: "35, to be shifted while everyone's asleep", set: {desks: "35", timing: overnight}}
  - {asked: crates, state: {special: servers}, user: "IT are moving the racks themselves. It's the big Xerox we need help with.", set: {special: photocopier}}
  - {asked: special, user: "A laboratory centrifuge."}
  - {asked: timing, user: "Is the weekend dearer?"}
  - {asked: desks, user: "12 drawer units for files and 48 workstations", set: {cabinets: "12", desks: "48"}}
  - {user: "We take up Orion House once our lease at Canal Works ends; 20 desks, nine to five is fine.", set: {new_site: Orion House, old_site: Canal Works, desks: "20", timing: business hours}}
  - {asked: old_site, user: "Unit 4 to Maple Court", set: {old_site: Unit 4, new_site: Maple Court}}
  - {asked: cabinets, user: "Six. Staff will need something to pack their things into, so add those.", set: {cabinets: Six, crates: "yes"}}
  - {asked: desks, user: "Headcount is 90 but with hot-desking there are 55.", set: {desks: "55"}}
  - {asked: timing, state: {old_site: Tower One, new_site: Bridge Point}, user: "We have now signed for Exchange Yard rather than Bridge Point.", set: {new_site: Exchange Yard}}
  - {asked: crates, user: "We still have a hundred from the last move.", set: {crates: "no"}}
  - {asked: timing, state: {desks: "8"}, user: "We have no preference.", set: {timing: dontcare}}
  - {asked: new_site, user: "Building management won't let you in without your RAMS, could you forward them?", did: [ask_risk_assessment]}
  - {asked: cabinets, user: "9. Half of what's in them is old personnel files; can you pulp those? And is net 30 acceptable?", set: {cabinets: "9"}, did: [ask_shredding, ask_terms]}
  - {system: "Your survey request has been sent.", user: "Much obliged. Good day to you.", did: [thank, goodbye]}
  - {asked: special, user: "Could you also notify our clients of the new address?"}
  - {system: "Shall I confirm the move at £6,200?", user: "Agreed in principle, subject to board approval."}
---
task: Garage service desk
slots:
  - {name: system, about: area of the car at fault, values: [brakes, exhaust, steering, air conditioning, transmission], ask: "What's the car doing?"}
  - {name: fuel, about: fuel type, values: [gasoline, diesel, hybrid, electric], ask: "Gasoline, diesel, hybrid or electric?"}
  - {name: odometer, about: mileage now, type: integer, ask: "What's the mileage?"}
  - {name: last_service, about: mileage at the last service, ask: "What was the mileage at its last service?"}
  - {name: waiting, about: customer will wait on site, values: ["yes", "no"], ask: "Will you wait with the car?"}
  - {name: car, about: make and model, ask: "What do you drive?"}
goals:
  - {name: diagnose, about: have a fault looked at}
  - {name: routine_service, about: book regular maintenance}
  - {name: dispute_bill, about: query a charge on an invoice}
actions:
  - {name: ask_diag_fee, about: asks about the diagnostic fee}
  - {name: ask_shuttle, about: asks for a lift}
  - {name: ask_old_parts, about: asks to see the replaced parts}
turns:
  - {asked: system, user: "squeals every time I come to a stop", set: {system: brakes}}
  - {asked: fuel, user: "regular unleaded", set: {fuel: gasoline}}
  - {user: "muffler's dragging on the road, can somebody check it out", set: {system: exhaust}, did: [diagnose]}
  - {asked: car, user: "Kia Niro, the one with both an engine and a battery motor", set: {car: Kia Niro, fuel: hybrid}}
  - {asked: system, user: "stops fine. it slips going from second to third", set: {system: transmission}}
  - {asked: system, user: "radio's dead"}
  - {asked: fuel, user: "about half a tank"}
  - {asked: odometer, user: "was 61000 at the last oil change, reads 68450 today", set: {last_service: "61000", odometer: "68450"}}
  - {user: "Ford F-250 diesel 142000 due for its usual oil and filters", set: {car: Ford F-250, fuel: diesel, odometer: "142000"}, did: [routine_service]}
  - {asked: car, user: "Civic. vents won't blow cold. I'll sit in your lobby with a book", set: {car: Civic, system: air conditioning, waiting: "yes"}}
  - {asked: odometer, state: {fuel: hybrid}, user: "22300, and it's battery only, no tank at all", set: {odometer: "22300", fuel: electric}}
  - {asked: car, user: "you usually see my Camry but this is the Outback", set: {car: Outback}}
  - {asked: waiting, state: {odometer: "90500", last_service: "85000"}, user: "sticker from last visit says 83000 actually", set: {last_service: "83000"}}
  - {asked: waiting, user: "gotta get to work. can one of you run me over there?", set: {waiting: "no"}, did: [ask_shuttle]}
  - {asked: waiting, state: {car: Jetta}, user: "got nowhere else to be", set: {waiting: "yes"}}
  - {user: "what's this $46 shop supplies line, I never agreed to that", did: [dispute_bill]}
  - {asked: odometer, user: "do I pay just for you to plug it in? and I want whatever you take off left in the trunk", did: [ask_diag_fee, ask_old_parts]}
  - {system: "Is this a fault, a routine service or a billing question?", user: "first one, wheel's real hard to turn", set: {system: steering}, did: [diagnose]}
  - {user: "sup"}
  - {system: "Your pads are worn out. OK to replace them for $240?", user: "gotta stop somehow, have at it", did: [affirm]}
---
task: Cafe espresso machine breakdown line
slots:
  - {name: part, about: failing part, values: [steam wand, grinder, group head, pump, touchscreen], ask: "Steam wand, grinder, group head, pump or touchscreen?"}
  - {name: priority, about: urgency, values: [emergency, this week, next routine visit], ask: "How urgent is it?"}
  - {name: cafe, about: business name, ask: "Which cafe?"}
  - {name: opens, about: opening time, type: time, ask: "When do you open?"}
  - {name: closes, about: closing time, type: time, ask: "When do you close?"}
  - {name: loan_machine, about: loan machine wanted, values: ["yes", "no"], ask: "Need a loan machine?"}
actions:
  - {name: ask_descale, about: how to descale}
  - {name: ask_covered, about: is it covered by the lease}
  - {name: order_beans, about: order coffee beans}
  - {name: ask_training, about: barista training}
turns:
  - {asked: part, user: "the milk frother arm", set: {part: steam wand}}
  - {asked: priority, user: "queue out the door and can't make a single cup, need someone NOW", set: {priority: emergency}}
  - {user: "burrs have jammed, beans just sit in the hopper", set: {part: grinder}}
  - {asked: cafe, user: "Two Magpies. no hurry, it can keep till Dave's usual quarterly call", set: {cafe: Two Magpies, priority: next routine visit}}
  - {asked: opens, state: {part: pump}, user: "pump's fine on second look, it's the panel you tap to pick drinks", set: {part: touchscreen}}
  - {asked: part, user: "cup warmer"}
  - {asked: priority, user: "what do you class as an emergency"}
  - {asked: opens, user: "lock up at 3, doors at 6.30", set: {closes: "3", opens: "6.30"}}
  - {user: "Little Kea here, grouphead leaking, sometime before Friday's fine, we're 7am-4pm", set: {cafe: Little Kea, part: group head, priority: this week, opens: 7am, closes: 4pm}}
  - {asked: closes, user: "5pm and bring a stand-in, we can't trade without one", set: {closes: 5pm, loan_machine: "yes"}}
  - {asked: part, user: "4th one. Bean There, from 8", set: {part: pump, cafe: Bean There, opens: "8"}}
  - {asked: cafe, user: "used to be Rosie's, we're Salt Yard now", set: {cafe: Salt Yard}}
  - {asked: loan_machine, state: {opens: "7", closes: "2"}, user: "oh summer hours, we go till 4", set: {closes: "4"}}
  - {asked: loan_machine, user: "we've a spare out the back", set: {loan_machine: "no"}}
  - {asked: loan_machine, state: {cafe: Drift}, user: "take it or leave it, not fussed", set: {loan_machine: dontcare}}
  - {asked: opens, user: "6am. chuck 5kg of house blend in the van too", set: {opens: 6am}, did: [order_beans]}
  - {asked: priority, user: "how do I get the chalky gunk out myself, or does our monthly fee include that", did: [ask_descale, ask_covered]}
  - {asked: closes, user: "could someone show the new kids how to pull a decent shot", did: [ask_training]}
  - {asked: cafe, user: "two secs, customer"}
  - {system: "An after-hours visit is double rate. Book it?", user: "boss would skin me, leave it", did: [negate]}
