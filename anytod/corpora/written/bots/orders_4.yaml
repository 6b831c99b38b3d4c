task: Make a personalised picture book for a child
slots:
  - {name: hero, about: name of the child who stars in the story, ask: "What's the child's name?"}
  - {name: sidekick, about: name of the friend or pet who comes along, ask: "Who goes with them?"}
  - {name: giver, about: who the dedication is from, ask: "Who is the book from?"}
  - {name: age, about: the child's age, type: integer, ask: "How old are they?"}
  - {name: story, about: story theme, values: [space, dinosaurs, pirates, under the sea, fairies, jungle, football, trains, dragons, farm], ask: "Which story?"}
  - {name: cover, about: binding, values: [hardback, paperback, board book], ask: "Hardback, paperback or board book?"}
actions:
  - {name: preview, about: user wants to see the pages before buying}
  - {name: ask_languages, about: user asks for other languages}
turns:
  - {user: "It's from Grandpa Lou, for Wren, who is turning 5", set: {giver: Grandpa Lou, hero: Wren, age: "5"}}
  - {asked: story, state: {giver: Grandpa Lou, hero: Wren, age: "5"}, user: "She talks of nothing but rockets and the rings of Saturn", set: {story: space}}
  - {asked: sidekick, state: {giver: Grandpa Lou, hero: Wren, story: space}, user: "Biscuit", set: {sidekick: Biscuit}}
  - {asked: cover, state: {hero: Wren, sidekick: Biscuit, story: space}, user: "Hardback. May I have a peek inside before I part with any money?", set: {cover: hardback}, did: [preview]}
  - {system: "Here's the preview. Wren and Biscuit in space, hardback, from Grandpa Lou. Print it?", state: {giver: Grandpa Lou, hero: Wren, age: "5", sidekick: Biscuit, story: space, cover: hardback}, user: "She never calls me that, come to think of it. I'm Pops", set: {giver: Pops}}
  - {system: "From Pops. Print it?", state: {giver: Pops, hero: Wren, sidekick: Biscuit}, user: "Roll the presses!", did: [affirm]}
  - {system: "It will be with you in a week.", user: "She'll be over the moon. Thank you", did: [thank]}
  - {user: "hola, the book exists also in spanish or only english?", did: [ask_languages]}
  - {system: "Spanish too. What's the child's name?", asked: hero, user: "his cousin Lucia can be the helper but the protagonist is Iker", set: {sidekick: Lucia, hero: Iker}}
  - {asked: age, state: {sidekick: Lucia, hero: Iker}, user: "1", set: {age: "1"}}
  - {asked: cover, state: {hero: Iker, age: "1"}, user: "the one with thick carton pages, he bites everything", set: {cover: board book}}
  - {asked: story, state: {hero: Iker, cover: board book}, user: "superheroes"}
  - {system: "We don't have that one yet, but little ones love the farm story. Shall I use that?", state: {hero: Iker, cover: board book}, user: "vale, why not", take: {story: farm}, did: [affirm]}
  - {asked: giver, state: {hero: Iker, sidekick: Lucia, story: farm}, user: "Is from Tia Marta", set: {giver: Tia Marta}}
  - {system: "Iker and Lucia on the farm, from Tia Marta. Print it?", state: {hero: Iker, sidekick: Lucia, story: farm, giver: Tia Marta, age: "1", cover: board book}, user: "no, the cousin better we write Luci", set: {sidekick: Luci}, did: [negate]}
  - {system: "Iker and Luci. Print it?", state: {hero: Iker, sidekick: Luci}, user: "yes, gracias, adios!", did: [affirm, thank, goodbye]}
  - {user: "Zayn, 7, t-rex mad, paperback", set: {hero: Zayn, age: "7", story: dinosaurs, cover: paperback}}
  - {asked: sidekick, state: {hero: Zayn, age: "7", story: dinosaurs, cover: paperback}, user: "ugh whats his hamster called. texting his mum"}
  - {asked: sidekick, state: {hero: Zayn, age: "7"}, user: "its Nugget", set: {sidekick: Nugget}}
  - {system: "Zayn and Nugget meet the dinosaurs, in paperback. Print it?", state: {hero: Zayn, sidekick: Nugget, story: dinosaurs, cover: paperback}, user: "cute! show me what it looks like first tho", did: [preview]}
---
task: Commission a painted portrait of a pet
slots:
  - {name: pet_name, about: "What is the animal called?", ask: "What's your pet's name?"}
  - {name: client_name, about: "What is the customer called?", ask: "And your name?"}
  - {name: medium, about: "What is it painted or drawn in?", values: [oil, watercolour, pencil, pastel], ask: "Oil, watercolour, pencil or pastel?"}
  - {name: pose, about: "How much of the animal is shown?", values: [head only, full body], ask: "Head only or full body?"}
  - {name: height, about: "How tall is the picture?", ask: "How tall should it be?"}
  - {name: width, about: "How wide is the picture?", ask: "And how wide?"}
goals:
  - {name: commission, about: "Does the user want a new portrait?"}
  - {name: request_revision, about: "Does the user want a change to a portrait in progress?"}
actions:
  - {name: upload_photos, about: "Does the user want to send reference photos?"}
  - {name: ask_price, about: "Is the user asking the cost?"}
  - {name: order_copies, about: "Does the user want extra prints?"}
turns:
  - {user: "We lost our old collie Meg last month and I'd like her painted. I'm Alan Prewitt.", set: {pet_name: Meg, client_name: Alan Prewitt}, did: [commission]}
  - {asked: medium, state: {pet_name: Meg, client_name: Alan Prewitt}, user: "Thick paint on canvas, like the old masters.", set: {medium: oil}}
  - {asked: pose, state: {pet_name: Meg, medium: oil}, user: "Nose to tail. It wouldn't be her without that tail.", set: {pose: full body}}
  - {asked: height, state: {medium: oil, pose: full body}, user: "The gap over the fireplace takes 24 inches across and 18 inches up.", set: {width: 24 inches, height: 18 inches}}
  - {system: "Meg, full body, in oil, 24 inches wide by 18 inches tall. Shall I book the artist?", state: {pet_name: Meg, client_name: Alan Prewitt, medium: oil, pose: full body, width: 24 inches, height: 18 inches}, user: "I forgot the picture rail above it. 16 inches.", set: {height: 16 inches}}
  - {system: "24 inches by 16 inches. Shall I book the artist?", state: {width: 24 inches, height: 16 inches}, user: "Yes. I've dozens of snaps of her, where do I put them?", did: [affirm, upload_photos]}
  - {system: "Here's a link. We're so sorry about Meg.", user: "That means a lot, thank you.", did: [thank]}
  - {user: "saw the draft and his ears are way too big lol he looks like a bat", did: [request_revision]}
  - {asked: client_name, user: "Max Delaney", set: {client_name: Max Delaney}}
  - {asked: pet_name, state: {client_name: Max Delaney}, user: "Oliver", set: {pet_name: Oliver}}
  - {system: "I'll tell the artist about Oliver's ears. Anything else?", state: {client_name: Max Delaney, pet_name: Oliver}, user: "the left one especially"}
  - {system: "Noted.", state: {client_name: Max Delaney, pet_name: Oliver}, user: "great. both my sisters want one for their walls too, can u run a couple off and what would that be", did: [order_copies, ask_price]}
  - {system: "Two prints added, at $30 each.", user: "k ttyl", did: [goodbye]}
  - {user: "Portrait of my cat please, pastel, 30cm square", set: {medium: pastel, height: 30cm, width: 30cm}, did: [commission]}
  - {asked: pet_name, state: {medium: pastel, height: 30cm, width: 30cm}, user: "I'm Bella and she's Susan, yes really", set: {client_name: Bella, pet_name: Susan}}
  - {asked: pose, state: {client_name: Bella, pet_name: Susan}, user: "head", set: {pose: head only}}
  - {system: "Susan, head only, pastel, 30cm by 30cm. Shall I book the artist?", state: {client_name: Bella, pet_name: Susan, pose: head only, medium: pastel, height: 30cm, width: 30cm}, user: "No, a bit broader to fit the whiskers, 40cm", set: {width: 40cm}, did: [negate]}
  - {system: "40cm wide by 30cm. Shall I book the artist?", state: {medium: pastel, height: 30cm, width: 40cm}, user: "Could it be a mosaic?"}
  - {system: "We don't do mosaics. Shall I book the pastel?", state: {medium: pastel, height: 30cm, width: 40cm}, user: "Fair enough. Give me the evening to mull it over"}
  - {system: "Of course. Shall I keep the details meanwhile?", state: {medium: pastel, pet_name: Susan}, user: "Please", did: [affirm]}
---
task: Order hand-poured candles as favours
slots:
  - {name: scents, about: fragrances, many: true, values: [lavender, vanilla, cedar, lemon, rose, cinnamon, sea salt, fig, coffee, pine, jasmine], ask: "Which scents?"}
  - {name: wax, about: wax, values: [soy, coconut, paraffin], ask: "Which wax?"}
  - {name: vessel, about: container, values: [tin, glass jar, ceramic pot], ask: "Tin, glass jar or ceramic pot?"}
  - {name: minis, about: small candles for guests, type: integer, ask: "How many minis?"}
  - {name: large, about: big candles for the tables, type: integer, ask: "How many large ones?"}
  - {name: label, about: wording on the label, ask: "What should the label say?"}
actions:
  - {name: ask_burn_time, about: asks how long they burn}
  - {name: order_sampler, about: wants to smell the scents first}
turns:
  - {user: "hiii need 8 big ones for tables and 90 little ones for guests", set: {large: "8", minis: "90"}}
  - {asked: scents, state: {large: "8", minis: "90"}, user: "fig, and that purple flower from provence that helps u sleep", add: {scents: [fig, lavender]}}
  - {asked: wax, state: {large: "8", minis: "90", scents: [fig, lavender]}, user: "the one made from beans", set: {wax: soy}}
  - {asked: vessel, state: {wax: soy}, user: "something see through", set: {vessel: glass jar}}
  - {asked: label, state: {wax: soy, vessel: glass jar}, user: "put Priya & Tom on it", set: {label: "Priya & Tom"}}
  - {system: "90 minis and 8 large, soy in glass, fig and lavender, labelled Priya & Tom. Pour them?", state: {large: "8", minis: "90", scents: [fig, lavender], wax: soy, vessel: glass jar, label: "Priya & Tom"}, user: "more rsvps just came in!! 104", set: {minis: "104"}}
  - {system: "104 minis and 8 large. Pour them?", state: {large: "8", minis: "104"}, user: "yesss", did: [affirm]}
  - {system: "They'll be ready in three weeks.", user: "thank uuu bye", did: [thank, goodbye]}
  - {user: "We are considering candles as a year-end gift for clients."}
  - {asked: scents, user: "It is difficult to judge through a screen. Is there a way to get my nose on them beforehand?", did: [order_sampler]}
  - {system: "I'll send scent strips. Which scents shall I pencil in?", asked: scents, user: "Cedar, pine and cinnamon.", add: {scents: [cedar, pine, cinnamon]}}
  - {asked: large, state: {scents: [cedar, pine, cinnamon]}, user: "45. How many evenings would one last?", set: {large: "45"}, did: [ask_burn_time]}
  - {system: "About fifty hours. How many minis?", asked: minis, state: {large: "45"}, user: "20", set: {minis: "20"}}
  - {asked: wax, state: {large: "45", minis: "20"}, user: "We have no view on that; use what you think best.", set: {wax: dontcare}}
  - {system: "45 large and 20 minis in cedar, pine and cinnamon. Pour them?", state: {large: "45", minis: "20", scents: [cedar, pine, cinnamon], wax: dontcare}, user: "No. The full-size figure should be 50, and please omit the spice.", set: {large: "50"}, remove: {scents: [cinnamon]}, did: [negate]}
  - {system: "50 large and 20 minis in cedar and pine. Pour them?", state: {large: "50", minis: "20", scents: [cedar, pine]}, user: "Certainly, as soon as the strips have been approved."}
  - {system: "I'll wait to hear from you.", user: "Kind regards, and good afternoon.", did: [goodbye]}
  - {user: "thirty minis in tins lemon", set: {minis: thirty, vessel: tin}, add: {scents: [lemon]}}
  - {asked: wax, state: {minis: thirty, vessel: tin, scents: [lemon]}, user: "uh tallow"}
  - {system: "We use soy, coconut or paraffin. Which wax?", asked: wax, state: {minis: thirty, vessel: tin, scents: [lemon]}, user: "coconut", set: {wax: coconut}}
---
task: Gift vouchers for a garden centre
slots:
  - {name: value_each, about: amount loaded on each voucher, type: money, ask: "How much on each?"}
  - {name: count, about: how many vouchers, type: integer, ask: "How many vouchers?"}
  - {name: format, about: how it is delivered, values: [email, post, collect in store], ask: "By email, by post, or will you collect?"}
  - {name: to_email, about: recipient's email, type: email, ask: "What's their email?"}
  - {name: my_email, about: buyer's email for the receipt, type: email, ask: "And yours, for the receipt?"}
  - {name: code, about: code on an existing voucher, ask: "What's the code on it?"}
goals:
  - {name: buy_voucher, about: buy a voucher}
  - {name: check_balance, about: see what is left on a voucher}
  - {name: replace_lost, about: replace a lost voucher}
  - {name: extend_expiry, about: get more time to spend a voucher}
actions:
  - {name: ask_where_valid, about: asks where or on what it can be spent}
turns:
  - {user: "I'd like to buy a £40 voucher for my aunt", set: {value_each: "£40"}, did: [buy_voucher]}
  - {asked: format, state: {value_each: "£40"}, user: "Her birthday's in an hour, so it had better land in her inbox", set: {format: email}}
  - {asked: to_email, state: {value_each: "£40", format: email}, user: "Receipt to nick.b@example.com, present to dot1951@example.com", set: {my_email: nick.b@example.com, to_email: dot1951@example.com}}
  - {system: "£40 to dot1951@example.com, receipt to nick.b@example.com. Send it?", state: {value_each: "£40", format: email, my_email: nick.b@example.com, to_email: dot1951@example.com}, user: "She never checks that one. Try dorothy.k@example.com", set: {to_email: dorothy.k@example.com}}
  - {system: "To dorothy.k@example.com. Send it?", state: {value_each: "£40", my_email: nick.b@example.com, to_email: dorothy.k@example.com}, user: "Only if she can use it on cake in your cafe. Can she?", did: [ask_where_valid]}
  - {system: "She can. Send it?", state: {value_each: "£40", to_email: dorothy.k@example.com}, user: "Whizz it over", did: [affirm]}
  - {system: "Sent.", user: "Lifesaver, cheers", did: [thank]}
  - {user: "found one of your cards in a drawer, is there owt still on it? runs out friday and im away so cud do with longer an all", did: [check_balance, extend_expiry]}
  - {asked: code, user: "need me glasses, hold up"}
  - {asked: code, user: "GV-7731-KQ", set: {code: GV-7731-KQ}}
  - {system: "There's £18 on it. Shall I add three months?", state: {code: GV-7731-KQ}, user: "aye that'd be grand", did: [affirm]}
  - {system: "Done.", state: {code: GV-7731-KQ}, user: "right oh. there were another one too but i reckon it went out wi the recycling", did: [replace_lost]}
  - {system: "I can trace it from the receipt. What's your email?", asked: my_email, user: "its stan.h@example.com", set: {my_email: stan.h@example.com}}
  - {system: "Found it, and a new one is in the post.", state: {my_email: stan.h@example.com}, user: "ta-ra then", did: [goodbye]}
  - {user: "Need to purchase staff vouchers: £25 x 14", set: {value_each: "£25", count: "14"}, did: [buy_voucher]}
  - {asked: format, state: {value_each: "£25", count: "14"}, user: "I drive past you every day, I'll pop in for them", set: {format: collect in store}}
  - {asked: my_email, state: {value_each: "£25", count: "14", format: collect in store}, user: "hr@example.com", set: {my_email: hr@example.com}}
  - {system: "14 vouchers of £25, to collect. Is that right?", state: {value_each: "£25", count: "14", format: collect in store, my_email: hr@example.com}, user: "No, I missed out the two cleaners. 16", set: {count: "16"}, did: [negate]}
  - {system: "16 vouchers of £25. Is that right?", state: {value_each: "£25", count: "16"}, user: "Remove the amount for now, finance is still arguing about it", clear: [value_each]}
  - {asked: value_each, state: {count: "16"}, user: "£30", set: {value_each: "£30"}}
---
task: Have a keepsake quilt sewn from old clothes
slots:
  - {name: garments, about: The kinds of clothing being sent in to be cut up., many: true, ask: "What clothes are you sending?"}
  - {name: size, about: The size of the finished quilt., values: [cot, lap, single, double, king], ask: "What size quilt?"}
  - {name: backing_colour, about: The colour of the fabric on the reverse., ask: "What colour for the back?"}
  - {name: binding_colour, about: The colour of the strip around the edge., ask: "And for the edging?"}
  - {name: return_scraps, about: Whether the offcuts are to be sent back., values: ["yes", "no"], ask: "Would you like the offcuts back?"}
  - {name: post_date, about: When the customer will post the clothes., type: date, ask: "When will you post them?"}
  - {name: due_date, about: When the quilt has to be back with the customer., type: date, ask: "When do you need the quilt?"}
actions:
  - {name: ask_stains, about: The customer asks whether marked or worn clothes can be used.}
  - {name: request_mailer, about: The customer wants a prepaid bag to send the clothes in.}
  - {name: approve_layout, about: The customer wants to see the arrangement before it is sewn.}
turns:
  - {user: "I've finally gone through Dad's wardrobe and kept his shirts, ties and pyjamas, and I thought a quilt might be nice for Mum.", add: {garments: [shirts, ties, pyjamas]}}
  - {asked: size, state: {garments: [shirts, ties, pyjamas]}, user: "Just something to go over her knees in the armchair.", set: {size: lap}}
  - {asked: backing_colour, state: {size: lap}, user: "Burgundy round the edge, I think, with grey underneath.", set: {binding_colour: Burgundy, backing_colour: grey}}
  - {asked: return_scraps, state: {binding_colour: Burgundy, backing_colour: grey}, user: "I couldn't bear for a single thread of his to go in the bin.", set: {return_scraps: "yes"}}
  - {asked: post_date, state: {size: lap, return_scraps: "yes"}, user: "Their anniversary is 9 October so I need it for then, and I can get to the post office on Monday.", set: {due_date: 9 October, post_date: Monday}}
  - {system: "A lap quilt from shirts, ties and pyjamas, grey back and burgundy edge, posted Monday, back by 9 October. All correct?", state: {garments: [shirts, ties, pyjamas], size: lap, binding_colour: Burgundy, backing_colour: grey, return_scraps: "yes", due_date: 9 October, post_date: Monday}, user: "My brother wants the ties after all, but there are some hankies you can have.", remove: {garments: [ties]}, add: {garments: [hankies]}}
  - {system: "Shirts, pyjamas and hankies, grey back and burgundy edge. All correct?", state: {garments: [shirts, pyjamas, hankies], binding_colour: Burgundy, backing_colour: grey}, user: "Grey is a bit gloomy, isn't it. Sky blue. And could I look at where each square is going before you stitch?", set: {backing_colour: Sky blue}, did: [approve_layout]}
  - {system: "We'll send a photo first. Sky blue back. All correct?", state: {binding_colour: Burgundy, backing_colour: Sky blue}, user: "Yes, that's just right.", did: [affirm]}
  - {system: "We'll take good care of them.", user: "You've been so gentle about it, thank you. Goodbye.", did: [thank, goodbye]}
  - {user: "got a bag of babygros but half have carrot down the front, is that a dealbreaker", add: {garments: [babygros]}, did: [ask_stains]}
  - {system: "We cut around marks. What size quilt?", asked: size, state: {garments: [babygros]}, user: "cot", set: {size: cot}}
  - {asked: backing_colour, state: {garments: [babygros], size: cot}, user: "mint", set: {backing_colour: mint}}
  - {asked: binding_colour, state: {size: cot, backing_colour: mint}, user: "keep it the same", take: {binding_colour: mint}}
  - {asked: return_scraps, state: {backing_colour: mint, binding_colour: mint}, user: "god no", set: {return_scraps: "no"}}
  - {asked: post_date, state: {size: cot, return_scraps: "no"}, user: "baby just woke up, bear with"}
  - {asked: post_date, state: {size: cot, return_scraps: "no"}, user: "next friday if u send me something to put them in with the postage on", set: {post_date: next friday}, did: [request_mailer]}
  - {user: "King quilt out of race tees. Shipping them Mar 1, want it by May 15.", set: {size: king, post_date: Mar 1, due_date: May 15}, add: {garments: [race tees]}}
  - {asked: binding_colour, state: {size: king, post_date: Mar 1, due_date: May 15, garments: [race tees]}, user: "Go with black.", set: {binding_colour: black}}
  - {system: "A king from race tees, black edge, posted Mar 1, back by May 15. All correct?", state: {size: king, post_date: Mar 1, due_date: May 15, garments: [race tees], binding_colour: black}, user: "Negative. One more marathon first, so they won't leave here until Mar 20.", set: {post_date: Mar 20}, did: [negate]}
  - {system: "Posted Mar 20, back by May 15. All correct?", state: {post_date: Mar 20, due_date: May 15}, user: "Roger that.", did: [affirm]}
---
task: Turn a photo into a jigsaw
slots:
  - {name: pieces, about: piece count, values: ["30", "100", "250", "500", "1000", "2000"], ask: "How many pieces?"}
  - {name: copies, about: number of puzzles, ask: "How many puzzles?"}
  - {name: material, about: board, values: [cardboard, wood], ask: "Cardboard or wood?"}
  - {name: shape, about: outline, values: [rectangle, circle, heart], ask: "What shape?"}
  - {name: lid_picture, about: print the photo on the box, values: ["yes", "no"], ask: "Should the picture be on the box?"}
  - {name: house, about: house number or name, ask: "House number or name?"}
  - {name: road, about: street, ask: "Which street?"}
actions:
  - {name: check_photo, about: wants to know if the image is sharp enough}
  - {name: missing_piece, about: reports a missing piece}
  - {name: ask_dimensions, about: asks how big the finished puzzle is}
turns:
  - {user: "2 puzzles of 500 please", set: {copies: "2", pieces: "500"}}
  - {asked: material, state: {copies: "2", pieces: "500"}, user: "the proper heirloom kind, plywood", set: {material: wood}}
  - {asked: shape, state: {copies: "2", pieces: "500", material: wood}, user: "round. will it fit on a coffee table?", set: {shape: circle}, did: [ask_dimensions]}
  - {system: "It's 50 cm across. Should the picture be on the box?", asked: lid_picture, state: {material: wood, shape: circle}, user: "it's a baby scan and they mustn't know until the last piece goes in", set: {lid_picture: "no"}}
  - {asked: house, state: {shape: circle, lid_picture: "no"}, user: "27 Orchard Way", set: {house: "27", road: Orchard Way}}
  - {system: "2 round wooden puzzles of 500 pieces, plain box, to 27 Orchard Way. Go ahead?", state: {copies: "2", pieces: "500", material: wood, shape: circle, lid_picture: "no", house: "27", road: Orchard Way}, user: "that'd take them all week, do 100", set: {pieces: "100"}}
  - {system: "2 puzzles of 100 pieces. Go ahead?", state: {copies: "2", pieces: "100"}, user: "absolutely", did: [affirm]}
  - {system: "They're in production.", user: "eek thanks!", did: [thank]}
  - {user: "Three weeks I spent on it and there is a hole where my wife's nose should be.", did: [missing_piece]}
  - {system: "We'll recut it. How many pieces was the puzzle?", asked: pieces, user: "A thousand, allegedly.", set: {pieces: "1000"}}
  - {asked: road, state: {pieces: "1000"}, user: "Church Lane. The house is Rose Cottage.", set: {road: Church Lane, house: Rose Cottage}}
  - {system: "A new piece to Rose Cottage, Church Lane. Go ahead?", state: {pieces: "1000", road: Church Lane, house: Rose Cottage}, user: "No, the post office insists it is Old Church Lane.", set: {road: Old Church Lane}, did: [negate]}
  - {system: "Rose Cottage, Old Church Lane. Go ahead?", state: {road: Old Church Lane, house: Rose Cottage}, user: "Correct. Good night.", did: [affirm, goodbye]}
  - {user: "my pic is a screenshot off whatsapp will it come out all blocky", did: [check_photo]}
  - {system: "It should be fine. How many pieces?", asked: pieces, user: "750"}
  - {system: "The nearest are 500 and 1000. How many pieces?", asked: pieces, user: "the lower one", take: {pieces: "500"}}
  - {asked: copies, state: {pieces: "500"}, user: "1", set: {copies: "1"}}
  - {asked: shape, state: {pieces: "500", copies: "1"}, user: "hart", set: {shape: heart}}
  - {asked: lid_picture, state: {pieces: "500", copies: "1", shape: heart}, user: "ye", set: {lid_picture: "yes"}}
  - {asked: house, state: {shape: heart, lid_picture: "yes"}, user: "errr dunno his number, lemme check maps"}
---
task: Send a care package to a student
slots:
  - {name: theme, about: occasion for the box, values: [exams, get well, homesick, birthday, new term], ask: "What's the occasion?"}
  - {name: treats, about: things to put in, many: true, ask: "What should go in?"}
  - {name: diet, about: dietary need, values: [vegan, halal, gluten free, nut free, none], ask: "Any dietary needs?"}
  - {name: student_first, about: student's first name, ask: "Their first name?"}
  - {name: student_last, about: student's last name, ask: "And last name?"}
  - {name: hall, about: residence hall, ask: "Which hall?"}
  - {name: room, about: room number, ask: "Room number?"}
  - {name: budget, about: spending limit, type: money}
goals:
  - {name: send_box, about: send one package}
  - {name: subscribe, about: send a package every month}
actions:
  - {name: stay_anonymous, about: sender wants their name left off}
  - {name: ask_delivery_proof, about: sender wants to be told when it is picked up}
turns:
  - {user: "My son Devon Achebe has finals all next week and I want to send him a box, $50 or so", set: {student_first: Devon, student_last: Achebe, theme: exams, budget: "$50"}, did: [send_box]}
  - {asked: treats, state: {student_first: Devon, student_last: Achebe, theme: exams, budget: "$50"}, user: "Pretzels, cold brew, and some warm socks", add: {treats: [Pretzels, cold brew, warm socks]}}
  - {asked: diet, state: {treats: [Pretzels, cold brew, warm socks]}, user: "He's celiac", set: {diet: gluten free}}
  - {asked: hall, state: {student_first: Devon, diet: gluten free}, user: "He's in 412 at Morrison", set: {room: "412", hall: Morrison}}
  - {system: "An exam box for Devon Achebe, Morrison 412. Send it?", state: {student_first: Devon, student_last: Achebe, theme: exams, budget: "$50", treats: [Pretzels, cold brew, warm socks], diet: gluten free, room: "412", hall: Morrison}, user: "The mailroom has him under his legal name, Chukwudi. Last name's fine", set: {student_first: Chukwudi}}
  - {system: "Chukwudi Achebe. Send it?", state: {student_first: Chukwudi, student_last: Achebe}, user: "Yes ma'am. He never calls, so will you let me know when he's got it?", did: [affirm, ask_delivery_proof]}
  - {system: "We'll text you.", user: "I sure appreciate it", did: [thank]}
  - {user: "can i send smth to my friend, shes stuck in bed w flu. dont say its from me", set: {theme: get well}, did: [send_box, stay_anonymous]}
  - {asked: student_first, state: {theme: get well}, user: "Morgan", set: {student_first: Morgan}}
  - {asked: student_last, state: {theme: get well, student_first: Morgan}, user: "Taylor", set: {student_last: Taylor}}
  - {asked: treats, state: {student_first: Morgan, student_last: Taylor}, user: "soup n tissues", add: {treats: [soup, tissues]}}
  - {asked: diet, state: {treats: [soup, tissues]}, user: "nah she eats literally everything", set: {diet: none}}
  - {asked: room, state: {student_first: Morgan, student_last: Taylor, diet: none}, user: "2 doors down from me, gimme a sec ill go look"}
  - {system: "So far: a get well box with soup and tissues for Morgan Taylor. Is that right?", state: {theme: get well, student_first: Morgan, student_last: Taylor, treats: [soup, tissues], diet: none}, user: "no her door says Tayler with an e", set: {student_last: Tayler}, did: [negate]}
  - {system: "Morgan Tayler. Is that right?", state: {student_first: Morgan, student_last: Tayler}, user: "yuh", did: [affirm]}
  - {user: "Our daughter is far from us and cries that she misses home. We wish that she receives something each month.", set: {theme: homesick}, did: [subscribe]}
  - {asked: student_first, state: {theme: homesick}, user: "Family name Nguyen, her own name Linh.", set: {student_last: Nguyen, student_first: Linh}}
  - {asked: hall, state: {student_last: Nguyen, student_first: Linh}, user: "She lives in Ashby House.", set: {hall: Ashby House}}
  - {asked: treats, state: {student_first: Linh, hall: Ashby House}, user: "Do you know if it is snowing there today?", did: [off_topic]}
  - {system: "I can only help with packages. What should go in?", asked: treats, state: {student_first: Linh, hall: Ashby House}, user: "I will ask my wife and return tomorrow. Goodbye.", did: [goodbye]}
---
task: Order a print of the night sky on a special date
slots:
  - {name: sky_date, about: the date whose sky is shown, type: date, ask: "Which date should the sky show?"}
  - {name: arrive_by, about: the date the print must arrive, type: date, ask: "When do you need it by?"}
  - {name: sky_place, about: the place the sky is seen from, ask: "Seen from where?"}
  - {name: ship_city, about: the city it is sent to, ask: "Which city are we sending it to?"}
  - {name: background, about: background colour, values: [black, navy, white, blush], ask: "Which background?"}
  - {name: lines, about: whether constellations are joined up with lines, values: ["yes", "no"], ask: "Do you want constellation lines?"}
actions:
  - {name: ask_accuracy, about: user doubts or asks whether the map is accurate}
  - {name: add_frame, about: user wants it framed}
turns:
  - {user: "We live in Leeds now but we met in Lisbon, on 3 August 2014, and I want that night on the wall", set: {ship_city: Leeds, sky_place: Lisbon, sky_date: 3 August 2014}}
  - {asked: arrive_by, state: {ship_city: Leeds, sky_place: Lisbon, sky_date: 3 August 2014}, user: "1 August", set: {arrive_by: 1 August}}
  - {asked: background, state: {sky_date: 3 August 2014, arrive_by: 1 August}, user: "That deep dark blue", set: {background: navy}}
  - {asked: lines, state: {background: navy}, user: "Dot-to-dot would spoil it, just the stars on their own", set: {lines: "no"}}
  - {system: "Lisbon on 3 August 2014, navy, no lines, to Leeds by 1 August. Print it?", state: {ship_city: Leeds, sky_place: Lisbon, sky_date: 3 August 2014, arrive_by: 1 August, background: navy, lines: "no"}, user: "Strictly it was after midnight when we spoke, so 4 August 2014", set: {sky_date: 4 August 2014}}
  - {system: "4 August 2014. Print it?", state: {sky_date: 4 August 2014, arrive_by: 1 August}, user: "Go for it, and have it behind glass ready to hang", did: [affirm, add_frame]}
  - {system: "Framed and ordered.", user: "Ta muchly", did: [thank]}
  - {user: "is this really where the stars were or does everybody get the same picture", did: [ask_accuracy]}
  - {system: "Each is calculated from a star catalogue. Which date should the sky show?", asked: sky_date, user: "um i need it by june tenth and he was born february second", set: {arrive_by: june tenth, sky_date: february second}}
  - {asked: sky_place, state: {arrive_by: june tenth, sky_date: february second}, user: "he was born in tulsa", set: {sky_place: tulsa}}
  - {asked: ship_city, state: {sky_place: tulsa}, user: "we never left so same place", take: {ship_city: tulsa}}
  - {asked: background, state: {sky_place: tulsa, ship_city: tulsa}, user: "do you have like a forest green"}
  - {system: "Only black, navy, white or blush. Which background?", asked: background, state: {sky_place: tulsa}, user: "white", set: {background: white}}
  - {asked: lines, state: {background: white}, user: "yeah", set: {lines: "yes"}}
  - {system: "Tulsa on February second, white with lines, by June tenth. Print it?", state: {arrive_by: june tenth, sky_date: february second, sky_place: tulsa, ship_city: tulsa, background: white, lines: "yes"}, user: "okay so you're saying that's everything huh"}
  - {system: "That's everything. Print it?", state: {sky_place: tulsa, background: white}, user: "alrighty do it", did: [affirm]}
  - {user: "Sky over Nairobi 12/12/2020, pale pink, ship Toronto", set: {sky_place: Nairobi, sky_date: 12/12/2020, background: blush, ship_city: Toronto}}
  - {asked: arrive_by, state: {sky_place: Nairobi, sky_date: 12/12/2020, background: blush, ship_city: Toronto}, user: "No deadline", set: {arrive_by: dontcare}}
  - {system: "Nairobi on 12/12/2020, blush, sent to Toronto. Print it?", state: {sky_place: Nairobi, sky_date: 12/12/2020, background: blush, ship_city: Toronto, arrive_by: dontcare}, user: "No, the ceremony itself was in Naivasha", set: {sky_place: Naivasha}, did: [negate]}
  - {system: "Changed to Naivasha and saved to your basket.", state: {sky_place: Naivasha, ship_city: Toronto}, user: "Signing off", did: [goodbye]}
---
task: Hire a calligrapher to address envelopes and write place cards
slots:
  - {name: envelopes, about: Envelopes, type: integer, ask: "How many envelopes?"}
  - {name: place_cards, about: Place cards, type: integer, ask: "How many place cards?"}
  - {name: hand, about: Lettering style, values: [copperplate, italic, gothic, modern brush], ask: "Which lettering?"}
  - {name: ink, about: Ink colour, ask: "What colour ink?"}
  - {name: paper, about: Paper colour, ask: "What colour is the paper?"}
  - {name: list_ready, about: Guest list is final, values: ["yes", "no"], ask: "Is your guest list final?"}
actions:
  - {name: ask_rate, about: Price question}
  - {name: see_examples, about: Wants to see past work}
  - {name: add_wax_seals, about: Wants wax seals}
  - {name: ask_spares, about: Asks how many spare blanks to supply}
turns:
  - {user: "I'm after gold writing on black card, 75 envelopes", set: {ink: gold, paper: black, envelopes: "75"}}
  - {asked: hand, state: {ink: gold, paper: black, envelopes: "75"}, user: "Heavy and spiky like a medieval Bible. It's a Halloween wedding", set: {hand: gothic}}
  - {asked: place_cards, state: {envelopes: "75", hand: gothic}, user: "130", set: {place_cards: "130"}}
  - {asked: list_ready, state: {envelopes: "75", place_cards: "130"}, user: "His mother adds a cousin a day", set: {list_ready: "no"}}
  - {system: "75 envelopes and 130 place cards, gothic, gold on black. Shall I reserve the time?", state: {ink: gold, paper: black, envelopes: "75", place_cards: "130", hand: gothic, list_ready: "no"}, user: "Silver would be spookier. And can you close each one with a red blob and a stamp, like an old letter?", set: {ink: Silver}, did: [add_wax_seals]}
  - {system: "Silver on black, with seals. Shall I reserve the time?", state: {ink: Silver, paper: black}, user: "I do! (practising)", did: [affirm]}
  - {system: "You're in the diary.", user: "Thanks a ton, byee", did: [thank, goodbye]}
  - {user: "The Ambassador's office requires 48 name cards for the table and 26 addressed covers.", set: {place_cards: "48", envelopes: "26"}}
  - {asked: hand, state: {place_cards: "48", envelopes: "26"}, user: "Might we view something you have done previously, together with your scale of fees?", did: [see_examples, ask_rate]}
  - {system: "Here is my portfolio; it's £3 an item. Which lettering?", asked: hand, state: {place_cards: "48", envelopes: "26"}, user: "Copperplate.", set: {hand: copperplate}}
  - {asked: paper, state: {hand: copperplate}, user: "The stock is ivory.", set: {paper: ivory}}
  - {asked: ink, state: {hand: copperplate, paper: ivory}, user: "Sepia", set: {ink: Sepia}}
  - {asked: list_ready, state: {paper: ivory, ink: Sepia}, user: "It is.", set: {list_ready: "yes"}}
  - {system: "26 envelopes and 48 place cards, copperplate, sepia on ivory. Shall I reserve the time?", state: {place_cards: "48", envelopes: "26", hand: copperplate, paper: ivory, ink: Sepia, list_ready: "yes"}, user: "Not quite; with the interpreters we seat 52.", set: {place_cards: "52"}, did: [negate]}
  - {system: "52 place cards. Shall I reserve the time?", state: {place_cards: "52", envelopes: "26"}, user: "Duly noted. I shall revert once Protocol has seen it."}
  - {user: "40 of each pls, envelopes n cards", set: {envelopes: "40", place_cards: "40"}}
  - {asked: ink, state: {envelopes: "40", place_cards: "40"}, user: "anything u like. shud i send extra incase u smudge one, how many", set: {ink: dontcare}, did: [ask_spares]}
  - {system: "Ten spare, please. Which lettering?", asked: hand, state: {envelopes: "40", place_cards: "40", ink: dontcare}, user: "comic sans lol"}
  - {system: "The friendliest I have is modern brush. Would that do?", state: {envelopes: "40", place_cards: "40", ink: dontcare}, user: "yeah thatll do", take: {hand: modern brush}, did: [affirm]}
  - {system: "I've pencilled you in.", user: "mwah thanks", did: [thank]}
---
task: Have a bouquet pressed or preserved as a keepsake
slots:
  - {name: keepsake, about: what the flowers are made into, values: [pressed frame, resin block, paperweight, pendant, coasters, ring dish], ask: "What would you like them made into?"}
  - {name: second_keepsake, about: what to make if the flowers don't suit the first idea, values: [pressed frame, resin block, paperweight, pendant, coasters, ring dish], ask: "And if they don't suit that?"}
  - {name: condition, about: state of the flowers, values: [not yet cut, fresh, wilting, dried], ask: "What state are the flowers in?"}
  - {name: blooms, about: flowers in the bouquet, many: true, ask: "Which flowers are in it?"}
  - {name: drop_time, about: time the flowers are brought in, type: time, ask: "What time can you bring them?"}
  - {name: dropped_by, about: who brings them, ask: "Who will bring them?"}
  - {name: owner, about: whose keepsake it is, ask: "Whose name shall I put it under?"}
goals:
  - {name: preserve, about: user wants flowers preserved}
  - {name: chase_progress, about: user wants news of a piece being made}
actions:
  - {name: ask_keep_fresh, about: user asks how to look after the flowers until drop-off}
  - {name: ask_fading, about: user asks if the colours will last}
turns:
  - {user: "Got married on Saturday and can't face throwing the bouquet out, can you save it? It's starting to droop", set: {condition: wilting}, did: [preserve]}
  - {asked: keepsake, state: {condition: wilting}, user: "Flat behind glass for the wall, or if that won't work, some mats to stand drinks on", set: {keepsake: pressed frame, second_keepsake: coasters}}
  - {asked: blooms, state: {condition: wilting, keepsake: pressed frame, second_keepsake: coasters}, user: "Peonies, sweet peas, eucalyptus. Should they be in the fridge tonight?", add: {blooms: [Peonies, sweet peas, eucalyptus]}, did: [ask_keep_fresh]}
  - {system: "Somewhere cool, in water. Who will bring them?", asked: dropped_by, state: {blooms: [Peonies, sweet peas, eucalyptus]}, user: "It's for me, Hattie Cole, but we fly out at 6am so my sister Rose will run them over at 11am", set: {owner: Hattie Cole, dropped_by: Rose, drop_time: 11am}}
  - {system: "A pressed frame, or coasters, for Hattie Cole. Rose brings them at 11am. Right?", state: {condition: wilting, keepsake: pressed frame, second_keepsake: coasters, owner: Hattie Cole, dropped_by: Rose, drop_time: 11am}, user: "She's just said she's working, so it'll be Gareth at the door", set: {dropped_by: Gareth}}
  - {system: "Gareth at 11am. Right?", state: {owner: Hattie Cole, dropped_by: Gareth, drop_time: 11am}, user: "You've got it", did: [affirm]}
  - {system: "Enjoy the honeymoon!", user: "We will! Au revoir", did: [goodbye]}
  - {user: "left my nans roses with you in january and not heard a peep", add: {blooms: [roses]}, did: [chase_progress]}
  - {asked: owner, state: {blooms: [roses]}, user: "jade kowalski", set: {owner: jade kowalski}}
  - {asked: keepsake, state: {owner: jade kowalski}, user: "the thing u wear on a chain", set: {keepsake: pendant}}
  - {system: "Your pendant is being polished this week.", state: {owner: jade kowalski, keepsake: pendant}, user: "ok good. will it go brown in a few yrs", did: [ask_fading]}
  - {system: "Not if it's kept out of the sun.", user: "phew thank you", did: [thank]}
  - {user: "I would like to have some flowers preserved, please.", did: [preserve]}
  - {asked: condition, user: "They have hung upside down in my pantry since 2019 and are quite crisp.", set: {condition: dried}}
  - {asked: keepsake, state: {condition: dried}, user: "A paperweight.", set: {keepsake: paperweight}}
  - {asked: second_keepsake, state: {condition: dried, keepsake: paperweight}, user: "Ring dish", set: {second_keepsake: ring dish}}
  - {asked: drop_time, state: {keepsake: paperweight, second_keepsake: ring dish}, user: "Let me fetch the bus timetable."}
  - {asked: drop_time, state: {keepsake: paperweight, second_keepsake: ring dish}, user: "2.30", set: {drop_time: "2.30"}}
  - {system: "A paperweight, or else a ring dish, brought in at 2.30. Right?", state: {condition: dried, keepsake: paperweight, second_keepsake: ring dish, drop_time: "2.30"}, user: "No, I wear no rings. Let the fallback be the resin block.", set: {second_keepsake: resin block}, did: [negate]}
  - {system: "A paperweight, or else a resin block. Right?", state: {keepsake: paperweight, second_keepsake: resin block, drop_time: "2.30"}, user: "Please strike out the time; I was reading the Sunday service.", clear: [drop_time]}
