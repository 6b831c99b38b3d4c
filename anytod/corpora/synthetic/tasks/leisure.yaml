- name: gym_membership
  about: ["Join a gym or freeze a membership", "Membership desk of a fitness club chain"]
  slots:
    - names: [plan, membership_tier, package]
      about: ["membership plan", "which level of access the member pays for"]
      ask: ["Which plan would you like?", "What level of membership are you after?"]
      listed:
        off_peak: ["off-peak", "daytime-only", "quiet hours"]
        standard: ["standard", "regular", "normal"]
        premium: ["premium", "top-tier", "all-inclusive"]
      say: ["I'll take the {} plan", "{} membership please", "put me on the {} package", "the {} tier sounds right"]
    - names: [branch, home_club, location]
      about: ["branch the member will use", "name of the home club"]
      ask: ["Which branch will you use?", "Which of our clubs is handiest for you?"]
      values: ["Riverside", "Kingsgate", "Old Market", "Westfield Park", "Canal Street", "Northbank", "Elm Cross", "Midtown", "Victoria Quay"]
      say: ["I'd train at {}", "the {} branch", "{} is my nearest club", "make {} my home gym"]
    - names: [member_number, member_id, card_no]
      about: ["membership number", "the digits on the member's card"]
      ask: ["What's your membership number?", "Can you read me the number on your gym card?"]
      kind: digits
      say: ["my member number is {}", "the card says {}", "member ID {}", "I'm member {}"]
    - names: [freeze_from, pause_start, hold_begins]
      about: ["first day of the freeze", "when the membership goes on hold"]
      ask: ["When should the freeze start?", "From what day shall I pause it?"]
      kind: date
      say: ["start the freeze {}", "pause it from {}", "the hold should begin {}", "my break starts {}"]
    - names: [freeze_until, resume_date, hold_ends]
      about: ["day the freeze ends", "when the membership becomes active again"]
      ask: ["When will you be back?", "Until when should it stay frozen?"]
      kind: date
      say: ["keep it frozen until {}", "I'll be back {}", "reactivate it {}", "the hold should end {}"]
  requests:
    - names: [join_gym, new_membership]
      about: ["user wants to become a member", "sign up for the gym"]
      slots: [plan, branch]
      say: ["I want to join the gym", "how do I sign up", "Hi, I'd like to take out a membership.", "sign me up for the {plan} plan", "can I join at {branch}?", "{plan} membership at {branch} please", "I've walked past your {branch} club for months and I'm finally ready to join", "new member here, thinking of going {plan}"]
      done: "Welcome! Your card will be waiting at {branch}."
    - names: [freeze_membership, pause_account]
      about: ["user wants to suspend a membership for a while", "put the membership on hold"]
      slots: [member_number, freeze_from, freeze_until]
      say: ["I need to freeze my membership", "can I take a few weeks off without paying?", "pause membership {member_number}", "put me on hold from {freeze_from} to {freeze_until}", "Please suspend my account until {freeze_until}, I'm member {member_number}."]
      done: "Frozen from {freeze_from} until {freeze_until}."
  together:
    - "{plan}, {branch}"
    - "{freeze_from} through {freeze_until}"
    - "back {freeze_until}, away from {freeze_from}, and my number's {member_number}"
    - "probably {branch} as it's near work, on the {plan} plan"
  actions:
    - names: [ask_lockers, locker_info]
      about: ["user asks about lockers", "question about storing belongings"]
      say: ["are there lockers?", "where do I leave my bag", "Do I need my own padlock?", "is there somewhere safe for a laptop", "can I keep stuff in a locker overnight", "what do people do with their coats and keys?"]
      reply: "Day lockers are free; bring a padlock."
    - names: [ask_showers, washing_facilities]
      about: ["user asks about showers", "question about washing after exercise"]
      say: ["do you have showers", "can I freshen up before heading to the office?", "Are towels provided?", "any hairdryers there", "are the showers private cubicles?", "is there soap and shampoo"]
      reply: "Every club has private showers, towels and dryers."
    - names: [guest_policy, bring_guest]
      about: ["asks whether guests are allowed", "user wants to bring a non-member"]
      say: ["can I bring a guest?", "could my sister tag along sometimes", "do I get guest passes", "Is a friend able to train with me?", "what about a plus-one", "my partner might come once or twice, is that ok"]
      reply: "Members get two guest passes a month."
    - names: [complain_crowding, too_busy]
      about: ["user complains that the gym is crowded", "complaint about waiting for equipment"]
      say: ["your gyms are way too crowded", "I can never get on a treadmill", "The place was absolutely heaving when I looked in.", "there's always a queue for the squat rack", "you let too many people in", "sick of waiting for machines"]
      reply: "Sorry about that. Our app shows how full each club is."
  chatter: ["I used to lift a lot at college", "my knees aren't what they were", "I've just bought new trainers"]

- name: yoga_class
  about: ["Reserve a place in a yoga class", "Booking assistant of a yoga studio"]
  slots:
    - names: [style, class_type, practice]
      about: ["style of yoga", "which kind of class to attend"]
      ask: ["Which style would you like?", "What kind of class are you after?"]
      listed:
        Hatha: ["hatha", "classic hatha"]
        Vinyasa: ["vinyasa", "flow", "dynamic flow"]
        Yin: ["yin", "slow deep-stretch"]
        Hot: ["hot", "heated", "Bikram"]
        Prenatal: ["prenatal", "pregnancy", "antenatal"]
      say: ["the {} class", "I'd like {} yoga", "I'm after a {} session", "{} is the style I want"]
    - names: [class_day, date, session_date]
      about: ["day of the class", "date the user wants to practise"]
      ask: ["Which day?", "What day would you like to come?"]
      kind: date
      say: ["I'd like to come {}", "I'm free {}", "{} is the best day", "make it the class running {}"]
      any: ["any day is fine", "I don't mind which day"]
    - names: [start_time, time, class_time]
      about: ["time the class starts", "hour of the session"]
      ask: ["What time suits you?", "Which start time would you like?"]
      kind: time
      say: ["the one starting at {}", "I can be there for {}", "at {} ideally", "the {} slot"]
      any: ["any time of day works", "I'm not fussy about the time"]
    - names: [teacher, instructor, led_by]
      about: ["preferred teacher", "who should lead the class"]
      ask: ["Do you have a teacher in mind?", "Whose class would you like?"]
      values: ["Anjali", "Marcus", "Freya", "Tomoko", "Luis", "Bethan", "Naomi K", "Dev", "Saskia"]
      say: ["with {} teaching", "I like {} as an instructor", "one that {} leads", "{} is my favourite teacher"]
      any: ["any teacher will do", "I don't care who's leading it"]
    - names: [mat_hire, needs_mat, borrow_mat]
      about: ["whether a studio mat is needed", "user wants to borrow a mat"]
      ask: ["Do you need a mat?", "Shall we put out a studio mat for you?"]
      yes_no:
        "yes": ["I'll need a mat", "please lend me a mat", "I haven't got a mat so I'll use one of yours"]
        "no": ["I'll bring my own mat", "no mat needed", "I've got a mat already"]
  requests:
    - names: [book_class, reserve_spot]
      about: ["user wants a place in a class", "book a yoga session"]
      slots: [style, class_day, start_time, teacher, mat_hire]
      say: ["I'd like to book a yoga class", "got any space in a class?", "Time I did some yoga again. Can you fit me in?", "book me into {style} {class_day}", "is there a spot in the {start_time} class", "I want to do {style} with {teacher}", "{style} yoga, {class_day}, {start_time} please", "can I join {teacher} for a class {class_day}?"]
      done: "You're on the list for {class_day} at {start_time}."
  together:
    - "{class_day} at {start_time}"
    - "{style} with {teacher}"
    - "I was thinking {style}, maybe the {start_time} one {class_day}"
    - "{start_time}, and {teacher} if possible"
  actions:
    - names: [ask_clothing, what_to_wear]
      about: ["user asks what to wear", "question about suitable clothing"]
      say: ["what should I wear?", "are shorts ok", "Do I go barefoot?", "is there a dress code", "will leggings and a t-shirt do?", "do I need special clothing"]
      reply: "Anything stretchy, and bare feet."
    - names: [late_policy, ask_late_entry]
      about: ["asks what happens when arriving late", "question about entry after the start"]
      say: ["what if I'm late?", "do you lock the door once it's begun", "can I slip in five minutes behind", "Are latecomers let in?", "if I get stuck in traffic can I still join", "is there a grace period"]
      reply: "Doors close five minutes after the start."
    - names: [leave_early, ask_early_exit]
      about: ["asks about leaving before the end", "user may have to go early"]
      say: ["can I leave early?", "is it rude to skip the final relaxation", "I might have to dash halfway, is that ok", "Could I sneak out for the last ten minutes?", "must I stay until the end", "would anyone mind if I ducked out partway"]
      reply: "That's fine. Tell the teacher and take a place by the door."
    - names: [mention_injury, injury_notice]
      about: ["user mentions an injury", "reports a physical problem the teacher should know about"]
      say: ["I have a wrist injury", "just so you know, my back is dodgy", "I can't put weight on my left knee", "I'm recovering from shoulder surgery.", "pulled a hamstring recently", "please note I've an old neck injury"]
      reply: "Noted. The teacher will offer you alternatives."
  chatter: ["I can barely touch my toes", "work has been so stressful", "my neighbour swears by your studio"]

- name: tennis_court
  about: ["Book or cancel a tennis court", "Court reservations at a racquet club"]
  slots:
    - names: [surface, court_type, court_surface]
      about: ["playing surface", "what the court is made of"]
      ask: ["Which surface do you prefer?", "What type of court would you like?"]
      listed:
        clay: ["clay", "red dirt"]
        grass: ["grass", "lawn"]
        hard: ["hard", "acrylic", "concrete"]
      say: ["a {} court", "we like playing on {} courts", "{} surface please", "one of the {} courts if you can"]
      any: ["any surface is fine", "we'll play on anything"]
    - names: [play_date, day, booking_day]
      about: ["day of play", "date the court is wanted"]
      ask: ["Which day do you want to play?", "For what date?"]
      kind: date
      say: ["we want to play {}", "the game is {}", "{} is the day", "we're both free {}"]
    - names: [from_time, start, on_court_at]
      about: ["time the booking starts", "when the players go on court"]
      ask: ["From what time?", "When do you want to start?"]
      kind: time
      say: ["starting at {}", "from {}", "we'd go on at {}", "first serve at {}"]
    - names: [to_time, finish, off_court_at]
      about: ["time the booking ends", "when the players come off court"]
      ask: ["Until what time?", "When will you finish?"]
      kind: time
      say: ["until {}", "we'll be done by {}", "finishing at {}", "we'd come off at {}"]
    - names: [booking_ref, reservation_code, confirmation]
      about: ["reference of the court booking", "code on the confirmation"]
      ask: ["What's the booking reference?", "Do you have your confirmation code?"]
      kind: code
      say: ["the reference is {}", "booking {}", "my confirmation shows {}", "it's under code {}"]
  requests:
    - names: [book_court, reserve_court]
      about: ["user wants to reserve a court", "make a new court booking"]
      slots: [surface, play_date, from_time, to_time]
      say: ["I need a tennis court", "any courts free?", "We fancy a hit, could you book us in?", "court from {from_time} to {to_time} please", "can I get a {surface} court {play_date}", "book tennis {play_date} starting {from_time}", "I'd like to reserve one of your {surface} courts.", "need a court {play_date}, {from_time} till {to_time}"]
      done: "Court 4 is yours {play_date}, {from_time} to {to_time}."
    - names: [cancel_court, release_booking]
      about: ["user wants to cancel a court", "give up an existing reservation"]
      slots: [booking_ref]
      say: ["cancel my court", "we can't play after all, you can give the slot away", "please cancel {booking_ref}", "I no longer need booking {booking_ref}.", "need to call off our tennis"]
      done: "Booking {booking_ref} is cancelled."
  together:
    - "{from_time} to {to_time}"
    - "{play_date}, {surface}"
    - "we have to be off by {to_time} so let's start at {from_time}"
    - "ideally {play_date} from {from_time} on a {surface} court"
  actions:
    - names: [racket_hire, ask_rackets]
      about: ["user asks to borrow a racket", "question about racket hire"]
      say: ["can I hire a racket?", "my friend has nothing to play with, can you help", "Do you have loaner racquets?", "is there gear we can use", "do you lend out equipment", "any spare rackets at the desk"]
      reply: "Reception lends rackets for a small deposit."
    - names: [restringing, ask_stringer]
      about: ["asks about getting a racket restrung", "question about the stringing service"]
      say: ["do you do restringing?", "can someone redo the tension on my frame", "Is there a stringer on site?", "my mains have snapped, can you fix that", "could you put fresh gut in my Wilson", "how long does a restring take"]
      reply: "The pro shop restrings within two days."
    - names: [faq_floodlights, lighting]
      about: ["user asks whether courts are lit", "question about floodlights"]
      say: ["are there floodlights?", "can you play after dark", "Will we be able to see once the sun's down?", "do the lights need tokens", "is night play possible", "how do I switch the lights on"]
      reply: "All courts have floodlights that come on by themselves."
    - names: [find_partner, wants_opponent]
      about: ["user is looking for playing partners", "asks to be matched with opponents"]
      say: ["can you find me a hitting partner?", "is there a ladder I could join", "I'd love to meet people at my level", "Do you run club socials?", "I need some new opponents", "any box leagues going"]
      reply: "Join the club ladder on the noticeboard."
  chatter: ["my backhand is a disaster", "I lost the last three sets we played", "watching the Open got me keen again"]

- name: swimming_lessons
  about: ["Enrol a child in swimming lessons", "Swim school sign-up at the local pool"]
  slots:
    - names: [child_name, swimmer, pupil]
      about: ["name of the child", "who will be taking the lessons"]
      ask: ["What's your child's name?", "Who are the lessons for?"]
      kind: person
      say: ["my child is called {}", "the lessons are for {}", "the swimmer is {}", "my kid's name is {}"]
    - names: [parent_name, guardian, responsible_adult]
      about: ["name of the parent or guardian", "the adult responsible for the child"]
      ask: ["What's the parent's name?", "Who should I put as guardian?"]
      kind: person
      say: ["I'm the parent, {}", "the guardian is {}", "put {} as the responsible adult", "my own name is {}"]
    - names: [child_age, age, years_old]
      about: ["age of the child in years", "how old the swimmer is"]
      ask: ["How old is your child?", "What age is the swimmer?"]
      kind: count
      say: ["she's {} years old", "he just turned {}", "aged {}", "my kid is {} now"]
    - names: [ability, stage, swim_level]
      about: ["current swimming ability", "how well the child swims"]
      ask: ["How well can they swim?", "What level are they at?"]
      listed:
        non swimmer: ["a non-swimmer", "unable to swim at all", "totally new to the water"]
        beginner: ["a beginner", "just about managing with armbands"]
        improver: ["an improver", "able to do a width unaided"]
        advanced: ["advanced", "a really strong swimmer", "doing lengths with ease"]
      say: ["my child is {}", "level-wise they're {}", "I'd describe them as {}", "in the pool they're {}"]
    - names: [lesson_format, class_size, format]
      about: ["group or individual teaching", "how many children share the teacher"]
      ask: ["Group, paired or private lessons?", "Which lesson format would you like?"]
      listed:
        group: ["group", "full-class"]
        paired: ["paired", "two-to-one"]
        private: ["private", "one-to-one", "individual"]
      say: ["{} lessons please", "we'd prefer {} teaching", "the {} format", "I think {} sessions would work best"]
      any: ["any format is fine", "class size doesn't matter to us"]
  requests:
    - names: [enrol_swimmer, start_lessons]
      about: ["user wants swimming lessons for a child", "sign a child up for swim school"]
      slots: [child_name, parent_name, child_age, ability, lesson_format]
      say: ["I'm after swimming lessons for my kid", "any spaces in swim school?", "I would like to enrol my daughter, please.", "lessons for my {child_age} year old", "can you sign {child_name} up for {lesson_format} lessons", "my son is {ability} and needs lessons", "This is {parent_name}, I'd like to register my child {child_name}.", "{child_name} is {child_age} and {ability}, do you have a place?"]
      done: "{child_name} is enrolled for next term."
  together:
    - "{child_name}, age {child_age}"
    - "I'm {parent_name} and the little one is {child_name}"
    - "{child_age} years old, {ability}, {lesson_format} please"
    - "child {child_name}, parent {parent_name}"
  actions:
    - names: [ask_water_temperature, pool_temp]
      about: ["user asks how warm the pool is", "question about water temperature"]
      say: ["how warm is the pool?", "is it heated", "Will she get cold in there?", "how many degrees is it", "what's the water temperature", "he shivers easily, is it chilly?"]
      reply: "The teaching pool is kept at 31 degrees."
    - names: [ask_depth, pool_depth]
      about: ["user asks how deep the pool is", "question about water depth"]
      say: ["how deep is it?", "can the kids touch the bottom", "Is there a shallow end?", "will he be able to stand up", "what depth do they teach in", "would it be over her head?"]
      reply: "The teaching pool is 0.6 to 0.9 metres deep."
    - names: [spectating, can_parents_watch]
      about: ["asks whether parents can watch", "question about spectators"]
      say: ["can I watch?", "is there a viewing gallery", "Where do the grown-ups sit?", "am I allowed poolside", "could grandma come and see", "are spectators welcome"]
      reply: "You can watch from the gallery."
    - names: [badges_info, ask_awards]
      about: ["user asks about badges and awards", "question about how progress is recognised"]
      say: ["do they get badges?", "is there a certificate", "Do you give out stickers or medals?", "what awards can they earn", "anything to take home when they pass", "do you still do those sew-on patches"]
      reply: "There's a badge and certificate for every stage."
  chatter: ["I didn't learn until I was an adult", "we've already bought the goggles", "we're going to the seaside this year"]

- name: campsite_pitch
  about: ["Reserve a camping pitch", "Reception bot of a lakeside campground"]
  slots:
    - names: [unit, camping_setup, outfit]
      about: ["what the guests will camp in", "type of camping unit"]
      ask: ["What will you be camping in?", "Tent, caravan or motorhome?"]
      listed:
        Tent: ["tent", "dome tent", "tipi"]
        Caravan: ["caravan", "travel trailer", "tourer"]
        Motorhome: ["motorhome", "camper van", "Winnebago"]
      say: ["we've got a {}", "we're bringing our {}", "the pitch is for a {}", "we sleep in a {}"]
    - names: [arrival, first_night, arrive_on]
      about: ["day of arrival", "first night on the site"]
      ask: ["When do you arrive?", "Which is your first night?"]
      kind: date
      say: ["arriving {}", "we get there {}", "our first night is {}", "we'd roll in {}"]
    - names: [adults, grown_ups, adult_count]
      about: ["number of adults", "how many campers are over 18"]
      ask: ["How many adults?", "How many over-18s are staying?"]
      kind: count
      say: ["{} adults", "there'll be {} grown-ups", "adults: {}", "{} of us over eighteen"]
    - names: [children, kids, child_count]
      about: ["number of children", "how many campers are under 18"]
      ask: ["How many children?", "How many under-18s are coming?"]
      kind: count
      say: ["{} children", "we're bringing {} kids", "{} little ones", "under-18s: {}"]
    - names: [field, camping_area, zone]
      about: ["preferred area of the site", "which field the pitch is in"]
      ask: ["Which area would you like?", "Do you have a favourite field?"]
      values: ["Lakeside", "Top Meadow", "Orchard", "Pine Loop", "Badger Wood", "Long Acre", "Sunset Ridge", "Brook Paddock"]
      say: ["put us in {}", "the {} area please", "we'd like to pitch in {}", "{} is our favourite field"]
      any: ["anywhere on the site is fine", "we don't mind which field"]
    - names: [hookup, electric, needs_power]
      about: ["whether an electric hook-up is wanted", "pitch needs mains power"]
      ask: ["Do you need an electric hook-up?", "Would you like power on the pitch?"]
      yes_no:
        "yes": ["with electric hook-up", "we'll need power", "we have to plug in"]
        "no": ["no hook-up needed", "we're fine off-grid", "a non-electric pitch will do"]
  requests:
    - names: [book_pitch, reserve_site]
      about: ["user wants a camping pitch", "reserve a spot at the campground"]
      slots: [unit, arrival, adults, children, field, hookup]
      say: ["I'd like to book a pitch", "any room at the campsite?", "We're hoping to come camping with you.", "need a spot for a {unit} from {arrival}", "pitch for {adults} adults and {children} kids", "can we camp in {field}?", "arriving {arrival} with a {unit}, {adults} adults, got space?", "reserve a site in {field} for our {unit}"]
      done: "Your pitch is reserved from {arrival}."
  together:
    - "{adults} adults, {children} children"
    - "{unit}, arriving {arrival}"
    - "there's {children} kids plus {adults} grown-ups, all in a {unit}"
    - "{field} if it's free, from {arrival}"
  actions:
    - names: [ask_campfires, fire_rules]
      about: ["user asks whether campfires are allowed", "question about open fires"]
      say: ["are campfires allowed?", "can we burn logs in the evening", "Is toasting marshmallows over a flame ok?", "do you have fire pits", "may we light a brazier", "what's the rule on fires"]
      reply: "Fires are fine in raised pits."
    - names: [ask_barbecue, bbq_rules]
      about: ["user asks about barbecues", "question about grilling food on site"]
      say: ["can we have a barbecue?", "is charcoal cooking permitted", "are disposable BBQs ok", "Is there anywhere to do burgers and sausages?", "could I bring my Weber", "do you have communal grills"]
      reply: "Barbecues are welcome if kept off the grass."
    - names: [dog_policy, pets]
      about: ["asks whether dogs can stay", "question about pets"]
      say: ["do you take dogs?", "can our spaniel come", "Does he have to be on a lead?", "are you pet friendly", "is the puppy welcome too", "any rules on animals"]
      reply: "Dogs on leads are welcome."
    - names: [quiet_hours, noise_question]
      about: ["user asks about noise at night", "question about quiet hours"]
      say: ["is it noisy at night?", "when does music have to stop", "Is there a curfew?", "do you get rowdy groups", "what are the quiet hours", "will we actually get any sleep"]
      reply: "The site is quiet from 10pm to 7am."
  chatter: ["we haven't camped in years", "I can't wait to see the stars", "we found you in a magazine"]

- name: kayak_hire
  about: ["Hire kayaks on the river", "Rental assistant of a paddling centre"]
  slots:
    - names: [craft, kayak_type, model]
      about: ["type of kayak", "which craft is rented"]
      ask: ["Which type of kayak?", "What would you like to paddle?"]
      listed:
        single: ["single", "solo", "one-seater"]
        tandem: ["tandem", "double", "two-seater"]
        inflatable: ["inflatable", "blow-up"]
      say: ["the {} kind", "I'd like the {} model", "we want to paddle the {} type", "go with {} kayaks"]
    - names: [launch_point, put_in, start_at]
      about: ["where the paddle starts", "place the kayaks are collected"]
      ask: ["Where do you want to launch?", "Where will you set off from?"]
      values: ["Mill Weir", "Heron Point", "Stanton Bridge", "Otter Creek", "Abbey Steps", "Willow Bend", "Town Slipway", "Miller's Landing"]
      say: ["launching from {}", "we'll put in at {}", "we set off from {}", "collect the kayaks at {}"]
    - names: [return_point, take_out, finish_at]
      about: ["where the paddle ends", "place the kayaks are handed back"]
      ask: ["Where will you finish?", "Where do you want to hand them back?"]
      values: ["Mill Weir", "Heron Point", "Stanton Bridge", "Otter Creek", "Abbey Steps", "Willow Bend", "Town Slipway", "Miller's Landing"]
      say: ["finishing at {}", "we'll take out at {}", "we'd hand them back at {}", "paddling as far as {}"]
    - names: [hire_length, rental_period, how_long]
      about: ["length of the hire", "how long the kayaks are kept"]
      ask: ["How long do you want them for?", "What rental period?"]
      kind: duration
      say: ["we'd keep them for {}", "a hire of {}", "we'll be out for {}", "{} on the water"]
  requests:
    - names: [hire_kayak, rent_kayaks]
      about: ["user wants to rent a kayak", "arrange a kayak hire"]
      slots: [craft, launch_point, return_point, hire_length]
      say: ["can I rent a kayak", "we want to go paddling", "I'd like to arrange some kayak hire, please.", "{craft} kayak for {hire_length}", "we'd like to paddle from {launch_point} to {return_point}", "got any {craft} kayaks to pick up at {launch_point}?", "need a kayak for {hire_length}, dropping it off at {return_point}", "kayak rental starting at {launch_point}"]
      done: "All set. Your gear will be at {launch_point}."
  together:
    - "{launch_point} to {return_point}"
    - "{craft}, {hire_length}"
    - "we'd end up at {return_point}, having started from {launch_point}"
    - "say {hire_length}, in the {craft} type, leaving from {launch_point}"
  actions:
    - names: [ask_life_jackets, buoyancy_aids]
      about: ["user asks about life jackets", "question about buoyancy aids"]
      say: ["are life jackets included?", "do we get PFDs", "Will you give us something to keep us afloat?", "must I wear a vest", "do you have buoyancy aids in XL", "is flotation gear supplied"]
      reply: "Everyone gets a buoyancy aid and must wear it."
    - names: [capsize_advice, ask_capsizing]
      about: ["user worries about capsizing", "asks what to do if the kayak overturns"]
      say: ["what if I capsize?", "do they tip easily", "How do I get back in if I fall out?", "I'm scared of flipping", "what happens if it overturns", "am I likely to end up in the river"]
      reply: "They're very stable, and we show you how to climb back in."
    - names: [dry_bag, keep_things_dry]
      about: ["asks how to keep belongings dry", "question about dry bags"]
      say: ["do you have dry bags?", "will my phone get wet", "Is there a waterproof hatch?", "how do I protect my camera from splashes", "any barrels for our sandwiches", "how do we keep our things dry"]
      reply: "Each kayak comes with a dry bag."
    - names: [wildlife_info, ask_wildlife]
      about: ["user asks about wildlife on the river", "question about animals to be seen"]
      say: ["what wildlife is there?", "any chance of kingfishers", "Might we spot a beaver?", "is it good for birds", "what animals will we see", "are the swans nesting at the moment"]
      reply: "Look out for kingfishers, swans and voles."
  chatter: ["my arms are going to ache afterwards", "I did a bit of this in the scouts", "we're in the area visiting family"]

- name: ferry_crossing
  about: ["Book or change a ferry crossing", "Ticket assistant for an island ferry line"]
  slots:
    - names: [from_port, origin, departure_port]
      about: ["port of departure", "where the passenger boards"]
      ask: ["Which port are you leaving from?", "Where will you board?"]
      values: ["Oban", "Craignure", "Mallaig", "Armadale", "Ullapool", "Stornoway", "Port Ellen", "Brodick", "Castlebay"]
      say: ["sailing from {}", "we board at {}", "leaving {}", "out of {}"]
    - names: [to_port, destination, arrival_port]
      about: ["port of arrival", "where the passenger gets off"]
      ask: ["Where are you sailing to?", "Which port do you want to arrive at?"]
      values: ["Oban", "Craignure", "Mallaig", "Armadale", "Ullapool", "Stornoway", "Port Ellen", "Brodick", "Castlebay"]
      say: ["over to {}", "we get off at {}", "bound for {}", "landing at {}"]
    - names: [sailing_date, travel_day, crossing_date]
      about: ["day of the crossing", "date the passenger wants to sail"]
      ask: ["Which day do you want to sail?", "What date should the crossing be?"]
      kind: date
      say: ["we want to sail {}", "crossing {}", "{} is when we'd travel", "put us on the boat {}"]
    - names: [vehicle, travelling_with, deck_space]
      about: ["vehicle taken on board, if any", "how the passenger boards"]
      ask: ["Are you on foot or bringing a vehicle?", "What are you taking on board?"]
      listed:
        foot_passenger: ["on foot", "as a foot passenger", "without a vehicle"]
        car: ["with a car", "in my hatchback", "in our sedan"]
        motorcycle: ["with a motorcycle", "on my motorbike"]
        van: ["with a van", "in a Transit"]
      say: ["I'm travelling {}", "I'll be boarding {}", "coming aboard {}", "I'll cross {}"]
    - names: [ticket_ref, booking_code, ticket_number]
      about: ["reference of the ferry ticket", "code of the existing booking"]
      ask: ["What's your ticket reference?", "Could I have the booking code?"]
      kind: code
      say: ["ticket {}", "the booking code is {}", "my e-ticket shows {}", "our reference is {}"]
  requests:
    - names: [book_crossing, buy_ferry_ticket]
      about: ["user wants a ferry ticket", "book a new crossing"]
      slots: [from_port, to_port, sailing_date, vehicle]
      say: ["I need a ferry ticket", "can I book a crossing?", "We'd like to get across on the boat.", "ferry from {from_port} to {to_port}", "I need to get to {to_port} {sailing_date}", "book me a crossing out of {from_port}, travelling {vehicle}", "{from_port} to {to_port} {sailing_date} please", "Is there space to cross {vehicle} {sailing_date}?"]
      done: "Booked: {from_port} to {to_port}, {sailing_date}."
    - names: [change_sailing, move_booking]
      about: ["user wants to move a crossing to another day", "change the date of a ticket"]
      slots: [ticket_ref, sailing_date]
      say: ["I need to change my sailing", "can we go on a different day than we booked", "move {ticket_ref} to {sailing_date}", "Please switch my crossing to {sailing_date}.", "wrong date on ticket {ticket_ref}, can you amend it"]
      done: "Ticket {ticket_ref} is now valid {sailing_date}."
  together:
    - "{from_port} to {to_port}"
    - "{sailing_date}, {vehicle}"
    - "heading for {to_port} from {from_port}, hopefully {sailing_date}"
    - "it's {ticket_ref} and we'd rather go {sailing_date}"
  actions:
    - names: [check_in_deadline, ask_check_in]
      about: ["user asks when check-in closes", "question about how early to be at the port"]
      say: ["when does check-in close?", "how early should we get there", "Is ten minutes beforehand enough?", "when do the gates shut", "what's the cut-off for turning up", "last check-in time?"]
      reply: "Check-in closes 30 minutes before departure."
    - names: [check_in_documents, ask_id]
      about: ["user asks what ID is required", "question about documents to show at the port"]
      say: ["do I need ID?", "should I bring my passport", "Will a driving licence be accepted?", "what documents do you check", "must I prove who I am", "any paperwork to show when boarding"]
      reply: "Adults need one piece of photo ID."
    - names: [seasickness, motion_worry]
      about: ["user is worried about seasickness", "asks how to avoid feeling ill at sea"]
      say: ["I get seasick, any tips?", "does the boat roll much", "Where's the steadiest place to sit?", "I always turn green on boats", "how do I avoid feeling ill", "has the ship got stabilisers"]
      reply: "Sit low down in the middle and watch the horizon."
    - names: [onboard_food, faq_catering]
      about: ["asks about food on board", "question about the ship's catering"]
      say: ["is there food on board?", "can I get a coffee on the way", "Do you serve breakfast?", "is there a bar", "should we pack sandwiches", "what's the catering like"]
      reply: "The cafe serves hot food and drinks on every sailing."
  chatter: ["I love standing out on deck", "my gran grew up on the islands", "last time we saw dolphins"]

- name: language_course
  about: ["Sign up for a language course", "Admissions helper at a language school"]
  slots:
    - names: [target_language, course_language, learning]
      about: ["language to be learned", "which language the course teaches"]
      ask: ["Which language do you want to learn?", "What would you like to study?"]
      values: ["Spanish", "Japanese", "German", "Arabic", "Brazilian Portuguese", "Mandarin", "French", "Polish", "Korean", "English"]
      say: ["I want to learn {}", "the {} course", "I'd be studying {}", "it's {} I need to work on"]
    - names: [native_language, mother_tongue, first_language]
      about: ["the student's first language", "language the learner grew up speaking"]
      ask: ["What's your first language?", "Which language do you speak at home?"]
      values: ["Spanish", "Japanese", "German", "Arabic", "Turkish", "Mandarin", "French", "Polish", "Urdu", "English"]
      say: ["my first language is {}", "I grew up speaking {}", "I'm a native {} speaker", "{} is my mother tongue"]
    - names: [level, proficiency, cefr_band]
      about: ["current level in the language", "how much the student already knows"]
      ask: ["What's your current level?", "How much do you know already?"]
      listed:
        Beginner: ["a beginner", "starting from scratch", "at A1"]
        Intermediate: ["intermediate", "around B1", "able to get by"]
        Advanced: ["advanced", "nearly fluent", "at C1"]
      say: ["I'm {}", "level-wise I'm {}", "my last teacher said I'm {}", "I'd rate myself as {}"]
    - names: [delivery, study_mode, attendance]
      about: ["how the course is attended", "online or in the classroom"]
      ask: ["Online, in person or hybrid?", "How would you like to attend?"]
      listed:
        online: ["online", "over Zoom", "remotely"]
        in person: ["in person", "face to face", "in the classroom"]
        hybrid: ["in hybrid mode", "partly at home and partly at the school"]
      say: ["I'd attend {}", "I prefer learning {}", "I want to take it {}", "classes {} suit me best"]
      any: ["I don't mind how it's delivered", "any way of attending is fine"]
    - names: [student_email, email, contact_address]
      about: ["email address of the student", "where the joining details are sent"]
      ask: ["What's your email?", "Where shall we email the joining details?"]
      kind: email
      say: ["my email is {}", "send the details to {}", "write to me at {}", "use {} for the confirmation"]
  requests:
    - names: [join_course, enrol_language]
      about: ["user wants to take a language course", "enrol in classes"]
      slots: [target_language, native_language, level, delivery, student_email]
      say: ["I'd like to take a language course", "how do I enroll", "Have you got places left in your classes?", "I want to learn {target_language}", "{target_language} classes {delivery} please", "I'm a native {native_language} speaker looking for a course in {target_language}", "sign me up for {target_language}, I'm {level}", "Could you register me for a course? My email is {student_email}."]
      done: "You're enrolled in {target_language}. Details are on their way to {student_email}."
  together:
    - "{target_language}, and I'm {level}"
    - "I speak {native_language} at home and want {target_language}"
    - "{delivery}, {student_email}"
    - "learning {target_language}, native {native_language}, preferably {delivery}"
  actions:
    - names: [ask_textbook, course_materials]
      about: ["user asks about the textbook", "question about course materials"]
      say: ["which textbook do you use?", "do I have to buy a book", "Are handouts provided?", "is an older edition ok", "are materials included", "anything I should order from the bookshop"]
      reply: "The coursebook is included."
    - names: [ask_homework, self_study_load]
      about: ["user asks how much homework is set", "question about study between classes"]
      say: ["is there much homework?", "how many hours will I put in on my own", "Do you give assignments?", "will I have exercises to hand in", "how much study between classes", "would it eat up my evenings"]
      reply: "Expect about two hours a week."
    - names: [trial_lesson, wants_taster]
      about: ["user would like a trial lesson", "asks for a taster before committing"]
      say: ["can I have a trial lesson?", "could I sit in once first", "I'd like to see what it's like before paying.", "do you do tasters", "any way to sample it", "is there a free demo"]
      reply: "Your first lesson is a free trial."
    - names: [certificate_info, qualification]
      about: ["asks whether the course leads to a certificate", "question about qualifications"]
      say: ["do I get a certificate?", "is it accredited", "Will I have something to show an employer?", "is there a diploma at the end", "what qualification does it give", "would it count on my CV"]
      reply: "You get a certificate if you attend 80% of classes."
  chatter: ["the apps just don't work for me", "grammar always scared me at school", "I might move abroad one day"]

- name: private_tutor
  about: ["Find a private tutor or review one", "Matching service of a tutoring agency"]
  slots:
    - names: [subject, topic, tuition_subject]
      about: ["subject to be taught", "what the pupil needs help with"]
      ask: ["Which subject?", "What does the pupil need help with?"]
      values: ["maths", "chemistry", "English literature", "algebra", "physics", "essay writing", "computer science", "history", "Latin", "statistics"]
      say: ["the subject is {}", "we need help with {}", "someone who teaches {}", "{} is the weak spot"]
    - names: [school_stage, education_level, stage]
      about: ["stage of education of the pupil", "level at which the subject is studied"]
      ask: ["What stage is the pupil at?", "At what level?"]
      listed:
        primary: ["primary", "elementary school", "grade school"]
        secondary: ["secondary", "high school", "GCSE"]
        university: ["university", "undergraduate", "degree"]
      say: ["at {} level", "it's for a {} student", "{} standard", "they're doing {} work"]
    - names: [hourly_budget, max_rate, price_cap]
      about: ["most the user will pay per hour", "upper limit on the hourly rate"]
      ask: ["What's your hourly budget?", "What's the most you'd pay an hour?"]
      kind: money
      say: ["up to {} an hour", "my budget is {}", "no more than {} per hour", "we can stretch to {}"]
      any: ["the rate doesn't matter", "there's no budget limit"]
    - names: [tutor_name, tutor, reviewed_tutor]
      about: ["name of the tutor being reviewed", "who gave the lessons"]
      ask: ["Who was your tutor?", "Which tutor is the review for?"]
      kind: person
      say: ["our tutor was {}", "we had lessons with {}", "the review is of {}", "{} taught us"]
    - names: [stars, rating, score]
      about: ["star rating given to the tutor", "score from one to five"]
      ask: ["How many stars, from one to five?", "What rating would you give?"]
      listed:
        "1": ["1 star", "one star", "the lowest score"]
        "2": ["2 stars", "two out of five"]
        "3": ["3 stars", "three out of five"]
        "4": ["4 stars", "four out of five"]
        "5": ["5 stars", "five stars", "full marks"]
      say: ["I'd give {}", "my rating is {}", "put down {}", "they deserve {}"]
  requests:
    - names: [find_tutor, match_tutor]
      about: ["user is looking for a tutor", "arrange private tuition"]
      slots: [subject, school_stage, hourly_budget]
      say: ["I'm looking for a tutor", "we need some extra tuition", "Could you match us with a private teacher?", "need a tutor for {subject}", "anyone teach {subject} at {school_stage} level?", "find me a tutor under {hourly_budget} an hour", "{school_stage} {subject} tutor, max {hourly_budget}", "My son is falling behind in {subject} and I'd like to get him help."]
      done: "I've found three tutors for {subject}."
    - names: [review_tutor, leave_rating]
      about: ["user wants to rate a tutor", "leave a review after lessons"]
      slots: [tutor_name, stars]
      say: ["I'd like to leave a review", "where do I rate our tutor", "{stars} for {tutor_name}", "I want to review {tutor_name}", "please give my tutor {stars}"]
      done: "Your review of {tutor_name} is posted."
  together:
    - "{subject}, {school_stage}"
    - "it's {subject} and we could pay about {hourly_budget}"
    - "{tutor_name}, {stars}"
    - "{school_stage} level {subject}, {hourly_budget} tops"
  actions:
    - names: [background_checks, ask_vetting]
      about: ["user asks whether tutors are vetted", "question about criminal record checks"]
      say: ["are your tutors vetted?", "do they all have a DBS", "How do I know my child is safe with them?", "do you run background checks", "what about safeguarding", "has anyone screened these people"]
      reply: "Every tutor has a current criminal record check."
    - names: [tutor_credentials, ask_qualifications]
      about: ["user asks how qualified the tutors are", "question about teaching credentials"]
      say: ["what qualifications do they have?", "are they real teachers", "Have they worked in schools?", "how experienced are they", "what credentials do you require", "are they all graduates"]
      reply: "All are graduates with two years' teaching or more."
    - names: [progress_reports, ask_updates]
      about: ["asks about progress reports", "user wants updates on how the pupil is doing"]
      say: ["do we get progress reports?", "how will I know it's working", "Will someone keep me in the loop?", "are there notes after each session", "I'd want regular updates", "is improvement measured somehow"]
      reply: "You get a short report after every lesson."
    - names: [wants_human, speak_to_advisor]
      about: ["user wants to talk to a person", "asks for a human advisor"]
      say: ["can I talk to a person", "get me someone from the office", "I'd rather not do this with a bot.", "human please", "put me through to staff", "is there a manager around"]
      reply: "An advisor can join this chat in a few minutes."
  chatter: ["homework ends in tears most nights", "it's all taught differently from my day", "a colleague recommended your agency"]

- name: driving_lessons
  about: ["Book or move a driving lesson", "Diary assistant for a driving school"]
  slots:
    - names: [gearbox, transmission, car_type]
      about: ["transmission of the tuition car", "manual or automatic"]
      ask: ["Manual or automatic?", "Which gearbox do you want to learn with?"]
      listed:
        Manual: ["a manual", "a stick shift", "a car with a clutch"]
        Automatic: ["an automatic", "an auto", "a car that changes gear itself"]
      say: ["I want to learn in {}", "I'd rather drive {}", "teach me in {}", "it has to be {}"]
    - names: [learner_address, meeting_point, start_address]
      about: ["address where the lesson starts", "where the instructor meets the learner"]
      ask: ["Where should the instructor meet you?", "What address will the lesson start from?"]
      kind: address
      say: ["start the lesson at {}", "I live at {}", "the instructor can meet me at {}", "my address is {}"]
    - names: [focus, skill, lesson_topic]
      about: ["skill to practise", "what the lesson should concentrate on"]
      ask: ["What would you like to work on?", "Which skill needs practice?"]
      values: ["parallel parking", "roundabouts", "hill starts", "motorway driving", "reversing", "junctions", "emergency stops", "lane changes", "basic controls"]
      say: ["I want to practise {}", "let's focus on {}", "I struggle with {}", "can we cover {}"]
      any: ["I'm happy to practise anything", "the instructor can pick the topic"]
    - names: [current_day, old_date, booked_for]
      about: ["day the lesson is booked for at present", "original date of the lesson"]
      ask: ["When is the lesson at the moment?", "Which day's lesson are you moving?"]
      kind: date
      say: ["it's currently {}", "I was booked in {}", "the original date is {}", "the lesson I can't make is {}"]
    - names: [new_day, new_date, move_to]
      about: ["day the lesson is moved to", "replacement date"]
      ask: ["Which day would you like instead?", "When shall I move it to?"]
      kind: date
      say: ["move it to {}", "I could do {} instead", "the new date should be {}", "push it to {}"]
  requests:
    - names: [book_lesson, new_lesson]
      about: ["user wants a driving lesson", "book time with an instructor"]
      slots: [gearbox, learner_address, focus]
      say: ["I want to learn to drive", "can I book a driving lesson?", "Do you have an instructor taking new pupils?", "I'd like lessons in {gearbox}", "need a lesson on {focus}", "book a lesson starting from {learner_address}", "Could someone help me with {focus} in {gearbox}?", "I'm at {learner_address} and want lessons in {gearbox}"]
      done: "An instructor will confirm your lesson from {learner_address}."
    - names: [reschedule_lesson, change_day]
      about: ["user wants to move a lesson", "change the date of a booked lesson"]
      slots: [current_day, new_day]
      say: ["I need to move my lesson", "something's come up, can we rearrange", "change my lesson from {current_day} to {new_day}", "I can't do {current_day} any more, can we reschedule?", "could my lesson be {new_day} instead"]
      done: "Moved from {current_day} to {new_day}."
  together:
    - "from {current_day} to {new_day}"
    - "{new_day} rather than {current_day}"
    - "{gearbox}, {learner_address}"
    - "mainly {focus}, in {gearbox}, and I'm at {learner_address}"
  actions:
    - names: [theory_help, ask_theory_test]
      about: ["user asks about the theory test", "question about preparing for the written part"]
      say: ["do you help with the theory test?", "how do I learn all the road signs", "Any tips for hazard perception?", "is there an app for the Highway Code", "how hard is the written part", "got any multiple choice practice"]
      reply: "Pupils get our theory app free."
    - names: [pass_rate, ask_success_rate]
      about: ["user asks about the school's pass rate", "question about success in the practical test"]
      say: ["what's your pass rate?", "do many of your pupils fail", "How many get through first go?", "are your results any good", "what are my odds with you", "how do you compare with the national average"]
      reply: "68% of our pupils pass first time."
    - names: [feeling_nervous, anxiety_remark]
      about: ["user says they are nervous", "expresses anxiety about driving"]
      say: ["I'm really nervous", "traffic terrifies me", "I panic behind the wheel.", "I hope nobody shouts at me", "I get a lot of anxiety about this", "my hands shake just thinking about it"]
      reply: "That's common. We'll go at your pace."
    - names: [block_discount, bulk_deal]
      about: ["asks about discounts for block bookings", "question about lesson bundles"]
      say: ["any discount for a block?", "is it cheaper if I buy ten", "Do you sell bundles?", "what if I pay for lots up front", "do I save by prepaying", "any multi-hour packages"]
      reply: "Ten hours paid together cost 10% less."
  chatter: ["my dad tried teaching me and gave up", "all my friends can drive already", "I'm saving for a little car"]

- name: university_enrolment
  about: ["Enrol at university or defer a place", "Student registry assistant"]
  slots:
    - names: [applicant_id, student_number, candidate_no]
      about: ["applicant's ID number", "number on the offer letter"]
      ask: ["What's your applicant ID?", "Which number is on your offer letter?"]
      kind: digits
      say: ["my applicant ID is {}", "student number {}", "the offer letter says {}", "I'm applicant {}"]
    - names: [programme, major, degree_course]
      about: ["degree programme", "main subject of study"]
      ask: ["Which programme are you joining?", "What's your major?"]
      values: ["Economics", "Civil Engineering", "Psychology", "Philosophy", "Marine Biology", "Law", "Art History", "Sociology", "Data Science"]
      say: ["my major is {}", "my degree is in {}", "{} is my main subject", "I'm majoring in {}"]
    - names: [minor, second_subject, elective_stream]
      about: ["minor subject", "subject studied alongside the main one"]
      ask: ["Which minor would you like?", "What will your second subject be?"]
      values: ["Economics", "Linguistics", "Psychology", "Philosophy", "Creative Writing", "Law", "Art History", "Sociology", "Data Science"]
      say: ["with a minor in {}", "{} as my second subject", "I'll do {} on the side", "minoring in {}"]
    - names: [study_load, mode_of_study, intensity]
      about: ["full-time or part-time study", "how much of the week goes to the degree"]
      ask: ["Full-time or part-time?", "What study load will you take?"]
      listed:
        FULL_TIME: ["full-time", "full time", "with a full course load"]
        PART_TIME: ["part-time", "at half pace", "with a reduced load"]
      say: ["I'll study {}", "register me {}", "I'm doing the degree {}", "I plan to attend {}"]
    - names: [deferral_reason, reason, grounds]
      about: ["why the place is deferred", "reason for starting later"]
      ask: ["Why do you want to defer?", "What's the reason for the delay?"]
      values: ["military service", "visa delays", "family illness", "money problems", "volunteering abroad", "maternity leave", "work commitments", "sports training"]
      say: ["it's because of {}", "the reason is {}", "I'm deferring due to {}", "I can't start yet owing to {}"]
  requests:
    - names: [enrol, complete_registration]
      about: ["user wants to enrol on a degree", "register as a new student"]
      slots: [applicant_id, programme, minor, study_load]
      say: ["I need to enrol", "got my offer, how do I register?", "I would like to complete my matriculation.", "enroll me as a {programme} major", "registering for {programme} with a minor in {minor}", "applicant {applicant_id}, ready to enrol", "I want to register to study {study_load}, degree in {programme}", "Please enrol me {study_load}. My ID is {applicant_id}."]
      done: "You're enrolled in {programme} with {minor}."
    - names: [defer_place, postpone_entry]
      about: ["user wants to defer entry", "start the degree a year later"]
      slots: [applicant_id, deferral_reason]
      say: ["can I defer my place?", "I need to start a year later", "I have to postpone because of {deferral_reason}", "defer application {applicant_id} please", "Applicant {applicant_id} here. Could you hold my place, owing to {deferral_reason}?"]
      done: "The place for {applicant_id} is held until next year."
  together:
    - "major {programme}, minor {minor}"
    - "{applicant_id}, {study_load}"
    - "{minor} on the side but mainly {programme}, studying {study_load}"
    - "it's down to {deferral_reason}, and my ID's {applicant_id}"
  actions:
    - names: [scholarships, ask_funding]
      about: ["user asks about scholarships", "question about funding that need not be repaid"]
      say: ["are there scholarships?", "could I get a bursary", "Any grants for low-income families?", "what funding can I apply for", "do top grades earn a fee waiver", "is there financial aid"]
      reply: "Scholarship applications are open until August."
    - names: [fee_instalments, ask_payment_plan]
      about: ["user asks about paying fees in instalments", "question about a payment plan"]
      say: ["can I pay in instalments?", "is it all due at once", "Could I spread the cost?", "do you have a payment plan", "can tuition be split by term", "is monthly billing an option"]
      reply: "Fees can be paid in three instalments."
    - names: [orientation_info, welcome_week]
      about: ["asks about orientation for new students", "question about welcome week"]
      say: ["when is orientation?", "what's on for freshers", "Is there an induction?", "will someone show us round campus", "what happens in welcome week", "any events to meet other first-years"]
      reply: "Welcome week runs just before teaching starts."
    - names: [portal_trouble, complain_website]
      about: ["user complains about the student portal", "reports that the website is not working"]
      say: ["the portal keeps crashing", "I get an error every time I log in", "Your online form is hopeless.", "the page just spins forever", "website's down again", "it timed out and lost everything I typed"]
      reply: "Sorry. I've told IT, and we can carry on here."
  chatter: ["I'm the first in my family to go", "I still can't believe I got in", "the campus looked lovely in the brochure"]

- name: exam_resit
  about: ["Register for an exam resit or ask for a re-mark", "Examinations office helper at a college"]
  slots:
    - names: [module, paper, exam_name]
      about: ["module the exam belongs to", "which exam paper is meant"]
      ask: ["Which module is it?", "Which paper are we talking about?"]
      values: ["Organic Chemistry", "Calculus II", "Contract Law", "Microeconomics", "Human Anatomy", "Databases", "Thermodynamics", "Research Methods", "Intro to Logic"]
      say: ["the module is {}", "it's the {} paper", "my {} exam", "{} is the course in question"]
    - names: [candidate_number, exam_id, seat_id]
      about: ["candidate number", "student's ID for exams"]
      ask: ["What's your candidate number?", "May I have your exam ID?"]
      kind: digits
      say: ["candidate {}", "my exam ID is {}", "the number on my exam card is {}", "I sat it as candidate number {}"]
    - names: [sitting, resit_period, exam_window]
      about: ["period in which the resit is taken", "which resit window"]
      ask: ["Which sitting: January, May or August?", "In which window do you want to resit?"]
      listed:
        January: ["January", "winter", "new year"]
        May: ["May", "spring"]
        August: ["August", "late summer"]
      say: ["the {} sitting", "I'll take it in the {} window", "put me in for the {} session", "the {} round suits me"]
      any: ["any sitting is fine", "I don't mind when I retake it"]
    - names: [extra_time, access_arrangement, time_allowance]
      about: ["whether the student gets extra time", "candidate needs a longer exam"]
      ask: ["Do you need extra time?", "Are you entitled to additional time?"]
      yes_no:
        "yes": ["I get extra time", "I'm entitled to 25% longer", "please add my time allowance"]
        "no": ["no extra time needed", "the standard length is fine", "I don't get any additional time"]
    - names: [remark_type, review_service, check_level]
      about: ["kind of marking review", "how thoroughly the script is checked"]
      ask: ["A clerical check or a full review?", "Which review service do you want?"]
      listed:
        clerical check: ["clerical check", "recount of the marks", "check of the adding-up"]
        full review: ["full review", "complete re-mark", "fresh read by another examiner"]
      say: ["I want a {}", "just do a {}", "I'm asking for a {}", "a {} is the service I need"]
  requests:
    - names: [register_resit, retake_exam]
      about: ["user wants to resit an exam", "sign up for a retake"]
      slots: [module, candidate_number, sitting, extra_time]
      say: ["I need to resit an exam", "failed a paper, how do I take it again", "I'd like to register for a retake, please.", "I have to retake {module}", "put me down for the {sitting} resits", "resit for {module}, candidate {candidate_number}", "Can I redo {module} in the {sitting} session?", "candidate {candidate_number}, signing up for a resit"]
      done: "You're registered to resit {module}."
    - names: [query_mark, challenge_result]
      about: ["user wants a mark checked", "challenge an exam result"]
      slots: [module, candidate_number, remark_type]
      say: ["I think my mark is wrong", "how do I challenge a result?", "I want to query my grade in {module}", "please do a {remark_type} on my {module} script", "Candidate {candidate_number}, requesting a {remark_type}."]
      done: "Your {module} script has been sent for checking."
  together:
    - "{module}, {candidate_number}"
    - "{module} in the {sitting} sitting"
    - "I'm candidate {candidate_number} and I'd like a {remark_type}"
    - "the {sitting} one please, for {module}, ID {candidate_number}"
  actions:
    - names: [ask_grade_cap, capped_mark]
      about: ["user asks whether the resit mark is capped", "question about the highest grade possible"]
      say: ["is the mark capped?", "can I still get an A", "Will I only be given a bare pass?", "is there a ceiling on my score", "what's the highest grade I can get", "do I lose points for it being a second go"]
      reply: "Resit marks are capped at the pass mark."
    - names: [ask_attempt_limit, attempts_allowed]
      about: ["user asks how many attempts are allowed", "question about the limit on retakes"]
      say: ["how many attempts do I get?", "is this my last chance", "What if I fail again?", "can I have a third try", "is there a limit on retakes", "how many goes before I'm thrown out"]
      reply: "You have three attempts in all."
    - names: [past_papers, revision_material]
      about: ["asks for past papers", "user wants revision material"]
      say: ["where are the past papers?", "can I see last year's questions", "Are there model answers anywhere?", "got any mocks to practise on", "any revision material", "is there a sample test"]
      reply: "Past papers are on the course page."
    - names: [permitted_items, faq_exam_room]
      about: ["asks what may be taken into the exam room", "question about permitted items"]
      say: ["can I use a calculator?", "is it open book", "What can I take into the room?", "are notes permitted", "is a water bottle ok", "may I have a dictionary on my desk"]
      reply: "Pens, water and an approved calculator only."
  chatter: ["my mind just went blank on the day", "it's been a rough term", "I haven't told my parents yet"]

- name: summer_camp
  about: ["Register a child for summer camp", "Sign-up assistant for a children's holiday camp"]
  slots:
    - names: [camper, child_name, participant]
      about: ["name of the child attending", "who is going to camp"]
      ask: ["What's the camper's name?", "Who will be attending?"]
      kind: person
      say: ["the camper is {}", "my child's name is {}", "{} will be attending", "the place is for {}"]
    - names: [theme, camp_track, programme]
      about: ["theme of the camp", "which activity programme the child joins"]
      ask: ["Which programme would they like?", "What camp theme do you want?"]
      listed:
        multi_sport: ["multi-sport", "sports", "ball games"]
        performing_arts: ["performing arts", "drama", "singing and acting"]
        stem: ["STEM", "science", "robots and coding"]
        wilderness: ["wilderness", "bushcraft", "outdoor survival"]
      say: ["the {} camp", "she'd love the {} programme", "put him in the {} track", "{} is the theme we want"]
    - names: [allergy, allergen, food_to_avoid]
      about: ["what the child is allergic to", "allergen the kitchen must avoid"]
      ask: ["What allergy should we know about?", "What must the kitchen keep away from your child?"]
      values: ["peanuts", "dairy", "gluten", "eggs", "tree nuts", "sesame", "shellfish", "soy", "strawberries"]
      say: ["she's allergic to {}", "he can't have {}", "please keep them away from {}", "my kid reacts badly to {}"]
    - names: [emergency_phone, contact_number, guardian_phone]
      about: ["emergency phone number", "number to ring if something happens"]
      ask: ["What's the emergency contact number?", "Which number should we ring if needed?"]
      kind: phone
      say: ["in an emergency call {}", "my cell is {}", "you can ring me on {}", "contact number {}"]
    - names: [overnight, residential, sleeps_over]
      about: ["whether the child sleeps at camp", "residential place wanted"]
      ask: ["Will they stay overnight?", "Do you want a residential place?"]
      yes_no:
        "yes": ["they'll stay overnight", "we want the sleepaway option", "a residential place please"]
        "no": ["days only", "they'll come home each evening", "no sleeping over"]
  requests:
    - names: [register_camper, camp_signup]
      about: ["user wants a camp place for a child", "register for summer camp"]
      slots: [camper, theme, allergy, emergency_phone, overnight]
      say: ["I want to sign my kid up for camp", "any places left this summer?", "We'd like to register for the holiday camp.", "please register {camper}", "is there room in the {theme} camp", "{camper} wants to do the {theme} programme", "I'd like a place for {camper}, who is allergic to {allergy}", "sign {camper} up for {theme} camp, my number is {emergency_phone}"]
      done: "{camper} has a place. See you in the summer!"
  together:
    - "{camper}, {theme}"
    - "allergic to {allergy}, and ring {emergency_phone}"
    - "it's for {camper}, who fancies {theme} and can't eat {allergy}"
    - "{camper}, {emergency_phone}"
  actions:
    - names: [packing_list, what_to_pack]
      about: ["user asks what to pack", "question about the kit list"]
      say: ["what should we pack?", "does she need wellies", "Is there a kit list?", "should I send sunscreen and a hat", "what goes in his rucksack", "how many changes of clothes"]
      reply: "We email a kit list two weeks before."
    - names: [device_policy, ask_phones]
      about: ["asks whether children may bring phones", "question about electronic devices"]
      say: ["are phones allowed?", "can he take his Switch", "Is it screen-free?", "will you confiscate her tablet", "what's the policy on devices", "is a smartwatch ok"]
      reply: "Devices stay at home, please."
    - names: [staff_ratio, supervision]
      about: ["user asks how closely children are supervised", "question about the staff ratio"]
      say: ["what's the staff ratio?", "how many kids per counselor", "Is a grown-up always with them?", "who keeps an eye on them", "are they supervised all the time", "do they ever get left alone"]
      reply: "There's one leader to every six children."
    - names: [friend_request, same_group]
      about: ["user wants the child grouped with a friend", "request to keep children together"]
      say: ["can she be with her friend?", "please don't split up the cousins", "He'd like to be on his buddy's team.", "can classmates stay together", "could you pair her with someone she knows", "same group as our neighbour's boy if possible"]
      reply: "We'll do our best to keep them together."
  chatter: ["the holidays are so long", "I went to a camp like this myself", "it's all we hear about at dinner"]

- name: board_game_recommendation
  about: ["Get a board game suggestion", "Adviser bot of a tabletop games shop"]
  slots:
    - names: [genre, game_style, category]
      about: ["style of game wanted", "category of board game"]
      ask: ["What style of game do you want?", "Any particular genre?"]
      listed:
        Strategy: ["strategy", "tactical", "Euro-style"]
        Cooperative: ["cooperative", "co-op", "all-on-one-team"]
        Word: ["word", "spelling", "vocabulary"]
        Social Deduction: ["social deduction", "hidden traitor", "bluffing"]
        Dexterity: ["dexterity", "stacking", "flicking"]
      say: ["some sort of {} game", "we're into {} games", "the {} genre", "show me your {} titles"]
      any: ["any genre is fine", "we're open to all styles"]
    - names: [players, player_count, group_size]
      about: ["number of players", "how many people will play"]
      ask: ["How many players?", "How big is your group?"]
      kind: count
      say: ["for {} players", "there are {} of us", "it needs to seat {}", "usually {} round the table"]
    - names: [liked_game, favourite, similar_to]
      about: ["a game the user enjoys", "title the suggestion should resemble"]
      ask: ["Which game do you love?", "Name one you've enjoyed?"]
      values: ["Catan", "Carcassonne", "Wingspan", "Pandemic", "Codenames", "Monopoly", "Azul", "Risk", "Scrabble", "7 Wonders"]
      say: ["we love {}", "something like {}", "{} is our favourite", "we had a great time with {}"]
    - names: [disliked_game, avoid, not_like]
      about: ["a game the user did not enjoy", "title the suggestion should not resemble"]
      ask: ["Which game didn't you enjoy?", "Any title I should steer away from?"]
      values: ["Catan", "Carcassonne", "Wingspan", "Pandemic", "Codenames", "Monopoly", "Azul", "Risk", "Scrabble", "7 Wonders"]
      say: ["we hated {}", "nothing like {}", "{} bored us stiff", "I can't stand {}"]
    - names: [complexity, weight, difficulty]
      about: ["how complex the rules are", "weight of the game"]
      ask: ["How complex should it be?", "Light, medium or heavy?"]
      listed:
        light: ["light", "easy to learn", "simple"]
        medium: ["medium weight", "moderately tricky", "middling"]
        heavy: ["heavy", "really complex", "brain-burning"]
      say: ["rules-wise something {}", "it should be {}", "we like our games {}", "make it {} in terms of rules"]
      any: ["complexity doesn't matter", "any difficulty is ok"]
  requests:
    - names: [recommend_game, suggest_title]
      about: ["user wants a game recommendation", "asks which board game to get"]
      slots: [genre, players, liked_game, disliked_game, complexity]
      say: ["recommend me a board game", "what should we play next?", "I'm stuck for something new for game night.", "any good {genre} games for {players} players", "we love {liked_game}, what else would we like?", "suggest something {complexity} that's nothing like {disliked_game}", "liked {liked_game}, hated {disliked_game}. ideas?", "need a game for {players} people"]
      done: "As you enjoyed {liked_game}, I've picked three titles for you."
  together:
    - "{genre}, {players} players"
    - "more {liked_game}, less {disliked_game}"
    - "{disliked_game} flopped but {liked_game} was a hit, and there's {players} of us"
    - "something {complexity}, ideally {genre}"
  actions:
    - names: [try_in_store, demo_copy]
      about: ["user asks to try a game before buying", "question about demo copies"]
      say: ["can I try before I buy?", "is there an open box to look at", "Could we have a go in the shop?", "do you have demo copies", "any tables for testing things out", "would staff run us through a round"]
      reply: "We have demo copies of most games."
    - names: [missing_pieces, ask_spares]
      about: ["asks what happens if pieces are missing", "question about replacement components"]
      say: ["what if pieces are missing?", "can I get another meeple if I lose one", "Do you sell spares?", "if a card's not in the box, who sorts it", "can lost tokens be reordered", "do you do replacement components"]
      reply: "We'll order replacement parts for you."
    - names: [expansions_info, ask_add_ons]
      about: ["user asks about expansions", "question about add-on content"]
      say: ["do you stock expansions?", "can you get extra modules later", "Are there add-ons?", "anything to freshen up the base box", "do you carry promo packs", "can I buy more maps and scenarios"]
      reply: "We stock expansions for most of our range."
    - names: [gift_wrap, wrapping_service]
      about: ["user asks for gift wrapping", "question about sending a game as a present"]
      say: ["do you gift wrap?", "can you put a bow on it", "Could it come in nice paper?", "can I add a birthday tag", "is wrapping available", "can you make it look festive"]
      reply: "Wrapping is free; tick the box at checkout."
  chatter: ["our shelf is already overflowing", "my brother is a terrible loser", "we're trying to cut down on TV"]

- name: photo_shoot
  about: ["Book a photo shoot or order prints", "Front desk of a portrait photographer"]
  slots:
    - names: [shoot_type, session_kind, occasion]
      about: ["kind of photo session", "what the pictures are of"]
      ask: ["What kind of shoot is it?", "What are the photos for?"]
      listed:
        headshot: ["headshot", "LinkedIn profile", "corporate portrait"]
        family: ["family", "parents-and-kids"]
        newborn: ["newborn", "baby"]
        graduation: ["graduation", "cap and gown"]
        pet: ["pet", "dog", "cat"]
      say: ["a {} shoot", "I'm after {} photos", "it's a {} session", "we want some {} pictures"]
    - names: [setting, backdrop, shoot_location]
      about: ["where the photos are taken", "setting for the session"]
      ask: ["Where would you like the photos taken?", "What setting do you have in mind?"]
      values: ["studio", "beach", "rose garden", "old town", "woods", "rooftop terrace", "lavender field", "park", "riverbank"]
      say: ["let's shoot at the {}", "with the {} as the setting", "I'd like them taken at the {}", "the {} would be a nice backdrop"]
      any: ["any location is fine", "the photographer can choose the spot"]
    - names: [shoot_date, session_day, date]
      about: ["day of the shoot", "when the session takes place"]
      ask: ["Which day would you like?", "When should the shoot be?"]
      kind: date
      say: ["let's do the shoot {}", "I'm available {}", "{} would be the ideal day", "schedule it {}"]
    - names: [image_number, frame, photo_id]
      about: ["number of the picture in the gallery", "which image is printed"]
      ask: ["Which image number?", "What's the number under the photo?"]
      kind: number
      say: ["image {}", "the picture numbered {}", "it's frame {}", "I like shot {} best"]
    - names: [finish, print_material, print_type]
      about: ["finish of the print", "what the photo is printed on"]
      ask: ["Gloss, matte or canvas?", "Which finish would you like?"]
      listed:
        Gloss: ["gloss", "glossy paper", "shiny paper"]
        Matte: ["matte", "non-reflective paper"]
        Canvas: ["canvas", "stretched fabric"]
      say: ["print it on {}", "{} for the finish", "I'd like it done on {}", "go with {} for the print"]
  requests:
    - names: [book_shoot, schedule_session]
      about: ["user wants to book a photographer", "arrange a photo session"]
      slots: [shoot_type, setting, shoot_date]
      say: ["I'd like to book a shoot", "need some photos taken", "Is your photographer taking bookings?", "can you do a {shoot_type} session {shoot_date}", "I want pictures taken at the {setting}", "{shoot_type} photos at the {setting}, {shoot_date}", "any shoot slots {shoot_date}?", "We've been meaning to get {shoot_type} pictures done for ages."]
      done: "Your shoot is booked: {shoot_date}."
    - names: [order_print, buy_prints]
      about: ["user wants a print of a photo", "order prints from a finished shoot"]
      slots: [image_number, finish]
      say: ["I'd like to order a print", "can I get one of my pictures for the wall", "print image {image_number} please", "number {image_number} on {finish}", "Could I have one of our photos on {finish}?"]
      done: "Image {image_number} has gone to the printer."
  together:
    - "{shoot_type}, {shoot_date}"
    - "at the {setting}, {shoot_date} if you can"
    - "{image_number}, {finish}"
    - "it's {shoot_type} pictures and I was picturing the {setting}"
  actions:
    - names: [ask_retouching, editing_question]
      about: ["user asks about retouching", "question about how photos are edited"]
      say: ["do you retouch them?", "can you get rid of a spot on my chin", "Will you airbrush my wrinkles?", "is editing included", "could you photoshop out a bruise", "can red eye be fixed afterwards"]
      reply: "Light retouching is included."
    - names: [ask_turnaround, delivery_time]
      about: ["user asks how soon photos are ready", "question about turnaround"]
      say: ["what's the turnaround?", "when will I get to see them", "How long is the wait afterwards?", "how soon are they ready", "can you rush them", "will I have them within a week"]
      reply: "Allow ten working days."
    - names: [usage_rights, copyright_faq]
      about: ["asks about the rights to the images", "question about copyright"]
      say: ["who owns the copyright?", "can I post them on Instagram", "Do I have to credit you?", "may I put them on my website", "do I get full rights", "will you use us in your advertising"]
      reply: "You can share them freely, and we only use them with your consent."
    - names: [camera_shy, posing_help]
      about: ["user feels awkward being photographed", "wants help with posing"]
      say: ["I'm really camera shy", "I never know what to do with my hands", "Will you tell us how to stand?", "I always blink or grimace", "I'm hopeless at posing", "my smile always looks fake"]
      reply: "Don't worry, we guide you through every pose."
  chatter: ["I love the work on your website", "our hallway is very bare", "my mum keeps nagging me about this"]

- name: marathon_entry
  about: ["Enter a road race or transfer an entry", "Runner services for a city marathon"]
  slots:
    - names: [distance, race, event]
      about: ["race distance", "which event is entered"]
      ask: ["Which distance?", "Which race do you want to run?"]
      listed:
        full marathon: ["full marathon", "26.2 miler", "42k"]
        half marathon: ["half marathon", "half", "13.1"]
        10K: ["10K", "ten kilometre race"]
      say: ["I'm running the {}", "put me in the {}", "the {} is my distance", "I'm training for the {}"]
    - names: [club, running_club, team]
      about: ["running club represented", "team shown in the results"]
      ask: ["Which club do you run for?", "What team should we list?"]
      values: ["Valley Harriers", "Eastside Striders", "Dockland AC", "Hilltop Joggers", "Metro Milers", "Red Kite Runners", "Lakeshore Track Club", "Sole Sisters"]
      say: ["I run for {}", "my club is {}", "list me under {}", "representing {}"]
    - names: [shirt_size, tee_size, top_size]
      about: ["size of the finisher's shirt", "T-shirt size"]
      ask: ["What T-shirt size?", "Which size finisher's top?"]
      listed:
        S: ["S", "small"]
        M: ["M", "medium"]
        L: ["L", "large"]
        XL: ["XL", "extra large"]
      say: ["shirt size {}", "I wear {} in tops", "{} for the tee", "make the T-shirt {}"]
    - names: [runner, entrant_name, entry_holder]
      about: ["name of the person whose entry it is", "runner the entry is registered to"]
      ask: ["What name is the entry under?", "Who is the entrant?"]
      kind: person
      say: ["the entry is under {}", "my name is {}", "the entrant is {}", "I'm {}, the one on the entry"]
    - names: [new_runner, transfer_to, replacement]
      about: ["person taking over the entry", "who will run instead"]
      ask: ["Who is taking the place?", "Who should I transfer it to?"]
      kind: person
      say: ["give it to {}", "{} will run instead", "the replacement is {}", "transfer it to {}"]
  requests:
    - names: [enter_race, race_signup]
      about: ["user wants to enter a race", "register as a runner"]
      slots: [distance, runner, club, shirt_size]
      say: ["I'd like to enter the race", "are entries still open?", "Right, I'm doing it. Sign me up to run.", "enter me for the {distance}", "I'm {runner} and I want a place in the {distance}", "registering as a runner for {club}", "{distance} entry for {runner} of {club}", "one {distance} place please, shirt size {shirt_size}"]
      done: "{runner}, you're in. Happy training!"
    - names: [transfer_entry, give_place]
      about: ["user wants to pass an entry to someone else", "transfer a race place"]
      slots: [runner, new_runner]
      say: ["can I give my place to a friend?", "I need to transfer my entry", "hand my bib over to {new_runner}", "swap the entry from {runner} to {new_runner}", "This is {runner}. I'm injured and want someone else to have my spot."]
      done: "The entry now belongs to {new_runner}."
  together:
    - "{distance}, size {shirt_size}"
    - "{runner}, {club}"
    - "{new_runner} is taking over from {runner}"
    - "I'm {runner}, doing the {distance} for {club}"
  actions:
    - names: [cutoff_time, ask_time_limit]
      about: ["user asks about the time limit", "question about the cut-off"]
      say: ["is there a time limit?", "what if I'm really slow", "Will I get swept up if I walk?", "when do the roads reopen", "what's the cut-off", "do stragglers still get a medal"]
      reply: "The course stays open for seven hours."
    - names: [pacers, ask_pace_groups]
      about: ["user asks about pacers", "question about pace groups"]
      say: ["will there be pacers?", "is there someone to follow to hit my target", "Do you have those people with flags on their backs?", "which pace groups are there", "anyone to keep me on even splits", "are there official rabbits"]
      reply: "Flagged pacers start in every wave."
    - names: [aid_stations, water_info]
      about: ["asks about drinks on the course", "question about aid stations"]
      say: ["how often are the water stations?", "do you hand out gels", "Should I carry my own bottle?", "what drinks are on the course", "are there electrolytes along the way", "where can I refuel"]
      reply: "There's water every 3 km and gels every 9."
    - names: [course_profile, elevation_question]
      about: ["user asks how hilly the course is", "question about elevation"]
      say: ["is it hilly?", "any nasty climbs", "Is it flat enough for a PB?", "what's the elevation gain", "how steep does it get", "is it up and down all the way"]
      reply: "It's mostly flat with one gentle climb."
  chatter: ["I only took up running last year", "I've worn out two pairs of shoes", "my family think I'm mad"]

- name: cooking_class
  about: ["Book a cooking class", "Reservations for a cookery school's workshops"]
  slots:
    - names: [workshop, class_topic, course]
      about: ["topic of the class", "what is cooked in the workshop"]
      ask: ["Which class would you like?", "What do you want to learn to make?"]
      values: ["fresh pasta", "sushi", "sourdough", "Thai curry", "French pastry", "dim sum", "tapas", "Indian street food", "chocolate truffles", "ramen"]
      say: ["the {} class", "I want to learn to make {}", "the workshop on {}", "{} is what I'd like to cook"]
    - names: [places, participants, seats]
      about: ["number of places", "how many people take part"]
      ask: ["How many places?", "How many of you are coming?"]
      kind: count
      say: ["{} places", "there'll be {} of us", "book it for {} people", "we need {} spots"]
    - names: [diet, dietary_need, menu_option]
      about: ["dietary requirement", "which diet the recipes must suit"]
      ask: ["Any dietary requirements?", "Which diet should we cater for?"]
      listed:
        vegetarian: ["vegetarian", "veggie", "meat-free"]
        vegan: ["vegan", "fully plant-based"]
        halal: ["halal", "strictly halal"]
        gluten-free: ["gluten-free", "coeliac-safe"]
        unrestricted: ["unrestricted", "omnivore", "eat-anything"]
      say: ["the {} version please", "we'd want {} recipes", "diet-wise, {}", "put us down for the {} menu"]
    - names: [session, time_of_day, sitting]
      about: ["part of the day for the class", "morning, afternoon or evening session"]
      ask: ["Morning, afternoon or evening?", "What part of the day suits you?"]
      listed:
        Morning: ["in the morning", "before lunch"]
        Afternoon: ["in the afternoon", "just after lunch"]
        Evening: ["in the evening", "after work", "at night"]
      say: ["a session {}", "we can only come {}", "ideally one held {}", "I'd rather cook {}"]
      any: ["any time of day is fine", "whichever session has room"]
    - names: [wine_pairing, add_wine, drinks_package]
      about: ["whether the wine pairing is added", "user wants wine with the tasting"]
      ask: ["Would you like the wine pairing?", "Shall I add wine to the tasting?"]
      yes_no:
        "yes": ["add the wine pairing", "we'd love wine with it", "include the drinks package"]
        "no": ["skip the wine", "we don't drink, so no pairing", "without the drinks package"]
  requests:
    - names: [book_workshop, join_cooking_class]
      about: ["user wants to attend a cooking class", "reserve places on a workshop"]
      slots: [workshop, places, diet, session, wine_pairing]
      say: ["I'd like to do a cooking class", "any workshops with space?", "It's high time I learned to cook. Can I book something?", "{places} places on the {workshop} class", "teach me to make {workshop}", "do you have a {diet} class {session}?", "can {places} of us come and cook {session}", "Please book {workshop} for {places}, {diet} menu."]
      done: "You're booked on the {workshop} class."
  together:
    - "{workshop}, {places} people"
    - "{diet}, and {session} please"
    - "there's {places} of us and we fancied {workshop}, {session} if possible"
    - "{workshop} but the {diet} version"
  actions:
    - names: [take_food_home, leftovers]
      about: ["user asks about taking food home", "question about leftovers"]
      say: ["can we take the food home?", "should I bring tupperware", "Do we get a doggy bag?", "what happens to leftovers", "do I keep what I make", "will you box up whatever we don't finish"]
      reply: "Yes, we provide boxes."
    - names: [recipe_copies, ask_recipes]
      about: ["user asks for copies of the recipes", "question about written instructions to keep"]
      say: ["do we get the recipes?", "will I need to take notes", "Is there a handout?", "can you email the method afterwards", "are there recipe cards", "how will I remember the quantities"]
      reply: "You get recipe cards at the end."
    - names: [equipment_provided, ask_kit]
      about: ["asks whether equipment is provided", "question about utensils and aprons"]
      say: ["is equipment provided?", "do I bring my own knives", "Will there be an apron for me?", "do we each get a hob", "are pans and bowls supplied", "need I bring any utensils"]
      reply: "All equipment and aprons are provided."
    - names: [about_chef, who_teaches]
      about: ["user asks who teaches the class", "question about the chef"]
      say: ["who's the chef?", "is it run by a professional", "Where did the tutor train?", "who teaches it", "tell me about the instructor", "is it anyone off the telly"]
      reply: "Our chefs all have ten years in professional kitchens."
  chatter: ["I once burned a boiled egg", "we watch far too many cookery shows", "my kitchen is tiny"]

- name: video_game_support
  about: ["Get help with a video game", "Player support for a games publisher"]
  slots:
    - names: [game, title, product]
      about: ["title of the game", "which game the player needs help with"]
      ask: ["Which game is it?", "What title are you playing?"]
      values: ["Starfall Tactics", "Hollow Crown 2", "Turbo Drift", "Mossy Acres", "Iron Legion", "Neon Abyssal", "Skyforge Tales", "Pixel Pirates", "Dead Signal"]
      say: ["the game is {}", "I'm playing {}", "it's about {}", "this is in {}"]
    - names: [platform, system, device]
      about: ["platform the game runs on", "console or computer used"]
      ask: ["Which platform are you on?", "What do you play on?"]
      listed:
        PC: ["PC", "Windows", "my gaming laptop"]
        PlayStation: ["PlayStation", "PS5", "my Sony console"]
        Xbox: ["Xbox", "Series X"]
        Switch: ["Switch", "my Nintendo"]
        Mobile: ["mobile", "my phone", "Android"]
      say: ["I'm on {}", "I play on {}", "it's installed on {}", "running it on {}"]
    - names: [symptom, bug, issue]
      about: ["what goes wrong in the game", "the technical fault seen"]
      ask: ["What's going wrong?", "What problem are you seeing?"]
      values: ["black screen", "corrupted save", "crash on launch", "stuttering", "missing audio", "endless loading", "controller lag", "flickering textures", "random disconnects"]
      say: ["the problem is {}", "I keep getting {}", "the bug: {}", "I'm dealing with {}"]
    - names: [current_tag, username, account_name]
      about: ["player's present username", "name the account has now"]
      ask: ["What's your current username?", "Which name do you play under now?"]
      values: ["ShadowFox99", "lil_turnip", "MegaMoth", "xXRavenXx", "CaptainCrumpet", "n00bslayer", "QuietStorm7", "frostbyte_42"]
      say: ["my username is {}", "I currently go by {}", "the account is {}", "right now my tag is {}"]
    - names: [new_tag, new_username, rename_to]
      about: ["username the player wants", "name the account is changed to"]
      ask: ["What should the new name be?", "What would you like to be called instead?"]
      values: ["ShadowFox99", "VelvetOtter", "MegaMoth", "Zephyr_X", "CaptainCrumpet", "toast_wizard", "QuietStorm7", "LunarMoose"]
      say: ["change it to {}", "the new name should be {}", "I want to become {}", "rename me {}"]
    - names: [played_yet, has_launched, used_purchase]
      about: ["whether the game has been played", "player has already started the purchased game"]
      ask: ["Have you played it yet?", "Has the game been launched since you bought it?"]
      yes_no:
        "yes": ["I've played it a bit", "I did launch it", "I've put a few hours in"]
        "no": ["I haven't played it", "never even opened it", "it's sitting there untouched"]
  requests:
    - names: [report_bug, tech_help]
      about: ["user reports a technical problem", "the game is not working properly"]
      slots: [game, platform, symptom]
      say: ["my game is broken", "I want to report a bug", "Something's not working and I've tried everything.", "{game} is acting up", "getting {symptom} in {game}", "need tech help on {platform}", "{game} on {platform}: {symptom}", "any fix for {symptom}?"]
      done: "I've logged the problem with {game}."
    - names: [change_username, rename_account]
      about: ["user wants a different username", "rename the player account"]
      slots: [current_tag, new_tag]
      say: ["can I change my username?", "my gamertag is embarrassing, I need a new one", "rename {current_tag} to {new_tag}", "I'd like to be known as {new_tag} from now on", "I'm {current_tag} and I want a different name"]
      done: "You're now {new_tag}."
    - names: [request_refund, return_game]
      about: ["user wants a refund for a game", "return a purchase"]
      slots: [game, platform, played_yet]
      say: ["I want a refund", "bought a game by mistake, can I get my money back", "refund {game} please", "I'd like to return {game}, which I got on {platform}.", "can I undo a purchase I made on {platform}?"]
      done: "Your refund request for {game} is in."
  together:
    - "{game}, {platform}"
    - "it's {symptom}, and I'm on {platform}"
    - "{new_tag} instead of {current_tag}"
    - "old one's {current_tag}, new one {new_tag}"
  actions:
    - names: [ask_crossplay, crossplay_faq]
      about: ["user asks about playing with people on other platforms", "question about cross-play"]
      say: ["is there crossplay?", "can I team up with mates who own a different console", "Are the lobbies shared across systems?", "does cross-play work", "do friends need the same hardware to join me", "is matchmaking mixed between devices"]
      reply: "All our online games support cross-play."
    - names: [ask_cross_save, progress_sync]
      about: ["user asks about carrying progress to another device", "question about cloud saves"]
      say: ["does my progress carry over?", "would I have to start again on a new machine", "Do you have cloud saves?", "will my unlocks follow me if I change console", "can I pick up where I left off elsewhere", "is my character backed up online"]
      reply: "Link your account and progress syncs everywhere."
    - names: [complain_cheaters, cheating_complaint]
      about: ["user complains about cheaters", "complaint about unfair players"]
      say: ["there are so many cheaters", "every match has an aimbot in it", "Why don't you ban the hackers?", "ranked is ruined by exploits", "someone was shooting me through walls", "your anti-cheat is useless"]
      reply: "Sorry. Use the in-game report button and we'll investigate."
    - names: [next_update, patch_schedule]
      about: ["asks when the next update is due", "question about upcoming patches"]
      say: ["when's the next patch?", "any DLC on the way", "Is there a roadmap?", "when does the new season drop", "is an update coming", "are more levels planned"]
      reply: "Updates arrive on the first Tuesday of the month."
  chatter: ["I've been a fan of your studio for years", "I mostly play once the kids are asleep", "I stream a bit at weekends"]
