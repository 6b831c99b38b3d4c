task: Manage an extended warranty plan for gadgets
slots:
  - {name: device, about: the product that the plan covers, values: [phone, tablet, laptop, games console, smartwatch, e-reader], ask: "Which device is it for?"}
  - {name: billing, about: how often the plan is paid, values: [monthly, quarterly, yearly, one-off], ask: "Pay monthly, quarterly, yearly or one-off?"}
  - {name: term, about: how long the cover should last, type: duration, ask: "How long do you want cover for?"}
  - {name: device_age, about: how old the product is, type: duration, ask: "How old is it?"}
  - {name: accidents, about: whether accidental damage is included, values: ["yes", "no"], ask: "Add accidental damage?"}
  - {name: plan_no, about: number of an existing plan}
goals:
  - {name: buy_plan, about: user wants to buy a protection plan}
  - {name: end_plan, about: user wants to cancel a plan}
  - {name: transfer_plan, about: user wants to transfer a plan to a new owner}
actions:
  - {name: ask_excess, about: user asks what they pay towards each claim}
  - {name: ask_exclusions, about: user asks what is not covered}
  - {name: ask_abroad, about: user asks whether cover applies in other countries}
turns:
  - {asked: device, user: "PS5", set: {device: games console}}
  - {user: "I'd like to get my Kindle protected", set: {device: e-reader}, did: [buy_plan]}
  - {asked: billing, user: "every three months", set: {billing: quarterly}}
  - {asked: term, user: "2 years, and I'll settle the lot in a single go", set: {term: 2 years, billing: one-off}}
  - {asked: device_age, state: {device: tablet}, user: "sorry not the ipad, I meant the macbook", set: {device: laptop}}
  - {asked: device, user: "my drone"}
  - {asked: billing, user: "fortnightly"}
  - {asked: device_age, user: "had it 5 months, want it looked after for 3 years", set: {device_age: 5 months, term: 3 years}}
  - {user: "apple watch 2 weeks old 24 months annual billing", set: {device: smartwatch, device_age: 2 weeks, term: 24 months, billing: yearly}}
  - {user: "sold my mobile to a mate, can WP-30188 go in his name", set: {device: phone, plan_no: WP-30188}, did: [transfer_plan]}
  - {asked: billing, state: {term: one year}, user: "first option, but for eighteen months", set: {billing: monthly, term: eighteen months}}
  - {asked: term, user: "the maker only gives 12 months, I want 4 years", set: {term: 4 years}}
  - {asked: accidents, state: {device_age: 6 months, term: 2 years}, user: "just saw the receipt, I've owned it 9 months", set: {device_age: 9 months}}
  - {asked: accidents, user: "with my butterfingers I'd be mad not to", set: {accidents: "yes"}}
  - {asked: device_age, user: "ten days. breakdowns only, my home policy already does drops and spills", set: {device_age: ten days, accidents: "no"}}
  - {user: "stop taking my money, the thing's long gone", did: [end_plan]}
  - {asked: term, user: "whats the catch, what wont u pay for? does it work when im in spain", did: [ask_exclusions, ask_abroad]}
  - {system: "Your plan starts today.", user: "much obliged, cheerio", did: [thank, goodbye]}
  - {asked: device, user: "I plan to repaint the kitchen this weekend, magnolia or grey?", did: [off_topic]}
  - {system: "Would you like to renew for another year?", user: "I'll take my chances without", did: [negate]}
---
task: Order a bundle of children's clothes
slots:
  - {name: stage, about: age band of the child, values: [newborn, toddler, school age, teenager], ask: "Newborn, toddler, school age or teenager?"}
  - {name: season, about: season the clothes are for, values: [spring, summer, autumn, winter], ask: "Which season?"}
  - {name: tops, about: number of tops, type: integer, ask: "How many tops?"}
  - {name: bottoms, about: number of bottoms, ask: "How many bottoms?"}
  - {name: child_name, about: first name of the child, ask: "What's the child's name?"}
  - {name: second_hand, about: whether pre-owned items are acceptable, values: ["yes", "no"], ask: "Are pre-owned items OK?"}
actions:
  - {name: ask_size_chart, about: asks for measurements of the sizes}
  - {name: ask_fabric, about: asks what the clothes are made from}
  - {name: ask_swap, about: asks if unwanted pieces can be swapped}
  - {name: repeat, about: asks the bot to repeat itself}
turns:
  - {asked: stage, user: "she arrived on Tuesday, all seven pounds of her", set: {stage: newborn}}
  - {user: "my 15 year old has outgrown everything again", set: {stage: teenager}}
  - {asked: season, user: "fall", set: {season: autumn}}
  - {asked: child_name, user: "Idris. stuff for snow and freezing mornings", set: {child_name: Idris, season: winter}}
  - {asked: stage, user: "not a tiny baby any more, he's just started walking", set: {stage: toddler}}
  - {asked: season, user: "the coming one"}
  - {asked: stage, user: "it's for my sister's kid"}
  - {asked: tops, user: "6 tees and 4 pairs of leggings", set: {tops: "6", bottoms: "4"}}
  - {user: "three trousers five shirts for Noor, she's in third grade", set: {bottoms: three, tops: five, child_name: Noor, stage: school age}}
  - {asked: bottoms, state: {tops: "4"}, user: "2, and bump the jumpers up to 7", set: {bottoms: "2", tops: "7"}}
  - {asked: season, user: "hottest part of the year, so 8 shorts", set: {season: summer, bottoms: "8"}}
  - {asked: child_name, user: "Summer", set: {child_name: Summer}}
  - {asked: tops, user: "last box had 10 and that was overkill, 5 this time", set: {tops: "5"}}
  - {asked: second_hand, user: "hand-me-downs never hurt anybody", set: {second_hand: "yes"}}
  - {asked: child_name, user: "Theo. It's a gift so everything has to be brand new with tags", set: {child_name: Theo, second_hand: "no"}}
  - {asked: season, user: "he has eczema, is any of it polyester?", did: [ask_fabric]}
  - {asked: tops, user: "how many cm is each size? if she hates something can we trade it", did: [ask_size_chart, ask_swap]}
  - {asked: bottoms, user: "sorry kids were screaming, what was that", did: [repeat]}
  - {user: "kia ora"}
  - {system: "Five tops and three bottoms for spring. Shall I pack it?", state: {tops: "5", bottoms: "3", season: spring}, user: "sweet as", did: [affirm]}
---
task: Furnish an office from a business furniture supplier
slots:
  - {name: desk_type, about: "Type of desk required", values: [standing, corner, bench, folding], ask: "Standing, corner, bench or folding desks?"}
  - {name: terms, about: "Way of acquiring the furniture", values: [buy new, buy used, lease], ask: "Buy new, buy used or lease?"}
  - {name: desks, about: "Number of desks", type: integer, ask: "How many desks?"}
  - {name: chairs, about: "Number of chairs", type: integer, ask: "How many chairs?"}
  - {name: po_number, about: "Purchase order number", ask: "Do you have a PO number?"}
  - {name: goods_lift, about: "Whether the building has a lift for deliveries", values: ["yes", "no"], ask: "Is there a lift we can use?"}
  - {name: install_date, about: "Installation date", ask: "When should we install?"}
actions:
  - {name: request_quote, about: "Requests a formal written quotation"}
  - {name: request_floor_plan, about: "Requests help with the layout"}
  - {name: ask_credit, about: "Asks about paying after delivery"}
  - {name: ask_out_of_hours, about: "Asks about installation outside working hours"}
turns:
  - {asked: desk_type, user: "The motorised ones that go up and down", set: {desk_type: standing}}
  - {user: "We need L-shaped workstations for the accounts team.", set: {desk_type: corner}}
  - {asked: terms, user: "we'd rent it and hand it back after", set: {terms: lease}}
  - {asked: desks, user: "14, second-hand to keep costs down", set: {desks: "14", terms: buy used}}
  - {asked: chairs, state: {desk_type: bench}, user: "Correction on the desks: they must collapse flat so we can stack them in a cupboard", set: {desk_type: folding}}
  - {asked: desk_type, user: "a curved reception counter"}
  - {asked: terms, user: "Finance hasn't decided whether to lease"}
  - {asked: desks, user: "22 seats, 18 workstations", set: {chairs: "22", desks: "18"}}
  - {user: "Against PO-88213 please supply 6 sit-stand desks for 11 March", set: {po_number: PO-88213, desks: "6", desk_type: standing, install_date: 11 March}}
  - {asked: install_date, state: {chairs: "30"}, user: "next Thursday, and 36 to sit on, not 30", set: {install_date: next Thursday, chairs: "36"}}
  - {asked: terms, user: "purchase, factory fresh. ten tables twelve chairs", set: {terms: buy new, desks: ten, chairs: twelve}}
  - {asked: po_number, user: "4500917 was voided, use 4500962", set: {po_number: "4500962"}}
  - {asked: install_date, state: {desks: "9", chairs: "9"}, user: "Add visitor seating, so 13 of those", set: {chairs: "13"}}
  - {asked: goods_lift, user: "Stairs all the way, I'm afraid.", set: {goods_lift: "no"}}
  - {asked: install_date, user: "Suit yourselves, the floor's empty. The freight elevator is all yours", set: {install_date: dontcare, goods_lift: "yes"}}
  - {asked: po_number, user: "I'll need the figures on your letterhead before I can raise one", did: [request_quote]}
  - {asked: desks, user: "no clue what fits in the room, could you draw it up? also do you do net 30", did: [request_floor_plan, ask_credit]}
  - {asked: install_date, user: "5 April. Could the fitters come once staff have gone home?", set: {install_date: 5 April}, did: [ask_out_of_hours]}
  - {asked: chairs, user: "Do you also buy our old filing cabinets?"}
  - {system: "Shall I place the order?", state: {desks: "8", chairs: "8"}, user: "By all means, the budget has been approved.", did: [affirm]}
---
task: 3D printing on demand
slots:
  - {name: material, about: what to print in, values: [rigid plastic, flexible rubber, resin, metal], ask: "Rigid plastic, flexible rubber, resin or metal?"}
  - {name: quality, about: print quality, values: [draft, standard, fine], ask: "Draft, standard or fine?"}
  - {name: file_name, about: name of the uploaded model file, ask: "Which file?"}
  - {name: parts, about: number of prints, ask: "How many?"}
  - {name: infill, about: infill percentage, type: number, ask: "What infill?"}
  - {name: scale, about: size as a percentage of the model, ask: "What scale?"}
  - {name: remove_supports, about: shop removes the support structures, values: ["yes", "no"], ask: "Should we remove the supports?"}
goals:
  - {name: print_model, about: have a model printed}
  - {name: design_help, about: have a model designed}
  - {name: report_bad_print, about: complain about a print that was received}
actions:
  - {name: ask_max_size, about: asks the largest printable size}
  - {name: ask_food_safe, about: asks if a print is safe with food}
  - {name: ask_heat, about: asks if a print withstands heat}
turns:
  - {asked: material, user: "stainless steel", set: {material: metal}}
  - {user: "can u print me a gasket, needs to be squishy and bendy", set: {material: flexible rubber}, did: [print_model]}
  - {asked: quality, user: "quick and dirty, only checking the fit", set: {quality: draft}}
  - {asked: parts, user: "4, at the highest detail you can manage", set: {parts: "4", quality: fine}}
  - {asked: material, user: "resin's too brittle, plain hard PLA", set: {material: rigid plastic}}
  - {asked: material, user: "ceramic"}
  - {asked: quality, user: "my file looks fine in the viewer, right?"}
  - {asked: infill, user: "40% inside and blow it up to 150%", set: {infill: "40%", scale: "150%"}}
  - {user: "print bracket_v3.stl x12 resin std", set: {file_name: bracket_v3.stl, parts: "12", material: resin, quality: standard}, did: [print_model]}
  - {asked: scale, user: "shrink to 75 percent, density 20 percent", set: {scale: 75 percent, infill: 20 percent}}
  - {asked: parts, state: {file_name: knob.stl}, user: "two, and use knob_final.stl", set: {parts: two, file_name: knob_final.stl}}
  - {asked: file_name, user: "ignore hook_old.obj, it's hook2.obj", set: {file_name: hook2.obj}}
  - {asked: parts, state: {infill: "30%", scale: "100%"}, user: "make it more solid, 80%", set: {infill: "80%"}}
  - {asked: remove_supports, user: "I quite enjoy snapping them off myself", set: {remove_supports: "no"}}
  - {asked: infill, user: "your call, just send it cleaned up with the scaffolding off", set: {infill: dontcare, remove_supports: "yes"}}
  - {user: "all I've got is a sketch on a napkin, can someone turn that into a file", did: [design_help]}
  - {user: "the thing you sent looks like spaghetti and the layers are peeling", did: [report_bad_print]}
  - {asked: material, user: "will it melt on a car dashboard? could I eat off it?", did: [ask_heat, ask_food_safe]}
  - {asked: file_name, user: "uploading... 60%..."}
  - {system: "Your walls are thin and may fail. Print anyway?", user: "better not risk it", did: [negate]}
---
task: Clear an imported parcel that is held at customs
slots:
  - {name: waybill, about: waybill number, ask: "What is the waybill number?"}
  - {name: goods, about: class of goods, values: [footwear, cosmetics, jewellery, car parts, medicine, tools], ask: "What kind of goods are they?"}
  - {name: id_doc, about: identity document the receiver will supply, values: [passport, driving licence, national id], ask: "Passport, driving licence or national ID?"}
  - {name: goods_value, about: price of the goods, type: money, ask: "What did the goods cost?"}
  - {name: freight_cost, about: price of the shipping, type: money, ask: "What did you pay for shipping?"}
  - {name: commercial, about: whether the goods are for business use, values: ["yes", "no"], ask: "Are they for business use?"}
actions:
  - {name: ask_why_held, about: user asks why the parcel was stopped}
  - {name: ask_amount_due, about: user asks how much they owe}
  - {name: dispute_charge, about: user contests the charges}
  - {name: refuse_parcel, about: user wants the parcel returned to the sender}
  - {name: ask_genuine, about: user asks whether the notice is a scam}
turns:
  - {asked: goods, user: "a pair of Nikes", set: {goods: footwear}}
  - {user: "my brake pads and alternator from Japan are stuck with you", set: {goods: car parts}}
  - {asked: id_doc, user: "the booklet I travel with, with the visa stamps", set: {id_doc: passport}}
  - {asked: goods_value, user: "210 dollars, is one necklace and earrings", set: {goods_value: 210 dollars, goods: jewellery}}
  - {asked: goods, user: "They are not medicine as your letter says, only mascara and lipstick", set: {goods: cosmetics}}
  - {asked: goods, user: "vinyl records"}
  - {asked: id_doc, user: "my passport has expired"}
  - {asked: goods_value, user: "€18 postage on top of €140", set: {freight_cost: "€18", goods_value: "€140"}}
  - {user: "AWB 4410-2278 chisels 95 USD plus 30 USD carriage", set: {waybill: "4410-2278", goods: tools, goods_value: 95 USD, freight_cost: 30 USD}}
  - {asked: id_doc, state: {waybill: "556120"}, user: "the third. and the number is 556210, pardon", set: {id_doc: national id, waybill: "556210"}}
  - {user: "Why is CN77810452 not moving, it is only my blood pressure pills", set: {waybill: CN77810452, goods: medicine}, did: [ask_why_held]}
  - {asked: goods_value, user: "seller wrote $10 on the label but truthfully I paid $85", set: {goods_value: "$85"}}
  - {asked: commercial, state: {goods_value: "£60", freight_cost: "£12"}, user: "the delivery part was £21, I read it backwards", set: {freight_cost: "£21"}}
  - {asked: commercial, user: "I resell them in my boutique", set: {commercial: "yes"}}
  - {asked: id_doc, user: "DL. it's all just for me at home", set: {id_doc: driving licence, commercial: "no"}}
  - {user: "got a text wanting money for a package, is this legit and how much r we talking", did: [ask_genuine, ask_amount_due]}
  - {system: "The duty and fees come to $74.", user: "that can't be right, someone needs to redo the sums", did: [dispute_charge]}
  - {asked: freight_cost, user: "not worth the hassle, ship it back where it came from", did: [refuse_parcel]}
  - {asked: waybill, user: "one moment please, I search the paper"}
  - {system: "Do you agree to pay the $32 now?", user: "if I must. take it, I need that parcel", did: [affirm]}
---
task: Open a dispute with a marketplace seller
slots:
  - {name: ground, about: "why the buyer is disputing", values: [never arrived, counterfeit, not as described, missing pieces, charged twice], ask: "What's the problem with the purchase?"}
  - {name: outcome, about: "what the buyer wants", values: [full refund, partial refund, resend], ask: "A full refund, a partial refund or a resend?"}
  - {name: seller, about: "seller's username", ask: "Who's the seller?"}
  - {name: buyer, about: "buyer's username", ask: "What's your username?"}
  - {name: item_no, about: "listing number", ask: "What's the listing number?"}
  - {name: contacted, about: "buyer has already messaged the seller", values: ["yes", "no"], ask: "Have you contacted the seller?"}
goals:
  - {name: open_dispute, about: "start a case against a seller"}
  - {name: withdraw_dispute, about: "close a case"}
  - {name: appeal, about: "challenge the decision on a case"}
actions:
  - {name: ask_duration, about: "asks how long a case takes"}
  - {name: ask_keep_item, about: "asks whether the item must be sent back"}
  - {name: block_seller, about: "wants to block the seller"}
turns:
  - {asked: ground, user: "it's a knockoff, the logo says Guccy", set: {ground: counterfeit}}
  - {user: "listing said real wool in blue, this is green acrylic. I want to file against them", set: {ground: not as described}, did: [open_dispute]}
  - {asked: outcome, user: "every last cent", set: {outcome: full refund}}
  - {asked: seller, user: "toybarn_uk. chess set came without the queen and two pawns", set: {seller: toybarn_uk, ground: missing pieces}}
  - {asked: outcome, state: {ground: never arrived}, user: "I don't want money, I want them to put another one in the post", set: {outcome: resend}}
  - {asked: ground, user: "the box smelled of cigarettes"}
  - {asked: outcome, user: "whatever's fair"}
  - {asked: buyer, user: "im kezza91, bought it off retro_ron", set: {buyer: kezza91, seller: retro_ron}}
  - {user: "gadgetgulf took the same payment two times for 2205518", set: {seller: gadgetgulf, ground: charged twice, item_no: "2205518"}}
  - {asked: item_no, state: {outcome: full refund}, user: "671003. tbh half my money back would do", set: {item_no: "671003", outcome: partial refund}}
  - {asked: seller, user: "lunaloft sold it to me, my handle's pm_okoro, six weeks and the mailbox is still empty", set: {seller: lunaloft, buyer: pm_okoro, ground: never arrived}}
  - {asked: seller, user: "they used to go by dealz4u but now it's primepickz", set: {seller: primepickz}}
  - {asked: item_no, state: {seller: finn_sells, buyer: jo_b}, user: "I log in as jo_b22 sorry", set: {buyer: jo_b22}}
  - {asked: contacted, user: "three times, left on read", set: {contacted: "yes"}}
  - {asked: item_no, user: "900471, came straight to you without saying anything to him", set: {item_no: "900471", contacted: "no"}}
  - {user: "she's made it right so you can drop the whole thing", did: [withdraw_dispute]}
  - {user: "you sided with HIM?? I want that looked at again and I never want to see his listings", did: [appeal, block_seller]}
  - {system: "Your case is open.", user: "tysm. days or weeks, roughly?", did: [thank, ask_duration]}
  - {asked: buyer, user: "how do I start selling on here myself"}
  - {system: "The seller offers to settle now. Do you accept?", user: "yeah right, like I'd trust him twice", did: [negate]}
