task: Smart lock and camera app
slots:
  - {name: person, about: who gets or loses access, ask: "For whom?"}
  - {name: door, about: which entrance, values: [front, back, garage], ask: "Which door?"}
  - {name: pin, about: entry code to assign, ask: "What code should they use?"}
  - {name: time, about: time of the visit or of the footage, type: time, ask: "What time?"}
  - {name: alerts, about: tell the owner when the code is used, values: ["yes", "no"], ask: "Notify you when it's used?"}
goals:
  - {name: guest_pass, about: let someone in on one occasion}
  - {name: resident, about: give someone lasting access}
  - {name: revoke, about: take someone's access away}
  - {name: playback, about: watch recorded video}
actions:
  - {name: ask_battery, about: asks about battery level}
turns:
  - {user: "Dev is fixing the sink at 3pm, he needs to get in just for that", set: {person: Dev, time: 3pm}, did: [guest_pass]}
  - {user: "Carla's moving in, set her up with 8820", set: {person: Carla, pin: "8820"}, did: [resident]}
  - {system: "What can I do for you?", user: "we fired the nanny, her code must stop working", set: {person: nanny}, did: [revoke]}
  - {user: "who was at the rear entrance at 2am", set: {door: back, time: 2am}, did: [playback]}
  - {asked: pin, user: "hold up, parcel's vanished, show me the clip", did: [playback]}
  - {user: "single use code, garage", set: {door: garage}, did: [guest_pass]}
  - {user: "I want Mum to be able to come and go whenever, no need to ping me", set: {person: Mum, alerts: "no"}, did: [resident]}
  - {user: "remove Tyler", set: {person: Tyler}, did: [revoke]}
  - {asked: door, user: "actually make it permanent for him", did: [resident]}
  - {user: "Lock Gavin out for good and pull up the recording of him leaving", set: {person: Gavin}, did: [revoke, playback]}
  - {user: "Wipe the old codes. Then create one that never expires, 5093.", set: {pin: "5093"}, did: [revoke, resident]}
  - {user: "need a one-time entry made and a look at the overnight footage", did: [guest_pass, playback]}
  - {system: "A guest pass or resident access?", user: "the short-lived kind", did: [guest_pass]}
  - {asked: person, user: "Imogen, give her 1764", set: {person: Imogen, pin: "1764"}}
  - {asked: door, user: "the main street one, about 10:15", set: {door: front, time: "10:15"}}
  - {asked: alerts, user: "I'd worry unless I knew she got home", set: {alerts: "yes"}}
  - {asked: time, state: {time: "1"}, user: "he's delayed and won't show until 4:30", set: {time: "4:30"}}
  - {asked: door, user: "I'll get back to you on that"}
  - {asked: pin, user: "something easy to remember"}
  - {asked: person, user: "is the lock running low on charge?", did: [ask_battery]}
---
task: Storage by the box with collection and return
slots:
  - {name: boxes, about: number of boxes, type: integer, ask: "How many boxes?"}
  - {name: label, about: code on a stored box, ask: "Which label?"}
  - {name: date, about: van date, type: date, ask: "Which date?"}
  - {name: window, about: part of the day, values: [morning, afternoon, evening], ask: "Morning, afternoon or evening?"}
  - {name: crate, about: kind of box, values: [cardboard, plastic], ask: "Cardboard or plastic?"}
  - {name: phone, about: number for the driver, type: phone, ask: "Number for the driver?"}
goals:
  - {name: empties, about: have empty boxes sent out for packing}
  - {name: inbound, about: have packed boxes collected for storage}
  - {name: partial_return, about: get some stored things back and keep the account}
  - {name: close_out, about: get everything back and finish}
  - {name: inventory, about: ask what is in storage}
turns:
  - {user: "I've nothing to pack into, send 6 plastic ones", set: {boxes: "6", crate: plastic}, did: [empties]}
  - {user: "all taped up and waiting in the hall, fetch them Friday", set: {date: Friday}, did: [inbound]}
  - {user: "Need my coats out of BX-19, the rest can stay", set: {label: BX-19}, did: [partial_return]}
  - {system: "What can I do for you?", user: "Finally got a loft of my own so bring the lot home", did: [close_out]}
  - {asked: date, user: "remind me what you're even holding for me", did: [inventory]}
  - {user: "9 full, ready to go, 2 July after lunch", set: {boxes: "9", date: 2 July, window: afternoon}, did: [inbound]}
  - {user: "Kindly return every item on 30 April; I shall not be continuing.", set: {date: 30 April}, did: [close_out]}
  - {asked: phone, user: "oh could I get just the camping gear back", did: [partial_return]}
  - {user: "list my stuff", did: [inventory]}
  - {user: "Drop off K204 and take away the ones I've filled", set: {label: K204}, did: [partial_return, inbound]}
  - {user: "What have I got with you? I want all of it delivered and the plan ended.", did: [inventory, close_out]}
  - {user: "collect my packed crates tomorrow and leave some fresh ones", set: {date: tomorrow}, did: [inbound, empties]}
  - {system: "Some of it back, or all of it?", user: "some", did: [partial_return]}
  - {asked: boxes, user: "five, driver can try 07700 900533", set: {boxes: five, phone: "07700 900533"}}
  - {asked: date, user: "Saturday, first thing", set: {date: Saturday, window: morning}}
  - {asked: window, user: "nobody's in until after dinner", set: {window: evening}}
  - {asked: date, state: {date: 3 May}, user: "landlord's not giving me keys till 7 May", set: {date: 7 May}}
  - {asked: label, user: "Morning! give me a sec to find it"}
  - {asked: crate, user: "square ones I guess"}
  - {system: "The van is booked.", user: "lifesaver, thank you", did: [thank]}
---
task: Carpet cleaning firm that also rents out machines
slots:
  - {name: rooms, about: rooms to do, type: integer, ask: "How many rooms?"}
  - {name: stain, about: main kind of stain, values: [pet, wine, mud, coffee], ask: "What's the stain?"}
  - {name: size, about: machine size, values: [compact, large], ask: "Compact or large?"}
  - {name: period, about: hire period, type: duration, ask: "How long do you need it?"}
  - {name: date, about: date wanted, type: date, ask: "For when?"}
  - {name: name, about: customer name}
goals:
  - {name: technician, about: our staff come and clean the carpets}
  - {name: hire, about: borrow a machine for a fee}
  - {name: purchase, about: buy a machine to keep}
  - {name: extend, about: keep a hired machine for longer}
turns:
  - {user: "Send someone, the puppy's ruined 2 rooms", set: {stain: pet, rooms: "2"}, did: [technician]}
  - {user: "I'll do it myself if you can lend me the gear for 48 hours", set: {period: 48 hours}, did: [hire]}
  - {system: "What can I do for you?", user: "I'd like one of my own, the little model", set: {size: compact}, did: [purchase]}
  - {user: "not finished yet, ok if I hang on to it? Sipho Dube", set: {name: Sipho Dube}, did: [extend]}
  - {asked: size, user: "ugh my back's not up to it, have your people do the job", did: [technician]}
  - {user: "big shampooer, Saturday, back after one day", set: {size: large, date: Saturday, period: one day}, did: [hire]}
  - {asked: period, user: "at this rate I may as well own it, sell me one", did: [purchase]}
  - {user: "extend my rental", did: [extend]}
  - {user: "Merlot on the cream shag. Can a pro come today?", set: {stain: wine, date: today}, did: [technician]}
  - {user: "You lot do the stairs, and I'll rent a unit for the car seats", did: [technician, hire]}
  - {user: "I'll return this one later than agreed. I also want to order a new one for keeps.", did: [extend, purchase]}
  - {user: "crew visit on 5 Nov plus i'm buying a washer for upkeep", set: {date: 5 Nov}, did: [technician, purchase]}
  - {system: "Technician, hire or purchase?", user: "option 2", did: [hire]}
  - {asked: rooms, user: "three, mostly dirt off rugby boots", set: {rooms: three, stain: mud}}
  - {asked: date, user: "Monday, book it as Van Wyk", set: {date: Monday, name: Van Wyk}}
  - {asked: stain, user: "my latte went flying", set: {stain: coffee}}
  - {asked: size, user: "it has to fit on the back of a scooter", set: {size: compact}}
  - {asked: date, user: "let me grab a coffee and my diary"}
  - {asked: rooms, user: "the machine I hired at Easter was brilliant"}
  - {asked: period, user: "what's the capital of Peru", did: [off_topic]}
---
task: Coin laundromat help line
slots:
  - {name: machine, about: number on the machine, ask: "Which machine number?"}
  - {name: kind, about: type of machine, values: [washer, dryer], ask: "Washer or dryer?"}
  - {name: amount, about: money involved, type: money, ask: "How much?"}
  - {name: site, about: location, values: [Elm Street, Campus, Harbor], ask: "Which location?"}
  - {name: time, about: time wanted, type: time, ask: "For what time?"}
  - {name: phone, about: phone, type: phone, ask: "Your number?"}
goals:
  - {name: availability, about: ask if machines are free}
  - {name: hold, about: reserve a machine}
  - {name: fault, about: report a broken machine}
  - {name: refund, about: get money back}
  - {name: lost_property, about: look for something left behind}
turns:
  - {user: "is it packed at Harbor rn", set: {site: Harbor}, did: [availability]}
  - {user: "Put my name on a dryer for 6:30", set: {kind: dryer, time: "6:30"}, did: [hold]}
  - {user: "number 12 is pouring water on the floor", set: {machine: "12"}, did: [fault]}
  - {system: "What can I do for you?", user: "You owe me $4.50, I paid twice by accident", set: {amount: "$4.50"}, did: [refund]}
  - {asked: time, user: "also did anyone hand in a green hoodie", did: [lost_property]}
  - {user: "Would I have to queue for a washer if I came over?", set: {kind: washer}, did: [availability]}
  - {asked: site, user: "just make sure nobody takes one before I get there", did: [hold]}
  - {user: "came home without my duvet, was at the uni branch. 555-0126", set: {site: Campus, phone: "555-0126"}, did: [lost_property]}
  - {user: "refund pls", did: [refund]}
  - {user: "7 won't spin and I want my $3 back", set: {machine: "7", amount: "$3"}, did: [fault, refund]}
  - {user: "Anything open on Elm? Block one off for me at 8pm.", set: {site: Elm Street, time: 8pm}, did: [availability, hold]}
  - {user: "the coin slot's jammed fyi, and I think I left my keys there", did: [fault, lost_property]}
  - {system: "Report a fault, ask for a refund, or lost property?", user: "the money one", did: [refund]}
  - {asked: machine, user: "15, it swallowed $2.75", set: {machine: "15", amount: "$2.75"}}
  - {asked: site, user: "down by the docks, text me on 555-0151", set: {site: Harbor, phone: "555-0151"}}
  - {asked: kind, user: "clothes are clean already, just sopping wet", set: {kind: dryer}}
  - {asked: time, user: "my lecture lets out at 5 so then", set: {time: "5"}}
  - {asked: kind, user: "the one with the round door"}
  - {asked: phone, user: "last month's refund came through btw"}
  - {system: "Anything else?", user: "gotta run, bye", did: [goodbye]}
---
task: Personal training at a gym
slots:
  - {name: trainer, about: name of the coach, ask: "Which trainer?"}
  - {name: aim, about: training aim, values: [strength, weight loss, endurance], ask: "What's your aim?"}
  - {name: venue, about: where to train, values: [gym, park, home], ask: "Gym, park or home?"}
  - {name: day, about: session day, type: date, ask: "Which day?"}
  - {name: time, about: session time, type: time, ask: "And the time?"}
  - {name: weight, about: client's body weight, ask: "What do you weigh?"}
goals:
  - {name: session, about: The client wants to arrange a new one-to-one workout with a coach.}
  - {name: rearrange, about: The client wants a workout that is already arranged to happen at another time.}
  - {name: macros, about: The client wants an eating plan.}
  - {name: inbody, about: The client wants their body fat and muscle measured.}
actions:
  - {name: ask_kit, about: asks what to bring}
turns:
  - {user: "Can Marta put me through my paces Tuesday at 7?", set: {trainer: Marta, day: Tuesday, time: "7"}, did: [session]}
  - {user: "something's come up, could Leon see me Thursday instead", set: {trainer: Leon, day: Thursday}, did: [rearrange]}
  - {system: "What can I do for you?", user: "tell me what to cook so I shed some pounds", set: {aim: weight loss}, did: [macros]}
  - {user: "curious how much of me is flab", did: [inbody]}
  - {asked: venue, user: "oh and my diet's a disaster, sort that out", did: [macros]}
  - {user: "1:1 wanted, my living room, marathon prep", set: {venue: home, aim: endurance}, did: [session]}
  - {asked: aim, user: "first, the one in the diary needs to slide to 8pm", set: {time: 8pm}, did: [rearrange]}
  - {user: "body scan friday", set: {day: friday}, did: [inbody]}
  - {user: "I need someone stood over me making me train", did: [session]}
  - {user: "Measure my composition and write me a menu, I'm 91 kg", set: {weight: 91 kg}, did: [inbody, macros]}
  - {user: "Bring my existing slot forward. Then add an extra one with Kofi.", set: {trainer: Kofi}, did: [rearrange, session]}
  - {user: "coached workout + meal guide pls", did: [session, macros]}
  - {system: "New session, rearrange, or a scan?", user: "the one in the middle", did: [rearrange]}
  - {asked: trainer, user: "Bex, out on the common by the pond", set: {trainer: Bex, venue: park}}
  - {asked: aim, user: "lifting heavier, I'm 160 lb at the moment", set: {aim: strength, weight: 160 lb}}
  - {asked: time, user: "I clock off at 5:30 and I'm next door", set: {time: "5:30"}}
  - {asked: day, state: {day: Monday}, user: "legs won't have recovered before Wednesday", set: {day: Wednesday}}
  - {asked: venue, user: "2 mins, trying to park"}
  - {asked: aim, user: "to improve, generally"}
  - {asked: time, user: "do I need my own towel?", did: [ask_kit]}
---
task: Robot vacuum and home hub support
slots:
  - {name: serial, about: serial number, ask: "What's the serial number?"}
  - {name: part, about: spare part, values: [filter, brush, battery, bag], ask: "Which part?"}
  - {name: qty, about: how many, type: integer, ask: "How many?"}
  - {name: shipping, about: delivery speed, values: [standard, next day], ask: "Standard or next day?"}
  - {name: bought, about: purchase date, type: date, ask: "When did you buy it?"}
  - {name: email, about: account email, type: email, ask: "Account email?"}
goals:
  - {name: spares, about: order parts once}
  - {name: autoship, about: have parts sent on a repeating basis}
  - {name: rma, about: send a faulty robot in for repair}
  - {name: cover_check, about: ask whether the warranty still runs}
turns:
  - {user: "dog ate the side sweeper, send 2", set: {part: brush, qty: "2"}, did: [spares]}
  - {user: "I always forget filters, can they just turn up every quarter?", set: {part: filter}, did: [autoship]}
  - {system: "What can I do for you?", user: "It goes in circles and dies. You'll have to take it in. RV88213", set: {serial: RV88213}, did: [rma]}
  - {user: "Got it in March 2023, am I still protected?", set: {bought: March 2023}, did: [cover_check]}
  - {asked: qty, user: "make it an ongoing thing rather than me reordering", did: [autoship]}
  - {user: "battery, one-off, overnight it", set: {part: battery, shipping: next day}, did: [spares]}
  - {asked: email, user: "has the guarantee expired, by the way", did: [cover_check]}
  - {user: "repair request", did: [rma]}
  - {user: "dust sacks monthly to pia@example.com's account", set: {part: bag, email: pia@example.com}, did: [autoship]}
  - {user: "Motor's burnt out, I want it fixed. Is it within the warranty?", did: [rma, cover_check]}
  - {user: "ship me bags now and start a subscription for later", set: {part: bag}, did: [spares, autoship]}
  - {user: "Check how long X5-0071 is covered for and sell me a roller brush", set: {serial: X5-0071, part: brush}, did: [cover_check, spares]}
  - {system: "Order once or set up autoship?", user: "once is enough", did: [spares]}
  - {asked: serial, user: "ZK40922, came home with me on 2 Dec", set: {serial: ZK40922, bought: 2 Dec}}
  - {asked: qty, user: "3, receipt to olu@example.com", set: {qty: "3", email: olu@example.com}}
  - {asked: shipping, user: "it's no use to me unless it's here tomorrow", set: {shipping: next day}}
  - {asked: qty, state: {qty: "1"}, user: "my sister wants the same so we'd need 2", set: {qty: "2"}}
  - {asked: serial, user: "phone battery's at 3%, plugging in"}
  - {asked: part, user: "the replaceable bit"}
  - {system: "Your order is placed.", user: "Great, appreciate it. Goodbye.", did: [thank, goodbye]}
