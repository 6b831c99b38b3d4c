task: Housing association repairs line
slots:
  - {name: trade, about: trade needed for the repair, values: [plumber, electrician, joiner, glazier, roofer], ask: "What sort of repair is it?"}
  - {name: window, about: part of the day for the visit, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: flat_no, about: flat number, ask: "Which flat?"}
  - {name: floor, about: floor number, type: integer, ask: "Which floor?"}
  - {name: enter_if_out, about: whether we may enter when the tenant is out, values: ["yes", "no"], ask: "May we let ourselves in if you're out?"}
  - {name: tenant, about: tenant's name, ask: "Your name?"}
actions:
  - {name: ask_recharge, about: tenant asks whether they will have to pay}
  - {name: ask_target_time, about: tenant asks how soon the repair must be done}
  - {name: formal_complaint, about: tenant wants to make a formal complaint}
  - {name: ask_id, about: tenant asks how to identify the worker}
turns:
  - {asked: trade, user: "sockets keep sparking", set: {trade: electrician}}
  - {asked: window, user: "before lunch", set: {window: morning}}
  - {user: "weans put a football through the pane in the front room", set: {trade: glazier}}
  - {asked: tenant, user: "Morag Baird. I'm only in after my tea, 7pm onwards", set: {tenant: Morag Baird, window: evening}}
  - {asked: flat_no, state: {trade: plumber}, user: "it's no the pipes after all, there's slates off and the rain's getting in", set: {trade: roofer}}
  - {asked: trade, user: "need the hall repainted"}
  - {asked: window, user: "mornings are hopeless"}
  - {asked: flat_no, user: "up on level 6, door 23", set: {floor: "6", flat_no: "23"}}
  - {user: "Yusuf Demir 14B tap won't stop running", set: {tenant: Yusuf Demir, flat_no: 14B, trade: plumber}}
  - {asked: floor, state: {flat_no: "9"}, user: "3, just use the master key if I don't answer", set: {floor: "3", enter_if_out: "yes"}}
  - {asked: trade, user: "wooden door's split and the skirting's off, need a chippy. flat 40, 2ish pm ideally", set: {trade: joiner, flat_no: "40", window: afternoon}}
  - {asked: flat_no, user: "it's coming through from 18 but I'm 12", set: {flat_no: "12"}}
  - {asked: tenant, state: {flat_no: "7", floor: "7"}, user: "door number's right but I'm only 2 up", set: {floor: "2"}}
  - {asked: enter_if_out, user: "over my dead body", set: {enter_if_out: "no"}}
  - {asked: window, state: {trade: joiner}, user: "I'm housebound hen, makes nae odds", set: {window: dontcare}}
  - {asked: floor, user: "is this getting added onto my rent", did: [ask_recharge]}
  - {asked: window, user: "third time I've reported it. how many days are you allowed to take? I want this put on record and taken higher", did: [ask_target_time, formal_complaint]}
  - {asked: tenant, user: "Edith Crane. Will he have a badge?", set: {tenant: Edith Crane}, did: [ask_id]}
  - {user: "good afternoon"}
  - {system: "A plumber to flat 5 in the morning. Shall I raise the job?", state: {trade: plumber, flat_no: "5", window: morning}, user: "aye, crack on", did: [affirm]}
---
task: Car body shop estimates
slots:
  - {name: panel, about: damaged panel, values: [bumper, door, bonnet, roof, boot], ask: "Which panel is damaged?"}
  - {name: harm, about: kind of damage, values: [dent, scratch, rust, faded paint], ask: "Is it a dent, a scratch, rust or faded paint?"}
  - {name: colour, about: colour of the car, values: [red, blue, black, white, grey, green], ask: "What colour is the car?"}
  - {name: leave_on, about: date the car is left with us, type: date, ask: "When can you leave it?"}
  - {name: need_by, about: date it is needed back, type: date, ask: "When do you need it by?"}
  - {name: courtesy_car, about: wants a courtesy car, values: ["yes", "no"], ask: "Would you like a courtesy car?"}
goals:
  - {name: get_estimate, about: wants a price for bodywork}
  - {name: check_ready, about: wants to know if their car is finished}
  - {name: redo_work, about: wants poor work put right}
actions:
  - {name: ask_match, about: asks whether the paint will match}
  - {name: ask_insurer, about: asks whether we deal with insurers}
  - {name: ask_guarantee, about: asks how long the work is guaranteed}
turns:
  - {asked: colour, user: "navy", set: {colour: blue}}
  - {asked: harm, user: "someone keyed it", set: {harm: scratch}}
  - {user: "how much to sort the hood, it's gone all brown and flaky with corrosion", set: {panel: bonnet, harm: rust}, did: [get_estimate]}
  - {asked: panel, user: "trunk lid, pushed in where I backed into a post", set: {panel: boot, harm: dent}}
  - {asked: leave_on, state: {colour: black}, user: "logbook calls it charcoal, so not black strictly", set: {colour: grey}}
  - {asked: colour, user: "yellow"}
  - {asked: panel, user: "the door escaped, thankfully"}
  - {asked: leave_on, user: "Lease ends so it must be back 28 Feb; you can have it from 20 Feb", set: {need_by: 28 Feb, leave_on: 20 Feb}}
  - {asked: panel, user: "roof sun bleached crimson", set: {panel: roof, harm: faded paint, colour: red}}
  - {asked: need_by, state: {leave_on: Monday}, user: "Thursday, and I'll need wheels in between", set: {need_by: Thursday, courtesy_car: "yes"}}
  - {asked: leave_on, user: "tue-fri", set: {leave_on: tue, need_by: fri}}
  - {asked: colour, user: "the van that hit me was white, mine's green", set: {colour: green}}
  - {asked: courtesy_car, state: {leave_on: 3 May, need_by: 10 May}, user: "could I bring it in 5 May instead", set: {leave_on: 5 May}}
  - {asked: courtesy_car, user: "I'll cycle", set: {courtesy_car: "no"}}
  - {asked: need_by, state: {leave_on: 1 July}, user: "keep it as long as you like", set: {need_by: dontcare}}
  - {user: "can I come and fetch the Astra yet", did: [check_ready]}
  - {user: "what you sprayed last month is peeling already, I expect it fixed", did: [redo_work]}
  - {asked: leave_on, user: "will you be able to see the join? and can you bill Aviva direct", did: [ask_match, ask_insurer]}
  - {asked: harm, user: "what time's the match on tonight", did: [off_topic]}
  - {system: "The estimate is £480. Shall we go ahead?", user: "knock off the eighty and you've got a deal"}
---
task: E-bike fault diagnosis
slots:
  - {name: component, about: "Which component misbehaves?", values: [battery, motor, display, charger, lights], ask: "Is it the battery, motor, display, charger or lights?"}
  - {name: when, about: "In what conditions does it happen?", values: [uphill, in rain, in cold, always], ask: "When does it happen?"}
  - {name: range_before, about: "How far did a charge go when new?", ask: "How far did it go when new?"}
  - {name: range_now, about: "How far does a charge go now?", ask: "How far does it go now?"}
  - {name: frame_no, about: "What is the frame number?", ask: "What's the frame number?"}
  - {name: tuned, about: "Has the bike been modified?", values: ["yes", "no"], ask: "Has the bike been modified?"}
actions:
  - {name: ask_firmware, about: user asks about software updates}
  - {name: ask_dealer, about: user asks for the nearest dealer}
  - {name: ask_warranty, about: user asks whether the warranty covers it}
  - {name: human, about: user asks for a mechanic to talk to}
turns:
  - {asked: component, user: "the little screen on the handlebar", set: {component: display}}
  - {asked: when, user: "only on steep climbs", set: {when: uphill}}
  - {user: "Hallo, the brick what I plug in the wall makes nothing more", set: {component: charger}}
  - {asked: component, user: "headlamp, it flickers whenever it's pouring", set: {component: lights, when: in rain}}
  - {asked: frame_no, state: {when: always}, user: "to be fair it's only when it's below freezing", set: {when: in cold}}
  - {asked: component, user: "kickstand"}
  - {asked: when, user: "hard to say really"}
  - {asked: range_before, user: "these days 25 km, out of the box it did 80 km", set: {range_now: 25 km, range_before: 80 km}}
  - {user: "On bike VM2209184 the mid-drive grinds, every single ride no matter what", set: {frame_no: VM2209184, component: motor, when: always}}
  - {asked: range_now, state: {range_before: 60 miles}, user: "18 miles, all factory original", set: {range_now: 18 miles, tuned: "no"}}
  - {asked: component, user: "batt. 70km down to 30km", set: {component: battery, range_before: 70km, range_now: 30km}}
  - {asked: range_now, user: "my wife still gets 90 km, I get 40 km", set: {range_now: 40 km}}
  - {asked: tuned, state: {range_before: 50 km, range_now: 20 km}, user: "checked my old logs, first summer it was 65 km", set: {range_before: 65 km}}
  - {asked: tuned, user: "there may be a chip in it that lets it do 45, ok there is", set: {tuned: "yes"}}
  - {asked: tuned, state: {component: motor}, user: "bone stock", set: {tuned: "no"}}
  - {asked: frame_no, user: "who round Utrecht can look at it, and is it on you or on me after 18 months", did: [ask_dealer, ask_warranty]}
  - {asked: frame_no, user: "GZ771043. maybe there's a newer version to flash?", set: {frame_no: GZ771043}, did: [ask_firmware]}
  - {system: "I've logged the fault.", user: "thx, ciao", did: [thank, goodbye]}
  - {asked: range_before, user: "can I take it on a ferry?"}
  - {system: "Shall I send a courier for the battery?", state: {component: battery}, user: "I'd rather hang on to it, I ride every day", did: [negate]}
---
task: Join a window cleaning round
slots:
  - {name: faces, about: which faces of the glass, values: [outside, inside, both], ask: "Outside, inside or both?"}
  - {name: pay, about: payment method, values: [cash, card, direct debit, cheque], ask: "How would you like to pay?"}
  - {name: windows, about: number of windows, type: integer, ask: "How many windows?"}
  - {name: doors, about: number of glass doors, type: integer, ask: "How many glass doors?"}
  - {name: reminder, about: text the night before, values: ["yes", "no"], ask: "Want a text the night before?"}
  - {name: address, about: address, ask: "What's the address?"}
actions:
  - {name: ask_frames, about: are frames and sills included}
  - {name: ask_streaks, about: why the glass is left wet}
  - {name: skip_visit, about: miss out the next clean}
  - {name: ask_contract, about: is there a minimum term}
turns:
  - {asked: pay, user: "I'll leave a twenty under the mat", set: {pay: cash}}
  - {asked: faces, user: "exterior only", set: {faces: outside}}
  - {asked: address, user: "6 Heron Walk, I'll put it on my Visa", set: {address: 6 Heron Walk, pay: card}}
  - {user: "want my windows done in and out", set: {faces: both}}
  - {asked: reminder, state: {pay: cheque}, user: "can't find the chequebook, just pull it from my account automatically each month", set: {pay: direct debit}}
  - {asked: pay, user: "bitcoin"}
  - {asked: faces, user: "do many people bother with inside?"}
  - {asked: windows, user: "11 plus 2 patio sliders", set: {windows: "11", doors: "2"}}
  - {user: "31 Cobden St 8 windows 1 door DD", set: {address: 31 Cobden St, windows: "8", doors: "1", pay: direct debit}}
  - {asked: doors, state: {windows: "9"}, user: "three, and I missed the landing so that other figure's ten", set: {doors: three, windows: ten}}
  - {asked: faces, user: "the second, and ping me beforehand so I can shut the dog away", set: {faces: inside, reminder: "yes"}}
  - {asked: address, user: "you already do 14 Elm Rise, we're opposite at 17 Elm Rise", set: {address: 17 Elm Rise}}
  - {asked: pay, state: {windows: "12", doors: "2"}, user: "one of those is solid wood, so 1 glazed door", set: {doors: "1"}}
  - {asked: reminder, user: "my phone buzzes enough as it is", set: {reminder: "no"}}
  - {asked: pay, state: {faces: both}, user: "whatever's easiest your end", set: {pay: dontcare}}
  - {user: "scaffolding's up so give us a miss this month", did: [skip_visit]}
  - {asked: windows, user: "do you wipe the plastic bits round the edge, and am I tied in", did: [ask_frames, ask_contract]}
  - {asked: doors, user: "0. how come they don't dry it off after", set: {doors: "0"}, did: [ask_streaks]}
  - {asked: address, user: "how do I update windows on my laptop", did: [off_topic]}
  - {system: "£18 every four weeks. Shall I add you to the round?", user: "count me in", did: [affirm]}
---
task: Fence and gate repairs
slots:
  - {name: fence, about: fence material, values: [wood, vinyl, chain link, wrought iron], ask: "Wood, vinyl, chain link or wrought iron?"}
  - {name: cause, about: what damaged it, values: [wind, rot, vehicle, animal, fallen tree], ask: "What caused the damage?"}
  - {name: panels, about: damaged panels, ask: "How many panels?"}
  - {name: posts, about: damaged posts, ask: "How many posts?"}
  - {name: shared, about: fence is shared with a neighbor, values: ["yes", "no"], ask: "Is it shared with a neighbor?"}
  - {name: budget, about: budget, type: money}
actions:
  - {name: ask_permit, about: asks about permits}
  - {name: ask_temporary, about: asks for a temporary barrier}
  - {name: ask_haul_away, about: asks if old materials are removed}
  - {name: ask_utilities, about: asks about buried lines}
turns:
  - {asked: fence, user: "cedar pickets", set: {fence: wood}}
  - {asked: cause, user: "those 70 mph gusts Tuesday", set: {cause: wind}}
  - {user: "A pickup plowed into my white PVC fence", set: {cause: vehicle, fence: vinyl}}
  - {asked: fence, user: "that diamond wire mesh like at a ballfield, a moose walked through it", set: {fence: chain link, cause: animal}}
  - {asked: panels, state: {cause: wind}, user: "wasn't really the storm, the bottoms had gone soft and crumbly from damp", set: {cause: rot}}
  - {asked: fence, user: "it's a brick wall"}
  - {asked: cause, user: "came home and it was like that"}
  - {asked: panels, user: "2 uprights, 5 sections", set: {posts: "2", panels: "5"}}
  - {user: "maple came down on the wrought iron, 3 panels, hoping to stay under $1,500", set: {cause: fallen tree, fence: wrought iron, panels: "3", budget: "$1,500"}}
  - {asked: posts, user: "four. The Hendersons next door own half of it", set: {posts: four, shared: "yes"}}
  - {asked: posts, state: {panels: "6", budget: $500}, user: "7 and bump my limit to $800", set: {posts: "7", budget: $800}}
  - {asked: budget, system: "Do you have a budget?", user: "other outfit wanted $2200, I can do $1200", set: {budget: $1200}}
  - {asked: shared, state: {panels: "3", posts: "3"}, user: "only 1 of the poles is actually snapped", set: {posts: "1"}}
  - {asked: shared, user: "nothing but my own cornfield on the other side", set: {shared: "no"}}
  - {asked: budget, system: "Is there a figure you'd like to stay under?", user: "cost isn't a concern", set: {budget: dontcare}}
  - {asked: posts, user: "can you rig something up for now so the dog doesn't bolt", did: [ask_temporary]}
  - {asked: shared, user: "does city hall have to sign off? do you check for gas pipes before digging?", did: [ask_permit, ask_utilities]}
  - {asked: panels, user: "8, and you take the busted ones with you right", set: {panels: "8"}, did: [ask_haul_away]}
  - {user: "howdy there"}
  - {system: "Would you like us to stain the whole fence too?", user: "I think we'll live without that", did: [negate]}
---
task: Dishwasher support chat
slots:
  - {name: symptom, about: What the dishwasher is doing wrong, values: [not draining, dirty dishes, not drying, won't start, leaking], ask: "What's going wrong?"}
  - {name: detergent, about: Form of detergent in use, values: [tablets, powder, gel], ask: "Do you use tablets, powder or gel?"}
  - {name: error, about: Error code shown, ask: "Any error code?"}
  - {name: model, about: Model code, ask: "Which model?"}
  - {name: tried_reset, about: Whether it has been switched off and on, values: ["yes", "no"], ask: "Have you tried switching it off and on?"}
  - {name: age, about: How old it is, type: duration, ask: "How old is it?"}
goals:
  - {name: self_fix, about: Get steps to fix it themselves}
  - {name: book_technician, about: Have a technician visit}
  - {name: return_machine, about: Return the machine for a refund}
actions:
  - {name: ask_manual, about: Asks for the user manual}
  - {name: ask_recall, about: Asks whether the model has been recalled}
  - {name: ask_code_meaning, about: Asks what an error code means}
turns:
  - {asked: symptom, user: "a pond of grey water sits in the bottom after each cycle", set: {symptom: not draining}}
  - {asked: detergent, user: "those little wrapped pods", set: {detergent: tablets}}
  - {user: "plates come out with egg still stuck on. talk me through it, I'm handy", set: {symptom: dirty dishes}, did: [self_fix]}
  - {asked: age, user: "3 years. press the button and nothing happens at all", set: {age: 3 years, symptom: won't start}}
  - {asked: detergent, user: "gave up on tablets, now it's the runny stuff from a squeezy bottle", set: {detergent: gel}}
  - {asked: detergent, user: "supermarket own brand"}
  - {asked: symptom, user: "a wheel came off the top rack"}
  - {asked: model, user: "SMS46 showing E24", set: {model: SMS46, error: E24}}
  - {user: "Please send somebody out to my DW60M, six months old and already soaking the floor", set: {model: DW60M, age: six months, symptom: leaking}, did: [book_technician]}
  - {asked: error, user: "i30, already pulled the plug twice", set: {error: i30, tried_reset: "yes"}}
  - {asked: symptom, user: "everything's still sopping when it ends. powder, 2 yrs old", set: {symptom: not drying, detergent: powder, age: 2 yrs}}
  - {asked: age, user: "old one lasted 15 years, this is 10 weeks", set: {age: 10 weeks}}
  - {asked: age, state: {model: G5210, error: F11}, user: "put my glasses on, it's blinking F14", set: {error: F14}}
  - {asked: tried_reset, user: "the socket's behind it and I can't reach", set: {tried_reset: "no"}}
  - {asked: tried_reset, state: {error: E15}, user: "till I'm blue in the face", set: {tried_reset: "yes"}}
  - {user: "take this heap of junk back and give me my money", did: [return_machine]}
  - {asked: error, user: "E09, whatever that's supposed to tell me?", set: {error: E09}, did: [ask_code_meaning]}
  - {asked: model, user: "lost the booklet, got a pdf? also is this one of those that were on the news for catching fire", did: [ask_manual, ask_recall]}
  - {asked: detergent, user: "does it come in black"}
  - {system: "A technician visit costs €79. Do you want one?", user: "sure, when I win the jackpot"}
