task: Volunteer at an elementary school
slots:
  - {name: job, about: how they will help, values: [reading buddy, crossing guard, lunch monitor, field trip chaperone, garden], ask: "How would you like to help?"}
  - {name: relation, about: link to the school, values: [parent, grandparent, former student, neighbor], ask: "How are you connected to the school?"}
  - {name: volunteer, about: volunteer's name, ask: "What's your name?"}
  - {name: classroom, about: teacher whose class they want, ask: "Whose classroom?"}
  - {name: cleared, about: has passed the district background check, values: ["yes", "no"], ask: "Have you done the district background check?"}
  - {name: hours, about: time they can give each week, type: duration, ask: "How much time can you give each week?"}
actions:
  - {name: ask_sign_in, about: user asks where to check in on arrival}
  - {name: ask_younger_child, about: user asks about bringing a younger child along}
  - {name: ask_hours_letter, about: user asks for proof of volunteer hours}
  - {name: ask_training, about: user asks if training is given}
turns:
  - {asked: job, user: "I'll hold the stop sign and get them over the street", set: {job: crossing guard}}
  - {asked: relation, user: "my daughter's boy is in second grade", set: {relation: grandparent}}
  - {user: "I'd love to sit with kids who need help sounding out their books", set: {job: reading buddy}}
  - {asked: volunteer, user: "Andre Coles. I went here myself back in the 90s", set: {volunteer: Andre Coles, relation: former student}}
  - {asked: hours, state: {job: lunch monitor}, user: "on second thought the cafeteria's too loud, give me weeding and watering", set: {job: garden}}
  - {asked: job, user: "coaching chess"}
  - {asked: relation, user: "do you have to be a parent?"}
  - {asked: volunteer, user: "Put me with Mrs. Yoder, this is Lupe Ortiz", set: {classroom: Mrs. Yoder, volunteer: Lupe Ortiz}}
  - {user: "Kim Tran mom of twins cafeteria duty 2 hours", set: {volunteer: Kim Tran, relation: parent, job: lunch monitor, hours: 2 hours}}
  - {asked: relation, user: "just live across the street. could go along on the zoo and museum outings", set: {relation: neighbor, job: field trip chaperone}}
  - {asked: classroom, state: {hours: 3 hours}, user: "Mr. Feld, but cut me back to 90 minutes", set: {classroom: Mr. Feld, hours: 90 minutes}}
  - {asked: classroom, user: "He had Ms. Pruitt last year, now Ms. Abara", set: {classroom: Ms. Abara}}
  - {asked: hours, user: "I work 40 hours so one hour is about it", set: {hours: one hour}}
  - {asked: cleared, user: "got fingerprinted in August and the approval came through", set: {cleared: "yes"}}
  - {asked: cleared, user: "form's still sitting on my counter", set: {cleared: "no"}}
  - {user: "can the baby come in her stroller", did: [ask_younger_child]}
  - {asked: classroom, user: "anyone's is fine. will somebody show me the ropes first?", set: {classroom: dontcare}, did: [ask_training]}
  - {user: "when's spring break this year"}
  - {system: "Can I add you to the crossing guard roster?", state: {job: crossing guard}, user: "sure thing, happy to", did: [affirm]}
  - {system: "Would you also chair the fundraising committee?", user: "not in a million years", did: [negate]}
---
task: Leave a racket for restringing at the club shop
slots:
  - {name: sport, about: sport the racket is for, values: [tennis, squash, badminton], ask: "Tennis, squash or badminton?"}
  - {name: priority, about: what the player wants from the strings, values: [power, control, spin, durability, comfort], ask: "What matters most in a string?"}
  - {name: mains, about: tension of the main (lengthways) strings, ask: "What tension for the mains?"}
  - {name: crosses, about: tension of the cross strings, ask: "And the crosses?"}
  - {name: ready_by, about: day it is needed, type: date, ask: "When do you need it?"}
  - {name: new_grip, about: replace the grip too, values: ["yes", "no"], ask: "New grip as well?"}
goals:
  - {name: restring, about: have a racket restrung}
  - {name: check_ready, about: find out if a racket is done}
  - {name: borrow_demo, about: try out a demo racket}
actions:
  - {name: ask_price, about: asks the price}
  - {name: ask_advice, about: asks what tension is recommended}
  - {name: ask_own_string, about: asks about supplying their own string}
turns:
  - {asked: sport, user: "the one with shuttlecocks", set: {sport: badminton}}
  - {asked: priority, user: "I snap them every fortnight, just want some that last", set: {priority: durability}}
  - {user: "need new strings, something soft that's kind to my sore elbow", set: {priority: comfort}, did: [restring]}
  - {asked: ready_by, user: "Thursday. want more oomph on my shots", set: {ready_by: Thursday, priority: power}}
  - {asked: sport, user: "the middle one", set: {sport: squash}}
  - {asked: sport, user: "racquetball"}
  - {asked: priority, user: "spin's not important to me"}
  - {asked: mains, user: "52 across, 55 up and down", set: {crosses: "52", mains: "55"}}
  - {user: "restring tennis 24kg mains 23kg crosses by sat", set: {sport: tennis, mains: 24kg, crosses: 23kg, ready_by: sat}, did: [restring]}
  - {asked: priority, user: "accuracy, placing it on a sixpence. handle's worn to shreds so do that too", set: {priority: control, new_grip: "yes"}}
  - {asked: crosses, state: {mains: 26 lbs}, user: "28 lbs, and take the others up to 27 lbs", set: {crosses: 28 lbs, mains: 27 lbs}}
  - {asked: mains, user: "had 60 last time and it was like a plank, try 54", set: {mains: "54"}}
  - {asked: ready_by, user: "match is Sunday so Friday", set: {ready_by: Friday}}
  - {asked: new_grip, user: "only wrapped it yesterday", set: {new_grip: "no"}}
  - {asked: crosses, state: {mains: "50"}, user: "stringer's choice", set: {crosses: dontcare}}
  - {user: "dropped my Yonex in monday, can i come get it yet", did: [check_ready]}
  - {asked: mains, user: "no idea, what would you go for? i've got my own reel if thats allowed", did: [ask_advice, ask_own_string]}
  - {asked: ready_by, user: "played like a donkey today honestly"}
  - {system: "We can't manage it before Monday. Is that OK?", state: {ready_by: Friday}, user: "no worries, I've a spare", take: {ready_by: Monday}, did: [affirm]}
  - {system: "Shall I put the job through?", state: {sport: squash}, user: "as long as it's under twenty quid"}
---
task: Book professional headshots
slots:
  - {name: purpose, about: what the client will use the headshots for, values: [corporate, acting, dating, author, modelling], ask: "What are the headshots for?"}
  - {name: lighting, about: the lighting that the client prefers, values: [natural, bright studio, dramatic], ask: "Natural, bright studio or dramatic lighting?"}
  - {name: outfits, about: how many different outfits they will wear, type: integer, ask: "How many outfits?"}
  - {name: edits, about: how many finished images they want, ask: "How many finished images?"}
  - {name: makeup, about: whether they want a make-up artist, values: ["yes", "no"], ask: "Would you like a make-up artist?"}
  - {name: email, about: where the gallery link is sent, type: email, ask: "Where shall I send the gallery?"}
actions:
  - {name: ask_posing, about: the user is nervous and asks whether they get help with posing}
  - {name: ask_what_wear, about: the user asks what clothes work best}
  - {name: ask_raw, about: the user asks for the unedited files}
  - {name: ask_deposit, about: the user asks about paying in advance}
  - {name: repeat, about: the user wants the last message repeated}
turns:
  - {asked: purpose, user: "linkedin", set: {purpose: corporate}}
  - {asked: lighting, user: "moody, half my face in shadow", set: {lighting: dramatic}}
  - {user: "getting zero matches on hinge and I blame my pics", set: {purpose: dating}}
  - {asked: outfits, user: "Just 1. It's for the back flap of my novel", set: {outfits: "1", purpose: author}}
  - {asked: edits, state: {lighting: bright studio}, user: "can we skip the flash and use daylight from a window", set: {lighting: natural}}
  - {asked: purpose, user: "my election leaflet"}
  - {asked: lighting, user: "flattering"}
  - {asked: outfits, user: "8 final shots over 3 changes of clothes", set: {edits: "8", outfits: "3"}}
  - {user: "need new ones for auditions, 2 looks 5 retouched, zara.q@example.com", set: {purpose: acting, outfits: "2", edits: "5", email: zara.q@example.com}}
  - {asked: purpose, user: "my book for catwalk agencies, under the big softboxes nice and bright", set: {purpose: modelling, lighting: bright studio}}
  - {asked: email, state: {outfits: "2", edits: "4"}, user: "dev.m@example.com and up the pictures to 6", set: {email: dev.m@example.com, edits: "6"}}
  - {asked: edits, user: "my agent asked for 10 but I can afford 4", set: {edits: "4"}}
  - {asked: email, user: "I'm writing from hr@example.com but they should go to lena.f@example.com", set: {email: lena.f@example.com}}
  - {asked: makeup, user: "I'll do my own face", set: {makeup: "no"}}
  - {asked: makeup, user: "with these eye bags I need all the help I can get", set: {makeup: "yes"}}
  - {user: "I freeze up in front of a lens, never know what to do with my hands", did: [ask_posing]}
  - {asked: outfits, user: "two. are stripes a bad idea? do you need money up front?", set: {outfits: two}, did: [ask_what_wear, ask_deposit]}
  - {user: "hiya hiya"}
  - {system: "Two outfits, five images, natural light. Book it?", state: {outfits: "2", edits: "5", lighting: natural}, user: "sold", did: [affirm]}
  - {system: "Shall I upgrade you to the 20-image package?", state: {edits: "5"}, user: "nobody needs that much of my face", did: [negate]}
---
task: Book a half-term forest day camp
slots:
  - {name: activity, about: "Which activity does the child most want?", values: [den building, campfire cooking, bug hunting, archery, tree climbing], ask: "What would they most like to do?"}
  - {name: lunch, about: "Which lunch do they need?", values: [standard, vegetarian, vegan, halal, packed from home], ask: "Which lunch?"}
  - {name: children, about: "How many children?", ask: "How many children?"}
  - {name: days, about: "How many days?", type: integer, ask: "How many days?"}
  - {name: drop_off, about: "When are they dropped off?", type: time, ask: "Drop-off time?"}
  - {name: pick_up, about: "When are they collected?", ask: "Pick-up time?"}
  - {name: waterproofs, about: "Do they need to borrow waterproofs?", values: ["yes", "no"], ask: "Do they need to borrow waterproofs?"}
actions:
  - {name: ask_shelter, about: user asks whether there is indoor shelter}
  - {name: ask_toilets, about: user asks about toilets}
  - {name: ask_sibling_rate, about: user asks about a sibling discount}
  - {name: ask_ticks, about: user asks about ticks and bites}
  - {name: human, about: user asks for a person}
turns:
  - {asked: activity, user: "bows and arrows, he thinks he's Robin Hood", set: {activity: archery}}
  - {asked: lunch, user: "I'll send sandwiches", set: {lunch: packed from home}}
  - {user: "my girl's mad on beetles and woodlice, forever turning over logs", set: {activity: bug hunting}}
  - {asked: children, user: "2. no animal products at all for them please", set: {children: "2", lunch: vegan}}
  - {asked: days, state: {activity: tree climbing}, user: "she's gone off heights, wants to make a hideout from sticks", set: {activity: den building}}
  - {asked: activity, user: "canoeing"}
  - {asked: lunch, user: "is the halal one certified?"}
  - {asked: children, user: "three boys for four days", set: {children: three, days: four}}
  - {asked: drop_off, user: "can't collect before 5.15, would bring them for 8.30", set: {pick_up: "5.15", drop_off: "8.30"}}
  - {user: "1 kid 5 days 9-3 veggie", set: {children: "1", days: "5", drop_off: "9", pick_up: "3", lunch: vegetarian}}
  - {asked: activity, user: "toasting marshmallows obviously, and the normal meal, he eats anything", set: {activity: campfire cooking, lunch: standard}}
  - {asked: days, user: "they're off for 7 but Gran has them some, so 3", set: {days: "3"}}
  - {asked: lunch, state: {drop_off: 9am, pick_up: 4pm}, user: "I'll have to leave them with you at 8am actually", set: {drop_off: 8am}}
  - {asked: waterproofs, user: "she's outgrown her rain gear and I've not replaced it", set: {waterproofs: "yes"}}
  - {asked: pick_up, user: "4.30, they've got their own puddle suits", set: {pick_up: "4.30", waterproofs: "no"}}
  - {user: "do they just wee behind a bush?", did: [ask_toilets]}
  - {asked: days, user: "is the second child any cheaper, and should I worry about Lyme", did: [ask_sibling_rate, ask_ticks]}
  - {asked: drop_off, user: "sell me some bitcoin", did: [off_topic]}
  - {system: "Two children for three days. Book?", state: {children: "2", days: "3"}, user: "please, before I lose my mind", did: [affirm]}
  - {system: "Shall I take payment now?", user: "in a bit, purse is in the car"}
---
task: Put work in for firing at a shared ceramics studio
slots:
  - {name: firing, about: type of firing, values: [bisque, glaze, raku], ask: "Bisque, glaze or raku?"}
  - {name: clay, about: clay body, values: [earthenware, stoneware, porcelain], ask: "Earthenware, stoneware or porcelain?"}
  - {name: notify, about: how to say it is ready, values: [text, email, phone call], ask: "How shall we tell you it's ready?"}
  - {name: pieces, about: number of pieces, type: integer, ask: "How many pieces?"}
  - {name: shelves, about: kiln shelves needed, ask: "How many shelves?"}
  - {name: mark, about: maker's mark on the base, ask: "What's your maker's mark?"}
  - {name: dry, about: work is completely dry, values: ["yes", "no"], ask: "Is it all completely dry?"}
goals:
  - {name: submit_work, about: have pieces fired}
  - {name: report_damage, about: report a piece damaged in the kiln}
actions:
  - {name: ask_next_firing, about: asks when the kiln is next loaded}
  - {name: ask_max_size, about: asks how big a piece can be}
  - {name: ask_temperature, about: asks how hot the kiln gets}
turns:
  - {asked: firing, user: "biscuit", set: {firing: bisque}}
  - {asked: clay, user: "terracotta, the flowerpot stuff", set: {clay: earthenware}}
  - {user: "want to put some pots in for the one where they come out red hot and go in a bin of sawdust", set: {firing: raku}, did: [submit_work]}
  - {asked: mark, user: "a tiny KW. just SMS me when they're out", set: {mark: KW, notify: text}}
  - {asked: notify, user: "give me a bell", set: {notify: phone call}}
  - {asked: clay, user: "polymer"}
  - {asked: notify, user: "not email, I never look"}
  - {asked: pieces, user: "two levels' worth, fourteen pots", set: {shelves: two, pieces: fourteen}}
  - {user: "pls fire 9 mugs stoneware glaze stamped RJB", set: {pieces: "9", clay: stoneware, firing: glaze, mark: RJB}, did: [submit_work]}
  - {asked: clay, user: "the fine white translucent one, 6 cups, still a bit damp underneath", set: {clay: porcelain, pieces: "6", dry: "no"}}
  - {asked: shelves, state: {pieces: "12"}, user: "1. knocked one off the table so it's 11", set: {shelves: "1", pieces: "11"}}
  - {asked: pieces, user: "threw 20, only 13 are worth keeping", set: {pieces: "13"}}
  - {asked: mark, user: "the ones marked AL are my partner's, mine say MO", set: {mark: MO}}
  - {asked: dry, user: "been on the radiator shelf a month, like a bone", set: {dry: "yes"}}
  - {asked: notify, user: "any which way", set: {notify: dontcare}}
  - {user: "my teapot came out in three bits :(", did: [report_damage]}
  - {asked: shelves, user: "would a 60cm urn fit, and what cone do you go to", did: [ask_max_size, ask_temperature]}
  - {user: "can i buy a bag of clay off you"}
  - {system: "Nine pieces for a glaze firing. Add them to the queue?", state: {pieces: "9", firing: glaze}, user: "yep, kiln gods be kind", did: [affirm]}
  - {system: "Is that stoneware, like last time?", user: "I've switched to porcelain", set: {clay: porcelain}, did: [negate]}
---
task: Book the creche at a leisure centre while you exercise
slots:
  - {name: whereabouts, about: where the parent will be, values: [pool, weights room, dance studio, squash court, cafe], ask: "Where in the building will you be?"}
  - {name: comforter, about: what settles the child, values: [dummy, soft toy, blanket, bottle, singing], ask: "What settles them if they're upset?"}
  - {name: child, about: child's name, ask: "Child's name?"}
  - {name: password, about: collection password, ask: "Choose a collection password."}
  - {name: in_time, about: time in, ask: "From what time?"}
  - {name: out_time, about: time out, type: time, ask: "Until what time?"}
  - {name: snack, about: child may have a snack, values: ["yes", "no"], ask: "May we give them a snack?"}
actions:
  - {name: ask_leave_site, about: user asks if they may leave the building}
  - {name: ask_nappies, about: user asks if staff change nappies}
  - {name: ask_fetch_me, about: user asks if they will be fetched when the child is upset}
  - {name: ask_time_limit, about: user asks the longest a child can stay}
  - {name: greet, about: user says hello}
turns:
  - {asked: whereabouts, user: "swimming lengths", set: {whereabouts: pool}}
  - {asked: comforter, user: "her pacifier", set: {comforter: dummy}}
  - {user: "morning! can you have Ezra while I do zumba", set: {child: Ezra, whereabouts: dance studio}, did: [greet]}
  - {asked: child, user: "Wren. a verse of Twinkle Twinkle always calms her", set: {child: Wren, comforter: singing}}
  - {asked: out_time, state: {whereabouts: pool}, user: "forgot my cossie so I'll be doing deadlifts and squats instead", set: {whereabouts: weights room}}
  - {asked: whereabouts, user: "the running track"}
  - {asked: comforter, user: "he's never taken a dummy"}
  - {asked: in_time, user: "back for him at 11:15, leaving him 9:45", set: {out_time: "11:15", in_time: "9:45"}}
  - {user: "Suki 10 to 11.30 password pineapple", set: {child: Suki, in_time: "10", out_time: "11.30", password: pineapple}}
  - {asked: comforter, user: "his teddy. I'll only be sat with a latte tbh", set: {comforter: soft toy, whereabouts: cafe}}
  - {asked: password, state: {in_time: 1pm, out_time: 2pm}, user: "otter77, and extend to 2.30pm", set: {password: otter77, out_time: 2.30pm}}
  - {asked: in_time, user: "my class is at 6 so 5.50", set: {in_time: "5.50"}}
  - {asked: password, user: "it was bluebell but my ex knows that, make it marmalade", set: {password: marmalade}}
  - {asked: snack, user: "it'll spoil his lunch", set: {snack: "no"}}
  - {asked: snack, user: "she'd be your friend for life for a rice cake, go for it", set: {snack: "yes"}}
  - {user: "could i nip to tesco while shes with you", did: [ask_leave_site]}
  - {asked: comforter, user: "warm milk. if he really screams will someone come find me?", set: {comforter: bottle}, did: [ask_fetch_me]}
  - {asked: password, user: "hmm gimme a mo to think of one"}
  - {system: "Ezra, 10 to 11. Shall I book him in?", state: {child: Ezra, in_time: "10", out_time: "11"}, user: "perf, tysm xx", did: [affirm, thank]}
  - {system: "We're full until 12. Would 12 suit?", state: {in_time: "10"}, user: "that's slap bang in nap time, can't", did: [negate]}
