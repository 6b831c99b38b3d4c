task: Drop a bicycle off for repair
slots:
  - {name: repairs, about: what needs fixing, many: true, values: [puncture, brakes, gears, chain, wheel truing, bottom bracket, headset, full service], ask: "What needs doing?"}
  - {name: bike, about: make or description of the bike, ask: "What's the bike?"}
  - {name: bring_day, about: day it comes in, ask: "When will you bring it?"}
  - {name: collect_day, about: day it goes home, ask: "When do you want it back?"}
  - {name: limit, about: spend above which the shop must phone first, ask: "Up to what amount can we go without calling?"}
actions:
  - {name: borrow_bike, about: wants a loan bike in the meantime}
  - {name: ask_opening, about: asks when the shop is open}
turns:
  - {user: "I've got a puncture", add: {repairs: [puncture]}}
  - {user: "brompton, gears + brakes, in mon out weds", set: {bike: brompton, bring_day: mon, collect_day: weds}, add: {repairs: [gears, brakes]}}
  - {user: "I need my Dawes Galaxy back by Friday for a tour, so could it have a full service if I wheel it in tomorrow?", set: {bike: Dawes Galaxy, collect_day: Friday, bring_day: tomorrow}, add: {repairs: [full service]}}
  - {asked: repairs, user: "chain", add: {repairs: [chain]}}
  - {asked: repairs, user: "a respray"}
  - {asked: repairs, user: "back wheel's buckled and it won't shift into the big ring", add: {repairs: [wheel truing, gears]}}
  - {asked: bike, state: {repairs: [brakes]}, user: "Trek FX2", set: {bike: Trek FX2}}
  - {asked: bike, state: {repairs: [brakes, puncture]}, user: "patched the tyre myself so cross that off", remove: {repairs: [puncture]}}
  - {asked: bring_day, state: {repairs: [brakes], bike: Trek FX2}, user: "Tuesday", set: {bring_day: Tuesday}}
  - {asked: bring_day, state: {repairs: [brakes], bike: Trek FX2}, user: "what time do you shut", did: [ask_opening]}
  - {asked: collect_day, state: {repairs: [brakes], bike: Trek FX2, bring_day: Tuesday}, user: "that same evening", take: {collect_day: Tuesday}}
  - {asked: collect_day, state: {repairs: [brakes], bike: Trek FX2, bring_day: Tuesday}, user: "saturday, £60 limit", set: {collect_day: saturday, limit: "£60"}}
  - {asked: limit, state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday}, user: "fifty quid", set: {limit: fifty quid}}
  - {asked: limit, state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday}, user: "the whole bike only cost £120"}
  - {asked: limit, state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday}, user: "I'm away Thursday, so Friday", set: {collect_day: Friday}}
  - {system: "We'll ring above £40.", state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday, limit: "£40"}, user: "bump that to £55", set: {limit: "£55"}}
  - {system: "Chain on the Genesis, Monday to Thursday. Book it in?", state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday, limit: "£40"}, user: "only if you've something I can ride meanwhile", did: [borrow_bike]}
  - {system: "Chain on the Genesis, Monday to Thursday. Book it in?", state: {repairs: [chain], bike: Genesis, bring_day: Monday, collect_day: Thursday, limit: "£40"}, user: "aye, grand", did: [affirm]}
  - {system: "Shall I book a slot?", state: {repairs: [headset], bike: Ridgeback}, user: "no thanks", did: [negate, thank]}
  - {system: "See you Monday.", user: "See you", did: [goodbye]}
---
task: Scale a bread recipe
slots:
  - {name: flour_weight, about: "Total flour", ask: "How much flour?"}
  - {name: water_weight, about: "Total water", ask: "How much water?"}
  - {name: loaves, about: "Loaves to bake", type: integer, ask: "How many loaves?"}
  - {name: leaven, about: "What raises the dough", values: [sourdough starter, instant yeast, fresh yeast], ask: "What are you raising it with?"}
  - {name: proof, about: "Length of the final rise", type: duration, ask: "How long is the final rise?"}
actions:
  - {name: convert_cups, about: "The baker wants the amounts in cups"}
  - {name: ask_oven, about: "The baker asks how hot the oven should be"}
  - {name: start_over, about: "The baker wants to begin again"}
turns:
  - {user: "Help me scale a recipe"}
  - {user: "350g water 500g flour sourdough 2 loaves", set: {water_weight: 350g, flour_weight: 500g, leaven: sourdough starter, loaves: "2"}}
  - {user: "I want three loaves out of a 1.5 kg bag of flour, left in the fridge for 14 hours before baking.", set: {loaves: three, flour_weight: "1.5 kg", proof: "14 hours"}}
  - {asked: flour_weight, user: "900 g", set: {flour_weight: "900 g"}}
  - {asked: flour_weight, user: "1kg to 720ml", set: {flour_weight: 1kg, water_weight: 720ml}}
  - {asked: water_weight, state: {flour_weight: 400g}, user: "equal weight", take: {water_weight: 400g}}
  - {asked: water_weight, state: {flour_weight: 400g}, user: "280 grams", set: {water_weight: "280 grams"}}
  - {asked: water_weight, state: {flour_weight: 400g}, user: "there's 9g of salt in it, I know that much"}
  - {asked: loaves, state: {flour_weight: 800g, water_weight: 560g}, user: "one", set: {loaves: one}}
  - {asked: loaves, state: {flour_weight: 800g, water_weight: 560g}, user: "560g was too sticky last time, do 520g", set: {water_weight: 520g}}
  - {asked: leaven, state: {flour_weight: 800g, water_weight: 560g, loaves: "2"}, user: "instant", set: {leaven: instant yeast}}
  - {asked: leaven, state: {flour_weight: 800g, water_weight: 560g, loaves: "2"}, user: "baking soda"}
  - {asked: leaven, state: {flour_weight: 800g, water_weight: 560g, loaves: "2"}, user: "fresh, 90 min rise", set: {leaven: fresh yeast, proof: "90 min"}}
  - {asked: proof, state: {flour_weight: 800g, water_weight: 560g, loaves: "2", leaven: sourdough starter}, user: "my starter's died. instant yeast then", set: {leaven: instant yeast}}
  - {asked: proof, state: {flour_weight: 800g, water_weight: 560g, loaves: "2", leaven: fresh yeast}, user: "2 hrs, and what temp do I bake at", set: {proof: "2 hrs"}, did: [ask_oven]}
  - {system: "Here are your weights.", user: "I don't own a scale, only measuring cups", did: [convert_cups]}
  - {system: "800g flour, 560g water, 2 loaves. Correct?", state: {flour_weight: 800g, water_weight: 560g, loaves: "2", leaven: fresh yeast, proof: "1 hour"}, user: "to the gram", did: [affirm]}
  - {system: "800g flour, 560g water, 2 loaves. Correct?", state: {flour_weight: 800g, water_weight: 560g, loaves: "2", leaven: fresh yeast, proof: "1 hour"}, user: "no that's all wrong, wipe it and let's go from the top", did: [negate, start_over]}
  - {system: "800g flour, 560g water, 2 loaves. Correct?", state: {flour_weight: 800g, water_weight: 560g, loaves: "2", leaven: fresh yeast, proof: "1 hour"}, user: "Correct", did: [affirm]}
  - {system: "Happy baking.", user: "merci!", did: [thank]}
---
task: Tell everyone about a change of address
slots:
  - {name: old_address, about: The address being left behind, ask: "What's the old address?"}
  - {name: new_address, about: The address that post should go to from now on, ask: "What's the new address?"}
  - {name: start, about: The date from which the change applies, type: date, ask: "From what date?"}
  - {name: people, about: Everyone in the household who is moving, many: true, ask: "Who is moving?"}
  - {name: months, about: For how many months post is forwarded, values: ["3", "6", "12"], ask: "Forward post for 3, 6 or 12 months?"}
goals:
  - {name: redirect_post, about: The user wants letters forwarded}
  - {name: notify_council, about: The user wants the council told of the move}
actions:
  - {name: ask_fee, about: The user asks about the charge}
  - {name: ask_parcels, about: The user asks whether parcels are forwarded too}
turns:
  - {user: "Please redirect my post", did: [redirect_post]}
  - {user: "let the council know we're at 8 Finch Row from 1 Feb, used to be 52 Albany Road", set: {new_address: "8 Finch Row", start: "1 Feb", old_address: "52 Albany Road"}, did: [notify_council]}
  - {user: "forward mail 6 months starting monday", set: {months: "6", start: monday}, did: [redirect_post]}
  - {asked: old_address, user: "Flat 2, 17 Quay Street", set: {old_address: "Flat 2, 17 Quay Street"}}
  - {asked: old_address, user: "new: 3 Larkfield. old: 90 Mill Hill", set: {new_address: "3 Larkfield", old_address: "90 Mill Hill"}}
  - {asked: new_address, state: {old_address: "90 Mill Hill"}, user: "It's 11 Weavers Court.", set: {new_address: "11 Weavers Court"}}
  - {asked: new_address, state: {old_address: "90 Mill Hill"}, user: "we nearly bought 6 Park Terrace but got gazumped, still looking"}
  - {asked: start, state: {old_address: "90 Mill Hill", new_address: "11 Weavers Court"}, user: "fat fingers, 111 Weavers Court", set: {new_address: "111 Weavers Court"}}
  - {asked: start, state: {old_address: "90 Mill Hill", new_address: "11 Weavers Court"}, user: "23rd November", set: {start: "23rd November"}}
  - {asked: people, state: {old_address: "90 Mill Hill", new_address: "3 Larkfield", start: "5 May"}, user: "Imran Shah, Zara Shah and Bilal Shah", add: {people: [Imran Shah, Zara Shah, Bilal Shah]}}
  - {asked: people, state: {old_address: "90 Mill Hill", new_address: "3 Larkfield", start: "5 May"}, user: "Edith Crane", add: {people: [Edith Crane]}}
  - {asked: months, state: {start: "5 May", people: [Imran Shah, Zara Shah, Bilal Shah]}, user: "Bilal's staying put with his mates", remove: {people: [Bilal Shah]}}
  - {asked: months, state: {start: "5 May", people: [Edith Crane]}, user: "a full year. Does that cover packages?", set: {months: "12"}, did: [ask_parcels]}
  - {asked: months, state: {start: "5 May", people: [Edith Crane]}, user: "9"}
  - {asked: months, state: {start: "5 May", people: [Edith Crane]}, user: "the shortest", set: {months: "3"}}
  - {system: "Noted.", state: {start: "5 May", people: [Edith Crane], months: "3"}, user: "We get the keys a week later now, 12 May", set: {start: "12 May"}}
  - {system: "90 Mill Hill to 3 Larkfield from 5 May. Submit?", state: {old_address: "90 Mill Hill", new_address: "3 Larkfield", start: "5 May", people: [Edith Crane], months: "6"}, user: "Kindly do the needful", did: [affirm]}
  - {system: "90 Mill Hill to 3 Larkfield from 5 May. Submit?", state: {old_address: "90 Mill Hill", new_address: "3 Larkfield", start: "5 May", people: [Edith Crane], months: "6"}, user: "yes if it's free. is it?", did: [ask_fee]}
  - {system: "Submitted.", user: "what's a good name for a kitten", did: [off_topic]}
  - {system: "Submitted.", user: "Thanks", did: [thank]}
---
task: Send the robot vacuum out
slots:
  - {name: rooms, about: rooms to clean, many: true, ask: "Which rooms?"}
  - {name: mode, about: cleaning mode, values: [vacuum, mop, both], ask: "Vacuum, mop or both?"}
  - {name: suction, about: power, values: [quiet, normal, max]}
  - {name: start_time, about: when to start, type: time, ask: "When should it start?"}
actions:
  - {name: dock, about: send the robot back to its charger}
  - {name: locate, about: find the robot}
  - {name: battery, about: ask how much charge is left}
  - {name: pause, about: stop it for a moment}
turns:
  - {user: "clean the kitchen", add: {rooms: [kitchen]}}
  - {user: "mop hall and bathroom 2pm", set: {mode: mop, start_time: 2pm}, add: {rooms: [hall, bathroom]}}
  - {user: "At 9:15 tonight I'd like the den vacuumed, as softly as it can because the baby's next door.", set: {start_time: "9:15", mode: vacuum, suction: quiet}, add: {rooms: [den]}}
  - {user: "go back to the dock", did: [dock]}
  - {user: "where has that little idiot got to", did: [locate]}
  - {user: "Battery level?", did: [battery]}
  - {asked: rooms, user: "study", add: {rooms: [study]}}
  - {asked: rooms, user: "keep it out of the playroom, there's lego everywhere"}
  - {asked: rooms, user: "landing, spare room, full power", set: {suction: max}, add: {rooms: [landing, spare room]}}
  - {asked: mode, state: {rooms: [kitchen]}, user: "both", set: {mode: both}}
  - {asked: mode, state: {rooms: [kitchen]}, user: "steam"}
  - {asked: mode, state: {rooms: [kitchen, lounge]}, user: "utility instead of lounge", add: {rooms: [utility]}, remove: {rooms: [lounge]}}
  - {asked: start_time, state: {rooms: [kitchen], mode: mop}, user: "10:30", set: {start_time: "10:30"}}
  - {asked: start_time, state: {rooms: [kitchen], mode: vacuum}, user: "I leave at 8 so 8:20, normal suction", set: {start_time: "8:20", suction: normal}}
  - {asked: start_time, state: {rooms: [kitchen], mode: vacuum}, user: "any time's fine", set: {start_time: dontcare}}
  - {system: "Set for 3pm.", state: {rooms: [kitchen], mode: vacuum, start_time: 3pm}, user: "4pm I mean", set: {start_time: 4pm}}
  - {system: "Mop the bedroom at 11am?", state: {rooms: [bedroom], mode: mop, start_time: 11am}, user: "NO it's carpet!! vacuum only", set: {mode: vacuum}, did: [negate]}
  - {system: "Mop the kitchen at 11am?", state: {rooms: [kitchen], mode: mop, start_time: 11am}, user: "let him loose", did: [affirm]}
  - {system: "Cleaning now.", user: "hold it a sec, I'm on the phone", did: [pause]}
  - {system: "Finished.", user: "thank you robot", did: [thank]}
---
task: Choose paint and work out how much to buy
slots:
  - {name: wall_colour, about: "Which shade goes on the walls?", ask: "What shade for the walls?"}
  - {name: trim_colour, about: "Which shade goes on the woodwork?", ask: "And for the woodwork?"}
  - {name: sheen, about: "How shiny?", values: [matt, eggshell, satin, gloss], ask: "Which finish?"}
  - {name: area, about: "How much wall is there?", ask: "What's the wall area?"}
  - {name: coats, about: "How many coats?", values: ["1", "2", "3"], ask: "How many coats?"}
actions:
  - {name: order_sample, about: "Do they want a tester pot?"}
  - {name: ask_drying, about: "Are they asking how long it takes to dry?"}
turns:
  - {user: "Good afternoon"}
  - {user: "42 m2, two coats, matt, Slate Blue", set: {area: "42 m2", coats: "2", sheen: matt, wall_colour: Slate Blue}}
  - {user: "I'm thinking Chalk White on the skirting boards and doors with Olive Grove on the walls.", set: {trim_colour: Chalk White, wall_colour: Olive Grove}}
  - {asked: wall_colour, user: "duck egg", set: {wall_colour: duck egg}}
  - {asked: wall_colour, user: "it's magnolia at the moment and I can't bear it"}
  - {system: "For a north-facing room try Warm Clay, Oatcake or Pale Honey.", user: "let's have the third", take: {wall_colour: Pale Honey}}
  - {system: "Oatcake would suit that room. Shall we go with it?", user: "possibly, I'd want to try a dab on the wall first, can you post me some", did: [order_sample]}
  - {asked: trim_colour, state: {wall_colour: Warm Clay}, user: "match the walls", take: {trim_colour: Warm Clay}}
  - {asked: trim_colour, state: {wall_colour: Warm Clay}, user: "off-white, satin", set: {trim_colour: off-white, sheen: satin}}
  - {asked: sheen, state: {wall_colour: Warm Clay, trim_colour: Ink}, user: "Eggshell", set: {sheen: eggshell}}
  - {asked: sheen, state: {wall_colour: Warm Clay, trim_colour: Ink}, user: "Ink's too dark, swap it for Pewter", set: {trim_colour: Pewter}}
  - {asked: sheen, state: {wall_colour: Warm Clay, trim_colour: Ink}, user: "metallic"}
  - {asked: area, state: {wall_colour: Oatcake, trim_colour: white, sheen: matt}, user: "380 sq ft", set: {area: "380 sq ft"}}
  - {asked: area, state: {wall_colour: Oatcake, trim_colour: white, sheen: matt}, user: "3 coats over 28 square metres", set: {coats: "3", area: "28 square metres"}}
  - {asked: coats, state: {wall_colour: Oatcake, trim_colour: white, sheen: matt, area: "30 m2"}, user: "2", set: {coats: "2"}}
  - {asked: coats, state: {wall_colour: Oatcake, trim_colour: white, sheen: matt, area: "30 m2"}, user: "forgot to take off the window, 26 m2", set: {area: "26 m2"}}
  - {system: "That's 5 litres of Oatcake in matt. Order it?", state: {wall_colour: Oatcake, trim_colour: white, sheen: matt, area: "30 m2", coats: "2"}, user: "go on before I change my mind again", did: [affirm]}
  - {system: "That's 5 litres of Oatcake in matt. Order it?", state: {wall_colour: Oatcake, trim_colour: white, sheen: matt, area: "30 m2", coats: "2"}, user: "no", did: [negate]}
  - {system: "Ordered.", user: "How long does it take to dry?", did: [ask_drying]}
  - {system: "About four hours.", user: "ok thanks bye", did: [thank, goodbye]}
---
task: Book a tree surgeon
slots:
  - {name: species, about: kind of tree, ask: "What sort of tree is it?"}
  - {name: work, about: what is to be done to it, values: [prune, fell, grind stump, pollard], ask: "What would you like done?"}
  - {name: tree_count, about: how many trees, type: integer, ask: "How many trees?"}
  - {name: protected, about: is there a preservation order, values: ["yes", "no"], ask: "Is there a preservation order?"}
  - {name: keep_logs, about: does the customer keep the wood, values: ["yes", "no"], ask: "Do you want to keep the logs?"}
  - {name: visit, about: date of site visit, type: date, ask: "When can we come and look?"}
actions:
  - {name: emergency, about: a tree or limb has fallen or is about to}
  - {name: ask_insured, about: asks whether the crew is insured}
turns:
  - {user: "I have a sycamore that needs looking at", set: {species: sycamore}}
  - {user: "3 leylandii, fell, no TPO, take wood away", set: {tree_count: "3", species: leylandii, work: fell, protected: "no", keep_logs: "no"}}
  - {user: "Could somebody come on the 18th about giving our two apple trees a bit of a trim?", set: {visit: the 18th, tree_count: two, species: apple, work: prune}}
  - {user: "huge branch just came down across the drive and another's hanging over the road!!", did: [emergency]}
  - {asked: species, user: "Ash", set: {species: Ash}}
  - {asked: species, user: "no clue. it's next to a holly"}
  - {asked: work, state: {species: willow}, user: "pollard", set: {work: pollard}}
  - {asked: work, state: {species: willow}, user: "dig it up and replant it at the far end"}
  - {asked: work, state: {species: birch}, user: "down altogether, just the one, and leave us the firewood", set: {work: fell, tree_count: one, keep_logs: "yes"}}
  - {asked: tree_count, state: {species: beech, work: prune}, user: "4", set: {tree_count: "4"}}
  - {asked: tree_count, state: {species: beech, work: prune}, user: "husband says it's hornbeam", set: {species: hornbeam}}
  - {asked: protected, state: {species: oak, work: prune, tree_count: "1"}, user: "Yes there is", set: {protected: "yes"}}
  - {asked: protected, state: {species: oak, work: prune, tree_count: "1"}, user: "no to that, yes to keeping the logs", set: {protected: "no", keep_logs: "yes"}}
  - {asked: keep_logs, state: {species: oak, work: fell, tree_count: "1", protected: "no"}, user: "we've nothing to burn them in", set: {keep_logs: "no"}}
  - {asked: visit, state: {species: oak, work: fell, tree_count: "1", protected: "no", keep_logs: "no"}, user: "actually do leave the wood, my son wants it", set: {keep_logs: "yes"}}
  - {asked: visit, state: {species: oak, work: fell, tree_count: "1", protected: "no", keep_logs: "no"}, user: "whichever day you're passing", set: {visit: dontcare}}
  - {system: "Rob can look on 4 March or 12 March.", state: {species: oak, work: fell, tree_count: "1"}, user: "the sooner the better", take: {visit: "4 March"}}
  - {system: "One oak to prune, visit on 4 March. Confirm?", state: {species: oak, work: prune, tree_count: "1", protected: "no", keep_logs: "no", visit: "4 March"}, user: "Before I say yes, are you covered if it lands on the greenhouse?", did: [ask_insured]}
  - {system: "One oak to prune, visit on 4 March. Confirm?", state: {species: oak, work: prune, tree_count: "1", protected: "no", keep_logs: "no", visit: "4 March"}, user: "It's in the diary, splendid", did: [affirm]}
  - {system: "Confirmed.", user: "Much obliged", did: [thank]}
---
task: Gym front desk
slots:
  - {name: member_no, about: membership number, ask: "What's your member number?"}
  - {name: class, about: class, values: [spin, yoga, pilates, boxing, zumba, circuits, barre, body pump, HIIT, stretch, step], ask: "Which class?"}
  - {name: day, about: day, type: date, ask: "Which day?"}
  - {name: time, about: start time, type: time, ask: "What time?"}
  - {name: instructor, about: who teaches it}
goals:
  - {name: book_class, about: reserve a place in a class}
  - {name: drop_class, about: give up a place}
  - {name: freeze_membership, about: put membership on hold}
actions:
  - {name: ask_what_to_bring, about: asks what kit is needed}
  - {name: join_waitlist, about: wants to queue for a full class}
turns:
  - {user: "book a class", did: [book_class]}
  - {user: "book spin thurs 6pm w/ Keisha", set: {class: spin, day: thurs, time: 6pm, instructor: Keisha}, did: [book_class]}
  - {user: "I'm not going to make tomorrow's pilates, so give my spot to someone else. My number is M-20931.", set: {day: tomorrow, class: pilates, member_no: M-20931}, did: [drop_class]}
  - {user: "I'll be abroad for a while and don't want to pay while I'm gone, but I'm not quitting", did: [freeze_membership]}
  - {asked: member_no, user: "448120", set: {member_no: "448120"}}
  - {asked: member_no, user: "the studio was freezing last week btw"}
  - {asked: class, state: {member_no: "448120"}, user: "barre", set: {class: barre}}
  - {asked: class, state: {member_no: "448120"}, user: "tai chi"}
  - {asked: class, state: {member_no: "448120"}, user: "7am hiit monday", set: {time: 7am, class: HIIT, day: monday}}
  - {asked: day, state: {member_no: "448120", class: yoga}, user: "Sunday", set: {day: Sunday}}
  - {asked: day, state: {member_no: "448120", class: yoga}, user: "sorry it ends 21, 448121", set: {member_no: "448121"}}
  - {asked: day, state: {member_no: "448120", class: yoga}, user: "saturday, any teacher", set: {day: saturday, instructor: dontcare}}
  - {asked: time, state: {member_no: "448120", class: boxing, day: Friday}, user: "12:15", set: {time: "12:15"}}
  - {asked: time, state: {member_no: "448120", class: boxing, day: Friday}, user: "ehh circuits instead", set: {class: circuits}}
  - {system: "There's 9am with Paolo or 5:30pm with Mei.", state: {member_no: "448120", class: yoga, day: Sunday}, user: "evening one", take: {time: "5:30pm", instructor: Mei}}
  - {system: "That class is full.", state: {member_no: "448120", class: spin, day: Monday, time: 6pm}, user: "put me down in case somebody drops out", did: [join_waitlist]}
  - {system: "Boxing on Friday at 12:15. Book it?", state: {member_no: "448120", class: boxing, day: Friday, time: "12:15"}, user: "100%. do i need my own gloves", did: [affirm, ask_what_to_bring]}
  - {system: "Boxing on Friday at 12:15. Book it?", state: {member_no: "448120", class: boxing, day: Friday, time: "12:15"}, user: "yes but the 1:15 one", set: {time: "1:15"}}
  - {system: "Zumba on Monday at 7pm. Book it?", state: {member_no: "448120", class: zumba, day: Monday, time: 7pm}, user: "y", did: [affirm]}
  - {system: "Booked.", user: "thanks!!", did: [thank]}
---
task: Value a used car for part exchange
slots:
  - {name: make, about: manufacturer, ask: "What make?"}
  - {name: model, about: model, ask: "Which model?"}
  - {name: year, about: year of first registration, type: integer, ask: "What year?"}
  - {name: mileage, about: number on the odometer, type: integer, ask: "What's the mileage?"}
  - {name: owners, about: number of keepers it has had, type: integer, ask: "How many owners?"}
  - {name: fuel, about: fuel, values: [petrol, diesel, hybrid, electric], ask: "Which fuel?"}
  - {name: gearbox, about: gearbox, values: [manual, automatic], ask: "Manual or automatic?"}
  - {name: history, about: has a full service history, values: ["yes", "no"], ask: "Full service history?"}
  - {name: price, about: sum the seller agrees to or asks for, type: money}
actions:
  - {name: ask_validity, about: asks how long the offer stands}
  - {name: ask_collection, about: asks whether the car can be collected}
turns:
  - {user: "What's my car worth?"}
  - {user: "2017 skoda octavia diesel 88000", set: {year: "2017", make: skoda, model: octavia, fuel: diesel, mileage: "88000"}}
  - {user: "It's an automatic Yaris that has had two owners, with every stamp in the book.", set: {gearbox: automatic, model: Yaris, owners: two, history: "yes"}}
  - {asked: make, user: "Peugeot", set: {make: Peugeot}}
  - {asked: model, state: {make: Peugeot}, user: "2008", set: {model: "2008"}}
  - {asked: model, state: {make: Peugeot}, user: "3008, 2020", set: {model: "3008", year: "2020"}}
  - {asked: year, state: {make: Fiat, model: "500"}, user: "2014", set: {year: "2014"}}
  - {asked: mileage, state: {make: Fiat, model: "500", year: "2014"}, user: "3 owners and 61,200 on the clock", set: {owners: "3", mileage: "61,200"}}
  - {asked: mileage, state: {make: Fiat, model: "500", year: "2014"}, user: "had the cambelt done at 50,000, I'd have to go out and look"}
  - {asked: owners, state: {make: Fiat, model: "500", year: "2014", mileage: "61000"}, user: "make that 67000", set: {mileage: "67000"}}
  - {asked: fuel, state: {make: Dacia, model: Duster, year: "2021", mileage: "30000", owners: "1"}, user: "LPG"}
  - {asked: gearbox, state: {make: Ford, model: Fiesta, year: "2015", fuel: petrol}, user: "stick shift", set: {gearbox: manual}}
  - {asked: gearbox, state: {make: Ford, model: Fiesta, year: "2015", fuel: petrol}, user: "why did I say Fiesta, it's a Focus", set: {model: Focus}}
  - {asked: history, state: {make: Ford, model: Focus, year: "2015", fuel: petrol, gearbox: manual}, user: "No", set: {history: "no"}}
  - {system: "We can offer £4,350. Do you accept?", state: {make: Ford, model: Focus, year: "2015"}, user: "you've got yourself a deal", take: {price: "£4,350"}, did: [affirm]}
  - {system: "We can offer £4,350. Do you accept?", state: {make: Ford, model: Focus, year: "2015"}, user: "not a chance, I want £5,000", set: {price: "£5,000"}, did: [negate]}
  - {system: "We can offer £4,350. Do you accept?", state: {make: Ford, model: Focus, year: "2015"}, user: "tempting. will it still be on the table next week?", did: [ask_validity]}
  - {system: "Noted, £5,000.", state: {make: Ford, model: Focus, price: "£5,000"}, user: "forget I named a figure", clear: [price]}
  - {system: "The deal is agreed.", user: "Can you collect it?", did: [ask_collection]}
  - {system: "Yes, we collect.", user: "Great, cheerio", did: [goodbye]}
---
task: Develop rolls of camera film by post
slots:
  - {name: rolls, about: rolls being sent, ask: "How many rolls?"}
  - {name: format, about: size of the roll, values: [35mm, "120", "110"], ask: "Which format?"}
  - {name: stock, about: brand and name on the canister, ask: "Which stock?"}
  - {name: prints, about: paper prints wanted as well as scans, values: ["yes", "no"], ask: "Would you like prints?"}
  - {name: email, about: address for the scans, ask: "Where do we send the scans?"}
actions:
  - {name: ask_turnaround, about: how long it takes}
  - {name: return_negatives, about: wants the negatives posted back}
turns:
  - {user: "hi i have some rolls to develop"}
  - {user: "4 rolls Portra 400, 120, scans only", set: {rolls: "4", stock: Portra 400, format: "120", prints: "no"}}
  - {user: "I found two rolls of 35mm in my late father's drawer and would love paper copies for my mother.", set: {rolls: two, format: 35mm, prints: "yes"}}
  - {asked: rolls, user: "7", set: {rolls: "7"}}
  - {asked: rolls, user: "they're 36 exposures each"}
  - {asked: rolls, user: "HP5, 35mm, three", set: {stock: HP5, format: 35mm, rolls: three}}
  - {asked: format, state: {rolls: "2"}, user: "110", set: {format: "110"}}
  - {asked: format, state: {rolls: "2"}, user: "4x5 sheets"}
  - {asked: stock, state: {rolls: "2", format: 35mm}, user: "Kodak Gold", set: {stock: Kodak Gold}}
  - {asked: stock, state: {rolls: "2", format: 35mm}, user: "just found another in my coat so 3", set: {rolls: "3"}}
  - {asked: prints, state: {rolls: "2", format: 35mm, stock: Tri-X}, user: "yes please", set: {prints: "yes"}}
  - {asked: prints, state: {rolls: "2", format: 35mm, stock: Tri-X}, user: "nah. lena.v@example.com for the files", set: {prints: "no", email: lena.v@example.com}}
  - {asked: prints, state: {rolls: "2", format: 35mm, stock: Tri-X}, user: "please don't bin the strips afterwards, I archive them", did: [return_negatives]}
  - {asked: email, state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no"}, user: "grainy@example.com", set: {email: grainy@example.com}}
  - {asked: email, state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no"}, user: "kofi@example.com - when should I expect them?", set: {email: kofi@example.com}, did: [ask_turnaround]}
  - {system: "We have oldpix@example.com on file. Use that?", state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no"}, user: "still works, yep", take: {email: oldpix@example.com}, did: [affirm]}
  - {system: "Noted.", state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no", email: kofi@example.com}, user: "use kofi.a@example.com, the other's full", set: {email: kofi.a@example.com}}
  - {system: "2 rolls of Tri-X, 35mm, no prints. Place the order?", state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no", email: kofi@example.com}, user: "Nope it's Delta 100", set: {stock: Delta 100}, did: [negate]}
  - {system: "2 rolls of Tri-X, 35mm, no prints. Place the order?", state: {rolls: "2", format: 35mm, stock: Tri-X, prints: "no", email: kofi@example.com}, user: "yes as soon as I've finished the second roll, not yet"}
  - {system: "Order placed.", user: "sweet, thanks", did: [thank]}
---
task: Find a wine to go with a home-cooked meal
slots:
  - {name: dish, about: the food being served, ask: "What are you cooking?"}
  - {name: colour, about: style of wine, values: [red, white, rosé, sparkling], ask: "Red, white, rosé or sparkling?"}
  - {name: min_price, about: the least they want to pay per bottle, type: money}
  - {name: max_price, about: the most they want to pay per bottle, type: money, ask: "What's your upper limit?"}
  - {name: wine, about: the bottle they decide on}
  - {name: bottles, about: how many bottles, type: integer, ask: "How many bottles?"}
actions:
  - {name: describe_taste, about: the user asks what a wine tastes like}
  - {name: something_else, about: the user asks for other bottles}
  - {name: ask_serving, about: the user asks about chilling or decanting}
turns:
  - {user: "What goes with roast lamb?", set: {dish: roast lamb}}
  - {user: "white, £10-£18, fish pie", set: {colour: white, min_price: "£10", max_price: "£18", dish: fish pie}}
  - {user: "No more than $40 but at least $20, since it's my boss coming and I've made coq au vin.", set: {max_price: "$40", min_price: "$20", dish: coq au vin}}
  - {asked: dish, user: "paella", set: {dish: paella}}
  - {asked: dish, user: "green curry, bubbles, 2 bottles", set: {dish: green curry, colour: sparkling, bottles: "2"}}
  - {asked: colour, state: {dish: lasagne}, user: "Red", set: {colour: red}}
  - {asked: colour, state: {dish: lasagne}, user: "one of those trendy orange wines"}
  - {asked: colour, state: {dish: lasagne}, user: "surprise me", set: {colour: dontcare}}
  - {asked: max_price, state: {dish: steak, colour: red}, user: "25 euros", set: {max_price: "25 euros"}}
  - {asked: max_price, state: {dish: steak, colour: red}, user: "the meat alone set me back £38"}
  - {asked: max_price, state: {dish: steak, colour: red}, user: "butcher had no steak so it's venison", set: {dish: venison}}
  - {system: "I have a Malbec from Argentina, a Rioja from Spain and a Barbera from Italy.", state: {dish: steak, colour: red, max_price: "£20"}, user: "the Spanish one", take: {wine: Rioja}}
  - {system: "I have a Malbec from Argentina and a Rioja from Spain.", state: {dish: steak, colour: red, max_price: "£20"}, user: "neither, keep looking", did: [negate, something_else]}
  - {system: "May I suggest the Picpoul?", state: {dish: mussels, colour: white, max_price: "£15"}, user: "Sounds nice, is it very dry?", did: [describe_taste]}
  - {system: "May I suggest the Picpoul?", state: {dish: mussels, colour: white, max_price: "£15"}, user: "you may indeed, I'll take three", take: {wine: Picpoul}, set: {bottles: three}, did: [affirm]}
  - {asked: bottles, state: {dish: mussels, colour: white, max_price: "£15", wine: Picpoul}, user: "6", set: {bottles: "6"}}
  - {asked: bottles, state: {dish: mussels, colour: white, max_price: "£15", wine: Picpoul}, user: "wait, Muscadet instead", set: {wine: Muscadet}}
  - {system: "Two bottles of Rioja. Order them?", state: {dish: steak, colour: red, max_price: "£20", wine: Rioja, bottles: "2"}, user: "Yes.", did: [affirm]}
  - {system: "Ordered.", state: {wine: Rioja}, user: "should I open it early to let it breathe", did: [ask_serving]}
  - {system: "Half an hour will do.", user: "thanks, good night", did: [thank, goodbye]}
