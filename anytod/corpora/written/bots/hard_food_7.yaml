task: Weekly prepared meals for people who train
slots:
  - {name: aim, about: what the customer is eating for, values: [weight loss, muscle gain, endurance, maintenance], ask: "What's your goal?"}
  - {name: carb, about: starch in each meal, values: [rice, potato, pasta, oats, none], ask: "Rice, potato, pasta, oats or none?"}
  - {name: meals_per_day, about: meals a day, type: integer, ask: "How many meals a day?"}
  - {name: days_per_week, about: days a week, type: integer, ask: "How many days a week?"}
  - {name: calories, about: daily calorie target, ask: "Daily calories?"}
  - {name: student, about: qualifies for the student rate, values: ["yes", "no"], ask: "Are you a student?"}
goals:
  - {name: start, about: begin a plan}
  - {name: freeze_plan, about: put the plan on hold}
  - {name: quit, about: cancel for good}
actions:
  - {name: ask_macros, about: asks for the nutrition breakdown}
  - {name: ask_variety, about: asks how often the menu changes}
  - {name: refer_friend, about: wants to refer a friend}
turns:
  - {asked: aim, user: "bulking", set: {aim: muscle gain}}
  - {asked: carb, user: "spuds all day", set: {carb: potato}}
  - {user: "got a marathon in april n need feeding, get me going", set: {aim: endurance}, did: [start]}
  - {asked: calories, state: {carb: rice}, user: "1700, and I've gone keto so ditch the starch entirely", set: {calories: "1700", carb: none}}
  - {asked: aim, user: "Not trying to grow or shrink, just stay as I am", set: {aim: maintenance}}
  - {asked: carb, user: "couscous"}
  - {asked: aim, user: "be healthier i guess"}
  - {asked: meals_per_day, user: "5 days, 3 tubs each", set: {days_per_week: "5", meals_per_day: "3"}}
  - {user: "sign me up cutting 1900 kcal penne", set: {aim: weight loss, calories: "1900", carb: pasta}, did: [start]}
  - {asked: days_per_week, state: {meals_per_day: "4"}, user: "six, tho 2 daily is enough on reflection", set: {days_per_week: six, meals_per_day: "2"}}
  - {asked: carb, user: "4th one, 2800 a day", set: {carb: oats, calories: "2800"}}
  - {asked: calories, user: "app says 2400, coach says 2100, going with coach", set: {calories: "2100"}}
  - {asked: days_per_week, user: "i train 4 but want food for 7", set: {days_per_week: "7"}}
  - {asked: student, user: "second year dentistry", set: {student: "yes"}}
  - {asked: student, user: "graduated a decade ago mate", set: {student: "no"}}
  - {user: "done my shoulder in, park it for a few weeks", did: [freeze_plan]}
  - {asked: meals_per_day, user: "whats the protein fat split, and is it the same chicken every single week", did: [ask_macros, ask_variety]}
  - {system: "You're all set.", user: "sick, cheers. my gym buddy wants in, got a link for him?", did: [thank, refer_friend]}
  - {asked: calories, user: "can you write me a leg day routine"}
  - {system: "Would you take a free week rather than cancel?", user: "my mind's made up, close it down", did: [negate, quit]}
---
task: Order a grazing board from a deli
slots:
  - {name: board, about: what is on the board, values: [cheese, cured meat, seafood, vegetable, dessert], ask: "Which board would you like?"}
  - {name: bread, about: what comes with it, values: [crackers, breadsticks, flatbread, baguette], ask: "Crackers, breadsticks, flatbread or baguette?"}
  - {name: people, about: how many it feeds, ask: "For how many?"}
  - {name: pickup_date, about: when the board is picked up, type: date, ask: "When will you pick it up?"}
  - {name: return_date, about: when the wooden board comes back, type: date, ask: "When can you return the board?"}
  - {name: olives, about: include olives, values: ["yes", "no"], ask: "Olives?"}
actions:
  - {name: ask_pairing, about: user asks what to drink with it}
  - {name: ask_sit_out, about: user asks how long it can stay unrefrigerated}
  - {name: ask_board_deposit, about: user asks about the deposit on the board}
turns:
  - {asked: board, user: "salami, prosciutto, chorizo", set: {board: cured meat}}
  - {asked: bread, state: {board: cheese}, user: "grissini", set: {bread: breadsticks}}
  - {user: "Brie, stilton and the like for eight, please.", set: {board: cheese, people: eight}}
  - {asked: people, state: {board: seafood}, user: "10. One's allergic to shellfish so crudités instead", set: {people: "10", board: vegetable}}
  - {asked: board, user: "brownies n macarons", set: {board: dessert}}
  - {asked: bread, user: "pretzels"}
  - {asked: board, user: "whats on the seafood one"}
  - {asked: pickup_date, user: "You'll have it back Monday if I can take it Friday", set: {return_date: Monday, pickup_date: Friday}}
  - {user: "oysters and crab 6 ppl pitta 12 May", set: {board: seafood, people: "6", bread: flatbread, pickup_date: 12 May}}
  - {asked: return_date, state: {people: "12", pickup_date: the 4th}, user: "the 7th, and we're down to 9", set: {return_date: the 7th, people: "9"}}
  - {asked: bread, user: "the last, and I'll call in for it tomorrow", set: {bread: baguette, pickup_date: tomorrow}}
  - {asked: olives, state: {pickup_date: Sat, return_date: Sun}, user: "cant get it back to you till Tue sorry", set: {return_date: Tue}}
  - {asked: people, user: "Book club has 14 members, only 7 ever show. Do it for 7", set: {people: "7"}}
  - {asked: olives, user: "the devil's grapes", set: {olives: "no"}}
  - {asked: bread, user: "makes no difference to me, but pile on the kalamatas", set: {bread: dontcare, olives: "yes"}}
  - {asked: olives, user: "red or white with this?", did: [ask_pairing]}
  - {asked: return_date, user: "do you hold any money against the wood? also ok on the table all afternoon?", did: [ask_board_deposit, ask_sit_out]}
  - {asked: bread, user: "water biscuits, grazie mille", set: {bread: crackers}, did: [thank]}
  - {user: "ciao, anyone about?"}
  - {system: "A cheese board for six on Friday. Shall I put it through?", state: {board: cheese, people: six, pickup_date: Friday}, user: "by all means", did: [affirm]}
---
task: Help with cut flowers that have just been delivered
slots:
  - {name: symptom, about: "What is wrong with the flowers?", values: [wilting, not opening, dropping petals, broken stems, bad smell, insects], ask: "What's the matter with them?"}
  - {name: spot, about: "Where are they standing?", values: [windowsill, near a heater, kitchen, bedroom, outside], ask: "Where are you keeping them?"}
  - {name: trimmed, about: "Were the stems trimmed?", values: ["yes", "no"], ask: "Did you trim the stems?"}
  - {name: arrived, about: "When did they arrive?", ask: "When did they arrive?"}
  - {name: watered, about: "When was the water last changed?", ask: "When did you last change the water?"}
  - {name: order_no, about: "Which order?"}
goals:
  - {name: get_advice, about: "Does the user want care tips?"}
  - {name: claim_guarantee, about: "Does the user want new flowers under the guarantee?"}
actions:
  - {name: send_photo, about: "Is the user offering a picture?"}
  - {name: ask_sender, about: "Is the user asking who sent them?"}
  - {name: keep_quiet, about: "Does the user ask us not to tell the sender?"}
turns:
  - {asked: symptom, user: "all floppy, heads hanging down", set: {symptom: wilting}}
  - {asked: spot, state: {symptom: wilting}, user: "right by the radiator", set: {spot: near a heater}}
  - {user: "my peonies are still tight little golf balls, any tricks?", set: {symptom: not opening}, did: [get_advice]}
  - {asked: arrived, user: "Tuesday, crawling with greenfly", set: {arrived: Tuesday, symptom: insects}}
  - {asked: spot, user: "on my nightstand", set: {spot: bedroom}}
  - {asked: symptom, user: "They're the wrong colour"}
  - {asked: spot, user: "in a vase"}
  - {asked: arrived, user: "fresh water yesterday, courier dropped them Saturday", set: {watered: yesterday, arrived: Saturday}}
  - {user: "half the stalks on FL-9032 were snapped when it came this morning, I expect a new bunch", set: {symptom: broken stems, order_no: FL-9032, arrived: this morning}, did: [claim_guarantee]}
  - {asked: symptom, user: "stink like a drain, had to put them on the patio", set: {symptom: bad smell, spot: outside}}
  - {asked: watered, state: {arrived: Monday}, user: "today. they came Sunday come to think of it", set: {watered: today, arrived: Sunday}}
  - {asked: arrived, user: "Meant to be the 13th, turned up the 15th", set: {arrived: the 15th}}
  - {system: "What's the order number?", asked: order_no, user: "tracking is 99-1104 but the order's R5567", set: {order_no: R5567}}
  - {asked: trimmed, user: "took an inch off at an angle", set: {trimmed: "yes"}}
  - {asked: trimmed, user: "was I supposed to? just plonked them in", set: {trimmed: "no"}}
  - {asked: symptom, user: "going bald all over the table, petals everywhere. wanna see?", set: {symptom: dropping petals}, did: [send_photo]}
  - {user: "there's no card, who's my admirer", did: [ask_sender]}
  - {asked: watered, user: "my son would be so upset, he needn't hear about this", did: [keep_quiet]}
  - {asked: trimmed, user: "Do you sell vases too?"}
  - {system: "I can send a fresh bunch on Friday. Would you like that?", user: "oh you angel, I'd love that", did: [affirm]}
---
task: Barbecue smokehouse catering by the pound
slots:
  - {name: cut, about: smoked meat, values: [brisket, pulled pork, ribs, sausage, turkey], ask: "Brisket, pulled pork, ribs, sausage or turkey?"}
  - {name: sides, about: side dishes, many: true, values: [beans, slaw, macaroni, cornbread, greens, potato salad], ask: "Which sides?"}
  - {name: sauce, about: sauce style, values: [sweet, vinegar, mustard, hot], ask: "Which sauce?"}
  - {name: pounds, about: weight of meat, ask: "How much meat?"}
  - {name: buns, about: number of buns, type: integer, ask: "How many buns?"}
  - {name: tax_exempt, about: tax-exempt organisation, values: ["yes", "no"], ask: "Are you tax exempt?"}
actions:
  - {name: ask_portion, about: how much to allow per person}
  - {name: ask_wood, about: what wood is used}
  - {name: ask_sold_out, about: whether anything has run out}
  - {name: start_again, about: redo the order}
turns:
  - {asked: cut, user: "baby backs", set: {cut: ribs}}
  - {asked: sauce, user: "the yellow one, tastes like French's", set: {sauce: mustard}}
  - {user: "lemme get that shredded pig shoulder and some collards", set: {cut: pulled pork}, add: {sides: [greens]}}
  - {asked: buns, state: {sauce: hot}, user: "24. Mawmaw can't take heat so go with the sugary molasses kind", set: {buns: "24", sauce: sweet}}
  - {asked: cut, user: "them links", set: {cut: sausage}}
  - {asked: sides, user: "fried okra"}
  - {asked: cut, user: "I ain't paying brisket prices"}
  - {asked: pounds, user: "30 rolls and 8 lbs", set: {buns: "30", pounds: 8 lbs}}
  - {user: "5 pounds turkey mac tater salad vinegar", set: {pounds: 5 pounds, cut: turkey, sauce: vinegar}, add: {sides: [macaroni, potato salad]}}
  - {asked: sauce, state: {sides: [slaw, beans]}, user: "habanero, and swap the cabbage stuff for cornbread", set: {sauce: hot}, add: {sides: [cornbread]}, remove: {sides: [slaw]}}
  - {asked: cut, user: "first one, twelve pounds of it", set: {cut: brisket, pounds: twelve pounds}}
  - {asked: pounds, user: "got 10 lb last reunion and ran short, so 14 lb", set: {pounds: 14 lb}}
  - {asked: buns, user: "40 folks but some skip bread, 32", set: {buns: "32"}}
  - {asked: tax_exempt, user: "we're a registered nonprofit, got the certificate", set: {tax_exempt: "yes"}}
  - {asked: tax_exempt, user: "I wish. Uncle Sam gets his", set: {tax_exempt: "no"}}
  - {asked: pounds, user: "whats a grown man eat, half a pound?", did: [ask_portion]}
  - {user: "yall still got everything this late? and is it hickory or oak", did: [ask_sold_out, ask_wood]}
  - {asked: buns, state: {cut: ribs, pounds: 6 lb}, user: "tear that ticket up and let's take it from the top", did: [start_again]}
  - {user: "howdy yall"}
  - {system: "Six pounds of ribs with beans. That right?", state: {pounds: Six pounds, cut: ribs, sides: [beans]}, user: "afraid you misheard, sixteen pounds", set: {pounds: sixteen pounds}, did: [negate]}
---
task: A book-of-the-month gift box
slots:
  - {name: genre, about: kind of books, values: [crime, romance, science fiction, fantasy, biography, horror, poetry], ask: "What do they like to read?"}
  - {name: edition, about: physical format, values: [paperback, hardback, large print, audio], ask: "Paperback, hardback, large print or audio?"}
  - {name: treat, about: treat packed with the book, values: [tea, chocolate, candle, socks]}
  - {name: first_month, about: month of the first box, ask: "Which month should it start?"}
  - {name: last_month, about: month of the final box, ask: "And end?"}
  - {name: surprise, about: keep the titles secret from the buyer, values: ["yes", "no"], ask: "Shall we keep the titles secret from you?"}
actions:
  - {name: ask_duplicate, about: user asks what happens if the reader already owns a book}
  - {name: ask_who_picks, about: user asks who chooses the books}
  - {name: ask_letterbox, about: user asks whether the box fits through a letterbox}
turns:
  - {asked: genre, user: "whodunnits", set: {genre: crime}}
  - {asked: edition, user: "Her eyes are poor so she needs big letters", set: {edition: large print}}
  - {user: "for my nephew who lives for dragons and wizards", set: {genre: fantasy}}
  - {asked: first_month, state: {edition: paperback}, user: "April. he'd rather listen while driving, come to think of it", set: {first_month: April, edition: audio}}
  - {system: "Which treat shall we tuck in?", asked: treat, user: "something to keep her toes warm", set: {treat: socks}}
  - {asked: genre, user: "cookbooks"}
  - {asked: genre, state: {edition: hardback}, user: "Horror would give her nightmares"}
  - {asked: first_month, user: "wrap up in December, having begun in July", set: {last_month: December, first_month: July}}
  - {user: "robots and starships softcover darjeeling jan-jun", set: {genre: science fiction, edition: paperback, treat: tea, first_month: jan, last_month: jun}}
  - {asked: last_month, state: {genre: romance}, user: "October, and switch to real people's life stories", set: {last_month: October, genre: biography}}
  - {asked: edition, user: "2nd. sonnets and haiku, with something scented to light", set: {edition: hardback, genre: poetry, treat: candle}}
  - {asked: first_month, user: "birthday's in May but she's travelling, so June", set: {first_month: June}}
  - {asked: surprise, state: {first_month: March, last_month: August}, user: "let it run on to November", set: {last_month: November}}
  - {asked: surprise, user: "I'd only blab, keep me in the dark", set: {surprise: "yes"}}
  - {asked: edition, user: "he reads anything in any form. I do want to see each title beforehand", set: {edition: dontcare, surprise: "no"}}
  - {asked: genre, user: "Mills and Boon stuff. what if she's got it on her shelf?", set: {genre: romance}, did: [ask_duplicate]}
  - {asked: last_month, user: "is it an algorithm or an actual bookseller deciding", did: [ask_who_picks]}
  - {asked: surprise, user: "will he have to be in for the postie", did: [ask_letterbox]}
  - {asked: first_month, user: "I haven't finished a book myself in years, shameful really"}
  - {system: "Crime in paperback, May to July. Buy it?", state: {genre: crime, edition: paperback, first_month: May, last_month: July}, user: "tempting..."}
---
task: Buy preserves at a farm gate stall
slots:
  - {name: preserve, about: kind of preserve, values: [jam, marmalade, chutney, pickles, ketchup], ask: "Which preserve?"}
  - {name: jar, about: jar size, values: [mini, standard, catering], ask: "Mini, standard or catering size?"}
  - {name: jars_wanted, about: full jars to buy, ask: "How many jars?"}
  - {name: jars_returned, about: empty jars brought back, ask: "Bringing any empties back?"}
  - {name: gift_box, about: packed in a gift box, values: ["yes", "no"], ask: "Gift box?"}
  - {name: surname, about: name to put it aside under, ask: "What name shall I put it under?"}
goals:
  - {name: reserve, about: have jars put aside}
  - {name: sell_glut, about: offer surplus garden produce to the farm}
actions:
  - {name: ask_honesty_box, about: asks how to pay when nobody is there}
  - {name: ask_best_before, about: asks about shelf life}
  - {name: ask_recipe, about: asks for the recipe}
turns:
  - {asked: preserve, user: "the bitter orange one Paddington likes", set: {preserve: marmalade}}
  - {asked: jar, user: "dinky ones like you get at hotel breakfasts", set: {jar: mini}}
  - {user: "could you keep some gherkins back for me", set: {preserve: pickles}, did: [reserve]}
  - {asked: jars_wanted, state: {jar: standard}, user: "2, the whopping trade ones though", set: {jars_wanted: "2", jar: catering}}
  - {asked: preserve, user: "red sauce for chips", set: {preserve: ketchup}}
  - {asked: preserve, user: "lemon curd"}
  - {asked: jar, user: "How many grams is the standard?"}
  - {asked: jars_wanted, user: "I've 9 washed out for you and I'll take 4", set: {jars_returned: "9", jars_wanted: "4"}}
  - {user: "put by 3 chutny normal size Abernethy", set: {jars_wanted: "3", preserve: chutney, jar: standard, surname: Abernethy}, did: [reserve]}
  - {asked: surname, state: {jars_wanted: five}, user: "Nakamura, and call it seven", set: {surname: Nakamura, jars_wanted: seven}}
  - {asked: preserve, user: "strawberry conserve, six of them", set: {preserve: jam, jars_wanted: six}}
  - {asked: gift_box, state: {jars_wanted: "3", jars_returned: "3"}, user: "found more empties in the shed, it's 8", set: {jars_returned: "8"}}
  - {asked: surname, user: "You knew me as Platt but I'm Mrs Devlin now, so Devlin", set: {surname: Devlin}}
  - {asked: gift_box, user: "it's only going in my own cupboard", set: {gift_box: "no"}}
  - {asked: jars_returned, user: "two. The new ones are a present so dress them up in the nice carton", set: {jars_returned: two, gift_box: "yes"}}
  - {user: "drowning in plums, any use to you?", did: [sell_glut]}
  - {asked: surname, user: "if the stall's unmanned where do I leave the money, and will it do till next summer", did: [ask_honesty_box, ask_best_before]}
  - {system: "They'll be on the shelf for you.", user: "don't suppose you'd let on how you make it? ta-ra for now", did: [ask_recipe, goodbye]}
  - {asked: jars_wanted, user: "sorry, stuck in a traffic jam"}
  - {system: "Only chutney is left today. Shall I put that by?", user: "aye, that'll do nicely", take: {preserve: chutney}, did: [affirm]}
