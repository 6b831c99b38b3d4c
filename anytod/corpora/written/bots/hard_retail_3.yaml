task: Recommend headphones
slots:
  - {name: form, about: physical style, values: [in-ear, over-ear, bone conduction], ask: "In-ear, over-ear or bone conduction?"}
  - {name: activity, about: where they'll mostly be used, values: [sport, commuting, work calls, gaming, sleeping], ask: "What will you use them for?"}
  - {name: wireless, about: whether they should be wireless, values: ["yes", "no"], ask: "Wireless?"}
  - {name: liked_brand, about: brand the shopper wants, ask: "Any brand you prefer?"}
  - {name: avoided_brand, about: brand the shopper wants to avoid}
  - {name: budget, about: price ceiling, type: money, ask: "How much do you want to spend?"}
actions:
  - {name: ask_noise_cancelling, about: user asks if they cancel noise}
  - {name: ask_leakage, about: user asks if other people can hear them}
  - {name: ask_reviews, about: user asks what other buyers think}
  - {name: show_cheaper, about: user wants a cheaper pair}
  - {name: greet, about: user greets the bot}
turns:
  - {asked: form, user: "big cushioned cans", set: {form: over-ear}}
  - {user: "need tiny buds for marathon training", set: {form: in-ear, activity: sport}}
  - {asked: activity, user: "back to back Zoom meetings with clients", set: {activity: work calls}}
  - {asked: budget, user: "80 bucks, they're for the subway to and from the office", set: {budget: 80 bucks, activity: commuting}}
  - {asked: liked_brand, state: {form: in-ear}, user: "wait, I hate stuff in my ears. gimme the kind that vibrates through your cheekbones", set: {form: bone conduction}}
  - {asked: activity, user: "metal detecting"}
  - {asked: form, user: "do over-ear ones get sweaty?"}
  - {asked: liked_brand, user: "Had enough of Beats, I'd like to try Sennheiser", set: {avoided_brand: Beats, liked_brand: Sennheiser}}
  - {user: "sony bluetooth overear $250 max", set: {liked_brand: sony, wireless: "yes", form: over-ear, budget: "$250"}}
  - {asked: activity, state: {budget: "£60"}, user: "xbox. can do £90 actually", set: {activity: gaming, budget: "£90"}}
  - {user: "wagwan, anything except JBL under 50 quid?", set: {avoided_brand: JBL, budget: 50 quid}, did: [greet]}
  - {asked: liked_brand, user: "my roommate swears by Bose but I'm a Jabra girl", set: {liked_brand: Jabra}}
  - {asked: budget, state: {liked_brand: Anker, avoided_brand: Philips}, user: "sorry it was Skullcandy that broke on me, that's the one to steer clear of", set: {avoided_brand: Skullcandy}}
  - {asked: wireless, user: "give me a good old cable", set: {wireless: "no"}}
  - {asked: liked_brand, user: "couldn't care less whose name is on them, I just wear them in bed to nod off", set: {liked_brand: dontcare, activity: sleeping}}
  - {system: "The Halo 3 costs $199.", user: "will it shut out engine drone, and will the guy next to me get my playlist too", did: [ask_noise_cancelling, ask_leakage]}
  - {system: "My top pick is the Aria Pro at $329.", user: "ouch. anything kinder to the wallet", did: [show_cheaper]}
  - {system: "The Pebble Mini is in stock.", user: "how many stars has it got", did: [ask_reviews]}
  - {asked: budget, user: "lemme think a sec"}
  - {system: "Want me to put the Halo 3 in your cart?", user: "only if it comes with a case"}
---
task: Change an online order before it ships
slots:
  - {name: order_ref, about: reference of the order, ask: "Which order is it?"}
  - {name: shipping, about: shipping option, values: [standard, express, store pickup], ask: "Standard, express or store pickup?"}
  - {name: pay_with, about: payment method, values: [card, paypal, gift voucher, cash on delivery], ask: "How would you like to pay?"}
  - {name: old_street, about: street address now on the order, ask: "Which address is on the order now?"}
  - {name: new_street, about: street address it should go to, ask: "Where should it go instead?"}
  - {name: gift_wrap, about: whether to gift-wrap it, values: ["yes", "no"], ask: "Gift wrap?"}
goals:
  - {name: change_address, about: user wants the order sent to a different address}
  - {name: cancel_order, about: user wants to cancel the order}
  - {name: add_item, about: user wants to add something to the order}
actions:
  - {name: ask_dispatched, about: user asks whether the order has been dispatched}
  - {name: ask_eta, about: user asks when it will be delivered}
  - {name: resend_confirmation, about: user wants the confirmation email again}
  - {name: human, about: user wants customer service staff}
turns:
  - {asked: shipping, user: "fastest you've got", set: {shipping: express}}
  - {asked: pay_with, user: "my Visa", set: {pay_with: card}}
  - {asked: order_ref, user: "A-55019, and I'll just hand the driver the notes when he comes", set: {order_ref: A-55019, pay_with: cash on delivery}}
  - {user: "don't mail it, I'll swing by your shop and grab it", set: {shipping: store pickup}}
  - {asked: gift_wrap, state: {pay_with: card}, user: "oh use paypl for this one instead", set: {pay_with: paypal}}
  - {asked: pay_with, user: "bitcoin"}
  - {asked: shipping, user: "express let me down badly last time"}
  - {user: "we've moved! it needs to go to 8 Larch Way rather than 41 Mill Road", set: {new_street: 8 Larch Way, old_street: 41 Mill Road}, did: [change_address]}
  - {asked: old_street, user: "12 Quay St but I'll be at 300 Birch Ave by then", set: {old_street: 12 Quay St, new_street: 300 Birch Ave}}
  - {user: "kill order 771204 pls, bought it twice by accident", set: {order_ref: "771204"}, did: [cancel_order]}
  - {asked: shipping, state: {order_ref: B-1180}, user: "the ordinary one. And the ref is B-1108, I beg your pardon", set: {shipping: standard, order_ref: B-1108}}
  - {asked: order_ref, user: "90312 came fine, it's 90388 I'm on about", set: {order_ref: "90388"}}
  - {asked: shipping, state: {old_street: 5 Fern Close, new_street: 19 Kiln Lane}, user: "typo, that's 91 Kiln Lane", set: {new_street: 91 Kiln Lane}}
  - {asked: gift_wrap, user: "it's only for me, the brown box will do", set: {gift_wrap: "no"}}
  - {asked: pay_with, user: "voucher. and do it up with pretty paper and a bow", set: {pay_with: gift voucher, gift_wrap: "yes"}}
  - {user: "forgot the batteries!! can u throw some in with it or has it left the warehouse", did: [add_item, ask_dispatched]}
  - {system: "I can change the address, add an item or cancel the order. Which is it?", user: "last one", did: [cancel_order]}
  - {asked: order_ref, user: "I deleted the message with all the details, could you fire it over again", did: [resend_confirmation]}
  - {asked: new_street, user: "how do I cancel your newsletter"}
  - {system: "Cancel order 66015. Are you sure?", state: {order_ref: "66015"}, user: "on second thoughts leave it be", did: [negate]}
---
task: Buy a bed frame
slots:
  - {name: size, about: "What size of bed does the user want?", values: [single, double, king, bunk], ask: "Single, double, king or bunk?"}
  - {name: material, about: "What should the frame be made from?", values: [wood, metal, upholstered, leather], ask: "What material?"}
  - {name: storage, about: "Does the user want storage built in?", values: ["yes", "no"], ask: "Would you like built-in storage?"}
  - {name: not_before, about: "What is the first day they can take delivery?", type: date, ask: "What's the earliest you can take delivery?"}
  - {name: not_after, about: "What is the last acceptable delivery day?", ask: "And the latest?"}
  - {name: floor, about: "Which floor is the bedroom on?", ask: "Which floor is it going to?"}
actions:
  - {name: ask_mattress_included, about: "Is the user asking if a mattress comes with it?"}
  - {name: ask_old_bed_removal, about: "Is the user asking to have the old bed taken away?"}
  - {name: ask_assembly, about: "Is the user asking who assembles it?"}
  - {name: ask_showroom, about: "Is the user asking to see it in person?"}
turns:
  - {asked: size, user: "one stacked on top of the other, with a ladder", set: {size: bunk}}
  - {user: "I'm after one of those Victorian wrought iron bedsteads", set: {material: metal}}
  - {asked: material, state: {size: king}, user: "padded velvet", set: {material: upholstered}}
  - {asked: floor, user: "second. solid pine if poss", set: {floor: second, material: wood}}
  - {asked: size, user: "a double won't fit, just the narrow sort for one person", set: {size: single}}
  - {asked: material, user: "clear acrylic"}
  - {asked: size, user: "a comfy one"}
  - {asked: not_before, user: "any time between 6 July and 15 July", set: {not_before: 6 July, not_after: 15 July}}
  - {user: "Guests come so I need it by Friday at the outside, though I only get the keys Tuesday", set: {not_after: Friday, not_before: Tuesday}}
  - {user: "dbl leather 3rd floor", set: {size: double, material: leather, floor: 3rd}}
  - {asked: not_after, state: {size: double, not_before: 2 May}, user: "9 May, and we've decided to go up to a king", set: {not_after: 9 May, size: king}}
  - {asked: floor, user: "front door's on ground but bedroom is first", set: {floor: first}}
  - {asked: floor, state: {not_before: the 10th, not_after: the 20th}, user: "decorator's overrunning, don't come until the 13th", set: {not_before: the 13th}}
  - {asked: storage, user: "I've nowhere else to keep the spare duvets", set: {storage: "yes"}}
  - {asked: material, state: {storage: "yes"}, user: "timber, and lose the drawers underneath", set: {material: wood, storage: "no"}}
  - {system: "The Harlow frame is £349.", user: "is that just the frame or do I get something to lie on too", did: [ask_mattress_included]}
  - {asked: not_before, user: "will the lads build it, and cart off the knackered one?", did: [ask_assembly, ask_old_bed_removal]}
  - {asked: material, user: "anywhere I can go and have a lie on one first?", did: [ask_showroom]}
  - {user: "alright me lover"}
  - {system: "Shall I order the Harlow in king?", state: {size: king}, user: "aye, go on then, my back's waited long enough", did: [affirm]}
---
task: Report a problem with a delivery driver
slots:
  - {name: issue, about: what the driver did, values: [threw the parcel, did not knock, wrong address, dangerous driving, abusive, property damage], ask: "What happened?"}
  - {name: evidence, about: proof the customer has, values: [video, photo, witness, none], ask: "Do you have a video, a photo, a witness, or none?"}
  - {name: tracking, about: tracking number, ask: "What's the tracking number?"}
  - {name: promised_time, about: time the delivery was due, type: time, ask: "What time was it due?"}
  - {name: actual_time, about: time the driver came, type: time, ask: "What time did the driver come?"}
  - {name: got_parcel, about: whether the customer now has the parcel, values: ["yes", "no"], ask: "Do you have the parcel now?"}
  - {name: phone, about: callback number, type: phone}
actions:
  - {name: request_other_driver, about: wants a different driver in future}
  - {name: ask_outcome, about: asks what will happen to the driver}
  - {name: request_callback, about: wants to be phoned}
  - {name: request_redelivery, about: wants another delivery attempt}
turns:
  - {asked: issue, user: "lobbed it over the fence like a rugby ball", set: {issue: threw the parcel}}
  - {user: "your van reversed into my gatepost and flattened it", set: {issue: property damage}}
  - {asked: evidence, state: {issue: abusive}, user: "the lady next door heard every word", set: {evidence: witness}}
  - {asked: tracking, user: "PX4471902. got the whole thing on my Ring doorbell, 40 second clip", set: {tracking: PX4471902, evidence: video}}
  - {asked: issue, user: "He didn't chuck it or anything, he swore at me and gave me the finger", set: {issue: abusive}}
  - {asked: issue, user: "he wasn't wearing a uniform"}
  - {asked: evidence, user: "would a photo be enough if I went and took one?"}
  - {asked: actual_time, user: "6.40pm for a 1pm slot", set: {actual_time: 6.40pm, promised_time: 1pm}}
  - {user: "JD0029 was meant for 10am, at 11:15 he left it at a house two streets away", set: {tracking: JD0029, promised_time: 10am, actual_time: "11:15", issue: wrong address}}
  - {asked: promised_time, state: {tracking: ZK118}, user: "9am. tracking is ZK181 btw, typed it wrong", set: {promised_time: 9am, tracking: ZK181}}
  - {user: "doing 60 past a school and ran a red. ring me on 07700 900731", set: {issue: dangerous driving, phone: "07700 900731"}, did: [request_callback]}
  - {asked: actual_time, user: "I got home at 5 but the camera shows him at 3:20", set: {actual_time: "3:20"}}
  - {asked: evidence, state: {promised_time: 2pm, actual_time: 4pm}, user: "he showed up nearer 4:30pm, thinking about it", set: {actual_time: "4:30pm"}}
  - {asked: got_parcel, user: "fished it out of the hedge", set: {got_parcel: "yes"}}
  - {asked: issue, user: "I was in all day and he just slid a card through without ringing the bell. still empty handed", set: {issue: did not knock, got_parcel: "no"}}
  - {asked: tracking, user: "I never want that man on my drive again, send anyone else", did: [request_other_driver]}
  - {system: "I've passed this to the depot.", user: "is he gonna get sacked? n can u try bringing it again", did: [ask_outcome, request_redelivery]}
  - {asked: evidence, user: "just my word. cheers anyway", set: {evidence: none}, did: [thank]}
  - {asked: promised_time, user: "honestly I'm still shaking"}
  - {system: "Shall I submit the report?", user: "I suppose so... though maybe I'm overreacting, hmm"}
---
task: Put together a printed photo book
slots:
  - {name: theme, about: design theme, values: [wedding, baby, travel, pets, graduation, memorial], ask: "What's the theme?"}
  - {name: cover, about: type of cover, values: [hardcover, softcover, linen], ask: "Hardcover, softcover or linen?"}
  - {name: pages, about: page count, ask: "How many pages?"}
  - {name: copies, about: number of books, type: integer, ask: "How many copies?"}
  - {name: title, about: words on the front, ask: "What should the title be?"}
  - {name: captions, about: whether pictures get captions, values: ["yes", "no"], ask: "Do you want captions?"}
actions:
  - {name: preview, about: user wants to preview the book}
  - {name: save_draft, about: user wants to save and continue later}
  - {name: auto_layout, about: user wants the photos arranged automatically}
  - {name: ask_upload, about: user asks how to upload photos}
  - {name: ask_price, about: user asks the price}
turns:
  - {asked: theme, user: "three weeks backpacking round Laos", set: {theme: travel}}
  - {user: "I have about a million pictures of our spaniel and our two cats and want them in a book", set: {theme: pets}}
  - {asked: cover, user: "bendy, like a paperback", set: {cover: softcover}}
  - {asked: copies, user: "5, we're handing them out at Grandad's funeral to remember him by", set: {copies: "5", theme: memorial}}
  - {asked: pages, state: {cover: hardcover}, user: "hm, can I have the woven cloth one on the outside instead", set: {cover: linen}}
  - {asked: theme, user: "my late-night baking experiments"}
  - {asked: cover, user: "does linen stain easily"}
  - {asked: pages, user: "40 sides, and print it 3 times", set: {pages: "40", copies: "3"}}
  - {user: "2 hardback 60pp called Our First Year", set: {copies: "2", cover: hardcover, pages: "60", title: Our First Year}}
  - {asked: title, state: {pages: "24"}, user: "Summer at the Lake, and go up to 32 pages", set: {title: Summer at the Lake, pages: "32"}}
  - {asked: theme, user: "the day we tied the knot! put Mia and Jonas on the front", set: {theme: wedding, title: Mia and Jonas}}
  - {asked: pages, user: "I've got 180 photos so maybe 50", set: {pages: "50"}}
  - {asked: captions, state: {pages: "30", copies: "2"}, user: "my aunt wants one as well, so 3", set: {copies: "3"}}
  - {asked: captions, user: "let the pictures speak for themselves", set: {captions: "no"}}
  - {asked: cover, user: "whichever, honestly. I do want a line of text under each shot", set: {cover: dontcare, captions: "yes"}}
  - {asked: title, user: "gotta run, don't lose what I've done, I'll finish tonight", did: [save_draft, goodbye]}
  - {asked: pages, user: "can't face placing them all, you do it and then let me have a flick through", did: [auto_layout, preview]}
  - {asked: title, user: "Price Family Album", set: {title: Price Family Album}}
  - {asked: copies, user: "what's a good recipe for leftover rice", did: [off_topic]}
  - {system: "Ready to send it to print?", user: "let's roll", did: [affirm]}
---
task: Arrange delivery and installation of a large appliance
slots:
  - {name: appliance, about: the appliance that was bought, values: [washing machine, tumble dryer, dishwasher, fridge, freezer, oven], ask: "Which appliance is it?"}
  - {name: window, about: part of the day for delivery, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: day, about: delivery day, type: date, ask: "Which day?"}
  - {name: day_phone, about: number to call first, type: phone, ask: "What's the best number for the crew?"}
  - {name: backup_phone, about: number to call if the first is not answered, ask: "Is there a second number?"}
  - {name: take_old, about: whether the crew removes the old appliance, values: ["yes", "no"], ask: "Shall we take the old one away?"}
goals:
  - {name: book_delivery, about: set a delivery date for a new purchase}
  - {name: move_delivery, about: reschedule a delivery}
  - {name: report_no_show, about: report that the crew did not come}
actions:
  - {name: ask_stairs, about: asks whether the crew carries it upstairs}
  - {name: ask_connection, about: asks whether the crew connects it}
  - {name: ask_call_ahead, about: asks for warning before the crew arrives}
turns:
  - {asked: appliance, user: "the one that does the plates and cutlery", set: {appliance: dishwasher}}
  - {user: "Bought a thing for baking and roasting off you, need to sort out when it's coming", set: {appliance: oven}, did: [book_delivery]}
  - {asked: window, state: {day: Monday}, user: "first thing, crack of dawn if you like", set: {window: morning}}
  - {asked: day, user: "Weds, just after lunch", set: {day: Weds, window: afternoon}}
  - {asked: appliance, user: "not the washer, its partner that gets the wet clothes warm and fluffy", set: {appliance: tumble dryer}}
  - {asked: appliance, user: "air conditioner"}
  - {asked: window, user: "mornings are hopeless"}
  - {asked: day_phone, user: "555-0134, failing that 555-0177", set: {day_phone: "555-0134", backup_phone: "555-0177"}}
  - {user: "refrigerator sat pm 3ish 021 555 0190", set: {appliance: fridge, day: sat, window: afternoon, day_phone: "021 555 0190"}}
  - {asked: day_phone, user: "Keep 555-0102 as a last resort, try 555-0165 before that", set: {backup_phone: "555-0102", day_phone: "555-0165"}}
  - {asked: window, state: {day: 8 August}, user: "after dark, and 9 August is better", set: {window: evening, day: 9 August}}
  - {user: "can't do Tuesday any more, push it to Friday", set: {day: Friday}, did: [move_delivery]}
  - {asked: take_old, state: {day_phone: "555-0111", backup_phone: "555-0123"}, user: "my wife's fallback number is wrong, it's 555-0132", set: {backup_phone: "555-0132"}}
  - {asked: take_old, user: "my brother's having it", set: {take_old: "no"}}
  - {asked: day, user: "I'm retired, they're all alike to me. Do haul the broken one off though", set: {day: dontcare, take_old: "yes"}}
  - {user: "took the day off, sat by the window, NOBODY", did: [report_no_show]}
  - {asked: window, user: "we're 4 flights up with no lift, problem? and do they plumb it in", did: [ask_stairs, ask_connection]}
  - {asked: backup_phone, user: "could they give us a bell when they're half an hour off", did: [ask_call_ahead]}
  - {asked: day, user: "is it noisy on the spin cycle?"}
  - {system: "The first free day is Thursday. Shall I take it?", user: "I'm abroad then, so that's out", did: [negate]}
