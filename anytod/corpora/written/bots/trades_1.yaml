task: Get a plasterer's quote for one room
slots:
  - {name: room_length, about: length of the room, type: number, ask: "How long is the room?"}
  - {name: room_width, about: width of the room, type: number, ask: "And how wide?"}
  - {name: surfaces, about: what needs plastering, values: [walls, ceiling, walls and ceiling], ask: "Walls, ceiling or both?"}
  - {name: cleared, about: whether the room will be empty of furniture, values: ["yes", "no"], ask: "Will the room be empty?"}
  - {name: start, about: day the work should begin, type: date, ask: "When would you like us to start?"}
actions:
  - {name: ask_drying_time, about: user asks how long new plaster takes to dry}
  - {name: ask_price, about: user asks what the job will cost}
  - {name: request_visit, about: user wants a site visit before the quote}
turns:
  - {user: "Morning. Back bedroom wants skimming, it's 3.1m across and 4.4m long", set: {room_width: 3.1m, room_length: 4.4m}}
  - {asked: surfaces, state: {room_width: 3.1m, room_length: 4.4m}, user: "only the bit over our heads, the rest was done last year", set: {surfaces: ceiling}}
  - {asked: cleared, state: {room_width: 3.1m, room_length: 4.4m, surfaces: ceiling}, user: "there's a wardrobe in there that won't go through the door so it'll have to stop where it is", set: {cleared: "no"}}
  - {asked: start, state: {room_width: 3.1m, room_length: 4.4m, surfaces: ceiling, cleared: "no"}, user: "How soon after could I get a coat of emulsion on it?", did: [ask_drying_time]}
  - {asked: start, system: "Allow about a week before painting. When would you like us to start?", state: {room_width: 3.1m, room_length: 4.4m, surfaces: ceiling, cleared: "no"}, user: "9th of May then", set: {start: 9th of May}}
  - {system: "Ceiling, 4.4m long by 3.1m wide, furnished, from 9th of May. Is that right?", state: {room_width: 3.1m, room_length: 4.4m, surfaces: ceiling, cleared: "no", start: 9th of May}, user: "No, I missed the alcove. The short way is 3.5m", set: {room_width: 3.5m}, did: [negate]}
  - {system: "Ceiling, 4.4m by 3.5m, from 9th of May. Is that right?", state: {room_width: 3.5m, room_length: 4.4m, surfaces: ceiling, cleared: "no", start: 9th of May}, user: "Bang on", did: [affirm]}
  - {system: "Your quote will follow today.", user: "Champion, ta for that", did: [thank]}
  - {user: "hi need a room plasterd"}
  - {asked: room_length, user: "14ft", set: {room_length: 14ft}}
  - {asked: room_width, state: {room_length: 14ft}, user: "same its square", take: {room_width: 14ft}}
  - {asked: surfaces, state: {room_length: 14ft, room_width: 14ft}, user: "the lot. whats the damage gona be", set: {surfaces: walls and ceiling}, did: [ask_price]}
  - {asked: cleared, system: "Usually £650 to £800. Will the room be empty?", state: {room_length: 14ft, room_width: 14ft, surfaces: walls and ceiling}, user: "yep", set: {cleared: "yes"}}
  - {asked: start, state: {room_length: 14ft, room_width: 14ft, surfaces: walls and ceiling, cleared: "yes"}, user: "wenever u can fit us in", set: {start: dontcare}}
  - {system: "Walls and ceiling, 14ft by 14ft, empty room, any start date. Shall I send the quote?", state: {room_length: 14ft, room_width: 14ft, surfaces: walls and ceiling, cleared: "yes", start: dontcare}, user: "sounds ok but lemme run it past the missus first"}
  - {user: "I should like the dining room walls replastered from 2 October. It measures 5 metres in length; I have yet to take the width.", set: {surfaces: walls, start: 2 October, room_length: 5 metres}}
  - {asked: room_width, state: {surfaces: walls, start: 2 October, room_length: 5 metres}, user: "One moment, I shall see whether I can find a tape."}
  - {system: "Take your time.", state: {surfaces: walls, start: 2 October, room_length: 5 metres}, user: "No tape, alas. Might one of your men call round and look for himself? And roughly what sum should I set aside?", did: [request_visit, ask_price]}
  - {system: "Around £600, and Dean can call in tomorrow. Shall I arrange that?", state: {surfaces: walls, start: 2 October, room_length: 5 metres}, user: "Yes, please do.", did: [affirm]}
  - {system: "Dean will see you tomorrow.", user: "Good day to you.", did: [goodbye]}
---
task: Have scaffolding put up, extended or struck
slots:
  - {name: run, about: "How long is the wall the scaffold runs along?", ask: "How long a run do you need?"}
  - {name: platform_height, about: "How high is the top working platform?", ask: "How high should the top platform be?"}
  - {name: up_date, about: "When does the scaffold go up?", ask: "When should it go up?"}
  - {name: down_date, about: "When does it come down?", ask: "When can it come down?"}
  - {name: elevation, about: "Which face of the building?", values: [front, rear, gable end], ask: "Which side of the building?"}
  - {name: site, about: "What is the site address?"}
goals:
  - {name: new_scaffold, about: user wants a scaffold erected}
  - {name: extend_hire, about: user wants to keep a standing scaffold for longer}
  - {name: report_unsafe, about: user reports that a scaffold is loose or dangerous}
actions:
  - {name: ask_weekly_rate, about: user asks the charge per week}
  - {name: ask_handover_cert, about: user asks for the inspection or handover certificate}
turns:
  - {user: "need an independent putting up at 41 Cawder Road, 6m to the boards on a 12m run", set: {site: 41 Cawder Road, platform_height: 6m, run: 12m}, did: [new_scaffold]}
  - {asked: up_date, state: {site: 41 Cawder Road, platform_height: 6m, run: 12m}, user: "strike it 28 March, up on 3 March", set: {down_date: 28 March, up_date: 3 March}}
  - {asked: elevation, state: {site: 41 Cawder Road, platform_height: 6m, run: 12m, down_date: 28 March, up_date: 3 March}, user: "back garden side", set: {elevation: rear}}
  - {system: "Rear of 41 Cawder Road, 12m run, 6m high, 3 March to 28 March. Book it?", state: {site: 41 Cawder Road, platform_height: 6m, run: 12m, down_date: 28 March, up_date: 3 March, elevation: rear}, user: "roofers have just slipped, don't need it there till 7 March. same finish", set: {up_date: 7 March}}
  - {system: "7 March to 28 March, then. Book it?", state: {site: 41 Cawder Road, platform_height: 6m, run: 12m, down_date: 28 March, up_date: 7 March, elevation: rear}, user: "aye crack on", did: [affirm]}
  - {system: "Booked, job 5521.", user: "great. I'll want the signed paperwork saying it's safe to use before my lads go on it", did: [ask_handover_cert]}
  - {system: "The chargehand will leave it with you.", user: "cheers pal, catch you later", did: [thank, goodbye]}
  - {user: "um hello yeah the poles outside my house are swaying about in the wind and a plank's just come down", did: [report_unsafe]}
  - {system: "Please keep clear of it. What's the address?", user: "its uh nine fernlea close", set: {site: nine fernlea close}}
  - {asked: elevation, state: {site: nine fernlea close}, user: "the side that faces the street where the porch is", set: {elevation: front}}
  - {system: "A crew is on its way.", state: {site: nine fernlea close, elevation: front}, user: "oh and the painter's nowhere near done so can it stay till the twentieth and what's that gonna run me each week", set: {down_date: the twentieth}, did: [extend_hire, ask_weekly_rate]}
  - {system: "It's £45 a week. Shall I extend it to the twentieth?", state: {site: nine fernlea close, elevation: front, down_date: the twentieth}, user: "yeah well only if the painter's paying for it"}
  - {system: "I'll hold the date until you know.", user: "that's good of you", did: [thank]}
  - {user: "Hello, I want to order scaffold for my house please", did: [new_scaffold]}
  - {asked: run, user: "8 metres", set: {run: 8 metres}}
  - {asked: platform_height, state: {run: 8 metres}, user: "The roof top is 9 metres but we are standing at 5 metres", set: {platform_height: 5 metres}}
  - {asked: up_date, state: {run: 8 metres, platform_height: 5 metres}, user: "From Monday until 15 June", set: {up_date: Monday, down_date: 15 June}}
  - {asked: elevation, state: {run: 8 metres, platform_height: 5 metres, up_date: Monday, down_date: 15 June}, user: "Not the front. I must ask builder which one."}
  - {system: "No problem. So far I have an 8 metres run, 5 metres high, Monday to 15 June.", state: {run: 8 metres, platform_height: 5 metres, up_date: Monday, down_date: 15 June}, user: "Sorry, the wall is more long, 10 metres", set: {run: 10 metres}}
  - {system: "Changed to 10 metres.", state: {run: 10 metres, platform_height: 5 metres, up_date: Monday, down_date: 15 June}, user: "And please delete the finish date, it is not sure yet", clear: [down_date]}
---
task: Estimate for seamless gutters
slots:
  - {name: gutter_feet, about: total linear footage of gutter, type: number, ask: "About how many feet of gutter?"}
  - {name: downspouts, about: number of downspouts, type: integer, ask: "How many downspouts?"}
  - {name: stories, about: floors in the house, values: ["1", "2", "3"], ask: "How many stories is the house?"}
  - {name: color, about: preferred color, values: [white, almond, cream, clay, bronze, black, gray, brown, green, red, copper], ask: "Which color would you like?"}
  - {name: backup_color, about: color to use if the preferred one is out of stock, values: [white, almond, cream, clay, bronze, black, gray, brown, green, red, copper], ask: "And a second choice of color?"}
  - {name: guards, about: add leaf guards, values: ["yes", "no"], ask: "Do you want leaf guards?"}
actions:
  - {name: ask_financing, about: asks about paying in installments}
  - {name: ask_haul_away, about: asks whether the old gutters are removed}
  - {name: ask_warranty, about: asks about the warranty}
turns:
  - {user: "Howdy, I need new gutters. 6 downspouts, right about 180 feet all the way around", set: {downspouts: "6", gutter_feet: 180 feet}}
  - {asked: stories, state: {downspouts: "6", gutter_feet: 180 feet}, user: "It's a ranch, ain't a stair in the place", set: {stories: "1"}}
  - {asked: color, state: {downspouts: "6", gutter_feet: 180 feet, stories: "1"}, user: "I could live with brown but bronze is what I'm really after", set: {color: bronze, backup_color: brown}}
  - {asked: guards, state: {downspouts: "6", gutter_feet: 180 feet, stories: "1", color: bronze, backup_color: brown}, user: "Got four oaks hanging over the roof and I'm done climbing ladders every fall", set: {guards: "yes"}}
  - {system: "180 feet, 6 downspouts, one story, bronze or else brown, with guards. Correct?", state: {downspouts: "6", gutter_feet: 180 feet, stories: "1", color: bronze, backup_color: brown, guards: "yes"}, user: "Make the fallback black", set: {backup_color: black}}
  - {system: "Bronze, or else black. All correct now?", state: {downspouts: "6", gutter_feet: 180 feet, stories: "1", color: bronze, backup_color: black, guards: "yes"}, user: "You betcha", did: [affirm]}
  - {system: "Your estimate is $2,940.", user: "Whew. Can I spread that over a few months? And y'all cart off the rusty ones, right?", did: [ask_financing, ask_haul_away]}
  - {system: "Yes to both.", user: "Alrighty, y'all take care now", did: [goodbye]}
  - {user: "2 story, 140 ft, 4 spouts, white, no guards", set: {stories: "2", gutter_feet: 140 ft, downspouts: "4", color: white, guards: "no"}}
  - {asked: backup_color, state: {stories: "2", gutter_feet: 140 ft, downspouts: "4", color: white, guards: "no"}, user: "almnd", set: {backup_color: almond}}
  - {system: "140 ft, 4 downspouts, two stories, white or else almond, no guards. Correct?", state: {stories: "2", gutter_feet: 140 ft, downspouts: "4", color: white, backup_color: almond, guards: "no"}, user: "nope 5, forgot the one on the garage", set: {downspouts: "5"}, did: [negate]}
  - {system: "5 downspouts. All correct now?", state: {stories: "2", gutter_feet: 140 ft, downspouts: "5", color: white, backup_color: almond, guards: "no"}, user: "yes thx", did: [affirm, thank]}
  - {system: "Your estimate is $1,610.", user: "ok and if they start leaking in two years am i covered", did: [ask_warranty]}
  - {asked: gutter_feet, user: "Oh gosh, my late husband wrote it down somewhere, let me dig through the drawer"}
  - {asked: gutter_feet, system: "No rush. How many feet of gutter?", user: "Here it is, from 1998. It says 215 feet.", set: {gutter_feet: 215 feet}}
  - {asked: downspouts, state: {gutter_feet: 215 feet}, user: "Eight", set: {downspouts: Eight}}
  - {asked: stories, state: {gutter_feet: 215 feet, downspouts: Eight}, user: "The house has three stories.", set: {stories: "3"}}
  - {asked: color, state: {gutter_feet: 215 feet, downspouts: Eight, stories: "3"}, user: "A nice sky blue to go with the shutters"}
  - {asked: color, system: "We don't carry blue, I'm afraid. Which other color?", state: {gutter_feet: 215 feet, downspouts: Eight, stories: "3"}, user: "Then it makes no difference to me, dear", set: {color: dontcare}}
  - {asked: guards, state: {gutter_feet: 215 feet, downspouts: Eight, stories: "3", color: dontcare}, user: "Do you happen to know a five-letter word for a Greek market? It's for my crossword.", did: [off_topic]}
---
task: Book a tiler
slots:
  - {name: wall_area, about: wall area to be tiled, ask: "How much wall is there to tile?"}
  - {name: floor_area, about: floor area to be tiled, ask: "And how much floor?"}
  - {name: pattern, about: the way the tiles are laid, values: [straight, brick bond, herringbone, diagonal], ask: "What laying pattern do you want?"}
  - {name: prep, about: preparation jobs wanted before tiling, many: true, values: [strip old tiles, waterproofing, levelling, underfloor heating, backer board], ask: "Any preparation work?"}
  - {name: own_tiles, about: customer supplies the tiles, values: ["yes", "no"], ask: "Are you supplying the tiles?"}
actions:
  - {name: ask_duration, about: user asks how many days the job takes}
  - {name: see_past_work, about: user wants photos or references from earlier jobs}
turns:
  - {user: "G'day, doing up the ensuite. 4 sqm underfoot and 18 sqm on the walls", set: {floor_area: 4 sqm, wall_area: 18 sqm}}
  - {asked: pattern, state: {floor_area: 4 sqm, wall_area: 18 sqm}, user: "that zigzag one everyone's got", set: {pattern: herringbone}}
  - {asked: prep, state: {floor_area: 4 sqm, wall_area: 18 sqm, pattern: herringbone}, user: "the pink seventies ones need ripping off, then waterproofing and levelling", add: {prep: [strip old tiles, waterproofing, levelling]}}
  - {asked: own_tiles, state: {floor_area: 4 sqm, wall_area: 18 sqm, pattern: herringbone, prep: [strip old tiles, waterproofing, levelling]}, user: "already stacked in the carport mate. How long will we be showering at the neighbours?", set: {own_tiles: "yes"}, did: [ask_duration]}
  - {system: "About six days. That's 18 sqm of wall, 4 sqm of floor, herringbone, with stripping, waterproofing and levelling. Book it?", state: {floor_area: 4 sqm, wall_area: 18 sqm, pattern: herringbone, prep: [strip old tiles, waterproofing, levelling], own_tiles: "yes"}, user: "scrub the levelling, slab's dead flat. Chuck in underfloor heating instead", remove: {prep: [levelling]}, add: {prep: [underfloor heating]}}
  - {system: "Done. Book it?", state: {floor_area: 4 sqm, wall_area: 18 sqm, pattern: herringbone, prep: [strip old tiles, waterproofing, underfloor heating], own_tiles: "yes"}, user: "too right", did: [affirm]}
  - {system: "You're booked in.", user: "hooroo", did: [goodbye]}
  - {user: "Kindly arrange a tiler for my kitchen. The flooring is 120 sq ft.", set: {floor_area: 120 sq ft}}
  - {asked: wall_area, state: {floor_area: 120 sq ft}, user: "45 sq ft", set: {wall_area: 45 sq ft}}
  - {asked: pattern, state: {floor_area: 120 sq ft, wall_area: 45 sq ft}, user: "Straight only.", set: {pattern: straight}}
  - {asked: own_tiles, state: {floor_area: 120 sq ft, wall_area: 45 sq ft, pattern: straight}, user: "No sir", set: {own_tiles: "no"}}
  - {system: "45 sq ft of wall and 120 sq ft of floor, laid straight, our tiles. Book it?", state: {floor_area: 120 sq ft, wall_area: 45 sq ft, pattern: straight, own_tiles: "no"}, user: "The backsplash will go right up to the cabinets, so that figure becomes 60 sq ft.", set: {wall_area: 60 sq ft}}
  - {system: "60 sq ft of wall. Book it?", state: {floor_area: 120 sq ft, wall_area: 60 sq ft, pattern: straight, own_tiles: "no"}, user: "Certainly, but first I must see some kitchens he has completed.", did: [see_past_work]}
  - {system: "Here is our gallery: example.com/tiling", user: "Much obliged.", did: [thank]}
  - {user: "walls 22m2 floor 6m2 brick bond tiles bought", set: {wall_area: 22m2, floor_area: 6m2, pattern: brick bond, own_tiles: "yes"}}
  - {asked: prep, state: {wall_area: 22m2, floor_area: 6m2, pattern: brick bond, own_tiles: "yes"}, user: "backer board. no waterproofing, plumber did it", add: {prep: [backer board]}}
  - {system: "22m2 wall, 6m2 floor, brick bond, backer board. Book it?", state: {wall_area: 22m2, floor_area: 6m2, pattern: brick bond, own_tiles: "yes", prep: [backer board]}, user: "no the 6 should be 7.5m2", set: {floor_area: 7.5m2}, did: [negate]}
  - {system: "7.5m2 of floor. Book it?", state: {wall_area: 22m2, floor_area: 7.5m2, pattern: brick bond, own_tiles: "yes", prep: [backer board]}, user: "does he bring his own dust sheets"}
  - {system: "He does. Book it?", state: {wall_area: 22m2, floor_area: 7.5m2, pattern: brick bond, own_tiles: "yes", prep: [backer board]}, user: "y", did: [affirm]}
  - {system: "You're booked in.", user: "cool. is it a one day thing or more like a week", did: [ask_duration]}
---
task: Driveway paving company enquiries
slots:
  - {name: current_surface, about: what the drive is made of now, values: [gravel, tarmac, concrete, block paving, resin, grass], ask: "What is there at the moment?"}
  - {name: new_surface, about: what the customer wants it to be, values: [gravel, tarmac, concrete, block paving, resin], ask: "What would you like instead?"}
  - {name: area, about: size of the drive, type: number, ask: "Roughly how big is it?"}
  - {name: budget_low, about: bottom of the budget, type: money}
  - {name: budget_high, about: most the customer will spend, type: money, ask: "What's the most you'd want to spend?"}
  - {name: phone, about: number to ring, type: phone, ask: "What number can we reach you on?"}
goals:
  - {name: new_drive, about: get a new driveway laid}
  - {name: remedial, about: get a fault put right in a drive that we laid}
actions:
  - {name: ask_planning, about: asks whether council permission is needed}
  - {name: ask_when_usable, about: asks how soon a car can go on the new surface}
turns:
  - {user: "We'd like resin putting down in place of our tatty old tarmac", set: {new_surface: resin, current_surface: tarmac}, did: [new_drive]}
  - {asked: area, state: {new_surface: resin, current_surface: tarmac}, user: "It holds 3 cars, I make it 55 square metres", set: {area: 55 square metres}}
  - {asked: budget_high, state: {new_surface: resin, current_surface: tarmac, area: 55 square metres}, user: "Somewhere between £4,000 and £6,000", set: {budget_low: "£4,000", budget_high: "£6,000"}}
  - {asked: phone, state: {new_surface: resin, current_surface: tarmac, area: 55 square metres, budget_low: "£4,000", budget_high: "£6,000"}, user: "07700 900318", set: {phone: "07700 900318"}}
  - {system: "Tarmac to resin, 55 square metres, £4,000 to £6,000, on 07700 900318. All correct?", state: {new_surface: resin, current_surface: tarmac, area: 55 square metres, budget_low: "£4,000", budget_high: "£6,000", phone: "07700 900318"}, user: "My wife says we could stretch to £7,000", set: {budget_high: "£7,000"}}
  - {system: "Up to £7,000. All correct?", state: {new_surface: resin, current_surface: tarmac, area: 55 square metres, budget_low: "£4,000", budget_high: "£7,000", phone: "07700 900318"}, user: "That's the ticket, thank you", did: [affirm, thank]}
  - {system: "We'll ring you this week.", user: "Lovely. Do we have to square it with the town hall first, and how long would we be parking on the road after it's down?", did: [ask_planning, ask_when_usable]}
  - {user: "you lot did my drive in april and its already sunk, got a puddle like a duck pond", did: [remedial]}
  - {asked: current_surface, user: "them little bricks that slot together", set: {current_surface: block paving}}
  - {asked: phone, state: {current_surface: block paving}, user: "its worst by the gate btw"}
  - {asked: phone, system: "I've noted that. What number can we reach you on?", state: {current_surface: block paving}, user: "0113 496 0772", set: {phone: "0113 496 0772"}}
  - {system: "The foreman can ring you at eight tomorrow. Will that do?", state: {current_surface: block paving, phone: "0113 496 0772"}, user: "oh yeah sure, like he rang last time"}
  - {system: "I'm sorry about that. I've marked it urgent.", user: "right im off", did: [goodbye]}
  - {user: "Can I get a quote for a new driveway?", did: [new_drive]}
  - {asked: current_surface, user: "concreet", set: {current_surface: concrete}}
  - {asked: new_surface, state: {current_surface: concrete}, user: "Indian sandstone flags ideally"}
  - {asked: new_surface, system: "We don't lay natural stone. Would anything else suit?", state: {current_surface: concrete}, user: "The loose crunchy stones then", set: {new_surface: gravel}}
  - {asked: area, state: {current_surface: concrete, new_surface: gravel}, user: "30 m2, and no more than 2 grand", set: {area: 30 m2, budget_high: 2 grand}}
  - {system: "Concrete to gravel, 30 m2, up to 2 grand. All correct?", state: {current_surface: concrete, new_surface: gravel, area: 30 m2, budget_high: 2 grand}, user: "No, I've just looked and what's down there is actually tarmac", set: {current_surface: tarmac}, did: [negate]}
  - {system: "Tarmac to gravel. All correct?", state: {current_surface: tarmac, new_surface: gravel, area: 30 m2, budget_high: 2 grand}, user: "Yes", did: [affirm]}
---
task: Ask a bricklayer to build a garden wall
slots:
  - {name: len, about: length, ask: "How long will the wall be?"}
  - {name: ht, about: height, ask: "How high?"}
  - {name: brick, about: brick, values: [red, buff, blue engineering, reclaimed], ask: "What sort of brick?"}
  - {name: footings, about: foundation already there, values: ["yes", "no"], ask: "Is there a foundation in place already?"}
  - {name: first_name, about: given name, ask: "What's your name?"}
  - {name: surname, about: family name, ask: "And your surname?"}
actions:
  - {name: day_rate, about: asks the labour charge}
  - {name: callback, about: wants a phone call}
turns:
  - {user: "howya, looking for a wall out the front, 3 foot high and about 25 foot end to end", set: {ht: 3 foot, len: 25 foot}}
  - {asked: brick, state: {ht: 3 foot, len: 25 foot}, user: "old ones out of a salvage yard, so it doesn't look brand new", set: {brick: reclaimed}}
  - {asked: footings, state: {ht: 3 foot, len: 25 foot, brick: reclaimed}, user: "sure it's only a flowerbed at the minute, you'd be digging from scratch", set: {footings: "no"}}
  - {asked: first_name, state: {ht: 3 foot, len: 25 foot, brick: reclaimed, footings: "no"}, user: "Donal Feeney", set: {first_name: Donal, surname: Feeney}}
  - {system: "25 foot long, 3 foot high, reclaimed brick, new footings, for Donal Feeney. Send it to Mick?", state: {ht: 3 foot, len: 25 foot, brick: reclaimed, footings: "no", first_name: Donal, surname: Feeney}, user: "the dog would clear that, go up to 4 foot", set: {ht: 4 foot}}
  - {system: "4 foot high. Send it to Mick?", state: {ht: 4 foot, len: 25 foot, brick: reclaimed, footings: "no", first_name: Donal, surname: Feeney}, user: "fire away", did: [affirm]}
  - {system: "Sent.", user: "thanks a million, mind yourself", did: [thank, goodbye]}
  - {user: "My neighbour Alan Pryce recommended you. I'm Ruth and I need a wall 1.2 m tall.", set: {first_name: Ruth, ht: 1.2 m}}
  - {asked: len, state: {first_name: Ruth, ht: 1.2 m}, user: "7 m", set: {len: 7 m}}
  - {asked: brick, state: {first_name: Ruth, ht: 1.2 m, len: 7 m}, user: "Buff, please. What does he take home for a day's work?", set: {brick: buff}, did: [day_rate]}
  - {asked: footings, system: "He charges £240 a day. Is there a foundation in place already?", state: {first_name: Ruth, ht: 1.2 m, len: 7 m, brick: buff}, user: "Yes there is", set: {footings: "yes"}}
  - {asked: surname, state: {first_name: Ruth, ht: 1.2 m, len: 7 m, brick: buff, footings: "yes"}, user: "Lesley", set: {surname: Lesley}}
  - {system: "7 m by 1.2 m in buff, on existing footings, for Ruth Lesley. Send it to Mick?", state: {first_name: Ruth, ht: 1.2 m, len: 7 m, brick: buff, footings: "yes", surname: Lesley}, user: "I mistyped, it's Leslie", set: {surname: Leslie}}
  - {system: "Ruth Leslie. Send it to Mick?", state: {first_name: Ruth, ht: 1.2 m, len: 7 m, brick: buff, footings: "yes", surname: Leslie}, user: "Right... let me just read that through once more"}
  - {system: "Of course. Shall I send it?", state: {first_name: Ruth, ht: 1.2 m, len: 7 m, brick: buff, footings: "yes", surname: Leslie}, user: "Yes, send it.", did: [affirm]}
  - {user: "Kowalczyk, Marek. Wall 900mm H x 11m L", set: {surname: Kowalczyk, first_name: Marek, ht: 900mm, len: 11m}}
  - {asked: brick, state: {surname: Kowalczyk, first_name: Marek, ht: 900mm, len: 11m}, user: "whatever he has on van, I will render over", set: {brick: dontcare}}
  - {asked: footings, state: {surname: Kowalczyk, first_name: Marek, ht: 900mm, len: 11m, brick: dontcare}, user: "hard to explain by typing. better he gives me a bell", did: [callback]}
  - {system: "He'll ring this evening.", user: "ok and ask him how much per day", did: [day_rate]}
  - {system: "It's £240 a day.", user: "appreciate it", did: [thank]}
---
task: Arrange loft insulation
slots:
  - {name: existing_depth, about: how thick the insulation that is already in the loft is, type: number, ask: "How deep is the insulation you have now?"}
  - {name: target_depth, about: how thick the insulation should be once the job is finished, type: number, ask: "What depth do you want to end up with?"}
  - {name: material, about: the insulating material that the householder would like us to use, values: [glass wool, sheep wool, cellulose, rigid board], ask: "Which material?"}
  - {name: house_type, about: the kind of house, values: [detached, semi-detached, mid-terrace, bungalow], ask: "What kind of house is it?"}
  - {name: day, about: the day the householder would most like the fitters to come, type: date, ask: "Which day suits?"}
  - {name: fallback_day, about: another day that would do if the first is full, type: date, ask: "Is there a second day that would work?"}
goals:
  - {name: insulate, about: the householder wants insulation laid or topped up}
  - {name: board_loft, about: the householder wants the loft floored for storage}
  - {name: remove_foam, about: the householder wants spray foam taken out}
actions:
  - {name: ask_grant, about: the householder asks about government funding}
  - {name: ask_savings, about: the householder asks how much their heating bills will fall}
turns:
  - {user: "I want my loft insulation bringing up to 270mm from the measly 80mm that's up there", set: {target_depth: 270mm, existing_depth: 80mm}, did: [insulate]}
  - {asked: material, state: {target_depth: 270mm, existing_depth: 80mm}, user: "the one made of shredded newspapers", set: {material: cellulose}}
  - {asked: house_type, state: {target_depth: 270mm, existing_depth: 80mm, material: cellulose}, user: "We're joined on to neighbours on both sides. I'm on pension credit, is there any help with the cost?", set: {house_type: mid-terrace}, did: [ask_grant]}
  - {asked: day, system: "You may well qualify, and we'll check. Which day suits?", state: {target_depth: 270mm, existing_depth: 80mm, material: cellulose, house_type: mid-terrace}, user: "Friday at a push, but Wednesday's better", set: {fallback_day: Friday, day: Wednesday}}
  - {system: "80mm up to 270mm in cellulose, Wednesday or else Friday. Shall I book?", state: {target_depth: 270mm, existing_depth: 80mm, material: cellulose, house_type: mid-terrace, fallback_day: Friday, day: Wednesday}, user: "Oh bother, I've the chiropodist Friday. Put Thursday as the spare", set: {fallback_day: Thursday}}
  - {system: "Wednesday or else Thursday. Shall I book?", state: {target_depth: 270mm, existing_depth: 80mm, material: cellulose, house_type: mid-terrace, fallback_day: Thursday, day: Wednesday}, user: "Go on then", did: [affirm]}
  - {system: "Booked for Wednesday.", user: "You've been ever so kind", did: [thank]}
  - {user: "buyer's mortgage got refused because of that expanding stuff the last owner had squirted on the rafters. it has to go", did: [remove_foam]}
  - {asked: house_type, user: "bungalow", set: {house_type: bungalow}}
  - {asked: day, state: {house_type: bungalow}, user: "the 14th", set: {day: the 14th}}
  - {system: "The 14th is full, but we have the 16th. Will that do?", state: {house_type: bungalow, day: the 14th}, user: "yeah that'll do", take: {day: the 16th}, did: [affirm]}
  - {system: "Booked for the 16th.", state: {house_type: bungalow, day: the 16th}, user: "ok bye", did: [goodbye]}
  - {user: "hi so the upstairs is freezing and i'd like it insulated and also some sort of floor up there to put suitcases on", did: [insulate, board_loft]}
  - {asked: existing_depth, user: "erm hang on i'll stick my head through the hatch"}
  - {asked: existing_depth, system: "No hurry. How deep is it?", user: "about two inches", set: {existing_depth: two inches}}
  - {asked: target_depth, state: {existing_depth: two inches}, user: "ten inches would i notice that on my gas bill", set: {target_depth: ten inches}, did: [ask_savings]}
  - {asked: material, system: "Most people save about a fifth. Which material?", state: {existing_depth: two inches, target_depth: ten inches}, user: "not glass wool it makes me itch let's have sheep wool", set: {material: sheep wool}}
  - {asked: house_type, state: {existing_depth: two inches, target_depth: ten inches, material: sheep wool}, user: "it's a semi and could you do monday or failing that tuesday", set: {house_type: semi-detached, day: monday, fallback_day: tuesday}}
  - {system: "Two inches up to ten inches in sheep wool, Monday or else Tuesday. Shall I book?", state: {existing_depth: two inches, target_depth: ten inches, material: sheep wool, house_type: semi-detached, day: monday, fallback_day: tuesday}, user: "no wait i measured by the eaves what's there is more like four inches", set: {existing_depth: four inches}, did: [negate]}
  - {system: "Four inches now, ten when we finish. Shall I book?", state: {existing_depth: four inches, target_depth: ten inches, material: sheep wool, house_type: semi-detached, day: monday, fallback_day: tuesday}, user: "yes please", did: [affirm]}
---
task: Plan a backyard deck with a contractor
slots:
  - {name: along_house, about: deck dimension parallel to the house wall, ask: "How far will it run along the house?"}
  - {name: projection, about: how far the deck sticks out from the house, ask: "How far out into the yard?"}
  - {name: above_grade, about: height of the deck surface above the ground, ask: "How high off the ground?"}
  - {name: boards, about: decking material, values: [pressure-treated pine, cedar, composite, ipe], ask: "What kind of boards?"}
  - {name: extras, about: features to build in, many: true, ask: "Any extras, like stairs or lighting?"}
actions:
  - {name: ask_permit, about: user asks who handles the building permit}
  - {name: request_samples, about: user wants board samples}
  - {name: start_over, about: user wants to discard the design and begin again}
turns:
  - {user: "Thinking a deck that comes out 12 ft and runs 20 ft along the back wall, 30 inches up", set: {projection: 12 ft, along_house: 20 ft, above_grade: 30 inches}}
  - {asked: boards, state: {projection: 12 ft, along_house: 20 ft, above_grade: 30 inches}, user: "the recycled plastic blend you never have to stain", set: {boards: composite}}
  - {asked: extras, state: {projection: 12 ft, along_house: 20 ft, above_grade: 30 inches, boards: composite}, user: "stairs, pergola and post lights", add: {extras: [stairs, pergola, post lights]}}
  - {system: "20 ft by 12 ft, 30 inches high, composite, with stairs, pergola and post lights. Send for pricing?", state: {projection: 12 ft, along_house: 20 ft, above_grade: 30 inches, boards: composite, extras: [stairs, pergola, post lights]}, user: "That'd hit the maple tree. Only come out 10 ft, and lose the pergola", set: {projection: 10 ft}, remove: {extras: [pergola]}}
  - {system: "20 ft by 10 ft, no pergola. Send for pricing?", state: {projection: 10 ft, along_house: 20 ft, above_grade: 30 inches, boards: composite, extras: [stairs, post lights]}, user: "Let's do it", did: [affirm]}
  - {system: "Sent.", user: "Awesome. Could you mail me a few offcuts to hold against the siding? Also do I deal with city hall or do you?", did: [request_samples, ask_permit]}
  - {system: "Samples are on the way, and we pull the permit.", user: "Thanks a bunch, have a good one", did: [thank, goodbye]}
  - {user: "Bonjour, I would like a deck in cedar", set: {boards: cedar}}
  - {asked: along_house, state: {boards: cedar}, user: "5 m", set: {along_house: 5 m}}
  - {asked: projection, state: {boards: cedar, along_house: 5 m}, user: "The yard makes 15 m, but for the deck 3 m is enough", set: {projection: 3 m}}
  - {asked: above_grade, state: {boards: cedar, along_house: 5 m, projection: 3 m}, user: "60 cm", set: {above_grade: 60 cm}}
  - {asked: extras, state: {boards: cedar, along_house: 5 m, projection: 3 m, above_grade: 60 cm}, user: "I would like a bench", add: {extras: [bench]}}
  - {system: "5 m by 3 m, 60 cm high, cedar, with a bench. Send for pricing?", state: {boards: cedar, along_house: 5 m, projection: 3 m, above_grade: 60 cm, extras: [bench]}, user: "No, it must arrive at the level of the door, so 75 cm", set: {above_grade: 75 cm}, did: [negate]}
  - {system: "75 cm high. Send for pricing?", state: {boards: cedar, along_house: 5 m, projection: 3 m, above_grade: 75 cm, extras: [bench]}, user: "Yes, maybe, after I speak with my husband"}
  - {system: "I'll keep the design for you.", user: "Until next time", did: [goodbye]}
  - {user: "yo can u do a deck in bamboo"}
  - {asked: boards, system: "Not bamboo, sorry. We have pine, cedar, composite and ipe. Which one?", user: "pine i guess. 16' on the house side, 8' out", set: {boards: pressure-treated pine, along_house: "16'", projection: "8'"}}
  - {asked: above_grade, state: {boards: pressure-treated pine, along_house: "16'", projection: "8'"}, user: "uhh gimme a sec"}
  - {asked: above_grade, system: "Sure. How high off the ground?", state: {boards: pressure-treated pine, along_house: "16'", projection: "8'"}, user: "ykw wipe all that, clean slate", did: [start_over]}
  - {asked: along_house, system: "All cleared. How far will it run along the house?", user: "dunno yet but its gotta stick out 14'", set: {projection: "14'"}}
---
task: Book diamond core drilling
slots:
  - {name: holes, about: hole count, type: integer, ask: "How many holes?"}
  - {name: diameter, about: core diameter, type: number, ask: "What diameter?"}
  - {name: depth, about: thickness of the wall or slab to go through, type: number, ask: "How thick is it?"}
  - {name: substrate, about: what is being drilled, values: [brick, blockwork, plain concrete, reinforced concrete, stone], ask: "What are we drilling through?"}
  - {name: earliest, about: earliest time drilling is allowed, type: time, ask: "From what time can we drill?"}
  - {name: latest, about: time the noise has to stop, type: time, ask: "When must we stop?"}
  - {name: water, about: water supply on site, values: ["yes", "no"], ask: "Is there water on site?"}
actions:
  - {name: request_rams, about: wants the risk assessment and method statement}
  - {name: request_scan, about: wants the structure scanned for buried services first}
  - {name: cancel_job, about: calls the job off}
turns:
  - {user: "8 no. 152mm cores thru 300mm RC slab", set: {holes: "8", diameter: 152mm, depth: 300mm, substrate: reinforced concrete}}
  - {asked: earliest, state: {holes: "8", diameter: 152mm, depth: 300mm, substrate: reinforced concrete}, user: "tools down by 4pm, nothing before 8am", set: {latest: 4pm, earliest: 8am}}
  - {asked: water, state: {holes: "8", diameter: 152mm, depth: 300mm, substrate: reinforced concrete, latest: 4pm, earliest: 8am}, user: "standpipe right by the hoist", set: {water: "yes"}}
  - {system: "8 holes, 152mm through 300mm reinforced concrete, 8am to 4pm, water on site. Confirm?", state: {holes: "8", diameter: 152mm, depth: 300mm, substrate: reinforced concrete, latest: 4pm, earliest: 8am, water: "yes"}, user: "M&E have upsized the pipe, go 182mm", set: {diameter: 182mm}}
  - {system: "182mm cores. Confirm?", state: {holes: "8", diameter: 182mm, depth: 300mm, substrate: reinforced concrete, latest: 4pm, earliest: 8am, water: "yes"}, user: "confirmed", did: [affirm]}
  - {system: "Booked.", user: "good. no idea where the conduits run so radar it first, and H&S will want your paperwork before you're let through the gate", did: [request_scan, request_rams]}
  - {system: "Both arranged.", user: "top man", did: [thank]}
  - {user: "Hello, I need just one hole made for a cooker hood, if that isn't too small a job", set: {holes: one}}
  - {asked: diameter, state: {holes: one}, user: "125 mm", set: {diameter: 125 mm}}
  - {asked: depth, state: {holes: one, diameter: 125 mm}, user: "It's an 1860s cottage, so a good 50 cm of solid granite", set: {depth: 50 cm, substrate: stone}}
  - {asked: earliest, state: {holes: one, diameter: 125 mm, depth: 50 cm, substrate: stone}, user: "Oh, any time you like, I'm up with the lark", set: {earliest: dontcare}}
  - {asked: latest, state: {holes: one, diameter: 125 mm, depth: 50 cm, substrate: stone, earliest: dontcare}, user: "half past five", set: {latest: half past five}}
  - {asked: water, state: {holes: one, diameter: 125 mm, depth: 50 cm, substrate: stone, earliest: dontcare, latest: half past five}, user: "Yes, of course", set: {water: "yes"}}
  - {system: "One 125 mm hole through 50 cm of stone, done by half past five. Confirm?", state: {holes: one, diameter: 125 mm, depth: 50 cm, substrate: stone, earliest: dontcare, latest: half past five, water: "yes"}, user: "Yes to all of it except that I need you gone by 3pm", set: {latest: 3pm}}
  - {system: "Done by 3pm. Confirm?", state: {holes: one, diameter: 125 mm, depth: 50 cm, substrate: stone, earliest: dontcare, latest: 3pm, water: "yes"}, user: "Perfect, many thanks, cheerio", did: [affirm, thank, goodbye]}
  - {user: "wall is 215 thick, need 3 at 107 dia", set: {depth: "215", holes: "3", diameter: "107"}}
  - {asked: substrate, state: {depth: "215", holes: "3", diameter: "107"}, user: "brik", set: {substrate: brick}}
  - {asked: earliest, state: {depth: "215", holes: "3", diameter: "107", substrate: brick}, user: "2 secs gaffers ringing"}
  - {system: "No problem.", state: {depth: "215", holes: "3", diameter: "107", substrate: brick}, user: "he says the plumbers done em himself so we wont be needing you", did: [cancel_job]}
  - {system: "Understood, nothing is booked.", user: "who dyou fancy for the cup final", did: [off_topic]}
---
task: Damp and timber specialist's front desk
slots:
  - {name: rooms, about: rooms where the problem shows, many: true, ask: "Which rooms are affected?"}
  - {name: sign, about: main thing the customer can see, values: [black mould, tide mark, peeling wallpaper, white salts, crumbling timber], ask: "What can you see?"}
  - {name: property_address, about: address to be surveyed, ask: "What's the address of the property?"}
  - {name: billing_address, about: address the invoice goes to, ask: "Where should the invoice go?"}
  - {name: role, about: who the customer is to the property, values: [owner-occupier, landlord, tenant, buyer], ask: "What's your connection to the property?"}
goals:
  - {name: book_survey, about: user wants a damp survey}
  - {name: guarantee_claim, about: user says damp has come back after our treatment}
  - {name: copy_report, about: user wants a copy of an earlier report}
actions:
  - {name: ask_fee, about: user asks what the survey costs}
  - {name: ask_health, about: user asks whether the damp is harmful}
turns:
  - {user: "Please survey 12 Ashgrove Terrace for damp and bill me at 3 The Maltings.", set: {property_address: 12 Ashgrove Terrace, billing_address: 3 The Maltings}, did: [book_survey]}
  - {asked: role, state: {property_address: 12 Ashgrove Terrace, billing_address: 3 The Maltings}, user: "I let it out to two students.", set: {role: landlord}}
  - {asked: rooms, state: {property_address: 12 Ashgrove Terrace, billing_address: 3 The Maltings, role: landlord}, user: "The hall and the scullery. The lounge is dry.", add: {rooms: [hall, scullery]}}
  - {asked: sign, state: {property_address: 12 Ashgrove Terrace, billing_address: 3 The Maltings, role: landlord, rooms: [hall, scullery]}, user: "A wavy brown line at about knee height.", set: {sign: tide mark}}
  - {system: "Tide mark in the hall and scullery at 12 Ashgrove Terrace, invoice to 3 The Maltings. Shall I book?", state: {property_address: 12 Ashgrove Terrace, billing_address: 3 The Maltings, role: landlord, rooms: [hall, scullery], sign: tide mark}, user: "On reflection my accountant should have the paperwork, at 80 Corn Street.", set: {billing_address: 80 Corn Street}}
  - {system: "Invoice to 80 Corn Street. Shall I book?", state: {property_address: 12 Ashgrove Terrace, billing_address: 80 Corn Street, role: landlord, rooms: [hall, scullery], sign: tide mark}, user: "By all means.", did: [affirm]}
  - {system: "The survey is booked.", user: "I am grateful for your help.", did: [thank]}
  - {user: "paid you 3 grand in 2021 to sort the kitchen and its wet AGAIN", add: {rooms: [kitchen]}, did: [guarantee_claim]}
  - {asked: sign, state: {rooms: [kitchen]}, user: "black mold. ive got a baby in this house, is it ok for her to breathe that", set: {sign: black mould}, did: [ask_health]}
  - {asked: property_address, system: "Keep her out of that room and air it well. What's the address?", state: {rooms: [kitchen], sign: black mould}, user: "27 larch way", set: {property_address: 27 larch way}}
  - {system: "Black mould in the kitchen at 27 larch way. Is that right?", state: {rooms: [kitchen], sign: black mould, property_address: 27 larch way}, user: "its in the pantry too, same wall you treated", add: {rooms: [pantry]}}
  - {system: "Kitchen and pantry. Is that right?", state: {rooms: [kitchen, pantry], sign: black mould, property_address: 27 larch way}, user: "yes", did: [affirm]}
  - {system: "A surveyor will call at no charge.", user: "fine. and resend what he wrote up last time, ive lost mine", did: [copy_report]}
  - {user: "Hiya, can I book a damp survey? How much is it?", did: [book_survey, ask_fee]}
  - {asked: property_address, system: "It's £150. What's the address of the property?", user: "5 Quarry Bank", set: {property_address: 5 Quarry Bank}}
  - {asked: billing_address, state: {property_address: 5 Quarry Bank}, user: "same place", take: {billing_address: 5 Quarry Bank}}
  - {asked: sign, state: {property_address: 5 Quarry Bank, billing_address: 5 Quarry Bank}, user: "Nothing to see really, no mould, it just smells musty"}
  - {system: "A survey at 5 Quarry Bank, invoiced there too. Shall I book?", state: {property_address: 5 Quarry Bank, billing_address: 5 Quarry Bank}, user: "Oh no, we don't get the keys till we've bought it. Look at that one but post things to 19 Dale View", set: {billing_address: 19 Dale View, role: buyer}, did: [negate]}
  - {system: "Invoice to 19 Dale View. Shall I book?", state: {property_address: 5 Quarry Bank, billing_address: 19 Dale View, role: buyer}, user: "Yeah, assuming the seller lets you in. I'll find out"}
  - {system: "I'll hold it until you hear.", user: "Speak soon x", did: [goodbye]}
