task: Shopping centre lost property desk
slots:
  - {name: item, about: the thing lost or found, ask: "What's the item?"}
  - {name: colour, about: its colour, values: [black, white, grey, brown, red, orange, yellow, green, blue, purple, pink, silver, gold], ask: "What colour is it?"}
  - {name: place, about: where in the centre, ask: "Whereabouts in the centre?"}
  - {name: day, about: day it was lost or found, type: date, ask: "Which day?"}
  - {name: time, about: roughly what time, type: time, ask: "About what time?"}
  - {name: phone, about: contact number, type: phone, ask: "What number can we reach you on?"}
goals:
  - {name: report_lost, about: user has lost something}
  - {name: report_found, about: user has found someone else's property}
actions:
  - {name: ask_cctv, about: asks for camera footage to be checked}
  - {name: already_recovered, about: says the item has turned up}
turns:
  - {user: "I've lost something", did: [report_lost]}
  - {asked: item, user: "umbrella", set: {item: umbrella}}
  - {asked: colour, state: {item: umbrella}, user: "green", set: {colour: green}}
  - {asked: place, state: {item: umbrella, colour: green}, user: "food court", set: {place: food court}}
  - {asked: day, state: {place: food court}, user: "It was yesterday.", set: {day: yesterday}}
  - {asked: time, state: {day: yesterday}, user: "1ish", set: {time: 1ish}}
  - {asked: phone, state: {time: 1ish}, user: "07700 900628", set: {phone: "07700 900628"}}
  - {user: "lost black rucksack, Level 2, sat 4pm", set: {colour: black, item: rucksack, place: Level 2, day: sat, time: 4pm}, did: [report_lost]}
  - {user: "Somebody has left a silver bracelet on a bench in East Mall and I picked it up at 11.20 today.", set: {colour: silver, item: bracelet, place: East Mall, time: "11.20", day: today}, did: [report_found]}
  - {asked: item, user: "purse, red, with a gold clasp", set: {item: purse, colour: red}}
  - {asked: day, state: {item: scarf}, user: "6pm monday, ring 07700 900033", set: {time: 6pm, day: monday, phone: "07700 900033"}}
  - {asked: phone, state: {day: sat, time: 4pm}, user: "no hang on it was sunday", set: {day: sunday}}
  - {asked: place, state: {item: coat, colour: black}, user: "my husband says it's dark blue, not black", set: {colour: blue}}
  - {system: "A green umbrella in the food court yesterday. Log it?", state: {item: umbrella, colour: green, place: food court, day: yesterday, time: 1ish, phone: "07700 900628"}, user: "that's the fella", did: [affirm]}
  - {system: "A red purse in East Mall today. Log it?", state: {item: purse, colour: red, place: East Mall, day: today, time: 2pm, phone: "07700 900033"}, user: "omg no don't, it was in my other bag the whole time", did: [negate, already_recovered]}
  - {asked: colour, state: {item: scarf}, user: "leopard print"}
  - {asked: place, state: {item: keys}, user: "if I knew that they wouldn't be missing"}
  - {asked: time, state: {day: today}, user: "2:15. you've got cameras everywhere, can't someone look?", set: {time: "2:15"}, did: [ask_cctv]}
  - {asked: day, state: {item: keys, place: Level 2}, user: "scrap Level 2, I'm not sure I even went up there", clear: [place]}
  - {asked: colour, state: {item: hat}, user: "how far away is the moon", did: [off_topic]}
---
task: Get a found item sent back to its owner
slots:
  - {name: ref, about: Lost property reference, ask: "What's your reference?"}
  - {name: method, about: Return method, values: [collect, standard post, express courier], ask: "Collect, standard post or express courier?"}
  - {name: owner, about: Owner, ask: "What's the owner's name?"}
  - {name: collector, about: Person collecting, ask: "Who will collect it?"}
  - {name: address, about: Delivery address, ask: "Where should we send it?"}
  - {name: insure_for, about: Insured value in transit, type: money}
actions:
  - {name: ask_holding_period, about: Asks how long items are kept}
  - {name: give_up_item, about: No longer wants the item}
  - {name: thank_finder, about: Wants to thank or reward the finder}
  - {name: ask_postage, about: Asks what sending costs}
turns:
  - {user: "Hi, you emailed to say you have my things"}
  - {asked: ref, user: "LP-77302", set: {ref: LP-77302}}
  - {asked: method, state: {ref: LP-77302}, user: "I'll collect.", set: {method: collect}}
  - {asked: owner, state: {ref: LP-77302, method: collect}, user: "Sanne de Wit", set: {owner: Sanne de Wit}}
  - {asked: collector, state: {owner: Sanne de Wit}, user: "Joris Bakker", set: {collector: Joris Bakker}}
  - {asked: address, state: {method: standard post}, user: "28 Linden Grove", set: {address: 28 Linden Grove}}
  - {user: "How long do you keep things?", did: [ask_holding_period]}
  - {user: "LP-10458 express to 6 Harbour View, insure for £900", set: {ref: LP-10458, method: express courier, address: 6 Harbour View, insure_for: "£900"}}
  - {user: "My grandson Toby Ames is going to call in for the hearing aid, which belongs to me, Winifred Ames.", set: {collector: Toby Ames, method: collect, owner: Winifred Ames}}
  - {asked: ref, user: "Ravi Menon, F2291", set: {owner: Ravi Menon, ref: F2291}}
  - {asked: method, state: {ref: F2291}, user: "ordinary mail, 140 King Street", set: {method: standard post, address: 140 King Street}}
  - {asked: owner, state: {method: standard post, address: 140 King Street}, user: "actually I need it fast, use the quick one", set: {method: express courier}}
  - {system: "Noted.", state: {owner: Winifred Ames, collector: Toby Ames}, user: "Toby has exams so it will be Clare Ames coming", set: {collector: Clare Ames}}
  - {system: "Express to 6 Harbour View, insured for £900. Send it?", state: {ref: LP-10458, method: express courier, owner: Max Orr, address: 6 Harbour View, insure_for: "£900"}, user: "yeah depending on the price. how much?", did: [ask_postage]}
  - {system: "Joris Bakker will collect LP-77302. Confirm?", state: {ref: LP-77302, method: collect, owner: Sanne de Wit, collector: Joris Bakker}, user: "exactly that", did: [affirm]}
  - {asked: ref, user: "I've thanked my lucky stars all week, but I deleted the email from the 12th with the number in"}
  - {asked: address, state: {method: standard post}, user: "not 9 Rose Lane, which you have on file, I've moved. Let me get the new one"}
  - {asked: collector, state: {method: collect, owner: Max Orr}, user: "I'll come myself", take: {collector: Max Orr}}
  - {asked: method, state: {ref: LP-5520}, user: "for one old glove? just give it to charity", did: [give_up_item]}
  - {asked: owner, state: {ref: LP-6001}, user: "Ida Moen. I'd love to get some chocolates to whoever handed it in", set: {owner: Ida Moen}, did: [thank_finder]}
---
task: Tell the campus security office about a missing laptop or phone
slots:
  - {name: device, about: kind of device, values: [phone, laptop, tablet, earbuds, smartwatch, camera], ask: "What kind of device?"}
  - {name: make, about: manufacturer, ask: "What make?"}
  - {name: serial, about: serial number, ask: "Do you have the serial number?"}
  - {name: last_seen, about: when they last had it, ask: "When did you last have it?"}
  - {name: noticed, about: when they noticed that it was gone, ask: "When did you notice it was gone?"}
  - {name: building, about: building it was left in, ask: "Which building?"}
  - {name: marks, about: features that identify it, many: true, ask: "Any distinguishing marks?"}
  - {name: locked, about: protected by a passcode, values: ["yes", "no"], ask: "Is it locked with a passcode?"}
actions:
  - {name: need_letter, about: wants written confirmation for an insurer}
  - {name: borrow_spare, about: wants a temporary device}
turns:
  - {asked: device, user: "tablet", set: {device: tablet}}
  - {asked: make, state: {device: tablet}, user: "Samsung", set: {make: Samsung}}
  - {asked: serial, state: {device: tablet, make: Samsung}, user: "R52T90KXLM", set: {serial: R52T90KXLM}}
  - {asked: last_seen, state: {serial: R52T90KXLM}, user: "2pm", set: {last_seen: 2pm}}
  - {asked: noticed, state: {last_seen: 2pm}, user: "I noticed at 5:30.", set: {noticed: "5:30"}}
  - {asked: building, state: {noticed: "5:30"}, user: "Fenwick Hall", set: {building: Fenwick Hall}}
  - {asked: locked, state: {marks: [blue case]}, user: "ofc", set: {locked: "yes"}}
  - {user: "dell laptop, Science Block, frog sticker + dented lid", set: {make: dell, device: laptop, building: Science Block}, add: {marks: [frog sticker, dented lid]}}
  - {user: "I realised at 9pm that my Canon camera was gone, and I definitely still had it at 6pm in Turner Building.", set: {noticed: 9pm, make: Canon, device: camera, last_seen: 6pm, building: Turner Building}}
  - {asked: marks, state: {device: phone}, user: "cracked screen, pink case. no passcode unfortunately", add: {marks: [cracked screen, pink case]}, set: {locked: "no"}}
  - {asked: device, user: "sony earbuds sn 5502817", set: {make: sony, device: earbuds, serial: "5502817"}}
  - {asked: building, state: {last_seen: 2pm, noticed: "5:30"}, user: "oh wait I was still using it at 3pm", set: {last_seen: 3pm}}
  - {asked: serial, state: {device: laptop, make: dell}, user: "lenovo!! the dell was my old one", set: {make: lenovo}}
  - {system: "A Samsung tablet, Fenwick Hall. File the report?", state: {device: tablet, make: Samsung, serial: R52T90KXLM, last_seen: 3pm, noticed: "5:30", building: Fenwick Hall, marks: [blue case], locked: "yes"}, user: "yesss pls", did: [affirm]}
  - {system: "A Canon camera, Turner Building. File the report?", state: {device: camera, make: Canon, serial: "0830241", last_seen: 6pm, noticed: 9pm, building: Turner Building, locked: "no"}, user: "yeah give me ten mins to check my car first tho"}
  - {asked: device, user: "graphing calculator"}
  - {asked: serial, state: {device: laptop}, user: "it's written on the bottom of it, which doesn't help. cost me 1100"}
  - {asked: locked, state: {marks: [frog sticker, dented lid]}, user: "oh I peeled the frog off last week so ignore that", remove: {marks: [frog sticker]}}
  - {asked: building, state: {device: laptop}, user: "Arts Tower. my essay's due friday, have you got one I could use till then", set: {building: Arts Tower}, did: [borrow_spare]}
  - {system: "Your report is filed.", user: "thx. my insurance will want something on headed paper", did: [thank, need_letter]}
---
task: Ask the leisure centre whether something has been handed in
slots:
  - {name: things, about: what was left behind, many: true, ask: "What did you leave?"}
  - {name: area, about: part of the centre, values: [changing room, gym, sports hall, studio, cafe, car park], ask: "Where did you leave it?"}
  - {name: name_tag, about: name written in it, ask: "Is there a name in it?"}
actions:
  - {name: ask_reception_hours, about: asks when they can come and look}
  - {name: notify_me, about: wants a message if it turns up}
turns:
  - {user: "hello is this lost property"}
  - {asked: things, user: "water bottle", add: {things: [water bottle]}}
  - {asked: area, state: {things: [water bottle]}, user: "gym", set: {area: gym}}
  - {asked: name_tag, state: {things: [hoodie], area: sports hall}, user: "J. Mistry", set: {name_tag: J. Mistry}}
  - {user: "I think I left my glasses with you.", add: {things: [glasses]}}
  - {user: "what time's reception open til", did: [ask_reception_hours]}
  - {system: "Yes, we have it at reception.", user: "Phew thank you! Bye", did: [thank, goodbye]}
  - {user: "towel, trainers, changing rm", add: {things: [towel, trainers]}, set: {area: changing room}}
  - {user: "My son came home from badminton in the sports hall without his racket or his fleece, both labelled Arlo Finch.", set: {area: sports hall, name_tag: Arlo Finch}, add: {things: [racket, fleece]}}
  - {asked: things, user: "studio, yoga mat, says BEX on it", set: {area: studio, name_tag: BEX}, add: {things: [yoga mat]}}
  - {asked: area, state: {things: [cap]}, user: "where we had coffee. and a lunchbox too", set: {area: cafe}, add: {things: [lunchbox]}}
  - {asked: name_tag, state: {things: [water bottle], area: gym}, user: "or no, I had it after that, it'll be in the studio", set: {area: studio}}
  - {system: "I'll look for that name.", state: {things: [fleece], name_tag: Arlo Finch}, user: "it's a hand-me-down so it'll say Milo Finch", set: {name_tag: Milo Finch}}
  - {system: "A towel and trainers in the changing room. Shall I ask staff to look?", state: {things: [towel, trainers], area: changing room, name_tag: Kemp}, user: "if it's no trouble, that'd be fab", did: [affirm]}
  - {system: "A cap in the cafe. Shall I ask staff to look?", state: {things: [cap], area: cafe, name_tag: Lou}, user: "cafe? who said cafe? no, car park", set: {area: car park}, did: [negate]}
  - {asked: area, state: {things: [gloves]}, user: "on the roof terrace"}
  - {asked: name_tag, state: {things: [hoodie]}, user: "not sure, my friend Zoe might know"}
  - {asked: area, state: {things: [racket, fleece]}, user: "racket's just surfaced in the boot so only the other thing", remove: {things: [racket]}}
  - {system: "Nothing like that has been handed in yet.", state: {things: [glasses]}, user: "give me a shout if they appear would you", did: [notify_me]}
  - {asked: name_tag, state: {things: [towel], area: gym}, user: "oh and a padlock", add: {things: [padlock]}}
---
task: Complain to the council about noise
slots:
  - {name: noise, about: "What is making the noise?", values: [music, barking, building work, shouting, machinery, DIY, cockerel], ask: "What kind of noise is it?"}
  - {name: source_address, about: "Where does it come from?", ask: "Where is it coming from?"}
  - {name: own_address, about: "Where does the complainant live?", ask: "What's your own address?"}
  - {name: starts, about: "When does it usually start?", type: time, ask: "When does it start?"}
  - {name: stops, about: "When does it usually stop?", type: time, ask: "When does it stop?"}
  - {name: going_on_for, about: "How long has this been happening?", type: duration, ask: "How long has this been going on?"}
  - {name: spoken, about: "Have they raised it with the neighbour?", values: ["yes", "no"], ask: "Have you spoken to them about it?"}
actions:
  - {name: stay_anonymous, about: "Do they want their identity kept from the neighbour?"}
  - {name: send_recording, about: "Do they want to submit audio?"}
  - {name: mediation, about: "Do they want help to settle it amicably?"}
turns:
  - {asked: noise, user: "barking", set: {noise: barking}}
  - {asked: source_address, state: {noise: barking}, user: "12 Acre Lane", set: {source_address: 12 Acre Lane}}
  - {asked: own_address, state: {source_address: 12 Acre Lane}, user: "I live at 14 Acre Lane.", set: {own_address: 14 Acre Lane}}
  - {asked: starts, state: {own_address: 14 Acre Lane}, user: "6am", set: {starts: 6am}}
  - {asked: going_on_for, state: {starts: 6am, stops: 9am}, user: "two months", set: {going_on_for: two months}}
  - {asked: spoken, state: {going_on_for: two months}, user: "Not yet", set: {spoken: "no"}}
  - {user: "Can I send you a recording?", did: [send_recording]}
  - {user: "music from Flat 9, 11pm to 4am, 3 weeks now", set: {noise: music, source_address: Flat 9, starts: 11pm, stops: 4am, going_on_for: 3 weeks}}
  - {user: "I'm at 2 Glebe Road and I have asked them politely twice, but the people at 4 Glebe Road still have a rooster going off at 4:30.", set: {own_address: 2 Glebe Road, spoken: "yes", source_address: 4 Glebe Road, noise: cockerel, starts: "4:30"}}
  - {asked: starts, state: {noise: machinery}, user: "doesn't let up till midnight, kicks off at 7pm", set: {stops: midnight, starts: 7pm}}
  - {asked: source_address, state: {noise: shouting}, user: "them 31 Cole St, me 33 Cole St", set: {source_address: 31 Cole St, own_address: 33 Cole St}}
  - {asked: spoken, state: {starts: 11pm, stops: 4am, going_on_for: 3 weeks}, user: "more like 5 weeks looking at my diary", set: {going_on_for: 5 weeks}}
  - {asked: starts, state: {source_address: Flat 9, own_address: Flat 5}, user: "just been up to check and it's Flat 10", set: {source_address: Flat 10}}
  - {system: "Barking from 12 Acre Lane. Open a case?", state: {noise: barking, source_address: 12 Acre Lane, own_address: 14 Acre Lane, starts: 6am, stops: 9am, going_on_for: two months, spoken: "no"}, user: "Only so long as they never learn it was me.", did: [stay_anonymous]}
  - {system: "Music from Flat 10. Open a case?", state: {noise: music, source_address: Flat 10, own_address: Flat 5, starts: 11pm, stops: 4am, going_on_for: 5 weeks, spoken: "yes"}, user: "for the love of god yes", did: [affirm]}
  - {asked: noise, user: "wind chimes"}
  - {asked: stops, state: {starts: 7pm}, user: "who knows, and I have to be up at 5 for work"}
  - {asked: spoken, state: {noise: DIY}, user: "went round and got the door slammed in my face halfway through explaining", set: {spoken: "yes"}}
  - {asked: going_on_for, state: {noise: DIY}, user: "a year. I don't want a war, is there someone neutral who could sit us both down?", set: {going_on_for: a year}, did: [mediation]}
  - {asked: own_address, state: {noise: building work}, user: "they start at 6:45 by the way", set: {starts: "6:45"}}
---
task: Take a dispute to the consumer ombudsman
slots:
  - {name: company, about: the business complained about, ask: "Which company is it about?"}
  - {name: sector, about: the kind of business, values: [energy, broadband, retail, home improvement, removals, parcel delivery], ask: "What kind of business is it?"}
  - {name: complained_on, about: the date the user first complained to the business, type: date, ask: "When did you first complain to them?"}
  - {name: replied_on, about: the date of the business's final reply, type: date, ask: "When was their final reply?"}
  - {name: sought, about: the compensation that the user wants, type: money, ask: "How much are you seeking?"}
  - {name: offered, about: the compensation that the business has offered, type: money, ask: "How much have they offered?"}
  - {name: case_ref, about: our reference for an open case, ask: "What's your case reference?"}
goals:
  - {name: open_case, about: bring a new dispute}
  - {name: case_update, about: learn how a case is going}
  - {name: withdraw_case, about: drop a case}
actions:
  - {name: ask_binding, about: asks whether the company must obey the decision}
  - {name: ask_free, about: asks whether the service costs anything}
turns:
  - {user: "I want to open a case", did: [open_case]}
  - {asked: company, user: "Voltara", set: {company: Voltara}}
  - {asked: sector, state: {company: Voltara}, user: "energy", set: {sector: energy}}
  - {asked: complained_on, state: {sector: energy}, user: "8 January", set: {complained_on: 8 January}}
  - {asked: replied_on, state: {complained_on: 8 January}, user: "They replied on 20 February.", set: {replied_on: 20 February}}
  - {asked: offered, state: {sought: "£300"}, user: "£40", set: {offered: "£40"}}
  - {user: "Is your service free?", did: [ask_free]}
  - {user: "new complaint vs ZipNet, broadband, offered £25 want £180", set: {company: ZipNet, sector: broadband, offered: "£25", sought: "£180"}, did: [open_case]}
  - {asked: complained_on, state: {company: Swift Movers}, user: "They fobbed me off for good on 3 May, a full two months after I wrote on 1 March.", set: {replied_on: 3 May, complained_on: 1 March}}
  - {user: "any news on OM-551902 against Parcelo?", set: {case_ref: OM-551902, company: Parcelo}, did: [case_update]}
  - {asked: company, user: "Dream Kitchens, they botched our refit, I want £2,400 back", set: {company: Dream Kitchens, sector: home improvement, sought: "£2,400"}}
  - {system: "I've noted both amounts.", state: {sought: "£180", offered: "£25"}, user: "they've just this second gone up to £60", set: {offered: "£60"}}
  - {asked: sought, state: {complained_on: 8 January, replied_on: 20 February}, user: "Their letter's dated 22 February, I misremembered", set: {replied_on: 22 February}}
  - {system: "A claim for £300 against Voltara. Open it?", state: {company: Voltara, sector: energy, complained_on: 8 January, replied_on: 22 February, sought: "£300", offered: "£40"}, user: "Too right. Throw the book at them", did: [affirm]}
  - {system: "A claim for £2,400 against Dream Kitchens. Open it?", state: {company: Dream Kitchens, sector: home improvement, complained_on: 1 June, replied_on: 9 July, sought: "£2,400", offered: "£0"}, user: "I would, if there's any point. Can they just ignore what you decide?", did: [ask_binding]}
  - {asked: sector, state: {company: Restwell}, user: "funeral director"}
  - {asked: sought, state: {company: Swift Movers}, user: "the sofa they ruined was £1,100 new, but I haven't settled on a figure"}
  - {asked: replied_on, state: {complained_on: 14 April}, user: "same day, with a copy and paste no", take: {replied_on: 14 April}}
  - {user: "They've paid up in full, so you can close my file", did: [withdraw_case]}
  - {asked: offered, state: {sought: "£500"}, user: "remove my £500 for now, I want to get a proper quote", clear: [sought]}
---
task: Handle complaints for a supermarket
slots:
  - {name: store, about: branch, ask: "Which store?"}
  - {name: product, about: product, ask: "Which product?"}
  - {name: problem, about: problem, values: [out of date, mouldy, foreign object, overcharged, damaged packaging, wrong label], ask: "What was wrong?"}
  - {name: bought, about: purchase date, ask: "When did you buy it?"}
  - {name: use_by, about: date on the pack, ask: "What's the date on the pack?"}
  - {name: remedy, about: remedy, values: [refund, replacement, voucher, apology], ask: "How can we put it right?"}
  - {name: receipt, about: has receipt, values: ["yes", "no"], ask: "Do you have the receipt?"}
actions:
  - {name: escalate, about: wants a manager}
  - {name: report_illness, about: says someone was made ill or hurt}
  - {name: threaten_publicity, about: says they will go to the press or social media}
turns:
  - {user: "I wish to make a complaint."}
  - {asked: store, user: "Kingsway", set: {store: Kingsway}}
  - {asked: product, state: {store: Kingsway}, user: "strawberries", set: {product: strawberries}}
  - {asked: problem, state: {product: strawberries}, user: "They were mouldy.", set: {problem: mouldy}}
  - {asked: use_by, state: {bought: Monday}, user: "17 JUN", set: {use_by: 17 JUN}}
  - {asked: receipt, state: {remedy: refund}, user: "no", set: {receipt: "no"}}
  - {asked: remedy, user: "get me a manager", did: [escalate]}
  - {user: "bit of plastic in my hummus!! Eastfield store, bought today, want money back", set: {problem: foreign object, product: hummus, store: Eastfield, bought: today, remedy: refund}}
  - {user: "The chicken thighs were stamped 2 March and yet your Norbury branch sold them to me on 5 March, well out of date, as my receipt here proves.", set: {product: chicken thighs, use_by: 2 March, store: Norbury, bought: 5 March, problem: out of date, receipt: "yes"}}
  - {asked: product, state: {store: Kingsway}, user: "olive oil, shelf said 4.50 till took 7", set: {product: olive oil, problem: overcharged}}
  - {asked: remedy, state: {product: eggs}, user: "just swap them. receipt's long gone", set: {remedy: replacement, receipt: "no"}}
  - {asked: remedy, state: {bought: Monday, use_by: 17 JUN}, user: "it was Tuesday I went in, not Monday", set: {bought: Tuesday}}
  - {asked: receipt, state: {remedy: voucher}, user: "on second thought I'm never shopping there again so cash back please", set: {remedy: refund}}
  - {system: "I can refund the hummus. Is that acceptable?", state: {store: Eastfield, product: hummus, problem: foreign object, bought: today, use_by: 9 May, remedy: refund, receipt: "yes"}, user: "wow. a whole £1.35. how incredibly generous"}
  - {system: "A replacement box of eggs at Kingsway. Shall I arrange it?", state: {store: Kingsway, product: eggs, problem: damaged packaging, bought: Friday, use_by: 30 May, remedy: replacement, receipt: "no"}, user: "can't say fairer than that", did: [affirm]}
  - {asked: problem, state: {product: lasagne}, user: "just tasted bland"}
  - {asked: remedy, state: {product: olive oil}, user: "I don't want an apology, I'll tell you that much"}
  - {system: "Would a voucher put things right?", state: {product: strawberries, problem: mouldy}, user: "go on then", take: {remedy: voucher}, did: [affirm]}
  - {asked: bought, state: {product: prawns}, user: "Saturday, and my wife was up all night being sick from them", set: {bought: Saturday}, did: [report_illness]}
  - {asked: receipt, state: {problem: foreign object}, user: "I wonder what my 40k followers will make of these photos when I post them", did: [threaten_publicity]}
---
task: Complaints and compliments about council staff
slots:
  - {name: service, about: Council service concerned., values: [housing, benefits, planning, highways, parks, social care, waste, parking, registry office, switchboard], ask: "Which service is it about?"}
  - {name: officer, about: Member of staff concerned., ask: "Which member of staff?"}
  - {name: your_name, about: Person giving the feedback., ask: "What is your name?"}
  - {name: happened_on, about: Date of the incident., type: date, ask: "When did it happen?"}
  - {name: reply_by, about: How to reply., values: [email, letter, phone], ask: "How should we reply?"}
  - {name: ref, about: Reference of an earlier complaint.}
goals:
  - {name: complain, about: Make a new complaint.}
  - {name: compliment, about: Praise a member of staff.}
  - {name: stage_two, about: Have an answered complaint reviewed at a higher level.}
actions:
  - {name: ask_timescale, about: Asks when they will get an answer.}
  - {name: large_print, about: Needs an accessible format.}
turns:
  - {user: "I want to complain", did: [complain]}
  - {user: "I'd like to pass on a compliment.", did: [compliment]}
  - {asked: service, user: "planning", set: {service: planning}}
  - {asked: officer, state: {service: planning}, user: "Mr Tennant", set: {officer: Mr Tennant}}
  - {asked: your_name, state: {officer: Mr Tennant}, user: "Lorna Beckwith", set: {your_name: Lorna Beckwith}}
  - {asked: happened_on, state: {your_name: Lorna Beckwith}, user: "last Wednesday", set: {happened_on: last Wednesday}}
  - {asked: reply_by, state: {happened_on: last Wednesday}, user: "By letter, please.", set: {reply_by: letter}}
  - {user: "Shanice in housing went above and beyond for me on Friday and her boss ought to know. I'm Des Okoli.", set: {officer: Shanice, service: housing, happened_on: Friday, your_name: Des Okoli}, did: [compliment]}
  - {user: "complaint - parking - 9 Oct - reply by email", set: {service: parking, happened_on: 9 Oct, reply_by: email}, did: [complain]}
  - {user: "Your answer to CMP-3381 about benefits was a whitewash and I want somebody more senior to go over it.", set: {ref: CMP-3381, service: benefits}, did: [stage_two]}
  - {asked: officer, state: {service: parks}, user: "I'm Gail Noon and he was called Darren", set: {your_name: Gail Noon, officer: Darren}}
  - {asked: happened_on, state: {officer: Darren, your_name: Gail Noon}, user: "might've maligned Darren, my friend says his badge said Darryl. Put that", set: {officer: Darryl}}
  - {system: "We'll reply by letter.", state: {reply_by: letter}, user: "Post takes an age here, ring me instead", set: {reply_by: phone}}
  - {system: "A complaint about Mr Tennant in planning. Submit it?", state: {service: planning, officer: Mr Tennant, your_name: Lorna Beckwith, happened_on: last Wednesday, reply_by: phone}, user: "I should jolly well think so", did: [affirm]}
  - {system: "A complaint about Shanice in housing. Submit it?", state: {service: housing, officer: Shanice, your_name: Des Okoli, happened_on: Friday, reply_by: email}, user: "No!! I want to PRAISE her", did: [negate, compliment]}
  - {asked: reply_by, state: {service: waste}, user: "fax"}
  - {asked: officer, state: {service: switchboard}, user: "she refused to give a name, I spoke to Paul earlier and he was fine"}
  - {asked: reply_by, state: {service: highways}, user: "any way you like. how long will I be waiting?", set: {reply_by: dontcare}, did: [ask_timescale]}
  - {asked: reply_by, state: {service: social care}, user: "a letter, but my eyes are poor so make the writing big", set: {reply_by: letter}, did: [large_print]}
  - {asked: happened_on, state: {officer: Darryl, your_name: Gail Noon}, user: "actually leave my name off it", clear: [your_name]}
---
task: Complain about an advertisement
slots:
  - {name: advertiser, about: company whose ad it is, ask: "Who is the advertiser?"}
  - {name: medium, about: where it ran, values: [TV, radio, billboard, newspaper, social media, leaflet, podcast], ask: "Where did you see or hear it?"}
  - {name: objections, about: what is wrong with it, many: true, values: [misleading, offensive, unsuitable for children, unsafe, not marked as an ad], ask: "What's your objection?"}
  - {name: seen_on, about: date seen, type: date, ask: "On what date?"}
  - {name: seen_at, about: time seen, type: time, ask: "At what time?"}
  - {name: competitor, about: complainant is a business rival of the advertiser, values: ["yes", "no"], ask: "Are you a competitor of the advertiser?"}
actions:
  - {name: attach_screenshot, about: wants to send a copy of the ad}
  - {name: ask_powers, about: asks what the regulator can do}
  - {name: ask_others, about: asks if other people have complained}
turns:
  - {asked: advertiser, user: "SlimQuick", set: {advertiser: SlimQuick}}
  - {asked: medium, state: {advertiser: SlimQuick}, user: "radio", set: {medium: radio}}
  - {asked: objections, state: {medium: radio}, user: "It's misleading.", add: {objections: [misleading]}}
  - {asked: seen_on, state: {objections: [misleading]}, user: "3rd Feb", set: {seen_on: 3rd Feb}}
  - {asked: seen_at, state: {seen_on: 3rd Feb}, user: "quarter past eight", set: {seen_at: quarter past eight}}
  - {asked: competitor, state: {seen_at: quarter past eight}, user: "lol no", set: {competitor: "no"}}
  - {user: "Can I attach a screenshot?", did: [attach_screenshot]}
  - {user: "Gorehouse ad, telly, 4:30pm yesterday, way too scary for kids", set: {advertiser: Gorehouse, medium: TV, seen_at: "4:30pm", seen_on: yesterday}, add: {objections: [unsuitable for children]}}
  - {user: "I run a rival mattress firm, and the flyer that DozeCo put through doors on Monday makes claims that are simply untrue.", set: {competitor: "yes", medium: leaflet, advertiser: DozeCo, seen_on: Monday}, add: {objections: [misleading]}}
  - {asked: objections, state: {medium: billboard}, user: "offensive AND unsafe", add: {objections: [offensive, unsafe]}}
  - {asked: advertiser, user: "GlowUp on instagram, influencer never said it was paid", set: {advertiser: GlowUp, medium: social media}, add: {objections: [not marked as an ad]}}
  - {asked: seen_on, state: {advertiser: SlimQuick, medium: radio}, user: "come to think of it, it was a podcast I had on", set: {medium: podcast}}
  - {asked: competitor, state: {seen_on: yesterday, seen_at: "4:30pm"}, user: "5:30pm, the oven clock's wrong", set: {seen_at: "5:30pm"}}
  - {system: "A misleading leaflet from DozeCo. Lodge the complaint?", state: {advertiser: DozeCo, medium: leaflet, objections: [misleading], seen_on: Monday, seen_at: 10am, competitor: "yes"}, user: "Maybe. Can you actually fine them or is it just a slap on the wrist?", did: [ask_powers]}
  - {system: "A Gorehouse TV ad, unsuitable for children. Lodge the complaint?", state: {advertiser: Gorehouse, medium: TV, objections: [unsuitable for children], seen_on: yesterday, seen_at: "5:30pm", competitor: "no"}, user: "100%", did: [affirm]}
  - {asked: medium, state: {advertiser: Fizzo}, user: "towed behind a plane over the beach"}
  - {asked: objections, state: {advertiser: Fizzo}, user: "not offensive as such, the jingle's just annoying"}
  - {asked: seen_on, state: {objections: [offensive, unsafe]}, user: "offensive's a bit strong, withdraw that one", remove: {objections: [offensive]}}
  - {asked: seen_on, state: {advertiser: GlowUp}, user: "Sunday. surely I'm not the only one who's written in?", set: {seen_on: Sunday}, did: [ask_others]}
  - {asked: seen_at, state: {seen_on: Sunday}, user: "write me a poem about autumn", did: [off_topic]}
---
task: Report a dirty or unsafe food business to environmental health
slots:
  - {name: business, about: name of the shop or outlet, ask: "What's the business called?"}
  - {name: town, about: town it is in, ask: "Which town?"}
  - {name: seen, about: hygiene problems seen, many: true, ask: "What did you see?"}
  - {name: visited, about: day the user was there, type: date, ask: "When were you there?"}
  - {name: fell_ill, about: day anyone first felt ill, type: date, ask: "When did anyone first feel ill?"}
  - {name: people_ill, about: number of people made ill, type: integer, ask: "How many people were ill?"}
  - {name: relation, about: how the user knows the business, values: [customer, employee, neighbour], ask: "Are you a customer, employee or neighbour?"}
actions:
  - {name: ask_rating, about: asks for the business's hygiene score}
  - {name: ask_protection, about: asks whether they are safe from being sacked or sued for reporting}
  - {name: retract, about: takes the report back}
turns:
  - {user: "hi, want to report a dirty shop"}
  - {asked: business, user: "Crumbs Bakery", set: {business: Crumbs Bakery}}
  - {asked: town, state: {business: Crumbs Bakery}, user: "Ashby", set: {town: Ashby}}
  - {asked: seen, state: {town: Ashby}, user: "mouse droppings", add: {seen: [mouse droppings]}}
  - {asked: visited, state: {seen: [mouse droppings]}, user: "I was there on Tuesday.", set: {visited: Tuesday}}
  - {asked: people_ill, state: {fell_ill: Wednesday}, user: "2", set: {people_ill: "2"}}
  - {asked: relation, state: {people_ill: "2"}, user: "customer", set: {relation: customer}}
  - {user: "Deli Direct, Morpeth. flies, broken fridge. i work there", set: {business: Deli Direct, town: Morpeth, relation: employee}, add: {seen: [flies, broken fridge]}}
  - {user: "Four of us went down with stomach cramps on Sunday after buying pies from Hobb's Butchers on Friday.", set: {people_ill: Four, fell_ill: Sunday, business: "Hobb's Butchers", visited: Friday, relation: customer}}
  - {asked: visited, state: {business: Wrap Shack}, user: "sick on the 8th, went on the 6th", set: {fell_ill: the 8th, visited: the 6th}}
  - {asked: town, state: {business: Wrap Shack}, user: "Thirsk, I live next door to it", set: {town: Thirsk, relation: neighbour}}
  - {asked: relation, state: {fell_ill: Sunday, people_ill: Four}, user: "five, my brother's just started too", set: {people_ill: five}}
  - {asked: people_ill, state: {visited: the 6th, fell_ill: the 8th}, user: "receipt says the 5th, so that's when we went", set: {visited: the 5th}}
  - {system: "Flies and a broken fridge at Deli Direct. Send it to an inspector?", state: {business: Deli Direct, town: Morpeth, seen: [flies, broken fridge], visited: today, people_ill: "0", relation: employee}, user: "yes if I can't lose my job over it. can I?", did: [ask_protection]}
  - {system: "Mouse droppings at Crumbs Bakery in Ashby. Send it to an inspector?", state: {business: Crumbs Bakery, town: Ashby, seen: [mouse droppings], visited: Tuesday, fell_ill: Wednesday, people_ill: "2", relation: customer}, user: "no, it's their Coalville one", set: {town: Coalville}, did: [negate]}
  - {asked: relation, state: {business: Deli Direct}, user: "I'm their window cleaner's accountant"}
  - {asked: people_ill, state: {visited: Friday}, user: "there were 12 of us but I haven't heard from everyone, so can't say"}
  - {asked: fell_ill, state: {visited: 11 July}, user: "later that same day", take: {fell_ill: 11 July}}
  - {asked: seen, state: {business: Wrap Shack}, user: "overflowing bins. how many stars did you give them last time?", add: {seen: [overflowing bins]}, did: [ask_rating]}
  - {asked: relation, state: {business: "Hobb's Butchers"}, user: "turns out it's a bug going round the school, nothing to do with them. forget I said anything", did: [retract]}
