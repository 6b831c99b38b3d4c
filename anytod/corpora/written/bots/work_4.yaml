task: Pallet freight quotes and bookings
slots:
  - {name: origin, about: town where the freight is picked up, ask: "Where are we collecting from?"}
  - {name: destination, about: town where it is delivered, ask: "Where is it going?"}
  - {name: pallets, about: pallet count, type: integer, ask: "How many pallets?"}
  - {name: weight, about: total weight, ask: "What's the total weight?"}
  - {name: ready, about: day the freight is ready, type: date, ask: "When is it ready?"}
  - {name: extras, about: accessorial services, many: true, values: [liftgate, inside delivery, call ahead, freeze protection, insurance], ask: "Any extra services?"}
goals:
  - {name: get_quote, about: shipper wants a price}
  - {name: book_pickup, about: shipper wants a truck to come}
actions:
  - {name: ask_transit, about: shipper asks how long delivery takes}
turns:
  - {user: "Can I get a quote?", did: [get_quote]}
  - {asked: origin, user: "Dayton", set: {origin: Dayton}}
  - {asked: destination, state: {origin: Dayton}, user: "Boise", set: {destination: Boise}}
  - {asked: pallets, state: {origin: Dayton, destination: Boise}, user: "5", set: {pallets: "5"}}
  - {asked: weight, state: {origin: Dayton, destination: Boise, pallets: "5"}, user: "It comes to 3,200 lbs.", set: {weight: "3,200 lbs"}}
  - {asked: ready, state: {pallets: "5", weight: "3,200 lbs"}, user: "tomorrow", set: {ready: tomorrow}}
  - {user: "I want to book a pickup", did: [book_pickup]}
  - {user: "rate pls 2 skids 900lb Reno to Fresno liftgate", set: {pallets: "2", weight: 900lb, origin: Reno, destination: Fresno}, add: {extras: [liftgate]}, did: [get_quote]}
  - {user: "Send a truck on Thursday please, we have eleven pallets going to Mobile from our Macon plant.", set: {ready: Thursday, pallets: eleven, destination: Mobile, origin: Macon}, did: [book_pickup]}
  - {asked: origin, user: "into Hull, ex Stoke", set: {destination: Hull, origin: Stoke}}
  - {asked: pallets, state: {origin: Stoke, destination: Hull}, user: "1.4 tonnes across 3, ready 8th", set: {weight: 1.4 tonnes, pallets: "3", ready: 8th}}
  - {asked: pallets, state: {origin: Dayton, destination: Boise}, user: "it's shipping out of Akron this time, my mistake", set: {origin: Akron}}
  - {asked: ready, state: {pallets: "2", weight: 900lb}, user: "scale says 1040lb", set: {weight: 1040lb}}
  - {system: "Eleven pallets, Macon to Mobile, Thursday, $1,380. Confirm?", state: {origin: Macon, destination: Mobile, pallets: eleven, weight: 9000 lbs, ready: Thursday}, user: "10-4", did: [affirm]}
  - {system: "Five pallets, Akron to Boise, $2,050. Confirm?", state: {origin: Akron, destination: Boise, pallets: "5", weight: "3,200 lbs", ready: tomorrow}, user: "if it gets there fast enough, sure. how many days?", did: [ask_transit]}
  - {asked: extras, state: {origin: Reno, destination: Fresno}, user: "can the driver assemble it for them"}
  - {asked: weight, state: {pallets: "3"}, user: "they're 48 by 40, haven't weighed them"}
  - {asked: extras, state: {origin: Akron, destination: Boise}, user: "it's latex paint so it mustn't get below zero, and phone the receiver first", add: {extras: [freeze protection, call ahead]}}
  - {asked: ready, state: {extras: [liftgate, insurance]}, user: "turns out they have a dock, lose the liftgate", remove: {extras: [liftgate]}}
  - {system: "We're not in your area until Wednesday. Collect then?", state: {origin: Stoke, destination: Hull}, user: "suits us", take: {ready: Wednesday}, did: [affirm]}
---
task: Book an ocean container
slots:
  - {name: pol, about: port of loading, ask: "Port of loading?"}
  - {name: pod, about: port of discharge, ask: "Port of discharge?"}
  - {name: equipment, about: container type, values: [20ft dry, 40ft dry, 40ft high cube, reefer, open top, flat rack], ask: "What equipment?"}
  - {name: boxes, about: number of containers, ask: "How many containers?"}
  - {name: commodity, about: goods, ask: "What's the commodity?"}
  - {name: incoterm, about: trade term, values: [EXW, FCA, FAS, FOB, CFR, CIF, CPT, CIP, DAP, DPU, DDP], ask: "Which Incoterm?"}
  - {name: hazardous, about: dangerous goods, values: ["yes", "no"], ask: "Is the cargo hazardous?"}
actions:
  - {name: sailing_schedule, about: asks when vessels leave}
  - {name: ask_free_time, about: asks how many days before demurrage starts}
turns:
  - {user: "Good day"}
  - {asked: pol, user: "Ningbo", set: {pol: Ningbo}}
  - {asked: pod, state: {pol: Ningbo}, user: "Gdansk", set: {pod: Gdansk}}
  - {asked: boxes, state: {pol: Ningbo, pod: Gdansk, equipment: 40ft dry}, user: "two", set: {boxes: two}}
  - {asked: commodity, state: {pol: Ningbo, pod: Gdansk, boxes: two}, user: "We are shipping ceramic tiles.", set: {commodity: ceramic tiles}}
  - {asked: incoterm, state: {commodity: ceramic tiles}, user: "fob", set: {incoterm: FOB}}
  - {asked: hazardous, state: {commodity: ceramic tiles, incoterm: FOB}, user: "no", set: {hazardous: "no"}}
  - {user: "3x40HC Santos/Antwerp coffee CIF non-DG", set: {boxes: "3", equipment: 40ft high cube, pol: Santos, pod: Antwerp, commodity: coffee, incoterm: CIF, hazardous: "no"}}
  - {user: "Dear Sirs, we have a buyer in Jeddah for frozen lamb and require a refrigerated unit loading at Napier.", set: {pod: Jeddah, commodity: frozen lamb, equipment: reefer, pol: Napier}}
  - {asked: pol, user: "POD Mombasa POL Mundra", set: {pod: Mombasa, pol: Mundra}}
  - {asked: commodity, state: {pol: Busan, pod: Oakland}, user: "lithium batteries, class 9, ex works", set: {commodity: lithium batteries, hazardous: "yes", incoterm: EXW}}
  - {asked: equipment, state: {pol: Santos, pod: Antwerp}, user: "Consignee now prefers Hamburg", set: {pod: Hamburg}}
  - {asked: hazardous, state: {boxes: two, incoterm: FOB}, user: "pls amend FOB to FCA", set: {incoterm: FCA}}
  - {system: "One reefer, Napier to Jeddah. Place the booking?", state: {pol: Napier, pod: Jeddah, equipment: reefer, boxes: "1", commodity: frozen lamb, incoterm: CFR, hazardous: "no"}, user: "Noted and agreed, kindly proceed", did: [affirm]}
  - {system: "Two 20ft dry, Mundra to Mombasa. Place the booking?", state: {pol: Mundra, pod: Mombasa, equipment: 20ft dry, boxes: "2", commodity: rice, incoterm: CIF, hazardous: "no"}, user: "OK subject to shipper's final approval, will revert"}
  - {asked: equipment, state: {pol: Busan, pod: Oakland}, user: "ISO tank"}
  - {asked: pod, state: {pol: Mundra}, user: "last time it sat in Colombo for 3 weeks, please not that again"}
  - {asked: boxes, state: {equipment: flat rack}, user: "1. How long can it stay at the terminal before you start charging?", set: {boxes: "1"}, did: [ask_free_time]}
  - {asked: pol, user: "any port will do, we can truck it", set: {pol: dontcare}}
  - {asked: incoterm, state: {pol: Busan, pod: Oakland}, user: "when's the next ship out?", did: [sailing_schedule]}
---
task: Truck driver check call to dispatch
slots:
  - {name: load_no, about: load number, ask: "Load number?"}
  - {name: location, about: where the truck is now, ask: "Where are you now?"}
  - {name: status, about: what the truck is doing, values: [at shipper, in transit, at receiver, empty], ask: "What's your status?"}
  - {name: eta, about: expected arrival time, type: time, ask: "What's your ETA?"}
  - {name: hours_left, about: driving time left on the clock, type: duration, ask: "How much drive time do you have left?"}
actions:
  - {name: report_breakdown, about: the truck can't move because of a mechanical fault}
  - {name: claim_detention, about: driver wants pay for being kept waiting}
  - {name: next_load, about: driver asks for the next job}
  - {name: get_dispatcher, about: driver wants a live dispatcher}
turns:
  - {user: "checking in"}
  - {asked: load_no, user: "774120", set: {load_no: "774120"}}
  - {asked: location, state: {load_no: "774120"}, user: "Amarillo", set: {location: Amarillo}}
  - {asked: status, state: {load_no: "774120", location: Amarillo}, user: "in transit", set: {status: in transit}}
  - {asked: eta, state: {load_no: "774120", location: Amarillo, status: in transit}, user: "1530", set: {eta: "1530"}}
  - {asked: hours_left, state: {status: in transit, eta: "1530"}, user: "I got 6 hours", set: {hours_left: 6 hours}}
  - {asked: status, state: {load_no: "80331"}, user: "let me talk to dispatch", did: [get_dispatcher]}
  - {user: "L5582 rolling, Joplin, eta 9pm, 4h on clock", set: {load_no: L5582, status: in transit, location: Joplin, eta: 9pm, hours_left: 4h}}
  - {user: "all unloaded here in Laredo on 66019, what you got for me next", set: {status: empty, location: Laredo, load_no: "66019"}, did: [next_load]}
  - {asked: location, state: {load_no: "80331"}, user: "passed Elko an hour ago, im in Wells now, should hit the dock by 7", set: {location: Wells, eta: "7"}}
  - {asked: eta, state: {load_no: L5582}, user: "3.5 hrs left so 11:15 should be doable", set: {hours_left: 3.5 hrs, eta: "11:15"}}
  - {asked: hours_left, state: {load_no: "774120", eta: "1530"}, user: "wreck up ahead, better say 1700", set: {eta: "1700"}}
  - {asked: location, state: {load_no: "66019"}, user: "that was yesterdays number. 66091", set: {load_no: "66091"}}
  - {system: "L5582, in transit at Joplin, ETA 9pm. Send that to the customer?", state: {load_no: L5582, location: Joplin, status: in transit, eta: 9pm, hours_left: 4h}, user: "roger that", did: [affirm]}
  - {system: "80331, at shipper in Ogden. Is that right?", state: {load_no: "80331", location: Ogden, status: at shipper}, user: "negative, at the receiver", set: {status: at receiver}, did: [negate]}
  - {asked: eta, state: {load_no: "80331", location: Wells}, user: "your guess is as good as mine, doing 15 mph"}
  - {asked: status, state: {load_no: "66091"}, user: "some other guy broke down on the ramp, nothing to do with me. gimme a sec"}
  - {asked: location, state: {load_no: "774120"}, user: "on the shoulder at mile 212 with coolant all over the road, she aint going anywhere", set: {location: mile 212}, did: [report_breakdown]}
  - {asked: status, state: {load_no: L5582}, user: "still at the pickup. five hours ive sat here, somebody better be paying me for it", set: {status: at shipper}, did: [claim_detention]}
  - {system: "Updated.", state: {eta: "1700"}, user: "pull that eta, they just closed the pass and no telling when it opens", clear: [eta]}
---
task: File a cargo claim with a carrier
slots:
  - {name: pro, about: "the carrier's tracking (PRO) number for the shipment", ask: "What's the PRO number?"}
  - {name: problem, about: "what went wrong with the freight", values: [crushed, wet, short, thawed], ask: "What was wrong with it?"}
  - {name: cartons_shipped, about: "how many cartons were sent in all", type: integer, ask: "How many cartons were shipped?"}
  - {name: cartons_affected, about: "how many cartons were damaged or missing", type: integer, ask: "How many were affected?"}
  - {name: amount, about: "the sum being claimed", type: money, ask: "How much are you claiming?"}
  - {name: noted, about: "whether the problem was written on the delivery receipt", values: ["yes", "no"], ask: "Was it noted on the delivery receipt?"}
goals:
  - {name: file_claim, about: "start a claim for loss or damage"}
  - {name: follow_up, about: "ask about a claim filed earlier"}
actions:
  - {name: ask_disposal, about: "ask whether the damaged goods may be thrown out"}
  - {name: request_inspector, about: "ask for someone to come and look at the goods"}
turns:
  - {user: "I need to file a freight claim.", did: [file_claim]}
  - {asked: pro, user: "418-220937", set: {pro: "418-220937"}}
  - {asked: problem, state: {pro: "418-220937"}, user: "crushed", set: {problem: crushed}}
  - {asked: cartons_shipped, state: {pro: "418-220937", problem: crushed}, user: "60", set: {cartons_shipped: "60"}}
  - {asked: cartons_affected, state: {problem: crushed, cartons_shipped: "60"}, user: "9", set: {cartons_affected: "9"}}
  - {asked: amount, state: {cartons_shipped: "60", cartons_affected: "9"}, user: "We're claiming $1,140.", set: {amount: "$1,140"}}
  - {asked: noted, state: {amount: "$1,140"}, user: "it was", set: {noted: "yes"}}
  - {user: "new claim PRO 5530912, 14 of 80 soaked, $2300", set: {pro: "5530912", cartons_affected: "14", cartons_shipped: "80", problem: wet, amount: $2300}, did: [file_claim]}
  - {asked: problem, state: {pro: "77120"}, user: "We sent 48 cases and 6 of them simply never came off the truck, which our receiver wrote on the paperwork.", set: {cartons_shipped: "48", cartons_affected: "6", problem: short, noted: "yes"}}
  - {asked: amount, state: {problem: thawed}, user: "€860, signed clean unfortunately", set: {amount: €860, noted: "no"}}
  - {asked: cartons_shipped, state: {pro: "90017"}, user: "3 bad / 25 total", set: {cartons_affected: "3", cartons_shipped: "25"}}
  - {asked: amount, state: {cartons_shipped: "80", cartons_affected: "14"}, user: "opened the bottom layer and we're at 19 now", set: {cartons_affected: "19"}}
  - {asked: noted, state: {amount: "$1,140"}, user: "forgot the freight charge, $1,265 all in", set: {amount: "$1,265"}}
  - {system: "6 of 48 cartons short, $540. File the claim?", state: {pro: "77120", problem: short, cartons_shipped: "48", cartons_affected: "6", amount: $540, noted: "yes"}, user: "Correct on all counts", did: [affirm]}
  - {system: "19 of 80 cartons wet, $2300. File the claim?", state: {pro: "5530912", problem: wet, cartons_shipped: "80", cartons_affected: "19", amount: $2300, noted: "yes"}, user: "Not till one of your people has come out and seen it. Send someone.", did: [negate, request_inspector]}
  - {asked: problem, state: {pro: "90017"}, user: "everything reeks of diesel"}
  - {asked: pro, user: "all I have is our own PO, 33918"}
  - {asked: cartons_affected, state: {problem: thawed, cartons_shipped: "40"}, user: "every last one", take: {cartons_affected: "40"}}
  - {asked: amount, state: {problem: thawed}, user: "it's starting to stink, do we have to hang on to it?", did: [ask_disposal]}
  - {user: "Two months and not a peep about my claim on 612004", set: {pro: "612004"}, did: [follow_up]}
---
task: Instruct a customs broker on an import
slots:
  - {name: made_in, about: country of origin, ask: "Where were the goods made?"}
  - {name: shipped_from, about: country of dispatch, ask: "Which country were they shipped from?"}
  - {name: tariff_code, about: HS code, ask: "Do you have the tariff code?"}
  - {name: invoice_value, about: value of the goods, ask: "What's the invoice value?"}
  - {name: documents, about: papers the importer already holds, many: true, values: [invoice, packing list, bill of lading, certificate of origin, import licence, health certificate], ask: "Which documents do you have?"}
actions:
  - {name: estimate_duty, about: user asks how much duty they will pay}
  - {name: help_classify, about: user wants help finding the right tariff code}
turns:
  - {user: "hi, got a shipment that needs clearing"}
  - {asked: made_in, user: "Vietnam", set: {made_in: Vietnam}}
  - {asked: shipped_from, state: {made_in: Vietnam}, user: "singapore", set: {shipped_from: singapore}}
  - {asked: tariff_code, state: {made_in: Vietnam, shipped_from: singapore}, user: "9403.60", set: {tariff_code: "9403.60"}}
  - {asked: invoice_value, state: {made_in: Vietnam, tariff_code: "9403.60"}, user: "The invoice is for USD 18,400.", set: {invoice_value: "USD 18,400"}}
  - {asked: documents, state: {invoice_value: "USD 18,400"}, user: "packing list", add: {documents: [packing list]}}
  - {system: "I have what I need.", user: "How much duty will I pay?", did: [estimate_duty]}
  - {user: "HS 610910, origin Bangladesh, €7200", set: {tariff_code: "610910", made_in: Bangladesh, invoice_value: €7200}}
  - {user: "The pumps are coming from our distributor in Belgium, although they're built in Japan, and they're worth £31,000.", set: {shipped_from: Belgium, made_in: Japan, invoice_value: "£31,000"}}
  - {asked: documents, state: {made_in: Japan}, user: "B/L + CoO, code is 8413", add: {documents: [bill of lading, certificate of origin]}, set: {tariff_code: "8413"}}
  - {asked: made_in, user: "sent from UAE, woven in Pakistan", set: {shipped_from: UAE, made_in: Pakistan}}
  - {asked: tariff_code, state: {made_in: Vietnam, shipped_from: singapore}, user: "the labels say Cambodia, so not Vietnam after all", set: {made_in: Cambodia}}
  - {asked: documents, state: {tariff_code: "610910", invoice_value: €7200}, user: "that was the proforma figure. final is €7650", set: {invoice_value: €7650}}
  - {system: "Japanese origin, 8413, £31,000. Lodge the entry?", state: {made_in: Japan, shipped_from: Belgium, tariff_code: "8413", invoice_value: "£31,000"}, user: "By all means", did: [affirm]}
  - {system: "Pakistani origin, 5701, $9,000. Lodge the entry?", state: {made_in: Pakistan, shipped_from: UAE, tariff_code: "5701", invoice_value: "$9,000"}, user: "I suppose so? Is that what people normally do?"}
  - {asked: documents, state: {made_in: Cambodia}, user: "still no bill of lading, supplier's gone quiet"}
  - {asked: made_in, user: "the brand sounds Italian but who knows"}
  - {asked: shipped_from, state: {made_in: Turkey}, user: "same country", take: {shipped_from: Turkey}}
  - {asked: tariff_code, state: {made_in: Turkey, shipped_from: Turkey}, user: "haven't the foggiest, can you work out what heated socks come under?", did: [help_classify]}
  - {asked: invoice_value, state: {documents: [invoice, health certificate]}, user: "the health cert has expired so don't count that", remove: {documents: [health certificate]}}
---
task: Reserve an unloading slot at a distribution centre
slots:
  - {name: haulier, about: transport company, ask: "Which haulier?"}
  - {name: po, about: purchase order number, ask: "What's the PO number?"}
  - {name: day, about: delivery day, type: date, ask: "Which day?"}
  - {name: time, about: arrival time, type: time, ask: "What time?"}
  - {name: temp, about: temperature regime, values: [ambient, chilled, frozen], ask: "Ambient, chilled or frozen?"}
goals:
  - {name: book_slot, about: get a new slot}
  - {name: move_slot, about: change a slot already held}
  - {name: release_slot, about: give up a slot}
actions:
  - {name: site_rules, about: asks what drivers must wear or do on site}
  - {name: other_times, about: asks what other times are free}
turns:
  - {user: "book a delivery slot", did: [book_slot]}
  - {asked: haulier, user: "Garrick Transport", set: {haulier: Garrick Transport}}
  - {asked: po, state: {haulier: Garrick Transport}, user: "4500018822", set: {po: "4500018822"}}
  - {asked: day, state: {haulier: Garrick Transport, po: "4500018822"}, user: "21/05", set: {day: "21/05"}}
  - {asked: time, state: {po: "4500018822", day: "21/05"}, user: "We can be there at 06:30", set: {time: "06:30"}}
  - {asked: temp, state: {day: "21/05", time: "06:30"}, user: "chilled", set: {temp: chilled}}
  - {system: "You're booked in on door 12.", user: "ta", did: [thank]}
  - {user: "slot needed tues 14:00 frozen PO 88104 Nordfrakt", set: {day: tues, time: "14:00", temp: frozen, po: "88104", haulier: Nordfrakt}, did: [book_slot]}
  - {user: "Our wagon missed the ferry, so could the booking for P7731 go from Monday to Wednesday at 10am?", set: {po: P7731, day: Wednesday, time: 10am}, did: [move_slot]}
  - {asked: time, state: {haulier: Keane Bros}, user: "5am friday, dry goods room temp", set: {time: 5am, day: friday, temp: ambient}}
  - {asked: haulier, user: "TJ Logistics / 20931", set: {haulier: TJ Logistics, po: "20931"}}
  - {asked: temp, state: {day: friday, time: 5am}, user: "6 sorry, driver's hours", set: {time: "6"}}
  - {asked: day, state: {haulier: Garrick Transport, po: "4500018822"}, user: "we've subbed it out to Mallin Haulage so put them down", set: {haulier: Mallin Haulage}}
  - {system: "14:00 is taken. I can do 22:00. Shall I book that?", state: {haulier: Nordfrakt, po: "88104", day: tues, temp: frozen}, user: "no good, what else have you got", did: [negate, other_times]}
  - {system: "Wednesday at 10am for P7731. Confirm?", state: {haulier: Keane Bros, po: P7731, day: Wednesday, time: 10am, temp: ambient}, user: "champion", did: [affirm]}
  - {asked: time, state: {day: tues}, user: "last time we queued from 8 till gone 1, it's a joke"}
  - {asked: temp, state: {po: "20931"}, user: "my screen's frozen hang on"}
  - {system: "I have 07:00 or 15:30 that day.", state: {day: friday}, user: "the later one", take: {time: "15:30"}}
  - {user: "order 55218 has been pulled so someone else can have our space", set: {po: "55218"}, did: [release_slot]}
  - {asked: time, state: {day: "21/05"}, user: "anytime. does he need a hard hat?", set: {time: dontcare}, did: [site_rules]}
---
task: Notify an abnormal load movement
slots:
  - {name: width, about: overall width, ask: "How wide is it?"}
  - {name: height, about: overall height, ask: "How high?"}
  - {name: length, about: overall length, ask: "How long?"}
  - {name: gross, about: gross weight, ask: "Gross weight?"}
  - {name: axles, about: number of axles, ask: "How many axles?"}
  - {name: cargo, about: what is being carried, ask: "What's the load?"}
  - {name: move_date, about: date of travel, ask: "When does it move?"}
  - {name: escort, about: who escorts it, values: [police, private, unescorted], ask: "Police escort, private escort or unescorted?"}
actions:
  - {name: ask_bridges, about: asks about low or weak bridges on the way}
  - {name: ask_curfew, about: asks at which hours the load may not travel}
turns:
  - {user: "G'day, need to notify a wide load"}
  - {asked: width, user: "4.2m", set: {width: 4.2m}}
  - {asked: height, state: {width: 4.2m}, user: "4.9m", set: {height: 4.9m}}
  - {asked: gross, state: {width: 4.2m, height: 4.9m, length: 26m}, user: "88 tonnes", set: {gross: 88 tonnes}}
  - {asked: axles, state: {gross: 88 tonnes}, user: "9", set: {axles: "9"}}
  - {asked: cargo, state: {gross: 88 tonnes, axles: "9"}, user: "It's a transformer.", set: {cargo: transformer}}
  - {asked: escort, state: {cargo: transformer, move_date: 7 April}, user: "police", set: {escort: police}}
  - {user: "excavator, L 22m W 3.5m H 4.4m, 64t", set: {cargo: excavator, length: 22m, width: 3.5m, height: 4.4m, gross: 64t}}
  - {asked: width, user: "She stands 15 ft off the road and is 14 ft across", set: {height: 15 ft, width: 14 ft}}
  - {user: "We're taking a turbine blade up on 19 June, 61 metres nose to tail, with our own pilot cars front and back.", set: {cargo: turbine blade, move_date: 19 June, length: 61 metres, escort: private}}
  - {asked: gross, state: {cargo: silo}, user: "52t on 6, going sunday", set: {gross: 52t, axles: "6", move_date: sunday}}
  - {asked: gross, state: {width: 3.5m, height: 4.4m, length: 22m}, user: "with the boom tucked the 4.4 comes down to 4.1m", set: {height: 4.1m}}
  - {asked: escort, state: {cargo: silo, move_date: sunday}, user: "crane's not free, so monday instead", set: {move_date: monday}}
  - {system: "Transformer, 88 tonnes on 9 axles, 7 April. Submit?", state: {width: 4.2m, height: 4.9m, length: 26m, gross: 88 tonnes, axles: "9", cargo: transformer, move_date: 7 April, escort: police}, user: "nah mate 10 axles, we added a dolly", set: {axles: "10"}, did: [negate]}
  - {system: "Excavator, 3.5m wide, on Friday. Submit?", state: {width: 3.5m, height: 4.1m, length: 22m, gross: 64t, axles: "7", cargo: excavator, move_date: Friday, escort: private}, user: "yeah nah that's all good, send it", did: [affirm]}
  - {asked: height, state: {width: 14 ft}, user: "won't know till it's on the trailer, the last one was 16 ft"}
  - {asked: escort, state: {cargo: boat hull}, user: "military"}
  - {asked: height, state: {width: 3m}, user: "5.1m, anything on the route we won't fit under?", set: {height: 5.1m}, did: [ask_bridges]}
  - {asked: move_date, state: {cargo: turbine blade}, user: "are we allowed through town during rush hour?", did: [ask_curfew]}
  - {asked: escort, state: {gross: 52t, move_date: monday}, user: "delete the weight, that figure's from a different job", clear: [gross]}
---
task: Send a same-day business courier
slots:
  - {name: pickup, about: "Where does the rider collect?", ask: "Pickup address?"}
  - {name: dropoff, about: "Where does the rider deliver?", ask: "Drop-off address?"}
  - {name: sender, about: "Who hands it over?"}
  - {name: recipient, about: "Who receives it?", ask: "Who's receiving it?"}
  - {name: deadline, about: "By what time must it arrive?", type: time, ask: "When must it be there?"}
  - {name: vehicle, about: "What should carry it?", values: [pushbike, motorbike, small van, large van], ask: "Which vehicle?"}
goals:
  - {name: send, about: "Does the user want a courier?"}
  - {name: track, about: "Does the user want to know where a courier is?"}
  - {name: get_pod, about: "Does the user want proof of delivery?"}
actions:
  - {name: wait_and_return, about: "Should the rider wait and bring something back?"}
turns:
  - {user: "I need a courier", did: [send]}
  - {asked: pickup, user: "14 Tanner Row", set: {pickup: 14 Tanner Row}}
  - {asked: dropoff, state: {pickup: 14 Tanner Row}, user: "2 Exchange Square", set: {dropoff: 2 Exchange Square}}
  - {asked: recipient, state: {pickup: 14 Tanner Row, dropoff: 2 Exchange Square}, user: "Miriam Glass", set: {recipient: Miriam Glass}}
  - {asked: deadline, state: {recipient: Miriam Glass}, user: "It has to be there by 4pm.", set: {deadline: 4pm}}
  - {asked: vehicle, state: {deadline: 4pm}, user: "motorbike", set: {vehicle: motorbike}}
  - {user: "where's my courier?", did: [track]}
  - {user: "small van pls, Unit 6 Dock Rd to 90 Mill St, by 1", set: {vehicle: small van, pickup: Unit 6 Dock Rd, dropoff: 90 Mill St, deadline: "1"}, did: [send]}
  - {user: "Could you get some contracts to Mr Osei at 5 Crown Court? Hattie has them at 31 Fleet Lane.", set: {recipient: Mr Osei, dropoff: 5 Crown Court, sender: Hattie, pickup: 31 Fleet Lane}, did: [send]}
  - {asked: recipient, state: {pickup: 8 Kiln Yard}, user: "for Zoe from Arun", set: {recipient: Zoe, sender: Arun}}
  - {asked: deadline, state: {dropoff: 90 Mill St}, user: "noon, bicycle's fine", set: {deadline: noon, vehicle: pushbike}}
  - {asked: recipient, state: {pickup: 14 Tanner Row, dropoff: 2 Exchange Square}, user: "they've moved! it's 40 Bishop Street now, not Exchange Square", set: {dropoff: 40 Bishop Street}}
  - {asked: vehicle, state: {sender: Hattie, recipient: Mr Osei}, user: "Hattie's off to lunch, Jun will hand them over", set: {sender: Jun}}
  - {system: "Motorbike to 40 Bishop Street by 4pm, £18. Dispatch?", state: {pickup: 14 Tanner Row, dropoff: 40 Bishop Street, recipient: Miriam Glass, deadline: 4pm, vehicle: motorbike}, user: "go go go", did: [affirm]}
  - {system: "Small van to 90 Mill St by 1. Dispatch?", state: {pickup: Unit 6 Dock Rd, dropoff: 90 Mill St, recipient: Zoe, deadline: "1", vehicle: small van}, user: "yes in ten mins, still boxing it up, I'll say when"}
  - {asked: vehicle, state: {deadline: noon}, user: "got any drones"}
  - {asked: recipient, state: {dropoff: 5 Crown Court}, user: "Whoever replaced Alison, I'll find out the name"}
  - {asked: deadline, state: {recipient: Mr Osei}, user: "3.30, and he needs to hang about while it's signed then bring it straight back here", set: {deadline: "3.30"}, did: [wait_and_return]}
  - {user: "client swears yesterday's envelope never came, have you got a signature?", did: [get_pod]}
  - {system: "Collect from your usual address, 8 Kiln Yard?", user: "the usual, yes", take: {pickup: 8 Kiln Yard}, did: [affirm]}
---
task: Daily walk-round check of a lorry
slots:
  - {name: unit, about: tractor unit fleet number, ask: "Unit number?"}
  - {name: trailer, about: trailer number, ask: "Trailer number?"}
  - {name: defects, about: parts found faulty, many: true, values: [tyres, lights, brakes, mirrors, wipers, horn, air lines, curtains, straps, windscreen, mudguards, number plate], ask: "Which parts have defects?"}
  - {name: roadworthy, about: safe to drive, values: ["yes", "no"], ask: "Is it safe to take out?"}
actions:
  - {name: call_fitter, about: driver wants a mechanic}
  - {name: swap_vehicle, about: driver wants a different vehicle}
turns:
  - {user: "morning"}
  - {asked: unit, user: "U214", set: {unit: U214}}
  - {asked: trailer, state: {unit: U214}, user: "908", set: {trailer: "908"}}
  - {asked: defects, state: {unit: U214, trailer: "908"}, user: "wipers", add: {defects: [wipers]}}
  - {asked: roadworthy, state: {unit: U214, trailer: "908", defects: [wipers]}, user: "yeah", set: {roadworthy: "yes"}}
  - {asked: defects, state: {unit: "77", trailer: T31}, user: "One of the mirrors is cracked.", add: {defects: [mirrors]}}
  - {system: "Defects recorded.", user: "send a fitter please", did: [call_fitter]}
  - {user: "trl T31 unit 77, horn + straps", set: {trailer: T31, unit: "77"}, add: {defects: [horn, straps]}}
  - {user: "I'm in 305 today pulling 1142 and the pedal goes to the floor without slowing her, no way is it going on the road", set: {unit: "305", trailer: "1142", roadworthy: "no"}, add: {defects: [brakes]}}
  - {asked: defects, state: {unit: U88, trailer: "650"}, user: "n/s indicator out, mudguard loose, fine to drive tho", add: {defects: [lights, mudguards]}, set: {roadworthy: "yes"}}
  - {asked: unit, user: "U88 with 650 behind", set: {unit: U88, trailer: "650"}}
  - {asked: defects, state: {unit: U214, trailer: "908"}, user: "its 903, mud on the plate", set: {trailer: "903"}}
  - {system: "Marked as safe to drive.", state: {unit: U88, defects: [tyres], roadworthy: "yes"}, user: "hang about, cord's showing. I take that back, it's not safe", set: {roadworthy: "no"}}
  - {system: "Unit 77, trailer T31, horn and straps. Sign it off?", state: {unit: "77", trailer: T31, defects: [horn, straps], roadworthy: "yes"}, user: "thats the lot yeah", did: [affirm]}
  - {system: "Unit 350, trailer 1142, brakes. Sign it off?", state: {unit: "350", trailer: "1142", defects: [brakes], roadworthy: "no"}, user: "no 305", set: {unit: "305"}, did: [negate]}
  - {asked: defects, state: {unit: U214}, user: "radio's packed up"}
  - {asked: defects, state: {unit: U88}, user: "tyres look ok, not been round the back yet"}
  - {asked: roadworthy, state: {defects: [lights, curtains]}, user: "changed the bulb myself so cross lights off", remove: {defects: [lights]}}
  - {asked: roadworthy, state: {unit: "305", defects: [brakes]}, user: "not a chance. anything else in the yard I can take?", set: {roadworthy: "no"}, did: [swap_vehicle]}
  - {asked: trailer, state: {unit: "77"}, user: "what do you get a 6 year old for her birthday", did: [off_topic]}
---
task: Haggle over a load on a freight exchange
slots:
  - {name: carrier_id, about: the carrier's registration number on the exchange, ask: "What's your carrier number?"}
  - {name: bid, about: the price that the carrier wants for the load, type: money, ask: "What's your rate?"}
  - {name: trailer_type, about: the trailer that the carrier would use, values: [dry van, reefer, flatbed, step deck], ask: "What trailer are you running?"}
  - {name: deadhead, about: empty miles to reach the pickup, type: integer, ask: "How many miles out are you?"}
  - {name: team, about: whether two drivers share the driving, values: ["yes", "no"], ask: "Are you running as a team?"}
actions:
  - {name: ask_weight, about: the carrier asks how heavy the load is}
  - {name: ask_quick_pay, about: the carrier asks about being paid early}
  - {name: walk_away, about: the carrier is no longer interested}
turns:
  - {user: "calling about the posted load"}
  - {asked: carrier_id, user: "MC 604418", set: {carrier_id: MC 604418}}
  - {asked: bid, state: {carrier_id: MC 604418}, user: "2400", set: {bid: "2400"}}
  - {asked: trailer_type, state: {carrier_id: MC 604418, bid: "2400"}, user: "flatbed", set: {trailer_type: flatbed}}
  - {asked: deadhead, state: {bid: "2400", trailer_type: flatbed}, user: "I'm 45 miles out", set: {deadhead: "45"}}
  - {asked: team, state: {trailer_type: flatbed, deadhead: "45"}, user: "nope", set: {team: "no"}}
  - {asked: bid, state: {carrier_id: "911302"}, user: "whats it weigh", did: [ask_weight]}
  - {user: "reefer 20 mi out, $1900, solo", set: {trailer_type: reefer, deadhead: "20", bid: $1900, team: "no"}}
  - {user: "My wife and I trade off driving a step deck and we'd haul it for $5,200.", set: {team: "yes", trailer_type: step deck, bid: "$5,200"}}
  - {asked: bid, user: "you posted 1500 but with 110 empty miles I need 1750", set: {deadhead: "110", bid: "1750"}}
  - {asked: carrier_id, user: "911302, dry van", set: {carrier_id: "911302", trailer_type: dry van}}
  - {system: "That's more than I can pay.", state: {bid: "2400", deadhead: "45"}, user: "alright 2250", set: {bid: "2250"}}
  - {asked: team, state: {bid: $1900, deadhead: "20"}, user: "gps now says 35, not 20", set: {deadhead: "35"}}
  - {system: "I can do $1,650. Deal?", state: {carrier_id: "911302", bid: "1750", trailer_type: dry van, deadhead: "110"}, user: "you twisted my arm, deal", take: {bid: "$1,650"}, did: [affirm]}
  - {system: "I can do $1,200. Deal?", state: {carrier_id: MC 604418, bid: $1900, trailer_type: reefer}, user: "oh sure and I'll throw in the truck for free"}
  - {asked: trailer_type, state: {carrier_id: "70455"}, user: "tanker"}
  - {asked: bid, state: {carrier_id: "70455"}, user: "diesel's at 4.19 a gallon, you go first"}
  - {system: "My best is $2,000. Deal?", state: {bid: "2250"}, user: "No. I'll find something else.", did: [negate, walk_away]}
  - {asked: deadhead, state: {bid: "$5,200"}, user: "60. any way to get my money sooner than net 30?", set: {deadhead: "60"}, did: [ask_quick_pay]}
  - {system: "The rate confirmation is on its way.", user: "appreciate it, have a good one", did: [thank, goodbye]}
