task: Book a plumber for a leak or blockage
slots:
  - {name: fixture, about: what is playing up, values: [toilet, sink, shower, bath, radiator, outside tap], ask: "Which fitting is the trouble?"}
  - {name: fault, about: kind of fault, values: [leak, blockage, no water], ask: "Is it a leak, a blockage or no water?"}
  - {name: day, about: day of the visit, type: date, ask: "What day suits?"}
  - {name: earliest, about: earliest the plumber may arrive, type: time, ask: "From what time are you in?"}
  - {name: latest, about: latest the plumber may arrive, type: time, ask: "And until when?"}
  - {name: phone, about: contact number, type: phone, ask: "Best number for you?"}
actions:
  - {name: ask_callout_fee, about: user asks what it costs to have someone come out}
  - {name: find_stopcock, about: user wants to know how to shut the water off}
  - {name: cancel_visit, about: user no longer needs the plumber}
turns:
  - {user: "Morning"}
  - {user: "loo blocked, tomorrow, 9 to 12", set: {fixture: toilet, fault: blockage, day: tomorrow, earliest: "9", latest: "12"}}
  - {user: "Our shower has been dripping through the ceiling since Sunday and I'd love somebody to come on Wednesday if they can.", set: {fixture: shower, fault: leak, day: Wednesday}}
  - {asked: fixture, user: "radiator", set: {fixture: radiator}}
  - {asked: fixture, user: "It's the water softener"}
  - {asked: fault, state: {fixture: sink}, user: "A leak.", set: {fault: leak}}
  - {asked: day, state: {fixture: bath, fault: blockage}, user: "friday", set: {day: friday}}
  - {asked: day, state: {fixture: sink, fault: leak}, user: "thurs, no later than 3pm and not before 10am", set: {day: thurs, latest: 3pm, earliest: 10am}}
  - {asked: earliest, state: {fixture: sink, fault: leak, day: Monday}, user: "8.30", set: {earliest: "8.30"}}
  - {asked: latest, state: {fixture: sink, fault: leak, day: Monday, earliest: 1pm}, user: "5pm and you can get me on 07700 900412", set: {latest: 5pm, phone: "07700 900412"}}
  - {asked: phone, state: {fixture: bath, fault: leak, day: Monday, earliest: 9am, latest: 2pm}, user: "07700 900833", set: {phone: "07700 900833"}}
  - {asked: phone, state: {fixture: bath, fault: leak, day: Monday, earliest: 9am, latest: 2pm}, user: "sorry 4pm not 2pm", set: {latest: 4pm}}
  - {asked: earliest, state: {fixture: toilet, fault: leak, day: Tuesday}, user: "Wednesday rather", set: {day: Wednesday}}
  - {system: "Leaking sink, Monday between 9am and 1pm. Book it?", state: {fixture: sink, fault: leak, day: Monday, earliest: 9am, latest: 1pm, phone: "07700 900120"}, user: "bang on", did: [affirm]}
  - {system: "Blocked bath, Friday between 8 and 11. Book it?", state: {fixture: bath, fault: blockage, day: Friday, earliest: "8", latest: "11", phone: "07700 900120"}, user: "yes once the landlord's okayed it, he's not replied yet"}
  - {asked: day, state: {fixture: toilet, fault: blockage}, user: "well Saturday's no good"}
  - {system: "Monday is full. I have Tuesday or Thursday.", state: {fixture: sink, fault: leak}, user: "the second one", take: {day: Thursday}}
  - {asked: day, state: {fixture: sink, fault: leak}, user: "its going everywhere how do i make it stop till he comes", did: [find_stopcock]}
  - {asked: latest, state: {fixture: shower, fault: no water, day: Friday, earliest: noon}, user: "no limit, as late as he likes. what do you charge for turning up?", set: {latest: dontcare}, did: [ask_callout_fee]}
  - {system: "You're booked in.", user: "thanks, bye", did: [thank, goodbye]}
---
task: Recommend a commuter bike
slots:
  - {name: budget, about: "Most the shopper will spend", type: money, ask: "What's your budget?"}
  - {name: height, about: "Rider's height", ask: "How tall are you?"}
  - {name: style, about: "Kind of bike", values: [hybrid, road, folding, electric, cargo], ask: "What kind of bike are you after?"}
  - {name: model, about: "The bike the shopper settles on"}
actions:
  - {name: more_options, about: "Shopper wants to see different bikes"}
  - {name: ask_weight, about: "Shopper asks how heavy a bike is"}
  - {name: test_ride, about: "Shopper wants to try a bike"}
turns:
  - {user: "I'm looking for a hybrid.", set: {style: hybrid}}
  - {user: "ebike, 5'9, $1500 tops", set: {style: electric, height: "5'9", budget: "$1500"}}
  - {user: "I need something that collapses to fit under my desk and I can go up to £700", set: {style: folding, budget: "£700"}}
  - {asked: budget, user: "800", set: {budget: "800"}}
  - {asked: budget, user: "182 cm, 900 euros, road", set: {height: "182 cm", budget: "900 euros", style: road}}
  - {asked: height, state: {budget: "$600"}, user: "5 foot 4", set: {height: "5 foot 4"}}
  - {asked: height, state: {budget: "$600"}, user: "I ride about 12 miles each way if that helps"}
  - {asked: style, state: {budget: "$600", height: "6 ft"}, user: "a BMX"}
  - {asked: style, state: {budget: "$600", height: "6 ft"}, user: "could stretch to $750 actually", set: {budget: "$750"}}
  - {asked: style, state: {budget: "$2000", height: "170cm"}, user: "I'm open to anything", set: {style: dontcare}}
  - {system: "I'd suggest the Larch City 2, the Norvik Dash or the Pellam Eight.", state: {budget: "$800", height: "6 ft", style: hybrid}, user: "the last one please", take: {model: Pellam Eight}}
  - {system: "I'd suggest the Larch City 2 at $640 or the Norvik Dash at $790.", state: {budget: "$800", height: "6 ft", style: hybrid}, user: "cheaper one. can I take it round the block first?", take: {model: Larch City 2}, did: [test_ride]}
  - {system: "How about the Tucker Fold?", state: {budget: "£700", height: "160cm", style: folding}, user: "Nah, what else have you got", did: [negate, more_options]}
  - {system: "How about the Tucker Fold?", state: {budget: "£700", height: "160cm", style: folding}, user: "Looks great but how many kilos is it?", did: [ask_weight]}
  - {system: "The Volta Step fits you and is in stock. Want it?", state: {budget: "$1800", height: "5'5", style: electric}, user: "sold", take: {model: Volta Step}, did: [affirm]}
  - {system: "Two fit: the Arrow SL and the Kestrel 105.", state: {budget: "$1200", height: "5'11", style: road}, user: "Kestrel 105", set: {model: Kestrel 105}}
  - {system: "Two fit: the Arrow SL and the Kestrel 105.", state: {budget: "$1200", height: "5'11", style: road}, user: "hm make it a hybrid instead, and under $900", set: {style: hybrid, budget: "$900"}}
  - {system: "Reserve the Norvik Dash for a rider of 175cm?", state: {budget: "$800", height: "175cm", style: hybrid, model: Norvik Dash}, user: "no I'm 165cm", set: {height: "165cm"}, did: [negate]}
  - {system: "Reserve the Norvik Dash?", state: {budget: "$800", height: "175cm", style: hybrid, model: Norvik Dash}, user: "Yes", did: [affirm]}
  - {system: "It's reserved.", user: "Thank you!", did: [thank]}
---
task: Keep the household grocery list
slots:
  - {name: items, about: things to buy, many: true, ask: "What should go on the list?"}
  - {name: store, about: shop, ask: "Which shop?"}
  - {name: shopper, about: who is doing the shop, ask: "Who's going?"}
goals:
  - {name: new_list, about: start a fresh list}
  - {name: share_list, about: send the list to someone's phone}
actions:
  - {name: read_back, about: hear what is on the list}
  - {name: sort_by_aisle, about: order the list the way the shop is laid out}
turns:
  - {user: "start a new list", did: [new_list]}
  - {user: "fresh list for Aldi: eggs, rye bread, leeks", set: {store: Aldi}, add: {items: [eggs, rye bread, leeks]}, did: [new_list]}
  - {asked: items, user: "milk", add: {items: [milk]}}
  - {asked: items, state: {items: [milk]}, user: "butter bananas cat litter", add: {items: [butter, bananas, cat litter]}}
  - {asked: items, state: {items: [milk, butter]}, user: "We're out of coffee and nearly out of foil, but there's plenty of rice.", add: {items: [coffee, foil]}}
  - {asked: items, state: {items: [milk, butter, onions]}, user: "found some onions in the garage, take them off", remove: {items: [onions]}}
  - {asked: store, state: {items: [milk, pasta]}, user: "oat milk instead of the ordinary", add: {items: [oat milk]}, remove: {items: [milk]}}
  - {asked: store, state: {items: [tea, jam]}, user: "Lidl", set: {store: Lidl}}
  - {asked: store, state: {items: [tea, jam]}, user: "Priya's going, Tesco", set: {shopper: Priya, store: Tesco}}
  - {asked: store, state: {items: [tea, jam]}, user: "wherever", set: {store: dontcare}}
  - {asked: shopper, state: {items: [tea], store: Kroger}, user: "Dan", set: {shopper: Dan}}
  - {asked: shopper, state: {items: [tea], store: Kroger}, user: "Marco went last time so it's not him"}
  - {system: "Got it.", state: {items: [tea, flour], store: Kroger, shopper: Dan}, user: "Dan's working late, Lucy will", set: {shopper: Lucy}}
  - {system: "Added.", state: {items: [tea, flour]}, user: "What's on the list?", did: [read_back]}
  - {asked: items, state: {items: [tea]}, user: "whatever you do don't put crisps on it"}
  - {system: "You usually buy yoghurt too. Add it?", state: {items: [tea, flour]}, user: "ooh yes, yoghurt, good catch", add: {items: [yoghurt]}, did: [affirm]}
  - {system: "Tea and flour from Asda, Sam is going. Save it?", state: {items: [tea, flour], store: Asda, shopper: Sam}, user: "nope, needs sugar as well", add: {items: [sugar]}, did: [negate]}
  - {system: "Tea and flour from Asda, Sam is going. Save it?", state: {items: [tea, flour], store: Asda, shopper: Sam}, user: "ok wait let me look in the fridge first"}
  - {system: "Saved.", state: {items: [tea, flour], store: Asda, shopper: Sam}, user: "Send it to his phone please", did: [share_list]}
  - {system: "Sent.", user: "cheers", did: [thank]}
---
task: Set the heating on a smart thermostat
slots:
  - {name: zone, about: "Which part of the house?", values: [upstairs, downstairs, loft, whole house], ask: "Which zone?"}
  - {name: day_temp, about: "How warm by day?", type: number, ask: "What daytime temperature?"}
  - {name: night_temp, about: "How warm overnight?", type: number, ask: "And overnight?"}
  - {name: on_at, about: "When does the heating come on?", type: time, ask: "When should it come on?"}
  - {name: off_at, about: "When does the heating go off?", type: time, ask: "When should it go off?"}
goals:
  - {name: set_schedule, about: "Does the user want to program a heating schedule?"}
  - {name: away_mode, about: "Does the user want the house put in away mode?"}
actions:
  - {name: boost, about: "Does the user want a burst of heat right now?"}
  - {name: ask_usage, about: "Is the user asking how much energy has been used?"}
turns:
  - {user: "I want to set up a schedule", did: [set_schedule]}
  - {user: "program downstairs: on 6:30 off 22:00, 20 day 16 night", set: {zone: downstairs, on_at: "6:30", off_at: "22:00", day_temp: "20", night_temp: "16"}, did: [set_schedule]}
  - {user: "switch to away mode", did: [away_mode]}
  - {asked: zone, user: "upstairs", set: {zone: upstairs}}
  - {asked: zone, user: "the conservatory"}
  - {asked: zone, user: "every room, and 21 degrees during the day", set: {zone: whole house, day_temp: "21 degrees"}}
  - {asked: day_temp, state: {zone: loft}, user: "19.5", set: {day_temp: "19.5"}}
  - {asked: day_temp, state: {zone: loft}, user: "nights 62, days 70", set: {night_temp: "62", day_temp: "70"}}
  - {asked: night_temp, state: {zone: upstairs, day_temp: "20"}, user: "keep it the same", take: {night_temp: "20"}}
  - {asked: night_temp, state: {zone: upstairs, day_temp: "20"}, user: "seventeen", set: {night_temp: seventeen}}
  - {asked: on_at, state: {zone: upstairs, day_temp: "21", night_temp: "15"}, user: "15 is too cold, 17", set: {night_temp: "17"}}
  - {asked: on_at, state: {zone: upstairs, day_temp: "21", night_temp: "15"}, user: "It should go off at 11pm and come back on at 5:45am.", set: {off_at: 11pm, on_at: "5:45am"}}
  - {asked: off_at, state: {zone: loft, day_temp: "19", night_temp: "14", on_at: 7am}, user: "half ten", set: {off_at: half ten}}
  - {asked: off_at, state: {zone: loft, day_temp: "19", night_temp: "14", on_at: 7am}, user: "oops I meant 6am for the start", set: {on_at: 6am}}
  - {asked: off_at, state: {zone: loft, day_temp: "19", night_temp: "14", on_at: 7am}, user: "my wife would know, I've no idea"}
  - {asked: day_temp, state: {zone: downstairs}, user: "I can see my breath in here, give it a blast now would you", did: [boost]}
  - {system: "Upstairs, 20 by day and 16 at night, 7am to 10pm. Save?", state: {zone: upstairs, day_temp: "20", night_temp: "16", on_at: 7am, off_at: 10pm}, user: "make it so", did: [affirm]}
  - {system: "Upstairs, 20 by day and 16 at night, 7am to 10pm. Save?", state: {zone: upstairs, day_temp: "20", night_temp: "16", on_at: 7am, off_at: 10pm}, user: "yes but downstairs", set: {zone: downstairs}}
  - {system: "Saved.", user: "who wrote Moby Dick", did: [off_topic]}
  - {system: "Saved.", user: "How much gas did we use last month?", did: [ask_usage]}
---
task: Get a quote from a removals firm
slots:
  - {name: from_town, about: the town the customer is moving out of, ask: "Where are you moving from?"}
  - {name: to_town, about: the town the customer is moving to, ask: "And where to?"}
  - {name: bedrooms, about: number of bedrooms in the present home, values: ["1", "2", "3", "4", "5"], ask: "How many bedrooms?"}
  - {name: move_date, about: the day of the move, type: date, ask: "When's the move?"}
  - {name: packing, about: whether the crew should do the packing, values: ["yes", "no"], ask: "Would you like us to pack?"}
  - {name: email, about: where to send the quote, type: email, ask: "Where shall I email the quote?"}
actions:
  - {name: ask_insurance, about: the customer asks whether their things are covered in transit}
  - {name: request_survey, about: the customer wants someone to come and look at the house first}
turns:
  - {user: "Hello, I'd like a quote please"}
  - {user: "Leeds > Bristol 3 bed 14 Aug", set: {from_town: Leeds, to_town: Bristol, bedrooms: "3", move_date: "14 Aug"}}
  - {user: "We're off to Inverness on the 2nd of May after thirty years in Luton, and we'll box everything up ourselves.", set: {to_town: Inverness, move_date: "the 2nd of May", from_town: Luton, packing: "no"}}
  - {asked: from_town, user: "Kettering", set: {from_town: Kettering}}
  - {asked: from_town, user: "to Hull, from Derby", set: {to_town: Hull, from_town: Derby}}
  - {asked: to_town, state: {from_town: Norwich}, user: "same town, just three streets over", take: {to_town: Norwich}}
  - {asked: to_town, state: {from_town: Norwich}, user: "king's lynn", set: {to_town: "king's lynn"}}
  - {asked: bedrooms, state: {from_town: Bath, to_town: Frome}, user: "two", set: {bedrooms: "2"}}
  - {asked: bedrooms, state: {from_town: Bath, to_town: Frome}, user: "Seven, it's an old rectory"}
  - {asked: bedrooms, state: {from_town: Newport, to_town: Frome}, user: "I said Newport but it's Caerleon strictly", set: {from_town: Caerleon}}
  - {asked: move_date, state: {from_town: Bath, to_town: Frome, bedrooms: "2"}, user: "the solicitor hasn't told us, we offered back in March"}
  - {asked: move_date, state: {from_town: Bath, to_town: Frome, bedrooms: "2"}, user: "30 June, with packing, j.okoro@example.com", set: {move_date: "30 June", packing: "yes", email: j.okoro@example.com}}
  - {asked: packing, state: {from_town: Ely, to_town: York, bedrooms: "4", move_date: "9 Sept"}, user: "no", set: {packing: "no"}}
  - {asked: packing, state: {from_town: Ely, to_town: York, bedrooms: "4", move_date: "9 Sept"}, user: "God yes. And if you drop the telly who pays?", set: {packing: "yes"}, did: [ask_insurance]}
  - {asked: email, state: {from_town: Ely, to_town: York, bedrooms: "4", move_date: "9 Sept", packing: "no"}, user: "hattie.b@example.com", set: {email: hattie.b@example.com}}
  - {asked: email, state: {from_town: Ely, to_town: York, bedrooms: "4", move_date: "9 Sept", packing: "no"}, user: "scrub the date, our chain's just collapsed", clear: [move_date]}
  - {asked: email, state: {from_town: Ely, to_town: York, bedrooms: "4", move_date: "9 Sept", packing: "no"}, user: "*16 Sept", set: {move_date: "16 Sept"}}
  - {system: "Hull to Derby, 2 bedrooms, 5 May, no packing. Right?", state: {from_town: Hull, to_town: Derby, bedrooms: "2", move_date: "5 May", packing: "no", email: t@example.com}, user: "No, other way round, Derby to Hull", set: {from_town: Derby, to_town: Hull}, did: [negate]}
  - {system: "Hull to Derby, 2 bedrooms, 5 May, no packing. Right?", state: {from_town: Hull, to_town: Derby, bedrooms: "2", move_date: "5 May", packing: "no", email: t@example.com}, user: "can't fault it", did: [affirm]}
  - {system: "The quote is on its way.", user: "Could someone come and look at the house first?", did: [request_survey]}
---
task: Suggest a dinner recipe from what's in the kitchen
slots:
  - {name: ingredients, about: what the cook has to hand, many: true, ask: "What have you got in?"}
  - {name: diet, about: dietary rule, values: [vegan, vegetarian, gluten free, dairy free], ask: "Any diet to stick to?"}
  - {name: servings, about: portions, ask: "How many are eating?"}
  - {name: time_limit, about: how long the cook has, ask: "How long have you got?"}
  - {name: recipe, about: chosen dish}
actions:
  - {name: show_steps, about: wants the method}
  - {name: another, about: wants a different suggestion}
  - {name: ask_calories, about: asks about calories}
turns:
  - {user: "what can i make with chickpeas and spinach", add: {ingredients: [chickpeas, spinach]}}
  - {user: "4 people, 30 mins, veggie", set: {servings: "4", time_limit: "30 mins", diet: vegetarian}}
  - {user: "I've got an hour to feed six, one of them coeliac, and a fridge full of chicken thighs.", set: {time_limit: an hour, servings: six, diet: gluten free}, add: {ingredients: [chicken thighs]}}
  - {asked: ingredients, user: "eggs", add: {ingredients: [eggs]}}
  - {asked: ingredients, user: "not a lot tbh, no pasta no rice"}
  - {asked: diet, state: {ingredients: [tofu]}, user: "Vegan", set: {diet: vegan}}
  - {asked: diet, state: {ingredients: [mince]}, user: "keto"}
  - {asked: diet, state: {ingredients: [mince, cream, peas]}, user: "ugh the cream's gone off. theres some passata though", remove: {ingredients: [cream]}, add: {ingredients: [passata]}}
  - {asked: servings, state: {ingredients: [tofu], diet: vegan}, user: "3", set: {servings: "3"}}
  - {asked: servings, state: {ingredients: [tofu], diet: vegan}, user: "2, 20 minutes", set: {servings: "2", time_limit: "20 minutes"}}
  - {asked: time_limit, state: {ingredients: [cod], diet: dairy free, servings: "2"}, user: "my brother's just invited himself so 3", set: {servings: "3"}}
  - {asked: time_limit, state: {ingredients: [cod], diet: dairy free, servings: "2"}, user: "time's not an issue", set: {time_limit: dontcare}}
  - {system: "You could make shakshuka, a frittata or egg fried rice.", state: {ingredients: [eggs, peppers], servings: "2"}, user: "first one, talk me through it", take: {recipe: shakshuka}, did: [show_steps]}
  - {system: "You could make shakshuka, a frittata or egg fried rice.", state: {ingredients: [eggs, peppers], servings: "2"}, user: "frittata", set: {recipe: frittata}}
  - {system: "How about lentil soup?", state: {ingredients: [lentils], servings: "4"}, user: "No", did: [negate]}
  - {system: "How about lentil soup?", state: {ingredients: [lentils], servings: "4"}, user: "oh wonderful, soup for the fourth night running. try again", did: [negate, another]}
  - {system: "How about mushroom risotto?", state: {ingredients: [mushrooms, rice], servings: "2"}, user: "now you're talking", take: {recipe: mushroom risotto}, did: [affirm]}
  - {system: "Risotto it is.", state: {ingredients: [mushrooms, rice], servings: "2", recipe: mushroom risotto}, user: "changed my mind, I'll do stroganoff", set: {recipe: stroganoff}}
  - {system: "Here's the recipe.", state: {recipe: frittata}, user: "How many calories is that?", did: [ask_calories]}
  - {system: "Enjoy your dinner.", user: "bye", did: [goodbye]}
---
task: Log a strength workout
slots:
  - {name: exercise, about: lift, values: [squat, deadlift, bench press, overhead press, row, pull-up, dip, lunge, curl, hip thrust, leg press, calf raise], ask: "Which exercise?"}
  - {name: sets, about: sets, type: integer, ask: "How many sets?"}
  - {name: reps, about: repetitions, type: integer, ask: "Reps per set?"}
  - {name: load, about: weight, ask: "What weight?"}
  - {name: rest, about: rest, type: duration}
goals:
  - {name: log_lift, about: record an exercise}
  - {name: view_progress, about: see how a lift has improved}
actions:
  - {name: undo, about: delete the last entry}
  - {name: ask_form, about: asks about technique}
turns:
  - {user: "log a lift", did: [log_lift]}
  - {user: "log bench 5 x 8 @ 70kg", set: {exercise: bench press, sets: "5", reps: "8", load: 70kg}, did: [log_lift]}
  - {user: "Show me how my deadlift is coming along.", set: {exercise: deadlift}, did: [view_progress]}
  - {asked: exercise, user: "squats", set: {exercise: squat}}
  - {asked: exercise, user: "kettlebell swings"}
  - {asked: exercise, user: "ohp, 95 lb, 6 reps for 4 sets, 2 min between", set: {exercise: overhead press, load: "95 lb", reps: "6", sets: "4", rest: "2 min"}}
  - {asked: sets, state: {exercise: row}, user: "4", set: {sets: "4"}}
  - {asked: sets, state: {exercise: row}, user: "12 reps 3 sets", set: {reps: "12", sets: "3"}}
  - {asked: reps, state: {exercise: squat, sets: "5"}, user: "same number", take: {reps: "5"}}
  - {asked: reps, state: {exercise: curl, sets: "3"}, user: "ten", set: {reps: ten}}
  - {asked: reps, state: {exercise: curl, sets: "3"}, user: "programme said 15, I managed 11, with 12.5 kg", set: {reps: "11", load: "12.5 kg"}}
  - {asked: load, state: {exercise: lunge, sets: "3", reps: "10"}, user: "20kg", set: {load: 20kg}}
  - {asked: load, state: {exercise: lunge, sets: "3", reps: "10"}, user: "that 10 shouldve been 8", set: {reps: "8"}}
  - {asked: load, state: {exercise: squat, sets: "3", reps: "5"}, user: "guy next to me was doing 180 lol"}
  - {asked: load, state: {exercise: squat, sets: "3", reps: "5"}, user: "100kg. my knees keep caving in, what am I doing wrong?", set: {load: 100kg}, did: [ask_form]}
  - {system: "Logged.", state: {exercise: dip, sets: "3", reps: "8", load: 10kg}, user: "those were pullups not dips", set: {exercise: pull-up}}
  - {system: "Squat, 3 sets of 5 at 90kg. Save?", state: {exercise: squat, sets: "3", reps: "5", load: 90kg}, user: "yessir", did: [affirm]}
  - {system: "Squat, 3 sets of 5 at 90kg. Save?", state: {exercise: squat, sets: "3", reps: "5", load: 90kg}, user: "nah 92.5kg, forgot the little plates", set: {load: 92.5kg}, did: [negate]}
  - {system: "Saved.", user: "pretend that last one never happened", did: [undo]}
  - {system: "Saved. Nice work.", user: "thx see ya", did: [thank, goodbye]}
---
task: Order turf for a new lawn
slots:
  - {name: length, about: length of the area, ask: "How long is the area?"}
  - {name: width, about: width of the area, ask: "How wide?"}
  - {name: grade, about: type of turf, values: [family, ornamental, shade, wildflower], ask: "Which turf would you like?"}
  - {name: delivery, about: delivery day, ask: "When do you want it delivered?"}
  - {name: postcode, about: delivery postcode, ask: "Postcode?"}
actions:
  - {name: ask_laying, about: user asks how to lay or look after turf}
  - {name: ask_total, about: user asks for the total price}
turns:
  - {user: "hiya"}
  - {user: "8m by 5m family turf for saturday", set: {length: 8m, width: 5m, grade: family, delivery: saturday}}
  - {user: "The patch is 12 feet wide and 30 feet long and sits under two big oaks, so it gets no sun at all.", set: {width: "12 feet", length: "30 feet", grade: shade}}
  - {asked: length, user: "14 metres", set: {length: "14 metres"}}
  - {asked: length, user: "biggish"}
  - {asked: width, state: {length: 6m}, user: "it's square", take: {width: 6m}}
  - {asked: width, state: {length: 6m}, user: "3.5m", set: {width: 3.5m}}
  - {asked: grade, state: {length: 9m, width: 4m}, user: "ornamental please", set: {grade: ornamental}}
  - {asked: grade, state: {length: 9m, width: 4m}, user: "the plastic stuff you don't have to mow"}
  - {asked: grade, state: {length: 9m, width: 4m}, user: "just remeasured, the 4m is more like 4.6m", set: {width: 4.6m}}
  - {asked: grade, state: {length: 9m, width: 4m}, user: "wildflower, GL5 2QT, 11 April", set: {grade: wildflower, postcode: "GL5 2QT", delivery: "11 April"}}
  - {asked: delivery, state: {length: 9m, width: 4m, grade: family}, user: "Next Thursday would be ideal.", set: {delivery: Next Thursday}}
  - {asked: delivery, state: {length: 9m, width: 4m, grade: family}, user: "topsoil comes monday so tuesday, to ng12 4hh", set: {delivery: tuesday, postcode: "ng12 4hh"}}
  - {asked: postcode, state: {length: 9m, width: 4m, grade: family, delivery: Friday}, user: "TA6 3LP", set: {postcode: "TA6 3LP"}}
  - {asked: postcode, state: {length: 9m, width: 4m, grade: family, delivery: Friday}, user: "can we push it to Saturday", set: {delivery: Saturday}}
  - {asked: postcode, state: {length: 9m, width: 4m, grade: family, delivery: Friday}, user: "do I need to soak it once it's down", did: [ask_laying]}
  - {system: "Friday's van is full. Monday 8th is the next. OK?", state: {length: 9m, width: 4m, grade: family}, user: "it'll have to be, go on", take: {delivery: "Monday 8th"}, did: [affirm]}
  - {system: "9m by 4m of family turf on Friday. Order it?", state: {length: 9m, width: 4m, grade: family, delivery: Friday, postcode: "TA6 3LP"}, user: "probably, what's the damage?", did: [ask_total]}
  - {system: "9m by 4m of family turf on Friday. Order it?", state: {length: 9m, width: 4m, grade: family, delivery: Friday, postcode: "TA6 3LP"}, user: "I don't see why not", did: [affirm]}
  - {system: "Ordered.", user: "Many thanks", did: [thank]}
---
task: Auto shop service desk
slots:
  - {name: vehicle, about: make and model, ask: "What do you drive?"}
  - {name: year, about: model year, type: integer, ask: "What year is it?"}
  - {name: jobs, about: work to be done, many: true, values: [oil change, tire rotation, brakes, alignment, battery, wipers, coolant flush, air filter, spark plugs, inspection], ask: "What does it need?"}
  - {name: drop_off, about: time the car is left, type: time, ask: "What time will you drop it off?"}
  - {name: pick_up, about: time the car is needed back, type: time, ask: "When do you need it back?"}
  - {name: waiting, about: customer waits in the lobby, values: ["yes", "no"], ask: "Will you be waiting here?"}
goals:
  - {name: schedule_service, about: bring a car in}
  - {name: check_status, about: find out if a car in the shop is ready}
  - {name: get_estimate, about: get a price for some work}
actions:
  - {name: ask_loaner, about: asks for a car to use meanwhile}
turns:
  - {user: "I need to schedule service", did: [schedule_service]}
  - {user: "is my Camry done yet", set: {vehicle: Camry}, did: [check_status]}
  - {user: "how much for brakes + alignment 2016 Ford Escape", set: {year: "2016", vehicle: Ford Escape}, add: {jobs: [brakes, alignment]}, did: [get_estimate]}
  - {asked: vehicle, user: "Subaru Outback", set: {vehicle: Subaru Outback}}
  - {asked: vehicle, user: "Mazda 3, 2019, just needs the oil done", set: {vehicle: Mazda 3, year: "2019"}, add: {jobs: [oil change]}}
  - {asked: year, state: {vehicle: Honda Fit}, user: "2012", set: {year: "2012"}}
  - {asked: year, state: {vehicle: Honda Fit}, user: "not sure, I bought it used in 2020"}
  - {asked: jobs, state: {vehicle: Honda Fit, year: "2012"}, user: "a new transmission"}
  - {asked: jobs, state: {vehicle: Honda Fit, year: "2012"}, user: "title says 2013, my bad", set: {year: "2013"}}
  - {asked: drop_off, state: {vehicle: Kia Soul, year: "2018", jobs: [oil change, wipers]}, user: "skip the wipers I'll do those myself, but rotate the tires", remove: {jobs: [wipers]}, add: {jobs: [tire rotation]}}
  - {asked: drop_off, state: {vehicle: Kia Soul, year: "2018", jobs: [battery]}, user: "need it by 4, can leave it at 7:30", set: {pick_up: "4", drop_off: "7:30"}}
  - {asked: drop_off, state: {vehicle: Kia Soul, year: "2018", jobs: [battery]}, user: "8am", set: {drop_off: 8am}}
  - {asked: pick_up, state: {vehicle: Kia Soul, year: "2018", jobs: [battery], drop_off: 8am}, user: "Noon, and I'll sit in the lobby with my laptop till then.", set: {pick_up: Noon, waiting: "yes"}}
  - {asked: waiting, state: {vehicle: Kia Soul, year: "2018", jobs: [brakes], drop_off: 8am, pick_up: 5pm}, user: "nope", set: {waiting: "no"}}
  - {asked: waiting, state: {vehicle: Kia Soul, year: "2018", jobs: [brakes], drop_off: 8am, pick_up: 5pm}, user: "can't, gotta work. y'all have anything I could drive for the day?", set: {waiting: "no"}, did: [ask_loaner]}
  - {asked: waiting, state: {vehicle: Kia Soul, year: "2018", jobs: [brakes], drop_off: 8am, pick_up: 5pm}, user: "I won't get there till 9am come to think of it", set: {drop_off: 9am}}
  - {system: "We have 7:15, 9:45 or 1:30 for drop-off.", state: {vehicle: Jeep Compass, year: "2021", jobs: [inspection]}, user: "middle one", take: {drop_off: "9:45"}}
  - {system: "Brakes on the Kia Soul, 8am to 5pm. Confirm?", state: {vehicle: Kia Soul, year: "2018", jobs: [brakes], drop_off: 8am, pick_up: 5pm, waiting: "no"}, user: "you betcha", did: [affirm]}
  - {system: "Brakes on the Kia Soul, 8am to 5pm. Confirm?", state: {vehicle: Kia Soul, year: "2018", jobs: [brakes], drop_off: 8am, pick_up: 5pm, waiting: "no"}, user: "sure, assuming my paycheck clears, I'll let you know"}
  - {system: "You're all set.", user: "thanks have a good one", did: [thank, goodbye]}
---
task: Help a knitter choose yarn
slots:
  - {name: project, about: "what is being knitted", ask: "What are you making?"}
  - {name: main_colour, about: "main colour", ask: "Main colour?"}
  - {name: contrast_colour, about: "second colour, for stripes or edging", ask: "And the contrast colour?"}
  - {name: fibre, about: "what the yarn is made of", values: [wool, cotton, alpaca, acrylic, silk], ask: "Any preferred fibre?"}
  - {name: yarn, about: "the yarn picked from the suggestions"}
  - {name: balls, about: "number of balls", ask: "How many balls?"}
actions:
  - {name: ask_washing, about: "asks how a yarn is washed"}
  - {name: ask_needles, about: "asks which needle size to use"}
turns:
  - {user: "I'm knitting a cardigan.", set: {project: cardigan}}
  - {user: "baby blanket, cotton, cream with sage edging", set: {project: baby blanket, fibre: cotton, main_colour: cream, contrast_colour: sage}}
  - {user: "I'd like mustard stripes on a navy jumper, in something that came off a sheep.", set: {contrast_colour: mustard, main_colour: navy, project: jumper, fibre: wool}}
  - {asked: project, user: "socks", set: {project: socks}}
  - {asked: main_colour, state: {project: hat}, user: "Burnt orange", set: {main_colour: Burnt orange}}
  - {asked: main_colour, state: {project: hat}, user: "she loathes pink, that's all I know"}
  - {asked: main_colour, state: {project: scarf}, user: "grey, alpaca, 4 balls", set: {main_colour: grey, fibre: alpaca, balls: "4"}}
  - {asked: contrast_colour, state: {project: hat, main_colour: teal}, user: "you choose, I'm easy", set: {contrast_colour: dontcare}}
  - {asked: fibre, state: {project: hat, main_colour: teal, contrast_colour: white}, user: "ivory rather than white", set: {contrast_colour: ivory}}
  - {asked: fibre, state: {project: hat, main_colour: teal, contrast_colour: white}, user: "bamboo?"}
  - {asked: fibre, state: {project: shawl, main_colour: plum, contrast_colour: gold}, user: "silk", set: {fibre: silk}}
  - {system: "Fellside DK and Harbour Aran would both suit.", state: {project: jumper, main_colour: navy, fibre: wool}, user: "the former, nine of them", take: {yarn: Fellside DK}, set: {balls: nine}}
  - {system: "Would you like Cloudspun Lace?", state: {project: shawl, main_colour: plum, fibre: alpaca}, user: "Only if it can go in the machine. Can it?", did: [ask_washing]}
  - {system: "Would you like Cloudspun Lace?", state: {project: shawl, main_colour: plum, fibre: alpaca}, user: "yes please", take: {yarn: Cloudspun Lace}, did: [affirm]}
  - {asked: balls, state: {project: jumper, main_colour: navy, fibre: wool, yarn: Fellside DK}, user: "12", set: {balls: "12"}}
  - {asked: balls, state: {project: jumper, main_colour: navy, contrast_colour: red, fibre: wool, yarn: Fellside DK}, user: "drop the second colour, I'll do it plain", clear: [contrast_colour]}
  - {asked: balls, state: {project: jumper, main_colour: navy, fibre: wool, yarn: Fellside DK}, user: "it's turned into a tank top since we started talking", set: {project: tank top}}
  - {system: "6 balls of Harbour Aran in moss. Add to basket?", state: {project: jumper, main_colour: moss, fibre: wool, yarn: Harbour Aran, balls: "6"}, user: "No dear, 8, he has long arms", set: {balls: "8"}, did: [negate]}
  - {system: "It's in your basket.", user: "What size needles do I need?", did: [ask_needles]}
  - {system: "Use 5mm needles.", user: "lovely, thank you", did: [thank]}
