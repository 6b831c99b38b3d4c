task: Buy a refurbished phone
slots:
  - {name: maker, about: manufacturer, values: [apple, samsung, google, motorola], ask: "Which make?"}
  - {name: grade, about: cosmetic condition, values: [like new, good, heavily worn], ask: "Like new, good or heavily worn?"}
  - {name: priority, about: feature that matters most, values: [camera, battery, screen size, storage], ask: "What matters most to you?"}
  - {name: upfront, about: amount to pay today, type: money, ask: "How much can you pay today?"}
  - {name: monthly, about: amount to pay each month, type: money, ask: "And each month?"}
  - {name: charger, about: include a charger, values: ["yes", "no"], ask: "Need a charger?"}
actions:
  - {name: ask_unlocked, about: asks if it works on any network}
  - {name: ask_warranty, about: asks about the warranty}
  - {name: ask_returns, about: asks if it can be returned when not liked}
  - {name: ask_wiped, about: asks if the previous owner's data is erased}
turns:
  - {asked: maker, user: "iphone", set: {maker: apple}}
  - {user: "howzit, got any Galaxy S22s?", set: {maker: samsung}}
  - {asked: grade, user: "scratched to bits is fine, give me the roughest", set: {grade: heavily worn}}
  - {asked: maker, user: "a Pixel, mainly cos I take loads of pics of my kids", set: {maker: google, priority: camera}}
  - {asked: priority, user: "photos don't interest me, I just want it to last two days off the plug", set: {priority: battery}}
  - {asked: maker, user: "Huawei"}
  - {asked: priority, user: "good question"}
  - {asked: upfront, user: "R1500 down then R300 every payday at month end", set: {upfront: R1500, monthly: R300}}
  - {user: "moto, mint, $20 a month $60 now", set: {maker: motorola, grade: like new, monthly: "$20", upfront: "$60"}}
  - {asked: monthly, state: {upfront: "£100"}, user: "£15, and drop the deposit to £80", set: {monthly: "£15", upfront: "£80"}}
  - {asked: grade, user: "the one in the middle. I'm always running out of space so that's the big thing", set: {grade: good, priority: storage}}
  - {asked: monthly, user: "I pay 45 at the moment and want to get it down to 25", set: {monthly: "25"}}
  - {asked: maker, user: "leaving Apple for Samsung", set: {maker: samsung}}
  - {asked: charger, user: "got a drawer full of them", set: {charger: "no"}}
  - {asked: grade, user: "it's going in a case so looks are irrelevant", set: {grade: dontcare}}
  - {system: "I have one at $210.", user: "will my vodacom sim go in it ok", did: [ask_unlocked]}
  - {system: "It ships tomorrow.", user: "what if it dies in 3 months? what if i just dont vibe with it?", did: [ask_warranty, ask_returns]}
  - {asked: charger, user: "ja, nothing to plug it in with otherwise. I won't find a stranger's selfies on it hey?", set: {charger: "yes"}, did: [ask_wiped]}
  - {asked: upfront, user: "can you help me unlock my front gate, the motor's jammed", did: [off_topic]}
  - {system: "Shall I put it aside for you?", user: "lekker, do it", did: [affirm]}
---
task: Pick running shoes in a sports web shop
slots:
  - {name: terrain, about: where the user runs, values: [road, trail, track, treadmill], ask: "Where do you run?"}
  - {name: width, about: foot width, values: [narrow, regular, wide], ask: "Narrow, regular or wide?"}
  - {name: cushioning, about: amount of cushioning, values: [minimal, moderate, maximum], ask: "How much cushioning?"}
  - {name: shoe_size, about: shoe size, type: number, ask: "What size?"}
  - {name: usual_run, about: distance of a typical run, ask: "How far is your usual run?"}
  - {name: longest_run, about: distance of the longest run, ask: "And your longest?"}
  - {name: orthotics, about: whether the user wears custom insoles, values: ["yes", "no"], ask: "Do you wear custom insoles?"}
actions:
  - {name: ask_durability, about: user asks how long the shoes last}
  - {name: ask_trial, about: user asks if worn shoes can be sent back}
  - {name: ask_colours, about: user asks which colours there are}
  - {name: restart, about: user wants to redo the questions}
turns:
  - {asked: terrain, user: "muddy forest paths, roots and rocks", set: {terrain: trail}}
  - {user: "I only ever run on the machine at the gym, what do you suggest", set: {terrain: treadmill}}
  - {asked: cushioning, user: "like running on clouds please", set: {cushioning: maximum}}
  - {asked: shoe_size, user: "10.5 and I've got very broad flipper feet", set: {shoe_size: "10.5", width: wide}}
  - {asked: usual_run, state: {cushioning: moderate}, user: "scratch moderate, I want as close to barefoot as it gets", set: {cushioning: minimal}}
  - {asked: terrain, user: "outside mostly"}
  - {asked: width, user: "how would I know if I'm wide?"}
  - {asked: usual_run, user: "5k most days, up to 18k on a Sunday", set: {usual_run: 5k, longest_run: 18k}}
  - {user: "size 42 slim feet asphalt", set: {shoe_size: "42", width: narrow, terrain: road}}
  - {asked: usual_run, user: "The furthest I've ever gone is 13 miles, but 4 miles is normal", set: {longest_run: 13 miles, usual_run: 4 miles}}
  - {asked: width, state: {shoe_size: "7"}, user: "bog standard, and better say 7.5, my feet swell", set: {width: regular, shoe_size: "7.5"}}
  - {asked: shoe_size, user: "9 in dress shoes but I buy 10 for running", set: {shoe_size: "10"}}
  - {asked: orthotics, state: {usual_run: 6 km, longest_run: 15 km}, user: "oh I forgot, my record is 21 km", set: {longest_run: 21 km}}
  - {asked: orthotics, user: "podiatrist made me a pair and I can't run without them", set: {orthotics: "yes"}}
  - {asked: terrain, user: "laps of the 400m oval. I just use the footbed that comes in the shoe", set: {terrain: track, orthotics: "no"}}
  - {system: "I'd suggest the Stride 9.", user: "how many miles b4 they're toast", did: [ask_durability]}
  - {system: "The Fell 2 would suit you.", user: "does it come in anything other than neon? am I stuck with them once they're dirty?", did: [ask_colours, ask_trial]}
  - {asked: longest_run, user: "10 km thx", set: {longest_run: 10 km}, did: [thank]}
  - {asked: cushioning, user: "can you write me a training plan"}
  - {system: "Add a pair of running socks for $12?", user: "I'm all set for socks", did: [negate]}
---
task: Order made-to-measure curtains
slots:
  - {name: heading, about: how the top is made, values: [eyelet, pencil pleat, tab top], ask: "Eyelet, pencil pleat or tab top?"}
  - {name: lining, about: type of lining, values: [blackout, thermal, standard, unlined], ask: "Which lining?"}
  - {name: pattern, about: fabric design, values: [plain, striped, floral, checked, spotted], ask: "What sort of pattern?"}
  - {name: width, about: width of the pole or track, ask: "How wide is the pole?"}
  - {name: drop, about: finished length from top to hem, ask: "What's the drop?"}
  - {name: tiebacks, about: whether matching tiebacks are wanted, values: ["yes", "no"], ask: "Matching tiebacks?"}
goals:
  - {name: order_curtains, about: user wants to have curtains made}
  - {name: order_swatches, about: user wants fabric swatches}
  - {name: book_measuring, about: user wants someone to come and measure}
actions:
  - {name: ask_how_measure, about: user asks how to measure the window themselves}
  - {name: ask_cleaning, about: user asks how the curtains are cleaned}
  - {name: ask_returnable, about: user asks whether custom curtains can be returned}
turns:
  - {asked: heading, user: "the ones with big metal rings punched through", set: {heading: eyelet}}
  - {user: "I work nights and need a pair made that won't let a chink of daylight in", set: {lining: blackout}, did: [order_curtains]}
  - {asked: pattern, user: "roses or peonies, something cottagey", set: {pattern: floral}}
  - {asked: width, user: "180cm, in a tartan or gingham", set: {width: 180cm, pattern: checked}}
  - {asked: lining, user: "Darkness isn't the issue, it's keeping the heat in, that room is perishing", set: {lining: thermal}}
  - {asked: pattern, user: "dinosaurs!"}
  - {asked: heading, user: "I can't abide tab top"}
  - {asked: width, user: "228 cm long by 167 cm across", set: {drop: 228 cm, width: 167 cm}}
  - {user: "polka dot pencil pleat w 140 d 210", set: {pattern: spotted, heading: pencil pleat, width: "140", drop: "210"}}
  - {asked: drop, state: {width: 2 m, pattern: striped}, user: "2.4 m. And I've gone off stripes, just one solid colour", set: {drop: 2.4 m, pattern: plain}}
  - {asked: heading, user: "the last of those, with nothing sewn on the back, only the single layer", set: {heading: tab top, lining: unlined}}
  - {asked: width, user: "the glass is 48 inches but the pole's 60 inches", set: {width: 60 inches}}
  - {asked: lining, state: {width: 150 cm, drop: 137 cm}, user: "I'd like them down to the floor after all, 215 cm", set: {drop: 215 cm}}
  - {asked: tiebacks, user: "would be nice to hook them out of the way in the daytime", set: {tiebacks: "yes"}}
  - {asked: pattern, state: {tiebacks: "yes"}, user: "stripy. knock the tiebacks off the bill", set: {pattern: striped, tiebacks: "no"}}
  - {user: "could you post a few little squares to hold against my wallpaper", did: [order_swatches]}
  - {asked: drop, user: "I don't trust myself with a tape, send a professional round", did: [book_measuring]}
  - {asked: drop, user: "do I go from the top of the pole or underneath? if I get it wrong am I lumbered with them?", did: [ask_how_measure, ask_returnable]}
  - {asked: width, user: "bear with, up a stepladder"}
  - {system: "Once we cut, the order can't be changed. Shall we cut?", state: {width: 160 cm, drop: 200 cm}, user: "yes, as soon as my partner's double-checked the numbers tonight"}
---
task: Chase a refund that has not arrived
slots:
  - {name: return_id, about: return reference, ask: "What's your return reference?"}
  - {name: problem, about: what is wrong with the refund, values: [not received, partial amount, wrong account, rejected], ask: "What's wrong with the refund?"}
  - {name: paid, about: what the customer originally paid, type: money, ask: "How much did you pay?"}
  - {name: refunded, about: what has been paid back so far, ask: "How much have you had back?"}
  - {name: contact_by, about: channel for updates, values: [email, text, phone call, letter], ask: "Updates by email, text, phone call or letter?"}
  - {name: proof_of_postage, about: has a postage receipt, values: ["yes", "no"], ask: "Do you have proof of postage?"}
actions:
  - {name: ask_return_arrived, about: asks if the warehouse has the returned goods}
  - {name: ask_when_paid, about: asks when the money will be paid}
  - {name: threaten_action, about: threatens legal action or a bad review}
  - {name: human, about: asks for a person}
turns:
  - {asked: problem, user: "not a penny so far", set: {problem: not received}}
  - {user: "You've sent the money to my ex-husband's card instead of mine", set: {problem: wrong account}}
  - {asked: contact_by, user: "sms", set: {contact_by: text}}
  - {asked: return_id, user: "RT-6620, you turned it down saying I'd worn the dress", set: {return_id: RT-6620, problem: rejected}}
  - {asked: contact_by, user: "I never look at email. Put it on paper and post it.", set: {contact_by: letter}}
  - {asked: contact_by, user: "instagram DM"}
  - {asked: problem, user: "it's all gone pear shaped"}
  - {asked: problem, user: "got £22 back on a £58 order", set: {problem: partial amount, refunded: "£22", paid: "£58"}}
  - {asked: paid, user: "119.99 and only 80 has come through", set: {paid: "119.99", refunded: "80", problem: partial amount}}
  - {user: "Regarding RMA40417, for which I was charged $64: nothing has been credited. Kindly ring me.", set: {return_id: RMA40417, paid: "$64", problem: not received, contact_by: phone call}}
  - {asked: refunded, state: {paid: 40 euro, problem: partial amount}, user: "15 euro. and sorry the total was 45 euro with shipping", set: {refunded: 15 euro, paid: 45 euro}}
  - {asked: paid, user: "it's on your site for £30 now but I forked out £49", set: {paid: "£49"}}
  - {asked: contact_by, state: {paid: "$90", refunded: "$35", problem: partial amount}, user: "checked my statement, the credit was $53", set: {refunded: "$53"}}
  - {asked: proof_of_postage, user: "took a snap of the slip at the counter, luckily", set: {proof_of_postage: "yes"}}
  - {asked: return_id, user: "77-0913. dropped it in the box and never got any receipt", set: {return_id: "77-0913", proof_of_postage: "no"}}
  - {asked: paid, user: "keep this up and you'll be hearing from my solicitor", did: [threaten_action]}
  - {user: "did the boots even get back to u?? when do i get my dosh", did: [ask_return_arrived, ask_when_paid]}
  - {asked: refunded, user: "I'm done typing at a robot", did: [human]}
  - {asked: return_id, user: "unbelievable, this company"}
  - {system: "I can issue store credit today instead. Would that be acceptable?", user: "I wouldn't shop with you again if you paid me, so hardly", did: [negate]}
---
task: Ship a bulky item with a man-and-van network
slots:
  - {name: item, about: kind of item, values: [sofa, bicycle, motorbike, appliance, artwork, gym equipment], ask: "What are we moving?"}
  - {name: crew, about: how many people are needed, values: [driver only, two people, three people], ask: "Driver only, two people or three people?"}
  - {name: pickup_zip, about: ZIP code of the pickup, ask: "Pickup ZIP?"}
  - {name: dropoff_zip, about: ZIP code of the drop-off, ask: "Drop-off ZIP?"}
  - {name: move_date, about: day of the move, type: date, ask: "What day?"}
  - {name: wrapped, about: whether the item is already packed for transport, values: ["yes", "no"], ask: "Is it already packed?"}
actions:
  - {name: ask_insurance, about: user asks about insurance}
  - {name: ask_ride_along, about: user asks to travel in the van}
  - {name: ask_tip, about: user asks about tipping}
  - {name: haggle, about: user tries to get the price lowered}
  - {name: greet, about: user says hello}
turns:
  - {asked: item, user: "a Harley", set: {item: motorbike}}
  - {user: "need to get a squat rack and a rowing machine across town", set: {item: gym equipment}}
  - {asked: crew, state: {item: appliance}, user: "just whoever's behind the wheel, I'll do the lifting", set: {crew: driver only}}
  - {asked: move_date, user: "June 8th. It's a big framed oil painting so go easy", set: {move_date: June 8th, item: artwork}}
  - {asked: pickup_zip, state: {item: appliance}, user: "change of plan, the fridge stays, it's the couch that's going", set: {item: sofa}}
  - {asked: item, user: "a canoe"}
  - {asked: crew, user: "enough to carry it I guess"}
  - {asked: pickup_zip, user: "ends up in 60614, starts in 60201", set: {dropoff_zip: "60614", pickup_zip: "60201"}}
  - {user: "pushbike 97202 97031 sunday", set: {item: bicycle, pickup_zip: "97202", dropoff_zip: "97031", move_date: sunday}}
  - {asked: dropoff_zip, user: "30307, and send a pair of guys", set: {dropoff_zip: "30307", crew: two people}}
  - {asked: crew, state: {move_date: Friday}, user: "3, and Saturday not Friday", set: {crew: three people, move_date: Saturday}}
  - {asked: pickup_zip, user: "I'm in 11215 but the seller who has it is in 10025", set: {pickup_zip: "10025"}}
  - {asked: move_date, state: {pickup_zip: "78704", dropoff_zip: "78745"}, user: "destination should be 78754", set: {dropoff_zip: "78754"}}
  - {asked: wrapped, user: "crated up and ready to roll", set: {wrapped: "yes"}}
  - {asked: move_date, user: "whatever day you have a truck free. it's totally bare btw, not a scrap of padding on it", set: {move_date: dontcare, wrapped: "no"}}
  - {system: "The best quote is $180.", user: "other guys said 140, any wiggle room?", did: [haggle]}
  - {asked: move_date, user: "can I hop in with them? and who pays if they drop it", did: [ask_ride_along, ask_insurance]}
  - {user: "mornin y'all", did: [greet]}
  - {asked: dropoff_zip, user: "are you guys hiring drivers"}
  - {system: "Book it for $165?", user: "you got yourself a deal", did: [affirm]}
---
task: Promotional merchandise printed with a logo
slots:
  - {name: product, about: thing to print on, values: [mug, pen, tote bag, umbrella, water bottle, usb stick], ask: "What would you like printed?"}
  - {name: ink, about: print colours, values: [one colour, two colours, full colour], ask: "One colour, two colours or full colour?"}
  - {name: units, about: quantity, type: integer, ask: "How many?"}
  - {name: company, about: the customer's own company, ask: "What's your company called?"}
  - {name: client, about: company whose logo is printed, ask: "Whose logo goes on them?"}
  - {name: eco, about: must be made of recycled material, values: ["yes", "no"], ask: "Must they be recycled material?"}
  - {name: deadline, about: in-hands date, ask: "When do you need them?"}
actions:
  - {name: ask_setup_fee, about: asks about one-off setup charges}
  - {name: ask_unit_price, about: asks the price per piece}
  - {name: request_sample, about: wants a physical sample}
  - {name: ask_rush, about: asks if production can be speeded up}
turns:
  - {asked: product, user: "biros", set: {product: pen}}
  - {user: "We want branded brollies for a rainy golf day", set: {product: umbrella}}
  - {asked: ink, user: "it's a photograph, so the whole rainbow", set: {ink: full colour}}
  - {asked: units, user: "250 of those canvas shoppers you sling on your shoulder", set: {units: "250", product: tote bag}}
  - {asked: product, user: "Not bottles this year. Something people drink their tea from at their desk", set: {product: mug}}
  - {asked: product, user: "lanyards"}
  - {asked: ink, user: "is full colour scratch resistant?"}
  - {asked: company, user: "I'm with Brightside Events, ordering on behalf of Norvik Steel, it's their branding", set: {company: Brightside Events, client: Norvik Steel}}
  - {user: "500 thumb drives mono print 3 Sept", set: {units: "500", product: usb stick, ink: one colour, deadline: 3 Sept}}
  - {asked: client, user: "Pellam Foods. We're their agency, Kite & Co", set: {client: Pellam Foods, company: "Kite & Co"}}
  - {asked: ink, state: {units: "100"}, user: "just red and black, and 150 rather than 100", set: {ink: two colours, units: "150"}}
  - {asked: units, user: "900 delegates but only about a third take one, so 300", set: {units: "300"}}
  - {asked: deadline, state: {company: Arden Media, client: Tolo}, user: "our own name should read Arden Digital", set: {company: Arden Digital}}
  - {asked: eco, user: "It's a climate summit, virgin plastic would be a scandal", set: {eco: "yes"}}
  - {asked: product, user: "pens, ordinary new plastic is what we want", set: {product: pen, eco: "no"}}
  - {asked: units, user: "I'd like to hold one in my hand before committing", did: [request_sample]}
  - {system: "Production takes twelve days.", user: "any way to jump the queue? and whats it work out at each", did: [ask_rush, ask_unit_price]}
  - {system: "I can tell you the unit price, explain the setup fee, or send a sample.", user: "number two", did: [ask_setup_fee]}
  - {asked: deadline, user: "sorry, boss just walked in"}
  - {system: "Do you approve the proof?", user: "looks great, pending sign-off from legal"}
