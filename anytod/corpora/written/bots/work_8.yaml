task: Order ready-mixed concrete
slots:
  - {name: volume, about: amount of concrete, ask: "How much concrete?"}
  - {name: mix, about: strength class, values: [C10, C15, C20, C25, C30, C35, C40, C50], ask: "Which mix?"}
  - {name: site, about: delivery address, ask: "Where's the site?"}
  - {name: pour_day, about: day of the pour, type: date, ask: "What day is the pour?"}
  - {name: first_truck, about: time of the first truck, type: time, ask: "What time for the first truck?"}
  - {name: gap, about: time between trucks, type: duration, ask: "How far apart do you want the trucks?"}
  - {name: pump, about: a pump is needed, values: ["yes", "no"], ask: "Do you need a pump?"}
goals:
  - {name: order, about: order concrete}
  - {name: chase_truck, about: find out where a truck is}
  - {name: cancel_pour, about: cancel an order}
actions:
  - {name: ask_waiting_charge, about: asks what it costs if the truck is kept waiting}
turns:
  - {user: "want to order some concrete", did: [order]}
  - {asked: volume, user: "18 m3", set: {volume: 18 m3}}
  - {asked: mix, state: {volume: 18 m3}, user: "c30", set: {mix: C30}}
  - {asked: site, state: {volume: 18 m3, mix: C30}, user: "7 Quarry Lane", set: {site: 7 Quarry Lane}}
  - {asked: pour_day, state: {site: 7 Quarry Lane}, user: "We're pouring on Tuesday.", set: {pour_day: Tuesday}}
  - {asked: gap, state: {pour_day: Tuesday, first_truck: 7am}, user: "30 mins", set: {gap: 30 mins}}
  - {asked: pump, state: {first_truck: 7am, gap: 30 mins}, user: "yeah", set: {pump: "yes"}}
  - {user: "need 42 cube C40 thurs 7.30 no pump", set: {volume: 42 cube, mix: C40, pour_day: thurs, first_truck: "7.30", pump: "no"}, did: [order]}
  - {user: "Can I get six cubic metres to 22 Sandy Rise on 4 April? It's right round the back so it will have to be pumped.", set: {volume: six cubic metres, site: 22 Sandy Rise, pour_day: 4 April, pump: "yes"}, did: [order]}
  - {asked: first_truck, state: {pour_day: thurs}, user: "every 20 minutes from 8", set: {gap: 20 minutes, first_truck: "8"}}
  - {asked: mix, state: {volume: 9 m3}, user: "C25, sat, Foundry Road", set: {mix: C25, pour_day: sat, site: Foundry Road}}
  - {asked: site, state: {volume: 18 m3, mix: C30}, user: "dug deeper than planned, 21 m3", set: {volume: 21 m3}}
  - {asked: pump, state: {first_truck: 7am, gap: 30 mins}, user: "inspector can't come till 8 so 9am is safer", set: {first_truck: 9am}}
  - {system: "42 cubic metres of C40 on Thursday at 7.30. Book it?", state: {volume: 42 cube, mix: C40, site: Dock Street, pour_day: thurs, first_truck: "7.30", gap: 20 minutes, pump: "no"}, user: "get it booked pal", did: [affirm]}
  - {system: "9 m3 of C25 on Saturday. Book it?", state: {volume: 9 m3, mix: C25, site: Foundry Road, pour_day: sat, first_truck: "8", pump: "no"}, user: "yeah if the steel passes, won't know till later"}
  - {asked: mix, state: {volume: 9 m3}, user: "C60"}
  - {asked: volume, user: "slab's 8 by 5, not sure how thick yet"}
  - {user: "got six lads leaning on shovels here and no wagon", did: [chase_truck]}
  - {asked: pump, state: {volume: 9 m3}, user: "no we're barrowing it. what if that takes us over the hour, do you charge?", set: {pump: "no"}, did: [ask_waiting_charge]}
  - {user: "trench has collapsed, scrub tomorrow's load", set: {pour_day: tomorrow}, did: [cancel_pour]}
---
task: Sign in a worker at a construction site induction
slots:
  - {name: worker, about: "Name of the person being inducted", ask: "Your name?"}
  - {name: employer, about: "Subcontractor they work for", ask: "Who do you work for?"}
  - {name: supervisor, about: "Their supervisor on this site", ask: "Who's your supervisor?"}
  - {name: trade, about: "Their trade", values: [bricklayer, carpenter, electrician, plumber, plasterer, roofer, scaffolder, steel fixer, painter, groundworker, tiler, glazier, labourer, crane operator], ask: "What's your trade?"}
  - {name: card_no, about: "Number on their skills card", ask: "Skills card number?"}
  - {name: first_aider, about: "Whether they hold a first aid certificate", values: ["yes", "no"], ask: "Are you a first aider?"}
actions:
  - {name: need_ppe, about: "The worker lacks protective gear"}
  - {name: need_translation, about: "The worker wants the induction in another language"}
  - {name: ask_parking, about: "The worker asks where to park"}
turns:
  - {user: "alright, first day here"}
  - {asked: worker, user: "Connor Beattie", set: {worker: Connor Beattie}}
  - {asked: employer, state: {worker: Connor Beattie}, user: "I work for Ashlar Masonry", set: {employer: Ashlar Masonry}}
  - {asked: supervisor, state: {worker: Connor Beattie, employer: Ashlar Masonry}, user: "Mick", set: {supervisor: Mick}}
  - {asked: trade, state: {employer: Ashlar Masonry, supervisor: Mick}, user: "brickie", set: {trade: bricklayer}}
  - {asked: card_no, state: {trade: bricklayer}, user: "05512873", set: {card_no: "05512873"}}
  - {asked: first_aider, state: {card_no: "05512873"}, user: "nah", set: {first_aider: "no"}}
  - {user: "Ionut Barbu, sparky, Voltline, card 7741902", set: {worker: Ionut Barbu, trade: electrician, employer: Voltline, card_no: "7741902"}}
  - {user: "I was told to report to Sue Hartley. I'm Dele Ajayi, one of the chippies from Oakframe.", set: {supervisor: Sue Hartley, worker: Dele Ajayi, trade: carpenter, employer: Oakframe}}
  - {asked: employer, state: {worker: Kasia}, user: "Brightcoat, painting, under Lee", set: {employer: Brightcoat, trade: painter, supervisor: Lee}}
  - {asked: card_no, state: {worker: Kasia}, user: "6620184 and I did my first aid ticket last month", set: {card_no: "6620184", first_aider: "yes"}}
  - {asked: trade, state: {worker: Connor Beattie, supervisor: Mick}, user: "Mick's on the other job this week, it's Paddy", set: {supervisor: Paddy}}
  - {asked: first_aider, state: {card_no: "7741902"}, user: "that my old card. new one 8803316", set: {card_no: "8803316"}}
  - {system: "Dele Ajayi, carpenter with Oakframe. All correct?", state: {worker: Dele Ajayi, employer: Oakframe, supervisor: Sue Hartley, trade: carpenter, card_no: "3310045", first_aider: "no"}, user: "that's me", did: [affirm]}
  - {system: "Sam Orde, plumber with Flowrite. All correct?", state: {worker: Sam Orde, employer: Flowrite, supervisor: Lee, trade: plumber, card_no: "9012", first_aider: "no"}, user: "no I'm not qualified, just labouring for them", set: {trade: labourer}, did: [negate]}
  - {asked: trade, state: {worker: Priya}, user: "archaeologist"}
  - {asked: first_aider, state: {worker: Sam Orde}, user: "what would I have to do if I said yes"}
  - {asked: supervisor, state: {worker: Ionut Barbu}, user: "sorry my english not so good, you have this in romanian?", did: [need_translation]}
  - {asked: card_no, state: {worker: Priya}, user: "4471190. left my hard hat on the last job btw, got a spare?", set: {card_no: "4471190"}, did: [need_ppe]}
  - {asked: supervisor, state: {worker: Gary Noakes, employer: Noakes Roofing}, user: "one man band, so myself", take: {supervisor: Gary Noakes}}
---
task: Plant hire desk for building sites
slots:
  - {name: machine, about: machine, values: [mini digger, dumper, telehandler, roller, scissor lift, cherry picker, generator, compressor, skid steer, lighting tower], ask: "Which machine?"}
  - {name: on_hire, about: first day of hire, type: date, ask: "From when?"}
  - {name: off_hire, about: last day of hire, type: date, ask: "Until when?"}
  - {name: attachments, about: attachments, many: true, values: [breaker, auger, grading bucket, trenching bucket, forks, grab], ask: "Any attachments?"}
  - {name: operated, about: comes with a driver, values: ["yes", "no"], ask: "Do you want an operator with it?"}
  - {name: order_no, about: customer's order number}
goals:
  - {name: hire, about: take a machine on hire}
  - {name: end_hire, about: have a machine collected}
  - {name: breakdown, about: a hired machine has stopped working}
actions:
  - {name: weekly_rate, about: asks the hire rate}
turns:
  - {user: "Looking to hire a machine", did: [hire]}
  - {asked: machine, user: "mini digger", set: {machine: mini digger}}
  - {asked: on_hire, state: {machine: mini digger}, user: "Monday", set: {on_hire: Monday}}
  - {asked: off_hire, state: {machine: mini digger, on_hire: Monday}, user: "We'll need it until the 28th.", set: {off_hire: the 28th}}
  - {asked: attachments, state: {on_hire: Monday, off_hire: the 28th}, user: "breaker", add: {attachments: [breaker]}}
  - {asked: operated, state: {attachments: [breaker]}, user: "No", set: {operated: "no"}}
  - {asked: on_hire, state: {machine: roller}, user: "how much a week", did: [weekly_rate]}
  - {user: "hire telehandler + forks 3/6-21/6 self drive PO 9917", set: {machine: telehandler, on_hire: "3/6", off_hire: "21/6", operated: "no", order_no: "9917"}, add: {attachments: [forks]}, did: [hire]}
  - {user: "None of us has a ticket, so could we have a skid steer and one of your lads to drive it, starting Thursday?", set: {machine: skid steer, operated: "yes", on_hire: Thursday}, did: [hire]}
  - {asked: on_hire, state: {machine: generator}, user: "back 9 Oct, out 2 Sept", set: {off_hire: 9 Oct, on_hire: 2 Sept}}
  - {user: "we're finished with the scissor lift on order H-2240, come and get it", set: {machine: scissor lift, order_no: H-2240}, did: [end_hire]}
  - {asked: attachments, state: {on_hire: "3/6", off_hire: "21/6"}, user: "21/6 is optimistic, say 28/6", set: {off_hire: "28/6"}}
  - {asked: on_hire, state: {machine: scissor lift}, user: "ground's too rough for that, cherry picker", set: {machine: cherry picker}}
  - {system: "Generator from 2 Sept to 9 Oct. Raise the contract?", state: {machine: generator, on_hire: 2 Sept, off_hire: 9 Oct, operated: "no"}, user: "crack on", did: [affirm]}
  - {system: "Skid steer with operator, Thursday to Friday. Raise the contract?", state: {machine: skid steer, on_hire: Thursday, off_hire: Friday, operated: "yes"}, user: "no, bring it a day sooner, Wednesday", set: {on_hire: Wednesday}, did: [negate]}
  - {asked: machine, user: "tower crane"}
  - {asked: attachments, state: {machine: mini digger}, user: "got our own auger so not that. let me ask the lads"}
  - {asked: operated, state: {attachments: [breaker, grading bucket]}, user: "change the grading bucket for a trenching one", add: {attachments: [trenching bucket]}, remove: {attachments: [grading bucket]}}
  - {user: "your dumper just clicks when you turn the key", set: {machine: dumper}, did: [breakdown]}
  - {asked: off_hire, state: {machine: roller, on_hire: 15 May}, user: "just for that day", take: {off_hire: 15 May}}
---
task: Add a defect to a building's snag list
slots:
  - {name: plot, about: plot number, ask: "Which plot?"}
  - {name: room, about: room, ask: "Which room?"}
  - {name: defect, about: what is wrong, ask: "What's the snag?"}
  - {name: assigned_to, about: subcontractor who must fix it, ask: "Who's fixing it?"}
  - {name: priority, about: urgency, values: [low, medium, high], ask: "Priority?"}
  - {name: fix_by, about: deadline, ask: "Fix by when?"}
actions:
  - {name: attach_photo, about: add a picture}
  - {name: list_open, about: list the snags still outstanding}
  - {name: back_charge, about: bill the cost to the subcontractor}
turns:
  - {user: "new snag"}
  - {asked: plot, user: "27", set: {plot: "27"}}
  - {asked: room, state: {plot: "27"}, user: "en suite", set: {room: en suite}}
  - {asked: defect, state: {plot: "27", room: en suite}, user: "cracked tile", set: {defect: cracked tile}}
  - {asked: assigned_to, state: {defect: cracked tile}, user: "Give it to Marlin Ceramics.", set: {assigned_to: Marlin Ceramics}}
  - {asked: priority, state: {assigned_to: Marlin Ceramics}, user: "low", set: {priority: low}}
  - {user: "list open snags", did: [list_open]}
  - {user: "plot 9 kitchen leaking trap Flowrite high", set: {plot: "9", room: kitchen, defect: leaking trap, assigned_to: Flowrite, priority: high}}
  - {user: "Oakframe have until Friday to sort out a loose handrail on the landing in plot 14.", set: {assigned_to: Oakframe, fix_by: Friday, defect: loose handrail, room: landing, plot: "14"}}
  - {asked: room, state: {plot: "31"}, user: "paint runs, bedroom 2", set: {defect: paint runs, room: bedroom 2}}
  - {asked: priority, state: {defect: dead socket}, user: "urgent, by tomorrow", set: {priority: high, fix_by: tomorrow}}
  - {asked: defect, state: {plot: "27", room: en suite}, user: "I'm stood in 28, they all look the same", set: {plot: "28"}}
  - {asked: fix_by, state: {assigned_to: Flowrite, priority: high}, user: "they've gone bust haven't they. Aquafit", set: {assigned_to: Aquafit}}
  - {system: "Loose handrail, plot 14, Oakframe by Friday. Issue it?", state: {plot: "14", room: landing, defect: loose handrail, assigned_to: Oakframe, priority: high, fix_by: Friday}, user: "issue it, and the cost comes out of their retention", did: [affirm, back_charge]}
  - {system: "Paint runs, plot 31, high priority. Issue it?", state: {plot: "31", room: bedroom 2, defect: paint runs, assigned_to: Brightcoat, priority: high, fix_by: 3 May}, user: "nah it's not that bad, medium", set: {priority: medium}, did: [negate]}
  - {asked: priority, state: {defect: ceiling stain}, user: "it's quite high up so I can't tell how serious yet"}
  - {asked: assigned_to, state: {defect: scratched glass}, user: "Clearview swear it wasn't them, still arguing about it"}
  - {asked: defect, state: {plot: "6", room: garage}, user: "easier to show you, let me snap it", did: [attach_photo]}
  - {asked: fix_by, state: {priority: low}, user: "plot's unsold so whenever", set: {fix_by: dontcare}}
  - {asked: priority, state: {defect: scratched glass, assigned_to: Clearview}, user: "unassign it for now", clear: [assigned_to]}
---
task: Write the daily site diary
slots:
  - {name: own_staff, about: "How many of the main contractor's people were on site?", type: integer, ask: "How many of our own on site?"}
  - {name: subbies, about: "How many subcontractors' workers?", type: integer, ask: "And subcontractors?"}
  - {name: works, about: "What work went on?", many: true, ask: "What was worked on?"}
  - {name: lost_time, about: "How much time was lost?", type: duration, ask: "Any time lost?"}
  - {name: delay_cause, about: "Why was it lost?", values: [rain, wind, late delivery, missing drawings, plant failure], ask: "What caused the delay?"}
actions:
  - {name: report_injury, about: "Is the user saying that somebody was hurt?"}
  - {name: send_to_client, about: "Should the diary go to the client?"}
turns:
  - {user: "Afternoon, let's do the diary"}
  - {asked: own_staff, user: "6", set: {own_staff: "6"}}
  - {asked: subbies, state: {own_staff: "6"}, user: "twenty two", set: {subbies: twenty two}}
  - {asked: works, state: {own_staff: "6", subbies: twenty two}, user: "drainage", add: {works: [drainage]}}
  - {asked: lost_time, state: {works: [drainage]}, user: "We lost two hours.", set: {lost_time: two hours}}
  - {asked: delay_cause, state: {lost_time: two hours}, user: "rain", set: {delay_cause: rain}}
  - {system: "Diary saved.", user: "Send it to the client please", did: [send_to_client]}
  - {user: "31 subs 4 direct, piling + rebar", set: {subbies: "31", own_staff: "4"}, add: {works: [piling, rebar]}}
  - {user: "It was too gusty for the crane for half a day, so the lads got on with blockwork and screeding.", set: {delay_cause: wind, lost_time: half a day}, add: {works: [blockwork, screeding]}}
  - {asked: lost_time, state: {works: [piling]}, user: "90 mins, rig threw a hose", set: {lost_time: 90 mins, delay_cause: plant failure}}
  - {asked: own_staff, user: "three of us and 12 from the roofers", set: {own_staff: three, subbies: "12"}}
  - {asked: works, state: {own_staff: "4", subbies: "31"}, user: "turnstile says 34 not 31", set: {subbies: "34"}}
  - {system: "Noted.", state: {lost_time: two hours, delay_cause: rain}, user: "to be fair we'd have carried on if the pipes had turned up on time, blame that", set: {delay_cause: late delivery}}
  - {system: "4 own, 34 subcontractors, 90 minutes lost. Sign the diary?", state: {own_staff: "4", subbies: "34", works: [piling, rebar], lost_time: 90 mins, delay_cause: plant failure}, user: "a true and fair record", did: [affirm]}
  - {system: "3 own, 12 subcontractors. Sign the diary?", state: {own_staff: three, subbies: "12", works: [roofing], lost_time: an hour, delay_cause: rain}, user: "I'll sign it in the morning when I've read it properly"}
  - {asked: delay_cause, state: {lost_time: an hour}, user: "protesters at the gate"}
  - {asked: works, state: {own_staff: "6"}, user: "never got to the kerbing. this job's killing me"}
  - {asked: lost_time, state: {works: [blockwork, screeding]}, user: "screeding was yesterday, take it off. put scaffolding", add: {works: [scaffolding]}, remove: {works: [screeding]}}
  - {asked: lost_time, state: {works: [rebar]}, user: "20 minutes when one of the fixers gashed his hand", set: {lost_time: 20 minutes}, did: [report_injury]}
  - {asked: subbies, state: {own_staff: "6"}, user: "best way to learn guitar at 50?", did: [off_topic]}
---
task: Qualify an inbound lead for business software
slots:
  - {name: company, about: prospect's company, ask: "What company are you with?"}
  - {name: employees, about: total headcount, type: integer, ask: "How many employees do you have?"}
  - {name: seats, about: people who would use the product, type: integer, ask: "How many would be using it?"}
  - {name: current_tool, about: what they use today, ask: "What do you use today?"}
  - {name: budget, about: yearly budget, type: money, ask: "Do you have a budget in mind?"}
  - {name: decides, about: the user makes the buying decision, values: ["yes", "no"], ask: "Are you the decision maker?"}
  - {name: work_email, about: work email, type: email, ask: "What's your work email?"}
goals:
  - {name: see_demo, about: prospect wants the product shown}
  - {name: start_trial, about: prospect wants to try it}
  - {name: get_pricing, about: prospect wants prices}
actions:
  - {name: ask_security, about: asks about data protection or certifications}
  - {name: opt_out, about: does not want to be contacted}
turns:
  - {user: "Can I get a demo?", did: [see_demo]}
  - {asked: company, user: "Tidewell Logistics", set: {company: Tidewell Logistics}}
  - {asked: employees, state: {company: Tidewell Logistics}, user: "350", set: {employees: "350"}}
  - {asked: seats, state: {company: Tidewell Logistics, employees: "350"}, user: "40", set: {seats: "40"}}
  - {asked: current_tool, state: {employees: "350", seats: "40"}, user: "We use spreadsheets.", set: {current_tool: spreadsheets}}
  - {asked: decides, state: {budget: $20k}, user: "I am", set: {decides: "yes"}}
  - {asked: work_email, state: {decides: "yes"}, user: "m.okoye@example.com", set: {work_email: m.okoye@example.com}}
  - {user: "pricing for 25 seats? Brightloom, 120 ppl, on Trello now", set: {seats: "25", company: Brightloom, employees: "120", current_tool: Trello}, did: [get_pricing]}
  - {user: "I own Kessler Dental Supply and sign the checks, and I'd like to kick the tires for a couple of weeks before spending our $6,000.", set: {company: Kessler Dental Supply, decides: "yes", budget: "$6,000"}, did: [start_trial]}
  - {asked: employees, state: {company: Norvik}, user: "15 users out of 900", set: {seats: "15", employees: "900"}}
  - {asked: budget, state: {company: Norvik}, user: "€12k, but my CFO has the final say", set: {budget: €12k, decides: "no"}}
  - {asked: current_tool, state: {employees: "350", seats: "40"}, user: "support will want in too so 55", set: {seats: "55"}}
  - {asked: employees, state: {company: Brightloom}, user: "we rebranded, it's Loomworks now", set: {company: Loomworks}}
  - {system: "Shall I have an account executive get in touch?", state: {company: Tidewell Logistics, employees: "350", seats: "55", current_tool: spreadsheets, budget: $20k, decides: "yes", work_email: m.okoye@example.com}, user: "sure, have at it", did: [affirm]}
  - {system: "Shall I have an account executive get in touch?", state: {company: Norvik, employees: "900", seats: "15", budget: €12k, decides: "no", work_email: ak@example.com}, user: "God no. Take me off your list.", did: [negate, opt_out]}
  - {asked: budget, state: {company: Loomworks}, user: "nice try. you tell me yours first, we only raised $2M", did: [get_pricing]}
  - {asked: current_tool, state: {company: Norvik}, user: "We looked at Asana once but never bought it"}
  - {asked: seats, state: {company: Pellam & Roe, employees: "18"}, user: "all of us", take: {seats: "18"}}
  - {asked: work_email, state: {company: Pellam & Roe}, user: "it@example.com - and are you SOC 2?", set: {work_email: it@example.com}, did: [ask_security]}
  - {asked: decides, state: {budget: "$6,000"}, user: "strike that budget figure, I shouldn't have shared it", clear: [budget]}
---
task: Capture a lead at a trade show stand
slots:
  - {name: visitor, about: visitor's name, ask: "Who did you speak to?"}
  - {name: firm, about: visitor's company, ask: "Which company?"}
  - {name: interests, about: product lines they asked about, many: true, values: [pumps, valves, filters, sensors, hoses, seals, service contracts], ask: "What were they interested in?"}
  - {name: warmth, about: how promising, values: [hot, warm, cold], ask: "Hot, warm or cold?"}
  - {name: rep, about: salesperson who follows up, ask: "Who should follow up?"}
actions:
  - {name: send_brochure, about: email the visitor our literature}
  - {name: lead_count, about: how many leads so far}
turns:
  - {user: "got another one"}
  - {asked: visitor, user: "Henrik Solberg", set: {visitor: Henrik Solberg}}
  - {asked: firm, state: {visitor: Henrik Solberg}, user: "He's from Fjordkem.", set: {firm: Fjordkem}}
  - {asked: interests, state: {visitor: Henrik Solberg, firm: Fjordkem}, user: "valves", add: {interests: [valves]}}
  - {asked: warmth, state: {interests: [valves]}, user: "warm", set: {warmth: warm}}
  - {asked: rep, state: {warmth: warm}, user: "Bianca", set: {rep: Bianca}}
  - {user: "how many leads so far today", did: [lead_count]}
  - {user: "Aquatek / Mei Chan / pumps seals / hot / give to Rob", set: {firm: Aquatek, visitor: Mei Chan, warmth: hot, rep: Rob}, add: {interests: [pumps, seals]}}
  - {user: "Tell Yusuf to ring a woman called Clare Dunphy at Glenmore Dairies, she spent ages looking at the filters.", set: {rep: Yusuf, visitor: Clare Dunphy, firm: Glenmore Dairies}, add: {interests: [filters]}}
  - {asked: visitor, user: "Pablo Ruiz, ex Siemar, now at Hidrosur", set: {visitor: Pablo Ruiz, firm: Hidrosur}}
  - {asked: interests, state: {visitor: Pablo Ruiz}, user: "hoses, but cold, mostly wanted a free pen", add: {interests: [hoses]}, set: {warmth: cold}}
  - {system: "Got it.", state: {visitor: Mei Chan, rep: Rob}, user: "that's Tina's patch not Rob's", set: {rep: Tina}}
  - {asked: rep, state: {visitor: Henrik Solberg, warmth: warm}, user: "he just came back with his boss and a PO, upgrade to hot", set: {warmth: hot}}
  - {system: "Mei Chan, Aquatek, hot, for Tina. Save?", state: {visitor: Mei Chan, firm: Aquatek, interests: [pumps, seals], warmth: hot, rep: Tina}, user: "save + fire her the catalogue", did: [affirm, send_brochure]}
  - {system: "Clare Dunphy, Glenmore Dairies, for Yusuf. Save?", state: {visitor: Clare Dunphy, firm: Glenmore Dairies, interests: [filters], warmth: warm, rep: Yusuf}, user: "no her card says Claire Dunphy with an i", set: {visitor: Claire Dunphy}, did: [negate]}
  - {asked: warmth, state: {visitor: Pablo Ruiz}, user: "sorry it's so hot in this hall I can't think"}
  - {asked: interests, state: {firm: Fjordkem}, user: "gearboxes"}
  - {asked: rep, state: {warmth: cold}, user: "anyone", set: {rep: dontcare}}
  - {asked: warmth, state: {interests: [pumps, seals]}, user: "oh and she asked about ongoing maintenance cover", add: {interests: [service contracts]}}
  - {system: "Spain belongs to Inés. Assign it to her?", state: {visitor: Pablo Ruiz, firm: Hidrosur}, user: "si", take: {rep: Inés}, did: [affirm]}
---
task: Update the sales pipeline by chat
slots:
  - {name: account, about: Customer, ask: "Which account?"}
  - {name: stage, about: Stage, values: [discovery, proposal, negotiation, won, lost], ask: "What stage is it at?"}
  - {name: value, about: Deal size, ask: "What's it worth?"}
  - {name: close_date, about: Expected signing date, ask: "When will it close?"}
  - {name: follow_up, about: Date of next contact, ask: "When's your next touch?"}
  - {name: competitor, about: Rival bidder}
goals:
  - {name: new_deal, about: Create an opportunity}
  - {name: update_deal, about: Edit an existing opportunity}
  - {name: my_forecast, about: See progress against quota}
actions:
  - {name: discount_approval, about: Ask a manager to allow a lower price}
turns:
  - {user: "create a new opportunity", did: [new_deal]}
  - {asked: account, user: "Calder Steel", set: {account: Calder Steel}}
  - {asked: stage, state: {account: Calder Steel}, user: "discovery", set: {stage: discovery}}
  - {asked: value, state: {account: Calder Steel, stage: discovery}, user: "80k", set: {value: 80k}}
  - {asked: close_date, state: {value: 80k}, user: "It should close on June 30.", set: {close_date: June 30}}
  - {asked: follow_up, state: {close_date: June 30}, user: "next tues", set: {follow_up: next tues}}
  - {user: "show my forecast", did: [my_forecast]}
  - {user: "update Verano: negotiation, $145k, closes 9/15, vs Optiq", set: {account: Verano, stage: negotiation, value: $145k, close_date: "9/15", competitor: Optiq}, did: [update_deal]}
  - {user: "Bad news, please change the Pinecrest record, they've signed with Datavale instead of us.", set: {account: Pinecrest, stage: lost, competitor: Datavale}, did: [update_deal]}
  - {asked: close_date, state: {account: Juno Labs}, user: "calling them thursday, ink by 1 Dec", set: {follow_up: thursday, close_date: 1 Dec}}
  - {asked: stage, state: {account: Juno Labs}, user: "THEY SIGNED!!! £52,000", set: {stage: won, value: "£52,000"}}
  - {asked: follow_up, state: {value: 80k, close_date: June 30}, user: "they cut a site from scope so more like 65k", set: {value: 65k}}
  - {system: "Both dates saved.", state: {close_date: 1 Dec, follow_up: thursday}, user: "she's out thursday, friday", set: {follow_up: friday}}
  - {system: "Verano, negotiation, $145k, closing 9/15. Save?", state: {account: Verano, stage: negotiation, value: $145k, close_date: "9/15", follow_up: Monday}, user: "right on the money", did: [affirm]}
  - {system: "Calder Steel, 65k, closing June 30. Save?", state: {account: Calder Steel, stage: discovery, value: 65k, close_date: June 30, follow_up: next tues}, user: "sure, if you want my VP breathing down my neck about it"}
  - {asked: stage, state: {account: Marrow Inc}, user: "I've lost track, let me check my notes"}
  - {asked: value, state: {account: Marrow Inc}, user: "they turn over 30 million but we haven't scoped anything"}
  - {asked: stage, state: {account: Verano}, user: "still negotiation, they'll only move at 15% off so I need the boss's blessing", set: {stage: negotiation}, did: [discount_approval]}
  - {asked: follow_up, state: {account: Verano, competitor: Optiq}, user: "Optiq dropped out so clear that", clear: [competitor]}
  - {user: "am I going to make my number this quarter", did: [my_forecast]}
---
task: Apply for a wholesale stockist account with a ceramics brand
slots:
  - {name: shop, about: name of the retailer, ask: "What's your shop called?"}
  - {name: outlets, about: how many branches it has, type: integer, ask: "How many branches?"}
  - {name: channel, about: where it sells, values: [in store, online, both], ask: "Do you sell in store, online or both?"}
  - {name: opening_order, about: spend on the first order, type: money, ask: "Roughly what would your first order be?"}
  - {name: monthly_spend, about: spend each month afterwards, type: money, ask: "And per month after that?"}
  - {name: callback, about: phone number for our rep, type: phone, ask: "Best number for our rep to call?"}
actions:
  - {name: ask_margin, about: retailer asks about the trade discount}
  - {name: want_samples, about: retailer wants samples}
  - {name: ask_exclusivity, about: retailer asks to be the only stockist in their area}
turns:
  - {user: "Hi, we'd love to stock your range"}
  - {asked: shop, user: "Fig & Thistle", set: {shop: Fig & Thistle}}
  - {asked: outlets, state: {shop: Fig & Thistle}, user: "two", set: {outlets: two}}
  - {asked: channel, state: {shop: Fig & Thistle, outlets: two}, user: "both", set: {channel: both}}
  - {asked: opening_order, state: {channel: both}, user: "£900", set: {opening_order: £900}}
  - {asked: callback, state: {opening_order: £900, monthly_spend: £300}, user: "You can call me on 01632 960774.", set: {callback: "01632 960774"}}
  - {user: "Could you send some samples?", did: [want_samples]}
  - {user: "Nookery, web only, $400/mo, $1500 to start", set: {shop: Nookery, channel: online, monthly_spend: $400, opening_order: $1500}}
  - {user: "I'm the buyer for Harlow Home, we've been going 30 years and have five shops but no website.", set: {shop: Harlow Home, outlets: five, channel: in store}}
  - {asked: opening_order, state: {shop: Harlow Home}, user: "3000 then 750", set: {opening_order: "3000", monthly_spend: "750"}}
  - {asked: shop, user: "Casa Lume, 555-0172", set: {shop: Casa Lume, callback: "555-0172"}}
  - {asked: callback, state: {opening_order: "3000", monthly_spend: "750"}, user: "750 might be high outside Christmas, put 500", set: {monthly_spend: "500"}}
  - {asked: channel, state: {shop: Fig & Thistle, outlets: two}, user: "well, three as of last week!", set: {outlets: three}}
  - {system: "Harlow Home, five branches. Submit your application?", state: {shop: Harlow Home, outlets: five, channel: in store, opening_order: "3000", monthly_spend: "500", callback: "01632 960118"}, user: "Yes, on the condition that nobody else in town gets to carry it. Can you promise that?", did: [ask_exclusivity]}
  - {system: "Nookery, online. Submit your application?", state: {shop: Nookery, channel: online, opening_order: $1500, monthly_spend: $400, callback: "555-0126"}, user: "omg yes", did: [affirm]}
  - {asked: monthly_spend, state: {opening_order: £900}, user: "depends how they sell. our last mugs sat there at £28"}
  - {asked: channel, state: {shop: Casa Lume}, user: "I found you online, sorry what was the question"}
  - {asked: opening_order, state: {shop: Casa Lume}, user: "€600. what do we get off the retail price?", set: {opening_order: €600}, did: [ask_margin]}
  - {system: "Our minimum first order is £500. Could you manage that?", state: {shop: Little Wren, opening_order: £350}, user: "I can stretch to that, yes", take: {opening_order: £500}, did: [affirm]}
  - {system: "Our rep will be in touch this week.", user: "Fab, thanks, bye for now", did: [thank, goodbye]}
---
task: Log the outcome of an outbound sales call
slots:
  - {name: prospect, about: business that was called, ask: "Who did you call?"}
  - {name: spoke_to, about: person who picked up, ask: "Who answered?"}
  - {name: buyer, about: person who makes the purchasing decision, ask: "Who's the decision maker?"}
  - {name: outcome, about: result of the call, values: [no answer, voicemail, call back, interested, not interested, wrong number], ask: "How did it go?"}
  - {name: retry_day, about: day to ring again, type: date, ask: "Which day should we try again?"}
  - {name: retry_time, about: time to ring again, type: time}
actions:
  - {name: next_lead, about: rep wants the next number to dial}
  - {name: do_not_call, about: the prospect must never be rung again}
  - {name: show_script, about: rep wants the pitch or objection notes}
turns:
  - {user: "logging a call"}
  - {asked: prospect, user: "Arden Print", set: {prospect: Arden Print}}
  - {asked: spoke_to, state: {prospect: Arden Print}, user: "Shelley", set: {spoke_to: Shelley}}
  - {asked: buyer, state: {prospect: Arden Print, spoke_to: Shelley}, user: "It's Mr Kapoor.", set: {buyer: Mr Kapoor}}
  - {asked: outcome, state: {prospect: Bexley Tyres}, user: "voicemail", set: {outcome: voicemail}}
  - {asked: retry_day, state: {prospect: Bexley Tyres, outcome: voicemail}, user: "thursday", set: {retry_day: thursday}}
  - {system: "Logged.", user: "next", did: [next_lead]}
  - {user: "Moss & Co, rang out, retry mon 10am", set: {prospect: Moss & Co, outcome: no answer, retry_day: mon, retry_time: 10am}}
  - {user: "Gail does the buying at Westgate Motors but I only got Terry, who asked me to call back tomorrow at 2.", set: {buyer: Gail, prospect: Westgate Motors, spoke_to: Terry, outcome: call back, retry_day: tomorrow, retry_time: "2"}}
  - {asked: outcome, state: {prospect: Lumo Cafe}, user: "really keen! 9:30 on the 14th", set: {outcome: interested, retry_time: "9:30", retry_day: the 14th}}
  - {asked: prospect, user: "Dray Foods, got Ian, flat no", set: {prospect: Dray Foods, spoke_to: Ian, outcome: not interested}}
  - {asked: outcome, state: {spoke_to: Shelley, buyer: Mr Kapoor}, user: "Mrs Kapoor I should say", set: {buyer: Mrs Kapoor}}
  - {system: "Retry set.", state: {retry_day: mon, retry_time: 10am}, user: "I'm in training then, 3pm", set: {retry_time: 3pm}}
  - {system: "Lumo Cafe, interested, ring on the 14th. Save?", state: {prospect: Lumo Cafe, spoke_to: Ana, buyer: Ana, outcome: interested, retry_day: the 14th, retry_time: "9:30"}, user: "yup, who's next", did: [affirm, next_lead]}
  - {system: "Westgate Motors, call back tomorrow at 2. Save?", state: {prospect: Westgate Motors, spoke_to: Terry, buyer: Gail, outcome: call back, retry_day: tomorrow, retry_time: "2"}, user: "no they shut tomorrow, Friday", set: {retry_day: Friday}, did: [negate]}
  - {asked: spoke_to, state: {prospect: Dray Foods}, user: "didn't catch it, wasn't Ian this time"}
  - {asked: outcome, state: {prospect: Arden Print}, user: "40 dials today and my ear hurts"}
  - {asked: buyer, state: {prospect: Lumo Cafe, spoke_to: Ana}, user: "she is, she owns the place", take: {buyer: Ana}}
  - {asked: retry_day, state: {prospect: Dray Foods, outcome: not interested}, user: "never, he said he'll report us if we ring again", did: [do_not_call]}
  - {asked: outcome, state: {prospect: Moss & Co}, user: "what am I meant to say when they tell me they're tied into a contract?", did: [show_script]}
