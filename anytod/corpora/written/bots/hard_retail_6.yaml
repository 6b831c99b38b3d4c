task: Find a lens at a camera dealer
slots:
  - {name: subject, about: what the customer photographs, values: [portraits, landscapes, sport, close-ups, night sky], ask: "What do you mostly shoot?"}
  - {name: mount, about: make of the camera, values: [canon, nikon, sony, fujifilm], ask: "Canon, Nikon, Sony or Fujifilm?"}
  - {name: short_end, about: shortest focal length wanted, ask: "How wide should it go?"}
  - {name: long_end, about: longest focal length wanted, ask: "How long should it reach?"}
  - {name: budget, about: most they will pay, type: money, ask: "What's the budget?"}
  - {name: trade_in, about: whether they have gear to trade in, values: ["yes", "no"], ask: "Anything to trade in?"}
actions:
  - {name: ask_stabilised, about: user asks if the lens has image stabilisation}
  - {name: ask_sealed, about: user asks if the lens is weather sealed}
  - {name: ask_sample_shots, about: user asks for example pictures}
  - {name: ask_stock, about: user asks if it is in stock}
turns:
  - {asked: subject, user: "the Milky Way", set: {subject: night sky}}
  - {user: "I want to fill the frame with an ant's face, what lens do I need", set: {subject: close-ups}}
  - {asked: mount, user: "the 2nd", set: {mount: nikon}}
  - {asked: budget, user: "£700, it's for my daughter's football matches", set: {budget: "£700", subject: sport}}
  - {asked: subject, user: "Not people. Mountains, valleys, coastlines.", set: {subject: landscapes}}
  - {asked: mount, user: "Pentax"}
  - {asked: subject, user: "photos, mainly, not much video"}
  - {asked: short_end, user: "24-105", set: {short_end: "24", long_end: "105"}}
  - {user: "Something reaching 400mm that pulls back to 100mm, for a fuji", set: {long_end: 400mm, short_end: 100mm, mount: fujifilm}}
  - {user: "cannon, headshots, 500 euros", set: {mount: canon, subject: portraits, budget: 500 euros}}
  - {asked: long_end, state: {short_end: 18mm, budget: "$400"}, user: "135mm, and I can find $550 if need be", set: {long_end: 135mm, budget: "$550"}}
  - {asked: mount, user: "sold the Nikon last year, on Sony these days", set: {mount: sony}}
  - {asked: budget, state: {short_end: 70mm, long_end: 200mm}, user: "I'd want more reach than that, 300mm", set: {long_end: 300mm}}
  - {asked: trade_in, user: "there's an old kit zoom gathering dust you can have", set: {trade_in: "yes"}}
  - {asked: budget, user: "sky's the limit, and I'm hanging on to all my current gear", set: {budget: dontcare, trade_in: "no"}}
  - {system: "There's a used zoom at £480.", user: "my hands shake, does it make up for that? ok in drizzle?", did: [ask_stabilised, ask_sealed]}
  - {system: "The 85mm would suit you.", user: "got one on the shelf rn?", did: [ask_stock]}
  - {system: "That one is very sharp.", user: "show me what it can do", did: [ask_sample_shots]}
  - {user: "how do"}
  - {system: "Shall I hold it for you?", user: "tempting, very tempting, let me sleep on it"}
---
task: Order a tailored suit online
slots:
  - {name: occasion, about: what the suit is for, values: [wedding, funeral, job interview, black tie, everyday work], ask: "What's the occasion?"}
  - {name: cloth, about: fabric, values: [wool, linen, tweed, velvet, corduroy], ask: "Wool, linen, tweed, velvet or corduroy?"}
  - {name: fit, about: silhouette, values: [slim, classic, relaxed], ask: "Which fit?"}
  - {name: chest, about: chest measurement, ask: "Chest measurement?"}
  - {name: waist, about: waist measurement, ask: "Waist measurement?"}
  - {name: waistcoat, about: add a waistcoat, values: ["yes", "no"], ask: "With a waistcoat?"}
  - {name: event_date, about: date it will be worn, type: date, ask: "When's the event?"}
actions:
  - {name: ask_alterations, about: asks what happens if it doesn't fit}
  - {name: ask_ready, about: asks when it will be finished}
  - {name: ask_price, about: asks the cost}
  - {name: human, about: wants to talk to a tailor}
turns:
  - {asked: occasion, user: "we're burying my uncle", set: {occasion: funeral}}
  - {user: "My best mate's getting hitched and I need something to wear", set: {occasion: wedding}}
  - {asked: fit, user: "roomy, I like to be able to breathe", set: {fit: relaxed}}
  - {asked: chest, user: "40, in that ribbed stuff geography teachers wear", set: {chest: "40", cloth: corduroy}}
  - {asked: event_date, state: {fit: classic}, user: "classic sounds boxy actually. cut it close to the body", set: {fit: slim}}
  - {asked: cloth, user: "silk"}
  - {asked: occasion, user: "something rather important"}
  - {asked: chest, user: "34 at the belt, 42 under the arms", set: {waist: "34", chest: "42"}}
  - {user: "tuxedo gala 19 Nov velvet chest 104cm waist 90cm", set: {occasion: black tie, event_date: 19 Nov, cloth: velvet, chest: 104cm, waist: 90cm}}
  - {asked: occasion, user: "Meeting a hiring panel on the 23rd", set: {occasion: job interview, event_date: the 23rd}}
  - {asked: waist, state: {cloth: wool, chest: "38"}, user: "32. and it'll be roasting so linen instead", set: {waist: "32", cloth: linen}}
  - {asked: event_date, user: "I fly out 3 August for the ceremony on 6 August", set: {event_date: 6 August}}
  - {asked: fit, state: {chest: 44 in, waist: 36 in}, user: "I was sucking my stomach in. 38 in", set: {waist: 38 in}}
  - {asked: waistcoat, user: "make it a three-piece", set: {waistcoat: "yes"}}
  - {asked: cloth, user: "merino. jacket and trousers only", set: {cloth: wool, waistcoat: "no"}}
  - {asked: waist, user: "suppose it turns up and I can't do the buttons up", did: [ask_alterations]}
  - {asked: fit, user: "how much will I be out of pocket and how soon can I have it", did: [ask_price, ask_ready]}
  - {asked: cloth, user: "tweed, much appreciated", set: {cloth: tweed}, did: [thank]}
  - {asked: chest, user: "what shoes would go with it"}
  - {system: "Slim fit in wool, no waistcoat. Correct?", state: {fit: slim, cloth: wool, waistcoat: "no"}, user: "Quite so.", did: [affirm]}
---
task: Shop for patio furniture
slots:
  - {name: piece, about: "Which piece of furniture?", values: [dining set, lounger, bench, hammock, parasol], ask: "What are you shopping for?"}
  - {name: material, about: "Made from what?", values: [rattan, wood, aluminium, plastic], ask: "Rattan, wood, aluminium or plastic?"}
  - {name: space_length, about: "How long is the space?", ask: "How long is the space?"}
  - {name: space_width, about: "How wide is the space?", ask: "And how wide?"}
  - {name: seats, about: "Seating for how many?", type: integer, ask: "How many should it seat?"}
  - {name: winter_cover, about: "Add a protective cover?", values: ["yes", "no"], ask: "Add a winter cover?"}
actions:
  - {name: ask_fade, about: "Asking if it fades in the sun?"}
  - {name: ask_rust, about: "Asking if it rusts?"}
  - {name: ask_cushions, about: "Asking if cushions are included?"}
  - {name: ask_sale, about: "Asking about upcoming sales?"}
  - {name: restart, about: "Wants to start over?"}
turns:
  - {asked: piece, user: "the sling you tie between two trees", set: {piece: hammock}}
  - {user: "need a giant umbrella for some shade on the deck", set: {piece: parasol}}
  - {asked: material, user: "teak", set: {material: wood}}
  - {asked: seats, user: "4, in that woven wicker look", set: {seats: "4", material: rattan}}
  - {asked: piece, user: "nothing to eat at, just something to stretch out flat on by the pool and tan", set: {piece: lounger}}
  - {asked: material, user: "poured concrete"}
  - {asked: piece, user: "outdoor furniture"}
  - {asked: space_length, user: "9 ft across and runs 14 ft along the house", set: {space_width: 9 ft, space_length: 14 ft}}
  - {user: "table and chairs for six, alu, balcony is 5m long 2m wide", set: {piece: dining set, seats: six, material: aluminium, space_length: 5m, space_width: 2m}}
  - {asked: space_width, state: {space_length: 12 feet}, user: "8 feet, and the other way is really 11 feet", set: {space_width: 8 feet, space_length: 11 feet}}
  - {asked: piece, user: "one of those long seats like in a park, big enough for 3", set: {piece: bench, seats: "3"}}
  - {asked: seats, user: "our old set did 8 but the kids have left so 2", set: {seats: "2"}}
  - {asked: material, user: "neighbor's rattan fell apart in a year, I'm going plastic", set: {material: plastic}}
  - {asked: winter_cover, user: "it all goes in the garage come October", set: {winter_cover: "no"}}
  - {asked: material, user: "no strong feelings there, but throw in the tarp thing to keep snow off", set: {material: dontcare, winter_cover: "yes"}}
  - {system: "The Cove set is $899.", user: "we're by the ocean, will the frame corrode? will the color bleach out?", did: [ask_rust, ask_fade]}
  - {system: "The Dune set is $1,150.", user: "should I hold out for black friday", did: [ask_sale]}
  - {asked: seats, state: {piece: bench, material: wood}, user: "ugh no, back to square one", did: [restart]}
  - {asked: space_length, user: "who's the president of Portugal", did: [off_topic]}
  - {system: "Want to add the matching side table?", user: "that'd be overkill", did: [negate]}
---
task: Print personalised wall calendars
slots:
  - {name: language, about: language of the month and day names, values: [english, spanish, german, french, polish], ask: "Which language?"}
  - {name: binding, about: how the pages are held together, values: [spiral, stapled, glued], ask: "Spiral, stapled or glued?"}
  - {name: first_month, about: month the calendar begins with, ask: "Which month should it start on?"}
  - {name: last_month, about: month the calendar ends with, ask: "Which month should it end on?"}
  - {name: copies, about: how many calendars, type: integer, ask: "How many?"}
  - {name: holidays, about: whether public holidays are marked, values: ["yes", "no"], ask: "Mark public holidays?"}
  - {name: promo, about: discount code}
actions:
  - {name: add_own_dates, about: user wants personal dates printed in the grid}
  - {name: ask_paper, about: user asks if the paper can be written on}
  - {name: ask_delivery_cost, about: user asks the cost of delivery}
  - {name: ask_delivery_time, about: user asks how long delivery takes}
turns:
  - {asked: language, user: "auf Deutsch bitte", set: {language: german}}
  - {user: "Making a calendar for my gran, it should say enero, febrero and so on", set: {language: spanish}}
  - {asked: binding, user: "the curly wire along the top", set: {binding: spiral}}
  - {asked: copies, user: "3, in whatever they speak in Warsaw", set: {copies: "3", language: polish}}
  - {asked: binding, user: "no metal in it at all please, stuck with adhesive like a notepad", set: {binding: glued}}
  - {asked: language, user: "Italian"}
  - {asked: binding, user: "do stapled ones hang straight?"}
  - {asked: first_month, user: "Sept thru Aug", set: {first_month: Sept, last_month: Aug}}
  - {user: "I need 20 finishing in March and kicking off in April, code SNAP15", set: {copies: "20", last_month: March, first_month: April, promo: SNAP15}}
  - {asked: last_month, state: {first_month: January, copies: "2"}, user: "December, and five copies now, word got round", set: {last_month: December, copies: five}}
  - {user: "francais stapled x8", set: {language: french, binding: stapled, copies: "8"}}
  - {asked: first_month, user: "her birthday's in May so begin it June", set: {first_month: June}}
  - {asked: copies, state: {first_month: July, last_month: June}, user: "let it run on until October", set: {last_month: October}}
  - {asked: holidays, user: "handy to know when the long weekends are", set: {holidays: "yes"}}
  - {asked: binding, user: "any of those is grand", set: {binding: dontcare}}
  - {asked: holidays, user: "leave those off, but can the grandkids' birthdays go in the squares", set: {holidays: "no"}, did: [add_own_dates]}
  - {asked: copies, user: "whats p&p and would it be here by xmas", did: [ask_delivery_cost, ask_delivery_time]}
  - {asked: language, user: "will a biro smudge on it", did: [ask_paper]}
  - {asked: first_month, user: "where has this year gone, eh"}
  - {system: "Four calendars, January to December. Print them?", state: {copies: "4", first_month: January, last_month: December}, user: "fire away", did: [affirm]}
---
task: Courier account desk for online sellers
slots:
  - {name: frequency, about: how often the driver collects, values: [daily, twice a week, weekly, on demand], ask: "How often should we collect?"}
  - {name: premises, about: type of pickup location, values: [home, shop, warehouse, office], ask: "What kind of premises is it?"}
  - {name: domestic, about: parcels a week within the country, type: integer, ask: "How many domestic parcels a week?"}
  - {name: overseas, about: parcels a week to other countries, type: integer, ask: "How many international?"}
  - {name: account, about: account number, ask: "What's your account number?"}
  - {name: vat_registered, about: registered for VAT, values: ["yes", "no"], ask: "Are you VAT registered?"}
goals:
  - {name: open_account, about: set up a business shipping account}
  - {name: pause_collections, about: suspend collections for a while}
  - {name: query_invoice, about: question an invoice}
  - {name: order_supplies, about: order labels or mailing bags}
actions:
  - {name: ask_integration, about: asks about linking their web shop}
  - {name: ask_rates, about: asks the price per parcel}
  - {name: ask_contract, about: asks about a minimum contract length}
turns:
  - {asked: frequency, user: "Mondays and Thursdays", set: {frequency: twice a week}}
  - {user: "I run a little Etsy thing from my spare bedroom and want to sign up with you", set: {premises: home}, did: [open_account]}
  - {asked: premises, user: "big storage unit with racking and a loading bay", set: {premises: warehouse}}
  - {asked: domestic, user: "about 15, so only come when I call you", set: {domestic: "15", frequency: on demand}}
  - {asked: account, state: {frequency: weekly}, user: "weekly's not cutting it, we need you every single afternoon", set: {frequency: daily}}
  - {asked: frequency, user: "once a month"}
  - {asked: premises, user: "it's on the left past the roundabout"}
  - {asked: domestic, user: "30 go abroad, 120 stay in the UK", set: {overseas: "30", domestic: "120"}}
  - {user: "acct BZ-7714 high street boutique every friday 45 inland 5 export", set: {account: BZ-7714, premises: shop, frequency: weekly, domestic: "45", overseas: "5"}}
  - {user: "Why has 300562 been billed for parcels we never sent?", set: {account: "300562"}, did: [query_invoice]}
  - {asked: overseas, state: {domestic: "60"}, user: "ten, and the local ones are nearer 80", set: {overseas: ten, domestic: "80"}}
  - {asked: domestic, user: "400 in December but a normal week is 90", set: {domestic: "90"}}
  - {asked: premises, state: {domestic: "50", overseas: "20"}, user: "I overstated the foreign ones, it's 12", set: {overseas: "12"}}
  - {asked: vat_registered, user: "still well under the threshold so never signed up", set: {vat_registered: "no"}}
  - {asked: account, user: "K-20931, and we do file VAT returns", set: {account: K-20931, vat_registered: "yes"}}
  - {user: "shutting for hols, tell Dave not to bother till we're back. also nearly out of sticky labels", did: [pause_collections, order_supplies]}
  - {asked: frequency, user: "does it talk to shopify? am i tied in?", did: [ask_integration, ask_contract]}
  - {system: "I can open an account, pause collections, look at an invoice or send supplies.", user: "third thing", did: [query_invoice]}
  - {asked: overseas, user: "let me pull up the spreadsheet"}
  - {system: "Shall I activate the account?", user: "provided the first month's free, yes"}
---
task: Warranty service for a fitness watch
slots:
  - {name: part, about: part of the watch that has failed, values: [strap, display, battery, heart rate sensor, gps, buttons], ask: "Which part is giving trouble?"}
  - {name: bought_from, about: where it was purchased, values: [our website, online marketplace, high street shop, private seller], ask: "Where did you buy it?"}
  - {name: account_email, about: email on the user's account, type: email, ask: "Which email is on your account?"}
  - {name: label_email, about: email to send the shipping label to, ask: "Where should I send the label?"}
  - {name: owned_for, about: how long the user has had it, type: duration, ask: "How long have you had it?"}
  - {name: got_wet, about: whether it has been in water, values: ["yes", "no"], ask: "Has it been in water?"}
actions:
  - {name: ask_data_loss, about: user asks if their data will be lost}
  - {name: ask_turnaround, about: user asks how long they will be without the watch}
  - {name: ask_self_fix, about: user asks for something to try themselves}
  - {name: ask_fee, about: user asks whether they have to pay}
turns:
  - {asked: part, user: "goes from full to flat before lunch", set: {part: battery}}
  - {user: "my watch says my pulse is 210 while I'm sat on the couch", set: {part: heart rate sensor}}
  - {asked: bought_from, user: "amazon", set: {bought_from: online marketplace}}
  - {asked: owned_for, user: "7 months and the wristband's split in two", set: {owned_for: 7 months, part: strap}}
  - {asked: part, user: "screen's fine, it's that the map has me running through a lake half a mile from where I was", set: {part: gps}}
  - {asked: part, user: "the speaker crackles"}
  - {asked: bought_from, user: "it was a present, no idea"}
  - {asked: account_email, user: "I sign in with rhea@example.com but the printer's at work so label to r.das@example.com", set: {account_email: rhea@example.com, label_email: r.das@example.com}}
  - {user: "dead pixels, 1 year old, direct from your own site, login tm77@example.com", set: {part: display, owned_for: 1 year, bought_from: our website, account_email: tm77@example.com}}
  - {asked: bought_from, user: "off a bloke at my gym, three weeks ago", set: {bought_from: private seller, owned_for: three weeks}}
  - {asked: label_email, state: {owned_for: 10 months}, user: "oskar@example.com. And it is 14 months, I counted wrong", set: {label_email: oskar@example.com, owned_for: 14 months}}
  - {asked: owned_for, user: "been playing up for 2 weeks, had it 18 months", set: {owned_for: 18 months}}
  - {asked: got_wet, state: {account_email: bea@example.com, label_email: bea@example.com}, user: "send the postage thing to my son instead, leo.m@example.com", set: {label_email: leo.m@example.com}}
  - {asked: got_wet, user: "I swim in it every morning", set: {got_wet: "yes"}}
  - {asked: part, user: "the clicky bits on the side are jammed. always been kept bone dry", set: {part: buttons, got_wet: "no"}}
  - {asked: label_email, user: "before I post it is there a reset or something I can do at home", did: [ask_self_fix]}
  - {system: "We'll swap it for another unit.", user: "will my 2 yrs of runs vanish? is this on you or on me, cost wise", did: [ask_data_loss, ask_fee]}
  - {system: "The label has been sent.", user: "ur a star, ttyl", did: [thank, goodbye]}
  - {asked: owned_for, user: "when's the new model out"}
  - {system: "Did restarting it solve the problem?", user: "I wish", did: [negate]}
