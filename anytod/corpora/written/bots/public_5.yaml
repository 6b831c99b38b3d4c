task: Supporter care for a children's charity
slots:
  - {name: amount, about: size of the gift, type: money, ask: "How much would you like to give?"}
  - {name: frequency, about: how often it is given, values: [once, monthly, quarterly, yearly], ask: "How often?"}
  - {name: donor, about: name of the giver, ask: "What's your name?"}
  - {name: in_memory_of, about: person the gift remembers, ask: "Who is the gift in memory of?"}
  - {name: gift_aid, about: whether the charity may reclaim tax on the gift, values: ["yes", "no"], ask: "May we claim Gift Aid?"}
goals:
  - {name: donate, about: make a new donation}
  - {name: change_gift, about: raise or lower a regular donation}
  - {name: stop_gift, about: end a regular donation}
actions:
  - {name: ask_where_it_goes, about: asks how donations are spent}
  - {name: want_receipt, about: wants a receipt}
turns:
  - {user: "I'd like to make a donation", did: [donate]}
  - {user: "Please cancel my regular donation", did: [stop_gift]}
  - {asked: amount, user: "£25", set: {amount: "£25"}}
  - {asked: frequency, state: {amount: "£25"}, user: "monthly", set: {frequency: monthly}}
  - {asked: donor, state: {amount: "£25", frequency: monthly}, user: "Harriet Vane-Cole", set: {donor: Harriet Vane-Cole}}
  - {asked: in_memory_of, state: {donor: Harriet Vane-Cole}, user: "Arthur Cole", set: {in_memory_of: Arthur Cole}}
  - {asked: gift_aid, state: {donor: Harriet Vane-Cole, in_memory_of: Arthur Cole}, user: "Of course", set: {gift_aid: "yes"}}
  - {user: "donate £10 one off no gift aid", set: {amount: "£10", frequency: once, gift_aid: "no"}, did: [donate]}
  - {user: "We lost dear Edna Pratt in the spring and I want to give £100 each year for her. My name is Malcolm Shaw.", set: {in_memory_of: Edna Pratt, amount: "£100", frequency: yearly, donor: Malcolm Shaw}, did: [donate]}
  - {user: "Jas Gill here, need to drop my donation from £15 to £5", set: {donor: Jas Gill, amount: "£5"}, did: [change_gift]}
  - {asked: amount, user: "30 every three months", set: {amount: "30", frequency: quarterly}}
  - {asked: donor, state: {amount: "£10", frequency: once}, user: "oh go on, £20", set: {amount: "£20"}}
  - {asked: gift_aid, state: {donor: Malcolm Shaw, in_memory_of: Edna Pratt}, user: "That should be Edna Spratt, I do apologise.", set: {in_memory_of: Edna Spratt}}
  - {system: "£25 monthly in memory of Arthur Cole. Set it up?", state: {amount: "£25", frequency: monthly, donor: Harriet Vane-Cole, in_memory_of: Arthur Cole, gift_aid: "yes"}, user: "Gladly.", did: [affirm]}
  - {system: "£20 monthly. Set it up?", state: {amount: "£20", frequency: monthly, donor: Rob Teal, gift_aid: "no"}, user: "whoa no, just the one time", set: {frequency: once}, did: [negate]}
  - {asked: frequency, state: {amount: "£2"}, user: "fortnightly"}
  - {asked: amount, user: "your leaflet says £8 buys a school bag, let me have a think"}
  - {asked: gift_aid, state: {donor: Rob Teal}, user: "I don't pay any tax so you'd better not", set: {gift_aid: "no"}}
  - {asked: amount, user: "£50. how much of that reaches actual children rather than salaries?", set: {amount: "£50"}, did: [ask_where_it_goes]}
  - {asked: gift_aid, state: {donor: Jas Gill, in_memory_of: Harbans Gill}, user: "leave the dedication off, the family would rather keep it private", clear: [in_memory_of]}
---
task: Sign up as a volunteer
slots:
  - {name: name, about: volunteer, ask: "What's your name?"}
  - {name: roles, about: roles of interest, many: true, values: [driver, shop assistant, befriender, gardener, admin, fundraiser, cook, tutor, warehouse, translator], ask: "Which roles interest you?"}
  - {name: hours, about: time offered per week, type: duration, ask: "How much time can you give each week?"}
  - {name: start, about: start date, type: date, ask: "When can you start?"}
  - {name: referee, about: referee, ask: "Who can give you a reference?"}
  - {name: phone, about: volunteer's phone, type: phone, ask: "Your phone number?"}
actions:
  - {name: ask_expenses, about: asks if costs are reimbursed}
  - {name: ask_background_check, about: asks about criminal record checks}
  - {name: ask_min_age, about: asks how old volunteers must be}
turns:
  - {user: "Hiya, I'd like to volunteer"}
  - {asked: name, user: "Connor Blythe", set: {name: Connor Blythe}}
  - {asked: roles, state: {name: Connor Blythe}, user: "warehouse", add: {roles: [warehouse]}}
  - {asked: hours, state: {name: Connor Blythe, roles: [warehouse]}, user: "4 hours", set: {hours: 4 hours}}
  - {asked: start, state: {hours: 4 hours}, user: "I can start next Monday.", set: {start: next Monday}}
  - {asked: referee, state: {name: Connor Blythe, start: next Monday}, user: "Mrs Okafor", set: {referee: Mrs Okafor}}
  - {asked: phone, state: {referee: Mrs Okafor}, user: "07700 900871", set: {phone: "07700 900871"}}
  - {user: "driving or gardening, 6 hrs a wk, from 1 March", add: {roles: [driver, gardener]}, set: {hours: 6 hrs, start: 1 March}}
  - {user: "Reverend Poole will vouch for me. I'm Agnes Whitty, newly retired, and I could spare two days a week as a befriender.", set: {referee: Reverend Poole, name: Agnes Whitty, hours: two days}, add: {roles: [befriender]}}
  - {asked: name, user: "Sami Aziz 07700 900112", set: {name: Sami Aziz, phone: "07700 900112"}}
  - {asked: hours, state: {roles: [tutor]}, user: "starting tomorrow, 90 mins", set: {start: tomorrow, hours: 90 mins}}
  - {asked: referee, state: {hours: 6 hrs, start: 1 March}, user: "being realistic it's more like 3 hrs", set: {hours: 3 hrs}}
  - {asked: phone, state: {name: Connor Blythe, referee: Mrs Okafor}, user: "actually ask Mr Dunn, he knows me better", set: {referee: Mr Dunn}}
  - {system: "Driver or gardener from 1 March. Send your form?", state: {name: Pete Nash, roles: [driver, gardener], hours: 3 hrs, start: 1 March, referee: Ali Moss, phone: "07700 900455"}, user: "happy to, providing you cover my petrol. do you?", did: [ask_expenses]}
  - {system: "Befriender, two days a week. Send your form?", state: {name: Agnes Whitty, roles: [befriender], hours: two days, start: June, referee: Reverend Poole, phone: "01632 960440"}, user: "Count me in, dear", did: [affirm]}
  - {asked: roles, state: {name: Sami Aziz}, user: "dog walking? I can't cook to save my life"}
  - {asked: hours, state: {roles: [admin]}, user: "I work 40 hours already so not loads"}
  - {asked: start, state: {name: Pete Nash, hours: 3 hrs}, user: "whenever you're short, any date works", set: {start: dontcare}}
  - {asked: start, state: {roles: [driver, gardener]}, user: "knees aren't up to gardening thinking about it. admin instead", remove: {roles: [gardener]}, add: {roles: [admin]}}
  - {asked: referee, state: {name: Lily Fox}, user: "im 15 btw is that allowed", did: [ask_min_age]}
---
task: Request a food bank parcel
slots:
  - {name: adults, about: adults in the household, ask: "How many adults?"}
  - {name: children, about: children in the household, ask: "How many children?"}
  - {name: cooking, about: best cooking equipment available, values: [full kitchen, microwave, kettle only, none], ask: "What can you cook with?"}
  - {name: extras, about: non-food things needed, many: true, ask: "Do you need anything besides food?"}
  - {name: handover, about: how the parcel gets to them, values: [collect, deliver], ask: "Will you collect, or shall we deliver?"}
  - {name: day, about: day they get the parcel, ask: "Which day?"}
  - {name: voucher, about: referral code}
actions:
  - {name: ask_opening, about: asks when the food bank is open}
  - {name: ask_privacy, about: worries about who will find out}
  - {name: talk_to_volunteer, about: wants a person}
turns:
  - {user: "hello i need some help with food"}
  - {asked: adults, user: "1", set: {adults: "1"}}
  - {asked: children, state: {adults: "1"}, user: "3", set: {children: "3"}}
  - {asked: cooking, state: {adults: "1", children: "3"}, user: "We have a microwave.", set: {cooking: microwave}}
  - {asked: extras, state: {cooking: microwave}, user: "nappies", add: {extras: [nappies]}}
  - {asked: day, state: {handover: collect}, user: "weds", set: {day: weds}}
  - {user: "What time are you open?", did: [ask_opening]}
  - {user: "4 kids 2 adults, voucher FB-20931, can collect friday", set: {children: "4", adults: "2", voucher: FB-20931, handover: collect, day: friday}}
  - {user: "I'm in a hostel with nothing but a kettle and I can't walk far, so someone would need to bring it, tomorrow if possible.", set: {cooking: kettle only, handover: deliver, day: tomorrow}}
  - {asked: extras, state: {cooking: full kitchen}, user: "loo roll, shampoo, washing powder", add: {extras: [loo roll, shampoo, washing powder]}}
  - {asked: adults, user: "two, plus three little ones", set: {adults: two, children: three}}
  - {asked: cooking, state: {adults: "2", children: "4"}, user: "5 this week, my nephew who's 8 is staying", set: {children: "5"}}
  - {asked: day, state: {handover: collect}, user: "car wont start, can you drop it round instead", set: {handover: deliver}}
  - {system: "A parcel for 1 adult and 3 children, to collect on Wednesday. OK?", state: {adults: "1", children: "3", cooking: microwave, extras: [nappies], handover: collect, day: Wednesday}, user: "that would be a godsend thank you", did: [affirm, thank]}
  - {system: "We'll deliver on Friday. OK?", state: {adults: "2", children: "5", cooking: full kitchen, handover: deliver, day: Friday}, user: "only if the van's unmarked, will the neighbours be able to tell?", did: [ask_privacy]}
  - {asked: extras, state: {cooking: microwave}, user: "we're alright for soap, not sure what else"}
  - {asked: day, state: {handover: collect}, user: "my money doesn't come till the 28th, that's why I'm stuck"}
  - {asked: handover, state: {extras: [loo roll, shampoo]}, user: "found some shampoo so give that to someone else", remove: {extras: [shampoo]}}
  - {asked: day, state: {handover: deliver}, user: "any day im always in", set: {day: dontcare}}
  - {asked: children, state: {adults: "1"}, user: "finding this hard to type, could someone just talk to me", did: [talk_to_volunteer]}
---
task: Give furniture to a charity shop
slots:
  - {name: item, about: "What is being donated?", ask: "What would you like to donate?"}
  - {name: condition, about: "What state is it in?", values: [like new, good, worn], ask: "What condition is it in?"}
  - {name: fire_label, about: "Is the fire safety label still attached?", values: ["yes", "no"], ask: "Does it still have its fire label?"}
  - {name: floor, about: "Which floor is it on?", type: integer, ask: "Which floor is it on?"}
  - {name: earliest, about: "What is the earliest the van can come?", type: time, ask: "What's the earliest we can come?"}
  - {name: latest, about: "What is the latest the van can come?", type: time, ask: "And the latest?"}
  - {name: date, about: "On which day?", type: date, ask: "Which day suits?"}
actions:
  - {name: drop_off_instead, about: "Does the donor want to bring it to the shop themselves?"}
  - {name: ask_not_accepted, about: "Is the donor asking what the shop won't take?"}
turns:
  - {asked: item, user: "bookcase", set: {item: bookcase}}
  - {asked: condition, state: {item: bookcase}, user: "It's in good condition.", set: {condition: good}}
  - {asked: fire_label, state: {item: sofa bed, condition: good}, user: "yes it does", set: {fire_label: "yes"}}
  - {asked: floor, state: {item: sofa bed, fire_label: "yes"}, user: "3", set: {floor: "3"}}
  - {asked: earliest, state: {floor: "3"}, user: "9am", set: {earliest: 9am}}
  - {asked: latest, state: {floor: "3", earliest: 9am}, user: "half four", set: {latest: half four}}
  - {user: "Is there anything you don't accept?", did: [ask_not_accepted]}
  - {user: "dining table, like new, sat 10-2", set: {item: dining table, condition: like new, date: sat, earliest: "10", latest: "2"}}
  - {user: "I've a recliner that has seen better days, though the fire tag's still on, if you could send the van on 6 April.", set: {item: recliner, condition: worn, fire_label: "yes", date: 6 April}}
  - {asked: earliest, state: {item: dresser}, user: "must be gone by 3pm and not before 11am", set: {latest: 3pm, earliest: 11am}}
  - {asked: floor, state: {item: armchair}, user: "flat 22, floor 5. tuesday pls", set: {floor: "5", date: tuesday}}
  - {asked: date, state: {earliest: 9am, latest: half four}, user: "forgot the school run, 9:30 rather than 9", set: {earliest: "9:30"}}
  - {asked: floor, state: {item: armchair, fire_label: "yes"}, user: "just tipped it over and the label's been cut off after all", set: {fire_label: "no"}}
  - {system: "We'll fetch the dresser on Monday between 11am and 3pm. OK?", state: {item: dresser, condition: good, fire_label: "no", floor: "1", earliest: 11am, latest: 3pm, date: Monday}, user: "I'll have the kettle on. Perfect", did: [affirm]}
  - {system: "The van can fetch the bookcase on 20 May. OK?", state: {item: bookcase, condition: good, fire_label: "no", floor: "2", earliest: 9am, latest: 5pm, date: 20 May}, user: "no that's ages, I'll run it down to you in the estate", did: [negate, drop_off_instead]}
  - {asked: condition, state: {item: wardrobe}, user: "good question, I've not looked at it in years"}
  - {asked: date, state: {item: wardrobe}, user: "bought it in March 2019 for £600 you know"}
  - {asked: latest, state: {earliest: 8am}, user: "as late as you like", set: {latest: dontcare}}
  - {system: "We're in your area on Thursday. Would that suit?", state: {item: recliner}, user: "suits me", take: {date: Thursday}, did: [affirm]}
  - {asked: condition, state: {item: cot}, user: "what's the capital of Mongolia", did: [off_topic]}
---
task: Register a sponsored challenge
slots:
  - {name: challenge, about: what the fundraiser will do, ask: "What's your challenge?"}
  - {name: target, about: sum they hope to raise, type: money, ask: "What's your target?"}
  - {name: raised, about: sum collected so far, type: money, ask: "How much have you raised so far?"}
  - {name: when, about: date of the challenge, type: date, ask: "When is it?"}
  - {name: shirt, about: T-shirt size, values: [XS, S, M, L, XL, XXL], ask: "What size T-shirt?"}
  - {name: materials, about: things to send in the pack, many: true, values: [posters, sponsor forms, collection tin, stickers, banner], ask: "What would you like in your pack?"}
goals:
  - {name: register_challenge, about: tell the charity about a new fundraiser}
  - {name: pay_in, about: hand over money that has been raised}
actions:
  - {name: ask_tips, about: wants ideas for raising more}
  - {name: use_logo, about: asks to use the charity's logo}
turns:
  - {user: "I want to register a fundraiser", did: [register_challenge]}
  - {asked: challenge, user: "head shave", set: {challenge: head shave}}
  - {asked: target, state: {challenge: head shave}, user: "$500", set: {target: "$500"}}
  - {asked: raised, state: {challenge: head shave, target: "$500"}, user: "85 dollars", set: {raised: 85 dollars}}
  - {asked: when, state: {target: "$500", raised: 85 dollars}, user: "It's on 9 November.", set: {when: 9 November}}
  - {asked: shirt, state: {when: 9 November}, user: "medium", set: {shirt: M}}
  - {user: "Can I use your logo?", did: [use_logo]}
  - {user: "signing up: half marathon 18 May, goal $1200, size L", set: {challenge: half marathon, when: 18 May, target: "$1200", shirt: L}, did: [register_challenge]}
  - {user: "My sponsored silence brought in $340 against a goal of $250, and I'd like to get the money over to you.", set: {challenge: sponsored silence, raised: "$340", target: "$250"}, did: [pay_in]}
  - {asked: target, state: {challenge: abseil}, user: "got 150 of 800", set: {raised: "150", target: "800"}}
  - {asked: materials, state: {when: Sunday}, user: "tin, stickers, XL shirt", add: {materials: [collection tin, stickers]}, set: {shirt: XL}}
  - {asked: when, state: {target: "800", raised: "150"}, user: "nan just chipped in so 200 now", set: {raised: "200"}}
  - {asked: materials, state: {shirt: M}, user: "go one size up actually", set: {shirt: L}}
  - {system: "Head shave on 9 November, target $500. Register it?", state: {challenge: head shave, target: "$500", raised: 85 dollars, when: 9 November, shirt: L, materials: [posters]}, user: "no backing out now I suppose. do it", did: [affirm]}
  - {system: "Abseil on Sunday, target 800. Register it?", state: {challenge: abseil, target: "800", raised: "200", when: Sunday, shirt: XL, materials: [stickers]}, user: "yep right after I've worked up the nerve, ask me tomorrow"}
  - {asked: materials, state: {shirt: S}, user: "wristbands and a mascot costume"}
  - {asked: target, state: {challenge: bike ride}, user: "it's 100 km, haven't thought about the money side"}
  - {system: "Most people aim for $300. Shall I put that?", state: {challenge: bike ride}, user: "sounds doable", take: {target: "$300"}, did: [affirm]}
  - {system: "Your pack will have posters and a banner.", state: {materials: [posters, banner]}, user: "nowhere to hang a banner, skip it", remove: {materials: [banner]}}
  - {asked: raised, state: {target: "$1200"}, user: "only $60, how do I get people to cough up", set: {raised: "$60"}, did: [ask_tips]}
---
task: Apply to a community foundation for a grant
slots:
  - {name: organisation, about: the registered name of the group that is applying, ask: "What is your organisation called?"}
  - {name: theme, about: the funding programme that the project falls under, values: [youth, older people, environment, arts, sport, homelessness], ask: "Which programme are you applying to?"}
  - {name: requested, about: how much of the cost the foundation is asked to cover, type: money, ask: "How much are you requesting?"}
  - {name: total_cost, about: what the whole project will cost from all sources, type: money, ask: "What is the total project cost?"}
  - {name: duration, about: how long the project will run, type: duration, ask: "How long will it run?"}
  - {name: beneficiaries, about: how many people the project expects to reach, type: integer, ask: "How many people will benefit?"}
  - {name: registered, about: whether the group is a registered charity, values: ["yes", "no"], ask: "Are you a registered charity?"}
actions:
  - {name: ask_eligible_costs, about: the applicant asks what a grant may be spent on}
  - {name: ask_panel_date, about: the applicant asks when decisions are made}
  - {name: save_draft, about: the applicant wants to keep the form and finish later}
turns:
  - {asked: organisation, user: "Friends of Millpond", set: {organisation: Friends of Millpond}}
  - {asked: theme, state: {organisation: Friends of Millpond}, user: "Environment", set: {theme: environment}}
  - {asked: requested, state: {theme: environment}, user: "We are requesting £4,500.", set: {requested: "£4,500"}}
  - {asked: total_cost, state: {requested: "£4,500"}, user: "£7,000", set: {total_cost: "£7,000"}}
  - {asked: duration, state: {total_cost: "£7,000"}, user: "18 months", set: {duration: 18 months}}
  - {asked: registered, state: {beneficiaries: "300"}, user: "We are not.", set: {registered: "no"}}
  - {asked: beneficiaries, user: "Save my draft please", did: [save_draft]}
  - {user: "Eastside Boxing Club, sport, £3k, 12 weeks, 45 participants", set: {organisation: Eastside Boxing Club, theme: sport, requested: "£3k", duration: 12 weeks, beneficiaries: "45"}}
  - {asked: requested, state: {theme: arts}, user: "The mural comes to £12,000 all told, of which we would look to you for £5,000.", set: {total_cost: "£12,000", requested: "£5,000"}}
  - {user: "I write on behalf of Warm Welcome, a registered charity, which hopes to run lunches for 60 isolated pensioners over two years.", set: {organisation: Warm Welcome, registered: "yes", beneficiaries: "60", theme: older people, duration: two years}}
  - {asked: duration, state: {theme: youth}, user: "200 teens across 6 months", set: {beneficiaries: "200", duration: 6 months}}
  - {asked: duration, state: {requested: "£5,000", total_cost: "£12,000"}, user: "I left the scaffolding out of the £12,000. It's £13,400.", set: {total_cost: "£13,400"}}
  - {asked: registered, state: {duration: 12 weeks, beneficiaries: "45"}, user: "nearer 55 thinking about it", set: {beneficiaries: "55"}}
  - {system: "£4,500 for Friends of Millpond. Submit?", state: {organisation: Friends of Millpond, theme: environment, requested: "£4,500", total_cost: "£7,000", duration: 18 months, beneficiaries: "300", registered: "no"}, user: "Subject to our treasurer's approval, yes."}
  - {system: "£8,000 for Warm Welcome. Submit?", state: {organisation: Warm Welcome, theme: older people, requested: "£8,000", total_cost: "£9,500", duration: two years, beneficiaries: "60", registered: "yes"}, user: "I see nothing to alter. Off it goes.", did: [affirm]}
  - {asked: theme, state: {organisation: Tower Appeal}, user: "medical research"}
  - {asked: requested, state: {theme: youth}, user: "You gave the Scouts £2,000 last year, I believe. What's the ceiling?"}
  - {asked: total_cost, state: {requested: "£2,750"}, user: "the same, we've no other funders", take: {total_cost: "£2,750"}}
  - {asked: requested, state: {theme: homelessness}, user: "£9,000. Can wages come out of it?", set: {requested: "£9,000"}, did: [ask_eligible_costs]}
  - {system: "Your application has been received.", user: "Thank you. When might we learn our fate?", did: [thank, ask_panel_date]}
---
task: Update how a charity contacts a supporter
slots:
  - {name: supporter_no, about: supporter number, ask: "What's your supporter number?"}
  - {name: channels, about: ways we may get in touch, many: true, values: [post, email, phone, text], ask: "How may we contact you?"}
  - {name: old_email, about: email we hold now, ask: "Which email do we have for you?"}
  - {name: new_email, about: email to use from now on, ask: "What's the new email?"}
actions:
  - {name: erase_me, about: wants all their data deleted}
  - {name: report_death, about: says the supporter has died}
  - {name: ask_source, about: asks how the charity got their details}
  - {name: duplicate_mail, about: says they get the same mailing twice}
turns:
  - {user: "Good afternoon"}
  - {asked: supporter_no, user: "SN448120", set: {supporter_no: SN448120}}
  - {asked: channels, state: {supporter_no: SN448120}, user: "post", add: {channels: [post]}}
  - {asked: old_email, state: {supporter_no: SN448120}, user: "bev52@example.com", set: {old_email: bev52@example.com}}
  - {asked: new_email, state: {old_email: bev52@example.com}, user: "It's beverley.h@example.com now.", set: {new_email: beverley.h@example.com}}
  - {user: "Delete all my data.", did: [erase_me]}
  - {system: "That's updated.", user: "ok bye", did: [goodbye]}
  - {user: "use nik@example.com not nikwork@example.com", set: {new_email: nik@example.com, old_email: nikwork@example.com}}
  - {user: "supporter 771093, text and email are fine", set: {supporter_no: "771093"}, add: {channels: [text, email]}}
  - {user: "You've been writing to the.patels@example.com, which we are closing, so please switch to rpatel@example.com. My number with you is SN100276.", set: {old_email: the.patels@example.com, new_email: rpatel@example.com, supporter_no: SN100276}}
  - {asked: channels, user: "letters or a call. ref 300841", add: {channels: [post, phone]}, set: {supporter_no: "300841"}}
  - {system: "I have both addresses.", state: {old_email: nikwork@example.com, new_email: nik@example.com}, user: "missed a bit off, nik.b@example.com is the one to use", set: {new_email: nik.b@example.com}}
  - {asked: channels, state: {supporter_no: "771093"}, user: "771098, that 3 was an 8", set: {supporter_no: "771098"}}
  - {system: "Post and phone. Save that?", state: {supporter_no: "300841", channels: [post, phone]}, user: "No, on reflection don't ring, you always catch me at tea time", remove: {channels: [phone]}, did: [negate]}
  - {system: "Switch to rpatel@example.com?", state: {supporter_no: SN100276, channels: [email], old_email: the.patels@example.com, new_email: rpatel@example.com}, user: "if you'd be so kind", did: [affirm]}
  - {asked: channels, state: {supporter_no: SN448120}, user: "carrier pigeon"}
  - {asked: old_email, state: {supporter_no: "771098"}, user: "could be any of three, I'm dead useless at remembering"}
  - {asked: supporter_no, user: "SN562301. It's my mother's, we buried her in January and the appeals keep coming", set: {supporter_no: SN562301}, did: [report_death]}
  - {asked: channels, user: "I never signed up, so who gave you my name?", did: [ask_source]}
  - {asked: new_email, state: {channels: [post]}, user: "by the way two identical newsletters land on the mat every time", did: [duplicate_mail]}
---
task: Sponsor an animal at a wildlife sanctuary
slots:
  - {name: animal, about: Species, values: [donkey, otter, hedgehog, seal, badger, fox, tortoise, goat, red squirrel, pony, bat, deer], ask: "Which animal?"}
  - {name: tier, about: Package, values: [bronze, silver, gold], ask: "Bronze, silver or gold?"}
  - {name: from_name, about: Giver, ask: "Who is it from?"}
  - {name: to_name, about: Recipient, ask: "Who is it for?"}
  - {name: arrive_by, about: Deadline, type: date, ask: "When must the pack arrive by?"}
  - {name: soft_toy, about: Include a soft toy, values: ["yes", "no"], ask: "Add a soft toy?"}
actions:
  - {name: compare_tiers, about: Asks what the packages include}
  - {name: ask_visit, about: Asks about meeting the animal}
turns:
  - {asked: animal, user: "otter", set: {animal: otter}}
  - {asked: tier, state: {animal: otter}, user: "Silver please", set: {tier: silver}}
  - {asked: from_name, state: {animal: otter, tier: silver}, user: "Auntie Jo", set: {from_name: Auntie Jo}}
  - {asked: to_name, state: {from_name: Auntie Jo}, user: "Poppy", set: {to_name: Poppy}}
  - {asked: arrive_by, state: {to_name: Poppy}, user: "22 March", set: {arrive_by: 22 March}}
  - {asked: soft_toy, state: {arrive_by: 22 March}, user: "ooh yes", set: {soft_toy: "yes"}}
  - {user: "I would like to sponsor a donkey.", set: {animal: donkey}}
  - {user: "gold seal for Hamish from Gran by friday", set: {tier: gold, animal: seal, to_name: Hamish, from_name: Gran, arrive_by: friday}}
  - {user: "Our colleague Mr Fox retires on 30 June, so we need it by then, and he's mad about tortoises.", set: {to_name: Mr Fox, arrive_by: 30 June, animal: tortoise}}
  - {asked: from_name, state: {animal: bat}, user: "to Wren love Dad", set: {to_name: Wren, from_name: Dad}}
  - {asked: tier, state: {animal: goat}, user: "bronze, skip the toy", set: {tier: bronze, soft_toy: "no"}}
  - {asked: arrive_by, state: {from_name: Gran, to_name: Hamish}, user: "put Gran and Grandpa or he'll sulk", set: {from_name: Gran and Grandpa}}
  - {asked: soft_toy, state: {animal: otter, tier: silver}, user: "she's just announced hedgehogs are her favourite now, so switch", set: {animal: hedgehog}}
  - {system: "A gold seal sponsorship for Hamish. Order it?", state: {animal: seal, tier: gold, from_name: Gran and Grandpa, to_name: Hamish, arrive_by: friday, soft_toy: "yes"}, user: "seal of approval from me", did: [affirm]}
  - {system: "A bronze goat sponsorship for Ines. Order it?", state: {animal: goat, tier: bronze, from_name: Luis, to_name: Ines, arrive_by: 2 May, soft_toy: "no"}, user: "almost. what would she get extra with the dearer ones?", did: [compare_tiers]}
  - {asked: animal, user: "a snow leopard"}
  - {asked: tier, state: {animal: pony}, user: "it's for their golden wedding but I haven't decided"}
  - {asked: animal, user: "whichever needs it most, I don't mind", set: {animal: dontcare}}
  - {asked: to_name, state: {from_name: Marta Ek}, user: "me! it's a present to myself", take: {to_name: Marta Ek}}
  - {asked: soft_toy, state: {animal: pony}, user: "no, but could he come and say hello to it some time?", set: {soft_toy: "no"}, did: [ask_visit]}
---
task: Arrange meals on wheels from a senior services nonprofit
slots:
  - {name: client, about: person who will get the meals, ask: "Who are the meals for?"}
  - {name: age, about: client's age, type: integer, ask: "How old are they?"}
  - {name: meals_per_week, about: deliveries a week, values: ["1", "2", "3", "4", "5", "6", "7"], ask: "How many meals a week?"}
  - {name: texture, about: food texture, values: [regular, soft, pureed], ask: "Regular, soft or pureed?"}
  - {name: pause_from, about: first day without deliveries, type: date, ask: "When should deliveries stop?"}
  - {name: resume_on, about: day deliveries start again, type: date, ask: "When should they start again?"}
  - {name: door_code, about: code for the building's door}
goals:
  - {name: start_meals, about: begin the service}
  - {name: pause_meals, about: suspend deliveries for a while}
  - {name: missed_meal, about: report a meal that did not come}
actions:
  - {name: ask_contribution, about: asks what they have to pay}
turns:
  - {user: "I want to get meals started for my father.", did: [start_meals]}
  - {user: "My lunch never came", did: [missed_meal]}
  - {asked: client, user: "Eugene Kowalski", set: {client: Eugene Kowalski}}
  - {asked: age, state: {client: Eugene Kowalski}, user: "87", set: {age: "87"}}
  - {asked: meals_per_week, state: {client: Eugene Kowalski, age: "87"}, user: "five", set: {meals_per_week: "5"}}
  - {asked: texture, state: {meals_per_week: "5"}, user: "SOFT", set: {texture: soft}}
  - {asked: resume_on, state: {pause_from: July 3}, user: "July 12", set: {resume_on: July 12}}
  - {user: "sign up Opal Reed, 91, pureed, 7 days, door code 4482", set: {client: Opal Reed, age: "91", texture: pureed, meals_per_week: "7", door_code: "4482"}, did: [start_meals]}
  - {user: "This is Vera Lutz. I'll want my meals again on the 19th but please hold them from the 10th, as I'm going to my daughter's.", set: {client: Vera Lutz, resume_on: the 19th, pause_from: the 10th}, did: [pause_meals]}
  - {asked: age, state: {client: Hal Ortiz}, user: "79, 3 a week is plenty", set: {age: "79", meals_per_week: "3"}}
  - {asked: pause_from, state: {client: Hal Ortiz}, user: "stop monday restart friday", set: {pause_from: monday, resume_on: friday}}
  - {asked: texture, state: {age: "87", meals_per_week: "5"}, user: "He's yelling from the next room that he's 86.", set: {age: "86"}}
  - {system: "I've noted the dates.", state: {pause_from: the 10th, resume_on: the 19th}, user: "She wants me to stay longer. The 23rd.", set: {resume_on: The 23rd}}
  - {system: "Five soft meals a week for Eugene Kowalski. Start them?", state: {client: Eugene Kowalski, age: "86", meals_per_week: "5", texture: soft}, user: "That'd be a load off my mind, please do", did: [affirm]}
  - {system: "Three regular meals a week for Hal Ortiz. Start them?", state: {client: Hal Ortiz, age: "79", meals_per_week: "3", texture: regular}, user: "I guess, depending what it costs him. What does it?", did: [ask_contribution]}
  - {asked: meals_per_week, state: {client: Opal Reed}, user: "14, lunch and supper"}
  - {asked: resume_on, state: {pause_from: July 3}, user: "Lord knows, whenever the hospital lets her out. They haven't said."}
  - {asked: texture, state: {client: Opal Reed}, user: "she can't chew at all, everything has to go through a blender", set: {texture: pureed}}
  - {asked: meals_per_week, state: {client: Vera Lutz}, user: "Before I forget, the driver has to punch in 1950 downstairs", set: {door_code: "1950"}}
  - {asked: texture, state: {door_code: "4482"}, user: "erase that door code, the super is changing it", clear: [door_code]}
---
task: Charity regulator's helpdesk for trustees
slots:
  - {name: charity_no, about: registration number, ask: "What's the charity number?"}
  - {name: incoming, about: trustee who is joining, ask: "Who is joining the board?"}
  - {name: outgoing, about: trustee who is leaving, ask: "Who is stepping down?"}
  - {name: office, about: post on the board, values: [chair, treasurer, secretary, ordinary trustee], ask: "Which post?"}
  - {name: income, about: income for the year, ask: "What was the year's income?"}
  - {name: spending, about: expenditure for the year, ask: "And expenditure?"}
goals:
  - {name: change_trustees, about: record a change on the board}
  - {name: annual_return, about: send in the year's figures}
  - {name: wind_up, about: close the charity}
actions:
  - {name: reset_password, about: cannot sign in to the portal}
  - {name: ask_audit, about: asks whether the accounts need an audit}
turns:
  - {user: "We need to file our annual return.", did: [annual_return]}
  - {user: "forgot my password", did: [reset_password]}
  - {asked: charity_no, user: "1190442", set: {charity_no: "1190442"}}
  - {asked: incoming, state: {charity_no: "1190442"}, user: "Nisha Rao", set: {incoming: Nisha Rao}}
  - {asked: outgoing, state: {incoming: Nisha Rao}, user: "Bernard Cope", set: {outgoing: Bernard Cope}}
  - {asked: office, state: {incoming: Nisha Rao, outgoing: Bernard Cope}, user: "She will be treasurer.", set: {office: treasurer}}
  - {asked: spending, state: {income: "£41,200"}, user: "£38,950", set: {spending: "£38,950"}}
  - {user: "Please note that Glenys Howe has handed over as chair to Idris Bell at charity 1077315.", set: {outgoing: Glenys Howe, office: chair, incoming: Idris Bell, charity_no: "1077315"}, did: [change_trustees]}
  - {user: "return for 1152208: out 19k, in 22k", set: {charity_no: "1152208", spending: 19k, income: 22k}, did: [annual_return]}
  - {asked: incoming, user: "Tess Amor replacing Will Reeve, secretary", set: {incoming: Tess Amor, outgoing: Will Reeve, office: secretary}}
  - {asked: income, state: {charity_no: "1033870"}, user: "took £6,100, spent £7,450", set: {income: "£6,100", spending: "£7,450"}}
  - {asked: office, state: {incoming: Ray Dunn, outgoing: Ola Berg}, user: "I have those backwards. Ola Berg is joining and Ray Dunn is off", set: {incoming: Ola Berg, outgoing: Ray Dunn}}
  - {system: "Thank you, I have both figures.", state: {income: 22k, spending: 19k}, user: "the 22k should read 23k", set: {income: 23k}}
  - {system: "Nisha Rao replaces Bernard Cope as treasurer. Update the register?", state: {charity_no: "1190442", incoming: Nisha Rao, outgoing: Bernard Cope, office: treasurer}, user: "Carried unanimously, go ahead", did: [affirm]}
  - {system: "Income £41,200, expenditure £38,950. File the return?", state: {charity_no: "1190442", income: "£41,200", spending: "£38,950"}, user: "Not yet. At that size must someone independent go through the books?", did: [negate, ask_audit]}
  - {asked: office, state: {incoming: Tess Amor}, user: "honorary patron"}
  - {asked: incoming, state: {outgoing: Will Reeve}, user: "We asked Carol Finn but she turned us down"}
  - {asked: spending, state: {income: "£5,000"}, user: "exactly what came in, to the penny", take: {spending: "£5,000"}}
  - {user: "There are only two of us left and we've decided to call it a day and shut the charity", did: [wind_up]}
  - {asked: charity_no, user: "do you know a good recipe for flapjacks", did: [off_topic]}
