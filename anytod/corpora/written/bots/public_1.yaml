task: Book a council bulky waste collection
slots:
  - {name: items, about: large things to be taken away, many: true, ask: "What needs collecting?"}
  - {name: address, about: where the crew collects from, ask: "What's the address?"}
  - {name: collection_day, about: day of the collection, type: date, ask: "Which day would you like?"}
  - {name: left_at, about: where the items will be left, values: [kerbside, front garden, driveway, back lane], ask: "Where will you leave them?"}
  - {name: concession, about: whether the resident gets a means-tested benefit, values: ["yes", "no"], ask: "Do you get a means-tested benefit?"}
actions:
  - {name: ask_charge, about: user asks what the collection costs}
  - {name: cancel_collection, about: user calls the collection off}
turns:
  - {user: "Morning"}
  - {user: "sofa + fridge, 14 Tanner Row, thurs", add: {items: [sofa, fridge]}, set: {address: 14 Tanner Row, collection_day: thurs}}
  - {asked: items, user: "mattress", add: {items: [mattress]}}
  - {asked: address, state: {items: [mattress]}, user: "82 Orchard Way", set: {address: 82 Orchard Way}}
  - {asked: collection_day, state: {items: [mattress], address: 82 Orchard Way}, user: "Next Tuesday please.", set: {collection_day: Next Tuesday}}
  - {asked: concession, state: {items: [wardrobe], address: 3 Kiln Close, collection_day: Friday, left_at: driveway}, user: "nope", set: {concession: "no"}}
  - {user: "How much do you charge for a collection?", did: [ask_charge]}
  - {system: "Booked. Put it out by 6am.", user: "thanks, bye", did: [thank, goodbye]}
  - {user: "We're clearing out my late father's place at 7 Beacon Hill and there's a wardrobe and a chest freezer that I could drag onto the drive for 12 May.", add: {items: [wardrobe, chest freezer]}, set: {address: 7 Beacon Hill, left_at: driveway, collection_day: 12 May}}
  - {asked: collection_day, state: {items: [cooker], address: 5 Mill Lane}, user: "monday, itll be at the kerb", set: {collection_day: monday, left_at: kerbside}}
  - {asked: address, state: {items: [armchair]}, user: "im on pension credit btw. 41 Holly Grove", set: {concession: "yes", address: 41 Holly Grove}}
  - {asked: left_at, state: {items: [cooker], address: 5 Mill Lane, collection_day: monday}, user: "sorry make that wednesday", set: {collection_day: wednesday}}
  - {asked: collection_day, state: {items: [desk], address: 19 Park View}, user: "typo, it's 91 Park View", set: {address: 91 Park View}}
  - {system: "A desk from the kerb at 91 Park View on Friday. Book it?", state: {items: [desk], address: 91 Park View, collection_day: Friday, left_at: kerbside, concession: "no"}, user: "the sooner I see the back of it the better, go on", did: [affirm]}
  - {system: "A cooker from your driveway on Monday. Book it?", state: {items: [cooker], address: 5 Mill Lane, collection_day: Monday, left_at: driveway, concession: "no"}, user: "yes if it's cheap. what's the fee?", did: [ask_charge]}
  - {asked: left_at, state: {items: [bed frame], address: 2 Castle Court, collection_day: Friday}, user: "it's up in the loft, they'd have to come in for it"}
  - {asked: collection_day, state: {items: [sofa], address: 14 Tanner Row}, user: "well Friday's no good"}
  - {asked: collection_day, state: {items: [sofa, fridge], address: 14 Tanner Row}, user: "neighbour's having the fridge, but there's a carpet to go as well", add: {items: [carpet]}, remove: {items: [fridge]}}
  - {system: "Thursday is full. I have Saturday, would that do?", state: {items: [sofa], address: 14 Tanner Row}, user: "that'll do nicely", take: {collection_day: Saturday}, did: [affirm]}
  - {asked: concession, state: {items: [sofa], address: 14 Tanner Row, collection_day: Saturday, left_at: kerbside}, user: "oh, my son's just taken it to the tip so no need to send anyone", did: [cancel_collection]}
---
task: Help residents with their household bins
slots:
  - {name: bin, about: Bin, values: [general waste, recycling, garden waste, food caddy, glass box], ask: "Which bin is it?"}
  - {name: postcode, about: Postcode, ask: "What's your postcode?"}
  - {name: house_number, about: House number, ask: "And the house number?"}
  - {name: occupants, about: People in the household, type: integer, ask: "How many people live there?"}
goals:
  - {name: report_missed, about: Report a bin that was not emptied}
  - {name: replace_bin, about: Replace a lost or broken bin}
  - {name: bigger_bin, about: Apply for a larger bin}
actions:
  - {name: ask_collection_day, about: Asks when bins are collected}
turns:
  - {user: "My bin wasn't emptied.", did: [report_missed]}
  - {user: "I need a replacement bin", did: [replace_bin]}
  - {asked: bin, user: "recycling", set: {bin: recycling}}
  - {asked: postcode, state: {bin: recycling}, user: "LS7 4QX", set: {postcode: LS7 4QX}}
  - {asked: house_number, state: {bin: recycling, postcode: LS7 4QX}, user: "6", set: {house_number: "6"}}
  - {asked: occupants, state: {bin: general waste, postcode: M19 2TT, house_number: "40"}, user: "6", set: {occupants: "6"}}
  - {user: "when's bin day", did: [ask_collection_day]}
  - {user: "lorry sailed straight past our garden waste again. no 23, NE4 9LP", set: {bin: garden waste, house_number: "23", postcode: NE4 9LP}, did: [report_missed]}
  - {user: "There are seven of us at number 4 now and the general waste is overflowing by the weekend, could we go up a size?", set: {occupants: seven, house_number: "4", bin: general waste}, did: [bigger_bin]}
  - {asked: postcode, state: {bin: glass box}, user: "118, bs5 0ar", set: {house_number: "118", postcode: bs5 0ar}}
  - {user: "food caddy lid snapped off need new one CV2 3HN", set: {bin: food caddy, postcode: CV2 3HN}, did: [replace_bin]}
  - {system: "Thanks, I have all that.", state: {bin: general waste, postcode: M19 2TT, house_number: "40", occupants: "6"}, user: "7 actually, forgot the baby", set: {occupants: "7"}}
  - {asked: postcode, state: {bin: recycling}, user: "wait not that one, the one for grass cuttings", set: {bin: garden waste}}
  - {system: "Missed recycling at 6, LS7 4QX. Send the report?", state: {bin: recycling, postcode: LS7 4QX, house_number: "6"}, user: "no we're 6a, 6 is downstairs", set: {house_number: 6a}, did: [negate]}
  - {system: "A new glass box for 118, BS5 0AR. Order it?", state: {bin: glass box, postcode: BS5 0AR, house_number: "118"}, user: "sure, just let me look round the back first in case it's blown there"}
  - {asked: bin, user: "the yellow clinical sharps one"}
  - {asked: house_number, state: {bin: recycling, postcode: NE4 9LP}, user: "funny how number 25 always gets done"}
  - {asked: postcode, state: {bin: food caddy}, user: "S10 1DE. and which night should I be putting it out?", set: {postcode: S10 1DE}, did: [ask_collection_day]}
  - {asked: house_number, state: {bin: glass box, postcode: S10 1DE}, user: "scrub that postcode, it's my old one. I'll have to look up the new one", clear: [postcode]}
  - {asked: bin, user: "who do you reckon will win the league", did: [off_topic]}
---
task: Report a road defect to the county
slots:
  - {name: defect, about: "What is wrong with the road?", values: [pothole, blocked drain, faded markings, damaged sign, broken guardrail, cracked sidewalk, sunken manhole, debris, ice, washed-out shoulder, signal out], ask: "What's the problem?"}
  - {name: street, about: "Which street is the defect on?", ask: "Which street is it on?"}
  - {name: cross_street, about: "What is the nearest cross street?", ask: "What's the nearest cross street?"}
  - {name: width, about: "How wide is the damaged area?"}
  - {name: dangerous, about: "Is it an immediate danger?", values: ["yes", "no"], ask: "Is it an immediate danger?"}
actions:
  - {name: send_photo, about: "Does the user want to attach a picture?"}
  - {name: claim_damage, about: "Does the user want compensation for vehicle damage?"}
  - {name: ask_repair_time, about: "Is the user asking how soon it will be fixed?"}
turns:
  - {asked: defect, user: "Pothole", set: {defect: pothole}}
  - {asked: street, state: {defect: pothole}, user: "Juniper Avenue", set: {street: Juniper Avenue}}
  - {asked: cross_street, state: {defect: pothole, street: Juniper Avenue}, user: "Fulton", set: {cross_street: Fulton}}
  - {asked: dangerous, state: {defect: debris, street: Route 9, cross_street: Dairy Road}, user: "Yes", set: {dangerous: "yes"}}
  - {user: "I'd like to report a blocked drain.", set: {defect: blocked drain}}
  - {system: "Thanks, I've noted the location.", user: "Can I attach a picture?", did: [send_photo]}
  - {system: "Your report number is 55-1902.", user: "Appreciate it", did: [thank]}
  - {user: "pothole on Delmar by 8th St, about 3 feet across", set: {defect: pothole, street: Delmar, cross_street: 8th St, width: 3 feet}}
  - {user: "Just past where Alder Lane comes in, on Quarry Road, the lines have worn so thin you can barely see them.", set: {cross_street: Alder Lane, street: Quarry Road, defect: faded markings}}
  - {asked: street, state: {defect: signal out}, user: "on Grand at Pierce, somebody's gonna get killed any minute", set: {street: Grand, cross_street: Pierce, dangerous: "yes"}}
  - {user: "cracked sidewalk, Linden Ct, not dangerous", set: {defect: cracked sidewalk, street: Linden Ct, dangerous: "no"}}
  - {asked: dangerous, state: {defect: pothole, street: Delmar, cross_street: Fulton}, user: "I said Fulton but I meant Fremont", set: {cross_street: Fremont}}
  - {asked: dangerous, state: {defect: pothole, street: Delmar, cross_street: 8th St, width: 3 feet}, user: "went back and looked, closer to 5 feet", set: {width: 5 feet}}
  - {system: "Debris on Route 9 near Dairy Road. Submit it?", state: {defect: debris, street: Route 9, cross_street: Dairy Road, dangerous: "yes"}, user: "10-4, send it", did: [affirm]}
  - {system: "Pothole on Delmar near Fremont. Submit it?", state: {defect: pothole, street: Delmar, cross_street: Fremont, dangerous: "no"}, user: "Right, because that worked so well the last three times."}
  - {asked: defect, user: "There's a hornet nest hanging over the crosswalk"}
  - {asked: cross_street, state: {defect: ice, street: Ridge Drive}, user: "no clue, I'm just visiting from Toledo"}
  - {asked: dangerous, state: {defect: pothole, street: Delmar, cross_street: Fremont}, user: "it bent my rim and I expect the county to pick up the $240 tab", did: [claim_damage]}
  - {system: "Is the nearest cross street Wabash Avenue?", state: {defect: damaged sign, street: Grand}, user: "that's the one", take: {cross_street: Wabash Avenue}, did: [affirm]}
  - {asked: street, state: {defect: sunken manhole}, user: "Canal Street. How long before a crew gets to it?", set: {street: Canal Street}, did: [ask_repair_time]}
---
task: Residents' parking permits
slots:
  - {name: reg, about: number plate of the car the permit will cover, ask: "What's the registration of the car you want covered?"}
  - {name: old_reg, about: number plate being taken off an existing permit, ask: "Which registration is on the permit now?"}
  - {name: zone, about: parking zone, values: [A, B, C, D, E, F], ask: "Which zone?"}
  - {name: months, about: length of the permit in months, values: ["3", "6", "12"], ask: "3, 6 or 12 months?"}
  - {name: start, about: first day of the permit, type: date, ask: "When should it start?"}
goals:
  - {name: new_permit, about: apply for a first permit}
  - {name: renew_permit, about: renew a permit that is running out}
  - {name: change_vehicle, about: move a permit to another car}
actions:
  - {name: ask_fee, about: asks the price}
  - {name: ask_proof, about: asks which documents are needed}
turns:
  - {user: "I want to renew my permit", did: [renew_permit]}
  - {user: "hello, just moved in and need to apply for a parking permit", did: [new_permit]}
  - {asked: reg, user: "GF21 KLO", set: {reg: GF21 KLO}}
  - {asked: old_reg, state: {reg: GF21 KLO}, user: "hn09 wze", set: {old_reg: hn09 wze}}
  - {asked: zone, state: {reg: GF21 KLO}, user: "d", set: {zone: D}}
  - {asked: months, state: {reg: GF21 KLO, zone: D}, user: "six", set: {months: "6"}}
  - {asked: start, state: {reg: GF21 KLO, zone: D, months: "6"}, user: "It should start on 1 October.", set: {start: 1 October}}
  - {user: "sold RJ14 PPA, bought YT72 BNE, pls swap the permit over from tomorrow", set: {old_reg: RJ14 PPA, reg: YT72 BNE, start: tomorrow}, did: [change_vehicle]}
  - {user: "renewal. zone B, full year, KS66 DDU", set: {zone: B, months: "12", reg: KS66 DDU}, did: [renew_permit]}
  - {asked: reg, user: "MA70 TRV in place of EO11 HJS", set: {reg: MA70 TRV, old_reg: EO11 HJS}}
  - {asked: zone, state: {reg: MA70 TRV}, user: "from monday for 3 months, zone F", set: {start: monday, months: "3", zone: F}}
  - {asked: zone, state: {reg: YT72 BNE, old_reg: RJ14 PPA}, user: "oops YT72 BNF", set: {reg: YT72 BNF}}
  - {asked: start, state: {reg: KS66 DDU, zone: B, months: "12"}, user: "on second thoughts just half a year, we might be moving", set: {months: "6"}}
  - {system: "KS66 DDU, zone B, 6 months from today. Issue it?", state: {reg: KS66 DDU, zone: B, months: "6", start: today}, user: "Not B! C!", set: {zone: C}, did: [negate]}
  - {system: "GF21 KLO, zone D, 12 months from Monday. Issue it?", state: {reg: GF21 KLO, zone: D, months: "12", start: Monday}, user: "can't fault it", did: [affirm]}
  - {asked: months, state: {reg: GF21 KLO, zone: D}, user: "9 months, to match my lease"}
  - {asked: zone, state: {reg: GF21 KLO}, user: "A neighbour did tell me but it's gone clean out of my head"}
  - {asked: start, state: {reg: MA70 TRV, zone: F, months: "3"}, user: "any day, makes no odds", set: {start: dontcare}}
  - {asked: months, state: {reg: MA70 TRV, zone: F}, user: "12. do i have to show you the logbook or a bill or anything", set: {months: "12"}, did: [ask_proof]}
  - {asked: reg, user: "first tell me how badly this is going to hurt my wallet", did: [ask_fee]}
---
task: Join the town council's allotment waiting list
slots:
  - {name: applicant, about: full name of the person who will hold the tenancy, ask: "What's your name?"}
  - {name: co_worker, about: full name of anybody who will share the plot with the tenant, ask: "Who will share the plot with you?"}
  - {name: sites, about: the allotment sites whose lists the applicant wants to be on, many: true, values: [Brook Meadow, Gasworks Lane, Highfield, Old Orchard, Priory, Windmill], ask: "Which sites are you interested in?"}
  - {name: plot_size, about: the size of plot that they would like, values: [quarter, half, full], ask: "Quarter, half or full plot?"}
  - {name: email, about: where we send the offer of a plot, type: email, ask: "What's your email?"}
actions:
  - {name: ask_wait, about: the user wants to know how long the wait is}
  - {name: ask_rules, about: "the user asks what is allowed on a plot, such as sheds, hens or bonfires"}
  - {name: leave_list, about: the user no longer wants an allotment}
turns:
  - {asked: applicant, user: "Maureen Tibbs", set: {applicant: Maureen Tibbs}}
  - {asked: co_worker, state: {applicant: Maureen Tibbs}, user: "Colin Tibbs", set: {co_worker: Colin Tibbs}}
  - {asked: sites, state: {applicant: Femi Ojo}, user: "priory", add: {sites: [Priory]}}
  - {asked: plot_size, state: {applicant: Femi Ojo, sites: [Priory]}, user: "A half plot would be plenty.", set: {plot_size: half}}
  - {asked: email, state: {applicant: Femi Ojo, sites: [Priory], plot_size: half}, user: "femi.ojo@example.com", set: {email: femi.ojo@example.com}}
  - {user: "How long is the waiting list?", did: [ask_wait]}
  - {system: "You're on the list.", user: "Cheerio then", did: [goodbye]}
  - {user: "full plot, Highfield or Windmill, name Ivo Petrov", set: {plot_size: full, applicant: Ivo Petrov}, add: {sites: [Highfield, Windmill]}}
  - {user: "My friend Sal Winters would be digging with me, but please put the tenancy under my name, Ruth Amory, and we'd love Old Orchard.", set: {co_worker: Sal Winters, applicant: Ruth Amory}, add: {sites: [Old Orchard]}}
  - {asked: applicant, user: "dan kerr dkerr@example.com", set: {applicant: dan kerr, email: dkerr@example.com}}
  - {asked: sites, state: {applicant: dan kerr}, user: "gasworks, brook meadow, only a quarter", add: {sites: [Gasworks Lane, Brook Meadow]}, set: {plot_size: quarter}}
  - {asked: plot_size, state: {applicant: Ruth Amory, co_worker: Sal Winters, sites: [Old Orchard]}, user: "she'd want it written properly, Sally Winters", set: {co_worker: Sally Winters}}
  - {asked: email, state: {applicant: Ivo Petrov, sites: [Highfield], plot_size: full}, user: "my back says full is too ambitious. half", set: {plot_size: half}}
  - {system: "Half plot at Priory for Femi Ojo. Add you?", state: {applicant: Femi Ojo, sites: [Priory], plot_size: half, email: femi.ojo@example.com}, user: "only if I can keep chickens there, can I?", did: [ask_rules]}
  - {system: "Quarter plot at Windmill for Dan Kerr. Add you?", state: {applicant: Dan Kerr, sites: [Windmill], plot_size: quarter, email: dkerr@example.com}, user: "stick me on it", did: [affirm]}
  - {asked: sites, state: {applicant: Maureen Tibbs}, user: "the ones behind the cemetery at Crowhurst"}
  - {asked: applicant, user: "Councillor Bright said I should get in touch with you"}
  - {asked: email, state: {applicant: Ivo Petrov, sites: [Highfield, Windmill], plot_size: half}, user: "take Windmill off, too far to walk", remove: {sites: [Windmill]}}
  - {asked: plot_size, state: {applicant: Maureen Tibbs, sites: [Priory]}, user: "whatever comes up first", set: {plot_size: dontcare}}
  - {asked: email, state: {applicant: Maureen Tibbs, co_worker: Colin Tibbs, sites: [Priory], plot_size: half}, user: "Colin's changed his mind so don't put anyone as sharing yet", clear: [co_worker]}
---
task: Report a faulty streetlight
slots:
  - {name: pole, about: pole ID, ask: "What's the number on the pole?"}
  - {name: fault, about: fault, values: [out, flickering, on all day, leaning, exposed wires], ask: "What's wrong with it?"}
  - {name: road, about: road, ask: "Which road?"}
actions:
  - {name: get_updates, about: wants to be told when it is fixed}
  - {name: human, about: wants a staff member}
turns:
  - {user: "g'day"}
  - {asked: pole, user: "SL-4471", set: {pole: SL-4471}}
  - {asked: fault, state: {pole: SL-4471}, user: "flickering", set: {fault: flickering}}
  - {asked: road, state: {pole: SL-4471, fault: flickering}, user: "Banksia Parade", set: {road: Banksia Parade}}
  - {user: "The streetlight near my house is leaning.", set: {fault: leaning}}
  - {asked: pole, user: "Put me through to someone please", did: [human]}
  - {system: "Pole 902 on Wattle Street is out. Lodge it?", state: {pole: "902", fault: out, road: Wattle Street}, user: "yep", did: [affirm]}
  - {user: "Wattle St pole 902 dead as a doornail", set: {road: Wattle St, pole: "902", fault: out}}
  - {user: "Bit of a waste of our rates, the lamp on Coolabah Crescent is still blazing away at lunchtime every day", set: {road: Coolabah Crescent, fault: on all day}}
  - {asked: pole, user: "its outside number 16 Kent Rd, tag says K33", set: {road: Kent Rd, pole: K33}}
  - {asked: fault, user: "cover's off and bare cables hanging out, 7718, Marine Tce", set: {fault: exposed wires, pole: "7718", road: Marine Tce}}
  - {asked: road, state: {pole: K33, fault: out}, user: "K38 sorry, hard to read in the dark", set: {pole: K38}}
  - {asked: road, state: {pole: "902", fault: out}, user: "well not totally out, it keeps blinking on and off", set: {fault: flickering}}
  - {system: "Pole 7718 on Marine Terrace has exposed wires. Lodge it?", state: {pole: "7718", fault: exposed wires, road: Marine Terrace}, user: "yeah nah it's Marine Drive", set: {road: Marine Drive}, did: [negate]}
  - {system: "Pole K38 on Kent Road is out. Lodge it?", state: {pole: K38, fault: out, road: Kent Road}, user: "ok so does that go to council or the power company?"}
  - {asked: fault, state: {pole: "610"}, user: "someone's sprayed graffiti on it"}
  - {asked: pole, user: "walked past it 20 times and never seen a number"}
  - {asked: road, state: {pole: "610", fault: out}, user: "Hume Ave, and flick us a text once it's sorted", set: {road: Hume Ave}, did: [get_updates]}
  - {asked: fault, user: "hang on found the sticker, B2209", set: {pole: B2209}}
  - {asked: road, state: {pole: B2209, fault: leaning}, user: "how long do you roast a leg of lamb for", did: [off_topic]}
---
task: Apply to put a skip or scaffold on the public highway
slots:
  - {name: structure, about: what will stand on the highway, values: [skip, scaffold, hoarding, cherry picker], ask: "What are you putting on the road?"}
  - {name: site, about: address it will stand outside, ask: "Outside which address?"}
  - {name: from_date, about: day it goes up or is dropped off, type: date, ask: "From when?"}
  - {name: to_date, about: day it is removed, type: date, ask: "Until when?"}
  - {name: contractor, about: firm that supplies it, ask: "Which firm is supplying it?"}
  - {name: bays, about: parking bays to suspend, type: integer, ask: "How many parking bays need suspending?"}
  - {name: lit, about: will it carry warning lamps at night, values: ["yes", "no"], ask: "Will it have lamps on at night?"}
  - {name: phone, about: out-of-hours contact, type: phone}
goals:
  - {name: apply, about: user wants a new highway permit}
  - {name: extend, about: user wants more time on a permit they hold}
actions:
  - {name: ask_notice, about: user asks how much notice the council needs}
  - {name: ask_cost, about: user asks about the permit fee}
turns:
  - {user: "I'd like to apply for a highway permit.", did: [apply]}
  - {asked: structure, user: "scaffold", set: {structure: scaffold}}
  - {asked: from_date, state: {structure: scaffold, site: 9 Lime Street}, user: "4th March", set: {from_date: 4th March}}
  - {asked: to_date, state: {structure: scaffold, site: 9 Lime Street, from_date: 4th March}, user: "28th March", set: {to_date: 28th March}}
  - {asked: contractor, state: {structure: skip, site: 60 Albert Road, from_date: Monday, to_date: Friday}, user: "Harlow Waste Ltd", set: {contractor: Harlow Waste Ltd}}
  - {asked: bays, state: {structure: skip, site: 60 Albert Road, from_date: Monday, to_date: Friday, contractor: Harlow Waste Ltd}, user: "2", set: {bays: "2"}}
  - {asked: lit, state: {structure: skip, site: 60 Albert Road, bays: "2"}, user: "it will", set: {lit: "yes"}}
  - {user: "need permit for skip 60 Albert Road mon-fri 1 bay", set: {structure: skip, site: 60 Albert Road, from_date: mon, to_date: fri, bays: "1"}, did: [apply]}
  - {user: "The roofers are running behind, so could our scaffold permit be stretched to 19 April? You can reach me on 07700 900314.", set: {structure: scaffold, to_date: 19 April, phone: "07700 900314"}, did: [extend]}
  - {asked: from_date, state: {structure: hoarding, site: 1 Corn Street}, user: "down on the 30th, up on the 2nd", set: {to_date: the 30th, from_date: the 2nd}}
  - {asked: contractor, state: {structure: cherry picker, site: 22 High Street}, user: "SkyReach, three bays, no lamps", set: {contractor: SkyReach, bays: three, lit: "no"}}
  - {asked: contractor, state: {structure: scaffold, site: 9 Lime Street, from_date: 4th March, to_date: 28th March}, user: "not the 4th, 6th March", set: {from_date: 6th March}}
  - {asked: lit, state: {structure: skip, contractor: Harlow Waste Ltd, bays: "2"}, user: "Harlow let us down, we're using Binns & Son now", set: {contractor: "Binns & Son"}}
  - {system: "Skip at 60 Albert Road, Monday to Friday. Submit?", state: {structure: skip, site: 60 Albert Road, from_date: Monday, to_date: Friday, contractor: Harlow Waste Ltd, bays: "1", lit: "yes"}, user: "no, we need it till Sunday", set: {to_date: Sunday}, did: [negate]}
  - {system: "Hoarding at 1 Corn Street from the 2nd to the 30th. Submit?", state: {structure: hoarding, site: 1 Corn Street, from_date: the 2nd, to_date: the 30th, contractor: Panelfix, bays: "0", lit: "yes"}, user: "will do once the client's signed off"}
  - {asked: structure, user: "a 20ft shipping container"}
  - {asked: to_date, state: {structure: scaffold, site: 9 Lime Street, from_date: 6th March}, user: "depends how bad the roof is really"}
  - {asked: to_date, state: {structure: cherry picker, site: 22 High Street, from_date: 11 June}, user: "in and out the same day", take: {to_date: 11 June}}
  - {asked: from_date, state: {structure: skip, site: 60 Albert Road}, user: "how far ahead do you lot need to know?", did: [ask_notice]}
  - {asked: site, state: {structure: skip}, user: "33 Vale Road, whats the fee these days", set: {site: 33 Vale Road}, did: [ask_cost]}
---
task: Electoral services helpline
slots:
  - {name: voter_name, about: The voter's own name., ask: "What is your full name?"}
  - {name: birth_date, about: The voter's date of birth., type: date, ask: "What is your date of birth?"}
  - {name: home_address, about: The address at which the voter is registered., ask: "What is your home address?"}
  - {name: ballot_address, about: The address to which a postal ballot is sent., ask: "Where should we post your ballot?"}
  - {name: proxy_name, about: The person who will vote on the voter's behalf., ask: "Who will vote for you?"}
  - {name: open_register, about: Whether the voter agrees to appear on the open register., values: ["yes", "no"], ask: "May we list you on the open register?"}
goals:
  - {name: register, about: The user wants to be added to the electoral roll.}
  - {name: postal_vote, about: The user wants to vote by post.}
  - {name: proxy_vote, about: The user wants somebody else to cast their vote.}
actions:
  - {name: ask_deadline, about: The user asks for the last day to apply.}
  - {name: find_polling_station, about: The user asks where to vote in person.}
turns:
  - {user: "how do i register to vote", did: [register]}
  - {user: "Postal vote please", did: [postal_vote]}
  - {asked: voter_name, user: "My name is Anneka Doyle.", set: {voter_name: Anneka Doyle}}
  - {asked: birth_date, state: {voter_name: Anneka Doyle}, user: "17/02/1988", set: {birth_date: "17/02/1988"}}
  - {asked: proxy_name, state: {voter_name: Anneka Doyle, birth_date: "17/02/1988", home_address: 4 Swan Walk}, user: "Liam Doyle", set: {proxy_name: Liam Doyle}}
  - {asked: open_register, state: {voter_name: Tariq Mahmood, home_address: 50 Elm Rise}, user: "No", set: {open_register: "no"}}
  - {user: "Where is my polling station?", did: [find_polling_station]}
  - {user: "I'll be offshore on polling day so I want my sister Gwen Pryce to vote for me. I'm Huw Pryce, born 3 May 1979.", set: {proxy_name: Gwen Pryce, voter_name: Huw Pryce, birth_date: 3 May 1979}, did: [proxy_vote]}
  - {user: "want to vote by post, send it to 12 College Yard but im registered at 50 Elm Rise", set: {ballot_address: 12 College Yard, home_address: 50 Elm Rise}, did: [postal_vote]}
  - {asked: voter_name, user: "Mei Lau, 9.11.2001, 27 Quay Street", set: {voter_name: Mei Lau, birth_date: "9.11.2001", home_address: 27 Quay Street}}
  - {asked: home_address, state: {voter_name: Joe Stack}, user: "8 Ferry Road and keep me off that list you sell to marketers", set: {home_address: 8 Ferry Road, open_register: "no"}}
  - {asked: home_address, state: {voter_name: Huw Pryce, birth_date: 3 May 1979}, user: "beg pardon, 3 May 1978", set: {birth_date: 3 May 1978}}
  - {asked: open_register, state: {voter_name: Anneka Doyle, proxy_name: Liam Doyle}, user: "Liam can't after all. Use Orla Finch", set: {proxy_name: Orla Finch}}
  - {system: "Register Mei Lau at 27 Quay Street?", state: {voter_name: Mei Lau, birth_date: "9.11.2001", home_address: 27 Quay Street, open_register: "no"}, user: "You have my blessing", did: [affirm]}
  - {system: "Post the ballot to 12 College Yard?", state: {voter_name: Tariq Mahmood, home_address: 50 Elm Rise, ballot_address: 12 College Yard}, user: "probably, but how late can I leave it to apply?", did: [ask_deadline]}
  - {asked: proxy_name, state: {voter_name: Joe Stack, home_address: 8 Ferry Road}, user: "certainly not Martin, he'd tick the wrong box on purpose"}
  - {asked: open_register, state: {voter_name: Joe Stack, home_address: 8 Ferry Road}, user: "I don't know what that is"}
  - {asked: ballot_address, state: {voter_name: Anneka Doyle, home_address: 4 Swan Walk}, user: "just to my house", take: {ballot_address: 4 Swan Walk}}
  - {asked: open_register, state: {voter_name: Tariq Mahmood, home_address: 50 Elm Rise, ballot_address: 12 College Yard}, user: "delete the College Yard address, I'm not sure where I'll be living by then", clear: [ballot_address]}
  - {system: "Your application is in.", user: "grand, thank you. is it still the scout hut for people voting in person?", did: [thank, find_polling_station]}
---
task: Request a pest control visit from the municipality
slots:
  - {name: pest, about: kind of pest, values: [rats, mice, wasps, cockroaches, bedbugs, fleas, ants, pigeons, squirrels, moths], ask: "What pest is it?"}
  - {name: rooms, about: parts of the home where it was seen, many: true, ask: "Where have you seen them?"}
  - {name: first_seen, about: when the problem started, ask: "When did you first notice them?"}
  - {name: visit_day, about: when the officer should come, ask: "Which day should the officer come?"}
  - {name: pets, about: animals kept in the home, values: ["yes", "no"], ask: "Any pets?"}
actions:
  - {name: ask_safety, about: asks whether the treatment is harmful}
  - {name: ask_preparation, about: asks what to do before the visit}
  - {name: urgent, about: asks for the case to be given priority}
turns:
  - {asked: pest, user: "mice", set: {pest: mice}}
  - {asked: rooms, state: {pest: mice}, user: "pantry", add: {rooms: [pantry]}}
  - {asked: first_seen, state: {pest: mice, rooms: [pantry]}, user: "Saturday", set: {first_seen: Saturday}}
  - {asked: visit_day, state: {pest: mice, rooms: [pantry], first_seen: Saturday}, user: "Wednesday", set: {visit_day: Wednesday}}
  - {asked: pets, state: {pest: ants, rooms: [kitchen], first_seen: last week, visit_day: Monday}, user: "yeah", set: {pets: "yes"}}
  - {user: "Good day, we are having a problem with cockroaches.", set: {pest: cockroaches}}
  - {system: "The officer will come on Monday.", user: "What should I do before he comes?", did: [ask_preparation]}
  - {user: "rats, garage and scullery, since june, no pets", set: {pest: rats, first_seen: june, pets: "no"}, add: {rooms: [garage, scullery]}}
  - {user: "Could somebody come on Friday? We found wasps in the attic on Sunday and our poor dog has been stung already.", set: {visit_day: Friday, pest: wasps, first_seen: Sunday, pets: "yes"}, add: {rooms: [attic]}}
  - {asked: rooms, state: {pest: bedbugs}, user: "main bedroom, spare room. started last month", add: {rooms: [main bedroom, spare room]}, set: {first_seen: last month}}
  - {asked: visit_day, state: {pest: fleas, rooms: [lounge], first_seen: Monday}, user: "tmrw. we have 2 cats", set: {visit_day: tmrw, pets: "yes"}}
  - {asked: first_seen, state: {pest: mice, rooms: [garage]}, user: "eish just saw one, way too big for a mouse, that's a rat", set: {pest: rats}}
  - {asked: pets, state: {pest: mice, rooms: [pantry], first_seen: Saturday, visit_day: Wednesday}, user: "I'm at work that day, rather Thursday", set: {visit_day: Thursday}}
  - {system: "Ants in the kitchen, visit on Monday. Confirm?", state: {pest: ants, rooms: [kitchen], first_seen: last week, visit_day: Monday, pets: "yes"}, user: "sharp sharp, see you then", did: [affirm, goodbye]}
  - {system: "Fleas in the lounge, visit tomorrow. Confirm?", state: {pest: fleas, rooms: [lounge], first_seen: Monday, visit_day: tomorrow, pets: "yes"}, user: "ok provided the spray can't hurt the baby. can it?", did: [ask_safety]}
  - {asked: pest, user: "a snake, I think a mole snake"}
  - {asked: rooms, state: {pest: cockroaches}, user: "not in the bathroom at least, thank goodness"}
  - {asked: visit_day, state: {pest: moths, rooms: [study], first_seen: April}, user: "they're in the hallway too now", add: {rooms: [hallway]}}
  - {asked: visit_day, state: {pest: pigeons, rooms: [roof], first_seen: March}, user: "I'm home all week, you choose", set: {visit_day: dontcare}}
  - {asked: pets, state: {pest: rats, rooms: [nursery], first_seen: today, visit_day: Friday}, user: "please bump us up the queue, there is a newborn here", did: [urgent]}
---
task: Ask consent for work on a protected tree
slots:
  - {name: species, about: kind of tree, ask: "What kind of tree is it?"}
  - {name: work, about: proposed work, values: [fell, crown reduction, crown lift, pollard, remove deadwood], ask: "What work do you propose?"}
  - {name: height_now, about: present height, type: number, ask: "How tall is it now?"}
  - {name: height_after, about: height once the work is done, type: number, ask: "How tall will it be afterwards?"}
  - {name: owner, about: applicant owns the tree, values: ["yes", "no"], ask: "Is it your tree?"}
  - {name: order_ref, about: preservation order reference}
actions:
  - {name: request_site_visit, about: wants the tree officer to come and look}
  - {name: ask_decision_time, about: asks how long a decision takes}
  - {name: withdraw, about: withdraws the application}
turns:
  - {asked: species, user: "Copper beech", set: {species: Copper beech}}
  - {asked: work, state: {species: lime}, user: "We would like to pollard it.", set: {work: pollard}}
  - {asked: height_now, state: {species: lime, work: pollard}, user: "14 m", set: {height_now: 14 m}}
  - {asked: height_after, state: {species: lime, work: pollard, height_now: 14 m}, user: "9 m", set: {height_after: 9 m}}
  - {asked: owner, state: {species: lime, work: pollard, height_now: 14 m, height_after: 9 m}, user: "Yes.", set: {owner: "yes"}}
  - {user: "I wish to withdraw my application.", did: [withdraw]}
  - {system: "Your application has been logged.", user: "Much obliged. Good afternoon.", did: [thank, goodbye]}
  - {user: "TPO/88/14, ash, has dieback, needs to come down completely", set: {order_ref: TPO/88/14, species: ash, work: fell}}
  - {user: "I'm hoping for a crown reduction on my own sycamore, to leave it at 12 metres rather than the 16 metres it has got to.", set: {work: crown reduction, species: sycamore, owner: "yes", height_after: 12 metres, height_now: 16 metres}}
  - {asked: height_now, state: {species: willow, work: pollard}, user: "40ft down to 25ft", set: {height_now: 40ft, height_after: 25ft}}
  - {asked: species, user: "oak, belongs to next door, only want the dead bits taken out", set: {species: oak, owner: "no", work: remove deadwood}}
  - {asked: owner, state: {species: willow, work: pollard, height_now: 40ft, height_after: 25ft}, user: "could we say 20ft instead, take a bit more off", set: {height_after: 20ft}}
  - {asked: height_now, state: {species: beech, work: crown lift}, user: "My wife informs me it's a hornbeam.", set: {species: hornbeam}}
  - {system: "Fell one ash under TPO/88/14. Shall I submit?", state: {species: ash, work: fell, height_now: 18 m, owner: "yes", order_ref: TPO/88/14}, user: "Sad to say, yes. It has to go.", did: [affirm]}
  - {system: "Pollard one lime from 14 m to 9 m. Shall I submit?", state: {species: lime, work: pollard, height_now: 14 m, height_after: 9 m, owner: "yes"}, user: "No. I'd want your officer to have a look at it in person first.", did: [negate, request_site_visit]}
  - {asked: work, state: {species: cedar}, user: "dig it up and replant it at the other end of the garden"}
  - {asked: height_now, state: {species: oak, work: crown lift}, user: "It's about 150 years old, that's all I can tell you"}
  - {asked: height_after, state: {species: oak, work: crown lift, height_now: 20 m}, user: "same as it is now, we're not touching the top", take: {height_after: 20 m}}
  - {asked: species, user: "the letter says order W12-1996 if that helps", set: {order_ref: W12-1996}}
  - {asked: owner, state: {species: yew, work: crown lift}, user: "planted it myself. Will I hear back before nesting season?", set: {owner: "yes"}, did: [ask_decision_time]}
