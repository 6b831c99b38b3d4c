task: Commission built-in shelves from a carpenter
slots:
  - {name: wood, about: timber to use, values: [pine, oak, walnut, birch ply, MDF], ask: "Which wood?"}
  - {name: span, about: side-to-side size of the alcove, ask: "How wide is the space?"}
  - {name: depth, about: front-to-back size of each shelf, ask: "How deep should they be?"}
  - {name: shelves, about: number of shelves, type: integer, ask: "How many shelves?"}
  - {name: finish, about: surface treatment, values: [oiled, painted, varnished, bare], ask: "What finish?"}
  - {name: budget, about: what the client can pay, type: money}
actions:
  - {name: see_portfolio, about: client wants to see earlier work}
  - {name: ask_lead_time, about: client asks how soon it can be done}
turns:
  - {user: "Hello, I'm after some shelves"}
  - {user: "oak, 5 shelves, 25cm deep, 110cm wide, oiled", set: {wood: oak, shelves: "5", depth: 25cm, span: 110cm, finish: oiled}}
  - {user: "I have about £600 for six shelves in MDF, which you can leave untreated as I'll paint them myself.", set: {budget: "£600", shelves: six, wood: MDF, finish: bare}}
  - {asked: wood, user: "Walnut", set: {wood: walnut}}
  - {asked: wood, user: "teak"}
  - {asked: wood, user: "have you got pictures of ones you've done for other people", did: [see_portfolio]}
  - {asked: span, state: {wood: pine}, user: "94 cm", set: {span: "94 cm"}}
  - {asked: span, state: {wood: pine}, user: "4 ft across and 10 in front to back", set: {span: "4 ft", depth: "10 in"}}
  - {asked: depth, state: {wood: pine, span: "94 cm"}, user: "300mm", set: {depth: 300mm}}
  - {asked: depth, state: {wood: pine, span: "94 cm"}, user: "enough for my records, I've about 250 of them"}
  - {system: "Records need 33cm. Go with that?", state: {wood: pine, span: "94 cm"}, user: "makes sense, yes", take: {depth: 33cm}, did: [affirm]}
  - {asked: shelves, state: {wood: pine, span: "94 cm", depth: 33cm}, user: "walls aren't square, it's 92 cm at the narrowest so use that", set: {span: "92 cm"}}
  - {asked: shelves, state: {wood: pine, span: "94 cm", depth: 33cm}, user: "4, varnished", set: {shelves: "4", finish: varnished}}
  - {asked: finish, state: {wood: pine, span: "94 cm", depth: 33cm, shelves: "4"}, user: "painted", set: {finish: painted}}
  - {asked: finish, state: {wood: pine, span: "94 cm", depth: 33cm, shelves: "4"}, user: "pine will sag I'm told, so the plywood", set: {wood: birch ply}}
  - {system: "That would be over your £400.", state: {wood: oak, shelves: "4", budget: "£400"}, user: "ignore the figure I gave, I need to redo my sums", clear: [budget]}
  - {system: "Four oiled oak shelves. Shall I draw them up?", state: {wood: oak, span: "94 cm", depth: 33cm, shelves: "4", finish: oiled}, user: "Yes, if they can be up before the baby comes. When could you start?", did: [ask_lead_time]}
  - {system: "Four oiled oak shelves. Shall I draw them up?", state: {wood: oak, span: "94 cm", depth: 33cm, shelves: "4", finish: oiled}, user: "nothing would please me more", did: [affirm]}
  - {system: "Four oiled oak shelves. Shall I draw them up?", state: {wood: oak, span: "94 cm", depth: 33cm, shelves: "4", finish: oiled}, user: "no, five", set: {shelves: five}, did: [negate]}
  - {system: "Drawings will follow.", user: "Thank you", did: [thank]}
---
task: Log fuel and running costs for a car
slots:
  - {name: volume, about: "fuel put in", ask: "How much fuel?"}
  - {name: cost, about: "total paid", type: money, ask: "What did it cost?"}
  - {name: odometer, about: "reading on the dash", type: integer, ask: "Odometer?"}
  - {name: station, about: "where it was bought", ask: "Which station?"}
  - {name: full_tank, about: "filled to the top", values: ["yes", "no"], ask: "Did you fill it right up?"}
goals:
  - {name: add_fill, about: "record a fill-up"}
  - {name: economy_report, about: "see fuel consumption"}
actions:
  - {name: export_csv, about: "get the data as a spreadsheet"}
turns:
  - {user: "add a fill-up", did: [add_fill]}
  - {user: "log 42L €71.30 Repsol odo 103455", set: {volume: 42L, cost: "€71.30", station: Repsol, odometer: "103455"}, did: [add_fill]}
  - {user: "is she getting thirstier or is it my imagination", did: [economy_report]}
  - {asked: volume, user: "11.2 gallons", set: {volume: "11.2 gallons"}}
  - {asked: volume, user: "I paid $38 for 10 gal at Costco and it didn't quite fill it.", set: {cost: "$38", volume: "10 gal", station: Costco, full_tank: "no"}}
  - {asked: volume, user: "it was pump 6, receipt's in my other jacket"}
  - {asked: cost, state: {volume: "35 litres"}, user: "£51.10", set: {cost: "£51.10"}}
  - {asked: cost, state: {volume: "35 litres"}, user: "£52 for the fuel, the £3 was a coffee. brimmed it", set: {cost: "£52", full_tank: "yes"}}
  - {asked: odometer, state: {volume: "35 litres", cost: "£52"}, user: "58,904", set: {odometer: "58,904"}}
  - {asked: odometer, state: {volume: "35 litres", cost: "£52"}, user: "shell, 77310", set: {station: shell, odometer: "77310"}}
  - {asked: odometer, state: {volume: "35 litres", cost: "£52"}, user: "that should say 36.5 litres", set: {volume: "36.5 litres"}}
  - {asked: station, state: {volume: "35 litres", cost: "£52", odometer: "77310"}, user: "BP", set: {station: BP}}
  - {asked: station, state: {volume: "35 litres", cost: "£52", odometer: "77310"}, user: "Esso was shut so some place I don't remember"}
  - {asked: station, state: {volume: "35 litres", cost: "£52", odometer: "77310"}, user: "transposed those, 77130", set: {odometer: "77130"}}
  - {system: "Was it Texaco as usual?", state: {volume: "35 litres", cost: "£52", odometer: "77310"}, user: "creature of habit, yes", take: {station: Texaco}, did: [affirm]}
  - {asked: full_tank, state: {volume: "35 litres", cost: "£52", odometer: "77310", station: BP}, user: "yup", set: {full_tank: "yes"}}
  - {system: "35 litres for £520 at BP. Save?", state: {volume: "35 litres", cost: "£520", odometer: "77310", station: BP, full_tank: "yes"}, user: "oh sure, I filled it with champagne. No, £52", set: {cost: "£52"}, did: [negate]}
  - {system: "35 litres for £52 at BP. Save?", state: {volume: "35 litres", cost: "£52", odometer: "77310", station: BP, full_tank: "yes"}, user: "tallies with the receipt", did: [affirm]}
  - {system: "Saved.", user: "my accountant wants all this in Excel", did: [export_csv]}
  - {system: "Exported.", user: "cheers", did: [thank]}
---
task: Work out what is wrong with a garden plant
slots:
  - {name: plant, about: The plant that is ailing, ask: "Which plant is it?"}
  - {name: symptoms, about: Signs the gardener can see, many: true, values: [yellow leaves, black spots, wilting, holes, white powder, sticky leaves, curling, no flowers, leaf drop, webbing], ask: "What can you see?"}
  - {name: in_pot, about: Whether it grows in a container, values: ["yes", "no"], ask: "Is it in a pot?"}
  - {name: remedy, about: The treatment the gardener agrees to try}
actions:
  - {name: send_picture, about: The gardener offers a photo}
  - {name: organic_only, about: The gardener wants to avoid chemicals}
  - {name: ask_spread, about: The gardener asks whether other plants are at risk}
turns:
  - {user: "Something's wrong with my hydrangea", set: {plant: hydrangea}}
  - {user: "potted lemon, sticky + dropping leaves", set: {plant: lemon, in_pot: "yes"}, add: {symptoms: [sticky leaves, leaf drop]}}
  - {user: "The phlox in my front border looks as if it has been dusted with flour and it's gone all limp.", set: {plant: phlox, in_pot: "no"}, add: {symptoms: [white powder, wilting]}}
  - {asked: plant, user: "roses", set: {plant: roses}}
  - {asked: plant, user: "don't know its name, can I show you?", did: [send_picture]}
  - {asked: plant, user: "hosta, full of holes", set: {plant: hosta}, add: {symptoms: [holes]}}
  - {asked: symptoms, state: {plant: roses}, user: "black spots", add: {symptoms: [black spots]}}
  - {asked: symptoms, state: {plant: roses}, user: "no spots or holes or anything, it just looks sad"}
  - {asked: symptoms, state: {plant: azalea}, user: "label says rhododendron, sorry", set: {plant: rhododendron}}
  - {asked: in_pot, state: {plant: fig, symptoms: [webbing, curling]}, user: "the web was just an ordinary spider's so ignore that bit", remove: {symptoms: [webbing]}}
  - {asked: in_pot, state: {plant: fig, symptoms: [curling]}, user: "No", set: {in_pot: "no"}}
  - {asked: in_pot, state: {plant: fig, symptoms: [curling]}, user: "half barrel. leaves are yellowing too", set: {in_pot: "yes"}, add: {symptoms: [yellow leaves]}}
  - {system: "You could try neem oil, hard pruning or a copper spray.", state: {plant: roses, symptoms: [black spots], in_pot: "no"}, user: "I'll get the secateurs out, that one", take: {remedy: hard pruning}}
  - {system: "You could try neem oil, hard pruning or a copper spray.", state: {plant: roses, symptoms: [black spots], in_pot: "no"}, user: "my mother used to use washing up water"}
  - {system: "Will you try a fungicide?", state: {plant: roses, symptoms: [black spots], in_pot: "no"}, user: "I will not, nothing synthetic goes in my garden", did: [negate, organic_only]}
  - {system: "Will you try repotting?", state: {plant: fig, symptoms: [wilting], in_pot: "yes"}, user: "worth a shot", take: {remedy: repotting}, did: [affirm]}
  - {system: "Copper spray, then.", state: {plant: roses, remedy: copper spray}, user: "shop's out of it so neem oil", set: {remedy: neem oil}}
  - {system: "Treat it weekly.", state: {plant: roses}, user: "Will it spread to my other plants?", did: [ask_spread]}
  - {system: "Anything else?", user: "who won the cricket", did: [off_topic]}
  - {system: "Good luck.", user: "Thanks ever so", did: [thank]}
---
task: Move broadband to a new home
slots:
  - {name: new_postcode, about: postcode moving to, ask: "What's the new postcode?"}
  - {name: old_postcode, about: postcode moving from, ask: "And the current one?"}
  - {name: switch_off, about: last day of service at the old home, type: date, ask: "When should the old line stop?"}
  - {name: switch_on, about: first day of service at the new home, type: date, ask: "When should the new one start?"}
  - {name: plan, about: package taken at the new home}
  - {name: keep_number, about: keep the landline number, values: ["yes", "no"], ask: "Keep your landline number?"}
goals:
  - {name: move_service, about: take the broadband along to a new address}
  - {name: check_coverage, about: find out what speed an address gets}
  - {name: leave, about: end the contract}
actions:
  - {name: ask_router, about: asks whether to bring the router}
turns:
  - {user: "I'm moving house and want to take my broadband", did: [move_service]}
  - {user: "what speeds at EX4 6NT", set: {new_postcode: "EX4 6NT"}, did: [check_coverage]}
  - {user: "move my line to LS7 3PB from M14 5RQ, on 8 Apr off 9 Apr", set: {new_postcode: "LS7 3PB", old_postcode: "M14 5RQ", switch_on: "8 Apr", switch_off: "9 Apr"}, did: [move_service]}
  - {user: "I'm emigrating, so we're finished as of 30 June.", set: {switch_off: "30 June"}, did: [leave]}
  - {asked: new_postcode, user: "cf24 1aa", set: {new_postcode: "cf24 1aa"}}
  - {asked: new_postcode, user: "don't know it yet but the one I'm at is BS3 4DQ", set: {old_postcode: "BS3 4DQ"}}
  - {asked: old_postcode, state: {new_postcode: "N8 9LT"}, user: "identical, I'm only going up one floor", take: {old_postcode: "N8 9LT"}}
  - {asked: old_postcode, state: {new_postcode: "N8 9LT"}, user: "E17 5HD", set: {old_postcode: "E17 5HD"}}
  - {asked: switch_off, state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD"}, user: "I need it live at the new flat on Monday, and the old one can die on Wednesday.", set: {switch_on: Monday, switch_off: Wednesday}}
  - {asked: switch_off, state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD"}, user: "N8 9LP sorry", set: {new_postcode: "N8 9LP"}}
  - {asked: switch_on, state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD", switch_off: "3 May"}, user: "4 May, ditch the landline number", set: {switch_on: "4 May", keep_number: "no"}}
  - {asked: switch_on, state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD", switch_off: "3 May"}, user: "last time you left me offline for three weeks in January"}
  - {system: "You can have Essential 50, Fibre 150 or Giga there.", state: {new_postcode: "N8 9LT"}, user: "fastest please", take: {plan: Giga}}
  - {system: "You can have Essential 50, Fibre 150 or Giga there.", state: {new_postcode: "N8 9LT"}, user: "who on earth needs Giga"}
  - {asked: keep_number, state: {new_postcode: "N8 9LT", switch_on: "4 May", plan: Giga}, user: "Yes", set: {keep_number: "yes"}}
  - {asked: keep_number, state: {new_postcode: "N8 9LT", switch_on: "4 May", plan: Giga}, user: "got carried away there, Fibre 150 is enough", set: {plan: Fibre 150}}
  - {system: "Off on 3 May, on at N8 9LT on 4 May. Go ahead?", state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD", switch_off: "3 May", switch_on: "4 May", plan: Giga, keep_number: "no"}, user: "please do. do I pack the little white box?", did: [affirm, ask_router]}
  - {system: "Off on 3 May, on at N8 9LT on 4 May. Go ahead?", state: {new_postcode: "N8 9LT", old_postcode: "E17 5HD", switch_off: "3 May", switch_on: "4 May", plan: Giga, keep_number: "no"}, user: "yes the moment we exchange contracts, hold it till then"}
  - {system: "Add TV?", user: "Nope", did: [negate]}
  - {system: "It's arranged.", user: "ok goodbye", did: [goodbye]}
---
task: Keep track of what's in the freezer
slots:
  - {name: food, about: item, ask: "What is it?"}
  - {name: portions, about: portions, type: integer, ask: "How many portions?"}
  - {name: drawer, about: drawer, values: [top, middle, bottom], ask: "Which drawer?"}
  - {name: frozen_on, about: date it went in, type: date, ask: "When was it frozen?"}
  - {name: use_by, about: date to eat it by, type: date, ask: "Use by when?"}
goals:
  - {name: put_in, about: record something going into the freezer}
  - {name: take_out, about: record something being used}
  - {name: look_up, about: ask whether something is in there}
actions:
  - {name: ask_defrost, about: asks how to thaw something}
turns:
  - {user: "add something", did: [put_in]}
  - {user: "freezing chilli x4 bottom drawer", set: {food: chilli, portions: "4", drawer: bottom}, did: [put_in]}
  - {user: "I've just pulled out two portions of lamb tagine for tonight's supper.", set: {portions: two, food: lamb tagine}, did: [take_out]}
  - {user: "Do we have any peas?", set: {food: peas}, did: [look_up]}
  - {asked: food, user: "chicken stock", set: {food: chicken stock}}
  - {asked: food, user: "something brown in a margarine tub, who knows"}
  - {asked: portions, state: {food: ragu}, user: "6", set: {portions: "6"}}
  - {asked: portions, state: {food: ragu}, user: "top, 3", set: {drawer: top, portions: "3"}}
  - {asked: drawer, state: {food: ragu, portions: "6"}, user: "middle", set: {drawer: middle}}
  - {asked: drawer, state: {food: ragu, portions: "6"}, user: "the door rack"}
  - {asked: drawer, state: {food: ragu, portions: "6"}, user: "Joe's just eaten one so 5", set: {portions: "5"}}
  - {asked: frozen_on, state: {food: ragu, portions: "6", drawer: top}, user: "yesterday", set: {frozen_on: yesterday}}
  - {asked: frozen_on, state: {food: ragu, portions: "6", drawer: top}, user: "good till 1 March, went in 2 Dec", set: {use_by: "1 March", frozen_on: "2 Dec"}}
  - {asked: use_by, state: {food: ragu, portions: "6", drawer: top, frozen_on: today}, user: "wouldn't fit, moved it to the lowest one", set: {drawer: bottom}}
  - {system: "Ragu keeps until about 10 April. Put that?", state: {food: ragu, portions: "6", drawer: top, frozen_on: today}, user: "fine", take: {use_by: "10 April"}, did: [affirm]}
  - {system: "Noted.", state: {food: ragu, portions: "6", frozen_on: "2 Dec"}, user: "I was guessing that date, leave it empty", clear: [frozen_on]}
  - {system: "6 portions of ragu, top drawer. Save?", state: {food: ragu, portions: "6", drawer: top, frozen_on: today, use_by: "10 April"}, user: "all right bar the name, it's goulash", set: {food: goulash}}
  - {system: "6 portions of ragu, top drawer. Save?", state: {food: ragu, portions: "6", drawer: top, frozen_on: today, use_by: "10 April"}, user: "uh huh", did: [affirm]}
  - {system: "Removed from the list.", user: "it's a solid brick and we eat in an hour, help", did: [ask_defrost]}
  - {system: "Use the microwave on low.", user: "ok thanks", did: [thank]}
---
task: Build an interval workout
slots:
  - {name: work, about: "How long is each effort?", type: duration, ask: "How long is each work interval?"}
  - {name: rest, about: "How long is each break?", type: duration, ask: "And each rest?"}
  - {name: rounds, about: "How many times round?", type: integer, ask: "How many rounds?"}
  - {name: moves, about: "Which exercises are in it?", many: true, ask: "Which moves?"}
actions:
  - {name: begin, about: "Start the workout now"}
  - {name: add_warmup, about: "Put a warm-up at the front"}
  - {name: ask_total_time, about: "Ask how long the whole thing lasts"}
turns:
  - {user: "make me a workout"}
  - {user: "40s on 20s off 8 rounds", set: {work: 40s, rest: 20s, rounds: "8"}}
  - {user: "I'd like a minute's breather after every three minutes of skipping, five times over.", set: {rest: a minute, work: three minutes, rounds: five}, add: {moves: [skipping]}}
  - {asked: work, user: "30 seconds", set: {work: "30 seconds"}}
  - {asked: work, user: "rest 15 sec, work 45 sec", set: {rest: "15 sec", work: "45 sec"}}
  - {asked: work, user: "whatever won't kill a 58 year old, I honestly don't know"}
  - {asked: rest, state: {work: "30 seconds"}, user: "equal to the work", take: {rest: "30 seconds"}}
  - {asked: rest, state: {work: "30 seconds"}, user: "10s", set: {rest: 10s}}
  - {asked: rounds, state: {work: 45s, rest: 10s}, user: "12", set: {rounds: "12"}}
  - {asked: rounds, state: {work: 45s, rest: 10s}, user: "10s is brutal, gimme 25s", set: {rest: 25s}}
  - {asked: rounds, state: {work: 45s, rest: 10s}, user: "6 of planks and mountain climbers", set: {rounds: "6"}, add: {moves: [planks, mountain climbers]}}
  - {asked: moves, state: {work: 45s, rest: 15s, rounds: "6"}, user: "push ups", add: {moves: [push ups]}}
  - {asked: moves, state: {work: 45s, rest: 15s, rounds: "6"}, user: "no jumping jacks, I've neighbours below"}
  - {system: "Added.", state: {work: 45s, rest: 15s, rounds: "6", moves: [burpees, squats]}, user: "I take back the burpees. lunges", remove: {moves: [burpees]}, add: {moves: [lunges]}}
  - {system: "Added.", state: {work: 45s, rest: 15s, rounds: "6", moves: [squats]}, user: "feeling strong, go 9", set: {rounds: "9"}}
  - {system: "Added.", state: {moves: [squats]}, user: "I'll pull something going in cold, ease me in first", did: [add_warmup]}
  - {system: "6 rounds of 45s on, 15s off. Save it?", state: {work: 45s, rest: 15s, rounds: "6", moves: [squats]}, user: "oh yeah", did: [affirm]}
  - {system: "6 rounds of 45s on, 15s off. Save it?", state: {work: 45s, rest: 15s, rounds: "6", moves: [squats]}, user: "if it fits in my lunch break. what's it come to?", did: [ask_total_time]}
  - {system: "Saved.", user: "Start", did: [begin]}
  - {system: "Workout complete.", user: "phew. bye", did: [goodbye]}
---
task: Recommend a mattress
slots:
  - {name: size, about: bed size, values: [twin, full, queen, king], ask: "What size?"}
  - {name: firmness, about: feel, values: [soft, medium, firm], ask: "How firm?"}
  - {name: position, about: how the buyer sleeps, values: [side, back, stomach], ask: "How do you sleep?"}
  - {name: max_price, about: highest price, ask: "What's the most you'd pay?"}
  - {name: mattress, about: model chosen}
  - {name: haul_away, about: take the old mattress, values: ["yes", "no"], ask: "Should we take your old one?"}
actions:
  - {name: ask_trial, about: asks about the sleep trial}
  - {name: haggle, about: tries to get the price down}
  - {name: keep_browsing, about: wants other models}
turns:
  - {user: "I need a queen mattress", set: {size: queen}}
  - {user: "king firm back sleeper <$1200", set: {size: king, firmness: firm, position: back, max_price: "$1200"}}
  - {user: "I sleep face down and want to sink in like it's a cloud, for no more than 700 dollars.", set: {position: stomach, firmness: soft, max_price: "700 dollars"}}
  - {asked: size, user: "Twin", set: {size: twin}}
  - {asked: size, user: "crib"}
  - {asked: firmness, state: {size: queen}, user: "medium", set: {firmness: medium}}
  - {asked: firmness, state: {size: queen}, user: "our current one's soft and my back hates it"}
  - {asked: firmness, state: {size: queen}, user: "rock hard, on my side", set: {firmness: firm, position: side}}
  - {asked: position, state: {size: king, firmness: firm}, user: "just measured and a king won't go up the stairs. queen", set: {size: queen}}
  - {asked: max_price, state: {size: queen, firmness: firm, position: side}, user: "$900", set: {max_price: "$900"}}
  - {system: "The Drift is foam at $650. The Atlas is springs at $880.", state: {size: queen, firmness: firm, max_price: "$900"}, user: "springy one, and take the old one with you", take: {mattress: Atlas}, set: {haul_away: "yes"}}
  - {system: "The Drift is foam at $650. The Atlas is springs at $880.", state: {size: queen, firmness: firm, max_price: "$900"}, user: "Is that all you have? Show me more", did: [keep_browsing]}
  - {system: "Want the Atlas at $880?", state: {size: queen, firmness: firm, max_price: "$900"}, user: "knock a bit off and it's a yes", did: [haggle]}
  - {system: "Want the Atlas at $880?", state: {size: queen, firmness: firm, max_price: "$900"}, user: "heck, why not", take: {mattress: Atlas}, did: [affirm]}
  - {system: "Want the Atlas at $880?", state: {size: queen, firmness: firm, max_price: "$900"}, user: "I'll pass", did: [negate]}
  - {asked: haul_away, state: {size: queen, firmness: firm, mattress: Atlas}, user: "no", set: {haul_away: "no"}}
  - {asked: haul_away, state: {size: queen, firmness: firm, mattress: Atlas}, user: "overruled by my partner, we're getting the Drift", set: {mattress: Drift}}
  - {system: "It ships Monday.", state: {mattress: Drift}, user: "what if I hate it after a couple of weeks", did: [ask_trial]}
  - {system: "Place the order?", state: {size: queen, firmness: firm, mattress: Drift, haul_away: "no"}, user: "Yes", did: [affirm]}
  - {system: "Sleep well.", user: "thanks!", did: [thank]}
---
task: Record a chess club game
slots:
  - {name: white, about: player with the white pieces, ask: "Who had white?"}
  - {name: black, about: player with the black pieces, ask: "Who had black?"}
  - {name: result, about: outcome, values: [white won, black won, draw], ask: "What was the result?"}
  - {name: moves, about: length of the game in moves, type: integer, ask: "How many moves?"}
  - {name: played_on, about: date of the game, type: date}
goals:
  - {name: report_game, about: enter a result}
  - {name: see_ladder, about: view the club standings}
actions:
  - {name: dispute, about: contest a result already entered}
turns:
  - {user: "I'd like to report a game", did: [report_game]}
  - {user: "result: Anand (w) v Petra (b) drawn 52 moves", set: {white: Anand, black: Petra, result: draw, moves: "52"}, did: [report_game]}
  - {user: "Show the ladder", did: [see_ladder]}
  - {user: "the sheet has me losing that one and I most certainly did not", did: [dispute]}
  - {asked: white, user: "Gareth", set: {white: Gareth}}
  - {asked: white, user: "Oksana had black and beat Liam on Tuesday.", set: {black: Oksana, white: Liam, result: black won, played_on: Tuesday}}
  - {asked: white, user: "Colin was arbiter, he'd remember"}
  - {asked: black, state: {white: Gareth}, user: "Mei Lin", set: {black: Mei Lin}}
  - {asked: black, state: {white: Gareth}, user: "dmitri, 1-0, 31 moves", set: {black: dmitri, result: white won, moves: "31"}}
  - {asked: result, state: {white: Gareth, black: Mei Lin}, user: "draw", set: {result: draw}}
  - {asked: result, state: {white: Gareth, black: Mei Lin}, user: "Gareth resigned", set: {result: black won}}
  - {asked: result, state: {white: Gareth, black: Mei Lin}, user: "adjourned, caretaker threw us out"}
  - {asked: result, state: {white: Gareth, black: Mei Lin}, user: "it wasn't Gareth it was his brother Huw", set: {white: Huw}}
  - {asked: moves, state: {white: Huw, black: Mei Lin, result: draw}, user: "67", set: {moves: "67"}}
  - {asked: moves, state: {white: Huw, black: Mei Lin, result: draw}, user: "44, on board 3, last night", set: {moves: "44", played_on: last night}}
  - {system: "Noted.", state: {white: Huw, black: Mei Lin, result: draw, moves: "44"}, user: "scoresheet goes over the page, 58", set: {moves: "58"}}
  - {system: "Was it played on 6 February?", state: {white: Huw, black: Mei Lin, result: draw}, user: "it was", take: {played_on: "6 February"}, did: [affirm]}
  - {system: "Huw (white) drew with Mei Lin (black). Enter it?", state: {white: Huw, black: Mei Lin, result: draw, moves: "44"}, user: "no, colours reversed", take: {white: Mei Lin, black: Huw}, did: [negate]}
  - {system: "Huw (white) drew with Mei Lin (black). Enter it?", state: {white: Huw, black: Mei Lin, result: draw, moves: "44"}, user: "Quite so", did: [affirm]}
  - {system: "Entered.", user: "Thanks. Goodnight", did: [thank, goodbye]}
---
task: Move the smart blinds
slots:
  - {name: window, about: which blind, ask: "Which window?"}
  - {name: position, about: how far open, values: [open, half, closed], ask: "Open, half or closed?"}
  - {name: at_time, about: when to do it, type: time, ask: "When?"}
  - {name: daily, about: repeat every day, values: ["yes", "no"], ask: "Every day?"}
actions:
  - {name: report_stuck, about: a blind is not moving}
  - {name: list_routines, about: hear the existing schedules}
turns:
  - {user: "close the blinds", set: {position: closed}}
  - {user: "bedroom open 6:50 daily", set: {window: bedroom, position: open, at_time: "6:50", daily: "yes"}}
  - {user: "Just for today, drop the study blind halfway at 3pm because the sun gets on my monitor.", set: {daily: "no", window: study, position: half, at_time: 3pm}}
  - {user: "skylight's whirring away but nothing's happening", set: {window: skylight}, did: [report_stuck]}
  - {user: "What schedules do I have?", did: [list_routines]}
  - {asked: window, user: "kitchen", set: {window: kitchen}}
  - {asked: window, user: "shut, bay window", set: {position: closed, window: bay window}}
  - {asked: window, user: "not the nursery, she's asleep"}
  - {asked: position, state: {window: kitchen}, user: "half", set: {position: half}}
  - {asked: position, state: {window: kitchen}, user: "all the way up, 8am", set: {position: open, at_time: 8am}}
  - {asked: position, state: {window: kitchen}, user: "tilted"}
  - {asked: at_time, state: {window: kitchen, position: closed}, user: "9pm", set: {at_time: 9pm}}
  - {asked: at_time, state: {window: kitchen, position: closed}, user: "I said kitchen didn't I. dining room", set: {window: dining room}}
  - {system: "Sunset is at 19:42. Use that?", state: {window: lounge, position: closed}, user: "perfect", take: {at_time: "19:42"}, did: [affirm]}
  - {asked: daily, state: {window: lounge, position: closed, at_time: 9pm}, user: "yes", set: {daily: "yes"}}
  - {asked: daily, state: {window: lounge, position: closed, at_time: 9pm}, user: "bit earlier, 8:30pm", set: {at_time: "8:30pm"}}
  - {system: "Open the bedroom at 5am every day?", state: {window: bedroom, position: open, at_time: 5am, daily: "yes"}, user: "do you want me dead? no. 7am", set: {at_time: 7am}, did: [negate]}
  - {system: "Open the bedroom at 7am every day?", state: {window: bedroom, position: open, at_time: 7am, daily: "yes"}, user: "right, and that includes Sundays does it?"}
  - {system: "Done.", user: "write me a poem about trains", did: [off_topic]}
  - {system: "Done.", user: "ta", did: [thank]}
---
task: Give away furniture before a move
slots:
  - {name: items, about: things being donated, many: true, ask: "What would you like to donate?"}
  - {name: charity, about: organisation chosen to receive them}
  - {name: pickup_day, about: day of collection, ask: "When can we collect?"}
  - {name: flights, about: flights of stairs to carry things down, values: ["0", "1", "2", "3", "4"], ask: "How many flights of stairs?"}
  - {name: donor, about: name of the person giving, ask: "And your name?"}
actions:
  - {name: tax_receipt, about: wants paperwork for a tax deduction}
  - {name: ask_accepts, about: asks what condition or kinds of things are accepted}
  - {name: call_off, about: cancels the collection}
turns:
  - {user: "I have a sofa to donate", add: {items: [sofa]}}
  - {user: "desk, crib, 2 flights, friday, Okafor", add: {items: [desk, crib]}, set: {flights: "2", pickup_day: friday, donor: Okafor}}
  - {user: "I'm Ruth Lindgren, I live on the ground floor, and there's a china cabinet that must go on the 25th.", set: {donor: Ruth Lindgren, flights: "0", pickup_day: the 25th}, add: {items: [china cabinet]}}
  - {user: "sold the lot online so don't send the truck", did: [call_off]}
  - {asked: items, user: "dining table", add: {items: [dining table]}}
  - {asked: items, user: "do you take things the cat's had a go at?", did: [ask_accepts]}
  - {asked: items, user: "well the rocking chair's coming with us, that's for sure"}
  - {system: "Noted.", state: {items: [sofa, lamp, rug]}, user: "my niece has claimed the rug, but you can have a footstool", remove: {items: [rug]}, add: {items: [footstool]}}
  - {system: "Fresh Start helps refugees, and Harbor House runs a shelter.", state: {items: [sofa]}, user: "the shelter, tuesday if poss", take: {charity: Harbor House}, set: {pickup_day: tuesday}}
  - {system: "Fresh Start helps refugees, and Harbor House runs a shelter.", state: {items: [sofa]}, user: "both good causes, either's fine", set: {charity: dontcare}}
  - {asked: pickup_day, state: {items: [sofa], charity: Fresh Start}, user: "Monday", set: {pickup_day: Monday}}
  - {asked: pickup_day, state: {items: [sofa], charity: Fresh Start}, user: "let it go to Harbor House after all", set: {charity: Harbor House}}
  - {asked: flights, state: {items: [sofa], charity: Fresh Start, pickup_day: Monday}, user: "3", set: {flights: "3"}}
  - {asked: flights, state: {items: [sofa], charity: Fresh Start, pickup_day: Monday}, user: "nine, sorry, no elevator"}
  - {asked: flights, state: {items: [sofa], charity: Fresh Start, pickup_day: Monday}, user: "one. name's Hal Brandt", set: {flights: "1", donor: Hal Brandt}}
  - {asked: donor, state: {items: [sofa], charity: Fresh Start, pickup_day: Monday, flights: "1"}, user: "Carmen Ortiz", set: {donor: Carmen Ortiz}}
  - {asked: donor, state: {items: [sofa], charity: Fresh Start, pickup_day: Monday, flights: "1"}, user: "it's two counting the stoop", set: {flights: "2"}}
  - {system: "Fresh Start will collect the sofa on Monday. OK?", state: {items: [sofa], charity: Fresh Start, pickup_day: Monday, flights: "1", donor: Carmen Ortiz}, user: "wonderful, yes, and I'll want a slip for the IRS", did: [affirm, tax_receipt]}
  - {system: "Fresh Start will collect the sofa on Monday. OK?", state: {items: [sofa], charity: Fresh Start, pickup_day: Monday, flights: "1", donor: Carmen Ortiz}, user: "afraid not, movers come that day. Sunday", set: {pickup_day: Sunday}, did: [negate]}
  - {system: "It's scheduled.", user: "bless you, bye", did: [thank, goodbye]}
