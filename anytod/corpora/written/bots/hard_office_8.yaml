task: Book a delivery slot at a warehouse dock
slots:
  - {name: storage, about: temperature the load needs, values: [ambient, chilled, frozen], ask: "Ambient, chilled or frozen?"}
  - {name: vehicle, about: vehicle type, values: [van, box truck, articulated lorry, tanker, flatbed], ask: "What vehicle is it coming on?"}
  - {name: forklift, about: needs our forklift to unload, values: ["yes", "no"], ask: "Will you need our forklift?"}
  - {name: pallets, about: pallet count, type: integer, ask: "How many pallets?"}
  - {name: cartons, about: loose carton count, type: integer}
  - {name: arrive, about: arrival time, type: time, ask: "What time will you arrive?"}
  - {name: leave, about: time the driver must leave, ask: "When must the driver be away?"}
  - {name: order_ref, about: order reference, ask: "What's the order reference?"}
goals:
  - {name: book_slot, about: book an unloading slot}
  - {name: running_late, about: warn of a delay}
  - {name: cancel_slot, about: cancel a slot}
actions:
  - {name: ask_gate, about: asks which entrance to use}
  - {name: ask_facilities, about: asks about driver amenities}
  - {name: ask_paperwork, about: asks which documents to bring}
turns:
  - {user: "need a slot for a load of ice cream", set: {storage: frozen}, did: [book_slot]}
  - {asked: vehicle, user: "18 wheeler", set: {vehicle: articulated lorry}}
  - {asked: storage, user: "room temp, it's only tinned beans", set: {storage: ambient}}
  - {asked: storage, state: {pallets: "8"}, user: "not frozen, but it has to stay fridge cold", set: {storage: chilled}}
  - {asked: arrive, state: {vehicle: box truck}, user: "10:15, we're sending the Sprinter now instead", set: {arrive: "10:15", vehicle: van}}
  - {asked: vehicle, user: "a white one"}
  - {asked: storage, user: "do you charge extra for chilled?"}
  - {asked: arrive, user: "he has to be gone by 0900 so in at 0730", set: {leave: "0900", arrive: "0730"}}
  - {user: "book in WH-44812 flatbed 12 skids 30 loose boxes 2pm", set: {order_ref: WH-44812, vehicle: flatbed, pallets: "12", cartons: "30", arrive: 2pm}, did: [book_slot]}
  - {asked: order_ref, user: "90771, it's the big cylinder truck full of liquid", set: {order_ref: "90771", vehicle: tanker}}
  - {asked: leave, state: {arrive: 1pm, pallets: "20"}, user: "3pm. and it's 22 pallets", set: {leave: 3pm, pallets: "22"}}
  - {asked: pallets, user: "26 on board but only 9 are yours", set: {pallets: "9"}}
  - {asked: order_ref, state: {arrive: 6am, leave: 8am}, user: "he can stay till 8.45am actually", set: {leave: 8.45am}}
  - {asked: forklift, user: "we carry our own on the back", set: {forklift: "no"}}
  - {asked: forklift, state: {pallets: "14"}, user: "unless you fancy lifting a ton by hand", set: {forklift: "yes"}}
  - {user: "stuck behind a smash on the M6, not gonna be on time", did: [running_late]}
  - {system: "You're booked on door 4.", user: "which way in? anywhere to get a shower", did: [ask_gate, ask_facilities]}
  - {user: "Load's been pulled, give our spot to somebody else", did: [cancel_slot]}
  - {user: "dzien dobry, hello hello"}
  - {system: "The morning is full. Would 4pm work?", state: {arrive: 9am}, user: "he'll be out of driving hours by then", did: [negate]}
---
task: Call maintenance to a broken factory machine
slots:
  - {name: machine, about: "Which machine is it?", values: [conveyor, mixer, oven, labeller, compressor, robot arm], ask: "Which machine?"}
  - {name: symptom, about: "What is it doing?", values: [noise, overheating, leaking, jammed, no power], ask: "What's it doing?"}
  - {name: line_stopped, about: "Has production stopped?", values: ["yes", "no"], ask: "Has the line stopped?"}
  - {name: line, about: "Which production line?", ask: "Which line?"}
  - {name: alarm_code, about: "What code is on the panel?", ask: "Is there a code on the panel?"}
  - {name: failed_at, about: "When did it fail?", type: time, ask: "When did it fail?"}
  - {name: needed_at, about: "When must it be running again?", type: time}
actions:
  - {name: ask_eta, about: "Are they asking when the fitter will come?"}
  - {name: ask_reset, about: "Are they asking whether they may reset it themselves?"}
  - {name: ask_spares, about: "Are they asking whether spare parts are in stock?"}
  - {name: escalate, about: "Do they want the maintenance manager?"}
turns:
  - {user: "the moving belt is screeching like a banshee", set: {machine: conveyor, symptom: noise}}
  - {asked: machine, user: "the one that slaps stickers on the jars", set: {machine: labeller}}
  - {asked: symptom, user: "puddle of oil underneath", set: {symptom: leaking}}
  - {asked: symptom, state: {machine: robot arm}, user: "stone dead, not even a light on", set: {symptom: no power}}
  - {asked: line, state: {symptom: noise}, user: "3. the racket's stopped but now the motor's too hot to touch", set: {line: "3", symptom: overheating}}
  - {asked: machine, user: "shrink wrapper"}
  - {asked: symptom, user: "is acting strange"}
  - {asked: failed_at, user: "has to be up for 14:00, it died 11:20", set: {needed_at: "14:00", failed_at: "11:20"}}
  - {user: "line B mixer F27 paddles stuck solid", set: {line: B, machine: mixer, alarm_code: F27, symptom: jammed}}
  - {asked: alarm_code, user: "E-09, on the thing that bakes the loaves", set: {alarm_code: E-09, machine: oven}}
  - {asked: failed_at, state: {line: "2"}, user: "5am and it's line 4, my bad", set: {failed_at: 5am, line: "4"}}
  - {asked: alarm_code, user: "yesterday it was A12, today A31", set: {alarm_code: A31}}
  - {asked: failed_at, user: "I came on at 6 and it went at 7:40", set: {failed_at: "7:40"}}
  - {asked: line_stopped, user: "twelve people stood about with their arms folded", set: {line_stopped: "yes"}}
  - {asked: machine, user: "compresser, we're limping along and still making product", set: {machine: compressor, line_stopped: "no"}}
  - {asked: alarm_code, user: "ok if i just turn it off n on myself", did: [ask_reset]}
  - {system: "The job is with the fitters.", user: "how long they gonna be, and have stores got a bearing for it", did: [ask_eta, ask_spares]}
  - {asked: line, user: "Fourth time this week. Get me whoever runs your department.", did: [escalate]}
  - {asked: symptom, user: "wait there I'll go round the back of it"}
  - {system: "Shall I mark it top priority?", state: {line_stopped: "yes"}, user: "too right", did: [affirm]}
---
task: Record a workplace safety incident
slots:
  - {name: hazard, about: type of hazard, values: [slip, falling object, vehicle, electrical, fire, chemical], ask: "What kind of incident was it?"}
  - {name: place, about: where it happened, values: [loading bay, racking aisle, yard, canteen, cold store], ask: "Where did it happen?"}
  - {name: injured, about: someone was hurt, values: ["yes", "no"], ask: "Was anyone hurt?"}
  - {name: involved, about: person it happened to, ask: "Who did it happen to?"}
  - {name: witness, about: person who saw it, ask: "Who saw it?"}
  - {name: day, about: date of the incident, ask: "When was this?"}
actions:
  - {name: stay_anonymous, about: user wants to report anonymously}
  - {name: ask_next, about: user asks what happens next}
  - {name: ask_cctv, about: user asks for camera footage to be checked}
  - {name: ask_copy, about: user asks for a copy of the report}
  - {name: restart, about: user wants to begin again}
turns:
  - {user: "a carton came down off the top shelf and missed me by inches", set: {hazard: falling object, injured: "no"}}
  - {asked: hazard, user: "got a shock off a frayed cable", set: {hazard: electrical}}
  - {asked: place, user: "where we eat lunch", set: {place: canteen}}
  - {asked: place, state: {hazard: slip}, user: "inside the walk-in freezer", set: {place: cold store}}
  - {asked: day, user: "Monday, a drum of bleach split and the fumes went everywhere", set: {day: Monday, hazard: chemical}}
  - {asked: place, user: "in the locker room"}
  - {asked: hazard, user: "there was no fire, whatever you've heard"}
  - {asked: involved, user: "Agata watched it happen to Winston", set: {witness: Agata, involved: Winston}}
  - {user: "14 Oct yard reversing truck nearly hit Femi, seen by Col", set: {day: 14 Oct, place: yard, hazard: vehicle, involved: Femi, witness: Col}}
  - {asked: hazard, user: "lost his footing on a wet patch by the dock doors where the trailers back in", set: {hazard: slip, place: loading bay}}
  - {asked: witness, state: {day: Tuesday}, user: "Nadia. and it was Wednesday", set: {witness: Nadia, day: Wednesday}}
  - {asked: day, user: "only heard today but it was last Friday", set: {day: last Friday}}
  - {asked: place, state: {involved: Piotr, witness: Shaun}, user: "Shaun had his back turned, it was Deb who saw", set: {witness: Deb}}
  - {asked: injured, user: "six stitches", set: {injured: "yes"}}
  - {asked: injured, state: {hazard: slip}, user: "only his pride", set: {injured: "no"}}
  - {asked: witness, user: "I don't want this traced back to me", did: [stay_anonymous]}
  - {asked: place, user: "between the tall shelves, should be on tape if someone looks", set: {place: racking aisle}, did: [ask_cctv]}
  - {system: "The report is filed.", user: "so now what? and send us one for my own records", did: [ask_next, ask_copy]}
  - {asked: involved, user: "could I claim compensation for this"}
  - {system: "A slip in the canteen on Monday. Is that right?", state: {hazard: slip, place: canteen, day: Monday}, user: "could be, I wasn't really there"}
---
task: Correct stock records in a warehouse
slots:
  - {name: reason, about: The reason why the record differs from what is on the shelf, values: [damaged, expired, theft, miscount, customer return], ask: "What's the reason?"}
  - {name: unit, about: The unit in which the stock is counted, values: [each, case, pallet], ask: "Is that counted by each, case or pallet?"}
  - {name: recounted, about: Whether a second person has checked the count, values: ["yes", "no"], ask: "Has someone else checked the count?"}
  - {name: sku, about: The product code, ask: "What's the SKU?"}
  - {name: system_qty, about: The quantity that the system shows, type: integer, ask: "What does the system show?"}
  - {name: actual_qty, about: The quantity that is physically there, type: integer, ask: "How many are really there?"}
  - {name: bin, about: The storage location}
goals:
  - {name: adjust, about: The user wants to correct a quantity}
  - {name: locate, about: The user wants to find where a product is stored}
  - {name: print_label, about: The user wants a shelf label}
actions:
  - {name: undo, about: The user wants to reverse the last change}
  - {name: ask_history, about: The user asks for recent movements of a product}
  - {name: ask_value, about: The user asks the monetary value of the difference}
turns:
  - {user: "need to write some yoghurt off, it's past its date", set: {reason: expired}, did: [adjust]}
  - {asked: reason, user: "crushed flat", set: {reason: damaged}}
  - {asked: reason, user: "somebody's been helping themselves", set: {reason: theft}}
  - {asked: unit, user: "individual items", set: {unit: each}}
  - {asked: sku, state: {reason: theft}, user: "TK-220. nothing was pinched, days just added it up wrong", set: {sku: TK-220, reason: miscount}}
  - {asked: unit, user: "kilos"}
  - {asked: reason, user: "in that case I'd better ask Mick"}
  - {asked: system_qty, user: "I can see 41, computer reckons 48", set: {actual_qty: "41", system_qty: "48"}}
  - {user: "adjust 883104 bin D-07-2 from 15 to 17 cases", set: {sku: "883104", bin: D-07-2, system_qty: "15", actual_qty: "17", unit: case}, did: [adjust]}
  - {asked: actual_qty, user: "63, a shopper sent some back", set: {actual_qty: "63", reason: customer return}}
  - {asked: unit, state: {bin: A3}, user: "the last, and they're in A8 not A3", set: {unit: pallet, bin: A8}}
  - {asked: sku, user: "label's wrong, says HB55 when these are HB56", set: {sku: HB56}}
  - {asked: reason, state: {system_qty: "30", actual_qty: "24"}, user: "found more behind, 27 on the shelf", set: {actual_qty: "27"}}
  - {asked: recounted, user: "Jas got the same number as me", set: {recounted: "yes"}}
  - {asked: actual_qty, user: "112, but I'm the only one who's looked", set: {actual_qty: "112", recounted: "no"}}
  - {user: "where the heck is GX-9010 hiding", set: {sku: GX-9010}, did: [locate]}
  - {system: "The record is updated.", user: "oops put it back how it was", did: [undo]}
  - {asked: reason, user: "whats gone in n out lately, and how much is this in quid", did: [ask_history, ask_value]}
  - {asked: sku, user: "should I buy stock in tech companies", did: [off_topic]}
  - {system: "Change HB56 from 30 to 27?", state: {sku: HB56, system_qty: "30", actual_qty: "27"}, user: "make it so", did: [affirm]}
---
task: Put a production batch on quality hold
slots:
  - {name: defect, about: defect found, values: [scratches, wrong size, wrong colour, cracks, rust, missing parts], ask: "What's the defect?"}
  - {name: disposition, about: what to do with the batch, values: [scrap, rework, return to supplier, use as is], ask: "Scrap, rework, return to supplier or use as is?"}
  - {name: shipped, about: some have already gone to customers, values: ["yes", "no"], ask: "Have any been shipped?"}
  - {name: batch, about: batch number, ask: "Which batch?"}
  - {name: inspected, about: pieces inspected, type: integer, ask: "How many did you inspect?"}
  - {name: failed, about: pieces that failed, ask: "How many failed?"}
actions:
  - {name: ask_tolerance, about: asks for the tolerance}
  - {name: ask_quarantine, about: asks where held stock goes}
  - {name: notify_lead, about: wants the shift leader informed}
  - {name: greet, about: hello}
turns:
  - {user: "morning, these brackets are covered in orange corrosion", set: {defect: rust}, did: [greet]}
  - {asked: defect, user: "2mm too long", set: {defect: wrong size}}
  - {asked: defect, user: "meant to be cream and they came out pink", set: {defect: wrong colour}}
  - {asked: disposition, user: "chuck the lot in the skip", set: {disposition: scrap}}
  - {asked: batch, state: {disposition: scrap}, user: "L2209. don't bin them, we can run them through again and fix it", set: {batch: L2209, disposition: rework}}
  - {asked: defect, user: "they smell of fish"}
  - {asked: disposition, user: "How long would rework take?"}
  - {asked: inspected, user: "13 duds out of 200", set: {failed: "13", inspected: "200"}}
  - {user: "hold lot 7741-B hairline fractures 50 checked 9 bad", set: {batch: 7741-B, defect: cracks, inspected: "50", failed: "9"}}
  - {asked: defect, user: "kits came with no screws in. ship them back to whoever sold us them", set: {defect: missing parts, disposition: return to supplier}}
  - {asked: failed, state: {inspected: "80"}, user: "six, and the sample was 85", set: {failed: six, inspected: "85"}}
  - {asked: batch, user: "M14 was clean, M15 is the problem", set: {batch: M15}}
  - {asked: inspected, user: "run was 5000, I looked at 125", set: {inspected: "125"}}
  - {asked: shipped, user: "a truckload left for the customer at dawn", set: {shipped: "yes"}}
  - {asked: defect, user: "scuffs and score marks. every one is still here in the building", set: {defect: scratches, shipped: "no"}}
  - {asked: failed, user: "depends, how far out are they allowed to be", did: [ask_tolerance]}
  - {asked: disposition, user: "4th option, but give the gaffer a shout about it", set: {disposition: use as is}, did: [notify_lead]}
  - {system: "The batch is on hold.", user: "ta muchly. where do I park them", did: [thank, ask_quarantine]}
  - {asked: batch, user: "hold on a mo"}
  - {system: "Shall I hold the batches either side of it too?", state: {batch: M15}, user: "that'd be overkill", did: [negate]}
---
task: Pick up or swap extra shifts at a factory
slots:
  - {name: station, about: where the user wants to work, values: [assembly, painting, packing, inspection, dispatch], ask: "Which station?"}
  - {name: reward, about: how the extra hours are rewarded, values: [pay, time off, half and half], ask: "Would you like pay, time off, or half and half?"}
  - {name: shuttle, about: whether the user needs the works shuttle, values: ["yes", "no"], ask: "Do you need the works shuttle?"}
  - {name: work_day, about: day the user wants to work, type: date, ask: "Which day do you want to work?"}
  - {name: drop_day, about: day the user wants to give up, ask: "Which day are you giving up?"}
  - {name: colleague, about: person they swap with, ask: "Who are you swapping with?"}
goals:
  - {name: overtime, about: user volunteers for overtime}
  - {name: swap, about: user wants to swap a shift}
  - {name: see_rota, about: user wants to see their rota}
actions:
  - {name: ask_rate, about: user asks the overtime rate}
  - {name: ask_hours_cap, about: user asks about the limit on weekly hours}
  - {name: human, about: user wants the planner}
turns:
  - {user: "any extra hrs going? happy in the spray booth", set: {station: painting}, did: [overtime]}
  - {asked: station, user: "bolting the units together", set: {station: assembly}}
  - {asked: reward, user: "cash is king", set: {reward: pay}}
  - {asked: reward, state: {work_day: Sunday}, user: "split it down the middle", set: {reward: half and half}}
  - {asked: work_day, state: {station: packing}, user: "Saturday, but put me on QC this time", set: {work_day: Saturday, station: inspection}}
  - {asked: station, user: "the foundry"}
  - {asked: reward, user: "does time off expire if I don't use it"}
  - {asked: work_day, user: "get me out of the 12th and I'll do the 16th", set: {drop_day: the 12th, work_day: the 16th}}
  - {user: "me and Marek are trading, he takes my Friday I take his Monday", set: {colleague: Marek, drop_day: Friday, work_day: Monday}, did: [swap]}
  - {asked: station, user: "loading the outgoing trucks, and bank the hours for a day at home later", set: {station: dispatch, reward: time off}}
  - {asked: colleague, state: {work_day: Tues}, user: "Blessing, and its Weds im doing", set: {colleague: Blessing, work_day: Weds}}
  - {asked: colleague, user: "Terry backed out so Hyun-woo", set: {colleague: Hyun-woo}}
  - {asked: shuttle, state: {work_day: 8 March, drop_day: 5 March}, user: "it's 6 March I need rid of, sorry", set: {drop_day: 6 March}}
  - {asked: shuttle, user: "car's in the garage so I've no other way in", set: {shuttle: "yes"}}
  - {asked: station, user: "wherever you're short. I'll walk in, I only live round the corner", set: {station: dontcare, shuttle: "no"}}
  - {user: "when am i in next wk", did: [see_rota]}
  - {asked: work_day, user: "is it double bubble? and would it tip me over what I'm allowed", did: [ask_rate, ask_hours_cap]}
  - {asked: work_day, state: {station: assembly}, user: "thursday cheers", set: {work_day: thursday}, did: [thank]}
  - {user: "alright me duck"}
  - {system: "There's a gap on Sunday night. Do you want it?", user: "put me down as a probably"}
