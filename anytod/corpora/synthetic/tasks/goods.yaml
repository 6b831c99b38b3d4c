- name: formal_suit_hire
  about: ["Hire a formal suit", "Formalwear shop assistant for hires and extensions"]
  slots:
    - names: [outfit, suit_style, garment]
      about: ["style of suit hired", "which formal outfit"]
      ask: ["Which style of suit?", "What outfit do you need?"]
      listed:
        Dinner Suit: ["dinner suit", "tux", "black tie outfit"]
        Morning Suit: ["morning suit", "tailcoat", "top hat and tails"]
        Highland Dress: ["Highland dress", "kilt", "Scottish outfit"]
        Lounge Suit: ["lounge suit", "business suit", "plain two-piece"]
      say: ["I need the {}", "the style is the {}", "I'll be wearing the {}", "kit me out in the {}"]
      answers: ["the {}, so the invitation tells me", "everyone else is in the {} so that"]
      changes: ["I misread the dress code, it's the {}"]
    - names: [chest, jacket_size, chest_size]
      about: ["chest measurement", "size of the jacket"]
      ask: ["What's your chest size?", "Which jacket size do you take?"]
      values: ["36 inches", "38", "40 inches", "42", "44", "102 cm", "46 inches", "96 cm"]
      say: ["my chest is {}", "jacket size {}", "I'm {} round the chest", "up top I measure {}"]
      answers: ["{} last time I checked", "the tape says {}"]
      changes: ["measured my chest again, {}"]
    - names: [waist, trouser_size, waist_size]
      about: ["waist measurement", "size of the trousers"]
      ask: ["And your waist?", "What trouser size are you?"]
      values: ["30 inches", "32", "34 inches", "36 inches", "38", "86 cm", "40 inches", "96 cm"]
      say: ["my waist is {}", "trousers in a {}", "I'm {} round the middle", "pants size {}"]
      answers: ["{} if I breathe in", "my jeans are {}"]
      changes: ["who am I kidding, the waist is {}"]
    - names: [collect_on, hire_start, out_date]
      about: ["day the suit is collected", "start of the hire"]
      ask: ["When will you collect it?", "When should the hire start?"]
      kind: date
      say: ["I'll collect {}", "I need it from {}", "picking it up {}", "the hire starts {}"]
      answers: ["{}, on my lunch break", "{} gives me time to try it on"]
      changes: ["can I pick it up {} instead"]
    - names: [return_on, hire_end, back_date]
      about: ["day the suit is returned", "end of the hire"]
      ask: ["When will you bring it back?", "Until when do you need it?"]
      kind: date
      say: ["I'll return it {}", "I need it until {}", "you'll have it back {}", "the hire ends {}"]
      answers: ["{}, once I've recovered", "I'm not in town again till {}"]
      changes: ["the return will have to be {}"]
    - names: [shoes, with_shoes, footwear_included]
      about: ["whether shoes are hired too", "customer needs dress shoes"]
      ask: ["Do you need shoes as well?", "Shall I add dress shoes?"]
      yes_no:
        "yes": ["I need shoes too", "add footwear, I only own trainers", "with dress shoes"]
        "no": ["I've got my own shoes", "no footwear", "shoes are sorted already"]
    - names: [hire_ref, contract_number, docket]
      about: ["reference of an existing hire", "number on the hire contract"]
      ask: ["What's your hire reference?", "Which number is on the docket?"]
      kind: code
      say: ["hire ref {}", "the docket says {}", "my contract is {}", "the suit bag is tagged {}"]
      answers: ["{}, it was in the pocket", "looks like {}"]
      changes: ["that's my brother's docket, mine is {}"]
  requests:
    - names: [hire_suit, new_rental]
      about: ["user wants to hire a suit", "a new formalwear rental"]
      slots: [outfit, chest, waist, collect_on, return_on, shoes]
      say: ["I've a posh do coming up and nothing to wear", "can I rent something smart", "I need formalwear but don't want to buy it.", "I'd like the {outfit} from {collect_on} to {return_on}", "got the {outfit} in a {chest} chest?", "need something formal to pick up {collect_on}", "the {outfit} please, chest {chest}, waist {waist}, collecting {collect_on}", "do you rent out the {outfit}? I need one"]
      done: "Your {outfit} will be ready {collect_on}."
    - names: [extend_hire, keep_longer]
      about: ["user wants to keep a hired suit longer", "extend the rental"]
      slots: [hire_ref, return_on]
      say: ["I can't get the suit back in time", "could I hang on to it a bit", "can I keep what I've got until {return_on}?", "need more days on {hire_ref}", "{hire_ref} won't be back before {return_on}", "I'm stuck out of town with your jacket"]
      done: "Hire {hire_ref} now ends {return_on}."
  together: ["chest {chest}, waist {waist}", "{collect_on} to {return_on}", "the {outfit}, out {collect_on} and back {return_on}", "{hire_ref}, until {return_on}", "I'm {waist} in the trousers and {chest} in the jacket"]
  actions:
    - names: [ask_damage, stain_policy]
      about: ["user asks what happens if the suit is damaged", "question about stains and tears"]
      say: ["what if I damage it?", "suppose red wine goes down the front", "am I liable if the trousers split", "is there cover for accidents", "What happens about stains?", "I'm clumsy, will a rip cost me"]
      reply: "A £10 waiver covers accidental damage."
    - names: [ask_cleaning, dry_clean_first]
      about: ["user asks if the suit must be cleaned before return", "question about dry cleaning"]
      say: ["do I have to dry clean it?", "should I wash the shirt afterwards", "can I hand it in sweaty", "is laundering my job", "Does it need ironing before it comes back?", "who does the cleaning"]
      reply: "We do all the cleaning."
    - names: [group_rate, ask_group_deal]
      about: ["user asks about discounts for groups", "question about several people hiring together"]
      say: ["is there a group discount?", "there's 5 of us, any deal", "does the groom go free", "cheaper if my mates come to you too?", "Anything off for a whole choir?", "do you do bulk rates"]
      reply: "Every fifth outfit is free."
    - names: [bow_tie_help, tying_advice]
      about: ["user asks for help tying a tie", "does not know how to knot neckwear"]
      say: ["how do you tie a bow tie?", "I've never done a cravat in my life", "is the thing round the neck a clip-on", "can someone show me a Windsor", "I'm hopeless at knots.", "any video for doing up the dickie bow"]
      reply: "We'll show you in the shop, and there's a card in the bag."
  facts:
    - {names: [hire_fee, price], about: ["price of the hire"], nouns: ["hire fee", "rental price"], say: ["what will it cost?", "how much for the lot"], value: "£79"}
    - {names: [cloth, fabric], about: ["fabric the suit is made of"], nouns: ["fabric", "type of cloth"], say: ["what's it made of?", "is it wool or polyester"], value: "pure wool"}
    - {names: [branch, shop_address], about: ["address of the shop"], nouns: ["shop address", "branch location"], say: ["where's the shop?", "which street do I come to"], value: "9 Regent Parade"}
  chatter: ["I live in hoodies normally", "I have to give a speech too", "my old one got eaten by moths"]

- name: jeans_fit_finder
  about: ["Find jeans that fit", "Denim shop assistant with restock alerts"]
  slots:
    - names: [fit, cut, leg_shape]
      about: ["cut of the jeans", "shape of the leg"]
      ask: ["Which fit do you like?", "What leg shape?"]
      listed:
        skinny: ["skinny", "skin-tight", "spray-on"]
        straight: ["straight", "straight leg", "classic cut"]
        bootcut: ["bootcut", "slightly flared", "boot"]
        wide_leg: ["wide leg", "wide", "baggy"]
      say: ["a {} fit", "I wear {} jeans", "the legs should be {}", "something {} in shape"]
      answers: ["{}, whatever the fashion is", "I'm told {} suits me"]
      changes: ["let me see the {} fit instead"]
      any: ["any fit", "I'm open on the shape"]
    - names: [wash, shade, denim_colour]
      about: ["wash of the denim", "colour of the jeans"]
      ask: ["Which wash?", "What shade of denim?"]
      listed:
        Midnight Indigo: ["Midnight Indigo", "indigo", "dark blue"]
        Sun Bleached: ["Sun Bleached", "bleached", "pale blue"]
        Jet Black: ["Jet Black", "black"]
        Ecru: ["ecru", "off-white", "cream"]
      say: ["in {}", "a {} wash", "colour-wise {}", "I like {} denim"]
      answers: ["{} goes with everything", "{}, so I can wear them to work"]
      changes: ["I own too many that colour, go {}"]
      any: ["any wash", "colour's not important"]
    - names: [size, label_size, jeans_size]
      about: ["size of the jeans", "size on the label"]
      ask: ["What size do you take?", "Which size?"]
      values: ["W32 L34", "28 short", "UK 14", "30x32", "US 6", "W36 L30", "12 petite", "34 long"]
      say: ["I'm a {}", "size {}", "my current pair says {}", "I take a {}"]
      answers: ["{} in most brands", "usually {}, give or take"]
      changes: ["just checked the label, I'm a {}"]
    - names: [stretch, with_elastane, stretchy]
      about: ["whether the denim should stretch", "customer wants elastane in the fabric"]
      ask: ["Do you want stretch?", "Should they have some give?"]
      yes_no:
        "yes": ["they need some stretch", "I like a bit of give", "with elastane please"]
        "no": ["no stretch", "rigid denim only", "pure cotton, nothing elastic"]
    - names: [budget, max_spend, price_cap]
      about: ["most the customer will spend", "upper price limit"]
      ask: ["What's your budget?", "How much do you want to spend at most?"]
      kind: money
      say: ["up to {}", "nothing over {}", "I've {} to spend", "keep it below {}"]
      answers: ["{} and not a penny more", "I could go to {} for a good pair"]
      changes: ["make the budget {}"]
    - names: [email, notify_address, alert_email]
      about: ["email for the restock alert", "where to send the notification"]
      ask: ["Which email should we notify?", "What's your email?"]
      kind: email
      say: ["email me at {}", "send the alert to {}", "my address is {}", "ping {}"]
      answers: ["{}, I check it constantly", "use {} please"]
      changes: ["not that inbox, use {}"]
  requests:
    - names: [find_jeans, search_denim]
      about: ["user is looking for jeans", "wants suggestions for a pair"]
      slots: [fit, wash, size, stretch, budget]
      say: ["my favourite pair finally gave out", "help me find some denim", "I can never get trousers that fit. What have you got?", "{fit} jeans in {wash}", "what do you have in a {size}", "anything {fit} under {budget}?", "I'm a {size} after a {fit} pair in {wash} for less than {budget}", "show me {wash} ones"]
      done: "I found four pairs in {size}."
    - names: [restock_alert, notify_me]
      about: ["user wants to be told when a pair is back in stock", "set a restock alert"]
      slots: [fit, wash, size, email]
      say: ["the ones I want are sold out, tell me when they return", "can I go on a waiting list", "let me know when {size} is back", "email {email} once you have the {fit} ones again", "give me a shout when the {wash} {fit} in {size} comes back in", "{wash} is out of stock, can I get a heads-up"]
      done: "We'll write to {email} when they're back."
  together: ["{fit}, {wash}", "{size}, max {budget}", "{wash} in a {size} please", "size {size}, and I'm {email}", "probably {fit}, I'm a {size} and can spend {budget}"]
  actions:
    - names: [ask_shrinkage, will_shrink]
      about: ["user asks whether the jeans shrink", "question about shrinkage"]
      say: ["do they shrink?", "will they come out of the dryer smaller", "would a 40 degree cycle make them tighter", "are they sanforized", "Should I allow for shrinkage?", "will they end up at my ankles after laundering"]
      reply: "They're pre-shrunk, so two percent at most."
    - names: [ask_dye_transfer, colour_bleed]
      about: ["user asks whether the dye rubs off", "question about colour bleeding"]
      say: ["does the dye rub off?", "will they mark my white sofa", "am I going to get blue legs", "do they run in the machine", "Is bleeding a problem?", "are my pale trainers at risk"]
      reply: "Dark washes can transfer a little at first."
    - names: [ask_pockets, pocket_depth]
      about: ["user asks about the pockets", "question on pocket size"]
      say: ["are the pockets real?", "can I fit a phone in the front", "is there room for keys and a wallet", "how deep are the pockets", "Would a 7 inch screen stick out?", "do I still need a handbag with these"]
      reply: "All the pockets take a large phone."
    - names: [recycle_old_pair, take_back_scheme]
      about: ["user asks about recycling old jeans", "question on the take-back scheme"]
      say: ["do you recycle old jeans?", "can I hand in my worn-out ones", "I've 3 ripped pairs, do you want them", "is there a take-back scheme", "I'd hate my last pair to go to landfill.", "got a drop box for dead denim"]
      reply: "Drop any old pair in store for ten percent off."
  facts:
    - {names: [made_in, origin], about: ["country where the jeans are made"], nouns: ["country of origin", "place of manufacture"], say: ["where are they made?", "which country are they sewn in"], value: "Portugal"}
    - {names: [denim_weight, ounces], about: ["weight of the denim"], nouns: ["denim weight", "fabric weight"], say: ["how heavy is the cloth?", "how many ounces are they"], value: "13 oz"}
    - {names: [fly, fastening], about: ["type of fly"], nouns: ["fly type", "type of fastening"], say: ["zip or buttons?", "how do they do up"], value: "button fly"}
  chatter: ["I loathe changing rooms", "cycling wears them through so fast", "every brand measures differently"]

- name: goldsmith_ring_fit
  about: ["Have a ring resized", "Jeweller's workshop assistant"]
  slots:
    - names: [metal, ring_metal, material]
      about: ["metal the ring is made of", "the ring's material"]
      ask: ["What metal is it?", "What's the ring made of?"]
      listed:
        yellow gold: ["yellow gold", "ordinary gold", "classic gold"]
        rose gold: ["rose gold", "pink gold", "rose"]
        platinum: ["platinum", "plat"]
        sterling silver: ["sterling silver", "silver", "sterling"]
      say: ["it's {}", "the band is {}", "a {} ring", "it's made of {}"]
      answers: ["{}, going by the hallmark", "I was told {}"]
      changes: ["found the certificate and the metal's {}"]
    - names: [current_size, size_now, from_size]
      about: ["size the ring is now", "the ring's present size"]
      ask: ["What size is it now?", "What's its current size?"]
      values: ["J", "L", "M", "P", "R", "5.5", "6", "7", "8.5", "54"]
      say: ["it's a size {} now", "currently {}", "it was sold as size {}", "at present it measures {}"]
      answers: ["the box says {}", "{}, it was my grandmother's"]
      changes: ["sorry, its present size is {}"]
    - names: [target_size, size_wanted, to_size]
      about: ["size the ring should become", "the size wanted"]
      ask: ["What size should it be?", "Which size do you need?"]
      values: ["K", "L", "N", "P", "S", "5", "6", "7", "9", "56"]
      say: ["it needs to be size {}", "take it to {}", "my finger is a size {}", "I want it to end up {}"]
      answers: ["{}, I had my finger measured", "{} should be comfy"]
      changes: ["tried a gauge and I need it to be {}"]
    - names: [has_stones, gem_set, with_gems]
      about: ["whether the ring has stones", "the ring is set with gems"]
      ask: ["Does it have any stones?", "Is it set with gems?"]
      yes_no:
        "yes": ["it has stones in it", "there's a diamond on top", "it's set with sapphires"]
        "no": ["it's a plain band", "no stones", "there aren't any gems"]
    - names: [needed_by, deadline, due_date]
      about: ["day the ring is needed back", "deadline for the work"]
      ask: ["When do you need it back?", "Is there a deadline?"]
      kind: date
      say: ["I need it back by {}", "the deadline is {}", "it has to be done for {}", "finish it by {}"]
      answers: ["{}, it's our anniversary", "by {} if humanly possible"]
      changes: ["I actually need it back by {}"]
      any: ["no deadline", "take as long as you like"]
  requests:
    - names: [resize_ring, alter_size]
      about: ["user wants a ring resized", "a ring does not fit"]
      slots: [metal, current_size, target_size, has_stones, needed_by]
      say: ["my ring keeps slipping off", "I can't get this past my knuckle any more", "I inherited a ring and it doesn't fit me.", "can you take a ring from {current_size} to {target_size}", "my {metal} ring needs to be a size {target_size}", "need a ring altered by {needed_by}", "{metal} ring, size {current_size}, should be {target_size}, wanted by {needed_by}", "I bought a size {current_size} and it's wrong"]
      done: "We'll take it to size {target_size}."
  together: ["{current_size} to {target_size}", "{metal}, currently {current_size}", "should be {target_size} but it's {current_size}", "size {target_size} by {needed_by}", "it's {metal} and I'd want it back by {needed_by}"]
  actions:
    - names: [ask_visible_join, seam_question]
      about: ["user asks if the join will show", "worry about a visible mark"]
      say: ["will the join show?", "can you tell it's been cut afterwards", "is there going to be a line on it", "will it look the same as before", "Does soldering leave a mark?", "would my fiancee notice it's been worked on"]
      reply: "The join is invisible once polished."
    - names: [ask_inscription, keep_engraving]
      about: ["user asks whether an inscription survives", "worry about the engraving inside"]
      say: ["will the inscription survive?", "it says 12 June inside, will I lose that", "can you avoid the writing", "our initials are in there, are they safe", "Is the engraving affected?", "I don't want the words inside touched"]
      reply: "We cut away from any inscription."
    - names: [ask_insured, safekeeping]
      about: ["user asks if the ring is insured at the workshop", "question about safekeeping"]
      say: ["is it insured while you have it?", "what if you get burgled", "do you lock them up at night", "who pays if it goes missing", "How safe is it with you?", "I'm nervous letting it out of my sight"]
      reply: "It's kept in our safe and fully insured."
    - names: [want_valuation, appraisal]
      about: ["user asks for a valuation", "wants to know what the ring is worth"]
      say: ["can you value it too?", "any idea what it'd fetch", "it cost 300 in 1970, what about today", "do you do appraisals", "What's it worth?", "could someone put a figure on it"]
      reply: "A written valuation is £45."
  facts:
    - {names: [quote, cost], about: ["price of the resizing"], nouns: ["quote", "cost of the work"], say: ["how much is the job?", "what will you charge me"], value: "£55"}
    - {names: [goldsmith, craftsperson], about: ["goldsmith doing the work"], nouns: ["goldsmith's name", "name of the jeweller"], say: ["who does the work?", "whose bench will it be on"], value: "Anneke"}
    - {names: [guarantee, warranty_period], about: ["length of the guarantee on the work"], nouns: ["guarantee period", "warranty length"], say: ["how long is the work guaranteed?", "how long do you stand behind it"], value: "two years"}
  chatter: ["I've been wearing it on a chain", "it means the world to me", "my hands have changed with age"]

- name: engraved_pendant
  about: ["Order a personalised engraved pendant", "Made-to-order jewellery assistant"]
  slots:
    - names: [shape, pendant_shape, blank]
      about: ["shape of the pendant", "which blank is engraved"]
      ask: ["Which shape?", "What shape of pendant?"]
      listed:
        Disc: ["disc", "round", "circle"]
        Heart: ["heart", "love heart", "heart-shaped"]
        Slim Bar: ["slim bar", "bar", "thin rectangle"]
        Dog Tag: ["dog tag", "army tag", "military-style"]
      say: ["the {} pendant", "I like the {} one", "go for the {} shape", "on the {} blank"]
      answers: ["the {} one is sweet", "{}, nothing fussy"]
      changes: ["I've gone off that shape, the {} one please"]
    - names: [front_text, face_inscription, text_front]
      about: ["words engraved on the front", "inscription on the face of the pendant"]
      ask: ["What should the front say?", "Which words go on the face?"]
      values: ["Always", "Mama", "Be brave", "Isla", "Carpe diem", "My sunshine", "J & R", "Forever yours"]
      say: ["the front should say {}", "put {} on the face", "{} on the front", "the side that shows reads {}"]
      answers: ["just {}, keep it simple", "{}, it's our little thing"]
      changes: ["change the front to {}"]
    - names: [back_text, reverse_inscription, text_back]
      about: ["words engraved on the back", "inscription on the reverse"]
      ask: ["And on the back?", "What goes on the reverse?"]
      values: ["Always", "Love Dad", "14.02.21", "Be brave", "Est. 1990", "Forever yours", "xoxo", "Come home safe"]
      say: ["the back should say {}", "put {} on the reverse", "{} on the back", "the hidden side reads {}"]
      answers: ["{}, where nobody else sees", "I thought maybe {}"]
      changes: ["on the back I'd rather have {}"]
    - names: [font, lettering, typeface]
      about: ["style of lettering", "font of the engraving"]
      ask: ["Which lettering?", "What font would you like?"]
      listed:
        script: ["script", "cursive", "joined-up"]
        block: ["block", "plain capital", "all caps"]
        typewriter: ["typewriter", "old typed", "Courier"]
        gothic: ["gothic", "medieval", "blackletter"]
      say: ["in {} lettering", "use the {} font", "{} style letters", "write it in {} type"]
      answers: ["{} looks nicest", "the {} sample caught my eye"]
      changes: ["that font's hard to read, use {}"]
      any: ["any font", "let the engraver choose the lettering"]
    - names: [gift_box, boxed, presentation_box]
      about: ["whether it comes in a gift box", "customer wants presentation packaging"]
      ask: ["Would you like a gift box?", "Shall we box it up nicely?"]
      yes_no:
        "yes": ["in a gift box please", "box it up nicely", "I'd like the presentation case"]
        "no": ["no gift box", "I'll do my own packaging", "skip the fancy case"]
    - names: [proof_email, email, contact_email]
      about: ["email the proof is sent to", "customer's email address"]
      ask: ["Where shall we email the proof?", "What's your email?"]
      kind: email
      say: ["send the proof to {}", "my email is {}", "I'm reachable at {}", "mock-up to {}"]
      answers: ["{}, not the shared one or she'll see", "that'd be {}"]
      changes: ["send the proof to {} instead"]
  requests:
    - names: [order_pendant, personalise_necklace]
      about: ["user wants an engraved pendant made", "a new personalised necklace"]
      slots: [shape, front_text, back_text, font, gift_box, proof_email]
      say: ["I'd like a necklace with words on it", "can you make a keepsake for my daughter", "I'm after something with an inscription.", "a {shape} pendant that says {front_text} on the front", "{front_text} on the face and {back_text} on the back, can you do that", "I want the {shape} one with {font} lettering", "could I get {front_text} in {font} letters on the front of the {shape} one, with {back_text} behind?", "one {shape} necklace please"]
      done: "A proof is on its way to {proof_email}."
    - names: [resend_proof, missing_proof]
      about: ["user wants the design proof sent again", "the proof has not arrived"]
      slots: [proof_email]
      say: ["I never got the mock-up", "I deleted the preview by accident", "send my design to {proof_email} again", "nothing has come through at {proof_email}", "Could I have another copy of the artwork to approve?", "still waiting for the picture at {proof_email}"]
      done: "Sent again to {proof_email}."
  together: ["front {front_text}, back {back_text}", "{shape}, {font} letters", "{back_text} on the reverse and {front_text} on the face", "{font} please, proof to {proof_email}", "the {shape} one with {front_text} on the front"]
  actions:
    - names: [ask_tarnish, water_safe]
      about: ["user asks whether it tarnishes", "question about wearing it in water"]
      say: ["will it tarnish?", "can she shower in it", "does it go black over time", "ok to swim with it on?", "Will it lose its shine?", "is it safe in water"]
      reply: "It's rhodium plated and resists tarnish."
    - names: [ask_nickel, hypoallergenic]
      about: ["user asks if it is hypoallergenic", "question about nickel content"]
      say: ["is it nickel free?", "cheap jewellery gives me a rash, will this", "ok for sensitive skin", "is it hypoallergenic", "My 9 year old has eczema, can she wear it?", "will it make my neck itch"]
      reply: "It's nickel free."
    - names: [ask_symbols, special_characters]
      about: ["user asks about symbols or other alphabets", "question about special characters"]
      say: ["can you do symbols?", "is Arabic possible", "could there be a tiny paw print", "do emojis work", "Can you manage accents and umlauts?", "what about other alphabets"]
      reply: "We can engrave most alphabets and simple icons."
    - names: [faq_returns, refund_policy]
      about: ["user asks if personalised items can be returned", "question about refunds"]
      say: ["can I return it?", "what if she hates it", "is it final sale", "do I get 30 days to change my mind", "Are refunds possible on these?", "am I stuck with it once it's made"]
      reply: "Engraved pieces can be returned only if faulty."
  facts:
    - {names: [chain_length, chain], about: ["length of the chain"], nouns: ["chain length", "length of the necklace"], say: ["how long is the chain?", "how low does it hang"], value: "45 cm"}
    - {names: [lead_time, making_time], about: ["time needed to make the pendant"], nouns: ["lead time", "turnaround"], say: ["how long does it take to make?", "how soon will it ship"], value: "5 working days"}
    - {names: [character_limit, max_letters], about: ["most characters that fit on a side"], nouns: ["character limit", "maximum number of letters"], say: ["how many letters fit?", "how much can I write"], value: "20"}
  chatter: ["she's leaving for university soon", "I'm not usually sentimental", "I saw one on a friend and loved it"]

- name: wristwatch_workshop
  about: ["Watch repairs and straps at a jeweller's", "Send in a watch, buy a strap or answer an estimate"]
  slots:
    - names: [brand, make, watchmaker]
      about: ["brand of the watch", "who made the watch"]
      ask: ["What make is it?", "Which brand is on the dial?"]
      values: ["Seiko", "Omega", "Tissot", "Longines", "Citizen", "Hamilton", "Timex", "TAG Heuer"]
      say: ["it's made by {}", "the dial says {}", "my watch is a {}", "the brand's {}"]
      answers: ["an old {}, my dad's", "{}, nothing rare"]
      changes: ["I'm thinking of my other watch, this one's {}"]
    - names: [symptom, fault, trouble]
      about: ["what is wrong with the watch", "the fault to repair"]
      ask: ["What's it doing?", "What's the fault?"]
      listed:
        stopped: ["has stopped", "won't tick", "is completely dead"]
        losing_time: ["is losing time", "runs slow", "keeps falling behind"]
        cracked_crystal: ["has a cracked crystal", "has broken glass", "has a smashed face"]
        water_inside: ["has water inside", "is steamed up", "has condensation in it"]
      say: ["it {}", "the watch {}", "the trouble is it {}", "I noticed it {}"]
      answers: ["it {}, ever since my holiday", "well it {} for some reason"]
      changes: ["looking again, the real fault is it {}"]
    - names: [year_bought, purchase_year, vintage]
      about: ["year the watch was bought", "how far back the watch dates"]
      ask: ["What year was it bought?", "Which year is it from?"]
      kind: year
      say: ["bought in {}", "it dates from {}", "I've had it since {}", "the receipt is from {}"]
      answers: ["{} or thereabouts", "it was a present in {}"]
      changes: ["the papers say it was bought in {}"]
    - names: [strap, band_material, strap_type]
      about: ["type of replacement strap", "material of the new band"]
      ask: ["What sort of strap?", "Which material for the band?"]
      listed:
        Calf Leather: ["calf leather", "leather", "hide"]
        Steel Mesh: ["steel mesh", "metal", "Milanese"]
        Rubber: ["rubber", "silicone"]
        Nylon NATO: ["nylon NATO", "NATO", "fabric"]
      say: ["a {} strap", "the band in {}", "I'd like {} on my wrist", "fit a {} one"]
      answers: ["{}, for everyday wear", "I fancy {} this time"]
      changes: ["make the strap {} after all"]
    - names: [estimate_no, job_ref, quote_number]
      about: ["number of the repair estimate", "reference on the quote"]
      ask: ["What's the estimate number?", "Which reference is on the quote?"]
      kind: digits
      say: ["estimate {}", "the quote is numbered {}", "job ref {}", "your letter has {} on it"]
      answers: ["{}, top right corner", "I've got {} here"]
      changes: ["misread the estimate number, {}"]
    - names: [go_ahead, approved, accepts_quote]
      about: ["whether the customer approves the work", "the estimate is accepted"]
      ask: ["Shall we go ahead with the work?", "Do you accept the estimate?"]
      yes_no:
        "yes": ["go ahead with the work", "I accept the quote", "that figure's fine, carry on"]
        "no": ["don't do the work", "I'm declining the quote", "too dear, send it back as it is"]
  requests:
    - names: [repair_watch, book_service]
      about: ["user wants a watch repaired", "send a watch to the workshop"]
      slots: [brand, symptom, year_bought]
      say: ["something's wrong with my watch", "do you mend timepieces? I have a poorly one", "I'd like your watchmaker to take a look at mine.", "my {brand} {symptom}", "got a watch that {symptom}", "can you fix a {brand} from {year_bought}", "the {brand} I bought in {year_bought} {symptom}", "my {brand} needs attention"]
      done: "We'll send a prepaid pouch for your {brand}."
    - names: [buy_strap, replace_band]
      about: ["user wants a new strap", "replace the watch band"]
      slots: [brand, strap]
      say: ["my strap has snapped", "the bit that goes round my wrist is falling apart", "{strap} band for a {brand}?", "I'd like to put my watch on {strap}", "what straps fit a {brand}, I need one", "swap the bracelet on my {brand} for {strap}"]
      done: "A {strap} strap is on order."
    - names: [answer_estimate, quote_decision]
      about: ["user wants to respond to an estimate", "give a decision on a repair quote"]
      slots: [estimate_no, go_ahead]
      say: ["you sent me a price and I've made up my mind", "getting back to you about the quote", "replying about {estimate_no}", "I've a decision on estimate {estimate_no}", "You asked me to say yes or no to job {estimate_no}.", "I've thought over your letter"]
      done: "Your decision on {estimate_no} is recorded."
  together: ["{brand}, {year_bought}", "it's a {brand} and it {symptom}", "{strap}, for a {brand}", "from {year_bought}, and it {symptom}", "a {year_bought} {brand} that {symptom}"]
  actions:
    - names: [ask_genuine_parts, parts_origin]
      about: ["user asks if genuine parts are used", "question about original spares"]
      say: ["do you use genuine parts?", "no cheap knock-off bits going in, I hope", "is it all OEM", "do components come from the factory", "Will the spares be original?", "I don't want aftermarket stuff in it"]
      reply: "We fit maker's parts wherever they exist."
    - names: [ask_old_parts_back, keep_replaced]
      about: ["user asks to get the replaced parts back", "wants to keep the old pieces"]
      say: ["can I have the old parts back?", "don't bin anything you take out", "I'd like whatever's removed in a little bag", "do you return what you replace", "Please save the worn bits for me.", "collectors want the swapped hands, can I get them"]
      reply: "Replaced parts come back with the watch."
    - names: [authenticate, is_it_fake]
      about: ["user asks whether a watch can be authenticated", "worry that it is counterfeit"]
      say: ["can you tell if it's fake?", "I paid 200 for it abroad, is it the real deal", "do you authenticate", "might it be a replica", "Could you verify the serial?", "I suspect I was conned by the seller"]
      reply: "We can check it on the bench."
    - names: [service_interval, maintenance_advice]
      about: ["user asks how often a watch should be serviced", "question about routine maintenance"]
      say: ["how often should it be serviced?", "is every 5 years enough", "when do they need oiling", "do they want a regular once-over", "What maintenance do you advise?", "how long between overhauls"]
      reply: "Every five to seven years."
  facts:
    - {names: [turnaround, workshop_time], about: ["time the workshop needs"], nouns: ["turnaround time", "current wait"], say: ["how long will I be without it?", "when would it be done"], value: "three weeks"}
    - {names: [workshop_address, send_to], about: ["postal address of the workshop"], nouns: ["workshop address", "postal address"], say: ["where's the workshop?", "where do I post it"], value: "4 Vyse Street"}
    - {names: [inspection_fee, bench_charge], about: ["fee for inspecting a watch"], nouns: ["inspection fee", "bench charge"], say: ["what does it cost just to look?", "how much to open it up"], value: "£15"}
  chatter: ["my wrist feels naked without it", "I refuse to get a smartwatch", "it's been round the world with me"]

- name: toy_gift_adviser
  about: ["Get toy suggestions for a child", "Gift finder of an independent toy shop"]
  slots:
    - names: [age, child_age, years_old]
      about: ["age of the child in years", "how old the child is"]
      ask: ["How old is the child?", "What age are they?"]
      kind: count
      say: ["she's {}", "for a {} year old", "he's aged {}", "they've just turned {}"]
      answers: ["{} going on thirty", "{}, I'm fairly sure"]
      changes: ["their mum says they're {}, oops"]
    - names: [interest, passion, theme]
      about: ["what the child is keen on", "theme the toy should have"]
      ask: ["What are they into?", "Any current obsession?"]
      values: ["dinosaurs", "space", "horses", "diggers", "pirates", "unicorns", "football", "bugs", "robots", "mermaids"]
      say: ["they're mad about {}", "anything to do with {}", "the obsession is {}", "she loves {}"]
      answers: ["{}, morning noon and night", "last I heard it was {}"]
      changes: ["apparently that's over and they're into {} now"]
    - names: [toy_type, category, play_style]
      about: ["category of toy", "kind of plaything wanted"]
      ask: ["What kind of toy?", "Something to build, cuddle, make or take outside?"]
      listed:
        construction: ["a construction set", "something to build", "bricks"]
        soft_toys: ["a soft toy", "something cuddly", "a plushie"]
        arts_and_crafts: ["arts and crafts", "a craft kit", "something with paint and glue"]
        outdoor: ["an outdoor toy", "something for the garden", "a backyard thing"]
        puzzles: ["a puzzle", "a jigsaw", "a brain teaser"]
      say: ["I was thinking {}", "ideally {}", "they'd enjoy {}", "look for {}"]
      answers: ["{} might get them off the tablet", "maybe {}?"]
      changes: ["they've loads of those, try {}"]
      any: ["any type of toy", "no idea what kind, you pick"]
    - names: [min_price, at_least, price_floor]
      about: ["least the shopper wants to spend", "lower end of the price range"]
      ask: ["What's the least you'd like to spend?", "Where should prices start?"]
      kind: money
      say: ["at least {}", "nothing cheaper than {}", "from {} upwards", "minimum {}"]
      answers: ["{}, I don't want to look stingy", "start at {}"]
      changes: ["change the minimum to {}"]
      any: ["no minimum", "as cheap as you like"]
    - names: [max_price, at_most, price_ceiling]
      about: ["most the shopper wants to spend", "upper end of the price range"]
      ask: ["And the most?", "What's your top price?"]
      kind: money
      say: ["at most {}", "nothing dearer than {}", "cap it at {}", "my limit is {}"]
      answers: ["{}, I've other nephews to buy for", "could stretch to {}"]
      changes: ["set the top end to {}"]
    - names: [battery_free, no_electronics, unplugged]
      about: ["whether the toy must work without batteries", "electronic toys are ruled out"]
      ask: ["Does it have to be battery-free?", "Should I rule out electronic toys?"]
      yes_no:
        "yes": ["nothing with batteries", "it has to be battery-free", "no electronics, the parents would kill me"]
        "no": ["batteries are fine", "electronic is ok", "I don't mind if it needs charging"]
  requests:
    - names: [suggest_toy, gift_ideas]
      about: ["user wants toy suggestions", "needs a present for a child"]
      slots: [age, interest, toy_type, min_price, max_price, battery_free]
      say: ["I have no clue what to get my niece", "what do kids like these days", "Could you help me choose something for my grandson?", "present for a {age} year old who loves {interest}", "something between {min_price} and {max_price} for a kid", "I'm after {toy_type}, under {max_price}", "my godson is {age} and into {interest}, I'd like {toy_type} for no more than {max_price}", "what have you got involving {interest}"]
      done: "Here are three ideas for a fan of {interest}."
  together: ["{age}, loves {interest}", "{min_price} to {max_price}", "{toy_type}, {max_price} tops", "no more than {max_price} but over {min_price}", "she's {age} and I thought {toy_type} with {interest}"]
  actions:
    - names: [ask_small_parts, choking_hazard]
      about: ["user asks about small parts", "worry about choking"]
      say: ["any small parts?", "there's a 1 year old in the house too, could he swallow anything", "is it a choking risk", "the baby puts everything in her mouth, is that ok", "Can bits be pulled off and eaten?", "anything tiny that'd go up a nose"]
      reply: "Each listing shows a small-parts warning if it applies."
    - names: [ask_durability, sturdiness]
      about: ["user asks how sturdy the toys are", "question about durability"]
      say: ["is it sturdy?", "will it survive being thrown downstairs", "the last thing I bought broke in 2 days, will this", "can it take a beating", "How durable is your stuff?", "would it last to be handed down"]
      reply: "We only stock toys that survive our own children."
    - names: [ask_wrapping, gift_wrap_service]
      about: ["user asks if the shop wraps presents", "question about gift wrap"]
      say: ["do you gift wrap?", "can it come in nice paper", "I'm useless with sellotape, could you do it", "is a ribbon and tag possible", "Is wrapping extra?", "will it be ready to hand over with a bow on"]
      reply: "Wrapping is free."
    - names: [ask_exchange, duplicate_swap]
      about: ["user asks if a gift can be exchanged", "worry that the child already has it"]
      say: ["can they exchange it?", "what if grandma buys the same one", "is it swappable", "suppose they own it already", "Could the parents trade it for something else?", "do you give a slip so it can go back"]
      reply: "Exchanges are fine within 60 days."
  facts:
    - {names: [top_pick_maker, brand], about: ["maker of the top suggestion"], nouns: ["brand", "maker's name"], say: ["who makes it?", "what company is that from"], value: "Little Oak Toys"}
    - {names: [in_stock, units_left], about: ["how many are in stock"], nouns: ["stock level", "number left"], say: ["how many have you got?", "are there many on the shelf"], value: "6"}
    - {names: [box_size, dimensions], about: ["dimensions of the box"], nouns: ["box size", "dimensions"], say: ["how big is the box?", "will it go in a suitcase"], value: "30 by 22 by 8 cm"}
  chatter: ["I'm aiming for favourite aunt", "I only see them twice a year", "we had a stick and a hoop in my day"]

- name: brick_set_spares
  about: ["Support for a construction toy brand", "Get replacement bricks or building instructions"]
  slots:
    - names: [set_number, kit_id, product_no]
      about: ["number of the set", "product number on the box"]
      ask: ["What's the set number?", "Which number is on the box?"]
      kind: digits
      say: ["set {}", "the box says {}", "the kit number is {}", "we're building {}"]
      answers: ["{}, under the logo", "I think it's {}, the box is torn"]
      changes: ["that was a different box, the set is {}"]
    - names: [part_number, element_id, piece_code]
      about: ["number of the piece needed", "element ID from the parts list"]
      ask: ["What's the part number?", "Which element ID is it in the parts list?"]
      kind: digits
      say: ["part {}", "the piece is listed as {}", "element {}", "the brick's ID is {}"]
      answers: ["tiny print, but {}", "{} on the back page"]
      changes: ["I read the line above, the part is {}"]
    - names: [reason, what_happened, part_problem]
      about: ["why the piece is needed", "what happened to the piece"]
      ask: ["What happened to the piece?", "Was it missing, broken or lost?"]
      listed:
        missing from box: ["was missing from the box", "was never included", "wasn't in any of the bags"]
        broken: ["is broken", "snapped", "has cracked"]
        lost at home: ["got lost at home", "went up the vacuum", "got mislaid by us"]
      say: ["the piece {}", "it {}", "I'm asking because it {}", "that brick {}"]
      answers: ["it {}, cue tears", "I'm afraid it {}"]
      changes: ["my son now admits it {}"]
    - names: [country, ship_country, region]
      about: ["country the part is sent to", "where the customer lives"]
      ask: ["Which country are you in?", "Which country do we ship to?"]
      kind: country
      say: ["we live in {}", "ship to {}", "I'm writing from {}", "it needs posting to {}"]
      answers: ["{}, hope that's not too far", "we're based in {}"]
      changes: ["send it to {} instead, we'll be there by then"]
    - names: [format, manual_format, booklet_type]
      about: ["format of the instructions", "how the manual is supplied"]
      ask: ["Which format would you like?", "Printed, PDF or audio?"]
      listed:
        PDF: ["a PDF", "a download", "a file"]
        Printed Booklet: ["a printed booklet", "a paper copy", "a hard copy"]
        Audio Guide: ["an audio guide", "a spoken version", "a recording"]
      say: ["as {}", "I'd prefer {}", "{} is the format I want", "let me have {}"]
      answers: ["{} is easiest for us", "{} if you still do them"]
      changes: ["could the format be {} instead"]
      any: ["any format", "whichever version you have"]
  requests:
    - names: [replace_part, request_spare]
      about: ["user needs a replacement piece", "send a spare brick"]
      slots: [set_number, part_number, reason, country]
      say: ["we can't finish the model, we're a bit short", "I need one little brick", "Is it possible to get a single piece sent out?", "part {part_number} from set {set_number} {reason}", "a piece {reason}", "can you post element {part_number} to {country}", "need a spare for kit {set_number}", "in set {set_number}, piece {part_number} {reason}, and we're in {country}"]
      done: "Part {part_number} is on its way."
    - names: [get_instructions, request_manual]
      about: ["user needs building instructions", "wants the manual for a set"]
      slots: [set_number, format]
      say: ["we've got all the bricks but no idea how they go together", "the dog ate the steps", "how do I put {set_number} together, there's no guide", "can I get the build steps as {format}", "{format} of the directions for {set_number} please", "bought {set_number} used and it came without a manual"]
      done: "Instructions for {set_number} are on their way."
  together: ["set {set_number}, part {part_number}", "it {reason}, and we're in {country}", "piece {part_number} out of {set_number}", "{set_number}, as {format}", "element {part_number}, it {reason}"]
  actions:
    - names: [ask_compatibility, other_brands]
      about: ["user asks if the bricks fit other brands", "question about compatibility"]
      say: ["do they fit other brands?", "will they click onto my 1985 ones", "can we mix them with the Danish kind", "are the studs a standard size", "Are they compatible with the toddler range?", "do they connect to rival blocks"]
      reply: "They fit all standard stud bricks."
    - names: [ask_washing, clean_bricks]
      about: ["user asks how to clean bricks", "question about washing the pieces"]
      say: ["how do I clean them?", "can they go in the dishwasher", "they're covered in jam, what do I do", "is 60 degrees too hot for them", "What gets the dust off a display model?", "safe to wash them?"]
      reply: "Hand wash in lukewarm soapy water."
    - names: [pitch_idea, suggest_set]
      about: ["user suggests an idea for a new set", "wish for a new product"]
      say: ["I have an idea for a new set", "you should make a lighthouse", "my daughter wishes you did a hedgehog", "please bring out more castles", "A working windmill would sell like mad.", "why not do a Roman villa"]
      reply: "I'll pass that to the designers."
    - names: [ask_retired, discontinued_sets]
      about: ["user asks about buying discontinued sets", "question about retired products"]
      say: ["can I still buy retired sets?", "is the old 6285 galleon ever coming back", "any stock of things you stopped making", "where do I find discontinued ones", "Do you reissue the classics?", "the one I had as a boy, is it still sold"]
      reply: "Retired sets are only found second hand."
  facts:
    - {names: [piece_count, total_pieces], about: ["number of pieces in the set"], nouns: ["piece count", "number of bricks"], say: ["how many bits should there be?", "how many pieces is the whole thing"], value: "842"}
    - {names: [case_id, ticket], about: ["reference of the support case"], nouns: ["case ID", "ticket number"], say: ["what do I quote if I chase this?", "have I got a reference"], value: "BR-90412"}
    - {names: [age_rating, recommended_age], about: ["recommended age for the set"], nouns: ["age rating", "recommended age"], say: ["what age is it meant for?", "how old should the builder be"], value: "9 and up"}
  chatter: ["it's taken over the dining table", "I enjoy it more than the kids do", "I've trodden on so many of these"]

- name: custom_teddy_maker
  about: ["Design a made-to-order soft toy", "Assistant of a teddy bear workshop"]
  slots:
    - names: [animal, creature, pattern]
      about: ["which animal the toy is", "pattern the toy is sewn from"]
      ask: ["Which animal?", "Who shall we make?"]
      listed:
        Barnaby Bear: ["Barnaby Bear", "bear", "classic teddy"]
        Clover Rabbit: ["Clover Rabbit", "rabbit", "bunny"]
        Ember Dragon: ["Ember Dragon", "dragon", "fire-breather"]
        Puddle Penguin: ["Puddle Penguin", "penguin", "Antarctic bird"]
      say: ["the {} please", "sew the {}", "it has to be the {}", "I'd like the {} pattern"]
      answers: ["the {}, look at that face", "he pointed at the {}"]
      changes: ["she's changed her mind about the animal, the {}"]
    - names: [fur_colour, body_colour, plush_shade]
      about: ["colour of the fur", "shade of the toy's body"]
      ask: ["What colour fur?", "Which shade for the body?"]
      values: ["honey", "chocolate brown", "cream", "lilac", "mint green", "grey", "dusty pink", "navy"]
      say: ["{} fur", "the body in {}", "make the plush {}", "a {} coat on it"]
      answers: ["{}, it won't show the dirt", "{} like the one I had"]
      changes: ["do the fur in {} instead"]
    - names: [scarf_colour, accessory_colour, knit_shade]
      about: ["colour of the scarf", "shade of the knitted accessory"]
      ask: ["What colour scarf?", "Which shade should we knit the scarf in?"]
      values: ["red", "mustard", "cream", "lilac", "sky blue", "grey", "dusty pink", "navy"]
      say: ["a {} scarf", "knit the scarf in {}", "{} round its neck", "the muffler should be {}"]
      answers: ["{} to match the nursery", "oh, {} would be lovely"]
      changes: ["swap the scarf to {}"]
      any: ["any colour scarf", "use whatever wool you have for the scarf"]
    - names: [stuffing, firmness, fill]
      about: ["how firmly the toy is stuffed", "feel of the filling"]
      ask: ["How should it be stuffed?", "Floppy, firm or weighted?"]
      listed:
        floppy: ["floppy", "squishy", "loosely filled"]
        firm: ["firm", "tightly packed", "solid enough to sit up"]
        weighted: ["weighted", "heavy with beads", "heavy"]
      say: ["make it {}", "I want it to feel {}", "stuffing-wise, {}", "it should be {} to hold"]
      answers: ["{}, it's for bedtime", "I think {} is nicer"]
      changes: ["can the stuffing be {} instead"]
    - names: [paw_name, embroidered_name, stitched_text]
      about: ["name embroidered on the paw", "name stitched on the toy"]
      ask: ["What name goes on the paw?", "Which name shall we embroider?"]
      kind: person
      say: ["stitch {} on the paw", "embroider the name {}", "the foot should read {}", "put {} on it in thread"]
      answers: ["{}, our new arrival", "it's {}, spelt just like that"]
      changes: ["the embroidery should say {}, sorry"]
    - names: [voice_box, sound_module, recordable]
      about: ["whether a recordable sound box is fitted", "toy should play a recorded voice"]
      ask: ["Would you like a voice recorder inside?", "Shall we fit a sound box?"]
      yes_no:
        "yes": ["put a voice box in", "I want it to play my voice", "with the sound module"]
        "no": ["no sound box", "keep it silent", "it doesn't need to talk"]
  requests:
    - names: [design_toy, order_plush]
      about: ["user wants a soft toy made", "a custom plush order"]
      slots: [animal, fur_colour, scarf_colour, stuffing, paw_name, voice_box]
      say: ["I'd like something cuddly made specially", "can I create my own stuffed animal", "My friend's had a baby and I want a one-off gift.", "a {animal} with {fur_colour} fur", "can you sew one with {paw_name} on the paw", "{fur_colour} {animal} in a {scarf_colour} scarf please", "I'd love a {fur_colour} {animal}, {stuffing}, embroidered with {paw_name}", "make me the {animal}"]
      done: "We'll start sewing the {animal} for {paw_name}."
  together: ["{fur_colour} fur, {scarf_colour} scarf", "the {animal}, {stuffing}", "scarf in {scarf_colour} and the body {fur_colour}", "{stuffing}, with {paw_name} on the foot", "a {fur_colour} {animal} for the name {paw_name}"]
  actions:
    - names: [ask_washable, care_instructions]
      about: ["user asks if the toy can be washed", "question about care"]
      say: ["is it washable?", "will it cope with a 30 degree spin", "what do I do when it gets sicked on", "can it go in the tumble dryer", "How do I care for it?", "it'll be dragged through mud, can that be sorted"]
      reply: "Machine wash it cool, inside a pillowcase."
    - names: [ask_newborn_safe, safety_standard]
      about: ["user asks if it is safe for babies", "question about toy safety testing"]
      say: ["is it safe for a newborn?", "can the eyes come off", "is it CE marked", "ok to leave in a cot?", "Has it passed safety tests?", "could a 2 month old chew on it"]
      reply: "It's tested for use from birth."
    - names: [ask_mending, teddy_hospital]
      about: ["user asks about repairing an old toy", "question on the mending service"]
      say: ["do you repair old toys?", "my childhood panda has lost an ear, can you help", "is there a teddy hospital", "can you restuff one from 1978", "The dog disembowelled her favourite. Fixable?", "do you do mending"]
      reply: "Yes, our toy hospital takes all makes."
    - names: [want_progress_photo, see_making]
      about: ["user wants photos of the toy being made", "asks to see it before it ships"]
      say: ["can I get a photo before it ships?", "I'd love a peek while you're sewing", "will you send pics along the way", "could I approve the face first", "Any chance of a little video from the workbench?", "show me when it's half done"]
      reply: "We'll send a picture before it's packed."
  facts:
    - {names: [height, toy_size], about: ["height of the finished toy"], nouns: ["height", "size of the toy"], say: ["how tall is it?", "how big will it be"], value: "38 cm"}
    - {names: [price, total], about: ["price of the toy"], nouns: ["price", "total cost"], say: ["what does it come to?", "how much is all that"], value: "£48"}
    - {names: [dispatch_date, ships_on], about: ["date the toy is posted"], nouns: ["dispatch date", "shipping date"], say: ["when will it be sent?", "what day does it leave you"], value: "17 March"}
  chatter: ["I still have mine from when I was small", "it's our first grandchild", "shop ones all look the same"]

- name: timber_cut_to_size
  about: ["Order sheet timber cut to size", "Cutting service of a hardware store"]
  slots:
    - names: [board, sheet_material, timber]
      about: ["type of board", "sheet material to cut"]
      ask: ["Which board?", "What material do you want cut?"]
      listed:
        birch_plywood: ["birch plywood", "ply", "birch"]
        mdf: ["MDF", "fibreboard", "medium density board"]
        osb: ["OSB", "strand board", "sterling board"]
        white_melamine: ["white melamine", "melamine", "white laminated board"]
      say: ["in {}", "cut it from {}", "the material is {}", "use {}"]
      answers: ["{}, it's only for the garage", "the plans say {}"]
      changes: ["my joiner says the board should be {}"]
    - names: [length_mm, long_side, length]
      about: ["length of each piece in millimetres", "how long the pieces are"]
      ask: ["What length, in mm?", "How long should each piece be?"]
      kind: number
      say: ["{} mm long", "length {}", "{} from end to end", "cut to a length of {} mil"]
      answers: ["{}, I measured twice", "the alcove takes {}"]
      changes: ["forgot the brackets, length is {}"]
    - names: [width_mm, short_side, width]
      about: ["width of each piece in millimetres", "how wide the pieces are"]
      ask: ["What width, in mm?", "How wide?"]
      kind: number
      say: ["{} mm wide", "width {}", "{} across", "rip it to {} mil wide"]
      answers: ["{} on the nose", "{} should clear the pipe"]
      changes: ["the width ought to be {}"]
    - names: [thickness, gauge, board_depth]
      about: ["thickness of the board", "how thick the sheet is"]
      ask: ["How thick?", "6, 12 or 18 mm?"]
      listed:
        6 mm: ["6 mm", "6mm", "quarter inch"]
        12 mm: ["12 mm", "12mm", "half inch"]
        18 mm: ["18 mm", "18mm", "three-quarter inch"]
      say: ["{} thick", "the {} sheet", "thickness {}", "out of {} stock"]
      answers: ["{} ought to be strong enough", "{}, to fit the groove"]
      changes: ["make the thickness {}"]
    - names: [pieces, panel_count, quantity]
      about: ["number of pieces", "how many identical panels"]
      ask: ["How many pieces?", "How many of that size?"]
      kind: count
      say: ["{} pieces", "I need {} of them", "{} identical panels", "quantity {}"]
      answers: ["{}, including a spare", "{} all the same"]
      changes: ["recounted the shelves, {} pieces"]
    - names: [keep_offcuts, offcuts, wants_leftovers]
      about: ["whether the customer keeps the offcuts", "leftover wood goes with the order"]
      ask: ["Do you want the offcuts?", "Shall we include what's left of the sheet?"]
      yes_no:
        "yes": ["I'll take the offcuts", "save the leftover bits for me", "include the rest of the sheet"]
        "no": ["you keep the offcuts", "bin the waste", "I've no use for the leftovers"]
  requests:
    - names: [order_cut, cut_panels]
      about: ["user wants boards cut", "a cut-to-size order"]
      slots: [board, length_mm, width_mm, thickness, pieces, keep_offcuts]
      say: ["I need some wood for shelves and don't own a saw", "can you chop a sheet down for me", "I have a cutting list for you.", "{pieces} pieces of {board} please", "can you do {length_mm} long by {width_mm} wide", "{thickness} {board}, sawn to size", "I need {pieces} panels of {board}, {length_mm} long and {width_mm} wide", "saw me some {board} to {length_mm} mm long"]
      done: "We'll cut {pieces} at {length_mm} by {width_mm}."
    - names: [check_stock, sheet_availability]
      about: ["user asks whether a board is in stock", "availability of full sheets"]
      slots: [board, thickness]
      say: ["can you see if a sheet's on the rack before I drive over", "checking what you have in", "got any {board}?", "is {thickness} {board} available", "do you carry anything {thickness} thick", "have you had more {board} in yet"]
      done: "We have plenty of {thickness} {board}."
  together: ["{length_mm} long, {width_mm} wide", "{thickness} {board}", "{pieces} of them, {width_mm} across and {length_mm} in length", "{board}, {pieces} pieces", "{thickness} thick and {width_mm} wide"]
  actions:
    - names: [ask_curves, shaped_cuts]
      about: ["user asks about curved or angled cuts", "question on shapes other than rectangles"]
      say: ["can you cut curves?", "could you do a 45 degree mitre", "is a hole for a sink possible", "do you do circles", "Can you notch a corner out?", "only rectangles, or other shapes too?"]
      reply: "Straight square cuts only, sorry."
    - names: [ask_edge_finish, sanding_service]
      about: ["user asks about finishing the edges", "question on sanding or edge banding"]
      say: ["do you sand the edges?", "will I get splinters off it", "can you iron on that trim strip", "are the sides left rough", "Is edge banding available?", "does it come smooth enough to paint"]
      reply: "We can sand or band edges for a small charge."
    - names: [help_loading, carry_to_car]
      about: ["user asks for help loading", "wants someone to carry the boards out"]
      say: ["can someone help me load it?", "I've a bad back, will you lift it", "could a lad strap it on my roof rack", "is there a trolley to the car park", "Will you carry it out?", "I can't get that in the boot by myself"]
      reply: "The yard staff will load it for you."
    - names: [ask_certified, sustainable_source]
      about: ["user asks whether the wood is sustainably sourced", "question about forest certification"]
      say: ["is it FSC?", "no rainforest in this, I hope", "are the trees replanted", "is your wood sustainable", "Is it responsibly logged?", "can you show a chain of custody"]
      reply: "All our boards are FSC certified."
  facts:
    - {names: [tolerance, accuracy], about: ["accuracy of the saw"], nouns: ["cutting tolerance", "saw's accuracy"], say: ["how precise are the cuts?", "how far out might it be"], value: "1 mm either way"}
    - {names: [cut_charge, price_per_cut], about: ["charge for each cut"], nouns: ["price per cut", "cutting charge"], say: ["what do you charge for sawing?", "how much is each cut"], value: "75p"}
    - {names: [sheet_size, full_sheet], about: ["dimensions of a full sheet"], nouns: ["full sheet size", "sheet dimensions"], say: ["how big is a whole one?", "what do the sheets measure uncut"], value: "2440 by 1220 mm"}
  chatter: ["none of my walls are square", "I've watched a lot of DIY videos", "the books are all over the floor"]

- name: paint_mixing_counter
  about: ["Have paint mixed to a colour", "Paint desk of a DIY store"]
  slots:
    - names: [shade, colour, paint_colour]
      about: ["name of the colour to mix", "shade from the colour chart"]
      ask: ["Which colour?", "What's the shade called?"]
      values: ["Sea Mist", "Burnt Ochre", "Pigeon Grey", "Wild Sage", "RAL 5014", "Clotted Cream", "Inkwell", "Plaster Pink"]
      say: ["the colour is {}", "tint it to {}", "we've chosen {}", "the swatch says {}"]
      answers: ["{}, after eleven testers", "it's called {} on the card"]
      changes: ["saw it in daylight, the colour should be {}"]
    - names: [finish, sheen, gloss_level]
      about: ["finish of the paint", "how shiny the paint is"]
      ask: ["Which finish?", "How much sheen?"]
      listed:
        Matt: ["matt", "flat", "non-reflective"]
        Eggshell: ["eggshell", "low sheen", "slightly silky"]
        High Gloss: ["high gloss", "gloss", "really shiny"]
      say: ["a {} finish", "I want it {}", "{} for the sheen", "it should dry {}"]
      answers: ["{}, the decorator said", "{} like the rest of the house"]
      changes: ["can the finish be {} instead"]
    - names: [surface, substrate, going_on]
      about: ["surface to be painted", "what the paint goes on"]
      ask: ["What are you painting?", "What surface is it for?"]
      listed:
        interior walls: ["interior walls", "bedroom walls", "indoor plaster"]
        woodwork: ["woodwork", "skirting boards", "wooden doors"]
        masonry: ["masonry", "outside brickwork", "exterior render"]
        metal: ["metal", "iron railings", "radiators"]
      say: ["it's for {}", "I'm painting {}", "it's going on {}", "suitable for {}"]
      answers: ["{}, long overdue", "just some {}"]
      changes: ["we're starting with the {} actually, so paint for that"]
    - names: [litres, volume, amount]
      about: ["litres of paint", "how much paint to mix"]
      ask: ["How many litres?", "How much shall we mix, in litres?"]
      kind: count
      say: ["{} litres", "mix up {} L", "I need {} liters of it", "{} litres' worth"]
      answers: ["{} should leave some for touch-ups", "the calculator said {}"]
      changes: ["redid the sums, {} litres"]
    - names: [formula_code, lid_code, mix_reference]
      about: ["formula code of an earlier mix", "code on the lid of the old tin"]
      ask: ["What's the code on the lid?", "Can you read the formula sticker?"]
      kind: code
      say: ["the lid says {}", "formula {}", "the sticker on the old tin is {}", "last time's mix was {}"]
      answers: ["under the drips it says {}", "{} as far as I can make out"]
      changes: ["wrong tin, the lid code is {}"]
  requests:
    - names: [mix_paint, new_tint]
      about: ["user wants a new colour mixed", "order tinted paint"]
      slots: [shade, finish, surface, litres]
      say: ["we've finally picked a colour", "I need a tin made up", "Can you do a shade from the chart for me?", "{litres} litres of {shade}", "{shade} in {finish} please", "I need paint for {surface}", "could you make up {litres} L of {shade}, {finish}, for {surface}", "do you do {shade} for {surface}? I'd like some"]
      done: "{litres} L of {shade} will be on the desk."
    - names: [repeat_mix, match_previous]
      about: ["user wants more of an earlier mix", "repeat a previous formula"]
      slots: [formula_code, litres]
      say: ["I ran out with one wall to go", "same again as the tin you did me before", "another {litres} litres of {formula_code}", "can you redo {formula_code}", "need {litres} more litres of what I had last time", "my old tin says {formula_code} and it's empty"]
      done: "We'll remix {formula_code}."
  together: ["{shade}, {finish}", "{litres} litres for {surface}", "{formula_code}, {litres} litres", "{finish}, it's going on {surface}", "about {litres} L of {shade} in {finish}"]
  actions:
    - names: [ask_primer, undercoat_needed]
      about: ["user asks if primer is needed", "question about undercoat"]
      say: ["do I need a primer?", "can it go straight over dark red", "should I seal it with something first", "is undercoat necessary", "Does anything have to go on beforehand?", "will it stick without a base layer"]
      reply: "Prime bare or very dark surfaces first."
    - names: [ask_applicator, brush_or_roller]
      about: ["user asks what to apply the paint with", "question about brushes and rollers"]
      say: ["brush or roller?", "can I put it through a sprayer", "is a 4 inch foam pad any good", "what do I apply it with", "Which nap do you recommend?", "synthetic bristles ok?"]
      reply: "A short-pile roller and a synthetic brush."
    - names: [ask_fumes, voc_question]
      about: ["user asks about fumes", "question on VOCs and smell"]
      say: ["are the fumes bad?", "can the baby sleep in there that night", "does it stink", "is it low VOC", "I'm asthmatic, will it bother me?", "do I need the windows open"]
      reply: "It's water based with very little odour."
    - names: [dispose_leftovers, old_paint_disposal]
      about: ["user asks how to dispose of old paint", "question about leftover tins"]
      say: ["how do I dispose of old paint?", "I've 7 half-used cans in the shed, will you take them", "can the dregs go down the drain", "where do leftover tins go", "Will the bin men accept it?", "anywhere to donate what I don't use"]
      reply: "Bring it to our recycling cage."
  facts:
    - {names: [coverage, spread_rate], about: ["area one litre covers"], nouns: ["coverage", "spread rate"], say: ["how far does a litre go?", "how much wall will it do"], value: "12 square metres a litre"}
    - {names: [drying_time, recoat_after], about: ["time the paint takes to dry"], nouns: ["drying time", "recoat time"], say: ["how long till it's dry?", "when can I do a second coat"], value: "4 hours"}
    - {names: [litre_price, cost], about: ["price per litre"], nouns: ["price per litre", "cost"], say: ["how much is it?", "what am I paying for that"], value: "£14"}
  chatter: ["the last owners loved orange", "we nearly divorced over the swatches", "I've taken the week off for this"]

- name: fixings_trade_counter
  about: ["Screws and fixings from a hardware store", "Reserve screws or find where something is shelved"]
  slots:
    - names: [head, drive_type, screw_head]
      about: ["drive type of the screw head", "which screwdriver the screws take"]
      ask: ["Which head?", "What drive do you want?"]
      listed:
        phillips: ["Phillips", "crosshead", "cross"]
        slotted: ["slotted", "flathead", "single slot"]
        torx: ["Torx", "star", "six-point star"]
        hex_socket: ["hex socket", "Allen key", "hex"]
      say: ["{} heads", "the {} sort", "with a {} drive", "my bits are all {}"]
      answers: ["{}, I keep stripping the others", "{} to match what's there"]
      changes: ["checked my driver, I need {} heads"]
      any: ["any head type", "I've got bits for every drive"]
    - names: [screw_size, dimensions, gauge_and_length]
      about: ["size of the screws", "gauge and length"]
      ask: ["What size?", "Which gauge and length?"]
      values: ["4 x 40", "5 x 70", "M6 x 30", "3.5 x 25", "8 gauge 2 inch", "M4 x 12", "6 x 100", "10 gauge 3 inch"]
      say: ["size {}", "they need to be {}", "the old ones measure {}", "I use {} screws"]
      answers: ["{} according to the instructions", "{} or as near as you have"]
      changes: ["those won't suit, the size is {}"]
    - names: [coating, material, plating]
      about: ["material or coating of the screws", "what the screws are made of"]
      ask: ["Which material?", "Zinc, stainless or brass?"]
      listed:
        Bright Zinc: ["bright zinc", "zinc", "BZP"]
        A2 Stainless: ["A2 stainless", "stainless", "inox"]
        Solid Brass: ["solid brass", "brass"]
        Black Japanned: ["black japanned", "black", "japanned"]
      say: ["in {}", "{} for the material", "the {} finish", "they should be {}"]
      answers: ["{}, they'll be on show", "just {} is fine"]
      changes: ["switch the material to {}"]
    - names: [quantity, how_many, screw_count]
      about: ["number of screws", "how many are needed"]
      ask: ["How many do you need?", "What quantity?"]
      kind: number
      say: ["{} of them", "I need {} screws", "count me out {}", "a quantity of {}"]
      answers: ["{}, I'll drop half anyway", "call it {}"]
      changes: ["change the quantity to {}"]
    - names: [store_city, branch, store]
      about: ["city of the branch", "which store the customer uses"]
      ask: ["Which branch?", "Which city's store?"]
      kind: city
      say: ["the {} branch", "your store in {}", "I shop at the {} one", "I'm nearest to {}"]
      answers: ["{}, by the ring road", "I'm on a job in {} so there"]
      changes: ["make it the {} store instead"]
    - names: [item, product, looking_for]
      about: ["product the customer cannot find", "item to locate on the shelves"]
      ask: ["What are you looking for?", "Which item can't you find?"]
      values: ["wall plugs", "cable ties", "wood glue", "gate hinges", "masking tape", "cup hooks", "sandpaper", "jubilee clips"]
      say: ["I can't find the {}", "I'm hunting for {}", "point me to the {}", "it's {} I'm looking for"]
      answers: ["{}, I've done three laps", "only some {}"]
      changes: ["found those, now it's the {} I can't see"]
  requests:
    - names: [reserve_screws, click_and_collect]
      about: ["user wants screws put aside", "a collection order for fixings"]
      slots: [head, screw_size, coating, quantity, store_city]
      say: ["I need some screws", "can you have fixings waiting for me at the counter", "I've run out mid-job and want to grab more.", "{quantity} screws, size {screw_size}", "{coating} screws with {head} heads please", "put by some {screw_size} at {store_city}", "I want {quantity} of the {screw_size} in {coating}, collecting from {store_city}", "after {head} screws"]
      done: "{quantity} are waiting at {store_city}."
    - names: [locate_item, which_aisle]
      about: ["user wants to know where an item is shelved", "find a product in the store"]
      slots: [item, store_city]
      say: ["I'm lost in your shop", "can't see what I came in for", "where do you keep {item}?", "{item}, which aisle", "I'm in the {store_city} store and can't spot the {item}", "where have you moved the {item} to"]
      done: "Look for {item} in aisle 14."
  together: ["{screw_size}, {quantity} of them", "{coating}, {head} heads", "{item}, at {store_city}", "{quantity} in {coating} from the {store_city} branch", "{head} drive and size {screw_size}"]
  actions:
    - names: [ask_pilot_hole, predrill_advice]
      about: ["user asks about pilot holes", "question on pre-drilling"]
      say: ["do I need a pilot hole?", "will they split oak if I just drive them in", "is a 3mm bit right for starting them", "should I pre-drill", "Are they self-tapping?", "can I bang them straight in"]
      reply: "Drill a pilot in hardwood or near an edge."
    - names: [ask_load, weight_rating]
      about: ["user asks how much weight a fixing holds", "question about load rating"]
      say: ["how much weight will they hold?", "would they keep a 55 inch telly up", "strong enough for a swing?", "what's the load rating", "Is my mirror going to come crashing down?", "what's the shear strength"]
      reply: "It depends on the wall. The packet gives safe loads."
    - names: [trade_account, open_account]
      about: ["user asks about a trade account", "question on terms for tradespeople"]
      say: ["can I open a trade account?", "I'm a builder, do I get a better rate", "anything for professionals", "can my firm be billed monthly", "What do tradespeople get?", "I'm in every day, is there a contractor card"]
      reply: "Apply at the desk with proof of your business."
    - names: [return_unused, leftover_returns]
      about: ["user asks to return unused goods", "question about bringing back surplus"]
      say: ["can I return what I don't use?", "I've 2 sealed tubs from March, will you refund them", "if I overbuy am I stuck with them", "do you take opened packs", "What's your returns policy?", "money back on spares?"]
      reply: "Unopened packs can come back within 90 days."
  facts:
    - {names: [closing_time, open_until], about: ["time the branch closes"], nouns: ["closing time", "branch hours"], say: ["when do you shut?", "how late can I come"], value: "7pm"}
    - {names: [sku, product_code], about: ["stock code of the product"], nouns: ["SKU", "product code"], say: ["what's the catalogue number?", "what code do I give at the till"], value: "71844"}
    - {names: [branch_phone, store_number], about: ["phone number of the branch"], nouns: ["branch phone number", "store's number"], say: ["how do I call the shop?", "what number are they on"], value: "0161 496 0233"}
  chatter: ["this was meant to be a ten-minute job", "I have a jar of every size but the right one", "the decking's half done"]

- name: guitar_setup_bench
  about: ["Guitar shop assistant for setups and trade-ins", "Book a guitar setup or get a trade-in offer"]
  slots:
    - names: [guitar, model, instrument]
      about: ["make and model of the guitar", "which guitar the customer has"]
      ask: ["What guitar is it?", "Which make and model?"]
      values: ["Fender Telecaster", "Gibson SG", "Yamaha Pacifica", "Martin D-28", "Squier Strat", "PRS Custom 24", "Taylor 214", "Gretsch Streamliner"]
      say: ["it's a {}", "I play a {}", "the guitar is a {}", "mine's a {}"]
      answers: ["a {}, my pride and joy", "just a {} I got online"]
      changes: ["I'll bring my other guitar, the {}"]
    - names: [string_height, action, playing_action]
      about: ["how high the strings are set", "preferred action"]
      ask: ["How do you like the action?", "How high should the strings sit?"]
      listed:
        low: ["low", "slammed", "close to the frets"]
        medium: ["medium", "factory spec", "middle of the road"]
        high: ["high", "raised for slide", "well off the frets"]
      say: ["action {}", "set the strings {}", "I like the action {}", "string height {} please"]
      answers: ["{}, that's what I'm used to", "{} suits how I play"]
      changes: ["thinking again, set the action {}"]
      any: ["whatever action the tech thinks", "not fussed about string height"]
    - names: [tuning, tuned_to, setup_tuning]
      about: ["tuning the guitar is set up for", "which tuning the player uses"]
      ask: ["Which tuning do you use?", "What should we tune it to?"]
      listed:
        E Standard: ["E standard", "standard", "normal tuning", "EADGBE"]
        Drop D: ["drop D", "dropped D", "DADGBE"]
        E Flat: ["E flat", "Eb", "half a step down"]
        Open G: ["open G", "DGDGBD"]
      say: ["I play in {}", "tune it to {}", "set it up for {}", "the band uses {}"]
      answers: ["{}, for the singer's sake", "nearly always {}"]
      changes: ["new set list, so the tuning's {}"]
    - names: [new_strings, restring, fit_strings]
      about: ["whether new strings are fitted", "customer wants a restring"]
      ask: ["Shall we fit new strings?", "Do you want it restrung?"]
      yes_no:
        "yes": ["put fresh strings on", "restring it too", "the strings are rusty so replace them"]
        "no": ["leave the strings that are on it", "no restring", "I only just changed the strings"]
    - names: [year_made, build_year, manufactured]
      about: ["year the guitar was made", "the instrument's date of manufacture"]
      ask: ["What year is it?", "When was it built?"]
      kind: year
      say: ["made in {}", "it's a {} model", "the serial dates it to {}", "built {}"]
      answers: ["{} if the serial lookup's right", "the seller told me {}"]
      changes: ["the neck stamp says it was made in {}"]
    - names: [condition, wear, state]
      about: ["condition of the guitar", "how worn the instrument is"]
      ask: ["What condition is it in?", "How much wear is there?"]
      listed:
        mint: ["mint", "like new", "flawless"]
        lightly used: ["lightly used", "a bit scuffed", "slightly marked"]
        heavily worn: ["heavily worn", "battered", "beaten up"]
      say: ["it's {}", "condition is {}", "I'd call it {}", "the body looks {}"]
      answers: ["{}, to be fair", "honestly it's {}"]
      changes: ["had a proper look and the condition's {}"]
  requests:
    - names: [book_setup, adjust_guitar]
      about: ["user wants a guitar set up", "book the guitar in with the technician"]
      slots: [guitar, string_height, tuning, new_strings]
      say: ["my guitar buzzes like mad", "it's horrible to play, can your tech sort it", "I'd like the neck and intonation looked at.", "my {guitar} needs some love", "can you get a {guitar} playing right in {tuning}", "I want the action {string_height}", "{guitar}, strings {string_height}, tuned to {tuning}, when can you take it", "need a guitar dialled in for {tuning}"]
      done: "Your {guitar} is booked on the bench."
    - names: [trade_in_offer, part_exchange]
      about: ["user wants a trade-in offer", "sell a guitar to the shop"]
      slots: [guitar, year_made, condition]
      say: ["do you buy used gear? I've one to shift", "thinning out the collection", "what would you give me for a {guitar}", "selling a {year_made} {guitar}, {condition}", "I've a guitar that's {condition} and I want rid", "how much store credit for a {guitar} from {year_made}?"]
      done: "We'd offer about £420 for the {guitar}."
  together: ["{guitar}, {year_made}", "action {string_height}, {tuning}", "it's from {year_made} and {condition}", "a {guitar} that lives in {tuning}", "{guitar}, {condition}, built {year_made}"]
  actions:
    - names: [ask_pickup_swap, electronics_work]
      about: ["user asks about changing pickups or wiring", "question on electronics work"]
      say: ["do you swap pickups?", "could you drop in 2 humbuckers some time", "do you fix crackly pots", "can your guy solder a new jack", "Do you take on wiring jobs?", "is a coil split something you'd fit"]
      reply: "Yes, we do all electronics work."
    - names: [ask_amp_repair, amplifier_service]
      about: ["user asks whether amplifiers are repaired", "question about amp servicing"]
      say: ["do you repair amps?", "my 50 watt combo hums, is that your department", "can you replace valves", "anyone there recone speakers", "Would you look at a dead Marshall head?", "do you service amplifiers"]
      reply: "An amp engineer visits once a week."
    - names: [ask_case, bring_case]
      about: ["user asks whether to bring a case", "question about transporting the guitar"]
      say: ["should I bring the case?", "is a gig bag alright", "can I just carry it in bare", "I've nothing to put it in, does that matter", "Does it need to be boxed?", "hard case or soft?"]
      reply: "Any case or bag is fine."
    - names: [find_teacher, lessons_query]
      about: ["user asks about guitar lessons", "wants a teacher recommended"]
      say: ["do you do lessons?", "know anyone who could show me fingerpicking", "my 11 year old wants to learn, who's good", "can you recommend a teacher", "Is there tuition upstairs?", "I'm stuck in a rut and need coaching"]
      reply: "There's a list of teachers by the till."
  facts:
    - {names: [technician, luthier], about: ["name of the guitar technician"], nouns: ["tech's name", "luthier's name"], say: ["who'll be handling it?", "who's on the bench"], value: "Marlon"}
    - {names: [setup_price, labour], about: ["price of a setup"], nouns: ["setup price", "labour charge"], say: ["what's a setup cost?", "how much is the labour"], value: "£60"}
    - {names: [backlog, bench_wait], about: ["current wait for the bench"], nouns: ["waiting time", "backlog"], say: ["how backed up are you?", "how long would you have it"], value: "6 days"}
  chatter: ["we've got our first gig soon", "it's been under the bed for years", "I blame the guitar, not my fingers"]

- name: record_shop_wants
  about: ["Track down or pre-order a record", "Assistant of an independent vinyl shop"]
  slots:
    - names: [artist, band, performer]
      about: ["recording artist", "who the record is by"]
      ask: ["Who's it by?", "Which artist?"]
      values: ["The Paper Kites", "Nina Simone", "Low Tide", "Kraftwerk", "Velvet Static", "Fela Kuti", "Portishead", "Glass Harbour"]
      say: ["it's by {}", "the artist is {}", "{} recorded it", "the act's called {}"]
      answers: ["{}, criminally underrated", "that would be {}"]
      changes: ["I'm mixing up my artists, it's {}"]
    - names: [album, title, record_name]
      about: ["title of the record", "name of the album"]
      ask: ["What's the album called?", "Which title?"]
      values: ["Blue Hours", "Low Tide", "Northern Lines", "Live at the Roxy", "Glass Harbour", "Second Light", "Dust and Honey", "Volume Three"]
      say: ["the album is {}", "it's titled {}", "the LP called {}", "{} is the name of the record"]
      answers: ["{}, with the orange sleeve", "I believe it's {}"]
      changes: ["no, the title I want is {}"]
    - names: [format, medium, pressing_format]
      about: ["physical format", "what medium the music is on"]
      ask: ["Which format?", "Vinyl, CD or cassette?"]
      listed:
        Vinyl: ["vinyl", "wax", "12 inch"]
        CD: ["CD", "compact disc"]
        Cassette: ["cassette", "tape"]
      say: ["on {}", "the {} edition", "I only collect {}", "format is {}"]
      answers: ["{}, it's all I can play", "{} for preference"]
      changes: ["make the format {} instead"]
      any: ["any format", "I'll take it on whatever medium turns up"]
    - names: [min_grade, condition, grading]
      about: ["lowest acceptable condition of a used copy", "minimum grade"]
      ask: ["What's the lowest grade you'd accept?", "What condition does it need to be in?"]
      listed:
        Sealed: ["sealed", "unopened", "still in shrinkwrap"]
        Near Mint: ["near mint", "NM", "almost perfect"]
        Very Good: ["very good", "VG"]
        Playable: ["playable", "rough but working", "scruffy"]
      say: ["it has to be at least {}", "{} or better", "minimum grade {}", "I'd accept a copy that's {}"]
      answers: ["{}, I know what I like", "{} will do me"]
      changes: ["set the grade to {} instead"]
      any: ["any condition", "grade doesn't bother me"]
    - names: [phone, mobile, callback_number]
      about: ["number to ring when it comes in", "customer's phone number"]
      ask: ["What number shall we ring?", "How do we reach you by phone?"]
      kind: phone
      say: ["call me on {}", "my number's {}", "ring {} when it lands", "I'm on {}"]
      answers: ["{}, leave a voicemail", "best one is {}"]
      changes: ["use my work phone, {}"]
  requests:
    - names: [add_to_wantlist, hunt_used_copy]
      about: ["user wants the shop to find a second-hand record", "add a title to the want list"]
      slots: [artist, album, format, min_grade, phone]
      say: ["I've been searching years for a record", "can you keep an eye out for something out of print", "If a certain old album ever comes in, I want it.", "looking for a used copy of {album} by {artist}", "can you track down some old {artist} on {format}", "I'm hunting the album {album}, {min_grade} or better", "if {artist}'s {album} turns up on {format}, ring {phone}", "got a gap in my {artist} collection to fill"]
      done: "{album} is on your want list."
    - names: [preorder_release, upcoming_album]
      about: ["user wants to pre-order a new release", "reserve an album that is not out yet"]
      slots: [artist, album, format, phone]
      say: ["there's an album out next month I want first dibs on", "can I bag a copy before release day", "put me down for the new {artist}", "save me {album} on {format} when it drops", "{artist} just announced {album}, I want one", "I'd like the forthcoming {artist} on {format}"]
      done: "{album} is reserved for release day."
  together: ["{album} by {artist}", "{format}, {min_grade} at least", "artist {artist}, title {album}", "on {format}, and I'm {phone}", "it's {artist}, the one called {album}, on {format}"]
  actions:
    - names: [listen_first, listening_booth]
      about: ["user asks to listen before buying", "question about the listening booth"]
      say: ["can I listen before I buy?", "is there a deck I can spin it on", "could I hear side 2 first", "got headphones in the shop", "May I check it for skips myself?", "do you have a booth"]
      reply: "There's a listening deck by the window."
    - names: [sell_collection, we_buy]
      about: ["user asks if the shop buys records", "wants to sell a collection"]
      say: ["do you buy records?", "I've inherited 300 jazz LPs, interested", "would you take my old singles off me", "can I trade stuff in", "I'm selling my collection.", "do you pay cash for crates"]
      reply: "We do. Bring them in any weekday."
    - names: [ask_record_cleaning, cleaning_service]
      about: ["user asks about record cleaning", "question on having discs washed"]
      say: ["do you clean records?", "have you got one of those ultrasonic baths", "mine are dusty and crackle, can you help", "can you get mould out of the grooves", "Is there a washing service?", "what shifts fingerprints"]
      reply: "We clean them for £2 a disc."
    - names: [ask_flattening, warp_repair]
      about: ["user asks about fixing warped records", "question on flattening"]
      say: ["can you fix a warp?", "one of mine's shaped like a bowl, any hope", "I left a 45 on the radiator, can it be saved", "do you flatten records", "The needle bobs up and down on a bent one. Curable?", "is there a press for wavy discs"]
      reply: "Mild warps come out in our flattener."
  facts:
    - {names: [label, record_label], about: ["label that issued the record"], nouns: ["record label", "label's name"], say: ["who put it out?", "what label is it on"], value: "Lantern Records"}
    - {names: [guide_price, likely_cost], about: ["expected price of a copy"], nouns: ["guide price", "likely cost"], say: ["what do they go for?", "how much should I expect to pay"], value: "£28"}
    - {names: [hold_period, kept_for], about: ["how long a copy is held"], nouns: ["hold period", "collection deadline"], say: ["how long will you keep it for me?", "how quickly must I come in"], value: "14 days"}
  chatter: ["streaming just isn't the same", "I lent mine out and never saw it again", "my shelves are bowing"]

- name: band_instrument_rental
  about: ["Rent a school band instrument", "Music shop bot for starting, swapping and ending rentals"]
  slots:
    - names: [wanted_instrument, instrument, new_instrument]
      about: ["instrument the customer wants to rent", "what the student will play next"]
      ask: ["Which instrument do you want?", "What will they be playing?"]
      listed:
        Violin: ["violin", "fiddle"]
        Flute: ["flute", "concert flute"]
        Trumpet: ["trumpet", "B flat trumpet"]
        Alto Saxophone: ["alto saxophone", "sax", "alto"]
        Cello: ["cello", "violoncello"]
      say: ["we want the {}", "she's taking up the {}", "he'd like to learn {}", "we need to get hold of the {}"]
      answers: ["the {}, heaven help us", "the band director suggested {}"]
      changes: ["now the one she wants is the {}"]
    - names: [held_instrument, current_instrument, returning]
      about: ["instrument the customer has now", "the rented instrument being handed back"]
      ask: ["Which instrument do you have now?", "What are you handing back?"]
      listed:
        Violin: ["violin", "fiddle"]
        Flute: ["flute", "concert flute"]
        Trumpet: ["trumpet", "B flat trumpet"]
        Alto Saxophone: ["alto saxophone", "sax", "alto"]
        Cello: ["cello", "violoncello"]
      say: ["we currently have the {}", "we're handing back the {}", "he's been playing {} until now", "the {} is the one at home"]
      answers: ["the {}, barely touched", "we've had the {} since fall"]
      changes: ["that's his sister's, the one going back is the {}"]
    - names: [school, school_name, campus]
      about: ["school the student attends", "where the student plays in band"]
      ask: ["Which school?", "Where does the student go?"]
      values: ["Lincoln Middle", "Oakridge Elementary", "St Anne's", "Westfield Academy", "Cedar Park High", "Millbrook Primary", "Roosevelt Junior High", "Hillcrest"]
      say: ["they go to {}", "the school is {}", "it's for band at {}", "she's a student at {}"]
      answers: ["{}, just started there", "over at {}"]
      changes: ["he's transferring, so the school is {}"]
    - names: [term, rental_period, rent_for]
      about: ["length of the rental", "how long the instrument is rented"]
      ask: ["How long do you want it for?", "What rental period?"]
      kind: duration
      say: ["rent it for {}", "we'll try {}", "a rental of {}", "we need it for {}"]
      answers: ["{}, then we'll see if it sticks", "only {} for now"]
      changes: ["make the rental {} instead"]
    - names: [damage_cover, protection_plan, insured]
      about: ["whether damage cover is added", "customer takes the protection plan"]
      ask: ["Would you like damage cover?", "Add the protection plan?"]
      yes_no:
        "yes": ["add the damage cover", "he drops everything, so insure it", "we'll take the protection plan"]
        "no": ["no damage cover", "our home policy covers it", "we'll risk it without the plan"]
    - names: [agreement_no, contract, rental_id]
      about: ["number of the rental agreement", "reference of the existing rental"]
      ask: ["What's the agreement number?", "Which contract is it?"]
      kind: code
      say: ["agreement {}", "our contract is {}", "the case tag reads {}", "rental ID {}"]
      answers: ["{}, from the statement", "one sec... {}"]
      changes: ["I gave you the wrong contract, it's {}"]
  requests:
    - names: [start_rental, rent_instrument]
      about: ["user wants to rent an instrument", "a new rental agreement"]
      slots: [wanted_instrument, school, term, damage_cover]
      say: ["my kid just joined band and has nothing to play", "we'd rather not buy until we know she'll stick at it", "I'd like to hire something for my son's music lessons.", "can we get the {wanted_instrument} for {term}", "my daughter needs the {wanted_instrument} for {school}", "{wanted_instrument} for {term}, student at {school}", "{school} told us to come to you for an instrument", "looking to borrow a beginner {wanted_instrument}"]
      done: "The {wanted_instrument} will be delivered to {school}."
    - names: [swap_instrument, exchange]
      about: ["user wants to swap one rented instrument for another", "change instrument mid-rental"]
      slots: [agreement_no, held_instrument, wanted_instrument]
      say: ["he wants to play something else now", "can we trade for a different one", "switch us from {held_instrument} to {wanted_instrument}", "she'd like the {wanted_instrument} in place of the {held_instrument}", "on {agreement_no}, can we change over to {wanted_instrument}", "the {held_instrument} isn't for him, he'd like to try another"]
      done: "Bring the {held_instrument} and we'll hand over the {wanted_instrument}."
    - names: [end_rental, give_back]
      about: ["user wants to end a rental", "return the instrument for good"]
      slots: [agreement_no, held_instrument]
      say: ["she's quit, come and get it", "we're done with music, stop billing us", "close out {agreement_no}", "the {held_instrument} is coming back for good", "no more {held_instrument} in this house, end {agreement_no}", "I'd like to terminate our contract"]
      done: "Agreement {agreement_no} ends when we receive it."
  together: ["{wanted_instrument}, {school}", "have {held_instrument}, want {wanted_instrument}", "{agreement_no}, we've got the {held_instrument}", "{term}, and it's {school}", "to the {wanted_instrument} from the {held_instrument}, contract {agreement_no}"]
  actions:
    - names: [rent_to_own, ask_buyout]
      about: ["user asks if rent counts towards buying", "question about rent-to-own"]
      say: ["does the rent go towards buying it?", "is it ours after 24 payments", "can we keep it in the end", "do we build up any equity", "Is there a buyout option?", "what if we want to purchase later"]
      reply: "All rent paid counts towards the purchase price."
    - names: [ask_hygiene, sanitised]
      about: ["user asks whether instruments are sanitised", "worry about hygiene of used instruments"]
      say: ["are they sanitised?", "has another kid been spitting in it", "is the mouthpiece brand new", "how do you deal with germs", "Do you disinfect them between families?", "is it hygienic"]
      reply: "Each one is sterilised, with a new mouthpiece where there is one."
    - names: [ask_quiet_practice, mute_advice]
      about: ["user asks how to make practice quieter", "question about mutes"]
      say: ["can it be made quieter?", "the neighbours will hate us, any ideas", "do you sell mutes", "how do we survive the noise", "Baby sleeps at 7, is there a way to muffle it?", "does it have a volume knob, please say yes"]
      reply: "We sell practice mutes for most instruments."
    - names: [ask_method_book, sheet_music]
      about: ["user asks about method books", "question on sheet music"]
      say: ["do you have the method book?", "the teacher mentioned Essential Elements 1, got it", "any easy tunes to read from", "do you stock sheet music", "Is there a beginner's guide to go with it?", "where do I get the grade pieces"]
      reply: "We stock all the usual school books."
  facts:
    - {names: [monthly_rent, rate], about: ["monthly rental charge"], nouns: ["monthly rate", "rental charge"], say: ["what's it a month?", "how much will I be billed"], value: "$27"}
    - {names: [maker, brand], about: ["brand of the instrument"], nouns: ["brand", "manufacturer"], say: ["who makes it?", "is it a decent make"], value: "Yamaha"}
    - {names: [billing_day, charge_date], about: ["day of the month rent is charged"], nouns: ["billing day", "charge date"], say: ["when does the money come out?", "which day am I charged"], value: "the 5th"}
  chatter: ["nobody in our family is musical", "last year it was karate", "the winter concert should be interesting"]

- name: designer_consignment
  about: ["Sell clothes through a consignment boutique", "Second-hand fashion shop assistant for sellers"]
  slots:
    - names: [garment, piece, item]
      about: ["the item being sold", "kind of garment or accessory"]
      ask: ["What's the item?", "Which piece is it?"]
      values: ["trench coat", "silk dress", "leather jacket", "tote bag", "cashmere sweater", "wool blazer", "pleated skirt", "jumpsuit"]
      say: ["it's a {}", "the piece is my {}", "the item's a {}", "I mean the {}"]
      answers: ["a {} I wore twice", "my lovely old {}"]
      changes: ["not that item, the {}"]
    - names: [designer, label, brand]
      about: ["designer label of the item", "brand name"]
      ask: ["Which label?", "Who's the designer?"]
      values: ["Burberry", "Max Mara", "Ganni", "Acne Studios", "Mulberry", "Paul Smith", "Sezane", "Ralph Lauren"]
      say: ["it's by {}", "the label is {}", "from {}", "the tag inside says {}"]
      answers: ["{}, bought in the sale", "genuine {}"]
      changes: ["just looked at the label, it's {}"]
    - names: [asking_price, list_at, ticket_price]
      about: ["price the item is displayed at", "the seller's asking price"]
      ask: ["What shall we list it at?", "What's your asking price?"]
      kind: money
      say: ["list it at {}", "I'm asking {}", "put {} on the ticket", "price it at {}"]
      answers: ["{} seems fair", "similar ones go for {}"]
      changes: ["make the asking price {}"]
    - names: [lowest_price, reserve, walk_away]
      about: ["lowest offer the seller accepts", "minimum selling price"]
      ask: ["What's the lowest you'd take?", "Below what should we refuse offers?"]
      kind: money
      say: ["I won't go below {}", "my minimum is {}", "accept offers down to {}", "{} is my floor"]
      answers: ["{}, any less and I'll keep it", "I'd grudgingly take {}"]
      changes: ["move my minimum to {}"]
    - names: [if_unsold, end_of_term, unsold_option]
      about: ["what happens to the item if it does not sell", "the seller's choice for unsold goods"]
      ask: ["What should we do if it doesn't sell?", "And if nobody buys it?"]
      listed:
        return: ["return it", "send it back to me", "let me collect it"]
        donate: ["donate it", "give it to charity", "pass it to a good cause"]
        relist: ["relist it", "keep it on the rail", "give it another season"]
      say: ["if it doesn't sell, {}", "{} if there are no takers", "failing a sale, {}", "should nobody want it, {}"]
      answers: ["oh, just {}", "{} I suppose"]
      changes: ["actually if it's unsold, {}"]
    - names: [seller_id, consignor_number, account]
      about: ["the seller's account number", "consignor ID"]
      ask: ["What's your seller number?", "Which consignor ID do you have?"]
      kind: digits
      say: ["seller number {}", "I'm consignor {}", "my account is {}", "my card with you says {}"]
      answers: ["{}, I think", "it's {} on the receipt"]
      changes: ["sorry, seller ID is {}"]
  requests:
    - names: [consign_item, sell_piece]
      about: ["user wants the shop to sell an item", "put a garment on consignment"]
      slots: [garment, designer, asking_price, lowest_price, if_unsold]
      say: ["I'm clearing out my wardrobe and have something good", "would you put something of mine on your rails", "I'd like to turn some clothes into money.", "I have a {designer} {garment} for you", "can you get me {asking_price} for a {garment}", "want to part with something by {designer}", "{designer} {garment}, asking {asking_price}, wouldn't take under {lowest_price}", "my {garment} needs a new home"]
      done: "We'll list the {garment} at {asking_price}."
    - names: [check_sold, sale_status]
      about: ["user asks whether an item has sold", "status of a consigned piece"]
      slots: [seller_id, garment]
      say: ["has my stuff gone yet?", "any luck with what I left you", "did anyone buy the {garment}", "seller {seller_id}, any sales?", "is the {garment} on account {seller_id} still hanging there", "wondering if my {garment} found a buyer"]
      done: "Your {garment} sold this week."
    - names: [reprice_item, change_ticket]
      about: ["user wants to change the price of a consigned item", "reprice a piece already in the shop"]
      slots: [seller_id, garment, asking_price]
      say: ["I think I priced mine too high", "can we change the tag on what I brought in", "mark my {garment} down to {asking_price}", "consignor {seller_id} here, re-tag the {garment} at {asking_price}", "it's not shifting, try {asking_price}", "the {garment} you're holding needs a new price"]
      done: "The {garment} is now {asking_price}."
  together: ["{designer} {garment}", "ask {asking_price}, floor {lowest_price}", "no less than {lowest_price}, otherwise {if_unsold}", "{seller_id}, the {garment}", "I'd settle for {lowest_price} but start at {asking_price}"]
  actions:
    - names: [ask_proof_of_purchase, authenticity_docs]
      about: ["user asks if proof of authenticity is needed", "question about receipts"]
      say: ["do you need the receipt?", "it was a gift in 2019 so I've no paperwork, ok?", "how do you know it's not a knock-off", "must I prove it's real", "Is the authenticity card required?", "I lost the dust bag and certificate, does it matter"]
      reply: "No papers needed, we authenticate in house."
    - names: [ask_flaws_ok, minor_damage]
      about: ["user asks whether flawed items are accepted", "question about minor damage"]
      say: ["do you accept things with flaws?", "there's 1 button missing, is that a dealbreaker", "is a bit of bobbling alright", "the lining's torn, would you still have it", "Does a tiny mark rule it out?", "how perfect does it have to be"]
      reply: "Small flaws are fine if they're noted."
    - names: [ask_seasons, seasonal_intake]
      about: ["user asks which season's clothes are being taken", "question about seasonal intake"]
      say: ["which season are you taking now?", "is it too early for winter things", "do you want beachwear in October", "should I hold on to heavy stuff till autumn", "Are you on spring stock yet?", "does time of year matter"]
      reply: "We take clothes for the coming season."
    - names: [ask_shoplifting, theft_liability]
      about: ["user asks who is liable for theft", "worry about items stolen from the shop"]
      say: ["what if it's stolen?", "do I get paid if someone walks off with it", "are things security tagged", "who's liable for shoplifting", "Suppose it vanishes from the rail?", "am I covered if it gets nicked"]
      reply: "We pay you your share if anything is stolen."
  facts:
    - {names: [commission, shop_share], about: ["the shop's commission"], nouns: ["commission rate", "shop's share"], say: ["what's your cut?", "how much do you keep"], value: "40%"}
    - {names: [display_period, term], about: ["how long items stay on sale"], nouns: ["display period", "consignment term"], say: ["how long does it stay out?", "how many weeks do you give it"], value: "8 weeks"}
    - {names: [payout_day, settlement], about: ["when sellers are paid"], nouns: ["payout date", "settlement day"], say: ["when do sellers get their money?", "what day do you settle up"], value: "the last Friday of the month"}
  chatter: ["I work from home now and never dress up", "it was an impulse buy", "my closet door won't shut"]

- name: antiquarian_book_search
  about: ["Find a second-hand or rare book", "Book-finding service of an antiquarian dealer"]
  slots:
    - names: [title, book, work]
      about: ["title of the book", "which book is sought"]
      ask: ["What's the title?", "Which book are you after?"]
      values: ["The Salt Road", "Middlemarch", "A Garden in Winter", "Moby-Dick", "Letters from the Fens", "The Tin Orchard", "Cold Comfort Farm", "Modern Cookery"]
      say: ["it's called {}", "the title is {}", "a copy of {}", "the book's {}"]
      answers: ["{}, I read it as a child", "something like {}"]
      changes: ["I had the title wrong, it's {}"]
    - names: [author, writer, written_by]
      about: ["author of the book", "who wrote it"]
      ask: ["Who wrote it?", "Do you know the author?"]
      kind: person
      say: ["it's by {}", "the author is {}", "{} wrote it", "the spine says {}"]
      answers: ["{}, if memory serves", "somebody called {}"]
      changes: ["looked it up, the author's {}"]
    - names: [earliest_year, printed_after, year_from]
      about: ["earliest acceptable year of printing", "start of the date range"]
      ask: ["What's the earliest printing you'd want?", "From which year?"]
      kind: year
      say: ["printed {} or later", "nothing older than {}", "from {} onwards", "no earlier than {}"]
      answers: ["{}, when the illustrations were added", "say {}"]
      changes: ["change the earliest year to {}"]
      any: ["it can be as old as you like", "no earliest date"]
    - names: [latest_year, printed_before, year_to]
      about: ["latest acceptable year of printing", "end of the date range"]
      ask: ["And the latest year?", "Up to which year?"]
      kind: year
      say: ["printed {} or earlier", "nothing newer than {}", "up to {}", "no later than {}"]
      answers: ["{}, they abridged it after that", "stop at {}"]
      changes: ["the cut-off should be {} at the latest"]
      any: ["recent printings are fine too", "no latest date"]
    - names: [binding, cover, book_format]
      about: ["binding of the book", "kind of cover wanted"]
      ask: ["Which binding?", "What sort of cover?"]
      listed:
        paperback: ["paperback", "softcover", "soft covers"]
        cloth hardback: ["cloth hardback", "hardcover", "cloth"]
        full leather: ["full leather", "leather", "calfskin"]
      say: ["in {}", "bound in {}", "a {} copy", "the binding should be {}"]
      answers: ["{}, to match the others", "{} for choice"]
      changes: ["on reflection, {} for the binding"]
      any: ["any binding", "the cover doesn't matter"]
    - names: [signed, autographed, signed_only]
      about: ["whether the copy must be signed", "an autograph is required"]
      ask: ["Must it be signed?", "Do you want an autographed copy?"]
      yes_no:
        "yes": ["it has to be signed", "autographed only", "I want the author's signature in it"]
        "no": ["it needn't be signed", "unsigned is fine", "I don't care for autographs"]
  requests:
    - names: [search_book, find_copy]
      about: ["user wants a second-hand book found", "search dealers' stock for a title"]
      slots: [title, author, earliest_year, latest_year, binding, signed]
      say: ["I'm trying to get hold of something long out of print", "can you trace an old volume for me", "No ordinary shop has what I want.", "have you got {title}?", "{title} by {author}, in {binding}", "I need an edition from between {earliest_year} and {latest_year}", "I'd like {author}'s {title} in {binding}, no later than {latest_year}", "after a scarce one by {author}"]
      done: "Two dealers have {title}."
  together: ["{title}, {author}", "{earliest_year} to {latest_year}", "{binding}, nothing after {latest_year}", "by {author}, and it's called {title}", "{latest_year} at the latest and {earliest_year} at the earliest, in {binding}"]
  actions:
    - names: [explain_jargon, glossary]
      about: ["user asks what a catalogue term means", "wants book trade jargon explained"]
      say: ["what does foxed mean?", "what's an octavo", "I don't understand 'bumped and sunned'", "what is 8vo short for", "Can you explain the jargon?", "price-clipped, meaning what"]
      reply: "There's a glossary at the back of our catalogue."
    - names: [ask_musty, odour_question]
      about: ["user asks whether books smell", "worry about must or smoke odour"]
      say: ["will it smell musty?", "is it from a smoker's house", "I can't bear that damp cellar whiff", "do you sniff them first", "Any odour?", "it won't reek of mildew, will it"]
      reply: "We reject any book that smells."
    - names: [ask_inscriptions, previous_owner_marks]
      about: ["user asks about marks left by former owners", "question on notes and underlining"]
      say: ["are there marks from previous owners?", "has anyone scribbled in the margins", "my last one had 'Xmas 1952' inked inside, will this", "any highlighter", "Is there underlining?", "are the pages free of pencil"]
      reply: "Any writing is listed in the description."
    - names: [haggle, make_offer]
      about: ["user tries to negotiate", "asks if dealers accept offers"]
      say: ["do you accept offers?", "any wiggle room", "would they knock 10 off", "is that the best you can do for a regular", "Can I haggle?", "I never pay the sticker, let's talk"]
      reply: "Dealers often allow ten percent."
  facts:
    - {names: [publisher, imprint], about: ["publisher of the edition"], nouns: ["publisher", "imprint"], say: ["who published it?", "which house brought it out"], value: "Harcourt and Vane"}
    - {names: [pages, page_count], about: ["number of pages"], nouns: ["page count", "number of pages"], say: ["how long is it?", "how thick a book is it"], value: "412"}
    - {names: [postage, shipping_cost], about: ["cost of postage"], nouns: ["postage", "shipping cost"], say: ["how much to send it?", "what's delivery on that"], value: "£4.20"}
  chatter: ["my father used to read it aloud", "I've no shelf space left, naturally", "ours was lost in a house move"]

- name: saleroom_absentee_bid
  about: ["Leave a bid with an antiques auction house", "Saleroom assistant for absentee bids and condition reports"]
  slots:
    - names: [sale, auction, catalogue]
      about: ["which auction", "the sale the lot is in"]
      ask: ["Which sale is it in?", "Which auction?"]
      listed:
        Fine Furniture: ["Fine Furniture", "furniture", "tables and chairs"]
        Ceramics and Glass: ["Ceramics and Glass", "ceramics", "pottery"]
        Vintage Toys: ["Vintage Toys", "toy", "dolls and teddies"]
        Pictures and Prints: ["Pictures and Prints", "pictures", "paintings"]
      say: ["in the {} sale", "the {} auction", "it's in the {} catalogue", "your {} day"]
      answers: ["the {} one coming up", "{}, I saw it at the viewing"]
      changes: ["wrong catalogue, it's the {} sale"]
    - names: [lot, lot_number, catalogue_no]
      about: ["lot number", "number of the item in the catalogue"]
      ask: ["Which lot?", "What's the lot number?"]
      kind: number
      say: ["lot {}", "item {} in the catalogue", "the lot number is {}", "the piece numbered {}"]
      answers: ["{}, I've circled it", "it's {}, near the back"]
      changes: ["I misread it, the lot is {}"]
    - names: [paddle, bidder_number, paddle_no]
      about: ["the bidder's paddle number", "number the customer is registered under"]
      ask: ["What's your paddle number?", "Which bidder number do you have?"]
      kind: number
      say: ["paddle {}", "I'm bidder {}", "I'm registered as number {}", "my bidding card says {}"]
      answers: ["{}, same as always", "they gave me {} at the desk"]
      changes: ["that's my wife's paddle, mine's {}"]
    - names: [max_bid, limit, top_bid]
      about: ["highest amount to bid", "the bidder's limit"]
      ask: ["What's your maximum?", "How high shall we go?"]
      kind: money
      say: ["go up to {}", "my limit is {}", "bid as far as {}", "stop at {}"]
      answers: ["{}, and don't let me go higher", "I'll risk {}"]
      changes: ["I've slept on it, my maximum is {}"]
    - names: [plus_one, break_tie, extra_increment]
      about: ["whether one extra bid is allowed to break a tie", "the auctioneer may go one step over the limit"]
      ask: ["May we go one bid over in a tie?", "Do you want a plus-one?"]
      yes_no:
        "yes": ["go one more if it's a tie", "add a plus-one", "you can stretch by a single bid"]
        "no": ["no plus-one", "not a step over, even in a tie", "the limit is strict"]
    - names: [email, report_to, contact_email]
      about: ["email the condition report goes to", "customer's email"]
      ask: ["Where shall we email it?", "What's your email address?"]
      kind: email
      say: ["email it to {}", "I'm at {}", "the report can go to {}", "write to {}"]
      answers: ["{}, big attachments are fine", "try {}"]
      changes: ["better email is {}"]
  requests:
    - names: [leave_bid, commission_bid]
      about: ["user wants to leave an absentee bid", "have the auctioneer bid on their behalf"]
      slots: [sale, lot, paddle, max_bid, plus_one]
      say: ["I can't be in the room but want a go at something", "could you put your hand up for me", "I'd like to bid without attending.", "{max_bid} on lot {lot}", "I want to try for {lot} in the {sale} sale", "paddle {paddle}, go to {max_bid} on lot {lot} in the {sale} auction", "there's a piece in the {sale} sale I must have", "bidder {paddle} here, I want lot {lot}"]
      done: "We'll bid up to {max_bid} on lot {lot}."
    - names: [condition_report, request_details]
      about: ["user wants a condition report", "asks about the state of a lot"]
      slots: [sale, lot, email]
      say: ["I need to know if a piece has been restored", "can someone look an item over for me", "any damage on lot {lot}?", "send {email} the state of lot {lot}", "what shape is {lot} in the {sale} sale in", "I'd like close-ups of something in the {sale} catalogue"]
      done: "The report on lot {lot} will go to {email}."
    - names: [withdraw_bid, retract]
      about: ["user wants to withdraw a bid", "cancel an absentee bid"]
      slots: [lot, paddle]
      say: ["I've got cold feet about what I left with you", "take my bid off the book", "I no longer want lot {lot}", "pull paddle {paddle} out of lot {lot}", "It won't fit through my door, so count me out of {lot}.", "bidder {paddle}, I'm backing out"]
      done: "Your bid on lot {lot} is withdrawn."
  together: ["lot {lot}, paddle {paddle}", "{sale} sale, lot {lot}", "up to {max_bid}, I'm bidder {paddle}", "lot {lot}, to {email}", "I'm number {paddle} and it's item {lot}, limit {max_bid}"]
  actions:
    - names: [ask_shipping, delivery_of_lots]
      about: ["user asks whether purchases can be shipped", "question about delivery"]
      say: ["do you ship?", "I'm 200 miles away, how would it reach me", "can you recommend a man with a van", "will you pack and post it", "Is delivery possible?", "could it be crated for overseas"]
      reply: "Our carrier quotes after the sale."
    - names: [ask_storage, collection_deadline]
      about: ["user asks how long purchases can be stored", "question about storage charges"]
      say: ["how long can you store it?", "could it stay with you for 10 days", "is there a penalty for fetching it late", "must I take it away the same afternoon", "Are there storage fees?", "I'm abroad afterwards, will you hang on to it"]
      reply: "Storage is free for a week."
    - names: [watch_online, livestream]
      about: ["user asks if the auction is streamed", "wants to follow it online"]
      say: ["is it streamed?", "can I follow along from my laptop", "is there a webcam on the rostrum", "any way to see it happen from home", "Can I watch online?", "do you broadcast"]
      reply: "It's live on our website."
    - names: [ask_provenance, ownership_history]
      about: ["user asks about provenance", "question on who owned the item"]
      say: ["what's the provenance?", "who had it before", "did it come out of a country house", "where did you get it", "Is its history known?", "has it been in one family long"]
      reply: "It comes from a private local estate."
  facts:
    - {names: [estimate, guide], about: ["auctioneer's estimate for the lot"], nouns: ["estimate", "guide price"], say: ["what's it expected to make?", "what do you reckon it'll fetch"], value: "£150 to £250"}
    - {names: [premium, buyers_fee], about: ["buyer's premium"], nouns: ["buyer's premium", "fee on top"], say: ["what gets added to the hammer price?", "what percentage do you take"], value: "24%"}
    - {names: [start_time, sale_begins], about: ["time the sale starts"], nouns: ["start time", "time of the sale"], say: ["when does it kick off?", "what time is the first lot"], value: "10am"}
  chatter: ["I get carried away in person", "my aunt had one just like it", "I watch all the antiques programmes"]

- name: made_to_measure_blinds
  about: ["Order window blinds made to measure", "Blind maker's assistant for orders and fabric samples"]
  slots:
    - names: [style, blind_type, mechanism]
      about: ["style of blind", "what type of blind is made"]
      ask: ["Which style of blind?", "What type would you like?"]
      listed:
        Roller: ["roller", "roll-up", "pull-down"]
        Roman: ["Roman", "soft fold", "folding fabric"]
        Vertical: ["vertical", "upright strip", "office-style louvre"]
        Honeycomb: ["honeycomb", "cellular", "concertina"]
      say: ["a {} blind", "the {} style", "I prefer the {} type", "make it a {} shade"]
      answers: ["{}, like next door's", "I think {} would look best"]
      changes: ["we've gone for the {} style instead"]
    - names: [fabric, cloth, pattern]
      about: ["name of the fabric", "which cloth from the range"]
      ask: ["Which fabric?", "Which cloth did you like?"]
      values: ["Oatmeal Linen", "Harbour Stripe", "Fern Trail", "Charcoal Weave", "Lemon Grove", "Plain Ivory", "Teal Herringbone", "Terrazzo Blush"]
      say: ["in {}", "the fabric is {}", "I like the {} cloth", "{} from your range"]
      answers: ["{}, it picks up the sofa", "the one called {}"]
      changes: ["change the fabric to {}"]
    - names: [width_cm, width, across]
      about: ["width of the blind in centimetres", "side-to-side measurement"]
      ask: ["How wide, in cm?", "What's the width?"]
      kind: number
      say: ["{} cm wide", "width {}", "{} side to side", "the window is {} across"]
      answers: ["{} at the narrowest point", "I get {}"]
      changes: ["remeasured the width, {}"]
    - names: [drop_cm, height, drop]
      about: ["drop of the blind in centimetres", "top-to-bottom measurement"]
      ask: ["What's the drop, in cm?", "How tall is the window?"]
      kind: number
      say: ["a drop of {}", "{} cm tall", "{} top to bottom", "it needs to hang down {}"]
      answers: ["{} down to the sill", "{}, I had to stand on a chair"]
      changes: ["the drop's really {}"]
    - names: [blackout, light_blocking, blackout_lining]
      about: ["whether a blackout lining is added", "blind must block all light"]
      ask: ["Do you want blackout lining?", "Should it block out all the light?"]
      yes_no:
        "yes": ["with blackout lining", "I need the room pitch dark", "it must block the light completely"]
        "no": ["no blackout", "I like some daylight coming through", "unlined is fine"]
    - names: [address, post_to, home_address]
      about: ["address to send to", "customer's home address"]
      ask: ["Where shall we send it?", "What's your address?"]
      kind: address
      say: ["post it to {}", "I live at {}", "the address is {}", "it's coming to {}"]
      answers: ["{}, we've just moved in", "home is {}"]
      changes: ["send it to my mum's, {}"]
  requests:
    - names: [order_blind, custom_blind]
      about: ["user wants a blind made", "a made-to-measure order"]
      slots: [style, fabric, width_cm, drop_cm, blackout, address]
      say: ["my window's an odd size and nothing fits", "I need something to stop the neighbours seeing in", "I've measured up and I'm ready to buy.", "a {style} blind in {fabric}", "need one {width_cm} wide with a {drop_cm} drop", "can you make a {style} one {width_cm} cm across", "{style} blind, {fabric}, {width_cm} wide by {drop_cm} tall", "I'd like a blind in {fabric} delivered to {address}"]
      done: "We'll make it {width_cm} by {drop_cm} cm in {fabric}."
    - names: [request_swatch, free_sample]
      about: ["user wants a fabric sample", "send a swatch"]
      slots: [fabric, address]
      say: ["I'd like to feel the material first", "can't judge colours on a screen, can you post a bit", "could I get a snippet of {fabric}", "swatch of {fabric} to {address}", "send a cutting to {address} please", "I want to see {fabric} against my wall before deciding"]
      done: "A swatch of {fabric} is in the post."
  together: ["{width_cm} wide, {drop_cm} drop", "{style}, {fabric}", "{fabric}, to {address}", "{drop_cm} tall and {width_cm} across", "the {style} type, {width_cm} wide with a drop of {drop_cm}"]
  actions:
    - names: [how_to_measure, measuring_help]
      about: ["user asks how to measure the window", "wants measuring guidance"]
      say: ["how do I measure?", "inside the recess or outside?", "should I knock off 1 cm for clearance", "where do I hold the tape", "Do I include the frame?", "any guide to measuring"]
      reply: "Measure the recess in three places and give us the smallest."
    - names: [mismeasure_policy, wrong_size_cover]
      about: ["user asks what happens if they measured wrongly", "question about remakes"]
      say: ["what if I measured wrong?", "suppose it turns up and doesn't fit", "do I pay twice if my numbers are off", "will you remake it", "Am I covered for my own blunder?", "can it be trimmed if it's too big"]
      reply: "We remake one blind free."
    - names: [ask_child_safety, cord_safety]
      about: ["user asks if the blind is safe for children", "worry about cords"]
      say: ["is it child safe?", "could my 2 year old get tangled", "are there dangling loops", "does the chain snap apart if pulled", "Is there a cordless version?", "I worry about strangling hazards"]
      reply: "All chains break away under load."
    - names: [ask_fitting, installation_service]
      about: ["user asks about installation", "wants to know who puts the blind up"]
      say: ["do you install them?", "I don't own a drill, can someone come", "is it easy to do myself", "are brackets in the box", "Who puts it up?", "is there a fitting service"]
      reply: "Brackets are included, or a fitter costs £35."
  facts:
    - {names: [lead_time, production_time], about: ["time to make the blind"], nouns: ["lead time", "production time"], say: ["how long do they take to make?", "when would I have it"], value: "10 working days"}
    - {names: [composition, fibre_content], about: ["fibre content of the fabric"], nouns: ["fibre content", "fabric composition"], say: ["what's the cloth made from?", "is it natural or synthetic"], value: "60% linen, 40% cotton"}
    - {names: [warranty, guarantee_length], about: ["length of the warranty"], nouns: ["warranty period", "guarantee"], say: ["how long is it guaranteed?", "how many years' warranty is there"], value: "5 years"}
  chatter: ["we've had a bedsheet pinned up for months", "the cat destroyed the last lot", "it's a crooked old cottage"]

- name: framer_and_reglazing
  about: ["Have something framed to order", "Assistant of a picture framer's"]
  slots:
    - names: [artwork, piece, item_to_frame]
      about: ["what is being framed", "the item going in the frame"]
      ask: ["What are we framing?", "What's the piece?"]
      values: ["watercolour", "football shirt", "degree certificate", "concert poster", "cross-stitch", "family photo", "vintage map", "charcoal sketch"]
      say: ["it's a {}", "the piece is a {}", "I'm framing a {}", "a {} is going in it"]
      answers: ["a {} that's been in a drawer for years", "my grandad's {}"]
      changes: ["let's frame the {} first instead"]
    - names: [moulding, frame_style, profile]
      about: ["moulding of the frame", "style of frame"]
      ask: ["Which moulding?", "What style of frame?"]
      listed:
        Natural Oak: ["natural oak", "oak", "bare wood"]
        Gallery Black: ["gallery black", "black", "gallery"]
        Baroque Gilt: ["baroque gilt", "gilt", "ornate gold"]
        Brushed Aluminium: ["brushed aluminium", "aluminum", "silver metal"]
      say: ["the {} frame", "{} moulding", "frame it in {}", "a {} surround"]
      answers: ["{}, to go with the hallway", "I keep coming back to the {} one"]
      changes: ["that frame's wrong for it, use {}"]
      any: ["any frame you think suits it", "I'll leave the moulding to you"]
    - names: [glazing, glass_type, front]
      about: ["type of glazing", "what covers the front"]
      ask: ["Which glazing?", "What kind of glass?"]
      listed:
        standard_glass: ["standard glass", "ordinary glass", "basic glass"]
        anti_reflective: ["anti-reflective glass", "non-glare glass", "the no-reflection kind"]
        uv_museum: ["UV museum glass", "museum glass", "the kind that stops fading"]
        acrylic: ["acrylic", "perspex", "shatterproof plastic"]
      say: ["glaze it with {}", "behind {}", "{} on the front", "for glazing, {}"]
      answers: ["{}, given where it's hanging", "{} should do"]
      changes: ["switch the glazing to {}"]
    - names: [size, artwork_size, dimensions]
      about: ["size of the piece", "dimensions of the artwork"]
      ask: ["How big is it?", "What size is the piece?"]
      values: ["A3", "A4", "8x10", "50 by 70 cm", "24 by 36 inches", "30 cm square", "11x14", "A1"]
      say: ["it measures {}", "the size is {}", "it's {} edge to edge", "dimensions are {}"]
      answers: ["{} give or take", "exactly {}, I checked"]
      changes: ["got the ruler out, the size is {}"]
    - names: [mount, with_mat, card_border]
      about: ["whether a card mount is added", "customer wants a mat around the picture"]
      ask: ["Would you like a mount?", "Do you want a mat around it?"]
      yes_no:
        "yes": ["with a mount", "I'd like a card border round it", "mat it please"]
        "no": ["no mount", "take it right to the edge of the frame", "skip the mat"]
    - names: [customer, name, job_name]
      about: ["customer's name", "name the job is booked under"]
      ask: ["What name is it under?", "May I take your name?"]
      kind: person
      say: ["my name is {}", "it's under {}", "this is {}", "the job's in the name of {}"]
      answers: ["{}, you've framed for me before", "put {}"]
      changes: ["use my partner's name, {}"]
  requests:
    - names: [order_frame, new_framing_job]
      about: ["user wants something framed", "a new framing job"]
      slots: [artwork, moulding, glazing, size, mount, customer]
      say: ["I've got something that deserves to be on the wall", "can you put a picture behind glass for me", "I'd like a frame made.", "I have a {artwork} to go on the wall", "{size} {artwork} in {moulding} please", "can you do {moulding} with {glazing}?", "I'd like my {artwork}, {size}, in the {moulding} frame behind {glazing}", "{customer} here with a {artwork} that needs doing"]
      done: "Your {artwork} is booked in under {customer}."
    - names: [replace_glass, reglaze]
      about: ["user wants the glass in an existing frame replaced", "a reglazing job"]
      slots: [size, glazing, customer]
      say: ["a picture fell off the wall and smashed", "the frame's fine but the front is cracked", "need a new pane, {size}", "can you swap what's in my old frame for {glazing}", "{size} piece of {glazing} to replace a broken one", "it's {customer}, the kids have shattered one of my pictures"]
      done: "We'll fit {glazing} while you wait."
  together: ["{artwork}, {size}", "{moulding} with {glazing}", "{size}, name's {customer}", "it's a {artwork} and I fancy {moulding}", "{glazing}, {size}, under {customer}"]
  actions:
    - names: [ask_hanging_kit, hooks_included]
      about: ["user asks if hanging hardware is included", "question about hooks and cord"]
      say: ["are hooks included?", "does it come strung", "is there a wire on the back", "will it be ready to go straight up", "Do you supply hanging hardware?", "do I need to buy D-rings"]
      reply: "It comes corded, with hooks."
    - names: [ask_placement, hanging_advice]
      about: ["user asks where to hang the picture", "wants advice on placement"]
      say: ["where should I hang it?", "is a bathroom too steamy", "would above a radiator be bad", "is 150 cm off the floor about right", "Any advice on placement?", "can it go opposite a sunny window"]
      reply: "Eye level, away from heat, damp and sun."
    - names: [ask_creases, flatten_artwork]
      about: ["user asks about removing creases", "question on flattening the piece"]
      say: ["can you get creases out?", "it's been rolled in a tube for 5 years, is that a problem", "one corner's bent, can that be hidden", "will the wrinkles show", "Do you flatten things first?", "there's a fold down the middle, any hope"]
      reply: "We press most creases out first."
    - names: [ask_reversible, conservation_methods]
      about: ["user asks if the framing is reversible", "question about conservation materials"]
      say: ["is it reversible?", "you won't glue it down, will you", "is the tape acid free", "could I take it out unharmed one day", "Do you use conservation materials?", "promise nothing gets trimmed or stuck"]
      reply: "Everything we do is acid free and reversible."
  facts:
    - {names: [quote, price], about: ["price of the job"], nouns: ["quote", "price"], say: ["what'll that come to?", "how much am I in for"], value: "£86"}
    - {names: [ready_date, completion], about: ["day the job will be finished"], nouns: ["completion date", "ready date"], say: ["when can I have it?", "what day will it be done"], value: "the 22nd"}
    - {names: [finished_weight, weight], about: ["weight of the framed piece"], nouns: ["finished weight", "weight"], say: ["how heavy will it be?", "what will it weigh"], value: "2.4 kg"}
  chatter: ["our walls are completely bare", "it's only valuable to me", "I've been meaning to do this forever"]

- name: school_uniform_outfitter
  about: ["Buy or exchange school uniform", "Schoolwear shop assistant with name tapes"]
  slots:
    - names: [school, academy, school_name]
      about: ["school whose uniform is needed", "which school the child attends"]
      ask: ["Which school?", "Whose uniform do you need?"]
      listed:
        Kingsmead Grammar: ["Kingsmead Grammar", "Kingsmead", "the grammar"]
        St Oswald's Primary: ["St Oswald's Primary", "St Oswald's", "the primary"]
        Riverside Academy: ["Riverside Academy", "Riverside", "the academy"]
      say: ["it's for {}", "she goes to {}", "he's starting at {}", "with the badge for {}"]
      answers: ["{}, we just got the place", "same as his brother, {}"]
      changes: ["our appeal came through so the school's {}"]
    - names: [garment, uniform_item, article]
      about: ["item of uniform", "which garment"]
      ask: ["Which item?", "What piece of uniform?"]
      listed:
        blazer: ["blazer", "jacket"]
        jumper: ["jumper", "sweater", "pullover"]
        pe_top: ["PE top", "gym shirt", "sports top"]
        pinafore: ["pinafore", "tunic", "school dress"]
      say: ["the {}", "it's the {} I mean", "the item is the {}", "this is about the {}"]
      answers: ["just the {} this time", "the {}, third one this year"]
      changes: ["wrong item, I meant the {}"]
    - names: [size_wanted, size, needed_size]
      about: ["size that is needed", "size the customer wants to receive"]
      ask: ["What size do you need?", "Which size shall we send?"]
      values: ["age 7-8", "age 9-10", "age 11-12", "30 inch", "32 inch", "34 inch", "adult small", "age 13"]
      say: ["we need {}", "send {}", "the right size would be {}", "she'll fit {}"]
      answers: ["{}, with room to grow", "better go for {}"]
      changes: ["I've measured him and we need {}"]
    - names: [size_bought, wrong_size, returned_size]
      about: ["size that was bought and does not fit", "size being sent back"]
      ask: ["What size did you buy?", "Which size are you sending back?"]
      values: ["age 5-6", "age 7-8", "age 9-10", "age 11-12", "28 inch", "30 inch", "32 inch", "adult small"]
      say: ["I bought {}", "the one we have is {}", "I'm returning {}", "{} didn't fit"]
      answers: ["{}, silly me", "the label says {}"]
      changes: ["checked the label, what I bought was {}"]
    - names: [tape_name, child_name, label_text]
      about: ["name woven on the name tapes", "child's name for the labels"]
      ask: ["What name goes on the tapes?", "What should the labels say?"]
      kind: person
      say: ["the tapes should say {}", "label them {}", "my child's name is {}", "weave {} on them"]
      answers: ["{}, no middle name", "just {} please"]
      changes: ["put {} on the tapes instead"]
    - names: [tape_fixing, attach_by, label_type]
      about: ["how the name tapes attach", "type of name label"]
      ask: ["Sew-in, iron-on or stick-on?", "How do you want to attach them?"]
      listed:
        sew-in: ["sew-in", "stitched", "needle and thread"]
        iron-on: ["iron-on", "heat-sealed", "ironed"]
        stick-on: ["stick-on", "self-adhesive", "sticker"]
      say: ["the {} kind", "{} labels", "I want the {} sort", "make them the {} type"]
      answers: ["{}, that's what we had before", "the {} ones please"]
      changes: ["change the labels to the {} type"]
      any: ["any type of label", "I don't mind how they attach"]
  requests:
    - names: [buy_uniform, order_garment]
      about: ["user wants to buy uniform", "a new schoolwear order"]
      slots: [school, garment, size_wanted]
      say: ["term starts soon and we have nothing", "I need to kit my son out", "She's grown out of everything again.", "I need a {garment} for {school}", "one {garment}, {size_wanted}", "can I get the {garment} for {school} in {size_wanted}", "shopping for a new starter at {school}", "he's lost his {garment}, need another"]
      done: "One {garment} in {size_wanted} is ordered."
    - names: [exchange_size, swap_garment]
      about: ["user wants to exchange an item for another size", "a purchased garment does not fit"]
      slots: [garment, size_bought, size_wanted]
      say: ["what I bought doesn't fit him", "can I swap for a different size", "the {garment} you sent swamps her", "I got {size_bought} but need {size_wanted}", "{size_wanted} in place of {size_bought} for the {garment} please", "she can't get into the {size_bought} we ordered"]
      done: "We'll swap it for {size_wanted}."
    - names: [order_name_tapes, labels]
      about: ["user wants name tapes", "order labels for marking clothes"]
      slots: [tape_name, tape_fixing]
      say: ["everything has to be marked with his name, apparently", "do you do those little woven tags? I'd like some", "tags saying {tape_name} please", "I'd like a pack of the {tape_fixing} ones with her name on", "{tape_fixing} labels for {tape_name}", "need something to mark {tape_name} in all the clothes"]
      done: "Tapes for {tape_name} are ordered."
  together: ["{school}, the {garment}", "bought {size_bought}, need {size_wanted}", "{garment} in {size_wanted}", "{tape_name}, {tape_fixing}", "we want {size_wanted}, the {garment} we have is {size_bought}"]
  actions:
    - names: [ask_preloved, second_hand_rail]
      about: ["user asks about second-hand uniform", "question on used items"]
      say: ["do you sell second hand?", "any hand-me-downs going", "is there a pre-loved rail", "does it have to be brand new, money's tight", "Got any that other kids have outgrown?", "are there used ones"]
      reply: "There's a nearly-new rail in the shop."
    - names: [ask_compulsory, required_list]
      about: ["user asks which items are compulsory", "question about the school's uniform rules"]
      say: ["which items are compulsory?", "can I get away with supermarket trousers", "do year 7s have to wear the tie", "must everything have the crest", "What do the rules say?", "is any of it optional"]
      reply: "Each school's list is on our site."
    - names: [ask_try_on, fitting_visit]
      about: ["user asks about trying things on", "question about fittings in the shop"]
      say: ["can we try it on?", "is there a changing room", "could someone there measure her", "do you do fittings", "May I bring him in to check first?", "were the walk-in sessions only last Saturday"]
      reply: "Come in any time, no appointment needed."
    - names: [complain_quality, poor_wear]
      about: ["user complains about quality", "earlier uniform wore badly"]
      say: ["the quality has gone downhill", "last year's bobbled after 2 washes", "the seams came apart by half term", "your stuff fades terribly", "The cuffs frayed in no time.", "for that money it should last longer"]
      reply: "I'm sorry. Bring it in and we'll replace it."
  facts:
    - {names: [price, item_cost], about: ["price of the item"], nouns: ["price", "cost"], say: ["how much is that?", "what do they go for"], value: "£24"}
    - {names: [delivery_time, arrives_in], about: ["how long delivery takes"], nouns: ["delivery time", "shipping estimate"], say: ["when will it come?", "how quickly can you get it here"], value: "3 working days"}
    - {names: [wash_temperature, care_label], about: ["recommended washing temperature"], nouns: ["wash temperature", "care instructions"], say: ["how hot can I wash it?", "what cycle does it go on"], value: "40 degrees"}
  chatter: ["the summer has flown by", "I swear he grows overnight", "I'll cry at the gate, I know it"]
