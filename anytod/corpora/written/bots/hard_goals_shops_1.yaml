task: Send and manage parcels with a courier
slots:
  - {name: tracking, about: tracking code, ask: "What's the tracking code?"}
  - {name: weight, about: parcel weight, type: number, ask: "How heavy is it?"}
  - {name: day, about: day the driver calls, type: date, ask: "Which day?"}
  - {name: from_time, about: earliest time the driver may call, type: time, ask: "From what time?"}
  - {name: phone, about: contact number, type: phone, ask: "Your number?"}
  - {name: speed, about: service level, values: [economy, next day, same day], ask: "Economy, next day or same day?"}
  - {name: packing, about: outer packaging, values: [box, tube, envelope]}
goals:
  - {name: adhoc, about: book a single collection}
  - {name: milk_run, about: set up a repeating collection}
  - {name: trace, about: find out where a parcel is}
  - {name: claim, about: get compensation for a damaged parcel}
actions:
  - {name: ask_price, about: user asks what it costs}
turns:
  - {user: "Got a 6 kg box sat here, can someone fetch it tomorrow?", set: {weight: 6 kg, packing: box, day: tomorrow}, did: [adhoc]}
  - {user: "We ship constantly now so have a van swing by each Tuesday from 3pm", set: {day: Tuesday, from_time: 3pm}, did: [milk_run]}
  - {system: "What can I do for you?", user: "QL88213 still not here", set: {tracking: QL88213}, did: [trace]}
  - {user: "The lamp reached my buyer in three pieces and I expect you to pay for it.", did: [claim]}
  - {asked: day, user: "thinking about it, I'm sick of booking these individually. just come weekly", did: [milk_run]}
  - {user: "come get my parcel", did: [adhoc]}
  - {system: "What can I do for you?", user: "one poster tube, 800g, cheapest slowest option, pick up fri", set: {packing: tube, weight: 800g, speed: economy, day: fri}, did: [adhoc]}
  - {asked: weight, user: "while I find the scales, has QL10477 left the depot?", set: {tracking: QL10477}, did: [trace]}
  - {user: "QL55902 was run over by the look of it. Money back please, I'm on 07700 900311", set: {tracking: QL55902, phone: "07700 900311"}, did: [claim]}
  - {user: "Where's QL30018 got to? Also I've an envelope for you to take away today.", set: {tracking: QL30018, packing: envelope, day: today}, did: [trace, adhoc]}
  - {user: "refund the soaked one and put us on the driver's daily round", did: [claim, milk_run]}
  - {user: "Two shipments: one I can't locate, the other arrived crushed and I want reimbursing.", did: [trace, claim]}
  - {system: "I can book one collection, set up regular ones, or find a parcel.", user: "middle one", did: [milk_run]}
  - {asked: day, user: "Thursday. Driver can buzz me on 07700 900842", set: {day: Thursday, phone: "07700 900842"}}
  - {asked: speed, user: "economy, it tips the scales at 11 kilos", set: {speed: economy, weight: 11 kilos}}
  - {asked: from_time, user: "The shutters stay down until 9:30", set: {from_time: "9:30"}}
  - {asked: phone, state: {weight: 4 kg}, user: "forgot the charger, with that in it comes to 4.6 kg", set: {weight: 4.6 kg}}
  - {asked: tracking, user: "hang on I'm on the tube, signal's awful"}
  - {asked: weight, user: "You paid out for the last breakage very promptly, I must say."}
  - {asked: speed, user: "how much are they?", did: [ask_price]}
---
task: Flower shop orders
slots:
  - {name: bloom, about: "Which flower?", values: [roses, lilies, tulips, sunflowers], ask: "Which flowers would you like?"}
  - {name: wrap, about: "How are they presented?", values: [paper, vase, basket], ask: "Paper, vase or basket?"}
  - {name: recipient, about: "Who gets them?", ask: "Who are they for?"}
  - {name: budget, about: "How much to spend?", type: money, ask: "What's your budget?"}
  - {name: date, about: "When are they delivered?", type: date, ask: "For what date?"}
  - {name: mobile, about: "Which number can we ring?", type: phone}
goals:
  - {name: bouquet, about: "Does the user want flowers sent once?"}
  - {name: subscription, about: "Does the user want flowers on a repeating basis?"}
  - {name: amend, about: "Does the user want to alter an order placed earlier?"}
  - {name: freshness, about: "Is the user reporting flowers that died early?"}
turns:
  - {user: "I forgot our anniversary. $90, roses, today, help", set: {budget: "$90", bloom: roses, date: today}, did: [bouquet]}
  - {user: "I'd love for Nana June to have something new on her table every couple weeks", set: {recipient: Nana June}, did: [subscription]}
  - {system: "What can I do for you?", user: "The ones I paid for last night need to go May 9 instead", set: {date: May 9}, did: [amend]}
  - {user: "petals all over the floor after one day", did: [freshness]}
  - {asked: budget, user: "Before that, the lilies you brought me have already turned brown.", set: {bloom: lilies}, did: [freshness]}
  - {user: "Could you get a basket over to Dolores Ybarra? She just had surgery.", set: {wrap: basket, recipient: Dolores Ybarra}, did: [bouquet]}
  - {user: "front desk, monthly, in a vase, 60 bucks a time", set: {wrap: vase, budget: 60 bucks}, did: [subscription]}
  - {system: "What can I do for you?", user: "too late to reword the card on what I bought?", did: [amend]}
  - {user: "keep the tulips coming all year", set: {bloom: tulips}, did: [subscription]}
  - {user: "Mine drooped overnight, just so you know. Still, I want to send a bunch to Priti.", set: {recipient: Priti}, did: [freshness, bouquet]}
  - {user: "switch my pending order to sunflowers and sign me up for the weekly thing", set: {bloom: sunflowers}, did: [amend, subscription]}
  - {user: "One arrangement for a retirement, plus an ongoing one for my own house", did: [bouquet, subscription]}
  - {system: "Is this a new bouquet, a subscription, or a change to an order?", user: "the last", did: [amend]}
  - {asked: recipient, user: "Hana Kowal, and don't let it go past $55", set: {recipient: Hana Kowal, budget: "$55"}}
  - {asked: wrap, user: "paper. text 555-0164 if there's a snag", set: {wrap: paper, mobile: "555-0164"}}
  - {asked: date, user: "She's out of town and only gets home on the 18th", set: {date: the 18th}}
  - {asked: wrap, user: "he owns nothing to stand them in, so the glass one", set: {wrap: vase}}
  - {asked: recipient, user: "I wrote the name on a scrap of paper, one sec"}
  - {asked: bloom, user: "hmm, pretty ones"}
  - {system: "That's all arranged.", user: "you saved me, thank you", did: [thank]}
---
task: Vegetable box scheme
slots:
  - {name: size, about: box size, values: [small, medium, large], ask: "What size box?"}
  - {name: contents, about: box type, values: [veg, fruit, mixed], ask: "Veg, fruit or mixed?"}
  - {name: member_no, about: membership number, ask: "Your member number?"}
  - {name: gap, about: length of a break, type: duration, ask: "For how long?"}
  - {name: start, about: date it takes effect, type: date, ask: "From when?"}
  - {name: name, about: customer name, ask: "What name is it under?"}
goals:
  - {name: join, about: become a regular customer}
  - {name: taster, about: buy one box with no commitment}
  - {name: hold, about: stop deliveries for a while}
  - {name: churn, about: stop deliveries for good}
  - {name: resume, about: restart after a break}
actions:
  - {name: ask_recipe, about: wants cooking ideas}
turns:
  - {user: "We're off to Portugal for three weeks from 2 August, it'd only rot on the step", set: {gap: three weeks, start: 2 August}, did: [hold]}
  - {user: "Got an allotment now so we shan't be needing you again", did: [churn]}
  - {system: "What can I do for you?", user: "can i try a small fruit one without being tied in", set: {size: small, contents: fruit}, did: [taster]}
  - {user: "Put me down for a large every week. Aled Pugh.", set: {size: large, name: Aled Pugh}, did: [join]}
  - {user: "home again, fridge bare, bring them back! member 4471", set: {member_no: "4471"}, did: [resume]}
  - {asked: gap, user: "oh who am I kidding, we're never going to eat it. close the account", did: [churn]}
  - {user: "skip a fortnight", set: {gap: a fortnight}, did: [hold]}
  - {asked: size, user: "medium, and make it a one-time thing until I've seen the quality", set: {size: medium}, did: [taster]}
  - {user: "Emigrating. Finish everything from 1 March, no. 9026", set: {start: 1 March, member_no: "9026"}, did: [churn]}
  - {user: "Nothing for a month at mine please. And my lodger wants her own regular delivery.", set: {gap: a month}, did: [hold, join]}
  - {user: "take me off the round permanently, though I'll buy the odd box, one veg now in fact", set: {contents: veg}, did: [churn, taster]}
  - {user: "Unfreeze my deliveries, and can my brother have a single trial one?", did: [resume, taster]}
  - {system: "Would you like to take a break or leave altogether?", user: "break", did: [hold]}
  - {asked: member_no, user: "3158, you'll see me as Bronwen Tate", set: {member_no: "3158", name: Bronwen Tate}}
  - {asked: contents, user: "bit of both, the biggest you do", set: {contents: mixed, size: large}}
  - {asked: gap, user: "the builders reckon we'll have no kitchen for ten days", set: {gap: ten days}}
  - {asked: name, state: {start: 5 June}, user: "Husband says we don't actually leave till 8 June", set: {start: 8 June}}
  - {asked: contents, user: "sorry, I'm getting mixed up"}
  - {asked: name, user: "hold on"}
  - {user: "what on earth does one do with kohlrabi", did: [ask_recipe]}
---
task: Seller support on a second-hand marketplace
slots:
  - {name: item, about: thing being sold, ask: "What's the item?"}
  - {name: price, about: asking or starting price, type: money, ask: "At what price?"}
  - {name: condition, about: state of the item, values: [new, used, broken], ask: "What condition is it in?"}
  - {name: handover, about: how the buyer gets it, values: [post, pickup], ask: "Post or pickup?"}
  - {name: ad_id, about: listing reference, ask: "Which listing ID?"}
  - {name: phone, about: number shown to buyers, type: phone}
goals:
  - {name: bin_listing, about: "Seller offers something at a fixed price"}
  - {name: auction, about: "Seller offers something to the highest bidder"}
  - {name: bump, about: "Seller wants an existing ad seen by more people"}
  - {name: delist, about: "Seller removes an ad"}
actions:
  - {name: ask_fees, about: asks about commission}
turns:
  - {user: "flogging my surfboard, $240 firm, first to pay gets it", set: {item: surfboard, price: "$240"}, did: [bin_listing]}
  - {user: "No clue what this accordion is worth, let them fight over it", set: {item: accordion}, did: [auction]}
  - {system: "What can I do for you?", user: "A7731 has sunk to page nine and nobody's looking", set: {ad_id: A7731}, did: [bump]}
  - {user: "take my ad down", did: [delist]}
  - {asked: price, user: "oh and A2209 went to a mate so people can stop seeing it", set: {ad_id: A2209}, did: [delist]}
  - {user: "drone, doesn't work, open at $1 and top offer wins", set: {item: drone, condition: broken, price: "$1"}, did: [auction]}
  - {user: "I want exactly 35 dollars for a never opened blender, buyer collects", set: {price: 35 dollars, condition: new, item: blender, handover: pickup}, did: [bin_listing]}
  - {system: "What can I do for you?", user: "get me more views", did: [bump]}
  - {asked: condition, user: "used. can we do it with bidding instead", set: {condition: used}, did: [auction]}
  - {user: "Scrap A5560. Put the kayak up fresh at a flat $400.", set: {ad_id: A5560, item: kayak, price: "$400"}, did: [delist, bin_listing]}
  - {user: "push my old ad to the top n start taking bids on a camera", set: {item: camera}, did: [bump, auction]}
  - {user: "One of my ads needs promoting and the other needs binning", did: [bump, delist]}
  - {system: "Fixed price or auction?", user: "first option thanks", did: [bin_listing, thank]}
  - {asked: handover, user: "they come to mine, they can ring 0491 570 313 first", set: {handover: pickup, phone: "0491 570 313"}}
  - {asked: item, user: "bar fridge, hoping to get $70", set: {item: bar fridge, price: "$70"}}
  - {asked: price, user: "Paid $300 but I'd be happy walking away with $120", set: {price: "$120"}}
  - {asked: condition, user: "the kids have ridden it for two summers, goes fine", set: {condition: used}}
  - {asked: condition, user: "bear with me, I'm new to this"}
  - {asked: item, user: "my last auction went gangbusters btw"}
  - {asked: price, user: "what cut do you lot take?", did: [ask_fees]}
---
task: Trade desk of a catering wholesaler
slots:
  - {name: product, about: product line, ask: "Which product?"}
  - {name: cases, about: number of cases, type: integer, ask: "How many cases?"}
  - {name: account, about: trade account code, ask: "Account code?"}
  - {name: drop_time, about: time goods can be received, type: time, ask: "What time can you take it?"}
  - {name: depot, about: supplying depot, values: [north, central, docks], ask: "Which depot?"}
  - {name: terms, about: payment terms, values: [cash, credit]}
  - {name: contact, about: person who signs for goods, ask: "Who will sign?"}
goals:
  - {name: rfq, about: get a price without buying}
  - {name: po, about: place a firm order}
  - {name: shortage, about: report that less came than was invoiced}
  - {name: availability, about: ask whether something is in stock}
turns:
  - {user: "Kindly advise what 40 cases of ghee would come to. We are only comparing at present.", set: {cases: "40", product: ghee}, did: [rfq]}
  - {user: "Send 12 cases chickpeas, account KR-204, will pay cash", set: {cases: "12", product: chickpeas, account: KR-204, terms: cash}, did: [po]}
  - {system: "What can I do for you?", user: "Bill is showing more paneer than what came off the truck", set: {product: paneer}, did: [shortage]}
  - {user: "any basmati left at docks?", set: {product: basmati, depot: docks}, did: [availability]}
  - {asked: drop_time, user: "One minute. Yesterday's pallet was not complete.", did: [shortage]}
  - {user: "best rate on sunflower oil?", set: {product: sunflower oil}, did: [rfq]}
  - {system: "What can I do for you?", user: "Boss has approved, we are going ahead with the purchase", did: [po]}
  - {asked: account, user: "don't book anything yet, just give me the figure in writing", did: [rfq]}
  - {user: "We have run dry of tomato puree, put 8 on the next lorry", set: {product: tomato puree, cases: "8"}, did: [po]}
  - {user: "Do you have cashews on hand and what would they cost me?", set: {product: cashews}, did: [availability, rfq]}
  - {user: "MB-771 here. Driver left us light this morning. Separately I need to buy napkins.", set: {account: MB-771, product: napkins}, did: [shortage, po]}
  - {user: "ship our usual, and check if the seasonal lines have landed", did: [po, availability]}
  - {system: "Quotation, order, or stock check?", user: "number 3", did: [availability]}
  - {asked: cases, user: "25, and Farhan will be at the back door to receive", set: {cases: "25", contact: Farhan}}
  - {asked: depot, user: "Central. Have them reach by 7am.", set: {depot: central, drop_time: 7am}}
  - {asked: drop_time, user: "Our storeman does not come on duty before 11", set: {drop_time: "11"}}
  - {asked: contact, state: {cases: "30"}, user: "our godown can only fit 18, I have just been told", set: {cases: "18"}}
  - {asked: account, user: "Credit to your team, the missing goods were made up the same week."}
  - {asked: depot, user: "from the warehouse"}
  - {user: "who won the cricket", did: [off_topic]}
---
task: After-sales for an online shoe shop
slots:
  - {name: order_no, about: order reference, ask: "Order number?"}
  - {name: size, about: shoe size wanted, type: number, ask: "Which size do you want?"}
  - {name: colour, about: colour wanted, values: [black, tan, navy, white], ask: "Which colour?"}
  - {name: send_via, about: how the pair travels back, values: [post office, courier, store], ask: "How will you get them to us?"}
  - {name: email, about: where labels and alerts go, type: email, ask: "Your email?"}
  - {name: name, about: buyer's name}
goals:
  - {name: refund, about: "The customer has the shoes and wishes to give them back for money."}
  - {name: exchange, about: "The customer has the shoes and wishes to trade them for another pair."}
  - {name: void, about: "The customer wishes to stop an order that has not shipped."}
  - {name: waitlist, about: "The customer wishes to hear when a sold-out pair is back."}
actions:
  - {name: human, about: wants a member of staff}
turns:
  - {user: "love them but they pinch, need a 39", set: {size: "39"}, did: [exchange]}
  - {user: "These look nothing like the photo. I don't want another pair, I want my 80 euro.", did: [refund]}
  - {user: "omg my toddler pressed buy, dont send S-44810", set: {order_no: S-44810}, did: [void]}
  - {system: "What can I do for you?", user: "Ping lotte.v@example.com when you have the tan in 41 again", set: {email: lotte.v@example.com, colour: tan, size: "41"}, did: [waitlist]}
  - {asked: size, user: "actually none will fit, just reverse the charge once you get them", did: [refund]}
  - {user: "Is possible I give you white and you give me black?", set: {colour: black}, did: [exchange]}
  - {user: "S-19002, unworn, dropping at your store, money to the same card", set: {order_no: S-19002, send_via: store}, did: [refund]}
  - {system: "What can I do for you?", user: "stop it before it ships", did: [void]}
  - {asked: email, user: "wait, could I have the next size up rather than the cash", did: [exchange]}
  - {user: "Boots are coming back for a repayment. And kill the order I made an hour ago.", did: [refund, void]}
  - {user: "swap my loafers for a 43 and tell me once the sandals are restocked", set: {size: "43"}, did: [exchange, waitlist]}
  - {user: "Please do not dispatch S-70035; I would rather be notified when navy reappears.", set: {order_no: S-70035, colour: navy}, did: [void, waitlist]}
  - {system: "Money back or a different pair?", user: "money", did: [refund]}
  - {asked: order_no, user: "S-28846, bought by Jens Aalto", set: {order_no: S-28846, name: Jens Aalto}}
  - {asked: send_via, user: "post office, label to jaalto@example.com", set: {send_via: post office, email: jaalto@example.com}}
  - {asked: size, user: "The podiatrist measured me and apparently I'm a 42.5 now", set: {size: "42.5"}}
  - {asked: send_via, user: "I can't leave the house so your driver would have to come here", set: {send_via: courier}}
  - {asked: order_no, user: "my laptop screen just went black, give me a moment"}
  - {asked: colour, user: "let me ask my sister"}
  - {asked: email, user: "real person please", did: [human]}
