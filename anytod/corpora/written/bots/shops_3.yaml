task: Manage a weekly meal kit subscription
slots:
  - {name: people, about: number of people each recipe serves, values: ["1", "2", "3", "4", "6"], ask: "How many people are you cooking for?"}
  - {name: meals, about: number of recipes in each box, values: ["2", "3", "4", "5"], ask: "How many recipes a week?"}
  - {name: diet, about: menu preference, values: [classic, vegetarian, vegan, pescatarian, low carb], ask: "Which menu?"}
  - {name: avoid, about: ingredients to leave out, many: true, ask: "Anything you'd like us to leave out?"}
  - {name: first_box, about: date of the first delivery, type: date, ask: "When should the first box come?"}
  - {name: promo, about: discount code}
goals:
  - {name: subscribe, about: user wants to start getting boxes}
  - {name: skip_week, about: user wants to miss a box but stay subscribed}
  - {name: cancel_plan, about: user wants to end the subscription for good}
actions:
  - {name: see_menu, about: user asks which dishes are on offer}
  - {name: ask_commitment, about: user asks about a minimum term}
turns:
  - {user: "I'd like to sign up", did: [subscribe]}
  - {user: "don't cancel me, I just don't need the next one", did: [skip_week]}
  - {user: "sign us up, 4 dinners for 2, veggie, code TASTY40", set: {meals: "4", people: "2", diet: vegetarian, promo: TASTY40}, did: [subscribe]}
  - {user: "I want to cancel my subscription.", did: [cancel_plan]}
  - {asked: people, user: "4", set: {people: "4"}}
  - {asked: people, user: "it's just me, three nights a week", set: {people: "1", meals: "3"}}
  - {asked: meals, state: {people: "4"}, user: "five", set: {meals: "5"}}
  - {asked: meals, state: {people: "2"}, user: "all 7 nights"}
  - {asked: diet, state: {people: "4", meals: "5"}, user: "low carb", set: {diet: low carb}}
  - {asked: diet, state: {people: "2", meals: "3"}, user: "we eat fish but no meat, and neither of us can stand coriander", set: {diet: pescatarian}, add: {avoid: [coriander]}}
  - {asked: diet, state: {people: "2", meals: "4"}, user: "my son's moving back in so there'll be 3 of us", set: {people: "3"}}
  - {asked: diet, state: {people: "1", meals: "3"}, user: "what sort of dishes are on this week?", did: [see_menu]}
  - {asked: avoid, state: {people: "4", meals: "5", diet: low carb}, user: "mushrooms and olives", add: {avoid: [mushrooms, olives]}}
  - {asked: avoid, state: {people: "3", meals: "4", diet: classic}, user: "used to hate aubergine but I've come round to it"}
  - {asked: first_box, state: {diet: low carb, avoid: [mushrooms, olives]}, user: "olives are fine actually, it's capers he doesn't like", remove: {avoid: [olives]}, add: {avoid: [capers]}}
  - {asked: first_box, state: {people: "1", meals: "3", diet: vegan}, user: "next Tuesday, using HELLO25", set: {first_box: next Tuesday, promo: HELLO25}}
  - {system: "Code applied.", state: {promo: TASTY40, first_box: 6 Jan}, user: "hang on the leaflet has a better one, TASTY60", set: {promo: TASTY60}}
  - {system: "3 vegan recipes for 1 from next Tuesday. Start the plan?", state: {people: "1", meals: "3", diet: vegan, first_box: next Tuesday}, user: "yes as long as I'm not tied in. am I?", did: [ask_commitment]}
  - {system: "4 vegetarian recipes for 2 from 6 Jan. Start the plan?", state: {people: "2", meals: "4", diet: vegetarian, first_box: 6 Jan}, user: "bring it on", did: [affirm]}
  - {system: "That box is skipped.", user: "thank you", did: [thank]}
---
task: Subscribe to a magazine, for yourself or as a gift
slots:
  - {name: title, about: magazine, values: [Garden Monthly, Modern Sailor, History Now, Knit and Stitch, Science Junior, Trail Runner, Home Cook, Classic Motor, Photo Craft, Wild Coast], ask: "Which magazine?"}
  - {name: term, about: length of the subscription, type: duration, ask: "For how long?"}
  - {name: format, about: paper or screen, values: [print, digital, both], ask: "Print, digital or both?"}
  - {name: reader, about: who receives it, ask: "Who is it for?"}
  - {name: payer, about: who pays for it, ask: "And the name of the person paying?"}
  - {name: auto_renew, about: renews by itself at the end, values: ["yes", "no"], ask: "Should it renew automatically?"}
actions:
  - {name: back_issue, about: user wants an earlier issue}
  - {name: ask_free_gift, about: user asks about the welcome present for new subscribers}
turns:
  - {user: "Good morning"}
  - {user: "12 months Trail Runner, print, for Callum Reid", set: {term: 12 months, title: Trail Runner, format: print, reader: Callum Reid}}
  - {user: "This is Doreen Platt. I'd like to treat my granddaughter Evie Platt to six months of the children's science one.", set: {payer: Doreen Platt, reader: Evie Platt, term: six months, title: Science Junior}}
  - {asked: title, user: "Home Cook", set: {title: Home Cook}}
  - {asked: title, user: "Angling Weekly"}
  - {asked: title, user: "the one about old cars, tablet version only", set: {title: Classic Motor, format: digital}}
  - {asked: term, state: {title: Home Cook}, user: "two years", set: {term: two years}}
  - {asked: term, state: {title: Garden Monthly}, user: "1 year. Do I get the secateurs in the advert?", set: {term: 1 year}, did: [ask_free_gift]}
  - {asked: format, state: {title: Home Cook, term: two years}, user: "both", set: {format: both}}
  - {asked: format, state: {title: Modern Sailor, term: 6 months}, user: "he's sold the boat, I keep forgetting. Wild Coast would be better", set: {title: Wild Coast}}
  - {asked: reader, state: {title: Home Cook, term: two years, format: both}, user: "Mr Alan Voss", set: {reader: Mr Alan Voss}}
  - {asked: reader, state: {title: History Now, term: 3 months, format: print}, user: "paid by Jo Nakamura, goes to Ken Nakamura", set: {payer: Jo Nakamura, reader: Ken Nakamura}}
  - {asked: payer, state: {title: Photo Craft, reader: Imogen Shaw}, user: "also me", take: {payer: Imogen Shaw}}
  - {asked: payer, state: {title: Trail Runner, reader: Callum Reid}, user: "we're still arguing about that one"}
  - {asked: auto_renew, state: {reader: Mr Alan Voss, payer: Rita Voss}, user: "No thank you", set: {auto_renew: "no"}}
  - {asked: auto_renew, state: {term: six months, reader: Evie Platt, payer: Doreen Platt}, user: "She's Evie Marsh, of course, not Platt. Silly me.", set: {reader: Evie Marsh}}
  - {asked: auto_renew, state: {title: Photo Craft, reader: Imogen Shaw, payer: Imogen Shaw}, user: "let it roll until I say stop", set: {auto_renew: "yes"}}
  - {system: "History Now, 3 months in print for Ken Nakamura. Shall I set it up?", state: {title: History Now, term: 3 months, format: print, reader: Ken Nakamura, payer: Jo Nakamura, auto_renew: "no"}, user: "no that looks stingy, 9 months", set: {term: 9 months}, did: [negate]}
  - {system: "Home Cook, two years, print and digital. Shall I set it up?", state: {title: Home Cook, term: two years, format: both, reader: Mr Alan Voss, payer: Rita Voss, auto_renew: "no"}, user: "Please do, he'll be thrilled", did: [affirm]}
  - {system: "It starts with the June issue.", user: "Any chance of getting hold of last February's as well?", did: [back_issue]}
---
task: Coffee bean subscription
slots:
  - {name: roast, about: roast, values: [light, medium, dark, decaf], ask: "Which roast?"}
  - {name: grind, about: grind, values: [whole bean, espresso, filter, french press], ask: "How should we grind it?"}
  - {name: bags, about: bags per shipment, type: integer, ask: "How many bags each time?"}
  - {name: interval, about: time between shipments, type: duration, ask: "How far apart should shipments be?"}
actions:
  - {name: recommend, about: wants advice on which coffee to choose}
  - {name: ship_now, about: wants the next shipment sent early}
  - {name: pause, about: wants a temporary break}
  - {name: ask_origin, about: asks where the beans are grown}
turns:
  - {user: "yo"}
  - {user: "dark, whole bean, 2 bags every 3 weeks", set: {roast: dark, grind: whole bean, bags: "2", interval: 3 weeks}}
  - {user: "down to my last scoop and the next bag isnt due til the 20th, help", did: [ship_now]}
  - {asked: roast, user: "medium", set: {roast: medium}}
  - {asked: roast, user: "I've had to give up caffeine. It's for a cafetiere", set: {roast: decaf, grind: french press}}
  - {asked: roast, user: "I like chocolatey, not sour. what would you go for?", did: [recommend]}
  - {asked: grind, state: {roast: medium}, user: "Espresso, please.", set: {grind: espresso}}
  - {asked: grind, state: {roast: light}, user: "don't, I have my own burr grinder. three bags", set: {grind: whole bean, bags: three}}
  - {asked: grind, state: {roast: dark}, user: "turkish"}
  - {asked: bags, state: {roast: medium, grind: espresso}, user: "1", set: {bags: "1"}}
  - {asked: bags, state: {roast: light, grind: filter}, user: "we get through like 5 cups a day between us"}
  - {asked: bags, state: {roast: dark, grind: filter}, user: "every 10 days, 4", set: {interval: 10 days, bags: "4"}}
  - {asked: interval, state: {roast: medium, grind: espresso, bags: "1"}, user: "2 weeks", set: {interval: 2 weeks}}
  - {asked: interval, state: {roast: light, grind: whole bean, bags: three}, user: "two's plenty actually", set: {bags: two}}
  - {asked: interval, state: {roast: dark, grind: espresso, bags: "2"}, user: "sorry, light. I always mix up which one I like", set: {roast: light}}
  - {system: "Most people with two bags choose 4 weeks. Shall I use that?", state: {roast: decaf, grind: french press, bags: "2"}, user: "sounds about right, yep", take: {interval: 4 weeks}, did: [affirm]}
  - {system: "1 bag, medium, espresso grind, every 2 weeks. Start?", state: {roast: medium, grind: espresso, bags: "1", interval: 2 weeks}, user: "caffeinate me", did: [affirm]}
  - {system: "4 bags, dark, filter, every 10 days. Start?", state: {roast: dark, grind: filter, bags: "4", interval: 10 days}, user: "first tell me what country it comes from", did: [ask_origin]}
  - {system: "Your next shipment leaves Monday.", user: "Can I pause it for a bit?", did: [pause]}
  - {system: "Done!", user: "sweet, thx, cya", did: [thank, goodbye]}
---
task: Newspaper home delivery customer service
slots:
  - {name: account, about: subscriber account number from the bill, ask: "May I have your account number?"}
  - {name: stop_date, about: first day with no paper, ask: "When should delivery stop?"}
  - {name: restart_date, about: day the paper starts coming again, ask: "When should it resume?"}
  - {name: missed_date, about: day a paper failed to arrive, ask: "Which day's paper did you miss?"}
  - {name: remedy, about: how to make up for a missed paper, values: [redeliver, credit], ask: "Would you like it redelivered, or a credit?"}
goals:
  - {name: vacation_stop, about: suspend the paper while away}
  - {name: report_missed, about: say that a paper did not come}
  - {name: end_subscription, about: stop the paper permanently}
actions:
  - {name: tip_carrier, about: the subscriber wishes to give the carrier a gratuity}
  - {name: operator, about: the subscriber wishes to speak to a person}
turns:
  - {user: "My paper didn't come.", did: [report_missed]}
  - {user: "Nothing in the driveway Sunday. Just knock it off my bill. Account 3308-114.", set: {missed_date: Sunday, remedy: credit, account: 3308-114}, did: [report_missed]}
  - {user: "vacation stop 8/9, back on 8/23", set: {stop_date: 8/9, restart_date: 8/23}, did: [vacation_stop]}
  - {user: "After 31 years I've decided I can do without it. Don't send any more, ever.", did: [end_subscription]}
  - {asked: account, user: "5521-870", set: {account: 5521-870}}
  - {asked: account, user: "My late husband handled all that. I'm at number 402, if it helps."}
  - {asked: stop_date, state: {account: 5521-870}, user: "April 12", set: {stop_date: April 12}}
  - {asked: stop_date, state: {account: 9047-226}, user: "Start it up again on the 28th, and have it stop on the 17th", set: {restart_date: the 28th, stop_date: the 17th}}
  - {asked: restart_date, state: {account: 5521-870, stop_date: April 12}, user: "May 1st", set: {restart_date: May 1st}}
  - {asked: restart_date, state: {account: 3308-114, stop_date: Friday}, user: "Oh, we leave a day sooner than I told you. Thursday.", set: {stop_date: Thursday}}
  - {asked: restart_date, state: {account: 9047-226, stop_date: Jan 4}, user: "That depends on when my daughter has the baby"}
  - {asked: missed_date, state: {account: 6610-503}, user: "today, and I'd like somebody to run one over", set: {missed_date: today, remedy: redeliver}}
  - {asked: missed_date, state: {account: 1175-932}, user: "Monday's came fine. It was Tuesday.", set: {missed_date: Tuesday}}
  - {asked: remedy, state: {account: 1175-932, missed_date: Tuesday}, user: "credit", set: {remedy: credit}}
  - {asked: remedy, state: {account: 6610-503, missed_date: yesterday}, user: "I misread the bill without my glasses, it's 6610-508", set: {account: 6610-508}}
  - {system: "Stopping April 12 and resuming May 1st. Is that correct?", state: {account: 5521-870, stop_date: April 12, restart_date: May 1st}, user: "It is indeed.", did: [affirm]}
  - {system: "Stopping 8/9 and resuming 8/23. Is that correct?", state: {account: 3308-114, stop_date: 8/9, restart_date: 8/23}, user: "Half right. Resume 8/25", set: {restart_date: 8/25}, did: [negate]}
  - {system: "Anything else?", user: "The young man who brings it is out in all weathers. Can I add a little something for him?", did: [tip_carrier]}
  - {asked: account, user: "OPERATOR", did: [operator]}
  - {system: "Is there anything more I can do?", user: "How long do you boil an egg for?", did: [off_topic]}
---
task: Cancel a beauty box subscription
slots:
  - {name: login_email, about: email on the account, type: email, ask: "What email is the account under?"}
  - {name: why, about: main reason for leaving, values: [too expensive, too many products, poor quality, moving abroad, allergic reaction], ask: "Can I ask why you're leaving?"}
  - {name: last_day, about: when the subscription should end, type: date, ask: "When should it end?"}
  - {name: rating, about: score out of five for the service, values: ["1", "2", "3", "4", "5"], ask: "How would you rate us from 1 to 5?"}
  - {name: keep_newsletter, about: still wants marketing emails, values: ["yes", "no"], ask: "Would you like to keep getting our newsletter?"}
actions:
  - {name: stay, about: user decides not to cancel after all}
  - {name: ask_final_charge, about: user asks whether they will be billed again}
  - {name: delete_data, about: user wants their personal data erased}
turns:
  - {user: "i want to cancel"}
  - {user: "cancel zoe.k@example.com as of 30 June, cant afford it", set: {login_email: zoe.k@example.com, last_day: 30 June, why: too expensive}}
  - {asked: login_email, user: "bexb@example.com", set: {login_email: bexb@example.com}}
  - {asked: login_email, user: "I use t.ali@example.com now but signed up with tahira99@example.com", set: {login_email: tahira99@example.com}}
  - {asked: login_email, user: "its lu@example.com. your last serum brought me out in hives so end it today", set: {login_email: lu@example.com, why: allergic reaction, last_day: today}}
  - {asked: why, state: {login_email: bexb@example.com}, user: "poor quality", set: {why: poor quality}}
  - {asked: why, state: {login_email: tahira99@example.com}, user: "my bathroom is drowning in unopened minis", set: {why: too many products}}
  - {asked: why, state: {login_email: fi@example.com}, user: "it's not the price. I'd just rather not say"}
  - {asked: last_day, state: {login_email: bexb@example.com, why: poor quality}, user: "Friday", set: {last_day: Friday}}
  - {asked: last_day, state: {login_email: fi@example.com, why: moving abroad}, user: "1 Sept, will you take another payment before then", set: {last_day: 1 Sept}, did: [ask_final_charge]}
  - {asked: rating, state: {why: poor quality, last_day: Friday}, user: "2", set: {rating: "2"}}
  - {asked: rating, state: {why: moving abroad, last_day: 1 Sept}, user: "top marks, and keep the emails coming", set: {rating: "5", keep_newsletter: "yes"}}
  - {asked: rating, state: {why: too expensive, last_day: 30 June}, user: "bring it forward to 15 June", set: {last_day: 15 June}}
  - {asked: keep_newsletter, state: {last_day: Friday, rating: "2"}, user: "no", set: {keep_newsletter: "no"}}
  - {asked: keep_newsletter, state: {last_day: 15 June, rating: "3"}, user: "that was harsh of me, say 4", set: {rating: "4"}}
  - {asked: keep_newsletter, state: {why: allergic reaction, rating: "1"}, user: "god no, and wipe everything you hold on me", set: {keep_newsletter: "no"}, did: [delete_data]}
  - {system: "Before you go, would you like three boxes at half price?", state: {why: too expensive}, user: "nice try but no", did: [negate]}
  - {system: "End the subscription on Friday?", state: {login_email: bexb@example.com, why: poor quality, last_day: Friday, rating: "2", keep_newsletter: "no"}, user: "for the third time, YES", did: [affirm]}
  - {asked: last_day, state: {why: too many products}, user: "ugh I just saw the spoilers for next month. leave my sub running", did: [stay]}
  - {system: "Your subscription is cancelled.", user: "bye", did: [goodbye]}
---
task: Set up repeat deliveries of pet food
slots:
  - {name: pet_name, about: "What is the animal called?", ask: "What's your pet's name?"}
  - {name: species, about: "What kind of animal is it?", values: [dog, cat, rabbit, guinea pig], ask: "What kind of pet?"}
  - {name: pet_weight, about: "How much does the animal weigh?", ask: "How much does your pet weigh?"}
  - {name: bag_weight, about: "What size of bag is wanted?", ask: "What size bag?"}
  - {name: flavours, about: "Which flavours should be rotated?", many: true, values: [chicken, salmon, lamb, turkey, duck, beef, vegetable], ask: "Which flavours?"}
  - {name: every, about: "How long between deliveries?", ask: "How often should we deliver?"}
actions:
  - {name: ask_portion, about: "Does the user ask how much to feed?"}
  - {name: ask_sample, about: "Does the user want a trial pack?"}
  - {name: ask_discount, about: "Does the user ask what they save by subscribing?"}
turns:
  - {user: "I'd like to get my cat's food delivered regularly", set: {species: cat}}
  - {user: "Biscuit, labrador, 31kg. 12kg bag of lamb every 5 weeks", set: {pet_name: Biscuit, species: dog, pet_weight: 31kg, bag_weight: 12kg, every: 5 weeks}, add: {flavours: [lamb]}}
  - {asked: pet_name, user: "Duck", set: {pet_name: Duck}}
  - {asked: pet_name, user: "I'm Hannah and the bunny is Clover", set: {pet_name: Clover, species: rabbit}}
  - {asked: species, state: {pet_name: Duck}, user: "cat", set: {species: cat}}
  - {asked: species, state: {pet_name: Rolo}, user: "ferret"}
  - {asked: pet_weight, state: {pet_name: Duck, species: cat}, user: "4.2 kg", set: {pet_weight: 4.2 kg}}
  - {asked: pet_weight, state: {pet_name: Juno, species: dog}, user: "we buy the 15 lb bag and she's 42 lb", set: {bag_weight: 15 lb, pet_weight: 42 lb}}
  - {asked: pet_weight, state: {pet_name: Moss, species: dog}, user: "he's 9 years old and a bit of a barrel"}
  - {asked: bag_weight, state: {species: cat, pet_weight: 4.2 kg}, user: "2 kg", set: {bag_weight: 2 kg}}
  - {asked: bag_weight, state: {species: dog, pet_weight: 18 kilos}, user: "how many grams a day should he be getting?", did: [ask_portion]}
  - {asked: flavours, state: {pet_weight: 31kg, bag_weight: 12kg}, user: "wife says he's 34kg now", set: {pet_weight: 34kg}}
  - {asked: flavours, state: {species: cat, bag_weight: 2 kg}, user: "salmon and turkey, chicken makes her sick. 4 weeks apart", add: {flavours: [salmon, turkey]}, set: {every: 4 weeks}}
  - {asked: every, state: {bag_weight: 15 lb, flavours: [beef, duck]}, user: "lamb in place of the beef", remove: {flavours: [beef]}, add: {flavours: [lamb]}}
  - {asked: every, state: {pet_weight: 2kg, bag_weight: 5kg, flavours: [vegetable]}, user: "5 won't fit in the cupboard, 3kg", set: {bag_weight: 3kg}}
  - {asked: every, state: {bag_weight: 3kg, flavours: [vegetable]}, user: "Every two months.", set: {every: two months}}
  - {system: "2 kg of salmon for Duck every 4 weeks. Start it?", state: {pet_name: Duck, species: cat, pet_weight: 4.2 kg, bag_weight: 2 kg, flavours: [salmon], every: 4 weeks}, user: "I would if I knew she'd eat it. got a little taster you can send?", did: [ask_sample]}
  - {system: "12kg of lamb for Biscuit every 5 weeks. Start it?", state: {pet_name: Biscuit, species: dog, pet_weight: 34kg, bag_weight: 12kg, flavours: [lamb], every: 5 weeks}, user: "he's wagging so that's a yes from both of us", did: [affirm]}
  - {asked: pet_name, user: "Is it any cheaper than buying one-off?", did: [ask_discount]}
  - {system: "First delivery is on Monday.", user: "Lovely, thanks", did: [thank]}
---
task: Join a wine club
slots:
  - {name: colour, about: the style of wine in each case, values: [red, white, rosé, sparkling, mixed], ask: "Red, white, rosé, sparkling or mixed?"}
  - {name: bottles, about: bottles in each case, values: ["3", "6", "12"], ask: "Three, six or twelve bottles?"}
  - {name: min_price, about: the least the member wants to spend on a bottle, type: money, ask: "What's the least you'd spend on a bottle?"}
  - {name: max_price, about: the most the member wants to spend on a bottle, type: money, ask: "And the most?"}
  - {name: birth_date, about: date of birth for the age check, type: date, ask: "What is your date of birth?"}
  - {name: first_case, about: when the first case should arrive, type: date}
goals:
  - {name: join, about: become a member}
  - {name: report_bad_bottle, about: complain about a corked or broken bottle}
actions:
  - {name: ask_pairing, about: asks which wine goes with a dish}
  - {name: ask_adult_signature, about: asks if someone must be home for the delivery}
turns:
  - {user: "How do I join?", did: [join]}
  - {user: "One of last month's smelt like wet cardboard and went down the sink", did: [report_bad_bottle]}
  - {user: "count me in for a dozen reds, £10 to £18 a bottle", set: {bottles: "12", colour: red, min_price: £10, max_price: £18}, did: [join]}
  - {asked: colour, user: "White", set: {colour: white}}
  - {asked: colour, user: "a bit of everything, half a dozen", set: {colour: mixed, bottles: "6"}}
  - {asked: colour, user: "do you do port"}
  - {asked: bottles, state: {colour: white}, user: "3", set: {bottles: "3"}}
  - {asked: bottles, state: {colour: red}, user: "nine"}
  - {asked: bottles, state: {colour: white}, user: "you know what, life's short, fizz instead", set: {colour: sparkling}}
  - {asked: min_price, state: {colour: white, bottles: "3"}, user: "£8", set: {min_price: £8}}
  - {asked: min_price, state: {colour: mixed, bottles: "6"}, user: "never over £25 and not below £12", set: {max_price: £25, min_price: £12}}
  - {asked: max_price, state: {colour: sparkling, bottles: "3", min_price: £20}, user: "sky's the limit", set: {max_price: dontcare}}
  - {asked: max_price, state: {colour: white, bottles: "3", min_price: £8}, user: "Fifteen pounds. What would go with a Thai curry, by the way?", set: {max_price: Fifteen pounds}, did: [ask_pairing]}
  - {asked: birth_date, state: {min_price: £8, max_price: Fifteen pounds}, user: "14/03/1979", set: {birth_date: 14/03/1979}}
  - {asked: birth_date, state: {min_price: £10, max_price: £18}, user: "stretch the 18 to £22", set: {max_price: £22}}
  - {asked: birth_date, state: {min_price: £12, max_price: £25}, user: "I'd love the first lot by 20 December. Born 2 May 1990", set: {first_case: 20 December, birth_date: 2 May 1990}}
  - {system: "Six mixed at £12 to £25. Shall I enrol you?", state: {colour: mixed, bottles: "6", min_price: £12, max_price: £25, birth_date: 2 May 1990}, user: "I'll drink to that. Yes.", did: [affirm]}
  - {system: "Twelve reds at £10 to £22. Shall I enrol you?", state: {colour: red, bottles: "12", min_price: £10, max_price: £22, birth_date: 9 July 1966}, user: "ask me again after payday"}
  - {system: "You're enrolled.", user: "Does someone have to be in when it comes?", did: [ask_adult_signature]}
  - {system: "Yes, an adult must sign.", user: "Right you are. Bye now.", did: [goodbye]}
---
task: Change a razor blade subscription
slots:
  - {name: cartridges, about: blades per pack, values: ["4", "8", "12", "16"], ask: "How many cartridges per pack?"}
  - {name: next_ship, about: next shipping date, ask: "When should the next pack ship?"}
  - {name: addons, about: extras in the box, many: true, ask: "Any extras?"}
actions:
  - {name: replace_handle, about: needs a new handle}
  - {name: update_payment, about: wants to change how they pay}
  - {name: unsubscribe, about: wants to quit}
turns:
  - {user: "hey need to tweak my plan"}
  - {user: "8 pack, ship nov 4, throw in shave gel", set: {cartridges: "8", next_ship: nov 4}, add: {addons: [shave gel]}}
  - {user: "Growing a beard so I'm barely using them. Drop me to four and don't send any until February.", set: {cartridges: "4", next_ship: February}}
  - {user: "dropped it in the shower and the grip snapped in two", did: [replace_handle]}
  - {asked: cartridges, user: "12", set: {cartridges: "12"}}
  - {asked: cartridges, user: "still have 8 in the cabinet lol"}
  - {asked: cartridges, user: "sixteen, my son's started stealing them. send monday", set: {cartridges: "16", next_ship: monday}}
  - {asked: cartridges, user: "can I get 6"}
  - {asked: next_ship, state: {cartridges: "12"}, user: "the 15th", set: {next_ship: the 15th}}
  - {asked: next_ship, state: {cartridges: "16"}, user: "eh 12 is enough", set: {cartridges: "12"}}
  - {asked: next_ship, state: {cartridges: "8"}, user: "tomorrow, w/ face wash and lip balm", set: {next_ship: tomorrow}, add: {addons: [face wash, lip balm]}}
  - {asked: addons, state: {cartridges: "12", next_ship: the 15th}, user: "aftershave", add: {addons: [aftershave]}}
  - {asked: addons, state: {cartridges: "4", next_ship: March 3}, user: "not March 3, April 3", set: {next_ship: April 3}}
  - {system: "Your box has shave gel and beard oil.", state: {addons: [shave gel, beard oil]}, user: "ditch the oil", remove: {addons: [beard oil]}}
  - {asked: addons, state: {cartridges: "8", next_ship: June 9}, user: "blank out that ship date, I'm moving and don't know when yet", clear: [next_ship]}
  - {system: "12 cartridges and aftershave on the 15th. Save?", state: {cartridges: "12", next_ship: the 15th, addons: [aftershave]}, user: "yup", did: [affirm]}
  - {system: "8 cartridges and shave gel on nov 4. Save?", state: {cartridges: "8", next_ship: nov 4, addons: [shave gel]}, user: "sure, because the last three shipped on time didn't they"}
  - {system: "4 cartridges in February. Save?", state: {cartridges: "4", next_ship: February}, user: "nah you know what just cancel the whole membership", did: [negate, unsubscribe]}
  - {system: "Saved.", user: "I need to update my payment details", did: [update_payment]}
  - {system: "Anything else?", user: "can you do my algebra homework", did: [off_topic]}
---
task: Arrange a doorstep milk round
slots:
  - {name: milk, about: kind of milk, values: [whole, semi-skimmed, skimmed, oat, goat], ask: "Which milk?"}
  - {name: pints, about: pints per delivery, type: integer, ask: "How many pints each time?"}
  - {name: eggs, about: eggs per delivery, type: integer}
  - {name: days, about: delivery days, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], ask: "Which days?"}
  - {name: leave_where, about: where the milkman puts the bottles, ask: "Where shall we leave it?"}
  - {name: glass, about: wants returnable glass bottles, values: ["yes", "no"], ask: "Would you like glass bottles?"}
actions:
  - {name: ask_time, about: user asks what time the round comes}
  - {name: ask_empties, about: user asks what to do with used bottles}
  - {name: ask_bill, about: user asks about paying}
turns:
  - {user: "Hello, I'd like to have milk delivered"}
  - {user: "2 pints semi mon wed fri + 6 eggs", set: {pints: "2", milk: semi-skimmed, eggs: "6"}, add: {days: [Monday, Wednesday, Friday]}}
  - {user: "Could we have three pints of full fat in the proper old glass bottles, left on the doorstep on Saturdays?", set: {pints: three, milk: whole, glass: "yes", leave_where: the doorstep}, add: {days: [Saturday]}}
  - {asked: milk, user: "oat", set: {milk: oat}}
  - {asked: milk, user: "Almond"}
  - {asked: milk, user: "12 eggs and 1 pint of skimmed", set: {eggs: "12", pints: "1", milk: skimmed}}
  - {asked: pints, state: {milk: oat}, user: "Two", set: {pints: Two}}
  - {asked: pints, state: {milk: whole}, user: "there's 5 of us so 4 should do it, tues and thurs", set: {pints: "4"}, add: {days: [Tuesday, Thursday]}}
  - {asked: days, state: {milk: oat, pints: Two}, user: "Thursday", add: {days: [Thursday]}}
  - {asked: days, state: {milk: goat, pints: "1"}, user: "Sundays"}
  - {asked: days, state: {milk: skimmed, pints: "1", eggs: "12"}, user: "12 is a lot for one person isn't it. 6.", set: {eggs: "6"}}
  - {asked: leave_where, state: {pints: "2", days: [Monday, Wednesday, Friday]}, user: "knock Wednesday off", remove: {days: [Wednesday]}}
  - {asked: leave_where, state: {pints: Two, days: [Thursday]}, user: "on the back step", set: {leave_where: the back step}}
  - {asked: leave_where, state: {pints: "4", days: [Tuesday, Thursday]}, user: "anywhere's fine. will it be here before the school run?", set: {leave_where: dontcare}, did: [ask_time]}
  - {asked: glass, state: {milk: oat, leave_where: the back step}, user: "aye", set: {glass: "yes"}}
  - {asked: glass, state: {milk: whole, leave_where: the porch}, user: "the porch gets the sun, put the side passage", set: {leave_where: the side passage}}
  - {asked: glass, state: {milk: goat, leave_where: doorstep}, user: "what would I do with them once they're finished?", did: [ask_empties]}
  - {system: "Two pints of oat on Thursdays, in glass. Add you to the round?", state: {milk: oat, pints: Two, days: [Thursday], leave_where: the back step, glass: "yes"}, user: "champion, go ahead", did: [affirm]}
  - {system: "4 pints of whole, Tuesday and Thursday. Add you to the round?", state: {milk: whole, pints: "4", days: [Tuesday, Thursday], leave_where: the side passage, glass: "no"}, user: "yes except make it semi", set: {milk: semi-skimmed}}
  - {system: "You're on the round from next week.", user: "Thanks. How do I pay?", did: [thank, ask_bill]}
---
task: Keep a pull list at a comic shop
slots:
  - {name: series, about: comics the shop sets aside every month, many: true, ask: "Which series do you want on your list?"}
  - {name: from_issue, about: first issue number to pull, type: integer, ask: "Starting from which issue?"}
  - {name: box_no, about: the customer's box number behind the counter, type: integer, ask: "What's your box number?"}
  - {name: cover, about: which cover to pull, values: [regular, variant], ask: "Regular or variant covers?"}
  - {name: bagged, about: whether issues are put in a bag with a backing board, values: ["yes", "no"], ask: "Want them bagged and boarded?"}
goals:
  - {name: check_box, about: user wants to know what is waiting for them}
  - {name: mail_box, about: user wants their waiting comics shipped}
  - {name: close_box, about: user wants to give up their box}
actions:
  - {name: ask_release, about: user asks when an issue comes out}
turns:
  - {user: "anything in my box?", did: [check_box]}
  - {user: "box 41, add Iron Heron from issue 7, variants", set: {box_no: "41", from_issue: "7", cover: variant}, add: {series: [Iron Heron]}}
  - {user: "can't get downtown any time soon, could you ship what's piled up? I'm 118", set: {box_no: "118"}, did: [mail_box]}
  - {asked: series, user: "Night Orchard", add: {series: [Night Orchard]}}
  - {asked: series, user: "Saltwater Kings and Glass Cadet, both from #1", add: {series: [Saltwater Kings, Glass Cadet]}, set: {from_issue: "1"}}
  - {asked: series, user: "everyone keeps pushing Moth Queen on me but it's really not my thing"}
  - {asked: from_issue, state: {series: [Night Orchard]}, user: "12", set: {from_issue: "12"}}
  - {asked: from_issue, state: {series: [Iron Heron]}, user: "I own up through 22 so 23. when's that drop?", set: {from_issue: "23"}, did: [ask_release]}
  - {asked: from_issue, state: {series: [Dust Patrol, Glass Cadet]}, user: "drop Dust Patrol, the new artist is awful", remove: {series: [Dust Patrol]}}
  - {asked: box_no, state: {series: [Night Orchard], from_issue: "12"}, user: "64", set: {box_no: "64"}}
  - {asked: box_no, state: {series: [Iron Heron], from_issue: "23"}, user: "uhh Marcus usually just knows"}
  - {asked: cover, state: {from_issue: "12", box_no: "64"}, user: "whoops 46, flipped the digits", set: {box_no: "46"}}
  - {asked: cover, state: {from_issue: "7", box_no: "41"}, user: "whichever you've got, I read them not frame them", set: {cover: dontcare}}
  - {asked: cover, state: {from_issue: "1", box_no: "90"}, user: "normal ones, no bags", set: {cover: regular, bagged: "no"}}
  - {asked: bagged, state: {from_issue: "12", box_no: "46", cover: variant}, user: "yeah", set: {bagged: "yes"}}
  - {asked: bagged, state: {from_issue: "5", box_no: "73", cover: regular}, user: "just found 5 under my bed so start at 6", set: {from_issue: "6"}}
  - {system: "Night Orchard from 12, variants, box 46. Good?", state: {series: [Night Orchard], from_issue: "12", box_no: "46", cover: variant, bagged: "yes"}, user: "make it so", did: [affirm]}
  - {system: "Iron Heron from 7, variants, box 41. Good?", state: {series: [Iron Heron], from_issue: "7", box_no: "41", cover: variant, bagged: "yes"}, user: "negative, regular covers. rent went up", set: {cover: regular}, did: [negate]}
  - {user: "I want to close my box", did: [close_box]}
  - {system: "List updated.", user: "thanks man", did: [thank]}
