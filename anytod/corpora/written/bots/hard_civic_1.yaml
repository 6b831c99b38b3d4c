task: Book a council collection of bulky waste
slots:
  - {name: item, about: kind of thing to take away, values: [sofa, mattress, fridge, television, wardrobe, carpet], ask: "What are we collecting?"}
  - {name: left_at, about: where it will be left, values: [kerbside, driveway, back alley], ask: "Will it be kerbside, on the driveway or in the back alley?"}
  - {name: earliest, about: first day the crew may come, type: date, ask: "What's the earliest we can come?"}
  - {name: latest, about: last day the crew may come, ask: "And the latest?"}
  - {name: postcode, about: postcode, ask: "What's your postcode?"}
  - {name: on_benefits, about: whether the resident receives benefits, values: [yes, no], ask: "Do you receive any benefits?"}
actions:
  - {name: ask_fee, about: user asks what the collection costs}
  - {name: ask_presence, about: user asks whether they must be at home}
  - {name: ask_fate, about: user asks what happens to the item afterwards}
  - {name: human, about: user wants a member of staff}
turns:
  - {user: "got a knackered three seater settee that needs to go", set: {item: sofa}}
  - {asked: item, user: "the telly", set: {item: television}}
  - {asked: item, user: "Not the bed frame, just the springy bit you sleep on", set: {item: mattress}}
  - {asked: left_at, state: {item: carpet}, user: "that last one", set: {left_at: back alley}}
  - {asked: postcode, state: {item: wardrobe}, user: "DN4 7RT, I'll drag it out to the edge of the pavement", set: {postcode: DN4 7RT, left_at: kerbside}}
  - {asked: item, user: "a tumble dryer"}
  - {asked: item, user: "just some old furniture really"}
  - {user: "Has to be gone by 28 March but don't come before the 21st. It's a big Axminster, rolled up off the lounge floor.", set: {latest: 28 March, earliest: the 21st, item: carpet}}
  - {asked: earliest, state: {item: fridge}, user: "mon-thurs", set: {earliest: mon, latest: thurs}}
  - {user: "frige s71 3pq driveway", set: {item: fridge, postcode: s71 3pq, left_at: driveway}}
  - {asked: latest, state: {item: sofa, earliest: 3 May, left_at: kerbside}, user: "9 May. oh and it'll be where we park the car in front of the garage, not on the street", set: {latest: 9 May, left_at: driveway}}
  - {asked: postcode, state: {item: mattress}, user: "I live at HU5 2LL but it's to be fetched from my late aunt's, HU9 4AB", set: {postcode: HU9 4AB}}
  - {asked: on_benefits, state: {earliest: Tuesday, latest: Friday}, user: "hang on, you can actually have until Saturday", set: {latest: Saturday}}
  - {asked: on_benefits, state: {item: sofa}, user: "I'm on universal credit", set: {on_benefits: yes}}
  - {asked: left_at, state: {item: television}, user: "wherever's easiest for the lads", set: {left_at: dontcare}}
  - {asked: earliest, state: {item: wardrobe}, user: "wednesday. do i need to take the day off work to wait in for them?", set: {earliest: wednesday}, did: [ask_presence]}
  - {user: "whats the damage, and does it all just end up in landfill", did: [ask_fee, ask_fate]}
  - {user: "ey up"}
  - {system: "One sofa from the kerbside on 6 May. Shall I book it?", state: {item: sofa, left_at: kerbside}, user: "sooner it's gone the better, crack on", did: [affirm]}
  - {system: "That's a fridge from the back alley, £32. Shall I go ahead?", state: {item: fridge, left_at: back alley}, user: "yes, provided my neighbour doesn't want it first"}
---
task: Manage resident parking permits
slots:
  - {name: vehicle, about: "What kind of vehicle is it?", values: [car, van, motorcycle, motorhome], ask: "What kind of vehicle is it?"}
  - {name: fuel, about: "What does it run on?", values: [petrol, diesel, hybrid, electric], ask: "Petrol, diesel, hybrid or electric?"}
  - {name: term, about: "How long should the permit last?", values: [1 month, 3 months, 6 months, 12 months], ask: "How long do you want it for?"}
  - {name: plate, about: "Which registration goes on the permit?", ask: "What registration should go on the permit?"}
  - {name: old_plate, about: "Which registration comes off it?", ask: "Which registration is coming off?"}
  - {name: off_street, about: "Does the home have its own parking?", values: [yes, no], ask: "Do you have off-street parking?"}
goals:
  - {name: apply, about: get a first permit}
  - {name: renew, about: extend a permit that is running out}
  - {name: change_vehicle, about: move a permit to another vehicle}
actions:
  - {name: ask_hours, about: asks when the restrictions apply}
  - {name: ask_zone, about: asks which streets the permit covers}
  - {name: ask_proof, about: asks which documents are needed}
turns:
  - {user: "Just moved in and keep getting tickets on my Transit outside my own house, need one of your passes", set: {vehicle: van}, did: [apply]}
  - {asked: vehicle, user: "Harley", set: {vehicle: motorcycle}}
  - {asked: fuel, state: {vehicle: car}, user: "it takes unleaded", set: {fuel: petrol}}
  - {asked: term, state: {vehicle: car, fuel: diesel}, user: "a quarter", set: {term: 3 months}}
  - {asked: plate, state: {vehicle: van, fuel: hybrid}, user: "sorry I told you wrong, there's no engine at all, battery only", set: {fuel: electric}}
  - {asked: fuel, state: {vehicle: van}, user: "LPG"}
  - {asked: term, state: {vehicle: car}, user: "well I don't want the 12 months"}
  - {user: "put KT21 WXB on instead of YD09 LLP pls", set: {plate: KT21 WXB, old_plate: YD09 LLP}, did: [change_vehicle]}
  - {asked: old_plate, user: "Sold BN58 RRE and bought a little hatchback, GF70 ZTA", set: {old_plate: BN58 RRE, plate: GF70 ZTA, vehicle: car}}
  - {asked: plate, user: "wp16 hno deisel annual", set: {plate: wp16 hno, fuel: diesel, term: 12 months}}
  - {asked: vehicle, user: "A Winnebago that we sleep in on holiday, and half a year will do", set: {vehicle: motorhome, term: 6 months}}
  - {asked: term, state: {plate: LM19 AAD, old_plate: SK11 PUE}, user: "the one I got rid of was SK11 PUF, typo", set: {old_plate: SK11 PUF}}
  - {asked: plate, user: "My wife's got hers on RE66 OTT already. Mine's RE18 CCV", set: {plate: RE18 CCV}}
  - {asked: off_street, state: {vehicle: car}, user: "it's a terrace, no drive, no garage, nothing", set: {off_street: no}}
  - {asked: fuel, state: {vehicle: car}, user: "fourth one. we do have a garage by the way", set: {fuel: electric, off_street: yes}}
  - {user: "mine expires on sunday, can i keep it going", did: [renew]}
  - {asked: plate, user: "can I leave it round the corner on Albert Road too? and do the wardens bother after 6pm", did: [ask_zone, ask_hours]}
  - {asked: term, state: {vehicle: car}, user: "could you paint me a bay with my house number on it"}
  - {system: "Shall I issue a 6 month permit for LM19 AAD?", state: {term: 6 months, plate: LM19 AAD}, user: "scrap that, I've changed my mind", did: [negate]}
  - {system: "Would you like a reminder before it expires?", user: "with my memory I'd better", did: [affirm]}
---
task: Start a home insurance claim
slots:
  - {name: cause, about: cause of the loss, values: [fire, escape of water, theft, storm, subsidence, accidental damage], ask: "What caused the loss?"}
  - {name: room, about: room worst affected, values: [kitchen, bathroom, bedroom, living room, loft, basement], ask: "Which room is worst affected?"}
  - {name: happened, about: date it happened, type: date, ask: "When did it happen?"}
  - {name: discovered, about: date it was noticed, type: date, ask: "When did you find out?"}
  - {name: policy, about: policy number, ask: "Your policy number, please?"}
  - {name: loss_value, about: estimated size of the loss, ask: "Roughly how much is the loss?"}
  - {name: habitable, about: whether the home can still be lived in, values: [yes, no], ask: "Can you still live there?"}
actions:
  - {name: ask_excess, about: user asks how much of the claim they pay themselves}
  - {name: ask_premium_effect, about: user asks whether claiming raises the premium}
  - {name: ask_timescale, about: user asks how long settlement takes}
  - {name: send_photos, about: user offers pictures as evidence}
  - {name: repeat, about: user wants the last message again}
turns:
  - {user: "We've been burgled.", set: {cause: theft}}
  - {asked: cause, user: "a pipe burst behind the wall", set: {cause: escape of water}}
  - {asked: room, state: {cause: storm}, user: "right up under the roof where we keep the suitcases", set: {room: loft}}
  - {asked: policy, user: "one sec finding it. basically the chip pan went up in flames", set: {cause: fire}}
  - {asked: loss_value, state: {cause: accidental damage, room: bedroom}, user: "Sorry, not the bedroom, I meant the lounge", set: {room: living room}}
  - {asked: room, state: {cause: storm}, user: "the conservatory"}
  - {asked: cause, user: "is subsidence even something you cover?"}
  - {user: "Came home on 14 August to find the gale on the 9th had ripped half the tiles off", set: {discovered: 14 August, happened: the 9th, cause: storm}}
  - {user: "I wish to claim under HP-6630418 for approximately £2,400 of stock in my cellar", set: {policy: HP-6630418, loss_value: "£2,400", room: basement}}
  - {asked: happened, state: {cause: theft}, user: "saturday, though we never spotted it til monday", set: {happened: saturday, discovered: monday}}
  - {asked: cause, user: "i tripped and put my elbow thru the tv yesterday, 600 quid", set: {cause: accidental damage, happened: yesterday, loss_value: 600 quid}}
  - {asked: loss_value, state: {cause: fire}, user: "we're insured up to £50,000 but this is more like £7,000", set: {loss_value: "£7,000"}}
  - {asked: policy, state: {happened: 2 Jan, discovered: 4 Jan}, user: "Thinking about it, it was 5 Jan when I first saw it", set: {discovered: 5 Jan}}
  - {asked: habitable, state: {cause: fire}, user: "there's no roof, the brigade won't let us back in", set: {habitable: no}}
  - {asked: room, state: {cause: escape of water}, user: "the ensuite. rest of the house is fine so we're staying put", set: {room: bathroom, habitable: yes}}
  - {asked: loss_value, user: "am I going to get stung at renewal for this", did: [ask_premium_effect]}
  - {asked: policy, user: "HP-118204. took loads of snaps if u want em, how long til i see any money", set: {policy: HP-118204}, did: [send_photos, ask_timescale]}
  - {asked: discovered, state: {happened: Friday}, user: "come again?", did: [repeat]}
  - {asked: policy, user: "bear with me, my hands are still shaking"}
  - {system: "We can settle today for £450. Do you accept?", user: "oh how generous, that'll nearly buy one cupboard door", did: [negate]}
---
task: Choose a SIM-only mobile plan
slots:
  - {name: data, about: monthly data allowance, values: [5GB, 20GB, 100GB, unlimited], ask: "5GB, 20GB, 100GB or unlimited?"}
  - {name: contract, about: contract length, values: [30-day rolling, 12 months, 24 months], ask: "How long a contract?"}
  - {name: sim_format, about: form of SIM, values: [physical, eSIM], ask: "Physical SIM or eSIM?"}
  - {name: adult_lines, about: lines for adults, type: integer, ask: "How many adult lines?"}
  - {name: child_lines, about: lines for children, ask: "How many lines for children?"}
  - {name: budget, about: most to spend each month, type: money, ask: "What's your monthly budget?"}
  - {name: keep_number, about: keeping the current number, values: [yes, no], ask: "Do you want to keep your number?"}
actions:
  - {name: ask_coverage, about: asks about signal in an area}
  - {name: ask_tethering, about: asks whether data can be shared with other devices}
  - {name: ask_price_rise, about: asks whether the price goes up later}
  - {name: restart, about: wants to begin again}
turns:
  - {user: "after a sim with all u can eat data", set: {data: unlimited}}
  - {asked: data, user: "the smallest", set: {data: 5GB}}
  - {asked: contract, state: {data: 20GB}, user: "don't tie me in, I want to be able to walk any month", set: {contract: 30-day rolling}}
  - {asked: sim_format, state: {data: 100GB}, user: "the one you get by scanning a QR code", set: {sim_format: eSIM}}
  - {asked: budget, state: {data: 20GB, contract: 12 months}, user: "hmm lock me in for two yrs instead", set: {contract: 24 months}}
  - {asked: data, user: "50GB"}
  - {asked: sim_format, user: "what even is an eSIM"}
  - {user: "2 grown ups 3 teenagers hundred gig each, £60 tops", set: {adult_lines: 2, child_lines: 3, data: 100GB, budget: £60}}
  - {asked: child_lines, user: "one for my boy, and two for us parents", set: {child_lines: one, adult_lines: two}}
  - {asked: contract, state: {data: 5GB}, user: "A year. Please send the little plastic card by post.", set: {contract: 12 months, sim_format: physical}}
  - {asked: budget, state: {data: 5GB}, user: "£15, and bump the data up one size to twenty", set: {budget: £15, data: 20GB}}
  - {asked: budget, user: "paying £38 at the mo and I won't go over £20", set: {budget: £20}}
  - {asked: data, state: {adult_lines: 2, child_lines: 2}, user: "the youngest doesn't need one yet so only 1 kid", set: {child_lines: 1}}
  - {asked: keep_number, user: "fresh start please, my ex keeps ringing this one", set: {keep_number: no}}
  - {asked: data, user: "second option, not fussed how long I sign up for", set: {data: 20GB, contract: dontcare}}
  - {user: "will i get any bars in mid wales, and can i hotspot my laptop", did: [ask_coverage, ask_tethering]}
  - {asked: contract, state: {data: unlimited}, user: "do you sneak a few quid on every April like the others", did: [ask_price_rise]}
  - {system: "Your SIM is on its way.", user: "legend, laters", did: [thank, goodbye]}
  - {asked: adult_lines, user: "who won the snooker last night", did: [off_topic]}
  - {system: "20GB for £9 a month. Want it?", user: "I'll bite your hand off", did: [affirm]}
---
task: Lost property desk of a shopping centre
slots:
  - {name: category, about: The type of item that the visitor has lost, values: [phone, wallet, keys, glasses, jewellery, clothing, toy], ask: "What have you lost?"}
  - {name: area, about: The part of the centre where it was probably left, values: [food court, car park, toilets, lift, play area], ask: "Where do you think you left it?"}
  - {name: last_seen, about: The time at which the visitor last had it, type: time, ask: "When did you last have it?"}
  - {name: missed_at, about: The time at which they noticed it was gone, ask: "When did you notice it was missing?"}
  - {name: contact, about: A number on which to reach the visitor, type: phone, ask: "What number can we call?"}
  - {name: named, about: Whether the item carries the owner's name, values: [yes, no], ask: "Is there a name on it?"}
actions:
  - {name: ask_cctv, about: The visitor asks for camera footage to be checked}
  - {name: ask_desk_hours, about: The visitor asks when the desk is open}
  - {name: ask_keep_time, about: The visitor asks how long items are held}
  - {name: greet, about: The visitor says hello}
turns:
  - {user: "my daughter dropped her teddy and she is inconsolable", set: {category: toy}}
  - {asked: category, user: "varifocals", set: {category: glasses}}
  - {asked: area, state: {category: wallet}, user: "in the gents", set: {area: toilets}}
  - {asked: area, state: {category: keys}, user: "Not where we ate, I had them after that. Must be by the slides and the ball pit.", set: {area: play area}}
  - {asked: contact, user: "ring 07700 900231, it was my nan's locket so it means a lot", set: {contact: 07700 900231, category: jewellery}}
  - {asked: category, user: "an umbrella"}
  - {asked: area, state: {category: phone}, user: "definitely not the lift"}
  - {user: "samsung galaxy, multi storey level 3, had it at 2.15", set: {category: phone, area: car park, last_seen: 2.15}}
  - {asked: missed_at, state: {category: wallet}, user: "Realised at 4pm. I know I paid with it at 1:30.", set: {missed_at: 4pm, last_seen: "1:30"}}
  - {user: "Excuse me, I forget my cardigan inside elevator, please call 07700 900845", set: {category: clothing, area: lift, contact: 07700 900845}}
  - {asked: last_seen, state: {category: keys}, user: "noon, on the table by all the burger and noodle counters", set: {last_seen: noon, area: food court}}
  - {asked: contact, state: {category: phone}, user: "07700 900112 is the lost one so use my husband's 07700 900678", set: {contact: 07700 900678}}
  - {asked: named, state: {last_seen: 11am, missed_at: 1pm}, user: "wait, I still had it at 11:45, I've got the receipt", set: {last_seen: "11:45"}}
  - {asked: named, state: {category: clothing}, user: "I sew labels into all his school things", set: {named: yes}}
  - {asked: category, user: "a billfold, totally anonymous, nothing in it says whose it is", set: {category: wallet, named: no}}
  - {user: "Hiya! could security wind back the tapes for me?", did: [greet, ask_cctv]}
  - {asked: contact, user: "im away 3 wks, will u have binned it by then", did: [ask_keep_time]}
  - {system: "I can tell you the desk hours or how long we keep things. Which would help?", user: "the former", did: [ask_desk_hours]}
  - {asked: named, state: {category: toy}, user: "does the centre pay compensation if it never turns up?"}
  - {system: "We have a blue case with reading glasses. Are they yours?", state: {category: glasses}, user: "could be, I'd have to see them"}
---
task: Volunteer rota for a food bank
slots:
  - {name: role, about: job on the shift, values: [driver, sorter, cook, reception, fundraiser], ask: "Which role would you like?"}
  - {name: site, about: branch, values: [Eastside, Harbor, Midtown], ask: "Eastside, Harbor or Midtown?"}
  - {name: day, about: shift date, type: date, ask: "Which day?"}
  - {name: from_time, about: free from, type: time, ask: "When can you start?"}
  - {name: to_time, about: free until, type: time, ask: "When do you need to finish?"}
  - {name: adult, about: volunteer is 18 or older, values: [yes, no], ask: "Are you 18 or older?"}
goals:
  - {name: take_shift, about: user wants to sign up for a shift}
  - {name: drop_shift, about: user wants to cancel a shift}
  - {name: hours_letter, about: user wants written proof of hours served}
actions:
  - {name: ask_dress, about: user asks what to wear}
  - {name: ask_training, about: user asks whether training is given}
  - {name: ask_bring_friend, about: user asks whether someone can come along}
turns:
  - {user: "I'd love to pitch in, happy to get behind the wheel and run boxes out to people", set: {role: driver}, did: [take_shift]}
  - {asked: role, user: "making the hot meals", set: {role: cook}}
  - {asked: site, state: {role: sorter}, user: "middle one you said", set: {site: Harbor}}
  - {asked: role, user: "No lifting or cooking for me. I could sit at the front desk and check folks in.", set: {role: reception}}
  - {asked: day, user: "tues, put me on separating the cans from the pasta n stuff", set: {day: tues, role: sorter}}
  - {asked: role, user: "I could do your bookkeeping"}
  - {asked: site, user: "is Midtown the one with the mural?"}
  - {asked: day, state: {role: cook}, user: "sat 9-1 eastsde", set: {day: sat, from_time: 9, to_time: 1, site: Eastside}}
  - {asked: from_time, state: {day: Friday}, user: "gotta be out the door by 5pm, can get there 2pm", set: {to_time: 5pm, from_time: 2pm}}
  - {user: "Please put me down for June 8 at Midtown, phoning donors to bring in money.", set: {day: June 8, site: Midtown, role: fundraiser}, did: [take_shift]}
  - {asked: to_time, state: {day: Monday, from_time: 10am}, user: "3pm and make it Wednesday", set: {to_time: 3pm, day: Wednesday}}
  - {asked: from_time, user: "class lets out at 3 so 3:45", set: {from_time: "3:45"}}
  - {asked: adult, state: {from_time: 8am, to_time: 12pm}, user: "oh I can stay on to 2pm actually", set: {to_time: 2pm}}
  - {asked: adult, user: "turning 17 next month", set: {adult: no}}
  - {asked: site, user: "send me where you're short. I'm a retired mailman, 68", set: {site: dontcare, adult: yes}}
  - {user: "woke up w a fever, not gonna make it tmrw", set: {day: tmrw}, did: [drop_shift]}
  - {user: "my school needs something signed showing how much time I put in", did: [hours_letter]}
  - {asked: day, state: {role: sorter}, user: "r sandals ok? also can my roommate tag along", did: [ask_dress, ask_bring_friend]}
  - {user: "howdy y'all"}
  - {system: "Harbor needs someone on Sunday. Could you cover it?", state: {role: driver}, user: "count me in", take: {site: Harbor, day: Sunday}, did: [affirm]}
