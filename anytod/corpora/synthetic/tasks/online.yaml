- name: account_recovery
  about: ["Get back into a locked online account", "Sign-in help bot of a web service"]
  slots:
    - names: [username, handle, login_name]
      about: ["name the user signs in with", "handle of the account concerned"]
      ask: ["What's your username?", "Which account is this about?"]
      values: ["moss_walker", "jt1987", "PixelHeron", "nina.draws", "oldgreyfox", "captain_k", "tofu4ever", "RainyDayRita"]
      say: ["my username is {}", "I sign in as {}", "the handle's {}", "it's the account called {}"]
      answers: ["{}, I picked it when I was young", "pretty sure it's {}"]
      changes: ["wait, that's my other profile. this one's handle is {}"]
    - names: [old_email, current_address, email_on_file]
      about: ["email address now on the account", "the address originally registered"]
      ask: ["Which email is on the account now?", "What address did you register with?"]
      kind: email
      say: ["I registered with {}", "you have {} on file", "my old address is {}", "it's currently under {}"]
      answers: ["back then I'd have used {}", "should be {} unless something's gone wrong"]
      changes: ["just found the welcome mail, I actually signed up with {}"]
    - names: [new_email, replacement_address, email_wanted]
      about: ["email address to use from now on", "the address replacing the old one"]
      ask: ["What should the new email be?", "Which address do you want to use from now on?"]
      kind: email
      say: ["the new address is {}", "from now on use {}", "move it over to {}", "I'd like {} as the replacement"]
      answers: ["{}, that's the one I check daily", "let's go with {} please"]
      changes: ["on reflection the new one had better be {}"]
    - names: [verify_by, proof_method, second_factor]
      about: ["how the user proves who they are", "method of identity verification"]
      ask: ["How would you like to verify yourself?", "Text, authenticator app or backup code?"]
      listed:
        text_message: ["text message", "text", "SMS"]
        authenticator_app: ["authenticator app", "authenticator", "code generator app"]
        backup_code: ["backup code", "printed code", "one of my spare codes"]
      say: ["verify me by {}", "I can prove it's me via {}", "do the check with {}", "{} for the ID step"]
      answers: ["{} is easiest where I am", "um, try {} I guess"]
      changes: ["that's not working, can I verify by {} instead"]
      any: ["verify me however you like", "any kind of check is fine"]
    - names: [sign_out_all, end_sessions, logout_everywhere]
      about: ["whether to sign out all other devices", "end every open session"]
      ask: ["Shall I sign you out everywhere else?", "Should open sessions be ended?"]
      yes_no:
        "yes": ["log me out everywhere", "kick off all the other devices", "end any open sessions"]
        "no": ["keep my other devices signed in", "don't log anything out", "leave the open sessions alone"]
  requests:
    - names: [reset_password, regain_access]
      about: ["user wants to reset a password", "the customer cannot sign in"]
      slots: [username, verify_by, sign_out_all]
      say: ["I'm locked out", "forgot my password again", "It keeps telling me my details are wrong.", "can't get into {username}", "I've lost the password for {username}, verify me by {verify_by}", "let me back in, I can use {verify_by}", "{username} won't let me log on", "This is {username}, shut out since breakfast. Can we do {verify_by}?"]
      done: "A reset link for {username} is ready."
    - names: [change_email, update_address]
      about: ["user wants to change the account's email", "replace the registered address"]
      slots: [username, old_email, new_email, verify_by]
      say: ["I don't use that inbox any more", "your mails go to my previous job, can we fix that", "swap {old_email} for {new_email}", "put {new_email} on my profile instead", "on {username}, I want {new_email} rather than {old_email}", "{old_email} is dead and I need it off my account"]
      done: "The account now uses {new_email}."
  together: ["{username}, by {verify_by}", "from {old_email} to {new_email}", "should be {new_email}, it was {old_email} before", "I'm {username} and I signed up with {old_email}", "use {new_email} going forward, and check me by {verify_by}"]
  actions:
    - names: [ask_password_rules, strength_policy]
      about: ["user asks what a password must contain", "question about password requirements"]
      say: ["what are the password rules?", "is 8 characters enough", "do I need a capital and a symbol?", "Can it have spaces in?", "how long must a password be", "would summer2020 be too weak"]
      reply: "Twelve characters or more, of any sort."
    - names: [ask_password_reuse, previous_password]
      about: ["user asks if an earlier password can be reused", "question about going back to a former password"]
      say: ["can I reuse an old password?", "may I pick the same one as before", "is the one I had in 2019 allowed again?", "does it have to be brand new", "Will it reject repeats?", "I'd like to recycle my usual password, is that ok"]
      reply: "Your last five passwords can't be used again."
    - names: [suspects_hack, report_intruder]
      about: ["user fears someone else got into the account", "reports suspicious activity"]
      say: ["I think I've been hacked", "there was a login from Brazil and it wasn't me", "somebody's been posting under my name", "I've seen suspicious activity", "A stranger altered my photo!", "has my profile been broken into?"]
      reply: "I've flagged it for our security team."
    - names: [wants_human, live_agent]
      about: ["user wants a human agent", "asks to be passed to support staff"]
      say: ["get me a human", "is there a real person there?", "I've spent 20 minutes with a robot, put me through", "operator", "Could I speak to one of your staff?", "I'd rather talk to somebody with a pulse"]
      reply: "An agent can join once I have the basics."
  facts:
    - {names: [created, member_since], about: ["when the account was opened"], nouns: ["sign-up date", "account creation date"], say: ["when did I join?", "how old is this account"], value: "March 2016"}
    - {names: [link_validity, link_expiry], about: ["how long the confirmation link works"], nouns: ["link's expiry time", "validity of the link"], say: ["how long is the link good for?", "does the link run out"], value: "30 minutes"}
    - {names: [case_id, support_reference], about: ["reference of this support case"], nouns: ["case number", "support reference"], say: ["what do I quote if I come back?", "is there a ticket for this"], value: "SR-20418"}
  chatter: ["I have far too many logins", "all my photos are on there", "I should really write these things down"]

- name: domain_registration
  about: ["Register, renew or move a domain name", "Assistant of a domain registrar"]
  slots:
    - names: [domain_label, site_name, label]
      about: ["the domain name without its ending", "word that comes before the dot"]
      ask: ["What's the name, without the ending?", "What goes before the dot?"]
      values: ["bluefernstudio", "crumbandco", "hikewithhal", "northloop", "tiny-kiln", "marlowmaths", "getfixly", "oak-and-ember"]
      say: ["the name is {}", "{} before the dot", "the domain's called {}", "it should read {}"]
      answers: ["{}, same as on our flyers", "we settled on {} after much arguing"]
      changes: ["I gave you the wrong name, it's {}"]
    - names: [ending, tld, extension]
      about: ["top-level domain", "suffix after the name"]
      ask: ["Which ending?", "What extension is it?"]
      listed:
        com: ["com", ".com", "dot com"]
        org: ["org", ".org", "dot org"]
        co.uk: ["co.uk", "British", "UK"]
        shop: ["shop", ".shop", "dot shop"]
      say: ["with the {} ending", "the {} version", "use the {} extension", "it's a {} address"]
      answers: ["{} looks the most trustworthy", "just the {} one for now"]
      changes: ["scrap that ending, go {}"]
      any: ["any ending will do", "I don't mind what's after the dot"]
    - names: [years, term_years, period]
      about: ["number of years paid for", "length of the registration in years"]
      ask: ["For how many years?", "How many years shall I put on it?"]
      kind: count
      say: ["for {} years", "a {} year term", "lock it in {} years", "I'll pay {} years up front"]
      answers: ["{}, so I can forget about it", "the budget stretches to {}"]
      changes: ["my accountant says do {} years instead"]
    - names: [whois_privacy, hide_owner, private_listing]
      about: ["whether the owner's details are hidden", "privacy in the public register"]
      ask: ["Do you want your details hidden?", "Add WHOIS privacy?"]
      yes_no:
        "yes": ["hide my details", "with WHOIS privacy", "I don't want strangers seeing who owns it"]
        "no": ["my details can be public", "skip the privacy add-on", "I'm happy to be listed as owner"]
    - names: [auth_code, epp_key, release_code]
      about: ["authorisation code from the old registrar", "key that unlocks the transfer"]
      ask: ["What's the authorisation code?", "Which key did your registrar give you?"]
      kind: code
      say: ["the auth code is {}", "they gave me the key {}", "EPP {}", "unlock it with {}"]
      answers: ["took ages to get, but it's {}", "their email says {}"]
      changes: ["they've issued a fresh auth code, {}"]
  requests:
    - names: [register_domain, buy_name]
      about: ["user wants to register a new domain", "purchase of a web address"]
      slots: [domain_label, ending, years, whois_privacy]
      say: ["I need a web address", "I've thought of a name and want to grab it", "Our new business needs its own URL.", "snap up {domain_label} for me", "I'd like {domain_label} with the {ending} ending for {years} years", "get me a new {ending} address", "can I have {domain_label} before someone else does", "reserve {domain_label}, {years} years"]
      done: "{domain_label} is yours."
    - names: [renew_domain, extend_term]
      about: ["user wants to renew a domain", "prolong an existing registration"]
      slots: [domain_label, ending, years]
      say: ["my address is about to run out", "I got a reminder and want to keep my name", "keep {domain_label} going", "add {years} more years to {domain_label}", "my {ending} one expires soon, top it up", "another {years} years on the {ending} version of {domain_label} please"]
      done: "Renewed for {years} years."
    - names: [transfer_in, switch_registrar]
      about: ["user wants to move a domain here", "change of registrar"]
      slots: [domain_label, ending, auth_code]
      say: ["I'm leaving my current provider for you", "can you take over a name I bought elsewhere?", "bring {domain_label} across", "I have the key {auth_code} to move my address to you", "pull in {domain_label}, the {ending} one, code {auth_code}", "my {ending} is with another firm and I want it here"]
      done: "The transfer of {domain_label} has begun."
  together: ["{domain_label}, {ending}", "{ending} for {years} years", "it's {domain_label} and the key is {auth_code}", "let's do {years} years on {domain_label} with the {ending} ending", "code {auth_code}, it's a {ending}"]
  actions:
    - names: [ask_mailboxes, email_included]
      about: ["user asks if email comes with the domain", "question about mailboxes"]
      say: ["is email included?", "do I get an inbox with it", "can I have 3 mailboxes on it?", "Could customers write to hello@ my name?", "does it work with Outlook", "what about email accounts"]
      reply: "One mailbox is included."
    - names: [faq_lapse, after_expiry]
      about: ["user asks what happens when a domain expires", "question about the grace period"]
      say: ["what happens once it expires?", "is there a grace period", "if I'm 2 days late paying do I lose it?", "Could someone nab it if I forget?", "would my site vanish the moment it runs out", "can a lapsed one be got back"]
      reply: "You have 30 days to reclaim it."
    - names: [faq_reminders, expiry_notice]
      about: ["user asks if they are warned before expiry", "question about reminders"]
      say: ["do you send reminders?", "will I get a heads-up when it's due", "would you nudge me a month ahead?", "How much notice do I get?", "are there warnings before expiry", "you'll tell me when it's nearly up, right"]
      reply: "We write 60, 30 and 7 days ahead."
    - names: [trademark_worry, legal_question]
      about: ["user worries about trademarks", "asks about legal disputes over a name"]
      say: ["do you check trademarks?", "could I get sued over this", "a firm in Ohio is called something similar, does that matter", "What if a big brand objects?", "who settles disputes", "am I treading on anyone's rights"]
      reply: "We don't check trademarks, so search the register first."
  facts:
    - {names: [nameserver, dns_host], about: ["name server used for the domain"], nouns: ["name server", "DNS host"], say: ["where will the DNS point?", "which server answers for it"], value: "ns1.registrar.example"}
    - {names: [yearly_fee, annual_cost], about: ["price per year"], nouns: ["yearly fee", "annual price"], say: ["what's it per year?", "how much will this set me back"], value: "$14"}
    - {names: [propagation, live_in], about: ["time until changes take effect"], nouns: ["propagation time", "activation delay"], say: ["how soon does it take effect?", "when will it be working"], value: "two hours"}
  chatter: ["all the good names are taken", "my niece is doing the logo", "we've only had a social page until now"]

- name: video_streaming_plan
  about: ["Manage a film and TV streaming subscription", "Membership bot of a video-on-demand service"]
  slots:
    - names: [plan, tier, package]
      about: ["subscription plan wanted", "which membership level to be on"]
      ask: ["Which plan would you like?", "What tier shall I put you on?"]
      listed:
        Lite With Ads: ["Lite With Ads", "Lite", "ad-supported"]
        Family Screen: ["Family Screen", "family", "household"]
        Cinema Ultra: ["Cinema Ultra", "Ultra", "4K"]
      say: ["the {} plan", "put me on {}", "I'd like the {} tier", "{} is the package for me"]
      answers: ["{} sounds about right for us", "go on then, the {} one"]
      changes: ["we've talked it over and want the {} plan after all"]
    - names: [billing_cycle, pay_every, frequency]
      about: ["how often the user is billed", "interval between charges"]
      ask: ["How often do you want to be billed?", "Monthly, quarterly or yearly?"]
      listed:
        monthly: ["monthly", "month by month", "every month"]
        quarterly: ["quarterly", "every three months", "four times a year"]
        yearly: ["yearly", "annually", "once a year"]
      say: ["bill me {}", "I'll pay {}", "take the money {}", "charged {} please"]
      answers: ["{}, it's easier to budget", "I suppose {} makes sense"]
      changes: ["hmm, could the bills come {} instead"]
    - names: [pause_from, hold_start, first_day_off]
      about: ["day the pause begins", "when the membership goes on hold"]
      ask: ["When should the pause begin?", "From which day?"]
      kind: date
      say: ["freeze it from {}", "the break starts {}", "I leave {}", "put it on hold as of {}"]
      answers: ["we set off {} so then", "{}, once I've finished my series"]
      changes: ["we're going later now, start the break {}"]
    - names: [resume_on, hold_end, restart_day]
      about: ["day the membership resumes", "when the pause ends"]
      ask: ["When should it resume?", "Until which day?"]
      kind: date
      say: ["until {}", "turn it back on {}", "I'm home again {}", "resume {}"]
      answers: ["exams end {}, so that day", "{} should be safe"]
      changes: ["make the restart {} rather"]
    - names: [leave_reason, churn_cause, why_leaving]
      about: ["why the user is leaving", "reason for ending the subscription"]
      ask: ["May I ask why you're leaving?", "What's the main reason?"]
      values: ["price rises", "constant buffering", "cancelled shows", "poor subtitles", "lack of time", "redundancy", "endless repeats", "missing sports"]
      say: ["it's because of {}", "my reason is {}", "put it down to {}", "{} drove me to it"]
      answers: ["honestly, {}", "{} more than anything else"]
      changes: ["actually record the reason as {}"]
  requests:
    - names: [change_plan, switch_tier]
      about: ["user wants a different plan", "move to another membership level"]
      slots: [plan, billing_cycle]
      say: ["I want to upgrade", "what I'm on doesn't suit us any more", "Can I go onto another package?", "move me to {plan}", "{plan}, paid {billing_cycle}, please", "I'd like a different package, billed {billing_cycle}", "could we try the {plan} option", "bump us onto {plan} and charge {billing_cycle}"]
      done: "You're now on {plan}."
    - names: [pause_membership, take_break]
      about: ["user wants to pause the subscription", "temporary hold"]
      slots: [pause_from, resume_on]
      say: ["can I freeze it for a bit?", "I'm away a while and won't be watching", "suspend me from {pause_from} to {resume_on}", "put things on ice until {resume_on}", "I need some time off starting {pause_from}", "back {resume_on}, gone {pause_from}, don't charge me in between"]
      done: "Paused until {resume_on}."
    - names: [cancel_membership, unsubscribe]
      about: ["user wants to end the subscription", "leave the service for good"]
      slots: [leave_reason]
      say: ["I'm done with you", "close it down for good", "how do I quit", "I'm off because of {leave_reason}", "thanks to {leave_reason} I'm giving this up", "stop it permanently, reason: {leave_reason}"]
      done: "Your membership ends with this period."
  together: ["{plan}, {billing_cycle}", "{pause_from} to {resume_on}", "back on {resume_on}, off from {pause_from}", "I'll pay {billing_cycle} for the {plan} one", "well we go {pause_from} and get home {resume_on}"]
  actions:
    - names: [ask_abroad, travel_viewing]
      about: ["user asks about watching abroad", "use of the service in other countries"]
      say: ["can I watch abroad?", "does it work in Portugal", "is it region locked?", "Will I get the same shows overseas?", "which countries are covered", "would it play on holiday"]
      reply: "It works in 40 countries, with a different catalogue in each."
    - names: [ask_offline, downloads_info]
      about: ["user asks about downloading to watch offline", "viewing without a connection"]
      say: ["can I download episodes?", "does it play with no signal", "could I save 5 films to my tablet", "Is there an offline mode?", "do I always need wifi", "what about in a tunnel"]
      reply: "You can keep 25 titles on a device."
    - names: [suggest_title, catalogue_wish]
      about: ["user wishes for more titles", "suggestion for the catalogue"]
      say: ["you should get more westerns", "please add season 4 of my show", "I wish you had some anime", "The catalogue needs more documentaries.", "bring back the old comedies", "more Korean dramas would be nice"]
      reply: "I'll pass that to our content team."
    - names: [faq_watchlist, history_kept]
      about: ["user asks if their watchlist is kept", "whether viewing history survives a change"]
      say: ["will I lose my watchlist?", "do my favourites stay", "will it remember I'm on episode 6", "Is my history kept?", "do the profiles get wiped", "what becomes of the stuff I've bookmarked"]
      reply: "Lists and history are kept for a year."
  facts:
    - {names: [next_charge, renewal_day], about: ["date of the next bill"], nouns: ["next billing date", "renewal day"], say: ["when am I next charged?", "what day does the money go out"], value: "the 14th"}
    - {names: [card_on_file, payment_card], about: ["card that is charged"], nouns: ["card on file", "card details"], say: ["which card are you using?", "what am I paying with"], value: "Visa ending 4402"}
    - {names: [streams, screen_limit], about: ["number of simultaneous streams"], nouns: ["screen limit", "number of streams"], say: ["how many of us can watch at once?", "how many TVs can be going together"], value: "3"}
  chatter: ["we got rid of cable ages ago", "I always fall asleep halfway through", "my husband hogs the remote"]

- name: software_licence
  about: ["Buy or move licences for desktop software", "Licensing desk of a creative software publisher"]
  slots:
    - names: [product, program, title]
      about: ["which program is licensed", "the software product"]
      ask: ["Which program?", "What product is this for?"]
      listed:
        Photo Forge: ["Photo Forge", "Forge", "the picture editor"]
        Clip Cutter Pro: ["Clip Cutter Pro", "Clip Cutter", "the video editor"]
        Wave Bench: ["Wave Bench", "Wave", "the audio editor"]
      say: ["it's for {}", "the program is {}", "I work in {}", "{} is the software I mean"]
      answers: ["{}, for a course I'm doing", "only {} at this stage"]
      changes: ["I mixed up your programs, I meant {}"]
    - names: [seats, licence_count, users]
      about: ["number of licences", "how many people will use it"]
      ask: ["How many seats?", "For how many people?"]
      kind: count
      say: ["{} seats", "{} of us will use it", "I need {} copies", "cover {} users"]
      answers: ["{} counting the intern", "there's {} in the studio"]
      changes: ["headcount's changed, make that {} seats"]
    - names: [old_platform, moving_from, current_os]
      about: ["operating system it is installed on now", "platform the licence is leaving"]
      ask: ["What system is it on now?", "Which platform are you moving from?"]
      listed:
        Windows: ["Windows", "Win 11", "Microsoft's system"]
        macOS: ["macOS", "Mac", "a MacBook"]
        Linux: ["Linux", "Ubuntu"]
      say: ["it's on {} at the moment", "I'm coming from {}", "take it off {}", "until now I ran it on {}"]
      answers: ["{}, on a very tired machine", "it's been on {} for years"]
      changes: ["sorry, the existing install is on {}"]
    - names: [new_platform, moving_to, target_os]
      about: ["operating system it will be installed on", "platform the licence goes to"]
      ask: ["What system is it going onto?", "Which platform will you use next?"]
      listed:
        Windows: ["Windows", "Win 11", "Microsoft's system"]
        macOS: ["macOS", "Mac", "a MacBook"]
        Linux: ["Linux", "Ubuntu"]
      say: ["it's going onto {}", "I'm switching to {}", "I'll be running it on {}", "install it on {}"]
      answers: ["{}, work's decision not mine", "I've just gone over to {}"]
      changes: ["no wait, it needs to end up on {}"]
    - names: [licence_key, serial, activation_code]
      about: ["key of the existing licence", "serial used to activate the program"]
      ask: ["What's your licence key?", "Can you give me the serial?"]
      kind: code
      say: ["my key is {}", "serial {}", "I activated it with {}", "the About box shows {}"]
      answers: ["dug it out, {}", "{} according to the receipt"]
      changes: ["that serial was my colleague's, mine's {}"]
    - names: [academic, education_use, student_rate]
      about: ["whether the buyer qualifies for education pricing", "purchase is for a student or school"]
      ask: ["Is this for a student or school?", "Do you qualify for education pricing?"]
      yes_no:
        "yes": ["I'm a student", "it's for a school", "we qualify for the academic rate"]
        "no": ["it's for commercial use", "I'm not a student", "we're a business, not a college"]
  requests:
    - names: [buy_licence, purchase]
      about: ["user wants to buy software", "order of new licences"]
      slots: [product, seats, academic]
      say: ["my trial ended and I want the real thing", "I'd like to pay for the full version", "Can we get some copies?", "{seats} seats of {product}", "sell me {product}", "we need to kit out {seats} people", "I'd love to own {product}", "Could you set up {seats} of us with {product}?"]
      done: "Keys for {product} are in your inbox."
    - names: [move_licence, reactivate]
      about: ["user wants to move a licence to another computer", "transfer of an activation"]
      slots: [product, licence_key, old_platform, new_platform]
      say: ["I've got a new computer", "it says it's already active on another machine", "shift {product} from {old_platform} to {new_platform}", "free up {licence_key} so I can use it elsewhere", "I want my existing copy on {new_platform}", "take {product}, key {licence_key}, off {old_platform} and onto {new_platform}"]
      done: "You can now activate it on {new_platform}."
  together: ["{product}, {seats} seats", "{old_platform} to {new_platform}", "onto {new_platform}, key {licence_key}", "it's {product} and it lives on {old_platform} right now", "there are {seats} of us and we all want {product}"]
  actions:
    - names: [ask_updates, upgrade_policy]
      about: ["user asks if future updates are included", "question about later versions"]
      say: ["are updates included?", "will I get version 9 when it's out", "do I pay again for the next release?", "How long do patches keep coming?", "what's the upgrade policy", "do new features cost extra"]
      reply: "Updates are free for two years."
    - names: [ask_old_versions, legacy_builds]
      about: ["user asks for access to earlier versions", "question about downgrading"]
      say: ["can I still get earlier versions?", "I preferred the 2018 edition, is it around", "may I roll back?", "Is there an archive of past releases?", "could I downgrade", "am I forced onto the latest one"]
      reply: "The last three releases are on your account page."
    - names: [tutorials_info, learning_help]
      about: ["user asks for training material", "wants tutorials"]
      say: ["got any tutorials?", "how do I learn it", "is there a manual", "Do you run beginner classes?", "where's the training stuff", "any walkthroughs for a total novice"]
      reply: "There's a free course under the Help menu."
    - names: [faq_refund, money_back]
      about: ["user asks about refunds", "question on the money-back policy"]
      say: ["do you do refunds?", "what if I hate it", "can I return it after 10 days?", "Is there a cooling-off period?", "money back guarantee?", "am I stuck with it if it doesn't suit"]
      reply: "You can have a full refund within 30 days."
  facts:
    - {names: [download_size, installer_size], about: ["size of the installer"], nouns: ["download size", "installer's size"], say: ["how big is the download?", "how much disk does it take"], value: "2.4 GB"}
    - {names: [min_memory, ram_needed], about: ["memory the program needs"], nouns: ["memory requirement", "minimum RAM"], say: ["how much RAM does it want?", "what memory do I need"], value: "8 GB"}
    - {names: [languages, interface_languages], about: ["languages of the interface"], nouns: ["list of languages", "interface languages"], say: ["what languages does it come in?", "are the menus only in English"], value: "English, German and Japanese"}
  chatter: ["I've a deadline looming", "a friend swears by your stuff", "I'm entirely self-taught"]

- name: cloud_backup_restore
  about: ["Restore files from an online backup", "Recovery assistant of a cloud backup service"]
  slots:
    - names: [folder, directory, what_to_restore]
      about: ["folder to be restored", "which directory was lost"]
      ask: ["Which folder do you need?", "What's the directory called?"]
      values: ["Tax Returns", "Wedding Photos", "Thesis", "Client Work", "Desktop", "Invoices", "Scans", "Band Demos"]
      say: ["the folder is {}", "I need everything in {}", "it's the {} directory", "{} is what's missing"]
      answers: ["{}, the whole lot of it", "I think I named it {}"]
      changes: ["wrong folder, the files were in {}"]
    - names: [snapshot_age, go_back, version_age]
      about: ["how far back the copy should be from", "age of the snapshot to use"]
      ask: ["How far back shall I go?", "How old a copy do you want?"]
      kind: duration
      say: ["go back {}", "as it was {} ago", "use the snapshot from {} back", "rewind {}"]
      answers: ["it was all fine {} ago", "{} to be on the safe side"]
      changes: ["thinking about it, wind back {} instead"]
    - names: [delivery, restore_method, return_as]
      about: ["how the restored files are delivered", "way of getting the data back"]
      ask: ["How do you want the files delivered?", "Zip download, direct sync or posted drive?"]
      listed:
        zip download: ["zip download", "zip", "compressed archive"]
        direct sync: ["direct sync", "sync", "straight-to-computer transfer"]
        posted drive: ["posted drive", "hard disk in the mail", "physical drive"]
      say: ["give it to me as a {}", "deliver by {}", "a {} would suit", "I'll take the {} option"]
      answers: ["a {} is probably least hassle", "{} if that's no trouble"]
      changes: ["could I have it by {} instead"]
      any: ["deliver it any way you can", "I don't care how it gets to me"]
    - names: [overwrite, replace_existing, clobber]
      about: ["whether current files are overwritten", "replace files of the same name"]
      ask: ["Should it overwrite current files?", "Replace anything with the same name?"]
      yes_no:
        "yes": ["overwrite what's there", "replace the current copies", "the existing files can be written over"]
        "no": ["don't overwrite anything", "keep both versions", "leave the current files untouched"]
  requests:
    - names: [restore_files, recover_data]
      about: ["user wants lost files restored", "recovery from a backup"]
      slots: [folder, snapshot_age, delivery, overwrite]
      say: ["I deleted something important", "help, my stuff's gone", "My laptop died and I need my documents.", "bring back {folder}", "I need {folder} as it was {snapshot_age} ago, by {delivery}", "can you roll things back {snapshot_age}", "{folder} has vanished, send me a {delivery}", "get me my things on a {delivery}"]
      done: "{folder} is being restored."
  together: ["{folder}, {snapshot_age} back", "{delivery} of {folder}", "from {snapshot_age} ago, and a {delivery} please", "it's {folder} I'm after, roughly {snapshot_age} back, as a {delivery}", "rewind {snapshot_age} on {folder}"]
  actions:
    - names: [ask_encryption, data_security]
      about: ["user asks whether backups are encrypted", "question about protection from outsiders"]
      say: ["is it all encrypted?", "could hackers get at it", "do you use 256 bit keys", "Is it scrambled in transit?", "how secure is this", "what if your servers are breached"]
      reply: "Everything is encrypted before it leaves your computer."
    - names: [ask_staff_access, employee_viewing]
      about: ["user asks if employees can see their files", "question about staff access"]
      say: ["can your staff see my files?", "will anyone at your end look through it", "are you able to read my diary", "Do the engineers get to peek?", "which employees have access", "nobody in your office opens these, right"]
      reply: "Our staff cannot open your files."
    - names: [complain_slow_upload, speed_gripe]
      about: ["user complains that backing up is slow", "the app slows the computer"]
      say: ["backing up is so slow", "the first upload took 9 days, ridiculous", "your app hogs my connection", "Everything crawls while it runs.", "it makes my fan scream", "I'm fed up with how sluggish it is"]
      reply: "Sorry. You can limit it to night-time in Settings."
    - names: [faq_phones, mobile_backup]
      about: ["user asks if phones can be backed up", "question about mobile devices"]
      say: ["can it cover my phone too?", "is there an Android app", "what about my iPad", "Does it do mobile devices?", "could it save my camera roll as well", "do tablets count"]
      reply: "Phones and tablets are covered by our app."
  facts:
    - {names: [last_backup, latest_run], about: ["when the last backup ran"], nouns: ["time of the last backup", "latest backup time"], say: ["when did it last run?", "how fresh is the newest copy"], value: "03:10 today"}
    - {names: [space_used, usage], about: ["storage in use"], nouns: ["storage usage", "amount of space used"], say: ["how full is my account?", "how many gigs have I got up there"], value: "412 GB"}
    - {names: [data_centre, stored_in], about: ["where the data is held"], nouns: ["data centre location", "storage region"], say: ["where's it all kept?", "which country are the servers in"], value: "Ireland"}
  chatter: ["the cat walked over the keyboard", "I nearly had a heart attack", "glad I signed up when I did"]

- name: game_server_rental
  about: ["Rent a private multiplayer game server", "Hosting bot for gaming communities"]
  slots:
    - names: [game, title, game_hosted]
      about: ["game the server runs", "which title is hosted"]
      ask: ["Which game?", "What will you be playing?"]
      listed:
        Block Realms: ["Block Realms", "Realms", "the block one"]
        Viking Shores: ["Viking Shores", "Shores", "the Norse game"]
        Dead Harvest: ["Dead Harvest", "Harvest", "the undead one"]
        Star Haulers: ["Star Haulers", "Haulers", "the space game"]
      say: ["we play {}", "it's for {}", "load {} on it", "the game is {}"]
      answers: ["{}, we're all hooked", "everyone voted for {}"]
      changes: ["the group chat now wants to play {}"]
    - names: [player_slots, capacity, max_players]
      about: ["most players online at once", "player capacity"]
      ask: ["How many players?", "What capacity do you need?"]
      kind: count
      say: ["{} players", "room for {} online at once", "cap it at {} people", "there's {} in our squad"]
      answers: ["{} if everyone shows up", "realistically {}"]
      changes: ["recounted, we need room for {} players"]
    - names: [ram_gb, memory, gigabytes]
      about: ["memory in gigabytes", "how much RAM the server gets"]
      ask: ["How many gigs of RAM?", "How much memory, in GB?"]
      kind: count
      say: ["{} GB of RAM", "give it {} gigs", "memory at {}", "{} gigabytes should do"]
      answers: ["the forum recommends {}", "{}, I hate stutter"]
      changes: ["set the memory to {} instead"]
    - names: [region, location, data_centre]
      about: ["where the server is located", "hosting region"]
      ask: ["Which region?", "Where should it be hosted?"]
      listed:
        eu_central: ["EU Central", "Europe", "Germany"]
        us_east: ["US East", "America", "the States"]
        asia_pacific: ["Asia Pacific", "Asia", "APAC"]
      say: ["host it in {}", "we're mostly in {}", "region {}", "a box located in {}"]
      answers: ["{} is closest for most of us", "uh {} I reckon"]
      changes: ["better locate it in {} actually"]
      any: ["any region works", "host it wherever"]
    - names: [world_name, server_name, listing_title]
      about: ["name shown in the server list", "what the world is called"]
      ask: ["What should it be called?", "What's the server's name?"]
      values: ["Goblin Valley", "Dads Only", "Noob Haven", "Fort Biscuit", "Midnight Crew", "Salt Mine", "Cozy Corner", "Llama Land"]
      say: ["call it {}", "the server's name is {}", "it's listed as {}", "our world is named {}"]
      answers: ["{}, it's an inside joke", "don't laugh, {}"]
      changes: ["the name should be {}, my bad"]
  requests:
    - names: [rent_server, new_server]
      about: ["user wants to rent a game server", "set up a new private server"]
      slots: [game, player_slots, ram_gb, region, world_name]
      say: ["me and my mates want our own world", "I'm sick of hosting on my own PC", "Can you spin something up for our clan?", "host {game} for {player_slots} players", "I want {game} in {region} with {ram_gb} gigs for {player_slots} people", "start a fresh one called {world_name}", "need a box in {region}", "{ram_gb} GB machine running {game} pls"]
      done: "{world_name} is starting up."
    - names: [restart_server, reboot]
      about: ["user wants a server restarted", "reboot of a stuck server"]
      slots: [world_name]
      say: ["it's frozen, kick it", "turn it off and on again", "bounce {world_name}", "{world_name} has hung", "nobody can move on {world_name}, cycle it", "can you power cycle ours"]
      done: "{world_name} is rebooting."
  together: ["{game}, {region}", "{player_slots} players, {ram_gb} gigs", "{ram_gb} GB for the {player_slots} of us", "name it {world_name} and stick it in {region}", "it's {game}, about {player_slots} people, call it {world_name}"]
  actions:
    - names: [ask_mods, mod_support]
      about: ["user asks if mods can be installed", "question about plugins"]
      say: ["can we use mods?", "would a pack with 80 add-ons run", "are plugins allowed", "Does Workshop content work?", "is it vanilla only", "can I put custom scripts on"]
      reply: "Mods install in one click."
    - names: [ask_import_save, existing_map]
      about: ["user asks about importing an existing save", "bringing over an old map"]
      say: ["can I import my save?", "we've 300 hours of progress, can it come along", "do we have to begin from scratch", "Could I upload our old map?", "will my single player base carry over", "don't want to lose our castle, can we bring it"]
      reply: "Upload the save from the control panel."
    - names: [faq_banning, griefer_tools]
      about: ["user asks how to ban players", "keeping troublemakers out"]
      say: ["how do I ban someone?", "is there a whitelist", "what stops randoms wrecking our stuff", "Can I boot a griefer?", "how do we keep troublemakers out", "can it be invite only"]
      reply: "You get ban and allow lists."
    - names: [crossplay_question, console_access]
      about: ["user asks if console players can join", "question about crossplay"]
      say: ["is there crossplay?", "2 of my friends are on Xbox, is that a problem", "does it work from a PlayStation", "Can console people join?", "PC only?", "will my brother's handheld connect"]
      reply: "Consoles can join wherever the game allows it."
  facts:
    - {names: [port, connect_port], about: ["port players connect to"], nouns: ["port number", "connection port"], say: ["which port do we use?", "what goes after the colon"], value: "27015"}
    - {names: [monthly_price, rent], about: ["price per month"], nouns: ["monthly price", "rental cost"], say: ["what's it a month?", "how much will it cost us"], value: "$12"}
    - {names: [cpu, processor], about: ["processor in the host machine"], nouns: ["CPU model", "processor spec"], say: ["what chip does it run on?", "how fast are the cores"], value: "Ryzen 9 at 4.5 GHz"}
  chatter: ["we've been gaming together since school", "I'm the only one who organises anything", "last session went on till dawn"]

- name: vpn_connection
  about: ["Connect to a VPN location", "In-app helper of a consumer VPN"]
  slots:
    - names: [exit_country, appear_in, server_country]
      about: ["country the user wants to appear in", "where the VPN server is"]
      ask: ["Which country do you want to connect through?", "Where should you appear to be?"]
      kind: country
      say: ["route me through {}", "I want to appear in {}", "use a server in {}", "give me an IP from {}"]
      answers: ["{}, that's where my office is", "try {} first"]
      changes: ["have me come out in {} instead"]
      any: ["any exit country is fine", "I don't care where I appear"]
    - names: [real_country, located_in, home_country]
      about: ["country the user is physically in", "the user's real location"]
      ask: ["Where are you right now?", "Which country are you physically in?"]
      kind: country
      say: ["I'm physically in {}", "I'm sitting in {}", "right now I'm visiting {}", "my real location is {}"]
      answers: ["{}, here for work", "just landed in {}"]
      changes: ["sorry, where I actually am is {}"]
    - names: [purpose, optimise_for, activity]
      about: ["what the connection is used for", "activity to tune the connection for"]
      ask: ["What will you be doing?", "What should I optimise for?"]
      listed:
        Streaming: ["streaming", "watching films", "TV shows"]
        Gaming: ["gaming", "playing online", "multiplayer"]
        Browsing: ["browsing", "surfing the web", "reading websites"]
        Video Calls: ["video calls", "calls", "Zoom"]
      say: ["it's for {}", "tune it for {}", "I mainly need it for {}", "{} has to be smooth"]
      answers: ["mostly {} in the evenings", "nothing exciting, {}"]
      changes: ["optimise for {} rather"]
    - names: [kill_switch, block_on_drop, failsafe]
      about: ["whether traffic is blocked if the VPN drops", "kill switch setting"]
      ask: ["Turn on the kill switch?", "Should I block traffic if the VPN drops?"]
      yes_no:
        "yes": ["kill switch on", "cut the internet if it drops", "nothing should leak when it disconnects"]
        "no": ["no kill switch", "keep me online even if it drops", "don't block traffic on a disconnect"]
  requests:
    - names: [connect_vpn, start_tunnel]
      about: ["user wants to connect to the VPN", "start a protected connection"]
      slots: [exit_country, real_country, purpose, kill_switch]
      say: ["hide my IP", "I'm on cafe wifi, protect me", "Switch it on, please.", "put me in {exit_country}", "I'm in {real_country} but need to look like I'm in {exit_country} for {purpose}", "find me a good server for {purpose}", "get me going, I'm over in {real_country}", "{exit_country} server, for {purpose}"]
      done: "Connected through {exit_country}."
  together: ["{exit_country} server, {purpose}", "from {real_country} via {exit_country}", "out through {exit_country}, I'm really in {real_country}", "just {purpose}, and I'm staying in {real_country}", "well I live in {real_country} and want {exit_country} for {purpose}"]
  actions:
    - names: [ask_logs, logging_policy]
      about: ["user asks if the VPN company keeps logs", "question about records held by the service"]
      say: ["do you keep logs?", "do you know which sites I visit", "is my history stored at your end", "What records do you hold?", "could you tell anyone what I did last Friday", "are you tracking me"]
      reply: "We keep no activity logs."
    - names: [ask_isp_visibility, provider_sees]
      about: ["user asks what their internet provider can see", "visibility to the network owner"]
      say: ["what can my provider see?", "will my ISP notice", "can whoever runs this wifi snoop", "Does the broadband company know I'm using this?", "is it visible to the network admin", "could my landlord's router spy on me"]
      reply: "They see only that you use a VPN."
    - names: [faq_legality, is_it_legal]
      about: ["user asks whether VPNs are legal", "question about the law"]
      say: ["is this legal?", "I heard they're banned in China, true?", "could I get in trouble", "Am I breaking any law?", "is it allowed everywhere", "can you be fined for using one"]
      reply: "They're legal in most places, but check local rules."
    - names: [complain_captchas, puzzle_gripe]
      about: ["user complains about captchas", "annoyed by robot checks"]
      say: ["I keep getting captchas", "every site asks me to click traffic lights", "had to prove I'm human 6 times today", "These robot checks are maddening.", "so sick of picking out buses in little squares", "search says I'm sending unusual traffic, so annoying"]
      reply: "Sorry. A dedicated IP usually stops those."
  facts:
    - {names: [latency, ping], about: ["delay to the server"], nouns: ["ping", "latency"], say: ["how laggy is it?", "what's the round trip time"], value: "38 ms"}
    - {names: [protocol, tunnel_type], about: ["protocol in use"], nouns: ["protocol", "tunnel type"], say: ["which protocol is this?", "is it OpenVPN or something else"], value: "WireGuard"}
    - {names: [server_load, utilisation], about: ["how busy the server is"], nouns: ["server load", "utilisation figure"], say: ["how busy is that server?", "is it crowded on there"], value: "41 percent"}
  chatter: ["my son installed this for me", "I travel a lot these days", "you can't be too careful"]

- name: personal_data_request
  about: ["Export or erase personal data", "Privacy desk of a social app"]
  slots:
    - names: [category, data_type, scope]
      about: ["which data is concerned", "category of personal information"]
      ask: ["Which data do you mean?", "What category of information?"]
      listed:
        location_history: ["location history", "locations", "GPS trail"]
        search_history: ["search history", "searches", "past queries"]
        photos: ["photos", "pictures", "snaps"]
        contacts: ["contacts", "address book"]
      say: ["it's about my {}", "just the {}", "I mean my {}", "the {} in particular"]
      answers: ["my {}, that's what bothers me", "start with the {}"]
      changes: ["not that data, I meant my {}"]
    - names: [from_year, earliest, range_start]
      about: ["first year covered", "start of the period"]
      ask: ["Starting from which year?", "What's the earliest year to include?"]
      kind: year
      say: ["from {}", "starting in {}", "go back as far as {}", "nothing earlier than {}"]
      answers: ["{}, I think that's when it began", "oh, {} or so"]
      changes: ["begin at {} instead"]
    - names: [to_year, latest, range_end]
      about: ["last year covered", "end of the period"]
      ask: ["Up to which year?", "What's the last year to include?"]
      kind: year
      say: ["up to {}", "ending with {}", "through {}", "nothing later than {}"]
      answers: ["{}, I barely used it after", "stop at {} I suppose"]
      changes: ["the cut-off at the end should be {}"]
    - names: [format, file_type, export_as]
      about: ["file format of the export", "form in which the copy is given"]
      ask: ["Which format?", "What kind of file do you want?"]
      listed:
        CSV: ["CSV", "spreadsheet", "comma separated"]
        JSON: ["JSON", "json"]
        HTML: ["HTML", "web page", "browser-viewable"]
      say: ["as a {} file", "in {} format", "make the export {}", "I can open {} files"]
      answers: ["{} is what I'm used to", "{}, if you offer it"]
      changes: ["change the format to {} would you"]
      any: ["any format", "the file type doesn't matter"]
    - names: [email, account_email, contact]
      about: ["email of the account holder", "address the account is under"]
      ask: ["What's your account email?", "Which address is the account under?"]
      kind: email
      say: ["my account is {}", "I log in with {}", "you'll find me under {}", "my email's {}"]
      answers: ["{}, always has been", "look under {}"]
      changes: ["oops, the account's under {}"]
  requests:
    - names: [export_data, access_request]
      about: ["user wants a copy of their data", "subject access request"]
      slots: [category, from_year, to_year, format, email]
      say: ["show me what you hold on me", "I'd like to download my information", "What have you got stored about me? Send it.", "send me my {category}", "I want my {category} from {from_year} to {to_year} as {format}", "give me a {format} dump", "pull the records for {email}", "can I have my {category} since {from_year}"]
      done: "Your export will go to {email}."
    - names: [erase_data, deletion_request]
      about: ["user wants data deleted", "right to be forgotten"]
      slots: [category, from_year, to_year, email]
      say: ["I want some things wiped", "stop holding on to my old information", "get rid of my {category}", "purge {category} between {from_year} and {to_year} for {email}", "scrub my records up to {to_year}", "I'm {email}, please destroy my {category}"]
      done: "Erasure is scheduled for {email}."
  together: ["{from_year} to {to_year}", "{category}, {format}", "until {to_year}, beginning {from_year}", "it's {email} and I care about the {category}", "{category} from {from_year} on, {format} ideally"]
  actions:
    - names: [ask_data_sold, third_parties]
      about: ["user asks if data is sold to companies", "sharing with advertisers"]
      say: ["do you sell my data?", "which brands get my details", "are you making money off my profile", "Is anything passed to advertisers?", "do brokers buy this stuff", "who are these 140 partners you mention"]
      reply: "We don't sell data. Partners see only totals."
    - names: [ask_police_access, government_requests]
      about: ["user asks about disclosure to authorities", "police or government access"]
      say: ["can the police see it?", "do you hand things to the government", "what if a court asks", "Would you comply with a subpoena?", "do the cops need a warrant", "has the FBI ever come knocking"]
      reply: "Only with a valid court order."
    - names: [threaten_regulator, escalation_warning]
      about: ["user threatens to go to the regulator", "warns of legal steps"]
      say: ["I'll report you to the regulator", "my lawyer will hear of this", "you have 7 days or I go to the ICO", "I'm prepared to sue.", "don't make me call the watchdog", "I'll take legal steps if you stall"]
      reply: "That is your right. We'll answer on time."
    - names: [faq_on_behalf, relative_request]
      about: ["user asks about acting for someone else", "request on behalf of a relative"]
      say: ["can I do this for someone else?", "my dad died in 2021, could I do his too", "may a parent apply for a child", "Does power of attorney count?", "what about my wife's profile", "can I ask on a relative's behalf"]
      reply: "Yes, with proof of authority."
  facts:
    - {names: [deadline, response_time], about: ["time allowed to fulfil the request"], nouns: ["response deadline", "turnaround time"], say: ["how long will this take?", "by when must you do it"], value: "30 days"}
    - {names: [dpo, privacy_officer], about: ["name of the data protection officer"], nouns: ["privacy officer's name", "name of your DPO"], say: ["who's in charge of privacy there?", "who signs this off"], value: "Ines Calloway"}
    - {names: [request_id, case_reference], about: ["reference of the request"], nouns: ["request ID", "case reference"], say: ["what number do I quote?", "how do I refer to this later"], value: "PR-7730"}
  chatter: ["I watched a documentary about all this", "I'm having a digital clear-out", "I never read the small print"]

- name: forum_moderation
  about: ["Report a post or appeal a penalty", "Trust and safety bot of a discussion site"]
  slots:
    - names: [post_id, item_number, content_id]
      about: ["number of the post", "ID of the content concerned"]
      ask: ["What's the post's number?", "Which ID is shown under it?"]
      kind: digits
      say: ["it's post {}", "the ID under it is {}", "comment number {}", "the link ends in {}"]
      answers: ["copied it, {}", "{} if I'm reading the right bit"]
      changes: ["I pasted the wrong post, it's {}"]
    - names: [violation, rule_broken, report_type]
      about: ["which rule the post breaks", "type of violation"]
      ask: ["What's wrong with the post?", "Which rule does it break?"]
      listed:
        spam: ["spam", "junk advertising", "unwanted promotion"]
        harassment: ["harassment", "bullying", "personal abuse"]
        false information: ["false information", "fake news", "misinformation"]
        copyright theft: ["copyright theft", "piracy", "stolen artwork"]
      say: ["it's {}", "file it under {}", "this counts as {}", "the rule broken is the one on {}"]
      answers: ["{}, plain and simple", "I'd call it {}"]
      changes: ["reading it again, it's more like {}"]
    - names: [author, reported_user, poster]
      about: ["member who wrote the post", "handle of the person being reported"]
      ask: ["Who posted it?", "Which member are you reporting?"]
      values: ["dealz4u", "GrumpyOtter", "max_volume", "lurker99", "quietstorm", "BobTheBold", "fern_gully", "zed.zero"]
      say: ["{} posted it", "it was written by {}", "the culprit is {}", "it came from {}"]
      answers: ["someone calling themselves {}", "{}, and not for the first time"]
      changes: ["my mistake, the one who wrote it is {}"]
    - names: [own_handle, requester, my_username]
      about: ["the user's own handle", "username of the person writing in"]
      ask: ["What's your own username?", "What do you go by here?"]
      values: ["GrumpyOtter", "lurker99", "quietstorm", "fern_gully", "teacup_tim", "AnnaBanana", "northwind7", "slowcoach"]
      say: ["I'm {}", "my own handle is {}", "I go by {}", "I post as {}"]
      answers: ["{}, been here years", "it's {} on here"]
      changes: ["I forgot I renamed myself, I'm {} now"]
    - names: [penalty, sanction, action_taken]
      about: ["penalty being appealed", "what the moderators did to the user"]
      ask: ["Which penalty did you get?", "What are you appealing?"]
      listed:
        Warning: ["warning", "strike", "telling-off"]
        Temporary Mute: ["temporary mute", "mute", "timeout"]
        Permanent Ban: ["permanent ban", "permaban", "lifetime ban"]
      say: ["I got a {}", "they hit me with a {}", "it's the {} I'm contesting", "the mods gave me a {}"]
      answers: ["a {}, out of nowhere", "apparently a {}"]
      changes: ["checked the notice, the penalty's really a {}"]
  requests:
    - names: [report_post, flag_content]
      about: ["user wants to report a post", "flags content for review"]
      slots: [post_id, violation, author, own_handle]
      say: ["someone's breaking the rules", "this shouldn't be on your site", "Could a mod look at something I saw?", "take down {post_id}", "{author} is at it with the {violation}", "I'm {own_handle} and post {post_id} by {author} is {violation}", "there's {violation} in my thread", "do something about what {author} wrote"]
      done: "Post {post_id} is in the review queue."
    - names: [appeal_penalty, contest_decision]
      about: ["user wants to appeal a penalty", "disputes a moderation decision"]
      slots: [own_handle, penalty, post_id]
      say: ["I was punished for nothing", "you got it wrong about me, look again", "lift my {penalty}", "{own_handle} here, my {penalty} is unfair", "I didn't deserve a {penalty} for post {post_id}", "my comment {post_id} was harmless, reverse the ruling"]
      done: "The appeal for {own_handle} is lodged."
  together: ["{post_id}, {violation}", "by {author}, and I'm {own_handle}", "I'm {own_handle}, they're {author}", "a {penalty} over post {post_id}", "so {author} put up {post_id} and it's pure {violation}"]
  actions:
    - names: [ask_anonymity, identity_hidden]
      about: ["user asks if they stay anonymous", "whether others learn who wrote in"]
      say: ["is this anonymous?", "will they know it was me", "does my name get shown", "I don't want payback, is it confidential?", "who finds out that I wrote in", "can this be traced to me"]
      reply: "Other members never see who contacted us."
    - names: [ask_outcome_notice, told_result]
      about: ["user asks if they will be told the outcome", "notification of the result"]
      say: ["will I be told the outcome?", "do I hear back", "last time I waited 3 weeks, will anyone reply?", "How do I learn what you decided?", "do you send the result", "will you keep me posted"]
      reply: "You'll get the decision in your inbox."
    - names: [how_to_block, blocking_help]
      about: ["user asks how to block a member", "hiding another person's posts"]
      say: ["how do I block people?", "is there an ignore list", "can I stop seeing somebody", "Where's the block button?", "how can I stop a person following me", "any way to filter out 2 particular accounts"]
      reply: "Open their profile and choose Block."
    - names: [volunteer_mod, join_team]
      about: ["user offers to become a moderator", "interest in joining the team"]
      say: ["can I be a moderator?", "I'd happily help police this place", "are you recruiting", "Do you need more hands?", "how does one join the team", "I could spare some evenings for the queue"]
      reply: "Applications open each spring."
  facts:
    - {names: [queue_position, place_in_line], about: ["position in the review queue"], nouns: ["queue position", "place in line"], say: ["how many are ahead of me?", "where am I in the queue"], value: "17th"}
    - {names: [reviewer, handled_by], about: ["team that reviews the case"], nouns: ["reviewing team", "name of the reviewer"], say: ["who looks at this?", "who makes the call"], value: "the Community Panel"}
    - {names: [rules_page, guidelines_link], about: ["where the rules are published"], nouns: ["link to the rules", "guidelines page"], say: ["where can I read the rules?", "are the guidelines written down"], value: "forum.example/rules"}
  chatter: ["I mainly come here for the woodworking board", "the site's grown a lot lately", "I check in every morning over coffee"]

- name: website_builder
  about: ["Generate a starter website", "Setup wizard of a no-code site builder"]
  slots:
    - names: [site_title, heading, brand]
      about: ["title at the top of the site", "name of the business or project"]
      ask: ["What's the site called?", "What title goes at the top?"]
      values: ["Willow Ceramics", "Two Left Feet", "Harbour Lights", "Studio Nine", "Pip and Plum", "Green Mile Runners", "Ink Well", "Copper Kettle"]
      say: ["we're called {}", "the title is {}", "put {} at the top", "head it {}"]
      answers: ["{}, at least for now", "we trade as {}"]
      changes: ["the title should read {} instead"]
    - names: [site_type, purpose, kind_of_site]
      about: ["kind of website", "what the site is for"]
      ask: ["What kind of site is it?", "What's it for?"]
      listed:
        online store: ["online store", "store", "web shop"]
        blog: ["blog", "journal", "online diary"]
        portfolio: ["portfolio", "showcase of my work"]
      say: ["it's going to be my {}", "set it up as the {}", "the {} type of site", "this is for my {}"]
      answers: ["just a little {}", "my {}, long overdue"]
      changes: ["come to think of it, build it as my {}"]
    - names: [theme, template, look]
      about: ["design template", "visual theme of the site"]
      ask: ["Which theme do you like?", "Pick a template."]
      listed:
        Midnight Slate: ["Midnight Slate", "Slate", "dark"]
        Paper White: ["Paper White", "Paper", "plain white"]
        Retro Arcade: ["Retro Arcade", "Arcade", "eighties"]
        Wild Meadow: ["Wild Meadow", "Meadow", "flowery"]
      say: ["the {} theme", "I like the {} look", "use your {} template", "style it {}"]
      answers: ["the {} one caught my eye", "{}, it's very me"]
      changes: ["gone off that design, try the {} one"]
      any: ["any theme", "you choose the look"]
    - names: [pages, page_count, sections]
      about: ["number of pages", "how many pages to create"]
      ask: ["How many pages?", "How many pages should I create?"]
      kind: count
      say: ["{} pages", "keep it to {} pages", "a {} page site", "page count {}"]
      answers: ["{} ought to be plenty", "I sketched out {}"]
      changes: ["I'll need {} pages in the end"]
    - names: [contact_form, enquiry_box, has_form]
      about: ["whether to include a contact form", "visitors can send enquiries"]
      ask: ["Do you want a contact form?", "Should visitors be able to write to you?"]
      yes_no:
        "yes": ["add a contact form", "people should be able to write to me", "with an enquiry box"]
        "no": ["no contact form", "I don't want enquiries through it", "leave out the form"]
  requests:
    - names: [create_site, build_website]
      about: ["user wants a website made", "start a new site"]
      slots: [site_title, site_type, theme, pages, contact_form]
      say: ["I need to get online", "make me a homepage", "Everyone says I should have a web presence.", "knock up my {site_type}", "I want my {site_type}, called {site_title}, {pages} pages in the {theme} style", "something for {site_title} please", "can I start from the {theme} template", "{pages} pages for {site_title}, go"]
      done: "A draft of {site_title} is ready."
  together: ["{site_type}, {theme}", "{site_title}, {pages} pages", "it's my {site_type} and we're called {site_title}", "maybe {pages} pages, in the {theme} look", "{theme} theme for {site_title}, it's my {site_type}"]
  actions:
    - names: [ask_seo, search_ranking]
      about: ["user asks about search engine ranking", "being found in searches"]
      say: ["will it show up on Google?", "is SEO built in", "how will people find me", "Can I get in the top 3 results?", "do search engines index it", "does it do keywords and all that"]
      reply: "We submit it to search engines for you."
    - names: [ask_analytics, visitor_stats]
      about: ["user asks about visitor statistics", "question on analytics"]
      say: ["do I get analytics?", "can I see how many people look", "is there a hit counter", "Will I know where readers come from?", "any visitor stats", "how do I tell what gets clicked"]
      reply: "The dashboard shows daily visitors."
    - names: [worry_no_skills, needs_coding]
      about: ["user worries about lacking technical skill", "asks if coding is needed"]
      say: ["do I need to code?", "I'm 68 and hopeless with computers", "is it hard", "I don't know any HTML, will I cope?", "this all feels too technical", "can a complete beginner manage"]
      reply: "It's all drag and drop."
    - names: [faq_mobile, responsive_design]
      about: ["user asks how it looks on phones", "mobile friendliness"]
      say: ["does it work on phones?", "is it responsive", "will it fit a small screen", "How's it on an iPad?", "mobile friendly?", "will people have to pinch and zoom"]
      reply: "Every theme adapts to the screen."
  facts:
    - {names: [preview_link, draft_url], about: ["address of the preview"], nouns: ["preview link", "draft's address"], say: ["where can I see it?", "how do I look at the draft"], value: "draft42.sites.example"}
    - {names: [trial_length, free_period], about: ["length of the free trial"], nouns: ["trial length", "free period"], say: ["how long is it free?", "when do I start paying"], value: "21 days"}
    - {names: [media_space, storage], about: ["space for images and video"], nouns: ["storage allowance", "upload quota"], say: ["how much can I upload?", "how much room is there for pictures"], value: "5 GB"}
  chatter: ["I've been putting this off for months", "my cousin promised to do it and never did", "the business cards are already printed"]

- name: esports_cup
  about: ["Enter an online gaming tournament and report results", "Admin bot of an amateur esports league"]
  slots:
    - names: [team, squad_name, our_team]
      about: ["name of the user's team", "the squad the user plays for"]
      ask: ["What's your team called?", "Which squad are you?"]
      values: ["Lag Spikes", "Night Owls", "Rusty Aim", "Team Waffle", "Final Form", "Respawn Club", "Blue Shift", "Last Pick"]
      say: ["we're {}", "I play for {}", "our team name is {}", "I captain {}"]
      answers: ["{}, remember the name", "we go by {} these days"]
      changes: ["we rebranded, put us down as {}"]
    - names: [division, bracket, skill_tier]
      about: ["division entered", "skill bracket"]
      ask: ["Which division?", "What bracket are you entering?"]
      listed:
        Rookie Cup: ["Rookie Cup", "rookie", "beginners"]
        Middle League: ["Middle League", "middle", "intermediate"]
        Elite Series: ["Elite Series", "elite", "top level"]
      say: ["the {} bracket", "put us in {}", "we belong in the {} division", "{} is our tier"]
      answers: ["{}, no point kidding ourselves", "we'll have a crack at {}"]
      changes: ["the lads want the {} bracket instead"]
    - names: [rounds_won, our_score, score_for]
      about: ["rounds the user's team won", "own score in the match"]
      ask: ["How many rounds did you win?", "What was your score?"]
      kind: count
      say: ["we took {} rounds", "our score was {}", "we finished on {}", "{} rounds to us"]
      answers: ["{}, should've been more", "we scraped {}"]
      changes: ["checked the replay, we got {}"]
    - names: [rounds_lost, their_score, score_against]
      about: ["rounds the opponents won", "the other side's score"]
      ask: ["How many rounds did they win?", "What did the opponents score?"]
      kind: count
      say: ["they took {} rounds", "their score was {}", "we conceded {}", "{} rounds to the other side"]
      answers: ["{}, mostly flukes", "they managed {}"]
      changes: ["correction, the opponents had {}"]
    - names: [platform, system, plays_on]
      about: ["platform the team plays on", "gaming hardware used"]
      ask: ["Which platform?", "What do you play on?"]
      listed:
        pc: ["PC", "computer", "desktop"]
        console: ["console", "PlayStation", "Xbox"]
        mobile: ["mobile", "phones"]
      say: ["we play on {}", "everyone's on {}", "platform is {}", "we compete using {}"]
      answers: ["{}, all of us", "strictly {}"]
      changes: ["we'll be on {} for this one actually"]
  requests:
    - names: [enter_tournament, register_team]
      about: ["user wants to enter the tournament", "sign a team up"]
      slots: [team, division, platform]
      say: ["we want in", "got room for another squad?", "My friends and I would like to compete.", "put {team} on the list", "{team} for {division} on {platform}", "we'd like a shot at the {division} bracket", "can a {platform} squad get a spot", "add {team}, we're on {platform}"]
      done: "{team} is entered."
    - names: [submit_result, report_score]
      about: ["user wants to report a match result", "submit the score"]
      slots: [team, rounds_won, rounds_lost]
      say: ["our game just finished", "where do I log how it went", "we got {rounds_won}, they got {rounds_lost}", "{team} is done playing, record it", "{team} here, gave up {rounds_lost} rounds and took {rounds_won}", "mark us down for {rounds_won} rounds tonight"]
      done: "Recorded: {rounds_won} to {rounds_lost}."
  together: ["{team}, {division}", "{rounds_won} us, {rounds_lost} them", "they had {rounds_lost} and we had {rounds_won}", "{platform}, in the {division} bracket", "it's {team} and we ended on {rounds_won}"]
  actions:
    - names: [ask_substitutes, stand_in_rule]
      about: ["user asks about substitute players", "rule on stand-ins"]
      say: ["are subs allowed?", "can a mate fill in if someone's ill", "may we keep 2 on the bench", "What's the stand-in rule?", "could we swap a person halfway", "our healer might be away, can another cover"]
      reply: "Each team may name one substitute."
    - names: [ask_age_limit, minimum_age]
      about: ["user asks how old players must be", "age rule"]
      say: ["is there an age limit?", "can my 12 year old brother take part", "adults only?", "Do minors need a parent's consent?", "how old do you have to be", "are school kids eligible"]
      reply: "Players must be 16 or over."
    - names: [accuse_cheating, foul_play]
      about: ["user accuses someone of cheating", "suspects foul play"]
      say: ["somebody's cheating", "that guy had an aimbot", "he was seeing through walls, I swear", "One of them is obviously a smurf.", "9 headshots in a row isn't human", "there's foul play in this league"]
      reply: "Send a clip and the referees will look."
    - names: [streaming_policy, may_broadcast]
      about: ["user asks if they can stream matches", "broadcasting rules"]
      say: ["can I stream our matches?", "is Twitch ok", "may I go live while we play", "Can the footage go on my channel?", "any broadcast rules", "are my followers allowed to watch"]
      reply: "Yes, with a three minute delay."
  facts:
    - {names: [prize_pool, winnings], about: ["prize money"], nouns: ["prize pool", "size of the prize"], say: ["what do the winners get?", "is there cash in it"], value: "$1,500"}
    - {names: [next_opponent, fixture], about: ["the team's next opponent"], nouns: ["next opponent", "upcoming fixture"], say: ["who do we face next?", "who are we drawn against"], value: "Iron Pigeons"}
    - {names: [map, arena], about: ["map for the next round"], nouns: ["map name", "arena"], say: ["which map is up?", "what level will it be on"], value: "Dockyard"}
  chatter: ["we've been practising all week", "my hands are shaking", "we all met online"]

- name: playlist_maker
  about: ["Build and share playlists", "Assistant inside a music app"]
  slots:
    - names: [mood, vibe, feel]
      about: ["mood of the music", "how the playlist should feel"]
      ask: ["What mood are you after?", "What's the vibe?"]
      listed:
        calm: ["calm", "chilled", "relaxing"]
        energetic: ["energetic", "high energy", "pumped up"]
        sad: ["sad", "melancholy", "weepy"]
        romantic: ["romantic", "lovey-dovey"]
      say: ["keep it {}", "I want a {} feel", "the vibe is {}", "{} tracks only"]
      answers: ["{}, it's been that sort of day", "something fairly {}"]
      changes: ["my mood's shifted, go {}"]
      any: ["any mood", "surprise me on the vibe"]
    - names: [genre, include_style, music_type]
      about: ["genre to include", "style of music wanted"]
      ask: ["Which genre?", "What style should it be?"]
      values: ["jazz", "indie rock", "hip hop", "country", "techno", "reggae", "folk", "synth pop", "soul"]
      say: ["lots of {}", "base it on {}", "I'm into {}", "fill it with {}"]
      answers: ["{}, I grew up on it", "been on a {} kick lately"]
      changes: ["build it around {} instead"]
    - names: [avoid_genre, excluded_style, never_play]
      about: ["genre to keep out", "style the user dislikes"]
      ask: ["Any genre to avoid?", "What should I keep out?"]
      values: ["jazz", "hip hop", "country", "techno", "reggae", "heavy metal", "opera", "show tunes"]
      say: ["no {}", "keep {} out of it", "I can't bear {}", "steer clear of {}"]
      answers: ["{}, it gives me a headache", "please spare me {}"]
      changes: ["the one to leave out is really {}"]
    - names: [length, running_time, duration]
      about: ["total running time", "how long the playlist lasts"]
      ask: ["How long should it run?", "What running time?"]
      kind: duration
      say: ["make it last {}", "{} of music", "enough for {}", "running time {}"]
      answers: ["{} would see me through", "oh, about {}"]
      changes: ["I need it to run {} now"]
    - names: [friend, share_with, recipient]
      about: ["person the playlist is shared with", "friend who gets access"]
      ask: ["Who should I share it with?", "Which friend?"]
      kind: person
      say: ["share it with {}", "{} should get it", "give {} access", "it's going to {}"]
      answers: ["{}, we have the same taste", "my flatmate {}"]
      changes: ["don't give it to them, give it to {}"]
    - names: [can_edit, collaborative, allow_changes]
      about: ["whether the friend may edit the list", "collaborative playlist"]
      ask: ["May they edit it?", "Make it collaborative?"]
      yes_no:
        "yes": ["let them add songs", "make it collaborative", "they can edit it"]
        "no": ["listen only", "I don't want them changing it", "keep editing to me"]
  requests:
    - names: [make_playlist, generate_mix]
      about: ["user wants a new playlist", "have a mix generated"]
      slots: [mood, genre, avoid_genre, length]
      say: ["put some songs together for me", "I'm bored of my music", "Could you line up something to listen to?", "I want some {genre}", "{length} of {mood} {genre}, no {avoid_genre}", "queue up something {mood}", "play me a set with zero {avoid_genre}", "need tunes for {length}"]
      done: "Your {genre} mix is ready."
    - names: [share_playlist, give_access]
      about: ["user wants to share a playlist", "let a friend have the mix"]
      slots: [friend, can_edit]
      say: ["a mate wants to hear my list", "how do I pass this on", "let {friend} have my list", "{friend} would love this, hook them up", "open my latest one up to {friend}", "I'd like someone else to be able to see it"]
      done: "Shared with {friend}."
  together: ["{mood}, {genre}", "{genre} yes, {avoid_genre} no", "skip {avoid_genre}, about {length}", "something {mood} that goes on for {length}", "never {avoid_genre}, mainly {genre}, and {mood}"]
  actions:
    - names: [ask_sound_quality, bitrate_info]
      about: ["user asks about audio quality", "question about bitrate"]
      say: ["what's the audio quality?", "is it lossless", "do you do 320 kbps", "Is it as good as a CD?", "will it do my hi-fi justice", "how compressed is the sound"]
      reply: "It streams in lossless where available."
    - names: [ask_data_use, mobile_data]
      about: ["user asks how much mobile data it uses", "data consumption of streaming"]
      say: ["how much data does it use?", "will it eat my allowance", "is 2 GB a month enough", "Should I stay on wifi?", "is it heavy on mobile data", "will my phone bill suffer"]
      reply: "About 70 MB an hour on the normal setting."
    - names: [complain_repeats, shuffle_gripe]
      about: ["user complains of repeated songs", "unhappy with shuffle"]
      say: ["shuffle is rubbish", "I keep hearing the same 10 tracks", "it's never really random", "You always pick identical stuff.", "too many repeats", "that ballad came up again, ugh"]
      reply: "Sorry. I'll favour songs you haven't heard."
    - names: [faq_royalties, artist_pay]
      about: ["user asks what artists are paid", "question about royalties"]
      say: ["do artists get paid?", "what does a band earn per play", "where does my money go", "Are the royalties fair?", "do musicians see any of this", "what's the singer's cut"]
      reply: "About two thirds of revenue goes to rights holders."
  facts:
    - {names: [opening_track, first_song], about: ["first song of the list"], nouns: ["opening track", "first song's title"], say: ["what does it start with?", "what's up first"], value: "Paper Lanterns"}
    - {names: [track_count, songs], about: ["number of songs"], nouns: ["track count", "number of songs"], say: ["how many songs is that?", "how many tracks are on it"], value: "34"}
    - {names: [saved_as, list_title], about: ["title the list is saved under"], nouns: ["playlist's title", "saved name"], say: ["what's it saved as?", "what do I look for in my collection"], value: "Fresh Mix 7"}
  chatter: ["I just got new headphones", "I can't work in silence", "I used to make tapes off the radio"]

- name: api_key_console
  about: ["Issue and manage API keys", "Developer portal assistant"]
  slots:
    - names: [project, app_name, service]
      about: ["project the key belongs to", "name of the developer's app"]
      ask: ["Which project?", "What app is it for?"]
      values: ["checkout-web", "inventory-sync", "atlas", "ios-client", "report-runner", "hermes", "partner-portal", "image-worker"]
      say: ["it's for {}", "project {}", "attach it to {}", "the app is {}"]
      answers: ["{}, the one I own", "should be listed as {}"]
      changes: ["wrong project, I meant {}"]
    - names: [environment, stage, env]
      about: ["environment the key works in", "deployment stage"]
      ask: ["Which environment?", "Sandbox, staging or production?"]
      listed:
        sandbox: ["sandbox", "the playground", "dev"]
        staging: ["staging", "pre-prod", "UAT"]
        production: ["production", "prod", "the live system"]
      say: ["in {}", "it'll run against {}", "the environment is {}", "point it at {}"]
      answers: ["{} for the time being", "we're on {} now"]
      changes: ["my lead says target {} instead"]
    - names: [scope, permissions, access_level]
      about: ["what the key is allowed to do", "permission level"]
      ask: ["What permissions does it need?", "Which scope?"]
      listed:
        read_only: ["read only", "view", "look-but-don't-touch"]
        read_write: ["read write", "write", "edit"]
        admin: ["admin", "superuser", "full control"]
      say: ["with {} rights", "it needs {} access", "scope it to {}", "{} permissions"]
      answers: ["{} is all it needs", "{}, security signed it off"]
      changes: ["change the scope to {}"]
    - names: [rate_limit, requests_per_minute, quota]
      about: ["calls allowed per minute", "rate limit wanted"]
      ask: ["How many calls a minute?", "What rate limit do you need?"]
      kind: number
      say: ["{} calls a minute", "throttle at {}", "we peak at {} rpm", "a rate limit of {}"]
      answers: ["{} leaves some headroom", "load tests say {}"]
      changes: ["redid the maths, {} per minute"]
    - names: [key_id, token_id, credential]
      about: ["identifier of an existing key", "which key is meant"]
      ask: ["What's the key's ID?", "Which key?"]
      kind: code
      say: ["key {}", "the token ID is {}", "it's labelled {}", "the dashboard lists it as {}"]
      answers: ["{}, top of the list", "looks like {}"]
      changes: ["careful, the key I mean is {}"]
  requests:
    - names: [create_key, issue_token]
      about: ["user wants a new API key", "issue credentials"]
      slots: [project, environment, scope, rate_limit]
      say: ["I need a way to authenticate", "mint me a secret", "We're starting an integration and have nothing to call you with.", "set {project} up with access", "new {scope} key for {project} in {environment}, {rate_limit} calls a minute", "generate one for {environment}", "can I get something with {scope} rights", "{project} needs its own login for {environment}"]
      done: "A key for {project} is on your dashboard."
    - names: [revoke_key, disable_token]
      about: ["user wants a key revoked", "invalidate credentials"]
      slots: [key_id, project]
      say: ["I pushed a secret to a public repo", "one of ours has to stop working right now", "kill {key_id}", "shut off {key_id} on {project}", "a contractor left {project}, pull their access", "{key_id} leaked"]
      done: "{key_id} no longer works."
    - names: [raise_limit, more_quota]
      about: ["user wants a higher rate limit", "increase a key's quota"]
      slots: [key_id, rate_limit]
      say: ["we keep getting throttled", "we've outgrown our allowance", "bump {key_id} to {rate_limit}", "can we go up to {rate_limit} a minute", "{key_id} is hitting the ceiling", "let {key_id} make {rate_limit} calls per minute"]
      done: "The limit is now {rate_limit}."
  together: ["{project}, {environment}", "{scope}, {rate_limit} a minute", "{key_id}, up to {rate_limit}", "it's {key_id} under {project}", "{scope} access in {environment}, it's for {project}"]
  actions:
    - names: [ask_sdk, client_libraries]
      about: ["user asks about client libraries", "which languages have an SDK"]
      say: ["is there an SDK?", "got anything for Python 3", "do you publish an npm package", "Must I hand-roll the HTTP?", "which languages are supported", "any Go wrapper"]
      reply: "We have SDKs for Python, JavaScript and Go."
    - names: [ask_docs, reference_manual]
      about: ["user asks for the documentation", "wants the API reference"]
      say: ["where are the docs?", "is there an OpenAPI spec", "where are the endpoints described", "Got a quickstart?", "link me the reference", "what should I read first"]
      reply: "See the Docs tab of the portal."
    - names: [outage_check, service_status]
      about: ["user asks if the service is down", "question about outages"]
      say: ["are you down?", "we saw lots of 503s, is that you", "any incidents today", "Was there an outage last night?", "is everything healthy at your end", "is it just me or is it timing out"]
      reply: "All systems are normal."
    - names: [wish_webhooks, feature_request]
      about: ["user wishes for webhooks", "suggests push notifications of events"]
      say: ["please add webhooks", "I hate having to poll", "you should call us when something changes", "Callbacks would be so useful.", "wish you'd push events", "checking every 30 seconds is silly, give us a better way"]
      reply: "It's on the roadmap. I've added your vote."
  facts:
    - {names: [api_version, current_version], about: ["current API version"], nouns: ["API version", "version number"], say: ["which version am I on?", "what's the newest version"], value: "v3"}
    - {names: [calls_this_month, usage], about: ["calls made this month"], nouns: ["monthly usage", "call total"], say: ["how many calls have we made?", "what have we used so far"], value: "1.2 million"}
    - {names: [org_owner, account_owner], about: ["owner of the organisation account"], nouns: ["account owner", "owner's name"], say: ["who owns our org?", "whose name is the account in"], value: "Priya Lund"}
  chatter: ["I inherited this codebase", "we ship at the end of the sprint", "I'm on call this week"]

- name: ad_campaign_launch
  about: ["Launch an online advertising campaign", "Self-serve ads assistant for small firms"]
  slots:
    - names: [promoted_item, product, advertising]
      about: ["what is being advertised", "product or service promoted"]
      ask: ["What are you advertising?", "What's the ad for?"]
      values: ["scented candles", "guitar lessons", "dog treats", "wedding stationery", "vintage lamps", "bookkeeping", "hot sauce", "knitted hats"]
      say: ["I sell {}", "the ad is for {}", "we're pushing {}", "my business is {}"]
      answers: ["{}, it's a side hustle", "mainly our {}"]
      changes: ["let's feature the {} instead"]
    - names: [goal, objective, aim]
      about: ["aim of the campaign", "what the ads should achieve"]
      ask: ["What's the goal?", "What should the ads achieve?"]
      listed:
        Website Visits: ["website visits", "visits", "traffic"]
        Sales: ["sales", "orders", "purchases"]
        Brand Awareness: ["brand awareness", "awareness", "name recognition"]
      say: ["the goal is {}", "I'm after more {}", "optimise for {}", "what matters is {}"]
      answers: ["{}, first and foremost", "we badly need {}"]
      changes: ["aim for {} rather"]
    - names: [daily_budget, per_day, daily_cap]
      about: ["most to spend per day", "daily spending cap"]
      ask: ["What's the daily budget?", "How much per day?"]
      kind: money
      say: ["{} a day", "daily cap {}", "spend up to {} each day", "no more than {} in any one day"]
      answers: ["{} while we test it", "I could manage {}"]
      changes: ["make the daily spend {}"]
    - names: [total_budget, lifetime_cap, overall_spend]
      about: ["most to spend in total", "budget for the whole campaign"]
      ask: ["What's the total budget?", "How much overall?"]
      kind: money
      say: ["{} in total", "stop once it's spent {}", "the whole pot is {}", "{} overall"]
      answers: ["{} and not a penny more", "I've set aside {}"]
      changes: ["the overall limit has to be {} now"]
    - names: [placement, ad_format, shown_in]
      about: ["where the ads appear", "format of the ads"]
      ask: ["Where should the ads appear?", "Which placement?"]
      listed:
        search_results: ["search results", "search", "results pages"]
        social_feed: ["social feeds", "feeds", "people's timelines"]
        video_breaks: ["video breaks", "videos", "pre-rolls"]
      say: ["show them in {}", "run it in {}", "I want to appear in {}", "{} as the placement"]
      answers: ["{}, that's where my crowd is", "let's try {}"]
      changes: ["move the ads into {} please"]
      any: ["show them anywhere", "placement is up to you"]
    - names: [target_city, audience_location, area]
      about: ["city whose people see the ads", "location targeted"]
      ask: ["Which city should I target?", "Where's your audience?"]
      kind: city
      say: ["target {}", "my customers are in {}", "aim it at people in {}", "only around {}"]
      answers: ["{} to begin with", "most of them live in {}"]
      changes: ["switch the audience to {}"]
  requests:
    - names: [launch_campaign, start_ads]
      about: ["user wants to start advertising", "create a campaign"]
      slots: [promoted_item, goal, daily_budget, total_budget, placement, target_city]
      say: ["I want to promote my business", "can I pay to get in front of people?", "Time we did some marketing.", "plug my {promoted_item}", "push my {promoted_item} in {target_city} at {daily_budget} a day for more {goal}", "I've got {total_budget} altogether for promotion", "get me into {placement}", "I need {goal} from people in {target_city}"]
      done: "Your ads for {promoted_item} are in review."
  together: ["{daily_budget} a day, {total_budget} total", "{promoted_item}, {target_city}", "{total_budget} all in, at most {daily_budget} daily", "{placement}, and I'm hoping for {goal}", "it's {promoted_item}, shown in {placement} around {target_city}"]
  actions:
    - names: [ask_fake_clicks, click_fraud]
      about: ["user asks about fraudulent clicks", "worry about paying for bots"]
      say: ["do I pay for bot clicks?", "what if a rival taps it 100 times", "how do you catch fraud", "Are these real humans?", "could someone drain my funds on purpose", "is fake activity refunded"]
      reply: "Invalid clicks are filtered and credited."
    - names: [ask_charging_model, billed_how]
      about: ["user asks whether they pay per click or per view", "question about the charging model"]
      say: ["is it per click or per view?", "do I owe anything if nobody taps", "CPC or CPM", "What triggers the fee?", "how does the charging work", "does just being seen cost me"]
      reply: "You pay only when someone clicks."
    - names: [creative_help, design_assistance]
      about: ["user wants help designing the ad", "asks for artwork or copy"]
      say: ["can you design it for me?", "I've no pictures to use", "who writes the wording", "Are there templates?", "I need help with the artwork", "I'm useless at slogans"]
      reply: "We can draft text and images from your site."
    - names: [faq_banned_goods, ad_policy]
      about: ["user asks what may not be advertised", "question about content policy"]
      say: ["what's not allowed?", "would alcohol be refused", "can I name a competitor", "Why do some get rejected?", "what's your content policy", "is saying 50% off against the rules"]
      reply: "No tobacco, weapons or misleading claims."
  facts:
    - {names: [reach, audience_size], about: ["estimated number of people reached"], nouns: ["estimated reach", "audience size"], say: ["how many people will see it?", "how far will that go"], value: "about 18,000"}
    - {names: [review_time, approval_wait], about: ["time until the ads are approved"], nouns: ["approval time", "review time"], say: ["how soon does it go live?", "how long is the review"], value: "24 hours"}
    - {names: [campaign_id, reference], about: ["ID of the campaign"], nouns: ["campaign ID", "reference"], say: ["what's it filed under?", "which number identifies it"], value: "CMP-3381"}
  chatter: ["it's been word of mouth so far", "I run it all from my kitchen", "January was dead"]

- name: podcast_publishing
  about: ["Schedule or withdraw podcast episodes", "Assistant of a podcast hosting platform"]
  slots:
    - names: [show, podcast, feed_name]
      about: ["name of the podcast", "show the episode belongs to"]
      ask: ["Which show?", "What's the podcast called?"]
      values: ["Crumbs of History", "Offside Again", "Small Talk Science", "Plot Holes", "Dig It", "After Bedtime", "Cold Cases Club", "Desk Lunch"]
      say: ["the show is {}", "I host {}", "it's on the {} feed", "our podcast's called {}"]
      answers: ["{}, you may have heard of us", "the main one, {}"]
      changes: ["oops, it belongs to my other show, {}"]
    - names: [season, series_number, season_no]
      about: ["season number", "which series the episode is in"]
      ask: ["Which season?", "What series number?"]
      kind: count
      say: ["season {}", "it's part of series {}", "we're in season {}", "file it under season {}"]
      answers: ["{}, believe it or not", "we've just begun number {}"]
      changes: ["the season should be {}"]
    - names: [episode, episode_no, instalment]
      about: ["episode number", "position of the episode in its season"]
      ask: ["Which episode number?", "What number is the episode?"]
      kind: count
      say: ["episode {}", "it's ep {}", "instalment number {}", "the episode number is {}"]
      answers: ["{} by my count", "this one's {}"]
      changes: ["I lost count, it's episode {}"]
    - names: [release_day, publish_on, go_live]
      about: ["day the episode comes out", "publication date"]
      ask: ["When should it come out?", "Which day do I release it?"]
      kind: date
      say: ["release it {}", "it drops {}", "go live {}", "listeners should get it {}"]
      answers: ["we promised {}", "{} if it's processed in time"]
      changes: ["the guest asked us to hold it till {}"]
    - names: [audience, visibility, who_hears]
      about: ["who can hear the episode", "visibility setting"]
      ask: ["Who should be able to hear it?", "What's the visibility?"]
      listed:
        public: ["the public", "everyone", "the whole world"]
        paying members: ["paying members", "members", "our patrons"]
        link holders: ["link holders", "people with the link", "whoever has the URL"]
      say: ["open it to {}", "it's meant for {}", "make it available to {}", "{} can listen"]
      answers: ["{} this time round", "oh, {} I think"]
      changes: ["my co-host wants it visible to {}"]
    - names: [explicit, adult_language, parental_flag]
      about: ["whether the episode has explicit content", "needs a language warning"]
      ask: ["Is it explicit?", "Does it need a language warning?"]
      yes_no:
        "yes": ["mark it explicit", "there's a lot of swearing", "it needs a language warning"]
        "no": ["it's clean", "no bad language in it", "don't flag it as explicit"]
  requests:
    - names: [schedule_episode, publish]
      about: ["user wants to publish an episode", "schedule a release"]
      slots: [show, season, episode, release_day, audience, explicit]
      say: ["the edit's finished, let's get it out", "I've uploaded a new recording", "Can you queue up our latest?", "put out the new {show}", "{show} season {season} episode {episode} should drop {release_day}", "line up ep {episode} for {audience}", "I want the upload going live {release_day}", "new {show} ready, for {audience}"]
      done: "Episode {episode} comes out {release_day}."
    - names: [unpublish_episode, withdraw]
      about: ["user wants an episode taken down", "remove a published episode"]
      slots: [show, season, episode]
      say: ["we put out the wrong file, pull it", "a guest wants their interview gone", "yank episode {episode}", "take season {season} ep {episode} of {show} offline", "something on {show} has to come off", "hide ep {episode} from series {season}"]
      done: "Episode {episode} is offline."
  together: ["season {season}, episode {episode}", "{show}, {release_day}", "ep {episode} of series {season}", "out {release_day} for {audience}", "it's {show}, episode {episode}, and we'd like it up {release_day}"]
  actions:
    - names: [ask_transcripts, text_version]
      about: ["user asks about transcripts", "a written version of the audio"]
      say: ["do you make transcripts?", "can deaf fans read along", "will it type up what we said", "Are captions automatic?", "is there a text version", "could I get the words as a document"]
      reply: "A transcript is made for every upload."
    - names: [ask_chapters, chapter_marks]
      about: ["user asks about chapter markers", "splitting audio into sections"]
      say: ["can I add chapters?", "could people jump to minute 12", "do timestamps work", "Can each segment be labelled?", "are markers supported", "how do folks skip to the interview"]
      reply: "Add chapters in the editor."
    - names: [monetisation_info, earn_money]
      about: ["user asks how to earn from the show", "question about sponsors"]
      say: ["how do I get sponsors?", "can this make money", "is 500 listeners enough for adverts", "Do you insert commercials for a cut?", "I'd like it to pay for itself", "any way to get paid"]
      reply: "You can join our sponsor marketplace."
    - names: [faq_music_rights, song_use]
      about: ["user asks about using music", "copyright of songs in a show"]
      say: ["can I use music in it?", "is 10 seconds of a chart hit ok", "do I need permission for our jingle", "Would a Beatles clip get us in trouble?", "what about song copyright", "got any royalty free tunes"]
      reply: "Use only music you have a licence for."
  facts:
    - {names: [followers, subscriber_count], about: ["number of followers"], nouns: ["follower count", "subscriber total"], say: ["how many follow us?", "how big is our audience now"], value: "2,310"}
    - {names: [rss, feed_url], about: ["address of the feed"], nouns: ["RSS link", "feed address"], say: ["where's our RSS?", "what URL do the apps need"], value: "pods.example/f/882"}
    - {names: [runtime, audio_length], about: ["length of the recording"], nouns: ["runtime", "length of the file"], say: ["how long did it come out at?", "how many minutes is it"], value: "47 minutes"}
  chatter: ["we record in a wardrobe", "I hate the sound of my own voice", "editing took all weekend"]

- name: screen_time_rules
  about: ["Set limits on a child's apps", "Parental control assistant"]
  slots:
    - names: [child, profile, kid_name]
      about: ["child the rule applies to", "whose profile is changed"]
      ask: ["Which child?", "Whose profile is this for?"]
      kind: person
      say: ["it's for {}", "on the profile for {}", "my child {}", "apply it to {}"]
      answers: ["{}, my eldest", "{} again, of course"]
      changes: ["wrong kid, I meant {}"]
    - names: [app_group, category, app_type]
      about: ["category of apps limited", "which kind of apps"]
      ask: ["Which kind of apps?", "What category should it cover?"]
      listed:
        Games: ["games", "gaming", "Minecraft and the like"]
        Social Media: ["social media", "socials", "Instagram and such"]
        Video: ["video", "YouTube", "cartoon streaming"]
      say: ["it should cover {}", "the trouble is {}", "just for {}", "the category is {}"]
      answers: ["{}, it's become an obsession", "mainly {} I'd say"]
      changes: ["make the rule about {} instead"]
    - names: [allowance, time_limit, quota]
      about: ["amount of use allowed", "how long the child may use the apps"]
      ask: ["How much time is allowed?", "What's the limit?"]
      kind: duration
      say: ["allow {}", "cap it at {}", "{} is the limit", "no more than {} of use"]
      answers: ["{} seems fair", "we agreed on {}"]
      changes: ["I've been negotiated into a limit of {}"]
    - names: [lock_at, downtime_start, curfew]
      about: ["time the device locks", "start of downtime"]
      ask: ["When should it lock?", "What time does downtime start?"]
      kind: time
      say: ["lock it at {}", "off from {}", "downtime starts {}", "screens go dark at {}"]
      answers: ["{}, no arguments", "let's say {} and see"]
      changes: ["have it lock at {} instead"]
    - names: [unlock_at, downtime_end, free_from]
      about: ["time the device unlocks", "end of downtime"]
      ask: ["When should it unlock?", "What time does downtime end?"]
      kind: time
      say: ["unlock at {}", "blocked until {}", "they get it back at {}", "downtime ends {}"]
      answers: ["not before {}", "{}, once chores are done"]
      changes: ["move the unlock to {}"]
    - names: [days, applies_on, schedule]
      about: ["days the rule applies", "which part of the week"]
      ask: ["On which days?", "Weekdays, weekends or every day?"]
      listed:
        weekdays: ["on weekdays", "Monday to Friday", "on school days"]
        weekends: ["at weekends", "Saturday and Sunday"]
        every_day: ["every day", "daily", "all week long"]
      say: ["apply it {}", "this goes {}", "enforce that {}", "the rule holds {}"]
      answers: ["{} to start with", "{}, that's when it's worst"]
      changes: ["their dad thinks it should apply {}"]
  requests:
    - names: [limit_apps, set_allowance]
      about: ["user wants to limit app use", "set a time allowance"]
      slots: [child, app_group, allowance, days]
      say: ["my kid spends too long on that thing", "I want to ration the tablet", "Can I cap how much they use?", "cut down {app_group} for {child}", "{child} gets {allowance} of {app_group} {days}", "only {allowance} from now on", "rein in the {app_group}", "{child} needs a cap {days}"]
      done: "{child} now has {allowance}."
    - names: [set_downtime, device_curfew]
      about: ["user wants the device locked between set hours", "schedule downtime"]
      slots: [child, lock_at, unlock_at, days]
      say: ["I want screen-free hours", "can the phone shut itself off at bedtime", "block everything from {lock_at} to {unlock_at}", "{child} should be offline from {lock_at}", "lock {child} out between {lock_at} and {unlock_at} {days}", "no phone until {unlock_at}"]
      done: "Downtime runs from {lock_at} to {unlock_at}."
  together: ["{child}, {app_group}", "{lock_at} till {unlock_at}", "back on at {unlock_at}, off at {lock_at}", "{allowance} {days}", "for {child}, I was thinking {allowance} of {app_group}"]
  actions:
    - names: [ask_bypass, can_child_disable]
      about: ["user asks if the child can get round the limits", "tamper resistance"]
      say: ["can they get round it?", "what if she just uninstalls you", "my 13 year old is very crafty, will it hold", "Does changing the clock fool it?", "is it tamper proof", "could he switch it off himself"]
      reply: "Changes need your parent PIN."
    - names: [ask_child_notified, child_sees_warning]
      about: ["user asks if the child gets a warning", "what the child is shown"]
      say: ["do they get a warning?", "will it cut out with no notice", "is there a 5 minute countdown", "What pops up on their end?", "will she know I did this", "what's the child shown"]
      reply: "They see a notice shortly before."
    - names: [faq_emergency_calls, calls_when_locked]
      about: ["user asks about emergency calls while locked", "reaching parents during a block"]
      say: ["do emergency calls still work?", "could he still dial 911", "can she ring me if she's stuck", "What if something bad happens and they need help?", "are calls blocked too", "will I be able to reach them"]
      reply: "Calls to you and to emergency services always work."
    - names: [wants_guidance, expert_advice]
      about: ["user asks what experts recommend", "wants parenting guidance"]
      say: ["what do experts recommend?", "am I being too strict", "what's normal for a 9 year old", "What do other families do?", "any guidance on this", "how much is unhealthy"]
      reply: "Our family guide has advice for each age."
  facts:
    - {names: [used_today, usage_today], about: ["screen time so far today"], nouns: ["usage today", "total for today"], say: ["how long have they been on today?", "what's the tally so far"], value: "2 h 10 min"}
    - {names: [top_app, most_used], about: ["the most used app"], nouns: ["most used app", "top app"], say: ["what do they use most?", "where does all the time go"], value: "Kart Kingdom"}
    - {names: [linked_device, device], about: ["device linked to the profile"], nouns: ["linked device", "device name"], say: ["which gadget is this tied to?", "what's it installed on"], value: "the blue tablet"}
  chatter: ["I'm going to be so unpopular", "we played outside at that age", "the teacher had a word with me"]

- name: game_auction_house
  about: ["Buy and sell items in an online role-playing game", "Auctioneer character of a fantasy game"]
  slots:
    - names: [item, goods, loot]
      about: ["item being traded", "which piece of gear"]
      ask: ["Which item, traveller?", "What's the piece?"]
      values: ["frost blade", "dragon scale", "healing potion", "tower shield", "phoenix feather", "longbow", "mana ring", "shadow cloak"]
      say: ["the item is a {}", "it's a {}", "this is about a {}", "one {}, that's the piece"]
      answers: ["a {}, nothing fancy", "oh, a {} as it happens"]
      changes: ["misclicked, the item's a {}"]
    - names: [rarity, quality, grade]
      about: ["rarity of the item", "quality grade"]
      ask: ["What rarity?", "Of which grade?"]
      listed:
        Common: ["common", "ordinary", "basic"]
        Rare: ["rare", "scarce", "hard-to-find"]
        Legendary: ["legendary", "top tier"]
      say: ["{} quality", "the {} version", "its grade is {}", "rarity {}"]
      answers: ["{}, going by the tooltip", "the {} kind, naturally"]
      changes: ["the grade should be {}, sorry"]
      any: ["any rarity", "grade doesn't matter"]
    - names: [opening_bid, start_price, minimum_bid]
      about: ["gold at which bidding starts", "lowest bid accepted"]
      ask: ["Where should bidding start?", "What's the opening bid?"]
      kind: number
      say: ["start bidding at {}", "open at {} gold", "minimum bid {}", "bids from {} up"]
      answers: ["{} to get them interested", "try {} and see who bites"]
      changes: ["have the bidding open at {} instead"]
    - names: [buyout, instant_price, buy_now]
      about: ["gold for an immediate purchase", "buyout price"]
      ask: ["What's the buyout?", "At what price does it go instantly?"]
      kind: number
      say: ["buyout {}", "{} gold to take it outright", "buy-it-now at {}", "an instant price of {}"]
      answers: ["{} feels fair", "{}, that's the going rate"]
      changes: ["change the buyout to {}"]
    - names: [realm, shard, world]
      about: ["realm the character plays on", "which game world's market"]
      ask: ["Which realm?", "On what shard do you dwell?"]
      listed:
        Ember Peaks: ["Ember Peaks", "Ember", "the mountain realm"]
        Silver Coast: ["Silver Coast", "Silver", "the seaside realm"]
        Whisper Woods: ["Whisper Woods", "Whisper", "the forest realm"]
      say: ["I'm on {}", "use the market in {}", "my character lives on {}", "over in {}"]
      answers: ["{}, since launch", "my guild's on {}"]
      changes: ["forgot I'm on my alt, it's {}"]
  requests:
    - names: [sell_item, post_auction]
      about: ["user wants to sell an item", "put gear up for auction"]
      slots: [item, rarity, opening_bid, buyout, realm]
      say: ["I've loot to get rid of", "my bags are full, let's make some gold", "I wish to part with something, good sir.", "list my {item}", "flog my {rarity} {item}, bids from {opening_bid}, buyout {buyout}", "WTS {item} on {realm}", "I have a {rarity} drop to offload", "put my {item} under the hammer starting at {opening_bid}"]
      done: "Your {item} is listed."
    - names: [search_market, find_item]
      about: ["user wants to find an item to buy", "search the listings"]
      slots: [item, rarity, realm]
      say: ["show me your wares", "I need better gear", "WTB {item}", "anyone offering a {rarity} {item} on {realm}?", "what's up for grabs in {realm}", "I'm hunting for something {rarity}"]
      done: "Three sellers offer a {item}."
  together: ["{rarity} {item}", "start {opening_bid}, buyout {buyout}", "{buyout} outright or bids from {opening_bid}", "a {item}, on {realm}", "it's {rarity}, I'm on {realm}, open at {opening_bid}"]
  actions:
    - names: [ask_unsold, no_bids]
      about: ["user asks what happens if nothing sells", "fate of unsold items"]
      say: ["what if it doesn't sell?", "do I get it back if nobody wants it", "where do expired lots go", "Is it lost when time runs out?", "and with 0 bids?", "what happens to unsold stuff"]
      reply: "Unsold goods return to your mailbox."
    - names: [ask_retract, withdraw_rule]
      about: ["user asks if a listing or bid can be withdrawn", "rule on backing out"]
      say: ["can a listing be withdrawn?", "what if I change my mind", "are deals final", "Is there an undo?", "could I back out after 2 hours", "is there a penalty for pulling out"]
      reply: "You may withdraw until the first bid is made."
    - names: [complain_gold_farmers, economy_gripe]
      about: ["user complains about the game's economy", "annoyed with gold farmers"]
      say: ["farmers have wrecked the economy", "bots undercut me by 1 copper every time", "inflation here is insane", "Everything's so overpriced since the patch.", "scalpers ruin this place", "casuals can't afford a thing any more"]
      reply: "The crown is looking into it."
    - names: [lore_question, about_npc]
      about: ["user asks about the auctioneer's story", "curiosity about the character"]
      say: ["what's your story?", "how did you lose that eye", "are you a goblin", "Have you always worked here?", "tell me about yourself", "where were you born, old man"]
      reply: "I was a pirate once, but that's a long tale."
  facts:
    - {names: [house_cut, commission], about: ["share the house takes"], nouns: ["commission", "house's cut"], say: ["how much do you skim?", "what's your share"], value: "5 percent"}
    - {names: [purse, gold_balance], about: ["gold the player has"], nouns: ["gold balance", "total in my purse"], say: ["how much gold have I got?", "how rich am I"], value: "1,840 gold"}
    - {names: [level_required, min_level], about: ["level needed to use the item"], nouns: ["level requirement", "minimum level"], say: ["what level is it for?", "can a lowbie equip it"], value: "level 40"}
  chatter: ["that dungeon took us all night", "I'm saving for a mount", "just came back after a year off"]

- name: stock_image_licensing
  about: ["Find and license stock images", "Sales bot of a picture agency"]
  slots:
    - names: [subject, keywords, depicts]
      about: ["what the image should show", "search keywords"]
      ask: ["What should it show?", "What subject are you after?"]
      values: ["autumn leaves", "wind turbines", "sleeping cats", "city skylines", "fresh bread", "office workers", "ocean waves", "old maps"]
      say: ["it should show {}", "something with {}", "the subject is {}", "search for {}"]
      answers: ["{}, nothing too cheesy", "the brief says {}"]
      changes: ["the client now wants {} in the shot"]
    - names: [orientation, shape, aspect]
      about: ["shape of the image", "orientation"]
      ask: ["Which orientation?", "What shape do you need?"]
      listed:
        landscape: ["landscape", "horizontal", "wide"]
        portrait: ["portrait", "vertical", "tall"]
        square: ["square", "1:1"]
      say: ["{} format", "it has to be {}", "a {} crop", "the space I'm filling is {}"]
      answers: ["{} fits the layout", "ideally {}"]
      changes: ["layout's changed, I need {} now"]
      any: ["any shape, I'll crop it", "orientation isn't important"]
    - names: [image_id, asset_number, file_number]
      about: ["catalogue number of the image", "ID of the chosen picture"]
      ask: ["What's the image number?", "Which asset ID?"]
      kind: digits
      say: ["image {}", "the asset ID is {}", "it's catalogue number {}", "the watermark says {}"]
      answers: ["I noted down {}", "{}, the second one along"]
      changes: ["we picked a different picture, {}"]
    - names: [usage, licence_type, intended_use]
      about: ["how the image will be used", "type of licence"]
      ask: ["How will you use it?", "What's the intended use?"]
      listed:
        Web Only: ["web only", "our website", "online use"]
        Print Editorial: ["print editorial", "editorial", "a magazine article"]
        Merchandise: ["merchandise", "merch", "mugs and t-shirts"]
      say: ["it's for {}", "license it for {}", "the use is {}", "I need rights for {}"]
      answers: ["just {}, nothing else", "{} as far as I know"]
      changes: ["turns out the rights must cover {} instead"]
    - names: [exclusive, sole_rights, exclusivity]
      about: ["whether exclusive rights are wanted", "nobody else may license the image"]
      ask: ["Do you want it exclusively?", "Should others be barred from using it?"]
      yes_no:
        "yes": ["I want exclusive rights", "nobody else should get to use it", "take it off the market for us"]
        "no": ["non-exclusive is fine", "I don't mind others using it", "no need for sole rights"]
  requests:
    - names: [search_images, find_picture]
      about: ["user wants to find an image", "browse the catalogue"]
      slots: [subject, orientation]
      say: ["I need a photo", "got anything to liven up a page?", "I'm hunting for a visual.", "show me {subject}", "{orientation} shots of {subject}", "what have you got that's {orientation}", "any nice ones of {subject}?", "looking for {subject}, must be {orientation}"]
      done: "Here are the best matches for {subject}."
    - names: [license_image, buy_rights]
      about: ["user wants to license an image", "pay for the right to use a picture"]
      slots: [image_id, usage, exclusive]
      say: ["I've chosen one and want to pay", "how do I get it without the watermark", "I'll take {image_id}", "clear {image_id} for {usage}", "I need permission to use one for {usage}", "check out with {image_id} please"]
      done: "Image {image_id} is licensed."
  together: ["{subject}, {orientation}", "{image_id}, {usage}", "it's for {usage} and the number's {image_id}", "a {orientation} one with {subject} in it", "we went with {image_id}, meant for {usage}"]
  actions:
    - names: [ask_attribution, credit_needed]
      about: ["user asks if a credit is required", "question about attribution"]
      say: ["do I have to credit you?", "is a byline compulsory", "must I say where it came from", "Is attribution needed?", "does a name have to go underneath", "can I skip the little copyright line"]
      reply: "A credit is needed only for editorial use."
    - names: [ask_editing, may_modify]
      about: ["user asks if the image may be altered", "question about modifications"]
      say: ["may I alter it?", "can I put text over the top", "is Photoshopping ok", "Could I blend 2 of them together?", "what about recolouring", "are modifications allowed"]
      reply: "You may edit it freely."
    - names: [ai_concern, is_it_generated]
      about: ["user asks if images are AI generated", "wants to know they are authentic"]
      say: ["are these AI?", "did a real person take them", "I don't want anything with 6 fingers", "Is any of it computer generated?", "were they shot with an actual camera", "how do I know it's not fake"]
      reply: "Generated images are always labelled."
    - names: [become_contributor, sell_photos]
      about: ["user wants to sell their own photos", "asks about contributing"]
      say: ["can I sell my own photos here?", "do you take submissions", "I shoot a bit myself, would you list my work", "How do I become a contributor?", "could I earn from my holiday snaps", "are you after new talent"]
      reply: "Apply with ten samples on the contributor page."
  facts:
    - {names: [resolution, pixel_size], about: ["size of the image in pixels"], nouns: ["resolution", "pixel size"], say: ["how many pixels is it?", "how big is the original"], value: "6000 by 4000"}
    - {names: [credits_left, balance], about: ["download credits remaining"], nouns: ["remaining balance", "number of downloads left"], say: ["how many downloads do I have left?", "what's left in my pack"], value: "14"}
    - {names: [file_format, delivered_as], about: ["file format supplied"], nouns: ["file format", "file type"], say: ["what sort of file do I get?", "is it a JPEG"], value: "TIFF"}
  chatter: ["I'm the whole design department", "our own photos came out blurry", "I've been scrolling for ages"]

- name: workspace_admin
  about: ["Manage members of a team workspace", "Admin bot of a project management app"]
  slots:
    - names: [invitee_email, new_member, invite_to]
      about: ["email of the person invited", "where the invitation goes"]
      ask: ["What's their email?", "Where do I send the invitation?"]
      kind: email
      say: ["send the invite to {}", "their address is {}", "the newcomer is {}", "they're on {}"]
      answers: ["HR gave me {}", "{}, it was set up this morning"]
      changes: ["that bounced, invite {} instead"]
    - names: [role, permission_level, seat_type]
      about: ["role given to the member", "level of access"]
      ask: ["Which role?", "What access should they have?"]
      listed:
        viewer: ["viewer", "read-only user", "spectator"]
        editor: ["editor", "contributor", "user who can change things"]
        administrator: ["administrator", "admin", "superuser"]
      say: ["give them the {} role", "set them up as {}", "{} level", "their seat type is {}"]
      answers: ["{} while they settle in", "same as the others, {}"]
      changes: ["their role ought to be {} actually"]
    - names: [board, project_space, area]
      about: ["board the member is added to", "project they will work in"]
      ask: ["Which board?", "What project are they joining?"]
      values: ["Spring Launch", "Hiring", "Roadmap", "Customer Research", "Office Move", "Design Requests", "Annual Report", "Backlog"]
      say: ["put them on {}", "the board is {}", "they'll work in {}", "they need to see {}"]
      answers: ["just {} for now", "{}, we're drowning there"]
      changes: ["wrong board, it should be {}"]
    - names: [leaver, departing_member, remove_who]
      about: ["member being removed", "person who is leaving"]
      ask: ["Who's being removed?", "Who is leaving?"]
      kind: person
      say: ["{} is leaving", "remove {}", "take away the seat of {}", "{} has quit"]
      answers: ["{}, sadly", "it's {}, off to a competitor"]
      changes: ["hang on, the one going is {}"]
    - names: [successor, reassign_to, new_owner]
      about: ["member who inherits the tasks", "person taking over the work"]
      ask: ["Who takes over their tasks?", "Who should inherit the work?"]
      kind: person
      say: ["{} takes over", "hand the tasks to {}", "reassign everything to {}", "{} inherits the work"]
      answers: ["{}, poor thing", "give it all to {} for now"]
      changes: ["they're swamped, pass the work to {}"]
  requests:
    - names: [invite_member, add_user]
      about: ["user wants to add a member", "invite someone to the workspace"]
      slots: [invitee_email, role, board]
      say: ["we've got a new starter", "a colleague needs a login", "Could you let our freelancer in?", "bring in {invitee_email}", "get {invitee_email} onto {board} as {role}", "one more person for {board}", "I need another {role} seat filled", "onboard {invitee_email}, {role} level"]
      done: "Invitation sent to {invitee_email}."
    - names: [remove_member, offboard]
      about: ["user wants to remove a member", "take away someone's access"]
      slots: [leaver, successor]
      say: ["someone's left the company", "I need to shut a colleague's login", "deactivate {leaver}", "{leaver} is out, {successor} gets their stuff", "give {successor} everything {leaver} had and close the seat", "it's the last day for {leaver}"]
      done: "{leaver} is removed and {successor} has the tasks."
  together: ["{invitee_email}, {role}", "{leaver} goes, {successor} takes over", "to {successor}, from {leaver}", "{role} on {board}", "they're {invitee_email} and they'll be helping with {board}"]
  actions:
    - names: [ask_sso, single_sign_on]
      about: ["user asks about single sign-on", "logging in with company credentials"]
      say: ["do you support SSO?", "can people use their Google login", "does it work with Okta", "Is SAML available?", "must everyone have yet another password", "can we sign in with Microsoft 365"]
      reply: "Single sign-on is under Security settings."
    - names: [ask_enforce_2fa, mandatory_mfa]
      about: ["user asks about forcing two-factor authentication", "mandatory second step at login"]
      say: ["can I enforce 2FA?", "could everyone be made to use an authenticator", "is two-factor compulsory", "Can we require hardware keys?", "our insurer wants one-time codes for all staff, possible?", "is there an MFA policy"]
      reply: "Owners can require it for everyone."
    - names: [proration_question, partial_billing]
      about: ["user asks how seat changes are billed", "question about prorated charges"]
      say: ["is it prorated?", "do we pay for the whole month", "will this alter our invoice", "If it's only 3 days, are we still charged?", "how are seat changes billed", "do we get credit for unused time"]
      reply: "Seats are billed by the day."
    - names: [complain_notifications, too_noisy]
      about: ["user complains about too many notifications", "the app is too noisy"]
      say: ["way too many notifications", "I woke up to 60 emails from you", "it pings me constantly", "My inbox is buried.", "this app is so noisy", "stop telling me every time a card moves"]
      reply: "Try the daily digest in your preferences."
  facts:
    - {names: [free_seats, seats_left], about: ["unused seats on the plan"], nouns: ["number of free seats", "spare seat count"], say: ["how many seats are spare?", "are we at our limit"], value: "4"}
    - {names: [workspace_url, login_page], about: ["address of the workspace"], nouns: ["workspace URL", "login link"], say: ["where do people log in?", "what's our address on here"], value: "acme.boards.example"}
    - {names: [plan_name, subscription], about: ["plan the team is on"], nouns: ["plan name", "subscription level"], say: ["which plan are we on?", "what tier do we have"], value: "Business Plus"}
  chatter: ["somehow I became the admin", "we used spreadsheets before this", "lots of turnover this year"]

- name: online_file_converter
  about: ["Convert a document to another format", "Bot of a file conversion website"]
  slots:
    - names: [file_name, document, upload]
      about: ["name of the uploaded file", "which document to convert"]
      ask: ["Which file?", "What's the document called?"]
      values: ["cv_final", "lease2", "minutes-march", "chapter one", "price list", "scan0042", "essay_draft", "club rules"]
      say: ["the file is {}", "I uploaded {}", "it's named {}", "use the document {}"]
      answers: ["{}, should be the latest upload", "I saved it as {}"]
      changes: ["wrong upload, do {}"]
    - names: [source_format, convert_from, input_type]
      about: ["format the file is in now", "input format"]
      ask: ["What format is it now?", "What are we converting from?"]
      listed:
        pdf: ["PDF", "Acrobat"]
        docx: ["docx", "Word", "MS Word"]
        epub: ["epub", "ebook", "e-reader format"]
        txt: ["txt", "plain text", "Notepad"]
      say: ["it's in {} now", "from {}", "the original is {}", "I was sent it as {}"]
      answers: ["{}, judging by the icon", "it came as {}"]
      changes: ["I misread, it starts out as {}"]
    - names: [target_format, convert_to, output_type]
      about: ["format wanted", "output format"]
      ask: ["What format do you want?", "What should it become?"]
      listed:
        pdf: ["PDF", "Acrobat"]
        docx: ["docx", "Word", "MS Word"]
        epub: ["epub", "ebook", "e-reader format"]
        txt: ["txt", "plain text", "Notepad"]
      say: ["into {}", "I need it as {}", "the output should be {}", "save the result as {}"]
      answers: ["they'll only accept {}", "{} so my boss can open it"]
      changes: ["make the result {} instead"]
    - names: [max_size_mb, size_limit, megabytes]
      about: ["largest allowed size in megabytes", "size limit of the result"]
      ask: ["What's the size limit, in MB?", "How many megabytes at most?"]
      kind: number
      say: ["keep it under {} MB", "{} megs at most", "the size cap is {}", "no bigger than {} megabytes"]
      answers: ["the portal allows {}", "{} to be safe"]
      changes: ["the size limit's really {} MB"]
      any: ["size doesn't matter", "it can be as big as it likes"]
    - names: [keep_images, with_pictures, include_graphics]
      about: ["whether pictures are kept", "include the graphics in the result"]
      ask: ["Keep the pictures?", "Should the graphics be included?"]
      yes_no:
        "yes": ["keep the pictures", "the diagrams have to stay", "include all the images"]
        "no": ["strip the images", "I don't need the pictures", "drop all the graphics"]
  requests:
    - names: [convert_file, change_format]
      about: ["user wants a file converted", "turn a document into another format"]
      slots: [file_name, source_format, target_format, max_size_mb, keep_images]
      say: ["I can't open this attachment", "they want it saved as something else", "Could you turn my upload into a different type?", "{source_format} to {target_format}", "turn {file_name} from {source_format} into {target_format}, under {max_size_mb} MB", "I need a {target_format} copy of {file_name}", "this is {source_format} and that's no good to me", "redo {file_name} so it fits in {max_size_mb} megs"]
      done: "{file_name} is ready as {target_format}."
  together: ["{source_format} in, {target_format} out", "{file_name}, into {target_format}", "I want {target_format}, it's {source_format} at present", "as {target_format} and max {max_size_mb} MB", "it's called {file_name} and right now it's {source_format}"]
  actions:
    - names: [ask_layout, formatting_kept]
      about: ["user asks if the layout is preserved", "worry about formatting"]
      say: ["will the layout survive?", "do the tables get mangled", "will my 2 columns stay put", "Are fonts preserved?", "is it going to look the same", "does it wreck the formatting"]
      reply: "Layout is kept as closely as the format allows."
    - names: [ask_handwriting, ocr_question]
      about: ["user asks if handwriting can be recognised", "question about OCR"]
      say: ["can it read handwriting?", "do you do OCR", "some of it's in biro, will that come through", "Will my scribbles be picked up?", "does it recognise photographed pages", "what about cursive"]
      reply: "Print is recognised well, handwriting less so."
    - names: [faq_batch, many_files]
      about: ["user asks about converting many files at once", "batch processing"]
      say: ["is there a batch mode?", "could I do 40 in one go", "must it be one by one", "Can it take a whole folder?", "what if I have many files", "bulk option?"]
      reply: "Drop in a zip to do several together."
    - names: [ask_signup, account_needed]
      about: ["user asks if an account is needed", "question about registering"]
      say: ["do I need an account?", "will you make me log in", "can I stay a guest", "Must I hand over my email?", "is registering compulsory", "no sign-up wall at the end, I hope"]
      reply: "No account is needed."
  facts:
    - {names: [page_count, pages], about: ["number of pages in the file"], nouns: ["page count", "number of pages"], say: ["how many pages is it?", "how long is the document"], value: "23"}
    - {names: [kept_for, retention], about: ["how long uploads are stored"], nouns: ["retention time", "deletion deadline"], say: ["when do you delete it?", "how long does it stay on your site"], value: "one hour"}
    - {names: [free_left, conversions_remaining], about: ["free conversions left today"], nouns: ["free allowance", "number of goes left"], say: ["how many free ones have I got?", "how many more can I do today"], value: "3"}
  chatter: ["the application closes tonight", "why can't everyone use the same thing", "I'm on a borrowed laptop"]
