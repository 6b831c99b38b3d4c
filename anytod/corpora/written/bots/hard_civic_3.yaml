task: Apply for a licence to put something on the public road
slots:
  - {name: structure, about: what will stand on the road, values: [skip, scaffolding, crane, hoarding, building materials], ask: "What will be on the road?"}
  - {name: applicant, about: who is applying, values: [householder, contractor, utility company], ask: "Are you the householder, a contractor or a utility company?"}
  - {name: start, about: first day of the licence, type: date, ask: "From when?"}
  - {name: end, about: last day of the licence, type: date, ask: "Until when?"}
  - {name: road, about: road name, ask: "Which road?"}
  - {name: overnight, about: stays out after dark, values: [yes, no], ask: "Will it stay out overnight?"}
actions:
  - {name: ask_notice, about: asks how far ahead to apply}
  - {name: ask_penalty, about: asks what happens without a licence}
  - {name: ask_extension, about: asks whether the licence can run longer later}
  - {name: ask_cost, about: asks the fee}
turns:
  - {user: "Roofers need poles and boards up the front of the house to stand on", set: {structure: scaffolding}}
  - {asked: structure, user: "a pallet of bricks and a tonne of sand", set: {structure: building materials}}
  - {asked: applicant, user: "I'm the builder, client's away", set: {applicant: contractor}}
  - {asked: applicant, state: {structure: skip}, user: "first", set: {applicant: householder}}
  - {asked: road, state: {structure: skip}, user: "its not a skip after all, its the tall plywood fence that goes round the site", set: {structure: hoarding}}
  - {asked: structure, user: "a shipping container"}
  - {asked: structure, user: "would a crane need the road closing?"}
  - {asked: start, user: "gone by 19 Nov, delivered 12 Nov", set: {end: 19 Nov, start: 12 Nov}}
  - {user: "We are the regional water board and require a dumpster on Mill Brow between 2 April and 16 April.", set: {applicant: utility company, structure: skip, road: Mill Brow, start: 2 April, end: 16 April}}
  - {asked: road, user: "sandy lane mon to fri scaff", set: {road: sandy lane, start: mon, end: fri, structure: scaffolding}}
  - {asked: end, state: {start: 5 June}, user: "20 June, it's my own home I'm doing up", set: {end: 20 June, applicant: householder}}
  - {asked: road, user: "Front door's on High Street but it'll sit round the side on Chapel Row", set: {road: Chapel Row}}
  - {asked: overnight, state: {start: 8 Sept, end: 22 Sept}, user: "job's slipped, won't kick off till 11 Sept, same finish", set: {start: 11 Sept}}
  - {asked: overnight, state: {structure: crane}, user: "in at eight and away by teatime", set: {overnight: no}}
  - {asked: start, user: "Tuesday, and it'll be there round the clock", set: {start: Tuesday, overnight: yes}}
  - {user: "what if i just chance it n dont bother", did: [ask_penalty]}
  - {asked: end, user: "the 30th. if we overrun can I tack a few days on, and what am I paying?", set: {end: the 30th}, did: [ask_extension, ask_cost]}
  - {user: "have I left it too late to get the form in?", did: [ask_notice]}
  - {asked: applicant, user: "who's the cheapest firm round here to hire from"}
  - {system: "A skip on Chapel Row, 5 to 20 June. Submit it?", state: {structure: skip, road: Chapel Row}, user: "bang on, send it", did: [affirm]}
---
task: Deal with a parking ticket
slots:
  - {name: ticket, about: penalty notice number, ask: "What's the notice number?"}
  - {name: ground, about: reason for the challenge, values: [breakdown, medical emergency, unclear signs, machine fault, vehicle sold, loading], ask: "Why are you challenging it?"}
  - {name: evidence, about: proof the motorist has, values: [photo, video, receipt, witness], ask: "What evidence do you have?"}
  - {name: parked_at, about: time the vehicle was parked, type: time, ask: "What time did you park?"}
  - {name: returned_at, about: time the motorist came back, ask: "When did you get back?"}
  - {name: was_driver, about: whether the user was the one driving, values: [yes, no], ask: "Were you the driver?"}
goals:
  - {name: challenge, about: user wants to contest the ticket}
  - {name: pay, about: user wants to pay the ticket}
  - {name: check_appeal, about: user wants news of a challenge already made}
actions:
  - {name: ask_discount, about: user asks about the reduced rate for early payment}
  - {name: ask_points, about: user asks if it affects their driving licence}
  - {name: ask_instalments, about: user asks to pay in parts}
turns:
  - {user: "I'm not having this. The clutch went and I couldn't move the thing", set: {ground: breakdown}, did: [challenge]}
  - {asked: ground, user: "wife went into labour", set: {ground: medical emergency}}
  - {asked: ground, user: "the meter ate my coins and gave me nothing", set: {ground: machine fault}}
  - {asked: evidence, state: {ground: loading}, user: "dashcam clip", set: {evidence: video}}
  - {asked: ticket, state: {evidence: photo}, user: "turns out I've no pictures, but the florist saw it all and will vouch for me", set: {evidence: witness}}
  - {asked: ground, user: "I overslept"}
  - {asked: evidence, user: "oh I've got plenty"}
  - {asked: parked_at, user: "back at 10:20 having only pulled up at 10:05", set: {returned_at: "10:20", parked_at: "10:05"}}
  - {user: "Kindly cancel WK40918827, the notice board was hidden behind a hedge and I have a snapshot of it", set: {ticket: WK40918827, ground: unclear signs, evidence: photo}, did: [challenge]}
  - {asked: ticket, user: "ZB2277104 carrying stock from the van into the shop 8am to 8.15am", set: {ticket: ZB2277104, ground: loading, parked_at: 8am, returned_at: 8.15am}}
  - {asked: ground, user: "it's had a new owner since March, wasn't me at the wheel", set: {ground: vehicle sold, was_driver: no}}
  - {asked: returned_at, state: {parked_at: 1pm}, user: "warden wrote it at 2:58 and I turned up at 3:01", set: {returned_at: "3:01"}}
  - {asked: evidence, state: {parked_at: 9am, returned_at: 11am}, user: "I arrived 9:30 come to think of it", set: {parked_at: "9:30"}}
  - {asked: was_driver, user: "guilty as charged", set: {was_driver: yes}}
  - {asked: was_driver, user: "my nephew had borrowed it", set: {was_driver: no}}
  - {user: "fair cop, let me cough up for HN5510392", set: {ticket: HN5510392}, did: [pay]}
  - {user: "wrote to you 5 weeks ago disputing it and not a dicky bird since", did: [check_appeal]}
  - {asked: ticket, user: "is it still half if i do it today or can i do a tenner a week", did: [ask_discount, ask_instalments]}
  - {asked: ticket, user: "honestly what's the point of these people"}
  - {system: "You can close this now for £35. Shall I take the payment?", user: "over my dead body", did: [negate]}
---
task: Report a problem with the water supply
slots:
  - {name: issue, about: The nature of the problem with the water, values: [no water, low pressure, discoloured, bad taste, leak, sewage], ask: "What's wrong with the water?"}
  - {name: premises, about: The kind of premises affected, values: [home, shop, school, farm, factory], ask: "What kind of premises is it?"}
  - {name: eircode, about: The Eircode of the premises, ask: "What's the Eircode?"}
  - {name: adults, about: The number of adults who are affected, ask: "How many adults are there?"}
  - {name: children, about: The number of children who are affected, type: integer, ask: "And children?"}
  - {name: bottled, about: Whether bottled water should be delivered, values: [yes, no], ask: "Do you need bottled water delivered?"}
actions:
  - {name: ask_safe, about: The caller asks whether the water is safe to drink}
  - {name: ask_restored, about: The caller asks when the supply will be normal}
  - {name: ask_stopcock, about: The caller asks how to shut the water off}
  - {name: ask_cause, about: The caller asks what caused the problem}
turns:
  - {user: "it's coming out the colour of tea", set: {issue: discoloured}}
  - {asked: issue, user: "only a dribble", set: {issue: low pressure}}
  - {asked: premises, user: "dairy, we've a herd to milk", set: {premises: farm}}
  - {asked: issue, user: "Looks grand, but it's like sucking a coin when you drink it", set: {issue: bad taste}}
  - {asked: eircode, user: "I'd have to look. It's me own gaff, where I live", set: {premises: home}}
  - {asked: premises, user: "a church"}
  - {asked: issue, user: "it's not a leak anyway"}
  - {user: "Principal here, taps bone dry, 140 pupils and 12 staff", set: {premises: school, issue: no water, children: 140, adults: 12}}
  - {asked: adults, user: "three smallies, two of us", set: {children: three, adults: two}}
  - {user: "toilet waste bubbling up in the yard of my newsagents V94 K2T7", set: {issue: sewage, premises: shop, eircode: V94 K2T7}}
  - {asked: issue, user: "gushing out of a pipe beside our production line, 35 workers here", set: {issue: leak, premises: factory, adults: 35}}
  - {asked: eircode, user: "bills go to D08 X4F2 but the trouble's at R95 HP61", set: {eircode: R95 HP61}}
  - {asked: bottled, state: {adults: 2, children: 2}, user: "forgot granny, 3 grown-ups", set: {adults: 3}}
  - {asked: bottled, state: {issue: no water}, user: "we've a press full of Ballygowan, give it to someone else", set: {bottled: no}}
  - {asked: children, user: "1, a newborn, so drop us out a few litres for her feeds", set: {children: 1, bottled: yes}}
  - {asked: premises, state: {issue: discoloured}, user: "will it poison me if I make a cuppa", did: [ask_safe]}
  - {user: "what did ye hit this time and how long are we stuck like this", did: [ask_cause, ask_restored]}
  - {system: "A crew is on the way.", user: "sound, mind yourself", did: [thank, goodbye]}
  - {user: "howya, what's the craic"}
  - {system: "Will I text you with updates?", user: "ah go on so", did: [affirm]}
---
task: Report a car accident to an auto insurer
slots:
  - {name: hit, about: what the car collided with, values: [another vehicle, animal, pedestrian, cyclist, fixed object], ask: "What did you collide with?"}
  - {name: damage_area, about: main damage, values: [front, rear, side, roof, windshield], ask: "Where is the damage?"}
  - {name: road_state, about: road conditions, values: [dry, wet, icy, foggy], ask: "Was it dry, wet, icy or foggy?"}
  - {name: our_driver, about: who drove the insured car, ask: "Who was driving your car?"}
  - {name: other_party, about: name of the other person involved, ask: "What's the other party's name?"}
  - {name: when, about: date of the accident, type: date, ask: "What day was this?"}
  - {name: drivable, about: car can still be driven, values: [yes, no], ask: "Is the car drivable?"}
actions:
  - {name: request_tow, about: wants the car towed}
  - {name: ask_loaner, about: asks for a replacement car during repairs}
  - {name: ask_own_shop, about: asks to choose the repair shop}
  - {name: ask_deductible, about: asks about the deductible}
  - {name: agent, about: wants a human}
turns:
  - {user: "a deer jumped out and I nailed it", set: {hit: animal}}
  - {asked: hit, user: "telephone pole", set: {hit: fixed object}}
  - {asked: damage_area, user: "trunk's caved in and both tail lights are gone", set: {damage_area: rear}}
  - {asked: road_state, user: "frozen solid, like a skating rink", set: {road_state: icy}}
  - {asked: when, user: "Sunday, it was pouring", set: {when: Sunday, road_state: wet}}
  - {asked: damage_area, user: "underneath, the oil pan"}
  - {asked: hit, user: "well it wasn't a pedestrian thank god"}
  - {user: "A guy named Curtis Bell ran his pickup into my daughter Maya last night, both left doors crushed. She had my car.", set: {other_party: Curtis Bell, hit: another vehicle, our_driver: Maya, when: last night, damage_area: side}}
  - {asked: other_party, user: "Lena Voss, she was on a ten-speed", set: {other_party: Lena Voss, hit: cyclist}}
  - {asked: when, user: "3/14 guardrail hood and grille", set: {when: 3/14, hit: fixed object, damage_area: front}}
  - {asked: our_driver, state: {road_state: dry}, user: "Devon Pike. And change the conditions, it was thick mist, couldn't see ten feet", set: {our_driver: Devon Pike, road_state: foggy}}
  - {asked: other_party, user: "Officer Ruiz took the report, the man I hit is Tom Ackley", set: {other_party: Tom Ackley}}
  - {asked: drivable, state: {our_driver: Sam Ortiz, other_party: Kim Lee}, user: "the other lady spells it Kym Leigh", set: {other_party: Kym Leigh}}
  - {asked: drivable, user: "took it to work this morning", set: {drivable: yes}}
  - {user: "won't even start, need a wrecker out here", set: {drivable: no}, did: [request_tow]}
  - {asked: when, user: "how am I supposed to get around while it's being fixed", did: [ask_loaner]}
  - {asked: damage_area, user: "can my cousins garage do the work + whats my out of pocket", did: [ask_own_shop, ask_deductible]}
  - {asked: road_state, user: "first one, appreciate ya", set: {road_state: dry}, did: [thank]}
  - {asked: our_driver, user: "can I add my boat to the policy while I'm here"}
  - {system: "Should I file the claim now?", user: "probably yeah, let me sleep on it though"}
---
task: Add a roaming pack to a mobile account
slots:
  - {name: region, about: where the customer is travelling, values: [Europe, North America, South America, Asia, Africa, Oceania], ask: "Where are you going?"}
  - {name: pack, about: what the pack includes, values: [data, calls, texts, everything], ask: "Data, calls, texts or everything?"}
  - {name: leave, about: day the pack starts, ask: "When do you leave?"}
  - {name: back, about: day the pack ends, type: date, ask: "When are you back?"}
  - {name: mobile, about: number to put the pack on, type: phone, ask: "Which number is it for?"}
  - {name: cap, about: wants a limit on extra spending, values: [yes, no], ask: "Shall I put a spending cap on?"}
actions:
  - {name: ask_incoming, about: user asks whether receiving calls costs money}
  - {name: ask_setup, about: user asks which phone settings to change}
  - {name: ask_usage, about: user asks how much allowance remains}
  - {name: ask_rollover, about: user asks whether unused allowance is kept}
turns:
  - {user: "off to Vietnam, need my phone to work", set: {region: Asia}}
  - {asked: region, user: "Peru", set: {region: South America}}
  - {asked: pack, user: "just maps and insta", set: {pack: data}}
  - {asked: pack, user: "the whole shebang", set: {pack: everything}}
  - {asked: leave, state: {region: Europe}, user: "change of plan, Portugal's off, we're doing Kenya", set: {region: Africa}}
  - {asked: region, user: "somewhere hot"}
  - {asked: pack, user: "do people still send texts lol"}
  - {user: "home again 22 Jan, flying to NZ 3 Jan", set: {back: 22 Jan, region: Oceania, leave: 3 Jan}}
  - {asked: mobile, user: "07700 900554 toronto 4 aug 18 aug", set: {mobile: 07700 900554, region: North America, leave: 4 aug, back: 18 aug}}
  - {asked: region, user: "Italy. I have no use for the internet, I only wish to ring my sister.", set: {region: Europe, pack: calls}}
  - {asked: back, state: {leave: Friday}, user: "the 16th, SMS only is fine", set: {back: the 16th, pack: texts}}
  - {asked: region, user: "did Spain last year, this time it's Japan", set: {region: Asia}}
  - {asked: cap, state: {leave: 2 May, back: 9 May}, user: "we've extended, coming home 12 May", set: {back: 12 May}}
  - {asked: cap, user: "I came home to a £400 bill once, never again", set: {cap: yes}}
  - {asked: mobile, user: "07700 900019, work's paying so let it run wild, no ceiling", set: {mobile: 07700 900019, cap: no}}
  - {user: "if mum rings me out there do I get charged", did: [ask_incoming]}
  - {user: "how many gigs hav i got left n do they vanish if i dont use em", did: [ask_usage, ask_rollover]}
  - {system: "The pack is on. Anything else?", user: "is there a switch I need to flick when I land", did: [ask_setup]}
  - {asked: back, user: "what's the capital of Mongolia", did: [off_topic]}
  - {system: "The Asia data pack is £18. Add it?", state: {region: Asia, pack: data}, user: "I'll stick to cafe wifi thanks", did: [negate, thank]}
---
task: Supporter care for an international charity
slots:
  - {name: cause, about: programme to support, values: [clean water, education, hunger, wildlife, refugees, health], ask: "Which programme would you like to support?"}
  - {name: frequency, about: how often to give, values: [one-off, weekly, monthly, yearly], ask: "How often?"}
  - {name: amount, about: size of the gift, type: money, ask: "How much would you like to give?"}
  - {name: donor, about: person giving, ask: "What's your name?"}
  - {name: in_memory_of, about: person the gift remembers, ask: "Who is it in memory of?"}
  - {name: public_name, about: may be named on the supporters' wall, values: [yes, no], ask: "May we list your name on our supporters' wall?"}
goals:
  - {name: give, about: make a donation}
  - {name: stop_giving, about: end a regular donation}
  - {name: get_receipt, about: get a tax receipt}
actions:
  - {name: ask_overheads, about: asks how much goes on running costs}
  - {name: ask_registered, about: asks whether the charity is genuine}
  - {name: stop_mail, about: wants no more appeals sent}
turns:
  - {user: "want to chip in for the elephants and rhinos", set: {cause: wildlife}, did: [give]}
  - {asked: cause, user: "getting girls into classrooms", set: {cause: education}}
  - {asked: frequency, user: "just this once", set: {frequency: one-off}}
  - {asked: frequency, user: "every Christmas", set: {frequency: yearly}}
  - {asked: amount, state: {cause: hunger}, user: "rather than meals, put it towards the families fleeing over the border", set: {cause: refugees}}
  - {asked: frequency, user: "fortnightly"}
  - {asked: cause, user: "where do you do your clean water work?"}
  - {user: "I should like to donate $250 for vaccines and clinics, remembering Walter Osei. This is Abena Osei.", set: {amount: $250, cause: health, in_memory_of: Walter Osei, donor: Abena Osei}, did: [give]}
  - {asked: amount, user: "£8 pcm feeding the starving", set: {amount: £8, frequency: monthly, cause: hunger}}
  - {asked: donor, user: "for our late friend Bram, from Tilly Roos", set: {in_memory_of: Bram, donor: Tilly Roos}}
  - {asked: frequency, state: {amount: €5}, user: "each Friday, and go up to €7", set: {frequency: weekly, amount: €7}}
  - {asked: amount, user: "the leaflet suggests $30 but $12 is what I can manage", set: {amount: $12}}
  - {asked: public_name, state: {donor: Nia Kent, in_memory_of: Joe Kent}, user: "Could Dad go down as Joseph Kent", set: {in_memory_of: Joseph Kent}}
  - {asked: public_name, user: "I'd sooner stay in the shadows", set: {public_name: no}}
  - {asked: cause, user: "you know best where it's needed", set: {cause: dontcare}}
  - {user: "lost my job so the direct debit has to go, and pls quit the begging letters", did: [stop_giving, stop_mail]}
  - {user: "my accountant's after the paperwork for what I gave last year", did: [get_receipt]}
  - {asked: amount, user: "how do I know this isn't a scam, and what slice goes on your CEO", did: [ask_registered, ask_overheads]}
  - {asked: donor, user: "terrible what's going on in the world isn't it"}
  - {system: "£8 monthly for hunger relief. Set it up?", state: {amount: £8, frequency: monthly, cause: hunger}, user: "least I can do, go for it", did: [affirm]}
