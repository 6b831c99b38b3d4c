task: Help with paying a water bill
slots:
  - {name: ref, about: bill reference, ask: "What's the reference on the bill?"}
  - {name: afford, about: what they can pay each time, type: money, ask: "What can you afford?"}
  - {name: rhythm, about: how often they pay, values: [weekly, fortnightly, monthly], ask: "How often?"}
  - {name: until, about: new due date, type: date, ask: "Until when?"}
  - {name: household, about: people living there, type: integer, ask: "How many live there?"}
  - {name: income, about: main source of income, values: [wages, pension, benefits], ask: "What's your main income?"}
  - {name: phone, about: contact number, type: phone}
goals:
  - {name: extension, about: pay the whole bill but later}
  - {name: arrangement, about: pay the bill in several smaller parts}
  - {name: social_tariff, about: apply for the low-income discount}
  - {name: dispute, about: challenge a bill as incorrect}
actions:
  - {name: adviser, about: asks for a human adviser}
turns:
  - {user: "I can pay the lot, only not before 25 March", set: {until: 25 March}, did: [extension]}
  - {user: "could i chip away at it, £20 every two weeks", set: {afford: "£20", rhythm: fortnightly}, did: [arrangement]}
  - {system: "What can I do for you?", user: "I'm on Universal Credit and was told I qualify for a lower rate", set: {income: benefits}, did: [social_tariff]}
  - {user: "No way did 2 people use that much. Bill W883120.", set: {household: "2", ref: W883120}, did: [dispute]}
  - {user: "need more time", did: [extension]}
  - {asked: until, user: "honestly one lump is impossible, split it up for me", did: [arrangement]}
  - {asked: afford, user: "hang on, you've charged me twice for sewerage, that's wrong", did: [dispute]}
  - {system: "What can I do for you?", user: "Is there reduced price for poor family? We are 6", set: {household: "6"}, did: [social_tariff]}
  - {user: "push the deadline to next Friday please", set: {until: next Friday}, did: [extension]}
  - {user: "Spread what I owe into monthly bits, and put me in for the hardship discount.", set: {rhythm: monthly}, did: [arrangement, social_tariff]}
  - {user: "These figures are a mistake. Move the due date to 1 May while you check.", set: {until: 1 May}, did: [dispute, extension]}
  - {user: "I contest the new bill and want instalments on the old one", did: [dispute, arrangement]}
  - {system: "I can delay the bill or split it. Which helps?", user: "first one", did: [extension]}
  - {asked: ref, user: "W104477, my landline is 01632 960702", set: {ref: W104477, phone: "01632 960702"}}
  - {asked: income, user: "pension, and there's 3 of us under this roof", set: {income: pension, household: "3"}}
  - {asked: afford, user: "after rent and food there's £14 spare", set: {afford: "£14"}}
  - {asked: until, user: "the insurance won't pay out till 8 June", set: {until: 8 June}}
  - {asked: income, user: "I'm weighing up the benefits of telling you that"}
  - {asked: rhythm, user: "regularly"}
  - {asked: household, user: "get me a real person", did: [adviser]}
---
task: Licences for bookkeeping software
slots:
  - {name: edition, about: product edition, values: [starter, pro, enterprise], ask: "Which edition?"}
  - {name: os, about: operating system, values: [windows, macos, linux], ask: "Which operating system?"}
  - {name: key, about: licence key, ask: "What's the licence key?"}
  - {name: users, about: number of users, type: integer, ask: "How many users?"}
  - {name: firm, about: licensee, ask: "Which firm is it for?"}
  - {name: mail, about: where to send things, type: email, ask: "Your email?"}
goals:
  - {name: perpetual, about: buy the program outright with a single payment}
  - {name: saas, about: rent the program for a recurring fee}
  - {name: eval, about: try it free}
  - {name: rehost, about: move an existing licence to another computer}
  - {name: key_lookup, about: have a lost licence key sent again}
turns:
  - {user: "I want to pay once and own Pro forever", set: {edition: pro}, did: [perpetual]}
  - {user: "month to month for 8 staff, please", set: {users: "8"}, did: [saas]}
  - {system: "What can I do for you?", user: "Can we kick the tyres before spending anything? We run Ubuntu.", set: {os: linux}, did: [eval]}
  - {user: "Old PC died, need 7HQ2-LM90 working on my new iMac", set: {key: 7HQ2-LM90, os: macos}, did: [rehost]}
  - {asked: key, user: "that's the trouble, I've mislaid it, mail it to bea@example.com", set: {mail: bea@example.com}, did: [key_lookup]}
  - {user: "No subscriptions. Sell Varga & Sons a lifetime copy.", set: {firm: "Varga & Sons"}, did: [perpetual]}
  - {asked: edition, user: "starter, on the pay-as-you-go deal", set: {edition: starter}, did: [saas]}
  - {system: "What can I do for you?", user: "free trial", did: [eval]}
  - {user: "we'd prefer to lease it yearly", did: [saas]}
  - {user: "I changed laptops and need it shifted over. I also can't find my serial, please resend.", did: [rehost, key_lookup]}
  - {user: "Start us on the monthly Pro plan and give me a no-cost test of the payroll add-on", set: {edition: pro}, did: [saas, eval]}
  - {user: "buy one more copy outright, and migrate our current one to the new server", did: [perpetual, rehost]}
  - {system: "You can buy, rent or try it.", user: "rent", did: [saas]}
  - {asked: users, user: "15, we trade as Okoro Freight", set: {users: "15", firm: Okoro Freight}}
  - {asked: os, user: "Windows. Send the link to it@example.com", set: {os: windows, mail: it@example.com}}
  - {asked: mail, state: {users: "5"}, user: "a new clerk just signed, which makes 6", set: {users: "6"}}
  - {asked: edition, user: "we're tiny, the most basic will cover us", set: {edition: starter}}
  - {asked: edition, user: "I'm no pro at this, bear with me"}
  - {system: "Anything else?", user: "we did the trial back in spring, that's how I know you"}
  - {system: "The key is in your inbox.", user: "Many thanks. Good day.", did: [thank, goodbye]}
---
task: Power network outages and safety
slots:
  - {name: zip, about: ZIP code, ask: "What's your ZIP?"}
  - {name: extent, about: who is affected, values: [my home, whole street], ask: "Just your home or the whole street?"}
  - {name: began, about: when it started, type: time, ask: "When did it start?"}
  - {name: notify, about: channel for updates, values: [call, text, email], ask: "Call, text or email?"}
  - {name: cell, about: contact number, type: phone, ask: "Your cell?"}
  - {name: pole, about: number on the pole tag}
  - {name: resident, about: name of the resident, ask: "What's the name?"}
goals:
  - {name: outage, about: report that the power is off}
  - {name: etr, about: ask when power will be restored}
  - {name: veg, about: request trimming of trees near the wires}
  - {name: psr, about: list a vulnerable person for priority help}
actions:
  - {name: ask_food, about: asks whether refrigerated food is safe}
turns:
  - {user: "Everything just went black, the entire block, 44107", set: {extent: whole street, zip: "44107"}, did: [outage]}
  - {user: "how much longer are we gonna be sitting here with candles", did: [etr]}
  - {system: "What can I do for you?", user: "An oak limb is growing into the wires by pole 88-213", set: {pole: 88-213}, did: [veg]}
  - {user: "My father Abel Ruiz depends on an oxygen machine, you should have that on file", set: {resident: Abel Ruiz}, did: [psr]}
  - {asked: cell, user: "555-0149, any idea when it's coming back?", set: {cell: "555-0149"}, did: [etr]}
  - {user: "lights out since 4:15, neighbors are fine", set: {began: "4:15", extent: my home}, did: [outage]}
  - {asked: notify, user: "also could somebody cut back the branches over the line", did: [veg]}
  - {system: "What can I do for you?", user: "no electricity", did: [outage]}
  - {user: "Already called it in. Got an estimate for 97212?", set: {zip: "97212"}, did: [etr]}
  - {user: "We lost power at noon. When will it be fixed?", set: {began: noon}, did: [outage, etr]}
  - {user: "Nothing's working here and I'm on home dialysis so flag me as urgent going forward", did: [outage, psr]}
  - {user: "prune the maple by your cable and add my grandma to the at-risk list", did: [veg, psr]}
  - {system: "Are you reporting an outage or checking on one?", user: "checking", did: [etr]}
  - {asked: zip, user: "30316, it died around 9pm", set: {zip: "30316", began: 9pm}}
  - {asked: notify, user: "text, 555-0112", set: {notify: text, cell: "555-0112"}}
  - {asked: began, user: "the wall clock is stuck on 2:40", set: {began: "2:40"}}
  - {asked: extent, user: "can't see a single lit window in either direction", set: {extent: whole street}}
  - {asked: notify, user: "tough call, lemme ask my wife"}
  - {asked: extent, user: "going outside to look"}
  - {system: "Crews are on site.", user: "will the stuff in my freezer be ok", did: [ask_food]}
---
task: Trade union membership office
slots:
  - {name: card_no, about: membership number, ask: "Membership number?"}
  - {name: employer, about: where they work, ask: "Who's your employer?"}
  - {name: hours, about: working pattern, values: [full time, part time, retired], ask: "Full time, part time or retired?"}
  - {name: collect, about: how dues are paid, values: [payroll, direct debit], ask: "Payroll or direct debit?"}
  - {name: salary, about: yearly pay, type: money, ask: "What do you earn a year?"}
  - {name: from_when, about: date of the change, type: date, ask: "From what date?"}
  - {name: phone, about: personal number, type: phone}
goals:
  - {name: admission, about: join the union}
  - {name: waiver, about: suspend dues during unpaid leave while staying a member}
  - {name: resignation, about: leave the union}
  - {name: reband, about: have dues recalculated after pay or hours change}
  - {name: casework, about: get a rep's help with trouble at work}
turns:
  - {user: "Everyone at Denholm Foods is in and I want to be too", set: {employer: Denholm Foods}, did: [admission]}
  - {user: "Taking a year off unpaid from 6 January, can my subs stop till I'm back?", set: {from_when: 6 January}, did: [waiver]}
  - {system: "What can I do for you?", user: "Take me off your books. U-55820.", set: {card_no: U-55820}, did: [resignation]}
  - {user: "dropped to three days a week, now on £17,400, surely I owe less", set: {hours: part time, salary: "£17,400"}, did: [reband]}
  - {asked: collect, user: "more urgently I've been called to a disciplinary and need someone with me", did: [casework]}
  - {user: "I want out", did: [resignation]}
  - {asked: employer, user: "Tyne Care. I need a payment holiday during my career break", set: {employer: Tyne Care}, did: [waiver]}
  - {system: "What can I do for you?", user: "got a raise to £41k, adjust what I pay", set: {salary: "£41k"}, did: [reband]}
  - {user: "my manager is bullying me", did: [casework]}
  - {user: "Sign me up, straight out of my wages. I need advice on a grievance as well.", set: {collect: payroll}, did: [admission, casework]}
  - {user: "My pay's been cut so fix my rate, and get a rep to fight it", did: [reband, casework]}
  - {user: "freeze my fees for my sabbatical, and my colleague wants to enrol", did: [waiver, admission]}
  - {system: "Do you want to suspend your dues, reduce them, or resign?", user: "the one in the middle", did: [reband]}
  - {asked: card_no, user: "U-10937, don't ring work, use 07700 900981", set: {card_no: U-10937, phone: "07700 900981"}}
  - {asked: hours, user: "full time, bringing in £29,000", set: {hours: full time, salary: "£29,000"}}
  - {asked: hours, user: "hung up my boots last year and draw a pension now", set: {hours: retired}}
  - {asked: from_when, user: "HR says the new contract kicks in on 3 April", set: {from_when: 3 April}}
  - {asked: collect, user: "one moment, Sue from payroll is at my desk about something else"}
  - {system: "Anything else?", user: "your rep was brilliant at my hearing last year"}
  - {asked: salary, user: "can you do my kid's algebra homework", did: [off_topic]}
---
task: Fibre internet sales and equipment
slots:
  - {name: premises, about: address, ask: "What's the address?"}
  - {name: tier, about: speed tier, values: [basic, fast, gigabit], ask: "Basic, fast or gigabit?"}
  - {name: kit, about: piece of equipment, values: [router, extender, tv box], ask: "Which device?"}
  - {name: qty, about: how many devices, type: integer, ask: "How many?"}
  - {name: slot_time, about: time for the installer or courier, type: time, ask: "What time works?"}
  - {name: acct, about: account code, ask: "Account code?"}
  - {name: whatsapp, about: contact number, type: phone}
goals:
  - {name: serviceability, about: ask whether fibre reaches an address}
  - {name: new_line, about: order a first connection}
  - {name: regrade, about: change the speed of an existing connection}
  - {name: cpe_buy, about: purchase equipment to keep}
  - {name: cpe_rent, about: hire equipment for a monthly fee}
actions:
  - {name: ask_contract, about: asks about the minimum term}
turns:
  - {user: "Do your cables run as far as 18 Protea Avenue?", set: {premises: 18 Protea Avenue}, did: [serviceability]}
  - {user: "Kindly come and connect my house, the 1000 meg one", set: {tier: gigabit}, did: [new_line]}
  - {system: "What can I do for you?", user: "kids left home, knock me down to the cheapest speed. FB-2209", set: {tier: basic, acct: FB-2209}, did: [regrade]}
  - {user: "I'll take 2 wifi boosters, paid upfront, mine to own", set: {qty: "2", kit: extender}, did: [cpe_buy]}
  - {user: "can I borrow a router for a few rand a month", set: {kit: router}, did: [cpe_rent]}
  - {asked: tier, user: "wait, are you even in my area", did: [serviceability]}
  - {asked: slot_time, user: "10am. and lease me a decoder for the telly", set: {slot_time: 10am, kit: tv box}, did: [cpe_rent]}
  - {system: "What can I do for you?", user: "I want more speed on my line", did: [regrade]}
  - {user: "never had internet at 4 Marula Close, get me online", set: {premises: 4 Marula Close}, did: [new_line]}
  - {user: "Install fibre for me and sell me the router outright.", set: {kit: router}, did: [new_line, cpe_buy]}
  - {user: "bump us up to gigabit, plus an extender on monthly hire", set: {tier: gigabit, kit: extender}, did: [regrade, cpe_rent]}
  - {user: "Slow my own package down. And is my mother's road covered?", did: [regrade, serviceability]}
  - {system: "Would you like to buy it or rent it?", user: "first", did: [cpe_buy]}
  - {asked: premises, user: "77 Kloof Road, message me on 082 555 0137", set: {premises: 77 Kloof Road, whatsapp: "082 555 0137"}}
  - {asked: kit, user: "extenders, 3 of them", set: {kit: extender, qty: "3"}}
  - {asked: slot_time, user: "security only lets contractors through from 8:30", set: {slot_time: "8:30"}}
  - {asked: acct, state: {qty: "1", kit: extender}, user: "the cottage has a dead spot too so we're really looking at 2", set: {qty: "2"}}
  - {asked: tier, user: "not so fast, I'm still reading"}
  - {asked: kit, user: "the gadget with the lights"}
  - {asked: tier, user: "how long am I tied in for?", did: [ask_contract]}
---
task: Online newspaper account
slots:
  - {name: reader_email, about: account email, type: email, ask: "What's the email on the account?"}
  - {name: bundle, about: what the subscription covers, values: [news, puzzles, all access], ask: "News, puzzles or all access?"}
  - {name: billing, about: billing cycle, values: [monthly, yearly], ask: "Monthly or yearly?"}
  - {name: charge, about: amount charged, type: money, ask: "How much was the charge?"}
  - {name: charged_on, about: date of the charge, type: date, ask: "When was it taken?"}
  - {name: guest, about: name of a person to share with, ask: "Who do you want to add?"}
  - {name: invoice_no, about: invoice number}
goals:
  - {name: refund, about: reader wants a payment returned}
  - {name: explain_charge, about: reader asks what a payment was for}
  - {name: autorenew_off, about: reader wants the subscription to run out at the end of the paid term}
  - {name: share, about: reader adds a second person}
  - {name: paywall, about: a paying reader is locked out of content}
turns:
  - {user: "You took $79 on Jan 4 and I want it back", set: {charge: "$79", charged_on: Jan 4}, did: [refund]}
  - {user: "what's this $4.50 from you on my statement?", set: {charge: "$4.50"}, did: [explain_charge]}
  - {system: "What can I do for you?", user: "Let it expire when my time is up, don't bill me again", did: [autorenew_off]}
  - {user: "Can my partner Noor Haddad read on my plan too?", set: {guest: Noor Haddad}, did: [share]}
  - {user: "i pay for the crosswords but it keeps telling me to subscribe", set: {bundle: puzzles}, did: [paywall]}
  - {asked: billing, user: "sorry, first walk me through invoice N-66310, I don't understand it", set: {invoice_no: N-66310}, did: [explain_charge]}
  - {system: "What can I do for you?", user: "money back please", did: [refund]}
  - {asked: guest, user: "actually articles won't even open for me, signed in as val@example.com", set: {reader_email: val@example.com}, did: [paywall]}
  - {user: "Billed double yesterday, reverse one", set: {charged_on: yesterday}, did: [refund]}
  - {user: "Reimburse the $120 and make sure it never rolls over again.", set: {charge: "$120"}, did: [refund, autorenew_off]}
  - {user: "Why did I pay more this time? Also give my son Eli a login.", set: {guest: Eli}, did: [explain_charge, share]}
  - {user: "every story is blocked though I've paid, fix that, and no renewing after this term", did: [paywall, autorenew_off]}
  - {system: "Should I explain the charge or refund it?", user: "explain", did: [explain_charge]}
  - {asked: charge, user: "$17, came out on March 2", set: {charge: "$17", charged_on: March 2}}
  - {asked: reader_email, user: "dov@example.com, I have the everything package", set: {reader_email: dov@example.com, bundle: all access}}
  - {asked: billing, user: "it only hits me once every December", set: {billing: yearly}}
  - {asked: charged_on, user: "my alert pinged on Sunday so it must have been then", set: {charged_on: Sunday}}
  - {asked: bundle, user: "there's more than one kind? that's news to me"}
  - {system: "Anything else?", user: "I see last month's refund has already landed"}
  - {system: "That's done.", user: "ok bye now", did: [goodbye]}
