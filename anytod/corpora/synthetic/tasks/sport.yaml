- name: five_a_side_pitch
  about: ["Hire a small-sided football pitch", "Booking assistant for a floodlit soccer centre"]
  slots:
    - names: [surface, pitch_type, playing_surface]
      about: ["surface of the pitch", "what the game is played on"]
      ask: ["Which surface would you like?", "What do you want to play on?"]
      listed:
        artificial turf: ["artificial turf", "astro", "3G", "fake grass"]
        natural grass: ["natural grass", "real grass", "the natural stuff"]
        indoor wood: ["indoor wood", "the wooden floor", "the sports hall floor"]
      say: ["we want to play on {}", "{} for the surface", "put us on {}", "the lads prefer {} underfoot"]
      answers: ["{}, it's kinder on my knees", "we've only got shoes for {}"]
      changes: ["the others have outvoted me, they want to play on {}"]
      any: ["we'll play on anything", "not fussed about the surface"]
    - names: [match_day, day, hire_date]
      about: ["day the pitch is hired for", "date of the game"]
      ask: ["Which day do you want to play?", "What date is the game?"]
      kind: date
      say: ["we're playing {}", "the game is {}", "we need the pitch {}", "put the match down for {}"]
      answers: ["everyone's free {} for once", "{}, if you've still got something"]
      changes: ["our keeper's away then, can we play {} instead"]
    - names: [kick_off, start_time, from_time]
      about: ["time the hire starts", "when the players go on the pitch"]
      ask: ["What time is kick-off?", "When do you want to start?"]
      kind: time
      say: ["kicking off at {}", "we'd start at {}", "from {} onwards", "we can be on the pitch by {}"]
      answers: ["{}, so people have time to get there", "let's try for {} sharp"]
      changes: ["traffic will be awful, start us at {}"]
    - names: [finish, end_time, until_time]
      about: ["time the hire ends", "when the players come off"]
      ask: ["Until what time?", "When will you be finished?"]
      kind: time
      say: ["finishing at {}", "until {}", "we'll be off by {}", "final whistle at {}"]
      answers: ["we'll have run out of legs by {}", "oh, {} at the latest"]
      changes: ["scrap that end time, we'll play till {}"]
    - names: [bibs, needs_bibs, pinnies]
      about: ["whether training bibs are wanted", "group borrows coloured bibs"]
      ask: ["Do you need bibs?", "Shall we put out a set of bibs?"]
      yes_no:
        "yes": ["we'll need bibs", "leave some pinnies out for us", "lend us something to tell the sides apart"]
        "no": ["no bibs needed", "we bring our own bibs", "skip the pinnies"]
  requests:
    - names: [hire_pitch, new_booking]
      about: ["user wants to hire a pitch", "a group needs somewhere to play football"]
      slots: [surface, match_day, kick_off, finish, bibs]
      say: ["we need somewhere for a kickabout", "Can I hire a pitch?", "trying to get a game of five-a-side on", "anything free {match_day} from {kick_off} to {finish}?", "we'd like a game on {surface}", "Could we play on {surface} {match_day}, starting {kick_off} and off by {finish}?", "soccer field for {match_day} pls", "got a slot starting at {kick_off}?"]
      done: "The pitch is yours {match_day}, {kick_off} to {finish}."
    - names: [cancel_pitch, release_slot]
      about: ["user wants to cancel a pitch booking", "the group gives up its slot"]
      slots: [match_day, kick_off]
      say: ["we can't raise a side, call it off", "I need to cancel our pitch", "give our slot to someone else", "our game {match_day} is off", "scrub the {kick_off} kick-off we have {match_day}", "we won't be using the slot that starts at {kick_off}"]
      done: "Your {kick_off} slot has been released."
  together: ["{match_day}, {kick_off} till {finish}", "{kick_off} to {finish}", "{surface} and {match_day} ideally", "we have to be done by {finish} so start us at {kick_off}", "most of us can do {match_day} from {kick_off}, on {surface} if poss"]
  actions:
    - names: [ask_footwear, boot_rules]
      about: ["user asks which footwear is allowed", "question about boot rules"]
      say: ["are metal studs ok?", "can I wear cleats", "what footwear do you allow?", "Will ordinary trainers do?", "my boots have 6 studs, is that a problem", "are blades banned"]
      reply: "Moulded studs or flat soles only."
    - names: [ask_showers, washing_facilities]
      about: ["user asks whether there are showers", "question about washing after the game"]
      say: ["are there showers?", "can we rinse off afterwards", "the water was freezing last Monday, is it hot again?", "anywhere to get cleaned up?", "Do the showers need tokens?", "I don't want to go home sweaty, what have you got"]
      reply: "There are free hot showers in the pavilion."
    - names: [ask_lockers, valuables_storage]
      about: ["user asks about lockers", "where belongings can be kept safe"]
      say: ["do you have lockers", "where do we leave our phones?", "Can I stash a laptop somewhere?", "is there a safe place for bags", "do the lockers still take a 1 pound coin?", "what do people do with their wallets while they're on"]
      reply: "Lockers are next to reception."
    - names: [find_players, ringer_list]
      about: ["user asks for spare players", "the side is short and needs people to fill in"]
      say: ["know anyone who could make up the numbers?", "we're 2 short, can you help", "is there a list of spare players", "can you find us a goalie", "Do you have subs we could borrow?", "any ringers about?"]
      reply: "Reception keeps a list of people looking for a game."
  facts:
    - {names: [pitch_number, cage], about: ["number of the allocated pitch"], nouns: ["pitch number", "cage number"], say: ["which pitch are we on?", "what cage do we head to"], value: "Pitch 4"}
    - {names: [gate_code, entry_pin], about: ["code that opens the gate"], nouns: ["gate code", "entry PIN"], say: ["what do I punch in at the gate?", "how do we unlock the gate"], value: "7731"}
    - {names: [dimensions, pitch_size], about: ["length and width of the pitch"], nouns: ["pitch dimensions", "size of the pitch"], say: ["how big is it?", "how long and wide is the playing area"], value: "36 by 27 metres"}
  chatter: ["we've been playing together since school", "none of us is any good", "I scored a screamer last time"]

- name: cricket_bat_workshop
  about: ["Order or repair a handmade cricket bat", "Assistant for a bat maker's workshop"]
  slots:
    - names: [model, bat_range, blade]
      about: ["model of bat to be made", "which of the maker's ranges is wanted"]
      ask: ["Which model would you like?", "Which of our blades has caught your eye?"]
      listed:
        Iron Duke: ["Iron Duke", "Duke", "iron one"]
        Village Green: ["Village Green", "Village", "green one"]
        Night Watchman: ["Night Watchman", "Watchman", "night one"]
      say: ["I'd like the {}", "the {} is the model for me", "shape me the {}", "going with the {} from your range"]
      answers: ["our opener swears by the {} so that", "the {}, I've had my eye on it all winter"]
      changes: ["I've had another look at the models and prefer the {}"]
    - names: [weight, pickup, heft]
      about: ["weight class of the bat", "how heavy the bat should be"]
      ask: ["How heavy do you like it?", "What weight should it be?"]
      listed:
        light: ["light", "featherweight", "easy to lift"]
        medium: ["medium", "middling", "average"]
        heavy: ["heavy", "hefty", "really weighty"]
      say: ["it should feel {} in the hands", "weight-wise, {}", "I like a bat that's {}", "keep the pickup {}"]
      answers: ["{}, same as my old one", "coach tells me to go {}"]
      changes: ["I swung a friend's today and now I want mine {}"]
      any: ["any weight will do", "I don't mind how heavy it is"]
    - names: [damage, defect, repair_needed]
      about: ["damage to the bat", "what has to be mended"]
      ask: ["What's happened to it?", "What sort of damage is there?"]
      values: ["split toe", "cracked edge", "loose handle", "dented face", "broken shoulder", "swollen toe", "lifting splice", "torn grip"]
      say: ["it's got a {}", "the damage is a {}", "I've noticed a {}", "there's a {} to mend"]
      answers: ["{}, courtesy of a yorker", "looks like a {} to me"]
      changes: ["now the tape's off I can see it's really a {}"]
    - names: [needed_by, deadline, ready_date]
      about: ["day the bat must be ready", "when the customer needs the bat"]
      ask: ["When do you need it by?", "What's your deadline?"]
      kind: date
      say: ["I need it by {}", "it has to be ready {}", "no later than {}", "I want it in my hands {}"]
      answers: ["we've a cup tie coming so {}", "would {} be pushing it?"]
      changes: ["the fixture's moved, so have it ready by {}"]
      any: ["no deadline", "whenever it's done is fine"]
    - names: [knock_in, pre_knocked, match_ready]
      about: ["whether the workshop knocks the bat in", "bat is supplied already knocked in"]
      ask: ["Shall we knock it in for you?", "Do you want it knocked in?"]
      yes_no:
        "yes": ["knock it in for me", "I want it match ready", "please do the mallet work"]
        "no": ["I'll knock it in myself", "no knocking in", "leave the mallet work to me"]
  requests:
    - names: [order_bat, commission_bat]
      about: ["user wants a new bat made", "the customer is buying a bat"]
      slots: [model, weight, needed_by, knock_in]
      say: ["time I treated myself to some fresh willow", "I'd like a bat made", "can I buy one direct from you?", "after the {model}", "Could you make me the {model}, {weight}, by {needed_by}?", "I want a new blade, something {weight}", "need a brand new one by {needed_by}", "one {model} please, and make it {weight}"]
      done: "Your {model} is in the order book."
    - names: [repair_bat, mend_blade]
      about: ["user wants a bat repaired", "a damaged bat needs work"]
      slots: [damage, needed_by]
      say: ["my old faithful is in a bad way", "do you do repairs?", "can you save my bat", "got a {damage}, can you fix it by {needed_by}?", "I came off the field with a {damage}", "I need mine patched up by {needed_by}"]
      done: "Send it in and we'll see to the {damage}."
  together: ["{model}, {weight}", "{damage}, and I need it back {needed_by}", "something {weight}, by {needed_by}", "probably the {model}, as long as it's done by {needed_by}", "{weight} {model} for {needed_by}"]
  actions:
    - names: [ask_oiling, oil_advice]
      about: ["user asks how to oil a bat", "question about oiling"]
      say: ["how often should I oil it?", "is raw linseed the right stuff", "are 3 coats too many?", "What do I rub into the wood?", "does it need oiling", "should I wax the face or use linseed"]
      reply: "Two thin coats of raw linseed a year."
    - names: [ask_winter_storage, storing_advice]
      about: ["user asks where to store a bat", "question about off-season storage"]
      say: ["how should I store it over winter?", "is the garage a bad place for it", "Can it live in the car?", "mine's been by a radiator since Sunday, is that a bad spot?", "where do I put it from October", "best storage for a bat?"]
      reply: "Somewhere cool and dry, away from heaters."
    - names: [workshop_tour, wants_visit]
      about: ["user would like to see the workshop", "asks to watch bats being made"]
      say: ["can I come and have a look round?", "do you do tours", "I'd love to see the workshop", "are visitors welcome?", "my son wants to watch you at the bench", "any chance of a peek behind the scenes"]
      reply: "Visitors are welcome on Friday afternoons."
    - names: [faq_guarantee, warranty]
      about: ["user asks about the guarantee", "question about warranty cover"]
      say: ["is your work guaranteed?", "what if it snaps first ball", "how long's the warranty", "Would you replace it if it failed in 2 weeks?", "do I get my money back if it doesn't last", "any comeback if it falls apart?"]
      reply: "All our work is guaranteed for one season."
  facts:
    - {names: [maker, craftsman], about: ["who works on the bat"], nouns: ["maker's name", "name of the craftsman"], say: ["who'll be doing the work?", "whose bench will it be on"], value: "Alf"}
    - {names: [willow_source, timber_origin], about: ["where the willow is grown"], nouns: ["source of the willow", "timber's origin"], say: ["where's your wood from?", "where do the trees grow"], value: "Essex"}
    - {names: [total, bill], about: ["total charge for the job"], nouns: ["total", "final bill"], say: ["what do I owe?", "how much does that come to"], value: "140 pounds"}
  chatter: ["I bat at number seven", "I averaged twelve last year", "our ground has a terrible slope"]

- name: junior_rugby_registration
  about: ["Register a child with a rugby club", "Sign-up assistant for a club's minis and juniors"]
  slots:
    - names: [child_name, player, junior]
      about: ["name of the child who will play", "the young player's name"]
      ask: ["What's your child's name?", "Who will be playing?"]
      kind: person
      say: ["my child is {}", "the player's name is {}", "my kid's called {}", "{} is the one who'll be playing"]
      answers: ["that's {}, my youngest", "{}, who can't wait to start"]
      changes: ["sorry, wrong twin, the player is {}"]
    - names: [guardian_name, parent, responsible_adult]
      about: ["name of the parent or guardian", "the adult responsible for the child"]
      ask: ["Who is the parent or guardian?", "Which adult should we put on the form?"]
      kind: person
      say: ["the parent is {}", "put {} as guardian", "the responsible adult is {}", "{} will sign as the parent"]
      answers: ["that'd be me, {}", "{}, who does all the driving"]
      changes: ["better list {} as the guardian, I travel a lot"]
    - names: [squad, age_group, section]
      about: ["age group the child joins", "which squad the player belongs in"]
      ask: ["Which age group?", "Which squad should they join?"]
      listed:
        under_8: ["under 8s", "U8", "under eights"]
        under_11: ["under 11s", "U11", "under elevens"]
        under_14: ["under 14s", "U14", "under fourteens"]
      say: ["it's for the {} squad", "age group is {}", "they'd be with the {} lot", "the {} side please"]
      answers: ["{} going by the birthday", "I think {}, that's where the classmates are"]
      changes: ["I misread the age chart, it should be {}"]
    - names: [emergency_phone, contact_number, ice_number]
      about: ["phone number for emergencies", "number the club rings if the child is hurt"]
      ask: ["What's an emergency contact number?", "Which number should we ring if anything happens?"]
      kind: phone
      say: ["in an emergency ring {}", "the contact number is {}", "you can always reach us on {}", "call {} if anything happens"]
      answers: ["{}, it's never switched off", "best use the mobile, {}"]
      changes: ["that's my old number, use {}"]
    - names: [photo_consent, photos_allowed, media_ok]
      about: ["whether the child may be photographed", "parent agrees to club photos"]
      ask: ["May we include them in club photos?", "Do you consent to photographs?"]
      yes_no:
        "yes": ["photos are fine", "happy for them to be in pictures", "you have my consent for photographs"]
        "no": ["no photos please", "keep them out of any pictures", "I don't consent to photography"]
  requests:
    - names: [register_player, join_club]
      about: ["user wants to register a child", "a parent signs a child up for rugby"]
      slots: [child_name, guardian_name, squad, emergency_phone, photo_consent]
      say: ["my daughter wants to take up rugby", "How do I get my son on the team?", "new junior registration", "I'd like {child_name} to start playing with you", "any room in the {squad} squad?", "This is {guardian_name}, I want to put my kid {child_name} in the {squad} side", "sign up {child_name} for {squad}, emergency number {emergency_phone}", "I'm {guardian_name} and my little one is keen to play"]
      done: "{child_name} is registered. See you at training."
  together: ["{child_name}, {squad}", "I'm {guardian_name} and the child is {child_name}", "parent {guardian_name}, {emergency_phone}", "{child_name} is playing, {guardian_name} is the guardian, ring {emergency_phone}", "should be {squad}, and we're on {emergency_phone}"]
  actions:
    - names: [ask_tackling, contact_rules]
      about: ["user asks when tackling is introduced", "question about physical contact in games"]
      say: ["do they tackle straight away?", "is it just tag to begin with", "how rough does it get?", "my nephew was in scrums at 9, is that normal?", "Is it full contact?", "will they be knocking each other over"]
      reply: "Tackling is brought in gradually from age nine."
    - names: [ask_protective_gear, protection_info]
      about: ["user asks what protective gear is needed", "question about safety equipment"]
      say: ["do they need a gumshield?", "is a scrum cap compulsory", "what protective gear should I buy", "Are shoulder pads a thing?", "mouthguard needed?", "what safety kit do they wear"]
      reply: "A gumshield is required; the rest is optional."
    - names: [offer_help, volunteer_offer]
      about: ["user offers to help at the club", "a parent volunteers"]
      say: ["I'd be glad to lend a hand", "need anyone to run the line?", "I could do the bacon rolls", "can I volunteer", "my brother Tom coaches and would pitch in", "Count on me if you're short of helpers."]
      reply: "Wonderful, our volunteer lead will be in touch."
    - names: [sibling_discount, family_rate]
      about: ["user asks about a discount for siblings", "question about family rates"]
      say: ["is it cheaper for a second one?", "sibling discount?", "do brothers and sisters get money off", "I've got 3 at home, is there a deal", "Is there a family rate?", "do I pay full whack for each of them"]
      reply: "Siblings pay half."
  facts:
    - {names: [head_coach, coach], about: ["coach in charge of the squad"], nouns: ["coach's name", "name of the head coach"], say: ["who runs the squad?", "who'll be teaching them"], value: "Bronwen"}
    - {names: [training_time, practice_slot], about: ["when the squad trains"], nouns: ["training time", "practice schedule"], say: ["when do they train?", "what morning is practice"], value: "Sundays at 10"}
    - {names: [club_colours, strip], about: ["colours the club plays in"], nouns: ["club colours", "colour of the strip"], say: ["what colours do you play in?", "what does the jersey look like"], value: "green and gold hoops"}
  chatter: ["we watched every match of the World Cup", "I played on the wing a lifetime ago", "anything to get them off the tablet"]

- name: climbing_wall_induction
  about: ["Book an induction at a climbing gym", "Front desk bot for an indoor climbing centre"]
  slots:
    - names: [discipline, climbing_style, session_type]
      about: ["style of climbing to learn", "which kind of climbing the induction covers"]
      ask: ["Which kind of climbing?", "What style do you want to learn?"]
      listed:
        Bouldering: ["bouldering", "the low walls without ropes", "boulder problems"]
        Top Rope: ["top rope", "top roping", "climbing with the rope already up"]
        Lead: ["lead", "leading", "clipping in as you go"]
      say: ["we want to learn {}", "the session should cover {}", "I'm interested in {}", "teach us {}"]
      answers: ["{}, it looked fun on the Olympics", "a mate keeps going on about {} so that"]
      changes: ["having watched some videos we'd rather learn {}"]
    - names: [adults, adult_count, grown_ups]
      about: ["number of adults climbing", "how many climbers are 18 or over"]
      ask: ["How many adults?", "How many of you are over 18?"]
      kind: count
      say: ["{} adults", "there are {} grown-ups", "{} of us are over eighteen", "adult places: {}"]
      answers: ["{} if my sister doesn't chicken out", "just {}, me included"]
      changes: ["make the adults {}, plans have shifted"]
    - names: [children, junior_count, kids]
      about: ["number of children climbing", "how many climbers are under 18"]
      ask: ["How many children?", "How many under-18s are coming?"]
      kind: count
      say: ["{} kids", "we're bringing {} children", "{} juniors will climb", "there'll be {} youngsters"]
      answers: ["{}, all fearless", "counting the cousins, {}"]
      changes: ["I miscounted the kids, it's {}"]
    - names: [visit_day, date, induction_day]
      about: ["day of the induction", "when the group comes in"]
      ask: ["Which day?", "When would you like to come?"]
      kind: date
      say: ["we'd come {}", "book the session for {}", "we're free to climb {}", "{} is our day"]
      answers: ["{} would be ace", "we're in town {} anyway"]
      changes: ["something's come up, move the session to {}"]
      any: ["any day's good", "we're flexible on the date"]
    - names: [hire_shoes, shoe_rental, needs_shoes]
      about: ["whether climbing shoes are hired", "group needs rental shoes"]
      ask: ["Do you need to hire shoes?", "Shall I add shoe rental?"]
      yes_no:
        "yes": ["we'll need shoes", "add shoe hire", "none of us owns climbing shoes so we'll rent"]
        "no": ["we have our own shoes", "no shoe rental", "we're sorted for footwear"]
  requests:
    - names: [book_induction, intro_session]
      about: ["user wants a climbing induction", "newcomers want to be shown how to climb"]
      slots: [discipline, adults, children, visit_day, hire_shoes]
      say: ["we've never been on a wall and want a go", "I need an induction", "Can someone show us the basics?", "we'd like to try {discipline}", "{adults} adults and {children} kids want to learn {discipline} {visit_day}", "got a beginners' class {visit_day}?", "can you take {children} children for a first climb", "taster in {discipline} for {adults} grown-ups please"]
      done: "Your induction is booked for {visit_day}."
  together: ["{adults} adults, {children} kids", "{children} little ones and {adults} big ones", "{discipline}, {visit_day}", "we thought {visit_day}, with {adults} adults and {children} juniors", "{discipline} for {adults} adults"]
  actions:
    - names: [ask_min_age, age_limit]
      about: ["user asks about the minimum age", "how young a climber may be"]
      say: ["is 4 too young?", "what's the minimum age", "do you take toddlers", "How old do they have to be?", "would a preschooler be let on", "any age limit?"]
      reply: "Climbers must be at least five."
    - names: [ask_weight_limit, max_weight]
      about: ["user asks about a weight limit", "whether heavier people can climb"]
      say: ["is there a weight limit", "I'm a big bloke, will the gear hold me?", "is 120 kilos too much", "Do the harnesses come in plus sizes?", "can you be too heavy for it", "would 19 stone be a problem"]
      reply: "Our equipment takes up to 140 kg."
    - names: [voices_fear, nervous]
      about: ["user says they are scared of heights", "expresses nerves about climbing"]
      say: ["I'm terrified of heights", "what if I freeze halfway up", "honestly I'm bricking it", "My palms are sweating already.", "bit nervous about this", "I get dizzy on a stepladder"]
      reply: "That's common. You only go as high as you like."
    - names: [chalk_policy, faq_chalk]
      about: ["user asks about chalk", "which kinds of chalk are permitted"]
      say: ["is loose chalk allowed?", "can I use the liquid stuff on my hands", "do I need that white powder", "what's your chalk rule", "Anything I can put on my fingers for grip?", "chalk balls ok?"]
      reply: "Liquid chalk and chalk balls only."
  facts:
    - {names: [wall_height, tallest_route], about: ["height of the tallest wall"], nouns: ["wall height", "height of the tallest route"], say: ["how high does it go?", "how tall are the walls"], value: "14 metres"}
    - {names: [session_length, running_time], about: ["how long the induction lasts"], nouns: ["session length", "running time"], say: ["how long does it take?", "how much time should we allow"], value: "90 minutes"}
    - {names: [instructor, led_by], about: ["instructor taking the session"], nouns: ["instructor's name", "name of our teacher"], say: ["who's taking us?", "who do we look out for"], value: "Ines"}
  chatter: ["I have no upper body strength", "we drive past your place all the time", "I was always up trees when I was small"]

- name: hockey_league_results
  about: ["Report and look up field hockey league results", "Results desk of an amateur hockey league"]
  slots:
    - names: [home_team, hosts, home_side]
      about: ["team that played at home", "the side hosting the match"]
      ask: ["Who was the home team?", "Which side hosted?"]
      values: ["Ashby Falcons", "Northgate", "Old Meridians", "Riverside Seconds", "Kelby Town", "Harbour Lights", "Dunmore Ladies", "Westfield Wasps"]
      say: ["{} were at home", "the hosts were {}", "home side {}", "it was on the {} home pitch"]
      answers: ["that was us, {}", "{}, on that awful sandy pitch"]
      changes: ["my mistake, the hosts were {}"]
    - names: [away_team, visitors, away_side]
      about: ["team that played away", "the visiting side"]
      ask: ["Who were the visitors?", "Which was the away team?"]
      values: ["Ashby Falcons", "Northgate", "Old Meridians", "Riverside Seconds", "Kelby Town", "Harbour Lights", "Dunmore Ladies", "Westfield Wasps"]
      say: ["{} were away", "the visitors were {}", "away side {}", "{} were the travelling team"]
      answers: ["{}, who turned up late as ever", "it was {} this week"]
      changes: ["hang on, wrong card, the visitors were {}"]
    - names: [home_goals, hosts_score, goals_home]
      about: ["goals scored by the home team", "the hosts' score"]
      ask: ["How many did the home side score?", "Home goals?"]
      kind: count
      say: ["the hosts scored {}", "{} for the home side", "home goals {}", "the home team put {} in"]
      answers: ["{}, mostly from short corners", "the card says {}"]
      changes: ["the umpire has the home side on {}, use that"]
    - names: [away_goals, visitors_score, goals_away]
      about: ["goals scored by the away team", "the visitors' score"]
      ask: ["How many did the visitors score?", "Away goals?"]
      kind: count
      say: ["the visitors scored {}", "{} for the away side", "away goals {}", "the away team managed {}"]
      answers: ["{}, all after half time", "they ended up with {}"]
      changes: ["correction, the visitors got {}"]
    - names: [division, tier, league_level]
      about: ["division of the league", "which tier the teams play in"]
      ask: ["Which division?", "What tier is that in?"]
      listed:
        Premier Division: ["Premier Division", "Prem", "top flight"]
        County Shield: ["County Shield", "Shield", "county section"]
        Veterans League: ["Veterans League", "vets", "over-45s"]
      say: ["it's in the {}", "we compete in the {}", "the division is the {}", "file it under the {}"]
      answers: ["the {}, for our sins", "we've been in the {} since September"]
      changes: ["wrong division, I meant the {}"]
  requests:
    - names: [report_result, submit_score]
      about: ["user wants to report a match result", "a captain sends in the score"]
      slots: [home_team, away_team, home_goals, away_goals, division]
      say: ["got a final score for you", "Captain here, our match just finished.", "I need to log how the game went", "{home_team} got {home_goals} at home, visitors {away_team} got {away_goals}", "sending in a card from the {division}", "please record {home_team} at home to {away_team}", "we're {away_team}, played away and scored {away_goals}, put that in", "result to enter for the {division}, hosts were {home_team}"]
      done: "Recorded: {home_team} {home_goals}, {away_team} {away_goals}."
    - names: [view_table, standings]
      about: ["user wants to see the league table", "asks for current standings"]
      slots: [division]
      say: ["who's top?", "show me the table", "where does everyone stand", "how's the {division} looking", "standings for the {division} please", "who's leading the {division}"]
      done: "Here is the {division} table."
  together: ["{home_team} hosting {away_team}", "home {home_goals}, away {away_goals}", "{away_team} away at {home_team}, in the {division}", "visitors got {away_goals} and the hosts {home_goals}", "{division}, with {home_team} at home"]
  actions:
    - names: [umpire_complaint, complain_official]
      about: ["user complains about the umpiring", "grievance about a match official"]
      say: ["the umpire was a disgrace", "that bloke with the whistle needs glasses", "we had 3 clear fouls ignored", "I want to complain about the umpiring", "Every decision went against us.", "shocking officiating"]
      reply: "I've passed that to the umpires' secretary."
    - names: [ask_tiebreak, level_on_points]
      about: ["user asks how teams level on points are separated", "question about tie-breaks"]
      say: ["what happens if we finish level on points?", "is it goal difference or head to head", "how do tie-breaks work", "if 2 clubs end up equal who goes above?", "Does scoring more count when it's neck and neck?", "what splits a dead heat"]
      reply: "Goal difference, then head to head."
    - names: [ask_relegation, drop_rules]
      about: ["user asks how relegation works", "how many teams are relegated"]
      say: ["how many go down?", "is it the bottom 2 that get demoted", "explain relegation", "Is there a play-off to stay up?", "what happens if we come last", "do three get relegated this year"]
      reply: "The bottom two are relegated."
    - names: [faq_suspension, card_bans]
      about: ["user asks about suspensions", "question about bans after cards"]
      say: ["how long's the ban for a red?", "do yellows add up", "our striker got sent off, can she play next week?", "What triggers a suspension?", "does he have to sit one out after 4 yellows", "when does someone have to miss a match for foul play"]
      reply: "A red card means sixteen days out."
  facts:
    - {names: [top_scorer, leading_scorer], about: ["leading scorer in the division"], nouns: ["top scorer", "leading scorer's name"], say: ["which player has the most goals?", "who's winning the golden stick"], value: "R. Okafor"}
    - {names: [season_end, last_round], about: ["date of the last round"], nouns: ["season end date", "date of the last round"], say: ["when does the season finish?", "when are the final games"], value: "29 March"}
    - {names: [secretary_email, league_contact], about: ["email of the league secretary"], nouns: ["secretary's email", "league's email address"], say: ["where do I write to the secretary?", "what's the email for the league"], value: "sec@hockeyleague.example"}
  chatter: ["my shins are black and blue", "the teas afterwards were excellent", "it's been a long season"]

- name: racket_restringing
  about: ["Have a racket restrung", "Assistant for a racket stringing service"]
  slots:
    - names: [sport, racket_type, frame_kind]
      about: ["sport the racket is for", "type of racket"]
      ask: ["What sport is the racket for?", "What kind of racket is it?"]
      listed:
        tennis: ["tennis", "lawn tennis"]
        squash: ["squash", "squash court"]
        badminton: ["badminton", "shuttlecock", "baddy"]
      say: ["it's a {} racket", "the frame's a {} one", "I'm bringing my {} racquet", "this is a {} frame"]
      answers: ["a {} one, fairly ancient", "{}, nothing fancy"]
      changes: ["picked up the wrong bag, it's the {} racket"]
    - names: [string, string_material, set]
      about: ["string to be fitted", "material of the new strings"]
      ask: ["Which string would you like?", "What shall we string it with?"]
      listed:
        natural gut: ["natural gut", "the natural stuff", "catgut"]
        polyester: ["polyester", "poly", "co-poly"]
        multifilament: ["multifilament", "multi", "the many-fibre kind"]
      say: ["string it with {}", "I play with {}", "put {} in", "{} for the strings"]
      answers: ["{}, my coach insists", "let's give {} a try this time"]
      changes: ["on second thoughts string it in {}"]
      any: ["any string is fine", "use whatever string you have"]
    - names: [tension, tightness, stringbed_feel]
      about: ["how tightly the racket is strung", "tension of the strings"]
      ask: ["What tension?", "How tight do you want it?"]
      listed:
        low: ["low", "loose", "on the slack side"]
        mid: ["mid", "middle of the range", "neither tight nor loose"]
        high: ["high", "tight", "stiff as a board"]
      say: ["tension {}", "I like it strung {}", "set the tension {}", "the stringbed should be {}"]
      answers: ["{}, that's what I'm used to", "go {} and I'll see how it feels"]
      changes: ["change the tension, I want it {}"]
    - names: [tag_number, ticket, job_tag]
      about: ["number on the racket's tag", "reference of a stringing job"]
      ask: ["What's your tag number?", "Which number is on your stub?"]
      kind: number
      say: ["tag {}", "my stub says {}", "the ticket number is {}", "it was tagged {}"]
      answers: ["let me find it... {}", "{}, if I'm reading the scrawl right"]
      changes: ["that was last month's stub, this one's {}"]
    - names: [new_grip, regrip, replace_grip]
      about: ["whether the grip is replaced too", "customer wants a fresh grip"]
      ask: ["Would you like a new grip too?", "Shall we regrip it?"]
      yes_no:
        "yes": ["do the grip as well", "rewrap the handle while you're at it", "with a fresh grip"]
        "no": ["leave the grip", "the handle's fine as it is", "no regrip"]
  requests:
    - names: [restring, new_stringing_job]
      about: ["user wants a racket restrung", "the customer needs new strings"]
      slots: [sport, string, tension, new_grip]
      say: ["popped a string last night", "need a restring", "My strings have gone dead, can you help?", "my {sport} racket needs redoing", "can you put {string} in my {sport} frame, strung {tension}", "I'd like a fresh set of {string}", "redo mine {tension} please", "{sport} racquet, snapped mains, want {string} this time"]
      done: "Drop it at the counter and we'll string it."
    - names: [check_job, is_it_ready]
      about: ["user asks whether a racket is ready", "checks progress of a stringing job"]
      slots: [tag_number]
      say: ["can I pick my racket up yet?", "have you got to mine", "I left one with you and haven't heard", "is {tag_number} done?", "chasing ticket {tag_number}", "Any word on tag {tag_number}?"]
      done: "Tag {tag_number} is ready to collect."
  together: ["{string}, {tension}", "{sport} racket with {string}", "it's a {sport} one and I like it {tension}", "{sport}, {string}, {tension}", "strung {tension} I think, using {string}"]
  actions:
    - names: [ask_frequency, restring_interval]
      about: ["user asks how often to restring", "question about how long strings last"]
      say: ["how often should this be done?", "is once a year enough", "how long do strings last", "I've had 200 hours out of these, is that typical?", "When will it be due again?", "do they wear out even if they don't snap"]
      reply: "As many times a year as you play in a week."
    - names: [ask_dampener, vibration_info]
      about: ["user asks about vibration dampeners", "question about reducing vibration"]
      say: ["do you sell dampeners?", "what's that little rubber thing people use", "can you stop the pinging noise", "Does a shock absorber do anything?", "it buzzes up my arm, got a gadget for that?", "anything to cut the vibration"]
      reply: "We have dampeners at the counter."
    - names: [ask_demo, try_rackets]
      about: ["user asks to try demo rackets", "question about borrowing a test frame"]
      say: ["do you have demo rackets", "could I take something out for a hit before buying?", "can I test the new 305 gram model", "Do you lend things out on trial?", "is there a demo scheme", "I'd like a go with a different make"]
      reply: "Demo frames go out for a week at a time."
    - names: [ask_trade_in, part_exchange]
      about: ["user asks about trading in an old racket", "question about part exchange"]
      say: ["do you do part exchange?", "would you buy my spare off me", "I've 2 I never use, worth anything to you?", "trade-ins?", "Can I get credit for my previous one?", "do you take second hand gear"]
      reply: "We give shop credit for frames in good shape."
  facts:
    - {names: [stringer, strung_by], about: ["person who strings the racket"], nouns: ["stringer's name", "name of the technician"], say: ["who does the stringing?", "who'll have my racket"], value: "Milos"}
    - {names: [machine, machine_type], about: ["stringing machine used"], nouns: ["machine type", "kind of machine"], say: ["what machine do you use?", "is your machine electronic or a crank"], value: "electronic constant pull"}
    - {names: [labour_fee, fitting_charge], about: ["charge for the labour"], nouns: ["labour fee", "fitting charge"], say: ["what's the labour come to?", "how much for the work itself"], value: "15 dollars"}
  chatter: ["I blame the racket for everything", "club champs are coming up", "my backhand has deserted me"]

- name: golf_tee_time
  about: ["Reserve or move a tee time", "Pro shop assistant at a golf club"]
  slots:
    - names: [course, layout, which_course]
      about: ["course to be played", "which of the club's courses"]
      ask: ["Which course?", "Which of our layouts do you fancy?"]
      listed:
        Heron Lakes: ["Heron Lakes", "the Heron", "the lakes one"]
        Old Quarry: ["Old Quarry", "the Quarry", "the old course"]
        Pine Ridge: ["Pine Ridge", "the Ridge", "the one through the pines"]
      say: ["we'd like to play {}", "put us out on {}", "{} is the course we want", "our round's on {}"]
      answers: ["{}, I've a score to settle with it", "everyone says {} is in great nick"]
      changes: ["switch courses for us, we want {}"]
      any: ["any course will do", "whichever course is quietest"]
    - names: [play_day, round_date, new_date]
      about: ["day the golfers want to play", "date the round should take place"]
      ask: ["Which day do you want to play?", "What date should the round be?"]
      kind: date
      say: ["we want to play {}", "we'd like to go out {}", "the round should be {}", "{} is when we can play"]
      answers: ["I've got a pass from home for {}", "{}, all being well"]
      changes: ["no wait, we'd sooner play {}"]
    - names: [booked_day, original_date, old_date]
      about: ["day of the existing booking", "date the round is currently down for"]
      ask: ["Which day is it booked for now?", "What's the date of the existing booking?"]
      kind: date
      say: ["it's currently down for {}", "the original booking is {}", "we were meant to play {}", "you have us in for {} at present"]
      answers: ["the confirmation says {}", "{}, I booked it ages ago"]
      changes: ["I've checked and the existing booking is really {}"]
    - names: [tee_time, start, off_at]
      about: ["time of teeing off", "when the round starts"]
      ask: ["What time do you want to tee off?", "When would you like to start?"]
      kind: time
      say: ["teeing off at {}", "first tee at {}", "a {} start", "send us out around {}"]
      answers: ["{} or as near as you can", "{}, gives us time on the range"]
      changes: ["shift the tee-off to {}"]
      any: ["any tee time is fine", "we'll go out whenever"]
    - names: [getting_round, transport, cart_option]
      about: ["how the clubs are taken round", "cart, trolley or caddie"]
      ask: ["Buggy, trolley or caddie?", "How will you get your clubs round?"]
      listed:
        buggy: ["buggy", "ride-on cart", "cart we can drive"]
        trolley: ["trolley", "push cart", "pull-along"]
        caddie: ["caddie", "person to carry the bags", "looper"]
      say: ["we'll take a {}", "with a {}", "have a {} waiting", "I need a {} to get round"]
      answers: ["a {}, my back's not what it was", "go on then, a {}"]
      changes: ["for getting round let's have a {} after all"]
  requests:
    - names: [book_round, reserve_tee]
      about: ["user wants to book a round of golf", "a golfer needs a tee time"]
      slots: [course, play_day, tee_time, getting_round]
      say: ["fancy eighteen holes", "Can you get us out for a game?", "I need a tee time", "anything on {course} {play_day}?", "We'd like {course} {play_day} at {tee_time} with a {getting_round}.", "is {tee_time} free on the sheet", "golf {play_day}, around {tee_time}", "hoping to take on {course}"]
      done: "You're on the tee {play_day} at {tee_time}."
    - names: [move_round, reschedule]
      about: ["user wants to move a booked round", "an existing tee time goes to another day"]
      slots: [booked_day, play_day, tee_time]
      say: ["we need to rearrange our game", "can I switch my booking to another day", "have to postpone the golf", "swap our round from {booked_day} to {play_day}", "we can't make {booked_day} any more, can it be shifted", "could we go {play_day} at {tee_time} rather than {booked_day}?"]
      done: "Moved from {booked_day} to {play_day}."
  together: ["{play_day} at {tee_time}", "{course} with a {getting_round}", "from {booked_day} to {play_day}", "{play_day} instead of {booked_day}, off at {tee_time}", "ideally {course}, {play_day}, about {tee_time}"]
  actions:
    - names: [dress_code, ask_attire]
      about: ["user asks about the dress code", "what may be worn on the course"]
      say: ["are jeans a no-no?", "do I need a collar", "what's the dress code", "Shorts OK?", "will I get told off for a hoodie", "what should I wear"]
      reply: "Collared shirts, and no denim."
    - names: [ask_handicap, handicap_limit]
      about: ["user asks whether a handicap is required", "question about playing standard"]
      say: ["do I need a handicap certificate?", "I play off 28, is that alright", "are hackers welcome", "Do you have to be any good?", "is there a handicap limit", "my friend's a total novice, can he come"]
      reply: "All standards are welcome."
    - names: [ask_greens, green_condition]
      about: ["user asks about the state of the greens", "question about putting surfaces"]
      say: ["how are the greens?", "have you been hollow tining", "are you on temporaries", "it was bumpy round the holes last Friday, any better?", "Is the ball rolling true?", "greens quick at the moment?"]
      reply: "The main greens are in play and running well."
    - names: [ask_bunkers, sand_condition]
      about: ["user asks about the state of the bunkers", "question about the sand"]
      say: ["are the bunkers in play?", "have the traps drained", "is there any sand in them these days", "Is that pit on the 12th still roped off?", "have the rakes been put back out", "bunkers ok?"]
      reply: "All bunkers are open and raked."
  facts:
    - {names: [par, course_par], about: ["par for the course"], nouns: ["par", "course par"], say: ["what's par there?", "is it a par 72"], value: "71"}
    - {names: [yardage, course_length], about: ["length of the course"], nouns: ["yardage", "course length"], say: ["how long does it play?", "how many yards off the whites"], value: "6,420 yards"}
    - {names: [green_fee, round_price], about: ["fee for the round"], nouns: ["green fee", "price of the round"], say: ["what's it going to cost each?", "how much a head"], value: "55 pounds"}
  chatter: ["I've just bought a new driver", "I lose a sleeve of balls every time", "my father-in-law always beats me"]

- name: riding_school_hack
  about: ["Book a guided horse ride", "Assistant for a riding stables offering trail rides"]
  slots:
    - names: [route, trail, ride]
      about: ["route of the ride", "which trail is taken"]
      ask: ["Which ride would you like?", "Where would you like to ride?"]
      listed:
        Beach Canter: ["Beach Canter", "beach ride", "one along the sea"]
        Bluebell Woods: ["Bluebell Woods", "bluebell trail", "forest route"]
        High Moor Loop: ["High Moor Loop", "moor ride", "one over the hills"]
      say: ["I'd like the {}", "take me on the {}", "the {} is the route I want", "I'm drawn to the {}"]
      answers: ["the {}, the photos look gorgeous", "has to be the {}"]
      changes: ["could I swap routes and do the {}"]
      any: ["any route is fine", "I don't mind where we go"]
    - names: [experience, rider_level, ability]
      about: ["rider's experience", "how well the customer rides"]
      ask: ["How experienced are you?", "What's your riding level?"]
      listed:
        beginner: ["a beginner", "completely new to it", "a first-timer"]
        intermediate: ["intermediate", "about average", "okay but no expert"]
        advanced: ["advanced", "very experienced", "competition standard"]
      say: ["as a rider I'm {}", "I'm {} in the saddle", "put me down as {}", "on a horse I'd say I'm {}"]
      answers: ["{}, if I'm honest", "my sister would say I'm {}"]
      changes: ["I got my level wrong, I'm {}"]
    - names: [rider_weight, weight_lb, pounds]
      about: ["rider's weight in pounds", "weight used to match a horse"]
      ask: ["What do you weigh, in pounds?", "May I have your weight in pounds, to match a horse?"]
      kind: number
      say: ["I weigh {} pounds", "my weight is {}", "I'm {} lb", "the scales say {}"]
      answers: ["about {} with boots on", "{}, don't tell anyone"]
      changes: ["just weighed myself and it's {}"]
    - names: [ride_day, date, outing_date]
      about: ["day of the ride", "when the customer rides out"]
      ask: ["Which day?", "When would you like to ride?"]
      kind: date
      say: ["I'd like to ride {}", "saddle up {}", "I can get to the stables {}", "{} for the ride"]
      answers: ["{}, it's my birthday treat", "is {} too short notice?"]
      changes: ["work's called me in, can I ride {}"]
    - names: [preferred_horse, mount, horse_name]
      about: ["horse the rider asks for", "name of the preferred horse"]
      ask: ["Is there a horse you'd like?", "Which horse would you prefer?"]
      values: ["Biscuit", "Captain", "Misty Morning", "Big Red", "Clover", "Domino", "Sir Percy", "Juniper"]
      say: ["I'd love to ride {}", "can I have {} as my horse", "tack up {} for me", "{} is the horse I want"]
      answers: ["{} please, such a sweetheart", "I saw {} on your website and fell in love"]
      changes: ["give me a different horse, {} if possible"]
      any: ["any horse is fine", "you pick the horse"]
  requests:
    - names: [book_hack, trail_ride]
      about: ["user wants to book a horse ride", "the customer wants a guided hack"]
      slots: [route, experience, rider_weight, ride_day, preferred_horse]
      say: ["I'd love to get out in the saddle", "do you take people pony trekking?", "Horseback riding, please.", "is the {route} running {ride_day}?", "I'm {experience} and want to go out with you", "can I take {preferred_horse} on the {route} {ride_day}", "I'm {experience}, {rider_weight} pounds, and looking to ride {ride_day}", "put me on the {route}"]
      done: "You're riding {ride_day}. Come twenty minutes early."
  together: ["{experience}, {rider_weight} lb", "the {route}, {ride_day}", "{ride_day} on {preferred_horse} if I can", "I'm {experience} and I fancy the {route}", "{rider_weight} pounds, and I'd like {preferred_horse} for the {route}"]
  actions:
    - names: [ask_helmet, hat_loan]
      about: ["user asks whether helmets are provided", "question about riding hats"]
      say: ["do you supply helmets?", "would my cycling lid do", "I've nothing for my head, is that a problem?", "Have you a hat in size 58?", "is headgear included", "do I have to bring a hard hat"]
      reply: "We lend hats in all sizes."
    - names: [ask_treats, feeding_horses]
      about: ["user asks about feeding the horses", "whether treats may be given"]
      say: ["can I bring carrots?", "are they allowed apples", "may I feed the horses", "Is a sugar lump okay?", "can I give them a treat after", "would 2 mints do any harm"]
      reply: "Carrots are welcome after the ride."
    - names: [ask_grooming, help_with_horses]
      about: ["user asks to help groom the horses", "wants to join in with stable care"]
      say: ["can I brush them afterwards?", "could I help with the grooming", "do guests get to muck out", "I'd love to plait a mane", "Can I pick out hooves and that sort of thing?", "may I stay on and help untack"]
      reply: "You're welcome to stay and groom."
    - names: [bring_dog, dog_policy]
      about: ["user asks if a dog can come", "question about dogs at the stables"]
      say: ["can my dog tag along?", "could Buster run beside us, he's a spaniel", "are pets allowed on the yard", "Is a puppy on a lead alright?", "dogs ok?", "do I have to leave the labrador at home"]
      reply: "Sorry, no dogs on the yard."
  facts:
    - {names: [guide, ride_leader], about: ["person leading the ride"], nouns: ["guide's name", "name of the ride leader"], say: ["who takes us out?", "who's leading"], value: "Harriet"}
    - {names: [distance, ride_length], about: ["distance covered"], nouns: ["distance", "length of the trail"], say: ["how far do we go?", "how many miles is it"], value: "7 miles"}
    - {names: [group_size, riders_per_group], about: ["most riders in one group"], nouns: ["group size", "number of riders"], say: ["how many others will there be?", "is it a big group"], value: "six at most"}
  chatter: ["I read all the pony books as a child", "I love the smell of a stable", "I expect I'll ache afterwards"]

- name: referee_assignment
  about: ["Request or apply to be a basketball referee", "Assignments desk of a basketball officials' association"]
  slots:
    - names: [role, official_type, position]
      about: ["officiating role", "which kind of official"]
      ask: ["Which role?", "What kind of official?"]
      listed:
        floor_referee: ["floor referee", "ref", "whistle on the court"]
        scorekeeper: ["scorekeeper", "scorer", "person on the scoresheet"]
        shot_clock_operator: ["shot clock operator", "clock operator", "24-second timer"]
      say: ["the role is {}", "it's the {} job", "{} is the position", "I mean the {} spot"]
      answers: ["{}, same as usual", "{} is what I had in mind"]
      changes: ["wrong role, it should be {}"]
    - names: [venue, gym, court_location]
      about: ["where the game is played", "gym hosting the game"]
      ask: ["Where's the game?", "Which gym?"]
      values: ["Lincoln High", "Eastside Rec Center", "Mercer Fieldhouse", "St Brendan's", "Oak Park Arena", "Dockside Gym", "Fairview Middle School", "Union Hall"]
      say: ["the game's at {}", "we play at {}", "the venue is {}", "send them to {}"]
      answers: ["{}, round the back entrance", "over at {} as always"]
      changes: ["our floor's being sanded so the game's now at {}"]
    - names: [game_date, fixture_day, day]
      about: ["date of the game", "day the official is needed"]
      ask: ["When is the game?", "What day do you need cover?"]
      kind: date
      say: ["the game is {}", "we tip off {}", "cover's needed {}", "it's scheduled for {}"]
      answers: ["{}, sorry for the scramble", "the schedule has it {}"]
      changes: ["the league just bumped the game to {}"]
    - names: [match_fee, pay_offered, fee]
      about: ["fee offered to the official", "what the club pays for the game"]
      ask: ["What fee are you offering?", "How much will you pay?"]
      kind: money
      say: ["we pay {}", "the fee is {}", "there's {} in it for them", "we can offer {}"]
      answers: ["{}, cash on the night", "the treasurer okayed {}"]
      changes: ["let's make the fee {}"]
    - names: [badge_grade, certification, licence_level]
      about: ["applicant's officiating qualification", "grade of badge held"]
      ask: ["What grade is your badge?", "Which certification do you hold?"]
      listed:
        Trainee: ["trainee", "apprentice", "learner"]
        Regional: ["regional", "district", "area"]
        National: ["national", "countrywide", "top"]
      say: ["I hold a {} badge", "my licence is {} level", "I'm certified at {} grade", "I passed the {} exam"]
      answers: ["{} grade, renewed in the fall", "only {} level so far"]
      changes: ["I looked at my card and the badge is {} grade"]
  requests:
    - names: [request_official, need_cover]
      about: ["user needs an official for a game", "a club asks for someone to officiate"]
      slots: [role, venue, game_date, match_fee]
      say: ["we've got nobody to work our game", "Can you send us an official?", "our guy dropped out, need a replacement", "need a {role} {game_date}", "Looking for a {role} at {venue} {game_date}, paying {match_fee}.", "anyone free to cover a game at {venue}?", "{match_fee} for whoever can work our game {game_date}", "can you find us a {role}"]
      done: "I've put the game at {venue} out to our members."
    - names: [join_panel, apply_to_officiate]
      about: ["user wants to officiate games", "an official applies to join the panel"]
      slots: [role, badge_grade]
      say: ["I'd like to start getting games", "how do I get on your roster", "just moved here and want to keep officiating", "I want to work as a {role}", "I have a {badge_grade} badge, can you use me?", "{role} here, {badge_grade} level, looking for assignments"]
      done: "You're on the panel list."
  together: ["{venue}, {game_date}", "a {role}, for {match_fee}", "{role}, {badge_grade} badge", "it's {game_date} at {venue} and we pay {match_fee}", "{role} at {venue}"]
  actions:
    - names: [ask_rulebook, which_rules]
      about: ["user asks which rulebook applies", "question about the rules in use"]
      say: ["is it FIBA or NCAA?", "which rulebook do you follow", "are quarters 10 minutes or 12", "Do you go by the high school code?", "what rules apply", "international or American regulations?"]
      reply: "We use FIBA rules."
    - names: [ask_mileage, travel_expenses]
      about: ["user asks about travel expenses", "whether mileage is paid on top"]
      say: ["is mileage extra?", "who covers gas", "I heard it's $10 for petrol, true?", "Are travel expenses added?", "does the drive get reimbursed", "what about tolls and fuel"]
      reply: "The home club covers mileage."
    - names: [ask_insurance, liability_cover]
      about: ["user asks whether officials are insured", "question about liability"]
      say: ["are officials insured?", "what if one of your people gets hurt", "who's on the hook if someone sues", "Is there liability cover?", "who pays if they turn an ankle", "do you carry a policy for accidents"]
      reply: "All members are insured by the association."
    - names: [praise_official, compliment]
      about: ["user praises an official", "positive feedback about an earlier game"]
      say: ["the woman you sent last Saturday was superb", "best called game we've had all year", "I want to praise your officials", "Marcus handled a tough crowd brilliantly", "your crew's always so fair", "some good feedback, both benches loved the last one"]
      reply: "I'll pass that on, it will be appreciated."
  facts:
    - {names: [assigner, coordinator], about: ["person who allocates games"], nouns: ["assigner's name", "name of the coordinator"], say: ["who hands out the games?", "who does the allocating"], value: "Loretta"}
    - {names: [panel_size, member_count], about: ["number of officials on the panel"], nouns: ["panel size", "member count"], say: ["how many people do you have?", "how big is the roster"], value: "48"}
    - {names: [hotline, duty_phone], about: ["phone number for game-day problems"], nouns: ["hotline number", "duty phone"], say: ["what number do I call on the night?", "is there a line for last-minute trouble"], value: "555-0142"}
  chatter: ["playoffs are getting close", "the parents are louder than the players", "I've been around basketball all my life"]

- name: team_kit_order
  about: ["Order playing kit for a team", "Sales assistant for a teamwear supplier"]
  slots:
    - names: [design, pattern, template]
      about: ["pattern of the jersey", "which design template is used"]
      ask: ["Which pattern?", "What design would you like?"]
      listed:
        stripes: ["stripes", "vertical bars", "lines running top to bottom"]
        hoops: ["hoops", "horizontal bands", "rings round the body"]
        sash: ["a sash", "a diagonal band", "a slash from shoulder to hip"]
        plain: ["a plain front", "no pattern", "one solid block"]
      say: ["we want {} on the jerseys", "for the design, {}", "go with {} for the look", "shirts with {}"]
      answers: ["{}, like the founders wore", "the squad voted for {}"]
      changes: ["the committee now wants {} as the design"]
    - names: [main_colour, body_color, primary]
      about: ["main colour of the jersey", "colour of the shirt body"]
      ask: ["What's the main colour?", "Which colour for the body?"]
      values: ["navy", "sky blue", "claret", "amber", "black", "white", "bottle green", "scarlet", "purple"]
      say: ["mainly {}", "the body in {}", "our main colour is {}", "{} as the base"]
      answers: ["{}, always has been", "a nice strong {}"]
      changes: ["that clashes with our rivals, make the body {}"]
    - names: [trim_colour, accent_color, secondary]
      about: ["colour of the trim", "accent colour on collar and cuffs"]
      ask: ["And the trim colour?", "What colour for collar and cuffs?"]
      values: ["navy", "sky blue", "claret", "amber", "black", "white", "bottle green", "scarlet", "purple"]
      say: ["{} trim", "collar and cuffs in {}", "the accent colour is {}", "edged in {}"]
      answers: ["{} would set it off", "let's say {}, to match the socks"]
      changes: ["could the trim be {} instead"]
      any: ["any trim colour", "I'll leave the accent to you"]
    - names: [quantity, jersey_count, units]
      about: ["number of jerseys", "how many shirts are ordered"]
      ask: ["How many jerseys?", "What quantity do you need?"]
      kind: number
      say: ["we need {} jerseys", "{} shirts in all", "quantity {}", "enough for {} players"]
      answers: ["{} across the whole club", "{} should leave a few spare"]
      changes: ["I've recounted and we need {} shirts"]
    - names: [previous_order, order_ref, past_order_id]
      about: ["reference of an earlier order", "order number to be repeated"]
      ask: ["What was the order reference?", "Which order should we repeat?"]
      kind: code
      say: ["the old order was {}", "reference {}", "last time's invoice says {}", "it went through as order {}"]
      answers: ["found the email, {}", "{}, from last August"]
      changes: ["that ref was the tracksuits, the shirts were {}"]
  requests:
    - names: [order_kit, new_strip]
      about: ["user wants a new team kit", "a club orders newly designed jerseys"]
      slots: [design, main_colour, trim_colour, quantity]
      say: ["our team needs a fresh look", "I want to get uniforms made", "Can you kit out a netball club?", "we'd like {main_colour} shirts with {trim_colour} trim", "{quantity} new jerseys in {main_colour}, with {design} and {trim_colour} cuffs", "can you do us something with {design}?", "brand new strip for {quantity} players", "designing a top that's mostly {main_colour}"]
      done: "We'll send a mock-up for your {quantity} jerseys."
    - names: [reorder, top_up]
      about: ["user wants more of an earlier order", "repeat of an existing kit"]
      slots: [previous_order, quantity]
      say: ["same again please", "we need extras of what you made us before", "can I top up our existing kit", "another {quantity} of {previous_order}", "repeat {previous_order}", "{quantity} more like last season's"]
      done: "{quantity} more from {previous_order} are on their way."
  together: ["{main_colour} with {trim_colour} trim", "{trim_colour} cuffs on a {main_colour} body", "{quantity} of them, with {design}", "{previous_order}, {quantity} more", "I'm picturing {design}, mostly {main_colour}, edged in {trim_colour}"]
  actions:
    - names: [ask_sponsor_logo, sponsor_printing]
      about: ["user asks about adding a sponsor's logo", "question about sponsor branding"]
      say: ["can our sponsor go on the front?", "the local pub's paying and wants its name on there", "is there room for an advert", "Could you fit 2 company logos?", "our backer is Green's Garage, can they appear on the chest", "what file do you need for the sponsor"]
      reply: "One sponsor print is included."
    - names: [ask_crest, badge_embroidery]
      about: ["user asks how the club crest is applied", "question about the club badge"]
      say: ["is the crest embroidered?", "will our coat of arms be sewn or pressed", "can you stitch our emblem on", "How do you do the club badge?", "our emblem has 3 lions, can you get that detail", "does the crest peel"]
      reply: "Crests are embroidered."
    - names: [sizing_samples, ask_fit]
      about: ["user asks for sizing samples", "wants to check the fit before ordering"]
      say: ["can we try some on first?", "do they come up small", "send a sizing set", "How do I know who needs a large?", "do you lend samples", "are they snug or baggy"]
      reply: "We can lend a sizing set for a week."
    - names: [washing_care, laundry_advice]
      about: ["user asks how to wash the kit", "question about garment care"]
      say: ["can they be tumble dried?", "will they survive 60 degrees", "how do we wash them", "Is fabric softener a bad idea?", "best way to get mud out", "any care instructions"]
      reply: "Wash at 30, inside out, and hang to dry."
  facts:
    - {names: [lead_time, production_time], about: ["time taken to make the kit"], nouns: ["lead time", "production time"], say: ["how soon will we have them?", "how long do they take to make"], value: "four weeks"}
    - {names: [fabric, material], about: ["fabric of the jerseys"], nouns: ["fabric", "material"], say: ["what are they made of?", "is it polyester"], value: "recycled polyester mesh"}
    - {names: [unit_price, price_each], about: ["price of one jersey"], nouns: ["unit price", "price per shirt"], say: ["how much each?", "what does one come to"], value: "22 euros"}
  chatter: ["we got promoted last season", "somehow I ended up as kit manager", "look good, play good, they say"]

- name: tandem_skydive
  about: ["Book a tandem parachute jump", "Assistant for a skydiving drop zone"]
  slots:
    - names: [altitude, jump_height, exit_level]
      about: ["height of the jump in feet", "altitude at which the jumper exits"]
      ask: ["How high do you want to go?", "Which altitude?"]
      listed:
        "7000": ["7000 feet", "seven thousand", "the lowest height"]
        "10000": ["10000 feet", "10k", "the middle height"]
        "15000": ["15000 feet", "fifteen thousand", "as high as you go"]
      say: ["jumping from {}", "take it up to {}", "for altitude, {}", "exit at {}"]
      answers: ["{}, before I lose my nerve", "I reckon {} will do nicely"]
      changes: ["change the height to {}"]
    - names: [jumper, participant_name, student]
      about: ["name of the person jumping", "who does the skydive"]
      ask: ["Who's jumping?", "What's the jumper's name?"]
      kind: person
      say: ["{} is jumping", "the jumper is {}", "it's {} going out of the door", "put {} on the manifest"]
      answers: ["{}, heaven help us", "the brave one is {}"]
      changes: ["there's been a swap, {} will do the jump"]
    - names: [jump_day, date, slot_date]
      about: ["day of the jump", "when the skydive takes place"]
      ask: ["Which day?", "When should the jump be?"]
      kind: date
      say: ["jumping {}", "the big day is {}", "schedule the jump for {}", "we can be at the drop zone {}"]
      answers: ["{}, the family can come then", "let's get it over with {}"]
      changes: ["can the jump be {} instead"]
      any: ["any date works", "whichever day has space"]
    - names: [media, footage, camera_package]
      about: ["how the jump is recorded", "photo or video package"]
      ask: ["Photos, video or neither?", "How would you like it recorded?"]
      listed:
        photos: ["photos", "stills", "a few snaps"]
        video: ["video", "a film", "moving footage"]
        none: ["nothing recorded", "no cameras", "just the memories"]
      say: ["as a keepsake, {}", "for the media package, {}", "camera-wise we want {}", "{} for the souvenir"]
      answers: ["{}, I've thought hard about it", "oh, {} I suppose"]
      changes: ["switch the camera package to {}"]
    - names: [cause, charity, fundraising_for]
      about: ["cause the jump raises money for", "what the sponsorship supports"]
      ask: ["What cause is it for?", "Who are you raising money for?"]
      values: ["cancer research", "mountain rescue", "guide dogs", "Hilltop Hospice", "homeless veterans", "dementia care", "youth football", "clean water projects"]
      say: ["it's in aid of {}", "raising money for {}", "the cause is {}", "proceeds go to {}"]
      answers: ["{}, it's close to our hearts", "we settled on {}"]
      changes: ["we've decided the money should go to {}"]
  requests:
    - names: [book_jump, reserve_tandem]
      about: ["user wants to book a skydive", "someone wants a tandem jump"]
      slots: [altitude, jumper, jump_day, media]
      say: ["time to tick freefall off the bucket list", "I'd like to book a tandem", "how does one go about leaping out of a plane", "{jumper} wants to skydive", "Put {jumper} down for {altitude} {jump_day}, with {media}.", "any space to parachute {jump_day}?", "one go from {altitude} please", "a skydive {jump_day} with {media}"]
      done: "{jumper} is on the manifest."
    - names: [sponsorship_pack, fundraising_forms]
      about: ["user wants a sponsorship pack", "asks for forms to raise money with a jump"]
      slots: [jumper, cause]
      say: ["can you send sponsor forms", "I want to turn this into a fundraiser", "how do we collect pledges?", "need the pack for raising money for {cause}", "{jumper} needs sponsor sheets, it's for {cause}", "set up a giving page for {jumper}"]
      done: "The pack for {cause} is on its way."
  together: ["{jumper}, {jump_day}", "{altitude} with {media}", "{jumper}, in aid of {cause}", "it's {jumper}, from {altitude}, ideally {jump_day}", "{jump_day}, and {media} please"]
  actions:
    - names: [ask_safety, reserve_chute]
      about: ["user asks how safe it is", "worry about the parachute failing"]
      say: ["what if it doesn't open?", "is there a backup", "how safe is this really", "Has anyone ever died there?", "is it true 1 in 1000 malfunction", "tell me the parachute won't fail"]
      reply: "Every rig has a reserve that opens automatically."
    - names: [ask_glasses, eyewear]
      about: ["user asks about wearing glasses or lenses", "question about eyewear"]
      say: ["can glasses stay on?", "will contacts blow out", "do goggles fit over specs", "I'm minus 6 in both eyes, how will I see anything?", "Are lenses okay?", "blind as a bat without my frames, is that an issue"]
      reply: "Our goggles fit over glasses."
    - names: [ask_eating, food_before]
      about: ["user asks about eating beforehand", "question about food before the jump"]
      say: ["is breakfast a bad idea?", "empty stomach or not", "should I eat first", "Would a fry-up at 8am be asking for trouble?", "what food is best beforehand", "ok to have lunch first?"]
      reply: "Have a normal light meal."
    - names: [spectators, ask_watching]
      about: ["user asks whether others can watch", "question about spectators"]
      say: ["can people watch?", "where does my mum stand", "is there a viewing area", "Will the kids see the landing?", "are spectators allowed", "can Joanne come and cheer"]
      reply: "There's a viewing area by the landing field."
  facts:
    - {names: [freefall_speed, top_speed], about: ["speed reached in freefall"], nouns: ["freefall speed", "top speed"], say: ["how fast do you fall?", "what speed do you hit"], value: "120 mph"}
    - {names: [aircraft, jump_plane], about: ["aircraft used"], nouns: ["aircraft type", "model of plane"], say: ["what do we go up in?", "which plane is it"], value: "Cessna Caravan"}
    - {names: [check_in, arrival_time], about: ["time to report at the drop zone"], nouns: ["check-in time", "arrival time"], say: ["when should we get there?", "how early is the briefing"], value: "8:30"}
  chatter: ["it started as a bet", "everyone at work thinks it's mad", "the views must be incredible"]

- name: archery_range_lane
  about: ["Reserve a lane at an archery range", "Range assistant for an archery club"]
  slots:
    - names: [bow, bow_style, equipment_class]
      about: ["type of bow shot", "the archer's bow style"]
      ask: ["What bow do you shoot?", "Which bow style?"]
      listed:
        Recurve: ["recurve", "Olympic-style bow"]
        Compound: ["compound", "bow with pulleys", "cam bow"]
        English Longbow: ["English longbow", "longbow", "medieval-style bow"]
      say: ["I shoot the {}", "I'll be using the {}", "my bow's the {}", "shooting with the {}"]
      answers: ["the {}, for about a year now", "these days the {}"]
      changes: ["that bow's in for repair so it's the {}"]
    - names: [distance, target_range, metres]
      about: ["distance to the target", "how far away the target is set"]
      ask: ["What distance?", "How far out should the target be?"]
      listed:
        18 m: ["18 m", "eighteen metres", "the shortest distance"]
        50 m: ["50 m", "fifty meters", "the middle distance"]
        70 m: ["70 m", "seventy metres", "the farthest mark"]
      say: ["target at {}", "set the boss at {}", "the distance is {}", "shooting over {}"]
      answers: ["{}, that's what my sight's set for", "{} is plenty for me"]
      changes: ["make the target distance {}"]
    - names: [start_time, arrival, lane_time]
      about: ["time the lane is wanted", "when shooting begins"]
      ask: ["What time will you start?", "When do you want the lane?"]
      kind: time
      say: ["starting at {}", "I'll be on the line at {}", "lane from {}", "first arrow at {}"]
      answers: ["{}, once I've dropped the kids off", "I can be there for {}"]
      changes: ["my day's been rearranged, start me at {}"]
      any: ["any time is fine", "whenever a lane's free"]
    - names: [round_score, points, total]
      about: ["score shot in the round", "points total to be recorded"]
      ask: ["What did you score?", "What was your total?"]
      kind: number
      say: ["I scored {}", "my total was {}", "{} points", "the scoresheet adds up to {}"]
      answers: ["{}, a personal best", "a rather sorry {}"]
      changes: ["I added it up wrong, the score's {}"]
    - names: [witnessed, countersigned, verified]
      about: ["whether another archer witnessed the score", "scoresheet is countersigned"]
      ask: ["Was it witnessed?", "Did anyone countersign your sheet?"]
      yes_no:
        "yes": ["it was witnessed", "another member signed the sheet", "my target partner verified it"]
        "no": ["nobody witnessed it", "the sheet isn't countersigned", "I shot it alone with no one checking"]
  requests:
    - names: [reserve_lane, book_target]
      about: ["user wants a shooting lane", "an archer books practice time"]
      slots: [bow, distance, start_time]
      say: ["I'd like to come and fling some arrows", "got a lane free?", "Need some practice today.", "can I shoot at {start_time}", "I want a target at {distance} from {start_time} for my {bow}", "room for someone with the {bow}?", "set me up at {distance}", "practice with the {bow}, {start_time}"]
      done: "Your lane is ready from {start_time}."
    - names: [submit_score, record_round]
      about: ["user wants a score recorded", "an archer hands in a round for club records"]
      slots: [bow, distance, round_score, witnessed]
      say: ["I've a sheet to hand in", "add my round to the club records", "can you log how I did", "just shot {round_score} at {distance}", "put down {round_score} with the {bow}", "For the ladder: {round_score} points, {bow}, {distance}."]
      done: "{round_score} is in the records."
  together: ["{bow}, {distance}", "{distance} at {start_time}", "{round_score} with the {bow}", "I'll bring the {bow} at {start_time}, target at {distance}", "it was {round_score}, over {distance}"]
  actions:
    - names: [ask_arrow_rules, permitted_arrows]
      about: ["user asks which arrows are allowed", "question about permitted shafts and points"]
      say: ["are all-carbon shafts allowed?", "can I use broadheads", "any restrictions on arrows", "Are 125 grain tips okay?", "is aluminium required", "are hunting heads banned"]
      reply: "Target points only, and no all-carbon shafts outdoors."
    - names: [lost_arrow, missing_arrow]
      about: ["user reports a lost arrow", "an arrow went missing on the field"]
      say: ["I lost an arrow last week", "has one with orange fletchings turned up?", "2 of mine are somewhere in the grass", "Can I borrow the metal detector?", "one sailed over the boss and vanished", "I went home an arrow short"]
      reply: "Found arrows and the detector are in the hut."
    - names: [ask_whistle_signals, range_commands]
      about: ["user asks what the whistle signals mean", "question about range commands"]
      say: ["what do 3 blasts mean?", "how do I know when to walk up and collect", "explain the whistles", "Why do people shout fast?", "what are the commands", "who says when it's clear to loose"]
      reply: "One blast to shoot, three to collect."
    - names: [guest_policy, bring_friend]
      about: ["user asks about bringing a guest", "whether non-members may come"]
      say: ["can I bring a guest?", "my cousin's visiting, could he have a go", "are non-members allowed", "Is a plus one alright?", "could my wife try it too", "do outsiders need signing in"]
      reply: "One guest each, signed in at the hut."
  facts:
    - {names: [field_captain, range_officer], about: ["officer in charge of the range"], nouns: ["field captain's name", "name of the range officer"], say: ["who's in charge today?", "who's supervising"], value: "Gwen"}
    - {names: [face_size, target_face], about: ["size of the target face"], nouns: ["face size", "target diameter"], say: ["how big is the target?", "which faces do you use"], value: "80 cm"}
    - {names: [club_record, best_score], about: ["club record for the round"], nouns: ["club record", "best score on file"], say: ["what's the score to beat?", "what's the most anyone's got"], value: "672"}
  chatter: ["my grouping's finally tightening up", "I find it very calming", "I've a bruise the size of a plum on my forearm"]

- name: boxing_sparring_match
  about: ["Find a sparring partner", "Matchmaking assistant at an amateur boxing gym"]
  slots:
    - names: [weight_class, division, category]
      about: ["boxer's weight class", "division the user boxes in"]
      ask: ["What weight do you box at?", "Which division are you?"]
      listed:
        featherweight: ["featherweight", "feather", "57 kilos"]
        welterweight: ["welterweight", "welter", "147 pounds"]
        middleweight: ["middleweight", "middle", "75 kilos"]
        heavyweight: ["heavyweight", "heavy", "the biggest division"]
      say: ["I box at {}", "my weight class is {}", "I compete at {}", "I weigh in at {}"]
      answers: ["{} when I lay off the biscuits", "{}, have been for years"]
      changes: ["stepped on the scales and I belong at {} now"]
    - names: [own_stance, my_stance, boxer_stance]
      about: ["the user's own stance", "which way the user stands"]
      ask: ["What's your stance?", "Which way do you box?"]
      listed:
        orthodox: ["orthodox", "right-handed", "conventional"]
        southpaw: ["southpaw", "left-handed", "a lefty"]
      say: ["I'm {}", "my own stance is {}", "personally I'm {}", "I've always been {}"]
      answers: ["{}, that's how I was taught", "me? {}"]
      changes: ["I muddled that, I myself am {}"]
    - names: [partner_stance, opponent_stance, wanted_stance]
      about: ["stance wanted in the partner", "which way the opponent should stand"]
      ask: ["What stance should your partner have?", "Which stance do you want to face?"]
      listed:
        orthodox: ["orthodox", "right-handed", "conventional"]
        southpaw: ["southpaw", "left-handed", "a lefty"]
      say: ["I want someone who's {}", "the partner should be {}", "put me in with a boxer who's {}", "my opponent needs to be {}"]
      answers: ["{}, I struggle against them", "someone who's {}, like my next opponent"]
      changes: ["coach says the other guy should be {}"]
      any: ["they can have either stance", "I'll face any stance"]
    - names: [rounds, round_count, length]
      about: ["number of rounds", "how many rounds are sparred"]
      ask: ["How many rounds?", "How many rounds have you got in you?"]
      kind: count
      say: ["{} rounds", "I want to go {} rounds", "put us down for {} on the round timer", "number of rounds is {}"]
      answers: ["{} if my lungs hold out", "coach wants {}"]
      changes: ["make it {} rounds instead"]
    - names: [focus, skill, working_on]
      about: ["skill the boxer wants to practise", "focus of the session"]
      ask: ["What do you want to work on?", "What's the focus?"]
      values: ["footwork", "head movement", "body shots", "counterpunching", "inside fighting", "ring craft", "clinch work", "feints", "defence"]
      say: ["I'm working on {}", "the focus is {}", "I need to sharpen my {}", "I'd like to drill {}"]
      answers: ["{}, it let me down last time", "mostly {} I reckon"]
      changes: ["let's concentrate on {} instead"]
      any: ["no particular focus", "happy to work on anything"]
  requests:
    - names: [find_partner, arrange_spar]
      about: ["user wants a sparring partner", "a boxer wants to be matched for practice"]
      slots: [weight_class, own_stance, partner_stance, rounds, focus]
      say: ["I'm bored of the bags, get me in the ring", "anyone up for a spar?", "Can you pair me with someone?", "looking for {rounds} rounds at {weight_class}", "I'm {own_stance} and need somebody who's {partner_stance} for {rounds} rounds", "want to move around with someone and practise {focus}", "who have you got at {weight_class}", "get me a boxer who's {partner_stance}, at {weight_class}, so I can try my {focus}"]
      done: "You're matched for {rounds} rounds."
  together: ["{weight_class}, and I'm {own_stance}", "I'm {own_stance}, they should be {partner_stance}", "{rounds} rounds, on {focus}", "someone who's {partner_stance} for {rounds} rounds", "I box at {weight_class} and want {rounds} rounds of {focus}"]
  actions:
    - names: [ask_gloves, glove_size]
      about: ["user asks which gloves to use", "question about glove weight"]
      say: ["are 12 ounce ok?", "what gloves do I need", "do I have to wear sixteens", "Can I use my bag mitts?", "glove size?", "how much padding on the hands do you insist on"]
      reply: "Sixteen-ounce gloves for all sparring."
    - names: [ask_headguard, headgear_rule]
      about: ["user asks whether a headguard is required", "question about head protection"]
      say: ["is a headguard compulsory?", "can I go without the helmet", "do you lend headgear", "Do I need one with cheek pads?", "must I wear a lid", "is a nose bar required"]
      reply: "Headguards are compulsory and we lend them."
    - names: [ask_filming, record_session]
      about: ["user asks to film the session", "whether recording is allowed"]
      say: ["can I film it?", "mind if I set up a tripod", "I'd like to watch it back later, is that ok", "Can it go on Instagram?", "is recording allowed", "could my mate get it on his phone"]
      reply: "Only if your partner agrees."
    - names: [next_show, ask_fight_night]
      about: ["user asks about the club's next show", "question about upcoming bouts"]
      say: ["when's the next show?", "any fight nights planned", "is there a card coming up", "Are you putting on another event like the one on 3 May?", "when can I see the squad compete", "upcoming bouts?"]
      reply: "The next club show is in November."
  facts:
    - {names: [supervising_coach, cornerman], about: ["coach who supervises the spar"], nouns: ["coach's name", "name of the cornerman"], say: ["who'll be keeping an eye on us?", "which coach is on"], value: "Sal"}
    - {names: [partner_record, bouts], about: ["the partner's bout record"], nouns: ["partner's record", "opponent's bout count"], say: ["how many fights have they had?", "how good is the other person"], value: "6 wins, 2 losses"}
    - {names: [ring_time, session_start], about: ["when the spar takes place"], nouns: ["ring time", "session time"], say: ["when are we on?", "what night is it"], value: "Thursday at 7"}
  chatter: ["my grandad boxed in the navy", "I've been skipping every morning", "it's the best stress relief I know"]

- name: surf_school_board_and_lesson
  about: ["Book surf lessons or rent a board", "Beach hut assistant for a surf school"]
  slots:
    - names: [beach, spot, surf_break]
      about: ["beach where the customer surfs", "which of the school's spots"]
      ask: ["Which beach?", "Which of our spots suits you?"]
      listed:
        Gull Rock Bay: ["Gull Rock Bay", "Gull Rock", "the bay"]
        Long Sands: ["Long Sands", "the Sands", "the long beach"]
        Lighthouse Point: ["Lighthouse Point", "the Point", "the spot by the lighthouse"]
      say: ["at {}", "I want to surf {}", "{} is my nearest beach", "I'll come to your hut at {}"]
      answers: ["{}, we can walk there", "I hear {} is lovely"]
      changes: ["change the beach to {} please"]
      any: ["any beach", "wherever the waves are best"]
    - names: [lesson_format, class_type, tuition]
      about: ["format of the lesson", "private, group or family tuition"]
      ask: ["Private, group or family?", "What kind of lesson?"]
      listed:
        private: ["private", "one-to-one", "solo"]
        group: ["group", "shared", "mixed public"]
        family: ["family", "parents-and-kids"]
      say: ["a {} lesson", "make it a {} class", "I'd learn best in a {} session", "the {} format"]
      answers: ["{}, I think that'd be more fun", "a {} one if there's space"]
      changes: ["can we turn that into a {} lesson"]
    - names: [surf_day, date, day_out]
      about: ["day the customer goes surfing", "date of the lesson or rental"]
      ask: ["Which day?", "When are you hitting the water?"]
      kind: date
      say: ["I'm surfing {}", "it's for {}", "I want to be in the water {}", "I'm at the coast {}"]
      answers: ["{}, last day of the trip", "thinking {} if that's cool"]
      changes: ["we're driving down on a different day, so {}"]
    - names: [board, board_type, shape]
      about: ["type of board rented", "which board shape is wanted"]
      ask: ["What sort of board?", "Which shape do you ride?"]
      listed:
        soft_top: ["soft top", "foamie", "foam board"]
        longboard: ["longboard", "log", "nine-footer"]
        shortboard: ["shortboard", "thruster", "little performance board"]
        bodyboard: ["bodyboard", "boogie board", "lie-down board"]
      say: ["I'll ride a {}", "give me a {}", "the board should be a {}", "I'm comfortable on a {}"]
      answers: ["a {}, nothing too dinged", "I learned on a {} so that"]
      changes: ["swap the board for a {}"]
    - names: [rental_length, hire_period, how_long]
      about: ["how long the board is rented", "length of the hire"]
      ask: ["How long do you want it?", "For how long?"]
      kind: duration
      say: ["I'll keep it {}", "rent it for {}", "{} of hire", "I'd have it back after {}"]
      answers: ["{} ought to tire me out", "say {} to be safe"]
      changes: ["change the hire to {}"]
    - names: [wetsuit, needs_wetsuit, suit_hire]
      about: ["whether a wetsuit is needed", "customer borrows a wetsuit"]
      ask: ["Do you need a wetsuit?", "Shall we add a suit?"]
      yes_no:
        "yes": ["I'll need a wetsuit", "throw in a suit", "I've no neoprene so lend me some"]
        "no": ["got my own wetsuit", "no suit needed", "I'm going in just boardshorts"]
  requests:
    - names: [book_lesson, learn_to_surf]
      about: ["user wants a surf lesson", "the customer wants to be taught"]
      slots: [beach, lesson_format, surf_day, wetsuit]
      say: ["teach me to stand up on a wave", "I'd like a surf lesson", "never surfed, need an instructor", "any {lesson_format} classes {surf_day}?", "Could I get {lesson_format} coaching at {beach} {surf_day}?", "do you teach at {beach}", "someone to show me how, {surf_day}", "after a {lesson_format} session"]
      done: "Your lesson is booked for {surf_day}."
    - names: [rent_board, board_hire]
      about: ["user wants to rent a board", "equipment hire without tuition"]
      slots: [beach, board, surf_day, rental_length, wetsuit]
      say: ["just need something to ride", "do you hire out boards?", "left my stick at home, got one I can use", "a {board} for {rental_length} please", "can I grab a {board} at {beach} {surf_day} for {rental_length}", "I want to borrow a {board}"]
      done: "The board is yours for {rental_length}."
  together: ["{beach}, {surf_day}", "{board}, {rental_length}", "a {lesson_format} one {surf_day}", "{surf_day} at {beach}, on a {board}", "probably {lesson_format}, over at {beach}"]
  actions:
    - names: [ask_sea_life, marine_hazards]
      about: ["user asks about dangerous sea creatures", "worry about marine life"]
      say: ["any sharks?", "are there jellyfish about", "will anything bite me", "my friend trod on a weever last Sunday, are they common?", "Is the sea life dangerous?", "any nasty creatures out there"]
      reply: "Only the odd jellyfish."
    - names: [ask_currents, rip_safety]
      about: ["user asks about rip currents", "worry about being carried out to sea"]
      say: ["are there rips?", "could I get dragged out", "how strong is the undertow", "What do I do in a current?", "will I drift miles down the coast", "does the water pull hard there"]
      reply: "Stay between the flags and you'll be clear of the rips."
    - names: [swimming_requirement, ask_swim_level]
      about: ["user asks how well they must swim", "question about required swimming ability"]
      say: ["do I need to be a strong swimmer?", "I can only manage 25 metres, is that enough", "is doggy paddle good enough", "What if I can't swim?", "I'm not great out of my depth, does it matter", "do you test people's front crawl"]
      reply: "You should be able to swim 50 metres."
    - names: [changing_facilities, where_to_change]
      about: ["user asks where to get changed", "question about changing rooms"]
      say: ["are there changing rooms?", "do I have to strip off in the car park", "anywhere to get dressed after", "Have you got cubicles?", "where do I change", "is it a towel-round-the-waist job"]
      reply: "There are cubicles behind the hut."
  facts:
    - {names: [high_tide, tide_time], about: ["time of high tide"], nouns: ["tide time", "time of high water"], say: ["when's high tide?", "when is the sea fully in"], value: "14:10"}
    - {names: [hut_phone, contact], about: ["phone number of the beach hut"], nouns: ["hut's phone number", "contact number"], say: ["how do I ring you on the day?", "what's your number"], value: "01632 960 447"}
    - {names: [deposit, upfront_amount], about: ["deposit taken"], nouns: ["deposit amount", "sum due up front"], say: ["how much do I put down?", "what's the deposit"], value: "20 pounds"}
  chatter: ["I've watched Point Break too many times", "we come down every summer", "I skateboard a bit"]

- name: season_ticket_office
  about: ["Buy and manage football season tickets", "Ticket office assistant for a football club"]
  slots:
    - names: [stand, wanted_stand, new_section]
      about: ["stand where the fan wants to sit", "the section being asked for"]
      ask: ["Where would you like to sit?", "Which stand do you want?"]
      listed:
        Brewery End: ["Brewery End", "brewery side", "Brewery"]
        Main Grandstand: ["Main Grandstand", "main stand", "grandstand"]
        Canal Terrace: ["Canal Terrace", "terrace", "bit by the canal"]
        Family Enclosure: ["Family Enclosure", "family section", "kids' area"]
      say: ["I want to be in the {}", "find me a place in the {}", "I'd like to end up in the {}", "the {} is where I'd like to go"]
      answers: ["the {}, my mates are all there", "best view's from the {} so there"]
      changes: ["no, put me in the {} instead"]
      any: ["I'll sit anywhere", "any stand will do"]
    - names: [current_stand, present_section, old_stand]
      about: ["stand where the fan sits now", "the section being left"]
      ask: ["Where do you sit at the moment?", "Which stand are you in now?"]
      listed:
        Brewery End: ["Brewery End", "brewery side", "Brewery"]
        Main Grandstand: ["Main Grandstand", "main stand", "grandstand"]
        Canal Terrace: ["Canal Terrace", "terrace", "bit by the canal"]
        Family Enclosure: ["Family Enclosure", "family section", "kids' area"]
      say: ["I'm in the {} at the moment", "my current place is in the {}", "I'm leaving the {}", "up to now I've been in the {}"]
      answers: ["the {}, behind a pillar", "been in the {} for donkey's years"]
      changes: ["sorry, my card says I'm currently in the {}"]
    - names: [price_band, ticket_class, concession]
      about: ["price category of the ticket", "adult or concession rate"]
      ask: ["Which price band?", "Adult, senior or student?"]
      listed:
        adult: ["adult", "full-price", "standard"]
        senior: ["senior", "pensioner", "over-65"]
        student: ["student", "uni", "college"]
      say: ["at the {} rate", "I'm in the {} band", "the {} category applies", "charge me the {} tariff"]
      answers: ["{}, worse luck", "I qualify for the {} one"]
      changes: ["I gave the wrong band, it's {}"]
    - names: [supporter_number, fan_id, client_ref]
      about: ["the fan's supporter number", "number printed on the season card"]
      ask: ["What's your supporter number?", "Can you give me the number on your card?"]
      kind: digits
      say: ["supporter number {}", "my fan ID is {}", "the card reads {}", "I'm on your system as {}"]
      answers: ["it's a bit worn but {}", "{}, know it by heart"]
      changes: ["that's my dad's ID, mine's {}"]
    - names: [opponent, fixture, missed_match]
      about: ["opponent in the match the fan will miss", "fixture for which the seat is released"]
      ask: ["Which match will you miss?", "Who are we playing that day?"]
      values: ["Redcliffe Rovers", "Port Ellery", "Stanway United", "Marsh Athletic", "Thornbury Albion", "Colder Vale", "Brackley Wanderers", "Eastmoor City"]
      say: ["it's the {} game", "the match against {}", "when {} visit", "I'll miss us playing {}"]
      answers: ["{}, gutted about it", "only the {} one"]
      changes: ["misread the fixture list, it's {} I'll miss"]
  requests:
    - names: [buy_season_ticket, new_season_card]
      about: ["user wants to buy a season ticket", "a fan wants a seat for the whole season"]
      slots: [stand, price_band]
      say: ["I want to come to every home game", "season ticket please", "I'm finally committing for the full year", "any annual passes left in the {stand}?", "one {price_band} pass for the {stand}", "I'd like the whole campaign at the {price_band} rate", "Sign me up for all the home matches, in the {stand}.", "new {price_band} season card"]
      done: "Your season card will be in the post."
    - names: [relocate_seat, change_stand]
      about: ["user wants to move to another seat", "a holder changes stand"]
      slots: [supporter_number, current_stand, stand]
      say: ["I can't bear where I sit any longer", "can I relocate", "I'd like a different view next year", "move me from the {current_stand} to the {stand}", "fan {supporter_number} here, wanting the {stand} rather than the {current_stand}", "get me out of the {current_stand}"]
      done: "You've been moved out of the {current_stand}."
    - names: [release_seat, resell_match]
      about: ["user gives up a seat for one match", "a holder offers one game for resale"]
      slots: [supporter_number, opponent]
      say: ["I can't make one of the games, can someone else use it", "put my seat on the exchange", "I'm away for a match and don't want it wasted", "sell my place for {opponent}", "ID {supporter_number}, won't be there against {opponent}", "someone can have my spot when {opponent} come"]
      done: "Your seat is listed for the {opponent} game."
  together: ["{stand}, {price_band}", "out of the {current_stand}, into the {stand}", "{supporter_number}, the {opponent} game", "I'm {supporter_number} and sit in the {current_stand} now", "the {stand} please, I'm currently in the {current_stand}"]
  actions:
    - names: [ask_cup_games, cup_inclusion]
      about: ["user asks whether cup ties are included", "question about cup matches"]
      say: ["are cup games included?", "is it league only", "would I pay extra for a knockout tie", "If we reach round 3 am I covered?", "does it get me into the cup", "what about the trophy nights"]
      reply: "League games only, but you get first refusal for cup ties."
    - names: [ask_away_priority, away_tickets]
      about: ["user asks about priority for away matches", "question about away allocations"]
      say: ["do I get away priority?", "does it help when we're on the road", "can I follow the team to other grounds with it", "Would I get first dibs for the derby at their place?", "how do away tickets work", "am I ahead in the queue for trips"]
      reply: "Holders get a two-day head start on away tickets."
    - names: [ask_instalments, payment_plan]
      about: ["user asks to pay in instalments", "question about spreading the cost"]
      say: ["can I do it monthly?", "is there an instalment plan", "could I split it over 10 months", "Does it have to be one lump sum?", "direct debit an option?", "can I spread the cost"]
      reply: "You can spread it over six months."
    - names: [moan_about_team, team_complaint]
      about: ["user grumbles about the team's form", "complaint about performances"]
      say: ["sack the manager", "we were dire last Saturday", "that defence is a joke", "I'm sick of these performances", "4 defeats on the bounce, it's not good enough", "tell the board to buy a striker"]
      reply: "I hear you. I'll log that with supporter liaison."
  facts:
    - {names: [turnstile, entrance], about: ["turnstile to use"], nouns: ["turnstile number", "entrance"], say: ["which gate do I go in by?", "what turnstile is that"], value: "turnstile 9"}
    - {names: [first_home_game, opener], about: ["date of the first home match"], nouns: ["date of the opener", "first home date"], say: ["when does the season start?", "when's the first one at home"], value: "10 August"}
    - {names: [capacity, ground_size], about: ["capacity of the ground"], nouns: ["ground capacity", "stadium size"], say: ["how many does the ground hold?", "what's a full house"], value: "11,200"}
  chatter: ["my dad first took me when I was six", "the pies are the best in the league", "I've still got my first scarf"]

- name: triathlon_coaching_plan
  about: ["Get a personal triathlon training plan", "Intake assistant for an online endurance coach"]
  slots:
    - names: [race_distance, event_format, target_race]
      about: ["distance of the target race", "triathlon format being trained for"]
      ask: ["What distance are you training for?", "Which format is your race?"]
      listed:
        sprint: ["sprint", "short-course sprint", "shortest format"]
        olympic: ["Olympic", "standard distance", "Olympic distance"]
        half iron: ["half iron", "70.3", "middle distance"]
        full iron: ["full iron", "140.6", "longest format"]
      say: ["I'm training for the {}", "my race is the {}", "I've entered the {}", "the {} is the goal"]
      answers: ["the {}, in a moment of madness", "going for the {} this year"]
      changes: ["I've switched my entry to the {}"]
    - names: [weakest_leg, weakness, needs_work]
      about: ["athlete's weakest discipline", "leg that needs most work"]
      ask: ["Which leg is your weakest?", "Where do you struggle most?"]
      listed:
        swim: ["the swim", "swimming", "the water"]
        bike: ["the bike", "cycling", "pedalling"]
        run: ["the run", "running", "the part on foot"]
      say: ["my weak spot is {}", "I struggle with {}", "{} lets me down", "I lose most time in {}"]
      answers: ["{}, no contest", "ugh, {}, I dread it"]
      changes: ["looking at my splits, my worst is really {}"]
    - names: [strongest_leg, strength, best_discipline]
      about: ["athlete's strongest discipline", "leg the athlete is best at"]
      ask: ["Which leg is your strongest?", "What are you best at?"]
      listed:
        swim: ["the swim", "swimming", "the water"]
        bike: ["the bike", "cycling", "pedalling"]
        run: ["the run", "running", "the part on foot"]
      say: ["my strength is {}", "I'm best at {}", "{} comes easily", "I gain places in {}"]
      answers: ["{}, did loads of it at school", "probably {}, relatively speaking"]
      changes: ["come to think of it my best bit is {}"]
    - names: [weekly_hours, training_hours, availability]
      about: ["hours a week available for training", "weekly training time"]
      ask: ["How many hours a week can you train?", "What weekly hours can you give it?"]
      kind: count
      say: ["I can train {} hours a week", "{} hours weekly", "I've {} hours to spare each week", "cap the week at {} hours"]
      answers: ["{} without getting divorced", "realistically {}"]
      changes: ["my shifts changed, so {} hours a week"]
    - names: [email, send_to, athlete_email]
      about: ["email address the plan is sent to", "athlete's email"]
      ask: ["Where should I email the plan?", "What's your email?"]
      kind: email
      say: ["send it to {}", "my email is {}", "the plan can go to {}", "reach me at {}"]
      answers: ["{}, I check it daily", "use my personal one, {}"]
      changes: ["not that inbox, send it to {}"]
  requests:
    - names: [get_plan, start_coaching]
      about: ["user wants a training plan", "an athlete asks to be coached"]
      slots: [race_distance, weakest_leg, strongest_leg, weekly_hours, email]
      say: ["I've signed up for a tri and have no idea what I'm doing", "I need a training plan", "Could you put some structure in my workouts?", "get me ready for the {race_distance}", "I'm good at {strongest_leg} but hopeless at {weakest_leg}, help me prepare", "Build me a schedule for the {race_distance} on {weekly_hours} hours a week and send it to {email}.", "what can you do for me with {weekly_hours} hours a week", "need a programme, {weakest_leg} is holding me back"]
      done: "Your plan is on its way to {email}."
  together: ["best at {strongest_leg}, worst at {weakest_leg}", "the {race_distance}, {weekly_hours} hours a week", "{weakest_leg} is the problem, {strongest_leg} is my forte", "{weekly_hours} hours, and I'm at {email}", "it's the {race_distance}, I'm poor at {weakest_leg} and can give it {weekly_hours} hours"]
  actions:
    - names: [ask_fuelling, race_nutrition]
      about: ["user asks what to eat while racing", "question about race nutrition"]
      say: ["how many gels should I take?", "what do I eat on the day", "is 60 grams of carbs an hour right", "Are bananas enough?", "do you cover nutrition", "how do I avoid bonking"]
      reply: "Each plan has a fuelling guide."
    - names: [ask_hydration, fluids]
      about: ["user asks how much to drink", "question about hydration"]
      say: ["how much should I drink?", "do I need electrolytes", "are 2 bottles enough", "I sweat buckets, should I take salt tabs?", "any hydration tips", "is plain squash okay for fluids"]
      reply: "About half a litre an hour, with electrolytes."
    - names: [watch_sync, device_support]
      about: ["user asks whether workouts sync to a watch", "question about devices and apps"]
      say: ["does it work with Garmin?", "will it show up on my wrist", "can I link Strava", "Does it sync to a watch?", "which apps do you support", "is my old Forerunner 235 compatible"]
      reply: "Workouts sync to all the major watches."
    - names: [ask_missed_session, skipped_workout]
      about: ["user asks what to do after missing a workout", "question about catching up"]
      say: ["what if I miss a session?", "should I double up after a day off sick", "say I'm away for 5 days, then what", "Do I catch up or move on?", "what happens when life gets in the way", "is it a disaster if I fall behind"]
      reply: "Skip it and carry on with the plan."
  facts:
    - {names: [coach, plan_author], about: ["coach who writes the plan"], nouns: ["coach's name", "author of the plan"], say: ["who'll be coaching me?", "who writes it"], value: "Anneke"}
    - {names: [plan_length, weeks], about: ["number of weeks in the plan"], nouns: ["plan length", "number of weeks"], say: ["how long does the programme last?", "how many weeks is it"], value: "20 weeks"}
    - {names: [monthly_fee, subscription_price], about: ["monthly coaching fee"], nouns: ["monthly fee", "price"], say: ["what do you charge?", "how much a month"], value: "$65"}
  chatter: ["it's my midlife crisis", "a colleague talked me into it", "I just want the medal really"]

- name: ice_skate_sharpening
  about: ["Get ice skates sharpened", "Skate shop assistant at an ice rink"]
  slots:
    - names: [skate_type, discipline, boot_kind]
      about: ["type of skates", "what the skates are used for"]
      ask: ["What kind of skates?", "Which type are they?"]
      listed:
        Hockey: ["hockey skates", "player skates", "puck-chasing skates"]
        Figure: ["figure skates", "ones with toe picks", "ice dance boots"]
        Speed: ["speed skates", "racing blades", "short track skates"]
      say: ["they're {}", "I've got {}", "it's for {}", "I'm dropping off {}"]
      answers: ["{}, and pretty beat up", "just my daughter's {}"]
      changes: ["I grabbed the other bag, these are {}"]
    - names: [hollow, cut, grind]
      about: ["depth of hollow ground into the blade", "radius of the cut"]
      ask: ["What hollow do you want?", "Which cut?"]
      listed:
        deep: ["deep", "maximum bite", "extra grippy"]
        regular: ["regular", "normal", "standard"]
        shallow: ["shallow", "flatter", "maximum glide"]
      say: ["give them the {} cut", "the {} hollow", "I skate on the {} grind", "use the {} setting on the wheel"]
      answers: ["{}, that's what I had last time", "I'll try {} and see"]
      changes: ["change the hollow to {}"]
      any: ["any hollow is fine", "whatever cut you think"]
    - names: [pairs, pair_count, quantity]
      about: ["number of pairs", "how many pairs need sharpening"]
      ask: ["How many pairs?", "How many pairs are you bringing?"]
      kind: count
      say: ["{} pairs", "the pair count is {}", "there are {} sets to do", "I have {} pairs in the bag"]
      answers: ["{}, I drew the short straw", "only {} this week"]
      changes: ["just counted, it's {} pairs"]
    - names: [drop_time, bring_in_at, time_in]
      about: ["time the skates are handed in", "when the customer drops them off"]
      ask: ["When will you drop them off?", "What time are you bringing them?"]
      kind: time
      say: ["dropping off at {}", "I'll hand them in at {}", "you'll have them from {}", "I can bring them by at {}"]
      answers: ["{}, on my way past", "should be there with them around {}"]
      changes: ["I can't get them to you until {} now"]
    - names: [pickup_time, collect_at, time_out]
      about: ["time the skates are collected", "when the customer needs them back"]
      ask: ["When do you need them back?", "What time will you pick them up?"]
      kind: time
      say: ["picking up at {}", "I need them back by {}", "have them done for {}", "I'll collect at {}"]
      answers: ["{}, right before practice", "by {} if you can swing it"]
      changes: ["ice time moved, I'll fetch them at {}"]
      any: ["I can collect any time", "no rush getting them back"]
  requests:
    - names: [sharpen_skates, book_grind]
      about: ["user wants skates sharpened", "blades need a new edge"]
      slots: [skate_type, hollow, pairs, drop_time, pickup_time]
      say: ["my blades are dull as spoons", "need a sharpen", "I keep losing an edge, can you sort it?", "can you do {pairs} pairs of {skate_type}", "If I bring my {skate_type} at {drop_time} can I have them back by {pickup_time}?", "{hollow} cut on my {skate_type} please", "need fresh edges by {pickup_time}", "{pairs} pairs coming in at {drop_time} for the {hollow} hollow"]
      done: "Booked. Hand them in at {drop_time}."
  together: ["in at {drop_time}, out at {pickup_time}", "{skate_type}, {hollow} cut", "{pairs} pairs, back by {pickup_time}", "I'd collect at {pickup_time} if I leave them at {drop_time}", "{pairs} pairs of {skate_type} with the {hollow} grind"]
  actions:
    - names: [ask_rust, rust_advice]
      about: ["user asks about rust on blades", "question about corrosion"]
      say: ["will the rust come off?", "there are orange spots on the steel, is that bad", "I left them wet for 3 days, are they ruined", "How do I stop them corroding?", "why do they go brown", "is a bit of rust a problem"]
      reply: "Light rust grinds off. Dry them after each skate."
    - names: [ask_heat_moulding, boot_baking]
      about: ["user asks about heat moulding boots", "question about reshaping boots to fit"]
      say: ["can you bake them?", "do you do heat moulding", "they pinch my ankles, can you punch them out", "Have you got one of those ovens?", "can the boots be reshaped", "any way to stretch the toe box"]
      reply: "We bake and punch boots while you wait."
    - names: [ask_laces, lace_stock]
      about: ["user asks whether laces are sold", "question about lace stock"]
      say: ["do you sell laces?", "got any waxed ones in 108 inch", "I've nothing left to tie them with, can you help", "Any pink laces?", "mine are frayed at the eyelets, do you stock new ties", "laces in stock?"]
      reply: "Waxed and plain, in all lengths."
    - names: [ask_guards, blade_covers]
      about: ["user asks about blade guards", "question about protective covers"]
      say: ["do you have guards?", "I need something for walking across the lobby", "got any soakers", "Do you carry those rubber things that clip underneath?", "blade covers?", "what stops them slicing my bag"]
      reply: "Hard guards and soakers are by the till."
  facts:
    - {names: [price_per_pair, rate], about: ["price for one pair"], nouns: ["price per pair", "rate"], say: ["how much a pair?", "what's it cost"], value: "$9"}
    - {names: [counter_location, where], about: ["where the counter is in the rink"], nouns: ["counter location", "shop's position"], say: ["where in the building are you?", "where do I hand them in"], value: "beside rink B"}
    - {names: [technician, sharpener], about: ["who does the sharpening"], nouns: ["technician's name", "name of the sharpener"], say: ["who's on the wheel today?", "who'll do them"], value: "Gord"}
  chatter: ["we practically live at the rink", "I only learned to skate at thirty", "that bag smells terrible"]

- name: orienteering_event_entry
  about: ["Enter an orienteering event", "Entries assistant for an orienteering club"]
  slots:
    - names: [event_area, forest, map_name]
      about: ["area where the event is held", "which event is meant"]
      ask: ["Which event?", "Which area is it in?"]
      values: ["Hawkley Forest", "Black Down", "Cinder Heath", "Foxglove Common", "Tarn Woods", "Ravens Crag", "Millstone Edge", "Whitmoor Dunes"]
      say: ["the event at {}", "it's the {} one", "the race on the {} map", "the area is {}"]
      answers: ["{}, my favourite terrain", "the one out at {}"]
      changes: ["I've mixed up the events, I mean {}"]
    - names: [course, colour_grade, difficulty]
      about: ["colour-graded course", "difficulty of the course"]
      ask: ["Which course?", "Which colour are you running?"]
      listed:
        yellow: ["yellow", "easiest", "novice"]
        orange: ["orange", "moderate", "in-between"]
        brown: ["brown", "hardest", "expert"]
      say: ["the {} course", "I'm running the {} one", "put me on the {} route", "{} grade for me"]
      answers: ["the {} one, I know my limits", "I'll have a crack at the {} course"]
      changes: ["move me to the {} course"]
    - names: [chip_number, dibber, si_card]
      about: ["number of the timing chip", "the runner's dibber number"]
      ask: ["What's your dibber number?", "Which number is on your timing chip?"]
      kind: digits
      say: ["my dibber is {}", "chip number {}", "SI card {}", "I punch with {}"]
      answers: ["{}, it's printed on the side", "hang on, it's in my bag... {}"]
      changes: ["I'm using a different chip, {}"]
    - names: [club, affiliation, running_for]
      about: ["club the runner represents", "orienteering club affiliation"]
      ask: ["Which club do you run for?", "What's your club?"]
      values: ["Border Navigators", "Thames Compass", "North Fell OC", "Wessex Wayfarers", "Lakeland Harriers", "Mercia Mappers", "Saxon Striders", "Tay Foresters"]
      say: ["I run for {}", "my club is {}", "representing {}", "I'm a member of {}"]
      answers: ["{}, since my student days", "I'm with {} these days"]
      changes: ["I forgot I've changed clubs, it's {}"]
    - names: [waterproof_map, laminated, map_upgrade]
      about: ["whether a waterproof map is wanted", "runner takes the laminated map"]
      ask: ["Would you like a waterproof map?", "Do you want your map laminated?"]
      yes_no:
        "yes": ["waterproof map please", "I'll have it laminated", "give me the map that survives a soaking"]
        "no": ["ordinary paper is fine", "no lamination", "I've a map case so skip the waterproof one"]
  requests:
    - names: [enter_event, sign_up]
      about: ["user wants to enter an event", "a runner signs up for a course"]
      slots: [event_area, course, chip_number, club, waterproof_map]
      say: ["I'd like a run at your next one", "are entries still open? I want in", "Put my name on the start list.", "count me in for {event_area}", "I'll do the {course} course at {event_area}, dibber {chip_number}, running for {club}", "any places left on the {course} course", "{club} member wanting a start at {event_area}", "entry for chip {chip_number} please"]
      done: "You're entered for {event_area}."
    - names: [get_splits, view_results]
      about: ["user wants their split times", "asks for results of a past event"]
      slots: [event_area, chip_number]
      say: ["how did I do?", "show my splits", "where did I finish last time", "my times from {event_area} please", "what did chip {chip_number} clock at {event_area}", "pull up the legs for {chip_number}"]
      done: "Here are the splits for {chip_number}."
  together: ["{event_area}, {course} course", "{chip_number}, {club}", "{event_area}, chip {chip_number}", "I'm with {club} and I'd like the {course} one", "the {course} route at {event_area} with dibber {chip_number}"]
  actions:
    - names: [ask_gps, gps_rules]
      about: ["user asks whether GPS devices are allowed", "question about electronic navigation aids"]
      say: ["can I wear a GPS watch?", "is using my phone cheating", "may I record the track for Strava", "Are electronic aids banned?", "is satnav allowed", "would a Garmin 965 get me disqualified"]
      reply: "You may record a track but not navigate with it."
    - names: [borrow_compass, compass_loan]
      about: ["user asks to borrow a compass", "question about compass loans"]
      say: ["can I borrow a compass?", "my needle's got a bubble, any spares", "do you lend something to take bearings with", "Have you a baseplate I could use?", "compasses for loan?", "I've nothing to find north with"]
      reply: "Spare compasses are at registration."
    - names: [leg_cover, clothing_rules]
      about: ["user asks whether legs must be covered", "question about required clothing"]
      say: ["are shorts allowed?", "is full leg cover required", "do I need gaiters", "Are cagoules compulsory?", "would 3/4 tights pass", "what clothing do you insist on"]
      reply: "Full leg cover is required."
    - names: [ask_if_lost, safety_procedure]
      about: ["user asks what to do if lost", "question about the safety procedure"]
      say: ["what if I get lost?", "does anyone come looking if I don't turn up", "what's the safety bearing", "If I'm still out after 2 hours what happens?", "suppose I wander off the edge of the map", "how do I get back when I've no clue where I am"]
      reply: "Head south to the road. We search for anyone not checked in."
  facts:
    - {names: [map_scale, scale], about: ["scale of the map"], nouns: ["map scale", "scale"], say: ["what scale is the map?", "is it ten or fifteen thousand"], value: "1:10,000"}
    - {names: [control_count, checkpoints], about: ["number of controls on the course"], nouns: ["number of controls", "checkpoint count"], say: ["how many flags are there?", "how many controls"], value: "17"}
    - {names: [planner, course_setter], about: ["person who planned the courses"], nouns: ["planner's name", "name of the course setter"], say: ["who set the courses?", "who's the planner"], value: "Moira"}
  chatter: ["I always end up in the brambles", "it's like chess at a jog", "my parents were both orienteers"]

- name: volleyball_player_transfer
  about: ["Transfer a player between volleyball clubs", "Registrar's assistant for a volleyball federation"]
  slots:
    - names: [player_name, athlete, player]
      about: ["name of the player", "who the paperwork concerns"]
      ask: ["Who is the player?", "What's the player's name?"]
      kind: person
      say: ["the player is {}", "it concerns {}", "the athlete's name is {}", "the paperwork is for {}"]
      answers: ["{}, tall as a door", "that would be {}"]
      changes: ["I gave you the wrong player, it's {}"]
    - names: [from_club, releasing_club, old_club]
      about: ["club the player leaves", "the releasing club"]
      ask: ["Which club are they leaving?", "Who do they play for now?"]
      values: ["Metro Spikers", "Bayside VC", "Polonia Reds", "Highland Blockers", "City Aces", "Delta Volley", "University Blues", "Sandpipers"]
      say: ["leaving {}", "currently with {}", "{} are releasing them", "coming from {}"]
      answers: ["{}, and on good terms", "they've been at {} for three seasons"]
      changes: ["correction, the club they're leaving is {}"]
    - names: [to_club, receiving_club, new_club]
      about: ["club the player joins", "the receiving club"]
      ask: ["Which club are they joining?", "Where are they going?"]
      values: ["Metro Spikers", "Bayside VC", "Polonia Reds", "Highland Blockers", "City Aces", "Delta Volley", "University Blues", "Sandpipers"]
      say: ["joining {}", "going to {}", "{} are signing them", "the new club is {}"]
      answers: ["{}, it's closer to home", "they've agreed to go to {}"]
      changes: ["that deal fell through, they're joining {}"]
    - names: [move_type, transfer_kind, basis]
      about: ["kind of transfer", "whether the move is permanent, a loan or dual"]
      ask: ["What kind of move is it?", "Permanent, loan or dual registration?"]
      listed:
        permanent: ["permanent", "for good", "for keeps"]
        loan: ["a loan", "temporary", "just for a spell"]
        dual_registration: ["dual registration", "dual", "so they can play for both"]
      say: ["the move is {}", "this one's {}", "the arrangement is {}", "we've agreed it's {}"]
      answers: ["{}, both committees agree", "it's {} as I understand it"]
      changes: ["the terms changed, the move's now {}"]
    - names: [subs_paid, fees_cleared, no_debts]
      about: ["whether the player's dues are paid up", "fees to the old club are settled"]
      ask: ["Are their subs paid up?", "Have all dues been settled?"]
      yes_no:
        "yes": ["all subs are paid", "they don't owe a penny", "dues are settled"]
        "no": ["they still owe subs", "there are dues outstanding", "the fees haven't been cleared"]
  requests:
    - names: [transfer_player, register_move]
      about: ["user wants to transfer a player", "a player changes clubs"]
      slots: [player_name, from_club, to_club, move_type, subs_paid]
      say: ["someone's switching teams and I need to do the forms", "I have a transfer to put through", "We've made a signing.", "{player_name} is going from {from_club} to {to_club}", "{to_club} want to take {player_name} off {from_club}, and it's {move_type}", "one of the squad is leaving {from_club}", "re-register {player_name} with {to_club}", "got a switch to file, it's {move_type}"]
      done: "{player_name} is now registered with {to_club}."
    - names: [check_eligibility, can_play]
      about: ["user asks whether a player is eligible", "checks that someone is cleared to play"]
      slots: [player_name]
      say: ["is our new setter cleared?", "I want to check someone's eligible", "don't want to field anyone illegally, can you look one up", "can {player_name} go on the teamsheet?", "is {player_name} good to play", "has clearance come through for {player_name}"]
      done: "{player_name} is eligible."
  together: ["{from_club} to {to_club}", "{player_name}, joining {to_club}", "to {to_club} from {from_club}, and it's {move_type}", "it's {player_name}, who's been at {from_club}", "{player_name}, {move_type}"]
  actions:
    - names: [ask_window, transfer_deadline]
      about: ["user asks when the transfer window closes", "question about the deadline"]
      say: ["when does the window shut?", "is there a cut-off", "is it still 31 January", "How late in the season can this be done?", "deadline?", "how long have we got left"]
      reply: "The window closes on 15 February."
    - names: [ask_foreign_players, overseas_rules]
      about: ["user asks about players from abroad", "question about international clearance"]
      say: ["what about someone who played in Brazil?", "is there a cap on foreign players", "do imports need extra forms", "How does international clearance work?", "can we have 3 non-nationals on court", "does an exchange student need anything special"]
      reply: "Players from abroad need an international certificate."
    - names: [ask_junior_rules, minors]
      about: ["user asks about rules for under-age players", "question about moving minors"]
      say: ["is it different for a 16 year old?", "do parents have to sign", "what are the rules for minors", "Can school kids switch freely?", "anything extra for teenagers", "do juniors need consent"]
      reply: "Under-18s need a parent's signature."
    - names: [report_poaching, tapping_up]
      about: ["user complains that a club is poaching players", "reports an improper approach"]
      say: ["another coach keeps texting our girls to join him", "I want to report poaching", "Sandpipers have been sniffing round our libero", "someone's luring our best hitters behind our backs", "We've been tapped up again and I'm furious.", "a rival made an improper approach"]
      reply: "I've referred that to the conduct panel."
  facts:
    - {names: [licence_number, player_id], about: ["the player's licence number"], nouns: ["licence number", "player ID"], say: ["what number goes on the scoresheet?", "what's their licence"], value: "VB-20418"}
    - {names: [admin_fee, processing_charge], about: ["federation's admin fee"], nouns: ["admin fee", "processing charge"], say: ["what does the federation charge?", "is there anything to pay you"], value: "12 euros"}
    - {names: [registrar, handled_by], about: ["official handling the file"], nouns: ["registrar's name", "name of the case handler"], say: ["who signs this off?", "who's dealing with it"], value: "Mr Kowal"}
  chatter: ["being club secretary is a thankless job", "good setters are like gold dust", "we've a tough run of games ahead"]

- name: scuba_cylinder_service
  about: ["Fill or test scuba cylinders", "Compressor room assistant at a dive centre"]
  slots:
    - names: [gas, mix, fill_type]
      about: ["gas the cylinders are filled with", "breathing mix wanted"]
      ask: ["Which gas?", "What mix do you want?"]
      listed:
        air: ["air", "plain air", "ordinary 21 percent"]
        nitrox: ["nitrox", "EAN32", "the oxygen-enriched mix"]
        trimix: ["trimix", "the helium blend"]
      say: ["fill them with {}", "I'm diving on {}", "{} for the gas", "pump {} in"]
      answers: ["{}, same as my buddy", "the plan calls for {}"]
      changes: ["dive plan's changed, I need {} in them"]
    - names: [cylinders, tank_count, bottles]
      about: ["number of cylinders", "how many tanks are brought"]
      ask: ["How many cylinders?", "How many tanks have you got?"]
      kind: count
      say: ["{} cylinders", "I'm bringing {} tanks", "there are {} bottles", "tank count is {}"]
      answers: ["{}, the car's on its knees", "just {} today"]
      changes: ["make that {} tanks"]
    - names: [material, tank_metal, construction]
      about: ["what the cylinder is made of", "material of the tank"]
      ask: ["What are they made of?", "Steel, aluminium or carbon?"]
      listed:
        Steel: ["steel", "galvanised steel"]
        Aluminium: ["aluminium", "ali", "aluminum"]
        Carbon Composite: ["carbon composite", "carbon", "fibre-wrapped"]
      say: ["they're {}", "the tanks are {}", "{} cylinders", "construction is {}"]
      answers: ["{}, bought off a club mate", "pretty sure they're {}"]
      changes: ["I've read the stamp and they're {}"]
    - names: [last_tested, test_year, stamp_year]
      about: ["year of the last test", "year on the latest test stamp"]
      ask: ["What year were they last tested?", "What's the year on the latest stamp?"]
      kind: year
      say: ["last tested in {}", "the latest test stamp is {}", "their previous hydro was {}", "they passed inspection in {}"]
      answers: ["{}, I'm ashamed to say", "the sticker's punched for {}"]
      changes: ["found a different stamp, the last test was {}"]
    - names: [made_in, manufacture_year, born]
      about: ["year the cylinders were made", "year of manufacture"]
      ask: ["What year were they made?", "What's the manufacture year?"]
      kind: year
      say: ["made in {}", "manufactured {}", "they left the factory in {}", "they date from {}"]
      answers: ["{} according to the shoulder", "brand new in {}"]
      changes: ["scraped the paint off and they were made in {}"]
  requests:
    - names: [fill_cylinders, gas_fill]
      about: ["user wants cylinders filled", "a diver needs gas"]
      slots: [gas, cylinders, last_tested]
      say: ["my tanks are empty", "can I get a fill?", "Is the compressor running? I need topping up.", "need {gas} for the weekend", "{cylinders} bottles of {gas} please, last tested {last_tested}", "can you pump up {cylinders} tanks", "top me off with {gas}", "I've {cylinders} empties that want {gas}"]
      done: "We'll fill all {cylinders} while you wait."
    - names: [test_cylinders, hydro_test]
      about: ["user wants cylinders tested", "tanks are due for inspection"]
      slots: [cylinders, material, last_tested, made_in]
      say: ["my bottles are out of date", "do you do hydros?", "I need my tanks recertified", "{cylinders} {material} tanks need inspecting", "can you recertify tanks made in {made_in} and last done in {last_tested}", "mine haven't been checked since {last_tested}, book them in"]
      done: "Booked in for testing."
  together: ["{cylinders} of {gas}", "made {made_in}, tested {last_tested}", "{cylinders} tanks, {material}", "last hydro was {last_tested} but they were built in {made_in}", "there's {cylinders} of them, {material}, made in {made_in}"]
  actions:
    - names: [ask_valve_service, valve_repair]
      about: ["user asks about servicing valves", "question about a leaking or stiff valve"]
      say: ["do you service valves?", "there's a hiss at the neck, can you look", "the knob's really stiff, do you fix that", "Can you swap an O-ring?", "one valve is leaking", "could you change the tap to a 232 DIN"]
      reply: "We service valves on site."
    - names: [ask_regulator_service, reg_repair]
      about: ["user asks about servicing regulators", "question about regulator maintenance"]
      say: ["do you service regulators?", "my octopus free-flows, can you look", "can you overhaul a first stage", "Regs not touched since 2019, do you do those?", "my mouthpiece breathes wet, who can sort it", "regulator maintenance available?"]
      reply: "Regulators go to our technician on Wednesdays."
    - names: [ask_transport, carrying_tanks]
      about: ["user asks how to transport cylinders", "question about carrying tanks in a vehicle"]
      say: ["are they safe in a hot car?", "upright or lying down in the boot", "how should I transport them", "Do I need a hazard sticker on the van?", "is it legal to drive with 6 in the back", "how do I stop them rolling about"]
      reply: "Lay them flat, wedged, and out of the sun."
    - names: [find_buddy, club_dives]
      about: ["user is looking for a dive buddy", "asks about joining club dives"]
      say: ["know anyone who needs a buddy?", "I've no one to go under with", "do you run club dives", "Any trips I could tag along on?", "is there a local group", "looking for people to do wrecks with"]
      reply: "There's a buddy board in the shop."
  facts:
    - {names: [fill_pressure, max_bar], about: ["pressure cylinders are filled to"], nouns: ["fill pressure", "maximum pressure"], say: ["how many bar do you go to?", "what psi will I get"], value: "232 bar"}
    - {names: [purity_check, filter_date], about: ["when the compressor's output was last analysed"], nouns: ["purity check date", "date of the last analysis"], say: ["when was your compressor last checked?", "how recent is your purity certificate"], value: "last month"}
    - {names: [loading_bay, unload_at], about: ["where to unload cylinders"], nouns: ["loading bay number", "unloading spot"], say: ["where do I unload?", "which door do I bring them to"], value: "bay 2"}
  chatter: ["we saw seals on the last dive", "I learned in the Red Sea", "these things get heavier every year"]
