- name: bespoke_picture_framing
  about: ["Have something custom framed", "Counter assistant at a picture framer's"]
  slots:
    - names: [item, artwork, piece]
      about: ["thing to be framed", "what goes in the frame"]
      ask: ["What are we framing?", "What's the piece?"]
      values: ["watercolour", "degree certificate", "concert poster", "cross stitch", "wedding photo", "signed jersey", "vintage map", "charcoal sketch", "lino print"]
      say: ["it's a {}", "the piece is a {}", "I'm framing my {}", "a {} is going in it"]
      answers: ["a {} that's been in a drawer for years", "my gran's {}"]
      changes: ["let's frame the {} first instead"]
    - names: [width, width_cm, across]
      about: ["width of the piece in centimetres", "horizontal measurement"]
      ask: ["How wide is it, in cm?", "What does it measure across?"]
      kind: number
      say: ["{} cm wide", "the width is {}", "it's {} across", "{} from side to side"]
      answers: ["{} by my tape", "a hair under {}"]
      changes: ["remeasured and it's {} wide"]
    - names: [height, height_cm, tall]
      about: ["height of the piece in centimetres", "vertical measurement"]
      ask: ["How tall is it, in cm?", "What's the height?"]
      kind: number
      say: ["{} cm tall", "the height is {}", "it's {} high", "{} from top to bottom"]
      answers: ["{} including the border", "I make it {}"]
      changes: ["the height should be {}, I read the inches side"]
    - names: [moulding, frame_finish, frame_style]
      about: ["moulding of the frame", "finish of the surround"]
      ask: ["Which moulding?", "What should the frame be like?"]
      listed:
        Natural Oak: ["natural oak", "oak", "bare wood"]
        Antique Gilt: ["antique gilt", "gilt", "gold"]
        Matt Black: ["matt black", "black"]
        Brushed Aluminium: ["brushed aluminium", "aluminum", "silvery metal"]
      say: ["the frame in {}", "{} moulding", "I'd like {} round it", "{} for the surround"]
      answers: ["{}, to go with the sideboard", "I keep coming back to {}"]
      changes: ["my husband hates that frame, let's do {}"]
      any: ["any moulding", "you choose the frame"]
    - names: [glazing, glass_type, front]
      about: ["glazing in the frame", "kind of glass"]
      ask: ["Which glazing?", "What sort of glass?"]
      listed:
        standard: ["standard glass", "ordinary glass", "the basic pane"]
        anti-reflective: ["anti-reflective glass", "non-glare glass", "the kind that doesn't shine"]
        acrylic: ["acrylic", "perspex", "shatterproof plastic"]
      say: ["glaze it with {}", "{} on the front", "I want it behind {}", "for glazing, {}"]
      answers: ["{}, it's going in the hall", "{} will do the job"]
      changes: ["swap the glazing for {}"]
  requests:
    - names: [order_frame, new_framing]
      about: ["user wants something framed", "the customer orders a made-to-measure frame"]
      slots: [item, width, height, moulding, glazing]
      say: ["I've got something I want to put on the wall properly", "Do you make frames to measure?", "need a framing job", "can you frame a {item}", "I have a {item}, {width} wide by {height} high, and want it in {moulding}", "looking for a {moulding} surround with {glazing}", "my {item} deserves better than blu-tack", "make me one {height} tall and {width} across"]
      done: "We'll frame your {item} at {width} by {height}."
    - names: [reglaze, replace_glass]
      about: ["user wants the glass in a frame replaced", "an existing frame needs new glazing"]
      slots: [width, height, glazing]
      say: ["a picture fell and the front smashed", "can you replace just the glass", "the pane's cracked but the rest is fine", "swap the broken front for {glazing}", "replacement pane, {width} wide and {height} high", "could you put {glazing} in a frame I already own, {width} across?"]
      done: "We'll cut new glazing at {width} by {height}."
  together: ["{width} wide, {height} tall", "{height} high by {width} across", "{moulding} with {glazing}", "it's a {item} and I was thinking {moulding}", "a {item}, about {width} wide and {height} high"]
  actions:
    - names: [ask_hanging, wall_fixings]
      about: ["user asks how to hang the frame", "question about wall fixings"]
      say: ["does it come with a cord on the back?", "how do I hang it", "will one nail take the weight", "Are 2 sticky strips enough?", "what works on plasterboard", "are fixings included"]
      reply: "It comes corded, with two hooks."
    - names: [ask_fading, light_damage]
      about: ["user asks whether the piece will fade", "question about damage from light"]
      say: ["will it fade?", "is a south-facing room a bad idea", "will the colours last 20 years", "Does sun bleach it?", "should I worry about light damage", "is opposite a window okay"]
      reply: "Keep it out of direct sun and it will last."
    - names: [ask_damp, moisture_damage]
      about: ["user asks about damp rooms", "question about moisture getting into the frame"]
      say: ["can it go in a bathroom?", "will steam get in", "our house is damp, is that a risk", "Could it go mouldy?", "is the back sealed against moisture", "ok above the kettle?"]
      reply: "We can seal the back, but dry rooms are best."
    - names: [ask_creases, flatten_piece]
      about: ["user asks whether creases can be removed", "question about flattening"]
      say: ["can you get creases out?", "it's been rolled up for 15 years, will it lie straight", "can wrinkles be smoothed", "Do you flatten things first?", "there's a fold down the middle, will it show", "one corner's dog-eared, can you press it"]
      reply: "We press everything gently before framing."
  facts:
    - {names: [ready_on, completion], about: ["when the job will be finished"], nouns: ["completion date", "ready date"], say: ["when can I collect?", "how long will you need"], value: "in ten days"}
    - {names: [quote, job_price], about: ["price of the job"], nouns: ["quote", "price"], say: ["what will that come to?", "how much am I in for"], value: "86 pounds"}
    - {names: [backing, backing_board], about: ["board used at the back"], nouns: ["backing material", "type of backing board"], say: ["what goes behind it?", "what's the back made of"], value: "acid-free board"}
  chatter: ["we've just redecorated", "it has a lot of sentimental value", "I've been meaning to do this for ages"]

- name: pottery_kiln_firing
  about: ["Book space in a shared kiln", "Firing service assistant at a ceramics studio"]
  slots:
    - names: [firing, firing_type, programme]
      about: ["type of firing", "which kiln programme is needed"]
      ask: ["Which firing do you need?", "Bisque, glaze or raku?"]
      listed:
        bisque: ["bisque", "biscuit", "first"]
        glaze: ["glaze", "glost", "second"]
        raku: ["raku", "Japanese smoke"]
      say: ["it's a {} firing", "they need their {} firing", "put them in the {} firing", "I'm after the {} fire"]
      answers: ["the {} firing, at long last", "just a {} firing for now"]
      changes: ["I said the wrong programme, it's the {} firing"]
    - names: [clay, clay_body, material]
      about: ["clay the pieces are made from", "type of clay body"]
      ask: ["What clay did you use?", "Which body is it?"]
      listed:
        earthenware: ["earthenware", "terracotta", "low-fire red clay"]
        stoneware: ["stoneware", "buff stoneware", "speckled stoneware"]
        porcelain: ["porcelain", "china clay", "the fine translucent stuff"]
      say: ["they're made of {}", "I work in {}", "the clay is {}", "all thrown in {}"]
      answers: ["{}, straight from the bag", "I've been experimenting with {}"]
      changes: ["checked the bag and the clay's {}"]
    - names: [pieces, ware, forms]
      about: ["what the pieces are", "kind of objects being fired"]
      ask: ["What have you made?", "What sort of pieces are they?"]
      values: ["mugs", "dinner plates", "bud vases", "wall tiles", "ramen bowls", "planters", "teapots", "animal figures", "candle holders"]
      say: ["I've made {}", "the pieces are {}", "it's a batch of {}", "I'm bringing {}"]
      answers: ["some slightly wonky {}", "{}, for Christmas presents"]
      changes: ["those aren't ready, so I'll bring the {}"]
    - names: [shelves, shelf_count, space]
      about: ["number of kiln shelves needed", "how much kiln space is booked"]
      ask: ["How many shelves?", "How many shelves will they fill?"]
      kind: count
      say: ["{} shelves", "they'll fill {} shelves", "shelf count is {}", "save me {} levels of the kiln"]
      answers: ["{} if you pack tightly", "I'd guess {}"]
      changes: ["laid them all out and it's {} shelves"]
    - names: [stamped, makers_mark, marked]
      about: ["whether the pieces carry a maker's mark", "work is signed on the base"]
      ask: ["Are they marked with your initials?", "Do they have a maker's mark?"]
      yes_no:
        "yes": ["they all have my stamp", "I've initialled the bases", "everything's signed underneath"]
        "no": ["they're unmarked", "I forgot to sign them", "there's no stamp on them"]
  requests:
    - names: [book_firing, reserve_kiln]
      about: ["user wants pots fired", "a potter books kiln space"]
      slots: [firing, clay, pieces, shelves, stamped]
      say: ["I throw at home but have nowhere to bake it all", "any room in the kiln?", "Can you fire some work for me?", "I've some {pieces} ready to go in", "I need {shelves} shelves in a {firing} firing for {pieces} in {clay}", "when's your next {firing} firing? I'd like in", "can you take a load of {clay}", "{pieces} made of {clay}, need cooking"]
      done: "Leave your {pieces} on the intake rack."
  together: ["{firing} firing, {clay}", "{shelves} shelves of {pieces}", "{pieces} in {clay}", "they're {pieces}, due their {firing} firing, maybe {shelves} shelves", "{clay}, about {shelves} shelves' worth"]
  actions:
    - names: [ask_breakage, own_piece_cracks]
      about: ["user asks what happens if their work breaks", "question about refunds for breakage"]
      say: ["what if mine cracks?", "do I still pay if it comes out in bits", "are breakages refunded", "I lost 3 at another studio, would you compensate?", "Is it at my own risk?", "any money back on a ruined pot"]
      reply: "Firing is at your own risk."
    - names: [ask_kiln_damage, liability]
      about: ["user asks who pays if their work damages the kiln", "question about liability for equipment"]
      say: ["am I liable if I damage the kiln?", "what if something runs onto your shelf", "if mine explodes and wrecks the elements, is that on me", "Would you bill me for drips?", "is it 30 quid for a ruined batt", "who pays for harm to your equipment"]
      reply: "We charge for shelves that have to be replaced."
    - names: [ask_dryness, drying_time]
      about: ["user asks how dry clay must be", "question about drying"]
      say: ["how dry does work have to be?", "is 4 days on a windowsill long enough", "if it feels cold is it still wet", "Would you accept leather-hard?", "can I speed it up with a fan", "how long should drying take"]
      reply: "Bone dry, which usually takes a week."
    - names: [wheel_access, ask_wheel_hire]
      about: ["user asks about using the studio's wheels", "question about wheel hire"]
      say: ["can I rent a wheel?", "could I come and throw there", "do you have open studio sessions", "Is there somewhere to trim on site?", "wheel hire?", "I'd like to make things at yours too, possible?"]
      reply: "Wheels can be hired by the hour."
  facts:
    - {names: [unload_day, kiln_opening], about: ["day the kiln is unloaded"], nouns: ["unloading day", "kiln opening date"], say: ["when do they come out?", "when will it be cool enough to open"], value: "Monday"}
    - {names: [shelf_size, batt_dimensions], about: ["size of one kiln shelf"], nouns: ["shelf size", "shelf dimensions"], say: ["how big is a shelf?", "what does each level measure"], value: "45 by 45 cm"}
    - {names: [technician, loaded_by], about: ["person who loads the kiln"], nouns: ["technician's name", "name of the loader"], say: ["who packs the kiln?", "who looks after the firings"], value: "Yuki"}
  chatter: ["my kitchen is covered in slip", "I caught the bug at an evening class", "centring still defeats me"]

- name: amateur_theatre_audition
  about: ["Audition or join the crew of a community theatre", "Assistant for an amateur dramatic society"]
  slots:
    - names: [production, show, play]
      about: ["production the user is interested in", "which show of the season"]
      ask: ["Which production?", "Which show is it for?"]
      listed:
        Twelfth Night: ["Twelfth Night", "the Shakespeare", "Twelfth"]
        Jack and the Beanstalk: ["Jack and the Beanstalk", "the panto", "Beanstalk"]
        Murder at the Manor: ["Murder at the Manor", "the whodunnit", "the murder one"]
      say: ["it's for {}", "the show is {}", "I want to be part of {}", "{} is the production I mean"]
      answers: ["{}, I've always loved it", "I saw the poster for {}"]
      changes: ["those dates clash, so make the show {}"]
      any: ["any show", "I don't mind which production"]
    - names: [part_size, role_type, casting]
      about: ["size of part wanted", "kind of role the actor goes for"]
      ask: ["What size of part?", "Lead, supporting or ensemble?"]
      listed:
        lead: ["lead", "starring", "main"]
        supporting: ["supporting", "secondary", "medium-sized"]
        ensemble: ["ensemble", "chorus", "background"]
      say: ["I'm going for {} roles", "consider me for {} parts", "{} parts suit me", "I see myself in the {} roles"]
      answers: ["{}, if you'll have me", "I've time for something {}"]
      changes: ["having read the script, put me up for {} parts"]
      any: ["I'll take any part", "cast me as anything"]
    - names: [actor_name, full_name, applicant]
      about: ["name of the applicant", "who is coming along"]
      ask: ["What's your name?", "Who shall I put on the list?"]
      kind: person
      say: ["my name's {}", "I'm {}", "list me as {}", "this is {}"]
      answers: ["{}, you won't have heard of me", "it's {}, I'm new in town"]
      changes: ["use my stage name, {}"]
    - names: [audition_slot, time, call_time]
      about: ["time of the audition", "when the actor is seen"]
      ask: ["What time can you audition?", "Which slot would you like?"]
      kind: time
      say: ["I can read at {}", "see me at {}", "the {} slot", "I could be at the hall for {}"]
      answers: ["{}, so I can warm up first", "is {} taken?"]
      changes: ["could my slot be {} instead"]
      any: ["any slot", "I can come whenever"]
    - names: [crew_job, backstage_role, department]
      about: ["backstage job wanted", "department the volunteer helps in"]
      ask: ["What would you like to do backstage?", "Which department?"]
      values: ["lighting", "set painting", "props", "wardrobe", "sound", "prompting", "stage management", "front of house", "make-up"]
      say: ["I could do {}", "put me on {}", "I'm handy at {}", "{} is my department"]
      answers: ["{}, I did it at college", "I'd quite like to learn {}"]
      changes: ["I'd be more use on {}, come to think of it"]
      any: ["I'll do any job", "put me wherever you're short"]
  requests:
    - names: [book_audition, try_out]
      about: ["user wants to audition", "an actor asks to be seen for a part"]
      slots: [production, part_size, actor_name, audition_slot]
      say: ["I'd love to tread the boards again", "can I audition?", "Are you still casting? I want to act.", "I'd like to read for {production}", "{actor_name} here, can you see me at {audition_slot} for {part_size} parts in {production}?", "any {part_size} roles going", "could I come and do my piece at {audition_slot}", "I'm {actor_name} and I want to act in {production}"]
      done: "You're on the audition list, {actor_name}."
    - names: [join_crew, help_backstage]
      about: ["user wants to help backstage", "a volunteer joins the crew"]
      slots: [production, actor_name, crew_job]
      say: ["I'd like to help but not perform", "need anyone behind the scenes?", "I'm happiest in the wings, can I join in", "can I do {crew_job} for {production}", "I'm {actor_name}, offering to do {crew_job}", "is {production} short of crew"]
      done: "Welcome to the crew, {actor_name}."
  together: ["{actor_name}, {audition_slot}", "{production}, {part_size} parts", "{crew_job} on {production}", "I'm {actor_name} and it's {production} I'm after", "something {part_size}, and {audition_slot} would suit"]
  actions:
    - names: [ask_preparation, what_to_prepare]
      about: ["user asks what to prepare", "question about audition material"]
      say: ["do I need a monologue?", "what should I prepare", "is a 2 minute speech enough", "Is it a cold read?", "must I learn anything by heart", "should I bring a song"]
      reply: "Nothing to learn; we read from the script."
    - names: [ask_rehearsals, rehearsal_schedule]
      about: ["user asks when rehearsals are", "question about the weekly commitment"]
      say: ["when are rehearsals?", "how many nights would it take up", "do you still meet at 7:30", "Will it eat my weekends?", "what's the commitment", "how often does everyone get together"]
      reply: "Tuesdays and Thursdays, plus two Sundays."
    - names: [ask_absence, missing_rehearsals]
      about: ["user asks whether they may miss rehearsals", "question about absences"]
      say: ["can I miss a few rehearsals?", "I'm in Spain for 10 days in March, is that a dealbreaker", "what if my shifts clash now and then", "Are absences frowned on?", "is it ok to skip the odd evening", "would a holiday rule me out"]
      reply: "A few absences are fine, except in show week."
    - names: [ask_subs, membership_fee]
      about: ["user asks about membership fees", "whether taking part costs anything"]
      say: ["are there subs?", "do I have to pay to be in it", "is it free", "What's the membership fee?", "will I be out of pocket", "someone said 25 a year, right?"]
      reply: "Membership is 30 a year."
  facts:
    - {names: [director, directed_by], about: ["director of the production"], nouns: ["director's name", "name of the director"], say: ["who's directing?", "who's in charge of the show"], value: "Philippa"}
    - {names: [opening_night, first_performance], about: ["date of the first performance"], nouns: ["opening date", "date of the first night"], say: ["when does it open?", "when's the first performance"], value: "4 December"}
    - {names: [venue, hall], about: ["where the society is based"], nouns: ["venue", "name of the hall"], say: ["where do I go?", "which building are you in"], value: "the Corn Exchange"}
  chatter: ["I saw your last show twice", "I was a sheep in the school nativity", "my family says I'm dramatic enough"]

- name: ballroom_private_lesson
  about: ["Book ballroom lessons or a wedding dance", "Reception assistant for a dance studio"]
  slots:
    - names: [dance, style, dance_style]
      about: ["dance to be learnt", "style taught in the lesson"]
      ask: ["Which dance?", "What style would you like to learn?"]
      listed:
        Viennese Waltz: ["Viennese waltz", "waltz", "the whirly Viennese one"]
        Argentine Tango: ["Argentine tango", "tango", "the one from Buenos Aires"]
        Cha Cha: ["cha cha", "cha-cha-cha"]
        Lindy Hop: ["Lindy Hop", "lindy", "swing"]
      say: ["I'd like to learn {}", "the style is {}", "teach me {}", "it should be {} we dance"]
      answers: ["{}, it looks so good on telly", "let's be brave and say {}"]
      changes: ["could the dance be {} instead"]
      any: ["any style", "whatever dance you recommend"]
    - names: [lesson_day, date, class_date]
      about: ["day of the lesson", "when the pupil comes to the studio"]
      ask: ["Which day for the lesson?", "When can you come in?"]
      kind: date
      say: ["lesson {}", "I can get to the studio {}", "I'd like to start classes {}", "{} suits for the session"]
      answers: ["{}, we've a sitter then", "how about {}?"]
      changes: ["move the lesson to {}"]
      any: ["any day for the lesson", "I can come in whenever"]
    - names: [wedding_day, big_day, performance_date]
      about: ["date of the wedding", "day the dance is performed"]
      ask: ["When's the wedding?", "When do you have to perform it?"]
      kind: date
      say: ["the wedding is {}", "we get married {}", "the big day's {}", "we tie the knot {}"]
      answers: ["{}, and we're panicking", "it's {}, eek"]
      changes: ["I can't believe I got that wrong, the wedding's {}"]
    - names: [song, music, track]
      about: ["song for the first dance", "music to be choreographed"]
      ask: ["What's your song?", "Which track will you dance to?"]
      values: ["At Last", "Moon River", "Perfect", "Fly Me to the Moon", "Stand by Me", "La Vie en Rose", "Sway", "All of Me", "Unforgettable"]
      say: ["our song is {}", "we're dancing to {}", "the track's {}", "set it to {}"]
      answers: ["{}, it was playing when we met", "after many arguments, {}"]
      changes: ["we've changed the music to {}"]
    - names: [needs_partner, partner_provided, studio_partner]
      about: ["whether the studio provides a partner", "pupil needs someone to dance with"]
      ask: ["Do you need us to provide a partner?", "Shall we find you someone to dance with?"]
      yes_no:
        "yes": ["I'll need a partner", "I'm on my own so pair me up", "find me someone to dance with"]
        "no": ["I'm bringing my own partner", "no partner needed", "my wife will dance with me"]
  requests:
    - names: [book_lesson, private_class]
      about: ["user wants a dance lesson", "a pupil books private tuition"]
      slots: [dance, lesson_day, needs_partner]
      say: ["I want to learn to dance", "Can you do anything for two left feet?", "private lesson please", "do you teach {dance}?", "I'd like an hour of {dance} {lesson_day}", "is a teacher free {lesson_day}", "always wanted to try {dance}", "{lesson_day}, {dance}, can you fit me in"]
      done: "Your lesson is booked for {lesson_day}."
    - names: [wedding_choreography, first_dance]
      about: ["user wants a wedding dance choreographed", "a couple prepares a first dance"]
      slots: [dance, lesson_day, wedding_day, song]
      say: ["we're getting married and don't want to just shuffle", "need help with our first dance", "can you work out a routine for a bride and groom", "we marry {wedding_day} and need steps for {song}", "Wedding's {wedding_day}, can we come in {lesson_day} to learn {dance} to {song}?", "choreograph our newlywed number to {song}"]
      done: "We'll have you ready by {wedding_day}."
  together: ["{dance}, {lesson_day}", "lesson {lesson_day}, wedding {wedding_day}", "{dance} to {song}", "we marry {wedding_day} so could we come in {lesson_day}", "{song}, and the big day is {wedding_day}"]
  actions:
    - names: [ask_shoes, footwear_advice]
      about: ["user asks what shoes to wear", "question about footwear"]
      say: ["are trainers ok?", "what shoes should I wear", "can I do it in 3 inch heels", "Do I need suede soles?", "socks alright?", "what goes on my feet"]
      reply: "Any clean, smooth-soled shoes."
    - names: [social_nights, ask_socials]
      about: ["user asks about social dance evenings", "question about dancing socially"]
      say: ["do you run socials?", "is there a tea dance", "where can I use it for real, just for fun", "Was that a milonga you had last Friday? Is there another?", "any nights where pupils mingle", "do you hold a ball"]
      reply: "There's a social on the last Saturday of the month."
    - names: [ask_competing, competitions]
      about: ["user asks about competitions", "question about competing or medal exams"]
      say: ["can pupils compete?", "do you do medal tests", "could I ever get to Blackpool", "Is there a way to be judged and ranked?", "any competitions for amateurs", "I'd like to win a trophy one day, is that realistic"]
      reply: "We enter pupils for medals and contests twice a year."
    - names: [watch_privacy, ask_audience]
      about: ["user asks whether others will be watching", "concern about privacy in the lesson"]
      say: ["will anyone be watching?", "do we get the room to ourselves", "can passers-by see in", "I'd die if people stared, is it closed off?", "Are there blinds on the windows?", "how much privacy is there"]
      reply: "You'll have a closed studio."
  facts:
    - {names: [teacher, instructor], about: ["teacher giving the lesson"], nouns: ["teacher's name", "name of the instructor"], say: ["who's teaching?", "who will I have"], value: "Anton"}
    - {names: [lesson_price, rate], about: ["price of one lesson"], nouns: ["lesson price", "rate"], say: ["how much is it?", "what do I pay each time"], value: "48 pounds"}
    - {names: [studio_room, floor], about: ["room the lesson is in"], nouns: ["room", "studio number"], say: ["which room is it in?", "is it upstairs"], value: "Studio 2"}
  chatter: ["I never miss Strictly", "my grandparents met at a dance hall", "I have no sense of rhythm"]

- name: band_rehearsal_room
  about: ["Book a rehearsal room for a band", "Assistant for a music rehearsal complex"]
  slots:
    - names: [band_name, act, group]
      about: ["name of the band", "act the booking is under"]
      ask: ["What's the band called?", "Which name is it under?"]
      values: ["Velvet Pylon", "The Damp Squibs", "Neon Badger", "Static Orchard", "Mother Tongue Twister", "Low Tide Choir", "Paper Tigers", "Glass Anvil"]
      say: ["we're called {}", "the band is {}", "it's under {}", "we go by {}"]
      answers: ["{}, don't laugh", "{}, for this week at least"]
      changes: ["we've renamed the band {}"]
    - names: [room, space, studio]
      about: ["rehearsal room wanted", "which room the band uses"]
      ask: ["Which room?", "Which space would you like?"]
      listed:
        The Boiler Room: ["the Boiler Room", "Boiler", "the basement boiler one"]
        Sky Loft: ["Sky Loft", "the loft", "the attic"]
        Showcase Stage: ["Showcase Stage", "Showcase", "the one with the stage"]
      say: ["we'd like {}", "put us in {}", "{} is the room we want", "we sound best in {}"]
      answers: ["{}, it's lucky for us", "{} if nobody's nabbed it"]
      changes: ["drummer wants a different room, {}"]
      any: ["any room", "whichever space is free"]
    - names: [practice_day, date, session_date]
      about: ["day of the rehearsal", "when the band practises"]
      ask: ["Which day?", "When's the rehearsal?"]
      kind: date
      say: ["we rehearse {}", "the session's {}", "practice is {}", "the whole band can do {}"]
      answers: ["{}, miraculously we all agree", "group chat says {}"]
      changes: ["bassist has bailed, the day's now {}"]
    - names: [session_length, duration, block]
      about: ["how long the room is booked for", "length of the session"]
      ask: ["How long for?", "How much time do you need?"]
      kind: duration
      say: ["for {}", "we need it {}", "block out {}", "a session of {}"]
      answers: ["{}, we've a lot to get through", "{} should cover the set"]
      changes: ["change the length to {}"]
    - names: [backline, gear_hire, extra_equipment]
      about: ["equipment hired with the room", "backline item the band needs"]
      ask: ["What gear do you need from us?", "Which backline item shall I add?"]
      values: ["bass amp", "drum kit", "cymbal pack", "guitar stack", "keyboard stand", "vocal mic", "double kick pedal", "floor monitor"]
      say: ["we need to hire a {}", "add a {}", "have a {} set up", "lend us a {}"]
      answers: ["just a {}, ours is knackered", "a {} would save us lugging one"]
      changes: ["forget that bit of gear, it's a {} we need"]
  requests:
    - names: [book_room, new_rehearsal]
      about: ["user wants a rehearsal room", "a band books practice space"]
      slots: [band_name, room, practice_day, session_length, backline]
      say: ["we need somewhere to make a racket", "got any rooms?", "The neighbours have banned us from the garage, can we come to you?", "is {room} free {practice_day}", "{band_name} here, we want {room} {practice_day} for {session_length}", "somewhere to jam for {session_length}, with a {backline}", "can we run our set at yours {practice_day}", "space for {band_name} please"]
      done: "{band_name} are in the diary for {practice_day}."
    - names: [cancel_session, drop_booking]
      about: ["user wants to cancel a rehearsal", "the band gives up a booked session"]
      slots: [band_name, practice_day]
      say: ["singer's lost her voice, we're not coming", "need to cancel", "take us out of the diary", "{band_name} can't make it {practice_day}", "scrap our session {practice_day}", "we're {band_name} and we have to pull out"]
      done: "Cancelled for {practice_day}."
  together: ["{band_name}, {practice_day}", "{room} for {session_length}", "{practice_day}, and we'll want a {backline}", "we're {band_name}, after {room} with a {backline}", "{session_length} {practice_day}"]
  actions:
    - names: [ask_gear_storage, leave_equipment]
      about: ["user asks about storing gear between sessions", "question about equipment storage"]
      say: ["can we leave our stuff overnight?", "do you rent cages", "is there gear storage", "Could our 2 cabs live there?", "we're sick of hauling it home, any lock-ups", "anywhere to store equipment"]
      reply: "Cages are available by the month."
    - names: [ask_load_in, unloading_access]
      about: ["user asks about loading gear in", "question about access for unloading"]
      say: ["what's the load-in like?", "are there stairs", "can we back the van up to the door", "Is there a lift for a 4x12?", "where do we unload", "got a trolley for the heavy things?"]
      reply: "There's a ramp and a goods lift at the rear."
    - names: [noise_complaint, sound_bleed]
      about: ["user complains about noise from other rooms", "grievance about sound leaking in"]
      say: ["last time all we could hear was the metal lot next door", "your walls are paper thin", "the noise bleed is awful", "Someone's kick drum drowned us out last Tuesday.", "we couldn't hear ourselves for the neighbours", "sort the soundproofing out"]
      reply: "Sorry about that. We'll try to leave a room empty beside you."
    - names: [ask_recording, demo_recording]
      about: ["user asks about recording a rehearsal", "question about making a demo"]
      say: ["can we record in there?", "could we get a rough mix to take home", "does the desk go to USB", "Any way to tape 3 songs?", "do you do demos", "can you capture it so we can listen back"]
      reply: "Every desk records to a USB stick."
  facts:
    - {names: [door_code, keypad], about: ["code for the street door"], nouns: ["door code", "keypad number"], say: ["how do we get in?", "what do I type at the entrance"], value: "4096"}
    - {names: [pa_power, pa_system], about: ["power of the PA"], nouns: ["PA wattage", "PA spec"], say: ["how loud's the PA?", "how many watts have you got"], value: "1,200 watts"}
    - {names: [hourly_rate, room_price], about: ["price per hour"], nouns: ["hourly rate", "room price"], say: ["what's it an hour?", "how much will it set us back"], value: "14 pounds"}
  chatter: ["we've got our first gig next month", "we're sort of post-punk", "we're on our third drummer"]

- name: self_publishing_package
  about: ["Publish a book independently", "Author services assistant at a self-publishing press"]
  slots:
    - names: [title, book_title, work]
      about: ["title of the book", "what the book is called"]
      ask: ["What's the title?", "What is your book called?"]
      values: ["Salt and Ashes", "The Ninth Orchard", "Letters to Nobody", "A Year of Mud", "Under Copper Skies", "Small Mercies", "Grandad's War", "The Last Ferryman"]
      say: ["it's called {}", "the title is {}", "my book is {}", "I've named it {}"]
      answers: ["{}, unless you think that's corny", "the working title's {}"]
      changes: ["I've retitled it {}"]
    - names: [genre, category, shelf]
      about: ["genre of the book", "category it is listed under"]
      ask: ["What genre is it?", "How would you categorise it?"]
      listed:
        memoir: ["memoir", "autobiography", "my life story"]
        crime: ["crime", "detective fiction", "a murder mystery"]
        fantasy: ["fantasy", "swords and sorcery", "dragons and wizards"]
        poetry: ["poetry", "verse", "a collection of poems"]
      say: ["it's {}", "the genre is {}", "I'd describe it as {}", "list it as {}"]
      answers: ["{}, broadly speaking", "my writing group calls it {}"]
      changes: ["on reflection the genre's closer to {}"]
    - names: [format, binding, edition]
      about: ["format the book appears in", "physical or digital edition"]
      ask: ["Which format?", "Paperback, hardback or ebook?"]
      listed:
        Paperback: ["paperback", "softcover", "soft covers"]
        Hardback: ["hardback", "hardcover", "stiff boards"]
        Ebook: ["ebook", "digital", "Kindle format"]
      say: ["I want it in {}", "{} for the edition", "produce it in {}", "the format is {}"]
      answers: ["{}, that's what my readers buy", "I've always pictured it in {}"]
      changes: ["I've done the sums, go with {} for the format"]
    - names: [pages, page_count, extent]
      about: ["number of pages", "length of the book in pages"]
      ask: ["How many pages?", "What's the page count?"]
      kind: number
      say: ["it's {} pages", "page count {}", "it runs to {} sides", "the last page is number {}"]
      answers: ["{} after a brutal edit", "Word tells me {}"]
      changes: ["with the new chapter order it's {} pages"]
    - names: [copies, order_quantity, author_copies]
      about: ["number of copies ordered", "how many books the author wants"]
      ask: ["How many copies?", "What quantity would you like?"]
      kind: number
      say: ["{} copies", "send me {} books", "quantity {}", "I can sell {} of them"]
      answers: ["{}, ever the optimist", "{} should see me through the launch"]
      changes: ["change it to {} copies"]
    - names: [proofread, wants_proofreading, proofing]
      about: ["whether proofreading is wanted", "author buys a proofread"]
      ask: ["Would you like it proofread?", "Shall we add proofreading?"]
      yes_no:
        "yes": ["please proofread it", "have someone check it for typos", "it needs a second pair of eyes"]
        "no": ["no proofreading", "it's already been checked for typos", "don't touch the text"]
  requests:
    - names: [publish_book, new_title]
      about: ["user wants to publish a book", "an author brings a new manuscript"]
      slots: [title, genre, format, pages, copies, proofread]
      say: ["I've finished my manuscript, now what?", "I want to self-publish", "Agents keep saying no so I'm doing it myself.", "I'd like to bring out {title}", "I've written {title}, it's {genre}, {pages} pages, and I want it in {format}", "can you turn my {pages} pages into {copies} real books", "what I've written is {genre} and I want it out there", "get my manuscript into {format}"]
      done: "{title} is going into production."
    - names: [reorder_copies, reprint]
      about: ["user wants more copies of a published book", "an author restocks"]
      slots: [title, copies]
      say: ["I've sold out", "need a reprint", "the box under my bed is empty, send more", "{copies} more of {title}", "restock {title} please", "another {copies} for a signing"]
      done: "{copies} copies of {title} are ordered."
    - names: [sales_report, check_royalties]
      about: ["user wants sales figures", "an author asks how a book is selling"]
      slots: [title]
      say: ["has anyone bought my book?", "show me my royalties", "am I a bestseller yet", "how's {title} doing", "figures for {title} please", "what has {title} earned"]
      done: "Here is the report for {title}."
  together: ["{pages} pages, {copies} copies", "{title}, {genre}", "{copies} in {format}", "it's {title} and I'd like {copies} of them", "{genre}, about {pages} pages, in {format}"]
  actions:
    - names: [ask_rights, copyright_question]
      about: ["user asks who keeps the rights", "question about copyright"]
      say: ["do I keep the rights?", "is it still mine afterwards", "could I take it to a big house later", "Who holds copyright?", "am I tied in for 5 years", "what if Hollywood calls"]
      reply: "You keep all rights."
    - names: [ask_pen_name, pseudonym]
      about: ["user asks about using a pen name", "question about publishing under a pseudonym"]
      say: ["can I use a pen name?", "I don't want my boss knowing I wrote it, is that possible", "could it say J. R. Vale instead of me", "Can I stay anonymous?", "are pseudonyms ok", "does my real identity have to appear"]
      reply: "Any pen name is fine."
    - names: [ask_bookshops, store_distribution]
      about: ["user asks whether bookshops will stock it", "question about distribution to stores"]
      say: ["will it be in bookshops?", "could I see it on the high street", "can my local indie order it in", "Do you distribute to stores?", "would Waterstones carry it", "do wholesalers list it"]
      reply: "Any bookshop can order it from our wholesaler."
    - names: [ask_marketing, promotion_help]
      about: ["user asks about marketing help", "question about promotion"]
      say: ["do you help with marketing?", "how will people hear of it", "can you get me reviews", "Would you run ads for me?", "any promotion included", "do you contact the papers"]
      reply: "We supply a press release and a marketing guide."
  facts:
    - {names: [isbn, book_number], about: ["ISBN of the book"], nouns: ["ISBN", "barcode number"], say: ["what's its ISBN?", "what number goes over the barcode"], value: "978-1-0000-4471-2"}
    - {names: [account_manager, contact_person], about: ["person looking after the book"], nouns: ["account manager's name", "name of my contact"], say: ["who's looking after me?", "who do I deal with"], value: "Imogen"}
    - {names: [trim_size, page_size], about: ["dimensions of a page"], nouns: ["trim size", "page dimensions"], say: ["how big are the pages?", "what size will it be"], value: "5 by 8 inches"}
  chatter: ["it took me six years", "I write before everyone wakes up", "my mother hasn't read it yet"]

- name: stamp_dealer_wantlist
  about: ["Buy or sell collectable stamps", "Assistant for a philatelic dealer"]
  slots:
    - names: [issuing_country, country, origin]
      about: ["country that issued the stamps", "where the stamps are from"]
      ask: ["Which country?", "Who issued them?"]
      kind: country
      say: ["issued by {}", "stamps of {}", "the country is {}", "they come from {}"]
      answers: ["{}, it's my speciality", "mostly {} as far as I can tell"]
      changes: ["I had the wrong album open, the country's {}"]
    - names: [from_year, earliest, period_start]
      about: ["earliest year of issue", "start of the period"]
      ask: ["From which year?", "What's the earliest year?"]
      kind: year
      say: ["from {} on", "nothing before {}", "starting in {}", "the earliest being {}"]
      answers: ["{}, that's where my album begins", "go back as far as {}"]
      changes: ["start the range at {} instead"]
      any: ["no earliest year", "as old as you like"]
    - names: [to_year, latest, period_end]
      about: ["latest year of issue", "end of the period"]
      ask: ["Up to which year?", "What's the latest year?"]
      kind: year
      say: ["up to {}", "nothing after {}", "ending in {}", "the latest being {}"]
      answers: ["I stop at {}, they got ugly after", "{} is my cut-off"]
      changes: ["let the range end at {}"]
      any: ["no upper limit on the year", "as recent as you like"]
    - names: [condition, state, grade]
      about: ["condition of the stamps", "mint, hinged or used"]
      ask: ["What condition?", "Mint, hinged or used?"]
      listed:
        mint_never_hinged: ["mint never hinged", "MNH", "unmounted mint", "post office fresh"]
        mint_hinged: ["mint hinged", "mounted mint", "unused with hinge marks"]
        used: ["used", "postmarked", "cancelled"]
      say: ["condition {}", "only {} examples", "they're to be listed as {}", "{} is the grade"]
      answers: ["{}, I'm particular about that", "{} throughout"]
      changes: ["put the condition down as {} instead"]
      any: ["any condition", "I'm not fussy about the grade"]
    - names: [theme, topic, subject]
      about: ["subject pictured on the stamps", "thematic interest"]
      ask: ["Any particular theme?", "What should they depict?"]
      values: ["birds", "lighthouses", "space travel", "butterflies", "royalty", "sailing ships", "orchids", "chess", "composers"]
      say: ["showing {}", "my theme is {}", "with {} on them", "I collect {} as a topic"]
      answers: ["{}, don't ask me why", "anything with {}"]
      changes: ["switch the theme to {}"]
      any: ["any subject", "the theme doesn't matter"]
  requests:
    - names: [search_stock, find_stamps]
      about: ["user wants to find stamps to buy", "a collector searches the dealer's stock"]
      slots: [issuing_country, from_year, to_year, condition, theme]
      say: ["I've some gaps in my album to fill", "can I search your stock?", "Here with my want list.", "what have you got from {issuing_country}", "I'm hunting {issuing_country} between {from_year} and {to_year}, {condition}", "anything showing {theme}?", "want to buy {theme} issues, nothing later than {to_year}", "show me {condition} material from {from_year} onwards"]
      done: "I'll send scans of what we hold from {issuing_country}."
    - names: [sell_collection, get_offer]
      about: ["user wants to sell stamps", "asks the dealer for an offer"]
      slots: [issuing_country, from_year, to_year]
      say: ["I've inherited some albums and want rid", "would you make me an offer", "time to part with my collection", "selling a run of {issuing_country}", "would you buy {issuing_country}, {from_year} to {to_year}?", "I'm letting go of albums that start in {from_year}"]
      done: "Our buyer will be in touch about your {issuing_country} stamps."
  together: ["{from_year} to {to_year}", "{issuing_country}, {condition}", "{theme} from {issuing_country}", "no later than {to_year} and no earlier than {from_year}", "{issuing_country}, starting {from_year}, ideally with {theme}"]
  actions:
    - names: [ask_authenticity, forgery_check]
      about: ["user asks how authenticity is assured", "question about forgeries"]
      say: ["how do you spot fakes?", "do you get things expertised", "is a certificate from 1974 still trusted", "Are there many forgeries about?", "how can anyone tell it's genuine", "do you vouch for authenticity"]
      reply: "Better items go to an expert committee."
    - names: [ask_soaking, removing_from_paper]
      about: ["user asks how to get stamps off paper", "question about soaking"]
      say: ["should I soak them off?", "is steaming safe", "how do I lift one from an envelope", "Is 20 minutes in warm water too long?", "best way to get them off paper", "can self-adhesives be peeled"]
      reply: "Float them in cool water, but leave old covers whole."
    - names: [ask_albums, storage_supplies]
      about: ["user asks about albums and mounts", "question about storage supplies"]
      say: ["do you sell albums?", "got any stockbooks", "what's best to keep them in", "I need a 64 page binder, have you one?", "Do you carry mounts?", "any glassine sleeves"]
      reply: "We stock albums, mounts and stockbooks."
    - names: [ask_coins, other_collectables]
      about: ["user asks whether the dealer handles other collectables", "question about coins or postcards"]
      say: ["do you do coins too?", "what about old banknotes", "any interest in cigarette cards", "I've a 1933 sixpence, is that your line?", "Are medals your thing as well?", "postcards?"]
      reply: "Stamps and postal history only."
  facts:
    - {names: [catalogue, numbering_system], about: ["catalogue the dealer goes by"], nouns: ["catalogue name", "numbering system"], say: ["which catalogue do you use?", "Scott or Gibbons numbers"], value: "Stanley Gibbons"}
    - {names: [specialist, expert], about: ["staff expert for this area"], nouns: ["specialist's name", "name of your expert"], say: ["who knows this area best?", "who'll be getting back to me"], value: "Mr Ainsley"}
    - {names: [next_fair, show_date], about: ["next fair the dealer attends"], nouns: ["next fair date", "date of your next show"], say: ["when are you next at a fair?", "will you have a table anywhere soon"], value: "18 July"}
  chatter: ["I started when I was eight", "you learn so much history from them", "my children think it's terribly dull"]

- name: hand_dyed_yarn_order
  about: ["Order hand-dyed yarn", "Shop assistant for an independent yarn dyer"]
  slots:
    - names: [colourway, shade, color]
      about: ["colourway of the yarn", "which dyed shade is wanted"]
      ask: ["Which colourway?", "What shade would you like?"]
      listed:
        Stormy Harbour: ["Stormy Harbour", "Stormy", "the grey-blue"]
        Marmalade Cat: ["Marmalade Cat", "Marmalade", "the orange"]
        Moss Garden: ["Moss Garden", "Moss", "the green"]
        Plum Crumble: ["Plum Crumble", "Plum", "the purple"]
      say: ["in {}", "the colourway is {}", "dye it {}", "{} is the shade for me"]
      answers: ["{}, I can't stop looking at it", "oh it has to be {}"]
      changes: ["that shade won't suit her, go with {}"]
    - names: [yarn_weight, thickness, ply]
      about: ["thickness of the yarn", "yarn weight category"]
      ask: ["Which weight?", "How thick a yarn?"]
      listed:
        lace: ["lace", "cobweb", "the very thinnest"]
        fingering: ["fingering", "4-ply", "sock weight"]
        DK: ["DK", "double knitting", "light worsted"]
        chunky: ["chunky", "bulky", "the really thick stuff"]
      say: ["the weight is {}", "I knit with {}", "my pattern calls for {}", "{} for thickness"]
      answers: ["{}, that's what the pattern says", "I've only got needles for {}"]
      changes: ["swatched it and I need {} for the weight"]
    - names: [skeins, quantity, hanks]
      about: ["number of skeins", "how many hanks are ordered"]
      ask: ["How many skeins?", "How many hanks do you need?"]
      kind: count
      say: ["{} skeins", "I'll take {} hanks", "quantity {}", "put {} in my basket"]
      answers: ["{}, to be on the safe side", "my stash says none but {}"]
      changes: ["redid the yardage, {} skeins"]
    - names: [project, making, garment]
      about: ["what the customer is making", "the knitting project"]
      ask: ["What are you making?", "What's the project?"]
      values: ["cardigan", "baby blanket", "shawl", "bobble hat", "cabled jumper", "scarf", "tank top", "cushion cover"]
      say: ["I'm making a {}", "it's for a {}", "the project is a {}", "I'm casting on a {}"]
      answers: ["a {}, my first ever", "a {} for my niece"]
      changes: ["I've gone off that pattern, it'll be a {}"]
    - names: [wound, wind_into_cakes, winding]
      about: ["whether skeins are wound into balls", "customer wants the yarn caked"]
      ask: ["Shall we wind it for you?", "Do you want it caked?"]
      yes_no:
        "yes": ["wind it for me please", "I'd like it in cakes", "ball it up, I don't own a swift"]
        "no": ["leave it unwound", "I'll wind it myself", "no caking"]
  requests:
    - names: [order_yarn, buy_skeins]
      about: ["user wants to buy yarn", "the customer orders skeins"]
      slots: [colourway, yarn_weight, skeins, wound]
      say: ["I need more wool in my life", "I'd like to order some yarn", "Are you taking dye orders?", "can I get {colourway}", "{skeins} skeins of {colourway} in {yarn_weight} please", "I want to buy some {yarn_weight}", "send me {skeins} hanks of {yarn_weight}", "fell for {colourway} at the show, I'll have {skeins}"]
      done: "{skeins} skeins are going in the dye pot."
    - names: [estimate_yardage, how_much_yarn]
      about: ["user wants to know how much yarn a project takes", "asks for a yardage estimate"]
      slots: [project, yarn_weight]
      say: ["no idea how much I'll need", "can you work out quantities for me", "help me not run out halfway", "how much for a {project}?", "what would a {project} in {yarn_weight} use up", "estimate the metres if I use {yarn_weight}"]
      done: "Here's our yardage chart for a {project}."
  together: ["{colourway}, {yarn_weight}", "{skeins} of {colourway}", "a {project} in {yarn_weight}", "I think {skeins} skeins of {yarn_weight}, in {colourway}", "{yarn_weight}, {skeins} hanks"]
  actions:
    - names: [ask_bleeding, colourfastness]
      about: ["user asks whether the dye runs", "question about colourfastness"]
      say: ["will the dye run?", "is it safe next to white", "does it bleed", "Will my fingers get stained?", "is it colourfast", "will it tint the water after 2 rinses"]
      reply: "It's heat set; a little colour in the first rinse is normal."
    - names: [ask_dye_lots, skein_matching]
      about: ["user asks whether skeins will match", "question about dye lots"]
      say: ["will they all match?", "same dye lot?", "if I get more in 6 months will it look identical", "Should I alternate rows?", "how much do batches vary", "will I see a line where I join the next one"]
      reply: "One order is dyed together, but later lots vary."
    - names: [ask_itch, softness]
      about: ["user asks whether the yarn is itchy", "question about softness"]
      say: ["is it itchy?", "ok against bare skin?", "how soft is it", "Will it prickle?", "my neck's sensitive, would it bother me", "is it the scratchy kind"]
      reply: "It's soft enough to wear next to the skin."
    - names: [knit_night, ask_meetup]
      about: ["user asks about knitting meet-ups", "question about the knit night"]
      say: ["do you have a knit night?", "anywhere I can stitch with other people", "is the Wednesday circle still going", "Any crafty get-togethers?", "are crocheters welcome at your evenings", "any meet-ups"]
      reply: "We meet every other Wednesday."
  facts:
    - {names: [fibre, composition], about: ["fibre content"], nouns: ["fibre content", "composition"], say: ["what's it spun from?", "is it pure wool"], value: "100% merino"}
    - {names: [skein_grams, put_up], about: ["grams in one skein"], nouns: ["grams per skein", "skein size"], say: ["how many grams in each?", "are they fifties or hundreds"], value: "100 g"}
    - {names: [farm, fleece_source], about: ["farm the fleece comes from"], nouns: ["name of the farm", "fleece source"], say: ["where do the sheep live?", "which farm is it from"], value: "Bleak Fell Farm"}
  chatter: ["my stash is out of control", "my nan taught me to knit", "the cat sits on everything I make"]

- name: stage_costume_hire
  about: ["Hire costumes for a stage production", "Assistant for a theatrical costume store"]
  slots:
    - names: [period, era, setting]
      about: ["historical period of the costumes", "era the show is set in"]
      ask: ["Which period?", "When is the show set?"]
      listed:
        Tudor: ["Tudor", "Elizabethan", "Henry VIII"]
        Regency: ["Regency", "Jane Austen", "Bridgerton-style"]
        Victorian: ["Victorian", "Dickensian"]
        Roaring Twenties: ["Roaring Twenties", "1920s", "Gatsby", "Jazz Age"]
      say: ["the look is {}", "we need {} clothes", "it's a {} setting", "period is {}"]
      answers: ["{}, more or less", "the director's gone for {}"]
      changes: ["the concept's changed, the period is now {}"]
    - names: [outfits, cast_size, costume_count]
      about: ["number of outfits", "how many actors are dressed"]
      ask: ["How many outfits?", "How many are you dressing?"]
      kind: count
      say: ["{} outfits", "we're dressing {} actors", "a cast of {}", "{} complete costumes"]
      answers: ["{}, with some doubling up", "at the last count {}"]
      changes: ["recasting means {} outfits now"]
    - names: [collect_day, hire_start, out_date]
      about: ["day the costumes are collected", "start of the hire"]
      ask: ["When will you collect?", "When does the hire start?"]
      kind: date
      say: ["collecting {}", "we'd pick up {}", "the hire starts {}", "we need them from {}"]
      answers: ["{}, in time for the dress run", "I can borrow a van {}"]
      changes: ["can we fetch them {} instead"]
    - names: [return_day, hire_end, back_date]
      about: ["day the costumes come back", "end of the hire"]
      ask: ["When will you return them?", "When does the hire end?"]
      kind: date
      say: ["returning {}", "we'd bring them back {}", "we need them until {}", "the hire ends {}"]
      answers: ["{}, once we've recovered", "after the get-out, so {}"]
      changes: ["the return will have to be {}"]
    - names: [company, society, hirer]
      about: ["name of the theatre company", "group hiring the costumes"]
      ask: ["Which company is it for?", "What's your group called?"]
      values: ["Lantern Players", "Millbrook Operatic", "Attic Youth Theatre", "Greasepaint Society", "St Anne's Drama Club", "Footlight Rep", "Barnstormers", "Quayside Stage Company"]
      say: ["we're {}", "the company is {}", "invoice {}", "I do wardrobe for {}"]
      answers: ["{}, we've used you before", "a little outfit called {}"]
      changes: ["put the hire in the name of {} instead"]
  requests:
    - names: [hire_costumes, new_hire]
      about: ["user wants to hire costumes", "a production needs dressing"]
      slots: [period, outfits, collect_day, return_day, company]
      say: ["our cast has nothing to wear", "I need to hire for a play", "Can you dress a show?", "got anything {period}?", "We need {outfits} {period} outfits from {collect_day} to {return_day}.", "{company} here, looking to kit out {outfits} actors", "could we take some frocks and tailcoats {collect_day}", "{period} wardrobe for {company} please"]
      done: "Reserved from {collect_day} to {return_day}."
    - names: [extend_hire, keep_longer]
      about: ["user wants to keep costumes longer", "an existing hire is extended"]
      slots: [company, return_day]
      say: ["we've added performances, can we hang on to everything", "need an extension", "we won't get them back on time", "can we keep them till {return_day}", "{company} would like a bit longer, until {return_day}", "the {company} run has been held over"]
      done: "Extended to {return_day}."
  together: ["{collect_day} to {return_day}", "{outfits} outfits, {period}", "{company}, back {return_day}", "we'd return them {return_day} and pick up {collect_day}", "we're {company}, a cast of {outfits}, all {period}"]
  actions:
    - names: [ask_alterations, may_we_alter]
      about: ["user asks whether costumes may be altered", "question about temporary alterations"]
      say: ["can we take hems up?", "are we allowed to alter them", "is tacking ok if we unpick it", "Could we let a bodice out 2 inches?", "are safety pins forbidden", "what alterations are permitted"]
      reply: "Hand tacking only; no cutting or glue."
    - names: [ask_cleaning, laundering]
      about: ["user asks whether to clean costumes before return", "question about laundering"]
      say: ["do we have to clean them?", "should they go in the wash afterwards", "is it ok if they come back sweaty", "Who does the laundering?", "they'll be ripe after 6 shows, is that your problem or ours", "do we get the greasepaint off the collars"]
      reply: "Don't wash anything; we do it."
    - names: [ask_damage, damage_charges]
      about: ["user asks what happens if a costume is damaged", "question about damage charges"]
      say: ["what if something rips?", "do you charge for damage", "there's a sword fight, what do we owe if a sleeve goes", "Would a lost button be billed?", "what happens if one gets wrecked", "are we liable for tears"]
      reply: "Small repairs are free; losses are charged at cost."
    - names: [ask_wigs, wig_hire]
      about: ["user asks about wigs", "question about hairpieces"]
      say: ["do you have wigs?", "what about false beards", "can you do ringlets for 3 ladies", "Any hairpieces?", "our leading man's bald, got something for that", "moustaches and sideburns too?"]
      reply: "Wigs and facial hair are hired separately."
  facts:
    - {names: [deposit, bond], about: ["deposit held"], nouns: ["deposit amount", "bond"], say: ["how much do you hold up front?", "what's the deposit"], value: "150 pounds"}
    - {names: [warehouse, store_address], about: ["address of the costume store"], nouns: ["warehouse address", "store's address"], say: ["where do we collect from?", "where are you based"], value: "Unit 6, Tanner's Yard"}
    - {names: [hamper_count, boxes], about: ["number of hampers the order fills"], nouns: ["hamper count", "number of boxes"], say: ["how many boxes will there be?", "how bulky is it all"], value: "four hampers"}
  chatter: ["tickets are selling nicely", "nobody knows their lines yet", "the dressing room is a broom cupboard"]

- name: community_choir_membership
  about: ["Join a choir and get practice materials", "Members' assistant for a community choir"]
  slots:
    - names: [voice, section, voice_part]
      about: ["singer's voice part", "section of the choir"]
      ask: ["Which voice part?", "What section do you sing in?"]
      listed:
        soprano: ["soprano", "sop", "the highest women's line"]
        alto: ["alto", "contralto", "the lower women's line"]
        tenor: ["tenor", "the higher men's line"]
        bass: ["bass", "the very bottom line", "basso"]
      say: ["I sing {}", "my part is {}", "my voice suits {}", "put me on {}"]
      answers: ["{}, on a good day", "at school I was put on {}"]
      changes: ["my range has shifted, I should be on {}"]
    - names: [ensemble, choir, group]
      about: ["which of the choirs is joined", "ensemble the singer wants"]
      ask: ["Which of our choirs?", "Which group appeals?"]
      listed:
        Gospel Train Singers: ["Gospel Train Singers", "gospel choir", "spirituals group"]
        Chamber Consort: ["Chamber Consort", "chamber choir", "classical group"]
        Pop Up Voices: ["Pop Up Voices", "pop choir", "chart hits group"]
      say: ["I'd like the {}", "the {} is the group for me", "I want to sing with the {}", "sign me up to the {}"]
      answers: ["the {}, that's my kind of music", "a neighbour's in the {} so that one"]
      changes: ["that night's no good, I'll join the {}"]
      any: ["any of the choirs", "whichever group needs people"]
    - names: [piece, work, song_title]
      about: ["piece of music", "work the practice track is for"]
      ask: ["Which piece?", "What are you learning?"]
      values: ["Ave Verum", "Shenandoah", "Zadok the Priest", "Oh Happy Day", "Bohemian Rhapsody", "Locus Iste", "Deep River", "Carol of the Bells"]
      say: ["the piece is {}", "I'm learning {}", "it's for {}", "I keep going wrong in {}"]
      answers: ["{}, the middle bit defeats me", "that'll be {}"]
      changes: ["I've got that one already, I meant {}"]
    - names: [email, singer_email, contact]
      about: ["singer's email address", "where the choir writes to"]
      ask: ["What's your email?", "Where shall we send things?"]
      kind: email
      say: ["my email's {}", "write to {}", "send it all to {}", "I'm on {}"]
      answers: ["{}, all lower case", "best one is {}"]
      changes: ["that inbox is full, use {}"]
    - names: [reads_music, sight_reader, notation]
      about: ["whether the singer reads music", "ability to read notation"]
      ask: ["Do you read music?", "Can you follow a score?"]
      yes_no:
        "yes": ["I read music", "I can follow a score", "my sight-reading's decent"]
        "no": ["I can't read music", "I only learn by ear", "the dots mean nothing to me"]
  requests:
    - names: [join_choir, new_member]
      about: ["user wants to join a choir", "a singer becomes a member"]
      slots: [voice, ensemble, email, reads_music]
      say: ["I'd like to sing somewhere other than the shower", "are you taking new members?", "How do I join?", "room for one more in the {ensemble}?", "I sing {voice} and would love a place in the {ensemble}, I'm at {email}", "could you use another voice on {voice}", "add {email} to your roll, I want to start coming", "heard the {ensemble} at the market and want in"]
      done: "Welcome! Details are on their way to {email}."
    - names: [get_practice_track, learning_audio]
      about: ["user wants a practice recording", "a member asks for a learning track"]
      slots: [piece, voice, email]
      say: ["I need something to sing along to at home", "are there practice tracks", "can I hear my line on its own", "recording of {piece} please", "send the {piece} audio for {voice} to {email}", "I'm on {voice} and need help note-bashing {piece}"]
      done: "The track for {piece} has gone to {email}."
  together: ["{voice}, {ensemble}", "{piece}, {voice}", "I sing {voice} and I'm at {email}", "the {ensemble}, and write to {email}", "{piece} please, to {email}"]
  actions:
    - names: [ask_audition, entry_test]
      about: ["user asks whether there is an audition", "question about an entry test"]
      say: ["is there an audition?", "do I have to prove I can hold a tune", "will someone listen to me before I'm let in", "Can anybody just turn up?", "any entry test", "do you ever reject people"]
      reply: "No audition; everyone is welcome."
    - names: [ask_solos, solo_chances]
      about: ["user asks about singing solos", "question about solo opportunities"]
      say: ["could I get a solo?", "any chance of the spotlight", "who gets to do the verses alone", "Are solos shared around?", "I'd love 8 bars to myself, possible?", "how do you pick who steps out front"]
      reply: "Solos are open to anyone who asks."
    - names: [concert_dress, ask_uniform]
      about: ["user asks what is worn at concerts", "question about the uniform"]
      say: ["is there a uniform?", "all black on stage?", "do I need a bow tie", "What do we wear for concerts?", "do I have to buy a robe", "is it long skirts and DJs"]
      reply: "Black, with a teal scarf or tie."
    - names: [ask_seating, sit_down]
      about: ["user asks whether they may sit while singing", "question about having to stand"]
      say: ["can I sit down?", "my hip won't take 2 hours upright, is that ok", "are there chairs", "Do we stand the whole time?", "could I perch on a stool", "I can't be on my feet long, does that matter"]
      reply: "You can sit whenever you need to."
  facts:
    - {names: [conductor, musical_director], about: ["the choir's conductor"], nouns: ["conductor's name", "musical director's name"], say: ["who conducts?", "who waves the stick"], value: "Tobias"}
    - {names: [next_concert, concert_date], about: ["date of the next concert"], nouns: ["concert date", "date of the next performance"], say: ["when do you next perform?", "when's the concert"], value: "21 June"}
    - {names: [rehearsal_venue, meeting_place], about: ["where the choir rehearses"], nouns: ["rehearsal venue", "hall's name"], say: ["where do you rehearse?", "which hall is it"], value: "the Methodist hall"}
  chatter: ["singing always lifts my mood", "I've just retired", "the dog howls when I practise"]

- name: vinyl_record_pressing
  about: ["Get a release pressed on vinyl", "Orders assistant at a record pressing plant"]
  slots:
    - names: [disc_size, format, diameter]
      about: ["size of the record", "disc format"]
      ask: ["Which size of record?", "Seven, ten or twelve inch?"]
      listed:
        7 inch: ["7 inch", "seven-inch single", "jukebox size"]
        10 inch: ["10 inch", "ten-inch", "in-between size"]
        12 inch: ["12 inch", "twelve-inch", "full-size LP"]
      say: ["press it as a {}", "the format's {}", "we're doing a {}", "disc size is {}"]
      answers: ["{}, that's what the songs fit on", "we've always wanted a {}"]
      changes: ["the tracklist changed so the format's a {} now"]
    - names: [vinyl_colour, wax, compound]
      about: ["colour of the vinyl", "look of the disc itself"]
      ask: ["What colour vinyl?", "How should the disc look?"]
      listed:
        Classic Black: ["classic black", "black", "the traditional look"]
        Crystal Clear: ["crystal clear", "clear", "see-through"]
        Galaxy Splatter: ["galaxy splatter", "splatter", "the speckled effect"]
      say: ["the vinyl in {}", "{} for the wax", "we want the discs {}", "colour-wise, {}"]
      answers: ["{}, it goes with the artwork", "the fans voted for {}"]
      changes: ["switch the wax to {}"]
      any: ["any colour vinyl", "whatever compound is on the press"]
    - names: [run_size, units, quantity]
      about: ["number of records pressed", "size of the run"]
      ask: ["How many units?", "How big a run?"]
      kind: number
      say: ["{} units", "a run of {}", "press {} copies", "we can shift {} records"]
      answers: ["{}, and pray they sell", "pre-orders suggest {}"]
      changes: ["the label wants the run at {}"]
    - names: [catalogue_number, cat_no, release_id]
      about: ["catalogue number of the release", "the release's identifier"]
      ask: ["What's the catalogue number?", "Which cat number is it?"]
      kind: code
      say: ["catalogue number {}", "the cat no is {}", "it's release {}", "the spine says {}"]
      answers: ["{}, our label's numbering", "we've given it {}"]
      changes: ["that number was the cassette, this is {}"]
    - names: [test_fault, defect, audio_problem]
      about: ["fault heard on the test pressing", "what is wrong with the test copy"]
      ask: ["What's wrong with it?", "What are you hearing?"]
      values: ["surface noise", "skipping", "sibilance", "warping", "inner groove distortion", "loud pops", "pitch wobble", "low hum"]
      say: ["we're getting {}", "the fault is {}", "there's {} on it", "it suffers from {}"]
      answers: ["{}, on two different decks", "really obvious {}"]
      changes: ["our engineer says the fault's actually {}"]
  requests:
    - names: [order_pressing, new_run]
      about: ["user wants records pressed", "a label orders a run"]
      slots: [disc_size, vinyl_colour, run_size, catalogue_number]
      say: ["we want our music on wax", "Can you manufacture some records for us?", "masters are done, ready to go physical", "we'd like to put out a {disc_size}", "{run_size} copies of {catalogue_number} as a {disc_size} in {vinyl_colour}", "can you do {run_size} units", "got a release we want in {vinyl_colour}", "schedule {catalogue_number} for {run_size} please"]
      done: "{run_size} copies of {catalogue_number} are scheduled."
    - names: [reject_test, report_defect]
      about: ["user reports a faulty test pressing", "the test copy is rejected"]
      slots: [catalogue_number, test_fault]
      say: ["the white labels you sent don't sound right", "we can't approve the tests", "something's off with our sample copy", "{catalogue_number} came back with {test_fault}", "the tests have {test_fault}", "don't go ahead with {catalogue_number}, the sample's bad"]
      done: "We'll investigate the {test_fault} and send new tests."
  together: ["{disc_size}, {vinyl_colour}", "{run_size} of {catalogue_number}", "{catalogue_number}, {test_fault}", "we're thinking {run_size} copies of a {disc_size} in {vinyl_colour}", "{vinyl_colour}, {run_size} units"]
  actions:
    - names: [ask_side_length, playing_time]
      about: ["user asks how much music fits on a side", "question about maximum playing time"]
      say: ["how much fits on a side?", "is 24 minutes too long", "can we squeeze in another song", "What's the maximum playing time?", "will it get quieter if we cram it", "how many tracks before we run out of room"]
      reply: "About 20 minutes on a twelve, 5 on a seven."
    - names: [ask_audio_files, master_format]
      about: ["user asks what audio files to supply", "question about master specifications"]
      say: ["WAV or FLAC?", "is 48 kHz alright", "what files do you need", "Would MP3s do?", "how should the masters be supplied", "can you cut from tape"]
      reply: "One 24-bit WAV per side."
    - names: [ask_artwork, sleeve_template]
      about: ["user asks about sleeve artwork", "question about design templates"]
      say: ["have you got a sleeve template?", "is 300 dpi enough for the cover", "how much bleed on the jacket", "CMYK or RGB?", "what should our designer send", "artwork specs?"]
      reply: "Templates are on our site; send CMYK PDFs."
    - names: [runout_message, ask_etching]
      about: ["user asks about a message in the run-out groove", "question about etching"]
      say: ["can we etch a message?", "could you scratch a joke in the dead wax", "we'd like to hide some words near the label", "Is run-out text possible?", "can it say hi mum by the matrix", "do you do secret inscriptions"]
      reply: "Up to forty characters a side."
  facts:
    - {names: [ship_date, dispatch], about: ["when the records ship"], nouns: ["ship date", "dispatch date"], say: ["when will we get them?", "how long's the queue"], value: "in eleven weeks"}
    - {names: [cutting_engineer, lathe_operator], about: ["engineer who cuts the lacquer"], nouns: ["cutting engineer's name", "name of the lathe operator"], say: ["who cuts the lacquers?", "who's on the lathe"], value: "Noor"}
    - {names: [disc_weight, grams], about: ["weight of each disc"], nouns: ["disc weight", "weight in grams"], say: ["how heavy are they?", "is it heavyweight vinyl"], value: "140 g"}
  chatter: ["we recorded it in a barn", "streaming pays us pennies", "I've collected records since I was twelve"]

- name: comic_book_grading
  about: ["Submit comics for grading", "Submissions assistant at a comic grading company"]
  slots:
    - names: [series, comic_title, book]
      about: ["title of the comic series", "which comic is submitted"]
      ask: ["Which series?", "What's the title?"]
      values: ["Captain Meteor", "Night Lynx", "Tales of the Abyss", "Atomic Girl", "Iron Marshal", "Weird Frontier", "The Crimson Moth", "Star Rangers"]
      say: ["it's a copy of {}", "the series is {}", "the title's {}", "I have an issue of {}"]
      answers: ["{}, found it in the attic", "an old {}"]
      changes: ["I'll send my {} instead of that title"]
    - names: [issue, issue_number, number]
      about: ["issue number", "number of the comic in its series"]
      ask: ["Which issue?", "What's the issue number?"]
      kind: number
      say: ["issue {}", "it's number {} in the run", "the cover says no. {}", "issue number is {}"]
      answers: ["{}, the one where he dies", "that'd be {}, a key"]
      changes: ["misread the corner box, it's issue {}"]
    - names: [declared_value, worth, insured_for]
      about: ["value declared for the comic", "what the owner thinks it is worth"]
      ask: ["What value are you declaring?", "What's it worth?"]
      kind: money
      say: ["it's worth about {}", "declare it at {}", "I value it at {}", "insure it for {}"]
      answers: ["{} going by recent sales", "I'd hope {}"]
      changes: ["one just sold, so set the value at {}"]
    - names: [tier, service_level, speed]
      about: ["service tier", "how fast the grading is done"]
      ask: ["Which tier?", "How quickly do you need it?"]
      listed:
        economy: ["economy", "cheapest", "slow"]
        standard: ["standard", "regular", "normal"]
        walk_through: ["walk-through", "fastest", "same-day"]
      say: ["the {} tier", "use your {} service", "{} turnaround please", "I'll pay for the {} option"]
      answers: ["{} is right for this one", "just go with the {} one"]
      changes: ["switch me to the {} tier"]
    - names: [cert_number, slab_id, serial]
      about: ["certification number on the case", "serial of a graded comic"]
      ask: ["What's the cert number?", "Which serial is on the label?"]
      kind: digits
      say: ["cert number {}", "the slab says {}", "serial {}", "under the barcode it reads {}"]
      answers: ["zooming in on the photo, {}", "the seller gave me {}"]
      changes: ["I dropped a digit, the cert is {}"]
    - names: [pressing, press_first, flatten]
      about: ["whether the comic is pressed before grading", "owner wants bends pressed out"]
      ask: ["Do you want it pressed first?", "Shall we press it before grading?"]
      yes_no:
        "yes": ["press it first", "get the bends out beforehand", "add pressing"]
        "no": ["no pressing", "grade it as it is", "don't flatten it"]
  requests:
    - names: [submit_comic, grade_book]
      about: ["user wants a comic graded", "a collector submits a book"]
      slots: [series, issue, declared_value, tier, pressing]
      say: ["I want to get a book slabbed", "how do I send one in?", "Got a comic that needs an official score.", "can you grade {series} number {issue}", "Sending {series} issue {issue}, worth {declared_value}, on the {tier} tier.", "I've a raw copy of {series} to encapsulate", "one book for the {tier} service", "I'd like something worth {declared_value} assessed"]
      done: "Your packing slip for {series} {issue} is ready."
    - names: [verify_slab, cert_lookup]
      about: ["user wants to verify a graded comic", "checks that a certificate is real"]
      slots: [cert_number]
      say: ["is this slab legit?", "about to buy one of your cases and want to check it", "can you confirm a label is yours", "look up {cert_number}", "is {cert_number} in your database", "does serial {cert_number} check out"]
      done: "Certificate {cert_number} is genuine."
  together: ["{series}, issue {issue}", "{declared_value}, {tier} tier", "number {issue}, worth maybe {declared_value}", "it's {series} {issue} and I'd like the {tier} service", "{series}, valued at {declared_value}"]
  actions:
    - names: [ask_signatures, autograph_policy]
      about: ["user asks how signed comics are treated", "question about autographs"]
      say: ["what about a signed one?", "the artist scribbled on the cover, does that count against it", "do you verify autographs", "Does the writer's name in Sharpie hurt?", "I got it inscribed at a con in 2015, how's that handled", "must a signature be witnessed"]
      reply: "Unwitnessed signatures get a qualified label."
    - names: [ask_restoration, restored_books]
      about: ["user asks how restoration affects the grade", "question about repaired comics"]
      say: ["do you check for restoration?", "what if someone taped the spine", "will colour touch be noticed", "Do 2 replaced staples matter?", "how do you treat repaired books", "can you tell if the edges were trimmed"]
      reply: "Restored books get a purple label."
    - names: [packing_advice, how_to_ship]
      about: ["user asks how to pack a comic", "question about shipping it safely"]
      say: ["how should I pack it?", "bag and board enough?", "envelope or box", "How do I stop the mailman bending it?", "should I use bubble wrap", "shipping tips?"]
      reply: "Bag it, board it and sandwich it in a box."
    - names: [dispute_grade, unhappy_with_score]
      about: ["user disagrees with an earlier grade", "complaint about a score"]
      say: ["my last one deserved way better than a 6.5", "you guys were harsh before", "I disagree with the grade you gave me", "I was robbed last time.", "that book was flawless and you marked it down", "not happy with my previous score"]
      reply: "You can ask for a review within thirty days."
  facts:
    - {names: [census, population], about: ["how many copies have been graded"], nouns: ["census count", "population figure"], say: ["how many of these have you seen?", "how rare is it on your census"], value: "214"}
    - {names: [mailing_address, send_to], about: ["address of the grading office"], nouns: ["mailing address", "office address"], say: ["where's your office?", "what address do parcels go to"], value: "PO Box 90, Dayton"}
    - {names: [case_material, holder], about: ["what the case is made of"], nouns: ["case material", "type of holder"], say: ["what's the slab made from?", "what plastic do you use"], value: "archival PETG"}
  chatter: ["my mom nearly threw them all out", "I have twelve long boxes", "the cover art is gorgeous"]

- name: portrait_painting_commission
  about: ["Commission a painted portrait", "Studio assistant for a portrait artist"]
  slots:
    - names: [sitter, subject, portrait_of]
      about: ["who or what is portrayed", "subject of the portrait"]
      ask: ["Who's the portrait of?", "Who will I be painting?"]
      values: ["grandmother", "greyhound", "twin boys", "late father", "tabby cat", "best friend", "daughter", "old headmaster", "parents"]
      say: ["it's of my {}", "the subject is my {}", "I'd like my {} painted", "it should show my {}"]
      answers: ["my {}, such a wonderful face", "that would be my {}"]
      changes: ["the family would rather it showed my {}"]
    - names: [medium, technique, materials]
      about: ["medium of the portrait", "what the artist works in"]
      ask: ["Which medium?", "What should it be done in?"]
      listed:
        oil: ["oil", "oils on canvas", "oil paint"]
        watercolour: ["watercolour", "watercolor washes", "aquarelle"]
        graphite: ["graphite", "pencil"]
        pastel: ["pastel", "coloured chalks"]
      say: ["done in {}", "the medium should be {}", "work in {}", "I love your pieces in {}"]
      answers: ["{}, like the one in your window", "I think {} has the right feel"]
      changes: ["could the medium be {} instead"]
      any: ["any medium", "use whatever materials you think best"]
    - names: [crop, composition, framing_of_figure]
      about: ["how much of the subject is shown", "composition of the portrait"]
      ask: ["How much of them should be shown?", "Head, half or full length?"]
      listed:
        head_and_shoulders: ["head and shoulders", "just the face", "a close-up"]
        half_length: ["half length", "waist up", "the top half"]
        full_length: ["full length", "head to toe", "the whole body"]
      say: ["show {}", "the composition should be {}", "crop it to {}", "{} for the pose"]
      answers: ["{}, I think that's most like them", "{} would suit the wall"]
      changes: ["let's make the composition {}"]
    - names: [budget, max_spend, price_limit]
      about: ["most the client will spend", "budget for the commission"]
      ask: ["What's your budget?", "How much would you like to spend?"]
      kind: money
      say: ["my budget is {}", "I can spend {}", "no more than {} in total", "{} is my ceiling"]
      answers: ["we've clubbed together {}", "could you do something for {}?"]
      changes: ["the overall budget's now {}"]
      any: ["money's no object", "I haven't a fixed budget"]
    - names: [down_payment, deposit, paid_up_front]
      about: ["amount paid up front", "deposit the client puts down"]
      ask: ["How much can you put down now?", "What deposit would you like to leave?"]
      kind: money
      say: ["I can put down {}", "{} as a deposit", "take {} up front", "{} now and the rest later"]
      answers: ["{} until payday", "would {} secure it?"]
      changes: ["make the deposit {}"]
  requests:
    - names: [commission_portrait, new_commission]
      about: ["user wants a portrait made", "a client commissions the artist"]
      slots: [sitter, medium, crop, budget, down_payment]
      say: ["I'd like someone immortalised", "Are your commissions open?", "I want a likeness done as a present", "would you paint my {sitter}?", "I'd like my {sitter} in {medium}, {crop}, for up to {budget}", "what could you make me in {medium} for {budget}", "I'll put {down_payment} down today for a picture of my {sitter}", "after a portrait, {crop}"]
      done: "The portrait of your {sitter} is on the list."
  together: ["{medium}, {crop}", "{budget} in all, {down_payment} up front", "my {sitter}, in {medium}", "{down_payment} deposit out of a {budget} budget", "it's my {sitter}, {crop}, and I've about {budget}"]
  actions:
    - names: [ask_reference_photos, photo_requirements]
      about: ["user asks what reference photos are needed", "question about working from photographs"]
      say: ["can you work from a photo?", "would a blurry phone snap do", "are 3 pictures enough to go on", "I only have black and white prints, ok?", "what reference do you need", "Does anyone have to pose in person?"]
      reply: "A few sharp daylight photos are all I need."
    - names: [ask_progress_pics, previews]
      about: ["user asks to see work in progress", "question about previews"]
      say: ["do I get to see it as you go?", "will there be a sketch first", "can I have progress updates", "Any sneak peeks?", "do you send a preview", "I'm nosy, can I look halfway through"]
      reply: "I send a sketch and a halfway photo."
    - names: [ask_revisions, changes_after]
      about: ["user asks about revisions to the finished work", "what happens if the likeness is off"]
      say: ["what if I don't like it?", "would you redo the eyes if they're wrong", "are revisions included", "Do I get 2 rounds of tweaks?", "suppose it looks nothing like them", "can it be adjusted once it's finished"]
      reply: "One round of changes is included."
    - names: [praise_work, compliment_artist]
      about: ["user admires the artist's work", "a compliment"]
      say: ["you're so talented", "the fisherman on your homepage made me cry", "I really admire your work", "Your brushstrokes are astonishing.", "been a fan for 10 years", "everything in your gallery is stunning"]
      reply: "That's very kind of you."
  facts:
    - {names: [waiting_time, queue], about: ["wait before the work is finished"], nouns: ["waiting time", "delivery estimate"], say: ["when would it be done?", "how long's your waiting list"], value: "eight weeks"}
    - {names: [picture_size, dimensions], about: ["size of the finished picture"], nouns: ["picture size", "dimensions"], say: ["how big will it be?", "what does it measure"], value: "40 by 50 cm"}
    - {names: [commission_number, reference], about: ["reference of the commission"], nouns: ["commission number", "reference"], say: ["what do I quote if I get in touch?", "is there a number for my order"], value: "P-118"}
  chatter: ["it's meant to be a surprise", "there's a bare spot over the fireplace", "I can't draw a stick man myself"]

- name: guitar_luthier_setup
  about: ["Book a guitar in with a luthier", "Workbench assistant for a guitar repair shop"]
  slots:
    - names: [instrument, guitar_type, axe]
      about: ["type of guitar", "which instrument is brought in"]
      ask: ["What kind of guitar?", "Which instrument is it?"]
      listed:
        Electric: ["electric", "solid-body six-string", "Strat"]
        Steel String Acoustic: ["steel string acoustic", "dreadnought", "folk guitar"]
        Classical: ["classical", "nylon-string", "Spanish guitar"]
        Bass: ["bass", "four-string", "P-bass"]
      say: ["it's my {}", "the instrument is my {}", "I'm bringing the {}", "this is for my {}"]
      answers: ["my trusty {}", "the {}, had it since I was sixteen"]
      changes: ["do the {} instead, I need the other for a gig"]
    - names: [current_tuning, old_tuning, tuned_now]
      about: ["tuning the guitar is in now", "present tuning"]
      ask: ["What's it tuned to now?", "Which tuning is it in at present?"]
      values: ["E standard", "drop D", "DADGAD", "open G", "E flat", "drop C", "open D", "B standard"]
      say: ["it's in {} now", "currently tuned to {}", "it's been living in {}", "I'm moving away from {}"]
      answers: ["{}, as it came from the shop", "right now {}, roughly"]
      changes: ["checked with a tuner, at the moment it's in {}"]
    - names: [target_tuning, new_tuning, set_up_for]
      about: ["tuning the guitar should be set up for", "desired tuning"]
      ask: ["Which tuning should I set it up for?", "What tuning do you want?"]
      values: ["E standard", "drop D", "DADGAD", "open G", "E flat", "drop C", "open D", "B standard"]
      say: ["set it up for {}", "I want it in {}", "take it to {}", "it should come back in {}"]
      answers: ["{}, the new singer needs it", "I'm getting into {} lately"]
      changes: ["band's decided, the new tuning is {}"]
    - names: [action, string_height, feel]
      about: ["height of the strings above the frets", "playing action wanted"]
      ask: ["How do you like the action?", "What string height?"]
      listed:
        low: ["low", "slammed", "close to the frets"]
        medium: ["medium", "factory spec", "middle of the road"]
        high: ["high", "raised", "well clear of the frets"]
      say: ["action {}", "I like the strings {}", "keep the action {}", "string height {}"]
      answers: ["{}, it suits how I play", "{} please, same as my other one"]
      changes: ["thinking about it, set the action {}"]
      any: ["any action is fine", "I'll trust you on string height"]
    - names: [fault, repair, broken_part]
      about: ["what is broken", "fault needing repair"]
      ask: ["What's wrong with it?", "What needs mending?"]
      values: ["snapped headstock", "lifting bridge", "crackly jack", "cracked top", "dead pickup", "broken nut", "twisted neck", "stripped tuner"]
      say: ["it has a {}", "the trouble is a {}", "I'm dealing with a {}", "there's a {} to fix"]
      answers: ["a {}, it fell off the stand", "a {}, I could cry"]
      changes: ["looked closer and the fault is a {}"]
  requests:
    - names: [book_setup, adjust_guitar]
      about: ["user wants a guitar set up", "the instrument needs adjusting to play well"]
      slots: [instrument, current_tuning, target_tuning, action]
      say: ["my guitar's a pig to play", "I need a setup", "Could you get the intonation and relief dialled in?", "take my {instrument} from {current_tuning} to {target_tuning}", "I'd like my {instrument} in {target_tuning} with the action {action}", "can you get the strings {action} on mine", "my {instrument} is due a once-over", "want it adjusted for {target_tuning}, it's in {current_tuning} now"]
      done: "We'll set it up for {target_tuning}."
    - names: [book_repair, fix_guitar]
      about: ["user wants a guitar repaired", "something on the instrument is broken"]
      slots: [instrument, fault]
      say: ["I've had an accident with my guitar", "something's bust", "do you mend damaged instruments?", "my {instrument} has a {fault}", "can you deal with a {fault}", "the airline broke my {instrument}"]
      done: "Bring it in and we'll look at the {fault}."
  together: ["{current_tuning} now, {target_tuning} after", "{instrument}, action {action}", "the {instrument}, with a {fault}", "I want {target_tuning} rather than {current_tuning}", "{target_tuning} on the {instrument}, strings {action}"]
  actions:
    - names: [ask_own_strings, supply_strings]
      about: ["user asks whether to bring their own strings", "question about who supplies strings"]
      say: ["should I bring strings?", "can you use my pack of 11s", "is a fresh set included", "Do you stock Elixirs or shall I get some?", "who supplies the strings", "I've a favourite brand, can I hand you a packet"]
      reply: "Bring your own or use ours."
    - names: [ask_own_parts, customer_parts]
      about: ["user asks whether customer-supplied hardware is fitted", "question about bringing own parts"]
      say: ["will you fit parts I bought?", "I got locking machine heads online, would you install them", "ok if I supply the hardware", "Would you wire in my 500k pots?", "I've a scratchplate from eBay, can that go on", "do you mind bits from elsewhere"]
      reply: "We're happy to fit your parts."
    - names: [ask_humidity, climate_care]
      about: ["user asks about humidity", "question about keeping the wood stable"]
      say: ["do I need a humidifier?", "is central heating bad for it", "what humidity is best", "My flat's at 30 percent, too dry?", "is hanging it near a radiator risky", "does damp air hurt it"]
      reply: "Aim for 45 to 55 percent."
    - names: [ask_valuation, what_is_it_worth]
      about: ["user asks for a valuation", "what the guitar is worth"]
      say: ["what's it worth?", "could you put a figure on it for my insurer", "is a 1978 one collectable", "Do you do valuations?", "what would it fetch", "am I sitting on a fortune"]
      reply: "We can value it while it's in."
  facts:
    - {names: [luthier, technician], about: ["luthier doing the work"], nouns: ["luthier's name", "name of the tech"], say: ["who'll work on it?", "whose hands will it be in"], value: "Esteban"}
    - {names: [turnaround, bench_time], about: ["how long the shop keeps the guitar"], nouns: ["turnaround", "bench time"], say: ["how long will I be without it?", "when do I get it back"], value: "five days"}
    - {names: [estimate, job_cost], about: ["estimated cost"], nouns: ["estimate", "cost"], say: ["what's the damage to my wallet?", "how much roughly"], value: "$75"}
  chatter: ["I mostly play blues", "I own more guitars than I can justify", "I picked it up again in lockdown"]

- name: literary_magazine_submission
  about: ["Submit writing to a literary magazine", "Submissions desk of a small literary quarterly"]
  slots:
    - names: [category, form, section]
      about: ["form of the writing", "section submitted to"]
      ask: ["Which category?", "What kind of piece is it?"]
      listed:
        poetry: ["poem", "sonnet", "piece of verse"]
        fiction: ["short story", "piece of fiction", "made-up tale"]
        nonfiction: ["personal essay", "nonfiction piece", "true account"]
        review: ["review", "book review", "critique of a new novel"]
      say: ["it's a {}", "I've written a {}", "the piece is a {}", "treat it as a {}"]
      answers: ["a {}, quite a bleak one", "just a little {}"]
      changes: ["wrong category, it's really a {}"]
    - names: [piece_title, title, work_name]
      about: ["title of the piece", "what the submission is called"]
      ask: ["What's it called?", "What is the title?"]
      values: ["Low Water", "Inventory of a Kitchen", "What the Crows Knew", "Night Shift", "Thaw", "My Father's Coat", "Postcards from Inland", "Small Hours"]
      say: ["it's titled {}", "the title is {}", "I called it {}", "it goes by {}"]
      answers: ["{}, though I'm bad at titles", "at the top it says {}"]
      changes: ["I've renamed it {}"]
    - names: [word_count, length, words]
      about: ["length in words", "word count of the piece"]
      ask: ["How many words?", "What's the word count?"]
      kind: number
      say: ["it's {} words", "word count {}", "it comes in at {} words", "{} words long"]
      answers: ["{} after much cutting", "exactly {}, not counting the title"]
      changes: ["the final draft is {} words"]
    - names: [submission_id, reference, entry_code]
      about: ["reference of a submission", "code from the acknowledgement"]
      ask: ["What's your submission ID?", "Which reference did we give you?"]
      kind: code
      say: ["the ID is {}", "submission {}", "your acknowledgement said {}", "my reference is {}"]
      answers: ["dug out the email, {}", "I believe it's {}"]
      changes: ["that was last year's, the ID is {}"]
    - names: [withdrawal_reason, reason, why]
      about: ["reason for withdrawing", "why the piece is pulled"]
      ask: ["Why are you withdrawing it?", "May I ask the reason?"]
      listed:
        accepted_elsewhere: ["it was accepted elsewhere", "another journal took it", "it found a home"]
        needs_revision: ["it needs revision", "I want to rewrite it", "it isn't finished"]
        sent_in_error: ["it was sent in error", "I attached the wrong file", "I submitted by accident"]
      say: ["the reason is {}", "I'm pulling it because {}", "it's because {}", "as for why, {}"]
      answers: ["well, {}", "{}, sorry to mess you about"]
      changes: ["to be honest the real reason is {}"]
    - names: [wants_feedback, editor_notes, critique]
      about: ["whether editorial feedback is wanted", "writer asks for comments"]
      ask: ["Would you like feedback?", "Do you want the editor's notes?"]
      yes_no:
        "yes": ["I'd like feedback", "send me the editor's comments", "tell me what's wrong with it either way"]
        "no": ["no feedback needed", "just a decision, no notes", "spare me the comments"]
  requests:
    - names: [submit_piece, send_work]
      about: ["user wants to submit writing", "a writer offers a piece"]
      slots: [category, piece_title, word_count, wants_feedback]
      say: ["I've something you might like to print", "I'd like to submit", "Are you reading at the moment? I have a piece.", "would you consider a {category}", "Please consider {piece_title}, a {category} of {word_count} words.", "I've {word_count} words for your next issue", "offering you {piece_title}", "here's a {category} called {piece_title}"]
      done: "{piece_title} is in the reading queue."
    - names: [check_submission, query_status]
      about: ["user asks about the status of a submission", "a writer chases a decision"]
      slots: [submission_id]
      say: ["have you read mine yet?", "it's been months and I've heard nothing", "politely nudging about my piece", "any decision on {submission_id}", "where has {submission_id} got to", "is {submission_id} still under consideration?"]
      done: "{submission_id} is with the editors."
    - names: [withdraw_piece, pull_submission]
      about: ["user wants to withdraw a submission", "a writer takes a piece back"]
      slots: [submission_id, withdrawal_reason]
      say: ["please take mine out of the pile", "I need to withdraw", "disregard what I sent you", "remove {submission_id}, {withdrawal_reason}", "{withdrawal_reason}, so I'm taking it back", "stop considering {submission_id}"]
      done: "{submission_id} has been withdrawn."
  together: ["{piece_title}, {word_count} words", "a {category} called {piece_title}", "{submission_id}, because {withdrawal_reason}", "it's a {category}, about {word_count} words", "{category}, {piece_title}, {word_count} words"]
  actions:
    - names: [ask_simultaneous, multiple_journals]
      about: ["user asks about simultaneous submissions", "whether a piece may be sent to others too"]
      say: ["do you allow simultaneous subs?", "can I try other places at once", "do you want it exclusively", "Is it ok if 3 other editors are looking?", "must I wait for your answer before shopping it around", "sim subs ok?"]
      reply: "That's fine; just tell us if it's taken."
    - names: [ask_reprints, previously_published]
      about: ["user asks about previously published work", "whether reprints are accepted"]
      say: ["do you take reprints?", "does being on my blog rule it out", "it was in a zine in 2018, is that a problem", "Must it be unpublished?", "what if it's been on Instagram", "does it have to be brand new to the world"]
      reply: "Unpublished work only, blogs included."
    - names: [ask_pay, contributor_fee]
      about: ["user asks whether contributors are paid", "question about payment to writers"]
      say: ["do you pay?", "is there any money in it", "what do contributors get", "Is it still 20 a page?", "or is it just for the glory", "would I earn anything"]
      reply: "We pay 40 a piece, plus a copy."
    - names: [ask_formatting, manuscript_layout]
      about: ["user asks how to format the manuscript", "question about layout"]
      say: ["double spaced?", "is 12 point Times alright", "how should I format it", "Word or PDF?", "should my name be in the header", "any layout rules"]
      reply: "Any legible font, with no name on the pages."
  facts:
    - {names: [editor, section_editor], about: ["editor who reads the piece"], nouns: ["editor's name", "name of the reader"], say: ["who reads it?", "who do I address it to"], value: "Marguerite"}
    - {names: [next_issue, publication_month], about: ["when the next issue appears"], nouns: ["next issue date", "publication month"], say: ["when's the next issue out?", "when do you next go to print"], value: "October"}
    - {names: [acceptance_rate, odds], about: ["share of submissions accepted"], nouns: ["acceptance rate", "odds"], say: ["what are my chances?", "how many do you say yes to"], value: "2 percent"}
  chatter: ["I could paper a wall with rejections", "I loved your spring issue", "I write on the bus mostly"]

- name: craft_fair_stall
  about: ["Apply for a stall at a makers' market", "Stallholder assistant for a craft fair organiser"]
  slots:
    - names: [fair, market, event]
      about: ["which fair is applied for", "the market the stall is at"]
      ask: ["Which fair?", "Which of our markets?"]
      listed:
        Spring Makers Market: ["Spring Makers Market", "spring market", "Easter one"]
        Midsummer Craft Fest: ["Midsummer Craft Fest", "midsummer fair", "June one"]
        Winter Gift Bazaar: ["Winter Gift Bazaar", "bazaar", "Christmas one"]
      say: ["at the {}", "it's for the {}", "I want to trade at the {}", "the {} is the event"]
      answers: ["the {}, I'll have stock by then", "everyone tells me to do the {}"]
      changes: ["I'm away for that fair, make it the {}"]
    - names: [wares, products, craft]
      about: ["what the maker sells", "goods on the stall"]
      ask: ["What do you sell?", "What do you make?"]
      values: ["silver jewellery", "soy candles", "turned bowls", "felt toys", "leather wallets", "stained glass", "goat milk soap", "willow baskets", "greetings cards"]
      say: ["I sell {}", "I make {}", "my line is {}", "the stall will be full of {}"]
      answers: ["{}, all by my own hand", "mainly {} these days"]
      changes: ["I'll be selling {} this time, not that"]
    - names: [pitch_type, stall_size, space]
      about: ["type of pitch", "size and kind of stall"]
      ask: ["What sort of pitch?", "Which stall size?"]
      listed:
        half table: ["half table", "shared table", "three-foot space"]
        full table: ["full table", "whole table", "six-foot trestle"]
        outdoor gazebo: ["gazebo", "tent outside", "covered outdoor pitch"]
      say: ["I'd like a {}", "a {} for the pitch", "give me a {}", "my display needs a {}"]
      answers: ["a {} is plenty", "I managed with a {} last time"]
      changes: ["change my pitch to a {}"]
      any: ["any pitch", "I'll take whatever space is left"]
    - names: [trading_name, business, brand]
      about: ["maker's trading name", "name on the stall sign"]
      ask: ["What's your trading name?", "What should the sign say?"]
      values: ["Wren and Willow", "Made by Mabel", "Tinker's Cottage", "Little Fox Studio", "Hedgerow Goods", "Blue Door Crafts", "Knot Just Anything", "Ember Works"]
      say: ["I trade as {}", "the business is {}", "my sign says {}", "list me as {}"]
      answers: ["{}, my daughter thought of it", "I'm {} online and off"]
      changes: ["I've rebranded as {}"]
    - names: [power, needs_socket, electricity]
      about: ["whether the stall needs electricity", "a power socket is required"]
      ask: ["Do you need power?", "Will you want a socket?"]
      yes_no:
        "yes": ["I'll need a socket", "I have lamps to plug in", "with electricity please"]
        "no": ["no power needed", "everything I have runs on batteries", "nothing to plug in"]
  requests:
    - names: [apply_for_stall, book_pitch]
      about: ["user wants a stall", "a maker applies to trade"]
      slots: [fair, wares, pitch_type, trading_name, power]
      say: ["I'd like to sell my makes with you", "any stalls left?", "How do I become a vendor?", "is there room at the {fair}", "I'm {trading_name}, I make {wares} and want a {pitch_type} at the {fair}", "could you use someone selling {wares}", "after a {pitch_type} for my {wares}", "{trading_name} would love to exhibit"]
      done: "The application for {trading_name} is in."
    - names: [give_up_stall, withdraw]
      about: ["user wants to give up a booked stall", "a trader pulls out of a fair"]
      slots: [fair, trading_name]
      say: ["I'm going to have to drop out", "let someone on the waiting list have my spot", "can't trade after all", "take {trading_name} off the {fair}", "I can't do the {fair} any more", "{trading_name} is pulling out"]
      done: "{trading_name} has been taken off the plan."
  together: ["{trading_name}, {wares}", "a {pitch_type} at the {fair}", "{fair}, under {trading_name}", "I do {wares} and a {pitch_type} would suit", "{trading_name}, selling {wares} at the {fair}"]
  actions:
    - names: [ask_wifi, card_reader_signal]
      about: ["user asks about wifi or signal", "whether card readers will connect"]
      say: ["is there wifi?", "will my SumUp work in there", "can you get 4G in the hall", "How's the signal?", "will I be able to take contactless", "any internet for traders"]
      reply: "There's free wifi for stallholders."
    - names: [ask_setup_time, arrival]
      about: ["user asks when setting up begins", "question about arrival before the fair"]
      say: ["when can I set up?", "are the doors open to us at 7", "how early can I get in", "Can I dress the stall the night before?", "what time should I arrive", "how long do I get before the public come"]
      reply: "Setting up starts at eight."
    - names: [ask_leave_early, pack_down]
      about: ["user asks about packing up early", "question about when traders may leave"]
      say: ["can I pack up early?", "if I sell out may I go home", "must I stay to the bitter end", "Could I slip off at 3?", "when can we leave", "is it frowned on to clear away before closing"]
      reply: "Please stay until we close at four."
    - names: [ask_insurance, liability_requirement]
      about: ["user asks whether insurance is required", "question about public liability"]
      say: ["do I need insurance?", "is 2 million cover enough", "am I under your policy", "Is public liability a must?", "what if a shopper trips over my stand", "do you want to see my cover note"]
      reply: "You need your own public liability cover."
  facts:
    - {names: [footfall, attendance], about: ["expected number of visitors"], nouns: ["footfall", "expected attendance"], say: ["how many people come?", "does it get busy"], value: "about 2,500"}
    - {names: [pitch_fee, stall_price], about: ["fee for the pitch"], nouns: ["pitch fee", "stall price"], say: ["what does it cost?", "how much is the rent for the day"], value: "45 pounds"}
    - {names: [organiser, market_manager], about: ["person running the fair"], nouns: ["organiser's name", "market manager's name"], say: ["who's running it?", "who do I report to"], value: "Bea"}
  chatter: ["it started as a hobby", "the spare room is all boxes", "I always spend my takings at the other stalls"]

- name: analogue_film_developing
  about: ["Have camera film developed", "Assistant for a mail-order photo lab"]
  slots:
    - names: [process, film_type, chemistry]
      about: ["kind of film and its process", "chemistry the film needs"]
      ask: ["What kind of film is it?", "Which process?"]
      listed:
        colour_negative: ["colour negative", "C-41", "ordinary color print film"]
        black_and_white: ["black and white", "B&W", "monochrome"]
        slide: ["slide", "E-6", "transparency"]
      say: ["it's {}", "I shot {}", "the film is {}", "process it as {}"]
      answers: ["{} according to the canister", "all {}, as usual"]
      changes: ["just read the box and the film's {}"]
    - names: [rolls, roll_count, films]
      about: ["number of rolls", "how many films are sent"]
      ask: ["How many rolls?", "How many films are you sending?"]
      kind: count
      say: ["{} rolls", "I'm sending {} films", "there are {} canisters", "roll count {}"]
      answers: ["{}, a whole summer's worth", "only {} this time"]
      changes: ["emptied my bag and it's {} rolls"]
    - names: [box_speed, rated_iso, film_iso]
      about: ["ISO printed on the film", "the film's nominal speed"]
      ask: ["What's the box speed?", "Which ISO is printed on it?"]
      values: ["50", "100", "125", "160", "200", "400", "800", "3200"]
      say: ["box speed is {}", "the canister says ISO {}", "it's nominally {} speed", "it's sold as {} film"]
      answers: ["{}, it's on the label", "the packet has {} on it"]
      changes: ["wrong stock, the box speed's {}"]
    - names: [shot_at, exposed_iso, meter_setting]
      about: ["ISO the film was exposed at", "speed set on the camera"]
      ask: ["What ISO did you shoot it at?", "What was the camera set to?"]
      values: ["50", "100", "200", "320", "400", "800", "1600", "3200"]
      say: ["I shot it at {}", "the camera was set to {}", "I metered for {}", "exposed at {}"]
      answers: ["{}, not entirely on purpose", "the dial was on {}"]
      changes: ["my notes say I exposed it at {}"]
    - names: [scan_quality, resolution, scans]
      about: ["resolution of the scans", "size of the scanned files"]
      ask: ["What scan size?", "Which resolution would you like?"]
      listed:
        Web: ["web", "small", "low-res"]
        Standard: ["standard", "medium", "mid-size"]
        Pro TIFF: ["Pro TIFF", "TIFF", "top quality", "huge"]
      say: ["{} scans", "scan them at {} size", "I want the {} files", "resolution {}"]
      answers: ["{} will do for what I need", "go {}, why not"]
      changes: ["change the scans to {}"]
      any: ["any scan size", "resolution doesn't matter"]
    - names: [return_negatives, keep_negs, post_back]
      about: ["whether the film is posted back", "customer wants the originals returned"]
      ask: ["Do you want the film back?", "Shall we return your originals?"]
      yes_no:
        "yes": ["post the originals back", "I want the strips returned", "send the film home afterwards"]
        "no": ["bin the originals", "I don't need the film back", "recycle the strips"]
  requests:
    - names: [develop_film, new_order]
      about: ["user wants film developed", "the customer sends rolls to the lab"]
      slots: [process, rolls, box_speed, shot_at, scan_quality, return_negatives]
      say: ["I've finished some film and want to see what's on it", "dev and scan please", "Do you still process the old-fashioned stuff?", "{rolls} rolls of {process} to send you", "I have {process}, box speed {box_speed}, that I shot at {shot_at}, and I'd like {scan_quality} scans", "can you run {rolls} films for me", "got some {box_speed} speed stock to go in the soup", "need {process} done with {scan_quality} files"]
      done: "Your freepost label for {rolls} rolls is ready."
  together: ["{rolls} rolls, {process}", "{box_speed} film shot at {shot_at}", "{process}, {scan_quality} scans", "I metered at {shot_at} though the box says {box_speed}", "there's {rolls} of them, all {process}, exposed at {shot_at}"]
  actions:
    - names: [ask_expired, old_film]
      about: ["user asks about expired film", "whether very old film still works"]
      say: ["is expired film ok?", "one's been in a loft since 1994, any hope", "does it go off", "Will something decades past its date come out?", "can old film be saved", "worth trying a roll from grandad's drawer?"]
      reply: "Usually, with some colour shift and grain."
    - names: [ask_xray, scanner_damage]
      about: ["user asks about X-ray damage", "whether security scanners harm film"]
      say: ["do X-rays ruin it?", "they went through airport security 4 times, is that bad", "will the CT machine have fogged them", "Should I have asked for a hand check?", "are baggage scanners harmful", "it travelled in my hold luggage, problem?"]
      reply: "Slow film usually survives; fast film may fog."
    - names: [ask_blank_roll, blank_refund]
      about: ["user asks what happens if a roll is blank", "question about refunds for empty film"]
      say: ["what if it's blank?", "do I pay if nothing comes out", "not sure it wound on, would I get my money back", "Is an empty roll refunded?", "suppose all 36 are duds", "am I charged when there are no pictures"]
      reply: "We refund the scanning on blank rolls."
    - names: [buy_film, film_stock]
      about: ["user asks whether the lab sells film", "question about fresh stock"]
      say: ["do you sell film?", "got any Portra 400 in", "where can I get more to shoot", "Can I add a few unexposed ones to the order?", "any fresh stock", "do you carry disposables"]
      reply: "We sell film and disposables online."
  facts:
    - {names: [turnaround, lab_time], about: ["time until the scans are ready"], nouns: ["turnaround", "lab time"], say: ["when will I see them?", "how quick are you"], value: "three working days"}
    - {names: [lab_address, post_to], about: ["address of the lab"], nouns: ["lab address", "postal address"], say: ["where do I post them?", "where's the lab"], value: "12 Silver Street, Leeds"}
    - {names: [link_expiry, download_window], about: ["how long the download link lasts"], nouns: ["link expiry", "download window"], say: ["how long do I have to download?", "when does the link die"], value: "60 days"}
  chatter: ["I got the camera at a flea market", "the waiting is half the fun", "half of them are probably of my thumb"]

- name: miniature_painting_service
  about: ["Have wargaming miniatures painted", "Assistant for a tabletop miniature painting studio"]
  slots:
    - names: [army, faction, force]
      about: ["faction the models belong to", "which army is painted"]
      ask: ["Which army?", "What faction are they?"]
      values: ["wood elves", "space orcs", "undead", "dwarves", "Napoleonic French", "swamp goblins", "Roman legionaries", "robot guardians", "Vikings"]
      say: ["they're {}", "the army is {}", "I play {}", "it's a force of {}"]
      answers: ["{}, still in bare plastic", "{}, my third army, don't judge"]
      changes: ["do my {} first instead"]
    - names: [troops, infantry_count, rank_and_file]
      about: ["number of ordinary troop models", "how many infantry figures"]
      ask: ["How many troops?", "How many rank-and-file models?"]
      kind: number
      say: ["{} troops", "there are {} infantry", "{} rank and file", "the grunts number {}"]
      answers: ["{}, which is why I gave up", "I counted {} on the sprues"]
      changes: ["found another box, so {} infantry"]
    - names: [heroes, character_count, leaders]
      about: ["number of hero models", "how many character figures"]
      ask: ["How many heroes?", "How many character models?"]
      kind: count
      say: ["{} heroes", "there are {} characters", "{} leader models", "the commanders number {}"]
      answers: ["{} including the general", "just {} for now"]
      changes: ["I've rewritten my list, {} heroes"]
    - names: [paint_level, standard, quality_tier]
      about: ["standard of painting", "level of detail"]
      ask: ["To what standard?", "Which level of finish?"]
      listed:
        Battle Ready: ["Battle Ready", "basic", "quick tabletop"]
        Parade Ground: ["Parade Ground", "parade", "mid-tier"]
        Golden Brush: ["Golden Brush", "golden", "top-end", "competition"]
      say: ["to {} standard", "the {} finish", "paint them at {} level", "{} quality"]
      answers: ["{} level suits my wallet", "I think they deserve the {} finish"]
      changes: ["change the standard to {}"]
    - names: [basing, base_theme, terrain]
      about: ["theme of the bases", "ground the models stand on"]
      ask: ["What basing?", "What should they be standing on?"]
      listed:
        desert: ["desert", "sand", "dunes"]
        snow: ["snow", "ice", "frozen tundra"]
        urban: ["urban rubble", "city ruins", "broken concrete"]
        grassland: ["grassland", "meadow", "green fields"]
      say: ["base them on {}", "{} for the bases", "have them standing on {}", "the basing is {}"]
      answers: ["{}, to match my table", "I reckon {} would pop"]
      changes: ["bought a new mat, so base them on {}"]
      any: ["any basing", "do what you like with the bases"]
    - names: [assembled, already_built, built]
      about: ["whether the models are already assembled", "figures arrive built"]
      ask: ["Are they already assembled?", "Have you built them?"]
      yes_no:
        "yes": ["they're already built", "I've glued them together", "all assembled"]
        "no": ["they're still on the sprue", "none of them are built", "they'll arrive in pieces"]
  requests:
    - names: [commission_army, paint_models]
      about: ["user wants miniatures painted", "a gamer commissions an army"]
      slots: [army, troops, heroes, paint_level, basing, assembled]
      say: ["I'm sick of fielding grey plastic", "Do you take commissions?", "please rescue me from my pile of shame", "can you paint my {army}", "I've {troops} troops and {heroes} heroes of {army} to do at {paint_level} level", "need {troops} infantry done", "want my {army} finished and based on {basing}", "{heroes} characters to {paint_level} standard please"]
      done: "Your {army} are in the painting queue."
  together: ["{troops} troops, {heroes} heroes", "{paint_level} standard on {basing}", "{army}, {troops} infantry", "{heroes} characters leading {troops} grunts", "they're {army}, and I'd like the {paint_level} finish with {basing}"]
  actions:
    - names: [ask_magnets, magnetising]
      about: ["user asks about magnetising models", "question about swappable parts"]
      say: ["can you magnetise them?", "I'd like to swap weapons between games, doable?", "can the arms be removable", "Do you fit 3 mm magnets?", "can they be made to stick to a steel tray", "could the wings come off for travel"]
      reply: "We magnetise for a small extra charge."
    - names: [ask_stripping, remove_old_paint]
      about: ["user asks about stripping old paint", "whether badly painted models can be redone"]
      say: ["can you strip old paint?", "some are caked from when I was 13, can that come off", "do you clean up eBay rescues", "Can you get them back to bare metal?", "is stripping a service you offer", "can my awful attempts be undone"]
      reply: "We can strip plastic and metal."
    - names: [ask_colour_match, match_existing]
      about: ["user asks to match an existing colour scheme", "question about matching earlier models"]
      say: ["can you match my existing scheme?", "will they look like the 20 I did myself", "could you copy the box art", "If I send a sample can you replicate it?", "do you colour match", "can they blend in with the rest of my collection"]
      reply: "Send one model and we'll match it."
    - names: [ask_varnish, protective_coat]
      about: ["user asks whether models are varnished", "question about protecting the paint"]
      say: ["do you varnish them?", "will they chip", "are they sealed", "Can they take a lot of handling?", "matt or gloss on top", "is there a protective coat"]
      reply: "Everything gets two coats of matt varnish."
  facts:
    - {names: [painter, artist], about: ["painter assigned to the job"], nouns: ["painter's name", "name of the artist"], say: ["who'll paint them?", "whose brush is it"], value: "Kasimir"}
    - {names: [start_date, queue_slot], about: ["when work begins"], nouns: ["start date", "queue slot"], say: ["when can you start?", "how long's the backlog"], value: "early March"}
    - {names: [quote, total_price], about: ["price quoted"], nouns: ["quote", "total price"], say: ["what'll it all cost?", "how bad is the bill"], value: "620 euros"}
  chatter: ["I lose most of my games anyway", "my hands are too shaky for eyes", "we play every Thursday at the club"]

- name: bookbinding_restoration
  about: ["Have a book rebound or a journal made", "Assistant for a hand bookbindery"]
  slots:
    - names: [volume, book, item]
      about: ["book to be restored", "what kind of volume it is"]
      ask: ["What's the book?", "Which volume needs attention?"]
      values: ["family Bible", "cookery book", "world atlas", "photo album", "hymnal", "pocket dictionary", "war diary", "fairy tale collection"]
      say: ["it's a {}", "the book is a {}", "I have an old {}", "the volume's a {}"]
      answers: ["a {} that's been loved to bits", "my great aunt's {}"]
      changes: ["start with the {} instead, it's in a worse state"]
    - names: [covering, cover_material, binding]
      about: ["material of the new cover", "what the book is bound in"]
      ask: ["What covering would you like?", "What shall we bind it in?"]
      listed:
        full leather: ["full leather", "leather", "goatskin", "calf"]
        book cloth: ["book cloth", "cloth", "linen", "fabric"]
        marbled paper: ["marbled paper", "marbling", "the swirly paper"]
      say: ["bind it in {}", "{} for the cover", "cover the boards with {}", "I'd like {} on the outside"]
      answers: ["{}, it should feel special", "I was imagining {}"]
      changes: ["having seen the samples, cover it in {}"]
      any: ["any covering", "whichever material you'd advise"]
    - names: [lettering, foil, tooling_colour]
      about: ["finish of the lettering", "foil used for the title"]
      ask: ["What finish for the lettering?", "Gold, silver or blind?"]
      listed:
        Gold: ["gold", "gilt", "gold leaf"]
        Silver: ["silver", "silvery", "chrome-coloured"]
        Blind: ["blind", "foil-free", "plain debossed"]
      say: ["{} lettering", "tool the words in {}", "{} for the title", "the letters should be {}"]
      answers: ["{}, nothing too showy", "{} would look handsome"]
      changes: ["do the lettering in {} instead"]
    - names: [owner_name, name_on_cover, dedicatee]
      about: ["name stamped on the cover", "whose name goes on the journal"]
      ask: ["What name goes on the cover?", "Whose name shall we stamp?"]
      kind: person
      say: ["stamp {} on the front", "the cover should read {}", "personalise it for {}", "emboss the name {}"]
      answers: ["{}, who's about to graduate", "just {}, nice and simple"]
      changes: ["the name on the cover should be {}"]
    - names: [customer_name, ordered_by, client]
      about: ["name of the customer", "who places the order"]
      ask: ["And your own name?", "Who is placing the order?"]
      kind: person
      say: ["my own name is {}", "the order's from {}", "bill it to {}", "I'm {}, the one paying"]
      answers: ["I'm {}, we spoke at the fair", "oh, me? {}"]
      changes: ["put the order under {}, that's who will collect"]
  requests:
    - names: [rebind_book, restore_volume]
      about: ["user wants an old book rebound", "a damaged book needs restoring"]
      slots: [volume, covering, lettering, customer_name]
      say: ["I've a book that's falling to pieces", "do you rebind?", "The spine's gone on something precious.", "can you save a {volume}", "This is {customer_name}, I'd like my {volume} redone in {covering} with {lettering} lettering.", "the boards have come off my {volume}", "could an old favourite be recovered in {covering}", "{customer_name} here, with a {volume} held together by tape"]
      done: "Bring the {volume} in and we'll get started."
    - names: [order_journal, custom_notebook]
      about: ["user wants a personalised journal", "a new blank book is made to order"]
      slots: [covering, lettering, owner_name, customer_name]
      say: ["I'd like a blank book made as a gift", "do you do handmade notebooks", "something beautiful to write in, please", "a journal with {owner_name} on the front", "I'm {customer_name} and want a notebook in {covering}, stamped {owner_name} in {lettering}", "can you sew me a sketchbook in {covering}"]
      done: "We'll make the journal for {owner_name}."
  together: ["{covering}, {lettering} letters", "a {volume}, in {covering}", "{owner_name} on the cover, and I'm {customer_name}", "I'm {customer_name} but it should be stamped {owner_name}", "{owner_name} in {lettering}, on {covering}"]
  actions:
    - names: [ask_value_effect, resale_value]
      about: ["user asks whether rebinding lowers a book's value", "question about collectors' value"]
      say: ["does rebinding hurt the value?", "would a dealer turn his nose up afterwards", "is an 1890 first edition better left alone", "Will it fetch less at auction?", "do collectors mind", "could it end up worth less"]
      reply: "For rare books a protective box is often wiser."
    - names: [ask_mould, musty_smell]
      about: ["user asks about mould or musty smells", "question about treating mildew"]
      say: ["can you get rid of a musty smell?", "there's black fuzz on some leaves, treatable?", "do you deal with mould", "It reeks of cellar, can that be helped?", "will mildew spread", "what about damp spots"]
      reply: "We dry, brush and air affected pages."
    - names: [ask_bookworm, insect_damage]
      about: ["user asks about insect damage", "question about bookworm"]
      say: ["can you treat bookworm?", "something's been nibbling tiny holes, is it still in there", "I saw 2 silverfish on the shelf, should I worry", "Do you freeze things to kill bugs?", "what about insect damage", "could beetles be living in it"]
      reply: "We freeze the book to kill any pests."
    - names: [binding_classes, learn_to_bind]
      about: ["user asks about bookbinding classes", "wants to learn the craft"]
      say: ["do you run classes?", "I'd love to have a go myself", "any weekend workshops", "Could you teach me to sew a section?", "do you take apprentices", "where can I learn this"]
      reply: "We teach a beginners' day each month."
  facts:
    - {names: [binder, craftsperson], about: ["binder doing the work"], nouns: ["binder's name", "name of the craftsperson"], say: ["who'll be binding it?", "who does the sewing"], value: "Odile"}
    - {names: [lead_time, wait], about: ["how long the work takes"], nouns: ["lead time", "waiting time"], say: ["how long does it take?", "when might it be ready"], value: "six weeks"}
    - {names: [adhesive, glue_type], about: ["adhesive used"], nouns: ["type of glue", "adhesive"], say: ["what do you stick it with?", "which glue do you use"], value: "wheat starch paste"}
  chatter: ["I can't get on with e-readers", "nothing beats the feel of good paper", "every shelf in the house is double stacked"]

- name: gallery_open_exhibition
  about: ["Enter artwork in an open exhibition", "Artists' assistant for a gallery's annual open call"]
  slots:
    - names: [work_title, artwork, entry_title]
      about: ["title of the artwork", "what the entry is called"]
      ask: ["What's the work called?", "What is its title?"]
      values: ["Estuary at Dusk", "Red Interior", "Three Pears", "Fault Line", "Woman with Kettle", "Allotment in Frost", "Drift", "Blue Scaffold"]
      say: ["it's called {}", "the title is {}", "the work is {}", "the label should read {}"]
      answers: ["{}, for want of anything better", "I've called it {}"]
      changes: ["I mean my other work, {}"]
    - names: [discipline, art_form, category]
      about: ["art form of the entry", "category the work is judged in"]
      ask: ["Which category?", "What kind of work is it?"]
      listed:
        Painting: ["painting", "canvas", "picture in acrylics"]
        Printmaking: ["print", "linocut", "screenprint"]
        Sculpture: ["sculpture", "bronze", "carving"]
        Textiles: ["textile piece", "tapestry", "quilt"]
      say: ["it's a {}", "I'm entering a {}", "judge it as a {}", "the piece is a {}"]
      answers: ["a {}, my first in years", "a fairly big {}"]
      changes: ["for the category, it's really a {}"]
    - names: [asking_price, list_price, wall_price]
      about: ["price shown on the label", "what the artist asks for the work"]
      ask: ["What price should go on the label?", "What are you asking for it?"]
      kind: money
      say: ["price it at {}", "I'm asking {}", "{} on the label", "list it for {}"]
      answers: ["{}, is that cheeky?", "my tutor suggested {}"]
      changes: ["change the label price to {}"]
    - names: [lowest_price, reserve, minimum_offer]
      about: ["lowest offer the artist accepts", "reserve below which it is not sold"]
      ask: ["What's the least you'd accept?", "What reserve shall we set?"]
      kind: money
      say: ["I won't go below {}", "my reserve is {}", "accept offers down to {}", "{} at the very least"]
      answers: ["{}, or I'm losing money", "I could live with {}"]
      changes: ["set my minimum at {} instead"]
      any: ["I'd take any offer", "no reserve"]
    - names: [collection_day, pickup_date, take_home]
      about: ["day the artist collects the work", "when unsold work is taken away"]
      ask: ["When will you collect it?", "Which day can you pick it up?"]
      kind: date
      say: ["I'll collect {}", "I can fetch it {}", "pick-up {}", "I'll come for it {}"]
      answers: ["{}, when I've got the car", "would {} be alright?"]
      changes: ["I'll have to fetch it {} instead"]
    - names: [emerging, first_time, debut]
      about: ["whether the artist is exhibiting for the first time", "entry counts for the newcomer prize"]
      ask: ["Is this your first exhibition?", "Are you a first-time exhibitor?"]
      yes_no:
        "yes": ["I've never exhibited before", "this would be my debut", "it's my first show"]
        "no": ["I've exhibited before", "it's not my first show", "I've been hung in a few galleries already"]
  requests:
    - names: [enter_work, submit_entry]
      about: ["user wants to enter an artwork", "an artist answers the open call"]
      slots: [work_title, discipline, asking_price, lowest_price, emerging]
      say: ["I'd like a shot at getting on your walls", "saw the open call and want to take part", "How do I put something forward?", "I have a {discipline} for the show", "Entering {work_title}, a {discipline}, at {asking_price} with a reserve of {lowest_price}.", "please consider {work_title}", "I'd like to show a {discipline} priced {asking_price}", "put {work_title} before the judges, on sale at {asking_price}"]
      done: "{work_title} has been entered."
    - names: [collect_work, arrange_pickup]
      about: ["user wants to collect an artwork", "an artist takes unsold work home"]
      slots: [work_title, collection_day]
      say: ["mine didn't sell so I'd better come and get it", "I need my piece back", "arranging to take my entry home", "can I fetch {work_title} {collection_day}", "I'll swing by for mine {collection_day}", "have {work_title} wrapped for me to take away"]
      done: "{work_title} will be at the desk {collection_day}."
  together: ["{work_title}, a {discipline}", "asking {asking_price}, lowest {lowest_price}", "{work_title}, {collection_day}", "nothing under {lowest_price}, but label it {asking_price}", "it's a {discipline} called {work_title}, at {asking_price}"]
  actions:
    - names: [ask_commission, gallery_cut]
      about: ["user asks what commission the gallery takes", "question about the gallery's share of a sale"]
      say: ["what's your commission?", "is it 40 percent to you", "how much do I actually pocket", "Do you take a cut?", "what's the split", "do I get the whole lot if it goes"]
      reply: "We take 30 percent."
    - names: [ask_prizes, awards]
      about: ["user asks about prizes", "question about awards"]
      say: ["are there prizes?", "what does the winner get", "is it still $500 for best in show", "Is there a people's choice?", "any awards", "anything for coming top"]
      reply: "There's a main prize and a newcomer prize."
    - names: [ask_size_limit, max_dimensions]
      about: ["user asks about size limits", "how large a work may be"]
      say: ["is there a size limit?", "would 2 metres be too much", "how big can I go", "Do you refuse enormous things?", "maximum dimensions?", "does it have to fit through a normal door"]
      reply: "Up to 150 cm in any direction."
    - names: [ask_weight_limit, max_load]
      about: ["user asks about weight limits", "how heavy a work may be"]
      say: ["is there a weight limit?", "can your walls take 35 kilos", "it needs two people to lift, ok?", "How heavy is too heavy?", "will your plinths bear a lot", "maximum load?"]
      reply: "Up to 25 kg."
  facts:
    - {names: [curator, selector], about: ["curator of the exhibition"], nouns: ["curator's name", "name of the selector"], say: ["who's choosing the work?", "who curates it"], value: "Leonora"}
    - {names: [closing_date, last_day], about: ["last day of the exhibition"], nouns: ["closing date", "final day"], say: ["when does the show end?", "how long is it up"], value: "30 September"}
    - {names: [entry_count, submissions], about: ["number of entries received"], nouns: ["number of entries", "submission count"], say: ["how many have entered?", "how much competition is there"], value: "640"}
  chatter: ["I work in the garden shed", "I never know when a piece is finished", "your gallery has such lovely light"]
