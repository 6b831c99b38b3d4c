task: Make a warranty claim on a television
slots:
  - {name: fault, about: what is wrong with the set, values: [no power, no sound, lines on screen, remote control, wifi, cracked screen], ask: "What's wrong with the TV?"}
  - {name: remedy, about: what the customer wants done, values: [repair, replacement, refund], ask: "Would you prefer a repair, a replacement or a refund?"}
  - {name: serial, about: serial number, ask: "What's the serial number?"}
  - {name: bought, about: date of purchase, type: date, ask: "When did you buy it?"}
  - {name: began, about: date the fault first appeared, type: date, ask: "When did the trouble start?"}
  - {name: wall_mounted, about: whether the set is fixed to a wall, values: ["yes", "no"], ask: "Is it wall-mounted?"}
goals:
  - {name: new_claim, about: user wants to open a warranty claim}
  - {name: claim_status, about: user wants news of an existing claim}
  - {name: register_product, about: user wants to register a new TV for its warranty}
actions:
  - {name: ask_loan_set, about: user asks for a TV to use in the meantime}
  - {name: ask_covered, about: user asks whether the fault is covered}
  - {name: ask_find_serial, about: user asks where the serial number is}
  - {name: human, about: user wants a live agent}
turns:
  - {asked: fault, user: "dead as a doornail, not even the little red light", set: {fault: no power}}
  - {user: "Everybody's lips move but it's like a silent movie. I want to put in a claim.", set: {fault: no sound}, did: [new_claim]}
  - {asked: remedy, state: {fault: wifi}, user: "just fix it", set: {remedy: repair}}
  - {asked: serial, user: "TX55-908812, and it's the clicker that quit, the set itself is fine", set: {serial: TX55-908812, fault: remote control}}
  - {asked: began, state: {remedy: repair}, user: "You know what, don't patch this one up. Send me a brand new one.", set: {remedy: replacement}}
  - {asked: fault, user: "one of the HDMI ports is loose"}
  - {asked: remedy, user: "I want it sorted, is what I want"}
  - {asked: bought, user: "March 3, and it was fine up until August 19", set: {bought: March 3, began: August 19}}
  - {user: "stripes down the picture since Sunday, had it since last November, sn 7741QB", set: {fault: lines on screen, began: Sunday, bought: last November, serial: 7741QB}}
  - {asked: began, state: {serial: LM2209}, user: "yesterday. serial's LM2290 sorry", set: {began: yesterday, serial: LM2290}}
  - {user: "Just unboxed unit 5583-AK that I got on 6/12 and want to get it on your books for the guarantee", set: {serial: 5583-AK, bought: "6/12"}, did: [register_product]}
  - {asked: serial, user: "model is U65R8 and under that it says S/N 30044719", set: {serial: "30044719"}}
  - {asked: remedy, state: {bought: Jan 5, began: July 2}, user: "found the receipt, it says Jan 15", set: {bought: Jan 15}}
  - {asked: wall_mounted, user: "sits on a cabinet", set: {wall_mounted: "no"}}
  - {asked: fault, user: "keeps dropping off the internet. heads up it's bolted above the fireplace", set: {fault: wifi, wall_mounted: "yes"}}
  - {user: "3 weeks since I filed and not a peep, whats going on", did: [claim_status]}
  - {system: "The workshop needs it for about ten days.", user: "and what do the kids watch till then, do you lend one out?", did: [ask_loan_set]}
  - {asked: serial, user: "I've looked all over the back and can't see any such thing", did: [ask_find_serial]}
  - {user: "howdy"}
  - {system: "I can offer a refurbished set of the same size. Do you accept?", user: "somebody else's used TV? forget it", did: [negate]}
---
task: Denim shop fit finder
slots:
  - {name: cut, about: leg shape, values: [skinny, straight, bootcut, wide leg], ask: "Skinny, straight, bootcut or wide leg?"}
  - {name: wash, about: denim shade, values: [light blue, dark blue, black, white, grey], ask: "Which wash?"}
  - {name: waist, about: waist size, type: integer, ask: "Waist?"}
  - {name: inseam, about: inside leg length, type: integer, ask: "Inside leg?"}
  - {name: pairs, about: how many pairs, ask: "How many pairs?"}
  - {name: stretch, about: wants stretch fabric, values: ["yes", "no"], ask: "With stretch?"}
actions:
  - {name: ask_shrink, about: asks if they shrink}
  - {name: ask_true_to_size, about: asks if the sizing runs big or small}
  - {name: ask_hemming, about: asks about shortening}
  - {name: ask_discount, about: asks for a discount code}
turns:
  - {asked: cut, user: "sprayed on, tight right down to the ankle", set: {cut: skinny}}
  - {user: "after some proper baggy palazzo type jeans", set: {cut: wide leg}}
  - {asked: cut, state: {waist: "30"}, user: "third one u said", set: {cut: bootcut}}
  - {asked: waist, user: "34, deep indigo if you have it", set: {waist: "34", wash: dark blue}}
  - {asked: wash, user: "not as dark as black, more like ash or concrete", set: {wash: grey}}
  - {asked: wash, state: {cut: straight}, user: "burgundy"}
  - {asked: cut, user: "anything but skinny lol"}
  - {user: "W32 L34 strait blk", set: {waist: "32", inseam: "34", cut: straight, wash: black}}
  - {asked: inseam, user: "30 long and 38 round the middle", set: {inseam: "30", waist: "38"}}
  - {asked: pairs, state: {wash: white}, user: "two, but in pale faded blue instead", set: {pairs: two, wash: light blue}}
  - {user: "I would like 3 bootcut, my legs are 31 and my belt line is 29", set: {pairs: "3", cut: bootcut, inseam: "31", waist: "29"}}
  - {asked: waist, user: "was a 32 before christmas, let's be honest and say 36", set: {waist: "36"}}
  - {asked: wash, state: {waist: "28", inseam: "32"}, user: "those'll drag on the floor, make it 30", set: {inseam: "30"}}
  - {asked: stretch, user: "rigid 100% cotton only", set: {stretch: "no"}}
  - {asked: inseam, user: "33. need a bit of give in them, I cycle to work", set: {inseam: "33", stretch: "yes"}}
  - {asked: pairs, user: "will they still fit after a hot wash", did: [ask_shrink]}
  - {asked: waist, user: "should i go one up in your brand? n can u take the legs up for me", did: [ask_true_to_size, ask_hemming]}
  - {asked: pairs, user: "1 ty", set: {pairs: "1"}, did: [thank]}
  - {asked: wash, user: "which factory are they made in"}
  - {system: "Straight, black, 32 by 32. Add to basket?", state: {cut: straight, wash: black, waist: "32", inseam: "32"}, user: "chuck em in", did: [affirm]}
---
task: Take a complaint about a visit to a department store
slots:
  - {name: topic, about: "What the complaint is chiefly about.", values: [rude staff, long queues, cleanliness, wrong price, accessibility], ask: "What went wrong?"}
  - {name: department, about: "The department where it happened.", values: [menswear, womenswear, beauty, toys, kitchenware, electricals], ask: "Which department were you in?"}
  - {name: branch, about: "The branch that the customer visited.", ask: "Which branch was it?"}
  - {name: customer_name, about: "The name of the person complaining.", ask: "May I have your name?"}
  - {name: staff_name, about: "The name of the employee involved, if known.", ask: "Do you know who served you?"}
  - {name: visit_day, about: "The day of the visit.", type: date, ask: "When was this?"}
  - {name: wants_reply, about: "Whether the customer wants a written response.", values: ["yes", "no"], ask: "Would you like a written response?"}
actions:
  - {name: ask_manager, about: "The customer asks to speak to a manager."}
  - {name: ask_compensation, about: "The customer asks to be compensated."}
  - {name: ask_anonymous, about: "The customer asks whether their identity will be kept private."}
  - {name: ask_reference, about: "The customer asks for a complaint reference number."}
turns:
  - {asked: topic, user: "She rolled her eyes and called me a time-waster.", set: {topic: rude staff}}
  - {user: "The lift was out and there's no ramp, so I couldn't get my wheelchair upstairs at all", set: {topic: accessibility}}
  - {asked: department, state: {topic: long queues}, user: "by the lipsticks and perfume", set: {department: beauty}}
  - {asked: branch, user: "Norwich. Tag said 20 and the till rang up 35", set: {branch: Norwich, topic: wrong price}}
  - {asked: visit_day, state: {department: electricals}, user: "Thinking back it wasn't there, it was where the saucepans and whisks are", set: {department: kitchenware}}
  - {asked: department, user: "the garden section"}
  - {asked: topic, user: "The whole experience was a disgrace from start to finish."}
  - {asked: customer_name, user: "Moira Keddie, and the lad behind the counter was Josh", set: {customer_name: Moira Keddie, staff_name: Josh}}
  - {user: "saturday cardiff toys 45 mins stood waiting to pay", set: {visit_day: saturday, branch: cardiff, department: toys, topic: long queues}}
  - {user: "Denise at your Cork shop ignored the sticky floor and overflowing bins I pointed out. Regards, Tadhg Roche", set: {staff_name: Denise, branch: Cork, topic: cleanliness, customer_name: Tadhg Roche}}
  - {asked: visit_day, state: {staff_name: Karl}, user: "2 February, and his badge said Kyle now I think of it", set: {visit_day: 2 February, staff_name: Kyle}}
  - {asked: branch, user: "I normally go to Chester, where they're lovely. This was Wrexham.", set: {branch: Wrexham}}
  - {asked: wants_reply, state: {customer_name: Ann Pryce, staff_name: Ann}, user: "mine has an e, Anne Pryce", set: {customer_name: Anne Pryce}}
  - {asked: wants_reply, user: "Save yourselves the stamp.", set: {wants_reply: "no"}}
  - {asked: visit_day, user: "Last Friday, and I expect to hear back in writing", set: {visit_day: Last Friday, wants_reply: "yes"}}
  - {asked: topic, user: "get me whoever's in charge", did: [ask_manager]}
  - {asked: customer_name, user: "Bilal Noor. she won't find out it was me will she", set: {customer_name: Bilal Noor}, did: [ask_anonymous]}
  - {system: "Your complaint has been logged.", user: "What do I quote if I ring up? And I'd have thought a voucher was the least you could do.", did: [ask_reference, ask_compensation]}
  - {asked: staff_name, user: "ooh, now you're asking"}
  - {system: "Does that resolve your complaint?", user: "Oh yes, marvellous, a canned apology, that fixes everything."}
---
task: Commission a solid wood dining table
slots:
  - {name: shape, about: shape of the top, values: [round, rectangular, square, oval], ask: "Round, rectangular, square or oval?"}
  - {name: timber, about: species of wood, values: [oak, walnut, pine, ash], ask: "Oak, walnut, pine or ash?"}
  - {name: finish, about: surface treatment, values: [oiled, painted, varnished, untreated], ask: "What finish would you like?"}
  - {name: chairs, about: number of matching chairs, type: integer, ask: "How many chairs?"}
  - {name: benches, about: number of matching benches, type: integer, ask: "Any benches?"}
  - {name: extending, about: whether the table extends, values: ["yes", "no"], ask: "Should it extend?"}
  - {name: needed_by, about: date it's wanted by, ask: "When do you need it by?"}
actions:
  - {name: ask_lead_time, about: user asks how long it takes to make}
  - {name: ask_deposit, about: user asks what must be paid in advance}
  - {name: ask_total, about: user asks the full price}
  - {name: request_samples, about: user wants wood samples}
  - {name: ask_care, about: user asks how to look after the wood}
turns:
  - {asked: shape, user: "a perfect circle", set: {shape: round}}
  - {user: "G'day, chasing a table that's sort of egg shaped", set: {shape: oval}}
  - {asked: timber, state: {shape: square}, user: "I'll go the second", set: {timber: walnut}}
  - {asked: chairs, user: "six. and leave the wood bare, I'll coat it myself", set: {chairs: six, finish: untreated}}
  - {asked: finish, user: "oil's too much upkeep, do it in a solid sage green colour that hides the grain", set: {finish: painted}}
  - {asked: timber, user: "Tasmanian blackwood"}
  - {asked: finish, user: "what's the difference between oiled and varnished?"}
  - {asked: chairs, user: "4 single seats plus 1 of the long ones the kids can share", set: {chairs: "4", benches: "1"}}
  - {user: "oblong oak 2 benches 2 chairs by 12 December", set: {shape: rectangular, timber: oak, benches: "2", chairs: "2", needed_by: 12 December}}
  - {asked: needed_by, state: {timber: pine}, user: "Easter, and switch the pine to ash", set: {needed_by: Easter, timber: ash}}
  - {asked: timber, user: "wallnut with a clear lacquer", set: {timber: walnut, finish: varnished}}
  - {asked: chairs, user: "there's only 3 of us at home but get 8 for when the rellies come", set: {chairs: "8"}}
  - {asked: finish, state: {chairs: "4", benches: "2"}, user: "only room for one bench, just measured", set: {benches: one}}
  - {asked: extending, user: "we'd want a leaf to drop in at Christmas", set: {extending: "yes"}}
  - {asked: shape, user: "you pick, I'm easy. has to be pine though", set: {shape: dontcare, timber: pine}}
  - {asked: timber, user: "could you pop a few offcuts in the mail so I can see them", did: [request_samples]}
  - {asked: needed_by, user: "what am I up for all in, and how much of that do you want now", did: [ask_total, ask_deposit]}
  - {system: "Your order is with the workshop.", user: "you're a legend. hooroo", did: [thank, goodbye]}
  - {asked: benches, user: "reckon my car needs new brake pads, know a good mechanic?", did: [off_topic]}
  - {system: "We can't make 1 May, but could deliver on 20 May. Would that suit?", state: {needed_by: 1 May}, user: "no dramas, that works", take: {needed_by: 20 May}, did: [affirm]}
---
task: Quote for shipping a box abroad
slots:
  - {name: region, about: part of the world it is going to, values: [europe, north america, south america, asia, africa, oceania], ask: "Which part of the world is it going to?"}
  - {name: mode, about: how it travels, values: [air, sea, road], ask: "By air, sea or road?"}
  - {name: purpose, about: reason for export, values: [gift, sale, personal belongings, sample, repair], ask: "What's the reason for sending it?"}
  - {name: weight, about: weight of the box, ask: "What does it weigh?"}
  - {name: send_on, about: date it leaves, type: date, ask: "When will you send it?"}
  - {name: arrive_by, about: date it must be there, type: date, ask: "When must it arrive?"}
  - {name: batteries, about: whether there are batteries inside, values: ["yes", "no"], ask: "Any batteries inside?"}
actions:
  - {name: ask_duty, about: asks about import taxes}
  - {name: ask_banned, about: asks whether something is allowed to be sent}
  - {name: ask_tracking, about: asks whether the service is tracked}
  - {name: repeat, about: asks to hear that again}
turns:
  - {asked: region, user: "Nairobi", set: {region: africa}}
  - {user: "hello i want send birthday present for my mother in Vietnam", set: {purpose: gift, region: asia}}
  - {asked: mode, state: {region: oceania}, user: "stick it on a boat", set: {mode: sea}}
  - {asked: weight, user: "3 kg, a buyer won it off me on eBay", set: {weight: 3 kg, purpose: sale}}
  - {asked: purpose, user: "Is not present. Is my own old clothes, I am moving there", set: {purpose: personal belongings}}
  - {asked: region, user: "overseas, quite far"}
  - {asked: mode, user: "by rail"}
  - {asked: send_on, user: "has to land by 20 Dec and I can have it packed 2 Dec", set: {arrive_by: 20 Dec, send_on: 2 Dec}}
  - {user: "Peru 11 lbs plane tomorrow", set: {region: south america, weight: 11 lbs, mode: air, send_on: tomorrow}}
  - {asked: arrive_by, state: {weight: 5 kilos}, user: "June 30. i weighed again, it's 6.5 kilos", set: {arrive_by: June 30, weight: 6.5 kilos}}
  - {asked: purpose, user: "The maker in Germany is going to mend it. Going out Monday.", set: {purpose: repair, region: europe, send_on: Monday}}
  - {asked: weight, user: "the empty box is 400 g, everything together 2.2 kg", set: {weight: 2.2 kg}}
  - {asked: mode, state: {send_on: 4 April, arrive_by: 18 April}, user: "cannot bring it to you until 7 April, sorry", set: {send_on: 7 April}}
  - {asked: batteries, user: "there's a power bank and a phone in there", set: {batteries: "yes"}}
  - {asked: arrive_by, user: "it gets there when it gets there", set: {arrive_by: dontcare}}
  - {asked: region, user: "Toronto. will my sister get stung with a bill at her end?", set: {region: north america}, did: [ask_duty]}
  - {asked: batteries, user: "is perfume ok to go? can i follow it online?", did: [ask_banned, ask_tracking]}
  - {system: "It would be 84 euros and take nine days.", user: "come again?", did: [repeat]}
  - {user: "salaam, good day to you"}
  - {system: "Would you like to book at this price?", user: "think I'll shop around instead", did: [negate]}
---
task: Order embroidered workwear for a small business
slots:
  - {name: garment, about: item to be embroidered, values: [polo shirt, hoodie, apron, cap, hi-vis vest], ask: "Which garment?"}
  - {name: position, about: where the logo goes, values: [chest, back, sleeve, front centre], ask: "Logo on the chest, back, sleeve or front centre?"}
  - {name: cloth_colour, about: colour of the garment, ask: "What colour garment?"}
  - {name: thread_colour, about: colour of the stitching, ask: "What colour thread?"}
  - {name: quantity, about: how many, type: integer, ask: "How many?"}
  - {name: logo_on_file, about: whether we already hold the customer's logo, values: ["yes", "no"], ask: "Do we have your logo already?"}
  - {name: email, about: where to send the proof, type: email}
goals:
  - {name: new_order, about: place a first or different order}
  - {name: reorder, about: repeat an earlier order}
actions:
  - {name: ask_minimum, about: asks the smallest order allowed}
  - {name: ask_bulk_price, about: asks if larger orders are cheaper}
  - {name: ask_proof, about: asks to see the design before production}
turns:
  - {asked: garment, user: "pinnies for the kitchen staff", set: {garment: apron}}
  - {asked: quantity, user: "20 of them fluorescent waistcoats road crews wear", set: {quantity: "20", garment: hi-vis vest}}
  - {asked: position, state: {garment: hoodie}, user: "across the shoulder blades", set: {position: back}}
  - {asked: thread_colour, state: {position: chest}, user: "gold, and shift the logo to the upper arm", set: {thread_colour: gold, position: sleeve}}
  - {asked: garment, user: "not tops, the baseball style things for your head", set: {garment: cap}}
  - {asked: garment, user: "cargo trousers"}
  - {asked: position, user: "somewhere people will notice it"}
  - {asked: cloth_colour, user: "white lettering on maroon", set: {thread_colour: white, cloth_colour: maroon}}
  - {user: "Never used you before, want to order 15 navy polos stitched in silver", set: {quantity: "15", cloth_colour: navy, garment: polo shirt, thread_colour: silver}, did: [new_order]}
  - {asked: position, state: {quantity: "10"}, user: "over the heart. up it to 12, two new starters", set: {position: chest, quantity: "12"}}
  - {asked: quantity, user: "30 hoodys, mockup to gaz@example.com pls so i can check it first", set: {quantity: "30", garment: hoodie, email: gaz@example.com}, did: [ask_proof]}
  - {asked: cloth_colour, user: "Our vans are orange but I'd like the clothes charcoal", set: {cloth_colour: charcoal}}
  - {asked: quantity, state: {cloth_colour: black, thread_colour: red}, user: "sew it in pink rather", set: {thread_colour: pink}}
  - {asked: logo_on_file, user: "you stitched it for us in the spring", set: {logo_on_file: "yes"}}
  - {asked: quantity, user: "eight. I've yet to send you any artwork", set: {quantity: eight, logo_on_file: "no"}}
  - {user: "same again as last time please mate", did: [reorder]}
  - {asked: quantity, user: "would you even bother with a tiny order? does the unit cost drop if I go big?", did: [ask_minimum, ask_bulk_price]}
  - {asked: thread_colour, user: "lime. nice one, laters", set: {thread_colour: lime}, did: [thank, goodbye]}
  - {asked: cloth_colour, user: "can I have 30 days to pay the invoice"}
  - {system: "25 black aprons with a white logo. Go ahead?", state: {quantity: "25", cloth_colour: black, garment: apron, thread_colour: white}, user: "crack on, we open in a fortnight", did: [affirm]}
