task: Return clothes bought from an online fashion shop
slots:
  - {name: order_no, about: order number, ask: "What's your order number?"}
  - {name: garment, about: the piece of clothing going back, ask: "Which item are you returning?"}
  - {name: reason, about: why it is being returned, values: [too small, too big, faulty, wrong item sent, changed mind], ask: "What's the reason for the return?"}
  - {name: ordered_on, about: day the order was placed, type: date, ask: "When did you order it?"}
  - {name: arrived_on, about: day the order was delivered, type: date, ask: "When did it arrive?"}
  - {name: tags_on, about: whether the tags are still attached, values: ["yes", "no"], ask: "Are the tags still on?"}
goals:
  - {name: start_return, about: user wants to send something back}
  - {name: chase_refund, about: user wants to know where the refund for an earlier return is}
actions:
  - {name: ask_postage, about: user asks whether returning costs anything}
  - {name: human, about: user wants a member of staff}
turns:
  - {user: "I'd like to make a return please", did: [start_return]}
  - {user: "Posted a coat back to you ages ago and I've still not seen a penny", set: {garment: coat}, did: [chase_refund]}
  - {user: "returning linen trousers, FW-883120, can't do them up", set: {garment: linen trousers, order_no: FW-883120, reason: too small}, did: [start_return]}
  - {asked: order_no, user: "FW-209947", set: {order_no: FW-209947}}
  - {asked: garment, state: {order_no: FW-209947}, user: "cardigan", set: {garment: cardigan}}
  - {asked: garment, state: {order_no: FW-551002}, user: "keeping the skirt, it's the green blouse. A seam split first time I lifted my arm", set: {garment: green blouse, reason: faulty}}
  - {asked: reason, state: {order_no: FW-209947, garment: cardigan}, user: "It's too big.", set: {reason: too big}}
  - {asked: reason, state: {order_no: FW-117630, garment: jeans}, user: "well it's not that they're faulty"}
  - {asked: ordered_on, state: {order_no: FW-209947, garment: cardigan, reason: too big}, user: "came 9 May, ordered 4 May", set: {arrived_on: 9 May, ordered_on: 4 May}}
  - {asked: ordered_on, state: {order_no: FW-117630, garment: jeans, reason: changed mind}, user: "couldn't tell you off the top of my head"}
  - {asked: arrived_on, state: {order_no: FW-117630, garment: jeans, reason: changed mind, ordered_on: Monday}, user: "Thursday", set: {arrived_on: Thursday}}
  - {asked: arrived_on, state: {garment: parka, reason: too small, ordered_on: 2 October}, user: "It was promised for the 5th but turned up on the 11th, and I haven't taken the labels off", set: {arrived_on: the 11th, tags_on: "yes"}}
  - {asked: tags_on, state: {garment: jeans, ordered_on: Monday, arrived_on: Thursday}, user: "yes", set: {tags_on: "yes"}}
  - {asked: tags_on, state: {garment: cardigan, ordered_on: 4 May, arrived_on: 9 May}, user: "sorry not 4 May, 3 May", set: {ordered_on: 3 May}}
  - {asked: tags_on, state: {order_no: FW-551002, garment: green blouse, reason: faulty}, user: "snipped them off I'm afraid. do I have to pay to send it?", set: {tags_on: "no"}, did: [ask_postage]}
  - {asked: reason, state: {order_no: FW-402218, garment: dress}, user: "oops the number ends 81, FW-402281", set: {order_no: FW-402281}}
  - {system: "Cardigan from FW-209947, too big, tags on. Shall I issue the label?", state: {order_no: FW-209947, garment: cardigan, reason: too big, ordered_on: 3 May, arrived_on: 9 May, tags_on: "yes"}, user: "fire away", did: [affirm]}
  - {system: "Jeans from FW-117630, changed mind. Shall I issue the label?", state: {order_no: FW-117630, garment: jeans, reason: changed mind, ordered_on: Monday, arrived_on: Thursday, tags_on: "yes"}, user: "only if it's free. is it?", did: [ask_postage]}
  - {asked: order_no, user: "I'd sooner explain this to somebody who draws a wage", did: [human]}
  - {system: "Your label is on its way.", user: "thanks, bye", did: [thank, goodbye]}
---
task: Exchange a pair of shoes for another size
slots:
  - {name: model, about: "Which shoe is it?", ask: "Which style did you buy?"}
  - {name: size_bought, about: "What size does the customer have now?", values: ["4", "5", "6", "7", "8", "9", "10", "11", "12", "13"], ask: "What size do you have?"}
  - {name: size_wanted, about: "What size should be sent instead?", values: ["4", "5", "6", "7", "8", "9", "10", "11", "12", "13"], ask: "What size would you like instead?"}
  - {name: width, about: "How wide should the new pair be?", values: [narrow, standard, wide], ask: "Narrow, standard or wide?"}
  - {name: worn_outside, about: "Have they been worn outdoors?", values: ["yes", "no"], ask: "Have you worn them outside?"}
actions:
  - {name: size_chart, about: "Does the user want the size guide?"}
  - {name: refund_instead, about: "Does the user want money back rather than an exchange?"}
  - {name: ask_eta, about: "Is the user asking when the new pair will come?"}
turns:
  - {user: "Hi there"}
  - {user: "need a 10, got a 9, Trailhawk", set: {size_wanted: "10", size_bought: "9", model: Trailhawk}}
  - {user: "I bought the Camden Loafer in a seven and it slips off my heel just walking around the bedroom, so could I try a six in the narrow fit?", set: {model: Camden Loafer, size_bought: "7", size_wanted: "6", width: narrow, worn_outside: "no"}}
  - {asked: model, user: "Cloudstep 3", set: {model: Cloudstep 3}}
  - {asked: size_bought, state: {model: Cloudstep 3}, user: "8", set: {size_bought: "8"}}
  - {asked: size_bought, state: {model: Ranger Boot}, user: "11s, and I'm after 12s", set: {size_bought: "11", size_wanted: "12"}}
  - {asked: size_wanted, state: {model: Cloudstep 3, size_bought: "8"}, user: "nine please", set: {size_wanted: "9"}}
  - {asked: size_wanted, state: {model: Ranger Boot, size_bought: "13"}, user: "15 if you go that high"}
  - {asked: size_wanted, state: {model: Marlow Pump, size_bought: "5"}, user: "keep the same size, the length is fine", take: {size_wanted: "5"}}
  - {asked: size_wanted, state: {model: Trailhawk, size_bought: "9"}, user: "My foot is 27.5 cm, is there a table I can look that up in?", did: [size_chart]}
  - {asked: width, state: {model: Marlow Pump, size_bought: "5", size_wanted: "5"}, user: "wide", set: {width: wide}}
  - {asked: width, state: {model: Cloudstep 3, size_bought: "8", size_wanted: "9"}, user: "hmm make the 9 a 10", set: {size_wanted: "10"}}
  - {asked: width, state: {model: Ranger Boot, size_bought: "11", size_wanted: "12"}, user: "regular width. only tried em on the carpet btw", set: {width: standard, worn_outside: "no"}}
  - {asked: worn_outside, state: {model: Cloudstep 3, size_bought: "8", size_wanted: "10", width: wide}, user: "No", set: {worn_outside: "no"}}
  - {asked: worn_outside, state: {model: Trailhawk, size_bought: "9", size_wanted: "10", width: standard}, user: "just looked at the tongue and the ones here are actually 8s", set: {size_bought: "8"}}
  - {asked: width, state: {model: Derby Oak, size_bought: "10", size_wanted: "11"}, user: "I'm not after a refund, by the way, I do like them"}
  - {system: "Swapping Derby Oak 10 for 11 wide. Correct?", state: {model: Derby Oak, size_bought: "10", size_wanted: "11", width: wide, worn_outside: "no"}, user: "Nope, standard", set: {width: standard}, did: [negate]}
  - {system: "Swapping Trailhawk 8 for 10 standard. Correct?", state: {model: Trailhawk, size_bought: "8", size_wanted: "10", width: standard, worn_outside: "no"}, user: "you nailed it", did: [affirm]}
  - {system: "Your exchange is set up.", user: "When will the new pair arrive?", did: [ask_eta]}
  - {system: "That size is out of stock for six weeks.", state: {model: Camden Loafer, size_bought: "7", size_wanted: "6"}, user: "ugh. I'll just have my money back then", did: [refund_instead]}
---
task: Department store click and collect
slots:
  - {name: collection_code, about: code from the ready-to-collect email, ask: "What is your collection code?"}
  - {name: buyer, about: person who placed the order, ask: "Whose name is the order in?"}
  - {name: collector, about: person who will come to the counter, ask: "Who will be collecting?"}
  - {name: branch, about: store, values: [Leeds, York, Hull, Sheffield, Derby, Leicester, Norwich, Reading, Bath, Exeter, Cardiff, Chester], ask: "Which store?"}
  - {name: day, about: collection day, type: date, ask: "Which day will you come in?"}
  - {name: time, about: collection time, type: time}
goals:
  - {name: arrange_collection, about: user wants to set up a pick-up of an order}
  - {name: extend_hold, about: user wants the store to keep the order for longer}
  - {name: cancel_order, about: user no longer wants the order}
actions:
  - {name: ask_id, about: user asks what to bring as proof}
  - {name: ask_parking, about: user asks about parking at the store}
turns:
  - {user: "I need to arrange a collection", did: [arrange_collection]}
  - {user: "Stuck in Spain a while yet, please don't send my parcel back to the warehouse", did: [extend_hold]}
  - {user: "want to pick up CC7741, York, sat 11am", set: {collection_code: CC7741, branch: York, day: sat, time: 11am}, did: [arrange_collection]}
  - {asked: collection_code, user: "cc0938", set: {collection_code: cc0938}}
  - {asked: buyer, state: {collection_code: cc0938}, user: "Philippa Oakes", set: {buyer: Philippa Oakes}}
  - {asked: buyer, state: {collection_code: CC5120}, user: "Tom Adeyemi is fetching it but it's under Grace Adeyemi", set: {collector: Tom Adeyemi, buyer: Grace Adeyemi}}
  - {asked: collector, state: {collection_code: cc0938, buyer: Philippa Oakes}, user: "same person", take: {collector: Philippa Oakes}}
  - {asked: collector, state: {collection_code: CC3306, buyer: Len Whitby}, user: "My neighbour Sunita Rao. Will she need a passport or anything?", set: {collector: Sunita Rao}, did: [ask_id]}
  - {asked: collector, state: {collection_code: CC8812, buyer: Ana Costa}, user: "Well it can't be Marco, he's done his back in"}
  - {asked: branch, state: {buyer: Len Whitby, collector: Sunita Rao}, user: "Hull", set: {branch: Hull}}
  - {asked: branch, state: {buyer: Ana Costa, collector: Ana Costa}, user: "Nottingham"}
  - {asked: branch, state: {buyer: Grace Adeyemi, collector: Tom Adeyemi}, user: "Tom's just said he can't, put Femi Adeyemi", set: {collector: Femi Adeyemi}}
  - {asked: branch, state: {buyer: Philippa Oakes, collector: Philippa Oakes}, user: "I live in Bath but Reading is handier for work, I'd pop in on Tuesday at about 12:45", set: {branch: Reading, day: Tuesday, time: "12:45"}}
  - {asked: day, state: {collector: Sunita Rao, branch: Hull}, user: "tomorrow", set: {day: tomorrow}}
  - {asked: day, state: {collector: Femi Adeyemi, branch: Derby}, user: "half four on the 18th", set: {time: half four, day: the 18th}}
  - {asked: day, state: {collector: Ana Costa, branch: Leeds}, user: "Scrap Leeds. Sheffield.", set: {branch: Sheffield}}
  - {system: "Sunita Rao collects from Hull tomorrow. Shall I tell the store?", state: {collection_code: CC3306, buyer: Len Whitby, collector: Sunita Rao, branch: Hull, day: tomorrow}, user: "If you'd be so kind", did: [affirm]}
  - {system: "Femi Adeyemi collects from Derby on the 18th. Shall I tell the store?", state: {collection_code: CC5120, buyer: Grace Adeyemi, collector: Femi Adeyemi, branch: Derby, day: the 18th}, user: "should be ok but let me ring him first"}
  - {system: "The store has been told.", user: "Is there a car park?", did: [ask_parking]}
  - {system: "Is there anything else?", user: "whats a good name for a goldfish", did: [off_topic]}
---
task: Ask an electronics store to match a competitor's price
slots:
  - {name: product, about: product, ask: "Which product is it?"}
  - {name: our_price, about: price at this store, type: money, ask: "What's our price?"}
  - {name: their_price, about: price at the other retailer, type: money, ask: "What are they charging?"}
  - {name: competitor, about: other retailer, ask: "Who has it cheaper?"}
  - {name: already_bought, about: user has already purchased it here, values: ["yes", "no"], ask: "Have you already bought it from us?"}
actions:
  - {name: ask_policy, about: asks about the rules of price matching}
  - {name: send_proof, about: offers a link or screenshot}
turns:
  - {user: "Do you guys price match? What are the rules?", did: [ask_policy]}
  - {user: "$249 at Voltmart, $299 with you, Sonora soundbar", set: {their_price: $249, competitor: Voltmart, our_price: $299, product: Sonora soundbar}}
  - {user: "I picked up a Lumen tablet from your store last week for $410 and now I see Gizmo Barn selling the exact same one for $365.", set: {product: Lumen tablet, our_price: $410, competitor: Gizmo Barn, their_price: $365, already_bought: "yes"}}
  - {asked: product, user: "air fryer", set: {product: air fryer}}
  - {asked: product, user: "the Kestrel X2 drone, ur asking 520", set: {product: Kestrel X2 drone, our_price: "520"}}
  - {asked: our_price, state: {product: air fryer}, user: "$89.99", set: {our_price: $89.99}}
  - {asked: our_price, state: {product: monitor}, user: "dunno about yours but theirs is 175 bucks", set: {their_price: 175 bucks}}
  - {asked: their_price, state: {product: air fryer, our_price: $89.99}, user: "They have it for $74.", set: {their_price: $74}}
  - {asked: their_price, state: {product: router, our_price: $130}, user: "a whole lot less, I'll tell you that"}
  - {asked: their_price, state: {product: webcam, our_price: $60}, user: "was $58, marked down to $44 at ByteHouse", set: {their_price: $44, competitor: ByteHouse}}
  - {asked: competitor, state: {product: air fryer, our_price: $89.99, their_price: $74}, user: "Kitchen Depot", set: {competitor: Kitchen Depot}}
  - {asked: competitor, state: {product: router, our_price: $130, their_price: $99}, user: "wait I said 99, it's $109", set: {their_price: $109}}
  - {asked: competitor, state: {product: monitor, their_price: 175 bucks}, user: "Screenland. I took a pic of the shelf tag if that helps", set: {competitor: Screenland}, did: [send_proof]}
  - {asked: competitor, state: {product: printer, our_price: $150, their_price: $120}, user: "my cousin Dale saw it somewhere, I'd have to ask him"}
  - {asked: already_bought, state: {product: air fryer, our_price: $89.99, their_price: $74, competitor: Kitchen Depot}, user: "nope", set: {already_bought: "no"}}
  - {asked: already_bought, state: {product: webcam, our_price: $44, their_price: $60, competitor: ByteHouse}, user: "I got those backwards. You're $60, they're $44", set: {our_price: $60, their_price: $44}}
  - {asked: already_bought, state: {product: printer, our_price: $150, their_price: $120, competitor: Inkwell}, user: "take their price off for now, the page just changed and won't reload", clear: [their_price]}
  - {system: "Match Kitchen Depot's $74 on the air fryer. Submit the request?", state: {product: air fryer, our_price: $89.99, their_price: $74, competitor: Kitchen Depot, already_bought: "no"}, user: "heck yeah", did: [affirm]}
  - {system: "Match Voltmart's $249 on the Sonora soundbar. Submit the request?", state: {product: Sonora soundbar, our_price: $299, their_price: $249, competitor: Voltmart, already_bought: "no"}, user: "No hold it, they just dropped to $229", set: {their_price: $229}, did: [negate]}
  - {system: "Approved. The code is in your account.", user: "Thank you!", did: [thank]}
---
task: Order school uniform from the outfitter
slots:
  - {name: school, about: the school whose uniform is needed, ask: "Which school is it for?"}
  - {name: pupil, about: "child's name, for the sew-in labels", ask: "What name should go on the labels?"}
  - {name: items, about: garments to order, many: true, values: [blazer, jumper, tie, shirt, trousers, skirt, PE top, PE shorts, book bag, summer dress, lab coat], ask: "Which items do you need?"}
  - {name: chest, about: chest measurement, ask: "What's the chest measurement?"}
  - {name: waist, about: waist measurement, ask: "And the waist?"}
  - {name: house, about: school house, values: [red, blue, green, yellow], ask: "Which house colour?"}
actions:
  - {name: how_to_measure, about: user asks how to take the measurements}
  - {name: ask_second_hand, about: user asks about used uniform}
  - {name: ask_total, about: user asks what the order comes to}
turns:
  - {user: "hello, I need some uniform for September"}
  - {user: "Ashgrove Academy - blazer, tie and trousers for Idris Malik", set: {school: Ashgrove Academy, pupil: Idris Malik}, add: {items: [blazer, tie, trousers]}}
  - {asked: school, user: "St Brendan's", set: {school: "St Brendan's"}}
  - {asked: school, user: "She's leaving Elm Road Primary and starting at Highfield Girls, in blue house", set: {school: Highfield Girls, house: blue}}
  - {asked: pupil, state: {school: "St Brendan's"}, user: "Orla Finch", set: {pupil: Orla Finch}}
  - {asked: items, state: {school: "St Brendan's", pupil: Orla Finch}, user: "A jumper and a skirt", add: {items: [jumper, skirt]}}
  - {asked: items, state: {school: Highfield Girls, pupil: Mei Tan}, user: "shin pads and a gum shield"}
  - {asked: chest, state: {pupil: Idris Malik, items: [blazer, tie, trousers]}, user: "lose the tie, he can have his brother's. add a lab coat", remove: {items: [tie]}, add: {items: [lab coat]}}
  - {asked: chest, state: {pupil: Orla Finch, items: [jumper, skirt]}, user: "28 inches", set: {chest: 28 inches}}
  - {asked: chest, state: {pupil: Mei Tan, items: [blazer]}, user: "waist 61cm chest 76cm", set: {waist: 61cm, chest: 76cm}}
  - {asked: chest, state: {pupil: Sam Birch, items: [shirt]}, user: "does the tape go over the arms or under?", did: [how_to_measure]}
  - {asked: waist, state: {items: [jumper, skirt], chest: 28 inches}, user: "24", set: {waist: "24"}}
  - {asked: waist, state: {items: [shirt, trousers], chest: 30in}, user: "he's 11 and tall for his age"}
  - {asked: waist, state: {items: [blazer, trousers], chest: 32in}, user: "26in, and he's been put in green", set: {waist: 26in, house: green}}
  - {asked: house, state: {pupil: Mei Tan, chest: 76cm, waist: 61cm}, user: "measured again, the 76 should be 79cm", set: {chest: 79cm}}
  - {asked: house, state: {school: "St Brendan's", pupil: Orla Finch, chest: 28 inches, waist: "24"}, user: "autocorrect!! it's Orlagh Finch", set: {pupil: Orlagh Finch}}
  - {asked: house, state: {pupil: Sam Birch, chest: 30in, waist: 25in}, user: "Yellow. Do you ever sell ones other kids have grown out of?", set: {house: yellow}, did: [ask_second_hand]}
  - {system: "Jumper and skirt for Orlagh Finch, red house. Place the order?", state: {school: "St Brendan's", pupil: Orlagh Finch, items: [jumper, skirt], chest: 28 inches, waist: "24", house: red}, user: "yes but with a book bag as well", add: {items: [book bag]}}
  - {system: "One blazer for Mei Tan, blue house. Place the order?", state: {school: Highfield Girls, pupil: Mei Tan, items: [blazer], chest: 79cm, waist: 61cm, house: blue}, user: "can't see anything wrong with that, order it", did: [affirm]}
  - {system: "I've added those to the basket.", state: {items: [shirt, trousers]}, user: "How much is it altogether?", did: [ask_total]}
---
task: Get notified about a sold-out item
slots:
  - {name: sku, about: product code, ask: "What's the product code?"}
  - {name: colour, about: colourway, values: [black, white, navy, olive, rust, cream, grey, burgundy, teal, mustard], ask: "Which colour?"}
  - {name: size, about: size, values: [XS, S, M, L, XL, XXL], ask: "Which size?"}
  - {name: email, about: where to send the alert, type: email, ask: "Which email should we use?"}
goals:
  - {name: restock_alert, about: be told when an item is back in stock}
  - {name: price_alert, about: be told when an item gets cheaper}
  - {name: stop_alerts, about: stop getting alerts}
actions:
  - {name: show_similar, about: wants to see alternatives}
turns:
  - {user: "Can you let me know when something is back in stock?", did: [restock_alert]}
  - {user: "ping me if JK-2210 ever goes on sale, navy, medium", set: {sku: JK-2210, colour: navy, size: M}, did: [price_alert]}
  - {user: "three emails a day about a hoodie i already bought. enough", did: [stop_alerts]}
  - {user: "XL olive TR-0485 is sold out, tell dev.n@example.com when you get more", set: {size: XL, colour: olive, sku: TR-0485, email: dev.n@example.com}, did: [restock_alert]}
  - {asked: sku, user: "HD-7719", set: {sku: HD-7719}}
  - {asked: sku, user: "the page just says 404"}
  - {asked: sku, user: "sw-3301 in cream", set: {sku: sw-3301, colour: cream}}
  - {asked: colour, state: {sku: HD-7719}, user: "rust", set: {colour: rust}}
  - {asked: colour, state: {sku: JK-2210}, user: "honestly whichever comes back first", set: {colour: dontcare}}
  - {asked: colour, state: {sku: sw-3301}, user: "lilac"}
  - {asked: colour, state: {sku: DR-6004}, user: "already own the black so teal, extra small", set: {colour: teal, size: XS}}
  - {asked: size, state: {sku: HD-7719, colour: rust}, user: "large", set: {size: L}}
  - {asked: size, state: {sku: TR-0485, colour: olive}, user: "on second thoughts grey goes with more", set: {colour: grey}}
  - {asked: email, state: {sku: HD-7719, colour: rust, size: L}, user: "marnie88@example.com", set: {email: marnie88@example.com}}
  - {asked: email, state: {sku: DR-6004, colour: teal, size: XS}, user: "reviews say it runs tight, S instead", set: {size: S}}
  - {system: "Burgundy is discontinued, but mustard is being restocked. Watch that one?", state: {sku: sw-3301, colour: burgundy}, user: "sure, that'll do", take: {colour: mustard}, did: [affirm]}
  - {system: "Alert for HD-7719, rust, L to marnie88@example.com. OK?", state: {sku: HD-7719, colour: rust, size: L, email: marnie88@example.com}, user: "yes", did: [affirm]}
  - {system: "Alert for JK-2210, navy, M to kofi@example.com. OK?", state: {sku: JK-2210, colour: navy, size: M, email: kofi@example.com}, user: "not that inbox, never check it. k.mensah@example.com", set: {email: k.mensah@example.com}, did: [negate]}
  - {system: "Alert for TR-0485, grey, XL to dev.n@example.com. OK?", state: {sku: TR-0485, colour: grey, size: XL, email: dev.n@example.com}, user: "and if I say yes, does that reserve one?"}
  - {system: "The alert is set.", user: "cheers. got anything like it in the meantime?", did: [thank, show_similar]}
---
task: Order a made-to-measure shirt
slots:
  - {name: fabric, about: The cloth from which the shirt will be cut., values: [poplin, oxford, twill, linen, flannel], ask: "Which cloth would you like?"}
  - {name: neck, about: The measurement around the neck., type: number, ask: "Your neck measurement?"}
  - {name: sleeve, about: The length of the sleeve from shoulder to wrist., type: number, ask: "And the sleeve length?"}
  - {name: cuff, about: The style of cuff., values: [button, double], ask: "Button cuff or double cuff?"}
  - {name: monogram, about: Initials to be embroidered on the shirt.}
  - {name: quantity, about: How many identical shirts to make., type: integer, ask: "How many shirts?"}
  - {name: pocket, about: Whether there should be a breast pocket., values: ["yes", "no"], ask: "Would you like a breast pocket?"}
actions:
  - {name: request_swatches, about: The customer would like fabric samples.}
  - {name: ask_lead_time, about: The customer asks how long the making takes.}
  - {name: start_over, about: The customer wants to begin the design again.}
turns:
  - {user: "Good afternoon. I should like to order some shirts in linen.", set: {fabric: linen}}
  - {user: "3 x twill, sleeve 25, neck 16.5, no pocket", set: {quantity: "3", fabric: twill, sleeve: "25", neck: "16.5", pocket: "no"}}
  - {asked: fabric, user: "Oxford", set: {fabric: oxford}}
  - {asked: fabric, user: "Silk, ideally."}
  - {asked: fabric, user: "Hard to say without feeling them between my fingers. Could you post me some little squares?", did: [request_swatches]}
  - {asked: neck, state: {fabric: oxford}, user: "15.5", set: {neck: "15.5"}}
  - {asked: neck, state: {fabric: poplin}, user: "I was a 15 at university but it's 17 these days, with a 26 sleeve", set: {neck: "17", sleeve: "26"}}
  - {asked: sleeve, state: {fabric: oxford, neck: "15.5"}, user: "64 cm", set: {sleeve: 64 cm}}
  - {asked: sleeve, state: {fabric: linen, neck: "16"}, user: "I'm 6 foot 2 if that's any use"}
  - {asked: cuff, state: {fabric: poplin, neck: "17", sleeve: "26"}, user: "The sort that takes cufflinks, and RJH stitched on it", set: {cuff: double, monogram: RJH}}
  - {asked: cuff, state: {fabric: twill, neck: "16.5", sleeve: "25"}, user: "Beg pardon, 25.5 rather than 25", set: {sleeve: "25.5"}}
  - {asked: quantity, state: {fabric: oxford, neck: "15.5", sleeve: 64 cm, cuff: button}, user: "two", set: {quantity: two}}
  - {asked: quantity, state: {fabric: flannel, neck: "16", sleeve: "24", cuff: button}, user: "Five, each with a pocket for my glasses. How long will they take?", set: {quantity: Five, pocket: "yes"}, did: [ask_lead_time]}
  - {asked: pocket, state: {fabric: oxford, cuff: button, quantity: two}, user: "Yes please", set: {pocket: "yes"}}
  - {asked: pocket, state: {fabric: poplin, cuff: double, monogram: RJH, quantity: "1"}, user: "My wife says initials are naff, so take them off", clear: [monogram]}
  - {asked: pocket, state: {fabric: linen, cuff: button, quantity: "2"}, user: "linen creases so badly. poplin, let's say", set: {fabric: poplin}}
  - {system: "Two oxford shirts with button cuffs and a pocket. Shall I send them to the cutter?", state: {fabric: oxford, neck: "15.5", sleeve: 64 cm, cuff: button, quantity: two, pocket: "yes"}, user: "By all means.", did: [affirm]}
  - {system: "Three twill shirts, no pocket. Shall I send them to the cutter?", state: {fabric: twill, neck: "16.5", sleeve: "25.5", cuff: button, quantity: "3", pocket: "no"}, user: "Very likely, once I've slept on it"}
  - {asked: cuff, state: {fabric: flannel, neck: "14", sleeve: "23"}, user: "Can we start again?", did: [start_over]}
  - {system: "Your order is with the workroom.", user: "Much obliged. Good day.", did: [thank, goodbye]}
---
task: Put toys on layaway
slots:
  - {name: toys, about: things being put aside, many: true, ask: "What would you like to put on layaway?"}
  - {name: down_payment, about: amount paid today, type: money, ask: "How much are you putting down?"}
  - {name: installment, about: amount of each later payment, type: money, ask: "How much per payment?"}
  - {name: frequency, about: how often payments are made, values: [weekly, every two weeks, monthly], ask: "How often do you want to pay?"}
  - {name: pickup_date, about: day the goods go home, type: date, ask: "When do you want to pick up?"}
goals:
  - {name: open_layaway, about: start a new layaway}
  - {name: check_remaining, about: find out what is left to pay on a layaway}
  - {name: close_layaway, about: give up a layaway}
actions:
  - {name: ask_fee, about: asks about service fees}
  - {name: ask_missed_payment, about: asks what happens if a payment is late}
turns:
  - {user: "I want to start a layaway", did: [open_layaway]}
  - {user: "how much do i still owe on my layaway", did: [check_remaining]}
  - {user: "can yall put a dollhouse and a scooter on layaway, $30 down then $15 weekly", add: {toys: [dollhouse, scooter]}, set: {down_payment: $30, installment: $15, frequency: weekly}, did: [open_layaway]}
  - {asked: toys, user: "trampoline", add: {toys: [trampoline]}}
  - {asked: toys, user: "something for a 7 year old boy, haven't decided"}
  - {asked: down_payment, state: {toys: [trampoline]}, user: "$50", set: {down_payment: $50}}
  - {asked: down_payment, state: {toys: [robot kit]}, user: "I can do $20 a payment after $45 today", set: {installment: $20, down_payment: $45}}
  - {asked: down_payment, state: {toys: [dollhouse, scooter, paint set]}, user: "grandma's getting the scooter so put roller skates there instead", remove: {toys: [scooter]}, add: {toys: [roller skates]}}
  - {asked: installment, state: {toys: [trampoline], down_payment: $50}, user: "same as what I put down", take: {installment: $50}}
  - {asked: installment, state: {toys: [play kitchen], down_payment: $25}, user: "twelve dollars, once a month", set: {installment: twelve dollars, frequency: monthly}}
  - {asked: frequency, state: {toys: [trampoline], down_payment: $50, installment: $50}, user: "monthly", set: {frequency: monthly}}
  - {asked: frequency, state: {toys: [robot kit], down_payment: $45, installment: $20}, user: "every other week, and I'd come get it Dec 19", set: {frequency: every two weeks, pickup_date: Dec 19}}
  - {asked: frequency, state: {toys: [play kitchen], down_payment: $25, installment: $10}, user: "bump that 25 up to $40", set: {down_payment: $40}}
  - {asked: frequency, state: {toys: [wagon], down_payment: $10, installment: $5}, user: "could I do daily"}
  - {asked: pickup_date, state: {toys: [trampoline], down_payment: $50, installment: $50, frequency: monthly}, user: "November 30", set: {pickup_date: November 30}}
  - {asked: pickup_date, state: {toys: [dollhouse], down_payment: $30, installment: $15, frequency: weekly}, user: "15 is too tight actually, $12. say money's short one week, do I lose everything?", set: {installment: $12}, did: [ask_missed_payment]}
  - {system: "Robot kit, $45 down, $20 every two weeks, pickup Dec 19. Open it?", state: {toys: [robot kit], down_payment: $45, installment: $20, frequency: every two weeks, pickup_date: Dec 19}, user: "long as there's no service charge. is there one?", did: [ask_fee]}
  - {system: "Trampoline, $50 down, $50 monthly, pickup November 30. Open it?", state: {toys: [trampoline], down_payment: $50, installment: $50, frequency: monthly, pickup_date: November 30}, user: "lock it in", did: [affirm]}
  - {user: "Please cancel my layaway.", did: [close_layaway]}
  - {system: "All set.", user: "ok bye", did: [goodbye]}
---
task: Sell pre-loved clothes to a resale shop
slots:
  - {name: brand, about: label, ask: "What brand is it?"}
  - {name: category, about: type, values: [coat, dress, handbag, boots, suit, knitwear, jeans], ask: "What sort of item?"}
  - {name: condition, about: wear, values: [new with tags, excellent, good, worn], ask: "What condition is it in?"}
  - {name: paid, about: original cost, ask: "What did it cost new?"}
  - {name: lowest, about: least the seller accepts, ask: "What's the lowest you'd take?"}
  - {name: payout, about: payout, values: [cash, store credit], ask: "Cash or store credit?"}
actions:
  - {name: ask_commission, about: user asks what share the shop keeps}
  - {name: donate_unsold, about: user wants anything unsold given to charity}
  - {name: order_bag, about: user wants a prepaid bag to post things in}
turns:
  - {user: "g'day, having a wardrobe clear-out"}
  - {user: "Marchetti handbag, excellent nick, want at least 200, paid 650", set: {brand: Marchetti, category: handbag, condition: excellent, lowest: "200", paid: "650"}}
  - {asked: brand, user: "Wren & Holt", set: {brand: Wren & Holt}}
  - {asked: brand, user: "it's an Isla Verne dress, never worn, swing tickets still on", set: {brand: Isla Verne, category: dress, condition: new with tags}}
  - {asked: brand, user: "label's too faded to read"}
  - {asked: category, state: {brand: Wren & Holt}, user: "coat", set: {category: coat}}
  - {asked: category, state: {brand: Solano}, user: "sunglasses"}
  - {asked: category, state: {brand: Northfold}, user: "merino jumper, set me back $180", set: {category: knitwear, paid: $180}}
  - {asked: condition, state: {brand: Wren & Holt, category: coat}, user: "I'd say good", set: {condition: good}}
  - {asked: paid, state: {brand: Wren & Holt, category: coat, condition: good}, user: "$420", set: {paid: $420}}
  - {asked: paid, state: {brand: Drover, category: boots, condition: excellent}, user: "just had a proper look at the soles, better put worn", set: {condition: worn}}
  - {asked: lowest, state: {brand: Wren & Holt, category: coat, condition: good, paid: $420}, user: "$120. how much of that do you lot pocket?", set: {lowest: $120}, did: [ask_commission]}
  - {asked: lowest, state: {brand: Drover, category: boots, condition: worn, paid: $260}, user: "any price, I just want them gone", set: {lowest: dontcare}}
  - {asked: lowest, state: {brand: Isla Verne, category: dress, paid: $300}, user: "$90 in credit", set: {lowest: $90, payout: store credit}}
  - {asked: payout, state: {category: coat, paid: $420, lowest: $120}, user: "cash", set: {payout: cash}}
  - {asked: payout, state: {category: handbag, paid: "650", lowest: "200"}, user: "found the receipt, it was 720 not 650", set: {paid: "720"}}
  - {system: "Wren & Holt coat, not under $120, paid in cash. List it?", state: {brand: Wren & Holt, category: coat, condition: good, paid: $420, lowest: $120, payout: cash}, user: "too right", did: [affirm]}
  - {system: "Marchetti handbag, not under 200, store credit. List it?", state: {brand: Marchetti, category: handbag, condition: excellent, paid: "720", lowest: "200", payout: store credit}, user: "yeah nah, 250 minimum", set: {lowest: "250"}, did: [negate]}
  - {system: "It's listed for 60 days.", user: "if nobody bites just pass it on to the op shop", did: [donate_unsold]}
  - {system: "Anything else?", user: "Please send me a prepaid bag.", did: [order_bag]}
---
task: Look after a shop loyalty account
slots:
  - {name: member_id, about: loyalty number printed under the barcode, ask: "What's your loyalty number?"}
  - {name: receipt_no, about: number of the receipt whose points are missing, ask: "What's the receipt number?"}
  - {name: shop_date, about: when that purchase was made, ask: "When was the purchase?"}
  - {name: spend, about: total on that receipt, ask: "How much did you spend?"}
  - {name: points, about: how many points to redeem, ask: "How many points would you like to use?"}
  - {name: reward, about: what to turn points into, values: [voucher, free delivery, charity donation], ask: "Voucher, free delivery or a charity donation?"}
goals:
  - {name: claim_points, about: user wants points added for a past purchase}
  - {name: redeem, about: user wants to spend points}
  - {name: points_total, about: user wants to know how many points they have}
  - {name: leave_scheme, about: user wants to close the loyalty account}
actions:
  - {name: ask_expiry, about: user asks when points run out}
turns:
  - {user: "How many points do I have?", did: [points_total]}
  - {user: "forgot to scan my app yesterday, €86 shop, can u add the points", set: {shop_date: yesterday, spend: €86}, did: [claim_points]}
  - {user: "turn 1500 into a voucher pls, member 77 0412 993", set: {points: "1500", reward: voucher, member_id: 77 0412 993}, did: [redeem]}
  - {user: "I'm emigrating and will never set foot in your shops again, so you may as well delete me", did: [leave_scheme]}
  - {asked: member_id, user: "770588214", set: {member_id: "770588214"}}
  - {asked: member_id, user: "receipt's 004-1187 and my own number is 770933105", set: {receipt_no: 004-1187, member_id: "770933105"}}
  - {asked: receipt_no, state: {member_id: "770588214"}, user: "012-5530", set: {receipt_no: 012-5530}}
  - {asked: receipt_no, state: {member_id: "770160448"}, user: "It was till 6, a lad called Cian served me"}
  - {asked: shop_date, state: {member_id: "770588214", receipt_no: 012-5530}, user: "last Saturday", set: {shop_date: last Saturday}}
  - {asked: shop_date, state: {member_id: "770933105", receipt_no: 004-1187}, user: "€132.40 on 6 Feb", set: {spend: €132.40, shop_date: 6 Feb}}
  - {asked: shop_date, state: {member_id: "770160448", receipt_no: 009-2271}, user: "that 1 at the end is a smudged 7, so 009-2277", set: {receipt_no: 009-2277}}
  - {asked: spend, state: {receipt_no: 012-5530, shop_date: last Saturday}, user: "It came to €54.", set: {spend: €54}}
  - {asked: spend, state: {receipt_no: 009-2277, shop_date: Monday}, user: "Tuesday, I mean", set: {shop_date: Tuesday}}
  - {system: "You have 2340 points. How many would you like to use?", state: {member_id: "770588214"}, user: "the whole lot", take: {points: "2340"}}
  - {asked: points, state: {member_id: "770933105"}, user: "500 for now. will the rest keep or do they vanish at some stage", set: {points: "500"}, did: [ask_expiry]}
  - {asked: reward, state: {member_id: "770933105", points: "500"}, user: "can I have air miles"}
  - {asked: reward, state: {member_id: "770588214", points: "2340"}, user: "voucher", set: {reward: voucher}}
  - {system: "500 points as a charity donation. Go ahead?", state: {member_id: "770933105", points: "500", reward: charity donation}, user: "grand, work away", did: [affirm]}
  - {system: "1500 points for a €3 voucher. Go ahead?", state: {member_id: 77 0412 993, points: "1500", reward: voucher}, user: "oh wow three whole euro, how will I ever spend it"}
  - {system: "The points have been added.", user: "thanks a million", did: [thank]}
