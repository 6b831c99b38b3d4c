task: Enrol on a rural skills weekend
slots:
  - {name: skill, about: course subject, values: [dry stone walling, hedge laying, scything, coppicing, thatching, charcoal burning, lime mortar, lambing, fruit tree pruning, hurdle making], ask: "Which course?"}
  - {name: weekend, about: preferred date, type: date, ask: "Which weekend?"}
  - {name: reserve_weekend, about: date to fall back on, type: date, ask: "And a reserve date?"}
  - {name: experience, about: how much the learner has done before, values: [none, some, professional], ask: "How much have you done before?"}
  - {name: camping, about: whether they will pitch a tent on the farm, values: ["yes", "no"], ask: "Will you camp on site?"}
actions:
  - {name: ask_tools, about: user asks what tools to bring}
  - {name: ask_certificate, about: user asks whether the course leads to a qualification}
turns:
  - {user: "Half me field boundaries are heaps of rock and I want to learn to put them back up. 11 May, or 8 June if that's gone", set: {skill: dry stone walling, weekend: 11 May, reserve_weekend: 8 June}}
  - {asked: experience, state: {skill: dry stone walling, weekend: 11 May, reserve_weekend: 8 June}, user: "Patched the odd gap with me dad", set: {experience: some}}
  - {asked: camping, state: {skill: dry stone walling, weekend: 11 May, reserve_weekend: 8 June, experience: some}, user: "I'm only four mile off, I'll sleep in me own bed", set: {camping: "no"}}
  - {system: "Walling on 11 May, with 8 June in reserve. Enrol you?", state: {skill: dry stone walling, weekend: 11 May, reserve_weekend: 8 June, experience: some, camping: "no"}, user: "We'll be silaging in June. Have 14 September as the spare", set: {reserve_weekend: 14 September}}
  - {system: "14 September in reserve. Enrol you?", state: {skill: dry stone walling, weekend: 11 May, reserve_weekend: 14 September, experience: some, camping: "no"}, user: "Might as well, aye", did: [affirm]}
  - {system: "You're enrolled.", user: "Right. Do I fetch me own hammer?", did: [ask_tools]}
  - {system: "We supply everything.", user: "Good lad, ta", did: [thank]}
  - {user: "Hi! Burnt-out software person here, looking to do something with my hands"}
  - {asked: skill, user: "Cheese making?"}
  - {system: "We don't teach that. Which course?", asked: skill, user: "Cutting grass with the grim reaper thing, then", set: {skill: scything}}
  - {asked: weekend, state: {skill: scything}, user: "July 6", set: {weekend: July 6}}
  - {asked: reserve_weekend, state: {skill: scything, weekend: July 6}, user: "July 27", set: {reserve_weekend: July 27}}
  - {asked: experience, state: {skill: scything, weekend: July 6, reserve_weekend: July 27}, user: "I have never so much as held one. And I'll bring a tent", set: {experience: none, camping: "yes"}}
  - {system: "Scything on July 6, with July 27 in reserve, camping. Enrol you?", state: {skill: scything, weekend: July 6, reserve_weekend: July 27, experience: none, camping: "yes"}, user: "No, reverse those, the later one suits me better", take: {weekend: July 27, reserve_weekend: July 6}, did: [negate]}
  - {system: "July 27, with July 6 in reserve. Enrol you?", state: {skill: scything, weekend: July 27, reserve_weekend: July 6, experience: none, camping: "yes"}, user: "LGTM. Thanks, logging off", did: [affirm, thank, goodbye]}
  - {user: "Do I come away with a ticket I can show clients, and should I bring my own billhook?", did: [ask_certificate, ask_tools]}
  - {system: "You get a certificate, and your own tools are welcome. Which course?", asked: skill, user: "hedgelaying", set: {skill: hedge laying}}
  - {asked: experience, state: {skill: hedge laying}, user: "It's been my living for six winters", set: {experience: professional}}
  - {asked: weekend, state: {skill: hedge laying, experience: professional}, user: "Diary's in the truck, two ticks"}
  - {asked: weekend, state: {skill: hedge laying, experience: professional}, user: "All clear, so any of them", set: {weekend: dontcare}}
---
task: Enrol in a sign language evening class
slots:
  - {name: given_name, about: "First name", ask: "First name?"}
  - {name: family_name, about: "Last name", ask: "Last name?"}
  - {name: level, about: "Level", values: ["1", "2", "3"], ask: "Level 1, 2 or 3?"}
  - {name: mode, about: "How they attend", values: [classroom, online], ask: "In the classroom or online?"}
  - {name: evening, about: "Evening", values: [Monday, Tuesday, Wednesday, Thursday], ask: "Which evening?"}
  - {name: funded_by, about: "Who pays", values: [self, employer, grant]}
goals:
  - {name: enrol, about: "Join a class"}
  - {name: book_resit, about: "Take a failed assessment again"}
actions:
  - {name: ask_instalments, about: "Ask about spreading the fee"}
  - {name: ask_tutor, about: "Ask about the teacher"}
turns:
  - {user: "Our baby's just been diagnosed deaf and I want to start from the very beginning", set: {level: "1"}, did: [enrol]}
  - {asked: given_name, state: {level: "1"}, user: "Hannah Brook", set: {given_name: Hannah, family_name: Brook}}
  - {asked: mode, state: {level: "1", given_name: Hannah, family_name: Brook}, user: "I can't leave the house in the evenings, so over Zoom", set: {mode: online}}
  - {asked: evening, state: {level: "1", given_name: Hannah, family_name: Brook, mode: online}, user: "Weds. Does it all have to be paid in one go?", set: {evening: Wednesday}, did: [ask_instalments]}
  - {system: "You can pay monthly. Hannah Brook, level 1, online on Wednesdays. Enrol?", state: {level: "1", given_name: Hannah, family_name: Brook, mode: online, evening: Wednesday}, user: "Autocorrect ate the e, it's Brooke", set: {family_name: Brooke}}
  - {system: "Hannah Brooke. Enrol?", state: {level: "1", given_name: Hannah, family_name: Brooke, mode: online, evening: Wednesday}, user: "Yes please", did: [affirm]}
  - {system: "You're enrolled.", user: "That's one less thing to worry about, thank you", did: [thank]}
  - {user: "bombed my level two receptive paper, need another crack at it", set: {level: "2"}, did: [book_resit]}
  - {asked: given_name, state: {level: "2"}, user: "Taylor", set: {given_name: Taylor}}
  - {asked: family_name, state: {level: "2", given_name: Taylor}, user: "James", set: {family_name: James}}
  - {asked: evening, state: {level: "2", given_name: Taylor, family_name: James}, user: "friday"}
  - {system: "We run Monday to Thursday only. Which evening?", asked: evening, state: {level: "2", given_name: Taylor, family_name: James}, user: "meh, all the same to me. work's footing the bill btw", set: {evening: dontcare, funded_by: employer}}
  - {system: "A level 2 resit for Taylor James. Book it?", state: {level: "2", given_name: Taylor, family_name: James, evening: dontcare, funded_by: employer}, user: "yeah probs, just need my manager's ok first"}
  - {system: "I'll keep it on hold.", user: "cool, laters", did: [goodbye]}
  - {user: "Good day. I wish to enrol. Surname Varga, Christian name Istvan. Is the teacher Deaf?", set: {family_name: Varga, given_name: Istvan}, did: [enrol, ask_tutor]}
  - {system: "All our teachers are. Level 1, 2 or 3?", asked: level, state: {family_name: Varga, given_name: Istvan}, user: "I have passed 1 and 2, so the next.", set: {level: "3"}}
  - {asked: mode, state: {family_name: Varga, given_name: Istvan, level: "3"}, user: "Face to face, on Mondays, from my own pocket.", set: {mode: classroom, evening: Monday, funded_by: self}}
  - {system: "Istvan Varga, level 3, classroom, Mondays. Enrol?", state: {family_name: Varga, given_name: Istvan, level: "3", mode: classroom, evening: Monday, funded_by: self}, user: "No, my earlier certificates say Stephen Varga. Please use that.", set: {given_name: Stephen}, did: [negate]}
  - {system: "Stephen Varga. Enrol?", state: {family_name: Varga, given_name: Stephen, level: "3", mode: classroom, evening: Monday, funded_by: self}, user: "Precisely so.", did: [affirm]}
  - {system: "You're enrolled.", user: "My thanks, and a pleasant evening.", did: [thank, goodbye]}
---
task: Submit a piece to a creative writing workshop
slots:
  - {name: title, about: title of the piece, ask: "What's it called?"}
  - {name: genre, about: form or genre, values: [poetry, memoir, crime, science fiction, fantasy, romance, historical, horror, children, screenplay], ask: "What genre is it?"}
  - {name: extract_words, about: word count of the part submitted, type: integer, ask: "How long is the extract?"}
  - {name: total_words, about: word count of the whole work, type: integer, ask: "And the whole thing?"}
  - {name: focus, about: aspects the writer wants comments on, many: true, ask: "What would you like feedback on?"}
actions:
  - {name: stay_anonymous, about: writer wants their name left off}
  - {name: ask_deadline, about: writer asks when the piece must be in}
  - {name: withdraw_piece, about: writer takes the piece back}
turns:
  - {user: "I've got an 85,000 word whodunnit and I'd like the group to see the first 3,000", set: {total_words: "85,000", genre: crime, extract_words: "3,000"}}
  - {asked: title, state: {total_words: "85,000", genre: crime, extract_words: "3,000"}, user: "No Thanks, Vicar", set: {title: "No Thanks, Vicar"}}
  - {asked: focus, state: {total_words: "85,000", genre: crime, extract_words: "3,000", title: "No Thanks, Vicar"}, user: "Pacing and dialogue. Not spelling, I know about the spelling.", add: {focus: [Pacing, dialogue]}}
  - {system: "3,000 words of an 85,000-word crime novel, for pacing and dialogue. Circulate it?", state: {total_words: "85,000", genre: crime, extract_words: "3,000", title: "No Thanks, Vicar", focus: [Pacing, dialogue]}, user: "They ought to get as far as the body. 3,800.", set: {extract_words: "3,800"}}
  - {system: "3,800 words. Circulate it?", state: {total_words: "85,000", genre: crime, extract_words: "3,800", title: "No Thanks, Vicar", focus: [Pacing, dialogue]}, user: "Throw it to the wolves", did: [affirm]}
  - {system: "It's gone out.", user: "Ta. Exit, pursued by a bear. Bye!", did: [thank, goodbye]}
  - {user: "hi, bit nervous. when's the last moment i can hand something in", did: [ask_deadline]}
  - {system: "Sunday at midnight. What's it called?", asked: title, user: "salt kitchen", set: {title: salt kitchen}}
  - {asked: genre, state: {title: salt kitchen}, user: "it's the true story of my own childhood. so i'd rather nobody knew who wrote it", set: {genre: memoir}, did: [stay_anonymous]}
  - {asked: extract_words, state: {title: salt kitchen, genre: memoir}, user: "opening the doc, sec"}
  - {asked: extract_words, state: {title: salt kitchen, genre: memoir}, user: "1450", set: {extract_words: "1450"}}
  - {asked: total_words, state: {title: salt kitchen, genre: memoir, extract_words: "1450"}, user: "that is the whole thing", take: {total_words: "1450"}}
  - {system: "salt kitchen, a memoir of 1450 words, with no name on it. Circulate it?", state: {title: salt kitchen, genre: memoir, extract_words: "1450", total_words: "1450"}, user: "no. sorry. i can't, please delete it, i'm not ready for people to read it", did: [negate, withdraw_piece]}
  - {system: "It's removed. Come back whenever you like.", user: "thank you for being nice about it", did: [thank]}
  - {user: "Submitting THE EMBER THRONE. Dragons, wizards, the works. 4000 words out of 210000", set: {title: THE EMBER THRONE, genre: fantasy, extract_words: "4000", total_words: "210000"}}
  - {asked: focus, state: {title: THE EMBER THRONE, genre: fantasy, extract_words: "4000", total_words: "210000"}, user: "worldbuilding", add: {focus: [worldbuilding]}}
  - {system: "4000 words of a 210000-word fantasy, for worldbuilding. Circulate it?", state: {title: THE EMBER THRONE, genre: fantasy, extract_words: "4000", total_words: "210000", focus: [worldbuilding]}, user: "Nay! With the appendices the book is 236000", set: {total_words: "236000"}, did: [negate]}
  - {system: "236000 in all. Circulate it?", state: {title: THE EMBER THRONE, genre: fantasy, extract_words: "4000", total_words: "236000", focus: [worldbuilding]}, user: "Actually the worldbuilding is flawless. Have them look at characters instead", remove: {focus: [worldbuilding]}, add: {focus: [characters]}}
  - {system: "Feedback on characters. Circulate it?", state: {title: THE EMBER THRONE, genre: fantasy, extract_words: "4000", total_words: "236000", focus: [characters]}, user: "Make it so", did: [affirm]}
  - {system: "It's gone out.", user: "Fare thee well", did: [goodbye]}
---
task: Book aerial classes at a circus school
slots:
  - {name: apparatus, about: "Which apparatus would the student most like to learn?", values: [silks, hoop, static trapeze, flying trapeze, rope], ask: "Which apparatus?"}
  - {name: second_apparatus, about: "Which would they try if that class is full?", values: [silks, hoop, static trapeze, flying trapeze, rope], ask: "And if that's full?"}
  - {name: classes, about: "How many classes are they buying?", values: ["1", "5", "10"], ask: "One class, or a pack of 5 or 10?"}
  - {name: start_date, about: "When is their first class?", type: date, ask: "When do you want to start?"}
  - {name: injuries, about: "Do they have an injury that the teacher should know of?", values: ["yes", "no"], ask: "Any injuries?"}
actions:
  - {name: ask_strength, about: "Are they asking whether they are fit enough?"}
  - {name: ask_expiry, about: "Are they asking how long a pack stays valid?"}
  - {name: request_private, about: "Do they want one-to-one teaching?"}
turns:
  - {user: "omg hi I want to do the long fabric ribbons one!! or hoop if theres no room", set: {apparatus: silks, second_apparatus: hoop}}
  - {asked: classes, state: {apparatus: silks, second_apparatus: hoop}, user: "ok so i cant do a single pull up, is that gonna be a problem", did: [ask_strength]}
  - {system: "Not at all. One class, or a pack of 5 or 10?", asked: classes, state: {apparatus: silks, second_apparatus: hoop}, user: "five", set: {classes: "5"}}
  - {asked: start_date, state: {apparatus: silks, second_apparatus: hoop, classes: "5"}, user: "jan 8", set: {start_date: jan 8}}
  - {asked: injuries, state: {apparatus: silks, second_apparatus: hoop, classes: "5", start_date: jan 8}, user: "my shoulder pops out sometimes lol", set: {injuries: "yes"}}
  - {system: "Five classes of silks, or else hoop, from Jan 8. Book?", state: {apparatus: silks, second_apparatus: hoop, classes: "5", start_date: jan 8, injuries: "yes"}, user: "my friend says hoop bruises like crazy so plan b is rope", set: {second_apparatus: rope}}
  - {system: "Silks, or else rope. Book?", state: {apparatus: silks, second_apparatus: rope, classes: "5", start_date: jan 8, injuries: "yes"}, user: "heck yes", did: [affirm]}
  - {system: "Booked.", user: "eee thank uuu", did: [thank]}
  - {user: "I should like a single lesson in swinging through the air and being caught.", set: {classes: "1", apparatus: flying trapeze}}
  - {asked: second_apparatus, state: {classes: "1", apparatus: flying trapeze}, user: "The tightrope."}
  - {system: "We don't teach wire walking. And if flying trapeze is full?", asked: second_apparatus, state: {classes: "1", apparatus: flying trapeze}, user: "The trapeze that stays still.", set: {second_apparatus: static trapeze}}
  - {asked: injuries, state: {classes: "1", apparatus: flying trapeze, second_apparatus: static trapeze}, user: "Sound as a bell. I would prefer not to have other pupils there, however; just myself and the instructor.", set: {injuries: "no"}, did: [request_private]}
  - {system: "I have a private lesson on 3 March. Shall I book it?", state: {classes: "1", apparatus: flying trapeze, second_apparatus: static trapeze, injuries: "no"}, user: "By all means.", take: {start_date: 3 March}, did: [affirm]}
  - {system: "Booked.", user: "Until March, then.", did: [goodbye]}
  - {user: "10 pack, lyra, from monday. how long do i have to use them", set: {classes: "10", apparatus: hoop, start_date: monday}, did: [ask_expiry]}
  - {system: "Three months. And if hoop is full?", asked: second_apparatus, state: {classes: "10", apparatus: hoop, start_date: monday}, user: "i'll hang off anything", set: {second_apparatus: dontcare}}
  - {asked: injuries, state: {classes: "10", apparatus: hoop, start_date: monday, second_apparatus: dontcare}, user: "none", set: {injuries: "no"}}
  - {system: "Ten classes of hoop from Monday. Book?", state: {classes: "10", apparatus: hoop, start_date: monday, second_apparatus: dontcare, injuries: "no"}, user: "hmm yeah, three months though. doing the maths"}
  - {system: "Take your time. Book?", state: {classes: "10", apparatus: hoop, start_date: monday, second_apparatus: dontcare, injuries: "no"}, user: "no, half that many", set: {classes: "5"}, did: [negate]}
  - {system: "Five classes are booked.", user: "merci, ciao ciao", did: [thank, goodbye]}
---
task: Register for a children's robotics league season
slots:
  - {name: team, about: team name, ask: "What's your team name?"}
  - {name: head_coach, about: adult in charge, ask: "Who's the head coach?"}
  - {name: assistant, about: second adult, ask: "And the assistant coach?"}
  - {name: members, about: children on the team, many: true, ask: "Who's on the team?"}
  - {name: division, about: school stage, values: [elementary, middle school, high school], ask: "Which division?"}
  - {name: needs_kit, about: whether the team needs a robot set, values: ["yes", "no"], ask: "Do you need a robot kit?"}
actions:
  - {name: ask_team_size, about: asks how many children a team may have}
  - {name: request_rulebook, about: wants this season's rules}
turns:
  - {user: "Registering the Gear Grinders. Tina Alvarez is helping out and I'm in charge, Doug Meyer", set: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer}}
  - {asked: members, state: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer}, user: "Liam, Sofia, Arjun and Grace", add: {members: [Liam, Sofia, Arjun, Grace]}}
  - {asked: division, state: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer, members: [Liam, Sofia, Arjun, Grace]}, user: "They're all seventh graders", set: {division: middle school}}
  - {asked: needs_kit, state: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer, members: [Liam, Sofia, Arjun, Grace], division: middle school}, user: "Last year's is still in great shape", set: {needs_kit: "no"}}
  - {system: "Gear Grinders: Liam, Sofia, Arjun and Grace, coached by Doug Meyer with Tina Alvarez. Register?", state: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer, members: [Liam, Sofia, Arjun, Grace], division: middle school, needs_kit: "no"}, user: "Liam picked basketball instead. Owen's taking his spot", remove: {members: [Liam]}, add: {members: [Owen]}}
  - {system: "Owen is in for Liam. Register?", state: {team: Gear Grinders, assistant: Tina Alvarez, head_coach: Doug Meyer, members: [Sofia, Arjun, Grace, Owen], division: middle school, needs_kit: "no"}, user: "Oh and Tina's Liam's mom, so there goes my helper. Put Raj Nair", set: {assistant: Raj Nair}}
  - {system: "Raj Nair assists. Register?", state: {team: Gear Grinders, assistant: Raj Nair, head_coach: Doug Meyer, members: [Sofia, Arjun, Grace, Owen], division: middle school, needs_kit: "no"}, user: "All systems go", did: [affirm]}
  - {system: "Registered.", user: "Thanks a bunch", did: [thank]}
  - {user: "I got volunteered for this and have no clue. Is twelve kids too many? Is there something I can read on what's allowed? Send it if so", did: [ask_team_size, request_rulebook]}
  - {system: "Ten is the limit, and I've sent the rules. What's your team name?", asked: team, user: "They're voting on it now, give me a minute"}
  - {asked: team, user: "Robo Llamas", set: {team: Robo Llamas}}
  - {asked: head_coach, state: {team: Robo Llamas}, user: "Keisha Ward", set: {head_coach: Keisha Ward}}
  - {asked: assistant, state: {team: Robo Llamas, head_coach: Keisha Ward}, user: "Ben Sato", set: {assistant: Ben Sato}}
  - {asked: needs_kit, state: {team: Robo Llamas, head_coach: Keisha Ward, assistant: Ben Sato}, user: "We don't have a single brick. It's third and fourth grade by the way", set: {needs_kit: "yes", division: elementary}}
  - {system: "Robo Llamas, elementary, coached by Keisha Ward with Ben Sato. Register?", state: {team: Robo Llamas, head_coach: Keisha Ward, assistant: Ben Sato, needs_kit: "yes", division: elementary}, user: "No, wait, Ben's an engineer. He should lead and I'll assist", take: {head_coach: Ben Sato, assistant: Keisha Ward}, did: [negate]}
  - {system: "Ben Sato leads, with Keisha Ward. Register?", state: {team: Robo Llamas, head_coach: Ben Sato, assistant: Keisha Ward, needs_kit: "yes", division: elementary}, user: "Much better, yes. Bye now", did: [affirm, goodbye]}
  - {user: "team Null Pointer, high school, coach Mr Haddad, students Wen and Ola", set: {team: Null Pointer, division: high school, head_coach: Mr Haddad}, add: {members: [Wen, Ola]}}
  - {asked: assistant, state: {team: Null Pointer, division: high school, head_coach: Mr Haddad, members: [Wen, Ola]}, user: "idk yet"}
  - {asked: needs_kit, state: {team: Null Pointer, division: high school, head_coach: Mr Haddad, members: [Wen, Ola]}, user: "can u write my history essay", did: [off_topic]}
  - {system: "I can't. Do you need a robot kit?", asked: needs_kit, state: {team: Null Pointer, division: high school, head_coach: Mr Haddad, members: [Wen, Ola]}, user: "worth a try. yes", set: {needs_kit: "yes"}}
---
task: Book a life model for a drawing group
slots:
  - {name: session_date, about: date, type: date, ask: "What date is the session?"}
  - {name: from, about: start, type: time, ask: "Starting at?"}
  - {name: to, about: finish, type: time, ask: "Finishing at?"}
  - {name: poses, about: kind of posing, values: [short poses, one long pose, portrait], ask: "Short poses, one long pose or portrait?"}
  - {name: model, about: model requested, ask: "Is there a model you'd like?"}
  - {name: stand_in, about: model to ask if the first is busy, ask: "And if they're busy?"}
  - {name: rate, about: pay offered, type: money}
goals:
  - {name: book_model, about: find a model for a session}
  - {name: cancel_session, about: call a session off}
actions:
  - {name: ask_breaks, about: ask how often the model must rest}
  - {name: ask_photos, about: ask whether artists may use cameras}
turns:
  - {user: "We need a model on 9 October, 7 till 9.30, paying £18 an hour", set: {session_date: 9 October, from: "7", to: "9.30", rate: "£18 an hour"}, did: [book_model]}
  - {asked: poses, state: {session_date: 9 October, from: "7", to: "9.30", rate: "£18 an hour"}, user: "Lots of quick two-minute gestures", set: {poses: short poses}}
  - {asked: model, state: {session_date: 9 October, from: "7", to: "9.30", rate: "£18 an hour", poses: short poses}, user: "Try Leon only if Marta can't", set: {stand_in: Leon, model: Marta}}
  - {system: "Marta, or else Leon, on 9 October from 7 to 9.30. Send the request?", state: {session_date: 9 October, from: "7", to: "9.30", rate: "£18 an hour", poses: short poses, stand_in: Leon, model: Marta}, user: "The caretaker locks up earlier now. 9.", set: {to: "9"}}
  - {system: "7 to 9. Send the request?", state: {session_date: 9 October, from: "7", to: "9", rate: "£18 an hour", poses: short poses, stand_in: Leon, model: Marta}, user: "Off it goes, yes", did: [affirm]}
  - {system: "Sent.", user: "Fine. One of our lot keeps getting his phone out for reference snaps. Is that on?", did: [ask_photos]}
  - {system: "Not without the model's written consent.", user: "As I thought. Much appreciated.", did: [thank]}
  - {user: "boiler's packed up in the hall, we cant ask anyone to sit in that on thursday", set: {session_date: thursday}, did: [cancel_session]}
  - {asked: model, system: "Which model was booked?", state: {session_date: thursday}, user: "Odile", set: {model: Odile}}
  - {system: "Cancel Odile on Thursday?", state: {session_date: thursday, model: Odile}, user: "afraid so", did: [affirm]}
  - {system: "Cancelled.", user: "ta. off to find a plumber, bye", did: [thank, goodbye]}
  - {user: "Hello, my painting students need a sitter for head and shoulders only.", set: {poses: portrait}, did: [book_model]}
  - {asked: session_date, state: {poses: portrait}, user: "The 23rd", set: {session_date: The 23rd}}
  - {asked: from, state: {poses: portrait, session_date: The 23rd}, user: "We end at 4pm. The start I must verify with the college.", set: {to: 4pm}}
  - {asked: from, state: {poses: portrait, session_date: The 23rd, to: 4pm}, user: "10am. How long can a person hold still before needing to stretch?", set: {from: 10am}, did: [ask_breaks]}
  - {system: "They rest every 30 minutes. Is there a model you'd like?", asked: model, state: {poses: portrait, session_date: The 23rd, to: 4pm, from: 10am}, user: "We had Bernard last term, so this time Aisha.", set: {model: Aisha}}
  - {asked: stand_in, state: {poses: portrait, session_date: The 23rd, to: 4pm, from: 10am, model: Aisha}, user: "Anyone at all.", set: {stand_in: dontcare}}
  - {system: "Aisha for portrait on the 23rd, 10am to 4pm. Send the request?", state: {poses: portrait, session_date: The 23rd, to: 4pm, from: 10am, model: Aisha, stand_in: dontcare}, user: "No, the room opens only at 10.30am.", set: {from: 10.30am}, did: [negate]}
  - {system: "10.30am to 4pm. Send the request?", state: {poses: portrait, session_date: The 23rd, to: 4pm, from: 10.30am, model: Aisha, stand_in: dontcare}, user: "It is right, but wait until the bursar approves the fee."}
  - {system: "I'll wait.", user: "I will write tomorrow. Good evening.", did: [goodbye]}
---
task: Rent a community darkroom
slots:
  - {name: process, about: what the user will be doing, values: [film developing, black and white printing, colour printing, cyanotype], ask: "What will you be doing?"}
  - {name: format, about: negative size, values: [35mm, medium format, large format], ask: "What size are your negatives?"}
  - {name: day, about: day of the booking, ask: "Which day?"}
  - {name: start_time, about: when the booking begins, ask: "From what time?"}
  - {name: length, about: how long the booking lasts, ask: "For how long?"}
  - {name: inducted, about: has had the safety induction, values: ["yes", "no"], ask: "Have you had our induction?"}
  - {name: sheets, about: sheets of paper to buy}
actions:
  - {name: ask_chemistry, about: user asks whether chemicals are provided}
  - {name: bring_guest, about: user wants to bring another person in}
  - {name: report_fault, about: user reports faulty equipment}
turns:
  - {user: "3 hours from 2 on Saturday, doing mono prints off 6x6 Hasselblad negs", set: {length: 3 hours, start_time: "2", day: Saturday, process: black and white printing, format: medium format}}
  - {asked: inducted, state: {length: 3 hours, start_time: "2", day: Saturday, process: black and white printing, format: medium format}, user: "Marco took me through it all in January", set: {inducted: "yes"}}
  - {system: "Black and white printing on Saturday, from 2 for 3 hours. Book?", state: {length: 3 hours, start_time: "2", day: Saturday, process: black and white printing, format: medium format, inducted: "yes"}, user: "I always overrun. 4 hours, and 25 sheets of fibre", set: {length: 4 hours, sheets: "25"}}
  - {system: "4 hours, with 25 sheets. Book?", state: {length: 4 hours, start_time: "2", day: Saturday, process: black and white printing, format: medium format, inducted: "yes", sheets: "25"}, user: "Yep. FYI the timer on enlarger 3 sticks on", did: [affirm, report_fault]}
  - {system: "Booked, and I've logged the timer.", user: "Nice one", did: [thank]}
  - {user: "heyy found some old rolls in my grandpas camera bag and wanna turn them into negatives myself", set: {process: film developing}}
  - {asked: format, state: {process: film developing}, user: "uhh lemme go read the canister"}
  - {asked: format, state: {process: film developing}, user: "35 mil", set: {format: 35mm}}
  - {asked: day, state: {process: film developing, format: 35mm}, user: "tuesday", set: {day: tuesday}}
  - {asked: start_time, state: {process: film developing, format: 35mm, day: tuesday}, user: "i get off at 5 so 6", set: {start_time: "6"}}
  - {asked: length, state: {process: film developing, format: 35mm, day: tuesday, start_time: "6"}, user: "2 hrs. do i gotta buy the liquids? and my roommate's coming too if thats ok", set: {length: 2 hrs}, did: [ask_chemistry, bring_guest]}
  - {system: "Chemicals are included, and guests are fine. Have you had our induction?", asked: inducted, state: {process: film developing, format: 35mm, day: tuesday, start_time: "6", length: 2 hrs}, user: "never set foot in the place", set: {inducted: "no"}}
  - {system: "Inductions are on Wednesday. Shall I move you to that day?", state: {process: film developing, format: 35mm, day: tuesday, start_time: "6", length: 2 hrs, inducted: "no"}, user: "sure why not", take: {day: Wednesday}, did: [affirm]}
  - {system: "You're booked for Wednesday.", user: "dope, see ya", did: [goodbye]}
  - {user: "I make the blue sun prints, from 8x10 sheet negatives.", set: {process: cyanotype, format: large format}}
  - {asked: day, state: {process: cyanotype, format: large format}, user: "Whichever day is going; I keep my own hours.", set: {day: dontcare}}
  - {asked: start_time, state: {process: cyanotype, format: large format, day: dontcare}, user: "Ninety minutes, beginning at ten.", set: {length: Ninety minutes, start_time: ten}}
  - {asked: inducted, state: {process: cyanotype, format: large format, day: dontcare, length: Ninety minutes, start_time: ten}, user: "I have.", set: {inducted: "yes"}}
  - {system: "Cyanotype from ten for ninety minutes, on the first free day. Book?", state: {process: cyanotype, format: large format, day: dontcare, length: Ninety minutes, start_time: ten, inducted: "yes"}, user: "No, eleven would be more civilised.", set: {start_time: eleven}, did: [negate]}
  - {system: "Booked from eleven on Monday.", user: "I thank you. Adieu.", did: [thank, goodbye]}
---
task: Apply for a space in an artists' studio building
slots:
  - {name: practice, about: "What the applicant makes", values: [painting, sculpture, ceramics, printmaking, textiles, illustration, photography, digital], ask: "What's your practice?"}
  - {name: min_size, about: "The smallest floor area they could use", ask: "What's the smallest you could work in?"}
  - {name: max_size, about: "The largest floor area they want", ask: "And the largest you'd want?"}
  - {name: max_rent, about: "The most they can pay", type: money, ask: "What's your top rent?"}
  - {name: share, about: "Whether they would share with another artist", values: ["yes", "no"], ask: "Would you share?"}
  - {name: needs, about: "Features the space must have", many: true, values: [daylight, sink, ground floor, three-phase power, extraction, night access], ask: "Anything the space must have?"}
goals:
  - {name: apply, about: "The artist wants a studio"}
  - {name: sublet, about: "A tenant wants someone else to use their studio for a while"}
actions:
  - {name: ask_wait, about: "Asks how long the waiting list is"}
  - {name: see_round, about: "Wants to look round the building"}
turns:
  - {user: "I carve big stone figures and my garage can't take it any more. Looking for 300 sq ft at least, 500 sq ft tops", set: {practice: sculpture, min_size: 300 sq ft, max_size: 500 sq ft}, did: [apply]}
  - {asked: max_rent, state: {practice: sculpture, min_size: 300 sq ft, max_size: 500 sq ft}, user: "£450", set: {max_rent: "£450"}}
  - {asked: share, state: {practice: sculpture, min_size: 300 sq ft, max_size: 500 sq ft, max_rent: "£450"}, user: "Nobody could stand the noise, and I can't stand people", set: {share: "no"}}
  - {asked: needs, state: {practice: sculpture, min_size: 300 sq ft, max_size: 500 sq ft, max_rent: "£450", share: "no"}, user: "Street level, no stairs. And something to suck the dust out", add: {needs: [ground floor, extraction]}}
  - {system: "300 to 500 sq ft, ground floor with extraction, up to £450. Add you to the list?", state: {practice: sculpture, min_size: 300 sq ft, max_size: 500 sq ft, max_rent: "£450", share: "no", needs: [ground floor, extraction]}, user: "I could squeeze into 250 sq ft if it came to it", set: {min_size: 250 sq ft}}
  - {system: "250 to 500 sq ft. Add you?", state: {practice: sculpture, min_size: 250 sq ft, max_size: 500 sq ft, max_rent: "£450", share: "no", needs: [ground floor, extraction]}, user: "Do. Will I be dead before I reach the top?", did: [affirm, ask_wait]}
  - {system: "It's about eight months.", user: "Could be worse. Cheers.", did: [thank]}
  - {user: "Ciao, I search a studio. Is possible to come and see the place?", did: [apply, see_round]}
  - {system: "There's a tour every Friday. What's your practice?", asked: practice, user: "Etching and linocut", set: {practice: printmaking}}
  - {asked: min_size, state: {practice: printmaking}, user: "Not more than 20 m2. The minimum I must think", set: {max_size: 20 m2}}
  - {asked: min_size, state: {practice: printmaking, max_size: 20 m2}, user: "12 m2", set: {min_size: 12 m2}}
  - {asked: max_rent, state: {practice: printmaking, max_size: 20 m2, min_size: 12 m2}, user: "Now I pay 340 but is too much, maximum 260", set: {max_rent: "260"}}
  - {asked: share, state: {practice: printmaking, max_size: 20 m2, min_size: 12 m2, max_rent: "260"}, user: "Yes", set: {share: "yes"}}
  - {asked: needs, state: {practice: printmaking, max_size: 20 m2, min_size: 12 m2, max_rent: "260", share: "yes"}, user: "sink. Daylight is not necessary", add: {needs: [sink]}}
  - {system: "12 to 20 m2 with a sink, shared, up to 260. Add you to the list?", state: {practice: printmaking, max_size: 20 m2, min_size: 12 m2, max_rent: "260", share: "yes", needs: [sink]}, user: "No, if we are two, it can arrive until 30 m2", set: {max_size: 30 m2}, did: [negate]}
  - {system: "12 to 30 m2. Add you?", state: {practice: printmaking, max_size: 30 m2, min_size: 12 m2, max_rent: "260", share: "yes", needs: [sink]}, user: "Perfetto, yes. Grazie, arrivederci", did: [affirm, thank, goodbye]}
  - {user: "got a residency in iceland til june and unit 14's just gonna sit there costing me money, can someone have it while im gone", did: [sublet]}
  - {system: "Shall I advertise it to the waiting list?", user: "yeah maybe, a mate might want it though so not yet"}
  - {system: "All right, tell me when you know.", user: "do they have ikea in iceland", did: [off_topic]}
  - {system: "That's outside what I know.", user: "no worries, peace out", did: [goodbye]}
---
task: Hire costumes from a theatre wardrobe
slots:
  - {name: period, about: era, values: [Roman, medieval, Tudor, Georgian, Regency, Victorian, Edwardian, 1920s, 1940s, 1960s, 1980s], ask: "Which period?"}
  - {name: mens, about: "men's costumes", type: integer, ask: "How many men's costumes?"}
  - {name: womens, about: "women's costumes", type: integer, ask: "How many women's?"}
  - {name: fitting, about: day of the fitting, type: date, ask: "When can the cast come for a fitting?"}
  - {name: opening, about: first performance, type: date, ask: "When do you open?"}
  - {name: closing, about: last performance, type: date, ask: "And when do you close?"}
actions:
  - {name: ask_alterations, about: asks if garments may be altered}
  - {name: ask_cleaning, about: asks about washing before return}
  - {name: own_up_damage, about: tells us a costume has been spoiled}
turns:
  - {user: "We're doing Pride and Prejudice, 9 ladies and 6 gents, running 12 March to 16 March", set: {period: Regency, womens: "9", mens: "6", opening: 12 March, closing: 16 March}}
  - {asked: fitting, state: {period: Regency, womens: "9", mens: "6", opening: 12 March, closing: 16 March}, user: "24 February. Our Darcy is tiny, may we take things up?", set: {fitting: 24 February}, did: [ask_alterations]}
  - {system: "Tacking only, please. Regency, 6 men's and 9 women's, fitting 24 February, 12 to 16 March. Reserve?", state: {period: Regency, womens: "9", mens: "6", opening: 12 March, closing: 16 March, fitting: 24 February}, user: "We've added a Sunday matinee on the end, so 17 March", set: {closing: 17 March}}
  - {system: "Closing 17 March. Reserve?", state: {period: Regency, womens: "9", mens: "6", opening: 12 March, closing: 17 March, fitting: 24 February}, user: "And I left out Lady Catherine! 10.", set: {womens: "10"}}
  - {system: "10 women's. Reserve?", state: {period: Regency, womens: "10", mens: "6", opening: 12 March, closing: 17 March, fitting: 24 February}, user: "A thousand times yes", did: [affirm]}
  - {system: "Reserved.", user: "You're a treasure", did: [thank]}
  - {user: "drama teacher here, need stuff for the school play"}
  - {asked: period, user: "vikings"}
  - {system: "We have no Viking stock. Which period?", asked: period, user: "ok we'll do the henry VIII one instead", set: {period: Tudor}}
  - {asked: mens, state: {period: Tudor}, user: "six wives, so six frocks. still casting the boys", set: {womens: six}}
  - {asked: mens, state: {period: Tudor, womens: six}, user: "4", set: {mens: "4"}}
  - {asked: opening, state: {period: Tudor, womens: six, mens: "4"}, user: "5 dec", set: {opening: 5 dec}}
  - {asked: closing, state: {period: Tudor, womens: six, mens: "4", opening: 5 dec}, user: "its one night only", take: {closing: 5 dec}}
  - {asked: fitting, state: {period: Tudor, womens: six, mens: "4", opening: 5 dec, closing: 5 dec}, user: "any day you like really", set: {fitting: dontcare}}
  - {system: "Tudor, 4 men's and six women's, for 5 December. Reserve?", state: {period: Tudor, womens: six, mens: "4", opening: 5 dec, closing: 5 dec, fitting: dontcare}, user: "yep thanks, gotta go teach year 9", did: [affirm, thank, goodbye]}
  - {user: "Bit awkward. One of your togas met a bottle of stage blood. Should I try putting it through the wash before it comes back?", set: {period: Roman}, did: [own_up_damage, ask_cleaning]}
  - {system: "Please don't, we'll see to it. Anything else?", user: "Phew. Next show's flappers and gangsters: closes June 9, opens June 2, fittings May 20", set: {period: 1920s, closing: June 9, opening: June 2, fitting: May 20}}
  - {asked: mens, state: {period: 1920s, closing: June 9, opening: June 2, fitting: May 20}, user: "Hang about, the cast list's in my bag"}
  - {system: "1920s, fitting May 20, June 2 to June 9, numbers to follow. Reserve?", state: {period: 1920s, closing: June 9, opening: June 2, fitting: May 20}, user: "No, half of them can't try on till May 25", set: {fitting: May 25}, did: [negate]}
  - {system: "Reserved, with the fitting on May 25.", user: "And, curtain. Night!", did: [goodbye]}
---
task: Book a place on a stand-up comedy course showcase
slots:
  - {name: real_name, about: legal name, ask: "What's your real name?"}
  - {name: stage_name, about: name the compere announces, ask: "And how should we announce you?"}
  - {name: set_length, about: minutes on stage, values: ["3", "5", "7", "10"], ask: "3, 5, 7 or 10 minutes?"}
  - {name: half, about: place in the running order, values: [first half, second half], ask: "First half or second?"}
  - {name: clean, about: suitable for children, values: ["yes", "no"], ask: "Is your set family-friendly?"}
actions:
  - {name: request_feedback, about: wants notes from the tutor}
  - {name: request_recording, about: wants a video of the set}
  - {name: drop_out, about: will not perform after all}
turns:
  - {user: "Bill me as Auntie Dot, though on paper I'm Dorothy Akande", set: {stage_name: Auntie Dot, real_name: Dorothy Akande}}
  - {asked: set_length, state: {stage_name: Auntie Dot, real_name: Dorothy Akande}, user: "I've written ten but only seven is funny so seven", set: {set_length: "7"}}
  - {asked: half, state: {stage_name: Auntie Dot, real_name: Dorothy Akande, set_length: "7"}, user: "After the interval, when they've had a drink", set: {half: second half}}
  - {asked: clean, state: {stage_name: Auntie Dot, real_name: Dorothy Akande, set_length: "7", half: second half}, user: "Darling, it's absolute filth", set: {clean: "no"}}
  - {system: "Dorothy Akande as Auntie Dot, 7 minutes, second half. Put you on the bill?", state: {stage_name: Auntie Dot, real_name: Dorothy Akande, set_length: "7", half: second half, clean: "no"}, user: "Ooh, have him shout Big Auntie Dot. More presence", set: {stage_name: Big Auntie Dot}}
  - {system: "Big Auntie Dot. Put you on the bill?", state: {stage_name: Big Auntie Dot, real_name: Dorothy Akande, set_length: "7", half: second half, clean: "no"}, user: "Go on, before I lose my nerve", did: [affirm]}
  - {system: "You're on.", user: "You've been a wonderful audience, thank you and goodnight", did: [thank, goodbye]}
  - {user: "can i get a spot at the showcase"}
  - {asked: real_name, user: "Eoin Walsh", set: {real_name: Eoin Walsh}}
  - {asked: stage_name, state: {real_name: Eoin Walsh}, user: "just that", take: {stage_name: Eoin Walsh}}
  - {asked: set_length, state: {real_name: Eoin Walsh, stage_name: Eoin Walsh}, user: "20"}
  - {system: "Ten is the most. 3, 5, 7 or 10 minutes?", asked: set_length, state: {real_name: Eoin Walsh, stage_name: Eoin Walsh}, user: "the max so. stick me on wherever", set: {set_length: "10", half: dontcare}}
  - {asked: clean, state: {real_name: Eoin Walsh, stage_name: Eoin Walsh, set_length: "10", half: dontcare}, user: "tis. id love a clip to send to promoters, and for Jo to tell me after where i went wrong", set: {clean: "yes"}, did: [request_recording, request_feedback]}
  - {system: "Both noted. Eoin Walsh, 10 minutes. Put you on the bill?", state: {real_name: Eoin Walsh, stage_name: Eoin Walsh, set_length: "10", half: dontcare, clean: "yes"}, user: "grand yeah", did: [affirm]}
  - {system: "You're on.", user: "fair play, thanks", did: [thank]}
  - {user: "Peter Lang, performing as The Auditor. Five minutes, before the break.", set: {real_name: Peter Lang, stage_name: The Auditor, set_length: "5", half: first half}}
  - {asked: clean, state: {real_name: Peter Lang, stage_name: The Auditor, set_length: "5", half: first half}, user: "Let me reread it."}
  - {system: "Peter Lang as The Auditor, 5 minutes, first half. Put you on the bill?", state: {real_name: Peter Lang, stage_name: The Auditor, set_length: "5", half: first half}, user: "Remove the alias for the moment; I may think of a better one.", clear: [stage_name]}
  - {system: "Removed. Put you on the bill?", state: {real_name: Peter Lang, set_length: "5", half: first half}, user: "No. I have just tried it on my wife and I shall be staying in the audience.", did: [negate, drop_out]}
  - {system: "There's always next term.", user: "Quite. Goodbye.", did: [goodbye]}
