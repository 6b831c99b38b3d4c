task: Member services for an audiobook subscription
slots:
  - {name: return_title, about: audiobook being given back, ask: "Which book are you returning?"}
  - {name: wanted_title, about: audiobook wanted in its place, ask: "Which book would you like instead?"}
  - {name: pause_months, about: months to pause for, values: ["1", "2", "3"], ask: "One, two or three months?"}
  - {name: email, about: account email, type: email, ask: "What's the email on the account?"}
  - {name: leave_reason, about: why they are leaving, values: [too expensive, no time to listen, poor selection, app problems], ask: "May I ask why you're leaving?"}
goals:
  - {name: swap_book, about: exchange an audiobook}
  - {name: pause, about: take a break from the membership}
  - {name: cancel_membership, about: end the membership}
actions:
  - {name: ask_credits, about: asks how many credits they have}
  - {name: ask_keep_books, about: asks whether they keep their books after leaving}
turns:
  - {user: "Could I have The Salt Orchard in place of Winter Ledger? The narrator sets my teeth on edge.", set: {wanted_title: The Salt Orchard, return_title: Winter Ledger}, did: [swap_book]}
  - {asked: email, state: {wanted_title: The Salt Orchard, return_title: Winter Ledger}, user: "m.pargeter@example.com", set: {email: m.pargeter@example.com}}
  - {system: "Return Winter Ledger and get The Salt Orchard?", state: {wanted_title: The Salt Orchard, return_title: Winter Ledger, email: m.pargeter@example.com}, user: "Oh, it's the same narrator! Give me A Map of Small Rivers.", set: {wanted_title: A Map of Small Rivers}}
  - {system: "Return Winter Ledger and get A Map of Small Rivers?", state: {wanted_title: A Map of Small Rivers, return_title: Winter Ledger}, user: "That would be lovely.", did: [affirm]}
  - {system: "Swapped.", user: "And how many have I left to spend?", did: [ask_credits]}
  - {system: "Two credits.", user: "Thank you kindly. Toodle-oo.", did: [thank, goodbye]}
  - {user: "stop billing me", did: [cancel_membership]}
  - {asked: leave_reason, user: "dont commute anymore, they just pile up unplayed", set: {leave_reason: no time to listen}}
  - {asked: email, state: {leave_reason: no time to listen}, user: "tjw91@example.com. does my collection vanish", set: {email: tjw91@example.com}, did: [ask_keep_books]}
  - {system: "Books stay, but your 5 unused credits are lost for good. Cancel?", state: {leave_reason: no time to listen, email: tjw91@example.com}, user: "ugh. five"}
  - {system: "Shall I cancel?", state: {leave_reason: no time to listen, email: tjw91@example.com}, user: "no, put it on ice for the max you allow", set: {pause_months: "3"}, did: [negate, pause]}
  - {system: "Pause for 3 months?", state: {pause_months: "3"}, user: "ya", did: [affirm]}
  - {system: "Paused.", user: "bye", did: [goodbye]}
  - {user: "hiya two things i wanna swap a book and then pause for a bit", did: [swap_book, pause]}
  - {asked: return_title, user: "the one im after is dead reckoning", set: {wanted_title: dead reckoning}}
  - {asked: return_title, state: {wanted_title: dead reckoning}, user: "ooh whats it called let me open the app"}
  - {asked: return_title, state: {wanted_title: dead reckoning}, user: "habits of giants", set: {return_title: habits of giants}}
  - {system: "Return Habits of Giants and get Dead Reckoning?", state: {wanted_title: dead reckoning, return_title: habits of giants}, user: "no sorry i liked that one its quiet money thats going back", set: {return_title: quiet money}, did: [negate]}
  - {system: "Swapped. Now the pause. One, two or three months?", asked: pause_months, user: "six"}
  - {system: "I can't do six. One, two or three months?", asked: pause_months, user: "a couple then", set: {pause_months: "2"}}
---
task: Manage a family plan for cloud photo storage
slots:
  - {name: members, about: people who share the plan, many: true, ask: "Who should be on the plan?"}
  - {name: size, about: storage tier, values: [100 GB, 500 GB, 2 TB, 6 TB], ask: "Which size?"}
  - {name: billing, about: billing period, values: [monthly, yearly], ask: "Monthly or yearly?"}
  - {name: oldest, about: start of the period of photos concerned, type: date, ask: "From what date?"}
  - {name: newest, about: end of the period of photos concerned, type: date, ask: "Up to what date?"}
goals:
  - {name: change_storage, about: The user wants more or less space.}
  - {name: edit_family, about: The user wants to change who shares the plan.}
  - {name: delete_photos, about: The user wants photos erased.}
  - {name: download_photos, about: The user wants a copy of their photos.}
actions:
  - {name: ask_usage, about: The user asks how much space is used or by whom.}
  - {name: ask_price, about: The user asks what a tier costs.}
turns:
  - {user: "My phone keeps nagging that we're full and nothing backs up any more. I need more room.", did: [change_storage]}
  - {asked: size, user: "Who's hogging it all, anyway?", did: [ask_usage]}
  - {system: "Tyler uses 410 of your 500 GB. Which size?", asked: size, user: "Figures. Two terabytes, and I'll pay once every twelve months.", set: {size: 2 TB, billing: yearly}}
  - {system: "2 TB, yearly, non-refundable. Confirm?", state: {size: 2 TB, billing: yearly}, user: "Fine, so long as it's under a hundred. What's it run?", did: [ask_price]}
  - {system: "$89 a year. Confirm?", state: {size: 2 TB, billing: yearly}, user: "Sold.", did: [affirm]}
  - {system: "Upgraded.", state: {members: [Tyler, Dana, Greg]}, user: "Good. Greg and I are divorced, so he's off, and Grandma Jo is on.", remove: {members: [Greg]}, add: {members: [Grandma Jo]}, did: [edit_family]}
  - {system: "The plan now has Tyler, Dana and Grandma Jo.", state: {members: [Tyler, Dana, Grandma Jo]}, user: "Thanks a ton", did: [thank]}
  - {user: "pls wipe everything between march 2019 and august 2021, dont ask", set: {oldest: march 2019, newest: august 2021}, did: [delete_photos]}
  - {system: "Erase 8,114 photos from March 2019 to August 2021? They can't be restored.", state: {oldest: march 2019, newest: august 2021}, user: "wait my graduation. start from july 2019", set: {oldest: july 2019}}
  - {system: "Erase July 2019 to August 2021?", state: {oldest: july 2019, newest: august 2021}, user: "i mean. yeah. probably. idk"}
  - {system: "I need a clear answer. Erase them?", state: {oldest: july 2019, newest: august 2021}, user: "yes im sure", did: [affirm]}
  - {system: "Erased.", user: "ok gonna go lie down, bye", did: [goodbye]}
  - {user: "I want save my pictures to hard disk and after go to the smallest plan", set: {size: 100 GB}, did: [download_photos, change_storage]}
  - {asked: oldest, state: {size: 100 GB}, user: "until December 2023", set: {newest: December 2023}}
  - {asked: oldest, state: {size: 100 GB, newest: December 2023}, user: "January 2015", set: {oldest: January 2015}}
  - {system: "Prepare a download from January 2015 to December 2023?", state: {size: 100 GB, newest: December 2023, oldest: January 2015}, user: "No, go more far, include also up to June 2024", set: {newest: June 2024}, did: [negate]}
  - {system: "The download is being prepared. Monthly or yearly?", asked: billing, state: {size: 100 GB}, user: "both is fine for me", set: {billing: dontcare}}
  - {asked: members, state: {size: 100 GB, billing: dontcare}, user: "Emre and Zeynep", add: {members: [Emre, Zeynep]}}
  - {system: "100 GB shared with Emre and Zeynep. Confirm?", state: {size: 100 GB, members: [Emre, Zeynep]}, user: "Yes, thanks to you", did: [affirm, thank]}
  - {system: "All done.", user: "which camera is best for football?", did: [off_topic]}
---
task: Unlimited car wash club membership desk
slots:
  - {name: old_plate, about: plate on the membership now, ask: "What plate is on the membership now?"}
  - {name: new_plate, about: plate to put on the membership, ask: "What's the new plate?"}
  - {name: tier, about: wash level, values: [rinse only, wash and wax, ceramic], ask: "Which level?"}
  - {name: phone, about: member's phone, type: phone, ask: "What's your phone number?"}
  - {name: tag_number, about: number on the windshield tag, ask: "What's the number on your tag?"}
goals:
  - {name: switch_vehicle, about: move the membership to another car}
  - {name: change_tier, about: go up or down a level}
  - {name: replace_tag, about: get a new windshield tag}
  - {name: quit, about: cancel the membership}
actions:
  - {name: ask_bill_date, about: asks when the next charge is}
  - {name: report_damage, about: says the wash damaged the car}
turns:
  - {user: "Traded the truck in. I'm driving 8KLM204 now, used to be 6TRX991", set: {new_plate: 8KLM204, old_plate: 6TRX991}, did: [switch_vehicle]}
  - {asked: phone, state: {new_plate: 8KLM204, old_plate: 6TRX991}, user: "555-0142", set: {phone: "555-0142"}}
  - {system: "Move from 6TRX991 to 8KLM204? You can do this only once a year.", state: {new_plate: 8KLM204, old_plate: 6TRX991, phone: "555-0142"}, user: "Lemme walk out to the driveway and look"}
  - {system: "Sure. Move it to 8KLM204?", state: {new_plate: 8KLM204, old_plate: 6TRX991, phone: "555-0142"}, user: "Glad I checked, 8KLN204", set: {new_plate: 8KLN204}}
  - {system: "Move from 6TRX991 to 8KLN204?", state: {new_plate: 8KLN204, old_plate: 6TRX991}, user: "Yessir", did: [affirm]}
  - {system: "Moved.", user: "Alright. New paint deserves your fanciest one, and the sticker went with the truck so I need another", set: {tier: ceramic}, did: [change_tier, replace_tag]}
  - {system: "You're on ceramic, and a tag is waiting at the kiosk.", user: "'Preciate ya", did: [thank]}
  - {user: "Your brushes snapped my wiper off. I'm finished with you people.", did: [report_damage, quit]}
  - {asked: old_plate, user: "JHD 4471", set: {old_plate: JHD 4471}}
  - {system: "I'm sorry. Would you stay for two free months?", state: {old_plate: JHD 4471}, user: "Not on your life.", did: [negate]}
  - {system: "You'd lose your $19 founder's rate permanently. Cancel?", state: {old_plate: JHD 4471}, user: "Yes. Am I getting hit again this month?", did: [affirm, ask_bill_date]}
  - {system: "No, there will be no more charges.", user: "Then we're done here. Goodbye.", did: [goodbye]}
  - {user: "gate wont read my tag its all peeled, can i get a new one", did: [replace_tag]}
  - {asked: tag_number, user: "tag 00481176, cell 555-0187, plate BEE 220", set: {tag_number: "00481176", phone: "555-0187", old_plate: BEE 220}}
  - {system: "Deactivate tag 00481176 and issue another?", state: {tag_number: "00481176", phone: "555-0187", old_plate: BEE 220}, user: "no that 6 is an 8, 00481178", set: {tag_number: "00481178"}, did: [negate]}
  - {system: "Deactivate tag 00481178 and issue another?", state: {tag_number: "00481178"}, user: "yes pls", did: [affirm]}
  - {system: "Done.", user: "cool can i change my level too", did: [change_tier]}
  - {asked: tier, user: "the one with interior vacuuming"}
  - {system: "None includes that. Which level?", asked: tier, user: "eh just water then, no soap no wax", set: {tier: rinse only}}
  - {system: "You're on rinse only.", user: "ty ttyl", did: [thank, goodbye]}
---
task: Support for a dating app's paid membership
slots:
  - {name: min_age, about: Youngest, type: integer, ask: "Youngest age to show you?"}
  - {name: max_age, about: Oldest, type: integer, ask: "And the oldest?"}
  - {name: distance, about: Radius, ask: "How far should I search?"}
  - {name: code, about: Verification code, ask: "What's the six-digit code we just sent?"}
  - {name: reason, about: Reason for leaving, values: [met someone, too few matches, cost, felt unsafe], ask: "Why are you leaving?"}
  - {name: promo, about: Promo code}
goals:
  - {name: edit_filters, about: Change who is shown}
  - {name: hide_profile, about: Become invisible for a while}
  - {name: stop_renewal, about: Stop paying but keep the profile}
  - {name: delete_account, about: Erase the profile and all chats}
  - {name: go_premium, about: Start paying for premium}
actions:
  - {name: resend_code, about: Needs the code sent again}
  - {name: ask_refund, about: Asks for money back}
turns:
  - {user: "Im getting married!! take me off here completely, messages and all", set: {reason: met someone}, did: [delete_account]}
  - {asked: code, state: {reason: met someone}, user: "nothings come thru", did: [resend_code]}
  - {asked: code, state: {reason: met someone}, user: "got two now, 204981 was first and 775310 is the latest", set: {code: "775310"}}
  - {system: "Your profile and chats will be gone for ever. Delete?", state: {reason: met someone, code: "775310"}, user: "yes!! oh wait not yet i want to screenshot our first chat"}
  - {system: "Tell me when. Delete?", state: {reason: met someone, code: "775310"}, user: "ok got it, pull the plug", did: [affirm]}
  - {system: "Deleted. Congratulations!", user: "thanks for everything, hope i never see u again lol bye", did: [thank, goodbye]}
  - {user: "I am 63 and you keep showing me people my son's age who live abroad.", did: [edit_filters]}
  - {asked: min_age, user: "No older than 70, no younger than 55.", set: {max_age: "70", min_age: "55"}}
  - {asked: distance, state: {max_age: "70", min_age: "55"}, user: "25 miles", set: {distance: 25 miles}}
  - {system: "55 to 70, within 25 miles. Save?", state: {max_age: "70", min_age: "55", distance: 25 miles}, user: "I suppose I could go as high as 74.", set: {max_age: "74"}}
  - {system: "55 to 74, within 25 miles. Save?", state: {max_age: "74", min_age: "55", distance: 25 miles}, user: "Quite right.", did: [affirm]}
  - {system: "Saved.", user: "Very good. I'd like to try the paid version, with SPRING30 from your advert.", set: {promo: SPRING30}, did: [go_premium]}
  - {system: "SPRING30 has expired. Subscribe at full price?", state: {promo: SPRING30}, user: "I think not.", did: [negate]}
  - {user: "dont charge me again and make me invisible for a bit. not deleting tho", did: [stop_renewal, hide_profile]}
  - {asked: reason, user: "3 months and like two ppl swiped back. kinda want my money back tbh", set: {reason: too few matches}, did: [ask_refund]}
  - {system: "I can't refund past months. Wider filters might help.", state: {reason: too few matches}, user: "fine try 24-35 within 50km", set: {min_age: "24", max_age: "35", distance: 50km}, did: [edit_filters]}
  - {system: "24 to 35, within 50km. Save?", state: {min_age: "24", max_age: "35", distance: 50km}, user: "nah bottom end 27", set: {min_age: "27"}, did: [negate]}
  - {system: "27 to 35, within 50km. Save?", state: {min_age: "27", max_age: "35", distance: 50km}, user: "actually distance doesnt matter", set: {distance: dontcare}}
  - {system: "27 to 35, any distance. Save?", state: {min_age: "27", max_age: "35", distance: dontcare}, user: "sure", did: [affirm]}
  - {system: "Saved.", user: "ty", did: [thank]}
---
task: Toy rental subscription for young children
slots:
  - {name: sending_back, about: toys going back this month, many: true, ask: "Which toys are coming back?"}
  - {name: buying, about: a toy the family wants to keep, ask: "Which toy would you like to keep?"}
  - {name: theme, about: what the next box should focus on, values: [building, pretend play, puzzles, music, outdoor, art, vehicles, science, animals, sensory], ask: "What theme for the next box?"}
  - {name: second_theme, about: theme to send if the first is out of stock, values: [building, pretend play, puzzles, music, outdoor, art, vehicles, science, animals, sensory], ask: "And a second choice?"}
  - {name: swap_day, about: day the courier swaps the boxes, type: date, ask: "Which day for the swap?"}
goals:
  - {name: swap_box, about: exchange toys for new ones}
  - {name: buy_toy, about: purchase a rented toy}
  - {name: end_plan, about: stop subscribing}
actions:
  - {name: report_broken, about: a toy is broken or has lost pieces}
  - {name: ask_hygiene, about: asks how toys are cleaned}
turns:
  - {user: "he's bored stiff of the shape sorter and the xylophone, time for new ones", add: {sending_back: [shape sorter, xylophone]}, did: [swap_box]}
  - {asked: theme, state: {sending_back: [shape sorter, xylophone]}, user: "anything with wheels, diggers, lorries, he's obsessed. failing that jigsaws", set: {theme: vehicles, second_theme: puzzles}}
  - {asked: swap_day, state: {sending_back: [shape sorter, xylophone], theme: vehicles, second_theme: puzzles}, user: "nursery's mon to weds so thursday", set: {swap_day: thursday}}
  - {system: "Shape sorter and xylophone back on Thursday; vehicles, or else puzzles. OK?", state: {sending_back: [shape sorter, xylophone], theme: vehicles, second_theme: puzzles, swap_day: thursday}, user: "typical, he's now hugging the xylophone. leave that, take the abacus", remove: {sending_back: [xylophone]}, add: {sending_back: [abacus]}}
  - {system: "Shape sorter and abacus back. OK?", state: {sending_back: [shape sorter, abacus], theme: vehicles, second_theme: puzzles, swap_day: thursday}, user: "yep. confession, the dog ate two of the beads", did: [affirm, report_broken]}
  - {system: "No charge for that.", user: "you're a star", did: [thank]}
  - {user: "We are moving overseas so must close our subscription, but my daughter cannot be parted from the wooden kitchen. May we pay for it?", set: {buying: wooden kitchen}, did: [end_plan, buy_toy]}
  - {system: "The wooden kitchen is £48, and sales are final. Buy it?", state: {buying: wooden kitchen}, user: "That seems fair. I shall just run it past my husband."}
  - {system: "Of course. Buy it?", state: {buying: wooden kitchen}, user: "Yes, please.", did: [affirm]}
  - {system: "It's yours. Which toys are coming back?", asked: sending_back, state: {buying: wooden kitchen}, user: "The balance board.", add: {sending_back: [balance board]}}
  - {asked: swap_day, state: {sending_back: [balance board]}, user: "Any day at all; we are at home packing.", set: {swap_day: dontcare}}
  - {system: "Booked. Safe travels!", user: "Farewell, and thank you for three happy years.", did: [goodbye, thank]}
  - {user: "swap pls", did: [swap_box]}
  - {asked: theme, user: "art", set: {theme: art}}
  - {asked: second_theme, state: {theme: art}, user: "NOT music im begging u"}
  - {asked: second_theme, state: {theme: art}, user: "sensery. she puts evrything in her mouth tho, r they washed", set: {second_theme: sensory}, did: [ask_hygiene]}
  - {system: "Each toy is steam cleaned. Which day for the swap?", asked: swap_day, state: {theme: art, second_theme: sensory}, user: "the 9th", set: {swap_day: the 9th}}
  - {system: "Art, or else sensory, on the 9th. OK?", state: {theme: art, second_theme: sensory, swap_day: the 9th}, user: "no flip them round", take: {theme: sensory, second_theme: art}, did: [negate]}
  - {system: "Sensory, or else art. OK?", state: {theme: sensory, second_theme: art, swap_day: the 9th}, user: "make the backup animals, just thought about paint on my sofa", set: {second_theme: animals}}
  - {system: "Booked: sensory, or else animals.", user: "gtg shes awake", did: [goodbye]}
---
task: Printer ink plan billed by the page
slots:
  - {name: pages, about: "monthly page allowance", values: ["10", "50", "100", "300", "700"], ask: "How many pages a month?"}
  - {name: old_serial, about: "serial number of the printer enrolled now", ask: "What's the serial of the enrolled printer?"}
  - {name: new_serial, about: "serial number of the printer to enrol in its place", ask: "What's the serial of the new printer?"}
  - {name: cartridge, about: "which cartridge is needed", values: [black, colour, both], ask: "Black, colour or both?"}
  - {name: postcode, about: "delivery postcode", ask: "What's your postcode?"}
goals:
  - {name: change_allowance, about: "move to another page allowance"}
  - {name: replace_printer, about: "move the plan to another printer"}
  - {name: send_ink, about: "have a cartridge sent"}
  - {name: cancel_plan, about: "leave the plan"}
actions:
  - {name: ask_rollover, about: "asks what happens to unused pages"}
  - {name: recycling_bag, about: "wants a way to send empty cartridges back"}
turns:
  - {user: "Photos print fine but all my text is coming out blank, I've run dry", set: {cartridge: black}, did: [send_ink]}
  - {asked: postcode, state: {cartridge: black}, user: "LS17 6QT. And I've a drawer full of empties I'd like shot of", set: {postcode: LS17 6QT}, did: [recycling_bag]}
  - {system: "A black cartridge and a recycling bag to LS17 6QT?", state: {cartridge: black, postcode: LS17 6QT}, user: "Aye", did: [affirm]}
  - {system: "On their way.", user: "Champion. I'm on 50 and always going over, put me on 100", set: {pages: "100"}, did: [change_allowance]}
  - {system: "100 pages a month from today?", state: {pages: "100"}, user: "Depends. If I only do 70, do I lose the rest?", did: [ask_rollover]}
  - {system: "They carry over. Switch to 100?", state: {pages: "100"}, user: "Go on then, ta", did: [affirm, thank]}
  - {user: "TH41K2P0XZ replaces CN08B7T1QM on my plan", set: {new_serial: TH41K2P0XZ, old_serial: CN08B7T1QM}, did: [replace_printer]}
  - {system: "From CN08B7T1QM to TH41K2P0XZ. The old printer's cartridges will be disabled permanently. Continue?", state: {new_serial: TH41K2P0XZ, old_serial: CN08B7T1QM}, user: "typo in the one I just unboxed: TH41K2P8XZ", set: {new_serial: TH41K2P8XZ}}
  - {system: "From CN08B7T1QM to TH41K2P8XZ. Continue?", state: {new_serial: TH41K2P8XZ, old_serial: CN08B7T1QM}, user: "correct", did: [affirm]}
  - {system: "Moved.", user: "ok send a full set of ink, and change my allowance", set: {cartridge: both}, did: [send_ink, change_allowance]}
  - {asked: pages, state: {cartridge: both}, user: "200"}
  - {system: "There's 100 or 300. How many pages a month?", asked: pages, state: {cartridge: both}, user: "the bigger of those", set: {pages: "300"}}
  - {system: "Done.", user: "that's all. bye", did: [goodbye]}
  - {user: "hello yes i dont want this ink thing anymore my nephew signed me up", did: [cancel_plan]}
  - {asked: old_serial, user: "ill have to get down on the floor just a tick"}
  - {asked: old_serial, user: "it says model 2720 and then serial VN3C551902", set: {old_serial: VN3C551902}}
  - {system: "Cancel the plan for VN3C551902? Your cartridges will stop working.", state: {old_serial: VN3C551902}, user: "well thats charming isnt it"}
  - {system: "I'm sorry. Shall I cancel?", state: {old_serial: VN3C551902}, user: "no leave it running but put me on the very least there is", set: {pages: "10"}, did: [negate, change_allowance]}
  - {system: "You're on 10 pages a month.", state: {pages: "10"}, user: "thank you love", did: [thank]}
  - {system: "Anything else?", user: "you dont know how to get red wine out of a carpet do you", did: [off_topic]}
---
task: Billing help for writers on a paid newsletter platform
slots:
  - {name: monthly_price, about: what readers pay per month, type: money, ask: "What should the monthly price be?"}
  - {name: annual_price, about: what readers pay per year, type: money, ask: "And the annual price?"}
  - {name: reader, about: email address of one reader, type: email, ask: "Which reader?"}
  - {name: comp_length, about: how long a free subscription lasts, type: duration, ask: "For how long?"}
  - {name: existing_keep_price, about: whether current readers stay on their old price, values: ["yes", "no"], ask: "Should current readers keep their old price?"}
goals:
  - {name: set_prices, about: writer wants to change what the newsletter costs}
  - {name: refund_reader, about: writer wants to give a reader their money back}
  - {name: comp_reader, about: writer wants to give someone free access}
  - {name: close_publication, about: writer wants to shut the newsletter down}
actions:
  - {name: export_list, about: writer wants a file of their subscribers}
  - {name: ask_payout, about: writer asks when they get paid}
turns:
  - {user: "Raising my rates: $80 a year or $8 a month", set: {annual_price: "$80", monthly_price: "$8"}, did: [set_prices]}
  - {asked: existing_keep_price, state: {annual_price: "$80", monthly_price: "$8"}, user: "They believed in me early, I'm not about to charge them more", set: {existing_keep_price: "yes"}}
  - {system: "$8 monthly and $80 annual, for new readers only. Publish?", state: {annual_price: "$80", monthly_price: "$8", existing_keep_price: "yes"}, user: "$75 looks friendlier than $80", set: {annual_price: "$75"}}
  - {system: "$8 monthly and $75 annual. Publish?", state: {annual_price: "$75", monthly_price: "$8", existing_keep_price: "yes"}, user: "Let's roll", did: [affirm]}
  - {system: "Published.", user: "Nice. My old teacher shouldn't have to pay, give okeefe@example.com two years on the house", set: {reader: okeefe@example.com, comp_length: two years}, did: [comp_reader]}
  - {system: "Done.", user: "Thanks! When does last month's money reach me?", did: [thank, ask_payout]}
  - {system: "On the 5th.", user: "Catch you later", did: [goodbye]}
  - {user: "a reader says she renewed by accident and is furious, i want to make it right and return it", did: [refund_reader]}
  - {asked: reader, user: "she wrote from work@example.com but subscribes as lou.b@example.com", set: {reader: lou.b@example.com}}
  - {system: "Refund lou.b@example.com in full? Refunds can't be reversed.", state: {reader: lou.b@example.com}, user: "yes", did: [affirm]}
  - {system: "Refunded.", user: "ok now id like to change my pricing", did: [set_prices]}
  - {asked: monthly_price, user: "€5", set: {monthly_price: "€5"}}
  - {asked: annual_price, state: {monthly_price: "€5"}, user: "hmm doing sums"}
  - {asked: annual_price, state: {monthly_price: "€5"}, user: "€45", set: {annual_price: "€45"}}
  - {asked: existing_keep_price, state: {monthly_price: "€5", annual_price: "€45"}, user: "no", set: {existing_keep_price: "no"}}
  - {system: "€5 monthly and €45 annual, for everyone. Publish?", state: {monthly_price: "€5", annual_price: "€45", existing_keep_price: "no"}, user: "no the short one should be €6", set: {monthly_price: "€6"}, did: [negate]}
  - {user: "After nine years I have nothing left to say. Send me my readers' addresses and wind the thing up.", did: [export_list, close_publication]}
  - {system: "The list is in your inbox. Closing deletes all 431 posts for ever. Close it?", user: "Yes, after Sunday's farewell issue has gone out."}
  - {system: "I can't schedule it. Close it now?", user: "Not now, no.", did: [negate]}
  - {system: "Then I'll leave it open.", user: "Until Monday, then.", did: [goodbye]}
---
task: Cloth nappy laundry service
slots:
  - {name: day_nappies, about: daytime nappies per week, type: integer, ask: "How many day nappies a week?"}
  - {name: night_nappies, about: night nappies per week, type: integer, ask: "How many night ones?"}
  - {name: size, about: nappy size, values: [newborn, small, medium, large], ask: "Which size?"}
  - {name: away_from, about: first day of a break, type: date, ask: "When does the break start?"}
  - {name: away_until, about: day the service restarts, type: date, ask: "When should we start again?"}
  - {name: scented, about: scented detergent is OK, values: ["yes", "no"], ask: "Is scented detergent all right?"}
goals:
  - {name: change_order, about: change the number or size of nappies}
  - {name: holiday_hold, about: suspend the service for a while}
  - {name: finish, about: end the service for good}
actions:
  - {name: missed_pickup, about: the dirty bag was not collected}
  - {name: ask_deposit, about: asks about getting the deposit back}
turns:
  - {user: "Kia ora, can we go to 7 nights and 42 days, and she's outgrown small so the next one up", set: {night_nappies: "7", day_nappies: "42", size: medium}, did: [change_order]}
  - {asked: scented, state: {night_nappies: "7", day_nappies: "42", size: medium}, user: "Perfume brings her out in a rash", set: {scented: "no"}}
  - {system: "42 day, 7 night, medium, unscented. Right?", state: {night_nappies: "7", day_nappies: "42", size: medium, scented: "no"}, user: "Better have 10 of the bedtime ones", set: {night_nappies: "10"}}
  - {system: "42 day and 10 night. Right?", state: {night_nappies: "10", day_nappies: "42", size: medium, scented: "no"}, user: "Sweet as", did: [affirm]}
  - {system: "Updated.", user: "Oh and we're back from the bach on 12 Jan, leaving 27 Dec, so nothing in between", set: {away_until: 12 Jan, away_from: 27 Dec}, did: [holiday_hold]}
  - {system: "Pause from 27 Dec and restart on 12 Jan?", state: {away_until: 12 Jan, away_from: 27 Dec}, user: "Nah sorry, we head off 23 Dec", set: {away_from: 23 Dec}, did: [negate]}
  - {system: "Paused from 23 Dec.", user: "Chur, thanks heaps", did: [thank]}
  - {user: "HE USES THE POTTY. we wont be needing you any more!", did: [finish]}
  - {system: "Well done him! Your place will go to the waiting list and can't be held. End the service?", user: "yes!! do we see that 40 quid again that we paid at the start", did: [affirm, ask_deposit]}
  - {system: "It's refunded after the last collection.", user: "speaking of which tuesdays bag is still on the step, ripening", did: [missed_pickup]}
  - {system: "Sorry! We'll come today.", user: "cheers, ta-ra", did: [thank, goodbye]}
  - {user: "sorry typing one handed. need to chnge order n pause", did: [change_order, holiday_hold]}
  - {asked: day_nappies, user: "60", set: {day_nappies: "60"}}
  - {asked: night_nappies, state: {day_nappies: "60"}, user: "hes 3 weeks and up 4 times a nite so 20", set: {night_nappies: "20"}}
  - {asked: size, state: {day_nappies: "60", night_nappies: "20"}, user: "tiniest u do", set: {size: newborn}}
  - {asked: scented, state: {day_nappies: "60", night_nappies: "20", size: newborn}, user: "not fussed either way", set: {scented: dontcare}}
  - {asked: away_from, state: {day_nappies: "60", night_nappies: "20", size: newborn}, user: "sec hes been sick"}
  - {asked: away_from, state: {day_nappies: "60", night_nappies: "20", size: newborn}, user: "fri", set: {away_from: fri}}
  - {asked: away_until, state: {away_from: fri}, user: "actually scrub fri, not sure when were going yet", clear: [away_from]}
  - {system: "Just the order, then: 60 day and 20 night, newborn. Right?", state: {day_nappies: "60", night_nappies: "20", size: newborn}, user: "yh", did: [affirm]}
---
task: Support line of a password manager subscription
slots:
  - {name: login_email, about: "Email address used to sign in", ask: "Which email do you sign in with?"}
  - {name: trusted_email, about: "Email address of the trusted contact who may get emergency access", ask: "What's your trusted contact's email?"}
  - {name: wait, about: "Delay before the trusted contact is let in", ask: "How long should they have to wait?"}
  - {name: has_recovery_kit, about: "Whether the customer still has the printed recovery sheet", values: ["yes", "no"], ask: "Do you still have your recovery sheet?"}
  - {name: device, about: "Device to sign out", ask: "Which device?"}
  - {name: invoice_no, about: "Invoice number", ask: "Which invoice number?"}
goals:
  - {name: regain_access, about: "Get back in after forgetting the master password"}
  - {name: reset_vault, about: "Erase the vault and start again"}
  - {name: emergency_contact, about: "Let a trusted person in if something happens"}
  - {name: sign_out_device, about: "Cut off a device"}
  - {name: invoice_copy, about: "Get a copy of an invoice"}
actions:
  - {name: ask_can_staff_see, about: "Asks whether the company can read or reveal their passwords"}
  - {name: agent, about: "Asks for a person"}
turns:
  - {user: "changed my master password after a few beers and now its gone from my head", did: [regain_access]}
  - {asked: login_email, user: "rory.k@example.com", set: {login_email: rory.k@example.com}}
  - {asked: has_recovery_kit, state: {login_email: rory.k@example.com}, user: "give me two secs ill try the filing cabinet"}
  - {asked: has_recovery_kit, state: {login_email: rory.k@example.com}, user: "went in the shredder when we moved apparently. cant you just look it up your end", set: {has_recovery_kit: "no"}, did: [ask_can_staff_see]}
  - {system: "We can't see it, so the vault can't be opened.", state: {login_email: rory.k@example.com, has_recovery_kit: "no"}, user: "clean slate it is then, empty it", did: [reset_vault]}
  - {system: "All 214 passwords will be destroyed. There is no way back. Reset?", state: {login_email: rory.k@example.com}, user: "oh brilliant, yeah, what a great day im having"}
  - {system: "Do you want to reset?", state: {login_email: rory.k@example.com}, user: "no. let me try a human being first", did: [negate, agent]}
  - {user: "Should I die, I want my sister, beth.a@example.com, to be able to open my account, which is carol.a@example.com.", set: {trusted_email: beth.a@example.com, login_email: carol.a@example.com}, did: [emergency_contact]}
  - {asked: wait, state: {trusted_email: beth.a@example.com, login_email: carol.a@example.com}, user: "Seven days seems prudent.", set: {wait: Seven days}}
  - {system: "beth.a@example.com may open carol.a@example.com after seven days. Set this up?", state: {trusted_email: beth.a@example.com, login_email: carol.a@example.com, wait: Seven days}, user: "She has a new address since marrying: beth.lowe@example.com.", set: {trusted_email: beth.lowe@example.com}}
  - {system: "beth.lowe@example.com, after seven days. Set this up?", state: {trusted_email: beth.lowe@example.com, login_email: carol.a@example.com, wait: Seven days}, user: "Kindly do.", did: [affirm]}
  - {asked: has_recovery_kit, state: {login_email: carol.a@example.com}, user: "It lives in the safe with my will.", set: {has_recovery_kit: "yes"}}
  - {system: "Then you're all set.", user: "That is a weight off my mind. Thank you.", did: [thank]}
  - {user: "sold my old ThinkPad and its still logged in, boot it off. also accounts want INV-2024-08831 resent", set: {device: ThinkPad, invoice_no: INV-2024-08831}, did: [sign_out_device, invoice_copy]}
  - {asked: login_email, state: {device: ThinkPad, invoice_no: INV-2024-08831}, user: "dev.patel@example.com", set: {login_email: dev.patel@example.com}}
  - {system: "Sign out the ThinkPad on dev.patel@example.com?", state: {device: ThinkPad, login_email: dev.patel@example.com}, user: "nope wrong acct, its on dp.consulting@example.com", set: {login_email: dp.consulting@example.com}, did: [negate]}
  - {system: "Sign out the ThinkPad on dp.consulting@example.com?", state: {device: ThinkPad, login_email: dp.consulting@example.com}, user: "bingo", did: [affirm]}
  - {system: "Signed out, and the invoice is sent.", user: "great, do the same for the Pixel 6, ive got a Pixel 9 now", set: {device: Pixel 6}, did: [sign_out_device]}
  - {system: "Sign out the Pixel 6?", state: {device: Pixel 6}, user: "yep thx", did: [affirm, thank]}
  - {system: "Done.", user: "take it easy", did: [goodbye]}
---
task: Learner support for an online language course subscription
slots:
  - {name: learning, about: language being studied, values: [Spanish, French, German, Italian, Portuguese, Japanese, Korean, Mandarin, Arabic, Dutch, Polish, Turkish, Greek, English], ask: "Which language do you want to study?"}
  - {name: taught_in, about: language of the explanations, values: [Spanish, French, German, Italian, Portuguese, Japanese, Korean, Mandarin, Arabic, Dutch, Polish, Turkish, Greek, English], ask: "Which language should the explanations be in?"}
  - {name: streak, about: length in days of the streak that was lost, type: integer, ask: "How long was your streak?"}
  - {name: missed_day, about: the day that was missed, type: date, ask: "Which day did you miss?"}
  - {name: handle, about: username, ask: "What's your username?"}
goals:
  - {name: switch_course, about: study a different course}
  - {name: restore_streak, about: get a lost streak back}
  - {name: reset_progress, about: go back to lesson one}
  - {name: end_trial, about: stop a free trial before it is charged}
actions:
  - {name: ask_certificate, about: asks for proof of their level}
  - {name: leave_it, about: withdraws the current request}
turns:
  - {user: "412 days gone because I was in hospital on Sunday. Please tell me you can fix it", set: {streak: "412", missed_day: Sunday}, did: [restore_streak]}
  - {asked: handle, state: {streak: "412", missed_day: Sunday}, user: "owl_hater_3", set: {handle: owl_hater_3}}
  - {system: "Restore a 412-day streak, broken on Sunday? You get one repair a year.", state: {streak: "412", missed_day: Sunday, handle: owl_hater_3}, user: "It was Saturday, come to think of it, the days blurred", set: {missed_day: Saturday}}
  - {system: "412 days, broken on Saturday. Restore?", state: {streak: "412", missed_day: Saturday, handle: owl_hater_3}, user: "A thousand times yes", did: [affirm]}
  - {system: "Restored.", user: "Muchas gracias!", did: [thank]}
  - {system: "You're welcome.", user: "Is there something I can show an employer to prove I'm B1?", did: [ask_certificate]}
  - {user: "I am Polish speaker, I want change to the German course but explained in my language", set: {learning: German, taught_in: Polish}, did: [switch_course]}
  - {system: "German isn't offered in Polish yet, but it is in English. Would that do?", state: {learning: German, taught_in: Polish}, user: "ok, can be", take: {taught_in: English}, did: [affirm]}
  - {asked: handle, state: {learning: German, taught_in: English}, user: "my name is Kasia but login is kwiatek88", set: {handle: kwiatek88}}
  - {system: "German, taught in English, for kwiatek88. Switch?", state: {learning: German, taught_in: English, handle: kwiatek88}, user: "no, sorry, husband says now the job is in Amsterdam, so I need what they speak there", set: {learning: Dutch}, did: [negate]}
  - {system: "Dutch, taught in English. Switch?", state: {learning: Dutch, taught_in: English, handle: kwiatek88}, user: "yes. bye bye", did: [affirm, goodbye]}
  - {user: "forgot everything lol. wipe my japanese so i start from zero, and dont let the free week turn into a bill", set: {learning: Japanese}, did: [reset_progress, end_trial]}
  - {asked: handle, state: {learning: Japanese}, user: "uhhh one sec"}
  - {asked: handle, state: {learning: Japanese}, user: "benji.exe", set: {handle: benji.exe}}
  - {system: "The trial won't renew. Resetting erases 61 lessons for good. Reset Japanese?", state: {learning: Japanese, handle: benji.exe}, user: "sure if i keep my badges"}
  - {system: "The badges go too. Reset?", state: {learning: Japanese, handle: benji.exe}, user: "oh then nope, nvm the reset", did: [negate, leave_it]}
  - {system: "Nothing was reset.", user: "ok maybe ill try a different language", did: [switch_course]}
  - {asked: learning, user: "swedish"}
  - {system: "We don't have Swedish. Which language do you want to study?", asked: learning, user: "korean w/ english instructions", set: {learning: Korean, taught_in: English}}
  - {system: "You're on Korean now.", user: "aight im out", did: [goodbye]}
