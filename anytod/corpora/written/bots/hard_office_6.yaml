task: Buy or change a project-tracking software subscription
slots:
  - {name: plan, about: subscription tier, values: [free, team, business, enterprise], ask: "Free, Team, Business or Enterprise?"}
  - {name: billing, about: billing period, values: [monthly, quarterly, yearly], ask: "How often would you like to be billed?"}
  - {name: region, about: where data is hosted, values: [Europe, North America, Asia, Australia], ask: "Where should we host your data?"}
  - {name: nonprofit, about: customer is a nonprofit, values: ["yes", "no"], ask: "Are you a nonprofit?"}
  - {name: editors, about: seats that can edit, type: integer, ask: "How many editors?"}
  - {name: viewers, about: seats that can only view, type: integer, ask: "How many viewers?"}
  - {name: promo, about: discount code}
goals:
  - {name: subscribe, about: start a subscription}
  - {name: upgrade, about: move to a higher tier}
  - {name: downgrade, about: move to a lower tier}
actions:
  - {name: ask_trial, about: asks for a trial}
  - {name: ask_compare, about: asks how the plans differ}
  - {name: ask_lock_in, about: asks about the minimum commitment}
turns:
  - {user: "we'd like to sign up, servers have to be in Frankfurt or thereabouts", set: {region: Europe}, did: [subscribe]}
  - {asked: plan, user: "whichever one costs nothing", set: {plan: free}}
  - {asked: billing, user: "four invoices a year", set: {billing: quarterly}}
  - {asked: region, user: "Singapore", set: {region: Asia}}
  - {asked: editors, state: {billing: monthly}, user: "15, and let's pay all twelve months in one go", set: {editors: "15", billing: yearly}}
  - {asked: region, user: "Nigeria"}
  - {asked: plan, user: "my team hasn't decided"}
  - {asked: editors, user: "40 just looking, 6 making changes", set: {viewers: "40", editors: "6"}}
  - {user: "new subscription with SPRING25 biz plan 30 editors mthly", set: {promo: SPRING25, plan: business, editors: "30", billing: monthly}, did: [subscribe]}
  - {asked: plan, user: "the top one, hosted in Sydney", set: {plan: enterprise, region: Australia}}
  - {asked: viewers, state: {editors: "10"}, user: "25 and make the first number 12", set: {viewers: "25", editors: "12"}}
  - {asked: editors, user: "We are 80 staff but only 9 would edit", set: {editors: "9"}}
  - {asked: billing, state: {promo: WELCOME10}, user: "WELCOME10 has expired, try PODCAST20", set: {promo: PODCAST20}}
  - {asked: nonprofit, user: "registered charity since 1994", set: {nonprofit: "yes"}}
  - {asked: nonprofit, state: {plan: business}, user: "our shareholders would hope not", set: {nonprofit: "no"}}
  - {user: "we've outgrown what we're on", did: [upgrade]}
  - {user: "paying for loads of bells and whistles we never touch, knock us down a rung", did: [downgrade]}
  - {asked: plan, user: "can we kick the tyres first, and how long are we on the hook for", did: [ask_trial, ask_lock_in]}
  - {user: "namaste ji"}
  - {system: "Business, 12 editors, billed yearly. Confirm?", state: {plan: business, editors: "12", billing: yearly}, user: "take my money", did: [affirm]}
---
task: Give a colleague access to a company application
slots:
  - {name: tool, about: "Which application?", values: [spreadsheets, video calls, code hosting, accounting, design], ask: "Which application do they need?"}
  - {name: role, about: "What level of permission?", values: [viewer, commenter, editor, admin], ask: "Viewer, commenter, editor or admin?"}
  - {name: external, about: "Is the person from outside the company?", values: ["yes", "no"], ask: "Are they from outside the company?"}
  - {name: user_email, about: "Who gets the access?", type: email, ask: "What's their email?"}
  - {name: approver_email, about: "Who approves it?", type: email, ask: "What's the approver's email?"}
  - {name: expires, about: "When does the access end?", ask: "When should it end?"}
actions:
  - {name: ask_seats_left, about: "Are they asking how many licences are free?"}
  - {name: resend_invite, about: "Do they want the invitation sent again?"}
  - {name: ask_who_has_access, about: "Do they want a list of current users?"}
  - {name: human, about: "Do they want an administrator?"}
turns:
  - {user: "our new dev needs GitHub", set: {tool: code hosting}}
  - {asked: tool, user: "QuickBooks", set: {tool: accounting}}
  - {asked: role, user: "look but don't touch", set: {role: viewer}}
  - {asked: role, state: {tool: design}, user: "keys to the kingdom, she'll be managing everyone's accounts", set: {role: admin}}
  - {asked: expires, state: {role: editor}, user: "he shouldn't change anything come to think of it, only leave notes in the margin", set: {role: commenter}}
  - {asked: tool, user: "the antivirus console"}
  - {asked: role, user: "Can an editor delete things?"}
  - {asked: user_email, user: "boss.k@example.com will ok it, it's for noel@example.com", set: {approver_email: boss.k@example.com, user_email: noel@example.com}}
  - {user: "tia@example.com Figma editor until 30 Sept", set: {user_email: tia@example.com, tool: design, role: editor, expires: 30 Sept}}
  - {asked: tool, user: "Excel, read and write", set: {tool: spreadsheets, role: editor}}
  - {asked: approver_email, state: {tool: design}, user: "gwen@example.com. wrong app earlier, it's Zoom he needs", set: {approver_email: gwen@example.com, tool: video calls}}
  - {asked: expires, user: "She joins on 2 May and leaves on 29 August", set: {expires: 29 August}}
  - {asked: expires, state: {user_email: raf@example.com, approver_email: lin@example.com}, user: "Lin's away, get sign-off from otto@example.com", set: {approver_email: otto@example.com}}
  - {asked: external, user: "she's on our payroll, sits two desks from me", set: {external: "no"}}
  - {asked: user_email, user: "j.roux@example.com, he works for our ad agency rather than us", set: {user_email: j.roux@example.com, external: "yes"}}
  - {system: "The invitation went out yesterday.", user: "she says her inbox is empty, ping her another", did: [resend_invite]}
  - {asked: tool, user: "have we any spare, and who's hogging the rest", did: [ask_seats_left, ask_who_has_access]}
  - {asked: approver_email, user: "is there somebody with a pulse I can ask", did: [human]}
  - {asked: role, user: "brb doorbell"}
  - {system: "Admin rights for noel@example.com. Is that right?", state: {role: admin, user_email: noel@example.com}, user: "heavens, he'd wreck the place. viewer", set: {role: viewer}, did: [negate]}
---
task: Close a business account with an e-signature service
slots:
  - {name: reason, about: reason for leaving, values: [price, bugs, missing feature, hard to use, closing down], ask: "Why are you leaving?"}
  - {name: export_as, about: format of the data export, values: [PDF, spreadsheet, zip archive], ask: "Would you like your data as a PDF, a spreadsheet or a zip archive?"}
  - {name: owner, about: user owns the account, values: ["yes", "no"], ask: "Are you the account owner?"}
  - {name: account, about: account ID, ask: "What's the account ID?"}
  - {name: stop_on, about: day the service stops, type: date, ask: "When should the service stop?"}
  - {name: erase_on, about: day stored documents are erased, type: date, ask: "When should we erase your documents?"}
goals:
  - {name: close_account, about: end the subscription for good}
  - {name: pause_account, about: suspend the subscription for a while}
actions:
  - {name: ask_refund, about: asks for a refund of unused time}
  - {name: ask_validity, about: asks whether signed documents stay valid}
  - {name: ask_discount, about: asks for a better deal}
  - {name: ask_reopen, about: asks whether the account can be reopened}
turns:
  - {user: "Cancel us. It costs an arm and a leg.", set: {reason: price}, did: [close_account]}
  - {asked: reason, user: "crashes every other day", set: {reason: bugs}}
  - {asked: reason, user: "It's not the cost, my staff simply can't find their way round it", set: {reason: hard to use}}
  - {asked: export_as, user: "something that opens in Excel", set: {export_as: spreadsheet}}
  - {asked: account, user: "AC-99120. sadly the firm's gone bust", set: {account: AC-99120, reason: closing down}}
  - {asked: export_as, user: "JSON"}
  - {asked: reason, user: "various things"}
  - {asked: stop_on, user: "wipe the files 31 July, switch us off 30 June", set: {erase_on: 31 July, stop_on: 30 June}}
  - {user: "pls terminate 55-0172 from 1 Dec as you still have no bulk send", set: {account: 55-0172, stop_on: 1 Dec, reason: missing feature}, did: [close_account]}
  - {asked: export_as, user: "third, and shred everything your end on Friday", set: {export_as: zip archive, erase_on: Friday}}
  - {asked: erase_on, state: {stop_on: 3 May}, user: "20 May, but keep us running till 10 May", set: {erase_on: 20 May, stop_on: 10 May}}
  - {asked: stop_on, user: "it renews on the 15th so the 14th", set: {stop_on: the 14th}}
  - {asked: account, user: "we've two. B7731 stays, B7740 goes", set: {account: B7740}}
  - {asked: owner, user: "I'm only the temp", set: {owner: "no"}}
  - {asked: export_as, user: "makes no odds. The account's in my name by the way", set: {export_as: dontcare, owner: "yes"}}
  - {user: "we're seasonal, can you put us on ice over winter", did: [pause_account]}
  - {asked: stop_on, user: "do old contracts still stand up in court? and do I get back the months I've prepaid", did: [ask_validity, ask_refund]}
  - {asked: erase_on, user: "sharpen your pencil and I might stay", did: [ask_discount]}
  - {asked: account, user: "nothing personal, you understand"}
  - {system: "This can't be undone. Close the account?", state: {account: B7740}, user: "my mind's made up, pull the plug", did: [affirm]}
---
task: Restore files from the company backup
slots:
  - {name: kind, about: The kind of file that needs to be brought back, values: [document, spreadsheet, presentation, image, video, database], ask: "What kind of file is it?"}
  - {name: what_happened, about: The way in which the file was lost, values: [deleted, overwritten, corrupted, ransomware], ask: "What happened to it?"}
  - {name: keep_current, about: Whether the present version should be kept as well, values: ["yes", "no"], ask: "Should we keep the current version too?"}
  - {name: file, about: The name of the file, ask: "What's it called?"}
  - {name: source_folder, about: The folder in which the file used to be, ask: "Which folder was it in?"}
  - {name: target_folder, about: The folder into which the restored copy should go, ask: "Where should the restored copy go?"}
  - {name: version_day, about: The day whose backup should be used, type: date, ask: "Which day's backup?"}
actions:
  - {name: ask_retention, about: The user asks how long backups are kept}
  - {name: ask_duration, about: The user asks how long the restore will take}
  - {name: ask_who_did_it, about: The user asks for the audit log}
turns:
  - {user: "HELP I binned my slide deck and emptied the trash", set: {kind: presentation, what_happened: deleted}}
  - {asked: kind, user: "a jpeg", set: {kind: image}}
  - {asked: what_happened, user: "I hit save on top of it with the wrong stuff", set: {what_happened: overwritten}}
  - {asked: what_happened, state: {kind: database}, user: "all locked, with a note demanding bitcoin", set: {what_happened: ransomware}}
  - {asked: version_day, state: {what_happened: deleted}, user: "oh it's not gone, it's there but opens as gibberish", set: {what_happened: corrupted}}
  - {asked: kind, user: "an important one"}
  - {asked: what_happened, user: "it wasn't deleted, I know that much"}
  - {asked: source_folder, user: "stick it in Desktop, it used to live in Tenders", set: {target_folder: Desktop, source_folder: Tenders}}
  - {user: "budget_v4.xlsx from Finance/2024 as of Tuesday", set: {file: budget_v4.xlsx, kind: spreadsheet, source_folder: Finance/2024, version_day: Tuesday}}
  - {asked: file, user: "Launch Promo, it's ten minutes of camera footage", set: {file: Launch Promo, kind: video}}
  - {asked: target_folder, state: {version_day: 4 June}, user: "Recovered, and go back to 2 June", set: {target_folder: Recovered, version_day: 2 June}}
  - {asked: version_day, user: "It broke on Thursday so Wednesday", set: {version_day: Wednesday}}
  - {asked: version_day, state: {source_folder: Admin, target_folder: Admin}, user: "put the copy in Scratch instead", set: {target_folder: Scratch}}
  - {asked: keep_current, user: "it's junk, flatten it", set: {keep_current: "no"}}
  - {asked: kind, user: "a letter in Word. I want old and new side by side", set: {kind: document, keep_current: "yes"}}
  - {asked: version_day, user: "how far back can u go", did: [ask_retention]}
  - {asked: source_folder, user: "Shared. can you see which clown touched it last", set: {source_folder: Shared}, did: [ask_who_did_it]}
  - {system: "The restore has started.", user: "lifesaver!! time for a coffee or more like a whole lunch?", did: [thank, ask_duration]}
  - {asked: file, user: "could you get the photos back off my personal phone too"}
  - {system: "The nearest backup is from Monday. Use that?", state: {version_day: Wednesday}, user: "only if it has my Tuesday changes"}
---
task: Report a bug in a timesheet app
slots:
  - {name: platform, about: where the app runs, values: [iOS, Android, web, desktop], ask: "iOS, Android, web or desktop?"}
  - {name: symptom, about: what goes wrong, values: [crash, slow, wrong totals, login, display], ask: "What goes wrong?"}
  - {name: every_time, about: happens every time, values: ["yes", "no"], ask: "Does it happen every time?"}
  - {name: bad_version, about: version with the bug, ask: "Which version are you on?"}
  - {name: good_version, about: last version that worked, ask: "Which version last worked?"}
  - {name: error_code, about: error code shown}
goals:
  - {name: report_bug, about: user reports a defect}
  - {name: suggest_feature, about: user proposes a new feature}
actions:
  - {name: ask_workaround, about: user asks for a workaround}
  - {name: ask_fix_date, about: user asks when a fix ships}
  - {name: follow, about: user wants updates on the ticket}
  - {name: attach, about: user wants to attach a screenshot or log}
turns:
  - {user: "the app just quits by itself on my Galaxy", set: {symptom: crash, platform: Android}, did: [report_bug]}
  - {asked: platform, user: "in Firefox", set: {platform: web}}
  - {asked: symptom, user: "like wading through treacle", set: {symptom: slow}}
  - {asked: symptom, state: {platform: desktop}, user: "it thinks 8 plus 8 hours is 19", set: {symptom: wrong totals}}
  - {asked: bad_version, user: "5.2, the buttons overlap and the text is cut off", set: {bad_version: "5.2", symptom: display}}
  - {asked: platform, user: "on my phone"}
  - {asked: symptom, user: "it makes a loud beep at midnight"}
  - {asked: bad_version, user: "fine on 3.8.1, broken on 3.9.0", set: {good_version: 3.8.1, bad_version: 3.9.0}}
  - {user: "bug: iphone v7.4 E401 won't accept my password", set: {platform: iOS, bad_version: v7.4, error_code: E401, symptom: login}, did: [report_bug]}
  - {asked: platform, user: "last one, and it throws 0x80f2", set: {platform: desktop, error_code: "0x80f2"}}
  - {asked: good_version, state: {bad_version: "6.1"}, user: "6.0. I'm actually on 6.2", set: {good_version: "6.0", bad_version: "6.2"}}
  - {asked: bad_version, user: "the store offers 9.3 but I've still got 9.1", set: {bad_version: "9.1"}}
  - {asked: every_time, state: {error_code: T-55}, user: "that code was T-65 sorry", set: {error_code: T-65}}
  - {asked: every_time, user: "like clockwork", set: {every_time: "yes"}}
  - {asked: platform, user: "web, tho it comes and goes", set: {platform: web, every_time: "no"}}
  - {user: "wouldn't it be neat if it could copy last week's hours", did: [suggest_feature]}
  - {system: "The bug is filed.", user: "keep me in the loop. how do I get my hours in until then?", did: [follow, ask_workaround]}
  - {asked: symptom, user: "easier if i show u, where do i drop the pic", did: [attach]}
  - {asked: good_version, user: "what's the best spray for bugs on tomato plants", did: [off_topic]}
  - {system: "Did clearing the cache solve it?", user: "same as ever, I'm afraid", did: [negate]}
---
task: Request a virtual server from the platform team
slots:
  - {name: environment, about: what the server is for, values: [development, testing, production], ask: "Development, testing or production?"}
  - {name: database, about: database to install, values: [PostgreSQL, MySQL, MongoDB, Redis, none], ask: "Which database?"}
  - {name: public, about: reachable from the internet, values: ["yes", "no"], ask: "Should it be reachable from the internet?"}
  - {name: cpus, about: processor count, type: integer, ask: "How many CPUs?"}
  - {name: disks, about: disk count, type: integer, ask: "How many disks?"}
  - {name: hostname, about: server name, ask: "What should it be called?"}
  - {name: lifetime, about: how long it is needed}
actions:
  - {name: ask_cost, about: asks the running cost}
  - {name: ask_resize, about: asks whether it can be resized later}
  - {name: ask_backups, about: asks about backups}
  - {name: recap, about: asks for a summary of the request so far}
turns:
  - {user: "need a box for live customer traffic", set: {environment: production}}
  - {asked: environment, user: "QA", set: {environment: testing}}
  - {asked: database, user: "pg", set: {database: PostgreSQL}}
  - {asked: database, state: {environment: development}, user: "leave it bare, we don't store anything", set: {database: none}}
  - {asked: cpus, state: {environment: production}, user: "2. not prod btw, it's only for me to write code on", set: {cpus: "2", environment: development}}
  - {asked: database, user: "Oracle"}
  - {asked: environment, user: "does production need a change ticket?"}
  - {asked: cpus, user: "3 drives 16 cores", set: {disks: "3", cpus: "16"}}
  - {user: "spin up kiwi-02 dev mongo 4 vcpu for 90 days", set: {hostname: kiwi-02, environment: development, database: MongoDB, cpus: "4", lifetime: 90 days}}
  - {asked: hostname, user: "ledger-a, you can tear it down after two weeks", set: {hostname: ledger-a, lifetime: two weeks}}
  - {asked: disks, state: {database: Redis}, user: "one, and mysql rather than redis", set: {disks: one, database: MySQL}}
  - {asked: hostname, user: "it replaces otter1, so otter2", set: {hostname: otter2}}
  - {asked: hostname, state: {cpus: "4", disks: "4"}, user: "double the processors to 8", set: {cpus: "8"}}
  - {asked: public, user: "strictly behind the firewall", set: {public: "no"}}
  - {asked: hostname, user: "call it whatever you like, but the whole world must be able to get to it", set: {hostname: dontcare, public: "yes"}}
  - {asked: cpus, user: "if I lowball it now can I beef it up afterwards", did: [ask_resize]}
  - {asked: disks, user: "do u snapshot nightly? whats the hit to our budget", did: [ask_backups, ask_cost]}
  - {asked: public, user: "lost track, what've we got", did: [recap]}
  - {user: "o/"}
  - {system: "otter2, 8 CPUs, testing. Create it?", state: {hostname: otter2, cpus: "8", environment: testing}, user: "lgtm ship it", did: [affirm]}
