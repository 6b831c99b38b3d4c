task: Change a team's software subscription
slots:
  - {name: current_plan, about: plan the team is on now, values: [Free, Starter, Pro, Business], ask: "Which plan are you on?"}
  - {name: new_plan, about: plan the team wants, values: [Free, Starter, Pro, Business], ask: "Which plan would you like?"}
  - {name: seats, about: paid users, type: integer, ask: "How many seats?"}
  - {name: cycle, about: billing period, values: [monthly, yearly], ask: "Monthly or yearly billing?"}
  - {name: workspace, about: workspace name, ask: "What's your workspace called?"}
  - {name: coupon, about: discount code}
actions:
  - {name: ask_proration, about: asks what happens to time already paid for}
  - {name: contact_sales, about: wants to talk to sales}
  - {name: ask_nonprofit, about: asks about charity or education pricing}
turns:
  - {asked: current_plan, user: "Starter", set: {current_plan: Starter}}
  - {asked: new_plan, state: {current_plan: Starter}, user: "pro", set: {new_plan: Pro}}
  - {asked: seats, state: {current_plan: Starter, new_plan: Pro}, user: "25", set: {seats: "25"}}
  - {asked: cycle, state: {new_plan: Pro, seats: "25"}, user: "Annual billing, please.", set: {cycle: yearly}}
  - {asked: workspace, state: {cycle: yearly}, user: "tidal-labs", set: {workspace: tidal-labs}}
  - {user: "talk to sales", did: [contact_sales]}
  - {user: "Hi team"}
  - {user: "we want Business, currently Pro, 60 seats", set: {new_plan: Business, current_plan: Pro, seats: "60"}}
  - {user: "free -> starter, 4 users, monthly, code LAUNCH20", set: {current_plan: Free, new_plan: Starter, seats: "4", cycle: monthly, coupon: LAUNCH20}}
  - {user: "We've shrunk from 40 people to 18, so please drop the Foxglove workspace down to Starter", set: {seats: "18", workspace: Foxglove, new_plan: Starter}}
  - {asked: seats, state: {new_plan: Pro}, user: "nine, yearly", set: {seats: nine, cycle: yearly}}
  - {asked: cycle, state: {current_plan: Starter, new_plan: Pro, seats: "25"}, user: "hm we need SSO so Business instead of Pro", set: {new_plan: Business}}
  - {system: "That code isn't valid.", state: {seats: "4", coupon: LAUNCH20}, user: "LAUNCH25?", set: {coupon: LAUNCH25}}
  - {system: "Business, 60 seats, yearly. Confirm?", state: {new_plan: Business, seats: "60", cycle: yearly}, user: "approved", did: [affirm]}
  - {system: "Pro, 9 seats, yearly. Confirm?", state: {new_plan: Pro, seats: "9", cycle: yearly}, user: "Before I say yes, do I lose the 3 weeks I've already paid?", did: [ask_proration]}
  - {asked: new_plan, state: {current_plan: Pro}, user: "Enterprise"}
  - {asked: seats, state: {new_plan: Pro}, user: "feel free to wait, I'm counting heads"}
  - {asked: seats, state: {new_plan: Pro}, user: "12. we're a school, does that get us anything off", set: {seats: "12"}, did: [ask_nonprofit]}
  - {asked: new_plan, state: {current_plan: Pro}, user: "stay on the one we have, I only want more seats", take: {new_plan: Pro}}
  - {asked: workspace, state: {seats: "4", coupon: LAUNCH25}, user: "don't use the coupon, I'll save it", clear: [coupon]}
---
task: Activate or move a software licence
slots:
  - {name: licence_key, about: "The product key from the purchase email", ask: "What's your licence key?"}
  - {name: order_no, about: "The order number from the purchase", ask: "What's the order number?"}
  - {name: old_machine, about: "The computer that gives up the licence", ask: "Which computer is it on now?"}
  - {name: new_machine, about: "The computer that gets the licence", ask: "Which computer should it go on?"}
  - {name: version, about: "The version of the program", ask: "Which version do you have?"}
goals:
  - {name: activate, about: "Activate a licence for the first time"}
  - {name: move_licence, about: "Move a licence between computers"}
  - {name: recover_key, about: "Get a lost key back"}
actions:
  - {name: ask_offline, about: "Ask how to activate with no internet"}
  - {name: download_link, about: "Ask for the installer"}
turns:
  - {user: "activate my license", did: [activate]}
  - {user: "I lost my product key", did: [recover_key]}
  - {asked: licence_key, user: "7HQ2-MM4X-90PL-ZT3C", set: {licence_key: 7HQ2-MM4X-90PL-ZT3C}}
  - {asked: order_no, state: {licence_key: 7HQ2-MM4X-90PL-ZT3C}, user: "1180442", set: {order_no: "1180442"}}
  - {asked: old_machine, state: {order_no: "1180442"}, user: "DESKTOP-4F9K", set: {old_machine: DESKTOP-4F9K}}
  - {asked: new_machine, state: {old_machine: DESKTOP-4F9K}, user: "It's called studio-imac.", set: {new_machine: studio-imac}}
  - {asked: version, state: {new_machine: studio-imac}, user: "11.2.4", set: {version: "11.2.4"}}
  - {user: "put it on WS-12 and take it off WS-03", set: {new_machine: WS-12, old_machine: WS-03}, did: [move_licence]}
  - {asked: licence_key, user: "order 55091 key AB3D-77QK version 9", set: {order_no: "55091", licence_key: AB3D-77QK, version: "9"}}
  - {user: "I bought version 14 this morning under order R-20771 and would like to get it activated on LabPC2", set: {version: "14", order_no: R-20771, new_machine: LabPC2}, did: [activate]}
  - {asked: old_machine, user: "thinkpad now, going to zenbook", set: {old_machine: thinkpad, new_machine: zenbook}}
  - {system: "That key wasn't recognised.", state: {licence_key: AB3D-77QK, order_no: "55091"}, user: "that B might be an 8. A83D-77QK", set: {licence_key: A83D-77QK}}
  - {asked: version, state: {old_machine: WS-03, new_machine: WS-12}, user: "WS-14 not WS-12", set: {new_machine: WS-14}}
  - {system: "Deactivate WS-03 and activate WS-14?", state: {old_machine: WS-03, new_machine: WS-14}, user: "precisely", did: [affirm]}
  - {system: "Deactivate thinkpad and activate zenbook?", state: {old_machine: thinkpad, new_machine: zenbook}, user: "yes but tonight, I've an export still running"}
  - {asked: version, state: {order_no: "55091"}, user: "no idea. I'm on Windows 11 if that's any use"}
  - {asked: licence_key, user: "the box just shows XXXX-XXXX-XXXX as an example, hang on"}
  - {asked: new_machine, state: {order_no: R-20771}, user: "CNC1, which isn't allowed on any network, so how does that work?", set: {new_machine: CNC1}, did: [ask_offline]}
  - {system: "The licence has been moved.", user: "thanks! where do I get the setup file", did: [thank, download_link]}
  - {system: "Your key is active on OFFICE-PC and DEN-PC. Which should I free up?", user: "the second", take: {old_machine: DEN-PC}}
---
task: Book a phone repair
slots:
  - {name: brand, about: make, values: [Apple, Samsung, Google, Xiaomi, OnePlus, Motorola, Nokia, Sony, Oppo, Huawei, Fairphone], ask: "What make is the phone?"}
  - {name: faults, about: parts to fix, many: true, values: [screen, battery, charging port, camera, speaker, back glass], ask: "What needs fixing?"}
  - {name: drop_day, about: day it's brought in, type: date, ask: "When can you bring it in?"}
  - {name: need_by, about: day it's needed back, type: date, ask: "When do you need it back?"}
  - {name: max_spend, about: most they'll pay, type: money, ask: "What's the most you'd spend?"}
actions:
  - {name: ask_data_safe, about: asks whether their data will be kept}
  - {name: ask_genuine, about: asks if parts are original}
  - {name: ask_hours, about: asks opening hours}
turns:
  - {asked: brand, user: "samsung", set: {brand: Samsung}}
  - {asked: faults, state: {brand: Samsung}, user: "the screen", add: {faults: [screen]}}
  - {asked: drop_day, state: {brand: Samsung, faults: [screen]}, user: "tmrw", set: {drop_day: tmrw}}
  - {asked: need_by, state: {drop_day: tomorrow}, user: "I need it back by Friday.", set: {need_by: Friday}}
  - {asked: max_spend, state: {need_by: Friday}, user: "₹4000", set: {max_spend: "₹4000"}}
  - {user: "what time do you open", did: [ask_hours]}
  - {system: "Book the repair?", state: {brand: Nokia, faults: [speaker], drop_day: Monday}, user: "nope", did: [negate]}
  - {user: "iphone battery + charge port, $120 tops", set: {brand: Apple, max_spend: "$120"}, add: {faults: [battery, charging port]}}
  - {asked: drop_day, state: {brand: Sony}, user: "need it for the 14th so I'll come on the 11th", set: {need_by: the 14th, drop_day: the 11th}}
  - {user: "Sir my Xiaomi is taking only blurry photos, I can come today itself and kindly return by Saturday", set: {brand: Xiaomi, drop_day: today, need_by: Saturday}, add: {faults: [camera]}}
  - {asked: brand, user: "moto, dies at 40%", set: {brand: Motorola}, add: {faults: [battery]}}
  - {asked: max_spend, state: {drop_day: Monday, need_by: Thursday}, user: "Monday's no good, Tuesday", set: {drop_day: Tuesday}}
  - {asked: drop_day, state: {brand: Google, faults: [screen]}, user: "to be clear the front's fine, it's the back that's smashed", remove: {faults: [screen]}, add: {faults: [back glass]}}
  - {system: "An Apple battery on Tuesday. Book it?", state: {brand: Apple, faults: [battery], drop_day: Tuesday}, user: "yup put me down", did: [affirm]}
  - {system: "A Samsung screen on Friday. Book it?", state: {brand: Samsung, faults: [screen], drop_day: Friday}, user: "only if it's a real Samsung part and not a knockoff, is it?", did: [ask_genuine]}
  - {asked: brand, user: "Realme"}
  - {asked: max_spend, state: {brand: Oppo}, user: "the kiosk at the mall wanted 200 lol"}
  - {asked: need_by, state: {drop_day: Wednesday}, user: "same day, can't live without it", take: {need_by: Wednesday}}
  - {asked: max_spend, state: {brand: Apple}, user: "whatever it takes. will my photos survive?", set: {max_spend: dontcare}, did: [ask_data_safe]}
  - {asked: need_by, state: {faults: [battery], drop_day: Wednesday}, user: "oh and the sound's crackly when I play anything", add: {faults: [speaker]}}
---
task: Register a home appliance for its warranty
slots:
  - {name: model, about: model number, ask: "What's the model number?"}
  - {name: serial, about: serial number, ask: "And the serial number?"}
  - {name: retailer, about: shop it came from, ask: "Where did you buy it?"}
  - {name: purchase_date, about: day of purchase, ask: "When did you buy it?"}
  - {name: extra_years, about: years of extended warranty, values: ["0", "1", "2", "3"], ask: "Add 1, 2 or 3 extra years?"}
actions:
  - {name: find_label, about: user cannot find the label with the numbers}
  - {name: get_manual, about: user wants the manual}
turns:
  - {user: "I want to register my new dishwasher"}
  - {asked: model, user: "DW-6410S", set: {model: DW-6410S}}
  - {asked: serial, state: {model: DW-6410S}, user: "24091770335", set: {serial: "24091770335"}}
  - {asked: retailer, state: {model: DW-6410S, serial: "24091770335"}, user: "Hartley's Electricals", set: {retailer: "Hartley's Electricals"}}
  - {asked: purchase_date, state: {retailer: Costco}, user: "two weeks ago", set: {purchase_date: two weeks ago}}
  - {asked: extra_years, state: {purchase_date: 4 April}, user: "2", set: {extra_years: "2"}}
  - {system: "It's registered.", user: "Can you send me the manual?", did: [get_manual]}
  - {asked: model, user: "S/N 88K20417 MOD WF90T", set: {serial: 88K20417, model: WF90T}}
  - {user: "Got an RX220 from Costco on Jan 6 and I'd like the longest extension you offer", set: {model: RX220, retailer: Costco, purchase_date: Jan 6, extra_years: "3"}}
  - {asked: retailer, state: {model: TD8}, user: "argos 19/9", set: {retailer: argos, purchase_date: "19/9"}}
  - {asked: serial, state: {model: TD8}, user: "F0077213, no extended warranty thanks", set: {serial: F0077213, extra_years: "0"}}
  - {asked: serial, state: {model: "5501927"}, user: "oh what I gave you WAS the serial. model is HB44", take: {serial: "5501927"}, set: {model: HB44}}
  - {asked: extra_years, state: {retailer: Costco, purchase_date: Jan 6}, user: "receipt says Jan 8", set: {purchase_date: Jan 8}}
  - {system: "RX220 from Costco. Register it?", state: {model: RX220, retailer: Costco}, user: "No, I'm mixing it up with the TV. Home Depot.", set: {retailer: Home Depot}, did: [negate]}
  - {system: "WF90T, serial 88K20417. Register it?", state: {model: WF90T, serial: 88K20417}, user: "checks out", did: [affirm]}
  - {asked: extra_years, state: {model: WF90T}, user: "5"}
  - {asked: serial, state: {model: WF90T}, user: "it says 230V 50Hz on here, that's not it is it"}
  - {asked: model, user: "been all round the thing with a torch and there's no sticker", did: [find_label]}
  - {asked: purchase_date, state: {retailer: Currys}, user: "delivered on the 12th but paid for on the 2nd", set: {purchase_date: the 2nd}}
  - {asked: retailer, state: {model: TD8}, user: "can you recommend a good crime novel", did: [off_topic]}
---
task: Trade in an old device
slots:
  - {name: device, about: "Which device is being traded in?", ask: "What are you trading in?"}
  - {name: storage, about: "How much storage has it?", values: [64GB, 128GB, 256GB, 512GB, 1TB], ask: "How much storage?"}
  - {name: condition, about: "What state is it in?", values: [like new, good, worn, broken], ask: "Like new, good, worn or broken?"}
  - {name: unlocked, about: "Does it work on any network?", values: ["yes", "no"], ask: "Is it unlocked?"}
  - {name: battery_health, about: "What is the battery health?", type: number, ask: "What's the battery health?"}
  - {name: payout, about: "How is the user paid?", values: [gift card, cash, donate], ask: "Gift card, cash or donate?"}
goals:
  - {name: get_valuation, about: "Find out what a device is worth"}
  - {name: recycle, about: "Hand a device in for free recycling"}
actions:
  - {name: how_wipe, about: "Asks how to erase the device"}
  - {name: haggle, about: "Pushes for a higher offer"}
turns:
  - {user: "how much is my old phone worth", did: [get_valuation]}
  - {asked: device, user: "iPhone 12 mini", set: {device: iPhone 12 mini}}
  - {asked: storage, state: {device: iPhone 12 mini}, user: "128", set: {storage: 128GB}}
  - {asked: condition, state: {device: iPhone 12 mini, storage: 128GB}, user: "good", set: {condition: good}}
  - {asked: unlocked, state: {condition: good}, user: "Yes, it's unlocked.", set: {unlocked: "yes"}}
  - {asked: battery_health, state: {unlocked: "yes"}, user: "84", set: {battery_health: "84"}}
  - {user: "I'd like to recycle an old device", did: [recycle]}
  - {user: "price check: Pixel 7 256 mint unlocked", set: {device: Pixel 7, storage: 256GB, condition: like new, unlocked: "yes"}, did: [get_valuation]}
  - {asked: device, user: "It's a Galaxy Tab S8 that won't turn on, and whatever it fetches can go to charity", set: {device: Galaxy Tab S8, condition: broken, payout: donate}}
  - {asked: storage, state: {device: iPhone 14}, user: "batt 91%, terabyte", set: {battery_health: "91%", storage: 1TB}}
  - {asked: condition, state: {device: iPhone XR}, user: "scuffed all over but works, tied to Verizon", set: {condition: worn, unlocked: "no"}}
  - {asked: condition, state: {device: iPhone 13, storage: 256GB}, user: "checked settings, half that", set: {storage: 128GB}}
  - {asked: unlocked, state: {device: Pixel 7, condition: good}, user: "my bad its a Pixel 7a", set: {device: Pixel 7a}}
  - {system: "I can offer $190. Accept?", state: {device: Pixel 7a, condition: good}, user: "more than I expected, done", did: [affirm]}
  - {system: "I can offer $140. Accept?", state: {device: iPhone XR, condition: worn}, user: "make it 170 and you've got a deal", did: [haggle]}
  - {asked: storage, state: {device: iPhone 7}, user: "32gb"}
  - {asked: condition, state: {device: iPhone 7}, user: "good question, it's in a drawer at my parents'"}
  - {asked: payout, state: {device: iPhone 13}, user: "cash. how do I get my stuff off it first", set: {payout: cash}, did: [how_wipe]}
  - {asked: payout, state: {device: iPhone 13}, user: "all the same to me", set: {payout: dontcare}}
  - {asked: payout, state: {device: iPhone 13, battery_health: "90%"}, user: "the 90% was a guess so don't record it", clear: [battery_health]}
---
task: Set a smart thermostat's schedule
slots:
  - {name: zone, about: heating zone, ask: "Which zone?"}
  - {name: day_temp, about: temperature while people are up, type: number, ask: "What temperature in the day?"}
  - {name: night_temp, about: temperature overnight, type: number, ask: "And at night?"}
  - {name: day_starts, about: when the day setting begins, type: time, ask: "When should the day setting begin?"}
  - {name: night_starts, about: when the night setting begins, type: time, ask: "When should the night setting begin?"}
actions:
  - {name: boost, about: heat right now for a short while}
  - {name: away_mode, about: turn everything down because nobody will be home}
  - {name: read_temp, about: asks the current indoor temperature}
turns:
  - {asked: zone, user: "upstairs", set: {zone: upstairs}}
  - {asked: day_temp, state: {zone: upstairs}, user: "20.5", set: {day_temp: "20.5"}}
  - {asked: night_temp, state: {zone: upstairs, day_temp: "20.5"}, user: "16 degrees", set: {night_temp: 16 degrees}}
  - {asked: day_starts, state: {day_temp: "20.5", night_temp: "16"}, user: "6:30", set: {day_starts: "6:30"}}
  - {asked: night_starts, state: {day_starts: "6:30"}, user: "Start it at 10pm.", set: {night_starts: 10pm}}
  - {user: "boost", did: [boost]}
  - {user: "What's the temperature in here?", did: [read_temp]}
  - {user: "nights 62 days 70", set: {night_temp: "62", day_temp: "70"}}
  - {user: "In the nursery I'd like 19°C from 7am, dropping to 17°C at 8pm", set: {zone: nursery, day_temp: "19°C", day_starts: 7am, night_temp: "17°C", night_starts: 8pm}}
  - {asked: day_starts, state: {zone: lounge}, user: "bed at 11, up at 7", set: {night_starts: "11", day_starts: "7"}}
  - {asked: zone, user: "basement, 18 daytime", set: {zone: basement, day_temp: "18"}}
  - {asked: day_starts, state: {day_temp: "21", night_temp: "14"}, user: "14's a bit brutal, 16", set: {night_temp: "16"}}
  - {system: "Got it.", state: {day_starts: 7am, night_starts: 10pm}, user: "er, 6:15am", set: {day_starts: "6:15am"}}
  - {system: "70 by day and 62 at night. Save?", state: {day_temp: "70", night_temp: "62"}, user: "cozy. do it", did: [affirm]}
  - {system: "23 by day and 18 at night. Save?", state: {day_temp: "23", night_temp: "18"}, user: "no think of the bill, 20 in the day", set: {day_temp: "20"}, did: [negate]}
  - {asked: day_temp, state: {zone: lounge}, user: "warmish"}
  - {asked: night_temp, state: {day_temp: "20"}, user: "husband says 15, I say 18, we're still arguing"}
  - {asked: night_temp, state: {zone: greenhouse, day_temp: "12"}, user: "keep it the same round the clock", take: {night_temp: "12"}}
  - {user: "we're all off to my sister's for the week, no point heating an empty house", did: [away_mode]}
  - {asked: zone, user: "kitchen. and give me a blast now, I'm freezing", set: {zone: kitchen}, did: [boost]}
---
task: Report a bug in a note-taking app
slots:
  - {name: platform, about: where the app runs, values: [iOS, Android, Windows, macOS, web], ask: "Which platform?"}
  - {name: broken_version, about: version in which the bug appears, ask: "Which version are you on?"}
  - {name: good_version, about: last version that worked, ask: "Which version last worked?"}
  - {name: feature, about: part of the app that fails, ask: "Which feature is affected?"}
  - {name: how_often, about: how reliably it happens, values: [always, sometimes, once], ask: "How often does it happen?"}
  - {name: share_logs, about: permission to collect logs, values: ["yes", "no"], ask: "May we collect your logs?"}
goals:
  - {name: report_bug, about: user says that something is broken}
  - {name: request_feature, about: user suggests something new}
actions:
  - {name: ask_workaround, about: user wants a way round it for now}
turns:
  - {user: "I found a bug", did: [report_bug]}
  - {user: "feature request", did: [request_feature]}
  - {asked: platform, user: "android", set: {platform: Android}}
  - {asked: broken_version, state: {platform: Android}, user: "5.12.0", set: {broken_version: "5.12.0"}}
  - {asked: good_version, state: {platform: Android, broken_version: "5.12.0"}, user: "5.11", set: {good_version: "5.11"}}
  - {asked: feature, state: {broken_version: "5.12.0"}, user: "It's the PDF export.", set: {feature: PDF export}}
  - {asked: share_logs, state: {how_often: always}, user: "go ahead", set: {share_logs: "yes"}}
  - {user: "sync worked in 4.8, dead in 4.9, iphone", set: {feature: sync, good_version: "4.8", broken_version: "4.9", platform: iOS}, did: [report_bug]}
  - {user: "Every single time I use search on my MacBook the whole app freezes", set: {how_often: always, feature: search, platform: macOS}, did: [report_bug]}
  - {asked: platform, user: "in the browser, 1 in 5 tries or so", set: {platform: web, how_often: sometimes}}
  - {asked: broken_version, state: {platform: Windows}, user: "3.0.1, came from 2.9.7 which was fine", set: {broken_version: "3.0.1", good_version: "2.9.7"}}
  - {asked: feature, state: {broken_version: "3.0.1", good_version: "2.9.7"}, user: "about page says 3.0.2 actually", set: {broken_version: "3.0.2"}}
  - {asked: share_logs, state: {feature: tags, how_often: once}, user: "ugh it just did it again so I guess it's on and off", set: {how_often: sometimes}}
  - {system: "Sync fails on iOS in 4.9. File it?", state: {feature: sync, platform: iOS, broken_version: "4.9"}, user: "couldn't have put it better", did: [affirm]}
  - {system: "Search fails on macOS. File it?", state: {feature: search, platform: macOS}, user: "sure, file it straight in the bin like the last one"}
  - {asked: platform, user: "Linux"}
  - {asked: good_version, state: {broken_version: "6.1"}, user: "couldn't say, it auto-updates about 3 times a week"}
  - {asked: share_logs, state: {feature: tags}, user: "my notes are confidential so I'd rather you didn't", set: {share_logs: "no"}}
  - {asked: how_often, state: {feature: PDF export}, user: "without fail. how do I get my essay out in the meantime?", set: {how_often: always}, did: [ask_workaround]}
  - {user: "wouldn't it be nice if it could read handwriting", did: [request_feature]}
---
task: Register a domain name and hosting
slots:
  - {name: domain, about: the domain to register, ask: "Which domain would you like?"}
  - {name: years, about: registration period in years, values: ["1", "2", "3", "5", "10"], ask: "For how many years?"}
  - {name: mailboxes, about: email accounts wanted, type: integer, ask: "How many mailboxes?"}
  - {name: registrant_email, about: the owner's contact address, type: email, ask: "What's the owner's email?"}
  - {name: tech_email, about: the technical contact's address, type: email, ask: "And the technical contact?"}
  - {name: privacy, about: hide the owner's details from public records, values: ["yes", "no"], ask: "Add privacy protection?"}
actions:
  - {name: suggest_names, about: wants ideas for other names}
  - {name: ask_renewal_price, about: asks what it costs in later years}
turns:
  - {asked: domain, user: "fernandfig.example.com", set: {domain: fernandfig.example.com}}
  - {asked: years, state: {domain: fernandfig.example.com}, user: "3", set: {years: "3"}}
  - {asked: mailboxes, state: {years: "3"}, user: "5", set: {mailboxes: "5"}}
  - {asked: registrant_email, state: {mailboxes: "5"}, user: "My email is orla@example.com.", set: {registrant_email: orla@example.com}}
  - {asked: tech_email, state: {registrant_email: orla@example.com}, user: "webmaster@example.com", set: {tech_email: webmaster@example.com}}
  - {asked: privacy, state: {years: "3"}, user: "definitely", set: {privacy: "yes"}}
  - {system: "The domain is yours.", user: "awesome thanks", did: [thank]}
  - {user: "kiln.example.com 2 mailboxes 5 yrs w/ privacy", set: {domain: kiln.example.com, mailboxes: "2", years: "5", privacy: "yes"}}
  - {asked: registrant_email, user: "tech stuff goes to dev@example.com, owner is bea@example.com", set: {tech_email: dev@example.com, registrant_email: bea@example.com}}
  - {user: "I'd like to hold on to otterpress.example.com for a decade, and one mailbox will be plenty", set: {domain: otterpress.example.com, years: "10", mailboxes: one}}
  - {asked: years, state: {domain: a9.example.com}, user: "1, skip the privacy thing", set: {years: "1", privacy: "no"}}
  - {asked: years, state: {domain: otterpres.example.com}, user: "missed an s!! otterpress.example.com", set: {domain: otterpress.example.com}}
  - {asked: registrant_email, state: {years: "2", mailboxes: "6"}, user: "8 rather than 6", set: {mailboxes: "8"}}
  - {system: "kiln.example.com for 5 years. Buy it?", state: {domain: kiln.example.com, years: "5"}, user: "grab it before someone else does", did: [affirm]}
  - {system: "a9.example.com for 1 year at $2. Buy it?", state: {domain: a9.example.com, years: "1"}, user: "great, and what does it jump to in year 2?", did: [ask_renewal_price]}
  - {asked: years, state: {domain: kiln.example.com}, user: "4"}
  - {asked: domain, user: "my competitor has bloom.example.com so nothing like that"}
  - {asked: tech_email, state: {registrant_email: bea@example.com}, user: "also me", take: {tech_email: bea@example.com}}
  - {system: "That name is taken.", user: "figures. what's close to it that isn't?", did: [suggest_names]}
  - {asked: privacy, state: {registrant_email: bea@example.com, tech_email: dev@example.com}, user: "we just fired the developer, remove his address", clear: [tech_email]}
---
task: Set parental controls on a games console
slots:
  - {name: profile, about: child's profile, ask: "Whose profile?"}
  - {name: weekday_limit, about: play time on school days, type: duration, ask: "How long on school days?"}
  - {name: weekend_limit, about: play time at weekends, type: duration, ask: "How long at weekends?"}
  - {name: rating, about: highest age rating allowed, values: ["3", "7", "12", "16", "18"], ask: "What's the highest age rating allowed?"}
  - {name: blocked, about: games to block, many: true, ask: "Any games to block?"}
  - {name: pin, about: parent PIN, ask: "Choose a PIN."}
actions:
  - {name: activity_report, about: wants to see how much the child has played}
  - {name: extra_time_today, about: gives a one-off extension}
turns:
  - {asked: profile, user: "Archie", set: {profile: Archie}}
  - {asked: weekday_limit, state: {profile: Archie}, user: "45 minutes", set: {weekday_limit: 45 minutes}}
  - {asked: weekend_limit, state: {profile: Archie, weekday_limit: 45 minutes}, user: "2 hours", set: {weekend_limit: 2 hours}}
  - {asked: rating, state: {profile: Archie}, user: "twelve", set: {rating: "12"}}
  - {asked: blocked, state: {rating: "12"}, user: "Please block Fortnite.", add: {blocked: [Fortnite]}}
  - {asked: pin, state: {rating: "12"}, user: "0912", set: {pin: "0912"}}
  - {user: "show me the activity report", did: [activity_report]}
  - {user: "Mia: weekends 3h, school nights 1h, PEGI 7", set: {profile: Mia, weekend_limit: 3h, weekday_limit: 1h, rating: "7"}}
  - {user: "I don't want Jayden on Roblox or Apex Legends, and half an hour is enough Monday to Friday", set: {profile: Jayden, weekday_limit: half an hour}, add: {blocked: [Roblox, Apex Legends]}}
  - {asked: rating, user: "16, pin 7305", set: {rating: "16", pin: "7305"}}
  - {asked: weekday_limit, state: {profile: Zoe}, user: "90 mins, and 4 hrs sat/sun", set: {weekday_limit: 90 mins, weekend_limit: 4 hrs}}
  - {system: "PIN set.", state: {rating: "12", pin: "0912"}, user: "he'll guess that, it's his birthday. 5836", set: {pin: "5836"}}
  - {asked: rating, state: {weekday_limit: 1h, weekend_limit: 3h}, user: "3h is too generous, 2h", set: {weekend_limit: 2h}}
  - {system: "One hour a day for Mia. Apply?", state: {profile: Mia, weekday_limit: 1h, weekend_limit: 1h}, user: "she'll hate me but yes", did: [affirm]}
  - {system: "Games up to 16 for Zoe. Apply?", state: {profile: Zoe, rating: "16"}, user: "Hmm, no. 12.", set: {rating: "12"}, did: [negate]}
  - {asked: rating, state: {profile: Archie}, user: "he's 10, I need to look up what those mean"}
  - {asked: blocked, state: {profile: Archie}, user: "Minecraft's fine, he can keep that"}
  - {system: "Anything else?", state: {blocked: [Roblox, Apex Legends]}, user: "he's earned Roblox back", remove: {blocked: [Roblox]}}
  - {system: "The limits are on.", state: {profile: Mia, weekday_limit: 1h}, user: "she's off sick so let her have another 30 mins just for today", did: [extra_time_today]}
  - {asked: weekend_limit, state: {weekday_limit: 75 minutes}, user: "no different", take: {weekend_limit: 75 minutes}}
---
task: Send back a faulty computer part
slots:
  - {name: order_id, about: order, ask: "What's the order number?"}
  - {name: part, about: part, ask: "Which part is faulty?"}
  - {name: qty, about: quantity, ask: "How many are faulty?"}
  - {name: outcome, about: resolution, values: [repair, replace, refund], ask: "Repair, replace or refund?"}
  - {name: pickup_day, about: courier day, ask: "Which day can the courier collect?"}
goals:
  - {name: start_return, about: open a return}
  - {name: track_return, about: follow a return already sent}
actions:
  - {name: no_packaging, about: has no box to send it in}
  - {name: ask_postage, about: asks who pays for shipping}
turns:
  - {user: "I need to return something", did: [start_return]}
  - {user: "track my RMA", did: [track_return]}
  - {asked: order_id, user: "SO-771903", set: {order_id: SO-771903}}
  - {asked: part, state: {order_id: SO-771903}, user: "power supply", set: {part: power supply}}
  - {asked: qty, state: {part: power supply}, user: "1", set: {qty: "1"}}
  - {asked: outcome, state: {part: power supply, qty: "1"}, user: "I'd like a refund", set: {outcome: refund}}
  - {asked: pickup_day, state: {outcome: refund}, user: "weds", set: {pickup_day: weds}}
  - {user: "rma 2 SSDs order 40918 want new ones", set: {qty: "2", part: SSDs, order_id: "40918", outcome: replace}, did: [start_return]}
  - {user: "The graphics card from order A5512 arrived dead. Please collect it on Monday and give me my money back.", set: {part: graphics card, order_id: A5512, pickup_day: Monday, outcome: refund}, did: [start_return]}
  - {asked: part, user: "case fans, 3 out of the 6", set: {part: case fans, qty: "3"}}
  - {asked: outcome, state: {part: keyboard}, user: "fix it, pickup 9 Dec", set: {outcome: repair, pickup_day: 9 Dec}}
  - {asked: outcome, state: {part: case fans, qty: "3"}, user: "aaand another just died. 4", set: {qty: "4"}}
  - {asked: qty, state: {order_id: "40918", part: RAM}, user: "tested again and the RAM's innocent, it's the motherboard", set: {part: motherboard}}
  - {system: "Replace 2 SSDs, collected Friday. OK?", state: {part: SSDs, qty: "2", outcome: replace, pickup_day: Friday}, user: "kk sounds good", did: [affirm]}
  - {system: "Repair the keyboard, collected 9 Dec. OK?", state: {part: keyboard, outcome: repair, pickup_day: 9 Dec}, user: "ok as long as I'm not paying the courier. am I?", did: [ask_postage]}
  - {asked: outcome, state: {part: monitor}, user: "store credit"}
  - {asked: order_id, user: "it was the Black Friday one, about 350 quid"}
  - {asked: pickup_day, state: {part: monitor}, user: "Thursday, though the box went in the recycling months ago", set: {pickup_day: Thursday}, did: [no_packaging]}
  - {asked: outcome, state: {part: router}, user: "honestly any of those", set: {outcome: dontcare}}
  - {system: "The courier can't do Monday. Tuesday instead?", state: {part: graphics card, pickup_day: Monday}, user: "suppose so, yes", take: {pickup_day: Tuesday}, did: [affirm]}
