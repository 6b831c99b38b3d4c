task: Order records from a high school registrar
slots:
  - {name: record, about: document wanted, values: [transcript, diploma copy, enrollment letter, immunization record, attendance record], ask: "Which record do you need?"}
  - {name: delivery, about: how it is sent, values: [mail, email, fax, pickup], ask: "Mail, email, fax or pickup?"}
  - {name: name_then, about: last name while at the school, ask: "What was your last name as a student?"}
  - {name: name_now, about: last name today, ask: "What's your last name now?"}
  - {name: class_year, about: year of graduation, ask: "What year did you graduate?"}
  - {name: rush, about: whether to expedite, values: ["yes", "no"], ask: "Do you want rush processing?"}
goals:
  - {name: order_record, about: user wants a school record}
  - {name: fix_record, about: user wants an error in a record corrected}
  - {name: order_status, about: user wants to know where an earlier order is}
actions:
  - {name: ask_id, about: user asks what identification is needed}
  - {name: ask_fee, about: user asks about the fee}
  - {name: ask_sealed, about: user asks if the copy is official or sealed}
turns:
  - {asked: record, user: "the list of all my classes and grades with my GPA", set: {record: transcript}}
  - {asked: delivery, user: "I'll swing by the front office", set: {delivery: pickup}}
  - {user: "Nursing school needs proof I had my measles shots, can you get me that", set: {record: immunization record}, did: [order_record]}
  - {asked: class_year, user: "2011. A PDF to my inbox is fine", set: {class_year: "2011", delivery: email}}
  - {asked: delivery, user: "USPS", set: {delivery: mail}}
  - {asked: record, user: "my yearbook"}
  - {asked: delivery, user: "people still fax??"}
  - {asked: name_then, user: "I'm Delgado these days, was Whitaker", set: {name_now: Delgado, name_then: Whitaker}}
  - {user: "Need to replace the certificate I got handed at graduation. Boone née Fairley class of 1998", set: {record: diploma copy, name_now: Boone, name_then: Fairley, class_year: "1998"}, did: [order_record]}
  - {asked: name_now, state: {class_year: "2004"}, user: "Nakamura, and it was 2005, I can't count", set: {name_now: Nakamura, class_year: "2005"}}
  - {asked: record, user: "something showing how many days I was absent, faxed, ASAP", set: {record: attendance record, delivery: fax, rush: "yes"}}
  - {asked: class_year, user: "started in 2014, walked in 2018", set: {class_year: "2018"}}
  - {asked: rush, state: {name_then: Olsen, name_now: Pratt}, user: "typo on the maiden name, Olson", set: {name_then: Olson}}
  - {asked: rush, user: "deadline isn't til next spring", set: {rush: "no"}}
  - {asked: delivery, user: "whichever is least work for you", set: {delivery: dontcare}}
  - {user: "you've got me down for a D in algebra and I got a B", did: [fix_record]}
  - {user: "paid 3 wks ago and still nada", did: [order_status]}
  - {asked: name_then, user: "Is Coach Hendricks still there? Man, he was something"}
  - {system: "One transcript by mail for Delgado. Place the order?", state: {record: transcript, delivery: mail, name_now: Delgado}, user: "10-4", did: [affirm]}
  - {system: "I found a Boone, class of 1989. Is that you?", state: {name_now: Boone}, user: "that'd be my uncle", did: [negate]}
---
task: Leave a morning handover note for daycare educators
slots:
  - {name: mood, about: how the child is feeling today, values: [happy, tired, clingy, grumpy, anxious], ask: "How is your child this morning?"}
  - {name: collector, about: who collects, values: [mother, father, grandparent, aunt or uncle, nanny], ask: "Who's collecting today?"}
  - {name: woke_at, about: time the child woke, type: time, ask: "When did they wake up?"}
  - {name: pickup_at, about: time of collection, type: time, ask: "What time is pickup?"}
  - {name: had_breakfast, about: child has eaten breakfast, values: ["yes", "no"], ask: "Have they had breakfast?"}
  - {name: child, about: child, ask: "Which child is this for?"}
actions:
  - {name: ask_menu, about: asks what is for lunch}
  - {name: ask_photo, about: asks to be sent a picture during the day}
  - {name: ask_supplies, about: asks whether nappies or spare clothes are running low}
  - {name: ask_late_fee, about: asks about the charge for late collection}
turns:
  - {asked: mood, user: "yawning her head off, can barely keep her eyes open", set: {mood: tired}}
  - {asked: collector, user: "Nana", set: {collector: grandparent}}
  - {user: "Arlo's a total velcro baby today, won't be put down", set: {child: Arlo, mood: clingy}}
  - {asked: pickup_at, user: "4.30, it'll be my brother", set: {pickup_at: "4.30", collector: aunt or uncle}}
  - {asked: woke_at, state: {collector: mother}, user: "oh not mum today, his dad's on duty", set: {collector: father}}
  - {asked: collector, user: "our next door neighbour"}
  - {asked: mood, user: "not tired for once"}
  - {asked: woke_at, user: "getting her at 5, and she's been up since 5:20", set: {pickup_at: "5", woke_at: "5:20"}}
  - {user: "Mila up 6am full of giggles porridge eaten pickup 3pm", set: {child: Mila, woke_at: 6am, mood: happy, had_breakfast: "yes", pickup_at: 3pm}}
  - {asked: child, user: "Hemi. Got out the wrong side of bed, scowling at everyone. Poppa and Gran are fetching him", set: {child: Hemi, mood: grumpy, collector: grandparent}}
  - {asked: had_breakfast, state: {pickup_at: 4pm}, user: "yep, and I'll be there 4:45 now", set: {had_breakfast: "yes", pickup_at: "4:45"}}
  - {asked: woke_at, user: "my alarm went at 6 but he slept on till 7:15", set: {woke_at: "7:15"}}
  - {asked: child, user: "Ruby's home sick so only Flynn", set: {child: Flynn}}
  - {asked: had_breakfast, user: "it all went on the floor", set: {had_breakfast: "no"}}
  - {asked: had_breakfast, state: {child: Arlo}, user: "two weetbix and half of mine", set: {had_breakfast: "yes"}}
  - {user: "what r they having at midday, and is he ok for pull-ups", did: [ask_menu, ask_supplies]}
  - {asked: mood, user: "really nervous about the new room. flick me a snap once she's settled?", set: {mood: anxious}, did: [ask_photo]}
  - {user: "kia ora team"}
  - {system: "Flynn, pickup at 3pm by his nanny. Send to the room?", state: {child: Flynn, pickup_at: 3pm, collector: nanny}, user: "sweet as", did: [affirm]}
  - {system: "Is pickup at 5pm as usual?", user: "earlier today, 2pm", set: {pickup_at: 2pm}, did: [negate]}
---
task: Sign up at a boxing gym
slots:
  - {name: class, about: "Which class?", values: [fitness, technique, sparring, juniors], ask: "Fitness, technique, sparring or juniors?"}
  - {name: payment, about: "How will they pay?", values: [cash, card, direct debit], ask: "How do you want to pay?"}
  - {name: heard, about: "How did they hear of the gym?", values: [social media, friend, flyer, web search, passing by], ask: "How did you hear about us?"}
  - {name: weight_now, about: "Present weight?", ask: "What do you weigh?"}
  - {name: weight_goal, about: "Target weight?", ask: "What weight do you want to be?"}
  - {name: own_gloves, about: "Do they have gloves?", values: ["yes", "no"], ask: "Got your own gloves?"}
actions:
  - {name: ask_women, about: user asks about women-only sessions}
  - {name: ask_compete, about: user asks about fighting in competitions}
  - {name: ask_contract, about: user asks about a minimum term}
  - {name: ask_timetable, about: user asks when classes run}
  - {name: greet, about: user says hello}
turns:
  - {asked: heard, user: "tiktok", set: {heard: social media}}
  - {asked: class, user: "I wanna get in the ring and trade shots with someone", set: {class: sparring}}
  - {user: "wagwan, its for my 9 year old", set: {class: juniors}, did: [greet]}
  - {asked: weight_now, user: "82kg. my mate Reece trains with you, he put me onto it", set: {weight_now: 82kg, heard: friend}}
  - {asked: payment, user: "notes and coins at the desk", set: {payment: cash}}
  - {asked: heard, user: "on the radio"}
  - {asked: class, user: "does sparring hurt"}
  - {asked: weight_now, user: "need to get to 11 stone from 13 stone", set: {weight_goal: 11 stone, weight_now: 13 stone}}
  - {user: "googled you. just want a sweat and some cardio, paying by visa", set: {heard: web search, class: fitness, payment: card}}
  - {asked: class, user: "footwork and how to jab properly, 170 lbs now 160 lbs goal", set: {class: technique, weight_now: 170 lbs, weight_goal: 160 lbs}}
  - {asked: heard, state: {payment: cash}, user: "leaflet thru the door. and just pull it from my account automatically every month instead", set: {heard: flyer, payment: direct debit}}
  - {asked: weight_now, user: "was 101 kilos at xmas, 94 kilos this morning", set: {weight_now: 94 kilos}}
  - {asked: own_gloves, state: {weight_now: 75kg, weight_goal: 65kg}, user: "65 is unrealistic tbh aim for 69kg", set: {weight_goal: 69kg}}
  - {asked: own_gloves, user: "pair of 14oz Everlasts", set: {own_gloves: "yes"}}
  - {asked: heard, user: "I walk past your door every day. gonna have to borrow gloves btw", set: {heard: passing by, own_gloves: "no"}}
  - {asked: payment, user: "am i locked in for a year", did: [ask_contract]}
  - {user: "is there a night with no blokes, and could I ever get a proper bout", did: [ask_women, ask_compete]}
  - {asked: weight_goal, user: "bruv thats personal"}
  - {system: "Technique class, paying by card. Sign you up?", state: {class: technique, payment: card}, user: "say less", did: [affirm]}
  - {system: "Want to try sparring on your first night?", user: "and get my head knocked off? you're having a laugh", did: [negate]}
---
task: Commission product photography for an online shop
slots:
  - {name: category, about: kind of goods, values: [clothing, food, cosmetics, furniture, electronics, toys], ask: "What do you sell?"}
  - {name: style, about: type of shot, values: [white background, lifestyle, flat lay, 360 spin], ask: "White background, lifestyle, flat lay or 360 spin?"}
  - {name: products, about: number of products, type: integer, ask: "How many products?"}
  - {name: angles, about: images per product, type: integer, ask: "How many images of each?"}
  - {name: brand, about: brand name, ask: "What's the brand?"}
  - {name: return_stock, about: samples should be sent back, values: ["yes", "no"], ask: "Do you want the samples back?"}
  - {name: deadline, about: images due, type: date, ask: "When do you need the images?"}
goals:
  - {name: new_shoot, about: commission new images}
  - {name: reshoot, about: have unsatisfactory images redone}
  - {name: get_invoice, about: obtain an invoice}
actions:
  - {name: ask_rights, about: asks who owns the images or where they can be used}
  - {name: ask_portfolio, about: asks for examples of past work}
  - {name: ask_ship_address, about: asks where to send the samples}
turns:
  - {asked: category, user: "Lipsticks and mascara", set: {category: cosmetics}}
  - {asked: style, user: "laid out on a table and shot from directly above", set: {style: flat lay}}
  - {user: "We're launching a range of hoodies and joggers and need them shot", set: {category: clothing}, did: [new_shoot]}
  - {asked: products, user: "12. Shoppers should be able to drag to rotate them", set: {products: "12", style: 360 spin}}
  - {asked: brand, state: {style: white background}, user: "On reflection, not cut-outs. Show real people using them around the house.", set: {style: lifestyle}}
  - {asked: category, user: "car tyres"}
  - {asked: style, user: "professional looking"}
  - {asked: products, user: "4 views apiece of 35 SKUs", set: {angles: "4", products: "35"}}
  - {user: "Please quote Tumble & Pip for shooting 18 teddies and dolls by 3 October", set: {brand: Tumble & Pip, products: "18", category: toys, deadline: 3 October}, did: [new_shoot]}
  - {asked: brand, user: "Voltic earbuds and chargers white bg 6 pics each", set: {brand: Voltic, category: electronics, style: white background, angles: "6"}}
  - {asked: angles, state: {products: "20"}, user: "three, and the line has grown to 24", set: {angles: three, products: "24"}}
  - {asked: deadline, user: "Site goes live 1 Nov, so we need them in hand 20 Oct", set: {deadline: 20 Oct}}
  - {asked: deadline, state: {products: "5", angles: "5"}, user: "Bump the shots per item to 8", set: {angles: "8"}}
  - {asked: return_stock, state: {category: food}, user: "let your team eat them", set: {return_stock: "no"}}
  - {asked: category, user: "Sofas and armchairs. They're our only prototypes so we can't leave them with you for good.", set: {category: furniture, return_stock: "yes"}}
  - {user: "Half of what you delivered is out of focus. It needs doing again.", did: [reshoot]}
  - {system: "I can set up a new shoot, arrange a reshoot or send an invoice.", user: "the third, for our accountant", did: [get_invoice]}
  - {asked: brand, user: "Could you write the product descriptions too?"}
  - {system: "The earliest we can deliver is 27 Oct. Acceptable?", state: {deadline: 20 Oct}, user: "We can live with that. Are we free to put them on billboards?", take: {deadline: 27 Oct}, did: [affirm, ask_rights]}
  - {system: "35 products at 4 images each. Shall I confirm?", state: {products: "35", angles: "4"}, user: "Agreed in principle, subject to sign-off from finance."}
---
task: Join a stained glass class
slots:
  - {name: motif, about: design on the panel, values: [bird, flower, geometric, landscape, sea creature], ask: "What design would you like?"}
  - {name: colour, about: main colour of the glass, values: [purple, yellow, blue, green, red], ask: "Main colour?"}
  - {name: length, about: length of course, values: [half day, weekend, six weeks], ask: "Half day, weekend or six weeks?"}
  - {name: attendee, about: person taking the class, ask: "Who's attending?"}
  - {name: payer, about: person paying, ask: "Who's paying?"}
  - {name: seated, about: whether they need to work sitting down, values: ["yes", "no"], ask: "Do you need a seat at the bench?"}
actions:
  - {name: ask_lead, about: user asks about lead or fumes}
  - {name: ask_cuts, about: user asks about the risk of cuts}
  - {name: ask_drawing, about: user asks whether they need to be able to draw}
  - {name: ask_parking, about: user asks about parking}
turns:
  - {asked: motif, user: "a kingfisher", set: {motif: bird}}
  - {asked: colour, user: "violet, lilac, that end of things", set: {colour: purple}}
  - {user: "I'd like to make a panel of rolling hills with the sun going down behind", set: {motif: landscape}}
  - {asked: attendee, user: "Glenys Pugh. I can only spare the one morning", set: {attendee: Glenys Pugh, length: half day}}
  - {asked: length, user: "the longest", set: {length: six weeks}}
  - {asked: motif, user: "my dog's face"}
  - {asked: colour, state: {motif: flower}, user: "well I can't abide yellow"}
  - {asked: attendee, user: "It's on me, Alan Birch, as a treat for Sheila Birch", set: {payer: Alan Birch, attendee: Sheila Birch}}
  - {user: "octopus cobalt sat+sun", set: {motif: sea creature, colour: blue, length: weekend}}
  - {asked: motif, user: "triangles and hexagons, mostly crimson", set: {motif: geometric, colour: red}}
  - {asked: payer, state: {motif: bird}, user: "Nuala Finn. And could it be a tulip instead", set: {payer: Nuala Finn, motif: flower}}
  - {asked: attendee, user: "Was going to be Pete but he's chickened out, so Yvonne", set: {attendee: Yvonne}}
  - {asked: length, state: {attendee: Tess Ward, payer: Tess Ward}, user: "bill it to Colin Ward actually", set: {payer: Colin Ward}}
  - {asked: seated, user: "with my hip I can't stand more than five minutes", set: {seated: "yes"}}
  - {asked: colour, user: "I like them all equally. Happy on my feet all day, too", set: {colour: dontcare, seated: "no"}}
  - {user: "I can barely manage a stick man, is that a problem", did: [ask_drawing]}
  - {asked: payer, user: "is the solder smoke bad for asthma? also where do I leave the car", did: [ask_lead, ask_parking]}
  - {user: "shwmae"}
  - {system: "A weekend place for Yvonne. Book it?", state: {attendee: Yvonne, length: weekend}, user: "I don't see why not", did: [affirm]}
  - {system: "There's only a half day left this month. Take that?", state: {length: weekend}, user: "hardly worth the drive, I'll leave it", did: [negate]}
---
task: Log a camper's medication with the camp nurse
slots:
  - {name: form, about: form the medicine takes, values: [tablet, liquid, inhaler, injection, cream, drops], ask: "What form is it in?"}
  - {name: timing, about: when it is given, values: [breakfast, lunch, dinner, bedtime, as needed], ask: "When should it be given?"}
  - {name: camper, about: camper, ask: "Camper's name?"}
  - {name: first_day, about: first day to give it, ask: "From which day?"}
  - {name: last_day, about: last day to give it, ask: "Until which day?"}
  - {name: fridge, about: must be refrigerated, values: ["yes", "no"], ask: "Does it need the fridge?"}
  - {name: phone, about: parent's number, type: phone}
actions:
  - {name: ask_self_carry, about: asks if the child may keep the medicine on them}
  - {name: ask_packaging, about: asks how the medicine must be packed or labelled}
  - {name: ask_missed, about: asks what happens if a dose is missed}
  - {name: talk_to_nurse, about: wants to speak to the nurse}
turns:
  - {asked: form, user: "his blue puffer", set: {form: inhaler}}
  - {asked: timing, user: "right before lights out", set: {timing: bedtime}}
  - {user: "Sadie's bringing an EpiPen", set: {camper: Sadie, form: injection}}
  - {asked: camper, user: "Owen Tremblay, he only takes it when the hay fever flares up", set: {camper: Owen Tremblay, timing: as needed}}
  - {asked: first_day, state: {form: tablet}, user: "he can't swallow pills so we got the syrup", set: {form: liquid}}
  - {asked: form, user: "a patch"}
  - {asked: timing, user: "what time is dinner there?"}
  - {asked: first_day, user: "course ends Thursday, begins Sunday", set: {last_day: Thursday, first_day: Sunday}}
  - {user: "Nia Grant ointment July 3 to July 9, call 555-0163", set: {camper: Nia Grant, form: cream, first_day: July 3, last_day: July 9, phone: 555-0163}}
  - {asked: form, user: "one pill with her morning cereal", set: {form: tablet, timing: breakfast}}
  - {asked: last_day, state: {timing: lunch}, user: "Aug 12, and move it to the evening meal", set: {last_day: Aug 12, timing: dinner}}
  - {asked: camper, user: "Dr. Amin prescribed it for Caleb", set: {camper: Caleb}}
  - {asked: fridge, state: {first_day: Monday, last_day: Friday}, user: "pharmacist says keep going through Saturday", set: {last_day: Saturday}}
  - {asked: fridge, user: "label says store at room temp", set: {fridge: "no"}}
  - {asked: timing, user: "midday meal. it spoils if it isn't kept cold", set: {timing: lunch, fridge: "yes"}}
  - {user: "can it just live in her own backpack", did: [ask_self_carry]}
  - {asked: last_day, user: "is a ziploc ok or does it have to be the pharmacy bottle? honestly I'd like a word with whoever gives it out", did: [ask_packaging, talk_to_nurse]}
  - {asked: form, user: "one minute, it's in the other room"}
  - {system: "Caleb, drops at bedtime. Save this?", state: {camper: Caleb, form: drops, timing: bedtime}, user: "you got it, eh", did: [affirm]}
  - {system: "It's on the nurse's list.", user: "huge weight off, appreciate you. ttyl", did: [thank, goodbye]}
