task: Rent a self-storage unit
slots:
  - {name: contents, about: what will be stored, values: [furniture, business stock, documents, vehicle, sports gear, clothing], ask: "What will you be storing?"}
  - {name: level, about: floor that the unit is on, values: [basement, ground, upper], ask: "Basement, ground or upper level?"}
  - {name: move_in, about: move-in date, type: date, ask: "When do you want to move in?"}
  - {name: move_out, about: move-out date, type: date, ask: "When do you expect to move out?"}
  - {name: climate, about: whether climate control is needed, values: ["yes", "no"], ask: "Do you need climate control?"}
  - {name: unit_size, about: dimensions of the unit, ask: "What size unit?"}
  - {name: promo, about: promo code}
goals:
  - {name: rent_unit, about: user wants to rent a unit}
  - {name: give_notice, about: user wants to vacate a unit}
  - {name: gate_problem, about: user cannot get into the facility}
actions:
  - {name: ask_security, about: user asks how secure the site is}
  - {name: ask_access_hours, about: user asks when units can be accessed}
  - {name: ask_carts, about: user asks about equipment for moving things on site}
turns:
  - {asked: contents, user: "my Harley", set: {contents: vehicle}}
  - {user: "I need somewhere to keep twelve years of tax returns and client files", set: {contents: documents}, did: [rent_unit]}
  - {asked: level, user: "street level so I can back right up to it", set: {level: ground}}
  - {asked: unit_size, user: "10x10, it's inventory for my Etsy shop", set: {unit_size: 10x10, contents: business stock}}
  - {asked: level, user: "not the basement, put me upstairs", set: {level: upper}}
  - {asked: contents, user: "oh just stuff"}
  - {asked: contents, user: "Forty cases of wine from my own cellar"}
  - {asked: move_in, user: "everything out by Aug 30, in on May 15", set: {move_out: Aug 30, move_in: May 15}}
  - {user: "want a 5x10 w/ code SPRING25 starting 4/1 for a couch and dressers", set: {unit_size: 5x10, promo: SPRING25, move_in: "4/1", contents: furniture}, did: [rent_unit]}
  - {asked: move_out, state: {move_in: March 3}, user: "December 1. It can't get hot or damp in there, that's important", set: {move_out: December 1, climate: "yes"}}
  - {asked: unit_size, state: {move_in: Friday}, user: "10 by 15 and bump my start to Sunday", set: {unit_size: 10 by 15, move_in: Sunday}}
  - {asked: unit_size, user: "Had a 10x20 at the last place and it was half empty. 10x12", set: {unit_size: 10x12}}
  - {asked: climate, state: {move_in: June 1, move_out: September 1}, user: "the remodel's running long, I won't clear it until October 15", set: {move_out: October 15}}
  - {asked: climate, state: {contents: sports gear}, user: "they can freeze or bake for all I care, I'm not paying extra", set: {climate: "no"}}
  - {asked: level, user: "makes zero difference", set: {level: dontcare}}
  - {user: "keypad keeps flashing red and I'm sitting outside with a full truck", did: [gate_problem]}
  - {user: "I'll have mine emptied by July 31 and won't be renewing", set: {move_out: July 31}, did: [give_notice]}
  - {asked: move_in, user: "got cameras? and could I swing by at 2am if I had to", did: [ask_security, ask_access_hours]}
  - {asked: contents, user: "do you guys auction off abandoned units like on TV"}
  - {system: "A 10x10 on the ground level from May 1. Reserve it?", state: {unit_size: 10x10, level: ground, move_in: May 1}, user: "you betcha", did: [affirm]}
---
task: Store a student's belongings over the summer
slots:
  - {name: boxes, about: box count, type: integer, ask: "How many boxes?"}
  - {name: suitcases, about: suitcase count, type: integer, ask: "How many suitcases?"}
  - {name: big_item, about: one bulky item, values: [bicycle, fridge, television, guitar, desk, mirror], ask: "Any bulky item?"}
  - {name: collect_from, about: collection address, ask: "Where are we collecting from?"}
  - {name: return_to, about: return address, ask: "Where should it go back to?"}
  - {name: contact_by, about: contact channel, values: [text, email, phone call], ask: "Text, email or phone call?"}
  - {name: packing_kit, about: needs empty boxes and tape sent, values: ["yes", "no"], ask: "Shall we send empty boxes and tape?"}
actions:
  - {name: ask_weight_limit, about: weight limit per box}
  - {name: ask_be_present, about: whether the user must be there}
  - {name: ask_share, about: sharing an order with someone}
  - {name: ask_cost, about: cost question}
turns:
  - {asked: big_item, user: "me telly", set: {big_item: television}}
  - {user: "hiya got 4 boxes n my fender strat to store", set: {boxes: "4", big_item: guitar}}
  - {asked: contact_by, user: "sms", set: {contact_by: text}}
  - {asked: collect_from, user: "Rutland Hall. give us a ring when ur close, i never read messages", set: {collect_from: Rutland Hall, contact_by: phone call}}
  - {asked: big_item, user: "the little thing that keeps my milk cold", set: {big_item: fridge}}
  - {asked: big_item, user: "an ironing board"}
  - {asked: contact_by, user: "pls just dont call me"}
  - {asked: boxes, user: "6 cartons 2 wheelie cases", set: {boxes: "6", suitcases: "2"}}
  - {asked: collect_from, user: "next yr im at 14 Alma Road but rn its all in Beech Court", set: {return_to: 14 Alma Road, collect_from: Beech Court}}
  - {asked: suitcases, state: {boxes: "3"}, user: "1, plus my pushbike, and its 5 boxes now lol", set: {suitcases: "1", big_item: bicycle, boxes: "5"}}
  - {asked: return_to, user: "9 Quarry St, updates to my inbox pls", set: {return_to: 9 Quarry St, contact_by: email}}
  - {asked: boxes, user: "my flatmate did 10 but ill only need 3", set: {boxes: "3"}}
  - {asked: contact_by, state: {collect_from: Elm House, return_to: 2 Park Row}, user: "house fell thru!! bring it back to 71 Derby Lane instead", set: {return_to: 71 Derby Lane}}
  - {asked: packing_kit, user: "already nabbed a load from tesco", set: {packing_kit: "no"}}
  - {asked: boxes, user: "8 but i have literally nothing to pack into so ull have to send some", set: {boxes: "8", packing_kit: "yes"}}
  - {asked: collect_from, user: "ill have flown home by then, can reception hand it over", did: [ask_be_present]}
  - {asked: suitcases, user: "can me n my gf go halves on one booking + whats the damage", did: [ask_share, ask_cost]}
  - {asked: return_to, user: "Maple Lodge tysm", set: {return_to: Maple Lodge}, did: [thank]}
  - {asked: boxes, user: "my essay is due in 3 hrs and i havent started", did: [off_topic]}
  - {system: "5 boxes from Beech Court. Confirm?", state: {boxes: "5", collect_from: Beech Court}, user: "yh in a bit, loan hasnt dropped yet"}
---
task: Rent a roll-off dumpster
slots:
  - {name: project, about: The kind of project that is producing the debris, values: [roofing, kitchen remodel, bathroom remodel, landscaping, estate cleanout, demolition], ask: "What's the project?"}
  - {name: customer, about: The kind of customer who is renting, values: [homeowner, contractor, nonprofit, government], ask: "Are you a homeowner, a contractor, a nonprofit or a government body?"}
  - {name: earliest, about: The earliest time the truck may arrive, type: time, ask: "What's the earliest we can come?"}
  - {name: latest, about: The latest time the truck may arrive, type: time, ask: "And the latest?"}
  - {name: keep_for, about: How long the dumpster will be kept, type: duration, ask: "How long will you keep it?"}
  - {name: boards, about: Whether boards should be laid to protect the driveway, values: ["yes", "no"], ask: "Want boards down to protect the driveway?"}
  - {name: zip, about: The ZIP code of the site, ask: "What's the ZIP?"}
actions:
  - {name: ask_overweight, about: The user asks about fees for exceeding the weight allowance}
  - {name: ask_extra_days, about: The user asks about fees for keeping it longer}
  - {name: ask_recycling, about: The user asks what happens to the debris}
  - {name: repeat, about: The user asks to hear that again}
turns:
  - {asked: project, user: "tearing off old shingles", set: {project: roofing}}
  - {user: "Grandma passed and we have to empty out her whole house", set: {project: estate cleanout}}
  - {asked: customer, user: "we're a 501c3", set: {customer: nonprofit}}
  - {asked: zip, user: "44107. I'm a builder, it's a client's place", set: {zip: "44107", customer: contractor}}
  - {asked: project, user: "Not the kitchen this time. Tub, toilet and vanity are all getting replaced", set: {project: bathroom remodel}}
  - {asked: project, user: "a big one"}
  - {asked: customer, user: "do contractors get a different rate?"}
  - {asked: earliest, user: "no later than 1pm, and not before 9", set: {latest: 1pm, earliest: "9"}}
  - {user: "landscaping 30318 ten days homeowner", set: {project: landscaping, zip: "30318", keep_for: ten days, customer: homeowner}}
  - {asked: keep_for, user: "a week, truck can come between 7 and 11", set: {keep_for: a week, earliest: "7", latest: "11"}}
  - {asked: latest, state: {earliest: 8am, zip: "60641"}, user: "2pm. ZIP's wrong though, 60614", set: {latest: 2pm, zip: "60614"}}
  - {asked: keep_for, user: "job should take 3 days but give me 5 days to be safe", set: {keep_for: 5 days}}
  - {asked: boards, state: {earliest: 6am, latest: noon}, user: "neighbors would kill me at 6am, make that 8:30am", set: {earliest: "8:30am"}}
  - {asked: boards, user: "just had it paved and I don't want a mark on it", set: {boards: "yes"}}
  - {asked: latest, state: {earliest: 10am}, user: "I'm home all day and night, doesn't matter", set: {latest: dontcare}}
  - {asked: keep_for, user: "do I get dinged if it tips the scales too heavy", did: [ask_overweight]}
  - {asked: zip, user: "97211. does all this just end up in a landfill?", set: {zip: "97211"}, did: [ask_recycling]}
  - {asked: customer, user: "come again?", did: [repeat]}
  - {user: "mornin', how's it going"}
  - {system: "I can add a second dumpster for $350. Want it?", user: "I'm good with just the one", did: [negate]}
---
task: Store a caravan or other leisure vehicle over winter
slots:
  - {name: vehicle, about: kind of vehicle, values: [caravan, motorhome, horsebox, classic car, motorbike], ask: "What are you storing?"}
  - {name: space, about: kind of space, values: [open air, canopy, indoors], ask: "Open air, under a canopy or indoors?"}
  - {name: reg, about: registration number, ask: "What's the registration?"}
  - {name: arrive, about: date it comes in, ask: "When's it coming in?"}
  - {name: leave, about: date it goes out, ask: "When will you take it out?"}
  - {name: charging, about: whether we keep the battery charged, values: ["yes", "no"], ask: "Shall we keep the battery charged?"}
goals:
  - {name: book_space, about: book a storage space}
  - {name: pull_out, about: have a stored vehicle made ready for a trip}
  - {name: report_damage, about: report damage that happened in storage}
actions:
  - {name: ask_sleep, about: asks if they can stay overnight in the vehicle}
  - {name: ask_gas, about: asks about leaving gas bottles aboard}
  - {name: ask_pests, about: asks about rodent control}
turns:
  - {asked: vehicle, user: "It's an RV, a Winnebago", set: {vehicle: motorhome}}
  - {user: "Have you room for a 1962 E-Type Jag over the winter?", set: {vehicle: classic car}, did: [book_space]}
  - {asked: space, user: "a roof over it but it needn't have walls", set: {space: canopy}}
  - {asked: reg, user: "WX19 KLD, and I want it shut away inside the barn", set: {reg: WX19 KLD, space: indoors}}
  - {asked: vehicle, user: "the lorry we cart the ponies about in", set: {vehicle: horsebox}}
  - {asked: vehicle, user: "a jet ski"}
  - {asked: space, user: "How much dearer is indoors?"}
  - {asked: arrive, user: "We'd fetch it at Easter, having left it with you on 1 November", set: {leave: Easter, arrive: 1 November}}
  - {user: "space needed motorbike LK08 TUV 5 Oct - 20 March", set: {vehicle: motorbike, reg: LK08 TUV, arrive: 5 Oct, leave: 20 March}, did: [book_space]}
  - {asked: leave, state: {arrive: 12 October}, user: "April 4th, and out in the yard uncovered is fine", set: {leave: April 4th, space: open air}}
  - {asked: arrive, state: {reg: PN65 ABE}, user: "next Sunday. I misread the plate, it's PN65 ABF", set: {arrive: next Sunday, reg: PN65 ABF}}
  - {asked: reg, user: "The car towing it is DE17 XYR but the one staying with you is SJ12 OPM", set: {reg: SJ12 OPM}}
  - {asked: arrive, user: "We're back from France on the 6th, need a day or two to unpack, so the 9th", set: {arrive: the 9th}}
  - {asked: charging, user: "It was flat as a pancake last spring and I'm not having that again", set: {charging: "yes"}}
  - {asked: charging, user: "I take the battery home with me", set: {charging: "no"}}
  - {user: "There's a dent in the side that wasn't there when I left it with you", did: [report_damage]}
  - {system: "Would you like to book a space, have your vehicle made ready, or report damage?", user: "the middle option please", did: [pull_out]}
  - {asked: leave, user: "Do you get mice? And must the propane come off?", did: [ask_pests, ask_gas]}
  - {asked: reg, user: "I didn't sleep a wink last night, the dog was snoring", did: [off_topic]}
  - {system: "A caravan under the canopy from 1 November. Shall I book it?", state: {vehicle: caravan, space: canopy, arrive: 1 November}, user: "Go on then, it can't stay on the drive", did: [affirm]}
---
task: Manage a firm's archive boxes in off-site storage
slots:
  - {name: department, about: "Which department owns the records?", values: [legal, finance, human resources, marketing, engineering], ask: "Which department do the records belong to?"}
  - {name: speed, about: "How fast is the service?", values: [same day, next day, standard], ask: "Same day, next day or standard?"}
  - {name: first_box, about: "What is the first box number in the range?", ask: "What is the first box number?"}
  - {name: last_box, about: "What is the last box number in the range?", ask: "And the last box number?"}
  - {name: requester, about: "Who is making the request?", ask: "May I have your name?"}
  - {name: approver, about: "Who authorised it?", ask: "Who has authorised this?"}
  - {name: confidential, about: "Are the records confidential?", values: ["yes", "no"], ask: "Are the records confidential?"}
goals:
  - {name: retrieve, about: user wants boxes delivered back to the office}
  - {name: destroy, about: user wants boxes destroyed}
  - {name: scan, about: user wants the contents scanned}
  - {name: deposit, about: user wants to put boxes into storage}
actions:
  - {name: ask_certificate, about: user asks for written proof of the work}
  - {name: ask_inventory, about: user asks for a list of what is stored}
  - {name: human, about: user asks for their account manager}
turns:
  - {asked: department, user: "HR", set: {department: human resources}}
  - {user: "Kindly shred the old boxes belonging to our in-house lawyers.", set: {department: legal}, did: [destroy]}
  - {asked: speed, user: "It must be done before we close this evening.", set: {speed: same day}}
  - {asked: requester, user: "Meera Pillai, these are for the accounts and treasury team", set: {requester: Meera Pillai, department: finance}}
  - {asked: speed, user: "Not today, tomorrow will do nicely", set: {speed: next day}}
  - {asked: department, user: "The staff canteen"}
  - {asked: speed, user: "My manager has just stepped into the lift"}
  - {asked: first_box, user: "up to A-340, starting at A-322", set: {last_box: A-340, first_box: A-322}}
  - {user: "Please send boxes 1180 through 1194 back to us, Mr Adeyemi has signed off", set: {first_box: "1180", last_box: "1194", approver: Mr Adeyemi}, did: [retrieve]}
  - {asked: requester, user: "With the blessing of Helen Strand, this is Farid Noor writing", set: {approver: Helen Strand, requester: Farid Noor}}
  - {asked: last_box, state: {first_box: K10}, user: "K31 engineering standard", set: {last_box: K31, department: engineering, speed: standard}}
  - {asked: approver, user: "Normally Gita Rao, but she is on leave so Paul Menezes did", set: {approver: Paul Menezes}}
  - {asked: requester, state: {first_box: "500", last_box: "520"}, user: "Apologies, the run ends at 526", set: {last_box: "526"}}
  - {asked: confidential, user: "Strictly for the directors' eyes only", set: {confidential: "yes"}}
  - {asked: confidential, user: "They are brochures we handed out to the public", set: {confidential: "no"}}
  - {user: "We do not need the paper itself, PDFs of it would suffice", did: [scan]}
  - {user: "Our filing room is bursting, could you take another lot off our hands? Also remind me what you already hold for us", did: [deposit, ask_inventory]}
  - {asked: approver, user: "Ms Okoro. Will we get something on paper to show the auditors it was done?", set: {approver: Ms Okoro}, did: [ask_certificate]}
  - {user: "Greetings of the day"}
  - {system: "Boxes 200 to 240 will be destroyed. Do you confirm?", state: {first_box: "200", last_box: "240"}, user: "Good heavens, stop, those must be kept", did: [negate]}
---
task: Rent camping gear
slots:
  - {name: shelter, about: what to sleep in, values: [tent, hammock, bivy sack, rooftop tent], ask: "Tent, hammock, bivy sack or rooftop tent?"}
  - {name: season, about: season the gear must suit, values: [spring, summer, fall, winter], ask: "Which season should the gear be rated for?"}
  - {name: bags, about: sleeping bags needed, type: integer, ask: "How many sleeping bags?"}
  - {name: pads, about: sleeping pads needed, type: integer, ask: "How many pads?"}
  - {name: nights, about: length of the trip, type: duration, ask: "How long is the trip?"}
  - {name: stove, about: stove wanted, values: ["yes", "no"], ask: "Want a stove?"}
actions:
  - {name: ask_setup, about: user asks how to set up the shelter}
  - {name: ask_hygiene, about: user asks how gear is cleaned between renters}
  - {name: ask_wet_return, about: user asks about returning gear wet}
  - {name: ask_pack_weight, about: user asks how heavy the gear is}
turns:
  - {asked: shelter, user: "the kind you sling between two trees", set: {shelter: hammock}}
  - {user: "heading out for 3 nights in deep snow, minus twenty", set: {nights: 3 nights, season: winter}}
  - {asked: season, user: "autumn", set: {season: fall}}
  - {asked: bags, state: {shelter: tent}, user: "2. switch me to the one that folds out on top of the Jeep", set: {bags: "2", shelter: rooftop tent}}
  - {asked: shelter, user: "bivvy", set: {shelter: bivy sack}}
  - {asked: shelter, user: "a pop-up camper trailer"}
  - {asked: shelter, user: "how many kilos is the bivy sack, eh?", did: [ask_pack_weight]}
  - {asked: bags, user: "four, but just three mats", set: {bags: four, pads: three}}
  - {user: "summer tent 2 pads 3 bags one week", set: {season: summer, shelter: tent, pads: "2", bags: "3", nights: one week}}
  - {asked: nights, user: "five days and we'll need something to boil water on", set: {nights: five days, stove: "yes"}}
  - {asked: pads, state: {bags: "4", nights: 2 nights}, user: "4 of those too, and we're staying 4 nights now", set: {pads: "4", nights: 4 nights}}
  - {asked: nights, user: "I'm off work for two weeks but only camping six nights", set: {nights: six nights}}
  - {asked: stove, state: {bags: "3", pads: "3"}, user: "found an old foam mattress in the garage so 2 is enough there", set: {pads: "2"}}
  - {asked: stove, user: "we cook everything over the campfire", set: {stove: "no"}}
  - {asked: shelter, user: "any of em, I can sleep in anything", set: {shelter: dontcare}}
  - {asked: bags, user: "kinda gross question but has some stranger been sweating in these", did: [ask_hygiene]}
  - {asked: nights, state: {shelter: tent}, user: "is there a video for which pole goes where? and if it pours on the last day can I hand it in soggy", did: [ask_setup, ask_wet_return]}
  - {asked: season, user: "which campground would you pick?"}
  - {system: "One tent and two bags for 3 nights. Good to go?", state: {shelter: tent, bags: two, nights: 3 nights}, user: "beauty, give'r", did: [affirm]}
  - {system: "I can add a bear canister for $40. Add it?", user: "oh sure, because I'm just made of money"}
