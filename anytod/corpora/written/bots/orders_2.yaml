task: Order a handmade kilt
slots:
  - {name: tartan, about: tartan for the kilt, ask: "Which tartan?"}
  - {name: other_tartan, about: tartan to use if the mill has none of the first, ask: "Any other tartan that would do?"}
  - {name: waist, about: waist measurement, ask: "What's your waist?"}
  - {name: seat, about: measurement round the hips, ask: "And round the seat?"}
  - {name: cloth, about: weight of the cloth, values: [light, medium, heavy], ask: "Light, medium or heavy cloth?"}
  - {name: needed_by, about: date it must be ready, type: date, ask: "When do you need it?"}
actions:
  - {name: ask_how_to_measure, about: user asks how to take a measurement}
  - {name: request_swatch, about: user wants a fabric sample}
  - {name: ask_deposit, about: user asks about the deposit}
turns:
  - {user: "Hiya, after a kilt for ma brother's weddin. Gunn if ye've got it, Mackay if no", set: {tartan: Gunn, other_tartan: Mackay}}
  - {asked: waist, state: {tartan: Gunn, other_tartan: Mackay}, user: "whereaboots does the tape go, belly button or where ma jeans sit?", did: [ask_how_to_measure]}
  - {system: "At the navel. What's your waist?", asked: waist, state: {tartan: Gunn, other_tartan: Mackay}, user: "right, 43 roon the backside and 37 roon the middle", set: {seat: "43", waist: "37"}}
  - {asked: cloth, state: {tartan: Gunn, other_tartan: Mackay, seat: "43", waist: "37"}, user: "thickest ye dae, it's Orkney in November", set: {cloth: heavy}}
  - {asked: needed_by, state: {tartan: Gunn, seat: "43", waist: "37", cloth: heavy}, user: "big day's 22 November but I need it in ma hands by 15 November", set: {needed_by: 15 November}}
  - {system: "Gunn, or else Mackay, heavy, waist 37, seat 43, by 15 November. Shall I order the cloth?", state: {tartan: Gunn, other_tartan: Mackay, seat: "43", waist: "37", cloth: heavy, needed_by: 15 November}, user: "I was sookin ma gut in. 39", set: {waist: "39"}}
  - {system: "Waist 39, seat 43. Shall I order the cloth?", state: {tartan: Gunn, seat: "43", waist: "39"}, user: "aye fire away", did: [affirm]}
  - {system: "That's it ordered.", user: "cheers pal, catch ye", did: [thank, goodbye]}
  - {user: "Hello from Nova Scotia. I'd like a kilt in Cameron of Erracht, in your thinnest wool.", set: {tartan: Cameron of Erracht, cloth: light}}
  - {asked: other_tartan, state: {tartan: Cameron of Erracht, cloth: light}, user: "Black Watch", set: {other_tartan: Black Watch}}
  - {asked: waist, state: {tartan: Cameron of Erracht, other_tartan: Black Watch, cloth: light}, user: "It's 34 inches.", set: {waist: 34 inches}}
  - {asked: seat, state: {tartan: Cameron of Erracht, waist: 34 inches}, user: "40 inches", set: {seat: 40 inches}}
  - {asked: needed_by, state: {waist: 34 inches, seat: 40 inches}, user: "There's no occasion, so whenever it's done is fine.", set: {needed_by: dontcare}}
  - {system: "Cameron of Erracht, or else Black Watch, light, 34 by 40 inches. Shall I order the cloth?", state: {tartan: Cameron of Erracht, other_tartan: Black Watch, cloth: light, waist: 34 inches, seat: 40 inches, needed_by: dontcare}, user: "I'd want to see a scrap of it in daylight first. Could you mail one? And how much is due up front?", did: [request_swatch, ask_deposit]}
  - {system: "One is in the post, and we take a third up front. Are the details right?", state: {tartan: Cameron of Erracht, other_tartan: Black Watch, cloth: light}, user: "No, my plan B should be Hunting Stewart.", set: {other_tartan: Hunting Stewart}, did: [negate]}
  - {system: "Changed. I'll hold the order until you've seen the swatch.", state: {tartan: Cameron of Erracht, other_tartan: Hunting Stewart}, user: "That's very good of you.", did: [thank]}
  - {user: "kilt, seat 104cm waist 90cm, Fraser, by 1 May", set: {seat: 104cm, waist: 90cm, tartan: Fraser, needed_by: 1 May}}
  - {asked: cloth, state: {seat: 104cm, waist: 90cm, tartan: Fraser, needed_by: 1 May}, user: "meduim", set: {cloth: medium}}
  - {asked: other_tartan, state: {tartan: Fraser, cloth: medium}, user: "dunno, need to ask gran"}
  - {asked: other_tartan, state: {tartan: Fraser, cloth: medium}, user: "brb"}
---
task: Have a leather belt cut and stitched
slots:
  - {name: length, about: Length, ask: "How long?"}
  - {name: width, about: Width, ask: "How wide?"}
  - {name: hide_colour, about: Leather colour, values: [black, dark brown, tan, oxblood, navy, green, natural], ask: "What colour leather?"}
  - {name: thread_colour, about: Stitching colour, values: [black, dark brown, tan, white, red, yellow], ask: "What colour thread?"}
  - {name: buckle, about: Buckle metal, values: [brass, steel, copper], ask: "Which buckle?"}
goals:
  - {name: new_belt, about: Order a belt}
  - {name: repair, about: Get a belt mended}
actions:
  - {name: ask_care, about: Care advice}
  - {name: ask_tannery, about: Where the leather comes from}
turns:
  - {user: "I'd like a belt made. White stitching on navy.", set: {thread_colour: white, hide_colour: navy}, did: [new_belt]}
  - {asked: length, state: {thread_colour: white, hide_colour: navy}, user: "35 mm across, 95 cm end to end", set: {width: 35 mm, length: 95 cm}}
  - {asked: buckle, state: {thread_colour: white, hide_colour: navy, width: 35 mm, length: 95 cm}, user: "The goldish one that trumpets are made of.", set: {buckle: brass}}
  - {system: "Navy with white thread, 95 cm by 35 mm, brass buckle. Shall I cut it?", state: {thread_colour: white, hide_colour: navy, width: 35 mm, length: 95 cm, buckle: brass}, user: "That won't go through my suit's loops, now I think of it. 30 mm.", set: {width: 30 mm}}
  - {system: "95 cm by 30 mm. Shall I cut it?", state: {width: 30 mm, length: 95 cm}, user: "Please do. Should I be rubbing anything into it now and then?", did: [affirm, ask_care]}
  - {system: "A little dubbin twice a year. It'll be ready in a fortnight.", user: "Splendid. Good day to you.", did: [goodbye]}
  - {user: "so uh the one i got off you years ago the stitching's come away and the buckle's hanging off", did: [repair]}
  - {system: "We can mend that. What colour leather?", asked: hide_colour, user: "it's that deep winey red", set: {hide_colour: oxblood}}
  - {asked: thread_colour, state: {hide_colour: oxblood}, user: "black", set: {thread_colour: black}}
  - {asked: width, state: {hide_colour: oxblood, thread_colour: black}, user: "oh um where's my ruler gone"}
  - {asked: width, state: {hide_colour: oxblood, thread_colour: black}, user: "okay it's one inch", set: {width: one inch}}
  - {system: "An oxblood belt, one inch wide, restitched in black. Right?", state: {hide_colour: oxblood, thread_colour: black, width: one inch}, user: "no you know what sew it in red", set: {thread_colour: red}, did: [negate]}
  - {system: "Restitched in red. Right?", state: {hide_colour: oxblood, thread_colour: red, width: one inch}, user: "mm hm that's it", did: [affirm]}
  - {system: "Post it in whenever you like.", user: "thanks a bunch", did: [thank]}
  - {user: "want to buy a belt 40in x 1.5in. are ur hides local or imported", set: {length: 40in, width: 1.5in}, did: [new_belt, ask_tannery]}
  - {system: "They're tanned in Devon. What colour leather?", asked: hide_colour, state: {length: 40in, width: 1.5in}, user: "purple"}
  - {system: "We have no purple. What colour leather?", asked: hide_colour, state: {length: 40in, width: 1.5in}, user: "tan", set: {hide_colour: tan}}
  - {asked: thread_colour, state: {length: 40in, width: 1.5in, hide_colour: tan}, user: "match the leather", take: {thread_colour: tan}}
  - {asked: buckle, state: {hide_colour: tan, thread_colour: tan}, user: "steel", set: {buckle: steel}}
  - {system: "Tan on tan, 40in by 1.5in, steel buckle. Shall I cut it?", state: {length: 40in, width: 1.5in, hide_colour: tan, thread_colour: tan, buckle: steel}, user: "looks right but dont cut yet, payday is next wk"}
---
task: Commission an occasion hat from a milliner
slots:
  - {name: style, about: "What shape of hat?", values: [fascinator, pillbox, wide brim, cloche, beret, boater, turban, top hat, fedora, headband], ask: "What style did you have in mind?"}
  - {name: trims, about: "What is it decorated with?", many: true, ask: "How would you like it trimmed?"}
  - {name: fitting_date, about: "When does the client come to try it on?", type: date, ask: "When can you come for a fitting?"}
  - {name: event_date, about: "When will it be worn?", type: date, ask: "When is the occasion?"}
  - {name: min_budget, about: "What is the least the client expects to spend?", type: money}
  - {name: max_budget, about: "What is the most the client will spend?", type: money, ask: "What's the top of your budget?"}
actions:
  - {name: send_outfit_photo, about: "Does the client want to send a picture of the outfit?"}
  - {name: ask_hatbox, about: "Is the client asking whether a box is included?"}
  - {name: speak_to_milliner, about: "Does the client want to talk to the maker herself?"}
turns:
  - {user: "I am mother of the bride on 14 June and have nothing whatever to put on my head.", set: {event_date: 14 June}}
  - {asked: style, state: {event_date: 14 June}, user: "One of those small round flat-topped things Jackie Kennedy wore.", set: {style: pillbox}}
  - {asked: trims, state: {event_date: 14 June, style: pillbox}, user: "A veil and some silk roses. No feathers, they make me sneeze.", add: {trims: [veil, silk roses]}}
  - {asked: max_budget, state: {event_date: 14 June, style: pillbox, trims: [veil, silk roses]}, user: "Somewhere between £200 and £350.", set: {min_budget: "£200", max_budget: "£350"}}
  - {asked: fitting_date, state: {event_date: 14 June, min_budget: "£200", max_budget: "£350"}, user: "20 May. Would it help if you saw the frock? I have a snap of it on my telephone I could let you have.", set: {fitting_date: 20 May}, did: [send_outfit_photo]}
  - {system: "Please do send it. A pillbox with veil and silk roses, £200 to £350, fitting 20 May, for 14 June. Correct?", state: {event_date: 14 June, fitting_date: 20 May, style: pillbox, trims: [veil, silk roses], min_budget: "£200", max_budget: "£350"}, user: "Bother, I have bridge that afternoon. I shall come in on 22 May.", set: {fitting_date: 22 May}}
  - {system: "Fitting on 22 May. Correct?", state: {event_date: 14 June, fitting_date: 22 May}, user: "Quite so.", did: [affirm]}
  - {system: "We look forward to seeing you.", user: "Until then.", did: [goodbye]}
  - {user: "need a fascinator for the races 4 nov, can try on 28 oct, $300 tops", set: {style: fascinator, event_date: 4 nov, fitting_date: 28 oct, max_budget: "$300"}}
  - {asked: trims, state: {style: fascinator, event_date: 4 nov, fitting_date: 28 oct, max_budget: "$300"}, user: "pearls, quills, big bow", add: {trims: [pearls, quills, big bow]}}
  - {system: "A fascinator with pearls, quills and a big bow, up to $300. Correct?", state: {style: fascinator, trims: [pearls, quills, big bow], max_budget: "$300"}, user: "hmm bows too much. sequins instead", add: {trims: [sequins]}, remove: {trims: [big bow]}}
  - {system: "With sequins it would come to about $340. Shall I raise the budget to that?", state: {style: fascinator, trims: [pearls, quills, sequins], max_budget: "$300"}, user: "ugh go on then", take: {max_budget: "$340"}, did: [affirm]}
  - {system: "It's in the book.", user: "fab. does it come in something i can carry on the plane without it getting squashed", did: [ask_hatbox]}
  - {system: "Yes, a rigid box.", user: "legend thanku xx", did: [thank]}
  - {user: "Hello, I would like to have a hat made."}
  - {asked: style, user: "bowter", set: {style: boater}}
  - {asked: event_date, state: {style: boater}, user: "The regatta is on July 5.", set: {event_date: July 5}}
  - {asked: fitting_date, state: {style: boater, event_date: July 5}, user: "June 18", set: {fitting_date: June 18}}
  - {system: "A boater, fitting June 18, for July 5. Correct?", state: {style: boater, event_date: July 5, fitting_date: June 18}, user: "No, I got my weekends mixed up. I'm wearing it July 12.", set: {event_date: July 12}, did: [negate]}
  - {asked: trims, state: {style: boater, event_date: July 12, fitting_date: June 18}, user: "It's hard to explain by typing. Could whoever is actually making it give me a ring?", did: [speak_to_milliner]}
---
task: Get a sari blouse stitched
slots:
  - {name: bust, about: bust size, ask: "Bust measurement?"}
  - {name: blouse_length, about: shoulder to hem, ask: "Blouse length?"}
  - {name: sleeve, about: sleeve style, values: [sleeveless, cap, elbow, full], ask: "What kind of sleeves?"}
  - {name: front_neck, about: neckline in front, values: [round, square, V, boat, sweetheart], ask: "Front neck design?"}
  - {name: back_neck, about: neckline at the back, values: [round, square, V, boat, keyhole], ask: "Back neck design?"}
  - {name: own_fabric, about: customer supplies the material, values: ["yes", "no"], ask: "Will you give your own fabric?"}
  - {name: pieces, about: number of blouses, type: integer, ask: "How many blouses?"}
goals:
  - {name: stitch_new, about: user wants a blouse stitched}
  - {name: check_status, about: user wants to know if an order is ready}
  - {name: fix_fit, about: user wants a badly fitting blouse corrected}
actions:
  - {name: ask_charges, about: user asks the stitching charges}
  - {name: request_urgent, about: user wants express service}
turns:
  - {user: "Namaste, I want to get 2 blouses stitched", set: {pieces: "2"}, did: [stitch_new]}
  - {asked: own_fabric, state: {pieces: "2"}, user: "Blouse piece is attached with the saree itself, I will bring that", set: {own_fabric: "yes"}}
  - {asked: bust, state: {pieces: "2", own_fabric: "yes"}, user: "length keep 14, chest is 36", set: {blouse_length: "14", bust: "36"}}
  - {asked: sleeve, state: {pieces: "2", blouse_length: "14", bust: "36"}, user: "Right till the wrist", set: {sleeve: full}}
  - {asked: front_neck, state: {blouse_length: "14", bust: "36", sleeve: full}, user: "Back side square, front side V", set: {back_neck: square, front_neck: V}}
  - {system: "2 blouses, bust 36, length 14, full sleeves, V front and square back. Confirm?", state: {pieces: "2", own_fabric: "yes", blouse_length: "14", bust: "36", sleeve: full, back_neck: square, front_neck: V}, user: "Instead of square do keyhole no", set: {back_neck: keyhole}}
  - {system: "V front, keyhole back. Confirm?", state: {back_neck: keyhole, front_neck: V}, user: "Function is day after only, can you put mine ahead of the others? How much will you take for it?", did: [request_urgent, ask_charges]}
  - {system: "We can, at 900 rupees each. Confirm?", state: {pieces: "2", back_neck: keyhole, front_neck: V}, user: "Haan ji, done", did: [affirm]}
  - {system: "Confirmed.", user: "So nice of you, thank you", did: [thank]}
  - {user: "i can't even close the hooks on what you gave me yesterday", did: [fix_fit]}
  - {system: "So sorry. Bust measurement?", asked: bust, user: "your slip says 34 but i am 38", set: {bust: "38"}}
  - {system: "We'll let it out to 38. Anything else on that blouse?", state: {bust: "38"}, user: "its the green silk one, you will see my name pinned on it"}
  - {system: "Found it. Anything else?", state: {bust: "38"}, user: "ok and my mother gave one last monday, has that been finished", did: [check_status]}
  - {system: "Yes, hers is ready.", user: "chalo bye", did: [goodbye]}
  - {user: "Could you make me one blouse with a boat neck at the front and nothing on the arms at all?", set: {pieces: one, front_neck: boat, sleeve: sleeveless}, did: [stitch_new]}
  - {asked: back_neck, state: {pieces: one, front_neck: boat, sleeve: sleeveless}, user: "Round", set: {back_neck: round}}
  - {asked: own_fabric, state: {front_neck: boat, back_neck: round}, user: "No.", set: {own_fabric: "no"}}
  - {asked: blouse_length, state: {bust: 32 inches, front_neck: boat, back_neck: round}, user: "15 inches", set: {blouse_length: 15 inches}}
  - {system: "One sleeveless blouse, bust 32 inches, length 15 inches. Confirm?", state: {pieces: one, sleeve: sleeveless, bust: 32 inches, blouse_length: 15 inches}, user: "No, a bit shorter. 13.5 inches.", set: {blouse_length: 13.5 inches}, did: [negate]}
  - {system: "Length 13.5 inches. Confirm?", state: {bust: 32 inches, blouse_length: 13.5 inches}, user: "Right, let me just hold the tape against an old one."}
---
task: Order a hand-knitted jumper from an island knitters' co-operative
slots:
  - {name: main_colour, about: the colour of the body of the jumper, ask: "What main colour?"}
  - {name: contrast_colour, about: the colour used for the pattern, ask: "And for the pattern?"}
  - {name: neck, about: the shape of the collar, values: [crew, roll neck, V-neck, zip], ask: "What sort of neck?"}
  - {name: size, about: the size to knit, values: [XS, S, M, L, XL, XXL], ask: "Which size?"}
  - {name: wearer, about: the person who will wear it, ask: "Who is it for?"}
  - {name: buyer, about: the person who is placing the order, ask: "And your own name?"}
actions:
  - {name: ask_wait, about: the user asks how long the waiting list is}
  - {name: ask_washing, about: the user asks how to wash it}
turns:
  - {user: "This is Ailsa Rendall, ordering a jumper for my husband Magnus", set: {buyer: Ailsa Rendall, wearer: Magnus}}
  - {asked: main_colour, state: {buyer: Ailsa Rendall, wearer: Magnus}, user: "Cream motifs on a charcoal ground", set: {contrast_colour: Cream, main_colour: charcoal}}
  - {asked: neck, state: {contrast_colour: Cream, main_colour: charcoal}, user: "High, the kind that folds over under the chin", set: {neck: roll neck}}
  - {asked: size, state: {neck: roll neck, wearer: Magnus}, user: "He's an enormous man, whatever your very biggest is", set: {size: XXL}}
  - {system: "An XXL roll neck, charcoal with cream, for Magnus. Shall I pass it to a knitter?", state: {buyer: Ailsa Rendall, wearer: Magnus, contrast_colour: Cream, main_colour: charcoal, neck: roll neck, size: XXL}, user: "He'd only get the cream filthy. Use rust for that", set: {contrast_colour: rust}}
  - {system: "Charcoal with rust. Shall I pass it to a knitter?", state: {contrast_colour: rust, main_colour: charcoal}, user: "That'll do nicely", did: [affirm]}
  - {system: "Ingrid will knit it.", user: "Grand. Would it survive the machine, and are there many folk ahead of me?", did: [ask_washing, ask_wait]}
  - {system: "By hand only, and the list is about four months.", user: "Thanks for that, cheerio now", did: [thank, goodbye]}
  - {user: "Hello! I saw your sweaters when I was travelling from Osaka. I want one."}
  - {asked: buyer, user: "Haruka Nishino", set: {buyer: Haruka Nishino}}
  - {asked: wearer, state: {buyer: Haruka Nishino}, user: "It is for myself", take: {wearer: Haruka Nishino}}
  - {asked: main_colour, state: {buyer: Haruka Nishino, wearer: Haruka Nishino}, user: "I like moss green", set: {main_colour: moss green}}
  - {asked: contrast_colour, state: {main_colour: moss green}, user: "I leave it to the knitter's taste", set: {contrast_colour: dontcare}}
  - {asked: neck, state: {main_colour: moss green, contrast_colour: dontcare}, user: "With hood, please"}
  - {system: "We don't knit hoods. Crew, roll neck, V-neck or zip?", asked: neck, state: {main_colour: moss green}, user: "Then crew. Size is small", set: {neck: crew, size: S}}
  - {system: "A small crew neck in moss green. Shall I pass it to a knitter?", state: {buyer: Haruka Nishino, wearer: Haruka Nishino, main_colour: moss green, contrast_colour: dontcare, neck: crew, size: S}, user: "Yes, if it can arrive before winter. How many months people are waiting?", did: [ask_wait]}
  - {user: "navy body white pattern, L, zip, its for Col", set: {main_colour: navy, contrast_colour: white, size: L, neck: zip, wearer: Col}}
  - {asked: buyer, state: {main_colour: navy, contrast_colour: white, size: L, neck: zip, wearer: Col}, user: "bev", set: {buyer: bev}}
  - {system: "A large zip neck, navy with white, for Col, ordered by Bev. Shall I pass it to a knitter?", state: {main_colour: navy, contrast_colour: white, size: L, neck: zip, wearer: Col, buyer: bev}, user: "no hes got 3 navy ones already. grey", set: {main_colour: grey}, did: [negate]}
  - {system: "Grey with white. Shall I pass it to a knitter?", state: {main_colour: grey, contrast_colour: white}, user: "yes pls", did: [affirm]}
---
task: Order a made-to-measure wetsuit
slots:
  - {name: sport, about: what the suit is for, values: [surfing, swimming, diving, kitesurfing, canyoning], ask: "What will you use it for?"}
  - {name: torso_mm, about: neoprene thickness on the body, values: ["2", "3", "4", "5", "6", "7"], ask: "How many millimetres on the body?"}
  - {name: limb_mm, about: neoprene thickness on arms and legs, values: ["2", "3", "4", "5", "6", "7"], ask: "And on the arms and legs?"}
  - {name: height, about: wearer's height, ask: "How tall are you?"}
  - {name: chest, about: wearer's chest, ask: "Chest measurement?"}
  - {name: hood, about: built-in hood, values: ["yes", "no"], ask: "Do you want a hood built in?"}
actions:
  - {name: ask_warranty, about: asks what the guarantee covers}
  - {name: book_measuring, about: wants to be measured in the workshop}
  - {name: start_over, about: wants to begin the order again}
turns:
  - {user: "yo need a winter suit, 5 in the core 4 in the limbs", set: {torso_mm: "5", limb_mm: "4"}}
  - {asked: sport, state: {torso_mm: "5", limb_mm: "4"}, user: "catching waves on my longboard dude", set: {sport: surfing}}
  - {asked: height, state: {torso_mm: "5", limb_mm: "4", sport: surfing}, user: "6ft1", set: {height: 6ft1}}
  - {asked: chest, state: {sport: surfing, height: 6ft1}, user: "no clue. can i swing by and have one of you run the tape over me", did: [book_measuring]}
  - {system: "Sure, drop in any Saturday. Do you want a hood built in?", asked: hood, state: {sport: surfing, height: 6ft1}, user: "def, so over the ice cream headaches", set: {hood: "yes"}}
  - {system: "A hooded surf suit, 5 mm body and 4 mm limbs, height 6ft1. Save it?", state: {torso_mm: "5", limb_mm: "4", sport: surfing, height: 6ft1, hood: "yes"}, user: "gotta be able to paddle tho, go 3 on the arms n legs", set: {limb_mm: "3"}}
  - {system: "5 mm and 3 mm. Save it?", state: {torso_mm: "5", limb_mm: "3"}, user: "send it", did: [affirm]}
  - {system: "Saved.", user: "laters", did: [goodbye]}
  - {user: "Guten Tag. Chest 102 cm, I am 181 cm tall, and I go down to wrecks with a tank.", set: {chest: 102 cm, height: 181 cm, sport: diving}}
  - {asked: torso_mm, state: {chest: 102 cm, height: 181 cm, sport: diving}, user: "9"}
  - {system: "We go up to 7. How many millimetres on the body?", asked: torso_mm, state: {sport: diving}, user: "Seven, then.", set: {torso_mm: "7"}}
  - {asked: limb_mm, state: {sport: diving, torso_mm: "7"}, user: "5", set: {limb_mm: "5"}}
  - {asked: hood, state: {torso_mm: "7", limb_mm: "5"}, user: "I own already a separate one and prefer it so.", set: {hood: "no"}}
  - {system: "A 7/5 dive suit without hood, 181 cm tall, chest 102 cm. Save it?", state: {chest: 102 cm, height: 181 cm, sport: diving, torso_mm: "7", limb_mm: "5", hood: "no"}, user: "No. With full lungs it is 106 cm.", set: {chest: 106 cm}, did: [negate]}
  - {system: "Chest 106 cm. Save it?", state: {chest: 106 cm, height: 181 cm}, user: "Yes. If a seam opens after one year, do you repair it free?", did: [affirm, ask_warranty]}
  - {system: "Seams are covered for three years.", user: "Many thanks for the information.", did: [thank]}
  - {user: "swimming suit please, 3mm all over", set: {sport: swimming, torso_mm: "3", limb_mm: "3"}}
  - {asked: height, state: {sport: swimming, torso_mm: "3", limb_mm: "3"}, user: "i'm 165cm", set: {height: 165cm}}
  - {asked: chest, state: {sport: swimming, height: 165cm}, user: "ok wait ive made a mess of this, wipe it all and take it from the top", did: [start_over]}
  - {system: "All cleared. What will you use it for?", asked: sport, user: "whats a good name for a goldfish", did: [off_topic]}
---
task: Reorder pointe shoes and supplies from a dancewear shop
slots:
  - {name: size, about: shoe size, type: number, ask: "What size?"}
  - {name: pairs, about: how many pairs, type: integer, ask: "How many pairs?"}
  - {name: shank, about: stiffness of the sole, values: [soft, medium, hard], ask: "Which shank?"}
  - {name: maker, about: first-choice maker's mark, ask: "Which maker do you wear?"}
  - {name: alt_maker, about: acceptable substitute maker, ask: "Who would you take otherwise?"}
  - {name: sundries, about: small items to add, many: true, values: [ribbon, elastic, toe pads, rosin, darning thread, toe tape], ask: "Any sundries?"}
goals:
  - {name: buy_shoes, about: dancer wants to buy shoes}
  - {name: exchange_shoes, about: dancer wants to exchange unworn shoes}
actions:
  - {name: ask_stock, about: asks if something is in stock}
  - {name: charge_company, about: wants the bill sent to their ballet company}
turns:
  - {user: "Need to order 10 pairs in a 5.5, Nutcracker's eating them", set: {pairs: "10", size: "5.5"}, did: [buy_shoes]}
  - {asked: maker, state: {pairs: "10", size: "5.5"}, user: "I can survive in Anchor but I really want Key", set: {maker: Key, alt_maker: Anchor}}
  - {asked: shank, state: {pairs: "10", size: "5.5", maker: Key, alt_maker: Anchor}, user: "Stiffest there is, my arches snap everything", set: {shank: hard}}
  - {asked: sundries, state: {pairs: "10", shank: hard}, user: "Ribbon, and the sticky powder so I don't slip", add: {sundries: [ribbon, rosin]}}
  - {system: "10 pairs of 5.5 hard, Key or else Anchor, with ribbon and rosin. Order?", state: {pairs: "10", size: "5.5", maker: Key, alt_maker: Anchor, shank: hard, sundries: [ribbon, rosin]}, user: "Anchor's gone boxy lately, put Bell as the backup. And the theatre's paying, not me, so invoice them", set: {alt_maker: Bell}, did: [charge_company]}
  - {system: "Key or else Bell, on the company account. Order?", state: {pairs: "10", maker: Key, alt_maker: Bell}, user: "Perfect, yes", did: [affirm]}
  - {system: "Ordered.", user: "Merci, you saved my feet", did: [thank]}
  - {user: "My daughter's new shoes pinch. She's only tried them on the carpet, can we trade them for bigger ones?", did: [exchange_shoes]}
  - {system: "Of course. What size?", asked: size, user: "She has 3 now and her teacher says 3.5", set: {size: "3.5"}}
  - {asked: shank, state: {size: "3.5"}, user: "Goodness, no idea. I'll go and find the box."}
  - {asked: shank, state: {size: "3.5"}, user: "soft", set: {shank: soft}}
  - {asked: maker, state: {size: "3.5", shank: soft}, user: "She's eleven, any of them will do. Have you actually got some on the shelf?", set: {maker: dontcare}, did: [ask_stock]}
  - {system: "We have. Shall I put a soft 3.5 aside?", state: {size: "3.5", shank: soft, maker: dontcare}, user: "If you would", did: [affirm]}
  - {system: "They're behind the counter.", user: "See you Saturday then", did: [goodbye]}
  - {user: "can i buy some pointes", did: [buy_shoes]}
  - {asked: size, user: "6", set: {size: "6"}}
  - {asked: pairs, state: {size: "6"}, user: "4", set: {pairs: "4"}}
  - {asked: maker, state: {size: "6", pairs: "4"}, user: "crown, n add elastic + toe pads", set: {maker: crown}, add: {sundries: [elastic, toe pads]}}
  - {system: "4 pairs of size 6 by Crown, with elastic and toe pads. Order?", state: {size: "6", pairs: "4", maker: crown, sundries: [elastic, toe pads]}, user: "no can only afford 2", set: {pairs: "2"}, did: [negate]}
  - {system: "2 pairs, with elastic and toe pads. Order?", state: {size: "6", pairs: "2", maker: crown, sundries: [elastic, toe pads]}, user: "oh found my old pads in my bag so dont need those", remove: {sundries: [toe pads]}}
---
task: Design a pair of custom western boots
slots:
  - {name: foot_leather, about: "Hide for the vamp, the part that covers the foot.", values: [calf, bison, goat, ostrich, alligator, shark, suede, kangaroo, lizard, horsehide], ask: "What hide on the foot?"}
  - {name: top_leather, about: "Hide for the shaft, the part that goes up the leg.", values: [calf, bison, goat, suede, kangaroo], ask: "And for the tops?"}
  - {name: toe, about: "Toe shape.", values: [round, square, pointed], ask: "What toe?"}
  - {name: shaft_height, about: "How tall the tops are.", ask: "How tall do you want the tops?"}
  - {name: heel_height, about: "How tall the heel is.", ask: "How much heel?"}
actions:
  - {name: get_quote, about: "Customer wants a price."}
  - {name: ask_break_in, about: "Customer asks how long they take to wear in."}
  - {name: request_fit_kit, about: "Customer wants the home measuring kit mailed."}
turns:
  - {user: "Howdy. Fixin' to get me some boots with goat tops and ostrich bottoms.", set: {top_leather: goat, foot_leather: ostrich}}
  - {asked: toe, state: {top_leather: goat, foot_leather: ostrich}, user: "Sharp enough to kill a roach in a corner.", set: {toe: pointed}}
  - {asked: shaft_height, state: {top_leather: goat, foot_leather: ostrich, toe: pointed}, user: "2 inches under the heel, 13 inches up the leg.", set: {heel_height: 2 inches, shaft_height: 13 inches}}
  - {system: "Ostrich feet, goat tops, pointed toe, 13 inches tall on a heel of 2 inches. That right?", state: {top_leather: goat, foot_leather: ostrich, toe: pointed, heel_height: 2 inches, shaft_height: 13 inches}, user: "Reckon I'd fall off 'em at my age. Bring that down to 1.5 inches.", set: {heel_height: 1.5 inches}}
  - {system: "A heel of 1.5 inches. That right?", state: {heel_height: 1.5 inches, shaft_height: 13 inches}, user: "Darn tootin'.", did: [affirm]}
  - {system: "Your design is saved.", user: "Alright. What's it gonna set me back?", did: [get_quote]}
  - {system: "$1,850.", user: "Much obliged. Y'all have a good one.", did: [thank, goodbye]}
  - {user: "hi! never had custom boots before, where do we start"}
  - {asked: foot_leather, user: "rattlesnake!!"}
  - {system: "We don't stock snake. What hide on the foot?", asked: foot_leather, user: "ok the big hopping australian animal lol", set: {foot_leather: kangaroo}}
  - {asked: top_leather, state: {foot_leather: kangaroo}, user: "calf", set: {top_leather: calf}}
  - {asked: toe, state: {foot_leather: kangaroo, top_leather: calf}, user: "sqaure", set: {toe: square}}
  - {asked: heel_height, state: {foot_leather: kangaroo, top_leather: calf, toe: square}, user: "1 inch. im in maine so cant come in, can u ship me the thing to size my own feet", set: {heel_height: 1 inch}, did: [request_fit_kit]}
  - {system: "A kit is on its way. How tall do you want the tops?", asked: shaft_height, state: {heel_height: 1 inch}, user: "like 11 inches", set: {shaft_height: 11 inches}}
  - {system: "Kangaroo feet, calf tops, square toe, 11 inches tall on a 1 inch heel. That right?", state: {foot_leather: kangaroo, top_leather: calf, toe: square, heel_height: 1 inch, shaft_height: 11 inches}, user: "no do the leg part in suede", set: {top_leather: suede}, did: [negate]}
  - {system: "Suede tops. That right?", state: {foot_leather: kangaroo, top_leather: suede}, user: "wow ok thats gonna look wild. lemme sleep on it"}
  - {user: "Work boots. Bison all over, round toe.", set: {foot_leather: bison, top_leather: bison, toe: round}}
  - {asked: shaft_height, state: {foot_leather: bison, top_leather: bison, toe: round}, user: "14 in", set: {shaft_height: 14 in}}
  - {asked: heel_height, state: {foot_leather: bison, top_leather: bison, shaft_height: 14 in}, user: "How many weeks of blisters am I looking at, and how many dollars?", did: [ask_break_in, get_quote]}
  - {system: "About a week, and $1,100. How much heel?", asked: heel_height, state: {toe: round, shaft_height: 14 in}, user: "Scratch the height I gave for the tops. Need to measure my old pair.", clear: [shaft_height]}
---
task: Order robes for a choir
slots:
  - {name: adult_robes, about: robes in adult sizes, ask: "How many adult robes?"}
  - {name: child_robes, about: robes in children's sizes, ask: "How many for children?"}
  - {name: robe_colour, about: colour of the robe, ask: "What colour robe?"}
  - {name: stole_colour, about: colour of the stole worn over it, ask: "And the stoles?"}
  - {name: fastening, about: how it closes, values: [zip, buttons, pullover], ask: "Zip, buttons or pullover?"}
  - {name: choir, about: name of the choir or church, ask: "Which choir is it for?"}
  - {name: tax_exempt, about: whether the buyer is exempt from sales tax, values: ["yes", "no"], ask: "Are you tax exempt?"}
actions:
  - {name: ask_bulk_discount, about: user asks for a lower price on a large order}
  - {name: request_catalogue, about: user wants a printed catalogue}
turns:
  - {user: "Good morning and God bless. Mount Olive Baptist needs new robes, for 12 little ones and 38 grown folks.", set: {choir: Mount Olive Baptist, child_robes: "12", adult_robes: "38"}}
  - {asked: robe_colour, state: {choir: Mount Olive Baptist, child_robes: "12", adult_robes: "38"}, user: "We've been in maroon since 1985 and we're tired of it. Gold stoles over purple.", set: {stole_colour: Gold, robe_colour: purple}}
  - {asked: fastening, state: {stole_colour: Gold, robe_colour: purple}, user: "Nothing to do up, just slip it on over the head.", set: {fastening: pullover}}
  - {asked: tax_exempt, state: {choir: Mount Olive Baptist, fastening: pullover}, user: "We have our state certificate, haven't paid a cent of sales tax in forty years.", set: {tax_exempt: "yes"}}
  - {system: "38 adult and 12 child pullover robes, purple with gold stoles. Shall I order them?", state: {choir: Mount Olive Baptist, child_robes: "12", adult_robes: "38", stole_colour: Gold, robe_colour: purple, fastening: pullover, tax_exempt: "yes"}, user: "The Hendry twins just turned six and they're joining, so that's 14.", set: {child_robes: "14"}}
  - {system: "38 and 14. Shall I order them?", state: {child_robes: "14", adult_robes: "38"}, user: "With that many, surely you can sharpen your pencil a little?", did: [ask_bulk_discount]}
  - {system: "I can take off 12%. Shall I order them?", state: {child_robes: "14", adult_robes: "38"}, user: "Amen to that, go right ahead.", did: [affirm]}
  - {system: "They're ordered.", user: "You have a blessed day now.", did: [goodbye]}
  - {user: "hello yes i'm ringing about gowns for our singers"}
  - {asked: choir, user: "it's the penrhos male voice", set: {choir: penrhos male voice}}
  - {asked: adult_robes, state: {choir: penrhos male voice}, user: "twenty six", set: {adult_robes: twenty six}}
  - {asked: robe_colour, state: {choir: penrhos male voice, adult_robes: twenty six}, user: "bottle green and er could you pop one of your booklets in the post for the committee to leaf through", set: {robe_colour: bottle green}, did: [request_catalogue]}
  - {system: "I'll post one. And the stoles?", asked: stole_colour, state: {robe_colour: bottle green}, user: "white", set: {stole_colour: white}}
  - {asked: fastening, state: {robe_colour: bottle green, stole_colour: white}, user: "ah we're not fussy there", set: {fastening: dontcare}}
  - {system: "26 adult robes, bottle green with white stoles. Shall I order them?", state: {choir: penrhos male voice, adult_robes: twenty six, robe_colour: bottle green, stole_colour: white, fastening: dontcare}, user: "no no the bit round the neck should be scarlet", set: {stole_colour: scarlet}, did: [negate]}
  - {system: "Scarlet stoles. Shall I order them?", state: {robe_colour: bottle green, stole_colour: scarlet}, user: "yes well once the treasurer's had a look"}
  - {system: "I'll hold it for you.", user: "diolch thanks ever so", did: [thank]}
  - {user: "20 kids robes, red, zip front, Larkfield Juniors", set: {child_robes: "20", robe_colour: red, fastening: zip, choir: Larkfield Juniors}}
  - {asked: tax_exempt, state: {child_robes: "20", robe_colour: red, fastening: zip, choir: Larkfield Juniors}, user: "nope", set: {tax_exempt: "no"}}
  - {asked: stole_colour, state: {child_robes: "20", robe_colour: red, tax_exempt: "no"}, user: "same as the robes", take: {stole_colour: red}}
---
task: Order gloves from a glovemaker
slots:
  - {name: lining, about: lining, values: [silk, cashmere, rabbit fur, unlined], ask: "Which lining?"}
  - {name: cuff, about: length, values: [wrist, elbow, opera], ask: "Wrist, elbow or opera length?"}
  - {name: left_hand, about: girth of left hand, ask: "What does your left hand measure?"}
  - {name: right_hand, about: girth of right hand, ask: "And the right?"}
  - {name: forename, about: forename, ask: "Your first name?"}
  - {name: surname, about: surname, ask: "Your surname?"}
goals:
  - {name: order_pair, about: have a new pair made}
  - {name: replace_one, about: have a single lost glove remade}
  - {name: track_order, about: find out where an order is}
actions:
  - {name: ask_touchscreen, about: asks if they work on touchscreens}
  - {name: gift_receipt, about: wants the price left off the paperwork}
turns:
  - {user: "I left one of mine on a train and its partner is looking very lonely. Can anything be done?", did: [replace_one]}
  - {system: "We can make a match. Your surname?", asked: surname, user: "Featherstone, Imogen Featherstone.", set: {surname: Featherstone, forename: Imogen}}
  - {asked: left_hand, state: {surname: Featherstone, forename: Imogen}, user: "It's the right I've lost, and that's 7 inches.", set: {right_hand: 7 inches}}
  - {asked: lining, state: {surname: Featherstone, forename: Imogen, right_hand: 7 inches}, user: "That terribly soft goat's wool.", set: {lining: cashmere}}
  - {asked: cuff, state: {right_hand: 7 inches, lining: cashmere}, user: "Wrist.", set: {cuff: wrist}}
  - {system: "One right glove, 7 inches, cashmere, wrist length, for Imogen Featherstone. Correct?", state: {surname: Featherstone, forename: Imogen, right_hand: 7 inches, lining: cashmere, cuff: wrist}, user: "Ah, you'll have the pattern under my maiden name, so use that: Lacey.", set: {surname: Lacey}}
  - {system: "Imogen Lacey. Correct?", state: {surname: Lacey, forename: Imogen}, user: "Spot on, thank you.", did: [affirm, thank]}
  - {system: "It will take three weeks.", user: "Toodle-pip.", did: [goodbye]}
  - {user: "I want to order driving gloves, nothing inside, only the leather", set: {lining: unlined}, did: [order_pair]}
  - {asked: left_hand, state: {lining: unlined}, user: "right is 23 cm, the other 22 cm", set: {right_hand: 23 cm, left_hand: 22 cm}}
  - {asked: cuff, state: {lining: unlined, right_hand: 23 cm, left_hand: 22 cm}, user: "the shortest. I can use my phone with them on?", set: {cuff: wrist}, did: [ask_touchscreen]}
  - {system: "Yes, with treated fingertips. Your first name?", asked: forename, state: {lining: unlined, cuff: wrist}, user: "Matteo", set: {forename: Matteo}}
  - {asked: surname, state: {forename: Matteo}, user: "De Santis", set: {surname: De Santis}}
  - {system: "Unlined wrist gloves, left 22 cm and right 23 cm, for Matteo De Santis. Correct?", state: {lining: unlined, cuff: wrist, right_hand: 23 cm, left_hand: 22 cm, forename: Matteo, surname: De Santis}, user: "no, the smaller one I measured again, 22.5 cm", set: {left_hand: 22.5 cm}, did: [negate]}
  - {system: "Left 22.5 cm. Correct?", state: {right_hand: 23 cm, left_hand: 22.5 cm}, user: "Yes", did: [affirm]}
  - {user: "its been 7 weeks and still nothing in the post", did: [track_order]}
  - {asked: surname, user: "sec, checking which name i used"}
  - {asked: surname, user: "surname okafor first name chidi", set: {surname: okafor, forename: chidi}}
  - {system: "They leave us tomorrow.", state: {surname: okafor, forename: chidi}, user: "ok good. theyre for my wife so she mustnt see what i paid when she opens the box", did: [gift_receipt]}
  - {system: "No price will be shown.", user: "ur a star", did: [thank]}
