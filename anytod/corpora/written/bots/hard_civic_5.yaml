task: Make a nuisance complaint to environmental health
slots:
  - {name: nuisance, about: kind of nuisance, values: [music, barking, construction, alarm, smoke, light], ask: "What's the nuisance?"}
  - {name: source, about: kind of place it comes from, values: [residence, pub, factory, vehicle], ask: "Does it come from a residence, a pub, a factory or a vehicle?"}
  - {name: starts, about: time it begins, type: time, ask: "When does it start?"}
  - {name: stops, about: time it ends, ask: "When does it stop?"}
  - {name: offender_address, about: address complained about, ask: "Where is it coming from?"}
  - {name: own_address, about: complainant's address, ask: "What's your own address?"}
  - {name: approached, about: has already spoken to those responsible, values: [yes, no], ask: "Have you spoken to them about it?"}
actions:
  - {name: ask_confidential, about: user asks whether their identity stays secret}
  - {name: ask_law, about: user asks what the legal limits are}
  - {name: request_officer, about: user wants an officer to come and witness it}
  - {name: ask_diary, about: user asks for a log sheet}
turns:
  - {user: "That terrier yaps from dawn to dusk and I'm at my wits' end", set: {nuisance: barking}}
  - {asked: nuisance, user: "drum and bass", set: {nuisance: music}}
  - {asked: nuisance, user: "It isn't a noise. They've a 500 watt security lamp aimed at my pillow.", set: {nuisance: light}}
  - {asked: source, user: "the boozer on the corner", set: {source: pub}}
  - {asked: starts, user: "6am, jackhammers and cement mixers", set: {starts: 6am, nuisance: construction}}
  - {asked: nuisance, user: "a cockerel"}
  - {asked: source, user: "I doubt it's the factory"}
  - {asked: starts, user: "doesn't let up till 3am, kicks off about 11pm", set: {stops: 3am, starts: 11pm}}
  - {user: "I'm at 5 Vicar Lane and the family who live at 7 Vicar Lane have bonfires that fill my house with fumes", set: {own_address: 5 Vicar Lane, offender_address: 7 Vicar Lane, source: residence, nuisance: smoke}}
  - {user: "parked BMW anti-theft siren going off 1am-5am", set: {source: vehicle, nuisance: alarm, starts: 1am, stops: 5am}}
  - {asked: offender_address, user: "Unit 3 Forge Park, it's a plant that makes plastics", set: {offender_address: Unit 3 Forge Park, source: factory}}
  - {asked: stops, user: "their licence says 11 but it's more like 2", set: {stops: 2}}
  - {asked: approached, state: {own_address: 20 Ash Grove, offender_address: 22 Ash Grove}, user: "got their number wrong, they're 24 Ash Grove", set: {offender_address: 24 Ash Grove}}
  - {asked: approached, user: "knocked twice and got a mouthful both times", set: {approached: yes}}
  - {asked: approached, user: "have you seen the size of him? I wouldn't dare", set: {approached: no}}
  - {asked: own_address, user: "they won't find out it was me who grassed will they", did: [ask_confidential]}
  - {user: "how late are they actually allowed? somebody should come and hear this", did: [ask_law, request_officer]}
  - {system: "I can send a log sheet or explain the law. Which?", user: "sheet", did: [ask_diary]}
  - {asked: starts, user: "I've not slept properly in weeks you know"}
  - {system: "Shall we send them a warning letter?", user: "about time somebody did", did: [affirm]}
---
task: Monthly parking at a downtown garage
slots:
  - {name: space, about: type of space, values: [compact, standard, oversize, EV charging, accessible], ask: "What type of space do you need?"}
  - {name: access, about: when the pass is valid, values: [weekdays, nights, weekends, 24/7], ask: "Weekdays, nights, weekends or 24/7?"}
  - {name: spaces, about: number of spaces, type: integer, ask: "How many spaces?"}
  - {name: fobs, about: number of gate fobs, type: integer, ask: "How many fobs?"}
  - {name: start, about: start date, ask: "Starting when?"}
  - {name: reserved, about: wants a fixed numbered spot, values: [yes, no], ask: "Want a reserved spot?"}
goals:
  - {name: sign_up, about: start monthly parking}
  - {name: cancel_pass, about: end monthly parking}
  - {name: replace_fob, about: replace a lost or dead fob}
actions:
  - {name: ask_security, about: asks how safe the garage is}
  - {name: ask_reentry, about: asks about leaving and returning the same day}
  - {name: ask_rate, about: asks the monthly price}
turns:
  - {user: "looking to rent a spot where I can plug in overnight, overnight is all I need", set: {space: EV charging, access: nights}, did: [sign_up]}
  - {asked: space, user: "extra big, it's a lifted F-350", set: {space: oversize}}
  - {asked: access, user: "M-F", set: {access: weekdays}}
  - {asked: access, user: "round the clock", set: {access: 24/7}}
  - {asked: start, state: {space: standard}, user: "actually I need room for my wheelchair ramp, I have a placard", set: {space: accessible}}
  - {asked: space, user: "one that fits my car"}
  - {asked: access, user: "what hours count as nights"}
  - {asked: spaces, user: "5 clickers for 3 stalls", set: {fobs: 5, spaces: 3}}
  - {user: "Sign us up for two regular size spots from Nov 1, Saturdays and Sundays only", set: {spaces: two, space: standard, start: Nov 1, access: weekends}, did: [sign_up]}
  - {asked: start, user: "7/15 smallest stall you got 1 fob", set: {start: 7/15, space: compact, fobs: 1}}
  - {asked: fobs, state: {spaces: 4}, user: "8, and bump the stalls to 6", set: {fobs: 8, spaces: 6}}
  - {asked: spaces, user: "we're 14 employees but only 9 drive so that many", set: {spaces: 9}}
  - {asked: start, user: "my other garage ends May 31 so June 1", set: {start: June 1}}
  - {asked: reserved, user: "I want the same spot with my name on it every day", set: {reserved: yes}}
  - {asked: reserved, user: "first come first served works, save me the upcharge", set: {reserved: no}}
  - {user: "going fully remote so I'm done with you guys", did: [cancel_pass]}
  - {user: "my gate thingy went thru the wash and now does nothing", did: [replace_fob]}
  - {asked: access, user: "in n out privileges? get many break-ins?", did: [ask_reentry, ask_security]}
  - {asked: fobs, user: "is there a car wash in there"}
  - {system: "That's $310 a month. Proceed?", user: "get it under 250 and you have a deal"}
---
task: Report an electricity fault to the network
slots:
  - {name: fault, about: What the customer is experiencing, values: [blackout, flickering, fallen cable, sparking, stolen equipment], ask: "What is happening?"}
  - {name: extent, about: How widely the fault is felt, values: [one room, whole house, street, suburb], ask: "One room, the whole house, the street or the suburb?"}
  - {name: suburb_name, about: The name of the area, ask: "Which area are you in?"}
  - {name: meter_no, about: The number printed on the meter, ask: "What is your meter number?"}
  - {name: earlier_ref, about: The reference of an earlier report}
  - {name: life_support, about: Whether anyone relies on powered medical equipment, values: [yes, no], ask: "Does anyone rely on medical equipment?"}
actions:
  - {name: ask_eta, about: The customer asks when power will return}
  - {name: ask_planned, about: The customer asks whether the cut was scheduled}
  - {name: claim_damage, about: The customer wants to be paid for spoiled food or appliances}
  - {name: report_restored, about: The customer says that the power is back}
turns:
  - {user: "Eish we are sitting in the dark here, everything is dead", set: {fault: blackout}}
  - {asked: fault, user: "globes keep going dim bright dim bright", set: {fault: flickering}}
  - {asked: extent, user: "only the kitchen", set: {extent: one room}}
  - {asked: fault, user: "Thieves have made off with the copper from the substation", set: {fault: stolen equipment}}
  - {asked: meter_no, state: {extent: whole house}, user: "just looked outside, it's all the neighbours up and down our road also", set: {extent: street}}
  - {asked: fault, user: "my prepaid token won't load"}
  - {asked: extent, user: "can't tell, I'm still at work"}
  - {user: "wire lying across the grass in Parkhurst, logged it before under CP88213", set: {fault: fallen cable, suburb_name: Parkhurst, earlier_ref: CP88213}}
  - {asked: meter_no, user: "you gave me ticket 40551 yesterday, the box says 0712 3348 90", set: {earlier_ref: 40551, meter_no: 0712 3348 90}}
  - {asked: suburb_name, user: "Umbilo, entire neighbourhood has no krag, no power", set: {suburb_name: Umbilo, extent: suburb, fault: blackout}}
  - {asked: extent, user: "second. pole outside is spitting blue flashes", set: {extent: whole house, fault: sparking}}
  - {asked: suburb_name, user: "Claremont across the line is fine, we're Kenilworth", set: {suburb_name: Kenilworth}}
  - {asked: life_support, state: {meter_no: 5520917, earlier_ref: CP1007}, user: "the SMS actually says CP1070", set: {earlier_ref: CP1070}}
  - {asked: life_support, user: "my father is on an oxygen concentrator", set: {life_support: yes}}
  - {asked: life_support, user: "all healthy this side, touch wood", set: {life_support: no}}
  - {user: "is this loadshedding or what, and must I make a plan for supper or will it be on by then", did: [ask_planned, ask_eta]}
  - {user: "a whole freezer of meat is vrot, who's paying", did: [claim_damage]}
  - {asked: meter_no, user: "oh wait lights just came on, dankie", did: [report_restored, thank]}
  - {user: "howzit bru"}
  - {system: "Must I send a technician to Umbilo?", state: {suburb_name: Umbilo}, user: "ja, chop chop", did: [affirm]}
---
task: Claim on gadget insurance
slots:
  - {name: gadget, about: insured device, values: [phone, laptop, tablet, camera, smartwatch, e-reader], ask: "Which device is it?"}
  - {name: incident, about: what happened, values: [cracked screen, liquid damage, theft, loss, battery failure], ask: "What happened to it?"}
  - {name: remedy, about: outcome wanted, values: [repair, replacement, cash], ask: "Repair, replacement or cash?"}
  - {name: bought, about: purchase date, ask: "When did you buy it?"}
  - {name: incident_date, about: date of the incident, type: date, ask: "When did this happen?"}
  - {name: price, about: price paid, type: money, ask: "What did it cost?"}
  - {name: has_receipt, about: has proof of purchase, values: [yes, no], ask: "Do you have proof of purchase?"}
actions:
  - {name: ask_data, about: asks whether files will survive}
  - {name: ask_refurb, about: asks whether a replacement is new or used}
  - {name: ask_postage, about: asks how to send the device in}
  - {name: repeat, about: asks to hear that again}
turns:
  - {user: "my kindle went for a swim in the bath", set: {gadget: e-reader, incident: liquid damage}}
  - {asked: gadget, user: "Nikon DSLR", set: {gadget: camera}}
  - {asked: incident, user: "guy on a moped snatched it out my hand", set: {incident: theft}}
  - {asked: incident, user: "never dropped it, it just won't hold a charge any more", set: {incident: battery failure}}
  - {asked: price, state: {remedy: replacement}, user: "thinking about it I'd rather you just fixed this one", set: {remedy: repair}}
  - {asked: gadget, user: "my Apple one"}
  - {asked: incident, user: "the speaker crackles"}
  - {asked: bought, user: "broke it 2 June and only got it 28 May 😭", set: {incident_date: 2 June, bought: 28 May}}
  - {user: "pixel 8 display shattered yesterday £549", set: {gadget: phone, incident: cracked screen, incident_date: yesterday, price: £549}}
  - {asked: incident, user: "I mislaid my Garmin wrist thing on Sunday and it's never turned up", set: {incident: loss, gadget: smartwatch, incident_date: Sunday}}
  - {asked: price, user: "$900 back in March, just pay me out", set: {price: $900, bought: March, remedy: cash}}
  - {asked: price, user: "retails at €1200, I got it for €850", set: {price: €850}}
  - {asked: gadget, user: "typing this on my phone, the casualty is the chromebook", set: {gadget: laptop}}
  - {asked: has_receipt, user: "binned it with the box", set: {has_receipt: no}}
  - {asked: remedy, user: "all the same to me. I've dug out the invoice btw", set: {remedy: dontcare, has_receipt: yes}}
  - {asked: remedy, user: "all my baby pics are on there, will they get wiped?", did: [ask_data]}
  - {asked: remedy, user: "send me another. it won't be someone's cast-off will it", set: {remedy: replacement}, did: [ask_refurb]}
  - {asked: bought, user: "eh? missed that", did: [repeat]}
  - {asked: incident_date, user: "ugh I'm such a klutz"}
  - {system: "There's a £75 excess. Continue with the claim?", user: "the market stall does it for 40, forget it", did: [negate]}
---
task: Order or change home broadband
slots:
  - {name: technology, about: kind of connection, values: [fibre, DSL, satellite, mobile broadband], ask: "Which kind of connection do you want?"}
  - {name: main_use, about: what it is mostly for, values: [gaming, streaming, home working, browsing], ask: "What will you mostly use it for?"}
  - {name: current_provider, about: company the customer is with now, ask: "Who are you with now?"}
  - {name: people, about: people in the household, type: integer, ask: "How many people live there?"}
  - {name: devices, about: connected devices, ask: "How many devices?"}
  - {name: landline, about: wants a home phone included, values: [yes, no], ask: "Do you want a home phone with it?"}
goals:
  - {name: new_order, about: user wants to become a customer}
  - {name: upgrade, about: user wants a faster package}
  - {name: downgrade, about: user wants a cheaper package}
actions:
  - {name: ask_gap, about: user asks whether they will be offline during the switch}
  - {name: ask_drilling, about: user asks what the installation involves}
  - {name: ask_own_router, about: user asks to use their own router}
turns:
  - {user: "wanna jump ship to you lot, lag is ruining my Fortnite", set: {main_use: gaming}, did: [new_order]}
  - {asked: main_use, user: "Netflix binges", set: {main_use: streaming}}
  - {asked: technology, user: "the one with a dish on the roof", set: {technology: satellite}}
  - {asked: technology, user: "no cables at all, a 5G hub with a SIM in", set: {technology: mobile broadband}}
  - {asked: people, user: "2, both on Teams calls with the office all day", set: {people: 2, main_use: home working}}
  - {asked: technology, user: "a fast one"}
  - {asked: technology, user: "has fibre reached our village yet"}
  - {asked: people, user: "17 gadgets between 5 of us", set: {devices: 17, people: 5}}
  - {user: "Currently Zenlink, would like to order FTTP from yourselves, three occupants", set: {current_provider: Zenlink, technology: fibre, people: three}, did: [new_order]}
  - {asked: main_use, user: "Reading the news and a bit of googling. The old copper wire sort is plenty.", set: {main_use: browsing, technology: DSL}}
  - {asked: devices, state: {people: 3}, user: "ten, and my son's moving back so we're 4", set: {devices: ten, people: 4}}
  - {asked: current_provider, user: "was Orbitel for years, Brightwave since Christmas", set: {current_provider: Brightwave}}
  - {asked: landline, state: {people: 2, devices: 6}, user: "forgot the doorbell and the printer, 8", set: {devices: 8}}
  - {asked: landline, user: "what is this, 1995?", set: {landline: no}}
  - {asked: current_provider, user: "Northcom. Mum won't use a mobile so we need a handset in the hall too", set: {current_provider: Northcom, landline: yes}}
  - {user: "already with u but need more oomph", did: [upgrade]}
  - {user: "money's tight, drop me to something smaller", did: [downgrade]}
  - {asked: devices, user: "will they make holes in my wall, and are we cut off in between?", did: [ask_drilling, ask_gap]}
  - {asked: main_use, user: "tell me a joke about penguins", did: [off_topic]}
  - {system: "I can do fibre at £29 a month. Shall I put it through?", user: "sold!", take: {technology: fibre}, did: [affirm]}
---
task: Apply to foster for an animal rescue
slots:
  - {name: animal, about: "Which animals would they foster?", values: [puppies, adult dogs, kittens, adult cats, rodents, poultry], ask: "Which animals could you foster?"}
  - {name: outdoor, about: "What outside space do they have?", values: [none, balcony, yard, acreage], ask: "What outdoor space do you have?"}
  - {name: min_stay, about: "What is the shortest placement they would take?", type: duration, ask: "What's the shortest stay you'd take?"}
  - {name: max_stay, about: "What is the longest?", type: duration, ask: "And the longest?"}
  - {name: referee, about: "Who can give a reference?", ask: "Who can give you a reference?"}
  - {name: other_pets, about: "Do they already have pets?", values: [yes, no], ask: "Do you have pets of your own?"}
actions:
  - {name: ask_costs, about: asks who pays for food and vet care}
  - {name: ask_adopt, about: asks about keeping the animal}
  - {name: ask_home_check, about: asks whether someone inspects the home}
  - {name: ask_holiday, about: asks what happens when they go away}
turns:
  - {user: "I've room for a few ex-battery hens", set: {animal: poultry}}
  - {asked: animal, user: "hamsters, gerbils, that kind of thing", set: {animal: rodents}}
  - {asked: animal, user: "no babies please, a grey-muzzled old labrador would suit me", set: {animal: adult dogs}}
  - {asked: outdoor, user: "twelve hectares of paddocks", set: {outdoor: acreage}}
  - {asked: referee, user: "Dr Amin. we've a fenced lawn out the back btw", set: {referee: Dr Amin, outdoor: yard}}
  - {asked: animal, user: "snakes"}
  - {asked: animal, user: "are puppies a lot of work?"}
  - {asked: min_stay, user: "up to 3 months, but under 2 weeks isn't worth it", set: {max_stay: 3 months, min_stay: 2 weeks}}
  - {user: "tiny bottle-fed baby cats, anywhere from 10 days to 8 weeks, Joy Lindqvist will vouch for me", set: {animal: kittens, min_stay: 10 days, max_stay: 8 weeks, referee: Joy Lindqvist}}
  - {asked: outdoor, user: "zilch, studio on the ninth floor. so a grown up moggy I guess", set: {outdoor: none, animal: adult cats}}
  - {asked: max_stay, state: {outdoor: none}, user: "six months. correction, there is a railed platform off the lounge, 4th floor", set: {max_stay: six months, outdoor: balcony}}
  - {asked: referee, user: "Carla sent me here but put my boss, Neil Strand", set: {referee: Neil Strand}}
  - {asked: other_pets, state: {min_stay: 1 week, max_stay: 4 weeks}, user: "I could stretch to 6 weeks really", set: {max_stay: 6 weeks}}
  - {asked: other_pets, user: "a very bossy dachshund", set: {other_pets: yes}}
  - {asked: max_stay, user: "however long it takes", set: {max_stay: dontcare}}
  - {user: "what if I fall in love and can't give him back", did: [ask_adopt]}
  - {asked: outdoor, user: "is kibble on me? and does someone come nosing round first", did: [ask_costs, ask_home_check]}
  - {system: "Your application is in.", user: "cheers big ears, hooroo", did: [thank, goodbye]}
  - {asked: referee, user: "ooh who to pick, umm"}
  - {system: "We have a litter of five arriving tonight. Can you take them?", user: "I'd love to, but tonight's impossible", did: [negate]}
