task: Buy a sofa and arrange its delivery
slots:
  - {name: range, about: name of the sofa range, ask: "Which range do you like?"}
  - {name: seats, about: number of seats, values: ["2", "3", "4"], ask: "Two, three or four seats?"}
  - {name: cover, about: upholstery, values: [velvet, linen, leather, cord, wool], ask: "Which upholstery?"}
  - {name: door_width, about: width of the narrowest doorway, type: number, ask: "How wide is your narrowest doorway?"}
  - {name: delivery_day, about: day it is delivered, type: date, ask: "When would you like it?"}
  - {name: take_old, about: whether the old sofa is to be taken away, values: ["yes", "no"], ask: "Shall we take your old sofa away?"}
goals:
  - {name: buy_sofa, about: user wants to order a sofa}
  - {name: move_delivery, about: user wants a booked delivery on another day}
actions:
  - {name: ask_instalments, about: user asks about paying over time}
  - {name: order_swatch, about: user wants fabric samples}
turns:
  - {user: "I'd like to order a sofa", did: [buy_sofa]}
  - {user: "you're meant to be coming on the 4th but the carpet won't be down, can it be the 11th", set: {delivery_day: the 11th}, did: [move_delivery]}
  - {user: "want the Ludlow, 3 seater, cord, and take the old one", set: {range: Ludlow, seats: "3", cover: cord, take_old: "yes"}, did: [buy_sofa]}
  - {asked: range, user: "Harlow", set: {range: Harlow}}
  - {asked: range, user: "We sat on the Oslo and hated it, but the Penrose in velvet was heaven", set: {range: Penrose, cover: velvet}}
  - {asked: seats, state: {range: Harlow}, user: "two", set: {seats: "2"}}
  - {asked: seats, state: {range: Penrose}, user: "a six seat corner one"}
  - {asked: cover, state: {range: Harlow, seats: "2"}, user: "Leather", set: {cover: leather}}
  - {asked: cover, state: {range: Ludlow, seats: "4"}, user: "measured the alcove and it'll have to be the 3", set: {seats: "3"}}
  - {asked: cover, state: {range: Oslo, seats: "3"}, user: "I'd have to see them against my curtains, can you send a few cuttings", did: [order_swatch]}
  - {asked: door_width, state: {seats: "2", cover: leather}, user: "76cm", set: {door_width: 76cm}}
  - {asked: door_width, state: {seats: "3", cover: cord}, user: "front door's 84cm, lounge is 71cm. Saturday for delivery", set: {door_width: 71cm, delivery_day: Saturday}}
  - {asked: door_width, state: {seats: "4", cover: wool}, user: "normal sort of door"}
  - {asked: delivery_day, state: {cover: velvet, door_width: 80cm}, user: "the cat would shred velvet wouldn't she. wool", set: {cover: wool}}
  - {asked: delivery_day, state: {door_width: 76cm}, user: "2 June, and my nephew's having the old one so leave it", set: {delivery_day: 2 June, take_old: "no"}}
  - {asked: take_old, state: {delivery_day: Saturday}, user: "yes please", set: {take_old: "yes"}}
  - {system: "Our first free day is 18 July. Does that work?", state: {range: Penrose, delivery_day: 1 July}, user: "we'll sit on the floor till then, fine", take: {delivery_day: 18 July}, did: [affirm]}
  - {system: "Harlow two-seater in leather, £1,450. Place the order?", state: {range: Harlow, seats: "2", cover: leather, door_width: 76cm, delivery_day: 2 June, take_old: "no"}, user: "If I can spread it over a year, yes. Can I?", did: [ask_instalments]}
  - {system: "Ludlow three-seater in cord, on Saturday. Place the order?", state: {range: Ludlow, seats: "3", cover: cord, door_width: 71cm, delivery_day: Saturday, take_old: "yes"}, user: "no, we're at a christening. Monday", set: {delivery_day: Monday}, did: [negate]}
  - {system: "Your order is placed.", user: "Thank you, bye", did: [thank, goodbye]}
---
task: Have paint mixed at a hardware store
slots:
  - {name: shade, about: name or code of the color, ask: "Which color?"}
  - {name: sheen, about: how shiny, values: [flat, eggshell, satin, semi-gloss, gloss], ask: "Which sheen?"}
  - {name: use, about: inside or outside, values: [interior, exterior], ask: "Interior or exterior?"}
  - {name: amount, about: how much paint, ask: "How much do you need?"}
  - {name: supplies, about: other things to set aside with it, many: true, ask: "Need any supplies?"}
actions:
  - {name: ask_coverage, about: customer asks how much paint a job takes}
  - {name: color_match, about: customer wants a color copied from a sample they have}
  - {name: ask_returnable, about: customer asks whether mixed paint can be returned}
turns:
  - {user: "Need some paint mixed"}
  - {user: "2 gallons Harbor Fog eggshell interior", set: {amount: 2 gallons, shade: Harbor Fog, sheen: eggshell, use: interior}}
  - {user: "I'm redoing the garden fence in Barn Red and figure 5 gallons ought to do it, plus a sprayer", set: {use: exterior, shade: Barn Red, amount: 5 gallons}, add: {supplies: [sprayer]}}
  - {asked: shade, user: "PX-6204", set: {shade: PX-6204}}
  - {asked: shade, user: "I chipped a piece off the wall, can you go off that?", did: [color_match]}
  - {asked: shade, user: "Eggshell Blue, in satin", set: {shade: Eggshell Blue, sheen: satin}}
  - {asked: sheen, state: {shade: PX-6204}, user: "semi gloss", set: {sheen: semi-gloss}}
  - {asked: sheen, state: {shade: Linen White}, user: "no shine at all, it's a bedroom ceiling", set: {sheen: flat, use: interior}}
  - {asked: sheen, state: {shade: Slate}, user: "hammered metallic"}
  - {asked: use, state: {shade: PX-6204, sheen: semi-gloss}, user: "exterior", set: {use: exterior}}
  - {asked: use, state: {shade: Harbor Fog, sheen: satin}, user: "wife just texted, she wants Morning Mist now", set: {shade: Morning Mist}}
  - {asked: amount, state: {sheen: semi-gloss, use: exterior}, user: "1 quart", set: {amount: 1 quart}}
  - {asked: amount, state: {sheen: flat, use: interior}, user: "room's 12 by 14, what would that take?", did: [ask_coverage]}
  - {asked: supplies, state: {amount: 1 quart}, user: "a roller and masking tape", add: {supplies: [roller, masking tape]}}
  - {asked: supplies, state: {amount: 2 gallons}, user: "two coats, so better be 3 gallons", set: {amount: 3 gallons}}
  - {asked: supplies, state: {amount: 5 gallons}, user: "got brushes coming out my ears already"}
  - {system: "I've set those aside.", state: {supplies: [roller, drop cloth, tray]}, user: "put the drop cloth back, I'll use old sheets", remove: {supplies: [drop cloth]}}
  - {system: "3 gallons of Morning Mist, satin, interior. Mix it?", state: {shade: Morning Mist, sheen: satin, use: interior, amount: 3 gallons}, user: "I guess, but what if she changes her mind again, can I bring it back?", did: [ask_returnable]}
  - {system: "1 quart of PX-6204, semi-gloss, exterior. Mix it?", state: {shade: PX-6204, sheen: semi-gloss, use: exterior, amount: 1 quart}, user: "shake 'er up", did: [affirm]}
  - {system: "It'll be at the paint desk.", user: "thanks bud", did: [thank]}
---
task: Trade in an old phone against a new one
slots:
  - {name: old_model, about: "Which phone is being handed in?", ask: "Which phone are you trading in?"}
  - {name: new_model, about: "Which phone is being bought?", ask: "Which phone do you want?"}
  - {name: storage, about: "How many gigabytes should the new phone have?", values: ["64", "128", "256", "512"], ask: "How much storage on the new one?"}
  - {name: screen, about: "What state is the old screen in?", values: [perfect, scratched, cracked], ask: "How's the screen on the old one?"}
  - {name: powers_on, about: "Does the old phone switch on?", values: ["yes", "no"], ask: "Does it power on?"}
  - {name: imei, about: "What is the old phone's IMEI?"}
actions:
  - {name: ask_value, about: "Is the user asking what they will get for the old phone?"}
  - {name: ask_data_wipe, about: "Is the user asking what happens to their data?"}
  - {name: keep_phone, about: "Has the user decided against trading in?"}
turns:
  - {user: "Hi, I want to do a trade-in"}
  - {user: "Nova 12 256gb for my Nova 9, screen's smashed but it works", set: {new_model: Nova 12, storage: "256", old_model: Nova 9, screen: cracked, powers_on: "yes"}}
  - {user: "What would you give me for an Orbit S4 without a mark on the glass?", set: {old_model: Orbit S4, screen: perfect}, did: [ask_value]}
  - {asked: old_model, user: "Zenna 7 Pro", set: {old_model: Zenna 7 Pro}}
  - {asked: old_model, user: "it's black, about 4 years old"}
  - {asked: old_model, user: "Pico Mini, imei 350000111222333", set: {old_model: Pico Mini, imei: "350000111222333"}}
  - {asked: new_model, state: {old_model: Zenna 7 Pro}, user: "Zenna 10", set: {new_model: Zenna 10}}
  - {asked: new_model, state: {old_model: Pico Mini}, user: "exact same model again, I love it", take: {new_model: Pico Mini}}
  - {asked: new_model, state: {old_model: Orbit S4}, user: "settings says it's an Orbit S5 actually", set: {old_model: Orbit S5}}
  - {asked: storage, state: {old_model: Zenna 7 Pro, new_model: Zenna 10}, user: "128", set: {storage: "128"}}
  - {asked: storage, state: {old_model: Nova 9, new_model: Nova 12}, user: "I've got 64 now and it's always full so 512", set: {storage: "512"}}
  - {asked: storage, state: {old_model: Orbit S5, new_model: Orbit S8}, user: "1TB"}
  - {asked: screen, state: {new_model: Zenna 10, storage: "128"}, user: "few scuffs from my keys, no cracks. boots fine", set: {screen: scratched, powers_on: "yes"}}
  - {asked: screen, state: {old_model: Nova 9, new_model: Nova 12, storage: "256"}, user: "sod it I'll treat myself to the Nova 12 Max", set: {new_model: Nova 12 Max}}
  - {asked: powers_on, state: {screen: perfect}, user: "yes", set: {powers_on: "yes"}}
  - {asked: powers_on, state: {screen: cracked}, user: "dead as a dodo. my photos are still on it, do you erase them?", set: {powers_on: "no"}, did: [ask_data_wipe]}
  - {system: "We can offer £140 off the Zenna 10. Accept?", state: {old_model: Zenna 7 Pro, new_model: Zenna 10, storage: "128", screen: scratched, powers_on: "yes"}, user: "deal", did: [affirm]}
  - {system: "We can offer £12 off the Nova 12. Accept?", state: {old_model: Nova 9, new_model: Nova 12, storage: "256", screen: cracked, powers_on: "no"}, user: "lol no. it can stay in my drawer", did: [negate, keep_phone]}
  - {system: "We can offer £90 off the Orbit S8. Accept?", state: {old_model: Orbit S5, new_model: Orbit S8, storage: "256", screen: perfect, powers_on: "yes"}, user: "tempting. let me shop around"}
  - {system: "Your trade-in pack is in the post.", user: "nice one, cheers", did: [thank]}
---
task: Return or replace a small appliance
slots:
  - {name: appliance, about: kind of appliance, values: [kettle, toaster, blender, microwave, iron, vacuum, air fryer, coffee machine, fan, mixer, rice cooker, heater], ask: "Which appliance is it?"}
  - {name: serial, about: serial number on the base, ask: "What's the serial number?"}
  - {name: purchased, about: date of purchase, type: date, ask: "When did you buy it?"}
  - {name: failed, about: date it went wrong, type: date, ask: "When did the fault start?"}
  - {name: outcome, about: what the customer wants, values: [repair, replacement, refund], ask: "Repair, replacement or refund?"}
goals:
  - {name: report_fault, about: something has stopped working}
  - {name: register_product, about: record a new purchase for the guarantee}
  - {name: order_spare, about: buy a spare part}
actions:
  - {name: get_manual, about: wants the instructions}
  - {name: ask_cover_length, about: asks how long the guarantee lasts}
turns:
  - {user: "My toaster has stopped working", set: {appliance: toaster}, did: [report_fault]}
  - {user: "register mixer SN K44-90817 bought 3 Jan", set: {appliance: mixer, serial: K44-90817, purchased: 3 Jan}, did: [register_product]}
  - {user: "dropped the jug off my blender, can I buy just that bit", set: {appliance: blender}, did: [order_spare]}
  - {user: "Hoover packed up on Sunday and I only got it in August. I want my money back.", set: {appliance: vacuum, failed: Sunday, purchased: August, outcome: refund}, did: [report_fault]}
  - {asked: appliance, user: "kettle", set: {appliance: kettle}}
  - {asked: appliance, user: "waffle maker"}
  - {asked: serial, state: {appliance: kettle}, user: "T09-33125", set: {serial: T09-33125}}
  - {asked: serial, state: {appliance: heater}, user: "it says 230V 2000W"}
  - {asked: purchased, state: {appliance: kettle, serial: T09-33125}, user: "17 October", set: {purchased: 17 October}}
  - {asked: purchased, state: {appliance: iron, serial: R71-00452}, user: "started leaking yesterday, bought 9 Feb", set: {failed: yesterday, purchased: 9 Feb}}
  - {asked: purchased, state: {appliance: fan, serial: F20-1188B}, user: "that B is an 8, F20-11888", set: {serial: F20-11888}}
  - {asked: failed, state: {appliance: microwave, purchased: 12 May}, user: "the very day I bought it", take: {failed: 12 May}}
  - {asked: failed, state: {appliance: kettle, purchased: 17 October}, user: "last Tuesday. How many years am I covered for?", set: {failed: last Tuesday}, did: [ask_cover_length]}
  - {asked: outcome, state: {purchased: 17 October, failed: last Tuesday}, user: "replacement", set: {outcome: replacement}}
  - {asked: outcome, state: {purchased: 9 Feb, failed: yesterday}, user: "the receipt's turned up and it says 19 Feb", set: {purchased: 19 Feb}}
  - {asked: outcome, state: {appliance: coffee machine}, user: "I don't want a new one, I want this one mended", set: {outcome: repair}}
  - {system: "We'll send a new kettle. Is that OK?", state: {appliance: kettle, serial: T09-33125, purchased: 17 October, failed: last Tuesday, outcome: replacement}, user: "can't say fairer than that", did: [affirm]}
  - {system: "We'll collect the iron for repair. Is that OK?", state: {appliance: iron, serial: R71-00452, purchased: 19 Feb, failed: yesterday, outcome: repair}, user: "On reflection no, I've lost faith in it. Refund.", set: {outcome: refund}, did: [negate]}
  - {system: "Your mixer is registered.", user: "I seem to have recycled the booklet, is there a copy?", did: [get_manual]}
  - {system: "Here's the link.", user: "thanks", did: [thank]}
---
task: Order made-to-measure blinds
slots:
  - {name: room, about: room, ask: "Which room is it for?"}
  - {name: blind, about: style, values: [roller, roman, venetian, vertical, pleated], ask: "Which style?"}
  - {name: width, about: width, ask: "Width?"}
  - {name: drop, about: drop (height), ask: "Drop?"}
  - {name: chain_side, about: side the control hangs on, values: [left, right], ask: "Chain on the left or the right?"}
  - {name: blackout, about: blocks all light, values: ["yes", "no"], ask: "Do you want blackout lining?"}
actions:
  - {name: book_measure, about: wants someone to come and measure}
  - {name: ask_child_safety, about: asks whether cords are safe for children}
turns:
  - {user: "Kia ora, after a blind for the kitchen", set: {room: kitchen}}
  - {user: "roller, drop 1400mm width 900mm, chain left, blackout", set: {blind: roller, drop: 1400mm, width: 900mm, chain_side: left, blackout: "yes"}}
  - {user: "I work nights and need the bedroom pitch dark, and I like the look of romans", set: {room: bedroom, blackout: "yes", blind: roman}}
  - {asked: room, user: "study", set: {room: study}}
  - {asked: room, user: "the nursery. could a toddler get tangled in these?", set: {room: nursery}, did: [ask_child_safety]}
  - {asked: blind, state: {room: study}, user: "Venetian", set: {blind: venetian}}
  - {asked: blind, state: {room: lounge}, user: "shutters"}
  - {asked: width, state: {room: study, blind: venetian}, user: "120 cm", set: {width: 120 cm}}
  - {asked: width, state: {room: lounge, blind: vertical}, user: "2.4m across by 2.1m down", set: {width: 2.4m, drop: 2.1m}}
  - {asked: width, state: {room: nursery, blind: pleated}, user: "don't trust myself with a tape, could one of you pop round", did: [book_measure]}
  - {asked: drop, state: {blind: venetian, width: 120 cm}, user: "95 cm", set: {drop: 95 cm}}
  - {asked: drop, state: {blind: roman, width: 88cm}, user: "it's narrower at the top, use 87cm for that", set: {width: 87cm}}
  - {asked: chain_side, state: {width: 120 cm, drop: 95 cm}, user: "right", set: {chain_side: right}}
  - {asked: chain_side, state: {width: 2.4m, drop: 2.1m}, user: "right, let me go and have a look"}
  - {asked: chain_side, state: {width: 87cm, drop: 130cm}, user: "either side's sweet", set: {chain_side: dontcare}}
  - {asked: blackout, state: {width: 900mm, drop: 1400mm, chain_side: left}, user: "other side actually, the wardrobe's in the way", set: {chain_side: right}}
  - {asked: blackout, state: {room: kitchen, chain_side: left}, user: "No", set: {blackout: "no"}}
  - {system: "Venetian, 120 cm by 95 cm, chain on the right. We can't take it back once cut. Go ahead?", state: {room: study, blind: venetian, width: 120 cm, drop: 95 cm, chain_side: right, blackout: "no"}, user: "measured three times, go for it", did: [affirm]}
  - {system: "Roller, 900mm by 1400mm. We can't take it back once cut. Go ahead?", state: {room: bedroom, blind: roller, width: 900mm, drop: 1400mm, chain_side: right, blackout: "yes"}, user: "pretty sure... give me five minutes to double check"}
  - {system: "It'll be ready in ten days.", user: "sweet as, thanks", did: [thank]}
---
task: Order from a builders' merchant
slots:
  - {name: material, about: loose material wanted, values: [sharp sand, building sand, gravel, topsoil, ballast, bark, hardcore], ask: "What material do you need?"}
  - {name: bulk_bags, about: number of bulk bags of that material, type: integer, ask: "How many bulk bags?"}
  - {name: cement_bags, about: number of bags of cement, type: integer, ask: "How many bags of cement?"}
  - {name: site, about: delivery address, ask: "Where's the site?"}
  - {name: site_contact, about: who will be on site, ask: "Who'll be there to receive it?"}
  - {name: site_phone, about: phone number for the driver to ring, type: phone}
  - {name: day, about: delivery day, type: date, ask: "What day?"}
  - {name: crane, about: needs lifting over a wall or hedge, values: ["yes", "no"], ask: "Will it need craning over anything?"}
actions:
  - {name: ask_trade_price, about: asks for trade rates}
  - {name: ask_lorry_size, about: asks whether the lorry will fit}
  - {name: cancel, about: calls off the delivery}
turns:
  - {user: "alright, need a delivery"}
  - {user: "10 cement 3 ballast, 14 Forge Lane, weds", set: {cement_bags: "10", bulk_bags: "3", material: ballast, site: 14 Forge Lane, day: weds}}
  - {user: "I'd like two big bags of topsoil on Saturday, and they'll have to be swung over the front hedge", set: {bulk_bags: two, material: topsoil, day: Saturday, crane: "yes"}}
  - {asked: material, user: "sharp sand", set: {material: sharp sand}}
  - {asked: material, user: "slate chippings"}
  - {asked: bulk_bags, state: {material: sharp sand}, user: "4", set: {bulk_bags: "4"}}
  - {asked: bulk_bags, state: {material: gravel}, user: "drive's about 35 square metres"}
  - {asked: cement_bags, state: {material: sharp sand, bulk_bags: "4"}, user: "20. I'm in the trade, do I get it cheaper", set: {cement_bags: "20"}, did: [ask_trade_price]}
  - {asked: cement_bags, state: {material: sharp sand, bulk_bags: "2"}, user: "not sharp sorry, building, it's for bricklaying", set: {material: building sand}}
  - {asked: site, state: {bulk_bags: "4", cement_bags: "20"}, user: "Plot 7, Meadow Rise", set: {site: "Plot 7, Meadow Rise"}}
  - {asked: site, state: {bulk_bags: "3", cement_bags: "10"}, user: "make the 10 a 14", set: {cement_bags: "14"}}
  - {asked: site_contact, state: {site: 14 Forge Lane}, user: "I'm on another job so Marek, 07700 900644", set: {site_contact: Marek, site_phone: 07700 900644}}
  - {asked: site_contact, state: {site: 2 Chapel Row}, user: "Denise", set: {site_contact: Denise}}
  - {asked: day, state: {site: 2 Chapel Row, site_contact: Denise}, user: "Thursday. lane's only 8ft wide, will your wagon get down?", set: {day: Thursday}, did: [ask_lorry_size]}
  - {asked: day, state: {site_contact: Marek, site_phone: 07700 900644}, user: "scrub that number, he's dropped his phone in the mixer", clear: [site_phone]}
  - {asked: crane, state: {day: Thursday}, user: "nah straight on the drive", set: {crane: "no"}}
  - {system: "3 ballast and 14 cement to 14 Forge Lane on Wednesday. Book it?", state: {material: ballast, bulk_bags: "3", cement_bags: "14", site: 14 Forge Lane, site_contact: Marek, day: Wednesday, crane: "no"}, user: "job's a good un", did: [affirm]}
  - {system: "4 sharp sand and 20 cement on Monday. Book it?", state: {material: sharp sand, bulk_bags: "4", cement_bags: "20", site: "Plot 7, Meadow Rise", site_contact: Col, day: Monday, crane: "no"}, user: "can't do Monday no. Tuesday", set: {day: Tuesday}, did: [negate]}
  - {system: "It's on the lorry list.", user: "client's just pulled the plug on the whole job, don't send it", did: [cancel]}
  - {system: "That's sorted.", user: "cheers mate bye", did: [thank, goodbye]}
---
task: Mattress shop with a home trial
slots:
  - {name: size, about: bed size, values: [twin, full, queen, king, California king], ask: "What size is your bed?"}
  - {name: firmness, about: feel, values: [soft, medium, firm], ask: "Soft, medium or firm?"}
  - {name: max_price, about: upper price limit, type: money, ask: "What's your budget?"}
  - {name: model, about: mattress chosen or owned}
  - {name: slept_on, about: how long the customer has had the trial mattress, type: duration, ask: "How long have you had it?"}
goals:
  - {name: shop, about: find a mattress to buy}
  - {name: end_trial, about: send back a mattress during the trial}
actions:
  - {name: compare, about: asks how two models differ}
  - {name: ask_trial_terms, about: asks how the trial works}
  - {name: next_option, about: wants a different suggestion}
turns:
  - {user: "I'm looking for a new mattress", did: [shop]}
  - {user: "shopping for a firm queen under $900", set: {firmness: firm, size: queen, max_price: $900}, did: [shop]}
  - {user: "We've given the Drift Plus six weeks and both wake up aching. Please come get it.", set: {model: Drift Plus, slept_on: six weeks}, did: [end_trial]}
  - {asked: size, user: "king", set: {size: king}}
  - {asked: size, user: "cal king, something I can really sink into", set: {size: California king, firmness: soft}}
  - {asked: size, user: "it's an odd RV size"}
  - {asked: firmness, state: {size: king}, user: "Medium.", set: {firmness: medium}}
  - {asked: firmness, state: {size: full}, user: "he likes firm and I like soft so you tell me"}
  - {asked: firmness, state: {size: twin}, user: "he's shooting up, better go full", set: {size: full}}
  - {asked: max_price, state: {size: king, firmness: medium}, user: "$1200", set: {max_price: $1200}}
  - {asked: max_price, state: {size: queen, firmness: soft}, user: "700 dollars tops, and switch that to medium", set: {max_price: 700 dollars, firmness: medium}}
  - {asked: slept_on, state: {model: Nimbus}, user: "40 nights", set: {slept_on: 40 nights}}
  - {system: "I have the Nimbus at $850 or the Bedrock at $640.", state: {size: queen, firmness: firm, max_price: $900}, user: "the cheaper one", take: {model: Bedrock}}
  - {system: "I have the Nimbus at $850 or the Bedrock at $640.", state: {size: queen, firmness: firm, max_price: $900}, user: "what does the extra money get me?", did: [compare]}
  - {system: "Nothing comes in under $500.", state: {size: king, firmness: firm, max_price: $500}, user: "ok I could go to $750", set: {max_price: $750}}
  - {system: "The Drift is our best seller.", state: {size: full, firmness: medium}, user: "show me another", did: [next_option]}
  - {system: "A queen Bedrock, firm, for $640. Order it?", state: {size: queen, firmness: firm, max_price: $900, model: Bedrock}, user: "my back says yes", did: [affirm]}
  - {system: "A king Nimbus, medium, for $1100. Order it?", state: {size: king, firmness: medium, max_price: $1200, model: Nimbus}, user: "So if I say yes and then hate it, what happens?", did: [ask_trial_terms]}
  - {system: "Anything else?", user: "what does it mean when you dream about your teeth falling out", did: [off_topic]}
  - {system: "It ships Monday.", user: "Thanks!", did: [thank]}
---
task: Buy and sell on a second-hand marketplace
slots:
  - {name: item, about: thing for sale, ask: "What's the item?"}
  - {name: asking, about: price the seller has listed, type: money, ask: "What's the listed price?"}
  - {name: offer, about: price the buyer proposes, type: money, ask: "What would you like to offer?"}
  - {name: seller, about: seller's username, ask: "Who's the seller?"}
  - {name: handover, about: how the item changes hands, values: [shipping, meet up], ask: "Shipping or meet up?"}
goals:
  - {name: make_offer, about: user wants to bid on somebody's listing}
  - {name: list_item, about: user wants to put something up for sale}
  - {name: open_dispute, about: user bought something that was not as described}
actions:
  - {name: report_scam, about: user flags a listing or member as fraudulent}
  - {name: ask_fees, about: user asks what the site charges}
turns:
  - {user: "I want to sell something", did: [list_item]}
  - {user: "offer 60 on retro_ray's turntable, it's up for 85", set: {offer: "60", seller: retro_ray, item: turntable, asking: "85"}, did: [make_offer]}
  - {user: "The tent I bought from hillwalker22 was meant to be like new and it's full of mould", set: {item: tent, seller: hillwalker22}, did: [open_dispute]}
  - {user: "put my rowing machine up for €150, buyer has to come in person", set: {item: rowing machine, asking: €150, handover: meet up}, did: [list_item]}
  - {asked: item, user: "desk lamp", set: {item: desk lamp}}
  - {asked: item, user: "sec, lost the tab"}
  - {asked: asking, state: {item: desk lamp}, user: "€25", set: {asking: €25}}
  - {asked: asking, state: {item: sewing machine}, user: "€90, they're €240 new. what's your cut?", set: {asking: €90}, did: [ask_fees]}
  - {asked: offer, state: {item: desk lamp, asking: €25}, user: "18", set: {offer: "18"}}
  - {asked: offer, state: {item: typewriter, asking: €70}, user: "full asking price, I don't want to lose it", take: {offer: €70}}
  - {asked: offer, state: {item: kayak, asking: €300}, user: "something cheeky but not insulting"}
  - {asked: seller, state: {item: desk lamp, asking: €25, offer: "18"}, user: "anouk_v", set: {seller: anouk_v}}
  - {asked: seller, state: {item: turntable, asking: "85", offer: "60"}, user: "60's a bit low isn't it, 68", set: {offer: "68"}}
  - {asked: handover, state: {item: typewriter, seller: oldkeys}, user: "post it", set: {handover: shipping}}
  - {asked: handover, state: {item: kayak, asking: €300, offer: €240, seller: paddlepaul}, user: "he's just cut the listing to €270", set: {asking: €270}}
  - {asked: handover, state: {item: camera, seller: deals4u}, user: "wait these photos are stolen from another ad and he wants paying in vouchers. you should look into him", did: [report_scam]}
  - {system: "The seller has countered with 75. Accept?", state: {item: turntable, asking: "85", offer: "68", seller: retro_ray, handover: shipping}, user: "ugh fine, he wins", take: {offer: "75"}, did: [affirm]}
  - {system: "Offer €240 for the kayak, meeting up. Send it?", state: {item: kayak, asking: €270, offer: €240, seller: paddlepaul, handover: meet up}, user: "no, €220 now he's getting desperate", set: {offer: €220}, did: [negate]}
  - {system: "Offer 18 for the desk lamp. Send it?", state: {item: desk lamp, asking: €25, offer: "18", seller: anouk_v, handover: shipping}, user: "ok", did: [affirm]}
  - {system: "Offer sent.", user: "thanks, ciao", did: [thank, goodbye]}
---
task: Find a product in a large store
slots:
  - {name: product, about: what the shopper is looking for, ask: "What are you looking for?"}
  - {name: store, about: which branch, ask: "Which store are you at?"}
goals:
  - {name: find_aisle, about: shopper wants to know where in the store something is}
  - {name: check_stock, about: shopper wants to know whether the store has any}
  - {name: check_price, about: shopper wants to know what something costs}
actions:
  - {name: call_assistant, about: shopper wants an employee to come over}
  - {name: find_restroom, about: shopper asks for the toilets}
  - {name: hold_item, about: shopper wants the product kept for them}
  - {name: report_spill, about: shopper reports a mess or hazard}
turns:
  - {user: "hello"}
  - {user: "where are the light bulbs", set: {product: light bulbs}, did: [find_aisle]}
  - {user: "Eastgate, extension cords, in stock?", set: {store: Eastgate, product: extension cords}, did: [check_stock]}
  - {user: "Before I drive all the way over from Milton, has the Riverside branch got any snow shovels left, and what do they cost?", set: {store: Riverside, product: snow shovels}, did: [check_stock, check_price]}
  - {user: "no tag on this laundry basket, how much is it", set: {product: laundry basket}, did: [check_price]}
  - {user: "somebody's dropped a jar in 14, glass everywhere", did: [report_spill]}
  - {asked: product, user: "batteries", set: {product: batteries}}
  - {asked: product, user: "the thingy that goes on the end of the whatsit"}
  - {asked: product, user: "toilet seats, I'm at Northfield", set: {product: toilet seats, store: Northfield}}
  - {asked: product, user: "first things first, my four year old needs to go RIGHT now", did: [find_restroom]}
  - {asked: store, state: {product: batteries}, user: "Oak Park", set: {store: Oak Park}}
  - {asked: store, state: {product: wood glue}, user: "sorry, super glue is what I meant", set: {product: super glue}}
  - {asked: store, state: {product: snow shovels}, user: "any branch, I'll drive", set: {store: dontcare}}
  - {asked: store, state: {product: doormats}, user: "the big one, I don't know what it's called"}
  - {system: "Eastgate has 12 in stock.", state: {product: extension cords, store: Eastgate}, user: "oh I'm an idiot, I'm in Westgate", set: {store: Westgate}}
  - {system: "They're in aisle 9, top shelf.", state: {product: light bulbs, store: Oak Park}, user: "I'm five foot nothing, I'm going to need a hand", did: [call_assistant]}
  - {system: "None here, but Lakeview has three. Shall I switch to that store?", state: {product: snow shovels, store: Riverside}, user: "please do, and have them put one behind the desk for me", take: {store: Lakeview}, did: [affirm, hold_item]}
  - {system: "Did you mean garden hoses?", state: {store: Northfield}, user: "no, garden hoes", set: {product: garden hoes}, did: [negate]}
  - {system: "Aisle 22, on your left.", user: "got it, thanks", did: [thank]}
  - {system: "Anything else?", user: "are you single", did: [off_topic]}
---
task: Order firewood and solid fuel
slots:
  - {name: fuel, about: the kind of fuel the customer burns, values: [ash logs, oak logs, birch logs, smokeless coal, wood pellets, briquettes], ask: "What fuel would you like?"}
  - {name: amount, about: how much of it to bring, type: number, ask: "How much?"}
  - {name: log_length, about: the length that logs are cut to, type: number, ask: "What length should the logs be?"}
  - {name: kindling, about: how many nets of kindling to add, type: integer, ask: "How many nets of kindling?"}
  - {name: stacked, about: whether the driver should stack it, values: ["yes", "no"], ask: "Would you like it stacked?"}
  - {name: deliver, about: the day it should come, type: date, ask: "Which day?"}
actions:
  - {name: ask_moisture, about: the customer asks how dry the wood is}
  - {name: ask_payment, about: the customer asks how to pay}
  - {name: remind_me, about: the customer wants a reminder to order again later}
turns:
  - {user: "Afternoon, we're nearly out of logs"}
  - {user: "2 cubic metres ash, 25cm, 3 kindling, Friday", set: {amount: 2 cubic metres, fuel: ash logs, log_length: 25cm, kindling: "3", deliver: Friday}}
  - {user: "Could you bring 200 kg of smokeless on the 8th and put it away neatly in the shed, as I'm 84 and can't lift it", set: {amount: 200 kg, fuel: smokeless coal, deliver: the 8th, stacked: "yes"}}
  - {asked: fuel, user: "oak", set: {fuel: oak logs}}
  - {asked: fuel, user: "peat"}
  - {asked: fuel, user: "Birch. Is it ready to burn or will it hiss at me?", set: {fuel: birch logs}, did: [ask_moisture]}
  - {asked: amount, state: {fuel: oak logs}, user: "1 tonne", set: {amount: 1 tonne}}
  - {asked: amount, state: {fuel: wood pellets}, user: "enough to see us through to March"}
  - {asked: log_length, state: {fuel: oak logs, amount: 1 tonne}, user: "10 inches", set: {log_length: 10 inches}}
  - {asked: log_length, state: {fuel: birch logs, amount: 1 cubic metre}, user: "stove's 35cm inside so 30cm, and five nets of sticks", set: {log_length: 30cm, kindling: five}}
  - {asked: kindling, state: {amount: 1 tonne, log_length: 10 inches}, user: "2", set: {kindling: "2"}}
  - {asked: kindling, state: {amount: 2 cubic metres, log_length: 25cm}, user: "last lot were a squeeze, 20cm is safer", set: {log_length: 20cm}}
  - {asked: stacked, state: {kindling: "2"}, user: "just tip it, the boys need the exercise", set: {stacked: "no"}}
  - {asked: stacked, state: {fuel: ash logs, amount: 2 cubic metres, kindling: "3"}, user: "Yes. And double the kindling to 6", set: {stacked: "yes", kindling: "6"}}
  - {asked: deliver, state: {stacked: "no"}, user: "whenever you're passing", set: {deliver: dontcare}}
  - {asked: deliver, state: {stacked: "yes"}, user: "Tuesday", set: {deliver: Tuesday}}
  - {system: "1 tonne of oak and 2 nets of kindling on Tuesday. Shall I book it?", state: {fuel: oak logs, amount: 1 tonne, log_length: 10 inches, kindling: "2", stacked: "no", deliver: Tuesday}, user: "That'll do nicely", did: [affirm]}
  - {system: "2 cubic metres of ash, stacked, on Friday. Shall I book it?", state: {fuel: ash logs, amount: 2 cubic metres, log_length: 20cm, kindling: "6", stacked: "yes", deliver: Friday}, user: "So long as you take cheques. Do you?", did: [ask_payment]}
  - {system: "It's booked.", user: "give me a nudge before I run out next time would you", did: [remind_me]}
  - {system: "Will do.", user: "Bye for now", did: [goodbye]}
