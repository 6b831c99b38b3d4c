task: Log the movement of a museum object
slots:
  - {name: accession, about: object's accession number, ask: "Accession number?"}
  - {name: from_location, about: where it was, ask: "Where is it coming from?"}
  - {name: to_location, about: where it is going, ask: "Where is it going?"}
  - {name: handler, about: who carries it, ask: "Who is moving it?"}
  - {name: authoriser, about: who approved the move, ask: "Who authorised the move?"}
  - {name: purpose, about: reason for the move, values: [display, conservation, photography, research, storage], ask: "What's the move for?"}
actions:
  - {name: show_history, about: wants the object's past locations}
  - {name: print_label, about: wants a location label printed}
  - {name: undo, about: wants the last logged move reversed}
turns:
  - {asked: accession, user: "1987.44.2", set: {accession: "1987.44.2"}}
  - {asked: from_location, state: {accession: "1987.44.2"}, user: "Store B", set: {from_location: Store B}}
  - {asked: to_location, state: {accession: "1987.44.2", from_location: Store B}, user: "Gallery 6", set: {to_location: Gallery 6}}
  - {asked: handler, state: {to_location: Gallery 6}, user: "Tomasz", set: {handler: Tomasz}}
  - {asked: authoriser, state: {handler: Tomasz}, user: "It was authorised by Helen Roke.", set: {authoriser: Helen Roke}}
  - {asked: purpose, state: {authoriser: Helen Roke}, user: "display", set: {purpose: display}}
  - {system: "Move logged.", user: "print a label", did: [print_label]}
  - {user: "2003.9 to Studio 1 from Rack 14, photography", set: {accession: "2003.9", to_location: Studio 1, from_location: Rack 14, purpose: photography}}
  - {user: "With Dr Sato's say-so, Imogen is taking A.1922.310 down to Lab 2 to have the cracked handle repaired.", set: {authoriser: Dr Sato, handler: Imogen, accession: A.1922.310, to_location: Lab 2, purpose: conservation}}
  - {asked: from_location, state: {accession: T.55}, user: "Case 9 > Bay 3", set: {from_location: Case 9, to_location: Bay 3}}
  - {asked: handler, state: {accession: T.55}, user: "ok'd by Marcus, carried by Lin", set: {authoriser: Marcus, handler: Lin}}
  - {asked: handler, state: {from_location: Case 9, to_location: Bay 3}, user: "Bay 3's full, Bay 5", set: {to_location: Bay 5}}
  - {asked: purpose, state: {handler: Tomasz, authoriser: Helen Roke}, user: "Tomasz has done his back in, Ruby's doing it", set: {handler: Ruby}}
  - {system: "1987.44.2 from Store B to Gallery 6. Log it?", state: {accession: "1987.44.2", from_location: Store B, to_location: Gallery 6, handler: Ruby, authoriser: Helen Roke, purpose: display}, user: "tallies with my sheet, log it", did: [affirm]}
  - {system: "2003.9 from Rack 14 to Studio 1. Log it?", state: {accession: "2003.9", from_location: Rack 14, to_location: Studio 1, handler: Lin, authoriser: Marcus, purpose: photography}, user: "yes when it's actually arrived, we're still waiting for the lift"}
  - {asked: purpose, state: {accession: T.55}, user: "insurance valuation"}
  - {asked: from_location, state: {accession: "1961.7"}, user: "well it wasn't in Store A where it should've been"}
  - {asked: authoriser, state: {handler: Dr Sato}, user: "she approved it herself", take: {authoriser: Dr Sato}}
  - {asked: accession, user: "1961.7, where's it been over the last few years?", set: {accession: "1961.7"}, did: [show_history]}
  - {system: "Move logged.", user: "argh that never happened, can you roll it back", did: [undo]}
---
task: Request an object from the museum for another museum's exhibition
slots:
  - {name: borrower, about: The institution that wants the object., ask: "Which institution are you from?"}
  - {name: object, about: The object requested., ask: "Which object?"}
  - {name: opens, about: The first day of the exhibition., type: date, ask: "When does the exhibition open?"}
  - {name: closes, about: The last day of the exhibition., type: date, ask: "When does it close?"}
  - {name: insured_for, about: The insurance value., type: money, ask: "What will you insure it for?"}
  - {name: transport, about: How it will travel., values: [road, air, sea, hand carry], ask: "How will it travel?"}
  - {name: courier, about: Whether the borrower will pay for a courier to accompany it., values: ["yes", "no"], ask: "Will you cover a courier?"}
goals:
  - {name: request_object, about: Ask to exhibit an object.}
  - {name: extend_period, about: Keep an object for longer than agreed.}
actions:
  - {name: ask_conditions, about: "Asks about required light, humidity or security."}
  - {name: send_facility_report, about: Offers a report on their building.}
turns:
  - {user: "Dear colleagues, we would like to request an object for our exhibition.", did: [request_object]}
  - {asked: borrower, user: "Stadtmuseum Aldenau", set: {borrower: Stadtmuseum Aldenau}}
  - {asked: object, state: {borrower: Stadtmuseum Aldenau}, user: "Harwick Psalter", set: {object: Harwick Psalter}}
  - {asked: opens, state: {object: Harwick Psalter}, user: "12 March 2027", set: {opens: 12 March 2027}}
  - {asked: closes, state: {opens: 12 March 2027}, user: "It closes on 4 July 2027.", set: {closes: 4 July 2027}}
  - {asked: insured_for, state: {closes: 4 July 2027}, user: "€850,000", set: {insured_for: "€850,000"}}
  - {asked: courier, state: {transport: road}, user: "Naturally.", set: {courier: "yes"}}
  - {user: "request: Woman with Lemons for Tarrow Gallery, 1 Oct - 15 Jan, by air", set: {object: Woman with Lemons, borrower: Tarrow Gallery, opens: 1 Oct, closes: 15 Jan, transport: air}, did: [request_object]}
  - {user: "The show at Museo del Faro has been such a success that we hope to hold on to Blue Harbour until 30 September.", set: {borrower: Museo del Faro, object: Blue Harbour, closes: 30 September}, did: [extend_period]}
  - {asked: opens, state: {object: bronze mirror}, user: "ends 9 June, starts 2 Feb", set: {closes: 9 June, opens: 2 Feb}}
  - {asked: insured_for, state: {object: bronze mirror}, user: "$60k, going by truck, no budget for a courier", set: {insured_for: "$60k", transport: road, courier: "no"}}
  - {asked: insured_for, state: {opens: 1 Oct, closes: 15 Jan}, user: "our building works have overrun so 1 Oct becomes 20 Oct", set: {opens: 20 Oct}}
  - {asked: courier, state: {insured_for: "€850,000", transport: road}, user: "Pardon, I read the old valuation. €920,000.", set: {insured_for: "€920,000"}}
  - {system: "Harwick Psalter, 12 March to 4 July 2027. Forward to the registrar?", state: {borrower: Stadtmuseum Aldenau, object: Harwick Psalter, opens: 12 March 2027, closes: 4 July 2027, insured_for: "€920,000", transport: road, courier: "yes"}, user: "We would be honoured if you did.", did: [affirm]}
  - {system: "Woman with Lemons, by air. Forward to the registrar?", state: {borrower: Tarrow Gallery, object: Woman with Lemons, opens: 20 Oct, closes: 15 Jan, insured_for: "$2m", transport: air, courier: "yes"}, user: "No, the director now wants it to go by ship", set: {transport: sea}, did: [negate]}
  - {asked: transport, state: {object: bronze mirror}, user: "not by air, that much is decided"}
  - {asked: insured_for, state: {object: Blue Harbour}, user: "We expect 40,000 visitors. The value is for you to tell us."}
  - {asked: transport, state: {insured_for: "$60k"}, user: "we have no preference, any method suits", set: {transport: dontcare}}
  - {asked: closes, state: {opens: 2 Feb}, user: "1 May. How dim must we keep the room?", set: {closes: 1 May}, did: [ask_conditions]}
  - {asked: transport, state: {opens: 2 Feb, closes: 9 June}, user: "please strike the closing date, the board has reopened the question", clear: [closes]}
---
task: Offer an item to a local history museum
slots:
  - {name: item, about: what is offered, ask: "What would you like to offer?"}
  - {name: category, about: collection it would belong to, values: [costume, military, photographs, toys, tools, ceramics, coins, documents, furniture, medals, natural history], ask: "Which collection would it fit?"}
  - {name: made, about: when it was made, ask: "When was it made?"}
  - {name: acquired, about: when the donor got it, ask: "When did it come to you?"}
  - {name: first_owner, about: who originally owned it, ask: "Who did it belong to?"}
  - {name: donor, about: who is offering it, ask: "And your name?"}
actions:
  - {name: ask_valuation, about: asks what the item is worth}
  - {name: ask_display, about: asks whether it will be put on show}
  - {name: send_pictures, about: offers photos of the item}
turns:
  - {user: "Hello, I have something the museum might like."}
  - {asked: item, user: "butter churn", set: {item: butter churn}}
  - {asked: category, state: {item: butter churn}, user: "tools", set: {category: tools}}
  - {asked: made, state: {item: butter churn, category: tools}, user: "1890", set: {made: "1890"}}
  - {asked: acquired, state: {made: "1890"}, user: "1974", set: {acquired: "1974"}}
  - {asked: first_owner, state: {acquired: "1974"}, user: "It belonged to Eliza Thorne.", set: {first_owner: Eliza Thorne}}
  - {asked: donor, state: {first_owner: Eliza Thorne}, user: "Keith Thorne", set: {donor: Keith Thorne}}
  - {user: "I inherited a wedding dress in 2011 that was sewn in 1926 for Mabel Crane, and thought of your costume collection.", set: {item: wedding dress, acquired: "2011", made: "1926", first_owner: Mabel Crane, category: costume}}
  - {user: "teddy bear, 1935, for toys. Pauline Marsh", set: {item: teddy bear, made: "1935", category: toys, donor: Pauline Marsh}}
  - {asked: made, state: {item: ration book}, user: "found it in 2020, dated 1943", set: {acquired: "2020", made: "1943"}}
  - {asked: first_owner, state: {item: bugle}, user: "I'm Ian Frew, it was Private Alec Frew's", set: {donor: Ian Frew, first_owner: Private Alec Frew}}
  - {asked: first_owner, state: {made: "1890", acquired: "1974"}, user: "Got the magnifying glass out and the stamp says 1896", set: {made: "1896"}}
  - {asked: made, state: {item: ration book, category: military}, user: "documents is a better fit really", set: {category: documents}}
  - {system: "A wedding dress from 1926. Pass your offer to the curator?", state: {item: wedding dress, category: costume, made: "1926", acquired: "2011", first_owner: Mabel Crane, donor: Sue Crane}, user: "Only if it won't end up in a box in the cellar. Would people get to see it?", did: [ask_display]}
  - {system: "A butter churn from 1896. Pass your offer to the curator?", state: {item: butter churn, category: tools, made: "1896", acquired: "1974", first_owner: Eliza Thorne, donor: Keith Thorne}, user: "Aye, it's what she'd have wanted", did: [affirm]}
  - {asked: category, state: {item: accordion}, user: "musical instruments"}
  - {asked: made, state: {item: teapot}, user: "Gran died in 1988 and nobody else would know"}
  - {asked: acquired, state: {item: school blazer, made: "1962"}, user: "that same year, I had it new", take: {acquired: "1962"}}
  - {asked: donor, state: {item: pocket watch}, user: "Ray Sugden. Out of interest what would it fetch?", set: {donor: Ray Sugden}, did: [ask_valuation]}
  - {asked: category, state: {item: teapot}, user: "easier if I just snap it on my phone and you have a look", did: [send_pictures]}
---
task: Record gallery climate readings for the conservation team
slots:
  - {name: room, about: room, ask: "Which room?"}
  - {name: temperature, about: temp, type: number, ask: "Temperature?"}
  - {name: humidity, about: RH, type: number, ask: "Humidity?"}
  - {name: light, about: light level, type: number, ask: "Light level?"}
  - {name: taken_at, about: time of reading, type: time, ask: "When was it taken?"}
  - {name: pests, about: insects found in the traps, many: true, values: [silverfish, clothes moth, carpet beetle, woodworm, booklice], ask: "Anything in the traps?"}
actions:
  - {name: alert_conservator, about: wants the conservator called}
  - {name: ask_range, about: asks for the acceptable limits}
  - {name: broken_sensor, about: reports a faulty meter}
turns:
  - {asked: room, user: "Textile Store", set: {room: Textile Store}}
  - {asked: temperature, state: {room: Textile Store}, user: "18.5", set: {temperature: "18.5"}}
  - {asked: humidity, state: {temperature: "18.5"}, user: "52%", set: {humidity: "52%"}}
  - {asked: light, state: {temperature: "18.5", humidity: "52%"}, user: "45 lux", set: {light: 45 lux}}
  - {asked: taken_at, state: {light: 45 lux}, user: "I took it at 08:40.", set: {taken_at: "08:40"}}
  - {asked: pests, state: {taken_at: "08:40"}, user: "silverfish", add: {pests: [silverfish]}}
  - {system: "Saved.", user: "ta, that's me done, night", did: [thank, goodbye]}
  - {user: "Long Gallery 61% 22C 180 lux 3pm", set: {room: Long Gallery, humidity: "61%", temperature: 22C, light: 180 lux, taken_at: 3pm}}
  - {asked: temperature, state: {room: Print Room}, user: "rh 48 temp 20", set: {humidity: "48", temperature: "20"}}
  - {user: "When I went round Basement 2 at 7am the damp had climbed to 74%, and I really think somebody from conservation should come down.", set: {room: Basement 2, taken_at: 7am, humidity: "74%"}, did: [alert_conservator]}
  - {asked: pests, state: {room: Textile Store}, user: "2 clothes moths and a carpet beetle", add: {pests: [clothes moth, carpet beetle]}}
  - {asked: light, state: {temperature: "20", humidity: "48"}, user: "58 not 48", set: {humidity: "58"}}
  - {asked: pests, state: {room: Long Gallery, taken_at: 3pm}, user: "wrong room sorry, that was all North Gallery", set: {room: North Gallery}}
  - {system: "Textile Store, 18.5 and 52%. Save?", state: {room: Textile Store, temperature: "18.5", humidity: "52%", light: 45 lux, taken_at: "08:40", pests: [silverfish]}, user: "bang on", did: [affirm]}
  - {system: "Print Room, 20 and 58. Save?", state: {room: Print Room, temperature: "20", humidity: "58", light: 50 lux, taken_at: 9am}, user: "ok wait is 58 even within tolerance?", did: [ask_range]}
  - {asked: pests, state: {room: Print Room}, user: "one spider. no woodworm"}
  - {asked: temperature, state: {room: Basement 2}, user: "it was 31 outside, haven't checked in here yet"}
  - {asked: light, state: {humidity: "55%"}, user: "the display on the meter's just flashing ERR", did: [broken_sensor]}
  - {system: "I have silverfish in the traps.", state: {pests: [silverfish]}, user: "under the lens they're booklice, not silverfish", add: {pests: [booklice]}, remove: {pests: [silverfish]}}
  - {asked: taken_at, state: {temperature: 26C, light: 90 lux}, user: "bin the temperature, I was holding the probe. I'll redo it", clear: [temperature]}
---
task: License an image from the museum's picture library
slots:
  - {name: image_ref, about: "Which image?", ask: "What's the image reference?"}
  - {name: use, about: "What will it be used for?", values: [book cover, inside page, website, broadcast, merchandise, thesis], ask: "How will it be used?"}
  - {name: print_run, about: "How many copies will be made?", type: integer, ask: "What's the print run?"}
  - {name: territory, about: "Where will it be distributed?", ask: "Which territory?"}
  - {name: term, about: "How long are the rights needed?", type: duration, ask: "For how long?"}
  - {name: send_to, about: "Where should the file be sent?", type: email, ask: "Which email should get the file?"}
goals:
  - {name: license_image, about: "Wants to reproduce an existing image?"}
  - {name: new_photography, about: "Wants an object newly photographed?"}
actions:
  - {name: ask_credit_line, about: "Asks how the museum must be credited?"}
  - {name: ask_waiver, about: "Asks for the fee to be waived or reduced?"}
  - {name: ask_crop, about: "Asks whether the image may be altered?"}
turns:
  - {user: "I'd like to license an image.", did: [license_image]}
  - {asked: image_ref, user: "PL-004471", set: {image_ref: PL-004471}}
  - {asked: use, state: {image_ref: PL-004471}, user: "website", set: {use: website}}
  - {asked: print_run, state: {use: book cover}, user: "3000", set: {print_run: "3000"}}
  - {asked: territory, state: {print_run: "3000"}, user: "North America", set: {territory: North America}}
  - {asked: term, state: {territory: North America}, user: "We need it for five years.", set: {term: five years}}
  - {asked: send_to, state: {term: five years}, user: "rights@example.com", set: {send_to: rights@example.com}}
  - {user: "licence PL-1180 for tea towels, 500 units, UK, 2 yrs", set: {image_ref: PL-1180, use: merchandise, print_run: "500", territory: UK, term: 2 yrs}, did: [license_image]}
  - {user: "We're making a television documentary and need permission to show B-7732 across Europe for ten years.", set: {use: broadcast, image_ref: B-7732, territory: Europe, term: ten years}, did: [license_image]}
  - {asked: use, state: {image_ref: PL-209}, user: "front of the jacket, 320 pages, 1,500 copies", set: {use: book cover, print_run: "1,500"}}
  - {asked: term, state: {territory: Japan}, user: "aya@example.com, 18 months", set: {send_to: aya@example.com, term: 18 months}}
  - {asked: term, state: {print_run: "3000", territory: North America}, user: "sales just upped it to 4500", set: {print_run: "4500"}}
  - {asked: territory, state: {use: book cover, print_run: "1,500"}, user: "designer's moved it off the cover to a page in chapter 3", set: {use: inside page}}
  - {system: "PL-1180 on 500 items, UK, 2 years: £180. Go ahead?", state: {image_ref: PL-1180, use: merchandise, print_run: "500", territory: UK, term: 2 yrs, send_to: shop@example.com}, user: "Deal", did: [affirm]}
  - {system: "PL-209 on a book cover: £260. Go ahead?", state: {image_ref: PL-209, use: book cover, print_run: "1,500", territory: UK, term: five years, send_to: ed@example.com}, user: "yes assuming we can trim the edges and put type over it, is that allowed", did: [ask_crop]}
  - {asked: use, state: {image_ref: B-7732}, user: "projected onto a building"}
  - {asked: print_run, state: {use: inside page}, user: "the publisher hasn't told me, it retails at £25"}
  - {asked: use, state: {image_ref: PL-3302}, user: "my PhD. I'm a penniless student, any chance of having it for nothing?", set: {use: thesis}, did: [ask_waiver]}
  - {user: "There's no picture of the back of the vase anywhere, could your studio shoot one?", did: [new_photography]}
  - {system: "Our standard term is seven years. Is that all right?", state: {use: inside page}, user: "more than enough, yes", take: {term: seven years}, did: [affirm]}
---
task: Order a packing crate from the museum workshop
slots:
  - {name: height, about: height of the object, ask: "Height?"}
  - {name: width, about: width of the object, ask: "Width?"}
  - {name: depth, about: depth of the object, ask: "Depth?"}
  - {name: weight, about: weight of the object, ask: "Weight?"}
  - {name: build, about: type of crate, values: [travel frame, single wall, double wall], ask: "Travel frame, single wall or double wall?"}
  - {name: glazed, about: object is behind glass, values: ["yes", "no"], ask: "Is it glazed?"}
  - {name: needed_by, about: deadline, ask: "When do you need it?"}
  - {name: cost_code, about: budget to charge, ask: "Cost code?"}
actions:
  - {name: reuse_crate, about: asks whether an old crate from the store would do}
  - {name: ask_lead_time, about: asks how long a build takes}
turns:
  - {asked: height, user: "120 cm", set: {height: 120 cm}}
  - {asked: width, state: {height: 120 cm}, user: "85", set: {width: "85"}}
  - {asked: depth, state: {height: 120 cm, width: "85"}, user: "9cm", set: {depth: 9cm}}
  - {asked: weight, state: {depth: 9cm}, user: "It weighs 22 kg.", set: {weight: 22 kg}}
  - {asked: glazed, state: {build: single wall}, user: "yep", set: {glazed: "yes"}}
  - {asked: cost_code, state: {needed_by: Friday}, user: "EXH-2291", set: {cost_code: EXH-2291}}
  - {user: "how long does a crate take to build", did: [ask_lead_time]}
  - {user: "w 60 h 45 d 30, 12kg, double wall", set: {width: "60", height: "45", depth: "30", weight: 12kg, build: double wall}}
  - {user: "I've got an unglazed canvas that's 2 m across and 1.4 m tall, and it wants a travel frame by 8 November.", set: {glazed: "no", width: 2 m, height: 1.4 m, build: travel frame, needed_by: 8 November}}
  - {asked: depth, state: {height: 40 in, width: 30 in}, user: "55 lb and 6 in deep", set: {weight: 55 lb, depth: 6 in}}
  - {asked: needed_by, state: {glazed: "no"}, user: "REG-07, next thursday", set: {cost_code: REG-07, needed_by: next thursday}}
  - {asked: weight, state: {height: "45", width: "60", depth: "30"}, user: "the 60 is 66 with the handles", set: {width: "66"}}
  - {asked: cost_code, state: {build: single wall, needed_by: Friday}, user: "it's flying now so upgrade to double", set: {build: double wall}}
  - {system: "120 by 85 by 9, single wall, for Friday. Send to the workshop?", state: {height: 120 cm, width: "85", depth: 9cm, weight: 22 kg, build: single wall, glazed: "yes", needed_by: Friday, cost_code: EXH-2291}, user: "measured twice, so yes, cut away", did: [affirm]}
  - {system: "45 by 66 by 30, double wall. Send to the workshop?", state: {height: "45", width: "66", depth: "30", weight: 12kg, build: double wall, glazed: "no", needed_by: Monday, cost_code: REG-07}, user: "no hold it, isn't there an old one in the store we could refit?", did: [negate, reuse_crate]}
  - {asked: build, state: {weight: 3 kg}, user: "just a cardboard box"}
  - {asked: weight, state: {depth: 50 cm}, user: "dunno but it took 3 of us to lift"}
  - {asked: width, state: {height: 70 cm}, user: "same, it's square", take: {width: 70 cm}}
  - {asked: needed_by, state: {build: travel frame}, user: "no deadline, whenever you get to it", set: {needed_by: dontcare}}
  - {asked: glazed, state: {weight: 22 kg}, user: "while I remember, charge it to CONS-114", set: {cost_code: CONS-114}}
---
task: Arrange a research visit to the museum's stores and archive
slots:
  - {name: researcher, about: visitor's name, ask: "Your name?"}
  - {name: affiliation, about: university or other body, ask: "Which institution are you with?"}
  - {name: boxes, about: references of the material to get out, many: true, ask: "Which references do you want to see?"}
  - {name: visit_date, about: day of the visit, type: date, ask: "Which day?"}
  - {name: arrive, about: arrival time, type: time, ask: "What time will you arrive?"}
  - {name: leave, about: leaving time, type: time, ask: "And leave?"}
goals:
  - {name: book_visit, about: come in to study material}
  - {name: order_scans, about: get copies without visiting}
actions:
  - {name: ask_camera, about: asks about taking their own photographs}
  - {name: ask_handling, about: asks about gloves or handling rules}
turns:
  - {user: "I would like to book a research visit.", did: [book_visit]}
  - {asked: researcher, user: "Dr Ines Carvalho", set: {researcher: Dr Ines Carvalho}}
  - {asked: affiliation, state: {researcher: Dr Ines Carvalho}, user: "University of Westmere", set: {affiliation: University of Westmere}}
  - {asked: boxes, state: {affiliation: University of Westmere}, user: "MS/41", add: {boxes: [MS/41]}}
  - {asked: visit_date, state: {boxes: [MS/41]}, user: "Tuesday 6 May", set: {visit_date: Tuesday 6 May}}
  - {asked: arrive, state: {visit_date: Tuesday 6 May}, user: "10", set: {arrive: "10"}}
  - {asked: leave, state: {arrive: "10"}, user: "I'll leave at 3.30.", set: {leave: "3.30"}}
  - {user: "visit 19 June 9:30-13:00, ARC/7 and ARC/9", set: {visit_date: 19 June, arrive: "9:30", leave: "13:00"}, add: {boxes: [ARC/7, ARC/9]}, did: [book_visit]}
  - {user: "I'm Noel Kariuki of Rift Institute, and as I can't travel I wonder if you could digitise EXP/1911/3 for me.", set: {researcher: Noel Kariuki, affiliation: Rift Institute}, add: {boxes: [EXP/1911/3]}, did: [order_scans]}
  - {asked: arrive, state: {visit_date: Friday}, user: "have to be away by 4pm, can be there from 11am", set: {leave: 4pm, arrive: 11am}}
  - {asked: researcher, user: "Colby College of Art, Bea Strand", set: {affiliation: Colby College of Art, researcher: Bea Strand}}
  - {system: "I've noted your times.", state: {arrive: 11am, leave: 4pm}, user: "won't manage 11 after all, noon", set: {arrive: noon}}
  - {asked: arrive, state: {boxes: [ARC/7], visit_date: 19 June}, user: "I'm teaching that day, silly me. 20 June", set: {visit_date: 20 June}}
  - {system: "MS/41 on Tuesday 6 May from 10 to 3.30. Book it?", state: {researcher: Dr Ines Carvalho, affiliation: University of Westmere, boxes: [MS/41], visit_date: Tuesday 6 May, arrive: "10", leave: "3.30"}, user: "Ideal. I look forward to it.", did: [affirm]}
  - {system: "ARC/7 on 20 June. Book it?", state: {researcher: Bea Strand, affiliation: Colby College of Art, boxes: [ARC/7], visit_date: 20 June, arrive: "9:30", leave: "13:00"}, user: "provisionally, pending my travel grant"}
  - {asked: boxes, state: {researcher: Bea Strand}, user: "I saw MS/12 last time so not that. I'll have to check the catalogue"}
  - {asked: visit_date, state: {boxes: [MS/41]}, user: "the letters I'm after are from 3 August 1914, fascinating stuff"}
  - {asked: visit_date, state: {boxes: [ARC/7, ARC/9]}, user: "swap ARC/9 for ARC/19", add: {boxes: [ARC/19]}, remove: {boxes: [ARC/9]}}
  - {asked: leave, state: {arrive: "10"}, user: "5pm. May I snap pages on my phone?", set: {leave: 5pm}, did: [ask_camera]}
  - {system: "The study room is shut on Monday, but Wednesday is open.", state: {visit_date: Monday}, user: "then I'll come that day", take: {visit_date: Wednesday}}
---
task: Museum gallery attendants' rota desk
slots:
  - {name: staff_no, about: Staff number, ask: "Staff number?"}
  - {name: give_up, about: Day of the shift they cannot work, ask: "Which day can't you work?"}
  - {name: take_on, about: Day they will work in exchange, ask: "Which day will you work instead?"}
  - {name: colleague, about: Colleague they are swapping with, ask: "Who are you swapping with?"}
  - {name: post, about: Post, values: [front desk, cloakroom, ground floor, upper floor, special exhibition, loading bay], ask: "Which post?"}
  - {name: overtime, about: Extra time worked, ask: "How much overtime?"}
goals:
  - {name: swap_shift, about: Exchange a shift}
  - {name: call_in_sick, about: Report sickness}
  - {name: claim_overtime, about: Claim for extra hours}
actions:
  - {name: view_rota, about: See their upcoming shifts}
  - {name: duty_manager, about: Reach the duty manager}
turns:
  - {user: "need to swap a shift", did: [swap_shift]}
  - {user: "Show me my rota", did: [view_rota]}
  - {asked: staff_no, user: "4417", set: {staff_no: "4417"}}
  - {asked: give_up, state: {staff_no: "4417"}, user: "sunday", set: {give_up: sunday}}
  - {asked: take_on, state: {give_up: sunday}, user: "the 18th", set: {take_on: the 18th}}
  - {asked: colleague, state: {give_up: sunday, take_on: the 18th}, user: "With Bernice.", set: {colleague: Bernice}}
  - {asked: overtime, state: {staff_no: "2290"}, user: "2.5 hours", set: {overtime: 2.5 hours}}
  - {user: "swap: i do Kwame's tues, he does my sat", set: {colleague: Kwame, take_on: tues, give_up: sat}, did: [swap_shift]}
  - {user: "I stayed on an extra three hours in the cloakroom for the private view and would like paying for it. I'm 3058.", set: {overtime: three hours, post: cloakroom, staff_no: "3058"}, did: [claim_overtime]}
  - {user: "1176, migraine, cant come in today, was on front desk", set: {staff_no: "1176", give_up: today, post: front desk}, did: [call_in_sick]}
  - {asked: colleague, state: {give_up: Friday}, user: "Olek, upstairs galleries", set: {colleague: Olek, post: upper floor}}
  - {asked: post, state: {give_up: sat, take_on: tues, colleague: Kwame}, user: "he says weds not tues", set: {take_on: weds}}
  - {asked: post, state: {staff_no: "2290", overtime: 2.5 hours}, user: "checked my clock card, 3 hours", set: {overtime: 3 hours}}
  - {system: "Bernice works Sunday and you work the 18th. Confirm?", state: {staff_no: "4417", give_up: sunday, take_on: the 18th, colleague: Bernice, post: ground floor}, user: "we've shaken on it, confirm", did: [affirm]}
  - {system: "Olek works Friday and you work Monday. Confirm?", state: {staff_no: "3058", give_up: Friday, take_on: Monday, colleague: Olek, post: upper floor}, user: "No it's Oleg, Olek's in the shop", set: {colleague: Oleg}, did: [negate]}
  - {asked: post, state: {colleague: Bernice}, user: "the cafe"}
  - {asked: colleague, state: {give_up: Friday}, user: "sick of asking round tbh, Dana's already said no"}
  - {asked: take_on, state: {give_up: Friday}, user: "I'll do any day they want", set: {take_on: dontcare}}
  - {asked: post, state: {give_up: Friday, colleague: Oleg}, user: "he's just pulled out, take his name off", clear: [colleague]}
  - {asked: staff_no, user: "who's in charge today? need a word with them", did: [duty_manager]}
---
task: Respond to a public consultation on a town centre plan
slots:
  - {name: option, about: the design that the respondent prefers, values: [full pedestrianisation, one-way street, no change], ask: "Which option do you prefer?"}
  - {name: role, about: the respondent's connection with the area, values: [resident, business owner, worker, visitor], ask: "What's your connection to the area?"}
  - {name: concerns, about: the matters that worry the respondent, many: true, ask: "What are your main concerns?"}
  - {name: postcode, about: the respondent's postcode, ask: "What's your postcode?"}
  - {name: updates, about: whether they wish to hear the outcome, values: ["yes", "no"], ask: "Would you like to hear the outcome?"}
actions:
  - {name: see_plans, about: the user wants to look at the drawings}
  - {name: paper_form, about: the user wants a printed questionnaire}
  - {name: ask_closing_date, about: the user asks when the consultation ends}
turns:
  - {user: "Evening. I want to have my say."}
  - {asked: option, user: "No change", set: {option: no change}}
  - {asked: role, state: {option: no change}, user: "I'm a resident.", set: {role: resident}}
  - {asked: concerns, state: {role: resident}, user: "parking", add: {concerns: [parking]}}
  - {asked: postcode, state: {concerns: [parking]}, user: "TA6 3BQ", set: {postcode: TA6 3BQ}}
  - {asked: updates, state: {postcode: TA6 3BQ}, user: "yes please", set: {updates: "yes"}}
  - {user: "When does this close?", did: [ask_closing_date]}
  - {user: "one way, resident, TA6 5LL", set: {option: one-way street, role: resident, postcode: TA6 5LL}}
  - {user: "I own the butcher's on the corner and I say leave it exactly as it is, since my worries are deliveries and footfall.", set: {role: business owner, option: no change}, add: {concerns: [deliveries, footfall]}}
  - {asked: concerns, state: {role: worker}, user: "noise, air quality, disabled access", add: {concerns: [noise, air quality, disabled access]}}
  - {asked: option, user: "get the cars out altogether. I only come in on day trips mind", set: {option: full pedestrianisation, role: visitor}}
  - {asked: postcode, state: {option: full pedestrianisation, role: resident}, user: "you know what, the one-way thing is more sensible, change my vote", set: {option: one-way street}}
  - {asked: updates, state: {postcode: TA6 5LL}, user: "TA6 5LN rather", set: {postcode: TA6 5LN}}
  - {system: "You prefer no change. Submit your response?", state: {option: no change, role: resident, concerns: [parking], postcode: TA6 3BQ, updates: "yes"}, user: "Yeah, like you haven't already made your minds up."}
  - {system: "You prefer a one-way street. Submit your response?", state: {option: one-way street, role: worker, concerns: [noise], postcode: TA6 5LN, updates: "no"}, user: "put it on the record", did: [affirm]}
  - {asked: option, user: "build a bypass"}
  - {asked: role, state: {option: one-way street}, user: "I'm not a resident if that's what you're getting at"}
  - {asked: postcode, state: {concerns: [noise, air quality]}, user: "cross out noise and put litter", remove: {concerns: [noise]}, add: {concerns: [litter]}}
  - {asked: option, user: "hard to say without seeing what they'd look like, is there a map", did: [see_plans]}
  - {asked: updates, state: {postcode: TA6 3BQ}, user: "don't bother. My mother's not online though, could one be posted out to her?", set: {updates: "no"}, did: [paper_form]}
---
task: Staff pulse survey
slots:
  - {name: team, about: department, values: [finance, HR, IT, legal, marketing, operations, sales, support], ask: "Which department are you in?"}
  - {name: tenure, about: time with the company, type: duration, ask: "How long have you been here?"}
  - {name: workload, about: my workload is manageable, values: [strongly disagree, disagree, neutral, agree, strongly agree], ask: "My workload is manageable. How far do you agree?"}
  - {name: office_days, about: days a week in the office now, type: integer, ask: "How many days a week are you in the office?"}
  - {name: ideal_days, about: days a week they would like to be in the office, type: integer, ask: "How many would you like it to be?"}
  - {name: shout_out, about: colleague they want to praise, ask: "Anyone you'd like to give a shout-out to?"}
actions:
  - {name: pass, about: skips a question}
  - {name: raise_concern, about: wants to report misconduct or bullying}
  - {name: past_results, about: asks for the results of the last survey}
turns:
  - {asked: team, user: "IT", set: {team: IT}}
  - {asked: tenure, state: {team: IT}, user: "3 years", set: {tenure: 3 years}}
  - {asked: workload, state: {team: IT, tenure: 3 years}, user: "Disagree", set: {workload: disagree}}
  - {asked: office_days, state: {workload: disagree}, user: "4", set: {office_days: "4"}}
  - {asked: ideal_days, state: {office_days: "4"}, user: "2", set: {ideal_days: "2"}}
  - {asked: shout_out, state: {ideal_days: "2"}, user: "I'd like to thank Wendy Tso.", set: {shout_out: Wendy Tso}}
  - {asked: shout_out, state: {ideal_days: "3"}, user: "next question", did: [pass]}
  - {asked: team, user: "ops, 8 months", set: {team: operations, tenure: 8 months}}
  - {asked: office_days, state: {workload: agree}, user: "want 1, do 5", set: {ideal_days: "1", office_days: "5"}}
  - {user: "I've been in human resources for eleven years and I wouldn't have lasted this one without Abdi Warsame.", set: {team: HR, tenure: eleven years, shout_out: Abdi Warsame}}
  - {asked: workload, state: {team: legal}, user: "strongly agree. in 3 days a week", set: {workload: strongly agree, office_days: "3"}}
  - {asked: office_days, state: {workload: disagree}, user: "actually make that strongly", set: {workload: strongly disagree}}
  - {asked: shout_out, state: {office_days: "4", ideal_days: "2"}, user: "honestly I'd prefer 0", set: {ideal_days: "0"}}
  - {system: "That's everything. Send your answers?", state: {team: IT, tenure: 3 years, workload: disagree, office_days: "4", ideal_days: "2", shout_out: Wendy Tso}, user: "fire away", did: [affirm]}
  - {system: "Sales, 8 months. Send your answers?", state: {team: sales, tenure: 8 months, workload: neutral, office_days: "5", ideal_days: "1", shout_out: Kai}, user: "nope I'm in support", set: {team: support}, did: [negate]}
  - {asked: team, user: "catering"}
  - {asked: tenure, state: {team: finance}, user: "feels like forever"}
  - {asked: ideal_days, state: {office_days: "3"}, user: "what I do now is perfect", take: {ideal_days: "3"}}
  - {asked: workload, state: {team: marketing}, user: "the work's not the issue, my manager screams at people and I want that looked into", did: [raise_concern]}
  - {asked: tenure, state: {team: finance}, user: "5 yrs. whatever came of the last one of these, can we see the numbers?", set: {tenure: 5 yrs}, did: [past_results]}
