task: Hire a power tool from a builders' merchant
slots:
  - {name: tool, about: tool to hire, values: [breaker, angle grinder, nail gun, cement mixer, pressure washer, wallpaper steamer], ask: "Which tool do you need?"}
  - {name: power, about: how the tool is powered, values: [mains, battery, petrol], ask: "Mains, battery or petrol?"}
  - {name: from_day, about: first day of the hire, type: date, ask: "When do you want it from?"}
  - {name: to_day, about: day the tool is returned, type: date, ask: "When will you return it?"}
  - {name: delivery, about: whether we deliver the tool, values: ["yes", "no"], ask: "Do you want it delivered?"}
  - {name: account, about: trade account code}
actions:
  - {name: ask_rate, about: user asks what the hire costs}
  - {name: ask_deposit, about: user asks about the deposit}
  - {name: ask_demo, about: user asks for instructions on using the tool}
  - {name: ask_hours, about: user asks when the branch is open}
turns:
  - {asked: tool, user: "a jackhammer, got a concrete path to get up", set: {tool: breaker}}
  - {user: "got anything that'll blast the green muck off a patio with water? for saturday", set: {tool: pressure washer, from_day: saturday}}
  - {asked: power, state: {tool: nail gun}, user: "cordless", set: {power: battery}}
  - {asked: from_day, state: {tool: cement mixer}, user: "Tuesday, and make it one that plugs into the wall", set: {from_day: Tuesday, power: mains}}
  - {asked: power, state: {tool: breaker}, user: "that last one", set: {power: petrol}}
  - {asked: tool, user: "a chainsaw"}
  - {asked: power, state: {tool: pressure washer}, user: "well not petrol"}
  - {asked: from_day, state: {tool: angle grinder}, user: "you'd have it back the 14th if I can grab it the 11th", set: {to_day: the 14th, from_day: the 11th}}
  - {user: "TR-4471 mixer mon-thurs", set: {account: TR-4471, tool: cement mixer, from_day: mon, to_day: thurs}}
  - {asked: to_day, state: {tool: breaker, from_day: 3 May}, user: "6 May. stick it on BX209 and drop it round to the site please", set: {to_day: 6 May, account: BX209, delivery: "yes"}}
  - {asked: to_day, state: {tool: nail gun, from_day: Monday}, user: "Friday, oh and I won't start until Wednesday now", set: {to_day: Friday, from_day: Wednesday}}
  - {asked: from_day, state: {tool: wallpaper steamer}, user: "plasterer's coming on the 20th so I need it on the 17th", set: {from_day: the 17th}}
  - {asked: delivery, state: {from_day: Monday, to_day: Wednesday}, user: "hang on, I'll need to keep hold of it till Thursday", set: {to_day: Thursday}}
  - {asked: delivery, state: {tool: cement mixer}, user: "I'm passing in the van anyway, I'll throw it in the back", set: {delivery: "no"}}
  - {asked: power, state: {tool: angle grinder}, user: "whatever's on the shelf", set: {power: dontcare}}
  - {asked: to_day, state: {tool: breaker}, user: "never touched one in my life, will somebody show me", did: [ask_demo]}
  - {asked: from_day, user: "whats it gonna set me back and do u hold any money upfront", did: [ask_rate, ask_deposit]}
  - {system: "That's reserved for you.", user: "ta muchly, laters", did: [thank, goodbye]}
  - {asked: tool, user: "do you ever sell off your old stock?"}
  - {system: "A mains breaker, Monday to Friday. Shall I reserve it?", state: {tool: breaker, power: mains, from_day: Monday, to_day: Friday}, user: "crack on", did: [affirm]}
---
task: Rent compact earthmoving equipment
slots:
  - {name: machine, about: "Which machine does the customer want?", values: [excavator, skid steer, trencher, roller, dumper], ask: "What machine are you after?"}
  - {name: site_type, about: "What kind of place is the job at?", values: [residential, commercial, farm, roadworks], ask: "What kind of site is it?"}
  - {name: drop_time, about: "What time should it arrive?", type: time, ask: "What time should we drop it off?"}
  - {name: haul_time, about: "What time should it be hauled away?", ask: "What time can we haul it out?"}
  - {name: operator, about: "Does the customer need us to supply an operator?", values: ["yes", "no"], ask: "Do you need an operator?"}
  - {name: job_date, about: "What day is the job?", type: date, ask: "What day is the job?"}
goals:
  - {name: rent, about: "Does the user want to rent a machine?"}
  - {name: breakdown, about: "Is the user reporting a machine that has failed?"}
  - {name: off_rent, about: "Does the user want to end a rental?"}
actions:
  - {name: ask_width, about: "Is the user asking how wide the machine is?"}
  - {name: ask_weight, about: "Is the user asking what the machine weighs?"}
  - {name: ask_fuel, about: "Is the user asking about the fuel policy?"}
  - {name: human, about: "Does the user want a person?"}
turns:
  - {user: "Looking to get a mini digger for my backyard", set: {machine: excavator, site_type: residential}, did: [rent]}
  - {asked: machine, user: "the one with the big steel drum that flattens asphalt", set: {machine: roller}}
  - {asked: site_type, state: {machine: skid steer}, user: "strip mall", set: {site_type: commercial}}
  - {asked: job_date, state: {machine: trencher}, user: "June 9, it's out at our cattle ranch", set: {job_date: June 9, site_type: farm}}
  - {asked: drop_time, state: {machine: dumper}, user: "scratch the dumper, foreman wants an excvtr", set: {machine: excavator}}
  - {asked: machine, user: "just some heavy equipment"}
  - {asked: machine, user: "how many pounds is the trencher?", did: [ask_weight]}
  - {asked: drop_time, state: {job_date: Friday}, user: "needs to be gone by 5pm and can't show up before 7:30am", set: {haul_time: 5pm, drop_time: "7:30am"}}
  - {asked: job_date, user: "thursday 8 to 4", set: {job_date: thursday, drop_time: "8", haul_time: "4"}}
  - {asked: haul_time, state: {drop_time: 7am}, user: "6pm, and send a guy to run it, none of us know how", set: {haul_time: 6pm, operator: "yes"}}
  - {user: "can I book a skid steer 10/14 9am", set: {machine: skid steer, job_date: "10/14", drop_time: 9am}, did: [rent]}
  - {asked: drop_time, user: "Crew rolls in at 6:30 but have it there at 8:15", set: {drop_time: "8:15"}}
  - {system: "Drop-off at 7am, haul-out at 3pm. Correct?", state: {drop_time: 7am, haul_time: 3pm}, user: "we'll still be digging at 3, come for it at 5:30pm", set: {haul_time: "5:30pm"}, did: [negate]}
  - {asked: operator, user: "Been running these twenty years, I've got it", set: {operator: "no"}}
  - {asked: haul_time, state: {drop_time: 8am}, user: "whenever suits your driver", set: {haul_time: dontcare}}
  - {user: "your machine just coughed black smoke and quit on me", did: [breakdown]}
  - {system: "I can set up a rental, log a breakdown or end a rental. Which is it?", user: "third one", did: [off_rent]}
  - {asked: job_date, state: {machine: excavator}, user: "will it squeeze thru a 36 inch gate, and do I gotta top off the diesel after", did: [ask_width, ask_fuel]}
  - {user: "howdy y'all"}
  - {system: "One roller on Friday with an operator. Want me to lock that in?", state: {machine: roller, job_date: Friday, operator: "yes"}, user: "sure, soon as the city signs off on the permit"}
---
task: Hire ladders and access equipment
slots:
  - {name: kit, about: access equipment, values: [stepladder, extension ladder, scaffold tower, cherry picker, scissor lift], ask: "Stepladder, extension ladder, scaffold tower, cherry picker or scissor lift?"}
  - {name: ground, about: surface it stands on, values: [concrete, lawn, gravel, indoor floor], ask: "What will it stand on?"}
  - {name: height, about: working height, ask: "How high do you need to reach?"}
  - {name: harnesses, about: number of harnesses, type: integer, ask: "How many harnesses?"}
  - {name: helmets, about: number of helmets, type: integer, ask: "How many helmets?"}
  - {name: trained, about: user holds a working-at-height certificate, values: ["yes", "no"], ask: "Do you hold a working-at-height certificate?"}
  - {name: length, about: length of hire, type: duration}
actions:
  - {name: ask_load, about: asks maximum load}
  - {name: ask_wind, about: asks safe wind limit}
  - {name: ask_assembly, about: asks who assembles it}
  - {name: repeat, about: wants the last message again}
turns:
  - {asked: kit, user: "the middle one of those five", set: {kit: scaffold tower}}
  - {user: "Need one of them yokes with a basket on the end of a long arm, for three days", set: {kit: cherry picker, length: three days}}
  - {asked: ground, state: {kit: scaffold tower}, user: "grass", set: {ground: lawn}}
  - {asked: height, state: {kit: extension ladder}, user: "About 6 metres. The drive is all loose little stones, mind", set: {height: 6 metres, ground: gravel}}
  - {asked: ground, user: "it's not outside at all, we're on the boards in the parish hall", set: {ground: indoor floor}}
  - {asked: ground, state: {kit: extension ladder}, user: "sand, it's a beach hut"}
  - {asked: kit, user: "what's the difference between a scissor lift and a cherry picker"}
  - {asked: harnesses, user: "2, and 5 hard hats", set: {harnesses: "2", helmets: "5"}}
  - {user: "scissor lift 8m concrete 2 weeks", set: {kit: scissor lift, height: 8m, ground: concrete, length: 2 weeks}}
  - {asked: helmets, state: {harnesses: "1"}, user: "four, and put the fall arrest gear up to three sets", set: {helmets: four, harnesses: three}}
  - {asked: height, user: "30 ft, and we'd hang on to it for a fortnight", set: {height: 30 ft, length: a fortnight}}
  - {asked: height, state: {kit: scaffold tower}, user: "The ridge is 9 m but I'm only going as far as the gutter at 5.5 m", set: {height: 5.5 m}}
  - {asked: helmets, user: "there's 6 on the crew, most have their own so just 2", set: {helmets: "2"}}
  - {asked: trained, user: "passed it in March, card's in my wallet", set: {trained: "yes"}}
  - {asked: harnesses, state: {kit: cherry picker}, user: "one. never sat any course for this by the way", set: {harnesses: one, trained: "no"}}
  - {asked: ground, state: {kit: scaffold tower}, user: "would it hold two big lads and a pile of slates", did: [ask_load]}
  - {asked: trained, user: "sorry wha? missed that", did: [repeat]}
  - {asked: height, state: {kit: scaffold tower}, user: "4m. do ye put it up or is that on me", set: {height: 4m}, did: [ask_assembly]}
  - {asked: kit, user: "wind the window down there Seamus, I'm roasting", did: [off_topic]}
  - {system: "We've no scissor lift free, but I could do a scaffold tower. Will that suit?", state: {kit: scissor lift}, user: "ah that'll do grand", take: {kit: scaffold tower}, did: [affirm]}
---
task: Hire a machine for cleaning or restoring floors
slots:
  - {name: floor, about: The material that the customer's floor is made of or covered with, values: [wood, carpet, tile, stone, vinyl], ask: "What sort of floor is it?"}
  - {name: room, about: The room of the house in which the machine will be used, values: [kitchen, bathroom, bedroom, living room, hallway], ask: "Which room is it for?"}
  - {name: collect_at, about: The time at which the customer will collect the machine, type: time, ask: "What time will you collect it?"}
  - {name: return_at, about: The time at which the customer will bring the machine back, type: time, ask: "What time will you bring it back?"}
  - {name: area, about: The size of the floor, ask: "How big is the floor?"}
  - {name: supplies, about: Whether the customer wants to buy pads and cleaning fluid from us, values: ["yes", "no"], ask: "Would you like pads and fluid as well?"}
actions:
  - {name: ask_drying, about: The customer asks how long the floor takes to dry}
  - {name: ask_noise, about: The customer asks how noisy the machine is}
  - {name: ask_fit_car, about: The customer asks whether the machine can be moved in a car}
  - {name: ask_late_fee, about: The customer asks about the charge for a late return}
  - {name: restart, about: The customer wants to start again}
turns:
  - {asked: floor, user: "Oak parquet.", set: {floor: wood}}
  - {user: "Good morning. The shag pile in our lounge is in a shocking state.", set: {floor: carpet, room: living room}}
  - {asked: room, state: {floor: tile}, user: "Where the shower and the loo are", set: {room: bathroom}}
  - {asked: area, state: {room: kitchen}, user: "14 square metres of marble", set: {area: 14 square metres, floor: stone}}
  - {asked: collect_at, state: {room: hallway, floor: carpet}, user: "Sorry, not the hallway, I meant the room we sleep in", set: {room: bedroom}}
  - {asked: room, user: "The garage."}
  - {asked: floor, user: "A very dirty one, I'm afraid"}
  - {asked: collect_at, user: "I shall be there at 9.15 and have it with you again by 4.45", set: {collect_at: "9.15", return_at: "4.45"}}
  - {user: "kitchen vinyl 12m2 pick up 10am", set: {room: kitchen, floor: vinyl, area: 12m2, collect_at: 10am}}
  - {asked: return_at, state: {collect_at: 8am}, user: "noon, although 8 is a bit early to fetch it, say 8.40", set: {return_at: noon, collect_at: "8.40"}}
  - {asked: area, user: "200 sq ft, and throw in a bottle of the cleaner and some pads", set: {area: 200 sq ft, supplies: "yes"}}
  - {asked: area, user: "The whole flat is 70 sqm, this bit's only 18 sqm", set: {area: 18 sqm}}
  - {asked: supplies, state: {collect_at: 11am, return_at: 3pm}, user: "I doubt I'll have finished at 3pm. Could it be 5pm?", set: {return_at: 5pm}}
  - {asked: supplies, user: "I've a cupboard full left from last time", set: {supplies: "no"}}
  - {asked: return_at, state: {floor: carpet}, user: "How soon before we can walk on it in socks without getting them wet?", did: [ask_drying]}
  - {asked: collect_at, user: "I only have a Fiat 500, is that a problem? And would it wake a baby next door?", did: [ask_fit_car, ask_noise]}
  - {asked: return_at, state: {collect_at: 9am}, user: "half past four, much obliged", set: {return_at: half past four}, did: [thank]}
  - {asked: floor, user: "Bear with me, I'm looking for my glasses"}
  - {system: "Collect at 9am, return at 5pm. Shall I book that?", state: {collect_at: 9am, return_at: 5pm}, user: "On reflection I'd rather you didn't", did: [negate]}
  - {system: "Shall I hold a sander for your wooden floor?", state: {floor: wood}, user: "Do, or I'll never get round to it", did: [affirm]}
---
task: Order a skip
slots:
  - {name: waste, about: what goes in the skip, values: [garden waste, rubble, furniture, scrap metal, plasterboard], ask: "What's going in it?"}
  - {name: size, about: skip size, values: [mini, midi, builders, maxi], ask: "From small to large we do mini, midi, builders and maxi. Which one?"}
  - {name: placement, about: where the skip will sit, values: [driveway, road, field], ask: "Where will it sit?"}
  - {name: drop_day, about: delivery day, ask: "When should we drop it?"}
  - {name: lift_day, about: collection day, type: date, ask: "When should we lift it?"}
  - {name: postcode, about: postcode, ask: "What's the postcode?"}
  - {name: lid, about: lockable lid wanted, values: ["yes", "no"], ask: "Do you want a lockable lid?"}
goals:
  - {name: order_skip, about: order a new skip}
  - {name: exchange, about: exchange a full skip for an empty one}
  - {name: chase, about: chase a late delivery or collection}
actions:
  - {name: ask_banned, about: asks which items are not allowed}
  - {name: ask_permit, about: asks about council permits}
  - {name: ask_fill_level, about: asks how high it may be filled}
turns:
  - {asked: waste, user: "broken bricks n lumps of concrete", set: {waste: rubble}}
  - {user: "need a skip for a knackered sofa, two wardrobes and a bed", set: {waste: furniture}, did: [order_skip]}
  - {asked: size, user: "biggest you've got", set: {size: maxi}}
  - {asked: postcode, user: "G42 8QT, it'll have to go out on the street", set: {postcode: G42 8QT, placement: road}}
  - {asked: waste, user: "no rubble, just hedge clippings and branches", set: {waste: garden waste}}
  - {asked: waste, user: "old tyres"}
  - {asked: placement, user: "would I need the council's say so if it went on the road?", did: [ask_permit]}
  - {user: "midi skip pls KY11 4PD weds til sat", set: {size: midi, postcode: KY11 4PD, drop_day: weds, lift_day: sat}, did: [order_skip]}
  - {asked: drop_day, user: "it has to be away by the 22nd, so bring it the 18th", set: {lift_day: the 22nd, drop_day: the 18th}}
  - {asked: placement, state: {size: builders}, user: "on the drive. and go down to the very smallest size", set: {placement: driveway, size: mini}}
  - {asked: lift_day, state: {drop_day: Friday}, user: "Tuesday, and I want it padlocked shut so the neighbours can't fill it", set: {lift_day: Tuesday, lid: "yes"}}
  - {asked: postcode, user: "I stay at EH6 5NP but it's for my mum's, EH21 7RB", set: {postcode: EH21 7RB}}
  - {asked: lid, state: {drop_day: Monday, lift_day: Friday}, user: "can it come a day later, Tuesday, same uplift", set: {drop_day: Tuesday}}
  - {asked: lid, user: "open top's fine", set: {lid: "no"}}
  - {asked: lift_day, state: {drop_day: Thursday}, user: "leave it as long or short as ye like", set: {lift_day: dontcare}}
  - {user: "this one's brimming and we're only half done, need another in its place", did: [exchange]}
  - {user: "waited in all morning and still nae sign of your lorry", did: [chase]}
  - {asked: size, user: "can i heap it above the sides? also is there stuff u wont take", did: [ask_fill_level, ask_banned]}
  - {asked: drop_day, user: "my wee girl's just learned to skip, she's away round the garden", did: [off_topic]}
  - {system: "A builders skip on Monday comes to £260. Go ahead?", state: {size: builders, drop_day: Monday}, user: "at that price? away ye go, I'll take it to the tip myself", did: [negate]}
---
task: Hire garden machinery
slots:
  - {name: machine, about: garden machine that is hired, values: [mower, hedge trimmer, wood chipper, rotavator, leaf blower, log splitter, stump grinder], ask: "Which machine would you like?"}
  - {name: branch, about: depot to collect from, values: [north, south, airport, city centre], ask: "Which depot: north, south, airport or city centre?"}
  - {name: hirer, about: name of the person who pays for the hire, ask: "Whose name is the hire in?"}
  - {name: collector, about: name of the person who picks it up, ask: "Who'll pick it up?"}
  - {name: day, about: day of the hire, type: date, ask: "Which day?"}
  - {name: trailer, about: whether a trailer is needed, values: ["yes", "no"], ask: "Need a trailer for it?"}
actions:
  - {name: ask_id, about: user asks what identification to bring}
  - {name: ask_cleaning, about: user asks if the machine must be cleaned before return}
  - {name: ask_damage, about: user asks who pays for damage}
  - {name: greet, about: user says hello}
turns:
  - {asked: machine, user: "something to cut the grass", set: {machine: mower}}
  - {user: "g'day, after a tiller to turn the veggie patch over", set: {machine: rotavator}, did: [greet]}
  - {asked: branch, state: {machine: mower}, user: "the one out where the planes land", set: {branch: airport}}
  - {asked: day, state: {machine: leaf blower}, user: "sunday, from your CBD shop", set: {day: sunday, branch: city centre}}
  - {asked: machine, user: "Don't need the chipper. Tree's already gone, it's the bit left in the ground I want chewed out", set: {machine: stump grinder}}
  - {asked: machine, user: "post hole borer"}
  - {asked: branch, user: "south's no good to me"}
  - {asked: hirer, user: "Brodie Kemp will swing by for it but the bill goes to Narelle Tan", set: {collector: Brodie Kemp, hirer: Narelle Tan}}
  - {user: "log splitter north sat Darren Pike paying", set: {machine: log splitter, branch: north, day: sat, hirer: Darren Pike}}
  - {asked: collector, state: {hirer: Jo Marsh, day: Friday}, user: "my son Lachie, and it's Thursday now not Friday", set: {collector: Lachie, day: Thursday}}
  - {asked: day, user: "12 Oct, any of your depots will do", set: {day: 12 Oct, branch: dontcare}}
  - {asked: hirer, user: "Macca told me to ring youse, I'm Trish Doyle", set: {hirer: Trish Doyle}}
  - {asked: trailer, state: {hirer: Sam Wu, collector: Pete}, user: "Pete's crook so Anika's grabbing it instead", set: {collector: Anika}}
  - {asked: trailer, state: {machine: rotavator}, user: "well it won't go in the Corolla so I'd better", set: {trailer: "yes"}}
  - {asked: collector, state: {hirer: Gwen Oakes}, user: "me, same name", take: {collector: Gwen Oakes}}
  - {asked: day, state: {machine: mower}, user: "if I hit a rock and wreck the blade am I up for it", did: [ask_damage]}
  - {asked: collector, user: "Kev. will his drivers licence be enough? n do we hose it off after", set: {collector: Kev}, did: [ask_id, ask_cleaning]}
  - {asked: machine, user: "could one of your blokes come and do the whole garden for me"}
  - {system: "Hedge trimmer from the north depot on Saturday. All good?", state: {machine: hedge trimmer, branch: north, day: Saturday}, user: "too right", did: [affirm]}
  - {system: "Shall I put the wood chipper aside for Monday?", state: {machine: wood chipper, day: Monday}, user: "yeah maybe, gotta run it past the missus"}
