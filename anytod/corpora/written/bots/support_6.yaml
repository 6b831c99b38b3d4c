task: After-sales desk of an online rug shop
slots:
  - {name: order_no, about: order number, ask: "What's your order number?"}
  - {name: length, about: length of the replacement rug, ask: "What length do you need?"}
  - {name: width, about: width of the replacement rug, ask: "And what width?"}
  - {name: issue, about: what is wrong, values: [wrong size, colour differs from photo, shedding, smell, stained], ask: "What's wrong with it?"}
  - {name: wrapped, about: original wrapping kept, values: ["yes", "no"], ask: "Do you still have the wrapping?"}
  - {name: collect_on, about: collection day, type: date, ask: "When can we collect?"}
goals:
  - {name: return_rug, about: send a rug back for a refund}
  - {name: exchange_rug, about: swap a rug for another size}
  - {name: keep_for_discount, about: keep a faulty rug for some money off}
actions:
  - {name: ask_return_fee, about: asks whether returns cost anything}
  - {name: ask_care, about: asks how to clean or look after a rug}
turns:
  - {user: "It looks like a postage stamp in our lounge. Can I swap for one 200cm wide by 300cm long?", set: {issue: wrong size, width: 200cm, length: 300cm}, did: [exchange_rug]}
  - {asked: order_no, state: {issue: wrong size, width: 200cm, length: 300cm}, user: "RG-558120", set: {order_no: RG-558120}}
  - {asked: wrapped, state: {order_no: RG-558120}, user: "The bin men took it on Tuesday", set: {wrapped: "no"}}
  - {asked: collect_on, state: {order_no: RG-558120, wrapped: "no"}, user: "Friday. Am I paying for the van?", set: {collect_on: Friday}, did: [ask_return_fee]}
  - {system: "It's free. 300cm by 200cm, cut to order and not returnable. Confirm?", state: {width: 200cm, length: 300cm, collect_on: Friday}, user: "It'd catch the door. Take the long side down to 280cm", set: {length: 280cm}}
  - {system: "280cm by 200cm. Confirm?", state: {width: 200cm, length: 280cm, collect_on: Friday}, user: "That's the one", did: [affirm]}
  - {system: "Ordered.", user: "Marvellous, ta", did: [thank]}
  - {user: "order 771045 the site showed sage green, this is straight up mustard. want my money back", set: {order_no: "771045", issue: colour differs from photo}, did: [return_rug]}
  - {asked: wrapped, state: {order_no: "771045"}, user: "yep", set: {wrapped: "yes"}}
  - {asked: collect_on, state: {order_no: "771045", wrapped: "yes"}, user: "wfh so any day", set: {collect_on: dontcare}}
  - {system: "Collect it and refund $240?", state: {order_no: "771045", collect_on: dontcare}, user: "hm no, its growing on me. knock something off and ill hang onto it", did: [negate, keep_for_discount]}
  - {system: "I can give $60, but you couldn't return it afterwards. Deal?", state: {order_no: "771045"}, user: "make it 80 and yes"}
  - {system: "$60 is my limit. Deal?", state: {order_no: "771045"}, user: "fiiine. can it go in the washer btw", did: [affirm, ask_care]}
  - {system: "Spot clean only.", user: "k bye", did: [goodbye]}
  - {user: "I wish to exchange a hall runner.", did: [exchange_rug]}
  - {asked: length, user: "Allow me to find the tape measure."}
  - {asked: length, user: "12 feet", set: {length: 12 feet}}
  - {asked: width, state: {length: 12 feet}, user: "The hall is 40 inches, so the runner should be 30 inches.", set: {width: 30 inches}}
  - {system: "12 feet by 30 inches. Confirm?", state: {length: 12 feet, width: 30 inches}, user: "No, a shade narrower: 27 inches.", set: {width: 27 inches}, did: [negate]}
  - {system: "Ordered at 27 inches.", user: "I am obliged to you. Goodbye.", did: [thank, goodbye]}
---
task: Returns and core refunds at an auto parts store
slots:
  - {name: invoice, about: "invoice #", ask: "Invoice number?"}
  - {name: part_received, about: "part # that was supplied", ask: "What part number did you get?"}
  - {name: part_needed, about: "part # that should have been supplied", ask: "What part number do you need?"}
  - {name: installed, about: "was it fitted to the vehicle", values: ["yes", "no"], ask: "Has it been installed?"}
  - {name: refund_to, about: "refund method", values: [original payment, store credit, trade account], ask: "How do you want the refund?"}
goals:
  - {name: wrong_part, about: "swap a part that doesn't fit"}
  - {name: core_refund, about: "get the deposit back for handing in the old unit"}
  - {name: warranty, about: "replace a part that failed"}
  - {name: return_unused, about: "return a part that is not needed"}
actions:
  - {name: ask_restock_fee, about: "asks about a restocking fee"}
  - {name: send_driver, about: "wants the delivery driver to come by"}
turns:
  - {user: "Ordered BP-2214, box has BP-2241 in it. Car's on the lift, get your runner over here with the right one", set: {part_needed: BP-2214, part_received: BP-2241}, did: [wrong_part, send_driver]}
  - {asked: invoice, state: {part_needed: BP-2214, part_received: BP-2241}, user: "Our PO is 5530, your invoice is 90417733", set: {invoice: "90417733"}}
  - {asked: installed, state: {invoice: "90417733"}, user: "Never left the plastic", set: {installed: "no"}}
  - {system: "Swap BP-2241 for BP-2214?", state: {part_needed: BP-2214, part_received: BP-2241, installed: "no"}, user: "Customer wants ceramics now, send BP-2214C", set: {part_needed: BP-2214C}}
  - {system: "Swap BP-2241 for BP-2214C?", state: {part_needed: BP-2214C, part_received: BP-2241}, user: "Yup", did: [affirm]}
  - {system: "He's leaving now.", user: "Good. Got two dead alternators here I'm owed deposits on, put it against the shop's tab", set: {refund_to: trade account}, did: [core_refund]}
  - {system: "Credited.", user: "Thanks bud", did: [thank]}
  - {user: "the starter u sold me in march already quit", did: [warranty]}
  - {asked: part_received, user: "ST-90775", set: {part_received: ST-90775}}
  - {asked: installed, state: {part_received: ST-90775}, user: "been driving on it 4 months so", set: {installed: "yes"}}
  - {asked: part_needed, state: {part_received: ST-90775, installed: "yes"}, user: "same one", take: {part_needed: ST-90775}}
  - {asked: invoice, state: {part_received: ST-90775, part_needed: ST-90775}, user: "prob in the glovebox brb"}
  - {system: "I found the sale. You get one free replacement only. Use it now?", state: {part_received: ST-90775, part_needed: ST-90775}, user: "might as well yeah", did: [affirm]}
  - {system: "It's at the counter.", user: "omw, later", did: [goodbye]}
  - {user: "I bought a radiator that it turns out I don't need, and I've also got my old battery to hand in for the $22.", did: [return_unused, core_refund]}
  - {asked: invoice, user: "90388106", set: {invoice: "90388106"}}
  - {asked: refund_to, state: {invoice: "90388106"}, user: "Not store credit, please. Back the way I paid.", set: {refund_to: original payment}}
  - {system: "Refund invoice 90388106 to your original payment?", state: {invoice: "90388106", refund_to: original payment}, user: "Only if I get every cent. Do you hold any back?", did: [ask_restock_fee]}
  - {system: "15%, unless you take store credit. Refund to the original payment?", state: {invoice: "90388106", refund_to: original payment}, user: "No, in that case I'll spend it with you.", set: {refund_to: store credit}, did: [negate]}
  - {system: "The credit is issued.", user: "Thanks, so long.", did: [thank, goodbye]}
---
task: Help with a rented textbook
slots:
  - {name: isbn, about: The ISBN of the book., ask: "What's the ISBN?"}
  - {name: rental_id, about: The rental's reference., ask: "What's the rental ID?"}
  - {name: due, about: The date it is currently due., type: date, ask: "When is it due now?"}
  - {name: new_due, about: The date the student wants it until., type: date, ask: "Until when do you need it?"}
  - {name: condition, about: The state of the book., values: [like new, highlighted, water damaged, pages missing], ask: "What condition is it in?"}
goals:
  - {name: send_back, about: The student wants to return the book.}
  - {name: extend, about: The student wants more time.}
  - {name: buy_out, about: The student wants to own the book.}
  - {name: report_lost, about: The student no longer has the book.}
actions:
  - {name: ask_fee, about: The student asks about a charge.}
  - {name: resend_label, about: The student needs the shipping label again.}
turns:
  - {user: "final got pushed so i need orgo til Dec 19 instead of Dec 12", set: {new_due: Dec 19, due: Dec 12}, did: [extend]}
  - {asked: rental_id, state: {new_due: Dec 19, due: Dec 12}, user: "isbn 9780000418227 and rental R-66120945", set: {isbn: "9780000418227", rental_id: R-66120945}}
  - {system: "Move R-66120945 from Dec 12 to Dec 19?", state: {new_due: Dec 19, due: Dec 12, rental_id: R-66120945}, user: "gimme til Dec 22 to be safe. is it extra", set: {new_due: Dec 22}, did: [ask_fee]}
  - {system: "It's $9. Extend to Dec 22?", state: {new_due: Dec 22, due: Dec 12}, user: "bet", did: [affirm]}
  - {system: "Extended.", user: "ur the goat ty", did: [thank]}
  - {system: "Good luck!", user: "who won the fight last night", did: [off_topic]}
  - {user: "I'm finished with my statistics book and would like to ship it back, but I can't find the email with the postage thing.", did: [send_back, resend_label]}
  - {asked: rental_id, user: "R-70233018", set: {rental_id: R-70233018}}
  - {asked: condition, state: {rental_id: R-70233018}, user: "My bottle leaked in my bag and it's gone all wavy.", set: {condition: water damaged}}
  - {system: "We can't accept it, so you'd be charged $74 either way.", state: {rental_id: R-70233018, condition: water damaged}, user: "Then I may as well pay and have it on my shelf.", did: [buy_out]}
  - {system: "Charge $74 now? Purchases are final.", state: {rental_id: R-70233018}, user: "Yes, but on the 1st, when my stipend comes."}
  - {system: "I can only charge today. Go ahead?", state: {rental_id: R-70233018}, user: "Sigh. Okay, do it.", did: [affirm]}
  - {system: "It's yours.", user: "Bye.", did: [goodbye]}
  - {user: "i have left the book in a tram, it is gone", did: [report_lost]}
  - {asked: isbn, user: "wait i check in the syllabus"}
  - {asked: isbn, user: "978-0-00-077341-6", set: {isbn: "978-0-00-077341-6"}}
  - {asked: due, state: {isbn: "978-0-00-077341-6"}, user: "5 May", set: {due: 5 May}}
  - {system: "Mark it lost and charge $110? This can't be reversed.", state: {isbn: "978-0-00-077341-6", due: 5 May}, user: "no no! maybe somebody find it. can i have more time, until 30 May", set: {new_due: 30 May}, did: [negate, extend]}
  - {system: "From 5 May to 30 May?", state: {due: 5 May, new_due: 30 May}, user: "sorry the present deadline is 8 May, i read wrong", set: {due: 8 May}}
  - {system: "From 8 May to 30 May?", state: {due: 8 May, new_due: 30 May}, user: "yes thank you very much", did: [affirm, thank]}
---
task: Sort out a shop gift voucher
slots:
  - {name: voucher, about: number of the voucher in question, ask: "What's the voucher number?"}
  - {name: pin, about: its PIN, ask: "And the PIN?"}
  - {name: into_voucher, about: number of the voucher that receives the balance in a merge, ask: "Which voucher should the money end up on?"}
  - {name: wrong_email, about: address an e-voucher was sent to by mistake, type: email, ask: "Where did it go?"}
  - {name: right_email, about: address it ought to go to, type: email, ask: "Where should it go?"}
  - {name: form, about: kind of replacement, values: [plastic, digital], ask: "Plastic or digital?"}
goals:
  - {name: check_balance, about: see what is left on a voucher}
  - {name: merge, about: combine two vouchers}
  - {name: redirect, about: resend an e-voucher to another address}
  - {name: replace, about: replace a lost or damaged voucher}
actions:
  - {name: ask_expiry, about: asks how long it stays valid}
  - {name: report_scam, about: says someone tricked them into giving out the code}
turns:
  - {user: "found one in a coat pocket, anything on it? 6034 9912 0045 7781 pin 4420", set: {voucher: "6034 9912 0045 7781", pin: "4420"}, did: [check_balance]}
  - {system: "£12.50.", state: {voucher: "6034 9912 0045 7781", pin: "4420"}, user: "result. tip that onto my other one, 6034 9912 0188 2306", set: {into_voucher: "6034 9912 0188 2306"}, did: [merge]}
  - {system: "The one ending 7781 will be voided and its money put on the one ending 2306. OK?", state: {voucher: "6034 9912 0045 7781", into_voucher: "6034 9912 0188 2306"}, user: "no the one im keeping is 6034 9912 0188 2360", set: {into_voucher: "6034 9912 0188 2360"}, did: [negate]}
  - {system: "Onto the one ending 2360. OK?", state: {voucher: "6034 9912 0045 7781", into_voucher: "6034 9912 0188 2360"}, user: "yeah. will it still be good at christmas", did: [affirm, ask_expiry]}
  - {system: "It's valid for two years.", user: "mint, cheers, bye", did: [thank, goodbye]}
  - {user: "My niece's present was meant for ellie.m@example.com and I've gone and sent it to ellie.n@example.com.", set: {right_email: ellie.m@example.com, wrong_email: ellie.n@example.com}, did: [redirect]}
  - {asked: voucher, state: {right_email: ellie.m@example.com, wrong_email: ellie.n@example.com}, user: "It'll be on the receipt, won't it. Half a mo."}
  - {asked: voucher, state: {right_email: ellie.m@example.com, wrong_email: ellie.n@example.com}, user: "EV-40Q7-ZZ18", set: {voucher: EV-40Q7-ZZ18}}
  - {system: "I'll void the first and send a new one to ellie.m@example.com. OK?", state: {right_email: ellie.m@example.com, wrong_email: ellie.n@example.com, voucher: EV-40Q7-ZZ18}, user: "Her mother's is safer, come to think of it: j.moss@example.com.", set: {right_email: j.moss@example.com}}
  - {system: "To j.moss@example.com?", state: {right_email: j.moss@example.com, wrong_email: ellie.n@example.com}, user: "If you would.", did: [affirm]}
  - {system: "Sent.", user: "You've spared my blushes, thank you.", did: [thank]}
  - {user: "a man said he was from the tax office and had me read him the numbers off the back is there any money still on it", did: [report_scam, check_balance]}
  - {asked: voucher, user: "6034 7700 5512 0094", set: {voucher: "6034 7700 5512 0094"}}
  - {asked: pin, state: {voucher: "6034 7700 5512 0094"}, user: "it was for 200 pounds and the pin is 8816", set: {pin: "8816"}}
  - {system: "It's all still there.", state: {voucher: "6034 7700 5512 0094", pin: "8816"}, user: "oh thank heavens can you give me a fresh one he doesnt know about", did: [replace]}
  - {asked: form, state: {voucher: "6034 7700 5512 0094"}, user: "one i can hold in my hand i dont do computers", set: {form: plastic}}
  - {system: "The old one will be cancelled for good. Go ahead?", state: {voucher: "6034 7700 5512 0094", form: plastic}, user: "right now say that again slowly"}
  - {system: "I'll cancel the old voucher and post a new one. Go ahead?", state: {form: plastic}, user: "oh yes do", did: [affirm]}
  - {user: "dog chewed my voucher, need a new one, dont mind what kind", set: {form: dontcare}, did: [replace]}
  - {system: "Your new voucher is on its way.", user: "cya", did: [goodbye]}
---
task: Vendor returns desk for an independent bookshop's wholesaler
slots:
  - {name: account, about: trade account code, ask: "Account code?"}
  - {name: title, about: book title, ask: "Which title?"}
  - {name: invoiced, about: copies on the invoice, type: integer, ask: "How many were invoiced?"}
  - {name: received, about: copies that arrived, type: integer, ask: "How many arrived?"}
  - {name: returning, about: copies to send back, type: integer, ask: "How many are you returning?"}
  - {name: remedy, about: what the shop wants, values: [credit note, replacement copies], ask: "Credit note or replacements?"}
goals:
  - {name: short_delivery, about: fewer copies came than were billed}
  - {name: return_overstock, about: send back unsold copies}
  - {name: faulty_copies, about: report misbound or damaged copies}
actions:
  - {name: ask_deadline, about: asks how long they have to return}
  - {name: ask_rep, about: wants their sales rep to get in touch}
turns:
  - {user: "Only 8 of the 12 Lantern Years you billed us for were in the tote", set: {received: "8", invoiced: "12", title: Lantern Years}, did: [short_delivery]}
  - {asked: account, state: {received: "8", invoiced: "12", title: Lantern Years}, user: "OWL004", set: {account: OWL004}}
  - {asked: remedy, state: {received: "8", invoiced: "12", account: OWL004}, user: "The book group meets Thursday, I need the actual books", set: {remedy: replacement copies}}
  - {system: "12 invoiced and 8 received, so 4 to send. Right?", state: {received: "8", invoiced: "12", remedy: replacement copies}, user: "Ah, Sam had already shelved one. So 9", set: {received: "9"}}
  - {system: "12 invoiced and 9 received. Right?", state: {received: "9", invoiced: "12", remedy: replacement copies}, user: "Just so", did: [affirm]}
  - {system: "Three are on their way.", user: "Lovely. While I'm here, we've a pile of Keto for Cats nobody will ever buy. Is it too late to send them back?", set: {title: Keto for Cats}, did: [return_overstock, ask_deadline]}
  - {system: "You have until March. How many are you returning?", asked: returning, state: {title: Keto for Cats}, user: "Sold 3, keeping 2, so 15", set: {returning: "15"}}
  - {system: "Returned copies are pulped and can't come back. Authorise 15?", state: {title: Keto for Cats, returning: "15"}, user: "Pulped! Oh, the poor author."}
  - {system: "Authorise 15?", state: {title: Keto for Cats, returning: "15"}, user: "Needs must. Yes.", did: [affirm]}
  - {system: "Authorised.", user: "Thanks, there's a customer, must go", did: [thank, goodbye]}
  - {user: "acct PGT219. Iron Tide has chapter 9 upside down, 6 coming back, just credit us", set: {account: PGT219, title: Iron Tide, returning: "6", remedy: credit note}, did: [faulty_copies]}
  - {system: "Credit for 6 faulty Iron Tide?", state: {account: PGT219, title: Iron Tide, returning: "6", remedy: credit note}, user: "no 7. third time this year, have Gillian ring me", set: {returning: "7"}, did: [negate, ask_rep]}
  - {system: "Credited for 7, and she'll call today.", user: "right. bye", did: [goodbye]}
  - {user: "hi im the saturday person, boss says the delivery was short and some are squashed??", did: [short_delivery, faulty_copies]}
  - {asked: title, user: "the otter who ran", set: {title: the otter who ran}}
  - {asked: invoiced, state: {title: the otter who ran}, user: "i counted 17 in the box, dunno about the invoice", set: {received: "17"}}
  - {asked: invoiced, state: {title: the otter who ran, received: "17"}, user: "ill run out the back and find it"}
  - {asked: invoiced, state: {title: the otter who ran, received: "17"}, user: "20", set: {invoiced: "20"}}
  - {asked: remedy, state: {received: "17", invoiced: "20"}, user: "she said either's fine", set: {remedy: dontcare}}
  - {system: "That's all logged.", user: "omg thank you", did: [thank]}
---
task: Repairs and guarantee desk of an outdoor clothing brand
slots:
  - {name: product, about: what the item is, values: [jacket, trousers, fleece, backpack, tent, sleeping bag, boots, gloves, hat, base layer], ask: "What's the item?"}
  - {name: faults, about: things that need mending, many: true, ask: "What needs mending?"}
  - {name: size_have, about: size they own, values: [XS, S, M, L, XL], ask: "What size do you have?"}
  - {name: size_want, about: size they would like instead, values: [XS, S, M, L, XL], ask: "What size would you like?"}
  - {name: style_code, about: code on the inside label, ask: "What's the style code on the label?"}
goals:
  - {name: repair, about: user wants something mended}
  - {name: exchange_size, about: user wants a different size}
  - {name: recycle, about: user wants to hand in a worn-out item}
  - {name: repair_status, about: user wants news of something already sent in}
actions:
  - {name: ask_turnaround, about: user asks how long it takes}
  - {name: ask_covered, about: user asks if the guarantee pays for it}
turns:
  - {user: "My waterproof coat has a broken zip and a torn cuff, can you fix it?", set: {product: jacket}, add: {faults: [broken zip, torn cuff]}, did: [repair]}
  - {asked: style_code, state: {product: jacket, faults: [broken zip, torn cuff]}, user: "Label's faded... I think 84212-FA19", set: {style_code: 84212-FA19}}
  - {system: "A jacket with a broken zip and a torn cuff. Book it in?", state: {product: jacket, faults: [broken zip, torn cuff], style_code: 84212-FA19}, user: "I'll sew the cuff myself, but there's a leaking hood too", remove: {faults: [torn cuff]}, add: {faults: [leaking hood]}}
  - {system: "Broken zip and leaking hood. Book it in?", state: {product: jacket, faults: [broken zip, leaking hood]}, user: "Maybe. Is it on you or on me, and would I have it for Easter?", did: [ask_covered, ask_turnaround]}
  - {system: "It's free and takes two weeks. Book it in?", state: {product: jacket, faults: [broken zip, leaking hood]}, user: "Can't argue with that, yes", did: [affirm]}
  - {system: "Your label is on its way.", user: "Thanks a lot", did: [thank]}
  - {user: "need a medium, the large fleece swamps me", set: {size_want: M, size_have: L, product: fleece}, did: [exchange_size]}
  - {system: "Swap the fleece from L to M?", state: {size_want: M, size_have: L, product: fleece}, user: "just tried my flatmates medium and even thats big. one smaller", set: {size_want: S}}
  - {system: "From L to S?", state: {size_want: S, size_have: L, product: fleece}, user: "yup", did: [affirm]}
  - {system: "Done.", user: "sweet also u have had my rucksack since june", set: {product: backpack}, did: [repair_status]}
  - {system: "It ships tomorrow.", user: "cool cool see ya", did: [goodbye]}
  - {user: "Hei. I have one thing that is finished after twenty winters, you can take it for new material. And one thing in wrong size.", did: [recycle, exchange_size]}
  - {system: "The recycling first. What's the item?", asked: product, user: "The down one that I zip myself into at night in the tent.", set: {product: sleeping bag}}
  - {system: "It will be shredded and can't be returned. OK?", state: {product: sleeping bag}, user: "Ja, well. So many memories. Give me a little moment."}
  - {system: "Of course. Recycle it?", state: {product: sleeping bag}, user: "No. I cannot.", did: [negate]}
  - {system: "Keep it, then. Now the exchange. What's the item?", asked: product, user: "gloves", set: {product: gloves}}
  - {asked: size_have, state: {product: gloves}, user: "S", set: {size_have: S}}
  - {asked: size_want, state: {product: gloves, size_have: S}, user: "The largest you make.", set: {size_want: XL}}
  - {system: "Gloves from S to XL?", state: {product: gloves, size_have: S, size_want: XL}, user: "No, the label in mine says M, sorry.", set: {size_have: M}, did: [negate]}
  - {system: "The exchange from M to XL is booked.", user: "Thank you and ha det, goodbye.", did: [thank, goodbye]}
---
task: Return rented internet equipment after leaving a provider
slots:
  - {name: equipment, about: devices to give back, many: true, values: [modem, router, TV box, remote, wifi extender, power cord], ask: "What are you returning?"}
  - {name: account_number, about: account number, ask: "What's the account number?"}
  - {name: tracking, about: tracking number of a parcel already sent, ask: "What's the tracking number?"}
  - {name: method, about: how it gets back to us, values: [store drop-off, mail, home pickup], ask: "Store, mail or home pickup?"}
  - {name: sent_on, about: day it was sent, type: date, ask: "When did you send it?"}
  - {name: charged_on, about: day the non-return fee was charged, type: date, ask: "When were you charged?"}
goals:
  - {name: arrange_return, about: set up a return}
  - {name: dispute_fee, about: contest a fee for unreturned equipment}
  - {name: keep_equipment, about: pay to keep a device}
actions:
  - {name: ask_data, about: asks about recordings or personal data on a device}
  - {name: supervisor, about: demands a supervisor}
turns:
  - {user: "You billed me $150 on June 20 for a modem I mailed back June 2. Take it off.", set: {charged_on: June 20, sent_on: June 2}, add: {equipment: [modem]}, did: [dispute_fee]}
  - {asked: tracking, state: {charged_on: June 20, sent_on: June 2}, user: "1Z84F0920391776254, and before you ask, the account is 8155 2003 9917", set: {tracking: 1Z84F0920391776254, account_number: "8155 2003 9917"}}
  - {system: "Sent June 2, charged June 20. Open a dispute?", state: {charged_on: June 20, sent_on: June 2, tracking: 1Z84F0920391776254}, user: "The drop-off receipt says June 3.", set: {sent_on: June 3}}
  - {system: "Sent June 3. A dispute takes 60 days. Open it?", state: {charged_on: June 20, sent_on: June 3}, user: "Sixty days. Fantastic. Who's above you?", did: [supervisor]}
  - {system: "A supervisor has approved the refund now. Is that acceptable?", user: "It is.", did: [affirm]}
  - {system: "It will show in three days.", user: "Goodbye, hopefully forever.", did: [goodbye]}
  - {user: "hey ive got ur router and the cable box and the clicker, how do i get them to u", add: {equipment: [router, TV box, remote]}, did: [arrange_return]}
  - {asked: method, state: {equipment: [router, TV box, remote]}, user: "no car no printer, someones gotta come to me", set: {method: home pickup}}
  - {asked: account_number, state: {equipment: [router, TV box, remote], method: home pickup}, user: "815520774401", set: {account_number: "815520774401"}}
  - {system: "Pick up the router, TV box and remote?", state: {equipment: [router, TV box, remote], method: home pickup}, user: "wait what happens to all my saved shows", did: [ask_data]}
  - {system: "They're erased for good. Book the pickup?", state: {equipment: [router, TV box, remote], method: home pickup}, user: "rip. ok book it", did: [affirm]}
  - {system: "Booked.", state: {equipment: [router, TV box, remote]}, user: "actually leave the router off, id rather buy it from u", remove: {equipment: [router]}, did: [keep_equipment]}
  - {system: "It's $120, final sale. Buy it?", state: {equipment: [TV box, remote]}, user: "lmao no. put it back on the list", add: {equipment: [router]}, did: [negate]}
  - {system: "It's back on.", user: "thx", did: [thank]}
  - {user: "I need to return some equipment, please.", did: [arrange_return]}
  - {asked: equipment, user: "Let me see what's behind the television."}
  - {asked: equipment, user: "A satellite dish, I believe."}
  - {system: "The dish can stay. What are you returning?", asked: equipment, user: "Then only the little plug-in that boosts the signal upstairs.", add: {equipment: [wifi extender]}}
  - {asked: method, state: {equipment: [wifi extender]}, user: "Whatever is easiest for you.", set: {method: dontcare}}
  - {system: "I'll mail you a box.", user: "Thank you so much. Take care now.", did: [thank, goodbye]}
---
task: Customer care for a designer dress rental service
slots:
  - {name: rental_ref, about: Booking reference, ask: "What's your booking reference?"}
  - {name: size, about: Main size, type: integer, ask: "Which size?"}
  - {name: spare_size, about: Free backup size, type: integer, ask: "And your free backup size?"}
  - {name: return_day, about: New return day, type: date, ask: "When will you send it back?"}
  - {name: mishap, about: Damage, values: [stain, tear, broken zip, burn, missing beads], ask: "What happened to it?"}
  - {name: insured, about: Took damage cover, values: ["yes", "no"], ask: "Did you take damage cover?"}
goals:
  - {name: resize, about: Get another size sent}
  - {name: late_return, about: Keep it longer}
  - {name: report_damage, about: Own up to damage}
  - {name: buy_dress, about: Purchase it outright}
  - {name: cancel_rental, about: Call off a booking}
actions:
  - {name: ask_charge, about: Asks what they will be charged}
  - {name: ask_cleaning, about: Asks whether to wash it first}
turns:
  - {user: "HELP it won't do up. Can you send a 14, with a 16 just in case", set: {size: "14", spare_size: "16"}, did: [resize]}
  - {asked: rental_ref, state: {size: "14", spare_size: "16"}, user: "DR7741K", set: {rental_ref: DR7741K}}
  - {system: "A 14 with a 16 as backup, arriving tomorrow. Send?", state: {size: "14", spare_size: "16", rental_ref: DR7741K}, user: "Reviews say it runs tiny, make the just-in-case an 18", set: {spare_size: "18"}}
  - {system: "A 14 and an 18. Send?", state: {size: "14", spare_size: "18"}, user: "Yesss", did: [affirm]}
  - {system: "On their way.", user: "You absolute angel xx", did: [thank]}
  - {user: "so someone's cigarette went through the skirt and also i cant post it till wednesday. sorry", set: {mishap: burn, return_day: wednesday}, did: [report_damage, late_return]}
  - {asked: insured, state: {mishap: burn, return_day: wednesday}, user: "i unticked it to save a fiver like an idiot", set: {insured: "no"}}
  - {asked: rental_ref, state: {mishap: burn, insured: "no"}, user: "dr5090b. how bad is this gonna be", set: {rental_ref: dr5090b}, did: [ask_charge]}
  - {system: "The repair is £140.", state: {mishap: burn, insured: "no"}, user: "for that id rather own the thing, sell it to me", did: [buy_dress]}
  - {system: "It's £310, final sale. Buy it?", state: {rental_ref: dr5090b}, user: "ha. sure, when i win big"}
  - {system: "Would you like to buy it?", state: {rental_ref: dr5090b, return_day: wednesday}, user: "no ill send it back, thursday now tho. do i wash it", set: {return_day: thursday}, did: [negate, ask_cleaning]}
  - {system: "No, we clean it.", user: "ok byeee", did: [goodbye]}
  - {user: "The gala has been called off, so I shan't need the gown. Reference DR8826M.", set: {rental_ref: DR8826M}, did: [cancel_rental]}
  - {system: "Cancelling releases the gown to others at once. Cancel?", state: {rental_ref: DR8826M}, user: "One moment, the organiser is ringing."}
  - {system: "Shall I cancel?", state: {rental_ref: DR8826M}, user: "No, it's back on! But I should like a different size.", did: [negate, resize]}
  - {asked: size, user: "I was a 12 when I booked and am now a 10.", set: {size: "10"}}
  - {asked: spare_size, state: {size: "10"}, user: "8", set: {spare_size: "8"}}
  - {system: "A 10 with an 8 as backup?", state: {size: "10", spare_size: "8"}, user: "The 8 is wishful thinking; leave the backup empty for now.", clear: [spare_size]}
  - {system: "Only a 10, then?", state: {size: "10"}, user: "Precisely.", did: [affirm]}
  - {system: "Done.", user: "Many thanks, and goodbye.", did: [thank, goodbye]}
---
task: Seller support on a handmade goods marketplace
slots:
  - {name: case_id, about: "id of the buyer's return case", ask: "Which case?"}
  - {name: buyer, about: "buyer's username", ask: "What's the buyer's username?"}
  - {name: item_refund, about: "amount refunded for the goods", type: money, ask: "How much for the item?"}
  - {name: shipping_refund, about: "amount refunded for postage", type: money, ask: "How much for shipping?"}
  - {name: want_back, about: "must the buyer send the item back", values: ["yes", "no"], ask: "Do you want the item back?"}
  - {name: grounds, about: "why the seller contests the case", values: [proof of delivery, custom order, returned used, outside window], ask: "On what grounds?"}
goals:
  - {name: refund_buyer, about: "seller wants to give money back"}
  - {name: contest_case, about: "seller wants to fight a return"}
  - {name: block_buyer, about: "seller never wants to sell to this person again"}
  - {name: remove_review, about: "seller wants a review taken down"}
actions:
  - {name: ask_fees_back, about: "seller asks whether selling fees are returned"}
  - {name: ask_rating_effect, about: "seller asks whether it hurts their shop's standing"}
turns:
  - {user: "A mug arrived in bits so I'd like to give clayfan_22 back $6.50 postage plus the $28", set: {buyer: clayfan_22, shipping_refund: "$6.50", item_refund: "$28"}, did: [refund_buyer]}
  - {asked: want_back, state: {buyer: clayfan_22, shipping_refund: "$6.50", item_refund: "$28"}, user: "What would I do with a box of shards?", set: {want_back: "no"}}
  - {system: "$28 plus $6.50 shipping to clayfan_22. Refunds can't be recalled. Send?", state: {buyer: clayfan_22, shipping_refund: "$6.50", item_refund: "$28", want_back: "no"}, user: "She used a coupon, I forgot, so the mug was $25.20", set: {item_refund: "$25.20"}}
  - {system: "$25.20 plus $6.50. Send?", state: {buyer: clayfan_22, shipping_refund: "$6.50", item_refund: "$25.20"}, user: "Send away. Do you give me your cut back too?", did: [affirm, ask_fees_back]}
  - {system: "Yes, in full.", user: "Oh nice, thank you", did: [thank]}
  - {user: "case 4410-8827 is a scam, im not accepting it and i want her banned from my shop", set: {case_id: "4410-8827"}, did: [contest_case, block_buyer]}
  - {asked: grounds, state: {case_id: "4410-8827"}, user: "it has her dogs name carved in it, made just for her", set: {grounds: custom order}}
  - {asked: buyer, state: {case_id: "4410-8827", grounds: custom order}, user: "my shop is OakAndAwl, shes tammy_lu", set: {buyer: tammy_lu}}
  - {system: "The ruling will be final. Contest 4410-8827?", state: {case_id: "4410-8827", grounds: custom order, buyer: tammy_lu}, user: "yes as long as losing doesnt cost me my star badge. would it", did: [ask_rating_effect]}
  - {system: "One case won't affect it. Contest?", state: {case_id: "4410-8827", grounds: custom order}, user: "bring it on", did: [affirm]}
  - {system: "Filed, and she's blocked.", user: "good. that one star rant she left needs to go as well", did: [remove_review]}
  - {system: "I've sent it to the moderators.", user: "k im out", did: [goodbye]}
  - {user: "Bonjour, I must make a refund.", did: [refund_buyer]}
  - {asked: buyer, user: "I open my orders, one instant."}
  - {asked: buyer, user: "hanna.k.1987", set: {buyer: hanna.k.1987}}
  - {asked: item_refund, state: {buyer: hanna.k.1987}, user: "40 €", set: {item_refund: "40 €"}}
  - {asked: shipping_refund, state: {buyer: hanna.k.1987, item_refund: "40 €"}, user: "9 €", set: {shipping_refund: "9 €"}}
  - {asked: want_back, state: {item_refund: "40 €", shipping_refund: "9 €"}, user: "The scarf is perfect, I will sell it to another person.", set: {want_back: "yes"}}
  - {system: "40 € plus 9 € shipping, once it's back. Confirm?", state: {item_refund: "40 €", shipping_refund: "9 €", want_back: "yes"}, user: "Non, for the post only 4,50 €.", set: {shipping_refund: "4,50 €"}, did: [negate]}
  - {system: "It's set up with 4,50 € shipping.", user: "Merci, thank you, bye!", did: [thank, goodbye]}
---
task: Deposit returns for kegs and gas bottles at a drinks wholesaler
slots:
  - {name: big_kegs, about: empty 50 litre kegs, type: integer, ask: "How many 50 litre kegs?"}
  - {name: small_kegs, about: empty 30 litre kegs, type: integer, ask: "How many 30 litre kegs?"}
  - {name: venue, about: name of the pub or club, ask: "Which venue?"}
  - {name: keg_code, about: code on a faulty keg, ask: "What's the code on the keg?"}
  - {name: fault, about: what is wrong with the beer, values: [flat, cloudy, sour, too foamy, leaking], ask: "What's wrong with it?"}
  - {name: uplift_day, about: collection day, type: date, ask: "Which day suits?"}
goals:
  - {name: collect_empties, about: have empties taken away}
  - {name: ullage_claim, about: get credit for bad beer}
  - {name: chase_deposit, about: ask after a deposit that was never credited}
actions:
  - {name: ask_deposit_rate, about: asks what each container is worth}
  - {name: cancel_uplift, about: calls off a collection}
turns:
  - {user: "Red Lion here, cellar's chocka. 4 thirties and 9 fifties to go back", set: {venue: Red Lion, small_kegs: "4", big_kegs: "9"}, did: [collect_empties]}
  - {asked: uplift_day, state: {venue: Red Lion, small_kegs: "4", big_kegs: "9"}, user: "Not Monday we're shut. Tuesday", set: {uplift_day: Tuesday}}
  - {system: "9 of 50 litres and 4 of 30 litres on Tuesday. Book?", state: {venue: Red Lion, small_kegs: "4", big_kegs: "9", uplift_day: Tuesday}, user: "Just blown another little one, so 5", set: {small_kegs: "5"}}
  - {system: "9 and 5 on Tuesday. Book?", state: {small_kegs: "5", big_kegs: "9", uplift_day: Tuesday}, user: "Job's a good un", did: [affirm]}
  - {system: "Booked.", user: "Right. And I never saw a penny for the lot you took in April", did: [chase_deposit]}
  - {system: "Sorry, £270 is credited now.", user: "Ta duck", did: [thank]}
  - {user: "We've a keg that tastes like vinegar, I'm not paying for that, and there are empties to fetch too.", set: {fault: sour}, did: [ullage_claim, collect_empties]}
  - {asked: keg_code, state: {fault: sour}, user: "I'll nip down and read it."}
  - {asked: keg_code, state: {fault: sour}, user: "Best before 14/09, code K50-221873.", set: {keg_code: K50-221873}}
  - {system: "Once the claim is approved you must pour it away. Claim for K50-221873?", state: {fault: sour, keg_code: K50-221873}, user: "Gladly.", did: [affirm]}
  - {system: "Approved. How many 50 litre kegs?", asked: big_kegs, user: "2", set: {big_kegs: "2"}}
  - {asked: small_kegs, state: {big_kegs: "2"}, user: "6. What do we get for each of those?", set: {small_kegs: "6"}, did: [ask_deposit_rate]}
  - {system: "£30 each. We're in your area on Thursday. Will that do?", state: {big_kegs: "2", small_kegs: "6"}, user: "That's ideal.", take: {uplift_day: Thursday}, did: [affirm]}
  - {system: "2 of 50 litres and 6 of 30 litres on Thursday. Book?", state: {big_kegs: "2", small_kegs: "6", uplift_day: Thursday}, user: "No, I've got those back to front.", take: {big_kegs: "6", small_kegs: "2"}, did: [negate]}
  - {system: "Booked, 6 large and 2 small.", user: "Thanks, cheerio.", did: [thank, goodbye]}
  - {user: "lager is pouring all head, want a credit. this is harbour social club", set: {fault: too foamy, venue: harbour social club}, did: [ullage_claim]}
  - {asked: keg_code, state: {fault: too foamy, venue: harbour social club}, user: "k30-009412", set: {keg_code: k30-009412}}
  - {system: "If our test finds no fault there's a £25 fee. Send it for testing?", state: {fault: too foamy, keg_code: k30-009412}, user: "ok well. could be our cooler tbf"}
  - {system: "Send it for testing?", state: {fault: too foamy, keg_code: k30-009412}, user: "nah. and dont send the dray for the empties friday either, nobodys in", did: [negate, cancel_uplift]}
  - {system: "Friday is cancelled.", user: "in a bit", did: [goodbye]}
