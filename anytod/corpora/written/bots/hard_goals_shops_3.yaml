task: Online electronics store
slots:
  - {name: product, about: the device, ask: "Which product?"}
  - {name: rival, about: competing retailer, ask: "Which retailer?"}
  - {name: seen_price, about: lower price seen, type: money, ask: "What price did you see?"}
  - {name: payout, about: how money is returned, values: [card, store credit], ask: "Back to your card or as store credit?"}
  - {name: alert_by, about: channel for updates, values: [text, email, call], ask: "How should we update you?"}
  - {name: order_id, about: order ID, ask: "Order ID?"}
  - {name: cell, about: cell number, type: phone}
goals:
  - {name: price_match, about: "before buying, get a competitor's lower price"}
  - {name: price_protection, about: "after buying, get the difference when the price falls"}
  - {name: preorder, about: reserve something not yet released}
  - {name: doa, about: report a device that never worked}
  - {name: trade_in, about: sell us an old device}
actions:
  - {name: ask_hours, about: asks when support is open}
turns:
  - {user: "Voltmart has the soundbar for $179. Do that and I'll get it from you", set: {rival: Voltmart, product: soundbar, seen_price: "$179"}, did: [price_match]}
  - {user: "I paid full whack last week and now you've got it at $299?!", set: {seen_price: "$299"}, did: [price_protection]}
  - {system: "What can I do for you?", user: "save me a Nimbus 5 for launch day", set: {product: Nimbus 5}, did: [preorder]}
  - {user: "unboxed the monitor, plugged it in, nothing. E-90117", set: {product: monitor, order_id: E-90117}, did: [doa]}
  - {user: "what'll you give me for my old tablet", set: {product: tablet}, did: [trade_in]}
  - {asked: alert_by, user: "Side note, E-33802 went on sale right after it shipped. I'd like the gap back on my card.", set: {order_id: E-33802, payout: card}, did: [price_protection]}
  - {user: "it's cheaper elsewhere, can you beat them?", did: [price_match]}
  - {asked: order_id, user: "first things first, the thing has never once switched on", did: [doa]}
  - {system: "What can I do for you?", user: "I want in on the one that isn't out yet", did: [preorder]}
  - {user: "Take my current one off my hands and hold the upcoming model for me", did: [trade_in, preorder]}
  - {user: "One of the pair I bought was dead out of the box. They've been marked down since too, so you owe me the difference.", did: [doa, price_protection]}
  - {user: "sell it to me at GadgetBarn's number and buy my used one", set: {rival: GadgetBarn}, did: [price_match, trade_in]}
  - {system: "I can do pre-orders, trade-ins or price matches.", user: "the second thing", did: [trade_in]}
  - {asked: alert_by, user: "sms, 555-0127", set: {alert_by: text, cell: "555-0127"}}
  - {asked: rival, user: "Circuit Hut, tagged at $84.99", set: {rival: Circuit Hut, seen_price: "$84.99"}}
  - {asked: payout, user: "I'll be shopping here again so leave it on my account to spend", set: {payout: store credit}}
  - {asked: order_id, state: {seen_price: "$410"}, user: "just refreshed and it's slid to $395", set: {seen_price: "$395"}}
  - {asked: payout, user: "ooh tough call"}
  - {asked: order_id, user: "the text on this receipt is tiny, getting my glasses"}
  - {user: "are you guys around on weekends", did: [ask_hours]}
---
task: Butcher's online counter
slots:
  - {name: meat, about: animal, values: [beef, lamb, pork, chicken, duck], ask: "Which meat?"}
  - {name: prep, about: preparation, values: [whole, diced, minced], ask: "Whole, diced or minced?"}
  - {name: weight, about: amount by weight, type: number, ask: "What weight?"}
  - {name: day, about: day wanted, type: date, ask: "For when?"}
  - {name: surname, about: name on the ticket, ask: "Surname?"}
  - {name: pickup, about: collection time, type: time, ask: "What time will you come?"}
goals:
  - {name: single, about: order meat for one occasion}
  - {name: standing, about: order the same meat regularly}
  - {name: provenance, about: ask where the meat comes from}
  - {name: quality, about: complain about meat received}
turns:
  - {user: "In-laws descending Sunday, I'll need 2.5kg of lamb", set: {day: Sunday, weight: 2.5kg, meat: lamb}, did: [single]}
  - {user: "500g beef mince every friday til I say otherwise", set: {weight: 500g, meat: beef, prep: minced, day: friday}, did: [standing]}
  - {system: "What can I do for you?", user: "Which farm rears your pork?", set: {meat: pork}, did: [provenance]}
  - {user: "Opened the chicken and the smell near knocked me over", set: {meat: chicken}, did: [quality]}
  - {asked: day, user: "could it just turn up weekly without me asking", did: [standing]}
  - {user: "a whole duck please", set: {prep: whole, meat: duck}, did: [single]}
  - {asked: weight, user: "is it local, mind, or shipped in?", did: [provenance]}
  - {user: "This is Mrs Gilchrist. What you sold me was all gristle.", set: {surname: Gilchrist}, did: [quality]}
  - {system: "What can I do for you?", user: "after some meat for a barbecue, only the once", did: [single]}
  - {user: "That joint was like boot leather. Where are you getting it these days?", did: [quality, provenance]}
  - {user: "something special for Hogmanay, and set up a fortnightly pack as well", set: {day: Hogmanay}, did: [single, standing]}
  - {user: "put by a kilo of beef for tonight and tell me whose herd it's from", set: {weight: a kilo, meat: beef, day: tonight}, did: [single, provenance]}
  - {system: "One order or a regular one?", user: "regular", did: [standing]}
  - {asked: surname, user: "Buchan, I'll be by about 4", set: {surname: Buchan, pickup: "4"}}
  - {asked: prep, user: "in cubes, 3 lb or so", set: {prep: diced, weight: 3 lb}}
  - {asked: pickup, user: "they don't let me out of work till half five", set: {pickup: half five}}
  - {asked: day, state: {weight: 1kg}, user: "och the recipe calls for 1.4kg", set: {weight: 1.4kg}}
  - {asked: meat, user: "need to duck out a minute"}
  - {asked: prep, user: "this whole thing is new to me"}
  - {system: "It'll be waiting for you.", user: "cheers, bye now", did: [thank, goodbye]}
---
task: Buyer protection on a craft marketplace
slots:
  - {name: seller, about: shop name, ask: "Which shop?"}
  - {name: txn, about: transaction number, ask: "Transaction number?"}
  - {name: paid, about: amount paid, type: money, ask: "How much did you pay?"}
  - {name: remedy, about: outcome sought, values: [refund, replacement], ask: "Refund or replacement?"}
  - {name: contacted, about: whether the buyer has written to the seller, values: ["yes", "no"], ask: "Have you written to the seller?"}
  - {name: bought_on, about: purchase date, type: date, ask: "When did you buy it?"}
goals:
  - {name: inr, about: open a case because the item never came}
  - {name: snad, about: open a case because the item differs from its listing}
  - {name: case_status, about: ask about a case already open}
  - {name: withdraw, about: close an open case}
  - {name: feedback, about: rate a seller}
actions:
  - {name: upload_photo, about: offers pictures as evidence}
turns:
  - {user: "paid MossAndMoon €48 and my mailbox is still empty", set: {seller: MossAndMoon, paid: "€48"}, did: [inr]}
  - {user: "Advertised as solid silver. My finger is green.", did: [snad]}
  - {system: "What can I do for you?", user: "Has anybody decided on my complaint about T-5518?", set: {txn: T-5518}, did: [case_status]}
  - {user: "It showed up after all, so call off the dogs", did: [withdraw]}
  - {user: "KnotNora deserves five stars", set: {seller: KnotNora}, did: [feedback]}
  - {asked: paid, user: "to be clear it did arrive, but is half the size in the picture. I want replacement", set: {remedy: replacement}, did: [snad]}
  - {user: "T-2046, bought 3 Jan, no parcel, wrote to them twice", set: {txn: T-2046, bought_on: 3 Jan, contacted: "yes"}, did: [inr]}
  - {asked: seller, user: "any news on my other dispute?", did: [case_status]}
  - {system: "What can I do for you?", user: "We settled it between us, drop T-8830", set: {txn: T-8830}, did: [withdraw]}
  - {user: "The quilt never came and the mug is a different colour from the ad", did: [inr, snad]}
  - {user: "End my claim. I'd like to write Clayfolk a nice review too.", set: {seller: Clayfolk}, did: [withdraw, feedback]}
  - {user: "how's my open ticket going? and now a second purchase has failed to appear", did: [case_status, inr]}
  - {system: "Is it missing, or not as described?", user: "the former", did: [inr]}
  - {asked: txn, user: "T-7091, it set me back 112 euros", set: {txn: T-7091, paid: 112 euros}}
  - {asked: remedy, user: "refund, the maker goes by InkyFox", set: {remedy: refund, seller: InkyFox}}
  - {asked: contacted, user: "Three messages, all left on read", set: {contacted: "yes"}}
  - {asked: bought_on, user: "my statement shows the money leaving on 19 November", set: {bought_on: 19 November}}
  - {asked: remedy, user: "I just want it put right"}
  - {asked: txn, user: "checking"}
  - {asked: paid, user: "I have pics if that helps", did: [upload_photo]}
---
task: Bike messenger dispatch
slots:
  - {name: pickup, about: pickup address, ask: "Pickup address?"}
  - {name: dropoff, about: drop address, ask: "Going where?"}
  - {name: deadline, about: must arrive by, type: time, ask: "By when?"}
  - {name: ride, about: vehicle, values: [bike, cargo bike, scooter], ask: "Which vehicle?"}
  - {name: signature, about: signature required, values: ["yes", "no"], ask: "Need a signature?"}
  - {name: job, about: job number, ask: "Job number?"}
  - {name: ask_for, about: person at the drop}
goals:
  - {name: one_way, about: carry something from A to B}
  - {name: wait_and_return, about: "carry something, wait, and bring it back"}
  - {name: divert, about: change the destination of a job under way}
  - {name: stand_down, about: cancel a job}
actions:
  - {name: tip, about: wants to tip the rider}
turns:
  - {user: "keys from 14 Orchard St to 220 Pine Ave by 3", set: {pickup: 14 Orchard St, dropoff: 220 Pine Ave, deadline: "3"}, did: [one_way]}
  - {user: "Run this lease over to Ms. Adeyemi, let her look it over, then get it back in my hands", set: {ask_for: Ms. Adeyemi}, did: [wait_and_return]}
  - {system: "What can I do for you?", user: "your guy's pedaling to the old office! should be 9 Canal Pl", set: {dropoff: 9 Canal Pl}, did: [divert]}
  - {user: "J418 not needed, I walked it over", set: {job: J418}, did: [stand_down]}
  - {asked: deadline, user: "oh and he has to hang around and come back with the stamped copy", did: [wait_and_return]}
  - {user: "need something dropped across town", did: [one_way]}
  - {asked: pickup, user: "urgent, catch the rider on J902 and send her somewhere else", set: {job: J902}, did: [divert]}
  - {system: "What can I do for you?", user: "Round trip to 71 Court Sq on a scooter, please.", set: {dropoff: 71 Court Sq, ride: scooter}, did: [wait_and_return]}
  - {user: "call off the messenger", did: [stand_down]}
  - {user: "Nix J377. New one: samples out to 5 Dock Rd, nothing coming back.", set: {job: J377, dropoff: 5 Dock Rd}, did: [stand_down, one_way]}
  - {user: "reroute the one that's out now, and I've got a there-and-back for later", did: [divert, wait_and_return]}
  - {user: "my first booking has a new address and my second isn't happening", did: [divert, stand_down]}
  - {system: "One way, or wait and return?", user: "just the first", did: [one_way]}
  - {asked: dropoff, user: "88 Hudson Ln, hand it to Terrence", set: {dropoff: 88 Hudson Ln, ask_for: Terrence}}
  - {asked: ride, user: "cargo bike, no later than 11:15", set: {ride: cargo bike, deadline: "11:15"}}
  - {asked: deadline, user: "The clerk's window slams shut at 4:30", set: {deadline: "4:30"}}
  - {asked: signature, user: "under the door is plenty", set: {signature: "no"}}
  - {asked: ride, user: "something with wheels lol, let me see how big it is"}
  - {asked: pickup, user: "yesterday's reroute worked out in the end"}
  - {system: "Delivered at 2:12.", user: "give the rider a little extra from me", did: [tip]}
---
task: Sympathy flowers
slots:
  - {name: in_memory, about: name of the person who died, ask: "In whose memory?"}
  - {name: shape, about: form of the tribute, values: [wreath, spray, heart, posy], ask: "Which form would you like?"}
  - {name: tone, about: colour scheme, values: [white, pink, blue, yellow], ask: "Which colours?"}
  - {name: date, about: date needed, type: date, ask: "On what date?"}
  - {name: time, about: time needed, type: time, ask: "By what time?"}
  - {name: spend, about: amount to spend, type: money, ask: "How much would you like to spend?"}
  - {name: phone, about: sender's number, type: phone}
goals:
  - {name: service_tribute, about: "The caller would like flowers at the funeral itself."}
  - {name: condolence, about: "The caller would like flowers sent to the bereaved at home."}
  - {name: grave_plan, about: "The caller would like flowers laid on a grave at regular intervals."}
  - {name: preserve, about: "The caller would like flowers dried or pressed as a keepsake."}
turns:
  - {user: "We need a white spray to lie on the coffin on 6 February.", set: {tone: white, shape: spray, date: 6 February}, did: [service_tribute]}
  - {user: "My colleague lost her dad and I'd like something to arrive at her flat, £40 or so", set: {spend: "£40"}, did: [condolence]}
  - {system: "What can I do for you?", user: "I live abroad and hate to think of the headstone bare. Could you go monthly?", did: [grave_plan]}
  - {user: "I can't bear to throw these away. Can they be made to last?", did: [preserve]}
  - {asked: time, user: "The family have said none at the church, so send it to their house", did: [condolence]}
  - {user: "wreath for Alfred Noakes, crematorium, 11am", set: {shape: wreath, in_memory: Alfred Noakes, time: 11am}, did: [service_tribute]}
  - {user: "A yellow posy at the cemetery each year, please.", set: {tone: yellow, shape: posy}, did: [grave_plan]}
  - {asked: spend, user: "could a few stems go in a frame afterwards", did: [preserve]}
  - {system: "What can I do for you?", user: "flowers for a funeral", did: [service_tribute]}
  - {user: "Something for the chapel, and something for his widow's kitchen table.", did: [service_tribute, condolence]}
  - {user: "A heart for the burial of Edie Marsh. After that I'd like her plot kept in fresh flowers.", set: {shape: heart, in_memory: Edie Marsh}, did: [service_tribute, grave_plan]}
  - {user: "please press the ones I kept, and start regular visits to where he's buried", did: [preserve, grave_plan]}
  - {system: "Are they for the service or the family's home?", user: "home", did: [condolence]}
  - {asked: in_memory, user: "Winston Clarke. I'm reachable on 01632 960218", set: {in_memory: Winston Clarke, phone: "01632 960218"}}
  - {asked: tone, user: "Pink, and we've put aside £150", set: {tone: pink, spend: "£150"}}
  - {asked: time, user: "The hearse sets off at 10.15 so they must be there by then", set: {time: "10.15"}}
  - {asked: shape, state: {date: Tuesday}, user: "the vicar can't manage it until Thursday now", set: {date: Thursday}}
  - {asked: shape, user: "my heart isn't in this, give me a minute"}
  - {asked: tone, user: "it all came so out of the blue"}
  - {system: "We'll take care of everything.", user: "You've been very kind, thank you.", did: [thank]}
---
task: Stockist portal for a toy wholesaler
slots:
  - {name: shop, about: retailer's name, ask: "Shop name?"}
  - {name: sku, about: product code, ask: "Which SKU?"}
  - {name: units, about: unit count, type: integer, ask: "How many units?"}
  - {name: channel, about: where they sell, values: [online, high street, both], ask: "Where do you sell?"}
  - {name: range, about: product range, values: [wooden, plush, puzzles], ask: "Which range?"}
  - {name: limit, about: credit limit wanted, type: money, ask: "What limit do you need?"}
  - {name: buyer, about: contact person}
goals:
  - {name: onboard, about: open a trade account}
  - {name: limit_review, about: raise the credit on an existing account}
  - {name: firm_sale, about: buy stock outright}
  - {name: consignment, about: take stock and pay only for what sells}
  - {name: samples, about: get free examples}
actions:
  - {name: ask_moq, about: asks for minimum order quantity}
turns:
  - {user: "Hello, we are Kleine Eule, only webshop, and never bought from you. How to become customer?", set: {shop: Kleine Eule, channel: online}, did: [onboard]}
  - {user: "we keep hitting our ceiling, make it €8000", set: {limit: "€8000"}, did: [limit_review]}
  - {system: "What can I do for you?", user: "120 x WD-33, invoice us in full", set: {units: "120", sku: WD-33}, did: [firm_sale]}
  - {user: "Could I shelve your puzzles and send back whatever doesn't shift, no charge?", set: {range: puzzles}, did: [consignment]}
  - {user: "I'd want to feel one of the soft toys before committing", set: {range: plush}, did: [samples]}
  - {asked: units, user: "60, but on sale or return", set: {units: "60"}, did: [consignment]}
  - {user: "restock PL-08, normal purchase", set: {sku: PL-08}, did: [firm_sale]}
  - {asked: sku, user: "hm, checkout says I have no more headroom. can you allow us to owe more?", did: [limit_review]}
  - {user: "register my shop", did: [onboard]}
  - {user: "Set up Tumble Toys as a stockist and pop a few wooden freebies in the post", set: {shop: Tumble Toys, range: wooden}, did: [onboard, samples]}
  - {user: "We will buy 300 now. For this our credit must go up to 12k.", set: {units: "300", limit: 12k}, did: [firm_sale, limit_review]}
  - {user: "bestsellers I'll pay for up front, the new line only as it sells", did: [firm_sale, consignment]}
  - {system: "Firm sale, consignment or samples?", user: "that final one", did: [samples]}
  - {asked: shop, user: "Pip's Attic, you'll be dealing with Ruta Ozola", set: {shop: "Pip's Attic", buyer: Ruta Ozola}}
  - {asked: sku, user: "PZ-71, forty of those", set: {sku: PZ-71, units: forty}}
  - {asked: channel, user: "there's the shop in town and my nephew runs our website orders", set: {channel: both}}
  - {asked: limit, user: "In our busiest month we would owe you €5500 at most", set: {limit: "€5500"}}
  - {asked: sku, user: "your numbering puzzles me"}
  - {asked: range, user: "the toys for children"}
  - {asked: units, user: "what's the fewest I can take?", did: [ask_moq]}
