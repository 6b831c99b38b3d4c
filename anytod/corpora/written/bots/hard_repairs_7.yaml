task: Find a regular home cleaner
slots:
  - {name: focus, about: the chore that matters most, values: [ironing, floors, bathroom, dusting, dishes], ask: "Which chore matters most?"}
  - {name: entry, about: how the cleaner gets in, values: [someone home, key safe, concierge, neighbour], ask: "Someone home, key safe, concierge or neighbour?"}
  - {name: best_day, about: preferred weekday, ask: "Which day is best?"}
  - {name: backup_day, about: second-choice weekday, ask: "And a second choice?"}
  - {name: length, about: length of each visit, type: duration, ask: "How long per visit?"}
  - {name: bring_products, about: whether the cleaner brings products, values: ["yes", "no"], ask: "Should the cleaner bring products?"}
actions:
  - {name: ask_vetting, about: user asks whether cleaners are background-checked}
  - {name: ask_breakage, about: user asks what happens if something is broken}
  - {name: ask_holiday_cover, about: user asks about cover when the cleaner is away}
  - {name: ask_wage, about: user asks what the cleaner is paid}
turns:
  - {asked: focus, user: "getting the creases out of my work shirts", set: {focus: ironing}}
  - {asked: entry, user: "little box by the door with a code on it", set: {entry: key safe}}
  - {user: "looking for someone mainly to hoover and mop", set: {focus: floors}}
  - {asked: length, user: "3 hours. the porter in the lobby will let her up", set: {length: 3 hours, entry: concierge}}
  - {asked: best_day, state: {entry: someone home}, user: "I'm back in the office now so Jean next door will open up", set: {entry: neighbour}}
  - {asked: focus, user: "cooking dinner"}
  - {asked: entry, user: "we don't have a concierge"}
  - {asked: best_day, user: "Friday at a push but ideally Tuesday", set: {backup_day: Friday, best_day: Tuesday}}
  - {user: "2h mondays washing up, I'm always in", set: {length: 2h, best_day: mondays, focus: dishes, entry: someone home}}
  - {asked: backup_day, state: {best_day: Wed}, user: "Thu, and there's a cupboard full of sprays here already", set: {backup_day: Thu, bring_products: "no"}}
  - {asked: focus, user: "scrubbing the loo and shower. Saturday, failing that Sunday", set: {focus: bathroom, best_day: Saturday, backup_day: Sunday}}
  - {asked: length, user: "last girl did 2 hours and never finished so 4 hours", set: {length: 4 hours}}
  - {asked: length, state: {best_day: Monday, backup_day: Thursday}, user: "change the fallback to Wednesday", set: {backup_day: Wednesday}}
  - {asked: bring_products, user: "I own one sponge", set: {bring_products: "yes"}}
  - {asked: backup_day, state: {best_day: Friday}, user: "after that they're all alike to me", set: {backup_day: dontcare}}
  - {asked: entry, user: "how do I know she's not going to walk off with my jewellery", did: [ask_vetting]}
  - {asked: length, user: "how much of that does she actually get? and who comes when she's off", did: [ask_wage, ask_holiday_cover]}
  - {asked: focus, user: "cobwebs and wiping shelves, lots of ornaments. what if one gets knocked off", set: {focus: dusting}, did: [ask_breakage]}
  - {asked: best_day, user: "hmm hmm let me see the calendar"}
  - {system: "Alina is free on Tuesdays. Shall I match you?", user: "she sounds perfect, sign me up", take: {best_day: Tuesdays}, did: [affirm]}
---
task: Sprinkler system service
slots:
  - {name: part, about: part that's acting up, values: [spray head, valve, controller, pipe, drip line], ask: "Which part is acting up?"}
  - {name: source, about: water source, values: [city water, rain tank, pond], ask: "Is it fed by city water, a rain tank or a pond?"}
  - {name: zones, about: total zones, type: integer, ask: "How many zones in all?"}
  - {name: bad_zones, about: how many zones don't work, type: integer, ask: "How many aren't working?"}
  - {name: gate_code, about: gate code, ask: "Gate code?"}
  - {name: dog, about: dog in the yard, values: ["yes", "no"], ask: "Will there be a dog in the yard?"}
goals:
  - {name: fix_system, about: repair a fault}
  - {name: winterize, about: shut the system down for winter}
  - {name: spring_start, about: start the system up for the season}
actions:
  - {name: ask_restrictions, about: asks about watering restrictions}
  - {name: ask_digging, about: asks if the lawn will be dug up}
  - {name: ask_trip_fee, about: asks about the service call fee}
turns:
  - {asked: part, user: "the timer box in the garage", set: {part: controller}}
  - {asked: source, user: "municipal", set: {source: city water}}
  - {user: "mowed the top off one of the pop-ups, need it replaced", set: {part: spray head}, did: [fix_system]}
  - {asked: zones, user: "4, all off the cistern that collects from the roof", set: {zones: "4", source: rain tank}}
  - {asked: part, user: "heads are OK, I put a shovel through the buried PVC", set: {part: pipe}}
  - {asked: source, user: "irrigation canal"}
  - {asked: part, user: "how would I tell if it's a valve"}
  - {asked: zones, user: "2 out of 7 are dead", set: {bad_zones: "2", zones: "7"}}
  - {user: "Blow the lines out before the freeze please. 6 zones, punch in 4419 at the gate", set: {zones: "6", gate_code: "4419"}, did: [winterize]}
  - {asked: gate_code, user: "0852, and heads up our lab will be loose back there", set: {gate_code: "0852", dog: "yes"}}
  - {asked: bad_zones, state: {zones: "5"}, user: "one, the skinny tubing with emitters in the veggie beds. and there's eight total not 5", set: {bad_zones: one, part: drip line, zones: eight}}
  - {asked: gate_code, user: "HOA changed it from 1177 to 6034", set: {gate_code: "6034"}}
  - {asked: dog, state: {zones: "9", bad_zones: "2"}, user: "another just quit, so 3", set: {bad_zones: "3"}}
  - {asked: dog, user: "he'll be at daycare", set: {dog: "no"}}
  - {asked: dog, state: {gate_code: "2200"}, user: "we're cat people", set: {dog: "no"}}
  - {user: "frost's over, time to wake the sprinklers up", did: [spring_start]}
  - {asked: gate_code, user: "am I gonna end up with trenches everywhere? what's it cost just to roll the truck", did: [ask_digging, ask_trip_fee]}
  - {asked: source, user: "last one. does the odd/even day rule apply to me?", set: {source: pond}, did: [ask_restrictions]}
  - {asked: zones, user: "what time zone is Denver in", did: [off_topic]}
  - {system: "Want to upgrade to a smart timer for $260?", user: "tempting. ask me again in the spring"}
---
task: Storm damage make-safe for roofs
slots:
  - {name: weather, about: What caused the damage, values: [hail, wind, snow, lightning], ask: "Was it hail, wind, snow or lightning?"}
  - {name: building, about: Which structure is affected, values: [house, garage, barn, porch], ask: "Which building is it?"}
  - {name: hole_length, about: Length of the damaged area, ask: "How long is the damaged area?"}
  - {name: hole_width, about: Width of the damaged area, ask: "And how wide?"}
  - {name: habitable, about: Whether people can still live there, values: ["yes", "no"], ask: "Can you still live in the home?"}
  - {name: claim_no, about: Insurance claim reference, ask: "Do you have a claim number?"}
actions:
  - {name: request_tarp, about: User wants the roof covered temporarily}
  - {name: ask_queue, about: User asks where they are on the waiting list}
  - {name: ask_climb, about: User asks whether they should go up themselves}
  - {name: report_wires, about: User reports downed power lines}
turns:
  - {asked: weather, user: "ice the size of golf balls", set: {weather: hail}}
  - {asked: building, user: "where we keep the horses and hay", set: {building: barn}}
  - {user: "the gale peeled the roof off our veranda", set: {weather: wind, building: porch}}
  - {asked: claim_no, user: "CL-90218, it sagged under three feet of the white stuff", set: {claim_no: CL-90218, weather: snow}}
  - {asked: hole_length, state: {weather: wind}, user: "neighbor saw it happen, says a bolt struck it", set: {weather: lightning}}
  - {asked: weather, user: "the storm"}
  - {asked: building, user: "greenhouse"}
  - {asked: hole_length, user: "4 ft across and 12 ft end to end", set: {hole_width: 4 ft, hole_length: 12 ft}}
  - {user: "claim 55-7102 garage hail", set: {claim_no: 55-7102, building: garage, weather: hail}}
  - {asked: hole_width, state: {hole_length: 3m}, user: "2m. we've had to move into a motel", set: {hole_width: 2m, habitable: "no"}}
  - {asked: building, user: "our home itself, gash about 6 feet long and 2 feet wide", set: {building: house, hole_length: 6 feet, hole_width: 2 feet}}
  - {asked: claim_no, user: "policy is HP4410, claim is Z88213", set: {claim_no: Z88213}}
  - {asked: claim_no, state: {hole_length: 8 ft, hole_width: 3 ft}, user: "it's broader than I said, 5 ft", set: {hole_width: 5 ft}}
  - {asked: habitable, user: "a bucket or two but we're sleeping in our own beds", set: {habitable: "yes"}}
  - {asked: habitable, state: {building: house}, user: "fire marshal red-tagged it", set: {habitable: "no"}}
  - {asked: hole_length, user: "more rain's coming, just get some plastic over it", did: [request_tarp]}
  - {asked: claim_no, user: "how many folks ahead of me? should I get the ladder out and do it myself?", did: [ask_queue, ask_climb]}
  - {asked: weather, user: "tornado, and there's a cable sparking across the driveway", set: {weather: wind}, did: [report_wires]}
  - {asked: hole_width, user: "what a week, I tell ya"}
  - {system: "A crew can come tonight. Shall I send them?", user: "please God yes", did: [affirm]}
---
task: Report a fault on a delivery rider's leased bike
slots:
  - {name: part, about: broken part, values: [chain, saddle, pedal, bell, tyre, handlebar], ask: "Which part is broken?"}
  - {name: fix, about: how the rider wants it handled, values: [visit hub, mobile mechanic, swap bike], ask: "Visit the hub, a mobile mechanic, or swap the bike?"}
  - {name: bike_no, about: number on the bike, ask: "Bike number?"}
  - {name: rider_id, about: rider's ID, ask: "Rider ID?"}
  - {name: rideable, about: can still be ridden, values: ["yes", "no"], ask: "Can you still ride it?"}
actions:
  - {name: ask_rent_credit, about: asks for money off for lost days}
  - {name: report_injury, about: says they were hurt}
  - {name: ask_hub_hours, about: asks when the hub is open}
  - {name: agent, about: wants support staff}
turns:
  - {asked: part, user: "the thing i sit on", set: {part: saddle}}
  - {asked: fix, user: "just give me different one", set: {fix: swap bike}}
  - {user: "bro where my foot goes it snapped off", set: {part: pedal}}
  - {asked: bike_no, user: "2217 can somebody come fix where i am", set: {bike_no: "2217", fix: mobile mechanic}}
  - {asked: part, user: "no more ding ding when i press", set: {part: bell}}
  - {asked: part, user: "mudguard"}
  - {asked: fix, user: "i want it fixed"}
  - {asked: bike_no, user: "me R5530, cycle 0914", set: {rider_id: R5530, bike_no: "0914"}}
  - {user: "bike 771 chian snapped im pushing it", set: {bike_no: "771", part: chain, rideable: "no"}}
  - {asked: rider_id, user: "R1048, i will come to your workshop", set: {rider_id: R1048, fix: visit hub}}
  - {asked: rider_id, state: {part: chain}, user: "R7762. not chain my english sorry, the rubber with air", set: {rider_id: R7762, part: tyre}}
  - {asked: bike_no, user: "last week i had 340 now is 1186", set: {bike_no: "1186"}}
  - {asked: fix, state: {bike_no: "4402", rider_id: "4420"}, user: "my own number wrong, its 4429", set: {rider_id: "4429"}}
  - {asked: rideable, user: "did six drops on it since so", set: {rideable: "yes"}}
  - {asked: fix, state: {part: handlebar}, user: "any of them boss", set: {fix: dontcare}}
  - {asked: rider_id, user: "2 days no work why i pay full week", did: [ask_rent_credit]}
  - {asked: rideable, user: "my wrist is swelling from the fall. real person pls", did: [report_injury, agent]}
  - {asked: fix, user: "1st option, til what time u there", set: {fix: visit hub}, did: [ask_hub_hours]}
  - {user: "salam"}
  - {system: "The mechanic can reach you in three hours. OK?", user: "too late my shift is finish by then", did: [negate]}
---
task: Overseas removals
slots:
  - {name: origin, about: city the goods leave from, ask: "Where are the goods now?"}
  - {name: destination, about: city the goods go to, ask: "Where are they going?"}
  - {name: mode, about: means of transport, values: [sea, air, road, rail], ask: "By sea, air, road or rail?"}
  - {name: reason, about: reason for the move, values: [work, study, retirement, family], ask: "For customs, what's the reason for the move?"}
  - {name: collect_on, about: collection date, type: date, ask: "When can we collect?"}
  - {name: arrive_by, about: latest arrival date, ask: "When must it arrive?"}
  - {name: cover, about: wants transit insurance, values: ["yes", "no"], ask: "Would you like transit insurance?"}
goals:
  - {name: plan_shipment, about: arrange to send belongings abroad}
  - {name: track_shipment, about: locate belongings already sent}
actions:
  - {name: ask_duty, about: asks about import taxes}
  - {name: ask_prohibited, about: asks what may not be sent}
  - {name: ask_documents, about: asks which paperwork is required}
turns:
  - {asked: mode, user: "slow boat is fine", set: {mode: sea}}
  - {asked: reason, user: "I begin my master's degree there", set: {reason: study}}
  - {user: "My company is transferring me and I need my things flown out", set: {reason: work, mode: air}, did: [plan_shipment]}
  - {asked: destination, user: "Faro. Drawing our pensions in the sun at last", set: {destination: Faro, reason: retirement}}
  - {asked: collect_on, state: {mode: air}, user: "plane's too dear, put it on a lorry", set: {mode: road}}
  - {asked: reason, user: "I'd sooner not go into it"}
  - {asked: mode, user: "how slow is rail"}
  - {asked: origin, user: "They should end up in Auckland; at present they're in Cork", set: {destination: Auckland, origin: Cork}}
  - {asked: collect_on, user: "must be there by 1 September, flat is available to you from 10 July", set: {arrive_by: 1 September, collect_on: 10 July}}
  - {asked: origin, user: "Lyon Warsaw freight train 3 March", set: {origin: Lyon, destination: Warsaw, mode: rail, collect_on: 3 March}}
  - {asked: reason, state: {destination: Osaka}, user: "to care for my elderly mother, and it's Kobe really", set: {reason: family, destination: Kobe}}
  - {asked: origin, user: "I'm already in Dubai but the furniture is still in Leeds", set: {origin: Leeds}}
  - {asked: cover, state: {collect_on: 2 June, arrive_by: 30 July}, user: "they needn't land until 20 August", set: {arrive_by: 20 August}}
  - {asked: cover, user: "with grandmother's china in there I'd be mad not to", set: {cover: "yes"}}
  - {asked: arrive_by, user: "it gets there when it gets there. I'll chance it uninsured too", set: {arrive_by: dontcare, cover: "no"}}
  - {user: "nine weeks and still sleeping on an airbed. where is my container", did: [track_shipment]}
  - {asked: mode, user: "can my wine go in, and will they sting me at the border for it", did: [ask_prohibited, ask_duty]}
  - {asked: collect_on, user: "15 Jan. what forms do I fill", set: {collect_on: 15 Jan}, did: [ask_documents]}
  - {asked: destination, user: "could you also sort out my visa"}
  - {system: "Cork to Auckland by sea. Have I got that right?", state: {origin: Cork, destination: Auckland, mode: sea}, user: "to a T", did: [affirm]}
---
task: Community repair cafe sign-up
slots:
  - {name: item, about: what is being brought, values: [vacuum cleaner, kettle, toaster, lamp, radio, sewing machine], ask: "What are you bringing?"}
  - {name: heard, about: how they heard of us, values: [friend, poster, social media, newspaper], ask: "Did you hear of us from a friend, a poster, social media or the newspaper?"}
  - {name: owner, about: whose item it is, ask: "Who does it belong to?"}
  - {name: bringer, about: who will bring it, ask: "Who's bringing it along?"}
  - {name: first_time, about: first visit, values: ["yes", "no"], ask: "Is this your first visit?"}
  - {name: slot, about: arrival time, type: time, ask: "What time will you come?"}
actions:
  - {name: ask_free, about: asks whether there is a charge}
  - {name: volunteer, about: offers to help as a fixer}
  - {name: ask_watch, about: asks if they can learn during the repair}
  - {name: ask_step_free, about: asks about disabled access}
turns:
  - {asked: item, user: "my old Dyson", set: {item: vacuum cleaner}}
  - {asked: heard, user: "Insta", set: {heard: social media}}
  - {user: "the bread won't stay down and only browns on one side", set: {item: toaster}}
  - {asked: item, user: "a Singer with a jammed bobbin. Read about you in the Evening Gazette", set: {item: sewing machine, heard: newspaper}}
  - {asked: slot, state: {item: kettle}, user: "kettle's come back to life so I'll bring the anglepoise", set: {item: lamp}}
  - {asked: item, user: "hairdryer"}
  - {asked: heard, user: "oh it was ages ago"}
  - {asked: owner, user: "Callum is dropping it in for Mrs Okoro", set: {bringer: Callum, owner: Mrs Okoro}}
  - {user: "DAB tuner 11.15 saw your flyer pinned up in the chemist", set: {item: radio, slot: "11.15", heard: poster}}
  - {asked: bringer, user: "Priti, she's one of your regulars", set: {bringer: Priti, first_time: "no"}}
  - {asked: slot, user: "10:30, it's the thing for boiling tea water, a mate put me on to you", set: {slot: "10:30", item: kettle, heard: friend}}
  - {asked: slot, user: "yoga finishes at 11 so 11:45", set: {slot: "11:45"}}
  - {asked: slot, state: {owner: Stan, bringer: Stan}, user: "Stan's poorly so Maureen will carry it down", set: {bringer: Maureen}}
  - {asked: first_time, user: "only found out you existed yesterday", set: {first_time: "yes"}}
  - {asked: slot, state: {item: lamp}, user: "squeeze me in wherever", set: {slot: dontcare}}
  - {asked: first_time, user: "I'm a retired sparky, could you use another soldering iron?", did: [volunteer]}
  - {asked: slot, user: "should I bring my purse? and will my wheelchair get in", did: [ask_free, ask_step_free]}
  - {asked: owner, user: "Hugo. can I look over their shoulder and see how it's done", set: {owner: Hugo}, did: [ask_watch]}
  - {asked: heard, user: "will there be cake"}
  - {system: "Shall I add you to our mailing list?", user: "my inbox is bursting, so spare me", did: [negate]}
