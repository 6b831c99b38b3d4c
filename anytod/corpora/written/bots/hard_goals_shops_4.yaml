task: Package forwarding for overseas shoppers
slots:
  - {name: suite, about: customer's suite number, ask: "Your suite number?"}
  - {name: country, about: destination country, ask: "Which country?"}
  - {name: mode, about: transport, values: [air, sea], ask: "Air or sea?"}
  - {name: cover, about: insurance level, values: [none, basic, full], ask: "What insurance?"}
  - {name: value, about: declared value, type: money, ask: "Declared value?"}
  - {name: keep_for, about: storage period, type: duration, ask: "How long shall we keep it?"}
  - {name: whatsapp, about: contact number, type: phone}
goals:
  - {name: ship_as_is, about: forward packages separately in their own boxes}
  - {name: consolidate, about: merge packages and forward them as one}
  - {name: storage, about: keep packages at the warehouse longer}
  - {name: inspection, about: open a package and photograph it}
  - {name: rts, about: send a package back to the shop}
turns:
  - {user: "Abeg put all my things in one carton and send to Nigeria", set: {country: Nigeria}, did: [consolidate]}
  - {user: "fly each one out untouched, no repacking. suite 6620", set: {mode: air, suite: "6620"}, did: [ship_as_is]}
  - {system: "What can I do for you?", user: "Salary is late, can they stay with you 20 days more", set: {keep_for: 20 days}, did: [storage]}
  - {user: "I want to see what is really inside", did: [inspection]}
  - {user: "Seller mailed the wrong jacket, let him have it back", did: [rts]}
  - {asked: mode, user: "sea, and squash the four into a single box to save money", set: {mode: sea}, did: [consolidate]}
  - {asked: value, user: "pls snap the screen for me first so I know it's not cracked", did: [inspection]}
  - {user: "Original packaging must stay, so dispatch them individually to Ghana, fully insured.", set: {country: Ghana, cover: full}, did: [ship_as_is]}
  - {user: "sit on my stuff a while", did: [storage]}
  - {user: "Take pictures of the contents then bundle everything for Kenya", set: {country: Kenya}, did: [inspection, consolidate]}
  - {user: "The shoes go back to the store. The rest can wait there one month.", set: {keep_for: one month}, did: [rts, storage]}
  - {user: "suite 1985: laptop travels alone in its own box, combine the clothes", set: {suite: "1985"}, did: [ship_as_is, consolidate]}
  - {system: "Ship separately, combine, or store?", user: "option two", did: [consolidate]}
  - {asked: country, user: "Jamaica, the goods are worth US$310", set: {country: Jamaica, value: "US$310"}}
  - {asked: suite, user: "4073. reach me +1 876 555 0149", set: {suite: "4073", whatsapp: "+1 876 555 0149"}}
  - {asked: mode, user: "no hurry at all, the slow boat will do", set: {mode: sea}}
  - {asked: keep_for, user: "my last order needs six weeks to reach you, so that long", set: {keep_for: six weeks}}
  - {asked: cover, user: "my hands are full, wait small"}
  - {asked: mode, user: "plans are still up in the air"}
  - {user: "can you help with my maths homework", did: [off_topic]}
---
task: Dairy doorstep round
slots:
  - {name: milk, about: kind of milk, values: [whole, semi, skimmed, oat], ask: "Which milk?"}
  - {name: bottle, about: container, values: [glass, carton], ask: "Glass or carton?"}
  - {name: pints, about: number of pints, type: integer, ask: "How many pints?"}
  - {name: day, about: day concerned, type: date, ask: "Which day?"}
  - {name: address, about: house and street, ask: "Your address?"}
  - {name: by, about: latest drop time, type: time, ask: "By what time?"}
goals:
  - {name: extra, about: more for one delivery only}
  - {name: revise, about: change the regular order for good}
  - {name: no_show, about: report a delivery that did not come}
  - {name: empties, about: have used bottles collected}
  - {name: settle, about: pay the bill}
actions:
  - {name: praise_driver, about: compliments the milkman}
turns:
  - {user: "Grandkids staying so 3 more pints Saturday, only that day", set: {pints: "3", day: Saturday}, did: [extra]}
  - {user: "Doctor's orders, it's skimmed from here on", set: {milk: skimmed}, did: [revise]}
  - {system: "What can I do for you?", user: "nowt on the step at 12 Beck Lane today", set: {address: 12 Beck Lane, day: today}, did: [no_show]}
  - {user: "I've a crate of rinsed bottles cluttering the porch", did: [empties]}
  - {user: "let me square up what I owe", did: [settle]}
  - {asked: pints, user: "two, and make that my new normal", set: {pints: two}, did: [revise]}
  - {system: "What can I do for you?", user: "making custard, bung in an additional full fat tomorrow", set: {milk: whole, day: tomorrow}, did: [extra]}
  - {asked: bottle, user: "by the way he missed us out on Monday", set: {day: Monday}, did: [no_show]}
  - {user: "lad's left home, we'll permanently need less", did: [revise]}
  - {user: "Nothing was left this morning, and the old bottles still want taking.", set: {day: this morning}, did: [no_show, empties]}
  - {user: "I'll pay my tab and switch to oat going forward", set: {milk: oat}, did: [settle, revise]}
  - {user: "double up just for Friday n grab the used ones while you're there", set: {day: Friday}, did: [extra, empties]}
  - {system: "A one-off extra, or a change to your regular order?", user: "one-off", did: [extra]}
  - {asked: address, user: "4 Fell View, needs to be there before 6.30", set: {address: 4 Fell View, by: "6.30"}}
  - {asked: milk, user: "semi, in the glass ones", set: {milk: semi, bottle: glass}}
  - {asked: by, user: "I'm out the door at 7 and it'd sit in the sun after", set: {by: "7"}}
  - {asked: day, state: {address: 31 Mill Row}, user: "what am I saying, we've been at 8 Kiln Close since Easter", set: {address: 8 Kiln Close}}
  - {asked: milk, user: "I only skimmed your leaflet, let me look again"}
  - {asked: pints, user: "paid up last week, so that's done with"}
  - {user: "Our Derek is a marvel, out in all weathers", did: [praise_driver]}
---
task: Online furniture store deliveries
slots:
  - {name: piece, about: item of furniture, ask: "Which piece?"}
  - {name: ref, about: order reference, ask: "Order reference?"}
  - {name: floor, about: floor number, type: integer, ask: "Which floor?"}
  - {name: elevator, about: building has an elevator, values: ["yes", "no"], ask: "Is there an elevator?"}
  - {name: window, about: part of the day, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: date, about: visit date, type: date, ask: "What date works?"}
  - {name: phone, about: number for the crew, type: phone}
goals:
  - {name: expedite, about: bring a delivery forward}
  - {name: defer, about: put a delivery back}
  - {name: assembly, about: have furniture built}
  - {name: haul_away, about: have old furniture removed}
  - {name: spares, about: get missing hardware}
actions:
  - {name: ask_dimensions, about: asks how big something is}
turns:
  - {user: "We're sleeping on the floor. Any way the bed could come sooner?", set: {piece: bed}, did: [expedite]}
  - {user: "Closing on the condo slipped, keep F-6612 until July 20", set: {ref: F-6612, date: July 20}, did: [defer]}
  - {system: "What can I do for you?", user: "this wardrobe has beaten me, send somebody with a screwdriver", set: {piece: wardrobe}, did: [assembly]}
  - {user: "ratty old couch needs to disappear, floor 3, stairs only", set: {piece: couch, floor: "3", elevator: "no"}, did: [haul_away]}
  - {user: "bag was four bolts short", did: [spares]}
  - {asked: window, user: "honestly we won't be ready by then, can it be later in the month", did: [defer]}
  - {user: "F-2087 can't wait three weeks, I need it Monday", set: {ref: F-2087, date: Monday}, did: [expedite]}
  - {asked: floor, user: "will the guys put it together too? I'd like that", did: [assembly]}
  - {system: "What can I do for you?", user: "postpone please", did: [defer]}
  - {user: "Get here earlier if you can, and leave with my old one.", did: [expedite, haul_away]}
  - {user: "the desk came without hinges, mail those and book a builder for Oct 2", set: {piece: desk, date: Oct 2}, did: [spares, assembly]}
  - {user: "delay F-9154 and add setup to it", set: {ref: F-9154}, did: [defer, assembly]}
  - {system: "I can arrange assembly, removal or spare parts.", user: "the one in the middle", did: [haul_away]}
  - {asked: floor, user: "11, buzzer's broken so try 416-555-0183", set: {floor: "11", phone: "416-555-0183"}}
  - {asked: date, user: "March 8, after lunch", set: {date: March 8, window: afternoon}}
  - {asked: elevator, user: "afraid it's a walk-up", set: {elevator: "no"}}
  - {asked: window, user: "I'm at the office until suppertime so only after that", set: {window: evening}}
  - {asked: ref, user: "what a morning I'm having, one moment"}
  - {asked: date, user: "your crew built our last one in no time"}
  - {asked: elevator, user: "how wide is the carton?", did: [ask_dimensions]}
---
task: Customer account at an online beauty shop
slots:
  - {name: email, about: account email, type: email, ask: "Which email is on the account?"}
  - {name: points, about: loyalty points, type: integer, ask: "How many points?"}
  - {name: reward, about: reward chosen, values: [discount, free shipping, mini], ask: "Which reward?"}
  - {name: channel, about: marketing channel, values: [email, sms, post], ask: "Which messages?"}
  - {name: receipt, about: receipt number, ask: "Receipt number?"}
  - {name: bought, about: purchase date, type: date, ask: "When was the purchase?"}
  - {name: name, about: full name}
goals:
  - {name: burn, about: spend loyalty points}
  - {name: retro_credit, about: claim points that were not awarded}
  - {name: opt_out, about: stop marketing but keep the account}
  - {name: erasure, about: delete the account and its data}
turns:
  - {user: "sitting on 900 pts, gimme money off", set: {points: "900", reward: discount}, did: [burn]}
  - {user: "spent loads on 4 May and my total didnt budge", set: {bought: 4 May}, did: [retro_credit]}
  - {system: "What can I do for you?", user: "Five texts a day is harassment. I like the shop, just hush.", set: {channel: sms}, did: [opt_out]}
  - {user: "I require that you hold no further record of me. Ilse Brandt, ilse.b@example.com", set: {name: Ilse Brandt, email: ilse.b@example.com}, did: [erasure]}
  - {asked: channel, user: "you know what, wipe my whole profile", did: [erasure]}
  - {user: "cash in my points", did: [burn]}
  - {asked: reward, user: "wait R-55120 never got counted, should be 140 for that", set: {receipt: R-55120, points: "140"}, did: [retro_credit]}
  - {user: "no more catalogues through my letterbox", set: {channel: post}, did: [opt_out]}
  - {system: "What can I do for you?", user: "can my stash go toward the postage?", set: {reward: free shipping}, did: [burn]}
  - {user: "Use up whatever I've earned, then shut me down completely.", did: [burn, erasure]}
  - {user: "add what i'm owed from R-30977 and quit emailing me promos", set: {receipt: R-30977, channel: email}, did: [retro_credit, opt_out]}
  - {user: "forgot to scan my app yesterday, fix that and then I'll trade them for a mini", set: {bought: yesterday, reward: mini}, did: [retro_credit, burn]}
  - {system: "Stop the marketing, or delete the account?", user: "only the first", did: [opt_out]}
  - {asked: email, user: "zuri.m@example.com, I'm Zuri Mwangi", set: {email: zuri.m@example.com, name: Zuri Mwangi}}
  - {asked: receipt, user: "R-81463, dated 22/6", set: {receipt: R-81463, bought: "22/6"}}
  - {asked: points, user: "I've got 1200 but only want to part with 500", set: {points: "500"}}
  - {asked: reward, user: "that dinky travel-size bottle is calling my name", set: {reward: mini}}
  - {asked: receipt, user: "having a mini meltdown looking for it"}
  - {asked: reward, user: "a good one hehe"}
  - {system: "All done.", user: "k byeee", did: [goodbye]}
---
task: Packaging supplies wholesaler
slots:
  - {name: article, about: kind of packaging, values: [boxes, mailers, tape, labels], ask: "Which product?"}
  - {name: finish, about: colour of the material, values: [kraft, white, black], ask: "Which finish?"}
  - {name: run, about: quantity, type: integer, ask: "What quantity?"}
  - {name: width, about: width, type: number, ask: "How wide?"}
  - {name: job_no, about: earlier job number, ask: "What was the job number?"}
  - {name: due, about: date needed, type: date, ask: "When do you need them?"}
  - {name: approver, about: who signs off artwork, ask: "Who approves the artwork?"}
goals:
  - {name: stock_order, about: buy unprinted packaging}
  - {name: origination, about: order packaging printed with a new design}
  - {name: rerun, about: reorder a design we printed before}
  - {name: misprint, about: report a printing fault}
  - {name: copy_invoice, about: get a bill sent again}
actions:
  - {name: ask_recyclable, about: asks about recycling}
turns:
  - {user: "500 blank kraft mailers", set: {run: "500", finish: kraft, article: mailers}, did: [stock_order]}
  - {user: "We've just had a logo drawn and want it on tape for the first time", set: {article: tape}, did: [origination]}
  - {system: "What can I do for you?", user: "same again as P-1190, 2000 this time", set: {job_no: P-1190, run: "2000"}, did: [rerun]}
  - {user: "Our name is upside down on every one of the boxes.", set: {article: boxes}, did: [misprint]}
  - {user: "bookkeeper's lost the paperwork for what we paid on P-0746", set: {job_no: P-0746}, did: [copy_invoice]}
  - {asked: approver, user: "no artwork, sell me them bare off the shelf", did: [stock_order]}
  - {user: "Down to our last roll of the branded labels you made, more by 9 Nov?", set: {article: labels, due: 9 Nov}, did: [rerun]}
  - {asked: job_no, user: "the old look's retired, this will be fresh graphics from scratch", did: [origination]}
  - {system: "What can I do for you?", user: "ink rubs off", did: [misprint]}
  - {user: "Repeat our last print job and resend its bill.", did: [rerun, copy_invoice]}
  - {user: "P-2258 came out blurry. Need 300 plain ones to tide us over", set: {job_no: P-2258, run: "300"}, did: [misprint, stock_order]}
  - {user: "more of our existing pattern plus a brand new holiday version, both by 1 Dec", set: {due: 1 Dec}, did: [rerun, origination]}
  - {system: "Plain stock, a new print, or a reprint?", user: "third", did: [rerun]}
  - {asked: run, user: "750, each 32 cm across", set: {run: "750", width: 32 cm}}
  - {asked: finish, user: "black, and Noor Haddad gets the final say on proofs", set: {finish: black, approver: Noor Haddad}}
  - {asked: due, user: "we'll have nothing to pack with come 15 April", set: {due: 15 April}}
  - {asked: width, state: {approver: Colm}, user: "Colm's on leave so it falls to Aoife", set: {approver: Aoife}}
  - {asked: width, user: "let me find a tape measure"}
  - {asked: article, user: "so much red tape here, I need to ask purchasing"}
  - {asked: finish, user: "can customers put these in the green bin?", did: [ask_recyclable]}
---
task: Neighbourhood parcel shop
slots:
  - {name: pin, about: collection code, ask: "What's your collection code?"}
  - {name: proxy, about: person collecting for the customer, ask: "Who will collect?"}
  - {name: shop, about: parcel point, values: [station, pharmacy, newsagent], ask: "Which parcel point?"}
  - {name: label, about: whether the customer needs a label printed, values: ["yes", "no"], ask: "Shall we print the label?"}
  - {name: days, about: extra holding time, type: duration, ask: "How much longer?"}
  - {name: time, about: time of the visit, type: time, ask: "When will you come in?"}
  - {name: kg, about: parcel weight, type: number, ask: "What does it weigh?"}
goals:
  - {name: outbound, about: "Is the user sending a parcel of their own?"}
  - {name: retail_return, about: "Is the user sending a purchase back to a retailer?"}
  - {name: nominate, about: "Should somebody else collect for them?"}
  - {name: prolong, about: "Should a waiting parcel be held longer?"}
  - {name: arrived, about: "Are they asking whether a parcel is in?"}
actions:
  - {name: directions, about: "Do they ask how to find us?"}
turns:
  - {user: "I have 2kg of biscuits to get to my daughter at uni", set: {kg: 2kg}, did: [outbound]}
  - {user: "dress didnt fit, has to go back to the website. no printer here so youd need to do the label", set: {label: "yes"}, did: [retail_return]}
  - {system: "What can I do for you?", user: "Broke my ankle, so Yusuf will come in my place", set: {proxy: Yusuf}, did: [nominate]}
  - {user: "Stuck out of town, please don't send it away. 5 days should do", set: {days: 5 days}, did: [prolong]}
  - {user: "anything for me at the pharmacy yet?", set: {shop: pharmacy}, did: [arrived]}
  - {asked: kg, user: "does it matter? it's an unwanted order going home to the seller", did: [retail_return]}
  - {user: "post a present", did: [outbound]}
  - {asked: time, user: "could my flatmate get it for me", did: [nominate]}
  - {system: "What can I do for you?", user: "has 771204 landed", set: {pin: "771204"}, did: [arrived]}
  - {user: "Is mine there? Keep it an extra week, I'm away.", set: {days: an extra week}, did: [arrived, prolong]}
  - {user: "dropping two at the newsagent at 6pm, a gift for my nan and some jeans the shop's refunding", set: {shop: newsagent, time: 6pm}, did: [outbound, retail_return]}
  - {user: "let Marta Silva sign for it and give her more time to get there", set: {proxy: Marta Silva}, did: [nominate, prolong]}
  - {system: "Sending, returning, or checking on a parcel?", user: "returning", did: [retail_return]}
  - {asked: proxy, user: "Ivo Petrov, he'll pop in around 12:40", set: {proxy: Ivo Petrov, time: "12:40"}}
  - {asked: shop, user: "station one. the text gave me 508316", set: {shop: station, pin: "508316"}}
  - {asked: label, user: "it's already stuck on", set: {label: "no"}}
  - {asked: time, user: "lectures run till 4pm and I'm right next door", set: {time: 4pm}}
  - {asked: shop, user: "the parcel place"}
  - {asked: pin, user: "my brother collected the last one no bother"}
  - {asked: time, user: "how do I get to you from the square?", did: [directions]}
