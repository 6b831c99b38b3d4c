task: Order office stationery
slots:
  - {name: product, about: item to order, values: [pens, sticky notes, envelopes, folders, tape, notebooks], ask: "What would you like?"}
  - {name: colour, about: colour, values: [black, blue, red, green, yellow], ask: "Which colour?"}
  - {name: substitutes, about: accepts a substitute if out of stock, values: ["yes", "no"], ask: "Will you accept a substitute?"}
  - {name: packs, about: number of packs, type: integer, ask: "How many packs?"}
  - {name: per_pack, about: items in each pack, ask: "What pack size?"}
  - {name: cost_centre, about: cost centre, ask: "Which cost centre?"}
goals:
  - {name: order, about: user wants to order supplies}
  - {name: track, about: user wants to track an order}
  - {name: send_back, about: user wants to return goods}
actions:
  - {name: ask_stock, about: user asks about availability}
  - {name: ask_bulk, about: user asks about volume discounts}
  - {name: ask_eco, about: user asks for recycled products}
turns:
  - {user: "we're out of Post-its, send more", set: {product: sticky notes}, did: [order]}
  - {asked: product, user: "biros", set: {product: pens}}
  - {asked: colour, state: {product: folders}, user: "navy", set: {colour: blue}}
  - {asked: product, user: "the things you put letters in and lick shut", set: {product: envelopes}}
  - {asked: packs, state: {product: folders, colour: green}, user: "4. not green, make them the colour of a banana", set: {packs: "4", colour: yellow}}
  - {asked: product, user: "paper clips"}
  - {asked: colour, state: {product: pens}, user: "Mr Green usually does this order"}
  - {asked: packs, user: "the boxes of 50, six of those", set: {per_pack: "50", packs: six}}
  - {user: "order on CC-310 blk ballpoints 8 packs of 12", set: {cost_centre: CC-310, colour: black, product: pens, packs: "8", per_pack: "12"}, did: [order]}
  - {asked: product, user: "jotters, scarlet covers", set: {product: notebooks, colour: red}}
  - {asked: cost_centre, state: {packs: "3"}, user: "7720 and up it to 5 packs", set: {cost_centre: "7720", packs: "5"}}
  - {asked: packs, user: "there's 30 of us so 10 should do", set: {packs: "10"}}
  - {asked: colour, state: {packs: "2", per_pack: "100"}, user: "get the ones with 250 in instead", set: {per_pack: "250"}}
  - {asked: substitutes, user: "that exact one or nothing", set: {substitutes: "no"}}
  - {asked: colour, user: "surprise me. and nearest equivalent is fine if you've run out", set: {colour: dontcare, substitutes: "yes"}}
  - {user: "where's my stuff got to", did: [track]}
  - {user: "You sent us the wrong thing, come and take it away", did: [send_back]}
  - {asked: packs, state: {product: tape}, user: "got plenty on the shelf? cheaper if i take loads?", did: [ask_stock, ask_bulk]}
  - {asked: cost_centre, user: "so much red tape in this place"}
  - {system: "Add a desk tidy for £4?", state: {product: pens}, user: "I think we'll survive without", did: [negate]}
---
task: Order protective workwear for a crew
slots:
  - {name: gear, about: "Which item of protective gear?", values: [helmet, gloves, boots, goggles, ear defenders, hi-vis vest], ask: "What gear do you need?"}
  - {name: logo_at, about: "Where does the logo go?", values: [front, back, side, no logo], ask: "Logo on the front, back or side, or no logo?"}
  - {name: waterproof, about: "Must it be waterproof?", values: ["yes", "no"], ask: "Does it need to be waterproof?"}
  - {name: quantity, about: "How many?", type: integer, ask: "How many?"}
  - {name: size, about: "What size?", ask: "What size?"}
  - {name: deliver_to, about: "Which site receives the goods?", ask: "Which site shall we deliver to?"}
  - {name: bill_to, about: "Which site gets the invoice?"}
actions:
  - {name: ask_standard, about: "Do they ask about safety certification?"}
  - {name: ask_sample, about: "Do they want a sample?"}
  - {name: ask_size_chart, about: "Do they want sizing guidance?"}
  - {name: ask_exchange, about: "Do they ask about exchanges?"}
turns:
  - {user: "lads need new hard hats", set: {gear: helmet}}
  - {asked: gear, user: "steel toecaps", set: {gear: boots}}
  - {asked: gear, user: "The compressor is deafening, we want something for that", set: {gear: ear defenders}}
  - {asked: logo_at, state: {gear: hi-vis vest}, user: "across the shoulder blades", set: {logo_at: back}}
  - {asked: quantity, state: {logo_at: front}, user: "18, and leave them plain after all", set: {quantity: "18", logo_at: no logo}}
  - {asked: gear, user: "knee pads"}
  - {asked: logo_at, user: "I'll get back to you"}
  - {asked: deliver_to, user: "Luton pays, Corby wears them", set: {bill_to: Luton, deliver_to: Corby}}
  - {user: "24 fluoro waistcoats XL Darwin depot", set: {quantity: "24", gear: hi-vis vest, size: XL, deliver_to: Darwin depot}}
  - {asked: size, state: {gear: boots}, user: "7 pairs in a 10", set: {quantity: "7", size: "10"}}
  - {asked: gear, user: "eye protection x40", set: {gear: goggles, quantity: "40"}}
  - {asked: size, state: {gear: gloves}, user: "the 8 was too tight so 9", set: {size: "9"}}
  - {asked: waterproof, state: {deliver_to: Reno, bill_to: Reno}, user: "invoice should go to Fresno", set: {bill_to: Fresno}}
  - {asked: waterproof, state: {gear: boots}, user: "they stand in a river all day", set: {waterproof: "yes"}}
  - {asked: gear, user: "something for their hands. bone dry indoor work so they needn't keep the wet out", set: {gear: gloves, waterproof: "no"}}
  - {asked: quantity, user: "could we try one before committing", did: [ask_sample]}
  - {asked: size, user: "do they come up small? can we swap if they dont fit", did: [ask_size_chart, ask_exchange]}
  - {asked: logo_at, state: {gear: helmet}, user: "first. are these EN 397 rated", set: {logo_at: front}, did: [ask_standard]}
  - {user: "now then, pal"}
  - {system: "24 hi-vis vests to Corby. Place the order?", state: {quantity: "24", gear: hi-vis vest, deliver_to: Corby}, user: "aye, get them sent", did: [affirm]}
---
task: Quote for shipping boxes and packing materials
slots:
  - {name: filler, about: protective filling, values: [bubble wrap, foam peanuts, shredded paper, air pillows], ask: "Bubble wrap, foam peanuts, shredded paper or air pillows?"}
  - {name: contents, about: what the customer ships, values: [clothing, books, glassware, cosmetics, tools], ask: "What will you be shipping?"}
  - {name: printed, about: boxes carry the customer's branding, values: ["yes", "no"], ask: "Do you want them printed?"}
  - {name: length, about: box length, ask: "How long is the box?"}
  - {name: width, about: box width, ask: "How wide?"}
  - {name: depth, about: box depth, ask: "How deep?"}
  - {name: quantity, about: number of boxes, type: integer, ask: "How many boxes?"}
actions:
  - {name: ask_minimum, about: asks the minimum order}
  - {name: ask_strength, about: asks the weight limit of a box}
  - {name: ask_lead_time, about: asks the lead time}
  - {name: email_quote, about: wants the quote in writing}
turns:
  - {user: "I sell lipstick and mascara online and need boxes", set: {contents: cosmetics}}
  - {asked: contents, user: "spanners, chisels, drill bits", set: {contents: tools}}
  - {asked: filler, user: "the stuff everyone loves popping", set: {filler: bubble wrap}}
  - {asked: filler, state: {contents: glassware}, user: "those white polystyrene squiggles", set: {filler: foam peanuts}}
  - {asked: quantity, user: "500, they're for secondhand paperbacks", set: {quantity: "500", contents: books}}
  - {asked: contents, user: "frozen fish"}
  - {asked: filler, user: "Are the air pillows recyclable?"}
  - {asked: length, user: "10cm deep 30cm long 22cm across", set: {depth: 10cm, length: 30cm, width: 22cm}}
  - {user: "2000 mailers for hoodies and tees, 14 in long and 11 in wide", set: {quantity: "2000", contents: clothing, length: 14 in, width: 11 in}}
  - {asked: contents, user: "champagne flutes, cushioned with those inflated plastic bags", set: {contents: glassware, filler: air pillows}}
  - {asked: depth, state: {length: 400 mm, width: 300 mm}, user: "150 mm, and narrow it to 280 mm", set: {depth: 150 mm, width: 280 mm}}
  - {asked: length, user: "product is 18 cm so the box should be 21 cm", set: {length: 21 cm}}
  - {asked: quantity, user: "we shipped 900 last year, let's say 1200", set: {quantity: "1200"}}
  - {asked: printed, user: "I want our name splashed all over them", set: {printed: "yes"}}
  - {asked: filler, user: "third one. bare brown boxes are fine", set: {filler: shredded paper, printed: "no"}}
  - {asked: quantity, user: "is 25 too piddly for you", did: [ask_minimum]}
  - {asked: depth, user: "will the bottom fall out with a load of iron in it? and how soon could I have them", did: [ask_strength, ask_lead_time]}
  - {system: "That comes to £412.", user: "pop that in my inbox so I can show the boss, cheers", did: [email_quote, thank]}
  - {asked: width, user: "where did I put that ruler"}
  - {system: "Shall I turn the quote into an order?", state: {quantity: "1200"}, user: "sure, the minute you knock ten percent off"}
---
task: Order business cards for an employee
slots:
  - {name: finish, about: The surface finish of the card, values: [matte, gloss, textured, metallic], ask: "Matte, gloss, textured or metallic?"}
  - {name: layout, about: Which way round the card is printed, values: [landscape, portrait, square], ask: "Which layout?"}
  - {name: qr, about: Whether a QR code is printed on the card, values: ["yes", "no"], ask: "Would you like a QR code?"}
  - {name: name, about: The name as it should be printed, ask: "What name goes on it?"}
  - {name: job_title, about: The job title as it should be printed, ask: "And the job title?"}
  - {name: office_phone, about: The office number, type: phone, ask: "What's your office number?"}
  - {name: mobile, about: The mobile number, type: phone}
goals:
  - {name: new_cards, about: The user wants cards with new details}
  - {name: reprint, about: The user wants more of their existing cards}
actions:
  - {name: ask_proof, about: The user asks for a proof}
  - {name: ask_rush, about: The user asks for express production}
  - {name: repeat, about: The user asks for the last message again}
turns:
  - {user: "got promoted so I need fresh cards, the tall way up this time", set: {layout: portrait}, did: [new_cards]}
  - {asked: finish, user: "flat, no shine at all", set: {finish: matte}}
  - {asked: finish, state: {layout: square}, user: "gold foil look", set: {finish: metallic}}
  - {asked: layout, user: "horizontal", set: {layout: landscape}}
  - {asked: name, state: {finish: gloss}, user: "Ruth Abara. And I'd prefer a grain you can feel, like linen", set: {name: Ruth Abara, finish: textured}}
  - {asked: layout, user: "round ones"}
  - {asked: finish, user: "gloss shows fingerprints, so not that"}
  - {asked: office_phone, user: "cell 555-0163 switchboard 555-0100", set: {mobile: 555-0163, office_phone: 555-0100}}
  - {asked: name, user: "Anil Kapadia Landscape Architect 020 7946 0321 office", set: {name: Anil Kapadia, job_title: Landscape Architect, office_phone: 020 7946 0321}}
  - {asked: layout, user: "all four sides equal, laminated and shiny", set: {layout: square, finish: gloss}}
  - {asked: job_title, state: {name: Tom Weir}, user: "Head of Claims, and put Thomas Weir", set: {job_title: Head of Claims, name: Thomas Weir}}
  - {asked: job_title, user: "was Analyst, now Risk Manager", set: {job_title: Risk Manager}}
  - {asked: name, user: "I'm Polly, ordering for Gideon Marsh", set: {name: Gideon Marsh}}
  - {asked: qr, user: "nobody ever scans those", set: {qr: "no"}}
  - {asked: layout, user: "you choose. stick one of them scannable barcodes on though", set: {layout: dontcare, qr: "yes"}}
  - {user: "down to my last three, same again pls", did: [reprint]}
  - {asked: qr, user: "can I see it before it's printed? also is there a way to jump the queue", did: [ask_proof, ask_rush]}
  - {system: "Are these cards with new details, or a reprint?", user: "the former", did: [new_cards]}
  - {asked: finish, user: "Do you do those little leather holders as well?"}
  - {system: "Gideon Marsh, Risk Manager, matte. Send it to print?", state: {name: Gideon Marsh, job_title: Risk Manager, finish: matte}, user: "couldn't have put it better, roll the presses", did: [affirm]}
---
task: Restock the office kitchen
slots:
  - {name: drink, about: drink to restock, values: [coffee, tea, hot chocolate, sparkling water, juice], ask: "Which drink?"}
  - {name: snack, about: snack to restock, values: [fruit, biscuits, nuts, crisps], ask: "Fruit, biscuits, nuts or crisps?"}
  - {name: cups, about: disposable cups wanted, values: ["yes", "no"], ask: "Do you need disposable cups?"}
  - {name: staff, about: number of employees, type: integer, ask: "How many staff?"}
  - {name: kitchens, about: number of kitchens, ask: "How many kitchens?"}
  - {name: earliest, about: earliest delivery time, type: time, ask: "What's the earliest we can deliver?"}
  - {name: latest, about: latest delivery time}
actions:
  - {name: ask_allergens, about: allergen question}
  - {name: ask_fairtrade, about: ethical sourcing question}
  - {name: skip_delivery, about: skip the next delivery}
  - {name: ask_total, about: asks the total}
turns:
  - {user: "we're down to the last spoon of Nescafe", set: {drink: coffee}}
  - {asked: drink, user: "Earl Grey", set: {drink: tea}}
  - {asked: snack, user: "almonds and cashews", set: {snack: nuts}}
  - {asked: snack, state: {drink: juice}, user: "no more crisps, we're on a health kick. apples and satsumas", set: {snack: fruit}}
  - {asked: staff, user: "22, and they're all begging for Oreos", set: {staff: "22", snack: biscuits}}
  - {asked: drink, user: "lager lol"}
  - {asked: snack, user: "something to nibble"}
  - {asked: staff, user: "3 break rooms between 65 heads", set: {kitchens: "3", staff: "65"}}
  - {asked: earliest, user: "be done by 11:30, doors don't open till 8:15", set: {latest: "11:30", earliest: "8:15"}}
  - {user: "Perrier Pringles 40 ppl after 9am", set: {drink: sparkling water, snack: crisps, staff: "40", earliest: 9am}}
  - {asked: kitchens, state: {drink: tea}, user: "two. swap the tea for cocoa", set: {kitchens: two, drink: hot chocolate}}
  - {asked: staff, user: "was 50 before the layoffs, 34 these days", set: {staff: "34"}}
  - {asked: cups, state: {earliest: 7am, latest: 3pm}, user: "oh we can take it as late as 5pm", set: {latest: 5pm}}
  - {asked: cups, user: "everyone has their own mug", set: {cups: "no"}}
  - {asked: drink, user: "OJ, and something to pour it in as we've no glasses", set: {drink: juice, cups: "yes"}}
  - {user: "office is shut next week so don't come", did: [skip_delivery]}
  - {asked: cups, state: {drink: coffee}, user: "do the growers get a decent deal? and what am I up to so far", did: [ask_fairtrade, ask_total]}
  - {asked: snack, user: "one of our team swells up near sesame, is any of it risky", did: [ask_allergens]}
  - {asked: kitchens, user: "this month has been nuts"}
  - {system: "Would you like to make this a standing order?", user: "we'll stick to ordering as we go", did: [negate]}
---
task: Lease furniture for an office fit-out
slots:
  - {name: material, about: material of the desk tops, values: [wood, glass, metal, laminate], ask: "What should the desk tops be made of?"}
  - {name: condition, about: condition of the furniture, values: [new, refurbished, ex-display], ask: "New, refurbished or ex-display?"}
  - {name: assembly, about: whether we assemble it, values: ["yes", "no"], ask: "Would you like it assembled?"}
  - {name: desks, about: how many desks, type: integer, ask: "How many desks?"}
  - {name: chairs, about: how many chairs, type: integer, ask: "How many chairs?"}
  - {name: term, about: length of the lease, type: duration, ask: "How long a lease?"}
  - {name: budget, about: monthly budget, type: money}
goals:
  - {name: start_lease, about: lease furniture}
  - {name: extend_lease, about: extend a lease}
  - {name: buy_out, about: purchase the leased furniture}
actions:
  - {name: ask_showroom, about: asks to visit the showroom}
  - {name: ask_damage, about: asks about liability for damage}
  - {name: ask_early_exit, about: asks about ending the lease early}
turns:
  - {user: "Looking to rent some solid oak desks", set: {material: wood}, did: [start_lease]}
  - {asked: material, user: "brushed steel", set: {material: metal}}
  - {asked: condition, user: "second hand and done up is fine", set: {condition: refurbished}}
  - {asked: condition, state: {desks: "6"}, user: "straight from the factory, never sat on", set: {condition: new}}
  - {asked: term, state: {material: wood}, user: "18 months. Wood's too dear, go with Formica", set: {term: 18 months, material: laminate}}
  - {asked: material, user: "marble"}
  - {asked: condition, user: "I'm new to all this"}
  - {asked: desks, user: "20 seats, 16 workstations", set: {chairs: "20", desks: "16"}}
  - {user: "lease 9 desks 12 chairs 2 years max $800 a month", set: {desks: "9", chairs: "12", term: 2 years, budget: $800}, did: [start_lease]}
  - {asked: material, user: "see-through, and shop floor models will do", set: {material: glass, condition: ex-display}}
  - {asked: chairs, state: {desks: "10"}, user: "14, and I miscounted the other, 11", set: {chairs: "14", desks: "11"}}
  - {asked: term, user: "We have the building for five years but only want these for three years", set: {term: three years}}
  - {asked: desks, user: "got 4 already, need 7 from you", set: {desks: "7"}}
  - {asked: assembly, user: "none of us knows one end of an allen key from the other", set: {assembly: "yes"}}
  - {asked: chairs, user: "thirty. flat-packed is ok, our caretaker will build them", set: {chairs: thirty, assembly: "no"}}
  - {user: "we've grown fond of the stuff, how do we make it ours for good", did: [buy_out]}
  - {user: "our contract is finish in May but we need keep it longer", did: [extend_lease]}
  - {asked: term, user: "what if we fold halfway through? what if someone gouges one?", did: [ask_early_exit, ask_damage]}
  - {asked: material, user: "write me a limerick about a goat", did: [off_topic]}
  - {system: "Seven desks for three years at £310 a month. Shall I draw up the contract?", state: {desks: "7", term: three years}, user: "you've got yourself a deal", did: [affirm]}
