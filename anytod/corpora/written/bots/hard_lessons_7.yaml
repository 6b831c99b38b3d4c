task: Book staff onto a workplace safety course
slots:
  - {name: course, about: course needed, values: [forklift, working at height, manual handling, fire warden, food hygiene], ask: "Which course?"}
  - {name: venue, about: where it is taught, values: [training centre, customer site, online], ask: "At our training centre, at your site or online?"}
  - {name: novices, about: delegates taking it for the first time, type: integer, ask: "How many first-timers?"}
  - {name: refreshers, about: delegates renewing a certificate, type: integer, ask: "How many are renewing?"}
  - {name: company, about: employer, ask: "Company name?"}
  - {name: po, about: purchase order number, ask: "Do you have a PO number?"}
  - {name: catering, about: whether lunch is to be supplied, values: ["yes", "no"], ask: "Shall we supply lunch?"}
goals:
  - {name: book_course, about: user wants to book training}
  - {name: replace_certificate, about: user needs another copy of a certificate}
actions:
  - {name: ask_validity, about: user asks how long the certificate lasts}
  - {name: ask_fail, about: user asks what happens if someone fails}
  - {name: ask_accredited, about: user asks whether the course is officially recognised}
turns:
  - {asked: course, user: "ladders, scaffolds and harnesses", set: {course: working at height}}
  - {asked: venue, user: "you come to us", set: {venue: customer site}}
  - {user: "Need to book the lads something on lifting boxes without doing their backs in", set: {course: manual handling}, did: [book_course]}
  - {asked: company, user: "Brightwell Care. It's for extinguishers and leading evacuations", set: {company: Brightwell Care, course: fire warden}}
  - {asked: venue, user: "e-learning", set: {venue: online}}
  - {asked: course, user: "asbestos awareness"}
  - {asked: venue, user: "How far is the training centre from Derby?"}
  - {asked: novices, user: "5 old hands whose tickets are expiring and 2 new starters", set: {refreshers: "5", novices: "2"}}
  - {user: "Please raise FLT training against PO-66120 for Marlow Freight, we'll travel to you", set: {course: forklift, po: PO-66120, company: Marlow Freight, venue: training centre}, did: [book_course]}
  - {asked: course, user: "safe cooking temps for kitchen staff, 6 newbies 1 renewal", set: {course: food hygiene, novices: "6", refreshers: "1"}}
  - {asked: po, state: {novices: "3", refreshers: "4"}, user: "45009812, and the beginners are now 4", set: {po: "45009812", novices: "4"}}
  - {asked: company, user: "We're subbing for Kestrel Build but invoice Dunn Roofing", set: {company: Dunn Roofing}}
  - {asked: po, user: "Ignore 7781, that was closed. Use 7902.", set: {po: "7902"}}
  - {asked: catering, user: "they all bring their own butties", set: {catering: "no"}}
  - {asked: venue, user: "Makes no odds to us. They'll want feeding though.", set: {venue: dontcare, catering: "yes"}}
  - {user: "my card from your course went through the wash", did: [replace_certificate]}
  - {asked: refreshers, user: "3. when would they have to do it all again, and what if one flunks", set: {refreshers: "3"}, did: [ask_validity, ask_fail]}
  - {asked: po, user: "Bear with, accounts are on the other line"}
  - {system: "Forklift for 2 first-timers at your site. Confirm?", state: {course: forklift, novices: "2", venue: customer site}, user: "Crack on", did: [affirm]}
  - {system: "Would you like to add fire warden training at 20% off?", user: "Budget's spent for this year", did: [negate]}
---
task: Join a running club's training group
slots:
  - {name: distance, about: race being trained for, values: [5k, 10k, half marathon, marathon, ultra], ask: "What distance are you training for?"}
  - {name: terrain, about: where they like to run, values: [road, trail, track], ask: "Road, trail or track?"}
  - {name: best_time, about: personal best so far, ask: "What's your best time?"}
  - {name: goal_time, about: time they hope to run, ask: "What time are you aiming for?"}
  - {name: vest, about: wants to buy a club vest, values: ["yes", "no"], ask: "Do you want a club vest?"}
  - {name: first_run, about: day of first session, type: date, ask: "When will you first come along?"}
actions:
  - {name: ask_too_slow, about: "Are they worried about not keeping up?"}
  - {name: ask_meeting_point, about: "Are they asking where the group gathers?"}
  - {name: ask_bag_drop, about: "Are they asking where to leave their things?"}
  - {name: ask_social, about: "Are they asking about social events?"}
turns:
  - {asked: distance, user: "the full 26.2", set: {distance: marathon}}
  - {asked: terrain, user: "muddy paths through woods and up hills", set: {terrain: trail}}
  - {user: "just want to get quicker at parkrun", set: {distance: 5k}}
  - {asked: first_run, user: "Tuesday, I like laps of the 400m oval", set: {first_run: Tuesday, terrain: track}}
  - {asked: goal_time, state: {distance: marathon}, user: "I've downgraded, doing 13.1 miles instead", set: {distance: half marathon}}
  - {asked: distance, user: "1500 metres"}
  - {asked: terrain, user: "outdoors"}
  - {asked: best_time, user: "want 45:00, stuck on 48:30", set: {goal_time: "45:00", best_time: "48:30"}}
  - {user: "ten km tarmac PB 52 min starting thurs", set: {distance: 10k, terrain: road, best_time: 52 min, first_run: thurs}}
  - {asked: distance, user: "a 100 miler, hoping to get round in 28 hours", set: {distance: ultra, goal_time: 28 hours}}
  - {asked: vest, state: {first_run: Monday}, user: "yes pls, and I'll start the 9th not Monday", set: {vest: "yes", first_run: the 9th}}
  - {asked: best_time, user: "the winner did 2:19, I trundled in at 4:37", set: {best_time: "4:37"}}
  - {asked: first_run, state: {best_time: "25:10", goal_time: "24:00"}, user: "checked strava, my record's really 24:52", set: {best_time: "24:52"}}
  - {asked: vest, user: "my sister's handing hers down to me", set: {vest: "no"}}
  - {asked: terrain, user: "I'll run on anything", set: {terrain: dontcare}}
  - {user: "i'm a total plodder, will i get left behind", did: [ask_too_slow]}
  - {asked: first_run, user: "Sunday. where do I find you all, and is there pub after", set: {first_run: Sunday}, did: [ask_meeting_point, ask_social]}
  - {user: "what shoes are best for flat feet?"}
  - {system: "I'll put you in the steady 10k group. OK?", state: {distance: 10k}, user: "right up my street", did: [affirm]}
  - {system: "Can you make this Tuesday?", user: "on nights all this week sadly", did: [negate]}
---
task: Apply for a summer job at a children's camp
slots:
  - {name: role, about: job wanted, values: [cabin counselor, lifeguard, kitchen, nurse, maintenance, photographer], ask: "Which job are you after?"}
  - {name: age_pref, about: age of campers they'd like to work with, values: [under 8s, 8 to 12, teens], ask: "Under 8s, 8 to 12 or teens?"}
  - {name: free_from, about: first day available, type: date, ask: "When can you start?"}
  - {name: free_until, about: last day available, type: date, ask: "When do you have to leave?"}
  - {name: applicant, about: applicant's name, ask: "Your name?"}
  - {name: referee, about: person giving a reference, ask: "Who can give you a reference?"}
  - {name: cpr, about: holds a current CPR certificate, values: ["yes", "no"], ask: "Is your CPR certificate current?"}
actions:
  - {name: ask_pay, about: user asks about wages}
  - {name: ask_days_off, about: user asks about time off}
  - {name: ask_board, about: user asks if room and meals are included}
  - {name: ask_interview, about: user asks about the interview}
turns:
  - {asked: role, user: "up in the tall chair at the lake w a whistle", set: {role: lifeguard}}
  - {asked: age_pref, user: "high schoolers", set: {age_pref: teens}}
  - {user: "I'm handy, I can mow, paint and fix screen doors. Got anything like that?", set: {role: maintenance}}
  - {asked: applicant, user: "Dee Okoro, RN, hoping to run your infirmary", set: {applicant: Dee Okoro, role: nurse}}
  - {asked: age_pref, user: "the littlest ones", set: {age_pref: under 8s}}
  - {asked: role, user: "accountant"}
  - {asked: age_pref, user: "please god not teens"}
  - {asked: free_from, user: "gotta be back at college Aug 18, finals wrap May 22 so from May 25", set: {free_until: Aug 18, free_from: May 25}}
  - {user: "Tomas Vrba, cook or dishwasher, June 1 - Aug 30", set: {applicant: Tomas Vrba, role: kitchen, free_from: June 1, free_until: Aug 30}}
  - {asked: applicant, user: "Professor Lang will vouch for me, I'm Bree Sutton", set: {referee: Professor Lang, applicant: Bree Sutton}}
  - {asked: free_until, state: {role: kitchen}, user: "Labor Day, and id rather live in the bunk looking after a group of kids", set: {free_until: Labor Day, role: cabin counselor}}
  - {asked: referee, user: "My old boss Rick Hale retired, so ask Joanne Yu", set: {referee: Joanne Yu}}
  - {asked: cpr, state: {free_from: June 5, free_until: August 9}, user: "oh I can stay on through August 16", set: {free_until: August 16}}
  - {asked: cpr, user: "lapsed in 2022", set: {cpr: "no"}}
  - {asked: age_pref, user: "love em all, wherever you need me. just renewed my CPR last week too", set: {age_pref: dontcare, cpr: "yes"}}
  - {user: "do i have to cover my own bed and food", did: [ask_board]}
  - {asked: free_from, user: "whats the weekly check look like and do we ever get a break from the kids", did: [ask_pay, ask_days_off]}
  - {asked: referee, user: "convert 30 celsius to fahrenheit", did: [off_topic]}
  - {system: "Ready to send your application?", state: {applicant: Bree Sutton}, user: "ready as I'll ever be", did: [affirm]}
  - {system: "We only have kitchen jobs left. Interested?", state: {role: photographer}, user: "maybe if nothing else comes up"}
---
task: Hire time in a community darkroom
slots:
  - {name: film, about: film format, values: [35mm, medium format, large format], ask: "35mm, medium format or large format?"}
  - {name: job, about: what they will do, values: [develop film, make prints, scan negatives], ask: "Developing, printing or scanning?"}
  - {name: paper, about: paper surface, values: [glossy, matte, pearl]}
  - {name: rolls, about: rolls of film, ask: "How many rolls?"}
  - {name: sheets, about: sheets of paper to buy, ask: "How many sheets of paper?"}
  - {name: supervised, about: needs a technician's help, values: ["yes", "no"], ask: "Do you need a technician with you?"}
  - {name: slot, about: start time, type: time, ask: "What time?"}
goals:
  - {name: book_darkroom, about: reserve darkroom time}
  - {name: donate_kit, about: give equipment to the darkroom}
  - {name: report_problem, about: report something wrong in the darkroom}
actions:
  - {name: ask_chemicals, about: asks whether chemicals are supplied}
  - {name: ask_ventilation, about: asks about ventilation}
  - {name: ask_door_code, about: asks how to get into the building}
turns:
  - {asked: film, user: "120, from a Hasselblad", set: {film: medium format}}
  - {asked: job, user: "getting my negs onto the computer", set: {job: scan negatives}}
  - {user: "can I book an enlarger to blow a few frames up onto paper", set: {job: make prints}, did: [book_darkroom]}
  - {asked: sheets, user: "25, the really shiny stuff", set: {sheets: "25", paper: glossy}}
  - {asked: film, user: "first one", set: {film: 35mm}}
  - {asked: film, user: "polaroid"}
  - {system: "Which paper?", asked: paper, user: "what does pearl look like"}
  - {asked: rolls, user: "3 canisters, and 10 pieces of paper", set: {rolls: "3", sheets: "10"}}
  - {user: "book 2pm 4 rolls 35 mil to process", set: {slot: 2pm, rolls: "4", film: 35mm, job: develop film}, did: [book_darkroom]}
  - {asked: film, user: "4x5 sheet film, printing on something flat with no shine", set: {film: large format, job: make prints, paper: matte}}
  - {asked: slot, state: {rolls: "2"}, user: "half six. found more in a drawer so 5 rolls", set: {slot: half six, rolls: "5"}}
  - {asked: rolls, user: "shot 14 on the trip, bringing 6", set: {rolls: "6"}}
  - {asked: supervised, state: {rolls: "2", sheets: "20"}, user: "double the paper to 40", set: {sheets: "40"}}
  - {asked: supervised, user: "I taught this for twenty years, I'll manage", set: {supervised: "no"}}
  - {asked: slot, user: "11am. never done it before so I'll need my hand held", set: {slot: 11am, supervised: "yes"}}
  - {user: "my late father's Durst is gathering dust, would you give it a home?", did: [donate_kit]}
  - {user: "light's leaking under the door in bay 2, fogged everything", did: [report_problem]}
  - {user: "evening all"}
  - {system: "Printing at 2pm. Reserve?", state: {job: make prints, slot: 2pm}, user: "smashing. is dev and fix there or BYO", did: [affirm, ask_chemicals]}
  - {system: "I have you down for scanning. Right?", state: {job: scan negatives}, user: "crossed wires, I'm developing", set: {job: develop film}, did: [negate]}
---
task: Move or cancel a private music lesson
slots:
  - {name: instrument, about: instrument family being learnt, values: [strings, brass, woodwind, percussion, keyboard, voice], ask: "Which instrument is the lesson for?"}
  - {name: reason, about: why the lesson can't go ahead, values: [illness, holiday, work, exams, transport], ask: "May I ask why?"}
  - {name: old_day, about: day of the lesson as booked, ask: "Which day is the lesson now?"}
  - {name: new_day, about: day it should move to, ask: "Which day would you like instead?"}
  - {name: teacher, about: teacher's name, ask: "Who's your teacher?"}
  - {name: substitute_ok, about: whether another teacher is acceptable, values: ["yes", "no"], ask: "Would another teacher be all right?"}
goals:
  - {name: move_lesson, about: user wants to reschedule a lesson}
  - {name: skip_lesson, about: user wants to cancel one lesson}
  - {name: quit_lessons, about: user wants to stop lessons for good}
actions:
  - {name: ask_charged, about: user asks if they still have to pay}
  - {name: ask_remaining, about: user asks how many prepaid lessons are left}
  - {name: ask_remote, about: user asks to have the lesson by video}
turns:
  - {asked: instrument, user: "trombone", set: {instrument: brass}}
  - {asked: reason, user: "temperature of 39 and a streaming nose", set: {reason: illness}}
  - {user: "car won't start, can we shift today's cello", set: {reason: transport, old_day: today, instrument: strings}, did: [move_lesson]}
  - {asked: teacher, user: "Mr Baptiste, for drums", set: {teacher: Mr Baptiste, instrument: percussion}}
  - {asked: old_day, user: "Monday, we'll be on a beach in Crete", set: {old_day: Monday, reason: holiday}}
  - {asked: reason, user: "a funeral"}
  - {asked: instrument, user: "the usual one"}
  - {user: "could I have Friday in place of Wednesday", set: {new_day: Friday, old_day: Wednesday}, did: [move_lesson]}
  - {asked: instrument, user: "singing w Carla tues > thurs", set: {instrument: voice, teacher: Carla, old_day: tues, new_day: thurs}}
  - {asked: reason, user: "boss put me on a double. It's my flute one", set: {reason: work, instrument: woodwind}}
  - {asked: teacher, state: {old_day: 4 March, new_day: 6 March}, user: "Ms Oyelaran, and 7 March would be better for the new one", set: {teacher: Ms Oyelaran, new_day: 7 March}}
  - {asked: new_day, state: {old_day: Tuesday}, user: "she has netball Thursday so Saturday", set: {new_day: Saturday}}
  - {asked: teacher, user: "started with Gwen but it's been Hugo since Easter", set: {teacher: Hugo}}
  - {asked: substitute_ok, user: "it's Hugo or nobody", set: {substitute_ok: "no"}}
  - {asked: new_day, user: "any day works, and she'll happily take whoever's teaching", set: {new_day: dontcare, substitute_ok: "yes"}}
  - {user: "he's lost all interest in piano and we're calling it a day", set: {instrument: keyboard}, did: [quit_lessons]}
  - {user: "giving this one a miss, GCSEs. do i lose the money", set: {reason: exams}, did: [skip_lesson, ask_charged]}
  - {asked: new_day, user: "where's that calendar got to"}
  - {system: "Carla could do Sunday. Shall I move it?", state: {teacher: Carla, old_day: Friday}, user: "music to my ears", take: {new_day: Sunday}, did: [affirm]}
  - {system: "So I'll cancel Monday's lesson?", state: {old_day: Monday}, user: "whoa leave it be, could we just facetime it?", did: [negate, ask_remote]}
---
task: Get help at a knitting and crochet drop-in
slots:
  - {name: craft, about: craft, values: [knitting, crochet, weaving, embroidery], ask: "Knitting, crochet, weaving or embroidery?"}
  - {name: project, about: thing being made, values: [jumper, hat, socks, blanket, scarf, toy], ask: "What are you making?"}
  - {name: fibre, about: yarn fibre, values: [wool, cotton, synthetic, silk], ask: "What's the yarn made of?"}
  - {name: arrive, about: arriving, type: time, ask: "When will you arrive?"}
  - {name: leave, about: leaving, type: time, ask: "When do you need to go?"}
  - {name: has_pattern, about: is working from a pattern, values: ["yes", "no"], ask: "Are you following a pattern?"}
actions:
  - {name: ask_buy_yarn, about: asks if yarn is on sale there}
  - {name: ask_bring_child, about: asks if a child may come}
  - {name: ask_refreshments, about: asks about tea and cake}
  - {name: ask_charge, about: asks what it costs to attend}
turns:
  - {asked: craft, user: "the one with a single hook", set: {craft: crochet}}
  - {asked: project, user: "a beanie", set: {project: hat}}
  - {user: "help, I've dropped a stitch and my needles are in a tangle halfway up a sweater", set: {craft: knitting, project: jumper}}
  - {asked: arrive, user: "10ish. it's merino if the tutor needs to know", set: {arrive: 10ish, fibre: wool}}
  - {asked: fibre, user: "cheap acrylic", set: {fibre: synthetic}}
  - {asked: craft, user: "macramé"}
  - {asked: fibre, user: "not cotton, that's all I know, the band's come off"}
  - {asked: arrive, user: "must be gone by 2:30 for the school run, so 12:30", set: {leave: "2:30", arrive: "12:30"}}
  - {user: "bringing my table loom 1 til 4, doing a long thing to wrap round my neck", set: {craft: weaving, arrive: "1", leave: "4", project: scarf}}
  - {asked: project, user: "little stuffed dinosaur, cotton, making it up as I go", set: {project: toy, fibre: cotton, has_pattern: "no"}}
  - {asked: leave, state: {project: socks}, user: "noon. I've given up on the socks, bringing the throw for the bed", set: {leave: noon, project: blanket}}
  - {asked: arrive, user: "I know you open at 9.30 but I'm never dressed before 11, say 11.30", set: {arrive: "11.30"}}
  - {asked: has_pattern, state: {arrive: 1pm, leave: 3pm}, user: "oh I can stop on until 4pm after all", set: {leave: 4pm}}
  - {asked: has_pattern, user: "printed one off Ravelry", set: {has_pattern: "yes"}}
  - {asked: leave, user: "I've nowhere to be dear, whenever", set: {leave: dontcare}}
  - {user: "will the kettle be on?", did: [ask_refreshments]}
  - {asked: fibre, user: "silk, and I'm about to run out, can I pick up a skein from you", set: {fibre: silk}, did: [ask_buy_yarn]}
  - {user: "would someone finish it for me if I paid them"}
  - {system: "Shall I save you a chair from 10?", state: {arrive: "10"}, user: "That would be ever so kind", did: [affirm]}
  - {system: "See you on the day!", user: "ta-ra chuck", did: [goodbye]}
