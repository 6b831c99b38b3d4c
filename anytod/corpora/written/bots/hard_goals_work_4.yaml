task: Shared drive support
slots:
  - {name: folder, about: folder name, ask: "Which folder?"}
  - {name: person, about: colleague concerned, ask: "For whom?"}
  - {name: rights, about: level of access, values: [read, edit], ask: "Read or edit?"}
  - {name: drive, about: which drive, values: [team, personal, archive], ask: "Which drive?"}
  - {name: size, about: extra space wanted, type: number, ask: "How much more space?"}
  - {name: good_at, about: time the files were last intact, type: time, ask: "When were they last fine?"}
goals:
  - {name: grant, about: give someone access}
  - {name: revoke, about: take someone's access away}
  - {name: restore, about: bring back lost files from backup}
  - {name: quota, about: get more storage}
actions:
  - {name: ask_retention, about: asks how long backups are kept}
turns:
  - {user: "let Nadia into Budgets, look but not touch", set: {person: Nadia, folder: Budgets, rights: read}, did: [grant]}
  - {user: "Greg shouldn't be able to see Tenders any more", set: {person: Greg, folder: Tenders}, did: [revoke]}
  - {system: "What can I do for you?", user: "i deleted everything omg. it was all there at 10:20", set: {good_at: "10:20"}, did: [restore]}
  - {user: "disk full warning on my own drive", set: {drive: personal}, did: [quota]}
  - {asked: size, user: "oh and kick the contractor out while you're there", did: [revoke]}
  - {user: "Mr Sato gets permission denied and he must be able to make changes.", set: {person: Mr Sato, rights: edit}, did: [grant]}
  - {user: "another 50 GB pls", set: {size: 50 GB}, did: [quota]}
  - {system: "What can I do for you?", user: "remove access", did: [revoke]}
  - {asked: person, user: "first can you roll Designs back, someone saved over it", set: {folder: Designs}, did: [restore]}
  - {user: "Open up Legal to the new paralegal and shut the old one out.", set: {folder: Legal}, did: [grant, revoke]}
  - {user: "wiped stuff to make room and regret it. undo that and just give me 1 TB more", set: {size: 1 TB}, did: [restore, quota]}
  - {user: "We're out of room on the team drive. Also add Fleur to it.", set: {drive: team, person: Fleur}, did: [quota, grant]}
  - {system: "Grant, revoke, restore or more space?", user: "third one", did: [restore]}
  - {asked: folder, user: "Photos2023, still ok as of 8am", set: {folder: Photos2023, good_at: 8am}}
  - {asked: rights, user: "edit, it's for Hugo Brandt", set: {rights: edit, person: Hugo Brandt}}
  - {asked: rights, user: "she'll be typing her own figures into the sheets", set: {rights: edit}}
  - {asked: good_at, user: "nothing had gone wrong when I left for lunch at 12:45", set: {good_at: "12:45"}}
  - {asked: folder, user: "let me read what my boss sent"}
  - {asked: drive, user: "it's on the network"}
  - {asked: good_at, user: "how far back do your backups go", did: [ask_retention]}
---
task: Staff learning and development
slots:
  - {name: course, about: course title, ask: "Which course?"}
  - {name: mode, about: how it is taught, values: [online, classroom], ask: "Online or classroom?"}
  - {name: level, about: difficulty, values: [beginner, advanced], ask: "Beginner or advanced?"}
  - {name: cost, about: course fee, type: money, ask: "What's the fee?"}
  - {name: learner, about: employee's name, ask: "Your name?"}
  - {name: email, about: work email, type: email, ask: "Your email?"}
goals:
  - {name: sponsorship, about: ask the company to pay for an outside course before taking it}
  - {name: reimbursement, about: claim back a course fee that the employee has paid}
  - {name: enrol, about: join a free in-house course}
  - {name: certificate, about: get proof of a completed course}
turns:
  - {user: "Would the firm cover PRINCE2 if I signed up? It's £1,100", set: {course: PRINCE2, cost: "£1,100"}, did: [sponsorship]}
  - {user: "I'm $350 out of pocket for a class I took", set: {cost: $350}, did: [reimbursement]}
  - {system: "What can I do for you?", user: "save me a seat on your Excel thing, in person", set: {course: Excel, mode: classroom}, did: [enrol]}
  - {user: "auditor wants evidence I did Manual Handling", set: {course: Manual Handling}, did: [certificate]}
  - {asked: email, user: "also i paid the college myself, can i get that back", did: [reimbursement]}
  - {user: "I have found external diploma, 2400 euro, and I hope the company can finance before I start", set: {cost: 2400 euro}, did: [sponsorship]}
  - {user: "join a staff course", did: [enrol]}
  - {system: "What can I do for you?", user: "receipt in hand, ACCA, refund due to Mei Lau", set: {course: ACCA, learner: Mei Lau}, did: [reimbursement]}
  - {asked: level, user: "can I get something to frame for the one I finished", did: [certificate]}
  - {user: "Pay me back for year one and fund year two up front, please.", did: [reimbursement, sponsorship]}
  - {user: "send proof i passed the last one to rk@example.com and put me on the advanced", set: {email: rk@example.com, level: advanced}, did: [certificate, enrol]}
  - {user: "I'd like to attend your own webinar. Separately, I need backing for an MBA.", set: {mode: online, course: MBA}, did: [enrol, sponsorship]}
  - {system: "Sponsorship, reimbursement or a certificate?", user: "2", did: [reimbursement]}
  - {asked: course, user: "Data Ethics, they're charging £275", set: {course: Data Ethics, cost: £275}}
  - {asked: learner, user: "Owen Pryce, opryce@example.com", set: {learner: Owen Pryce, email: opryce@example.com}}
  - {asked: level, user: "I've never so much as opened it", set: {level: beginner}}
  - {asked: mode, user: "I can't travel, so it would have to be over video", set: {mode: online}}
  - {asked: cost, user: "I'll look it up online, moment"}
  - {system: "Anything else?", user: "the reimbursement from before came through all right"}
  - {system: "You're on the list.", user: "brill thanks", did: [thank]}
---
task: Security office for door badges
slots:
  - {name: person, about: who the badge is for, ask: "Whose badge?"}
  - {name: badge_no, about: number on the badge, ask: "Badge number?"}
  - {name: zone, about: restricted area, values: [lab, server room, loading bay], ask: "Which area?"}
  - {name: role, about: the holder's standing, values: [employee, contractor, visitor], ask: "Employee, contractor or visitor?"}
  - {name: pickup, about: time of collection, type: time, ask: "When will you collect it?"}
  - {name: phone, about: phone, type: phone}
goals:
  - {name: issue, about: a first badge for someone who never had one}
  - {name: reissue, about: replace a lost or broken badge}
  - {name: temp, about: a stand-in for today because the badge was forgotten}
  - {name: clearance, about: add an area to a working badge}
actions:
  - {name: ask_photo, about: asks about the photo}
turns:
  - {user: "Lina Haddad starts with us as a contractor and has nothing to get in with", set: {person: Lina Haddad, role: contractor}, did: [issue]}
  - {user: "mine snapped in half, 88213", set: {badge_no: "88213"}, did: [reissue]}
  - {system: "What can I do for you?", user: "it's sitting on my kitchen table and I'm in the lobby", did: [temp]}
  - {user: "Front door's fine but I need it to open the server room too", set: {zone: server room}, did: [clearance]}
  - {asked: zone, user: "actually I think it's gone down a drain, make me another", did: [reissue]}
  - {user: "left lanyard in other coat, can grab a spare at 8:50? Raf", set: {pickup: "8:50", person: Raf}, did: [temp]}
  - {user: "never had a pass, need one", did: [issue]}
  - {system: "What can I do for you?", user: "Please authorise B-4410 for the laboratory.", set: {badge_no: B-4410, zone: lab}, did: [clearance]}
  - {user: "Wallet stolen with my pass inside. 555-0147", set: {phone: "555-0147"}, did: [reissue]}
  - {user: "Print a fresh one as the chip's dead, and put goods-in on it this time", set: {zone: loading bay}, did: [reissue, clearance]}
  - {user: "Forgot mine today. Also my trainee needs his very first.", did: [temp, issue]}
  - {user: "lend me one till hometime, and can my proper one get more doors", did: [temp, clearance]}
  - {system: "First badge, replacement, or a stand-in for today?", user: "the stand-in", did: [temp]}
  - {asked: person, user: "Sofia Greco, she'll swing by at 11", set: {person: Sofia Greco, pickup: "11"}}
  - {asked: badge_no, user: "20957, mobile's 0412 555 016", set: {badge_no: "20957", phone: "0412 555 016"}}
  - {asked: role, user: "he's on our own payroll", set: {role: employee}}
  - {asked: pickup, user: "I'm chained to reception until 2:30", set: {pickup: "2:30"}}
  - {asked: badge_no, user: "sec, my black lab is barking at the postman"}
  - {asked: zone, user: "one of the restricted bits"}
  - {asked: pickup, user: "can I smile in the picture", did: [ask_photo]}
---
task: Customer desk of a fulfilment warehouse
slots:
  - {name: order, about: order reference, ask: "Order reference?"}
  - {name: service, about: shipping speed, values: [express, economy], ask: "Express or economy?"}
  - {name: packing, about: packaging, values: [box, envelope, crate], ask: "Box, envelope or crate?"}
  - {name: weight, about: weight of the goods, type: number, ask: "What does it weigh?"}
  - {name: consignee, about: who receives it, ask: "Who is it going to?"}
  - {name: phone, about: receiver's phone, type: phone}
goals:
  - {name: hold, about: keep an order back until further notice}
  - {name: void, about: cancel an order completely}
  - {name: release, about: let a held order go out}
  - {name: mispick, about: report that the wrong goods were sent}
  - {name: trace, about: ask where an order is}
turns:
  - {user: "sit on SO-1182 until they've paid us", set: {order: SO-1182}, did: [hold]}
  - {user: "Buyer's pulled out. 55907 is dead, put it back on the shelves.", set: {order: "55907"}, did: [void]}
  - {system: "What can I do for you?", user: "money's in so the one you were keeping can go, fastest way", set: {service: express}, did: [release]}
  - {user: "Mrs Albers ordered blue and got red", set: {consignee: Mrs Albers}, did: [mispick]}
  - {asked: packing, user: "hang on has W3301 left the building yet", set: {order: W3301}, did: [trace]}
  - {user: "dont ship just yet", did: [hold]}
  - {user: "The parcel for Norden AB was a duplicate and must never be sent.", set: {consignee: Norden AB}, did: [void]}
  - {system: "What can I do for you?", user: "green light on 7260, crate it, economy", set: {order: "7260", packing: crate, service: economy}, did: [release]}
  - {asked: weight, user: "pls freeze it few days, client is travelling", did: [hold]}
  - {user: "You sent them the wrong size. Pause their next one while we sort it.", did: [mispick, hold]}
  - {user: "kill the newer order and unblock the older", did: [void, release]}
  - {user: "Where's the second half of A-908? The first half had somebody else's stuff in it.", set: {order: A-908}, did: [trace, mispick]}
  - {system: "Hold it, void it, or trace it?", user: "the final option", did: [trace]}
  - {asked: consignee, user: "Paulo Reis, driver can ring 555-0115", set: {consignee: Paulo Reis, phone: "555-0115"}}
  - {asked: packing, user: "carton, it's about 7 lb", set: {packing: box, weight: 7 lb}}
  - {asked: service, user: "they're in no hurry and I'm watching the pennies", set: {service: economy}}
  - {asked: order, state: {weight: 3 kg}, user: "with the batteries in it goes up to 4.2 kg", set: {weight: 4.2 kg}}
  - {asked: order, user: "which box do I type that in"}
  - {asked: consignee, user: "hold on, looking"}
  - {system: "That's done.", user: "great stuff, thanks, speak soon", did: [thank, goodbye]}
---
task: University careers service
slots:
  - {name: student, about: student's name, ask: "What's your name?"}
  - {name: sector, about: field of work, values: [law, media, science], ask: "Which field?"}
  - {name: pay, about: lowest acceptable pay, type: money, ask: "What's the least you'd work for?"}
  - {name: setting, about: place of work, values: [remote, on site], ask: "Remote or on site?"}
  - {name: deadline, about: application closing date, type: date, ask: "When does it close?"}
  - {name: email, about: email, type: email, ask: "Your email?"}
goals:
  - {name: search, about: see the openings that are listed now}
  - {name: alerts, about: be told regularly about future openings}
  - {name: unsubscribe, about: stop the job emails}
  - {name: cv_check, about: get feedback on a CV}
actions:
  - {name: ask_eligibility, about: asks whether graduates may use the service}
turns:
  - {user: "anything going in journalism right now?", set: {sector: media}, did: [search]}
  - {user: "Ping tia@example.com whenever a legal internship comes up", set: {email: tia@example.com, sector: law}, did: [alerts]}
  - {system: "What can I do for you?", user: "got hired, so no more vacancies in my inbox", did: [unsubscribe]}
  - {user: "Could someone cast an eye over my résumé? Applications shut 30 Nov.", set: {deadline: 30 Nov}, did: [cv_check]}
  - {asked: deadline, user: "also keep me posted each week on new ones", did: [alerts]}
  - {user: "current listings, wfh, £14/hr minimum", set: {setting: remote, pay: £14/hr}, did: [search]}
  - {user: "show me jobs", did: [search]}
  - {system: "What can I do for you?", user: "I am Arjun Rao and I wish to hear of science posts as and when they appear.", set: {student: Arjun Rao, sector: science}, did: [alerts]}
  - {asked: sector, user: "first tell me whats wrong with my cv, nobody replies to it", did: [cv_check]}
  - {user: "What's open today, and can you notify me of later ones too?", did: [search, alerts]}
  - {user: "Quit mailing me at bo@example.com. I'll just browse what you have now.", set: {email: bo@example.com}, did: [unsubscribe, search]}
  - {user: "proofread my two-pager of experience and find me office-based roles to send it to", set: {setting: on site}, did: [cv_check, search]}
  - {system: "Search, alerts or a CV check?", user: "the cv one", did: [cv_check]}
  - {asked: student, user: "Femi Ade, write to femi.a@example.com", set: {student: Femi Ade, email: femi.a@example.com}}
  - {asked: setting, user: "remote, and nothing under $20 an hour", set: {setting: remote, pay: $20 an hour}}
  - {asked: sector, user: "I've always pictured myself as a barrister", set: {sector: law}}
  - {asked: deadline, user: "their portal stops taking entries on 8 January", set: {deadline: 8 January}}
  - {asked: sector, user: "my sister-in-law keeps asking me that too"}
  - {asked: setting, user: "haven't the remotest idea"}
  - {asked: student, user: "I finished my degree last year, am I still allowed", did: [ask_eligibility]}
---
task: Secondary school music department office
slots:
  - {name: pupil, about: pupil's name, ask: "Who's the pupil?"}
  - {name: instrument, about: instrument, values: [violin, flute, trumpet, guitar], ask: "Which instrument?"}
  - {name: size, about: instrument size, values: [half, three quarter, full], ask: "What size?"}
  - {name: length, about: length of each lesson, type: duration, ask: "How long should lessons be?"}
  - {name: budget, about: most the parent will spend, type: money, ask: "What's your limit?"}
  - {name: phone, about: parent's number, type: phone}
goals:
  - {name: hire, about: rent an instrument by the term}
  - {name: assisted_purchase, about: buy an instrument through the school}
  - {name: tuition, about: start lessons}
  - {name: notice, about: end lessons}
turns:
  - {user: "Can Isla have one of the school's flutes for a term or two?", set: {pupil: Isla, instrument: flute}, did: [hire]}
  - {user: "time he owned a trumpet, we can go to £300", set: {instrument: trumpet, budget: £300}, did: [assisted_purchase]}
  - {system: "What can I do for you?", user: "Dev is desperate to learn guitar, 30 minutes a go", set: {pupil: Dev, instrument: guitar, length: 30 minutes}, did: [tuition]}
  - {user: "She never practises and we've agreed to call it a day.", did: [notice]}
  - {asked: length, user: "we'd need to borrow something for him to play on as well", did: [hire]}
  - {user: "full size fiddle, to keep", set: {size: full, instrument: violin}, did: [assisted_purchase]}
  - {user: "rent an instrument", did: [hire]}
  - {system: "What can I do for you?", user: "Please inform the teacher that Anouk will not be continuing.", set: {pupil: Anouk}, did: [notice]}
  - {asked: size, user: "thinking about it can we pay outright and have it be ours", did: [assisted_purchase]}
  - {user: "Find Leo a teacher and lend us a violin.", set: {pupil: Leo, instrument: violin}, did: [tuition, hire]}
  - {user: "my son's giving up but my daughter would like to begin", did: [notice, tuition]}
  - {user: "We want to buy one for home. And rent a second to leave at school.", did: [assisted_purchase, hire]}
  - {system: "Hire, purchase or lessons?", user: "the first you said", did: [hire]}
  - {asked: pupil, user: "Chloe Nkosi, I'm on 082 555 0137", set: {pupil: Chloe Nkosi, phone: "082 555 0137"}}
  - {asked: instrument, user: "flute, can't stretch past $180", set: {instrument: flute, budget: $180}}
  - {asked: length, user: "his attention gives out after 20 mins so no more than that", set: {length: 20 mins}}
  - {asked: budget, state: {size: half}, user: "her teacher measured her and says she's grown into a 3/4", set: {size: three quarter}}
  - {asked: instrument, user: "not to blow my own trumpet but he gets his ear from me"}
  - {asked: size, user: "I'll ask my other half"}
  - {asked: budget, user: "how do you get grass stains out of jeans", did: [off_topic]}
