- name: jury_summons
  about: ["Respond to a jury summons", "Court service assistant for jurors"]
  slots:
    - names: [juror_number, summons_id, badge_no]
      about: ["number printed on the summons", "the juror's identifying number"]
      ask: ["What's your juror number?", "Which number is at the top of the summons?"]
      kind: digits
      say: ["my juror number is {}", "the summons is numbered {}", "I'm juror {}", "badge no. {}"]
      answers: ["hang on, it's on the fridge. {}", "{}, if that's the one under the barcode"]
      changes: ["I misread the juror number, it's {}"]
    - names: [summoned_for, original_date, current_start]
      about: ["date the juror was told to attend", "start date on the existing summons"]
      ask: ["When were you told to attend?", "What date is on the summons?"]
      kind: date
      say: ["I'm summoned for {}", "the letter tells me to attend {}", "at present I'm due in {}", "you've got me down for {}"]
      answers: ["it says {} in big letters", "{}, which is terrible timing"]
      changes: ["looking again, the letter actually summons me for {}"]
    - names: [available_from, new_date, deferred_start]
      about: ["date the juror could serve instead", "when the postponed service would begin"]
      ask: ["When could you serve instead?", "Which new start date would work?"]
      kind: date
      say: ["I could serve {} instead", "move it to {}", "I'm free again from {}", "a new start of {} would suit"]
      answers: ["things calm down by {}, so then", "would {} be acceptable?"]
      changes: ["make the new start {}, I forgot about something"]
      any: ["any later date will do", "reschedule me for whenever you like"]
    - names: [reason, grounds, deferral_cause]
      about: ["why the service must be postponed", "what prevents the juror attending"]
      ask: ["Why can't you attend?", "On what grounds are you asking?"]
      listed:
        work: ["work", "my job", "a big deadline at the office"]
        exams: ["exams", "my finals", "university tests"]
        booked_holiday: ["a booked holiday", "a holiday", "a prepaid vacation"]
        caring_duties: ["caring duties", "caring", "looking after my dad"]
      say: ["it's because of {}", "it clashes with {}", "my reason is {}", "I can't come owing to {}"]
      answers: ["{}, and there's no getting out of it", "well, {} mainly"]
      changes: ["put the reason down as {}, that's more accurate"]
    - names: [travel_cost, claim_amount, expenses_total]
      about: ["sum claimed for getting to court", "total of the juror's expenses"]
      ask: ["How much are you claiming?", "What do your receipts add up to?"]
      kind: money
      say: ["I'm claiming {}", "my receipts come to {}", "I spent {} getting there", "I'm {} out of pocket"]
      answers: ["{} all told", "I added it up and got {}"]
      changes: ["found another receipt, so the claim is {}"]
  requests:
    - names: [defer_service, postpone_jury_duty]
      about: ["user wants to put off jury service", "juror asks to serve at a later date"]
      slots: [juror_number, summoned_for, available_from, reason]
      say: ["I've been called up and I can't make it", "can jury duty be pushed back?", "I'd like to do my stint some other time.", "I'm summoned for {summoned_for} but can't come", "juror {juror_number} here, need a later slot", "Because of {reason} I need to switch from {summoned_for} to {available_from}.", "could I sit {available_from} instead", "my summons clashes with {reason}"]
      done: "Your service now starts {available_from}."
    - names: [claim_expenses, juror_reimbursement]
      about: ["user wants jury expenses repaid", "juror claims back costs"]
      slots: [juror_number, travel_cost]
      say: ["I want my bus fares back", "the trial's over, time to get reimbursed", "I need to put in my receipts", "the court owes me {travel_cost}", "juror {juror_number}, claiming {travel_cost}", "put a claim in under juror number {juror_number}"]
      done: "Your claim for {travel_cost} is logged."
  together:
    - "{juror_number}, {reason}"
    - "was {summoned_for}, want {available_from}"
    - "it's {reason}, but I'd be fine {available_from}"
    - "{travel_cost} and my number's {juror_number}"
    - "so I'm juror {juror_number}, due in {summoned_for}, and the snag is {reason}"
  actions:
    - names: [ask_dress_code, attire_question]
      about: ["user asks about the dress code", "question on suitable clothing for court"]
      say: ["is there a dress code?", "are jeans ok", "do I need a suit", "What should I wear?", "what clothing is suitable", "my only tie is 20 years old, must I put it on?"]
      reply: "Anything tidy and comfortable is fine."
    - names: [ask_devices, electronics_policy]
      about: ["user asks whether devices are allowed", "question about electronics in the courthouse"]
      say: ["are electronics allowed?", "can I keep my phone on me", "will they take my laptop away", "Is a Kindle OK in the waiting room?", "what's the rule on devices", "can I bring 2 mobiles in"]
      reply: "Yes, but they stay switched off in the courtroom."
    - names: [no_show_penalty, ask_consequences]
      about: ["user asks the penalty for not attending", "wonders about the consequences of ignoring a summons"]
      say: ["what if I just don't turn up?", "is there a penalty", "could I be fined", "can they arrest you for skipping it?", "my cousin binned his last March, is he in trouble?", "what happens to people who ignore it"]
      reply: "Failing to attend can bring a fine of up to 1,000."
    - names: [why_selected, faq_selection]
      about: ["user asks how jurors are selected", "question about the selection process"]
      say: ["why me?", "how are people selected", "where did you get my name", "Is it really random?", "that's 3 times now, how come it's always me", "who does the picking"]
      reply: "Names are drawn at random from the electoral roll."
  facts:
    - names: [courthouse, venue]
      about: ["court where the juror serves"]
      nouns: ["name of the court", "courthouse"]
      say: ["which court is it?", "where do they sit"]
      value: "Eastgate Crown Court"
    - names: [reporting_time, arrival_time]
      about: ["time jurors must report each morning"]
      nouns: ["reporting time", "morning start time"]
      say: ["how early do jurors have to be there?", "what time does the day begin"]
      value: "9:15am"
    - names: [service_length, term]
      about: ["usual length of jury service"]
      nouns: ["length of service", "expected duration"]
      say: ["how long does it go on for?", "how many days does a juror do"]
      value: "ten working days"
  chatter: ["I've only seen a courtroom on TV", "the envelope gave me quite a fright", "my wife is oddly jealous"]

- name: absentee_ballot
  about: ["Arrange to vote without going to the polls", "Elections office assistant for absent voters"]
  slots:
    - names: [election, contest, poll_type]
      about: ["election the application covers", "which vote the user will be absent for"]
      ask: ["Which election is this for?", "Which vote will you miss?"]
      listed:
        General Election: ["general election", "general", "national vote"]
        City Council: ["city council election", "council one", "local elections"]
        Mayoral Race: ["mayoral race", "mayoral", "vote for mayor"]
        Referendum: ["referendum", "ballot measure"]
      say: ["it's for the {}", "I'll miss the {}", "I want a say in the {}", "just the {}"]
      answers: ["the {}, that's the one I care about", "oh, the {} I suppose"]
      changes: ["wrong election, I meant the {}"]
    - names: [voter_name, elector, applicant]
      about: ["name of the absent voter", "person whose vote it is"]
      ask: ["What name are you registered under?", "Whose vote is this?"]
      kind: person
      say: ["I'm registered as {}", "my name is {}", "the voter is {}", "I'm on the roll as {}"]
      answers: ["should be under {}", "{}, same as on my poll card"]
      changes: ["the roll still has me as {}, so use that"]
    - names: [proxy_name, stand_in, appointed_person]
      about: ["person who votes on the user's behalf", "name of the chosen proxy"]
      ask: ["Who will vote for you?", "Who do you appoint as proxy?"]
      kind: person
      say: ["my proxy is {}", "{} will vote on my behalf", "I'm appointing {}", "let {} cast it for me"]
      answers: ["my neighbour {} has offered", "{}, I'd trust them with anything"]
      changes: ["my proxy's dropped out, {} will do it"]
    - names: [mailing_address, send_to, ballot_address]
      about: ["where the ballot is mailed", "address for the voting pack"]
      ask: ["Where should we send the ballot?", "What address should the pack go to?"]
      kind: address
      say: ["send it to {}", "I'll be staying at {}", "the pack should go to {}", "mail reaches me at {}"]
      answers: ["{}, that's my daughter's place", "best use {} for now"]
      changes: ["mail the pack to {} instead"]
    - names: [large_print, big_text, enlarged_ballot]
      about: ["whether a large print ballot is needed", "voter wants enlarged text"]
      ask: ["Do you need large print?", "Would enlarged text help?"]
      yes_no:
        "yes": ["I need large print", "make the lettering big", "I can't read small type"]
        "no": ["normal print is fine", "no need for large print", "I can manage ordinary lettering"]
  requests:
    - names: [apply_postal_vote, request_mail_ballot]
      about: ["user wants to vote by post", "voter asks for a ballot in the mail"]
      slots: [election, voter_name, mailing_address, large_print]
      say: ["I'd like to vote by mail", "can you send my ballot out to me?", "postal vote please", "post my papers for the {election}", "This is {voter_name}, please mail me a ballot.", "I need the pack for the {election} sent to {mailing_address}", "I'm {voter_name} and I'd like my papers for the {election} delivered to {mailing_address}", "can my ballot go to {mailing_address}"]
      done: "Your pack will go to {mailing_address}."
    - names: [appoint_proxy, proxy_vote]
      about: ["user wants someone to vote for them", "voter nominates a proxy"]
      slots: [election, voter_name, proxy_name]
      say: ["can someone else go to the polls for me?", "I want to nominate a stand-in", "set up a proxy", "{proxy_name} is going to vote in my place", "I'm {voter_name} and I want {proxy_name} to vote for me in the {election}", "I need somebody to cover me at the {election}"]
      done: "{proxy_name} is now your proxy."
  together:
    - "{voter_name}, the {election}"
    - "I'm {voter_name} and the proxy is {proxy_name}"
    - "{mailing_address}, name of {voter_name}"
    - "{proxy_name} will go along for me, and it's the {election}"
    - "it's the {election} and I'll be over at {mailing_address}"
  actions:
    - names: [ask_secrecy, vote_privacy]
      about: ["user asks if the vote stays secret", "question about ballot privacy"]
      say: ["is it still secret?", "can officials see who I picked", "could my boss find out how I went?", "how is privacy protected", "Is it anonymous?", "will the mayor know if I went against him"]
      reply: "Officials never match a marked paper to a name."
    - names: [ask_tampering, fraud_concern]
      about: ["user worries about fraud", "asks how tampering is prevented"]
      say: ["how do you stop fraud?", "couldn't someone pretend to be me", "what prevents tampering", "I heard 400 were forged last time, true?", "Is this open to cheating?", "what stops people going twice"]
      reply: "Every signature is checked against the one we hold."
    - names: [list_candidates, candidate_info]
      about: ["user asks who the candidates are", "wants the list of people standing"]
      say: ["who's standing?", "list the candidates", "who is running this time", "is Maria Lopez up again?", "Are the Greens fielding anybody?", "what are my choices"]
      reply: "The full list is on our notices page."
    - names: [spoiled_paper, ask_replacement]
      about: ["user asks what to do with a spoiled paper", "question about marking mistakes"]
      say: ["what if I tick the wrong box?", "can a spoiled paper be replaced", "suppose the dog chews it", "if I put 2 crosses by accident is it void?", "Is correction fluid allowed?", "what happens after a mistake in marking"]
      reply: "Hand it back and we'll issue a fresh one."
  facts:
    - names: [deadline, closing_date]
      about: ["last day for applications"]
      nouns: ["application deadline", "cut-off date"]
      say: ["how late can I apply?", "when do applications close"]
      value: "21 April"
    - names: [ward, precinct]
      about: ["electoral area of the voter"]
      nouns: ["name of my ward", "precinct"]
      say: ["which ward am I in?", "what district do I come under"]
      value: "Holloway North"
    - names: [roll_number, elector_id]
      about: ["voter's number on the register"]
      nouns: ["roll number", "elector ID"]
      say: ["what number am I on the register?", "which ID do you have for me"]
      value: "HN-2291"
  chatter: ["I haven't missed one since I was old enough", "my letterbox is full of leaflets", "it's meant to be close this time"]

- name: mail_redirection
  about: ["Forward or hold your mail", "Post office assistant for people moving or going away"]
  slots:
    - names: [old_address, moving_from, previous_home]
      about: ["address the mail currently goes to", "the home being left"]
      ask: ["Where does your mail go now?", "Which address are you leaving?"]
      kind: address
      say: ["I'm leaving {}", "my old address is {}", "it currently goes to {}", "we're moving out of {}"]
      answers: ["{}, been there for ages", "up to now it's been {}"]
      changes: ["the place I'm leaving is {}, I typed it wrong"]
    - names: [new_address, moving_to, forward_to]
      about: ["address the mail is forwarded to", "the customer's next home"]
      ask: ["Where should it be forwarded?", "What's the new address?"]
      kind: address
      say: ["forward it to {}", "the new place is {}", "I'm moving into {}", "send everything on to {}"]
      answers: ["{}, we've just got the keys", "let me check the paperwork, {}"]
      changes: ["that house fell through, forward to {}"]
    - names: [term, period, forwarding_length]
      about: ["how long the forwarding lasts", "length of the redirection"]
      ask: ["For how long?", "Which term would you like?"]
      listed:
        3 months: ["3 months", "three months", "a quarter"]
        6 months: ["6 months", "six months", "half a year"]
        12 months: ["12 months", "twelve months", "a full year"]
      say: ["forward it for {}", "keep the redirection going {}", "{} of forwarding", "I'll take the redirect for {}"]
      answers: ["{} ought to catch the stragglers", "go with {} to be safe"]
      changes: ["make the forwarding last {} after all"]
    - names: [start_date, effective_from, begins]
      about: ["day the service starts", "first day normal delivery stops"]
      ask: ["When should it start?", "From which day?"]
      kind: date
      say: ["starting {}", "begin {}", "with effect from {}", "it should kick in {}"]
      answers: ["we're gone {} so from then", "{} if you can manage it"]
      changes: ["plans slipped, start it {}"]
    - names: [covers, who_for, scope]
      about: ["whose mail is included", "which addressees the service covers"]
      ask: ["Whose mail should be included?", "Who is this for?"]
      listed:
        individual: ["one individual", "just me", "myself only"]
        household: ["the household", "the whole family", "everyone who lives there"]
        business: ["a business", "my company", "our firm"]
      say: ["it's for {}", "cover {}", "this applies to {}", "include the mail for {}"]
      answers: ["{}, that's all", "hmm, {} I think"]
      changes: ["actually have it cover {}"]
  requests:
    - names: [redirect_mail, forwarding_order]
      about: ["user wants mail sent on to a new address", "customer sets up forwarding"]
      slots: [old_address, new_address, term, start_date, covers]
      say: ["I'm moving house and want my letters to follow", "change of address", "Can my post be sent on somewhere else?", "send my letters on to {new_address}", "moving from {old_address} to {new_address} {start_date}", "I want {term} of forwarding for {covers}", "From {start_date}, anything for {old_address} should go to {new_address} for {term}.", "we've sold {old_address} and need the post passed on"]
      done: "Mail will go to {new_address} from {start_date}."
    - names: [hold_mail, pause_delivery]
      about: ["user wants mail kept at the depot", "customer pauses deliveries while away"]
      slots: [old_address, start_date, covers]
      say: ["can you hang on to my letters while I'm away?", "stop delivering for a bit", "I don't want post piling up on the mat", "keep everything at the depot from {start_date}", "no deliveries to {old_address} from {start_date} until I'm back", "suspend the post for {covers}"]
      done: "We'll hold the mail from {start_date}."
  together:
    - "from {old_address} to {new_address}"
    - "{term}, starting {start_date}"
    - "{covers}, {term}"
    - "we'll be at {new_address} from {start_date} and it's for {covers}"
    - "new one is {new_address}, old one {old_address}"
  actions:
    - names: [ask_parcels, packages_included]
      about: ["user asks if parcels are included", "question about packages"]
      say: ["are parcels included?", "what about Amazon boxes", "does it work for packages", "I've 2 big deliveries coming, do those count?", "Is bulky stuff handled too?", "what about things that won't fit through the door"]
      reply: "Only parcels carried by us are included."
    - names: [ask_signed_items, recorded_mail]
      about: ["user asks about items needing a signature", "question on recorded mail"]
      say: ["what about recorded mail?", "what if something needs a signature", "does certified stuff count", "a registered letter's due Friday, what happens to it?", "And special delivery?", "who signs if I'm not there"]
      reply: "Signed-for items are included, with ID on handover."
    - names: [stop_junk, opt_out_adverts]
      about: ["user wants no junk mail", "asks to opt out of advertising"]
      say: ["can you leave out the junk?", "I'm sick of pizza leaflets", "opt me out of advertising", "no more flyers please", "I got 9 catalogues in one day, make it stop", "How do I block circulars?"]
      reply: "The door-to-door opt-out form will stop those."
    - names: [ask_proof, id_needed]
      about: ["user asks what proof is needed", "question about identity checks"]
      say: ["do you need ID?", "will a utility bill do", "what proof do you want", "Must I show my passport?", "how do you know I really live there", "is a statement from 6 months ago recent enough?"]
      reply: "One photo ID and one recent bill."
  facts:
    - names: [fee, charge]
      about: ["cost of the service"]
      nouns: ["fee", "total charge"]
      say: ["what'll this cost?", "how much is it"]
      value: "$42"
    - names: [depot, sorting_office]
      about: ["office that handles the mail"]
      nouns: ["name of the depot", "sorting office"]
      say: ["which office deals with it?", "where does it get sorted"]
      value: "Canal Road depot"
    - names: [order_ref, confirmation_code]
      about: ["reference of the order"]
      nouns: ["order reference", "confirmation code"]
      say: ["what do I quote if I ring up?", "is there a number for this"]
      value: "RD-50817"
  chatter: ["our postie is lovely", "there's so much admin to get through", "my aunt still writes proper letters"]

- name: noise_nuisance
  about: ["Complain to the council about noise", "Environmental health line for noise problems"]
  slots:
    - names: [noise, sound_source, disturbance]
      about: ["what is making the noise", "the sound being complained of"]
      ask: ["What can you hear?", "What sort of noise is it?"]
      values: ["barking", "loud music", "drilling", "drum practice", "shouting", "engine revving", "generator hum", "karaoke", "door slamming"]
      say: ["the noise is {}", "all I hear is {}", "it's constant {}", "we're plagued by {}"]
      answers: ["{}, on and on and on", "mostly {}, it comes right through the wall"]
      changes: ["listening again, the noise is more like {}"]
    - names: [premises, property_type, origin]
      about: ["kind of place the noise comes from", "type of premises responsible"]
      ask: ["What kind of place is it coming from?", "What type of premises is it?"]
      listed:
        Private Home: ["private home", "house", "family's residence"]
        Pub or Club: ["pub", "club", "bar"]
        Building Site: ["building site", "construction project", "site"]
        Factory: ["factory", "industrial unit", "manufacturing plant"]
      say: ["it's coming from a {}", "the culprit is a {}", "the place is a {}", "a {} is responsible"]
      answers: ["a {} just over the fence", "some {} round the back"]
      changes: ["I've been to look and it's really a {}"]
    - names: [starts_at, onset, noise_from]
      about: ["time the noise begins", "when the disturbance starts each day"]
      ask: ["When does it start?", "What time does it begin?"]
      kind: time
      say: ["it starts at {}", "it kicks off around {}", "they begin at {}", "it's quiet until {}"]
      answers: ["{}, you could set your watch by it", "usually about {}"]
      changes: ["my diary says it starts at {}, sorry"]
    - names: [stops_at, ends, noise_until]
      about: ["time the noise stops", "when it goes quiet again"]
      ask: ["When does it stop?", "How late does it go on?"]
      kind: time
      say: ["it goes on till {}", "it stops about {}", "no peace before {}", "they pack it in at {}"]
      answers: ["{} if we're lucky", "not until {}, would you believe"]
      changes: ["more like {} when it finally stops"]
    - names: [spoken_to_them, tried_talking, approached]
      about: ["whether the user has raised it with those responsible", "complainant has already approached them"]
      ask: ["Have you spoken to them?", "Did you try raising it directly?"]
      yes_no:
        "yes": ["I've already had a word with them", "I went round and asked nicely", "we've told them several times"]
        "no": ["I haven't spoken to them", "I daren't knock on their door", "we've said nothing to them so far"]
  requests:
    - names: [report_noise, lodge_complaint]
      about: ["user wants to report a noise nuisance", "resident complains of a disturbance"]
      slots: [noise, premises, starts_at, stops_at, spoken_to_them]
      say: ["the racket round here is unbearable", "noise complaint", "I can't hear myself think and I want something done.", "can you do anything about {noise}", "there's {noise} from a {premises} near me", "{noise} from {starts_at} to {stops_at}, every single day", "A {premises} on my street has {noise} going until {stops_at}.", "I get disturbed daily, starting at {starts_at}"]
      done: "Your complaint about {noise} is with an officer."
  together:
    - "{starts_at} till {stops_at}"
    - "{noise}, from a {premises}"
    - "it's a {premises} and they start at {starts_at}"
    - "oh it's {noise}, right up to {stops_at}"
    - "stops {stops_at}, starts {starts_at}, and it's {noise}"
  actions:
    - names: [ask_anonymity, stay_anonymous]
      about: ["user asks to remain anonymous", "worry about being identified"]
      say: ["can I stay anonymous?", "will they know it was me", "do you give out my name", "I don't want number 12 finding out who told", "Could I be identified?", "is this confidential"]
      reply: "We never reveal who complained."
    - names: [evidence_tips, ask_recording]
      about: ["user asks what evidence to collect", "question about making recordings"]
      say: ["should I record it?", "what evidence helps", "would a video be useful", "Do I keep a log?", "I've a clip from 3am once, want it?", "how do I prove it"]
      reply: "Dated notes and short recordings help most."
    - names: [ask_legal_limit, decibel_rules]
      about: ["user asks about legal noise limits", "question on permitted decibels"]
      say: ["what's the legal limit?", "is 70 decibels too much", "how loud is too loud", "Isn't there an 11pm rule?", "what does the law say", "is there an official threshold"]
      reply: "There's no fixed level; an officer judges each case."
    - names: [ask_enforcement, council_powers]
      about: ["user asks what powers the council has", "question about enforcement"]
      say: ["what powers do you have?", "can you fine them", "could their stuff be confiscated", "Will anybody be prosecuted?", "how is it enforced", "what if they ignore your warning"]
      reply: "We can serve a notice, then fine or seize equipment."
  facts:
    - names: [officer, case_handler]
      about: ["officer assigned to the complaint"]
      nouns: ["officer's name", "name of the case handler"]
      say: ["who's dealing with it?", "who will I hear from"]
      value: "Ms Okafor"
    - names: [night_line, out_of_hours_phone]
      about: ["phone number for nights and weekends"]
      nouns: ["out-of-hours number", "night line"]
      say: ["who do I ring when the office is shut?", "is there a number for weekends"]
      value: "0161 496 0233"
    - names: [response_time, turnaround]
      about: ["how soon the council responds"]
      nouns: ["response time", "expected wait"]
      say: ["how soon will someone look into it?", "when will I hear back"]
      value: "five working days"
  chatter: ["this used to be such a peaceful street", "I've gone through a whole box of earplugs", "I'm not normally one to moan"]

- name: vital_records_copy
  about: ["Order copies of official certificates", "Register office records desk"]
  slots:
    - names: [record_type, certificate, document]
      about: ["kind of certificate wanted", "which life event the record is for"]
      ask: ["Which certificate do you need?", "What kind of record is it?"]
      listed:
        birth: ["birth certificate", "birth record", "record of being born"]
        marriage: ["marriage certificate", "wedding certificate", "marriage lines"]
        death: ["death certificate", "record of their passing"]
        adoption: ["certificate of adoption", "record of being adopted"]
      say: ["I need the {}", "it's a {}", "a copy of the {}", "the document is a {}"]
      answers: ["the {}, the original's gone missing", "they've asked me for a {}"]
      changes: ["turns out it's the {} they want"]
    - names: [name_on_record, subject, registered_name]
      about: ["person named on the certificate", "whose record it is"]
      ask: ["Whose name is on the record?", "Who is the certificate about?"]
      kind: person
      say: ["it's in the name of {}", "the entry is for {}", "the person named is {}", "look under {}"]
      answers: ["{}, at least that's how we spell it", "it'll be {} on there"]
      changes: ["the name on the entry would've been {} back then"]
    - names: [event_year, year_registered, year]
      about: ["year the event was registered", "year of the entry"]
      ask: ["Which year was it?", "In what year was it registered?"]
      kind: year
      say: ["it was registered in {}", "the year was {}", "it dates from {}", "try the {} register"]
      answers: ["{}, I'm fairly sure", "my sister reckons {}"]
      changes: ["I'm out on the year, it was {}"]
    - names: [copies, quantity, number_of_copies]
      about: ["how many copies are wanted", "number of certificates to print"]
      ask: ["How many copies?", "How many should we print?"]
      kind: count
      say: ["{} copies", "print {} of them", "I'd like {} duplicates", "I need {} in total"]
      answers: ["{}, so I've enough", "better do {}"]
      changes: ["change the number of copies to {}"]
    - names: [speed, service_level, dispatch]
      about: ["how fast the order is processed", "service speed chosen"]
      ask: ["Standard, priority or counter collection?", "Which service would you like?"]
      listed:
        standard: ["standard", "regular", "no-rush"]
        priority: ["priority", "express", "fastest"]
        counter_collection: ["counter collection", "collection", "pick-up-in-person"]
      say: ["use the {} service", "I'll take the {} option", "make it a {} order", "{} service please"]
      answers: ["the {} one suits me", "{} will have to do"]
      changes: ["switch me to the {} service"]
    - names: [error, mistake, wrong_detail]
      about: ["detail that is wrong on the record", "part of the entry to be corrected"]
      ask: ["Which detail is wrong?", "What needs correcting?"]
      values: ["surname", "middle name", "father's occupation", "mother's maiden name", "street name", "county", "informant's name", "day of the month"]
      say: ["the {} is wrong", "they botched the {}", "there's a slip in the {}", "it's the {} that needs fixing"]
      answers: ["the {}, nobody noticed for years", "just the {} as far as I can see"]
      changes: ["no wait, the mistake's in the {}"]
  requests:
    - names: [order_copy, request_certificate]
      about: ["user wants a certified copy", "orders a duplicate certificate"]
      slots: [record_type, name_on_record, event_year, copies, speed]
      say: ["I've lost an official document and need another", "can I get a duplicate from the register?", "certified copy please", "I need a {record_type}", "{copies} copies of the {record_type} for {name_on_record}", "Could you send the {event_year} entry for {name_on_record}?", "I'm after a {record_type} from {event_year} for {name_on_record}, {speed} service", "do me a duplicate on the {speed} service"]
      done: "The copies for {name_on_record} are ordered."
    - names: [correct_entry, amend_record]
      about: ["user wants an error in the register fixed", "asks to amend a certificate"]
      slots: [record_type, name_on_record, error]
      say: ["the registrar wrote something down wrong", "there's a typo on my paperwork", "How do I get the register put right?", "the {error} is wrong on the {record_type}", "fix the {error} on the entry for {name_on_record}", "my {record_type} has a mistake in it"]
      done: "A registrar will review the {error}."
  together:
    - "{name_on_record}, {event_year}"
    - "{copies} copies, {speed}"
    - "the {record_type} for {name_on_record}, it'd be {event_year}"
    - "it's a {record_type} and the {error} is off"
    - "{record_type} x {copies}"
  actions:
    - names: [ask_apostille, use_abroad]
      about: ["user asks about using it abroad", "question about an apostille"]
      say: ["is it valid abroad?", "does it come with an apostille", "will Spain accept it", "Do embassies recognise these?", "can I use it overseas", "does it need legalising for a foreign office"]
      reply: "For use abroad you'll need an apostille, ordered separately."
    - names: [ask_photocopy, scan_accepted]
      about: ["user asks whether a photocopy is accepted", "question about using a scan"]
      say: ["won't a photocopy do?", "is a scan accepted", "can't I just xerox it", "would a snap on my phone count?", "Is a PDF as good as paper?", "if I run off 5 at home are they official"]
      reply: "Only copies issued by us are legally valid."
    - names: [who_can_apply, eligibility]
      about: ["user asks who may apply", "question about eligibility to see records"]
      say: ["who's allowed to apply?", "do I have to be related", "can strangers get hold of mine", "am I eligible", "Could my friend Helen do this for me?", "is it next of kin only"]
      reply: "The registers are public, so anyone may apply."
    - names: [ask_not_found, refund_if_missing]
      about: ["user asks what happens if no record is found", "question about refunds for failed searches"]
      say: ["what if you can't find it?", "do I get a refund if it's missing", "suppose nothing turns up", "weren't some books burnt in 1941? what then", "And if you draw a blank?", "do I lose my money if it isn't there"]
      reply: "We refund everything but a small search charge."
  facts:
    - names: [fee, unit_price]
      about: ["fee for one certificate"]
      nouns: ["fee", "price per certificate"]
      say: ["how much are they each?", "what do you charge"]
      value: "12.50"
    - names: [district, registration_area]
      about: ["district holding the entry"]
      nouns: ["registration district", "district name"]
      say: ["which district has it?", "where is the original kept"]
      value: "West Marling"
    - names: [volume_page, index_ref]
      about: ["volume and page of the entry"]
      nouns: ["index reference", "volume and page"]
      say: ["which volume is it in?", "what page is it on"]
      value: "volume 8c, page 214"
  chatter: ["I've turned the whole house upside down", "our family is hopeless with paperwork", "I love the old handwriting on these"]

- name: council_tax_account
  about: ["Manage a council tax account", "Local property tax assistant"]
  slots:
    - names: [account_number, bill_ref, tax_account]
      about: ["council tax account number", "number at the top of the bill"]
      ask: ["What's your account number?", "Which number is on the bill?"]
      kind: digits
      say: ["my account is {}", "the bill reference is {}", "account no {}", "I'm billed under {}"]
      answers: ["got the letter here, {}", "{}, top right corner"]
      changes: ["sorry, the account number should be {}"]
    - names: [discount, relief_type, reduction]
      about: ["discount being claimed", "ground for a lower bill"]
      ask: ["Which discount are you claiming?", "What kind of reduction applies?"]
      listed:
        single_person: ["single person", "living alone", "sole occupant"]
        student: ["student", "full-time study", "university"]
        empty_property: ["empty property", "unoccupied", "vacant home"]
        low_income: ["low income", "hardship", "small earnings"]
      say: ["I'm claiming the {} discount", "the {} reduction applies", "I qualify for {} relief", "give me the {} rate"]
      answers: ["the {} one, a friend told me about it", "I think it's called the {} discount"]
      changes: ["the {} discount fits me better, use that"]
    - names: [since, change_date, effective_date]
      about: ["date the circumstances changed", "day the discount applies from"]
      ask: ["From what date?", "When does the change take effect?"]
      kind: date
      say: ["it applies from {}", "my situation changes {}", "as of {}", "count it from {}"]
      answers: ["{} is the official date", "let's see, from {}"]
      changes: ["run the discount from {} rather"]
    - names: [instalments, schedule, billing_plan]
      about: ["how the bill is split", "instalment plan wanted"]
      ask: ["How would you like it split?", "Which plan do you want?"]
      listed:
        "1": ["one instalment", "a lump sum", "a single go"]
        "4": ["4 instalments", "quarterly bills", "four parts"]
        "10": ["10 instalments", "ten parts"]
        "12": ["12 instalments", "twelve parts", "a bit every month"]
      say: ["bill me as {}", "I'd prefer {}", "switch the plan to {}", "{} would suit my budget"]
      answers: ["{} is easiest for me", "can I do {}?"]
      changes: ["I've done the sums, make the plan {}"]
    - names: [paperless, e_billing, online_bills]
      about: ["whether bills are sent electronically", "resident opts for paperless billing"]
      ask: ["Would you like to go paperless?", "Shall we send bills electronically?"]
      yes_no:
        "yes": ["go paperless", "email me the bills", "stop sending paper"]
        "no": ["keep the paper bills", "I don't want e-billing", "I like getting it in the post"]
  requests:
    - names: [claim_discount, apply_for_relief]
      about: ["user wants a reduction on the bill", "resident applies for a discount"]
      slots: [account_number, discount, since]
      say: ["I think I'm entitled to money off", "can my bill be lowered?", "My circumstances have changed and I should owe less.", "I'd like the {discount} discount", "{discount} rate from {since} please", "account {account_number} should get something knocked off", "Please apply {discount} relief to account {account_number} as of {since}.", "I should be charged less from {since}"]
      done: "The discount will run from {since}."
    - names: [change_plan, reschedule_bill]
      about: ["user wants a different instalment plan", "resident changes how the bill is spread"]
      slots: [account_number, instalments, paperless]
      say: ["can I spread it differently?", "my current schedule doesn't work for me", "I want to alter how often I'm billed", "move me to {instalments}", "put account {account_number} on {instalments}", "new schedule for {account_number} please"]
      done: "Account {account_number} has its new plan."
  together:
    - "{account_number}, {discount}"
    - "{discount}, from {since}"
    - "{instalments} and the account's {account_number}"
    - "it's the {discount} one, effective {since}, bill ref {account_number}"
    - "{account_number} / {instalments}"
  actions:
    - names: [ask_spending, where_money_goes]
      about: ["user asks how the tax is spent", "question about the council's budget"]
      say: ["what's it spent on?", "what do I get for it", "does it fund the police", "show me the budget", "How much of it is for schools?", "is it true 30 percent is pensions"]
      reply: "Mostly social care, then roads and waste."
    - names: [complain_increase, too_expensive]
      about: ["user complains that the tax has risen", "grumble about the increase"]
      say: ["it goes up every year, it's outrageous", "daylight robbery", "this increase is a disgrace", "another 5 percent, unbelievable", "You lot are bleeding us dry.", "I'm fed up with the rises"]
      reply: "I'm sorry. I've recorded your comment."
    - names: [ask_arrears, late_consequences]
      about: ["user asks what happens in arrears", "question about being late"]
      say: ["what happens if I'm late?", "will you send bailiffs", "could I end up in court", "how do you treat arrears", "Is there a grace period?", "if I miss 1 do I get in trouble"]
      reply: "You get a reminder and seven days to catch up."
    - names: [ask_credit_score, credit_effect]
      about: ["user asks about the effect on credit", "question about credit scores"]
      say: ["does this affect my credit score?", "do you report to Experian", "would a lender see any of this", "Could it hurt my mortgage chances?", "is it on my credit file", "will my rating drop"]
      reply: "We don't share anything with credit agencies."
  facts:
    - names: [band, valuation_band]
      about: ["valuation band of the home"]
      nouns: ["tax band", "valuation band"]
      say: ["what band am I in?", "how is my house graded"]
      value: "Band C"
    - names: [balance, amount_owing]
      about: ["amount still owed this year"]
      nouns: ["balance", "outstanding amount"]
      say: ["how much do I still owe?", "what's left for this year"]
      value: "814 pounds"
    - names: [next_due, due_date]
      about: ["date the next instalment is due"]
      nouns: ["next due date", "date of the next instalment"]
      say: ["when's the next one due?", "when do you next collect"]
      value: "1 June"
  chatter: ["I'm finally tackling the pile of brown envelopes", "I've lived in the borough all my life", "forms make my head spin"]

- name: street_trading_licence
  about: ["Apply for a street trader's licence", "City permit desk for sidewalk vendors"]
  slots:
    - names: [goods, merchandise, selling]
      about: ["what the trader will sell", "goods offered at the pitch"]
      ask: ["What will you be selling?", "Which goods should the licence list?"]
      values: ["roasted chestnuts", "phone cases", "handmade jewellery", "falafel wraps", "second-hand records", "fresh fruit", "woolly hats", "churros", "scented candles"]
      say: ["I sell {}", "my stock is {}", "I'll be offering {}", "the goods are {}"]
      answers: ["{}, best in town", "mainly {} to start with"]
      changes: ["list the goods as {}, I've changed supplier"]
    - names: [unit, setup, stall_type]
      about: ["what the trader sells from", "type of stall or vehicle"]
      ask: ["What will you trade from?", "What's your setup?"]
      listed:
        Handcart: ["handcart", "barrow", "pushcart"]
        Gazebo: ["gazebo", "pop-up tent", "canopy"]
        Van: ["van", "truck", "converted Transit"]
        Folding Table: ["folding table", "table", "trestle"]
      say: ["I trade from a {}", "I've got a {}", "my setup is a {}", "I'll be working out of a {}"]
      answers: ["only a little {}", "a {} I picked up cheap"]
      changes: ["I'll be using a {} now, not what I said"]
    - names: [pitch, trading_spot, zone]
      about: ["where the trader wants to stand", "location of the pitch"]
      ask: ["Which pitch do you want?", "Where would you like to trade?"]
      listed:
        Corn Exchange Square: ["Corn Exchange Square", "the Corn Exchange", "the square"]
        Harbour Promenade: ["Harbour Promenade", "the prom", "the seafront"]
        Stadium Approach: ["Stadium Approach", "the stadium", "the football ground"]
      say: ["I want the pitch at {}", "put me at {}", "I'd stand at {}", "{} is the spot"]
      answers: ["{} gets the most footfall", "{} if there's room"]
      changes: ["move my pitch to {}"]
      any: ["any pitch is fine", "stick me wherever there's space"]
    - names: [staff, helpers, assistant_count]
      about: ["number of assistants needing badges", "how many helpers work the stall"]
      ask: ["How many assistants will you have?", "How many helper badges do you need?"]
      kind: count
      say: ["I have {} helpers", "badges for {} assistants", "{} staff besides me", "I employ {}"]
      answers: ["{}, all family", "{} at the busiest"]
      changes: ["it'll be {} assistants in fact"]
    - names: [licence_number, permit_id, current_licence]
      about: ["number of the existing licence", "ID on the current permit"]
      ask: ["What's your licence number?", "Which ID is on your permit?"]
      kind: code
      say: ["my licence is {}", "permit {}", "the number on my badge is {}", "I hold licence {}"]
      answers: ["{}, it's a bit faded", "the laminated card says {}"]
      changes: ["that was last year's licence, use {}"]
  requests:
    - names: [new_licence, apply_to_trade]
      about: ["user wants a licence to sell in the street", "first application for a vendor permit"]
      slots: [goods, unit, pitch, staff]
      say: ["I want to set up a stall", "what do I need to sell on the sidewalk legally?", "vendor permit, first time", "I'd like permission to sell {goods}", "can I run a {unit} at {pitch}", "Hoping to sell {goods} from a {unit} at {pitch} with {staff} helpers.", "I want to start flogging {goods} at {pitch}", "just bought a {unit} and need the paperwork"]
      done: "Your application to sell {goods} is in."
    - names: [renew_licence, extend_permit]
      about: ["user wants to renew a trading licence", "trader extends an existing permit"]
      slots: [licence_number, pitch, staff]
      say: ["my permit's about to run out", "I want to carry on for another year", "renewal please", "{licence_number} expires soon", "roll over {licence_number}, still at {pitch}", "another season for me and my {staff} assistants"]
      done: "Licence {licence_number} is renewed."
  together:
    - "{goods} from a {unit}"
    - "{pitch}, {staff} helpers"
    - "{licence_number}, at {pitch}"
    - "well I've a {unit} and I thought {goods} would go well at {pitch}"
    - "{staff} staff, one {unit}"
  actions:
    - names: [ask_power, electricity_hookup]
      about: ["user asks about electricity", "question about a power hookup"]
      say: ["is there electricity?", "can I plug in anywhere", "do I need my own generator", "are there 2 sockets or just the one", "Is power provided?", "how do I run my lights"]
      reply: "Each pitch has a metered socket."
    - names: [ask_waste, rubbish_rules]
      about: ["user asks about waste disposal", "question about rubbish from the stall"]
      say: ["where does my rubbish go?", "can I use the public bins", "who sweeps up after", "is waste collected", "What do I do with empty boxes?", "I'd have 3 sacks of trash, who takes them"]
      reply: "Traders must take their own waste away."
    - names: [ask_insurance, liability_cover]
      about: ["user asks if insurance is required", "question on liability cover"]
      say: ["do I need insurance?", "is 2 million of cover enough", "what if a customer trips and sues", "Must I show a policy?", "am I on the hook for accidents", "is public liability compulsory"]
      reply: "You need public liability cover of five million."
    - names: [ask_subletting, share_pitch]
      about: ["user asks about subletting", "question about sharing the pitch with another trader"]
      say: ["can I sublet?", "could my mate use it on my days off", "is sharing allowed", "May I rent my space out?", "can my brother borrow it on Sundays", "is it transferable"]
      reply: "The licence is personal and can't be lent out."
  facts:
    - names: [licence_fee, annual_charge]
      about: ["yearly fee for the licence"]
      nouns: ["licence fee", "annual charge"]
      say: ["what's it going to cost me?", "how much per year"]
      value: "$380"
    - names: [trading_hours, permitted_hours]
      about: ["hours when trading is permitted"]
      nouns: ["trading hours", "permitted hours"]
      say: ["how late can I stay out?", "when am I allowed to sell"]
      value: "8am to 7pm"
    - names: [pitch_dimensions, footprint]
      about: ["size of the marked pitch"]
      nouns: ["pitch dimensions", "size of the space"]
      say: ["how much room do I get?", "how wide is the spot"]
      value: "3 by 2 metres"
  chatter: ["I like being my own boss", "shop rents are silly these days", "I've got the patter for it"]

- name: small_claims_court
  about: ["File or track a small claim", "Court assistant for minor money disputes"]
  slots:
    - names: [claimant, plaintiff, filed_by]
      about: ["person bringing the claim", "name of whoever is owed the money"]
      ask: ["Who is bringing the claim?", "What's the claimant's name?"]
      kind: person
      say: ["the claimant is {}", "file it in my name, {}", "{} is the one who's owed", "plaintiff {}"]
      answers: ["that's me, {}", "{}, acting for myself"]
      changes: ["the claimant should be {}, it was their money"]
    - names: [defendant, respondent, claim_against]
      about: ["person being sued", "name of whoever owes the money"]
      ask: ["Who is the claim against?", "Who owes the money?"]
      kind: person
      say: ["it's against {}", "I'm suing {}", "{} is the one who owes it", "the defendant is {}"]
      answers: ["a so-called friend, {}", "{}, who's stopped answering my calls"]
      changes: ["name {} as the defendant instead"]
    - names: [amount, sum_claimed, claim_value]
      about: ["amount of money claimed", "sum in dispute"]
      ask: ["How much are you claiming?", "What sum is owed?"]
      kind: money
      say: ["I'm owed {}", "the claim is for {}", "I want {} back", "it comes to {}"]
      answers: ["{}, but it's the principle", "{} to the penny"]
      changes: ["amend the sum to {}"]
    - names: [dispute, cause, claim_basis]
      about: ["what the dispute is about", "basis of the claim"]
      ask: ["What's the dispute about?", "What is the basis of your claim?"]
      listed:
        unpaid invoice: ["an unpaid invoice", "an invoice", "a bill they never settled"]
        faulty goods: ["faulty goods", "a defective product", "something I bought that broke"]
        personal loan: ["a personal loan", "a loan", "cash I lent"]
        poor workmanship: ["poor workmanship", "a botched job", "shoddy work"]
      say: ["it's over {}", "the dispute concerns {}", "this all comes from {}", "we fell out about {}"]
      answers: ["long story, but {}", "{}, plain and simple"]
      changes: ["I'd better describe the dispute as {}"]
    - names: [case_number, docket, claim_ref]
      about: ["court reference of a filed claim", "docket number"]
      ask: ["What's the case number?", "Which docket is it?"]
      kind: code
      say: ["the case number is {}", "docket {}", "the court gave me {}", "it's filed as {}"]
      answers: ["{} according to the notice", "one sec, {}"]
      changes: ["I gave you the wrong docket, it's {}"]
  requests:
    - names: [file_claim, start_case]
      about: ["user wants to sue someone", "begins a new small claim"]
      slots: [claimant, defendant, amount, dispute]
      say: ["I want to take someone to court", "somebody owes me and won't cough up", "How do I sue?", "{defendant} owes me {amount}", "I need to sue over {dispute}", "I'm {claimant} and I want {amount} from {defendant} for {dispute}", "can the court get my {amount} back", "time to take legal action against {defendant}"]
      done: "The claim against {defendant} is filed."
    - names: [case_progress, check_claim]
      about: ["user asks where a filed claim stands", "wants an update on a case"]
      slots: [case_number]
      say: ["has the other side responded?", "any movement on my lawsuit", "I filed a while ago and heard nothing", "where's {case_number} got to", "update on {case_number}", "What's the latest with docket {case_number}?"]
      done: "Case {case_number} is waiting for a defence."
    - names: [withdraw_claim, discontinue]
      about: ["user wants to drop a claim", "claimant ends the case"]
      slots: [case_number, claimant]
      say: ["we've settled, call it off", "I don't want to sue any more", "drop my case", "close {case_number}, they paid up", "{claimant} here, I'm dropping {case_number}", "This is {claimant}. I'd like to stop proceedings."]
      done: "Case {case_number} is withdrawn."
  together:
    - "{claimant} versus {defendant}"
    - "{amount}, for {dispute}"
    - "against {defendant}, and I'm {claimant}"
    - "it's {defendant}, who owes {amount} over {dispute}"
    - "{case_number}, brought by {claimant}"
  actions:
    - names: [need_lawyer, ask_representation]
      about: ["user asks if a lawyer is needed", "question about representation"]
      say: ["do I need a lawyer?", "can I speak for myself", "should I hire an attorney", "Is a solicitor necessary?", "do most people have representation", "could my uncle Ray argue it for me"]
      reply: "Most people represent themselves."
    - names: [ask_witnesses, witness_rules]
      about: ["user asks about calling witnesses", "question on witness statements"]
      say: ["can I call witnesses?", "my neighbour saw it all, can she testify", "can 2 people back me up on the day", "Would a signed statement count?", "may someone vouch for my story", "how do witnesses work"]
      reply: "Yes. Send their statements two weeks ahead."
    - names: [ask_if_lose, losing_risk]
      about: ["user asks what happens on losing", "worry about the risk of defeat"]
      say: ["what if I lose?", "could I be stuck with their costs", "what's the risk to me", "And if the judge sides with them?", "could this backfire", "might I end up $500 worse off"]
      reply: "You'd normally lose only the court fee."
    - names: [time_limit, ask_limitation]
      about: ["user asks about the time limit for suing", "question on limitation periods"]
      say: ["is there a time limit?", "have I left it too late", "is 2019 too long ago", "do debts expire", "What's the statute of limitations?", "how far back can you go"]
      reply: "Usually six years."
  facts:
    - names: [court_fee, filing_fee]
      about: ["fee for filing the claim"]
      nouns: ["court fee", "filing fee"]
      say: ["what does filing cost?", "how much does the court charge"]
      value: "$75"
    - names: [hearing_centre, court_name]
      about: ["court that hears the case"]
      nouns: ["hearing centre", "name of the court"]
      say: ["where would it be heard?", "which court gets it"]
      value: "Millbrook County Court"
    - names: [clerk_email, registry_contact]
      about: ["email of the court clerk"]
      nouns: ["clerk's email", "registry email address"]
      say: ["how do I write to the clerk?", "where do I email documents"]
      value: "clerk@millbrook.example"
  chatter: ["I never thought it would come to this", "I've been more than patient", "it's been keeping me up at night"]

- name: police_theft_report
  about: ["Report a theft to the police", "Non-emergency crime reporting line"]
  slots:
    - names: [stolen_item, property, what_was_taken]
      about: ["thing that was stolen", "property the thief took"]
      ask: ["What was taken?", "Which item was stolen?"]
      values: ["handbag", "laptop", "cordless drill", "gold watch", "camera", "golf bag", "electric scooter", "leather jacket", "wallet"]
      say: ["they took my {}", "my {} is gone", "the stolen item is a {}", "someone made off with my {}"]
      answers: ["my {}, practically new", "only the {}, oddly"]
      changes: ["I found that one, it's the {} that's been stolen"]
    - names: [taken_from, scene, place_type]
      about: ["where the item was stolen from", "kind of place the theft happened"]
      ask: ["Where was it taken from?", "Where did this happen?"]
      listed:
        vehicle: ["vehicle", "car", "van"]
        home: ["home", "house", "living room"]
        outbuilding: ["outbuilding", "shed", "garage"]
        workplace: ["workplace", "office", "desk at work"]
      say: ["it was taken from my {}", "it happened at my {}", "they got into my {}", "I'd left it in my {}"]
      answers: ["my {}, of all places", "straight out of my {}"]
      changes: ["come to think of it, it went from my {}"]
    - names: [last_seen, earliest_time, safe_at]
      about: ["time the item was last seen", "when the owner last knew it was safe"]
      ask: ["When did you last see it?", "What time was it last there?"]
      kind: time
      say: ["I last saw it at {}", "it was still there at {}", "I left it at {}", "I definitely had it at {}"]
      answers: ["{} or thereabouts", "must have been {}, just before I went out"]
      changes: ["I last saw it at {}, now I think back"]
    - names: [noticed_missing, discovered_at, latest_time]
      about: ["time the theft was discovered", "when the owner found it gone"]
      ask: ["When did you notice it was gone?", "What time did you discover the theft?"]
      kind: time
      say: ["I noticed at {}", "by {} it had vanished", "I found it gone at {}", "I discovered the theft at {}"]
      answers: ["{}, when I got back", "not till {}, annoyingly"]
      changes: ["it was nearer {} when I noticed"]
    - names: [cctv, has_footage, camera_evidence]
      about: ["whether there is camera footage", "the theft was caught on video"]
      ask: ["Is there any CCTV?", "Was it caught on video?"]
      yes_no:
        "yes": ["there's CCTV of it", "the doorbell filmed them", "I have footage"]
        "no": ["there's no CCTV", "nothing was filmed", "no cameras cover that spot"]
  requests:
    - names: [report_theft, log_crime]
      about: ["user wants to report something stolen", "victim records a theft"]
      slots: [stolen_item, taken_from, last_seen, noticed_missing, cctv]
      say: ["I've been robbed", "something of mine has been nicked", "I need to tell the police about a theft.", "someone stole my {stolen_item}", "{stolen_item} taken from my {taken_from}", "My {stolen_item} was in my {taken_from} at {last_seen} and gone by {noticed_missing}.", "thieves have been in my {taken_from}", "at {noticed_missing} I realised my {stolen_item} had been pinched"]
      done: "The theft of your {stolen_item} is recorded."
  together:
    - "there at {last_seen}, gone at {noticed_missing}"
    - "{stolen_item}, from the {taken_from}"
    - "I spotted it missing at {noticed_missing}, hadn't looked since {last_seen}"
    - "my {taken_from}, and I last checked at {last_seen}"
    - "it's the {stolen_item}, I only realised at {noticed_missing}"
  actions:
    - names: [ask_forensics, preserve_scene]
      about: ["user asks about preserving the scene", "question about forensics"]
      say: ["can I tidy up?", "will you dust for prints", "should I avoid touching things", "are forensics coming", "Is it OK to sweep the glass?", "do I need to preserve the scene"]
      reply: "Take photos first, and leave smooth surfaces alone."
    - names: [recovery_chances, ask_odds]
      about: ["user asks the chances of recovery", "wonders if the property will be returned"]
      say: ["will I ever see it again?", "what are the chances", "do these things turn up", "is it true only 5 in 100 get found", "Should I give up hope?", "how often is property recovered"]
      reply: "Marked property has the best chance of coming back."
    - names: [prevention_advice, security_tips]
      about: ["user wants crime prevention advice", "asks for security tips"]
      say: ["how do I stop it happening again?", "any security tips", "would a floodlight put them off", "Should I mark my valuables?", "what deters these people", "I'd like prevention advice"]
      reply: "Good lighting and marking your valuables both help."
    - names: [victim_support, ask_counselling]
      about: ["user asks for victim support", "wants emotional help after the crime"]
      say: ["is there victim support?", "I'm shaken, is there anyone I can talk to", "do you offer counselling", "my 8 year old is scared, who can help?", "Who helps people cope with this?", "I can't sleep since, where do I turn"]
      reply: "Victim Support is free and open all hours."
  facts:
    - names: [crime_number, incident_ref]
      about: ["crime reference number"]
      nouns: ["crime number", "incident reference"]
      say: ["what do I give my insurer?", "what's it logged under"]
      value: "CR-77120"
    - names: [investigating_officer, officer]
      about: ["officer in charge of the case"]
      nouns: ["officer's name", "name of the investigator"]
      say: ["who's investigating?", "which officer has it"]
      value: "PC Lindqvist"
    - names: [station, local_station]
      about: ["police station handling the report"]
      nouns: ["name of the station", "local police station"]
      say: ["which station is it with?", "where's my nearest front counter"]
      value: "Barrack Street"
  chatter: ["the cheek of some people", "it's usually such a safe area", "it was a present as well"]

- name: flood_sandbags
  about: ["Get sandbags delivered or taken away", "Council flood response desk"]
  slots:
    - names: [bags, sandbag_count, quantity]
      about: ["number of sandbags", "how many bags are involved"]
      ask: ["How many sandbags?", "What number of bags are we talking about?"]
      kind: number
      say: ["{} sandbags", "it's about {} bags", "I make it {} sacks", "the bag count is {}"]
      answers: ["{} at a guess", "I paced it out and reckon {}"]
      changes: ["make that {} bags"]
    - names: [address, property, site_address]
      about: ["address of the property", "where the crew should come"]
      ask: ["What's the address?", "Where should the crew come?"]
      kind: address
      say: ["we're at {}", "come to {}", "the property is {}", "send the truck to {}"]
      answers: ["{}, at the bottom of the dip", "it's {}, you can't miss us"]
      changes: ["have the crew go to {} instead"]
    - names: [water_source, threat, flooding_from]
      about: ["where the water is coming from", "source of the flooding"]
      ask: ["Where is the water coming from?", "What's the source of the flooding?"]
      listed:
        river: ["the river", "the stream", "the brook"]
        drains: ["the drains", "a manhole", "the sewer"]
        sea: ["the sea", "the high tide", "the ocean"]
        field_runoff: ["field runoff", "the fields", "the farmland above us"]
      say: ["it's coming from {}", "the threat is {}", "water's pouring out of {}", "we get flooded by {}"]
      answers: ["{}, same as last time", "looks like {} from here"]
      changes: ["my neighbour says the water's really from {}"]
    - names: [water_level, how_close, extent]
      about: ["how far the water has come", "current reach of the flood"]
      ask: ["How far has the water got?", "Where has it reached?"]
      listed:
        In Street: ["in the street", "out on the road", "still at the kerb"]
        In Garden: ["in the garden", "over the lawn", "in the yard"]
        At Door: ["at the door", "up to the step", "lapping the threshold"]
        Indoors: ["indoors", "inside the house", "over the kitchen floor"]
      say: ["the water is {}", "right now it's {}", "the flood's {}", "we've got water {}"]
      answers: ["it's {} as we speak", "{}, last I looked"]
      changes: ["update: the water's {} now"]
    - names: [needs_help_laying, assistance, crew_to_place]
      about: ["whether the crew should lay the bags", "resident needs help lifting"]
      ask: ["Do you need help laying them?", "Should the crew put them in place?"]
      yes_no:
        "yes": ["I'll need help laying them", "I can't lift them myself", "please have the crew stack them"]
        "no": ["we can lay them ourselves", "just dump them at the gate", "no help needed with lifting"]
  requests:
    - names: [request_sandbags, flood_protection]
      about: ["user needs sandbags delivered", "resident wants to keep flood water out"]
      slots: [bags, address, water_source, water_level, needs_help_laying]
      say: ["we're about to flood", "I need something to hold the water back", "sandbags, quickly please", "bring {bags} bags to {address}", "water from {water_source} is {water_level}, help", "Can you get {bags} sacks to {address}? It's {water_level} already.", "we need barriers against {water_source}", "{address} is going under"]
      done: "{bags} sandbags are on their way to {address}."
    - names: [collect_used_bags, remove_sandbags]
      about: ["user wants used sandbags taken away", "asks for a pickup after the flood"]
      slots: [bags, address]
      say: ["it's all gone down, can you fetch these sacks", "I want rid of the old sandbags", "who clears the bags afterwards? mine need to go", "take away {bags} soggy bags", "there are {bags} used ones to pick up at {address}", "we're finished with the pile at {address}"]
      done: "We'll collect them from {address}."
  together:
    - "{bags} bags, {address}"
    - "it's {water_source} and it's {water_level}"
    - "{address}, water's {water_level}"
    - "maybe {bags}, it's all coming off {water_source}"
    - "we're at {address}, it's {water_level} and I'd say {bags} sacks"
  actions:
    - names: [ask_electrics, power_safety]
      about: ["user asks about electrical safety", "question about switching off power"]
      say: ["should I cut the power?", "are the sockets dangerous", "do I flip the fuse box", "Could I get a shock?", "what about the electrics", "my 2 freezers are plugged in, is that risky"]
      reply: "Switch off at the mains if you can do so while dry."
    - names: [tap_water_safe, ask_drinking]
      about: ["user asks if tap water is safe", "question about drinking supply"]
      say: ["is the tap safe to drink?", "should I boil it first", "can I still make tea", "Do we need bottled?", "is the supply contaminated", "ok to brush our teeth as usual?"]
      reply: "Mains water is safe unless we tell you otherwise."
    - names: [ask_pump, borrow_pump]
      about: ["user asks for a pump", "question about pumping out"]
      say: ["can I borrow a pump?", "does anyone drain cellars", "do you do pumping", "Will the fire brigade suck it out?", "have you got a wet vac to lend", "how would I empty a basement"]
      reply: "The fire service pumps out once levels fall."
    - names: [complain_defences, blame_council]
      about: ["user complains about poor flood defences", "blames the council for inaction"]
      say: ["your defences are useless", "you promised a wall in 2015", "nobody ever dredges anything", "This was entirely avoidable.", "the council is to blame", "3 times now and you've done nothing"]
      reply: "I'm sorry. I'll pass that to the flood team."
  facts:
    - names: [crew_eta, arrival]
      about: ["when the crew should arrive"]
      nouns: ["crew's arrival time", "ETA"]
      say: ["how soon will they get here?", "when's the truck coming"]
      value: "within two hours"
    - names: [bag_weight, weight_each]
      about: ["weight of one sandbag"]
      nouns: ["weight of a bag", "weight per sack"]
      say: ["how heavy are they?", "what does one weigh"]
      value: "15 kg"
    - names: [floodline, emergency_phone]
      about: ["phone number of the flood line"]
      nouns: ["floodline number", "emergency number"]
      say: ["who do I ring if it gets worse?", "is there a hotline"]
      value: "0808 157 0188"
  chatter: ["the cat is not impressed", "we only just had new carpets", "everyone's out in wellies"]

- name: planning_comment
  about: ["Comment on a planning application", "Zoning office public consultation assistant"]
  slots:
    - names: [application_ref, planning_number, case_id]
      about: ["reference of the planning application", "number on the site notice"]
      ask: ["What's the application reference?", "Which number is on the notice?"]
      kind: code
      say: ["the application is {}", "the notice says {}", "planning ref {}", "it's proposal {}"]
      answers: ["{}, I copied it off the lamppost", "your letter calls it {}"]
      changes: ["I mixed up two notices, the reference is {}"]
    - names: [stance, position, view]
      about: ["whether the user supports or opposes", "the commenter's position"]
      ask: ["Are you for, against or neutral?", "What's your position?"]
      listed:
        support: ["in support", "in favour", "all for it"]
        object: ["objecting", "against it", "opposed"]
        neutral: ["neutral", "on the fence", "neither for nor against"]
      say: ["I'm {}", "put me down as {}", "our household is {}", "record me as {}"]
      answers: ["{}, and so is half the street", "on balance I'm {}"]
      changes: ["I've seen the drawings and now I'm {}"]
    - names: [topic, main_point, consideration]
      about: ["main subject of the comment", "planning matter the user raises"]
      ask: ["What's your main point?", "Which matter does your comment concern?"]
      values: ["traffic", "daylight", "building height", "wildlife", "local jobs", "privacy", "drainage", "street character", "tree cover"]
      say: ["my main point is {}", "it comes down to {}", "I'm thinking of the effect on {}", "my comment concerns {}"]
      answers: ["{}, above all", "for me it's about {}"]
      changes: ["make my main point {} instead"]
    - names: [capacity, commenter_role, interest]
      about: ["user's connection with the site", "capacity in which the user comments"]
      ask: ["In what capacity are you writing?", "What's your connection to the site?"]
      listed:
        Adjoining Neighbour: ["an adjoining neighbour", "the person next door", "a direct neighbour"]
        Local Business: ["a local business", "a shopkeeper", "a trader nearby"]
        Community Group: ["a community group", "the residents' association", "a civic society"]
      say: ["I'm writing as {}", "I speak as {}", "this comes from {}", "list me as {}"]
      answers: ["as {}, for what it's worth", "{}, so it affects me"]
      changes: ["better list my capacity as {}"]
    - names: [email, contact_email, notify_address]
      about: ["email for news of the application", "where updates are sent"]
      ask: ["What's your email?", "Where should updates go?"]
      kind: email
      say: ["my email is {}", "updates to {}", "write to me at {}", "you can reach me on {}"]
      answers: ["{} is the one I check", "use {} please"]
      changes: ["send updates to {}, not the other one"]
  requests:
    - names: [submit_comment, make_representation]
      about: ["user wants to comment on a proposal", "resident gives a view on a development"]
      slots: [application_ref, stance, topic, capacity]
      say: ["I want my say on the new development", "how do I respond to the notice on our street?", "I have views about what they're building", "about {application_ref}: I'm {stance}", "I'd like to raise {topic} regarding {application_ref}", "As {capacity} I'm {stance} on {application_ref}, mainly because of {topic}.", "there's a scheme nearby and I'm {stance}", "I want to write in as {capacity}"]
      done: "Your comment on {application_ref} is recorded."
    - names: [follow_application, subscribe_updates]
      about: ["user wants updates on an application", "asks to be told of the decision"]
      slots: [application_ref, email]
      say: ["keep me posted on a proposal", "tell me when it's decided", "I'd like to hear if the plans change", "let me know what happens with {application_ref}", "send news of {application_ref} to {email}", "add {email} to the mailing list for a scheme"]
      done: "Updates will go to {email}."
  together:
    - "{application_ref}, {stance}"
    - "I'm {stance}, because of {topic}"
    - "{email} and the ref is {application_ref}"
    - "speaking as {capacity}, it's all about {topic}"
    - "{capacity}, {stance}, {topic}"
  actions:
    - names: [ask_published, comment_public]
      about: ["user asks if comments are published", "question on whether the comment is public"]
      say: ["will this be published?", "can the developer see my name", "does it go online", "are comments public", "Who gets to read what I write?", "will Mr Dawson know it's from me"]
      reply: "Comments are published without contact details."
    - names: [view_drawings, see_plans]
      about: ["user wants to see the drawings", "asks where the plans can be viewed"]
      say: ["where can I see the drawings?", "got any pictures of it", "are the blueprints available", "I'd like to look at the elevations", "Is there a 3D model?", "show me the plans"]
      reply: "All drawings are on the planning portal."
    - names: [ask_petition, petitions_count]
      about: ["user asks whether petitions count", "question about collecting signatures"]
      say: ["would a petition help?", "do 200 signatures carry weight", "should I go door to door for names", "is there strength in numbers", "Does a joint letter count for more?", "do you accept petitions"]
      reply: "A petition counts as one comment."
    - names: [ask_appeal, challenge_decision]
      about: ["user asks about appealing", "question on challenging the decision"]
      say: ["can I appeal?", "what if it goes the wrong way", "is the outcome final", "Could it be overturned?", "how are decisions challenged", "is there a higher authority"]
      reply: "Only the applicant has a right of appeal."
  facts:
    - names: [consultation_end, closing_date]
      about: ["last day for comments"]
      nouns: ["closing date", "consultation deadline"]
      say: ["how long have I got?", "when do comments close"]
      value: "14 October"
    - names: [developer, applicant_name]
      about: ["who made the application"]
      nouns: ["developer's name", "name of the applicant"]
      say: ["who's behind it?", "which company applied"]
      value: "Larkfield Estates"
    - names: [case_officer, planner]
      about: ["planner assessing the application"]
      nouns: ["case officer", "planner's name"]
      say: ["who's assessing it?", "which planner has the file"]
      value: "Tom Adeyemi"
  chatter: ["it was all fields when I was young", "the whole street is talking about it", "I nearly walked straight past the notice"]

- name: public_records_request
  about: ["Make a freedom of information request", "Ask a public body for its records"]
  slots:
    - names: [subject, records_about, information_sought]
      about: ["what the records should be about", "information the user wants"]
      ask: ["What information do you want?", "What should the records cover?"]
      values: ["councillor expenses", "pothole compensation", "school exclusions", "consultant contracts", "air quality readings", "parking fine income", "tree felling", "staff sickness", "CCTV spending"]
      say: ["I want records on {}", "the subject is {}", "everything you hold about {}", "I'm digging into {}"]
      answers: ["{}, the lot", "anything to do with {}"]
      changes: ["change the subject to {}"]
    - names: [from_year, period_start, earliest_year]
      about: ["first year the search covers", "start of the period of interest"]
      ask: ["Starting from which year?", "How far back should we search?"]
      kind: year
      say: ["going back to {}", "from {} onwards", "start the search at {}", "nothing older than {}"]
      answers: ["{}, that's when it all began", "as far as {} if you can"]
      changes: ["begin the period in {} instead"]
    - names: [to_year, period_end, latest_year]
      about: ["last year the search covers", "end of the period of interest"]
      ask: ["Up to which year?", "Where should the period end?"]
      kind: year
      say: ["up to {}", "ending with {}", "nothing after {}", "stop the search at {}"]
      answers: ["through {} is plenty", "{} inclusive, please"]
      changes: ["have the period end in {}"]
    - names: [format, delivery_form, output]
      about: ["form in which records are supplied", "format the requester prefers"]
      ask: ["In what format?", "How would you like the records?"]
      listed:
        CSV: ["CSV", "a spreadsheet", "raw data tables"]
        PDF: ["PDF", "scanned pages", "an Acrobat file"]
        Paper: ["paper", "hard copy", "printouts"]
      say: ["supply it as {}", "I'd like {} format", "give me {}", "{} is how I want it"]
      answers: ["{}, it's easier to work with", "oh, {} ideally"]
      changes: ["can the format be {} after all"]
      any: ["any format works", "however you happen to hold it"]
    - names: [request_id, foi_number, tracking_ref]
      about: ["reference of an earlier request", "number on the response letter"]
      ask: ["What's the request reference?", "Which number is on our response?"]
      kind: code
      say: ["the request was {}", "your reference is {}", "FOI number {}", "the response is marked {}"]
      answers: ["{}, it's in the subject line", "you called it {}"]
      changes: ["oops, the request I mean is {}"]
    - names: [review_ground, grievance, challenge_reason]
      about: ["why the user disputes the response", "ground for an internal review"]
      ask: ["What was wrong with the response?", "On what ground do you want a review?"]
      listed:
        refused: ["refused", "turned down", "rejected outright"]
        overdue: ["overdue", "late", "past the deadline"]
        over_redacted: ["over-redacted", "mostly blacked out", "heavily censored"]
        incomplete: ["incomplete", "missing pages", "only half answered"]
      say: ["it was {}", "my complaint is that it's {}", "the thing came back {}", "the ground is that it was {}"]
      answers: ["{}, with no explanation", "frankly it was {}"]
      changes: ["my real complaint is that it was {}"]
  requests:
    - names: [new_request, request_records]
      about: ["user wants public records released", "makes a new information request"]
      slots: [subject, from_year, to_year, format]
      say: ["I'd like to file an FOI", "I want to see some council documents", "Can you disclose some figures to me?", "what do you hold on {subject}", "{subject}, {from_year} to {to_year}, as {format}", "Please release all files on {subject} since {from_year}.", "I need {subject} data in {format}", "looking for files dated between {from_year} and {to_year}"]
      done: "Your request about {subject} is logged."
    - names: [internal_review, dispute_response]
      about: ["user disputes how a request was handled", "asks for an internal review"]
      slots: [request_id, review_ground]
      say: ["I'm not happy with how my FOI was handled", "have someone senior look at it again", "I want to challenge your answer", "{request_id} was {review_ground} and I don't accept that", "reconsider {request_id}", "my FOI was {review_ground}, take another look"]
      done: "A review of {request_id} has begun."
  together:
    - "{from_year} through {to_year}"
    - "{subject}, as {format}"
    - "{request_id}, {review_ground}"
    - "up to {to_year}, starting {from_year}, and {format} if possible"
    - "it's {subject} I'm after, back to {from_year}"
  actions:
    - names: [must_give_reason, ask_motive]
      about: ["user asks if a reason must be given", "question about stating a motive"]
      say: ["do I have to give a reason?", "must I say what it's for", "is it any of your business why", "Does my motive matter?", "need I explain myself", "will you ask what I plan to do with it"]
      reply: "No, you never have to say why."
    - names: [ask_reuse, publish_rights]
      about: ["user asks about reusing the material", "question on the right to publish"]
      say: ["can I publish it?", "is it under copyright", "may I put it on my blog", "ok to pass it to a newspaper?", "What are the reuse terms?", "could I quote it in a 2026 book"]
      reply: "You may reuse it if you credit the source."
    - names: [ask_exemptions, what_is_withheld]
      about: ["user asks what is exempt", "question about material that can be withheld"]
      say: ["what's exempt?", "is anything off limits", "what can you keep secret", "does section 40 rule much out", "Are there things you never hand over?", "what may be withheld"]
      reply: "Mainly personal data and legal advice."
    - names: [disclosure_log, past_releases]
      about: ["user asks about earlier releases", "wants the disclosure log"]
      say: ["is there a disclosure log?", "has anyone asked this before", "can I browse other people's answers", "where are past releases", "Might it be on your website already?", "can I read what you put out in 2021"]
      reply: "Earlier answers are in our online disclosure log."
  facts:
    - names: [reply_deadline, statutory_limit]
      about: ["time allowed for a reply"]
      nouns: ["reply deadline", "statutory time limit"]
      say: ["how long do you have to answer?", "when will I get it"]
      value: "20 working days"
    - names: [information_officer, handler]
      about: ["officer who handles the request"]
      nouns: ["information officer's name", "handler's name"]
      say: ["who deals with these?", "whose desk does it land on"]
      value: "Priya Nair"
    - names: [copy_charge, fee]
      about: ["charge for supplying records"]
      nouns: ["copying charge", "fee"]
      say: ["is there a charge?", "will it cost me"]
      value: "10p a page"
  chatter: ["sunlight is the best disinfectant", "I'm just a nosy taxpayer", "something doesn't add up to me"]

- name: citizenship_ceremony
  about: ["Book a citizenship ceremony", "Town hall assistant for new citizens"]
  slots:
    - names: [approval_ref, invitation_number, file_number]
      about: ["reference on the approval letter", "number of the naturalisation file"]
      ask: ["What's the reference on your invitation?", "Which file number were you given?"]
      kind: code
      say: ["my approval reference is {}", "the invitation says {}", "file {}", "I was approved under {}"]
      answers: ["{}, I know it by heart", "the letter has {} on it"]
      changes: ["the approval reference is really {}"]
    - names: [ceremony_date, day, oath_day]
      about: ["day of the ceremony", "date the user wants to attend"]
      ask: ["Which day would you like?", "When do you want to attend?"]
      kind: date
      say: ["I'd like to attend {}", "hold it {}", "{} is the day I want", "I can come {}"]
      answers: ["{}, my parents are visiting then", "is {} free?"]
      changes: ["can't get the day off, make it {}"]
      any: ["any date is fine", "whichever day you have"]
    - names: [ceremony_type, format, occasion]
      about: ["kind of ceremony", "whether it is shared, private or remote"]
      ask: ["Group, private or online?", "What kind of ceremony would you like?"]
      listed:
        group: ["group", "shared", "communal"]
        private: ["private", "family-only", "individual"]
        online: ["online", "video", "remote"]
      say: ["I want the {} ceremony", "the {} kind please", "book the {} version", "I'd prefer the {} option"]
      answers: ["{} sounds nicest", "we talked it over and it's {}"]
      changes: ["could I swap to the {} ceremony"]
    - names: [pledge, wording, oath_form]
      about: ["form of words the user will say", "religious oath or secular affirmation"]
      ask: ["Will you swear or affirm?", "Which wording will you use?"]
      listed:
        Religious Oath: ["religious oath", "oath", "version that mentions God"]
        Secular Affirmation: ["secular affirmation", "affirmation", "version without God"]
      say: ["I'll say the {}", "give me the {}", "I'm taking the {}", "for the wording, the {}"]
      answers: ["the {} feels right", "the {}, I've been practising it"]
      changes: ["on reflection I'd rather say the {}"]
    - names: [guests, guest_count, companions]
      about: ["number of guests attending", "how many people come to watch"]
      ask: ["How many guests?", "How many people are coming to watch?"]
      kind: count
      say: ["I'm bringing {} guests", "{} will come to watch", "seats for {} visitors", "plus {} supporters"]
      answers: ["{}, everyone wants to see it", "only {} in the end"]
      changes: ["the guest count is now {}"]
    - names: [birth_country, origin, former_nationality]
      about: ["country the user comes from", "country of birth for the welcome speech"]
      ask: ["Which country are you from originally?", "Where were you born?"]
      kind: country
      say: ["I was born in {}", "I'm originally from {}", "I came here from {}", "my birth country is {}"]
      answers: ["{}, though I left as a child", "{}, a long time ago"]
      changes: ["put {} as my birth country, the other is where I grew up"]
  requests:
    - names: [book_ceremony, schedule_oath]
      about: ["user wants to book their ceremony", "approved applicant arranges to become a citizen"]
      slots: [approval_ref, ceremony_date, ceremony_type, pledge, guests, birth_country]
      say: ["my naturalisation came through, what now?", "I need to get sworn in", "I'd like to arrange my citizenship day.", "can I become a citizen {ceremony_date}", "the {ceremony_type} ceremony {ceremony_date} with {guests} guests please", "I've been approved, reference {approval_ref}", "I'm from {birth_country} and ready to make it official", "File {approval_ref}: I'd like to take the {pledge} {ceremony_date}."]
      done: "Your ceremony is booked for {ceremony_date}."
  together:
    - "{ceremony_date}, {guests} guests"
    - "{ceremony_type}, with the {pledge}"
    - "{approval_ref}, born in {birth_country}"
    - "we thought the {ceremony_type} one {ceremony_date}, and {guests} are coming to watch"
    - "the {pledge}, and my ref is {approval_ref}"
  actions:
    - names: [ask_photos, photography_rules]
      about: ["user asks about taking photos", "question about photography"]
      say: ["can we take photos?", "is filming allowed", "will there be a photographer", "Could I get a selfie with the mayor?", "may my son bring his camera", "can I buy 4 prints afterwards"]
      reply: "Take as many pictures as you like."
    - names: [ask_anthem, singing]
      about: ["user asks about the anthem", "question on whether they must sing"]
      say: ["do I have to sing?", "is the anthem played", "can I just mime", "are lyrics handed out", "Is it all 3 verses?", "I can't hold a tune, is that a problem"]
      reply: "One verse is played and singing is optional."
    - names: [memorise_pledge, ask_by_heart]
      about: ["user asks if the pledge must be memorised", "worry about forgetting the words"]
      say: ["must I memorise the pledge?", "can I read off a card", "what if my mind goes blank", "Do we repeat after someone?", "will I be prompted", "what if I forget the words"]
      reply: "You repeat it line by line after the registrar."
    - names: [dual_nationality, keep_old_passport]
      about: ["user asks about dual nationality", "question about keeping the old citizenship"]
      say: ["can I have dual nationality?", "do I give up my old passport", "can I belong to both countries", "my friend from Japan had to renounce, will I?", "Must I choose one or the other?", "do I lose my previous status"]
      reply: "We allow it; check your other country's rules."
  facts:
    - names: [room, venue]
      about: ["room where ceremonies are held"]
      nouns: ["venue", "name of the room"]
      say: ["where is it held?", "which room do we go to"]
      value: "the Council Chamber"
    - names: [running_time, length]
      about: ["how long the ceremony lasts"]
      nouns: ["running time", "length of the ceremony"]
      say: ["how long does it take?", "will it go on for hours"]
      value: "45 minutes"
    - names: [dignitary, presiding_official]
      about: ["person who presents the certificates"]
      nouns: ["presiding official", "name of the dignitary"]
      say: ["who hands out the certificates?", "who's presiding"]
      value: "the Deputy Lieutenant"
  chatter: ["it's been a very long road", "I'll probably cry", "the test was harder than I expected"]

- name: speeding_notice
  about: ["Respond to a speed camera notice", "Traffic enforcement office assistant"]
  slots:
    - names: [notice_number, citation, ticket_ref]
      about: ["number of the speeding notice", "reference on the citation"]
      ask: ["What's the notice number?", "Which reference is on the citation?"]
      kind: digits
      say: ["the notice number is {}", "citation {}", "my ticket is {}", "the letter's reference is {}"]
      answers: ["{}, in red at the top", "ugh, hold on. {}"]
      changes: ["I dropped a digit, the notice is {}"]
    - names: [driver, nominated_driver, who_was_driving]
      about: ["person who was driving", "name of the driver being nominated"]
      ask: ["Who was driving?", "Who had the car at the time?"]
      kind: person
      say: ["{} was driving", "the driver was {}", "I'd lent it to {}", "{} was at the wheel"]
      answers: ["{}, who has owned up", "it would have been {}"]
      changes: ["checked the calendar and the driver was {}"]
    - names: [defence, appeal_ground, contest_reason]
      about: ["why the notice is disputed", "ground for contesting"]
      ask: ["On what ground do you dispute it?", "Why is the notice wrong?"]
      listed:
        cloned_plates: ["cloned plates", "cloning", "somebody copying my registration"]
        hidden_signs: ["hidden signs", "bad signage", "a hedge covering the limit"]
        camera_fault: ["a camera fault", "a wrong reading", "dodgy equipment"]
        vehicle_sold: ["the vehicle being sold", "the sale of the car", "a change of owner"]
      say: ["my defence is {}", "it's down to {}", "I'm disputing it because of {}", "the ground is {}"]
      answers: ["{}, and I can prove it", "it has to be {}"]
      changes: ["I'll argue {} instead"]
    - names: [course_venue, classroom, centre]
      about: ["where the awareness course is taken", "venue for the course"]
      ask: ["Where would you like to take the course?", "Which venue suits?"]
      listed:
        Oakwood Business Park: ["Oakwood Business Park", "Oakwood", "the business park"]
        Northern Rugby Club: ["Northern Rugby Club", "the rugby club", "the sports ground"]
        Virtual Classroom: ["the virtual classroom", "home over Zoom", "the online one"]
      say: ["I'll do the course at {}", "{} for the venue", "book me in at {}", "I can attend at {}"]
      answers: ["{} is least hassle", "{}, where nobody knows me"]
      changes: ["swap the venue to {}"]
      any: ["any venue", "I don't care where the course is"]
    - names: [course_date, session_day, class_date]
      about: ["day of the awareness course", "date the user attends the class"]
      ask: ["Which day can you attend?", "When would you like the class?"]
      kind: date
      say: ["I can do the class {}", "the session {} please", "I'm free to attend {}", "course date {}"]
      answers: ["{}, let's get it over with", "I could spare {}"]
      changes: ["shift my class to {}"]
      any: ["any day for the class", "whichever session has space"]
  requests:
    - names: [book_course, awareness_course]
      about: ["user wants the speed awareness course", "driver takes the class instead of points"]
      slots: [notice_number, course_venue, course_date]
      say: ["I'll take the class rather than the points", "I was offered a workshop after getting flashed", "speed awareness, sign me up", "any classes {course_date}?", "I'd like the session at {course_venue} {course_date}", "notice {notice_number}, I'll do the class", "For ticket {notice_number}, can I attend at {course_venue} {course_date}?", "is there a seat at {course_venue}"]
      done: "Your course is {course_date}."
    - names: [name_driver, transfer_liability]
      about: ["user says someone else was driving", "keeper nominates another driver"]
      slots: [notice_number, driver]
      say: ["it wasn't me behind the wheel", "I'd lent the car out that day", "this should go to the person who borrowed it", "{driver} was driving, not me", "pass {notice_number} on to {driver}", "someone else had my car for ticket {notice_number}"]
      done: "A new notice will go to {driver}."
    - names: [contest_notice, appeal_ticket]
      about: ["user disputes the speeding notice", "wants to fight the ticket"]
      slots: [notice_number, defence]
      say: ["I'm fighting this", "I plead not guilty", "This ticket is wrong and I won't accept it.", "I dispute {notice_number}", "cancel {notice_number}, it's down to {defence}", "I want it thrown out because of {defence}"]
      done: "Your challenge to {notice_number} is lodged."
  together:
    - "{course_venue}, {course_date}"
    - "{notice_number}, driver was {driver}"
    - "it's {notice_number} and the reason's {defence}"
    - "{course_date} would do, ticket's {notice_number}"
    - "{notice_number} / {course_venue} / {course_date}"
  actions:
    - names: [see_photo, request_image]
      about: ["user wants to see the camera photo", "asks for the image evidence"]
      say: ["can I see the photo?", "show me the proof", "is my face visible", "I want both images", "Is there a snapshot?", "let me look at what it captured"]
      reply: "The images are on our website under your notice."
    - names: [insurance_effect, ask_premium]
      about: ["user asks about the effect on insurance", "worry about premiums"]
      say: ["will my insurance go up?", "do I have to tell Aviva", "does it affect my premium", "must I declare it at renewal", "Will cover get dearer?", "my friend's policy jumped by 200, will mine"]
      reply: "That depends on your insurer."
    - names: [ask_ban, disqualification_risk]
      about: ["user asks about being banned", "worry about disqualification"]
      say: ["could I be banned?", "will I lose my licence", "is it 12 and you're out", "can I keep driving meanwhile", "Is disqualification likely?", "might they take me off the road"]
      reply: "Not for a single offence at this level."
    - names: [complain_cameras, cash_grab_remark]
      about: ["user complains about speed cameras", "says enforcement is only for revenue"]
      say: ["these cameras are a cash grab", "go and catch real criminals", "it's just a tax on motorists", "All you care about is revenue.", "25 years without a scratch and this is my thanks", "what a racket"]
      reply: "Cameras are placed where people have been hurt."
  facts:
    - names: [recorded_speed, speed]
      about: ["speed the camera recorded"]
      nouns: ["recorded speed", "speed reading"]
      say: ["how fast was the car going?", "what was it clocked at"]
      value: "37 mph"
    - names: [offence_location, road]
      about: ["road where the offence took place"]
      nouns: ["location of the offence", "name of the road"]
      say: ["where did it happen?", "which road was this"]
      value: "Kiln Lane"
    - names: [fine, penalty_amount]
      about: ["amount of the fine"]
      nouns: ["size of the fine", "penalty amount"]
      say: ["how much is the fine?", "what's the damage in money"]
      value: "100 pounds"
  chatter: ["my heart sank when I opened it", "the kids think it's hilarious", "the car's barely capable of it"]

- name: prison_visit
  about: ["Book a visit to someone in prison", "Correctional facility visiting desk"]
  slots:
    - names: [prisoner_name, inmate, visiting_whom]
      about: ["name of the person in custody", "who is being visited"]
      ask: ["Who are you visiting?", "What's the prisoner's name?"]
      kind: person
      say: ["I'm visiting {}", "the prisoner is {}", "it's to see {}", "{} is the one inside"]
      answers: ["{}, just transferred in", "it's {}, on B wing"]
      changes: ["you'll have the prisoner listed as {}"]
    - names: [visitor_name, lead_visitor, booked_by]
      about: ["name of the main visitor", "person coming in from outside"]
      ask: ["What's the main visitor's name?", "Who is coming in?"]
      kind: person
      say: ["my name is {}", "the lead visitor is {}", "{} will be coming in", "I'm on the approved list as {}"]
      answers: ["me, {}", "{}, as on my ID"]
      changes: ["I can't go, the visitor will be {}"]
    - names: [visit_type, session, arrangement]
      about: ["kind of visit", "type of visiting session"]
      ask: ["What kind of visit?", "Which type of session?"]
      listed:
        Social: ["social visit", "normal visit", "regular sit-down"]
        Legal: ["legal visit", "lawyer's consultation", "solicitor session"]
        Family Day: ["family day", "kids' play session"]
        Video Link: ["video link", "video call", "remote visit"]
      say: ["it's a {}", "I want a {}", "book it as a {}", "we'd like a {}"]
      answers: ["just a {} this time", "a {}, if that's permitted"]
      changes: ["turn it into a {} please"]
    - names: [visit_date, day, date]
      about: ["day of the visit", "date the visitor comes"]
      ask: ["Which day?", "What date is the visit?"]
      kind: date
      say: ["the visit's for {}", "the day is {}", "make the date {}", "it's the session {}"]
      answers: ["{}, that's my day off", "{}, all being well"]
      changes: ["sorry, the visit day should be {}"]
    - names: [adults, adult_visitors, over_18s]
      about: ["number of adults visiting", "how many visitors are over 18"]
      ask: ["How many adults?", "How many visitors are over 18?"]
      kind: count
      say: ["{} adults", "there'll be {} grown-ups", "{} of us are over 18", "adult visitors: {}"]
      answers: ["{} counting me", "should be {}"]
      changes: ["it's {} adults now"]
    - names: [children, minors, under_18s]
      about: ["number of children visiting", "how many visitors are under 18"]
      ask: ["How many children?", "How many are under 18?"]
      kind: count
      say: ["{} children", "bringing {} kids", "{} are under 18", "with {} little ones"]
      answers: ["{}, and very excited", "{} if school allows"]
      changes: ["change the kids to {}"]
  requests:
    - names: [book_visit, arrange_visit]
      about: ["user wants to visit a prisoner", "books a visiting session"]
      slots: [prisoner_name, visitor_name, visit_type, visit_date, adults, children]
      say: ["I'd like to see someone who's inside", "my brother's in custody, can I come in?", "need a visiting slot", "can I see {prisoner_name} {visit_date}", "a {visit_type} with {prisoner_name} please", "I'm {visitor_name} and I'd like to see {prisoner_name}", "{adults} adults and {children} kids to see {prisoner_name} {visit_date}", "is there a {visit_type} free {visit_date}?"]
      done: "Your visit to {prisoner_name} is set for {visit_date}."
    - names: [cancel_visit, drop_booking]
      about: ["user wants to cancel a visit", "visitor can no longer come"]
      slots: [prisoner_name, visitor_name, visit_date]
      say: ["I won't be able to come in after all", "give my slot to someone else", "call off my visit", "I can't make it {visit_date}", "{visitor_name} here, scrap my slot with {prisoner_name}", "we won't be seeing {prisoner_name} {visit_date} after all"]
      done: "Cancelled. We'll tell {prisoner_name}."
  together:
    - "{adults} adults, {children} children"
    - "{visitor_name} to see {prisoner_name}"
    - "{visit_type}, {visit_date}"
    - "it's for {prisoner_name}, I'm {visitor_name}, and the day's {visit_date}"
    - "{children} kids with {adults} grown-ups, for a {visit_type}"
  actions:
    - names: [bring_items, ask_gifts]
      about: ["user asks about handing in items", "question about gifts"]
      say: ["can I bring gifts?", "is a homemade cake allowed", "could I drop off 3 books", "May I take him clean socks?", "what items can be handed in", "are photos ok to pass over"]
      reply: "Books and clothes can be left at reception."
    - names: [ask_search, security_checks]
      about: ["user asks about being searched", "question on security checks"]
      say: ["will I be searched?", "are there sniffer dogs", "do they pat you down", "what's security like", "Do I take my shoes off?", "is there a metal detector"]
      reply: "Everyone gets a rub-down search and a scan."
    - names: [physical_contact, ask_hugging]
      about: ["user asks about physical contact", "question on whether hugging is allowed"]
      say: ["can we hug?", "are we behind glass", "is holding hands ok", "Is a kiss allowed?", "how much contact is permitted", "can my 4 year old sit on his knee"]
      reply: "A brief hug at the start and end is fine."
    - names: [travel_help, assisted_visits]
      about: ["user asks for help with travel costs", "question about the assisted visits scheme"]
      say: ["is there help with travel costs?", "I can't afford the petrol", "do you refund fares", "it's 120 miles, is there a grant", "Can I claim my mileage?", "how does the assisted scheme work"]
      reply: "People on low incomes can claim fares back."
  facts:
    - names: [check_in_time, gate_time]
      about: ["time visitors must check in"]
      nouns: ["check-in time", "gate time"]
      say: ["when should we be at the gate?", "how early do we arrive"]
      value: "1:15pm"
    - names: [visits_left, allowance]
      about: ["visits remaining this month"]
      nouns: ["remaining allowance", "number of visits left"]
      say: ["how many more can he have this month?", "are there many left to use"]
      value: "two"
    - names: [session_length, duration]
      about: ["length of a visit"]
      nouns: ["session length", "duration"]
      say: ["how long do we get?", "how much time is there together"]
      value: "90 minutes"
  chatter: ["it's been hard on all of us", "letters just aren't the same", "I'm a bit nervous about it"]

- name: open_burn_permit
  about: ["Get a permit for an outdoor fire", "Fire department burn permit line"]
  slots:
    - names: [material, fuel, burning_what]
      about: ["what will be burned", "material in the pile"]
      ask: ["What are you burning?", "What's in the pile?"]
      values: ["dry leaves", "hedge clippings", "orchard prunings", "wheat stubble", "pine needles", "fallen branches", "tree stumps", "brambles", "untreated lumber"]
      say: ["I'm burning {}", "the pile is {}", "it's a heap of {}", "I need rid of some {}"]
      answers: ["nothing but {}", "{} from the back of the lot"]
      changes: ["the pile's mostly {}, now I look at it"]
    - names: [burn_method, containment, fire_type]
      about: ["how the fire is contained", "method of burning"]
      ask: ["How will it be contained?", "What method are you using?"]
      listed:
        open pile: ["open pile", "bonfire", "uncovered heap"]
        burn barrel: ["burn barrel", "barrel", "old oil drum"]
        pit: ["pit", "trench", "hole in the ground"]
      say: ["I'll use the {} method", "it's going in the {}", "the setup is one {}", "I've got the {} ready"]
      answers: ["the usual {}", "{}, same as my dad did"]
      changes: ["I'll go with the {} for containment instead"]
    - names: [burn_date, day, fire_day]
      about: ["day of the fire", "date the permit is for"]
      ask: ["Which day will you burn?", "What date is it for?"]
      kind: date
      say: ["I want to burn {}", "the fire's planned for {}", "permit for {}", "I'm doing it {}"]
      answers: ["{}, my son can help then", "aiming for {}"]
      changes: ["push the burn to {}"]
    - names: [light_time, ignition, start_time]
      about: ["time the fire is lit", "when burning begins"]
      ask: ["What time will you light it?", "When does the burn start?"]
      kind: time
      say: ["I'll light it at {}", "ignition at {}", "starting around {}", "the match goes in at {}"]
      answers: ["{}, after chores", "figure about {}"]
      changes: ["I won't be lighting it until {}"]
    - names: [out_time, extinguish_by, end_time]
      about: ["time the fire will be out", "when burning ends"]
      ask: ["When will it be out?", "What time will you finish?"]
      kind: time
      say: ["it'll be out by {}", "I'll douse it at {}", "finishing at {}", "cold by {}"]
      answers: ["{} at the very latest", "should be done by {}"]
      changes: ["give me until {} to put it out"]
    - names: [hose_on_site, water_available, has_hose]
      about: ["whether water is on hand", "a hose reaches the fire"]
      ask: ["Will you have water on hand?", "Does a hose reach the spot?"]
      yes_no:
        "yes": ["the hose reaches", "I'll have a water tank right there", "there's a spigot beside it"]
        "no": ["there's no water out there", "the hose won't reach", "I don't have a hose"]
  requests:
    - names: [get_burn_permit, register_fire]
      about: ["user wants permission for an outdoor fire", "resident registers a planned burn"]
      slots: [material, burn_method, burn_date, light_time, out_time, hose_on_site]
      say: ["I need the OK to have a fire on my land", "burn permit", "Letting you know so nobody sends an engine: I'm planning a fire.", "can I torch some {material} {burn_date}", "planning a fire {burn_date} from {light_time} to {out_time}", "got {material} to get rid of in the {burn_method}", "I'd like to light {material} at {light_time} {burn_date}, out by {out_time}", "am I clear to have a fire {burn_date}?"]
      done: "Your permit is valid {burn_date} until {out_time}."
  together:
    - "{light_time} to {out_time}"
    - "{material}, {burn_method}"
    - "{burn_date}, lighting at {light_time}"
    - "just {material}, and it'll be dead by {out_time}"
    - "{burn_method}, {burn_date}, out by {out_time}"
  actions:
    - names: [ask_accelerants, starter_fuel]
      about: ["user asks about accelerants", "question on using fuel to start the fire"]
      say: ["can I use gasoline?", "are accelerants allowed", "is a splash of diesel ok", "what about lighter fluid", "What fuel may I start it with?", "would 2 cups of kerosene hurt"]
      reply: "Paper and kindling only."
    - names: [ash_disposal, ask_ashes]
      about: ["user asks what to do with the ash", "question about disposing of remains"]
      say: ["what do I do with the ash?", "can the leftovers go on my flower beds", "do I bury the cinders", "will the trash guys take what's left", "How should the remains be disposed of?", "is the residue compostable"]
      reply: "Soak it, wait two days, then spread or bag it."
    - names: [notify_neighbors, ask_warning_others]
      about: ["user asks whether to notify neighbors", "question about warning people nearby"]
      say: ["do I have to notify the neighbors?", "should next door be told", "does the guy at number 14 need to agree", "Must I put up a sign?", "who else has to know", "should I warn anybody"]
      reply: "It's polite to tell them but not required."
    - names: [ask_supervision, leave_unattended]
      about: ["user asks if the fire can be left unattended", "question on supervision"]
      say: ["can I leave it unattended?", "do I have to stand there the whole time", "ok if I go in for lunch at noon?", "could my teenager mind it", "Does it need constant supervision?", "may I let it smolder alone"]
      reply: "An adult must stay until it's cold."
  facts:
    - names: [permit_number, authorization]
      about: ["number of the permit"]
      nouns: ["permit number", "authorization code"]
      say: ["what do I show if a deputy stops by?", "what's it issued under"]
      value: "BP-3306"
    - names: [clearance, setback]
      about: ["required distance from buildings"]
      nouns: ["required clearance", "setback distance"]
      say: ["how far from the house must it be?", "how close to the barn can I go"]
      value: "50 feet"
    - names: [fire_district, station]
      about: ["fire district covering the property"]
      nouns: ["fire district", "name of my station"]
      say: ["which station covers me?", "whose district am I in"]
      value: "Cedar Valley District 4"
  chatter: ["the place has gotten away from me this year", "I kind of enjoy the smell", "my wife's been after me to do it"]

- name: po_box_rental
  about: ["Rent a post office box", "Counter assistant for PO boxes"]
  slots:
    - names: [box_size, size, compartment]
      about: ["size of the box", "how big a compartment is wanted"]
      ask: ["What size box?", "How big should it be?"]
      listed:
        S: ["small", "letters-only", "little"]
        M: ["medium", "mid-size", "middle"]
        L: ["large", "big", "roomiest"]
      say: ["the {} box", "I need the {} size", "a {} compartment", "go for the {} one"]
      answers: ["{} should be plenty", "the {} one, I guess"]
      changes: ["change the box to the {} size"]
    - names: [branch, post_office, location]
      about: ["branch where the box is", "which post office"]
      ask: ["At which branch?", "Which post office is it?"]
      listed:
        Downtown Main: ["Downtown Main", "downtown", "the city centre office"]
        University Station: ["University Station", "the university", "the campus branch"]
        Lakeview Mall: ["Lakeview Mall", "Lakeview", "the shopping centre"]
      say: ["at {}", "the branch is {}", "I use the counter at {}", "{} is my post office"]
      answers: ["{}, I pass it daily", "that'd be {}"]
      changes: ["I meant the branch at {}"]
      any: ["any branch", "whichever office has one free"]
    - names: [holder, renter_name, box_owner]
      about: ["name the box is rented in", "person who holds the box"]
      ask: ["In whose name?", "Who is the box holder?"]
      kind: person
      say: ["in the name of {}", "the holder is {}", "it's rented by {}", "I'm {}"]
      answers: ["{}, that's me", "put {} on it"]
      changes: ["the holder ought to be {}"]
    - names: [box_number, box_id, door_number]
      about: ["number of an existing box", "number on the box door"]
      ask: ["What's your box number?", "Which box is yours?"]
      kind: number
      say: ["it's box {}", "my box number is {}", "the door says {}", "PO Box {}"]
      answers: ["{}, bottom row", "I've had {} for years"]
      changes: ["sorry, the box is number {}"]
    - names: [auto_renew, rolling, renew_automatically]
      about: ["whether the rental renews by itself", "customer wants automatic renewal"]
      ask: ["Should it renew automatically?", "Do you want it to roll over?"]
      yes_no:
        "yes": ["renew it automatically", "let it roll over", "keep it going without asking me"]
        "no": ["no auto-renewal", "let it lapse at the end", "ask me before renewing"]
  requests:
    - names: [rent_box, open_po_box]
      about: ["user wants to rent a PO box", "customer opens a new box"]
      slots: [box_size, branch, holder, auto_renew]
      say: ["I need a mailing address that isn't my home", "got any boxes free?", "I'd like my own pigeonhole at the post office.", "a {box_size} box please", "anything available at {branch}", "Set up a {box_size} one at {branch} for {holder}.", "I'm {holder} and I want somewhere private for my mail", "can I get the {box_size} size at {branch}"]
      done: "A box is reserved for {holder}."
    - names: [close_box, end_rental]
      about: ["user wants to give up a PO box", "customer closes the box"]
      slots: [box_number, branch, holder]
      say: ["I don't need my box any more", "I want to hand the key in for good", "terminate my rental", "shut down box {box_number}", "I'm done with number {box_number} at {branch}", "{holder} here, giving up box {box_number}"]
      done: "Box {box_number} is closed."
    - names: [check_for_mail, anything_waiting]
      about: ["user asks if mail is waiting", "customer checks the box remotely"]
      slots: [box_number, branch]
      say: ["has anything come for me?", "is it worth coming in today", "is my box empty", "any letters in {box_number}?", "peek in box {box_number} at {branch} for me", "is there post for me at {branch}"]
      done: "Box {box_number} has three items."
  together:
    - "{box_size}, {branch}"
    - "{box_number} at {branch}"
    - "{holder}, box {box_number}"
    - "name's {holder} and the {box_size} one will do"
    - "let's say {branch}, {box_size}, under {holder}"
  actions:
    - names: [ask_couriers, private_carriers]
      about: ["user asks if couriers can deliver", "question about private carriers"]
      say: ["can couriers deliver to it?", "does FedEx go there", "will UPS stuff be accepted", "what about other carriers", "Is DHL a problem?", "do you sign for non-postal shipments"]
      reply: "Yes, if they use the branch's street address."
    - names: [oversize_items, ask_overflow]
      about: ["user asks about oversize items", "question about overflow"]
      say: ["what if something doesn't fit?", "where do oversize things go", "suppose it fills up", "what happens with a 30 inch tube", "Is there overflow space?", "do bulky bits get sent back"]
      reply: "We hold them at the counter for ten days."
    - names: [use_as_legal_address, official_use]
      about: ["user asks if it counts as a legal address", "question about official use"]
      say: ["does it count as a legal address?", "can it go on my driver's license", "could I register a company there", "Will the DMV accept it?", "is it ok for official forms", "can I use it to enrol to vote"]
      reply: "Most agencies also want a street address."
    - names: [lobby_access, ask_hours]
      about: ["user asks when the lobby is open", "question about access hours"]
      say: ["when's the lobby open?", "can I get in at night", "is it 24/7", "were the doors locked last Sunday?", "What are the access hours?", "can I come by on holidays"]
      reply: "The box lobby is open 5am to midnight."
  facts:
    - names: [rent, yearly_price]
      about: ["yearly rent of the box"]
      nouns: ["yearly rent", "price"]
      say: ["how much a year?", "what does it run"]
      value: "$156"
    - names: [sorted_by, mail_ready_time]
      about: ["time the day's mail is in the boxes"]
      nouns: ["sorting time", "time the mail is ready"]
      say: ["when's the day's post put in?", "by what time is it all sorted"]
      value: "10:30am"
    - names: [key_deposit, deposit]
      about: ["deposit for the key"]
      nouns: ["key deposit", "deposit amount"]
      say: ["how much do you hold for the key?", "is there a deposit"]
      value: "$10"
  chatter: ["things kept vanishing off my porch", "I love those little brass doors", "I'm on the road a lot"]

- name: vehicle_keeper_register
  about: ["Tell the vehicle registry about a change", "Motor vehicle agency records assistant"]
  slots:
    - names: [plate, registration, vehicle_reg]
      about: ["registration plate of the vehicle", "the vehicle's licence plate"]
      ask: ["What's the registration?", "Which plate is on it?"]
      kind: code
      say: ["the plate is {}", "reg {}", "it's registered as {}", "the tag reads {}"]
      answers: ["{}, I had to go out and look", "it's {} on the logbook"]
      changes: ["that's my other car, the plate is {}"]
    - names: [seller, previous_keeper, old_owner]
      about: ["person giving up the vehicle", "name of the previous keeper"]
      ask: ["Who is the seller?", "Whose name is it in now?"]
      kind: person
      say: ["the seller is {}", "it used to belong to {}", "take {} off the record", "bought from {}"]
      answers: ["{}, one careful owner", "the logbook shows {}"]
      changes: ["the seller on paper is {}"]
    - names: [buyer, new_keeper, new_owner]
      about: ["person taking over the vehicle", "name of the new keeper"]
      ask: ["Who is the buyer?", "Whose name should it go into?"]
      kind: person
      say: ["the buyer is {}", "it's going to {}", "put it in the name of {}", "sold to {}"]
      answers: ["{}, who answered the advert", "it's {} from now on"]
      changes: ["the new keeper should be {}"]
    - names: [vehicle_class, category, body_type]
      about: ["class of vehicle", "what sort of vehicle it is"]
      ask: ["What class of vehicle?", "What sort of vehicle is it?"]
      listed:
        passenger_car: ["passenger car", "hatchback", "sedan"]
        motorcycle: ["motorcycle", "motorbike", "Harley"]
        light_goods: ["light goods vehicle", "van", "pickup"]
        motorhome: ["motorhome", "camper", "Winnebago"]
      say: ["it's a {}", "the vehicle is a {}", "class it as a {}", "we're talking about a {}"]
      answers: ["a rusty old {}", "a {}, nothing special"]
      changes: ["strictly speaking it's a {}"]
    - names: [kept_at, storage_place, off_road_location]
      about: ["where the unused vehicle is kept", "place it stands while off the road"]
      ask: ["Where will it be kept?", "Where is it standing?"]
      listed:
        Garage: ["in the garage", "in a lock-up"]
        Driveway: ["on the driveway", "on the drive", "on the hardstanding by the house"]
        Private Land: ["on private land", "in a farmer's field", "on my uncle's land"]
      say: ["it's kept {}", "it'll sit {}", "I'm storing it {}", "it's laid up {}"]
      answers: ["{}, under a tarp", "{} for the foreseeable"]
      changes: ["it's going to be stored {} instead"]
  requests:
    - names: [transfer_ownership, change_keeper]
      about: ["user reports a change of owner", "vehicle has been sold or given away"]
      slots: [plate, seller, buyer, vehicle_class]
      say: ["a vehicle has changed hands", "I need to do a title transfer", "The logbook needs a new name on it.", "I've sold my {vehicle_class}", "{plate} now belongs to {buyer}", "move {plate} from {seller} to {buyer}", "{buyer} has bought a {vehicle_class} off {seller}, plate {plate}", "I just bought a {vehicle_class} from {seller}"]
      done: "{plate} is now registered to {buyer}."
    - names: [declare_off_road, non_use_notice]
      about: ["user declares a vehicle off the road", "notifies that a vehicle is not being driven"]
      slots: [plate, vehicle_class, kept_at]
      say: ["I'm not driving it for a while", "I need to SORN something", "I want to mothball a vehicle", "my {vehicle_class} is being laid up", "{plate} will just be sitting {kept_at}", "Mark my {vehicle_class}, reg {plate}, as not in use."]
      done: "{plate} is recorded as off the road."
  together:
    - "from {seller} to {buyer}"
    - "{vehicle_class}, {plate}"
    - "it's a {vehicle_class} and it'll be {kept_at}"
    - "{buyer} is buying, {seller} is selling"
    - "{plate}, kept {kept_at}"
  actions:
    - names: [tax_refund, ask_unused_tax]
      about: ["user asks about a road tax refund", "question on unused tax"]
      say: ["is the road tax refunded?", "there's 5 months left, do I get that back", "will a cheque come", "what about unused tax", "Is any money returned?", "do I lose what I paid up front"]
      reply: "Full unused months are refunded automatically."
    - names: [keep_personal_plate, plate_retention]
      about: ["user asks about keeping a personalised plate", "question on plate retention"]
      say: ["can I keep a personalised plate?", "how does retention work", "could a vanity tag move to my next one", "I'd hate to lose B16 DAD, can it be saved?", "Do cherished numbers stay with me?", "can I hang on to my custom reg"]
      reply: "Apply to retain it before anything else changes."
    - names: [lost_logbook, missing_title]
      about: ["user asks about a lost logbook", "the title document is missing"]
      say: ["I've lost the logbook, is that a problem?", "can't find the pink slip", "what if there's no V5C", "how do I replace a missing title", "The papers went through the wash.", "my paperwork has vanished"]
      reply: "You can order a duplicate online."
    - names: [old_fines, ask_liability]
      about: ["user asks who is liable for old fines", "question about outstanding tickets"]
      say: ["who's liable for old fines?", "do unpaid tolls follow the vehicle", "will I be chased for somebody else's penalties", "there was a ticket last Tuesday, whose is that?", "Do debts come with it?", "what about parking charges from before"]
      reply: "They stay with whoever was keeper on the day."
  facts:
    - names: [inspection_due, test_expiry]
      about: ["when the roadworthiness test expires"]
      nouns: ["inspection due date", "test expiry"]
      say: ["when's its MOT up?", "how long is the inspection good for"]
      value: "9 November"
    - names: [former_keepers, owner_count]
      about: ["number of earlier keepers"]
      nouns: ["number of former keepers", "owner count"]
      say: ["how many people have owned it?", "has it been through many hands"]
      value: "three"
    - names: [first_registered, build_year]
      about: ["year of first registration"]
      nouns: ["year of first registration", "build year"]
      say: ["how old is it?", "when did it first go on the road"]
      value: "2011"
  chatter: ["we had some good trips in it", "it never once let me down", "this beats queuing at the counter"]

- name: wildfire_evacuation
  about: ["Register for help in a wildfire evacuation", "County emergency management assistant"]
  slots:
    - names: [zone, evacuation_area, neighborhood]
      about: ["evacuation zone of the home", "area the household lives in"]
      ask: ["Which zone do you live in?", "What area is your home in?"]
      listed:
        Eagle Ridge: ["Eagle Ridge", "the ridge", "the Eagle zone"]
        Dry Creek Canyon: ["Dry Creek Canyon", "Dry Creek", "the canyon"]
        Pine Hollow: ["Pine Hollow", "the hollow", "the pines"]
        Old Town: ["Old Town", "the historic district"]
      say: ["we live in {}", "our zone is {}", "the house is over in {}", "we're from {}"]
      answers: ["{}, near the top end", "the map puts us in {}"]
      changes: ["we're over the line in {}, my mistake"]
    - names: [people, household_size, evacuees]
      about: ["number of people leaving", "size of the household"]
      ask: ["How many people are with you?", "How many are evacuating?"]
      kind: count
      say: ["there are {} of us", "{} people", "we're a household of {}", "cots for {}"]
      answers: ["{} including me", "{}, I just did a head count"]
      changes: ["we're {} people now"]
    - names: [pets, animal_count, animals]
      about: ["number of pets coming along", "how many animals the household brings"]
      ask: ["How many pets?", "How many animals are you bringing?"]
      kind: count
      say: ["we have {} pets", "{} animals are coming", "plus {} dogs", "{} cats in carriers"]
      answers: ["{}, all crated", "{} and we're not leaving them"]
      changes: ["make it {} pets"]
    - names: [shelter, reception_center, refuge]
      about: ["shelter the household will go to", "chosen evacuation center"]
      ask: ["Which shelter will you go to?", "Which center can you reach?"]
      listed:
        Lincoln High School: ["Lincoln High School", "Lincoln", "the school gym"]
        County Fairgrounds: ["the County Fairgrounds", "the fairgrounds", "the showground"]
        Grace Community Church: ["Grace Community Church", "Grace", "the church"]
      say: ["we'll head to {}", "put us in {}", "we want to shelter at {}", "we can get to {}"]
      answers: ["{} is closest", "{}, our friends went there"]
      changes: ["we'll shelter at {} instead"]
      any: ["any shelter with room", "send us wherever"]
    - names: [callback_number, cell, contact_phone]
      about: ["phone number to reach the household", "cell number for alerts"]
      ask: ["What number can we reach you on?", "What's your cell?"]
      kind: phone
      say: ["my cell is {}", "call {}", "you can reach us on {}", "contact number {}"]
      answers: ["{}, while the battery lasts", "try {}"]
      changes: ["that phone's dead, use {}"]
  requests:
    - names: [reserve_shelter, register_evacuees]
      about: ["user needs a place in a shelter", "household registers to evacuate"]
      slots: [zone, people, pets, shelter, callback_number]
      say: ["we've been told to leave and have nowhere to go", "need somewhere safe to sleep", "The fire's getting close. Who can take us in?", "{people} of us getting out of {zone}", "is there room at {shelter}", "We're leaving {zone} with {people} people and {pets} pets, heading for {shelter}.", "need cots for {people}", "got {pets} dogs and no place to stay"]
      done: "Space is held for {people} at the shelter."
    - names: [reentry_notice, all_clear_signup]
      about: ["user wants to be told when they can go home", "signs up for the all-clear"]
      slots: [zone, callback_number]
      say: ["let me know when we can go back", "tell me once the order's lifted", "I want a call when it's safe to return", "notify me when {zone} reopens", "ring {callback_number} when we're allowed home", "call {callback_number} as soon as {zone} is cleared"]
      done: "We'll call {callback_number} when the order lifts."
  together:
    - "{people} people, {pets} pets"
    - "{zone}, {callback_number}"
    - "coming from {zone}, going to {shelter}"
    - "{pets} animals and {people} humans, cell is {callback_number}"
    - "{shelter} for {people} of us"
  actions:
    - names: [what_to_pack, go_bag]
      about: ["user asks what to pack", "question about the go bag"]
      say: ["what should we pack?", "do we bring bedding", "which papers do I grab", "is 3 days of clothes enough", "What goes in a go bag?", "anything we mustn't forget"]
      reply: "ID, chargers, prescriptions and a change of clothes."
    - names: [prepare_house, before_leaving]
      about: ["user asks how to prepare the house", "question about what to do before leaving"]
      say: ["how do I prepare the house?", "should I shut off the gas", "do I leave the sprinklers running", "windows open or closed?", "What needs doing before leaving?", "should the porch light stay on"]
      reply: "Close windows, shut off the gas and leave a light on."
    - names: [looting_concern, ask_patrols]
      about: ["user worries about looting", "asks if empty streets are patrolled"]
      say: ["what about looters?", "is anyone patrolling", "who's watching our stuff", "I heard 4 places got broken into, true?", "Will the sheriff keep thieves out?", "are the homes guarded"]
      reply: "Deputies patrol every closed zone."
    - names: [meals_provided, ask_food]
      about: ["user asks whether meals are provided", "question about food for evacuees"]
      say: ["are meals provided?", "will there be anything to eat", "do you have baby formula", "is dinner still served after 8pm", "Anything vegetarian?", "is there food"]
      reply: "Three free meals a day are served."
  facts:
    - names: [containment, percent_contained]
      about: ["how much of the fire is contained"]
      nouns: ["containment figure", "percentage contained"]
      say: ["is it under control?", "how much have they contained"]
      value: "35 percent"
    - names: [radio_station, broadcast_frequency]
      about: ["radio frequency for official updates"]
      nouns: ["radio frequency", "emergency station"]
      say: ["what do I tune in to?", "where are the bulletins broadcast"]
      value: "94.1 FM"
    - names: [next_briefing, briefing_time]
      about: ["time of the next official briefing"]
      nouns: ["time of the next briefing", "briefing time"]
      say: ["when's the next announcement?", "when does the chief speak again"]
      value: "6pm"
  chatter: ["my hands are shaking", "those firefighters are heroes", "never thought it'd happen here"]

- name: census_household_return
  about: ["Complete the census", "Statistics office helpline for households"]
  slots:
    - names: [access_code, household_id, census_code]
      about: ["code on the census letter", "the household's access code"]
      ask: ["What's your access code?", "Which code is on the letter?"]
      kind: code
      say: ["the access code is {}", "our letter says {}", "household ID {}", "we were given the code {}"]
      answers: ["{}, I fished it out of the recycling", "the purple box has {} in it"]
      changes: ["that was next door's letter, our code is {}"]
    - names: [residents, occupants, people_living_here]
      about: ["number of people who live there", "usual residents of the home"]
      ask: ["How many people live there?", "How many usual residents?"]
      kind: count
      say: ["{} of us live here", "{} residents", "we're a household of {}", "it's home to {} people"]
      answers: ["{}, counting the baby", "{} since the eldest left"]
      changes: ["I forgot the lodger, it's {} residents"]
    - names: [bedrooms, bedroom_count, sleeping_rooms]
      about: ["number of bedrooms", "how many rooms are for sleeping"]
      ask: ["How many bedrooms?", "How many rooms are used for sleeping?"]
      kind: count
      say: ["{} bedrooms", "it's a {} bed place", "we sleep in {} rooms", "bedrooms come to {}"]
      answers: ["{} if you count the box room", "{}, none of them big"]
      changes: ["make that {} bedrooms"]
    - names: [heating, heat_source, fuel]
      about: ["how the home is heated", "main heating fuel"]
      ask: ["How is your home heated?", "What's the main heating fuel?"]
      listed:
        mains gas: ["mains gas", "gas", "a gas boiler"]
        electric: ["electricity", "storage heaters", "plug-in radiators"]
        oil: ["oil", "kerosene"]
        solid fuel: ["solid fuel", "logs", "coal"]
      say: ["we heat with {}", "the heating is {}", "we keep warm using {}", "for heat it's {}"]
      answers: ["{}, when we can afford it", "mostly {}"]
      changes: ["put the heating down as {} instead"]
    - names: [form_version, edition, questionnaire_format]
      about: ["version of the paper form wanted", "which edition of the questionnaire to send"]
      ask: ["Which version do you need?", "What format should the form be in?"]
      listed:
        Standard English: ["standard English", "standard", "ordinary"]
        Large Print: ["large print", "big type", "enlarged"]
        Braille: ["Braille", "raised dot", "tactile"]
        Easy Read: ["Easy Read", "simplified", "plain words and pictures"]
      say: ["send the {} version", "I need the {} edition", "the {} form please", "make it the {} one"]
      answers: ["the {} one, it's for my mother", "{} would be best"]
      changes: ["could you send the {} version instead"]
  requests:
    - names: [complete_census, submit_return]
      about: ["user wants to answer the census now", "household gives its details"]
      slots: [access_code, residents, bedrooms, heating]
      say: ["I'm here to be counted", "let's get this government questionnaire done", "Can I give my answers here?", "filling it in for code {access_code}", "count us in: {residents} people, {bedrooms} bedrooms", "Here's our return. {residents} residents, {bedrooms} bedrooms, heated with {heating}.", "I want to answer for a household of {residents}", "ready to answer, code {access_code}, we heat with {heating}"]
      done: "The return for {access_code} is complete."
    - names: [order_paper_form, request_questionnaire]
      about: ["user wants a paper questionnaire", "asks for a form by post"]
      slots: [access_code, form_version]
      say: ["I'd rather do it with a pen", "post me a copy", "Can I have one through the letterbox?", "mail out the {form_version} version", "hard copy for {access_code} please", "household {access_code} needs the {form_version} edition sent"]
      done: "A form is in the post for {access_code}."
  together:
    - "{residents} people, {bedrooms} bedrooms"
    - "{access_code}, {form_version}"
    - "{bedrooms} beds and {heating}"
    - "there's {residents} of us and we heat with {heating}"
    - "code's {access_code}, it's {bedrooms} bedrooms for {residents} residents"
  actions:
    - names: [is_it_compulsory, ask_obligation]
      about: ["user asks if the census is compulsory", "question about the obligation to respond"]
      say: ["is it compulsory?", "do I have to", "could I be fined 1000 for skipping it", "What if I refuse?", "is it the law", "can I opt out"]
      reply: "Yes, every household must take part."
    - names: [data_sharing, ask_who_sees]
      about: ["user asks who sees the data", "worry about answers being shared"]
      say: ["who sees the data?", "does this go to the tax office", "could my landlord get hold of it", "Is it sold on?", "will it be shared", "can immigration read it"]
      reply: "Nobody outside the statistics office sees your answers."
    - names: [census_purpose, ask_why]
      about: ["user asks the purpose of the census", "wonders what the figures are used for"]
      say: ["what's the purpose?", "why bother with all this", "what good does it do", "did anything come of the 2011 one", "How are the figures used?", "what's the point"]
      reply: "It guides funding for schools, roads and services."
    - names: [who_to_include, ask_visitors]
      about: ["user asks who should be included", "question about visitors or students"]
      say: ["who should be included?", "do overnight guests go on it", "what about a daughter away at college", "2 friends are stopping the weekend, do they count", "Where do children with two homes go?", "how are visitors treated"]
      reply: "Include everyone who usually lives with you."
  facts:
    - names: [census_day, reference_date]
      about: ["official date of the census"]
      nouns: ["census date", "reference day"]
      say: ["which day is it meant to describe?", "when is census day"]
      value: "21 March"
    - names: [field_officer, enumerator]
      about: ["census worker for the area"]
      nouns: ["field officer's name", "name of our enumerator"]
      say: ["who covers our street?", "who might come knocking"]
      value: "Colin Bassey"
    - names: [results_date, publication]
      about: ["when the results are published"]
      nouns: ["results date", "publication date"]
      say: ["when do the numbers come out?", "how long until the findings appear"]
      value: "next June"
  chatter: ["the last one feels like yesterday", "the reminder's been on the fridge for weeks", "I like to think of historians reading it"]
