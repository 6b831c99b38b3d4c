task: Print business cards
slots:
  - {name: name_on_card, about: person's name as printed, ask: "What name goes on the card?"}
  - {name: job_title, about: job title as printed, ask: "And the job title?"}
  - {name: card_email, about: email address printed on the card, type: email, ask: "Which email should be printed?"}
  - {name: proof_email, about: email address that the proof is sent to, type: email, ask: "Where should we send the proof?"}
  - {name: run, about: number of cards, values: ["100", "250", "500", "1000"], ask: "How many cards?"}
  - {name: finish, about: surface, values: [matte, gloss, soft touch, uncoated], ask: "Which finish?"}
  - {name: rounded, about: rounded corners, values: ["yes", "no"], ask: "Rounded corners?"}
goals:
  - {name: new_cards, about: order cards with a new design}
  - {name: reprint, about: order more of an earlier design}
actions:
  - {name: ask_turnaround, about: asks how soon they are ready}
  - {name: upload_logo, about: wants to supply a logo}
turns:
  - {user: "I need some new business cards designed", did: [new_cards]}
  - {user: "running low, another 500 of what you did me in March", set: {run: "500"}, did: [reprint]}
  - {user: "new cards: 250 matte, Ayesha Noor, Senior Surveyor, square corners", set: {run: "250", finish: matte, name_on_card: Ayesha Noor, job_title: Senior Surveyor, rounded: "no"}, did: [new_cards]}
  - {asked: name_on_card, user: "Tobias Lund", set: {name_on_card: Tobias Lund}}
  - {asked: name_on_card, user: "I'm Kim, the PA, they're for our Finance Director, Alastair Boyd", set: {job_title: Finance Director, name_on_card: Alastair Boyd}}
  - {asked: job_title, state: {name_on_card: Tobias Lund}, user: "Founder", set: {job_title: Founder}}
  - {asked: job_title, state: {name_on_card: Jen Ito}, user: "I do a bit of everything really"}
  - {asked: card_email, state: {name_on_card: Tobias Lund, job_title: Founder}, user: "tobias@example.com", set: {card_email: tobias@example.com}}
  - {asked: card_email, state: {name_on_card: Alastair Boyd, job_title: Finance Director}, user: "proof to kim@example.com, print a.boyd@example.com", set: {proof_email: kim@example.com, card_email: a.boyd@example.com}}
  - {asked: proof_email, state: {card_email: tobias@example.com}, user: "that same one", take: {proof_email: tobias@example.com}}
  - {asked: run, state: {name_on_card: Ayesha Noor, job_title: Senior Surveyor}, user: "just been promoted! Associate Partner", set: {job_title: Associate Partner}}
  - {asked: run, state: {name_on_card: Jen Ito}, user: "300"}
  - {asked: run, state: {name_on_card: Tobias Lund}, user: "a thousand, shiny", set: {run: "1000", finish: gloss}}
  - {asked: finish, state: {run: "100"}, user: "Uncoated. Where do I attach our emblem?", set: {finish: uncoated}, did: [upload_logo]}
  - {asked: rounded, state: {run: "250", finish: matte}, user: "yes", set: {rounded: "yes"}}
  - {asked: rounded, state: {card_email: jen@example.com, proof_email: office@example.com, run: "500", finish: gloss}, user: "nobody reads office@, use admin@example.com", set: {proof_email: admin@example.com}}
  - {system: "1000 gloss cards for Tobias Lund. Approve for print?", state: {name_on_card: Tobias Lund, job_title: Founder, card_email: tobias@example.com, proof_email: tobias@example.com, run: "1000", finish: gloss, rounded: "no"}, user: "roll the presses", did: [affirm]}
  - {system: "250 matte cards for Alastair Boyd. Approve for print?", state: {name_on_card: Alastair Boyd, job_title: Finance Director, card_email: a.boyd@example.com, proof_email: kim@example.com, run: "250", finish: matte, rounded: "no"}, user: "Stop, no, he spells it Alasdair Boyd", set: {name_on_card: Alasdair Boyd}, did: [negate]}
  - {system: "The proof is approved.", user: "How long until they're ready?", did: [ask_turnaround]}
  - {system: "Three working days.", user: "great, cheers", did: [thank]}
---
task: Print and bind a thesis
slots:
  - {name: total_pages, about: "How many pages does the document have?", type: integer, ask: "How many pages is it?"}
  - {name: colour_pages, about: "How many of the pages are in colour?", type: integer, ask: "How many are in colour?"}
  - {name: copies, about: "How many copies are needed?", type: integer, ask: "How many copies?"}
  - {name: binding, about: "How is it to be bound?", values: [hard, soft, spiral], ask: "Hard, soft or spiral binding?"}
  - {name: double_sided, about: "Is it printed on both sides?", values: ["yes", "no"], ask: "Double-sided?"}
  - {name: collect, about: "When is it collected?", type: date, ask: "When do you need it?"}
actions:
  - {name: ask_rules, about: "Is the student asking what the university requires?"}
  - {name: replace_file, about: "Does the student want to send a newer version of the file?"}
  - {name: ask_student_rate, about: "Is the student asking for a discount?"}
turns:
  - {user: "hi, I've finally finished my dissertation and need it printed"}
  - {user: "3 copies, 212pp, 18 colour, hardbound, thurs", set: {copies: "3", total_pages: "212", colour_pages: "18", binding: hard, collect: thurs}}
  - {user: "There are 30 colour figures, each on its own page, out of 164 pages, and my department wants it on one side only", set: {colour_pages: "30", total_pages: "164", double_sided: "no"}}
  - {asked: total_pages, user: "187", set: {total_pages: "187"}}
  - {asked: total_pages, user: "it's 80,000 words"}
  - {asked: colour_pages, state: {total_pages: "187"}, user: "22", set: {colour_pages: "22"}}
  - {asked: colour_pages, state: {total_pages: "96"}, user: "every single one, it's a design portfolio", take: {colour_pages: "96"}}
  - {asked: colour_pages, state: {total_pages: "240"}, user: "forgot the appendices, 268", set: {total_pages: "268"}}
  - {asked: copies, state: {total_pages: "187", colour_pages: "22"}, user: "two", set: {copies: two}}
  - {asked: copies, state: {total_pages: "164", colour_pages: "30"}, user: "2 for examiners plus my mum's so 3, soft cover", set: {copies: "3", binding: soft}}
  - {asked: binding, state: {copies: two}, user: "which does the graduate school insist on?", did: [ask_rules]}
  - {asked: binding, state: {copies: "1"}, user: "just stapled"}
  - {asked: double_sided, state: {binding: spiral}, user: "Yes", set: {double_sided: "yes"}}
  - {asked: double_sided, state: {total_pages: "212", colour_pages: "18", copies: "3", binding: hard}, user: "recounted and the 18 is really 21", set: {colour_pages: "21"}}
  - {asked: collect, state: {copies: "3", binding: soft}, user: "deadline's the 31st so the 29th to be safe. any money off with a uni ID?", set: {collect: the 29th}, did: [ask_student_rate]}
  - {asked: collect, state: {copies: two, binding: hard}, user: "Monday, and print on both sides", set: {collect: Monday, double_sided: "yes"}}
  - {system: "3 hardbound copies for Thursday. Print now?", state: {total_pages: "212", colour_pages: "21", copies: "3", binding: hard, double_sided: "no", collect: Thursday}, user: "NO there's a typo in the title, let me send a fixed pdf", did: [negate, replace_file]}
  - {system: "Two hardbound copies for Monday. Print now?", state: {total_pages: "187", colour_pages: "22", copies: two, binding: hard, double_sided: "yes", collect: Monday}, user: "do it before I change another comma", did: [affirm]}
  - {system: "3 softbound copies for the 29th. Print now?", state: {total_pages: "164", colour_pages: "30", copies: "3", binding: soft, double_sided: "no", collect: the 29th}, user: "as soon as my supervisor okays it, yes"}
  - {system: "It's in the queue.", user: "thank you so much", did: [thank]}
---
task: Custom T-shirt printing
slots:
  - {name: shirt_color, about: color of the fabric, ask: "What color shirts?"}
  - {name: ink_color, about: color of the print, ask: "What color ink?"}
  - {name: small, about: number of size small, ask: "How many smalls?"}
  - {name: medium, about: number of size medium, ask: "How many mediums?"}
  - {name: large, about: number of size large, ask: "How many larges?"}
  - {name: placement, about: where the design goes, many: true, values: [front, back, left sleeve, right sleeve], ask: "Where should the design go?"}
  - {name: slogan, about: text to print}
actions:
  - {name: mockup, about: user wants to see a preview}
  - {name: ask_minimum, about: user asks about the smallest order}
  - {name: ask_washing, about: user asks how the print holds up in the wash}
turns:
  - {user: "need shirts for our softball team"}
  - {user: "white on navy, 10 L 6 M 4 S", set: {ink_color: white, shirt_color: navy, large: "10", medium: "6", small: "4"}}
  - {user: "We want yellow tees that say Run Like a Tortoise across the back in green", set: {shirt_color: yellow, slogan: Run Like a Tortoise, ink_color: green}, add: {placement: [back]}}
  - {user: "What's the minimum order?", did: [ask_minimum]}
  - {asked: shirt_color, user: "black", set: {shirt_color: black}}
  - {asked: shirt_color, user: "our rivals wear red so that's out, let me poll the group"}
  - {asked: ink_color, state: {shirt_color: black}, user: "orange", set: {ink_color: orange}}
  - {asked: small, state: {shirt_color: black, ink_color: orange}, user: "5", set: {small: "5"}}
  - {asked: small, state: {shirt_color: gray, ink_color: maroon}, user: "flip those, maroon shirt w gray print", set: {shirt_color: maroon, ink_color: gray}}
  - {asked: medium, state: {small: "5"}, user: "twelve, and eight large", set: {medium: twelve, large: eight}}
  - {asked: medium, state: {small: "3"}, user: "we need 2 XXL"}
  - {asked: large, state: {small: "4", medium: "15"}, user: "same as the mediums", take: {large: "15"}}
  - {asked: placement, state: {small: "5", medium: twelve, large: eight}, user: "front", add: {placement: [front]}}
  - {asked: placement, state: {small: "4", medium: "6", large: "10"}, user: "the 6 needs to be 7, new guy joined", set: {medium: "7"}}
  - {asked: placement, state: {small: "2", medium: "9", large: "9"}, user: "both sleeves. will it crack after a few times through the dryer?", add: {placement: [left sleeve, right sleeve]}, did: [ask_washing]}
  - {system: "Each extra location adds $2 a shirt.", state: {placement: [front, back, left sleeve]}, user: "oof, nix the sleeve", remove: {placement: [left sleeve]}}
  - {system: "25 black shirts, orange on the front. Go to print?", state: {shirt_color: black, ink_color: orange, small: "5", medium: twelve, large: eight, placement: [front]}, user: "100%, run em", did: [affirm]}
  - {system: "21 navy shirts, white on the back. Go to print?", state: {shirt_color: navy, ink_color: white, small: "4", medium: "7", large: "10", placement: [back]}, user: "sounds good in theory, I'd wanna see it first", did: [mockup]}
  - {system: "The text is set.", state: {slogan: Run Like a Tortoise}, user: "team voted the wording down. remove it and we'll think of something", clear: [slogan]}
  - {system: "They'll be ready in a week.", user: "awesome thanks", did: [thank]}
---
task: Photo lab orders
slots:
  - {name: print_size, about: size of print in inches, values: ["6x4", "7x5", "8x6", "10x8", "12x8"], ask: "What size prints?"}
  - {name: paper, about: paper, values: [gloss, lustre, matt], ask: "Gloss, lustre or matt?"}
  - {name: sets, about: copies of each picture, type: integer, ask: "How many of each?"}
  - {name: rolls, about: rolls of camera film handed in, type: integer, ask: "How many rolls?"}
  - {name: border, about: white border round each print, values: ["yes", "no"], ask: "Would you like a white border?"}
goals:
  - {name: print_digital, about: print pictures from a phone or computer}
  - {name: develop_film, about: have camera film processed}
  - {name: restore_photo, about: have an old or damaged photograph repaired}
actions:
  - {name: ask_negatives, about: asks whether negatives are returned}
  - {name: ask_resolution, about: asks whether a picture is sharp enough to print}
turns:
  - {user: "I want to print some photos off my phone", did: [print_digital]}
  - {user: "the only picture of my grandad has a big tear across it, can anything be done", did: [restore_photo]}
  - {user: "4 rolls to develop, 6x4 lustre, 2 sets", set: {rolls: "4", print_size: "6x4", paper: lustre, sets: "2"}, did: [develop_film]}
  - {asked: print_size, user: "7x5", set: {print_size: "7x5"}}
  - {asked: print_size, user: "ten by eight, glossy, right to the edge", set: {print_size: "10x8", paper: gloss, border: "no"}}
  - {asked: print_size, user: "20x16"}
  - {asked: print_size, user: "it's only a screenshot, would it go blurry if I went big?", did: [ask_resolution]}
  - {asked: paper, state: {print_size: "7x5"}, user: "Matt", set: {paper: matt}}
  - {asked: paper, state: {print_size: "8x6"}, user: "I can never tell them apart, any", set: {paper: dontcare}}
  - {asked: paper, state: {print_size: "7x5"}, user: "checked the album and it takes 6 by 4", set: {print_size: "6x4"}}
  - {asked: sets, state: {print_size: "7x5", paper: matt}, user: "1", set: {sets: "1"}}
  - {asked: sets, state: {print_size: "6x4", paper: gloss}, user: "there's about 140 pictures in the folder"}
  - {asked: sets, state: {print_size: "12x8", paper: lustre}, user: "three each, with the white edge", set: {sets: three, border: "yes"}}
  - {asked: rolls, state: {print_size: "6x4", paper: gloss, sets: "1"}, user: "2, both 36 exposure. do I get the strips back after?", set: {rolls: "2"}, did: [ask_negatives]}
  - {asked: border, state: {sets: "2", rolls: "4"}, user: "found one more in the camera bag so 5", set: {rolls: "5"}}
  - {asked: border, state: {paper: matt, sets: "1"}, user: "no thanks", set: {border: "no"}}
  - {system: "5 rolls, two sets of 6x4 lustre. Send to the lab?", state: {print_size: "6x4", paper: lustre, sets: "2", rolls: "5", border: "no"}, user: "mhm, off they go", did: [affirm]}
  - {system: "Three of each at 12x8 lustre, with a border. Send to the lab?", state: {print_size: "12x8", paper: lustre, sets: three, border: "yes"}, user: "Yes, only make it two of each", set: {sets: two}}
  - {system: "They'll be ready on Friday.", user: "ok bye", did: [goodbye]}
  - {system: "Anything else today?", user: "what's the capital of Peru", did: [off_topic]}
---
task: Order a printed banner or sign
slots:
  - {name: material, about: substrate, values: [vinyl, mesh, foam board, aluminium, fabric], ask: "Which material?"}
  - {name: length, about: long side, type: number, ask: "How long?"}
  - {name: drop, about: top to bottom, type: number, ask: "How tall?"}
  - {name: text, about: wording, ask: "What should it say?"}
  - {name: eyelets, about: metal rings for tying it up, values: ["yes", "no"], ask: "Do you want eyelets?"}
  - {name: due, about: deadline, type: date, ask: "When do you need it?"}
actions:
  - {name: ask_weatherproof, about: asks whether it survives outdoors}
  - {name: request_install, about: wants the shop to put it up}
  - {name: design_help, about: wants the shop to do the artwork}
turns:
  - {user: "Howzit, I need a banner for my shop"}
  - {user: "vinyl, 1m tall 4m long, eyelets, GRAND OPENING, by Friday", set: {material: vinyl, drop: 1m, length: 4m, eyelets: "yes", text: GRAND OPENING, due: Friday}}
  - {asked: material, user: "mesh", set: {material: mesh}}
  - {asked: material, user: "wood, if possible"}
  - {asked: material, user: "would foam board cope with rain?", did: [ask_weatherproof]}
  - {asked: material, user: "The metal one, 600 mm long and 400 mm high", set: {material: aluminium, length: 600 mm, drop: 400 mm}}
  - {asked: length, state: {material: mesh}, user: "6 metres", set: {length: 6 metres}}
  - {asked: length, state: {material: vinyl}, user: "the fence is 10ft so 8ft, and 3ft high", set: {length: 8ft, drop: 3ft}}
  - {asked: drop, state: {material: mesh, length: 6 metres}, user: "1.5", set: {drop: "1.5"}}
  - {asked: drop, state: {material: fabric, length: 2m}, user: "sorry 2.4m for that last one", set: {length: 2.4m}}
  - {asked: text, state: {length: 8ft, drop: 3ft}, user: "Closed until 5 January", set: {text: Closed until 5 January}}
  - {asked: text, state: {length: 6 metres, drop: "1.5"}, user: "something catchy, I haven't thought"}
  - {asked: text, state: {length: 600 mm, drop: 400 mm}, user: "Just put No Parking. I'm hopeless at layout so can your people make it look decent", set: {text: No Parking}, did: [design_help]}
  - {asked: eyelets, state: {text: Fresh Eggs}, user: "it's getting glued so no. need it 12 March", set: {eyelets: "no", due: 12 March}}
  - {asked: eyelets, state: {text: GRAND OPENING}, user: "ja", set: {eyelets: "yes"}}
  - {asked: due, state: {material: vinyl, text: Sale Now On, eyelets: "yes"}, user: "change the words to Everything Must Go", set: {text: Everything Must Go}}
  - {system: "The soonest I can do is Wednesday. Is that all right?", state: {material: vinyl, due: Monday}, user: "cutting it fine but ok", take: {due: Wednesday}, did: [affirm]}
  - {system: "A 4m by 1m vinyl banner for Friday. Confirm?", state: {material: vinyl, length: 4m, drop: 1m, text: GRAND OPENING, eyelets: "yes", due: Friday}, user: "no, mesh rather, the wind here is something else", set: {material: mesh}, did: [negate]}
  - {system: "An aluminium No Parking sign for 12 March. Confirm?", state: {material: aluminium, length: 600 mm, drop: 400 mm, text: No Parking, eyelets: "no", due: 12 March}, user: "Only if you send someone to fix it to the wall, I don't own a drill", did: [request_install]}
  - {system: "It's booked in.", user: "lekker, thanks", did: [thank]}
---
task: Copy shop counter
slots:
  - {name: service, about: which job the customer wants done, values: [copy, print, scan, laminate, shred, fax], ask: "What can we do for you?"}
  - {name: sheets, about: number of original sheets, ask: "How many sheets are there?"}
  - {name: copies_each, about: number of copies of each sheet, ask: "How many copies of each?"}
  - {name: paper_size, about: paper size, values: [A5, A4, A3, A2], ask: "Which paper size?"}
  - {name: ink, about: colour or not, values: [colour, black and white], ask: "Colour or black and white?"}
actions:
  - {name: ask_cost, about: customer asks the price}
  - {name: ask_confidential, about: customer asks who can see their documents}
  - {name: ask_hours, about: customer asks when the shop is open}
turns:
  - {user: "Are you open on Sundays?", did: [ask_hours]}
  - {user: "40 copies of 3 sheets, A4 b&w", set: {service: copy, copies_each: "40", sheets: "3", paper_size: A4, ink: black and white}}
  - {user: "I have eighteen pages of old letters that I'd like turned into a PDF, in colour", set: {sheets: eighteen, service: scan, ink: colour}}
  - {asked: service, user: "print", set: {service: print}}
  - {asked: service, user: "passport photos"}
  - {asked: service, user: "6 A3 sheets sealed in plastic so they wipe clean", set: {sheets: "6", paper_size: A3, service: laminate}}
  - {asked: service, user: "Got a box of old payslips to be destroyed. Nobody reads them first, do they?", set: {service: shred}, did: [ask_confidential]}
  - {asked: sheets, state: {service: print}, user: "9", set: {sheets: "9"}}
  - {asked: sheets, state: {service: copy}, user: "quite a stack"}
  - {asked: sheets, state: {service: copy}, user: "one, but I need it 200 times", set: {sheets: one, copies_each: "200"}}
  - {asked: copies_each, state: {service: print, sheets: "9"}, user: "Two of each, please.", set: {copies_each: Two}}
  - {asked: copies_each, state: {service: copy, sheets: "14"}, user: "two were stuck together, it's 15", set: {sheets: "15"}}
  - {asked: paper_size, state: {sheets: "9", copies_each: Two}, user: "a4", set: {paper_size: A4}}
  - {asked: paper_size, state: {sheets: "3", copies_each: "40"}, user: "up that 40 to 55", set: {copies_each: "55"}}
  - {asked: ink, state: {sheets: one, copies_each: "200", paper_size: A5}, user: "how much dearer is colour?", did: [ask_cost]}
  - {asked: ink, state: {sheets: "9", paper_size: A4}, user: "greyscale's fine", set: {ink: black and white}}
  - {asked: ink, state: {sheets: "15", copies_each: "1", paper_size: A4}, user: "doesn't matter", set: {ink: dontcare}}
  - {system: "55 copies of 3 sheets, A4, black and white. Start?", state: {service: copy, sheets: "3", copies_each: "55", paper_size: A4, ink: black and white}, user: "yep hit the button", did: [affirm]}
  - {system: "200 copies of one sheet, A5, colour, £64. Start?", state: {service: copy, sheets: one, copies_each: "200", paper_size: A5, ink: colour}, user: "Not at that price! Black and white.", set: {ink: black and white}, did: [negate]}
  - {system: "All done.", user: "ta, see you", did: [thank, goodbye]}
---
task: Print leaflets and have them put through doors
slots:
  - {name: quantity, about: number of leaflets to print, type: integer, ask: "How many leaflets?"}
  - {name: gsm, about: paper weight in gsm, values: ["90", "130", "170", "250", "350"], ask: "Which paper weight?"}
  - {name: fold, about: how each leaflet is folded, values: [flat, half fold, tri-fold], ask: "Flat, half fold or tri-fold?"}
  - {name: districts, about: areas where they are delivered, many: true, ask: "Which areas should we cover?"}
  - {name: artwork_date, about: day the customer will supply the design, type: date, ask: "When will the artwork be ready?"}
  - {name: drop_date, about: day door-to-door delivery starts, type: date, ask: "When should they go out?"}
actions:
  - {name: ask_bleed, about: question about setting up the file}
  - {name: ask_households, about: asks how many homes an area has}
  - {name: paper_samples, about: wants to feel the paper first}
turns:
  - {user: "Hello, I'm after some flyers"}
  - {user: "5000 tri-fold on 130, Didsbury and Chorlton", set: {quantity: "5000", fold: tri-fold, gsm: "130"}, add: {districts: [Didsbury, Chorlton]}}
  - {user: "They need to start landing on doormats on 6 May, and our designer will have the file to you by 22 April", set: {drop_date: 6 May, artwork_date: 22 April}}
  - {asked: quantity, user: "2500", set: {quantity: "2500"}}
  - {asked: quantity, user: "depends, how many letterboxes are we talking in a typical postcode?", did: [ask_households]}
  - {asked: quantity, user: "350 of them on the 250", set: {quantity: "350", gsm: "250"}}
  - {asked: gsm, state: {quantity: "2500"}, user: "170", set: {gsm: "170"}}
  - {asked: gsm, state: {quantity: "8000"}, user: "115gsm"}
  - {asked: gsm, state: {quantity: "1000"}, user: "thickest you've got, not folded", set: {gsm: "350", fold: flat}}
  - {asked: fold, state: {quantity: "2500", gsm: "170"}, user: "half fold", set: {fold: half fold}}
  - {asked: fold, state: {quantity: "4000", gsm: "90"}, user: "go to 6000, may as well", set: {quantity: "6000"}}
  - {asked: districts, state: {quantity: "2500", fold: half fold}, user: "Sale", add: {districts: [Sale]}}
  - {asked: districts, state: {quantity: "6000", fold: flat}, user: "we did Stretford last year and got nothing from it"}
  - {asked: artwork_date, state: {districts: [Didsbury, Chorlton]}, user: "Withington rather than Chorlton", remove: {districts: [Chorlton]}, add: {districts: [Withington]}}
  - {asked: artwork_date, state: {districts: [Sale]}, user: "Tomorrow. Do you need crop marks on it?", set: {artwork_date: Tomorrow}, did: [ask_bleed]}
  - {asked: drop_date, state: {artwork_date: 22 April}, user: "designer's slipped to 26 April", set: {artwork_date: 26 April}}
  - {asked: drop_date, state: {artwork_date: Tomorrow}, user: "the 10th", set: {drop_date: the 10th}}
  - {system: "2500 half fold on 170, to Sale from the 10th. Book it?", state: {quantity: "2500", gsm: "170", fold: half fold, districts: [Sale], artwork_date: Tomorrow, drop_date: the 10th}, user: "no objections here, book it", did: [affirm]}
  - {system: "5000 tri-fold on 130, from 6 May. Book it?", state: {quantity: "5000", gsm: "130", fold: tri-fold, districts: [Didsbury], artwork_date: 26 April, drop_date: 6 May}, user: "Nearly there. Post me a bit of the paper and then I'll decide", did: [paper_samples]}
  - {system: "You're booked in.", user: "Thanks", did: [thank]}
---
task: Find ink or toner for a printer
slots:
  - {name: make, about: printer manufacturer, values: [HP, Canon, Epson, Brother, Lexmark, Xerox, Ricoh, Kyocera, Samsung, Dell], ask: "What make is your printer?"}
  - {name: model, about: printer model number, ask: "Which model?"}
  - {name: cartridge_no, about: number printed on the cartridge}
  - {name: inks, about: colours needed, many: true, values: [black, cyan, magenta, yellow], ask: "Which colours do you need?"}
  - {name: genuine, about: must be the maker's own brand, values: ["yes", "no"], ask: "Does it have to be the manufacturer's own?"}
goals:
  - {name: buy_ink, about: buy cartridges}
  - {name: recycle, about: send back empty cartridges}
  - {name: faulty_cartridge, about: a cartridge bought here does not work}
actions:
  - {name: ask_yield, about: asks how many pages a cartridge prints}
turns:
  - {user: "need ink", did: [buy_ink]}
  - {user: "the one you sold me last week just says not recognised", did: [faulty_cartridge]}
  - {user: "want black + cyan for Epson XP-4200, generic is fine", set: {make: Epson, model: XP-4200, genuine: "no"}, add: {inks: [black, cyan]}, did: [buy_ink]}
  - {user: "I've a carrier bag of dead toners, do you take them?", did: [recycle]}
  - {asked: make, user: "Canon", set: {make: Canon}}
  - {asked: make, user: "my brother set it up, I'd have to go and look"}
  - {asked: make, user: "Hewlett Packard, the cartridge says 305XL", set: {make: HP, cartridge_no: 305XL}}
  - {asked: make, user: "Pantum"}
  - {asked: model, state: {make: Canon}, user: "TS5150", set: {model: TS5150}}
  - {asked: model, state: {make: Brother}, user: "takes TN2420, printer is HL-L2350", set: {cartridge_no: TN2420, model: HL-L2350}}
  - {asked: model, state: {make: Dell}, user: "no hang on that's the computer. printer's a Lexmark", set: {make: Lexmark}}
  - {asked: inks, state: {make: Canon, model: TS5150}, user: "just black", add: {inks: [black]}}
  - {asked: inks, state: {make: Epson, model: WF-2930}, user: "all of them except black", add: {inks: [cyan, magenta, yellow]}}
  - {asked: genuine, state: {make: Canon, inks: [black]}, user: "Yes", set: {genuine: "yes"}}
  - {asked: genuine, state: {inks: [cyan, magenta, yellow]}, user: "found a spare yellow in the drawer so not that one", remove: {inks: [yellow]}}
  - {asked: genuine, state: {model: "2710", cartridge_no: 305XL, inks: [black]}, user: "it's 307XL, my eyes are going. how many pages will I get from it?", set: {cartridge_no: 307XL}, did: [ask_yield]}
  - {system: "One genuine black for the Canon TS5150. Add it?", state: {make: Canon, model: TS5150, inks: [black], genuine: "yes"}, user: "daylight robbery but yes, add it", did: [affirm]}
  - {system: "Compatible black and cyan for the Epson XP-4200. Add them?", state: {make: Epson, model: XP-4200, inks: [black, cyan], genuine: "no"}, user: "wrong printer, it's the XP-4205", set: {model: XP-4205}, did: [negate]}
  - {system: "Added to your basket.", user: "That's all, bye", did: [goodbye]}
  - {system: "Anything else?", user: "write me a poem about autumn", did: [off_topic]}
---
task: Print a short run of a self-published book
slots:
  - {name: book_title, about: The title as it will appear on the spine., ask: "What is the book called?"}
  - {name: page_count, about: The number of pages inside., ask: "How many pages does it run to?"}
  - {name: print_run, about: The number of books to be printed., ask: "How many copies would you like?"}
  - {name: trim, about: The size of the finished book., values: [pocket, standard, large, square], ask: "Pocket, standard, large or square?"}
  - {name: stock, about: The shade of the inside paper., values: [white, cream], ask: "White or cream paper?"}
  - {name: isbn, about: Whether the author needs us to supply an ISBN., values: ["yes", "no"], ask: "Do you need an ISBN from us?"}
actions:
  - {name: proof_copy, about: The author wants one test copy before the full run.}
  - {name: ask_unit_cost, about: The author asks what each book will cost.}
  - {name: ask_rights, about: The author asks who owns the work.}
turns:
  - {user: "I've written a memoir and would like to have it printed."}
  - {user: "75 copies, 320 pages, cream, already have my own ISBN", set: {print_run: "75", page_count: "320", stock: cream, isbn: "no"}}
  - {user: "It's a little 48 page book of poems called Forty Small Hours and I was thinking of the pocket size", set: {page_count: "48", book_title: Forty Small Hours, trim: pocket}}
  - {asked: book_title, user: "A Life in Boots", set: {book_title: A Life in Boots}}
  - {asked: book_title, user: "Still torn between two, I'm afraid"}
  - {asked: page_count, state: {book_title: A Life in Boots}, user: "214", set: {page_count: "214"}}
  - {asked: page_count, state: {book_title: The Ninth Gate House}, user: "26 chapters, 388 pages, and I'd start with 50 books", set: {page_count: "388", print_run: "50"}}
  - {asked: page_count, state: {book_title: Mud and Marigolds}, user: "Actually I've renamed it Marigold Years", set: {book_title: Marigold Years}}
  - {asked: print_run, state: {page_count: "214"}, user: "100", set: {print_run: "100"}}
  - {asked: print_run, state: {page_count: "48"}, user: "Thirty. What does that work out at apiece?", set: {print_run: Thirty}, did: [ask_unit_cost]}
  - {asked: trim, state: {page_count: "214", print_run: "100"}, user: "Standard", set: {trim: standard}}
  - {asked: trim, state: {page_count: "160", print_run: "200"}, user: "My wife points out I don't have 200 friends. 80.", set: {print_run: "80"}}
  - {asked: stock, state: {trim: square}, user: "pale blue"}
  - {asked: stock, state: {trim: large}, user: "white, and yes I'll need the barcode number thing from you", set: {stock: white, isbn: "yes"}}
  - {asked: isbn, state: {trim: standard, stock: cream}, user: "It's only for the family, never going in a shop", set: {isbn: "no"}}
  - {asked: isbn, state: {trim: pocket, stock: white}, user: "If I take yours, is the book still legally mine?", did: [ask_rights]}
  - {asked: isbn, state: {page_count: "388", print_run: "50"}, user: "Disregard the page count, my editor is about to take an axe to it", clear: [page_count]}
  - {system: "100 copies of A Life in Boots, standard, on cream. Shall we print?", state: {book_title: A Life in Boots, page_count: "214", print_run: "100", trim: standard, stock: cream, isbn: "no"}, user: "Eleven years I've waited to say this. Print it.", did: [affirm]}
  - {system: "80 copies of Marigold Years. Shall we print?", state: {book_title: Marigold Years, page_count: "160", print_run: "80", trim: large, stock: white, isbn: "yes"}, user: "Yes, after I've held a single one in my hands and checked it", did: [proof_copy]}
  - {system: "We'll email when they ship.", user: "I'm most grateful.", did: [thank]}
---
task: Order custom stickers and product labels
slots:
  - {name: shape, about: shape, values: [circle, square, rectangle, oval, die cut], ask: "What shape?"}
  - {name: size, about: size across, type: number, ask: "What size?"}
  - {name: qty, about: quantity, type: integer, ask: "How many?"}
  - {name: stock, about: material, values: [paper, vinyl, clear, holographic, kraft], ask: "Which material?"}
  - {name: supplied_as, about: format, values: [singles, sheets, roll], ask: "Singles, sheets or a roll?"}
  - {name: coupon, about: coupon}
actions:
  - {name: ask_dishwasher, about: asks if they are waterproof or washable}
  - {name: undo, about: take back the last change}
  - {name: support, about: reach a person}
turns:
  - {user: "heyo, stickers pls"}
  - {user: "200 holo die cut 3in, code SHINY10", set: {qty: "200", stock: holographic, shape: die cut, size: 3in, coupon: SHINY10}}
  - {user: "I sell jam and need round labels, 50 mm, on a roll for my dispenser", set: {shape: circle, size: 50 mm, supplied_as: roll}}
  - {asked: shape, user: "oval", set: {shape: oval}}
  - {asked: shape, user: "cut around the outline of my drawing", set: {shape: die cut}}
  - {asked: size, state: {shape: oval}, user: "2 inches", set: {size: 2 inches}}
  - {asked: size, state: {shape: circle}, user: "they're for 8 oz jars"}
  - {asked: size, state: {shape: square}, user: "1000 at 40mm", set: {qty: "1000", size: 40mm}}
  - {asked: qty, state: {shape: oval, size: 2 inches}, user: "150", set: {qty: "150"}}
  - {asked: qty, state: {shape: circle, size: 50 mm}, user: "lid's smaller than I thought, 45 mm", set: {size: 45 mm}}
  - {asked: stock, state: {qty: "150"}, user: "gold foil"}
  - {asked: stock, state: {qty: "500"}, user: "see-through ones. will they survive on a water bottle?", set: {stock: clear}, did: [ask_dishwasher]}
  - {asked: supplied_as, state: {qty: "150", stock: vinyl}, user: "sheets", set: {supplied_as: sheets}}
  - {asked: supplied_as, state: {qty: "200", stock: holographic}, user: "individually cut so I can hand em out, and 300 not 200", set: {supplied_as: singles, qty: "300"}}
  - {system: "That coupon has expired.", state: {coupon: SHINY10}, user: "boo. remove it then", clear: [coupon]}
  - {system: "I've changed the material.", state: {stock: kraft}, user: "undo that", did: [undo]}
  - {system: "150 oval vinyl stickers on sheets. Check out?", state: {shape: oval, size: 2 inches, qty: "150", stock: vinyl, supplied_as: sheets}, user: "yeppp", did: [affirm]}
  - {system: "1000 square paper labels on a roll. Check out?", state: {shape: square, size: 40mm, qty: "1000", stock: paper, supplied_as: roll}, user: "yeah right, like I'd pay before seeing a proof"}
  - {system: "Sorry, I didn't get that.", user: "human. please. anyone", did: [support]}
  - {system: "Order received.", user: "tysm", did: [thank]}
