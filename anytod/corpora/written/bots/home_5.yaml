task: Get a roof repaired
slots:
  - {name: covering, about: what the roof is covered with, values: [asphalt shingle, tile, slate, metal], ask: "What kind of roof is it?"}
  - {name: stories, about: how many stories the house has, values: ["1", "2", "3"], ask: "How many stories?"}
  - {name: roof_age, about: age of the roof, type: duration, ask: "How old is the roof?"}
  - {name: leaking, about: whether water is getting in, values: ["yes", "no"], ask: "Is it leaking right now?"}
  - {name: zip, about: ZIP code of the house, ask: "What's your ZIP?"}
  - {name: callback, about: phone number, type: phone, ask: "What number should we call?"}
actions:
  - {name: request_tarp, about: wants a temporary cover put on}
  - {name: ask_financing, about: asks about paying over time}
turns:
  - {user: "Hi, I need a roofer"}
  - {user: "tile, 2 story, 18 years old, 85044", set: {covering: tile, stories: "2", roof_age: "18 years", zip: "85044"}}
  - {user: "We have a single-level ranch with a tin roof and there's a bucket filling up in the hallway as I type.", set: {stories: "1", covering: metal, leaking: "yes"}}
  - {asked: covering, user: "slate", set: {covering: slate}}
  - {asked: covering, user: "Thatch"}
  - {asked: stories, state: {covering: slate}, user: "three", set: {stories: "3"}}
  - {asked: stories, state: {covering: slate}, user: "2, and it's dry inside so far", set: {stories: "2", leaking: "no"}}
  - {asked: roof_age, state: {covering: tile, stories: "1"}, user: "about 25 years", set: {roof_age: "25 years"}}
  - {asked: roof_age, state: {covering: tile, stories: "1"}, user: "Beats me. We've only lived here 4 years."}
  - {asked: leaking, state: {covering: tile, stories: "1", roof_age: "10 years"}, user: "Nope", set: {leaking: "no"}}
  - {asked: leaking, state: {covering: tile, stories: "1", roof_age: "10 years"}, user: "like a sieve. can someone throw some plastic over it till it's fixed", set: {leaking: "yes"}, did: [request_tarp]}
  - {asked: zip, state: {covering: tile, stories: "1", roof_age: "10 years", leaking: "no"}, user: "wife says more like 15 years", set: {roof_age: "15 years"}}
  - {asked: zip, state: {covering: tile, stories: "1", roof_age: "10 years", leaking: "no"}, user: "614-555-0172, 43215", set: {callback: "614-555-0172", zip: "43215"}}
  - {asked: callback, state: {covering: metal, stories: "1", roof_age: "10 years", leaking: "no", zip: "30312"}, user: "(404) 555-0139", set: {callback: "(404) 555-0139"}}
  - {asked: callback, state: {covering: metal, stories: "1", roof_age: "10 years", leaking: "no", zip: "30312"}, user: "gave you my office one, house is 30316", set: {zip: "30316"}}
  - {system: "Can we call you on 404-555-0111?", state: {covering: metal, zip: "30312"}, user: "that's the one", take: {callback: "404-555-0111"}, did: [affirm]}
  - {system: "Got your number.", state: {covering: metal, zip: "30312", callback: "404-555-0111"}, user: "y'know what, delete my number, I hate calls", clear: [callback]}
  - {system: "Metal roof, one story, 30312. Request a quote?", state: {covering: metal, stories: "1", roof_age: "10 years", leaking: "no", zip: "30312", callback: "404-555-0111"}, user: "only if I can split it into monthly payments, do you do that", did: [ask_financing]}
  - {system: "Metal roof, one story, 30312. Request a quote?", state: {covering: metal, stories: "1", roof_age: "10 years", leaking: "no", zip: "30312", callback: "404-555-0111"}, user: "roger that", did: [affirm]}
  - {system: "We'll be in touch.", user: "Thanks, bye", did: [thank, goodbye]}
---
task: Schedule home charging for an electric car
slots:
  - {name: current_charge, about: "battery level now", ask: "What's the battery on now?"}
  - {name: target_charge, about: "battery level wanted", ask: "What should I charge to?"}
  - {name: ready_by, about: "when the car must be ready", type: time, ask: "Ready by when?"}
  - {name: source, about: "which electricity to use", values: [solar only, off-peak, full speed], ask: "Solar only, off-peak or full speed?"}
goals:
  - {name: plan_charge, about: "set up a charge"}
  - {name: see_history, about: "look at past charging sessions"}
actions:
  - {name: release_cable, about: "unlock the plug"}
  - {name: ask_cost, about: "asks what this charge will cost"}
turns:
  - {user: "charge the car", did: [plan_charge]}
  - {user: "charge to 80% from 22% by 7am off peak", set: {target_charge: "80%", current_charge: "22%", ready_by: 7am, source: off-peak}, did: [plan_charge]}
  - {user: "Show my past sessions.", did: [see_history]}
  - {user: "i'm yanking on the plug and it won't let go", did: [release_cable]}
  - {asked: current_charge, user: "41", set: {current_charge: "41"}}
  - {asked: current_charge, user: "I need 90 and I've got 15", set: {target_charge: "90", current_charge: "15"}}
  - {asked: current_charge, user: "can't see from here, drove 130 miles today though"}
  - {asked: target_charge, state: {current_charge: "30%"}, user: "100%", set: {target_charge: "100%"}}
  - {asked: target_charge, state: {current_charge: "30%"}, user: "Take it up to 70 percent using nothing but the panels.", set: {target_charge: "70 percent", source: solar only}}
  - {asked: ready_by, state: {current_charge: "30%", target_charge: "80%"}, user: "6:15", set: {ready_by: "6:15"}}
  - {asked: ready_by, state: {current_charge: "30%", target_charge: "80%"}, user: "long drive tomorrow so go to 95% instead", set: {target_charge: "95%"}}
  - {asked: ready_by, state: {current_charge: "30%", target_charge: "80%"}, user: "not going anywhere, doesn't matter", set: {ready_by: dontcare}}
  - {asked: ready_by, state: {current_charge: "30%", target_charge: "80%"}, user: "flat out, 3pm", set: {source: full speed, ready_by: 3pm}}
  - {asked: source, state: {current_charge: "30%", target_charge: "80%", ready_by: 8am}, user: "off-peak", set: {source: off-peak}}
  - {asked: source, state: {current_charge: "30%", target_charge: "80%", ready_by: 8am}, user: "solar's pointless this time of year"}
  - {asked: source, state: {current_charge: "30%", target_charge: "80%", ready_by: 8am}, user: "7:30am sorry", set: {ready_by: "7:30am"}}
  - {system: "I can only reach 65% by then. Settle for that?", state: {current_charge: "10%", target_charge: "90%", ready_by: 5am}, user: "I can live with it", take: {target_charge: "65%"}, did: [affirm]}
  - {system: "To 80% by 8am, off-peak. Start?", state: {current_charge: "30%", target_charge: "80%", ready_by: 8am, source: off-peak}, user: "yep, what'll that run me", did: [affirm, ask_cost]}
  - {system: "To 80% by 8am, off-peak. Start?", state: {current_charge: "30%", target_charge: "80%", ready_by: 8am, source: off-peak}, user: "negative, full speed", set: {source: full speed}, did: [negate]}
  - {system: "Charging.", user: "night night", did: [goodbye]}
---
task: Order boxes and packing supplies for a move
slots:
  - {name: small_boxes, about: count of small boxes, type: integer, ask: "How many small boxes?"}
  - {name: large_boxes, about: count of large boxes, type: integer, ask: "How many large?"}
  - {name: wardrobe_boxes, about: count of tall boxes with a hanging rail, type: integer, ask: "Any wardrobe boxes?"}
  - {name: extras, about: other supplies, many: true, values: [tape, bubble wrap, packing paper, markers, labels, mattress bag, blankets, stretch film, straps, box cutter], ask: "Anything else?"}
  - {name: fulfilment, about: how they get it, values: [delivery, pickup], ask: "Delivery or pickup?"}
actions:
  - {name: ask_buyback, about: asks if unused boxes can be returned}
  - {name: estimate_needs, about: wants help judging how many boxes they need}
turns:
  - {user: "I need boxes"}
  - {user: "10 large 25 small 2 wardrobe", set: {large_boxes: "10", small_boxes: "25", wardrobe_boxes: "2"}}
  - {user: "I'll swing by myself for twenty of the little ones plus some tape and a couple of sharpies.", set: {fulfilment: pickup, small_boxes: twenty}, add: {extras: [tape, markers]}}
  - {asked: small_boxes, user: "15", set: {small_boxes: "15"}}
  - {asked: small_boxes, user: "no idea, I've got like 400 books, what do you reckon", did: [estimate_needs]}
  - {asked: small_boxes, user: "12 each of small and large", set: {small_boxes: "12", large_boxes: "12"}}
  - {asked: large_boxes, state: {small_boxes: "18"}, user: "ditto", take: {large_boxes: "18"}}
  - {asked: large_boxes, state: {small_boxes: "18"}, user: "eight", set: {large_boxes: eight}}
  - {asked: wardrobe_boxes, state: {small_boxes: "18", large_boxes: "8"}, user: "3", set: {wardrobe_boxes: "3"}}
  - {asked: wardrobe_boxes, state: {small_boxes: "18", large_boxes: "8"}, user: "up the 18 to 24", set: {small_boxes: "24"}}
  - {asked: wardrobe_boxes, state: {small_boxes: "18", large_boxes: "8"}, user: "my friend used 5 and said they were a pain"}
  - {asked: extras, state: {small_boxes: "18", large_boxes: "8", wardrobe_boxes: "1"}, user: "bubble wrap", add: {extras: [bubble wrap]}}
  - {asked: extras, state: {small_boxes: "18", large_boxes: "8", wardrobe_boxes: "1"}, user: "a dolly"}
  - {asked: extras, state: {small_boxes: "18", large_boxes: "8", wardrobe_boxes: "1"}, user: "straps, blankets, delivered", add: {extras: [straps, blankets]}, set: {fulfilment: delivery}}
  - {asked: fulfilment, state: {small_boxes: "18", large_boxes: "8", extras: [bubble wrap, tape]}, user: "paper in place of the bubbly stuff, less plastic", add: {extras: [packing paper]}, remove: {extras: [bubble wrap]}}
  - {asked: fulfilment, state: {small_boxes: "18", large_boxes: "8", extras: [tape]}, user: "Delivery. Can I bring back what I don't use?", set: {fulfilment: delivery}, did: [ask_buyback]}
  - {system: "8 small and 18 large, delivered. Order?", state: {small_boxes: "8", large_boxes: "18", wardrobe_boxes: "1", fulfilment: delivery}, user: "no you've flipped them, 8 large and 18 small", set: {large_boxes: "8", small_boxes: "18"}, did: [negate]}
  - {system: "18 small and 8 large, delivered. Order?", state: {small_boxes: "18", large_boxes: "8", wardrobe_boxes: "1", fulfilment: delivery}, user: "ship it", did: [affirm]}
  - {system: "18 small and 8 large, delivered. Order?", state: {small_boxes: "18", large_boxes: "8", wardrobe_boxes: "1", fulfilment: delivery}, user: "looks right but don't put it through until we've signed the lease"}
  - {system: "Ordered.", user: "thank u", did: [thank]}
---
task: Plan the week's family meals
slots:
  - {name: adults, about: Grown-ups eating, ask: "How many adults?"}
  - {name: children, about: Children eating, ask: "How many children?"}
  - {name: avoid, about: Foods that must not appear, many: true, ask: "Anything to avoid?"}
  - {name: cuisine, about: Favourite style of cooking, values: [Italian, Indian, Mexican, Chinese, Thai, Japanese, Greek, French, Lebanese, Korean, Caribbean, British], ask: "A favourite cuisine?"}
  - {name: budget, about: Food money for the week, ask: "What's the weekly budget?"}
goals:
  - {name: plan_week, about: Make a meal plan}
  - {name: shopping_list, about: Turn the plan into a shopping list}
actions:
  - {name: reshuffle, about: Ask for a different set of meals}
  - {name: ask_freezing, about: Ask whether meals can be frozen}
turns:
  - {user: "Plan my meals for next week", did: [plan_week]}
  - {user: "meal plan pls 3 kids 2 adults £90 no mushrooms", set: {children: "3", adults: "2", budget: "£90"}, add: {avoid: [mushrooms]}, did: [plan_week]}
  - {user: "make the shopping list", did: [shopping_list]}
  - {asked: adults, user: "2", set: {adults: "2"}}
  - {asked: adults, user: "There's just one of me and four children, and we all adore Mexican food.", set: {adults: one, children: four, cuisine: Mexican}}
  - {asked: children, state: {adults: "2"}, user: "one", set: {children: one}}
  - {asked: children, state: {adults: "2"}, user: "two, aged 5 and 9, both allergic to sesame", set: {children: two}, add: {avoid: [sesame]}}
  - {asked: avoid, state: {adults: "2", children: "1"}, user: "peanuts, prawns", add: {avoid: [peanuts, prawns]}}
  - {asked: avoid, state: {adults: "2", children: "1"}, user: "they used to hate broccoli but they're fine with it now"}
  - {asked: avoid, state: {adults: "2", children: "1"}, user: "nan's staying all week so 3 grown ups", set: {adults: "3"}}
  - {asked: cuisine, state: {adults: "2", children: "1", avoid: [olives, liver]}, user: "Greek, and olives are ok after all", set: {cuisine: Greek}, remove: {avoid: [olives]}}
  - {asked: cuisine, state: {adults: "2", children: "1"}, user: "Ethiopian"}
  - {asked: cuisine, state: {adults: "2", children: "1"}, user: "we eat anything", set: {cuisine: dontcare}}
  - {asked: budget, state: {adults: "2", children: "1", cuisine: Thai}, user: "$140", set: {budget: "$140"}}
  - {system: "Working on it.", state: {adults: "2", children: "1", cuisine: Thai, budget: "$140"}, user: "just saw my account lol, $100", set: {budget: "$100"}}
  - {system: "Here's a Thai week for $138. Keep it?", state: {adults: "2", children: "1", cuisine: Thai, budget: "$140"}, user: "it's a keeper", did: [affirm]}
  - {system: "Here's a Thai week for $138. Keep it?", state: {adults: "2", children: "1", cuisine: Thai, budget: "$140"}, user: "not feeling it, roll the dice again", did: [negate, reshuffle]}
  - {system: "You haven't had Korean lately. Try that?", state: {adults: "2", children: "2"}, user: "ooh go on then", take: {cuisine: Korean}, did: [affirm]}
  - {system: "Plan saved.", user: "could I cook it all Sunday and stick it in the deep freeze", did: [ask_freezing]}
  - {system: "Most of it freezes well.", user: "Brilliant, thanks", did: [thank]}
---
task: Match a client with a personal trainer
slots:
  - {name: aim, about: what they want out of training, values: [lose weight, build muscle, flexibility, endurance], ask: "What's your main aim?"}
  - {name: per_week, about: sessions each week, values: ["1", "2", "3", "4"], ask: "How many sessions a week?"}
  - {name: session_length, about: length of one session, type: duration, ask: "How long per session?"}
  - {name: trainer, about: the coach they choose}
  - {name: client_name, about: the client's own name, ask: "What's your name?"}
actions:
  - {name: ask_qualifications, about: asks about a trainer's credentials}
  - {name: free_taster, about: wants to try a session without paying}
  - {name: other_trainers, about: wants to see more trainers}
turns:
  - {user: "I want to build muscle", set: {aim: build muscle}}
  - {user: "3x week, 45 min, weight loss", set: {per_week: "3", session_length: "45 min", aim: lose weight}}
  - {user: "I'd like to see Marisol twice a week if she has room. This is Ben Tran, by the way.", set: {trainer: Marisol, per_week: "2", client_name: Ben Tran}}
  - {asked: aim, user: "endurance", set: {aim: endurance}}
  - {asked: aim, user: "to touch my toes again, I'm stiff as a board. once a week", set: {aim: flexibility, per_week: "1"}}
  - {asked: per_week, state: {aim: endurance}, user: "4", set: {per_week: "4"}}
  - {asked: per_week, state: {aim: endurance}, user: "all seven days"}
  - {asked: session_length, state: {aim: endurance, per_week: "4"}, user: "an hour", set: {session_length: an hour}}
  - {asked: session_length, state: {aim: endurance, per_week: "4"}, user: "who am I kidding, two", set: {per_week: "2"}}
  - {system: "Jules is gentle and patient. Darnell is a drill sergeant.", state: {aim: lose weight, per_week: "2", session_length: "1 hour"}, user: "I need the shouty one", take: {trainer: Darnell}}
  - {system: "I can offer Jules, Darnell or Ingrid.", state: {aim: lose weight, per_week: "2", session_length: "1 hour"}, user: "What training has Ingrid had?", did: [ask_qualifications]}
  - {system: "I can offer Jules, Darnell or Ingrid.", state: {aim: lose weight, per_week: "2", session_length: "1 hour"}, user: "any of them, truly", set: {trainer: dontcare}}
  - {system: "Shall I pair you with Jules?", state: {aim: flexibility, per_week: "1", session_length: "30 min"}, user: "rather not, that's my ex. who else", did: [negate, other_trainers]}
  - {asked: client_name, state: {aim: flexibility, per_week: "1", session_length: "30 min", trainer: Ingrid}, user: "Sofia Almeida", set: {client_name: Sofia Almeida}}
  - {asked: client_name, state: {aim: flexibility, per_week: "1", session_length: "30 min", trainer: Ingrid}, user: "Gail Porter recommended you, you'll have her on file"}
  - {asked: client_name, state: {aim: flexibility, per_week: "1", session_length: "30 min", trainer: Ingrid}, user: "Yusuf. and could I switch to Darnell", set: {client_name: Yusuf, trainer: Darnell}}
  - {system: "Ingrid, once a week for 30 min. Sign you up?", state: {aim: flexibility, per_week: "1", session_length: "30 min", trainer: Ingrid, client_name: Yusuf}, user: "I'm in principle keen but I'd want a go for nothing first", did: [free_taster]}
  - {system: "Ingrid, once a week for 30 min. Sign you up?", state: {aim: flexibility, per_week: "1", session_length: "30 min", trainer: Ingrid, client_name: Yusuf}, user: "no excuses left, do it", did: [affirm]}
  - {system: "Would you like reminders?", user: "Sure", did: [affirm]}
  - {system: "You're signed up.", user: "Bye!", did: [goodbye]}
---
task: Replace a broken window pane
slots:
  - {name: width, about: "How wide is the pane?", ask: "What's the width?"}
  - {name: height, about: "How tall is the pane?", ask: "And the height?"}
  - {name: glass, about: "Which glass?", values: [clear, frosted, toughened, laminated], ask: "Which kind of glass?"}
  - {name: panes, about: "How many panes?", type: integer, ask: "How many panes?"}
  - {name: fitting, about: "Should the glazier fit it?", values: ["yes", "no"], ask: "Do you want it fitted?"}
actions:
  - {name: board_up, about: "Do they need the hole secured in the meantime?"}
  - {name: how_to_measure, about: "Are they asking how to take measurements?"}
turns:
  - {user: "Hello, a football has gone through my window"}
  - {user: "600mm wide 900mm high frosted x2", set: {width: 600mm, height: 900mm, glass: frosted, panes: "2"}}
  - {user: "I need one piece cut 40 inches tall by 22 inches across, and I'll putty it in myself.", set: {panes: one, height: "40 inches", width: "22 inches", fitting: "no"}}
  - {asked: width, user: "54cm", set: {width: 54cm}}
  - {asked: width, user: "do I go from the frame or from the edge of the glass?", did: [how_to_measure]}
  - {asked: width, user: "h 1200 w 450", set: {height: "1200", width: "450"}}
  - {asked: height, state: {width: 61cm}, user: "identical, it's a square", take: {height: 61cm}}
  - {asked: height, state: {width: 61cm}, user: "1.1 m", set: {height: "1.1 m"}}
  - {asked: height, state: {width: 61cm}, user: "the sill's about 3 ft off the floor, let me get the steps"}
  - {asked: glass, state: {width: 61cm, height: 88cm}, user: "toughened", set: {glass: toughened}}
  - {asked: glass, state: {width: 61cm, height: 88cm}, user: "stained, with a tulip"}
  - {asked: glass, state: {width: 61cm, height: 88cm}, user: "had the tape twisted, 86cm not 88", set: {height: 86cm}}
  - {asked: panes, state: {width: 61cm, height: 88cm, glass: clear}, user: "3, supplied and fitted", set: {panes: "3", fitting: "yes"}}
  - {asked: panes, state: {width: 61cm, height: 88cm, glass: clear}, user: "hm it's the bathroom, better have the kind you can't see through", set: {glass: frosted}}
  - {asked: fitting, state: {width: 61cm, height: 88cm, glass: clear, panes: "1"}, user: "Please", set: {fitting: "yes"}}
  - {asked: fitting, state: {width: 61cm, height: 88cm, glass: clear, panes: "1"}, user: "anyone could climb in tonight, can you stick some ply over it", did: [board_up]}
  - {system: "One clear pane, 61cm by 88cm, fitted. Cut it?", state: {width: 61cm, height: 88cm, glass: clear, panes: "1", fitting: "yes"}, user: "I think so? measure twice cut once, give me a minute"}
  - {system: "One clear pane, 61cm by 88cm, fitted. Cut it?", state: {width: 61cm, height: 88cm, glass: clear, panes: "1", fitting: "yes"}, user: "spot on", did: [affirm]}
  - {system: "One clear pane, 61cm by 88cm, fitted. Cut it?", state: {width: 61cm, height: 88cm, glass: clear, panes: "1", fitting: "yes"}, user: "No, laminated", set: {glass: laminated}, did: [negate]}
  - {system: "It will be ready on Friday.", user: "Thank you kindly", did: [thank]}
---
task: Give a guest a code for the smart door
slots:
  - {name: guest, about: who is let in, ask: "Who's it for?"}
  - {name: door, about: entrance, values: [front, back, garage], ask: "Which door?"}
  - {name: valid_from, about: first day, type: date, ask: "From when?"}
  - {name: valid_until, about: last day, type: date, ask: "Until when?"}
  - {name: pin, about: digits they type, ask: "What code do you want?"}
goals:
  - {name: add_guest, about: give someone access}
  - {name: revoke_guest, about: take someone's access away}
  - {name: view_log, about: see who came and went}
actions:
  - {name: random_code, about: have the system invent a code}
turns:
  - {user: "add a guest", did: [add_guest]}
  - {user: "let Rosa in the back door mon-fri code 7741", set: {guest: Rosa, door: back, valid_from: mon, valid_until: fri, pin: "7741"}, did: [add_guest]}
  - {user: "Callum's moved out and I don't want him getting into the garage any more.", set: {guest: Callum, door: garage}, did: [revoke_guest]}
  - {user: "Show the entry log", did: [view_log]}
  - {asked: guest, user: "Aunt Meg", set: {guest: Aunt Meg}}
  - {asked: guest, user: "she's feeding Biscuit while we're away, her name's gone out of my head"}
  - {asked: door, state: {guest: Rosa}, user: "front", set: {door: front}}
  - {asked: door, state: {guest: Rosa}, user: "patio slider upstairs"}
  - {asked: valid_from, state: {guest: Rosa, door: front}, user: "today", set: {valid_from: today}}
  - {asked: valid_from, state: {guest: Rosa, door: front}, user: "through Dec 28, starting Dec 20", set: {valid_until: Dec 28, valid_from: Dec 20}}
  - {asked: valid_until, state: {guest: Rosa, door: front, valid_from: Saturday}, user: "just that one day", take: {valid_until: Saturday}}
  - {asked: valid_until, state: {guest: Rosa, door: front, valid_from: Saturday}, user: "Rosa can't now, it's Femi", set: {guest: Femi}}
  - {asked: valid_until, state: {guest: Rosa, door: front, valid_from: Saturday}, user: "tuesday, 0916", set: {valid_until: tuesday, pin: "0916"}}
  - {asked: pin, state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday}, user: "58302", set: {pin: "58302"}}
  - {asked: pin, state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday}, user: "make one up for me", did: [random_code]}
  - {system: "Code saved.", state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday, pin: "1234"}, user: "too guessable, 8265", set: {pin: "8265"}}
  - {system: "How about 4907?", state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday}, user: "works", take: {pin: "4907"}, did: [affirm]}
  - {system: "Femi, front door, Saturday to Monday. Activate?", state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday, pin: "4907"}, user: "not monday no, we're back wednesday so till then", set: {valid_until: wednesday}, did: [negate]}
  - {system: "Femi, front door, Saturday to Monday. Activate?", state: {guest: Femi, door: front, valid_from: Saturday, valid_until: Monday, pin: "4907"}, user: "affirmative", did: [affirm]}
  - {system: "Activated.", user: "great thx", did: [thank]}
---
task: Recommend a first guitar
slots:
  - {name: kind, about: type of guitar, values: [acoustic, classical, electric, bass], ask: "Which kind of guitar?"}
  - {name: hand, about: which hand strums, values: [left, right], ask: "Left or right handed?"}
  - {name: player_age, about: age of the person who will play it, ask: "How old is the player?"}
  - {name: budget, about: what they can spend, ask: "What can you spend?"}
  - {name: pick, about: the instrument they decide to buy}
actions:
  - {name: hear_demo, about: they want to hear how it sounds}
  - {name: ask_included, about: they ask what comes in the box}
  - {name: more, about: they want further suggestions}
turns:
  - {user: "I'm after a bass", set: {kind: bass}}
  - {user: "lefty electric 300 bucks age 14", set: {hand: left, kind: electric, budget: "300 bucks", player_age: "14"}}
  - {user: "My granddaughter is nine and her teacher wants her on nylon strings; I could manage £120.", set: {player_age: nine, kind: classical, budget: "£120"}}
  - {asked: kind, user: "acoustic", set: {kind: acoustic}}
  - {asked: kind, user: "ukulele"}
  - {asked: hand, state: {kind: acoustic}, user: "Right", set: {hand: right}}
  - {asked: hand, state: {kind: acoustic}, user: "right, good question, I'll have to ask him"}
  - {asked: hand, state: {kind: acoustic}, user: "southpaw, 52, midlife crisis", set: {hand: left, player_age: "52"}}
  - {asked: player_age, state: {kind: acoustic, hand: right}, user: "17", set: {player_age: "17"}}
  - {asked: player_age, state: {kind: acoustic, hand: right}, user: "she's just shouted down that she wants electric", set: {kind: electric}}
  - {asked: budget, state: {kind: electric, hand: right, player_age: "17"}, user: "€250", set: {budget: "€250"}}
  - {system: "The Alder S1 is €199 and the Brightwood T is €245.", state: {kind: electric, hand: right, player_age: "17", budget: "€250"}, user: "the dearer one. does it come with a lead?", take: {pick: Brightwood T}, did: [ask_included]}
  - {system: "The Alder S1 is €199 and the Brightwood T is €245.", state: {kind: electric, hand: right, player_age: "17", budget: "€250"}, user: "what if I went to €400, show me those", set: {budget: "€400"}, did: [more]}
  - {system: "Options: Sierra Parlor, Monroe D10, Cedarline Mini.", state: {kind: acoustic, hand: right, player_age: "30"}, user: "top of the list", take: {pick: Sierra Parlor}}
  - {system: "Options: Sierra Parlor, Monroe D10, Cedarline Mini.", state: {kind: acoustic, hand: right, player_age: "30"}, user: "definitely not the Monroe"}
  - {system: "Go with the Cedarline Mini?", state: {kind: acoustic, hand: right, player_age: "10"}, user: "looks the part, but I can't say until I've listened to it. got a clip?", did: [hear_demo]}
  - {system: "Go with the Cedarline Mini?", state: {kind: acoustic, hand: right, player_age: "10"}, user: "wrap it up", take: {pick: Cedarline Mini}, did: [affirm]}
  - {system: "The Monroe D10 is in your cart.", state: {kind: acoustic, pick: Monroe D10}, user: "take it back out, I'm undecided again", clear: [pick]}
  - {system: "Add a tuner?", state: {pick: Monroe D10}, user: "nah", did: [negate]}
  - {system: "Enjoy!", user: "rock on, thanks", did: [thank]}
---
task: Apply for an allotment plot
slots:
  - {name: first_choice, about: site the applicant would like most, values: [Riverside, Gas Lane, Church Fields, The Sidings, Hilltop], ask: "Which site is your first choice?"}
  - {name: second_choice, about: fallback site, values: [Riverside, Gas Lane, Church Fields, The Sidings, Hilltop], ask: "And your second choice?"}
  - {name: plot, about: plot size, values: [full, half, quarter], ask: "Full, half or quarter plot?"}
  - {name: applicant, about: applicant's name, ask: "Your name?"}
  - {name: concession, about: entitled to the reduced rent, values: ["yes", "no"], ask: "Do you qualify for the reduced rent?"}
actions:
  - {name: ask_wait, about: asks how long the waiting list is}
  - {name: ask_rules, about: "asks what is allowed on a plot (sheds, hens, bonfires)"}
  - {name: withdraw, about: takes back the application}
turns:
  - {user: "I should like to apply for an allotment."}
  - {user: "half plot, Hilltop else Riverside", set: {plot: half, first_choice: Hilltop, second_choice: Riverside}}
  - {user: "I'm Winston Clarke and I'd put up with Gas Lane, but my heart is set on Church Fields.", set: {applicant: Winston Clarke, second_choice: Gas Lane, first_choice: Church Fields}}
  - {asked: first_choice, user: "sidings", set: {first_choice: The Sidings}}
  - {asked: first_choice, user: "Meadowbank"}
  - {asked: first_choice, user: "riverside, quarter, I get the concession", set: {first_choice: Riverside, plot: quarter, concession: "yes"}}
  - {asked: second_choice, state: {first_choice: Hilltop}, user: "Gas Lane", set: {second_choice: Gas Lane}}
  - {asked: second_choice, state: {first_choice: Hilltop}, user: "after that it's all the same to me", set: {second_choice: dontcare}}
  - {asked: second_choice, state: {first_choice: Hilltop}, user: "I hear Riverside floods"}
  - {asked: plot, state: {first_choice: Hilltop, second_choice: Gas Lane}, user: "Full", set: {plot: full}}
  - {asked: plot, state: {first_choice: Hilltop, second_choice: Gas Lane}, user: "replace Gas Lane with the Sidings would you", set: {second_choice: The Sidings}}
  - {asked: plot, state: {first_choice: Hilltop, second_choice: Gas Lane}, user: "half. could I keep a few chickens on it?", set: {plot: half}, did: [ask_rules]}
  - {asked: applicant, state: {first_choice: Hilltop, second_choice: Gas Lane, plot: full}, user: "Noor Haddad", set: {applicant: Noor Haddad}}
  - {asked: applicant, state: {first_choice: Hilltop, second_choice: Gas Lane, plot: full}, user: "Pat Doyle, and with my back I'd best go down to a half", set: {applicant: Pat Doyle, plot: half}}
  - {asked: concession, state: {first_choice: Hilltop, second_choice: Gas Lane, plot: half, applicant: Pat Doyle}, user: "I don't", set: {concession: "no"}}
  - {system: "Church Fields has no queue. Make it your first choice?", state: {first_choice: Hilltop}, user: "In that case, absolutely", take: {first_choice: Church Fields}, did: [affirm]}
  - {system: "A half plot at Hilltop for Pat Doyle. Submit?", state: {first_choice: Hilltop, second_choice: Gas Lane, plot: half, applicant: Pat Doyle, concession: "no"}, user: "Fine, provided I'm not dead before my turn comes. How long is it?", did: [ask_wait]}
  - {system: "A half plot at Hilltop for Pat Doyle. Submit?", state: {first_choice: Hilltop, second_choice: Gas Lane, plot: half, applicant: Pat Doyle, concession: "no"}, user: "No. Tear it up, I'll stick to window boxes.", did: [negate, withdraw]}
  - {system: "Submit the form?", state: {first_choice: Hilltop, plot: half, applicant: Pat Doyle}, user: "Yes please", did: [affirm]}
  - {system: "You're on the list.", user: "Good day to you", did: [goodbye]}
---
task: Convert kitchen measures
slots:
  - {name: quantity, about: the number to convert, type: number, ask: "How much?"}
  - {name: from_unit, about: unit it is in now, values: [grams, ounces, pounds, kilograms, cups, tablespoons, teaspoons, millilitres, litres, pints], ask: "From which unit?"}
  - {name: to_unit, about: unit wanted, values: [grams, ounces, pounds, kilograms, cups, tablespoons, teaspoons, millilitres, litres, pints], ask: "Into which unit?"}
  - {name: ingredient, about: what is being measured, ask: "Of what?"}
actions:
  - {name: repeat, about: say the answer again}
  - {name: round_it, about: give a rounder figure}
turns:
  - {user: "I need to convert something"}
  - {user: "2 cups flour in grams", set: {quantity: "2", from_unit: cups, ingredient: flour, to_unit: grams}}
  - {user: "How many tablespoons are there in 60 ml of olive oil?", set: {to_unit: tablespoons, quantity: "60", from_unit: millilitres, ingredient: olive oil}}
  - {user: "lbs to kg", set: {from_unit: pounds, to_unit: kilograms}}
  - {asked: quantity, user: "0.75", set: {quantity: "0.75"}}
  - {asked: quantity, user: "8 oz cheddar", set: {quantity: "8", from_unit: ounces, ingredient: cheddar}}
  - {asked: quantity, user: "hang on it's on page 112 somewhere"}
  - {asked: from_unit, state: {quantity: "3"}, user: "tsp", set: {from_unit: teaspoons}}
  - {asked: from_unit, state: {quantity: "3"}, user: "gills, it's my great gran's book"}
  - {asked: to_unit, state: {quantity: "3", from_unit: pints}, user: "litres", set: {to_unit: litres}}
  - {asked: to_unit, state: {quantity: "3", from_unit: pints}, user: "that's a 5 not a 3", set: {quantity: "5"}}
  - {asked: ingredient, state: {quantity: "1", from_unit: cups, to_unit: grams}, user: "brown sugar", set: {ingredient: brown sugar}}
  - {asked: ingredient, state: {quantity: "1", from_unit: cups, to_unit: grams}, user: "oats, and my scale's stuck on ounces so those instead", set: {ingredient: oats, to_unit: ounces}}
  - {system: "That's 236.6 millilitres.", state: {quantity: "1", from_unit: cups, to_unit: millilitres, ingredient: milk}, user: "my jug doesn't do decimals, ballpark it", did: [round_it]}
  - {system: "That's 125 grams.", state: {quantity: "1", from_unit: cups, to_unit: grams, ingredient: flour}, user: "sorry the mixer was on, what?", did: [repeat]}
  - {system: "That's 125 grams.", state: {quantity: "1", from_unit: cups, to_unit: grams, ingredient: flour}, user: "and for cocoa?", set: {ingredient: cocoa}}
  - {system: "4 teaspoons of salt into grams?", state: {quantity: "4", from_unit: teaspoons, to_unit: grams, ingredient: salt}, user: "no, the big spoons", set: {from_unit: tablespoons}, did: [negate]}
  - {system: "4 teaspoons of salt into grams?", state: {quantity: "4", from_unit: teaspoons, to_unit: grams, ingredient: salt}, user: "precisely", did: [affirm]}
  - {system: "Anything else?", user: "how far away is the moon", did: [off_topic]}
  - {system: "That's 24 grams.", user: "thanks", did: [thank]}
