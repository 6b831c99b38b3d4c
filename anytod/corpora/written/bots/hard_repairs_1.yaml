task: Book an engineer for a broken household appliance
slots:
  - {name: appliance, about: the machine that is faulty, values: [washing machine, tumble dryer, dishwasher, fridge, oven], ask: "Is it a washing machine, tumble dryer, dishwasher, fridge or oven?"}
  - {name: fault, about: what is wrong with it, values: [leaking, noisy, no power, door stuck], ask: "What is it doing?"}
  - {name: broke_on, about: day the fault began, type: date, ask: "When did it start?"}
  - {name: visit_day, about: day the engineer should come, type: date, ask: "Which day suits for the visit?"}
  - {name: warranty, about: whether it is still under warranty, values: ["yes", "no"], ask: "Is it still under warranty?"}
  - {name: model, about: model number, ask: "What's the model number?"}
actions:
  - {name: ask_callout_fee, about: user asks what the visit itself costs}
  - {name: ask_parts_cost, about: user asks what spare parts cost}
  - {name: ask_safe_to_use, about: user asks whether it is safe to keep using the appliance}
  - {name: human, about: user wants a person}
turns:
  - {asked: appliance, user: "the thing that does the plates and cutlery", set: {appliance: dishwasher}}
  - {asked: fault, state: {appliance: washing machine}, user: "there's a puddle under it after every load", set: {fault: leaking}}
  - {user: "milk keeps going warm, the thing's completely dead, not even the little light comes on", set: {appliance: fridge, fault: no power}}
  - {asked: appliance, user: "last one", set: {appliance: oven}}
  - {asked: broke_on, state: {appliance: tumble dryer}, user: "Sunday. sounds like someone's put bricks in it", set: {broke_on: Sunday, fault: noisy}}
  - {asked: appliance, user: "microwave"}
  - {asked: fault, state: {appliance: dishwasher}, user: "well it isn't leaking, I can tell you that much"}
  - {user: "can someone come thursday, washer packed in monday and I can't get it open to get my clothes out", set: {visit_day: thursday, appliance: washing machine, broke_on: monday, fault: door stuck}}
  - {asked: model, state: {appliance: oven, fault: no power}, user: "HB534A tomorrow if poss", set: {model: HB534A, visit_day: tomorrow}}
  - {asked: visit_day, state: {appliance: fridge, fault: noisy}, user: "Friday. Oh and I was wrong about the noise, that's the boiler, the actual problem is water dripping out the bottom", set: {visit_day: Friday, fault: leaking}}
  - {user: "My WX-7140 tumble dryer has been screeching since 4 March.", set: {model: WX-7140, appliance: tumble dryer, fault: noisy, broke_on: 4 March}}
  - {asked: visit_day, state: {appliance: oven}, user: "I'm at a funeral Tuesday so Wednesday", set: {visit_day: Wednesday}}
  - {asked: warranty, state: {broke_on: Saturday, visit_day: Monday}, user: "hang on, it actually went wrong on the Friday", set: {broke_on: Friday}}
  - {asked: warranty, state: {appliance: fridge}, user: "ha, it's older than my son and he's at uni", set: {warranty: "no"}}
  - {asked: visit_day, state: {appliance: dishwasher}, user: "whenever, I work from home. got two years left on the guarantee btw", set: {visit_day: dontcare, warranty: "yes"}}
  - {asked: model, state: {appliance: washing machine}, user: "how much just for him to turn up", did: [ask_callout_fee]}
  - {asked: visit_day, state: {appliance: tumble dryer, fault: noisy}, user: "Saturday. will it burn the house down if I run it till then", set: {visit_day: Saturday}, did: [ask_safe_to_use]}
  - {asked: model, user: "what would a new pump set me back? actually just get me someone with a pulse", did: [ask_parts_cost, human]}
  - {asked: broke_on, state: {appliance: oven}, user: "do you sell second hand ones at all"}
  - {system: "Engineer on Friday for a leaking dishwasher. Shall I book it?", state: {appliance: dishwasher, fault: leaking, visit_day: Friday}, user: "go on, I'm sick of washing up by hand", did: [affirm]}
---
task: Phone repair kiosk check-in
slots:
  - {name: maker, about: "Who makes the phone?", values: [Apple, Samsung, Google, Motorola, Xiaomi], ask: "What make is the phone?"}
  - {name: part, about: "Which part needs fixing?", values: [screen, battery, charging port, camera, speaker], ask: "Screen, battery, charging port, camera or speaker?"}
  - {name: drop_off, about: "When will they leave it?", type: time, ask: "What time will you drop it off?"}
  - {name: pick_up, about: "When will they collect it?", ask: "And when do you want it back?"}
  - {name: loaner, about: "Do they want a loan phone?", values: ["yes", "no"], ask: "Need a loaner while we work?"}
goals:
  - {name: new_repair, about: user wants to get a phone fixed}
  - {name: check_progress, about: user wants the status of a phone already left with us}
  - {name: trade_in, about: user wants to sell an old phone}
actions:
  - {name: ask_data_loss, about: user asks whether data will be erased}
  - {name: ask_genuine, about: user asks whether the parts are original}
  - {name: ask_price, about: user asks the price of the repair}
turns:
  - {asked: maker, user: "its a pixel 7", set: {maker: Google}}
  - {user: "yo can u fix my iphone, glass on the front is all spiderwebbed", set: {maker: Apple, part: screen}, did: [new_repair]}
  - {asked: part, state: {maker: Samsung}, user: "goes from full to 5% in like an hour", set: {part: battery}}
  - {asked: maker, user: "galaxy, every pic i take comes out blurry", set: {maker: Samsung, part: camera}}
  - {asked: drop_off, state: {maker: Motorola, part: battery}, user: "wait its not the battery, its the hole where the cable goes", set: {part: charging port}}
  - {asked: maker, user: "Nokia"}
  - {asked: part, state: {maker: Apple}, user: "is a screen a lot?", did: [ask_price]}
  - {asked: drop_off, state: {maker: Apple, part: screen}, user: "10am-3pm", set: {drop_off: 10am, pick_up: 3pm}}
  - {asked: drop_off, state: {part: speaker}, user: "need it in my hand by 5:30, can swing by with it at noon", set: {pick_up: "5:30", drop_off: noon}}
  - {asked: maker, user: "redmi speaker 9am", set: {maker: Xiaomi, part: speaker, drop_off: 9am}}
  - {asked: pick_up, state: {drop_off: 11am}, user: "4pm, and ill need something to take calls on meanwhile", set: {pick_up: 4pm, loaner: "yes"}}
  - {asked: maker, user: "my wife has the Apple, mine's the moto", set: {maker: Motorola}}
  - {asked: loaner, state: {drop_off: 1pm, pick_up: 4pm}, user: "push the collection to 6pm", set: {pick_up: 6pm}}
  - {asked: loaner, state: {maker: Google}, user: "got an old one in a drawer that'll do me", set: {loaner: "no"}}
  - {asked: pick_up, state: {drop_off: 10am}, user: "zero rush, any time", set: {pick_up: dontcare}}
  - {user: "left mine with u guys tuesday, any news", did: [check_progress]}
  - {system: "I can start a repair, check on one, or value a trade-in. Which is it?", user: "third thing", did: [trade_in]}
  - {asked: drop_off, state: {part: screen}, user: "will my photos still be on it after, and is it a real screen or some knockoff", did: [ask_data_loss, ask_genuine]}
  - {user: "wagwan"}
  - {system: "Battery swap, in at 2pm. Lock it in?", state: {part: battery, drop_off: 2pm}, user: "yeah maybe, lemme see if my boss lets me out"}
---
task: Book a bicycle into the workshop
slots:
  - {name: bike, about: kind of bike, values: [road, mountain, electric, folding, "child's"], ask: "What kind of bike is it?"}
  - {name: job, about: part to work on, values: [brakes, gears, puncture, wheel truing], ask: "Is it brakes, gears, a puncture or wheel truing?"}
  - {name: in_day, about: day in, ask: "When can you bring it?"}
  - {name: out_day, about: day it must be ready, ask: "When do you need it back?"}
  - {name: wash, about: add a wash, values: ["yes", "no"], ask: "Shall we wash it too?"}
  - {name: limit, about: most we may spend without ringing, type: money}
actions:
  - {name: ask_hours, about: opening hours}
  - {name: ask_address, about: where the shop is}
  - {name: ask_own_parts, about: whether customers may supply their own parts}
  - {name: restart, about: start again}
turns:
  - {asked: bike, user: "Brompton", set: {bike: folding}}
  - {asked: job, state: {bike: road}, user: "I squeeze the levers and it just keeps going", set: {job: brakes}}
  - {user: "my five year old rode hers over a nail and the back tyre's flat", set: {bike: "child's", job: puncture}}
  - {asked: job, user: "2nd one", set: {job: gears}}
  - {asked: in_day, state: {job: brakes}, user: "tues, it's an mtb", set: {in_day: tues, bike: mountain}}
  - {asked: bike, user: "just a normal one with two wheels"}
  - {asked: job, state: {bike: road}, user: "saddle's torn"}
  - {asked: in_day, state: {bike: road, job: gears}, user: "Has to be done by Friday, and I can't get it to you before Wednesday", set: {out_day: Friday, in_day: Wednesday}}
  - {user: "ebike, rim is buckled and wobbles, don't go over £60", set: {bike: electric, job: wheel truing, limit: "£60"}}
  - {asked: in_day, user: "mon back thurs", set: {in_day: mon, out_day: thurs}}
  - {asked: out_day, state: {in_day: 6 May, job: brakes}, user: "9 May. And sorry, it stops fine, it's the derailleur that's playing up", set: {out_day: 9 May, job: gears}}
  - {asked: out_day, state: {in_day: Monday}, user: "race is Sunday so I want it Friday", set: {out_day: Friday}}
  - {system: "We'll ring if it goes over £40.", state: {limit: "£40"}, user: "last place charged me £95 so £40 is optimistic, say £70", set: {limit: "£70"}}
  - {asked: wash, state: {bike: mountain}, user: "it's more mud than bike, so please", set: {wash: "yes"}}
  - {system: "That's gears plus a wash.", state: {job: gears, wash: "yes"}, user: "I'll hose it down myself and save the tenner", set: {wash: "no"}}
  - {asked: in_day, user: "Saturday, will anyone be there at 8", set: {in_day: Saturday}, did: [ask_hours]}
  - {asked: in_day, state: {job: brakes}, user: "I've already bought pads online, ok if you fit those?", did: [ask_own_parts]}
  - {system: "You're booked in.", user: "legend. laters", did: [thank, goodbye]}
  - {asked: bike, user: "who won the snooker last night", did: [off_topic]}
  - {system: "We're full on Monday. Would Thursday do?", state: {in_day: Monday}, user: "I'll be in Spain by then", did: [negate]}
---
task: Send out an emergency plumber
slots:
  - {name: fixture, about: The plumbing fixture that has the problem, values: [toilet, sink, shower, water heater, outdoor faucet], ask: "Which fixture is giving you trouble?"}
  - {name: problem, about: The nature of the problem the caller is reporting, values: [clog, leak, low pressure, frozen], ask: "Is it a clog, a leak, low pressure, or frozen?"}
  - {name: water_off, about: Whether the main water supply has been shut off, values: ["yes", "no"], ask: "Have you shut off the water?"}
  - {name: caller, about: Name of the person calling, ask: "Who am I speaking with?"}
  - {name: on_site, about: Name of the person who will let the plumber in, ask: "Who will be at the house?"}
  - {name: phone, about: Callback number, type: phone, ask: "Best callback number?"}
actions:
  - {name: ask_eta, about: The caller asks how soon the plumber will arrive}
  - {name: ask_find_valve, about: The caller asks where the shutoff valve is}
  - {name: ask_night_rate, about: The caller asks about after-hours surcharges}
  - {name: ask_licensed, about: The caller asks whether the plumbers are licensed}
turns:
  - {asked: fixture, user: "the commode", set: {fixture: toilet}}
  - {asked: problem, state: {fixture: shower}, user: "barely a trickle comes out, can't even rinse my hair", set: {problem: low pressure}}
  - {user: "The spigot where I hook up the garden hose is solid ice", set: {fixture: outdoor faucet, problem: frozen}}
  - {asked: fixture, user: "wash basin, nothing will go down it", set: {fixture: sink, problem: clog}}
  - {asked: caller, state: {fixture: sink, problem: leak}, user: "scratch the sink, it's coming from that big 50 gallon tank that makes it hot", set: {fixture: water heater}}
  - {asked: fixture, user: "sump pump"}
  - {asked: problem, state: {fixture: toilet}, user: "it's just messed up"}
  - {asked: caller, user: "Denise Hartwell, but my son Marcus will get the door", set: {caller: Denise Hartwell, on_site: Marcus}}
  - {asked: caller, user: "Ray Oduya 555-0163", set: {caller: Ray Oduya, phone: 555-0163}}
  - {user: "Lupe is at the house and says the john is backed up. This is Frank, I'm on 555-0127", set: {on_site: Lupe, fixture: toilet, problem: clog, caller: Frank, phone: 555-0127}}
  - {asked: phone, state: {caller: Tina, fixture: shower}, user: "555-0191, I already closed the main", set: {phone: 555-0191, water_off: "yes"}}
  - {asked: phone, state: {caller: Al}, user: "you've got 555-0110 on file but that's my ex's, use 555-0148", set: {phone: 555-0148}}
  - {asked: phone, state: {caller: Joan, on_site: Pete}, user: "Pete got called in to work, Carla's gonna be there", set: {on_site: Carla}}
  - {asked: water_off, state: {problem: leak}, user: "the handle's rusted solid, won't budge", set: {water_off: "no"}}
  - {asked: water_off, state: {fixture: sink}, user: "first thing I did", set: {water_off: "yes"}}
  - {asked: water_off, user: "I wouldn't even know where to look, basement?? outside??", set: {water_off: "no"}, did: [ask_find_valve]}
  - {asked: phone, user: "how long am I gonna be bailing, and am I getting gouged because it's 2am", did: [ask_eta, ask_night_rate]}
  - {asked: on_site, state: {caller: Bo}, user: "Wanda. Your guys have their state papers, right?", set: {on_site: Wanda}, did: [ask_licensed]}
  - {asked: fixture, user: "hold on, moving the rug"}
  - {system: "The trip charge is $129. Should I dispatch?", user: "not like I have a choice, send him", did: [affirm]}
---
task: Pest control enquiry
slots:
  - {name: pest, about: pest to treat, values: [rodents, wasps, ants, cockroaches, fleas, moths], ask: "What pest are you dealing with?"}
  - {name: where, about: where they are, values: [kitchen, loft, bedroom, garden], ask: "Kitchen, loft, bedroom or garden?"}
  - {name: pets, about: pets live there, values: ["yes", "no"], ask: "Any pets in the home?"}
  - {name: adults, about: number of adults in the home, type: integer, ask: "How many adults live there?"}
  - {name: children, about: number of children in the home, type: integer, ask: "How many children?"}
  - {name: postcode, about: postcode, ask: "Postcode?"}
actions:
  - {name: ask_toxic, about: asks if the treatment is harmful}
  - {name: ask_vacate, about: asks if they must leave the home}
  - {name: ask_unmarked_van, about: asks whether the visit is discreet}
  - {name: ask_guarantee, about: asks what happens if the pests return}
  - {name: repeat, about: wants the last message again}
turns:
  - {asked: pest, user: "mice", set: {pest: rodents}}
  - {asked: pest, user: "little fluttery things eating holes in all my wool jumpers", set: {pest: moths}}
  - {user: "yellowjackets have built a nest up in the attic", set: {pest: wasps, where: loft}}
  - {asked: where, state: {pest: ants}, user: "behind the cooker and in the food cupboards", set: {where: kitchen}}
  - {asked: postcode, state: {pest: ants}, user: "SE15 4QL. had a closer look and they're not ants theyre roachs", set: {postcode: SE15 4QL, pest: cockroaches}}
  - {asked: pest, user: "slugs, hundreds"}
  - {asked: pest, user: "some sort of insect"}
  - {asked: adults, user: "3 kids 2 grown ups", set: {children: "3", adults: "2"}}
  - {user: "rats out by the lawn and flowerbeds, BD7 1AH, we have a spaniel", set: {pest: rodents, where: garden, postcode: BD7 1AH, pets: "yes"}}
  - {asked: adults, state: {pest: fleas}, user: "two, plus one toddler and the cat who started all this", set: {adults: two, children: one, pets: "yes"}}
  - {asked: where, user: "the room we sleep in. fleas. NR2 3JX", set: {where: bedroom, pest: fleas, postcode: NR2 3JX}}
  - {asked: pest, user: "next door had rats last year but ours is ants", set: {pest: ants}}
  - {asked: postcode, state: {adults: "2", children: "2"}, user: "forgot my mother in law lol, so 3 over-18s", set: {adults: "3"}}
  - {asked: pets, user: "landlord won't allow so much as a hamster and we stick to that", set: {pets: "no"}}
  - {asked: pets, state: {pest: rodents}, user: "two rabbits. would the bait hurt them", set: {pets: "yes"}, did: [ask_toxic]}
  - {asked: postcode, user: "I really don't want the whole street knowing. is it written on the side of the van", did: [ask_unmarked_van]}
  - {asked: children, user: "do we need to stay at my sisters while u spray, n wot if they come back after", did: [ask_vacate, ask_guarantee]}
  - {asked: where, user: "sorry what were they again", did: [repeat]}
  - {asked: postcode, state: {pest: wasps}, user: "do your lot take cash"}
  - {system: "We can add a follow-up visit for £85. Would you like it?", user: "eighty five quid? you're having a laugh, forget it", did: [negate]}
---
task: Arrange a house move
slots:
  - {name: from_town, about: town they are leaving, ask: "Where are you moving from?"}
  - {name: to_town, about: town they are moving to, ask: "Where to?"}
  - {name: home, about: type of the current home, values: [flat, bungalow, terraced house, detached house], ask: "Is your current place a flat, bungalow, terraced house or detached house?"}
  - {name: packing, about: how much packing we do, values: [everything, fragile only, none], ask: "How much would you like us to pack?"}
  - {name: move_day, about: moving date, type: date, ask: "What's the moving date?"}
  - {name: storage, about: whether goods go into storage in between, values: ["yes", "no"], ask: "Will you need storage?"}
goals:
  - {name: get_quote, about: get a price for a move}
  - {name: cancel_move, about: cancel a booked move}
  - {name: claim_damage, about: claim for goods damaged in a move}
actions:
  - {name: ask_insured, about: ask whether goods are insured in transit}
  - {name: ask_deposit, about: ask about the deposit}
  - {name: ask_boxes, about: ask whether boxes are supplied}
turns:
  - {asked: home, user: "third floor apartment", set: {home: flat}}
  - {asked: packing, user: "just the china and the mirrors, we can manage the rest", set: {packing: fragile only}}
  - {asked: move_day, user: "18 July, and I don't want to wrap so much as a teaspoon myself", set: {move_day: 18 July, packing: everything}}
  - {asked: home, user: "The second of those.", set: {home: bungalow}}
  - {asked: from_town, user: "Derby, middle of a row with neighbours joined on both sides", set: {from_town: Derby, home: terraced house}}
  - {asked: home, user: "it's a static caravan"}
  - {asked: packing, user: "what counts as fragile?"}
  - {user: "What would you charge to get us to Truro from Slough on 2 August?", set: {to_town: Truro, from_town: Slough, move_day: 2 August}, did: [get_quote]}
  - {asked: from_town, user: "leeds york 14/9", set: {from_town: leeds, to_town: york, move_day: 14/9}}
  - {asked: to_town, state: {from_town: Bath}, user: "Frome. Sorry, we're leaving Bristol, Bath is where I work", set: {to_town: Frome, from_town: Bristol}}
  - {asked: from_town, user: "New job's taking us to Perth so it's goodbye Dundee, all boxed up already by us", set: {to_town: Perth, from_town: Dundee, packing: none}}
  - {asked: move_day, user: "We exchange on the 3rd, van wanted on the 17th", set: {move_day: the 17th}}
  - {asked: move_day, state: {from_town: Hull, to_town: Selby}, user: "Selby fell through, we've bought in Goole", set: {to_town: Goole}}
  - {asked: storage, user: "new place isn't ready for a month so it all has to sit somewhere", set: {storage: "yes"}}
  - {asked: storage, state: {to_town: Ely}, user: "straight out of one door and in the other", set: {storage: "no"}}
  - {user: "your lads took a chunk out of my wardrobe and I want paying for it", did: [claim_damage]}
  - {user: "sale's collapsed so we won't be needing the lorry after all. do I get back what I put down?", did: [cancel_move, ask_deposit]}
  - {asked: move_day, user: "1 June. if the telly gets dropped who pays", set: {move_day: 1 June}, did: [ask_insured]}
  - {asked: to_town, user: "ugh, tripping over boxes here"}
  - {system: "Derby to Luton, £940. Shall I reserve the crew?", state: {from_town: Derby, to_town: Luton}, user: "absolutely, the minute the solicitor confirms"}
