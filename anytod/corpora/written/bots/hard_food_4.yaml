task: Order trays of West African food
slots:
  - {name: dish, about: main dish in the tray, values: [jollof rice, fried plantain, pepper soup, bean cakes, grilled skewers], ask: "Which dish do you want?"}
  - {name: protein, about: meat or fish to go with it, values: [chicken, goat, beef, fish, turkey], ask: "Which protein?"}
  - {name: full_trays, about: number of full trays, ask: "How many full trays?"}
  - {name: half_trays, about: number of half trays, ask: "How many half trays?"}
  - {name: day, about: day it is needed, type: date, ask: "For which day?"}
  - {name: warmers, about: whether to lend food warmers, values: ["yes", "no"], ask: "Do you want to borrow warmers?"}
actions:
  - {name: ask_feeds, about: user asks how many people a tray feeds}
  - {name: haggle, about: user asks for a lower price}
  - {name: ask_tasting, about: user asks to taste before ordering}
  - {name: greet, about: user greets the bot}
turns:
  - {asked: dish, user: "the sweet yellow slices, like big banana, cooked in oil", set: {dish: fried plantain}}
  - {asked: protein, state: {dish: jollof rice}, user: "tilapia", set: {protein: fish}}
  - {user: "Good afternoon ma, I need the meat on sticks from the fire, cow meat", set: {dish: grilled skewers, protein: beef}, did: [greet]}
  - {asked: day, state: {protein: goat}, user: "Saturday. Remove goat, put the big Thanksgiving bird", set: {day: Saturday, protein: turkey}}
  - {asked: dish, user: "jelof", set: {dish: jollof rice}}
  - {asked: protein, user: "snail"}
  - {asked: dish, user: "Is your pepper soup very peppery?"}
  - {asked: full_trays, user: "3 big 2 small", set: {full_trays: "3", half_trays: "2"}}
  - {user: "one half tray spicy broth with goat for 6 April", set: {half_trays: one, dish: pepper soup, protein: goat, day: 6 April}}
  - {asked: half_trays, state: {full_trays: "5"}, user: "just 1, and reduce the large to 4", set: {half_trays: "1", full_trays: "4"}}
  - {asked: day, user: "sunday bean fritters 2 full", set: {day: sunday, dish: bean cakes, full_trays: "2"}}
  - {asked: day, user: "My mother is flying in on Thursday but the food is for Friday", set: {day: Friday}}
  - {asked: full_trays, user: "Last time 2 finished in ten minutes. Give me 6.", set: {full_trays: "6"}}
  - {asked: warmers, user: "the hall has its own", set: {warmers: "no"}}
  - {asked: warmers, state: {day: Friday}, user: "Abeg bring them, cold rice is a disgrace", set: {warmers: "yes"}}
  - {system: "That comes to £240.", state: {full_trays: "4"}, user: "Ah ah! Do something for me na, I'm your customer", did: [haggle]}
  - {asked: full_trays, user: "how far does one go? and can I come try a spoonful first", did: [ask_feeds, ask_tasting]}
  - {asked: protein, user: "drumsticks and wings, chicken I mean. God bless you for the help", set: {protein: chicken}, did: [thank]}
  - {asked: half_trays, user: "Do you know a good DJ?", did: [off_topic]}
  - {system: "Three full trays of jollof rice for Sunday. Correct?", state: {full_trays: Three, dish: jollof rice, day: Sunday}, user: "no wahala, carry go", did: [affirm]}
---
task: Send a fruit basket
slots:
  - {name: occasion, about: reason for the gift, values: [get well, new baby, sympathy, thank you, new home, retirement], ask: "What's the occasion?"}
  - {name: fruit, about: fruit selection, values: [tropical, citrus, orchard, berries, dried], ask: "Tropical, citrus, orchard, berries or dried?"}
  - {name: to_name, about: who receives it, ask: "Who is it for?"}
  - {name: from_name, about: who it is from, ask: "Who is it from?"}
  - {name: spend, about: budget, type: money, ask: "How much would you like to spend?"}
  - {name: safe_place, about: may be left if nobody is in, values: ["yes", "no"], ask: "Can we leave it if nobody's in?"}
actions:
  - {name: ask_same_day, about: asks whether it can arrive today}
  - {name: ask_price_hidden, about: asks whether the recipient will see the price}
  - {name: ask_notify, about: asks to be told when it is delivered}
turns:
  - {user: "my neighbour's laid up after her hip operation", set: {occasion: get well}}
  - {asked: occasion, user: "He's hanging up his boots after forty years at the firm", set: {occasion: retirement}}
  - {asked: fruit, user: "apples and pears", set: {fruit: orchard}}
  - {asked: to_name, user: "Mrs Lindqvist, she lost her husband on Sunday", set: {to_name: Mrs Lindqvist, occasion: sympathy}}
  - {asked: spend, state: {fruit: citrus}, user: "hmm not the oranges. mango, papaya, that sort", set: {fruit: tropical}}
  - {asked: occasion, user: "graduation"}
  - {asked: fruit, state: {occasion: thank you}, user: "ripe ones please"}
  - {asked: to_name, user: "sign it Auntie Bea, it's going to Callum", set: {from_name: Auntie Bea, to_name: Callum}}
  - {user: "$60 of figs dates and prunes for Dev and Lina who just got their keys", set: {spend: "$60", fruit: dried, to_name: Dev and Lina, occasion: new home}}
  - {asked: from_name, state: {spend: "£30"}, user: "The Night Shift, and we've scraped together £45 now", set: {from_name: The Night Shift, spend: "£45"}}
  - {asked: occasion, user: "she had twins! raspberries n strawberries, 50 euro", set: {occasion: new baby, fruit: berries, spend: 50 euro}}
  - {asked: spend, state: {to_name: Marta, from_name: Paul}, user: "the card should be signed Pawel, not Paul", set: {from_name: Pawel}}
  - {asked: spend, user: "I saw one at £80 which is silly. £35.", set: {spend: "£35"}}
  - {asked: safe_place, user: "things walk off doorsteps round there", set: {safe_place: "no"}}
  - {asked: from_name, user: "Oskar. If she's out just pop it in the porch", set: {from_name: Oskar, safe_place: "yes"}}
  - {user: "any chance of it getting there before tonight", did: [ask_same_day]}
  - {asked: safe_place, user: "there won't be a receipt in it will there? and ping me once she has it", did: [ask_price_hidden, ask_notify]}
  - {asked: fruit, user: "the second. much obliged, toodle pip", set: {fruit: citrus}, did: [thank, goodbye]}
  - {asked: to_name, user: "erm, how does she spell it now"}
  - {system: "Would you like to add a balloon?", state: {occasion: sympathy}, user: "Hardly appropriate.", did: [negate]}
---
task: Book a supermarket delivery slot
slots:
  - {name: part_of_day, about: part of the day for the van to come, values: [morning, midday, afternoon, evening], ask: "What part of the day suits?"}
  - {name: substitutes, about: what to do when something is out of stock, values: [closest match, call me, leave it out], ask: "If something's out of stock: closest match, call you, or leave it out?"}
  - {name: home_type, about: kind of home we deliver to, values: [house, flat, farm, caravan], ask: "What kind of home is it?"}
  - {name: day, about: preferred day, type: date, ask: "Which day?"}
  - {name: backup_day, about: second choice of day, type: date, ask: "And a second choice?"}
  - {name: carry_in, about: whether the driver should carry the shopping inside, values: ["yes", "no"], ask: "Should the driver carry it in?"}
goals:
  - {name: book_slot, about: reserve a new delivery}
  - {name: move_slot, about: move a delivery already booked}
  - {name: drop_slot, about: cancel a delivery}
actions:
  - {name: ask_edit_deadline, about: asks until when the basket can be changed}
  - {name: ask_pass, about: asks about a delivery pass}
  - {name: ask_slot_cost, about: asks what a slot costs}
  - {name: human, about: asks for a member of staff}
turns:
  - {asked: part_of_day, user: "after dark, once the kids are in bed", set: {part_of_day: evening}}
  - {asked: substitutes, user: "give us a bell", set: {substitutes: call me}}
  - {user: "Can you bring my shopping round Wednesday at the crack of dawn", set: {day: Wednesday, part_of_day: morning}, did: [book_slot]}
  - {asked: carry_in, user: "yes please, we're a fifth floor apartment", set: {carry_in: "yes", home_type: flat}}
  - {asked: home_type, user: "3 bed semi", set: {home_type: house}}
  - {asked: home_type, user: "narrowboat"}
  - {asked: part_of_day, state: {day: Friday}, user: "Mornings are hopeless."}
  - {asked: day, user: "Failing Saturday, Sunday", set: {day: Saturday, backup_day: Sunday}}
  - {asked: day, user: "I could live with the 9th but really want the 8th, around noon", set: {backup_day: the 9th, day: the 8th, part_of_day: midday}}
  - {asked: backup_day, state: {day: Mon, substitutes: call me}, user: "Tues. and dont ring, just send the nearest thing", set: {backup_day: Tues, substitutes: closest match}}
  - {user: "new slot thurs arvo static trailer no subs", set: {day: thurs, part_of_day: afternoon, home_type: caravan, substitutes: leave it out}, did: [book_slot]}
  - {user: "You're due on Monday but I'm out now, can it be Thursday?", set: {day: Thursday}, did: [move_slot]}
  - {asked: carry_in, state: {day: 3 Feb, backup_day: 4 Feb}, user: "fallback should be 6 Feb", set: {backup_day: 6 Feb}}
  - {asked: carry_in, user: "I'm on crutches at the minute", set: {carry_in: "yes"}}
  - {asked: part_of_day, user: "I'm in all day so take your pick. Doorstep's far enough, I can lift it", set: {part_of_day: dontcare, carry_in: "no"}}
  - {system: "I can book, move or cancel a delivery.", user: "middle one", did: [move_slot]}
  - {asked: day, user: "whats the fee, and is there a pay once a year thing", did: [ask_slot_cost, ask_pass]}
  - {system: "Your slot is held.", user: "how long have I got to bung in stuff I forgot", did: [ask_edit_deadline]}
  - {asked: home_type, user: "Are your vans electric?"}
  - {system: "Saturday is full. Shall I hold Sunday instead?", state: {day: Saturday}, user: "needs must, grab it", take: {day: Sunday}, did: [affirm]}
---
task: A monthly activity box for children
slots:
  - {name: theme, about: what the activities are about, values: [science, art, cooking, nature, space, history], ask: "What is your child into?"}
  - {name: term, about: length of the subscription, values: [one month, three months, six months, one year], ask: "One month, three months, six months or a year?"}
  - {name: age, about: child's age in years, type: integer, ask: "How old is the child?"}
  - {name: siblings, about: number of extra sibling kits, ask: "How many sibling kits?"}
  - {name: child, about: name printed on the box, ask: "What name goes on the box?"}
  - {name: is_gift, about: is it a present for someone else's child, values: ["yes", "no"], ask: "Is it a gift for someone else's child?"}
actions:
  - {name: ask_mess, about: user asks how messy the activities are}
  - {name: ask_supervision, about: user asks whether an adult must help}
  - {name: ask_supplies, about: user asks whether everything needed is included}
  - {name: restart, about: user wants to start over}
turns:
  - {asked: theme, user: "rockets and planets", set: {theme: space}}
  - {asked: term, state: {theme: art}, user: "a quarter to begin with", set: {term: three months}}
  - {user: "my granddaughter is mad on Romans and Vikings", set: {theme: history, is_gift: "yes"}}
  - {asked: age, user: "7, never without a paintbrush", set: {age: "7", theme: art}}
  - {asked: child, state: {theme: science}, user: "on reflection he's less test tubes, more bugs and trees", set: {theme: nature}}
  - {asked: theme, user: "football, only football"}
  - {asked: term, user: "two months"}
  - {user: "Zuri 9 baking 12 months", set: {child: Zuri, age: "9", theme: cooking, term: one year}}
  - {asked: age, user: "she's 6 and has 2 brothers who'll each want a set", set: {age: "6", siblings: "2"}}
  - {asked: siblings, state: {age: "8", term: one month}, user: "1. go for half a year actually", set: {siblings: "1", term: six months}}
  - {asked: theme, user: "Chemistry experiments, and I'll try a single box for Mateo", set: {theme: science, term: one month, child: Mateo}}
  - {asked: age, user: "reads like a 12 year old but he's 8", set: {age: "8"}}
  - {asked: child, user: "She's Wilhelmina on paper, but print Billie", set: {child: Billie}}
  - {asked: is_gift, user: "he's all mine", set: {is_gift: "no"}}
  - {asked: theme, state: {age: "5"}, user: "she'd be thrilled with any of them", set: {theme: dontcare}}
  - {asked: term, user: "will my carpet survive", did: [ask_mess]}
  - {asked: siblings, user: "Can they get on with it alone? And do I have to buy glue and such?", did: [ask_supervision, ask_supplies]}
  - {asked: is_gift, state: {child: Leo, age: "4"}, user: "oops wrong kid entirely, back to square one", did: [restart]}
  - {asked: age, user: "sorry, my kitchen's a mess and I've lost my train of thought"}
  - {system: "Six months of nature boxes for Ivy. Go ahead?", state: {term: six months, theme: nature, child: Ivy}, user: "sure, after payday"}
---
task: Order a whole cheesecake
slots:
  - {name: flavour, about: cheesecake flavour, values: [vanilla, lemon, coffee, cherry, peanut butter, pumpkin], ask: "Which flavour?"}
  - {name: shape, about: shape of the cake, values: [round, square, heart, rectangle], ask: "Round, square, heart or rectangle?"}
  - {name: servings, about: how many it should serve, type: integer, ask: "How many should it serve?"}
  - {name: candles, about: how many candles, type: integer, ask: "How many candles?"}
  - {name: message, about: words piped on top, ask: "What should we write on it?"}
  - {name: presliced, about: whether we cut it in advance, values: ["yes", "no"], ask: "Shall we slice it for you?"}
actions:
  - {name: ask_travel, about: user asks whether it survives a journey}
  - {name: ask_gelatin, about: user asks whether it contains gelatin}
  - {name: ask_notice, about: user asks how far ahead to order}
  - {name: ask_bestseller, about: user asks for a recommendation}
turns:
  - {asked: flavour, user: "the one that tastes like Reese's", set: {flavour: peanut butter}}
  - {asked: shape, state: {flavour: cherry}, user: "a normal circle", set: {shape: round}}
  - {user: "Looking for an espresso one shaped like the love symbol", set: {flavour: coffee, shape: heart}}
  - {asked: candles, state: {shape: round}, user: "12, and could it be oblong", set: {candles: "12", shape: rectangle}}
  - {asked: flavour, user: "not the lemon. that orange Halloween squash", set: {flavour: pumpkin}}
  - {asked: shape, user: "a star?"}
  - {asked: flavour, user: "something fruity"}
  - {asked: servings, user: "16 slices, 40 little flames", set: {servings: "16", candles: "40"}}
  - {user: "vanila square for 10 saying Well Done Priya", set: {flavour: vanilla, shape: square, servings: "10", message: Well Done Priya}}
  - {asked: message, state: {servings: "8"}, user: "Bon Voyage. and we'll be 11 at the table now", set: {message: Bon Voyage, servings: "11"}}
  - {asked: shape, user: "last one, lemmon", set: {shape: rectangle, flavour: lemon}}
  - {asked: candles, user: "She's turning 83 but 8 will do or we'll set off the sprinklers", set: {candles: "8"}}
  - {asked: message, user: "I was going to put Sorry but go with Thank You Dad", set: {message: Thank You Dad}}
  - {asked: presliced, user: "cutting it is half the ceremony, leave that to us", set: {presliced: "no"}}
  - {asked: servings, user: "14, and there's no knife at the park so portion it up", set: {servings: "14", presliced: "yes"}}
  - {asked: flavour, user: "what would you have", did: [ask_bestseller]}
  - {user: "is tomorrow too short? it'd then have to do 3 hrs in a car, would it cope", did: [ask_notice, ask_travel]}
  - {asked: flavour, user: "cherry. Is it set with that stuff made of bones?", set: {flavour: cherry}, did: [ask_gelatin]}
  - {user: "top of the morning"}
  - {system: "A round lemon cheesecake for 12. Is that it?", state: {shape: round, flavour: lemon, servings: "12"}, user: "nailed it", did: [affirm]}
---
task: Sign up for a community farm's harvest share
slots:
  - {name: share, about: "The kind of produce that the member will receive", values: [vegetables, fruit, eggs, flowers, herbs], ask: "Which share would you like?"}
  - {name: pickup_site, about: "Where the member collects", values: [farm, school, church, market, gym], ask: "Where will you collect?"}
  - {name: plan, about: "How the member pays", values: [up front, instalments, work trade], ask: "Up front, instalments or work trade?"}
  - {name: away_from, about: "First day of a holiday hold", ask: "When do you leave?"}
  - {name: away_until, about: "Day on which the holiday hold ends", ask: "When are you back?"}
  - {name: donate, about: "Whether missed shares go to the food bank", values: ["yes", "no"], ask: "Shall we give missed shares to the food bank?"}
goals:
  - {name: join, about: "The user wants to become a member"}
  - {name: hold, about: "The user wants their share held while they are away"}
actions:
  - {name: ask_crop_failure, about: "The user asks what happens if the harvest fails"}
  - {name: ask_recipes, about: "The user asks for recipes"}
  - {name: ask_split, about: "The user asks to share a membership with someone"}
turns:
  - {asked: share, user: "basil, dill, cilantro, all that", set: {share: herbs}}
  - {asked: plan, state: {share: fruit}, user: "I'm broke but I can weed", set: {plan: work trade}}
  - {user: "Count me in for this season, I want whatever the hens lay", set: {share: eggs}, did: [join]}
  - {asked: plan, user: "first option. I'll grab it where I lift weights", set: {plan: up front, pickup_site: gym}}
  - {asked: pickup_site, user: "Lincoln Elementary", set: {pickup_site: school}}
  - {asked: share, user: "honey"}
  - {asked: pickup_site, user: "is there parking at the church?"}
  - {user: "we get home Aug 19, heading out Aug 5, so don't pack ours", set: {away_until: Aug 19, away_from: Aug 5}, did: [hold]}
  - {user: "sign up: zinnias and dahlias, your Saturday stall, a bit each month", set: {share: flowers, pickup_site: market, plan: instalments}, did: [join]}
  - {asked: away_from, user: "7/3-7/17", set: {away_from: "7/3", away_until: "7/17"}}
  - {asked: pickup_site, state: {share: fruit}, user: "right where you grow it, and make mine the carrots and kale box", set: {pickup_site: farm, share: vegetables}}
  - {asked: donate, state: {away_from: June 6, away_until: June 20}, user: "we're staying on, so it's June 27 we return", set: {away_until: June 27}}
  - {asked: away_from, user: "My husband goes on the 2nd, but I'm here until I leave on the 10th", set: {away_from: the 10th}}
  - {asked: donate, user: "better in someone's belly than the compost", set: {donate: "yes"}}
  - {asked: donate, user: "I've promised them to my sister", set: {donate: "no"}}
  - {asked: plan, user: "say hail flattens the lot, am I out of pocket?", did: [ask_crop_failure]}
  - {user: "what on earth do I do with kohlrabi", did: [ask_recipes]}
  - {asked: share, user: "peaches and plums. could my roommate and I go halves?", set: {share: fruit}, did: [ask_split]}
  - {asked: away_until, user: "hold on a sec"}
  - {system: "Would you like to come to our volunteer day?", user: "with my knees? I'll sit that one out", did: [negate]}
