task: Fitness studio class bookings
slots:
  - {name: class_type, about: class, values: [spin, yoga, boxing, pilates], ask: "Which class?"}
  - {name: day, about: class day, type: date, ask: "Which day?"}
  - {name: time, about: class time, type: time, ask: "Which time?"}
  - {name: level, about: ability, values: [beginner, advanced], ask: "Beginner or advanced?"}
  - {name: credits, about: number of credits to buy, type: integer, ask: "How many credits?"}
  - {name: name, about: member name, ask: "Name?"}
goals:
  - {name: drop_in, about: "Does the user want a place in one class?"}
  - {name: recurring, about: "Does the user want the same place held every week?"}
  - {name: release, about: "Is the user giving up a booked place?"}
  - {name: top_up, about: "Does the user want to buy credits?"}
  - {name: balance, about: "Is the user asking how many credits remain?"}
turns:
  - {user: "save me a bike tmrw 7am", set: {class_type: spin, day: tmrw, time: 7am}, did: [drop_in]}
  - {user: "Can I have a permanent mat in the 6pm yoga?", set: {time: 6pm, class_type: yoga}, did: [recurring]}
  - {system: "What can I do for you?", user: "not gonna make it, give my spot to someone", did: [release]}
  - {user: "stick another 10 on my account", set: {credits: "10"}, did: [top_up]}
  - {asked: day, user: "wait how many have I got left", did: [balance]}
  - {user: "I'd like to try pilates once, total newbie", set: {class_type: pilates, level: beginner}, did: [drop_in]}
  - {asked: time, user: "just auto-book me week in week out", did: [recurring]}
  - {user: "Have I used up my pack? Jo Maddox", set: {name: Jo Maddox}, did: [balance]}
  - {user: "buy credits", did: [top_up]}
  - {user: "Load 5 more and get me into boxing on Sunday", set: {credits: "5", class_type: boxing, day: Sunday}, did: [top_up, drop_in]}
  - {user: "Take me off Friday. What does that leave me with in credits?", set: {day: Friday}, did: [release, balance]}
  - {user: "i need a fixed weekly slot and a new bundle to pay for it", did: [recurring, top_up]}
  - {system: "One class or every week?", user: "former", did: [drop_in]}
  - {asked: class_type, user: "the one with gloves, half six", set: {class_type: boxing, time: half six}}
  - {asked: day, user: "Thurs, for Keiko Arai", set: {day: Thurs, name: Keiko Arai}}
  - {asked: level, user: "I've taught it myself for a decade", set: {level: advanced}}
  - {asked: time, user: "creche only opens at 9:30 so that one", set: {time: "9:30"}}
  - {asked: class_type, user: "all this choice makes my head spin"}
  - {asked: name, user: "still aching from the one I booked last time lol"}
  - {system: "You're on the list.", user: "ty!", did: [thank]}
---
task: Smart thermostat helper
slots:
  - {name: temp, about: target temperature, ask: "What temperature?"}
  - {name: zone, about: part of the house, values: [upstairs, downstairs, whole house], ask: "Which zone?"}
  - {name: span, about: how long a boost runs, type: duration, ask: "For how long?"}
  - {name: start, about: time the daily programme starts, type: time, ask: "Starting when?"}
  - {name: back, about: date the household returns, type: date, ask: "When are you back?"}
  - {name: water, about: include hot water, values: ["yes", "no"], ask: "Hot water too?"}
goals:
  - {name: boost, about: extra heat now for a short time}
  - {name: programme, about: set the heating that repeats daily}
  - {name: away, about: keep heating low during a trip}
  - {name: usage, about: see how much energy was used}
actions:
  - {name: undo, about: reverse the last change}
turns:
  - {user: "freezing in here, blast it for an hour", set: {span: an hour}, did: [boost]}
  - {user: "I want to wake to 20 degrees every morning, from 6:30", set: {temp: 20 degrees, start: "6:30"}, did: [programme]}
  - {user: "House will be empty until 14 January", set: {back: 14 January}, did: [away]}
  - {system: "What can I do for you?", user: "how much gas have we burned", did: [usage]}
  - {asked: start, user: "warm the top floor up right now first", set: {zone: upstairs}, did: [boost]}
  - {user: "daily 5pm ground floor 21C", set: {start: 5pm, zone: downstairs, temp: 21C}, did: [programme]}
  - {user: "off to Spain, just stop the pipes freezing", did: [away]}
  - {user: "boost 30 min", set: {span: 30 min}, did: [boost]}
  - {asked: temp, user: "show me the kilowatt hours before I decide", did: [usage]}
  - {user: "Quick burst of heat while we pack, then tick over till we return Monday", set: {back: Monday}, did: [boost, away]}
  - {user: "What's our consumption like? I want to redo the everyday timings too.", did: [usage, programme]}
  - {user: "get it toasty now and have it come on nightly at 9", set: {start: "9"}, did: [boost, programme]}
  - {system: "Boost, programme or away mode?", user: "the holiday one", did: [away]}
  - {asked: temp, user: "19°, every room", set: {temp: "19°", zone: whole house}}
  - {asked: span, user: "two hours, and heat the tank for a bath", set: {span: two hours, water: "yes"}}
  - {asked: back, user: "ferry docks on the 8th", set: {back: the 8th}}
  - {asked: temp, state: {temp: 18C}, user: "gran shivers at anything under 22C", set: {temp: 22C}}
  - {asked: zone, user: "hang on, kids are yelling at me from upstairs"}
  - {asked: start, user: "yesterday's boost did the trick"}
  - {system: "Changed.", user: "oops put it how it was", did: [undo]}
---
task: Tree and hedge contractor
slots:
  - {name: height, about: how tall it is, ask: "How tall is it?"}
  - {name: postcode, about: site postcode, ask: "Postcode?"}
  - {name: access, about: way into the garden, values: [side gate, through house, rear lane], ask: "How do we reach the garden?"}
  - {name: wood, about: what happens to the timber, values: [keep, take away], ask: "Keep the wood or shall we take it?"}
  - {name: day, about: day of visit, type: date, ask: "What day?"}
  - {name: phone, about: number to ring, type: phone}
goals:
  - {name: fell, about: remove a whole tree}
  - {name: crown_reduction, about: cut a tree back but leave it standing}
  - {name: grinding, about: get rid of a stump}
  - {name: survey, about: have a tree inspected for health or safety}
turns:
  - {user: "I want the sycamore gone altogether. It's about 12 m.", set: {height: 12 m}, did: [fell]}
  - {user: "Love the oak but it steals our light, could you take a bit off the top?", did: [crown_reduction]}
  - {system: "What can I do for you?", user: "keep tripping on what's left of the old cherry trunk, GL5 2AB", set: {postcode: GL5 2AB}, did: [grinding]}
  - {user: "Fungus round the base of our beech. Is it safe? Could someone look Tuesday", set: {day: Tuesday}, did: [survey]}
  - {asked: height, user: "on reflection chop the whole thing down", did: [fell]}
  - {user: "thin + reshape birch, 30 ft, logs stay with me", set: {height: 30 ft, wood: keep}, did: [crown_reduction]}
  - {user: "stump removal", did: [grinding]}
  - {asked: day, user: "the insurers also want a written opinion on the willow", did: [survey]}
  - {user: "Dead pine must come out. You can get in from the alley behind. 01632 960772", set: {access: rear lane, phone: "01632 960772"}, did: [fell]}
  - {user: "Drop the ash and chew out the base so I can turf over", did: [fell, grinding]}
  - {user: "Check the lime for rot. The apple just wants pruning.", did: [survey, crown_reduction]}
  - {user: "one conifer to lose completely, another to shorten, Friday ideally", set: {day: Friday}, did: [fell, crown_reduction]}
  - {system: "Felling, reduction or a survey?", user: "let's go with the third", did: [survey]}
  - {asked: postcode, user: "TN9 1QP. thing's a good 40 feet", set: {postcode: TN9 1QP, height: 40 feet}}
  - {asked: day, user: "6 Oct, buzz 07700 900245 on arrival", set: {day: 6 Oct, phone: "07700 900245"}}
  - {asked: wood, user: "we've a stove to feed all winter", set: {wood: keep}}
  - {asked: access, user: "mid terrace, so it's hall then kitchen I'm afraid", set: {access: through house}}
  - {asked: wood, user: "I keep changing my mind"}
  - {asked: height, user: "sorry, my pen fell behind the desk"}
  - {asked: day, user: "do you know a good lasagne recipe", did: [off_topic]}
---
task: Window cleaning round
slots:
  - {name: address, about: house and street, ask: "Address?"}
  - {name: house, about: kind of property, values: [bungalow, semi, detached], ask: "What kind of house?"}
  - {name: sides, about: which faces of the glass, values: [outside, inside and out], ask: "Outside only, or inside too?"}
  - {name: amount, about: sum being paid, type: money, ask: "How much are you paying?"}
  - {name: time, about: arrival time, type: time, ask: "What time can we come?"}
  - {name: name, about: customer, ask: "Who am I talking to?"}
goals:
  - {name: join_round, about: start having windows cleaned regularly}
  - {name: skip, about: miss the next visit only}
  - {name: leave_round, about: stop all future visits}
  - {name: pay, about: settle a bill}
  - {name: arrears, about: ask what is owed}
turns:
  - {user: "Saw your van next door, can you do ours monthly too? 17 Moor View", set: {address: 17 Moor View}, did: [join_round]}
  - {user: "scaffolding's up so give us a miss this time", did: [skip]}
  - {system: "What can I do for you?", user: "Mrs Eccles here. My grandson does them now so you needn't call again.", set: {name: Mrs Eccles}, did: [leave_round]}
  - {user: "found your slip, here's the £14", set: {amount: "£14"}, did: [pay]}
  - {asked: time, user: "am I behind with you at all?", did: [arrears]}
  - {user: "regular slot wanted, single storey, exterior only", set: {house: bungalow, sides: outside}, did: [join_round]}
  - {user: "not this month for 2 Kiln Row, carry on as usual after", set: {address: 2 Kiln Row}, did: [skip]}
  - {asked: address, user: "we've sold up so cross us off", did: [leave_round]}
  - {user: "What's outstanding for Novak?", set: {name: Novak}, did: [arrears]}
  - {user: "I'll square up the £30 and that's us finished with the service", set: {amount: "£30"}, did: [pay, leave_round]}
  - {user: "Leave out the next one. And what's my tab at?", did: [skip, arrears]}
  - {user: "tell me the total and I'll clear it right now", did: [arrears, pay]}
  - {system: "Skip one visit or leave the round?", user: "only the one", did: [skip]}
  - {asked: address, user: "9 Tanners Hill, it's a semi", set: {address: 9 Tanners Hill, house: semi}}
  - {asked: name, user: "Col Brady, come about 11", set: {name: Col Brady, time: "11"}}
  - {asked: time, user: "I work nights and I'm asleep until 2pm", set: {time: 2pm}}
  - {asked: sides, user: "toddler's handprints are as bad as the bird muck", set: {sides: inside and out}}
  - {asked: sides, user: "one tick, someone's outside with a parcel"}
  - {asked: house, user: "a brick one"}
  - {system: "All noted.", user: "ta, ttfn", did: [thank, goodbye]}
---
task: Body shop for cars
slots:
  - {name: job, about: repair order number, ask: "What's the RO number?"}
  - {name: panel, about: damaged part, values: [door, bumper, hood, roof], ask: "Which panel?"}
  - {name: payer, about: who pays, values: [insurance, self], ask: "Insurance or self-pay?"}
  - {name: model, about: car model, ask: "What do you drive?"}
  - {name: day, about: day to come in, type: date, ask: "What day can you come?"}
  - {name: phone, about: callback number, type: phone, ask: "Callback number?"}
goals:
  - {name: estimate, about: get a price for fixing damage}
  - {name: authorize, about: approve a price already given so that work starts}
  - {name: eta, about: ask when a repair will be finished}
  - {name: comeback, about: report a defect in work we did}
actions:
  - {name: human, about: wants to speak to staff}
turns:
  - {user: "Backed my Civic into a pole, what am I looking at for the bumper?", set: {model: Civic, panel: bumper}, did: [estimate]}
  - {user: "Your figure on 7741 is fine, get started", set: {job: "7741"}, did: [authorize]}
  - {system: "What can I do for you?", user: "when do I get my wheels back", did: [eta]}
  - {user: "The paint you put on the hood is peeling already", set: {panel: hood}, did: [comeback]}
  - {user: "hail dents up top, ballpark? out of pocket", set: {panel: roof, payer: self}, did: [estimate]}
  - {asked: phone, user: "oh and you have my green light on that quote", did: [authorize]}
  - {user: "RO 3096 done yet?", set: {job: "3096"}, did: [eta]}
  - {asked: day, user: "also the color you sprayed last time doesn't match", did: [comeback]}
  - {user: "I need a quote", did: [estimate]}
  - {user: "Go ahead at that price. How soon will it be finished?", did: [authorize, eta]}
  - {user: "your filler cracked, and there's a new scrape I want priced, can come Monday", set: {day: Monday}, did: [comeback, estimate]}
  - {user: "Is the Tacoma nearly ready, and what would touching up the door run me?", set: {model: Tacoma, panel: door}, did: [eta, estimate]}
  - {system: "Get an estimate, approve one, or check on a repair?", user: "approve", did: [authorize]}
  - {asked: model, user: "Outback. My carrier's footing the bill", set: {model: Outback, payer: insurance}}
  - {asked: job, user: "5120, and I'm at 503-555-0177", set: {job: "5120", phone: "503-555-0177"}}
  - {asked: day, user: "my only day off is Wednesday", set: {day: Wednesday}}
  - {asked: payer, user: "not worth raising my premium over", set: {payer: self}}
  - {asked: panel, user: "my wife's gonna hit the roof"}
  - {asked: job, user: "digging through the glovebox"}
  - {asked: payer, user: "put a real person on", did: [human]}
---
task: Language tutor's own booking bot
slots:
  - {name: language, about: language to learn, values: [Spanish, German, Japanese], ask: "Which language?"}
  - {name: focus, about: aim of study, values: [conversation, exam, business], ask: "What's your focus?"}
  - {name: lessons, about: lessons in a bundle, type: integer, ask: "How many lessons?"}
  - {name: time, about: start time, type: time, ask: "What time?"}
  - {name: email, about: student email, type: email, ask: "Your email?"}
  - {name: recipient, about: who receives a gift, ask: "Who is it for?"}
goals:
  - {name: taster, about: one trial lesson before committing}
  - {name: bundle, about: buy a block of lessons for oneself}
  - {name: voucher, about: buy lessons as a present for another person}
  - {name: placement, about: take a test to find out one's level}
turns:
  - {user: "I like to see first how you teach, one time only, German", set: {language: German}, did: [taster]}
  - {user: "I'm sold. Put me down for 12", set: {lessons: "12"}, did: [bundle]}
  - {user: "Mateo turns forty and has always wanted Japanese, I'd like to treat him", set: {recipient: Mateo, language: Japanese}, did: [voucher]}
  - {system: "What can I do for you?", user: "no idea if I'm A2 or B1", did: [placement]}
  - {asked: lessons, user: "hmm could I sample one before paying for loads", did: [taster]}
  - {user: "8 classes for myself, for meetings with clients, ivo@example.com", set: {lessons: "8", focus: business, email: ivo@example.com}, did: [bundle]}
  - {user: "gift card", did: [voucher]}
  - {user: "Can you assess how good my Spanish is at 4pm?", set: {language: Spanish, time: 4pm}, did: [placement]}
  - {asked: time, user: "my pack ran out so I need to get another", did: [bundle]}
  - {user: "Grade me, then let me try a class", did: [placement, taster]}
  - {user: "A block for me please. And one wrapped up for Lucia.", set: {recipient: Lucia}, did: [bundle, voucher]}
  - {user: "i want the level quiz and will buy twenty sessions", set: {lessons: twenty}, did: [placement, bundle]}
  - {system: "Taster, bundle or voucher?", user: "top of the list", did: [taster]}
  - {asked: language, user: "what they speak in Vienna, 7pm if possible", set: {language: German, time: 7pm}}
  - {asked: recipient, user: "Nadia, but send it to me at rk@example.com", set: {recipient: Nadia, email: rk@example.com}}
  - {asked: focus, user: "I sit the DELE soon and must pass", set: {focus: exam}}
  - {asked: lessons, state: {lessons: "10"}, user: "my wallet says 6", set: {lessons: "6"}}
  - {asked: focus, user: "sorry, some business at the door, back soon"}
  - {asked: language, user: "a foreign one haha"}
  - {system: "I've emailed the link.", user: "gracias!", did: [thank]}
