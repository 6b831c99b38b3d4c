task: Log a hardware fault with the IT help desk
slots:
  - {name: device, about: the item that is faulty, values: [laptop, monitor, keyboard, mouse, headset, webcam], ask: "Which item is playing up?"}
  - {name: cause, about: what happened to it, values: [liquid, dropped, wear and tear, power surge], ask: "Was it liquid, a drop, wear and tear or a power surge?"}
  - {name: can_work, about: whether the user is still able to work, values: ["yes", "no"], ask: "Can you still work?"}
  - {name: asset_tag, about: asset tag of the item, ask: "What's the asset tag?"}
  - {name: broke_on, about: day the fault began, type: date, ask: "When did it start?"}
  - {name: needed_by, about: day it must be working again, ask: "When do you need it fixed by?"}
actions:
  - {name: ask_loaner, about: user asks for a temporary replacement}
  - {name: ask_charged, about: user asks whether they will have to pay for the damage}
  - {name: ask_tag_location, about: user asks where to find the asset tag}
  - {name: human, about: user wants to talk to a technician}
turns:
  - {user: "my ThinkPad had a latte tipped over it yesterday", set: {device: laptop, cause: liquid, broke_on: yesterday}}
  - {asked: device, user: "the thing I click and scroll with", set: {device: mouse}}
  - {asked: cause, state: {device: headset}, user: "the second", set: {cause: dropped}}
  - {asked: cause, state: {device: keyboard}, user: "No spills or anything, it's just had nine years of hard use", set: {cause: wear and tear}}
  - {asked: asset_tag, state: {device: laptop}, user: "hang on, I've told you wrong. it's the big external display that's dead", set: {device: monitor}}
  - {asked: device, user: "the label printer"}
  - {asked: cause, state: {device: webcam}, user: "well I certainly didn't drop it"}
  - {user: "IT-40817 keybord, dead since Monday and I need it going before Thursday", set: {asset_tag: IT-40817, device: keyboard, broke_on: Monday, needed_by: Thursday}}
  - {asked: needed_by, state: {device: monitor}, user: "12 May at the latest, it's been flickering ever since 28 April", set: {needed_by: 12 May, broke_on: 28 April}}
  - {asked: asset_tag, state: {device: laptop}, user: "LT2291. slid off the roof of my car btw", set: {asset_tag: LT2291, cause: dropped}}
  - {asked: broke_on, state: {device: mouse}, user: "saturday", set: {broke_on: saturday}}
  - {asked: asset_tag, state: {device: monitor}, user: "Jo's says MN-118 and that one's fine, mine is MN-181", set: {asset_tag: MN-181}}
  - {asked: can_work, state: {broke_on: Tuesday, needed_by: Friday}, user: "Friday's too late actually, make it Wednesday", set: {needed_by: Wednesday}}
  - {asked: can_work, state: {device: laptop}, user: "I'm sat here twiddling my thumbs", set: {can_work: "no"}}
  - {user: "The little camera for video calls shows only black. It isn't stopping me getting on with things.", set: {device: webcam, can_work: "yes"}}
  - {asked: needed_by, state: {device: laptop, cause: liquid}, user: "is this coming out of my wages? and have u got a spare for the meantime", did: [ask_charged, ask_loaner]}
  - {asked: asset_tag, state: {device: headset}, user: "I've turned it over twice and can't see any sticker", did: [ask_tag_location]}
  - {user: "ey up"}
  - {system: "Monitor MN-181, power surge. Shall I raise the ticket?", state: {device: monitor, asset_tag: MN-181, cause: power surge}, user: "fire away, ta", did: [affirm, thank]}
  - {system: "A technician can collect the laptop tomorrow. OK?", state: {device: laptop}, user: "fine, provided nobody wipes it"}
---
task: Order a replacement work computer
slots:
  - {name: os, about: "Which operating system do they want?", values: [Windows, macOS, Linux], ask: "Windows, macOS or Linux?"}
  - {name: form, about: "What sort of machine?", values: [laptop, desktop, tablet], ask: "What sort of machine would you like?"}
  - {name: ship_to, about: "Where should it be sent?", values: [home, office, client site], ask: "Where shall we send it?"}
  - {name: dock, about: "Do they need a docking station?", values: ["yes", "no"], ask: "Do you need a docking station?"}
  - {name: memory, about: "How much memory?", ask: "How much memory?"}
  - {name: storage, about: "How much storage?", ask: "How much storage?"}
  - {name: approver, about: "Who signs off the order?", ask: "Who will approve this?"}
actions:
  - {name: ask_lead_time, about: "Is the user asking how long delivery takes?"}
  - {name: ask_keep_old, about: "Is the user asking to keep or buy their old machine?"}
  - {name: ask_data_transfer, about: "Is the user asking about data migration?"}
  - {name: restart, about: "Does the user want to start again?"}
turns:
  - {user: "I'd like a MacBook Air please", set: {os: macOS, form: laptop}}
  - {asked: os, state: {form: desktop}, user: "ubuntu", set: {os: Linux}}
  - {asked: form, state: {os: Windows}, user: "a proper tower that lives under the desk", set: {form: desktop}}
  - {asked: ship_to, state: {form: laptop}, user: "Not the office, I'm never in. Send it to my flat", set: {ship_to: home}}
  - {asked: memory, state: {os: Linux, form: laptop}, user: "on reflection I'd better have the Microsoft one", set: {os: Windows}}
  - {asked: os, user: "ChromeOS"}
  - {asked: form, user: "just a computer that works"}
  - {asked: memory, state: {form: desktop}, user: "1TB disk 32GB ram", set: {storage: 1TB, memory: 32GB}}
  - {asked: approver, state: {form: laptop}, user: "Nkechi Balogun, and post it to the customer's premises as I'm embedded there", set: {approver: Nkechi Balogun, ship_to: client site}}
  - {user: "linux laptop 64 gig RAM 2 TB ssd no dock", set: {os: Linux, form: laptop, memory: 64 gig, storage: 2 TB, dock: "no"}}
  - {asked: storage, state: {memory: 8GB}, user: "512GB, and bump the 8GB up to 16GB", set: {storage: 512GB, memory: 16GB}}
  - {asked: approver, user: "It was always Derek but he's retired, so Halima Yusuf", set: {approver: Halima Yusuf}}
  - {asked: memory, user: "my current one chokes on 16 GB so 24 GB", set: {memory: 24 GB}}
  - {asked: dock, state: {form: laptop}, user: "there's one on my desk already", set: {dock: "no"}}
  - {asked: os, user: "I live in the browser, so any of them", set: {os: dontcare}}
  - {asked: ship_to, state: {form: tablet}, user: "office. will all my files and bookmarks come across?", set: {ship_to: office}, did: [ask_data_transfer]}
  - {asked: approver, user: "any chance my kid could have the clapped out one afterwards", did: [ask_keep_old]}
  - {system: "The order is in.", user: "sweet as. when's it likely to land?", did: [ask_lead_time]}
  - {asked: storage, user: "Does it come in any colour other than grey?"}
  - {system: "A Windows desktop with 16GB, sent to the office. Place the order?", state: {os: Windows, form: desktop, memory: 16GB, ship_to: office}, user: "hold your horses, that's nothing like what I asked for", did: [negate]}
---
task: Help staff who cannot sign in
slots:
  - {name: app, about: system they cannot get into, values: [email, VPN, payroll, chat, CRM], ask: "Which system is it?"}
  - {name: verify_by, about: how to prove who they are, values: [text message, phone call, authenticator app, security questions], ask: "Shall I verify you by text message, phone call, authenticator app or security questions?"}
  - {name: on_site, about: user is in a company building, values: ["yes", "no"], ask: "Are you on site?"}
  - {name: username, about: login name, ask: "What's your username?"}
  - {name: mobile, about: mobile number, type: phone, ask: "What's your mobile number?"}
  - {name: desk_phone, about: desk number}
goals:
  - {name: reset_password, about: user wants a new password}
  - {name: unlock_account, about: user wants a locked account unlocked}
  - {name: move_mfa, about: user wants two-factor set up on a new device}
actions:
  - {name: resend, about: user asks for the code again}
  - {name: ask_rules, about: user asks what a password must contain}
  - {name: ask_outage, about: user asks if there is a general outage}
  - {name: greet, about: user says hello}
turns:
  - {user: "back from vacation and can't for the life of me remember what I type to get into Outlook", set: {app: email}, did: [reset_password]}
  - {asked: app, user: "Salesforce", set: {app: CRM}}
  - {asked: verify_by, state: {username: tkowal}, user: "ask me my first pet's name and all that", set: {verify_by: security questions}}
  - {asked: verify_by, state: {app: VPN}, user: "sms", set: {verify_by: text message}}
  - {asked: username, user: "r.adeyemi, it's the site where I see my wage slips", set: {username: r.adeyemi, app: payroll}}
  - {asked: app, user: "Photoshop won't take my login"}
  - {asked: verify_by, user: "What is an authenticator app, exactly?"}
  - {asked: mobile, state: {username: bchen}, user: "landline at my desk is 555-0131, cell 555-0177", set: {desk_phone: 555-0131, mobile: 555-0177}}
  - {user: "Good morning, kindly unfreeze svenkat02 on Slack, I did too many wrong attempts", set: {username: svenkat02, app: chat}, did: [greet, unlock_account]}
  - {asked: verify_by, state: {username: mlopez}, user: "just ring me, mobile 07700 900563", set: {verify_by: phone call, mobile: 07700 900563}}
  - {asked: on_site, state: {app: email}, user: "yes, and it's VPN rather than email. user is dgrant", set: {on_site: "yes", app: VPN, username: dgrant}}
  - {asked: username, user: "used to be kmurray before I married, now kdoyle", set: {username: kdoyle}}
  - {asked: app, state: {mobile: 555-0109, desk_phone: 555-0122}, user: "the desk one should be 555-0124", set: {desk_phone: 555-0124}}
  - {asked: on_site, user: "kitchen table, in my slippers", set: {on_site: "no"}}
  - {asked: username, user: "pnovak. I'm stood in our head office lobby as we speak", set: {username: pnovak, on_site: "yes"}}
  - {system: "I can reset a password, unlock an account or move your two-factor. Which do you need?", user: "that last one", did: [move_mfa]}
  - {asked: app, user: "is it just me or is everybody stuck", did: [ask_outage]}
  - {system: "I've sent you a code.", state: {verify_by: text message}, user: "nowt's come thru, try it agen", did: [resend]}
  - {asked: mobile, user: "whats a good thing to cook with leftover rice", did: [off_topic]}
  - {system: "This will sign you out on every device. Carry on?", state: {username: bchen}, user: "can't get any more signed out than I am, so do it", did: [affirm]}
---
task: Sign out equipment from the IT cupboard
slots:
  - {name: item, about: The piece of equipment that the employee would like to sign out for a short while, values: [projector, charger, mobile hotspot, microphone, external drive], ask: "What do you need?"}
  - {name: pickup, about: How the equipment gets from the cupboard to the employee, values: [collect, desk delivery, courier], ask: "Will you collect, or would you like desk delivery or a courier?"}
  - {name: abroad, about: Whether the equipment is going to leave the country, values: ["yes", "no"], ask: "Is it going abroad?"}
  - {name: from_day, about: The first day that they have it, type: date, ask: "From when?"}
  - {name: to_day, about: The day that they bring it back, type: date, ask: "Until when?"}
  - {name: quantity, about: The number of units they want, type: integer, ask: "How many?"}
actions:
  - {name: ask_max_length, about: The user asks how long equipment may be kept}
  - {name: ask_if_lost, about: The user asks what happens if equipment is lost}
  - {name: ask_opening, about: The user asks about the opening hours of the IT counter}
turns:
  - {user: "need something to throw my slides up on a wall", set: {item: projector}}
  - {asked: item, user: "power brick, left mine at my mum's", set: {item: charger}}
  - {asked: item, user: "one of those pocket 5G wifi gadgets", set: {item: mobile hotspot}}
  - {asked: pickup, state: {item: external drive}, user: "I'll swing by and grab it", set: {pickup: collect}}
  - {asked: to_day, state: {item: microphone, pickup: collect}, user: "could you FedEx it to me instead", set: {pickup: courier}}
  - {asked: item, user: "a tripod"}
  - {asked: pickup, state: {item: projector}, user: "Is the courier expensive for the department?"}
  - {user: "3 lapel mics tue-fri", set: {quantity: "3", item: microphone, from_day: tue, to_day: fri}}
  - {asked: from_day, state: {item: projector}, user: "You'd have it back on the 19th if I can get it on the 15th", set: {to_day: the 19th, from_day: the 15th}}
  - {asked: quantity, state: {item: charger}, user: "two, just leave them next to my keyboard", set: {quantity: two, pickup: desk delivery}}
  - {asked: to_day, state: {from_day: 2 Oct, quantity: "1"}, user: "9 Oct and make it 4 of them", set: {to_day: 9 Oct, quantity: "4"}}
  - {asked: from_day, user: "The trade show is Thursday so I want it Wednesday to practise", set: {from_day: Wednesday}}
  - {asked: abroad, state: {from_day: Monday, to_day: Wednesday}, user: "can I hang on to it till Friday", set: {to_day: Friday}}
  - {asked: abroad, state: {item: mobile hotspot}, user: "it'll be crossing three borders with me", set: {abroad: "yes"}}
  - {asked: quantity, state: {item: projector}, user: "1. it won't even leave the building", set: {quantity: "1", abroad: "no"}}
  - {asked: pickup, user: "first option. is anyone down there at lunchtime?", set: {pickup: collect}, did: [ask_opening]}
  - {asked: to_day, user: "say I left it on a park bench, am I in trouble", did: [ask_if_lost]}
  - {system: "It's reserved for you.", user: "legend, laters", did: [thank, goodbye]}
  - {asked: from_day, user: "ummm lemme pull up my calendar"}
  - {system: "The projectors are all out until Thursday. Shall I reserve one from then?", state: {item: projector}, user: "Oh marvellous, the day after I need it."}
---
task: Report a suspicious message to the security team
slots:
  - {name: channel, about: how it arrived, values: [email, text, voice call, social media, letter], ask: "How did it reach you?"}
  - {name: posed_as, about: who the sender pretended to be, values: [executive, supplier, delivery firm, government, IT support], ask: "Who did they claim to be?"}
  - {name: clicked, about: opened a link or attachment, values: ["yes", "no"], ask: "Did you open any link or attachment?"}
  - {name: sender, about: sender's address, type: email, ask: "What address did it come from?"}
  - {name: recipient, about: address it was sent to, type: email, ask: "Which of our addresses received it?"}
  - {name: arrived, about: time it arrived, ask: "What time did it arrive?"}
actions:
  - {name: ask_delete, about: asks whether to delete it}
  - {name: ask_warn_team, about: asks whether to warn colleagues}
  - {name: ask_in_trouble, about: asks about disciplinary consequences}
  - {name: human, about: wants a security analyst}
  - {name: repeat, about: wants the last message repeated}
turns:
  - {user: "Got a dodgy DM on LinkedIn from someone making out they're our CEO", set: {channel: social media, posed_as: executive}}
  - {asked: posed_as, state: {channel: text}, user: "DHL", set: {posed_as: delivery firm}}
  - {asked: channel, user: "On actual paper, in an envelope with a stamp, would you believe", set: {channel: letter}}
  - {asked: posed_as, state: {channel: voice call}, user: "he say he is from the tax authority", set: {posed_as: government}}
  - {asked: arrived, state: {channel: text}, user: "sorry it wasnt a text, some guy rang me up", set: {channel: voice call}}
  - {asked: posed_as, state: {channel: email}, user: "a long-lost cousin of mine"}
  - {asked: channel, user: "it was a message"}
  - {asked: sender, user: "landed in sales@example.com from prizes.desk@example.com", set: {recipient: sales@example.com, sender: prizes.desk@example.com}}
  - {user: "phishing email 08:42 sender acc0unts@example.com didnt click", set: {channel: email, arrived: "08:42", sender: acc0unts@example.com, clicked: "no"}}
  - {asked: arrived, state: {channel: email}, user: "3.15pm, dressed up as the firm we buy our timber from", set: {arrived: 3.15pm, posed_as: supplier}}
  - {asked: recipient, state: {arrived: 9am}, user: "lotte@example.com. And it was 10am, I misread", set: {recipient: lotte@example.com, arrived: 10am}}
  - {asked: sender, user: "The real one is ravi@example.com but this was ravl@example.com", set: {sender: ravl@example.com}}
  - {asked: arrived, user: "I spotted it at noon but it's stamped 6:05", set: {arrived: "6:05"}}
  - {asked: clicked, user: "curiosity got the better of me I'm afraid", set: {clicked: "yes"}}
  - {asked: clicked, state: {channel: text}, user: "wasn't born yesterday", set: {clicked: "no"}}
  - {asked: sender, user: "shd i bin it? n give the others a heads up?", did: [ask_delete, ask_warn_team]}
  - {asked: arrived, state: {clicked: "yes"}, user: "am I going to get sacked over this", did: [ask_in_trouble]}
  - {asked: posed_as, user: "come again?", did: [repeat]}
  - {asked: recipient, user: "How do these people even get hold of our details?"}
  - {system: "Shall I block that sender for the whole company?", state: {sender: ravl@example.com}, user: "nuke em", did: [affirm]}
---
task: Get help with the office printers
slots:
  - {name: fault, about: what is wrong with the printer, values: [paper jam, low toner, offline, streaks, out of paper], ask: "What's it doing?"}
  - {name: function, about: which function the user was using, values: [print, scan, copy, fax], ask: "Were you trying to print, scan, copy or fax?"}
  - {name: rebooted, about: whether it has been restarted, values: ["yes", "no"], ask: "Have you restarted it?"}
  - {name: printer_id, about: name on the printer's label, ask: "Which printer?"}
  - {name: floor, about: floor the printer is on, ask: "Which floor?"}
  - {name: free_from, about: earliest time a technician may come, type: time, ask: "From what time can someone come?"}
  - {name: free_until, about: latest time a technician may come, type: time}
goals:
  - {name: report_fault, about: report a printer problem}
  - {name: add_printer, about: install a printer on the user's computer}
actions:
  - {name: ask_nearest, about: asks for the nearest working printer}
  - {name: cancel_job, about: wants a queued job cancelled}
  - {name: ask_eta, about: asks when the technician will arrive}
turns:
  - {user: "the printer's chewed up a sheet and it's stuck in the rollers", set: {fault: paper jam}, did: [report_fault]}
  - {asked: fault, user: "black lines down every page", set: {fault: streaks}}
  - {asked: fault, state: {printer_id: PR-7}, user: "not jammed, the cartridge is on its last legs", set: {fault: low toner}}
  - {asked: function, state: {fault: offline}, user: "turning a signed contract into a PDF", set: {function: scan}}
  - {asked: floor, user: "4th, I was xeroxing some handouts", set: {floor: 4th, function: copy}}
  - {asked: fault, user: "the stapler attachment has snapped off"}
  - {asked: function, user: "who even uses fax these days lol"}
  - {asked: free_from, user: "before 4:30 but not until 1", set: {free_until: "4:30", free_from: "1"}}
  - {user: "Reporting KESTREL-2 on floor 3, it has dropped off the network", set: {printer_id: KESTREL-2, floor: "3", fault: offline}, did: [report_fault]}
  - {asked: printer_id, user: "HP-East ground floor trays all empty", set: {printer_id: HP-East, floor: ground, fault: out of paper}}
  - {asked: free_from, state: {floor: "2"}, user: "9am to 11am. it's floor 5 by the way, my mistake", set: {free_from: 9am, free_until: 11am, floor: "5"}}
  - {asked: floor, user: "I sit on 6 but the machine is on 7", set: {floor: "7"}}
  - {asked: rebooted, state: {free_from: 10am, free_until: 5pm}, user: "oh I'm leaving early, nobody after 3pm", set: {free_until: 3pm}}
  - {asked: rebooted, user: "pulled the plug and put it back twice", set: {rebooted: "yes"}}
  - {asked: free_from, user: "whenever suits them", set: {free_from: dontcare}}
  - {user: "new laptop and none of the office machines show up in my list, how do I hook one up", did: [add_printer]}
  - {asked: printer_id, user: "argh stop it, i sent 400 pages by accident!!", did: [cancel_job]}
  - {system: "A technician has been told.", user: "cheers. where else can I go in the meantime?", did: [thank, ask_nearest]}
  - {asked: floor, user: "my commute was one long traffic jam today"}
  - {system: "Shall I send a technician?", state: {fault: paper jam}, user: "save them the walk, Priti's just sorted it", did: [negate]}
