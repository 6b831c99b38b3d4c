- name: nail_studio
  about: ["Book a manicure", "Front desk of a nail studio"]
  slots:
    - names: [treatment, manicure_type, finish]
      about: ["kind of manicure", "nail treatment wanted"]
      ask: ["Which treatment would you like?", "Gel, acrylics or classic polish?"]
      listed:
        gel: ["gel", "shellac", "the UV-cured kind"]
        acrylic extensions: ["acrylic extensions", "acrylics", "false nails"]
        classic polish: ["classic polish", "regular varnish", "ordinary polish"]
      say: ["I'd like {}", "I'm having {}", "the treatment is {}", "do {} for me"]
      answers: ["{}, same as always", "my sister swears by {}, so that"]
      changes: ["work's strict about it, so switch the treatment to {}"]
    - names: [shape, nail_shape, filed_to]
      about: ["shape the nails are filed to", "outline of the tips"]
      ask: ["What shape?", "How would you like them filed?"]
      listed:
        almond: ["almond", "softly tapered"]
        square: ["square", "straight across", "boxy"]
        stiletto: ["stiletto", "sharp and pointy", "claw-like"]
        round: ["round", "rounded off"]
      say: ["file them {}", "shape-wise, {}", "I like the tips {}", "keep the ends {}"]
      answers: ["{}, it suits my fingers", "let's try {} for once"]
      changes: ["actually file them {}"]
      any: ["any shape", "file them however you think best"]
    - names: [shade, colour, polish_colour]
      about: ["colour of the polish", "shade to be painted"]
      ask: ["What colour?", "Have you picked a shade?"]
      values: ["cherry red", "nude", "lilac", "midnight blue", "milky white", "coral", "forest green", "rose gold", "black"]
      say: ["in {}", "paint them {}", "the shade is {}", "I fancy {} for the colour"]
      answers: ["{}, to match my dress", "I've been seeing {} everywhere"]
      changes: ["the outfit changed, so paint them {}"]
      any: ["any colour", "surprise me with the shade"]
    - names: [arrival, time, slot_time]
      about: ["time of the manicure", "when the client comes in"]
      ask: ["What time suits?", "When can you get here?"]
      kind: time
      say: ["at {}", "I can be there for {}", "the {} slot", "fit me in around {}"]
      answers: ["I can sneak out at {}", "{} would be a dream"]
      changes: ["I'm held up, can we say {}"]
    - names: [soak_off, needs_removal, old_set]
      about: ["whether an old set must be removed", "client needs a soak-off first"]
      ask: ["Is there an old set to take off?", "Do you need a soak-off?"]
      yes_no:
        "yes": ["I need the old set taken off", "with a soak-off first", "last month's are still on"]
        "no": ["my nails are bare", "nothing to remove", "no soak-off needed"]
  requests:
    - names: [book_manicure, nail_session]
      about: ["user wants their nails done", "books a manicure"]
      slots: [treatment, shape, shade, arrival, soak_off]
      say: ["my hands are a disgrace, help", "any chance of a mani today?", "I'd like my nails done, please.", "{treatment} at {arrival}?", "can I get {treatment} in {shade}", "{treatment}, filed {shape}, in {shade}, at {arrival} if you have it", "is a tech free at {arrival}", "I want {shade} fingertips"]
      done: "See you at {arrival} for {treatment}."
  together: ["{shape}, {shade}", "{treatment} at {arrival}", "{shade} please, and I could do {arrival}", "I was thinking {treatment} with the tips {shape}", "{arrival}, {treatment}, {shade}"]
  actions:
    - names: [chip_guarantee, ask_free_fix]
      about: ["user asks whether chips are fixed free", "question about the guarantee"]
      say: ["do you fix chips for free?", "is there a guarantee", "what if one pings off after 2 days", "can I come back if they lift", "would you redo a broken one", "And if they peel?"]
      reply: "Fixes are free for a week."
    - names: [ask_damage, nail_health]
      about: ["user asks if the treatment damages nails", "question about nail health"]
      say: ["does it damage them?", "will they go thin underneath", "is it healthy long term", "should I take breaks between sets", "will it wreck my natural ones", "Do they end up brittle?"]
      reply: "Not if they're removed properly."
    - names: [hygiene_faq, ask_sterilising]
      about: ["user asks how tools are sterilised", "question about hygiene"]
      say: ["do you sterilise your tools?", "are the files single use", "have you got an autoclave", "how's your hygiene", "I caught something at another place, are you careful?", "is everything cleaned between people"]
      reply: "Metal tools are sterilised for every client."
    - names: [ask_designs, custom_art]
      about: ["user asks about custom art", "question about painted designs"]
      say: ["do you do nail art?", "can you copy a Pinterest picture", "could I have 3 tiny daisies", "got any rhinestones", "are custom designs possible", "Can anyone there do freehand?"]
      reply: "Yes, bring a picture along."
  facts:
    - {names: [technician, artist], about: ["who will do the nails"], nouns: ["technician's name", "name of the artist"], say: ["who will I have?", "who's doing them"], value: "Linh"}
    - {names: [chair_time, takes], about: ["how long the treatment takes"], nouns: ["treatment length", "time it takes"], say: ["how long will I be there?", "when would I be out"], value: "50 minutes"}
    - {names: [total, price], about: ["price of the treatment"], nouns: ["price", "total"], say: ["how much is that?", "what's it come to"], value: "34 pounds"}
  chatter: ["I finally stopped biting them", "it's my one little treat", "I type all day"]

- name: hair_colour_change
  about: ["Plan a hair colour change or a patch test", "Colour desk at a hair salon"]
  slots:
    - names: [current_colour, starting_shade, hair_now]
      about: ["colour the hair is now", "client's starting shade"]
      ask: ["What colour is it now?", "What are we starting from?"]
      values: ["dark brown", "mousy", "copper", "ash blonde", "grey", "jet black", "auburn", "honey blonde"]
      say: ["I'm {} at the moment", "it's currently {}", "starting from {}", "I'm sick of being {}"]
      answers: ["a rather dull {}", "{}, has been for years"]
      changes: ["in daylight I'd say it's currently more {}"]
    - names: [target_colour, goal_shade, hair_after]
      about: ["colour the client wants", "shade to end up with"]
      ask: ["What colour would you like to be?", "What's the goal?"]
      values: ["dark brown", "platinum", "copper", "ash blonde", "pastel pink", "jet black", "auburn", "caramel"]
      say: ["I want to go {}", "turn it {}", "the goal is {}", "I'd love to end up {}"]
      answers: ["{}, if I'm brave enough", "I've saved loads of photos of {}"]
      changes: ["I've chickened out, take me to {}"]
    - names: [technique, method, application]
      about: ["colouring technique", "how the colour is applied"]
      ask: ["Which technique?", "All-over, highlights or balayage?"]
      listed:
        all_over: ["all-over colour", "one solid shade", "a full tint"]
        highlights: ["highlights", "foils", "streaks"]
        balayage: ["balayage", "the hand-painted look", "freehand colour"]
      say: ["done as {}", "I'm thinking {}", "the technique should be {}", "go with {}"]
      answers: ["{} seems easiest", "my friend had {} and it was gorgeous"]
      changes: ["let's do it as {} instead"]
      any: ["whichever technique you recommend", "I don't mind how it's applied"]
    - names: [salon_day, date, visit_on]
      about: ["day of the salon visit", "when the client comes in"]
      ask: ["Which day?", "When can you come in?"]
      kind: date
      say: ["I can come {}", "book it for {}", "{} is my free day", "I'll pop in {}"]
      answers: ["nothing on {}, so then", "is {} too soon?"]
      changes: ["something's come up, make the visit {}"]
    - names: [box_dye, home_coloured, dyed_at_home]
      about: ["whether home dye has been used", "hair has box dye on it"]
      ask: ["Have you used box dye?", "Have you coloured it at home?"]
      yes_no:
        "yes": ["there's box dye on it", "I did it myself from a packet", "I've been dyeing it at home"]
        "no": ["never used box dye", "it's virgin hair", "only ever coloured professionally"]
  requests:
    - names: [book_colour, recolour]
      about: ["user wants their hair coloured", "books a colour change"]
      slots: [current_colour, target_colour, technique, salon_day, box_dye]
      say: ["I need a whole new look", "can you dye my hair?", "Time for a different shade.", "take me from {current_colour} to {target_colour}", "{technique} {salon_day}?", "I want to be {target_colour}", "I'm {current_colour} and would like {technique} in {target_colour} {salon_day}", "so bored of {current_colour}, do something"]
      done: "We'll take you to {target_colour} {salon_day}."
    - names: [patch_test, allergy_check]
      about: ["user wants a patch test", "arranges a skin test for dye"]
      slots: [salon_day]
      say: ["I need the dab behind the ear", "can you check I won't react to the dye?", "I was told to get a skin test first", "patch test {salon_day}", "could I do the allergy thing {salon_day}?", "I'd like to drop by {salon_day} for the sensitivity check"]
      done: "Drop in {salon_day}, it takes two minutes."
  together: ["{current_colour} to {target_colour}", "{technique}, {salon_day}", "{target_colour} hopefully, I'm {current_colour} now", "going {target_colour}, with {technique}", "it's {current_colour} right now and I'm free {salon_day}"]
  actions:
    - names: [ask_upkeep, root_maintenance]
      about: ["user asks how often touch-ups are needed", "question about upkeep"]
      say: ["how often will I need touch-ups?", "is it high maintenance", "will I be back every 6 weeks", "how fast does regrowth show", "what's the upkeep", "When would it need redoing?"]
      reply: "Every six to eight weeks."
    - names: [ask_shampoo, home_care_products]
      about: ["user asks which products to use at home", "question about shampoo"]
      say: ["which shampoo should I use?", "do I need the purple stuff", "what do I wash it with after", "is sulphate-free a must", "any products you'd suggest", "Is Olaplex No. 3 worth it?"]
      reply: "Use a gentle colour-safe shampoo."
    - names: [pregnancy_safety, faq_expecting]
      about: ["user asks if dye is safe in pregnancy", "question from someone expecting"]
      say: ["is it safe in pregnancy?", "I'm 20 weeks along, is that ok", "could the fumes harm the baby", "what about while breastfeeding", "can I do this while expecting", "Should I wait until after the birth?"]
      reply: "Many clients do; check with your midwife."
    - names: [quiet_session, wants_no_chat]
      about: ["user wants a quiet session", "prefers no small talk"]
      say: ["can I have a quiet session?", "I'd rather skip the small talk", "ok if I keep my headphones in", "I'd like to just read my book", "do you do silent chairs", "Mind if I work on my laptop and not speak?"]
      reply: "Of course, we'll leave you in peace."
  facts:
    - {names: [colourist, stylist], about: ["who does the colour"], nouns: ["colourist's name", "name of my stylist"], say: ["who am I seeing?", "who'll be doing it"], value: "Raf"}
    - {names: [dye_brand, colour_line], about: ["brand of dye used"], nouns: ["dye brand", "make of dye"], say: ["whose dyes do you use?", "what brand goes on my head"], value: "Tinta Pro"}
    - {names: [deposit, upfront], about: ["deposit to hold the booking"], nouns: ["deposit amount", "upfront payment"], say: ["how much do I pay now?", "what's the deposit"], value: "25 pounds"}
  chatter: ["new job, new me", "my mother will have opinions", "I've been dithering for months"]

- name: mobile_spray_tan
  about: ["Book a spray tan at home", "Mobile tanning service"]
  slots:
    - names: [depth, tan_shade, solution]
      about: ["depth of the tan", "tanning solution chosen"]
      ask: ["How deep a tan?", "Which solution would you like?"]
      listed:
        Morning Glow: ["Morning Glow", "the morning one", "the lightest"]
        Riviera Gold: ["Riviera Gold", "the gold one", "the medium shade"]
        Deep Espresso: ["Deep Espresso", "espresso", "the darkest"]
      say: ["I'll go for {}", "spray me with {}", "shade-wise, {}", "use {}"]
      answers: ["{} worked well last time", "oh, {} I think"]
      changes: ["I've seen the photos and want {} now"]
    - names: [tan_day, spray_date, visit_day]
      about: ["day the tan is applied", "when the therapist visits"]
      ask: ["Which day should we come?", "When do you want it applied?"]
      kind: date
      say: ["come {}", "spray me {}", "I want it applied {}", "I'm home {} for it"]
      answers: ["I'm in all day {}", "{}, after the school run"]
      changes: ["could you come {} instead"]
    - names: [occasion_day, needed_for, big_day]
      about: ["day the tan must look its best", "date of the occasion"]
      ask: ["When is the occasion?", "Which day does it need to look best?"]
      kind: date
      say: ["the occasion is {}", "it has to look good {}", "my big day is {}", "the photos are {}"]
      answers: ["{}, and I'm so not ready", "it all kicks off {}"]
      changes: ["they've moved the occasion to {}"]
    - names: [address, visit_address, where]
      about: ["address to visit", "where the tent is set up"]
      ask: ["What's the address?", "Where should we come?"]
      kind: address
      say: ["I'm at {}", "come to {}", "the address is {}", "set up at {}"]
      answers: ["{}, ring the top bell", "my mum's, {}"]
      changes: ["I'll be staying at {} so go there"]
  requests:
    - names: [book_tan, home_visit]
      about: ["user wants a spray tan", "books a tanning visit"]
      slots: [depth, tan_day, occasion_day, address]
      say: ["I'm pasty and need help", "can someone come and bronze me?", "I'd like a fake tan done at home.", "{depth} {tan_day} please", "spray me {tan_day} so I'm ready for {occasion_day}", "need some colour for a do {occasion_day}", "can you come to {address} {tan_day} with {depth}", "one tan at {address}"]
      done: "We'll be at {address} {tan_day}."
    - names: [cancel_tan, call_off]
      about: ["user cancels a tanning visit", "no longer wants the tan"]
      slots: [tan_day, address]
      say: ["please don't come after all", "I have to cancel", "scrap my booking", "I won't need you {tan_day}", "call off the visit to {address}", "take {address} out of your diary for {tan_day}"]
      done: "The visit {tan_day} is cancelled."
  together: ["{depth}, {tan_day}", "applied {tan_day}, needed {occasion_day}", "{address}, {tan_day}", "the do is {occasion_day} so come {tan_day}", "I'm at {address} and I'd like {depth}"]
  actions:
    - names: [ask_preparation, before_care]
      about: ["user asks how to prepare", "question about what to do beforehand"]
      say: ["how do I prepare?", "should I exfoliate", "do I shave 24 hours ahead", "is deodorant a no-no", "anything to do beforehand", "Should I skip moisturiser that morning?"]
      reply: "Exfoliate the day before and skip lotions."
    - names: [ask_aftercare, after_care]
      about: ["user asks about aftercare", "how to look after the tan"]
      say: ["what's the aftercare?", "when can I shower", "is swimming ok once it's on", "how do I stop it going patchy", "can I hit the gym straight after", "Do I pat dry or rub?"]
      reply: "Wait eight hours to rinse, then moisturise daily."
    - names: [staining_worry, ask_mess]
      about: ["user worries about stains", "asks about mess in the home"]
      say: ["will it stain?", "I have a cream carpet, should I worry", "does it come off on sheets", "is it messy", "will my walls get splattered", "Does it rub onto clothes?"]
      reply: "The tent catches the mist, and it washes out."
    - names: [sun_protection, faq_spf]
      about: ["user asks if the tan protects from the sun", "question about SPF"]
      say: ["does it protect from the sun?", "can I still burn", "do I still need factor 30", "is there SPF in it", "does it block UV", "Can I ditch the lotion on the beach?"]
      reply: "It gives no protection, so wear sunscreen."
  facts:
    - {names: [lasts_for, wear_time], about: ["how long the tan lasts"], nouns: ["wear time", "lifespan of the tan"], say: ["how long does it last?", "when does it fade"], value: "about a week"}
    - {names: [therapist, visitor], about: ["who comes to the house"], nouns: ["therapist's name", "name of the person coming"], say: ["who's coming?", "who should I expect"], value: "Carly"}
    - {names: [space_needed, tent_size], about: ["floor space the tent needs"], nouns: ["tent size", "space requirement"], say: ["how much room do you need?", "how big's the tent"], value: "1.5 metres square"}
  chatter: ["my legs haven't seen daylight in a year", "I did it myself once and looked like a carrot", "I'm quite excited"]

- name: skincare_adviser
  about: ["Get skincare recommendations", "Beauty counter assistant for face care"]
  slots:
    - names: [skin_type, complexion, skin]
      about: ["user's skin type", "how the skin generally behaves"]
      ask: ["What's your skin type?", "How would you describe your skin?"]
      listed:
        Dry: ["dry", "parched", "tight and flaky"]
        Oily: ["oily", "greasy", "shiny all over"]
        Combination: ["combination", "combo", "a bit of both"]
        Sensitive: ["sensitive", "reactive", "easily irritated"]
      say: ["my skin is {}", "my face tends to be {}", "I'm on the {} side", "skin type: {}"]
      answers: ["pretty {}, especially in winter", "{}, always has been"]
      changes: ["thinking about it my skin's more {}"]
    - names: [concern, target, main_issue]
      about: ["skin concern to address", "what the user wants to improve"]
      ask: ["What would you like to improve?", "What's your main concern?"]
      values: ["dark circles", "fine lines", "blackheads", "dullness", "large pores", "sun spots", "puffiness", "uneven texture"]
      say: ["I want to tackle {}", "my main concern is {}", "something for {}", "I'm bothered by {}"]
      answers: ["{}, it's all I see in the mirror", "mostly {}"]
      changes: ["the bigger concern is really {}"]
    - names: [product_type, step, format]
      about: ["kind of product", "step of the routine"]
      ask: ["What kind of product?", "Which step of your routine is it?"]
      listed:
        cleanser: ["cleanser", "face wash"]
        serum: ["serum", "concentrate", "dropper treatment"]
        moisturiser: ["moisturiser", "day cream", "lotion"]
        face mask: ["face mask", "mask", "face pack"]
      say: ["I'm after a {}", "the product is a {}", "in the form of a {}", "a {} is what's missing"]
      answers: ["a {}, mine's nearly empty", "maybe just a {}"]
      changes: ["make the product a {} instead"]
    - names: [budget, max_price, spend]
      about: ["most the user will spend", "price limit"]
      ask: ["What's your budget?", "How much would you spend?"]
      kind: money
      say: ["under {}", "my budget is {}", "no more than {}", "I can spend {}"]
      answers: ["{} tops, it's nearly payday", "I'd go to {} if it works"]
      changes: ["put my budget at {}"]
      any: ["money's no object", "any price"]
    - names: [range, product_line, collection]
      about: ["product range to sample", "line the tester comes from"]
      ask: ["Which range would you like to try?", "From which collection?"]
      listed:
        Sea Kelp Ritual: ["Sea Kelp Ritual", "kelp", "seaweed"]
        Midnight Rose: ["Midnight Rose", "rose", "floral"]
        Citrus Lab: ["Citrus Lab", "citrus", "orange and lemon"]
      say: ["from the {} range", "the {} line", "I'm curious about the {} collection", "the {} range caught my eye"]
      answers: ["the {} one, the bottles are so pretty", "everyone's on about the {} stuff"]
      changes: ["send it from the {} range instead"]
  requests:
    - names: [recommend_product, get_advice]
      about: ["user wants a product recommended", "asks for skincare advice"]
      slots: [skin_type, concern, product_type, budget]
      say: ["what should I be putting on my face?", "I'm lost with all these bottles", "Help me choose something, please.", "best {product_type} for {concern}?", "my skin's {skin_type}, what do you suggest", "need a {product_type} under {budget} for {concern}, my skin is {skin_type}", "what gets rid of {concern}", "what's good for {budget}"]
      done: "I've picked a {product_type} for {concern}."
    - names: [request_sample, free_tester]
      about: ["user wants a free sample", "asks to try before buying"]
      slots: [range, product_type]
      say: ["can I try before I buy?", "got any sachets", "I'd love a freebie to test", "sample of the {range} {product_type} please", "could I get a mini {product_type}", "let me trial the {range} line"]
      done: "A {range} {product_type} sample is on its way."
  together: ["{skin_type}, {concern}", "{product_type}, under {budget}", "the {range} {product_type}", "it's {skin_type} and I get {concern}", "a {product_type} for {concern}, {budget} at most"]
  actions:
    - names: [animal_testing, ask_cruelty_free]
      about: ["user asks about animal testing", "question whether products are cruelty free"]
      say: ["do you test on animals?", "is it cruelty free", "has it got the Leaping Bunny", "were any rabbits harmed", "are you PETA approved", "No lab creatures involved, I hope?"]
      reply: "We never test on animals."
    - names: [ask_vegan, plant_based]
      about: ["user asks whether ingredients are vegan", "question about plant-based formulas"]
      say: ["is it vegan?", "any lanolin in it", "does it contain carmine or gelatin", "is it 100 percent plant based", "is the collagen from cows", "Any snail slime in there?"]
      reply: "All our formulas are vegan."
    - names: [layering_order, ask_how_to_layer]
      about: ["user asks what order to apply things in", "question about layering"]
      say: ["what order do I apply things?", "before or after makeup", "which goes on first", "how do I layer it", "does it go under sunscreen", "Should I wait 5 minutes between steps?"]
      reply: "Go from thinnest to thickest."
    - names: [recycle_empties, packaging_info]
      about: ["user asks about recycling empties", "question about packaging"]
      say: ["can I recycle the empties?", "do you take jars back", "are there refills", "is the packaging plastic", "what do I do with 6 finished tubes", "Does the pump go in the bin?"]
      reply: "Bring empties to any counter."
  facts:
    - {names: [volume, bottle_size], about: ["size of the bottle"], nouns: ["bottle size", "volume"], say: ["how much is in it?", "how many ml"], value: "50 ml"}
    - {names: [key_ingredient, active], about: ["main active ingredient"], nouns: ["key ingredient", "main active"], say: ["what makes it work?", "what's the active in it"], value: "niacinamide"}
    - {names: [shelf_life, use_within], about: ["how long it keeps once opened"], nouns: ["shelf life", "use-by period"], say: ["how long does it keep?", "when does it go off"], value: "12 months"}
  chatter: ["I've used soap and water for thirty years", "social media has me confused", "my bathroom shelf is overflowing"]

- name: personal_trainer_match
  about: ["Get matched with a personal trainer", "Matching service for fitness coaches"]
  slots:
    - names: [goal, aim, training_focus]
      about: ["fitness goal", "what the client wants to achieve"]
      ask: ["What's your goal?", "What do you want from training?"]
      listed:
        build_muscle: ["build muscle", "bulk up", "get stronger"]
        lose_weight: ["lose weight", "slim down", "shed some pounds"]
        improve_stamina: ["improve stamina", "stop getting out of breath", "boost my endurance"]
        gain_flexibility: ["gain flexibility", "get bendier", "touch my toes"]
      say: ["I want to {}", "my goal is to {}", "I'm hoping to {}", "help me {}"]
      answers: ["mainly to {} before summer", "to {}, nothing fancy"]
      changes: ["really the goal should be to {}"]
    - names: [setting, venue, train_where]
      about: ["where sessions take place", "training setting"]
      ask: ["Where would you like to train?", "Home, park, studio or online?"]
      listed:
        home: ["at home", "in my living room", "at my place"]
        park: ["in the park", "outdoors", "in the fresh air"]
        studio: ["in the studio", "at your premises"]
        online: ["online", "over Zoom", "by video call"]
      say: ["I'd train {}", "sessions {}", "I'd rather work out {}", "can we do it {}"]
      answers: ["{}, I'd feel less silly", "{} is easiest for me"]
      changes: ["let's hold the sessions {} instead"]
      any: ["I'll train anywhere", "the setting doesn't matter"]
    - names: [per_week, frequency, weekly_sessions]
      about: ["sessions per week", "how often the client trains"]
      ask: ["How many sessions a week?", "How many times each week?"]
      kind: count
      say: ["{} sessions a week", "{} times weekly", "I can fit in {} a week", "{} workouts each week"]
      answers: ["{}, if I'm disciplined", "let's start with {}"]
      changes: ["be realistic, {} a week"]
    - names: [current_trainer, old_coach, leaving]
      about: ["trainer the client has now", "coach being left"]
      ask: ["Who's your trainer now?", "Who have you been training with?"]
      kind: person
      say: ["I'm with {} now", "I've been training under {}", "I want to leave {}", "my current coach is {}"]
      answers: ["{}, nice enough but we don't click", "it's been {} since spring"]
      changes: ["sorry, the one I have now is {}"]
    - names: [wanted_trainer, new_coach, moving_to]
      about: ["trainer the client wants", "coach to move to"]
      ask: ["Who would you like instead?", "Which coach do you want to move to?"]
      kind: person
      say: ["I'd like {} instead", "move me to {}", "I want to be coached by {}", "{} is who I'm hoping for"]
      answers: ["I've heard great things about {}", "{}, if there's space"]
      changes: ["on reflection move me to {}"]
  requests:
    - names: [find_trainer, match_coach]
      about: ["user wants to find a personal trainer", "asks to be matched with a coach"]
      slots: [goal, setting, per_week]
      say: ["I need someone to whip me into shape", "looking for a PT", "Do you offer one-to-one workouts?", "who can help me {goal}", "someone to work out with me {setting}", "I want to {goal}, {per_week} sessions a week {setting}", "after a coach {per_week} times a week", "I'd like to {goal} and can't do it alone"]
      done: "I've found a coach for {per_week} sessions a week."
    - names: [switch_trainer, change_coach]
      about: ["user wants a different trainer", "asks to change coach"]
      slots: [current_trainer, wanted_trainer]
      say: ["it's not working out with my PT", "can I have somebody else?", "I'd like to be reassigned", "swap me from {current_trainer} to {wanted_trainer}", "I've had enough of {current_trainer}", "could {wanted_trainer} take me over from {current_trainer}?"]
      done: "You're now with {wanted_trainer}."
  together: ["{goal}, {per_week} a week", "{wanted_trainer} instead of {current_trainer}", "{setting}, {per_week} times", "I'd like to {goal}, ideally {setting}", "I have {current_trainer} but I'd prefer {wanted_trainer}"]
  actions:
    - names: [ask_meal_plan, diet_guidance]
      about: ["user asks whether diet advice is included", "question about meal plans"]
      say: ["do I get a meal plan?", "will they tell me what to eat", "is diet covered", "would I be put on 1500 calories", "do they work out macros", "Any help on the food side?"]
      reply: "Basic food guidance is included."
    - names: [train_with_friend, ask_duo]
      about: ["user asks about training with a friend", "question about shared sessions"]
      say: ["can a friend join?", "could my husband do it too", "is there a rate for 2 people", "do you do couples", "can we share a session", "May I bring my sister along?"]
      reply: "Yes, pairs are welcome."
    - names: [missed_session, no_show_policy]
      about: ["user asks what happens if a session is missed", "question about no-shows"]
      say: ["what if I miss a session?", "am I charged if I oversleep", "is 12 hours enough warning to drop out", "what's the no-show policy", "do I forfeit it if I'm ill", "And if I just don't turn up?"]
      reply: "With a day's notice there's no charge."
    - names: [pause_package, ask_freeze]
      about: ["user asks about pausing for a while", "question on freezing the package"]
      say: ["can I pause it?", "I'm abroad all August, can it wait", "is freezing possible", "could I take a month off", "do unused ones roll over a long break", "Can it go on hold?"]
      reply: "You can freeze for up to eight weeks."
  facts:
    - {names: [qualification, credentials], about: ["coach's qualification"], nouns: ["coach's qualification", "credentials"], say: ["how qualified are they?", "what certificates do they hold"], value: "Level 4 diploma"}
    - {names: [session_rate, fee], about: ["price per session"], nouns: ["session rate", "fee"], say: ["how much a go?", "what do they charge"], value: "45 pounds"}
    - {names: [session_length, minutes], about: ["length of one session"], nouns: ["session length", "length of a workout"], say: ["how long is each one?", "how many minutes do I get"], value: "55 minutes"}
  chatter: ["I used to be quite sporty", "my willpower is nonexistent", "I even bought new leggings"]

- name: lifting_log
  about: ["Record lifts and look up personal bests", "Strength training diary"]
  slots:
    - names: [exercise, lift, movement]
      about: ["exercise performed", "which lift it is"]
      ask: ["Which exercise?", "What lift was it?"]
      values: ["deadlift", "back squat", "bench press", "overhead press", "barbell row", "hip thrust", "leg press", "power clean", "lat pulldown"]
      say: ["the exercise is {}", "on {}", "the lift was {}", "it's for {}"]
      answers: ["{}, my nemesis", "good old {}"]
      changes: ["wrong lift, it was {}"]
    - names: [sets, rounds, set_count]
      about: ["number of sets", "how many rounds were done"]
      ask: ["How many sets?", "How many rounds did you do?"]
      kind: count
      say: ["{} sets", "I did {} rounds", "sets: {}", "got through {} working sets"]
      answers: ["{}, not counting warm-ups", "managed {} before I ran out of time"]
      changes: ["miscounted, it was {} sets"]
    - names: [reps, repetitions, per_set]
      about: ["repetitions in each set", "how many reps"]
      ask: ["How many reps?", "How many in each set?"]
      kind: count
      say: ["{} reps", "sets of {}", "{} repetitions each", "{} per set"]
      answers: ["{}, the last one was ugly", "a clean {}"]
      changes: ["if I'm honest it was {} reps"]
    - names: [load, weight_kg, kilos]
      about: ["weight lifted in kilos", "load on the bar"]
      ask: ["How many kilos?", "What was on the bar?"]
      kind: number
      say: ["at {} kilos", "{} kg", "with {} on the bar", "the load was {}"]
      answers: ["{} including the bar", "worked up to {}"]
      changes: ["added the plates wrong, the load was {}"]
    - names: [period, time_range, window]
      about: ["period to look back over", "time range of the record"]
      ask: ["Over what period?", "This month, this year or all time?"]
      listed:
        this_month: ["this month", "in the current month", "since the 1st"]
        this_year: ["this year", "since January", "year to date"]
        all_time: ["of all time", "ever", "since I began"]
      say: ["my best {}", "the heaviest {}", "the top one {}", "the highest I've hit {}"]
      answers: ["let's see the best {}", "{}, I need cheering up"]
      changes: ["no, show me the best {}"]
  requests:
    - names: [log_lift, add_entry]
      about: ["user wants to record a lift", "adds an exercise to the diary"]
      slots: [exercise, sets, reps, load]
      say: ["just finished, write this down", "got some numbers for you", "Track today's workout.", "{exercise} {sets} x {reps} at {load}", "did {sets} sets of {reps} on {exercise}", "put down {load} kg for {exercise}", "I just hit {reps} reps with {load} kilos", "note that I did {exercise}"]
      done: "Logged {exercise}: {sets} x {reps} at {load} kg."
    - names: [personal_best, show_record]
      about: ["user asks for a personal best", "looks up their heaviest lift"]
      slots: [exercise, period]
      say: ["what's my PB?", "show me my max", "how strong have I got", "best {exercise} {period}?", "what's the most I've done on {exercise}", "my top lift {period}"]
      done: "Here is your best {exercise}."
  together: ["{sets} sets of {reps}", "{exercise}, {load} kg", "{reps} reps, {sets} sets, {load} kilos", "{exercise}, best {period}", "it was {exercise} and I got {reps} each set at {load}"]
  actions:
    - names: [ask_rest_time, between_sets]
      about: ["user asks how long to rest between sets", "question about breaks within a workout"]
      say: ["how long should I rest between sets?", "is 90 seconds enough of a breather", "when do I pick the bar up again", "should I wait till my pulse drops", "what's a good gap between efforts", "Am I sitting around too much?"]
      reply: "Two to three minutes for heavy work."
    - names: [ask_recovery_days, days_off]
      about: ["user asks how many days off to take", "question about recovery between workouts"]
      say: ["how many days off do I need?", "is training 7 times a week too much", "ok to go again tomorrow if I'm sore", "should I deload", "how much recovery is right", "Can I do legs back to back?"]
      reply: "Give each muscle about two days."
    - names: [export_data, wants_csv]
      about: ["user wants to export their data", "asks for a download of the diary"]
      say: ["can I export my data?", "give me a spreadsheet of everything", "send it all to my coach", "I want a CSV", "is there a backup I can keep", "Can I print out my history?"]
      reply: "I've prepared a download for you."
    - names: [plateau, feeling_stuck]
      about: ["user is frustrated by a lack of progress", "complains of a plateau"]
      say: ["I've hit a plateau", "been stalled at 80 for months", "why am I not getting stronger", "no progress at all lately", "my numbers won't budge", "I feel like I'm going backwards."]
      reply: "Try a lighter week, then build again."
  facts:
    - {names: [streak, weeks_running], about: ["current training streak"], nouns: ["current streak", "streak length"], say: ["how many weeks have I kept it up?", "what's my streak"], value: "11 weeks"}
    - {names: [muscles, works], about: ["muscles the lift works"], nouns: ["target muscles", "muscle group"], say: ["what does that one work?", "which muscles is it for"], value: "back and legs"}
    - {names: [programme, routine], about: ["programme being followed"], nouns: ["programme name", "name of my routine"], say: ["which plan am I on?", "what routine am I following"], value: "Strong Start"}
  chatter: ["the gym was packed", "I'm covered in chalk", "good playlist today"]

- name: home_carer_visits
  about: ["Arrange or move home care visits for an older person", "Coordinator at a home care agency"]
  slots:
    - names: [client, cared_for, client_name]
      about: ["name of the person receiving care", "who the carer visits"]
      ask: ["Who is the care for?", "What's the client's name?"]
      kind: person
      say: ["it's for {}", "the client is {}", "my relative's name is {}", "{} is the one who needs you"]
      answers: ["{}, my godparent", "that's {}, ninety next year"]
      changes: ["you'll have the client down as {}"]
    - names: [help_needed, care_task, support]
      about: ["main help needed", "task the carer assists with"]
      ask: ["What help is needed most?", "What should the carer do?"]
      listed:
        Personal Care: ["personal care", "washing and dressing", "showering"]
        Meal Preparation: ["meal preparation", "meals", "cooking"]
        Medication Prompts: ["medication prompts", "medication", "remembering pills"]
        Light Housework: ["light housework", "housework", "tidying and dusting"]
      say: ["help with {}", "she struggles with {}", "the main task is {}", "he needs a hand with {}"]
      answers: ["{} more than anything", "it's {} that worries us"]
      changes: ["having talked to her, the real need is {}"]
    - names: [call_length, visit_length, stay_for]
      about: ["length of each visit", "how long the carer stays"]
      ask: ["How long should each visit be?", "30, 60 or 120 minutes?"]
      listed:
        30 minutes: ["30 minutes", "half an hour", "thirty mins"]
        60 minutes: ["60 minutes", "an hour", "one hour"]
        120 minutes: ["120 minutes", "two hours", "a couple of hours"]
      say: ["stay for {}", "{} each visit", "calls lasting {}", "{} a time"]
      answers: ["{}, he doesn't like being rushed", "I'd have thought {}"]
      changes: ["make each visit {}"]
    - names: [wanted_time, new_time, call_at]
      about: ["time the carer should come", "requested time of the visit"]
      ask: ["What time should the carer come?", "Which time would suit?"]
      kind: time
      say: ["come at {}", "we'd like the call at {}", "{} would suit her better", "send someone for {}"]
      answers: ["{}, he's a creature of habit", "as near {} as you can"]
      changes: ["she'd prefer they came at {}"]
    - names: [present_time, old_time, scheduled_at]
      about: ["time the carer comes now", "existing visit time"]
      ask: ["When does the carer come at present?", "Which call are we moving?"]
      kind: time
      say: ["they currently come at {}", "it's {} at the moment", "{} no longer works", "the existing call is {}"]
      answers: ["the rota says {}", "{}, give or take"]
      changes: ["checked the folder, at present it's {}"]
    - names: [key_safe, has_keybox, self_entry]
      about: ["whether there is a key safe", "carer can get a key from a box"]
      ask: ["Is there a key safe?", "Is there a key box outside?"]
      yes_no:
        "yes": ["there's a key safe by the door", "we've fitted a key box", "the key's in a coded box outside"]
        "no": ["there's no key safe", "we haven't got a key box", "no lockbox, they'll have to knock"]
  requests:
    - names: [arrange_care, start_visits]
      about: ["user wants to set up care visits", "arranges a carer for a relative"]
      slots: [client, help_needed, call_length, wanted_time, key_safe]
      say: ["mum isn't managing on her own", "we need someone to look in on dad", "I'm enquiring about support at home.", "{client} needs help with {help_needed}", "could someone pop in daily at {wanted_time}", "{call_length} a day for {help_needed}", "I'd like someone with {client} at {wanted_time} for {call_length} to help with {help_needed}", "do your people help with {help_needed}?"]
      done: "Visits to {client} will be at {wanted_time}."
    - names: [retime_visit, move_call]
      about: ["user wants a visit at a different time", "moves a regular care call"]
      slots: [client, present_time, wanted_time]
      say: ["the carer comes too early", "can we shift the daily call?", "the timing isn't working for us", "change {present_time} to {wanted_time}", "could {client} be seen at {wanted_time} rather than {present_time}", "the {present_time} call needs moving"]
      done: "Moved from {present_time} to {wanted_time}."
  together: ["{wanted_time} for {call_length}", "{client}, {help_needed}", "{wanted_time}, not {present_time}", "it's {client}, who has them at {present_time} now", "mostly {help_needed}, about {call_length}, say at {wanted_time}"]
  actions:
    - names: [same_carer, ask_continuity]
      about: ["user asks if it's the same carer each time", "question about continuity"]
      say: ["will it be the same carer?", "she hates new faces, can you avoid that", "the last agency sent 9 different people, will you", "do you rotate staff", "is there continuity", "Will he get to know them?"]
      reply: "We keep to a team of two or three."
    - names: [dementia_training, ask_memory_skills]
      about: ["user asks about dementia training", "question on experience with memory loss"]
      say: ["are they dementia trained?", "can they cope with Alzheimer's", "he gets confused, will they know what to do", "any experience of memory loss", "what if she doesn't recognise them", "Do they understand sundowning?"]
      reply: "All our carers have dementia training."
    - names: [family_updates, ask_notes]
      about: ["user asks how the family is kept updated", "question about visit notes"]
      say: ["how do we get updates?", "can I read the notes", "I live 200 miles away, how will I know how it went", "is there an app for relatives", "do they write anything down", "Will you keep me in the loop?"]
      reply: "Notes appear in the family app after each call."
    - names: [no_answer_procedure, ask_emergency]
      about: ["user asks what carers do in an emergency", "question about no answer at the door"]
      say: ["what happens in an emergency?", "what if she doesn't answer", "suppose they find him on the floor", "would they ring 999", "what if he's been taken ill", "Do they just leave if it's all quiet?"]
      reply: "They call for help, then you, and they stay."
  facts:
    - {names: [hourly_rate, rate], about: ["hourly charge"], nouns: ["hourly rate", "charge"], say: ["what's it per hour?", "how much do you charge"], value: "27 pounds"}
    - {names: [care_manager, coordinator], about: ["manager in charge of the care"], nouns: ["care manager's name", "name of the coordinator"], say: ["who oversees it?", "who's the manager"], value: "Precious"}
    - {names: [office_line, on_call_number], about: ["agency phone number"], nouns: ["office number", "on-call number"], say: ["what number do I ring you on?", "how do I phone the office"], value: "01632 960118"}
  chatter: ["she's fiercely independent", "it's hard seeing them get older", "he's lived in that house fifty years"]

- name: home_meal_service
  about: ["Start or suspend hot meal deliveries for an older person", "Community meals service"]
  slots:
    - names: [texture, consistency, food_texture]
      about: ["texture the food must have", "how the meals are prepared for chewing"]
      ask: ["What texture should meals be?", "Regular, soft or pureed?"]
      listed:
        regular: ["regular", "normal", "as it comes"]
        soft: ["soft", "easy to chew", "fork-mashable"]
        pureed: ["pureed", "blended smooth", "liquidised"]
      say: ["the food should be {}", "she has her meals {}", "texture: {}", "he needs everything {}"]
      answers: ["{}, the nurse said", "{} is best for him"]
      changes: ["we've been told her food should be {} now"]
    - names: [dislike, leave_out, avoid]
      about: ["food to leave out", "ingredient the diner won't eat"]
      ask: ["Anything to leave out?", "Which food won't they eat?"]
      values: ["liver", "mushrooms", "pork", "sprouts", "garlic", "rice pudding", "onions", "beetroot", "lamb"]
      say: ["no {}", "she won't touch {}", "leave out {}", "he can't stand {}"]
      answers: ["{}, or you'll never hear the end of it", "only {}"]
      changes: ["I got it wrong, it's {} she won't eat"]
    - names: [delivery_address, address, home]
      about: ["address meals go to", "where the diner lives"]
      ask: ["What's the address?", "Where do the meals go?"]
      kind: address
      say: ["deliver to {}", "she lives at {}", "the house is {}", "he's at {}"]
      answers: ["{}, the bungalow", "{}, knock loudly"]
      changes: ["I gave my own address, hers is {}"]
    - names: [stop_from, pause_date, away_from]
      about: ["first day without meals", "when deliveries pause"]
      ask: ["When should we stop?", "From which day is the break?"]
      kind: date
      say: ["stop from {}", "she goes away {}", "the break begins {}", "nothing from {} onward"]
      answers: ["I'm fetching him {}", "as of {}, please"]
      changes: ["she's now leaving {}, so stop then"]
    - names: [resume_on, restart_date, back_on]
      about: ["day deliveries resume", "when meals start again"]
      ask: ["When should we restart?", "Which day are they back?"]
      kind: date
      say: ["start again {}", "he's back {}", "resume {}", "she'll want them again {}"]
      answers: ["{}, all being well", "should be home by {}"]
      changes: ["he's staying longer, restart {}"]
  requests:
    - names: [start_meals, sign_up]
      about: ["user wants meal deliveries set up", "signs a relative up for hot meals"]
      slots: [delivery_address, texture, dislike]
      say: ["dad's stopped cooking for himself", "can you bring my aunt a hot lunch each day?", "I'd like to register someone.", "daily dinners to {delivery_address} please", "gran needs lunches, {texture}, with no {dislike}", "can you feed my father? it has to be {texture}", "add {delivery_address} to your round, food {texture}, and never {dislike}", "lunches for mum, anything but {dislike}"]
      done: "Meals will go to {delivery_address}."
    - names: [suspend_meals, pause_deliveries]
      about: ["user wants deliveries paused", "suspends meals for a while"]
      slots: [delivery_address, stop_from, resume_on]
      say: ["mum's staying with me for a bit", "hold the dinners, he's away", "we need a short break from the service", "no lunches from {stop_from}, back on {resume_on}", "skip {delivery_address} until {resume_on}", "nobody will be at {delivery_address} from {stop_from}"]
      done: "Paused from {stop_from}, resuming {resume_on}."
  together: ["{texture}, no {dislike}", "{stop_from} to {resume_on}", "{delivery_address}, from {stop_from}", "back {resume_on}, leaving {stop_from}", "she's at {delivery_address} and has it {texture}"]
  actions:
    - names: [ask_reheating, warm_up_later]
      about: ["user asks about reheating", "question on warming a meal later"]
      say: ["can it be reheated?", "is the tray microwave safe", "could he have it at 6 instead, out of the oven", "how does she warm it up", "what if it's gone cold", "How many minutes on full power?"]
      reply: "It can be reheated once, the same day."
    - names: [ask_freezing, storage_info]
      about: ["user asks about freezing meals", "question about storage"]
      say: ["can they be frozen?", "how long do they keep", "will it last 3 days in the fridge", "can she stockpile a few", "how should leftovers be stored", "Could I put one by for next week?"]
      reply: "Hot meals shouldn't be frozen or stored."
    - names: [plating_up, ask_serving_help]
      about: ["user asks if the driver serves the meal", "question about help plating up"]
      say: ["does the driver plate it up?", "will someone take the lid off for him", "can they carry it to the table", "her hands are bad, would they cut it up", "is it just left on the step", "Do they serve it?"]
      reply: "Drivers will plate up and fetch cutlery."
    - names: [eligibility, who_qualifies]
      about: ["user asks who qualifies", "question about eligibility"]
      say: ["who qualifies?", "do you have to be over 65", "is a referral needed", "is it means tested", "would she be eligible", "Must a social worker approve it?"]
      reply: "Anyone who finds cooking hard can join."
  facts:
    - {names: [delivery_window, arrives], about: ["time meals arrive"], nouns: ["delivery window", "arrival time"], say: ["what time do you come?", "when does lunch turn up"], value: "11:30 to 1"}
    - {names: [driver, round_driver], about: ["driver on the round"], nouns: ["driver's name", "name of the volunteer"], say: ["who brings it?", "who does that round"], value: "Alf"}
    - {names: [price_per_meal, cost], about: ["price of a meal"], nouns: ["meal price", "daily cost"], say: ["how much is each dinner?", "what's the cost"], value: "6.20"}
  chatter: ["she was a wonderful cook in her day", "he's been living on biscuits", "it's a weight off my mind"]

- name: care_home_respite
  about: ["Arrange a short respite stay or a tour of a care home", "Care home enquiries assistant"]
  slots:
    - names: [care_level, care_type, unit]
      about: ["level of care required", "type of care during the stay"]
      ask: ["What level of care is needed?", "Residential, nursing or memory care?"]
      listed:
        residential: ["residential care", "everyday help only", "basic support"]
        nursing: ["nursing care", "a nurse on hand", "clinical care"]
        memory_care: ["memory care", "dementia support", "the Alzheimer's unit"]
      say: ["she needs {}", "he's been assessed for {}", "we're looking at {}", "the level is {}"]
      answers: ["{}, according to the social worker", "I believe {}"]
      changes: ["the new assessment says {}"]
    - names: [home, residence, site]
      about: ["which care home", "residence chosen"]
      ask: ["Which of our homes?", "Which residence interests you?"]
      listed:
        Willow Court: ["Willow Court", "Willow", "the court one"]
        Harbour View House: ["Harbour View House", "Harbour View", "the one by the sea"]
        Abbey Grange: ["Abbey Grange", "the Grange", "the abbey one"]
      say: ["at {}", "we like {}", "{} is closest to us", "the home is {}"]
      answers: ["{}, a friend's mother is there", "we'd thought {}"]
      changes: ["my brother prefers {}, so there"]
      any: ["any of your homes", "whichever residence has space"]
    - names: [date, coming_on, arrival_day]
      about: ["day of coming to the home", "date the stay or tour begins"]
      ask: ["Which day would you come?", "What date do you have in mind?"]
      kind: date
      say: ["coming {}", "we'd arrive {}", "the date would be {}", "we can be there {}"]
      answers: ["{} if at all possible", "I've got the car {}"]
      changes: ["we'd now be coming {}"]
    - names: [stay_length, how_long, respite_period]
      about: ["length of the stay", "how long respite is needed"]
      ask: ["How long would the stay be?", "For how long?"]
      kind: duration
      say: ["for {}", "a stay of {}", "I need {} off", "he'd be with you {}"]
      answers: ["just {}, to catch my breath", "{} ought to be enough"]
      changes: ["could the stay be {} instead"]
    - names: [hoist, needs_hoist, lifted_transfers]
      about: ["whether a hoist is needed", "guest must be lifted for transfers"]
      ask: ["Is a hoist needed?", "Do they need lifting in and out of bed?"]
      yes_no:
        "yes": ["she needs a hoist", "he has to be lifted out of bed", "transfers are by hoist"]
        "no": ["no hoist needed", "he gets out of bed himself", "she can stand up unaided"]
  requests:
    - names: [book_respite, short_stay]
      about: ["user wants a short respite stay for a relative", "family carer needs a break"]
      slots: [care_level, home, date, stay_length, hoist]
      say: ["I look after my husband and badly need a break", "could you take mum temporarily?", "I'm enquiring about respite.", "can dad stay {stay_length} at {home}", "a temporary bed from {date}", "we need {care_level} for {stay_length} from {date} at {home}", "somewhere for my wife for {stay_length}", "short-term place with {care_level}?"]
      done: "A place at {home} is held from {date}."
    - names: [book_tour, look_round]
      about: ["user wants to tour a home", "asks to look round"]
      slots: [home, date]
      say: ["could we see the place first?", "I'd like to be shown about", "do you do viewings", "can I look round {home}", "tour {date}?", "we'd like a walk through {home} {date}"]
      done: "We'll show you round {home} {date}."
  together: ["{home}, {date}", "{stay_length} from {date}", "{care_level}, at {home}", "it'd be {stay_length} and she needs {care_level}", "arriving {date} at {home} for {stay_length}"]
  actions:
    - names: [visiting_rules, ask_family_visits]
      about: ["user asks when family can visit a resident", "question about visiting rules"]
      say: ["when can family visit?", "could the grandkids drop in on him", "is 8pm too late to see her", "are there visiting hours", "do we have to ring before calling by", "Can her friends come for tea?"]
      reply: "Visitors are welcome at any time."
    - names: [ask_outings, take_out]
      about: ["user asks about taking the resident out", "question on leaving the premises"]
      say: ["can we take her out?", "could he still go to church on Sunday", "is she free to nip to the shops", "are outings allowed", "may my son drive him to the pub", "Can residents leave the premises?"]
      reply: "Yes, just sign out at reception."
    - names: [activities_info, ask_daily_life]
      about: ["user asks about activities in the home", "question about daily life"]
      say: ["what activities are there?", "will he be bored", "is there bingo", "how do they fill the day", "any singalongs or crafts", "It's not just telly, is it?"]
      reply: "There's something on every morning and afternoon."
    - names: [feeling_guilty, carer_guilt]
      about: ["user expresses guilt about using respite", "carer feels bad"]
      say: ["I feel so guilty", "it's like I'm abandoning him", "I promised I'd never do this", "after 52 years together it seems a betrayal", "am I being selfish", "I feel bad even asking."]
      reply: "Taking a break is part of caring well."
  facts:
    - {names: [weekly_fee, fees], about: ["fee per week"], nouns: ["weekly fee", "cost per week"], say: ["what are the fees?", "how much a week"], value: "1,250 pounds"}
    - {names: [bed_count, residents], about: ["number of residents"], nouns: ["number of residents", "size of the home"], say: ["how many people live there?", "how big is it"], value: "36"}
    - {names: [manager, matron], about: ["home manager"], nouns: ["manager's name", "name of the matron"], say: ["who runs it?", "who's in charge there"], value: "Mrs Kowal"}
  chatter: ["he used to be a headmaster", "this is all new to us", "she does love a garden"]

- name: stairlift_quote
  about: ["Get a stairlift quote or have one taken away", "Stairlift company assistant"]
  slots:
    - names: [staircase, stair_shape, layout]
      about: ["shape of the staircase", "layout of the stairs"]
      ask: ["What shape are the stairs?", "Straight, curved or spiral?"]
      listed:
        straight: ["straight", "one run with no bends", "a single line up"]
        curved: ["curved", "L-shaped", "bent round a corner"]
        spiral: ["spiral", "corkscrew", "wound round a pole"]
      say: ["the stairs are {}", "our staircase is {}", "layout-wise it's {}", "the way up is {}"]
      answers: ["{}, it's an old house", "I'd call them {}"]
      changes: ["my son says the stairs count as {}"]
    - names: [steps, step_count, treads]
      about: ["number of steps", "how many treads the staircase has"]
      ask: ["How many steps?", "Could you count the treads?"]
      kind: count
      say: ["{} steps", "there are {} treads", "it's {} stairs to the top", "I counted {} steps"]
      answers: ["{}, and I feel every one", "just went and counted, {}"]
      changes: ["missed the bottom one, it's {} steps"]
    - names: [ownership, purchase_option, deal]
      about: ["whether the lift is new, reconditioned or rented", "purchase option"]
      ask: ["New, reconditioned or rented?", "Which purchase option?"]
      listed:
        New: ["new", "brand new", "factory-fresh"]
        Reconditioned: ["reconditioned", "second-hand", "refurbished"]
        Rental: ["rental", "hired", "leased"]
      say: ["a {} one", "we'd want a {} lift", "price up a {} model", "the {} option"]
      answers: ["a {} one makes most sense", "{}, I should think"]
      changes: ["quote for a {} one instead"]
      any: ["new or used, I don't mind", "any purchase option"]
    - names: [postcode, area_code, property_postcode]
      about: ["postcode of the house", "where the property is"]
      ask: ["What's the postcode?", "Where's the house? A postcode will do."]
      kind: postcode
      say: ["the postcode is {}", "we're in {}", "the house is at {}", "zip code {}"]
      answers: ["{}, out in the sticks", "it's {} I believe"]
      changes: ["that was mine, the house is in {}"]
    - names: [installed_year, fitted_in, lift_age]
      about: ["year the existing lift was fitted", "when it was installed"]
      ask: ["What year was it fitted?", "When did it go in?"]
      kind: year
      say: ["it was fitted in {}", "installed {}", "it dates from {}", "we've had it since {}"]
      answers: ["the sticker says {}", "{} or thereabouts"]
      changes: ["found the invoice, it went in in {}"]
  requests:
    - names: [get_quote, new_lift]
      about: ["user wants a stairlift quote", "enquires about having a lift fitted"]
      slots: [staircase, steps, ownership, postcode]
      say: ["I can't get up to bed any more", "what would one of your chairs set me back?", "We're thinking of a stairlift for my father.", "estimate for a {ownership} one please", "{steps} steps, {staircase}, what would it be", "can you fit one in {postcode}", "I'd like a {ownership} lift for {steps} steps at {postcode}", "our stairs are {staircase} and mum can't climb them"]
      done: "A quote for {steps} steps is on its way."
    - names: [remove_lift, buy_back]
      about: ["user wants an old stairlift removed", "asks the company to take a lift away"]
      slots: [installed_year, staircase, postcode]
      say: ["we don't need ours any more", "can you take the old one out?", "bought a house with a lift I don't want", "get rid of one from {installed_year}", "uninstall at {postcode} please", "would you buy back a {installed_year} lift in {postcode}"]
      done: "We'll arrange removal in {postcode}."
  together: ["{staircase}, {steps} steps", "{ownership}, {postcode}", "from {installed_year}, in {postcode}", "there's {steps} of them and we'd like a {ownership} one", "it went in in {installed_year} and the stairs are {staircase}"]
  actions:
    - names: [power_cut, ask_battery_backup]
      about: ["user asks what happens in a power cut", "question about battery backup"]
      say: ["does it work in a power cut?", "is there a battery", "could I be stranded if the electric goes", "we had a 5 hour blackout last winter, would it cope", "what if the fuse trips", "Does it rely on the mains?"]
      reply: "It runs on batteries, so it keeps going."
    - names: [running_cost, ask_energy_use]
      about: ["user asks how much energy it uses", "question about running costs"]
      say: ["what are the running costs?", "will my bills shoot up", "does it guzzle electricity", "how many watts", "is it dear to leave switched on", "How much energy does it use?"]
      reply: "Only a few pence a day."
    - names: [wall_damage, ask_fixings]
      about: ["user asks if fitting damages walls", "question about how it's fixed"]
      say: ["will it damage the wall?", "does the carpet have to come up", "is there much drilling", "will I need to redecorate", "what's it fixed to", "Do you remove the banister?"]
      reply: "It fixes to the treads, not the wall."
    - names: [others_using_stairs, ask_clearance]
      about: ["user asks if others can still use the stairs", "question about clearance"]
      say: ["can others still use the stairs?", "does the seat fold", "will it be in the way", "can my 2 grandsons squeeze past", "how far does it stick out", "Will it block the hall?"]
      reply: "It folds flat to leave room."
  facts:
    - {names: [weight_limit, capacity], about: ["maximum user weight"], nouns: ["weight limit", "maximum load"], say: ["how heavy a person can it carry?", "what weight does it take"], value: "140 kg"}
    - {names: [warranty, guarantee], about: ["length of the warranty"], nouns: ["warranty length", "guarantee period"], say: ["how long is it guaranteed?", "what warranty comes with it"], value: "two years"}
    - {names: [job_time, work_duration], about: ["how long the work takes"], nouns: ["length of the job", "fitting time"], say: ["how long will the fitters be here?", "is it done in a day"], value: "three hours"}
  chatter: ["we really don't want to move", "getting old is no fun", "my daughter's been nagging me to ring"]

- name: mobility_aid_loan
  about: ["Borrow, keep longer or return a mobility aid", "Charity equipment loan desk"]
  slots:
    - names: [aid, equipment, item]
      about: ["mobility aid concerned", "piece of equipment on loan"]
      ask: ["Which aid is it?", "What equipment?"]
      listed:
        wheelchair: ["wheelchair", "push-along chair", "transit chair"]
        walking_frame: ["walking frame", "zimmer", "walker"]
        knee_scooter: ["knee scooter", "scooter", "kneeling trolley"]
        commode: ["commode", "bedside toilet"]
      say: ["it's a {}", "the aid is a {}", "this is about a {}", "the physio suggested a {}"]
      answers: ["a {}, nothing fancy", "the ward called it a {}"]
      changes: ["I've used the wrong word, it's a {}"]
    - names: [user_weight, weight_lbs, pounds]
      about: ["weight of the user in pounds", "how heavy the person using it is"]
      ask: ["What does the user weigh, in pounds?", "Roughly how many pounds is the person?"]
      kind: number
      say: ["he weighs {} pounds", "I'm {} lbs", "her weight is {}", "for someone of {} pounds"]
      answers: ["about {}, don't tell her I said", "{} at the last weigh-in"]
      changes: ["the scales say {} pounds actually"]
    - names: [loan_period, keep_for, time_needed]
      about: ["how long the aid is needed from now", "period of the loan"]
      ask: ["How long will you need it?", "For what period?"]
      kind: duration
      say: ["for {}", "we'll need it {}", "a loan of {}", "{} should see us through"]
      answers: ["they reckon {}", "{}, until the cast is off"]
      changes: ["better make the loan {}"]
    - names: [tag, asset_number, sticker_code]
      about: ["code on the equipment's tag", "asset number of the loaned item"]
      ask: ["What's the code on the tag?", "Can you read the yellow sticker?"]
      kind: code
      say: ["the tag says {}", "asset {}", "it's labelled {}", "the sticker reads {}"]
      answers: ["let me tip it over... {}", "{}, a bit scuffed"]
      changes: ["with my glasses on the tag is {}"]
    - names: [depot, branch, hub]
      about: ["depot used for pickup or return", "branch the user will go to"]
      ask: ["Which depot?", "Which branch is handiest?"]
      listed:
        Market Street Shop: ["Market Street shop", "Market Street branch", "town centre store"]
        General Hospital Kiosk: ["General Hospital kiosk", "kiosk", "hospital desk"]
        Ring Road Warehouse: ["Ring Road warehouse", "warehouse", "big unit on the bypass"]
      say: ["at the {}", "I'll go to the {}", "the {} is nearest", "we can get to the {}"]
      answers: ["the {}, I can park there", "the {} I suppose"]
      changes: ["I'll use the {} instead"]
      any: ["any depot", "I can drive to whichever branch"]
  requests:
    - names: [borrow_aid, new_loan]
      about: ["user wants to borrow a mobility aid", "starts an equipment loan"]
      slots: [aid, user_weight, loan_period, depot]
      say: ["I've broken my ankle and can't get about", "do you lend things out?", "My father is coming home after an operation and we've no equipment.", "need a {aid} for {loan_period}", "is there a {aid} at the {depot}", "a {aid} for someone {user_weight} pounds, for {loan_period}, from the {depot}", "could you lend us a {aid}", "I need something to help me get around for {loan_period}"]
      done: "A {aid} is waiting at the {depot}."
    - names: [extend_loan, keep_longer]
      about: ["user wants to keep the aid longer", "extends a loan"]
      slots: [tag, loan_period]
      say: ["can we hang on to it?", "healing's slower than we hoped, I still need it", "I'm not ready to give it up yet", "another {loan_period} please", "renew {tag}", "could {tag} stay with us {loan_period} more"]
      done: "{tag} is yours for another {loan_period}."
    - names: [return_aid, end_loan]
      about: ["user wants to return equipment", "ends a loan"]
      slots: [aid, tag, depot]
      say: ["we're finished with it", "back on my feet, you can have it back", "how do I hand this in?", "bringing the {aid} back", "I'll drop {tag} at the {depot}", "done with the {aid}, tag {tag}"]
      done: "Leave {tag} at the {depot}."
  together: ["{aid}, {loan_period}", "{tag}, {depot}", "{user_weight} pounds, and it's for {loan_period}", "it's {tag} and we'd want {loan_period} more", "a {aid} from the {depot}, he's {user_weight} lbs"]
  actions:
    - names: [fits_in_car, ask_folding]
      about: ["user asks if it fits in a car", "question about folding"]
      say: ["will it fit in the car?", "does it fold", "I drive a Fiat 500, will it go in", "can it collapse for the boot", "does it come apart", "Is my trunk going to be big enough?"]
      reply: "Everything folds to fit a small car."
    - names: [take_abroad, ask_travel]
      about: ["user asks about taking it abroad", "question about travelling with the aid"]
      say: ["can I take it abroad?", "is it allowed on holiday", "could it come to Spain with us", "may it leave the country", "ok to travel with it", "We've a cruise coming up, can it come?"]
      reply: "Yes, if your travel insurance covers it."
    - names: [damage_policy, if_broken]
      about: ["user asks what happens if it's damaged", "question about breakages"]
      say: ["what if it gets damaged?", "am I liable for scratches", "suppose the dog chews it", "do I pay for breakages", "what if a bit snaps off", "Is wear and tear on me?"]
      reply: "We don't charge for accidents."
    - names: [ask_demonstration, how_to_use]
      about: ["user asks to be shown how to use it", "wants a demonstration"]
      say: ["will someone show me how to use it?", "are there instructions", "I've no idea how the brakes work", "is there a video guide", "can I get a demonstration", "Could staff talk me through it?"]
      reply: "A volunteer will demonstrate it."
  facts:
    - {names: [deposit, security], about: ["refundable deposit"], nouns: ["deposit", "deposit amount"], say: ["how much do I leave with you?", "what's the deposit"], value: "20 pounds"}
    - {names: [width, overall_width], about: ["width of the aid"], nouns: ["width", "measurement across"], say: ["how wide is it?", "what does it measure side to side"], value: "62 cm"}
    - {names: [depot_hours, open_times], about: ["depot opening hours"], nouns: ["opening hours", "closing time"], say: ["when's the depot open?", "what time do they shut"], value: "10 to 4"}
  chatter: ["it was such a silly fall", "you don't appreciate legs till they stop working", "what a useful charity"]

- name: hearing_aid_supplies
  about: ["Order hearing aid batteries or send an aid for repair", "Hearing aid aftercare by post"]
  slots:
    - names: [battery_size, cell, battery]
      about: ["battery size", "which cell the aid takes"]
      ask: ["Which battery size?", "What size or tab colour do you use?"]
      listed:
        "10": ["size 10", "yellow tab", "number ten"]
        "13": ["size 13", "orange tab", "number thirteen"]
        "312": ["size 312", "brown tab", "three-one-two"]
        "675": ["size 675", "blue tab", "six-seven-five"]
      say: ["the {} ones", "mine take the {} kind", "{} batteries", "I use the {} type"]
      answers: ["the old packet says {}", "the {} ones, fiddly little things"]
      changes: ["I was looking at my wife's, mine are {}"]
    - names: [packs, quantity, cards]
      about: ["number of packs", "how many packets to send"]
      ask: ["How many packs?", "How many packets shall I send?"]
      kind: count
      say: ["{} packs", "send {} packets", "I'll have {} cards of them", "quantity {}"]
      answers: ["{} will keep me going", "best make it {}"]
      changes: ["change that to {} packs"]
    - names: [ear, side, which_aid]
      about: ["side of the faulty aid", "which ear is affected"]
      ask: ["Which side is it?", "Left, right or both?"]
      listed:
        left: ["the left", "my left ear", "the left-hand side"]
        right: ["the right", "my right ear", "the right-hand side"]
        both: ["both sides", "each ear", "the pair"]
      say: ["it's {}", "the trouble's with {}", "it affects {}", "I notice it on {}"]
      answers: ["{}, I'm fairly sure", "{}, since the weekend"]
      changes: ["I've tested again and it's {}"]
    - names: [symptom, fault, problem]
      about: ["what the aid is doing wrong", "fault with the device"]
      ask: ["What's it doing?", "What's the fault?"]
      values: ["whistling", "crackling", "muffled sound", "buzzing", "cutting out", "split tubing", "low volume", "constant beeping"]
      say: ["the problem is {}", "I'm getting {}", "there's {}", "the fault is {}"]
      answers: ["{}, drives me up the wall", "mostly {}"]
      changes: ["I'd describe the fault more as {}"]
    - names: [customer_number, account_no, record_id]
      about: ["customer number", "number in the service book"]
      ask: ["What's your customer number?", "Which number is in your service book?"]
      kind: digits
      say: ["customer number {}", "my book says {}", "account {}", "I'm on file as {}"]
      answers: ["one moment, it's {}", "{}, inside the cover"]
      changes: ["I skipped a digit, the account is {}"]
  requests:
    - names: [order_batteries, resupply]
      about: ["user wants hearing aid batteries", "orders more cells"]
      slots: [battery_size, packs, customer_number]
      say: ["I'm down to my last one", "need more batteries", "Would you post me some spares?", "{packs} packs of {battery_size} please", "running low on the {battery_size} ones", "account {customer_number}, send {packs} packets of {battery_size}", "top me up with {packs} packs", "more cells for customer {customer_number}"]
      done: "{packs} packs are in the post."
    - names: [repair_aid, report_fault]
      about: ["user wants a hearing aid repaired", "reports a faulty device"]
      slots: [ear, symptom, customer_number]
      say: ["my hearing aid's playing up", "something's not right with it", "can I send it in to be looked at?", "I've got {symptom} on {ear}", "can you fix {symptom}", "customer {customer_number}, {ear} needs mending"]
      done: "We'll send a repair envelope for the {symptom}."
  together: ["{battery_size}, {packs} packs", "{ear}, {symptom}", "{packs} packets, account {customer_number}", "it's {symptom}, on {ear}", "I'm {customer_number} and I take the {battery_size} ones"]
  actions:
    - names: [ask_waterproof, getting_wet]
      about: ["user asks whether aids can get wet", "question about water resistance"]
      say: ["are they waterproof?", "can I shower in them", "does rain matter", "ok for 20 lengths of the pool", "what if they get wet", "Is sweat a problem?"]
      reply: "They're splash-proof only."
    - names: [cleaning_tips, ask_wax]
      about: ["user asks how to clean the aids", "question about wax"]
      say: ["how do I clean them?", "what shifts the wax", "can I use alcohol wipes", "what's the little brush for", "how do I get the gunk out", "Should the mould be soaked?"]
      reply: "Wipe daily and brush the opening."
    - names: [pair_phone, bluetooth_help]
      about: ["user asks about pairing with other devices", "question about Bluetooth"]
      say: ["do they have Bluetooth?", "can they link to my iPhone 13", "could the telly play straight into them", "how do I pair them", "can I take calls through them", "Will they stream music?"]
      reply: "Most models pair from your phone's settings."
    - names: [disposal_info, ask_recycling]
      about: ["user asks how to dispose of used batteries", "question about recycling"]
      say: ["how do I dispose of used ones?", "can dead ones go in the bin", "I've a jar of 50 flat ones, do you want them", "are they recyclable", "where do spent cells go", "Is it ok to throw them away?"]
      reply: "Use any shop's battery recycling box."
  facts:
    - {names: [model, device_model], about: ["model of aid on record"], nouns: ["model name", "make of my aid"], say: ["which model have I got?", "what make are mine"], value: "Clara 5"}
    - {names: [postage_time, arrives_in], about: ["how long the post takes"], nouns: ["delivery time", "postage time"], say: ["when will it come?", "how long in the post"], value: "two days"}
    - {names: [cover_ends, warranty_expiry], about: ["when the warranty ends"], nouns: ["warranty end date", "expiry of my cover"], say: ["when does my warranty run out?", "how long am I covered"], value: "next October"}
  chatter: ["typing is so much easier than phoning", "I'm lost without them", "I heard birdsong for the first time in years"]

- name: food_diary
  about: ["Keep a food diary and set nutrition targets", "Nutrition tracking assistant"]
  slots:
    - names: [food, eaten, item]
      about: ["food that was eaten", "item to enter in the diary"]
      ask: ["What did you eat?", "Which food?"]
      values: ["porridge", "grilled salmon", "Greek yoghurt", "lentil soup", "almonds", "chicken stir fry", "cheddar", "brown rice", "chocolate cake"]
      say: ["I had {}", "the food was {}", "I ate some {}", "it's {} I'm entering"]
      answers: ["{}, homemade", "don't judge me, {}"]
      changes: ["wrong food, it was {}"]
    - names: [swap_out, wrong_entry, replace_food]
      about: ["food entered by mistake", "diary entry to be replaced"]
      ask: ["Which entry is wrong?", "What should come out of the diary?"]
      values: ["porridge", "white rice", "Greek yoghurt", "tomato soup", "almonds", "granola", "cheddar", "roast chicken"]
      say: ["take out the {}", "it wrongly says {}", "I never had the {}", "the mistaken entry is {}"]
      answers: ["the {}, I tapped it by accident", "where it says {}"]
      changes: ["no, the entry to remove is the {}"]
    - names: [meal, occasion, eaten_at]
      about: ["meal the food belongs to", "which meal of the day"]
      ask: ["Which meal?", "Breakfast, lunch, dinner or a snack?"]
      listed:
        Breakfast: ["breakfast", "brekkie", "my morning meal"]
        Lunch: ["lunch", "my midday meal"]
        Dinner: ["dinner", "supper", "my evening meal"]
        Snack: ["a snack", "a nibble", "elevenses"]
      say: ["for {}", "that was {}", "count it as {}", "file it under {}"]
      answers: ["{}, eaten standing up", "I suppose you'd call it {}"]
      changes: ["move that to {}"]
    - names: [grams, amount, portion_g]
      about: ["amount in grams", "quantity by weight"]
      ask: ["How many grams?", "What amount, in grams?"]
      kind: number
      say: ["{} grams", "about {} g", "the amount is {}", "{} grams of it"]
      answers: ["{} or so", "call it {}"]
      changes: ["make that {} grams"]
    - names: [nutrient, macro, tracked]
      about: ["nutrient a target is set for", "which macro to aim at"]
      ask: ["Which nutrient?", "What's the target for?"]
      listed:
        protein: ["protein", "proteins"]
        carbohydrate: ["carbohydrate", "carbs", "starch"]
        fibre: ["fibre", "fiber", "roughage"]
        fat: ["fat", "fats and oils", "lipids"]
      say: ["the target is for {}", "I'm watching {}", "track {}", "it's {} I care about"]
      answers: ["{}, I never get it right", "let's start with {}"]
      changes: ["set it for {} instead"]
  requests:
    - names: [log_food, add_entry]
      about: ["user records something eaten", "adds food to the diary"]
      slots: [food, meal, grams]
      say: ["I've just eaten", "time to confess what I had", "Note something down for me.", "{grams} g of {food} for {meal}", "had {food}", "let me tell you about {meal}", "{food} for {meal} today", "just polished off {grams} grams of {food}"]
      done: "Added {grams} g of {food}."
    - names: [fix_entry, replace_entry]
      about: ["user replaces a wrong diary entry", "corrects a food logged earlier"]
      slots: [swap_out, food, meal]
      say: ["I logged the wrong thing earlier", "there's a mistake in yesterday's list", "can I edit an old line?", "the diary says {swap_out} but it was {food}", "put {food} in place of {swap_out} for {meal}", "the {swap_out} shouldn't be there, I had something else"]
      done: "Replaced {swap_out} with {food}."
    - names: [set_target, daily_goal]
      about: ["user sets a daily nutrient target", "wants a goal for a macro"]
      slots: [nutrient, grams]
      say: ["give me something to aim for each day", "I want to set a limit", "change my macros", "aim for {grams} g of {nutrient} a day", "I need a {nutrient} goal", "cap me at {grams} grams daily"]
      done: "Your {nutrient} target is {grams} g."
  together: ["{food}, {grams} g", "{nutrient}, {grams}", "{food}, not {swap_out}", "it was {meal}, about {grams} grams", "for {meal} it shows {swap_out} and should be {food}"]
  actions:
    - names: [raw_or_cooked, ask_when_to_weigh]
      about: ["user asks whether to weigh food raw or cooked", "question about when to weigh"]
      say: ["do I weigh it raw or cooked?", "before or after boiling", "is 75 g of pasta meant dry", "does the peel count", "drained or not?", "Do I include the bones?"]
      reply: "Weigh the edible part, raw if you can."
    - names: [no_scales, ask_estimating]
      about: ["user asks how to estimate without scales", "question about guessing portions"]
      say: ["what if I have no scales?", "can I eyeball it", "how big is a handful", "are cups and spoons ok", "how do I estimate when eating out", "Is a fist about 1 serving?"]
      reply: "A palm or a fist is a fair guide."
    - names: [barcode_scan, ask_scanner]
      about: ["user asks about scanning barcodes", "question about the scanner"]
      say: ["can I scan a barcode?", "could I just photograph the packet", "does the camera read labels", "where's the scanner", "can you tell from a picture", "Is there a quicker way than typing?"]
      reply: "Tap the camera icon to scan."
    - names: [hide_calories, wants_no_numbers]
      about: ["user wants calorie counts hidden", "prefers not to see numbers"]
      say: ["hide the calories", "I don't want to see kcal", "those totals make me anxious", "can you stop showing that 2000 bar", "turn the numbers off", "I'd rather not know the energy figures."]
      reply: "Calorie counts are now hidden."
  facts:
    - {names: [water_today, hydration], about: ["water logged today"], nouns: ["water total", "hydration figure"], say: ["how much have I drunk today?", "where am I on water"], value: "1.2 litres"}
    - {names: [salt_today, sodium], about: ["salt eaten today"], nouns: ["salt total", "sodium count"], say: ["how much salt so far?", "am I over on sodium"], value: "4 g"}
    - {names: [days_logged, streak], about: ["days logged in a row"], nouns: ["streak", "number of days logged"], say: ["how many days have I kept this up?", "what's my run"], value: "23 days"}
  chatter: ["weekends are my downfall", "this has been eye-opening", "I'm trying to cook more"]

- name: custom_protein_blend
  about: ["Design a custom protein powder", "Sports nutrition blending service"]
  slots:
    - names: [base, protein_source, powder]
      about: ["protein source of the blend", "what the powder is made from"]
      ask: ["Which base?", "What protein source would you like?"]
      listed:
        whey isolate: ["whey isolate", "whey", "dairy"]
        pea: ["pea", "split peas"]
        soy: ["soy", "soya", "soybeans"]
        egg white: ["egg white", "egg", "albumen"]
      say: ["made from {}", "use {} as the base", "the source should be {}", "based on {}"]
      answers: ["{} sits best with me", "I get on fine with {}"]
      changes: ["switch the base to {}"]
    - names: [flavour, taste, flavor]
      about: ["flavour of the powder", "how the shake should taste"]
      ask: ["What flavour?", "How should it taste?"]
      values: ["salted caramel", "vanilla", "banana", "mint choc chip", "cookies and cream", "mocha", "strawberry", "cinnamon bun"]
      say: ["{} flavour", "make it taste of {}", "flavoured with {}", "I fancy {}"]
      answers: ["{}, I've a sweet tooth", "can't go wrong with {}"]
      changes: ["I'd tire of that, make the flavour {}"]
      any: ["any flavour", "I don't care what it tastes of"]
    - names: [booster, add_in, extra]
      about: ["booster mixed in", "added supplement"]
      ask: ["Which booster?", "What shall we mix in?"]
      listed:
        Power Core: ["Power Core", "the power one", "creatine"]
        Wake Up Call: ["Wake Up Call", "the wake-up one", "caffeine"]
        Happy Gut: ["Happy Gut", "the gut one", "probiotics"]
      say: ["add {}", "boost it with {}", "mix in {}", "{} as the extra"]
      answers: ["{}, might as well", "my coach recommends {}"]
      changes: ["swap the booster for {}"]
    - names: [pouch_size, weight, bag]
      about: ["size of the pouch", "how much powder"]
      ask: ["What size pouch?", "How much would you like?"]
      listed:
        500g: ["500g", "half a kilo", "the smallest pouch"]
        1kg: ["1kg", "a kilo", "the middle size"]
        3kg: ["3kg", "three kilos", "the biggest bag"]
      say: ["send {}", "I'll take {}", "size-wise, {}", "{} is the amount I want"]
      answers: ["{} to start with", "{}, cupboard space allowing"]
      changes: ["make the size {}"]
    - names: [sweetened, with_sweetener, stevia]
      about: ["whether sweetener is added", "blend should be sweetened"]
      ask: ["Would you like it sweetened?", "Shall we add stevia?"]
      yes_no:
        "yes": ["sweetened please", "put the stevia in", "I do want sweetener"]
        "no": ["unsweetened", "leave out the stevia", "no sweetener, it tastes odd to me"]
  requests:
    - names: [create_blend, order_powder]
      about: ["user wants a custom protein powder", "orders a blend"]
      slots: [base, flavour, booster, pouch_size, sweetened]
      say: ["I want to build my own shake", "mix me something for after the gym", "Can I design a formula?", "{pouch_size} of {flavour} please", "something {flavour} made from {base}", "I'd like {pouch_size} of {base} in {flavour} with {booster}", "a shake with {booster} in it", "can you make one out of {base}?"]
      done: "We're mixing {pouch_size} of {flavour}."
  together: ["{base}, {flavour}", "{pouch_size} with {booster}", "{flavour}, and make it {pouch_size}", "I'd go {base} plus {booster}", "{flavour} on a {base} base, {pouch_size}"]
  actions:
    - names: [doping_tested, ask_banned_substances]
      about: ["user asks if it's screened for banned substances", "question about anti-doping"]
      say: ["is it screened for banned substances?", "could I fail a drugs test", "is it Informed Sport", "I compete, is it WADA safe", "any doping risk", "Would my federation be ok with it?"]
      reply: "Every batch is screened."
    - names: [how_to_mix, ask_preparation]
      about: ["user asks how to make up a shake", "question about mixing"]
      say: ["how do I mix it?", "water or milk", "is 300 ml enough liquid", "do I need a blender", "how do I avoid lumps", "Does it dissolve with a spoon?"]
      reply: "Shake one scoop with a glass of cold liquid."
    - names: [when_to_drink, ask_timing]
      about: ["user asks when to drink it", "question about timing"]
      say: ["when should I drink it?", "before or after training", "is bedtime ok", "must it be within 30 minutes of lifting", "does timing matter", "Do I have it on rest days?"]
      reply: "Any time; your daily total matters most."
    - names: [teen_suitability, faq_under_18]
      about: ["user asks if it's suitable for teenagers", "question about under-18s"]
      say: ["is it suitable for teenagers?", "can my 15 year old have some", "is it adults only", "ok for kids?", "is there a minimum age", "My son's still at school, could he use it?"]
      reply: "Our blends are made for adults."
  facts:
    - {names: [per_scoop, protein_content], about: ["protein in one scoop"], nouns: ["protein content", "amount per scoop"], say: ["how much protein per scoop?", "how many grams does a shake give me"], value: "24 g"}
    - {names: [servings, scoops], about: ["servings in the pouch"], nouns: ["number of servings", "scoop count"], say: ["how many shakes will I get?", "how many servings is that"], value: "33"}
    - {names: [made_in, origin], about: ["where it's blended"], nouns: ["place of manufacture", "origin"], say: ["where's it made?", "where's your factory"], value: "Leeds"}
  chatter: ["shop ones all taste like chalk", "I never have time to eat after work", "I've been really consistent lately"]

- name: breast_pump_hire
  about: ["Hire a breast pump", "Infant feeding equipment service for new parents"]
  slots:
    - names: [pump, model, pump_type]
      about: ["pump model", "kind of pump hired"]
      ask: ["Which pump?", "What model would you like?"]
      listed:
        Clinic Duo: ["Clinic Duo", "Duo", "hospital-grade one"]
        Free Move: ["Free Move", "wearable", "hands-free one"]
        Simple Squeeze: ["Simple Squeeze", "manual one", "hand-operated pump"]
      say: ["the {}", "I'd like the {}", "the model is the {}", "send me the {}"]
      answers: ["the midwife suggested the {}", "the {} sounds right for us"]
      changes: ["I've read the reviews, make it the {}"]
    - names: [shield_size, flange, funnel]
      about: ["size of the breast shield", "flange size"]
      ask: ["What shield size?", "Which flange do you need?"]
      values: ["17mm", "19 mm", "21mm", "24mm", "27 mm", "30mm", "15 mm", "36mm"]
      say: ["{} shields", "my flange size is {}", "I measured {}", "with the {} funnels"]
      answers: ["{} going by your ruler", "I used {} on the ward"]
      changes: ["remeasured, the shields should be {}"]
    - names: [hire_length, rental_period, keep_for]
      about: ["length of the hire", "how long the pump is kept"]
      ask: ["How long would you like it?", "For what period?"]
      kind: duration
      say: ["for {}", "I'd keep it {}", "a hire of {}", "I need it {}"]
      answers: ["{} and then we'll see", "hard to say, put {}"]
      changes: ["make the hire {}"]
    - names: [baby_age, age_of_baby, infant_age]
      about: ["age of the baby", "how old the infant is"]
      ask: ["How old is your baby?", "What age is the little one?"]
      kind: duration
      say: ["my baby is {} old", "she was born {} ago", "he's {} old", "I gave birth {} ago"]
      answers: ["{} already, can't believe it", "just {}"]
      changes: ["I've lost track, the baby's {} old"]
    - names: [send_to, delivery_address, address]
      about: ["delivery address", "where the pump is sent"]
      ask: ["Where should we send it?", "What's the delivery address?"]
      kind: address
      say: ["send it to {}", "we live at {}", "deliver to {}", "drop it at {}"]
      answers: ["{}, and please don't ring the bell", "we're always in at {}"]
      changes: ["we're at my parents', so deliver to {}"]
  requests:
    - names: [hire_pump, rent_pump]
      about: ["user wants to hire a breast pump", "parent needs equipment to express milk"]
      slots: [pump, shield_size, hire_length, baby_age, send_to]
      say: ["I need to start expressing", "do you rent out pumps?", "Feeding's been hard and I was told to try you.", "the {pump} for {hire_length} please", "my baby's {baby_age} old and I want something for {hire_length}", "can you get a {pump} to {send_to}", "{pump} with {shield_size} shields, for {hire_length}, to {send_to}", "need a machine with {shield_size} flanges"]
      done: "The {pump} is on its way to {send_to}."
  together: ["{pump}, {shield_size}", "baby's {baby_age} old, hire for {hire_length}", "{hire_length}, to {send_to}", "the {pump} I think, for about {hire_length}", "I'd want it {hire_length}, she's only {baby_age} old"]
  actions:
    - names: [previous_users, ask_shared_hygiene]
      about: ["user asks if a used pump is hygienic", "question about previous hirers"]
      say: ["is a used pump hygienic?", "has someone else's milk been in it", "do I get fresh tubes", "is it a closed system", "is it disinfected between mums", "Are the bottles new?"]
      reply: "Everything that touches milk is new and sealed."
    - names: [washing_parts, ask_cleaning]
      about: ["user asks how to wash the parts", "question about cleaning at home"]
      say: ["how do I wash the parts?", "is it dishwasher safe", "do I boil it for 10 minutes", "must I sterilise after every go", "is soapy water enough", "Can the valves go in Milton?"]
      reply: "Wash after each use and sterilise daily."
    - names: [milk_storage, ask_keeping_milk]
      about: ["user asks how to store milk", "question on how long milk keeps"]
      say: ["how do I store the milk?", "is 4 days in the fridge ok", "can I freeze it", "how long can a bottle sit out", "do I need special bags", "May I combine two batches?"]
      reply: "A storage chart comes in the box."
    - names: [wants_lactation_help, feeding_support]
      about: ["user wants to talk to a lactation consultant", "asks for feeding support"]
      say: ["can I talk to a lactation consultant?", "is there anyone who helps with latching", "I need a real person who knows this stuff", "do you have a helpline", "is there a support group", "Could an expert watch what I'm doing?"]
      reply: "Our consultant can ring you today."
  facts:
    - {names: [noise, loudness], about: ["how loud the pump is"], nouns: ["noise level", "decibel rating"], say: ["how loud is it?", "will it wake the baby"], value: "45 decibels"}
    - {names: [weekly_charge, rental_fee], about: ["charge per week"], nouns: ["weekly charge", "rental fee"], say: ["how much a week?", "what does it cost"], value: "12 pounds"}
    - {names: [eta, delivery_day], about: ["when the pump arrives"], nouns: ["delivery day", "ETA"], say: ["when will it get here?", "how soon can I have it"], value: "tomorrow by noon"}
  chatter: ["typing this one-handed", "nobody warns you about the tiredness", "she's got her dad's nose"]

- name: child_seat_check
  about: ["Have a child car seat checked or look up recalls", "Family road safety service"]
  slots:
    - names: [seat_type, restraint, stage]
      about: ["type of child seat", "stage of the restraint"]
      ask: ["What type of seat is it?", "Infant carrier, toddler seat or booster?"]
      listed:
        infant_carrier: ["infant carrier", "baby capsule", "newborn seat"]
        toddler_seat: ["toddler seat", "convertible seat", "harness seat"]
        booster: ["booster", "high-back booster", "big kid cushion"]
      say: ["it's our {}", "the seat is the {} kind", "we use the {}", "I'm bringing the {}"]
      answers: ["the {}, it was a present", "just the {} for now"]
      changes: ["it's the other seat I mean, the {}"]
    - names: [brand, maker, manufacturer]
      about: ["brand of the seat", "who made the seat"]
      ask: ["What brand is the seat?", "Who makes it?"]
      values: ["Britax", "Maxi-Cosi", "Graco", "Joie", "Cybex", "Chicco", "Nuna", "Evenflo"]
      say: ["the seat's made by {}", "the brand is {}", "it's a {} seat", "the label says {}"]
      answers: ["{}, if I'm reading it right", "there's a {} logo on the side"]
      changes: ["that's the pram, the seat is {}"]
    - names: [car, vehicle, car_model]
      about: ["car the seat goes in", "make and model of the vehicle"]
      ask: ["What car is it going in?", "What do you drive?"]
      values: ["Ford Focus", "Toyota RAV4", "Golf", "Honda Civic", "Skoda Octavia", "Mini", "Kia Sportage", "Subaru Outback"]
      say: ["I drive a {}", "it goes in a {}", "the car's a {}", "our vehicle is a {}"]
      answers: ["a {}, full of crumbs", "we've just got a {}"]
      changes: ["we'll come in the other car, a {}"]
    - names: [check_time, slot, arrive_at]
      about: ["time of the check", "when the family arrives"]
      ask: ["What time can you come?", "Which slot would you like?"]
      kind: time
      say: ["we can come at {}", "the {} slot", "see you around {}", "{} works for the check"]
      answers: ["{}, between naps", "we could make {}"]
      changes: ["the nap overran, can we come at {}"]
    - names: [made_year, manufactured, date_stamp]
      about: ["year the seat was made", "manufacture date on the shell"]
      ask: ["What year was it made?", "Which year is stamped underneath?"]
      kind: year
      say: ["made in {}", "the stamp says {}", "it's a {} model", "manufactured {}"]
      answers: ["had to use a torch, {}", "{} by the look of it"]
      changes: ["misread the stamp, it was made in {}"]
    - names: [isofix, has_anchors, latch_points]
      about: ["whether the car has ISOFIX anchors", "vehicle has LATCH points"]
      ask: ["Does the car have ISOFIX?", "Are there LATCH anchors?"]
      yes_no:
        "yes": ["the car has ISOFIX", "there are LATCH anchors", "it's got the metal clip-in points"]
        "no": ["no ISOFIX", "it's seat belts only", "the car hasn't any anchor points"]
  requests:
    - names: [book_check, fitting_inspection]
      about: ["user wants a seat's fitting checked", "books an installation check"]
      slots: [seat_type, car, check_time, isofix]
      say: ["I'm not sure I've put it in right", "the baby seat wobbles, can someone look?", "We'd like an expert to install ours.", "can you look at our {seat_type} at {check_time}", "help getting a seat into a {car}", "I'd like the {seat_type} in my {car} looked over at {check_time}", "is a fitter free at {check_time}?", "can't get the {seat_type} tight"]
      done: "Bring the {car} at {check_time}."
    - names: [recall_lookup, check_recall]
      about: ["user asks if a seat has been recalled", "looks up safety notices"]
      slots: [brand, seat_type, made_year]
      say: ["has ours been recalled?", "I saw a warning on the news, are we affected", "any safety notices I should know about", "recalls for {brand}?", "was the {made_year} {brand} {seat_type} withdrawn", "any alerts on seats from {made_year}"]
      done: "No recalls are listed for {brand} in {made_year}."
  together: ["{brand}, {made_year}", "{car}, {check_time}", "the {seat_type}, in a {car}", "it's the {brand} {seat_type}", "{check_time} is good, it's the {seat_type} and we drive a {car}"]
  actions:
    - names: [rear_facing, ask_turning_round]
      about: ["user asks how long to stay rear facing", "question about turning the seat round"]
      say: ["how long should she be rear facing?", "when can he look forwards", "is 15 months too soon to switch direction", "her legs touch the backrest, is it time", "when do we turn it round", "Is backwards really safer?"]
      reply: "Stay rear facing as long as the seat allows."
    - names: [front_seat_rule, ask_position]
      about: ["user asks where in the car the seat may go", "question about the front passenger place"]
      say: ["can it go in the front?", "what about the airbag", "is the middle safest", "behind the driver or the other side", "which position is best", "Could he ride next to me?"]
      reply: "The back is safest, and never by an active airbag."
    - names: [winter_coats, ask_clothing]
      about: ["user asks about coats under the harness", "question about bulky clothing"]
      say: ["can he wear a coat in it?", "is a snowsuit ok", "how do I keep her warm", "are puffer jackets dangerous", "it's minus 5 out, can I bundle him up", "Blanket over or under?"]
      reply: "Take coats off and put a blanket on top."
    - names: [after_crash, ask_replacement]
      about: ["user asks if a seat must be replaced after a crash", "question about collisions"]
      say: ["must it be replaced after a crash?", "we had a 10 mph shunt, is it still ok", "does a fender bender ruin it", "someone went into the back of us, do I bin it", "can it be reused after a collision", "Could there be hidden cracks from a prang?"]
      reply: "Replace it after any collision, to be safe."
  facts:
    - {names: [venue, check_location], about: ["where checks are held"], nouns: ["location", "address"], say: ["where do we drive to?", "where are you set up"], value: "the fire station yard"}
    - {names: [adviser, fitter], about: ["who does the check"], nouns: ["fitter's name", "name of the adviser"], say: ["who will we see?", "who does it"], value: "Gwen"}
    - {names: [check_length, takes], about: ["how long a check takes"], nouns: ["length of the check", "time needed"], say: ["how long does it take?", "will we be there long"], value: "20 minutes"}
  chatter: ["the manual may as well be in Greek", "first-time parents here", "he screams on every journey"]

- name: fostering_enquiry
  about: ["Enquire about becoming a foster carer", "Fostering recruitment assistant"]
  slots:
    - names: [placement_type, fostering_kind, scheme]
      about: ["type of fostering", "kind of placement offered"]
      ask: ["What type of fostering interests you?", "Emergency, respite or long term?"]
      listed:
        Emergency: ["emergency", "short-notice", "crisis"]
        Respite: ["respite", "weekend", "short-break"]
        Long Term: ["long-term", "permanent", "until-adulthood"]
      say: ["{} fostering", "we'd offer {} care", "I'm drawn to {} placements", "the {} kind"]
      answers: ["{} care would fit our lives", "we keep talking about the {} kind"]
      changes: ["we've discussed it and would rather do {} care"]
      any: ["any type of fostering", "whichever kind is most needed"]
    - names: [youngest_age, min_age, age_from]
      about: ["youngest age the household would take", "lower end of the age range"]
      ask: ["What's the youngest you'd take?", "From what age?"]
      kind: count
      say: ["no younger than {}", "from age {}", "aged {} and up", "at least {} years old"]
      answers: ["{}, I'd say", "probably {}, thinking of our house"]
      changes: ["put the youngest at {}"]
    - names: [oldest_age, max_age, age_to]
      about: ["oldest age the household would take", "upper end of the age range"]
      ask: ["And the oldest?", "Up to what age?"]
      kind: count
      say: ["no older than {}", "up to age {}", "aged {} at most", "{} is our upper limit"]
      answers: ["{}, so ours stays the eldest", "we said {}"]
      changes: ["we could go up to age {}"]
      any: ["no upper age limit", "as old as you like"]
    - names: [spare_room, has_bedroom, own_room]
      about: ["whether there is a spare bedroom", "child could have their own room"]
      ask: ["Do you have a spare bedroom?", "Would the child have their own room?"]
      yes_no:
        "yes": ["we have a spare bedroom", "there's an empty room upstairs", "they'd have a room to themselves"]
        "no": ["we've no spare room", "every bedroom's taken", "they would have to share a room"]
    - names: [email, contact_email, send_pack_to]
      about: ["enquirer's email address", "where information is sent"]
      ask: ["What's your email?", "Where can we write to you?"]
      kind: email
      say: ["my email is {}", "write to {}", "reach us at {}", "use {}"]
      answers: ["{}, we both read it", "best is {}"]
      changes: ["not my work email, use {}"]
  requests:
    - names: [register_interest, apply_to_foster]
      about: ["user wants to become a foster carer", "registers an interest in fostering"]
      slots: [placement_type, youngest_age, oldest_age, spare_room, email]
      say: ["we'd like to open our home to a child", "how do I get started?", "I'm ready to put myself forward.", "I want to do {placement_type} fostering", "we could take a child between {youngest_age} and {oldest_age}", "sign us up for {placement_type} care, ages {youngest_age} to {oldest_age}, we're at {email}", "I'd look after a kid up to age {oldest_age}", "we're keen to offer {placement_type} placements from age {youngest_age}"]
      done: "A social worker will write to {email}."
    - names: [request_brochure, info_pack]
      about: ["user only wants an information pack", "asks for reading material"]
      slots: [placement_type, email]
      say: ["just send me something to read", "have you got a leaflet?", "not ready to apply, but I'd like the booklet", "brochure to {email} please", "any literature on {placement_type} care", "email the {placement_type} guide to {email}"]
      done: "The pack has gone to {email}."
  together: ["{youngest_age} to {oldest_age}", "{placement_type}, {email}", "under {oldest_age} but over {youngest_age}", "{placement_type} care, up to age {oldest_age}", "from about {youngest_age}, and you can get me on {email}"]
  actions:
    - names: [single_applicants, ask_marital_status]
      about: ["user asks if single people can foster", "question about marital status"]
      say: ["can single people foster?", "do I need a partner", "I'm divorced, does that matter", "must we be married", "could I do it on my own", "I've been widowed 6 years, would you consider me?"]
      reply: "Single carers are very welcome."
    - names: [keep_working, ask_employment]
      about: ["user asks if they can keep their job", "question about working while fostering"]
      say: ["can I keep my job?", "I do 9 to 5, is that a problem", "must someone be home all day", "would I have to resign", "is part-time ok", "Do other carers work?"]
      reply: "Many carers work, with some flexibility."
    - names: [pets_faq, ask_animals]
      about: ["user asks whether pets are a barrier", "question about animals in the home"]
      say: ["are pets a problem?", "we have 2 dogs, is that ok", "would the cat have to go", "does a snake rule us out", "do you assess animals", "Are any breeds barred?"]
      reply: "Pets are usually fine after a short assessment."
    - names: [birth_family_contact, ask_parents]
      about: ["user asks about contact with the birth family", "question on dealing with the child's parents"]
      say: ["is there contact with the birth family?", "would I meet their mum and dad", "do relatives know where we live", "do they still see their siblings", "who supervises those visits", "Will the parents be involved?"]
      reply: "Usually, and we arrange and support it."
  facts:
    - {names: [allowance, weekly_payment], about: ["weekly fostering allowance"], nouns: ["weekly allowance", "rate for carers"], say: ["what are carers paid?", "how much do you get towards costs"], value: "420 pounds"}
    - {names: [approval_time, process_length], about: ["time to be approved"], nouns: ["approval time", "length of the process"], say: ["how long until we're approved?", "how many months does it all take"], value: "about five months"}
    - {names: [next_open_evening, info_event], about: ["date of the next open evening"], nouns: ["open evening date", "date of the next event"], say: ["when's your next open evening?", "when can we come and hear a talk"], value: "9 March"}
  chatter: ["we've talked about it for years", "your radio advert really got to me", "it feels like the right time"]

- name: befriending_calls
  about: ["Set up friendly weekly chats for someone who is lonely", "Befriending charity for older people"]
  slots:
    - names: [member, friend_for, older_person]
      about: ["person who would like company", "who receives the chats"]
      ask: ["Who would the chats be for?", "What's the name of the person wanting company?"]
      kind: person
      say: ["it's for {}", "{} would like the company", "the lonely one is {}", "I'm referring {}"]
      answers: ["{}, from next door", "a dear old friend, {}"]
      changes: ["the person it's for goes by {}"]
    - names: [member_phone, their_number, call_on]
      about: ["phone number of the older person", "number the befriender rings"]
      ask: ["What's their phone number?", "Which number should the befriender ring?"]
      kind: phone
      say: ["her number is {}", "ring him on {}", "their landline is {}", "the befriender should dial {}"]
      answers: ["{}, let it ring a good while", "she's on {}"]
      changes: ["he's got a new number, {}"]
    - names: [referrer_phone, my_number, backup_contact]
      about: ["phone number of the person referring", "user's own number"]
      ask: ["And your own number?", "How can we reach you?"]
      kind: phone
      say: ["my own number is {}", "you can get me on {}", "I'm on {}", "call me at {} with any worries"]
      answers: ["mine's {}", "{}, though not during work"]
      changes: ["for me, use {} instead"]
    - names: [interest, hobby, talks_about]
      about: ["interest to match a befriender on", "favourite topic of conversation"]
      ask: ["What do they like talking about?", "Any particular interest?"]
      values: ["cricket", "knitting", "old films", "local history", "jazz", "crosswords", "roses", "poetry", "birdwatching"]
      say: ["he loves {}", "she's keen on {}", "someone who can talk about {}", "their great passion is {}"]
      answers: ["{}, for hours on end", "get her onto {} and she lights up"]
      changes: ["these days he's more interested in {}"]
      any: ["she'll chat about anything", "any topic will do"]
    - names: [part_of_day, best_time, call_window]
      about: ["part of the day for the chat", "when calls are welcome"]
      ask: ["What part of the day is best?", "Morning, afternoon or evening?"]
      listed:
        morning: ["in the morning", "before lunch", "first thing"]
        afternoon: ["in the afternoon", "after lunch", "mid-afternoon"]
        evening: ["in the evening", "after supper", "at night"]
      say: ["ring {}", "she's at her best {}", "calls {}", "he'd like a chat {}"]
      answers: ["{}, that's when it drags", "{} I'd say"]
      changes: ["she'd rather be rung {}"]
      any: ["any time of day", "he's always in, so whenever"]
  requests:
    - names: [refer_person, request_befriender]
      about: ["user wants a befriender for someone", "refers a lonely person"]
      slots: [member, member_phone, referrer_phone, interest, part_of_day]
      say: ["my uncle goes days without speaking to anyone", "could somebody ring my nan now and then?", "I'd like to make a referral.", "{member} could do with some company", "anyone who'd natter about {interest} with my dad?", "please ring {member} on {member_phone} {part_of_day} for a chat", "mum's lonely, she's on {member_phone} and I'm on {referrer_phone}", "find {member} a phone pal who likes {interest}"]
      done: "We'll find a befriender for {member}."
    - names: [stop_calls, end_befriending]
      about: ["user wants the chats to stop", "ends the befriending"]
      slots: [member, member_phone]
      say: ["she doesn't want to be rung any more", "dad's moved in with us so you can stop", "please end the weekly chats", "take {member} off your list", "no more calls to {member_phone}", "{member} on {member_phone} no longer needs you"]
      done: "Calls to {member} will stop."
  together: ["{member}, {member_phone}", "hers is {member_phone}, mine's {referrer_phone}", "{interest}, and {part_of_day}", "it's {member}, who's mad about {interest}", "I'm on {referrer_phone}, but ring him {part_of_day} on {member_phone}"]
  actions:
    - names: [consent_needed, ask_permission]
      about: ["user asks if the person must consent", "question about permission"]
      say: ["does she have to consent?", "can I do it without telling him", "could it be a surprise", "do you need her permission", "should I ask him first", "Must they agree?"]
      reply: "Yes, we always ask them first."
    - names: [scam_worry, ask_caller_identity]
      about: ["user worries about scams", "asks how callers prove who they are"]
      say: ["how will she know it's not a scam?", "he hangs up on strangers, how do you get round that", "is there a code word", "a fraudster got 300 pounds off her, how are you different", "do callers prove who they are", "Does it show as withheld?"]
      reply: "We agree a password and never ask for money."
    - names: [in_person_visits, ask_face_to_face]
      about: ["user asks about visits in person", "question about face-to-face befriending"]
      say: ["do you visit in person?", "could someone pop round for a cuppa", "is it only by telephone", "can they meet face to face", "would anyone sit with him at home", "Might they go for a stroll together?"]
      reply: "In some areas, once they've got to know each other."
    - names: [group_chats, ask_circles]
      about: ["user asks about group calls", "question on chatting with several people"]
      say: ["are there group calls?", "could she talk with 4 or 5 others at once", "is it always one to one", "any quizzes down the line", "do members get to know each other", "Is there a phone-in book club?"]
      reply: "We run small telephone circles every week."
  facts:
    - {names: [wait, matching_time], about: ["time to find a match"], nouns: ["waiting time", "time to match"], say: ["how soon would it start?", "is there much of a wait"], value: "three weeks"}
    - {names: [chat_length, call_duration], about: ["length of each chat"], nouns: ["call length", "length of a chat"], say: ["how long do they talk for?", "how many minutes is each one"], value: "half an hour"}
    - {names: [charity_number, registration], about: ["registered charity number"], nouns: ["charity number", "registration number"], say: ["what are you registered as?", "what's your charity reg"], value: "1104472"}
  chatter: ["I wish I lived closer", "he's got wonderful stories", "most of her friends have passed on"]

- name: quit_smoking_support
  about: ["Make a plan to stop smoking or log a craving", "Stop-smoking coach"]
  slots:
    - names: [product, smokes, habit]
      about: ["what the user smokes", "form of tobacco or nicotine used"]
      ask: ["What do you smoke?", "What are you giving up?"]
      listed:
        cigarettes: ["cigarettes", "ciggies", "shop-bought packs"]
        rolling tobacco: ["rolling tobacco", "roll-ups", "rollies"]
        cigars: ["cigars", "cigarillos", "stogies"]
        vapes: ["vapes", "e-cigs", "disposable pods"]
      say: ["I'm on {}", "my habit is {}", "I get through a lot of {}", "it's {} I'm hooked on"]
      answers: ["{}, I'm ashamed to say", "these days just {}"]
      changes: ["to be accurate it's mostly {}"]
    - names: [quit_date, stop_day, day_one]
      about: ["day the user will stop", "chosen quit date"]
      ask: ["When will you stop?", "What's your quit date?"]
      kind: date
      say: ["I'm stopping {}", "my quit date is {}", "day one will be {}", "my last puff is {}"]
      answers: ["{}, no more excuses", "deep breath... {}"]
      changes: ["that week's too stressful, I'll stop {}"]
    - names: [weekly_spend, cost_of_habit, outlay]
      about: ["weekly spending on the habit", "what smoking costs the user"]
      ask: ["What do you spend a week?", "How much does it cost you weekly?"]
      kind: money
      say: ["I spend {} a week", "it costs me {}", "{} goes up in smoke weekly", "my weekly outlay is {}"]
      answers: ["ugh, about {}", "{}, which is horrifying written down"]
      changes: ["being honest I spend more like {}"]
    - names: [trigger, set_off_by, cue]
      about: ["what set off the craving", "trigger for the urge"]
      ask: ["What set it off?", "What was the trigger?"]
      values: ["coffee", "boredom", "work stress", "beer", "heavy traffic", "seeing others smoke", "waking up", "arguing"]
      say: ["it was set off by {}", "the trigger was {}", "{} brought it on", "I blame {}"]
      answers: ["{}, as usual", "pretty sure it was {}"]
      changes: ["thinking back, the trigger was {}"]
    - names: [intensity, strength, how_bad]
      about: ["strength of the craving", "how intense the urge is"]
      ask: ["How strong was it?", "Mild, moderate or severe?"]
      listed:
        mild: ["mild", "faint", "just a niggle"]
        moderate: ["moderate", "middling", "so-so"]
        severe: ["severe", "overwhelming", "unbearable"]
      say: ["the urge was {}", "it felt {}", "I'd rate it {}", "strength: {}"]
      answers: ["{} this time", "honestly, {}"]
      changes: ["looking back I'd rate it {}"]
    - names: [gave_in, lapsed, smoked]
      about: ["whether the user gave in", "the craving led to smoking"]
      ask: ["Did you give in?", "Did you end up smoking?"]
      yes_no:
        "yes": ["I caved", "I ended up lighting one", "I had a few drags"]
        "no": ["I held out", "I didn't give in", "I rode it out without one"]
  requests:
    - names: [make_quit_plan, start_quitting]
      about: ["user wants a plan to stop smoking", "starts a quit attempt"]
      slots: [product, quit_date, weekly_spend]
      say: ["I want to pack it in for good", "help me kick the habit", "I've decided to give up.", "get me off {product}", "I'm going smoke-free {quit_date}", "I blow {weekly_spend} a week on {product} and want to stop {quit_date}", "can't keep wasting {weekly_spend} a week on this", "no more {product} from {quit_date}"]
      done: "Your plan starts {quit_date}."
    - names: [log_craving, record_urge]
      about: ["user records a craving", "reports an urge to smoke"]
      slots: [trigger, intensity, gave_in]
      say: ["I was dying for one just now", "had a wobble", "add a craving to my diary", "{trigger} made me want one", "just had an urge, it was {intensity}", "note a craving from {trigger}, {intensity}"]
      done: "Noted, with {trigger} as the trigger."
  together: ["{product}, {weekly_spend} a week", "{trigger}, {intensity}", "{quit_date}, and it's {product}", "it was {intensity} and {trigger} did it", "about {weekly_spend} weekly, and I'll stop {quit_date}"]
  actions:
    - names: [weight_gain_worry, ask_weight]
      about: ["user worries about gaining weight", "asks about appetite after quitting"]
      say: ["will I gain weight?", "my sister put on 10 pounds, will I", "am I going to eat everything in sight", "does appetite go up", "will my jeans still fit", "How do I avoid snacking instead?"]
      reply: "Any gain is usually small, and we can plan for it."
    - names: [ask_withdrawal, what_to_expect]
      about: ["user asks about withdrawal symptoms", "question on how stopping feels"]
      say: ["what's withdrawal like?", "will I be ratty", "is day 3 really the worst", "are headaches normal", "what symptoms should I expect", "Will it ruin my sleep?"]
      reply: "It peaks in the first week, then eases."
    - names: [ask_nrt, replacement_products]
      about: ["user asks about nicotine replacement", "question about patches and gum"]
      say: ["do patches work?", "should I try gum", "are lozenges any good", "what about the mouth spray", "can I get nicotine replacement", "Is 21 mg the right strength to stick on?"]
      reply: "They improve your odds; a pharmacist can advise on strength."
    - names: [wants_pep_talk, encouragement]
      about: ["user wants encouragement", "asks for a pep talk"]
      say: ["give me a pep talk", "tell me I can do this", "I could use some encouragement", "remind me why I'm bothering", "say something motivating", "Cheer me on a bit."]
      reply: "Every one you skip counts. You can do this."
  facts:
    - {names: [adviser, coach_name], about: ["user's assigned adviser"], nouns: ["adviser's name", "name of my coach"], say: ["who's my adviser?", "which human is looking after me"], value: "Tomasz"}
    - {names: [programme_length, support_weeks], about: ["length of the programme"], nouns: ["programme length", "number of weeks"], say: ["how long does the support last?", "how many weeks is this"], value: "12 weeks"}
    - {names: [success_rate, quit_rate], about: ["share of users who stop"], nouns: ["success rate", "quit rate"], say: ["how many people manage it?", "what are my odds"], value: "about half"}
  chatter: ["I started at college", "my kids keep on at me", "my car stinks of it"]

- name: separation_mediation
  about: ["Start family mediation", "Intake assistant at a mediation service for separating families"]
  slots:
    - names: [issue, dispute, matter]
      about: ["matter to be resolved", "what the disagreement is about"]
      ask: ["What do you need to sort out?", "What's the disagreement about?"]
      listed:
        child_arrangements: ["child arrangements", "custody", "who has the kids when"]
        property: ["property", "the house", "who keeps the home"]
        maintenance: ["maintenance", "alimony", "monthly support money"]
        elder_care: ["elder care", "looking after our mother", "dad's care"]
      say: ["it's about {}", "we can't agree on {}", "the sticking point is {}", "we keep rowing over {}"]
      answers: ["{}, everything else is settled", "it always comes back to {}"]
      changes: ["the more pressing matter is {}"]
    - names: [applicant, your_name, first_party]
      about: ["name of the person enquiring", "user's own name"]
      ask: ["What's your name?", "Who am I speaking with?"]
      kind: person
      say: ["I'm {}", "my name is {}", "this is {} writing", "put me down as {}"]
      answers: ["{}, sorry, should have said", "you're speaking to {}"]
      changes: ["I've changed my name, I'm {} now"]
    - names: [other_party, respondent, second_party]
      about: ["name of the other person", "who the user disagrees with"]
      ask: ["Who is the other person?", "Who should we invite?"]
      kind: person
      say: ["the other person is {}", "the dispute is with {}", "please invite {}", "{} is on the other side"]
      answers: ["{}, we're barely speaking", "that would be {}"]
      changes: ["address the other invitation to {}"]
    - names: [format, room_setup, session_style]
      about: ["how the sessions are held", "mediation format"]
      ask: ["How would you like sessions held?", "Same room, separate rooms or video?"]
      listed:
        joint: ["jointly", "in the same room", "round one table"]
        shuttle: ["shuttle style", "in separate rooms", "kept apart in your building"]
        video: ["by video", "online", "over Teams"]
      say: ["we'd do it {}", "hold the sessions {}", "I'd be most comfortable {}", "can it be done {}"]
      answers: ["{}, I think that's wisest", "I'd cope best {}"]
      changes: ["I've slept on it and want it done {}"]
      any: ["any format", "I don't mind how the sessions are held"]
    - names: [court_case, proceedings_started, in_court]
      about: ["whether a court case has begun", "legal proceedings are under way"]
      ask: ["Has a court case started?", "Are there any proceedings under way?"]
      yes_no:
        "yes": ["it's already in court", "proceedings have started", "we have a hearing coming up"]
        "no": ["it hasn't gone to court", "nothing's been filed", "no proceedings so far"]
  requests:
    - names: [start_mediation, open_case]
      about: ["user wants to begin mediation", "asks for help settling a family dispute"]
      slots: [issue, applicant, other_party, format, court_case]
      say: ["we need someone neutral to help us talk", "every conversation ends in a row, can you help?", "I was advised to contact you about a family dispute.", "help us settle {issue}", "I need to work things out with {other_party}", "I'm {applicant} and {other_party} and I can't agree on {issue}", "could we talk through {issue} {format}?", "{applicant} here, I'd like to try a mediator"]
      done: "Thank you, {applicant}. We'll write to {other_party}."
  together: ["I'm {applicant}, they're {other_party}", "{issue}, {format}", "{other_party}, and it's over {issue}", "it's with {other_party}, my name's {applicant}", "{format} please, and I'm {applicant}"]
  actions:
    - names: [legally_binding, ask_enforceable]
      about: ["user asks if the agreement is legally binding", "question about enforcement"]
      say: ["is it legally binding?", "can they go back on it", "would a judge uphold it", "is it enforceable", "what stops him ignoring it in 6 months", "Is it worth the paper it's written on?"]
      reply: "It can be made binding with a consent order."
    - names: [need_lawyer, ask_solicitor]
      about: ["user asks whether a lawyer is needed", "question about solicitors"]
      say: ["do I need a lawyer?", "can my solicitor sit in", "should I hire an attorney too", "do I have to be represented", "will you advise me on my rights", "She has counsel and I don't, does it matter?"]
      reply: "You don't need one, though advice between sessions helps."
    - names: [if_refused, ask_no_show]
      about: ["user asks what happens if the other person refuses", "question about non-attendance"]
      say: ["what if they refuse?", "can you make her come", "he's ignored 3 letters already, then what", "is it compulsory", "suppose I'm the only one who turns up", "And if the answer's no?"]
      reply: "It's voluntary, but we can certify that you tried."
    - names: [impartiality, ask_taking_sides]
      about: ["user asks if the mediator takes sides", "question about impartiality"]
      say: ["do you take sides?", "is the mediator impartial", "will I get a fair hearing", "she's very charming, won't you just believe her", "do you decide who's right", "Are you biased towards mothers?"]
      reply: "Mediators are neutral and make no rulings."
  facts:
    - {names: [mediator, assigned_mediator], about: ["name of the mediator"], nouns: ["mediator's name", "name of the person we'd see"], say: ["who would we see?", "who runs the sessions"], value: "Helen Achebe"}
    - {names: [typical_sessions, session_count], about: ["usual number of sessions"], nouns: ["usual number of sessions", "session count"], say: ["how many times will we have to come?", "how many sessions does it take"], value: "three"}
    - {names: [fee_each, cost], about: ["fee per person per session"], nouns: ["fee", "cost per person"], say: ["what do we each pay?", "how much is it"], value: "120 pounds"}
  chatter: ["I never thought we'd end up here", "I just want some peace", "it's been a very long year"]
