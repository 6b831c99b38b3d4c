task: Find a table at a role-playing games club
slots:
  - {name: genre, about: kind of game, values: [fantasy, horror, space, superheroes, western, mystery], ask: "What kind of game?"}
  - {name: player_name, about: "the user's own name", ask: "What's your name?"}
  - {name: character_name, about: name of the character they will play, ask: "And your character's?"}
  - {name: min_players, about: smallest group wanted, type: integer, ask: "What's the smallest group you'd like?"}
  - {name: max_players, about: largest group wanted, type: integer, ask: "And the largest?"}
  - {name: commitment, about: one evening or a continuing story, values: [one-shot, campaign], ask: "A one-shot or a campaign?"}
  - {name: avoid, about: topics to keep out of the game, many: true, ask: "Any topics to keep out?"}
goals:
  - {name: join_game, about: play in someone else's game}
  - {name: run_game, about: be the game master}
actions:
  - {name: borrow_dice, about: needs dice lent}
  - {name: ask_age_limit, about: asks whether minors can attend}
turns:
  - {user: "Hail! Thorgrim the dwarf seeks a seat at a table of elves and dragons. (I'm Kevin.)", set: {character_name: Thorgrim, genre: fantasy, player_name: Kevin}, did: [join_game]}
  - {asked: commitment, state: {character_name: Thorgrim, genre: fantasy, player_name: Kevin}, user: "Something that runs every week for years", set: {commitment: campaign}}
  - {asked: min_players, state: {character_name: Thorgrim, genre: fantasy, player_name: Kevin, commitment: campaign}, user: "No more than 6, no fewer than 3", set: {max_players: "6", min_players: "3"}}
  - {asked: avoid, state: {character_name: Thorgrim, genre: fantasy, player_name: Kevin, commitment: campaign, max_players: "6", min_players: "3"}, user: "spiders. Gore is fine", add: {avoid: [spiders]}}
  - {system: "Kevin as Thorgrim, a fantasy campaign for 3 to 6, no spiders. Post it?", state: {character_name: Thorgrim, genre: fantasy, player_name: Kevin, commitment: campaign, max_players: "6", min_players: "3", avoid: [spiders]}, user: "Combat drags with that many. Cap it at 5", set: {max_players: "5"}}
  - {system: "3 to 5. Post it?", state: {character_name: Thorgrim, genre: fantasy, player_name: Kevin, commitment: campaign, max_players: "5", min_players: "3", avoid: [spiders]}, user: "Verily", did: [affirm]}
  - {system: "Posted.", user: "You have my gratitude and my axe", did: [thank]}
  - {user: "ive written a haunted lighthouse scenario, proper scary, and need some victims to play it. one night only", set: {genre: horror, commitment: one-shot}, did: [run_game]}
  - {asked: player_name, state: {genre: horror, commitment: one-shot}, user: "Niamh", set: {player_name: Niamh}}
  - {asked: min_players, state: {genre: horror, commitment: one-shot, player_name: Niamh}, user: "2-4", set: {min_players: "2", max_players: "4"}}
  - {system: "Niamh runs a horror one-shot for 2 to 4. Post it?", state: {genre: horror, commitment: one-shot, player_name: Niamh, min_players: "2", max_players: "4"}, user: "no it falls apart below 3 actually", set: {min_players: "3"}, did: [negate]}
  - {system: "3 to 4. Post it?", state: {genre: horror, commitment: one-shot, player_name: Niamh, min_players: "3", max_players: "4"}, user: "yep. sleep well, byee", did: [affirm, goodbye]}
  - {user: "hi i'd like to play. im 15 is that ok? also i dont own any of the funny shaped dice", did: [join_game, ask_age_limit, borrow_dice]}
  - {system: "That's fine with a parent's form, and we'll lend you some. What kind of game?", asked: genre, user: "ill try anything", set: {genre: dontcare}}
  - {asked: player_name, state: {genre: dontcare}, user: "Idris", set: {player_name: Idris}}
  - {asked: character_name, state: {genre: dontcare, player_name: Idris}, user: "oh um. gimme a min"}
  - {asked: character_name, state: {genre: dontcare, player_name: Idris}, user: "Vex", set: {character_name: Vex}}
  - {asked: commitment, state: {genre: dontcare, player_name: Idris, character_name: Vex}, user: "oneshot", set: {commitment: one-shot}}
  - {system: "Idris as Vex, a one-shot of any kind. Post it?", state: {genre: dontcare, player_name: Idris, character_name: Vex, commitment: one-shot}, user: "yes if my dad says i can, hes not home yet"}
  - {system: "I'll keep it as a draft.", user: "ok thanks cya", did: [thank, goodbye]}
---
task: Ask a bell tower for a visiting band's slot
slots:
  - {name: band, about: "Name of the visiting society", ask: "Which band are you?"}
  - {name: date, about: "Date of the visit", ask: "What date?"}
  - {name: ring_from, about: "When ringing starts", ask: "From what time?"}
  - {name: ring_until, about: "When ringing stops", ask: "Until?"}
  - {name: bells, about: "How many bells will be rung", values: ["6", "8", "10"], ask: "On six, eight or ten?"}
  - {name: ringers, about: "How many people are coming", ask: "How many ringers?"}
  - {name: purpose, about: "What will be rung", values: [general ringing, quarter peal, full peal], ask: "General ringing, a quarter or a full peal?"}
actions:
  - {name: ask_access, about: "Asks how to get into the tower"}
  - {name: ask_donation, about: "Asks what visitors are expected to pay"}
  - {name: ask_tenor_weight, about: "Asks how heavy the bells are"}
turns:
  - {user: "The Wessex Ramblers would be glad of your bells on 14 September, fourteen of us ringing on the eight.", set: {band: Wessex Ramblers, date: 14 September, ringers: fourteen, bells: "8"}}
  - {asked: ring_from, state: {band: Wessex Ramblers, date: 14 September, ringers: fourteen, bells: "8"}, user: "We must be lowering by 11.45, having begun at 11.", set: {ring_until: "11.45", ring_from: "11"}}
  - {asked: purpose, state: {band: Wessex Ramblers, date: 14 September, ringers: fourteen, bells: "8", ring_until: "11.45", ring_from: "11"}, user: "Nothing ambitious; rounds, call changes, everyone having a turn.", set: {purpose: general ringing}}
  - {system: "Wessex Ramblers, 14 September, 11 to 11.45, fourteen ringers on eight. Book?", state: {band: Wessex Ramblers, date: 14 September, ringers: fourteen, bells: "8", ring_until: "11.45", ring_from: "11", purpose: general ringing}, user: "The Hendersons have cried off, leaving twelve.", set: {ringers: twelve}}
  - {system: "Twelve ringers. Book?", state: {band: Wessex Ramblers, date: 14 September, ringers: twelve, bells: "8", ring_until: "11.45", ring_from: "11", purpose: general ringing}, user: "If you please.", did: [affirm]}
  - {system: "Booked.", user: "Excellent. Will someone meet us with the key, and what ought we to leave in the box?", did: [ask_access, ask_donation]}
  - {system: "Joan will meet you, and £2 a head is usual.", user: "Our warmest thanks to her and to you.", did: [thank]}
  - {user: "hi uni society here, want to go for the whole three hours, 5040 changes", set: {purpose: full peal}}
  - {asked: band, state: {purpose: full peal}, user: "Northgate University Guild", set: {band: Northgate University Guild}}
  - {asked: bells, state: {purpose: full peal, band: Northgate University Guild}, user: "twelve"}
  - {system: "We only have ten. On six, eight or ten?", asked: bells, state: {purpose: full peal, band: Northgate University Guild}, user: "all of them then. is the big one a beast?", set: {bells: "10"}, did: [ask_tenor_weight]}
  - {system: "It's 24 hundredweight. What date?", asked: date, state: {purpose: full peal, band: Northgate University Guild, bells: "10"}, user: "2 nov, 2pm til 5.30pm", set: {date: 2 nov, ring_from: 2pm, ring_until: 5.30pm}}
  - {system: "There's a wedding on 2 November, but 9 November is free. Will that do?", state: {purpose: full peal, band: Northgate University Guild, bells: "10", date: 2 nov, ring_from: 2pm, ring_until: 5.30pm}, user: "yeah even better", take: {date: 9 November}, did: [affirm]}
  - {system: "Booked for 9 November.", user: "thats all, stand! bye", did: [goodbye]}
  - {user: "Quarter on the back six please, Friday", set: {purpose: quarter peal, bells: "6", date: Friday}}
  - {asked: ring_from, state: {purpose: quarter peal, bells: "6", date: Friday}, user: "Let me just find out when Pam finishes work"}
  - {asked: ring_from, state: {purpose: quarter peal, bells: "6", date: Friday}, user: "6.30", set: {ring_from: "6.30"}}
  - {asked: ring_until, state: {purpose: quarter peal, bells: "6", date: Friday, ring_from: "6.30"}, user: "7.30", set: {ring_until: "7.30"}}
  - {system: "A quarter on six, Friday 6.30 to 7.30. Book?", state: {purpose: quarter peal, bells: "6", date: Friday, ring_from: "6.30", ring_until: "7.30"}, user: "No, leave us room for a false start. Say we're done at 8", set: {ring_until: "8"}, did: [negate]}
  - {system: "6.30 to 8. Book?", state: {purpose: quarter peal, bells: "6", date: Friday, ring_from: "6.30", ring_until: "8"}, user: "Just the job, thanks, cheerio", did: [affirm, thank, goodbye]}
---
task: Enter a crew in a charity dragon boat regatta
slots:
  - {name: crew_name, about: what the crew is called, ask: "What's your crew called?"}
  - {name: captain, about: person responsible for the crew, ask: "Who's the captain?"}
  - {name: drummer, about: person who sits at the front and beats time, ask: "Who's on the drum?"}
  - {name: men, about: male paddlers, type: integer, ask: "How many men?"}
  - {name: women, about: female paddlers, type: integer, ask: "How many women?"}
  - {name: all_swim, about: whether everyone can swim 50 metres, values: ["yes", "no"], ask: "Can everyone swim 50 metres?"}
actions:
  - {name: book_practice, about: user wants a training session before the day}
  - {name: ask_fancy_dress, about: user asks whether costumes are allowed}
  - {name: ask_sponsorship, about: user asks how much money the crew must raise}
turns:
  - {user: "Entering Puff Daddies from the accounts dept! 7 women, 9 men", set: {crew_name: Puff Daddies, women: "7", men: "9"}}
  - {asked: captain, state: {crew_name: Puff Daddies, women: "7", men: "9"}, user: "Little Sue is banging the drum and Big Sue's in charge", set: {drummer: Little Sue, captain: Big Sue}}
  - {asked: all_swim, state: {crew_name: Puff Daddies, women: "7", men: "9", drummer: Little Sue, captain: Big Sue}, user: "Nigel sinks like a brick", set: {all_swim: "no"}}
  - {system: "Puff Daddies: 9 men and 7 women, captain Big Sue, drummer Little Sue. Enter?", state: {crew_name: Puff Daddies, women: "7", men: "9", drummer: Little Sue, captain: Big Sue, all_swim: "no"}, user: "Let's leave him on the bank. 8 blokes, and the rest are all strong swimmers", set: {men: "8", all_swim: "yes"}}
  - {system: "8 men and 7 women. Enter?", state: {crew_name: Puff Daddies, women: "7", men: "8", drummer: Little Sue, captain: Big Sue, all_swim: "yes"}, user: "Full steam ahead", did: [affirm]}
  - {system: "Entered.", user: "Brill. None of us has held a paddle, so we'd better have a go one evening first", did: [book_practice]}
  - {system: "I've sent you the practice times.", user: "Top banana, thanks", did: [thank]}
  - {user: "is there a minimum we have to bring in for the charity? and can we race as pirates", did: [ask_sponsorship, ask_fancy_dress]}
  - {system: "£500 a crew, and pirates are welcome. What's your crew called?", asked: crew_name, user: "Oars Truly", set: {crew_name: Oars Truly}}
  - {asked: captain, state: {crew_name: Oars Truly}, user: "Wei Zhang", set: {captain: Wei Zhang}}
  - {asked: drummer, state: {crew_name: Oars Truly, captain: Wei Zhang}, user: "the captain's doing both", take: {drummer: Wei Zhang}}
  - {asked: men, state: {crew_name: Oars Truly, captain: Wei Zhang, drummer: Wei Zhang}, user: "scrolling back thru the whatsapp one mo"}
  - {asked: men, state: {crew_name: Oars Truly, captain: Wei Zhang, drummer: Wei Zhang}, user: "10 girls for sure, the guys havent replied", set: {women: "10"}}
  - {system: "Shall I enter you with numbers to follow?", state: {crew_name: Oars Truly, captain: Wei Zhang, drummer: Wei Zhang, women: "10"}, user: "good idea in theory but let me chase them first"}
  - {system: "All right.", user: "back later, bye", did: [goodbye]}
  - {user: "Crew: Pink Phoenix. Captain: Ann Doyle. Drummer: Rita Shah. Sixteen ladies, two gentlemen.", set: {crew_name: Pink Phoenix, captain: Ann Doyle, drummer: Rita Shah, women: Sixteen, men: two}}
  - {asked: all_swim, state: {crew_name: Pink Phoenix, captain: Ann Doyle, drummer: Rita Shah, women: Sixteen, men: two}, user: "Yes, all of us.", set: {all_swim: "yes"}}
  - {system: "Pink Phoenix: two men and sixteen women, captain Ann Doyle, drummer Rita Shah. Enter?", state: {crew_name: Pink Phoenix, captain: Ann Doyle, drummer: Rita Shah, women: Sixteen, men: two, all_swim: "yes"}, user: "No, Rita has no rhythm whatever. Gail Moss will keep the beat.", set: {drummer: Gail Moss}, did: [negate]}
  - {system: "Drummer Gail Moss. Enter?", state: {crew_name: Pink Phoenix, captain: Ann Doyle, drummer: Gail Moss, women: Sixteen, men: two, all_swim: "yes"}, user: "Agreed.", did: [affirm]}
  - {system: "Entered.", user: "With thanks and kind regards, Ann. Goodbye.", did: [thank, goodbye]}
---
task: Report a game at a miniature wargaming tournament
slots:
  - {name: round, about: round, values: ["1", "2", "3", "4", "5"], ask: "Which round?"}
  - {name: table, about: table number, type: integer, ask: "Which table?"}
  - {name: opponent, about: other player, ask: "Who did you play?"}
  - {name: my_points, about: "user's victory points", type: integer, ask: "Your score?"}
  - {name: their_points, about: "opponent's victory points", type: integer, ask: "Their score?"}
  - {name: painted, about: "user's army is fully painted", values: ["yes", "no"], ask: "Is your army fully painted?"}
goals:
  - {name: submit_result, about: hand in a score}
  - {name: call_judge, about: get a ruling at the table}
  - {name: leave_event, about: drop from the remaining rounds}
actions:
  - {name: ask_pairings, about: ask who they face next}
turns:
  - {user: "Result for table 12 round 2: lost 48 to Gareth's 85", set: {table: "12", round: "2", my_points: "48", opponent: Gareth, their_points: "85"}, did: [submit_result]}
  - {asked: painted, state: {table: "12", round: "2", my_points: "48", opponent: Gareth, their_points: "85"}, user: "Half of it's still bare grey plastic", set: {painted: "no"}}
  - {system: "Round 2, table 12: you 48, Gareth 85. Submit?", state: {table: "12", round: "2", my_points: "48", opponent: Gareth, their_points: "85", painted: "no"}, user: "He forgot one of his secondaries, 90", set: {their_points: "90"}}
  - {system: "48 to 90. Submit?", state: {table: "12", round: "2", my_points: "48", opponent: Gareth, their_points: "90", painted: "no"}, user: "Painful but accurate", did: [affirm]}
  - {system: "Submitted.", user: "Right, who's beating me after lunch?", did: [ask_pairings]}
  - {system: "Suki, on table 19.", user: "Cheers boss", did: [thank]}
  - {user: "we've been arguing for ten minutes about whether his tank can see through a wall", did: [call_judge]}
  - {asked: table, user: "7", set: {table: "7"}}
  - {system: "A judge is on the way.", state: {table: "7"}, user: "sorted. games over now so take the score, i got 71", set: {my_points: "71"}, did: [submit_result]}
  - {asked: their_points, state: {table: "7", my_points: "71"}, user: "dead level", take: {their_points: "71"}}
  - {asked: opponent, state: {table: "7", my_points: "71", their_points: "71"}, user: "uh lemme read his badge"}
  - {asked: opponent, state: {table: "7", my_points: "71", their_points: "71"}, user: "Bartek", set: {opponent: Bartek}}
  - {asked: round, state: {table: "7", my_points: "71", their_points: "71", opponent: Bartek}, user: "the opening one", set: {round: "1"}}
  - {system: "Round 1, table 7: 71 each against Bartek. Submit?", state: {table: "7", my_points: "71", their_points: "71", opponent: Bartek, round: "1"}, user: "no hang on i held the middle at the end, im on 76", set: {my_points: "76"}, did: [negate]}
  - {system: "76 to 71. Submit?", state: {table: "7", my_points: "76", their_points: "71", opponent: Bartek, round: "1"}, user: "yup", did: [affirm]}
  - {user: "Please record that Ines scored 55 against my 92 in the fourth round. I shan't be here for the last, as the babysitter has rung.", set: {opponent: Ines, their_points: "55", my_points: "92", round: "4"}, did: [submit_result, leave_event]}
  - {asked: table, state: {opponent: Ines, their_points: "55", my_points: "92", round: "4"}, user: "We were moved from 3 to 15.", set: {table: "15"}}
  - {asked: painted, state: {opponent: Ines, their_points: "55", my_points: "92", round: "4", table: "15"}, user: "Down to the last belt buckle.", set: {painted: "yes"}}
  - {system: "Submitted, and you're dropped from round 5.", user: "Is the ring road busy at this hour?", did: [off_topic]}
  - {system: "I couldn't say.", user: "I'll chance it. Farewell.", did: [goodbye]}
---
task: Organise a group litter pick on a beach
slots:
  - {name: start_point, about: "Where does the group set off?", ask: "Where will you start?"}
  - {name: bag_point, about: "Where will the full bags be left?", ask: "Where will you leave the bags?"}
  - {name: day, about: "When is it?", type: date, ask: "Which day?"}
  - {name: adult_pickers, about: "How many full-size grabbers are needed?", type: integer, ask: "How many adult grabbers?"}
  - {name: child_pickers, about: "How many short grabbers for children?", type: integer, ask: "And child-size?"}
  - {name: open_to_all, about: "May the public join in?", values: ["yes", "no"], ask: "Shall we list it for the public to join?"}
actions:
  - {name: ask_tides, about: "The organiser asks about the tide"}
  - {name: ask_sharps, about: "The organiser asks what to do with dangerous finds"}
  - {name: request_certificates, about: "The organiser wants something to reward those who took part"}
turns:
  - {user: "Our Brownie pack wants to clean up on 21 Sept, we'll need 18 little grabbers and 5 big ones", set: {day: 21 Sept, child_pickers: "18", adult_pickers: "5"}}
  - {asked: start_point, state: {day: 21 Sept, child_pickers: "18", adult_pickers: "5"}, user: "We'll pile the sacks at the lifeboat station after working along from Gull Point", set: {bag_point: the lifeboat station, start_point: Gull Point}}
  - {asked: open_to_all, state: {day: 21 Sept, child_pickers: "18", adult_pickers: "5", bag_point: the lifeboat station, start_point: Gull Point}, user: "We can't have strangers around the girls", set: {open_to_all: "no"}}
  - {system: "21 Sept from Gull Point, bags at the lifeboat station, 5 adult and 18 child grabbers. Confirm?", state: {day: 21 Sept, child_pickers: "18", adult_pickers: "5", bag_point: the lifeboat station, start_point: Gull Point, open_to_all: "no"}, user: "That's a long way to drag them. Have your van look by the ice cream kiosk instead", set: {bag_point: the ice cream kiosk}}
  - {system: "Bags at the ice cream kiosk. Confirm?", state: {day: 21 Sept, child_pickers: "18", adult_pickers: "5", bag_point: the ice cream kiosk, start_point: Gull Point, open_to_all: "no"}, user: "Spot on. They'd be so proud to have a bit of paper with their name on after", did: [affirm, request_certificates]}
  - {system: "We'll put some in the kit.", user: "Aw, that's sweet of you", did: [thank]}
  - {user: "surf club wants to do a cleanup sunday, when's the water furthest out", set: {day: sunday}, did: [ask_tides]}
  - {system: "Low water is 10:40. Where will you start?", asked: start_point, state: {day: sunday}, user: "north slipway", set: {start_point: north slipway}}
  - {asked: bag_point, state: {day: sunday, start_point: north slipway}, user: "we'll loop back to where we started", take: {bag_point: north slipway}}
  - {asked: adult_pickers, state: {day: sunday, start_point: north slipway, bag_point: north slipway}, user: "20", set: {adult_pickers: "20"}}
  - {asked: child_pickers, state: {day: sunday, start_point: north slipway, bag_point: north slipway, adult_pickers: "20"}, user: "6", set: {child_pickers: "6"}}
  - {asked: open_to_all, state: {day: sunday, start_point: north slipway, bag_point: north slipway, adult_pickers: "20", child_pickers: "6"}, user: "more the merrier", set: {open_to_all: "yes"}}
  - {system: "Sunday from north slipway, 20 adult and 6 child grabbers, open to all. Confirm?", state: {day: sunday, start_point: north slipway, bag_point: north slipway, adult_pickers: "20", child_pickers: "6", open_to_all: "yes"}, user: "nah if randoms show up we'll want 30 of the long ones", set: {adult_pickers: "30"}, did: [negate]}
  - {system: "30 adult grabbers. Confirm?", state: {day: sunday, start_point: north slipway, bag_point: north slipway, adult_pickers: "30", child_pickers: "6", open_to_all: "yes"}, user: "stoked, yes. laters", did: [affirm, goodbye]}
  - {user: "Hello, I'm arranging a volunteering day for my firm."}
  - {asked: start_point, user: "Wherever is dirtiest; we really don't mind.", set: {start_point: dontcare}}
  - {asked: day, state: {start_point: dontcare}, user: "June 13. What if someone turns up a needle?", set: {day: June 13}, did: [ask_sharps]}
  - {system: "Mark the spot and ring us. How many adult grabbers?", asked: adult_pickers, state: {start_point: dontcare, day: June 13}, user: "I'll have to ask HR, stay there."}
  - {asked: adult_pickers, state: {start_point: dontcare, day: June 13}, user: "They say that date's no good, so wipe it. About 25 people, though.", set: {adult_pickers: "25"}, clear: [day]}
  - {system: "Noted. Tell me when you have a date.", user: "Shall do. Thanks, bye.", did: [thank, goodbye]}
---
task: Order a custom surfboard from a shaper
slots:
  - {name: shape, about: outline, values: [shortboard, fish, mid-length, longboard, gun], ask: "What shape?"}
  - {name: length, about: nose to tail, ask: "Length?"}
  - {name: width, about: rail to rail, ask: "Width?"}
  - {name: thickness, about: deck to bottom, ask: "Thickness?"}
  - {name: fins, about: number of fins, values: ["1", "2", "3", "4"], ask: "How many fins?"}
  - {name: deck_colour, about: colour on top, ask: "Deck colour?"}
  - {name: bottom_colour, about: colour underneath, ask: "And the bottom?"}
actions:
  - {name: ask_volume, about: asks how many litres it will be}
  - {name: watch_shaping, about: wants to be in the bay when it is made}
  - {name: pay_deposit, about: wants to put money down}
turns:
  - {user: "after a twin fin fish, 5'8 x 21 x 2.5", set: {shape: fish, fins: "2", length: "5'8", width: "21", thickness: "2.5"}}
  - {asked: deck_colour, state: {shape: fish, fins: "2", length: "5'8", width: "21", thickness: "2.5"}, user: "orange on the belly, white where i stand", set: {bottom_colour: orange, deck_colour: white}}
  - {system: "A 5'8 x 21 x 2.5 twin fish, white over orange. Order?", state: {shape: fish, fins: "2", length: "5'8", width: "21", thickness: "2.5", bottom_colour: orange, deck_colour: white}, user: "whats that come out at float wise, over 32L?", did: [ask_volume]}
  - {system: "About 33 litres. Order?", state: {shape: fish, fins: "2", length: "5'8", width: "21", thickness: "2.5", bottom_colour: orange, deck_colour: white}, user: "pull it in a touch narrower, 20.5", set: {width: "20.5"}}
  - {system: "20.5 wide. Order?", state: {shape: fish, fins: "2", length: "5'8", width: "20.5", thickness: "2.5", bottom_colour: orange, deck_colour: white}, user: "send it", did: [affirm]}
  - {system: "Ordered.", user: "sick. take half off my card now so im in the queue", did: [pay_deposit]}
  - {system: "I've sent a payment link.", user: "mahalo brah", did: [thank]}
  - {user: "I'm 61 and want something big and stable for walking to the nose on tiny days.", set: {shape: longboard}}
  - {asked: length, state: {shape: longboard}, user: "My old one is 9 ft; make this 9 ft 6.", set: {length: 9 ft 6}}
  - {asked: width, state: {shape: longboard, length: 9 ft 6}, user: "23 inches", set: {width: 23 inches}}
  - {asked: thickness, state: {shape: longboard, length: 9 ft 6, width: 23 inches}, user: "I leave that entirely to you.", set: {thickness: dontcare}}
  - {asked: fins, state: {shape: longboard, length: 9 ft 6, width: 23 inches, thickness: dontcare}, user: "A single. I'd dearly love to come and see it being carved.", set: {fins: "1"}, did: [watch_shaping]}
  - {system: "You'd be welcome. Deck colour?", asked: deck_colour, state: {shape: longboard, length: 9 ft 6, width: 23 inches, thickness: dontcare, fins: "1"}, user: "Sage green", set: {deck_colour: Sage green}}
  - {asked: bottom_colour, state: {shape: longboard, length: 9 ft 6, width: 23 inches, thickness: dontcare, fins: "1", deck_colour: Sage green}, user: "The same all over.", take: {bottom_colour: Sage green}}
  - {system: "A 9 ft 6 single-fin longboard, all sage green. Order?", state: {shape: longboard, length: 9 ft 6, width: 23 inches, thickness: dontcare, fins: "1", deck_colour: Sage green, bottom_colour: Sage green}, user: "No, the wax would melt. Cream on the side that faces the sun.", set: {deck_colour: Cream}, did: [negate]}
  - {system: "Cream over sage green. Order?", state: {shape: longboard, length: 9 ft 6, width: 23 inches, thickness: dontcare, fins: "1", deck_colour: Cream, bottom_colour: Sage green}, user: "Yes indeed. Thank you, and goodbye for now.", did: [affirm, thank, goodbye]}
  - {user: "oi, you make bodyboard?"}
  - {system: "Only surfboards. What shape?", asked: shape, user: "so shortboard, quad, thick 2 3/8 and long 6'0", set: {shape: shortboard, fins: "4", thickness: "2 3/8", length: "6'0"}}
  - {asked: width, state: {shape: shortboard, fins: "4", thickness: "2 3/8", length: "6'0"}, user: "peraí, is written on my old board, I go see"}
  - {system: "No rush.", user: "board is at my cousin house. I come back tomorrow, tchau", did: [goodbye]}
---
task: Log a metal detecting find with the club's recorder
slots:
  - {name: object, about: what was found, ask: "What did you find?"}
  - {name: metal, about: what it is made of, values: [gold, silver, copper alloy, lead, iron], ask: "What metal is it?"}
  - {name: finder, about: who dug it up, ask: "Who found it?"}
  - {name: landowner, about: who owns the field, ask: "Whose land was it on?"}
  - {name: depth, about: how far down it lay, ask: "How deep was it?"}
  - {name: size, about: how big the object is across, ask: "How big is it?"}
  - {name: found_on, about: date of the find, type: date}
actions:
  - {name: ask_treasure_law, about: finder asks whether it must be declared}
  - {name: ask_cleaning, about: finder asks how to clean it}
  - {name: enter_find_of_month, about: finder wants it in the monthly competition}
turns:
  - {user: "Silver hammered penny, Sunday, on Mr Garrod's stubble. This is Lance Stubbs", set: {metal: silver, object: hammered penny, found_on: Sunday, landowner: Mr Garrod, finder: Lance Stubbs}}
  - {asked: depth, state: {metal: silver, object: hammered penny, found_on: Sunday, landowner: Mr Garrod, finder: Lance Stubbs}, user: "18mm across and a good 20cm down", set: {size: 18mm, depth: 20cm}}
  - {system: "A silver hammered penny, 18mm, found 20cm down by Lance Stubbs on Mr Garrod's land. Log it?", state: {metal: silver, object: hammered penny, found_on: Sunday, landowner: Mr Garrod, finder: Lance Stubbs, size: 18mm, depth: 20cm}, user: "Garrod only rents that field, it belongs to the Henham Estate", set: {landowner: the Henham Estate}}
  - {system: "On the Henham Estate. Log it?", state: {metal: silver, object: hammered penny, found_on: Sunday, landowner: the Henham Estate, finder: Lance Stubbs, size: 18mm, depth: 20cm}, user: "Yep. Reckon it'll beat Terry's buttons on club night, so put it up against them", did: [affirm, enter_find_of_month]}
  - {system: "Logged and entered.", user: "Pub time. See ya", did: [goodbye]}
  - {user: "OMG I think I found something!!! do I have to tell the government?? can I scrub it??", did: [ask_treasure_law, ask_cleaning]}
  - {system: "Possibly, and please don't scrub it. What did you find?", asked: object, user: "a ring", set: {object: ring}}
  - {asked: metal, state: {object: ring}, user: "came out the mud bright yellow and shiny, its stamped 22 carat", set: {metal: gold}}
  - {asked: finder, state: {object: ring, metal: gold}, user: "Chloe Birch", set: {finder: Chloe Birch}}
  - {asked: landowner, state: {object: ring, metal: gold, finder: Chloe Birch}, user: "mine, it was my back garden!", take: {landowner: Chloe Birch}}
  - {asked: depth, state: {object: ring, metal: gold, finder: Chloe Birch, landowner: Chloe Birch}, user: "hang on running out with a ruler"}
  - {asked: depth, state: {object: ring, metal: gold, finder: Chloe Birch, landowner: Chloe Birch}, user: "6 inches", set: {depth: 6 inches}}
  - {system: "A gold ring, found 6 inches down by Chloe Birch on her own land. Log it?", state: {object: ring, metal: gold, finder: Chloe Birch, landowner: Chloe Birch, depth: 6 inches}, user: "YES", did: [affirm]}
  - {system: "Logged. The recorder will be in touch.", user: "thank youuu im shaking", did: [thank]}
  - {user: "Recording a brooch on behalf of Andy Stone, from Lady Wray's pasture.", set: {object: brooch, finder: Andy Stone, landowner: Lady Wray}}
  - {asked: metal, state: {object: brooch, finder: Andy Stone, landowner: Lady Wray}, user: "Bronze, with a nice green patina.", set: {metal: copper alloy}}
  - {asked: size, state: {object: brooch, finder: Andy Stone, landowner: Lady Wray, metal: copper alloy}, user: "4 cm, lying at 12 cm.", set: {size: 4 cm, depth: 12 cm}}
  - {system: "A copper alloy brooch, 4 cm, found 12 cm down by Andy Stone. Log it?", state: {object: brooch, finder: Andy Stone, landowner: Lady Wray, metal: copper alloy, size: 4 cm, depth: 12 cm}, user: "No, the callipers make it 4.6 cm.", set: {size: 4.6 cm}, did: [negate]}
  - {system: "4.6 cm. Log it?", state: {object: brooch, finder: Andy Stone, landowner: Lady Wray, metal: copper alloy, size: 4.6 cm, depth: 12 cm}, user: "All correct as far as I know, but hold off until Andy has seen it."}
  - {system: "I'll hold it.", user: "Thanks. Signing off.", did: [thank, goodbye]}
---
task: Book a session at an indoor skatepark
slots:
  - {name: wheels, about: "What they ride", values: [skateboard, BMX, scooter, inline skates, roller skates], ask: "What do you ride?"}
  - {name: riders, about: "Riders", type: integer, ask: "How many riders?"}
  - {name: helmets, about: "Helmets to hire", type: integer, ask: "How many helmets do you need to hire?"}
  - {name: day, about: "Day", type: date, ask: "Which day?"}
  - {name: session_time, about: "Session wanted", type: time, ask: "Which session?"}
  - {name: fallback_time, about: "Session to take if that one is full", type: time, ask: "And if that one's full?"}
actions:
  - {name: add_coaching, about: "Wants a lesson"}
  - {name: ask_quiet_times, about: "Asks when it is least busy"}
  - {name: ask_spectating, about: "Asks whether non-riders can stay and watch"}
turns:
  - {user: "yo 4 of us on bmx friday, 8pm or 6pm if thats rammed", set: {riders: "4", wheels: BMX, day: friday, session_time: 8pm, fallback_time: 6pm}}
  - {asked: helmets, state: {riders: "4", wheels: BMX, day: friday, session_time: 8pm, fallback_time: 6pm}, user: "3 have their own so 1", set: {helmets: "1"}}
  - {system: "4 on BMX, Friday at 8pm or else 6pm, with 1 helmet. Book?", state: {riders: "4", wheels: BMX, day: friday, session_time: 8pm, fallback_time: 6pm, helmets: "1"}, user: "jordans lost his lid, 2", set: {helmets: "2"}}
  - {system: "2 helmets. Book?", state: {riders: "4", wheels: BMX, day: friday, session_time: 8pm, fallback_time: 6pm, helmets: "2"}, user: "ye bruv", did: [affirm]}
  - {system: "Booked for 8pm.", user: "bless, in a bit", did: [thank, goodbye]}
  - {user: "My two are quite timid. When is it not full of big teenagers, and can I sit in with a coffee?", set: {riders: two}, did: [ask_quiet_times, ask_spectating]}
  - {system: "Weekend mornings, and there's a balcony. What do they ride?", asked: wheels, state: {riders: two}, user: "The push-along things with a handlebar and two tiny wheels", set: {wheels: scooter}}
  - {asked: helmets, state: {riders: two, wheels: scooter}, user: "One each, please", take: {helmets: two}}
  - {asked: day, state: {riders: two, wheels: scooter, helmets: two}, user: "Sunday", set: {day: Sunday}}
  - {asked: session_time, state: {riders: two, wheels: scooter, helmets: two, day: Sunday}, user: "We could live with 11 but I'd much rather 9", set: {fallback_time: "11", session_time: "9"}}
  - {system: "Two on scooters, Sunday at 9 or else 11, with two helmets. Book?", state: {riders: two, wheels: scooter, helmets: two, day: Sunday, fallback_time: "11", session_time: "9"}, user: "No, 11 runs into lunch at Granny's. Make the standby 10", set: {fallback_time: "10"}, did: [negate]}
  - {system: "9 or else 10. Book?", state: {riders: two, wheels: scooter, helmets: two, day: Sunday, fallback_time: "10", session_time: "9"}, user: "Lovely, yes", did: [affirm]}
  - {system: "Booked for 9.", user: "Super. Could someone show them the ropes for the first half hour?", did: [add_coaching]}
  - {system: "I've added a coach.", user: "Really appreciate that", did: [thank]}
  - {user: "uh hey forty five year old getting back into it here"}
  - {asked: wheels, user: "unicycle"}
  - {system: "Unicycles aren't allowed, sorry. What do you ride?", asked: wheels, user: "okay i'll dig out the rollerblades", set: {wheels: inline skates}}
  - {asked: day, state: {wheels: inline skates}, user: "tuesday any session really", set: {day: tuesday, session_time: dontcare}}
  - {system: "Inline skates on Tuesday, any session. Book?", state: {wheels: inline skates, day: tuesday, session_time: dontcare}, user: "yeah well let me see if they still fit first"}
  - {system: "Sure.", user: "heading up to the attic talk later", did: [goodbye]}
---
task: Swap seeds and cuttings at a gardening club
slots:
  - {name: offering, about: plants or seeds the member has to give away, many: true, ask: "What have you got to offer?"}
  - {name: wanting, about: plants or seeds the member hopes to get, many: true, ask: "What are you after?"}
  - {name: handover, about: how the swap is made, values: [at the club, by post, doorstep], ask: "At the club, by post or on the doorstep?"}
  - {name: member, about: "the member's name", ask: "What name shall I put?"}
actions:
  - {name: ask_how_to_save, about: member asks how to collect or store seed}
  - {name: close_listing, about: member wants their notice taken down}
turns:
  - {user: "I'm hunting for hollyhocks and can give runner beans and rhubarb in return", add: {wanting: [hollyhocks], offering: [runner beans, rhubarb]}}
  - {asked: handover, state: {wanting: [hollyhocks], offering: [runner beans, rhubarb]}, user: "They can knock at mine, I'm always in", set: {handover: doorstep}}
  - {asked: member, state: {wanting: [hollyhocks], offering: [runner beans, rhubarb], handover: doorstep}, user: "Iris Flowerdew", set: {member: Iris Flowerdew}}
  - {system: "Iris Flowerdew offers runner beans and rhubarb, and wants hollyhocks. Pin it up?", state: {wanting: [hollyhocks], offering: [runner beans, rhubarb], handover: doorstep, member: Iris Flowerdew}, user: "Next door has just had the last of the rhubarb. I've lupins going spare though", remove: {offering: [rhubarb]}, add: {offering: [lupins]}}
  - {system: "Offering runner beans and lupins. Pin it up?", state: {wanting: [hollyhocks], offering: [runner beans, lupins], handover: doorstep, member: Iris Flowerdew}, user: "Proper job, go ahead", did: [affirm]}
  - {system: "It's up.", user: "Thank you my lover", did: [thank]}
  - {user: "hi i have a balcony and no idea what im doing"}
  - {asked: offering, user: "nothing yet lol. id love basil and chillies tho", add: {wanting: [basil, chillies]}}
  - {system: "That's fine. Anything to offer at all?", asked: offering, state: {wanting: [basil, chillies]}, user: "maybe from my dead sunflower? how do u get the seeds out and keep them", did: [ask_how_to_save]}
  - {system: "Dry the head, rub them out and keep them in paper. Shall I list sunflower?", state: {wanting: [basil, chillies]}, user: "ooh lemme see if the birds left any"}
  - {asked: offering, state: {wanting: [basil, chillies]}, user: "sunflower", add: {offering: [sunflower]}}
  - {asked: handover, state: {wanting: [basil, chillies], offering: [sunflower]}, user: "envelope n a stamp", set: {handover: by post}}
  - {system: "Offering sunflower, wanting basil and chillies, by post. Pin it up?", state: {wanting: [basil, chillies], offering: [sunflower], handover: by post}, user: "no wait i can't handle spice, mint instead of those", remove: {wanting: [chillies]}, add: {wanting: [mint]}, did: [negate]}
  - {system: "Wanting basil and mint. Pin it up?", state: {wanting: [basil, mint], offering: [sunflower], handover: by post}, user: "yep ty bye", did: [affirm, thank, goodbye]}
  - {user: "Everything on my old notice has gone and people are still ringing me about it. Geoffrey Platt.", set: {member: Geoffrey Platt}, did: [close_listing]}
  - {system: "It's taken down. Anything else?", state: {member: Geoffrey Platt}, user: "A fresh one: dahlias available, in exchange for snowdrops or hellebores.", add: {offering: [dahlias], wanting: [snowdrops, hellebores]}}
  - {asked: handover, state: {member: Geoffrey Platt, offering: [dahlias], wanting: [snowdrops, hellebores]}, user: "However the other party prefers.", set: {handover: dontcare}}
  - {system: "Geoffrey Platt offers dahlias, and wants snowdrops and hellebores. Pin it up?", state: {member: Geoffrey Platt, offering: [dahlias], wanting: [snowdrops, hellebores], handover: dontcare}, user: "Incidentally, why does my television keep switching itself off?", did: [off_topic]}
  - {system: "I can't help with that. Pin it up?", state: {member: Geoffrey Platt, offering: [dahlias], wanting: [snowdrops, hellebores], handover: dontcare}, user: "Very well, do.", did: [affirm]}
  - {system: "It's up.", user: "Back to the weeding. Good day.", did: [goodbye]}
---
task: Arrange a lift to a rambling club's walk
slots:
  - {name: walk_date, about: day of the walk, type: date, ask: "Which day's walk?"}
  - {name: pickup, about: where the lift starts in the morning, ask: "Where from?"}
  - {name: dropoff, about: where the lift ends after the walk, ask: "And where to afterwards?"}
  - {name: seats, about: seats needed or offered, values: ["1", "2", "3", "4"], ask: "How many seats?"}
  - {name: dog, about: whether a dog will be in the car, values: ["yes", "no"], ask: "Will there be a dog?"}
  - {name: mobile, about: mobile number for the day, type: phone, ask: "What's your mobile?"}
  - {name: landline, about: home number, type: phone}
goals:
  - {name: need_lift, about: the member wants a ride}
  - {name: offer_lift, about: the member can drive others}
actions:
  - {name: ask_petrol_money, about: asks what passengers contribute}
  - {name: ask_grade, about: asks how hard the walk is}
turns:
  - {user: "The car's failed its MOT and I don't want to miss Sunday's walk", set: {walk_date: Sunday}, did: [need_lift]}
  - {asked: pickup, state: {walk_date: Sunday}, user: "I'd like to finish up at Church Street, but in the morning I'll be at Mill Green", set: {dropoff: Church Street, pickup: Mill Green}}
  - {asked: seats, state: {walk_date: Sunday, dropoff: Church Street, pickup: Mill Green}, user: "Me and the wife", set: {seats: "2"}}
  - {asked: dog, state: {walk_date: Sunday, dropoff: Church Street, pickup: Mill Green, seats: "2"}, user: "Our terrier never misses a walk. What do we slip the driver?", set: {dog: "yes"}, did: [ask_petrol_money]}
  - {system: "£3 each is usual. What's your mobile?", asked: mobile, state: {walk_date: Sunday, dropoff: Church Street, pickup: Mill Green, seats: "2", dog: "yes"}, user: "House is 01632 960215, and the one in my pocket is 07700 900733", set: {landline: "01632 960215", mobile: "07700 900733"}}
  - {system: "Two and a dog on Sunday, from Mill Green, back to Church Street. Ask the drivers?", state: {walk_date: Sunday, dropoff: Church Street, pickup: Mill Green, seats: "2", dog: "yes", landline: "01632 960215", mobile: "07700 900733"}, user: "Actually we'll want a pint after, so leave us at the Fox Inn", set: {dropoff: the Fox Inn}}
  - {system: "Back to the Fox Inn. Ask the drivers?", state: {walk_date: Sunday, dropoff: the Fox Inn, pickup: Mill Green, seats: "2", dog: "yes", landline: "01632 960215", mobile: "07700 900733"}, user: "Please do", did: [affirm]}
  - {system: "Margaret can take you.", user: "That's grand of her, and of you", did: [thank]}
  - {user: "ive got 3 empty seats going on the 22nd if anyone wants em", set: {seats: "3", walk_date: the 22nd}, did: [offer_lift]}
  - {asked: pickup, state: {seats: "3", walk_date: the 22nd}, user: "co-op car park", set: {pickup: co-op car park}}
  - {asked: dropoff, state: {seats: "3", walk_date: the 22nd, pickup: co-op car park}, user: "happy to drop people anywhere", set: {dropoff: dontcare}}
  - {asked: dog, state: {seats: "3", walk_date: the 22nd, pickup: co-op car park, dropoff: dontcare}, user: "im allergic", set: {dog: "no"}}
  - {asked: mobile, state: {seats: "3", walk_date: the 22nd, pickup: co-op car park, dropoff: dontcare, dog: "no"}, user: "new phone, hang on i dont know it"}
  - {asked: mobile, state: {seats: "3", walk_date: the 22nd, pickup: co-op car park, dropoff: dontcare, dog: "no"}, user: "07700 900158", set: {mobile: "07700 900158"}}
  - {system: "Three seats on the 22nd from the co-op car park. Post it?", state: {seats: "3", walk_date: the 22nd, pickup: co-op car park, dropoff: dontcare, dog: "no", mobile: "07700 900158"}, user: "no they clamp there now. meet at the war memorial", set: {pickup: the war memorial}, did: [negate]}
  - {system: "Posted, from the war memorial.", user: "ta, see you on the hill", did: [thank, goodbye]}
  - {user: "I am new member. Somebody can drive me on 5 May? And is this walk very steep?", set: {walk_date: 5 May}, did: [need_lift, ask_grade]}
  - {system: "It's twelve miles with two big climbs. Where from?", asked: pickup, state: {walk_date: 5 May}, user: "From Albion Square and after back to Albion Square, only me", set: {pickup: Albion Square, dropoff: Albion Square, seats: "1"}}
  - {system: "One seat on 5 May, from and to Albion Square. Ask the drivers?", state: {walk_date: 5 May, pickup: Albion Square, dropoff: Albion Square, seats: "1"}, user: "Yes maybe... twelve miles is how many kilometres... I think about it"}
  - {system: "About nineteen. Let me know.", user: "Okay, have a nice evening", did: [goodbye]}
