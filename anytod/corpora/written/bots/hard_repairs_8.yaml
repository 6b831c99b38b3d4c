task: Heating fault desk for an apartment block
slots:
  - {name: emitter, about: heater that has the fault, values: [radiator, underfloor, towel rail, fan heater], ask: "Is it a radiator, underfloor, a towel rail or a fan heater?"}
  - {name: complaint, about: what the resident notices, values: [cold, overheating, knocking, leaking], ask: "What do you notice?"}
  - {name: away_from, about: first day the resident is away, type: date, ask: "When do you go away?"}
  - {name: away_until, about: day the resident returns, type: date, ask: "When are you back?"}
  - {name: bled, about: whether the air has been let out, values: ["yes", "no"], ask: "Have you bled it?"}
  - {name: apartment, about: apartment number, ask: "Which apartment?"}
actions:
  - {name: ask_building_wide, about: resident asks if others have the same problem}
  - {name: ask_how_bleed, about: resident asks how to bleed a radiator}
  - {name: ask_rebate, about: resident asks for a reduction of the heating bill}
  - {name: ask_season, about: resident asks when the heating season starts}
turns:
  - {asked: emitter, user: "the chrome ladder thing in the bathroom", set: {emitter: towel rail}}
  - {asked: complaint, user: "like someone hitting it with a hammer all night", set: {complaint: knocking}}
  - {user: "Hej, the warming pipes beneath our tiles give nothing, my feet are like ice", set: {emitter: underfloor, complaint: cold}}
  - {asked: apartment, user: "3C. it is a furnace here even with the knob on zero", set: {apartment: 3C, complaint: overheating}}
  - {asked: emitter, user: "the first you named", set: {emitter: radiator}}
  - {asked: emitter, user: "the heating"}
  - {asked: complaint, user: "paint is peeling from it"}
  - {asked: away_from, user: "home again 9 January, flying out 22 December", set: {away_until: 9 January, away_from: 22 December}}
  - {user: "apt 41 rad dripping on the parquet", set: {apartment: "41", emitter: radiator, complaint: leaking}}
  - {asked: apartment, user: "508, I let the air out already with the little key", set: {apartment: "508", bled: "yes"}}
  - {asked: away_from, state: {apartment: "16"}, user: "thu to sun. and I typed wrong, I live in 61", set: {away_from: thu, away_until: sun, apartment: "61"}}
  - {asked: apartment, user: "In 7A all is warm, but I am in 7B", set: {apartment: 7B}}
  - {asked: bled, state: {away_from: 3 Feb, away_until: 10 Feb}, user: "we extend the trip to 14 Feb", set: {away_until: 14 Feb}}
  - {asked: bled, user: "I didn't dare touch it", set: {bled: "no"}}
  - {asked: bled, state: {emitter: radiator}, user: "hissed for a minute until water came", set: {bled: "yes"}}
  - {asked: complaint, user: "is it only us or the whole staircase?", did: [ask_building_wide]}
  - {asked: bled, user: "never done that, which screw do I turn?", set: {bled: "no"}, did: [ask_how_bleed]}
  - {asked: apartment, user: "which date do you normally fire it up? I shouldn't pay full for these weeks", did: [ask_season, ask_rebate]}
  - {user: "moin moin"}
  - {system: "The caretaker can look in tomorrow. Does that suit?", user: "suits me down to the ground", did: [affirm]}
---
task: Termite inspections and treatment
slots:
  - {name: sign, about: sign of termites seen, values: [mud tubes, swarmers, hollow timber, droppings], ask: "What have you seen?"}
  - {name: frame, about: what the house is built of, values: [timber, brick, steel, concrete], ask: "Is the house timber, brick, steel or concrete?"}
  - {name: built, about: year the house was built, type: integer, ask: "What year was it built?"}
  - {name: last_treated, about: year of the last termite treatment, ask: "What year was it last treated?"}
  - {name: disturbed, about: whether they have disturbed the termites, values: ["yes", "no"], ask: "Have you disturbed them?"}
  - {name: suburb, about: suburb, ask: "Which suburb?"}
goals:
  - {name: pre_purchase, about: get a report on a house they are buying}
  - {name: treat, about: get an active infestation treated}
  - {name: renew_plan, about: renew a protection plan}
actions:
  - {name: ask_structure, about: asks whether the house is structurally safe}
  - {name: ask_insurance, about: asks if home insurance pays}
  - {name: ask_report_time, about: asks when the report will be ready}
turns:
  - {asked: sign, user: "pencil-thick dirt tunnels running up the footings", set: {sign: mud tubes}}
  - {asked: frame, user: "weatherboard on a hardwood frame", set: {frame: timber}}
  - {user: "white ants! clouds of winged ones pouring out the wall, come and nuke em", set: {sign: swarmers}, did: [treat]}
  - {asked: suburb, user: "Ipswich. skirting sounds empty when I knock and my finger went through", set: {suburb: Ipswich, sign: hollow timber}}
  - {asked: sign, user: "no tubes, just little piles of frass, their poo I guess", set: {sign: droppings}}
  - {asked: frame, user: "rammed earth"}
  - {asked: frame, state: {suburb: Logan}, user: "can they even get into brick?"}
  - {asked: built, user: "sprayed in 2016, went up in 1978", set: {last_treated: "2016", built: "1978"}}
  - {user: "Got an offer in on a 1995 brick place in Redcliffe, want it checked before we sign", set: {built: "1995", frame: brick, suburb: Redcliffe}, did: [pre_purchase]}
  - {asked: last_treated, user: "2020. already hit them with a can of Mortein sorry", set: {last_treated: "2020", disturbed: "yes"}}
  - {asked: frame, user: "3rd one 2008 Cleveland", set: {frame: steel, built: "2008", suburb: Cleveland}}
  - {asked: built, user: "we bought in 2011 but it dates from 1962", set: {built: "1962"}}
  - {asked: suburb, state: {built: "2001", last_treated: "2015"}, user: "sticker in the meter box says the barrier was redone 2018", set: {last_treated: "2018"}}
  - {asked: disturbed, user: "backed away slowly and messaged you", set: {disturbed: "no"}}
  - {asked: disturbed, state: {sign: hollow timber}, user: "hubby's had half the wall off with a crowbar", set: {disturbed: "yes"}}
  - {user: "my cover with you runs out this month, sign us up for another year", did: [renew_plan]}
  - {asked: built, user: "is the place gonna fall down? will Suncorp cough up?", did: [ask_structure, ask_insurance]}
  - {asked: suburb, user: "Kedron. how soon do I get the write-up", set: {suburb: Kedron}, did: [ask_report_time]}
  - {asked: sign, user: "reckon the Broncos will make the finals?", did: [off_topic]}
  - {system: "A full barrier is $3,800. Want to go ahead?", user: "yeah right, I'll just pick that off the money tree"}
---
task: Pressure washing quote
slots:
  - {name: surface, about: what gets washed, values: [driveway, deck, siding, roof, patio], ask: "What are we washing?"}
  - {name: grime, about: what is on it, values: [moss, oil, graffiti, mud, mildew], ask: "Moss, oil, graffiti, mud or mildew?"}
  - {name: low, about: bottom of the budget, type: money, ask: "What's the low end of your budget?"}
  - {name: high, about: top of the budget, type: money, ask: "And the top end?"}
  - {name: seal, about: apply sealer afterward, values: ["yes", "no"], ask: "Seal it afterward?"}
  - {name: size, about: area}
actions:
  - {name: ask_water, about: whose water is used}
  - {name: ask_plants, about: will plants be harmed}
  - {name: ask_damage, about: can the pressure damage the surface}
  - {name: restart, about: start over}
turns:
  - {asked: surface, user: "the strip from the street to the garage where we park", set: {surface: driveway}}
  - {asked: grime, user: "some kid tagged it with spray paint", set: {grime: graffiti}}
  - {user: "my shingles have a thick spongy green carpet growing on them", set: {surface: roof, grime: moss}}
  - {asked: surface, user: "outside walls of the house, black mold spots all over", set: {surface: siding, grime: mildew}}
  - {asked: seal, state: {surface: patio}, user: "I said patio but it's the raised wooden platform with railings", set: {surface: deck}}
  - {asked: grime, user: "chewing gum"}
  - {asked: grime, state: {surface: patio}, user: "it's just filthy"}
  - {asked: low, user: "no more than $400, figured at least $250", set: {high: $400, low: $250}}
  - {user: "600 sq ft driveway 10W-30 drips $150-$300", set: {size: 600 sq ft, surface: driveway, grime: oil, low: $150, high: $300}}
  - {asked: high, user: "500 bucks, with a protective coat on top when you're done", set: {high: 500 bucks, seal: "yes"}}
  - {asked: grime, user: "the fourth, creek flooded our 20x20 patio", set: {grime: mud, size: 20x20, surface: patio}}
  - {asked: high, user: "neighbor paid $700, I'm capped at $450", set: {high: $450}}
  - {asked: seal, state: {low: $200, high: $350}, user: "wife says the ceiling can be $425", set: {high: $425}}
  - {system: "That's a wash plus sealer.", state: {seal: "yes"}, user: "knock the second part off the ticket", set: {seal: "no"}}
  - {asked: low, state: {surface: deck}, user: "there's no floor, anything goes", set: {low: dontcare}}
  - {asked: seal, user: "do you hook up to my hose or bring a tank", did: [ask_water]}
  - {asked: high, user: "will my hydrangeas survive, and won't it chew up the boards", did: [ask_plants, ask_damage]}
  - {asked: low, state: {surface: roof, grime: oil}, user: "lol none of that's right, clean slate pls", did: [restart]}
  - {asked: surface, user: "no pressure, just browsing"}
  - {system: "I can do it for $320. Deal?", user: "sold", did: [affirm]}
---
task: Claim on a phone protection plan
slots:
  - {name: incident, about: what happened to the phone, values: [theft, loss, accidental damage, breakdown], ask: "What happened to the phone?"}
  - {name: remedy, about: what the customer wants, values: [repair, replacement, cash], ask: "Would you prefer a repair, a replacement or cash?"}
  - {name: bought, about: purchase date, type: date, ask: "When did you buy it?"}
  - {name: happened, about: incident date, type: date, ask: "When did it happen?"}
  - {name: abroad, about: whether it happened outside the UK, values: ["yes", "no"], ask: "Did it happen outside the UK?"}
  - {name: plan_no, about: plan number, ask: "What's your plan number?"}
goals:
  - {name: start_claim, about: make a new claim}
  - {name: appeal, about: challenge a rejected claim}
  - {name: end_plan, about: cancel the plan}
actions:
  - {name: ask_excess, about: asks about the excess}
  - {name: ask_refurbished, about: asks whether replacements are new}
  - {name: ask_proof, about: asks what evidence is needed}
turns:
  - {asked: incident, user: "lad on a moped snatched it", set: {incident: theft}}
  - {asked: remedy, user: "just give me the money", set: {remedy: cash}}
  - {user: "need to put a claim in, I sat on it and it bent", set: {incident: accidental damage}, did: [start_claim]}
  - {asked: happened, user: "Tuesday. just died by itself, never had a knock", set: {happened: Tuesday, incident: breakdown}}
  - {asked: plan_no, state: {incident: theft}, user: "tbh nobody nicked it, I put it down somewhere and can't find it", set: {incident: loss}}
  - {asked: remedy, user: "store vouchers"}
  - {asked: incident, user: "well it wasn't stolen"}
  - {asked: bought, user: "smashed it 6 June and I'd only had it since 30 May", set: {happened: 6 June, bought: 30 May, incident: accidental damage}}
  - {user: "Claiming on PP-30771: pickpocketed in Barcelona last Saturday", set: {plan_no: PP-30771, incident: theft, abroad: "yes", happened: last Saturday}, did: [start_claim]}
  - {asked: plan_no, user: "MX8820, I want this same one mended", set: {plan_no: MX8820, remedy: repair}}
  - {asked: remedy, state: {bought: March}, user: "send me another one. receipt says April btw", set: {remedy: replacement, bought: April}}
  - {asked: happened, user: "told the police on the 12th but it was the 10th", set: {happened: the 10th}}
  - {asked: abroad, state: {bought: 1 Feb, happened: 8 Aug}, user: "I got it from the shop 11 Feb, missed a digit", set: {bought: 11 Feb}}
  - {asked: abroad, user: "Asda car park in Swindon", set: {abroad: "no"}}
  - {asked: remedy, state: {incident: breakdown}, user: "any of the three, I'm easy", set: {remedy: dontcare}}
  - {user: "you turned me down and I'm not having it, look again", did: [appeal]}
  - {user: "stop taking £9 a month off me, I'm done", did: [end_plan]}
  - {asked: remedy, user: "would it be someone's old one done up? and do I chip in anything", did: [ask_refurbished, ask_excess]}
  - {asked: bought, user: "scrolling through my emails, bear with"}
  - {system: "We can settle for £140. Do you accept?", user: "that's an insult, it cost five times that", did: [negate]}
---
task: Garden machinery workshop
slots:
  - {name: machine, about: The machine to be repaired., values: [push mower, ride-on mower, chainsaw, strimmer, leaf blower], ask: "Which machine is it?"}
  - {name: power, about: How it is powered., values: [petrol, battery, mains], ask: "Petrol, battery or mains?"}
  - {name: trouble, about: What is wrong with it., values: [won't start, blunt, smoking, vibrating], ask: "What's the trouble?"}
  - {name: collect_from, about: Place where we pick it up., ask: "Where do we collect it?"}
  - {name: return_to, about: Place where we deliver it afterwards., ask: "And where do we return it?"}
  - {name: trade, about: Whether it is used commercially., values: ["yes", "no"], ask: "Is it for commercial use?"}
actions:
  - {name: ask_lead_time, about: The customer asks how long the workshop will keep it.}
  - {name: ask_part_exchange, about: The customer asks about trading it in.}
  - {name: ask_storage_tips, about: The customer asks how to store it over winter.}
  - {name: greet, about: The customer greets the bot.}
turns:
  - {asked: machine, user: "weed whacker", set: {machine: strimmer}}
  - {asked: power, user: "two-stroke", set: {power: petrol}}
  - {user: "how do. the little tractor I sit on to cut the paddock is belching blue clouds", set: {machine: ride-on mower, trouble: smoking}, did: [greet]}
  - {asked: trouble, state: {machine: push mower}, user: "runs fine but chews the grass instead of slicing it, no edge left", set: {trouble: blunt}}
  - {asked: collect_from, state: {power: battery}, user: "thinking of the wrong one, this has a long orange lead to the socket", set: {power: mains}}
  - {asked: machine, user: "rotavator"}
  - {asked: machine, state: {power: petrol}, user: "a mower"}
  - {asked: collect_from, user: "drop it back at Glebe Farm after, it's at Holt allotments just now", set: {return_to: Glebe Farm, collect_from: Holt allotments}}
  - {user: "cordless chainsaw shakes my fillings out", set: {power: battery, machine: chainsaw, trouble: vibrating}}
  - {asked: return_to, user: "Brook Yard, and quick as you can, I earn my living with it", set: {return_to: Brook Yard, trade: "yes"}}
  - {asked: trouble, user: "pulled the cord fifty times and not a cough. it's in the shed at 2 Fen Road", set: {trouble: won't start, collect_from: 2 Fen Road}}
  - {asked: collect_from, user: "bought it in Diss, it lives in Eye", set: {collect_from: Eye}}
  - {asked: trade, state: {collect_from: Rose Cottage, return_to: Rose Cottage}, user: "when it's done take it to Mill House instead", set: {return_to: Mill House}}
  - {asked: trade, user: "only ever does my own back garden", set: {trade: "no"}}
  - {asked: return_to, state: {collect_from: 9 Pound Lane}, user: "right back where you found it", take: {return_to: 9 Pound Lane}}
  - {asked: trouble, user: "would you knock something off a new one if you kept this", did: [ask_part_exchange]}
  - {asked: trade, user: "how many weeks will I be without it, and should I drain the tank before it goes away till spring", did: [ask_lead_time, ask_storage_tips]}
  - {asked: power, user: "the middle one, cheers bud", set: {power: battery}, did: [thank]}
  - {asked: machine, user: "do you hire out diggers"}
  - {system: "Shall we give it a full service while it's in?", user: "in for a penny, in for a pound", did: [affirm]}
---
task: Mobile car valeting
slots:
  - {name: scope, about: which parts are cleaned, values: [interior, exterior, full valet, engine bay], ask: "Interior, exterior, full valet or engine bay?"}
  - {name: seats, about: seat material, values: [leather, cloth, vinyl], ask: "What are the seats covered in?"}
  - {name: cars, about: number of cars, type: integer, ask: "How many cars?"}
  - {name: child_seats, about: number of child seats to clean, ask: "How many child seats?"}
  - {name: socket, about: whether we can use a power socket, values: ["yes", "no"], ask: "Is there a socket we can use?"}
  - {name: day, about: day of the valet, type: date, ask: "Which day?"}
actions:
  - {name: ask_smell, about: asks whether odours can be removed}
  - {name: ask_scratches, about: asks whether marks can be polished out}
  - {name: ask_time_taken, about: asks how long it takes}
  - {name: gift_voucher, about: wants to buy a voucher for someone}
turns:
  - {asked: scope, user: "under the bonnet", set: {scope: engine bay}}
  - {asked: seats, user: "just ordinary fabric", set: {seats: cloth}}
  - {user: "selling it so I want the works, top to bottom, inside and out", set: {scope: full valet}}
  - {asked: day, user: "Sunday. go gently, the upholstery's real cowhide", set: {day: Sunday, seats: leather}}
  - {asked: cars, state: {scope: full valet}, user: "leave the outside actually, only the dash, mats and seats", set: {scope: interior}}
  - {asked: seats, user: "crumbs mostly lol"}
  - {asked: scope, user: "what's included in a full valet"}
  - {asked: cars, user: "3 boosters across 2 motors", set: {child_seats: "3", cars: "2"}}
  - {user: "1 car bodywork wash n wax weds", set: {cars: "1", scope: exterior, day: weds}}
  - {asked: child_seats, user: "two, and you can run a lead from the garage", set: {child_seats: two, socket: "yes"}}
  - {asked: day, state: {cars: "1"}, user: "16 April, and add the wife's so that's 2 vehicles", set: {day: 16 April, cars: "2"}}
  - {asked: day, user: "buyer's viewing it Saturday, so come Friday", set: {day: Friday}}
  - {asked: socket, state: {cars: "2", child_seats: "2"}, user: "binned one of the baby chairs, only 1 left", set: {child_seats: "1"}}
  - {asked: socket, user: "I'm on the ninth floor and it's parked in the street", set: {socket: "no"}}
  - {asked: day, state: {scope: exterior}, user: "it never moves, so suit yourselves", set: {day: dontcare}}
  - {asked: scope, user: "last owner was a chain smoker, any hope for my nose?", did: [ask_smell]}
  - {asked: cars, user: "will the swirls in the paint buff away, and is it an all-day job", did: [ask_scratches, ask_time_taken]}
  - {user: "can I get this as a present for my dad to use when he likes", did: [gift_voucher]}
  - {asked: child_seats, user: "yeah so, erm"}
  - {system: "Add a ceramic coating for £120?", user: "on a fifteen year old Fiesta? behave", did: [negate]}
