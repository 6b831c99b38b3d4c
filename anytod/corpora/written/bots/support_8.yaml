task: Toll road tag customer service
slots:
  - {name: tag_id, about: transponder number, ask: "What's the number on your tag?"}
  - {name: entered_at, about: where the driver joined the road, ask: "Where did you get on?"}
  - {name: left_at, about: where the driver left the road, ask: "Where did you get off?"}
  - {name: low_mark, about: balance at which the account is refilled, type: money, ask: "At what balance should we refill?"}
  - {name: refill, about: amount added each time, type: money, ask: "How much should we add each time?"}
  - {name: vehicle_class, about: vehicle type, values: [motorcycle, car, car with trailer, truck], ask: "What were you driving?"}
goals:
  - {name: dispute_toll, about: contest a toll}
  - {name: auto_refill, about: set up or change automatic refills}
  - {name: deactivate_tag, about: switch off a tag}
  - {name: order_tag, about: get a new tag}
actions:
  - {name: ask_balance, about: asks what is in the account}
  - {name: representative, about: wants a live person}
turns:
  - {user: "You charged me for the whole turnpike. I got off at Millbrook and I'd only gotten on at Exit 14", set: {left_at: Millbrook, entered_at: Exit 14}, did: [dispute_toll]}
  - {asked: tag_id, state: {left_at: Millbrook, entered_at: Exit 14}, user: "00611 284 9930", set: {tag_id: "00611 284 9930"}}
  - {asked: vehicle_class, state: {left_at: Millbrook, entered_at: Exit 14}, user: "My Camry, with the boat hitched behind", set: {vehicle_class: car with trailer}}
  - {system: "Exit 14 to Millbrook, car with trailer. File it?", state: {left_at: Millbrook, entered_at: Exit 14, vehicle_class: car with trailer}, user: "Wife says we picked it up at Exit 12", set: {entered_at: Exit 12}}
  - {system: "Exit 12 to Millbrook. File it?", state: {left_at: Millbrook, entered_at: Exit 12}, user: "Yup, there ya go", did: [affirm]}
  - {system: "$11.20 has been credited.", user: "Good deal. So where does that leave my account?", did: [ask_balance]}
  - {system: "At $34.70.", user: "Thanks, have a good night", did: [thank, goodbye]}
  - {user: "add $40 whenever i drop below $10", set: {refill: "$40", low_mark: "$10"}, did: [auto_refill]}
  - {system: "Add $40 when the balance falls under $10. Save?", state: {refill: "$40", low_mark: "$10"}, user: "no trigger it at $15", set: {low_mark: "$15"}, did: [negate]}
  - {system: "$40 at $15. Save?", state: {refill: "$40", low_mark: "$15"}, user: "k", did: [affirm]}
  - {system: "Saved.", user: "cool also sold my old car with the tag still stuck in it, kill that one and mail me another", did: [deactivate_tag, order_tag]}
  - {asked: tag_id, user: "its on an old statement 1 sec"}
  - {asked: tag_id, user: "keep 00611550012, the gone one is 00611550047", set: {tag_id: "00611550047"}}
  - {system: "Tag 00611550047 can never be used again. Deactivate?", state: {tag_id: "00611550047"}, user: "yes", did: [affirm]}
  - {system: "Done, and a new one is in the mail.", user: "ty", did: [thank]}
  - {user: "I would like the account to replenish by itself.", did: [auto_refill]}
  - {asked: low_mark, user: "$20", set: {low_mark: "$20"}}
  - {asked: refill, state: {low_mark: "$20"}, user: "$25", set: {refill: "$25"}}
  - {system: "Add $25 when the balance falls under $20. Save?", state: {low_mark: "$20", refill: "$25"}, user: "I see. I'm not sure I follow. Is there somebody I could talk to?", did: [representative]}
  - {system: "Lines open at 8am.", user: "I'll try then. Good night.", did: [goodbye]}
---
task: Support for an electric scooter sharing app
slots:
  - {name: scooter, about: "Code on the scooter's handlebar", ask: "What's the scooter's code?"}
  - {name: started, about: "Time the ride began", type: time, ask: "When did you set off?"}
  - {name: ended, about: "Time the rider really stopped", type: time, ask: "When did you finish?"}
  - {name: defect, about: "Fault with the scooter", values: [brakes, flat tyre, battery, lights, throttle, stand], ask: "What's wrong with it?"}
  - {name: hurt, about: "Whether anybody was injured", values: ["yes", "no"], ask: "Was anyone hurt?"}
  - {name: mobile, about: "Rider's mobile number", type: phone, ask: "What's your mobile number?"}
goals:
  - {name: end_ride, about: "Stop a ride that is still running"}
  - {name: refund_ride, about: "Get money back for a ride"}
  - {name: report_scooter, about: "Report a faulty scooter"}
  - {name: delete_account, about: "Erase the account"}
actions:
  - {name: ask_parking, about: "Asks where scooters may be left"}
  - {name: ask_promo, about: "Asks for a discount or free ride"}
turns:
  - {user: "i parked ages ago and the meters STILL ticking. stop it and give me the difference back", did: [end_ride, refund_ride]}
  - {asked: scooter, user: "zx41", set: {scooter: zx41}}
  - {asked: started, state: {scooter: zx41}, user: "got off at 8:52, got on 8:35, its now 11:10", set: {ended: "8:52", started: "8:35"}}
  - {system: "I'll bill 8:35 to 8:52 only. A ride can be adjusted just once. OK?", state: {scooter: zx41, ended: "8:52", started: "8:35"}, user: "my parking photo says 8:49 actually", set: {ended: "8:49"}}
  - {system: "8:35 to 8:49. OK?", state: {scooter: zx41, ended: "8:49", started: "8:35"}, user: "ya. feel like i deserve a freebie for the stress", did: [affirm, ask_promo]}
  - {system: "Your next unlock is free.", user: "ok fair, ty", did: [thank]}
  - {user: "I squeezed both levers on QK77 and it simply didn't slow down. Somebody should take it off the street.", set: {scooter: QK77, defect: brakes}, did: [report_scooter]}
  - {asked: hurt, state: {scooter: QK77, defect: brakes}, user: "I've got four stitches in my chin.", set: {hurt: "yes"}}
  - {asked: mobile, state: {scooter: QK77, defect: brakes, hurt: "yes"}, user: "+44 7700 900318", set: {mobile: "+44 7700 900318"}}
  - {system: "I'm so sorry. Our safety team will ring you.", user: "Fine. And I never want to see this app again, remove all trace of me.", did: [delete_account]}
  - {system: "That erases your ride history for good, including today's. Delete?", user: "Yes, although I may need that as evidence, so perhaps later."}
  - {system: "Delete it now?", user: "No, not yet.", did: [negate]}
  - {system: "It stays for now.", user: "Goodbye.", did: [goodbye]}
  - {user: "hola the app not let me finish the trip", did: [end_ride]}
  - {asked: scooter, user: "is dark, I put the flashlight"}
  - {asked: scooter, user: "BM09. where is permitted to leave it?", set: {scooter: BM09}, did: [ask_parking]}
  - {system: "In the painted bay 50 m ahead. When did you set off?", asked: started, state: {scooter: BM09}, user: "22:15", set: {started: "22:15"}}
  - {system: "End the ride on BM09, begun at 22:15?", state: {scooter: BM09, started: "22:15"}, user: "no, I begin 22:25 sorry", set: {started: "22:25"}, did: [negate]}
  - {system: "The ride has ended.", user: "good. also the bell is broken on it, for you know", did: [report_scooter]}
  - {system: "Noted.", user: "thanks, adios", did: [thank, goodbye]}
---
task: Merchant support for an online shop builder
slots:
  - {name: store, about: the store's handle, ask: "What's your store handle?"}
  - {name: owner_email, about: email of the present owner, type: email, ask: "What's the current owner's email?"}
  - {name: new_owner_email, about: email of the person taking over, type: email, ask: "And the new owner's email?"}
  - {name: plan, about: subscription level, values: [starter, growth, enterprise], ask: "Which plan?"}
  - {name: exports, about: data to download, many: true, values: [products, orders, customers, reviews, blog posts], ask: "What should I export?"}
  - {name: reopen_on, about: day a paused store opens again, type: date, ask: "When will you reopen?"}
goals:
  - {name: transfer_store, about: give the store to someone else}
  - {name: change_plan, about: move to another plan}
  - {name: pause_store, about: shut temporarily}
  - {name: close_store, about: shut permanently}
  - {name: export_data, about: download data}
actions:
  - {name: ask_domain, about: asks what happens to their web address}
  - {name: cancel_request, about: changes their mind about the request}
turns:
  - {user: "Sold the business! raj@example.com is taking it off tess@example.com, store is wick-and-wax", set: {new_owner_email: raj@example.com, owner_email: tess@example.com, store: wick-and-wax}, did: [transfer_store]}
  - {system: "wick-and-wax from tess@example.com to raj@example.com. You'll lose all access for good. Transfer?", state: {new_owner_email: raj@example.com, owner_email: tess@example.com, store: wick-and-wax}, user: "He wants it under raj.trading@example.com", set: {new_owner_email: raj.trading@example.com}}
  - {system: "To raj.trading@example.com. Transfer?", state: {new_owner_email: raj.trading@example.com, owner_email: tess@example.com}, user: "Yes but first I need a file of every sale for my accountant", add: {exports: [orders]}, did: [export_data]}
  - {system: "It's in your inbox. Transfer now?", state: {new_owner_email: raj.trading@example.com, exports: [orders]}, user: "Deep breath. Yes.", did: [affirm]}
  - {system: "Transferred.", user: "End of an era. Thank you for everything, goodbye!", did: [thank, goodbye]}
  - {user: "no sales in 8 months. shut it down for good", did: [close_store]}
  - {asked: store, user: "gnarly-socks-co", set: {store: gnarly-socks-co}}
  - {system: "Everything in gnarly-socks-co will be erased. Close it?", state: {store: gnarly-socks-co}, user: "does my url go too", did: [ask_domain]}
  - {system: "You'd lose the address. Close it?", state: {store: gnarly-socks-co}, user: "ugh no. mothball it til november and drop me to the cheapest tier", set: {reopen_on: november, plan: starter}, did: [negate, pause_store, change_plan]}
  - {system: "Paused until November, on starter. Confirm?", state: {reopen_on: november, plan: starter}, user: "yeah that works", did: [affirm]}
  - {system: "Done.", user: "peace out", did: [goodbye]}
  - {user: "Good day, I require a download of my data.", did: [export_data]}
  - {asked: exports, user: "Products, customers and reviews.", add: {exports: [products, customers, reviews]}}
  - {asked: owner_email, state: {exports: [products, customers, reviews]}, user: "Let me verify which one I registered with."}
  - {asked: owner_email, state: {exports: [products, customers, reviews]}, user: "chidi.eze@example.com", set: {owner_email: chidi.eze@example.com}}
  - {system: "Products, customers and reviews to chidi.eze@example.com?", state: {exports: [products, customers, reviews], owner_email: chidi.eze@example.com}, user: "Omit the reviews, and include the articles I wrote.", remove: {exports: [reviews]}, add: {exports: [blog posts]}}
  - {system: "Sent.", user: "Noted with thanks. I also wish to upgrade.", did: [thank, change_plan]}
  - {asked: plan, user: "Not enterprise; the middle one.", set: {plan: growth}}
  - {system: "Growth is $948 a year, non-refundable. Upgrade?", state: {plan: growth}, user: "Ah! No o. Let us leave that matter.", did: [negate, cancel_request]}
  - {system: "Your plan is unchanged.", user: "What time is the match tonight?", did: [off_topic]}
---
task: Owner support for a fitness watch
slots:
  - {name: serial, about: serial, ask: "What's the serial number?"}
  - {name: symptom, about: problem, values: [will not charge, will not sync, blank screen, wrong heart rate, no GPS, strap broken, battery drains], ask: "What's it doing?"}
  - {name: keep_account, about: account to keep, type: email, ask: "Which account do you want to keep?"}
  - {name: drop_account, about: duplicate account to be absorbed, type: email, ask: "And which should be merged into it?"}
  - {name: restarted, about: restart tried, values: ["yes", "no"], ask: "Have you tried restarting it?"}
goals:
  - {name: troubleshoot, about: fix a problem with the watch}
  - {name: factory_reset, about: wipe the watch}
  - {name: merge_accounts, about: join two accounts}
actions:
  - {name: ask_warranty, about: asks if it is under warranty}
  - {name: ask_how, about: asks for step-by-step instructions}
turns:
  - {user: "My runs stay on the watch and never show up on my phone", set: {symptom: will not sync}, did: [troubleshoot]}
  - {asked: restarted, state: {symptom: will not sync}, user: "Off and on about six times now", set: {restarted: "yes"}}
  - {asked: serial, state: {symptom: will not sync, restarted: "yes"}, user: "Firmware 12.4, S/N 6TW093318", set: {serial: 6TW093318}}
  - {system: "The watch is linked to a second account of yours.", state: {serial: 6TW093318}, user: "Oh! Then fold kaz.old@example.com into kaz@example.com", set: {drop_account: kaz.old@example.com, keep_account: kaz@example.com}, did: [merge_accounts]}
  - {system: "Keep kaz@example.com and absorb kaz.old@example.com. This can't be separated later. Merge?", state: {drop_account: kaz.old@example.com, keep_account: kaz@example.com}, user: "The survivor should be kaz.runs@example.com, sorry, too many addresses", set: {keep_account: kaz.runs@example.com}}
  - {system: "Keep kaz.runs@example.com. Merge?", state: {drop_account: kaz.old@example.com, keep_account: kaz.runs@example.com}, user: "Go go go", did: [affirm]}
  - {system: "Merged.", user: "There they all are. Thank you!!", did: [thank]}
  - {user: "hello my watch is playing up", did: [troubleshoot]}
  - {asked: symptom, user: "its full at breakfast and dead by lunch i only got it at christmas is it still guaranteed", set: {symptom: battery drains}, did: [ask_warranty]}
  - {system: "It is. Have you tried restarting it?", asked: restarted, state: {symptom: battery drains}, user: "i didnt know you could what do i press", set: {restarted: "no"}, did: [ask_how]}
  - {system: "Hold the top button for 15 seconds.", user: "right im doing it now"}
  - {system: "If that fails, a reset may help, but it erases unsynced walks. Reset it?", state: {symptom: battery drains}, user: "ooh no i did twelve thousand steps yesterday", did: [negate]}
  - {system: "Then see how it goes for a day.", user: "will do ta ta", did: [goodbye]}
  - {user: "giving my watch to my brother so clear it out. also i have 2 logins, make them one", did: [factory_reset, merge_accounts]}
  - {asked: serial, user: "5RK220781", set: {serial: 5RK220781}}
  - {system: "Erase everything on 5RK220781?", state: {serial: 5RK220781}, user: "affirmative", did: [affirm]}
  - {system: "Erased. Which account do you want to keep?", asked: keep_account, user: "the one to ditch is mo.uni@example.com", set: {drop_account: mo.uni@example.com}}
  - {asked: keep_account, state: {drop_account: mo.uni@example.com}, user: "mo.h@example.com", set: {keep_account: mo.h@example.com}}
  - {system: "Keep mo.h@example.com and absorb mo.uni@example.com. Merge?", state: {drop_account: mo.uni@example.com, keep_account: mo.h@example.com}, user: "sure as long as my marathon badge makes it over"}
  - {system: "All badges carry over. Merge?", state: {drop_account: mo.uni@example.com, keep_account: mo.h@example.com}, user: "then yes, thx, bye", did: [affirm, thank, goodbye]}
---
task: Creator support on a live streaming site
slots:
  - {name: channel, about: "the creator's own channel name", ask: "What's your channel?"}
  - {name: impostor, about: "a channel that is pretending to be them", ask: "Which channel is copying you?"}
  - {name: video_id, about: "ID of a video", ask: "Which video ID?"}
  - {name: clip_start, about: "timestamp where the disputed part begins", ask: "Where does the claimed part start?"}
  - {name: clip_end, about: "timestamp where it ends", ask: "And where does it end?"}
  - {name: basis, about: "why the copyright claim is wrong", values: [own work, licensed, public domain, fair use], ask: "Why is the claim wrong?"}
goals:
  - {name: dispute_claim, about: "fight a copyright claim"}
  - {name: cut_segment, about: "remove part of a video"}
  - {name: report_impersonation, about: "report a fake channel"}
  - {name: reset_stream_key, about: "get a new stream key"}
actions:
  - {name: ask_strike_risk, about: "asks whether they could be penalised"}
  - {name: ask_revenue, about: "asks what happens to their earnings"}
turns:
  - {user: "some label claimed a song I literally wrote and recorded myself, vid v88213409. fighting this", set: {basis: own work, video_id: v88213409}, did: [dispute_claim]}
  - {asked: clip_start, state: {basis: own work, video_id: v88213409}, user: "12:04 through 15:30", set: {clip_start: "12:04", clip_end: "15:30"}}
  - {asked: channel, state: {clip_start: "12:04", clip_end: "15:30"}, user: "LoFiLorna. who's pocketing the ad money meanwhile", set: {channel: LoFiLorna}, did: [ask_revenue]}
  - {system: "It's held until the ruling. Dispute 12:04 to 15:30? This is a legal statement and can't be retracted.", state: {channel: LoFiLorna, clip_start: "12:04", clip_end: "15:30", basis: own work}, user: "it fades out at 15:48 really", set: {clip_end: "15:48"}}
  - {system: "12:04 to 15:48. File it?", state: {clip_start: "12:04", clip_end: "15:48"}, user: "with my whole chest, yes", did: [affirm]}
  - {system: "Filed.", user: "thank youuu", did: [thank]}
  - {user: "BigDaveP1ays is pretending to be me, BigDavePlays, AND I just flashed my key on stream so change it now", set: {impostor: BigDaveP1ays, channel: BigDavePlays}, did: [report_impersonation, reset_stream_key]}
  - {system: "Resetting ends your live broadcast at once. Reset?", state: {impostor: BigDaveP1ays, channel: BigDavePlays}, user: "Yeah lemme just say bye to chat first"}
  - {system: "Reset now?", state: {channel: BigDavePlays}, user: "OK hit it", did: [affirm]}
  - {system: "Reset. Report BigDaveP1ays for copying BigDavePlays?", state: {impostor: BigDaveP1ays, channel: BigDavePlays}, user: "No wait, he's renamed to BigDavePlayz", set: {impostor: BigDavePlayz}, did: [negate]}
  - {system: "BigDavePlayz is reported.", user: "Legend. Later", did: [thank, goodbye]}
  - {user: "I received a copyright notice and I do not agree with it.", did: [dispute_claim]}
  - {asked: video_id, user: "v70455112", set: {video_id: v70455112}}
  - {asked: basis, state: {video_id: v70455112}, user: "I paid the stock library for permission and have the receipt. Can I lose my channel if I am mistaken?", set: {basis: licensed}, did: [ask_strike_risk]}
  - {system: "A failed dispute can mean a strike. Continue?", state: {video_id: v70455112, basis: licensed}, user: "No, too dangerous. Just snip that part out.", did: [negate, cut_segment]}
  - {asked: clip_start, state: {video_id: v70455112}, user: "I will scrub through it, one minute."}
  - {asked: clip_start, state: {video_id: v70455112}, user: "0:45", set: {clip_start: "0:45"}}
  - {asked: clip_end, state: {clip_start: "0:45"}, user: "1:20", set: {clip_end: "1:20"}}
  - {system: "Cut 0:45 to 1:20 permanently?", state: {clip_start: "0:45", clip_end: "1:20"}, user: "Exactly.", did: [affirm]}
  - {system: "Cut, and the claim is lifted.", user: "Until next time.", did: [goodbye]}
---
task: Pet microchip registry
slots:
  - {name: chip, about: 15-digit microchip number, ask: "What's the chip number?"}
  - {name: pet_name, about: the animal's name, ask: "What's the pet's name?"}
  - {name: keeper, about: person registered as keeper now, ask: "Who is the registered keeper?"}
  - {name: new_keeper, about: person who will be the keeper, ask: "Who is the new keeper?"}
  - {name: day_phone, about: daytime number, type: phone, ask: "Daytime number?"}
  - {name: night_phone, about: evening number, type: phone, ask: "Evening number?"}
  - {name: species, about: kind of animal, values: [dog, cat, rabbit, ferret, tortoise], ask: "What kind of animal?"}
goals:
  - {name: change_keeper, about: transfer a pet to someone else}
  - {name: update_phones, about: change contact numbers}
  - {name: flag_missing, about: mark a pet as lost}
  - {name: record_death, about: close the record of a pet that has died}
actions:
  - {name: ask_tracking, about: asks if the chip can show where the pet is}
  - {name: ask_fee, about: asks what it costs}
turns:
  - {user: "Pickle slipped her lead in the park and we can't find her!! Can you see where she is from the chip?", set: {pet_name: Pickle}, did: [flag_missing, ask_tracking]}
  - {system: "Chips have no GPS, but I'll alert vets. What's the chip number?", asked: chip, state: {pet_name: Pickle}, user: "Oh god where's her folder"}
  - {asked: chip, state: {pet_name: Pickle}, user: "985112004471830", set: {chip: "985112004471830"}}
  - {system: "She's flagged. We have a number ending 204 for you.", state: {pet_name: Pickle, chip: "985112004471830"}, user: "That's ancient, change it. Evenings 01632 960118, and 07700 900542 while I'm at work", set: {night_phone: "01632 960118", day_phone: "07700 900542"}, did: [update_phones]}
  - {system: "Day 07700 900542, evening 01632 960118. Right?", state: {night_phone: "01632 960118", day_phone: "07700 900542"}, user: "The landline is 01632 960181, my hands are shaking", set: {night_phone: "01632 960181"}}
  - {system: "Evening 01632 960181. Right?", state: {night_phone: "01632 960181", day_phone: "07700 900542"}, user: "Yes. Going back out to look, bye", did: [affirm, goodbye]}
  - {user: "ive adopted a kitten from Rhona Bell and it needs to be in my name, Isla Munro", set: {species: cat, keeper: Rhona Bell, new_keeper: Isla Munro}, did: [change_keeper]}
  - {asked: chip, state: {species: cat, keeper: Rhona Bell, new_keeper: Isla Munro}, user: "900 079 000 615 224. is it free", set: {chip: "900 079 000 615 224"}, did: [ask_fee]}
  - {system: "It's £10. What's the pet's name?", asked: pet_name, user: "she called him Kevin but hes Mochi now", set: {pet_name: Mochi}}
  - {asked: day_phone, state: {pet_name: Mochi}, user: "07700 900877", set: {day_phone: "07700 900877"}}
  - {asked: night_phone, state: {day_phone: "07700 900877"}, user: "same", take: {night_phone: "07700 900877"}}
  - {system: "Mochi from Rhona Bell to Isla Munro. Transfer?", state: {pet_name: Mochi, keeper: Rhona Bell, new_keeper: Isla Munro}, user: "no the papers have her husband as the old owner, Craig Bell", set: {keeper: Craig Bell}, did: [negate]}
  - {system: "From Craig Bell to Isla Munro. Transfer?", state: {keeper: Craig Bell, new_keeper: Isla Munro}, user: "yes pls, thank u", did: [affirm, thank]}
  - {user: "We had to have old Bramble put to sleep on Friday, and I'd rather not get any more reminders.", set: {pet_name: Bramble}, did: [record_death]}
  - {asked: species, state: {pet_name: Bramble}, user: "A spaniel. The best there ever was.", set: {species: dog}}
  - {asked: keeper, state: {pet_name: Bramble, species: dog}, user: "Edward Lamb", set: {keeper: Edward Lamb}}
  - {system: "I'm so sorry. The record can't be reopened once closed. Close it?", state: {pet_name: Bramble, keeper: Edward Lamb}, user: "Yes, well. It does make it rather final, doesn't it."}
  - {system: "There's no hurry. Shall I?", state: {pet_name: Bramble, keeper: Edward Lamb}, user: "Go ahead.", did: [affirm]}
  - {system: "It's done.", user: "You've been most considerate.", did: [thank]}
  - {system: "Take care of yourself.", user: "And you. Goodbye.", did: [goodbye]}
---
task: Customer care for a home ancestry DNA kit
slots:
  - {name: kit_code, about: "Which kit is this about (the code on the tube)?", ask: "What's the code on the tube?"}
  - {name: given_name, about: "What is the tested person's first name?", ask: "First name?"}
  - {name: family_name, about: "What is the tested person's surname?", ask: "Surname?"}
  - {name: relatives_visible, about: "May genetic relatives see and contact them?", values: ["yes", "no"], ask: "Should relatives be able to find you?"}
  - {name: erase_what, about: "What should be destroyed?", values: [saliva sample, online results, everything], ask: "The sample, the results or everything?"}
goals:
  - {name: activate_kit, about: "Register a kit"}
  - {name: replacement_kit, about: "Get a new kit after a problem with the first"}
  - {name: erase, about: "Have a sample or data destroyed"}
  - {name: download_raw, about: "Get the raw data file"}
actions:
  - {name: ask_results_time, about: "Asks when results will be ready"}
  - {name: ask_sharing, about: "Asks who else gets the data"}
turns:
  - {user: "Got this for my birthday and I've done the spitting, now I need to register it. Code A7K-22P-9XD", set: {kit_code: A7K-22P-9XD}, did: [activate_kit]}
  - {asked: given_name, state: {kit_code: A7K-22P-9XD}, user: "Noreen Gallagher", set: {given_name: Noreen, family_name: Gallagher}}
  - {asked: relatives_visible, state: {given_name: Noreen, family_name: Gallagher}, user: "That's the whole reason I'm doing it, I'm hoping for cousins", set: {relatives_visible: "yes"}}
  - {system: "Kit A7K-22P-9XD for Noreen Gallagher. A kit can't be reassigned. Activate?", state: {kit_code: A7K-22P-9XD, given_name: Noreen, family_name: Gallagher}, user: "They'd know me better by my maiden name, Tierney", set: {family_name: Tierney}}
  - {system: "For Noreen Tierney. Activate?", state: {given_name: Noreen, family_name: Tierney}, user: "That's me! Will I know by Christmas?", did: [affirm, ask_results_time]}
  - {system: "In about six weeks.", user: "Wonderful, thanks a mill", did: [thank]}
  - {user: "send me my raw file then purge me. who have you sold it to", did: [download_raw, erase, ask_sharing]}
  - {system: "Nobody. The sample, the results or everything?", asked: erase_what, user: "scorched earth", set: {erase_what: everything}}
  - {asked: kit_code, state: {erase_what: everything}, user: "Q3M-80T-1LB", set: {kit_code: Q3M-80T-1LB}}
  - {asked: family_name, state: {erase_what: everything, kit_code: Q3M-80T-1LB}, user: "Lee, first name Morgan", set: {family_name: Lee, given_name: Morgan}}
  - {system: "Your sample and results will be destroyed irreversibly. Proceed?", state: {erase_what: everything, family_name: Lee, given_name: Morgan}, user: "once the download finishes. 60%"}
  - {system: "Proceed now?", state: {erase_what: everything}, user: "proceed", did: [affirm]}
  - {system: "It's all destroyed.", user: "bye", did: [goodbye]}
  - {user: "my father has spilled the blue liquid all on the floor, we need other tube", did: [replacement_kit]}
  - {asked: kit_code, user: "I go take it from the trash"}
  - {asked: kit_code, user: "order was 5581907 and tube is Z9C-41R-6HH", set: {kit_code: Z9C-41R-6HH}}
  - {asked: given_name, state: {kit_code: Z9C-41R-6HH}, user: "me I am Lucia but the test is for Giorgio", set: {given_name: Giorgio}}
  - {asked: family_name, state: {given_name: Giorgio}, user: "Ferrante", set: {family_name: Ferrante}}
  - {system: "A new kit for Giorgio Ferrante?", state: {given_name: Giorgio, family_name: Ferrante}, user: "no, in documents he is Piergiorgio", set: {given_name: Piergiorgio}, did: [negate]}
  - {system: "It's on its way to Piergiorgio Ferrante.", user: "very kind, thank you, bye", did: [thank, goodbye]}
---
task: Backer support for a crowdfunded gadget
slots:
  - {name: backer_no, about: backer number, type: integer, ask: "What's your backer number?"}
  - {name: colour, about: colour wanted, values: [black, white, red, navy, olive, orange], ask: "Which colour?"}
  - {name: fallback_colour, about: colour to ship if that one runs out, values: [black, white, red, navy, olive, orange], ask: "And if that runs out?"}
  - {name: addons, about: extras added to the pledge, many: true, ask: "Which add-ons?"}
  - {name: address, about: shipping address, ask: "What's the shipping address?"}
goals:
  - {name: choose_colour, about: pick or change the colour}
  - {name: edit_addons, about: add or drop extras}
  - {name: change_address, about: ship somewhere else}
  - {name: refund_pledge, about: back out and get the money back}
actions:
  - {name: ask_eta, about: asks when it will ship}
  - {name: ask_customs, about: asks about import charges}
turns:
  - {user: "Backer 4471. I've moved twice since you promised this thing. It's 18 Quay Street now. Is it EVER coming?", set: {backer_no: "4471", address: 18 Quay Street}, did: [change_address, ask_eta]}
  - {system: "Updated. We now expect next autumn.", state: {backer_no: "4471", address: 18 Quay Street}, user: "Right, I'm out. Give me my money.", did: [refund_pledge]}
  - {system: "You'd get 90% back and lose your place for good. Refund?", state: {backer_no: "4471"}, user: "Oh, ninety percent, how generous of you."}
  - {system: "Would you like the refund?", state: {backer_no: "4471"}, user: "Yes.", did: [affirm]}
  - {system: "Refunded.", user: "Goodbye and good luck.", did: [goodbye]}
  - {user: "hii for my colour, black only if you run out of the army green one", set: {fallback_colour: black, colour: olive}, did: [choose_colour]}
  - {asked: backer_no, state: {fallback_colour: black, colour: olive}, user: "i pledged 129 and im number 862", set: {backer_no: "862"}}
  - {system: "Olive, or else black. Choices lock tonight. Save?", state: {fallback_colour: black, colour: olive, backer_no: "862"}, user: "hmm make plan b the dark blue", set: {fallback_colour: navy}}
  - {system: "Olive, or else navy. Save?", state: {fallback_colour: navy, colour: olive}, user: "yesss", did: [affirm]}
  - {system: "Saved.", state: {addons: [sticker pack, travel case]}, user: "yay. can i lose the stickers and get a spare battery", remove: {addons: [sticker pack]}, add: {addons: [spare battery]}, did: [edit_addons]}
  - {system: "A travel case and a spare battery, $14 more. OK?", state: {addons: [travel case, spare battery]}, user: "ok! will i get taxed at the border in norway", did: [affirm, ask_customs]}
  - {system: "VAT is prepaid.", user: "amazing thank u", did: [thank]}
  - {user: "I need to select a color and update where it ships.", did: [choose_colour, change_address]}
  - {asked: backer_no, user: "Searching my inbox, just a sec."}
  - {asked: colour, state: {backer_no: "2093"}, user: "Purple."}
  - {system: "There's no purple. Which colour?", asked: colour, state: {backer_no: "2093"}, user: "Red", set: {colour: red}}
  - {asked: fallback_colour, state: {colour: red}, user: "Surprise me, any of them.", set: {fallback_colour: dontcare}}
  - {asked: address, state: {colour: red, fallback_colour: dontcare}, user: "Ship it to 440 Birch Ave, Apt 6", set: {address: "440 Birch Ave, Apt 6"}}
  - {system: "Red, to 440 Birch Ave, Apt 6. Save?", state: {colour: red, fallback_colour: dontcare, address: "440 Birch Ave, Apt 6"}, user: "No, my husband vetoed red. White.", set: {colour: white}, did: [negate]}
  - {system: "Saved in white.", user: "Thanks, bye now.", did: [thank, goodbye]}
---
task: Help line for a shop's till software
slots:
  - {name: till, about: till number, type: integer, ask: "Which till?"}
  - {name: receipt_no, about: receipt number of a sale, ask: "What's the receipt number?"}
  - {name: counted, about: cash counted in the drawer, type: money, ask: "How much did you count?"}
  - {name: expected, about: cash the system expects, type: money, ask: "What does the system expect?"}
  - {name: device, about: hardware that is failing, values: [receipt printer, barcode scanner, cash drawer, touchscreen, scales], ask: "What isn't working?"}
  - {name: override_code, about: supervisor's one-time override code, ask: "What's the override code?"}
goals:
  - {name: void_sale, about: cancel a completed sale}
  - {name: close_day, about: cash up and close the trading day}
  - {name: hardware_help, about: get equipment working}
actions:
  - {name: remote_in, about: invites support to take control of the screen}
  - {name: abandon, about: gives up on the current job}
turns:
  - {user: "Cashing up till 2. Should be £640.50, I've got £630.50", set: {till: "2", expected: "£640.50", counted: "£630.50"}, did: [close_day]}
  - {system: "Counted £630.50 against £640.50. A closed day can't be reopened. Close?", state: {till: "2", expected: "£640.50", counted: "£630.50"}, user: "Fiver stuck under the tray! £635.50", set: {counted: "£635.50"}}
  - {system: "£635.50 against £640.50. Close?", state: {till: "2", expected: "£640.50", counted: "£635.50"}, user: "Go on, or, no, let me have one more rummage"}
  - {system: "Close the day?", state: {till: "2", expected: "£640.50", counted: "£635.50"}, user: "That's all there is. Close it", did: [affirm]}
  - {system: "Closed.", user: "Ta. Home time, night!", did: [thank, goodbye]}
  - {user: "rang up 100 lemons instead of 10 need to undo it, and the beepy gun thing stopped reading labels", set: {device: barcode scanner}, did: [void_sale, hardware_help]}
  - {asked: receipt_no, state: {device: barcode scanner}, user: "000918 on till 4", set: {receipt_no: "000918", till: "4"}}
  - {asked: override_code, state: {receipt_no: "000918", till: "4"}, user: "gotta find jackie hold on"}
  - {asked: override_code, state: {receipt_no: "000918", till: "4"}, user: "552071", set: {override_code: "552071"}}
  - {system: "Void receipt 000918 on till 4? Voids are permanent.", state: {receipt_no: "000918", till: "4", override_code: "552071"}, user: "NO thats the next customer, 000917", set: {receipt_no: "000917"}, did: [negate]}
  - {system: "Void 000917?", state: {receipt_no: "000917", till: "4"}, user: "yes that one", did: [affirm]}
  - {system: "Voided. For the scanner, open Settings, then Devices.", state: {device: barcode scanner}, user: "ive got a queue can u just hop on and do it", did: [remote_in]}
  - {system: "It's working again.", user: "ur a hero", did: [thank]}
  - {user: "Something is wrong with our equipment.", did: [hardware_help]}
  - {asked: device, user: "The printer is fine. Everything we weigh comes out at zero grams.", set: {device: scales}}
  - {asked: till, state: {device: scales}, user: "1", set: {till: "1"}}
  - {system: "I've recalibrated them.", state: {till: "1"}, user: "Good. Now I would like to finish the day.", did: [close_day]}
  - {asked: counted, state: {till: "1"}, user: "The screen wants $1,204. I have not counted yet.", set: {expected: "$1,204"}}
  - {asked: counted, state: {till: "1", expected: "$1,204"}, user: "Ah, more customers are coming in. Forget the closing.", did: [abandon]}
  - {system: "The day stays open.", user: "Do you know how to keep pigeons off an awning?", did: [off_topic]}
---
task: Resident support for an apartment laundry app
slots:
  - {name: washer, about: washer number, type: integer, ask: "Which washer?"}
  - {name: dryer, about: dryer number, type: integer, ask: "Which dryer?"}
  - {name: room_code, about: code on the laundry room poster, ask: "What's the room code?"}
  - {name: lost, about: money lost, type: money, ask: "How much did you lose?"}
  - {name: trouble, about: what went wrong, values: [did not start, no heat, did not drain, door stuck, stopped midway], ask: "What went wrong?"}
  - {name: login, about: app login email, type: email, ask: "What email do you use in the app?"}
goals:
  - {name: refund, about: get money back for a cycle}
  - {name: request_repair, about: have a machine fixed}
  - {name: cash_out, about: withdraw the wallet balance and close the account}
actions:
  - {name: ask_free_machines, about: asks whether machines are available}
  - {name: complain_neighbor, about: complains about another resident's behavior}
turns:
  - {user: "dryer 7 and washer 3 both took my money and just sat there. i want my $5.50", set: {dryer: "7", washer: "3", trouble: did not start, lost: "$5.50"}, did: [refund]}
  - {asked: room_code, state: {dryer: "7", washer: "3", lost: "$5.50"}, user: "LR-20881", set: {room_code: LR-20881}}
  - {asked: login, state: {room_code: LR-20881}, user: "nate.b@example.com. also whoever keeps dumping my wet stuff on the floor is a menace", set: {login: nate.b@example.com}, did: [complain_neighbor]}
  - {system: "$5.50 for washer 3 and dryer 7. Refund it?", state: {dryer: "7", washer: "3", lost: "$5.50", login: nate.b@example.com}, user: "the 7 was actually 9", set: {dryer: "9"}}
  - {system: "Washer 3 and dryer 9. Refund it?", state: {dryer: "9", washer: "3", lost: "$5.50"}, user: "yessir", did: [affirm]}
  - {system: "Refunded.", user: "cool. anything open down there rn", did: [ask_free_machines]}
  - {system: "Washer 5 is free.", user: "running. bye", did: [goodbye]}
  - {user: "Someone needs to come and look at a machine, and I'd like to be reimbursed.", did: [request_repair, refund]}
  - {asked: trouble, user: "It tumbled for an hour and my towels came out as cold and wet as they went in.", set: {trouble: no heat}}
  - {asked: dryer, state: {trouble: no heat}, user: "I'm in apartment 14; the machine is number 2.", set: {dryer: "2"}}
  - {asked: lost, state: {trouble: no heat, dryer: "2"}, user: "$2.75", set: {lost: "$2.75"}}
  - {asked: room_code, state: {dryer: "2", lost: "$2.75"}, user: "I'll have to go back down to the basement. Don't go anywhere."}
  - {system: "A repair for dryer 2 and $2.75 back. Correct?", state: {dryer: "2", lost: "$2.75", trouble: no heat, room_code: LR-11406}, user: "No, I ran it twice, so $5.50.", set: {lost: "$5.50"}, did: [negate]}
  - {system: "$5.50 is refunded, and a technician is booked.", user: "Thank you, that was painless.", did: [thank]}
  - {user: "i move out, there is still money in the app, i want it and finish the account", did: [cash_out]}
  - {asked: login, user: "yuxuan.w@example.com", set: {login: yuxuan.w@example.com}}
  - {system: "I'll pay out $18 and close the account. Your $5 bonus is lost for good. OK?", state: {login: yuxuan.w@example.com}, user: "ok wait, maybe i wash the blanket one last time"}
  - {system: "Close it now?", state: {login: yuxuan.w@example.com}, user: "not today", did: [negate]}
  - {system: "It stays open.", user: "ok, also washer 6 is full of water after finish, somebody should repair", set: {washer: "6", trouble: did not drain}, did: [request_repair]}
  - {system: "A technician is booked.", user: "thanks, see you", did: [thank, goodbye]}
