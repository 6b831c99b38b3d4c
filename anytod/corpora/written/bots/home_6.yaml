task: Call out pest control
slots:
  - {name: pest, about: creature, values: [mice, rats, ants, cockroaches, bed bugs, fleas, moths, wasps, termites, silverfish, squirrels], ask: "What's the pest?"}
  - {name: where, about: part of the home affected, ask: "Where have you seen them?"}
  - {name: first_seen, about: when the problem was noticed, ask: "When did you first notice?"}
  - {name: treatment_day, about: when the technician should come, ask: "When can we come?"}
  - {name: pets, about: pets in the home, values: ["yes", "no"], ask: "Do you have pets?"}
actions:
  - {name: ask_safety, about: asks whether the treatment can harm people or pets}
  - {name: unmarked_van, about: wants the visit to be discreet}
  - {name: ask_guarantee, about: asks what happens if the pests return}
turns:
  - {user: "We've got mice", set: {pest: mice}}
  - {user: "roaches, kitchen, since sunday, come tomorrow", set: {pest: cockroaches, where: kitchen, first_seen: sunday, treatment_day: tomorrow}}
  - {user: "Could you come on Saturday? Our two cats have been watching wasps go into the attic since June.", set: {treatment_day: Saturday, pets: "yes", pest: wasps, where: attic, first_seen: June}}
  - {asked: pest, user: "silverfish", set: {pest: silverfish}}
  - {asked: pest, user: "pigeons"}
  - {asked: pest, user: "I thought fleas but no, bed bugs, in the guest room", set: {pest: bed bugs, where: guest room}}
  - {asked: where, state: {pest: ants}, user: "pantry", set: {where: pantry}}
  - {asked: where, state: {pest: mice}, user: "just saw the size of one. those are rats", set: {pest: rats}}
  - {asked: first_seen, state: {pest: ants, where: pantry}, user: "last week", set: {first_seen: last week}}
  - {asked: first_seen, state: {pest: ants, where: pantry}, user: "hard to say really"}
  - {asked: treatment_day, state: {pest: ants, where: pantry, first_seen: Monday}, user: "Thursday, and I'd rather the neighbours didn't see a giant bug on your truck", set: {treatment_day: Thursday}, did: [unmarked_van]}
  - {asked: treatment_day, state: {pest: ants, where: pantry, first_seen: Monday}, user: "the 6th, no pets here", set: {treatment_day: the 6th, pets: "no"}}
  - {asked: pets, state: {pest: rats, where: cellar, first_seen: Monday, treatment_day: Friday}, user: "Yes", set: {pets: "yes"}}
  - {asked: pets, state: {pest: rats, where: cellar, first_seen: Monday, treatment_day: Friday}, user: "can't wait till Friday. Wednesday", set: {treatment_day: Wednesday}}
  - {system: "We have a cancellation today, or else next Tuesday.", state: {pest: rats, where: cellar}, user: "I'll grab the cancellation", take: {treatment_day: today}}
  - {system: "Rats in the cellar, Friday. Book it?", state: {pest: rats, where: cellar, first_seen: Monday, treatment_day: Friday, pets: "yes"}, user: "ok unless the bait could make the dog ill, could it", did: [ask_safety]}
  - {system: "Rats in the cellar, Friday. Book it?", state: {pest: rats, where: cellar, first_seen: Monday, treatment_day: Friday, pets: "yes"}, user: "god yes get them out", did: [affirm]}
  - {system: "Booked.", user: "What if they come back?", did: [ask_guarantee]}
  - {system: "Do you want a yearly plan?", user: "Not interested", did: [negate]}
  - {system: "See you Friday.", user: "ok bye", did: [goodbye]}
---
task: Find a spare part for a car
slots:
  - {name: part, about: "The component the customer needs", ask: "Which part?"}
  - {name: car, about: "The make and model it has to fit", ask: "For which car?"}
  - {name: year, about: "The year the car was built", type: integer, ask: "Which year?"}
  - {name: side, about: "The side of the car it goes on", values: [left, right], ask: "Left or right?"}
  - {name: condition, about: "Whether it should be new or second-hand", values: [new, used, reconditioned], ask: "New, used or reconditioned?"}
  - {name: seller, about: "The supplier the customer chooses to buy from"}
goals:
  - {name: find_part, about: "The customer wants to search for a part"}
  - {name: return_part, about: "The customer wants to send back a part"}
  - {name: track_order, about: "The customer wants to know where an order is"}
actions:
  - {name: ask_photo, about: "The customer wants to see a picture of the part"}
turns:
  - {user: "I'm looking for a part", did: [find_part]}
  - {user: "need left headlight 2011 Corolla used", set: {side: left, part: headlight, year: "2011", car: Corolla, condition: used}, did: [find_part]}
  - {user: "The alternator you sent doesn't fit my Astra, so it's coming back to you.", set: {part: alternator, car: Astra}, did: [return_part]}
  - {user: "paid nine days ago and still nothing on the doormat", did: [track_order]}
  - {asked: part, user: "wing mirror", set: {part: wing mirror}}
  - {asked: part, user: "the thingy. I've ruled out the battery"}
  - {asked: car, state: {part: tail light}, user: "VW Polo", set: {car: VW Polo}}
  - {asked: car, state: {part: tail light}, user: "09 hilux, rh", set: {year: "09", car: hilux, side: right}}
  - {asked: year, state: {part: tail light, car: VW Polo}, user: "2015", set: {year: "2015"}}
  - {asked: year, state: {part: tail light, car: VW Polo}, user: "Golf sorry, the Polo's my daughter's", set: {car: Golf}}
  - {asked: side, state: {part: tail light, car: VW Polo, year: "2015"}, user: "right, and brand new please", set: {side: right, condition: new}}
  - {asked: side, state: {part: tail light, car: VW Polo, year: "2015"}, user: "I left my notes in the glovebox, one sec"}
  - {asked: condition, state: {part: tail light, car: VW Polo, year: "2015", side: left}, user: "don't care so long as it works", set: {condition: dontcare}}
  - {asked: condition, state: {part: tail light, car: VW Polo, year: "2015", side: left}, user: "other side actually", set: {side: right}}
  - {system: "Baxter Salvage has one for £30 in a week. Partline has one for £44 tomorrow.", state: {part: tail light, car: VW Polo, year: "2015", side: left, condition: used}, user: "the fast one", take: {seller: Partline}}
  - {system: "Baxter Salvage has one for £30. Buy it?", state: {part: tail light, car: VW Polo, year: "2015", side: left, condition: used}, user: "likely, but let me see it first", did: [ask_photo]}
  - {system: "Baxter Salvage has one for £30. Buy it?", state: {part: tail light, car: VW Polo, year: "2015", side: left, condition: used}, user: "at that price, bite their hand off", take: {seller: Baxter Salvage}, did: [affirm]}
  - {system: "A used starter motor for a 2015 Polo?", state: {part: starter motor, car: Polo, year: "2015", condition: used}, user: "No, recon", set: {condition: reconditioned}, did: [negate]}
  - {system: "Shall I search now?", state: {part: radiator, car: Clio, year: "2018"}, user: "Yep", did: [affirm]}
  - {system: "It's ordered.", user: "cheers pal", did: [thank]}
---
task: Book regular lawn mowing
slots:
  - {name: address, about: street address, ask: "What's the address?"}
  - {name: frequency, about: how often, values: [weekly, every two weeks, monthly, one time], ask: "How often?"}
  - {name: first_cut, about: first visit, type: date, ask: "When should we start?"}
  - {name: add_ons, about: extra yard work, many: true, values: [edging, weeding, leaf removal, hedge trimming, fertilizing], ask: "Any extras?"}
  - {name: gate_code, about: code for the side gate}
actions:
  - {name: skip_visit, about: miss out the next cut}
  - {name: ask_rate, about: price per visit}
turns:
  - {user: "Hey there, I need my lawn mowed"}
  - {user: "418 Birch Ave, biweekly, start May 2, gate 3390", set: {address: "418 Birch Ave", frequency: every two weeks, first_cut: May 2, gate_code: "3390"}}
  - {user: "Just the once, this Friday, and please rake up the leaves while you're here.", set: {frequency: one time, first_cut: this Friday}, add: {add_ons: [leaf removal]}}
  - {user: "grass hasn't grown an inch, don't bother coming this week", did: [skip_visit]}
  - {asked: address, user: "77 Coral Dr", set: {address: "77 Coral Dr"}}
  - {asked: address, user: "you already do the Hendersons at 81 Coral Dr, they love you"}
  - {asked: frequency, state: {address: "77 Coral Dr"}, user: "weekly", set: {frequency: weekly}}
  - {asked: frequency, state: {address: "77 Coral Dr"}, user: "twice a week"}
  - {asked: frequency, state: {address: "77 Coral Dr"}, user: "from monday, once a month", set: {first_cut: monday, frequency: monthly}}
  - {asked: first_cut, state: {address: "77 Coral Dr", frequency: weekly}, user: "April 15", set: {first_cut: April 15}}
  - {asked: first_cut, state: {address: "77 Coral Dr", frequency: weekly}, user: "every other week is plenty on reflection", set: {frequency: every two weeks}}
  - {asked: add_ons, state: {address: "77 Coral Dr", frequency: weekly, first_cut: April 15}, user: "edging", add: {add_ons: [edging]}}
  - {asked: add_ons, state: {address: "77 Coral Dr", frequency: weekly, first_cut: April 15}, user: "hedges and weeds but no fertilizer. you'll need 1148 for the gate", add: {add_ons: [hedge trimming, weeding]}, set: {gate_code: "1148"}}
  - {system: "Added.", state: {address: "77 Coral Dr", add_ons: [edging, weeding]}, user: "my kid can pull weeds for free, take that off", remove: {add_ons: [weeding]}}
  - {system: "Added.", state: {address: "77 Coral Dr", gate_code: "1148"}, user: "oops we changed it to 2259", set: {gate_code: "2259"}}
  - {system: "The crew is in your area on April 9. Start then?", state: {address: "77 Coral Dr", frequency: weekly}, user: "suits me", take: {first_cut: April 9}, did: [affirm]}
  - {system: "Weekly at 77 Coral Dr from April 15. Good?", state: {address: "77 Coral Dr", frequency: weekly, first_cut: April 15}, user: "well that depends what you charge", did: [ask_rate]}
  - {system: "Weekly at 77 Coral Dr from April 15. Good?", state: {address: "77 Coral Dr", frequency: weekly, first_cut: April 15}, user: "uh-uh, 77 Coral Ct", set: {address: "77 Coral Ct"}, did: [negate]}
  - {system: "Weekly at 77 Coral Dr from April 15. Good?", state: {address: "77 Coral Dr", frequency: weekly, first_cut: April 15}, user: "Good", did: [affirm]}
  - {system: "You're on the schedule.", user: "thanks a bunch", did: [thank]}
---
task: Give final meter readings when moving out
slots:
  - {name: account, about: customer account number, ask: "What's your account number?"}
  - {name: gas_reading, about: figure on the gas meter, type: integer, ask: "What does the gas meter say?"}
  - {name: electric_reading, about: figure on the electricity meter, type: integer, ask: "And the electricity meter?"}
  - {name: leaving_date, about: last day at the property, type: date, ask: "When do you leave?"}
  - {name: final_bill_email, about: where the closing bill goes, type: email, ask: "Where should the final bill go?"}
actions:
  - {name: meter_help, about: cannot find or read a meter}
  - {name: ask_credit, about: asks about getting back money they have overpaid}
  - {name: take_supply, about: wants to stay with the supplier at the new home}
turns:
  - {user: "Hi, I'm moving out"}
  - {user: "elec 40412 gas 7731 leaving 31st", set: {electric_reading: "40412", gas_reading: "7731", leaving_date: 31st}}
  - {user: "We hand the keys back on 12 January, the account is A-5520918 and the last bill can go to mo.ali@example.com.", set: {leaving_date: "12 January", account: A-5520918, final_bill_email: mo.ali@example.com}}
  - {asked: account, user: "90017734", set: {account: "90017734"}}
  - {asked: account, user: "all I can see on this letter is your phone number 0808 157 0142"}
  - {asked: gas_reading, state: {account: "90017734"}, user: "02958", set: {gas_reading: "02958"}}
  - {asked: gas_reading, state: {account: "90017734"}, user: "I'm at the electric one first, that's 66120", set: {electric_reading: "66120"}}
  - {asked: gas_reading, state: {account: "90017734"}, user: "it's got little clock faces going opposite ways??", did: [meter_help]}
  - {asked: gas_reading, state: {account: "90017734"}, user: "4410 and the other one's 28007", set: {gas_reading: "4410", electric_reading: "28007"}}
  - {asked: electric_reading, state: {account: "90017734", gas_reading: "4410"}, user: "31586", set: {electric_reading: "31586"}}
  - {asked: electric_reading, state: {account: "90017734", gas_reading: "4410"}, user: "it was 30900 back at Easter, not looked today yet"}
  - {asked: leaving_date, state: {account: "90017734", gas_reading: "4410", electric_reading: "31586"}, user: "misread a digit, 31536", set: {electric_reading: "31536"}}
  - {asked: leaving_date, state: {account: "90017734", gas_reading: "4410", electric_reading: "31586"}, user: "Sunday", set: {leaving_date: Sunday}}
  - {asked: leaving_date, state: {account: "90017734", gas_reading: "4410", electric_reading: "31586"}, user: "wipe the gas one, that was next door's meter", clear: [gas_reading]}
  - {asked: final_bill_email, state: {account: "90017734", gas_reading: "4410", electric_reading: "31586", leaving_date: Sunday}, user: "b.quinn@example.com, and we leave Saturday now", set: {final_bill_email: b.quinn@example.com, leaving_date: Saturday}}
  - {system: "Gas 4410, electricity 31586, leaving Sunday. Close the account?", state: {account: "90017734", gas_reading: "4410", electric_reading: "31586", leaving_date: Sunday, final_bill_email: b.quinn@example.com}, user: "not until I know I'm getting my £200 overpayment back. will I?", did: [ask_credit]}
  - {system: "Gas 4410, electricity 31586, leaving Sunday. Close the account?", state: {account: "90017734", gas_reading: "4410", electric_reading: "31586", leaving_date: Sunday, final_bill_email: b.quinn@example.com}, user: "matches my photos, go ahead", did: [affirm]}
  - {system: "Is gas 4410 right?", state: {gas_reading: "4410"}, user: "No", did: [negate]}
  - {system: "The account will close.", user: "Can I stay with you at my new house?", did: [take_supply]}
  - {system: "All done.", user: "Thank you, bye", did: [thank, goodbye]}
---
task: Suggest a cocktail to mix at home
slots:
  - {name: spirit, about: base, values: [gin, vodka, rum, tequila, whisky, brandy], ask: "Which spirit?"}
  - {name: taste, about: flavour, values: [sweet, sour, bitter, dry], ask: "Sweet, sour, bitter or dry?"}
  - {name: mixers, about: other bottles and fruit in the house, many: true, ask: "What else have you got?"}
  - {name: drink, about: cocktail chosen}
  - {name: glasses, about: how many to make, type: integer, ask: "How many glasses?"}
actions:
  - {name: method, about: how to make it}
  - {name: alcohol_free, about: wants a version without alcohol}
  - {name: something_different, about: another idea}
turns:
  - {user: "something with gin", set: {spirit: gin}}
  - {user: "rum, sour, got limes n mint, 4 glasses", set: {spirit: rum, taste: sour, glasses: "4"}, add: {mixers: [limes, mint]}}
  - {user: "How do I make a negroni for two?", set: {drink: negroni, glasses: two}, did: [method]}
  - {asked: spirit, user: "Vodka", set: {spirit: vodka}}
  - {asked: spirit, user: "absinthe"}
  - {asked: spirit, user: "There's half a bottle of scotch and I've a terrible sweet tooth.", set: {spirit: whisky, taste: sweet}}
  - {asked: taste, state: {spirit: gin}, user: "dry", set: {taste: dry}}
  - {asked: taste, state: {spirit: gin}, user: "someone's finished the gin. tequila then", set: {spirit: tequila}}
  - {asked: mixers, state: {spirit: vodka, taste: sweet}, user: "orange juice, grenadine", add: {mixers: [orange juice, grenadine]}}
  - {asked: mixers, state: {spirit: vodka, taste: sweet}, user: "I meant to buy tonic and forgot"}
  - {system: "Noted.", state: {spirit: gin, mixers: [lemons, soda]}, user: "soda's gone flat, forget it", remove: {mixers: [soda]}}
  - {system: "A gimlet, a Tom Collins or a white lady?", state: {spirit: gin, taste: sour}, user: "the one in the middle", take: {drink: Tom Collins}}
  - {system: "How about a daiquiri?", state: {spirit: rum, taste: sour}, user: "twist my arm", take: {drink: daiquiri}, did: [affirm]}
  - {system: "How about a daiquiri?", state: {spirit: rum, taste: sour}, user: "nah a mojito", set: {drink: mojito}, did: [negate]}
  - {system: "How about a sidecar?", state: {spirit: brandy, taste: sour}, user: "Got any other ideas?", did: [something_different]}
  - {asked: glasses, state: {spirit: rum, drink: mojito}, user: "5", set: {glasses: "5"}}
  - {system: "Scaling for 5.", state: {spirit: rum, drink: mojito, glasses: "5"}, user: "doorbell just went, 7", set: {glasses: "7"}}
  - {system: "Here's the recipe.", state: {drink: mojito}, user: "my sister's driving, can hers be done without the booze", did: [alcohol_free]}
  - {system: "Anything else?", user: "my printer won't connect", did: [off_topic]}
  - {system: "Enjoy.", user: "thank youuu", did: [thank]}
---
task: Track body weight and set a goal
slots:
  - {name: weight_now, about: "What do they weigh today?", ask: "What do you weigh now?"}
  - {name: weight_goal, about: "What would they like to weigh?", ask: "What's your goal weight?"}
  - {name: deadline, about: "By when?", type: date, ask: "By when?"}
  - {name: activity, about: "How active are they?", values: [sedentary, light, active, very active], ask: "How active are you?"}
goals:
  - {name: weigh_in, about: "Are they recording today's weight?"}
  - {name: set_goal, about: "Are they setting up a new goal?"}
actions:
  - {name: show_chart, about: "Do they want to see the trend?"}
  - {name: ask_calories, about: "Are they asking how much to eat?"}
turns:
  - {user: "I want to set a goal", did: [set_goal]}
  - {user: "weigh in 81.4kg", set: {weight_now: 81.4kg}, did: [weigh_in]}
  - {user: "new goal: 170 lbs by June, currently 192 lbs", set: {weight_goal: "170 lbs", deadline: June, weight_now: "192 lbs"}, did: [set_goal]}
  - {user: "show me the chart", did: [show_chart]}
  - {asked: weight_now, user: "13 stone 2", set: {weight_now: "13 stone 2"}}
  - {asked: weight_now, user: "I was 70kg at uni, haven't dared get on the scales since"}
  - {asked: weight_now, user: "I'd like to get up to 68 kg, as I'm only 61 kg after being ill.", set: {weight_goal: "68 kg", weight_now: "61 kg"}}
  - {asked: weight_goal, state: {weight_now: 74kg}, user: "just stay where I am", take: {weight_goal: 74kg}}
  - {asked: weight_goal, state: {weight_now: 95kg}, user: "85kg", set: {weight_goal: 85kg}}
  - {asked: weight_goal, state: {weight_now: 95kg}, user: "88, end of September, desk job and sofa", set: {weight_goal: "88", deadline: end of September, activity: sedentary}}
  - {asked: deadline, state: {weight_now: 95kg, weight_goal: 85kg}, user: "1 December", set: {deadline: "1 December"}}
  - {asked: deadline, state: {weight_now: 95kg, weight_goal: 85kg}, user: "had my boots on, it's 93.5kg", set: {weight_now: 93.5kg}}
  - {asked: deadline, state: {weight_now: 95kg, weight_goal: 85kg}, user: "however long it takes", set: {deadline: dontcare}}
  - {asked: activity, state: {weight_now: 95kg, weight_goal: 85kg, deadline: March}, user: "light", set: {activity: light}}
  - {asked: activity, state: {weight_now: 95kg, weight_goal: 85kg, deadline: March}, user: "my husband's very active, does that count"}
  - {asked: activity, state: {weight_now: 95kg, weight_goal: 85kg, deadline: March}, user: "active. push it back to May though", set: {activity: active, deadline: May}}
  - {system: "From 95kg to 85kg by March. Set it?", state: {weight_now: 95kg, weight_goal: 85kg, deadline: March, activity: light}, user: "no time like the present, yes", did: [affirm]}
  - {system: "From 95kg to 85kg by March. Set it?", state: {weight_now: 95kg, weight_goal: 85kg, deadline: March, activity: light}, user: "hmm no, too ambitious. 89kg", set: {weight_goal: 89kg}, did: [negate]}
  - {system: "Goal set.", user: "so what does that leave me to eat each day", did: [ask_calories]}
  - {system: "About 2,000 calories.", user: "ok ty bye", did: [thank, goodbye]}
---
task: Get clothes altered or mended
slots:
  - {name: garment, about: item of clothing, ask: "What's the garment?"}
  - {name: job, about: alteration, values: [hem, take in, let out, new zip, patch, reline], ask: "What needs doing?"}
  - {name: by_how_much, about: amount to change it by, ask: "By how much?"}
  - {name: fitting_day, about: day they come in to be pinned, type: date, ask: "When can you come for a fitting?"}
  - {name: needed_by, about: day it must be finished, type: date, ask: "When do you need it by?"}
actions:
  - {name: ask_express, about: asks about a rush service}
  - {name: ask_price, about: asks the price}
turns:
  - {user: "Can you alter a bridesmaid dress?", set: {garment: bridesmaid dress}}
  - {user: "jeans hem 3cm by fri", set: {garment: jeans, job: hem, by_how_much: 3cm, needed_by: fri}}
  - {user: "I must have my waistcoat for the 20th and it no longer buttons, so it needs making roomier; I could pop in on the 11th.", set: {garment: waistcoat, needed_by: the 20th, job: let out, fitting_day: the 11th}}
  - {asked: garment, user: "wool coat", set: {garment: wool coat}}
  - {asked: garment, user: "skirt, zipper's bust", set: {garment: skirt, job: new zip}}
  - {asked: job, state: {garment: wool coat}, user: "reline", set: {job: reline}}
  - {asked: job, state: {garment: wool coat}, user: "dye it navy"}
  - {asked: by_how_much, state: {garment: trousers, job: take in}, user: "two inches", set: {by_how_much: two inches}}
  - {asked: by_how_much, state: {garment: trousers, job: take in}, user: "not sure, I've lost 9 kilos since I bought them"}
  - {asked: fitting_day, state: {garment: trousers, job: hem, by_how_much: 4cm}, user: "with heels on it's only 2cm", set: {by_how_much: 2cm}}
  - {asked: fitting_day, state: {garment: trousers, job: hem, by_how_much: 4cm}, user: "Monday", set: {fitting_day: Monday}}
  - {asked: fitting_day, state: {garment: trousers, job: hem, by_how_much: 4cm}, user: "need them sat, can come tues", set: {needed_by: sat, fitting_day: tues}}
  - {asked: needed_by, state: {garment: trousers, job: hem, by_how_much: 4cm, fitting_day: Monday}, user: "that very day. can I pay extra to jump the queue?", take: {needed_by: Monday}, did: [ask_express]}
  - {asked: needed_by, state: {garment: trousers, job: hem, by_how_much: 4cm, fitting_day: Monday}, user: "no hurry at all, whenever", set: {needed_by: dontcare}}
  - {system: "Noted.", state: {garment: blazer, job: take in, fitting_day: Monday, needed_by: Friday}, user: "ah Monday's a bank holiday, Tuesday then", set: {fitting_day: Tuesday}}
  - {system: "Blazer taken in by Friday. Shall I write the ticket?", state: {garment: blazer, job: take in, by_how_much: "1 inch", fitting_day: Monday, needed_by: Friday}, user: "if you'd be so kind", did: [affirm]}
  - {system: "Blazer taken in by Friday. Shall I write the ticket?", state: {garment: blazer, job: take in, by_how_much: "1 inch", fitting_day: Monday, needed_by: Friday}, user: "yes, well, Thursday really", set: {needed_by: Thursday}}
  - {system: "Ticket written.", user: "How much will it be?", did: [ask_price]}
  - {system: "Shall I press it too?", user: "no", did: [negate]}
  - {system: "See you Monday.", user: "Thanks so much", did: [thank]}
---
task: Choose a telescope
slots:
  - {name: targets, about: what the user mostly wants to look at, values: [moon, planets, galaxies], ask: "What do you most want to see?"}
  - {name: budget, about: upper price limit, type: money, ask: "Budget?"}
  - {name: portable, about: must it be easy to carry, values: ["yes", "no"], ask: "Does it need to be portable?"}
  - {name: scope, about: the telescope selected}
actions:
  - {name: explain_term, about: user asks what a technical word means}
  - {name: save_for_later, about: user wants to bookmark a suggestion without buying}
  - {name: alternatives, about: user wants to see others}
turns:
  - {user: "good evening"}
  - {user: "planets $400 portable", set: {targets: planets, budget: "$400", portable: "yes"}}
  - {user: "It'll live permanently in the shed so weight is no issue, and I've saved £900 to finally see Andromeda and its like.", set: {portable: "no", budget: "£900", targets: galaxies}}
  - {asked: targets, user: "the moon", set: {targets: moon}}
  - {asked: targets, user: "Saturn and Jupiter, 250 euro max", set: {targets: planets, budget: "250 euro"}}
  - {asked: targets, user: "ships out in the bay"}
  - {asked: budget, state: {targets: moon}, user: "200", set: {budget: "200"}}
  - {asked: budget, state: {targets: moon}, user: "I saw one for $3000 and nearly fainted"}
  - {asked: budget, state: {targets: moon}, user: "$350 and it has to fit in a backpack", set: {budget: "$350", portable: "yes"}}
  - {asked: portable, state: {targets: moon, budget: "$350"}, user: "not really", set: {portable: "no"}}
  - {asked: portable, state: {targets: moon, budget: "$350"}, user: "typo above, $250", set: {budget: "$250"}}
  - {system: "A) Lyra 90 refractor B) Vega 130 reflector C) Orbit 8 Dobsonian", state: {targets: planets, budget: "$500", portable: "no"}, user: "B", take: {scope: Vega 130}}
  - {system: "A) Lyra 90 refractor B) Vega 130 reflector C) Orbit 8 Dobsonian", state: {targets: planets, budget: "$500", portable: "no"}, user: "what on earth is a Dobsonian", did: [explain_term]}
  - {system: "The Lyra 90 is light. The Orbit 8 shows more but weighs 20 kg.", state: {targets: planets, budget: "$500"}, user: "I'll suffer the heavy one", take: {scope: Orbit 8}}
  - {system: "Noted, the Orbit 8.", state: {targets: planets, budget: "$500", scope: Orbit 8}, user: "my back says otherwise. Lyra 90", set: {scope: Lyra 90}}
  - {system: "Buy the Lyra 90?", state: {targets: planets, budget: "$500", portable: "yes", scope: Lyra 90}, user: "love it, come payday. keep it on a wishlist for me", did: [save_for_later]}
  - {system: "Buy the Lyra 90?", state: {targets: planets, budget: "$500", portable: "yes", scope: Lyra 90}, user: "without a doubt", did: [affirm]}
  - {system: "Interested in the Vega 130?", state: {targets: moon, budget: "$300"}, user: "No. Show me others.", did: [negate, alternatives]}
  - {system: "Anything else?", user: "recommend a good shampoo", did: [off_topic]}
  - {system: "Clear skies!", user: "thanks, bye", did: [thank, goodbye]}
---
task: Set up alerts on a video doorbell and cameras
slots:
  - {name: camera, about: which camera, ask: "Which camera?"}
  - {name: triggers, about: what sets off an alert, many: true, values: [people, parcels, vehicles, animals], ask: "What should I alert you about?"}
  - {name: quiet_from, about: start of the period without alerts, type: time, ask: "Quiet hours from?"}
  - {name: quiet_to, about: end of the period without alerts, type: time, ask: "Until?"}
  - {name: keep_for, about: how long clips are stored, type: duration, ask: "How long should I keep clips?"}
goals:
  - {name: configure_alerts, about: change notification settings}
  - {name: live_view, about: watch a camera now}
actions:
  - {name: delete_clips, about: erase recordings}
  - {name: ask_privacy, about: asks who else can see the footage}
turns:
  - {user: "change my alert settings", did: [configure_alerts]}
  - {user: "show me the driveway", set: {camera: driveway}, did: [live_view]}
  - {user: "set up porch alerts: people + packages, quiet 11pm-6am", set: {camera: porch, quiet_from: 11pm, quiet_to: 6am}, add: {triggers: [people, parcels]}, did: [configure_alerts]}
  - {asked: camera, user: "side gate", set: {camera: side gate}}
  - {asked: camera, user: "backyard, animals, keep 14 days", set: {camera: backyard, keep_for: "14 days"}, add: {triggers: [animals]}}
  - {asked: triggers, state: {camera: porch}, user: "people", add: {triggers: [people]}}
  - {asked: triggers, state: {camera: porch}, user: "smoke"}
  - {asked: quiet_from, state: {camera: porch, triggers: [people, animals]}, user: "if I get one more ping about next door's cat I'll scream, turn those off", remove: {triggers: [animals]}}
  - {asked: quiet_from, state: {camera: porch, triggers: [people]}, user: "22:30", set: {quiet_from: "22:30"}}
  - {asked: quiet_from, state: {camera: porch, triggers: [people]}, user: "I work nights, so nothing until 3pm once I turn in at 8am.", set: {quiet_to: 3pm, quiet_from: 8am}}
  - {asked: quiet_to, state: {camera: porch, triggers: [people], quiet_from: 10pm}, user: "7", set: {quiet_to: "7"}}
  - {asked: quiet_to, state: {camera: porch, triggers: [people], quiet_from: 10pm}, user: "start it at midnight instead", set: {quiet_from: midnight}}
  - {asked: quiet_to, state: {camera: porch, triggers: [people], quiet_from: 10pm}, user: "6:30am, clips for a month", set: {quiet_to: "6:30am", keep_for: a month}}
  - {asked: keep_for, state: {camera: porch, quiet_from: 10pm, quiet_to: 7am}, user: "get rid of the quiet hours altogether", clear: [quiet_from, quiet_to]}
  - {asked: keep_for, state: {camera: porch, quiet_from: 10pm, quiet_to: 7am}, user: "my old system did 3 days and deleted things I needed"}
  - {asked: keep_for, state: {camera: porch, quiet_from: 10pm, quiet_to: 7am}, user: "all this is for the garage cam btw not the porch", set: {camera: garage}}
  - {system: "Porch: people only, clips kept 30 days. Apply?", state: {camera: porch, triggers: [people], quiet_from: 10pm, quiet_to: 7am, keep_for: "30 days"}, user: "sure, as long as your staff can't watch it. can they?", did: [ask_privacy]}
  - {system: "Porch: people only, clips kept 30 days. Apply?", state: {camera: porch, triggers: [people], quiet_from: 10pm, quiet_to: 7am, keep_for: "30 days"}, user: "apply away", did: [affirm]}
  - {system: "Applied.", user: "Delete all my recordings", did: [delete_clips]}
  - {system: "Done.", user: "thanks", did: [thank]}
---
task: Pick a name for a sourdough starter or a houseplant
slots:
  - {name: tone, about: mood of the name, values: [punny, dignified, cute], ask: "Punny, dignified or cute?"}
  - {name: chosen_name, about: the name the user settles on}
  - {name: initial, about: letter it should start with, ask: "Any particular first letter?"}
actions:
  - {name: more_names, about: wants further ideas}
  - {name: explain_joke, about: does not get a name and asks why}
  - {name: print_label, about: wants a label for the jar or pot}
turns:
  - {user: "help me name my starter"}
  - {user: "cute, starting with B", set: {tone: cute, initial: B}}
  - {user: "I'd like something stately that begins with an H, as befits a fern of his years.", set: {tone: dignified, initial: H}}
  - {user: "she's called Doris, print me a label", set: {chosen_name: Doris}, did: [print_label]}
  - {asked: tone, user: "punny", set: {tone: punny}}
  - {asked: tone, user: "terrifying"}
  - {asked: tone, user: "M, groan-worthy wordplay", set: {initial: M, tone: punny}}
  - {asked: initial, state: {tone: cute}, user: "P", set: {initial: P}}
  - {asked: initial, state: {tone: cute}, user: "any letter", set: {initial: dontcare}}
  - {asked: initial, state: {tone: cute}, user: "the last one was Kevin and he went mouldy"}
  - {system: "Let me think.", state: {tone: cute, initial: P}, user: "no wait, T", set: {initial: T}}
  - {system: "Crumbelina, Sir Rise-a-lot, Yeastopher or Loafie?", state: {tone: punny}, user: "hahaha the third", take: {chosen_name: Yeastopher}}
  - {system: "Crumbelina, Sir Rise-a-lot, Yeastopher or Loafie?", state: {tone: punny}, user: "Loafie", set: {chosen_name: Loafie}}
  - {system: "Crumbelina, Sir Rise-a-lot, Yeastopher or Loafie?", state: {tone: punny}, user: "I don't get the first one", did: [explain_joke]}
  - {system: "Bartholomew or Beatrice?", state: {tone: dignified, initial: B}, user: "the latter", take: {chosen_name: Beatrice}}
  - {system: "What about Pip?", state: {tone: cute, initial: P}, user: "aww that's the one", take: {chosen_name: Pip}, did: [affirm]}
  - {system: "What about Pip?", state: {tone: cute, initial: P}, user: "can't, that's the dog. more please", did: [negate, more_names]}
  - {system: "What about Pip?", state: {tone: cute, initial: P}, user: "it's not bad, I'll sleep on it"}
  - {system: "Beatrice it is.", state: {tone: dignified, initial: B, chosen_name: Beatrice}, user: "Beatrix, with an x", set: {chosen_name: Beatrix}}
  - {system: "Long may she thrive.", user: "ha thanks", did: [thank]}
