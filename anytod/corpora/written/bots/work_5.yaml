task: Warehouse stock assistant
slots:
  - {name: sku, about: product code, ask: "Which SKU?"}
  - {name: from_bin, about: source location, ask: "From which bin?"}
  - {name: to_bin, about: target location, ask: "To which bin?"}
  - {name: qty, about: quantity, type: integer, ask: "How many?"}
  - {name: uom, about: unit of measure, values: [each, case, pallet], ask: "Eaches, cases or pallets?"}
goals:
  - {name: move_stock, about: transfer stock between bins}
  - {name: find_stock, about: look up where a product is kept}
  - {name: write_off, about: remove ruined stock from the books}
actions:
  - {name: print_label, about: print a label}
  - {name: undo, about: reverse the last transaction}
turns:
  - {user: "move stock", did: [move_stock]}
  - {asked: sku, user: "HX-4471", set: {sku: HX-4471}}
  - {asked: from_bin, state: {sku: HX-4471}, user: "A-03-2", set: {from_bin: A-03-2}}
  - {asked: to_bin, state: {sku: HX-4471, from_bin: A-03-2}, user: "c-11-1", set: {to_bin: c-11-1}}
  - {asked: qty, state: {sku: HX-4471, from_bin: A-03-2, to_bin: c-11-1}, user: "36", set: {qty: "36"}}
  - {user: "Where do we keep 90218?", set: {sku: "90218"}, did: [find_stock]}
  - {system: "Transfer complete.", user: "print label", did: [print_label]}
  - {user: "mv 12 cs BT220 R4 > P9", set: {qty: "12", uom: case, sku: BT220, from_bin: R4, to_bin: P9}, did: [move_stock]}
  - {user: "I'm putting two pallets of 55031 into K18, they're coming out of K02", set: {qty: two, uom: pallet, sku: "55031", to_bin: K18, from_bin: K02}, did: [move_stock]}
  - {user: "forks went through 5 cases of GL-77, only fit for the skip", set: {qty: "5", uom: case, sku: GL-77}, did: [write_off]}
  - {asked: from_bin, state: {sku: BT220}, user: "D7, 40 singles", set: {from_bin: D7, qty: "40", uom: each}}
  - {asked: qty, state: {sku: "55031", from_bin: K02, to_bin: K18}, user: "K18's full, K19", set: {to_bin: K19}}
  - {asked: uom, state: {sku: HX-4471, qty: "36"}, user: "recounted, 34", set: {qty: "34"}}
  - {system: "12 cases of BT220 from R4 to P9. Post it?", state: {sku: BT220, from_bin: R4, to_bin: P9, qty: "12", uom: case}, user: "y", did: [affirm]}
  - {system: "40 each of BT220 from D7 to E1. Post it?", state: {sku: BT220, from_bin: D7, to_bin: E1, qty: "40", uom: each}, user: "n, out of D8", set: {from_bin: D8}, did: [negate]}
  - {asked: uom, state: {sku: GL-77, qty: "5"}, user: "drums"}
  - {asked: sku, user: "the label's torn, can't read it"}
  - {asked: to_bin, state: {sku: "90218", from_bin: F3}, user: "wherever, doesn't matter", set: {to_bin: dontcare}}
  - {system: "The nearest empty bin is M-06-3. Use it?", state: {sku: "90218", from_bin: F3}, user: "ok", take: {to_bin: M-06-3}, did: [affirm]}
  - {system: "Transfer complete.", user: "argh I didn't mean to do that, put it back how it was", did: [undo]}
---
task: Book in a supplier delivery at goods-in
slots:
  - {name: supplier, about: "The firm that sent the goods", ask: "Who is the supplier?"}
  - {name: note_no, about: "The number on the delivery note", ask: "Delivery note number?"}
  - {name: advised, about: "The quantity that the paperwork says was sent", ask: "How many does the note say?"}
  - {name: counted, about: "The quantity that actually arrived", ask: "How many did you count?"}
  - {name: seal_ok, about: "Whether the trailer seal was unbroken", values: ["yes", "no"], ask: "Was the seal intact?"}
  - {name: door, about: "The dock door used", values: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"], ask: "Which door?"}
actions:
  - {name: refuse_load, about: "The user wants to turn the delivery away"}
  - {name: tell_buyer, about: "The user wants purchasing to be informed"}
turns:
  - {user: "got a delivery in"}
  - {asked: supplier, user: "Penrose Packaging", set: {supplier: Penrose Packaging}}
  - {asked: note_no, state: {supplier: Penrose Packaging}, user: "DN70455", set: {note_no: DN70455}}
  - {asked: advised, state: {supplier: Penrose Packaging, note_no: DN70455}, user: "240", set: {advised: "240"}}
  - {asked: counted, state: {note_no: DN70455, advised: "240"}, user: "I counted 236.", set: {counted: "236"}}
  - {asked: seal_ok, state: {advised: "240", counted: "236"}, user: "yes", set: {seal_ok: "yes"}}
  - {asked: door, state: {counted: "236", seal_ok: "yes"}, user: "seven", set: {door: "7"}}
  - {user: "door 3, Almar Foods, got 95 should be 100", set: {door: "3", supplier: Almar Foods, counted: "95", advised: "100"}}
  - {user: "The Vesta Cables lorry turned up with its seal already cut and a note numbered 11820 for 60 reels.", set: {supplier: Vesta Cables, seal_ok: "no", note_no: "11820", advised: "60"}}
  - {asked: advised, state: {supplier: Brixo}, user: "says 18, theres 20", set: {advised: "18", counted: "20"}}
  - {asked: seal_ok, state: {supplier: Brixo}, user: "intact, bay 11", set: {seal_ok: "yes", door: "11"}}
  - {asked: seal_ok, state: {advised: "100", counted: "95"}, user: "found a few behind the bulkhead, 98 now", set: {counted: "98"}}
  - {asked: note_no, state: {supplier: Brixo, door: "11"}, user: "he's been moved to 9", set: {door: "9"}}
  - {system: "236 received against 240. Post the receipt?", state: {supplier: Penrose Packaging, note_no: DN70455, advised: "240", counted: "236", seal_ok: "yes", door: "7"}, user: "post it, and let purchasing know we're short", did: [affirm, tell_buyer]}
  - {system: "20 received against 18. Post the receipt?", state: {supplier: Brixo, note_no: "5519", advised: "18", counted: "20", seal_ok: "yes", door: "9"}, user: "should be ok, let Kev double check first"}
  - {asked: door, state: {supplier: Almar Foods}, user: "15"}
  - {asked: seal_ok, state: {supplier: Almar Foods}, user: "Danny opened it, I never saw"}
  - {asked: counted, state: {supplier: Vesta Cables, advised: "60"}, user: "matches the note", take: {counted: "60"}}
  - {asked: counted, state: {supplier: Almar Foods, advised: "100"}, user: "there's mouse droppings all through it, it's going straight back where it came from", did: [refuse_load]}
  - {system: "Receipt posted.", user: "cool bye", did: [goodbye]}
---
task: Report damaged racking
slots:
  - {name: aisle, about: aisle, type: integer, ask: "Which aisle?"}
  - {name: bay, about: bay, type: integer, ask: "Which bay?"}
  - {name: parts, about: damaged components, many: true, values: [upright, beam, brace, baseplate, guard, decking], ask: "Which parts are damaged?"}
  - {name: risk, about: risk rating, values: [green, amber, red], ask: "Green, amber or red?"}
  - {name: offloaded, about: stock taken off, values: ["yes", "no"], ask: "Has the bay been emptied?"}
actions:
  - {name: explain_ratings, about: asks what the colours mean}
  - {name: close_aisle, about: wants the aisle shut to traffic}
turns:
  - {user: "I want to report some rack damage"}
  - {asked: aisle, user: "14", set: {aisle: "14"}}
  - {asked: bay, state: {aisle: "14"}, user: "6", set: {bay: "6"}}
  - {asked: parts, state: {aisle: "14", bay: "6"}, user: "The upright is bent.", add: {parts: [upright]}}
  - {asked: risk, state: {aisle: "14", bay: "6", parts: [upright]}, user: "amber", set: {risk: amber}}
  - {asked: offloaded, state: {parts: [upright], risk: amber}, user: "not yet", set: {offloaded: "no"}}
  - {asked: risk, state: {aisle: "2", bay: "9"}, user: "what do the colours mean?", did: [explain_ratings]}
  - {user: "bay 22 aisle 5 beam red", set: {bay: "22", aisle: "5", risk: red}, add: {parts: [beam]}}
  - {user: "A reach truck clipped the guard and the baseplate in aisle nine, and we've already lifted all the pallets down.", set: {aisle: nine, offloaded: "yes"}, add: {parts: [guard, baseplate]}}
  - {asked: aisle, user: "31, third bay so bay 3", set: {aisle: "31", bay: "3"}}
  - {asked: parts, state: {aisle: "31", bay: "3"}, user: "brace, green, still loaded", add: {parts: [brace]}, set: {risk: green, offloaded: "no"}}
  - {asked: parts, state: {aisle: "14", bay: "6"}, user: "sorry 8 not 6", set: {bay: "8"}}
  - {asked: offloaded, state: {parts: [upright], risk: amber}, user: "put a straight edge on it and it's worse than I thought. red", set: {risk: red}}
  - {system: "Aisle 5, bay 22, beam, red. Raise the report?", state: {aisle: "5", bay: "22", parts: [beam], risk: red, offloaded: "no"}, user: "yes and stop anyone driving down there", did: [affirm, close_aisle]}
  - {system: "Aisle 31, bay 3, brace, green. Raise the report?", state: {aisle: "31", bay: "3", parts: [brace], risk: green, offloaded: "no"}, user: "yeah... am I going to get the blame for this?"}
  - {asked: risk, state: {aisle: nine}, user: "it's the blue racking, I'm not trained to rate it"}
  - {asked: bay, state: {aisle: "2"}, user: "somewhere close to the far end"}
  - {asked: risk, state: {parts: [beam, decking]}, user: "decking's only dirty, it's the brace that's gone as well", add: {parts: [brace]}, remove: {parts: [decking]}}
  - {asked: parts, state: {aisle: "2", bay: "9"}, user: "forget the bay number, I was counting from the wrong end", clear: [bay]}
  - {asked: offloaded, state: {risk: red}, user: "bare steel now top to bottom", set: {offloaded: "yes"}}
---
task: Enquire about third-party storage and fulfilment
slots:
  - {name: product, about: what the customer sells, ask: "What do you sell?"}
  - {name: pallet_spaces, about: pallet positions needed, ask: "How many pallet spaces?"}
  - {name: monthly_orders, about: orders shipped per month, ask: "How many orders a month?"}
  - {name: term, about: length of the contract, ask: "For how long?"}
  - {name: services, about: added services, many: true, values: [kitting, returns, labelling, gift wrap, quality checks, bonded storage], ask: "Any added services?"}
  - {name: site, about: preferred warehouse, values: [Daventry, Warrington, Tilbury], ask: "Daventry, Warrington or Tilbury?"}
goals:
  - {name: request_proposal, about: wants a priced proposal}
  - {name: tour, about: wants to look round a warehouse}
actions:
  - {name: ask_minimum, about: asks about minimum volumes or spend}
  - {name: ask_integration, about: asks if their online shop can be connected}
turns:
  - {user: "Could you send me a proposal for fulfilment?", did: [request_proposal]}
  - {asked: product, user: "scented candles", set: {product: scented candles}}
  - {asked: pallet_spaces, state: {product: scented candles}, user: "40", set: {pallet_spaces: "40"}}
  - {asked: monthly_orders, state: {product: scented candles, pallet_spaces: "40"}, user: "We ship 1,800 a month.", set: {monthly_orders: "1,800"}}
  - {asked: term, state: {pallet_spaces: "40", monthly_orders: "1,800"}, user: "12 months", set: {term: 12 months}}
  - {asked: site, state: {term: 12 months}, user: "tilbury", set: {site: Tilbury}}
  - {user: "Is there a minimum volume?", did: [ask_minimum]}
  - {user: "price up: yoga mats, 600 orders/mo, 15 plts, 2 yrs", set: {product: yoga mats, monthly_orders: "600", pallet_spaces: "15", term: 2 yrs}, did: [request_proposal]}
  - {asked: product, user: "We import rum, so it has to be held under bond, and we'd want around 120 spaces at Warrington.", set: {product: rum, pallet_spaces: "120", site: Warrington}, add: {services: [bonded storage]}}
  - {asked: services, state: {product: socks}, user: "returns + gift wrap, six months to start", add: {services: [returns, gift wrap]}, set: {term: six months}}
  - {user: "I'd like to come and see Daventry before trusting you with our guitars", set: {site: Daventry, product: guitars}, did: [tour]}
  - {asked: term, state: {pallet_spaces: "15", monthly_orders: "600"}, user: "600 was last year, it's 900 these days", set: {monthly_orders: "900"}}
  - {asked: services, state: {product: rum, site: Warrington}, user: "Tilbury makes more sense for the port, switch to that", set: {site: Tilbury}}
  - {system: "40 spaces at Tilbury for 12 months. Shall I pass this to sales?", state: {product: scented candles, pallet_spaces: "40", monthly_orders: "1,800", term: 12 months, site: Tilbury}, user: "Be my guest", did: [affirm]}
  - {system: "15 spaces at Daventry for two years. Shall I pass this to sales?", state: {product: yoga mats, pallet_spaces: "15", monthly_orders: "900", term: 2 yrs, site: Daventry}, user: "only if you hook up to Shopify, do you?", did: [ask_integration]}
  - {asked: site, state: {product: socks}, user: "Glasgow"}
  - {asked: pallet_spaces, state: {product: socks}, user: "no idea, it currently fills 2 bedrooms and a shed"}
  - {asked: site, state: {product: guitars, term: a year}, user: "no preference", set: {site: dontcare}}
  - {asked: site, state: {services: [kitting, labelling]}, user: "our factory's going to label them so we won't need that", remove: {services: [labelling]}}
  - {system: "For that volume I'd suggest 25 spaces. Shall I put that down?", state: {product: socks, monthly_orders: "1000"}, user: "you're the expert, yes", take: {pallet_spaces: "25"}, did: [affirm]}
---
task: Log a production line stoppage
slots:
  - {name: line, about: which line, values: ["1", "2", "3", "4", "5", "6"], ask: "Which line?"}
  - {name: machine, about: which machine stopped, ask: "Which machine?"}
  - {name: stopped_at, about: time it went down, type: time, ask: "When did it stop?"}
  - {name: restarted_at, about: time it ran again, type: time, ask: "When did it restart?"}
  - {name: cause, about: downtime reason, values: [jam, no material, no operator, power cut, air loss, sensor fault, changeover, cleaning, tool break, overheating, quality hold], ask: "What was the cause?"}
  - {name: fault_code, about: code on the display}
actions:
  - {name: page_maintenance, about: operator needs a technician}
  - {name: fault_history, about: operator asks whether this has happened before}
turns:
  - {user: "need to log some downtime"}
  - {asked: line, user: "3", set: {line: "3"}}
  - {asked: machine, state: {line: "3"}, user: "capper", set: {machine: capper}}
  - {asked: stopped_at, state: {line: "3", machine: capper}, user: "10:12", set: {stopped_at: "10:12"}}
  - {asked: restarted_at, state: {line: "3", machine: capper, stopped_at: "10:12"}, user: "It restarted at 10:40.", set: {restarted_at: "10:40"}}
  - {asked: cause, state: {stopped_at: "10:12", restarted_at: "10:40"}, user: "sensor fault", set: {cause: sensor fault}}
  - {user: "page maintenance", did: [page_maintenance]}
  - {user: "L2 filler 0215-0250 jam E41", set: {line: "2", machine: filler, stopped_at: "0215", restarted_at: "0250", cause: jam, fault_code: E41}}
  - {user: "We only got the palletiser on five going again at 3pm after the whole site lost electricity at 1.20pm", set: {machine: palletiser, line: "5", restarted_at: 3pm, cause: power cut, stopped_at: 1.20pm}}
  - {asked: machine, state: {line: "1"}, user: "labeller, ran out of labels", set: {machine: labeller, cause: no material}}
  - {asked: stopped_at, state: {line: "6", machine: shrink tunnel}, user: "back up 9:05, down 8:30", set: {restarted_at: "9:05", stopped_at: "8:30"}}
  - {asked: cause, state: {stopped_at: "10:12", restarted_at: "10:40"}, user: "10:02 rather than 10:12", set: {stopped_at: "10:02"}}
  - {asked: stopped_at, state: {line: "1", machine: labeller}, user: "im on 4 today, force of habit", set: {line: "4"}}
  - {system: "Line 2 filler, 0215 to 0250, jam. Save?", state: {line: "2", machine: filler, stopped_at: "0215", restarted_at: "0250", cause: jam}, user: "yessir", did: [affirm]}
  - {system: "Line 6 shrink tunnel, 8:30 to 9:05, cleaning. Save?", state: {line: "6", machine: shrink tunnel, stopped_at: "8:30", restarted_at: "9:05", cause: cleaning}, user: "wrong, it tripped from getting too hot", set: {cause: overheating}, did: [negate]}
  - {asked: cause, state: {line: "4", machine: labeller}, user: "wasn't a jam for once. no idea what it was"}
  - {asked: line, user: "8"}
  - {asked: restarted_at, state: {machine: capper, stopped_at: "10:02"}, user: "it hasn't! we need someone with a toolbox over here", did: [page_maintenance]}
  - {asked: cause, state: {line: "2", machine: filler}, user: "screen says F-208. has it thrown that one before?", set: {fault_code: F-208}, did: [fault_history]}
  - {asked: cause, state: {stopped_at: "8:30", restarted_at: "9:05"}, user: "remove the restart time, it died again straight away", clear: [restarted_at]}
---
task: Raise a non-conformance report in a machine shop
slots:
  - {name: part_no, about: part number, ask: "Part number?"}
  - {name: lot, about: lot or batch, ask: "Which lot?"}
  - {name: nominal, about: dimension on the drawing, ask: "What does the drawing call for?"}
  - {name: measured, about: dimension found, ask: "What did you measure?"}
  - {name: rejects, about: count of bad parts, type: integer, ask: "How many parts are affected?"}
  - {name: disposition, about: what to do with them, values: [scrap, rework, use as is, return to vendor], ask: "Disposition?"}
goals:
  - {name: open_ncr, about: record parts that are out of specification}
  - {name: close_ncr, about: close a report that has been dealt with}
actions:
  - {name: show_drawing, about: bring up the drawing}
  - {name: hold_shipments, about: stop the parts from going to the customer}
turns:
  - {user: "open an NCR", did: [open_ncr]}
  - {asked: part_no, user: "7731-B", set: {part_no: 7731-B}}
  - {asked: lot, state: {part_no: 7731-B}, user: "L2409", set: {lot: L2409}}
  - {asked: nominal, state: {part_no: 7731-B, lot: L2409}, user: "12.00 mm", set: {nominal: 12.00 mm}}
  - {asked: measured, state: {lot: L2409, nominal: 12.00 mm}, user: "I measured 12.18 mm", set: {measured: 12.18 mm}}
  - {asked: rejects, state: {nominal: 12.00 mm, measured: 12.18 mm}, user: "17", set: {rejects: "17"}}
  - {asked: disposition, state: {rejects: "17"}, user: "rework", set: {disposition: rework}}
  - {user: "new ncr pn 5520 lot 88A, 0.492 vs 0.500 on print", set: {part_no: "5520", lot: 88A, measured: "0.492", nominal: "0.500"}, did: [open_ncr]}
  - {asked: rejects, state: {part_no: "5520"}, user: "Out of the 200 we ran, nine are undersize, and there's no saving them so they go in the bin.", set: {rejects: nine, disposition: scrap}}
  - {asked: nominal, state: {part_no: FL-90}, user: "got 44.7mm, wants 45mm", set: {measured: 44.7mm, nominal: 45mm}}
  - {asked: part_no, user: "batch 3316 of CS-12, 50 pcs, back to the foundry", set: {lot: "3316", part_no: CS-12, rejects: "50", disposition: return to vendor}}
  - {asked: rejects, state: {nominal: 12.00 mm, measured: 12.18 mm}, user: "zeroed the mic and it's 12.14 mm", set: {measured: 12.14 mm}}
  - {asked: nominal, state: {part_no: "5520", lot: 88A}, user: "88B, not A", set: {lot: 88B}}
  - {system: "Scrap nine of 5520, lot 88B. Confirm?", state: {part_no: "5520", lot: 88B, nominal: "0.500", measured: "0.492", rejects: nine, disposition: scrap}, user: "sadly yes", did: [affirm]}
  - {system: "Use 17 of 7731-B as is. Confirm?", state: {part_no: 7731-B, lot: L2409, nominal: 12.00 mm, measured: 12.14 mm, rejects: "17", disposition: use as is}, user: "fine by me if engineering signs off, which they haven't"}
  - {asked: disposition, state: {rejects: "50"}, user: "I really don't want to scrap them. that's the QE's call anyway"}
  - {asked: rejects, state: {part_no: FL-90}, user: "there's 3 trays still to check"}
  - {asked: nominal, state: {part_no: FL-90}, user: "can you put the print on screen", did: [show_drawing]}
  - {asked: lot, state: {part_no: CS-12}, user: "3317 - some are already on the dock, don't let that truck leave with them", set: {lot: "3317"}, did: [hold_shipments]}
  - {user: "all sorted on 7731-B, the report can be put to bed", set: {part_no: 7731-B}, did: [close_ncr]}
---
task: End-of-shift handover on a factory floor
slots:
  - {name: outgoing, about: "Who is going off shift?", ask: "Who's handing over?"}
  - {name: incoming, about: "Who is coming on?", ask: "Who's taking over?"}
  - {name: good_units, about: "How many good units were made?", type: integer, ask: "Good count?"}
  - {name: scrap_units, about: "How many were scrapped?", type: integer, ask: "Scrap count?"}
  - {name: open_jobs, about: "Which tasks are left for the next shift?", many: true, ask: "Anything left to do?"}
actions:
  - {name: ask_target, about: "Is the user asking what the shift's target was?"}
  - {name: read_previous, about: "Does the user want the last handover?"}
turns:
  - {user: "evening, handover time"}
  - {asked: outgoing, user: "Marisol", set: {outgoing: Marisol}}
  - {asked: incoming, state: {outgoing: Marisol}, user: "Terrence", set: {incoming: Terrence}}
  - {asked: good_units, state: {outgoing: Marisol, incoming: Terrence}, user: "4120", set: {good_units: "4120"}}
  - {asked: scrap_units, state: {good_units: "4120"}, user: "We scrapped 63.", set: {scrap_units: "63"}}
  - {asked: open_jobs, state: {good_units: "4120", scrap_units: "63"}, user: "blade change", add: {open_jobs: [blade change]}}
  - {user: "Show me the last handover", did: [read_previous]}
  - {user: "Piotr to Asha, 2890 good 41 scrap", set: {outgoing: Piotr, incoming: Asha, good_units: "2890", scrap_units: "41"}}
  - {user: "Lindiwe is taking over from me, Sipho, and she'll still have the oil top-up and the metal detector test to do.", set: {incoming: Lindiwe, outgoing: Sipho}, add: {open_jobs: [oil top-up, metal detector test]}}
  - {asked: good_units, state: {outgoing: Sipho}, user: "binned 12, packed 760", set: {scrap_units: "12", good_units: "760"}}
  - {asked: incoming, state: {outgoing: Dale}, user: "Huy. 1500 good against a plan of 1800", set: {incoming: Huy, good_units: "1500"}}
  - {asked: open_jobs, state: {good_units: "2890", scrap_units: "41"}, user: "41 → 47", set: {scrap_units: "47"}}
  - {asked: good_units, state: {outgoing: Marisol, incoming: Terrence}, user: "Terrence called out, Yvonne's covering", set: {incoming: Yvonne}}
  - {system: "Piotr to Asha, 2890 good, 47 scrap. Close the shift?", state: {outgoing: Piotr, incoming: Asha, good_units: "2890", scrap_units: "47"}, user: "yep, I'm off home, night", did: [affirm, goodbye]}
  - {system: "Dale to Huy, 1500 good, 20 scrap. Close the shift?", state: {outgoing: Dale, incoming: Huy, good_units: "1500", scrap_units: "20"}, user: "no, 1560, missed a pallet", set: {good_units: "1560"}, did: [negate]}
  - {asked: scrap_units, state: {good_units: "760"}, user: "less than days did, they had 90"}
  - {asked: incoming, state: {outgoing: Dale}, user: "nobody's shown up yet"}
  - {system: "Anything else?", state: {open_jobs: [oil top-up, metal detector test]}, user: "just did the oil myself so knock that off", remove: {open_jobs: [oil top-up]}}
  - {asked: good_units, state: {outgoing: Asha}, user: "3050, what were we meant to hit?", set: {good_units: "3050"}, did: [ask_target]}
  - {asked: open_jobs, state: {scrap_units: "12"}, user: "know a good recipe for lamb shanks", did: [off_topic]}
---
task: Request a quote for injection moulded parts
slots:
  - {name: resin, about: plastic to mould in, values: [ABS, polypropylene, nylon, polycarbonate, acetal, HDPE, TPU, PET, acrylic, PEEK], ask: "Which resin?"}
  - {name: colour, about: colour of the part, ask: "What colour?"}
  - {name: first_order, about: pieces in the first order, ask: "How many in the first order?"}
  - {name: annual_volume, about: pieces per year, ask: "And per year?"}
  - {name: has_tool, about: customer already owns a mould, values: ["yes", "no"], ask: "Do you already have a mould?"}
  - {name: target_price, about: hoped-for price per piece}
actions:
  - {name: request_nda, about: wants a confidentiality agreement}
  - {name: upload_cad, about: wants to send the 3D model}
  - {name: ask_lead_time, about: asks how soon parts could be ready}
turns:
  - {user: "Hello, we are looking for a moulder."}
  - {asked: resin, user: "ABS", set: {resin: ABS}}
  - {asked: colour, state: {resin: ABS}, user: "signal white", set: {colour: signal white}}
  - {asked: first_order, state: {resin: ABS, colour: signal white}, user: "5,000", set: {first_order: "5,000"}}
  - {asked: annual_volume, state: {first_order: "5,000"}, user: "We expect 60,000 a year.", set: {annual_volume: "60,000"}}
  - {asked: has_tool, state: {first_order: "5,000", annual_volume: "60,000"}, user: "No we don't", set: {has_tool: "no"}}
  - {user: "what's your lead time", did: [ask_lead_time]}
  - {user: "black PP, 200k/yr, 20k initial, target $0.14", set: {colour: black, resin: polypropylene, annual_volume: 200k, first_order: 20k, target_price: $0.14}}
  - {user: "Our old supplier went bust and we've rescued the mould, so we just need somebody to run 8000 in clear polycarbonate to begin with.", set: {has_tool: "yes", first_order: "8000", colour: clear, resin: polycarbonate}}
  - {asked: resin, user: "nylon, RAL 7016", set: {resin: nylon, colour: RAL 7016}}
  - {asked: first_order, state: {resin: TPU}, user: "12000 over the year, 1000 up front", set: {annual_volume: "12000", first_order: "1000"}}
  - {asked: colour, state: {resin: nylon}, user: "our engineer says it absorbs too much water, so acetal instead", set: {resin: acetal}}
  - {asked: has_tool, state: {first_order: 20k, annual_volume: 200k}, user: "20k is a bit brave, let's say 10k", set: {first_order: 10k}}
  - {system: "5,000 in white ABS, new mould. Send this to our estimators?", state: {resin: ABS, colour: signal white, first_order: "5,000", annual_volume: "60,000", has_tool: "no"}, user: "Yes, after you have signed our NDA. Please arrange that first.", did: [request_nda]}
  - {system: "8000 in clear polycarbonate on your own mould. Send this to our estimators?", state: {resin: polycarbonate, colour: clear, first_order: "8000", annual_volume: "30000", has_tool: "yes"}, user: "Ja, genau, please do", did: [affirm]}
  - {asked: resin, user: "polystyrene"}
  - {asked: annual_volume, state: {first_order: "1000"}, user: "depends if the crowdfunder takes off"}
  - {asked: colour, state: {resin: acetal}, user: "it's hidden inside the gearbox so any colour", set: {colour: dontcare}}
  - {asked: has_tool, state: {resin: TPU}, user: "no mould, only a STEP file, where can I drop it?", set: {has_tool: "no"}, did: [upload_cad]}
  - {asked: annual_volume, state: {first_order: "2500"}, user: "one order a year, so identical", take: {annual_volume: "2500"}}
---
task: Factory tool crib
slots:
  - {name: clock_no, about: worker's clock number, ask: "Clock number?"}
  - {name: tools, about: tools concerned, many: true, ask: "Which tools?"}
  - {name: work_order, about: job they are for, ask: "Which work order?"}
  - {name: due_back, about: when they come back, type: time, ask: "What time will they be back?"}
goals:
  - {name: sign_out, about: take tools from the crib}
  - {name: hand_back, about: return tools}
  - {name: report_broken, about: say a tool is damaged}
actions:
  - {name: who_has, about: ask who currently holds a tool}
turns:
  - {user: "signing some tools out", did: [sign_out]}
  - {asked: clock_no, user: "2284", set: {clock_no: "2284"}}
  - {asked: tools, state: {clock_no: "2284"}, user: "torque wrench", add: {tools: [torque wrench]}}
  - {asked: work_order, state: {clock_no: "2284", tools: [torque wrench]}, user: "WO-6619", set: {work_order: WO-6619}}
  - {asked: due_back, state: {tools: [torque wrench], work_order: WO-6619}, user: "I'll have it back by 2pm", set: {due_back: 2pm}}
  - {user: "I'm returning my tools", did: [hand_back]}
  - {system: "Locker 4 is open.", user: "thanks", did: [thank]}
  - {user: "need bore gauge + tap set, job 7702, clock 915", add: {tools: [bore gauge, tap set]}, set: {work_order: "7702", clock_no: "915"}, did: [sign_out]}
  - {user: "Badge 3340 here, the mag drill started smoking halfway through job 8120", set: {clock_no: "3340", work_order: "8120"}, add: {tools: [mag drill]}, did: [report_broken]}
  - {asked: work_order, state: {clock_no: "915"}, user: "5581 til 4:30", set: {work_order: "5581", due_back: "4:30"}}
  - {asked: tools, state: {clock_no: "118"}, user: "rivet gun, deburrer, calipers, back at noon", add: {tools: [rivet gun, deburrer, calipers]}, set: {due_back: noon}}
  - {asked: due_back, state: {clock_no: "915", work_order: "7702"}, user: "7720 I meant", set: {work_order: "7720"}}
  - {system: "Got it.", state: {work_order: WO-6619, due_back: 2pm}, user: "job's bigger than I thought, more like 5pm", set: {due_back: 5pm}}
  - {system: "Rivet gun, deburrer and calipers until noon. OK?", state: {clock_no: "118", tools: [rivet gun, deburrer, calipers], work_order: "4410", due_back: noon}, user: "no, got my own calipers", remove: {tools: [calipers]}, did: [negate]}
  - {system: "Torque wrench on WO-6619 until 5pm. OK?", state: {clock_no: "2284", tools: [torque wrench], work_order: WO-6619, due_back: 5pm}, user: "that's the ticket", did: [affirm]}
  - {asked: tools, state: {clock_no: "3340"}, user: "not the grinder this time. hmm what was it he asked for"}
  - {asked: work_order, state: {clock_no: "118"}, user: "it's for cell 12, they haven't raised one yet"}
  - {asked: work_order, state: {tools: [bore gauge, tap set]}, user: "chuck in a die holder too", add: {tools: [die holder]}}
  - {system: "That one is already out.", user: "who's walked off with it then", did: [who_has]}
  - {system: "Your shift ends at 22:00. Due back then?", state: {clock_no: "915", work_order: "5581"}, user: "works for me", take: {due_back: "22:00"}, did: [affirm]}
---
task: Apply for a hot work permit in a plant
slots:
  - {name: activity, about: kind of hot work, values: [welding, grinding, cutting, brazing, soldering], ask: "What kind of hot work?"}
  - {name: area, about: where in the plant, ask: "Where?"}
  - {name: worker, about: person doing the work, ask: "Who's doing the work?"}
  - {name: fire_watch, about: person watching for fire, ask: "Who is the fire watch?"}
  - {name: begin, about: start time, type: time, ask: "Start time?"}
  - {name: lasting, about: how long it takes, type: duration, ask: "How long will it take?"}
  - {name: gas_tested, about: atmosphere has been tested, values: ["yes", "no"], ask: "Has a gas test been done?"}
actions:
  - {name: isolate_detectors, about: user asks for smoke detectors to be switched off}
  - {name: ask_precautions, about: user asks which precautions are required}
turns:
  - {user: "Hi I need a hot work permit"}
  - {asked: activity, user: "welding", set: {activity: welding}}
  - {asked: area, state: {activity: welding}, user: "boiler house", set: {area: boiler house}}
  - {asked: worker, state: {activity: welding, area: boiler house}, user: "Stefan Rusu", set: {worker: Stefan Rusu}}
  - {asked: fire_watch, state: {area: boiler house, worker: Stefan Rusu}, user: "Amy will be the fire watch.", set: {fire_watch: Amy}}
  - {asked: lasting, state: {begin: 9am}, user: "three hours", set: {lasting: three hours}}
  - {asked: gas_tested, state: {begin: 9am, lasting: three hours}, user: "Yes", set: {gas_tested: "yes"}}
  - {user: "grinding, tank farm, 13:00, 45 min", set: {activity: grinding, area: tank farm, begin: "13:00", lasting: 45 min}}
  - {asked: worker, state: {activity: cutting}, user: "Neil's watching while Ibrahim does the torch work", set: {fire_watch: Neil, worker: Ibrahim}}
  - {user: "Carla is going to be brazing some pipe in Building 7 from half eight, and the sniffer's already been round and read zero.", set: {worker: Carla, activity: brazing, area: Building 7, begin: half eight, gas_tested: "yes"}}
  - {asked: begin, state: {activity: soldering}, user: "2 hrs from 2pm", set: {lasting: 2 hrs, begin: 2pm}}
  - {asked: begin, state: {worker: Stefan Rusu, fire_watch: Amy}, user: "Amy's ticket has lapsed so Con will stand in", set: {fire_watch: Con}}
  - {asked: gas_tested, state: {begin: "13:00", lasting: 45 min}, user: "push it back to 14:30", set: {begin: "14:30"}}
  - {system: "Welding in the boiler house at 9am. Send to the issuer?", state: {activity: welding, area: boiler house, worker: Stefan Rusu, fire_watch: Con, begin: 9am, lasting: three hours, gas_tested: "yes"}, user: "all present and correct", did: [affirm]}
  - {system: "Neil cutting, Ibrahim on fire watch. Send to the issuer?", state: {activity: cutting, area: yard, worker: Neil, fire_watch: Ibrahim, begin: 11am, lasting: an hour, gas_tested: "yes"}, user: "No. Ibrahim cuts, Neil watches", set: {worker: Ibrahim, fire_watch: Neil}, did: [negate]}
  - {asked: activity, user: "just painting"}
  - {asked: gas_tested, state: {area: tank farm}, user: "nights might have, I'd need to ask"}
  - {asked: fire_watch, state: {area: Building 7, worker: Carla}, user: "Joe. There's a smoke head right above her that'll need knocking off", set: {fire_watch: Joe}, did: [isolate_detectors]}
  - {asked: lasting, state: {worker: Carla, fire_watch: Joe}, user: "Joe's been pulled onto something else, leave that empty for now", clear: [fire_watch]}
  - {asked: area, state: {activity: grinding}, user: "do we need blankets and screens up for this?", did: [ask_precautions]}
