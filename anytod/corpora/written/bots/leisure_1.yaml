task: Sign a boat out at a rowing club
slots:
  - {name: boat, about: class of boat, values: [single, double, pair, quad, four, eight], ask: "Which class of boat?"}
  - {name: launch, about: time the crew goes afloat, type: time, ask: "When are you boating?"}
  - {name: landing, about: time the crew is back at the pontoon, type: time, ask: "When will you be off the water?"}
  - {name: stroke, about: name of the rower in the stroke seat, ask: "Who's stroking?"}
  - {name: cox, about: name of whoever steers, ask: "Who's coxing?"}
  - {name: coach_launch, about: whether a coach follows in a motor boat, values: ["yes", "no"], ask: "Will a coach be following you?"}
actions:
  - {name: ask_river_state, about: user asks whether the stream is safe to row on}
  - {name: report_damage, about: user reports damage to a boat or blade}
turns:
  - {user: "Morning. Taking the eight out, back by 8.15, pushing off 6.45", set: {boat: eight, landing: "8.15", launch: "6.45"}}
  - {asked: stroke, state: {boat: eight, launch: "6.45", landing: "8.15"}, user: "Imogen in the stroke seat with Fitz on the strings", set: {stroke: Imogen, cox: Fitz}}
  - {asked: coach_launch, state: {boat: eight, launch: "6.45", landing: "8.15", stroke: Imogen, cox: Fitz}, user: "Barry will be alongside with his megaphone as ever", set: {coach_launch: "yes"}}
  - {system: "The eight, 6.45 to 8.15, Imogen at stroke, Fitz coxing, coach following. Sign it out?", state: {boat: eight, launch: "6.45", landing: "8.15", stroke: Imogen, cox: Fitz, coach_launch: "yes"}, user: "We won't be in until 8.40, he's added another piece", set: {landing: "8.40"}}
  - {system: "6.45 to 8.40 then. Sign it out?", state: {boat: eight, launch: "6.45", landing: "8.40", stroke: Imogen, cox: Fitz, coach_launch: "yes"}, user: "Assuming it's not red boards. Is it?", did: [ask_river_state]}
  - {system: "The stream is low and there are no warnings. Sign it out?", state: {boat: eight, launch: "6.45", landing: "8.40", stroke: Imogen, cox: Fitz, coach_launch: "yes"}, user: "Then by all means", did: [affirm]}
  - {system: "Signed out. Have a good row.", user: "Much obliged", did: [thank]}
  - {user: "hiya need to sign a boat out for the novices"}
  - {asked: boat, user: "lemme run down n see whats on the racks"}
  - {asked: boat, user: "the four. btw someones put a hole in the bow of the quad", set: {boat: four}, did: [report_damage]}
  - {asked: launch, state: {boat: four}, user: "5pm", set: {launch: 5pm}}
  - {asked: landing, state: {boat: four, launch: 5pm}, user: "half 6", set: {landing: half 6}}
  - {asked: stroke, state: {boat: four, launch: 5pm, landing: half 6}, user: "not sorted yet but priya is steering", set: {cox: priya}}
  - {asked: stroke, state: {boat: four, launch: 5pm, landing: half 6, cox: priya}, user: "ok put callum", set: {stroke: callum}}
  - {asked: coach_launch, state: {boat: four, launch: 5pm, landing: half 6, cox: priya, stroke: callum}, user: "nope", set: {coach_launch: "no"}}
  - {system: "The four, 5pm to half 6, callum at stroke, priya coxing, no coach. Sign it out?", state: {boat: four, launch: 5pm, landing: half 6, cox: priya, stroke: callum, coach_launch: "no"}, user: "no wait shes lost her voice, dev is doing it", set: {cox: dev}, did: [negate]}
  - {system: "dev is now coxing. Sign it out?", state: {boat: four, launch: 5pm, landing: half 6, cox: dev, stroke: callum, coach_launch: "no"}, user: "yep ta", did: [affirm, thank]}
  - {user: "just me sculling on my own, 11 till noon", set: {boat: single, launch: "11", landing: noon}}
  - {asked: stroke, state: {boat: single, launch: "11", landing: noon}, user: "Hold on, the rigger on this thing is cracked right through. And the water looks awfully quick, should I even be going out?", did: [report_damage, ask_river_state]}
  - {system: "I've logged the rigger. The stream is too strong for singles today.", state: {boat: single, launch: "11", landing: noon}, user: "Home to bed it is. Cheerio", did: [goodbye]}
---
task: Enter a pair in a bridge congress
slots:
  - {name: player, about: "The person making the entry", ask: "Your name, please?"}
  - {name: partner, about: "The person they will play with", ask: "And your partner?"}
  - {name: player_no, about: "Membership number of the person making the entry", ask: "What is your membership number?"}
  - {name: partner_no, about: "Membership number of the partner", ask: "And your partner's number?"}
  - {name: event, about: "Which competition", values: [open pairs, mixed pairs, seniors, novices], ask: "Which event will you enter?"}
  - {name: stationary, about: "Does the pair need to stay at one table throughout?", values: ["yes", "no"], ask: "Do you need a stationary table?"}
goals:
  - {name: enter, about: "Enter the congress"}
  - {name: withdraw, about: "Withdraw an entry"}
actions:
  - {name: ask_conventions, about: "Asks which bidding systems are permitted"}
  - {name: ask_fee, about: "Asks about the entry fee"}
turns:
  - {user: "Good afternoon. Cecily Thorne and I should like to enter the congress; I am Alastair Boyd.", set: {partner: Cecily Thorne, player: Alastair Boyd}, did: [enter]}
  - {asked: player_no, state: {player: Alastair Boyd, partner: Cecily Thorne}, user: "Hers is 408812 and mine 117390.", set: {partner_no: "408812", player_no: "117390"}}
  - {asked: event, state: {player: Alastair Boyd, partner: Cecily Thorne, player_no: "117390", partner_no: "408812"}, user: "The one reserved for those of us drawing a pension.", set: {event: seniors}}
  - {asked: stationary, state: {player: Alastair Boyd, partner: Cecily Thorne, player_no: "117390", partner_no: "408812", event: seniors}, user: "Cecily has just had her hip done and cannot be getting up every round.", set: {stationary: "yes"}}
  - {system: "Alastair Boyd (117390) and Cecily Thorne (408812), seniors, stationary. Is that correct?", state: {player: Alastair Boyd, partner: Cecily Thorne, player_no: "117390", partner_no: "408812", event: seniors, stationary: "yes"}, user: "I have misread her handwriting. It is 408872.", set: {partner_no: "408872"}}
  - {system: "Changed to 408872. Shall I submit the entry?", state: {player: Alastair Boyd, partner: Cecily Thorne, player_no: "117390", partner_no: "408872", event: seniors, stationary: "yes"}, user: "Pray do.", did: [affirm]}
  - {system: "You are entered.", user: "Splendid. Will the director object to our multi two diamonds?", did: [ask_conventions]}
  - {system: "The multi is allowed in all but the novices.", user: "Most kind. Good day to you.", did: [thank, goodbye]}
  - {user: "how do i get us into the congress and what does it set us back", did: [enter, ask_fee]}
  - {system: "It's 30 a pair, and I can enter you here. Your name, please?", asked: player, user: "Deb Kowalczyk", set: {player: Deb Kowalczyk}}
  - {asked: partner, state: {player: Deb Kowalczyk}, user: "usually its Ron but he's on a cruise so Marty Feld", set: {partner: Marty Feld}}
  - {asked: player_no, state: {player: Deb Kowalczyk, partner: Marty Feld}, user: "card's in my other purse, one sec"}
  - {asked: player_no, state: {player: Deb Kowalczyk, partner: Marty Feld}, user: "K552190", set: {player_no: K552190}}
  - {asked: partner_no, state: {player: Deb Kowalczyk, partner: Marty Feld, player_no: K552190}, user: "R300418", set: {partner_no: R300418}}
  - {asked: event, state: {player: Deb Kowalczyk, partner: Marty Feld, player_no: K552190, partner_no: R300418}, user: "swiss teams"}
  - {system: "There is no teams event this year. Which event will you enter?", asked: event, state: {player: Deb Kowalczyk, partner: Marty Feld, player_no: K552190, partner_no: R300418}, user: "mixed then, and we're fine moving tables", set: {event: mixed pairs, stationary: "no"}}
  - {system: "Deb Kowalczyk and Marty Feld, mixed pairs, moving. Is that correct?", state: {player: Deb Kowalczyk, partner: Marty Feld, player_no: K552190, partner_no: R300418, event: mixed pairs, stationary: "no"}, user: "you betcha", did: [affirm]}
  - {user: "My partner Ines Duarte has shingles so I'm afraid you'll have to take us off the list", set: {partner: Ines Duarte}, did: [withdraw]}
  - {asked: player, state: {partner: Ines Duarte}, user: "Hugh Pell, number 229041. We were down for the open.", set: {player: Hugh Pell, player_no: "229041", event: open pairs}}
  - {system: "Withdraw Hugh Pell and Ines Duarte from the open pairs?", state: {player: Hugh Pell, player_no: "229041", partner: Ines Duarte, event: open pairs}, user: "Yes, well, let me try ringing round for a stand-in before you do"}
---
task: Join a community choir
slots:
  - {name: first_name, about: given name, ask: "What's your first name?"}
  - {name: surname, about: family name, ask: "And your surname?"}
  - {name: voice, about: section, values: [soprano, alto, tenor, bass], ask: "Which part do you sing?"}
  - {name: reads_music, about: can read a score, values: ["yes", "no"], ask: "Do you read music?"}
  - {name: first_rehearsal, about: date of first visit, ask: "When would you like to come along?"}
actions:
  - {name: ask_audition, about: wants to know if there is an audition}
  - {name: ask_subs, about: wants to know the membership fee}
  - {name: request_lift, about: needs a ride to rehearsals}
turns:
  - {user: "hello i am Nguyen Thi Mai, Nguyen is family name, please call Mai. i like to join choir", set: {surname: Nguyen, first_name: Mai}}
  - {asked: voice, state: {first_name: Mai, surname: Nguyen}, user: "i dont know the word, the highest one for woman", set: {voice: soprano}}
  - {asked: reads_music, state: {first_name: Mai, surname: Nguyen, voice: soprano}, user: "I learn only by listening, the notes are mystery for me", set: {reads_music: "no"}}
  - {asked: first_rehearsal, state: {first_name: Mai, surname: Nguyen, voice: soprano, reads_music: "no"}, user: "before this, must I sing alone in front of teacher for be accepted?", did: [ask_audition]}
  - {system: "No, everyone is welcome. When would you like to come along?", asked: first_rehearsal, state: {first_name: Mai, surname: Nguyen, voice: soprano, reads_music: "no"}, user: "oh thank you! 9 September", set: {first_rehearsal: 9 September}, did: [thank]}
  - {system: "Mai Nguyen, soprano, starting 9 September. All right?", state: {first_name: Mai, surname: Nguyen, voice: soprano, reads_music: "no", first_rehearsal: 9 September}, user: "yes is correct", did: [affirm]}
  - {system: "See you there!", user: "see you", did: [goodbye]}
  - {user: "Shwmae! Thinking of joining, I am. Thirty years a bass with the colliery lot before they folded", set: {voice: bass}}
  - {asked: first_name, state: {voice: bass}, user: "Owen", set: {first_name: Owen}}
  - {asked: surname, state: {voice: bass, first_name: Owen}, user: "Rees", set: {surname: Rees}}
  - {asked: reads_music, state: {voice: bass, first_name: Owen, surname: Rees}, user: "Aye", set: {reads_music: "yes"}}
  - {asked: first_rehearsal, state: {voice: bass, first_name: Owen, surname: Rees, reads_music: "yes"}, user: "Next Tuesday, only I've given up the car, see, so is anyone passing Heol Fawr who could pick me up?", set: {first_rehearsal: Next Tuesday}, did: [request_lift]}
  - {system: "I'll ask around. Owen Rees, bass, starting next Tuesday. All right?", state: {voice: bass, first_name: Owen, surname: Rees, reads_music: "yes", first_rehearsal: Next Tuesday}, user: "Spelt Rhys it is, the family name. My fault", set: {surname: Rhys}}
  - {system: "Owen Rhys. All right now?", state: {voice: bass, first_name: Owen, surname: Rhys, reads_music: "yes", first_rehearsal: Next Tuesday}, user: "Tidy, that's the one", did: [affirm]}
  - {user: "Abbott, Jo. alto. sight-reads fine. can start 3 Oct", set: {surname: Abbott, first_name: Jo, voice: alto, reads_music: "yes", first_rehearsal: 3 Oct}}
  - {system: "Jo Abbott, alto, starting 3 Oct. All right?", state: {surname: Abbott, first_name: Jo, voice: alto, reads_music: "yes", first_rehearsal: 3 Oct}, user: "depends. how much a term, and is there a tryout", did: [ask_subs, ask_audition]}
  - {system: "It's 45 a term, with no audition. Shall I add you?", state: {surname: Abbott, first_name: Jo, voice: alto, reads_music: "yes", first_rehearsal: 3 Oct}, user: "put Josephine on the register. and stick me in whichever section's short, I'm not fussed", set: {first_name: Josephine, voice: dontcare}}
  - {system: "Josephine Abbott, any section, 3 Oct. Shall I add you?", state: {surname: Abbott, first_name: Josephine, voice: dontcare, reads_music: "yes", first_rehearsal: 3 Oct}, user: "scrap the start date, rota's not out yet", clear: [first_rehearsal]}
  - {system: "No problem, tell me when you know.", state: {surname: Abbott, first_name: Josephine, voice: dontcare, reads_music: "yes"}, user: "unrelated, how do you get candle wax out of a carpet", did: [off_topic]}
  - {system: "I can only help with the choir.", user: "fair. later", did: [goodbye]}
---
task: Sign up to audition for an amateur dramatic society's pantomime
slots:
  - {name: role_wanted, about: the part the user most wants to play, values: [Cinderella, Prince, Buttons, Fairy Godmother, Stepmother, Ugly Sister, Baron, Dandini, King, chorus], ask: "Which part are you going for?"}
  - {name: role_fallback, about: the part they would accept if they do not get that one, values: [Cinderella, Prince, Buttons, Fairy Godmother, Stepmother, Ugly Sister, Baron, Dandini, King, chorus], ask: "And a second choice?"}
  - {name: audition_day, about: day on which they will audition, type: date, ask: "Which day can you audition?"}
  - {name: audition_time, about: time of the audition, type: time, ask: "What time?"}
  - {name: backstage, about: backstage jobs they will also help with, many: true, ask: "Could you help backstage with anything?"}
actions:
  - {name: request_script, about: the user wants the audition pages sent to them}
  - {name: ask_show_dates, about: the user asks when the performances are}
turns:
  - {user: "Darling, I'd settle for the Baron but I was BORN to play an Ugly Sister", set: {role_fallback: Baron, role_wanted: Ugly Sister}}
  - {asked: audition_day, state: {role_wanted: Ugly Sister, role_fallback: Baron}, user: "Sunday at 3, once lunch has gone down", set: {audition_day: Sunday, audition_time: "3"}}
  - {asked: backstage, state: {role_wanted: Ugly Sister, role_fallback: Baron, audition_day: Sunday, audition_time: "3"}, user: "Make-up and props. Never again the lighting, not after last year.", add: {backstage: [Make-up, props]}}
  - {system: "Ugly Sister, else Baron, Sunday at 3, helping with make-up and props. Book it?", state: {role_wanted: Ugly Sister, role_fallback: Baron, audition_day: Sunday, audition_time: "3", backstage: [Make-up, props]}, user: "On reflection, if I can't have the frock I'd sooner be King", set: {role_fallback: King}}
  - {system: "King is your second choice. Book it?", state: {role_wanted: Ugly Sister, role_fallback: King, audition_day: Sunday, audition_time: "3", backstage: [Make-up, props]}, user: "And trade props for costumes", add: {backstage: [costumes]}, remove: {backstage: [props]}}
  - {system: "Make-up and costumes. Book it?", state: {role_wanted: Ugly Sister, role_fallback: King, audition_day: Sunday, audition_time: "3", backstage: [Make-up, costumes]}, user: "Oh yes you shall!", did: [affirm]}
  - {system: "Booked for Sunday at 3.", user: "Marvellous. One does like to have seen the lines beforehand, if you could ping them over", did: [request_script]}
  - {system: "They're on their way.", user: "You're an angel", did: [thank]}
  - {user: "um hi so i saw the poster and i've never really done anything like this"}
  - {asked: role_wanted, user: "uh the one with the wand who does the pumpkin thing", set: {role_wanted: Fairy Godmother}}
  - {asked: role_fallback, state: {role_wanted: Fairy Godmother}, user: "is there a widow twankey"}
  - {system: "Not in this one. And a second choice?", asked: role_fallback, state: {role_wanted: Fairy Godmother}, user: "chorus then", set: {role_fallback: chorus}}
  - {asked: audition_day, state: {role_wanted: Fairy Godmother, role_fallback: chorus}, user: "thursday and um when's it actually on because we're away over new year", set: {audition_day: thursday}, did: [ask_show_dates]}
  - {system: "It runs 16 to 20 January. What time on Thursday?", asked: audition_time, state: {role_wanted: Fairy Godmother, role_fallback: chorus, audition_day: thursday}, user: "seven thirty", set: {audition_time: seven thirty}}
  - {system: "Seven thirty has gone, but 7:50 is free. Will that do?", state: {role_wanted: Fairy Godmother, role_fallback: chorus, audition_day: thursday, audition_time: seven thirty}, user: "yeah that works", take: {audition_time: "7:50"}, did: [affirm]}
  - {system: "You're booked for Thursday at 7:50.", user: "okay um bye then", did: [goodbye]}
  - {user: "Buttons, failing that Dandini. Sat 10am.", set: {role_wanted: Buttons, role_fallback: Dandini, audition_day: Sat, audition_time: 10am}}
  - {asked: backstage, state: {role_wanted: Buttons, role_fallback: Dandini, audition_day: Sat, audition_time: 10am}, user: "set painting", add: {backstage: [set painting]}}
  - {system: "Buttons, else Dandini, Sat 10am, set painting. Book it?", state: {role_wanted: Buttons, role_fallback: Dandini, audition_day: Sat, audition_time: 10am, backstage: [set painting]}, user: "No, flip the two parts round.", set: {role_wanted: Dandini, role_fallback: Buttons}, did: [negate]}
  - {system: "Dandini, else Buttons. Book it?", state: {role_wanted: Dandini, role_fallback: Buttons, audition_day: Sat, audition_time: 10am, backstage: [set painting]}, user: "Yes. Send the pages and tell me which nights we'd be performing.", did: [affirm, request_script, ask_show_dates]}
---
task: Register a scout troop for the district camporee
slots:
  - {name: troop, about: "What is the troop's number?", ask: "What's your troop number?"}
  - {name: youth, about: "How many scouts are coming?", type: integer, ask: "How many scouts?"}
  - {name: adults, about: "How many grown-ups are coming?", type: integer, ask: "How many adults?"}
  - {name: arrive, about: "When does the troop get there?", type: date, ask: "When do you arrive?"}
  - {name: depart, about: "When does it leave?", type: date, ask: "When do you leave?"}
  - {name: meals, about: "How will they be fed?", values: [self-catered, dining hall], ask: "Cooking for yourselves or using the dining hall?"}
goals:
  - {name: register, about: "Does the user want to sign a troop up?"}
  - {name: update_headcount, about: "Does the user want to change the numbers on a registration made earlier?"}
actions:
  - {name: ask_gear_list, about: "Is the user asking what to bring?"}
  - {name: order_patches, about: "Does the user want commemorative patches?"}
turns:
  - {user: "Howdy, signing up Troop 412. Five of us grownups riding herd on 23 kids", set: {troop: "412", adults: Five, youth: "23"}, did: [register]}
  - {asked: arrive, state: {troop: "412", adults: Five, youth: "23"}, user: "We'll pull out Sunday, rolling in Friday", set: {depart: Sunday, arrive: Friday}}
  - {asked: meals, state: {troop: "412", adults: Five, youth: "23", arrive: Friday, depart: Sunday}, user: "We haul our own chuck box and dutch ovens everywhere we go", set: {meals: self-catered}}
  - {system: "Troop 412: 23 scouts, five adults, Friday to Sunday, self-catered. Submit?", state: {troop: "412", adults: Five, youth: "23", arrive: Friday, depart: Sunday, meals: self-catered}, user: "Another dad just texted he's in, so 6", set: {adults: "6"}}
  - {system: "Six adults. Submit?", state: {troop: "412", adults: "6", youth: "23", arrive: Friday, depart: Sunday, meals: self-catered}, user: "Let 'er rip", did: [affirm]}
  - {system: "You're registered.", user: "Great. The boys'll want something to sew on their vests to remember it by, put us down for those", did: [order_patches]}
  - {system: "Patches are on order.", user: "Preciate it, y'all take care", did: [thank, goodbye]}
  - {user: "you've still got us down for 18 scouts and that's way off now, we're at 14", set: {youth: "14"}, did: [update_headcount]}
  - {asked: troop, state: {youth: "14"}, user: "77", set: {troop: "77"}}
  - {asked: adults, state: {youth: "14", troop: "77"}, user: "3", set: {adults: "3"}}
  - {system: "Troop 77 now has 14 scouts and 3 adults. Save that?", state: {youth: "14", troop: "77", adults: "3"}, user: "sure looks that way, but don't save till I've heard from the Ortegas"}
  - {system: "I'll wait. Say when.", state: {youth: "14", troop: "77", adults: "3"}, user: "meanwhile what should the kids be packing", did: [ask_gear_list]}
  - {system: "Sleeping bag, rain gear, mess kit and flashlight. Shall I save the new numbers?", state: {youth: "14", troop: "77", adults: "3"}, user: "yes", did: [affirm]}
  - {user: "I would like to register our troop for the camporee, please.", did: [register]}
  - {asked: troop, user: "We are Troop 1093, formerly 58 before the merger.", set: {troop: "1093"}}
  - {asked: youth, state: {troop: "1093"}, user: "I am still counting permission slips. There will be four leaders, at any rate.", set: {adults: four}}
  - {asked: youth, state: {troop: "1093", adults: four}, user: "Sixteen, and we arrive on May 17.", set: {youth: Sixteen, arrive: May 17}}
  - {asked: depart, state: {troop: "1093", adults: four, youth: Sixteen, arrive: May 17}, user: "That same day. We are not staying over.", take: {depart: May 17}}
  - {asked: meals, state: {troop: "1093", adults: four, youth: Sixteen, arrive: May 17, depart: May 17}, user: "Either arrangement would suit us.", set: {meals: dontcare}}
  - {system: "Troop 1093: sixteen scouts, four adults, May 17 only. Submit?", state: {troop: "1093", adults: four, youth: Sixteen, arrive: May 17, depart: May 17, meals: dontcare}, user: "No, the girls have outvoted me. We shall go home on May 18.", set: {depart: May 18}, did: [negate]}
---
task: Find a spare for a curling league game
slots:
  - {name: skip, about: skip whose team is short a player, ask: "Whose rink are you on?"}
  - {name: absent, about: player who will miss the game, ask: "Who's away?"}
  - {name: position, about: position to fill, values: [lead, second, vice, skip], ask: "What position do you need?"}
  - {name: game_day, about: day of the game, ask: "Which day's the game?"}
  - {name: draw_time, about: start time of the draw, ask: "Which draw?"}
  - {name: sheet, about: sheet of ice, values: ["1", "2", "3", "4", "5", "6"]}
actions:
  - {name: forfeit, about: give up the game}
  - {name: ask_spare_rules, about: ask who is allowed to spare}
  - {name: ask_standings, about: ask about the league table}
turns:
  - {user: "Hey bud, Gord's out with his back so Lorraine's rink needs somebody Wednesday", set: {absent: Gord, skip: Lorraine, game_day: Wednesday}}
  - {asked: position, state: {absent: Gord, skip: Lorraine, game_day: Wednesday}, user: "he throws the first two rocks", set: {position: lead}}
  - {asked: draw_time, state: {absent: Gord, skip: Lorraine, game_day: Wednesday, position: lead}, user: "the 9 o'clock, on sheet four", set: {draw_time: "9 o'clock", sheet: "4"}}
  - {system: "A lead for Gord on Lorraine's rink, Wednesday at 9, sheet 4. Send it to the spare list?", state: {absent: Gord, skip: Lorraine, game_day: Wednesday, position: lead, draw_time: "9 o'clock", sheet: "4"}, user: "oh geez it's Doug that's hurt, I always mix those brothers up", set: {absent: Doug}}
  - {system: "A spare for Doug. Send it?", state: {absent: Doug, skip: Lorraine, game_day: Wednesday, position: lead, draw_time: "9 o'clock", sheet: "4"}, user: "give'r", did: [affirm]}
  - {system: "Sent to 31 spares.", user: "beauty. where are we sitting after last week anyway, still third?", did: [ask_standings]}
  - {system: "You're in second place.", user: "right on, thanks eh", did: [thank]}
  - {user: "need a spare"}
  - {asked: skip, user: "Tanaka", set: {skip: Tanaka}}
  - {asked: absent, state: {skip: Tanaka}, user: "Bev Olsen", set: {absent: Bev Olsen}}
  - {asked: position, state: {skip: Tanaka, absent: Bev Olsen}, user: "any, we'll shuffle around them", set: {position: dontcare}}
  - {asked: game_day, state: {skip: Tanaka, absent: Bev Olsen, position: dontcare}, user: "Feb 6. could my nephew do it if he's not a member", set: {game_day: Feb 6}, did: [ask_spare_rules]}
  - {system: "Spares must be members. Which draw?", asked: draw_time, state: {skip: Tanaka, absent: Bev Olsen, position: dontcare, game_day: Feb 6}, user: "checking the fridge calendar brb"}
  - {asked: draw_time, state: {skip: Tanaka, absent: Bev Olsen, position: dontcare, game_day: Feb 6}, user: "6:45", set: {draw_time: "6:45"}}
  - {system: "A spare for Bev Olsen on Tanaka's rink, Feb 6 at 6:45. Send it?", state: {skip: Tanaka, absent: Bev Olsen, position: dontcare, game_day: Feb 6, draw_time: "6:45"}, user: "no. two more just bailed, give the other team the win", did: [negate, forfeit]}
  - {user: "This is Moira Baird. I can't make Monday's 7pm game, and I play vice for Hamish Greig.", set: {absent: Moira Baird, game_day: Monday, draw_time: 7pm, position: vice, skip: Hamish Greig}}
  - {system: "A vice for Moira Baird on Hamish Greig's rink, Monday at 7pm. Send it?", state: {absent: Moira Baird, game_day: Monday, draw_time: 7pm, position: vice, skip: Hamish Greig}, user: "We're on sheet 2, if that helps. We were on 5 last time.", set: {sheet: "2"}}
  - {system: "Sheet 2 noted. Send it?", state: {absent: Moira Baird, game_day: Monday, draw_time: 7pm, position: vice, skip: Hamish Greig, sheet: "2"}, user: "Wait, Hamish has stepped down and Ailsa Kerr calls our games now.", set: {skip: Ailsa Kerr}}
  - {system: "Ailsa Kerr's rink. Send it?", state: {absent: Moira Baird, game_day: Monday, draw_time: 7pm, position: vice, skip: Ailsa Kerr, sheet: "2"}, user: "Yes please. I'd hate for us to have to forfeit.", did: [affirm]}
  - {system: "Sent.", user: "That's me away, then.", did: [goodbye]}
---
task: Offer a layout to a model railway club's exhibition
slots:
  - {name: layout_name, about: what the layout is called, ask: "What's the layout called?"}
  - {name: scale, about: modelling scale, values: [Z, "N", TT, HO, OO, EM, P4, O, G, "009"], ask: "Which scale?"}
  - {name: length, about: length of the stand along the front, ask: "How long is it?"}
  - {name: depth, about: depth of the stand from front to back, ask: "And how deep?"}
  - {name: operators, about: number of people who come to run it, type: integer, ask: "How many operators?"}
  - {name: value, about: value for the show's insurance, type: money, ask: "What should we insure it for?"}
  - {name: expenses, about: travel costs the exhibitor will claim, type: money, ask: "What expenses will you claim?"}
actions:
  - {name: ask_setup_time, about: user asks when exhibitors can get into the hall}
  - {name: request_barriers, about: user wants crowd barriers in front of the stand}
turns:
  - {user: "I'd like to offer Much Dithering, a GWR branch terminus in OO which has been some eleven years in the making", set: {layout_name: Much Dithering, scale: OO}}
  - {asked: length, state: {layout_name: Much Dithering, scale: OO}, user: "Well it's only 2ft front to back but with the fiddle yard it runs to 18ft", set: {depth: 2ft, length: 18ft}}
  - {asked: operators, state: {layout_name: Much Dithering, scale: OO, depth: 2ft, length: 18ft}, user: "There will be three of us", set: {operators: three}}
  - {asked: value, state: {layout_name: Much Dithering, scale: OO, depth: 2ft, length: 18ft, operators: three}, user: "I should want £60 for diesel, and if the hall burnt down it'd take £7,000 to replace", set: {expenses: "£60", value: "£7,000"}}
  - {system: "Much Dithering, OO, 18ft by 2ft, three operators, insured for £7,000, expenses £60. Correct?", state: {layout_name: Much Dithering, scale: OO, depth: 2ft, length: 18ft, operators: three, expenses: "£60", value: "£7,000"}, user: "I forgot that we have to stand behind it. Better call that 6ft.", set: {depth: 6ft}}
  - {system: "18ft by 6ft. Correct?", state: {layout_name: Much Dithering, scale: OO, depth: 6ft, length: 18ft, operators: three, expenses: "£60", value: "£7,000"}, user: "Spot on. We lost a signal to small fingers at Stafford, so something to keep the public back a bit, please.", did: [affirm, request_barriers]}
  - {system: "Barriers noted.", user: "I'm very grateful to you", did: [thank]}
  - {user: "Hallo, we are a club from Bremen and want to show our layout. From when can we build up in the hall?", did: [ask_setup_time]}
  - {system: "From 4pm on the Friday. What's the layout called?", asked: layout_name, user: "Neuhafen Nord", set: {layout_name: Neuhafen Nord}}
  - {asked: scale, state: {layout_name: Neuhafen Nord}, user: "1:87, the normal continental one", set: {scale: HO}}
  - {asked: length, state: {layout_name: Neuhafen Nord, scale: HO}, user: "9 m by 3 m", set: {length: 9 m, depth: 3 m}}
  - {asked: operators, state: {layout_name: Neuhafen Nord, scale: HO, length: 9 m, depth: 3 m}, user: "6", set: {operators: "6"}}
  - {asked: value, state: {layout_name: Neuhafen Nord, scale: HO, length: 9 m, depth: 3 m, operators: "6"}, user: "This I must ask our treasurer. The ferry is anyway 480 euro, that we would claim", set: {expenses: 480 euro}}
  - {asked: value, state: {layout_name: Neuhafen Nord, scale: HO, length: 9 m, depth: 3 m, operators: "6", expenses: 480 euro}, user: "22000 euro", set: {value: 22000 euro}}
  - {system: "Neuhafen Nord, HO, 9 m by 3 m, 6 operators, insured for 22000 euro, expenses 480 euro. Correct?", state: {layout_name: Neuhafen Nord, scale: HO, length: 9 m, depth: 3 m, operators: "6", expenses: 480 euro, value: 22000 euro}, user: "Nein, with the van the crossing is now 610 euro", set: {expenses: 610 euro}, did: [negate]}
  - {system: "Expenses 610 euro. Correct?", state: {layout_name: Neuhafen Nord, scale: HO, length: 9 m, depth: 3 m, operators: "6", expenses: 610 euro, value: 22000 euro}, user: "Exactly so. Thanks and tschüss!", did: [affirm, thank, goodbye]}
  - {user: "got a little shunting plank called Gas Lane if your interested", set: {layout_name: Gas Lane}}
  - {asked: scale, state: {layout_name: Gas Lane}, user: "its all lego"}
  - {system: "I only have the usual scales on my list. How long is it?", asked: length, state: {layout_name: Gas Lane}, user: "hmm wheres me tape"}
  - {asked: length, state: {layout_name: Gas Lane}, user: "5 foot. can we get in the night before? and it'll want roping off", set: {length: 5 foot}, did: [ask_setup_time, request_barriers]}
---
task: Take a slot on the programme of a public speaking club
slots:
  - {name: role, about: Role, values: [prepared speech, evaluator, timekeeper, grammarian, host], ask: "Which role would you like?"}
  - {name: night, about: Preferred club night, ask: "Which club night?"}
  - {name: backup_night, about: Alternative club night, ask: "Any other night, should that be full?"}
  - {name: title, about: Speech title, ask: "What's the title?"}
  - {name: projector, about: Projector needed, values: ["yes", "no"], ask: "Do you need the projector?"}
goals:
  - {name: take_role, about: Sign up for a role}
  - {name: drop_role, about: Give up a role}
  - {name: find_mentor, about: Be paired with an experienced member}
actions:
  - {name: ask_time_limit, about: Ask how long a speech may last}
turns:
  - {user: "Hi team! Keen to lock in my next prepared speech. 12 March ideally, 26 March at a push", set: {role: prepared speech, night: 12 March, backup_night: 26 March}, did: [take_role]}
  - {asked: title, state: {role: prepared speech, night: 12 March, backup_night: 26 March}, user: "Goodbye to All That", set: {title: Goodbye to All That}}
  - {asked: projector, state: {role: prepared speech, night: 12 March, backup_night: 26 March, title: Goodbye to All That}, user: "I've got a 14-slide deck, so", set: {projector: "yes"}}
  - {system: "Goodbye to All That on 12 March, else 26 March, with projector. Confirm?", state: {role: prepared speech, night: 12 March, backup_night: 26 March, title: Goodbye to All That, projector: "yes"}, user: "Ah, offsite clash on the later one. Sub in 9 April", set: {backup_night: 9 April}}
  - {system: "12 March, else 9 April. Confirm?", state: {role: prepared speech, night: 12 March, backup_night: 9 April, title: Goodbye to All That, projector: "yes"}, user: "100%", did: [affirm]}
  - {system: "You're on the programme.", user: "Awesome. How many minutes before the red light comes on?", did: [ask_time_limit]}
  - {system: "Seven minutes.", user: "Legend, cheers", did: [thank]}
  - {user: "i'm down as grammarian on the 5th but i've got laryngitis, there's no way", set: {role: grammarian, night: the 5th}, did: [drop_role]}
  - {system: "Take you off as grammarian on the 5th?", state: {role: grammarian, night: the 5th}, user: "please", did: [affirm]}
  - {system: "Done. Get well soon.", user: "also i feel like i'm not improving, could really use one of the old hands taking me under their wing", did: [find_mentor]}
  - {system: "I'll ask Gwen to get in touch.", user: "night night", did: [goodbye]}
  - {user: "Kindly put my name for some role. Also I am requiring a mentor.", did: [take_role, find_mentor]}
  - {asked: role, user: "Not the speech just yet. I can do the one who holds the stopwatch.", set: {role: timekeeper}}
  - {asked: night, state: {role: timekeeper}, user: "One moment, I am opening my diary"}
  - {asked: night, state: {role: timekeeper}, user: "Keep 21st June as standby only. My preference is 7th June.", set: {backup_night: 21st June, night: 7th June}}
  - {asked: projector, state: {role: timekeeper, night: 7th June, backup_night: 21st June}, user: "No", set: {projector: "no"}}
  - {system: "Timekeeper on 7th June, else 21st June. Confirm?", state: {role: timekeeper, night: 7th June, backup_night: 21st June, projector: "no"}, user: "No, my first option should be 14th June. Rest is okay.", set: {night: 14th June}, did: [negate]}
  - {system: "14th June, else 21st June. Confirm?", state: {role: timekeeper, night: 14th June, backup_night: 21st June, projector: "no"}, user: "By the way what is the score in the Chennai match?", did: [off_topic]}
  - {system: "I don't follow cricket, sorry. Shall I confirm?", state: {role: timekeeper, night: 14th June, backup_night: 21st June, projector: "no"}, user: "Okay so long as my shift is not changed, which I will come to know tomorrow"}
  - {system: "I'll hold it until tomorrow.", state: {role: timekeeper, night: 14th June, backup_night: 21st June, projector: "no"}, user: "Thanking you, I will take your leave now", did: [thank, goodbye]}
---
task: Enter the village flower and produce show
slots:
  - {name: exhibitor, about: person whose exhibits they are, ask: "Who is the exhibitor?"}
  - {name: collector, about: person who will take the exhibits and any prize cards home afterwards, ask: "Who'll clear the exhibits at the end?"}
  - {name: classes, about: classes entered, many: true, values: [onions, leeks, runner beans, marrow, tomatoes, potatoes, dahlias, sweet peas, roses, jam, chutney, sponge cake, scones, eggs], ask: "Which classes?"}
  - {name: section, about: age section, values: [adult, junior], ask: "Adult or junior section?"}
  - {name: staging_time, about: when the exhibits are brought to the hall, type: time, ask: "What time will you stage?"}
actions:
  - {name: ask_class_rules, about: "asks how an exhibit has to be presented, or how many specimens"}
  - {name: donate_to_auction, about: offers the exhibits for the charity sale after the show}
turns:
  - {user: "Ey up. Put us down for leeks, onions and t'marrow. Name's Stan Holroyd", add: {classes: [leeks, onions, marrow]}, set: {exhibitor: Stan Holroyd}}
  - {asked: section, state: {exhibitor: Stan Holroyd, classes: [leeks, onions, marrow]}, user: "I'm eighty-one, lad", set: {section: adult}}
  - {asked: staging_time, state: {exhibitor: Stan Holroyd, classes: [leeks, onions, marrow], section: adult}, user: "half seven. Do onions want their necks tying wi raffia this year?", set: {staging_time: half seven}, did: [ask_class_rules]}
  - {system: "Yes, tied with plain raffia. Who'll clear the exhibits at the end?", asked: collector, state: {exhibitor: Stan Holroyd, classes: [leeks, onions, marrow], section: adult, staging_time: half seven}, user: "Do it missen", take: {collector: Stan Holroyd}}
  - {system: "Stan Holroyd: leeks, onions and marrow, staging at half seven. Enter them?", state: {exhibitor: Stan Holroyd, collector: Stan Holroyd, classes: [leeks, onions, marrow], section: adult, staging_time: half seven}, user: "Slugs have had t'marrow. Knock that off and I'll show me spuds", remove: {classes: [marrow]}, add: {classes: [potatoes]}}
  - {system: "Leeks, onions and potatoes. Enter them?", state: {exhibitor: Stan Holroyd, collector: Stan Holroyd, classes: [leeks, onions, potatoes], section: adult, staging_time: half seven}, user: "Aye, that'll do", did: [affirm]}
  - {system: "Entered. Good luck!", user: "Sithee", did: [goodbye]}
  - {user: "Hi, I'm Kate Lowe and I'll be doing the picking up, but the entry is my daughter's, Tilly Lowe", set: {collector: Kate Lowe, exhibitor: Tilly Lowe}}
  - {asked: classes, state: {collector: Kate Lowe, exhibitor: Tilly Lowe}, user: "She's made an animal out of vegetables?"}
  - {system: "There's no class for that this year. Which classes?", asked: classes, state: {collector: Kate Lowe, exhibitor: Tilly Lowe}, user: "Oh dear. Scones and sweet peas then", add: {classes: [scones, sweet peas]}}
  - {asked: section, state: {collector: Kate Lowe, exhibitor: Tilly Lowe, classes: [scones, sweet peas]}, user: "junior", set: {section: junior}}
  - {asked: staging_time, state: {collector: Kate Lowe, exhibitor: Tilly Lowe, classes: [scones, sweet peas], section: junior}, user: "Gymnastics finishes at 9 so we'd be with you for 9.30", set: {staging_time: "9.30"}}
  - {system: "Tilly Lowe, junior, scones and sweet peas, staging 9.30, Kate Lowe to clear. Enter them?", state: {collector: Kate Lowe, exhibitor: Tilly Lowe, classes: [scones, sweet peas], section: junior, staging_time: "9.30"}, user: "Just remembered I'm working that afternoon. It'll be Graham Lowe who comes for them", set: {collector: Graham Lowe}}
  - {system: "Graham Lowe will clear. Enter them?", state: {collector: Graham Lowe, exhibitor: Tilly Lowe, classes: [scones, sweet peas], section: junior, staging_time: "9.30"}, user: "Yes, thanks so much", did: [affirm, thank]}
  - {user: "entries for the show pls"}
  - {asked: exhibitor, user: "Anil Mistry", set: {exhibitor: Anil Mistry}}
  - {asked: classes, state: {exhibitor: Anil Mistry}, user: "chutny + dalias", add: {classes: [chutney, dahlias]}}
  - {asked: section, state: {exhibitor: Anil Mistry, classes: [chutney, dahlias]}, user: "adult, staging 8am, Meena clears up", set: {section: adult, staging_time: 8am, collector: Meena}}
  - {system: "Anil Mistry, adult, chutney and dahlias, 8am, Meena to clear. Enter them?", state: {exhibitor: Anil Mistry, classes: [chutney, dahlias], section: adult, staging_time: 8am, collector: Meena}, user: "how many blooms per vase first? oh and flog the jar for the church roof after, dont need it back", did: [ask_class_rules, donate_to_auction]}
  - {system: "Three blooms, and thank you for the chutney. Enter them?", state: {exhibitor: Anil Mistry, classes: [chutney, dahlias], section: adult, staging_time: 8am, collector: Meena}, user: "right. need to go count whats in flower"}
---
task: Rearrange a fixture in a pub darts league
slots:
  - {name: home_team, about: side that hosts the match, ask: "Who's at home?"}
  - {name: away_team, about: side that travels, ask: "Who are the visitors?"}
  - {name: old_date, about: date in the fixture book, type: date, ask: "When was it meant to be played?"}
  - {name: new_date, about: date it moves to, type: date, ask: "When will you play it instead?"}
  - {name: reason, about: why it is moving, values: [short of players, venue unavailable, cup clash], ask: "What's the reason?"}
  - {name: agreed, about: the other captain has agreed, values: ["yes", "no"], ask: "Has the other captain agreed?"}
actions:
  - {name: ask_penalty, about: user asks if points are docked}
  - {name: get_captain_contact, about: user wants the other captain's number}
  - {name: claim_walkover, about: user wants to be awarded the match unplayed}
turns:
  - {user: "alright mate we're the Red Lion, meant to be away at the Plough on the 14th, need it shifting", set: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th}}
  - {asked: new_date, state: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th}, user: "the 28th", set: {new_date: the 28th}}
  - {asked: reason, state: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th, new_date: the 28th}, user: "five of ours are on a stag do in benidorm", set: {reason: short of players}}
  - {asked: agreed, state: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th, new_date: the 28th, reason: short of players}, user: "aint asked him, got no way of reaching the bloke. you got a number?", set: {agreed: "no"}, did: [get_captain_contact]}
  - {system: "He's on 07700 900318. Plough v Red Lion, from the 14th to the 28th, pending his agreement. Log it?", state: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th, new_date: the 28th, reason: short of players, agreed: "no"}, user: "yeah as long as it dont cost us points, does it", did: [ask_penalty]}
  - {system: "Not with a week's notice. Log it?", state: {away_team: the Red Lion, home_team: the Plough, old_date: the 14th, new_date: the 28th, reason: short of players, agreed: "no"}, user: "sweet, bang it in", did: [affirm]}
  - {system: "Logged.", user: "nice one, laters", did: [thank, goodbye]}
  - {user: "Could we play on 3 December rather than 19 November? The builders have got our back room.", set: {new_date: 3 December, old_date: 19 November, reason: venue unavailable}}
  - {asked: home_team, state: {new_date: 3 December, old_date: 19 November, reason: venue unavailable}, user: "We are, Legion Ladies.", set: {home_team: Legion Ladies}}
  - {asked: away_team, state: {new_date: 3 December, old_date: 19 November, reason: venue unavailable, home_team: Legion Ladies}, user: "Crown B", set: {away_team: Crown B}}
  - {asked: agreed, state: {new_date: 3 December, old_date: 19 November, reason: venue unavailable, home_team: Legion Ladies, away_team: Crown B}, user: "Yes", set: {agreed: "yes"}}
  - {system: "Legion Ladies v Crown B, from 19 November to 3 December. Log it?", state: {new_date: 3 December, old_date: 19 November, reason: venue unavailable, home_team: Legion Ladies, away_team: Crown B, agreed: "yes"}, user: "No, they won't have finished plastering by then. 10 December.", set: {new_date: 10 December}, did: [negate]}
  - {system: "Moved to 10 December. Log it?", state: {new_date: 10 December, old_date: 19 November, reason: venue unavailable, home_team: Legion Ladies, away_team: Crown B, agreed: "yes"}, user: "And looking at the book it's Crown A coming to us, silly me.", set: {away_team: Crown A}}
  - {system: "Legion Ladies v Crown A. Log it?", state: {new_date: 10 December, old_date: 19 November, reason: venue unavailable, home_team: Legion Ladies, away_team: Crown A, agreed: "yes"}, user: "That's all in order now.", did: [affirm]}
  - {system: "Logged.", user: "Bless you, dear.", did: [thank]}
  - {user: "Anchor were supposed to come to us at Miners Arms last night and never showed", set: {away_team: Anchor, home_team: Miners Arms, old_date: last night}}
  - {asked: new_date, state: {away_team: Anchor, home_team: Miners Arms, old_date: last night}, user: "why should we play it at all, we made sandwiches. those points are ours", did: [claim_walkover]}
  - {system: "The committee will look at it. If they order a replay, when will you play it instead?", asked: new_date, state: {away_team: Anchor, home_team: Miners Arms, old_date: last night}, user: "whenever, makes no odds to us", set: {new_date: dontcare}}
  - {asked: reason, state: {away_team: Anchor, home_team: Miners Arms, old_date: last night, new_date: dontcare}, user: "ask them, I haven't a clue"}
  - {system: "I'll ask them. Anything else?", state: {away_team: Anchor, home_team: Miners Arms, old_date: last night, new_date: dontcare}, user: "know anyone selling a transit van", did: [off_topic]}
