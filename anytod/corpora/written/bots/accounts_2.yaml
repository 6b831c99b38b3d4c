task: Choose a SIM-only mobile plan
slots:
  - {name: data, about: monthly data allowance, values: [5GB, 20GB, 100GB, unlimited], ask: "How much data: 5GB, 20GB, 100GB or unlimited?"}
  - {name: lines, about: number of SIMs, type: integer, ask: "How many SIMs?"}
  - {name: term, about: contract length, type: duration, ask: "How long a contract?"}
  - {name: budget, about: most the user will pay a month, type: money, ask: "What's your monthly budget?"}
  - {name: sim_format, about: kind of SIM, values: [eSIM, physical], ask: "eSIM or physical?"}
  - {name: extras, about: add-ons, many: true, values: [roaming, international calls, hotspot, spend cap, voicemail plus], ask: "Any add-ons?"}
goals:
  - {name: new_plan, about: user wants to take out a plan}
  - {name: check_coverage, about: user wants to know about signal in an area}
actions:
  - {name: ask_cheaper, about: user asks for a cheaper option}
  - {name: ask_keep_number, about: user asks whether they can keep their number}
turns:
  - {user: "I want a sim only deal", did: [new_plan]}
  - {asked: data, user: "20", set: {data: 20GB}}
  - {asked: lines, state: {data: 20GB}, user: "two", set: {lines: two}}
  - {asked: term, state: {data: 20GB, lines: "2"}, user: "12 months", set: {term: 12 months}}
  - {asked: budget, state: {data: 100GB, lines: "1", term: 24 months}, user: "£18", set: {budget: "£18"}}
  - {asked: sim_format, state: {data: 5GB, lines: "1"}, user: "An eSIM would be great.", set: {sim_format: eSIM}}
  - {user: "can you check the signal where I live", did: [check_coverage]}
  - {user: "3 sims unltd 24 months under £60", set: {lines: "3", data: unlimited, term: 24 months, budget: "£60"}, did: [new_plan]}
  - {asked: data, user: "plastic one, 100 gigs, with roaming", set: {sim_format: physical, data: 100GB}, add: {extras: [roaming]}}
  - {user: "I can stretch to 25 quid a month and I'd sign for a year, but I want a plan where the data never runs out", set: {budget: 25 quid, term: a year, data: unlimited}, did: [new_plan]}
  - {asked: lines, state: {data: 5GB}, user: "4, 18 months, esims", set: {lines: "4", term: 18 months, sim_format: eSIM}}
  - {asked: budget, state: {data: 20GB, lines: "2", term: 12 months}, user: "make it 3, forgot my son", set: {lines: "3"}}
  - {asked: term, state: {data: 5GB, lines: "1"}, user: "5 won't be enough will it. next one up", set: {data: 20GB}}
  - {system: "One 20GB eSIM for 12 months at £14. Order it?", state: {data: 20GB, lines: "1", term: 12 months, sim_format: eSIM}, user: "sold", did: [affirm]}
  - {system: "Two unlimited SIMs for 24 months at £44. Order them?", state: {data: unlimited, lines: "2", term: 24 months}, user: "yes IF my current number comes with me. does it?", did: [ask_keep_number]}
  - {asked: data, user: "50GB"}
  - {asked: budget, state: {data: 100GB}, user: "my current lot charge me £37 which is daylight robbery"}
  - {system: "Added.", state: {extras: [roaming, hotspot]}, user: "ditch hotspot and put a spend cap on", remove: {extras: [hotspot]}, add: {extras: [spend cap]}}
  - {asked: sim_format, state: {data: 20GB}, user: "phone takes both so either", set: {sim_format: dontcare}}
  - {system: "That plan is £29 a month.", state: {data: unlimited}, user: "ouch. got anything kinder on the wallet?", did: [ask_cheaper]}
---
task: Move a phone number over from another network
slots:
  - {name: keep_number, about: the number being brought over, type: phone, ask: "Which number do you want to keep?"}
  - {name: temp_number, about: the temporary number on the new SIM, type: phone, ask: "What's the temporary number on your new SIM?"}
  - {name: pac, about: porting code from the old network, ask: "What's your porting code?"}
  - {name: old_network, about: the network being left}
  - {name: port_date, about: day of the switch, type: date, ask: "Which day should we switch it?"}
actions:
  - {name: how_get_code, about: user asks how to get a porting code}
  - {name: ask_downtime, about: user asks if they will be without service}
  - {name: cancel_port, about: user calls the transfer off}
turns:
  - {user: "hey"}
  - {asked: keep_number, user: "07700 900145", set: {keep_number: "07700 900145"}}
  - {asked: temp_number, state: {keep_number: "07700 900145"}, user: "07700 900982", set: {temp_number: "07700 900982"}}
  - {asked: pac, state: {keep_number: "07700 900145", temp_number: "07700 900982"}, user: "KTR482910", set: {pac: KTR482910}}
  - {asked: port_date, state: {keep_number: "07700 900145", pac: KTR482910}, user: "tomorrow", set: {port_date: tomorrow}}
  - {asked: pac, state: {keep_number: "07700 900300"}, user: "How do I get one of those?", did: [how_get_code]}
  - {system: "The switch is booked.", user: "Great, thank you", did: [thank]}
  - {user: "new sim is 07700900611, want 07700900027 on it, pac BLU100293", set: {temp_number: "07700900611", keep_number: "07700900027", pac: BLU100293}}
  - {user: "Leaving Skylark Mobile, port on the 15th pls", set: {old_network: Skylark Mobile, port_date: the 15th}}
  - {asked: keep_number, user: "I've had +44 7700 900456 for twenty years with Vodanet and I'd like it across by Monday", set: {keep_number: "+44 7700 900456", old_network: Vodanet, port_date: Monday}}
  - {asked: pac, state: {keep_number: "07700 900456"}, user: "wed, zzq771204", set: {port_date: wed, pac: zzq771204}}
  - {asked: pac, state: {keep_number: "07700 900145", temp_number: "07700 900982"}, user: "not 07700 900982, 07700 900892", set: {temp_number: "07700 900892"}}
  - {system: "Noted.", state: {pac: KTR482910, port_date: Tuesday}, user: "Could we push it to Thursday", set: {port_date: Thursday}}
  - {system: "Move 07700 900145 on Thursday?", state: {keep_number: "07700 900145", port_date: Thursday}, user: "aye, crack on", did: [affirm]}
  - {system: "Move 07700 900027 on Friday?", state: {keep_number: "07700 900027", port_date: Friday}, user: "hmm I'm on call Friday, does the phone go dead at any point?", did: [ask_downtime]}
  - {asked: pac, state: {keep_number: "07700 900027"}, user: "I've texted 65075, waiting on the reply"}
  - {asked: port_date, state: {pac: BLU100293}, user: "not Monday whatever you do"}
  - {system: "We don't switch at weekends. The next day is Monday 9th. OK?", state: {pac: BLU100293}, user: "that'll have to do", take: {port_date: Monday 9th}, did: [affirm]}
  - {asked: port_date, state: {keep_number: "07700 900027"}, user: "they've just offered me half price to stay so forget the whole thing", did: [cancel_port]}
  - {asked: port_date, state: {keep_number: "07700 900027", pac: ABX550012}, user: "ignore that code, it's expired", clear: [pac]}
---
task: Report a broadband fault and book an engineer
slots:
  - {name: symptom, about: what is wrong with the connection, values: [no connection, slow, keeps dropping], ask: "Is it down, slow or dropping out?"}
  - {name: since, about: when the trouble began, ask: "When did it start?"}
  - {name: light, about: colour of the router's status light, values: [green, amber, red, "off"], ask: "What colour is the light on the router?"}
  - {name: restarted, about: has the router been restarted, values: ["yes", "no"], ask: "Have you restarted the router?"}
  - {name: visit_day, about: day for the engineer, ask: "Which day suits for an engineer?"}
  - {name: visit_time, about: time for the engineer, ask: "What time?"}
actions:
  - {name: ask_outage, about: user asks if there is a known outage nearby}
  - {name: ask_compensation, about: user wants money back for lost service}
  - {name: fixed_now, about: user says that the connection works again}
turns:
  - {asked: symptom, user: "slow", set: {symptom: slow}}
  - {asked: since, state: {symptom: slow}, user: "yesterday evening", set: {since: yesterday evening}}
  - {asked: light, state: {symptom: no connection, since: today}, user: "It's red.", set: {light: red}}
  - {asked: restarted, state: {symptom: no connection, light: red}, user: "yep", set: {restarted: "yes"}}
  - {asked: visit_day, state: {symptom: no connection, since: Sunday, restarted: "yes"}, user: "Wednesday", set: {visit_day: Wednesday}}
  - {asked: visit_time, state: {visit_day: Wednesday}, user: "10.30", set: {visit_time: "10.30"}}
  - {user: "Is there an outage in my area?", did: [ask_outage]}
  - {user: "no internet since sat, orange light, rebooted twice", set: {symptom: no connection, since: sat, light: amber, restarted: "yes"}}
  - {user: "Could someone come on Friday at 2pm? It has been cutting in and out since Monday and I work from home.", set: {visit_day: Friday, visit_time: 2pm, symptom: keeps dropping, since: Monday}}
  - {asked: visit_day, state: {symptom: slow}, user: "9am thurs", set: {visit_time: 9am, visit_day: thurs}}
  - {asked: light, state: {symptom: no connection}, user: "not lit at all, and I haven't tried turning it off and on yet", set: {light: "off", restarted: "no"}}
  - {asked: visit_time, state: {since: Monday, visit_day: Thursday}, user: "sorry can't do Thursday, Saturday", set: {visit_day: Saturday}}
  - {asked: restarted, state: {symptom: slow, since: Tuesday, light: green}, user: "wife says it's been like this since Sunday actually", set: {since: Sunday}}
  - {system: "Engineer on Saturday at 11am. Book it?", state: {visit_day: Saturday, visit_time: 11am}, user: "no, 1pm", set: {visit_time: 1pm}, did: [negate]}
  - {system: "Engineer on Monday at 8am. Book it?", state: {visit_day: Monday, visit_time: 8am}, user: "Wonderful. Five more days with no internet. Just what I wanted."}
  - {asked: light, state: {symptom: slow}, user: "flashing purple"}
  - {asked: visit_day, state: {symptom: slow}, user: "I'd have to look at my rota"}
  - {asked: visit_time, state: {visit_day: Tuesday}, user: "in all day, any time", set: {visit_time: dontcare}}
  - {asked: since, state: {symptom: no connection}, user: "the 3rd. and I'm not paying for the days it's been down", set: {since: the 3rd}, did: [ask_compensation]}
  - {asked: visit_day, state: {symptom: no connection}, user: "oh hang on, pages are loading! it's come back by itself", did: [fixed_now]}
---
task: Add a roaming pass for a trip abroad
slots:
  - {name: countries, about: "Where is the customer going?", many: true, ask: "Which countries are you visiting?"}
  - {name: start, about: "First day of the pass", type: date, ask: "When should the pass start?"}
  - {name: end, about: "Last day of the pass", type: date, ask: "And when should it end?"}
  - {name: cap, about: "Limit on extra charges", type: money, ask: "What limit would you like on extra charges?"}
goals:
  - {name: buy_pass, about: Buy a roaming pass}
  - {name: query_charge, about: Question a roaming charge on a bill}
  - {name: block_roaming, about: Switch roaming off altogether}
actions:
  - {name: ask_rate, about: Asks what roaming costs}
turns:
  - {user: "I need a roaming pass", did: [buy_pass]}
  - {user: "Switch roaming off on my line please", did: [block_roaming]}
  - {asked: countries, user: "Japan", add: {countries: [Japan]}}
  - {asked: start, state: {countries: [Japan]}, user: "Oct 4", set: {start: Oct 4}}
  - {asked: end, state: {countries: [Japan], start: Oct 4}, user: "the 19th", set: {end: the 19th}}
  - {asked: cap, state: {countries: [Peru], start: May 1, end: May 9}, user: "$50", set: {cap: "$50"}}
  - {system: "Add the pass?", state: {countries: [Peru], start: May 1, end: May 9, cap: "$50"}, user: "ok", did: [affirm]}
  - {user: "pass for vietnam + laos 3 jan to 24 jan", add: {countries: [vietnam, laos]}, set: {start: 3 jan, end: 24 jan}, did: [buy_pass]}
  - {asked: start, state: {countries: [Fiji]}, user: "home on the 30th, leaving the 22nd", set: {end: the 30th, start: the 22nd}}
  - {user: "I'm off to South Africa on Sunday and want my phone to work there, with no more than €40 of extras", add: {countries: [South Africa]}, set: {start: Sunday, cap: "€40"}, did: [buy_pass]}
  - {asked: end, state: {countries: [Chile], start: June 2}, user: "June 16, cap 20 dollars", set: {end: June 16, cap: 20 dollars}}
  - {asked: cap, state: {countries: [Chile], start: June 2, end: June 16}, user: "we're staying on till June 20 now", set: {end: June 20}}
  - {asked: start, state: {countries: [Austria]}, user: "autocorrect!! Australia", remove: {countries: [Austria]}, add: {countries: [Australia]}}
  - {system: "Turkey, 5 to 12 August. Add the pass?", state: {countries: [Turkey], start: 5 August, end: 12 August}, user: "no start it on 4 August", set: {start: 4 August}, did: [negate]}
  - {system: "Egypt, Monday to Friday. Add the pass?", state: {countries: [Egypt], start: Monday, end: Friday}, user: "probably, what's it per day though", did: [ask_rate]}
  - {asked: countries, user: "somewhere hot, haven't booked yet"}
  - {asked: cap, state: {countries: [Egypt]}, user: "my brother ran up £300 once, can you imagine"}
  - {asked: end, state: {countries: [Switzerland], start: 11 March}, user: "it's just a day trip so the same", take: {end: 11 March}}
  - {user: "why is there $86 for data in Mexico on my bill", did: [query_charge]}
  - {asked: cap, state: {countries: [Kenya, Tanzania], start: 1 July}, user: "is it safe to pet a zebra", did: [off_topic]}
---
task: Top up a prepaid phone
slots:
  - {name: msisdn, about: number to top up, ask: "Which number are you topping up?"}
  - {name: amount, about: top-up amount in rand, values: ["10", "20", "50", "100", "200"], ask: "R10, R20, R50, R100 or R200?"}
  - {name: voucher, about: voucher PIN, ask: "Enter your voucher PIN."}
  - {name: auto, about: repeat monthly, values: ["yes", "no"], ask: "Repeat this every month?"}
goals:
  - {name: top_up, about: add airtime}
  - {name: check_airtime, about: see how much airtime is left}
actions:
  - {name: voucher_unreadable, about: voucher is damaged or cannot be read}
  - {name: get_receipt, about: wants a receipt}
turns:
  - {user: "top up", did: [top_up]}
  - {user: "how much airtime do i have", did: [check_airtime]}
  - {asked: msisdn, user: "082 555 0147", set: {msisdn: "082 555 0147"}}
  - {asked: amount, state: {msisdn: "082 555 0147"}, user: "fifty", set: {amount: "50"}}
  - {asked: voucher, state: {msisdn: "082 555 0147", amount: "50"}, user: "4410 9928 3071 5566", set: {voucher: "4410 9928 3071 5566"}}
  - {asked: auto, state: {msisdn: "082 555 0147", amount: "50"}, user: "nope", set: {auto: "no"}}
  - {system: "Done, R50 added.", user: "sharp, thanks. bye", did: [thank, goodbye]}
  - {user: "R100 on 0735550190 once off", set: {amount: "100", msisdn: "0735550190", auto: "no"}, did: [top_up]}
  - {asked: msisdn, user: "pin 778120034419 number 0615550122", set: {voucher: "778120034419", msisdn: "0615550122"}}
  - {user: "Please load twenty rand on my gogo's phone every month, she is 083 555 0101", set: {amount: "20", auto: "yes", msisdn: "083 555 0101"}, did: [top_up]}
  - {asked: amount, state: {msisdn: "0615550122"}, user: "200 monthly", set: {amount: "200", auto: "yes"}}
  - {asked: voucher, state: {msisdn: "0615550122", amount: "100"}, user: "eish no make it 50", set: {amount: "50"}}
  - {asked: amount, state: {msisdn: "082 555 0147"}, user: "thats my old one sorry. 082 555 0963", set: {msisdn: "082 555 0963"}}
  - {system: "R20 to 083 555 0101. Go ahead?", state: {msisdn: "083 555 0101", amount: "20"}, user: "yebo", did: [affirm]}
  - {system: "R200 to 073 555 0190. Go ahead?", state: {msisdn: "073 555 0190", amount: "200"}, user: "ja just wait I'm checking it's the right number"}
  - {asked: amount, state: {msisdn: "073 555 0190"}, user: "R35"}
  - {asked: voucher, state: {amount: "10"}, user: "got it at the spaza on 7th street, it's in my bag somewhere"}
  - {asked: voucher, state: {amount: "10"}, user: "scratched too hard and half the digits came off", did: [voucher_unreadable]}
  - {system: "Last time you loaded R100. The same again?", state: {msisdn: "082 555 0147"}, user: "ya same", take: {amount: "100"}, did: [affirm]}
  - {asked: auto, state: {amount: "200"}, user: "just this once. I'll need a slip to claim from work", set: {auto: "no"}, did: [get_receipt]}
---
task: Deal with a lost or stolen mobile phone
slots:
  - {name: affected_number, about: the number of the phone that has gone missing, type: phone, ask: "What's the number of the missing phone?"}
  - {name: contact_number, about: another number on which we can reach the customer meanwhile, type: phone, ask: "Which number can we reach you on?"}
  - {name: what_happened, about: whether the phone was lost or stolen, values: [lost, stolen], ask: "Was it lost or stolen?"}
  - {name: last_seen, about: the time at which the customer last had the phone, type: time, ask: "What time did you last have it?"}
  - {name: imei, about: the handset's IMEI, ask: "Do you have the IMEI?"}
  - {name: crime_ref, about: the reference that the police gave}
goals:
  - {name: block_phone, about: the customer wants the SIM or handset barred}
  - {name: unblock_phone, about: the customer has the phone back and wants the bar lifted}
  - {name: replacement_sim, about: the customer wants a new SIM sent}
actions:
  - {name: ask_liability, about: the customer asks if they must pay for calls made by someone else}
turns:
  - {user: "Please block my phone", did: [block_phone]}
  - {asked: affected_number, user: "0491 570 006", set: {affected_number: "0491 570 006"}}
  - {asked: contact_number, state: {affected_number: "0491 570 006"}, user: "02 5550 4418", set: {contact_number: "02 5550 4418"}}
  - {asked: what_happened, state: {affected_number: "0491 570 006"}, user: "lost", set: {what_happened: lost}}
  - {asked: last_seen, state: {what_happened: lost}, user: "about 6:45pm", set: {last_seen: "6:45pm"}}
  - {asked: imei, state: {what_happened: stolen}, user: "356938035643801", set: {imei: "356938035643801"}}
  - {system: "The phone is barred.", user: "Can you send me a new SIM?", did: [replacement_sim]}
  - {user: "call me on 0491 570 313, my own phone 0491 570 737 got nicked, bar it now", set: {contact_number: "0491 570 313", affected_number: "0491 570 737", what_happened: stolen}, did: [block_phone]}
  - {asked: what_happened, user: "snatched out my hand at 11pm, police ref E7730142", set: {what_happened: stolen, last_seen: 11pm, crime_ref: E7730142}}
  - {asked: imei, state: {what_happened: stolen}, user: "crime no CR/2291/24 imei 490154203237518", set: {crime_ref: CR/2291/24, imei: "490154203237518"}}
  - {asked: affected_number, user: "It's 0491 571 266. I must have left it on the beach, I know I had it at noon.", set: {affected_number: "0491 571 266", what_happened: lost, last_seen: noon}}
  - {asked: imei, state: {what_happened: lost, last_seen: 3pm}, user: "no wait I took a photo at 4:20 so then", set: {last_seen: "4:20"}}
  - {asked: last_seen, state: {what_happened: lost}, user: "cafe just checked their cctv, a bloke took it off my table", set: {what_happened: stolen}}
  - {system: "Bar 0491 570 737 now?", state: {affected_number: "0491 570 737", what_happened: stolen}, user: "YES quick before they use it", did: [affirm]}
  - {system: "Bar 0491 570 313 now?", state: {affected_number: "0491 570 313"}, user: "god no that's my wife's, mine is 0491 570 737", set: {affected_number: "0491 570 737"}, did: [negate]}
  - {asked: imei, state: {what_happened: lost}, user: "all I know is it's a 13 Pro, 256 gig"}
  - {asked: what_happened, user: "honestly couldn't tell you which, it was just gone"}
  - {user: "it was down the back of the couch the whole time!! can I have my service back", did: [unblock_phone]}
  - {asked: last_seen, state: {what_happened: stolen}, user: "9ish. if they ring overseas is that on me?", set: {last_seen: 9ish}, did: [ask_liability]}
  - {system: "You're calling from 02 5550 7781. Can we reach you on that?", state: {affected_number: "0491 570 006"}, user: "yeah use this one", take: {contact_number: "02 5550 7781"}, did: [affirm]}
---
task: Order fibre internet for a home
slots:
  - {name: address, about: service address, ask: "What's the address?"}
  - {name: speed, about: speed tier in Mbps, values: ["100", "300", "500", "1000"], ask: "Which speed: 100, 300, 500 or 1000 Mbps?"}
  - {name: extenders, about: wifi extenders, ask: "How many wifi extenders?"}
  - {name: floors, about: floors in the home, ask: "How many floors does the home have?"}
  - {name: own_router, about: customer brings their own router, values: ["yes", "no"], ask: "Will you use your own router?"}
  - {name: install_date, about: installation day, ask: "When should we install?"}
  - {name: promo, about: promo code}
actions:
  - {name: ask_install_fee, about: asks about the installation fee}
  - {name: ask_drilling, about: asks whether holes will be drilled}
  - {name: recommend, about: wants advice on which speed to get}
turns:
  - {user: "Hi, I'm interested in fiber."}
  - {asked: address, user: "2214 Birchwood Dr Apt 3B", set: {address: 2214 Birchwood Dr Apt 3B}}
  - {asked: speed, state: {address: 9 Kestrel Way}, user: "500", set: {speed: "500"}}
  - {asked: extenders, state: {address: 9 Kestrel Way, speed: "500"}, user: "2", set: {extenders: "2"}}
  - {asked: floors, state: {speed: "500", extenders: "2"}, user: "2", set: {floors: "2"}}
  - {asked: install_date, state: {speed: "300", own_router: "no"}, user: "Next Tuesday would be good.", set: {install_date: Next Tuesday}}
  - {asked: install_date, state: {speed: "300"}, user: "is there an install fee", did: [ask_install_fee]}
  - {user: "gig service at 100 Canal St, code FALL25, install 11/4", set: {speed: "1000", address: 100 Canal St, promo: FALL25, install_date: "11/4"}}
  - {asked: extenders, state: {speed: "300"}, user: "3 floors 1 extender", set: {floors: "3", extenders: "1"}}
  - {user: "We're at 58 Tamarack Lane, the slowest plan is plenty for us, and I already have a router that I like", set: {address: 58 Tamarack Lane, speed: "100", own_router: "yes"}}
  - {asked: own_router, state: {speed: "500"}, user: "need yours. friday if poss", set: {own_router: "no", install_date: friday}}
  - {asked: own_router, state: {speed: "500", extenders: "1", floors: "3"}, user: "one won't cut it, go with two", set: {extenders: two}}
  - {asked: speed, state: {address: 41 Cedar Ave}, user: "*41 Cedar Court", set: {address: 41 Cedar Court}}
  - {system: "300 Mbps at 41 Cedar Court on May 6. Place the order?", state: {address: 41 Cedar Court, speed: "300", install_date: May 6}, user: "let's pull the trigger", did: [affirm]}
  - {system: "500 Mbps at 9 Kestrel Way on June 1. Place the order?", state: {address: 9 Kestrel Way, speed: "500", install_date: June 1}, user: "Sure, assuming my landlord signs off. Do you have to go through the wall?", did: [ask_drilling]}
  - {asked: speed, state: {address: 9 Kestrel Way}, user: "2 gig"}
  - {asked: speed, state: {address: 9 Kestrel Way}, user: "my neighbor has the 300 and he complains all the time"}
  - {asked: speed, state: {address: 7 Dale Rd}, user: "5 of us, 2 gamers, what would you go for", did: [recommend]}
  - {asked: floors, state: {speed: "100", install_date: March 3}, user: "take March 3 off, the closing's been delayed and I have no new date", clear: [install_date]}
  - {system: "The first free day is April 18. Want it?", state: {speed: "100"}, user: "I'll take it", take: {install_date: April 18}, did: [affirm]}
---
task: Query a phone bill
slots:
  - {name: bill_month, about: month of the bill, values: [January, February, March, April, May, June, July, August, September, October, November, December], ask: "Which month's bill?"}
  - {name: billed, about: amount the bill shows, type: money, ask: "How much were you billed?"}
  - {name: expected, about: amount the customer thinks it should be, type: money, ask: "What did you expect it to be?"}
  - {name: remedy, about: how an overcharge is given back, values: [bill credit, refund], ask: "Bill credit or a refund?"}
goals:
  - {name: dispute_bill, about: user says that a bill is wrong}
  - {name: copy_bill, about: user wants a copy of a bill}
  - {name: more_time, about: user wants longer to pay}
actions:
  - {name: supervisor, about: user asks for a manager}
  - {name: threaten_leave, about: user says that they may go to another provider}
turns:
  - {user: "My bill is wrong", did: [dispute_bill]}
  - {user: "can I get a copy of my last bill", did: [copy_bill]}
  - {asked: bill_month, user: "sept", set: {bill_month: September}}
  - {asked: billed, state: {bill_month: September}, user: "84.20", set: {billed: "84.20"}}
  - {asked: expected, state: {bill_month: September, billed: "84.20"}, user: "$45", set: {expected: "$45"}}
  - {asked: remedy, state: {bill_month: May, billed: "$90", expected: "$60"}, user: "A refund, please.", set: {remedy: refund}}
  - {asked: billed, state: {bill_month: May}, user: "get me a manager", did: [supervisor]}
  - {user: "should be 30 euro, you took 71 euro. feb bill", set: {expected: 30 euro, billed: 71 euro, bill_month: February}, did: [dispute_bill]}
  - {asked: bill_month, user: "July, $112 instead of $65", set: {bill_month: July, billed: "$112", expected: "$65"}}
  - {user: "I was promised £22 a month in the shop, yet November's statement says £39.50, and I'd like the difference knocked off my next one", set: {expected: "£22", bill_month: November, billed: "£39.50", remedy: bill credit}, did: [dispute_bill]}
  - {asked: expected, state: {bill_month: March, billed: "$58"}, user: "40, money back", set: {expected: "40", remedy: refund}}
  - {asked: remedy, state: {bill_month: March, billed: "$58", expected: "$40"}, user: "put my glasses on and that's $68 not $58", set: {billed: "$68"}}
  - {asked: billed, state: {bill_month: June}, user: "sorry, the one before that", set: {bill_month: May}}
  - {system: "Dispute April's bill of $77 and ask for a credit?", state: {bill_month: April, billed: "$77", expected: "$50", remedy: bill credit}, user: "you bet", did: [affirm]}
  - {system: "Dispute August's bill and ask for a credit?", state: {bill_month: August, billed: "$91", expected: "$55", remedy: bill credit}, user: "No. I want actual money returned or I'm switching carriers", set: {remedy: refund}, did: [negate, threaten_leave]}
  - {asked: expected, state: {bill_month: August, billed: "$91"}, user: "a lot less than that"}
  - {asked: bill_month, user: "may I have a second to find it"}
  - {user: "payday isn't till after this is due, any wiggle room?", did: [more_time]}
  - {asked: remedy, state: {billed: "$91", expected: "$55"}, user: "makes no odds to me", set: {remedy: dontcare}}
  - {asked: bill_month, user: "the amount on it is £103.77", set: {billed: "£103.77"}}
---
task: Set up call forwarding on an office phone system
slots:
  - {name: from_ext, about: extension whose calls are forwarded, ask: "Which extension should be forwarded?"}
  - {name: to_ext, about: extension that receives the calls, ask: "Which extension should get the calls?"}
  - {name: condition, about: when to forward, values: [always, when busy, no answer], ask: "Always, when busy, or on no answer?"}
  - {name: start_time, about: time that forwarding starts each day, type: time, ask: "From what time?"}
  - {name: end_time, about: time that forwarding stops each day, type: time, ask: "Until what time?"}
  - {name: days, about: days on which the rule applies, many: true, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], ask: "On which days?"}
actions:
  - {name: test_call, about: user wants a test call made}
  - {name: list_rules, about: user wants to see the current rules}
turns:
  - {asked: from_ext, user: "204", set: {from_ext: "204"}}
  - {asked: to_ext, state: {from_ext: "204"}, user: "311", set: {to_ext: "311"}}
  - {asked: condition, state: {from_ext: "204", to_ext: "311"}, user: "always", set: {condition: always}}
  - {asked: start_time, state: {from_ext: "204", to_ext: "311", condition: always}, user: "5pm", set: {start_time: 5pm}}
  - {asked: end_time, state: {start_time: 5pm}, user: "until 8 in the morning", set: {end_time: 8 in the morning}}
  - {asked: days, state: {start_time: "12:00", end_time: "13:00"}, user: "fridays", add: {days: [Friday]}}
  - {user: "Show me the current rules", did: [list_rules]}
  - {user: "415 should get 402's calls when the line's engaged", set: {to_ext: "415", from_ext: "402", condition: when busy}}
  - {user: "fwd 110 -> 118 12:30-13:30 mon wed", set: {from_ext: "110", to_ext: "118", start_time: "12:30", end_time: "13:30"}, add: {days: [Monday, Wednesday]}}
  - {asked: start_time, state: {from_ext: "7", to_ext: "9"}, user: "till 6 from 2, weekends", set: {end_time: "6", start_time: "2"}, add: {days: [Saturday, Sunday]}}
  - {user: "If I don't pick up on 5531, could it ring through to Dolores on 5540?", set: {condition: no answer, from_ext: "5531", to_ext: "5540"}}
  - {asked: condition, state: {from_ext: "220", to_ext: "245"}, user: "245 is the empty desk, I meant 254", set: {to_ext: "254"}}
  - {asked: days, state: {start_time: 9am, end_time: 4pm}, user: "have it finish at 4:30pm instead", set: {end_time: "4:30pm"}}
  - {system: "Forward 110 to 118, always. Save the rule?", state: {from_ext: "110", to_ext: "118", condition: always}, user: "lgtm", did: [affirm]}
  - {system: "Forward 402 to 415 when busy. Save the rule?", state: {from_ext: "402", to_ext: "415", condition: when busy}, user: "I think so? ring it once first so I can be sure", did: [test_call]}
  - {asked: to_ext, state: {from_ext: "402"}, user: "whoever sits in room 12, dunno their extension"}
  - {asked: condition, state: {from_ext: "402", to_ext: "415"}, user: "only for withheld numbers"}
  - {system: "Anything else?", state: {days: [Monday, Tuesday, Thursday]}, user: "I'm in on Tuesdays now and off Fridays, so swap those", remove: {days: [Tuesday]}, add: {days: [Friday]}}
  - {asked: to_ext, state: {from_ext: "330"}, user: "it should kick in at 17:45 by the way", set: {start_time: "17:45"}}
  - {asked: days, state: {from_ext: "330", to_ext: "331", start_time: 8am, end_time: 10am}, user: "wipe both times, I'll ask the team first", clear: [start_time, end_time]}
---
task: Cancel or pause a satellite TV contract
slots:
  - {name: subscriber_id, about: viewing card or subscriber number, ask: "What's your subscriber number?"}
  - {name: reason, about: why they are leaving, values: [too expensive, moving abroad, poor reception, not watching, bereavement], ask: "May I ask why?"}
  - {name: last_day, about: last day of service, ask: "When should the service end?"}
  - {name: boxes, about: set-top boxes to send back, values: ["1", "2", "3", "4"], ask: "How many boxes do you have?"}
  - {name: pause_length, about: how long a pause lasts, ask: "How long would you like to pause for?"}
goals:
  - {name: cancel_contract, about: end the contract for good}
  - {name: pause_contract, about: suspend the contract for a while}
actions:
  - {name: ask_exit_fee, about: asks about an early exit charge}
  - {name: ask_better_deal, about: asks for a discount to stay}
  - {name: ask_return, about: asks how to send the equipment back}
turns:
  - {user: "I want to cancel", did: [cancel_contract]}
  - {asked: subscriber_id, user: "621 884 007", set: {subscriber_id: "621 884 007"}}
  - {asked: reason, state: {subscriber_id: "621884007"}, user: "It's too expensive.", set: {reason: too expensive}}
  - {asked: last_day, state: {reason: too expensive}, user: "31 January", set: {last_day: 31 January}}
  - {asked: boxes, state: {last_day: 31 January}, user: "three", set: {boxes: "3"}}
  - {asked: pause_length, user: "six weeks", set: {pause_length: six weeks}}
  - {system: "Your contract ends on 31 January.", user: "ok goodbye", did: [goodbye]}
  - {user: "emigrating to NZ, cut it off 15 Aug, sub no 40077123", set: {reason: moving abroad, last_day: 15 Aug, subscriber_id: "40077123"}, did: [cancel_contract]}
  - {user: "My father passed away and I need to close his account, number 5590218. There are two boxes in the house.", set: {reason: bereavement, subscriber_id: "5590218", boxes: "2"}, did: [cancel_contract]}
  - {user: "freeze 88120345 for 3 months", set: {subscriber_id: "88120345", pause_length: 3 months}, did: [pause_contract]}
  - {asked: reason, user: "picture breaks up whenever it rains. just the one box, end it friday", set: {reason: poor reception, boxes: "1", last_day: friday}}
  - {system: "I'll send packaging for two boxes.", state: {boxes: "2", last_day: 1 March}, user: "found another in the spare room, so 3", set: {boxes: "3"}}
  - {asked: boxes, state: {reason: not watching, last_day: 10 May}, user: "keep it going to 26 May, the final's on the 25th", set: {last_day: 26 May}}
  - {system: "End the contract on 26 May?", state: {last_day: 26 May, boxes: "1"}, user: "for the third time, YES", did: [affirm]}
  - {system: "End the contract on 1 March?", state: {last_day: 1 March, boxes: "3"}, user: "yes unless it costs me to get out early. does it?", did: [ask_exit_fee]}
  - {asked: reason, state: {subscriber_id: "5512"}, user: "I'd rather not say"}
  - {asked: reason, state: {subscriber_id: "5512"}, user: "it's not the price, your installer was rude to my wife"}
  - {asked: last_day, state: {reason: too expensive}, user: "course, if you could shave a tenner off I might be persuaded", did: [ask_better_deal]}
  - {system: "You could pause for two months instead of leaving. Would you like that?", user: "no thanks", did: [negate]}
  - {asked: boxes, state: {last_day: 15 Aug}, user: "4. do I post them or does someone come round", set: {boxes: "4"}, did: [ask_return]}
