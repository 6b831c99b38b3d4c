task: Report a lift breakdown to the maintenance company
slots:
  - {name: building, about: building the lift is in, ask: "Which building?"}
  - {name: lift_number, about: number of the lift car, ask: "Which lift number?"}
  - {name: floor, about: floor where the car has stopped, ask: "Which floor is it at?"}
  - {name: fault, about: symptom, values: [not moving, doors, noise, not level, lights out, buttons], ask: "What is it doing?"}
  - {name: trapped, about: is anyone shut inside, values: ["yes", "no"], ask: "Is anyone trapped?"}
actions:
  - {name: ask_eta, about: caller asks when the engineer will arrive}
  - {name: cancel_callout, about: caller no longer needs the engineer}
  - {name: ask_what_to_do, about: caller asks what to do in the meantime}
turns:
  - {user: "hi yeah concierge at maple court um it's sat at floor six and won't budge that's lift two", set: {building: maple court, floor: six, fault: not moving, lift_number: two}}
  - {asked: trapped, state: {building: maple court, floor: six, fault: not moving, lift_number: two}, user: "there's a lady in there banging on the door how long will you be", set: {trapped: "yes"}, did: [ask_eta]}
  - {system: "25 minutes. Maple Court, lift two, floor six, one person trapped. Correct?", state: {building: maple court, floor: six, fault: not moving, lift_number: two, trapped: "yes"}, user: "no her voice is coming from higher up it's seven", set: {floor: seven}, did: [negate]}
  - {system: "Lift two, floor seven. Correct?", state: {building: maple court, floor: seven, fault: not moving, lift_number: two, trapped: "yes"}, user: "that's it", did: [affirm]}
  - {system: "An engineer is on the way.", user: "okay should i try prising it open or just keep her talking", did: [ask_what_to_do]}
  - {system: "Don't force the doors. Stay and talk to her.", user: "right i'm going up there now bye", did: [goodbye]}
  - {user: "I'd like to log a fault with one of our lifts."}
  - {asked: building, user: "Pennant House", set: {building: Pennant House}}
  - {asked: lift_number, state: {building: Pennant House}, user: "1 and 2 are behaving. It's 3.", set: {lift_number: "3"}}
  - {asked: floor, state: {building: Pennant House, lift_number: "3"}, user: "4", set: {floor: "4"}}
  - {asked: fault, state: {building: Pennant House, lift_number: "3", floor: "4"}, user: "It stops a good few inches short, so there's a step and people trip.", set: {fault: not level}}
  - {asked: trapped, state: {building: Pennant House, lift_number: "3", floor: "4", fault: not level}, user: "It's empty and I've coned it off.", set: {trapped: "no"}}
  - {system: "Pennant House, lift 3, floor 4, not level. Send an engineer?", state: {building: Pennant House, lift_number: "3", floor: "4", fault: not level, trapped: "no"}, user: "Apologies, the plate inside the car calls it number 5.", set: {lift_number: "5"}}
  - {system: "Lift 5, floor 4. Send an engineer?", state: {building: Pennant House, lift_number: "5", floor: "4", fault: not level, trapped: "no"}, user: "Please do, and thank you.", did: [affirm, thank]}
  - {user: "lift 1 dock tower, 12th flr, keeps opening n shutting over n over", set: {lift_number: "1", building: dock tower, floor: "12th", fault: doors}}
  - {asked: trapped, state: {lift_number: "1", building: dock tower, floor: "12th", fault: doors}, user: "ill go have a look"}
  - {system: "Thanks. Is anyone trapped?", asked: trapped, state: {lift_number: "1", building: dock tower, floor: "12th", fault: doors}, user: "nope", set: {trapped: "no"}}
  - {system: "Dock Tower, lift 1, door fault. Send an engineer?", state: {lift_number: "1", building: dock tower, floor: "12th", fault: doors, trapped: "no"}, user: "yeah unless theres a weekend surcharge"}
  - {system: "There's none on your contract.", state: {lift_number: "1", building: dock tower, floor: "12th", fault: doors, trapped: "no"}, user: "oh lol it was a crisp packet in the track, works now, stand ur guy down", did: [cancel_callout]}
  - {system: "No one will be sent.", user: "cheers pal", did: [thank]}
---
task: Driver helpline of a public charging network
slots:
  - {name: site, about: "Charging location", ask: "Which site are you at?"}
  - {name: charger_id, about: "ID on the charger's sticker", ask: "What's the charger ID?"}
  - {name: error_code, about: "Code shown on the screen", ask: "Is there an error code?"}
  - {name: connector, about: "Plug in use", values: [CCS, CHAdeMO, Type 2], ask: "Which connector?"}
  - {name: plugged_in, about: "Is the cable in the car right now?", values: ["yes", "no"], ask: "Are you still plugged in?"}
goals:
  - {name: report_fault, about: "A charger is not working"}
  - {name: release_cable, about: "The cable is locked in the car"}
  - {name: refund_session, about: "Money back for a failed session"}
actions:
  - {name: find_other_charger, about: "Asks for the nearest working charger"}
  - {name: ask_reboot, about: "Asks for a remote restart"}
turns:
  - {user: "Getting E-42 on unit GB7731 and not a single electron coming out", set: {error_code: E-42, charger_id: GB7731}, did: [report_fault]}
  - {asked: site, state: {error_code: E-42, charger_id: GB7731}, user: "Heading for Exeter, stopped at Haldon Services", set: {site: Haldon Services}}
  - {asked: connector, state: {error_code: E-42, charger_id: GB7731, site: Haldon Services}, user: "ccs. Can you turn it off and on again from your end?", set: {connector: CCS}, did: [ask_reboot]}
  - {system: "I can. Are you still plugged in?", asked: plugged_in, state: {error_code: E-42, charger_id: GB7731, site: Haldon Services, connector: CCS}, user: "Cable's back in its holster", set: {plugged_in: "no"}}
  - {system: "Restart GB7731, error E-42, at Haldon Services?", state: {error_code: E-42, charger_id: GB7731, site: Haldon Services, connector: CCS, plugged_in: "no"}, user: "Sticker's scratched, think it's really GB7781", set: {charger_id: GB7781}}
  - {system: "Restart GB7781?", state: {error_code: E-42, charger_id: GB7781, site: Haldon Services, connector: CCS, plugged_in: "no"}, user: "Go for it", did: [affirm]}
  - {system: "It didn't come back up, I'm afraid.", user: "Brilliant. I'm on 6%, where else can I get to? And I want the £30 it took back", did: [find_other_charger, refund_session]}
  - {system: "Kennford, two miles on. The £30 is on its way back.", user: "Cheers, I'm off", did: [thank, goodbye]}
  - {user: "oh dear i've finished charging and it won't let go of my car", set: {plugged_in: "yes"}, did: [release_cable]}
  - {asked: site, state: {plugged_in: "yes"}, user: "i'm at riverside retail park", set: {site: riverside retail park}}
  - {asked: charger_id, state: {plugged_in: "yes", site: riverside retail park}, user: "now where have i put my glasses"}
  - {system: "Take your time. What's the charger ID?", asked: charger_id, state: {plugged_in: "yes", site: riverside retail park}, user: "i can't find a sticker but the screen is flashing l09", set: {error_code: l09}}
  - {system: "Only GB2204 shows that code. Is yours the one by the trolleys?", state: {plugged_in: "yes", site: riverside retail park, error_code: l09}, user: "that's the very one", take: {charger_id: GB2204}, did: [affirm]}
  - {system: "It's unlocked now.", user: "oh you angel", did: [thank]}
  - {user: "Broken charger to report.", did: [report_fault]}
  - {asked: site, user: "Quay Street. Charger GB0916, code F3.", set: {site: Quay Street, charger_id: GB0916, error_code: F3}}
  - {asked: connector, state: {site: Quay Street, charger_id: GB0916, error_code: F3}, user: "Not the CCS. The Japanese one, chademo or however you say it.", set: {connector: CHAdeMO}}
  - {asked: plugged_in, state: {site: Quay Street, charger_id: GB0916, error_code: F3, connector: CHAdeMO}, user: "I drove home an hour ago.", set: {plugged_in: "no"}}
  - {system: "Quay Street, GB0916, F3, CHAdeMO. Log it?", state: {site: Quay Street, charger_id: GB0916, error_code: F3, connector: CHAdeMO, plugged_in: "no"}, user: "No, my photo of the screen shows F8.", set: {error_code: F8}, did: [negate]}
  - {system: "Error F8. Log it?", state: {site: Quay Street, charger_id: GB0916, error_code: F8, connector: CHAdeMO, plugged_in: "no"}, user: "Yes.", did: [affirm]}
---
task: Report illegally dumped rubbish
slots:
  - {name: street, about: the street where the waste is lying, ask: "Which street is it on?"}
  - {name: cross_street, about: the nearest street that joins it, ask: "What's the nearest cross street?"}
  - {name: items, about: what has been dumped, many: true, ask: "What's been dumped?"}
  - {name: size, about: roughly how much there is, values: [single item, car boot load, van load, truck load], ask: "About how much is there?"}
  - {name: witnessed, about: whether the reporter saw it being dumped, values: ["yes", "no"], ask: "Did you see who did it?"}
actions:
  - {name: stay_anonymous, about: the reporter does not want to be identified}
  - {name: ask_clearance_time, about: the reporter asks when it will be removed}
  - {name: ask_for_camera, about: the reporter wants surveillance put up}
turns:
  - {user: "G'day, some drongo's left tyres and a fridge on Wattle Road just by the Kerr Street corner", set: {street: Wattle Road, cross_street: Kerr Street}, add: {items: [tyres, fridge]}}
  - {asked: size, state: {street: Wattle Road, cross_street: Kerr Street, items: [tyres, fridge]}, user: "You'd fill a Transit with it", set: {size: van load}}
  - {asked: witnessed, state: {street: Wattle Road, cross_street: Kerr Street, items: [tyres, fridge], size: van load}, user: "Watched him do it from me verandah. Keep my name out of it though eh", set: {witnessed: "yes"}, did: [stay_anonymous]}
  - {system: "Of course. Tyres and a fridge, Wattle Road near Kerr Street. Send it?", state: {street: Wattle Road, cross_street: Kerr Street, items: [tyres, fridge], size: van load, witnessed: "yes"}, user: "Closer to Boyd Street, come to think of it", set: {cross_street: Boyd Street}}
  - {system: "Wattle Road near Boyd Street. Send it?", state: {street: Wattle Road, cross_street: Boyd Street, items: [tyres, fridge], size: van load, witnessed: "yes"}, user: "Too right", did: [affirm]}
  - {system: "Sent to the rangers.", user: "Hooroo", did: [goodbye]}
  - {user: "This is the fourth time this year and frankly I am sick of it"}
  - {asked: street, user: "Coming off Park Road you turn into Gasworks Lane, and that's where it is", set: {cross_street: Park Road, street: Gasworks Lane}}
  - {asked: items, state: {cross_street: Park Road, street: Gasworks Lane}, user: "Rubble, paint tins and a cot", add: {items: [Rubble, paint tins, cot]}}
  - {asked: size, state: {cross_street: Park Road, street: Gasworks Lane, items: [Rubble, paint tins, cot]}, user: "A car boot load. Someone's just taken the cot, so cross that off", set: {size: car boot load}, remove: {items: [cot]}}
  - {asked: witnessed, state: {cross_street: Park Road, street: Gasworks Lane, items: [Rubble, paint tins], size: car boot load}, user: "It was simply there when I opened the curtains", set: {witnessed: "no"}}
  - {system: "Rubble and paint tins, Gasworks Lane near Park Road. Send it?", state: {cross_street: Park Road, street: Gasworks Lane, items: [Rubble, paint tins], size: car boot load, witnessed: "no"}, user: "Yes, for heaven's sake", did: [affirm]}
  - {system: "Sent.", user: "Good. Now how long must I look at it, and can't you rig something up to film them?", did: [ask_clearance_time, ask_for_camera]}
  - {system: "Three working days, and I've passed on the camera request.", user: "Well, thank you for that at least", did: [thank]}
  - {user: "theres a matress in the road", add: {items: [matress]}}
  - {asked: street, state: {items: [matress]}, user: "hope st", set: {street: hope st}}
  - {asked: cross_street, state: {items: [matress], street: hope st}, user: "vine st", set: {cross_street: vine st}}
  - {asked: size, state: {items: [matress], street: hope st, cross_street: vine st}, user: "just that nothing else", set: {size: single item}}
  - {system: "One mattress, Hope St near Vine St. Send it?", state: {items: [matress], street: hope st, cross_street: vine st, size: single item}, user: "no its lying in hope terrace soz", set: {street: hope terrace}, did: [negate]}
  - {system: "Hope Terrace near Vine St. Send it?", state: {items: [matress], street: hope terrace, cross_street: vine st, size: single item}, user: "wait lemme check the sign again"}
---
task: River pollution hotline
slots:
  - {name: river, about: watercourse, ask: "Which river or stream?"}
  - {name: upstream_point, about: where the pollution starts, ask: "Where does it start?"}
  - {name: downstream_point, about: how far down it reaches, ask: "How far down does it go?"}
  - {name: look, about: appearance, values: [oily sheen, foam, sewage, milky, muddy, algae], ask: "What does it look like?"}
  - {name: dead_wildlife, about: dead fish or birds seen, values: ["yes", "no"], ask: "Any dead wildlife?"}
  - {name: phone, about: callback number, type: phone}
actions:
  - {name: ask_if_safe, about: asks whether people or pets can go in the water}
  - {name: request_feedback, about: wants to be told the outcome}
turns:
  - {user: "I was walking Monty along the Lidden and there's a sort of rainbow film all over the water, smells like a garage", set: {river: the Lidden, look: oily sheen}}
  - {asked: upstream_point, state: {river: the Lidden, look: oily sheen}, user: "Well it's got as far as Cole Bridge, and I traced it back to the dairy outfall", set: {downstream_point: Cole Bridge, upstream_point: the dairy outfall}}
  - {asked: dead_wildlife, state: {river: the Lidden, look: oily sheen, downstream_point: Cole Bridge, upstream_point: the dairy outfall}, user: "Several little trout belly up, poor things. Ought I to keep Monty out of it?", set: {dead_wildlife: "yes"}, did: [ask_if_safe]}
  - {system: "Yes, keep him out. Oil on the Lidden from the dairy outfall to Cole Bridge. Report it?", state: {river: the Lidden, look: oily sheen, downstream_point: Cole Bridge, upstream_point: the dairy outfall, dead_wildlife: "yes"}, user: "My friend says it's now reached Hatch Weir", set: {downstream_point: Hatch Weir}}
  - {system: "Down to Hatch Weir. Report it?", state: {river: the Lidden, look: oily sheen, downstream_point: Hatch Weir, upstream_point: the dairy outfall, dead_wildlife: "yes"}, user: "Oh, absolutely", did: [affirm]}
  - {system: "Reported as incident 20417.", user: "Good. I'd love to hear what you find, I'm on 07700 900314", set: {phone: "07700 900314"}, did: [request_feedback]}
  - {system: "An officer will ring you.", user: "So kind. Bye for now", did: [thank, goodbye]}
  - {user: "Rowing coach. River Arle, wet wipes and human waste, Town Lock down to Swan Island.", set: {river: River Arle, look: sewage, upstream_point: Town Lock, downstream_point: Swan Island}}
  - {asked: dead_wildlife, state: {river: River Arle, look: sewage, upstream_point: Town Lock, downstream_point: Swan Island}, user: "Everything I saw was still swimming.", set: {dead_wildlife: "no"}}
  - {system: "Sewage in the Arle, Town Lock to Swan Island. Report it?", state: {river: River Arle, look: sewage, upstream_point: Town Lock, downstream_point: Swan Island, dead_wildlife: "no"}, user: "No. Lock's clean on second look. Begins at Tanners Wharf.", set: {upstream_point: Tanners Wharf}, did: [negate]}
  - {system: "From Tanners Wharf. Report it?", state: {river: River Arle, look: sewage, upstream_point: Tanners Wharf, downstream_point: Swan Island, dead_wildlife: "no"}, user: "Yep.", did: [affirm]}
  - {system: "Reported.", user: "Who do I see about parking at the boathouse?", did: [off_topic]}
  - {user: "hiya summat weird in the water near ours"}
  - {asked: river, user: "holme beck", set: {river: holme beck}}
  - {asked: upstream_point, state: {river: holme beck}, user: "it starts at the footbridge", set: {upstream_point: the footbridge}}
  - {asked: downstream_point, state: {river: holme beck, upstream_point: the footbridge}, user: "no idea didnt follow it"}
  - {asked: look, state: {river: holme beck, upstream_point: the footbridge}, user: "big heaps of suds like a bubble bath", set: {look: foam}}
  - {asked: dead_wildlife, state: {river: holme beck, upstream_point: the footbridge, look: foam}, user: "no", set: {dead_wildlife: "no"}}
  - {system: "Foam in Holme Beck from the footbridge. Report it?", state: {river: holme beck, upstream_point: the footbridge, look: foam, dead_wildlife: "no"}, user: "only if nobody gets in bother over it"}
  - {system: "I can't promise that, so I'll hold it for now.", user: "reet, si thi later", did: [goodbye]}
---
task: Workplace safety reporting line
slots:
  - {name: what_happened, about: a few words on the event or danger, ask: "In a few words, what happened?"}
  - {name: area, about: part of the site, values: [loading bay, canteen, car park, paint shop, assembly, stores, offices, roof, boiler room, yard, stairwell, washrooms], ask: "Where on site?"}
  - {name: involved, about: the person it happened to, ask: "Who was involved?"}
  - {name: witness, about: a person who saw it, ask: "Did anyone see it?"}
  - {name: made_safe, about: whether the danger has been dealt with, values: ["yes", "no"], ask: "Has it been made safe?"}
goals:
  - {name: report_near_miss, about: something almost hurt someone}
  - {name: report_injury, about: someone was hurt}
  - {name: suggest_improvement, about: the user has an idea for making work safer}
actions:
  - {name: ask_blame, about: user worries that someone will be disciplined}
  - {name: need_first_aider, about: user needs medical help sent}
turns:
  - {user: "Well that was close. Dev came within an inch of getting flattened, Shona saw the whole thing", set: {involved: Dev, witness: Shona}, did: [report_near_miss]}
  - {asked: what_happened, state: {involved: Dev, witness: Shona}, user: "forklift reversed without looking", set: {what_happened: forklift reversed without looking}}
  - {asked: area, state: {involved: Dev, witness: Shona, what_happened: forklift reversed without looking}, user: "Where the lorries back up to the dock doors", set: {area: loading bay}}
  - {asked: made_safe, state: {involved: Dev, witness: Shona, what_happened: forklift reversed without looking, area: loading bay}, user: "Truck's parked up with the key out. Driver's not getting the sack over this is he?", set: {made_safe: "yes"}, did: [ask_blame]}
  - {system: "Reports aren't used for discipline. Near miss in the loading bay, Dev involved, Shona witness. Log it?", state: {involved: Dev, witness: Shona, what_happened: forklift reversed without looking, area: loading bay, made_safe: "yes"}, user: "Shona says she had her back turned, it was Kofi", set: {witness: Kofi}}
  - {system: "Witness Kofi. Log it?", state: {involved: Dev, witness: Kofi, what_happened: forklift reversed without looking, area: loading bay, made_safe: "yes"}, user: "Crack on", did: [affirm]}
  - {system: "Logged as NM-208.", user: "Sound. We really ought to have a mirror on that corner you know", did: [suggest_improvement]}
  - {system: "I've passed that to the safety committee.", user: "Ta muchly", did: [thank]}
  - {user: "Please quick, Ilona is bleeding from hand, send somebody with bandage", set: {involved: Ilona}, did: [report_injury, need_first_aider]}
  - {asked: area, state: {involved: Ilona}, user: "Room where we eat the lunch", set: {area: canteen}}
  - {system: "A first aider is coming. In a few words, what happened?", asked: what_happened, state: {involved: Ilona, area: canteen}, user: "Cut on broken glass", set: {what_happened: Cut on broken glass}}
  - {asked: witness, state: {involved: Ilona, area: canteen, what_happened: Cut on broken glass}, user: "Pavel", set: {witness: Pavel}}
  - {asked: made_safe, state: {involved: Ilona, area: canteen, what_happened: Cut on broken glass, witness: Pavel}, user: "Pieces are still all on the floor", set: {made_safe: "no"}}
  - {system: "Ilona cut in the canteen, seen by Pavel. Log it?", state: {involved: Ilona, area: canteen, what_happened: Cut on broken glass, witness: Pavel, made_safe: "no"}, user: "No, her name is Ivana, I said wrong", set: {involved: Ivana}, did: [negate]}
  - {system: "Ivana. Log it?", state: {involved: Ivana, area: canteen, what_happened: Cut on broken glass, witness: Pavel, made_safe: "no"}, user: "Yes yes. I go help now, bye", did: [affirm, goodbye]}
  - {user: "I wish to record a near miss in the stairwell.", set: {area: stairwell}, did: [report_near_miss]}
  - {asked: involved, state: {area: stairwell}, user: "Mrs Adeyemi looked on as Tom Reeve very nearly went down the lot.", set: {witness: Mrs Adeyemi, involved: Tom Reeve}}
  - {asked: what_happened, state: {area: stairwell, witness: Mrs Adeyemi, involved: Tom Reeve}, user: "Let me think how best to put it."}
  - {system: "No hurry. In a few words, what happened?", asked: what_happened, state: {area: stairwell, witness: Mrs Adeyemi, involved: Tom Reeve}, user: "Just put handrail came loose.", set: {what_happened: handrail came loose}}
  - {asked: made_safe, state: {area: stairwell, witness: Mrs Adeyemi, involved: Tom Reeve, what_happened: handrail came loose}, user: "Yes. Leave the witness blank, though, until I have asked her.", set: {made_safe: "yes"}, clear: [witness]}
---
task: Report an abandoned vehicle to the city
slots:
  - {name: make, about: "What make is it?", ask: "What make is the vehicle?"}
  - {name: color, about: "What color is it?", values: [black, white, silver, gray, red, blue, green, yellow, orange, brown, purple], ask: "What color?"}
  - {name: plate, about: "What is on the license plate?", ask: "Can you read the plate?"}
  - {name: parked_at, about: "Where is the vehicle?", ask: "Where is it parked?"}
  - {name: reporter_address, about: "Where does the caller live?", ask: "And your own address?"}
  - {name: how_long, about: "How long has it been there?", type: duration, ask: "How long has it been there?"}
  - {name: blocking, about: "Is it in anyone's way?", values: ["yes", "no"], ask: "Is it blocking anything?"}
actions:
  - {name: ask_tow_time, about: "Do they ask when it will be towed?"}
  - {name: ask_owner, about: "Do they ask who owns it?"}
turns:
  - {user: "I'm at 210 Alder St and there's been a navy Buick rotting outside 216 Alder St for three weeks", set: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "216 Alder St", how_long: three weeks}}
  - {asked: plate, state: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "216 Alder St", how_long: three weeks}, user: "Lemme put my shoes on"}
  - {system: "Sure. Can you read the plate?", asked: plate, state: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "216 Alder St", how_long: three weeks}, user: "5RTK882. Can you tell me whose it is?", set: {plate: "5RTK882"}, did: [ask_owner]}
  - {system: "I can't share that. Is it blocking anything?", asked: blocking, state: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "216 Alder St", how_long: three weeks, plate: "5RTK882"}, user: "Strollers have to go out in the street to get around it", set: {blocking: "yes"}}
  - {system: "Blue Buick at 216 Alder St, reported from 210 Alder St. Submit?", state: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "216 Alder St", how_long: three weeks, plate: "5RTK882", blocking: "yes"}, user: "Now I'm standing next to it, it's 218 Alder St", set: {parked_at: "218 Alder St"}}
  - {system: "At 218 Alder St. Submit?", state: {reporter_address: "210 Alder St", color: blue, make: Buick, parked_at: "218 Alder St", how_long: three weeks, plate: "5RTK882", blocking: "yes"}, user: "You got it", did: [affirm]}
  - {system: "Submitted.", user: "Super. Will it be gone by the weekend?", did: [ask_tow_time]}
  - {system: "We tag it first and tow after 72 hours.", user: "Appreciate ya", did: [thank]}
  - {user: "junk car report"}
  - {asked: make, user: "toyta", set: {make: toyta}}
  - {asked: color, state: {make: toyta}, user: "hot pink"}
  - {system: "I'll leave the color blank. Where is it parked?", asked: parked_at, state: {make: toyta}, user: "77 dover ave", set: {parked_at: "77 dover ave"}}
  - {asked: reporter_address, state: {make: toyta, parked_at: "77 dover ave"}, user: "same, its right out front", take: {reporter_address: "77 dover ave"}}
  - {asked: blocking, state: {make: toyta, parked_at: "77 dover ave", reporter_address: "77 dover ave"}, user: "its tucked in neat, just ugly", set: {blocking: "no"}}
  - {system: "A Toyota at 77 Dover Ave. Submit?", state: {make: toyta, parked_at: "77 dover ave", reporter_address: "77 dover ave", blocking: "no"}, user: "ya. im out ✌", did: [affirm, goodbye]}
  - {user: "A Ford has been left at 9 Quarry Road. It is the color of snow, under the dirt.", set: {make: Ford, parked_at: "9 Quarry Road", color: white}}
  - {asked: how_long, state: {make: Ford, parked_at: "9 Quarry Road", color: white}, user: "I have lived here ten years, and it has sat there two months.", set: {how_long: two months}}
  - {asked: reporter_address, state: {make: Ford, parked_at: "9 Quarry Road", color: white, how_long: two months}, user: "4 Kiln Court", set: {reporter_address: "4 Kiln Court"}}
  - {system: "White Ford at 9 Quarry Road, reported from 4 Kiln Court. Submit?", state: {make: Ford, parked_at: "9 Quarry Road", color: white, how_long: two months, reporter_address: "4 Kiln Court"}, user: "No, my finger slipped. I live at 14 Kiln Court.", set: {reporter_address: "14 Kiln Court"}, did: [negate]}
  - {system: "From 14 Kiln Court. Submit?", state: {make: Ford, parked_at: "9 Quarry Road", color: white, how_long: two months, reporter_address: "14 Kiln Court"}, user: "Perhaps I ought to ask the neighbors first."}
---
task: Record a child's accident at a nursery
slots:
  - {name: child, about: child who was hurt, ask: "Which child?"}
  - {name: staff, about: staff member who gave first aid, ask: "Who gave first aid?"}
  - {name: accident_time, about: time of the accident, type: time, ask: "What time did it happen?"}
  - {name: parent_told_time, about: time the parent was told, type: time, ask: "When was the parent told?"}
  - {name: injury, about: injury type, values: [bump, graze, cut, bite, nosebleed, splinter, sting], ask: "What sort of injury?"}
  - {name: head, about: whether the head was knocked, values: ["yes", "no"], ask: "Was the head involved?"}
actions:
  - {name: print_form, about: staff want a paper copy for the parent to sign}
  - {name: ask_if_notifiable, about: staff ask whether the regulator must be informed}
  - {name: restock_kit, about: staff say that first aid supplies are running out}
turns:
  - {user: "Becky's just patched up Alfie, he took the skin off his knee at 10:15 bless him", set: {staff: Becky, child: Alfie, injury: graze, accident_time: "10:15"}}
  - {asked: head, state: {staff: Becky, child: Alfie, injury: graze, accident_time: "10:15"}, user: "Only his leg touched the ground", set: {head: "no"}}
  - {asked: parent_told_time, state: {staff: Becky, child: Alfie, injury: graze, accident_time: "10:15", head: "no"}, user: "10:40. That was our last plaster btw", set: {parent_told_time: "10:40"}, did: [restock_kit]}
  - {system: "I'll order more. Alfie, graze at 10:15, parent told 10:40. Save?", state: {staff: Becky, child: Alfie, injury: graze, accident_time: "10:15", head: "no", parent_told_time: "10:40"}, user: "Mum didn't actually pick up till 10:55", set: {parent_told_time: "10:55"}}
  - {system: "Parent told 10:55. Save?", state: {staff: Becky, child: Alfie, injury: graze, accident_time: "10:15", head: "no", parent_told_time: "10:55"}, user: "Yep perfect", did: [affirm]}
  - {system: "Saved.", user: "Thanks lovely x", did: [thank]}
  - {user: "I need to enter an accident, please."}
  - {asked: child, user: "Noor ran into Jacob. Jacob is fine, it is Noor who was hurt.", set: {child: Noor}}
  - {asked: staff, state: {child: Noor}, user: "Mrs Kaur", set: {staff: Mrs Kaur}}
  - {asked: accident_time, state: {child: Noor, staff: Mrs Kaur}, user: "We rang her father at 2:20pm, after it happened at 2:05pm.", set: {parent_told_time: "2:20pm", accident_time: "2:05pm"}}
  - {asked: injury, state: {child: Noor, staff: Mrs Kaur, parent_told_time: "2:20pm", accident_time: "2:05pm"}, user: "She has an egg coming up on her forehead.", set: {injury: bump, head: "yes"}}
  - {system: "Noor, bump to the head at 2:05pm, seen by Mrs Kaur. Save?", state: {child: Noor, staff: Mrs Kaur, parent_told_time: "2:20pm", accident_time: "2:05pm", injury: bump, head: "yes"}, user: "No, I'm told it was Miss Doyle who held the ice pack.", set: {staff: Miss Doyle}, did: [negate]}
  - {system: "First aid by Miss Doyle. Save?", state: {child: Noor, staff: Miss Doyle, parent_told_time: "2:20pm", accident_time: "2:05pm", injury: bump, head: "yes"}, user: "That is accurate.", did: [affirm]}
  - {system: "Saved.", user: "Good. Does Ofsted need to hear of it? And her father will need something to put his signature on.", did: [ask_if_notifiable, print_form]}
  - {user: "wasp got theo", set: {injury: sting, child: theo}}
  - {asked: staff, state: {injury: sting, child: theo}, user: "hang on someones crying"}
  - {system: "Go ahead, I'll wait. Who gave first aid?", asked: staff, state: {injury: sting, child: theo}, user: "back. it was jade", set: {staff: jade}}
  - {asked: accident_time, state: {injury: sting, child: theo, staff: jade}, user: "3.30", set: {accident_time: "3.30"}}
  - {asked: parent_told_time, state: {injury: sting, child: theo, staff: jade, accident_time: "3.30"}, user: "same time, dad was stood right there", take: {parent_told_time: "3.30"}}
  - {asked: head, state: {injury: sting, child: theo, staff: jade, accident_time: "3.30", parent_told_time: "3.30"}, user: "no his arm. right im off home, night all", set: {head: "no"}, did: [goodbye]}
---
task: Report a vaccine fridge temperature excursion
slots:
  - {name: fridge, about: fridge name or asset tag, ask: "Which fridge?"}
  - {name: min_temp, about: lowest reading on the logger, type: number, ask: "What was the minimum?"}
  - {name: max_temp, about: highest reading on the logger, type: number, ask: "And the maximum?"}
  - {name: out_for, about: time spent out of range, type: duration, ask: "How long was it out of range?"}
  - {name: cause, about: cause, values: [door left open, power failure, unplugged, overfilled, thermostat fault], ask: "What caused it?"}
  - {name: quarantined, about: stock set aside and marked, values: ["yes", "no"], ask: "Has the stock been quarantined?"}
actions:
  - {name: ask_usable, about: can the stock still be used}
  - {name: order_replacements, about: send new stock}
turns:
  - {user: "Excursion on VF-2. Peaked 13.4, low 4.1, 3 hours.", set: {fridge: VF-2, max_temp: "13.4", min_temp: "4.1", out_for: "3 hours"}}
  - {asked: cause, state: {fridge: VF-2, max_temp: "13.4", min_temp: "4.1", out_for: "3 hours"}, user: "Cleaner wanted the socket for her hoover.", set: {cause: unplugged}}
  - {asked: quarantined, state: {fridge: VF-2, max_temp: "13.4", min_temp: "4.1", out_for: "3 hours", cause: unplugged}, user: "Bagged, labelled do not use. Is it all for the bin?", set: {quarantined: "yes"}, did: [ask_usable]}
  - {system: "A pharmacist will advise. VF-2, 4.1 to 13.4, 3 hours, unplugged. Submit?", state: {fridge: VF-2, max_temp: "13.4", min_temp: "4.1", out_for: "3 hours", cause: unplugged, quarantined: "yes"}, user: "Download shows it climbed to 14.2.", set: {max_temp: "14.2"}}
  - {system: "4.1 to 14.2. Submit?", state: {fridge: VF-2, max_temp: "14.2", min_temp: "4.1", out_for: "3 hours", cause: unplugged, quarantined: "yes"}, user: "Confirmed.", did: [affirm]}
  - {system: "Submitted as EX-771.", user: "Ta.", did: [thank]}
  - {user: "Hi sorry I'm new and the fridge is beeping and I don't really know what I'm doing"}
  - {asked: fridge, user: "The tag says CL0094", set: {fridge: CL0094}}
  - {asked: min_temp, state: {fridge: CL0094}, user: "Umm which button is that... one sec"}
  - {system: "Press MIN/MAX once. What was the minimum?", asked: min_temp, state: {fridge: CL0094}, user: "It says 5 right now but the min is -1.5", set: {min_temp: "-1.5"}}
  - {asked: max_temp, state: {fridge: CL0094, min_temp: "-1.5"}, user: "6.0", set: {max_temp: "6.0"}}
  - {asked: cause, state: {fridge: CL0094, min_temp: "-1.5", max_temp: "6.0"}, user: "Honestly no clue, the door definitely wasn't left open"}
  - {asked: quarantined, state: {fridge: CL0094, min_temp: "-1.5", max_temp: "6.0"}, user: "Oh no, was I meant to? It's all still on the shelves as normal", set: {quarantined: "no"}}
  - {system: "Please do that now. CL0094, -1.5 to 6.0. Submit?", state: {fridge: CL0094, min_temp: "-1.5", max_temp: "6.0", quarantined: "no"}, user: "No wait, it got even colder, -2.5", set: {min_temp: "-2.5"}, did: [negate]}
  - {system: "-2.5 to 6.0. Submit?", state: {fridge: CL0094, min_temp: "-2.5", max_temp: "6.0", quarantined: "no"}, user: "Yes please, thank you so so much", did: [affirm, thank]}
  - {user: "kia ora whole street lost electricity overnight and the back fridge ran between 7 and 19 degrees", set: {cause: power failure, fridge: the back fridge, min_temp: "7", max_temp: "19 degrees"}}
  - {asked: out_for, state: {cause: power failure, fridge: the back fridge, min_temp: "7", max_temp: "19 degrees"}, user: "nine hours so we'll be needing a fresh lot sent out eh", set: {out_for: nine hours}, did: [order_replacements]}
  - {asked: quarantined, state: {cause: power failure, fridge: the back fridge, min_temp: "7", max_temp: "19 degrees", out_for: nine hours}, user: "yip", set: {quarantined: "yes"}}
  - {system: "Back fridge, 7 to 19 degrees, nine hours. Submit?", state: {cause: power failure, fridge: the back fridge, min_temp: "7", max_temp: "19 degrees", out_for: nine hours, quarantined: "yes"}, user: "sweet as once the practice manager's had a squiz"}
  - {system: "I'll hold it for her.", user: "ka kite see ya", did: [goodbye]}
---
task: Report a problem on a public footpath
slots:
  - {name: walked_from, about: the village or landmark where the walker set out, ask: "Where were you walking from?"}
  - {name: walked_to, about: the village or landmark the walker was making for, ask: "And where to?"}
  - {name: problem, about: what is wrong with the path, values: [fallen tree, locked gate, broken stile, overgrown, flooded, missing signpost, ploughed up, damaged bridge, aggressive animal, barbed wire, landslip], ask: "What's the problem?"}
  - {name: passable, about: whether a walker can still get by, values: ["yes", "no"], ask: "Could you get past?"}
  - {name: grid_ref, about: map grid reference of the spot}
actions:
  - {name: offer_help, about: the walker offers to help with path maintenance}
  - {name: ask_detour, about: the walker asks for another way round}
  - {name: ask_who_responsible, about: the walker asks whose duty it is to put it right}
turns:
  - {user: "Our Tuesday group was making for Orton from Kelby and met nettles and brambles up to the chin.", set: {walked_to: Orton, walked_from: Kelby, problem: overgrown}}
  - {asked: passable, state: {walked_to: Orton, walked_from: Kelby, problem: overgrown}, user: "We fought our way through, somewhat bloodied. It's at SK 412 736.", set: {passable: "yes", grid_ref: SK 412 736}}
  - {system: "Overgrown between Kelby and Orton, SK 412 736. Send to the ranger?", state: {walked_to: Orton, walked_from: Kelby, problem: overgrown, passable: "yes", grid_ref: SK 412 736}, user: "Strictly speaking we set off from Kelby Mill.", set: {walked_from: Kelby Mill}}
  - {system: "Kelby Mill to Orton. Send to the ranger?", state: {walked_to: Orton, walked_from: Kelby Mill, problem: overgrown, passable: "yes", grid_ref: SK 412 736}, user: "Do, by all means.", did: [affirm]}
  - {system: "Sent.", user: "Excellent. Is that down to the farmer or to you? Several of us own loppers and have free mornings.", did: [ask_who_responsible, offer_help]}
  - {system: "It's ours, and the ranger will gladly be in touch.", user: "Pip pip.", did: [goodbye]}
  - {user: "massive oak lying right across the track", set: {problem: fallen tree}}
  - {asked: walked_from, state: {problem: fallen tree}, user: "dunmore", set: {walked_from: dunmore}}
  - {asked: walked_to, state: {problem: fallen tree, walked_from: dunmore}, user: "ashby", set: {walked_to: ashby}}
  - {asked: passable, state: {problem: fallen tree, walked_from: dunmore, walked_to: ashby}, user: "had to turn back w the buggy. how else do i get there", set: {passable: "no"}, did: [ask_detour]}
  - {system: "Take the canal towpath. Fallen tree between Dunmore and Ashby. Send to the ranger?", state: {problem: fallen tree, walked_from: dunmore, walked_to: ashby, passable: "no"}, user: "no i meant we were headed to astley, autocorrect", set: {walked_to: astley}, did: [negate]}
  - {system: "Dunmore to Astley. Send to the ranger?", state: {problem: fallen tree, walked_from: dunmore, walked_to: astley, passable: "no"}, user: "yes pls", did: [affirm]}
  - {system: "Sent.", user: "ur a gem", did: [thank]}
  - {user: "Hallo, we are tourists and want to tell something about the way to Hawes Tarn", set: {walked_to: Hawes Tarn}}
  - {asked: walked_from, state: {walked_to: Hawes Tarn}, user: "Moment, I look in the map"}
  - {system: "Of course. Where were you walking from?", asked: walked_from, state: {walked_to: Hawes Tarn}, user: "We sleep in Kendal but we started in Staveley", set: {walked_from: Staveley}}
  - {asked: problem, state: {walked_to: Hawes Tarn, walked_from: Staveley}, user: "There is much litter, bottles and so"}
  - {system: "Litter goes to the district council. Anything else wrong with the path?", asked: problem, state: {walked_to: Hawes Tarn, walked_from: Staveley}, user: "Also the wooden steps for climbing over the wall are kaputt", set: {problem: broken stile}}
  - {asked: passable, state: {walked_to: Hawes Tarn, walked_from: Staveley, problem: broken stile}, user: "Yes", set: {passable: "yes"}}
  - {system: "I've told the ranger about the stile.", user: "Many thanks and tschüss", did: [thank, goodbye]}
---
task: Wildlife rescue line for injured animals
slots:
  - {name: species, about: animal, values: [hedgehog, fox, badger, deer, bat, swan, owl, pigeon, rabbit, squirrel, otter, seal], ask: "What animal is it?"}
  - {name: adults, about: grown animals, ask: "How many adults?"}
  - {name: young, about: babies, ask: "How many young?"}
  - {name: place, about: where found, ask: "Where are they?"}
  - {name: contained, about: boxed or shut in, values: ["yes", "no"], ask: "Are they contained?"}
  - {name: can_drive, about: finder can bring them in, values: ["yes", "no"], ask: "Can you bring them to us?"}
goals:
  - {name: report_casualty, about: an animal is hurt or orphaned}
  - {name: ask_update, about: news of an animal brought in earlier}
actions:
  - {name: ask_feeding, about: what to give it to eat or drink}
  - {name: donate, about: give money}
turns:
  - {user: "oh god I've caught a nest with the strimmer, little spiky things, 4 babies and 1 mum and she's cut", set: {species: hedgehog, young: "4", adults: "1"}, did: [report_casualty]}
  - {asked: place, state: {species: hedgehog, young: "4", adults: "1"}, user: "12 Larch Avenue", set: {place: "12 Larch Avenue"}}
  - {asked: contained, state: {species: hedgehog, young: "4", adults: "1", place: "12 Larch Avenue"}, user: "they're in the cat carrier on a towel. should I put down a saucer of milk?", set: {contained: "yes"}, did: [ask_feeding]}
  - {system: "No milk, just water. Can you bring them to us?", asked: can_drive, state: {species: hedgehog, young: "4", adults: "1", place: "12 Larch Avenue", contained: "yes"}, user: "my husband's got the car all day", set: {can_drive: "no"}}
  - {system: "1 adult and 4 young hedgehogs at 12 Larch Avenue. Send a volunteer?", state: {species: hedgehog, young: "4", adults: "1", place: "12 Larch Avenue", contained: "yes", can_drive: "no"}, user: "there's another tiny one under the leaves, 5!", set: {young: "5"}}
  - {system: "1 adult and 5 young. Send a volunteer?", state: {species: hedgehog, young: "5", adults: "1", place: "12 Larch Avenue", contained: "yes", can_drive: "no"}, user: "yes yes hurry", did: [affirm]}
  - {system: "Jo will be with you in 20 minutes.", user: "I can't thank you enough", did: [thank]}
  - {user: "Swans tangled in netting at Mill Pond.", set: {species: swan, place: Mill Pond}, did: [report_casualty]}
  - {asked: adults, state: {species: swan, place: Mill Pond}, user: "Three cygnets, two grown.", set: {young: Three, adults: two}}
  - {asked: contained, state: {species: swan, place: Mill Pond, young: Three, adults: two}, user: "Out in the middle of the water.", set: {contained: "no"}}
  - {system: "Two adults, three young, Mill Pond. Send a volunteer?", state: {species: swan, place: Mill Pond, young: Three, adults: two, contained: "no"}, user: "No, the male's got himself free. Just one parent.", set: {adults: one}, did: [negate]}
  - {system: "One adult, three young. Send a volunteer?", state: {species: swan, place: Mill Pond, young: Three, adults: one, contained: "no"}, user: "Soon as you like.", did: [affirm]}
  - {system: "The team is leaving now.", user: "Over and out.", did: [goodbye]}
  - {user: "hello dear i've been lying awake wondering if the poor thing i dropped off sunday pulled through", did: [ask_update]}
  - {asked: species, user: "well i thought it was a mouse at first but it was a bat", set: {species: bat}}
  - {system: "Where was it found?", asked: place, state: {species: bat}, user: "it was hurt when i found it at st anne's church", set: {place: st anne's church}}
  - {system: "She's eating well and will fly again.", user: "oh marvellous now i'd like to send you a little something towards her keep", did: [donate]}
  - {system: "That's kind. Shall I text you the link?", user: "well i would but let me see if my grandson can work it"}
  - {system: "No hurry at all.", user: "you don't happen to know what time the post office shuts", did: [off_topic]}
  - {system: "I'm afraid I don't.", user: "never mind thank you dear god bless bye", did: [thank, goodbye]}
