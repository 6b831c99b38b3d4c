task: Sewing machine repair shop
slots:
  - {name: brand, about: maker, values: [Singer, Janome, Brother, Bernina, Pfaff, Husqvarna, Juki, Elna, Toyota, Baby Lock], ask: "What make is it?"}
  - {name: fault, about: what's wrong, values: [skips stitches, tangles underneath, does not feed, no power, breaks needles], ask: "What's it doing?"}
  - {name: age, about: how old the machine is, type: duration, ask: "How old is it?"}
  - {name: since_service, about: time since its last service, type: duration, ask: "How long since it was serviced?"}
  - {name: cap, about: most we may spend without ringing first, type: money, ask: "How much can we spend before we ring you?"}
goals:
  - {name: repair, about: get a fault fixed}
  - {name: routine_service, about: get a working machine cleaned and oiled}
  - {name: part_exchange, about: trade the machine in}
actions:
  - {name: what_to_bring, about: asks which accessories to bring}
  - {name: borrow_machine, about: asks for a machine on loan}
turns:
  - {user: "My Janome makes a great bird's nest of thread on the back of everything, can you fix it?", set: {brand: Janome, fault: tangles underneath}, did: [repair]}
  - {asked: age, state: {brand: Janome, fault: tangles underneath}, user: "It was last looked at 4 years ago, and I've had it from new for 12 years", set: {since_service: 4 years, age: 12 years}}
  - {asked: cap, state: {brand: Janome, fault: tangles underneath, since_service: 4 years, age: 12 years}, user: "It cost £400 so I wouldn't go past £90", set: {cap: "£90"}}
  - {system: "Janome, 12 years old, serviced 4 years ago, up to £90. Book it in?", state: {brand: Janome, fault: tangles underneath, since_service: 4 years, age: 12 years, cap: "£90"}, user: "There's a sticker from the last man who did it, and it's been 6 years", set: {since_service: 6 years}}
  - {system: "Serviced 6 years ago. Book it in?", state: {brand: Janome, fault: tangles underneath, since_service: 6 years, age: 12 years, cap: "£90"}, user: "Yes do", did: [affirm]}
  - {system: "Booked.", user: "Good. Do you want the pedal as well? And I've a quilt to finish, so have you a spare I could take home?", did: [what_to_bring, borrow_machine]}
  - {system: "Yes to both.", user: "That's a weight off, thank you", did: [thank]}
  - {user: "nothing wrong with it just due its yearly once over", did: [routine_service]}
  - {asked: brand, user: "bernena", set: {brand: Bernina}}
  - {asked: age, state: {brand: Bernina}, user: "3 yrs", set: {age: 3 yrs}}
  - {asked: since_service, state: {brand: Bernina, age: 3 yrs}, user: "13 months", set: {since_service: 13 months}}
  - {asked: cap, state: {brand: Bernina, age: 3 yrs, since_service: 13 months}, user: "whatever it takes, its my livelihood", set: {cap: dontcare}}
  - {system: "A service for a Bernina. Book it in?", state: {brand: Bernina, age: 3 yrs, since_service: 13 months, cap: dontcare}, user: "yep ta bye", did: [affirm, thank, goodbye]}
  - {user: "Hello, the machine of my mother is broken, please repair", did: [repair]}
  - {asked: brand, user: "It is written Frister and Rossmann"}
  - {asked: fault, system: "I'll note that for the mechanic. What's it doing?", user: "Needle goes up and down but the cloth stays in same place", set: {fault: does not feed}}
  - {asked: age, state: {fault: does not feed}, user: "Wait, I call her"}
  - {asked: age, state: {fault: does not feed}, user: "She says forty years, and maximum 50 euros", set: {age: forty years, cap: 50 euros}}
  - {system: "It will cost about 120 euros. Book it in?", state: {fault: does not feed, age: forty years, cap: 50 euros}, user: "No. Can you take it and give discount on a new one?", did: [negate, part_exchange]}
  - {system: "Yes, 30 euros off.", user: "OK I will tell her. Bye", did: [goodbye]}
---
task: Antique clock repairs
slots:
  - {name: clock, about: "The style of clock", values: [longcase, mantel, wall, carriage, cuckoo], ask: "What sort of clock is it?"}
  - {name: trouble, about: "The trouble with it", values: [stopped, gains, loses, strikes wrongly], ask: "What is the trouble?"}
  - {name: case_height, about: "Height of the whole case", ask: "How tall is the case?"}
  - {name: dial_size, about: "Width of the face", ask: "And how wide is the dial?"}
  - {name: maker, about: "Name signed on the dial", ask: "Is there a name on the dial?"}
  - {name: owner, about: "Name of the customer", ask: "And your name?"}
actions:
  - {name: valuation, about: "The customer would like to know what the clock is worth"}
  - {name: house_call, about: "The customer would like the clockmaker to come to the house"}
  - {name: ask_transport, about: "The customer asks how to move the clock safely"}
turns:
  - {user: "Our grandfather clock hasn't ticked since Easter. It has a 12 inch face and stands 7 feet.", set: {clock: longcase, trouble: stopped, dial_size: 12 inch, case_height: 7 feet}}
  - {asked: maker, state: {clock: longcase, trouble: stopped, dial_size: 12 inch, case_height: 7 feet}, user: "I am Hilary Dunmore, and it is signed Josiah Pell.", set: {owner: Hilary Dunmore, maker: Josiah Pell}}
  - {system: "A stopped longcase by Josiah Pell, for Hilary Dunmore. Is that right?", state: {clock: longcase, trouble: stopped, dial_size: 12 inch, case_height: 7 feet, owner: Hilary Dunmore, maker: Josiah Pell}, user: "With the magnifying glass I believe it reads Josiah Bell.", set: {maker: Josiah Bell}}
  - {system: "Josiah Bell. Is that right?", state: {clock: longcase, trouble: stopped, dial_size: 12 inch, case_height: 7 feet, owner: Hilary Dunmore, maker: Josiah Bell}, user: "Precisely.", did: [affirm]}
  - {system: "You may bring it in on any weekday.", user: "At eighty-four I can hardly carry it; he must come to me. He might put a figure on it for the insurers while he's here.", did: [house_call, valuation]}
  - {system: "He'll call on Monday.", user: "I am indebted to you. Good morning.", did: [thank, goodbye]}
  - {user: "hi got one of those clocks where the little bird pops out", set: {clock: cuckoo}}
  - {asked: trouble, state: {clock: cuckoo}, user: "by bedtime its 20 mins ahead", set: {trouble: gains}}
  - {asked: case_height, state: {clock: cuckoo, trouble: gains}, user: "35cm", set: {case_height: 35cm}}
  - {asked: dial_size, state: {clock: cuckoo, trouble: gains, case_height: 35cm}, user: "8cm", set: {dial_size: 8cm}}
  - {asked: owner, state: {clock: cuckoo, trouble: gains, case_height: 35cm, dial_size: 8cm}, user: "Jo Tran. do i take the pinecone things off before it goes in the car", set: {owner: Jo Tran}, did: [ask_transport]}
  - {system: "Yes, unhook them. A cuckoo clock, 35cm with an 8cm dial, for Jo Tran. Is that right?", state: {clock: cuckoo, trouble: gains, case_height: 35cm, dial_size: 8cm, owner: Jo Tran}, user: "no its 44cm if u count the antlers on top", set: {case_height: 44cm}, did: [negate]}
  - {system: "44cm. Is that right?", state: {clock: cuckoo, trouble: gains, case_height: 44cm, dial_size: 8cm, owner: Jo Tran}, user: "yh", did: [affirm]}
  - {user: "um so it's showing three o'clock and it bongs seven times", set: {trouble: strikes wrongly}}
  - {asked: clock, state: {trouble: strikes wrongly}, user: "it's a mantel clock", set: {clock: mantel}}
  - {asked: maker, state: {trouble: strikes wrongly, clock: mantel}, user: "ooh let me put the big light on"}
  - {asked: maker, state: {trouble: strikes wrongly, clock: mantel}, user: "harwell and sons is that a good one would it fetch much", set: {maker: harwell and sons}, did: [valuation]}
  - {system: "Perhaps £150. Shall I book the repair?", state: {trouble: strikes wrongly, clock: mantel, maker: harwell and sons}, user: "well yes and no i'd have to ask my sister it's half hers"}
  - {system: "Of course.", state: {trouble: strikes wrongly, clock: mantel, maker: harwell and sons}, user: "what should i do for tea tonight do you think", did: [off_topic]}
  - {system: "I only know clocks, I'm afraid.", user: "never mind love you've been a help", did: [thank]}
---
task: Reupholstery estimate
slots:
  - {name: armchairs, about: armchairs, type: integer, ask: "How many armchairs?"}
  - {name: dining_chairs, about: dining chairs, type: integer, ask: "How many dining chairs?"}
  - {name: fabric_length, about: how much cloth the customer already has, type: number, ask: "How much fabric do you have?"}
  - {name: fabric_width, about: width of that cloth on the roll, type: number, ask: "How wide is it?"}
  - {name: repairs, about: work needed under the cover, many: true, values: [springs, webbing, new padding, loose joints, polish wood], ask: "Does anything underneath need attention?"}
  - {name: trim, about: edge trim, values: [piping, studs, braid, none], ask: "What trim would you like?"}
actions:
  - {name: ask_enough_fabric, about: asks if their cloth will be sufficient}
  - {name: pickup, about: wants the furniture fetched}
turns:
  - {user: "I've six dining chairs and a pair of wingbacks, so two, to be recovered", set: {dining_chairs: six, armchairs: two}}
  - {asked: fabric_length, state: {dining_chairs: six, armchairs: two}, user: "It's 137cm wide and there's 16 metres on the bolt. Will that stretch?", set: {fabric_width: 137cm, fabric_length: 16 metres}, did: [ask_enough_fabric]}
  - {asked: repairs, system: "Just about. Does anything underneath need attention?", state: {dining_chairs: six, armchairs: two, fabric_width: 137cm, fabric_length: 16 metres}, user: "A coil of metal pokes you in the behind on one, and the legs wobble on all of them", add: {repairs: [springs, loose joints]}}
  - {asked: trim, state: {dining_chairs: six, armchairs: two, fabric_width: 137cm, fabric_length: 16 metres, repairs: [springs, loose joints]}, user: "A row of those domed brass nails", set: {trim: studs}}
  - {system: "Two armchairs and six dining chairs, springs and joints, studded. Send the estimate?", state: {dining_chairs: six, armchairs: two, fabric_width: 137cm, fabric_length: 16 metres, repairs: [springs, loose joints], trim: studs}, user: "Only four ever go round the table, so just do those", set: {dining_chairs: four}}
  - {system: "Two armchairs, four dining chairs. Send the estimate?", state: {dining_chairs: four, armchairs: two, fabric_width: 137cm, fabric_length: 16 metres, repairs: [springs, loose joints], trim: studs}, user: "Please", did: [affirm]}
  - {system: "Sent.", user: "Marvellous. I only have a Mini, so you'd have to come for them", did: [pickup]}
  - {system: "That's included.", user: "Then all is well. Bye now", did: [goodbye]}
  - {user: "found a chair on the curb and wanna redo it"}
  - {asked: armchairs, user: "1", set: {armchairs: "1"}}
  - {asked: fabric_length, state: {armchairs: "1"}, user: "7 yards", set: {fabric_length: 7 yards}}
  - {asked: fabric_width, state: {armchairs: "1", fabric_length: 7 yards}, user: "uhh brb unrolling it"}
  - {asked: fabric_width, state: {armchairs: "1", fabric_length: 7 yards}, user: "54 in", set: {fabric_width: 54 in}}
  - {asked: trim, state: {armchairs: "1", fabric_length: 7 yards, fabric_width: 54 in}, user: "totally plain edges", set: {trim: none}}
  - {system: "1 armchair, 7 yards at 54 in, no trim. Send the estimate?", state: {armchairs: "1", fabric_length: 7 yards, fabric_width: 54 in, trim: none}, user: "wait no i used some for pillows, 5 yards. is that still ok and can u come get the chair", set: {fabric_length: 5 yards}, did: [negate, ask_enough_fabric, pickup]}
  - {system: "It's enough, and we can.", user: "ur the best", did: [thank]}
  - {user: "Restaurant refit: 40 dining, 0 armchairs, new padding and webbing, piping.", set: {dining_chairs: "40", armchairs: "0", trim: piping}, add: {repairs: [new padding, webbing]}}
  - {system: "40 dining chairs, padding and webbing, piped. Send the estimate?", state: {dining_chairs: "40", armchairs: "0", trim: piping, repairs: [new padding, webbing]}, user: "Webbing's sound on inspection, strike it.", remove: {repairs: [webbing]}}
  - {system: "Padding only. Send the estimate?", state: {dining_chairs: "40", armchairs: "0", trim: piping, repairs: [new padding]}, user: "Almost certainly, but sit on it until the owner's seen the cloth."}
  - {system: "I'll wait.", user: "Obliged. Signing off.", did: [thank, goodbye]}
---
task: Garage door service line
slots:
  - {name: opening_width, about: "How wide is the door opening?", type: number, ask: "How wide is the opening?"}
  - {name: opening_height, about: "How tall is the door opening?", type: number, ask: "And how tall?"}
  - {name: door_type, about: "How does the door open?", values: [sectional, roller, up-and-over, side-hinged], ask: "What type of door is it?"}
  - {name: car_trapped, about: "Is a vehicle stuck inside?", values: ["yes", "no"], ask: "Is a car stuck inside?"}
  - {name: time_pref, about: "What arrival time is best?", type: time, ask: "What time works best?"}
  - {name: time_alt, about: "What other time would do?", type: time, ask: "And a backup time?"}
goals:
  - {name: fix_door, about: "The door is broken"}
  - {name: new_door, about: "They want a replacement door"}
  - {name: add_opener, about: "They want a manual door motorized"}
actions:
  - {name: ask_callout_fee, about: "Question about the trip charge"}
  - {name: ask_diy, about: "Question about fixing it themselves"}
turns:
  - {user: "Heard a bang like a gunshot and now the door won't lift more than 6 inches", did: [fix_door]}
  - {asked: car_trapped, user: "Both of them are behind it and I'm due at work", set: {car_trapped: "yes"}}
  - {asked: door_type, state: {car_trapped: "yes"}, user: "Four panels that hinge and slide back along the ceiling. Could I just swap the spring myself?", set: {door_type: sectional}, did: [ask_diy]}
  - {asked: opening_width, system: "Please don't, it's dangerous. How wide is the opening?", state: {car_trapped: "yes", door_type: sectional}, user: "7 ft tall, 16 ft across", set: {opening_height: 7 ft, opening_width: 16 ft}}
  - {asked: time_pref, state: {car_trapped: "yes", door_type: sectional, opening_height: 7 ft, opening_width: 16 ft}, user: "Noon if I have to but 9am would save my day", set: {time_alt: Noon, time_pref: 9am}}
  - {system: "9am is taken, but I have 9:45. Will that do?", state: {car_trapped: "yes", door_type: sectional, opening_height: 7 ft, opening_width: 16 ft, time_alt: Noon, time_pref: 9am}, user: "I'll take it", take: {time_pref: "9:45"}, did: [affirm]}
  - {system: "Ray will be there at 9:45.", user: "Thank goodness for you guys", did: [thank]}
  - {user: "I'm getting too old to heave the thing open by hand. I'd like to press a button from the car.", did: [add_opener]}
  - {asked: door_type, user: "Up and over", set: {door_type: up-and-over}}
  - {asked: opening_width, state: {door_type: up-and-over}, user: "2.3 metres", set: {opening_width: 2.3 metres}}
  - {asked: opening_height, state: {door_type: up-and-over, opening_width: 2.3 metres}, user: "2 metres", set: {opening_height: 2 metres}}
  - {asked: time_pref, state: {door_type: up-and-over, opening_width: 2.3 metres, opening_height: 2 metres}, user: "10 o'clock, or failing that 2 o'clock", set: {time_pref: "10 o'clock", time_alt: "2 o'clock"}}
  - {system: "10 o'clock, or else 2 o'clock. Shall I book?", state: {door_type: up-and-over, opening_width: 2.3 metres, opening_height: 2 metres, time_pref: "10 o'clock", time_alt: "2 o'clock"}, user: "No, I have my nap after lunch. The later one should be 4 o'clock.", set: {time_alt: "4 o'clock"}, did: [negate]}
  - {system: "10 or else 4. Shall I book?", state: {door_type: up-and-over, opening_width: 2.3 metres, opening_height: 2 metres, time_pref: "10 o'clock", time_alt: "4 o'clock"}, user: "Right you are. Cheerio.", did: [affirm, goodbye]}
  - {user: "want the whole door changed, 9ft wide. do u charge just to come look", set: {opening_width: 9ft}, did: [new_door, ask_callout_fee]}
  - {asked: opening_height, system: "Estimates are free. How tall is it?", state: {opening_width: 9ft}, user: "hold up getting the stepladder"}
  - {asked: opening_height, state: {opening_width: 9ft}, user: "8ft", set: {opening_height: 8ft}}
  - {asked: time_pref, state: {opening_width: 9ft, opening_height: 8ft}, user: "i wfh so whenever", set: {time_pref: dontcare}}
  - {system: "A new door, 9ft by 8ft, any time. Shall I book?", state: {opening_width: 9ft, opening_height: 8ft, time_pref: dontcare}, user: "jamb to jamb its actually 9.5ft", set: {opening_width: 9.5ft}}
  - {system: "9.5ft by 8ft. Shall I book?", state: {opening_width: 9.5ft, opening_height: 8ft, time_pref: dontcare}, user: "sure soon as the hoa signs off"}
---
task: Tent and outdoor gear repairs by post
slots:
  - {name: gear, about: item to be repaired, values: [tent, rucksack, sleeping bag, waterproof jacket, sleeping mat, gaiters], ask: "What needs repairing?"}
  - {name: tear_length, about: length of the rip, ask: "How long is the tear?"}
  - {name: zip_length, about: length of the zip to be replaced, ask: "How long is the zip?"}
  - {name: match_colour, about: the patch must match the original colour, values: ["yes", "no"], ask: "Must the patch match?"}
  - {name: posting_on, about: day the customer will post it, ask: "When will you post it?"}
  - {name: back_by, about: day it has to be back, ask: "When do you need it back?"}
actions:
  - {name: ask_clean_first, about: asks whether it has to be washed before sending}
  - {name: reproof, about: wants the water repellency renewed}
  - {name: get_label, about: wants a postage label}
turns:
  - {user: "fox got into our two-man at night. door zip's wrecked, that's 140cm, and a 20cm gash in the flysheet", set: {gear: tent, zip_length: 140cm, tear_length: 20cm}}
  - {asked: match_colour, state: {gear: tent, zip_length: 140cm, tear_length: 20cm}, user: "use bright pink for all I care, battle scars are cool", set: {match_colour: "no"}}
  - {asked: posting_on, state: {gear: tent, zip_length: 140cm, tear_length: 20cm, match_colour: "no"}, user: "got to have it home by 12 July, I'll send it Monday", set: {back_by: 12 July, posting_on: Monday}}
  - {system: "Tent, 20cm tear, 140cm zip, posted Monday, back by 12 July. OK?", state: {gear: tent, zip_length: 140cm, tear_length: 20cm, match_colour: "no", back_by: 12 July, posting_on: Monday}, user: "it's run further while I was packing it, 35cm now", set: {tear_length: 35cm}}
  - {system: "35cm tear. OK?", state: {gear: tent, zip_length: 140cm, tear_length: 35cm, match_colour: "no", back_by: 12 July, posting_on: Monday}, user: "all good", did: [affirm]}
  - {system: "Job 771 is open.", user: "ace. it's caked in mud, is that a problem? and send me something to stick on the box", did: [ask_clean_first, get_label]}
  - {system: "Sponge it down, please. The label is in your inbox.", user: "cheers m'dears", did: [thank]}
  - {user: "Guten Tag, my backpack has a hole from a rock.", set: {gear: rucksack}}
  - {asked: tear_length, state: {gear: rucksack}, user: "It is a 65 litre model, the cut is 8 cm.", set: {tear_length: 8 cm}}
  - {asked: match_colour, state: {gear: rucksack, tear_length: 8 cm}, user: "Yes", set: {match_colour: "yes"}}
  - {asked: posting_on, state: {gear: rucksack, tear_length: 8 cm, match_colour: "yes"}, user: "3 March", set: {posting_on: 3 March}}
  - {asked: back_by, state: {gear: rucksack, tear_length: 8 cm, match_colour: "yes", posting_on: 3 March}, user: "28 March", set: {back_by: 28 March}}
  - {system: "Rucksack, posted 3 March, back by 28 March. OK?", state: {gear: rucksack, tear_length: 8 cm, match_colour: "yes", posting_on: 3 March, back_by: 28 March}, user: "No, my hike starts earlier than I thought. 21 March.", set: {back_by: 21 March}, did: [negate]}
  - {system: "Back by 21 March. OK?", state: {gear: rucksack, tear_length: 8 cm, match_colour: "yes", posting_on: 3 March, back_by: 21 March}, user: "Exactly. Many thanks and goodbye.", did: [affirm, thank, goodbye]}
  - {user: "do you mend hammocks"}
  - {asked: gear, system: "Sorry, we don't. Is there anything else?", user: "my raincoat then. rain soaks in instead of beading off these days, can you sort that as well as the zip", set: {gear: waterproof jacket}, did: [reproof]}
  - {asked: zip_length, state: {gear: waterproof jacket}, user: "two ticks its in the porch"}
  - {asked: zip_length, state: {gear: waterproof jacket}, user: "28 inches, posting fri", set: {zip_length: 28 inches, posting_on: fri}}
  - {system: "Jacket, a zip of 28 inches, posted Friday. OK?", state: {gear: waterproof jacket, zip_length: 28 inches, posting_on: fri}, user: "dont hold me to friday actually, no idea when ill get to a post office", clear: [posting_on]}
  - {system: "No problem, send it when you can.", user: "toodles", did: [goodbye]}
---
task: Bookbinder's repair enquiries
slots:
  - {name: book, about: what the book is, ask: "What is the book?"}
  - {name: page_height, about: head to tail, type: number, ask: "How tall is it?"}
  - {name: page_width, about: spine to fore-edge, type: number, ask: "How wide?"}
  - {name: spine_thickness, about: thickness when closed, type: number, ask: "And how thick?"}
  - {name: covering, about: new covering material, values: [cloth, leather, paper, vellum], ask: "Cloth, leather, paper or vellum?"}
  - {name: keep_original, about: reuse the old boards and spine, values: ["yes", "no"], ask: "Shall we keep the original covers?"}
goals:
  - {name: rebind, about: have a book repaired or rebound}
  - {name: make_box, about: have a protective box or slipcase made}
actions:
  - {name: ask_value_effect, about: asks if the work will lower the book's value}
  - {name: ask_queue, about: asks how long the wait is}
turns:
  - {user: "Our family Bible is falling to bits. It's 4 inches thick, 13 inches tall and 10 inches across.", set: {book: family Bible, spine_thickness: 4 inches, page_height: 13 inches, page_width: 10 inches}, did: [rebind]}
  - {asked: keep_original, state: {book: family Bible, spine_thickness: 4 inches, page_height: 13 inches, page_width: 10 inches}, user: "Great-grandmother wrote all the births inside them, I couldn't bear to lose them.", set: {keep_original: "yes"}}
  - {asked: covering, state: {book: family Bible, spine_thickness: 4 inches, page_height: 13 inches, page_width: 10 inches, keep_original: "yes"}, user: "Goatskin, where it needs any.", set: {covering: leather}}
  - {system: "A Bible, 13 by 10 by 4 inches, in leather, covers kept. Is that right?", state: {book: family Bible, spine_thickness: 4 inches, page_height: 13 inches, page_width: 10 inches, keep_original: "yes", covering: leather}, user: "Shut properly with the clasps done up, it's nearer 3.5 inches.", set: {spine_thickness: 3.5 inches}}
  - {system: "3.5 inches thick. Is that right?", state: {book: family Bible, spine_thickness: 3.5 inches, page_height: 13 inches, page_width: 10 inches, keep_original: "yes", covering: leather}, user: "It is indeed.", did: [affirm]}
  - {system: "I've added it to the list.", user: "Bless you for that.", did: [thank]}
  - {user: "I have a first edition that I don't want touched, just something to keep the dust and light off it", did: [make_box]}
  - {asked: page_height, user: "198 mm", set: {page_height: 198 mm}}
  - {asked: page_width, state: {page_height: 198 mm}, user: "130 mm, and 28 mm through", set: {page_width: 130 mm, spine_thickness: 28 mm}}
  - {asked: covering, state: {page_height: 198 mm, page_width: 130 mm, spine_thickness: 28 mm}, user: "Cloth. A dealer wouldn't mark it down for that, would he? And am I looking at weeks or months?", set: {covering: cloth}, did: [ask_value_effect, ask_queue]}
  - {system: "Not at all, and five weeks. A cloth box for 198 by 130 by 28 mm. Is that right?", state: {page_height: 198 mm, page_width: 130 mm, spine_thickness: 28 mm, covering: cloth}, user: "No, the jacket stands a little proud at the top. 201 mm", set: {page_height: 201 mm}, did: [negate]}
  - {system: "201 mm tall. Is that right?", state: {page_height: 201 mm, page_width: 130 mm, spine_thickness: 28 mm, covering: cloth}, user: "Perfect", did: [affirm]}
  - {system: "We'll write when it's ready.", user: "So long", did: [goodbye]}
  - {user: "puppy ate the cover off my book can u save it", did: [rebind]}
  - {asked: book, user: "nans recipe notebook", set: {book: nans recipe notebook}}
  - {asked: keep_original, state: {book: nans recipe notebook}, user: "theyre literally inside the dog", set: {keep_original: "no"}}
  - {asked: covering, state: {book: nans recipe notebook, keep_original: "no"}, user: "dont mind tbh", set: {covering: dontcare}}
  - {asked: page_height, state: {book: nans recipe notebook, keep_original: "no", covering: dontcare}, user: "he got the back few pages as well"}
  - {asked: page_height, system: "We can mend those too. How tall is it?", state: {book: nans recipe notebook, keep_original: "no", covering: dontcare}, user: "15cm wide 21cm tall", set: {page_width: 15cm, page_height: 21cm}}
  - {system: "It would be £85. Shall I book it in?", state: {book: nans recipe notebook, keep_original: "no", covering: dontcare, page_width: 15cm, page_height: 21cm}, user: "yes but only if its done for mums bday, how backed up are u", did: [ask_queue]}
---
task: Book a guitar amplifier or speaker in for repair
slots:
  - {name: unit, about: make and model, ask: "What's the amp?"}
  - {name: watts, about: output power, ask: "How many watts?"}
  - {name: amp_ohms, about: impedance the amp is set to, values: ["2", "4", "8", "16"], ask: "What impedance is the amp set to?"}
  - {name: cab_ohms, about: impedance of the speaker cabinet, values: ["2", "4", "8", "16"], ask: "And the cabinet?"}
  - {name: symptoms, about: what it is doing wrong, many: true, values: [hum, crackle, no sound, blows fuses, burning smell, cuts out], ask: "What's it doing?"}
  - {name: tech, about: circuit type, values: [valve, solid state, digital], ask: "Valve, solid state or digital?"}
actions:
  - {name: bench_fee, about: asks the charge for diagnosis}
  - {name: request_mod, about: wants the circuit modified}
  - {name: ask_keep_playing, about: asks if it's safe to keep using}
turns:
  - {user: "100W JCM800, pops a fuse every time I flip standby and stinks like a bonfire", set: {watts: 100W, unit: JCM800}, add: {symptoms: [blows fuses, burning smell]}}
  - {asked: amp_ohms, state: {watts: 100W, unit: JCM800, symptoms: [blows fuses, burning smell]}, user: "cab's 16, head was on 4. yeah I know", set: {cab_ohms: "16", amp_ohms: "4"}}
  - {asked: tech, state: {watts: 100W, unit: JCM800, symptoms: [blows fuses, burning smell], cab_ohms: "16", amp_ohms: "4"}, user: "four big glowing bottles in the back mate", set: {tech: valve}}
  - {system: "JCM800, set to 4 ohms into a 16 ohm cab. Book it in?", state: {watts: 100W, unit: JCM800, symptoms: [blows fuses, burning smell], cab_ohms: "16", amp_ohms: "4", tech: valve}, user: "just looked, the selector's actually on 8", set: {amp_ohms: "8"}}
  - {system: "8 into 16. Book it in?", state: {watts: 100W, unit: JCM800, symptoms: [blows fuses, burning smell], cab_ohms: "16", amp_ohms: "8", tech: valve}, user: "yeah man", did: [affirm]}
  - {system: "Booked.", user: "cool. while it's open could you put an effects loop in, and what do you charge just to get it on the table", did: [request_mod, bench_fee]}
  - {system: "We can, and it's £40.", user: "cheers dude, later", did: [thank, goodbye]}
  - {user: "Hello, my son's amplifier is playing up."}
  - {asked: unit, user: "Boss Katana", set: {unit: Boss Katana}}
  - {asked: watts, state: {unit: Boss Katana}, user: "50", set: {watts: "50"}}
  - {asked: symptoms, state: {unit: Boss Katana, watts: "50"}, user: "There's no hum, but it goes silent for a few seconds and then comes back. Should I stop him using it?", add: {symptoms: [cuts out]}, did: [ask_keep_playing]}
  - {asked: tech, system: "Best leave it off. Valve, solid state or digital?", state: {unit: Boss Katana, watts: "50", symptoms: [cuts out]}, user: "I'll shout up the stairs and ask him."}
  - {asked: tech, state: {unit: Boss Katana, watts: "50", symptoms: [cuts out]}, user: "Digital, apparently.", set: {tech: digital}}
  - {system: "I've booked it in.", user: "That's very good of you.", did: [thank]}
  - {user: "bass rig, 8 ohm head into 8 ohm cab, hum + crackle", set: {amp_ohms: "8", cab_ohms: "8"}, add: {symptoms: [hum, crackle]}}
  - {asked: unit, state: {amp_ohms: "8", cab_ohms: "8", symptoms: [hum, crackle]}, user: "ampeg v4b", set: {unit: ampeg v4b}}
  - {system: "Ampeg V4B, 8 into 8, hum and crackle. Book it in?", state: {amp_ohms: "8", cab_ohms: "8", symptoms: [hum, crackle], unit: ampeg v4b}, user: "no the speaker box is 4", set: {cab_ohms: "4"}, did: [negate]}
  - {system: "8 into 4. Book it in?", state: {amp_ohms: "8", cab_ohms: "4", symptoms: [hum, crackle], unit: ampeg v4b}, user: "oh and crackle was just a bad lead, ignore that", remove: {symptoms: [crackle]}}
  - {system: "Hum only. Book it in?", state: {amp_ohms: "8", cab_ohms: "4", symptoms: [hum], unit: ampeg v4b}, user: "after the tour maybe"}
  - {system: "We'll be here.", user: "peace", did: [goodbye]}
---
task: Surfboard ding repair
slots:
  - {name: board_length, about: length of the board, ask: "How long is the board?"}
  - {name: ding_size, about: size of the damage, ask: "How big is the damage?"}
  - {name: spot, about: where on the board, values: [nose, tail, rail, deck, bottom, fin box], ask: "Where's the damage?"}
  - {name: build, about: construction, values: [polyester, epoxy, soft top], ask: "Polyester, epoxy or soft top?"}
  - {name: waterlogged, about: has taken on water, values: ["yes", "no"], ask: "Has water got in?"}
  - {name: name, about: first name, ask: "What's your name?"}
  - {name: last_name, about: last name, ask: "And your last name?"}
actions:
  - {name: colour_match, about: wants the repair to be invisible}
  - {name: ask_ready, about: asks when the board can be back in the water}
turns:
  - {user: "duuude put a 3 inch hole in my 9 foot log, right on the pointy end", set: {ding_size: 3 inch, board_length: 9 foot, spot: nose}}
  - {asked: waterlogged, state: {ding_size: 3 inch, board_length: 9 foot, spot: nose}, user: "surfed it two more hours and now it drips when i stand it up", set: {waterlogged: "yes"}}
  - {asked: build, state: {ding_size: 3 inch, board_length: 9 foot, spot: nose, waterlogged: "yes"}, user: "poly. swell's coming thursday, any shot?", set: {build: polyester}, did: [ask_ready]}
  - {asked: name, system: "It needs a week to dry, sorry. What's your name?", state: {ding_size: 3 inch, board_length: 9 foot, spot: nose, waterlogged: "yes", build: polyester}, user: "Kai Mercer", set: {name: Kai, last_name: Mercer}}
  - {system: "A 3 inch nose ding on a 9 foot polyester board, for Kai Mercer. Book it?", state: {ding_size: 3 inch, board_length: 9 foot, spot: nose, waterlogged: "yes", build: polyester, name: Kai, last_name: Mercer}, user: "picked at it and it's like 5 inches now", set: {ding_size: 5 inches}}
  - {system: "5 inches. Book it?", state: {ding_size: 5 inches, board_length: 9 foot, spot: nose, waterlogged: "yes", build: polyester, name: Kai, last_name: Mercer}, user: "for sure", did: [affirm]}
  - {system: "Booked.", user: "mahalo", did: [thank]}
  - {user: "Oi, my board was cracked in the airplane"}
  - {asked: spot, user: "On the side edge, where I hold it", set: {spot: rail}}
  - {asked: ding_size, state: {spot: rail}, user: "10 cm", set: {ding_size: 10 cm}}
  - {asked: board_length, state: {spot: rail, ding_size: 10 cm}, user: "5'11", set: {board_length: "5'11"}}
  - {asked: waterlogged, state: {spot: rail, ding_size: 10 cm, board_length: "5'11"}, user: "It did not touch the sea since then, it is all dry", set: {waterlogged: "no"}}
  - {asked: name, state: {spot: rail, ding_size: 10 cm, board_length: "5'11", waterlogged: "no"}, user: "Family name Duarte, first name Bia", set: {last_name: Duarte, name: Bia}}
  - {system: "A 10 cm rail crack, for Bia Duarte. Book it?", state: {spot: rail, ding_size: 10 cm, board_length: "5'11", waterlogged: "no", last_name: Duarte, name: Bia}, user: "No, put Beatriz like in my passport", set: {name: Beatriz}, did: [negate]}
  - {system: "Beatriz Duarte. Book it?", state: {spot: rail, ding_size: 10 cm, board_length: "5'11", waterlogged: "no", last_name: Duarte, name: Beatriz}, user: "Yes! Thanks, tchau", did: [affirm, thank, goodbye]}
  - {user: "I borrowed my flatmate's board and dented the tail. Can you make it so he'd never know, and before he's home on Sunday?", set: {spot: tail}, did: [colour_match, ask_ready]}
  - {asked: build, system: "Probably. Polyester, epoxy or soft top?", state: {spot: tail}, user: "No idea. Let me see if it says on it anywhere"}
  - {asked: build, state: {spot: tail}, user: "epoxey", set: {build: epoxy}}
  - {system: "That's $80. Book it?", state: {spot: tail, build: epoxy}, user: "Ouch. Right. Okay. Hmm."}
  - {system: "Have a think.", user: "Yeah, catch you later", did: [goodbye]}
---
task: Sash window restoration
slots:
  - {name: upstairs, about: number of windows on upper floors, type: integer, ask: "How many windows upstairs?"}
  - {name: downstairs, about: number of windows on the ground floor, type: integer, ask: "And downstairs?"}
  - {name: work, about: jobs to do, many: true, values: [new cords, draught strips, rot repair, ease and unstick, reglaze, repaint], ask: "What do they need?"}
  - {name: listed, about: the building is legally protected, values: ["yes", "no"], ask: "Is the building listed?"}
  - {name: typical_width, about: width of a typical window, type: number, ask: "How wide is a typical one?"}
  - {name: typical_height, about: height of a typical window, type: number, ask: "And how tall?"}
actions:
  - {name: ask_lead_paint, about: raises a worry about lead in old paint}
  - {name: ask_mess, about: asks how disruptive the work is}
  - {name: compare_upvc, about: asks whether plastic replacements would be better}
turns:
  - {user: "We've 3 sashes at street level and 5 above, and the wind whistles through all of them", set: {downstairs: "3", upstairs: "5"}, add: {work: [draught strips]}}
  - {asked: work, system: "Draught strips, then. Anything else?", state: {downstairs: "3", upstairs: "5", work: [draught strips]}, user: "The ropes have snapped so we prop them up with books. And repaint, please", add: {work: [new cords, repaint]}}
  - {asked: listed, state: {downstairs: "3", upstairs: "5", work: [draught strips, new cords, repaint]}, user: "Grade II, for our sins", set: {listed: "yes"}}
  - {asked: typical_width, state: {downstairs: "3", upstairs: "5", work: [draught strips, new cords, repaint], listed: "yes"}, user: "1.7m sill to top, 95cm across", set: {typical_height: 1.7m, typical_width: 95cm}}
  - {system: "5 up, 3 down, strips, cords and repainting. Send the quote?", state: {downstairs: "3", upstairs: "5", work: [draught strips, new cords, repaint], listed: "yes", typical_height: 1.7m, typical_width: 95cm}, user: "Forgot the attic, so 6. And we'll do the painting ourselves", set: {upstairs: "6"}, remove: {work: [repaint]}}
  - {system: "6 up, 3 down, strips and cords. Send the quote?", state: {downstairs: "3", upstairs: "6", work: [draught strips, new cords], listed: "yes", typical_height: 1.7m, typical_width: 95cm}, user: "Yes, ping it over", did: [affirm]}
  - {system: "Sent.", user: "Great. I'm pregnant and those layers go back to Victoria, is the dust poisonous? Would we have to move out?", did: [ask_lead_paint, ask_mess]}
  - {system: "We test first and use extraction. You can stay.", user: "That's put my mind at rest, thanks", did: [thank]}
  - {user: "windows painted shut, cant get any air in", add: {work: [ease and unstick]}}
  - {asked: upstairs, state: {work: [ease and unstick]}, user: "2", set: {upstairs: "2"}}
  - {asked: downstairs, state: {work: [ease and unstick], upstairs: "2"}, user: "same", take: {downstairs: "2"}}
  - {asked: listed, state: {work: [ease and unstick], upstairs: "2", downstairs: "2"}, user: "nah", set: {listed: "no"}}
  - {system: "Unstick 2 up and 2 down. Send the quote?", state: {work: [ease and unstick], upstairs: "2", downstairs: "2", listed: "no"}, user: "no only 1 on the bottom floor, kitchen one opens fine", set: {downstairs: "1"}, did: [negate]}
  - {system: "2 up, 1 down. Send the quote?", state: {work: [ease and unstick], upstairs: "2", downstairs: "1", listed: "no"}, user: "go for it. bye", did: [affirm, goodbye]}
  - {user: "I can push a screwdriver straight into the sills. Ought I to give up and have those white modern ones?", add: {work: [rot repair]}, did: [compare_upvc]}
  - {asked: typical_width, system: "Repair is usually cheaper. How wide is a typical one?", state: {work: [rot repair]}, user: "36 inches", set: {typical_width: 36 inches}}
  - {asked: typical_height, state: {work: [rot repair], typical_width: 36 inches}, user: "I shall need to stand on something. Don't hang up."}
  - {asked: typical_height, state: {work: [rot repair], typical_width: 36 inches}, user: "It comes to 66 inches.", set: {typical_height: 66 inches}}
  - {system: "Rot repair, 36 by 66 inches. Send the quote?", state: {work: [rot repair], typical_width: 36 inches, typical_height: 66 inches}, user: "I dare say, but my son handles these things and I'd better ask him."}
  - {system: "Of course.", user: "Good evening to you, then.", did: [goodbye]}
---
task: Call out a commercial refrigeration engineer
slots:
  - {name: cabinet, about: the equipment at fault, values: [walk-in cooler, walk-in freezer, display case, ice machine, under-counter fridge, bottle cooler], ask: "Which unit is it?"}
  - {name: set_temp, about: temperature it should hold, type: number, ask: "What should it be holding?"}
  - {name: actual_temp, about: temperature it is showing, type: number, ask: "What's it reading now?"}
  - {name: stock_value, about: value of the goods at risk, type: money, ask: "How much stock is at risk?"}
  - {name: spend_limit, about: repair spend approved in advance, type: money, ask: "How much can the engineer spend without approval?"}
  - {name: contract, about: has a maintenance contract, values: ["yes", "no"], ask: "Are you on a maintenance contract?"}
goals:
  - {name: breakdown, about: equipment has failed}
  - {name: planned_service, about: wants routine maintenance}
actions:
  - {name: ask_eta, about: asks when the engineer will arrive}
  - {name: ask_interim, about: asks what to do until then}
  - {name: escalate, about: demands a manager}
turns:
  - {user: "walk-in freezer's at -4C and should be -20C, everything's going soft", set: {cabinet: walk-in freezer, actual_temp: "-4C", set_temp: "-20C"}, did: [breakdown]}
  - {asked: stock_value, state: {cabinet: walk-in freezer, actual_temp: "-4C", set_temp: "-20C"}, user: "he can spend £800, there's £9,000 of meat in there", set: {spend_limit: "£800", stock_value: "£9,000"}}
  - {asked: contract, state: {cabinet: walk-in freezer, actual_temp: "-4C", set_temp: "-20C", spend_limit: "£800", stock_value: "£9,000"}, user: "we pay you every month for exactly this", set: {contract: "yes"}}
  - {system: "Walk-in freezer at -4C against -20C, limit £800. Dispatch?", state: {cabinet: walk-in freezer, actual_temp: "-4C", set_temp: "-20C", spend_limit: "£800", stock_value: "£9,000", contract: "yes"}, user: "it's climbed to -2C while we've been talking", set: {actual_temp: "-2C"}}
  - {system: "Now -2C. Dispatch?", state: {cabinet: walk-in freezer, actual_temp: "-2C", set_temp: "-20C", spend_limit: "£800", stock_value: "£9,000", contract: "yes"}, user: "YES", did: [affirm]}
  - {system: "Dispatched.", user: "how far off is he and what do i do with the meat meanwhile", did: [ask_eta, ask_interim]}
  - {system: "Three hours. Keep the door shut.", user: "three hours?? get me whoever's in charge there", did: [escalate]}
  - {system: "The service manager is ringing you now.", user: "thank you", did: [thank]}
  - {user: "Hi, everything's running fine, we'd just like the coils cleaned before summer.", did: [planned_service]}
  - {asked: cabinet, user: "The glass-fronted counter where customers look at the cakes.", set: {cabinet: display case}}
  - {asked: set_temp, state: {cabinet: display case}, user: "38°F", set: {set_temp: "38°F"}}
  - {asked: actual_temp, state: {cabinet: display case, set_temp: "38°F"}, user: "Right on that number.", take: {actual_temp: "38°F"}}
  - {asked: spend_limit, state: {cabinet: display case, set_temp: "38°F", actual_temp: "38°F"}, user: "Up to $300.", set: {spend_limit: $300}}
  - {system: "A service on the display case, limit $300. Book it?", state: {cabinet: display case, set_temp: "38°F", actual_temp: "38°F", spend_limit: $300}, user: "No, my partner says $200 tops.", set: {spend_limit: $200}, did: [negate]}
  - {system: "Limit $200. Book it?", state: {cabinet: display case, set_temp: "38°F", actual_temp: "38°F", spend_limit: $200}, user: "That works. Have a nice day!", did: [affirm, goodbye]}
  - {user: "boss the gelato churner stopped working", did: [breakdown]}
  - {asked: contract, user: "one minute i ask the owner"}
  - {asked: contract, user: "no", set: {contract: "no"}}
  - {system: "The call-out is £120. Dispatch?", state: {contract: "no"}, user: "ok if he comes before lunch, can he?", did: [ask_eta]}
  - {system: "Not until three, I'm afraid.", user: "i call you back, bye", did: [goodbye]}
