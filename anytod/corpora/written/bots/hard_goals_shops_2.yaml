task: Supermarket online orders
slots:
  - {name: day, about: day of the slot, type: date, ask: "Which day suits?"}
  - {name: time, about: time of the slot, type: time, ask: "What time?"}
  - {name: subs, about: whether substitutes are allowed, values: ["yes", "no"], ask: "Are substitutes OK?"}
  - {name: branch, about: store, values: [Harbour, Mill Road, Airport], ask: "Which store?"}
  - {name: items, about: groceries to put in the basket, many: true, ask: "What would you like?"}
  - {name: mobile, about: number for texts, type: phone, ask: "Mobile number?"}
goals:
  - {name: van_slot, about: book groceries to the home}
  - {name: cnc, about: book groceries to collect at a store}
  - {name: reslot, about: move an existing booking}
  - {name: top_up, about: add goods to an order already placed}
actions:
  - {name: ask_minimum, about: asks about minimum spend}
turns:
  - {user: "Car's off the road so you'll have to bring the shopping to me Saturday", set: {day: Saturday}, did: [van_slot]}
  - {user: "have it bagged at Mill Road and I'll grab it at 5.30", set: {branch: Mill Road, time: "5.30"}, did: [cnc]}
  - {system: "What can I do for you?", user: "I won't be in when your man is due. Can he do 8pm?", set: {time: 8pm}, did: [reslot]}
  - {user: "checked out and forgot the butter and teabags", add: {items: [butter, teabags]}, did: [top_up]}
  - {asked: time, user: "ah sure I'm passing anyway, I'll fetch it myself", did: [cnc]}
  - {user: "groceries to my door please", did: [van_slot]}
  - {user: "push my booking to wed", set: {day: wed}, did: [reslot]}
  - {asked: mobile, user: "is there still room to squeeze something into the one I've paid for?", did: [top_up]}
  - {system: "What can I do for you?", user: "big shop, to the house, Monday 10am, no replacements if you're out of stuff", set: {day: Monday, time: 10am, subs: "no"}, did: [van_slot]}
  - {user: "Throw nappies in with what I ordered and shift the lot to Sunday", add: {items: [nappies]}, set: {day: Sunday}, did: [top_up, reslot]}
  - {user: "I need one load driven out to my mother's. Another I'll pick up at Harbour.", set: {branch: Harbour}, did: [van_slot, cnc]}
  - {user: "my current slot's no good any more, and I left a few bits off the order too", did: [reslot, top_up]}
  - {system: "Home delivery or click and collect?", user: "the latter", did: [cnc]}
  - {asked: subs, user: "grand yeah, just message 087 555 0132 about them", set: {subs: "yes", mobile: "087 555 0132"}}
  - {asked: day, user: "Friday, noon", set: {day: Friday, time: noon}}
  - {asked: time, user: "I'm not back from the school run till 3.15", set: {time: "3.15"}}
  - {asked: subs, user: "With her allergies it has to be exactly what I picked", set: {subs: "no"}}
  - {asked: items, user: "I don't harbour any hope of finding my list"}
  - {asked: branch, user: "the supermarket"}
  - {user: "do I have to spend a certain amount?", did: [ask_minimum]}
---
task: Help for people waiting on a parcel
slots:
  - {name: barcode, about: parcel ID, ask: "What's the number on the card?"}
  - {name: spot, about: safe place, values: [porch, shed, garage, side gate], ask: "Where should we leave it?"}
  - {name: id_doc, about: ID to be shown, values: [passport, licence], ask: "Which ID will you show?"}
  - {name: date, about: delivery date, type: date, ask: "What date?"}
  - {name: neighbour, about: name of a neighbour who can sign, ask: "Which neighbour?"}
  - {name: gate_code, about: entry code}
  - {name: duty, about: import charge to pay, type: money, ask: "How much is the charge?"}
goals:
  - {name: redeliver, about: another attempt after a missed delivery}
  - {name: leave_once, about: leave this one parcel unattended}
  - {name: standing_atl, about: permanent authority to leave all parcels}
  - {name: pay_customs, about: settle import charges}
  - {name: query_customs, about: challenge import charges}
turns:
  - {user: "was in the shower when he knocked. try again thursday?", set: {date: thursday}, did: [redeliver]}
  - {user: "Just for today stick it in the shed", set: {date: today, spot: shed}, did: [leave_once]}
  - {user: "I'm never home. From now on everything goes in the garage, keypad 7719", set: {spot: garage, gate_code: "7719"}, did: [standing_atl]}
  - {system: "What can I do for you?", user: "Text says I owe $23.40 before you release NZ4480. Take it.", set: {duty: "$23.40", barcode: NZ4480}, did: [pay_customs]}
  - {user: "$61 tax on a hand-knitted present? That can't be right", set: {duty: "$61"}, did: [query_customs]}
  - {asked: spot, user: "porch, and remember that for all future ones", set: {spot: porch}, did: [standing_atl]}
  - {user: "missed the courier", did: [redeliver]}
  - {asked: date, user: "hang on, I should clear the import fee first", did: [pay_customs]}
  - {system: "What can I do for you?", user: "no need to wait for a signature this time, drop it and go", did: [leave_once]}
  - {user: "Bring NZ9013 round again, and if I'm out this once it can sit by the side gate", set: {barcode: NZ9013, spot: side gate}, did: [redeliver, leave_once]}
  - {user: "I'll cough up the duty now to get it moving. I want it reviewed though, it's double what it should be.", did: [pay_customs, query_customs]}
  - {user: "need a second attempt, plus a note on my address to always leave things", did: [redeliver, standing_atl]}
  - {system: "Do you want to pay the charge or dispute it?", user: "dispute", did: [query_customs]}
  - {asked: neighbour, user: "Mrs Tuala. He'll need to punch in 2580 to get up the drive", set: {neighbour: Mrs Tuala, gate_code: "2580"}}
  - {asked: barcode, user: "NZ6627, and Hemi next door is happy to sign", set: {barcode: NZ6627, neighbour: Hemi}}
  - {asked: date, user: "my only day off is the 14th", set: {date: the 14th}}
  - {asked: id_doc, user: "I don't drive so it'll be the one I travel on", set: {id_doc: passport}}
  - {asked: barcode, user: "could you shed some light on which number you mean"}
  - {asked: spot, user: "somewhere safe I guess"}
  - {system: "Saved.", user: "sweet as, see ya", did: [goodbye]}
---
task: Plants and displays from an event florist
slots:
  - {name: plant, about: kind of plant, values: [palm, orchid, fern, olive], ask: "Which plant?"}
  - {name: pot, about: planter finish, values: [brass, concrete, wicker], ask: "Which planter?"}
  - {name: qty, about: how many, type: integer, ask: "How many?"}
  - {name: term, about: hire length, type: duration, ask: "How long for?"}
  - {name: firm, about: client company, ask: "Company name?"}
  - {name: access, about: time we can get in, type: time, ask: "When can we get in?"}
  - {name: tel, about: site phone, type: phone}
goals:
  - {name: rental, about: have plants temporarily}
  - {name: outright, about: buy plants to keep}
  - {name: off_hire, about: end a hire and have plants taken away}
  - {name: extension, about: keep hired plants longer}
  - {name: care_visit, about: someone to tend ailing plants}
actions:
  - {name: lookbook, about: asks for photos}
turns:
  - {user: "Could we borrow six palms for 3 days for a trade stand?", set: {qty: six, plant: palm, term: 3 days}, did: [rental]}
  - {user: "We'd like to own them, 10 orchids in brass", set: {qty: "10", plant: orchid, pot: brass}, did: [outright]}
  - {system: "What can I do for you?", user: "Shoot's wrapped, your greenery is ready to go home. Doors open 8am", set: {access: 8am}, did: [off_hire]}
  - {user: "exhibition has been held over so we're hanging on to yours another two weeks", set: {term: two weeks}, did: [extension]}
  - {user: "The ferns at Larkin Legal are going crispy.", set: {plant: fern, firm: Larkin Legal}, did: [care_visit]}
  - {asked: term, user: "forever really, can't we just pay once and be done", did: [outright]}
  - {user: "need some greenery on loan", did: [rental]}
  - {asked: pot, user: "Sorry, more pressing: something is eating the leaves in reception, can anyone look?", did: [care_visit]}
  - {system: "What can I do for you?", user: "don't come for them yet, we need more time", did: [extension]}
  - {user: "Take back the ones we have. We'll purchase 4 olive trees in their place.", set: {qty: "4", plant: olive}, did: [off_hire, outright]}
  - {user: "add a month to our contract and send someone to sort the yellowing", set: {term: a month}, did: [extension, care_visit]}
  - {user: "Novo Studio wants a few for keeps and a few just for launch night", set: {firm: Novo Studio}, did: [outright, rental]}
  - {system: "Are you hiring, buying, or ending a hire?", user: "the first of those", did: [rental]}
  - {asked: firm, user: "Pike & Dunn, switchboard is 020 7946 0455", set: {firm: "Pike & Dunn", tel: "020 7946 0455"}}
  - {asked: pot, user: "wicker, fifteen of them", set: {pot: wicker, qty: fifteen}}
  - {asked: access, user: "Security won't unlock the loading bay before 6:45", set: {access: "6:45"}}
  - {asked: qty, user: "one per desk and there are 22 desks", set: {qty: "22"}}
  - {asked: pot, user: "nothing concrete decided yet"}
  - {asked: plant, user: "I'll have to run it past the top brass"}
  - {asked: plant, user: "got any pictures?", did: [lookbook]}
---
task: Gift cards and points at an online department store
slots:
  - {name: amount, about: sum of money, type: money, ask: "How much?"}
  - {name: card_code, about: gift card code, ask: "What's the code?"}
  - {name: format, about: how the card is sent, values: [email, plastic], ask: "By email or a plastic card?"}
  - {name: design, about: artwork, values: [stars, cake, plain], ask: "Which design?"}
  - {name: to_name, about: who it is for, ask: "Who is it for?"}
  - {name: send_on, about: sending date, type: date, ask: "When should it go?"}
goals:
  - {name: issue, about: user buys a new gift card}
  - {name: reload, about: user adds money to an existing gift card}
  - {name: balance, about: user asks what remains on a gift card}
  - {name: freeze, about: user reports a gift card lost or stolen}
actions:
  - {name: ask_expiry, about: user asks how long cards last}
turns:
  - {user: "Mateo is impossible to shop for, let him pick his own thing for $50", set: {to_name: Mateo, amount: "$50"}, did: [issue]}
  - {user: "stick another 20 on GC-8812", set: {amount: "20", card_code: GC-8812}, did: [reload]}
  - {system: "What can I do for you?", user: "found GC-0457 in a drawer, is it worth anything", set: {card_code: GC-0457}, did: [balance]}
  - {user: "My purse got snatched with your voucher inside", did: [freeze]}
  - {asked: design, user: "oh she still has last year's, can the money go onto that one?", did: [reload]}
  - {user: "voucher, plastic, stars, mail Dec 12", set: {format: plastic, design: stars, send_on: Dec 12}, did: [issue]}
  - {user: "how much have I got left", did: [balance]}
  - {asked: amount, user: "wait I can't find GC-3390 anywhere, make sure no one can spend it", set: {card_code: GC-3390}, did: [freeze]}
  - {system: "What can I do for you?", user: "My son's card is empty and I would like it to have $75 more.", set: {amount: "$75"}, did: [reload]}
  - {user: "see what's on GC-6104 then add $15", set: {card_code: GC-6104, amount: "$15"}, did: [balance, reload]}
  - {user: "Left mine on the bus so block it. I also need to get one for Aunt Bea.", set: {to_name: Aunt Bea}, did: [freeze, issue]}
  - {user: "It's gone missing, and can you tell whether any funds remain?", did: [freeze, balance]}
  - {system: "New card, top-up, or balance?", user: "2nd", did: [reload]}
  - {asked: to_name, user: "Simone, and have it land on April 3", set: {to_name: Simone, send_on: April 3}}
  - {asked: design, user: "cake. a hundred dollars should do it", set: {design: cake, amount: a hundred dollars}}
  - {asked: amount, user: "the office whip-round came to $135", set: {amount: "$135"}}
  - {asked: format, user: "Grandpa has no computer, he needs something he can hold", set: {format: plastic}}
  - {asked: card_code, user: "it's hiding in plain sight somewhere, sec"}
  - {asked: to_name, user: "that reload last month was painless"}
  - {asked: send_on, user: "do these ever run out?", did: [ask_expiry]}
---
task: Stall bookings at a town market
slots:
  - {name: trader, about: trading name, ask: "What do you trade as?"}
  - {name: goods, about: category, values: [food, craft, clothing, antiques], ask: "What do you sell?"}
  - {name: frontage, about: stall width, type: number, ask: "How wide is your stall?"}
  - {name: power, about: needs electricity, values: ["yes", "no"], ask: "Need power?"}
  - {name: date, about: market date, type: date, ask: "Which date?"}
  - {name: arrive, about: set-up time, type: time, ask: "When will you set up?"}
  - {name: phone, about: trader's phone, type: phone}
goals:
  - {name: casual, about: a pitch for one market day}
  - {name: licence, about: a permanent weekly pitch}
  - {name: absence, about: a regular trader will miss a day}
  - {name: surrender, about: a regular trader gives up the pitch}
  - {name: relocate, about: move to another spot in the market}
turns:
  - {user: "Fancy testing the water with my handmade pottery, just 7 Sept", set: {goods: craft, date: 7 Sept}, did: [casual]}
  - {user: "Bao Bros want to be there week in week out. We'd need a socket.", set: {trader: Bao Bros, power: "yes"}, did: [licence]}
  - {system: "What can I do for you?", user: "van's died, count me out tomorrow, back as normal after", set: {date: tomorrow}, did: [absence]}
  - {user: "After thirty years I'm hanging up the apron. Let someone else have my spot.", did: [surrender]}
  - {user: "no footfall behind the bins, get me nearer the entrance", did: [relocate]}
  - {asked: date, user: "all of them, I'm after a spot of my own long term", did: [licence]}
  - {user: "room for a 3m table this Sunday only?", set: {frontage: 3m, date: this Sunday}, did: [casual]}
  - {asked: arrive, user: "oh I meant to say, I can't make 21 Oct, daughter's graduating", set: {date: 21 Oct}, did: [absence]}
  - {user: "Tweed Revival closing down, won't be back", set: {trader: Tweed Revival}, did: [surrender]}
  - {user: "I'm off sick Saturday. When I return can I be away from the fish man?", set: {date: Saturday}, did: [absence, relocate]}
  - {user: "give us a one-off day now and put us in for a fixed place too", did: [casual, licence]}
  - {user: "I'm handing in my regular pitch but would like a single day on 20 December", set: {date: 20 December}, did: [surrender, casual]}
  - {system: "Are you missing one week or leaving the market?", user: "leaving", did: [surrender]}
  - {asked: goods, user: "pies and pasties, we take up 4 metres", set: {goods: food, frontage: 4 metres}}
  - {asked: trader, user: "Odd Socks, get me on 07700 900675", set: {trader: Odd Socks, phone: "07700 900675"}}
  - {asked: arrive, user: "first ferry doesn't get me there till 7.20", set: {arrive: "7.20"}}
  - {asked: power, user: "everything runs off gas bottles", set: {power: "no"}}
  - {asked: frontage, user: "hmm, food for thought"}
  - {asked: goods, user: "good quality stuff"}
  - {system: "You're on the list.", user: "ta very much", did: [thank]}
---
task: Pallet freight for small businesses
slots:
  - {name: pallets, about: pallet count, type: integer, ask: "How many pallets?"}
  - {name: dest, about: destination town, ask: "Where to?"}
  - {name: mass, about: total weight, type: number, ask: "Total weight?"}
  - {name: temp, about: temperature regime, values: [ambient, chilled, frozen], ask: "Ambient, chilled or frozen?"}
  - {name: unload, about: unloading method, values: [forklift, tail lift], ask: "How will it be unloaded?"}
  - {name: waybill, about: consignment number, ask: "Waybill number?"}
  - {name: ready, about: time the load is ready, type: time, ask: "When is it ready?"}
goals:
  - {name: groupage, about: ship on a truck shared with other customers}
  - {name: ftl, about: ship on a dedicated truck}
  - {name: pod, about: obtain proof that a load was delivered}
  - {name: eta, about: learn when a load will arrive}
actions:
  - {name: ask_insurance, about: asks about cover}
turns:
  - {user: "2 pallets for Durban, happy to ride along with other people's stuff", set: {pallets: "2", dest: Durban}, did: [groupage]}
  - {user: "We need the whole vehicle to ourselves, frozen, 18 tons", set: {temp: frozen, mass: 18 tons}, did: [ftl]}
  - {system: "What can I do for you?", user: "Client swears he never got WB5521. Show me who signed.", set: {waybill: WB5521}, did: [pod]}
  - {user: "how far off is the truck", did: [eta]}
  - {asked: mass, user: "eish, my customer is on the other line asking when WB0934 gets there", set: {waybill: WB0934}, did: [eta]}
  - {user: "Any spare space on something already heading to Polokwane?", set: {dest: Polokwane}, did: [groupage]}
  - {asked: temp, user: "ambient, and nobody else's cargo may go on with it", set: {temp: ambient}, did: [ftl]}
  - {user: "Accounts won't pay without the stamped delivery note", did: [pod]}
  - {system: "What can I do for you?", user: "exclusive rig, 26 skids, Gqeberha, loading 14:00", set: {pallets: "26", dest: Gqeberha, ready: "14:00"}, did: [ftl]}
  - {user: "Send the signed slip for last week's, and tell me what time today's lands.", did: [pod, eta]}
  - {user: "book a part load to George, also is WB7780 nearly there?", set: {dest: George, waybill: WB7780}, did: [groupage, eta]}
  - {user: "I have one job that fills a trailer and a little one that can share", did: [ftl, groupage]}
  - {system: "Shared truck or dedicated?", user: "shared", did: [groupage]}
  - {asked: pallets, user: "five, about 2100 kg all in", set: {pallets: five, mass: 2100 kg}}
  - {asked: dest, user: "Kimberley. We'll have it wrapped by 10h30", set: {dest: Kimberley, ready: 10h30}}
  - {asked: temp, user: "it's yoghurt so keep it fridge cold", set: {temp: chilled}}
  - {asked: unload, state: {ready: 9am}, user: "line's broken down, packing won't finish before 1pm", set: {ready: 1pm}}
  - {asked: waybill, user: "my computer's frozen, just now"}
  - {asked: dest, user: "the signed slip came through earlier so that's sorted"}
  - {asked: mass, user: "are we covered if it's hijacked?", did: [ask_insurance]}
