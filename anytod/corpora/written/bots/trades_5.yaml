task: Plot architectural drawings
slots:
  - {name: sheets, about: drawings in one set, type: integer, ask: "How many drawings are in the set?"}
  - {name: sets, about: copies of the whole set, type: integer, ask: "How many sets?"}
  - {name: drawn_size, about: paper size the file was drawn at, values: [A0, A1, A2, A3], ask: "What size were they drawn at?"}
  - {name: print_size, about: paper size to print on, values: [A0, A1, A2, A3], ask: "What size shall we print?"}
  - {name: ink, about: colour or not, values: [colour, mono], ask: "Colour or mono?"}
  - {name: packing, about: how they are handed over, values: [folded, rolled, flat], ask: "Folded, rolled or flat?"}
  - {name: ready_by, about: deadline, type: time, ask: "What time do you need them?"}
actions:
  - {name: ask_upload, about: asks how to get the files to us}
  - {name: ask_scale, about: asks whether the prints will measure true}
  - {name: courier, about: wants them delivered}
turns:
  - {user: "3 sets of 14 drawings please, printed A3 from A1 originals", set: {sets: "3", sheets: "14", print_size: A3, drawn_size: A1}}
  - {asked: ink, state: {sets: "3", sheets: "14", print_size: A3, drawn_size: A1}, user: "The planners need to see the red boundary line as red", set: {ink: colour}}
  - {asked: packing, state: {sets: "3", sheets: "14", print_size: A3, drawn_size: A1, ink: colour}, user: "Folded. Will 1:50 still be something I can put a rule on?", set: {packing: folded}, did: [ask_scale]}
  - {asked: ready_by, system: "It becomes 1:100 exactly. What time do you need them?", state: {sets: "3", sheets: "14", print_size: A3, drawn_size: A1, ink: colour, packing: folded}, user: "Meeting's at 3, so 1.30", set: {ready_by: "1.30"}}
  - {system: "3 sets of 14, A1 reduced to A3, colour, folded, by 1.30. Print?", state: {sets: "3", sheets: "14", print_size: A3, drawn_size: A1, ink: colour, packing: folded, ready_by: "1.30"}, user: "The client wants their own copy too, so 4", set: {sets: "4"}}
  - {system: "4 sets. Print?", state: {sets: "4", sheets: "14", print_size: A3, drawn_size: A1, ink: colour, packing: folded, ready_by: "1.30"}, user: "Hit the button", did: [affirm]}
  - {system: "Printing now.", user: "Thanks a mil", did: [thank]}
  - {user: "hi its my final year project, how do i get the pdfs to you", did: [ask_upload]}
  - {asked: sheets, system: "Use example.com/plot. How many drawings are in the set?", user: "6", set: {sheets: "6"}}
  - {asked: drawn_size, state: {sheets: "6"}, user: "a2", set: {drawn_size: A2}}
  - {asked: print_size, state: {sheets: "6", drawn_size: A2}, user: "blow them up as big as you go", set: {print_size: A0}}
  - {asked: packing, state: {sheets: "6", drawn_size: A2, print_size: A0}, user: "in a tube pls, no creases", set: {packing: rolled}}
  - {system: "6 drawings, A2 enlarged to A0, rolled. Print?", state: {sheets: "6", drawn_size: A2, print_size: A0, packing: rolled}, user: "nooo wont fit my wall space, A1", set: {print_size: A1}, did: [negate]}
  - {system: "A2 to A1. Print?", state: {sheets: "6", drawn_size: A2, print_size: A1, packing: rolled}, user: "yes omg thank u byee", did: [affirm, thank, goodbye]}
  - {user: "Site office here. 22 sheets x 2, black and white.", set: {sheets: "22", sets: "2", ink: mono}}
  - {asked: drawn_size, state: {sheets: "22", sets: "2", ink: mono}, user: "24 by 36 inch, American"}
  - {asked: packing, system: "I'll ask the operator about that size. Folded, rolled or flat?", state: {sheets: "22", sets: "2", ink: mono}, user: "Not bothered. Can't leave site though, can you run them over?", set: {packing: dontcare}, did: [courier]}
  - {asked: ready_by, system: "We can. What time do you need them?", state: {sheets: "22", sets: "2", ink: mono, packing: dontcare}, user: "11am", set: {ready_by: 11am}}
  - {system: "2 sets of 22, mono, by 11am. Print?", state: {sheets: "22", sets: "2", ink: mono, packing: dontcare, ready_by: 11am}, user: "All correct but hold off, architect's issuing rev D any minute"}
  - {system: "I'll wait for your word.", user: "Back in a bit then, bye", did: [goodbye]}
---
task: Print a wall mural from a photo
slots:
  - {name: wall_width, about: "The full width of the wall, corner to corner", ask: "How wide is the wall?"}
  - {name: wall_height, about: "The height of the wall, skirting to ceiling", ask: "How tall is it?"}
  - {name: paper, about: "What the mural is printed on", values: [paste-the-wall, peel-and-stick, wipeable vinyl], ask: "Which paper would you like?"}
  - {name: mirror_image, about: "Should the picture be flipped left to right?", values: ["yes", "no"], ask: "Shall we flip the picture?"}
  - {name: proof_email, about: "Address that the proof is sent to", ask: "Where shall we email the proof?"}
  - {name: invoice_email, about: "Address that the invoice is sent to", ask: "And the invoice?"}
goals:
  - {name: order_mural, about: "The customer wants a mural printed"}
  - {name: replace_panel, about: "The customer needs a spoilt or faulty strip printed again"}
actions:
  - {name: check_resolution, about: "The customer asks whether the picture is sharp enough"}
  - {name: find_hanger, about: "The customer wants a decorator to put it up"}
turns:
  - {user: "I want our honeymoon photo across the bedroom wall! Ceiling's 2.45m, wall's 3.8m", set: {wall_height: 2.45m, wall_width: 3.8m}, did: [order_mural]}
  - {asked: paper, state: {wall_height: 2.45m, wall_width: 3.8m}, user: "We rent, so the kind that's like a giant sticker and comes off again", set: {paper: peel-and-stick}}
  - {asked: mirror_image, state: {wall_height: 2.45m, wall_width: 3.8m, paper: peel-and-stick}, user: "There's a signpost in it and the writing would come out backwards, so leave it as it is", set: {mirror_image: "no"}}
  - {asked: proof_email, state: {wall_height: 2.45m, wall_width: 3.8m, paper: peel-and-stick, mirror_image: "no"}, user: "tasha.b@example.com. It was only taken on a phone, will it go all blocky?", set: {proof_email: tasha.b@example.com}, did: [check_resolution]}
  - {asked: invoice_email, system: "We'll check it for you. And the invoice?", state: {wall_height: 2.45m, wall_width: 3.8m, paper: peel-and-stick, mirror_image: "no", proof_email: tasha.b@example.com}, user: "Same one", take: {invoice_email: tasha.b@example.com}}
  - {system: "3.8m by 2.45m, peel-and-stick. Make the proof?", state: {wall_height: 2.45m, wall_width: 3.8m, paper: peel-and-stick, mirror_image: "no", proof_email: tasha.b@example.com, invoice_email: tasha.b@example.com}, user: "Stop it under the picture rail actually, 2.1m", set: {wall_height: 2.1m}}
  - {system: "3.8m by 2.1m. Make the proof?", state: {wall_height: 2.1m, wall_width: 3.8m, paper: peel-and-stick, mirror_image: "no", proof_email: tasha.b@example.com, invoice_email: tasha.b@example.com}, user: "A thousand times yes", did: [affirm]}
  - {system: "It'll be with you tomorrow.", user: "Eee thank you!", did: [thank]}
  - {user: "We wish to order a mural for our reception, in wipeable vinyl.", set: {paper: wipeable vinyl}, did: [order_mural]}
  - {asked: wall_width, state: {paper: wipeable vinyl}, user: "18 feet", set: {wall_width: 18 feet}}
  - {asked: wall_height, state: {paper: wipeable vinyl, wall_width: 18 feet}, user: "9 feet", set: {wall_height: 9 feet}}
  - {asked: proof_email, state: {paper: wipeable vinyl, wall_width: 18 feet, wall_height: 9 feet}, user: "Bills go to payables@example.com, artwork to studio@example.com.", set: {invoice_email: payables@example.com, proof_email: studio@example.com}}
  - {system: "18 feet by 9 feet, proof to studio@example.com, invoice to payables@example.com. Make the proof?", state: {paper: wipeable vinyl, wall_width: 18 feet, wall_height: 9 feet, invoice_email: payables@example.com, proof_email: studio@example.com}, user: "No, the director wishes to approve the design herself: lmoreau@example.com.", set: {proof_email: lmoreau@example.com}, did: [negate]}
  - {system: "Proof to lmoreau@example.com. Make it?", state: {paper: wipeable vinyl, wall_width: 18 feet, wall_height: 9 feet, invoice_email: payables@example.com, proof_email: lmoreau@example.com}, user: "Please proceed.", did: [affirm]}
  - {system: "Under way.", user: "Excellent. None of us is any use with a pasting brush; do you know someone who is?", did: [find_hanger]}
  - {user: "ripped strip 3 clean in half putting it up. can u get me another and someone who knows what theyre doing", did: [replace_panel, find_hanger]}
  - {asked: wall_height, user: "240cm", set: {wall_height: 240cm}}
  - {asked: paper, state: {wall_height: 240cm}, user: "er hang on the box is in the bin"}
  - {asked: paper, state: {wall_height: 240cm}, user: "paste the wall", set: {paper: paste-the-wall}}
  - {system: "A new strip 3 goes out today.", user: "cheers, im off for a lie down, bye", did: [thank, goodbye]}
---
task: Order a rubber stamp
slots:
  - {name: wording, about: text on the stamp, ask: "What should it say?"}
  - {name: across, about: impression width, type: number, ask: "How wide?"}
  - {name: down, about: impression height, type: number, ask: "How tall?"}
  - {name: mount, about: body, values: [wooden handle, self-inking, dater], ask: "Wooden handle, self-inking or dater?"}
  - {name: pad, about: ink colour, values: [black, blue, red, green, violet], ask: "What colour ink?"}
  - {name: qty, about: quantity, type: integer, ask: "How many?"}
actions:
  - {name: preview, about: see it before it's made}
  - {name: refill, about: buy spare ink}
turns:
  - {user: "2 stamps saying PAID IN FULL, 14mm high 38mm wide, red", set: {qty: "2", wording: PAID IN FULL, down: 14mm, across: 38mm, pad: red}}
  - {asked: mount, state: {qty: "2", wording: PAID IN FULL, down: 14mm, across: 38mm, pad: red}, user: "with the little wheels for day month and year", set: {mount: dater}}
  - {system: "2 red daters, PAID IN FULL, 38mm by 14mm. Make them?", state: {qty: "2", wording: PAID IN FULL, down: 14mm, across: 38mm, pad: red, mount: dater}, user: "letters will be squashed, stretch it out sideways to 47mm", set: {across: 47mm}}
  - {system: "47mm by 14mm. Make them?", state: {qty: "2", wording: PAID IN FULL, down: 14mm, across: 47mm, pad: red, mount: dater}, user: "yup", did: [affirm]}
  - {system: "Ordered.", user: "ok plus a bottle for when they run dry", did: [refill]}
  - {system: "Added.", user: "thats me done, bye", did: [goodbye]}
  - {user: "Hello! I teach reception and I'd love a stamp for marking."}
  - {asked: wording, user: "Thank you for trying hard", set: {wording: Thank you for trying hard}}
  - {asked: across, state: {wording: Thank you for trying hard}, user: "3 cm each way", set: {across: 3 cm, down: 3 cm}}
  - {asked: pad, state: {wording: Thank you for trying hard, across: 3 cm, down: 3 cm}, user: "We're not allowed red. Purple!", set: {pad: violet}}
  - {asked: mount, state: {wording: Thank you for trying hard, across: 3 cm, down: 3 cm, pad: violet}, user: "One that doesn't need a separate pad, little fingers get everywhere", set: {mount: self-inking}}
  - {asked: qty, state: {wording: Thank you for trying hard, across: 3 cm, down: 3 cm, pad: violet, mount: self-inking}, user: "I've 30 children but just one stamp", set: {qty: one}}
  - {system: "One violet self-inking stamp, 3 cm square. Make it?", state: {wording: Thank you for trying hard, across: 3 cm, down: 3 cm, pad: violet, mount: self-inking, qty: one}, user: "I think so, could I have a peek at the layout first?", did: [preview]}
  - {system: "Here it is. Make it?", state: {wording: Thank you for trying hard, across: 3 cm, down: 3 cm, pad: violet, mount: self-inking, qty: one}, user: "Oh it's adorable, yes! Thanks!", did: [affirm, thank]}
  - {user: "Require one office seal with wooden handle, text Mehta & Sons Traders", set: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders"}}
  - {asked: across, state: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders"}, user: "2.5 inch", set: {across: 2.5 inch}}
  - {asked: down, state: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders", across: 2.5 inch}, user: "1 inch", set: {down: 1 inch}}
  - {asked: pad, state: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders", across: 2.5 inch, down: 1 inch}, user: "Any colour is OK. Also send extra ink and show me one sample image", set: {pad: dontcare}, did: [refill, preview]}
  - {system: "Here's the image: 2.5 inch by 1 inch. Make it?", state: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders", across: 2.5 inch, down: 1 inch, pad: dontcare}, user: "No no, too tall for our voucher. 0.75 inch", set: {down: 0.75 inch}, did: [negate]}
  - {system: "2.5 inch by 0.75 inch. Make it?", state: {qty: one, mount: wooden handle, wording: "Mehta & Sons Traders", across: 2.5 inch, down: 0.75 inch, pad: dontcare}, user: "Please wait, I will show to my father"}
---
task: Print carbonless invoice and docket books
slots:
  - {name: books, about: "How many books?", ask: "How many books?"}
  - {name: sets_per_book, about: "How many forms in each book?", ask: "How many sets in each?"}
  - {name: parts, about: "How many sheets make up one form, counting the top one?", values: ["2", "3", "4"], ask: "2, 3 or 4 part?"}
  - {name: first_number, about: "Which serial number comes first?", ask: "What number should they start from?"}
  - {name: last_number, about: "Which serial number comes last?"}
  - {name: size, about: "What page size?", values: [A4, A5, A6, DL], ask: "What size?"}
  - {name: business, about: "What business name is printed at the top?", ask: "What's the business name?"}
goals:
  - {name: new_design, about: "Do they want books printed for the first time?"}
  - {name: reorder, about: "Do they want more of what they had before?"}
  - {name: misprint, about: "Are they complaining about faulty books?"}
actions:
  - {name: ask_lead_time, about: "Are they asking when the books will be ready?"}
turns:
  - {user: "Down to our last docket book at Fallon Skips, same again please. 50 to a book, 20 books", set: {business: Fallon Skips, sets_per_book: "50", books: "20"}, did: [reorder]}
  - {asked: first_number, state: {business: Fallon Skips, sets_per_book: "50", books: "20"}, user: "Last lot ended at 4000, so 4001 through 5000", set: {first_number: "4001", last_number: "5000"}}
  - {asked: parts, state: {business: Fallon Skips, sets_per_book: "50", books: "20", first_number: "4001", last_number: "5000"}, user: "One for the customer, one for the office and one stays in the book", set: {parts: "3"}}
  - {system: "20 books of 50, 3 part, 4001 to 5000. Print?", state: {business: Fallon Skips, sets_per_book: "50", books: "20", first_number: "4001", last_number: "5000", parts: "3"}, user: "Grand, work away", did: [affirm]}
  - {system: "They're in the queue.", user: "Sound. Would we have them this side of the weekend?", did: [ask_lead_time]}
  - {system: "Friday morning.", user: "Good woman yourself, slán", did: [thank, goodbye]}
  - {user: "just gone self employed, never had invoice pads made before, can u do me some", did: [new_design]}
  - {asked: business, user: "Kez Cleans", set: {business: Kez Cleans}}
  - {asked: books, state: {business: Kez Cleans}, user: "5", set: {books: "5"}}
  - {asked: sets_per_book, state: {business: Kez Cleans, books: "5"}, user: "100", set: {sets_per_book: "100"}}
  - {asked: size, state: {business: Kez Cleans, books: "5", sets_per_book: "100"}, user: "half of an a4", set: {size: A5}}
  - {asked: first_number, state: {business: Kez Cleans, books: "5", sets_per_book: "100", size: A5}, user: "not 1, dont want to look brand new lol. 301", set: {first_number: "301"}}
  - {system: "5 A5 books of 100 for Kez Cleans, from 301. Print?", state: {business: Kez Cleans, books: "5", sets_per_book: "100", size: A5, first_number: "301"}, user: "theyd be too fat for my bag, 50 in each", set: {sets_per_book: "50"}}
  - {system: "5 books of 50. Print?", state: {business: Kez Cleans, books: "5", sets_per_book: "50", size: A5, first_number: "301"}, user: "ya if my loan clears tmrw"}
  - {user: "Nothing comes through on the yellow sheet however hard we press. It affects 2150 back to 2001.", set: {last_number: "2150", first_number: "2001"}, did: [misprint]}
  - {asked: business, state: {last_number: "2150", first_number: "2001"}, user: "This is Ian Roe at Tarn Valley Feeds.", set: {business: Tarn Valley Feeds}}
  - {asked: books, state: {last_number: "2150", first_number: "2001", business: Tarn Valley Feeds}, user: "Allow me a moment to count them."}
  - {system: "Of course. I have 2001 to 2150 to reprint. Is that right?", state: {last_number: "2150", first_number: "2001", business: Tarn Valley Feeds}, user: "No, there are four books, and it carries on as far as 2200.", set: {books: four, last_number: "2200"}, did: [negate]}
  - {system: "Four books, 2001 to 2200, free of charge. Is that right?", state: {last_number: "2200", first_number: "2001", business: Tarn Valley Feeds, books: four}, user: "Quite right.", did: [affirm]}
  - {system: "We'll reprint them today.", user: "That is very decent of you.", did: [thank]}
---
task: Book a risograph print run
slots:
  - {name: inks, about: spot colours, many: true, values: [black, fluorescent pink, yellow, blue, teal, red, green, orange, purple, gold, burgundy, grey], ask: "Which inks?"}
  - {name: copies, about: size of the edition, type: integer, ask: "How many copies?"}
  - {name: cover_gsm, about: paper weight of the cover, type: number, ask: "What weight for the cover?"}
  - {name: inner_gsm, about: paper weight of the inside pages, type: number, ask: "And the inside pages?"}
  - {name: binding, about: how it's held together, values: [stapled, sewn, spiral, loose], ask: "How should it be bound?"}
actions:
  - {name: file_help, about: asks how to prepare the artwork}
  - {name: student_rate, about: asks for a concession}
  - {name: test_print, about: wants a trial print before the run}
turns:
  - {user: "hiii 80 copies of my zine in teal and that really neon pink", set: {copies: "80"}, add: {inks: [teal, fluorescent pink]}}
  - {asked: cover_gsm, state: {copies: "80", inks: [teal, fluorescent pink]}, user: "100gsm guts, 250gsm outside", set: {inner_gsm: 100gsm, cover_gsm: 250gsm}}
  - {asked: binding, state: {copies: "80", inks: [teal, fluorescent pink], inner_gsm: 100gsm, cover_gsm: 250gsm}, user: "stapled. im at the art school btw, does that knock anything off", set: {binding: stapled}, did: [student_rate]}
  - {system: "15% off. 80 stapled copies, teal and pink, 250gsm cover, 100gsm inside. Book?", state: {copies: "80", inks: [teal, fluorescent pink], inner_gsm: 100gsm, cover_gsm: 250gsm, binding: stapled}, user: "worried the pages will show through, 120gsm", set: {inner_gsm: 120gsm}}
  - {system: "120gsm inside. Book?", state: {copies: "80", inks: [teal, fluorescent pink], inner_gsm: 120gsm, cover_gsm: 250gsm, binding: stapled}, user: "ooh and yellow instead of the teal", remove: {inks: [teal]}, add: {inks: [yellow]}}
  - {system: "Pink and yellow. Book?", state: {copies: "80", inks: [fluorescent pink, yellow], inner_gsm: 120gsm, cover_gsm: 250gsm, binding: stapled}, user: "yesss", did: [affirm]}
  - {system: "Booked.", user: "tysm", did: [thank]}
  - {user: "I run a small poetry press and would like a pamphlet printed."}
  - {asked: copies, user: "It has 32 pages, and we'd want 150.", set: {copies: "150"}}
  - {asked: inks, state: {copies: "150"}, user: "Black and burgundy.", add: {inks: [black, burgundy]}}
  - {asked: cover_gsm, state: {copies: "150", inks: [black, burgundy]}, user: "300 gsm", set: {cover_gsm: 300 gsm}}
  - {asked: inner_gsm, state: {copies: "150", inks: [black, burgundy], cover_gsm: 300 gsm}, user: "I'll leave that entirely to you.", set: {inner_gsm: dontcare}}
  - {asked: binding, state: {copies: "150", inks: [black, burgundy], cover_gsm: 300 gsm, inner_gsm: dontcare}, user: "With needle and thread, if you can.", set: {binding: sewn}}
  - {system: "150 sewn copies, black and burgundy, 300 gsm cover. Book?", state: {copies: "150", inks: [black, burgundy], cover_gsm: 300 gsm, inner_gsm: dontcare, binding: sewn}, user: "Nearly there. Could you run off a single one first? And do you want a separate PDF for each colour?", did: [test_print, file_help]}
  - {system: "We can, and yes please.", user: "Splendid. Until Thursday, then.", did: [goodbye]}
  - {user: "200 gig flyers, no binding, 170gsm right through cover and all", set: {copies: "200", binding: loose, cover_gsm: 170gsm, inner_gsm: 170gsm}}
  - {asked: inks, state: {copies: "200", binding: loose, cover_gsm: 170gsm, inner_gsm: 170gsm}, user: "white on black paper"}
  - {asked: inks, system: "We have no white drum, sorry. Another ink?", state: {copies: "200", binding: loose, cover_gsm: 170gsm, inner_gsm: 170gsm}, user: "gold", add: {inks: [gold]}}
  - {system: "200 loose copies in gold on 170gsm. Book?", state: {copies: "200", binding: loose, cover_gsm: 170gsm, inner_gsm: 170gsm, inks: [gold]}, user: "nope 300, drummer wants some", set: {copies: "300"}, did: [negate]}
  - {system: "300 copies. Book?", state: {copies: "300", binding: loose, cover_gsm: 170gsm, inner_gsm: 170gsm, inks: [gold]}, user: "rock on, do it", did: [affirm]}
---
task: Print your own design on fabric
slots:
  - {name: base, about: cloth to print on, values: [poplin, canvas, jersey, linen, silk, velvet, chiffon, fleece, denim, swim lycra, muslin, satin], ask: "Which fabric?"}
  - {name: length, about: amount of fabric, ask: "How much do you need?"}
  - {name: repeat_w, about: width of one pattern tile, ask: "How wide is one repeat?"}
  - {name: repeat_h, about: height of one pattern tile, ask: "And how tall?"}
  - {name: layout, about: how tiles repeat, values: [grid, half drop, mirrored, single centred], ask: "How should it repeat?"}
  - {name: own_rights, about: customer owns the artwork, values: ["yes", "no"], ask: "Is the artwork your own?"}
actions:
  - {name: ask_shrinkage, about: asks how it behaves in the wash}
  - {name: strike_off, about: wants a small test piece}
turns:
  - {user: "5 yards of the stretchy t-shirt stuff, tile is 8in tall by 6in wide", set: {length: 5 yards, base: jersey, repeat_h: 8in, repeat_w: 6in}}
  - {asked: layout, state: {length: 5 yards, base: jersey, repeat_h: 8in, repeat_w: 6in}, user: "every other column shifted down halfway", set: {layout: half drop}}
  - {asked: own_rights, state: {length: 5 yards, base: jersey, repeat_h: 8in, repeat_w: 6in, layout: half drop}, user: "drew every one of those frogs myself", set: {own_rights: "yes"}}
  - {system: "5 yards of jersey, 6in by 8in, half drop. Print?", state: {length: 5 yards, base: jersey, repeat_h: 8in, repeat_w: 6in, layout: half drop, own_rights: "yes"}, user: "will i lose much of that in the dryer", did: [ask_shrinkage]}
  - {system: "About 6%. Print 5 yards?", state: {length: 5 yards, base: jersey, repeat_h: 8in, repeat_w: 6in, layout: half drop, own_rights: "yes"}, user: "better go 6 yards then", set: {length: 6 yards}}
  - {system: "6 yards. Print?", state: {length: 6 yards, base: jersey, repeat_h: 8in, repeat_w: 6in, layout: half drop, own_rights: "yes"}, user: "heck yeah", did: [affirm]}
  - {system: "Printing this week.", user: "you rock, bye!", did: [thank, goodbye]}
  - {user: "Buongiorno, I would like to print on silk for scarves", set: {base: silk}}
  - {asked: length, state: {base: silk}, user: "12 metres", set: {length: 12 metres}}
  - {asked: repeat_w, state: {base: silk, length: 12 metres}, user: "90 cm", set: {repeat_w: 90 cm}}
  - {asked: repeat_h, state: {base: silk, length: 12 metres, repeat_w: 90 cm}, user: "The same, it is a square", take: {repeat_h: 90 cm}}
  - {system: "12 metres of silk, 90 cm by 90 cm. Print?", state: {base: silk, length: 12 metres, repeat_w: 90 cm, repeat_h: 90 cm}, user: "No, in vertical I need a margin for cutting, so 94 cm", set: {repeat_h: 94 cm}, did: [negate]}
  - {system: "90 cm wide, 94 cm tall. Print?", state: {base: silk, length: 12 metres, repeat_w: 90 cm, repeat_h: 94 cm}, user: "Yes but only after I see the colours on a little piece", did: [strike_off]}
  - {system: "I'll post you one first.", user: "Very kind, grazie", did: [thank]}
  - {user: "Do you print on leather?"}
  - {asked: base, system: "No, only textiles. Which fabric?", user: "Canvass", set: {base: canvas}}
  - {asked: repeat_w, state: {base: canvas}, user: "25cm across, 40cm high, 3m altogether, plain grid", set: {repeat_w: 25cm, repeat_h: 40cm, length: 3m, layout: grid}}
  - {asked: own_rights, state: {base: canvas, repeat_w: 25cm, repeat_h: 40cm, length: 3m, layout: grid}, user: "I screenshotted it off somebody's blog", set: {own_rights: "no"}}
  - {system: "We'd need the artist's permission first.", user: "Fair enough, I'll go and message her"}
  - {system: "Let me know what she says.", user: "Bye for now", did: [goodbye]}
---
task: Order custom flags
slots:
  - {name: hoist, about: height of the flag along the pole, type: number, ask: "How tall should the flag be?"}
  - {name: fly, about: length of the flag away from the pole, type: number, ask: "And how long?"}
  - {name: pole_height, about: height of the flagpole, type: number}
  - {name: count, about: number of flags, type: integer, ask: "How many flags?"}
  - {name: fixing, about: how it attaches, values: [rope and toggle, eyelets, sleeve, clips], ask: "How will it attach?"}
  - {name: double_sided, about: reads correctly from both sides, values: ["yes", "no"], ask: "Should it be double-sided?"}
  - {name: need_by, about: date it must arrive, type: date, ask: "When do you need it by?"}
actions:
  - {name: size_advice, about: user asks what size suits their pole}
  - {name: ask_wind, about: user asks how well it stands up to weather}
  - {name: redraw_logo, about: user needs the artwork recreated}
turns:
  - {user: "The club has a 6 metre pole. What would look right on it?", set: {pole_height: 6 metre}, did: [size_advice]}
  - {asked: hoist, system: "Most choose about 90 cm by 180 cm. How tall should yours be?", state: {pole_height: 6 metre}, user: "We'll go a shade larger: 200 cm long and 100 cm deep.", set: {fly: 200 cm, hoist: 100 cm}}
  - {asked: fixing, state: {pole_height: 6 metre, fly: 200 cm, hoist: 100 cm}, user: "The traditional way, with the cord and little wooden peg.", set: {fixing: rope and toggle}}
  - {asked: count, state: {pole_height: 6 metre, fly: 200 cm, hoist: 100 cm, fixing: rope and toggle}, user: "Two. We're on a clifftop, so will they be in ribbons by spring? Also our crest exists only on an old blazer badge.", set: {count: Two}, did: [ask_wind, redraw_logo]}
  - {system: "They last a year, and we can redraw it. Two flags, 100 cm by 200 cm. Order?", state: {pole_height: 6 metre, fly: 200 cm, hoist: 100 cm, fixing: rope and toggle, count: Two}, user: "The tail would foul the gutter. Shorten it to 170 cm.", set: {fly: 170 cm}}
  - {system: "100 cm by 170 cm. Order?", state: {pole_height: 6 metre, fly: 170 cm, hoist: 100 cm, fixing: rope and toggle, count: Two}, user: "Capital. Go ahead.", did: [affirm]}
  - {system: "Ordered.", user: "I bid you good afternoon.", did: [goodbye]}
  - {user: "need 1 flag for away games 8ft long 5ft high eyelets", set: {count: "1", fly: 8ft, hoist: 5ft, fixing: eyelets}}
  - {asked: double_sided, state: {count: "1", fly: 8ft, hoist: 5ft, fixing: eyelets}, user: "its going flat against a wall no one will see the back", set: {double_sided: "no"}}
  - {asked: need_by, state: {count: "1", fly: 8ft, hoist: 5ft, fixing: eyelets, double_sided: "no"}, user: "match is the 19th so the 17th", set: {need_by: the 17th}}
  - {system: "1 flag, 5ft by 8ft, eyelets, by the 17th. Order?", state: {count: "1", fly: 8ft, hoist: 5ft, fixing: eyelets, double_sided: "no", need_by: the 17th}, user: "nah stewards wont allow that tall, 4ft", set: {hoist: 4ft}, did: [negate]}
  - {system: "4ft by 8ft. Order?", state: {count: "1", fly: 8ft, hoist: 4ft, fixing: eyelets, double_sided: "no", need_by: the 17th}, user: "boss yeah ta la", did: [affirm, thank]}
  - {system: "Ordered.", user: "reckon we'll stay up this season", did: [off_topic]}
  - {user: "Hi, I'm looking to get some flags for our dealership."}
  - {asked: count, user: "twelve", set: {count: twelve}}
  - {asked: hoist, state: {count: twelve}, user: "3 feet", set: {hoist: 3 feet}}
  - {asked: double_sided, state: {count: twelve, hoist: 3 feet}, user: "Yes", set: {double_sided: "yes"}}
  - {asked: need_by, state: {count: twelve, hoist: 3 feet, double_sided: "yes"}, user: "There's no deadline, whenever they're done", set: {need_by: dontcare}}
  - {asked: fixing, state: {count: twelve, hoist: 3 feet, double_sided: "yes", need_by: dontcare}, user: "Good question. Let me walk out to the lot and see"}
  - {system: "I'll be here.", user: "Thanks for bearing with me", did: [thank]}
---
task: Quote for printed cardboard boxes
slots:
  - {name: L, about: internal length, ask: "Internal length?"}
  - {name: W, about: internal width, ask: "Internal width?"}
  - {name: D, about: internal depth, ask: "Internal depth?"}
  - {name: min_qty, about: smallest quantity to quote, ask: "What's the smallest quantity to quote?"}
  - {name: max_qty, about: largest quantity to quote, ask: "And the largest?"}
  - {name: board, about: board colour, values: [kraft, white], ask: "Kraft or white board?"}
  - {name: print_side, about: where the print goes, values: [outside, inside, both], ask: "Print outside, inside or both?"}
actions:
  - {name: dieline, about: wants the artwork template}
  - {name: plain_sample, about: wants an unprinted box to try}
  - {name: tooling_cost, about: asks about one-off setup charges}
turns:
  - {user: "Mailer boxes, 60mm deep, 220mm long, 150mm wide. Price for 500 up to 2000", set: {D: 60mm, L: 220mm, W: 150mm, min_qty: "500", max_qty: "2000"}}
  - {asked: board, state: {D: 60mm, L: 220mm, W: 150mm, min_qty: "500", max_qty: "2000"}, user: "The natural brown", set: {board: kraft}}
  - {asked: print_side, state: {D: 60mm, L: 220mm, W: 150mm, min_qty: "500", max_qty: "2000", board: kraft}, user: "Blank to the postman, a surprise when you lift the lid", set: {print_side: inside}}
  - {system: "220mm x 150mm x 60mm kraft, printed inside, 500 to 2000. Quote that?", state: {D: 60mm, L: 220mm, W: 150mm, min_qty: "500", max_qty: "2000", board: kraft, print_side: inside}, user: "Shallower, so it goes as a cheaper parcel. 45mm", set: {D: 45mm}}
  - {system: "45mm deep. Quote that?", state: {D: 45mm, L: 220mm, W: 150mm, min_qty: "500", max_qty: "2000", board: kraft, print_side: inside}, user: "That's us, yes", did: [affirm]}
  - {system: "The quote is on its way.", user: "Great. My designer needs the flat outline to draw on, and is there anything extra to pay first time round?", did: [dieline, tooling_cost]}
  - {system: "Attached, and the cutter is £120.", user: "Brilliant, thanks, bye", did: [thank, goodbye]}
  - {user: "hi i sell candles and want boxes with my logo"}
  - {asked: L, user: "4 inches", set: {L: 4 inches}}
  - {asked: W, state: {L: 4 inches}, user: "ditto", take: {W: 4 inches}}
  - {asked: D, state: {L: 4 inches, W: 4 inches}, user: "the jar is 4.5 inches so make it 5 inches", set: {D: 5 inches}}
  - {asked: min_qty, state: {L: 4 inches, W: 4 inches, D: 5 inches}, user: "i couldnt store more than 300", set: {max_qty: "300"}}
  - {asked: min_qty, state: {L: 4 inches, W: 4 inches, D: 5 inches, max_qty: "300"}, user: "100", set: {min_qty: "100"}}
  - {system: "4 by 4 by 5 inches, 100 to 300. Quote that?", state: {L: 4 inches, W: 4 inches, D: 5 inches, max_qty: "300", min_qty: "100"}, user: "i guess?? id feel better if i could stick a jar in a blank one first", did: [plain_sample]}
  - {system: "I'll post you one.", user: "aw thats so nice of you", did: [thank]}
  - {user: "RFQ: white board, printed both faces, max 10,000, min 5,000.", set: {board: white, print_side: both, max_qty: "10,000", min_qty: "5,000"}}
  - {asked: L, state: {board: white, print_side: both, max_qty: "10,000", min_qty: "5,000"}, user: "Stand by, pulling up the drawing."}
  - {asked: L, state: {board: white, print_side: both, max_qty: "10,000", min_qty: "5,000"}, user: "W 30 cm, L 40 cm, D 25 cm.", set: {W: 30 cm, L: 40 cm, D: 25 cm}}
  - {system: "40 cm x 30 cm x 25 cm, 5,000 to 10,000. Quote that?", state: {board: white, print_side: both, max_qty: "10,000", min_qty: "5,000", W: 30 cm, L: 40 cm, D: 25 cm}, user: "No. Start the breaks at 2,500.", set: {min_qty: "2,500"}, did: [negate]}
  - {system: "2,500 to 10,000. Quote that?", state: {board: white, print_side: both, max_qty: "10,000", min_qty: "2,500", W: 30 cm, L: 40 cm, D: 25 cm}, user: "Approved.", did: [affirm]}
---
task: Fine art giclee printing for artists
slots:
  - {name: title, about: name of the artwork, ask: "What's the piece called?"}
  - {name: image_width, about: width of the printed image, type: number, ask: "How wide should the image be?"}
  - {name: border, about: white margin around the image, type: number, ask: "How much border?"}
  - {name: edition, about: numbered prints for sale, type: integer, ask: "How many in the edition?"}
  - {name: artist_proofs, about: extra prints kept by the artist, type: integer, ask: "Any artist's proofs?"}
  - {name: stock, about: paper, values: [smooth rag, textured etching, gloss baryta, canvas], ask: "Which paper?"}
goals:
  - {name: print_edition, about: have prints made}
  - {name: scan_original, about: have a painting digitised}
  - {name: colour_complaint, about: say that delivered prints do not match the original}
actions:
  - {name: ask_fading, about: asks how long the prints last}
  - {name: certificates, about: wants certificates of authenticity}
turns:
  - {user: "I've a watercolour, Low Tide, that exists only on paper. Could you capture it and then run some prints?", set: {title: Low Tide}, did: [scan_original, print_edition]}
  - {asked: image_width, state: {title: Low Tide}, user: "5 cm of white all round a 42 cm picture", set: {border: 5 cm, image_width: 42 cm}}
  - {asked: edition, state: {title: Low Tide, border: 5 cm, image_width: 42 cm}, user: "3 for me to keep and 25 to sell", set: {artist_proofs: "3", edition: "25"}}
  - {asked: stock, state: {title: Low Tide, border: 5 cm, image_width: 42 cm, artist_proofs: "3", edition: "25"}, user: "Something with a rough tooth like the original sheet", set: {stock: textured etching}}
  - {system: "Low Tide, 42 cm with a 5 cm border, 25 plus 3 proofs. Go ahead?", state: {title: Low Tide, border: 5 cm, image_width: 42 cm, artist_proofs: "3", edition: "25", stock: textured etching}, user: "My signature is rather large, I'll need 7 cm", set: {border: 7 cm}}
  - {system: "7 cm border. Go ahead?", state: {title: Low Tide, border: 7 cm, image_width: 42 cm, artist_proofs: "3", edition: "25", stock: textured etching}, user: "With pleasure", did: [affirm]}
  - {system: "Bring the painting in any morning.", user: "Good. Buyers always ask if it'll still look the same in thirty years. Will it?", did: [ask_fading]}
  - {system: "For a century, behind glass.", user: "How reassuring, thank you", did: [thank]}
  - {user: "the sky in my painting is blue. the sky in the ones you sent is lilac.", did: [colour_complaint]}
  - {asked: title, user: "Goodbye Summer", set: {title: Goodbye Summer}}
  - {asked: edition, state: {title: Goodbye Summer}, user: "10", set: {edition: "10"}}
  - {system: "We'll redo all 10 free of charge. Is that acceptable?", state: {title: Goodbye Summer, edition: "10"}, user: "sure, if you can actually manage blue this time"}
  - {system: "You'll approve a strip first.", user: "we'll see. bye", did: [goodbye]}
  - {user: "Want to print a photo, 24 inches wide, gloss baryta", set: {image_width: 24 inches, stock: gloss baryta}, did: [print_edition]}
  - {asked: border, state: {image_width: 24 inches, stock: gloss baryta}, user: "2 inches", set: {border: 2 inches}}
  - {asked: edition, state: {image_width: 24 inches, stock: gloss baryta, border: 2 inches}, user: "Fifteen, each with one of those signed slips saying it's genuine", set: {edition: Fifteen}, did: [certificates]}
  - {asked: artist_proofs, state: {image_width: 24 inches, stock: gloss baryta, border: 2 inches, edition: Fifteen}, user: "Two", set: {artist_proofs: Two}}
  - {system: "Fifteen plus two proofs, 24 inches, 2 inch border. Go ahead?", state: {image_width: 24 inches, stock: gloss baryta, border: 2 inches, edition: Fifteen, artist_proofs: Two}, user: "No, the gallery wants twenty", set: {edition: twenty}, did: [negate]}
  - {system: "Twenty plus two. Go ahead?", state: {image_width: 24 inches, stock: gloss baryta, border: 2 inches, edition: twenty, artist_proofs: Two}, user: "Actually take the paper off the order, I'll choose when I come in", clear: [stock]}
  - {system: "Left open for now.", user: "Cheers", did: [thank]}
---
task: Trade print finishing, folding and laminating
slots:
  - {name: flat_size, about: sheet size before folding, ask: "What's the flat size?"}
  - {name: finished_size, about: size after folding and trimming, ask: "And the finished size?"}
  - {name: processes, about: finishing operations, many: true, values: [crease, fold, laminate, foil, perforate, round corners, drill, spot UV], ask: "What finishing do you need?"}
  - {name: good_copies, about: quantity that must come back, ask: "How many finished copies?"}
  - {name: overs, about: spare sheets supplied for setting up, ask: "How many overs are you sending?"}
  - {name: film, about: laminate, values: [gloss, matt, soft touch], ask: "Which laminate?"}
actions:
  - {name: van_collect, about: asks our van to fetch the sheets}
  - {name: rush, about: asks to jump the queue}
turns:
  - {user: "got 5000 menus plus 200 overs, down to DL from A4, crease and fold", set: {good_copies: "5000", overs: "200", finished_size: DL, flat_size: A4}, add: {processes: [crease, fold]}}
  - {system: "5000, A4 to DL, creased and folded. Anything else?", state: {good_copies: "5000", overs: "200", finished_size: DL, flat_size: A4, processes: [crease, fold]}, user: "lam them too, the velvety one", add: {processes: [laminate]}, set: {film: soft touch}}
  - {system: "5000 with 200 overs, soft touch laminate, crease and fold. Book it in?", state: {good_copies: "5000", overs: "200", finished_size: DL, flat_size: A4, processes: [crease, fold, laminate], film: soft touch}, user: "press minder says theres only 120 spare", set: {overs: "120"}}
  - {system: "120 overs. Book it in?", state: {good_copies: "5000", overs: "120", finished_size: DL, flat_size: A4, processes: [crease, fold, laminate], film: soft touch}, user: "yep bung it on", did: [affirm]}
  - {system: "Booked.", user: "lovely. our drivers off so can yours swing by, and client's screaming so any chance it goes on first", did: [van_collect, rush]}
  - {system: "He'll be there at ten, and it's first on.", user: "i owe you a pint", did: [thank]}
  - {user: "Good afternoon, I have some vouchers that need a row of tiny holes so the stub tears off.", add: {processes: [perforate]}}
  - {asked: flat_size, state: {processes: [perforate]}, user: "SRA3", set: {flat_size: SRA3}}
  - {asked: finished_size, state: {processes: [perforate], flat_size: SRA3}, user: "They end up 210 x 74 mm.", set: {finished_size: 210 x 74 mm}}
  - {asked: good_copies, state: {processes: [perforate], flat_size: SRA3, finished_size: 210 x 74 mm}, user: "1,200", set: {good_copies: "1,200"}}
  - {asked: overs, state: {processes: [perforate], flat_size: SRA3, finished_size: 210 x 74 mm, good_copies: "1,200"}, user: "I shall have to ask downstairs, do excuse me."}
  - {system: "So far: 1,200 perforated, SRA3 to 210 x 74 mm. Is that right?", state: {processes: [perforate], flat_size: SRA3, finished_size: 210 x 74 mm, good_copies: "1,200"}, user: "No, they tell me it was run on SRA2.", set: {flat_size: SRA2}, did: [negate]}
  - {system: "SRA2. Book it in?", state: {processes: [perforate], flat_size: SRA2, finished_size: 210 x 74 mm, good_copies: "1,200"}, user: "Yes please. Good afternoon to you, goodbye.", did: [affirm, goodbye]}
  - {user: "swing tags, foil + drill + round corners, 50 spares on top of the 800", add: {processes: [foil, drill, round corners]}, set: {overs: "50", good_copies: "800"}}
  - {system: "Any other finishing?", state: {processes: [foil, drill, round corners], overs: "50", good_copies: "800"}, user: "can u emboss"}
  - {system: "We don't emboss, sorry. Would you like them laminated?", state: {processes: [foil, drill, round corners], overs: "50", good_copies: "800"}, user: "laminate ok, dont mind which", add: {processes: [laminate]}, set: {film: dontcare}, did: [affirm]}
  - {system: "800 with foil, drilling, round corners and laminate. Book it in?", state: {processes: [foil, drill, round corners, laminate], overs: "50", good_copies: "800", film: dontcare}, user: "leave the corners square", remove: {processes: [round corners]}}
  - {system: "Square corners. Book it in?", state: {processes: [foil, drill, laminate], overs: "50", good_copies: "800", film: dontcare}, user: "only if its out the door tomorrow, push it up the list", did: [rush]}
  - {system: "We can do tomorrow. Book it in?", state: {processes: [foil, drill, laminate], overs: "50", good_copies: "800", film: dontcare}, user: "done deal", did: [affirm]}
  - {system: "Booked.", user: "ciao", did: [goodbye]}
