task: Send a patchwork top to a longarm quilter
slots:
  - {name: width, about: width of the quilt top, ask: "How wide is the top?"}
  - {name: length, about: length of the quilt top, ask: "And how long?"}
  - {name: pattern, about: stitching design, values: [meander, feathers, swirls, leaves, stars, hearts, clamshell, waves, crosshatch, paisley], ask: "Which quilting design?"}
  - {name: top_thread, about: thread color on the front, ask: "What color thread on the front?"}
  - {name: bobbin_thread, about: thread color on the back, ask: "And on the back?"}
  - {name: own_batting, about: whether the customer supplies the batting, values: ["yes", "no"], ask: "Are you sending your own batting?"}
actions:
  - {name: add_binding, about: user wants the edges bound too}
  - {name: ask_turnaround, about: user asks how long the wait is}
  - {name: ask_backing_size, about: user asks how big the backing fabric must be}
turns:
  - {user: "Well I finally finished my granddaughter's log cabin, it's 90 inches long and 72 inches across", set: {length: 90 inches, width: 72 inches}}
  - {asked: pattern, state: {length: 90 inches, width: 72 inches}, user: "She's crazy about the ocean so the one that looks like rolling surf", set: {pattern: waves}}
  - {asked: top_thread, state: {length: 90 inches, width: 72 inches, pattern: waves}, user: "navy underneath, cream on the pretty side", set: {bobbin_thread: navy, top_thread: cream}}
  - {asked: own_batting, state: {length: 90 inches, width: 72 inches, pattern: waves, bobbin_thread: navy, top_thread: cream}, user: "I'll just buy it off your roll, hon", set: {own_batting: "no"}}
  - {system: "72 by 90 inches, waves, cream on top and navy below. Put it in the queue?", state: {length: 90 inches, width: 72 inches, pattern: waves, bobbin_thread: navy, top_thread: cream, own_batting: "no"}, user: "Cream might show too much on those dark logs. Let's do silver there", set: {top_thread: silver}}
  - {system: "Silver on top. Put it in the queue?", state: {length: 90 inches, width: 72 inches, pattern: waves, bobbin_thread: navy, top_thread: silver, own_batting: "no"}, user: "Yes ma'am. And my hands aren't up to finishing the edges anymore, would you?", did: [affirm, add_binding]}
  - {system: "We'll bind it for you.", user: "Aren't you sweet", did: [thank]}
  - {user: "first quilt ever. how backed up are you and how much extra fabric do i leave on the underside", did: [ask_turnaround, ask_backing_size]}
  - {system: "About four weeks, and four inches extra all round. How wide is the top?", asked: width, user: "48\"", set: {width: "48\""}}
  - {asked: length, state: {width: "48\""}, user: "its square", take: {length: "48\""}}
  - {asked: pattern, state: {width: "48\"", length: "48\""}, user: "anything but hearts. still scrolling your gallery"}
  - {asked: pattern, state: {width: "48\"", length: "48\""}, user: "paisly", set: {pattern: paisley}}
  - {asked: top_thread, state: {width: "48\"", length: "48\"", pattern: paisley}, user: "white", set: {top_thread: white}}
  - {asked: bobbin_thread, state: {width: "48\"", length: "48\"", pattern: paisley, top_thread: white}, user: "nobody will see it so whatever's loaded", set: {bobbin_thread: dontcare}}
  - {system: "48 inches square, paisley, white thread. Put it in the queue?", state: {width: "48\"", length: "48\"", pattern: paisley, top_thread: white, bobbin_thread: dontcare}, user: "sure, once i get paid friday. not yet"}
  - {system: "Just let me know.", user: "will do, peace", did: [goodbye]}
  - {user: "Guild raffle quilt. 200cm wide x 230cm, feathers, wool batting enclosed.", set: {width: 200cm, length: 230cm, pattern: feathers, own_batting: "yes"}}
  - {asked: top_thread, state: {width: 200cm, length: 230cm, pattern: feathers, own_batting: "yes"}, user: "Gold, both sides.", set: {top_thread: Gold, bobbin_thread: Gold}}
  - {system: "200cm by 230cm, feathers, gold throughout. Put it in the queue?", state: {width: 200cm, length: 230cm, pattern: feathers, own_batting: "yes", top_thread: Gold, bobbin_thread: Gold}, user: "No. We added a row along the bottom, so it's 245cm.", set: {length: 245cm}, did: [negate]}
  - {system: "200cm by 245cm. Put it in the queue?", state: {width: 200cm, length: 245cm, pattern: feathers, own_batting: "yes", top_thread: Gold, bobbin_thread: Gold}, user: "Affirmative.", did: [affirm]}
---
task: Have raw fleece processed at a small spinning mill
slots:
  - {name: fibre, about: Animal the fibre came from, values: [sheep, alpaca, goat, rabbit, llama], ask: "What animal is it from?"}
  - {name: white_weight, about: Weight of white fleece, ask: "How much white?"}
  - {name: coloured_weight, about: Weight of coloured fleece, ask: "How much coloured?"}
  - {name: product, about: What to make of it, values: [washed only, carded batts, roving, yarn, felt], ask: "What would you like it made into?"}
  - {name: skirted, about: Dirty edges already removed, values: ["yes", "no"], ask: "Has it been skirted?"}
goals:
  - {name: book_processing, about: Send fleece in}
  - {name: check_batch, about: Find out how far along a batch is}
actions:
  - {name: ask_yield, about: Ask how much will come back}
  - {name: ask_minimum, about: Ask about the smallest batch accepted}
turns:
  - {user: "Want to send in this year's clip off my Shetland ewes. 9kg of moorit and grey, 14kg white", set: {fibre: sheep, coloured_weight: 9kg, white_weight: 14kg}, did: [book_processing]}
  - {asked: product, state: {fibre: sheep, coloured_weight: 9kg, white_weight: 14kg}, user: "Something I can knit with straight off", set: {product: yarn}}
  - {asked: skirted, state: {fibre: sheep, coloured_weight: 9kg, white_weight: 14kg, product: yarn}, user: "Spent all Sunday pulling the dags and belly off it", set: {skirted: "yes"}}
  - {system: "14kg white and 9kg coloured sheep's wool, spun into yarn. Book it in?", state: {fibre: sheep, coloured_weight: 9kg, white_weight: 14kg, product: yarn, skirted: "yes"}, user: "Moths have got at one of the dark bags so that lot's down to 7kg", set: {coloured_weight: 7kg}}
  - {system: "7kg coloured. Book it in?", state: {fibre: sheep, coloured_weight: 7kg, white_weight: 14kg, product: yarn, skirted: "yes"}, user: "Aye", did: [affirm]}
  - {system: "Booked.", user: "Grand. What'll be left once the grease is out?", did: [ask_yield]}
  - {system: "About sixty percent.", user: "Right you are, I'll let you get on", did: [goodbye]}
  - {user: "It's been five months since I posted you my alpaca and I've heard not a peep.", set: {fibre: alpaca}, did: [check_batch]}
  - {asked: white_weight, state: {fibre: alpaca}, user: "6 lb", set: {white_weight: 6 lb}}
  - {asked: coloured_weight, state: {fibre: alpaca, white_weight: 6 lb}, user: "11 lb", set: {coloured_weight: 11 lb}}
  - {system: "Is yours the 6 lb white and 11 lb coloured, to be made into felt?", state: {fibre: alpaca, white_weight: 6 lb, coloured_weight: 11 lb, product: felt}, user: "Good heavens no, I asked for roving.", set: {product: roving}, did: [negate]}
  - {system: "Corrected. It goes on the carder next week.", user: "Thank goodness I asked. I do appreciate it.", did: [thank]}
  - {user: "hi!! would u even bother with a tiny amount", did: [ask_minimum]}
  - {system: "We take anything from 500 g. What animal is it from?", asked: fibre, user: "my samoyed lol"}
  - {system: "We can't take dog hair. What else do you have?", asked: fibre, user: "ok then i wanna send the fluff from my angora bunnies", set: {fibre: rabbit}, did: [book_processing]}
  - {asked: white_weight, state: {fibre: rabbit}, user: "brb getting the kitchen scales"}
  - {asked: white_weight, state: {fibre: rabbit}, user: "the brown is 350g, havent done the other bag yet", set: {coloured_weight: 350g}}
  - {asked: white_weight, state: {fibre: rabbit, coloured_weight: 350g}, user: "400g. batts pls", set: {white_weight: 400g, product: carded batts}}
  - {system: "400g white and 350g coloured angora, carded into batts. Book it in?", state: {fibre: rabbit, coloured_weight: 350g, white_weight: 400g, product: carded batts}, user: "oops i had those backwards, white is 350g n brown 400g", set: {white_weight: 350g, coloured_weight: 400g}}
  - {system: "Swapped. Book it in?", state: {fibre: rabbit, coloured_weight: 400g, white_weight: 350g, product: carded batts}, user: "yup thx byeee", did: [affirm, thank, goodbye]}
---
task: Book a glassblowing taster in a hot shop
slots:
  - {name: piece, about: object to make, values: [paperweight, bauble, tumbler, bowl, vase], ask: "What would you like to make?"}
  - {name: makers, about: people who will work the glass, type: integer, ask: "How many will be making?"}
  - {name: watchers, about: people who only come to watch, type: integer, ask: "Anyone just watching?"}
  - {name: session_day, about: day of the session, type: date, ask: "Which day?"}
  - {name: collect_day, about: day the cooled piece is picked up, type: date, ask: "When will you collect your glass?"}
  - {name: colours, about: colours to put in the glass, many: true, ask: "Which colours?"}
actions:
  - {name: ask_clothing, about: asks what to wear}
  - {name: ask_min_age, about: asks how old you must be}
  - {name: request_postage, about: wants the finished piece mailed}
  - {name: redeem_voucher, about: wants to pay with a gift voucher}
turns:
  - {user: "There's six of us coming on 4 May, two to spectate and four having a go", set: {session_day: 4 May, watchers: two, makers: four}}
  - {asked: piece, state: {session_day: 4 May, watchers: two, makers: four}, user: "something we can drink whisky out of", set: {piece: tumbler}}
  - {asked: colours, state: {session_day: 4 May, watchers: two, makers: four, piece: tumbler}, user: "amber, cobalt and green", add: {colours: [amber, cobalt, green]}}
  - {asked: collect_day, state: {session_day: 4 May, watchers: two, makers: four, piece: tumbler, colours: [amber, cobalt, green]}, user: "We'll be 300 miles away by then, can it come to us?", did: [request_postage]}
  - {system: "We'll post them. Four making tumblers and two watching on 4 May. Book?", state: {session_day: 4 May, watchers: two, makers: four, piece: tumbler, colours: [amber, cobalt, green]}, user: "Gran's decided she wants a turn. So five, and just one on the bench", set: {makers: five, watchers: one}}
  - {system: "Five making and one watching. Book?", state: {session_day: 4 May, watchers: one, makers: five, piece: tumbler, colours: [amber, cobalt, green]}, user: "Absolutely", did: [affirm]}
  - {system: "Booked.", user: "Oh and ditch the green", remove: {colours: [green]}, state: {colours: [amber, cobalt, green]}}
  - {system: "Amber and cobalt it is.", user: "Smashing, as you probably don't say there. Thanks!", did: [thank]}
  - {user: "so um my sister got me this gift card thing for my birthday and i wanna use it", did: [redeem_voucher]}
  - {asked: piece, user: "can i do like a swan"}
  - {system: "That's beyond a first session. What would you like to make?", asked: piece, user: "okay a bowl", set: {piece: bowl}}
  - {asked: makers, state: {piece: bowl}, user: "one", set: {makers: one}}
  - {asked: session_day, state: {piece: bowl, makers: one}, user: "uh i could grab it on monday if i come make it saturday", set: {collect_day: monday, session_day: saturday}}
  - {system: "One bowl on Saturday, collected Monday. Book?", state: {piece: bowl, makers: one, collect_day: monday, session_day: saturday}, user: "no wait i can't swing back till wednesday", set: {collect_day: wednesday}, did: [negate]}
  - {system: "Collected Wednesday. Book?", state: {piece: bowl, makers: one, collect_day: wednesday, session_day: saturday}, user: "mm-hm do it", did: [affirm]}
  - {system: "Booked.", user: "alright catch you saturday", did: [goodbye]}
  - {user: "Is nine too young for this? And would sandals be a problem?", did: [ask_min_age, ask_clothing]}
  - {system: "Eight and up, in closed shoes. What would you like to make?", asked: piece, user: "She'd be thrilled with any of them.", set: {piece: dontcare}}
  - {asked: session_day, state: {piece: dontcare}, user: "Let me look up when term ends."}
  - {asked: session_day, state: {piece: dontcare}, user: "It ends on 18 July, so 21 July.", set: {session_day: 21 July}}
---
task: Commission a garden gate from a blacksmith
slots:
  - {name: gap, about: distance between the posts, ask: "How wide is the opening?"}
  - {name: height, about: height of the gate, ask: "How tall should it be?"}
  - {name: hinge_side, about: side the gate hangs on when seen from the street, values: [left, right], ask: "Hinged left or right, from the street?"}
  - {name: finish, about: surface finish, values: [painted, galvanised, waxed, bare], ask: "What finish?"}
  - {name: budget_low, about: bottom of the price range, type: money}
  - {name: budget_high, about: top of the price range, type: money, ask: "What's the most you'd spend?"}
goals:
  - {name: new_gate, about: The customer wants a gate made.}
  - {name: restore_gate, about: The customer wants an old gate repaired.}
actions:
  - {name: request_sketch, about: The customer wants a drawing before committing.}
  - {name: request_fitting, about: The customer wants the smith to install it.}
turns:
  - {user: "We'd like a gate made for the front path, somewhere between £600 and £900.", set: {budget_low: "£600", budget_high: "£900"}, did: [new_gate]}
  - {asked: gap, state: {budget_low: "£600", budget_high: "£900"}, user: "It should stand 1.2m and the posts are 95cm apart.", set: {height: 1.2m, gap: 95cm}}
  - {asked: hinge_side, state: {budget_low: "£600", budget_high: "£900", height: 1.2m, gap: 95cm}, user: "The latch is on the right, so the other side.", set: {hinge_side: left}}
  - {asked: finish, state: {budget_low: "£600", budget_high: "£900", height: 1.2m, gap: 95cm, hinge_side: left}, user: "Dipped in zinc, we're by the sea.", set: {finish: galvanised}}
  - {system: "95cm by 1.2m, hinged left, galvanised, £600 to £900. Send it to the forge?", state: {budget_low: "£600", budget_high: "£900", height: 1.2m, gap: 95cm, hinge_side: left, finish: galvanised}, user: "We could stretch to £1,100 for some nice scrollwork.", set: {budget_high: "£1,100"}}
  - {system: "Up to £1,100. Send it to the forge?", state: {budget_low: "£600", budget_high: "£1,100", height: 1.2m, gap: 95cm, hinge_side: left, finish: galvanised}, user: "In principle, but not until we've seen on paper how it would look.", did: [request_sketch]}
  - {system: "You'll have a drawing this week.", user: "Thanks ever so. Cheerio.", did: [thank, goodbye]}
  - {user: "our victorian gate's rusted thru at the bottom and drags on the step", did: [restore_gate]}
  - {asked: gap, user: "3ft", set: {gap: 3ft}}
  - {asked: height, state: {gap: 3ft}, user: "4ft 6", set: {height: 4ft 6}}
  - {asked: hinge_side, state: {gap: 3ft, height: 4ft 6}, user: "ill nip out and look"}
  - {asked: hinge_side, state: {gap: 3ft, height: 4ft 6}, user: "right", set: {hinge_side: right}}
  - {asked: finish, state: {gap: 3ft, height: 4ft 6, hinge_side: right}, user: "couple coats of black gloss. its too heavy for me to hang so youd have to do that", set: {finish: painted}, did: [request_fitting]}
  - {asked: budget_high, state: {gap: 3ft, height: 4ft 6, hinge_side: right, finish: painted}, user: "another bloke quoted 800 quid, id go to 500 quid", set: {budget_high: 500 quid}}
  - {system: "Restore a 3ft by 4ft 6 gate, painted and fitted, up to 500. Send it to the forge?", state: {gap: 3ft, height: 4ft 6, hinge_side: right, finish: painted, budget_high: 500 quid}, user: "bob on", did: [affirm]}
  - {user: "Need one forged from scratch to keep deer out. 2100 high, 1000 opening, RH hung.", set: {height: "2100", gap: "1000", hinge_side: right}, did: [new_gate]}
  - {asked: finish, state: {height: "2100", gap: "1000", hinge_side: right}, user: "Gold leaf?"}
  - {system: "We don't gild. What finish?", asked: finish, state: {height: "2100", gap: "1000", hinge_side: right}, user: "Then put nothing on it, client likes rust.", set: {finish: bare}}
  - {system: "1000 wide, 2100 high, hinged right, bare steel. Send it to the forge?", state: {height: "2100", gap: "1000", hinge_side: right, finish: bare}, user: "No, mason's set the piers at 1040. Drawing and install both needed.", set: {gap: "1040"}, did: [negate, request_sketch, request_fitting]}
  - {system: "1040 wide, with a drawing and fitting. Send it?", state: {height: "2100", gap: "1040", hinge_side: right, finish: bare}, user: "Send.", did: [affirm]}
---
task: Send jewellery to an assay office for hallmarking
slots:
  - {name: metal, about: metal, values: [silver, gold, platinum, palladium], ask: "Which metal?"}
  - {name: rings, about: rings in the packet, type: integer, ask: "How many rings?"}
  - {name: pendants, about: pendants in the packet, type: integer, ask: "How many pendants?"}
  - {name: method, about: marking method, values: [struck, laser], ask: "Struck or laser?"}
  - {name: speed, about: service level, values: [same day, next day, standard], ask: "How quickly do you need them?"}
  - {name: sponsor_mark, about: "maker's registered initials", ask: "What's your sponsor's mark?"}
goals:
  - {name: submit_packet, about: send items for marking}
  - {name: register_punch, about: register as a new maker}
  - {name: track_packet, about: check on items already sent}
actions:
  - {name: ask_exemption, about: ask whether light items need marking}
turns:
  - {user: "Packet coming your way, all 925: 8 pendants, 15 rings. Mark is JRW", set: {metal: silver, pendants: "8", rings: "15", sponsor_mark: JRW}, did: [submit_packet]}
  - {asked: method, state: {metal: silver, pendants: "8", rings: "15", sponsor_mark: JRW}, user: "They're hollow and fully polished so please don't hit them with anything", set: {method: laser}}
  - {asked: speed, state: {metal: silver, pendants: "8", rings: "15", sponsor_mark: JRW, method: laser}, user: "standard", set: {speed: standard}}
  - {system: "15 rings and 8 pendants in silver, laser, standard, JRW. Raise the hallnote?", state: {metal: silver, pendants: "8", rings: "15", sponsor_mark: JRW, method: laser, speed: standard}, user: "Just melted a shank. 14.", set: {rings: "14"}}
  - {system: "14 rings. Raise the hallnote?", state: {metal: silver, pendants: "8", rings: "14", sponsor_mark: JRW, method: laser, speed: standard}, user: "That's the lot, raise it", did: [affirm]}
  - {system: "Raised.", user: "Lovely. And any sign of the one I sent a fortnight ago?", did: [track_packet]}
  - {system: "It was posted back this morning.", user: "Top work, ta", did: [thank]}
  - {user: "Hello, I start to sell my jewels at markets and I have no own stamp yet. How I get one?", did: [register_punch]}
  - {system: "I can register you. Which initials would you like?", asked: sponsor_mark, user: "My name is Katarzyna Lis so KL", set: {sponsor_mark: KL}}
  - {system: "KL is taken, but KAL is free. Will you have that?", state: {sponsor_mark: KL}, user: "yes why not", take: {sponsor_mark: KAL}, did: [affirm]}
  - {system: "KAL is yours.", state: {sponsor_mark: KAL}, user: "Now I want send first things. Also tiny earring of half gram, it must be marked too?", did: [submit_packet, ask_exemption]}
  - {system: "Not at that weight. Which metal?", asked: metal, state: {sponsor_mark: KAL}, user: "some is brass and some is gold, I send only gold", set: {metal: gold}}
  - {asked: rings, state: {sponsor_mark: KAL, metal: gold}, user: "wait I count"}
  - {asked: rings, state: {sponsor_mark: KAL, metal: gold}, user: "3", set: {rings: "3"}}
  - {asked: pendants, state: {sponsor_mark: KAL, metal: gold, rings: "3"}, user: "5", set: {pendants: "5"}}
  - {asked: method, state: {sponsor_mark: KAL, metal: gold, rings: "3", pendants: "5"}, user: "for me is equal", set: {method: dontcare}}
  - {system: "3 rings and 5 pendants in gold, KAL. Raise the hallnote?", state: {sponsor_mark: KAL, metal: gold, rings: "3", pendants: "5", method: dontcare}, user: "no, of the necklace ones is only 4", set: {pendants: "4"}, did: [negate]}
  - {user: "URGENT need 2 plat wedding bands punched, back in my hand by tonight", set: {rings: "2", metal: platinum, method: struck, speed: same day}, did: [submit_packet]}
  - {system: "2 platinum rings, struck, same day. Raise the hallnote?", state: {rings: "2", metal: platinum, method: struck, speed: same day}, user: "only if you can swear they'll be out by 4"}
  - {system: "They will be, if they're here by ten.", user: "running over now, see you", did: [goodbye]}
---
task: Order a stained glass panel
slots:
  - {name: style, about: "The look of the design", values: [victorian, art deco, art nouveau, abstract, plain leaded], ask: "What style do you have in mind?"}
  - {name: panel_width, about: "Side to side", ask: "How wide?"}
  - {name: panel_height, about: "Top to bottom", ask: "How high?"}
  - {name: motifs, about: "Things to be pictured in the glass", many: true, ask: "What should it show?"}
  - {name: privacy, about: "Should it stop people seeing in?", values: ["yes", "no"], ask: "Does it need to be obscured for privacy?"}
actions:
  - {name: request_samples, about: "The customer would like pieces of glass to look at"}
  - {name: ask_double_glazing, about: "The customer asks if it can be sealed in an insulated unit"}
  - {name: book_survey, about: "The customer wants someone to come and measure"}
turns:
  - {user: "I've a 1930s semi and want a panel for the door, all sunbursts and zigzags, very Gatsby", set: {style: art deco}, add: {motifs: [sunbursts, zigzags]}}
  - {asked: panel_width, state: {style: art deco, motifs: [sunbursts, zigzags]}, user: "760mm tall by 410mm", set: {panel_height: 760mm, panel_width: 410mm}}
  - {asked: privacy, state: {style: art deco, motifs: [sunbursts, zigzags], panel_height: 760mm, panel_width: 410mm}, user: "I'd rather the postman didn't see me in my dressing gown", set: {privacy: "yes"}}
  - {system: "Art deco, 410mm by 760mm, obscured, with sunbursts and zigzags. Shall we draw it up?", state: {style: art deco, motifs: [sunbursts, zigzags], panel_height: 760mm, panel_width: 410mm, privacy: "yes"}, user: "Forgot the rebate on the short side, it's 425mm", set: {panel_width: 425mm}}
  - {system: "425mm wide. Shall we draw it up?", state: {style: art deco, motifs: [sunbursts, zigzags], panel_height: 760mm, panel_width: 425mm, privacy: "yes"}, user: "Maybe a sailing boat where the zigzags were", add: {motifs: [sailing boat]}, remove: {motifs: [zigzags]}}
  - {system: "Sunbursts and a sailing boat. Shall we draw it up?", state: {style: art deco, motifs: [sunbursts, sailing boat], panel_height: 760mm, panel_width: 425mm, privacy: "yes"}, user: "Ooh yes", did: [affirm]}
  - {system: "We'll be in touch.", user: "TTFN", did: [goodbye]}
  - {user: "Hello there, I'm after something for the window on our landing."}
  - {asked: style, user: "Art nouveau", set: {style: art nouveau}}
  - {asked: panel_width, state: {style: art nouveau}, user: "It's over the stairwell and I'm not going up a ladder at my age. Could one of you call round?", did: [book_survey]}
  - {system: "We'll ring to fix a visit. What should it show?", asked: motifs, state: {style: art nouveau}, user: "Irises and a heron, please.", add: {motifs: [Irises, heron]}}
  - {asked: privacy, state: {style: art nouveau, motifs: [Irises, heron]}, user: "There's nothing out there but sheep.", set: {privacy: "no"}}
  - {system: "Art nouveau with irises and a heron, clear glass. Shall we draw it up?", state: {style: art nouveau, motifs: [Irises, heron], privacy: "no"}, user: "It does sound nice. First I'd want to hold a few of the blues up to the light. And can it go between two panes, for the draught?", did: [request_samples, ask_double_glazing]}
  - {system: "It can, and the samples will go out today.", user: "How very kind.", did: [thank]}
  - {user: "transom, 30 in wide 12 in high, just clear diamonds no picture", set: {panel_width: 30 in, panel_height: 12 in, style: plain leaded}}
  - {asked: privacy, state: {panel_width: 30 in, panel_height: 12 in, style: plain leaded}, user: "nah", set: {privacy: "no"}}
  - {system: "Plain leaded, 30 in by 12 in, clear. Shall we draw it up?", state: {panel_width: 30 in, panel_height: 12 in, style: plain leaded, privacy: "no"}, user: "hold up, take the height off, the framer might change it", clear: [panel_height]}
  - {asked: panel_height, state: {panel_width: 30 in, style: plain leaded, privacy: "no"}, user: "14 in", set: {panel_height: 14 in}}
  - {system: "30 in by 14 in. Shall we draw it up?", state: {panel_width: 30 in, panel_height: 14 in, style: plain leaded, privacy: "no"}, user: "nope, now he says the span is 32 in", set: {panel_width: 32 in}, did: [negate]}
  - {system: "32 in by 14 in. Shall we draw it up?", state: {panel_width: 32 in, panel_height: 14 in, style: plain leaded, privacy: "no"}, user: "bingo. thanks man, i'm out", did: [affirm, thank, goodbye]}
---
task: Borrow equipment from a guild of weavers and spinners
slots:
  - {name: item, about: equipment, values: [spinning wheel, rigid heddle loom, table loom, inkle loom, drum carder, ball winder, swift, warping board, dye pot, drop spindle], ask: "What would you like to borrow?"}
  - {name: from_date, about: start, ask: "From when?"}
  - {name: to_date, about: end, ask: "Until when?"}
  - {name: borrower, about: member borrowing it, ask: "Whose name shall I put?"}
  - {name: picked_up_by, about: person fetching it, ask: "Who'll fetch it?"}
goals:
  - {name: borrow, about: take equipment out}
  - {name: extend, about: keep equipment longer}
  - {name: give_back, about: return equipment}
actions:
  - {name: ask_deposit, about: ask about the deposit}
  - {name: request_demo, about: be shown how to use it}
turns:
  - {user: "Could I have the thing with the handle and the two spiky rollers from 3rd June to 1st July? I've a mountain of fleece to prepare", set: {item: drum carder, from_date: 3rd June, to_date: 1st July}, did: [borrow]}
  - {asked: borrower, state: {item: drum carder, from_date: 3rd June, to_date: 1st July}, user: "Colin Frith will come with the car but it's for me, Maud Frith", set: {picked_up_by: Colin Frith, borrower: Maud Frith}}
  - {system: "Drum carder for Maud Frith, 3rd June to 1st July, fetched by Colin Frith. Right?", state: {item: drum carder, from_date: 3rd June, to_date: 1st July, picked_up_by: Colin Frith, borrower: Maud Frith}, user: "He's golfing, he now tells me. My neighbour Jean Platt will do it", set: {picked_up_by: Jean Platt}}
  - {system: "Fetched by Jean Platt. Right?", state: {item: drum carder, from_date: 3rd June, to_date: 1st July, picked_up_by: Jean Platt, borrower: Maud Frith}, user: "Quite right", did: [affirm]}
  - {system: "It's reserved.", user: "Good. Should she bring a cheque to leave with you?", did: [ask_deposit]}
  - {system: "Yes, for £40.", user: "Thank you dear, goodnight", did: [thank, goodbye]}
  - {user: "the table loom's due back friday and im nowhere near the end of this warp", set: {item: table loom}, did: [extend]}
  - {asked: to_date, state: {item: table loom}, user: "30 nov", set: {to_date: 30 nov}}
  - {asked: borrower, state: {item: table loom, to_date: 30 nov}, user: "sam okoro", set: {borrower: sam okoro}}
  - {system: "Someone has it from the 26th. Could you manage with 25 November?", state: {item: table loom, to_date: 30 nov, borrower: sam okoro}, user: "ill make it work, yes", take: {to_date: 25 November}, did: [affirm]}
  - {system: "Extended to 25 November.", user: "ace. im done with the swift btw, can drop it off", set: {item: swift}, did: [give_back]}
  - {system: "Leave it in the hall cupboard.", user: "cheers m'dears", did: [thank]}
  - {user: "New member here. I'd like to borrow something to learn on, though someone would have to walk me through it.", did: [borrow, request_demo]}
  - {asked: item, user: "A knitting machine, if you have one."}
  - {system: "We don't, I'm afraid. What would you like to borrow?", asked: item, user: "Hmm. Let me read down the list again."}
  - {asked: item, user: "The spinning wheel.", set: {item: spinning wheel}}
  - {asked: from_date, state: {item: spinning wheel}, user: "I'd bring it back on March 30, having taken it on March 2.", set: {to_date: March 30, from_date: March 2}}
  - {asked: borrower, state: {item: spinning wheel, to_date: March 30, from_date: March 2}, user: "Farah Siddiqui, and I'll come for it myself.", set: {borrower: Farah Siddiqui, picked_up_by: Farah Siddiqui}}
  - {system: "Spinning wheel for Farah Siddiqui, March 2 to March 30. Right?", state: {item: spinning wheel, to_date: March 30, from_date: March 2, borrower: Farah Siddiqui, picked_up_by: Farah Siddiqui}, user: "No, sorry, I can't get there before March 9.", set: {from_date: March 9}, did: [negate]}
  - {system: "From March 9. Right?", state: {item: spinning wheel, to_date: March 30, from_date: March 9, borrower: Farah Siddiqui, picked_up_by: Farah Siddiqui}, user: "Do you happen to know a good recipe for rhubarb?", did: [off_topic]}
---
task: Have a chair seat rewoven
slots:
  - {name: material, about: what the seat is woven from, values: [cane, rush, seagrass, paper cord], ask: "Cane, rush, seagrass or paper cord?"}
  - {name: side_chairs, about: number of chairs without arms, type: integer, ask: "How many chairs without arms?"}
  - {name: carvers, about: number of chairs with arms, type: integer, ask: "And how many with arms?"}
  - {name: stain, about: whether the new seat is coloured to look old, values: ["yes", "no"], ask: "Shall we tone it to look aged?"}
  - {name: drop_off, about: when the chairs come to the workshop, type: date, ask: "When can you bring them?"}
actions:
  - {name: ask_estimate, about: user wants an idea of the cost}
  - {name: fix_frame, about: user wants loose or broken woodwork repaired as well}
  - {name: ask_classes, about: user asks about learning to do it themselves}
turns:
  - {user: "I have a Danish dining set with the twisted brown paper seats, 2 with arms and 4 without", set: {material: paper cord, carvers: "2", side_chairs: "4"}}
  - {asked: stain, state: {material: paper cord, carvers: "2", side_chairs: "4"}, user: "I like them pale and fresh", set: {stain: "no"}}
  - {asked: drop_off, state: {material: paper cord, carvers: "2", side_chairs: "4", stain: "no"}, user: "Friday. One has a very wobbly leg, can you see to that at the same time?", set: {drop_off: Friday}, did: [fix_frame]}
  - {system: "We can. Four side chairs and two carvers in paper cord, coming Friday. Book them in?", state: {material: paper cord, carvers: "2", side_chairs: "4", stain: "no", drop_off: Friday}, user: "One of the armchairs is actually fine, so only 1 of those", set: {carvers: "1"}}
  - {system: "Four side chairs and one carver. Book them in?", state: {material: paper cord, carvers: "1", side_chairs: "4", stain: "no", drop_off: Friday}, user: "Yes, do", did: [affirm]}
  - {system: "Booked.", user: "Tak!", did: [thank]}
  - {user: "put me foot through nans chair changing a bulb"}
  - {asked: material, user: "its the one with all the little octagon holes", set: {material: cane}}
  - {asked: side_chairs, state: {material: cane}, user: "1", set: {side_chairs: "1"}}
  - {asked: stain, state: {material: cane, side_chairs: "1"}, user: "its gotta match the other 5 or she'll know, theyre like 100 years old", set: {stain: "yes"}}
  - {asked: drop_off, state: {material: cane, side_chairs: "1", stain: "yes"}, user: "today", set: {drop_off: today}}
  - {system: "One cane side chair, toned, coming today. Book it in?", state: {material: cane, side_chairs: "1", stain: "yes", drop_off: today}, user: "erm how bad is this gonna hurt my wallet? or do u teach ppl", did: [ask_estimate, ask_classes]}
  - {system: "About £130, and classes start in spring. Book it in?", state: {material: cane, side_chairs: "1", stain: "yes", drop_off: today}, user: "oh brilliant, just what i needed, 130 quid"}
  - {system: "Would you like to go ahead?", state: {material: cane, side_chairs: "1", stain: "yes", drop_off: today}, user: "got no choice have i. yeah", did: [affirm]}
  - {system: "Booked.", user: "in a bit", did: [goodbye]}
  - {user: "Chapel of St Anne: thirty armless chairs in rush, deliverable 12 January.", set: {side_chairs: thirty, material: rush, drop_off: 12 January}}
  - {asked: carvers, state: {side_chairs: thirty, material: rush, drop_off: 12 January}, user: "Allow me to consult the verger."}
  - {asked: carvers, state: {side_chairs: thirty, material: rush, drop_off: 12 January}, user: "Three, he says, though only two need attention, so two.", set: {carvers: two}}
  - {system: "Thirty side chairs and two carvers in rush, on 12 January. Book them in?", state: {side_chairs: thirty, material: rush, drop_off: 12 January, carvers: two}, user: "No; funds allow for only twenty of the plain ones.", set: {side_chairs: twenty}, did: [negate]}
  - {system: "Twenty side chairs and two carvers are booked in.", user: "With our gratitude, and every good wish. Farewell.", did: [thank, goodbye]}
---
task: Apply for a stall at a handmade craft fair
slots:
  - {name: trading_name, about: "What is the business called?", ask: "What name do you trade under?"}
  - {name: maker, about: "Who is the maker?", ask: "And your own name?"}
  - {name: craft, about: "What do they sell?", values: [ceramics, textiles, jewellery, woodwork, prints, candles, soap, leather, glass, baskets, toys], ask: "What do you make?"}
  - {name: tables, about: "How many tables?", values: ["1", "2", "3"], ask: "How many tables?"}
  - {name: chairs, about: "How many chairs?", values: ["1", "2", "3"], ask: "How many chairs?"}
  - {name: power, about: "Is a socket needed?", values: ["yes", "no"], ask: "Do you need power?"}
  - {name: first_choice, about: "Which fair date do they want most?", type: date, ask: "Which date would you like?"}
  - {name: second_choice, about: "Which date would they take otherwise?", type: date, ask: "And failing that?"}
actions:
  - {name: ask_footfall, about: "Are they asking how many visitors come?"}
  - {name: ask_insurance, about: "Are they asking whether they need liability cover?"}
  - {name: request_position, about: "Do they want a particular spot in the hall?"}
turns:
  - {user: "Hi lovely! Poppy Hale here from Wick & Willow, I hand-pour soy tealights and pillars", set: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles}}
  - {asked: tables, state: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles}, user: "one seat's plenty but two tables", set: {chairs: "1", tables: "2"}}
  - {asked: power, state: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles, chairs: "1", tables: "2"}, user: "My fairy lights all run on batteries", set: {power: "no"}}
  - {asked: first_choice, state: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles, chairs: "1", tables: "2", power: "no"}, user: "I'd take 23 Nov if I had to but 7 Dec is the dream. Not by the loos again pleeease", set: {second_choice: 23 Nov, first_choice: 7 Dec}, did: [request_position]}
  - {system: "Wick & Willow, two tables, one chair, 7 Dec or else 23 Nov. Apply?", state: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles, chairs: "1", tables: "2", power: "no", second_choice: 23 Nov, first_choice: 7 Dec}, user: "Oh my sister's helping and she'll want to sit too, so 2", set: {chairs: "2"}}
  - {system: "Two chairs. Apply?", state: {maker: Poppy Hale, trading_name: Wick & Willow, craft: candles, chairs: "2", tables: "2", power: "no", second_choice: 23 Nov, first_choice: 7 Dec}, user: "Yes yes yes", did: [affirm]}
  - {system: "Application sent.", user: "Mwah, toodles!", did: [goodbye]}
  - {user: "Before I bother, do you get many through the door? And must I have my own policy?", did: [ask_footfall, ask_insurance]}
  - {system: "About 1,500, and yes. What name do you trade under?", asked: trading_name, user: "Arthur's Offcuts", set: {trading_name: "Arthur's Offcuts"}}
  - {asked: maker, state: {trading_name: "Arthur's Offcuts"}, user: "Ken Bright. Arthur was the dog.", set: {maker: Ken Bright}}
  - {asked: craft, state: {trading_name: "Arthur's Offcuts", maker: Ken Bright}, user: "I turn bowls out of fallen ash and yew.", set: {craft: woodwork}}
  - {asked: tables, state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork}, user: "Five."}
  - {system: "Three is the most we allow. How many tables?", asked: tables, state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork}, user: "Three then.", set: {tables: "3"}}
  - {asked: power, state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork, tables: "3"}, user: "Yes.", set: {power: "yes"}}
  - {asked: first_choice, state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork, tables: "3", power: "yes"}, user: "5 October, otherwise 2 November.", set: {first_choice: 5 October, second_choice: 2 November}}
  - {system: "Arthur's Offcuts, three tables with power, 5 October or else 2 November. Apply?", state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork, tables: "3", power: "yes", first_choice: 5 October, second_choice: 2 November}, user: "No. My reserve had better be 16 November.", set: {second_choice: 16 November}, did: [negate]}
  - {system: "Else 16 November. Apply?", state: {trading_name: "Arthur's Offcuts", maker: Ken Bright, craft: woodwork, tables: "3", power: "yes", first_choice: 5 October, second_choice: 16 November}, user: "Go on then. Obliged to you.", did: [affirm, thank]}
  - {user: "mugs n plant pots, 1 table, any date going", set: {craft: ceramics, tables: "1", first_choice: dontcare}}
  - {asked: trading_name, state: {craft: ceramics, tables: "1", first_choice: dontcare}, user: "umm still brainstorming that tbh"}
  - {system: "You can tell me later. And your own name?", asked: maker, state: {craft: ceramics, tables: "1", first_choice: dontcare}, user: "oh phew ty. Zadie Cole", set: {maker: Zadie Cole}, did: [thank]}
---
task: Order a hand-bound journal from a bookbinder
slots:
  - {name: size, about: page size, values: [A4, A5, A6], ask: "A4, A5 or A6?"}
  - {name: paper, about: page ruling, values: [blank, lined, dotted, squared], ask: "What kind of pages?"}
  - {name: pages, about: page count, ask: "How many pages?"}
  - {name: copies, about: how many journals, ask: "How many journals?"}
  - {name: cover_colour, about: colour of the boards, ask: "What colour for the cover?"}
  - {name: spine_colour, about: colour of the spine, ask: "And the spine?"}
actions:
  - {name: ask_fountain_pen, about: asks whether the paper takes wet ink}
  - {name: gift_wrap, about: wants it wrapped as a present}
  - {name: start_over, about: wants to wipe the order and begin again}
turns:
  - {user: "3 journals of 120 pages each, A5", set: {copies: "3", pages: "120", size: A5}}
  - {asked: paper, state: {copies: "3", pages: "120", size: A5}, user: "they're for sketching so nothing printed on them", set: {paper: blank}}
  - {asked: cover_colour, state: {copies: "3", pages: "120", size: A5, paper: blank}, user: "tan down the spine, forest green for the rest", set: {spine_colour: tan, cover_colour: forest green}}
  - {system: "Three blank A5 journals of 120 pages, forest green with a tan spine. Order?", state: {copies: "3", pages: "120", size: A5, paper: blank, spine_colour: tan, cover_colour: forest green}, user: "make them fatter, 160", set: {pages: "160"}}
  - {system: "160 pages. Order?", state: {copies: "3", pages: "160", size: A5, paper: blank, spine_colour: tan, cover_colour: forest green}, user: "ship it", did: [affirm]}
  - {system: "Ordered.", user: "nice. they're going straight to my nieces so a bit of tissue and ribbon would be good", did: [gift_wrap]}
  - {system: "We'll wrap each one.", user: "you rock", did: [thank]}
  - {user: "I write with a rather wet broad nib. Shall I suffer bleed-through?", did: [ask_fountain_pen]}
  - {system: "Not on our 120gsm paper. A4, A5 or A6?", asked: size, user: "The smallest; it must fit a jacket pocket.", set: {size: A6}}
  - {asked: paper, state: {size: A6}, user: "Lined.", set: {paper: lined}}
  - {asked: pages, state: {size: A6, paper: lined}, user: "96", set: {pages: "96"}}
  - {asked: copies, state: {size: A6, paper: lined, pages: "96"}, user: "12", set: {copies: "12"}}
  - {asked: cover_colour, state: {size: A6, paper: lined, pages: "96", copies: "12"}, user: "Oxblood.", set: {cover_colour: Oxblood}}
  - {asked: spine_colour, state: {size: A6, paper: lined, pages: "96", copies: "12", cover_colour: Oxblood}, user: "To match, naturally.", take: {spine_colour: Oxblood}}
  - {system: "Twelve lined A6 journals of 96 pages, all oxblood. Order?", state: {size: A6, paper: lined, pages: "96", copies: "12", cover_colour: Oxblood, spine_colour: Oxblood}, user: "No, I fancy the strip one sees on the shelf in black.", set: {spine_colour: black}, did: [negate]}
  - {system: "With a black spine. Order?", state: {size: A6, paper: lined, pages: "96", copies: "12", cover_colour: Oxblood, spine_colour: black}, user: "Capital, proceed. I bid you good evening.", did: [affirm, goodbye]}
  - {user: "one dot grid a4 w a pink spine", set: {copies: one, paper: dotted, size: A4, spine_colour: pink}}
  - {asked: cover_colour, state: {copies: one, paper: dotted, size: A4, spine_colour: pink}, user: "ughhh decisions"}
  - {asked: cover_colour, state: {copies: one, paper: dotted, size: A4, spine_colour: pink}, user: "i hate everything i picked, clean slate pls", did: [start_over]}
  - {system: "All cleared. A4, A5 or A6?", asked: size, user: "b5?"}
