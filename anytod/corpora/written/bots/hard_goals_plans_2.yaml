task: Magazine subscriber services
slots:
  - {name: title, about: which magazine, values: [Gardening, History, Science], ask: "Which title?"}
  - {name: edition, about: format, values: [print, digital], ask: "Print or digital?"}
  - {name: sub_ref, about: reference on the wrapper, ask: "What's your subscriber reference?"}
  - {name: recipient, about: person who receives a gift, ask: "Who is it for?"}
  - {name: span, about: how long it runs, type: duration, ask: "For how long?"}
  - {name: street, about: delivery address, ask: "Where should it go?"}
  - {name: phone, about: daytime number, type: phone}
goals:
  - {name: subscribe, about: start a subscription for oneself}
  - {name: gift, about: start a subscription for somebody else}
  - {name: renewal, about: extend a subscription that is running out}
  - {name: claim, about: report an issue that never came}
  - {name: coa, about: change of address}
turns:
  - {user: "I'd love to get History through my door for 12 months", set: {title: History, edition: print, span: 12 months}, did: [subscribe]}
  - {user: "Birthday present for Edith Vane: a year of Gardening", set: {recipient: Edith Vane, span: a year, title: Gardening}, did: [gift]}
  - {system: "What can I do for you?", user: "mine's about to lapse, keep it coming. ref HS20931", set: {sub_ref: HS20931}, did: [renewal]}
  - {user: "Still no sign of my latest copy", did: [claim]}
  - {asked: span, user: "I should say we've moved, update it to 5 Tern Court", set: {street: 5 Tern Court}, did: [coa]}
  - {user: "Can I treat my nephew to the tablet version of Science?", set: {edition: digital, title: Science}, did: [gift]}
  - {system: "What can I do for you?", user: "I want to become a regular reader", did: [subscribe]}
  - {asked: street, user: "and while you're there tack another two years onto mine", set: {span: two years}, did: [renewal]}
  - {user: "postman never brought Science this time", set: {title: Science}, did: [claim]}
  - {user: "I now live at 90 Pike Road. The last number never reached me, too.", set: {street: 90 Pike Road}, did: [coa, claim]}
  - {user: "Roll mine over and set one up for my friend Alba Ruiz", set: {recipient: Alba Ruiz}, did: [renewal, gift]}
  - {user: "one new sub for me, one for mum", did: [subscribe, gift]}
  - {system: "Is this a new subscription, a gift or a renewal?", user: "second", did: [gift]}
  - {asked: sub_ref, user: "GD55102. I'm at 01632 960118 during the day", set: {sub_ref: GD55102, phone: "01632 960118"}}
  - {asked: recipient, user: "Tom Achebe, he's at 2 Vicarage Hill", set: {recipient: Tom Achebe, street: 2 Vicarage Hill}}
  - {asked: edition, user: "screens give me a headache", set: {edition: print}}
  - {asked: span, user: "her posting lasts 18 months so match that", set: {span: 18 months}}
  - {asked: title, user: "can't you see it in my order history?"}
  - {asked: edition, user: "let me read the small print first"}
  - {system: "It's ordered.", user: "Lovely, thank you.", did: [thank]}
---
task: Travel options for a postpaid cell plan
slots:
  - {name: line, about: cell number, type: phone, ask: "Which line?"}
  - {name: country, about: country concerned, ask: "Which country?"}
  - {name: leave, about: first day, type: date, ask: "Starting what day?"}
  - {name: size, about: data allowance, ask: "How much data?"}
  - {name: cap, about: spending limit, type: money, ask: "What limit do you want?"}
  - {name: alerts, about: how to warn the user, values: [text, email, app], ask: "Alerts by text, email or app?"}
  - {name: sim, about: kind of SIM, values: [physical, esim], ask: "Physical SIM or eSIM?"}
goals:
  - {name: roam_pass, about: customer buys a pass for using the phone while abroad}
  - {name: roam_rates, about: customer only asks what using the phone abroad costs}
  - {name: idd, about: customer adds cheap calls from home to another country}
  - {name: bill_guard, about: customer puts a ceiling on extra charges}
actions:
  - {name: repeat, about: asks to hear the last reply again}
turns:
  - {user: "Off to Peru on June 3, hook me up with 5GB", set: {country: Peru, leave: June 3, size: 5GB}, did: [roam_pass]}
  - {user: "what would I get charged for using maps in Japan?", set: {country: Japan}, did: [roam_rates]}
  - {system: "What can I do for you?", user: "I phone my mother in Ghana daily from here and need a bundle for it", set: {country: Ghana}, did: [idd]}
  - {user: "Never let 555-0134 run more than $30 over", set: {line: "555-0134", cap: "$30"}, did: [bill_guard]}
  - {asked: cap, user: "wait is it pricey to use it overseas", did: [roam_rates]}
  - {user: "just landed in Italy, make my data work", set: {country: Italy}, did: [roam_pass]}
  - {asked: sim, user: "esim. also add the thing for ringing foreign numbers from home", set: {sim: esim}, did: [idd]}
  - {system: "What can I do for you?", user: "no more surprise charges, limit it", did: [bill_guard]}
  - {user: "travel pack pls", did: [roam_pass]}
  - {user: "Get me covered for my Mexico trip. Cut me off at $50 in extras.", set: {country: Mexico, cap: "$50"}, did: [roam_pass, bill_guard]}
  - {user: "tell me your prices for when I'm abroad, and set a spend ceiling with SMS warnings", set: {alerts: text}, did: [roam_rates, bill_guard]}
  - {user: "I need data for my stay in Korea and my husband wants a discount plan for calling me there from home", set: {country: Korea}, did: [roam_pass, idd]}
  - {system: "Want to buy a pass or just hear the rates?", user: "just hear them", did: [roam_rates]}
  - {asked: country, user: "Norway, I figure 10 gigs", set: {country: Norway, size: 10 gigs}}
  - {asked: leave, user: "Saturday, and it's for 555-0191", set: {leave: Saturday, line: "555-0191"}}
  - {asked: sim, user: "I had to poke a tray open and put a chip in", set: {sim: physical}}
  - {asked: size, state: {leave: May 8}, user: "ugh the airline moved us, we don't get there till May 9", set: {leave: May 9}}
  - {asked: alerts, user: "the text on this page is tiny, one moment"}
  - {system: "Anything else?", user: "the pass I bought last summer worked great"}
  - {system: "Passes renew at midnight local time.", user: "say that again?", did: [repeat]}
---
task: Moving house with an energy supplier
slots:
  - {name: addr, about: the property in question, ask: "Which property?"}
  - {name: day, about: date of the move, type: date, ask: "What's the date of the move?"}
  - {name: tenure, about: relation to the property, values: [owner, tenant, landlord], ask: "Are you the owner, tenant or landlord?"}
  - {name: meter, about: type of meter, values: [smart, traditional, prepay], ask: "What kind of meter is there?"}
  - {name: figure, about: meter reading on the day, type: integer, ask: "What's the reading?"}
  - {name: who, about: customer name, ask: "Your name please?"}
  - {name: mob, about: mobile, type: phone}
goals:
  - {name: move_in, about: open an account at a home the user is taking over}
  - {name: move_out, about: close the account at a home the user is leaving}
  - {name: credit_back, about: have money left on an account repaid}
  - {name: smets, about: have a smart meter fitted}
turns:
  - {user: "Just got the keys to 7 Larch Mews, renting it", set: {addr: 7 Larch Mews, tenure: tenant}, did: [move_in]}
  - {user: "We hand the flat back on 31 August so stop billing us then", set: {day: 31 August}, did: [move_out]}
  - {system: "What can I do for you?", user: "You're sitting on my money and I'd like it returned", did: [credit_back]}
  - {user: "Can someone install one of those that sends its own readings?", did: [smets]}
  - {user: "letter addressed to The Occupier came. that's me now, Sian Howe, since 2 Feb", set: {who: Sian Howe, day: 2 Feb}, did: [move_in]}
  - {asked: meter, user: "I also need to shut down the old place, 41 Cobb Street, final number 77302", set: {addr: 41 Cobb Street, figure: "77302"}, did: [move_out]}
  - {user: "vacating soon", did: [move_out]}
  - {asked: figure, user: "before I go look, I overpaid all year, send the surplus back", did: [credit_back]}
  - {system: "What can I do for you?", user: "Bought a house, it runs on a top-up key, put the supply in my name", set: {tenure: owner, meter: prepay}, did: [move_in]}
  - {user: "Leaving on Friday. Whatever I'm in credit by, refund it.", set: {day: Friday}, did: [move_out, credit_back]}
  - {user: "register me as new resident at 12 Quay Side and book a meter upgrade", set: {addr: 12 Quay Side}, did: [move_in, smets]}
  - {user: "need to finish at one address and start at another", did: [move_out, move_in]}
  - {system: "Are you moving in or moving out?", user: "out", did: [move_out]}
  - {asked: who, user: "Carl Ostrow. 07700 900633 if you need me", set: {who: Carl Ostrow, mob: "07700 900633"}}
  - {asked: meter, user: "old spinning dial sort, showing 13058", set: {meter: traditional, figure: "13058"}}
  - {asked: day, user: "the van's booked for 14 April", set: {day: 14 April}}
  - {asked: tenure, user: "I let it out to students", set: {tenure: landlord}}
  - {asked: meter, user: "would have been smart to take a photo, wouldn't it"}
  - {asked: addr, user: "the house"}
  - {asked: figure, user: "know any good lasagne recipes", did: [off_topic]}
---
task: Sign-in help for a cloud storage service
slots:
  - {name: login, about: email used to sign in, type: email, ask: "What email do you sign in with?"}
  - {name: factor, about: second step method, values: [sms, authenticator, hardware key], ask: "SMS, authenticator or hardware key?"}
  - {name: device, about: platform, values: [windows, mac, android, iphone], ask: "What device are you on?"}
  - {name: code, about: verification code, ask: "What's the code?"}
  - {name: recovery_phone, about: backup number, type: phone, ask: "What's your backup number?"}
  - {name: last_in, about: last day the user got in, type: date, ask: "When did you last get in?"}
goals:
  - {name: pw_reset, about: "Has the user forgotten the password?"}
  - {name: pw_rotate, about: "Does the user know the password and want a different one?"}
  - {name: mfa_enrol, about: "Do they want to turn on two-step sign-in?"}
  - {name: takeout, about: "Do they want a download of all their data?"}
  - {name: erasure, about: "Do they want the account permanently deleted?"}
actions:
  - {name: resend, about: "Do they need the code again?"}
turns:
  - {user: "no clue what I chose as my secret word, kit@example.com", set: {login: kit@example.com}, did: [pw_reset]}
  - {user: "I can get in fine on my MacBook but I've had the same password for years, time for a fresh one", set: {device: mac}, did: [pw_rotate]}
  - {system: "What can I do for you?", user: "Make it text 555-0126 whenever I log on", set: {factor: sms, recovery_phone: "555-0126"}, did: [mfa_enrol]}
  - {user: "Give me a zip of everything you hold", did: [takeout]}
  - {asked: code, user: "you know what, just wipe me from your system for good", did: [erasure]}
  - {user: "every password I try is rejected, last worked Tuesday", set: {last_in: Tuesday}, did: [pw_reset]}
  - {asked: device, user: "android. and I'd like to swap my current password for a longer one", set: {device: android}, did: [pw_rotate]}
  - {system: "What can I do for you?", user: "can i protect it with my yubikey", set: {factor: hardware key}, did: [mfa_enrol]}
  - {user: "forgot it again", did: [pw_reset]}
  - {user: "Export my files, then close rhea@example.com permanently.", set: {login: rhea@example.com}, did: [takeout, erasure]}
  - {user: "My ex knows my password so I want to replace it. Add a second step as well.", did: [pw_rotate, mfa_enrol]}
  - {user: "cant remember how to log in and i need a full copy of my stuff", did: [pw_reset, takeout]}
  - {system: "You can download your data, delete the account or change your password.", user: "the first of those", did: [takeout]}
  - {asked: login, user: "moss@example.com, from a Surface running Win 11", set: {login: moss@example.com, device: windows}}
  - {asked: code, user: "482019. if we get cut off use 555-0178", set: {code: "482019", recovery_phone: "555-0178"}}
  - {asked: last_in, user: "I uploaded the wedding photos on 6 July and haven't managed since", set: {last_in: 6 July}}
  - {asked: factor, user: "I've already got an app that spits out six digits for work, use that", set: {factor: authenticator}}
  - {asked: device, user: "brb, closing the windows, it's pouring"}
  - {asked: factor, user: "the secure one"}
  - {asked: code, user: "nothing came, send another", did: [resend]}
---
task: Coffee bean subscription
slots:
  - {name: roast, about: roast level, values: [light, medium, dark], ask: "Which roast?"}
  - {name: grind, about: how it's ground, values: [whole bean, espresso, filter], ask: "How should we grind it?"}
  - {name: weight, about: size of the bag, ask: "What size bag?"}
  - {name: gap, about: time between deliveries, type: duration, ask: "How far apart should deliveries be?"}
  - {name: back_on, about: date deliveries restart, type: date, ask: "When should we restart?"}
  - {name: promo, about: discount code}
  - {name: customer, about: name on the parcel, ask: "Name for the parcel?"}
goals:
  - {name: plan, about: begin repeating deliveries}
  - {name: single, about: order one bag with no commitment}
  - {name: snooze, about: stop deliveries for a while}
  - {name: churn, about: stop deliveries permanently}
  - {name: tweak, about: alter the coffee in an existing plan}
turns:
  - {user: "Keep me stocked: 500g dark, every 3 weeks", set: {weight: 500g, roast: dark, gap: 3 weeks}, did: [plan]}
  - {user: "could I try just the one bag, unground?", set: {grind: whole bean}, did: [single]}
  - {system: "What can I do for you?", user: "away travelling, send nothing until 9 September", set: {back_on: 9 September}, did: [snooze]}
  - {user: "I've given up caffeine for good so that's me done", did: [churn]}
  - {asked: customer, user: "oh also make my usual boxes medium from now on", set: {roast: medium}, did: [tweak]}
  - {user: "cupboard's overflowing, give it a rest for a bit", did: [snooze]}
  - {system: "What can I do for you?", user: "regular deliveries please, code BREW15", set: {promo: BREW15}, did: [plan]}
  - {asked: back_on, user: "on reflection don't ever restart it", did: [churn]}
  - {user: "1kg light, one time only, for Mina Sato", set: {weight: 1kg, roast: light, customer: Mina Sato}, did: [single]}
  - {user: "Hold my boxes till March. When they resume I want them ground for pour-over.", set: {back_on: March, grind: filter}, did: [snooze, tweak]}
  - {user: "end the subscription but sell me one last 250g", set: {weight: 250g}, did: [churn, single]}
  - {user: "I'd like to go on a recurring order, plus a separate one-off for my boss", did: [plan, single]}
  - {system: "A subscription, or a single bag?", user: "bag", did: [single]}
  - {asked: roast, user: "dark, and the podcast said to mention MUG20", set: {roast: dark, promo: MUG20}}
  - {asked: weight, user: "750 g, address it to Leo Brandt", set: {weight: 750 g, customer: Leo Brandt}}
  - {asked: gap, user: "a bag lasts us about ten days", set: {gap: ten days}}
  - {asked: grind, user: "I have my own burr mill so leave them be", set: {grind: whole bean}}
  - {asked: roast, user: "I'm completely in the dark about these things"}
  - {asked: grind, user: "umm let me ask my flatmate"}
  - {system: "Your order is in.", user: "cheers, later", did: [thank, goodbye]}
---
task: Museum friends scheme
slots:
  - {name: category, about: kind of membership, values: [individual, joint, family], ask: "Individual, joint or family?"}
  - {name: pay_by, about: payment method, values: [card, cheque, direct debit], ask: "How will you pay?"}
  - {name: friend_no, about: membership number, ask: "Your membership number?"}
  - {name: holder, about: member's name, ask: "In what name?"}
  - {name: gift_sum, about: size of a donation, type: money, ask: "How much would you like to give?"}
  - {name: tel, about: telephone, type: phone, ask: "Your telephone number?"}
goals:
  - {name: enrol, about: become a Friend for the first time}
  - {name: reinstate, about: revive a membership that has lapsed}
  - {name: donation, about: give money on one occasion}
  - {name: patron, about: pledge money on a regular basis}
  - {name: reprint, about: replace a lost or damaged pass}
actions:
  - {name: ask_perks, about: asks what members get}
turns:
  - {user: "My wife and I have never belonged and should like to, the two of us together.", set: {category: joint}, did: [enrol]}
  - {user: "I let it slide during the pandemic, can I pick it up again? F-3092", set: {friend_no: F-3092}, did: [reinstate]}
  - {system: "What can I do for you?", user: "Please accept £200 towards the roof, by cheque", set: {gift_sum: "£200", pay_by: cheque}, did: [donation]}
  - {user: "I could spare you £10 every month", set: {gift_sum: "£10"}, did: [patron]}
  - {asked: pay_by, user: "before I forget, my pass went through the wash", did: [reprint]}
  - {user: "first timer, just for myself, Anouk Peeters", set: {category: individual, holder: Anouk Peeters}, did: [enrol]}
  - {system: "What can I do for you?", user: "mine expired, want it back", did: [reinstate]}
  - {asked: tel, user: "May I also commit to a yearly contribution?", did: [patron]}
  - {user: "I'd like to chip in, just the once", did: [donation]}
  - {user: "Reactivate my old membership and add a one-time £25 for the appeal", set: {gift_sum: "£25"}, did: [reinstate, donation]}
  - {user: "We'd like to sign up with the children. We also mean to give something each quarter.", set: {category: family}, did: [enrol, patron]}
  - {user: "lost my pass, and my sister wants to become a Friend", did: [reprint, enrol]}
  - {system: "Would that be a single gift or a regular pledge?", user: "the latter", did: [patron]}
  - {asked: holder, user: "Dr Ravi Sen, reachable on 020 7946 0355", set: {holder: Dr Ravi Sen, tel: "020 7946 0355"}}
  - {asked: category, user: "joint, and I'll use my Mastercard", set: {category: joint, pay_by: card}}
  - {asked: gift_sum, user: "my aunt left £500 for exactly this", set: {gift_sum: "£500"}}
  - {asked: tel, state: {holder: Jean Lowe}, user: "I've married since, so people know me as Jean Abbot", set: {holder: Jean Abbot}}
  - {asked: category, user: "sorry, just taking a joint out of the oven"}
  - {system: "Anything else?", user: "the replacement pass arrived yesterday as it happens"}
  - {asked: category, user: "what do members actually get?", did: [ask_perks]}
