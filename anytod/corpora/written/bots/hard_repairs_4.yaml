task: Mail-in repair for gadgets
slots:
  - {name: device, about: kind of device, values: [phone, tablet, laptop, games console, smartwatch], ask: "What are you sending in?"}
  - {name: mishap, about: how it was damaged, values: [dropped, liquid, crushed, power surge], ask: "Was it dropped, liquid, crushed or a power surge?"}
  - {name: backed_up, about: whether the data is backed up, values: ["yes", "no"], ask: "Is your data backed up?"}
  - {name: label_email, about: where to send the postage label, type: email, ask: "Where shall I email the label?"}
  - {name: invoice_email, about: where to send the invoice, type: email, ask: "And the invoice?"}
  - {name: cap, about: highest repair cost approved in advance, type: money, ask: "What's the most you'd spend?"}
actions:
  - {name: ask_turnaround, about: user asks how long the repair takes}
  - {name: ask_packing, about: user asks how to pack the device}
  - {name: ask_passcode, about: user asks whether we need the passcode}
  - {name: ask_no_fix_fee, about: user asks what they pay if it can't be repaired}
turns:
  - {asked: device, user: "PS5", set: {device: games console}}
  - {asked: mishap, user: "it went for a swim in the bath", set: {mishap: liquid}}
  - {user: "reversed the car over my ipad", set: {device: tablet, mishap: crushed}}
  - {asked: device, user: "MacBook. Lightning hit the house while it was plugged in.", set: {device: laptop, mishap: power surge}}
  - {asked: cap, state: {device: phone}, user: "not the phone, the one on my wrist", set: {device: smartwatch}}
  - {asked: device, user: "a drone"}
  - {asked: mishap, user: "it never got wet, honest"}
  - {asked: label_email, user: "bill goes to accounts@example.com, sticker to jo.n@example.com", set: {invoice_email: accounts@example.com, label_email: jo.n@example.com}}
  - {user: "mobile slipped out of my hand onto concrete, 120 euros tops, piet@example.com for the label", set: {device: phone, mishap: dropped, cap: 120 euros, label_email: piet@example.com}}
  - {asked: cap, user: "$200, everything's in the cloud so wipe it if you must", set: {cap: $200, backed_up: "yes"}}
  - {asked: invoice_email, state: {cap: "£80", label_email: rk@example.com}, user: "dad@example.com and he says go to £150", set: {invoice_email: dad@example.com, cap: "£150"}}
  - {asked: cap, user: "a new one is $900 so maybe $300", set: {cap: $300}}
  - {asked: cap, state: {label_email: mia@example.com, invoice_email: mia@example.com}, user: "I have no printer, postage should go to leo@example.com", set: {label_email: leo@example.com}}
  - {asked: backed_up, user: "the only copy of my thesis is on there", set: {backed_up: "no"}}
  - {asked: cap, state: {device: laptop}, user: "whatever it takes", set: {cap: dontcare}}
  - {asked: label_email, user: "how many sleeps till i get it back", did: [ask_turnaround]}
  - {asked: backed_up, user: "is a jiffy bag enough? and do I have to tell you my PIN", did: [ask_packing, ask_passcode]}
  - {asked: cap, user: "£90. if it's a goner am I still out of pocket?", set: {cap: "£90"}, did: [ask_no_fix_fee]}
  - {asked: device, user: "are you hiring technicians by any chance"}
  - {system: "So that's a dropped tablet, correct?", state: {device: tablet, mishap: dropped}, user: "you've got the wrong end of the stick there", did: [negate]}
---
task: Auto glass repair
slots:
  - {name: glass, about: which glass is damaged, values: [windshield, rear window, side window, sunroof, mirror], ask: "Which glass is damaged?"}
  - {name: damage, about: extent of damage, values: [chip, crack, shattered], ask: "Is it a chip, a crack, or shattered?"}
  - {name: service, about: where the work is done, values: [mobile, in shop], ask: "Mobile or in shop?"}
  - {name: policy, about: insurance policy number, ask: "Policy number?"}
  - {name: plate, about: license plate, ask: "License plate?"}
  - {name: sensors, about: car has driver-assist cameras, values: ["yes", "no"], ask: "Does it have driver-assist cameras?"}
actions:
  - {name: ask_deductible, about: asks about the deductible}
  - {name: ask_premium, about: asks if insurance rates will rise}
  - {name: ask_drive_before, about: asks if it's OK to drive before the repair}
  - {name: ask_drive_after, about: asks how soon they can drive after the repair}
turns:
  - {asked: glass, user: "the big one I look through when I'm driving", set: {glass: windshield}}
  - {asked: damage, user: "a million pieces all over the seat", set: {damage: shattered}}
  - {user: "hail left a long split running across my moonroof", set: {glass: sunroof, damage: crack}}
  - {asked: plate, user: "8KLM204, can you come to me", set: {plate: 8KLM204, service: mobile}}
  - {asked: glass, user: "passenger door, the one that rolls down", set: {glass: side window}}
  - {asked: glass, user: "headlight lens"}
  - {asked: damage, user: "pretty bad"}
  - {asked: policy, user: "tag is JRT 551 and Geico number is 4471-09-22", set: {plate: JRT 551, policy: 4471-09-22}}
  - {user: "tiny pebble ding in the windscreen, I'll bring it by your place, plate HX4 99P", set: {damage: chip, glass: windshield, service: in shop, plate: HX4 99P}}
  - {asked: plate, user: "CWB7710 rear window smashed", set: {plate: CWB7710, glass: rear window, damage: shattered}}
  - {asked: policy, state: {damage: chip}, user: "PA-66018. It spread overnight, it's a foot-long line now", set: {policy: PA-66018, damage: crack}}
  - {asked: plate, user: "truck that threw the rock was 5TRK880, I'm 7ANN312", set: {plate: 7ANN312}}
  - {asked: sensors, state: {policy: "88120", plate: BND 404}, user: "gave you last year's insurance card, current is 90455", set: {policy: "90455"}}
  - {asked: sensors, user: "it's a '92, it barely has a radio", set: {sensors: "no"}}
  - {asked: service, user: "either's cool. it does the lane keeping camera thing fyi", set: {service: dontcare, sensors: "yes"}}
  - {asked: policy, user: "are they gonna jack up what I pay every month over this", did: [ask_premium]}
  - {asked: service, state: {damage: crack}, user: "can I still commute with it like this? how much comes out of my pocket before insurance kicks in", did: [ask_drive_before, ask_deductible]}
  - {asked: service, user: "the first. how long does the glue need before I can take off", set: {service: mobile}, did: [ask_drive_after]}
  - {asked: policy, user: "uhhh it's in here somewhere"}
  - {system: "Want new wiper blades fitted at the same time?", user: "might as well, they squeak like crazy", did: [affirm]}
---
task: Gutter cleaning and repair
slots:
  - {name: material, about: what the gutters are made of, values: [plastic, aluminium, cast iron, copper], ask: "Plastic, aluminium, cast iron or copper?"}
  - {name: side, about: side of the building, values: [front, back, all round], ask: "Which side of the house?"}
  - {name: downpipes, about: number of downpipes, ask: "How many downpipes?"}
  - {name: storeys, about: number of storeys, ask: "How many storeys?"}
  - {name: conservatory, about: whether there is a conservatory to reach over, values: ["yes", "no"], ask: "Is there a conservatory in the way?"}
  - {name: date, about: date of the visit, type: date, ask: "When suits?"}
goals:
  - {name: clear_gutters, about: have the gutters cleaned out}
  - {name: mend_gutters, about: have broken guttering repaired}
  - {name: fit_guards, about: have leaf guards installed}
actions:
  - {name: ask_photos, about: asks for before and after photographs}
  - {name: ask_method, about: asks how we reach the gutters}
  - {name: ask_frequency, about: asks how often it should be done}
turns:
  - {asked: material, user: "uPVC", set: {material: plastic}}
  - {asked: side, user: "the bit facing the road", set: {side: front}}
  - {user: "There's a small meadow growing in them on every side, could you scoop it out", set: {side: all round}, did: [clear_gutters]}
  - {asked: material, user: "third one, Victorian originals", set: {material: cast iron}}
  - {asked: date, state: {side: front}, user: "beg your pardon, it's the rear that wants doing", set: {side: back}}
  - {asked: material, user: "some kind of metal"}
  - {asked: material, state: {side: back}, user: "they're timber, believe it or not"}
  - {asked: storeys, user: "4 spouts, 2 floors", set: {downpipes: "4", storeys: "2"}}
  - {user: "a length of ally gutter is hanging off at the back, can you put it right on 9 Nov", set: {material: aluminium, side: back, date: 9 Nov}, did: [mend_gutters]}
  - {asked: downpipes, user: "three, and you'll have to get over our glass sun room", set: {downpipes: three, conservatory: "yes"}}
  - {asked: material, user: "copper 3 storeys next Friday", set: {material: copper, storeys: "3", date: next Friday}}
  - {asked: date, user: "last done 2 April, let's say 20 October", set: {date: 20 October}}
  - {asked: date, state: {downpipes: "2", storeys: "2"}, user: "with the loft conversion it's really 3 high", set: {storeys: "3"}}
  - {asked: conservatory, user: "had it knocked down last summer", set: {conservatory: "no"}}
  - {asked: date, state: {storeys: "1"}, user: "just whenever you're passing", set: {date: dontcare}}
  - {user: "I want that mesh put on so they stop filling up", did: [fit_guards]}
  - {asked: date, user: "ladders or one of those long hoovers? and how will I know it's been done, do you take pics", did: [ask_method, ask_photos]}
  - {system: "I can clear gutters, mend them or fit guards. Which would you like?", user: "middle one ta", did: [mend_gutters, thank]}
  - {user: "alright me duck"}
  - {system: "It comes to £95. Shall I book it?", user: "I'm leaning towards yes but leave it with me"}
---
task: Air conditioner service request
slots:
  - {name: unit, about: The type of air conditioner, values: [split, window, central, portable], ask: "Is it split, window, central or portable?"}
  - {name: room, about: The room where the problem is noticed, values: [bedroom, living room, kitchen, home office], ask: "Which room?"}
  - {name: issue, about: The fault, values: [warm air, dripping, odour, remote control], ask: "What is the problem?"}
  - {name: set_temp, about: The temperature it is set to, type: number, ask: "What is it set to?"}
  - {name: room_temp, about: The temperature the room really is, type: number, ask: "And how warm is the room?"}
  - {name: filter_cleaned, about: Whether the filter was cleaned recently, values: ["yes", "no"], ask: "Has the filter been cleaned recently?"}
actions:
  - {name: ask_regas_price, about: The customer asks the price of a refrigerant refill}
  - {name: ask_same_day, about: The customer asks for a visit today}
  - {name: ask_switch_off, about: The customer asks if they should turn the unit off}
  - {name: repeat, about: The customer did not catch the question}
turns:
  - {asked: unit, user: "the one on wheels with a hose", set: {unit: portable}}
  - {asked: issue, user: "blowing like a hairdryer", set: {issue: warm air}}
  - {user: "aircon in the lounge smells like old socks", set: {room: living room, issue: odour}}
  - {asked: unit, user: "ducted through the whole villa, vents in every ceiling", set: {unit: central}}
  - {asked: room, user: "my study. water is running down the wall from it", set: {room: home office, issue: dripping}}
  - {asked: room, user: "hallway"}
  - {asked: unit, user: "what is meaning of split?"}
  - {asked: set_temp, user: "thermometer shows 31 although I put 18", set: {room_temp: "31", set_temp: "18"}}
  - {user: "split, kitchen, clicker not responding", set: {unit: split, room: kitchen, issue: remote control}}
  - {asked: room_temp, state: {set_temp: "20"}, user: "28 lah, and I washed the mesh only yesterday", set: {room_temp: "28", filter_cleaned: "yes"}}
  - {asked: room, user: "where we sleep, dialled to 65 and it's 84 in here", set: {room: bedroom, set_temp: "65", room_temp: "84"}}
  - {asked: room_temp, user: "outside 44, inside 33", set: {room_temp: "33"}}
  - {asked: filter_cleaned, state: {set_temp: "22", room_temp: "29"}, user: "sorry the setting is 24", set: {set_temp: "24"}}
  - {asked: filter_cleaned, user: "not once in five years", set: {filter_cleaned: "no"}}
  - {asked: filter_cleaned, state: {unit: window}, user: "brand new one went in on Monday", set: {filter_cleaned: "yes"}}
  - {asked: room_temp, user: "35!! we cannot survive another night, anyone free before evening?", set: {room_temp: "35"}, did: [ask_same_day]}
  - {asked: set_temp, user: "how much to top up gas, and meanwhile better to leave running or not", did: [ask_regas_price, ask_switch_off]}
  - {asked: unit, user: "huh? come again", did: [repeat]}
  - {asked: issue, user: "what is today gold rate", did: [off_topic]}
  - {system: "Would you like to join our annual service plan?", user: "moving out next month so pointless for me", did: [negate]}
---
task: Nuisance wildlife removal
slots:
  - {name: animal, about: the animal, values: [raccoon, skunk, squirrel, bat, snake], ask: "What animal is it?"}
  - {name: hideout, about: where it is living, values: [attic, under deck, crawl space, garage], ask: "Attic, under the deck, crawl space or garage?"}
  - {name: grown, about: how many adult animals, type: integer, ask: "How many adults have you seen?"}
  - {name: young, about: how many young animals, type: integer, ask: "How many young?"}
  - {name: bitten, about: whether anyone was bitten or scratched, values: ["yes", "no"], ask: "Has anyone been bitten or scratched?"}
  - {name: town, about: town}
actions:
  - {name: ask_humane, about: asks whether the animal is harmed}
  - {name: ask_sealing, about: asks whether we close entry holes}
  - {name: ask_cleanup, about: asks about removal of droppings}
  - {name: ask_cost, about: asks the fee}
turns:
  - {asked: animal, user: "trash panda", set: {animal: raccoon}}
  - {asked: animal, user: "black with a white stripe and it sprayed the dog", set: {animal: skunk}}
  - {user: "there's a rattler coiled up where I keep the truck, right inside the roll-up door", set: {animal: snake, hideout: garage}}
  - {asked: hideout, user: "up above the ceiling in the rafters", set: {hideout: attic}}
  - {asked: grown, state: {animal: squirrel}, user: "turns out they're not squirrels, they have wings and hang upside down", set: {animal: bat}}
  - {asked: animal, user: "possum"}
  - {asked: animal, state: {hideout: attic}, user: "some critter, only ever hear it"}
  - {asked: grown, user: "four babies, one mama", set: {young: four, grown: one}}
  - {user: "Barrie, 2 full size squirels, crawlspace", set: {town: Barrie, grown: "2", animal: squirrel, hideout: crawl space}}
  - {asked: young, state: {animal: raccoon}, user: "3, and one of them took a chunk out of my husband's thumb", set: {young: "3", bitten: "yes"}}
  - {asked: hideout, user: "second one you listed, we're out in Guelph", set: {hideout: under deck, town: Guelph}}
  - {system: "Which town is the property in?", asked: town, user: "I'm calling from Ottawa but it's my mom's place in Kingston", set: {town: Kingston}}
  - {asked: bitten, state: {grown: "2", young: "2"}, user: "just counted again, 5 kits", set: {young: "5"}}
  - {asked: bitten, user: "we haven't gone within twenty feet of it", set: {bitten: "no"}}
  - {asked: bitten, state: {animal: bat}, user: "my son's getting rabies shots for it as we speak", set: {bitten: "yes"}}
  - {asked: young, user: "you don't kill them do you", did: [ask_humane]}
  - {asked: hideout, user: "will you block up where they got in and deal with all the poop", did: [ask_sealing, ask_cleanup]}
  - {asked: grown, user: "just 1. what's this gonna run me", set: {grown: "1"}, did: [ask_cost]}
  - {asked: young, user: "shh hang on I think I hear it"}
  - {system: "We can set a one-way door tomorrow. Shall we?", user: "the sooner the better, eh", did: [affirm]}
---
task: Man with a van
slots:
  - {name: pickup, about: collection point, ask: "Where from?"}
  - {name: dropoff, about: delivery point, ask: "Where's it going?"}
  - {name: van, about: van size, values: [small, medium, large], ask: "Small, medium or large van?"}
  - {name: access, about: how we get up to the door at the delivery point, values: [ground floor, lift, stairs], ask: "What's access like at the far end?"}
  - {name: helper, about: needs a second mover, values: ["yes", "no"], ask: "Do you need a second mover?"}
  - {name: hours, about: length of booking, type: duration, ask: "How long do you need?"}
goals:
  - {name: book_van, about: make a new booking}
  - {name: find_driver, about: find out where the booked driver is}
  - {name: left_item, about: recover something left in the van}
actions:
  - {name: ask_ride_along, about: can the customer travel in the van}
  - {name: ask_overtime, about: what happens if the job overruns}
  - {name: ask_dismantle, about: will the driver take furniture apart}
turns:
  - {asked: van, user: "biggest uve got", set: {van: large}}
  - {asked: access, user: "4th floor walk-up sorry", set: {access: stairs}}
  - {asked: dropoff, user: "Peckham, theres an elevator that end", set: {dropoff: Peckham, access: lift}}
  - {asked: access, user: "straight in off the pavement, not a single step", set: {access: ground floor}}
  - {asked: hours, state: {van: large}, user: "thats overkill actually, go one size down", set: {van: medium}}
  - {asked: van, user: "would a sofa fit in the medium"}
  - {asked: access, user: "it's a really nice building"}
  - {user: "need a van to take my stuff to Hackney out of Brixton, 3 hrs", set: {dropoff: Hackney, pickup: Brixton, hours: 3 hrs}, did: [book_van]}
  - {asked: pickup, user: "N4 > SW9 sml", set: {pickup: N4, dropoff: SW9, van: small}}
  - {asked: hours, user: "two hours, and send an extra pair of hands", set: {hours: two hours, helper: "yes"}}
  - {asked: pickup, user: "Ends up in Ealing, but the seller's in Watford", set: {dropoff: Ealing, pickup: Watford}}
  - {asked: hours, user: "took 5 hours last time but ive less now so 4 hours", set: {hours: 4 hours}}
  - {asked: van, state: {pickup: Acton, dropoff: Bow}, user: "its all at my mums in Harrow now so fetch it from there", set: {pickup: Harrow}}
  - {asked: helper, user: "my brother's a rugby prop and he's pitching in", set: {helper: "no"}}
  - {asked: van, state: {pickup: Bow}, user: "whichevers free", set: {van: dontcare}}
  - {user: "he was meant to be here 20 mins ago??", did: [find_driver]}
  - {user: "think my lamp's still in the back of Kev's transit from yesterday", did: [left_item]}
  - {asked: hours, user: "90 mins. can i hop in the front with him, and does he have allen keys to do the bed", set: {hours: 90 mins}, did: [ask_ride_along, ask_dismantle]}
  - {asked: dropoff, user: "brb kettle"}
  - {system: "Medium van, Acton to Bow. All correct?", state: {van: medium, pickup: Acton, dropoff: Bow}, user: "back to front mate, Bow to Acton", set: {pickup: Bow, dropoff: Acton}, did: [negate]}
