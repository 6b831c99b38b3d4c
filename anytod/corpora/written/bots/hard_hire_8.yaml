task: Book a farm contractor for field work
slots:
  - {name: operation, about: field operation, values: [ploughing, sowing, spraying, muck spreading, baling, combining, hedge cutting], ask: "What's the job?"}
  - {name: terrain, about: lie of the land, values: [flat, sloping, boggy, stony], ask: "What's the ground like?"}
  - {name: area, about: area to be worked, ask: "How much ground?"}
  - {name: fields, about: number of fields, type: integer, ask: "How many fields?"}
  - {name: earliest, about: first day the work can begin, type: date, ask: "When can we start?"}
  - {name: deadline, about: day the work must be over, ask: "When must it be done?"}
  - {name: own_diesel, about: whether the farmer supplies fuel, values: ["yes", "no"], ask: "Will you supply the diesel?"}
goals:
  - {name: book_work, about: user wants field work done}
  - {name: query_bill, about: user disputes an invoice}
  - {name: seek_job, about: user wants employment with the contractor}
actions:
  - {name: ask_rate, about: user asks the charge per acre}
  - {name: ask_gate_width, about: user asks what access the machines need}
  - {name: ask_night, about: user asks about working after dark}
turns:
  - {asked: operation, user: "getting the seed in the ground", set: {operation: sowing}}
  - {user: "slurry tank's full to the brim, can you come and put it on 40 acres", set: {operation: muck spreading, area: 40 acres}, did: [book_work]}
  - {asked: terrain, user: "level as a billiard table", set: {terrain: flat}}
  - {asked: fields, user: "3, all on the side of a steep bank", set: {fields: "3", terrain: sloping}}
  - {asked: operation, user: "It's cut and dried already, just wants rolling up into big rounds", set: {operation: baling}}
  - {asked: operation, user: "digging a drainage ditch"}
  - {asked: terrain, user: "it's not boggy anyway"}
  - {asked: earliest, user: "must be in the shed by Sunday and it won't be fit before Thursday", set: {deadline: Sunday, earliest: Thursday}}
  - {user: "need you for plowing 25 ha 4 fields from 10 Oct", set: {operation: ploughing, area: 25 ha, fields: "4", earliest: 10 Oct}, did: [book_work]}
  - {asked: area, user: "60 acres in five blocks, full of rocks", set: {area: 60 acres, fields: five, terrain: stony}}
  - {asked: deadline, state: {earliest: 2 Aug}, user: "14 Aug, and you can fill up from our tank", set: {deadline: 14 Aug, own_diesel: "yes"}}
  - {asked: area, user: "We farm 300 acres but this is only 85 acres of it", set: {area: 85 acres}}
  - {asked: own_diesel, state: {earliest: Monday, deadline: Friday}, user: "cattle won't be off it Monday, come Wednesday", set: {earliest: Wednesday}}
  - {asked: own_diesel, user: "bring your own and put it on the bill", set: {own_diesel: "no"}}
  - {asked: deadline, state: {operation: hedge cutting}, user: "fit it in whenever, there's no hurry", set: {deadline: dontcare}}
  - {user: "You've charged me for more than was ever done", did: [query_bill]}
  - {user: "any seats going for harvest? ive got my tractor ticket", did: [seek_job]}
  - {asked: fields, user: "will you get through a 10 foot opening, and do you keep going under lights", did: [ask_gate_width, ask_night]}
  - {user: "now then"}
  - {system: "Spraying 40 acres from Tuesday. Shall I put you down?", state: {operation: spraying, area: 40 acres, earliest: Tuesday}, user: "aye, if the wind drops"}
---
task: Order farm sample testing
slots:
  - {name: sample, about: What is being tested, values: [soil, water, forage, leaf, dung, milk], ask: "What would you like tested?"}
  - {name: report_by, about: How the results are sent, values: [email, post, phone call, text message], ask: "Results by email, post, phone call or text message?"}
  - {name: count, about: Number of samples, type: integer, ask: "How many samples?"}
  - {name: taken_on, about: Date the samples are taken, type: date, ask: "When were they taken?"}
  - {name: results_by, about: Date the results are needed, type: date, ask: "When do you need results?"}
  - {name: advice, about: Whether an adviser should interpret the results, values: ["yes", "no"], ask: "Would you like an adviser's recommendations?"}
  - {name: client_id, about: Client reference}
actions:
  - {name: ask_how_sample, about: Asks how to take a sample}
  - {name: ask_storage, about: Asks how to keep samples before sending}
  - {name: ask_address, about: Asks where to send samples}
  - {name: ask_accredited, about: Asks whether the lab is accredited}
turns:
  - {asked: sample, user: "the dirt from my maize plot", set: {sample: soil}}
  - {user: "Good day, I have 4 bags of silage and hay for analysis", set: {count: "4", sample: forage}}
  - {asked: report_by, user: "a printed letter, I have no computer", set: {report_by: post}}
  - {asked: count, user: "ten, it is droppings from the calves", set: {count: ten, sample: dung}}
  - {asked: report_by, user: "Not email. Let somebody ring me", set: {report_by: phone call}}
  - {asked: sample, user: "eggs"}
  - {asked: sample, user: "Should milk be kept in the fridge until it goes?", did: [ask_storage]}
  - {asked: taken_on, user: "I must know by 30 March; we drew them 18 March", set: {results_by: 30 March, taken_on: 18 March}}
  - {user: "KE-20931 leaf x6 picked today sms me", set: {client_id: KE-20931, sample: leaf, count: "6", taken_on: today, report_by: text message}}
  - {asked: results_by, state: {count: "3"}, user: "next Friday, and I added some bottles so 5 in total", set: {results_by: next Friday, count: "5"}}
  - {asked: count, user: "2 from the river the cows drink, on account F118", set: {count: "2", sample: water, client_id: F118}}
  - {asked: count, user: "I dug 20 holes but mixed them into 4", set: {count: "4"}}
  - {asked: advice, state: {taken_on: Monday, results_by: Friday}, user: "My worker says he collected them on Sunday in fact", set: {taken_on: Sunday}}
  - {asked: advice, user: "The figures alone will mean nothing to me", set: {advice: "yes"}}
  - {asked: report_by, user: "Any way is fine. Just the raw numbers, I am an agronomist myself", set: {report_by: dontcare, advice: "no"}}
  - {asked: taken_on, state: {sample: soil}, user: "Not yet. How deep must I dig?", did: [ask_how_sample]}
  - {asked: results_by, user: "what do I write on the parcel, and will the export board recognise your results", did: [ask_address, ask_accredited]}
  - {asked: sample, user: "Do you sell fertiliser also?"}
  - {system: "4 soil samples, results by email. Is that correct?", state: {count: "4", sample: soil, report_by: email}, user: "You have captured it well", did: [affirm]}
  - {system: "Shall I add the trace element panel?", user: "Let it remain as it is", did: [negate]}
---
task: Order livestock feed for delivery
slots:
  - {name: livestock, about: animals being fed, values: [cattle, sheep, pigs, poultry, horses], ask: "What are you feeding?"}
  - {name: form, about: form of the feed, values: [pellets, meal, whole grain, lick block], ask: "Pellets, meal, whole grain or lick block?"}
  - {name: packing, about: how it is packed, values: [small bags, tote bag, bulk], ask: "How do you want it packed?"}
  - {name: quantity, about: amount to deliver, ask: "How much do you need?"}
  - {name: deliver_to, about: place of delivery, ask: "Where's it going?"}
  - {name: bill_to, about: name or place on the invoice, ask: "Who do we bill?"}
  - {name: forklift, about: farm can unload pallets itself, values: ["yes", "no"], ask: "Can you unload pallets?"}
goals:
  - {name: order, about: place a feed order}
  - {name: bad_batch, about: complain about feed quality}
actions:
  - {name: ask_protein, about: asks the protein content}
  - {name: ask_shelf_life, about: asks how long it keeps}
  - {name: ask_volume_price, about: asks about discounts on larger orders}
  - {name: human, about: wants a person at the mill}
turns:
  - {asked: livestock, user: "hogs", set: {livestock: pigs}}
  - {user: "Running low, send 3 tons for my Angus steers", set: {quantity: 3 tons, livestock: cattle}, did: [order]}
  - {asked: form, user: "ground up fine like flour", set: {form: meal}}
  - {asked: quantity, user: "8 ton, loose, auger it straight into the bin", set: {quantity: 8 ton, packing: bulk}}
  - {asked: packing, user: "no tote, sacks I can carry on my shoulder", set: {packing: small bags}}
  - {asked: livestock, user: "catfish"}
  - {asked: form, user: "how long do the pellets stay good?", did: [ask_shelf_life]}
  - {asked: deliver_to, user: "Hoyt Brothers LLC is paying, dump it at Sand Creek Farm", set: {bill_to: Hoyt Brothers LLC, deliver_to: Sand Creek Farm}}
  - {user: "order: broilers pellets 1500 lbs tote 88 Ridge Rd", set: {livestock: poultry, form: pellets, quantity: 1500 lbs, packing: tote bag, deliver_to: 88 Ridge Rd}, did: [order]}
  - {asked: bill_to, state: {quantity: 2 tons}, user: "Arlene Yoder, and go ahead and make it 4 tons", set: {bill_to: Arlene Yoder, quantity: 4 tons}}
  - {asked: form, user: "the last one, it's for the ewes", set: {form: lick block, livestock: sheep}}
  - {asked: quantity, user: "got 500 lb left in the bin, bring me 2000 lb", set: {quantity: 2000 lb}}
  - {asked: forklift, state: {deliver_to: Maple Dairy, bill_to: Maple Dairy}, user: "invoice stays but haul it to Eastfield Barn", set: {deliver_to: Eastfield Barn}}
  - {asked: forklift, user: "got forks on the loader tractor", set: {forklift: "yes"}}
  - {asked: deliver_to, user: "Birch Hollow. all we've got to unload with is a wheelbarrow", set: {deliver_to: Birch Hollow, forklift: "no"}}
  - {user: "last load was green with mold and they won't touch it. put Dale on", did: [bad_batch, human]}
  - {asked: quantity, user: "any break if I take a whole semi load?", did: [ask_volume_price]}
  - {asked: packing, user: "my granddaughter's got a recital tonight", did: [off_topic]}
  - {system: "3 tons of pellets to Sand Creek Farm. Send it?", state: {quantity: 3 tons, form: pellets, deliver_to: Sand Creek Farm}, user: "ten-four, roll it", did: [affirm]}
  - {system: "We're out of pellets. Would meal do?", state: {form: pellets}, user: "they'd just waste it, I'll wait", did: [negate]}
---
task: Hire seasonal farm workers through an agency
slots:
  - {name: work, about: "What work will they do?", values: [picking, pruning, planting, weeding, packing, milking], ask: "What work is it?"}
  - {name: crop, about: "Which crop is it?", values: [berries, grapes, citrus, vegetables, nuts, flowers], ask: "Which crop?"}
  - {name: workers, about: "How many labourers?", type: integer, ask: "How many workers?"}
  - {name: supervisors, about: "How many supervisors?", type: integer, ask: "How many supervisors?"}
  - {name: shift_start, about: "When does the shift begin?", type: time, ask: "When does the shift start?"}
  - {name: shift_end, about: "When does the shift end?", ask: "When does it end?"}
  - {name: housing, about: "Does the farm provide housing?", values: ["yes", "no"], ask: "Can you house them?"}
  - {name: pay, about: "What is the hourly pay?", type: money}
actions:
  - {name: ask_fee, about: user asks what the agency charges}
  - {name: ask_right_to_work, about: user asks if workers' legal status is checked}
  - {name: ask_no_show, about: user asks what happens if a worker does not turn up}
  - {name: ask_experience, about: user asks how experienced the workers are}
turns:
  - {asked: crop, user: "lemons and mandarins", set: {crop: citrus}}
  - {user: "I need 12 persons for cut back the vines of our Tempranillo in winter", set: {workers: "12", work: pruning, crop: grapes}}
  - {asked: work, user: "putting the produce in boxes in the warehouse", set: {work: packing}}
  - {asked: workers, user: "20, is for the almonds", set: {workers: "20", crop: nuts}}
  - {asked: work, user: "no harvest yet, only to pull the bad herbs between the rows", set: {work: weeding}}
  - {asked: crop, user: "tobacco"}
  - {asked: work, user: "hard work, in the sun"}
  - {asked: workers, user: "2 foremen and 35 hands", set: {supervisors: "2", workers: "35"}}
  - {asked: shift_start, user: "we stop at 14:00 for the heat, so they clock in 6:30", set: {shift_end: "14:00", shift_start: "6:30"}}
  - {user: "picking strawberries 18 people 7am-3pm €11", set: {work: picking, crop: berries, workers: "18", shift_start: 7am, shift_end: 3pm, pay: "€11"}}
  - {asked: supervisors, state: {workers: "10"}, user: "one, and we have bunkhouse with beds for all", set: {supervisors: one, housing: "yes"}}
  - {system: "What hourly pay do you offer?", asked: pay, user: "my neighbour gives 9 euros, I give 10.50 euros", set: {pay: 10.50 euros}}
  - {asked: housing, state: {shift_start: "7", shift_end: "15"}, user: "sorry, they go home at 16", set: {shift_end: "16"}}
  - {asked: housing, user: "they must find a room in the village", set: {housing: "no"}}
  - {asked: shift_start, user: "the hour is indifferent to me", set: {shift_start: dontcare}}
  - {asked: workers, user: "all have their papers in order? and what is your cut", did: [ask_right_to_work, ask_fee]}
  - {asked: shift_end, user: "5pm. if one stays in bed you send other?", set: {shift_end: 5pm}, did: [ask_no_show]}
  - {user: "buenas"}
  - {system: "20 workers for planting. Shall I send the request?", state: {workers: "20", work: planting}, user: "of course, the seedlings cannot wait", did: [affirm]}
  - {system: "I can supply only 8 this week. Will you take them?", state: {workers: "20"}, user: "ok I ask my father and tell you later"}
---
task: Get a quote for farm fencing
slots:
  - {name: fence, about: fence type, values: [electric, barbed wire, netting, post and rail, stone wall], ask: "What type of fence?"}
  - {name: keeps, about: animal it must hold in or out, values: [cattle, sheep, horses, deer, rabbits, pigs], ask: "Which animals is it for?"}
  - {name: run, about: total length, ask: "How long is the run?"}
  - {name: height, about: fence height, ask: "How high?"}
  - {name: field_gates, about: number of vehicle gates, type: integer, ask: "How many vehicle gates?"}
  - {name: foot_gates, about: number of pedestrian gates, type: integer, ask: "How many pedestrian gates?"}
  - {name: remove_old, about: old fence to be removed, values: ["yes", "no"], ask: "Is there an old fence for us to remove?"}
actions:
  - {name: ask_lifespan, about: how long it lasts}
  - {name: ask_guarantee, about: warranty}
  - {name: ask_grants, about: subsidies available}
  - {name: ask_survey, about: request a site visit}
  - {name: restart, about: start over}
turns:
  - {asked: fence, user: "the sort that gives them a zap", set: {fence: electric}}
  - {user: "Roe and muntjac are stripping my young trees, I need 600m fenced", set: {keeps: deer, run: 600m}}
  - {asked: keeps, user: "Friesian heifers", set: {keeps: cattle}}
  - {asked: run, user: "250 yards, in that square wire mesh", set: {run: 250 yards, fence: netting}}
  - {asked: fence, user: "No wire near my thoroughbreds. Timber uprights with three bars across", set: {fence: post and rail, keeps: horses}}
  - {asked: keeps, user: "ostriches, believe it or not"}
  - {asked: fence, user: "how many years would I get out of barbed wire?", did: [ask_lifespan]}
  - {asked: run, user: "4 ft tall by 900 ft", set: {height: 4 ft, run: 900 ft}}
  - {asked: field_gates, user: "one to walk through and three for the tractor", set: {foot_gates: one, field_gates: three}}
  - {user: "sheep drystone 80 metres 1.4m high", set: {keeps: sheep, fence: stone wall, run: 80 metres, height: 1.4m}}
  - {asked: height, state: {run: 300m}, user: "1.2m, and the rotten one that's there needs ripping out", set: {height: 1.2m, remove_old: "yes"}}
  - {asked: height, user: "they cleared the 5 foot one easily so 7 foot", set: {height: 7 foot}}
  - {asked: remove_old, state: {field_gates: "2", foot_gates: "2"}, user: "forgot the footpath crosses twice more, so 4 for the ramblers", set: {foot_gates: "4"}}
  - {asked: remove_old, user: "it's never been fenced", set: {remove_old: "no"}}
  - {asked: fence, state: {keeps: pigs}, user: "don't mind what, so long as they stay put", set: {fence: dontcare}}
  - {asked: run, user: "easier if someone comes and walks it with me", did: [ask_survey]}
  - {asked: foot_gates, user: "2. Will the government chip in? And do you come back free if it falls over?", set: {foot_gates: "2"}, did: [ask_grants, ask_guarantee]}
  - {asked: keeps, user: "my nephew Grant's just got engaged", did: [off_topic]}
  - {system: "600m of deer netting with 2 gates. Shall I price that up?", state: {run: 600m, keeps: deer, fence: netting, field_gates: "2"}, user: "that's the ticket", did: [affirm]}
  - {system: "The quote is £9,400. Do you want to go ahead?", user: "you're having a laugh, forget it", did: [negate]}
---
task: Book produce into a co-operative's cold store
slots:
  - {name: produce, about: what the member is storing, values: [potatoes, onions, apples, leafy greens, dairy, meat], ask: "What are you storing?"}
  - {name: container, about: what it is packed in, values: [sacks, crates, cartons, loose], ask: "Sacks, crates, cartons or loose?"}
  - {name: weight, about: total weight, ask: "What's the total weight?"}
  - {name: in_date, about: day it goes into the store, type: date, ask: "When are you bringing it?"}
  - {name: out_date, about: day it leaves the store, type: date, ask: "When will you take it out?"}
  - {name: member, about: whether the user belongs to the co-operative, values: ["yes", "no"], ask: "Are you a member?"}
  - {name: lot, about: lot number of stored produce}
goals:
  - {name: store, about: user wants to put produce into the store}
  - {name: withdraw, about: user wants to take produce out}
  - {name: sell, about: user wants the co-operative to find a buyer}
actions:
  - {name: ask_power_cut, about: user asks about backup power}
  - {name: ask_spoilage, about: user asks about compensation for spoiled goods}
  - {name: ask_fee, about: user asks the storage fee}
turns:
  - {asked: produce, user: "spuds", set: {produce: potatoes}}
  - {user: "abeg I get spinach and lettuce wey I wan keep for una cold room", set: {produce: leafy greens}, did: [store]}
  - {asked: container, user: "in jute bags", set: {container: sacks}}
  - {asked: weight, user: "300kg of cheese and yoghurt", set: {weight: 300kg, produce: dairy}}
  - {asked: container, user: "not packed in anything, just heaped on the truck", set: {container: loose}}
  - {asked: produce, user: "mangoes"}
  - {asked: container, user: "Do you lend out crates?"}
  - {asked: in_date, user: "It leaves 28 Feb, it enters 9 Dec", set: {out_date: 28 Feb, in_date: 9 Dec}}
  - {user: "space needed Granny Smiths 2 tonnes cardboard boxes tomorrow", set: {produce: apples, weight: 2 tonnes, container: cartons, in_date: tomorrow}, did: [store]}
  - {asked: out_date, state: {in_date: Monday, weight: 500 kg}, user: "1 April, and the scale says 560 kg after all", set: {out_date: 1 April, weight: 560 kg}}
  - {asked: produce, user: "Beef and mutton, 150 kilos. I've paid my dues to the co-op since 2015", set: {produce: meat, weight: 150 kilos, member: "yes"}}
  - {asked: weight, user: "Harvest was 9 tons, I sold some, 6 tons is coming to you", set: {weight: 6 tons}}
  - {asked: member, state: {in_date: 4 May, out_date: 4 July}, user: "Lorry has broken down, we can only reach you 7 May", set: {in_date: 7 May}}
  - {asked: member, user: "I keep meaning to join", set: {member: "no"}}
  - {user: "coming Saturday with a pickup to carry L-0492 home", set: {out_date: Saturday, lot: L-0492}, did: [withdraw]}
  - {user: "Prices are up, do you know anybody who would take my onions off me?", set: {produce: onions}, did: [sell]}
  - {asked: out_date, user: "when light goes off do you have generator? who pays if it rots", did: [ask_power_cut, ask_spoilage]}
  - {asked: weight, user: "wait small, network is bad"}
  - {system: "2 tonnes of apples from Monday. Shall I reserve the space?", state: {weight: 2 tonnes, produce: apples, in_date: Monday}, user: "no wahala, go ahead", did: [affirm]}
  - {system: "Only the warmer chamber has room. Will you take it?", user: "everything would spoil there, I'll look elsewhere", did: [negate]}
