- name: used_laptop_search
  about: ["Find and reserve a refurbished laptop", "Stock search for a second-hand computer dealer"]
  slots:
    - names: [brand, maker, manufacturer]
      about: ["company that made the laptop", "preferred make of computer"]
      ask: ["Any particular brand?", "Which maker do you prefer?"]
      values: ["Lenovo", "Dell", "Apple", "Asus", "Acer", "HP", "Samsung", "Toshiba", "Framework"]
      say: ["something made by {}", "I'd stick with {}", "the brand should be {}", "only {} machines"]
      answers: ["I've always got on with {}", "{}, since I already own the charger"]
      changes: ["the reviews put me off that make, try {}"]
      any: ["I don't care who makes it", "any brand will do"]
    - names: [grade, condition, cosmetic_state]
      about: ["cosmetic condition of the laptop", "how worn the machine may look"]
      ask: ["What condition are you after?", "How good does it need to look?"]
      listed:
        like_new: ["like new", "mint", "spotless"]
        light_wear: ["lightly worn", "slightly scuffed", "gently used"]
        heavy_wear: ["heavily worn", "battered", "pretty beaten up"]
      say: ["I want one that's {}", "condition-wise, {}", "{} is fine for looks", "the casing should be {}"]
      answers: ["{} would suit my purposes", "oh, {} I suppose"]
      changes: ["thinking about the condition again, show me {} ones"]
      any: ["looks don't matter", "whatever state it's in"]
    - names: [min_price, price_from, lower_limit]
      about: ["lowest price to show", "bottom of the price range"]
      ask: ["What's the lowest price I should show?", "Where does your price range start?"]
      kind: money
      say: ["nothing cheaper than {}", "from {} upwards", "skip anything below {}", "I expect to spend at least {}"]
      answers: ["start at {}, below that it's all junk", "let's say {} as a floor"]
      changes: ["move the bottom end to {}"]
      any: ["no minimum price", "there's no such thing as too cheap"]
    - names: [max_price, price_to, upper_limit]
      about: ["highest price to show", "the most the buyer will spend"]
      ask: ["What's the most you'd pay?", "Where does your budget stop?"]
      kind: money
      say: ["no more than {}", "under {}", "I can stretch to {}", "{} tops"]
      answers: ["I've saved {} and that's it", "ideally I wouldn't go past {}"]
      changes: ["just checked my savings, the ceiling is {}"]
    - names: [touchscreen, has_touch, touch_display]
      about: ["whether it should have a touchscreen", "buyer wants a touch-sensitive display"]
      ask: ["Do you want a touchscreen?", "Should the display be touch-sensitive?"]
      yes_no:
        "yes": ["it has to be touchscreen", "I want to tap and draw on the display", "with a touch panel"]
        "no": ["no touchscreen", "I'd rather have a non-touch display", "leave out the touch models"]
      any: ["touch or not, I don't mind"]
    - names: [new_battery, battery_replaced, fresh_cell]
      about: ["whether the battery must have been replaced", "a new battery is required"]
      ask: ["Does it need a new battery?", "Only ones with a replaced battery?"]
      yes_no:
        "yes": ["the battery must be new", "only if you've swapped the battery", "with a fresh battery in it"]
        "no": ["the original battery is what I want", "don't bother with a new battery", "it lives plugged in so keep the old battery"]
    - names: [hold_name, reserved_for, customer]
      about: ["name the laptop is held under", "who will collect the machine"]
      ask: ["What name shall I hold it under?", "Who's collecting it?"]
      kind: person
      say: ["hold it under {}", "my name's {}", "{} will collect it", "put {} on the tag"]
      answers: ["that'd be me, {}", "{}, who works just round the corner from you"]
      changes: ["I can't get there myself, so change the name to {}"]
  requests:
    - names: [find_laptop, search_stock]
      about: ["user is looking for a used laptop", "the customer wants to browse refurbished computers"]
      slots: [brand, grade, min_price, max_price, touchscreen, new_battery]
      say: ["I need a second-hand computer", "what refurbs have you got in?", "My notebook has died and I have to replace it.", "anything by {brand} under {max_price}?", "show me what's between {min_price} and {max_price}", "I'm after a {grade} machine from {brand}, {max_price} at most", "got any {brand} ones", "{brand}, {grade}, from {min_price} up to {max_price}"]
      done: "I have three machines that match, all under {max_price}."
    - names: [reserve_laptop, place_hold]
      about: ["user wants a laptop put aside", "the customer reserves a machine for collection"]
      slots: [brand, hold_name]
      say: ["can you put one aside for me?", "don't sell it, I'm coming in", "I'll take it", "keep the {brand} for {hold_name}", "stick a sold sign on that {brand}", "this is {hold_name}, please save one behind the counter"]
      done: "It's held for {hold_name} for two days."
  together: ["{min_price} to {max_price}", "{brand}, {grade}", "ideally {brand}, and I can't go over {max_price}", "{grade} is good, somewhere above {min_price} but below {max_price}", "the {brand}, name of {hold_name}"]
  actions:
    - names: [ask_warranty, guarantee_info]
      about: ["user asks about the warranty", "question on cover if the laptop fails"]
      say: ["is there a warranty?", "what if it dies after 3 months", "how long is the guarantee", "Would you fix it for free if it packed up?", "am I protected against faults", "suppose the hinge snaps, who pays"]
      reply: "Every machine has a year's warranty."
    - names: [ask_returns, change_of_mind]
      about: ["user asks whether it can be returned", "question on refunds for an unwanted laptop"]
      say: ["can I return it?", "what if I just don't like it", "do you do refunds", "Is there a cooling-off period?", "could I bring it back within 14 days", "am I stuck with it once I've paid"]
      reply: "You can return it within 30 days."
    - names: [trade_in, part_exchange]
      about: ["user asks about trading in an old device", "wants to part-exchange a computer"]
      say: ["do you take trade-ins?", "what would you give me for my broken Acer", "can I part-exchange", "Do you buy as well as sell?", "would you knock $50 off if I hand over my tablet", "I've got a dead one in a drawer, is it worth anything to you"]
      reply: "Bring it in and we'll value it."
    - names: [faq_wiped, previous_data]
      about: ["user asks if the previous owner's data is erased", "concern about leftover files"]
      say: ["has it been wiped?", "will someone else's photos be on there", "is the old data gone", "Could there be viruses lurking on it?", "do you factory reset them", "am I getting a clean install"]
      reply: "All drives are erased and reinstalled."
  facts:
    - {names: [memory, ram], about: ["amount of memory in the laptop"], nouns: ["RAM size", "amount of memory"], say: ["how much RAM has it got?", "is it 8 gig of memory or more"], value: "16 GB"}
    - {names: [weight, mass], about: ["how much the laptop weighs"], nouns: ["weight", "weight in kilos"], say: ["is it heavy?", "what does it weigh"], value: "1.3 kg"}
    - {names: [processor, cpu], about: ["processor fitted in the laptop"], nouns: ["processor model", "CPU type"], say: ["what chip is inside?", "which processor does it run on"], value: "Core i5"}
  chatter: ["I spilled tea on the last one", "it's mostly for essays", "I hate seeing electronics go to landfill"]

- name: podcast_finder
  about: ["Find a podcast to listen to", "Discovery assistant of an audio app"]
  slots:
    - names: [topic, subject, theme]
      about: ["what the show should be about", "subject the listener is interested in"]
      ask: ["What should it be about?", "Which subject interests you?"]
      values: ["true crime", "ancient history", "astronomy", "parenting", "football", "philosophy", "horror films", "climate science", "architecture"]
      say: ["something about {}", "I'm into {}", "it should cover {}", "{} is the subject I want"]
      answers: ["lately I can't get enough of {}", "{}, I know nothing about it and would like to"]
      changes: ["I've overdone that subject, let's have {}"]
    - names: [avoid_topic, excluded_subject, blocked_theme]
      about: ["subject the listener wants to avoid", "theme to filter out"]
      ask: ["Any subject to avoid?", "What should I filter out?"]
      values: ["true crime", "politics", "football", "dieting", "celebrity gossip", "parenting", "religion", "horror films", "crypto"]
      say: ["nothing about {}", "keep {} out of it", "I'm sick of {}", "steer clear of {}"]
      answers: ["please, no more {}", "{}, it just winds me up"]
      changes: ["I blocked the wrong thing, it's {} I can't bear"]
    - names: [format, show_style, presentation]
      about: ["format of the show", "how episodes are presented"]
      ask: ["What format do you like?", "Interviews, a panel, one voice or drama?"]
      listed:
        Interview: ["interview", "host and guest", "one-on-one"]
        Panel Discussion: ["panel discussion", "panel", "round table"]
        Solo: ["solo", "single narrator", "monologue"]
        Audio Drama: ["audio drama", "dramatised", "radio play"]
      say: ["I like the {} format", "in {} style", "make it the {} sort", "{} shows hold my attention best"]
      answers: ["probably {}, it's easier to follow", "hmm, {} if there is one"]
      changes: ["switch the format to {}, I fancy a change"]
      any: ["any format", "I don't mind how it's presented"]
    - names: [min_rating, stars, listener_score]
      about: ["lowest listener rating accepted", "minimum number of stars"]
      ask: ["What's the lowest rating you'd accept?", "How many stars at least?"]
      listed:
        "3": ["3", "three"]
        "4": ["4", "four"]
        "5": ["5", "five", "the full five"]
      say: ["at least {} stars", "rated no lower than {}", "listeners should give it {} stars", "nothing under {} stars"]
      answers: ["{}, life's too short", "I'd say {} is a fair bar"]
      changes: ["set the star filter to {} instead"]
      any: ["ignore the ratings", "I don't go by stars"]
    - names: [ad_free, no_adverts, without_ads]
      about: ["whether the show must be free of adverts", "listener wants no ads"]
      ask: ["Does it have to be ad-free?", "Only shows without adverts?"]
      yes_no:
        "yes": ["no adverts please", "it must be ad-free", "I can't stand sponsor breaks"]
        "no": ["ads are fine", "I can put up with commercials", "it needn't be ad-free"]
    - names: [explicit_ok, allow_swearing, adult_language]
      about: ["whether explicit language is allowed", "shows with swearing may be included"]
      ask: ["Is explicit language OK?", "May I include shows with swearing?"]
      yes_no:
        "yes": ["swearing is fine", "include the explicit ones", "I'm happy with strong language"]
        "no": ["keep it clean", "no swearing, the kids will hear it", "nothing marked explicit"]
  requests:
    - names: [find_podcast, recommend_show]
      about: ["user wants a podcast suggestion", "the listener is looking for a new show"]
      slots: [topic, avoid_topic, format, min_rating, ad_free, explicit_ok]
      say: ["I've run out of things to listen to", "suggest a podcast", "What should I put in my ears next?", "anything good on {topic}?", "I want {topic} but without {avoid_topic}", "{format} style series on {topic} with {min_rating} stars or better", "give me anything that isn't {avoid_topic}", "Is there something on {topic} in {format} format, rated at least {min_rating}, that stays off {avoid_topic}?"]
      done: "Try The Long Thread, it's all about {topic}."
  together: ["{topic}, {format}", "{topic} yes, {avoid_topic} no", "{format} and at least {min_rating} stars", "anything but {avoid_topic} really, though {topic} would be ideal", "{topic}, {min_rating} stars minimum, done {format} style"]
  actions:
    - names: [ask_offline, download_help]
      about: ["user asks about downloading episodes", "question on offline listening"]
      say: ["can I download episodes?", "will it play with no signal", "does it work offline", "Can I save 5 of them to my phone?", "I don't want to burn through my data, is there a way round that", "do I need wifi the whole time"]
      reply: "Tap the arrow to save any episode."
    - names: [ask_sync, other_devices]
      about: ["user asks whether progress syncs between devices", "question on resuming on another device"]
      say: ["does it sync across devices?", "can I start on my phone and finish on the tablet", "will the speaker know where I left off", "Does my place carry over to the car?", "is progress shared between my 3 gadgets", "if I switch to the laptop do I lose my spot"]
      reply: "Your place follows you on every device."
    - names: [transcript_info, wants_text]
      about: ["user asks for transcripts", "wants a written version of episodes"]
      say: ["are there transcripts?", "can I read along", "is there a written version", "Do they come with captions?", "my hearing's poor, can the words appear on screen", "could I copy a quote out of it"]
      reply: "Most shows have a transcript."
    - names: [complain_suggestions, bad_picks]
      about: ["user complains about earlier suggestions", "unhappy with past recommendations"]
      say: ["your suggestions have been terrible", "that golf thing you gave me was so dull", "you keep pushing the same stuff", "I gave up on the last one after 4 minutes.", "your algorithm doesn't get me", "the past recommendations were way off"]
      reply: "Sorry, I'll adjust your profile."
  facts:
    - {names: [host, presenter], about: ["who presents the show"], nouns: ["host's name", "name of the presenter"], say: ["who hosts it?", "whose voice will I be hearing"], value: "Mara Quill"}
    - {names: [episode_length, runtime], about: ["length of a typical episode"], nouns: ["episode length", "running time"], say: ["how long is each one?", "are the episodes short"], value: "40 minutes"}
    - {names: [release_day, schedule], about: ["day new episodes come out"], nouns: ["release day", "publishing schedule"], say: ["when do new ones drop?", "what day does it come out"], value: "Thursdays"}
  chatter: ["I listen while ironing", "my commute just got longer", "I finally bought decent headphones"]

- name: choir_finder
  about: ["Find a local choir and try a rehearsal", "Directory of amateur singing groups"]
  slots:
    - names: [district, area, part_of_town]
      about: ["district where the choir rehearses", "part of town to search in"]
      ask: ["Which part of town?", "Where would you like to rehearse?"]
      listed:
        north: ["the north", "the northern suburbs", "the north side"]
        south: ["the south", "the southern end"]
        east: ["the east", "the eastern districts"]
        west: ["the west", "the west side"]
        centre: ["the centre", "the middle of town", "the downtown area"]
      say: ["somewhere in {}", "it should rehearse in {}", "{} is easiest to get to", "look around {}"]
      answers: ["{}, I don't drive", "well I work in {} so there"]
      changes: ["we're moving house, so search {} instead"]
      any: ["anywhere in town", "I'll travel wherever"]
    - names: [repertoire, music_style, genre]
      about: ["kind of music the choir sings", "preferred repertoire"]
      ask: ["What would you like to sing?", "Which style of music?"]
      values: ["gospel", "sea shanties", "show tunes", "madrigals", "barbershop", "pop covers", "folk songs", "jazz standards", "sacred music"]
      say: ["I'd love to sing {}", "a group that does {}", "mainly {}", "the repertoire should be {}"]
      answers: ["I grew up on {}", "{}, don't laugh"]
      changes: ["on reflection I'd enjoy singing {} more"]
      any: ["I'll sing anything", "the style isn't important"]
    - names: [voice_part, section, vocal_range]
      about: ["the singer's voice part", "section the user would sing in"]
      ask: ["What's your voice part?", "Which section do you sing in?"]
      listed:
        Soprano: ["soprano", "sop", "treble"]
        Alto: ["alto", "contralto"]
        Tenor: ["tenor", "second tenor"]
        Bass: ["bass", "basso", "the very lowest part"]
      say: ["I sing {}", "my voice is {}", "put me down for {}", "they'd need a space for {}"]
      answers: ["{}, or I was at school", "I'm told {}"]
      changes: ["my teacher reckons my range is really {}"]
    - names: [auditioned, selective, entry_audition]
      about: ["whether the choir should be an auditioned one", "user wants a group that selects by audition"]
      ask: ["Do you want an auditioned choir?", "Should it be one that selects its singers?"]
      yes_no:
        "yes": ["I want an auditioned group", "one where you have to try out", "somewhere selective"]
        "no": ["no auditions", "it should be open to all comers", "I'd die if I had to try out"]
      any: ["auditioned or not, either way"]
    - names: [performs, gives_concerts, public_shows]
      about: ["whether the choir should perform in public", "the singer wants concerts"]
      ask: ["Would you like to perform in public?", "Should the choir give concerts?"]
      yes_no:
        "yes": ["I want to do concerts", "I'd love to get on stage", "one that performs regularly"]
        "no": ["no public performances", "I never want to face an audience", "just rehearsals, without concerts"]
    - names: [taster_date, trial_day, first_visit]
      about: ["date of the trial rehearsal", "when the singer comes to try it"]
      ask: ["When would you like to try it?", "Which day for your taster?"]
      kind: date
      say: ["I could come along {}", "taster {} please", "I'm free to try it {}", "my first visit would be {}"]
      answers: ["{}, before I lose my nerve", "I've nothing on {}"]
      changes: ["I've got a sore throat, move my taster to {}"]
  requests:
    - names: [find_choir, search_groups]
      about: ["user is looking for a choir", "wants a singing group to join"]
      slots: [district, repertoire, voice_part, auditioned, performs]
      say: ["I want to start singing again", "are there any choirs around?", "Help me find people to sing with.", "who does {repertoire} in {district}?", "I sing {voice_part} and need a group", "{voice_part} here, keen on {repertoire}, based in {district}", "what's on offer for singers in {district}", "I'd like to join something with lots of {repertoire}"]
      done: "Lantern Voices fits and has room in your section."
    - names: [book_taster, try_rehearsal]
      about: ["user wants to attend a trial rehearsal", "books a taster session"]
      slots: [voice_part, taster_date]
      say: ["can I sit in on a session?", "I'd like to give them a go", "sign me up for a taster", "could I drop in {taster_date}", "tell them to expect one more on {voice_part} {taster_date}", "I sing {voice_part}, save me a chair at a practice"]
      done: "They'll expect you {taster_date}."
  together: ["{district}, {repertoire}", "{voice_part}, and {taster_date} suits", "I sing {voice_part} and I'm fond of {repertoire}", "{repertoire} if poss, in {district}, {voice_part}", "stick to {district}. voice is {voice_part}"]
  actions:
    - names: [ask_sight_reading, notation_needed]
      about: ["user asks if reading music is required", "question about sight-reading"]
      say: ["do I have to read music?", "can you learn by ear", "is sight-reading expected", "The dots mean nothing to me, is that a problem?", "I stopped theory at grade 2, will I cope", "does it matter that I can't tell a crotchet from a quaver"]
      reply: "Most groups teach by ear too."
    - names: [ask_scores, sheet_supply]
      about: ["user asks who supplies the scores", "question about getting sheet music"]
      say: ["are scores provided?", "do I buy my own copies", "where do I get the sheet music", "Will someone lend me a folder?", "do they email PDFs out", "would I have to print the Messiah myself"]
      reply: "Copies are lent to members."
    - names: [social_side, ask_socials]
      about: ["user asks about social life in the choir", "wonders if members socialise"]
      say: ["is there a social side?", "do they go to the pub after", "will I make friends", "Is there a tea break for a natter?", "are they cliquey", "do members hang out together"]
      reply: "Most go for a drink afterwards."
    - names: [faq_attendance, missing_weeks]
      about: ["user asks how strict attendance is", "question about missing rehearsals"]
      say: ["is attendance strict?", "what if I skip a week", "I was away all last August, would that sort of thing get me thrown out", "Must I turn up every single time?", "do they take a register", "how many rehearsals can I miss"]
      reply: "They ask for about two weeks in three."
  facts:
    - {names: [conductor, musical_director], about: ["who leads the choir"], nouns: ["conductor's name", "name of the director"], say: ["who conducts?", "who's in charge of it"], value: "Imogen Vale"}
    - {names: [member_count, choir_size], about: ["number of singers in the choir"], nouns: ["number of members", "size of the choir"], say: ["how big is the group?", "how many singers are there"], value: "45"}
    - {names: [subs, term_fee], about: ["membership fee per term"], nouns: ["termly fee", "membership price"], say: ["what are the subs?", "how much is it to belong"], value: "30 a term"}
  chatter: ["I only sing in the shower these days", "my gran had a lovely voice", "it's my new year's resolution"]

- name: coworking_desk_search
  about: ["Search co-working spaces and reserve a desk", "Flexible workspace finder"]
  slots:
    - names: [neighbourhood, quarter, location]
      about: ["neighbourhood of the workspace", "where in the city the desk should be"]
      ask: ["Which neighbourhood?", "Where would you like to work?"]
      listed:
        Canal Quarter: ["the Canal Quarter", "the canal area"]
        Old Town: ["Old Town", "the historic bit"]
        University Hill: ["University Hill", "the campus area", "the uni district"]
        Harbour Point: ["Harbour Point", "the harbour", "the docks"]
      say: ["around {}", "I'd like to be based near {}", "{} is my preferred patch", "only spaces close to {}"]
      answers: ["{}, so I can walk there", "my clients are all near {}"]
      changes: ["that's a trek for me, look near {}"]
      any: ["any neighbourhood", "location's not an issue"]
    - names: [desk_type, workspace_kind, setup]
      about: ["type of workspace", "what sort of desk is wanted"]
      ask: ["What kind of workspace?", "Hot desk, fixed desk or private office?"]
      listed:
        hot_desk: ["hot desk", "flexi seat", "first-come-first-served spot"]
        fixed_desk: ["fixed desk", "dedicated desk", "permanent seat"]
        private_office: ["private office", "room of my own", "closed office"]
      say: ["I need a {}", "a {} would suit", "just show places with a {}", "make it a {}"]
      answers: ["a {} is how I work best", "I had a {} before and liked it"]
      changes: ["given how I work, a {} makes more sense"]
    - names: [price_band, tier, budget_level]
      about: ["price band of the space", "how expensive the workspace may be"]
      ask: ["Which price band?", "Budget, mid-range or premium?"]
      listed:
        budget: ["budget", "cheap", "low-cost"]
        mid-range: ["mid-range", "moderately priced", "middling"]
        premium: ["premium", "high-end", "swanky"]
      say: ["somewhere {}", "in the {} bracket", "price-wise, {}", "I'm looking at {} spaces"]
      answers: ["{}, my accountant insists", "this year it has to be {}"]
      changes: ["I've redone the sums, go {} on price"]
      any: ["price is no concern", "all price bands"]
    - names: [dog_friendly, dogs_allowed, pets_ok]
      about: ["whether the space should allow dogs", "a dog-friendly office is wanted"]
      ask: ["Should it be dog friendly?", "Do you want a place that allows dogs?"]
      yes_no:
        "yes": ["it has to allow dogs", "my spaniel comes with me", "dog friendly please"]
        "no": ["no dogs around", "I'm allergic so it must be pet-free", "not one of those offices full of puppies"]
      any: ["dogs or no dogs, I'm easy"]
    - names: [all_hours, round_the_clock, night_access]
      about: ["whether 24-hour access is needed", "user needs to get in at night"]
      ask: ["Do you need 24-hour access?", "Will you need to get in at night?"]
      yes_no:
        "yes": ["I need 24/7 access", "I often work through the night", "I must be able to get in at all hours"]
        "no": ["office hours are enough", "I don't need night access", "I'm strictly a daytime worker"]
    - names: [first_day, start_date, from]
      about: ["first day at the desk", "date the reservation begins"]
      ask: ["When do you want to start?", "What's your first day?"]
      kind: date
      say: ["starting {}", "I'd move in {}", "my first day is {}", "from {}"]
      answers: ["the project kicks off {}", "{} if they can have me"]
      changes: ["the contract slipped, I'll begin {}"]
    - names: [last_day, end_date, until]
      about: ["last day at the desk", "date the reservation ends"]
      ask: ["Until when?", "What's your last day?"]
      kind: date
      say: ["until {}", "I'd clear out {}", "ending {}", "my last day would be {}"]
      answers: ["I should be wrapped up by {}", "let's say {} for now"]
      changes: ["change the finish to {}"]
  requests:
    - names: [find_workspace, search_desks]
      about: ["user is looking for a co-working space", "wants to compare places to work"]
      slots: [neighbourhood, desk_type, price_band, dog_friendly, all_hours]
      say: ["I can't work from my kitchen any longer", "show me co-working places", "Where can a freelancer set up around here?", "any {desk_type} near {neighbourhood}?", "somewhere {price_band} to work", "I'm hunting for a {desk_type}, {price_band}, close to {neighbourhood}", "what have you got around {neighbourhood}", "who offers a {desk_type} at {price_band} rates"]
      done: "The Foundry has a {desk_type} free."
    - names: [reserve_desk, book_space]
      about: ["user wants to reserve a desk", "books the workspace for certain dates"]
      slots: [desk_type, first_day, last_day]
      say: ["lock that in for me", "I'm ready to sign up", "reserve it please", "I'll take a {desk_type} from {first_day} to {last_day}", "get me in there starting {first_day}", "hold a {desk_type} for me until {last_day}"]
      done: "Reserved from {first_day} to {last_day}."
  together: ["{first_day} to {last_day}", "{desk_type}, {neighbourhood}", "{price_band} and near {neighbourhood} ideally", "a {desk_type}, in {first_day} and out {last_day}", "oh, a {desk_type}, somewhere {price_band}, {neighbourhood} way"]
  actions:
    - names: [ask_mail, postal_address_use]
      about: ["user asks about receiving post there", "question on mail handling"]
      say: ["can I get post sent there?", "will reception sign for parcels", "do they handle mail", "Could my Amazon orders go to the front desk?", "is there a pigeonhole for me", "would they forward my letters"]
      reply: "Reception takes in post for members."
    - names: [ask_storage, leave_things]
      about: ["user asks about storing belongings", "question on lockers"]
      say: ["are there lockers?", "can I leave my monitor behind", "where would my stuff go when I pop out", "Is there a cupboard for 2 boxes of files?", "any storage on site", "do I have to lug everything home"]
      reply: "Each member gets a locker."
    - names: [phone_booths, call_privacy]
      about: ["user asks where to take calls", "question on phone booths"]
      say: ["where do I take calls?", "are there booths", "can I Zoom without annoying everyone", "Is there a soundproof pod?", "I talk to clients a lot, will I be overheard", "any spot for confidential chats"]
      reply: "There are booths on every floor."
    - names: [guest_policy, ask_visitors]
      about: ["user asks whether guests can visit", "question about bringing visitors"]
      say: ["can I bring guests?", "may a client drop by", "what's the rule on visitors", "My intern comes over some Fridays, is that allowed?", "could a friend sit with me for an hour", "do outsiders have to sign in"]
      reply: "Guests are welcome for two hours."
  facts:
    - {names: [wifi_speed, bandwidth], about: ["internet speed at the space"], nouns: ["wifi speed", "bandwidth"], say: ["how fast is the internet?", "is the connection any good"], value: "500 Mbps"}
    - {names: [street_address, building], about: ["address of the space"], nouns: ["address", "street name and number"], say: ["where exactly is it?", "what street is it on"], value: "8 Ropewalk"}
    - {names: [manager, community_host], about: ["person who runs the space"], nouns: ["manager's name", "name of the host"], say: ["who runs the place?", "who do I ask for on arrival"], value: "Tobias"}
  chatter: ["I went freelance in the spring", "the neighbours are having building work done", "I miss having colleagues"]

- name: perfume_finder
  about: ["Find a fragrance and order a sample", "Scent adviser of a perfumery"]
  slots:
    - names: [scent_family, family, character]
      about: ["fragrance family", "overall character of the scent"]
      ask: ["What sort of scent do you like?", "Floral, woody, citrus or gourmand?"]
      listed:
        floral: ["floral", "flowery", "like a bouquet"]
        woody: ["woody", "foresty", "like fresh timber"]
        citrus: ["citrus", "zesty", "lemony"]
        gourmand: ["gourmand", "dessert-like", "sugary"]
      say: ["something {}", "overall it should smell {}", "I lean {}", "the general feel should be {}"]
      answers: ["everything I own is {}", "{}, I think, if that's the word"]
      changes: ["I'm bored of that family, go {}"]
      any: ["any family", "I'm open to every type of scent"]
    - names: [loved_note, must_contain, key_ingredient]
      about: ["note the perfume should contain", "ingredient the customer loves"]
      ask: ["Is there a note you love?", "What must be in it?"]
      values: ["vetiver", "fig", "pink pepper", "musk", "amber", "patchouli", "green tea", "leather", "sea salt"]
      say: ["with {} in it", "I adore {}", "heavy on the {}", "it must have {}"]
      answers: ["{} gets me every time", "oh, {}, it reminds me of holidays"]
      changes: ["swap the note I asked for to {}"]
    - names: [disliked_note, must_avoid, excluded_ingredient]
      about: ["note the perfume must not contain", "ingredient the customer dislikes"]
      ask: ["Any note you can't stand?", "What should I rule out?"]
      values: ["musk", "patchouli", "oud", "amber", "incense", "leather", "tobacco", "lavender", "coconut"]
      say: ["no {}", "{} gives me a headache", "without any {}", "rule out {}"]
      answers: ["{}, my ex wore it", "I really can't do {}"]
      changes: ["sorry, the one I hate is {}"]
    - names: [price_tier, range, spend_level]
      about: ["price tier of the perfume", "how much the customer wants to spend"]
      ask: ["Which price tier?", "Everyday, designer or luxury?"]
      listed:
        Everyday Value: ["everyday value", "inexpensive", "bargain"]
        Designer: ["designer", "mid-priced", "middle"]
        Private Luxury: ["private luxury", "luxury", "top-dollar"]
      say: ["from the {} range", "I'm shopping at the {} end", "{} tier", "keep to {} bottles"]
      answers: ["{} feels right this month", "let's look at the {} shelf"]
      changes: ["on price, make that the {} range"]
      any: ["I don't mind what it costs", "any tier"]
    - names: [vegan, plant_based, no_animal_products]
      about: ["whether the perfume must be vegan", "only formulas without animal ingredients"]
      ask: ["Does it need to be vegan?", "Vegan formulas only?"]
      yes_no:
        "yes": ["it must be vegan", "nothing animal-derived", "plant-based formulas only"]
        "no": ["it needn't be vegan", "animal ingredients are OK", "turn the vegan filter off"]
    - names: [refillable, reusable_bottle, refill_option]
      about: ["whether the bottle should be refillable", "customer wants a bottle that can be topped up"]
      ask: ["Would you like a refillable bottle?", "Should the bottle be one you can top up?"]
      yes_no:
        "yes": ["in a refillable bottle", "I want to be able to top it up", "only ones that do refills"]
        "no": ["a sealed bottle is fine", "I'd never use refills", "not the refillable kind"]
    - names: [sample_address, send_to, postal_address]
      about: ["address the sample is posted to", "where to send the tester"]
      ask: ["Where shall I post the sample?", "What's your address?"]
      kind: address
      say: ["post it to {}", "I live at {}", "the vial can go to {}", "my address is {}"]
      answers: ["{}, the letterbox is round the side", "home please, {}"]
      changes: ["I'll be at my sister's, mail it to {}"]
  requests:
    - names: [find_perfume, suggest_fragrance]
      about: ["user wants help choosing a perfume", "the customer is looking for a fragrance"]
      slots: [scent_family, loved_note, disliked_note, price_tier, vegan, refillable]
      say: ["I need a new signature scent", "help me smell nice", "My favourite has been discontinued. What now?", "what have you got with {loved_note}?", "something {scent_family} but no {disliked_note}", "love {loved_note}, hate {disliked_note}, what do you suggest from the {price_tier} range", "show me your {price_tier} bottles", "I'd like something {scent_family} from the {price_tier} shelf, with {loved_note} and without {disliked_note}."]
      done: "Try Night Orchard, it's rich in {loved_note}."
    - names: [order_sample, send_tester]
      about: ["user wants a sample posted", "asks for a tester vial"]
      slots: [sample_address]
      say: ["can I try it at home first?", "send me a tester", "I'd like a little vial of that", "pop a mini in the post to {sample_address}", "could {sample_address} get a trial size", "I never buy blind, mail me a bit"]
      done: "A sample is on its way to {sample_address}."
  together: ["{scent_family}, with {loved_note}", "{loved_note} good, {disliked_note} bad", "{price_tier} range and {scent_family}", "as long as there's no {disliked_note} I'd go {scent_family}", "plenty of {loved_note}, zero {disliked_note}, {price_tier} tier"]
  actions:
    - names: [ask_longevity, wear_time]
      about: ["user asks how long the scent lasts on skin", "question about staying power"]
      say: ["how long does it last on skin?", "will I still notice it after 8 hours", "does it fade fast", "Would I have to reapply at lunch?", "good staying power?", "can it get me through a whole evening"]
      reply: "Around six hours on skin."
    - names: [ask_shelf_life, expiry_question]
      about: ["user asks how long an opened bottle keeps", "question about expiry"]
      say: ["does perfume expire?", "will it go off in the cupboard", "what's the shelf life", "Is my cologne from 2015 still usable?", "does it turn with age", "how many years will an open bottle keep"]
      reply: "About three years, out of the sun."
    - names: [engraving_info, personalise]
      about: ["user asks about engraving the bottle", "wants it personalised"]
      say: ["do you engrave?", "could it say Rose on the glass", "can I have initials put on", "Is personalising an option?", "I'd love a little message etched in", "do you do monograms"]
      reply: "Engraving is free on full sizes."
    - names: [how_to_apply, application_tips]
      about: ["user asks how to apply perfume", "wants tips on wearing it"]
      say: ["how should I apply it?", "wrists or neck?", "is 3 sprays too many", "Am I meant to rub it in?", "can it go on clothes", "any tips on putting it on"]
      reply: "Two sprays on pulse points, and don't rub."
  facts:
    - {names: [perfumer, nose], about: ["who created the fragrance"], nouns: ["perfumer's name", "name of its creator"], say: ["who composed it?", "who's the nose behind it"], value: "Elise Marot"}
    - {names: [bottle_volume, millilitres], about: ["volume of the bottle"], nouns: ["bottle size", "volume"], say: ["how many ml is it?", "how big is the bottle"], value: "50 ml"}
    - {names: [launch_year, released], about: ["year the fragrance came out"], nouns: ["launch year", "release date"], say: ["when did it come out?", "is it a recent one"], value: "2021"}
  chatter: ["I've worn the same thing for a decade", "department stores overwhelm me", "smells bring back such memories"]

- name: used_car_search
  about: ["Search second-hand cars and arrange a test drive", "Forecourt assistant of a used car dealer"]
  slots:
    - names: [body_style, shape, car_type]
      about: ["body style of the car", "shape of vehicle wanted"]
      ask: ["What body style?", "Which shape of car do you need?"]
      listed:
        Hatchback: ["hatchback", "hatch"]
        Estate: ["station wagon", "wagon", "long estate"]
        SUV: ["big SUV", "4x4", "crossover"]
        Convertible: ["convertible", "soft top", "cabriolet"]
        Saloon: ["saloon", "sedan"]
      say: ["I want a {}", "it should be a {}", "a {} is the shape for us", "nothing but a {}"]
      answers: ["we've talked it over and it's a {}", "always fancied a {}"]
      changes: ["that won't fit our garage, look for a {}"]
      any: ["any shape", "body style doesn't matter"]
    - names: [fuel, powertrain, fuel_type]
      about: ["what the car runs on", "type of fuel"]
      ask: ["Which fuel?", "What should it run on?"]
      listed:
        petrol: ["petrol", "gasoline", "unleaded"]
        diesel: ["diesel", "turbodiesel"]
        hybrid: ["hybrid", "part-electric"]
        electric: ["electric", "battery only", "pure EV"]
      say: ["{} for the fuel", "I'm going {} this time", "only {} models", "power-wise, {}"]
      answers: ["{} makes sense for my mileage", "my mechanic says {}"]
      changes: ["with fuel prices as they are, switch to {}"]
      any: ["I don't mind what it runs on"]
    - names: [oldest_year, year_from, min_year]
      about: ["earliest year of manufacture", "the oldest the car may be"]
      ask: ["What's the oldest year you'd consider?", "From which year on?"]
      kind: year
      say: ["no older than {}", "{} or newer", "built since {}", "from {} onwards"]
      answers: ["I wouldn't go back past {}", "{}, anything earlier rusts"]
      changes: ["move the earliest year to {}"]
      any: ["it can be as old as you like"]
    - names: [newest_year, year_to, max_year]
      about: ["latest year of manufacture", "the newest the car may be"]
      ask: ["And the newest year?", "Up to which year?"]
      kind: year
      say: ["no newer than {}", "{} or older", "made in {} at the latest", "nothing after {}"]
      answers: ["stop at {}, they got too complicated later", "up to {} I guess"]
      changes: ["let the range end at {} instead"]
      any: ["as new as you like"]
    - names: [automatic, auto_gearbox, self_shifting]
      about: ["whether the car should be an automatic", "buyer wants automatic transmission"]
      ask: ["Do you want an automatic?", "Should it have an automatic gearbox?"]
      yes_no:
        "yes": ["automatic only", "I can't drive stick", "I'm done with clutch pedals"]
        "no": ["manual please", "I want a stick shift", "I like changing gear myself"]
      any: ["either gearbox is fine"]
    - names: [tow_bar, hitch, can_tow]
      about: ["whether a tow bar should be fitted", "the car needs a hitch"]
      ask: ["Do you need a tow bar?", "Should it come with a hitch?"]
      yes_no:
        "yes": ["with a tow bar", "I've a caravan to pull", "it needs a hitch"]
        "no": ["no tow bar", "I won't be towing", "avoid ones with a hitch fitted"]
    - names: [test_drive_time, slot, appointment_time]
      about: ["time of the test drive", "when the buyer comes to drive it"]
      ask: ["What time for the test drive?", "When can you get here?"]
      kind: time
      say: ["I can be there at {}", "have the keys ready for {}", "test drive at {}", "I'll swing by around {}"]
      answers: ["I finish work just before {}", "would {} be OK?"]
      changes: ["running behind, push the drive to {}"]
  requests:
    - names: [search_cars, find_vehicle]
      about: ["user is looking for a used car", "wants to see matching vehicles"]
      slots: [body_style, fuel, oldest_year, newest_year, automatic, tow_bar]
      say: ["I need new wheels", "what's on the lot?", "Ours failed its inspection, so we're shopping.", "got a {body_style}, {oldest_year} or newer?", "anything {fuel} in stock", "a {body_style}, {fuel}, built between {oldest_year} and {newest_year}", "I collect older motors, nothing after {newest_year}", "looking for {fuel} models from {oldest_year} on"]
      done: "There are four matches on the forecourt."
    - names: [book_test_drive, try_car]
      about: ["user wants a test drive", "arranges to try a car"]
      slots: [body_style, test_drive_time]
      say: ["can I take it for a spin?", "I'd like to get behind the wheel", "set up a test drive", "could I take the {body_style} out at {test_drive_time}", "let me have a go in it at {test_drive_time}", "I want to see how that {body_style} handles"]
      done: "See you at {test_drive_time}. Bring your licence."
  together: ["{oldest_year} to {newest_year}", "{body_style}, {fuel}", "{fuel}, and not older than {oldest_year}", "the {body_style}, say {test_drive_time}", "ideally a {body_style} from after {oldest_year} but before {newest_year}"]
  actions:
    - names: [ask_service_history, maintenance_record]
      about: ["user asks about service history", "question on how the car was maintained"]
      say: ["full service history?", "is the book stamped", "has it been looked after", "Was the timing belt done in 2020 or so?", "any garage receipts with it", "when was the oil last changed"]
      reply: "All our cars come with their service records."
    - names: [ask_accidents, damage_check]
      about: ["user asks whether the car has been in an accident", "question on past damage"]
      say: ["any accidents?", "has it ever been written off", "was it in a crash", "Have any panels been resprayed?", "is the title clean", "any hidden damage"]
      reply: "Every car has a clear history check."
    - names: [finance_info, pay_monthly]
      about: ["user asks about finance", "wants to pay in instalments"]
      say: ["do you offer finance?", "can I spread it over 36 months", "what's the APR", "Does it all have to be up front?", "instalments possible?", "would 500 down be enough"]
      reply: "Finance is available over two to five years."
    - names: [haggle, wants_discount]
      about: ["user tries to negotiate", "asks for a discount"]
      say: ["any discount?", "is there wiggle room", "the place down the road is cheaper, can you match them", "Knock a bit off and we'll talk.", "are you open to offers", "can we negotiate"]
      reply: "Our prices are fixed, I'm afraid."
  facts:
    - {names: [mileage, odometer], about: ["miles the car has covered"], nouns: ["mileage", "odometer reading"], say: ["how many miles has it done?", "what's on the clock"], value: "48,000 miles"}
    - {names: [colour, paint], about: ["colour of the car"], nouns: ["colour", "paint shade"], say: ["what colour is it?", "is it a dark or light one"], value: "slate grey"}
    - {names: [owners, previous_keepers], about: ["number of previous owners"], nouns: ["number of owners", "count of former keepers"], say: ["how many people have had it?", "is it one owner from new"], value: "2"}
  chatter: ["I had the last one for ages", "I know nothing about engines", "the bus is driving me mad"]

- name: allotment_plot_search
  about: ["Find a vacant allotment and join its waiting list", "Community garden plot finder"]
  slots:
    - names: [site, garden_site, ground]
      about: ["allotment site", "which community garden to look at"]
      ask: ["Which site?", "Which of our gardens do you prefer?"]
      listed:
        Windmill Rise: ["Windmill Rise", "the windmill one"]
        Brook Meadow: ["Brook Meadow", "the meadow", "the one by the stream"]
        Abbey Walls: ["Abbey Walls", "the abbey site", "the old monastery"]
        Gasworks Lane: ["Gasworks Lane", "the gasworks"]
      say: ["at {}", "{} is the site I want", "check {} for me", "I'd like to dig at {}"]
      answers: ["{}, I can see it from my window", "a friend gardens at {} so there"]
      changes: ["I hear that site floods, try {}"]
      any: ["any site", "wherever there's ground going"]
    - names: [plot_size, extent, plot_fraction]
      about: ["size of the plot", "how much ground is wanted"]
      ask: ["What size of plot?", "Quarter, half or full?"]
      listed:
        quarter: ["quarter", "starter", "tiny"]
        half: ["half", "medium", "half-size"]
        full: ["full", "whole", "maximum size"]
      say: ["a {} plot", "I could manage a {} one", "{} for size", "a {} patch would do"]
      answers: ["{}, I know my limits", "I reckon {}"]
      changes: ["having paced it out, I want a {} plot"]
      any: ["any size going"]
    - names: [max_rent, yearly_budget, rent_limit]
      about: ["highest yearly rent", "most the gardener will pay a year"]
      ask: ["What's the most you'd pay a year?", "Any limit on the rent?"]
      kind: money
      say: ["rent under {}", "up to {} a year", "I can't pay over {}", "{} per annum at most"]
      answers: ["I'm on a pension, so {}", "{} seems fair"]
      changes: ["put my rent limit at {}"]
      any: ["the rent doesn't worry me"]
    - names: [shed, has_shed, hut_included]
      about: ["whether the plot should have a shed", "a shed is wanted"]
      ask: ["Do you want a shed on it?", "Should there be a shed already?"]
      yes_no:
        "yes": ["with a shed", "I need a hut for my tools", "there must be a shed standing"]
        "no": ["no shed", "I'd rather have the ground than a hut", "one without any buildings"]
      any: ["shed or not, whatever"]
    - names: [raised_beds, accessible_beds, waist_high]
      about: ["whether raised beds are needed", "gardener needs beds above ground level"]
      ask: ["Do you need raised beds?", "Should the beds be raised?"]
      yes_no:
        "yes": ["I need raised beds", "I can't kneel so waist-high planters", "the beds must be built up"]
        "no": ["no raised beds", "I'll grow straight in the ground", "ground level is fine"]
    - names: [contact_email, email, notify_at]
      about: ["email for waiting list news", "where the offer of a plot is sent"]
      ask: ["What's your email?", "Where should we write when one comes up?"]
      kind: email
      say: ["email me at {}", "send the offer to {}", "my email is {}", "{} reaches me"]
      answers: ["{}, I check it daily", "best use {}"]
      changes: ["that inbox is full, write to {}"]
  requests:
    - names: [find_plot, search_vacancies]
      about: ["user is looking for an allotment", "wants to see vacant plots"]
      slots: [site, plot_size, max_rent, shed, raised_beds]
      say: ["I'd like somewhere to grow veg", "any allotments free?", "We have no garden and I'm itching to dig.", "what's going at {site}", "is there a {plot_size} plot for under {max_rent}?", "after a {plot_size} patch at {site}, {max_rent} a year max", "what ground could I get for {max_rent}", "I want to take on a {plot_size} allotment"]
      done: "Plot 17 matches and comes free soon."
    - names: [join_waiting_list, register_interest]
      about: ["user wants to join the waiting list", "registers for the next free plot"]
      slots: [site, plot_size, contact_email]
      say: ["put my name down", "add me to the queue", "let me know when one comes up", "queue me for {site}", "write to {contact_email} when a {plot_size} plot frees up", "I'll wait for a {plot_size} one at {site}, I'm on {contact_email}"]
      done: "You're on the list. We'll write to {contact_email}."
  together: ["{site}, {plot_size}", "{plot_size}, under {max_rent}", "{site} and my email's {contact_email}", "a {plot_size} one at {site} if it's no more than {max_rent}", "{contact_email}, for a {plot_size} plot"]
  actions:
    - names: [ask_bonfires, burning_rules]
      about: ["user asks if bonfires are allowed", "question about burning waste"]
      say: ["are bonfires allowed?", "can I set light to my prunings", "is an incinerator OK", "Could I have a blaze on 5 November?", "what's the rule on burning", "will anyone mind a bit of smoke"]
      reply: "Only in winter, after dusk."
    - names: [ask_compost, composting_rules]
      about: ["user asks about composting", "question on compost and manure"]
      say: ["can I compost?", "is there a communal heap", "where do peelings and weeds go to rot", "Does anyone deliver manure?", "could I set up 2 wormeries", "is there free mulch"]
      reply: "There's a shared compost bay at each site."
    - names: [keep_hens, livestock_policy]
      about: ["user asks about keeping animals", "wants to have hens on the plot"]
      say: ["can I keep hens?", "would 4 chickens be OK", "are rabbits permitted", "Is livestock allowed?", "I'd love my own eggs, is that possible", "may I put up a coop"]
      reply: "Up to six hens, no cockerels."
    - names: [security_worry, ask_theft]
      about: ["user asks about theft and security", "worry about break-ins"]
      say: ["is theft a problem?", "are the gates locked", "does produce get nicked", "Any trouble with vandals?", "how secure is it", "will my wheelbarrow still be there in the morning"]
      reply: "All sites are fenced and locked."
  facts:
    - {names: [soil, soil_type], about: ["type of soil on the plot"], nouns: ["soil type", "kind of earth"], say: ["what's the soil like?", "is it clay or sand"], value: "sandy loam"}
    - {names: [aspect, facing], about: ["which way the plot faces"], nouns: ["aspect", "orientation"], say: ["which way does it face?", "does it get the sun"], value: "south-west"}
    - {names: [site_rep, warden], about: ["the site's warden"], nouns: ["warden's name", "name of the site rep"], say: ["who looks after the site?", "who's the warden"], value: "Maureen"}
  chatter: ["shop tomatoes taste of nothing", "my grandad grew prize leeks", "the windowsill is overflowing with seedlings"]

- name: rehearsal_room_search
  about: ["Find and book a band rehearsal room", "Practice studio search for musicians"]
  slots:
    - names: [borough, side_of_city, zone]
      about: ["borough the studio is in", "part of the city for the rehearsal"]
      ask: ["Which borough?", "Where's handy for the band?"]
      listed:
        iron_bridge: ["Iron Bridge", "the bridge area"]
        kings_market: ["Kings Market", "the market"]
        east_marsh: ["East Marsh", "the marshes"]
        airport_fringe: ["Airport Fringe", "the airport end"]
      say: ["over by {}", "a studio near {}", "we all live round {}", "{} is the area"]
      answers: ["{}, the drummer won't go further", "probably {}, it's between us all"]
      changes: ["the others have voted for {} as the area"]
      any: ["anywhere, we've got a van", "any borough"]
    - names: [players, band_size, headcount]
      about: ["number of musicians", "how many people the room must hold"]
      ask: ["How many of you are there?", "How many players?"]
      kind: count
      say: ["there are {} of us", "room for {} people", "we're a {} piece", "{} musicians"]
      answers: ["{} if everyone shows", "counting me, {}"]
      changes: ["line-up's changed, we're {} now"]
    - names: [review_score, min_reviews, reputation]
      about: ["review level the studio must reach", "how well rated the room is"]
      ask: ["How well reviewed should it be?", "Fair, good or outstanding reviews?"]
      listed:
        Fair: ["fair", "passable", "so-so"]
        Good: ["good", "solid"]
        Outstanding: ["outstanding", "glowing", "top-notch"]
      say: ["with {} reviews", "ratings should be {} at least", "{} feedback from other bands", "a {} reputation is what we need"]
      answers: ["{} will do us", "{}, we've been stung before"]
      changes: ["change the review filter to {}"]
      any: ["never mind the reviews"]
    - names: [drum_kit, house_kit, drums_provided]
      about: ["whether a drum kit must be provided", "band needs house drums"]
      ask: ["Do you need a drum kit there?", "Should drums be provided?"]
      yes_no:
        "yes": ["we need a house kit", "drums have to be supplied", "our drummer is only bringing sticks"]
        "no": ["we'll bring our own drums", "no kit needed", "we don't have a drummer"]
    - names: [ground_floor, step_free, level_load_in]
      about: ["whether the room must be on the ground floor", "step-free load-in is needed"]
      ask: ["Does it need to be ground floor?", "Do you need step-free load-in?"]
      yes_no:
        "yes": ["ground floor only", "we can't haul cabs up stairs", "it must be step-free"]
        "no": ["stairs are fine", "it needn't be at street level", "we can carry gear up"]
    - names: [start_time, from_time, session_start]
      about: ["time the session starts", "when the band gets the room"]
      ask: ["What time do you want to start?", "From when?"]
      kind: time
      say: ["from {}", "we'd start at {}", "loading in at {}", "kick off {}"]
      answers: ["everyone can make {}", "{}, straight from work"]
      changes: ["bassist's late as usual, start us at {}"]
    - names: [end_time, to_time, session_end]
      about: ["time the session ends", "when the band leaves the room"]
      ask: ["Until what time?", "When will you finish?"]
      kind: time
      say: ["till {}", "we'll be out by {}", "finishing at {}", "packing up at {}"]
      answers: ["our ears give out around {}", "{} should be plenty"]
      changes: ["can we wrap at {} instead"]
  requests:
    - names: [find_room, search_studios]
      about: ["user is looking for a rehearsal room", "wants a list of practice studios"]
      slots: [borough, players, review_score, drum_kit, ground_floor]
      say: ["we need somewhere to make noise", "where can my band practise?", "We've been kicked out of the garage.", "anywhere to jam near {borough}?", "space for {players} players with {review_score} reviews", "{players} of us want a place round {borough} that has {review_score} ratings", "which places get {review_score} feedback", "need a spot for a {players} piece"]
      done: "Echo Arches has a room for {players}."
    - names: [book_session, reserve_room]
      about: ["user wants to book the room", "reserves a rehearsal session"]
      slots: [players, start_time, end_time]
      say: ["we'll have that one", "grab us a slot", "please book it", "put us in from {start_time} to {end_time}", "{players} of us, arriving {start_time}, leaving {end_time}, pencil it in", "can we have it until {end_time}"]
      done: "It's yours from {start_time} to {end_time}."
  together: ["{start_time} till {end_time}", "{players} of us, near {borough}", "{borough}, {review_score} reviews", "we're {players} and we'd begin at {start_time}", "out by {end_time}, in at {start_time}, {players} people"]
  actions:
    - names: [ask_recording, record_session]
      about: ["user asks about recording the rehearsal", "wants a recording of the session"]
      say: ["can we record in there?", "could we walk out with a demo", "is there a multitrack off the desk", "Can we get 3 songs on tape?", "do they have an engineer to capture it", "any way to listen back afterwards"]
      reply: "A stereo recording is free."
    - names: [ask_filming, video_permission]
      about: ["user asks about filming", "wants to shoot video in the room"]
      say: ["is filming allowed?", "could we livestream", "can we shoot a video", "Would they mind cameras and lights?", "we want clips for TikTok, is that OK", "can our photographer snap us playing"]
      reply: "Filming is fine."
    - names: [spares_info, buy_strings]
      about: ["user asks whether spares are sold", "question on buying strings or leads"]
      say: ["do they sell strings?", "what if I forget my plectrum", "can I get a 9 volt battery there", "Are earplugs available at reception?", "any spares on sale", "is there a shop if a cable dies"]
      reply: "Reception sells the basics."
    - names: [drinks_policy, faq_alcohol]
      about: ["user asks if drinks can be brought in", "question about alcohol"]
      say: ["can we bring drinks?", "is a 6 pack going to be a problem", "BYOB?", "Are beers allowed?", "what's the alcohol rule", "can I take my coffee in"]
      reply: "Yes, but keep them off the amps."
  facts:
    - {names: [hourly_rate, rate], about: ["price of the room per hour"], nouns: ["hourly rate", "price"], say: ["what's it cost an hour?", "how much do they charge"], value: "14 an hour"}
    - {names: [floor_area, dimensions], about: ["floor area of the room"], nouns: ["floor area", "room dimensions"], say: ["how many square metres?", "what does the room measure"], value: "28 square metres"}
    - {names: [pa_power, pa_wattage], about: ["power of the PA system"], nouns: ["PA wattage", "PA spec"], say: ["how powerful is the PA?", "how many watts for vocals"], value: "800 watts"}
  chatter: ["we've got our first gig coming up", "we still haven't agreed on a name", "the new songs are a mess"]

- name: wedding_dress_search
  about: ["Search bridal gowns and reserve one to try on", "Stock finder of a bridal boutique"]
  slots:
    - names: [silhouette, cut, dress_shape]
      about: ["shape of the gown", "silhouette the bride wants"]
      ask: ["Which silhouette?", "What shape do you picture?"]
      listed:
        Ball Gown: ["ball gown", "princess", "big poufy"]
        Mermaid: ["mermaid", "fishtail", "trumpet"]
        Sheath: ["sheath", "column", "straight"]
        Tea Length: ["tea length", "midi", "mid-calf"]
      say: ["a {} style", "I picture a {} shape", "the cut should be {}", "something in a {} silhouette"]
      answers: ["{}, ever since I was little", "I keep pinning {} ones"]
      changes: ["my sister says a {} cut would suit me better"]
      any: ["I'm open on shape", "any silhouette"]
    - names: [fabric, material, cloth]
      about: ["main fabric of the dress", "what the gown is made of"]
      ask: ["Any fabric in mind?", "What should it be made of?"]
      values: ["lace", "silk crepe", "tulle", "satin", "chiffon", "organza", "velvet", "taffeta"]
      say: ["made of {}", "in {}", "I love the feel of {}", "{} for the fabric"]
      answers: ["{}, like my mum's", "maybe {}? it photographs well"]
      changes: ["that material creases, let's see {}"]
      any: ["any fabric", "the material's up to you"]
    - names: [dress_size, size, label_size]
      about: ["the bride's dress size", "size to search in"]
      ask: ["What size are you?", "Which dress size?"]
      listed:
        "8": ["8", "eight"]
        "10": ["10", "ten"]
        "12": ["12", "twelve"]
        "14": ["14", "fourteen"]
        "18": ["18", "eighteen"]
      say: ["I'm a size {}", "in size {}", "I usually wear {}", "the label should say {}"]
      answers: ["{} in most shops", "{} on a good day"]
      changes: ["I've just been measured and I'm size {}"]
    - names: [budget, max_spend, price_cap]
      about: ["most the bride will spend", "upper limit on the gown's price"]
      ask: ["What's your budget?", "How much can you spend?"]
      kind: money
      say: ["my budget is {}", "below {}", "don't show me anything over {}", "I've set aside {}"]
      answers: ["{}, the venue ate the rest", "we agreed on {}"]
      changes: ["Dad's had a word, the budget is now {}"]
      any: ["there's no budget limit"]
    - names: [sleeves, with_sleeves, arms_covered]
      about: ["whether the dress should have sleeves", "bride wants her arms covered"]
      ask: ["Would you like sleeves?", "Should your arms be covered?"]
      yes_no:
        "yes": ["with sleeves", "I want my arms covered", "sleeves are a must"]
        "no": ["sleeveless", "bare arms please", "I don't want sleeves"]
      any: ["with or without sleeves"]
    - names: [preloved_ok, second_hand, include_worn]
      about: ["whether pre-owned gowns may be shown", "second-hand is acceptable"]
      ask: ["Shall I include pre-loved gowns?", "Is second-hand all right?"]
      yes_no:
        "yes": ["pre-loved is fine", "include second-hand ones", "I don't mind if it's been worn"]
        "no": ["brand new only", "nothing second-hand", "I want to be the first to wear it"]
    - names: [try_on_day, fitting_date, visit_day]
      about: ["day of the try-on", "when the bride visits the boutique"]
      ask: ["When would you like to try it on?", "Which day can you come in?"]
      kind: date
      say: ["I can come in {}", "try-on {}", "have it on the rail {}", "I'll visit {}"]
      answers: ["{}, I've taken it off work", "is {} too soon?"]
      changes: ["my bridesmaid can't do that day, make the visit {}"]
  requests:
    - names: [find_gown, browse_dresses]
      about: ["user is looking for a wedding dress", "wants to see matching gowns"]
      slots: [silhouette, fabric, dress_size, budget, sleeves, preloved_ok]
      say: ["I'm getting married and have nothing to wear", "show me your bridal range", "Help me find the one!", "anything {silhouette} in {fabric}?", "what have you got in size {dress_size} under {budget}", "I'm dreaming of a {silhouette} style in {fabric}, size {dress_size}, for {budget} or less", "do you stock {fabric}", "what can a bride get for {budget}"]
      done: "Five gowns in size {dress_size} match."
    - names: [reserve_try_on, hold_gown]
      about: ["user wants a gown held to try on", "books a try-on visit"]
      slots: [dress_size, try_on_day]
      say: ["I need to see it on me", "can you keep it back for a fitting?", "I'd like an appointment", "could I slip it on {try_on_day}", "put the size {dress_size} aside, I'll be in {try_on_day}", "hang on to it in size {dress_size} for me"]
      done: "It will be waiting for you {try_on_day}."
  together: ["{silhouette}, {fabric}", "size {dress_size}, up to {budget}", "{try_on_day}, and I'm a size {dress_size}", "{fabric} if I can get it for {budget}", "oh, {silhouette} definitely, in {fabric}, size {dress_size}"]
  actions:
    - names: [ask_alterations, seamstress_info]
      about: ["user asks about alterations", "question on having the gown adjusted"]
      say: ["do you do alterations?", "can it be taken in", "could the hem come up 2 inches", "What if I lose weight before the day?", "is there a seamstress", "can you add a bustle"]
      reply: "We alter in-house."
    - names: [ask_cleaning, preservation]
      about: ["user asks about cleaning the gown afterwards", "question on preserving it"]
      say: ["do you clean it afterwards?", "how do I stop it yellowing", "can you box it up as a keepsake", "Would red wine come out?", "is preservation offered", "is it washable"]
      reply: "We offer cleaning and boxing."
    - names: [bring_company, entourage_limit]
      about: ["user asks who may come along", "question about bringing companions"]
      say: ["can I bring people?", "is there room for 8 bridesmaids", "may my mum watch", "How many companions are allowed?", "is my toddler welcome", "do I have to be on my own"]
      reply: "You can bring three guests."
    - names: [accessories_question, veils]
      about: ["user asks about veils and accessories", "wants matching extras"]
      say: ["do you sell veils?", "what about shoes", "any tiaras", "Have you got matching accessories?", "I'd love a sparkly belt too, do you have them", "can I get gloves from you"]
      reply: "We have veils, belts and shoes."
  facts:
    - {names: [designer, label], about: ["designer of the gown"], nouns: ["designer's name", "label"], say: ["who designed it?", "which house is it from"], value: "Odile Fenn"}
    - {names: [shade, colour], about: ["shade of the gown"], nouns: ["exact shade", "colour"], say: ["is it white or cream?", "what colour is it"], value: "ivory"}
    - {names: [fastening, closure], about: ["how the gown fastens"], nouns: ["type of fastening", "closure type"], say: ["how does it do up?", "zip or buttons?"], value: "covered buttons"}
  chatter: ["he proposed on a beach", "I never wear dresses normally", "I'll probably cry"]

- name: running_club_finder
  about: ["Find a running group", "Matches runners with local clubs"]
  slots:
    - names: [town, city, based_in]
      about: ["town where the runner wants a club", "city to search"]
      ask: ["Which town?", "Where are you based?"]
      kind: city
      say: ["I'm in {}", "clubs around {}", "I've just moved to {}", "it should meet in {}"]
      answers: ["just outside {}", "{}, for the next few years anyway"]
      changes: ["search {} instead, that's where I work"]
    - names: [terrain, surface, run_type]
      about: ["surface the club runs on", "preferred terrain"]
      ask: ["Road, trail or track?", "What do you like running on?"]
      listed:
        road: ["roads", "tarmac", "pavements"]
        trail: ["trails", "muddy paths", "woodland routes"]
        track: ["the track", "a stadium oval"]
      say: ["I like running on {}", "mostly on {}", "a group that sticks to {}", "give me {} underfoot"]
      answers: ["{}, my knees are used to it", "I only own shoes for {}"]
      changes: ["physio says I should run on {} now"]
      any: ["any surface", "I'll run on anything"]
    - names: [shortest_km, min_distance, km_from]
      about: ["shortest run wanted, in km", "lower end of the distance range"]
      ask: ["What's the shortest run worth your while, in km?", "At least how many kilometres?"]
      kind: count
      say: ["at least {} km", "nothing shorter than {} k", "{} kilometres minimum", "runs of {} km and up"]
      answers: ["under {} I'm barely warm", "{} or so"]
      changes: ["make the minimum {} km"]
      any: ["no run is too short"]
    - names: [longest_km, max_distance, km_to]
      about: ["longest run wanted, in km", "upper end of the distance range"]
      ask: ["What's the furthest you'd go, in km?", "At most how many kilometres?"]
      kind: count
      say: ["no further than {} km", "{} k is my limit", "up to {} kilometres", "I fall apart after {} km"]
      answers: ["{}, and that's pushing it", "the most I've managed is {}"]
      changes: ["cap the distance at {} km instead"]
      any: ["no upper limit on distance"]
    - names: [coached, has_coach, led_training]
      about: ["whether sessions should be coached", "runner wants a qualified coach"]
      ask: ["Do you want coached sessions?", "Should there be a coach?"]
      yes_no:
        "yes": ["with a proper coach", "I want someone correcting my form", "coached sessions please"]
        "no": ["no coaching", "I don't want anyone with a whistle", "just an uncoached jog"]
      any: ["coach or no coach is fine"]
    - names: [women_only, female_group, ladies_only]
      about: ["whether the group should be women-only", "runner wants an all-female club"]
      ask: ["Are you after a women-only group?", "Should it be just for women?"]
      yes_no:
        "yes": ["women only", "an all-female group", "I'd feel better without men there"]
        "no": ["a mixed group", "my husband's joining too so not ladies-only", "open to all genders"]
  requests:
    - names: [find_club, search_run_groups]
      about: ["user is looking for a running club", "wants a group to run with"]
      slots: [town, terrain, shortest_km, longest_km, coached, women_only]
      say: ["I'm tired of jogging alone", "find me a running club", "I need people to get me out the door in my trainers.", "who goes out in {town}?", "any crews doing {shortest_km} to {longest_km} km", "I'm in {town} and want company on {terrain}, {longest_km} k max", "looking for others who like {terrain}", "Is there anyone in {town} covering between {shortest_km} and {longest_km} km on {terrain}?"]
      done: "Try the {town} Striders."
  together: ["{shortest_km} to {longest_km} km", "{town}, on {terrain}", "{terrain}, and not over {longest_km} k", "I'm in {town} and want {shortest_km} km at the least", "more than {shortest_km}, less than {longest_km}, preferably {terrain}"]
  actions:
    - names: [ask_left_behind, back_marker]
      about: ["user asks whether slow runners are left behind", "worry about keeping up"]
      say: ["will I get left behind?", "what if I can't keep up", "does anyone wait for stragglers", "Is 12 minutes a mile embarrassing?", "am I allowed to walk bits", "is there a tail runner"]
      reply: "Someone always runs at the back."
    - names: [ask_bag_drop, belongings]
      about: ["user asks where to leave a bag", "question on storing belongings during runs"]
      say: ["is there a bag drop?", "where do I put my keys", "can I stash a coat somewhere", "I'd have my laptop with me, would it be safe?", "do they have lockers", "who watches our things"]
      reply: "Bags are locked in the clubhouse."
    - names: [ask_showers, changing_facilities]
      about: ["user asks about showers", "question on changing rooms"]
      say: ["are there showers?", "can I wash afterwards", "anywhere to get changed", "Will I have to go home sweaty?", "should I pack a towel", "is there somewhere to rinse off"]
      reply: "Most clubs have showers."
    - names: [racing_info, must_compete]
      about: ["user asks about racing for the club", "question on competitions"]
      say: ["do I have to race?", "are they in a league", "could I enter the Boston half through them", "Is there a team for relays?", "do members compete much", "any medals to be won"]
      reply: "Racing is optional."
  facts:
    - {names: [meeting_point, start_place], about: ["where the club sets off from"], nouns: ["meeting point", "starting place"], say: ["where do they gather?", "where do runs begin"], value: "the park gates"}
    - {names: [club_night, run_day], about: ["day the club runs"], nouns: ["club night", "day they run"], say: ["which evening is it?", "when do they go out"], value: "Wednesday"}
    - {names: [vest_colour, club_colours], about: ["colours of the club vest"], nouns: ["club colours", "vest colour"], say: ["what do they wear?", "what colour tops should I look for"], value: "green and gold"}
  chatter: ["I started during lockdown", "my watch keeps nagging me", "dark evenings kill my motivation"]

- name: vinyl_record_search
  about: ["Search a record shop's racks and have a disc put by", "Crate-digging assistant for vinyl collectors"]
  slots:
    - names: [genre, rack, music_kind]
      about: ["genre of the record", "which rack to search"]
      ask: ["Which genre?", "What kind of music?"]
      values: ["northern soul", "dub", "bebop", "krautrock", "bossa nova", "post-punk", "delta blues", "disco", "afrobeat"]
      say: ["I collect {}", "look in the {} rack", "some {}", "{} is my thing"]
      answers: ["I'm on a {} kick", "{}, the more obscure the better"]
      changes: ["I've enough of that genre, dig through {}"]
      any: ["any genre", "I listen to everything"]
    - names: [disc_format, record_size, format]
      about: ["format of the record", "album, single or box set"]
      ask: ["Album, single or box set?", "Which format?"]
      listed:
        LP: ["LPs", "albums", "long players"]
        Single: ["singles", "45s", "seven inches"]
        Box Set: ["box sets", "boxed collections"]
      say: ["{} only", "I buy {}", "stick to {}", "format-wise I want {}"]
      answers: ["{}, that's what my shelves fit", "mainly {} these days"]
      changes: ["wrong format, I meant {}"]
      any: ["any format"]
    - names: [media_grade, vinyl_condition, min_grade]
      about: ["lowest grade accepted for the disc itself", "condition of the vinyl"]
      ask: ["What grade must the disc be?", "How clean should the vinyl be?"]
      listed:
        Near Mint: ["near mint", "NM", "flawless"]
        Very Good: ["very good", "VG", "lightly marked"]
        Poor: ["poor", "trashed", "rough"]
      say: ["the disc should be {} or better", "{} vinyl", "I'll accept {} wax", "playing surface at least {}"]
      answers: ["{} is OK for my turntable", "I draw the line at {}"]
      changes: ["for the disc itself, make it {}"]
      any: ["the disc can be in any state"]
    - names: [sleeve_grade, cover_condition, jacket_grade]
      about: ["lowest grade accepted for the sleeve", "condition of the cover"]
      ask: ["And the sleeve, what grade?", "How good must the cover be?"]
      listed:
        Near Mint: ["near mint", "NM", "pristine"]
        Very Good: ["very good", "VG", "lightly marked"]
        Poor: ["poor", "tatty", "rough"]
      say: ["the sleeve should be {} or better", "a {} cover is fine", "jacket at least {}", "{} artwork"]
      answers: ["{} would do for the shelf", "oh, {} I'd say"]
      changes: ["change the cover grade to {}"]
      any: ["I don't care about the sleeve"]
    - names: [first_pressing, original_only, original_issue]
      about: ["whether it must be a first pressing", "collector wants originals only"]
      ask: ["First pressings only?", "Must it be an original?"]
      yes_no:
        "yes": ["first pressings only", "no reissues", "it has to be an original"]
        "no": ["reissues are fine", "a repress will do", "it needn't be an original"]
    - names: [coloured_vinyl, colour_pressing, novelty_wax]
      about: ["whether coloured vinyl is wanted", "buyer wants a coloured disc"]
      ask: ["Are you after coloured vinyl?", "Should it be a coloured pressing?"]
      yes_no:
        "yes": ["on coloured vinyl", "I want splatter or marbled", "anything but boring black"]
        "no": ["plain black please", "no coloured gimmicks", "skip the splatter editions"]
      any: ["black or coloured, same to me"]
    - names: [catalogue_number, cat_no, stock_ref]
      about: ["catalogue number of the record to hold", "reference printed on the spine"]
      ask: ["What's the catalogue number?", "Which reference shall I put by?"]
      kind: code
      say: ["cat number {}", "the spine says {}", "it's listed as {}", "reference {}"]
      answers: ["your site has it as {}", "hang on... {}"]
      changes: ["I misread the catalogue number, it's {}"]
  requests:
    - names: [search_records, browse_racks]
      about: ["user is looking for records", "wants to know what vinyl is in stock"]
      slots: [genre, disc_format, media_grade, sleeve_grade, first_pressing, coloured_vinyl]
      say: ["what's in the crates?", "I want something new to spin", "I'm filling gaps in my collection.", "any {genre} in?", "{genre} {disc_format}, disc {media_grade} or better", "show me {disc_format} with {sleeve_grade} covers", "hunting {genre} on {media_grade} vinyl in a {sleeve_grade} sleeve", "had any {disc_format} come in lately"]
      done: "Seven records match."
    - names: [hold_record, put_by]
      about: ["user wants a record put by", "reserves a disc"]
      slots: [catalogue_number]
      say: ["stash that behind the counter", "don't let anyone else have it", "can you save one for me?", "dibs on {catalogue_number}", "please keep {catalogue_number} back", "I'll have {catalogue_number}, set it aside"]
      done: "{catalogue_number} is behind the counter for a week."
  together: ["{genre}, {disc_format}", "disc {media_grade}, sleeve {sleeve_grade}", "{disc_format}, with the vinyl {media_grade}", "{genre} please, cover {sleeve_grade} at worst", "a {sleeve_grade} jacket's OK so long as the wax is {media_grade}, and {disc_format} only"]
  actions:
    - names: [ask_listen, listening_booth]
      about: ["user asks to hear a record before buying", "question about a listening station"]
      say: ["can I listen first?", "is there a deck in the shop I can use", "could you play me side 2", "Do you have headphones set up?", "may I check it for skips myself", "can I hear it before I buy"]
      reply: "There's a deck by the window."
    - names: [sell_collection, we_buy]
      about: ["user asks about selling their records", "wants the shop to buy a collection"]
      say: ["do you buy collections?", "I've inherited 200 of my uncle's, interested?", "what would you pay for old Elvis stuff", "Can I swap mine for credit?", "I'm selling some, who do I talk to", "would you take a few off my hands"]
      reply: "Bring them in any weekday."
    - names: [ask_valuation, appraisal]
      about: ["user asks for an appraisal without selling", "wants a valuation for insurance"]
      say: ["do you do valuations?", "my insurer wants a figure for my shelves, can you help", "could you tell me if mine's rare, I'm keeping it", "Can you authenticate a signed copy?", "I'd like a written appraisal", "just curious what my lot is worth"]
      reply: "Written valuations take a week."
    - names: [care_tips, cleaning_advice]
      about: ["user asks how to care for records", "wants cleaning advice"]
      say: ["how do I clean them?", "is dish soap safe", "should they stand upright", "What gets rid of static?", "can a warp be flattened", "any care tips"]
      reply: "Store them upright and use a carbon brush."
  facts:
    - {names: [record_label, imprint], about: ["label that released the record"], nouns: ["record label", "name of the imprint"], say: ["what label is it on?", "who put it out"], value: "Blue Lantern"}
    - {names: [price, sticker_price], about: ["price of the record"], nouns: ["price", "asking price"], say: ["how much is it?", "what's on the sticker"], value: "22"}
    - {names: [pressed_in, country], about: ["country where it was pressed"], nouns: ["country of pressing", "place of manufacture"], say: ["where was it pressed?", "is it an import"], value: "Japan"}
  chatter: ["streaming just isn't the same", "I've had my turntable serviced", "my partner says we're out of shelf space"]

- name: camera_lens_search
  about: ["Find a camera lens and reserve it", "Lens finder of a photographic retailer"]
  slots:
    - names: [mount, camera_system, fitting]
      about: ["lens mount of the user's camera", "camera system the lens must fit"]
      ask: ["Which mount?", "What system do you shoot?"]
      listed:
        Canon RF: ["Canon RF", "Canon", "RF"]
        Nikon Z: ["Nikon Z", "Nikon"]
        Sony E: ["Sony E", "Sony", "E-mount"]
        Micro Four Thirds: ["Micro Four Thirds", "MFT", "four thirds"]
      say: ["I shoot {}", "to fit {}", "my body is {}", "{} fitting"]
      answers: ["{}, I switched last year", "all my gear is {}"]
      changes: ["it's for my other camera, which is {}"]
    - names: [wide_end, min_focal_length, shortest_mm]
      about: ["shortest focal length in mm", "wide end of the zoom"]
      ask: ["How wide should it go, in mm?", "What's the shortest focal length?"]
      kind: number
      say: ["as wide as {} mm", "starting at {} mm", "{} at the short end", "it should zoom out to {}"]
      answers: ["{} is wide enough for me", "about {}, give or take"]
      changes: ["make the wide end {}"]
      any: ["the wide end doesn't matter"]
    - names: [long_end, max_focal_length, longest_mm]
      about: ["longest focal length in mm", "telephoto end of the zoom"]
      ask: ["How much reach do you need, in mm?", "What's the longest focal length?"]
      kind: number
      say: ["reaching {} mm", "{} at the long end", "it should zoom in to {}", "up to {} mm"]
      answers: ["{} would get me close enough", "I'd like {} if I can carry it"]
      changes: ["I need different reach, say {} on the tele end"]
      any: ["I'm not bothered about reach"]
    - names: [price_class, line, market_level]
      about: ["price class of the lens", "entry, enthusiast or professional line"]
      ask: ["Which price class?", "Entry level, enthusiast or pro?"]
      listed:
        entry_level: ["entry level", "beginner", "cheapest"]
        enthusiast: ["enthusiast", "mid-tier", "keen amateur"]
        professional: ["professional", "pro", "flagship"]
      say: ["{} glass", "from the {} line", "at {} prices", "I'm in the {} bracket"]
      answers: ["{} is all I can justify", "{}, I've thought hard about it"]
      changes: ["show me the {} class instead"]
      any: ["any price class"]
    - names: [stabilised, image_stabilisation, anti_shake]
      about: ["whether the lens needs stabilisation", "built-in anti-shake is wanted"]
      ask: ["Do you need stabilisation?", "Should it have anti-shake?"]
      yes_no:
        "yes": ["it needs stabilisation", "my hands shake so I want IS", "with anti-shake built in"]
        "no": ["no stabiliser needed", "I'm always on a tripod so skip the IS", "unstabilised is fine"]
    - names: [sealed, splash_proof, dust_sealing]
      about: ["whether the lens must be sealed against water and dust", "sealing is required"]
      ask: ["Must it be sealed?", "Do you need it splash-proof?"]
      yes_no:
        "yes": ["it must be sealed", "it has to survive spray and sand", "splash-proof please"]
        "no": ["sealing isn't needed", "it'll never leave the studio so no gaskets", "I can do without splash-proofing"]
    - names: [branch_city, pickup_store, collect_in]
      about: ["city of the branch for collection", "store where the lens is held"]
      ask: ["Which branch will you collect from?", "In which city shall we hold it?"]
      kind: city
      say: ["I'll collect in {}", "your {} branch", "send it to the {} store", "{} is my nearest shop"]
      answers: ["I pass through {} most weeks", "{}, if you still have a shop there"]
      changes: ["move the pickup to {}"]
  requests:
    - names: [find_lens, search_lenses]
      about: ["user is looking for a lens", "wants lenses that meet their needs"]
      slots: [mount, wide_end, long_end, price_class, stabilised, sealed]
      say: ["I want some new glass", "help me choose a zoom", "I've outgrown what came in the box with my camera.", "what fits {mount}?", "anything covering {wide_end} to {long_end} mm", "{price_class} zoom for {mount} that reaches {long_end}", "what's good in the {price_class} line", "I'm on {mount} and need {wide_end} through {long_end} mm at {price_class} prices"]
      done: "Two lenses for {mount} fit the bill."
    - names: [reserve_lens, click_and_collect]
      about: ["user wants to reserve a lens", "asks to collect it at a branch"]
      slots: [mount, branch_city]
      say: ["put one by for me", "I'd like to pick it up in person", "sold, hold it please", "have it waiting in {branch_city}", "save me the {mount} version", "I'll fetch the {mount} one from {branch_city}"]
      done: "It will be at our {branch_city} branch."
  together: ["{wide_end} to {long_end}", "{mount}, {price_class}", "{mount} and I'll collect in {branch_city}", "it's for {mount}, out to {long_end} mm at the long end", "{price_class} is fine, {wide_end} wide and {long_end} long"]
  actions:
    - names: [ask_hood, in_the_box]
      about: ["user asks what comes in the box", "question about included extras"]
      say: ["what's in the box?", "do I get a hood", "does it come with both caps", "Is there a pouch?", "any extras included", "will I have to buy the collar separately"]
      reply: "Caps, hood and pouch are included."
    - names: [ask_sample_shots, example_images]
      about: ["user asks for sample photos", "wants to see images taken with the lens"]
      say: ["any sample photos?", "can I see what the bokeh looks like", "is there a gallery", "Show me something shot at 50 with it.", "got raw files I could pixel-peep", "where can I view examples"]
      reply: "There's a gallery on the product page."
    - names: [rent_first, trial_hire]
      about: ["user asks about hiring the lens first", "wants a trial before buying"]
      say: ["can I rent it first?", "could I borrow one for 2 days", "is there a try-before-you-buy", "Do you lend out demo copies?", "do you hire them", "I'd want a weekend with it before committing, possible?"]
      reply: "Weekend hire is available."
    - names: [grey_import, official_stock]
      about: ["user asks whether stock is official", "worry about grey imports"]
      say: ["is it a grey import?", "are you an authorised dealer", "this isn't shipped from Hong Kong, is it", "Will the maker recognise the serial?", "is it official stock", "how do I know it's genuine"]
      reply: "All our stock is official."
  facts:
    - {names: [max_aperture, f_stop], about: ["widest aperture of the lens"], nouns: ["maximum aperture", "f-number"], say: ["how fast is it?", "how far does the iris open"], value: "f/4"}
    - {names: [filter_thread, filter_size], about: ["diameter of the filter thread"], nouns: ["filter size", "thread diameter"], say: ["what filters does it take?", "how big is the front thread"], value: "67 mm"}
    - {names: [close_focus, min_focus_distance], about: ["closest focusing distance"], nouns: ["minimum focus distance", "closest focus"], say: ["how close can it focus?", "how near can I get to a flower"], value: "35 cm"}
  chatter: ["I mostly photograph my kids", "I've watched far too many reviews", "my camera club has a contest soon"]

- name: mattress_finder
  about: ["Find a mattress that suits", "Sleep shop product adviser"]
  slots:
    - names: [bed_size, mattress_size, width]
      about: ["size of the mattress", "size of bed it must fit"]
      ask: ["What size is the bed?", "Which size do you need?"]
      listed:
        Single: ["single", "twin", "one-person"]
        Double: ["double", "full size"]
        King: ["king", "king size"]
        Cot: ["cot", "crib", "baby"]
      say: ["for a {} bed", "the frame is a {}", "I need the {} version", "it has to fit a {} base"]
      answers: ["it's a {}, I just measured", "{}, nothing else fits the room"]
      changes: ["we're changing the frame, so the size is {}"]
    - names: [firmness, feel, tension]
      about: ["how firm the mattress should be", "preferred feel"]
      ask: ["How firm do you like it?", "Soft, medium or firm?"]
      listed:
        soft: ["soft", "plush", "squishy"]
        medium: ["medium", "in between", "middle of the road"]
        firm: ["firm", "hard", "like a board"]
      say: ["I like it {}", "the feel should be {}", "I sleep best on something {}", "{} for firmness"]
      answers: ["{}, for my back", "we compromise on {}"]
      changes: ["I lay on my sister's and now I want the feel {}"]
      any: ["any firmness"]
    - names: [filling, construction, core]
      about: ["what the mattress is made of", "type of core"]
      ask: ["Any filling you prefer?", "What should be inside?"]
      values: ["memory foam", "pocket springs", "natural latex", "wool", "gel foam", "coconut fibre", "open coils", "horsehair"]
      say: ["made with {}", "{} inside", "I've heard good things about {}", "a core of {}"]
      answers: ["{}, same as the old one", "I was told to get {}"]
      changes: ["that filling sleeps hot apparently, go for {}"]
      any: ["I don't care what's inside"]
    - names: [owner_rating, min_score, review_band]
      about: ["lowest owner score out of ten", "rating the mattress must reach"]
      ask: ["What owner score should it reach?", "Seven, eight or nine out of ten?"]
      listed:
        "7+": ["7", "seven"]
        "8+": ["8", "eight"]
        "9+": ["9", "nine"]
      say: ["scoring at least {} out of ten", "rated {} or above", "owners should give it {} plus", "no score below {}"]
      answers: ["{} and up, I'm picky", "I'd trust anything from {}"]
      changes: ["put the score cut-off at {}"]
      any: ["ratings don't matter to me"]
    - names: [rolled, boxed, vacuum_packed]
      about: ["whether it should come rolled in a box", "vacuum-packed delivery is wanted"]
      ask: ["Should it come rolled up?", "Do you want one in a box?"]
      yes_no:
        "yes": ["it has to come rolled", "our stairs are narrow so vacuum-packed", "one of those bed-in-a-box ones"]
        "no": ["delivered flat please", "not a rolled one", "I don't trust the vacuum-packed kind"]
      any: ["rolled or flat, either"]
    - names: [hypoallergenic, anti_allergy, mite_resistant]
      about: ["whether it must be hypoallergenic", "anti-allergy treatment is needed"]
      ask: ["Does it need to be hypoallergenic?", "Do you need an anti-allergy one?"]
      yes_no:
        "yes": ["hypoallergenic please", "dust mites set off my asthma", "it must be anti-allergy"]
        "no": ["nobody here has allergies", "no need for hypoallergenic", "skip the anti-mite treatment"]
  requests:
    - names: [find_mattress, recommend_bed]
      about: ["user is looking for a mattress", "wants advice on which mattress to buy"]
      slots: [bed_size, firmness, filling, owner_rating, rolled, hypoallergenic]
      say: ["I need something better to sleep on", "mattress shopping, help", "Ours has a crater in it and has to go.", "what have you got in {bed_size}?", "something {firmness} with {filling}", "I'd like a {bed_size}, {firmness}, rated {owner_rating} or more", "which ones score at least {owner_rating}", "Do you sell a {bed_size} made with {filling} that's {firmness} and gets {owner_rating} out of ten?"]
      done: "The Drift in {bed_size} is your best match."
  together: ["{bed_size}, {firmness}", "{filling}, rated {owner_rating} and up", "{firmness} please, with {filling}", "it's a {bed_size} and I wouldn't go below a score of {owner_rating}", "{bed_size}, {filling}, and {firmness} if there's a choice"]
  actions:
    - names: [ask_old_removal, take_away]
      about: ["user asks if the old mattress is taken away", "question on disposal"]
      say: ["will you take the old one away?", "do you recycle what I've got", "I don't want a trip to the dump, can you help", "Can the driver haul off 2 worn-out ones?", "is disposal included", "how do I get rid of my current one"]
      reply: "We take it away for free."
    - names: [ask_sleep_trial, trial_nights]
      about: ["user asks about a home trial", "question on sending it back if uncomfortable"]
      say: ["is there a trial period?", "what if I hate it after 7 nights", "can I test it at home", "Can I swap if my back complains?", "do I get a refund if we don't get on with it", "am I committed once it's unwrapped"]
      reply: "You get 100 nights to decide."
    - names: [turning_advice, ask_flipping]
      about: ["user asks whether it needs turning", "question about flipping the mattress"]
      say: ["does it need turning?", "do I have to flip it", "should I rotate head to foot", "Is it usable on both sides?", "will I be heaving it over every 3 months", "how do I stop a dip forming"]
      reply: "Just rotate it each season."
    - names: [smell_question, off_gassing]
      about: ["user asks whether it smells when new", "worry about fumes"]
      say: ["will it smell?", "is there a chemical whiff at first", "does it need airing", "Any fumes?", "should I leave the window open the first night", "my friend's stank for weeks, will this"]
      reply: "Any smell fades in a day."
  facts:
    - {names: [depth, thickness], about: ["depth of the mattress"], nouns: ["depth", "thickness"], say: ["how thick is it?", "how deep is it"], value: "26 cm"}
    - {names: [price, cost], about: ["price of the mattress"], nouns: ["price", "cost"], say: ["how much is that one?", "what would it set me back"], value: "449"}
    - {names: [made_in, factory], about: ["where the mattress is made"], nouns: ["place of manufacture", "factory location"], say: ["where's it made?", "is it produced locally"], value: "Yorkshire"}
  chatter: ["I haven't slept properly in months", "the cat takes up half the bed", "they say you spend a third of your life there"]

- name: ev_charger_search
  about: ["Find and reserve an electric car charging point", "Charging network assistant"]
  slots:
    - names: [near_postcode, search_area, zip]
      about: ["postcode to search around", "where the driver wants to charge"]
      ask: ["Near which postcode?", "Where should I search?"]
      kind: postcode
      say: ["near {}", "I'm parked in {}", "around the {} area", "I'll be at postcode {}"]
      answers: ["satnav says {}", "{}, or as close as you can"]
      changes: ["I've driven on a bit, search {} now"]
    - names: [connector, plug, socket_type]
      about: ["connector the car uses", "type of charging plug"]
      ask: ["Which connector?", "What plug does your car take?"]
      listed:
        CCS: ["CCS", "combo"]
        CHAdeMO: ["CHAdeMO", "the Japanese standard"]
        Type 2: ["Type 2", "Mennekes", "type two"]
        NACS: ["NACS", "the Tesla plug"]
      say: ["my car takes {}", "it needs {}", "connector is {}", "I plug in with {}"]
      answers: ["the handbook says {}", "{}, I'm fairly sure"]
      changes: ["just looked under the flap, the socket's {}"]
    - names: [speed, power_level, charge_rate]
      about: ["charging speed", "how powerful the charger should be"]
      ask: ["How fast a charger?", "Slow, standard or ultra rapid?"]
      listed:
        slow: ["slow", "trickle", "overnight"]
        standard: ["standard", "normal speed", "regular"]
        ultra_rapid: ["ultra rapid", "super fast", "high power"]
      say: ["the {} kind", "I want {} charging", "only {} units", "{} is the speed I need"]
      answers: ["{} fits my plans", "{} I think, it's what I used before"]
      changes: ["plans changed, I need {} charging"]
      any: ["any speed", "I'll take whatever power there is"]
    - names: [contactless, card_reader, tap_to_pay]
      about: ["whether the charger must take contactless cards", "driver needs a card reader"]
      ask: ["Do you need contactless?", "Must it have a card reader?"]
      yes_no:
        "yes": ["it must take contactless", "I want to just tap my card", "not one that's app-only"]
        "no": ["app-only is fine", "I don't need a card reader", "I've got the network fob so no contactless needed"]
    - names: [covered, under_roof, sheltered]
      about: ["whether the bay should be under cover", "a sheltered bay is wanted"]
      ask: ["Should it be under cover?", "Do you want a sheltered bay?"]
      yes_no:
        "yes": ["under cover please", "somewhere with a roof", "I want a sheltered bay"]
        "no": ["open air please", "my roof box won't fit under a canopy", "not an indoor one"]
      any: ["covered or not, don't care"]
    - names: [arrival_time, plug_in_at, eta]
      about: ["time the driver arrives", "when the reservation starts"]
      ask: ["When will you arrive?", "What time do you want to plug in?"]
      kind: time
      say: ["I'll pull in at {}", "arriving {}", "plugging in at {}", "hold it from {}"]
      answers: ["{}, traffic permitting", "should be there by {}"]
      changes: ["stuck in a jam, arrival's now {}"]
    - names: [stay_length, session_duration, charge_for]
      about: ["how long the car stays plugged in", "length of the reservation"]
      ask: ["How long will you stay?", "For how long do you need the bay?"]
      kind: duration
      say: ["for {}", "I'll stay {}", "leaving it plugged in {}", "I need the bay {}"]
      answers: ["{} ought to do it", "roughly {}, I've errands to run"]
      changes: ["make the stay {}"]
  requests:
    - names: [find_charger, search_points]
      about: ["user is looking for a charging point", "wants nearby chargers"]
      slots: [near_postcode, connector, speed, contactless, covered]
      say: ["my battery's nearly flat", "where can I plug in?", "I need to top up the car.", "anything near {near_postcode}", "{speed} units with {connector}?", "I'm at {near_postcode}, car takes {connector}, want {speed} charging", "who has {connector} round here", "{speed} juice close to {near_postcode} please"]
      done: "There's a free one at Mill Retail Park."
    - names: [reserve_bay, book_charger]
      about: ["user wants to reserve a charging bay", "books a charger for a time"]
      slots: [connector, arrival_time, stay_length]
      say: ["keep it free for me", "can I book ahead?", "make sure nobody takes that spot", "save it from {arrival_time} for {stay_length}", "I'll be there {arrival_time}, hold one with {connector}", "block it out for {stay_length}"]
      done: "Bay 3 is yours from {arrival_time}."
  together: ["{connector}, {speed}", "{arrival_time} for {stay_length}", "{near_postcode}, and it takes {connector}", "{speed} if there's one near {near_postcode}", "it's {connector}, I'll get in about {arrival_time} and stay {stay_length}"]
  actions:
    - names: [ask_overstay, idle_fee]
      about: ["user asks about overstay fees", "question on leaving the car after it's full"]
      say: ["is there an overstay fee?", "what if I'm 20 minutes late back", "do I get fined for hogging it", "Must I move the moment it hits 100?", "any idle charges", "will I be clamped if I dawdle"]
      reply: "There's a fee after ten idle minutes."
    - names: [ask_no_show, late_arrival_rule]
      about: ["user asks what happens if they don't turn up", "question on missed reservations"]
      say: ["what if I don't turn up?", "is there a no-show penalty", "do I lose the slot if I'm delayed getting there", "How much grace do I get on the way in?", "would it go to someone else after 15 minutes", "am I billed if I never make it"]
      reply: "We release the bay after a quarter of an hour."
    - names: [amenities, ask_toilets]
      about: ["user asks about amenities at the site", "question on toilets and refreshments"]
      say: ["are there toilets?", "can I get a coffee while I wait", "anything for the kids to do", "Is there a shop next to it?", "what amenities are there", "somewhere to grab a sandwich?"]
      reply: "There's a cafe with toilets."
    - names: [complain_reliability, broken_units]
      about: ["user complains about broken chargers", "unhappy with the network's reliability"]
      say: ["your chargers are always broken", "the one I tried last Sunday was dead", "it cut out on me twice", "Half your screens are frozen.", "so unreliable", "I nearly got stranded because of you lot"]
      reply: "I'm sorry. I've passed that to our engineers."
  facts:
    - {names: [unit_price, tariff], about: ["price per kilowatt hour"], nouns: ["price per kWh", "tariff"], say: ["what's the rate per unit?", "how dear is the electricity"], value: "59p per kWh"}
    - {names: [operator, run_by], about: ["company operating the charger"], nouns: ["operator's name", "name of the provider"], say: ["who runs it?", "whose charger is it"], value: "VoltWay"}
    - {names: [bay_count, stalls], about: ["number of bays at the site"], nouns: ["number of bays", "stall count"], say: ["how many bays are there?", "is it a big site"], value: "6"}
  chatter: ["I only got the car last month", "the heater eats the range", "I don't miss petrol stations"]

- name: care_home_search
  about: ["Search care homes for a relative", "Directory of residential care for older people"]
  slots:
    - names: [setting, surroundings, locality]
      about: ["kind of area the home is in", "preferred surroundings"]
      ask: ["What sort of area?", "Town, suburbs, country or coast?"]
      listed:
        Town Centre: ["in the town centre", "central", "right in town"]
        Suburbs: ["in the suburbs", "suburban", "on the outskirts"]
        Countryside: ["in the countryside", "rural", "out among fields"]
        Coast: ["on the coast", "by the sea", "near a beach"]
      say: ["somewhere {}", "the home should be {}", "she'd be happiest {}", "we're looking at places {}"]
      answers: ["{}, like where she grew up", "{} would make it easier on us all"]
      changes: ["my brother would prefer a location {}"]
      any: ["the area doesn't matter"]
    - names: [care_type, support_level, care_need]
      about: ["type of care needed", "level of support the resident needs"]
      ask: ["What kind of care is needed?", "Which level of support?"]
      listed:
        residential: ["residential care", "help with washing and dressing"]
        nursing: ["nursing care", "a nurse on hand", "medical supervision"]
        dementia: ["dementia care", "memory care", "Alzheimer's support"]
        respite: ["respite care", "a short stay", "temporary cover"]
      say: ["she needs {}", "it must offer {}", "the assessment recommends {}", "we're after {}"]
      answers: ["the social worker said {}", "{}, sadly"]
      changes: ["she's been reassessed and it's {} now"]
    - names: [inspection_rating, regulator_grade, min_grade]
      about: ["lowest inspection rating accepted", "grade given by the regulator"]
      ask: ["What inspection rating at least?", "Which grade would you accept?"]
      listed:
        Adequate: ["adequate", "satisfactory", "a bare pass"]
        Good: ["good", "second best"]
        Excellent: ["excellent", "top grade", "the very best"]
      say: ["rated {} by the inspectors", "its report should say {}", "nothing graded below {}", "inspection result {} at least"]
      answers: ["{}, we owe her that", "I could live with {}"]
      changes: ["change the inspection filter to {}"]
      any: ["I don't set much store by inspections"]
    - names: [en_suite, own_bathroom, private_bath]
      about: ["whether an en-suite is required", "resident needs a private bathroom"]
      ask: ["Is an en-suite essential?", "Does she need her own bathroom?"]
      yes_no:
        "yes": ["en-suite is essential", "she must have her own bathroom", "she won't share a loo"]
        "no": ["a shared bathroom is fine", "no en-suite needed", "she's OK with facilities down the hall"]
    - names: [pet_moves_in, brings_pet, accepts_pets]
      about: ["whether a pet is moving in too", "the home must accept a resident's animal"]
      ask: ["Is a pet coming too?", "Must the home accept pets?"]
      yes_no:
        "yes": ["her cat has to come", "they must take pets", "she won't leave the budgie"]
        "no": ["there's no pet", "no animals are coming", "we're keeping the dog with us"]
    - names: [resident_name, relative, care_for]
      about: ["name of the person who needs care", "the future resident"]
      ask: ["Who is the place for?", "What's your relative's name?"]
      kind: person
      say: ["the room is for {}", "{} is the one moving in", "my relative is called {}", "the resident would be {}"]
      answers: ["it's for {}, who's nearly ninety", "{}, my godparent"]
      changes: ["put the resident down as {}, that's the legal name"]
    - names: [enquirer_name, family_contact, visitor]
      about: ["name of the family member enquiring", "who will come to look round"]
      ask: ["And your own name?", "Who will be looking round?"]
      kind: person
      say: ["I'm {}", "{} will do the tour", "the family contact is {}", "ask for {} when you ring us"]
      answers: ["{}, next of kin", "oh sorry, I'm {}"]
      changes: ["make {} the family contact, I'm away"]
  requests:
    - names: [find_home, search_care]
      about: ["user is looking for a care home", "wants homes that suit a relative"]
      slots: [setting, care_type, inspection_rating, en_suite, pet_moves_in]
      say: ["Mum can't manage alone any more", "I need a list of care homes", "We have to find a place for my aunt.", "who offers {care_type}?", "anywhere {setting} rated {inspection_rating}", "Gran needs {care_type}, ideally {setting}, graded {inspection_rating}", "what is there for the elderly {setting}", "places with {care_type} whose report says {inspection_rating}"]
      done: "Larch House offers {care_type} and has a room."
    - names: [arrange_tour, request_viewing]
      about: ["user wants to look round a home", "asks for a viewing"]
      slots: [resident_name, enquirer_name]
      say: ["could we come and see it?", "I'd like to be shown round", "set up a viewing", "I'm {enquirer_name} and I'd like to see it on behalf of {resident_name}", "can we look at a room for {resident_name}", "{enquirer_name} here, wanting a walk round"]
      done: "The manager will ring {enquirer_name} to fix a time."
  together: ["{care_type}, {setting}", "I'm {enquirer_name}, it's for {resident_name}", "{setting} and rated {inspection_rating}", "{resident_name} is moving in and {enquirer_name} is the contact", "she needs {care_type}, graded {inspection_rating} please, preferably {setting}"]
  actions:
    - names: [ask_funding, council_help]
      about: ["user asks about help with funding", "question on who pays for care"]
      say: ["is there any funding?", "will she have to sell the house", "does the council chip in", "What happens when her savings run out?", "is it means-tested", "she has about 20000 put by, does that rule out a grant"]
      reply: "The council can assess her for support."
    - names: [ask_visiting, family_visits]
      about: ["user asks about visiting a resident", "question on visiting rules"]
      say: ["what are the visiting rules?", "can we pop in whenever once she's settled", "is 8pm too late to drop by on her", "Are grandchildren welcome?", "could I stay the night if she's poorly", "do relatives need to ring ahead"]
      reply: "Family can visit at any time."
    - names: [ask_outings, trips_out]
      about: ["user asks whether residents go out", "question about outings"]
      say: ["do they have outings?", "can I take her to lunch somewhere", "is there a minibus for day trips", "Could she still get to church?", "is she free to leave the grounds", "can she come to us for Christmas"]
      reply: "Residents can go out, and there's a weekly trip."
    - names: [feels_guilty, upset_remark]
      about: ["user expresses guilt or distress", "the relative finds the decision hard"]
      say: ["I feel so guilty", "I promised I'd never do this", "it's breaking my heart", "Am I a terrible daughter?", "this is really hard", "I keep crying about it"]
      reply: "Many families feel that way. Take your time."
  facts:
    - {names: [bed_count, residents], about: ["number of residents in the home"], nouns: ["number of beds", "number of residents"], say: ["how many people live there?", "is it a large home"], value: "32"}
    - {names: [staff_ratio, carers_per_resident], about: ["ratio of carers to residents"], nouns: ["staffing ratio", "carer ratio"], say: ["how well staffed is it?", "how many residents per carer"], value: "1 to 4"}
    - {names: [home_manager, matron], about: ["manager of the home"], nouns: ["manager's name", "name of the matron"], say: ["who's in charge there?", "who manages it"], value: "Mrs Adeyemi"}
  chatter: ["she taught infants for forty years", "she still does the crossword", "we've been putting this off"]

- name: pushchair_search
  about: ["Find a pushchair and watch its price", "Stroller comparison assistant"]
  slots:
    - names: [pushchair_type, stroller_kind, category]
      about: ["type of pushchair", "kind of stroller wanted"]
      ask: ["What type are you after?", "Which kind of stroller?"]
      listed:
        travel_system: ["travel system", "3-in-1", "pram and car seat combo"]
        lightweight: ["lightweight buggy", "compact stroller", "featherweight"]
        all_terrain: ["rugged all-terrain", "jogger", "big-wheeled off-roader"]
        double: ["double", "tandem", "twin buggy"]
      say: ["we need a {}", "a {} is the type", "show me the {} sort", "I'm set on a {}"]
      answers: ["everyone tells me to get a {}", "a {} suits how we live"]
      changes: ["we've rethought the type, a {} please"]
      any: ["any type"]
    - names: [child_age_months, baby_age, months_old]
      about: ["child's age in months", "how old the baby is"]
      ask: ["How many months old is your child?", "What's the baby's age in months?"]
      kind: count
      say: ["she's {} months", "for a {} month old", "the baby is {} months", "he's just turned {} months"]
      answers: ["{} months and growing fast", "{}, as of last week"]
      changes: ["by the time we use it she'll be {} months, go by that"]
    - names: [max_weight_kg, weight_limit, heaviest]
      about: ["most the pushchair may weigh, in kg", "heaviest frame the parent can lift"]
      ask: ["What's the most it can weigh, in kilos?", "How many kg can you lift?"]
      kind: count
      say: ["under {} kg", "no heavier than {} kilos", "I can lift {} kg at most", "the frame should weigh {} kilos max"]
      answers: ["{}, we're on the third floor", "I could manage {} I think"]
      changes: ["set the weight limit to {} kg"]
      any: ["weight isn't an issue"]
    - names: [colour, fabric_colour, shade]
      about: ["colour of the fabric", "shade the parent prefers"]
      ask: ["Any colour preference?", "Which shade?"]
      values: ["black", "sage green", "navy", "oatmeal", "charcoal", "mustard", "dusky pink", "teal"]
      say: ["in {}", "with a {} hood", "I like {} fabric", "{} for the colour"]
      answers: ["{} hides the stains", "is {} a thing?"]
      changes: ["I've gone off that shade, {} please"]
      any: ["any colour", "I don't care how it looks"]
    - names: [parent_facing, reversible_seat, faces_me]
      about: ["whether the seat must face the parent", "a reversible seat is needed"]
      ask: ["Should the seat face you?", "Do you need it parent-facing?"]
      yes_no:
        "yes": ["it must be parent-facing", "I want to see her face as we walk", "with a seat that turns towards me"]
        "no": ["forward-facing only is fine", "he'd rather look at the world", "the seat needn't reverse"]
    - names: [one_hand_fold, quick_fold, easy_collapse]
      about: ["whether it must fold with one hand", "a one-handed fold is required"]
      ask: ["Do you need a one-handed fold?", "Must it collapse with one hand?"]
      yes_no:
        "yes": ["it has to fold one-handed", "I'll be collapsing it with a baby on my hip", "one-hand fold please"]
        "no": ["a two-handed fold is OK", "we'll hardly ever fold it", "no need for the quick fold"]
    - names: [target_price, notify_below, deal_price]
      about: ["price at which the parent wants to be told", "threshold for the price watch"]
      ask: ["At what price should I tell you?", "What's your target price?"]
      kind: money
      say: ["tell me when it hits {}", "my target is {}", "I'd buy at {}", "once it's below {}"]
      answers: ["{} and I'd snap it up", "we could afford {}"]
      changes: ["move my target price to {}"]
  requests:
    - names: [find_pushchair, compare_strollers]
      about: ["user is looking for a pushchair", "wants to compare strollers"]
      slots: [pushchair_type, child_age_months, max_weight_kg, colour, parent_facing, one_hand_fold]
      say: ["we need wheels for the baby", "which buggy should I get?", "There are so many prams and I'm lost.", "best {pushchair_type} under {max_weight_kg} kg", "what suits a {child_age_months} month old?", "a {pushchair_type} in {colour} for my {child_age_months} month old, {max_weight_kg} kilos max", "got anything in {colour}", "shopping for a {pushchair_type}"]
      done: "The Pippin Go ticks every box."
    - names: [watch_price, track_deal]
      about: ["user wants to be told of a price drop", "sets up a price watch"]
      slots: [colour, target_price]
      say: ["let me know if it gets cheaper", "I'll wait for a sale, keep an eye on it", "track that one", "ping me at {target_price}", "shout if the {colour} one drops under {target_price}", "follow the {colour} version for offers"]
      done: "I'll tell you if it reaches {target_price}."
  together: ["{pushchair_type}, {colour}", "{child_age_months} months, and under {max_weight_kg} kg", "the {colour}, at {target_price}", "he's {child_age_months} months so probably a {pushchair_type}", "{max_weight_kg} kilos tops, {colour}, baby's {child_age_months} months"]
  actions:
    - names: [ask_washable, cleaning_covers]
      about: ["user asks if the covers can be washed", "question about cleaning"]
      say: ["are the covers washable?", "can the liner go in the machine at 40", "how do I get banana out of it", "Does the fabric unzip?", "is it easy to clean", "will it survive a nappy disaster"]
      reply: "Covers come off and wash at 30."
    - names: [ask_safety_standard, certification]
      about: ["user asks about safety testing", "question on certification"]
      say: ["is it safety tested?", "could it tip over", "does it have a 5 point harness", "Are the brakes any good?", "what certification does it carry", "can little fingers get trapped"]
      reply: "All meet the current safety standard."
    - names: [ask_recalls, recall_history]
      about: ["user asks whether the model was recalled", "question on product recalls"]
      say: ["has it been recalled?", "wasn't this the one in the news in 2022", "was it ever pulled from shops", "Has the maker issued any warnings?", "any recalls on that brand", "did they withdraw a batch"]
      reply: "None of these has been recalled."
    - names: [spare_parts, replacement_wheels]
      about: ["user asks about spare parts", "wants to know if parts can be replaced"]
      say: ["can I get spares?", "what if a wheel cracks", "do they sell new tyres", "Is it repairable?", "could I order just a buckle", "are replacement parts easy to find"]
      reply: "Spares are sold for ten years."
  facts:
    - {names: [folded_size, packed_dimensions], about: ["dimensions when folded"], nouns: ["folded size", "packed dimensions"], say: ["how small does it go?", "what does it measure collapsed"], value: "55 by 45 by 25 cm"}
    - {names: [basket_capacity, shopping_space], about: ["capacity of the basket"], nouns: ["basket capacity", "basket size"], say: ["how much shopping fits underneath?", "is the basket roomy"], value: "30 litres"}
    - {names: [handle_height, bar_height], about: ["height of the handle"], nouns: ["handle height", "height of the push bar"], say: ["how high is the handle?", "would a tall person have to stoop"], value: "104 cm"}
  chatter: ["I'm typing this during a feed", "the sling is killing my shoulders", "the grandparents have opinions"]

- name: vintage_rug_search
  about: ["Search handmade rugs and reserve one", "Catalogue assistant of a rug gallery"]
  slots:
    - names: [origin, woven_in, country]
      about: ["country where the rug was woven", "origin of the piece"]
      ask: ["From which country?", "Any origin in mind?"]
      kind: country
      say: ["woven in {}", "a piece from {}", "I like the ones made in {}", "origin {}"]
      answers: ["{}, we honeymooned there", "do you get any from {}?"]
      changes: ["let's look at weaving from {} instead"]
      any: ["I don't mind where it's from"]
    - names: [length_cm, long_side, rug_length]
      about: ["length of the rug in cm", "measurement of the long side"]
      ask: ["How long, in centimetres?", "What length do you need?"]
      kind: number
      say: ["{} cm long", "a length of {}", "about {} end to end", "{} on the long side"]
      answers: ["the tape says {}", "{} would reach the sofa"]
      changes: ["I remeasured and the length is {}"]
    - names: [width_cm, short_side, rug_width]
      about: ["width of the rug in cm", "measurement of the short side"]
      ask: ["And how wide?", "What width, in centimetres?"]
      kind: number
      say: ["{} cm wide", "a width of {}", "roughly {} across", "{} on the short side"]
      answers: ["{}, or the door will catch", "somewhere near {}"]
      changes: ["the width should be {}, I forgot the bookcase"]
    - names: [pattern, design, motif]
      about: ["pattern of the rug", "style of design"]
      ask: ["What sort of pattern?", "Which design do you like?"]
      listed:
        Geometric: ["geometric", "diamonds and zigzags", "angular"]
        Floral: ["floral", "flowers and vines", "botanical"]
        Striped: ["striped", "stripy", "banded"]
        Plain: ["plain", "solid colour", "unpatterned"]
      say: ["the design should be {}", "pattern-wise, {}", "I'm drawn to {} ones", "go {} for the look"]
      answers: ["{}, to go with the curtains", "we both like {}"]
      changes: ["that pattern would clash, try {}"]
      any: ["any pattern"]
    - names: [price_band, cost_bracket, spend]
      about: ["price band of the rug", "how costly a piece to show"]
      ask: ["Which price band?", "Affordable, middle or collector level?"]
      listed:
        "$": ["affordable", "cheap and cheerful", "lowest"]
        "$$": ["middle", "moderate", "mid-priced"]
        "$$$": ["collector", "expensive", "top"]
      say: ["in the {} band", "at the {} level for price", "my budget's in the {} bracket", "{} price range"]
      answers: ["{}, it's going to be walked on after all", "let's start with {}"]
      changes: ["shift me to the {} price band"]
      any: ["never mind the price"]
    - names: [natural_dyes, vegetable_dyed, plant_colours]
      about: ["whether only naturally dyed rugs are wanted", "vegetable dyes are required"]
      ask: ["Natural dyes only?", "Must it be vegetable dyed?"]
      yes_no:
        "yes": ["natural dyes only", "no synthetic colours", "it has to be vegetable dyed"]
        "no": ["synthetic dyes are fine", "it needn't be plant dyed", "chemical colours don't bother me"]
    - names: [repairs_ok, accept_restored, mended_allowed]
      about: ["whether restored rugs are acceptable", "buyer accepts old repairs"]
      ask: ["Are old repairs acceptable?", "May I include restored pieces?"]
      yes_no:
        "yes": ["a few repairs are fine", "include restored ones", "I like a visible mend"]
        "no": ["nothing that's been patched", "unrestored only", "I don't want repairs"]
  requests:
    - names: [find_rug, search_catalogue]
      about: ["user is looking for a rug", "wants to see matching pieces"]
      slots: [origin, length_cm, width_cm, pattern, price_band, natural_dyes, repairs_ok]
      say: ["my floor looks bare", "I'm after a handmade carpet", "What have you got for a living room?", "anything from {origin}?", "I need one {length_cm} long and {width_cm} wide", "something {pattern} from {origin} in the {price_band} band", "show me {pattern} pieces", "Have you a {pattern} one woven in {origin}, about {width_cm} across and {length_cm} in length?"]
      done: "We have three pieces close to {length_cm} by {width_cm}."
    - names: [reserve_rug, first_refusal]
      about: ["user wants a rug reserved", "asks for first refusal on a piece"]
      slots: [origin, pattern]
      say: ["put a red dot on it", "I'd like first refusal", "hold it while I ask my wife", "keep the one from {origin} for me", "don't sell the {pattern} one", "set aside that {pattern} piece from {origin}"]
      done: "It's reserved for five days."
  together: ["{length_cm} long, {width_cm} wide", "{pattern}, from {origin}", "{price_band} band, and {pattern}", "width {width_cm}, length {length_cm}, ideally out of {origin}", "it can't be over {length_cm} long and I'm in the {price_band} bracket"]
  actions:
    - names: [ask_moths, moth_protection]
      about: ["user asks about moths", "worry about insect damage"]
      say: ["is it moth-proofed?", "will bugs eat it", "could there be larvae in it", "Do you freeze them before sale?", "we had an infestation in 2019, is it at risk", "do I need cedar balls"]
      reply: "Every rug is treated against moth."
    - names: [ask_fading, sunlight_question]
      about: ["user asks whether it fades", "worry about sunlight damage"]
      say: ["will it fade?", "can it go by a big window", "does sunlight hurt it", "Will the reds bleach out?", "is a conservatory a bad idea", "will it look the same in 10 summers"]
      reply: "Turn it yearly and it will mellow evenly."
    - names: [underlay_info, slipping]
      about: ["user asks about underlay", "question on stopping the rug slipping"]
      say: ["do I need underlay?", "will it skid on floorboards", "how do I stop it creeping", "Do you sell grippy pads?", "is it a trip hazard", "what goes beneath it"]
      reply: "We cut underlay to fit."
    - names: [ethics_question, fair_labour]
      about: ["user asks about ethical sourcing", "concern for the weavers' conditions"]
      say: ["are they ethically sourced?", "were children involved in making it", "do the weavers get paid properly", "Is it fair trade?", "no sweatshops, I hope", "who profits from these"]
      reply: "We buy only from certified workshops and estates."
  facts:
    - {names: [age, woven_around], about: ["when the rug was made"], nouns: ["age", "date of weaving"], say: ["how old is it?", "when was it made"], value: "about 1960"}
    - {names: [knot_count, density], about: ["knot density of the rug"], nouns: ["knot count", "weave density"], say: ["how fine is the weave?", "how many knots per inch"], value: "120 per square inch"}
    - {names: [fibre, material], about: ["fibre the rug is made of"], nouns: ["material", "fibre content"], say: ["what's it made of?", "is it wool or silk"], value: "wool on cotton"}
  chatter: ["we've just sanded the boards", "the room echoes terribly", "my grandmother had one I loved"]

- name: personal_trainer_search
  about: ["Find a personal trainer and ask for an intro call", "Marketplace of fitness coaches"]
  slots:
    - names: [goal, speciality, focus]
      about: ["what the client wants to work on", "trainer's speciality"]
      ask: ["What's your goal?", "What should they specialise in?"]
      values: ["weight loss", "powerlifting", "postnatal fitness", "boxing", "mobility", "muscle gain", "kettlebells", "posture", "calisthenics"]
      say: ["I want to work on {}", "someone who knows {}", "my focus is {}", "a specialist in {}"]
      answers: ["{}, I've put it off for years", "mainly {} I guess"]
      changes: ["really my goal is more {}"]
    - names: [venue, training_place, where]
      about: ["where sessions take place", "setting for the training"]
      ask: ["Where do you want to train?", "At home, in a gym, outdoors or online?"]
      listed:
        home: ["at home", "at my place", "in my living room"]
        gym: ["at a gym", "in a fitness centre"]
        outdoors: ["outdoors", "in the park", "in the fresh air"]
        online: ["online", "over video", "remotely"]
      say: ["I'd train {}", "sessions {}", "they should coach me {}", "I'm most comfortable working out {}"]
      answers: ["{}, or I'll never stick to it", "{} is simplest"]
      changes: ["can we do the sessions {} instead"]
      any: ["I'll train anywhere"]
    - names: [min_stars, client_rating, rating_floor]
      about: ["lowest client rating", "stars the trainer must have"]
      ask: ["What's the lowest rating you'd go for?", "How many stars at least?"]
      listed:
        "3.5": ["3.5", "three and a half"]
        "4.0": ["4", "four"]
        "4.5": ["4.5", "four and a half"]
        "5.0": ["5", "a perfect five"]
      say: ["{} stars minimum", "rated {} by clients", "nobody below {} stars", "with an average of {} stars"]
      answers: ["{}, I want someone proven", "oh, {} is plenty"]
      changes: ["adjust the rating to {} stars"]
      any: ["any rating, newcomers included"]
    - names: [max_rate, session_budget, fee_limit]
      about: ["most the client pays per session", "upper limit on the trainer's fee"]
      ask: ["What can you spend per session?", "What's your top rate?"]
      kind: money
      say: ["up to {} a session", "charging under {}", "my limit's {} a time", "{} an hour at most"]
      answers: ["{}, since it'll be every week", "I was thinking {}"]
      changes: ["I can do {} per session actually"]
      any: ["the fee isn't a worry"]
    - names: [meal_plans, nutrition_included, diet_advice]
      about: ["whether the trainer should give meal plans", "nutrition advice is wanted"]
      ask: ["Do you want meal plans too?", "Should they cover nutrition?"]
      yes_no:
        "yes": ["with meal plans", "I need help with food as well", "they should cover nutrition"]
        "no": ["no diet advice", "leave my eating alone", "just exercise, without meal plans"]
    - names: [weekends, weekend_sessions, sat_sun]
      about: ["whether weekend sessions are needed", "trainer must work weekends"]
      ask: ["Do you need weekend sessions?", "Must they work weekends?"]
      yes_no:
        "yes": ["they have to work weekends", "I can only do Saturdays and Sundays", "weekend slots are a must"]
        "no": ["weekdays only", "I keep my weekends free", "no weekend sessions"]
    - names: [callback_number, phone, mobile]
      about: ["number for the intro call", "client's phone number"]
      ask: ["Which number should they ring?", "What's your mobile?"]
      kind: phone
      say: ["ring me on {}", "my mobile is {}", "they can reach me at {}", "pass on {}"]
      answers: ["{}, leave a voicemail if I miss it", "sure, {}"]
      changes: ["that's my work line, give them {}"]
  requests:
    - names: [find_trainer, search_coaches]
      about: ["user is looking for a personal trainer", "wants matching coaches"]
      slots: [goal, venue, min_stars, max_rate, meal_plans, weekends]
      say: ["I need someone to whip me into shape", "find me a PT", "I can't motivate myself and want one-to-one help.", "who's good for {goal}?", "anyone who teaches {venue} for under {max_rate}", "I want help with {goal} {venue}, from someone with {min_stars} stars", "list people rated {min_stars} stars", "{goal}, {venue}, {max_rate} a session max, {min_stars} stars minimum"]
      done: "Jo Reyes specialises in {goal} and has space."
    - names: [request_intro, ask_callback]
      about: ["user wants an intro call with the trainer", "asks the coach to get in touch"]
      slots: [goal, callback_number]
      say: ["put us in touch", "can I speak to them first?", "have them give me a bell", "get them to ring {callback_number}", "I'd like a chat with them about {goal}", "tell them I'm on {callback_number} and keen on {goal}"]
      done: "They'll call {callback_number} within a day."
  together: ["{goal}, {venue}", "{min_stars} stars, under {max_rate}", "{callback_number}, it's about {goal}", "{venue} ideally and no more than {max_rate}", "it's {goal} really, done {venue}, with somebody on {min_stars} stars"]
  actions:
    - names: [ask_qualifications, credentials_check]
      about: ["user asks whether trainers are qualified", "question on certificates"]
      say: ["are they qualified?", "do they all have level 3", "can anyone just list themselves", "Have they actually studied this?", "do you check certificates", "what diplomas do they hold"]
      reply: "We verify every certificate."
    - names: [ask_insured, liability_cover]
      about: ["user asks whether trainers are insured", "question on liability"]
      say: ["are they insured?", "who pays if I get hurt", "what if a dumbbell goes through my floor", "Do they carry liability cover?", "could I claim for an injury", "am I protected if something goes wrong"]
      reply: "All carry liability insurance."
    - names: [switch_policy, change_trainer_faq]
      about: ["user asks about changing trainer later", "wonders if they are tied in"]
      say: ["can I change trainer later?", "what if we don't click", "is there a contract", "Could I quit after 4 weeks?", "am I tied in", "is it awkward to move to someone else"]
      reply: "You can switch at any time."
    - names: [nervous_remark, self_conscious]
      about: ["user says they feel nervous", "the client is self-conscious about starting"]
      say: ["I'm quite nervous", "I'm scared they'll judge me", "I'll look ridiculous", "Honestly the idea terrifies me.", "I feel self-conscious", "PE left me dreading this sort of thing"]
      reply: "That's common. They'll go at your pace."
  facts:
    - {names: [experience, years_coaching], about: ["how long the trainer has coached"], nouns: ["years of experience", "length of career"], say: ["how long have they been doing it?", "are they experienced"], value: "9 years"}
    - {names: [languages, speaks], about: ["languages the trainer speaks"], nouns: ["list of languages", "languages spoken"], say: ["what do they speak?", "are they bilingual"], value: "English and Spanish"}
    - {names: [session_length, minutes], about: ["length of one session"], nouns: ["session length", "duration of a workout"], say: ["how long is a session?", "is it a full hour"], value: "55 minutes"}
  chatter: ["I sit at a desk all day", "I bought the leggings already", "my brother swears by his"]

- name: vintage_watch_search
  about: ["Search pre-owned watches and make an offer", "Assistant of an online watch dealer"]
  slots:
    - names: [maker, watch_brand, house]
      about: ["maker of the watch", "brand on the dial"]
      ask: ["Which maker?", "Any brand in mind?"]
      values: ["Omega", "Seiko", "Longines", "Tudor", "Hamilton", "Cartier", "Grand Seiko", "Tissot", "Zenith"]
      say: ["something by {}", "I collect {}", "with {} on the dial", "the maker should be {}"]
      answers: ["{}, like my father wore", "I've a soft spot for {}"]
      changes: ["forget that brand, show me {}"]
      any: ["any maker"]
    - names: [movement, mechanism, calibre_type]
      about: ["type of movement", "how the watch is powered"]
      ask: ["Which movement?", "Automatic, hand-wound or quartz?"]
      listed:
        Automatic: ["automatic", "self-winding"]
        Hand Wound: ["hand wound", "manual", "wind-up"]
        Quartz: ["quartz", "battery powered"]
      say: ["{} movement", "it should be {}", "I prefer {} ones", "{} inside"]
      answers: ["{}, it's part of the charm", "{} suits my habits"]
      changes: ["for the movement let's say {} after all"]
      any: ["any movement"]
    - names: [case_metal, case_material, metal]
      about: ["metal of the case", "what the case is made from"]
      ask: ["Which metal?", "What should the case be made of?"]
      listed:
        stainless steel: ["stainless steel", "steel", "stainless"]
        yellow gold: ["yellow gold", "classic gold"]
        rose gold: ["rose gold", "pink gold"]
        titanium: ["titanium", "Ti"]
      say: ["cased in {}", "a {} case", "{} for the metal", "made of {}"]
      answers: ["{}, to match my ring", "I only wear {}"]
      changes: ["that metal's not me, make the case {}"]
      any: ["any metal"]
    - names: [made_in_year, production_year, vintage]
      about: ["year the watch was made", "production year wanted"]
      ask: ["From which year?", "Any particular production year?"]
      kind: year
      say: ["made in {}", "dating from {}", "a {} example", "production year {}"]
      answers: ["{}, it's a year that means a lot", "as near {} as possible"]
      changes: ["I had the year wrong, it's {}"]
      any: ["any year"]
    - names: [box_and_papers, full_set, with_documents]
      about: ["whether box and papers are required", "buyer wants the full set"]
      ask: ["Do you need box and papers?", "Must it be a full set?"]
      yes_no:
        "yes": ["with box and papers", "full set only", "I want the original documents"]
        "no": ["watch only is fine", "I don't need the box", "papers aren't necessary"]
    - names: [date_window, shows_date, calendar]
      about: ["whether the dial should show the date", "a date window is wanted"]
      ask: ["Do you want a date window?", "Should it show the date?"]
      yes_no:
        "yes": ["with a date window", "it should tell me the date", "I use the calendar a lot"]
        "no": ["no-date dial", "a date window ruins the symmetry", "time only"]
      any: ["date or no date, whichever"]
    - names: [offer_amount, bid, offer]
      about: ["amount the buyer offers", "bid put to the seller"]
      ask: ["How much would you like to offer?", "What's your bid?"]
      kind: money
      say: ["I'll offer {}", "my bid is {}", "see if they'll take {}", "I'd give {} for it"]
      answers: ["{}, cheeky as it is", "try them at {}"]
      changes: ["revise my bid to {}"]
  requests:
    - names: [find_watch, search_listings]
      about: ["user is looking for a watch", "wants to browse pre-owned watches"]
      slots: [maker, movement, case_metal, made_in_year, box_and_papers, date_window]
      say: ["I want something old for my wrist", "show me your timepieces", "I'm marking a milestone and would like a proper watch.", "any {maker} from {made_in_year}?", "{movement} pieces in {case_metal}", "hunting a {made_in_year} {maker}, {movement}, in {case_metal}", "what do you have by {maker}", "I need one made in {made_in_year}"]
      done: "I found two listings that match."
    - names: [make_offer, place_bid]
      about: ["user wants to make an offer", "puts a bid to the seller"]
      slots: [maker, offer_amount]
      say: ["I'd like to name a figure", "can I put in a bid?", "let's try a deal with the seller", "{offer_amount} for the {maker}", "would they let it go for {offer_amount}", "I want to go for that {maker}"]
      done: "Your offer of {offer_amount} is with the seller."
  together: ["{maker}, {made_in_year}", "{movement}, {case_metal}", "the {maker}, {offer_amount}", "ideally {case_metal} and from {made_in_year}", "{maker} if you have it, {movement}, cased in {case_metal}"]
  actions:
    - names: [ask_authenticity, fake_worry]
      about: ["user asks whether the watch is authentic", "worry about fakes"]
      say: ["is it authentic?", "how do I know it's not a replica", "has an expert opened it up", "My mate got stung on a Rolex, could that happen here?", "do you screen for fakes", "is it the real thing"]
      reply: "Our watchmaker authenticates every piece."
    - names: [ask_stolen_check, provenance]
      about: ["user asks whether it was checked against theft registers", "question on provenance"]
      say: ["could it be stolen?", "do you run the serial past the police", "what's its provenance", "Does the seller legally own it?", "it didn't fall off a lorry, did it", "will someone turn up claiming it's theirs"]
      reply: "All serials are checked against the register."
    - names: [strap_sizing, resize_bracelet]
      about: ["user asks about resizing the strap", "question on bracelet fit"]
      say: ["can you resize the strap?", "will it fit a 16 cm wrist", "could you take links out", "What if it's too loose?", "do you punch extra holes", "is the bracelet adjustable"]
      reply: "We size it free of charge."
    - names: [investment_question, resale_value]
      about: ["user asks if it will hold its value", "question about watches as an investment"]
      say: ["will it hold its value?", "is it a good investment", "could I flip it at a profit", "Are prices going up on these?", "what might it fetch in 2040", "would I lose money selling it on"]
      reply: "Nobody can promise that. Buy what you love."
  facts:
    - {names: [case_diameter, case_size], about: ["diameter of the case"], nouns: ["case diameter", "case size"], say: ["how many mm across is it?", "how big is the face"], value: "36 mm"}
    - {names: [last_serviced, service_date], about: ["when the watch was last serviced"], nouns: ["last service date", "date of the last overhaul"], say: ["when was it serviced?", "has it been overhauled lately"], value: "last March"}
    - {names: [water_resistance, depth_rating], about: ["water resistance of the watch"], nouns: ["water resistance", "depth rating"], say: ["can it get wet?", "could I swim in it"], value: "30 metres"}
  chatter: ["I'm tired of charging a smartwatch", "I'd like to hand it down one day", "I've been lurking on the forums"]

- name: accountant_finder
  about: ["Find an accountant and get quotes", "Directory of accountancy firms"]
  slots:
    - names: [service, work_needed, help_with]
      about: ["accounting work needed", "service the firm must offer"]
      ask: ["What do you need done?", "Which service are you after?"]
      values: ["bookkeeping", "payroll", "VAT returns", "annual accounts", "inheritance tax", "self assessment", "cash flow forecasting", "capital gains"]
      say: ["I need help with {}", "it's for {}", "they must handle {}", "{} is the job"]
      answers: ["{}, it's beyond me", "mostly {} for now"]
      changes: ["the more urgent job is {}, search for that"]
    - names: [client_type, business_form, entity]
      about: ["legal form of the client", "what kind of business the user has"]
      ask: ["What kind of business are you?", "How are you set up?"]
      listed:
        Sole Trader: ["sole trader", "freelancer", "one-man band"]
        Limited Company: ["limited company", "Ltd", "corporation"]
        Partnership: ["partnership", "firm of partners"]
        Charity: ["charity", "nonprofit"]
      say: ["I'm set up as a {}", "it's for a {}", "they should be used to a {}", "legally it's a {}"]
      answers: ["just a small {}", "a {}, since last April"]
      changes: ["I should say we've re-registered as a {}"]
    - names: [district, office_area, locality]
      about: ["district of the firm's office", "where the accountant is based"]
      ask: ["Which district?", "Where should their office be?"]
      listed:
        Exchange Square: ["Exchange Square", "the square"]
        Riverside: ["Riverside", "the river", "the waterfront"]
        Northgate Business Park: ["Northgate Business Park", "Northgate", "the business park"]
        West Village: ["West Village", "the village"]
      say: ["with an office near {}", "based around {}", "{} is closest to me", "firms by {}"]
      answers: ["{}, so I can drop off receipts", "my shop's near {}"]
      changes: ["parking's awful there, try firms near {}"]
      any: ["any district", "I don't mind where they sit"]
    - names: [fee_level, price_band, cost_tier]
      about: ["level of fees", "how expensive the firm may be"]
      ask: ["What fee level?", "Low, average or high fees?"]
      listed:
        low: ["low", "rock-bottom", "modest"]
        average: ["average", "typical", "middling"]
        high: ["high", "top-end", "premium"]
      say: ["with {} fees", "I can pay {} rates", "in the {} price band", "{} charges are what I've planned for"]
      answers: ["{}, given our turnover", "I'd expect {}"]
      changes: ["make the fee level {}"]
      any: ["fees aren't the deciding thing"]
    - names: [chartered, chartered_only, accredited]
      about: ["whether the accountant must be chartered", "only accredited firms are wanted"]
      ask: ["Must they be chartered?", "Chartered firms only?"]
      yes_no:
        "yes": ["they must be chartered", "CPAs only", "I want letters after their name"]
        "no": ["they needn't be chartered", "unaccredited is fine", "I don't need a CPA"]
    - names: [fixed_fee, flat_rate, set_price]
      about: ["whether a fixed fee is wanted", "client wants a flat rate rather than hourly billing"]
      ask: ["Do you want a fixed fee?", "Should they charge a flat rate?"]
      yes_no:
        "yes": ["on a fixed fee", "no hourly billing", "I want one flat monthly amount"]
        "no": ["I'd rather pay by the hour", "not a fixed package", "bill me for time used"]
      any: ["fixed or hourly, either works"]
    - names: [quote_email, reply_to, email]
      about: ["email the quotes are sent to", "where firms should reply"]
      ask: ["Where should the quotes go?", "What's your email?"]
      kind: email
      say: ["send them to {}", "replies to {}", "my email's {}", "they can write to {}"]
      answers: ["{}, that's the business one", "use {} please"]
      changes: ["have the quotes go to {} instead"]
  requests:
    - names: [find_accountant, search_firms]
      about: ["user is looking for an accountant", "wants firms that match"]
      slots: [service, client_type, district, fee_level, chartered, fixed_fee]
      say: ["I need someone to do my numbers", "know any accountants?", "The paperwork has got on top of me and I want a professional.", "who does {service} near {district}?", "I'm a {client_type} after {fee_level} fees", "{service} for a {client_type}, around {district}, at {fee_level} rates", "any practices by {district}", "someone to take {service} off my plate"]
      done: "Marlow and Finch handle {service}."
    - names: [request_quotes, get_estimates]
      about: ["user wants quotes from firms", "asks for written estimates"]
      slots: [service, client_type, quote_email]
      say: ["get them to price it up", "I'd like some quotes", "can they send proposals?", "have them cost {service} and write to {quote_email}", "ask what they'd charge a {client_type}", "figures for {service} for a {client_type} to {quote_email} please"]
      done: "Quotes will arrive at {quote_email}."
  together: ["{service}, {client_type}", "{district}, {fee_level} fees", "{quote_email}, and it's for {service}", "we're a {client_type} near {district}", "just {service}, at {fee_level} rates, somewhere by {district}"]
  actions:
    - names: [ask_switching, handover]
      about: ["user asks how to move from their present accountant", "question about the handover"]
      say: ["how do I switch from my current one?", "do I have to break the news to the old firm", "who handles the handover", "Will Brian have to pass my files on?", "is moving mid-year a hassle", "can they get my records from the last lot"]
      reply: "The new firm arranges the handover."
    - names: [ask_commission, how_site_earns]
      about: ["user asks how the directory earns money", "question about commission"]
      say: ["do you take commission?", "what's in it for you", "do you get 10 percent or something", "Is there a finder's fee?", "how does this site make money", "are you on a kickback"]
      reply: "Firms pay us a flat subscription."
    - names: [ask_ranking, result_order]
      about: ["user asks how results are ranked", "question about the order of listings"]
      say: ["how are these ranked?", "why is that one first", "is it alphabetical", "What puts a firm in the top 3?", "how do you sort the list", "is the best one at the top"]
      reply: "By how closely they match, then by reviews."
    - names: [documents_needed, what_to_prepare]
      about: ["user asks what documents to prepare", "question on paperwork to bring"]
      say: ["what documents will they want?", "is a shoebox of receipts OK", "do I dig out everything since 2018", "Should I tidy my spreadsheet beforehand?", "what should I prepare", "will they want all my invoices"]
      reply: "Last year's return and this year's records."
  facts:
    - {names: [founded, established], about: ["year the firm was founded"], nouns: ["founding year", "year they started"], say: ["how long have they been going?", "when were they set up"], value: "1998"}
    - {names: [software, accounting_package], about: ["software the firm works with"], nouns: ["software they use", "name of their package"], say: ["what software do they use?", "which app are they on"], value: "Xero"}
    - {names: [firm_phone, office_number], about: ["phone number of the firm"], nouns: ["phone number", "office number"], say: ["how do I ring them?", "what's their number"], value: "555 0164"}
  chatter: ["maths was never my subject", "business has picked up this year", "brown envelopes make me shudder"]
