task: Annual harvest survey of grain growers
slots:
  - {name: crop, about: the crop being reported, values: [corn, soybeans, wheat, barley, oats, sorghum, canola, sunflowers, rye, lentils, flax], ask: "Which crop?"}
  - {name: planted, about: area sown, type: number, ask: "How much did you plant?"}
  - {name: harvested, about: area actually cut, type: number, ask: "How much did you harvest?"}
  - {name: yield, about: average yield, type: number, ask: "What was your yield?"}
  - {name: irrigated, about: whether the crop was watered, values: ["yes", "no"], ask: "Was it irrigated?"}
actions:
  - {name: ask_confidential, about: grower asks who will see the answers}
  - {name: call_later, about: grower wants to be contacted at another time}
  - {name: want_results, about: grower wants a copy of the published findings}
turns:
  - {user: "Got your card. Cut 580 acres of wheat out of 640 acres seeded, hail took the rest", set: {harvested: "580 acres", crop: wheat, planted: "640 acres"}}
  - {asked: yield, state: {harvested: "580 acres", crop: wheat, planted: "640 acres"}, user: "Last year it ran 52. This year 41 bushels", set: {yield: "41 bushels"}}
  - {asked: irrigated, state: {harvested: "580 acres", crop: wheat, planted: "640 acres", yield: "41 bushels"}, user: "Only by the good Lord", set: {irrigated: "no"}}
  - {system: "Wheat, 640 planted, 580 harvested, 41 bushels, dryland. Is that right?", state: {harvested: "580 acres", crop: wheat, planted: "640 acres", yield: "41 bushels", irrigated: "no"}, user: "Combine monitor says we only got over 565 acres", set: {harvested: "565 acres"}}
  - {system: "565 harvested. Is that right?", state: {harvested: "565 acres", crop: wheat, planted: "640 acres", yield: "41 bushels", irrigated: "no"}, user: "That's the long and short of it", did: [affirm]}
  - {system: "Recorded.", user: "Now the tax man don't get a look at this, does he? And send me the county numbers when they're out", did: [ask_confidential, want_results]}
  - {system: "It's confidential by law, and I'll mail you the report.", user: "Well, chores are waiting. See ya", did: [goodbye]}
  - {user: "Ready to do the survey."}
  - {asked: crop, user: "Oilseed rape, as we called it back in England.", set: {crop: canola}}
  - {asked: planted, state: {crop: canola}, user: "120 ha", set: {planted: "120 ha"}}
  - {asked: harvested, state: {crop: canola, planted: "120 ha"}, user: "Every last bit of it.", take: {harvested: "120 ha"}}
  - {asked: yield, state: {crop: canola, planted: "120 ha", harvested: "120 ha"}, user: "It averaged 2.9 t/ha.", set: {yield: "2.9 t/ha"}}
  - {asked: irrigated, state: {crop: canola, planted: "120 ha", harvested: "120 ha", yield: "2.9 t/ha"}, user: "The pivot ran all through July.", set: {irrigated: "yes"}}
  - {system: "Canola, 120 ha planted and harvested, 2.9 t/ha. Is that right?", state: {crop: canola, planted: "120 ha", harvested: "120 ha", yield: "2.9 t/ha", irrigated: "yes"}, user: "No, I forgot the corner that drowned. We drilled 126 ha.", set: {planted: "126 ha"}, did: [negate]}
  - {system: "126 ha planted, 120 harvested. Is that right?", state: {crop: canola, planted: "126 ha", harvested: "120 ha", yield: "2.9 t/ha", irrigated: "yes"}, user: "It is, thanks.", did: [affirm, thank]}
  - {user: "milo 300 in 290 out 88 bu", set: {crop: sorghum, planted: "300", harvested: "290", yield: "88 bu"}}
  - {asked: irrigated, state: {crop: sorghum, planted: "300", harvested: "290", yield: "88 bu"}, user: "no", set: {irrigated: "no"}}
  - {system: "Sorghum, 300 planted, 290 harvested, 88 bu. Is that right?", state: {crop: sorghum, planted: "300", harvested: "290", yield: "88 bu", irrigated: "no"}, user: "might be, gotta see the scale tickets"}
  - {system: "I can wait while you look.", user: "im in the tractor, try me after supper", did: [call_later]}
  - {system: "I'll message you this evening.", user: "thx", did: [thank]}
---
task: Quarterly business confidence survey for a chamber of commerce
slots:
  - {name: sector, about: "Line of business", values: [manufacturing, retail, construction, farming, transport, software, legal, education], ask: "What sector are you in?"}
  - {name: full_time, about: "Full-time staff", ask: "How many full-time staff?"}
  - {name: part_time, about: "Part-time staff", ask: "How many part-time?"}
  - {name: sales_past, about: "Sales over the last quarter", values: [up, flat, down], ask: "How were sales last quarter?"}
  - {name: sales_next, about: "Sales expected next quarter", values: [up, flat, down], ask: "And what do you expect next quarter?"}
  - {name: hiring, about: "Plans to recruit", values: ["yes", "no"], ask: "Do you plan to recruit?"}
actions:
  - {name: ask_length, about: "Asks how long the survey takes"}
  - {name: unsubscribe, about: "Wants no more surveys"}
turns:
  - {user: "Go on then, but is this going to eat my whole lunch break?", did: [ask_length]}
  - {system: "Two minutes. What sector are you in?", asked: sector, user: "We put up extensions and loft conversions", set: {sector: construction}}
  - {asked: full_time, state: {sector: construction}, user: "2 who do odd days and 9 on a full week", set: {part_time: "2", full_time: "9"}}
  - {asked: sales_past, state: {sector: construction, part_time: "2", full_time: "9"}, user: "Spring looks like it'll pick up, but the quarter just gone fell off a cliff", set: {sales_next: up, sales_past: down}}
  - {asked: hiring, state: {sector: construction, part_time: "2", full_time: "9", sales_next: up, sales_past: down}, user: "Can barely pay the ones I've got", set: {hiring: "no"}}
  - {system: "Construction, 9 full-time, 2 part-time, down then up, not recruiting. OK?", state: {sector: construction, part_time: "2", full_time: "9", sales_next: up, sales_past: down, hiring: "no"}, user: "I'm kidding myself about spring. Put no change", set: {sales_next: flat}}
  - {system: "Down, then flat. OK?", state: {sector: construction, part_time: "2", full_time: "9", sales_next: flat, sales_past: down, hiring: "no"}, user: "Sadly yes", did: [affirm]}
  - {system: "That's all.", user: "Right. And don't bother me with the next one. Ta-ta", did: [unsubscribe, goodbye]}
  - {user: "Hi! Software company, 34 FT, 6 PT, just had a record quarter", set: {sector: software, full_time: "34", part_time: "6", sales_past: up}}
  - {asked: sales_next, state: {sector: software, full_time: "34", part_time: "6", sales_past: up}, user: "up", set: {sales_next: up}}
  - {asked: hiring, state: {sector: software, full_time: "34", part_time: "6", sales_past: up, sales_next: up}, user: "3 job ads going live Monday", set: {hiring: "yes"}}
  - {system: "Software, 34 full-time, 6 part-time, up and up, recruiting. OK?", state: {sector: software, full_time: "34", part_time: "6", sales_past: up, sales_next: up, hiring: "yes"}, user: "Ah no, the 6 included an intern who left, so 5", set: {part_time: "5"}, did: [negate]}
  - {system: "34 and 5. OK?", state: {sector: software, full_time: "34", part_time: "5", sales_past: up, sales_next: up, hiring: "yes"}, user: "LGTM", did: [affirm]}
  - {system: "That's all.", user: "Thanks for running these!", did: [thank]}
  - {user: "Good morning, I am answering on behalf of my employer."}
  - {asked: sector, user: "We are a firm of solicitors.", set: {sector: legal}}
  - {asked: full_time, state: {sector: legal}, user: "Eleven.", set: {full_time: Eleven}}
  - {asked: part_time, state: {sector: legal, full_time: Eleven}, user: "Allow me to consult the payroll."}
  - {system: "Certainly. How many part-time?", asked: part_time, state: {sector: legal, full_time: Eleven}, user: "There are four.", set: {part_time: four}}
  - {asked: sales_past, state: {sector: legal, full_time: Eleven, part_time: four}, user: "Much the same as ever. I would not venture a forecast.", set: {sales_past: flat}}
---
task: Collect daily readings from volunteer rain gauge observers
slots:
  - {name: station, about: observer's station number, ask: "Station number?"}
  - {name: rain, about: liquid in the gauge, type: number, ask: "How much was in the gauge?"}
  - {name: new_snow, about: snow that fell since the last reading, type: number, ask: "How much new snow?"}
  - {name: snow_depth, about: all the snow on the ground old and new, type: number, ask: "Total depth on the ground?"}
  - {name: flooding, about: flooding seen, values: [none, minor, severe], ask: "Any flooding?"}
goals:
  - {name: daily_report, about: enter today's reading}
  - {name: fix_old_report, about: amend a reading sent on an earlier day}
  - {name: replace_gauge, about: get a new gauge}
actions:
  - {name: report_absence, about: observer will be away and miss readings}
  - {name: ask_how_to_measure, about: observer asks about measuring technique}
turns:
  - {user: "Morning report for MN-HN-42: 0.31 in the gauge, 11 inches lying, 3 inches of it fresh", set: {station: MN-HN-42, rain: "0.31", snow_depth: "11 inches", new_snow: "3 inches"}, did: [daily_report]}
  - {asked: flooding, state: {station: MN-HN-42, rain: "0.31", snow_depth: "11 inches", new_snow: "3 inches"}, user: "Everything's froze solid, not a puddle anywhere", set: {flooding: none}}
  - {system: "0.31 liquid, 3 inches new, 11 total. Save?", state: {station: MN-HN-42, rain: "0.31", snow_depth: "11 inches", new_snow: "3 inches", flooding: none}, user: "Ope, I stuck the ruler in a drift. Down to the grass it's 9 inches", set: {snow_depth: "9 inches"}}
  - {system: "3 inches new, 9 total. Save?", state: {station: MN-HN-42, rain: "0.31", snow_depth: "9 inches", new_snow: "3 inches", flooding: none}, user: "Oh ya, you bet", did: [affirm]}
  - {system: "Saved.", user: "Okay then, we're in Arizona all of February so don't expect anything from me", did: [report_absence]}
  - {system: "Noted. Enjoy the trip.", user: "Stay warm, bye now", did: [goodbye]}
  - {user: "i typed tuesdays number in wrong", did: [fix_old_report]}
  - {asked: station, user: "tx-tv-118", set: {station: tx-tv-118}}
  - {asked: rain, state: {station: tx-tv-118}, user: "i put 25.0 but it was 2.50", set: {rain: "2.50"}}
  - {asked: flooding, state: {station: tx-tv-118, rain: "2.50"}, user: "cars floating down the street n water in ppls houses", set: {flooding: severe}}
  - {system: "Amend to 2.50 with severe flooding?", state: {station: tx-tv-118, rain: "2.50", flooding: severe}, user: "yep ty", did: [affirm, thank]}
  - {system: "Amended.", user: "also the tube split n it leaks out the bottom now", did: [replace_gauge]}
  - {system: "A new one is on its way.", user: "yall rock", did: [thank]}
  - {user: "It's my first day and I'd like to enter my reading", did: [daily_report]}
  - {asked: station, user: "My station is CO-BO-907", set: {station: CO-BO-907}}
  - {asked: rain, state: {station: CO-BO-907}, user: "The water curves in the tube. Do I go by the top of the curve or the bottom?", did: [ask_how_to_measure]}
  - {system: "The bottom. How much was in the gauge?", asked: rain, state: {station: CO-BO-907}, user: "0.12", set: {rain: "0.12"}}
  - {asked: new_snow, state: {station: CO-BO-907, rain: "0.12"}, user: "There's 5 altogether, and 1.5 came overnight", set: {snow_depth: "5", new_snow: "1.5"}}
  - {system: "0.12 liquid, 1.5 new, 5 total. Save?", state: {station: CO-BO-907, rain: "0.12", snow_depth: "5", new_snow: "1.5"}, user: "No, my board shows 2 for last night", set: {new_snow: "2"}, did: [negate]}
  - {system: "2 new, 5 total. Save?", state: {station: CO-BO-907, rain: "0.12", snow_depth: "5", new_snow: "2"}, user: "Almost ready, I just want to look once more"}
---
task: Field collectors enter shop prices for the consumer price index
slots:
  - {name: outlet, about: shop visited, ask: "Which outlet?"}
  - {name: item, about: basket item, values: [bread, milk, eggs, rice, sugar, cooking oil, tea, soap, toothpaste, batteries, flour, onions], ask: "Which item?"}
  - {name: shelf_price, about: price charged today, type: money, ask: "Today's price?"}
  - {name: regular_price, about: usual price without any offer, type: money, ask: "Regular price?"}
  - {name: same_pack, about: pack size unchanged since last month, values: ["yes", "no"], ask: "Same pack size as last month?"}
actions:
  - {name: outlet_closed, about: collector reports that a shop has shut down}
  - {name: ask_last_price, about: collector asks what was recorded last time}
  - {name: ask_remaining, about: collector asks what is left on the round}
turns:
  - {user: "Baraka Stores, rice, was KSh 210 now KSh 185", set: {outlet: Baraka Stores, item: rice, regular_price: KSh 210, shelf_price: KSh 185}}
  - {asked: same_pack, state: {outlet: Baraka Stores, item: rice, regular_price: KSh 210, shelf_price: KSh 185}, user: "They have quietly made it 900g instead of a kilo", set: {same_pack: "no"}}
  - {system: "Rice at Baraka Stores, KSh 185, regularly KSh 210, new pack. Save?", state: {outlet: Baraka Stores, item: rice, regular_price: KSh 210, shelf_price: KSh 185, same_pack: "no"}, user: "At the till it has rung up as KSh 189", set: {shelf_price: KSh 189}}
  - {system: "KSh 189 today. Save?", state: {outlet: Baraka Stores, item: rice, regular_price: KSh 210, shelf_price: KSh 189, same_pack: "no"}, user: "Sawa, save it", did: [affirm]}
  - {system: "Saved. Next is Juma's Kiosk.", user: "That one is boarded up for good. How many more have I got?", did: [outlet_closed, ask_remaining]}
  - {system: "Noted. That was the last.", user: "Asante sana, till tomorrow", did: [thank, goodbye]}
  - {user: "starting my round"}
  - {asked: outlet, user: "valu mart", set: {outlet: valu mart}}
  - {asked: item, state: {outlet: valu mart}, user: "the sliced white loaf", set: {item: bread}}
  - {asked: shelf_price, state: {outlet: valu mart, item: bread}, user: "$3.49", set: {shelf_price: "$3.49"}}
  - {asked: regular_price, state: {outlet: valu mart, item: bread, shelf_price: "$3.49"}, user: "no promo so same", take: {regular_price: "$3.49"}}
  - {asked: same_pack, state: {outlet: valu mart, item: bread, shelf_price: "$3.49", regular_price: "$3.49"}, user: "yes. feels dearer tho, what did i put in may", set: {same_pack: "yes"}, did: [ask_last_price]}
  - {system: "$3.19. Bread at Valu Mart, $3.49. Save?", state: {outlet: valu mart, item: bread, shelf_price: "$3.49", regular_price: "$3.49", same_pack: "yes"}, user: "ye", did: [affirm]}
  - {user: "I am at Greenway Foods, looking at the AA cells.", set: {outlet: Greenway Foods, item: batteries}}
  - {asked: shelf_price, state: {outlet: Greenway Foods, item: batteries}, user: "Normally they are €5.20. The offer ticket has fallen off.", set: {regular_price: "€5.20"}}
  - {asked: shelf_price, state: {outlet: Greenway Foods, item: batteries, regular_price: "€5.20"}, user: "I'll just find an assistant."}
  - {system: "Fine. Today's price?", asked: shelf_price, state: {outlet: Greenway Foods, item: batteries, regular_price: "€5.20"}, user: "She says they are €3.99.", set: {shelf_price: "€3.99"}}
  - {asked: same_pack, state: {outlet: Greenway Foods, item: batteries, regular_price: "€5.20", shelf_price: "€3.99"}, user: "Still four to a card, as ever.", set: {same_pack: "yes"}}
  - {system: "Batteries, €3.99, regularly €5.20. Save?", state: {outlet: Greenway Foods, item: batteries, regular_price: "€5.20", shelf_price: "€3.99", same_pack: "yes"}, user: "No, they go back to €5.40 when it ends.", set: {regular_price: "€5.40"}, did: [negate]}
  - {system: "Saved with €5.40.", user: "Grand, thanks a mill.", did: [thank]}
---
task: Graduate outcomes survey fifteen months after leaving
slots:
  - {name: activity, about: "What is the graduate mainly doing now?", values: [employed, self-employed, studying, looking for work, caring, travelling], ask: "What's your main activity at the moment?"}
  - {name: job_title, about: "What is their job called?", ask: "What's your job title?"}
  - {name: work_town, about: "In which town do they work?", ask: "Where do you work?"}
  - {name: home_town, about: "In which town do they live?", ask: "Where do you live?"}
  - {name: salary, about: "What do they earn in a year?", type: money, ask: "What's your annual pay?"}
  - {name: degree_needed, about: "Did the job require the degree?", values: ["yes", "no"], ask: "Did you need your degree for the job?"}
actions:
  - {name: skip_question, about: "The graduate declines to answer this question"}
  - {name: careers_help, about: "The graduate wants careers support"}
  - {name: ask_why, about: "The graduate asks what the survey is for"}
turns:
  - {user: "got ur text. whats the uni even do with this", did: [ask_why]}
  - {system: "It helps future students choose. What's your main activity at the moment?", asked: activity, user: "on the payroll at a cafe, barista", set: {activity: employed, job_title: barista}}
  - {asked: work_town, state: {activity: employed, job_title: barista}, user: "back at mums in batley, commute into leeds", set: {home_town: batley, work_town: leeds}}
  - {asked: salary, state: {activity: employed, job_title: barista, home_town: batley, work_town: leeds}, user: "yeah im not telling u that", did: [skip_question]}
  - {asked: degree_needed, state: {activity: employed, job_title: barista, home_town: batley, work_town: leeds}, user: "lol my coworker is 16. could someone there look at my cv tho", set: {degree_needed: "no"}, did: [careers_help]}
  - {system: "An adviser will email. Barista in Leeds, living in Batley. Submit?", state: {activity: employed, job_title: barista, home_town: batley, work_town: leeds, degree_needed: "no"}, user: "oh they just moved me to the bradford branch", set: {work_town: bradford}}
  - {system: "Working in Bradford. Submit?", state: {activity: employed, job_title: barista, home_town: batley, work_town: bradford, degree_needed: "no"}, user: "go ed", did: [affirm]}
  - {system: "Submitted.", user: "byeee", did: [goodbye]}
  - {user: "Happy to take part."}
  - {asked: activity, user: "I'm my own boss these days.", set: {activity: self-employed}}
  - {asked: job_title, state: {activity: self-employed}, user: "I'm a structural engineer.", set: {job_title: structural engineer}}
  - {asked: work_town, state: {activity: self-employed, job_title: structural engineer}, user: "Cardiff", set: {work_town: Cardiff}}
  - {asked: home_town, state: {activity: self-employed, job_title: structural engineer, work_town: Cardiff}, user: "There as well.", take: {home_town: Cardiff}}
  - {asked: salary, state: {activity: self-employed, job_title: structural engineer, work_town: Cardiff, home_town: Cardiff}, user: "I'd hoped for £40k but it came to £33k.", set: {salary: "£33k"}}
  - {asked: degree_needed, state: {activity: self-employed, job_title: structural engineer, work_town: Cardiff, home_town: Cardiff, salary: "£33k"}, user: "They won't let you near a beam without one.", set: {degree_needed: "yes"}}
  - {system: "Self-employed in Cardiff, living in Cardiff, £33k. Submit?", state: {activity: self-employed, job_title: structural engineer, work_town: Cardiff, home_town: Cardiff, salary: "£33k", degree_needed: "yes"}, user: "No, technically my flat's in Penarth. And I'd rather you took the pay figure out.", set: {home_town: Penarth}, clear: [salary], did: [negate]}
  - {system: "Penarth, with no pay given. Submit?", state: {activity: self-employed, job_title: structural engineer, work_town: Cardiff, home_town: Penarth, degree_needed: "yes"}, user: "Tidy, send it. Diolch!", did: [affirm, thank]}
  - {user: "i am doing now my master degree and living in Ghent", set: {activity: studying, home_town: Ghent}}
  - {system: "Studying, living in Ghent. Submit?", state: {activity: studying, home_town: Ghent}, user: "yes if my name stays secret"}
  - {system: "It does. Submit?", state: {activity: studying, home_town: Ghent}, user: "then yes", did: [affirm]}
---
task: Sensory panel scoring two samples of a new yoghurt
slots:
  - {name: panelist, about: panelist code, ask: "Your panelist code?"}
  - {name: score_a, about: liking of sample A, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9"], ask: "Sample A, from 1 to 9?"}
  - {name: score_b, about: liking of sample B, values: ["1", "2", "3", "4", "5", "6", "7", "8", "9"], ask: "Sample B, from 1 to 9?"}
  - {name: sweetness, about: sweetness of the preferred one, values: [too little, just right, too much], ask: "How was the sweetness of your favourite?"}
  - {name: flavours, about: flavours noticed, many: true, ask: "Which flavours did you pick up?"}
  - {name: would_buy, about: purchase intent, values: ["yes", "no"], ask: "Would you buy it?"}
actions:
  - {name: ask_allergens, about: asks what is in the samples}
  - {name: more_sample, about: wants another portion}
  - {name: palate_cleanser, about: wants water or crackers}
turns:
  - {user: "P14 here. The second one's an eight, first one only a four", set: {panelist: P14, score_b: "8", score_a: "4"}}
  - {asked: sweetness, state: {panelist: P14, score_b: "8", score_a: "4"}, user: "Made my teeth ache, it's like icing", set: {sweetness: too much}}
  - {asked: flavours, state: {panelist: P14, score_b: "8", score_a: "4", sweetness: too much}, user: "Peach, vanilla and a bit of honey", add: {flavours: [Peach, vanilla, honey]}}
  - {asked: would_buy, state: {panelist: P14, score_b: "8", score_a: "4", sweetness: too much, flavours: [Peach, vanilla, honey]}, user: "It'd go straight in my trolley. Oh and it's more apricot than peach", set: {would_buy: "yes"}, add: {flavours: [apricot]}, remove: {flavours: [Peach]}}
  - {system: "A 4, B 8, too sweet, would buy. Lock it in?", state: {panelist: P14, score_b: "8", score_a: "4", sweetness: too much, flavours: [vanilla, honey, apricot], would_buy: "yes"}, user: "I was harsh on the low one, bump it to five", set: {score_a: "5"}}
  - {system: "A 5, B 8. Lock it in?", state: {panelist: P14, score_b: "8", score_a: "5", sweetness: too much, flavours: [vanilla, honey, apricot], would_buy: "yes"}, user: "Final answer", did: [affirm]}
  - {system: "All done.", user: "That was fun, thanks for having me", did: [thank]}
  - {user: "Before I start, nuts put me in hospital. Am I all right with these?", did: [ask_allergens]}
  - {system: "They contain only milk and fruit. Your panelist code?", asked: panelist, user: "I'm in booth 3 and my code is P27.", set: {panelist: P27}}
  - {asked: score_a, state: {panelist: P27}, user: "6", set: {score_a: "6"}}
  - {asked: score_b, state: {panelist: P27, score_a: "6"}, user: "I can still taste the last one. Could I have something to rinse with, and a fresh spoonful of B?", did: [palate_cleanser, more_sample]}
  - {system: "They're at your hatch. Sample B, from 1 to 9?", asked: score_b, state: {panelist: P27, score_a: "6"}, user: "3", set: {score_b: "3"}}
  - {asked: sweetness, state: {panelist: P27, score_a: "6", score_b: "3"}, user: "I wouldn't add or take away a grain of sugar.", set: {sweetness: just right}}
  - {system: "A 6, B 3, sweetness just right. Lock it in?", state: {panelist: P27, score_a: "6", score_b: "3", sweetness: just right}, user: "No, I had the pots the wrong way round. Swap the scores.", set: {score_a: "3", score_b: "6"}, did: [negate]}
  - {system: "A 3, B 6. Lock it in?", state: {panelist: P27, score_a: "3", score_b: "6", sweetness: just right}, user: "Yes.", did: [affirm]}
  - {user: "p08, 7 for both", set: {panelist: p08, score_a: "7", score_b: "7"}}
  - {asked: flavours, state: {panelist: p08, score_a: "7", score_b: "7"}, user: "hmmmm tricky"}
  - {system: "Anything at all. Which flavours did you pick up?", asked: flavours, state: {panelist: p08, score_a: "7", score_b: "7"}, user: "lemon", add: {flavours: [lemon]}}
  - {asked: would_buy, state: {panelist: p08, score_a: "7", score_b: "7", flavours: [lemon]}, user: "wouldnt spend my own money on it", set: {would_buy: "no"}}
  - {system: "All done.", user: "aight im gone", did: [goodbye]}
---
task: Send in the results of a beach litter survey
slots:
  - {name: beach, about: beach surveyed, ask: "Which beach?"}
  - {name: volunteers, about: people who took part, type: integer, ask: "How many volunteers?"}
  - {name: bags, about: sacks filled, type: integer, ask: "How many bags?"}
  - {name: began, about: survey start, type: time, ask: "When did you start?"}
  - {name: ended, about: survey end, type: time, ask: "When did you finish?"}
  - {name: top_item, about: commonest kind of litter, values: [cigarette butts, bottle caps, wet wipes, rope, crisp packets, cotton buds, cans, glass, plastic pellets, straws], ask: "What did you find most of?"}
  - {name: sharps, about: whether needles or blades were found, values: ["yes", "no"], ask: "Any sharps?"}
actions:
  - {name: request_pickup, about: organiser wants the filled bags taken away}
  - {name: request_kit, about: organiser wants more gloves or pickers}
turns:
  - {user: "Porthallow done! 17 bags between 12 of us, 10am to 12:30", set: {beach: Porthallow, bags: "17", volunteers: "12", began: "10am", ended: "12:30"}}
  - {asked: top_item, state: {beach: Porthallow, bags: "17", volunteers: "12", began: "10am", ended: "12:30"}, user: "Nurdles, thousands of the little blighters", set: {top_item: plastic pellets}}
  - {asked: sharps, state: {beach: Porthallow, bags: "17", volunteers: "12", began: "10am", ended: "12:30", top_item: plastic pellets}, user: "Two syringes, they're in the yellow tub", set: {sharps: "yes"}}
  - {system: "Porthallow, 12 volunteers, 17 bags, 10am to 12:30. Upload?", state: {beach: Porthallow, bags: "17", volunteers: "12", began: "10am", ended: "12:30", top_item: plastic pellets, sharps: "yes"}, user: "Didn't count me and Jan! 14", set: {volunteers: "14"}}
  - {system: "14 volunteers. Upload?", state: {beach: Porthallow, bags: "17", volunteers: "14", began: "10am", ended: "12:30", top_item: plastic pellets, sharps: "yes"}, user: "Proper job, send it", did: [affirm]}
  - {system: "Uploaded.", user: "Lovely. It's all heaped by the slipway and the gulls are eyeing it, can someone come? We're short of gloves for next time too", did: [request_pickup, request_kit]}
  - {system: "A van will come today with gloves.", user: "Cheers me dears, see you dreckly", did: [thank, goodbye]}
  - {user: "I am submitting data for our school group."}
  - {asked: beach, user: "We had planned on Seaton but ended up at Marsden Bay.", set: {beach: Marsden Bay}}
  - {asked: volunteers, state: {beach: Marsden Bay}, user: "28", set: {volunteers: "28"}}
  - {asked: bags, state: {beach: Marsden Bay, volunteers: "28"}, user: "9", set: {bags: "9"}}
  - {asked: began, state: {beach: Marsden Bay, volunteers: "28", bags: "9"}, user: "The tide drove us off at 3pm; we had been at it since 1pm.", set: {ended: "3pm", began: "1pm"}}
  - {asked: top_item, state: {beach: Marsden Bay, volunteers: "28", bags: "9", ended: "3pm", began: "1pm"}, user: "Balloons, oddly enough."}
  - {asked: sharps, state: {beach: Marsden Bay, volunteers: "28", bags: "9", ended: "3pm", began: "1pm"}, user: "Nothing of that kind, mercifully.", set: {sharps: "no"}}
  - {system: "Marsden Bay, 28 volunteers, 9 bags, 1pm to 3pm. Upload?", state: {beach: Marsden Bay, volunteers: "28", bags: "9", ended: "3pm", began: "1pm", sharps: "no"}, user: "No, the coach was late. We only got going at 1:30pm.", set: {began: "1:30pm"}, did: [negate]}
  - {system: "1:30pm to 3pm. Upload?", state: {beach: Marsden Bay, volunteers: "28", bags: "9", ended: "3pm", began: "1:30pm", sharps: "no"}, user: "Yes, please.", did: [affirm]}
  - {user: "did sandy cove, mostly what smokers leave behind", set: {beach: sandy cove, top_item: cigarette butts}}
  - {asked: volunteers, state: {beach: sandy cove, top_item: cigarette butts}, user: "there were 3 of us", set: {volunteers: "3"}}
  - {asked: bags, state: {beach: sandy cove, top_item: cigarette butts, volunteers: "3"}, user: "2 secs ill go count"}
  - {system: "No rush.", user: "whats a good name for a goldfish", did: [off_topic]}
---
task: Roadside freight origin and destination survey
slots:
  - {name: origin, about: Place where this trip began, ask: "Where did this trip start?"}
  - {name: destination, about: Place where this trip will end, ask: "Where does it end?"}
  - {name: cargo, about: Commodity group, values: [food, timber, fuel, livestock, aggregates, machinery, parcels, waste, vehicles, empty], ask: "What are you carrying?"}
  - {name: axles, about: Axle count, values: ["2", "3", "4", "5", "6"], ask: "How many axles?"}
  - {name: uses_toll, about: Whether the route takes the toll road, values: ["yes", "no"], ask: "Will you use the toll road?"}
actions:
  - {name: ask_if_compulsory, about: Driver asks whether they have to answer}
  - {name: complain_delay, about: Driver complains about being held up}
turns:
  - {user: "do i actually have to do this i'm already twenty minutes down thanks to your cones", did: [ask_if_compulsory, complain_delay]}
  - {system: "It's voluntary, and quick. Where did this trip start?", asked: origin, user: "fine going to hull out of carlisle", set: {destination: hull, origin: carlisle}}
  - {asked: cargo, state: {destination: hull, origin: carlisle}, user: "spruce logs", set: {cargo: timber}}
  - {asked: axles, state: {destination: hull, origin: carlisle, cargo: timber}, user: "three on the unit three on the trailer", set: {axles: "6"}}
  - {asked: uses_toll, state: {destination: hull, origin: carlisle, cargo: timber, axles: "6"}, user: "at them prices the gaffer would have my head", set: {uses_toll: "no"}}
  - {system: "Carlisle to Hull, timber, 6 axles, no toll. Right?", state: {destination: hull, origin: carlisle, cargo: timber, axles: "6", uses_toll: "no"}, user: "well i'm tipping at goole if you want to be exact", set: {destination: goole}}
  - {system: "Carlisle to Goole. Right?", state: {destination: goole, origin: carlisle, cargo: timber, axles: "6", uses_toll: "no"}, user: "bang on", did: [affirm]}
  - {system: "That's all, drive safely.", user: "see thee", did: [goodbye]}
  - {user: "Hello, policeman say me to scan this code"}
  - {asked: origin, user: "Company is in Poznan but today I start from Dover", set: {origin: Dover}}
  - {asked: destination, state: {origin: Dover}, user: "Wait, I look on papers"}
  - {system: "Of course. Where does it end?", asked: destination, state: {origin: Dover}, user: "Telford", set: {destination: Telford}}
  - {asked: cargo, state: {origin: Dover, destination: Telford}, user: "Frozen chicken, 22 pallets", set: {cargo: food}}
  - {asked: axles, state: {origin: Dover, destination: Telford, cargo: food}, user: "5", set: {axles: "5"}}
  - {asked: uses_toll, state: {origin: Dover, destination: Telford, cargo: food, axles: "5"}, user: "Yes", set: {uses_toll: "yes"}}
  - {system: "Dover to Telford, food, 5 axles, toll road. Right?", state: {origin: Dover, destination: Telford, cargo: food, axles: "5", uses_toll: "yes"}, user: "No, sorry, I slept in Ashford so from there", set: {origin: Ashford}, did: [negate]}
  - {system: "Ashford to Telford. Right?", state: {origin: Ashford, destination: Telford, cargo: food, axles: "5", uses_toll: "yes"}, user: "Exactly. Thank you, friend", did: [affirm, thank]}
  - {user: "4 axle tipper, nothing on the back, Buxton > Matlock", set: {axles: "4", cargo: empty, origin: Buxton, destination: Matlock}}
  - {asked: uses_toll, state: {axles: "4", cargo: empty, origin: Buxton, destination: Matlock}, user: "Depends on traffic"}
  - {system: "That's all, drive safely.", user: "Cheers duck", did: [thank]}
---
task: Housing association survey after a repair visit
slots:
  - {name: job_ref, about: repair reference, ask: "What's the job reference?"}
  - {name: reported_day, about: day the tenant reported it, ask: "When did you report it?"}
  - {name: fixed_day, about: day the work was finished, ask: "When was it finished?"}
  - {name: first_visit, about: fixed on the first visit, values: ["yes", "no"], ask: "Was it fixed first time?"}
  - {name: left_tidy, about: home left clean, values: ["yes", "no"], ask: "Was your home left tidy?"}
  - {name: satisfaction, about: overall feeling, values: [satisfied, neutral, dissatisfied], ask: "How do you feel overall?"}
goals:
  - {name: give_feedback, about: tenant wants to rate a repair}
  - {name: reopen_job, about: the fault has come back}
  - {name: formal_complaint, about: tenant wants to start the complaints process}
actions:
  - {name: praise_worker, about: tenant wants a compliment passed to the tradesperson}
  - {name: ask_voucher, about: tenant asks about the reward for taking part}
turns:
  - {user: "I'd like to say how my repair went, it's R-55102", set: {job_ref: R-55102}, did: [give_feedback]}
  - {asked: reported_day, state: {job_ref: R-55102}, user: "It was all done by Wednesday and I'd only rung on Monday", set: {fixed_day: Wednesday, reported_day: Monday}}
  - {asked: first_visit, state: {job_ref: R-55102, fixed_day: Wednesday, reported_day: Monday}, user: "In and out in half an hour and he even swept up after himself", set: {first_visit: "yes", left_tidy: "yes"}}
  - {asked: satisfaction, state: {job_ref: R-55102, fixed_day: Wednesday, reported_day: Monday, first_visit: "yes", left_tidy: "yes"}, user: "Chuffed to bits. Do tell young Marcus he's a credit to you", set: {satisfaction: satisfied}, did: [praise_worker]}
  - {system: "I will. Reported Monday, fixed Wednesday, satisfied. Send?", state: {job_ref: R-55102, fixed_day: Wednesday, reported_day: Monday, first_visit: "yes", left_tidy: "yes", satisfaction: satisfied}, user: "I tell a lie, he came Thursday, it was bin day", set: {fixed_day: Thursday}}
  - {system: "Fixed Thursday. Send?", state: {job_ref: R-55102, fixed_day: Thursday, reported_day: Monday, first_visit: "yes", left_tidy: "yes", satisfaction: satisfied}, user: "Off it goes", did: [affirm]}
  - {system: "Sent.", user: "Lovely. Wasn't there a fiver in it for me?", did: [ask_voucher]}
  - {system: "It will come by post.", user: "Ooh, ta, pet", did: [thank]}
  - {user: "the tap ur man 'fixed' is dripping AGAIN", did: [reopen_job]}
  - {asked: job_ref, user: "flat 12, ref r-60871", set: {job_ref: r-60871}}
  - {asked: reported_day, state: {job_ref: r-60871}, user: "2 march", set: {reported_day: "2 march"}}
  - {asked: fixed_day, state: {job_ref: r-60871, reported_day: "2 march"}, user: "29 march, after 3 seperate visits", set: {fixed_day: "29 march", first_visit: "no"}}
  - {asked: left_tidy, state: {job_ref: r-60871, reported_day: "2 march", fixed_day: "29 march", first_visit: "no"}, user: "muddy boot prints all up my hall", set: {left_tidy: "no"}}
  - {asked: satisfaction, state: {job_ref: r-60871, reported_day: "2 march", fixed_day: "29 march", first_visit: "no", left_tidy: "no"}, user: "fuming. im taking this further, i want it on record as stage 1", set: {satisfaction: dissatisfied}, did: [formal_complaint]}
  - {system: "Reported 2 March, finished 29 March, dissatisfied. Send?", state: {job_ref: r-60871, reported_day: "2 march", fixed_day: "29 march", first_visit: "no", left_tidy: "no", satisfaction: dissatisfied}, user: "no i first told u 24 feb actually", set: {reported_day: "24 feb"}, did: [negate]}
  - {system: "Reported 24 February. Send?", state: {job_ref: r-60871, reported_day: "24 feb", fixed_day: "29 march", first_visit: "no", left_tidy: "no", satisfaction: dissatisfied}, user: "yes. bye", did: [affirm, goodbye]}
  - {user: "I received a message inviting my feedback, which I'm willing to give.", did: [give_feedback]}
  - {asked: job_ref, user: "It will be on the card he left. Excuse me a moment."}
  - {system: "Of course. What's the job reference?", asked: job_ref, user: "R-48836. Reported 5 June, mended 11 June.", set: {job_ref: R-48836, reported_day: "5 June", fixed_day: "11 June"}}
  - {asked: satisfaction, state: {job_ref: R-48836, reported_day: "5 June", fixed_day: "11 June"}, user: "Neither here nor there, really.", set: {satisfaction: neutral}}
---
task: Online census questions about a dwelling
slots:
  - {name: access_code, about: household code from the letter, ask: "What is your access code?"}
  - {name: dwelling, about: kind of home, values: [detached house, semi-detached, terraced, flat, caravan], ask: "What kind of home is it?"}
  - {name: residents, about: people who usually live there, type: integer, ask: "How many people usually live there?"}
  - {name: visitors, about: guests staying on census night, type: integer, ask: "How many overnight visitors?"}
  - {name: bedrooms, about: bedrooms, type: integer, ask: "How many bedrooms?"}
  - {name: tenure, about: how the home is held, values: [owned outright, mortgaged, rented, rent free], ask: "Do you own or rent?"}
actions:
  - {name: paper_form, about: wants to answer on paper}
  - {name: ask_who_counts, about: asks whether a certain person should be included}
  - {name: ask_penalty, about: asks what happens if they do not take part}
turns:
  - {user: "Code 7HQ2-KK91. 3 bed semi, 4 of us", set: {access_code: 7HQ2-KK91, bedrooms: "3", dwelling: semi-detached, residents: "4"}}
  - {asked: visitors, state: {access_code: 7HQ2-KK91, bedrooms: "3", dwelling: semi-detached, residents: "4"}, user: "2, the in-laws. What about our eldest, she's away at uni in term time?", set: {visitors: "2"}, did: [ask_who_counts]}
  - {system: "Include her as living with you. Do you own or rent?", asked: tenure, state: {access_code: 7HQ2-KK91, bedrooms: "3", dwelling: semi-detached, residents: "4", visitors: "2"}, user: "Another 18 years of payments and it's ours", set: {tenure: mortgaged}}
  - {system: "Semi, 3 bedrooms, 4 residents, 2 visitors, mortgaged. Submit?", state: {access_code: 7HQ2-KK91, bedrooms: "3", dwelling: semi-detached, residents: "4", visitors: "2", tenure: mortgaged}, user: "With our daughter that's 5 then", set: {residents: "5"}}
  - {system: "5 residents, 2 visitors. Submit?", state: {access_code: 7HQ2-KK91, bedrooms: "3", dwelling: semi-detached, residents: "5", visitors: "2", tenure: mortgaged}, user: "All present and correct", did: [affirm]}
  - {system: "Your census is complete.", user: "See you in ten years!", did: [goodbye]}
  - {user: "i can't be doing with screens can't you post me one and will i be fined if i just don't", did: [paper_form, ask_penalty]}
  - {system: "There can be a fine. I can post one, or we can finish in two minutes. Shall we try here?", user: "oh go on then", did: [affirm]}
  - {asked: access_code, user: "now where did that envelope get to"}
  - {system: "It's purple, if that helps. What is your access code?", asked: access_code, user: "3mx8 pp40", set: {access_code: 3mx8 pp40}}
  - {asked: dwelling, state: {access_code: 3mx8 pp40}, user: "it's in the middle of a row joined on both sides", set: {dwelling: terraced}}
  - {asked: residents, state: {access_code: 3mx8 pp40, dwelling: terraced}, user: "one", set: {residents: one}}
  - {asked: bedrooms, state: {access_code: 3mx8 pp40, dwelling: terraced, residents: one}, user: "there are two", set: {bedrooms: two}}
  - {asked: tenure, state: {access_code: 3mx8 pp40, dwelling: terraced, residents: one, bedrooms: two}, user: "it's my son's and he won't take a penny off me", set: {tenure: rent free}}
  - {system: "Your census is complete.", user: "well you've been very patient with me", did: [thank]}
  - {user: "We have 3 guests staying that night, and we are 2 living here.", set: {visitors: "3", residents: "2"}}
  - {asked: dwelling, state: {visitors: "3", residents: "2"}, user: "A lighthouse, believe me or not. No wait, I joke. Apartment on 6th floor.", set: {dwelling: flat}}
  - {asked: tenure, state: {visitors: "3", residents: "2", dwelling: flat}, user: "We rent.", set: {tenure: rented}}
  - {system: "Rented flat, 2 residents, 3 visitors. Submit?", state: {visitors: "3", residents: "2", dwelling: flat, tenure: rented}, user: "No, my cousins cancelled, only 1 is coming.", set: {visitors: "1"}, did: [negate]}
  - {system: "2 residents, 1 visitor. Submit?", state: {visitors: "1", residents: "2", dwelling: flat, tenure: rented}, user: "Yes but on Sunday, in case it changes again."}
