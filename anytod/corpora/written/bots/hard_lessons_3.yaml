task: Trace a pupil's lost property at a secondary school
slots:
  - {name: item, about: kind of thing lost, values: [coat, footwear, water bottle, calculator, bag, musical instrument], ask: "What has gone missing?"}
  - {name: area, about: where it was last seen, values: [canteen, playground, changing room, science lab, toilets], ask: "Where was it last seen?"}
  - {name: pupil, about: pupil's name, ask: "Whose is it?"}
  - {name: tutor, about: their form tutor, ask: "Who is their form tutor?"}
  - {name: lost_on, about: day it went missing, type: date, ask: "When did it go missing?"}
  - {name: labelled, about: whether it is marked with a name, values: ["yes", "no"], ask: "Is it named?"}
goals:
  - {name: report_lost, about: user reports something lost}
  - {name: hand_in, about: user has something that belongs to another pupil}
actions:
  - {name: ask_come_look, about: user asks to search the lost property box in person}
  - {name: ask_keep_time, about: user asks how long unclaimed things are kept}
  - {name: ask_cctv, about: user asks the school to check cameras}
turns:
  - {asked: item, user: "her North Face puffer", set: {item: coat}}
  - {asked: area, user: "where they eat their dinner", set: {area: canteen}}
  - {user: "My son has come home without his clarinet", set: {item: musical instrument}, did: [report_lost]}
  - {asked: lost_on, state: {item: calculator}, user: "Tuesday, he had it out by the bunsen burners", set: {lost_on: Tuesday, area: science lab}}
  - {asked: area, state: {item: bag}, user: "ok the bag's turned up, it's the Nikes that were in it we can't find", set: {item: footwear}}
  - {asked: item, user: "his retainer"}
  - {asked: area, user: "somewhere in school, is all I can get out of him"}
  - {user: "lost rucksack Amir Haddad Mrs Quayle's form yesterday", set: {item: bag, pupil: Amir Haddad, tutor: Mrs Quayle, lost_on: yesterday}, did: [report_lost]}
  - {asked: pupil, user: "Mr Osei has her for registration, she's Lottie Crane", set: {tutor: Mr Osei, pupil: Lottie Crane}}
  - {asked: tutor, state: {lost_on: Monday}, user: "Ms Varga. And it was Friday, I got muddled", set: {tutor: Ms Varga, lost_on: Friday}}
  - {asked: item, user: "Casio scientific, left in the girls' loos, initials scratched on the back", set: {item: calculator, area: toilets, labelled: "yes"}}
  - {asked: pupil, user: "He'd lent it to Ben Ashby but it belongs to Kofi Mensah", set: {pupil: Kofi Mensah}}
  - {asked: lost_on, user: "only noticed today but it went astray on Thursday", set: {lost_on: Thursday}}
  - {asked: labelled, user: "been meaning to get round to that since September", set: {labelled: "no"}}
  - {asked: labelled, state: {item: coat}, user: "I sewed the tape in myself", set: {labelled: "yes"}}
  - {user: "found some other kid's anorak in with our washing, who do I give it to", set: {item: coat}, did: [hand_in]}
  - {asked: tutor, user: "can I just come and have a rummage before it all goes to charity, when is that?", did: [ask_come_look, ask_keep_time]}
  - {user: "will the school pay for a new one"}
  - {system: "We have a green one with a dented lid. Is that it?", state: {item: water bottle}, user: "that's the badger", did: [affirm]}
  - {system: "There's a grey parka in the office. Could that be hers?", state: {item: coat}, user: "hers is bright orange", did: [negate]}
---
task: Check in for a session at a climbing gym
slots:
  - {name: discipline, about: type of climbing, values: [bouldering, top rope, lead, auto belay], ask: "Bouldering, top rope, lead or auto belay?"}
  - {name: pass, about: how entry is paid, values: [day pass, ten-visit card, monthly, annual], ask: "Which pass?"}
  - {name: climbers, about: people climbing, ask: "How many are climbing?"}
  - {name: spectators, about: people only watching, ask: "Anyone just watching?"}
  - {name: shoe_hire, about: renting climbing shoes, values: ["yes", "no"], ask: "Need to rent shoes?"}
  - {name: waiver, about: waiver reference, ask: "What's your waiver reference?"}
actions:
  - {name: ask_busy, about: asks how crowded it is}
  - {name: ask_new_routes, about: asks when routes were last reset}
  - {name: ask_closing, about: asks the closing time}
  - {name: ask_induction, about: asks for a safety induction}
turns:
  - {asked: discipline, user: "the low walls with the crash mats, no harness", set: {discipline: bouldering}}
  - {asked: pass, user: "whole year", set: {pass: annual}}
  - {user: "hey no partner so i'll use the machines that lower you down by themselves", set: {discipline: auto belay}}
  - {asked: climbers, user: "3, only paying for today", set: {climbers: "3", pass: day pass}}
  - {asked: discipline, user: "third one you said", set: {discipline: lead}}
  - {asked: discipline, user: "ice"}
  - {asked: pass, user: "can the monthly be frozen"}
  - {user: "4 on the wall 2 on the sofa, waiver WV-30871", set: {climbers: "4", spectators: "2", waiver: WV-30871}}
  - {asked: climbers, user: "one cheering us on and five going up", set: {spectators: one, climbers: five}}
  - {user: "checking in under K2291 for TR with my punch card", set: {waiver: K2291, discipline: top rope, pass: ten-visit card}}
  - {asked: waiver, state: {climbers: "2"}, user: "88140. another mate just showed so 3 climbing", set: {waiver: "88140", climbers: "3"}}
  - {asked: waiver, user: "W-1102 expired, signed a fresh one, W-7765", set: {waiver: W-7765}}
  - {asked: shoe_hire, state: {climbers: "3", spectators: "1"}, user: "grandpa's tagging along so 2 onlookers", set: {spectators: "2"}}
  - {asked: shoe_hire, user: "got my Scarpas with me", set: {shoe_hire: "no"}}
  - {asked: pass, user: "day. all i've got on my feet is flip flops so I'll need a pair of yours", set: {pass: day pass, shoe_hire: "yes"}}
  - {user: "is it rammed rn", did: [ask_busy]}
  - {asked: spectators, user: "anything fresh up since last week? n when do u kick us out", did: [ask_new_routes, ask_closing]}
  - {user: "yo yo"}
  - {system: "Two for bouldering on day passes. Check you in?", state: {climbers: "2", discipline: bouldering, pass: day pass}, user: "send it", did: [affirm]}
  - {system: "A monthly pass would work out cheaper. Switch to it?", state: {pass: day pass}, user: "tempting, ask me on the way out"}
---
task: Register a host family with an au pair agency
slots:
  - {name: language, about: language that the au pair should speak with the children, values: [Spanish, French, German, Italian, Japanese], ask: "Which language should they speak with the children?"}
  - {name: location, about: the sort of place where the family lives, values: [city centre, suburb, countryside], ask: "Do you live in a city centre, a suburb or the countryside?"}
  - {name: room, about: accommodation that is offered to the au pair, values: [own bedroom, separate flat, shared bedroom], ask: "What accommodation can you offer?"}
  - {name: min_age, about: youngest acceptable age of the au pair, type: integer, ask: "What's the youngest you'd consider?"}
  - {name: max_age, about: oldest acceptable age of the au pair, type: integer, ask: "And the oldest?"}
  - {name: must_drive, about: whether the au pair has to be able to drive, values: ["yes", "no"], ask: "Do they need to drive?"}
  - {name: stay, about: how long the placement lasts, type: duration, ask: "How long a stay?"}
actions:
  - {name: ask_pocket_money, about: the user asks how much the au pair is paid}
  - {name: ask_agency_fee, about: the user asks what the agency charges}
  - {name: ask_hours, about: the user asks how many hours an au pair may work}
  - {name: ask_rematch, about: the user asks what happens if the match fails}
turns:
  - {asked: language, user: "what they speak in Tokyo, as we move there in two years", set: {language: Japanese}}
  - {asked: location, user: "on a sheep farm, nearest neighbour is a mile off", set: {location: countryside}}
  - {user: "We have a self-contained annexe with its own kitchen and front door and would like to host someone", set: {room: separate flat}}
  - {asked: stay, user: "one year. The children should hear Deutsch every day", set: {stay: one year, language: German}}
  - {asked: location, user: "the burbs", set: {location: suburb}}
  - {asked: language, user: "Portuguese, ideally"}
  - {asked: room, user: "It wouldn't be a separate flat, I can tell you that much"}
  - {asked: min_age, user: "nobody over 28 or under 21", set: {max_age: "28", min_age: "21"}}
  - {user: "español, 9 months, 20-26, driver essential", set: {language: Spanish, stay: 9 months, min_age: "20", max_age: "26", must_drive: "yes"}}
  - {asked: room, user: "The spare room would be all hers. We're right downtown above the shops.", set: {room: own bedroom, location: city centre}}
  - {asked: max_age, state: {min_age: "18", language: French}, user: "30, and my husband says Italian, not French", set: {max_age: "30", language: Italian}}
  - {asked: stay, user: "The last one left after 3 weeks; we are hoping for 12 months", set: {stay: 12 months}}
  - {asked: must_drive, state: {min_age: "19", max_age: "25"}, user: "raise the lower limit to 22", set: {min_age: "22"}}
  - {asked: must_drive, user: "everything's walkable and we don't own a car", set: {must_drive: "no"}}
  - {asked: max_age, state: {min_age: "20"}, user: "sky's the limit, a granny would do", set: {max_age: dontcare}}
  - {user: "and if we can't stand each other after a fortnight?", did: [ask_rematch]}
  - {asked: language, user: "Francais. What's your cut, and what do we give her each week?", set: {language: French}, did: [ask_agency_fee, ask_pocket_money]}
  - {asked: stay, user: "Do we have to insure her?"}
  - {system: "Shall I publish your family profile?", user: "Please proceed, we have nothing to add.", did: [affirm]}
  - {system: "Lucia, 23, is available. Would you like an introduction?", user: "We'll pass on this one.", did: [negate]}
---
task: Reserve a podcast studio
slots:
  - {name: setup, about: what is captured, values: [audio only, video, live stream], ask: "Audio only, video or live stream?"}
  - {name: backdrop, about: look of the set, values: [brick, bookshelves, neon, plants, plain], ask: "Which backdrop?"}
  - {name: hosts, about: number of hosts, type: integer, ask: "How many hosts?"}
  - {name: guests, about: number of guests, type: integer, ask: "How many guests?"}
  - {name: show, about: title of the show, ask: "What's the show called?"}
  - {name: engineer, about: wants a sound engineer, values: ["yes", "no"], ask: "Do you want an engineer?"}
  - {name: hours, about: length of booking, ask: "How long do you need?"}
goals:
  - {name: reserve, about: book studio time}
  - {name: get_files, about: get the recordings from a past session}
  - {name: cancel_slot, about: cancel a booking}
actions:
  - {name: ask_mics, about: asks which microphones are used}
  - {name: ask_editing, about: asks if the studio can edit the episode}
  - {name: ask_access, about: asks about step-free access}
turns:
  - {asked: setup, user: "no cameras, just voices", set: {setup: audio only}}
  - {asked: backdrop, user: "the jungle-y one w the ferns", set: {backdrop: plants}}
  - {user: "need a room, we're going out on twitch in real time", set: {setup: live stream}, did: [reserve]}
  - {asked: hours, user: "90 mins, in front of the glowing pink sign", set: {hours: 90 mins, backdrop: neon}}
  - {asked: hosts, state: {backdrop: brick}, user: "lose the brick, I want it to look like a library", set: {backdrop: bookshelves}}
  - {asked: backdrop, user: "a city skyline"}
  - {asked: setup, user: "is video 4K?"}
  - {asked: hosts, user: "2 presenters interviewing 3 people", set: {hosts: "2", guests: "3"}}
  - {user: "booking for Crumbs of Wisdom, 2 hrs, filmed, blank wall", set: {show: Crumbs of Wisdom, hours: 2 hrs, setup: video, backdrop: plain}, did: [reserve]}
  - {asked: guests, state: {hours: 1 hour}, user: "four, so better make it 3 hours", set: {guests: four, hours: 3 hours}}
  - {asked: show, user: "Dad Jokes Daily 1 host 0 guests", set: {show: Dad Jokes Daily, hosts: "1", guests: "0"}}
  - {asked: show, user: "used to be Two Nurses Talking, we rebranded to Night Shift", set: {show: Night Shift}}
  - {asked: engineer, state: {hosts: "2", guests: "2"}, user: "an interviewee just bailed so that side's down to 1", set: {guests: "1"}}
  - {asked: engineer, user: "none of us knows what a single knob does, so", set: {engineer: "yes"}}
  - {asked: backdrop, user: "couldn't care less. I'll run the desk myself btw", set: {backdrop: dontcare, engineer: "no"}}
  - {user: "we were in tuesday, where r the wavs", did: [get_files]}
  - {asked: guests, user: "1, she uses a wheelchair, can she get in ok?", set: {guests: "1"}, did: [ask_access]}
  - {asked: show, user: "Cancel Culture Club", set: {show: Cancel Culture Club}}
  - {system: "Video, 2 hours, with an engineer. Reserve it?", state: {setup: video, hours: 2 hours, engineer: "yes"}, user: "and we're rolling, do it", did: [affirm]}
  - {user: "anyone got a recipe for flapjacks", did: [off_topic]}
---
task: Register a player with a junior soccer club
slots:
  - {name: position, about: where the child likes to play, values: [goalkeeper, defender, midfielder, forward], ask: "Goalkeeper, defender, midfielder or forward?"}
  - {name: kit_size, about: shirt size, values: [small, medium, large, extra large], ask: "What size shirt?"}
  - {name: parent_role, about: how the parent will help out, values: [coaching, snacks, driving, first aid, fundraising], ask: "How could you help the team?"}
  - {name: player, about: player's name, ask: "Player's name?"}
  - {name: shirt_number, about: first-choice shirt number, ask: "Which number would they like?"}
  - {name: spare_number, about: second-choice shirt number, ask: "And a second choice?"}
  - {name: played_before, about: has played for a team before, values: ["yes", "no"], ask: "Have they played for a team before?"}
actions:
  - {name: ask_training, about: user asks when practice is}
  - {name: ask_fixtures, about: user asks when games are}
  - {name: ask_dues, about: user asks about club fees}
  - {name: ask_game_time, about: user asks whether every child gets to play}
turns:
  - {asked: position, user: "between the sticks", set: {position: goalkeeper}}
  - {asked: parent_role, user: "I can do the half time oranges", set: {parent_role: snacks}}
  - {user: "signing up Thandi, she's a striker", set: {player: Thandi, position: forward}}
  - {asked: kit_size, user: "M. I've a seven seater so happy to ferry kids to away matches", set: {kit_size: medium, parent_role: driving}}
  - {asked: shirt_number, state: {position: midfielder}, user: "he says he isn't midfield any more, he's a centre back", set: {position: defender}}
  - {asked: parent_role, user: "I could build you a website"}
  - {asked: kit_size, user: "do the larges come up big?"}
  - {asked: shirt_number, user: "7, or 11 if that's gone", set: {shirt_number: "7", spare_number: "11"}}
  - {user: "Luca Ferri XL #9 keeper", set: {player: Luca Ferri, kit_size: extra large, shirt_number: "9", position: goalkeeper}}
  - {asked: shirt_number, user: "she'd settle for 4 but her heart's set on 10", set: {spare_number: "4", shirt_number: "10"}}
  - {asked: player, user: "Sione Taufa, two seasons at Eastside United already. I can run raffles and find sponsors", set: {player: Sione Taufa, played_before: "yes", parent_role: fundraising}}
  - {asked: shirt_number, user: "he's 8 years old and wants 23", set: {shirt_number: "23"}}
  - {asked: kit_size, state: {shirt_number: "5", spare_number: "6"}, user: "change the fallback to 14", set: {spare_number: "14"}}
  - {asked: played_before, user: "only ever in the back garden", set: {played_before: "no"}}
  - {asked: position, user: "he's happy anywhere on the park", set: {position: dontcare}}
  - {user: "she won't be stuck on the bench all season will she", did: [ask_game_time]}
  - {asked: parent_role, user: "I'm a paramedic so I'll take the cuts and sprains. how much are subs?", set: {parent_role: first aid}, did: [ask_dues]}
  - {user: "howzit"}
  - {system: "7 is taken. Is 17 all right?", state: {shirt_number: "7"}, user: "he's shaking his head furiously", did: [negate]}
  - {system: "Thandi, forward, small shirt. Register her?", state: {player: Thandi, position: forward, kit_size: small}, user: "ja lekker", did: [affirm]}
---
task: Book a bench at a jewellery making workshop
slots:
  - {name: piece, about: "What will they make?", values: [ring, necklace, earrings, bracelet, brooch], ask: "What would you like to make?"}
  - {name: metal, about: "In which metal?", values: [silver, gold, copper], ask: "Silver, gold or copper?"}
  - {name: texture, about: "With which surface finish?", values: [polished, hammered, matte], ask: "Polished, hammered or matte?"}
  - {name: budget_min, about: "Least they expect to spend?", type: money}
  - {name: budget_max, about: "Most they will spend?", type: money, ask: "What's your limit for materials?"}
  - {name: gift_box, about: "Do they want a gift box?", values: ["yes", "no"], ask: "Would you like a gift box?"}
  - {name: date, about: "On which date?", ask: "Which date?"}
actions:
  - {name: ask_same_day, about: user asks if they take the piece home on the day}
  - {name: ask_own_metal, about: user asks about melting down their own old jewellery}
  - {name: ask_skill, about: user asks if experience is needed}
  - {name: repeat, about: user asks to hear that again}
turns:
  - {asked: piece, user: "a pair of little studs", set: {piece: earrings}}
  - {asked: metal, user: "sterling", set: {metal: silver}}
  - {user: "We want to make each other's wedding bands", set: {piece: ring}}
  - {asked: date, state: {piece: bracelet}, user: "8 Feb. I'd want it shiny as a mirror", set: {date: 8 Feb, texture: polished}}
  - {asked: texture, user: "not shiny, the one with all the little dents beaten in", set: {texture: hammered}}
  - {asked: metal, user: "platinum"}
  - {asked: piece, user: "some kind of jewellery for my aunt"}
  - {asked: budget_max, user: "£200 at the very outside, and I'd expect at least £80", set: {budget_max: £200, budget_min: £80}}
  - {user: "bangle copper matt 14 nov", set: {piece: bracelet, metal: copper, texture: matte, date: 14 nov}}
  - {user: "a pendant on a chain in 9 carat, somewhere from $150 to $300", set: {piece: necklace, metal: gold, budget_min: $150, budget_max: $300}}
  - {asked: date, state: {piece: ring}, user: "March 2, and I've changed my mind, something to pin on a lapel", set: {date: March 2, piece: brooch}}
  - {asked: date, user: "her birthday is 21 June so I need to come 7 June", set: {date: 7 June}}
  - {asked: texture, state: {budget_min: €50, budget_max: €120}, user: "push the ceiling up to €160", set: {budget_max: €160}}
  - {asked: gift_box, user: "I'll be wearing it out the door, save the cardboard", set: {gift_box: "no"}}
  - {asked: gift_box, user: "it's a present so that'd be handy", set: {gift_box: "yes"}}
  - {user: "I've got a tangle of my nan's broken chains, could those be reused?", did: [ask_own_metal]}
  - {asked: texture, user: "eh? missed that", did: [repeat]}
  - {asked: date, user: "do you resize rings bought elsewhere"}
  - {system: "A silver ring on 8 Feb. Book the bench?", state: {piece: ring, metal: silver, date: 8 Feb}, user: "yes but only if a total klutz can manage it, can they?", did: [ask_skill]}
  - {system: "Saturday is full. Sunday instead?", state: {date: Saturday}, user: "suits me down to the ground", take: {date: Sunday}, did: [affirm]}
