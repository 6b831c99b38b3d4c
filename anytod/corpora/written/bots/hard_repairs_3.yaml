task: Get a tree surgeon out
slots:
  - {name: work, about: work wanted on the tree, values: [felling, pruning, stump grinding, health survey], ask: "Felling, pruning, stump grinding or a health survey?"}
  - {name: species, about: kind of tree, values: [oak, conifer, willow, fruit tree, birch], ask: "What kind of tree is it?"}
  - {name: height, about: how tall the tree is, ask: "Roughly how tall?"}
  - {name: distance, about: how far it stands from the house, ask: "How far from the house?"}
  - {name: keep_logs, about: whether the customer keeps the wood, values: ["yes", "no"], ask: "Do you want to keep the wood?"}
actions:
  - {name: ask_permission, about: user asks whether council consent is needed}
  - {name: ask_best_season, about: user asks the best time of year for the work}
  - {name: ask_liability, about: user asks about our insurance}
  - {name: send_photo, about: user offers to send a picture}
turns:
  - {asked: species, user: "the sort that drops acorns", set: {species: oak}}
  - {asked: work, user: "I want it gone, right down to the ground", set: {work: felling}}
  - {user: "Our old Bramley apple could do with a few branches taking back", set: {species: fruit tree, work: pruning}}
  - {asked: species, user: "Scots pine", set: {species: conifer}}
  - {asked: height, state: {work: felling}, user: "On reflection don't cut anything yet, just tell me whether it's diseased", set: {work: health survey}}
  - {asked: species, user: "sycamore I believe"}
  - {asked: work, user: "what does stump grinding involve exactly"}
  - {asked: height, user: "it's only 4 metres off the back wall and a good 15 metres to the top", set: {distance: 4 metres, height: 15 metres}}
  - {user: "birch 30ft trim", set: {species: birch, height: 30ft, work: pruning}}
  - {asked: distance, state: {work: felling}, user: "10 yards. stack the rounds by the shed for my burner", set: {distance: 10 yards, keep_logs: "yes"}}
  - {asked: height, state: {species: birch}, user: "8m, and my wife says it's a weeping willow", set: {height: 8m, species: willow}}
  - {asked: height, user: "was 6 feet when we planted it, must be 40 feet now", set: {height: 40 feet}}
  - {asked: keep_logs, state: {height: 12m, distance: 5m}, user: "just paced it out from the back door, more like 9m", set: {distance: 9m}}
  - {asked: keep_logs, user: "we've nothing to burn it in, take it all", set: {keep_logs: "no"}}
  - {asked: keep_logs, state: {species: oak}, user: "honestly couldn't give a monkey's either way", set: {keep_logs: dontcare}}
  - {asked: distance, user: "we're in a conservation area, will I get in trouble if I don't tell anyone", did: [ask_permission]}
  - {asked: species, user: "no clue, easier if I whatsapp you a snap?", did: [send_photo]}
  - {asked: work, user: "the second. should it wait till winter? and are you covered if a limb goes through the greenhouse", set: {work: pruning}, did: [ask_best_season, ask_liability]}
  - {asked: height, user: "the council put my tax up again, daylight robbery", did: [off_topic]}
  - {system: "That would be £620. Shall I put you in the diary?", user: "sounds great, I'll just get two more quotes first"}
---
task: Carpet and upholstery cleaning
slots:
  - {name: item, about: "What needs cleaning?", values: [carpet, rug, sofa, mattress, curtains], ask: "What are we cleaning?"}
  - {name: stain, about: "What caused the stain?", values: [wine, pet, coffee, ink, grease], ask: "Is the stain wine, pet, coffee, ink or grease?"}
  - {name: spill_day, about: "When did the stain happen?", ask: "When did it happen?"}
  - {name: appt_day, about: "When should the tech come?", type: date, ask: "What day should we come?"}
  - {name: protector, about: "Add stain protector?", values: ["yes", "no"], ask: "Add stain protector for $30?"}
actions:
  - {name: ask_dry_time, about: "Are they asking how long drying takes?"}
  - {name: ask_first_aid, about: "Are they asking what to do about the stain in the meantime?"}
  - {name: ask_move_furniture, about: "Are they asking who moves the furniture?"}
  - {name: ask_coupon, about: "Are they asking about discounts?"}
turns:
  - {asked: item, user: "the couch", set: {item: sofa}}
  - {asked: stain, user: "whole glass of merlot", set: {stain: wine}}
  - {user: "puppy peed on our wall to wall", set: {stain: pet, item: carpet}}
  - {asked: item, user: "drapes, my kid went at them with a ballpoint", set: {item: curtains, stain: ink}}
  - {asked: appt_day, state: {item: rug, stain: wine}, user: "husband just confessed it was his latte", set: {stain: coffee}}
  - {asked: stain, user: "nail polish"}
  - {asked: item, user: "not the sofa"}
  - {asked: spill_day, user: "last night, can you be here tomorrow", set: {spill_day: last night, appt_day: tomorrow}}
  - {user: "Come Monday if you can. Bacon fat on a rug, been there since Thanksgiving", set: {appt_day: Monday, stain: grease, item: rug, spill_day: Thanksgiving}}
  - {asked: item, user: "matress coffee wed appt", set: {item: mattress, stain: coffee, appt_day: wed}}
  - {asked: appt_day, state: {item: sofa}, user: "June 8 and scotchgard it after so this never happens again", set: {appt_day: June 8, protector: "yes"}}
  - {asked: appt_day, user: "in-laws land Saturday so it has to be Thursday", set: {appt_day: Thursday}}
  - {asked: protector, state: {spill_day: Tuesday, appt_day: Friday}, user: "come to think of it the spill was Monday", set: {spill_day: Monday}}
  - {asked: protector, user: "we're replacing it next year anyway, why bother", set: {protector: "no"}}
  - {asked: appt_day, state: {stain: ink}, user: "I'm retired, pick one", set: {appt_day: dontcare}}
  - {asked: appt_day, user: "should i dump salt on it or leave it alone til then", did: [ask_first_aid]}
  - {asked: protector, state: {item: carpet}, user: "how soon can we walk on it, and do I have to drag the dresser out myself", did: [ask_dry_time, ask_move_furniture]}
  - {asked: appt_day, user: "3/14. any deals for veterans", set: {appt_day: 3/14}, did: [ask_coupon]}
  - {asked: spill_day, user: "lemme grab my coffee real quick"}
  - {system: "We have a cancellation today. Want it?", user: "you're a lifesaver, I'll take it", take: {appt_day: today}, did: [affirm, thank]}
---
task: Mobile tyre fitting
slots:
  - {name: position, about: which wheel, values: [front left, front right, rear left, rear right], ask: "Front left, front right, rear left or rear right?"}
  - {name: grade, about: price range of the new tyre, values: [budget, mid-range, premium], ask: "Budget, mid-range or premium?"}
  - {name: place, about: where we fit it, values: [home, work, roadside], ask: "Where will the car be?"}
  - {name: size, about: tyre size, ask: "What size is on the sidewall?"}
  - {name: after, about: not before this time, ask: "From what time?"}
  - {name: before, about: finished by this time, ask: "Done by when?"}
  - {name: nut_key, about: has the locking wheel nut key, values: ["yes", "no"], ask: "Have you got the locking wheel nut key?"}
actions:
  - {name: ask_repairable, about: asks if the tyre can be mended instead}
  - {name: ask_disposal, about: asks what happens to the old tyre}
  - {name: ask_payment, about: asks how to pay}
turns:
  - {asked: grade, user: "cheapest thing that's legal", set: {grade: budget}}
  - {asked: position, user: "the last one u said", set: {position: rear right}}
  - {user: "stuck on the hard shoulder with a shredded tyre", set: {place: roadside}}
  - {asked: size, user: "225/45 R17, best you've got, money no object", set: {size: 225/45 R17, grade: premium}}
  - {asked: after, state: {place: home}, user: "I'll be at the office that day come to think of it", set: {place: work}}
  - {asked: position, user: "the flat one"}
  - {asked: grade, user: "is premium really any better"}
  - {asked: after, user: "wrapped up by 4 please but don't show before 11", set: {before: "4", after: "11"}}
  - {user: "195/65R15 back lhs on my driveway", set: {size: 195/65R15, position: rear left, place: home}}
  - {asked: grade, user: "middle one, 8am to 10am", set: {grade: mid-range, after: 8am, before: 10am}}
  - {asked: before, state: {after: 1pm, position: front left}, user: "3pm. and its the other front one sorry", set: {before: 3pm, position: front right}}
  - {asked: size, user: "handbook says 205/55 R16 but what's fitted is 215/50 R17", set: {size: 215/50 R17}}
  - {asked: nut_key, state: {after: "9:00", before: "12:00"}, user: "car won't be there till 10:30 now", set: {after: "10:30"}}
  - {asked: nut_key, user: "in the glovebox", set: {nut_key: "yes"}}
  - {asked: grade, user: "as long as it's round and black. previous owner lost the nut key btw", set: {grade: dontcare, nut_key: "no"}}
  - {asked: grade, user: "it's only a tiny screw, can't he just plug it", did: [ask_repairable]}
  - {asked: before, user: "am i left with the knackered one? also does he carry a card machine", did: [ask_disposal, ask_payment]}
  - {asked: before, state: {after: 2pm}, user: "6pm nice one ta-ra", set: {before: 6pm}, did: [thank, goodbye]}
  - {asked: size, user: "can he do an oil change while he's there"}
  - {system: "One premium tyre, £168 fitted. Go ahead?", state: {grade: premium}, user: "way out of my league, I'll pass", did: [negate]}
---
task: Cooker repairs and installation
slots:
  - {name: section, about: part of the cooker concerned, values: [hob, oven, grill, extractor hood], ask: "Hob, oven, grill or extractor hood?"}
  - {name: power, about: energy source, values: [gas, electric, dual fuel], ask: "How is it powered?"}
  - {name: brand, about: manufacturer, ask: "What make is it?"}
  - {name: street, about: address of the job, ask: "Where is the cooker?"}
  - {name: billing, about: address for the invoice, ask: "Where should the invoice go?"}
  - {name: parking, about: whether the engineer can park, values: ["yes", "no"], ask: "Is there parking?"}
goals:
  - {name: repair, about: have a faulty cooker mended}
  - {name: install, about: have a new cooker connected}
  - {name: order_spare, about: buy a spare part}
actions:
  - {name: ask_worth_it, about: asks whether repair is worthwhile}
  - {name: ask_registered, about: asks about the engineer's qualifications}
  - {name: restart, about: begin again}
turns:
  - {asked: section, user: "the rings on top where the pans go", set: {section: hob}}
  - {asked: power, user: "blue flames", set: {power: gas}}
  - {user: "The fan thing above the cooker has stopped sucking the steam out, could ye have a look at it", set: {section: extractor hood}, did: [repair]}
  - {asked: brand, user: "Neff, induction", set: {brand: Neff, power: electric}}
  - {asked: street, state: {section: oven}, user: "it's not the oven really, it's the broiler bit I do cheese on toast under", set: {section: grill}}
  - {asked: power, user: "it's an old range that burns turf"}
  - {asked: section, user: "the cooker"}
  - {asked: street, user: "Bill me at 4 Quay Road but the job's at 19 Abbey View", set: {billing: 4 Quay Road, street: 19 Abbey View}}
  - {user: "New Rangemaster sitting in its box at 7 Larch Close, needs hooking up. Gas on top, electric below", set: {brand: Rangemaster, street: 7 Larch Close, power: dual fuel}, did: [install]}
  - {asked: brand, user: "beko oven leccy", set: {brand: beko, section: oven, power: electric}}
  - {asked: street, user: "22 Strand Street, he can pull into the drive", set: {street: 22 Strand Street, parking: "yes"}}
  - {asked: brand, user: "The dishwasher's a Bosch, this one is Belling", set: {brand: Belling}}
  - {asked: parking, state: {street: 3 Kiln Row, billing: 3 Kiln Row}, user: "send the paperwork to 50 Dame Court instead", set: {billing: 50 Dame Court}}
  - {asked: parking, user: "double yellows the length of the street", set: {parking: "no"}}
  - {asked: billing, state: {street: 11 Orchard Way}, user: "same place", take: {billing: 11 Orchard Way}}
  - {user: "just after a new knob for a Zanussi, I'll fit it myself", set: {brand: Zanussi}, did: [order_spare]}
  - {asked: street, user: "it's 14 years old, am I throwing good money after bad", did: [ask_worth_it]}
  - {asked: billing, state: {brand: Smeg}, user: "ah I've told you all wrong, wipe the lot", did: [restart]}
  - {user: "howya, what's the craic"}
  - {system: "Gas hob at 8 Main Street. Will I book that in?", state: {section: hob, power: gas, street: 8 Main Street}, user: "grand, work away", did: [affirm]}
---
task: Blocked drain call-out
slots:
  - {name: cause, about: suspected cause of the blockage, values: [fat, wipes, roots, hair, foreign object], ask: "Any idea what's blocking it?"}
  - {name: premises, about: kind of premises, values: [home, restaurant, school, office, shop], ask: "Is it a home, restaurant, school, office or shop?"}
  - {name: toilets, about: how many toilets are affected, type: integer, ask: "How many toilets are affected?"}
  - {name: sinks, about: how many sinks are affected, ask: "How many sinks?"}
  - {name: overflowing, about: whether waste water is spilling out, values: ["yes", "no"], ask: "Is it overflowing?"}
  - {name: since, about: how long it has been blocked, type: duration, ask: "How long has it been like this?"}
actions:
  - {name: ask_camera, about: user asks about a CCTV survey}
  - {name: ask_responsible, about: user asks whether the water company should deal with it}
  - {name: ask_chemicals, about: user asks about using drain cleaner}
  - {name: ask_fixed_price, about: user asks whether the price is fixed}
turns:
  - {asked: cause, user: "years of tipping the chip pan down there I expect", set: {cause: fat}}
  - {asked: premises, user: "we teach 4 to 11 year olds", set: {premises: school}}
  - {user: "my toddler flushed a toy car", set: {cause: foreign object}}
  - {asked: since, user: "two days, and we've got forty diners booked in tonight", set: {since: two days, premises: restaurant}}
  - {asked: cause, user: "Nobody here uses wipes. I reckon the big willow has grown into the pipe", set: {cause: roots}}
  - {asked: premises, user: "a church"}
  - {asked: cause, user: "could hair do that?"}
  - {asked: toilets, user: "three basins and two loos", set: {sinks: three, toilets: two}}
  - {user: "office, 4 WCs out for 3 hours, it's all over the floor", set: {premises: office, toilets: "4", since: 3 hours, overflowing: "yes"}}
  - {asked: sinks, state: {toilets: "1"}, user: "2, and the upstairs bog's just gone too so 2 of those", set: {sinks: "2", toilets: "2"}}
  - {asked: premises, user: "my own house. a week. wet wipes", set: {premises: home, since: a week, cause: wipes}}
  - {asked: toilets, user: "we have 6 but only 1 is blocked", set: {toilets: "1"}}
  - {asked: since, state: {toilets: "3", sinks: "3"}, user: "washbasins should be 5", set: {sinks: "5"}}
  - {asked: overflowing, user: "an inch below the rim and holding", set: {overflowing: "no"}}
  - {asked: overflowing, state: {premises: shop}, user: "I'm stood in it", set: {overflowing: "yes"}}
  - {asked: cause, user: "can you stick one of those little scopes down and see", did: [ask_camera]}
  - {asked: since, user: "5 days. worth chucking caustic soda down first?", set: {since: 5 days}, did: [ask_chemicals]}
  - {asked: sinks, user: "isn't this Thames Water's job if it's a shared pipe? and if not is the meter running by the hour", did: [ask_responsible, ask_fixed_price]}
  - {asked: toilets, user: "god the smell"}
  - {system: "I can have a jetting van there within the hour. Send it?", user: "yes provided there's nothing to pay if he can't shift it"}
---
task: Junk hauling
slots:
  - {name: load, about: main kind of junk, values: [furniture, appliances, yard waste, construction debris, electronics], ask: "What kind of junk is it?"}
  - {name: located, about: where on the property it is, values: [curb, garage, basement, attic], ask: "Is it at the curb, or in the garage, basement or attic?"}
  - {name: bags, about: count of bags, type: integer, ask: "How many bags?"}
  - {name: big_items, about: count of bulky items, type: integer, ask: "How many bulky items?"}
  - {name: hazardous, about: load includes hazardous material, values: ["yes", "no"], ask: "Anything hazardous in there?"}
  - {name: day, about: pickup day, ask: "What day?"}
goals:
  - {name: book_pickup, about: schedule a crew to haul junk}
  - {name: rent_dumpster, about: rent a dumpster to fill themselves}
  - {name: report_no_show, about: report a missed pickup}
actions:
  - {name: ask_donate, about: asks if usable things are donated}
  - {name: ask_minimum, about: asks about the minimum charge}
  - {name: ask_tip, about: asks about tipping the crew}
turns:
  - {asked: load, user: "a dresser, a recliner and a bunk bed", set: {load: furniture}}
  - {asked: located, user: "down in the cellar", set: {located: basement}}
  - {user: "come get this pile of drywall and busted tile from our remodel", set: {load: construction debris}, did: [book_pickup]}
  - {asked: day, user: "Tuesday, I'll drag it all out to the edge of the street", set: {day: Tuesday, located: curb}}
  - {asked: bags, state: {load: appliances}, user: "appliances was the wrong word, it's old monitors and laptops", set: {load: electronics}}
  - {asked: located, user: "backyard shed"}
  - {asked: load, user: "oh just a bunch of old stuff"}
  - {asked: bags, user: "2 large pieces and 9 sacks", set: {big_items: "2", bags: "9"}}
  - {asked: load, user: "leaves n branches 14 bags sat", set: {load: yard waste, bags: "14", day: sat}}
  - {asked: big_items, user: "3, washer dryer and a stove, all where we park the car", set: {big_items: "3", load: appliances, located: garage}}
  - {asked: day, state: {bags: "5"}, user: "Oct 2, and we're up to 8 Heftys now", set: {day: Oct 2, bags: "8"}}
  - {asked: day, user: "city trash comes Monday so you guys do Wednesday", set: {day: Wednesday}}
  - {asked: hazardous, state: {bags: "4", big_items: "4"}, user: "neighbor took the table so 3 big ones", set: {big_items: "3"}}
  - {asked: hazardous, user: "a car battery and some old pesticide", set: {hazardous: "yes"}}
  - {asked: day, user: "first truck you got, any day's good. nothing toxic in it", set: {day: dontcare, hazardous: "no"}}
  - {user: "waited all morning and nobody ever came", did: [report_no_show]}
  - {user: "can u just drop one of those big metal bins and ill load it", did: [rent_dumpster]}
  - {asked: day, user: "does the good stuff go to Goodwill? and should I have a few bucks ready for the guys", did: [ask_donate, ask_tip]}
  - {asked: bags, user: "any tips for getting my teenager off his xbox", did: [off_topic]}
  - {system: "Quarter truck, $210, Friday. Good to go?", state: {day: Friday}, user: "you betcha", did: [affirm]}
