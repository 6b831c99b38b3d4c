task: Manage an entry in a city road race
slots:
  - {name: distance, about: race entered, values: [5K, 10K, half marathon, marathon], ask: "Which distance?"}
  - {name: runner, about: name of the person who will run, ask: "Who's running?"}
  - {name: emergency_name, about: who to call if the runner is taken ill, ask: "Who's the emergency contact?"}
  - {name: best_time, about: fastest time the runner has done, type: duration, ask: "What's your personal best?"}
  - {name: target_time, about: time the runner hopes for on the day, type: duration, ask: "What are you aiming for?"}
  - {name: shirt, about: T-shirt size, values: [XS, S, M, L, XL], ask: "Shirt size?"}
goals:
  - {name: enter_race, about: user wants a place}
  - {name: defer, about: "user wants to move their place to next year's race"}
  - {name: replace_bib, about: user needs a new race number}
actions:
  - {name: ask_cutoff, about: user asks about the time limit}
  - {name: ask_elevation, about: user asks how hilly the course is}
turns:
  - {user: "Sign me up for the full 26.2. Going for 3:15, PB's 3:28", set: {distance: marathon, target_time: "3:15", best_time: "3:28"}, did: [enter_race]}
  - {asked: runner, state: {distance: marathon, target_time: "3:15", best_time: "3:28"}, user: "Marcus Oyelaran. If I keel over ring Bisi Oyelaran", set: {runner: Marcus Oyelaran, emergency_name: Bisi Oyelaran}}
  - {asked: shirt, state: {distance: marathon, target_time: "3:15", best_time: "3:28", runner: Marcus Oyelaran, emergency_name: Bisi Oyelaran}, user: "Medium. Much climbing on it?", set: {shirt: M}, did: [ask_elevation]}
  - {system: "There are two big hills. Marcus Oyelaran, marathon, best 3:28, target 3:15. Enter?", state: {distance: marathon, target_time: "3:15", best_time: "3:28", runner: Marcus Oyelaran, emergency_name: Bisi Oyelaran, shirt: M}, user: "Ha, with those hills 3:25 is more realistic", set: {target_time: "3:25"}}
  - {system: "Target 3:25. Enter?", state: {distance: marathon, target_time: "3:25", best_time: "3:28", runner: Marcus Oyelaran, emergency_name: Bisi Oyelaran, shirt: M}, user: "Count me in", did: [affirm]}
  - {system: "You're in.", user: "Big up, thanks", did: [thank]}
  - {user: "stress fracture :( im in a boot for 8 weeks. any way my half place can wait till next yr", set: {distance: half marathon}, did: [defer]}
  - {asked: runner, state: {distance: half marathon}, user: "ellie strand", set: {runner: ellie strand}}
  - {system: "Defer ellie strand's half marathon place to next year?", state: {distance: half marathon, runner: ellie strand}, user: "ugh i guess, well, lemme see what the physio says monday first"}
  - {system: "Fine, you have until the 30th.", user: "ok speak then", did: [goodbye]}
  - {user: "The dog has eaten the thing I'm supposed to pin on my vest.", did: [replace_bib]}
  - {asked: runner, user: "Patricia Lum", set: {runner: Patricia Lum}}
  - {asked: distance, state: {runner: Patricia Lum}, user: "10k", set: {distance: 10K}}
  - {system: "A new bib is on its way.", state: {runner: Patricia Lum, distance: 10K}, user: "Lovely. Now my husband Gerald Lum wants a place in the shortest one. Will they pack up before he's round? He mostly walks.", set: {runner: Gerald Lum, distance: 5K}, did: [enter_race, ask_cutoff]}
  - {system: "There's no limit on the 5K. Who's the emergency contact?", asked: emergency_name, state: {runner: Gerald Lum, distance: 5K}, user: "Our son, Neil Lum.", set: {emergency_name: Neil Lum}}
  - {asked: best_time, state: {runner: Gerald Lum, distance: 5K, emergency_name: Neil Lum}, user: "He's never been timed. He'd be pleased with 55 minutes.", set: {target_time: 55 minutes}}
  - {asked: shirt, state: {runner: Gerald Lum, distance: 5K, emergency_name: Neil Lum, target_time: 55 minutes}, user: "It'll only end up as a duster, so send whatever's left.", set: {shirt: dontcare}}
  - {system: "Gerald Lum, 5K, with Neil Lum as emergency contact. Enter?", state: {runner: Gerald Lum, distance: 5K, emergency_name: Neil Lum, target_time: 55 minutes, shirt: dontcare}, user: "No, Neil's abroad that week. Put Susan Hay.", set: {emergency_name: Susan Hay}, did: [negate]}
  - {system: "Susan Hay is the contact. Enter?", state: {runner: Gerald Lum, distance: 5K, emergency_name: Susan Hay, target_time: 55 minutes, shirt: dontcare}, user: "Yes.", did: [affirm]}
  - {system: "He's in.", user: "Thanks for everything, bye-bye now.", did: [thank, goodbye]}
---
task: Send in a village cricket scorecard
slots:
  - {name: opponents, about: the other club, ask: "Who did you play?"}
  - {name: our_runs, about: runs scored by the user's side, type: integer, ask: "How many did you score?"}
  - {name: our_wickets, about: wickets lost by the user's side, type: integer, ask: "For how many wickets?"}
  - {name: their_runs, about: runs scored by the opposition, type: integer, ask: "And their total?"}
  - {name: their_wickets, about: wickets lost by the opposition, type: integer, ask: "How many did they lose?"}
  - {name: pitch, about: mark for the pitch, values: [good, average, poor], ask: "How was the pitch?"}
actions:
  - {name: report_conduct, about: complain about a player's behaviour}
  - {name: ask_points, about: ask how many league points were earned}
turns:
  - {user: "Beat Little Haddon. They made 142 for 9 and we knocked off 143 for 4", set: {opponents: Little Haddon, their_runs: "142", their_wickets: "9", our_runs: "143", our_wickets: "4"}}
  - {asked: pitch, state: {opponents: Little Haddon, their_runs: "142", their_wickets: "9", our_runs: "143", our_wickets: "4"}, user: "An absolute belter, true bounce all day", set: {pitch: good}}
  - {system: "Little Haddon 142 for 9, you 143 for 4. Submit?", state: {opponents: Little Haddon, their_runs: "142", their_wickets: "9", our_runs: "143", our_wickets: "4", pitch: good}, user: "Scorer points out we finished with a boundary, so 146", set: {our_runs: "146"}}
  - {system: "146 for 4. Submit?", state: {opponents: Little Haddon, their_runs: "142", their_wickets: "9", our_runs: "146", our_wickets: "4", pitch: good}, user: "That's the ticket", did: [affirm]}
  - {system: "Submitted.", user: "Excellent. What do we get for that in the table?", did: [ask_points]}
  - {system: "Twenty points.", user: "Off to the bar, pip pip", did: [goodbye]}
  - {user: "boss I am sending today's result"}
  - {asked: opponents, user: "Eastfield 2nd XI", set: {opponents: Eastfield 2nd XI}}
  - {asked: our_runs, state: {opponents: Eastfield 2nd XI}, user: "188, Imran alone got 74", set: {our_runs: "188"}}
  - {asked: our_wickets, state: {opponents: Eastfield 2nd XI, our_runs: "188"}, user: "7", set: {our_wickets: "7"}}
  - {asked: their_runs, state: {opponents: Eastfield 2nd XI, our_runs: "188", our_wickets: "7"}, user: "2 min, book is in the kit bag"}
  - {asked: their_runs, state: {opponents: Eastfield 2nd XI, our_runs: "188", our_wickets: "7"}, user: "190/6. and their keeper was abusing our juniors whole innings, league should know this", set: {their_runs: "190", their_wickets: "6"}, did: [report_conduct]}
  - {system: "I'll pass that on. How was the pitch?", asked: pitch, state: {opponents: Eastfield 2nd XI, our_runs: "188", our_wickets: "7", their_runs: "190", their_wickets: "6"}, user: "so so, nothing special", set: {pitch: average}}
  - {system: "You 188 for 7, Eastfield 190 for 6. Submit?", state: {opponents: Eastfield 2nd XI, our_runs: "188", our_wickets: "7", their_runs: "190", their_wickets: "6", pitch: average}, user: "no no we took 8, I missed the two run outs", set: {their_wickets: "8"}, did: [negate]}
  - {system: "Eastfield 190 for 8. Submit?", state: {opponents: Eastfield 2nd XI, our_runs: "188", our_wickets: "7", their_runs: "190", their_wickets: "8", pitch: average}, user: "haan perfect, thanks boss", did: [affirm, thank]}
  - {user: "Rolled for 61 by Stoke Amble on a minefield, worst track I've seen", set: {our_runs: "61", opponents: Stoke Amble, pitch: poor}}
  - {asked: our_wickets, state: {our_runs: "61", opponents: Stoke Amble, pitch: poor}, user: "all ten mate", set: {our_wickets: ten}}
  - {asked: their_runs, state: {our_runs: "61", opponents: Stoke Amble, pitch: poor, our_wickets: ten}, user: "two down for 62", set: {their_wickets: two, their_runs: "62"}}
  - {system: "You 61 all out, Stoke Amble 62 for 2. Submit?", state: {our_runs: "61", opponents: Stoke Amble, pitch: poor, our_wickets: ten, their_wickets: two, their_runs: "62"}, user: "looks about right but sit on it till their skipper's signed the book"}
  - {system: "I'll hold it.", user: "good on ya", did: [thank]}
---
task: Request match officials for youth soccer
slots:
  - {name: age_group, about: "Age group", values: [U8, U9, U10, U11, U12, U13, U14, U15, U16, U17, U19], ask: "Which age group?"}
  - {name: match_date, about: "Match date", type: date, ask: "What's the date?"}
  - {name: kickoff, about: "Kickoff", type: time, ask: "Kickoff time?"}
  - {name: report_time, about: "When the officials should arrive", type: time, ask: "When should they check in?"}
  - {name: field, about: "Venue", ask: "Which field?"}
  - {name: crew, about: "Size of the crew", values: [referee only, referee and assistants], ask: "A referee only, or assistants too?"}
goals:
  - {name: request_officials, about: "Get officials for a game"}
  - {name: release_officials, about: "Say that officials are no longer needed"}
  - {name: report_no_show, about: "Report that an official failed to turn up"}
actions:
  - {name: ask_game_fee, about: "Ask what officials are paid"}
turns:
  - {user: "Need a ref for our under twelves on Sept 14 at Pioneer Park", set: {age_group: U12, match_date: Sept 14, field: Pioneer Park}, did: [request_officials]}
  - {asked: kickoff, state: {age_group: U12, match_date: Sept 14, field: Pioneer Park}, user: "Have them there at 9:30 for a 10:00 whistle", set: {report_time: "9:30", kickoff: "10:00"}}
  - {asked: crew, state: {age_group: U12, match_date: Sept 14, field: Pioneer Park, report_time: "9:30", kickoff: "10:00"}, user: "Parents can run the lines", set: {crew: referee only}}
  - {system: "One referee for U12, Sept 14 at Pioneer Park, check-in 9:30, kickoff 10:00. Post it?", state: {age_group: U12, match_date: Sept 14, field: Pioneer Park, report_time: "9:30", kickoff: "10:00", crew: referee only}, user: "They'll need longer for the player cards. 9:15.", set: {report_time: "9:15"}}
  - {system: "Check-in 9:15. Post it?", state: {age_group: U12, match_date: Sept 14, field: Pioneer Park, report_time: "9:15", kickoff: "10:00", crew: referee only}, user: "Sure thing. How much cash should I have in the envelope?", did: [affirm, ask_game_fee]}
  - {system: "Posted. The fee is $40.", user: "Gotcha, have a good one", did: [goodbye]}
  - {user: "22 kids standing around at Elm Street yesterday and nobody with a whistle. Unacceptable", set: {field: Elm Street, match_date: yesterday}, did: [report_no_show]}
  - {asked: age_group, state: {field: Elm Street, match_date: yesterday}, user: "u14", set: {age_group: U14}}
  - {asked: kickoff, state: {field: Elm Street, match_date: yesterday, age_group: U14}, user: "2pm. We waited until 2:45", set: {kickoff: 2pm}}
  - {system: "I'm sorry. I've reported it to the assignor.", state: {field: Elm Street, match_date: yesterday, age_group: U14, kickoff: 2pm}, user: "Fine. The makeup is Oct 5 and I want a full crew of three for it", set: {match_date: Oct 5, crew: referee and assistants}, did: [request_officials]}
  - {system: "A full crew for U14, Oct 5 at Elm Street, kickoff 2pm. Post it?", state: {field: Elm Street, match_date: Oct 5, age_group: U14, kickoff: 2pm, crew: referee and assistants}, user: "No, this one starts at 4pm", set: {kickoff: 4pm}, did: [negate]}
  - {system: "Kickoff 4pm. Post it?", state: {field: Elm Street, match_date: Oct 5, age_group: U14, kickoff: 4pm, crew: referee and assistants}, user: "Correct", did: [affirm]}
  - {system: "Posted.", user: "I know it's not your fault. Thanks.", did: [thank]}
  - {user: "hola the other team cancel for saturday so the arbitro dont need to come", set: {match_date: saturday}, did: [release_officials]}
  - {asked: age_group, state: {match_date: saturday}, user: "my son team, momento I ask him"}
  - {asked: age_group, state: {match_date: saturday}, user: "U10", set: {age_group: U10}}
  - {asked: field, state: {match_date: saturday, age_group: U10}, user: "Lincoln Middle School", set: {field: Lincoln Middle School}}
  - {system: "Is that the game at 11:30?", state: {match_date: saturday, age_group: U10, field: Lincoln Middle School}, user: "si that one", take: {kickoff: "11:30"}, did: [affirm]}
  - {system: "The referee is released.", user: "you know where I can renew my passport?", did: [off_topic]}
  - {system: "Sorry, I only handle officials.", user: "ok gracias, adios", did: [thank, goodbye]}
---
task: Enter a powerlifting meet
slots:
  - {name: squat, about: opening squat, ask: "Squat opener?"}
  - {name: bench, about: opening bench press, ask: "Bench opener?"}
  - {name: deadlift, about: opening deadlift, ask: "Deadlift opener?"}
  - {name: bodyweight, about: what the lifter weighs, ask: "What do you weigh?"}
  - {name: division, about: with or without supportive suits, values: [raw, equipped], ask: "Raw or equipped?"}
  - {name: first_meet, about: never competed before, values: ["yes", "no"], ask: "Is this your first meet?"}
actions:
  - {name: ask_weigh_in, about: asks when lifters get on the scale}
  - {name: ask_kit_rules, about: asks if a piece of kit is legal}
  - {name: add_coach_pass, about: wants someone admitted to the warm-up room}
turns:
  - {user: "openers: pull 240, squat 205, bench 132.5", set: {deadlift: "240", squat: "205", bench: "132.5"}}
  - {asked: bodyweight, state: {deadlift: "240", squat: "205", bench: "132.5"}, user: "91kg", set: {bodyweight: 91kg}}
  - {asked: division, state: {deadlift: "240", squat: "205", bench: "132.5", bodyweight: 91kg}, user: "just belt n sleeves bro", set: {division: raw}}
  - {asked: first_meet, state: {deadlift: "240", squat: "205", bench: "132.5", bodyweight: 91kg, division: raw}, user: "did nationals twice", set: {first_meet: "no"}}
  - {system: "Raw at 91kg, opening 205, 132.5 and 240. Enter?", state: {deadlift: "240", squat: "205", bench: "132.5", bodyweight: 91kg, division: raw, first_meet: "no"}, user: "drop the middle one to 127.5, pec's tweaky", set: {bench: "127.5"}}
  - {system: "Bench 127.5. Enter?", state: {deadlift: "240", squat: "205", bench: "127.5", bodyweight: 91kg, division: raw, first_meet: "no"}, user: "lesgooo", did: [affirm]}
  - {system: "Entered.", user: "sick. my boy needs to get backstage to load for me", did: [add_coach_pass]}
  - {system: "Pass added.", user: "aight im out", did: [goodbye]}
  - {user: "Hi, I'm 58 and have never done a competition, but my trainer says I should!", set: {first_meet: "yes"}}
  - {asked: squat, state: {first_meet: "yes"}, user: "My best is 80 kg so I'll start on 70 kg", set: {squat: 70 kg}}
  - {asked: bench, state: {first_meet: "yes", squat: 70 kg}, user: "40 kg", set: {bench: 40 kg}}
  - {asked: deadlift, state: {first_meet: "yes", squat: 70 kg, bench: 40 kg}, user: "Ooh, it's in my notebook, hold on"}
  - {asked: deadlift, state: {first_meet: "yes", squat: 70 kg, bench: 40 kg}, user: "95 kg, which isn't bad for someone of 66 kg", set: {deadlift: 95 kg, bodyweight: 66 kg}}
  - {asked: division, state: {first_meet: "yes", squat: 70 kg, bench: 40 kg, deadlift: 95 kg, bodyweight: 66 kg}, user: "Raw. Am I allowed my gloves? And how early do they weigh us?", set: {division: raw}, did: [ask_kit_rules, ask_weigh_in]}
  - {system: "No gloves, and weigh-in is at 7. Raw, opening 70, 40 and 95 kg. Enter?", state: {first_meet: "yes", squat: 70 kg, bench: 40 kg, deadlift: 95 kg, bodyweight: 66 kg, division: raw}, user: "No, without gloves I'd better take only 85 kg off the floor", set: {deadlift: 85 kg}, did: [negate]}
  - {system: "Deadlift 85 kg. Enter?", state: {first_meet: "yes", squat: 70 kg, bench: 40 kg, deadlift: 85 kg, bodyweight: 66 kg, division: raw}, user: "Eek. Yes! Thank you for being patient", did: [affirm, thank]}
  - {user: "Single-ply suit and shirt. SBD 300/220/285.", set: {division: equipped, squat: "300", bench: "220", deadlift: "285"}}
  - {asked: bodyweight, state: {division: equipped, squat: "300", bench: "220", deadlift: "285"}, user: "118. Leave squat blank for now, new suit hasn't come.", set: {bodyweight: "118"}, clear: [squat]}
  - {asked: first_meet, state: {division: equipped, bench: "220", deadlift: "285", bodyweight: "118"}, user: "No.", set: {first_meet: "no"}}
  - {system: "Saved as a draft.", user: "Appreciated.", did: [thank]}
---
task: Post a golf score for a handicap
slots:
  - {name: course, about: where the round was played, ask: "Which course?"}
  - {name: tees, about: colour of the tees played from, values: [black, blue, white, yellow, red], ask: "Off which tees?"}
  - {name: front_nine, about: strokes on holes 1 to 9, type: integer, ask: "What did you shoot on the front nine?"}
  - {name: back_nine, about: strokes on holes 10 to 18, type: integer, ask: "And on the back nine?"}
  - {name: marker, about: fellow player who attests the card, ask: "Who marked your card?"}
  - {name: competition, about: whether it was a competition round, values: ["yes", "no"], ask: "Was it a competition?"}
actions:
  - {name: ask_index, about: the golfer wants to know their current handicap}
  - {name: delete_score, about: the golfer wants an earlier round removed}
turns:
  - {user: "Came home in 41 after going out in 46 at Royal Fenwick, off the whites", set: {back_nine: "41", front_nine: "46", course: Royal Fenwick, tees: white}}
  - {asked: marker, state: {back_nine: "41", front_nine: "46", course: Royal Fenwick, tees: white}, user: "Played with Giles and Rupert. Rupert had my card.", set: {marker: Rupert}}
  - {asked: competition, state: {back_nine: "41", front_nine: "46", course: Royal Fenwick, tees: white, marker: Rupert}, user: "The monthly medal", set: {competition: "yes"}}
  - {system: "46 and 41 at Royal Fenwick, white tees, marked by Rupert. Post it?", state: {back_nine: "41", front_nine: "46", course: Royal Fenwick, tees: white, marker: Rupert, competition: "yes"}, user: "Honesty compels me to add a penalty on the 15th. 42.", set: {back_nine: "42"}}
  - {system: "46 and 42. Post it?", state: {back_nine: "42", front_nine: "46", course: Royal Fenwick, tees: white, marker: Rupert, competition: "yes"}, user: "Fire away", did: [affirm]}
  - {system: "Posted.", user: "Right. So what am I playing off now?", did: [ask_index]}
  - {system: "14.2.", user: "Jolly decent of you, thanks", did: [thank]}
  - {user: "hey i wanna post today's round"}
  - {asked: course, user: "cedar ridge muni", set: {course: cedar ridge muni}}
  - {asked: tees, state: {course: cedar ridge muni}, user: "the golds"}
  - {system: "I have no gold tees listed there. Off which tees?", asked: tees, state: {course: cedar ridge muni}, user: "oh the card calls em yelow", set: {tees: yellow}}
  - {asked: front_nine, state: {course: cedar ridge muni, tees: yellow}, user: "50", set: {front_nine: "50"}}
  - {asked: back_nine, state: {course: cedar ridge muni, tees: yellow, front_nine: "50"}, user: "same again lol", take: {back_nine: "50"}}
  - {asked: competition, state: {course: cedar ridge muni, tees: yellow, front_nine: "50", back_nine: "50"}, user: "just beers with my buddy Trey, he kept score", set: {competition: "no", marker: Trey}}
  - {system: "50 and 50 at cedar ridge muni, yellow tees. Post it?", state: {course: cedar ridge muni, tees: yellow, front_nine: "50", back_nine: "50", competition: "no", marker: Trey}, user: "nah Trey says i was 48 at the turn", set: {front_nine: "48"}, did: [negate]}
  - {system: "48 and 50. Post it?", state: {course: cedar ridge muni, tees: yellow, front_nine: "48", back_nine: "50", competition: "no", marker: Trey}, user: "yessir. catch ya later", did: [affirm, goodbye]}
  - {user: "Tuesday's round has gone in twice. Please take one off and tell me where that leaves my index.", did: [delete_score, ask_index]}
  - {system: "Removed; you're on 22.8. Anything else?", user: "Yes, today at Moor Hall: red tees, back 47, front 44, signed by Anne Kemp.", set: {course: Moor Hall, tees: red, back_nine: "47", front_nine: "44", marker: Anne Kemp}}
  - {system: "44 and 47 at Moor Hall, red tees, marked by Anne Kemp. Post it?", state: {course: Moor Hall, tees: red, back_nine: "47", front_nine: "44", marker: Anne Kemp}, user: "I think so... just let me add it up once more."}
  - {system: "Take your time.", state: {course: Moor Hall, tees: red, back_nine: "47", front_nine: "44", marker: Anne Kemp}, user: "There's the doorbell, I shall have to go.", did: [goodbye]}
---
task: Move a child to another gymnastics class
slots:
  - {name: child, about: "Which gymnast is this about?", ask: "What's your child's name?"}
  - {name: current_day, about: "Which weekday do they train now?", values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], ask: "Which day do they come now?"}
  - {name: new_day, about: "Which weekday do they want instead?", values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], ask: "Which day would you like?"}
  - {name: earliest, about: "What is the earliest they can start?", type: time, ask: "What's the earliest you could get here?"}
  - {name: latest, about: "What is the latest they can finish?", type: time, ask: "And the latest finish?"}
actions:
  - {name: join_waitlist, about: "Does the parent want to queue for a full class?"}
  - {name: ask_coach, about: "Is the parent asking who teaches a class?"}
  - {name: give_notice, about: "Is the child leaving the club altogether?"}
turns:
  - {user: "Can Amara do Thursdays instead of Mondays? It clashes with Brownies", set: {child: Amara, new_day: Thursday, current_day: Monday}}
  - {asked: earliest, state: {child: Amara, new_day: Thursday, current_day: Monday}, user: "Has to be over by 6.30 and we can't be there before 4.15", set: {latest: "6.30", earliest: "4.15"}}
  - {system: "Thursday is full, but Wednesday has a space at 4.30. Would you like it?", state: {child: Amara, new_day: Thursday, current_day: Monday, latest: "6.30", earliest: "4.15"}, user: "Maybe, would she still have Miss Jade?", did: [ask_coach]}
  - {system: "Yes, Jade takes Wednesday. Would you like it?", state: {child: Amara, new_day: Thursday, current_day: Monday, latest: "6.30", earliest: "4.15"}, user: "Oh then definitely", take: {new_day: Wednesday}, did: [affirm]}
  - {system: "Amara is moved to Wednesday.", user: "She'll be over the moon, thank you!", did: [thank]}
  - {user: "hi its about my sons class"}
  - {asked: child, user: "theo. his sister maya is staying put", set: {child: theo}}
  - {asked: current_day, state: {child: theo}, user: "tues", set: {current_day: Tuesday}}
  - {asked: new_day, state: {child: theo, current_day: Tuesday}, user: "sunday"}
  - {system: "We're closed on Sundays. Which day would you like?", asked: new_day, state: {child: theo, current_day: Tuesday}, user: "the other weekend day then", set: {new_day: Saturday}}
  - {asked: earliest, state: {child: theo, current_day: Tuesday, new_day: Saturday}, user: "9am", set: {earliest: 9am}}
  - {asked: latest, state: {child: theo, current_day: Tuesday, new_day: Saturday, earliest: 9am}, user: "dosent matter we've got all day", set: {latest: dontcare}}
  - {system: "Move theo from Tuesday to Saturday, from 9am?", state: {child: theo, current_day: Tuesday, new_day: Saturday, earliest: 9am, latest: dontcare}, user: "sorry he's a friday at the mo, tues is his football", set: {current_day: Friday}}
  - {system: "Thanks. I'm afraid Saturday has just filled.", state: {child: theo, current_day: Friday, new_day: Saturday, earliest: 9am, latest: dontcare}, user: "typical. shout me if someone drops out", did: [join_waitlist]}
  - {system: "He's second in line.", user: "kk cya", did: [goodbye]}
  - {user: "My daughter Ingrid attends on Wednesdays. We now need a class between 5pm and 7pm.", set: {child: Ingrid, current_day: Wednesday, earliest: 5pm, latest: 7pm}}
  - {asked: new_day, state: {child: Ingrid, current_day: Wednesday, earliest: 5pm, latest: 7pm}, user: "I shall just confer with my wife."}
  - {asked: new_day, state: {child: Ingrid, current_day: Wednesday, earliest: 5pm, latest: 7pm}, user: "Monday, and we could stay as late as 7.45pm.", set: {new_day: Monday, latest: 7.45pm}}
  - {system: "Move Ingrid to Monday at 6pm?", state: {child: Ingrid, current_day: Wednesday, earliest: 5pm, latest: 7.45pm, new_day: Monday}, user: "No. She has just announced that she hates gymnastics, so this term will be her last.", did: [negate, give_notice]}
  - {system: "I've recorded her notice.", user: "Thank you for three happy years. Goodbye.", did: [thank, goodbye]}
---
task: Enter an orienteering event
slots:
  - {name: course, about: colour-coded course, values: [white, yellow, orange, light green, green, blue, brown], ask: "Which course?"}
  - {name: seniors, about: adult runners, type: integer, ask: "How many adults?"}
  - {name: juniors, about: runners under 21, type: integer, ask: "How many juniors?"}
  - {name: start_from, about: earliest start time wanted, type: time, ask: "Earliest start?"}
  - {name: start_by, about: latest start time wanted, type: time, ask: "Latest start?"}
  - {name: hire_chip, about: needs to hire a timing chip, values: ["yes", "no"], ask: "Do you need to hire a dibber?"}
  - {name: club, about: orienteering club}
actions:
  - {name: ask_terrain, about: asks what the ground is like}
  - {name: ask_dogs, about: asks if dogs may come}
  - {name: offer_help, about: volunteers to help on the day}
turns:
  - {user: "Family of five, never tried it! 3 kids, 2 grown ups", set: {juniors: "3", seniors: "2"}}
  - {asked: course, state: {juniors: "3", seniors: "2"}, user: "Is it buggy friendly at all? And can the labrador tag along?", did: [ask_terrain, ask_dogs]}
  - {system: "White is all on paths and yellow crosses fields. Dogs on leads are fine. Which course?", asked: course, state: {juniors: "3", seniors: "2"}, user: "The one that stays on paths", set: {course: white}}
  - {asked: start_from, state: {juniors: "3", seniors: "2", course: white}, user: "anywhere from 10.30 to 11.30", set: {start_from: "10.30", start_by: "11.30"}}
  - {asked: hire_chip, state: {juniors: "3", seniors: "2", course: white, start_from: "10.30", start_by: "11.30"}, user: "We don't own any gear so we'll have to", set: {hire_chip: "yes"}}
  - {system: "2 adults and 3 juniors on white, starting 10.30 to 11.30. Enter?", state: {juniors: "3", seniors: "2", course: white, start_from: "10.30", start_by: "11.30", hire_chip: "yes"}, user: "The eldest is bringing a school friend so 4", set: {juniors: "4"}}
  - {system: "4 juniors. Enter?", state: {juniors: "4", seniors: "2", course: white, start_from: "10.30", start_by: "11.30", hire_chip: "yes"}, user: "Yep, all good", did: [affirm]}
  - {system: "Entered.", user: "Amazing thanks, see you in the woods!", did: [thank, goodbye]}
  - {user: "1 senior, brown, Fellside OC, own SI card", set: {seniors: "1", course: brown, club: Fellside OC, hire_chip: "no"}}
  - {asked: start_from, state: {seniors: "1", course: brown, club: Fellside OC, hire_chip: "no"}, user: "No later than 10:15. Can collect controls afterwards if you're short of hands", set: {start_by: "10:15"}, did: [offer_help]}
  - {system: "Gladly. One adult on brown, starting by 10:15. Enter?", state: {seniors: "1", course: brown, club: Fellside OC, hire_chip: "no", start_by: "10:15"}, user: "No, ankle's iffy. Blue.", set: {course: blue}, did: [negate]}
  - {system: "Blue. Enter?", state: {seniors: "1", course: blue, club: Fellside OC, hire_chip: "no", start_by: "10:15"}, user: "Roger that", did: [affirm]}
  - {user: "Hej, I am visiting from Sweden and like to run on Sunday"}
  - {asked: course, user: "Not green, the paler one before it", set: {course: light green}}
  - {asked: seniors, state: {course: light green}, user: "Two", set: {seniors: Two}}
  - {asked: start_from, state: {course: light green, seniors: Two}, user: "Hmm, I must see how far is the drive"}
  - {asked: start_from, state: {course: light green, seniors: Two}, user: "11", set: {start_from: "11"}}
  - {asked: start_by, state: {course: light green, seniors: Two, start_from: "11"}, user: "12", set: {start_by: "12"}}
  - {system: "Two adults on light green, starting 11 to 12. Enter?", state: {course: light green, seniors: Two, start_from: "11", start_by: "12"}, user: "We cannot be there until 11:20, I see now", set: {start_from: "11:20"}}
  - {system: "You're entered for 11:20 to 12.", user: "Tack så mycket, very helpful", did: [thank]}
---
task: Drop off skates for sharpening at a rink pro shop
slots:
  - {name: skate_type, about: kind of skate, values: [hockey, goalie, figure, speed], ask: "What kind of skates?"}
  - {name: pairs, about: number of pairs, ask: "How many pairs?"}
  - {name: hollow, about: radius of the hollow, values: ["3/8", "1/2", "5/8", "3/4"], ask: "What hollow?"}
  - {name: drop_time, about: time they are left at the counter, ask: "When are you dropping them off?"}
  - {name: ready_time, about: time they must be ready, ask: "When do you need them?"}
  - {name: extras, about: other work, many: true, values: [new laces, rivets, heat molding, profiling, deodorizing], ask: "Anything else while we have them?"}
actions:
  - {name: ask_advice, about: customer wants a recommendation on the cut}
  - {name: use_punch_card, about: customer wants to pay with a prepaid card}
  - {name: complain, about: customer is unhappy with an earlier sharpening}
turns:
  - {user: "need my tendy skates by 7, can drop em at 4", set: {skate_type: goalie, ready_time: "7", drop_time: "4"}}
  - {asked: hollow, state: {skate_type: goalie, ready_time: "7", drop_time: "4"}, user: "half inch", set: {hollow: "1/2"}}
  - {asked: extras, state: {skate_type: goalie, ready_time: "7", drop_time: "4", hollow: "1/2"}, user: "they reek, do something about that. and fresh laces", add: {extras: [deodorizing, new laces]}}
  - {system: "Goalie skates at 1/2, in at 4, ready by 7, with deodorizing and laces. OK?", state: {skate_type: goalie, ready_time: "7", drop_time: "4", hollow: "1/2", extras: [deodorizing, new laces]}, user: "game got moved up so i gotta have em at 6:15", set: {ready_time: "6:15"}}
  - {system: "Ready by 6:15. OK?", state: {skate_type: goalie, ready_time: "6:15", drop_time: "4", hollow: "1/2", extras: [deodorizing, new laces]}, user: "yup. still got 3 left on my ten pack, take it off that", did: [affirm, use_punch_card]}
  - {system: "Will do.", user: "ur a beaut", did: [thank]}
  - {user: "My twins fell on every spin after you did their blades last week. The edges were totally uneven.", set: {skate_type: figure}, did: [complain]}
  - {system: "I'm sorry, we'll redo them free. How many pairs?", asked: pairs, state: {skate_type: figure}, user: "Two", set: {pairs: Two}}
  - {asked: hollow, state: {skate_type: figure, pairs: Two}, user: "What would you suggest for a 60 pound kid?", did: [ask_advice]}
  - {system: "I'd go with 3/8. Shall I put that down?", state: {skate_type: figure, pairs: Two}, user: "Okay, I'll trust you", take: {hollow: "3/8"}, did: [affirm]}
  - {asked: drop_time, state: {skate_type: figure, pairs: Two, hollow: "3/8"}, user: "Noon, for pickup at 3:30.", set: {drop_time: Noon, ready_time: "3:30"}}
  - {system: "Two pairs of figure skates at 3/8, in at noon, ready by 3:30. OK?", state: {skate_type: figure, pairs: Two, hollow: "3/8", drop_time: Noon, ready_time: "3:30"}, user: "No, I can't get over there with them until 1.", set: {drop_time: "1"}, did: [negate]}
  - {system: "In at 1. See you then.", user: "Mm-hm. Bye.", did: [goodbye]}
  - {user: "uh yeah i got eleven pairs from the peewee hockey team five eighths on all of em", set: {pairs: eleven, skate_type: hockey, hollow: "5/8"}}
  - {asked: drop_time, state: {pairs: eleven, skate_type: hockey, hollow: "5/8"}, user: "nine thirty", set: {drop_time: nine thirty}}
  - {asked: ready_time, state: {pairs: eleven, skate_type: hockey, hollow: "5/8", drop_time: nine thirty}, user: "whenever you get to it we're off till next week", set: {ready_time: dontcare}}
  - {asked: extras, state: {pairs: eleven, skate_type: hockey, hollow: "5/8", drop_time: nine thirty, ready_time: dontcare}, user: "rivets and uh profiling", add: {extras: [rivets, profiling]}}
  - {system: "Eleven pairs at 5/8, with rivets and profiling. OK?", state: {pairs: eleven, skate_type: hockey, hollow: "5/8", drop_time: nine thirty, ready_time: dontcare, extras: [rivets, profiling]}, user: "sure if the team fund covers it which i gotta check"}
  - {system: "No problem.", state: {pairs: eleven, skate_type: hockey, hollow: "5/8", extras: [rivets, profiling]}, user: "okay so skip the profiling", remove: {extras: [profiling]}}
  - {system: "Rivets only.", user: "thanks bud take er easy", did: [thank, goodbye]}
---
task: Enter a triathlon relay team
slots:
  - {name: team_name, about: "The name under which the team will appear in the results", ask: "What's the team called?"}
  - {name: swimmer, about: "The member who does the first leg, in the lake", ask: "Who's swimming?"}
  - {name: cyclist, about: "The member who does the second leg, on the bike", ask: "Who's cycling?"}
  - {name: runner, about: "The member who does the last leg, on foot", ask: "Who's running?"}
  - {name: category, about: "The category in which the team competes", values: [men, women, mixed], ask: "Men, women or mixed?"}
  - {name: distance, about: "The length of the race", values: [sprint, olympic, middle], ask: "Sprint, olympic or middle distance?"}
actions:
  - {name: ask_wetsuit, about: "The user asks whether wetsuits are compulsory or allowed"}
  - {name: split_payment, about: "The user wants each member to pay their own share"}
turns:
  - {user: "Relay entry please. Jas on the bike, Noor bringing it home on foot, Becky in the water", set: {cyclist: Jas, runner: Noor, swimmer: Becky}}
  - {asked: team_name, state: {cyclist: Jas, runner: Noor, swimmer: Becky}, user: "Tri Hard With A Vengeance", set: {team_name: Tri Hard With A Vengeance}}
  - {asked: category, state: {cyclist: Jas, runner: Noor, swimmer: Becky, team_name: Tri Hard With A Vengeance}, user: "three mums", set: {category: women}}
  - {asked: distance, state: {cyclist: Jas, runner: Noor, swimmer: Becky, team_name: Tri Hard With A Vengeance, category: women}, user: "the shortest, we're not mad", set: {distance: sprint}}
  - {system: "Becky swims, Jas cycles and Noor runs the women's sprint. Enter?", state: {cyclist: Jas, runner: Noor, swimmer: Becky, team_name: Tri Hard With A Vengeance, category: women, distance: sprint}, user: "Jas and Noor have just swapped legs", set: {cyclist: Noor, runner: Jas}}
  - {system: "Noor cycles and Jas runs. Enter?", state: {cyclist: Noor, runner: Jas, swimmer: Becky, team_name: Tri Hard With A Vengeance, category: women, distance: sprint}, user: "Lock it in. I'm not fronting the whole fee though, bill us a third each", did: [affirm, split_payment]}
  - {system: "I've sent three payment links.", user: "Perfecto, ta", did: [thank]}
  - {user: "I wish to register our office team, Harbour Actuarial, for the olympic distance.", set: {team_name: Harbour Actuarial, distance: olympic}}
  - {asked: swimmer, state: {team_name: Harbour Actuarial, distance: olympic}, user: "That is yet to be settled. Mr Adeyemi will certainly run.", set: {runner: Mr Adeyemi}}
  - {asked: cyclist, state: {team_name: Harbour Actuarial, distance: olympic, runner: Mr Adeyemi}, user: "Ms Cho", set: {cyclist: Ms Cho}}
  - {asked: swimmer, state: {team_name: Harbour Actuarial, distance: olympic, runner: Mr Adeyemi, cyclist: Ms Cho}, user: "Ms Fielding may be persuaded, if she can wear neoprene. May she?", did: [ask_wetsuit]}
  - {system: "Wetsuits are allowed. Who's swimming?", asked: swimmer, state: {team_name: Harbour Actuarial, distance: olympic, runner: Mr Adeyemi, cyclist: Ms Cho}, user: "Ms Fielding, then. That makes us two ladies and a gentleman.", set: {swimmer: Ms Fielding, category: mixed}}
  - {system: "Ms Fielding swims, Ms Cho cycles and Mr Adeyemi runs. Enter?", state: {team_name: Harbour Actuarial, distance: olympic, runner: Mr Adeyemi, cyclist: Ms Cho, swimmer: Ms Fielding, category: mixed}, user: "No; I learn that Mr Pike is replacing Ms Cho.", set: {cyclist: Mr Pike}, did: [negate]}
  - {system: "Mr Pike cycles. Enter?", state: {team_name: Harbour Actuarial, distance: olympic, runner: Mr Adeyemi, cyclist: Mr Pike, swimmer: Ms Fielding, category: mixed}, user: "Confirmed.", did: [affirm]}
  - {system: "Entered.", user: "That concludes my business. Good afternoon.", did: [goodbye]}
  - {user: "me n the lads want the full ironman", set: {category: men}}
  - {system: "Middle distance is our longest. Who's swimming?", asked: swimmer, state: {category: men}, user: "kieran", set: {swimmer: kieran}}
  - {asked: cyclist, state: {category: men, swimmer: kieran}, user: "hes doing that bit too", take: {cyclist: kieran}}
  - {asked: runner, state: {category: men, swimmer: kieran, cyclist: kieran}, user: "hol up asking the group chat"}
  - {asked: runner, state: {category: men, swimmer: kieran, cyclist: kieran}, user: "whats a good takeaway near me", did: [off_topic]}
---
task: Hire kit from a fencing club's armoury
slots:
  - {name: weapon, about: weapon, values: [foil, epee, sabre], ask: "Foil, epee or sabre?"}
  - {name: hand, about: sword hand, values: [left, right], ask: "Left- or right-handed?"}
  - {name: fencer_height, about: height, ask: "How tall is the fencer?"}
  - {name: chest, about: chest, ask: "Chest size?"}
  - {name: kit, about: items, many: true, values: [mask, jacket, breeches, glove, plastron, lame, body wire, bag], ask: "What do you need?"}
goals:
  - {name: hire, about: hire kit}
  - {name: repair, about: get a weapon or wire fixed}
actions:
  - {name: ask_buy, about: ask about buying instead}
  - {name: ask_rating, about: ask if the kit meets competition safety standards}
turns:
  - {user: "My son has his first foil competition and owns nothing. Can we hire a mask, jacket and breeches?", set: {weapon: foil}, add: {kit: [mask, jacket, breeches]}, did: [hire]}
  - {asked: hand, state: {weapon: foil, kit: [mask, jacket, breeches]}, user: "He's a southpaw", set: {hand: left}}
  - {asked: fencer_height, state: {weapon: foil, kit: [mask, jacket, breeches], hand: left}, user: "74cm around and 152cm up", set: {chest: 74cm, fencer_height: 152cm}}
  - {system: "Left-handed mask, jacket and breeches for 152cm, chest 74cm. Reserve?", state: {weapon: foil, kit: [mask, jacket, breeches], hand: left, chest: 74cm, fencer_height: 152cm}, user: "Just stood him against the door frame and he's 156cm now!", set: {fencer_height: 156cm}}
  - {system: "156cm. Reserve?", state: {weapon: foil, kit: [mask, jacket, breeches], hand: left, chest: 74cm, fencer_height: 156cm}, user: "Yes provided it'll get through their checks. Is it the 350 newton stuff?", did: [ask_rating]}
  - {system: "It all is. Reserve?", state: {weapon: foil, kit: [mask, jacket, breeches], hand: left, chest: 74cm, fencer_height: 156cm}, user: "Please do, with many thanks", did: [affirm, thank]}
  - {user: "epee's dead, hits dont register at all", set: {weapon: epee}, did: [repair]}
  - {asked: hand, state: {weapon: epee}, user: "right", set: {hand: right}}
  - {system: "Leave it in the rack for a rewire.", state: {weapon: epee, hand: right}, user: "cool. also wanna rent the cord that goes up your sleeve, and a glove", add: {kit: [body wire, glove]}, did: [hire]}
  - {system: "A body wire and a glove. Reserve?", state: {weapon: epee, hand: right, kit: [body wire, glove]}, user: "oh found my glove nvm that one", remove: {kit: [glove]}}
  - {system: "Just the body wire. Reserve?", state: {weapon: epee, hand: right, kit: [body wire]}, user: "ye", did: [affirm]}
  - {system: "Reserved.", user: "see u on the piste", did: [goodbye]}
  - {user: "Bonjour, I would hire some equipment for one trimester. Or maybe you sell it also?", did: [hire, ask_buy]}
  - {system: "We only hire. Foil, epee or sabre?", asked: weapon, user: "saber", set: {weapon: sabre}}
  - {asked: kit, state: {weapon: sabre}, user: "Shoes, size 39"}
  - {system: "We have no shoes. What do you need?", asked: kit, state: {weapon: sabre}, user: "Then only the jacket", add: {kit: [jacket]}}
  - {asked: chest, state: {weapon: sabre, kit: [jacket]}, user: "88 cm, and I measure 1.68 m", set: {chest: 88 cm, fencer_height: 1.68 m}}
  - {asked: hand, state: {weapon: sabre, kit: [jacket], chest: 88 cm, fencer_height: 1.68 m}, user: "I fence with both, so give what you have", set: {hand: dontcare}}
  - {system: "A jacket for 1.68 m, chest 88 cm. Reserve?", state: {weapon: sabre, kit: [jacket], chest: 88 cm, fencer_height: 1.68 m, hand: dontcare}, user: "Non, with the plastic protector under it is 93 cm", set: {chest: 93 cm}, did: [negate]}
  - {system: "Reserved at 93 cm.", user: "Merci, that is kind", did: [thank]}
