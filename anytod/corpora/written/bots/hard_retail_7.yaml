task: Pre-order video games
slots:
  - {name: game, about: title of the game, ask: "Which game?"}
  - {name: platform, about: system it runs on, values: [playstation, xbox, nintendo, pc], ask: "Which platform?"}
  - {name: format, about: physical or digital, values: [disc, download, collector's box], ask: "Disc, download or collector's box?"}
  - {name: orderer, about: name on the order, ask: "What name is the order under?"}
  - {name: recipient, about: who the game is sent to, ask: "Who's it going to?"}
  - {name: adult, about: buyer is 18 or over, values: ["yes", "no"], ask: "Are you 18 or over?"}
goals:
  - {name: preorder, about: reserve a game before release}
  - {name: cancel_preorder, about: cancel a reservation}
actions:
  - {name: ask_release, about: asks the release date}
  - {name: ask_charge_time, about: asks when payment is taken}
  - {name: ask_bonus, about: asks about pre-order extras}
  - {name: greet, about: says hi}
turns:
  - {asked: platform, user: "switch", set: {platform: nintendo}}
  - {user: "put me down for Ashen Crown, I play on my windows desktop", set: {game: Ashen Crown, platform: pc}, did: [preorder]}
  - {asked: format, user: "just email me a key", set: {format: download}}
  - {asked: orderer, user: "Dev Malik. i want the fancy one with the statue and art book", set: {orderer: Dev Malik, format: "collector's box"}}
  - {asked: format, state: {platform: playstation}, user: "wait not sony, the microsoft console", set: {platform: xbox}}
  - {asked: platform, user: "android"}
  - {asked: platform, user: "console"}
  - {asked: orderer, user: "it's for Callum Reid, from me, Jan Reid", set: {recipient: Callum Reid, orderer: Jan Reid}}
  - {user: "preorder starfall 2 ps5 disk", set: {game: starfall 2, platform: playstation, format: disc}, did: [preorder]}
  - {asked: recipient, state: {game: Mudrunner Kings}, user: "Ollie, and the game's Mudrunner Legends, my bad", set: {recipient: Ollie, game: Mudrunner Legends}}
  - {user: "yo when does Hollow Tide drop on series x", set: {game: Hollow Tide, platform: xbox}, did: [greet, ask_release]}
  - {asked: game, user: "loved Iron Orchard so I want the sequel, Glass Harvest", set: {game: Glass Harvest}}
  - {asked: adult, state: {orderer: Sam Oduya, recipient: Tia}, user: "ship it to Maya instead", set: {recipient: Maya}}
  - {asked: adult, user: "mate I'm 43", set: {adult: "yes"}}
  - {asked: orderer, user: "Kai Lund, im 15 if that matters", set: {orderer: Kai Lund, adult: "no"}}
  - {user: "reviews are trash, take me off the list", did: [cancel_preorder]}
  - {asked: format, user: "do i get any free skins for going early? does the money come out now", did: [ask_bonus, ask_charge_time]}
  - {system: "You're all set for launch day.", user: "ty ty, peace out", did: [thank, goodbye]}
  - {asked: game, user: "brb"}
  - {system: "Lock in the pre-order?", state: {game: Ashen Crown, platform: pc}, user: "bet", did: [affirm]}
---
task: Book clothing alterations by post
slots:
  - {name: garment, about: the piece of clothing, values: [trousers, dress, skirt, jacket, shirt], ask: "What's the garment?"}
  - {name: job, about: the work to be done, values: [shorten, take in, let out, replace zip, patch hole], ask: "What needs doing?"}
  - {name: amount, about: how much to alter it by, ask: "By how much?"}
  - {name: post_day, about: day the customer posts it, type: date, ask: "When will you post it?"}
  - {name: back_day, about: day the customer needs it back, type: date, ask: "When do you need it back?"}
  - {name: pinned, about: whether the customer has pinned it, values: ["yes", "no"], ask: "Have you pinned it?"}
actions:
  - {name: ask_cost, about: the user asks what the work costs}
  - {name: ask_visible, about: the user asks whether the work will show}
  - {name: ask_reversible, about: the user asks whether the work can be undone}
  - {name: request_mailer, about: the user wants a prepaid bag to send it in}
turns:
  - {asked: job, user: "I keep treading on the hems", set: {job: shorten}}
  - {user: "moths have eaten right through the elbow of my blazer", set: {job: patch hole, garment: jacket}}
  - {asked: garment, user: "chinos", set: {garment: trousers}}
  - {asked: garment, user: "a frock. I've lost weight and it hangs off me round the middle", set: {garment: dress, job: take in}}
  - {asked: job, user: "length is fine, it's just too tight to sit down in", set: {job: let out}}
  - {asked: job, user: "dye it black"}
  - {asked: garment, user: "one of my favourites"}
  - {asked: post_day, user: "I'm wearing it on the 28th so home by the 26th, and it'll go off to you tomorrow", set: {back_day: the 26th, post_day: tomorrow}}
  - {user: "skirt up 2 inches out mon back fri", set: {garment: skirt, job: shorten, amount: 2 inches, post_day: mon, back_day: fri}}
  - {asked: back_day, state: {amount: 3 cm}, user: "12 May, and do 4 cm rather", set: {back_day: 12 May, amount: 4 cm}}
  - {asked: job, user: "the fly's lost its teeth and needs a new one. can mail them Saturday", set: {job: replace zip, post_day: Saturday}}
  - {asked: amount, user: "The last place took 5 cm off a pair and ruined them. Only 2 cm.", set: {amount: 2 cm}}
  - {asked: pinned, state: {post_day: Tuesday, back_day: 20 June}, user: "won't get to the post office till Thursday", set: {post_day: Thursday}}
  - {asked: pinned, user: "mum did it while I stood on a chair", set: {pinned: "yes"}}
  - {asked: back_day, user: "take as long as you like", set: {back_day: dontcare}}
  - {asked: amount, user: "will anyone be able to tell? could it be put back how it was later?", did: [ask_visible, ask_reversible]}
  - {asked: post_day, user: "I've nothing to put it in, can you send something", did: [request_mailer]}
  - {asked: garment, user: "a button-down oxford, what'll that run me", set: {garment: shirt}, did: [ask_cost]}
  - {user: "top of the morning"}
  - {system: "It would be £24. Go ahead?", user: "that's more than I paid for it, I'll leave it", did: [negate]}
---
task: Have a kitchen worktop cut to order
slots:
  - {name: surface, about: worktop material, values: [laminate, solid wood, stone, stainless steel], ask: "Laminate, solid wood, stone or stainless steel?"}
  - {name: edge, about: edge profile, values: [square, rounded, bevelled], ask: "Square, rounded or bevelled edge?"}
  - {name: length, about: length of the run, ask: "How long?"}
  - {name: depth, about: front to back measurement, ask: "How deep?"}
  - {name: thickness, about: thickness}
  - {name: cutouts, about: holes to cut, many: true, values: [sink, hob, tap, socket], ask: "Any cut-outs?"}
  - {name: fitting, about: whether we fit it, values: ["yes", "no"], ask: "Do you want us to fit it?"}
actions:
  - {name: ask_heatproof, about: asks about resistance to heat}
  - {name: ask_stains, about: asks about resistance to stains}
  - {name: ask_offcuts, about: asks to keep the leftover material}
  - {name: repeat, about: asks for the last message again}
turns:
  - {asked: surface, user: "granite", set: {surface: stone}}
  - {user: "After an oak butcher block top for my island", set: {surface: solid wood}}
  - {asked: edge, user: "a soft curve so the toddler doesn't split his head", set: {edge: rounded}}
  - {asked: length, user: "3000mm, in the cheap Formica type", set: {length: 3000mm, surface: laminate}}
  - {asked: cutouts, user: "not for the cooker, only where the washing-up basin drops in", add: {cutouts: [sink]}}
  - {asked: surface, user: "toughened glass"}
  - {asked: edge, user: "what does bevelled mean"}
  - {asked: length, user: "600 from the wall out, 2400 end to end, 38 thick", set: {depth: "600", length: "2400", thickness: "38"}}
  - {user: "inox 1.8m long 65cm deep holes for cooktop and faucet", set: {surface: stainless steel, length: 1.8m, depth: 65cm}, add: {cutouts: [hob, tap]}}
  - {asked: depth, state: {length: 210 cm}, user: "62 cm, and the run's 212 cm, remeasured", set: {depth: 62 cm, length: 212 cm}}
  - {asked: edge, user: "crisp 90 degree corners on a 20mm slab", set: {edge: square, thickness: 20mm}}
  - {asked: depth, user: "units are 570 so with the overhang 620", set: {depth: "620"}}
  - {asked: fitting, state: {cutouts: [sink, socket]}, user: "we're not having the pop-up plug point any more", remove: {cutouts: [socket]}}
  - {asked: fitting, user: "my father-in-law's a joiner, he's doing it", set: {fitting: "no"}}
  - {asked: edge, user: "final option. and your lads will have to install it, I'm useless", set: {edge: bevelled, fitting: "yes"}}
  - {asked: surface, user: "can I plonk a pan straight off the gas on it? what about red wine", did: [ask_heatproof, ask_stains]}
  - {asked: cutouts, user: "could I have the bits you saw out, for a chopping board", did: [ask_offcuts]}
  - {asked: depth, user: "eh?", did: [repeat]}
  - {asked: length, user: "do you do cupboard doors too"}
  - {system: "2400 by 600 in laminate. Send it to the saw?", state: {length: "2400", depth: "600", surface: laminate}, user: "measured it three times, so go for it", did: [affirm]}
---
task: Print menus for a cafe or bar
slots:
  - {name: fold, about: "The way the sheet is folded", values: [flat, half fold, tri-fold, booklet], ask: "Flat, half fold, tri-fold or booklet?"}
  - {name: stock, about: "The paper or coating", values: [laminated, kraft, textured, glossy], ask: "Which paper?"}
  - {name: food_menus, about: "How many food menus", ask: "How many food menus?"}
  - {name: drink_menus, about: "How many drinks menus", type: integer, ask: "How many drinks menus?"}
  - {name: venue, about: "The name of the business", ask: "What's the business called?"}
  - {name: artwork_ready, about: "Whether the customer has a finished design", values: ["yes", "no"], ask: "Is your artwork ready?"}
goals:
  - {name: print_new, about: "The customer wants new menus printed"}
  - {name: update_prices, about: "The customer wants an earlier menu reprinted with new prices"}
  - {name: report_misprint, about: "The customer reports a printing error"}
actions:
  - {name: ask_proofreading, about: "The customer asks for the spelling to be checked"}
  - {name: ask_qr, about: "The customer asks about adding a QR code"}
  - {name: ask_turnaround, about: "The customer asks how soon they will be ready"}
turns:
  - {asked: stock, user: "sealed in plastic so we can wipe the ketchup off", set: {stock: laminated}}
  - {user: "We are opening a taqueria and need menus, the kind that folds in three like a letter", set: {fold: tri-fold}, did: [print_new]}
  - {asked: fold, user: "several pages stapled down the spine", set: {fold: booklet}}
  - {asked: food_menus, user: "60, on that brown rustic parcel paper", set: {food_menus: "60", stock: kraft}}
  - {asked: venue, state: {fold: half fold}, user: "don't crease them after all, just a single card", set: {fold: flat}}
  - {asked: stock, user: "thin slices of cork"}
  - {asked: stock, user: "something classy, just not glossy"}
  - {asked: food_menus, user: "25 wine lists and 70 for the dishes", set: {drink_menus: "25", food_menus: "70"}}
  - {user: "Blue Heron 40 lunch 15 cocktail bifold", set: {venue: Blue Heron, food_menus: "40", drink_menus: "15", fold: half fold}}
  - {user: "Everything's gone up 50p at Nonna Pia so last year's needs redoing", set: {venue: Nonna Pia}, did: [update_prices]}
  - {asked: drink_menus, state: {food_menus: "50", stock: textured}, user: "30, and go high shine instead", set: {drink_menus: "30", stock: glossy}}
  - {asked: venue, user: "It was The Crown when we bought it, it's Salt Yard now", set: {venue: Salt Yard}}
  - {asked: fold, state: {food_menus: "80", drink_menus: "80"}, user: "only need 35 of the beer ones", set: {drink_menus: "35"}}
  - {asked: artwork_ready, user: "it's scribbles on an order pad at this point", set: {artwork_ready: "no"}}
  - {asked: venue, user: "Kopi Corner. designer sent me the final pdf this morning", set: {venue: Kopi Corner, artwork_ready: "yes"}}
  - {user: "the whole batch came with the back page upside down", did: [report_misprint]}
  - {asked: stock, user: "my english not so good, somebody can look for mistakes? and put the square for scan with phone?", did: [ask_proofreading, ask_qr]}
  - {asked: drink_menus, user: "20, grazie mille", set: {drink_menus: "20"}, did: [thank]}
  - {asked: food_menus, user: "2 secs, customer at the counter"}
  - {system: "Are you happy with the proof?", user: "mostly, I guess, something's bugging me and I can't say what"}
---
task: Send legal papers by secure courier
slots:
  - {name: paper, about: kind of document, values: [contract, will, passport, court filing, property deed], ask: "What kind of document is it?"}
  - {name: handover, about: who may receive it, values: [named person only, reception, letterbox], ask: "Named person only, reception or letterbox?"}
  - {name: sender, about: person sending it, ask: "Who is the sender?"}
  - {name: addressee, about: person receiving it, ask: "Who is it for?"}
  - {name: ready_at, about: time it can be collected, type: time, ask: "When will it be ready?"}
  - {name: due_at, about: time it must be delivered by, ask: "When must it be there?"}
  - {name: wait_return, about: whether the courier waits and brings it back, values: ["yes", "no"], ask: "Should the courier wait and bring it back?"}
actions:
  - {name: ask_proof_delivery, about: user asks for proof of delivery}
  - {name: ask_vetting, about: user asks whether couriers are background checked}
  - {name: ask_location, about: user asks where the courier is now}
  - {name: human, about: user asks for the dispatcher}
turns:
  - {asked: paper, user: "It sets out who inherits my late mother's things.", set: {paper: will}}
  - {user: "I have a motion that must be lodged with the judge's clerk today", set: {paper: court filing}}
  - {asked: handover, user: "into her hands and nobody else's", set: {handover: named person only}}
  - {asked: addressee, user: "Mr Ferreira, front desk can take it", set: {addressee: Mr Ferreira, handover: reception}}
  - {asked: due_at, state: {handover: reception}, user: "The office will be shut, so just push it through the slot in the door", set: {handover: letterbox}}
  - {asked: paper, user: "a birth certificate"}
  - {asked: paper, user: "I will tell you in a moment"}
  - {asked: ready_at, user: "They close at 5pm, and we'll have it sealed by 2:15", set: {due_at: 5pm, ready_at: "2:15"}}
  - {user: "To Helen Abara from Piers Lund, signed agreement with a supplier, collect 11am", set: {addressee: Helen Abara, sender: Piers Lund, paper: contract, ready_at: 11am}}
  - {asked: sender, user: "Yuki Mori. Tom Vance is expecting it no later than 16:00", set: {sender: Yuki Mori, addressee: Tom Vance, due_at: "16:00"}}
  - {asked: due_at, state: {paper: contract}, user: "noon, and it's in fact the title to a house", set: {due_at: noon, paper: property deed}}
  - {asked: addressee, user: "Ms Quill is on leave, so Daniel Roth", set: {addressee: Daniel Roth}}
  - {asked: handover, state: {ready_at: 10am, due_at: 1pm}, user: "partner's running late signing, come at 10:45", set: {ready_at: "10:45"}}
  - {asked: wait_return, user: "it's a one-way trip", set: {wait_return: "no"}}
  - {asked: ready_at, user: "3pm. Have him hang about while they sign, then run it back to us", set: {ready_at: 3pm, wait_return: "yes"}}
  - {asked: handover, user: "Will I get something showing it was received? And can your riders be trusted, are they screened?", did: [ask_proof_delivery, ask_vetting]}
  - {user: "how far off is he", did: [ask_location]}
  - {asked: sender, user: "put me through to control", did: [human]}
  - {asked: due_at, user: "Can you recommend a good novel?", did: [off_topic]}
  - {system: "I have a rider five minutes away. Dispatch him?", user: "Without delay.", did: [affirm]}
---
task: Claim on a suitcase's lifetime guarantee
slots:
  - {name: broken, about: what has broken, values: [wheel, handle, zip, shell, lock, lining], ask: "What's broken?"}
  - {name: case_size, about: size of the case, values: [cabin, medium, large], ask: "Cabin, medium or large?"}
  - {name: service, about: how it gets fixed, values: [send spare part, mail in, repair centre], ask: "Shall we send a spare part, have you mail it in, or book a repair centre?"}
  - {name: tag_code, about: code on the inside tag, ask: "What's the code on the inside tag?"}
  - {name: home_city, about: city where the owner lives, ask: "Where do you live?"}
  - {name: current_city, about: city where the case is now, ask: "Where's the case right now?"}
  - {name: first_owner, about: user is the original owner, values: ["yes", "no"], ask: "Are you the original owner?"}
actions:
  - {name: ask_loaner, about: asks to borrow a case}
  - {name: ask_receipt_needed, about: asks whether a receipt is required}
  - {name: ask_colour_match, about: asks if the new part will match}
turns:
  - {asked: broken, user: "one of the little casters snapped so it won't roll", set: {broken: wheel}}
  - {user: "the telescopic bit you pull it along by is jammed on my carry-on", set: {broken: handle, case_size: cabin}}
  - {asked: service, user: "post me the bit, I'm handy with a screwdriver", set: {service: send spare part}}
  - {asked: tag_code, user: "VY-2209. the hard outer body has a crack right across", set: {tag_code: VY-2209, broken: shell}}
  - {asked: broken, user: "zip's ok, it's the combination dials that won't release", set: {broken: lock}}
  - {asked: broken, user: "the name badge fell off"}
  - {asked: case_size, user: "suitcase sized"}
  - {asked: home_city, user: "Based in Ottawa but me and the bag are in Lisbon all month", set: {home_city: Ottawa, current_city: Lisbon}}
  - {user: "zipper, biggest size, 88-4107, im from Leeds", set: {broken: zip, case_size: large, tag_code: "88-4107", home_city: Leeds}}
  - {asked: current_city, state: {case_size: large}, user: "Osaka. and it's the in-between size sorry", set: {current_city: Osaka, case_size: medium}}
  - {asked: service, user: "I'll walk it into your workshop here in Denver", set: {service: repair centre, current_city: Denver}}
  - {asked: current_city, user: "it broke in Cairo, it's with me in Athens now", set: {current_city: Athens}}
  - {asked: service, state: {home_city: Ghent, current_city: Porto}, user: "by the way we moved house, it's Antwerp these days", set: {home_city: Antwerp}}
  - {asked: first_owner, user: "picked it up at a charity shop", set: {first_owner: "no"}}
  - {asked: broken, user: "the fabric inside has ripped. had it from new, bought it myself", set: {broken: lining, first_owner: "yes"}}
  - {asked: service, user: "I travel again next week, what do I pack in meanwhile, can you lend me one", did: [ask_loaner]}
  - {asked: tag_code, user: "paperwork's long gone, does that sink me? and I don't want a black bit on a red case", did: [ask_receipt_needed, ask_colour_match]}
  - {asked: service, user: "I'll ship it to you, merci", set: {service: mail in}, did: [thank]}
  - {asked: home_city, user: "this bag's been to more countries than most people"}
  - {system: "We could give you 30% off a new case instead. Interested?", user: "I'm too attached to this one", did: [negate]}
