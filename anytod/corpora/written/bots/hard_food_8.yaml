task: Order a hot drink ahead at a station kiosk
slots:
  - {name: drink, about: the drink, values: [espresso, latte, black coffee, green tea, hot chocolate, chai], ask: "What can I get you?"}
  - {name: milk, about: milk, values: [whole, skimmed, oat, soy, almond], ask: "Whole, skimmed, oat, soy or almond?"}
  - {name: decaf, about: without caffeine, values: ["yes", "no"], ask: "Decaf?"}
  - {name: sugars, about: sugars, type: integer, ask: "How many sugars?"}
  - {name: pumps, about: pumps of syrup, ask: "How many pumps of syrup?"}
  - {name: ready_at, about: when it should be ready, type: time, ask: "Ready for when?"}
actions:
  - {name: running_late, about: user says they will be late}
  - {name: ask_own_cup, about: user asks about bringing a reusable cup}
  - {name: save_favourite, about: user wants the order remembered}
  - {name: greet, about: user says hello}
turns:
  - {asked: drink, user: "matcha", set: {drink: green tea}}
  - {asked: milk, state: {drink: latte}, user: "full fat", set: {milk: whole}}
  - {user: "mornin! skinny lattay", set: {milk: skimmed, drink: latte}, did: [greet]}
  - {asked: sugars, state: {drink: espresso}, user: "1, actually an americano, nothing white in it", set: {sugars: "1", drink: black coffee}}
  - {asked: milk, user: "the nut one", set: {milk: almond}}
  - {asked: milk, state: {drink: chai}, user: "coconut pls"}
  - {asked: drink, user: "something warm"}
  - {asked: sugars, user: "3 squirts and 2 lumps", set: {pumps: "3", sugars: "2"}}
  - {user: "hot choc soya 7:52", set: {drink: hot chocolate, milk: soy, ready_at: "7:52"}}
  - {asked: ready_at, state: {milk: whole}, user: "ten past eight, n change to the porridge milk", set: {ready_at: ten past eight, milk: oat}}
  - {asked: drink, user: "that spiced Indian tea, two sugars, for 6.40", set: {drink: chai, sugars: two, ready_at: "6.40"}}
  - {asked: ready_at, user: "have to be on the platform by 8:14 so 8:05", set: {ready_at: "8:05"}}
  - {asked: decaf, state: {sugars: "2", pumps: "2"}, user: "cut the syrup to 1", set: {pumps: "1"}}
  - {asked: decaf, user: "the caffeine is the entire point", set: {decaf: "no"}}
  - {asked: decaf, state: {drink: latte}, user: "midwife's orders, sadly", set: {decaf: "yes"}}
  - {system: "It'll be ready at 7:30.", state: {ready_at: "7:30"}, user: "overslept!! wont make it till 7:50", set: {ready_at: "7:50"}, did: [running_late]}
  - {asked: pumps, user: "can u pour it in my keepcup", did: [ask_own_cup]}
  - {system: "Order placed.", user: "fab ty, make that my go-to so i dont have to type it again", did: [thank, save_favourite]}
  - {asked: sugars, user: "which platform for Leeds", did: [off_topic]}
  - {system: "Croissant with that?", user: "already eaten", did: [negate]}
---
task: Order a personalised gift mug
slots:
  - {name: picture, about: animal printed on the mug, values: [cat, dog, horse, owl, elephant, penguin], ask: "Which animal?"}
  - {name: lettering, about: style of the lettering, values: [handwritten, bold, typewriter, comic], ask: "Handwritten, bold, typewriter or comic lettering?"}
  - {name: front_text, about: words on the front, ask: "What goes on the front?"}
  - {name: back_text, about: words on the back, ask: "And on the back?"}
  - {name: quantity, about: how many mugs, type: integer, ask: "How many?"}
  - {name: rush, about: whether to pay for rush production, values: ["yes", "no"], ask: "Do you need it rushed?"}
actions:
  - {name: ask_dishwasher, about: user asks whether it is dishwasher safe}
  - {name: ask_microwave, about: user asks whether it is microwave safe}
  - {name: ask_preview, about: user wants to see a mock-up}
  - {name: undo, about: user wants to go back one step}
turns:
  - {asked: picture, user: "a labrador", set: {picture: dog}}
  - {asked: lettering, user: "loopy joined-up script", set: {lettering: handwritten}}
  - {user: "mug for my sister with the big grey fella with the trunk", set: {picture: elephant}}
  - {asked: quantity, state: {picture: cat}, user: "2. she's more of a pony girl than a kitty one so swap that", set: {quantity: "2", picture: horse}}
  - {asked: picture, user: "bird that hoots", set: {picture: owl}}
  - {asked: picture, user: "a bird"}
  - {asked: lettering, user: "please god not comic"}
  - {asked: front_text, user: "Hands Off on the reverse and Best Grandad facing out", set: {back_text: Hands Off, front_text: Best Grandad}}
  - {user: "12 pengiun thick heavy letters front says Team Frost", set: {quantity: "12", picture: penguin, lettering: bold, front_text: Team Frost}}
  - {asked: back_text, state: {front_text: Dr Shah}, user: "Since 1998, and the other side should read Prof Shah", set: {back_text: Since 1998, front_text: Prof Shah}}
  - {asked: lettering, user: "third one, with a tabby", set: {lettering: typewriter, picture: cat}}
  - {asked: front_text, user: "His old one said Boss, this one should say Retired", set: {front_text: Retired}}
  - {asked: quantity, user: "office has 9 people, 3 are leaving, I need 3", set: {quantity: "3"}}
  - {asked: rush, user: "her birthday is the day after tomorrow, so, help", set: {rush: "yes"}}
  - {asked: rush, user: "it's not till next autumn", set: {rush: "no"}}
  - {asked: quantity, user: "do I have to wash it by hand? can he zap cold tea in it?", did: [ask_dishwasher, ask_microwave]}
  - {asked: rush, user: "lemme c how it looks first", did: [ask_preview]}
  - {asked: back_text, state: {front_text: Mum}, user: "whoops, previous question pls", did: [undo]}
  - {asked: front_text, user: "hmm what's something funny"}
  - {system: "An owl with Night Shift on the front. Print it?", state: {picture: owl, front_text: Night Shift}, user: "couldn't be better, she'll howl", did: [affirm]}
---
task: Ask a Polish grocery to order something in
slots:
  - {name: category, about: part of the shop that the product belongs to, values: [sweets, sausages, dairy, drinks, frozen, toiletries], ask: "What kind of product is it?"}
  - {name: contact_by, about: how to say that it has come, values: [call, text, email, WhatsApp], ask: "Call, text, email or WhatsApp?"}
  - {name: brand, about: maker of the product, ask: "Which brand?"}
  - {name: second_brand, about: brand to get if the first cannot be had, ask: "Is there another brand you'd accept?"}
  - {name: max_price, about: most the customer will pay, type: money, ask: "What's the most you'd pay?"}
  - {name: prepay, about: whether the customer pays now, values: ["yes", "no"], ask: "Will you pay now?"}
goals:
  - {name: request_item, about: customer wants a product ordered in}
  - {name: chase_request, about: customer asks whether a requested product has come}
actions:
  - {name: ask_next_lorry, about: customer asks when the next shipment is due}
  - {name: ask_hold_time, about: customer asks how long it will be kept for them}
  - {name: switch_language, about: customer wants to talk in Polish}
turns:
  - {asked: category, user: "kielbasa", set: {category: sausages}}
  - {asked: contact_by, user: "ring me, I don't read the phone", set: {contact_by: call}}
  - {user: "Please can you bring for me shampoo from Zielna, I not find it here", set: {category: toiletries, brand: Zielna}, did: [request_item]}
  - {asked: brand, user: "Mlekpol, is kefir", set: {brand: Mlekpol, category: dairy}}
  - {asked: category, user: "fudge and toffees like from childhood", set: {category: sweets}}
  - {asked: category, user: "a newspaper"}
  - {asked: contact_by, user: "I haven't got WhatsApp"}
  - {asked: brand, user: "Hortex only if there is no Tymbark", set: {second_brand: Hortex, brand: Tymbark}}
  - {user: "order in pls Kubus juice max £4 sms me", set: {brand: Kubus, category: drinks, max_price: "£4", contact_by: text}, did: [request_item]}
  - {asked: second_brand, state: {brand: Wedel, max_price: "£5"}, user: "Wawel, and I can go to £7", set: {second_brand: Wawel, max_price: "£7"}}
  - {asked: contact_by, user: "last one. it's from the freezer section", set: {contact_by: WhatsApp, category: frozen}}
  - {asked: max_price, user: "online they want 15 pounds, I give 9 pounds", set: {max_price: 9 pounds}}
  - {asked: brand, user: "Mama swears by Olewnik but get me Tarczynski", set: {brand: Tarczynski}}
  - {asked: prepay, user: "when I have it in my hand", set: {prepay: "no"}}
  - {asked: second_brand, user: "any make is good. Take the money today so it's done", set: {second_brand: dontcare, prepay: "yes"}}
  - {user: "any sign of that thing I asked for 2 weeks ago", did: [chase_request]}
  - {asked: prepay, user: "which day comes the truck, and how many days you keep it behind counter?", did: [ask_next_lorry, ask_hold_time]}
  - {asked: category, user: "sorry my english is tired, mozna po polsku?", did: [switch_language]}
  - {user: "dzien dobry"}
  - {system: "It would take five weeks. Shall I still order it?", state: {brand: Wedel}, user: "too long for me, forget it", did: [negate]}
---
task: Picnic hampers to take to the park
slots:
  - {name: hamper, about: Who the hamper is designed for, values: [couple, family, solo, large group], ask: "Who's the hamper for?"}
  - {name: drink, about: Drink packed in it, values: [lemonade, champagne, iced tea, beer, water], ask: "Lemonade, champagne, iced tea, beer or water?"}
  - {name: meet_at, about: Where we hand it over, ask: "Where shall we meet you?"}
  - {name: leave_at, about: Where the empty basket will be left, ask: "Where will you leave the basket?"}
  - {name: time, about: Handover time, ask: "What time?"}
  - {name: blanket, about: Blanket included, values: ["yes", "no"], ask: "Would you like a blanket?"}
actions:
  - {name: ask_rain, about: Asks what happens in bad weather}
  - {name: ask_breakage, about: Asks about charges for broken items}
  - {name: ask_alcohol_rules, about: Asks whether drinking is allowed in the park}
  - {name: repeat, about: Asks for the question again}
turns:
  - {asked: hamper, user: "just me and my girlfriend", set: {hamper: couple}}
  - {asked: drink, user: "Moët", set: {drink: champagne}}
  - {user: "lunch on the grass for me, the wife and our two kids, with some Evian", set: {hamper: family, drink: water}}
  - {asked: time, state: {hamper: couple}, user: "1pm. been stood up so it's me, myself and I", set: {time: 1pm, hamper: solo}}
  - {asked: drink, user: "a few cold IPAs", set: {drink: beer}}
  - {asked: drink, user: "cola"}
  - {asked: hamper, user: "hungry people"}
  - {asked: meet_at, user: "we'll finish up at North Gate but find us first at Rose Pavilion", set: {leave_at: North Gate, meet_at: Rose Pavilion}}
  - {user: "whole department of thirty, 12:15, Duck Pond, lemonaid", set: {hamper: large group, time: "12:15", meet_at: Duck Pond, drink: lemonade}}
  - {asked: leave_at, state: {time: noon}, user: "Keeper's Lodge, and push us to 12:45", set: {leave_at: Keeper's Lodge, time: "12:45"}}
  - {asked: drink, user: "the one in the middle, 3 o'clock", set: {drink: iced tea, time: "3 o'clock"}}
  - {asked: meet_at, user: "Cedar Lawn is roped off today, so Sundial Court", set: {meet_at: Sundial Court}}
  - {asked: blanket, state: {meet_at: East Gate, leave_at: East Gate}, user: "we'll dump the empty at West Gate instead", set: {leave_at: West Gate}}
  - {asked: blanket, user: "we're bringing deckchairs", set: {blanket: "no"}}
  - {asked: time, user: "2.30, and something to sit on as the grass is damp", set: {time: "2.30", blanket: "yes"}}
  - {asked: time, user: "and if it chucks it down?", did: [ask_rain]}
  - {asked: drink, user: "will the wardens mind us popping a cork? and say a glass gets smashed, what then", did: [ask_alcohol_rules, ask_breakage]}
  - {asked: leave_at, user: "eh? missed that", did: [repeat]}
  - {asked: blanket, user: "Could you hide a ring in the trifle?"}
  - {system: "A family hamper at 1pm. Book it?", state: {hamper: family, time: 1pm}, user: "yes, provided Grandma's feeling up to it"}
---
task: Report a fault with an office fruit and milk delivery
slots:
  - {name: product, about: which part of the delivery, values: [fruit, milk, bread, snacks, coffee], ask: "Which part of the delivery?"}
  - {name: issue, about: what happened, values: [late, unripe, too much, too little, left in the wrong place], ask: "What happened?"}
  - {name: urgency, about: how soon it needs fixing, values: [today, next delivery, no action], ask: "Should we fix it today, with the next delivery, or take no action?"}
  - {name: ordered, about: quantity ordered, type: integer, ask: "How many did you order?"}
  - {name: received, about: quantity that came, type: integer, ask: "How many came?"}
  - {name: account, about: customer account code, ask: "Account code?"}
  - {name: first_time, about: whether this is the first time it has happened, values: ["yes", "no"], ask: "Is this the first time?"}
actions:
  - {name: ask_credit, about: user asks for money off the bill}
  - {name: contact_driver, about: user wants to reach the driver}
  - {name: threaten_leave, about: user says they may change supplier}
turns:
  - {user: "bananas are bright green and hard as wood", set: {product: fruit, issue: unripe}}
  - {asked: product, user: "the semi-skimmed", set: {product: milk}}
  - {asked: issue, user: "Found it dumped outside the solicitors downstairs.", set: {issue: left in the wrong place}}
  - {asked: account, user: "OF-221. it rolled up three hours after it should have", set: {account: OF-221, issue: late}}
  - {asked: urgency, user: "don't do anything, just thought you should know", set: {urgency: no action}}
  - {asked: issue, state: {product: bread}, user: "the driver was rude"}
  - {asked: product, user: "not the milk for once"}
  - {asked: ordered, user: "got 4, paid for 10", set: {received: "4", ordered: "10", issue: too little}}
  - {user: "acct HB77 here, we're buried in crisps and cereal bars, 60 turned up when we wanted 6", set: {account: HB77, product: snacks, issue: too much, received: "60", ordered: "6"}}
  - {asked: product, user: "espresso beans, and we can't last till tomorrow", set: {product: coffee, urgency: today}}
  - {asked: received, state: {ordered: "12", issue: too little}, user: "8. checked the form and we'd asked for 14", set: {received: "8", ordered: "14"}}
  - {asked: account, user: "LN40 is our Leeds branch, this is LN41", set: {account: LN41}}
  - {asked: urgency, state: {ordered: "20", received: "15", issue: too little}, user: "one more was under the table so 16 arrived", set: {received: "16"}}
  - {asked: first_time, user: "third week on the trot", set: {first_time: "no"}}
  - {asked: first_time, user: "you've been faultless until now", set: {first_time: "yes"}}
  - {asked: urgency, user: "second option, and I assume you'll knock something off the invoice", set: {urgency: next delivery}, did: [ask_credit]}
  - {asked: received, user: "has the bloke in the van got a mobile", did: [contact_driver]}
  - {asked: account, user: "Your competitor's leaflet is looking rather attractive just now.", did: [threaten_leave]}
  - {asked: ordered, user: "let me dig out the spreadsheet"}
  - {system: "I've logged missing milk for account PX9. Is that accurate?", state: {product: milk, account: PX9}, user: "wide of the mark, it was the loaves", set: {product: bread}, did: [negate]}
---
task: Festival bakes from a family bakery
slots:
  - {name: festival, about: celebration that the baking is for, values: [Easter, Eid, Diwali, Hanukkah, Lunar New Year, Thanksgiving], ask: "Which celebration is it for?"}
  - {name: bake, about: kind of baking, values: [biscuits, pie, buns, pastries, cake], ask: "Biscuits, pie, buns, pastries or cake?"}
  - {name: trays, about: how many trays, ask: "How many trays?"}
  - {name: paid_now, about: amount paid today, type: money, ask: "How much will you pay today?"}
  - {name: paid_later, about: amount paid on collection, type: money, ask: "And on collection?"}
  - {name: eggless, about: whether it must be made without egg, values: ["yes", "no"], ask: "Should it be eggless?"}
goals:
  - {name: preorder, about: user wants to order for a festival}
  - {name: change_preorder, about: user wants to change an order already placed}
  - {name: join_waitlist, about: user wants to be told if a sold-out item comes back}
actions:
  - {name: ask_last_date, about: user asks when orders close}
  - {name: ask_holiday_hours, about: user asks about opening hours over the holiday}
  - {name: ask_lard, about: user asks whether animal fat is used}
turns:
  - {asked: festival, user: "for when Ramadan ends", set: {festival: Eid}}
  - {asked: bake, user: "cookies", set: {bake: biscuits}}
  - {user: "Put us down for a pumpkin one with a crust for Turkey Day", set: {bake: pie, festival: Thanksgiving}, did: [preorder]}
  - {asked: trays, user: "3, it's for the eight nights with the menorah", set: {trays: "3", festival: Hanukkah}}
  - {asked: bake, state: {festival: Eid}, user: "not a sponge. flaky filo things, baklava and so on", set: {bake: pastries}}
  - {asked: festival, user: "Halloween"}
  - {asked: bake, user: "do the buns have peel in?"}
  - {asked: paid_now, user: "£30 when I fetch it and £10 down", set: {paid_later: "£30", paid_now: "£10"}}
  - {user: "preorder deepavali 4 trays gateau $20 deposit", set: {festival: Diwali, trays: "4", bake: cake, paid_now: "$20"}, did: [preorder]}
  - {asked: paid_later, state: {trays: two, paid_now: "€15"}, user: "€25, oh and three trays not two", set: {paid_later: "€25", trays: three}}
  - {asked: bake, user: "third one, for CNY", set: {bake: buns, festival: Lunar New Year}}
  - {user: "I booked 2 trays last week but more cousins are coming, make it 5", set: {trays: "5"}, did: [change_preorder]}
  - {asked: eggless, state: {paid_now: "£20", paid_later: "£20"}, user: "today's bit can only be £12, sorry", set: {paid_now: "£12"}}
  - {asked: eggless, user: "my in-laws are strict about not eating them", set: {eggless: "yes"}}
  - {asked: eggless, state: {festival: Easter}, user: "use as many as you like", set: {eggless: "no"}}
  - {system: "Those have sold out, I'm afraid.", user: "gutted. shout me if someone drops out", did: [join_waitlist]}
  - {asked: trays, user: "how long can I dither before it's too late, and are your doors open on the day itself", did: [ask_last_date, ask_holiday_hours]}
  - {asked: festival, user: "the bunny and egg hunt weekend. there's no pig fat or dripping in anything is there?", set: {festival: Easter}, did: [ask_lard]}
  - {user: "salaam, hope you're all keeping well"}
  - {system: "Two trays of pastries for Eid. Shall I write that in the book?", state: {trays: Two, bake: pastries, festival: Eid}, user: "in ink, they were gone in minutes last year", did: [affirm]}
