task: Book an indoor cricket net
slots:
  - {name: focus, about: skill to practise, values: [batting, fast bowling, spin bowling, wicketkeeping, fielding], ask: "What are you working on?"}
  - {name: ball, about: ball used, values: [leather, tennis ball, plastic], ask: "Leather, tennis ball or plastic?"}
  - {name: lanes, about: number of lanes, ask: "How many lanes?"}
  - {name: players, about: number of players, type: integer, ask: "How many players?"}
  - {name: start, about: start time, type: time, ask: "What time?"}
  - {name: machine, about: wants the ball machine, values: ["yes", "no"], ask: "Want the ball machine?"}
actions:
  - {name: ask_helmet, about: user asks about borrowing protective gear}
  - {name: ask_run_up, about: user asks how long the run-up is}
  - {name: ask_coach, about: user asks for a coach}
  - {name: ask_cost, about: user asks the cost}
turns:
  - {asked: focus, user: "my cover drive and pull shot", set: {focus: batting}}
  - {asked: ball, user: "proper hard red cherry", set: {ball: leather}}
  - {user: "need a net to work on my leggies and googly", set: {focus: spin bowling}}
  - {asked: start, user: "6pm, doing glovework behind the stumps", set: {start: 6pm, focus: wicketkeeping}}
  - {asked: ball, user: "2nd", set: {ball: tennis ball}}
  - {asked: focus, user: "cricket innit"}
  - {asked: ball, user: "is leather allowed for under 12s"}
  - {asked: lanes, user: "11 lads across 3 nets", set: {players: "11", lanes: "3"}}
  - {user: "1 lane 4 guys 8.30pm pace bowling", set: {lanes: "1", players: "4", start: 8.30pm, focus: fast bowling}}
  - {asked: players, user: "nine, doing catches and throwing at the stumps with the plasticky ones", set: {players: nine, focus: fielding, ball: plastic}}
  - {asked: start, state: {lanes: "1"}, user: "7, and we'll want 2 side by side", set: {start: "7", lanes: "2"}}
  - {asked: players, user: "squad is 15 but expect 8", set: {players: "8"}}
  - {asked: machine, state: {lanes: "2", players: "6"}, user: "headcount's now 7", set: {players: "7"}}
  - {asked: machine, user: "I'm coming alone so something has to send them down", set: {machine: "yes"}}
  - {asked: start, user: "whenever you have a gap bhai", set: {start: dontcare}}
  - {user: "got any spare pads and a lid I could use", did: [ask_helmet]}
  - {asked: lanes, user: "just 1. anyone there who could watch and give me pointers, n how much", set: {lanes: "1"}, did: [ask_coach, ask_cost]}
  - {asked: players, user: "should I dump my girlfriend", did: [off_topic]}
  - {system: "Only 9pm is left. Have it?", state: {start: 7pm}, user: "beggars can't be choosers, book it", take: {start: 9pm}, did: [affirm]}
  - {system: "Two lanes at 6pm. Confirm?", state: {lanes: "2", start: 6pm}, user: "hold fire till skipper replies"}
---
task: Admissions assistant for a coding bootcamp
slots:
  - {name: track, about: programme of study, values: [web development, data science, cybersecurity, mobile apps, UX design], ask: "Which track interests you?"}
  - {name: pace, about: schedule, values: [full-time, part-time, self-paced], ask: "Full-time, part-time or self-paced?"}
  - {name: funding, about: who pays the tuition, values: [own savings, employer, loan, scholarship], ask: "How will you fund it?"}
  - {name: salary_now, about: current salary, type: money}
  - {name: salary_goal, about: salary hoped for afterwards, ask: "What would you like to earn afterwards?"}
  - {name: coded_before, about: has any programming experience, values: ["yes", "no"], ask: "Have you coded before?"}
  - {name: referral, about: referral code, ask: "Any referral code?"}
goals:
  - {name: apply, about: user wants to apply}
  - {name: defer, about: user wants to move to a later cohort}
  - {name: withdraw, about: user wants to leave the programme}
actions:
  - {name: ask_job_rate, about: user asks how many graduates find jobs}
  - {name: ask_career_help, about: user asks what help is given with job hunting}
  - {name: ask_hardware, about: user asks what computer is needed}
turns:
  - {asked: track, user: "ethical hacking, pen testing", set: {track: cybersecurity}}
  - {asked: funding, user: "my company's picking up the tab", set: {funding: employer}}
  - {user: "want to apply, I dream of getting something of mine on iPhones and Androids", set: {track: mobile apps}, did: [apply]}
  - {asked: track, user: "HTML/CSS/React stuff, evenings only around my day job", set: {track: web development, pace: part-time}}
  - {asked: referral, state: {funding: own savings}, user: "scratch the savings, I'll have to borrow it and pay it back", set: {funding: loan}}
  - {asked: track, user: "game dev"}
  - {asked: funding, user: "who's eligible for the scholarship?"}
  - {asked: salary_goal, user: "$85k, up from $41k", set: {salary_goal: $85k, salary_now: $41k}}
  - {user: "applying with code ALUM-KJ7 for ML and stats, FT", set: {referral: ALUM-KJ7, track: data science, pace: full-time}, did: [apply]}
  - {asked: pace, user: "on my own clock with no deadlines, paying out of my own pocket", set: {pace: self-paced, funding: own savings}}
  - {asked: coded_before, state: {track: data science}, user: "no, so maybe put me in the figma/wireframes one instead", set: {coded_before: "no", track: UX design}}
  - {asked: salary_goal, user: "my cousin pulls 140k but I'd be happy on 70k", set: {salary_goal: 70k}}
  - {asked: pace, state: {salary_now: £26000, salary_goal: £45000}, user: "forgot my raise, I'm on £28000 at present", set: {salary_now: £28000}}
  - {asked: coded_before, user: "I write python scripts most weekends", set: {coded_before: "yes"}}
  - {asked: coded_before, user: "I thought Java was coffee", set: {coded_before: "no"}}
  - {user: "baby's due the week we start, can I slide to the spring intake", did: [defer]}
  - {asked: funding, user: "do ppl actually get hired after?? and will my old chromebook cope", did: [ask_job_rate, ask_hardware]}
  - {user: "are you hiring instructors"}
  - {system: "Web development, part-time. Submit your application?", state: {track: web development, pace: part-time}, user: "lgtm ship it", did: [affirm]}
  - {system: "Would you like a call with a loans adviser?", user: "I'm good, thanks", did: [negate, thank]}
---
task: Order prints from school picture day
slots:
  - {name: product, about: what the photo goes on, values: [wallet prints, framed print, keyring, mug, fridge magnet, download], ask: "What would you like the photo on?"}
  - {name: pose, about: which photo, values: [individual, siblings, whole class], ask: "Individual, siblings or whole class?"}
  - {name: background, about: backdrop colour, values: [grey, blue, white, green], ask: "Which background?"}
  - {name: access_code, about: code on the proof card, ask: "What's the code on your proof card?"}
  - {name: image_no, about: number of the chosen image, ask: "Which image number?"}
  - {name: quantity, about: how many, type: integer, ask: "How many?"}
  - {name: retouch, about: remove blemishes, values: ["yes", "no"], ask: "Would you like retouching?"}
actions:
  - {name: ask_retake, about: asks for the picture to be taken again}
  - {name: lost_code, about: has lost the proof card}
  - {name: ask_deadline, about: asks the last day to order}
  - {name: ask_arrival, about: asks when the order will arrive}
turns:
  - {asked: product, user: "something grandpa can drink his tea out of", set: {product: mug}}
  - {asked: pose, user: "the one with her two brothers", set: {pose: siblings}}
  - {user: "I want the big one with all thirty kids and Miss Ito", set: {pose: whole class}}
  - {asked: quantity, user: "2, behind glass ready to hang", set: {quantity: "2", product: framed print}}
  - {asked: background, user: "charcoal", set: {background: grey}}
  - {asked: product, user: "a cushion"}
  - {asked: background, user: "he was wearing a green jumper that day"}
  - {user: "card 7HX-29Q pic 4 x3 keychains", set: {access_code: 7HX-29Q, image_no: "4", quantity: "3", product: keyring}}
  - {asked: image_no, user: "six copies of number two", set: {quantity: six, image_no: two}}
  - {asked: pose, user: "him on his own, against the sky coloured one, just as a file", set: {pose: individual, background: blue, product: download}}
  - {asked: access_code, state: {image_no: "3"}, user: "PLM552, and shot 5 is nicer, use that", set: {access_code: PLM552, image_no: "5"}}
  - {asked: image_no, user: "she's blinking in 1 and 2 so 3", set: {image_no: "3"}}
  - {asked: access_code, user: "AB7710 was last year's card. This year's says CD9034", set: {access_code: CD9034}}
  - {asked: retouch, user: "leave the scab, it's who he is", set: {retouch: "no"}}
  - {asked: background, user: "don't mind which, but do zap the spot on her chin", set: {background: dontcare, retouch: "yes"}}
  - {user: "he looks like a hostage in all of them, is the photographer coming back", did: [ask_retake]}
  - {asked: access_code, user: "think it went out with the recycling. how long have I got to get my order in?", did: [lost_code, ask_deadline]}
  - {asked: quantity, user: "aww they grow up so fast"}
  - {system: "Three fridge magnets of image 4. Order them?", state: {product: fridge magnet, quantity: "3", image_no: "4"}, user: "yep, that's the grandparents sorted", did: [affirm]}
  - {system: "Add a second set for just $49?", user: "just $49, wow, what a steal 🙄 keep it", did: [negate]}
---
task: Intake form for a Pilates studio
slots:
  - {name: sore_area, about: part of the body that the instructor should be careful with, values: [back, neck, knees, shoulders, wrists, none], ask: "Is there an area we should be careful with?"}
  - {name: apparatus, about: the equipment that the class is taught on, values: [mat, reformer, chair], ask: "Mat, reformer or chair?"}
  - {name: time_of_day, about: the part of the day in which the client likes to train, values: [early morning, lunchtime, evening], ask: "When do you like to train?"}
  - {name: pregnant, about: whether the client is pregnant, values: ["yes", "no"], ask: "Are you pregnant?"}
  - {name: own_phone, about: the client's own number, type: phone, ask: "Your phone number?"}
  - {name: emergency_phone, about: the number to ring in an emergency, ask: "And an emergency number?"}
actions:
  - {name: ask_socks, about: the user asks whether grip socks are required}
  - {name: ask_late, about: the user asks what happens if they arrive late}
  - {name: ask_no_show, about: the user asks what happens if they miss a class}
  - {name: ask_intro_offer, about: the user asks about deals for new clients}
turns:
  - {asked: sore_area, user: "slipped a disc in my lumbar spine last year", set: {sore_area: back}}
  - {asked: apparatus, user: "the sliding bed with the springs and straps", set: {apparatus: reformer}}
  - {user: "hi! looking for something at the crack of dawn before work", set: {time_of_day: early morning}}
  - {asked: own_phone, user: "0491 570 313. fyi I've got carpal tunnel", set: {own_phone: 0491 570 313, sore_area: wrists}}
  - {asked: pregnant, state: {apparatus: reformer}, user: "actually no machines for me, just on the floor", set: {apparatus: mat}}
  - {asked: sore_area, user: "my left ankle"}
  - {asked: time_of_day, user: "evenings are impossible"}
  - {asked: own_phone, user: "if I keel over ring 555-0117, I'm on 555-0152", set: {emergency_phone: 555-0117, own_phone: 555-0152}}
  - {user: "reformer noonish dodgy rotator cuff not pregnant", set: {apparatus: reformer, time_of_day: lunchtime, sore_area: shoulders, pregnant: "no"}}
  - {asked: time_of_day, user: "after dark once the kids are down, and nothing hurts touch wood", set: {time_of_day: evening, sore_area: none}}
  - {asked: emergency_phone, state: {sore_area: knees}, user: "07700 900781. Also it isn't my knees I worry about, it's the whiplash", set: {emergency_phone: 07700 900781, sore_area: neck}}
  - {asked: emergency_phone, user: "hubby never answers 555-0109 so use my sister, 555-0144", set: {emergency_phone: 555-0144}}
  - {asked: apparatus, state: {own_phone: 555-0120, emergency_phone: 555-0131}, user: "I gave you my own number wrong, 555-0126", set: {own_phone: 555-0126}}
  - {asked: pregnant, user: "due in October!", set: {pregnant: "yes"}}
  - {asked: pregnant, user: "I'm a 68 year old man", set: {pregnant: "no"}}
  - {user: "can I go barefoot or do I need the sticky ones", did: [ask_socks]}
  - {asked: time_of_day, user: "I'm flexible, any. will you let me in if I'm 5 min behind?", set: {time_of_day: dontcare}, did: [ask_late]}
  - {user: "do you do yoga teacher training"}
  - {system: "Mat classes at lunchtime, careful with knees. All correct?", state: {apparatus: mat, time_of_day: lunchtime, sore_area: knees}, user: "nailed it", did: [affirm]}
  - {system: "Shall I start you on the ten-class pack?", user: "possibly, is there anything cheaper for newbies?", did: [ask_intro_offer]}
---
task: Timesheets and expenses for agency nannies
slots:
  - {name: shift, about: kind of shift, values: [daytime, overnight, holiday travel, emergency cover], ask: "What kind of shift was it?"}
  - {name: expense, about: what was paid for, values: [fuel, food, admission, craft supplies, medicine], ask: "What was the expense for?"}
  - {name: amount, about: sum spent, type: money, ask: "How much?"}
  - {name: clock_in, about: started, ask: "When did you start?"}
  - {name: clock_out, about: finished, ask: "When did you finish?"}
  - {name: family, about: family worked for, ask: "Which family?"}
  - {name: receipt, about: has a receipt, values: ["yes", "no"], ask: "Do you have the receipt?"}
goals:
  - {name: log_hours, about: record hours worked}
  - {name: claim_expense, about: be paid back for a purchase}
  - {name: book_leave, about: request time off}
  - {name: call_in_sick, about: report being too ill to work}
actions:
  - {name: ask_payday, about: asks when wages arrive}
  - {name: ask_overtime, about: asks the overtime rate}
  - {name: human, about: wants someone at the agency}
turns:
  - {asked: expense, user: "calpol", set: {expense: medicine}}
  - {asked: shift, user: "I slept over and did the 2am feed", set: {shift: overnight}}
  - {user: "need paying back for glitter, glue and pipe cleaners", set: {expense: craft supplies}, did: [claim_expense]}
  - {asked: amount, user: "£31.40, filled the tank with unleaded", set: {amount: £31.40, expense: fuel}}
  - {asked: family, user: "Lindqvist, they rang in a panic that morning cos their usual girl didn't show", set: {family: Lindqvist, shift: emergency cover}}
  - {asked: expense, user: "a new pair of wellies"}
  - {asked: shift, user: "a long one"}
  - {asked: clock_in, user: "left at 6.15, had been there since 7.45", set: {clock_out: "6.15", clock_in: "7.45"}}
  - {user: "log hrs Okonkwo 8am-5pm", set: {family: Okonkwo, clock_in: 8am, clock_out: 5pm}, did: [log_hours]}
  - {asked: expense, user: "getting us into soft play, £18, stub's in my purse", set: {expense: admission, amount: £18, receipt: "yes"}}
  - {asked: clock_out, state: {clock_in: "9"}, user: "4, and I was really in from 8.30", set: {clock_out: "4", clock_in: "8.30"}}
  - {asked: clock_out, user: "meant to be 6pm but mum rolled in at 7:20pm", set: {clock_out: "7:20pm"}}
  - {asked: amount, state: {expense: food}, user: "whole shop was £54 but the kids' bit was £12", set: {amount: £12}}
  - {asked: receipt, user: "the baby ate it. literally", set: {receipt: "no"}}
  - {asked: receipt, user: "looking at it right now", set: {receipt: "yes"}}
  - {user: "been throwing up all night, no way I can go in", did: [call_in_sick]}
  - {user: "I'd like a week away in Aug. also when does this month's money land", did: [book_leave, ask_payday]}
  - {asked: family, user: "brb nappy"}
  - {system: "Okonkwo, 8am to 5pm. Submit?", state: {family: Okonkwo, clock_in: 8am, clock_out: 5pm}, user: "bang on", did: [affirm]}
  - {system: "Was this for the Hartley family again?", user: "different lot, Bassi", set: {family: Bassi}, did: [negate]}
---
task: Book a machine induction at a community makerspace
slots:
  - {name: machine, about: machine to be trained on, values: [laser cutter, 3D printer, lathe, sewing machine, welder], ask: "Which machine?"}
  - {name: material, about: material they will use, values: [wood, plastic, metal, fabric, leather], ask: "What material?"}
  - {name: first_choice, about: preferred day, type: date, ask: "Which day do you prefer?"}
  - {name: second_choice, about: alternative day, ask: "And if that's full?"}
  - {name: member, about: already a member, values: ["yes", "no"], ask: "Are you a member?"}
  - {name: handle, about: forum username}
actions:
  - {name: ask_file_format, about: asks what file types the machine takes}
  - {name: ask_storage, about: asks about leaving a project at the space}
  - {name: ask_sell, about: asks if things made there may be sold}
  - {name: ask_opening, about: asks opening hours}
  - {name: restart, about: wants to start over}
turns:
  - {asked: machine, user: "the one that builds stuff up layer by layer from filament", set: {machine: 3D printer}}
  - {asked: material, user: "birch ply", set: {material: wood}}
  - {user: "I want to learn MIG so I can join steel tubes", set: {machine: welder, material: metal}}
  - {asked: first_choice, user: "Thursday. it's for hemming my jeans on the Singer", set: {first_choice: Thursday, machine: sewing machine, material: fabric}}
  - {asked: material, state: {machine: laser cutter}, user: "perspex", set: {material: plastic}}
  - {asked: machine, user: "bandsaw"}
  - {asked: material, user: "would leather stink the place out?"}
  - {asked: first_choice, user: "Sat at a push, Weds is better", set: {second_choice: Sat, first_choice: Weds}}
  - {user: "sparky_jo here, lazer induction 14th or else 21st", set: {handle: sparky_jo, machine: laser cutter, first_choice: 14th, second_choice: 21st}}
  - {asked: machine, user: "the spinning one for turning table legs, got some oak blanks", set: {machine: lathe, material: wood}}
  - {asked: second_choice, state: {first_choice: Monday, material: fabric}, user: "Friday. and it's cowhide now, not cloth", set: {second_choice: Friday, material: leather}}
  - {system: "What's your forum name?", asked: handle, user: "bitsnbolts told me to book, I'm mossy42", set: {handle: mossy42}}
  - {asked: member, state: {first_choice: 3 May, second_choice: 10 May}, user: "the reserve date should be 17 May", set: {second_choice: 17 May}}
  - {asked: member, user: "had a fob and paid subs since 2020", set: {member: "yes"}}
  - {asked: second_choice, user: "then any old day. haven't joined yet btw", set: {second_choice: dontcare, member: "no"}}
  - {asked: material, user: "svg or dxf?", did: [ask_file_format]}
  - {user: "ok to flog the results on etsy? and is there a shelf for half finished bits", did: [ask_sell, ask_storage]}
  - {user: "moin"}
  - {system: "Lathe induction on Thursday. Book it?", state: {machine: lathe, first_choice: Thursday}, user: "make it so", did: [affirm]}
  - {system: "There's a slot on Sunday. Do you want it?", state: {first_choice: Saturday}, user: "would do, assuming I can get a lift"}
