task: Have clothes altered
slots:
  - {name: alteration, about: change to make, values: [shorten, lengthen, take in, let out, new zip, patch], ask: "What needs doing to it?"}
  - {name: garment, about: item of clothing, values: [trousers, skirt, jacket, dress, shirt], ask: "What's the garment?"}
  - {name: amount, about: size of the adjustment, ask: "By how much?"}
  - {name: bring_day, about: day it is brought in, type: date, ask: "When can you bring it in?"}
  - {name: ready_day, about: day it must be ready, ask: "When do you need it ready?"}
  - {name: pinned, about: whether it is already pinned or marked, values: ["yes", "no"], ask: "Is it already pinned?"}
  - {name: ticket, about: ticket number of an existing job}
goals:
  - {name: new_job, about: user wants something altered}
  - {name: check_ready, about: user asks if a job is finished}
  - {name: redo, about: user wants poor work corrected}
actions:
  - {name: ask_price, about: user asks the cost}
  - {name: ask_while_wait, about: user asks if it can be done on the spot}
  - {name: ask_thread, about: user asks if the repair will be visible}
turns:
  - {asked: alteration, user: "they drag on the floor", set: {alteration: shorten}}
  - {user: "lost two stone and my blazer hangs off me, can you sort it", set: {alteration: take in, garment: jacket}, did: [new_job]}
  - {asked: garment, user: "Levi's 501s", set: {garment: trousers}}
  - {asked: garment, user: "a frock, and it's so tight I can't breathe", set: {garment: dress, alteration: let out}}
  - {asked: alteration, user: "length's fine, there's a hole in the knee wants covering", set: {alteration: patch}}
  - {asked: garment, user: "curtains"}
  - {asked: alteration, user: "what do you charge for a new zip, out of interest", did: [ask_price]}
  - {asked: bring_day, user: "has to be done for the 21st, I can pop by on the 15th", set: {ready_day: the 21st, bring_day: the 15th}}
  - {user: "pls lengthen skirt 3cm dropping off weds", set: {alteration: lengthen, garment: skirt, amount: 3cm, bring_day: weds}, did: [new_job]}
  - {asked: amount, user: "an inch, mum's already marked it with chalk", set: {amount: an inch, pinned: "yes"}}
  - {asked: ready_day, state: {amount: 2 inches, bring_day: Monday}, user: "Friday, and only 1.5 inches on second thoughts", set: {ready_day: Friday, amount: 1.5 inches}}
  - {asked: amount, user: "my heels are 7 cm so take off just 4 cm", set: {amount: 4 cm}}
  - {asked: pinned, state: {bring_day: Tuesday, ready_day: Saturday}, user: "can't get to you till Thursday now", set: {bring_day: Thursday}}
  - {asked: pinned, user: "was hoping you'd do that bit", set: {pinned: "no"}}
  - {user: "any joy with 4417 yet?", set: {ticket: "4417"}, did: [check_ready]}
  - {user: "picked up B-208 and one leg's longer than the other, you'll have to do it again", set: {ticket: B-208}, did: [redo]}
  - {asked: bring_day, user: "could u do it in my lunch break if i hang about? will anyone be able to tell after", did: [ask_while_wait, ask_thread]}
  - {asked: garment, user: "do you run sewing lessons"}
  - {system: "A new zip in the jacket, ready Friday. OK?", state: {alteration: new zip, garment: jacket, ready_day: Friday}, user: "champion", did: [affirm]}
  - {system: "I can do it overnight for double the price. Want that?", user: "I'm not that desperate", did: [negate]}
---
task: Order a made-to-measure suit
slots:
  - {name: pattern, about: Cloth pattern, values: [plain, striped, checked, herringbone], ask: "Plain, striped, checked or herringbone?"}
  - {name: fit, about: Cut, values: [slim, regular, relaxed], ask: "Which fit?"}
  - {name: colour, about: Cloth colour, values: [blue, grey, black, brown, white], ask: "Which colour?"}
  - {name: chest, about: Chest measurement, ask: "Your chest measurement?"}
  - {name: waist, about: Waist measurement, ask: "Your waist?"}
  - {name: waistcoat, about: Waistcoat included, values: ["yes", "no"], ask: "With a waistcoat?"}
  - {name: budget, about: Spending limit, type: money, ask: "What is your budget?"}
actions:
  - {name: ask_swatches, about: Asks for cloth samples}
  - {name: ask_lead_time, about: Asks how long making takes}
  - {name: ask_fittings, about: Asks how many fittings are needed}
  - {name: ask_shipping, about: Asks about delivery abroad}
turns:
  - {asked: pattern, user: "tartan", set: {pattern: checked}}
  - {user: "I want a suit in chocolate, cut really close to the body", set: {colour: brown, fit: slim}}
  - {asked: fit, user: "roomy, I hate feeling squeezed", set: {fit: relaxed}}
  - {asked: colour, user: "Slate, with thin lines running down like a banker's", set: {colour: grey, pattern: striped}}
  - {asked: pattern, user: "Not checked. One solid shade all over", set: {pattern: plain}}
  - {asked: pattern, user: "polka dots"}
  - {asked: fit, user: "a good one, I hope"}
  - {asked: chest, user: "34 at the belt, 42 under the arms", set: {waist: "34", chest: "42"}}
  - {user: "black herringbone regular chest 102cm waist 88cm", set: {colour: black, pattern: herringbone, fit: regular, chest: 102cm, waist: 88cm}}
  - {asked: budget, user: "HK$6000, and make it a three-piece", set: {budget: HK$6000, waistcoat: "yes"}}
  - {asked: waist, state: {chest: 40 in}, user: "33 in, and I remeasured up top, 41 in", set: {waist: 33 in, chest: 41 in}}
  - {asked: waist, user: "I was 32 inches at my wedding, alas it is 37 inches today", set: {waist: 37 inches}}
  - {asked: colour, user: "I own three grey ones already, so indigo", set: {colour: blue}}
  - {asked: waistcoat, user: "Jacket and trousers will suffice", set: {waistcoat: "no"}}
  - {asked: budget, user: "Money is no object", set: {budget: dontcare}}
  - {asked: colour, user: "Could you post me a few snippets to feel?", did: [ask_swatches]}
  - {asked: budget, user: "How many times must I come in and be pinned, and can it follow me to Toronto afterwards?", did: [ask_fittings, ask_shipping]}
  - {asked: chest, user: "One moment while I hunt for the tape"}
  - {system: "A slim blue suit at $900. Shall we cut the cloth?", state: {fit: slim, colour: blue}, user: "Get the shears out", did: [affirm]}
  - {system: "May I place the order?", state: {colour: grey, fit: regular}, user: "Very nearly. I should like to sleep on it"}
---
task: Get a blouse or kurta stitched
slots:
  - {name: sleeves, about: sleeve length, values: [sleeveless, short, elbow, full], ask: "Sleeveless, short, elbow or full sleeves?"}
  - {name: neck, about: neckline, values: [round, square, V, high collar], ask: "Which neckline?"}
  - {name: closure, about: fastening, values: [hooks, zip, buttons, ties], ask: "How should it fasten?"}
  - {name: blouses, about: number of blouses, type: integer, ask: "How many blouses?"}
  - {name: kurtas, about: number of kurtas, ask: "How many kurtas?"}
  - {name: due, about: delivery date, type: date, ask: "By when do you need them?"}
  - {name: own_fabric, about: customer supplies the fabric, values: ["yes", "no"], ask: "Will you supply the fabric?"}
actions:
  - {name: ask_yardage, about: user asks how much cloth is needed}
  - {name: ask_home_visit, about: user asks for measurements to be taken at home}
  - {name: ask_charges, about: user asks the stitching charges}
  - {name: ask_copy, about: user asks to have a design copied from a photo}
  - {name: greet, about: user greets}
turns:
  - {asked: sleeves, user: "till the wrist", set: {sleeves: full}}
  - {user: "Namaskar ji, need 2 blouses with arms totally bare", set: {blouses: "2", sleeves: sleeveless}, did: [greet]}
  - {asked: neck, user: "mandarin style, standing up around the throat", set: {neck: high collar}}
  - {asked: due, user: "before Diwali, and put strings at the back to knot", set: {due: Diwali, closure: ties}}
  - {asked: neck, state: {sleeves: short}, user: "not round, it should come down to a point", set: {neck: V}}
  - {asked: closure, user: "velcro, it is for my grandmother"}
  - {asked: sleeves, user: "is elbow length in fashion now?"}
  - {asked: blouses, user: "3 kurtis and 2 cholis", set: {kurtas: "3", blouses: "2"}}
  - {user: "1 blouse sq neck short slv hooks 18 Nov", set: {blouses: "1", neck: square, sleeves: short, closure: hooks, due: 18 Nov}}
  - {asked: kurtas, state: {blouses: "2"}, user: "four, material I have already purchased from Surat", set: {kurtas: four, own_fabric: "yes"}}
  - {asked: closure, state: {due: 10 Jan}, user: "zipper. also kindly prepone to 5 Jan", set: {closure: zip, due: 5 Jan}}
  - {asked: due, user: "Function is on 26th so give by 23rd itself", set: {due: 23rd}}
  - {asked: neck, state: {blouses: "3", kurtas: "3"}, user: "sari tops make it 5, rest same", set: {blouses: "5"}}
  - {asked: own_fabric, user: "you only arrange from your shop", set: {own_fabric: "no"}}
  - {asked: closure, user: "as masterji likes, anything is ok", set: {closure: dontcare}}
  - {asked: own_fabric, user: "2 metres will be sufficient or more is required?", did: [ask_yardage]}
  - {asked: sleeves, user: "i saw one on insta can u make same to same? wat rate", did: [ask_copy, ask_charges]}
  - {asked: due, user: "what is the cricket score", did: [off_topic]}
  - {system: "2 blouses with a round neck by 5 Jan. Confirm?", state: {blouses: "2", neck: round, due: 5 Jan}, user: "pakka, done", did: [affirm]}
  - {system: "Shall I add lining for 300 rupees extra?", user: "not required, leave it", did: [negate]}
---
task: Have a rug collected and washed
slots:
  - {name: issue, about: "What is wrong with the rug?", values: [pet accident, moths, flood, smoke, general dirt], ask: "What's the trouble with it?"}
  - {name: material, about: "What is the rug made of?", values: [wool, silk, plant fibre, synthetic, animal hide], ask: "What's it made of?"}
  - {name: length, about: "How long is the rug?", ask: "How long is it?"}
  - {name: width, about: "How wide is the rug?", ask: "How wide?"}
  - {name: collect_day, about: "When is it collected?", type: date, ask: "When can we collect?"}
  - {name: lifting_help, about: "Must our crew move furniture off it?", values: ["yes", "no"], ask: "Do we need to move furniture off it?"}
goals:
  - {name: wash, about: "Does the user want a rug washed?"}
  - {name: valuation, about: "Does the user want a rug valued?"}
  - {name: mend, about: "Does the user want a rug repaired?"}
actions:
  - {name: ask_colour_run, about: "Is the user asking whether dyes will run?"}
  - {name: ask_turnaround, about: "Is the user asking how long it will be away?"}
  - {name: repeat, about: "Does the user want that repeated?"}
turns:
  - {asked: issue, user: "the puppy weed on it", set: {issue: pet accident}}
  - {user: "pipe burst and the rug sat under water all night, can you clean it", set: {issue: flood}, did: [wash]}
  - {asked: material, user: "jute", set: {material: plant fibre}}
  - {asked: collect_day, user: "Thursday. It's a cowskin by the way", set: {collect_day: Thursday, material: animal hide}}
  - {asked: issue, user: "no spills or anything, it just reeks of my late father's cigars", set: {issue: smoke}}
  - {asked: issue, user: "candle wax"}
  - {asked: material, user: "how would I tell if it's real silk?"}
  - {asked: length, user: "160 cm across and 230 cm end to end", set: {width: 160 cm, length: 230 cm}}
  - {user: "wash pls, nylon 9ft long 6ft wide collect 4 June", set: {material: synthetic, length: 9ft, width: 6ft, collect_day: 4 June}, did: [wash]}
  - {asked: width, state: {length: 3m}, user: "2m, and there's a sideboard on it that I can't shift alone", set: {width: 2m, lifting_help: "yes"}}
  - {asked: material, state: {collect_day: Monday}, user: "wool, and come Wednesday instead", set: {material: wool, collect_day: Wednesday}}
  - {asked: length, user: "room's 5 metres, the rug's about 3.5 metres", set: {length: 3.5 metres}}
  - {asked: collect_day, state: {length: 8 ft, width: 4 ft}, user: "it's broader than I said, 5 ft", set: {width: 5 ft}}
  - {asked: lifting_help, user: "it's already rolled up by the front door", set: {lifting_help: "no"}}
  - {user: "Inherited a Persian and I'm curious what it would fetch", did: [valuation]}
  - {system: "We wash, value and repair rugs. Which do you need?", user: "first and last", did: [wash, mend]}
  - {asked: collect_day, user: "the 11th. the red won't bleed into the cream will it? how many days is my floor bare", set: {collect_day: the 11th}, did: [ask_colour_run, ask_turnaround]}
  - {user: "salaam, good evening"}
  - {system: "That will be £140. Shall I book the van?", user: "cheaper than a new one, so please do", did: [affirm]}
  - {system: "Shall I add moth-proofing?", user: "I might, I'm in two minds"}
---
task: Book a shearing contractor
slots:
  - {name: stock, about: animals to shear, values: [sheep, alpacas, goats, llamas], ask: "Sheep, alpacas, goats or llamas?"}
  - {name: setup, about: where shearing happens, values: [woolshed, mobile trailer, open paddock], ask: "Where will we be shearing?"}
  - {name: females, about: number of adult females, type: integer, ask: "How many females?"}
  - {name: males, about: number of adult males, type: integer, ask: "How many males?"}
  - {name: not_before, about: earliest date, type: date, ask: "Earliest date?"}
  - {name: done_by, about: latest date, type: date, ask: "Latest date?"}
  - {name: handler, about: contractor brings a wool handler, values: ["yes", "no"], ask: "Should we bring a wool handler?"}
actions:
  - {name: ask_rate, about: asks price per animal}
  - {name: ask_fasting, about: asks about keeping animals off feed beforehand}
  - {name: ask_wet, about: asks if wet animals can be shorn}
  - {name: ask_buy_fleece, about: asks if the contractor buys the fleece}
turns:
  - {asked: stock, user: "merinos", set: {stock: sheep}}
  - {user: "got 340 ewes and 8 rams need the wool off", set: {stock: sheep, females: "340", males: "8"}}
  - {asked: setup, user: "you'll have to tow your own rig in and work off that", set: {setup: mobile trailer}}
  - {asked: females, user: "22 nannies, we'd do them out in the field", set: {females: "22", stock: goats, setup: open paddock}}
  - {asked: stock, user: "alpakas", set: {stock: alpacas}}
  - {asked: stock, user: "angora rabbits"}
  - {asked: setup, user: "on the farm"}
  - {asked: not_before, user: "all finished by 20 Nov but don't come till 5 Nov", set: {done_by: 20 Nov, not_before: 5 Nov}}
  - {asked: females, state: {stock: llamas}, user: "3 boys 9 girls", set: {males: "3", females: "9"}}
  - {asked: males, state: {stock: sheep, females: "200"}, user: "6, and we've a four stand shed you can use, anytime from Monday", set: {males: "6", setup: woolshed, not_before: Monday}}
  - {asked: done_by, state: {not_before: 1 Oct, females: "150"}, user: "15 Oct. recounted the ewes, 162", set: {done_by: 15 Oct, females: "162"}}
  - {asked: females, user: "had 900 before the drought, 610 now", set: {females: "610"}}
  - {asked: handler, state: {not_before: 3 Sept, done_by: 10 Sept}, user: "can give you a bit more slack at the far end, 17 Sept", set: {done_by: 17 Sept}}
  - {asked: handler, user: "the kids'll pick up and skirt, we're covered", set: {handler: "no"}}
  - {asked: males, user: "12. we're short handed so bring someone for the fleeces", set: {males: "12", handler: "yes"}}
  - {asked: not_before, user: "do I yard them empty the night before", did: [ask_fasting]}
  - {asked: setup, user: "what are you a head these days, and would you take the clip off me for cash", did: [ask_rate, ask_buy_fleece]}
  - {asked: stock, user: "know anyone selling a good kelpie pup"}
  - {system: "340 sheep in the week of 5 Nov. Book it?", state: {stock: sheep, females: "340", not_before: 5 Nov}, user: "no worries, lock us in", did: [affirm]}
  - {system: "We could come tomorrow instead. Any good?", user: "buckley's, they're still out the back block", did: [negate]}
---
task: Report a problem at a self-service launderette
slots:
  - {name: machine_kind, about: which kind of machine, values: [washer, dryer, change machine, soap dispenser], ask: "Which kind of machine?"}
  - {name: fault, about: what went wrong, values: [leaking, door stuck, no heat, will not start, noisy], ask: "What's it doing?"}
  - {name: machine_no, about: number on the faulty machine, ask: "What number is on it?"}
  - {name: paid, about: amount the user paid, type: money, ask: "How much did you put in?"}
  - {name: listed, about: price shown on the machine, type: money, ask: "What price is shown?"}
  - {name: clothes_inside, about: whether clothes are still in it, values: ["yes", "no"], ask: "Are your clothes still inside?"}
actions:
  - {name: ask_refund, about: user wants their money back}
  - {name: ask_attendant, about: user wants a staff member to come}
  - {name: ask_closing, about: user asks when the shop closes}
  - {name: restart, about: user wants to redo the report}
turns:
  - {asked: fault, user: "theres a puddle spreading across the floor", set: {fault: leaking}}
  - {user: "tumbler 7 ran forty minutes blowing stone cold air", set: {machine_kind: dryer, machine_no: "7", fault: no heat}}
  - {asked: machine_kind, user: "the one that turns bills into quarters", set: {machine_kind: change machine}}
  - {asked: machine_no, user: "12, its banging like a jackhammer", set: {machine_no: "12", fault: noisy}}
  - {asked: fault, user: "not leaking, i press go and nothing happens", set: {fault: will not start}}
  - {asked: fault, user: "it smells like rotten eggs"}
  - {asked: machine_kind, user: "the big silver one"}
  - {asked: paid, user: "sticker says $4.50, it swallowed $7", set: {listed: "$4.50", paid: "$7"}}
  - {user: "washer 3 wont open my stuff is trapped paid $6", set: {machine_kind: washer, machine_no: "3", fault: door stuck, clothes_inside: "yes", paid: "$6"}}
  - {asked: listed, state: {machine_no: "6"}, user: "2 dollars. oh and its number 9, i read it upside down", set: {listed: 2 dollars, machine_no: "9"}}
  - {asked: machine_kind, user: "thing that sells the detergent, fed it $1.25", set: {machine_kind: soap dispenser, paid: "$1.25"}}
  - {asked: machine_no, user: "im using 15 now but the bad one is 14", set: {machine_no: "14"}}
  - {asked: clothes_inside, state: {paid: "$5", listed: "$5"}, user: "actually i tried twice so im out $10", set: {paid: "$10"}}
  - {asked: clothes_inside, user: "got it all in my basket", set: {clothes_inside: "no"}}
  - {asked: paid, user: "3 bucks and i expect to see it again", set: {paid: 3 bucks}, did: [ask_refund]}
  - {asked: fault, user: "can u get somebody down here, am i gonna get locked in at 10?", did: [ask_attendant, ask_closing]}
  - {system: "Your report is logged.", user: "preciate it, im out", did: [thank, goodbye]}
  - {asked: machine_no, user: "this place is the worst i swear"}
  - {system: "I can start machine 5 for you free of charge. Shall I?", user: "id love that, im out of coins", did: [affirm]}
  - {system: "Would store credit be all right?", user: "cash or nothing", did: [negate]}
