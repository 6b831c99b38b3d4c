task: Record a pallet exchange for a pallet pooling scheme
slots:
  - {name: docket, about: docket number, ask: "Docket number?"}
  - {name: site, about: customer site, ask: "Which site?"}
  - {name: dropped, about: pallets left at the site, type: integer, ask: "How many did you drop?"}
  - {name: collected, about: empty pallets taken away, type: integer, ask: "How many did you collect?"}
  - {name: pallet_type, about: type, values: [euro, standard, half, plastic], ask: "Which type?"}
  - {name: signed, about: customer signed the docket, values: ["yes", "no"], ask: "Did they sign?"}
actions:
  - {name: ask_balance, about: driver asks how many pallets a site owes}
  - {name: report_broken, about: driver says some pallets are damaged}
turns:
  - {user: "Harlow Foods, 18 back on, 26 off, docket 44107", set: {site: Harlow Foods, collected: "18", dropped: "26", docket: "44107"}}
  - {asked: pallet_type, state: {site: Harlow Foods, collected: "18", dropped: "26", docket: "44107"}, user: "The EPAL 1200 by 800s", set: {pallet_type: euro}}
  - {asked: signed, state: {site: Harlow Foods, collected: "18", dropped: "26", docket: "44107", pallet_type: euro}, user: "Got a squiggle off the forkie", set: {signed: "yes"}}
  - {system: "Harlow Foods, 26 dropped, 18 collected, euro. Post it?", state: {site: Harlow Foods, collected: "18", dropped: "26", docket: "44107", pallet_type: euro, signed: "yes"}, user: "He's just slung a few more on, 21 now", set: {collected: "21"}}
  - {system: "26 dropped, 21 collected. Post it?", state: {site: Harlow Foods, collected: "21", dropped: "26", docket: "44107", pallet_type: euro, signed: "yes"}, user: "Ten four", did: [affirm]}
  - {system: "Posted.", user: "Right. Half of them are fit for firewood mind. How far behind are this lot now?", did: [report_broken, ask_balance]}
  - {system: "Damage noted. They owe 64.", user: "Cheeky sods. Catch you later", did: [goodbye]}
  - {user: "hello i do exchange"}
  - {asked: docket, user: "my truck is 212, docket 50932", set: {docket: "50932"}}
  - {asked: site, state: {docket: "50932"}, user: "Medlock Pharma", set: {site: Medlock Pharma}}
  - {asked: dropped, state: {docket: "50932", site: Medlock Pharma}, user: "10", set: {dropped: "10"}}
  - {asked: collected, state: {docket: "50932", site: Medlock Pharma, dropped: "10"}, user: "one for one, equal", take: {collected: "10"}}
  - {asked: pallet_type, state: {docket: "50932", site: Medlock Pharma, dropped: "10", collected: "10"}, user: "not wood, the washable grey ones", set: {pallet_type: plastic}}
  - {asked: signed, state: {docket: "50932", site: Medlock Pharma, dropped: "10", collected: "10", pallet_type: plastic}, user: "office was closed, nobody there", set: {signed: "no"}}
  - {system: "10 dropped, 10 collected, plastic, unsigned. Post it?", state: {docket: "50932", site: Medlock Pharma, dropped: "10", collected: "10", pallet_type: plastic, signed: "no"}, user: "no sorry, i left there 12", set: {dropped: "12"}, did: [negate]}
  - {system: "12 dropped, 10 collected. Post it?", state: {docket: "50932", site: Medlock Pharma, dropped: "12", collected: "10", pallet_type: plastic, signed: "no"}, user: "yes thank you boss", did: [affirm, thank]}
  - {user: "Picked up 40 standards from Coyle Timber.", set: {collected: "40", pallet_type: standard, site: Coyle Timber}}
  - {asked: docket, state: {collected: "40", pallet_type: standard, site: Coyle Timber}, user: "It's in the cab, give us a tick."}
  - {system: "OK. Docket number?", asked: docket, state: {collected: "40", pallet_type: standard, site: Coyle Timber}, user: "The number's 61770.", set: {docket: "61770"}}
  - {system: "Coyle Timber, 40 collected. Post it?", state: {collected: "40", pallet_type: standard, site: Coyle Timber, docket: "61770"}, user: "After I've counted them again."}
---
task: Refrigerated trailer monitoring desk
slots:
  - {name: trailer, about: "Trailer number", ask: "Trailer number?"}
  - {name: set_point, about: "Temperature the unit is set to", type: number, ask: "What's the set point?"}
  - {name: actual, about: "Temperature the box is really at", type: number, ask: "What's the box reading?"}
  - {name: mode, about: "Run mode", values: [continuous, start-stop], ask: "Continuous or start-stop?"}
  - {name: fuel, about: "Reefer tank level", values: [full, three quarters, half, quarter, empty], ask: "How's the reefer fuel?"}
  - {name: seal_intact, about: "Door seal unbroken", values: ["yes", "no"], ask: "Is the seal intact?"}
goals:
  - {name: routine_check, about: "Log a scheduled temperature check"}
  - {name: unit_failure, about: "The refrigeration unit is not working"}
actions:
  - {name: find_shop, about: "Asks where to get the unit serviced"}
  - {name: notify_receiver, about: "Wants the customer warned"}
  - {name: ask_required_temp, about: "Asks what temperature the load calls for"}
turns:
  - {user: "Noon temp check, 5318. Showing 36, set at 34", set: {trailer: "5318", actual: "36", set_point: "34"}, did: [routine_check]}
  - {asked: mode, state: {trailer: "5318", actual: "36", set_point: "34"}, user: "She never shuts off", set: {mode: continuous}}
  - {asked: fuel, state: {trailer: "5318", actual: "36", set_point: "34", mode: continuous}, user: "Just topped it to the brim", set: {fuel: full}}
  - {asked: seal_intact, state: {trailer: "5318", actual: "36", set_point: "34", mode: continuous, fuel: full}, user: "Yes ma'am", set: {seal_intact: "yes"}}
  - {system: "5318, set 34, reading 36, continuous, full. Log it?", state: {trailer: "5318", actual: "36", set_point: "34", mode: continuous, fuel: full, seal_intact: "yes"}, user: "It's pulled down to 35 while we been talking", set: {actual: "35"}}
  - {system: "Reading 35. Log it?", state: {trailer: "5318", actual: "35", set_point: "34", mode: continuous, fuel: full, seal_intact: "yes"}, user: "Affirmative", did: [affirm]}
  - {system: "Logged.", user: "Keep the shiny side up, I'm gone", did: [goodbye]}
  - {user: "man it's gone dead quiet back there and i got a load of ice cream", did: [unit_failure]}
  - {asked: trailer, user: "uh tractor's 880 trailer's 7742", set: {trailer: "7742"}}
  - {asked: set_point, state: {trailer: "7742"}, user: "it's crept up to minus 4 supposed to be holding minus 20", set: {actual: minus 4, set_point: minus 20}}
  - {asked: fuel, state: {trailer: "7742", actual: minus 4, set_point: minus 20}, user: "half", set: {fuel: half}}
  - {asked: seal_intact, state: {trailer: "7742", actual: minus 4, set_point: minus 20, fuel: half}, user: "inspector cut it at the state line", set: {seal_intact: "no"}}
  - {system: "Breakdown logged for 7742.", user: "okay who's near amarillo that can fix it and somebody better give the warehouse a heads up", did: [find_shop, notify_receiver]}
  - {system: "Polar Service at exit 74, and I've told the receiver.", user: "i owe you one", did: [thank]}
  - {user: "Hi, first week here. Doing my check on 6109. What are these strawberries meant to be kept at?", set: {trailer: "6109"}, did: [routine_check, ask_required_temp]}
  - {system: "The bill says 33. What's the set point?", asked: set_point, state: {trailer: "6109"}, user: "Let me hop out and see"}
  - {system: "Sure. What's the set point?", asked: set_point, state: {trailer: "6109"}, user: "38", set: {set_point: "38"}}
  - {asked: actual, state: {trailer: "6109", set_point: "38"}, user: "It reads 39", set: {actual: "39"}}
  - {system: "6109, set 38, reading 39. Log it?", state: {trailer: "6109", set_point: "38", actual: "39"}, user: "No, I've just dialed it to 33 like you said", set: {set_point: "33"}, did: [negate]}
  - {system: "Set 33, reading 39. Log it?", state: {trailer: "6109", set_point: "33", actual: "39"}, user: "As long as I won't get written up"}
---
task: Claim waiting time pay for a truck held at a dock
slots:
  - {name: load_number, about: the load the driver was hauling, ask: "Load number?"}
  - {name: facility, about: the shipper or receiver where the driver waited, ask: "Which facility?"}
  - {name: appointment, about: the time the driver was booked for, type: time, ask: "When was your appointment?"}
  - {name: arrived, about: the time the driver checked in, type: time, ask: "When did you arrive?"}
  - {name: released, about: the time the driver was let go, type: time, ask: "When were you released?"}
  - {name: stamped, about: whether the times are written on the paperwork, values: ["yes", "no"], ask: "Are the times on your bill of lading?"}
actions:
  - {name: ask_rate, about: the driver asks what waiting time pays}
  - {name: claim_lumper, about: the driver wants an unloading fee paid back}
  - {name: avoid_facility, about: the driver does not want to be sent there again}
turns:
  - {user: "Didn't get out of Tri-County Grocers till 3:40pm and I was there 7:30am for an 8am", set: {facility: Tri-County Grocers, released: "3:40pm", arrived: "7:30am", appointment: "8am"}}
  - {asked: load_number, state: {facility: Tri-County Grocers, released: "3:40pm", arrived: "7:30am", appointment: "8am"}, user: "L-208845", set: {load_number: L-208845}}
  - {asked: stamped, state: {facility: Tri-County Grocers, released: "3:40pm", arrived: "7:30am", appointment: "8am", load_number: L-208845}, user: "Made the clerk write both down and initial 'em", set: {stamped: "yes"}}
  - {system: "Booked 8am, in 7:30am, out 3:40pm. File it?", state: {facility: Tri-County Grocers, released: "3:40pm", arrived: "7:30am", appointment: "8am", load_number: L-208845, stamped: "yes"}, user: "Her note has me rolling in at 7:45am, go with that", set: {arrived: "7:45am"}}
  - {system: "In 7:45am. File it?", state: {facility: Tri-County Grocers, released: "3:40pm", arrived: "7:45am", appointment: "8am", load_number: L-208845, stamped: "yes"}, user: "Damn straight", did: [affirm]}
  - {system: "Filed.", user: "Good. They also took $180 off me to empty my own trailer, I want that back, and I ain't ever going there again", did: [claim_lumper, avoid_facility]}
  - {system: "Both noted.", user: "Thank ya kindly", did: [thank]}
  - {user: "is it even worth claiming, whats it per hr", did: [ask_rate]}
  - {system: "$40 an hour after the first two. Load number?", asked: load_number, user: "its 311907", set: {load_number: "311907"}}
  - {asked: facility, state: {load_number: "311907"}, user: "loaded fine at Acme Paper, the wait was at Lakeside DC", set: {facility: Lakeside DC}}
  - {asked: appointment, state: {load_number: "311907", facility: Lakeside DC}, user: "1300", set: {appointment: "1300"}}
  - {asked: arrived, state: {load_number: "311907", facility: Lakeside DC, appointment: "1300"}, user: "right on the dot", take: {arrived: "1300"}}
  - {asked: released, state: {load_number: "311907", facility: Lakeside DC, appointment: "1300", arrived: "1300"}, user: "1815", set: {released: "1815"}}
  - {asked: stamped, state: {load_number: "311907", facility: Lakeside DC, appointment: "1300", arrived: "1300", released: "1815"}, user: "guy refused to write anything", set: {stamped: "no"}}
  - {system: "Booked 1300, in 1300, out 1815. File it?", state: {load_number: "311907", facility: Lakeside DC, appointment: "1300", arrived: "1300", released: "1815", stamped: "no"}, user: "no eld shows me pulling out 1850", set: {released: "1850"}, did: [negate]}
  - {system: "Out 1850. File it?", state: {load_number: "311907", facility: Lakeside DC, appointment: "1300", arrived: "1300", released: "1850", stamped: "no"}, user: "yup. later", did: [affirm, goodbye]}
  - {user: "Sir I am sitting at Nova Plastics since 6am and still they have not opened the door", set: {facility: Nova Plastics, arrived: "6am"}}
  - {asked: released, state: {facility: Nova Plastics, arrived: "6am"}, user: "They are saying maybe noon but who knows, I am still here"}
  - {system: "Message me when you're out.", state: {facility: Nova Plastics, arrived: "6am"}, user: "Meanwhile do you know the cricket score", did: [off_topic]}
  - {system: "I don't, sorry.", user: "No problem, talk to you later sir", did: [goodbye]}
---
task: Ask the yard shunter to move a trailer
slots:
  - {name: trailer, about: trailer, ask: "Which trailer?"}
  - {name: from_spot, about: where it is now, ask: "Where is it now?"}
  - {name: to_spot, about: where it should go, ask: "Where's it going?"}
  - {name: loaded, about: has freight on, values: ["yes", "no"], ask: "Is it loaded?"}
  - {name: priority, about: urgency, values: [immediate, within the hour, end of shift], ask: "How urgent?"}
goals:
  - {name: request_move, about: get a trailer moved}
  - {name: locate_trailer, about: find out where a trailer is}
  - {name: cancel_move, about: call off a move}
actions:
  - {name: ask_queue, about: how many jobs are ahead}
turns:
  - {user: "put T418 on door 6, its in row C", set: {trailer: T418, to_spot: door 6, from_spot: row C}, did: [request_move]}
  - {asked: loaded, state: {trailer: T418, to_spot: door 6, from_spot: row C}, user: "swept out n bare", set: {loaded: "no"}}
  - {asked: priority, state: {trailer: T418, to_spot: door 6, from_spot: row C, loaded: "no"}, user: "got 4 lads stood doing nowt til it lands, drop everything", set: {priority: immediate}}
  - {system: "T418, row C to door 6, empty, immediate. Send?", state: {trailer: T418, to_spot: door 6, from_spot: row C, loaded: "no", priority: immediate}, user: "leveller's bust on that one, use door 8", set: {to_spot: door 8}}
  - {system: "To door 8. Send?", state: {trailer: T418, to_spot: door 8, from_spot: row C, loaded: "no", priority: immediate}, user: "send it", did: [affirm]}
  - {system: "Sent.", user: "ok how many has he got before mine", did: [ask_queue]}
  - {system: "You're next.", user: "good lad ta", did: [thank]}
  - {user: "Has anybody seen T902? I've walked the whole yard.", set: {trailer: T902}, did: [locate_trailer]}
  - {system: "T902 is at the wash bay.", state: {trailer: T902}, user: "Ah. Please have it brought from there to door 2.", take: {from_spot: the wash bay}, set: {to_spot: door 2}, did: [request_move]}
  - {asked: loaded, state: {trailer: T902, from_spot: the wash bay, to_spot: door 2}, user: "No.", set: {loaded: "no"}}
  - {asked: priority, state: {trailer: T902, from_spot: the wash bay, to_spot: door 2, loaded: "no"}, user: "Any time before we all go home.", set: {priority: end of shift}}
  - {system: "T902, wash bay to door 2, by end of shift. Send?", state: {trailer: T902, from_spot: the wash bay, to_spot: door 2, loaded: "no", priority: end of shift}, user: "Yes, thank you.", did: [affirm, thank]}
  - {system: "Sent.", user: "Oh, bother, the order's been pulled. Tell him not to trouble.", did: [cancel_move]}
  - {user: "yeah need a shunt", did: [request_move]}
  - {asked: trailer, user: "er can't read it from here hang on"}
  - {system: "OK. Which trailer?", asked: trailer, user: "t155", set: {trailer: t155}}
  - {asked: from_spot, state: {trailer: t155}, user: "out to bay twelve off door three it's got twenty ton of flour on", set: {to_spot: bay twelve, from_spot: door three, loaded: "yes"}}
  - {asked: priority, state: {trailer: t155, to_spot: bay twelve, from_spot: door three, loaded: "yes"}, user: "makes no odds to me", set: {priority: dontcare}}
  - {system: "T155, door three to bay twelve, loaded. Send?", state: {trailer: t155, to_spot: bay twelve, from_spot: door three, loaded: "yes", priority: dontcare}, user: "no it's sat on door four sorry", set: {from_spot: door four}, did: [negate]}
  - {system: "From door four. Send?", state: {trailer: t155, to_spot: bay twelve, from_spot: door four, loaded: "yes", priority: dontcare}, user: "yeah when i've got the straps on not before"}
---
task: Weighbridge kiosk at a quarry
slots:
  - {name: reg, about: vehicle registration, ask: "Registration?"}
  - {name: gross, about: weight loaded, type: number, ask: "Gross weight?"}
  - {name: tare, about: weight empty, type: number, ask: "Tare weight?"}
  - {name: product, about: material carried, values: [sharp sand, building sand, pea gravel, sub-base, ballast, rock armour, dust, topsoil, crushed concrete, road salt], ask: "Which product?"}
  - {name: sheeted, about: whether the load is covered, values: ["yes", "no"], ask: "Is the load sheeted?"}
actions:
  - {name: reprint_ticket, about: driver needs another copy of the ticket}
  - {name: ask_overweight, about: driver asks whether the vehicle is within the legal limit}
  - {name: call_clerk, about: driver wants the weighbridge clerk}
turns:
  - {user: "yn21 kfd twelve four empty thirty one eight full", set: {reg: yn21 kfd, tare: twelve four, gross: thirty one eight}}
  - {asked: product, state: {reg: yn21 kfd, tare: twelve four, gross: thirty one eight}, user: "the stuff for the gritters", set: {product: road salt}}
  - {asked: sheeted, state: {reg: yn21 kfd, tare: twelve four, gross: thirty one eight, product: road salt}, user: "tarp's over and tied down am i legal at that", set: {sheeted: "yes"}, did: [ask_overweight]}
  - {system: "Yes, just under. Road salt, gross 31.8, tare 12.4. Print?", state: {reg: yn21 kfd, tare: twelve four, gross: thirty one eight, product: road salt, sheeted: "yes"}, user: "aye go on", did: [affirm]}
  - {system: "Take your ticket.", user: "ah the wind's had it can you do us another", did: [reprint_ticket]}
  - {system: "Printing again.", user: "cheers marra see you next trip", did: [thank, goodbye]}
  - {user: "Weighing out."}
  - {asked: reg, user: "PX70 LMB", set: {reg: PX70 LMB}}
  - {asked: gross, state: {reg: PX70 LMB}, user: "17,640 kg", set: {gross: "17,640 kg"}}
  - {asked: tare, state: {reg: PX70 LMB, gross: "17,640 kg"}, user: "Plate says 7,900 but with the grab on she's 8,350 kg.", set: {tare: "8,350 kg"}}
  - {asked: product, state: {reg: PX70 LMB, gross: "17,640 kg", tare: "8,350 kg"}, user: "Sand for brickies' mortar, not the sharp.", set: {product: building sand}}
  - {asked: sheeted, state: {reg: PX70 LMB, gross: "17,640 kg", tare: "8,350 kg", product: building sand}, user: "Roller's jammed, so it's open to the sky.", set: {sheeted: "no"}}
  - {system: "Building sand, gross 17,640, tare 8,350, unsheeted. Print?", state: {reg: PX70 LMB, gross: "17,640 kg", tare: "8,350 kg", product: building sand, sheeted: "no"}, user: "No, back wheels weren't on the plate. It's 17,980 kg.", set: {gross: "17,980 kg"}, did: [negate]}
  - {system: "Gross 17,980. Print?", state: {reg: PX70 LMB, gross: "17,980 kg", tare: "8,350 kg", product: building sand, sheeted: "no"}, user: "Yep.", did: [affirm]}
  - {user: "first time here, i came in at 2.1t with nothing on", set: {tare: "2.1t"}}
  - {asked: gross, state: {tare: "2.1t"}, user: "display is still flickering"}
  - {system: "Let it settle. Gross weight?", asked: gross, state: {tare: "2.1t"}, user: "it says 3.3t, pea gravel", set: {gross: "3.3t", product: pea gravel}}
  - {system: "Pea gravel, gross 3.3t, tare 2.1t. Print?", state: {tare: "2.1t", gross: "3.3t", product: pea gravel}, user: "my entry slip has 2.2t actually", set: {tare: "2.2t"}}
  - {system: "Tare 2.2t. Print?", state: {tare: "2.2t", gross: "3.3t", product: pea gravel}, user: "i guess?? is anyone in that hut who can come out and check", did: [call_clerk]}
  - {system: "She's on her way.", user: "phew thanks", did: [thank]}
---
task: Prepare a dangerous goods note for a road shipment
slots:
  - {name: un_number, about: "Which UN number?", ask: "What is the UN number?"}
  - {name: hazard, about: "Which hazard class?", values: [flammable liquid, corrosive, toxic, oxidiser, compressed gas, lithium batteries], ask: "What is the hazard?"}
  - {name: consignor, about: "Who is sending it?", ask: "Who is the sender?"}
  - {name: consignee, about: "Who is receiving it?", ask: "Who is it going to?"}
  - {name: packages, about: "How many packages?", ask: "How many packages?"}
  - {name: net_each, about: "How much is in each?", ask: "Net quantity in each?"}
  - {name: labelled, about: "Are hazard labels on?", values: ["yes", "no"], ask: "Are the packages labelled?"}
actions:
  - {name: ask_adviser, about: "Does the user want the safety adviser?"}
  - {name: ask_exemption, about: "Does the user ask if a small quantity is exempt?"}
  - {name: order_labels, about: "Does the user want labels sent?"}
turns:
  - {user: "DGN please. UN1263, 12 tins at 5 L, to Marsh Joinery from Coverall Paints.", set: {un_number: UN1263, packages: "12", net_each: "5 L", consignee: Marsh Joinery, consignor: Coverall Paints}}
  - {asked: hazard, state: {un_number: UN1263, packages: "12", net_each: "5 L", consignee: Marsh Joinery, consignor: Coverall Paints}, user: "Solvent based, goes up at a spark.", set: {hazard: flammable liquid}}
  - {asked: labelled, state: {un_number: UN1263, packages: "12", net_each: "5 L", consignee: Marsh Joinery, consignor: Coverall Paints, hazard: flammable liquid}, user: "Red diamond on every one.", set: {labelled: "yes"}}
  - {system: "UN1263, 12 x 5 L, Coverall Paints to Marsh Joinery. Issue?", state: {un_number: UN1263, packages: "12", net_each: "5 L", consignee: Marsh Joinery, consignor: Coverall Paints, hazard: flammable liquid, labelled: "yes"}, user: "They want it dropped at their sprayer, Finish First Ltd.", set: {consignee: Finish First Ltd}}
  - {system: "To Finish First Ltd. Issue?", state: {un_number: UN1263, packages: "12", net_each: "5 L", consignee: Finish First Ltd, consignor: Coverall Paints, hazard: flammable liquid, labelled: "yes"}, user: "All in order.", did: [affirm]}
  - {system: "Issued.", user: "Obliged.", did: [thank]}
  - {user: "hi im covering for someone, its only a couple of bottles, do i really need all this for so little?", did: [ask_exemption]}
  - {system: "It depends on the substance. What is the UN number?", asked: un_number, user: "ooh let me find the data sheet"}
  - {system: "It's in section 14. What is the UN number?", asked: un_number, user: "1789", set: {un_number: "1789"}}
  - {asked: hazard, state: {un_number: "1789"}, user: "picture shows it eating through a hand", set: {hazard: corrosive}}
  - {asked: consignor, state: {un_number: "1789", hazard: corrosive}, user: "Dale College ordered it and were Northchem", set: {consignee: Dale College, consignor: Northchem}}
  - {asked: packages, state: {un_number: "1789", hazard: corrosive, consignee: Dale College, consignor: Northchem}, user: "2", set: {packages: "2"}}
  - {asked: net_each, state: {un_number: "1789", hazard: corrosive, consignee: Dale College, consignor: Northchem, packages: "2"}, user: "theyre 2.5 litres each", set: {net_each: "2.5 litres"}}
  - {asked: labelled, state: {un_number: "1789", hazard: corrosive, consignee: Dale College, consignor: Northchem, packages: "2", net_each: "2.5 litres"}, user: "boxes are plain, we ran out. can u send a roll, and can an expert look over this", set: {labelled: "no"}, did: [order_labels, ask_adviser]}
  - {system: "Labels are coming, and the adviser will ring.", user: "thank goodness, thanks, bye!", did: [thank, goodbye]}
  - {user: "We ship 6 cylinders of argon under pressure, sender is Gasco BV.", set: {packages: "6", hazard: compressed gas, consignor: Gasco BV}}
  - {asked: consignee, state: {packages: "6", hazard: compressed gas, consignor: Gasco BV}, user: "Smit Welding", set: {consignee: Smit Welding}}
  - {system: "6 cylinders, Gasco BV to Smit Welding. Issue?", state: {packages: "6", hazard: compressed gas, consignor: Gasco BV, consignee: Smit Welding}, user: "No, it leaves under our daughter firm Gasco Noord.", set: {consignor: Gasco Noord}, did: [negate]}
  - {system: "From Gasco Noord. Issue?", state: {packages: "6", hazard: compressed gas, consignor: Gasco Noord, consignee: Smit Welding}, user: "Remove the count for now, the warehouse is not sure.", clear: [packages]}
  - {system: "Removed. I'll keep the draft.", user: "Doei, until later.", did: [goodbye]}
---
task: Arrange collection of empty kegs and casks from a pub
slots:
  - {name: pub, about: venue name, ask: "Which venue?"}
  - {name: kegs, about: empty kegs, type: integer, ask: "How many kegs?"}
  - {name: casks, about: empty casks, type: integer, ask: "How many casks?"}
  - {name: day, about: collection day, values: [Monday, Tuesday, Wednesday, Thursday, Friday], ask: "Which day?"}
  - {name: stored, about: where the empties are, values: [cellar, yard, street], ask: "Where are they kept?"}
  - {name: someone_in, about: whether anyone will be there, values: ["yes", "no"], ask: "Will someone be in?"}
goals:
  - {name: book_uplift, about: have empties taken away}
  - {name: missed_uplift, about: report that a booked collection did not happen}
  - {name: return_bad_beer, about: send back beer that is off}
actions:
  - {name: ask_deposit, about: asks about getting container deposits back}
turns:
  - {user: "Drowning in empties at the Black Swan, come and get them. 9 casks, 14 kegs", set: {pub: the Black Swan, casks: "9", kegs: "14"}, did: [book_uplift]}
  - {asked: day, state: {pub: the Black Swan, casks: "9", kegs: "14"}, user: "First working day of the week", set: {day: Monday}}
  - {asked: stored, state: {pub: the Black Swan, casks: "9", kegs: "14", day: Monday}, user: "Down the hatch, under the bar", set: {stored: cellar}}
  - {asked: someone_in, state: {pub: the Black Swan, casks: "9", kegs: "14", day: Monday, stored: cellar}, user: "I live over the shop and never go out", set: {someone_in: "yes"}}
  - {system: "Black Swan, 14 kegs, 9 casks, Monday. Book?", state: {pub: the Black Swan, casks: "9", kegs: "14", day: Monday, stored: cellar, someone_in: "yes"}, user: "The nine'll be 11 after the weekend", set: {casks: "11"}}
  - {system: "14 kegs, 11 casks. Book?", state: {pub: the Black Swan, casks: "11", kegs: "14", day: Monday, stored: cellar, someone_in: "yes"}, user: "Lovely jubbly", did: [affirm]}
  - {system: "Booked.", user: "Great. There's a full one of bitter that tastes of vinegar too, you can have that back", did: [return_bad_beer]}
  - {system: "The driver will bring a return label.", user: "Have one on me, cheers", did: [thank]}
  - {user: "waited in all tuesday and ur dray never showed", did: [missed_uplift]}
  - {system: "I'm sorry. Which venue?", asked: pub, user: "bar nomad", set: {pub: bar nomad}}
  - {asked: kegs, state: {pub: bar nomad}, user: "6", set: {kegs: "6"}}
  - {asked: casks, state: {pub: bar nomad, kegs: "6"}, user: "just 1. when do i see my 30 quid a barrel again", set: {casks: "1"}, did: [ask_deposit]}
  - {system: "On your next invoice. Which day?", asked: day, state: {pub: bar nomad, kegs: "6", casks: "1"}, user: "saturday"}
  - {system: "We only run on weekdays. Which day?", asked: day, state: {pub: bar nomad, kegs: "6", casks: "1"}, user: "whichever then, theyre in the yard. place will be deserted so just let urselves in", set: {day: dontcare, stored: yard, someone_in: "no"}}
  - {system: "Bar Nomad, 6 kegs, 1 cask, from the yard. Book?", state: {pub: bar nomad, kegs: "6", casks: "1", day: dontcare, stored: yard, someone_in: "no"}, user: "no 2 of the six are another brewerys, so 4", set: {kegs: "4"}, did: [negate]}
  - {system: "4 kegs, 1 cask. Book?", state: {pub: bar nomad, kegs: "4", casks: "1", day: dontcare, stored: yard, someone_in: "no"}, user: "yes", did: [affirm]}
  - {user: "Steward of Fairlie Cricket Club here, requesting a collection on Thursday.", set: {pub: Fairlie Cricket Club, day: Thursday}, did: [book_uplift]}
  - {asked: kegs, state: {pub: Fairlie Cricket Club, day: Thursday}, user: "I know there are three casks. The others I must go down and count.", set: {casks: three}}
  - {system: "Shall I hold Thursday meanwhile?", state: {pub: Fairlie Cricket Club, day: Thursday, casks: three}, user: "Only if it commits us to nothing."}
  - {system: "It doesn't. Message me with the count.", user: "Toodle-pip.", did: [goodbye]}
---
task: Delivery driver app for logging a drop that went wrong
slots:
  - {name: stop, about: stop number on the route, ask: "Which stop?"}
  - {name: addressed_to, about: name on the parcel, ask: "Who is it addressed to?"}
  - {name: left_with, about: name of the person who took it instead, ask: "Did anyone else take it?"}
  - {name: reason, about: why the addressee did not get it, values: [nobody home, refused, no access, wrong address, dog, business closed, parcel damaged, no ID, road closed, out of time], ask: "What was the reason?"}
  - {name: carded, about: whether a calling card was left, values: ["yes", "no"], ask: "Did you leave a card?"}
actions:
  - {name: ring_customer, about: driver wants to be put through to the customer}
  - {name: take_break, about: driver is starting a rest break}
  - {name: ask_next_stop, about: driver asks where to go next}
turns:
  - {user: "stop 41 mr ellis next door took it in for mrs chaudhry", set: {stop: "41", left_with: mr ellis, addressed_to: mrs chaudhry}}
  - {asked: reason, state: {stop: "41", left_with: mr ellis, addressed_to: mrs chaudhry}, user: "knocked twice lights off no car", set: {reason: nobody home}}
  - {asked: carded, state: {stop: "41", left_with: mr ellis, addressed_to: mrs chaudhry, reason: nobody home}, user: "popped one through the letterbox", set: {carded: "yes"}}
  - {system: "Stop 41, for Mrs Chaudhry, left with Mr Ellis. Save?", state: {stop: "41", left_with: mr ellis, addressed_to: mrs chaudhry, reason: nobody home, carded: "yes"}, user: "he's signed it mr elliot actually", set: {left_with: mr elliot}}
  - {system: "Left with Mr Elliot. Save?", state: {stop: "41", left_with: mr elliot, addressed_to: mrs chaudhry, reason: nobody home, carded: "yes"}, user: "that's the badger", did: [affirm]}
  - {system: "Saved.", user: "right i'm having me sandwich now but where am i after", did: [take_break, ask_next_stop]}
  - {system: "Break started. Then 7 Holly Bank.", user: "nice one ta", did: [thank]}
  - {user: "Problem with delivery"}
  - {asked: stop, user: "House is number 90, stop is 17", set: {stop: "17"}}
  - {asked: addressed_to, state: {stop: "17"}, user: "Paula Reid", set: {addressed_to: Paula Reid}}
  - {asked: reason, state: {stop: "17", addressed_to: Paula Reid}, user: "Big gate with keypad and I have not the code. Can you connect me with her?", set: {reason: no access}, did: [ring_customer]}
  - {system: "She didn't answer. Did you leave a card?", asked: carded, state: {stop: "17", addressed_to: Paula Reid, reason: no access}, user: "Mailbox is also inside the gate, impossible", set: {carded: "no"}}
  - {system: "Stop 17, Paula Reid, no access. Save?", state: {stop: "17", addressed_to: Paula Reid, reason: no access, carded: "no"}, user: "Wait, somebody is coming"}
  - {system: "OK. Did anyone else take it?", asked: left_with, state: {stop: "17", addressed_to: Paula Reid, reason: no access, carded: "no"}, user: "The gardener, Tom Abara", set: {left_with: Tom Abara}}
  - {system: "For Paula Reid, left with Tom Abara. Save?", state: {stop: "17", addressed_to: Paula Reid, reason: no access, carded: "no", left_with: Tom Abara}, user: "No, label says Paul Reid, my mistake", set: {addressed_to: Paul Reid}, did: [negate]}
  - {system: "For Paul Reid. Save?", state: {stop: "17", addressed_to: Paul Reid, reason: no access, carded: "no", left_with: Tom Abara}, user: "Yes", did: [affirm]}
  - {user: "88, for J Marsh, massive alsatian loose in the garden", set: {stop: "88", addressed_to: J Marsh, reason: dog}}
  - {asked: carded, state: {stop: "88", addressed_to: J Marsh, reason: dog}, user: "nope", set: {carded: "no"}}
  - {system: "Stop 88, J Marsh, dog, no card. Save?", state: {stop: "88", addressed_to: J Marsh, reason: dog, carded: "no"}, user: "if it dont count against my score"}
  - {system: "It won't.", user: "thats me done for the day then, laters", did: [goodbye]}
---
task: Book a plant health inspection for imported goods
slots:
  - {name: waybill, about: waybill number, ask: "Waybill number?"}
  - {name: grown_in, about: country where the goods were grown, ask: "Where were they grown?"}
  - {name: shipped_from, about: country the consignment was sent from, ask: "Where were they shipped from?"}
  - {name: goods, about: kind of plant material, values: [cut flowers, fruit, vegetables, seeds, bulbs, rooted plants, timber], ask: "What are the goods?"}
  - {name: certificate, about: whether a plant health certificate travels with them, values: ["yes", "no"], ask: "Is there a phytosanitary certificate?"}
  - {name: arrival, about: when the goods reach the post, type: date, ask: "When do they arrive?"}
actions:
  - {name: ask_cold_store, about: asks whether goods are kept chilled while waiting}
  - {name: ask_fee, about: asks what the inspection costs}
  - {name: ask_if_fails, about: asks what happens to goods that do not pass}
turns:
  - {user: "Roses in bunches ex Netherlands, origin Kenya, due Thursday, AWB 074-55120", set: {goods: cut flowers, shipped_from: Netherlands, grown_in: Kenya, arrival: Thursday, waybill: "074-55120"}}
  - {asked: certificate, state: {goods: cut flowers, shipped_from: Netherlands, grown_in: Kenya, arrival: Thursday, waybill: "074-55120"}, user: "Original's in the pouch. They won't be left wilting on a warm dock?", set: {certificate: "yes"}, did: [ask_cold_store]}
  - {system: "They wait at 4 degrees. Grown in Kenya, sent from the Netherlands, Thursday. Book?", state: {goods: cut flowers, shipped_from: Netherlands, grown_in: Kenya, arrival: Thursday, waybill: "074-55120", certificate: "yes"}, user: "Supplier's switched farms, these were picked in Ethiopia", set: {grown_in: Ethiopia}}
  - {system: "Grown in Ethiopia. Book?", state: {goods: cut flowers, shipped_from: Netherlands, grown_in: Ethiopia, arrival: Thursday, waybill: "074-55120", certificate: "yes"}, user: "Pls proceed", did: [affirm]}
  - {system: "Booked.", user: "Tks & rgds", did: [thank]}
  - {user: "Hello, I have never imported before and I'm told my order must be looked at"}
  - {asked: goods, user: "Little maple trees, alive, in pots", set: {goods: rooted plants}}
  - {asked: grown_in, state: {goods: rooted plants}, user: "Japan", set: {grown_in: Japan}}
  - {asked: shipped_from, state: {goods: rooted plants, grown_in: Japan}, user: "Direct from there", take: {shipped_from: Japan}}
  - {asked: certificate, state: {goods: rooted plants, grown_in: Japan, shipped_from: Japan}, user: "The seller said he doesn't do paperwork", set: {certificate: "no"}}
  - {system: "Without one they are likely to be refused.", state: {goods: rooted plants, grown_in: Japan, shipped_from: Japan, certificate: "no"}, user: "Oh no. Would you burn them? And what would I be charged for the look?", did: [ask_if_fails, ask_fee]}
  - {system: "They'd be returned or destroyed. It's £48. Book anyway?", state: {goods: rooted plants, grown_in: Japan, shipped_from: Japan, certificate: "no"}, user: "No, I'll ring the seller. Thanks for the warning, bye", did: [negate, thank, goodbye]}
  - {user: "need inspection for mangoes", set: {goods: fruit}}
  - {asked: waybill, state: {goods: fruit}, user: "1 min opening email"}
  - {system: "Sure. Waybill number?", asked: waybill, state: {goods: fruit}, user: "176-90433", set: {waybill: "176-90433"}}
  - {asked: grown_in, state: {goods: fruit, waybill: "176-90433"}, user: "sent out of UAE but orchard is in Pakistan", set: {shipped_from: UAE, grown_in: Pakistan}}
  - {asked: arrival, state: {goods: fruit, waybill: "176-90433", shipped_from: UAE, grown_in: Pakistan}, user: "leaving 6 june reaching u 7 june", set: {arrival: "7 june"}}
  - {asked: certificate, state: {goods: fruit, waybill: "176-90433", shipped_from: UAE, grown_in: Pakistan, arrival: "7 june"}, user: "yes", set: {certificate: "yes"}}
  - {system: "Grown in Pakistan, sent from the UAE, 7 June. Book?", state: {goods: fruit, waybill: "176-90433", shipped_from: UAE, grown_in: Pakistan, arrival: "7 june", certificate: "yes"}, user: "no agent says now dispatching frm Qatar", set: {shipped_from: Qatar}, did: [negate]}
  - {system: "Sent from Qatar. Book?", state: {goods: fruit, waybill: "176-90433", shipped_from: Qatar, grown_in: Pakistan, arrival: "7 june", certificate: "yes"}, user: "ok after he confirms"}
---
task: Relief warehouse taking supply requests from emergency shelters
slots:
  - {name: shelter, about: the shelter that is asking, ask: "Which shelter?"}
  - {name: adults, about: adults staying there, type: integer, ask: "How many adults?"}
  - {name: children, about: children staying there, type: integer, ask: "How many children?"}
  - {name: supplies, about: what is needed, many: true, ask: "What do you need?"}
  - {name: access, about: the largest vehicle that can reach the shelter, values: [truck, four-wheel drive, boat, helicopter], ask: "How can we reach you?"}
  - {name: has_power, about: whether the shelter has electricity, values: ["yes", "no"], ask: "Do you have power?"}
actions:
  - {name: ask_eta, about: asks when the delivery will come}
  - {name: offer_surplus, about: has spare stock for other shelters}
  - {name: need_medic, about: needs medical staff}
turns:
  - {user: "Eastside High gym, 35 kids and 110 grown-ups, we need cots, diapers and water", set: {shelter: Eastside High gym, children: "35", adults: "110"}, add: {supplies: [cots, diapers, water]}}
  - {asked: access, state: {shelter: Eastside High gym, children: "35", adults: "110", supplies: [cots, diapers, water]}, user: "Highway's dry, you could get a semi right to the door", set: {access: truck}}
  - {asked: has_power, state: {shelter: Eastside High gym, children: "35", adults: "110", supplies: [cots, diapers, water], access: truck}, user: "Lights are on and the AC's humming", set: {has_power: "yes"}}
  - {system: "110 adults, 35 children: cots, diapers, water. Dispatch?", state: {shelter: Eastside High gym, children: "35", adults: "110", supplies: [cots, diapers, water], access: truck, has_power: "yes"}, user: "A church just dropped off water so skip that, send formula", remove: {supplies: [water]}, add: {supplies: [formula]}}
  - {system: "Cots, diapers, formula. Dispatch?", state: {shelter: Eastside High gym, children: "35", adults: "110", supplies: [cots, diapers, formula], access: truck, has_power: "yes"}, user: "And a van from the seniors' home just pulled in, so we're at 122", set: {adults: "122"}}
  - {system: "122 adults, 35 children. Dispatch?", state: {shelter: Eastside High gym, children: "35", adults: "122", supplies: [cots, diapers, formula], access: truck, has_power: "yes"}, user: "Roll it", did: [affirm]}
  - {system: "Dispatched.", user: "Great. Before dark, you think? Driver can take away our extra blankets, we have way too many", did: [ask_eta, offer_surplus]}
  - {system: "By 5pm, and he will.", user: "God bless you people", did: [thank]}
  - {user: "pls help we are cut off"}
  - {asked: shelter, user: "san roque chapel", set: {shelter: san roque chapel}}
  - {asked: adults, state: {shelter: san roque chapel}, user: "46", set: {adults: "46"}}
  - {asked: children, state: {shelter: san roque chapel, adults: "46"}, user: "19, one has very high fever we need a nurse", set: {children: "19"}, did: [need_medic]}
  - {system: "A medic will come with the delivery. What do you need?", asked: supplies, state: {shelter: san roque chapel, adults: "46", children: "19"}, user: "rice and tarps", add: {supplies: [rice, tarps]}}
  - {asked: access, state: {shelter: san roque chapel, adults: "46", children: "19", supplies: [rice, tarps]}, user: "road is under 2 meters of water, u must row or use outboard", set: {access: boat}}
  - {asked: has_power, state: {shelter: san roque chapel, adults: "46", children: "19", supplies: [rice, tarps], access: boat}, user: "candles only since sunday", set: {has_power: "no"}}
  - {system: "46 adults, 19 children, by boat. Dispatch?", state: {shelter: san roque chapel, adults: "46", children: "19", supplies: [rice, tarps], access: boat, has_power: "no"}, user: "no i forgot the babies, 23", set: {children: "23"}, did: [negate]}
  - {system: "46 adults, 23 children. Dispatch?", state: {shelter: san roque chapel, adults: "46", children: "23", supplies: [rice, tarps], access: boat, has_power: "no"}, user: "yes salamat. battery dying bye", did: [affirm, thank, goodbye]}
  - {user: "This is the warden at Moor Lane Scout Hut. We have eight children.", set: {shelter: Moor Lane Scout Hut, children: eight}}
  - {asked: adults, state: {shelter: Moor Lane Scout Hut, children: eight}, user: "People keep coming and going. I'll take a roll call."}
  - {system: "I'll wait to hear from you.", user: "Signing off for now.", did: [goodbye]}
