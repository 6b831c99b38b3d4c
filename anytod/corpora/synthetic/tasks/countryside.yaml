- name: farrier_visit
  about: ["Book a farrier for a horse", "Diary assistant for a mobile farrier"]
  slots:
    - names: [horse, horse_name, animal]
      about: ["name of the horse", "which horse is to be seen"]
      ask: ["What's the horse's name?", "Which horse is it for?"]
      values: ["Biscuit", "Captain", "Willow", "Red Admiral", "Pepper", "Moonshine", "Big Ted", "Clover", "Juniper"]
      say: ["it's for {}", "the horse is {}", "my mare's called {}", "{} is the one to see"]
      answers: ["{}, the grey in the end box", "we call him {}"]
      changes: ["it's {} who needs doing, not the other one"]
    - names: [work, shoeing_type, job]
      about: ["what the farrier should do", "type of hoof work"]
      ask: ["Trim, fronts or a full set?", "What needs doing?"]
      listed:
        trim only: ["a trim only", "a trim", "a barefoot tidy-up"]
        front pair: ["a front pair", "fronts", "a half set"]
        full set: ["a full set", "all four shod", "shoes all round"]
      say: ["she needs {}", "book him for {}", "we'd like {}", "this time it's {}"]
      answers: ["{}, same as before", "I think {} with the work she's in"]
      changes: ["my instructor reckons we should have {} instead"]
    - names: [visit_day, date, day]
      about: ["day of the visit", "when the farrier comes"]
      ask: ["Which day suits?", "When should he come?"]
      kind: date
      say: ["come {}", "I'm at the yard {}", "{} for the visit", "could he call in {}"]
      answers: ["I'm mucking out {} anyway", "{}, before the show"]
      changes: ["we've a lesson then, can he come {}"]
      any: ["any day he's passing", "I'm there daily so whenever"]
    - names: [yard_postcode, location, postcode]
      about: ["postcode of the stables", "where the horse is kept"]
      ask: ["What's the yard's postcode?", "Where is the horse kept?"]
      kind: postcode
      say: ["the yard's at {}", "she's stabled at {}", "postcode {}", "the barn is in {}"]
      answers: ["{}, down the bumpy track", "put {} in the satnav"]
      changes: ["that's my home postcode, the yard is {}"]
    - names: [foot, which_hoof, leg]
      about: ["foot that lost a shoe", "which hoof is bare"]
      ask: ["Which foot?", "Which hoof has lost it?"]
      listed:
        near_fore: ["near fore", "left front", "front left"]
        off_fore: ["off fore", "right front", "front right"]
        near_hind: ["near hind", "left hind", "back left"]
        off_hind: ["off hind", "right hind", "back right"]
      say: ["it's the {}", "it came off the {}", "the {} is bare", "{} foot"]
      answers: ["the {}, as ever", "just been to look, {}"]
      changes: ["I always muddle the feet, it's the {}"]
    - names: [shoe_found, has_old_shoe, recovered]
      about: ["whether the lost shoe was found", "the owner still has the shoe"]
      ask: ["Did you find the shoe?", "Have you still got it?"]
      yes_no:
        "yes": ["I found the shoe", "I've got it in the tack room", "the shoe turned up by the gate"]
        "no": ["I can't find the shoe", "it's vanished in the mud", "no sign of it in the field"]
  requests:
    - names: [routine_shoeing, book_farrier]
      about: ["user wants a routine farrier visit", "book regular shoeing or trimming"]
      slots: [horse, work, visit_day, yard_postcode]
      say: ["my horse's feet are getting long", "can I get on your round?", "It's that time again for the hooves.", "{horse} is due", "could you do {work} {visit_day}?", "{horse} needs {work} {visit_day}, we're at {yard_postcode}", "after {work} for my cob", "can you fit a regular visit in at {yard_postcode}"]
      done: "{horse} is in the diary for {visit_day}."
    - names: [lost_shoe, refit_shoe]
      about: ["user's horse has lost a shoe", "have a cast shoe put back on"]
      slots: [horse, foot, shoe_found, yard_postcode]
      say: ["he's come in from the field with only three on", "she's thrown one again", "we've pulled a shoe", "{horse} has cast one", "{foot} has come off", "{horse} ripped off the {foot}, we're at {yard_postcode}"]
      done: "He'll call in to see {horse} today."
  together: ["{horse}, {work}", "{visit_day} at {yard_postcode}", "it's {horse} and it's the {foot}", "{work} please, {visit_day} if he can", "{foot}, and the yard's {yard_postcode}"]
  actions:
    - names: [must_attend, ask_presence]
      about: ["user asks if they have to be present", "whether someone must hold the horse"]
      say: ["do I have to be present?", "can I leave her tied up for him", "could my 14 year old stand in for me", "I'll be at work, does that matter?", "must someone hold him", "Can he manage on his own?"]
      reply: "An adult should be on the yard."
    - names: [ask_preparation, before_visit]
      about: ["user asks how to prepare for the visit", "what should be ready beforehand"]
      say: ["how should I prepare?", "shall I wash the mud off her legs", "does he need a power socket", "Is hard standing essential?", "anything to get ready", "should she be in from the field first"]
      reply: "Clean dry legs and a flat, lit space, please."
    - names: [hoof_supplements, feed_advice]
      about: ["user asks about supplements for hooves", "wants advice on strengthening the horn"]
      say: ["which supplement do you recommend?", "is biotin any good", "anything I can add to her bucket for crumbly feet", "Would 20 mg of zinc help?", "how do I strengthen the horn", "are those powders a waste of money"]
      reply: "Biotin can help over several months."
    - names: [warn_temperament, difficult_horse]
      about: ["user warns that the horse is difficult to handle", "remark about bad behaviour"]
      say: ["be warned, he's difficult", "she kicks", "he won't stand still for men", "The smoke terrifies her.", "mind his teeth, he nips", "she can be tricky to handle"]
      reply: "Thanks, I'll note that so he allows extra time."
  facts:
    - {names: [farrier_name, smith], about: ["name of the farrier"], nouns: ["farrier's name", "name of the smith"], say: ["who's coming out?", "which of you will it be"], value: "Huw"}
    - {names: [charge, visit_price], about: ["price of the visit"], nouns: ["price", "charge"], say: ["how much cash should I leave?", "what will I owe"], value: "85"}
    - {names: [visit_length, time_needed], about: ["how long the visit lasts"], nouns: ["length of the visit", "time needed"], say: ["how long will he be here?", "how long does it take"], value: "about an hour"}
  chatter: ["the horse has better shoes than I do", "we mostly just hack out", "our old farrier's back gave out"]

- name: horse_livery_yard
  about: ["Keep a horse at a livery yard", "Office assistant of a horse boarding stable"]
  slots:
    - names: [package, livery_type, board_plan]
      about: ["level of livery", "how much care the yard provides"]
      ask: ["Grass, DIY or full livery?", "Which package are you after?"]
      listed:
        Grass Livery: ["grass livery", "grass", "pasture board", "a field-only place"]
        DIY Livery: ["DIY livery", "DIY", "self-care", "a stable where I do the chores"]
        Full Livery: ["full livery", "full board", "everything done for me"]
      say: ["I'd like {}", "we're looking at {}", "the package I want is {}", "put us on {}"]
      answers: ["{}, given my job", "{} is what we have now"]
      changes: ["I've done my budget and the package had better be {}"]
    - names: [bedding, bed_type, litter]
      about: ["bedding for the horse", "what the horse sleeps on"]
      ask: ["Which bedding?", "Straw, shavings or rubber mats?"]
      listed:
        straw: ["straw", "wheat straw"]
        wood shavings: ["wood shavings", "shavings", "pine flakes"]
        rubber mats: ["rubber mats", "rubber", "matting"]
      say: ["bed him on {}", "she sleeps on {}", "{} for bedding", "he's used to lying on {}"]
      answers: ["{}, he's a messy boy", "we've always used {}"]
      changes: ["switch her bed to {} please"]
      any: ["any bedding is fine", "he'll lie on anything"]
    - names: [breed, horse_breed, type_of_horse]
      about: ["breed of the horse", "what sort of horse it is"]
      ask: ["What breed is your horse?", "What sort of horse is it?"]
      values: ["Connemara", "Welsh cob", "thoroughbred", "Quarter Horse", "Shetland", "Friesian", "Haflinger", "Clydesdale", "Dales pony"]
      say: ["he's a {}", "I own a {}", "the breed is {}", "she's a registered {}"]
      answers: ["a very opinionated {}", "{}, or so the dealer said"]
      changes: ["her passport gives the breed as {}, use that"]
    - names: [arrival_date, move_in, start_day]
      about: ["day the horse arrives", "date livery begins"]
      ask: ["When would the horse arrive?", "What's the move-in day?"]
      kind: date
      say: ["we'd move in {}", "he arrives {}", "start us {}", "I'd box her over {}"]
      answers: ["I can borrow a trailer {}", "{}, when our notice is up"]
      changes: ["the transporter can only bring him {}"]
    - names: [away_from, cover_start, first_day_away]
      about: ["first day the owner is away", "when holiday cover starts"]
      ask: ["When do you go away?", "From which day do you need cover?"]
      kind: date
      say: ["I leave {}", "cover from {}", "my first day away is {}", "take over {}"]
      answers: ["we set off {}, early", "{}, I'll do the morning feed"]
      changes: ["we're now leaving {}"]
    - names: [back_on, cover_end, return_day]
      about: ["day the owner returns", "when holiday cover ends"]
      ask: ["When are you back?", "Until which day?"]
      kind: date
      say: ["I'm back {}", "cover until {}", "I get home {}", "I'll take over again {}"]
      answers: ["late {} probably", "{}, jet-lagged no doubt"]
      changes: ["my return's changed to {}"]
  requests:
    - names: [apply_livery, new_boarder]
      about: ["user wants a place for a horse", "apply to join the yard"]
      slots: [package, bedding, breed, arrival_date]
      say: ["have you any spaces?", "I need somewhere to keep my horse", "Our barn is closing and we're looking for a new home.", "room for a {breed}?", "looking for {package} from {arrival_date}", "Could my {breed} come {arrival_date}? I'd want {package}, bedded on {bedding}.", "any vacancies for {package}", "I'm buying a horse and he arrives {arrival_date}, can you have him"]
      done: "We'll expect you {arrival_date}."
    - names: [holiday_cover, owner_away]
      about: ["user wants the horse looked after while away", "book temporary care by yard staff"]
      slots: [away_from, back_on]
      say: ["can the girls do my horse while I'm gone", "I'm off on a trip and need someone to muck out", "who can see to him when I travel?", "I'm away {away_from} to {back_on}, can you do her", "need my jobs done from {away_from}", "can staff look after him until I'm back {back_on}"]
      done: "We'll cover from {away_from} to {back_on}."
  together: ["{away_from} until {back_on}", "{package}, on {bedding}", "a {breed}, arriving {arrival_date}", "home {back_on}, leaving {away_from}", "she's a {breed} and I'd want {package} from {arrival_date}"]
  actions:
    - names: [ask_arena, school_facilities]
      about: ["user asks about the riding arena", "question on schooling facilities"]
      say: ["is there an arena?", "is the manege floodlit", "have you got a 20 by 60", "Can I put jumps up anywhere?", "anywhere indoors to lunge", "what schooling facilities are there"]
      reply: "We have a floodlit sand arena with jumps."
    - names: [ask_hacking, trail_access]
      about: ["user asks about riding out from the yard", "question on trails and bridleways"]
      say: ["what's the hacking like?", "can you get to the woods without traffic", "any good gallops nearby", "are there bridleways", "Could I do a 2 hour loop off-road?", "how are the trails"]
      reply: "Miles of bridleway start at our gate."
    - names: [vaccination_rules, health_requirements]
      about: ["user asks which vaccinations are required", "question on the yard's health rules"]
      say: ["which vaccinations do you require?", "do you want a strangles test", "his flu jab was in March, is that ok", "Must she be wormed first?", "what are the health rules", "do you need a negative Coggins"]
      reply: "Flu and tetanus must be up to date."
    - names: [trailer_parking, park_horsebox]
      about: ["user asks about parking a trailer", "whether a horsebox can be kept at the yard"]
      say: ["can I park my trailer there?", "is there room for a lorry", "where would my 3.5 tonner live", "May I leave the float with you?", "can the horsebox stay", "anywhere to put my gooseneck"]
      reply: "One trailer per owner is free."
  facts:
    - {names: [weekly_fee, livery_cost], about: ["weekly charge"], nouns: ["weekly fee", "cost"], say: ["what's it come to a week?", "how much do you charge"], value: "from 45 a week"}
    - {names: [yard_manager, head_groom], about: ["person who runs the yard"], nouns: ["yard manager's name", "head groom"], say: ["who's in charge there?", "who runs the barn"], value: "Felicity"}
    - {names: [acreage, grazing_area], about: ["area of grazing"], nouns: ["acreage", "size of the grazing"], say: ["how much land have you got?", "how big are the paddocks"], value: "38 acres"}
  chatter: ["I've had him since he was a foal", "she's the love of my life", "horses eat all my wages"]

- name: sheep_shearing_gang
  about: ["Book shearers for a flock", "Booking line of a shearing contractor"]
  slots:
    - names: [ewes, ewe_count, females]
      about: ["number of ewes", "how many female sheep are to be shorn"]
      ask: ["How many ewes?", "What's the ewe count?"]
      kind: number
      say: ["there are {} ewes", "we run {} ewes", "{} females", "the girls number {}"]
      answers: ["{} at the last gather", "give or take, {}"]
      changes: ["we've been through the ewes again and it's {}"]
    - names: [rams, tup_count, males]
      about: ["number of rams", "how many male sheep are to be shorn"]
      ask: ["How many rams?", "And how many tups?"]
      kind: count
      say: ["{} rams", "we've {} tups", "there are {} males", "plus {} big lads"]
      answers: ["{}, and they're hefty", "only {} these days"]
      changes: ["after the sale it'll be {} rams"]
    - names: [breed, sheep_breed, flock_type]
      about: ["breed of the sheep", "what kind of sheep they are"]
      ask: ["What breed are they?", "What kind of sheep?"]
      values: ["Texel", "Suffolk", "Herdwick", "Romney", "Merino", "Swaledale", "Jacob", "Cheviot", "Scottish Blackface"]
      say: ["they're {}", "it's a {} flock", "the breed is {}", "we keep {} sheep"]
      answers: ["{} mostly", "pure {}, my father started them"]
      changes: ["put the breed down as {}, that's the bulk of them"]
    - names: [cut, job_type, clip]
      about: ["kind of shearing wanted", "how much wool comes off"]
      ask: ["Full shear, crutching or a show trim?", "What sort of clip?"]
      listed:
        Full Shear: ["a full shear", "the whole fleece off", "the full job"]
        Crutching: ["crutching", "dagging", "just the back ends done"]
        Show Trim: ["a show trim", "a show cut", "smartening up for the ring"]
      say: ["they need {}", "we want {}", "the job is {}", "book them in for {}"]
      answers: ["{} this time round", "{}, nothing more"]
      changes: ["the shepherd says the job should be {}"]
    - names: [shearing_day, date, when]
      about: ["day of shearing", "when the gang comes"]
      ask: ["Which day?", "When do you want the gang?"]
      kind: date
      say: ["come {}", "we'll have them gathered {}", "shear {}", "they'll be penned {}"]
      answers: ["I've help on hand {}", "{} if you're in the valley"]
      changes: ["we're baling then, so shear {} instead"]
      any: ["whenever you're in the area", "any day will do us"]
    - names: [mains_power, has_electricity, power_available]
      about: ["whether there is mains power at the pens", "electricity is available for the machines"]
      ask: ["Is there mains power at the pens?", "Have you electricity where we'll be working?"]
      yes_no:
        "yes": ["there's power in the shed", "you can plug in by the pens", "we've mains electric there"]
        "no": ["there's no power out there", "you'll need your generator", "the pens are miles from a socket"]
  requests:
    - names: [book_shearers, shear_flock]
      about: ["user wants sheep shorn", "book the shearing gang"]
      slots: [ewes, rams, breed, cut, shearing_day, mains_power]
      say: ["are you taking on more farms this season?", "my woollies need seeing to", "I'd like to get on your clipping list.", "{ewes} ewes and {rams} rams to do", "can your lads come {shearing_day}", "We've {ewes} {breed} ewes needing {cut}, {shearing_day} if possible.", "do you clip {breed} sheep? I'd like mine done", "need {cut} on my lot"]
      done: "The gang will be with you {shearing_day}."
  together: ["{ewes} ewes, {rams} rams", "{breed}, {cut}", "{rams} tups and {ewes} of the ladies", "we'd want {cut} {shearing_day}", "they're {breed}, {ewes} ewes, and {shearing_day} suits"]
  actions:
    - names: [wet_fleece, ask_if_damp]
      about: ["user asks if wet sheep can be shorn", "question about damp fleeces"]
      say: ["can you shear them wet?", "does a bit of dew matter", "should I put them under cover the night before", "What if they get soaked?", "how dry must the fleeces be", "is 12 hours indoors enough to air them"]
      reply: "They must be dry, so house them overnight if you can."
    - names: [fasting, ask_withhold_feed]
      about: ["user asks about withholding feed beforehand", "whether sheep should be fasted"]
      say: ["should they be fasted?", "do I take them off the grass first", "can they have breakfast", "Do you want them with empty bellies?", "when do I stop feed", "is 8 hours without eating about right"]
      reply: "Keep them off grass for eight hours."
    - names: [sell_wool, wool_buyer]
      about: ["user asks about selling the wool", "what to do with the fleeces afterwards"]
      say: ["do you buy the wool?", "is the clip worth anything these days", "who'd take the bags off my hands", "Would hand spinners want it?", "where can I sell fleeces", "does the depot collect"]
      reply: "We can drop it at the wool depot for you."
    - names: [other_animals, shear_alpacas]
      about: ["user asks if other species are shorn", "question about alpacas or goats"]
      say: ["do you do alpacas?", "my neighbour has 2 llamas, could you fit those in", "is it only sheep", "What about an angora?", "will you clip goats", "ever tackled a camelid"]
      reply: "Yes, by arrangement."
  facts:
    - {names: [rate_per_head, price], about: ["charge per sheep"], nouns: ["rate per head", "price"], say: ["what's it per sheep?", "how much a head"], value: "1.90"}
    - {names: [gang_size, shearers], about: ["number of people in the gang"], nouns: ["gang size", "number of shearers"], say: ["how many am I making lunch for?", "how many of you come"], value: "three"}
    - {names: [start_hour, arrival], about: ["time the gang arrives"], nouns: ["start time", "arrival time"], say: ["how early will you be here?", "what time do you start"], value: "7:30"}
  chatter: ["lambing went well this year", "my knees won't let me do it myself now", "the dog's looking forward to it"]

- name: allotment_plot_tenancy
  about: ["Apply for, swap or give up an allotment", "Secretary's assistant for community vegetable plots"]
  slots:
    - names: [site, allotment_site, garden]
      about: ["allotment site wanted", "which of the society's sites"]
      ask: ["Which site?", "Mill Meadow, Church Piece or Gasworks Lane?"]
      listed:
        Mill Meadow: ["Mill Meadow", "the meadow", "the one by the mill"]
        Church Piece: ["Church Piece", "the church one", "the site behind the graveyard"]
        Gasworks Lane: ["Gasworks Lane", "Gasworks", "the one down the lane"]
      say: ["I'd like to be at {}", "my preferred site is {}", "{} is closest to me", "put me down for {}"]
      answers: ["{}, I can walk there", "my friend digs at {} so there"]
      changes: ["I've looked round both and the site I want is {}"]
      any: ["any of the sites", "wherever comes up first"]
    - names: [plot_size, size, area]
      about: ["size of plot wanted", "how much ground the applicant wants"]
      ask: ["Full plot, half plot or a raised bed?", "How much ground do you want?"]
      listed:
        full: ["a full plot", "a whole one", "the biggest you do"]
        half: ["a half plot", "a half", "a half-size patch"]
        raised_bed: ["a raised bed", "a bed", "a waist-high planter"]
      say: ["I could manage {}", "I'm after {}", "size-wise {}", "{} would be enough ground"]
      answers: ["{}, I work full time", "let's be brave, {}"]
      changes: ["being realistic about the size, {}"]
      any: ["any size", "big or small, I'll take it"]
    - names: [member, applicant, name]
      about: ["name of the plot holder or applicant", "who the tenancy is for"]
      ask: ["What's your name?", "Whose name is the tenancy in?"]
      kind: person
      say: ["I'm {}", "the name is {}", "put it under {}", "the tenant's name is {}"]
      answers: ["{}, from the new estate", "it's {}, spelt how it sounds"]
      changes: ["it should be in my wife's name, {}"]
    - names: [current_plot, old_plot, plot_held]
      about: ["number of the plot held now", "the member's present plot"]
      ask: ["Which plot do you have now?", "What's your current plot number?"]
      kind: number
      say: ["I'm on plot {}", "mine is number {}", "I currently work {}", "I'd be leaving plot {}"]
      answers: ["{}, the one with the scarecrow", "the peg says {}"]
      changes: ["sorry, the plot I've got is {}"]
    - names: [wanted_plot, new_plot, move_to]
      about: ["number of the plot to move to", "the vacant plot wanted"]
      ask: ["Which plot would you like to move to?", "What number is the one you want?"]
      kind: number
      say: ["I'd like to move to {}", "I have my eye on plot {}", "number {} is the one I want", "transfer me to {}"]
      answers: ["{}, it gets more sun", "the empty one, {}"]
      changes: ["the plot I'd like to take on is {}, I misread the map"]
  requests:
    - names: [join_waiting_list, apply_plot]
      about: ["user wants an allotment", "join the waiting list"]
      slots: [site, plot_size, member]
      say: ["I'd love somewhere to grow veg", "how do I get a patch?", "We've no garden and want to grow our own.", "anything going at {site}?", "I'd like to rent {plot_size}", "I'm {member} and I'm hoping for {plot_size} at {site}", "add {member} to the queue", "can I get {plot_size} at {site}"]
      done: "{member} is on the waiting list."
    - names: [transfer_plot, swap_plot]
      about: ["user wants to move to another plot", "transfer between plots"]
      slots: [member, current_plot, wanted_plot]
      say: ["mine's too shady, can I have a different one", "I'd like to relocate within the site", "could I change patches?", "from {current_plot} to {wanted_plot} please", "I hear {wanted_plot} is vacant, can I have it instead of mine", "{member} here, I'd like {wanted_plot} in place of {current_plot}"]
      done: "Your move to plot {wanted_plot} goes to the committee."
    - names: [give_up_plot, end_tenancy]
      about: ["user wants to give up a plot", "end the tenancy"]
      slots: [member, current_plot]
      say: ["I'm hanging up my spade", "we're moving away so someone else can have ours", "I won't be renewing", "handing back number {current_plot}", "this is {member}, I'm packing it in", "{member}, plot {current_plot}, leaving for good"]
      done: "Plot {current_plot} has been released."
  together: ["{site}, {plot_size}", "I'm on {current_plot} and want {wanted_plot}", "{member}, plot {current_plot}", "{wanted_plot} is the one I fancy, mine's {current_plot}", "name's {member}, and {plot_size} at {site} would be lovely"]
  actions:
    - names: [shed_rules, ask_structures]
      about: ["user asks about putting up a shed or greenhouse", "rules on structures"]
      say: ["can I put up a shed?", "are polytunnels allowed", "is 8 by 6 too big for a hut", "May I build somewhere to keep tools?", "what about a greenhouse", "would a lean-to need permission"]
      reply: "One small shed and one greenhouse per plot."
    - names: [bonfire_rules, ask_burning]
      about: ["user asks about bonfires", "rules on burning waste"]
      say: ["are bonfires allowed?", "can I set light to my prunings", "is an incinerator bin ok", "someone had a blaze last Sunday, is that permitted?", "when can we burn things", "Does anyone mind a bit of smoke?"]
      reply: "Only from November to March."
    - names: [water_supply, ask_taps]
      about: ["user asks about the water supply", "question on taps and hoses"]
      say: ["is there a water supply?", "will I be lugging cans far", "can I use a sprinkler", "Are there standpipes?", "are hoses allowed", "do the troughs stay filled in winter"]
      reply: "There are taps on every path, for cans only."
    - names: [complain_weeds, overgrown_neighbour]
      about: ["user complains about an overgrown plot", "grumble about a neighbour's weeds"]
      say: ["the plot next door is overgrown", "number 42 is a jungle", "their brambles are coming through everywhere", "Some people haven't lifted a fork all year.", "I'm sick of other folks' weeds", "dandelion seed blows over from that abandoned mess"]
      reply: "I'll add it to the next inspection."
  facts:
    - {names: [rent, annual_fee], about: ["yearly rent"], nouns: ["annual rent", "yearly fee"], say: ["what's it cost a year?", "how much is the rent"], value: "48 a year"}
    - {names: [soil, soil_type], about: ["type of soil"], nouns: ["soil type", "kind of ground"], say: ["is it clay?", "what's the soil like"], value: "sandy loam"}
    - {names: [steward, site_rep], about: ["name of the site steward"], nouns: ["steward's name", "site rep"], say: ["who looks after the site?", "who holds the keys"], value: "Maureen"}
  chatter: ["nothing beats a home-grown tomato", "my grandad grew prize leeks", "slugs are my sworn enemy"]

- name: firewood_logs
  about: ["Order firewood from a woodland estate", "Log sales assistant"]
  slots:
    - names: [wood, species, log_type]
      about: ["kind of wood", "species of the logs"]
      ask: ["Which wood would you like?", "Oak, ash, birch or softwood?"]
      listed:
        Oak: ["oak", "English oak"]
        Ash: ["ash", "ash wood"]
        Silver Birch: ["silver birch", "birch", "the white-barked stuff"]
        Mixed Softwood: ["mixed softwood", "softwood", "pine and spruce", "conifer"]
      say: ["I'd like {}", "we burn {}", "make the wood {}", "fill it with {}"]
      answers: ["{} did us well last winter", "let's try {}"]
      changes: ["my husband would rather the wood was {}"]
      any: ["any wood that burns", "not bothered about the species"]
    - names: [dryness, seasoning, drying]
      about: ["how the logs have been dried", "seasoning of the wood"]
      ask: ["Kiln dried, air dried or green?", "How dry do you want them?"]
      listed:
        kiln_dried: ["kiln dried", "out of the kiln", "oven dried"]
        air_dried: ["air dried", "naturally seasoned", "barn seasoned"]
        green: ["green", "unseasoned", "freshly felled"]
      say: ["I want them {}", "they should be {}", "{} logs please", "we buy ours {}"]
      answers: ["{}, that's what we're used to", "{} is fine by me"]
      changes: ["about the drying, I'll have them {}"]
    - names: [log_bags, bulk_bags, quantity]
      about: ["number of bulk bags of logs", "how many big bags of firewood"]
      ask: ["How many bulk bags?", "How many bags of logs?"]
      kind: count
      say: ["{} bulk bags", "{} bags of logs", "I'll take {} dumpy bags", "the log store holds {} bags so that many"]
      answers: ["{} should get us to spring", "oh go on, {}"]
      changes: ["I've measured the shed, make it {} bags of logs"]
    - names: [kindling_nets, kindling, starter_sticks]
      about: ["number of nets of kindling", "how much kindling to add"]
      ask: ["How many nets of kindling?", "How much kindling shall I add?"]
      kind: count
      say: ["{} nets of kindling", "add {} of kindling", "chuck in {} nets of sticks", "for kindling I'll have {}"]
      answers: ["{}, I'm hopeless at lighting it", "just {} this time"]
      changes: ["change the kindling to {} nets"]
    - names: [address, drop_address, deliver_to]
      about: ["delivery address", "where the logs are dropped"]
      ask: ["Where are they going?", "What's the address?"]
      kind: address
      say: ["drop them at {}", "we live at {}", "deliver to {}", "the cottage is {}"]
      answers: ["{}, green gate", "we're up at {}"]
      changes: ["they're for my mother, so take them to {}"]
    - names: [stacking, stack_for_me, stacking_service]
      about: ["whether the driver should stack the logs", "stacking service is wanted"]
      ask: ["Would you like them stacked?", "Shall the driver put them in your store?"]
      yes_no:
        "yes": ["please stack them for me", "I'd like them put away in the store", "I can't lift, so add the stacking"]
        "no": ["I'll stack them myself", "just tip them on the drive", "no stacking needed"]
  requests:
    - names: [order_logs, buy_firewood]
      about: ["user wants firewood delivered", "order logs"]
      slots: [wood, dryness, log_bags, kindling_nets, address, stacking]
      say: ["the woodpile's nearly gone", "need something for the stove", "We'd like to stock up before winter.", "{log_bags} bags of {wood} please", "can I get some {dryness} logs", "Could you bring {log_bags} bags of {dryness} {wood} to {address}?", "{kindling_nets} nets of kindling and {log_bags} bulk bags", "a load to {address} when you can"]
      done: "Your logs will be delivered to {address}."
  together: ["{wood}, {dryness}", "{log_bags} of logs, {kindling_nets} of kindling", "{log_bags} bags to {address}", "I'd say {kindling_nets} nets, and {log_bags} big bags of {wood}", "{dryness} please, we're at {address}"]
  actions:
    - names: [ask_spitting, open_fire_safe]
      about: ["user asks if the logs spit or spark", "whether they are safe on an open fire"]
      say: ["do they spit?", "will my rug get scorched", "are they safe on an open fire", "Is there much popping and crackling?", "will embers fly out at my 2 cats", "do they spark a lot"]
      reply: "Hardwood hardly spits. Use a guard with softwood."
    - names: [ask_burn_time, how_long_lasts]
      about: ["user asks how long the logs burn", "question on how long a bag lasts"]
      say: ["how long does a bag last?", "will the stove stay in overnight", "would that do us 6 weeks", "How many evenings would I get?", "do they burn slowly", "will I be topping up constantly"]
      reply: "A bag lasts about a month of evenings."
    - names: [return_bags, empty_sacks]
      about: ["user asks about returning empty bags", "what to do with used sacks"]
      say: ["do you take the empty bags back?", "I've 4 old ones in the garage, want them?", "is there a deposit on the packaging", "can the sacks be reused", "Should I bin the big white things afterwards?", "will the driver collect last year's"]
      reply: "Hand them to the driver and we reuse them."
    - names: [sustainability, ask_replanting]
      about: ["user asks if the wood is sustainably grown", "question about replanting"]
      say: ["is it sustainable?", "do you replant", "you're not clearing ancient forest, are you", "Should I feel guilty about the trees?", "is it FSC", "are the woods managed responsibly"]
      reply: "It comes from thinnings and we replant every year."
  facts:
    - {names: [log_length, cut_size], about: ["length the logs are cut to"], nouns: ["log length", "cut size"], say: ["how long is each piece?", "what size are they cut"], value: "25 cm"}
    - {names: [next_delivery, round_day], about: ["day of the next delivery round"], nouns: ["delivery day", "day of the next round"], say: ["when will they come?", "which day is the truck out"], value: "Saturday"}
    - {names: [bag_price, cost], about: ["price of a bulk bag"], nouns: ["price per bag", "cost"], say: ["how much is a bag?", "what do they cost"], value: "110"}
  chatter: ["the dog lives in front of that stove", "it's a draughty old house", "I love the smell of woodsmoke"]

- name: tree_felling_licence
  about: ["Apply for permission to fell woodland", "Forestry office assistant for woodland owners"]
  slots:
    - names: [woodland, wood_name, property]
      about: ["name of the wood", "woodland the application covers"]
      ask: ["What's the wood called?", "Which woodland is it?"]
      values: ["Badger Copse", "Long Plantation", "Hag Wood", "Crow Spinney", "Top Covert", "Foxhole Brake", "Abbots Hanger", "Coldwell Forest", "Deer Park Belt"]
      say: ["the wood is {}", "it's in {}", "the map calls it {}", "I own {}"]
      answers: ["{}, above the river", "locals know it as {}"]
      changes: ["wrong block, the wood is {}"]
    - names: [operation, felling_type, method]
      about: ["type of felling", "how the trees will be cut"]
      ask: ["Thinning, clear fell or coppicing?", "What kind of operation?"]
      listed:
        thinning: ["thinning", "taking out the weaker stems", "a light thin"]
        clear fell: ["a clear fell", "clearcutting", "taking the whole lot down"]
        coppicing: ["coppicing", "cutting back to the stools", "a coppice cut"]
      say: ["we're planning on {}", "the operation is {}", "it'll be {}", "the forester advises {}"]
      answers: ["{}, it's long overdue", "only {}"]
      changes: ["after the survey the method is now {}"]
    - names: [species_felled, current_trees, removing]
      about: ["tree species to be cut", "what grows there now"]
      ask: ["Which species are you felling?", "What's growing there now?"]
      values: ["larch", "Sitka spruce", "Scots pine", "sycamore", "beech", "hazel", "Douglas fir", "poplar", "sweet chestnut"]
      say: ["we're felling {}", "the standing crop is {}", "it's {} that's coming out", "the trees there now are {}"]
      answers: ["{}, planted by my grandfather", "rather spindly {}"]
      changes: ["the trees being cut are really {}"]
    - names: [species_planted, restock_with, replacing]
      about: ["tree species to be planted afterwards", "what the ground is restocked with"]
      ask: ["What will you replant with?", "Which species goes back in?"]
      values: ["sessile oak", "Scots pine", "beech", "hazel", "Douglas fir", "alder", "wild cherry", "sweet chestnut", "hornbeam"]
      say: ["we'll replant with {}", "restocking with {}", "{} goes in afterwards", "the new saplings will be {}"]
      answers: ["{}, for the grandchildren", "I'm leaning towards {}"]
      changes: ["the nursery's sold out, so we'll plant {}"]
      any: ["I'll replant with whatever you advise", "no preference for the new trees"]
    - names: [hectares, area, extent]
      about: ["area to be felled in hectares", "size of the felling area"]
      ask: ["How many hectares?", "How big is the area?"]
      kind: count
      say: ["it covers {} hectares", "about {} ha", "the area is {} hectares", "{} hectares are affected"]
      answers: ["{} by the mapping tool", "a shade under {}"]
      changes: ["we've redrawn the boundary, it's {} hectares"]
    - names: [application_ref, case_number, reference]
      about: ["reference of an application already made", "case number"]
      ask: ["What's the application reference?", "Do you have the case number?"]
      kind: code
      say: ["my reference is {}", "case {}", "your letter quotes {}", "the application number is {}"]
      answers: ["here it is, {}", "{}, my agent tells me"]
      changes: ["that case was withdrawn, the live one's {}"]
  requests:
    - names: [apply_licence, new_application]
      about: ["user wants permission to fell trees", "apply for a felling licence"]
      slots: [woodland, operation, species_felled, species_planted, hectares]
      say: ["I want to take some timber out", "we need the go-ahead before the chainsaws come", "My wood is ready for harvesting.", "I'd like to cut the {species_felled} in {woodland}", "need consent for {operation}", "We plan to fell {hectares} hectares of {species_felled} at {woodland} and put in {species_planted}.", "can I plant {species_planted} where I take out {species_felled}? want to apply", "paperwork for {operation} on {hectares} ha please"]
      done: "Your application for {woodland} is registered."
    - names: [application_progress, check_case]
      about: ["user asks how an application is going", "check the status of a case"]
      slots: [application_ref]
      say: ["have you decided yet?", "I sent my forms ages ago and heard nothing", "can the contractors start yet", "where has {application_ref} got to", "is {application_ref} approved?", "chasing {application_ref}"]
      done: "{application_ref} is with the woodland officer."
  together: ["{species_felled} out, {species_planted} in", "{woodland}, {hectares} hectares", "{operation}, mostly {species_felled}", "we'd put in {species_planted} once the {species_felled} is gone", "it's {operation} across {hectares} ha of {woodland}"]
  actions:
    - names: [nesting_birds, ask_bird_season]
      about: ["user asks about nesting birds", "whether the breeding season limits work"]
      say: ["what about nesting birds?", "there's a buzzard on eggs up there, does that stop us", "is 1 March the cutoff for chicks", "Must we wait until the rooks have fledged?", "does the breeding season matter", "an owl's raising young in one, what then"]
      reply: "Avoid March to August where birds are nesting."
    - names: [bat_survey, ask_bats]
      about: ["user asks about bats", "whether a roost survey is needed"]
      say: ["do I need a bat survey?", "we've seen pipistrelles at dusk, is that an issue", "what if there's a roost", "Should an ecologist check the hollow trunks?", "are bats protected", "little furry things fly out of one at night, must I report it"]
      reply: "Trees with cavities need a bat check first."
    - names: [grants, funding_question]
      about: ["user asks about planting grants", "question on financial support"]
      say: ["are there any grants?", "will anyone chip in for saplings", "I heard you can get 300 an acre, true?", "is there funding", "Does the government subsidise tree guards?", "can I claim anything back"]
      reply: "Restocking grants are open all year."
    - names: [neighbour_objections, public_comment]
      about: ["user asks whether neighbours can object", "question about public consultation"]
      say: ["can the neighbours object?", "does the village get a say", "is there a consultation", "Could the ramblers block it?", "will it be advertised anywhere", "what if someone kicks up a fuss"]
      reply: "It's on the public register for 28 days."
  facts:
    - {names: [woodland_officer, case_officer], about: ["officer handling the area"], nouns: ["woodland officer's name", "case officer"], say: ["who deals with my patch?", "who'll come and inspect"], value: "Alasdair"}
    - {names: [licence_term, valid_for], about: ["how long a licence lasts"], nouns: ["licence term", "validity period"], say: ["how long is it good for?", "when would it expire"], value: "five years"}
    - {names: [map_scale, required_scale], about: ["scale required for the map"], nouns: ["map scale", "required scale"], say: ["what scale should the map be?", "how detailed a plan do you want"], value: "1 to 10,000"}
  chatter: ["I inherited it from an uncle", "the bluebells are wonderful in spring", "I'm no forester myself"]

- name: farmers_market_pitch
  about: ["Take a stall at a farmers' market", "Stallholder desk for a country market"]
  slots:
    - names: [produce, goods, selling]
      about: ["what the stall sells", "the trader's produce"]
      ask: ["What do you sell?", "What will be on the stall?"]
      values: ["goat's cheese", "sourdough", "cut flowers", "duck eggs", "chutney", "venison sausages", "salad leaves", "oyster mushrooms", "soft fruit", "willow baskets"]
      say: ["I sell {}", "we produce {}", "the stall will have {}", "I'd be bringing {}"]
      answers: ["{}, all our own", "mainly {} at this time of year"]
      changes: ["list us as selling {} instead"]
    - names: [market, venue, location]
      about: ["which market", "venue where the stall stands"]
      ask: ["Which market?", "Corn Exchange, Riverside Green or Abbey Square?"]
      listed:
        Corn Exchange: ["the Corn Exchange", "the Exchange", "the indoor market"]
        Riverside Green: ["Riverside Green", "Riverside", "the one by the water"]
        Abbey Square: ["Abbey Square", "the square", "the abbey one"]
      say: ["at {}", "the venue is {}", "I mean {}, that market", "for trading it's {}"]
      answers: ["{}, it's nearest the farm", "{}, that's where our regulars go"]
      changes: ["I named the wrong market, it's {}"]
    - names: [market_day, date, trading_day]
      about: ["day of the market", "date concerned"]
      ask: ["Which date?", "What market day is this for?"]
      kind: date
      say: ["it's for {}", "the date is {}", "the market {}", "I'm talking about {}"]
      answers: ["{}, going by your calendar", "that would be {}"]
      changes: ["I had the diary upside down, the date's {}"]
    - names: [setup, stall_type, pitch_kind]
      about: ["kind of stall", "how the trader sets up"]
      ask: ["Table, gazebo or van?", "What kind of pitch do you need?"]
      listed:
        table: ["a table", "a trestle", "a bit of tabletop"]
        gazebo: ["a gazebo", "a pop-up tent", "a canopy"]
        van: ["a van", "a truck with a hatch", "a vehicle"]
      say: ["I'd trade from {}", "space for {}", "our setup is {}", "we sell out of {}"]
      answers: ["only {}, we're tiny", "{}, with our banner on it"]
      changes: ["we'll be setting up with {} after all"]
    - names: [electric, needs_power, hookup]
      about: ["whether the stall needs electricity", "a power hookup is wanted"]
      ask: ["Do you need electricity?", "Would you like a hookup?"]
      yes_no:
        "yes": ["I'll need power", "we have a chiller to plug in", "with a hookup please"]
        "no": ["no electricity needed", "we run off batteries", "I've nothing to plug in"]
    - names: [mobile, contact_number, phone]
      about: ["trader's phone number", "number to reach the stallholder"]
      ask: ["What's your mobile number?", "Which number can we reach you on?"]
      kind: phone
      say: ["my mobile is {}", "ring me on {}", "you have me under {}", "contact number {}"]
      answers: ["{}, signal's patchy mind", "try {}"]
      changes: ["I've a new phone, it's {}"]
  requests:
    - names: [book_stall, reserve_pitch]
      about: ["user wants a stall", "book a pitch at a market"]
      slots: [produce, market, market_day, setup, electric, mobile]
      say: ["I'd like to come and sell", "any room for another trader?", "We're a small farm hoping to sell direct.", "space at {market} {market_day}?", "I want to sell {produce}", "Could I bring {produce} to {market} {market_day}? I'd have {setup}.", "have you a spot for {setup}", "put me in for {market_day}, I'm on {mobile}"]
      done: "Your pitch is booked for {market_day}."
    - names: [cancel_stall, withdraw]
      about: ["user cannot attend a market", "cancel a booked pitch"]
      slots: [market, market_day, mobile]
      say: ["I'm going to have to pull out", "we've nothing left to sell, give our spot away", "can't make it this time", "we won't be there {market_day}", "take me off {market} {market_day}", "trader on {mobile}, dropping out of {market}"]
      done: "You're off the list for {market_day}."
  together: ["{market}, {market_day}", "{produce}, from {setup}", "{market_day}, and my number's {mobile}", "we do {produce} and were hoping for {market} {market_day}", "{setup}, reach me on {mobile}"]
  actions:
    - names: [ask_insurance, liability_cover]
      about: ["user asks if insurance is required", "question about public liability"]
      say: ["do I need insurance?", "is 5 million enough cover", "if a shopper trips, is that on me", "Does my farm policy count?", "is public liability a must", "am I protected if someone sues"]
      reply: "You need your own public liability cover."
    - names: [ask_hygiene, food_certificate]
      about: ["user asks about food hygiene certificates", "question on hygiene rules"]
      say: ["do I need a hygiene certificate?", "is level 2 training sufficient", "must my kitchen be inspected", "Should I bring a hand-wash basin?", "what are the food rules", "will environmental health come round"]
      reply: "Food sellers must be registered and have hand washing."
    - names: [competitors, similar_stalls]
      about: ["user asks if others sell the same thing", "question about competition"]
      say: ["does anyone sell the same thing?", "would I have rivals", "do you limit duplicates", "Will I be the only one of my kind?", "how much competition is there", "I don't want to tread on a regular's toes, would I be?"]
      reply: "We allow two stalls of any one kind."
    - names: [wants_promotion, social_shoutout]
      about: ["user would like to be promoted", "asks for publicity from the market"]
      say: ["could you promote us?", "give us a mention on Instagram", "can we go in the newsletter", "I'd love our logo on the poster.", "any publicity would help", "will you tag our page"]
      reply: "Send a photo and we'll feature you."
  facts:
    - {names: [pitch_fee, stall_cost], about: ["fee for a pitch"], nouns: ["pitch fee", "stall cost"], say: ["what's a stall cost?", "how much for the day"], value: "30"}
    - {names: [footfall, visitors], about: ["usual number of shoppers"], nouns: ["footfall", "visitor count"], say: ["how busy does it get?", "how many people come through"], value: "about 1,500"}
    - {names: [unload_from, setup_time], about: ["time traders may begin unloading"], nouns: ["setup time", "unloading time"], say: ["how early can I unload?", "when do traders get in"], value: "6:30"}
  chatter: ["it started as a hobby", "I enjoy meeting the customers", "supermarkets pay us next to nothing"]

- name: livestock_mart_entry
  about: ["Enter animals for auction or leave a bid", "Office assistant at a livestock market"]
  slots:
    - names: [stock_class, animals, category]
      about: ["class of livestock", "what kind of animals are sold"]
      ask: ["What class of stock?", "What are you selling?"]
      listed:
        store_cattle: ["store cattle", "stores", "bullocks", "feeder steers"]
        prime_lambs: ["prime lambs", "lambs", "fat lambs"]
        dairy_cows: ["dairy cows", "milkers", "cows in milk"]
        weaner_pigs: ["weaner pigs", "weaners", "piglets"]
      say: ["they're {}", "I'm selling {}", "enter them as {}", "a pen of {}"]
      answers: ["{}, a tidy bunch", "some home-bred {}"]
      changes: ["we're keeping those, it's the {} going"]
    - names: [head, number_entered, quantity]
      about: ["number of animals entered", "head count for the sale"]
      ask: ["How many head?", "How many are you bringing?"]
      kind: count
      say: ["{} head", "I'm bringing {}", "there'll be {} of them", "a group of {}"]
      answers: ["{}, that's all the trailer takes", "I've drawn out {}"]
      changes: ["it'll be {} head, I've sorted them again"]
    - names: [sale_date, auction_day, day]
      about: ["day of the sale", "which auction date"]
      ask: ["Which sale day?", "What date is the sale?"]
      kind: date
      say: ["for the sale {}", "the auction's {}", "in the ring {}", "sale day is {}"]
      answers: ["{}, the catalogued one", "I was thinking {}"]
      changes: ["I meant the sale {}"]
    - names: [reserve, minimum_price, floor]
      about: ["lowest price the seller accepts", "reserve per head"]
      ask: ["What reserve do you want?", "What's the least you'd take?"]
      kind: money
      say: ["reserve of {}", "I won't sell under {}", "don't let them go below {}", "the least I'll take is {}"]
      answers: ["{} or they come home", "I need {} to break even"]
      changes: ["alter the reserve to {}"]
      any: ["whatever they make is fine", "I'm not fussed about a reserve"]
    - names: [lot, lot_number, catalogue_no]
      about: ["lot to bid on", "number in the catalogue"]
      ask: ["Which lot?", "What's the catalogue number?"]
      kind: number
      say: ["lot {}", "it's number {} in the catalogue", "I fancy lot {}", "the pen listed as {}"]
      answers: ["{}, I liked the photos", "I've circled {}"]
      changes: ["that one's withdrawn, bid on lot {}"]
    - names: [max_bid, bid_limit, ceiling]
      about: ["most the buyer will pay", "limit of the absentee bid"]
      ask: ["What's your top bid?", "How high shall we go?"]
      kind: money
      say: ["go up to {}", "my top bid is {}", "stop bidding at {}", "I'll pay {} at most"]
      answers: ["{} and not a penny more", "I could run to {}"]
      changes: ["make my bidding limit {}"]
  requests:
    - names: [enter_stock, sell_animals]
      about: ["user wants to sell animals at auction", "enter livestock for a sale"]
      slots: [stock_class, head, sale_date, reserve]
      say: ["I've some beasts ready to go", "want to put a few through the ring", "Can you get my stock in the catalogue?", "{head} {stock_class} to sell", "room for mine {sale_date}?", "I'll bring {head} {stock_class} {sale_date}, nothing under {reserve} apiece", "time my {stock_class} went", "selling a pen {sale_date} with a floor of {reserve}"]
      done: "{head} head entered for {sale_date}."
    - names: [absentee_bid, leave_bid]
      about: ["user wants the mart to bid for them", "leave an absentee bid"]
      slots: [lot, max_bid, sale_date]
      say: ["I can't get there, will you buy for me", "could the auctioneer act on my behalf?", "I want to buy without coming in", "get me lot {lot}", "up to {max_bid} on {lot} please", "try for lot {lot} {sale_date}, I'll go to {max_bid}"]
      done: "We'll bid up to {max_bid} on lot {lot}."
  together: ["{head} {stock_class}", "{sale_date}, reserve {reserve}", "lot {lot}, {max_bid} tops", "there's {head} for {sale_date} and I want at least {reserve}", "{max_bid} is my limit, it's number {lot} {sale_date}"]
  actions:
    - names: [ask_trade, recent_prices]
      about: ["user asks how prices have been", "question about recent trade"]
      say: ["how have prices been?", "what did things average last Wednesday", "is it true one made $900", "Were there many buyers about?", "how's trade", "is the market up or down"]
      reply: "Trade was firm, up three percent."
    - names: [if_unsold, passed_lots]
      about: ["user asks what happens to unsold animals", "question about lots that are passed"]
      say: ["what happens if they're unsold?", "do I cart them home if nobody wants them", "can you deal privately afterwards", "Suppose no hand goes up?", "are passed lots offered again", "is there a second go round the ring"]
      reply: "We try for a private sale, or they go home."
    - names: [ask_haulier, transport_help]
      about: ["user asks for a livestock haulier", "needs transport for animals"]
      say: ["can you recommend a haulier?", "my trailer's broken, who could move them", "is there a wagon going my way", "do you arrange transport", "Could I share a lorry with someone?", "know anyone with a stock box"]
      reply: "The office keeps a list of local hauliers."
    - names: [lorry_wash, ask_washout]
      about: ["user asks about washing out a trailer", "question on the vehicle wash"]
      say: ["can I wash out there?", "is there a hose for mucky floors", "where do I disinfect", "Are 2 tokens enough for the jet?", "is the vehicle wash working", "must I clean down before leaving"]
      reply: "The wash bay is by the exit."
  facts:
    - {names: [commission, mart_cut], about: ["commission the mart takes"], nouns: ["commission rate", "mart's percentage"], say: ["what's your cut?", "how much do you take"], value: "3.5 percent"}
    - {names: [auctioneer, on_rostrum], about: ["auctioneer for the sale"], nouns: ["auctioneer's name", "name of the seller on the rostrum"], say: ["who's on the rostrum?", "who has the gavel"], value: "Mr Pugh"}
    - {names: [sale_start, first_lot_time], about: ["time selling begins"], nouns: ["start time", "time of the first lot"], say: ["when does the bell go?", "what time does selling begin"], value: "10:30"}
  chatter: ["my family's used this mart for generations", "your cafe does a grand breakfast", "grass is getting short here"]

- name: cattle_register
  about: ["Record cattle births, movements and tags", "Assistant for a national herd register"]
  slots:
    - names: [ear_tag, animal_id, tag_number]
      about: ["ear tag of the animal being recorded", "the animal's own identity number"]
      ask: ["What's the animal's tag number?", "Which tag does it carry?"]
      kind: digits
      say: ["its own tag is {}", "the animal is number {}", "we tagged it {}", "this one wears {}"]
      answers: ["{}, once I'd wiped the muck off", "I've got {} on my hand"]
      changes: ["the animal's own tag is {}, I misread it"]
    - names: [dam_tag, mother_id, dam]
      about: ["ear tag of the calf's mother", "identity number of the dam"]
      ask: ["What's the mother's tag?", "Which cow is the dam?"]
      kind: digits
      say: ["the dam is {}", "out of cow {}", "mum's tag is {}", "the mother's number is {}"]
      answers: ["old {}, her sixth", "{}, a first calver"]
      changes: ["wrong cow, the mother is {}"]
    - names: [sex, calf_sex, gender]
      about: ["sex of the calf", "whether the calf is male or female"]
      ask: ["Bull or heifer?", "What sex is the calf?"]
      listed:
        male: ["male", "a bull", "a boy"]
        female: ["female", "a heifer", "a girl"]
      say: ["it's {}", "the calf is {}", "record the sex as {}", "this one turned out {}"]
      answers: ["{}, and a big one", "{} for a change"]
      changes: ["had a proper look underneath, it's {}"]
    - names: [from_holding, departure_farm, moved_off]
      about: ["farm the animal left", "holding of departure"]
      ask: ["Which holding did it leave?", "Where did it come from?"]
      values: ["Home Farm", "High Intake", "Brook End", "Manor Barton", "Windy Ridge", "Low Moor", "Glebe Farm", "Cold Harbour", "Three Gates"]
      say: ["it left {}", "it came from {}", "moved off {}", "we loaded at {}"]
      answers: ["{}, where it was reared", "over at {}"]
      changes: ["the farm it left was {}, sorry"]
    - names: [to_holding, destination_farm, moved_on]
      about: ["farm the animal went to", "holding of arrival"]
      ask: ["Which holding did it go to?", "Where is it now?"]
      values: ["Home Farm", "High Intake", "Brook End", "Manor Barton", "Windy Ridge", "Low Moor", "Glebe Farm", "Cold Harbour", "Three Gates"]
      say: ["it went to {}", "it's now at {}", "moved onto {}", "we unloaded at {}"]
      answers: ["{}, for the summer grazing", "my cousin's place, {}"]
      changes: ["it ended up going to {} instead"]
    - names: [tag_style, tag_type, replacement_kind]
      about: ["style of replacement tag", "which kind of tag to send"]
      ask: ["Flag, button or electronic?", "Which style of tag?"]
      listed:
        Large Flag: ["large flag", "flag", "big dangly"]
        Round Button: ["round button", "button", "little disc"]
        Electronic: ["electronic", "EID", "chipped"]
      say: ["send the {} type", "I want the {} sort", "make it the {} style", "we use {} tags"]
      answers: ["the {} kind stay in best", "{}, to match the rest"]
      changes: ["send the {} style instead"]
      any: ["any style of tag", "whichever type is quickest"]
  requests:
    - names: [register_birth, new_calf]
      about: ["user wants to register a calf", "record a birth"]
      slots: [ear_tag, dam_tag, sex]
      say: ["we had one born overnight", "one of the cows has calved", "I need a passport for a newborn.", "cow {dam_tag} has calved", "new calf, {sex}", "{dam_tag} had a calf, it's {sex} and I've tagged it {ear_tag}", "put newborn {ear_tag} on the books", "calf {ear_tag} out of {dam_tag} to record"]
      done: "Calf {ear_tag} is registered."
    - names: [report_movement, record_move]
      about: ["user wants to report a movement", "record an animal changing holdings"]
      slots: [ear_tag, from_holding, to_holding]
      say: ["we've shifted a beast to another farm", "one of ours has changed premises", "need to log an off and an on", "{ear_tag} has gone to {to_holding}", "took one from {from_holding} to {to_holding}", "{ear_tag} arrived at {to_holding} from {from_holding}"]
      done: "The move to {to_holding} is recorded."
    - names: [replace_tag, order_tag]
      about: ["user needs a replacement ear tag", "reorder a lost tag"]
      slots: [ear_tag, tag_style]
      say: ["one's ripped hers out on the feeder", "I've a cow with a bare ear", "need a duplicate made", "{ear_tag} has lost one", "can I get a new {tag_style} one for {ear_tag}", "a {tag_style} tag to replace a missing one please"]
      done: "A new tag for {ear_tag} is in the post."
  together: ["calf {ear_tag}, dam {dam_tag}", "{from_holding} to {to_holding}", "{ear_tag}, the {tag_style} type", "it's {sex}, and the mother's {dam_tag}", "{ear_tag} is at {to_holding} now, was at {from_holding}"]
  actions:
    - names: [ask_deadline, time_limit]
      about: ["user asks the deadline for reporting", "how soon events must be recorded"]
      say: ["what's the deadline?", "is it still 27 days", "how long have I got to tell you", "Can it wait until after silage?", "how soon must things be reported", "is a week too long to leave it"]
      reply: "Births within 27 days, movements within three."
    - names: [ask_penalty, late_fines]
      about: ["user asks about penalties for mistakes", "whether there is a fine"]
      say: ["is there a fine?", "will my subsidy be docked", "could I be prosecuted over a slip-up", "what are the penalties", "A neighbour lost 3 percent of his payment, might I?", "how much trouble would an error get me in"]
      reply: "Repeated errors can reduce farm payments."
    - names: [herd_list, wants_printout]
      about: ["user wants a list of the whole herd", "asks for a register printout"]
      say: ["send me my herd list", "can I see everything you've got down for me", "I'd like a spreadsheet of all my animals", "I need a printout", "The inspector wants a full inventory.", "export the lot please"]
      reply: "You can download it from your account."
    - names: [add_agent, delegate_access]
      about: ["user wants someone else to have access", "authorise a helper on the account"]
      say: ["can someone else have access?", "I'd like my daughter to do this for me", "give our secretary a login", "How do I authorise an agent?", "could the herdsman use it on his phone", "let my accountant in"]
      reply: "Add them under Authorised users."
  facts:
    - {names: [herd_mark, herd_number], about: ["the keeper's herd mark"], nouns: ["herd mark", "herd number"], say: ["what's my herd mark again?", "which prefix is ours"], value: "UK 324110"}
    - {names: [tb_test_due, next_test], about: ["when the next TB test is due"], nouns: ["TB test date", "next test date"], say: ["when are we next tested?", "when's TB due"], value: "14 October"}
    - {names: [helpline, support_phone], about: ["phone number of the helpline"], nouns: ["helpline number", "support number"], say: ["what number do I ring if I'm stuck?", "how do I phone you"], value: "0345 496 0188"}
  chatter: ["I'm typing this from the tractor", "paperwork's the worst part of farming", "I've not had much sleep this week"]

- name: septic_tank_emptying
  about: ["Have a septic tank emptied", "Booking assistant for a rural tanker service"]
  slots:
    - names: [system, tank_type, installation]
      about: ["kind of drainage system", "what is to be emptied"]
      ask: ["Septic tank, cesspit or treatment plant?", "What kind of system do you have?"]
      listed:
        Septic Tank: ["septic tank", "septic", "tank with a soakaway"]
        Cesspit: ["cesspit", "cesspool", "sealed holding tank"]
        Treatment Plant: ["treatment plant", "package plant", "powered aerobic unit"]
      say: ["we have a {}", "it's a {}", "the house is on a {}", "the system's a {}"]
      answers: ["a {}, according to the survey", "some sort of {}"]
      changes: ["my neighbour tells me ours is really a {}"]
    - names: [address, property, house]
      about: ["address of the property", "where the tank is"]
      ask: ["What's the address?", "Where's the property?"]
      kind: address
      say: ["we're at {}", "the property is {}", "send the tanker to {}", "it's for {}"]
      answers: ["{}, last house before the ford", "it's {}, no number on the gate"]
      changes: ["it's for the holiday let at {}, I should have said"]
    - names: [hose_metres, distance, hose_run]
      about: ["metres from the parking spot to the tank", "length of hose needed"]
      ask: ["How many metres from where we park?", "How long a hose run is it?"]
      kind: number
      say: ["it's {} metres from the lane", "you'll need {} m of hose", "the lid is {} metres from the drive", "hose run about {}"]
      answers: ["I strode it out at {}", "{} or so, across the lawn"]
      changes: ["I got the tape out and it's {} metres"]
    - names: [last_emptied, previous_year, last_done]
      about: ["year it was last emptied", "when the tank was last pumped"]
      ask: ["What year was it last emptied?", "When was it last pumped?"]
      kind: year
      say: ["it was last done in {}", "not been pumped since {}", "the last empty was {}", "a tanker last came in {}"]
      answers: ["I'm ashamed to say {}", "the old receipt says {}"]
      changes: ["found a note, it was last emptied in {}"]
    - names: [installed, year_built, install_year]
      about: ["year the system was installed", "when the tank was put in"]
      ask: ["What year was it installed?", "When was it put in?"]
      kind: year
      say: ["it was put in in {}", "installed {}", "the tank dates from {}", "they built it in {}"]
      answers: ["{}, with the extension", "the deeds suggest {}"]
      changes: ["the installation year was {}, I got that wrong"]
    - names: [overflowing, backing_up, urgent]
      about: ["whether the tank is overflowing", "waste is backing up"]
      ask: ["Is it overflowing?", "Is anything backing up?"]
      yes_no:
        "yes": ["it's overflowing", "it's coming up through the shower", "there's sewage on the lawn"]
        "no": ["it isn't overflowing", "everything's still draining fine", "nothing has backed up yet"]
  requests:
    - names: [empty_tank, book_pump_out]
      about: ["user wants the tank emptied", "book a pump-out"]
      slots: [system, address, hose_metres, last_emptied, overflowing]
      say: ["we need the tanker", "can you come and suck ours out", "I think we're due a desludge.", "our {system} needs pumping", "tanker to {address} please", "The {system} at {address} hasn't been drained since {last_emptied}, can you come?", "need it cleared out, last time was {last_emptied}", "pump job for you, {hose_metres} metres from the road"]
      done: "The tanker is booked for {address}."
    - names: [condition_survey, inspect_system]
      about: ["user wants the system inspected", "book a condition report"]
      slots: [system, address, installed]
      say: ["our buyer wants a drainage report", "can someone check ours is up to standard", "I'd like a camera put down it", "could you assess a {system} built in {installed}?", "need a report for {address}", "look over the {system} at {address} for me, it dates from {installed}"]
      done: "A surveyor will visit {address}."
  together: ["{system}, {address}", "last done {last_emptied}, {hose_metres} metres of hose", "a {system} put in around {installed}", "we're at {address} and it's about {hose_metres} m from the gate", "it's a {system}, untouched since {last_emptied}"]
  actions:
    - names: [cleaning_products, ask_bleach]
      about: ["user asks which cleaning products are safe", "question about bleach and chemicals"]
      say: ["is bleach ok to use?", "will bio powder kill the bugs in it", "which cleaning products are safe", "Do 5 washes a week with softener do harm?", "can I use disinfectant", "should we switch to eco detergent"]
      reply: "Use bleach sparingly and choose mild products."
    - names: [what_to_flush, ask_wipes]
      about: ["user asks what can be flushed", "question about wipes and solids"]
      say: ["what can we flush?", "are wet wipes alright", "is 3 ply paper too thick", "can coffee grounds go down", "Does cat litter do any damage?", "what about cotton buds"]
      reply: "Only toilet paper should go down."
    - names: [find_lid, cannot_locate]
      about: ["user cannot find the lid", "asks for help locating the cover"]
      say: ["I can't find the lid", "no idea where the thing is buried", "the grass has grown over the hatch", "can you locate the cover", "Will your man hunt for the manhole?", "we've never actually seen the opening"]
      reply: "The driver carries a probe and can find it."
    - names: [ask_disposal, where_it_goes]
      about: ["user asks where the waste is taken", "question about disposal"]
      say: ["where is the waste taken?", "it doesn't get spread on fields, does it", "what do you do with it all", "You don't tip it in the river?", "is disposal legal and above board", "where does it end up"]
      reply: "It goes to a licensed treatment works."
  facts:
    - {names: [price, charge], about: ["price of the visit"], nouns: ["price", "charge"], say: ["what'll it set me back?", "how much is it"], value: "190"}
    - {names: [tanker_capacity, load_size], about: ["capacity of the tanker"], nouns: ["tanker capacity", "load size"], say: ["how much can the lorry hold?", "how many gallons do you take"], value: "2,000 gallons"}
    - {names: [next_slot, earliest_visit], about: ["earliest day a visit is possible"], nouns: ["earliest date", "next free slot"], say: ["how soon can you get here?", "when's your first gap"], value: "Wednesday"}
  chatter: ["we moved out from the city", "not the most glamorous subject", "the joys of country living"]

- name: heating_oil_club
  about: ["Order fuel through a village buying group", "Assistant for a rural heating oil syndicate"]
  slots:
    - names: [fuel, product, oil_type]
      about: ["type of fuel", "which oil is delivered"]
      ask: ["Which fuel?", "Standard Kerosene, Cooker Premium or Red Diesel?"]
      listed:
        Standard Kerosene: ["standard kerosene", "kero", "ordinary boiler oil"]
        Cooker Premium: ["Cooker Premium", "premium", "the Aga stuff"]
        Red Diesel: ["red diesel", "red", "tractor fuel", "gas oil"]
      say: ["we take {}", "the fuel is {}", "fill it with {}", "it runs on {}"]
      answers: ["{}, as always", "the engineer told us to use {}"]
      changes: ["wrong fuel, I need {}"]
    - names: [litres_wanted, order_quantity, amount]
      about: ["litres to be delivered", "size of the order"]
      ask: ["How many litres would you like?", "How much shall I order?"]
      kind: number
      say: ["I'd like {} litres", "put me down for {}", "deliver {} litres", "order {} for us"]
      answers: ["{} is all I can afford this month", "go for {}"]
      changes: ["make my order {} litres instead"]
    - names: [litres_left, current_level, remaining]
      about: ["litres still in the tank", "how much fuel remains"]
      ask: ["How much is left in the tank?", "What does the gauge read, in litres?"]
      kind: number
      say: ["we've {} litres left", "the gauge shows {}", "we're down to {}", "there's still {} in the tank"]
      answers: ["I dipped it and got {}", "{} if the sight tube's honest"]
      changes: ["checked the gauge again and there's {} left"]
    - names: [tanker_size, access, vehicle]
      about: ["size of tanker that can reach the house", "which delivery vehicle fits"]
      ask: ["Full-size or baby tanker?", "Which tanker can get to you?"]
      listed:
        full size: ["full-size tanker", "normal lorry", "big truck"]
        baby: ["baby tanker", "mini tanker", "little truck"]
      say: ["send the {}", "our lane takes the {}", "we usually get the {}", "it has to be the {}"]
      answers: ["the {} managed last time", "the {}, going by the bridge"]
      changes: ["about the vehicle, better send the {}"]
      any: ["either tanker can get in", "any size of lorry is fine"]
    - names: [member_name, household, name]
      about: ["name of the member", "who the membership is under"]
      ask: ["What name is it under?", "Who am I talking to?"]
      kind: person
      say: ["it's under {}", "my name is {}", "this is {}", "the member is {}"]
      answers: ["{}, at the old forge", "oh sorry, it's {}"]
      changes: ["the membership should be under {}"]
    - names: [postcode, area_code, home_postcode]
      about: ["postcode of the home", "where the member lives"]
      ask: ["What's your postcode?", "Which postcode are you in?"]
      kind: postcode
      say: ["our postcode is {}", "we live in {}", "the house is at {}", "we're out at {}"]
      answers: ["{}, edge of the parish", "it's {}, covers half the valley"]
      changes: ["I gave our previous postcode, it's {} now"]
  requests:
    - names: [order_fuel, join_bulk_order]
      about: ["user wants fuel in the next group order", "order oil"]
      slots: [fuel, litres_wanted, litres_left, tanker_size, member_name]
      say: ["we could do with a top-up", "count us in for this month's delivery", "The tank is sounding rather hollow.", "{litres_wanted} litres of {fuel} please", "down to {litres_left} litres, need more", "It's {member_name}, we have {litres_left} left and would like {litres_wanted} of {fuel}.", "can the {tanker_size} bring us some {fuel}", "add {litres_wanted} for {member_name}"]
      done: "{litres_wanted} litres added to the group order."
    - names: [become_member, sign_up]
      about: ["user wants to join the buying group", "register a new household"]
      slots: [member_name, postcode]
      say: ["how do I get in on the syndicate?", "a neighbour said I should be in your club", "we're new to the village and want to take part", "I'm {member_name}, please enrol me", "we've moved to {postcode} and would like to belong", "enrol {member_name} at {postcode}"]
      done: "Welcome to the club, {member_name}."
  together: ["{litres_wanted} of {fuel}", "got {litres_left}, want {litres_wanted}", "{member_name}, {postcode}", "{litres_wanted} please as there's only {litres_left} in there", "it's {member_name}, {fuel}, and send the {tanker_size}"]
  actions:
    - names: [price_outlook, should_i_wait]
      about: ["user asks whether prices will rise or fall", "wants advice on when to buy"]
      say: ["will prices fall?", "should I hold off till summer", "is it going to get dearer", "It was 62 in May, will it go back?", "is now a good time to buy", "which way is crude heading"]
      reply: "We can't predict it, but summer is usually cheaper."
    - names: [theft_advice, tank_security]
      about: ["user asks how to prevent oil theft", "question on tank security"]
      say: ["how do I prevent theft?", "next door got siphoned, what can I do", "is a padlock worthwhile", "Would a camera put crooks off?", "tips on tank security?", "someone pinched 400 litres up the road, how do I stop that"]
      reply: "A locking cap and a sensor light help most."
    - names: [leak_advice, spill_help]
      about: ["user asks what to do about a tank leak", "question on spills"]
      say: ["what do I do about a leak?", "there's a damp patch under the valve, is that bad", "who do I call if it splits", "How would I mop up a spill?", "I can smell it in the flower bed, should I worry", "the plastic has a hairline crack, what now"]
      reply: "Close the valve and ring your insurer straight away."
    - names: [need_be_home, unattended_delivery]
      about: ["user asks if they must be home", "whether delivery can be unattended"]
      say: ["must I be home?", "can he fill it while we're at work", "I'm out until 6pm, does that matter", "Does anyone have to sign?", "is unattended delivery ok", "what if nobody answers the door"]
      reply: "No, as long as the tank is unlocked."
  facts:
    - {names: [supplier, winning_firm], about: ["company supplying this month"], nouns: ["supplier's name", "name of the oil company"], say: ["who's delivering this time?", "which firm won the order"], value: "Dale Fuels"}
    - {names: [cutoff, order_deadline], about: ["closing day for the group order"], nouns: ["order deadline", "cutoff date"], say: ["when does the list close?", "what's the last day to order"], value: "the 20th"}
    - {names: [members, club_size], about: ["number of households in the club"], nouns: ["member count", "size of the club"], say: ["how many of us are there?", "how big is the group"], value: "212 households"}
  chatter: ["no mains gas out here of course", "the teenagers take endless showers", "it's good of you volunteers to run this"]

- name: farm_contractor_fieldwork
  about: ["Book a contractor for field work", "Job desk of an agricultural contractor"]
  slots:
    - names: [operation, job, field_work]
      about: ["field operation wanted", "what the contractor should do"]
      ask: ["What job is it?", "Which operation do you need?"]
      listed:
        ploughing: ["ploughing", "plowing", "turning over"]
        drilling: ["drilling", "sowing", "seeding"]
        combining: ["combining", "harvesting", "threshing"]
        round_baling: ["round baling", "baling", "rolling into bales"]
        muck_spreading: ["muck spreading", "mucking", "manuring"]
      say: ["it needs {}", "the job is {}", "we want you for {}", "it's ready for {}"]
      answers: ["{}, our own kit's too small", "just the {}"]
      changes: ["change of plan, the job's {}"]
    - names: [field, field_name, parcel]
      about: ["name of the field", "which field is to be worked"]
      ask: ["Which field?", "What's the field called?"]
      values: ["Long Meadow", "Church Close", "Stony Piece", "Far Bottom", "Barn Ground", "Cuckoo Pen", "Windmill Hill", "North Flat", "Pond Leys"]
      say: ["the field is {}", "it's in {}", "start in {}", "we call that one {}"]
      answers: ["{}, behind the dutch barn", "the one we call {}"]
      changes: ["do {} instead, that field's drier"]
    - names: [acres, area, acreage]
      about: ["area in acres", "size of the job"]
      ask: ["How many acres?", "What's the acreage?"]
      kind: number
      say: ["it's {} acres", "about {} acres of it", "the acreage is {}", "{} acres to cover"]
      answers: ["{} not counting the margins", "the map has it at {}"]
      changes: ["I had that in hectares, it's {} acres"]
    - names: [earliest_day, not_before, window_start]
      about: ["first day the work can be done", "start of the window"]
      ask: ["What's the earliest we can come?", "From when is it fit?"]
      kind: date
      say: ["not before {}", "it'll be fit from {}", "the earliest is {}", "you can get on from {}"]
      answers: ["it ought to be ready {}", "{}, once the stock are off"]
      changes: ["it's behind, the earliest is now {}"]
      any: ["start as early as you like", "no earliest date"]
    - names: [latest_day, finish_by, window_end]
      about: ["last day the work can be done", "end of the window"]
      ask: ["When must it be finished?", "What's the latest day?"]
      kind: date
      say: ["it must be done by {}", "no later than {}", "the deadline's {}", "be finished by {}"]
      answers: ["{} or it's spoilt", "I'd be twitchy after {}"]
      changes: ["the finish-by date is now {}"]
      any: ["no deadline", "finish whenever you can"]
    - names: [diesel_supplied, farm_fuel, own_diesel]
      about: ["whether the farm supplies the diesel", "contractor may refuel from the farm tank"]
      ask: ["Will you supply the diesel?", "Can we fuel from your tank?"]
      yes_no:
        "yes": ["we'll supply the diesel", "fill up from our tank", "fuel's on us"]
        "no": ["bring your own diesel", "we've no fuel to spare", "we won't be providing fuel"]
  requests:
    - names: [book_fieldwork, hire_contractor]
      about: ["user wants field work done", "book the contractor's machinery"]
      slots: [operation, field, acres, earliest_day, latest_day, diesel_supplied]
      say: ["got a job for one of your tractors", "can you fit us in this season?", "We could use a man and a machine.", "{acres} acres need {operation}", "can you get to {field} by {latest_day}", "{field} wants {operation} some time between {earliest_day} and {latest_day}", "are you free for some {operation}?", "I've {acres} acres fit from {earliest_day}"]
      done: "{field} is on the job sheet."
  together: ["{field}, {acres} acres", "between {earliest_day} and {latest_day}", "{operation}, done by {latest_day}", "by {latest_day} but don't come before {earliest_day}", "it's {operation} in {field}, roughly {acres} acres"]
  actions:
    - names: [gateway_width, will_it_fit]
      about: ["user asks if machinery fits the gateway", "question about machine width"]
      say: ["will you fit through the gateway?", "is 12 foot enough between the posts", "how wide is the machine", "Our lane's tight, can you get down it?", "should I take a post out for you", "does it fold up for the road"]
      reply: "We need a 3.5 metre opening."
    - names: [soil_compaction, ask_tyres]
      about: ["user worries about soil compaction", "question on tyres and ruts"]
      say: ["I'm worried about compaction", "do you run on tracks", "will you leave it all churned up?", "what tyres are you on", "Isn't that rig too heavy for clay?", "I don't want the headlands squashed"]
      reply: "Everything runs on low-pressure tyres."
    - names: [night_working, ask_after_dark]
      about: ["user asks about working at night", "whether work goes on after dark"]
      say: ["do you work at night?", "will you still be going at 11pm", "the cottages will moan if you run late, do you?", "Do you carry on under lights?", "when do the lads knock off", "do you stop after dark"]
      reply: "We stop at ten near houses."
    - names: [wants_gps_map, job_data]
      about: ["user wants GPS records of the job", "asks for map data afterwards"]
      say: ["can I have the GPS map?", "will you send the file from the cab computer", "my agronomist would like a shapefile", "I'd like the data afterwards", "Could I see a trace of where you drove?", "can it be uploaded to my farm software"]
      reply: "We'll send the files with the invoice."
  facts:
    - {names: [rate_per_acre, price], about: ["charge per acre"], nouns: ["rate per acre", "price"], say: ["what are you an acre?", "what's the charge"], value: "32 an acre"}
    - {names: [operator, driver], about: ["operator assigned"], nouns: ["operator's name", "driver's name"], say: ["who'll be in the cab?", "which of your lads is coming"], value: "Ewan"}
    - {names: [daily_output, work_rate], about: ["acres covered in a day"], nouns: ["daily output", "work rate"], say: ["how much do you get through in a day?", "how fast do you cover ground"], value: "60 acres a day"}
  chatter: ["it's been a funny old season", "new machinery is a silly price", "my son's gone off to college"]

- name: point_of_lay_pullets
  about: ["Reserve laying hens or hatching eggs", "Sales assistant for a poultry breeder"]
  slots:
    - names: [breed, hen_variety, strain]
      about: ["breed of chicken", "which variety is wanted"]
      ask: ["Which breed?", "Copper Maran, Cream Legbar, Light Sussex or Pekin Bantam?"]
      listed:
        Copper Maran: ["Copper Maran", "Maran", "dark brown egg"]
        Cream Legbar: ["Cream Legbar", "Legbar", "blue egg"]
        Light Sussex: ["Light Sussex", "Sussex"]
        Pekin Bantam: ["Pekin Bantam", "Pekin", "bantam", "miniature"]
      say: ["the {} ones", "I like the {} breed", "we've settled on the {} sort", "make them the {} kind"]
      answers: ["the kids have picked the {} ones", "{}, they look lovely"]
      changes: ["can we switch breed to the {} ones"]
      any: ["any breed", "whichever variety you have most of"]
    - names: [hens, pullet_count, birds]
      about: ["number of hens wanted", "how many birds to reserve"]
      ask: ["How many hens would you like?", "How many birds shall I reserve?"]
      kind: count
      say: ["I'd like {} hens", "reserve {} birds", "we'll take {} pullets", "{} new girls please"]
      answers: ["{}, the coop won't take more", "let's start with {}"]
      changes: ["make it {} new hens"]
    - names: [existing_flock, birds_at_home, current_hens]
      about: ["number of hens already kept", "size of the flock at home"]
      ask: ["How many do you have already?", "How big is your flock now?"]
      kind: count
      say: ["we already have {}", "there are {} at home", "my current flock is {}", "they'd be joining {} older birds"]
      answers: ["{}, since the fox came", "just {} old ladies"]
      changes: ["I miscounted ours, we have {} at home"]
    - names: [collection_day, pickup_date, day]
      about: ["day of collection", "when the customer comes to the farm"]
      ask: ["When would you collect?", "Which day can you come?"]
      kind: date
      say: ["I can collect {}", "we'll drive over {}", "pickup {}", "I'd fetch them {}"]
      answers: ["{}, the run will be finished by then", "is {} any good?"]
      changes: ["the car's in the garage, can I collect {}"]
    - names: [egg_pack, hatching_quantity, box_size]
      about: ["number of hatching eggs in the pack", "size of the box of fertile eggs"]
      ask: ["A box of 6, 12 or 24?", "How many hatching eggs?"]
      listed:
        "6": ["6", "six", "half a dozen"]
        "12": ["12", "twelve", "a dozen"]
        "24": ["24", "twenty-four", "two dozen"]
      say: ["{} eggs", "I want to set {}", "{} for the incubator", "pack me {} fertile ones"]
      answers: ["{}, that fills the tray", "I'll chance {}"]
      changes: ["change the eggs to {}"]
  requests:
    - names: [reserve_hens, buy_pullets]
      about: ["user wants to buy hens", "reserve point-of-lay pullets"]
      slots: [breed, hens, existing_flock, collection_day]
      say: ["have you any chickens for sale?", "we'd like some more layers for the garden", "I'm after a few birds.", "can I have {hens} hens", "got any of the {breed} ones ready to lay?", "We have {existing_flock} at home and want {hens} of the {breed} sort, collecting {collection_day}.", "could I pick up some chooks {collection_day}", "looking for {hens} birds to go with my {existing_flock}"]
      done: "{hens} hens are reserved for {collection_day}."
    - names: [order_hatching_eggs, fertile_eggs]
      about: ["user wants hatching eggs", "order fertile eggs"]
      slots: [breed, egg_pack, collection_day]
      say: ["I've a broody and nothing to put under her", "our class wants to incubate some chicks", "do you sell ones I can hatch myself?", "{egg_pack} for the incubator please", "I'd like to hatch some of the {breed} sort", "could I fetch {egg_pack} {breed} ones to incubate {collection_day}"]
      done: "Your eggs will be boxed for {collection_day}."
  together: ["{hens} hens, the {breed} ones", "want {hens}, have {existing_flock}", "{egg_pack} eggs, {collection_day}", "we keep {existing_flock} now and I'd fetch {hens} more {collection_day}", "the {breed} kind, and we can come {collection_day}"]
  actions:
    - names: [ask_introducing, mixing_flocks]
      about: ["user asks how to introduce new birds", "question about bullying in the flock"]
      say: ["how do I introduce them?", "will the old ones pick on them", "should I keep them apart for 2 weeks", "Is there going to be a fight?", "how do I stop bullying", "do I sneak them onto the perch at night"]
      reply: "Pen them side by side for a fortnight first."
    - names: [fox_proofing, predator_advice]
      about: ["user asks how to keep predators out", "advice on fox-proofing"]
      say: ["how do I keep foxes out?", "is a 6 foot fence high enough", "should I bury the mesh", "Can a raccoon open a latch?", "best defence against predators?", "would electric netting keep them safe"]
      reply: "Use weld mesh with a skirt and shut them in at dusk."
    - names: [rat_worry, vermin_advice]
      about: ["user asks whether chickens attract rats", "advice on vermin around the feed"]
      say: ["will they attract rats?", "how do I keep mice off the corn", "is a treadle feeder worth it", "My neighbour says we'll be overrun with rodents.", "what about vermin", "something's tunnelling in and stealing the pellets, tips?"]
      reply: "Take feed in at night and store it in metal bins."
    - names: [need_cockerel, rooster_question]
      about: ["user asks if a cockerel is needed", "whether hens lay without a rooster"]
      say: ["do I need a cockerel?", "will we get breakfast with no male around", "can it be girls only", "is a rooster necessary", "I can't have crowing at 5am, can we do without?", "Do they need a husband?"]
      reply: "Hens lay perfectly well without one."
  facts:
    - {names: [bird_price, price_each], about: ["price of one hen"], nouns: ["price per bird", "cost of a hen"], say: ["how much is a hen?", "what are the birds each"], value: "24"}
    - {names: [eggs_per_year, lay_rate], about: ["eggs the breed lays in a year"], nouns: ["laying rate", "yearly egg count"], say: ["how well do they lay?", "how many eggs a year"], value: "about 220"}
    - {names: [feed_brand, current_feed], about: ["feed the birds are reared on"], nouns: ["feed brand", "name of their feed"], say: ["what are they eating now?", "which pellets do you use"], value: "Golden Yolk layers pellets"}
  chatter: ["the children have names ready", "I could watch chickens all day", "we built the coop from pallets"]

- name: orchard_apple_pressing
  about: ["Have your own fruit pressed and bottled", "Bookings for a farm juice press"]
  slots:
    - names: [fruit, crop, fruit_type]
      about: ["fruit to be pressed", "what the customer brings"]
      ask: ["What fruit have you got?", "Eating apples, cooking apples or pears?"]
      listed:
        eating apples: ["eating apples", "eaters", "dessert apples"]
        cooking apples: ["cooking apples", "cookers", "Bramleys"]
        pears: ["pears", "Conference pears"]
      say: ["they're {}", "we've picked {}", "the crop is {}", "I'm bringing {}"]
      answers: ["{}, off one ancient tree", "all {} as far as I can tell"]
      changes: ["my neighbour had a look and says they're {}"]
    - names: [kilos, fruit_weight, weight]
      about: ["weight of fruit in kilograms", "how much fruit there is"]
      ask: ["How many kilos?", "Roughly what weight?"]
      kind: number
      say: ["about {} kilos", "it weighs {} kg", "we've {} kilograms", "the crates come to {} kg"]
      answers: ["bathroom scales say {}", "{} or thereabouts"]
      changes: ["we've finished picking and it's {} kilos"]
    - names: [packaging, container, filled_into]
      about: ["what the juice is put in", "packaging for the juice"]
      ask: ["Glass bottles, bag-in-box or your own containers?", "How should we pack it?"]
      listed:
        glass_bottles: ["glass bottles", "glass", "screw-top bottles"]
        bag_in_box: ["bag-in-box", "boxes", "those pouches with a tap"]
        own_containers: ["my own containers", "my demijohns", "drums I'll bring"]
      say: ["put it in {}", "I'd like it back in {}", "fill {}", "packed in {}"]
      answers: ["{}, easier to store", "we'll go with {}"]
      changes: ["could it go in {} instead"]
      any: ["pack it in anything", "I don't mind what it comes in"]
    - names: [label_name, label_text, brand]
      about: ["name printed on the label", "what the juice is called"]
      ask: ["What should the label say?", "What will you call it?"]
      values: ["Granny's Gold", "Windfall Wonder", "Old Rectory", "Hilltop Harvest", "Pip Squeak", "Wasp's Choice", "Back Garden Blend", "Autumn Glow", "Crooked Tree"]
      say: ["label it {}", "we're calling it {}", "print {} on the front", "the label should read {}"]
      answers: ["the family voted for {}", "{}, don't laugh"]
      changes: ["we've thought of a better name, {}"]
    - names: [pasteurise, heat_treat, long_life]
      about: ["whether the juice is pasteurised", "heat treatment is wanted"]
      ask: ["Would you like it pasteurised?", "Shall we heat-treat it?"]
      yes_no:
        "yes": ["please pasteurise it", "heat-treat it so it keeps", "I want the long-life sort"]
        "no": ["leave it raw", "don't pasteurise it", "no heating, I'm going to ferment it"]
    - names: [drop_day, bring_on, date]
      about: ["day the fruit is brought in", "drop-off date"]
      ask: ["When will you bring it?", "Which day for drop-off?"]
      kind: date
      say: ["I'll bring it {}", "dropping off {}", "we can get it to you {}", "{} for the drop"]
      answers: ["{}, we're picking the day before", "I have the van {}"]
      changes: ["they're not quite ripe, I'll bring them {}"]
  requests:
    - names: [book_pressing, press_fruit]
      about: ["user wants fruit pressed", "book a slot at the press"]
      slots: [fruit, kilos, packaging, label_name, pasteurise, drop_day]
      say: ["we have a glut and want juice", "can you squeeze our crop for us?", "Our trees are groaning and I hate waste.", "{kilos} kg of {fruit} to juice", "any slots {drop_day}", "I'd like {kilos} kilos of {fruit} juiced into {packaging}, dropping off {drop_day}.", "want our own juice made, labelled {label_name}", "could you turn my {fruit} into something drinkable"]
      done: "Bring your fruit {drop_day}."
  together: ["{fruit}, {kilos} kg", "{packaging}, labelled {label_name}", "{kilos} kilos {drop_day}", "they're {fruit} and I could pop over {drop_day}", "call it {label_name}, put it in {packaging}, there's about {kilos} kg"]
  actions:
    - names: [bruised_fruit, ask_windfalls]
      about: ["user asks if bruised fruit is accepted", "question about windfalls"]
      say: ["are windfalls ok?", "some have been on the ground 3 days, does it matter", "do maggot holes rule them out", "can I include bruised ones", "Must they be perfect?", "what about the scabby ones"]
      reply: "Bruises are fine, but nothing mouldy."
    - names: [ask_washing, fruit_prep]
      about: ["user asks if fruit must be washed or cut", "question about preparation"]
      say: ["do I wash them first?", "should I take the stalks off", "need they be peeled and cored", "Do you want them chopped into 4?", "any preparation needed", "shall I hose the mud off"]
      reply: "No need. We wash and mill them whole."
    - names: [own_juice_back, kept_separate]
      about: ["user asks if they get their own juice back", "whether batches are kept separate"]
      say: ["do I get my own juice back?", "it's not pooled with everyone else's, is it", "will it really be from our tree", "are batches kept separate", "Does it all go in one big vat?", "how do I know it's mine"]
      reply: "Each batch is pressed on its own."
    - names: [may_resell, selling_juice]
      about: ["user asks if the juice may be sold", "question about reselling"]
      say: ["am I allowed to sell it?", "could we flog it at the school fair", "would the village shop be able to stock it", "Can I charge 3 pounds each at my gate?", "is resale legal", "may I raise money for the church with it"]
      reply: "Yes, if it's pasteurised and properly labelled."
  facts:
    - {names: [expected_yield, juice_per_kilo], about: ["juice obtained per kilo"], nouns: ["expected yield", "juice per kilo"], say: ["how much juice will I get?", "what does a kilo make"], value: "about 600 ml a kilo"}
    - {names: [ready_after, turnaround], about: ["how soon the juice is ready"], nouns: ["turnaround", "ready date"], say: ["when can I have it back?", "how long do you need"], value: "four days"}
    - {names: [price_per_litre, cost], about: ["charge per litre"], nouns: ["price per litre", "cost"], say: ["what do you charge?", "how much a litre"], value: "2.10"}
  chatter: ["we can't face another crumble", "the orchard came with the house", "it's been a bumper year"]

- name: stray_livestock_line
  about: ["Report loose or missing farm animals", "Rural watch assistant for strayed stock"]
  slots:
    - names: [species, animal_type, stock]
      about: ["kind of animal", "what species has strayed"]
      ask: ["What kind of animals?", "What species are they?"]
      listed:
        cattle: ["cattle", "cows", "bullocks"]
        sheep: ["sheep", "ewes", "lambs"]
        horses: ["horses", "ponies"]
        pigs: ["pigs", "hogs", "porkers"]
        goats: ["goats", "nannies and billies"]
      say: ["they're {}", "it's some {}", "the animals are {}", "a bunch of {}"]
      answers: ["{}, youngish ones", "{}, I'm fairly sure"]
      changes: ["I said the wrong animal, they're {}"]
    - names: [how_many, animal_count, head]
      about: ["number of animals", "how many have strayed"]
      ask: ["How many are there?", "How many animals?"]
      kind: count
      say: ["there are {} of them", "I count {}", "{} in all", "it's {} animals"]
      answers: ["{} as far as I can tell", "I make it {}"]
      changes: ["counted again and there are {}"]
    - names: [seen_at, last_location, spot]
      about: ["place where the animals were last seen", "where they were spotted"]
      ask: ["Where were they last seen?", "Whereabouts were they spotted?"]
      values: ["old quarry", "cricket pitch", "village green", "cattle grid", "reservoir", "crossroads", "sawmill", "churchyard", "ford"]
      say: ["they were by the {}", "last seen near the {}", "spotted at the {}", "they were grazing beside the {}"]
      answers: ["just past the {}", "hanging about at the {}"]
      changes: ["the place they were seen was the {}, sorry"]
    - names: [heading_for, moving_towards, bound_for]
      about: ["place the animals were moving towards", "where they were heading"]
      ask: ["Where were they heading?", "What were they moving towards?"]
      values: ["old quarry", "cricket pitch", "village green", "bypass", "reservoir", "crossroads", "sawmill", "primary school", "ford"]
      say: ["they're heading for the {}", "trotting towards the {}", "making for the {}", "they wandered off toward the {}"]
      answers: ["looked like the {}", "down to the {}, at quite a lick"]
      changes: ["they've turned and are going towards the {}"]
    - names: [mark_colour, marking, tag_colour]
      about: ["colour of the tags or paint marks", "identifying colour on the animals"]
      ask: ["What colour are their tags or marks?", "Which colour are they marked with?"]
      listed:
        Red: ["red", "crimson", "scarlet"]
        Blue: ["blue", "navy"]
        Yellow: ["yellow", "mustard", "lemon"]
        Green: ["green", "lime"]
      say: ["they have {} tags", "marked with {}", "there's {} spray on them", "the marks are {}"]
      answers: ["a sort of faded {}", "{}, on the left side"]
      changes: ["the marks are more {} than what I said"]
    - names: [on_road, traffic_danger, in_carriageway]
      about: ["whether the animals are on a road", "they are a danger to traffic"]
      ask: ["Are they on the road?", "Are they in the way of traffic?"]
      yes_no:
        "yes": ["they're on the road", "cars are having to swerve", "they're blocking the carriageway"]
        "no": ["they're not on the road", "they're well away from traffic", "no danger to cars at the moment"]
    - names: [callback, phone, contact]
      about: ["number to call the user on", "the caller's phone number"]
      ask: ["What number can we call you on?", "Your phone number?"]
      kind: phone
      say: ["call me on {}", "my number's {}", "I'm reachable on {}", "ring {} with any news"]
      answers: ["{}, I'll keep it on loud", "the mobile's best, {}"]
      changes: ["my battery's dying, use {}"]
  requests:
    - names: [report_loose, sighting]
      about: ["user has seen someone else's animals loose", "report a sighting of strays"]
      slots: [species, how_many, seen_at, heading_for, on_road]
      say: ["somebody's animals have got out", "I've just passed livestock where it shouldn't be", "A farmer's going to be missing something, they're wandering about here.", "someone's {species} are loose by the {seen_at}", "just saw {how_many} {species} roaming", "I passed {how_many} {species} at the {seen_at}, heading for the {heading_for}", "spotted escapees making for the {heading_for}", "whose are the {species} running free?"]
      done: "Thanks. We're alerting farms near the {seen_at}."
    - names: [report_missing, my_stock_lost]
      about: ["user's own animals are missing", "report lost stock"]
      slots: [species, how_many, mark_colour, seen_at, callback]
      say: ["my field's empty and the gate's open", "some of mine have done a runner", "I've come up short on the morning count", "I've lost {how_many} {species}", "our {species} have vanished, they have {mark_colour} tags", "{how_many} of my {species} are gone, last seen at the {seen_at}, ring {callback}"]
      done: "The alert is out. We'll ring {callback} with news."
  together: ["{how_many} {species}", "at the {seen_at}, going towards the {heading_for}", "{mark_colour} marks, and I'm on {callback}", "off to the {heading_for} by the look of it, they were at the {seen_at}", "they're {species}, {how_many} of them, with {mark_colour} tags"]
  actions:
    - names: [should_i_herd, ask_intervene]
      about: ["user asks whether to round the animals up", "wants to know if they should intervene"]
      say: ["should I round them up?", "shall I shoo them through a gate", "there are 2 of us, could we corner them?", "Would rattling a bucket help?", "do I intervene or stay put", "can I try catching one"]
      reply: "Don't chase them. Keep your distance until help comes."
    - names: [damage_liability, who_pays]
      about: ["user asks who pays for damage", "question on liability for strays"]
      say: ["who pays for any damage?", "if a lawn gets trampled can the householder claim", "is the owner liable", "Would insurance cover a dented car?", "could anybody be sued over this", "who foots the bill for eaten roses"]
      reply: "The keeper's insurance usually covers it."
    - names: [tell_police, ask_police]
      about: ["user asks if the police should be told", "whether to involve the police"]
      say: ["should I tell the police?", "is this a 999 job", "do the cops need to know", "Ought I to ring the sheriff?", "will you inform the police", "is it one for the local constable"]
      reply: "Call them if there's any risk to traffic."
    - names: [complain_gates, careless_walkers]
      about: ["user complains about gates left open", "grumble about careless walkers"]
      say: ["people never shut gates", "ramblers have no respect", "it's the same every holiday weekend with the visitors", "Does nobody read the country code?", "careless walkers make me furious", "hikers left 3 unlatched last month"]
      reply: "It's a common problem. We can supply signs."
  facts:
    - {names: [warden, responder], about: ["volunteer who responds"], nouns: ["warden's name", "name of the responder"], say: ["who's coming out?", "who covers this parish"], value: "Gwen"}
    - {names: [incident_number, log_ref], about: ["number of the incident"], nouns: ["incident number", "log reference"], say: ["is there a reference for this?", "what do I quote if I call back"], value: "RW-562"}
    - {names: [response_time, eta], about: ["how soon someone arrives"], nouns: ["response time", "ETA"], say: ["how long till someone gets here?", "how quick are you usually"], value: "about 20 minutes"}
  chatter: ["never a dull moment round here", "I've barely any signal", "I've still got my slippers on"]

- name: irrigation_water_order
  about: ["Order or transfer irrigation water", "Grower services of an irrigation district"]
  slots:
    - names: [outlet, turnout, gate_id]
      about: ["outlet the water is delivered to", "identifier of the grower's turnout"]
      ask: ["Which outlet?", "What's your turnout number?"]
      kind: code
      say: ["outlet {}", "my turnout is {}", "the headgate is marked {}", "through gate {}"]
      answers: ["{}, on the east lateral", "the plate says {}"]
      changes: ["use my other outlet, {}"]
    - names: [crop, planting, irrigated_crop]
      about: ["crop being watered", "what is growing on the block"]
      ask: ["What crop is it for?", "What are you watering?"]
      values: ["alfalfa", "almonds", "sugar beet", "sweet corn", "potatoes", "wine grapes", "onions", "pasture", "melons"]
      say: ["it's for the {}", "I'm watering {}", "the block is in {}", "the crop is {}"]
      answers: ["{}, looking pretty thirsty", "we've got {} in this year"]
      changes: ["it's the {} I'll be watering, not that"]
    - names: [start_time, open_at, turn_on]
      about: ["time the water is turned on", "when the gate opens"]
      ask: ["What time should it start?", "When do we open the gate?"]
      kind: time
      say: ["turn it on at {}", "open up at {}", "start the run at {}", "I want it flowing by {}"]
      answers: ["{}, I'll have the pipes set", "around {} would be good"]
      changes: ["shift the turn-on to {}"]
      any: ["start whenever there's capacity", "any start time"]
    - names: [run_length, duration, how_long]
      about: ["how long the water runs", "length of the delivery"]
      ask: ["How long should it run?", "For how long?"]
      kind: duration
      say: ["run it for {}", "leave it on {}", "I need {} of flow", "a set of {}"]
      answers: ["{} gets it to the end of the rows", "figure on {}"]
      changes: ["probe readings changed, run it {} instead"]
    - names: [flow, flow_rate, stream_size]
      about: ["rate of flow", "how far the gate is opened"]
      ask: ["Low, half or full flow?", "What flow rate?"]
      listed:
        low: ["low flow", "a trickle", "a gentle stream"]
        half: ["half flow", "half a head", "medium rate"]
        full: ["full flow", "full bore", "maximum rate"]
      say: ["give me {}", "run at {}", "set the gate for {}", "the ditch can take {}"]
      answers: ["{} is about right for that soil", "I'd go {}"]
      changes: ["alter the rate to {}"]
    - names: [recipient, transfer_to, buyer]
      about: ["grower who receives the allocation", "who the water is transferred to"]
      ask: ["Who is it going to?", "Which grower gets it?"]
      kind: person
      say: ["sign it over to {}", "{} is taking it", "the recipient is {}", "credit it to {}"]
      answers: ["{}, across the canal", "my neighbor {}"]
      changes: ["that deal fell through, it goes to {}"]
    - names: [megalitres, volume, units_transferred]
      about: ["megalitres of allocation transferred", "amount of water handed over"]
      ask: ["How many megalitres?", "How much are you transferring?"]
      kind: number
      say: ["{} megalitres", "hand over {} ML", "I can spare {} megs", "the volume is {}"]
      answers: ["we shook on {}", "{}, I won't use it"]
      changes: ["make the transfer {} megalitres"]
  requests:
    - names: [order_water, schedule_run]
      about: ["user wants a water delivery", "schedule an irrigation run"]
      slots: [outlet, crop, start_time, run_length, flow]
      say: ["my ground's drying out, I need a turn", "can you open my gate", "I'd like to get on the ditch rider's list.", "the {crop} could use a drink", "open {outlet} at {start_time}", "Give me {flow} on {outlet} from {start_time} for {run_length}.", "need {run_length} on the {crop}", "can I get {flow} at {start_time}"]
      done: "Outlet {outlet} is scheduled."
    - names: [transfer_allocation, trade_water]
      about: ["user wants to pass allocation to another grower", "transfer water rights for the season"]
      slots: [recipient, megalitres]
      say: ["I've more than I need and a neighbor wants it", "how do I sign some of my share over", "selling part of my entitlement", "move {megalitres} ML to {recipient}", "{recipient} is having some of my share", "I want to let go of {megalitres} megalitres"]
      done: "{megalitres} megalitres go to {recipient}."
    - names: [shut_off, stop_run]
      about: ["user wants the water stopped", "end a run early"]
      slots: [outlet]
      say: ["turn it off, I'm flooding", "that's plenty, close me down", "cut the flow please", "close {outlet} now", "kill the water at {outlet}", "I'm done early on {outlet}"]
      done: "Outlet {outlet} is being closed."
  together: ["{start_time}, for {run_length}", "{outlet}, {flow}", "{megalitres} to {recipient}", "it's {crop} on {outlet}, and I'd want {run_length}", "{flow} starting {start_time} if the canal can do it"]
  actions:
    - names: [ask_restrictions, drought_cuts]
      about: ["user asks about drought restrictions", "whether allocations will be cut"]
      say: ["any restrictions coming?", "is it true we're dropping to 60 percent", "will there be rationing", "are allocations being cut", "Should I expect less late in the season?", "are junior rights getting curtailed"]
      reply: "No cuts are planned this season."
    - names: [ask_carryover, unused_water]
      about: ["user asks if unused water carries over", "question about next season's carryover"]
      say: ["does unused water carry over?", "is it use it or lose it", "can I save 100 for spring", "Does the remainder roll forward?", "what's the carryover rule", "will my leftovers be wiped in June"]
      reply: "Up to a fifth carries over."
    - names: [report_weed, canal_blockage]
      about: ["user reports weed or debris in the canal", "the channel is choked"]
      say: ["the canal's choked with weed", "there's a tree down in the lateral", "moss keeps clogging my screen", "Tumbleweeds have piled up at the culvert.", "lots of debris in the channel", "somebody dumped 4 tires in the ditch"]
      reply: "I'll send the maintenance crew."
    - names: [dispute_meter, meter_wrong]
      about: ["user thinks the meter reads wrongly", "disputes recorded usage"]
      say: ["my meter's reading wrong", "no way I took that much", "the dial spins with the gate shut", "You billed me 45 and I never had it.", "I dispute my usage", "your figures don't match my log"]
      reply: "We'll have the meter tested."
  facts:
    - {names: [allocation_left, balance], about: ["water remaining on the account"], nouns: ["remaining allocation", "water balance"], say: ["how much have I got left?", "what's still on my account"], value: "340 megalitres"}
    - {names: [ditch_rider, channel_operator], about: ["operator for the grower's channel"], nouns: ["ditch rider's name", "channel operator"], say: ["who works my lateral?", "who opens the gates out here"], value: "Ramon"}
    - {names: [salinity, water_quality], about: ["salt level of the water"], nouns: ["salinity reading", "EC level"], say: ["how salty is it running?", "what's the EC"], value: "310 EC"}
  chatter: ["my grandfather helped dig this canal", "there's dust in everything", "I've been moving pipe since dawn"]

- name: village_produce_show
  about: ["Enter or sponsor a class at the village produce show", "Show secretary's assistant"]
  slots:
    - names: [section, show_section, category]
      about: ["section of the show", "which part of the schedule"]
      ask: ["Which section?", "Vegetables, flowers, baking, preserves or handicrafts?"]
      listed:
        Vegetables: ["vegetables", "veg", "the kitchen garden classes"]
        Cut Flowers: ["cut flowers", "flowers", "blooms"]
        Home Baking: ["home baking", "baking", "cakes and bread"]
        Preserves: ["preserves", "jams and pickles"]
        Handicrafts: ["handicrafts", "crafts", "knitting and sewing"]
      say: ["the section is {}", "under {}", "it's in {}", "I'm interested in {}"]
      answers: ["{}, as every year", "I thought {} for a change"]
      changes: ["change the section to {}"]
    - names: [exhibits, entry_count, items]
      about: ["number of exhibits entered", "how many items are shown"]
      ask: ["How many exhibits?", "How many entries are you making?"]
      kind: count
      say: ["{} exhibits", "I'm showing {} things", "put down {} entries", "there'll be {} items"]
      answers: ["{}, if they all turn out", "a modest {}"]
      changes: ["it's going to be {} entries now"]
    - names: [level, exhibitor_class, division]
      about: ["division the exhibitor competes in", "junior, novice or open"]
      ask: ["Junior, novice or open?", "Which division?"]
      listed:
        junior: ["junior", "children's", "under-16s"]
        novice: ["novice", "beginners'", "first-timers'"]
        open: ["open", "all-comers", "experienced"]
      say: ["in the {} division", "at {} level", "competing in the {} group", "it's for the {} competition"]
      answers: ["the {} one, I suppose", "{}, according to your rules"]
      changes: ["the division ought to be {}"]
    - names: [exhibitor, entrant, name_on_card]
      about: ["name of the exhibitor", "who is entering"]
      ask: ["What's the exhibitor's name?", "Whose name goes on the card?"]
      kind: person
      say: ["the exhibitor is {}", "write {} on the card", "the entrant's name is {}", "it's {} who's competing"]
      answers: ["{}, that's me", "{}, from up the lane"]
      changes: ["the entry should be in the name of {}"]
    - names: [prize_amount, sponsorship, donation]
      about: ["amount given as prize money", "size of the sponsorship"]
      ask: ["How much would you like to give?", "What prize amount?"]
      kind: money
      say: ["I'll put up {}", "a prize of {}", "we can give {}", "{} for the winner"]
      answers: ["would {} be enough?", "{}, it's all we can spare"]
      changes: ["let's make the prize {}"]
    - names: [in_memory_of, named_after, dedication]
      about: ["person the prize is named after", "who the award commemorates"]
      ask: ["Who should the prize be named after?", "In whose memory?"]
      kind: person
      say: ["name it after {}", "in memory of {}", "dedicate it to {}", "it's to honour {}"]
      answers: ["{}, who never missed a show", "my late aunt, {}"]
      changes: ["the family would like it named after {}"]
  requests:
    - names: [enter_show, submit_entry]
      about: ["user wants to enter the show", "register exhibits"]
      slots: [section, exhibits, level, exhibitor]
      say: ["I fancy my chances at a rosette", "can we still take part?", "I'd like to put something on the bench this year.", "{exhibits} things for {section}", "{exhibitor} would like to compete", "Please put {exhibitor} down for {exhibits} in {section}, {level} division.", "having a go at {section}", "sign me up for the {level} competition"]
      done: "{exhibitor} is entered."
    - names: [sponsor_prize, donate_award]
      about: ["user wants to sponsor a prize", "give money for an award"]
      slots: [section, prize_amount, in_memory_of]
      say: ["we'd like to fund a trophy", "can I put some money towards the winnings", "Our family wants to endow a cup.", "I'll give {prize_amount} for the best in {section}", "I'd like a cup in memory of {in_memory_of}", "{prize_amount} to the winner of {section}, named after {in_memory_of}"]
      done: "Thank you. The {in_memory_of} prize goes in the schedule."
  together: ["{section}, {exhibits} entries", "{exhibitor}, {level}", "{prize_amount}, in memory of {in_memory_of}", "it's {exhibitor} with {exhibits} things in {section}", "name it for {in_memory_of} and give it in {section}"]
  actions:
    - names: [judging_criteria, what_wins]
      about: ["user asks how exhibits are judged", "question about the criteria"]
      say: ["how is it judged?", "is bigger always better", "what earns the most points", "Do they taste things or only look?", "what are the criteria", "is it marked out of 20"]
      reply: "Condition and uniformity count more than size."
    - names: [appeal_result, challenge_judge]
      about: ["user asks if a decision can be appealed", "how to challenge a result"]
      say: ["can I appeal a decision?", "what if I think someone cheated", "Brian bought his from a shop last year, can one protest?", "Is the verdict final?", "how do I challenge a result", "who hears objections"]
      reply: "Objections go to the secretary within an hour."
    - names: [take_home, after_show]
      about: ["user asks what happens to exhibits afterwards", "whether items can be taken home"]
      say: ["can I take my things home afterwards?", "does it all get auctioned", "will I see my plate again", "what happens to exhibits at the end", "If I don't come back by 5pm is it binned?", "who eats it all"]
      reply: "Collect after prize-giving or it's sold for funds."
    - names: [offer_help, steward_volunteer]
      about: ["user offers to help at the show", "volunteers as a steward"]
      say: ["can I help on the day?", "I'm happy to pour teas", "need anyone to put the marquee up", "I could be a steward", "Shout if you want tables carried.", "I've a free afternoon if you're short of hands"]
      reply: "Wonderful. The steward list is in the shop."
  facts:
    - {names: [venue, show_ground], about: ["where the show is held"], nouns: ["venue", "show's location"], say: ["where's it being held?", "is it in the hall again"], value: "Glebe Field marquee"}
    - {names: [staging_time, bench_by], about: ["time by which exhibits must be staged"], nouns: ["staging time", "set-out deadline"], say: ["when must things be on the bench?", "how early do I bring it"], value: "by 10am"}
    - {names: [entry_fee, cost_per_entry], about: ["fee for each exhibit"], nouns: ["entry fee", "cost per exhibit"], say: ["what's it cost to enter?", "how much per item"], value: "50p"}
  chatter: ["it's the highlight of our year", "the rivalry in this village is fierce", "my mother swept the board in her day"]

- name: harvest_picker_signup
  about: ["Sign up for seasonal work on a fruit farm", "Harvest labour assistant"]
  slots:
    - names: [role, job, team]
      about: ["kind of harvest work", "which team the worker joins"]
      ask: ["Picking, packhouse or tractor driving?", "What work would you like?"]
      listed:
        Field Picker: ["field picking", "picking", "work out in the rows"]
        Packhouse: ["packhouse work", "packing", "the indoor grading line"]
        Tractor Driver: ["tractor driving", "driving", "hauling the bins"]
      say: ["I'd like {}", "put me on {}", "I'm best suited to {}", "the job I want is {}"]
      answers: ["{}, if there's a choice", "I think {} would suit me"]
      changes: ["could I do {} instead"]
      any: ["I'll do any job", "whatever work there is"]
    - names: [available_from, start_date, first_day]
      about: ["first day the worker is available", "when they can start"]
      ask: ["When can you start?", "What's your first available day?"]
      kind: date
      say: ["I can start {}", "I'm free from {}", "my first day could be {}", "I'd arrive {}"]
      answers: ["{}, right after exams", "as soon as {}"]
      changes: ["my start will have to be {}"]
    - names: [available_until, end_date, last_day]
      about: ["last day the worker is available", "when they have to leave"]
      ask: ["When do you have to leave?", "What would be your last day?"]
      kind: date
      say: ["I have to leave {}", "I can stay until {}", "my last day would be {}", "I'd finish {}"]
      answers: ["term begins so {}", "I can hang on till {}"]
      changes: ["my leaving date is now {}"]
      any: ["I can stay as long as you need", "no fixed end date"]
    - names: [lodging, accommodation, sleeping]
      about: ["where the worker will sleep", "accommodation needed"]
      ask: ["Caravan, bunkhouse, own tent or living off site?", "Where will you stay?"]
      listed:
        shared_caravan: ["in a shared caravan", "in a caravan", "in one of the mobile homes"]
        bunkhouse: ["in the bunkhouse", "in the dorm", "in a bunk"]
        own_tent: ["in my own tent", "under canvas", "in a tent"]
        off_site: ["off site", "at home", "with family nearby"]
      say: ["I'd stay {}", "I'll sleep {}", "I plan to live {}", "nights I'll be {}"]
      answers: ["{}, to save money", "{} sounds fine"]
      changes: ["I've decided to stay {} instead"]
    - names: [worker_name, name, applicant]
      about: ["name of the worker", "who is signing up"]
      ask: ["What's your name?", "Who shall I put on the list?"]
      kind: person
      say: ["I'm {}", "my name is {}", "list me as {}", "{} is the name"]
      answers: ["{}, nice to meet you", "everyone calls me {}"]
      changes: ["use the name on my ID, {}"]
    - names: [experienced, worked_before, has_experience]
      about: ["whether the worker has done harvest work before", "previous farm experience"]
      ask: ["Have you done harvest work before?", "Any farm experience?"]
      yes_no:
        "yes": ["I've done harvests before", "I have two seasons behind me", "I'm an old hand at farm work"]
        "no": ["I've never worked on a farm", "this would be my first harvest", "no experience at all"]
  requests:
    - names: [join_harvest, apply_seasonal]
      about: ["user wants seasonal work", "sign up for the harvest"]
      slots: [role, available_from, available_until, lodging, worker_name, experienced]
      say: ["are you hiring?", "I saw your sign about needing hands", "I'm looking for a summer job outdoors.", "any {role} going?", "free to work {available_from} to {available_until}", "I'm {worker_name}, keen on {role} from {available_from}, and I'd stay {lodging}.", "can I start with you {available_from}", "{worker_name} here, looking for work"]
      done: "{worker_name}, we'll see you {available_from}."
    - names: [change_leaving_date, amend_stay]
      about: ["user wants to change their leaving date", "a signed-up worker amends the end of their stay"]
      slots: [worker_name, available_until]
      say: ["I'm already on the crew but need to go at a different time", "can I stay on longer than I said", "I have to cut my season short", "can my contract end {available_until} instead", "it's {worker_name}, my finish needs altering", "{worker_name} from the crew, I'll now be going {available_until}"]
      done: "Your last day is now {available_until}."
  together: ["{available_from} to {available_until}", "{worker_name}, {role}", "I'd like {role} and I'll sleep {lodging}", "until {available_until}, and I could begin {available_from}", "I'm {worker_name}, around till {available_until}"]
  actions:
    - names: [piece_rate, how_paid]
      about: ["user asks if pay is by the hour or by weight", "question about piece rates"]
      say: ["is it piece rate?", "do I earn by the tray", "is it hourly", "Do faster people make more?", "is there a bonus past 100 kilos", "how are wages worked out"]
      reply: "An hourly minimum plus a bonus by weight."
    - names: [no_work_days, guaranteed_hours]
      about: ["user asks if hours are guaranteed", "what happens on days with no work"]
      say: ["are hours guaranteed?", "what if nothing's ripe", "could I be sent back to bed unpaid", "Can I count on 5 days a week?", "do you ever run out of work", "will I be sitting around with no income"]
      reply: "We guarantee 32 hours a week."
    - names: [what_to_bring, kit_list]
      about: ["user asks what to bring", "question about clothing and gear"]
      say: ["what should I bring?", "do I need wellies", "are gloves provided", "Should I pack a sleeping bag?", "is there a kit list", "will trainers be alright"]
      reply: "Bring boots, waterproofs and a sun hat."
    - names: [shopping_trips, ask_groceries]
      about: ["user asks how to get groceries", "question about reaching the shops"]
      say: ["how do I get groceries?", "is there a minibus to town", "I don't drive, where would I buy food", "Is the supermarket walkable?", "are there shops near", "does Tesco deliver out there"]
      reply: "A free minibus goes to town twice a week."
  facts:
    - {names: [day_start, start_hour], about: ["time the working day begins"], nouns: ["daily start time", "clock-in time"], say: ["how early are the mornings?", "when does the day begin"], value: "5:30"}
    - {names: [crew_boss, field_supervisor], about: ["supervisor of the harvest crew"], nouns: ["crew boss's name", "supervisor"], say: ["who do I report to?", "who's the boss in the field"], value: "Ilinca"}
    - {names: [main_crop, fruit_grown], about: ["fruit the farm grows"], nouns: ["main crop", "type of fruit"], say: ["what do you grow?", "what fruit is it"], value: "raspberries and plums"}
  chatter: ["I'm saving up to travel", "anything beats an office", "a friend of mine loved it there"]

- name: stock_fencing_contractor
  about: ["Get farm fencing put up or mended", "Estimator for a rural fencing firm"]
  slots:
    - names: [fence_type, style, specification]
      about: ["type of fence", "what kind of fencing it is"]
      ask: ["What type of fence?", "Stock netting, post and rail, electric or deer fence?"]
      listed:
        Stock Netting: ["stock netting", "netting", "woven wire"]
        Post and Rail: ["post and rail", "rails", "ranch-style timber"]
        Electric: ["electric", "hot wire", "the kind that zaps"]
        Deer Fence: ["deer fence", "deer-proof", "the extra tall mesh"]
      say: ["the fence is {}", "it's {} we're talking about", "type-wise, {}", "the spec is {}"]
      answers: ["{}, like the rest of the farm", "{}, nothing unusual"]
      changes: ["put the fence type down as {}"]
    - names: [metres, run_length, length]
      about: ["length of fence in metres", "how long the run is"]
      ask: ["How many metres?", "How long is the run?"]
      kind: number
      say: ["it's {} metres", "a run of {} m", "about {} metres of boundary", "the length is {}"]
      answers: ["the measuring wheel said {}", "{}, corner to corner"]
      changes: ["we've rerouted it so it's {} metres"]
    - names: [field_gates, vehicle_gates, wide_gates]
      about: ["number of wide gates for vehicles", "how many field gates to hang"]
      ask: ["How many field gates?", "How many gates for vehicles?"]
      kind: count
      say: ["{} field gates", "{} gates wide enough for a tractor", "hang {} big gates", "we need {} vehicle entrances"]
      answers: ["{}, galvanised ideally", "{} should do for the machinery"]
      changes: ["make it {} of the tractor gates"]
    - names: [foot_gates, pedestrian_gates, wickets]
      about: ["number of small gates for people", "how many pedestrian gates to hang"]
      ask: ["How many foot gates?", "How many gates for walkers?"]
      kind: count
      say: ["{} foot gates", "{} little gates for people", "add {} pedestrian ones", "walkers need {} wickets"]
      answers: ["{}, for the footpath", "I suppose {}"]
      changes: ["the path officer wants {} foot gates"]
    - names: [damage_cause, cause, what_happened]
      about: ["what damaged the fence", "cause of the damage"]
      ask: ["What damaged it?", "What was the cause?"]
      values: ["fallen tree", "runaway trailer", "flash flood", "bull", "hedge cutter", "delivery van", "landslip", "grass fire", "snowdrift"]
      say: ["a {} took it out", "it was wrecked by a {}", "the cause was a {}", "blame a {}"]
      answers: ["a {}, would you believe", "looks like a {} did it"]
      changes: ["turns out the damage was from a {}"]
    - names: [farm_postcode, postcode, location]
      about: ["postcode of the land", "where the job is"]
      ask: ["What's the postcode?", "Where's the land?"]
      kind: postcode
      say: ["the farm's at {}", "postcode is {}", "the land lies in {}", "you'll find us at {}"]
      answers: ["nearest one is {}", "{}, then follow the track"]
      changes: ["the field has a different postcode, {}"]
  requests:
    - names: [quote_new_fence, new_fencing]
      about: ["user wants new fencing priced", "estimate for a new fence"]
      slots: [fence_type, metres, field_gates, foot_gates, farm_postcode]
      say: ["I want to enclose a paddock", "we're splitting a field in two", "What would it cost to make our land stockproof?", "{metres} metres of {fence_type} to put up", "got a boundary to do at {farm_postcode}", "Could you price {metres} m of {fence_type} with {field_gates} field gates and {foot_gates} foot gates?", "thinking of putting in {fence_type}", "need {metres} m erected at {farm_postcode}"]
      done: "We'll send an estimate for {metres} metres."
    - names: [repair_fence, mend_damage]
      about: ["user wants a fence mended", "repair a damaged section"]
      slots: [fence_type, damage_cause, farm_postcode]
      say: ["there's a great gap in my boundary", "a stretch has come down", "can you patch something up for me", "a {damage_cause} has flattened a section", "our {fence_type} needs fixing at {farm_postcode}", "lost some {fence_type} to a {damage_cause}, we're at {farm_postcode}"]
      done: "A crew will come out to {farm_postcode}."
  together: ["{fence_type}, {metres} m", "{field_gates} big gates, {foot_gates} small", "a {damage_cause}, and we're at {farm_postcode}", "{foot_gates} for walkers and {field_gates} for the tractor, over {metres} metres", "it's {fence_type}, out at {farm_postcode}"]
  actions:
    - names: [rocky_ground, ask_hard_ground]
      about: ["user asks about fencing on rocky ground", "whether posts can go into rock"]
      say: ["can you cope with rocky ground?", "there's granite 6 inches down, is that a problem", "will your knocker get through flint", "It's all boulders up there, can it be done?", "can posts go into rock", "have you a drill for ledge"]
      reply: "Our driver has a rock spike."
    - names: [boggy_ground, ask_wet_ground]
      about: ["user asks about fencing on boggy ground", "whether posts hold in wet land"]
      say: ["what about boggy ground?", "will they stay upright in peat", "one corner's a swamp, can you work there", "Will your machine sink?", "do posts hold in wet land", "it's under water 3 months a year, does that matter"]
      reply: "We use longer posts and a tracked machine."
    - names: [boundary_ownership, whose_fence]
      about: ["user asks who is responsible for a boundary", "question about sharing costs with a neighbour"]
      say: ["whose responsibility is the boundary?", "should next door go halves", "how do I tell if it's mine or his", "What does a T on the deeds mean?", "can I make my neighbour contribute", "who legally has to keep it up"]
      reply: "Your title deeds usually say who maintains it."
    - names: [remove_old, old_wire_disposal]
      about: ["user asks if old fencing is taken away", "question about clearing the old wire"]
      say: ["do you take the old fence away?", "will I be left with a heap of rusty stuff", "who gets rid of the rotten stakes", "is clearing the wire included", "Do you tidy up what was there?", "can you cart off the junk"]
      reply: "Yes, we remove and recycle it."
  facts:
    - {names: [guarantee, post_warranty], about: ["guarantee on the posts"], nouns: ["guarantee period", "post warranty"], say: ["how long are the posts guaranteed?", "how many years before they rot"], value: "15 years"}
    - {names: [post_spacing, centres], about: ["distance between posts"], nouns: ["post spacing", "distance between posts"], say: ["how far apart do you set them?", "what centres do you work to"], value: "3 metres"}
    - {names: [waiting_time, next_start], about: ["how soon a crew can start"], nouns: ["waiting time", "earliest start"], say: ["how booked up are you?", "when could you begin"], value: "two weeks"}
  chatter: ["baler twine has held this farm together for years", "our sheep are born escapologists", "you did a neat job for my brother"]

- name: grain_store_intake
  about: ["Deliver grain to a cooperative store or sell it", "Members' desk of a grain cooperative"]
  slots:
    - names: [grain, commodity, crop]
      about: ["kind of grain", "which crop it is"]
      ask: ["Which crop?", "Wheat, barley, rapeseed or oats?"]
      listed:
        milling_wheat: ["milling wheat", "wheat", "bread wheat"]
        malting_barley: ["malting barley", "barley", "brewing grain"]
        oilseed_rape: ["oilseed rape", "rapeseed", "canola", "OSR"]
        oats: ["oats", "porridge oats"]
      say: ["it's {}", "the crop is {}", "this is for my {}", "we grew {}"]
      answers: ["{}, a decent sample too", "the last of the {}"]
      changes: ["I'm thinking of the other shed, the crop is {}"]
    - names: [tonnes, tonnage, quantity]
      about: ["tonnes of grain", "weight of the consignment"]
      ask: ["How many tonnes?", "What tonnage?"]
      kind: number
      say: ["{} tonnes", "there's about {} ton", "the tonnage is {}", "it comes to {} t"]
      answers: ["{} by my reckoning", "somewhere near {}"]
      changes: ["make that {} tonnes, I added it up wrong"]
    - names: [condition, moisture, dryness]
      about: ["how dry the grain is", "moisture condition on delivery"]
      ask: ["Is it dry, slightly damp or wet?", "What's the moisture like?"]
      listed:
        dry: ["dry", "bone dry", "fit to store as it is"]
        slightly damp: ["slightly damp", "a touch moist", "just over the limit"]
        wet: ["wet", "soaking", "sodden"]
      say: ["it's coming off {}", "the sample is {}", "moisture-wise it's {}", "the meter says it's {}"]
      answers: ["{}, going by the bite test", "I'd call it {}"]
      changes: ["tested another handful and it's {}"]
    - names: [delivery_day, tipping_date, day]
      about: ["day the grain is brought in", "date of delivery to the store"]
      ask: ["When will you bring it?", "Which day are you carting?"]
      kind: date
      say: ["we'll cart it {}", "tipping {}", "the trailers will come {}", "I'll haul it in {}"]
      answers: ["{}, if the combine behaves", "I've a driver {}"]
      changes: ["we've broken down, so carting is {}"]
      any: ["any day the pit's free", "I can cart whenever"]
    - names: [target_price, sell_at, asking_price]
      about: ["price per tonne at which to sell", "the member's target price"]
      ask: ["What price do you want per tonne?", "At what level shall we sell?"]
      kind: money
      say: ["sell at {}", "I want {} a tonne", "my target is {}", "let it go when it hits {}"]
      answers: ["I'd be happy with {}", "{}, ever the optimist"]
      changes: ["move my target to {}"]
    - names: [member_number, grower_id, account]
      about: ["membership number", "the grower's account at the cooperative"]
      ask: ["What's your member number?", "Which grower account?"]
      kind: digits
      say: ["member {}", "my grower number is {}", "it's on account {}", "our membership is {}"]
      answers: ["{}, it was Dad's before me", "the card says {}"]
      changes: ["use the partnership's member number, {}"]
  requests:
    - names: [book_intake, deliver_grain]
      about: ["user wants to bring grain into store", "book a delivery at the intake"]
      slots: [grain, tonnes, condition, delivery_day, member_number]
      say: ["my shed's full, have you room?", "we've started cutting and need somewhere to tip", "I'd like to send some loads over to you.", "{tonnes} tonnes of {grain} to come in", "can I tip {delivery_day}", "Member {member_number} here with {tonnes} t of {grain} to cart in {delivery_day}.", "will you take some {grain}? it's {condition}", "got {tonnes} ton for the silos"]
      done: "The intake expects you {delivery_day}."
    - names: [sell_grain, set_sale_order]
      about: ["user wants to sell stored grain", "place a sale at a target price"]
      slots: [grain, tonnes, target_price, member_number]
      say: ["time to cash in what you're holding for me", "find me a buyer", "I'd like to put some of mine on the market", "shift my {grain} at {target_price}", "offer {tonnes} tonnes from account {member_number} to the merchants", "if {grain} reaches {target_price}, let {tonnes} ton go"]
      done: "We'll sell when it reaches {target_price}."
  together: ["{tonnes} tonnes, {grain}", "{condition}, coming {delivery_day}", "{tonnes} t at {target_price}", "I'm member {member_number} and it's {grain}", "it's {grain}, {condition}, and we'd cart it {delivery_day}"]
  actions:
    - names: [ask_rejection, load_refused]
      about: ["user asks why a load might be rejected", "question on intake standards"]
      say: ["what would get a load rejected?", "do you turn away ergot", "are 2 weevils enough to fail it", "Would you send a trailer home for smelling musty?", "how strict are the intake standards", "will weed seeds get me refused"]
      reply: "Insects, ergot or taint mean rejection."
    - names: [retest_request, second_sample]
      about: ["user asks if a lab result can be retested", "wants a second opinion on quality"]
      say: ["can I ask for a retest?", "what if I disagree with your protein figure", "could an outside lab check it", "Do you keep a bag back in case of argument?", "is a second opinion possible", "you said 11 last year and the mill said 13, can that be rerun?"]
      reply: "We keep each sample and retest on request."
    - names: [queue_length, ask_wait]
      about: ["user asks about queues at the weighbridge", "question on waiting to tip"]
      say: ["is there much of a queue?", "how many tractors are lined up", "when's it quietest", "Will my driver be sat there for hours?", "how long's the wait at the weighbridge", "are you backed up to the road"]
      reply: "Mornings are quiet, evenings up to 40 minutes."
    - names: [sheeting_rule, cover_trailers]
      about: ["user asks if trailers must be sheeted", "rule on covering loads"]
      say: ["must trailers be sheeted?", "do I need a tarp", "it's only 3 miles, can I come open-topped", "Does the load have to be covered?", "my rollover is torn, will you mind", "is a net over the top enough"]
      reply: "Every load must arrive sheeted."
  facts:
    - {names: [storage_charge, monthly_rate], about: ["monthly charge for storage"], nouns: ["storage charge", "monthly rate"], say: ["what does it cost to keep it there?", "how much a month is storage"], value: "1.20 a tonne"}
    - {names: [silo, bin_number], about: ["silo the grain goes in"], nouns: ["silo number", "bin number"], say: ["which silo is mine in?", "what bin do you use for it"], value: "Silo 7"}
    - {names: [storekeeper, site_manager], about: ["manager of the store"], nouns: ["storekeeper's name", "site manager"], say: ["who's running the store?", "who's in charge down there"], value: "Bridget"}
  chatter: ["yields are all over the place", "I've barely left the cab all week", "the straw's good this year at least"]
