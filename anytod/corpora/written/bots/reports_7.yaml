task: Send a suspect material for asbestos analysis
slots:
  - {name: material, about: what the sample was taken from, values: [textured ceiling, floor tile, roof sheet, pipe lagging, insulation board, loft fill], ask: "What is the material?"}
  - {name: room, about: where in the building it is, ask: "Which room is it in?"}
  - {name: built, about: year the building went up, ask: "When was the building built?"}
  - {name: renovated, about: year of the last renovation, ask: "When was it last renovated?"}
  - {name: disturbed, about: whether it has been broken or drilled, values: ["yes", "no"], ask: "Has it been disturbed?"}
  - {name: speed, about: turnaround, values: [same day, next day, five days], ask: "Same day, next day or five days?"}
actions:
  - {name: ask_how_to_sample, about: customer asks how to take a sample safely}
  - {name: ask_health_risk, about: customer is worried about having been exposed}
  - {name: ask_price, about: customer asks the price}
turns:
  - {user: "We've got that swirly Artex overhead in the lounge and I've only gone and put a drill through it", set: {material: textured ceiling, room: lounge, disturbed: "yes"}}
  - {asked: built, state: {material: textured ceiling, room: lounge, disturbed: "yes"}, user: "It was done up in 1988 but the house itself is 1962", set: {renovated: "1988", built: "1962"}}
  - {asked: speed, state: {material: textured ceiling, room: lounge, disturbed: "yes", renovated: "1988", built: "1962"}, user: "Fastest you've got. I breathed in a faceful, have I done myself a mischief?", set: {speed: same day}, did: [ask_health_risk]}
  - {system: "One short exposure is low risk. Textured ceiling, built 1962, renovated 1988, same day. Order?", state: {material: textured ceiling, room: lounge, disturbed: "yes", renovated: "1988", built: "1962", speed: same day}, user: "Deeds say 1958, now I look", set: {built: "1958"}}
  - {system: "Built 1958. Order?", state: {material: textured ceiling, room: lounge, disturbed: "yes", renovated: "1988", built: "1958", speed: same day}, user: "Yes, get cracking", did: [affirm]}
  - {system: "Ordered as A-7712.", user: "OK so how do I get a bit off without making it worse?", did: [ask_how_to_sample]}
  - {system: "Wet it first, wear the mask in the kit and bag it twice.", user: "You've put my mind at rest, thank you", did: [thank]}
  - {user: "Demo contractor, one bulk sample, what's your rate", did: [ask_price]}
  - {system: "From £28. What is the material?", asked: material, user: "Corrugated cement off the top of the garage", set: {material: roof sheet, room: garage}}
  - {asked: built, state: {material: roof sheet, room: garage}, user: "1974", set: {built: "1974"}}
  - {asked: renovated, state: {material: roof sheet, room: garage, built: "1974"}, user: "2003", set: {renovated: "2003"}}
  - {asked: disturbed, state: {material: roof sheet, room: garage, built: "1974", renovated: "2003"}, user: "Sound as a pound, nobody's laid a finger on it", set: {disturbed: "no"}}
  - {asked: speed, state: {material: roof sheet, room: garage, built: "1974", renovated: "2003", disturbed: "no"}, user: "Tomorrow's fine", set: {speed: next day}}
  - {system: "Roof sheet, built 1974, renovated 2003, next day. Order?", state: {material: roof sheet, room: garage, built: "1974", renovated: "2003", disturbed: "no", speed: next day}, user: "No, client says the refurb was 1998", set: {renovated: "1998"}, did: [negate]}
  - {system: "Renovated 1998. Order?", state: {material: roof sheet, room: garage, built: "1974", renovated: "1998", disturbed: "no", speed: next day}, user: "Yep. Laters", did: [affirm, goodbye]}
  - {user: "hi i found something odd while decorating"}
  - {asked: material, user: "its like putty round the window"}
  - {system: "I'll note it as unlisted. Which room is it in?", asked: room, user: "its in the bathroom", set: {room: bathroom}}
  - {asked: built, state: {room: bathroom}, user: "ooh ill have to text the landlord"}
  - {system: "Come back when you hear.", user: "will do, ttyl", did: [goodbye]}
---
task: Activate a home radon test kit before mailing it to the lab
slots:
  - {name: serial, about: "Kit serial", ask: "What's the kit's serial number?"}
  - {name: opened, about: "Day the kit was opened", type: date, ask: "When did you open it?"}
  - {name: sealed, about: "Day the kit was sealed up again", type: date, ask: "When did you seal it?"}
  - {name: level, about: "Floor it hung on", values: [basement, ground floor, upstairs, crawl space], ask: "Which level was it on?"}
  - {name: closed_house, about: "Windows and doors kept shut during the test", values: ["yes", "no"], ask: "Did you keep the house closed?"}
  - {name: email, about: "Where results go", type: email, ask: "Email for the results?"}
goals:
  - {name: activate_kit, about: "Register a finished test"}
  - {name: get_results, about: "Find out the result of a test"}
actions:
  - {name: ask_safe_level, about: "Asks what level is dangerous"}
  - {name: find_mitigator, about: "Wants someone to fix a radon problem"}
turns:
  - {user: "Need to register kit RN448120 before I mail it. Ran it Friday through Monday", set: {serial: RN448120, opened: Friday, sealed: Monday}, did: [activate_kit]}
  - {asked: level, state: {serial: RN448120, opened: Friday, sealed: Monday}, user: "Down cellar by the rec room", set: {level: basement}}
  - {asked: closed_house, state: {serial: RN448120, opened: Friday, sealed: Monday, level: basement}, user: "It was ten below, nobody's cracking a window in that", set: {closed_house: "yes"}}
  - {asked: email, state: {serial: RN448120, opened: Friday, sealed: Monday, level: basement, closed_house: "yes"}, user: "dougp@example.com", set: {email: dougp@example.com}}
  - {system: "RN448120, Friday to Monday, basement. Activate?", state: {serial: RN448120, opened: Friday, sealed: Monday, level: basement, closed_house: "yes", email: dougp@example.com}, user: "Wife says I didn't take it down till Tuesday", set: {sealed: Tuesday}}
  - {system: "Friday to Tuesday. Activate?", state: {serial: RN448120, opened: Friday, sealed: Tuesday, level: basement, closed_house: "yes", email: dougp@example.com}, user: "Ayuh", did: [affirm]}
  - {system: "Activated. Mail it today.", user: "Wicked, thanks. Off to the post office, bye", did: [thank, goodbye]}
  - {user: "sent mine 2 wks ago and im dying to know", did: [get_results]}
  - {asked: serial, user: "order was 55102, kit says rn390077", set: {serial: rn390077}}
  - {system: "Your result is 7.8 pCi/L.", state: {serial: rn390077}, user: "yikes is that bad?? who do i call to get rid of it", did: [ask_safe_level, find_mitigator]}
  - {system: "Above 4 needs action. Shall I email a list of certified contractors?", state: {serial: rn390077}, user: "pls do, kayla.m@example.com", set: {email: kayla.m@example.com}, did: [affirm]}
  - {system: "Sent.", user: "ur the best", did: [thank]}
  - {user: "I have completed the test and would like to enter it.", did: [activate_kit]}
  - {asked: serial, user: "Oh dear, I've already put it in the envelope. One moment."}
  - {system: "No hurry. What's the kit's serial number?", asked: serial, user: "The serial is RN501263.", set: {serial: RN501263}}
  - {asked: opened, state: {serial: RN501263}, user: "I closed it up on May 9, having hung it on May 5.", set: {sealed: May 9, opened: May 5}}
  - {asked: level, state: {serial: RN501263, sealed: May 9, opened: May 5}, user: "Upstairs.", set: {level: upstairs}}
  - {asked: closed_house, state: {serial: RN501263, sealed: May 9, opened: May 5, level: upstairs}, user: "I always sleep with the window wide.", set: {closed_house: "no"}}
  - {system: "May 5 to May 9, upstairs, house open. Activate?", state: {serial: RN501263, sealed: May 9, opened: May 5, level: upstairs, closed_house: "no"}, user: "No, it arrived on the fifth but I began on May 6.", set: {opened: May 6}, did: [negate]}
  - {system: "May 6 to May 9. Activate?", state: {serial: RN501263, sealed: May 9, opened: May 6, level: upstairs, closed_house: "no"}, user: "I suppose so, unless it would be wiser to start again."}
---
task: Register a used oil sample for wear analysis
slots:
  - {name: unit_id, about: fleet number of the machine, ask: "Unit number?"}
  - {name: compartment, about: where the oil was drawn, values: [engine, transmission, hydraulics, final drive, differential], ask: "Which compartment?"}
  - {name: machine_hours, about: total hours on the machine, type: integer, ask: "Hours on the machine?"}
  - {name: oil_hours, about: hours since the last oil change, type: integer, ask: "Hours on the oil?"}
  - {name: oil_changed, about: whether the oil was replaced at sampling, values: ["yes", "no"], ask: "Did you change the oil?"}
  - {name: grade, about: viscosity grade}
actions:
  - {name: order_bottles, about: needs more sample kits}
  - {name: rush, about: wants the result urgently}
  - {name: ask_history, about: asks about earlier results for the unit}
turns:
  - {user: "EX-14 sump sample off the diesel, 480 on the oil, 9120 on the clock, 15W-40", set: {unit_id: EX-14, compartment: engine, oil_hours: "480", machine_hours: "9120", grade: 15W-40}}
  - {asked: oil_changed, state: {unit_id: EX-14, compartment: engine, oil_hours: "480", machine_hours: "9120"}, user: "Dumped it and filled with fresh", set: {oil_changed: "yes"}}
  - {system: "EX-14 engine, 9120 hours, 480 on the oil, changed. Register?", state: {unit_id: EX-14, compartment: engine, oil_hours: "480", machine_hours: "9120", oil_changed: "yes"}, user: "Meter's actually on 9210", set: {machine_hours: "9210"}}
  - {system: "9210 hours. Register?", state: {unit_id: EX-14, compartment: engine, oil_hours: "480", machine_hours: "9210", oil_changed: "yes"}, user: "She'll be right, send it", did: [affirm]}
  - {system: "Registered.", user: "Beauty. Was the copper up last time? And that was me last jar", did: [ask_history, order_bottles]}
  - {system: "Slightly. A box is on its way.", user: "Cheers cobber", did: [thank]}
  - {user: "Good morning, I have sample from wheel loader"}
  - {asked: unit_id, user: "WL-03", set: {unit_id: WL-03}}
  - {asked: compartment, state: {unit_id: WL-03}, user: "From system which lifts the bucket, with the cylinders and hoses", set: {compartment: hydraulics}}
  - {asked: machine_hours, state: {unit_id: WL-03, compartment: hydraulics}, user: "1500", set: {machine_hours: "1500"}}
  - {asked: oil_hours, state: {unit_id: WL-03, compartment: hydraulics, machine_hours: "1500"}, user: "Same, it is factory fill", take: {oil_hours: "1500"}}
  - {asked: oil_changed, state: {unit_id: WL-03, compartment: hydraulics, machine_hours: "1500", oil_hours: "1500"}, user: "Old oil stays inside until you tell us. Machine is stopped and costs us each hour, please put it first", set: {oil_changed: "no"}, did: [rush]}
  - {system: "Marked urgent. WL-03 hydraulics, 1500 and 1500. Register?", state: {unit_id: WL-03, compartment: hydraulics, machine_hours: "1500", oil_hours: "1500", oil_changed: "no"}, user: "No, I find a service record, this fluid has only 700", set: {oil_hours: "700"}, did: [negate]}
  - {system: "700 on the oil. Register?", state: {unit_id: WL-03, compartment: hydraulics, machine_hours: "1500", oil_hours: "700", oil_changed: "no"}, user: "Correct. Goodbye", did: [affirm, goodbye]}
  - {user: "gearbox sample frm truck T22", set: {compartment: transmission, unit_id: T22}}
  - {asked: machine_hours, state: {compartment: transmission, unit_id: T22}, user: "last service was 250 ago, need keys for the total", set: {oil_hours: "250"}}
  - {asked: machine_hours, state: {compartment: transmission, unit_id: T22, oil_hours: "250"}, user: "its done 6045", set: {machine_hours: "6045"}}
  - {asked: oil_changed, state: {compartment: transmission, unit_id: T22, oil_hours: "250", machine_hours: "6045"}, user: "no", set: {oil_changed: "no"}}
  - {system: "T22 transmission, 6045 hours, 250 on the oil. Register?", state: {compartment: transmission, unit_id: T22, oil_hours: "250", machine_hours: "6045", oil_changed: "no"}, user: "yea if the boss signs the PO"}
  - {system: "I'll hold it.", user: "no a good burger place round here?", did: [off_topic]}
---
task: Submit a seed lot to the official seed testing station
slots:
  - {name: species, about: crop species, values: [wheat, barley, oats, peas, field beans, ryegrass, clover, linseed, carrot, onion, lettuce, sugar beet], ask: "Which species?"}
  - {name: lot_weight, about: weight of the whole lot in store, ask: "How big is the lot?"}
  - {name: sample_weight, about: weight of the sample being posted, ask: "How much are you sending?"}
  - {name: tests, about: tests wanted, many: true, values: [germination, purity, moisture, vigour, disease], ask: "Which tests?"}
  - {name: treated, about: whether the seed has a chemical dressing, values: ["yes", "no"], ask: "Is the seed treated?"}
actions:
  - {name: ask_turnaround, about: user asks when results will be ready}
  - {name: need_export_cert, about: user needs an international certificate}
turns:
  - {user: "Posting you 1 kg out of 12 tonnes of home-saved barley", set: {sample_weight: "1 kg", lot_weight: "12 tonnes", species: barley}}
  - {asked: tests, state: {sample_weight: "1 kg", lot_weight: "12 tonnes", species: barley}, user: "How much of it will sprout, and how damp it is", add: {tests: [germination, moisture]}}
  - {asked: treated, state: {sample_weight: "1 kg", lot_weight: "12 tonnes", species: barley, tests: [germination, moisture]}, user: "Just as it came off the combine. Will I hear before drilling?", set: {treated: "no"}, did: [ask_turnaround]}
  - {system: "Ten days. Barley, 1 kg from 12 tonnes, germination and moisture. Book in?", state: {sample_weight: "1 kg", lot_weight: "12 tonnes", species: barley, tests: [germination, moisture], treated: "no"}, user: "Heap's nearer 15 tonnes", set: {lot_weight: "15 tonnes"}}
  - {system: "From 15 tonnes. Book in?", state: {sample_weight: "1 kg", lot_weight: "15 tonnes", species: barley, tests: [germination, moisture], treated: "no"}, user: "Drop the moisture, I've a meter for that, and do disease", remove: {tests: [moisture]}, add: {tests: [disease]}}
  - {system: "Germination and disease. Book in?", state: {sample_weight: "1 kg", lot_weight: "15 tonnes", species: barley, tests: [germination, disease], treated: "no"}, user: "That'll do, bor", did: [affirm]}
  - {system: "Booked in as S-2094.", user: "Fare ye well", did: [goodbye]}
  - {user: "Our lot of onion is bound for Chile, and their customs will want the orange ISTA form.", set: {species: onion}, did: [need_export_cert]}
  - {asked: lot_weight, state: {species: onion}, user: "400 kg", set: {lot_weight: "400 kg"}}
  - {asked: sample_weight, state: {species: onion, lot_weight: "400 kg"}, user: "We will send 80 g.", set: {sample_weight: "80 g"}}
  - {asked: tests, state: {species: onion, lot_weight: "400 kg", sample_weight: "80 g"}, user: "Purity and germination. Vigour is not required.", add: {tests: [purity, germination]}}
  - {asked: treated, state: {species: onion, lot_weight: "400 kg", sample_weight: "80 g", tests: [purity, germination]}, user: "It is film-coated with fungicide.", set: {treated: "yes"}}
  - {system: "Onion, 80 g from 400 kg, treated. Book in?", state: {species: onion, lot_weight: "400 kg", sample_weight: "80 g", tests: [purity, germination], treated: "yes"}, user: "No, the packet on my desk is 100 g.", set: {sample_weight: "100 g"}, did: [negate]}
  - {system: "100 g. Book in?", state: {species: onion, lot_weight: "400 kg", sample_weight: "100 g", tests: [purity, germination], treated: "yes"}, user: "Yes, with thanks.", did: [affirm, thank]}
  - {user: "hi do u test seeds for small growers"}
  - {system: "We do. Which species?", asked: species, user: "parsnip"}
  - {system: "We don't test parsnip. Anything else?", asked: species, user: "got some letuce", set: {species: lettuce}}
  - {asked: lot_weight, state: {species: lettuce}, user: "whole jar is 200g, can spare 10g", set: {lot_weight: "200g", sample_weight: "10g"}}
  - {asked: tests, state: {species: lettuce, lot_weight: "200g", sample_weight: "10g"}, user: "hmm lemme read up on them first"}
  - {system: "Of course. Your details are saved.", user: "aw ta", did: [thank]}
---
task: Log an autoclave run in a research building
slots:
  - {name: operator, about: "Who ran the cycle?", ask: "Who ran it?"}
  - {name: load_owner, about: "Whose load was it?", ask: "Whose load?"}
  - {name: load_type, about: "What went in?", values: [glassware, liquid media, biohazard waste, instruments, pipette tips], ask: "What was the load?"}
  - {name: temperature, about: "What temperature was reached?", type: number, ask: "Temperature?"}
  - {name: hold, about: "How long was it held?", type: duration, ask: "Hold time?"}
  - {name: indicator_passed, about: "Did the indicator show sterility?", values: ["yes", "no"], ask: "Did the indicator pass?"}
goals:
  - {name: log_run, about: record a cycle}
  - {name: report_fault, about: the autoclave is misbehaving}
actions:
  - {name: ask_free, about: asks when the autoclave is next available}
  - {name: ask_can_autoclave, about: asks whether something is safe to put in}
turns:
  - {user: "logging a run I did for Wen, LB broth, 121C 20 min. this is Aditi", set: {load_owner: Wen, load_type: liquid media, temperature: "121C", hold: "20 min", operator: Aditi}, did: [log_run]}
  - {asked: indicator_passed, state: {load_owner: Wen, load_type: liquid media, temperature: "121C", hold: "20 min", operator: Aditi}, user: "tape went nice and black", set: {indicator_passed: "yes"}}
  - {system: "Run by Aditi for Wen, media, 121C, 20 min, passed. Save?", state: {load_owner: Wen, load_type: liquid media, temperature: "121C", hold: "20 min", operator: Aditi, indicator_passed: "yes"}, user: "oh the bottles say Carlos on them, so his", set: {load_owner: Carlos}}
  - {system: "For Carlos. Save?", state: {load_owner: Carlos, load_type: liquid media, temperature: "121C", hold: "20 min", operator: Aditi, indicator_passed: "yes"}, user: "yep yep", did: [affirm]}
  - {system: "Saved.", user: "cool. anyone on it after lunch? and will polystyrene racks melt", did: [ask_free, ask_can_autoclave]}
  - {system: "It's free from 1pm, and yes, they will.", user: "good save, thx", did: [thank]}
  - {user: "There is steam pouring out round the door and it never got past 104 degrees.", set: {temperature: "104 degrees"}, did: [report_fault]}
  - {system: "Please keep clear of it. Who ran it?", asked: operator, state: {temperature: "104 degrees"}, user: "Dr Lindqvist", set: {operator: Dr Lindqvist}}
  - {asked: load_owner, state: {temperature: "104 degrees", operator: Dr Lindqvist}, user: "Her own.", take: {load_owner: Dr Lindqvist}}
  - {asked: load_type, state: {temperature: "104 degrees", operator: Dr Lindqvist, load_owner: Dr Lindqvist}, user: "Bags of used culture plates for disposal.", set: {load_type: biohazard waste}}
  - {asked: indicator_passed, state: {temperature: "104 degrees", operator: Dr Lindqvist, load_owner: Dr Lindqvist, load_type: biohazard waste}, user: "The strip has not changed colour at all.", set: {indicator_passed: "no"}}
  - {system: "Shall I take it out of service and call the engineer?", state: {temperature: "104 degrees", load_type: biohazard waste, indicator_passed: "no"}, user: "I think you had better.", did: [affirm]}
  - {system: "Done.", user: "I must get to a seminar. Goodbye.", did: [goodbye]}
  - {user: "um i was told i have to write down my autoclave run here", did: [log_run]}
  - {asked: operator, user: "it's felix's stuff but jonah pressed the buttons", set: {load_owner: felix, operator: jonah}}
  - {asked: load_type, state: {load_owner: felix, operator: jonah}, user: "empty flasks and beakers", set: {load_type: glassware}}
  - {asked: temperature, state: {load_owner: felix, operator: jonah, load_type: glassware}, user: "uh where's the printout gone"}
  - {system: "It's on the left side. Temperature?", asked: temperature, state: {load_owner: felix, operator: jonah, load_type: glassware}, user: "134", set: {temperature: "134"}}
  - {system: "Run by Jonah for Felix, glassware, 134. Save?", state: {load_owner: felix, operator: jonah, load_type: glassware, temperature: "134"}, user: "no wait jonah isn't signed off so it was mei who started it", set: {operator: mei}, did: [negate]}
  - {system: "Run by Mei. Save?", state: {load_owner: felix, operator: mei, load_type: glassware, temperature: "134"}, user: "i mean probably i'll double check with her"}
---
task: Order a pair of PCR primers from an oligo supplier
slots:
  - {name: forward, about: forward primer sequence, ask: "Forward sequence?"}
  - {name: reverse, about: reverse primer sequence, ask: "Reverse sequence?"}
  - {name: scale, about: synthesis scale, values: ["25 nmol", "100 nmol", "250 nmol", "1 umol"], ask: "Which scale?"}
  - {name: purification, about: purification, values: [desalted, HPLC, PAGE], ask: "Which purification?"}
  - {name: dry, about: ship dried down rather than in solution, values: ["yes", "no"], ask: "Ship them dry?"}
  - {name: po, about: purchase order number, ask: "PO number?"}
actions:
  - {name: ask_tm, about: asks for melting temperatures}
  - {name: ask_delivery, about: asks when they will arrive}
  - {name: request_quote, about: wants a formal price document}
turns:
  - {user: "M13 pair pls. R: CAGGAAACAGCTATGAC F: GTAAAACGACGGCCAG", set: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAG}}
  - {asked: scale, state: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAG}, user: "smallest, its only colony screening", set: {scale: "25 nmol"}}
  - {asked: purification, state: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAG, scale: "25 nmol"}, user: "no need for hplc, just desalt", set: {purification: desalted}}
  - {asked: dry, state: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAG, scale: "25 nmol", purification: desalted}, user: "id rather they came ready to pipette in TE", set: {dry: "no"}}
  - {system: "F GTAAAACGACGGCCAG, R CAGGAAACAGCTATGAC, 25 nmol, desalted, in solution. Order?", state: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAG, scale: "25 nmol", purification: desalted, dry: "no"}, user: "first one lost a base, GTAAAACGACGGCCAGT", set: {forward: GTAAAACGACGGCCAGT}}
  - {system: "Updated. Order?", state: {reverse: CAGGAAACAGCTATGAC, forward: GTAAAACGACGGCCAGT, scale: "25 nmol", purification: desalted, dry: "no"}, user: "ship it", did: [affirm]}
  - {system: "Ordered.", user: "nice, any chance theyre on my bench by fri", did: [ask_delivery]}
  - {system: "Thursday morning.", user: "lifesaver", did: [thank]}
  - {user: "I should like to order two primers for a teaching practical."}
  - {asked: forward, user: "AGAGTTTGATCCTGGCTCAG", set: {forward: AGAGTTTGATCCTGGCTCAG}}
  - {asked: reverse, state: {forward: AGAGTTTGATCCTGGCTCAG}, user: "GGTTACCTTGTTACGACTT", set: {reverse: GGTTACCTTGTTACGACTT}}
  - {asked: scale, state: {forward: AGAGTTTGATCCTGGCTCAG, reverse: GGTTACCTTGTTACGACTT}, user: "100 nmol, lyophilised.", set: {scale: "100 nmol", dry: "yes"}}
  - {asked: purification, state: {forward: AGAGTTTGATCCTGGCTCAG, reverse: GGTTACCTTGTTACGACTT, scale: "100 nmol", dry: "yes"}, user: "It is immaterial. At what temperature will they come off the template?", set: {purification: dontcare}, did: [ask_tm]}
  - {system: "About 55 and 52 degrees. PO number?", asked: po, state: {forward: AGAGTTTGATCCTGGCTCAG, reverse: GGTTACCTTGTTACGACTT, scale: "100 nmol", dry: "yes", purification: dontcare}, user: "Finance won't raise one until they have the cost in writing on your letterhead.", did: [request_quote]}
  - {system: "I've emailed a quotation.", user: "Thank you. I shall return anon; goodbye.", did: [thank, goodbye]}
  - {user: "antisense is GCTAGTTATTGCTCAGCGG, bill to PO 88-1204", set: {reverse: GCTAGTTATTGCTCAGCGG, po: "88-1204"}}
  - {asked: forward, state: {reverse: GCTAGTTATTGCTCAGCGG, po: "88-1204"}, user: "sec, laptop froze"}
  - {system: "No problem. Forward sequence?", asked: forward, state: {reverse: GCTAGTTATTGCTCAGCGG, po: "88-1204"}, user: "use TAATACGACTCACTATAGGG", set: {forward: TAATACGACTCACTATAGGG}}
  - {system: "Two primers on PO 88-1204. Order?", state: {reverse: GCTAGTTATTGCTCAGCGG, forward: TAATACGACTCACTATAGGG, po: "88-1204"}, user: "no that grant ended, its 88-1377", set: {po: "88-1377"}, did: [negate]}
  - {system: "On PO 88-1377. Order?", state: {reverse: GCTAGTTATTGCTCAGCGG, forward: TAATACGACTCACTATAGGG, po: "88-1377"}, user: "pending my PI's blessing"}
---
task: Submit a find for radiocarbon dating
slots:
  - {name: site, about: the excavation or place that the sample comes from, ask: "Which site is it from?"}
  - {name: material, about: what the sample consists of, values: [charcoal, bone, shell, wood, peat, seed, textile, antler], ask: "What is the material?"}
  - {name: oldest, about: the earliest date the submitter expects, ask: "What is the earliest it could be?"}
  - {name: youngest, about: the latest date the submitter expects, ask: "And the latest?"}
  - {name: conserved, about: whether glue or preservative has ever been applied, values: ["yes", "no"], ask: "Has it been treated with anything?"}
  - {name: return_rest, about: whether leftover material should be sent back, values: ["yes", "no"], ask: "Do you want the remainder returned?"}
actions:
  - {name: ask_amount_needed, about: the submitter asks how big a sample must be}
  - {name: ask_precision, about: the submitter asks how exact the date will be}
  - {name: ask_discount, about: the submitter asks for a reduced rate}
turns:
  - {user: "I've a sheep femur from Knap Hill, no later than 400 BC and no earlier than 800 BC on the pottery.", set: {material: bone, site: Knap Hill, youngest: "400 BC", oldest: "800 BC"}}
  - {asked: conserved, state: {material: bone, site: Knap Hill, youngest: "400 BC", oldest: "800 BC"}, user: "Some well-meaning soul slathered it in PVA in the seventies.", set: {conserved: "yes"}}
  - {asked: return_rest, state: {material: bone, site: Knap Hill, youngest: "400 BC", oldest: "800 BC", conserved: "yes"}, user: "The museum will want every crumb back. How big a chunk must you take?", set: {return_rest: "yes"}, did: [ask_amount_needed]}
  - {system: "About a gram. Bone, Knap Hill, 800 to 400 BC. Submit?", state: {material: bone, site: Knap Hill, youngest: "400 BC", oldest: "800 BC", conserved: "yes", return_rest: "yes"}, user: "It could run on as recently as 200 BC, to be safe.", set: {youngest: "200 BC"}}
  - {system: "800 to 200 BC. Submit?", state: {material: bone, site: Knap Hill, youngest: "200 BC", oldest: "800 BC", conserved: "yes", return_rest: "yes"}, user: "Just so.", did: [affirm]}
  - {system: "Submitted as RC-31077.", user: "Splendid, I'm indebted to you.", did: [thank]}
  - {user: "broke phd student here, any mercy on price? also will it get me to within a century", did: [ask_discount, ask_precision]}
  - {system: "Students get 20% off, and usually yes. Which site is it from?", asked: site, user: "loch arran", set: {site: loch arran}}
  - {asked: material, state: {site: loch arran}, user: "limpets from a midden", set: {material: shell}}
  - {asked: oldest, state: {site: loch arran, material: shell}, user: "7000 BP", set: {oldest: "7000 BP"}}
  - {asked: youngest, state: {site: loch arran, material: shell, oldest: "7000 BP"}, user: "5000 BP", set: {youngest: "5000 BP"}}
  - {asked: return_rest, state: {site: loch arran, material: shell, oldest: "7000 BP", youngest: "5000 BP"}, user: "bin it, i have buckets of the things", set: {return_rest: "no"}}
  - {system: "Shell, Loch Arran, 7000 to 5000 BP. Submit?", state: {site: loch arran, material: shell, oldest: "7000 BP", youngest: "5000 BP", return_rest: "no"}, user: "no supervisor reckons it could go back to 8500 BP", set: {oldest: "8500 BP"}, did: [negate]}
  - {system: "8500 to 5000 BP. Submit?", state: {site: loch arran, material: shell, oldest: "8500 BP", youngest: "5000 BP", return_rest: "no"}, user: "yes! ok back to the lab bye", did: [affirm, goodbye]}
  - {user: "Hello there, our history society has dug something up and we'd love to know how old it is"}
  - {asked: material, user: "It's a flint arrowhead"}
  - {system: "Stone can't be dated this way. Was anything organic with it?", asked: material, user: "There were black burnt twigs from a hearth, untouched, straight into foil", set: {material: charcoal, conserved: "no"}}
  - {asked: site, state: {material: charcoal, conserved: "no"}, user: "We meet in Denby but the dig was at Cold Harbour Farm", set: {site: Cold Harbour Farm}}
  - {asked: oldest, state: {material: charcoal, conserved: "no", site: Cold Harbour Farm}, user: "Ooh, now you're asking"}
  - {system: "We can leave that blank. Submit?", state: {material: charcoal, conserved: "no", site: Cold Harbour Farm}, user: "Subject to the committee's vote"}
---
task: Scientific glassblowing workshop in a chemistry department
slots:
  - {name: item, about: piece of glassware, ask: "What is the piece?"}
  - {name: outer_diameter, about: OD, type: number, ask: "Outer diameter?"}
  - {name: length, about: overall length, type: number, ask: "Length?"}
  - {name: glass, about: glass, values: [borosilicate, quartz, soda lime], ask: "Which glass?"}
  - {name: clean, about: free of chemical residue, values: ["yes", "no"], ask: "Is it clean and dry?"}
  - {name: cost_code, about: account to charge, ask: "Cost code?"}
goals:
  - {name: make_new, about: have something made}
  - {name: repair, about: have something mended}
  - {name: job_status, about: find out whether a job is ready}
actions:
  - {name: see_glassblower, about: wants to talk it over in person}
turns:
  - {user: "sooo I knocked the side arm off our Schlenk flask", set: {item: Schlenk flask}, did: [repair]}
  - {asked: glass, state: {item: Schlenk flask}, user: "normal Pyrex", set: {glass: borosilicate}}
  - {asked: clean, state: {item: Schlenk flask, glass: borosilicate}, user: "there's a fair bit of brown gunk in the bottom ngl", set: {clean: "no"}}
  - {system: "Please wash it first. Cost code?", asked: cost_code, state: {item: Schlenk flask, glass: borosilicate, clean: "no"}, user: "I'm in lab 3.14, code's CH-2291", set: {cost_code: CH-2291}}
  - {system: "Repair a Schlenk flask on CH-2291?", state: {item: Schlenk flask, glass: borosilicate, clean: "no", cost_code: CH-2291}, user: "pretty please", did: [affirm]}
  - {system: "Logged as G-440.", user: "great, and has the condenser from last month surfaced yet?", set: {item: condenser}, did: [job_status]}
  - {system: "It's on the collection shelf.", user: "omw, cheers, bye", did: [thank, goodbye]}
  - {user: "I require a furnace tube fabricated, 600 mm long and 25 mm across.", set: {item: furnace tube, length: "600 mm", outer_diameter: "25 mm"}, did: [make_new]}
  - {asked: glass, state: {item: furnace tube, length: "600 mm", outer_diameter: "25 mm"}, user: "Fused silica, since borosilicate would sag.", set: {glass: quartz}}
  - {asked: cost_code, state: {item: furnace tube, length: "600 mm", outer_diameter: "25 mm", glass: quartz}, user: "MS-0718", set: {cost_code: MS-0718}}
  - {system: "Quartz tube, 25 mm by 600 mm. Log it?", state: {item: furnace tube, length: "600 mm", outer_diameter: "25 mm", glass: quartz, cost_code: MS-0718}, user: "It must stick out at both ends, so 750 mm.", set: {length: "750 mm"}}
  - {system: "25 mm by 750 mm. Log it?", state: {item: furnace tube, length: "750 mm", outer_diameter: "25 mm", glass: quartz, cost_code: MS-0718}, user: "Precisely.", did: [affirm]}
  - {system: "Logged.", user: "My thanks to Mr Dobbs.", did: [thank]}
  - {user: "Hi, can you build from zero something for my experiment?", did: [make_new]}
  - {asked: item, user: "It is a flow cell", set: {item: flow cell}}
  - {asked: outer_diameter, state: {item: flow cell}, user: "Inside 8 mm, outside 10 mm", set: {outer_diameter: "10 mm"}}
  - {asked: length, state: {item: flow cell, outer_diameter: "10 mm"}, user: "12 cm", set: {length: "12 cm"}}
  - {asked: glass, state: {item: flow cell, outer_diameter: "10 mm", length: "12 cm"}, user: "Any you have in stock is okay", set: {glass: dontcare}}
  - {system: "Flow cell, 10 mm by 12 cm. Log it?", state: {item: flow cell, outer_diameter: "10 mm", length: "12 cm", glass: dontcare}, user: "No, too fat for my holder, 9 mm", set: {outer_diameter: "9 mm"}, did: [negate]}
  - {system: "9 mm by 12 cm. Log it?", state: {item: flow cell, outer_diameter: "9 mm", length: "12 cm", glass: dontcare}, user: "Maybe better first I come down to basement and show him my drawing", did: [see_glassblower]}
---
task: Radiation dosimetry badge service for laboratory staff
slots:
  - {name: first_name, about: wearer's forename, ask: "First name?"}
  - {name: last_name, about: wearer's surname, ask: "Surname?"}
  - {name: badge, about: kind of dosimeter, values: [whole body, finger ring, eye, neutron], ask: "Which kind of badge?"}
  - {name: old_lab, about: lab the wearer is leaving, ask: "Which lab are you leaving?"}
  - {name: new_lab, about: lab the wearer will work in, ask: "Which lab will you be in?"}
  - {name: worn_before, about: whether they were monitored at another employer, values: ["yes", "no"], ask: "Have you worn a badge for another employer?"}
goals:
  - {name: new_wearer, about: start being monitored}
  - {name: lost_badge, about: a badge is missing or ruined}
  - {name: move_lab, about: have badges sent to a different lab}
actions:
  - {name: ask_dose, about: asks what their readings have been}
  - {name: ask_where_to_wear, about: asks how to position the badge}
turns:
  - {user: "Hi, I'm Yusuf Demir, starting in Crystallography and was told I need a dosimeter", set: {first_name: Yusuf, last_name: Demir, new_lab: Crystallography}, did: [new_wearer]}
  - {asked: badge, state: {first_name: Yusuf, last_name: Demir, new_lab: Crystallography}, user: "The one that goes on your hand under the glove", set: {badge: finger ring}}
  - {asked: worn_before, state: {first_name: Yusuf, last_name: Demir, new_lab: Crystallography, badge: finger ring}, user: "Had one for three years at the synchrotron. Does the label face in or out?", set: {worn_before: "yes"}, did: [ask_where_to_wear]}
  - {system: "Towards the source. Yusuf Demir, finger ring, Crystallography. Order?", state: {first_name: Yusuf, last_name: Demir, new_lab: Crystallography, badge: finger ring, worn_before: "yes"}, user: "HR have me as Demirel, best match that", set: {last_name: Demirel}}
  - {system: "Yusuf Demirel. Order?", state: {first_name: Yusuf, last_name: Demirel, new_lab: Crystallography, badge: finger ring, worn_before: "yes"}, user: "That's me, go ahead", did: [affirm]}
  - {system: "It will arrive on Monday.", user: "Appreciate the help", did: [thank]}
  - {user: "my badge went thru the laundry w my lab coat 🙈", did: [lost_badge]}
  - {asked: first_name, user: "bea", set: {first_name: bea}}
  - {asked: last_name, state: {first_name: bea}, user: "santos", set: {last_name: santos}}
  - {asked: badge, state: {first_name: bea, last_name: santos}, user: "the regular clip on chest one", set: {badge: whole body}}
  - {system: "Replace a whole body badge for Bea Santos?", state: {first_name: bea, last_name: santos, badge: whole body}, user: "do i get in trouble if i say yes"}
  - {system: "Not at all. Replace it?", state: {first_name: bea, last_name: santos, badge: whole body}, user: "then yes lol", did: [affirm]}
  - {system: "Ordered.", user: "k and how much have i soaked up this year", did: [ask_dose]}
  - {system: "Below the reporting limit every month.", user: "not glowing then. cya", did: [goodbye]}
  - {user: "Please redirect my badges to Isotope Suite; I have left Cell Biology.", set: {new_lab: Isotope Suite, old_lab: Cell Biology}, did: [move_lab]}
  - {asked: first_name, state: {new_lab: Isotope Suite, old_lab: Cell Biology}, user: "Hargreaves, Miriam.", set: {last_name: Hargreaves, first_name: Miriam}}
  - {asked: worn_before, state: {new_lab: Isotope Suite, old_lab: Cell Biology, last_name: Hargreaves, first_name: Miriam}, user: "I have never worked anywhere but here.", set: {worn_before: "no"}}
  - {system: "Miriam Hargreaves, Cell Biology to Isotope Suite. Update?", state: {new_lab: Isotope Suite, old_lab: Cell Biology, last_name: Hargreaves, first_name: Miriam, worn_before: "no"}, user: "No, on paper I was under Genetics.", set: {old_lab: Genetics}, did: [negate]}
  - {system: "Genetics to Isotope Suite. Update?", state: {new_lab: Isotope Suite, old_lab: Genetics, last_name: Hargreaves, first_name: Miriam, worn_before: "no"}, user: "Yes, thank you.", did: [affirm, thank]}
  - {system: "Updated.", user: "Is the canteen doing soup today?", did: [off_topic]}
---
task: Send a packet to the assay office for hallmarking
slots:
  - {name: sponsor_mark, about: maker's registered initials, ask: "What is your sponsor's mark?"}
  - {name: metal, about: metal, values: [gold, silver, platinum, palladium], ask: "Which metal?"}
  - {name: fineness, about: claimed parts per thousand, ask: "What fineness?"}
  - {name: articles, about: number of pieces in the packet, ask: "How many articles?"}
  - {name: method, about: how the mark is applied, values: [struck, laser], ask: "Struck or laser?"}
  - {name: send_day, about: day the packet reaches us, ask: "When will it reach us?"}
  - {name: need_by, about: day it must be back, ask: "When do you need it back?"}
actions:
  - {name: ask_if_fails, about: asks what happens when metal is below standard}
  - {name: ask_insurance, about: asks about cover in the post}
  - {name: ask_cost, about: asks about charges}
turns:
  - {user: "JRB here, 925 silver, 30 bangles, with you Tues, need back Fri", set: {sponsor_mark: JRB, fineness: "925", metal: silver, articles: "30", send_day: Tues, need_by: Fri}}
  - {asked: method, state: {sponsor_mark: JRB, fineness: "925", metal: silver, articles: "30", send_day: Tues, need_by: Fri}, user: "They're hollow, a punch would cave them in", set: {method: laser}}
  - {system: "30 articles, 925 silver, laser, Tuesday to Friday. Book?", state: {sponsor_mark: JRB, fineness: "925", metal: silver, articles: "30", send_day: Tues, need_by: Fri, method: laser}, user: "Missed today's post so you'll have them Weds", set: {send_day: Weds}}
  - {system: "Wednesday to Friday. Book?", state: {sponsor_mark: JRB, fineness: "925", metal: silver, articles: "30", send_day: Weds, need_by: Fri, method: laser}, user: "Bostin, book it", did: [affirm]}
  - {system: "Booked as packet 66120.", user: "Ta-ra a bit", did: [goodbye]}
  - {user: "This is my very first packet and I'm terrified. What if my alloy comes up short, or it vanishes on the way?", did: [ask_if_fails, ask_insurance]}
  - {system: "We'd ring you first, and special delivery covers it. What is your sponsor's mark?", asked: sponsor_mark, user: "It's EAW", set: {sponsor_mark: EAW}}
  - {asked: metal, state: {sponsor_mark: EAW}, user: "The yellow stuff, same as a sovereign", set: {metal: gold}}
  - {asked: fineness, state: {sponsor_mark: EAW, metal: gold}, user: "750", set: {fineness: "750"}}
  - {asked: articles, state: {sponsor_mark: EAW, metal: gold, fineness: "750"}, user: "I made 6 but only 4 are good enough to send", set: {articles: "4"}}
  - {asked: method, state: {sponsor_mark: EAW, metal: gold, fineness: "750", articles: "4"}, user: "Oh, the old-fashioned way with a hammer, please", set: {method: struck}}
  - {asked: send_day, state: {sponsor_mark: EAW, metal: gold, fineness: "750", articles: "4", method: struck}, user: "I must have them home by 20 November, so I'll get them to you 11 November", set: {need_by: "20 November", send_day: "11 November"}}
  - {system: "4 articles, 750 gold, struck, 11 to 20 November. Book?", state: {sponsor_mark: EAW, metal: gold, fineness: "750", articles: "4", method: struck, need_by: "20 November", send_day: "11 November"}, user: "No, sorry, the fair's been brought forward and I need them 18 November", set: {need_by: "18 November"}, did: [negate]}
  - {system: "Back by 18 November. Book?", state: {sponsor_mark: EAW, metal: gold, fineness: "750", articles: "4", method: struck, need_by: "18 November", send_day: "11 November"}, user: "Yes! Thank you for holding my hand", did: [affirm, thank]}
  - {user: "got some rings to mark"}
  - {asked: metal, user: "titanium"}
  - {system: "Titanium can't be hallmarked. Any other metal?", asked: metal, user: "2 in plat, 950", set: {articles: "2", metal: platinum, fineness: "950"}}
  - {asked: method, state: {articles: "2", metal: platinum, fineness: "950"}, user: "up to u", set: {method: dontcare}}
  - {system: "2 articles, 950 platinum. Book?", state: {articles: "2", metal: platinum, fineness: "950", method: dontcare}, user: "yeah if its under 40 quid, is it", did: [ask_cost]}
  - {system: "It's £46 with postage. Book?", state: {articles: "2", metal: platinum, fineness: "950", method: dontcare}, user: "ill pass", did: [negate]}
