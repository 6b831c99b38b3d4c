task: After-sales help for an online homeware shop
slots:
  - {name: order_no, about: order number, ask: "What's the order number?"}
  - {name: reason, about: why the item is going back, values: [damaged, wrong item, too big, too small, arrived late, changed mind], ask: "What's the reason for the return?"}
  - {name: route, about: how the item travels back, values: [post office, home pickup, in store], ask: "Post office, home pickup or in store?"}
  - {name: ordered_on, about: date of the order, type: date, ask: "When did you order it?"}
  - {name: received_on, about: date the item was delivered, ask: "When did it arrive?"}
  - {name: has_box, about: whether the user still has the original packaging, values: ["yes", "no"], ask: "Do you still have the packaging?"}
goals:
  - {name: get_refund, about: user wants to return an item for a refund}
  - {name: exchange, about: user wants to exchange an item}
actions:
  - {name: ask_return_cost, about: user asks whether returning costs anything}
  - {name: ask_deadline, about: user asks how long they have to return an item}
  - {name: ask_refund_time, about: user asks how long a refund takes}
  - {name: human, about: user asks for a person}
turns:
  - {asked: reason, state: {order_no: HW-20417}, user: "it rattled when I picked it up and sure enough the vase is in about six pieces", set: {reason: damaged}}
  - {user: "paid for a teapot, opened the parcel and found a toilet brush. I'd like my money back", set: {reason: wrong item}, did: [get_refund]}
  - {asked: route, state: {reason: too big}, user: "middle one", set: {route: home pickup}}
  - {asked: order_no, user: "88301. nothing's broken, I've just gone off it", set: {order_no: "88301", reason: changed mind}}
  - {asked: has_box, state: {route: post office, reason: damaged}, user: "Actually I'll be passing your Leeds branch, I can hand it over at the till instead", set: {route: in store}}
  - {asked: reason, state: {order_no: "51176"}, user: "the candle gives me a headache"}
  - {asked: route, state: {reason: too small}, user: "would I be charged for home pickup?", did: [ask_return_cost]}
  - {user: "Came on 9 May, bought 2 May, order HW-77120", set: {received_on: 9 May, ordered_on: 2 May, order_no: HW-77120}}
  - {asked: ordered_on, state: {order_no: "40952"}, user: "last monday and it was on my step by thursday", set: {ordered_on: last monday, received_on: thursday}}
  - {user: "can u swap the rug on HW-31008 for the next size, it barely covers half the floor", set: {order_no: HW-31008, reason: too small}, did: [exchange]}
  - {asked: received_on, state: {order_no: "66214", ordered_on: 1 March}, user: "6 March. Sorry, the order is 66241, I swapped two digits", set: {received_on: 6 March, order_no: "66241"}}
  - {asked: received_on, state: {ordered_on: 3 June}, user: "you promised 5 June but it turned up 14 June, which is why I'm sending it back", set: {received_on: 14 June, reason: arrived late}}
  - {asked: route, state: {ordered_on: the 4th, received_on: the 8th}, user: "hang on, I placed it on the 3rd", set: {ordered_on: the 3rd}}
  - {asked: has_box, state: {reason: too big}, user: "the bin men took it yesterday", set: {has_box: "no"}}
  - {asked: reason, user: "won't fit on the shelf, overhangs by a mile. never even took it out of the wrapping", set: {reason: too big, has_box: "yes"}}
  - {asked: order_no, user: "have I left it too long? and if not when would I see the cash", did: [ask_deadline, ask_refund_time]}
  - {asked: ordered_on, user: "is there anybody with a pulse there", did: [human]}
  - {system: "Your label is on its way by email.", user: "ta muchly, toodles", did: [thank, goodbye]}
  - {user: "ey up"}
  - {system: "Shall I book the home pickup?", state: {route: home pickup, order_no: "70338"}, user: "please, the sooner it's out of my hallway the better", did: [affirm]}
---
task: Find a winter coat in an outdoor clothing web shop
slots:
  - {name: style, about: Which kind of coat?, values: [puffer, parka, trench, fleece, rain shell], ask: "Puffer, parka, trench, fleece or rain shell?"}
  - {name: colour, about: Which colour?, values: [black, blue, green, red, beige], ask: "What colour do you like?"}
  - {name: size, about: Which size?, values: [small, medium, large, extra large], ask: "What size?"}
  - {name: min_price, about: What is the least they want to spend?, type: money}
  - {name: max_price, about: What is the most they want to spend?, type: money, ask: "What's your top price?"}
  - {name: hood, about: Should it have a hood?, values: ["yes", "no"], ask: "Do you want a hood?"}
actions:
  - {name: ask_warmth, about: Is the user asking how warm a coat is?}
  - {name: ask_waterproof, about: Is the user asking whether a coat is waterproof?}
  - {name: ask_washing, about: Is the user asking how to wash it?}
  - {name: more_options, about: Does the user want to see other coats?}
  - {name: greet, about: Is the user saying hello?}
turns:
  - {asked: style, user: "the big quilted marshmallow kind stuffed with down", set: {style: puffer}}
  - {user: "looking for one of those long belted coats detectives wear in old movies", set: {style: trench}}
  - {asked: colour, state: {style: parka}, user: "navy", set: {colour: blue}}
  - {asked: max_price, state: {style: fleece}, user: "$70, and I'm an XL", set: {max_price: "$70", size: extra large}}
  - {asked: size, state: {colour: black}, user: "black's too gloomy now I think about it, go with something like olive or moss", set: {colour: green}}
  - {asked: colour, state: {style: puffer}, user: "bright yellow"}
  - {asked: style, user: "just a nice coat for winter really"}
  - {user: "parka M crimson 100-180", set: {style: parka, size: medium, colour: red, min_price: "100", max_price: "180"}}
  - {asked: max_price, user: "Can't go past $220, but skip anything under $90, cheap ones fall apart", set: {max_price: "$220", min_price: "$90"}}
  - {asked: size, state: {style: trench}, user: "large, in a sandy oatmeal shade", set: {size: large, colour: beige}}
  - {user: "Good evening! Have you a rain shel in small size until 150 euro?", set: {style: rain shell, size: small, max_price: 150 euro}, did: [greet]}
  - {asked: size, user: "my husband takes a large but this is for me, so small", set: {size: small}}
  - {asked: hood, state: {min_price: "$50", max_price: "$120"}, user: "I could stretch to $160 actually", set: {max_price: "$160"}}
  - {asked: hood, state: {style: parka}, user: "gotta have something to pull over my head, I always lose hats", set: {hood: "yes"}}
  - {asked: colour, user: "surprise me, long as it's hoodless", set: {colour: dontcare, hood: "no"}}
  - {system: "The Tundra parka is $189.", user: "would I freeze in it at minus 20? also can it go in the machine", did: [ask_warmth, ask_washing]}
  - {system: "The Ridge puffer is $140.", user: "will i get soaked in a downpour", did: [ask_waterproof]}
  - {system: "Would you like me to add the Ridge puffer to your bag?", user: "meh, not feeling it. what else ya got", did: [negate, more_options]}
  - {asked: max_price, user: "do you sell gift cards as well?"}
  - {system: "Shall I add the Alder fleece to your bag?", state: {style: fleece}, user: "sure, once it goes on sale"}
---
task: Help a customer choose a laptop
slots:
  - {name: use, about: main use, values: [gaming, office work, video editing, programming, browsing], ask: "What will you mostly do with it?"}
  - {name: os, about: operating system, values: [windows, macos, chromeos, linux], ask: "Windows, macOS, ChromeOS or Linux?"}
  - {name: memory, about: amount of RAM, ask: "How much RAM?"}
  - {name: storage, about: disk size, ask: "How much storage?"}
  - {name: budget, about: spending limit, type: money, ask: "What's your budget?"}
  - {name: student, about: is the buyer a student, values: ["yes", "no"], ask: "Are you a student?"}
actions:
  - {name: ask_battery, about: asks about battery life}
  - {name: ask_weight, about: asks about weight}
  - {name: ask_finance, about: asks about paying in instalments}
  - {name: compare, about: wants models compared}
  - {name: repeat, about: wants the last reply again}
turns:
  - {asked: use, user: "Fortnite and a bit of Elden Ring", set: {use: gaming}}
  - {user: "I need something for spreadsheets, invoices and the odd Word document", set: {use: office work}}
  - {asked: os, state: {use: programming}, user: "ubuntu", set: {os: linux}}
  - {asked: budget, user: "2k tops, has to be an Apple", set: {budget: 2k, os: macos}}
  - {asked: use, user: "Not games. I cut wedding footage in Premiere all day", set: {use: video editing}}
  - {asked: os, user: "is linux hard to learn?"}
  - {asked: use, user: "computer stuff lol"}
  - {asked: memory, user: "32GB, with a 1TB drive", set: {memory: 32GB, storage: 1TB}}
  - {user: "512gb ssd 16gb ram win11 under £800", set: {storage: 512gb, memory: 16gb, os: windows, budget: "£800"}}
  - {asked: storage, state: {memory: 8 GB}, user: "256 GB is plenty, but bump the RAM to 16 GB", set: {storage: 256 GB, memory: 16 GB}}
  - {user: "Sir I am writing Python and Java code daily, I can pay 65000 rupees, kindly suggest", set: {use: programming, budget: 65000 rupees}}
  - {asked: budget, user: "my last one cost $1400, this time more like $900", set: {budget: "$900"}}
  - {asked: memory, user: "8 gigs was painful so 24 gigs", set: {memory: 24 gigs}}
  - {asked: student, state: {use: browsing}, user: "second year of a geography degree", set: {student: "yes"}}
  - {asked: os, user: "they're all the same to me", set: {os: dontcare}}
  - {system: "The Vela 14 fits what you asked for.", user: "will it get thru a day of classes without the charger", did: [ask_battery]}
  - {asked: budget, user: "1200 if I can spread it over the year, can I?", set: {budget: "1200"}, did: [ask_finance]}
  - {system: "I can compare the two models, tell you their weight, or explain instalments. Which would help?", user: "the first please", did: [compare]}
  - {asked: storage, user: "who won the cricket last night", did: [off_topic]}
  - {system: "Shall I reserve the Vela 14 for you?", user: "sold!", did: [affirm]}
---
task: Book a courier to collect a parcel from home
slots:
  - {name: from_town, about: town where the parcel is collected, ask: "Where are we collecting from?"}
  - {name: to_town, about: town the parcel goes to, ask: "Where is it going?"}
  - {name: speed, about: delivery service, values: [same day, next day, economy], ask: "Same day, next day or economy?"}
  - {name: contents, about: category of what is inside, values: [clothing, documents, electronics, books, toys, food], ask: "What's inside?"}
  - {name: earliest, about: earliest time the driver may come, type: time, ask: "From what time can we call?"}
  - {name: latest, about: latest time the driver may come, type: time, ask: "Until what time?"}
  - {name: has_printer, about: whether the sender can print a label, values: ["yes", "no"], ask: "Can you print a label?"}
goals:
  - {name: book_collection, about: user wants a parcel collected}
  - {name: cancel_collection, about: user wants to cancel a booked collection}
  - {name: get_quote, about: user wants a price for sending something}
actions:
  - {name: ask_size_limit, about: user asks how big a parcel may be}
  - {name: ask_weight_limit, about: user asks how heavy a parcel may be}
  - {name: ask_cover, about: user asks about compensation for loss or damage}
turns:
  - {asked: contents, user: "two jumpers and some socks", set: {contents: clothing}}
  - {user: "could someone come and get a box of Lego that's going to my nephew in Hull", set: {contents: toys, to_town: Hull}, did: [book_collection]}
  - {asked: speed, state: {to_town: Perth}, user: "slow and cheap suits me fine", set: {speed: economy}}
  - {asked: to_town, state: {from_town: Bath}, user: "Exeter, overnight please", set: {to_town: Exeter, speed: next day}}
  - {asked: earliest, state: {contents: books}, user: "oh I've mixed up my boxes, this one's the iPad and its charger", set: {contents: electronics}}
  - {asked: contents, user: "a set of garden shears"}
  - {asked: speed, user: "well it doesn't have to be same day"}
  - {user: "what would it set me back to get something to Dundee from Carlisle", set: {to_town: Dundee, from_town: Carlisle}, did: [get_quote]}
  - {asked: earliest, user: "I leave for work at 2pm, and please not before 9:30", set: {latest: 2pm, earliest: "9:30"}}
  - {asked: from_town, user: "Derby > Swansea, paperbacks, 10 til 4", set: {from_town: Derby, to_town: Swansea, contents: books, earliest: "10", latest: "4"}}
  - {asked: latest, state: {earliest: 8am, to_town: Newport}, user: "noon. and it's Newquay it's headed to, my mistake", set: {latest: noon, to_town: Newquay}}
  - {asked: to_town, state: {from_town: Luton}, user: "She used to be in Stirling but she's in Falkirk now", set: {to_town: Falkirk}}
  - {asked: has_printer, state: {earliest: 11am, latest: 3pm}, user: "I can wait in till 5pm after all", set: {latest: 5pm}}
  - {asked: has_printer, user: "been out of ink since about 2019", set: {has_printer: "no"}}
  - {asked: contents, user: "signed contracts. I'll run the label off on the office laserjet", set: {contents: documents, has_printer: "yes"}}
  - {user: "dont send the van, ended up driving it over myself", did: [cancel_collection]}
  - {asked: speed, user: "its 28 kilos, that ok? and where do I stand if you lose it", did: [ask_weight_limit, ask_cover]}
  - {asked: from_town, user: "Reading, cheers pal", set: {from_town: Reading}, did: [thank]}
  - {asked: latest, user: "hold on, kettle's boiling"}
  - {system: "That comes to £31.50. Shall I book it?", state: {speed: same day}, user: "at that price I'll pass", did: [negate]}
---
task: Send out missing parts for flat-pack furniture
slots:
  - {name: furniture, about: the piece being assembled, values: [wardrobe, bed, bookcase, desk, chest of drawers], ask: "What are you building?"}
  - {name: part, about: the kind of part that is needed, values: [screws, hinges, handles, dowels, legs, instructions], ask: "Which part do you need?"}
  - {name: part_code, about: code printed beside the part in the leaflet, ask: "Is there a part code?"}
  - {name: expected, about: how many of the part the box should contain, type: integer, ask: "How many should there be?"}
  - {name: found, about: how many of the part were really in the box, ask: "How many did you get?"}
  - {name: receipt, about: whether the customer has proof of purchase, values: ["yes", "no"], ask: "Do you have proof of purchase?"}
actions:
  - {name: ask_arrival, about: the customer asks when the parts will come}
  - {name: ask_store_pickup, about: the customer asks if the parts can be fetched from a shop}
  - {name: ask_assembly_service, about: the customer asks for someone to assemble the furniture}
  - {name: restart, about: the customer wants to start again}
turns:
  - {asked: part, state: {furniture: bookcase}, user: "the little wooden pegs", set: {part: dowels}}
  - {user: "Halfway through the tall cupboard for hanging clothes and the metal bits the doors swing on aren't here", set: {furniture: wardrobe, part: hinges}}
  - {asked: furniture, user: "thing my son's meant to sleep on tonight", set: {furniture: bed}}
  - {asked: furniture, user: "desk, and there's no booklet telling me how it goes together", set: {furniture: desk, part: instructions}}
  - {asked: part_code, state: {part: screws}, user: "scrap that, found the screws. its the knobs you pull it open with im missing", set: {part: handles}}
  - {asked: furniture, user: "a shoe bench"}
  - {asked: part, user: "some of the fittings"}
  - {asked: expected, state: {part: screws}, user: "diagram shows 16, bag had 11", set: {expected: "16", found: "11"}}
  - {user: "only 3 out of 4 legs for my desk", set: {found: "3", expected: "4", part: legs, furniture: desk}}
  - {user: "Could you post me some 104322 screws for the bookcase, please?", set: {part_code: "104322", part: screws, furniture: bookcase}}
  - {asked: found, state: {expected: "8", part: dowels}, user: "five, and the list says ten actually, I misread", set: {found: five, expected: ten}}
  - {asked: part_code, user: "I've loads of K12, it's K21 that I'm short of", set: {part_code: K21}}
  - {asked: receipt, state: {expected: "12", found: "7"}, user: "one rolled under the sofa so I've got 8", set: {found: "8"}}
  - {asked: receipt, user: "it's stuck on the fridge", set: {receipt: "yes"}}
  - {asked: part_code, user: "B-990. the till slip went through the wash btw, it's gone", set: {part_code: B-990, receipt: "no"}}
  - {system: "I've ordered the hinges.", user: "how long am I living with a doorless wardrobe then", set: {furniture: wardrobe}, did: [ask_arrival]}
  - {asked: found, user: "honestly can I just pay one of your lot to put it up", did: [ask_assembly_service]}
  - {asked: expected, state: {furniture: bed, part: legs}, user: "wipe all that, clean slate", did: [restart]}
  - {asked: part_code, user: "does the same range come in oak?"}
  - {system: "Five dowels, posted free. Is that right?", state: {part: dowels}, user: "bang on", did: [affirm]}
---
task: Print conference posters at a campus print shop
slots:
  - {name: material, about: what it's printed on, values: [matte paper, glossy paper, fabric, foam board], ask: "Matte paper, glossy paper, fabric or foam board?"}
  - {name: orientation, about: which way up, values: [portrait, landscape, square], ask: "Which orientation?"}
  - {name: width, about: poster width, ask: "How wide?"}
  - {name: height, about: poster height, ask: "How tall?"}
  - {name: copies, about: number of copies, type: integer, ask: "How many copies?"}
  - {name: due, about: day it must be ready, type: date, ask: "When do you need it?"}
  - {name: tube, about: add a carrying tube, values: ["yes", "no"], ask: "Need a tube?"}
actions:
  - {name: ask_price, about: asks the price}
  - {name: ask_file_format, about: asks which file types are accepted}
  - {name: ask_resolution, about: asks whether the image quality is high enough}
  - {name: ask_hours, about: asks the opening hours}
turns:
  - {asked: material, user: "the shiny one", set: {material: glossy paper}}
  - {user: "hey i want my poster on cloth so i can fold it into my backpack", set: {material: fabric}}
  - {asked: orientation, user: "wider than it is tall", set: {orientation: landscape}}
  - {asked: copies, user: "2, vertical", set: {copies: "2", orientation: portrait}}
  - {asked: material, user: "Not the floppy ones. The stiff lightweight panel that stands on an easel.", set: {material: foam board}}
  - {asked: material, user: "can you do aluminium?"}
  - {asked: orientation, user: "the organizers haven't said if it's portrait or landscape"}
  - {asked: width, user: "36 inches across and 48 inches top to bottom", set: {width: 36 inches, height: 48 inches}}
  - {user: "120 cm high 90 cm wide x3 matte friday", set: {height: 120 cm, width: 90 cm, copies: "3", material: matte paper, due: friday}}
  - {asked: due, state: {copies: "1"}, user: "Oct 14, and my labmate wants one too so 2 total", set: {due: Oct 14, copies: "2"}}
  - {asked: height, state: {width: 1 m}, user: "1 m as well, equal on all sides", set: {height: 1 m, orientation: square}}
  - {asked: due, user: "I present on Thursday so I need it in hand Tuesday", set: {due: Tuesday}}
  - {asked: copies, state: {width: 42 in, height: 36 in}, user: "oops the side to side measurement is 44 in", set: {width: 44 in}}
  - {asked: tube, user: "still got the one from last year", set: {tube: "no"}}
  - {asked: due, user: "whenever you get to it, zero rush", set: {due: dontcare}}
  - {asked: material, user: "is a pptx ok or do u need pdf, and whats the damage gonna be", did: [ask_file_format, ask_price]}
  - {asked: copies, user: "Four. My graphs are screenshots, will they come out all blocky?", set: {copies: Four}, did: [ask_resolution]}
  - {user: "u guys still there at 7 tonight?", did: [ask_hours]}
  - {asked: width, user: "ugh this semester is killing me"}
  - {system: "Send it to the printer now?", state: {material: fabric, copies: "1"}, user: "yeah probably, my advisor just has to look it over first"}
