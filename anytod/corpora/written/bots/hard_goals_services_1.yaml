task: Front desk of a village garage
slots:
  - {name: reg, about: number plate, ask: "What's the reg?"}
  - {name: day, about: day the car comes in, type: date, ask: "Which day?"}
  - {name: drop, about: drop-off time, type: time, ask: "What time will you drop it off?"}
  - {name: fuel, about: what it runs on, values: [petrol, diesel, electric], ask: "Petrol, diesel or electric?"}
  - {name: waiting, about: whether the customer waits on site, values: ["yes", "no"], ask: "Will you wait with it?"}
  - {name: phone, about: contact number, type: phone, ask: "Best number for you?"}
goals:
  - {name: mot, about: book the yearly legal roadworthiness test}
  - {name: retest, about: bring a car back for another test after it failed}
  - {name: service, about: routine oil and filter maintenance}
  - {name: diagnostics, about: find the cause of a fault}
actions:
  - {name: ask_price, about: user asks the cost}
turns:
  - {user: "certificate runs out next week and I can't tax it without one. KP16 WRD", set: {reg: KP16 WRD}, did: [mot]}
  - {user: "You failed it on the wipers. New ones are on, can you look again Thursday?", set: {day: Thursday}, did: [retest]}
  - {system: "What can I do for you?", user: "there's a knocking when I turn left", did: [diagnostics]}
  - {user: "oil + filters, diesel, fri 8am", set: {fuel: diesel, day: fri, drop: 8am}, did: [service]}
  - {asked: day, user: "hang on, the little engine light's just come on, I need to know why", did: [diagnostics]}
  - {user: "MOT please", did: [mot]}
  - {system: "What can I do for you?", user: "Second go at passing for YD09 LLB, the brakes are mended now. I'll sit in reception.", set: {reg: YD09 LLB, waiting: "yes"}, did: [retest]}
  - {user: "My car turns three on Sunday so it needs its first legal check. Is 4 March free?", set: {day: 4 March}, did: [mot]}
  - {asked: phone, user: "can it have its routine oil change too", did: [service]}
  - {user: "Annual test and fresh oil, both on Monday", set: {day: Monday}, did: [mot, service]}
  - {user: "It keeps stalling, no idea why. Roadworthiness cert is due as well.", did: [diagnostics, mot]}
  - {user: "fixed the fail items so recheck pls, and find out why the heater's dead. 07700 900311", set: {phone: "07700 900311"}, did: [retest, diagnostics]}
  - {system: "I can book an MOT, a retest or a service. Which?", user: "middle one", did: [retest]}
  - {asked: reg, user: "BN21 XTA, she runs on unleaded", set: {reg: BN21 XTA, fuel: petrol}}
  - {asked: day, user: "Wednesday. Ring 01632 960114 when it's ready", set: {day: Wednesday, phone: "01632 960114"}}
  - {asked: drop, user: "school run means I won't reach you before 9:20", set: {drop: "9:20"}}
  - {asked: waiting, user: "my sister's picking me up and taking me to work", set: {waiting: "no"}}
  - {asked: reg, user: "sec, the electric door is slow and the car's behind it"}
  - {asked: day, user: "you did a lovely job on the last service by the way"}
  - {asked: drop, user: "what will this set me back?", did: [ask_price]}
---
task: Domestic cleaning agency
slots:
  - {name: date, about: "Which day is the visit?", type: date, ask: "What day suits?"}
  - {name: start, about: "When does the cleaner arrive?", type: time, ask: "Arrival time?"}
  - {name: bedrooms, about: "How many bedrooms?", type: integer, ask: "How many bedrooms?"}
  - {name: entry, about: "How does the cleaner get in?", values: [key safe, someone home, concierge], ask: "How will we get in?"}
  - {name: products, about: "Which products?", values: [standard, eco], ask: "Standard or eco products?"}
  - {name: name, about: "Who is the client?", ask: "Your name?"}
goals:
  - {name: one_off, about: a single clean}
  - {name: regular, about: start a repeating clean}
  - {name: suspend, about: halt visits for a while}
  - {name: terminate, about: stop visits for good}
  - {name: breakage, about: report something a cleaner damaged}
turns:
  - {user: "In-laws are coming and the place is a tip. Just the once, Saturday, 3 beds", set: {date: Saturday, bedrooms: "3"}, did: [one_off]}
  - {user: "I'd love somebody to come round every fortnight", did: [regular]}
  - {system: "What can I do for you?", user: "We're abroad for a bit, so send nobody till we're back. Name's Hilary Crouch.", set: {name: Hilary Crouch}, did: [suspend]}
  - {asked: date, user: "you know what, we'll do our own housework from now on, take us off your books", did: [terminate]}
  - {user: "your girl knocked my lamp over and it's in bits", did: [breakage]}
  - {user: "weekly, 2 bed flat, 10am, porter has the key", set: {bedrooms: "2", start: 10am, entry: concierge}, did: [regular]}
  - {user: "Could someone blitz the house on 9 June, no ongoing thing? Plant-based sprays only", set: {date: 9 June, products: eco}, did: [one_off]}
  - {user: "This is Amadou Sy. I leave the country forever so the contract must finish.", set: {name: Amadou Sy}, did: [terminate]}
  - {system: "What can I do for you?", user: "pause my cleans", did: [suspend]}
  - {user: "He scratched the hob. I don't want any of you here ever again.", did: [breakage, terminate]}
  - {user: "one big scrub tomorrow and then someone each week to keep on top of it", set: {date: tomorrow}, did: [one_off, regular]}
  - {user: "Hold our visits while the builders are in. Also the mirror got cracked by your hoover.", did: [suspend, breakage]}
  - {system: "A single clean or a repeating one?", user: "the latter", did: [regular]}
  - {asked: bedrooms, user: "four, and I'll be in to open the door", set: {bedrooms: four, entry: someone home}}
  - {asked: date, user: "Tuesday, put it under Petrakis", set: {date: Tuesday, name: Petrakis}}
  - {asked: start, user: "the baby naps till 1pm so then", set: {start: 1pm}}
  - {system: "Two bedrooms, noted.", state: {bedrooms: "2"}, user: "with the loft we sleep in it comes to 3 really", set: {bedrooms: "3"}}
  - {asked: products, user: "the last firm's standard was shocking"}
  - {asked: entry, user: "good question, let me ask my wife"}
  - {system: "That's booked.", user: "smashing, thanks", did: [thank]}
---
task: Lawn and yard crew in Ohio
slots:
  - {name: address, about: street address of the yard, ask: "What's the address?"}
  - {name: area, about: size of the lawn with its unit, ask: "How big is the lawn?"}
  - {name: part, about: which yard, values: [front, back, both], ask: "Front, back or both?"}
  - {name: clippings, about: what happens to the cuttings, values: [haul, mulch], ask: "Haul the clippings or mulch them?"}
  - {name: day, about: day of the work, type: date, ask: "What day?"}
  - {name: cell, about: mobile number, type: phone}
goals:
  - {name: single_cut, about: Customer wants the grass mowed one time}
  - {name: season_plan, about: Customer wants mowing on a repeating schedule}
  - {name: leaves, about: Customer wants fallen leaves cleared}
  - {name: redo, about: Customer says a job was done badly and wants the crew back}
actions:
  - {name: ask_insured, about: asks whether the crew has insurance}
turns:
  - {user: "mower's in the shop, need y'all to cover just this Friday", set: {day: this Friday}, did: [single_cut]}
  - {user: "Keep my grass short all summer. 88 Alder Court.", set: {address: 88 Alder Court}, did: [season_plan]}
  - {system: "What can I do for you?", user: "The maples dumped everything and I can't rake with this shoulder", did: [leaves]}
  - {asked: day, user: "first off, your guys skipped a whole strip by the fence and need to come finish", did: [redo]}
  - {user: "1x mow, half an acre, take the cuttings away", set: {area: half an acre, clippings: haul}, did: [single_cut]}
  - {user: "Could you put us on your weekly route? Only the bit behind the house.", set: {part: back}, did: [season_plan]}
  - {user: "leaf cleanup monday", set: {day: monday}, did: [leaves]}
  - {user: "Looks like a goat chewed it. Send them to do it right. 614-555-0133", set: {cell: "614-555-0133"}, did: [redo]}
  - {asked: area, user: "actually I'm sick of calling each time, make it automatic", did: [season_plan]}
  - {user: "Trim the lawn once and blow out the oak litter at 5 Pike Road", set: {address: 5 Pike Road}, did: [single_cut, leaves]}
  - {user: "The edges were left ragged, fix that. Then sign me up for biweekly.", did: [redo, season_plan]}
  - {user: "want raking done now plus ongoing mowing", did: [leaves, season_plan]}
  - {system: "One cut, a season plan or leaf clearing?", user: "number three", did: [leaves]}
  - {asked: address, user: "410 Birch Lane, about 6000 sq ft of turf", set: {address: 410 Birch Lane, area: 6000 sq ft}}
  - {asked: part, user: "all the way around. text 555-0164 when close", set: {part: both, cell: "555-0164"}}
  - {asked: day, state: {day: Tuesday}, user: "the gate's getting painted and won't be dry until Thursday", set: {day: Thursday}}
  - {asked: clippings, user: "they're good for the soil so let them lie", set: {clippings: mulch}}
  - {asked: part, user: "be right back"}
  - {asked: area, user: "my nephew got the leaves up last week, bless him"}
  - {asked: address, user: "are you covered if a rock hits my window?", did: [ask_insured]}
---
task: Laundry pickup app
slots:
  - {name: order, about: order code, ask: "Order code?"}
  - {name: weight, about: weight of the load, ask: "Roughly how heavy?"}
  - {name: time, about: when the rider comes, type: time, ask: "What time should the rider come?"}
  - {name: finish, about: how clothes come back, values: [folded, hung], ask: "Folded or on hangers?"}
  - {name: speed, about: turnaround, values: [normal, express], ask: "Normal or express?"}
  - {name: mobile, about: customer's number, type: phone, ask: "Mobile number?"}
goals:
  - {name: pickup, about: arrange a new collection}
  - {name: reslot, about: move a collection already arranged}
  - {name: wismo, about: ask where an order has got to}
  - {name: short_bag, about: report an item missing from a returned order}
turns:
  - {user: "kindly send boy for dirty clothes, 6 kg, urgent basis", set: {weight: 6 kg, speed: express}, did: [pickup]}
  - {user: "Stuck in office, rider should come 8pm instead", set: {time: 8pm}, did: [reslot]}
  - {system: "What can I do for you?", user: "is LW-4410 washed yet", set: {order: LW-4410}, did: [wismo]}
  - {user: "Got my bundle but the blue kurta isn't in it", did: [short_bag]}
  - {asked: finish, user: "wait, where has my earlier load reached?", did: [wismo]}
  - {user: "Basket is overflowing. Anyone free at 7am?", set: {time: 7am}, did: [pickup]}
  - {user: "LW-902 push collection later pls", set: {order: LW-902}, did: [reslot]}
  - {user: "I opened packet B771 and there is one sock only of the pair. Call 98765 00012", set: {order: B771, mobile: "98765 00012"}, did: [short_bag]}
  - {system: "What can I do for you?", user: "new pickup", did: [pickup]}
  - {user: "Last delivery lacked a pillowcase. Also I've 3 kg more for you to fetch.", set: {weight: 3 kg}, did: [short_bag, pickup]}
  - {user: "prepone my collection to 5pm and tell me if the curtains are on their way", set: {time: 5pm}, did: [reslot, wismo]}
  - {user: "any update on C318? and come take another lot", set: {order: C318}, did: [wismo, pickup]}
  - {system: "Book a pickup, move one, or track an order?", user: "move", did: [reslot]}
  - {asked: weight, user: "4 kilos, rider can ring 90000 12345", set: {weight: 4 kilos, mobile: "90000 12345"}}
  - {asked: finish, user: "hangers, and come by 6:30", set: {finish: hung, time: "6:30"}}
  - {asked: time, user: "watchman allows nobody inside before 9", set: {time: "9"}}
  - {asked: speed, user: "I have plenty of spare shirts so no rush", set: {speed: normal}}
  - {asked: order, user: "sorry my phone hung, searching"}
  - {asked: finish, user: "neatly please"}
  - {asked: mobile, user: "who won the cricket", did: [off_topic]}
---
task: Dog walking and cat sitting
slots:
  - {name: pet, about: the animal's name, ask: "What's your pet called?"}
  - {name: date, about: first day of care, type: date, ask: "From when?"}
  - {name: length, about: length of each visit or walk, type: duration, ask: "How long each time?"}
  - {name: company, about: walked alone or with others, values: [solo, group], ask: "Solo or group?"}
  - {name: lead, about: whether the dog may go off the lead, values: ["yes", "no"], ask: "Can they go off lead?"}
  - {name: keycode, about: code of the key box, ask: "Key box code?"}
goals:
  - {name: adhoc_walk, about: one dog walk on one occasion}
  - {name: standing_walk, about: set up dog walks that repeat}
  - {name: pop_in, about: someone feeds a pet at its own home while the owner is away}
  - {name: boarding, about: the pet sleeps at a sitter's house}
actions:
  - {name: ask_photos, about: owner asks to be sent pictures}
turns:
  - {user: "Late meeting tomorrow, can someone take Biscuit round the park for 30 mins?", set: {date: tomorrow, pet: Biscuit, length: 30 mins}, did: [adhoc_walk]}
  - {user: "I'm back in the office full time so he needs exercising every lunchtime", did: [standing_walk]}
  - {user: "away from 3 Aug, Mitzi stays put and just needs her bowl filled", set: {date: 3 Aug, pet: Mitzi}, did: [pop_in]}
  - {system: "What can I do for you?", user: "Could Rolo live with one of you while I'm in hospital?", set: {pet: Rolo}, did: [boarding]}
  - {asked: keycode, user: "oh and I'll want him put up overnight at yours sometime", did: [boarding]}
  - {user: "daily outings, with the pack, 1 hour", set: {company: group, length: 1 hour}, did: [standing_walk]}
  - {user: "one walk today pls", set: {date: today}, did: [adhoc_walk]}
  - {system: "What can I do for you?", user: "nobody home to feed the rabbits", did: [pop_in]}
  - {asked: company, user: "just get her out this once, I've done my ankle", did: [adhoc_walk]}
  - {user: "Dog goes to a sitter's, cat gets fed here. We leave Friday.", set: {date: Friday}, did: [boarding, pop_in]}
  - {user: "Set Juno up for a stroll each morning, and she'll need a sleepover with you too", set: {pet: Juno}, did: [standing_walk, boarding]}
  - {user: "need a single run out for the spaniel. separately, meals at my flat for the kitten while i travel", did: [adhoc_walk, pop_in]}
  - {system: "We do pop-ins or boarding. Which would you like?", user: "first one", did: [pop_in]}
  - {asked: pet, user: "Pickle. 4471 opens the box", set: {pet: Pickle, keycode: "4471"}}
  - {asked: date, user: "Monday, 45 minutes should tire him", set: {date: Monday, length: 45 minutes}}
  - {asked: lead, user: "unclip her and you'll never see her again", set: {lead: "no"}}
  - {asked: company, user: "he picks a fight with every dog he meets", set: {company: solo}}
  - {asked: keycode, user: "it's in the family group chat somewhere"}
  - {asked: date, user: "she slept for hours after yesterday's walk"}
  - {asked: length, user: "will you send me a snap or two?", did: [ask_photos]}
---
task: Gym membership desk
slots:
  - {name: member_no, about: membership number, ask: "Membership number?"}
  - {name: tier, about: plan, values: [off-peak, anytime, student], ask: "Which plan?"}
  - {name: from_date, about: date it takes effect, type: date, ask: "From what date?"}
  - {name: break_length, about: how long a freeze lasts, type: duration, ask: "For how long?"}
  - {name: branch, about: home club, values: [Central, Riverside], ask: "Central or Riverside?"}
  - {name: email, about: email, type: email, ask: "Email?"}
goals:
  - {name: join, about: become a member}
  - {name: day_pass, about: pay for one visit without membership}
  - {name: freeze, about: put membership on hold}
  - {name: churn, about: end membership permanently}
  - {name: switch_plan, about: existing member changes plan}
turns:
  - {user: "broke my wrist, can't lift for six weeks, don't want to pay meanwhile", set: {break_length: six weeks}, did: [freeze]}
  - {user: "I never go. Get me out of it. M20417", set: {member_no: M20417}, did: [churn]}
  - {user: "In town for one night, can I just use the weights tomorrow?", set: {from_date: tomorrow}, did: [day_pass]}
  - {system: "What can I do for you?", user: "sign me up at the one by the water, uni rate", set: {branch: Riverside, tier: student}, did: [join]}
  - {asked: email, user: "also bump me up to the 24/7 one", set: {tier: anytime}, did: [switch_plan]}
  - {user: "I want to join", did: [join]}
  - {user: "Please treat this as my notice, effective 31 May.", set: {from_date: 31 May}, did: [churn]}
  - {asked: member_no, user: "can it be put on ice till I'm back from sea", did: [freeze]}
  - {user: "my package doesn't fit my shifts any more, I need a different one", did: [switch_plan]}
  - {user: "Park my account for 2 months then drop me to off-peak", set: {break_length: 2 months, tier: off-peak}, did: [freeze, switch_plan]}
  - {user: "I'd like to enrol. My cousin wants in for a single session only.", did: [join, day_pass]}
  - {user: "close my account for good and sell me one entry for a last workout", did: [churn, day_pass]}
  - {system: "Would you like to freeze or to leave?", user: "the temporary option", did: [freeze]}
  - {asked: member_no, user: "88213, confirmation to dee@example.com", set: {member_no: "88213", email: dee@example.com}}
  - {asked: branch, user: "Central, starting 1 Feb", set: {branch: Central, from_date: 1 Feb}}
  - {asked: from_date, user: "payday is the 25th so that'd be sensible", set: {from_date: the 25th}}
  - {asked: break_length, state: {break_length: a month}, user: "physio now reckons ten weeks", set: {break_length: ten weeks}}
  - {asked: tier, user: "feel free to text me anytime, I'm still comparing"}
  - {asked: branch, user: "the one with treadmills"}
  - {system: "All done.", user: "see ya", did: [goodbye]}
