task: Raise a ticket with the IT service desk
slots:
  - {name: category, about: area of the fault, values: [email, VPN, wifi, printer, laptop, monitor, phone, shared drive, payroll system, badge reader, browser], ask: "What is the problem with?"}
  - {name: priority, about: urgency, values: [low, medium, high, critical], ask: "How urgent is it?"}
  - {name: asset_tag, about: sticker number on the equipment, ask: "What's the asset tag?"}
  - {name: error_code, about: error code shown, ask: "Is there an error code?"}
  - {name: affected, about: number of people affected, type: integer, ask: "How many people are affected?"}
goals:
  - {name: new_ticket, about: user asks to log a ticket}
  - {name: ticket_status, about: user asks about a ticket already logged}
actions:
  - {name: escalate, about: user wants the matter taken higher}
  - {name: remote_session, about: user wants a technician to connect to their machine}
turns:
  - {user: "log a ticket please", did: [new_ticket]}
  - {user: "Any update on my ticket?", did: [ticket_status]}
  - {asked: category, user: "vpn", set: {category: VPN}}
  - {asked: priority, state: {category: VPN}, user: "High", set: {priority: high}}
  - {asked: asset_tag, state: {category: VPN, priority: high}, user: "LT-00482", set: {asset_tag: LT-00482}}
  - {asked: error_code, state: {category: VPN, asset_tag: LT-00482}, user: "0x800704cf", set: {error_code: "0x800704cf"}}
  - {asked: affected, state: {category: wifi}, user: "12", set: {affected: "12"}}
  - {user: "new ticket: printer PR-117 error 49.4C02 low pri", set: {category: printer, asset_tag: PR-117, error_code: "49.4C02", priority: low}, did: [new_ticket]}
  - {asked: category, user: "None of the six of us in finance can open the payroll system and wages go out today, so it's critical", set: {affected: six, category: payroll system, priority: critical}}
  - {asked: asset_tag, state: {category: laptop}, user: "err 809 on tag 3317", set: {error_code: "809", asset_tag: "3317"}}
  - {asked: priority, state: {category: shared drive}, user: "med, 3 users", set: {priority: medium, affected: "3"}}
  - {asked: error_code, state: {category: wifi, affected: "3"}, user: "two more just came over, so 5", set: {affected: "5"}}
  - {asked: priority, state: {category: laptop}, user: "actually the laptop's fine, it's the external screen that's dead", set: {category: monitor}}
  - {system: "Email, medium priority. Log it?", state: {category: email, priority: medium}, user: "no way is that medium. high", set: {priority: high}, did: [negate]}
  - {system: "Printer, low priority. Log it?", state: {category: printer, priority: low}, user: "+1", did: [affirm]}
  - {asked: category, user: "the coffee machine on floor 3"}
  - {asked: error_code, state: {category: browser}, user: "it flashed up for like 2 seconds and I missed it"}
  - {system: "Your ticket is still in the queue.", user: "nine days now. who do I have to go to above you", did: [escalate]}
  - {asked: error_code, state: {category: email}, user: "550. easier if someone just hops on and looks?", set: {error_code: "550"}, did: [remote_session]}
  - {asked: affected, state: {category: monitor, asset_tag: MN-2201}, user: "disregard that tag, it was off the dock", clear: [asset_tag]}
---
task: Request IT equipment for a new starter
slots:
  - {name: starter, about: "Who is joining?", ask: "What's the new starter's name?"}
  - {name: manager, about: "Who will they report to?", ask: "Who's their manager?"}
  - {name: start_date, about: "When do they begin?", ask: "When do they start?"}
  - {name: os, about: "Which kind of laptop?", values: [Windows, Mac, Linux], ask: "Windows, Mac or Linux?"}
  - {name: monitors, about: "How many screens?", values: ["0", "1", "2", "3"], ask: "How many monitors?"}
  - {name: accessories, about: "What else do they need?", many: true, ask: "Any accessories?"}
  - {name: cost_centre, about: "Which budget pays?"}
actions:
  - {name: ask_lead_time, about: "Asks how soon the kit can be ready"}
  - {name: ship_home, about: "Wants the kit sent to the starter's home"}
turns:
  - {user: "Morning! Got someone joining the team"}
  - {asked: starter, user: "Anjali Deshmukh", set: {starter: Anjali Deshmukh}}
  - {asked: manager, state: {starter: Anjali Deshmukh}, user: "Piotr Zielinski", set: {manager: Piotr Zielinski}}
  - {asked: start_date, state: {starter: Anjali Deshmukh, manager: Piotr Zielinski}, user: "She starts on 3 November.", set: {start_date: 3 November}}
  - {asked: os, state: {start_date: 3 November}, user: "linux", set: {os: Linux}}
  - {asked: monitors, state: {os: Linux}, user: "none", set: {monitors: "0"}}
  - {asked: accessories, state: {os: Mac, monitors: "1"}, user: "headset", add: {accessories: [headset]}}
  - {user: "Gwen Pryce has a new report, Luis Ortega, from Monday", set: {manager: Gwen Pryce, starter: Luis Ortega, start_date: Monday}}
  - {user: "Tom Achebe / 12 Jan / macbook / dual screens / CC-4410", set: {starter: Tom Achebe, start_date: 12 Jan, os: Mac, monitors: "2", cost_centre: CC-4410}}
  - {asked: os, user: "win, 1 monitor, dock and webcam", set: {os: Windows, monitors: "1"}, add: {accessories: [dock, webcam]}}
  - {asked: manager, state: {starter: Bo Lindgren}, user: "me, Farah Haddad, charge it to 7702", set: {manager: Farah Haddad, cost_centre: "7702"}}
  - {asked: start_date, state: {starter: Luis Ortega, manager: Gwen Pryce}, user: "HR has him as Luiz Ortega, use that", set: {starter: Luiz Ortega}}
  - {asked: accessories, state: {os: Mac, monitors: "2"}, user: "3 rather", set: {monitors: "3"}}
  - {system: "A Mac for Tom Achebe on 12 Jan. Submit?", state: {starter: Tom Achebe, os: Mac, start_date: 12 Jan}, user: "ship it", did: [affirm]}
  - {system: "A Linux laptop for Bo Lindgren. Submit?", state: {starter: Bo Lindgren, os: Linux}, user: "yes once he's actually signed the contract"}
  - {asked: os, state: {starter: Bo Lindgren}, user: "Chromebook"}
  - {asked: starter, user: "it's the replacement for Neil Fox, I'll dig out the name"}
  - {system: "Added.", state: {accessories: [dock, webcam, mouse]}, user: "no webcam, and a trackball instead of the mouse", remove: {accessories: [webcam, mouse]}, add: {accessories: [trackball]}}
  - {asked: monitors, state: {os: Windows}, user: "one. she's fully remote so it'll have to go to her flat", set: {monitors: "1"}, did: [ship_home]}
  - {asked: os, state: {starter: Kit Yeo}, user: "he has no preference. how fast can you turn it round?", set: {os: dontcare}, did: [ask_lead_time]}
---
task: Request or remove access to an internal system
slots:
  - {name: system_name, about: application, ask: "Which system?"}
  - {name: for_whom, about: person whose access changes, ask: "Who is it for?"}
  - {name: approver, about: person who signs it off, ask: "Who will approve it?"}
  - {name: level, about: permission level, values: [read, write, admin], ask: "Read, write or admin?"}
  - {name: length, about: how long the access lasts, type: duration, ask: "For how long?"}
goals:
  - {name: grant, about: give someone access}
  - {name: revoke, about: take access away}
  - {name: audit, about: list who has access}
actions:
  - {name: nudge_approver, about: chase the approver}
turns:
  - {user: "I need to request access", did: [grant]}
  - {asked: system_name, user: "Salesforce", set: {system_name: Salesforce}}
  - {asked: for_whom, state: {system_name: Salesforce}, user: "mchen", set: {for_whom: mchen}}
  - {asked: approver, state: {system_name: Salesforce, for_whom: mchen}, user: "Dana Whitfield will approve.", set: {approver: Dana Whitfield}}
  - {asked: level, state: {system_name: Salesforce, for_whom: mchen}, user: "read", set: {level: read}}
  - {asked: length, state: {level: read}, user: "90 days", set: {length: 90 days}}
  - {system: "The request has been sent.", user: "ty", did: [thank]}
  - {user: "Olga signed off on giving Sam admin in Jira for two weeks", set: {approver: Olga, for_whom: Sam, level: admin, system_name: Jira, length: two weeks}, did: [grant]}
  - {user: "remove j.baptiste from Tableau", set: {for_whom: j.baptiste, system_name: Tableau}, did: [revoke]}
  - {asked: system_name, user: "grafana view only 1 month", set: {system_name: grafana, level: read, length: 1 month}}
  - {asked: for_whom, state: {system_name: Confluence}, user: "Our intern Hye-jin needs to be able to edit pages, and Marcus is the one to okay it", set: {for_whom: Hye-jin, level: write, approver: Marcus}}
  - {asked: level, state: {for_whom: Sam, approver: Olga}, user: "Olga's on leave, send it to Bertrand", set: {approver: Bertrand}}
  - {asked: length, state: {system_name: Jira, level: admin}, user: "that's overkill tbh, write is enough", set: {level: write}}
  - {system: "Write access to Jira for Sam. Send for approval?", state: {system_name: Jira, for_whom: Sam, level: write}, user: "make it so", did: [affirm]}
  - {system: "Read access to SAP for Ola, for a week. Send for approval?", state: {system_name: SAP, for_whom: Ola, level: read, length: a week}, user: "negative, 3 weeks", set: {length: 3 weeks}, did: [negate]}
  - {asked: level, state: {system_name: SAP}, user: "I'll have to read the policy first"}
  - {asked: approver, state: {for_whom: Ola}, user: "used to be Greg but he's left, so who knows"}
  - {user: "who can currently get into Workday?", set: {system_name: Workday}, did: [audit]}
  - {system: "It's waiting for approval.", state: {approver: Marcus}, user: "could you give him a poke", did: [nudge_approver]}
  - {system: "Ola's manager is Renata Silva. Should she approve it?", state: {for_whom: Ola}, user: "yes her", take: {approver: Renata Silva}, did: [affirm]}
---
task: Restore files from backup
slots:
  - {name: file, about: name of the file or folder, ask: "Which file or folder?"}
  - {name: restore_from, about: date of the backup to use, type: date, ask: "Which day's backup?"}
  - {name: deleted_on, about: date it went missing, type: date, ask: "When did it go missing?"}
  - {name: destination, about: where to put the restored copy, ask: "Where should I put it?"}
  - {name: overwrite, about: replace any existing copy, values: ["yes", "no"], ask: "Overwrite what's there?"}
actions:
  - {name: list_backups, about: user asks which backups exist}
  - {name: ask_who_deleted, about: user asks who removed the file}
  - {name: found_it, about: user has found the file and needs no restore}
turns:
  - {asked: file, user: "Q3_forecast_v2.xlsx", set: {file: Q3_forecast_v2.xlsx}}
  - {asked: restore_from, state: {file: Q3_forecast_v2.xlsx}, user: "Monday", set: {restore_from: Monday}}
  - {asked: deleted_on, state: {file: Q3_forecast_v2.xlsx, restore_from: Monday}, user: "Wednesday", set: {deleted_on: Wednesday}}
  - {asked: destination, state: {file: notes.docx}, user: "/home/tess/restored", set: {destination: /home/tess/restored}}
  - {asked: overwrite, state: {destination: Desktop}, user: "n", set: {overwrite: "no"}}
  - {user: "help, I deleted something important"}
  - {asked: restore_from, state: {file: notes.docx}, user: "What backups do you have?", did: [list_backups]}
  - {user: "thesis.tex vanished on 9 Oct, give me the 7 Oct version", set: {file: thesis.tex, deleted_on: 9 Oct, restore_from: 7 Oct}}
  - {user: "restore logo.ai 2025-02-14 to Downloads no overwrite", set: {file: logo.ai, restore_from: "2025-02-14", destination: Downloads, overwrite: "no"}}
  - {asked: file, user: "Into Archive2, please, and the folder I'm after is called Tenders", set: {destination: Archive2, file: Tenders}}
  - {asked: restore_from, state: {file: rota.csv}, user: "last thursday, just replace the broken one", set: {restore_from: last thursday, overwrite: "yes"}}
  - {asked: destination, state: {restore_from: 7 Oct, deleted_on: 9 Oct}, user: "go further back, 2 Oct", set: {restore_from: 2 Oct}}
  - {asked: restore_from, state: {file: budget.xls}, user: "it's budget.xlsm sorry", set: {file: budget.xlsm}}
  - {system: "Restore rota.csv from Thursday and overwrite?", state: {file: rota.csv, restore_from: Thursday, overwrite: "yes"}, user: "No!! keep both", set: {overwrite: "no"}, did: [negate]}
  - {system: "Restore Tenders into Archive2?", state: {file: Tenders, destination: Archive2}, user: "ok hold on, making sure nobody has it open"}
  - {asked: file, user: "not the one called final.pptx, that's still there. the other, ugh what was it"}
  - {asked: deleted_on, state: {file: Tenders}, user: "could have been any time, I haven't looked in months"}
  - {asked: destination, state: {file: logo.ai}, user: "anywhere, I'll move it", set: {destination: dontcare}}
  - {asked: deleted_on, state: {file: Tenders}, user: "yesterday. can you see whose fault it was", set: {deleted_on: yesterday}, did: [ask_who_deleted]}
  - {asked: restore_from, state: {file: logo.ai}, user: "well this is embarrassing, it was in the recycle bin", did: [found_it]}
---
task: Request a virtual machine
slots:
  - {name: hostname, about: hostname, ask: "Hostname?"}
  - {name: cpus, about: vCPU count, type: integer, ask: "How many vCPUs?"}
  - {name: ram, about: memory, ask: "How much RAM?"}
  - {name: disk, about: storage, ask: "How much disk?"}
  - {name: image, about: OS image, values: [Ubuntu, Debian, Rocky, Windows Server], ask: "Which image?"}
  - {name: env, about: environment, values: [dev, staging, prod], ask: "Dev, staging or prod?"}
  - {name: ports, about: ports to open, many: true, ask: "Which ports should be open?"}
actions:
  - {name: ask_quota, about: asks how much quota is left}
  - {name: ask_cost, about: asks the monthly cost}
  - {name: abort, about: abandons the request}
turns:
  - {asked: hostname, user: "build-runner-07", set: {hostname: build-runner-07}}
  - {asked: cpus, state: {hostname: build-runner-07}, user: "8", set: {cpus: "8"}}
  - {asked: ram, state: {hostname: build-runner-07, cpus: "8"}, user: "32 GB", set: {ram: 32 GB}}
  - {asked: disk, state: {cpus: "8", ram: 32 GB}, user: "200 GB", set: {disk: 200 GB}}
  - {asked: image, state: {disk: 200 GB}, user: "Let's use Debian.", set: {image: Debian}}
  - {asked: env, state: {image: Debian}, user: "production", set: {env: prod}}
  - {asked: env, state: {image: Rocky}, user: "cancel", did: [abort]}
  - {user: "ubuntu 500G disk 16G mem 4 cores staging", set: {image: Ubuntu, disk: 500G, ram: 16G, cpus: "4", env: staging}}
  - {user: "Could I get a Windows Server box named rpt01 for development, with two processors?", set: {image: Windows Server, hostname: rpt01, env: dev, cpus: two}}
  - {asked: ram, state: {cpus: "16"}, user: "64GB, and 1TB storage", set: {ram: 64GB, disk: 1TB}}
  - {asked: ports, state: {hostname: web3}, user: "22, 443 and 8080", add: {ports: ["22", "443", "8080"]}}
  - {asked: image, state: {cpus: "4", ram: 16G, disk: 500G}, user: "s/16G/24G", set: {ram: 24G}}
  - {asked: cpus, state: {hostname: test1}, user: "name it etl-test-1 instead", set: {hostname: etl-test-1}}
  - {system: "rpt01, 2 vCPUs, dev. Provision it?", state: {hostname: rpt01, cpus: "2", env: dev}, user: "spin it up", did: [affirm]}
  - {system: "16 vCPUs and 64GB in prod. Provision it?", state: {cpus: "16", ram: 64GB, env: prod}, user: "sure, if we've got the headroom. do we?", did: [ask_quota]}
  - {asked: image, state: {hostname: web3}, user: "FreeBSD"}
  - {asked: ram, state: {cpus: "2"}, user: "the old box had 8GB and kept falling over, need to profile it"}
  - {system: "Ports noted.", state: {ports: ["22", "443", "8080"]}, user: "close 8080, open 8443", remove: {ports: ["8080"]}, add: {ports: ["8443"]}}
  - {asked: image, state: {env: dev}, user: "don't care. what'll this run us a month?", set: {image: dontcare}, did: [ask_cost]}
  - {system: "The default disk is 80 GB. Keep that?", state: {cpus: "2", ram: 4 GB}, user: "default's fine", take: {disk: 80 GB}, did: [affirm]}
---
task: Get guest wifi for a visitor
slots:
  - {name: guest_email, about: the visitor's email address, type: email, ask: "What's the visitor's email?"}
  - {name: sponsor_email, about: the email address of the member of staff who vouches for them, type: email, ask: "And the sponsor's email?"}
  - {name: devices, about: how many devices the visitor will connect, values: ["1", "2", "3", "4", "5"], ask: "How many devices?"}
  - {name: valid_for, about: how long the pass should work, type: duration, ask: "How long do they need it?"}
actions:
  - {name: ask_network_name, about: the user asks which network to join}
  - {name: resend_pass, about: the user wants the login details sent again}
turns:
  - {user: "hello, guest wifi pls"}
  - {asked: guest_email, user: "h.okada@example.com", set: {guest_email: h.okada@example.com}}
  - {asked: sponsor_email, state: {guest_email: h.okada@example.com}, user: "prof.lund@example.com", set: {sponsor_email: prof.lund@example.com}}
  - {asked: devices, state: {guest_email: h.okada@example.com, sponsor_email: prof.lund@example.com}, user: "2", set: {devices: "2"}}
  - {asked: valid_for, state: {devices: "2"}, user: "three days", set: {valid_for: three days}}
  - {system: "The pass has been sent.", user: "Which network do they join?", did: [ask_network_name]}
  - {system: "Issue the pass?", state: {guest_email: h.okada@example.com, devices: "2", valid_for: three days}, user: "Yes.", did: [affirm]}
  - {user: "I'm nb@example.com, hosting carla.v@example.com for a week", set: {sponsor_email: nb@example.com, guest_email: carla.v@example.com, valid_for: a week}}
  - {user: "guest auditor2@example.com 8h 1 device sponsor fin@example.com", set: {guest_email: auditor2@example.com, valid_for: 8h, devices: "1", sponsor_email: fin@example.com}}
  - {asked: valid_for, user: "48 hours, on 3 gadgets", set: {valid_for: 48 hours, devices: "3"}}
  - {user: "I am visiting from Lyon, my address is remi@example.com, and I was told to give you j.stone@example.com as my host", set: {guest_email: remi@example.com, sponsor_email: j.stone@example.com}}
  - {asked: devices, state: {guest_email: remi@example.com, sponsor_email: j.stone@example.com}, user: "pardon, it is jstone@example.com without the dot", set: {sponsor_email: jstone@example.com}}
  - {system: "Noted.", state: {devices: "1", valid_for: 8h}, user: "better do 2 days, audits overrun", set: {valid_for: 2 days}}
  - {system: "One device for a week. Issue the pass?", state: {devices: "1", valid_for: a week}, user: "no she has a tablet too so two", set: {devices: "2"}, did: [negate]}
  - {system: "Three devices for 48 hours. Issue the pass?", state: {devices: "3", valid_for: 48 hours}, user: "does the clock start now or when he logs in"}
  - {asked: devices, state: {guest_email: av@example.com}, user: "about 30"}
  - {asked: guest_email, user: "he's called Viktor, haven't got his address yet"}
  - {system: "The pass has been sent.", user: "she deleted the message by mistake, one more time?", did: [resend_pass]}
  - {asked: guest_email, user: "mine first since I know it: t.adler@example.com, I'm the sponsor", set: {sponsor_email: t.adler@example.com}}
  - {asked: valid_for, state: {guest_email: av@example.com, sponsor_email: dean@example.com}, user: "take the dean off as sponsor, I haven't asked her", clear: [sponsor_email]}
---
task: Report a suspicious email to the security team
slots:
  - {name: sender, about: address the email came from, ask: "Who was it from?"}
  - {name: subject, about: subject line, ask: "What was the subject line?"}
  - {name: received, about: time it arrived, ask: "What time did it arrive?"}
  - {name: clicked, about: user opened a link or attachment, values: ["yes", "no"], ask: "Did you click a link or open an attachment?"}
  - {name: gave_password, about: user typed in their password, values: ["yes", "no"], ask: "Did you enter your password?"}
actions:
  - {name: ask_delete, about: asks whether to delete the email}
  - {name: ask_in_trouble, about: worries about being blamed}
  - {name: block_sender, about: wants the sender blocked}
turns:
  - {user: "I think I got a phishing email"}
  - {asked: sender, user: "it-helpdesk99@example.com", set: {sender: it-helpdesk99@example.com}}
  - {asked: subject, state: {sender: it-helpdesk99@example.com}, user: "Your mailbox is full", set: {subject: Your mailbox is full}}
  - {asked: received, state: {subject: Your mailbox is full}, user: "08:52", set: {received: "08:52"}}
  - {asked: clicked, state: {received: "08:52"}, user: "no", set: {clicked: "no"}}
  - {asked: gave_password, state: {clicked: "yes"}, user: "I'm afraid so", set: {gave_password: "yes"}}
  - {system: "Thanks for reporting it.", user: "Should I delete it?", did: [ask_delete]}
  - {user: "'Invoice overdue' from billing7@example.com 2:10pm, didnt click", set: {subject: Invoice overdue, sender: billing7@example.com, received: "2:10pm", clicked: "no"}}
  - {asked: clicked, user: "I followed the link but closed the page when it wanted my login", set: {clicked: "yes", gave_password: "no"}}
  - {user: "At 7am I had one titled Bonus letter, and like an idiot I opened the attachment and typed my password in", set: {received: 7am, subject: Bonus letter, clicked: "yes", gave_password: "yes"}}
  - {asked: sender, user: "noon, ceo.office@example.com", set: {received: noon, sender: ceo.office@example.com}}
  - {asked: gave_password, state: {clicked: "no"}, user: "ok full disclosure I did open the pdf", set: {clicked: "yes"}}
  - {asked: clicked, state: {sender: billing7@example.com, received: "2:10pm"}, user: "2:40pm, misread", set: {received: "2:40pm"}}
  - {system: "From ceo.office@example.com, no links clicked. File the report?", state: {sender: ceo.office@example.com, clicked: "no"}, user: "affirmative", did: [affirm]}
  - {system: "Link clicked and password entered. File the report?", state: {clicked: "yes", gave_password: "yes"}, user: "I guess... wait, is this going on my record?", did: [ask_in_trouble]}
  - {asked: sender, user: "it was addressed to all-staff@example.com, can't see the from on my phone"}
  - {asked: clicked, state: {subject: Parcel held}, user: "my thumb might have brushed it, I really can't tell"}
  - {asked: subject, state: {sender: promo1@example.com}, user: "Final notice. third one this week, can you stop them getting through", set: {subject: Final notice}, did: [block_sender]}
  - {asked: received, user: "the subject was RE: RE: payment", set: {subject: "RE: RE: payment"}}
  - {asked: received, user: "any idea what the canteen's serving", did: [off_topic]}
---
task: Look after office printers
slots:
  - {name: printer, about: printer name or ID, ask: "Which printer?"}
  - {name: floor, about: floor it is on, ask: "Which floor?"}
  - {name: toners, about: toner colours needed, many: true, values: [black, cyan, magenta, yellow], ask: "Which colours?"}
  - {name: reams, about: reams of paper, type: integer, ask: "How many reams?"}
  - {name: paper_size, about: paper size, values: [A4, A3, letter], ask: "A4, A3 or letter?"}
goals:
  - {name: order_supplies, about: order toner or paper}
  - {name: report_jam, about: report a paper jam}
  - {name: install_printer, about: get a printer set up on their computer}
actions:
  - {name: nearest_working, about: asks for another printer to use}
  - {name: clear_queue, about: wants waiting jobs deleted}
turns:
  - {user: "we need toner", did: [order_supplies]}
  - {user: "The printer is jammed.", did: [report_jam]}
  - {asked: printer, user: "HR-MFP-2", set: {printer: HR-MFP-2}}
  - {asked: floor, state: {printer: HR-MFP-2}, user: "third", set: {floor: third}}
  - {asked: toners, state: {printer: HR-MFP-2, floor: third}, user: "Magenta", add: {toners: [magenta]}}
  - {asked: reams, state: {floor: "3"}, user: "10", set: {reams: "10"}}
  - {asked: paper_size, state: {reams: "10"}, user: "a4", set: {paper_size: A4}}
  - {user: "5 reams A3 + cyan for P14 floor 2", set: {reams: "5", paper_size: A3, printer: P14, floor: "2"}, add: {toners: [cyan]}, did: [order_supplies]}
  - {user: "There's a sheet concertinaed inside Gutenberg on the ground floor and I can't pull it out", set: {printer: Gutenberg, floor: ground}, did: [report_jam]}
  - {asked: toners, state: {printer: P14}, user: "all but black", add: {toners: [cyan, magenta, yellow]}}
  - {asked: floor, user: "6, and 20 reams of letter", set: {floor: "6", reams: "20", paper_size: letter}}
  - {asked: paper_size, state: {floor: "2", reams: "5"}, user: "no room for 5, just 3", set: {reams: "3"}}
  - {asked: toners, state: {printer: P14, floor: "2"}, user: "they moved it up to 4 last week, my bad", set: {floor: "4"}}
  - {system: "Black and yellow toner for P9. Order?", state: {printer: P9, toners: [black, yellow]}, user: "no, found a spare yellow", remove: {toners: [yellow]}, did: [negate]}
  - {system: "Ten reams of A4. Order?", state: {reams: "10", paper_size: A4}, user: "yes please and thank you", did: [affirm, thank]}
  - {asked: paper_size, state: {reams: "2"}, user: "A5"}
  - {asked: reams, state: {printer: P9}, user: "got a 400 page job coming so a fair bit"}
  - {user: "new laptop and P22 isn't in my list when I hit print, can you add it", set: {printer: P22}, did: [install_printer]}
  - {system: "I've reported the jam.", user: "where else can I print right now", did: [nearest_working]}
  - {asked: printer, user: "P3. and kill my jobs, I sent it like eleven times", set: {printer: P3}, did: [clear_queue]}
---
task: Schedule a laptop upgrade
slots:
  - {name: day, about: day of the upgrade, type: date, ask: "Which day suits you?"}
  - {name: drop_time, about: time the laptop is handed in, type: time, ask: "What time will you drop it off?"}
  - {name: collect_time, about: time the laptop is picked up, type: time, ask: "And when will you collect it?"}
  - {name: site, about: office, values: [Leeds, Glasgow, Bristol, Dublin], ask: "Which office?"}
  - {name: backed_up, about: files have been backed up, values: ["yes", "no"], ask: "Have you backed up your files?"}
  - {name: keep_apps, about: programs to reinstall, many: true, ask: "Which programs should we reinstall?"}
actions:
  - {name: ask_spare, about: user wants a spare laptop meanwhile}
  - {name: ask_mandatory, about: user asks if the upgrade can be avoided}
turns:
  - {asked: day, user: "next thursday", set: {day: next thursday}}
  - {asked: drop_time, state: {day: next thursday}, user: "9", set: {drop_time: "9"}}
  - {asked: collect_time, state: {day: next thursday, drop_time: "9"}, user: "half four", set: {collect_time: half four}}
  - {asked: site, state: {drop_time: "9", collect_time: "4:30"}, user: "I'm in Glasgow", set: {site: Glasgow}}
  - {asked: backed_up, state: {site: Glasgow}, user: "not yet", set: {backed_up: "no"}}
  - {asked: keep_apps, state: {backed_up: "yes"}, user: "AutoCAD", add: {keep_apps: [AutoCAD]}}
  - {system: "You're booked in.", user: "Cheers, bye now", did: [thank, goodbye]}
  - {user: "need it back by 3pm, can leave it 8:30am on the 18th", set: {collect_time: 3pm, drop_time: "8:30am", day: the 18th}}
  - {user: "Bristol tue 10-2", set: {site: Bristol, day: tue, drop_time: "10", collect_time: "2"}}
  - {asked: backed_up, user: "Everything's copied to the cloud already, I'd just want Stata and Zotero put back on", set: {backed_up: "yes"}, add: {keep_apps: [Stata, Zotero]}}
  - {asked: day, user: "21 May, dublin", set: {day: 21 May, site: Dublin}}
  - {asked: site, state: {drop_time: 9am, collect_time: 3pm}, user: "can't get there before 10am actually", set: {drop_time: 10am}}
  - {asked: backed_up, state: {day: Tuesday, site: Bristol}, user: "I'm up in Leeds that day so do it there", set: {site: Leeds}}
  - {system: "Dublin on 21 May, 9 till 1. Book it?", state: {site: Dublin, day: 21 May, drop_time: "9", collect_time: "1"}, user: "no objections", did: [affirm]}
  - {system: "Leeds on Tuesday, 10 till 2. Book it?", state: {site: Leeds, day: Tuesday, drop_time: "10", collect_time: "2"}, user: "fine provided you give me something to work on. can you?", did: [ask_spare]}
  - {asked: site, state: {day: Friday}, user: "Cardiff"}
  - {asked: drop_time, state: {day: Friday}, user: "I've a call at 11 that I might move, so not sure"}
  - {asked: day, user: "do I really have to? it works fine as it is", did: [ask_mandatory]}
  - {system: "9am is taken. I have 8:15 or 11:45.", state: {day: Friday}, user: "the early one", take: {drop_time: "8:15"}}
  - {asked: site, state: {day: Friday, drop_time: "8:15", collect_time: 5pm}, user: "leave the pickup time open for now", clear: [collect_time]}
---
task: Manage a team mailing list
slots:
  - {name: list_name, about: name of the list, ask: "What's the list called?"}
  - {name: owner, about: who runs it, ask: "Who owns it?"}
  - {name: members, about: people on it, many: true, ask: "Who should be on it?"}
  - {name: external, about: outsiders may write to it, values: ["yes", "no"], ask: "Can people outside the company write to it?"}
goals:
  - {name: create_list, about: make a new list}
  - {name: delete_list, about: get rid of a whole list}
actions:
  - {name: show_members, about: see who is on the list}
  - {name: undo, about: reverse the last change}
turns:
  - {user: "Create a new mailing list", did: [create_list]}
  - {asked: list_name, user: "design-leads", set: {list_name: design-leads}}
  - {asked: owner, state: {list_name: design-leads}, user: "Imogen Clarke", set: {owner: Imogen Clarke}}
  - {asked: members, state: {list_name: design-leads, owner: Imogen Clarke}, user: "Raul", add: {members: [Raul]}}
  - {asked: external, state: {members: [Raul]}, user: "Yes", set: {external: "yes"}}
  - {system: "Done.", state: {list_name: design-leads}, user: "who's on it now?", did: [show_members]}
  - {system: "I've removed Raul.", user: "undo", did: [undo]}
  - {user: "new list ops-oncall, owner Deepa, internal only", set: {list_name: ops-oncall, owner: Deepa, external: "no"}, did: [create_list]}
  - {asked: members, user: "kim@example.com, ade@example.com, lars@example.com", add: {members: [kim@example.com, ade@example.com, lars@example.com]}}
  - {user: "Could you set up a list with Noah and Bea on it, run by Hamish, and call it tenders2026?", add: {members: [Noah, Bea]}, set: {owner: Hamish, list_name: tenders2026}, did: [create_list]}
  - {asked: list_name, user: "press. journalists need to be able to mail it", set: {list_name: press, external: "yes"}}
  - {asked: members, state: {list_name: ops-oncall, owner: Deepa}, user: "Deepa doesn't want to own it, give it to Sven", set: {owner: Sven}}
  - {asked: owner, state: {list_name: press}, user: "press-office would be clearer, rename it", set: {list_name: press-office}}
  - {system: "Create tenders2026, owned by Hamish?", state: {list_name: tenders2026, owner: Hamish}, user: "exactly that", did: [affirm]}
  - {system: "Delete the list all-sales?", state: {list_name: all-sales}, user: "whoa, stop, don't", did: [negate]}
  - {asked: members, state: {list_name: tenders2026}, user: "anyone but Clive, let me think who"}
  - {asked: owner, state: {list_name: social}, user: "Maria asked me to set it up but she didn't say who'd run it"}
  - {system: "Anything else?", state: {members: [Noah, Bea, Jun]}, user: "delete Bea, add Oskar", remove: {members: [Bea]}, add: {members: [Oskar]}}
  - {user: "nobody's used proj-apollo in years, it can go", set: {list_name: proj-apollo}, did: [delete_list]}
  - {asked: members, state: {owner: Sven, members: [Deepa]}, user: "put the owner on it as well, Sven", add: {members: [Sven]}}
