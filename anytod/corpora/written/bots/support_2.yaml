task: Close down the IT accounts of a departing employee
slots:
  - {name: leaver, about: username of the person who is leaving, ask: "What's the leaver's username?"}
  - {name: successor, about: username of the person who inherits their files, ask: "Who should get their files?"}
  - {name: disable_on, about: day sign-in is switched off, type: date, ask: "When should sign-in stop?"}
  - {name: purge_on, about: day the data is deleted for good, type: date, ask: "When should the data be deleted?"}
  - {name: kit, about: equipment to collect, many: true, ask: "What equipment do they have?"}
  - {name: legal_hold, about: whether their data must be kept for a legal case, values: ["yes", "no"], ask: "Is there a legal hold on their data?"}
goals:
  - {name: close_accounts, about: shut a leaver's accounts}
  - {name: hand_over_files, about: give a leaver's files to a colleague}
  - {name: collect_kit, about: have a leaver's equipment picked up}
actions:
  - {name: ask_retention, about: user asks how long data is normally kept}
  - {name: call_off, about: user withdraws the request}
turns:
  - {user: "Please shut off rkowalski's accounts on 28 Feb and pass everything in his drive to tnguyen.", set: {leaver: rkowalski, disable_on: 28 Feb, successor: tnguyen}, did: [close_accounts, hand_over_files]}
  - {asked: purge_on, state: {leaver: rkowalski, disable_on: 28 Feb, successor: tnguyen}, user: "What do people usually do?", did: [ask_retention]}
  - {system: "We normally keep it 90 days, which would be 29 May. Use that?", state: {leaver: rkowalski, disable_on: 28 Feb, successor: tnguyen}, user: "Sounds sensible.", take: {purge_on: 29 May}, did: [affirm]}
  - {asked: legal_hold, state: {leaver: rkowalski, disable_on: 28 Feb, purge_on: 29 May}, user: "He's retiring on the best of terms, there's not a lawyer in sight.", set: {legal_hold: "no"}}
  - {system: "rkowalski: sign-in stops 28 Feb, files to tnguyen, permanent deletion 29 May. Confirm?", state: {leaver: rkowalski, disable_on: 28 Feb, purge_on: 29 May, successor: tnguyen, legal_hold: "no"}, user: "He's agreed to stay a little longer, so let him log in until 7 March.", set: {disable_on: 7 March}}
  - {system: "Sign-in stops 7 March, deletion 29 May. Confirm?", state: {leaver: rkowalski, disable_on: 7 March, purge_on: 29 May, successor: tnguyen}, user: "Confirmed.", did: [affirm]}
  - {system: "Scheduled.", user: "Most helpful, thank you.", did: [thank]}
  - {user: "one of my temps walked out and her laptop, dock and headset are still at her flat, can u send a courier", add: {kit: [laptop, dock, headset]}, did: [collect_kit]}
  - {asked: leaver, state: {kit: [laptop, dock, headset]}, user: "amarsh2 (not amarsh, thats andy in finance!!)", set: {leaver: amarsh2}}
  - {system: "Collect a laptop, dock and headset from amarsh2?", state: {leaver: amarsh2, kit: [laptop, dock, headset]}, user: "she can keep the headset ew. shes got a monitor tho", remove: {kit: [headset]}, add: {kit: [monitor]}}
  - {system: "Collect a laptop, dock and monitor?", state: {leaver: amarsh2, kit: [laptop, dock, monitor]}, user: "yep n kill her logins today", set: {disable_on: today}, did: [affirm, close_accounts]}
  - {asked: purge_on, state: {leaver: amarsh2, disable_on: today}, user: "couldnt care less when", set: {purge_on: dontcare}}
  - {system: "It's all in hand.", user: "fab byee", did: [goodbye]}
  - {user: "Need to give p.dsouza the documents of l.fenn", set: {successor: p.dsouza, leaver: l.fenn}, did: [hand_over_files]}
  - {system: "Move l.fenn's files to p.dsouza?", state: {successor: p.dsouza, leaver: l.fenn}, user: "No no, she is on deputation. Kindly give to k.iyer.", set: {successor: k.iyer}, did: [negate]}
  - {system: "The files are with k.iyer.", state: {successor: k.iyer, leaver: l.fenn}, user: "Okay. Now close his accounts also, deletion on 30 June and lockout from 2 June.", set: {purge_on: 30 June, disable_on: 2 June}, did: [close_accounts]}
  - {asked: legal_hold, state: {leaver: l.fenn, purge_on: 30 June, disable_on: 2 June}, user: "One minute, I am pinging HR."}
  - {asked: legal_hold, state: {leaver: l.fenn, purge_on: 30 June, disable_on: 2 June}, user: "Yes", set: {legal_hold: "yes"}}
  - {system: "Then nothing can be deleted on 30 June.", state: {leaver: l.fenn, purge_on: 30 June, disable_on: 2 June, legal_hold: "yes"}, user: "Leave the deletion date blank in that case.", clear: [purge_on]}
  - {system: "Lock l.fenn out on 2 June, with no deletion?", state: {leaver: l.fenn, disable_on: 2 June, legal_hold: "yes"}, user: "Actually no, HR says he has withdrawn his resignation. Please scrap this request.", did: [negate, call_off]}
---
task: Database team's self-service bot
slots:
  - {name: database, about: db name, ask: "Which database?"}
  - {name: source_env, about: environment to copy from, values: [production, staging, qa, dev], ask: "Copy from which environment?"}
  - {name: target_env, about: environment that gets changed or overwritten, values: [production, staging, qa, dev], ask: "Which environment should I change?"}
  - {name: mask, about: anonymise personal data, values: ["yes", "no"], ask: "Mask personal data?"}
  - {name: pid, about: process id of a query, ask: "What's the PID?"}
  - {name: ticket, about: change ticket, ask: "Change ticket number?"}
goals:
  - {name: clone, about: copy a database between environments}
  - {name: drop, about: delete a database}
  - {name: kill_query, about: stop a running query}
  - {name: snapshot, about: take a backup now}
actions:
  - {name: ask_duration, about: asks how long the job takes}
  - {name: page_dba, about: wants the on-call DBA}
turns:
  - {user: "refresh staging from prod for orders_db, CHG0041877", set: {target_env: staging, source_env: production, database: orders_db, ticket: CHG0041877}, did: [clone]}
  - {asked: mask, state: {target_env: staging, source_env: production, database: orders_db, ticket: CHG0041877}, user: "contractors have access there so they mustn't see real names", set: {mask: "yes"}}
  - {system: "orders_db in staging will be overwritten from production, masked. No undo. Run it?", state: {target_env: staging, source_env: production, database: orders_db, mask: "yes"}, user: "hm there's a demo running on that one. land it in qa", set: {target_env: qa}}
  - {system: "orders_db in qa will be overwritten from production. Run it?", state: {target_env: qa, source_env: production, database: orders_db, mask: "yes"}, user: "lgtm", did: [affirm]}
  - {system: "Started.", user: "have I got time for lunch before it's done", did: [ask_duration]}
  - {system: "About 50 minutes.", user: "nice. where's good for ramen near the office", did: [off_topic]}
  - {user: "HELP I ran an update with no where clause and its still going", did: [kill_query]}
  - {asked: pid, user: "port 5432, pid 88213", set: {pid: "88213"}}
  - {asked: target_env, state: {pid: "88213"}, user: "the live one. the one customers use. oh god", set: {target_env: production}}
  - {system: "Terminate 88213 in production?", state: {pid: "88213", target_env: production}, user: "YES and wake up whoever is on duty", did: [affirm, page_dba]}
  - {system: "Terminated and rolled back. Marta has been paged.", user: "i could kiss you", did: [thank]}
  - {user: "We no longer use legacy_crm. Please back it up once and then remove it.", set: {database: legacy_crm}, did: [snapshot, drop]}
  - {asked: target_env, state: {database: legacy_crm}, user: "dev", set: {target_env: dev}}
  - {asked: ticket, state: {database: legacy_crm, target_env: dev}, user: "Let me dig it out of my inbox."}
  - {asked: ticket, state: {database: legacy_crm, target_env: dev}, user: "The drop is covered by CHG0039902.", set: {ticket: CHG0039902}}
  - {system: "Drop legacy_crm in dev? This is irreversible.", state: {database: legacy_crm, target_env: dev, ticket: CHG0039902}, user: "Yes, as soon as I've seen that the backup restores."}
  - {system: "The test restore passed. Drop legacy_crm?", state: {database: legacy_crm, target_env: dev, ticket: CHG0039902}, user: "Go right ahead.", did: [affirm]}
  - {system: "Dropped.", user: "Good. Next, copy billing into dev, using qa as the source.", set: {database: billing, target_env: dev, source_env: qa}, did: [clone]}
  - {system: "Overwrite billing in dev from qa?", state: {database: billing, target_env: dev, source_env: qa}, user: "No, that data is stale. Take staging's.", set: {source_env: staging}, did: [negate]}
  - {system: "The copy from staging has finished.", user: "That's me done for the week. Bye.", did: [goodbye]}
---
task: Manage company phones and tablets remotely
slots:
  - {name: asset_tag, about: "the asset tag of the device (on the sticker)", ask: "What's the asset tag?"}
  - {name: imei, about: "the 15-digit IMEI of the device", ask: "What's the IMEI?"}
  - {name: current_holder, about: "who has the device now", ask: "Who has it at the moment?"}
  - {name: new_holder, about: "who is getting it", ask: "Who is it going to?"}
  - {name: wipe_scope, about: "how much to erase", values: [work data only, whole device], ask: "Work data only, or the whole device?"}
  - {name: app, about: "an app to install", ask: "Which app?"}
goals:
  - {name: wipe, about: "erase a device"}
  - {name: locate, about: "find where a device is"}
  - {name: reassign, about: "register a device to a different employee"}
  - {name: push_app, about: "install an app on a device"}
  - {name: reset_passcode, about: "get into a device whose passcode is forgotten"}
actions:
  - {name: ask_privacy, about: "user asks what IT can see on the device"}
  - {name: stop, about: "user abandons the job in hand"}
turns:
  - {user: "left my work phone somewhere between the depot and home, can you see where its got to", did: [locate]}
  - {asked: asset_tag, user: "well the sticker's on the phone isnt it"}
  - {asked: imei, user: "found the box. 356938035643809", set: {imei: "356938035643809"}}
  - {system: "It was last seen 40 miles from the depot.", state: {imei: "356938035643809"}, user: "thats been nicked then. nuke it, back to factory", set: {wipe_scope: whole device}, did: [wipe]}
  - {system: "Everything on it will be erased, photos too. This can't be undone. Erase?", state: {imei: "356938035643809", wipe_scope: whole device}, user: "right. photos. hang on can you lot see my photos", did: [ask_privacy]}
  - {system: "No, we can't. Erase the phone?", state: {imei: "356938035643809", wipe_scope: whole device}, user: "go on then", did: [affirm]}
  - {system: "The erase command has been sent.", user: "nice one cheers", did: [thank]}
  - {user: "Tablet TB-00412 is going to Hamid Noor now that Carys Bevan has moved teams", set: {asset_tag: TB-00412, new_holder: Hamid Noor, current_holder: Carys Bevan}, did: [reassign]}
  - {system: "TB-00412 from Carys Bevan to Hamid Noor. Correct?", state: {asset_tag: TB-00412, new_holder: Hamid Noor, current_holder: Carys Bevan}, user: "Ah, he's just told me he has one already. Lucy Tran can have it.", set: {new_holder: Lucy Tran}}
  - {system: "TB-00412 from Carys Bevan to Lucy Tran. Correct?", state: {asset_tag: TB-00412, new_holder: Lucy Tran, current_holder: Carys Bevan}, user: "Spot on", did: [affirm]}
  - {system: "Done.", state: {asset_tag: TB-00412}, user: "Perfect. She'll need FieldNotes on it, and nobody knows the six digits Carys used to unlock it", set: {app: FieldNotes}, did: [push_app, reset_passcode]}
  - {system: "The passcode is cleared and FieldNotes is installing.", user: "Thanks, speak soon", did: [thank, goodbye]}
  - {user: "i need erase a phone", did: [wipe]}
  - {asked: asset_tag, user: "imei 490154203237518 tag PH-2290", set: {imei: "490154203237518", asset_tag: PH-2290}}
  - {asked: current_holder, state: {imei: "490154203237518", asset_tag: PH-2290}, user: "Oksana Bilyk", set: {current_holder: Oksana Bilyk}}
  - {asked: wipe_scope, state: {asset_tag: PH-2290, current_holder: Oksana Bilyk}, user: "her private pictures and chats must stay", set: {wipe_scope: work data only}}
  - {system: "Erase work data on PH-2290, IMEI 490154203237518?", state: {imei: "490154203237518", asset_tag: PH-2290, wipe_scope: work data only}, user: "no, sticker is scratched, is PH-2296", set: {asset_tag: PH-2296}, did: [negate]}
  - {system: "Erase work data on PH-2296?", state: {asset_tag: PH-2296, wipe_scope: work data only}, user: "yes but tomorrow, today she still use it"}
  - {system: "I can only erase straight away.", state: {asset_tag: PH-2296}, user: "then leave it, i come again", did: [stop]}
  - {system: "Nothing has been erased.", user: "ciao", did: [goodbye]}
---
task: Request changes to the corporate firewall
slots:
  - {name: src, about: source host, ask: "Which host starts the connection?"}
  - {name: dst, about: destination host, ask: "Which host does it connect to?"}
  - {name: port_from, about: first port of the range, type: integer, ask: "First port?"}
  - {name: port_to, about: last port of the range, type: integer, ask: "Last port?"}
  - {name: protocol, about: protocol, values: [TCP, UDP], ask: "TCP or UDP?"}
  - {name: rule_id, about: existing rule, ask: "Which rule ID?"}
  - {name: expires, about: when the rule lapses, type: date, ask: "When should it expire?"}
goals:
  - {name: open_rule, about: allow new traffic}
  - {name: delete_rule, about: remove a rule}
  - {name: extend_rule, about: keep a rule for longer}
actions:
  - {name: ask_approver, about: who has to sign it off}
  - {name: expedite, about: wants it treated as urgent}
turns:
  - {user: "allow app-07 to reach mq-02 on tcp 5671-5672", set: {src: app-07, dst: mq-02, protocol: TCP, port_from: "5671", port_to: "5672"}, did: [open_rule]}
  - {asked: expires, state: {src: app-07, dst: mq-02, protocol: TCP, port_from: "5671", port_to: "5672"}, user: "31 Dec", set: {expires: 31 Dec}}
  - {system: "app-07 to mq-02, TCP 5671 to 5672, until 31 Dec. Submit?", state: {src: app-07, dst: mq-02, protocol: TCP, port_from: "5671", port_to: "5672", expires: 31 Dec}, user: "the caller's app-08, fat fingers", set: {src: app-08}}
  - {system: "app-08 to mq-02. Submit?", state: {src: app-08, dst: mq-02, protocol: TCP, port_from: "5671", port_to: "5672", expires: 31 Dec}, user: "ack. release is blocked on this so the sooner the better", did: [affirm, expedite]}
  - {system: "Submitted as urgent.", user: "whose desk does it land on", did: [ask_approver]}
  - {system: "The network lead's.", user: "ta", did: [thank]}
  - {user: "Hi there, I'm not very technical but the phone vendor says your firewall has to let their system through.", did: [open_rule]}
  - {asked: src, user: "Their email says that pbx-main must accept traffic from sbc-edge1, if that means anything.", set: {dst: pbx-main, src: sbc-edge1}}
  - {asked: port_from, state: {dst: pbx-main, src: sbc-edge1}, user: "Scrolling, scrolling..."}
  - {asked: port_from, state: {dst: pbx-main, src: sbc-edge1}, user: "Up to 20000, starting at 10000.", set: {port_to: "20000", port_from: "10000"}}
  - {asked: protocol, state: {port_to: "20000", port_from: "10000"}, user: "It says RTP?"}
  - {system: "RTP normally runs over UDP. Shall I put that?", state: {port_to: "20000", port_from: "10000"}, user: "I'll take your word for it, yes.", take: {protocol: UDP}, did: [affirm]}
  - {system: "sbc-edge1 to pbx-main, UDP 10000 to 20000. Submit?", state: {dst: pbx-main, src: sbc-edge1, port_to: "20000", port_from: "10000", protocol: UDP}, user: "No, sorry, there's a newer email, and it stops at 12000.", set: {port_to: "12000"}, did: [negate]}
  - {system: "Submitted with ports 10000 to 12000.", user: "You've been very patient. Cheerio!", did: [thank, goodbye]}
  - {user: "audit cleanup: one rule to bin, one to renew", did: [delete_rule, extend_rule]}
  - {system: "The deletion first. Which rule ID?", asked: rule_id, user: "FW-10442", set: {rule_id: FW-10442}}
  - {system: "FW-10442 had traffic yesterday. Deleted rules can't be restored. Delete?", state: {rule_id: FW-10442}, user: "ok that's... unexpected"}
  - {system: "Delete FW-10442?", state: {rule_id: FW-10442}, user: "negative", did: [negate]}
  - {system: "Left in place. Now the renewal. Which rule ID?", asked: rule_id, user: "FW-09815, dies on 3 April, needs to last til 30 September", set: {rule_id: FW-09815, expires: 30 September}}
  - {system: "Extended.", user: "over and out", did: [goodbye]}
---
task: Administer source code repositories for an engineering department
slots:
  - {name: repo, about: The repository concerned, ask: "Which repository?"}
  - {name: new_repo_name, about: The name it should have after renaming, ask: "What should it be called?"}
  - {name: from_team, about: The team that owns it today, ask: "Which team owns it now?"}
  - {name: to_team, about: The team that will own it, ask: "Which team is taking it?"}
  - {name: visibility, about: Who can see it, values: [private, company-wide, public], ask: "Who should be able to see it?"}
goals:
  - {name: create_repo, about: Start a new repository}
  - {name: rename_repo, about: Rename a repository}
  - {name: transfer_repo, about: Hand a repository to another team}
  - {name: archive_repo, about: Make a repository read-only}
  - {name: delete_repo, about: Delete a repository permanently}
  - {name: change_visibility, about: Change who can see an existing repository}
actions:
  - {name: ask_links, about: The user asks whether old links and clones will keep working}
  - {name: never_mind, about: The user drops the request}
turns:
  - {user: "Payments is inheriting ledger-sync from Platform, can you move it across", set: {to_team: Payments, repo: ledger-sync, from_team: Platform}, did: [transfer_repo]}
  - {system: "Move ledger-sync from Platform to Payments?", state: {to_team: Payments, repo: ledger-sync, from_team: Platform}, user: "Reorg strikes again, the receiving lot are called Money Movement now", set: {to_team: Money Movement}}
  - {system: "Move ledger-sync from Platform to Money Movement?", state: {to_team: Money Movement, repo: ledger-sync, from_team: Platform}, user: "Sure, provided it doesn't break everyone's remotes. Does it?", did: [ask_links]}
  - {system: "Old addresses redirect. Move it?", state: {to_team: Money Movement, repo: ledger-sync, from_team: Platform}, user: "Ship it", did: [affirm]}
  - {system: "Moved.", state: {repo: ledger-sync}, user: "Great, and let's call it ledger-bridge from now on", set: {new_repo_name: ledger-bridge}, did: [rename_repo]}
  - {system: "Renamed.", user: "Much obliged", did: [thank]}
  - {user: "delete hackday-2021", set: {repo: hackday-2021}, did: [delete_repo]}
  - {system: "This destroys hackday-2021 with its history and issues. Type its name to confirm.", state: {repo: hackday-2021}, user: "hmm issues too"}
  - {system: "Yes, issues too. Delete it?", state: {repo: hackday-2021}, user: "no just freeze it so ppl can look but not push", did: [negate, archive_repo]}
  - {system: "Archived.", user: "k. also docs-site should be handbook, rename it, and open it up to the whole internet", set: {repo: docs-site, new_repo_name: handbook, visibility: public}, did: [rename_repo, change_visibility]}
  - {system: "Rename docs-site to handbook and make it public? Published code can't be recalled.", state: {repo: docs-site, new_repo_name: handbook, visibility: public}, user: "eek no. anyone on the payroll but no outsiders", set: {visibility: company-wide}, did: [negate]}
  - {system: "Rename to handbook, visible company-wide?", state: {repo: docs-site, new_repo_name: handbook, visibility: company-wide}, user: "+1", did: [affirm]}
  - {system: "Done.", user: "l8r", did: [goodbye]}
  - {user: "Hello, I am new intern and I have nowhere to push my code.", did: [create_repo]}
  - {asked: repo, user: "churn-notebooks", set: {repo: churn-notebooks}}
  - {asked: visibility, state: {repo: churn-notebooks}, user: "For me it is all the same.", set: {visibility: dontcare}}
  - {system: "Created under Interns.", state: {repo: churn-notebooks}, user: "Thank you! My mentor says it must be transferred to her team.", did: [thank, transfer_repo]}
  - {asked: to_team, state: {repo: churn-notebooks}, user: "Now it belongs to Interns. Her team I must check.", set: {from_team: Interns}}
  - {asked: to_team, state: {repo: churn-notebooks, from_team: Interns}, user: "Data Sceince", set: {to_team: Data Sceince}}
  - {system: "You would lose your admin rights. Move it?", state: {repo: churn-notebooks, from_team: Interns, to_team: Data Sceince}, user: "Oh, then no. Please forget about the transfer.", did: [negate, never_mind]}
---
task: Help desk of a research computing cluster
slots:
  - {name: job_id, about: job number, ask: "Which job?"}
  - {name: cpus, about: CPU cores, type: integer, ask: "How many cores?"}
  - {name: gpus, about: GPUs, type: integer, ask: "How many GPUs?"}
  - {name: walltime, about: time limit, type: duration, ask: "For how long?"}
  - {name: quota, about: storage wanted, ask: "How much storage do you need in total?"}
  - {name: area, about: file system, values: [home, scratch, archive], ask: "Home, scratch or archive?"}
goals:
  - {name: reserve_nodes, about: reserve compute}
  - {name: extend_job, about: give a running job more time}
  - {name: cancel_job, about: kill a job}
  - {name: raise_quota, about: get more disk space}
actions:
  - {name: ask_queue, about: asks why a job is waiting or when it will start}
  - {name: ask_balance, about: asks how many compute hours the project has left}
turns:
  - {user: "job 4471902 is about to hit its limit at 97% done, pls bump it from 48 hours to 60 hours", set: {job_id: "4471902", walltime: 60 hours}, did: [extend_job]}
  - {system: "Extend 4471902 to 60 hours?", state: {job_id: "4471902", walltime: 60 hours}, user: "yes!! thank you, my thesis lives", did: [affirm, thank]}
  - {system: "Extended.", user: "ok also i keep getting 'no space left on device'", did: [raise_quota]}
  - {asked: area, user: "the fast temporary one that gets purged monthly", set: {area: scratch}}
  - {asked: quota, state: {area: scratch}, user: "got 2 TB, need 5 TB", set: {quota: 5 TB}}
  - {system: "Scratch is now 5 TB.", user: "back to the salt mines, bye", did: [goodbye]}
  - {user: "I wish to reserve 4 GPUs and 64 cores for three days.", set: {gpus: "4", cpus: "64", walltime: three days}, did: [reserve_nodes]}
  - {system: "64 cores and 4 GPUs for three days. The hours are charged even if unused. Reserve?", state: {gpus: "4", cpus: "64", walltime: three days}, user: "In principle, yes, but can our allocation still afford it?", did: [ask_balance]}
  - {system: "You have 11,000 hours, which is ample. Reserve?", state: {gpus: "4", cpus: "64", walltime: three days}, user: "In that case let us have 8 of the graphics cards.", set: {gpus: "8"}}
  - {system: "64 cores and 8 GPUs for three days. Reserve?", state: {gpus: "8", cpus: "64", walltime: three days}, user: "By all means.", did: [affirm]}
  - {system: "Reserved.", user: "Splendid. Do you happen to know when the staff canteen shuts?", did: [off_topic]}
  - {user: "4480115 has been pending since tuesday whats going on", set: {job_id: "4480115"}, did: [ask_queue]}
  - {system: "It asks for more memory than any node has.", state: {job_id: "4480115"}, user: "d'oh. scancel it and book me a node instead", did: [cancel_job, reserve_nodes]}
  - {system: "Cancel 4480115? It loses its place in the queue for good.", state: {job_id: "4480115"}, user: "yup", did: [affirm]}
  - {system: "Cancelled. How many cores?", asked: cpus, user: "just 1 gpu. cores idk yet", set: {gpus: "1"}}
  - {asked: cpus, state: {gpus: "1"}, user: "lemme check my script"}
  - {asked: cpus, state: {gpus: "1"}, user: "16", set: {cpus: "16"}}
  - {asked: walltime, state: {gpus: "1", cpus: "16"}, user: "the reservation should be for 12h", set: {walltime: 12h}}
  - {system: "16 cores and 1 GPU for 12h. Reserve?", state: {gpus: "1", cpus: "16", walltime: 12h}, user: "no wait 24 not 16", set: {cpus: "24"}, did: [negate]}
  - {system: "Reserved with 24 cores.", user: "legend", did: [thank]}
---
task: On-call paging assistant
slots:
  - {name: incident, about: "incident number", ask: "Which incident?"}
  - {name: severity, about: "how bad it is", values: [total outage, degraded, cosmetic], ask: "How bad is it?"}
  - {name: primary, about: "first person to be paged", ask: "Who's primary?"}
  - {name: secondary, about: "person paged if the first doesn't answer", ask: "Who's secondary?"}
  - {name: start, about: "start time", type: time, ask: "Starting at what time?"}
  - {name: end, about: "end time", type: time, ask: "Until what time?"}
goals:
  - {name: declare_incident, about: "open a new incident"}
  - {name: resolve_incident, about: "close an incident"}
  - {name: override_rota, about: "change who is on call"}
  - {name: mute_alerts, about: "silence alerts for a period"}
actions:
  - {name: who_is_on_call, about: "ask who is on call"}
  - {name: escalate, about: "bring in a manager"}
turns:
  - {user: "checkout is dead for every single customer, open an incident and get a director on the line", set: {severity: total outage}, did: [declare_incident, escalate]}
  - {system: "This pages 40 people and posts to the public status page. Proceed?", state: {severity: total outage}, user: "do it do it", did: [affirm]}
  - {system: "INC-5521 is open.", user: "who's holding the pager right now", did: [who_is_on_call]}
  - {system: "Femi is.", user: "ok rollback worked, all green, we can wrap up INC-5521", set: {incident: INC-5521}, did: [resolve_incident]}
  - {system: "Closed incidents can't be reopened. Close INC-5521?", state: {incident: INC-5521}, user: "yeah give it ten more min to be safe tho"}
  - {system: "Close INC-5521 now?", state: {incident: INC-5521}, user: "yes. thx all, going to bed", did: [affirm, thank, goodbye]}
  - {user: "Tonight please try Noor first and only wake Declan if she doesn't pick up.", set: {primary: Noor, secondary: Declan}, did: [override_rota]}
  - {asked: start, state: {primary: Noor, secondary: Declan}, user: "Until 7am, from 10pm.", set: {end: 7am, start: 10pm}}
  - {system: "Noor, then Declan, 10pm to 7am. Save?", state: {primary: Noor, secondary: Declan, end: 7am, start: 10pm}, user: "I forgot about his new baby. Use Wen rather than Declan.", set: {secondary: Wen}}
  - {system: "Noor, then Wen, 10pm to 7am. Save?", state: {primary: Noor, secondary: Wen, end: 7am, start: 10pm}, user: "That's the ticket.", did: [affirm]}
  - {system: "Saved.", user: "Lovely. We're also patching later and I don't want their phones going off for it.", did: [mute_alerts]}
  - {asked: start, user: "01:00", set: {start: "01:00"}}
  - {asked: end, state: {start: "01:00"}, user: "02:30", set: {end: "02:30"}}
  - {system: "Mute from 01:00 to 02:30?", state: {start: "01:00", end: "02:30"}, user: "No, it always overruns. Say 03:15.", set: {end: "03:15"}, did: [negate]}
  - {system: "Muted until 03:15.", user: "Thanks ever so much.", did: [thank]}
  - {user: "uh i think i need to raise an incident", did: [declare_incident]}
  - {asked: severity, user: "its not an outage or anything the logo is just sort of squashed everything works", set: {severity: cosmetic}}
  - {system: "Logged as INC-5530.", user: "okay and can i change the rota ive got a wedding", did: [override_rota]}
  - {asked: primary, user: "the backup stays as joao im still trying to find someone for the main slot", set: {secondary: joao}}
  - {asked: primary, state: {secondary: joao}, user: "honestly anyone whos free", set: {primary: dontcare}}
---
task: Dispose of old IT equipment securely
slots:
  - {name: laptops, about: "How many laptops?", type: integer, ask: "How many laptops?"}
  - {name: desktops, about: "How many desktop computers?", type: integer, ask: "How many desktops?"}
  - {name: method, about: "How should the drives be dealt with?", values: [software erase, physical shredding], ask: "Erase or shred the drives?"}
  - {name: pickup_day, about: "First choice of collection day?", type: date, ask: "Which day should we collect?"}
  - {name: fallback_day, about: "Second choice of collection day?", type: date, ask: "And if that's full?"}
  - {name: cert_email, about: "Where should the destruction certificate go?", type: email}
actions:
  - {name: ask_buy_back, about: "Asks whether staff may keep or buy an old machine"}
  - {name: request_crates, about: "Wants containers to put the equipment in"}
  - {name: cancel_collection, about: "Calls off the collection"}
turns:
  - {user: "We've a cupboard with 14 towers and 9 laptops gathering dust.", set: {desktops: "14", laptops: "9"}}
  - {asked: method, state: {desktops: "14", laptops: "9"}, user: "They held patient records, so I want them in tiny pieces.", set: {method: physical shredding}}
  - {asked: pickup_day, state: {desktops: "14", laptops: "9", method: physical shredding}, user: "Friday at a push, though Wednesday would be better.", set: {fallback_day: Friday, pickup_day: Wednesday}}
  - {system: "9 laptops and 14 desktops, drives shredded, Wednesday or else Friday. Nothing can be recovered afterwards. Book it?", state: {desktops: "14", laptops: "9", method: physical shredding, fallback_day: Friday, pickup_day: Wednesday}, user: "Found more towers under the stairs, that's 17 now.", set: {desktops: "17"}}
  - {system: "9 laptops and 17 desktops. Book it?", state: {desktops: "17", laptops: "9", method: physical shredding, fallback_day: Friday, pickup_day: Wednesday}, user: "Grand, fire away. We've nothing to carry them in, mind.", did: [affirm, request_crates]}
  - {system: "Booked, and crates will come the day before.", user: "Send the paperwork to governance@example.com, not to me at b.doyle@example.com.", set: {cert_email: governance@example.com}}
  - {system: "Will do.", user: "Thanks a million.", did: [thank]}
  - {user: "hi got some old computers to get rid of"}
  - {asked: laptops, user: "6", set: {laptops: "6"}}
  - {asked: desktops, state: {laptops: "6"}, user: "2, plus 11 keyboards", set: {desktops: "2"}}
  - {asked: method, state: {laptops: "6", desktops: "2"}, user: "theyre going to a school after so the disks need to still work. could i take one home for my kid btw", set: {method: software erase}, did: [ask_buy_back]}
  - {system: "Staff can't keep them, sorry. Which day should we collect?", asked: pickup_day, state: {laptops: "6", desktops: "2", method: software erase}, user: "teusday", set: {pickup_day: teusday}}
  - {asked: fallback_day, state: {laptops: "6", desktops: "2", pickup_day: teusday}, user: "whenever really", set: {fallback_day: dontcare}}
  - {system: "6 laptops and 2 desktops, erased, Tuesday. Book it?", state: {laptops: "6", desktops: "2", method: software erase, pickup_day: teusday, fallback_day: dontcare}, user: "should be fine, just need my boss to ok it"}
  - {system: "Shall I book it?", state: {laptops: "6", desktops: "2", method: software erase, pickup_day: teusday}, user: "no she wants to keep them as spares, dont send anyone", did: [negate, cancel_collection]}
  - {user: "30 laptops 0 desktops shred 12 May else 14 May cert to itam@example.com", set: {laptops: "30", desktops: "0", method: physical shredding, pickup_day: 12 May, fallback_day: 14 May, cert_email: itam@example.com}}
  - {system: "30 laptops, shredded, 12 May or else 14 May. Book it?", state: {laptops: "30", desktops: "0", method: physical shredding, pickup_day: 12 May, fallback_day: 14 May}, user: "No. Plan B is 19 May.", set: {fallback_day: 19 May}, did: [negate]}
  - {system: "12 May or else 19 May. Book it?", state: {laptops: "30", desktops: "0", pickup_day: 12 May, fallback_day: 19 May}, user: "Stand by."}
  - {system: "Ready when you are. Book it?", state: {laptops: "30", desktops: "0", pickup_day: 12 May, fallback_day: 19 May}, user: "Approved.", did: [affirm]}
  - {system: "Booked.", user: "Nothing further. Out.", did: [goodbye]}
---
task: Issue and revoke API keys on a developer platform
slots:
  - {name: key_id, about: "identifier of an existing key, not the secret itself", ask: "Which key ID?"}
  - {name: label, about: "a name for a new key", ask: "What shall I call the key?"}
  - {name: scopes, about: "what the key may do", many: true, values: [read, write, delete, billing, webhooks, admin], ask: "Which scopes?"}
  - {name: per_minute, about: "requests allowed each minute", ask: "How many requests a minute?"}
  - {name: per_day, about: "requests allowed each day", ask: "How many a day?"}
  - {name: mode, about: "whether the key touches real data", values: [sandbox, live], ask: "Sandbox or live?"}
goals:
  - {name: create_key, about: "the developer wants a new key"}
  - {name: revoke_key, about: "the developer wants a key to stop working"}
  - {name: change_limits, about: "the developer wants different rate limits"}
actions:
  - {name: show_usage, about: "the developer wants to see a key's recent traffic"}
  - {name: ask_docs, about: "the developer asks for documentation"}
turns:
  - {user: "I pushed key_8Hq2 to a public repo. Kill it and mint me a fresh one", set: {key_id: key_8Hq2}, did: [revoke_key, create_key]}
  - {system: "Anything using key_8Hq2 will fail at once, and it can't be re-enabled. Revoke?", state: {key_id: key_8Hq2}, user: "Absolutely", did: [affirm]}
  - {system: "Revoked. What shall I call the key?", asked: label, user: "backend-2. Did anyone hit the old one in the last hour?", set: {label: backend-2}, did: [show_usage]}
  - {system: "Only your own servers. Which scopes?", asked: scopes, state: {label: backend-2}, user: "read, write and webhooks, definitely not admin", add: {scopes: [read, write, webhooks]}}
  - {asked: mode, state: {label: backend-2, scopes: [read, write, webhooks]}, user: "It's serving paying customers", set: {mode: live}}
  - {system: "backend-2, live, with read, write and webhooks. Create?", state: {label: backend-2, scopes: [read, write, webhooks], mode: live}, user: "Lose the last scope, add billing", remove: {scopes: [webhooks]}, add: {scopes: [billing]}}
  - {system: "Created with read, write and billing.", user: "Crisis over, thanks", did: [thank]}
  - {user: "we get 429 too many requests all the day, the cap is too small for us", did: [change_limits]}
  - {asked: key_id, user: "key_Zp04", set: {key_id: key_Zp04}}
  - {asked: per_minute, state: {key_id: key_Zp04}, user: "200000 daily and 600 by minute", set: {per_day: "200000", per_minute: "600"}}
  - {system: "key_Zp04: 600 a minute, 200000 a day. Apply?", state: {key_id: key_Zp04, per_day: "200000", per_minute: "600"}, user: "the small number make it 900", set: {per_minute: "900"}}
  - {system: "900 a minute, 200000 a day, for $80 more a month. Apply?", state: {key_id: key_Zp04, per_day: "200000", per_minute: "900"}, user: "ok I understand. I must ask my chief"}
  - {system: "Shall I apply it?", state: {key_id: key_Zp04, per_day: "200000", per_minute: "900"}, user: "no, he says 150000 for the day", set: {per_day: "150000"}, did: [negate]}
  - {system: "900 a minute, 150000 a day. Apply?", state: {key_id: key_Zp04, per_day: "150000", per_minute: "900"}, user: "yes thanks, good evening and goodbye", did: [affirm, thank, goodbye]}
  - {user: "need a key to mess around with fake data, call it toy", set: {mode: sandbox, label: toy}, did: [create_key]}
  - {asked: scopes, state: {mode: sandbox, label: toy}, user: "is there a page that explains these", did: [ask_docs]}
  - {system: "See the Scopes guide. Which scopes?", asked: scopes, state: {mode: sandbox, label: toy}, user: "only gonna look at stuff, not change anything", add: {scopes: [read]}}
  - {asked: per_minute, state: {mode: sandbox, label: toy, scopes: [read]}, user: "30", set: {per_minute: "30"}}
  - {asked: per_day, state: {mode: sandbox, label: toy, per_minute: "30"}, user: "no preference", set: {per_day: dontcare}}
  - {system: "Your key is ready.", user: "peace", did: [goodbye]}
---
task: Email trouble desk at a university
slots:
  - {name: sender, about: address the mail comes from, type: email, ask: "Who sent it?"}
  - {name: recipient, about: address the mail was sent to, type: email, ask: "Who was it sent to?"}
  - {name: subject, about: subject line, ask: "What's the subject line?"}
  - {name: sent_at, about: time it was sent, type: time, ask: "About what time was it sent?"}
  - {name: block_scope, about: how widely to block, values: [this address, whole domain], ask: "Just this address, or the whole domain?"}
goals:
  - {name: trace_message, about: find out what happened to mail that never arrived}
  - {name: recall_message, about: pull back mail sent in error}
  - {name: release_message, about: let mail out of quarantine}
  - {name: block_sender, about: stop mail from someone}
actions:
  - {name: ask_if_read, about: asks whether a message has been opened}
  - {name: phone_me, about: wants a technician to ring}
turns:
  - {user: "I've just sent the exam answers to year2-all@example.com. Get it back, please, quickly!", set: {recipient: year2-all@example.com}, did: [recall_message]}
  - {asked: sender, state: {recipient: year2-all@example.com}, user: "Me, h.ashworth@example.com, at 14:52", set: {sender: h.ashworth@example.com, sent_at: "14:52"}}
  - {asked: subject, state: {recipient: year2-all@example.com, sender: h.ashworth@example.com, sent_at: "14:52"}, user: "Marking scheme FINAL", set: {subject: Marking scheme FINAL}}
  - {system: "I'll delete it from 212 inboxes. This can't be reversed. Proceed?", state: {recipient: year2-all@example.com, sender: h.ashworth@example.com, subject: Marking scheme FINAL}, user: "Good heavens, yes. Has any of them seen it?", did: [affirm, ask_if_read]}
  - {system: "Deleted. Three had opened it.", user: "Oh dear. I had better talk this through with somebody; I'm at my desk if they'd ring.", did: [phone_me]}
  - {system: "A technician will call in five minutes.", user: "I'm most grateful.", did: [thank]}
  - {user: "nothing ever reached j.mbeki@example.com from grants@example.com and they swear they sent it", set: {recipient: j.mbeki@example.com, sender: grants@example.com}, did: [trace_message]}
  - {asked: sent_at, state: {recipient: j.mbeki@example.com, sender: grants@example.com}, user: "i phoned them at 11 and they said it went at 9:15", set: {sent_at: "9:15"}}
  - {asked: subject, state: {recipient: j.mbeki@example.com, sender: grants@example.com, sent_at: "9:15"}, user: "no idea, never got it"}
  - {system: "Search for mail from grants@example.com to j.mbeki@example.com around 9:15?", state: {recipient: j.mbeki@example.com, sender: grants@example.com, sent_at: "9:15"}, user: "eish sorry it wouldve come from awards@example.com", set: {sender: awards@example.com}}
  - {system: "Found it. It's held in quarantine.", state: {recipient: j.mbeki@example.com, sender: awards@example.com}, user: "well set it free then", did: [release_message]}
  - {system: "Release it to your inbox?", state: {recipient: j.mbeki@example.com, sender: awards@example.com}, user: "ja", did: [affirm]}
  - {system: "Released.", user: "lekker, go well", did: [goodbye]}
  - {user: "These fake journal people email me ten times a day and I am so done with them", did: [block_sender]}
  - {asked: sender, user: "Hold on, opening one"}
  - {asked: sender, user: "editor4@example.com", set: {sender: editor4@example.com}}
  - {asked: block_scope, state: {sender: editor4@example.com}, user: "They keep changing the part before the @, so everything from that outfit", set: {block_scope: whole domain}}
  - {asked: recipient, state: {sender: editor4@example.com, block_scope: whole domain}, user: "c.ruiz@example.com", set: {recipient: c.ruiz@example.com}}
  - {system: "Block the whole domain of editor4@example.com for c.ruiz@example.com?", state: {sender: editor4@example.com, block_scope: whole domain, recipient: c.ruiz@example.com}, user: "No, it's my lab inbox they hit, ruizlab@example.com", set: {recipient: ruizlab@example.com}, did: [negate]}
  - {system: "Blocked for ruizlab@example.com.", user: "Awesome. Can you write my abstract for me too", did: [off_topic]}
