task: Look after a pay-as-you-go mobile
slots:
  - {name: mobile, about: number of the line, type: phone, ask: "Which number is it for?"}
  - {name: amount, about: credit to add, type: money, ask: "How much credit?"}
  - {name: source, about: what pays for it, values: [card, voucher, wallet], ask: "Card, voucher or wallet?"}
  - {name: cycle, about: how often credit is added, values: [weekly, monthly], ask: "Weekly or monthly?"}
  - {name: start, about: day of the first payment, type: date, ask: "Starting when?"}
  - {name: holder, about: name of the owner, ask: "Whose name is the SIM in?"}
goals:
  - {name: topup, about: add credit one time}
  - {name: autoload, about: have credit added on a repeating schedule}
  - {name: balance, about: hear how much credit remains}
  - {name: puk, about: get the code that frees a SIM blocked by wrong PINs}
actions:
  - {name: human, about: wants a person}
turns:
  - {user: "stick a tenner on 07700 900311", set: {amount: a tenner, mobile: "07700 900311"}, did: [topup]}
  - {user: "I'd like £15 to go on by itself every month so I needn't remember", set: {amount: "£15", cycle: monthly}, did: [autoload]}
  - {system: "What can I do for you?", user: "how much have i got left", did: [balance]}
  - {user: "My toddler typed the wrong PIN three times and now the SIM is locked", did: [puk]}
  - {asked: holder, user: "wait, first put £5 on from my wallet, just this once", set: {amount: "£5", source: wallet}, did: [topup]}
  - {user: "standing refill, £8 each week from 2 May, visa", set: {amount: "£8", cycle: weekly, start: 2 May, source: card}, did: [autoload]}
  - {system: "What can I do for you?", user: "Out of credit.", did: [topup]}
  - {asked: source, user: "before that, is there any money still on 07700 900845?", set: {mobile: "07700 900845"}, did: [balance]}
  - {user: "Phone demands an eight digit unblocking code. Owner is Femi Adeyo.", set: {holder: Femi Adeyo}, did: [puk]}
  - {user: "tell me what's remaining then add £20", set: {amount: "£20"}, did: [balance, topup]}
  - {user: "Load it once today please. After that I want it done automatically each week.", set: {cycle: weekly}, did: [topup, autoload]}
  - {system: "What can I do for you?", user: "need my sim unblocked, forgot the pin, and to know my credit", did: [puk, balance]}
  - {system: "I can add credit once, set up regular credit, or read your balance. Which?", user: "the middle one", did: [autoload]}
  - {asked: amount, user: "£12, and the SIM belongs to Nora Quill", set: {amount: "£12", holder: Nora Quill}}
  - {asked: cycle, state: {amount: "£10"}, user: "monthly. I'm on 07700 900276 btw", set: {cycle: monthly, mobile: "07700 900276"}}
  - {asked: start, state: {cycle: weekly}, user: "my wages don't land until Friday so then", set: {start: Friday}}
  - {asked: source, state: {amount: "£10"}, user: "the newsagent printed me a slip with a code to redeem", set: {source: voucher}}
  - {asked: mobile, user: "hang on, it's written on a birthday card somewhere"}
  - {system: "Anything else?", user: "last week's top-up went through fine by the way"}
  - {system: "Your credit is on.", user: "ta, bye", did: [thank, goodbye]}
---
task: Home broadband support
slots:
  - {name: postcode, about: "Where is the line?", ask: "What's the postcode?"}
  - {name: light, about: "What colour is the hub's lamp?", values: [red, amber, green, unlit], ask: "What colour is the light on the hub?"}
  - {name: link, about: "How is the device connected?", values: [wifi, cable], ask: "Are you on wifi or a cable?"}
  - {name: speed, about: "What download speed was measured?", ask: "What does a speed test show?"}
  - {name: visit_day, about: "Which day should the engineer come?", type: date, ask: "Which day suits?"}
  - {name: visit_time, about: "At what time?", type: time, ask: "What time?"}
  - {name: contact, about: "Which number do we ring?", type: phone, ask: "Best number for you?"}
goals:
  - {name: los, about: report a total loss of service}
  - {name: slow_line, about: report a connection that works but is sluggish}
  - {name: fault_status, about: ask how a fault already reported is going}
  - {name: rebook, about: move an engineer visit that is already arranged}
turns:
  - {user: "Nothing loads at all, hub's glowing red, we're at BS5 7QW", set: {light: red, postcode: BS5 7QW}, did: [los]}
  - {user: "pages crawl. 3 Mbps even over ethernet", set: {speed: 3 Mbps, link: cable}, did: [slow_line]}
  - {system: "What can I do for you?", user: "I told you about the dead line on Monday, any news?", did: [fault_status]}
  - {user: "Could your man come Thursday at 10am instead?", set: {visit_day: Thursday, visit_time: 10am}, did: [rebook]}
  - {user: "no internet", did: [los]}
  - {asked: contact, user: "also everything buffers constantly on wireless, can you log that", set: {link: wifi}, did: [slow_line]}
  - {asked: light, user: "never mind that, has anybody looked at my open ticket for LE2 4RA", set: {postcode: LE2 4RA}, did: [fault_status]}
  - {system: "What can I do for you?", user: "I will not be in house when technician is planned, need other day", did: [rebook]}
  - {user: "We pay for superfast and get 11 meg. Ring me on 0113 496 0721.", set: {speed: 11 meg, contact: "0113 496 0721"}, did: [slow_line]}
  - {user: "Where are you up to with my repair? And shift the visit to Saturday.", set: {visit_day: Saturday}, did: [fault_status, rebook]}
  - {user: "the shop line is completely down and the one in the flat is just really laggy", did: [los, slow_line]}
  - {system: "What can I do for you?", user: "push my engineer back to 4pm, plus we've now lost the connection entirely", set: {visit_time: 4pm}, did: [rebook, los]}
  - {system: "Is it no connection, a slow connection, or an update on a fault?", user: "last one", did: [fault_status]}
  - {asked: light, user: "orange. you can get me on 07700 900152", set: {light: amber, contact: "07700 900152"}}
  - {asked: link, user: "wifi, and the test came out at 6.4 Mbps", set: {link: wifi, speed: 6.4 Mbps}}
  - {asked: visit_time, state: {visit_day: Tuesday}, user: "I'm not back from the school run until 9:30", set: {visit_time: "9:30"}}
  - {asked: light, user: "the front of it is totally dark", set: {light: unlit}}
  - {asked: light, user: "sorry I'm a bit green with technology, which box is the hub"}
  - {asked: speed, user: "one sec, running it"}
  - {asked: postcode, user: "who won the snooker", did: [off_topic]}
---
task: Electricity account self-service
slots:
  - {name: account, about: customer number, ask: "Your customer number?"}
  - {name: reading, about: figure on the meter, type: integer, ask: "What does the meter show?"}
  - {name: fuel, about: supply concerned, values: [gas, electricity], ask: "Gas or electricity?"}
  - {name: sum, about: amount to pay, type: money, ask: "What amount?"}
  - {name: pay_day, about: when money is collected, type: date, ask: "On what date?"}
  - {name: copy_by, about: how documents are sent, values: [post, email], ask: "By post or email?"}
  - {name: name, about: account holder}
goals:
  - {name: read, about: give us a meter reading}
  - {name: dd_new, about: set up a first Direct Debit}
  - {name: dd_amend, about: alter a Direct Debit that is already running}
  - {name: one_off, about: make a single payment}
  - {name: duplicate, about: get another copy of a bill}
actions:
  - {name: where_meter, about: asks where to find the meter}
turns:
  - {user: "gas dial says 08314", set: {fuel: gas, reading: "08314"}, did: [read]}
  - {user: "I've always paid by cheque but I'd rather you just took £90 on the 1st of each month", set: {sum: "£90", pay_day: the 1st}, did: [dd_new]}
  - {system: "What can I do for you?", user: "What you take monthly is too high, drop it to £65", set: {sum: "£65"}, did: [dd_amend]}
  - {user: "Let me clear the £143.20 I owe. Account 5520913.", set: {sum: "£143.20", account: "5520913"}, did: [one_off]}
  - {asked: reading, user: "oh and the dog ate my statement, can another go through the letterbox", set: {copy_by: post}, did: [duplicate]}
  - {user: "Can I start paying automatically?", did: [dd_new]}
  - {asked: account, user: "E-77104. could my usual collection come out on the 28th from now on", set: {account: E-77104, pay_day: the 28th}, did: [dd_amend]}
  - {system: "What can I do for you?", user: "pay bill", did: [one_off]}
  - {user: "You keep estimating, so I've got the real figure for you", did: [read]}
  - {user: "Leccy meter is on 45120. Also email me my last bill again.", set: {fuel: electricity, reading: "45120", copy_by: email}, did: [read, duplicate]}
  - {user: "I want to settle what's outstanding and then go onto automatic payments", did: [one_off, dd_new]}
  - {system: "What can I do for you?", user: "Hilda Marsh here, raise my monthly debit to £110 and resend my statement", set: {name: Hilda Marsh, sum: "£110"}, did: [dd_amend, duplicate]}
  - {system: "Do you want a new Direct Debit, or to change the one you have?", user: "change", did: [dd_amend]}
  - {asked: account, user: "9930271, under Piotr Zalewski", set: {account: "9930271", name: Piotr Zalewski}}
  - {asked: fuel, user: "electric, the display has 20977 on it", set: {fuel: electricity, reading: "20977"}}
  - {asked: sum, user: "anything past £70 and I can't eat, so that", set: {sum: "£70"}}
  - {asked: copy_by, user: "I've no computer, dear, it'll have to be an envelope", set: {copy_by: post}}
  - {asked: copy_by, user: "I saw a post online about this, let me find what they advised"}
  - {asked: fuel, user: "the energy one"}
  - {asked: reading, user: "where would the thing even be in a flat?", did: [where_meter]}
---
task: Gym membership desk
slots:
  - {name: member_no, about: number on the fob, ask: "What's your member number?"}
  - {name: tier, about: level of access, values: [off-peak, anytime, student], ask: "Off-peak, anytime or student?"}
  - {name: branch, about: home club, values: [Riverside, Central, Airport], ask: "Which club?"}
  - {name: from_day, about: date the change takes effect, type: date, ask: "From when?"}
  - {name: length, about: length of a break, type: duration, ask: "For how long?"}
  - {name: full_name, about: member's name, ask: "Your name?"}
  - {name: cell, about: contact number, type: phone}
goals:
  - {name: join, about: "Someone wants to become a member."}
  - {name: freeze, about: "A member wants a temporary break, and means to return."}
  - {name: notice, about: "A member wants to leave for good."}
  - {name: thaw, about: "A member on a break wants to come back early."}
  - {name: fob, about: "A member needs a replacement entry tag."}
turns:
  - {user: "broke my ankle, won't be training for six weeks, don't want to pay meanwhile", set: {length: six weeks}, did: [freeze]}
  - {user: "I'm emigrating, so make 30 June my last day. Member 40418.", set: {from_day: 30 June, member_no: "40418"}, did: [notice]}
  - {system: "What can I do for you?", user: "How do I get started at Riverside? I'm at uni so the rate for that", set: {branch: Riverside, tier: student}, did: [join]}
  - {user: "Healed sooner than expected! Switch me back on from Monday", set: {from_day: Monday}, did: [thaw]}
  - {asked: from_day, user: "btw my little door tag snapped, need a new one", did: [fob]}
  - {user: "i quit", did: [notice]}
  - {asked: tier, user: "Actually can you just park my membership for 2 months", set: {length: 2 months}, did: [freeze]}
  - {user: "Sign me up. Dana Kroll, 555-0163, round-the-clock access", set: {full_name: Dana Kroll, cell: "555-0163", tier: anytime}, did: [join]}
  - {system: "What can I do for you?", user: "end my break please", did: [thaw]}
  - {user: "I'm back from abroad so restart me. I also lost the thing that opens the gate.", did: [thaw, fob]}
  - {user: "put mine on hold for a month and enrol my wife at Central", set: {length: a month, branch: Central}, did: [freeze, join]}
  - {system: "What can I do for you?", user: "terminate my son's contract, and issue me another key tag", did: [notice, fob]}
  - {system: "Would you like to freeze or leave altogether?", user: "the former", did: [freeze]}
  - {asked: full_name, user: "Idris Bello, texts to 555-0107", set: {full_name: Idris Bello, cell: "555-0107"}}
  - {asked: branch, user: "Airport, beginning 4 March", set: {branch: Airport, from_day: 4 March}}
  - {asked: length, user: "the surgeon says no lifting for ten weeks", set: {length: ten weeks}}
  - {asked: tier, user: "I'd only ever come in the quiet hours", set: {tier: off-peak}}
  - {asked: tier, user: "can I come back to this question anytime?"}
  - {system: "Anything else?", user: "I froze it last winter and that was painless"}
  - {system: "That's all set.", user: "Much appreciated", did: [thank]}
---
task: Water company help line
slots:
  - {name: address, about: street address, ask: "What's the address?"}
  - {name: spot, about: where the water is coming from, values: [road, garden, indoors], ask: "Is it in the road, the garden or indoors?"}
  - {name: tint, about: look of the tap water, values: [brown, cloudy, blue], ask: "What does the water look like?"}
  - {name: since, about: time it began, type: time, ask: "When did it start?"}
  - {name: caller, about: caller's name, ask: "Who am I speaking to?"}
  - {name: tel, about: number for updates, type: phone, ask: "A number for updates?"}
goals:
  - {name: leak, about: tell us about escaping water}
  - {name: no_supply, about: tell us that the taps have run dry}
  - {name: works_enquiry, about: ask whether any shut-offs are planned}
  - {name: wq, about: complain about the colour or taste of drinking water}
actions:
  - {name: ask_bottles, about: asks for bottled water}
turns:
  - {user: "There's a fountain coming up through the tarmac outside 14 Alder Row", set: {spot: road, address: 14 Alder Row}, did: [leak]}
  - {user: "not a drop out of any tap since 6am", set: {since: 6am}, did: [no_supply]}
  - {system: "What can I do for you?", user: "Are you going to be turning us off at 3 Mill Close at any point?", set: {address: 3 Mill Close}, did: [works_enquiry]}
  - {user: "bath filled up the colour of rust", set: {tint: brown}, did: [wq]}
  - {asked: tel, user: "oh and a pipe's gushing under my lawn too", set: {spot: garden}, did: [leak]}
  - {user: "Water is off.", did: [no_supply]}
  - {asked: caller, user: "Mrs Tennant. While I have you, is any maintenance scheduled round here?", set: {caller: Mrs Tennant}, did: [works_enquiry]}
  - {system: "What can I do for you?", user: "tea tastes of chlorine", did: [wq]}
  - {user: "Yusuf Karim, 8 Dene Way, I open tap and only air is coming", set: {caller: Yusuf Karim, address: 8 Dene Way}, did: [no_supply]}
  - {user: "The street is flooding from a burst main and we've nothing in the house", set: {spot: road}, did: [leak, no_supply]}
  - {user: "It's coming out milky. Separately, any interruptions coming up?", set: {tint: cloudy}, did: [wq, works_enquiry]}
  - {system: "What can I do for you?", user: "stopcock is spraying all over my kitchen and what I drink smells foul", set: {spot: indoors}, did: [leak, wq]}
  - {system: "One, a leak. Two, no water. Three, planned work.", user: "three", did: [works_enquiry]}
  - {asked: address, user: "61 Fuller Street, noticed it about 7.15", set: {address: 61 Fuller Street, since: "7.15"}}
  - {asked: caller, user: "Gwen Pryce, 029 2018 0443", set: {caller: Gwen Pryce, tel: "029 2018 0443"}}
  - {asked: since, user: "I was mid-shower when it went and the radio had just said 8 o'clock", set: {since: "8 o'clock"}}
  - {asked: tel, state: {address: 20 Kiln Lane}, user: "20 is my neighbour, your van wants 22 Kiln Lane", set: {address: 22 Kiln Lane}}
  - {asked: tint, user: "it happened out of the blue, let me fill a glass"}
  - {asked: spot, user: "on the ground"}
  - {system: "A crew is on its way.", user: "can you drop off some bottles meanwhile", did: [ask_bottles]}
---
task: Administer a team's design software workspace
slots:
  - {name: workspace, about: workspace ID, ask: "Which workspace?"}
  - {name: person_email, about: email of the colleague concerned, type: email, ask: "What's their email?"}
  - {name: role, about: permission level, values: [viewer, editor, admin], ask: "Viewer, editor or admin?"}
  - {name: seats, about: number of licences, type: integer, ask: "How many seats?"}
  - {name: term, about: billing period, values: [monthly, annual], ask: "Monthly or annual?"}
  - {name: effective, about: when it applies, type: date, ask: "Effective when?"}
  - {name: po, about: purchase order reference}
goals:
  - {name: provision, about: give a new person access}
  - {name: rbac, about: change what an existing person is allowed to do}
  - {name: offboard, about: take a person's access away}
  - {name: expand, about: buy more licences}
turns:
  - {user: "New hire, lena@example.com, needs to get in, read-only", set: {person_email: lena@example.com, role: viewer}, did: [provision]}
  - {user: "omar@example.com can only look at files right now, let him modify them", set: {person_email: omar@example.com, role: editor}, did: [rbac]}
  - {system: "What can I do for you?", user: "Our contractor is finished. Lock her out on Friday.", set: {effective: Friday}, did: [offboard]}
  - {user: "we've run out, 12 more please, billed yearly, PO-8841", set: {seats: "12", term: annual, po: PO-8841}, did: [expand]}
  - {asked: seats, user: "hold on, first promote jo@example.com to admin", set: {person_email: jo@example.com, role: admin}, did: [rbac]}
  - {user: "invite someone", did: [provision]}
  - {asked: term, user: "urgent, somebody was just fired and can still log in", did: [offboard]}
  - {system: "What can I do for you?", user: "Could our intern get a login for acme-brand?", set: {workspace: acme-brand}, did: [provision]}
  - {user: "A teammate has too many privileges", did: [rbac]}
  - {user: "Purchase 3 extra licences and bring tariq@example.com aboard", set: {seats: "3", person_email: tariq@example.com}, did: [expand, provision]}
  - {user: "One person's leaving and needs removing. Her deputy should be bumped up to admin.", set: {role: admin}, did: [offboard, rbac]}
  - {system: "What can I do for you?", user: "kick the old designer, add the new one", did: [offboard, provision]}
  - {system: "I can add a person, remove one, or sell you seats.", user: "seats", did: [expand]}
  - {asked: seats, user: "25, and finance wants 7712-B quoted on the invoice", set: {seats: "25", po: 7712-B}}
  - {asked: role, user: "editor, as of 1 October", set: {role: editor, effective: 1 October}}
  - {asked: effective, user: "his contract runs out on 19 May", set: {effective: 19 May}}
  - {asked: term, user: "accounts would rather see one invoice a year", set: {term: annual}}
  - {asked: role, user: "ugh so much admin today, give me a minute"}
  - {asked: workspace, user: "the team one"}
  - {system: "Done.", user: "see you", did: [goodbye]}
