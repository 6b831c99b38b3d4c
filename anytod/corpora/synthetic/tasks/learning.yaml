- name: nursery_place
  about: ["Apply for or give up a nursery place", "Admissions assistant for a day nursery"]
  slots:
    - names: [child_name, child, little_one]
      about: ["name of the child", "who will attend the nursery"]
      ask: ["What's your child's name?", "Who is the place for?"]
      kind: person
      say: ["my child is called {}", "the place is for {}", "our little one is {}", "{} is the child's name"]
      answers: ["{}, our youngest", "we named the little monster {}"]
      changes: ["the child should go down as {}, that's what's on the birth certificate"]
    - names: [parent_name, guardian, main_contact]
      about: ["name of the parent or guardian", "adult responsible for the child"]
      ask: ["And the parent's name?", "Which adult is our main contact?"]
      kind: person
      say: ["I'm the parent, {}", "the guardian is {}", "my own name is {}", "put {} as the responsible adult"]
      answers: ["that'd be me, {}", "{}, who does most of the drop-offs"]
      changes: ["I travel a lot, so make {} the main contact"]
    - names: [pattern, session_type, attendance]
      about: ["part of the day the child attends", "which sessions are wanted"]
      ask: ["Mornings, afternoons or full days?", "Which sessions do you need?"]
      listed:
        mornings: ["mornings", "before-lunch sessions", "AM sessions"]
        afternoons: ["afternoons", "after-lunch sessions", "PM sessions"]
        full_days: ["full days", "whole days", "all-day care"]
      say: ["we need {}", "{} would fit around work", "sign us up for {}", "I'm after {}"]
      answers: ["with my shifts it has to be {}", "{} to begin with, I think"]
      changes: ["my hours have changed, so we'd need {} now"]
    - names: [first_day, start_date, joining_on]
      about: ["date the child starts", "first day at nursery"]
      ask: ["When would your child start?", "What first day do you have in mind?"]
      kind: date
      say: ["starting {}", "the first day would be {}", "we'd like to begin {}", "care needs to kick in {}"]
      answers: ["I'm back at the office {}, so then", "{} if there's room"]
      changes: ["my leave got extended, can we start {}"]
    - names: [last_day, leaving_date, final_session]
      about: ["date the child leaves", "final day at nursery"]
      ask: ["When will the last day be?", "On what date are you leaving us?"]
      kind: date
      say: ["the last day is {}", "we finish {}", "we'll be leaving {}", "{} will be the final session"]
      answers: ["sadly {}", "{}, just before we move"]
      changes: ["the move slipped, so the last day is now {}"]
    - names: [in_nappies, wears_diapers, needs_changing]
      about: ["whether the child still wears nappies", "child needs diaper changes"]
      ask: ["Is your child still in nappies?", "Will diaper changes be needed?"]
      yes_no:
        "yes": ["still in nappies", "she wears diapers", "he isn't potty trained yet"]
        "no": ["out of nappies now", "she's fully potty trained", "he doesn't need diapers any more"]
  requests:
    - names: [apply_place, enrol_child]
      about: ["user wants a nursery place", "parent is applying for childcare"]
      slots: [child_name, parent_name, pattern, first_day, in_nappies]
      say: ["have you got room for one more toddler?", "I'm going back to work and need daycare", "We'd love our daughter to come to you.", "any space for {child_name}?", "looking for {pattern} from {first_day}", "I'm {parent_name} and I'd like {child_name} to do {pattern} starting {first_day}", "can my son start {first_day}", "do you have {pattern} going for a new child"]
      done: "{child_name} has a place from {first_day}."
    - names: [give_notice, withdraw_child]
      about: ["user is taking their child out of the nursery", "parent gives notice"]
      slots: [child_name, last_day]
      say: ["we won't be needing our spot any more", "I have to hand in our notice", "we're moving away so he's leaving you", "{child_name} is leaving {last_day}", "please take {child_name} off your books", "end our contract {last_day}"]
      done: "Notice is recorded for {last_day}."
  together: ["{pattern}, from {first_day}", "I'm {parent_name} and the little one is {child_name}", "{child_name} is the child, {parent_name} the parent", "it's {child_name}, finishing {last_day}", "well {child_name} would do {pattern}, ideally beginning {first_day}"]
  actions:
    - names: [ask_naps, sleep_routine]
      about: ["user asks about naps", "question on how children sleep during the day"]
      say: ["where do they nap?", "can you keep to her sleep routine", "do you have cots", "he conks out at 1pm, is that ok?", "Is there somewhere dark to lie down?", "will someone rock her off"]
      reply: "We have a quiet cot room and follow your routine."
    - names: [ask_settling, settling_in]
      about: ["user asks how new children are settled in", "question about easing separation"]
      say: ["how does settling in work?", "can I stay with her at first", "what if he cries when I go", "My nephew took 3 weeks to stop clinging, is that normal?", "do you ease them in gradually", "are there short taster visits"]
      reply: "We offer three short visits with you present."
    - names: [staff_ratio, faq_supervision]
      about: ["user asks about the ratio of staff to children", "question about supervision levels"]
      say: ["what's your staff ratio?", "how many kids per adult", "is it 1 to 4?", "how many grown-ups are in the room", "Will she get enough attention?", "how closely are they supervised"]
      reply: "There is one adult to every three under-twos."
    - names: [funding_info, ask_subsidy]
      about: ["user asks about government funding", "question about subsidised childcare"]
      say: ["do you take government funding?", "can we use our 15 free hours", "are vouchers accepted", "is there a subsidy", "does the council chip in", "Can my employer's scheme go towards it?"]
      reply: "We accept funded hours and employer vouchers."
  facts:
    - {names: [key_worker, key_person], about: ["staff member assigned to the child"], nouns: ["key worker's name", "name of the key person"], say: ["who'll be looking after her?", "which of the team is assigned to him"], value: "Marta"}
    - {names: [room_name, group_room], about: ["room the child is placed in"], nouns: ["room name", "name of the group"], say: ["which room will he be in?", "what's her group called"], value: "Ducklings"}
    - {names: [inspection_rating, rating], about: ["result of the last inspection"], nouns: ["inspection rating", "Ofsted grade"], say: ["how did you do when last inspected?", "what are you rated"], value: "Outstanding"}
  chatter: ["they grow up so fast", "she's obsessed with diggers", "our neighbours speak very highly of you"]

- name: school_dinner_choices
  about: ["Pre-order a pupil's school lunch", "School canteen ordering assistant"]
  slots:
    - names: [main_dish, hot_meal, lunch_choice]
      about: ["main course chosen", "what the pupil will have for lunch"]
      ask: ["Which main would they like?", "What's it to be for the main course?"]
      listed:
        Cottage Pie: ["cottage pie", "pie", "mince and mash"]
        Veggie Curry: ["veggie curry", "curry", "vegetable korma"]
        Jacket Potato: ["jacket potato", "baked spud", "jacket"]
        Macaroni Cheese: ["macaroni cheese", "mac n cheese", "pasta"]
      say: ["the {} for main", "she'll have the {}", "he fancies the {}", "main course is the {}"]
      answers: ["the {}, it's all he'll eat", "she's shouting {} from the other room"]
      changes: ["he's gone off that, swap the main to the {}"]
    - names: [pudding, dessert, afters]
      about: ["dessert chosen", "what the pupil has after the main"]
      ask: ["And for pudding?", "Which dessert?"]
      listed:
        Apple Crumble: ["apple crumble", "crumble"]
        Yoghurt: ["yoghurt", "yogurt pot"]
        Jelly: ["jelly", "jello", "wobbly one"]
      say: ["the {} for afters", "dessert is the {}", "followed by the {}", "add the {} as pudding"]
      answers: ["oh the {}, no contest", "go on then, the {}"]
      changes: ["for dessert she now wants the {}"]
      any: ["any pudding will do", "he'll eat whatever dessert there is"]
    - names: [lunch_day, meal_date, for_day]
      about: ["day the lunch is for", "date the meal is served"]
      ask: ["Which day is this for?", "When is the lunch needed?"]
      kind: date
      say: ["it's for {}", "lunch {}", "he's eating in {}", "the meal is for {}"]
      answers: ["{}, I won't have time to make sandwiches", "just {} for now"]
      changes: ["I misread the calendar, the lunch is for {}"]
    - names: [class_name, form, homeroom]
      about: ["pupil's class", "form group the child belongs to"]
      ask: ["Which class are they in?", "What's their form group?"]
      values: ["4B", "Oak", "Kingfishers", "6JH", "Reception Blue", "Otters", "2C", "Silver Birch"]
      say: ["she's in {}", "class {}", "his form is {}", "{} is their homeroom"]
      answers: ["{} this year", "they've just moved up to {}"]
      changes: ["that was last year's class, it's {} now"]
  requests:
    - names: [order_lunch, choose_meal]
      about: ["user wants to order a school lunch", "parent picks a canteen meal"]
      slots: [main_dish, pudding, lunch_day, class_name]
      say: ["I need to sort my son's school dinner", "can she eat in the canteen?", "Time to pick from the menu.", "one {main_dish} for {lunch_day}", "my daughter in {class_name} wants the {main_dish} and the {pudding} {lunch_day}", "put him down for dinners {lunch_day}", "{main_dish} then {pudding} please", "food for my kid in {class_name}"]
      done: "{main_dish} and {pudding} are ordered for {lunch_day}."
  together: ["{main_dish} and {pudding}", "{class_name}, {lunch_day}", "the {main_dish} for {lunch_day} I think", "he's in {class_name} and he'd love the {pudding}", "{lunch_day}: {main_dish}, with the {pudding} after"]
  actions:
    - names: [ask_portions, portion_size]
      about: ["user asks how big portions are", "question about serving size"]
      say: ["how big are the portions?", "is it enough for a hungry 11 year old", "do the older ones get more on the plate", "what size is a serving", "will that fill him up?", "Is it a decent plateful?"]
      reply: "Portions are sized by age group."
    - names: [ask_seconds, second_helpings]
      about: ["user asks whether pupils can have second helpings", "question about extra food after finishing"]
      say: ["are seconds allowed?", "can he go back up for more", "do they refill plates", "may she queue twice", "Are leftovers handed out at the end?", "is a second helping ok"]
      reply: "Yes, once everyone has been served."
    - names: [allergen_faq, ask_allergens]
      about: ["user asks how allergens are handled", "question about allergy safety"]
      say: ["how do you handle allergies?", "is the kitchen nut free", "does anything contain sesame", "Is there an allergen sheet?", "what about cross-contamination", "would a coeliac be safe"]
      reply: "The kitchen is nut free and each dish is labelled."
    - names: [complain_cold, food_complaint]
      about: ["user complains about an earlier meal", "unhappy with food quality"]
      say: ["last Tuesday's was stone cold", "I want to complain about the food", "she says it's been inedible lately", "The veg is always mush.", "he found a hair on his tray", "standards have really slipped"]
      reply: "Sorry about that. I'll tell the cook."
  facts:
    - {names: [sitting_time, served_at], about: ["time the class eats"], nouns: ["sitting time", "serving time"], say: ["when do they eat?", "what time is it dished up"], value: "12:15"}
    - {names: [meal_price, cost], about: ["price of one lunch"], nouns: ["price", "cost per meal"], say: ["how much is it?", "what will I be charged"], value: "2.60"}
    - {names: [caterer, supplier], about: ["company that cooks the meals"], nouns: ["caterer's name", "name of the catering firm"], say: ["who does the cooking?", "which company makes these"], value: "Fresh Fork"}
  chatter: ["he's such a fussy eater", "it was all semolina in my day", "the lunchbox keeps coming home full"]

- name: uniform_swap_shop
  about: ["Get or pass on second-hand school uniform", "Parent association uniform exchange"]
  slots:
    - names: [garment, item, piece]
      about: ["item of uniform", "piece of school clothing"]
      ask: ["Which item is it?", "What piece of uniform?"]
      listed:
        blazer: ["blazer", "jacket"]
        jumper: ["jumper", "sweater", "pullover"]
        pe top: ["PE top", "gym shirt", "sports top"]
        summer dress: ["summer dress", "dress", "gingham frock"]
      say: ["it's a {}", "the item is a {}", "this is about a {}", "one {}"]
      answers: ["just a {} this time", "a {}, the one with the crest"]
      changes: ["wrong item, sorry, I meant a {}"]
    - names: [size_wanted, new_size, size_needed]
      about: ["size the parent is looking for", "size to be taken home"]
      ask: ["What size do you need?", "Which size are you looking for?"]
      values: ["age 5-6", "age 7-8", "age 9-10", "age 11-12", "30 inch", "34 inch", "medium", "140cm"]
      say: ["I need {}", "she's grown into {}", "looking for {}", "he'd fit {} now"]
      answers: ["{}, to leave growing room", "going by the tape measure, {}"]
      changes: ["just measured again and we need {}"]
    - names: [size_given, old_size, outgrown_size]
      about: ["size of the item handed in", "size the child has outgrown"]
      ask: ["What size are you handing in?", "What does the label on the old one say?"]
      values: ["age 4-5", "age 5-6", "age 7-8", "age 9-10", "30 inch", "28 inch", "medium", "128cm"]
      say: ["the old one is {}", "I'm handing in {}", "he's outgrown {}", "the one I'm giving is {}"]
      answers: ["the label's faded but it says {}", "{}, and it lasted one term"]
      changes: ["the one I'm handing in is actually {}"]
    - names: [condition, wear, state]
      about: ["condition of the item handed in", "how worn the clothing is"]
      ask: ["What condition is it in?", "How worn is it?"]
      listed:
        as new: ["as new", "pristine", "unworn"]
        good: ["good", "in decent shape", "lightly used"]
        well worn: ["well worn", "a bit tatty", "threadbare"]
      say: ["ours is {}", "condition-wise it's {}", "I'd describe it as {}", "the fabric is {}"]
      answers: ["honestly, {}", "{}, considering who wore it"]
      changes: ["seeing it in daylight I'd say it's {}"]
  requests:
    - names: [find_item, request_uniform]
      about: ["user is looking for second-hand uniform", "wants an item from the rail without giving one"]
      slots: [garment, size_wanted]
      say: ["got any second-hand stuff?", "I can't afford to buy it all new, what have you got", "I'd like something off the pre-loved rail.", "any chance of a {garment}?", "after a {garment} in {size_wanted}", "what's in stock in {size_wanted}", "he lost his {garment} and needs another", "Do you have a spare {garment}, {size_wanted}?"]
      done: "I've put a {garment} in {size_wanted} aside."
    - names: [swap_item, trade_up]
      about: ["user wants to trade an item for another size", "exchange of outgrown uniform"]
      slots: [garment, size_given, size_wanted, condition]
      say: ["can I trade this for a bigger one?", "I'd like to do a swap", "exchange a {garment} from {size_given} to {size_wanted}", "I'll give you {size_given} for {size_wanted}", "our {garment} is {condition} but too tight, can we switch it", "could I get {size_wanted} in return for a {garment} in {size_given}"]
      done: "Bring the {size_given} and take the {size_wanted}."
    - names: [donate_item, hand_in]
      about: ["user wants to donate uniform", "gives clothing and wants nothing back"]
      slots: [garment, size_given, condition]
      say: ["I've some old kit to give away", "could another family use our things?", "clearing out the wardrobe, want anything", "you can have our {garment}", "giving away a {garment}, {size_given}, {condition}", "I have {size_given} going spare"]
      done: "Thank you, we'll gladly take the {garment}."
  together: ["{garment}, {size_wanted} is what we need", "{size_given} out, {size_wanted} wanted", "the old one's {size_given} and it's {condition}", "a {garment}, {condition}", "we need {size_wanted} and ours is {size_given}, it's a {garment}"]
  actions:
    - names: [ask_name_tags, labels_question]
      about: ["user asks about removing name labels", "question about name tags"]
      say: ["should I take the name tags out?", "it has Oliver written in the collar, is that ok", "do I unpick the sewn-in tape", "does marker pen inside matter", "are labels a problem", "Must I black out his initials?"]
      reply: "Please remove or cross out any names."
    - names: [ask_laundering, washing_rule]
      about: ["user asks whether items must be washed", "question about laundering"]
      say: ["does it need washing first?", "is everything laundered", "should I iron it", "is a 30 degree cycle enough?", "do you expect dry cleaning", "Does it all come fresh and clean?"]
      reply: "Everything should be washed before it goes on the rail."
    - names: [try_on, fitting_info]
      about: ["user asks if the child can try things on", "question about fitting"]
      say: ["can she try it on?", "is there a changing room", "could he slip into it before we decide", "have you got a mirror there", "can we check the fit", "Can I hold it up against her first?"]
      reply: "Yes, there's a screen in the corner."
    - names: [offer_help, wants_to_volunteer]
      about: ["user offers to help run the shop", "wants to volunteer"]
      say: ["do you need volunteers?", "I could lend a hand with sorting", "I've got 2 spare hours a week if that's useful", "happy to staff the stall sometime", "put me on the rota", "I'm handy with a needle if you want mending done"]
      reply: "Lovely, I'll tell the committee."
  facts:
    - {names: [location, stall_place], about: ["where the shop is held"], nouns: ["location", "spot where it's held"], say: ["where do I find you?", "which bit of the school is it in"], value: "the hut by the main gate"}
    - {names: [suggested_amount, contribution], about: ["suggested contribution per item"], nouns: ["suggested contribution", "going rate"], say: ["what do people usually put in the tin?", "how much per item"], value: "1 pound"}
    - {names: [next_opening, open_on], about: ["when the shop next opens"], nouns: ["next opening day", "opening time"], say: ["when are you next open?", "what day can I pop by"], value: "Friday at 3"}
  chatter: ["she shot up over the summer", "I hate seeing clothes go to landfill", "three kids at one school adds up"]

- name: transcript_order
  about: ["Order academic records from the registrar", "University records office assistant"]
  slots:
    - names: [document, record_type, paper]
      about: ["academic document needed", "which record is ordered"]
      ask: ["Which document do you need?", "What kind of record is it?"]
      listed:
        official_transcript: ["official transcript", "transcript", "list of my grades"]
        replacement_diploma: ["replacement diploma", "diploma", "duplicate degree certificate"]
        attendance_letter: ["attendance letter", "letter", "note saying I studied there"]
      say: ["I need the {}", "the document is the {}", "they've asked for the {}", "send the {}"]
      answers: ["the {}, it's for a visa", "HR says the {}"]
      changes: ["turns out the document they want is the {}"]
    - names: [entry_year, started_in, matriculated]
      about: ["year the studies began", "when the student first enrolled"]
      ask: ["What year did you start?", "When did you first enrol?"]
      kind: year
      say: ["I started in {}", "I was a fresher in {}", "my intake was {}", "enrolled {}"]
      answers: ["gosh, {} it must have been", "{}, straight from school"]
      changes: ["forgot my gap year, I began in {}"]
    - names: [leaving_year, graduated_in, class_of]
      about: ["year the studies ended", "when the student graduated"]
      ask: ["What year did you finish?", "When did you graduate?"]
      kind: year
      say: ["I graduated in {}", "class of {}", "I left in {}", "my finals were in {}"]
      answers: ["{}, by the skin of my teeth", "the photo on my wall says {}"]
      changes: ["no wait, I finished in {}"]
    - names: [delivery, send_by, dispatch_method]
      about: ["how the document is delivered", "dispatch method"]
      ask: ["How should we send it?", "Post, courier or PDF?"]
      listed:
        post: ["post", "regular mail", "snail mail"]
        courier: ["courier", "DHL", "FedEx"]
        secure_pdf: ["secure PDF", "PDF", "download link"]
      say: ["send it by {}", "delivery via {}", "I'd like it to come by {}", "use {} to get it to me"]
      answers: ["{} should be fine", "they only accept {}"]
      changes: ["could it go by {} after all"]
      any: ["send it however you like", "I don't mind how it arrives"]
    - names: [order_ref, request_id, case_number]
      about: ["reference of an existing order", "number on the confirmation"]
      ask: ["What's your order reference?", "Which number is on the confirmation?"]
      kind: code
      say: ["my reference is {}", "order {}", "the confirmation shows {}", "it's filed under {}"]
      answers: ["found it: {}", "{} according to the receipt"]
      changes: ["that was an older order, this one is {}"]
  requests:
    - names: [order_record, request_document]
      about: ["user wants an academic record issued", "former student orders a document"]
      slots: [document, entry_year, leaving_year, delivery]
      say: ["my new employer wants paperwork from my uni", "I need something from my student file", "Can you issue documents to alumni?", "I'd like the {document} by {delivery}", "I was there from {entry_year} to {leaving_year} and need the {document}", "class of {leaving_year} here, after some paperwork", "how do I get the {document}", "Please send the {document} by {delivery}; I left in {leaving_year}, having started in {entry_year}."]
      done: "Your {document} will go by {delivery}."
    - names: [chase_order, order_status]
      about: ["user is chasing a document already ordered", "asks where an order has got to"]
      slots: [order_ref]
      say: ["my papers still haven't come", "has it been sent yet?", "I applied ages ago and heard nothing", "where's {order_ref}", "any progress on {order_ref}?", "Following up on {order_ref}."]
      done: "{order_ref} was dispatched this morning."
  together: ["{entry_year} to {leaving_year}", "{document}, by {delivery}", "finished {leaving_year}, began {entry_year}", "the {document} please, I graduated in {leaving_year}", "{delivery} is best, and I started in {entry_year}"]
  actions:
    - names: [ask_apostille, legalisation]
      about: ["user asks about legalising a document for use abroad", "question about apostilles"]
      say: ["can you add an apostille?", "will a foreign embassy accept it", "do you notarise", "does it need legalising", "Spain wants a Hague stamp, can you do that?", "can a solicitor certify it"]
      reply: "We sign it, and you apply for the apostille yourself."
    - names: [ask_translation, other_language]
      about: ["user asks for the record in another language", "question about translation"]
      say: ["do you offer translations?", "can I have it in French", "is it English only", "is there a bilingual version", "Can you do another language?", "could the Latin be put into plain words"]
      reply: "We issue records in English only."
    - names: [name_changed, faq_former_name]
      about: ["user asks what happens if their name has changed", "question about a former name"]
      say: ["what if my name has changed?", "I got married in 2019, does that matter", "can it match my new passport", "will it show my maiden name", "I was a Patel back then, is that a problem?", "do you need my deed poll"]
      reply: "Send us proof and we'll update the record."
    - names: [ask_debt_hold, unpaid_fees]
      about: ["user asks whether unpaid fees block the order", "question about a hold for debt"]
      say: ["do unpaid fees block this?", "I think I still owe you money, is that an issue", "is there a hold on my account", "will arrears stop it", "I never settled my last bill, does it matter?", "must I clear my balance first"]
      reply: "Only unpaid tuition delays a release."
  facts:
    - {names: [turnaround, processing_time], about: ["how long the office takes"], nouns: ["turnaround time", "processing time"], say: ["how long does it take?", "how quickly do you do these"], value: "five working days"}
    - {names: [signatory, signed_by], about: ["official who signs the record"], nouns: ["signatory", "registrar's name"], say: ["who signs it?", "whose signature will be on it"], value: "Dr Okafor"}
    - {names: [charge, price], about: ["charge per document"], nouns: ["charge", "price per copy"], say: ["what does it cost?", "how much is each one"], value: "12 pounds"}
  chatter: ["it feels like a lifetime ago", "I'm hopeless at filing things", "I hear the campus has changed a lot"]

- name: graduation_day
  about: ["Register for graduation and hire a gown", "Degree ceremony help desk"]
  slots:
    - names: [award, degree_level, qualification]
      about: ["level of degree being conferred", "award the student receives"]
      ask: ["Which degree are you receiving?", "What level is your award?"]
      listed:
        Bachelor: ["bachelor's", "BSc", "undergrad degree"]
        Master: ["master's", "MSc", "MBA"]
        Doctorate: ["doctorate", "PhD", "DPhil"]
      say: ["I'm getting my {}", "it's for a {}", "I've completed a {}", "the award is a {}"]
      answers: ["a {}, at long last", "just a humble {}"]
      changes: ["I picked the wrong award, it's a {}"]
    - names: [adult_guests, adults, grown_up_tickets]
      about: ["number of adult guests", "tickets needed for adults"]
      ask: ["How many adult guests?", "How many grown-ups are coming to watch?"]
      kind: count
      say: ["{} adult guests", "I'm bringing {} grown-ups", "adult tickets: {}", "seats for {} adults"]
      answers: ["{}, everyone wants to come", "counting gran, {}"]
      changes: ["my uncle's plans changed, so {} adults"]
    - names: [child_guests, children, kids_tickets]
      about: ["number of child guests", "tickets needed for children"]
      ask: ["How many children are coming?", "How many kids' seats?"]
      kind: count
      say: ["{} children", "there'll be {} kids watching", "child tickets: {}", "plus {} little ones"]
      answers: ["{}, and I promise they'll behave", "with the cousins it's {}"]
      changes: ["make the kids' seats {}"]
    - names: [height, gown_length, how_tall]
      about: ["height of the graduand", "how tall the wearer of the gown is"]
      ask: ["How tall are you?", "What height should the gown be for?"]
      values: ["5ft 2", "178cm", "six foot", "1.65m", "5 foot 9", "190 cm", "five four", "6ft 3"]
      say: ["I'm {} tall", "my height is {}", "I stand {}", "cut for someone who's {}"]
      answers: ["{} without heels", "about {} on a good day"]
      changes: ["I was flattering myself, my height's {}"]
    - names: [step_free, needs_ramp, accessible_stage]
      about: ["whether step-free access to the stage is needed", "graduand needs the ramp"]
      ask: ["Do you need step-free access to the stage?", "Will you need the ramp?"]
      yes_no:
        "yes": ["I'll need the ramp", "I can't manage steps", "step-free access please"]
        "no": ["stairs are fine for me", "no ramp needed", "I can take the steps"]
  requests:
    - names: [register_ceremony, confirm_attendance]
      about: ["user wants to attend the ceremony", "registers and reserves guest seats"]
      slots: [award, adult_guests, child_guests, step_free]
      say: ["I want to walk at commencement", "put me down for graduation", "I passed! How do I get my family seats?", "I'll be there to collect my {award}", "seats for {adult_guests} adults and {child_guests} kids please", "I'm coming to get my {award} with {child_guests} children and {adult_guests} adults", "need {adult_guests} adult tickets", "RSVP for my {award}"]
      done: "You're registered with {adult_guests} adult guests."
    - names: [hire_gown, rent_robes]
      about: ["user wants to hire academic dress", "rents a cap and gown"]
      slots: [award, height]
      say: ["I need the cap and all that", "where do I get the outfit?", "sort me out with a mortarboard and hood", "robes for a {award}", "I'm {height} and need a gown", "academic dress for a {award}, I'm {height}"]
      done: "A gown for {height} is reserved."
  together: ["{adult_guests} adults, {child_guests} kids", "{award}, {height}", "{child_guests} small ones and {adult_guests} big ones", "it's a {award} and I've {adult_guests} adults coming", "I'm {height}, and it's the {award} I'm getting"]
  actions:
    - names: [ask_livestream, watch_remotely]
      about: ["user asks if the ceremony is streamed live", "question about watching remotely"]
      say: ["is it streamed?", "can my 2 aunts in Lagos tune in", "will it be on YouTube as it happens", "is there a broadcast link", "Can people watch from home?", "what about relatives who can't travel"]
      reply: "It's streamed live on our website."
    - names: [ask_recording, keepsake_video]
      about: ["user asks for a recording afterwards", "question about a keepsake video"]
      say: ["can I get a recording?", "do you sell a DVD", "is there a clip of my handshake to keep", "can I replay it later", "will footage be available after", "I'd love a video as a souvenir"]
      reply: "You can download the video a week later."
    - names: [dress_code, what_to_wear]
      about: ["user asks what to wear underneath", "question about the dress code"]
      say: ["is there a dress code?", "are trainers ok", "do I need a tie", "what do I wear underneath", "Would a sari be all right?", "jeans, or too scruffy?"]
      reply: "Smart clothes or national dress are ideal."
    - names: [pronunciation_worry, ask_name_reading]
      about: ["user wants their name pronounced correctly", "concern about how names are read out"]
      say: ["will they pronounce my name right?", "can I send a phonetic spelling", "everybody mangles my surname", "can I tell the announcer how to say it", "my last school called me Sean instead of Sian, can we avoid that", "Does the dean practise beforehand?"]
      reply: "You can add a phonetic guide on your card."
  facts:
    - {names: [venue, hall], about: ["building where the ceremony is held"], nouns: ["venue", "name of the hall"], say: ["where's it being held?", "which building do we go to"], value: "the Great Hall"}
    - {names: [running_time, length], about: ["length of the ceremony"], nouns: ["running time", "length of the ceremony"], say: ["how long does it go on?", "how long will we be sat there"], value: "90 minutes"}
    - {names: [hood_colour, trim], about: ["colour of the hood"], nouns: ["hood colour", "colour of the trim"], say: ["what colour will my hood be?", "which shade is the lining"], value: "crimson"}
  chatter: ["mum is definitely going to cry", "I'm the first in my family to do this", "I just hope I don't trip"]

- name: first_aid_certificate
  about: ["Get or renew a first aid certificate", "Booking bot for a first aid training provider"]
  slots:
    - names: [course, programme, training]
      about: ["first aid course chosen", "which training is taken"]
      ask: ["Which course would you like?", "What training do you need?"]
      listed:
        Workplace Ready: ["Workplace Ready", "the workplace one", "the one for office first aiders"]
        Little Lifesavers: ["Little Lifesavers", "the lifesavers one", "the paediatric one"]
        Wild Response: ["Wild Response", "the wild one", "the outdoor course"]
      say: ["I want {}", "the course is {}", "we'd be doing {}", "{} is the training I mean"]
      answers: ["my manager said {}", "{} sounds most useful"]
      changes: ["the insurer says it has to be {}"]
    - names: [learners, delegates, headcount]
      about: ["number of people to train", "how many learners attend"]
      ask: ["How many people need training?", "How many learners?"]
      kind: count
      say: ["{} of us", "there are {} learners", "a group of {}", "{} staff need it"]
      answers: ["{} including me", "I've rounded up {}"]
      changes: ["the group is now {}"]
    - names: [centre_city, town, training_location]
      about: ["city where the course is taken", "location of the training centre"]
      ask: ["Which city suits you?", "Where would you like to train?"]
      kind: city
      say: ["at your {} centre", "we'd train in {}", "somewhere in {}", "{} is nearest"]
      answers: ["we're all based around {}", "{}, if you run it there"]
      changes: ["the team would rather go to {}"]
      any: ["any centre is fine", "we'll travel anywhere"]
    - names: [certificate_no, cert_id, serial]
      about: ["number on the certificate", "serial of an existing qualification"]
      ask: ["What's the certificate number?", "Can you read the serial at the bottom?"]
      kind: digits
      say: ["certificate number {}", "the serial is {}", "it has {} printed on it", "cert {}"]
      answers: ["tiny print, but {}", "{} is what's in the corner"]
      changes: ["misread the serial, it's {}"]
  requests:
    - names: [book_training, new_course]
      about: ["user wants first aid training for the first time", "books places on a course"]
      slots: [course, learners, centre_city]
      say: ["I want to learn CPR", "we need some qualified first aiders", "Could you teach us what to do in an emergency?", "{learners} places on {course}", "do you run {course} in {centre_city}?", "I'd like {learners} people put through {course} in {centre_city}", "any classes near {centre_city}", "need {learners} colleagues qualified"]
      done: "{learners} places are held on {course}."
    - names: [renew_certificate, refresher]
      about: ["user wants to renew a qualification", "needs a refresher before expiry"]
      slots: [certificate_no, centre_city]
      say: ["mine's about to run out", "I need to requalify", "due for my top-up", "extend {certificate_no} please", "refresher in {centre_city}?", "{certificate_no} lapses soon, can I redo it in {centre_city}"]
      done: "Your refresher in {centre_city} is booked."
    - names: [verify_certificate, check_genuine]
      about: ["user wants to verify that a certificate is genuine", "employer checks a qualification"]
      slots: [certificate_no]
      say: ["an applicant showed me one of your certs, is it real?", "I need to authenticate a qualification", "did you really issue this", "is {certificate_no} legit", "look up {certificate_no} for me", "Please confirm {certificate_no} is one of yours."]
      done: "{certificate_no} is genuine."
  together: ["{course}, {learners} people", "{learners} in {centre_city}", "{certificate_no}, and {centre_city} is handiest", "probably {course}, at the {centre_city} centre", "there's {learners} of us for {course}, {centre_city} ideally"]
  actions:
    - names: [ask_assessment, exam_format]
      about: ["user asks how learners are assessed", "question about the exam"]
      say: ["is there an exam?", "how are we assessed", "is it multiple choice", "do I have to write anything", "Do we need 70 percent to pass?", "does someone mark us on the dummy"]
      reply: "There's a practical and a short quiz."
    - names: [ask_failure, retake_policy]
      about: ["user asks what happens on failing", "question about retakes"]
      say: ["what if I fail?", "are retakes allowed", "do I get another go", "suppose I mess it up on the day", "can you flunk and come back", "Is there a second chance?"]
      reply: "You get one free retake."
    - names: [physical_demands, faq_kneeling]
      about: ["user asks how physical the course is", "question about kneeling on the floor"]
      say: ["is there much kneeling?", "how physical is it", "will my bad back cope", "I'm 68, will I manage?", "is it ok while pregnant", "any heavy lifting involved"]
      reply: "There's some floor work, which we can adapt."
    - names: [squeamish, ask_graphic_content]
      about: ["user worries about graphic content", "asks whether it's suitable for the squeamish"]
      say: ["I'm squeamish, is that a problem?", "are the videos gory", "I faint at the sight of wounds", "anything graphic?", "can I step out if I feel queasy", "Do you show real injuries?"]
      reply: "Nothing is graphic and you may step out at any time."
  facts:
    - {names: [validity, valid_for], about: ["how long a certificate lasts"], nouns: ["validity period", "lifespan of the certificate"], say: ["how long is it good for?", "how many years does it last"], value: "three years"}
    - {names: [awarding_body, accreditor], about: ["body that accredits the course"], nouns: ["awarding body", "accreditor's name"], say: ["who accredits it?", "which organisation backs it"], value: "SafeQual"}
    - {names: [trainer, instructor], about: ["person teaching the course"], nouns: ["trainer's name", "name of the instructor"], say: ["who's teaching?", "who takes the class"], value: "Bernadette"}
  chatter: ["everyone should know this stuff", "we had a scare recently", "hopefully I'll never have to use it"]

- name: coursework_extension
  about: ["Ask for more time on an assignment", "Student office bot for deadline extensions"]
  slots:
    - names: [module, unit, class_title]
      about: ["module the assignment belongs to", "course the work is set for"]
      ask: ["Which module is it for?", "What class set the work?"]
      values: ["Organic Chemistry", "Contract Law", "HIST204", "macroeconomics", "Fluid Mechanics", "research methods", "Victorian Fiction", "CS101", "social policy"]
      say: ["it's for {}", "the module is {}", "my {} assignment", "it was set in {}"]
      answers: ["{}, the bane of my life", "only {}, the rest are done"]
      changes: ["wrong module, I meant {}"]
    - names: [current_deadline, due_date, original_date]
      about: ["date the work is currently due", "existing deadline"]
      ask: ["When is it due at the moment?", "What's the current deadline?"]
      kind: date
      say: ["it's due {}", "the deadline is currently {}", "I'm supposed to hand in {}", "they expect it {}"]
      answers: ["{}, which is why I'm panicking", "the handbook says {}"]
      changes: ["checked the portal, it's really due {}"]
    - names: [new_deadline, requested_date, extend_to]
      about: ["date the student wants to submit instead", "proposed new deadline"]
      ask: ["When could you submit?", "What new date are you asking for?"]
      kind: date
      say: ["I could finish by {}", "give me until {}", "push it to {}", "I'd rather submit {}"]
      answers: ["realistically {}", "{} would give me breathing room"]
      changes: ["that's too optimistic, can I have until {}"]
    - names: [grounds, reason, circumstances]
      about: ["grounds for the extension", "why the work will be late"]
      ask: ["What's the reason?", "On what grounds are you applying?"]
      listed:
        illness: ["illness", "the flu", "being unwell"]
        bereavement: ["bereavement", "a death in the family", "losing my grandad"]
        technical_failure: ["technical failure", "a dead laptop", "a corrupted file"]
        caring_duties: ["caring duties", "caring", "looking after my mum"]
      say: ["it's because of {}", "I fell behind due to {}", "the reason is {}", "{} has set me back"]
      answers: ["{}, it's been a rough month", "it comes down to {}"]
      changes: ["my adviser says to put the reason as {}"]
    - names: [has_evidence, proof, documents_available]
      about: ["whether the student has supporting evidence", "proof can be supplied"]
      ask: ["Do you have evidence?", "Can you supply any proof?"]
      yes_no:
        "yes": ["I've got evidence", "I can upload proof", "I have paperwork to back it up"]
        "no": ["I have no evidence", "there's nothing in writing", "I can't prove it"]
  requests:
    - names: [request_extension, more_time]
      about: ["user wants a deadline extended", "student needs longer for coursework"]
      slots: [module, current_deadline, new_deadline, grounds, has_evidence]
      say: ["I'm not going to finish my essay", "can I hand in late?", "I would like to apply for an extension.", "need longer on {module}", "move my {module} deadline from {current_deadline} to {new_deadline}", "because of {grounds} I can't make {current_deadline}", "could I have until {new_deadline}?", "{module} is due {current_deadline} but with {grounds} I'll need until {new_deadline}"]
      done: "I've asked for {module} to move to {new_deadline}."
  together: ["{new_deadline} instead of {current_deadline}", "{module}, due {current_deadline}", "{grounds}, and I could do it by {new_deadline}", "it's {module} and it's down to {grounds}", "from {current_deadline} to {new_deadline}, for {module}"]
  actions:
    - names: [ask_penalty, late_marks]
      about: ["user asks about the penalty for lateness", "question about lost marks"]
      say: ["what's the late penalty?", "will my grade be capped", "do I lose 5 percent a day", "how much gets docked", "would I get a zero", "Does it hurt my score?"]
      reply: "Approved extensions carry no penalty."
    - names: [ask_appeal, if_refused]
      about: ["user asks how to appeal a refusal", "what to do if turned down"]
      say: ["can I appeal?", "what if they say no", "is the decision final", "who do I go to if it's rejected", "can I challenge the outcome", "mine was refused last March, could I have fought that?"]
      reply: "You may appeal within ten days."
    - names: [confidentiality, who_sees_it]
      about: ["user asks if the reason stays confidential", "question about privacy"]
      say: ["is this confidential?", "will my lecturer be told why", "do my parents find out", "does this stay between us", "Will it go on my permanent record?", "I'd like it kept private"]
      reply: "Only the student office sees your reason."
    - names: [feeling_stressed, wants_support]
      about: ["user says they are stressed", "student wants emotional support"]
      say: ["I'm so stressed", "I'm not coping at all", "is there a counsellor I could talk to", "haven't slept in 3 days from worry", "everything's getting on top of me", "I could use some support"]
      reply: "I'm sorry. The wellbeing team has a drop-in every day."
  facts:
    - {names: [approver, decided_by], about: ["person who decides the request"], nouns: ["approver's name", "name of the decision maker"], say: ["who signs this off?", "whose call is it"], value: "Dr Lindqvist"}
    - {names: [weighting, share_of_grade], about: ["share of the module the work counts for"], nouns: ["weighting", "share of the module"], say: ["how much is this piece worth?", "what does it count for"], value: "40 percent"}
    - {names: [word_limit, max_length], about: ["word limit of the assignment"], nouns: ["word limit", "maximum length"], say: ["how long is it meant to be?", "how many words are we allowed"], value: "3000 words"}
  chatter: ["I've never asked for one before", "the intro's written at least", "it's a really interesting topic"]

- name: campus_locker
  about: ["Rent a locker on campus or report a fault", "Student locker service"]
  slots:
    - names: [building, block, site]
      about: ["building the locker is in", "where on campus the locker stands"]
      ask: ["Which building?", "Where on campus?"]
      listed:
        Curie Science Block: ["Curie Science Block", "Curie building", "labs"]
        Student Union: ["Student Union", "union", "SU"]
        Owens Sports Hall: ["Owens Sports Hall", "Owens building", "gym"]
      say: ["in the {}", "over at the {}", "the building is the {}", "down by the {} entrance"]
      answers: ["the {}, I practically live there", "um, the {}"]
      changes: ["I got the building wrong, it's the {}"]
      any: ["any building", "wherever on campus there's one free"]
    - names: [locker_size, capacity, format]
      about: ["size of the locker", "how much space is wanted"]
      ask: ["What size of locker?", "Cube, half height or full height?"]
      listed:
        cube: ["cube", "smallest", "little square"]
        half_height: ["half height", "half", "mid-size"]
        full_height: ["full height", "tall", "biggest"]
      say: ["the {} size", "I'd go for the {} kind", "the {} type would hold my stuff", "give me the {} one"]
      answers: ["the {} one should do", "with all my gear, the {} one"]
      changes: ["on reflection the {} size is better"]
    - names: [rental_length, period, hire_for]
      about: ["how long the locker is rented", "length of the rental"]
      ask: ["How long do you need it?", "For what period?"]
      kind: duration
      say: ["for {}", "I'd keep it {}", "a rental of {}", "{} is how long I need it"]
      answers: ["only {}, while I'm between places", "say {} for now"]
      changes: ["make the rental {} instead"]
    - names: [locker_number, door_no, unit]
      about: ["number on the locker door", "which locker is the user's"]
      ask: ["What's the locker number?", "Which number is on the door?"]
      kind: number
      say: ["locker {}", "the door says {}", "mine is number {}", "I've got no. {}"]
      answers: ["{}, bottom row", "I'm standing at it, {}"]
      changes: ["that's the one next door, mine's {}"]
    - names: [fault, trouble, defect]
      about: ["what is wrong with the locker", "fault being reported"]
      ask: ["What's wrong with it?", "What's the fault?"]
      values: ["bent hinge", "dead keypad", "missing shelf", "bad smell", "dented door", "loose handle", "water leak", "broken hook"]
      say: ["it has a {}", "there's a {}", "the fault is a {}", "I noticed a {}"]
      answers: ["a {}, it was like that when I got it", "looks like a {}"]
      changes: ["looking closer, the real fault is a {}"]
  requests:
    - names: [rent_locker, new_rental]
      about: ["user wants to rent a locker", "student needs storage on campus"]
      slots: [building, locker_size, rental_length]
      say: ["I need somewhere to leave my stuff", "any lockers free?", "I'm sick of lugging my books around all day", "can I get one in the {building}", "the {locker_size} size for {rental_length} please", "I'd like the {locker_size} kind in the {building} for {rental_length}", "somewhere to stash a bag for {rental_length}", "anything available at the {building}?"]
      done: "You have a locker in the {building} for {rental_length}."
    - names: [report_fault, locker_repair]
      about: ["user reports a faulty locker", "asks for a repair"]
      slots: [building, locker_number, fault]
      say: ["something's wrong with mine", "can maintenance come and look", "my locker's knackered", "{locker_number} has a {fault}", "there's a {fault} on number {locker_number} in the {building}", "please fix {locker_number}"]
      done: "The {fault} on {locker_number} is logged."
  together: ["{building}, {locker_size}", "{locker_number}, {fault}", "the {locker_size} one for {rental_length}", "it's number {locker_number} in the {building}", "{rental_length} or so, at the {building} if you can"]
  actions:
    - names: [ask_sharing, share_locker]
      about: ["user asks about sharing with someone", "question about joint use"]
      say: ["can I share it?", "could my flatmate put things in too", "is it ok for 2 of us to go halves", "may I give a friend the code", "is joint use allowed", "Is it strictly one person each?"]
      reply: "You can share, but you remain responsible."
    - names: [banned_items, ask_contents]
      about: ["user asks what may be stored", "question about banned items"]
      say: ["what can't I store?", "is food ok in there", "are any items banned", "can I leave a scooter battery inside", "would 6 cans of spray paint be a problem", "Is alcohol forbidden?"]
      reply: "No food, chemicals or large batteries."
    - names: [ask_theft_cover, liability]
      about: ["user asks who is liable for theft", "question about insurance"]
      say: ["am I covered for theft?", "who pays if my laptop's nicked", "is it insured", "would you reimburse stolen things", "is it at my own risk", "Are you liable if something goes missing?"]
      reply: "Contents are left at your own risk."
    - names: [ask_cctv, camera_coverage]
      about: ["user asks about security cameras", "question about surveillance"]
      say: ["is there CCTV?", "are there cameras nearby", "does anyone keep an eye on the corridor", "do guards patrol", "is the area filmed 24 hours", "Is it monitored?"]
      reply: "All locker areas are on camera."
  facts:
    - {names: [deposit, bond], about: ["refundable deposit"], nouns: ["deposit amount", "size of the deposit"], say: ["how much do I put down?", "what's the deposit"], value: "10 pounds"}
    - {names: [access_hours, open_until], about: ["hours the lockers can be reached"], nouns: ["access hours", "closing time"], say: ["how late can I get to it?", "when's the corridor open"], value: "7am to 11pm"}
    - {names: [porter_phone, desk_number], about: ["phone number of the porters"], nouns: ["porters' number", "desk phone number"], say: ["how do I ring the porters?", "what number do I call"], value: "extension 4410"}
  chatter: ["I commute in so I can't pop home", "textbooks weigh a ton", "my timetable is full of gaps"]

- name: community_choir
  about: ["Join a community choir or order its sheet music", "Membership helper for an amateur choir"]
  slots:
    - names: [voice_part, section, range]
      about: ["voice part sung", "section of the choir"]
      ask: ["Which part do you sing?", "What's your voice type?"]
      listed:
        Soprano: ["soprano", "sop", "the highest part"]
        Alto: ["alto", "contralto", "the lower women's part"]
        Tenor: ["tenor", "the higher men's part"]
        Bass: ["bass", "the deepest part", "the bottom line"]
      say: ["I sing {}", "{} suits my voice", "put me on {}", "I've always done {}"]
      answers: ["{}, or I did at school", "I'm told I should sing {}"]
      changes: ["having tried the notes, I'd better sing {}"]
    - names: [singer, member_name, full_name]
      about: ["name of the singer", "who is the member"]
      ask: ["What's your name?", "Who shall I put on the list?"]
      kind: person
      say: ["I'm {}", "the name's {}", "list me as {}", "this is {}"]
      answers: ["{}, pleased to meet you", "everyone calls me {}"]
      changes: ["could you put my name as {} instead"]
    - names: [reads_music, sight_reader, can_read_score]
      about: ["whether the singer reads music", "ability to follow notation"]
      ask: ["Do you read music?", "Can you follow a score?"]
      yes_no:
        "yes": ["I can read music", "I sight-read fairly well", "notation is no problem"]
        "no": ["I don't read music", "I only learn by ear", "the dots mean nothing to me"]
    - names: [piece, song, title]
      about: ["piece the music is needed for", "title of the song"]
      ask: ["Which piece?", "What's the song called?"]
      values: ["Ave Verum", "Shenandoah", "Lean on Me", "Zadok the Priest", "Africa", "Carol of the Bells", "Moon River", "Siyahamba"]
      say: ["the piece is {}", "I'm missing {}", "the song's called {}", "it's {} I need"]
      answers: ["{}, the one we started last time", "I think it's called {}"]
      changes: ["found that one, the song I lack is {}"]
  requests:
    - names: [join_choir, new_member]
      about: ["user wants to join the choir", "newcomer signs up to sing"]
      slots: [singer, voice_part, reads_music]
      say: ["I'd love to come and sing with you", "are you taking new people?", "saw your poster, count me in", "need anyone on {voice_part}?", "I'm {singer} and I'd like to sign up", "{singer} here, I sing {voice_part} and want to get involved", "room for one more singing {voice_part}", "Please add {singer} to the choir."]
      done: "Welcome, {singer}. You're in the {voice_part} section."
    - names: [get_score, order_sheet_music]
      about: ["user needs a copy of the sheet music", "member asks for a score"]
      slots: [piece, voice_part, singer]
      say: ["I've lost my copy", "I missed the handouts", "could I get the sheets for a song?", "send me {piece}", "need {piece}, I sing {voice_part}", "it's {singer}, can I have the pages for {piece}"]
      done: "A copy of {piece} will be waiting."
  together: ["{singer}, {voice_part}", "{piece}, {voice_part}", "I'm {singer} and it's {piece} I'm after", "{voice_part} usually, and the name is {singer}", "{piece} for {singer}, who sings {voice_part}"]
  actions:
    - names: [ask_audition, entry_test]
      about: ["user asks whether there is an audition", "question about being tested to get in"]
      say: ["is there an audition?", "do I have to try out", "do you turn people away", "how good must I be", "will I be tested", "Does someone vet my voice first?"]
      reply: "No auditions, everyone's welcome."
    - names: [ask_solos, solo_chances]
      about: ["user asks about solos", "question about singing alone in concerts"]
      say: ["are there solos?", "could I get a verse to myself", "who gets the spotlight", "how are soloists picked", "I was the lead in Annie once, any star turns going?", "would I ever be out front on my own"]
      reply: "Solos are optional and shared around."
    - names: [missing_rehearsals, attendance_rule]
      about: ["user asks about missing rehearsals", "question on expected attendance"]
      say: ["what if I miss a rehearsal?", "do I have to come every week", "I'm away for 3 weeks in June, is that ok", "is attendance strict", "can I dip in and out", "Will shift work be a problem?"]
      reply: "Come when you can."
    - names: [socials, ask_social_life]
      about: ["user asks about the social side", "question about get-togethers"]
      say: ["is there a social side?", "do you go to the pub after", "any outings", "is there a tea break to chat", "will I make friends", "Do people hang out?"]
      reply: "Most of us go for a drink afterwards."
  facts:
    - {names: [conductor, musical_director], about: ["who leads the choir"], nouns: ["conductor's name", "name of the director"], say: ["who leads it?", "who's waving the baton"], value: "Ines"}
    - {names: [next_concert, concert_date], about: ["date of the next concert"], nouns: ["concert date", "date of the next performance"], say: ["when do you next perform?", "when's the gig"], value: "14 December"}
    - {names: [subs, termly_fee], about: ["membership fee per term"], nouns: ["termly fee", "cost of subs"], say: ["how much are subs?", "what do members pay"], value: "30 pounds"}
  chatter: ["I mostly perform in the shower", "your Christmas show was lovely", "singing always cheers me up"]

- name: scout_troop
  about: ["Join the scouts' waiting list or claim a badge", "Assistant for a local scout group"]
  slots:
    - names: [section, age_group, unit]
      about: ["section of the scout group", "age group the child belongs in"]
      ask: ["Which section?", "Beavers, Cubs or Explorers?"]
      listed:
        beavers: ["Beavers", "the Beaver colony", "the youngest group"]
        cubs: ["Cubs", "the Cub pack", "the middle group"]
        explorers: ["Explorers", "the teen group", "the oldest lot"]
      say: ["it's for {}", "she belongs in {}", "the section is {}", "he's the right age for {}"]
      answers: ["{}, same as his best friend", "going by age, {}"]
      changes: ["she's just had a birthday so the section is {}"]
    - names: [young_person, scout_name, child]
      about: ["name of the young person", "which child it concerns"]
      ask: ["What's the young person's name?", "Which child is this for?"]
      kind: person
      say: ["my kid is {}", "it's for {}", "the scout's name is {}", "I'm the parent of {}"]
      answers: ["{}, my eldest", "that's {}, the loud one"]
      changes: ["wrong child! it's {}"]
    - names: [witness, signed_off_by, assessor]
      about: ["adult who saw the badge work done", "who signed the activity off"]
      ask: ["Which adult signed it off?", "Who witnessed the work?"]
      kind: person
      say: ["{} signed it off", "it was witnessed by {}", "{} can vouch for it", "the assessor was {}"]
      answers: ["{} watched the whole thing", "our neighbour, {}"]
      changes: ["the signature is actually from {}"]
    - names: [badge, award, activity_badge]
      about: ["badge that was earned", "activity award being claimed"]
      ask: ["Which badge?", "What award have they earned?"]
      values: ["Astronomer", "Pioneer", "backwoods cooking", "Navigator", "fire safety", "Animal Carer", "Digital Maker", "knots"]
      say: ["the {} badge", "she's earned {}", "he completed {}", "the award is {}"]
      answers: ["{}, took all summer", "it's the {} one"]
      changes: ["I mixed up the badges, it's {}"]
    - names: [parent_phone, contact_number, mobile]
      about: ["parent's phone number", "number to ring when a space opens"]
      ask: ["What number can we ring?", "What's your mobile?"]
      kind: phone
      say: ["ring me on {}", "my mobile is {}", "you can reach us at {}", "phone {}"]
      answers: ["{}, evenings are best", "try {}"]
      changes: ["better use my other number, {}"]
  requests:
    - names: [join_waitlist, register_interest]
      about: ["user wants their child to join", "parent adds a child to the waiting list"]
      slots: [young_person, section, parent_phone]
      say: ["my daughter wants to be a scout", "any spaces at the moment?", "How do we get in the queue?", "can {young_person} start {section}", "is there room in {section}", "put {young_person} down for {section} and call {parent_phone}", "{young_person} is desperate to come along", "ring {parent_phone} when a space comes up"]
      done: "{young_person} is on the list for {section}."
    - names: [claim_badge, log_award]
      about: ["user wants to claim a badge", "records completed badge work"]
      slots: [young_person, badge, witness]
      say: ["we've finished all the requirements at home", "he's earned a new patch", "how do I log what she's achieved", "{young_person} has done {badge}", "{witness} signed off {young_person} for {badge}", "please record {badge} as complete"]
      done: "{badge} is recorded for {young_person}."
  together: ["{young_person}, {section}", "{badge}, signed by {witness}", "{young_person} did it and {witness} watched", "{section} please, and I'm on {parent_phone}", "it's {badge} for {young_person}, with {witness} as witness"]
  actions:
    - names: [ask_camps, overnight_trips]
      about: ["user asks about camps", "question about overnight trips"]
      say: ["do they go camping?", "are there overnight trips", "will she sleep in a tent", "any weekends away", "is 2 nights from home typical", "Do you go to the jamboree?"]
      reply: "We camp twice a year."
    - names: [ask_vetting, leader_checks]
      about: ["user asks whether leaders are vetted", "question about background checks"]
      say: ["are leaders vetted?", "do you run background checks", "does everyone have a DBS", "what's your safeguarding like", "are the adults screened", "How do I know the helpers can be trusted?"]
      reply: "Every adult is background checked."
    - names: [ask_uniform, kit_to_buy]
      about: ["user asks what uniform to buy", "question about required kit"]
      say: ["what uniform is needed?", "where do I get a woggle", "is the neckerchief provided", "do we buy the shirt", "will an age 8 hand-me-down top do", "What should he wear?"]
      reply: "Just the top; we provide the scarf."
    - names: [badge_placement, ask_sewing]
      about: ["user asks how badges are attached", "question about where to sew them"]
      say: ["where do I sew badges?", "which sleeve does it go on", "can I use glue", "are they iron-on", "left arm or right?", "is there a placement diagram"]
      reply: "Sew activity badges on the left sleeve."
  facts:
    - {names: [troop_night, weekly_evening], about: ["evening the section gathers"], nouns: ["troop night", "regular evening"], say: ["what night is it on?", "when do they get together"], value: "Wednesdays"}
    - {names: [hut_address, headquarters], about: ["address of the scout hut"], nouns: ["hut's address", "address"], say: ["where's the hut?", "where are you based"], value: "3 Mill Lane"}
    - {names: [group_leader, in_charge], about: ["name of the group leader"], nouns: ["leader's name", "name of the person in charge"], say: ["who runs it?", "who's in charge"], value: "Colin"}
  chatter: ["I was a scout myself", "anything to get them off screens", "she's happiest covered in mud"]

- name: after_school_club
  about: ["Book after-school club or change who collects", "Wraparound care desk at a primary school"]
  slots:
    - names: [activity, club, session]
      about: ["club the child attends", "after-school activity chosen"]
      ask: ["Which club?", "What activity would they like?"]
      listed:
        Brick Builders: ["Brick Builders", "the brick one", "Lego club"]
        Stage Stars: ["Stage Stars", "the stage one", "drama"]
        Code Crew: ["Code Crew", "coding", "the computer club"]
        Messy Makers: ["Messy Makers", "the messy one", "arts and crafts"]
      say: ["she wants {}", "the club is {}", "he's keen on {}", "{} is the activity"]
      answers: ["{}, all her friends go", "he's been begging for {}"]
      changes: ["change of heart, the club she wants is {}"]
      any: ["any club with space", "he's happy with whatever activity"]
    - names: [club_day, date, afternoon_of]
      about: ["day the child stays on", "date of the session"]
      ask: ["Which day?", "When will they be staying?"]
      kind: date
      say: ["it's for {}", "she's staying on {}", "the session {}", "the day is {}"]
      answers: ["{}, I'm working late", "only {} this time"]
      changes: ["my rota changed, the day is {}"]
    - names: [pickup_time, collect_at, home_time]
      about: ["time the child is collected", "when pickup happens"]
      ask: ["What time is pickup?", "When will they be collected?"]
      kind: time
      say: ["pickup at {}", "he'll be fetched at {}", "keep her until {}", "home time is {}"]
      answers: ["{}, traffic permitting", "should be there by {}"]
      changes: ["pickup will be more like {}"]
    - names: [usual_collector, replaced_adult, normally]
      about: ["adult who normally collects", "person who can't come this time"]
      ask: ["Who normally collects?", "Who was due to come?"]
      kind: person
      say: ["it's usually {}", "{} can't make it", "{} was meant to come", "in place of {}"]
      answers: ["{} does it most days", "you'll have {} on the sheet"]
      changes: ["sorry, the one who usually comes is {}"]
    - names: [new_collector, stand_in, collected_by]
      about: ["adult who will collect instead", "the stand-in at pickup"]
      ask: ["Who's coming instead?", "Who should we hand over to?"]
      kind: person
      say: ["{} will come instead", "hand her over to {}", "I'm sending {}", "{} is stepping in"]
      answers: ["{}, a family friend", "I've roped in {}"]
      changes: ["that fell through, now {} is stepping in"]
  requests:
    - names: [book_session, add_club]
      about: ["user wants an after-school place", "parent books a club session"]
      slots: [activity, club_day, pickup_time]
      say: ["can my son stay on after lessons?", "I need cover after the bell", "I'd like to book a club.", "any room in {activity} {club_day}", "keep her till {pickup_time} {club_day}?", "{activity} {club_day}, collecting at {pickup_time}", "sign him up for {activity}", "need wraparound care {club_day}"]
      done: "{activity} is booked for {club_day}."
    - names: [change_collector, authorise_pickup]
      about: ["user says a different adult will collect", "authorises someone else for pickup"]
      slots: [usual_collector, new_collector, club_day]
      say: ["someone else is fetching her", "there'll be a different face at the gate", "I need to change who gets him", "{new_collector} is coming instead of {usual_collector}", "{usual_collector} is ill so {new_collector} will get her {club_day}", "please let {new_collector} take him home"]
      done: "We'll expect {new_collector} {club_day}."
  together: ["{activity}, {club_day}", "{new_collector} rather than {usual_collector}", "{club_day} until {pickup_time}", "normally {usual_collector}, but {club_day} it's {new_collector}", "{activity} I guess, and I'll be there at {pickup_time}"]
  actions:
    - names: [late_pickup_policy, ask_late_fine]
      about: ["user asks what happens if pickup is late", "question about late fines"]
      say: ["is there a late fine?", "what if I'm stuck in traffic", "do you charge if I overrun", "would 10 minutes over matter", "what happens if nobody turns up", "Is there a grace period?"]
      reply: "We stay with them, at 5 pounds per quarter hour."
    - names: [walk_home_alone, ask_self_release]
      about: ["user asks if the child may leave alone", "question about walking home"]
      say: ["can he walk home alone?", "could she sign herself out", "does an adult have to be there", "is a 10 year old allowed to make his own way", "can she just cycle back by herself", "May they leave unaccompanied?"]
      reply: "Only the oldest year, with written consent."
    - names: [snack_info, ask_food]
      about: ["user asks about snacks", "question whether food is provided"]
      say: ["do they get a snack?", "should I pack something to eat", "he's ravenous by 4, is there anything", "do you do toast or fruit", "is food included", "Will she be fed?"]
      reply: "Everyone gets toast and fruit."
    - names: [ask_homework, homework_help]
      about: ["user asks whether homework can be done", "question about help with homework"]
      say: ["can she do homework there?", "will someone hear him read", "is there a quiet desk for spellings", "do you help with times tables", "could he get his worksheet done", "Any homework support?"]
      reply: "There's a supervised quiet table."
  facts:
    - {names: [gate, pickup_door], about: ["entrance used at pickup"], nouns: ["pickup gate", "right entrance"], say: ["which gate do we use?", "what door do they come out of"], value: "the blue side gate"}
    - {names: [password, safe_word], about: ["word to quote at collection"], nouns: ["collection password", "safe word"], say: ["what word do we quote at the door?", "remind me of the password"], value: "pineapple"}
    - {names: [session_fee, rate], about: ["price of one session"], nouns: ["session fee", "rate"], say: ["how much per session?", "what's an afternoon cost"], value: "9 pounds"}
  chatter: ["school hours and jobs just don't mix", "he never wants to leave", "this week is chaos"]

- name: student_hardship_fund
  about: ["Apply to the student hardship fund", "College bursary office assistant"]
  slots:
    - names: [amount_requested, sum_needed, grant_amount]
      about: ["amount of help asked for", "sum the student is applying for"]
      ask: ["How much are you applying for?", "What sum would help?"]
      kind: money
      say: ["I'm asking for {}", "I'm short by {}", "a grant of {} would do it", "I need {}"]
      answers: ["{} would get me through", "I've worked it out as {}"]
      changes: ["I redid the sums and need to ask for {}"]
    - names: [weekly_income, earnings, money_coming_in]
      about: ["student's weekly income", "what the student earns each week"]
      ask: ["What's your weekly income?", "How much comes in each week?"]
      kind: money
      say: ["I earn {} a week", "my income is {}", "I live on {} weekly", "my job brings in {}"]
      answers: ["about {} from bar work", "{} in a good week"]
      changes: ["after tax my income is really {}"]
    - names: [purpose, expense, needed_for]
      about: ["what the money is for", "cost the student can't meet"]
      ask: ["What is the money for?", "Which cost are you struggling with?"]
      listed:
        food: ["food", "groceries", "the weekly shop"]
        course materials: ["course materials", "materials", "textbooks"]
        childcare: ["childcare", "nursery fees", "the childminder"]
        utilities: ["utilities", "gas and electric", "the heating bill"]
      say: ["it's for {}", "I can't cover {}", "it would go on {}", "I'm struggling with {}"]
      answers: ["mainly {}, prices have gone mad", "{}, embarrassingly"]
      changes: ["the more urgent cost is {}, put that"]
    - names: [student_number, student_id, matric_no]
      about: ["student number", "ID on the college card"]
      ask: ["What's your student number?", "Which ID is on your card?"]
      kind: digits
      say: ["my student number is {}", "ID {}", "my card reads {}", "I'm student {}"]
      answers: ["know it by heart, {}", "hang on... {}"]
      changes: ["swapped two digits, my ID is {}"]
    - names: [applied_before, previous_award, repeat_applicant]
      about: ["whether the student has used the fund before", "an earlier award was received"]
      ask: ["Have you used the fund before?", "Have we helped you previously?"]
      yes_no:
        "yes": ["I've used the fund before", "you helped me last year", "this isn't my first application"]
        "no": ["it's my first time applying", "I've never had help from you", "no previous awards"]
  requests:
    - names: [apply_fund, request_grant]
      about: ["user applies for hardship money", "student asks for financial help"]
      slots: [amount_requested, purpose, weekly_income, student_number, applied_before]
      say: ["I'm completely broke", "is there any help for students who can't make ends meet?", "I wish to apply for a bursary.", "could I get {amount_requested} for {purpose}", "can't afford {purpose} this month", "I only make {weekly_income} a week and need {amount_requested} for {purpose}", "student {student_number}, asking for {amount_requested}", "I can't survive on {weekly_income} a week"]
      done: "Your application for {amount_requested} is in."
    - names: [check_decision, application_status]
      about: ["user asks for the outcome of an application", "checks whether a decision is made"]
      slots: [student_number]
      say: ["did I get it?", "has the panel looked at mine yet", "still waiting to hear back", "any verdict for {student_number}", "ID {student_number}, was I approved?", "update on the form from student {student_number}"]
      done: "The application under {student_number} is approved."
  together: ["{amount_requested} for {purpose}", "I earn {weekly_income} and need {amount_requested}", "{student_number}, it's for {purpose}", "asking {amount_requested}, income {weekly_income}", "so I'm {student_number}, on {weekly_income} a week, and {purpose} is the problem"]
  actions:
    - names: [ask_repayment, loan_or_grant]
      about: ["user asks whether it must be repaid", "question if it's a loan"]
      say: ["do I have to repay it?", "is this a loan", "is it mine to keep", "will you want it back", "any interest on it?", "would I owe you 100 a month after"]
      reply: "It's a grant, so there's nothing to repay."
    - names: [effect_on_benefits, ask_other_funding]
      about: ["user asks if it affects other funding", "question about benefits"]
      say: ["will it affect my benefits?", "could I lose my scholarship over this", "do I have to declare it", "is it taxable", "does my other funding get cut", "Does it count against Universal Credit?"]
      reply: "One-off awards don't usually affect other support."
    - names: [ask_documents, proof_required]
      about: ["user asks what proof is required", "question about documents"]
      say: ["what proof do you need?", "should I attach payslips", "are screenshots ok", "do you want 3 months of receipts", "which documents do I send", "Anything I have to upload?"]
      reply: "A recent payslip and the bill in question."
    - names: [budgeting_advice, wants_adviser]
      about: ["user wants budgeting advice", "asks to see a money adviser"]
      say: ["can someone help me budget?", "I need to learn to manage my spending", "any tips for making it stretch", "is there an adviser", "do you run workshops on saving", "I never know where it all goes, can you teach me"]
      reply: "Our adviser runs free budgeting sessions."
  facts:
    - {names: [maximum_award, cap], about: ["largest award possible"], nouns: ["maximum award", "upper limit"], say: ["what's the most you give?", "is there a cap"], value: "800 pounds"}
    - {names: [panel_day, review_day], about: ["day the panel sits"], nouns: ["panel day", "review day"], say: ["what day does the panel sit?", "which weekday are cases reviewed"], value: "Thursdays"}
    - {names: [caseworker, handler], about: ["person handling the case"], nouns: ["caseworker's name", "name of my handler"], say: ["who's dealing with my case?", "whose desk is it on"], value: "Yusuf"}
  chatter: ["I hate having to ask", "a classmate told me about this", "I really don't want to drop out"]

- name: study_abroad_exchange
  about: ["Find an exchange place at a partner university", "Study abroad office assistant"]
  slots:
    - names: [host_country, destination, study_in]
      about: ["country the student wants to study in", "destination of the exchange"]
      ask: ["Where would you like to study?", "Which country do you want to go to?"]
      kind: country
      say: ["I want to go to {}", "somewhere in {}", "my dream destination is {}", "send me to {}"]
      answers: ["{}, I've always wanted to live there", "leaning towards {}"]
      changes: ["I'd now rather go to {}"]
      any: ["I'd go anywhere", "the destination is wide open"]
    - names: [citizenship, passport_country, home_country]
      about: ["country of the student's citizenship", "where the passport is from"]
      ask: ["Which country issued your passport?", "Where are you a citizen?"]
      kind: country
      say: ["my passport is from {}", "I'm a citizen of {}", "I come from {}", "{} is my home country"]
      answers: ["{}, born and raised", "{}, though I left as a kid"]
      changes: ["I'll use my other passport, from {}"]
    - names: [term, semester, period_abroad]
      about: ["part of the academic year spent abroad", "semester of the exchange"]
      ask: ["Which semester?", "When in the year would you go?"]
      listed:
        Autumn: ["autumn", "the fall", "semester one"]
        Spring: ["spring", "semester two", "the term after Christmas"]
        Full Year: ["the full year", "both semesters", "the whole year"]
      say: ["I'd go for {}", "away during {}", "{} fits my degree", "I can be spared for {}"]
      answers: ["my tutor suggests {}", "{} if I can swing it"]
      changes: ["a core module clashes, so I'd go for {}"]
    - names: [subject, major, field]
      about: ["subject the student studies", "degree discipline"]
      ask: ["What do you study?", "What's your major?"]
      values: ["architecture", "marine biology", "politics", "civil engineering", "linguistics", "Fine Art", "nursing", "maths", "anthropology"]
      say: ["I study {}", "my major is {}", "I'm doing a degree in {}", "it must offer {}"]
      answers: ["{}, second year", "I just switched into {}"]
      changes: ["officially my subject is {}"]
  requests:
    - names: [find_exchange, search_partners]
      about: ["user wants to find an exchange place", "searches partner universities"]
      slots: [host_country, term, subject]
      say: ["I want to do part of my degree overseas", "where could you send me?", "Tell me my options for studying abroad.", "any unis in {host_country}?", "{subject} in {host_country} for {term}", "where can {subject} students go", "I'd like to spend {term} in {host_country}", "what's open for {term}"]
      done: "Two partners in {host_country} teach {subject}."
    - names: [check_visa, entry_rules]
      about: ["user asks whether a study visa is needed", "checks entry rules for the exchange"]
      slots: [citizenship, host_country, term]
      say: ["will I need a visa?", "what's the immigration side like", "do I have to get a permit", "do citizens of {citizenship} need a permit for {host_country}", "visa for {host_country} on a passport from {citizenship}?", "I'm from {citizenship}, will {host_country} let me in for {term}"]
      done: "I've sent you the entry rules for {host_country}."
  together: ["{host_country}, {term}", "from {citizenship}, going to {host_country}", "{subject}, and {term} ideally", "{host_country} is the plan, my passport's from {citizenship}", "I do {subject} and fancy {host_country} for {term}"]
  actions:
    - names: [credit_transfer, ask_credits]
      about: ["user asks whether credits transfer", "question on modules counting at home"]
      say: ["do the credits transfer?", "will I still graduate on time", "is it worth 60 ECTS", "would I have to repeat anything back here", "do the modules count", "Does it add to the length of my degree?"]
      reply: "Approved modules count in full."
    - names: [grade_conversion, ask_marks]
      about: ["user asks how foreign marks are converted", "question about grade conversion"]
      say: ["how are grades converted?", "will it drag down my GPA", "what would 14 out of 20 be here", "is it just pass or fail", "how do their marks map to ours", "Is their scoring harsher?"]
      reply: "Marks are recorded as pass or fail."
    - names: [teaching_language, ask_fluency]
      about: ["user asks about the language of teaching", "question on required fluency"]
      say: ["what language is it taught in?", "are lectures in English", "must I be fluent", "I only did a week in France, will I understand anything", "is B1 enough", "Can I get by without speaking it?"]
      reply: "Most partners teach in English."
    - names: [meet_returnee, wants_peer_contact]
      about: ["user wants to talk to a past participant", "asks for contact with a returnee"]
      say: ["can I talk to a past participant?", "know anyone who's done it", "I'd like a first-hand account", "are there student blogs", "put me in touch with a returnee", "Could I hear from last year's lot?"]
      reply: "I can connect you with a student ambassador."
  facts:
    - {names: [closing_date, deadline], about: ["application deadline"], nouns: ["closing date", "deadline"], say: ["when do I have to apply by?", "when do applications close"], value: "31 January"}
    - {names: [travel_grant, stipend], about: ["monthly grant while abroad"], nouns: ["grant amount", "monthly stipend"], say: ["how much money do I get?", "what's the allowance"], value: "380 a month"}
    - {names: [coordinator, adviser], about: ["exchange coordinator"], nouns: ["coordinator's name", "name of my adviser"], say: ["who coordinates this?", "which staff member looks after me"], value: "Ms Duarte"}
  chatter: ["I've barely left my home town", "my parents are nervous about it", "it'd look great on my CV"]

- name: makerspace_machines
  about: ["Reserve a machine in the campus makerspace", "Workshop booking bot for students"]
  slots:
    - names: [machine, equipment, station]
      about: ["machine to be used", "piece of workshop equipment"]
      ask: ["Which machine?", "What equipment do you need?"]
      listed:
        laser_cutter: ["laser cutter", "laser", "engraver"]
        3d_printer: ["3D printer", "printer", "Prusa"]
        cnc_router: ["CNC router", "CNC", "milling machine"]
        lathe: ["lathe", "turning machine"]
      say: ["I need the {}", "on the {}", "the machine is the {}", "I'll be using the {}"]
      answers: ["the {}, if it's behaving", "my design needs the {}"]
      changes: ["the technician says I should use the {}"]
    - names: [material, stock, made_from]
      about: ["material being worked", "what the piece is made from"]
      ask: ["What material are you using?", "What's it made from?"]
      values: ["birch ply", "acrylic", "PLA", "aluminium", "MDF", "walnut", "nylon", "foam board", "brass"]
      say: ["I'm working in {}", "the material is {}", "it's made of {}", "using {}"]
      answers: ["some {} I had left over", "{}, nothing exotic"]
      changes: ["the shop was out, so the material's {}"]
    - names: [start_time, from_time, slot_begins]
      about: ["time the slot starts", "when the user begins on the machine"]
      ask: ["What time do you want to start?", "From when?"]
      kind: time
      say: ["starting at {}", "from {}", "I'll get there at {}", "I can begin at {}"]
      answers: ["my lecture ends just before {}, so then", "{} if nobody's on it"]
      changes: ["running behind, start me at {}"]
    - names: [end_time, until, slot_ends]
      about: ["time the slot ends", "when the machine is free again"]
      ask: ["Until what time?", "When will you be done?"]
      kind: time
      say: ["until {}", "I'll be done by {}", "finishing at {}", "I'll clear off at {}"]
      answers: ["{} should be plenty", "let's say {} to be safe"]
      changes: ["it's a bigger job than I thought, end at {}"]
    - names: [supervision, needs_technician, assisted]
      about: ["whether a technician should assist", "user wants supervision"]
      ask: ["Do you want a technician with you?", "Will you need supervision?"]
      yes_no:
        "yes": ["I'd like a technician on hand", "I'll need supervising", "someone should watch me do it"]
        "no": ["I can run it by myself", "no technician needed", "I'm fine unsupervised"]
  requests:
    - names: [reserve_machine, book_slot]
      about: ["user wants time on a machine", "reserves workshop equipment"]
      slots: [machine, material, start_time, end_time, supervision]
      say: ["I've got a prototype to make today", "can I grab a slot in the workshop?", "I need some bench time.", "is the {machine} free at {start_time}", "{machine} from {start_time} to {end_time}", "I want to do some {material} on the {machine}", "let me have the {machine} until {end_time}", "I'd like the {machine} between {start_time} and {end_time} for a {material} part"]
      done: "The {machine} is yours from {start_time} to {end_time}."
  together: ["{start_time} till {end_time}", "{machine}, {material}", "done by {end_time} if I start at {start_time}", "the {machine} from {start_time} please", "it's {material}, on the {machine}, and I'd be out by {end_time}"]
  actions:
    - names: [file_formats, ask_file_type]
      about: ["user asks which file formats work", "question about file types"]
      say: ["what file format do you take?", "is SVG ok", "should I export as DXF", "will it read a Fusion 360 model", "how do I save my drawing for it", "Which file types work?"]
      reply: "SVG, DXF and STL all work."
    - names: [ask_software, design_programs]
      about: ["user asks what design software is installed", "question about programs on the workshop computers"]
      say: ["what software is installed?", "do your PCs have Illustrator", "can I edit my model there", "is there a CAD licence I can use", "got Rhino 8?", "which programs are on the computers"]
      reply: "We have Fusion, Inkscape and Blender."
    - names: [safety_gear, ask_ppe]
      about: ["user asks about protective gear", "question about safety equipment"]
      say: ["what safety gear do I need?", "are goggles provided", "can I come in sandals", "do I tie my hair back", "is PPE supplied", "Should I bring ear defenders?"]
      reply: "Wear closed shoes; we supply the rest."
    - names: [report_mess, complaint_untidy]
      about: ["user complains the workshop was untidy", "reports a mess"]
      say: ["the place was a mess last time", "nobody ever sweeps up", "there was sawdust everywhere at 9 yesterday", "people keep leaving tools out", "it's so untidy in there", "The bins are overflowing."]
      reply: "Sorry, I'll pass that on to the workshop manager."
  facts:
    - {names: [work_area, max_size], about: ["largest piece the machine takes"], nouns: ["maximum size", "working area"], say: ["how big a piece fits?", "what are the bed dimensions"], value: "600 by 400 mm"}
    - {names: [room, workshop_room], about: ["room the machine is in"], nouns: ["room number", "location"], say: ["which room is it in?", "where do I go"], value: "E1.07"}
    - {names: [hourly_rate, usage_charge], about: ["charge per hour"], nouns: ["hourly rate", "usage charge"], say: ["what's it cost an hour?", "how much is machine time"], value: "2 pounds"}
  chatter: ["it's for my final year project", "version one fell apart", "I love the smell of that place"]

- name: school_transfer
  about: ["Move a child to another school mid-year", "Council school admissions assistant"]
  slots:
    - names: [current_school, leaving_school, from_school]
      about: ["school the child attends now", "school being left"]
      ask: ["Which school are they at now?", "Where does your child currently go?"]
      values: ["Hillcrest Academy", "St Bede's", "Parkside", "Elm Road School", "Northgate", "Holy Trinity", "Riverside Community School", "Lincoln Heights"]
      say: ["she's at {} now", "he's leaving {}", "currently {}", "we want out of {}"]
      answers: ["{}, since the very start", "for the moment, {}"]
      changes: ["the present school has been renamed, it's {}"]
    - names: [preferred_school, new_school, to_school]
      about: ["school the family wants", "school to move to"]
      ask: ["Which school would you like?", "Where do you want them to go?"]
      values: ["Hillcrest Academy", "St Bede's", "Parkside", "Meadowbank", "Northgate", "Kingsway School", "Ashgrove", "Lincoln Heights"]
      say: ["we'd like a place at {}", "our first choice is {}", "move him to {}", "she wants to go to {}"]
      answers: ["{}, we loved the open day", "we've set our hearts on {}"]
      changes: ["after visiting, our first choice is {}"]
    - names: [year_group, grade, school_year]
      about: ["year group of the child", "grade the pupil is in"]
      ask: ["Which year are they in?", "What grade?"]
      listed:
        "7": ["year 7", "seventh grade", "Y7"]
        "8": ["year 8", "eighth grade", "Y8"]
        "9": ["year 9", "ninth grade", "year nine"]
        "10": ["year 10", "tenth grade", "year ten"]
      say: ["he's in {}", "it's for {}", "she'd join {}", "my child is doing {}"]
      answers: ["{}, one of the youngest", "halfway through {}"]
      changes: ["by then she'll be in {}"]
    - names: [home_postcode, zip, postal_code]
      about: ["postcode of the family home", "where the child lives"]
      ask: ["What's your home postcode?", "Which zip code do you live in?"]
      kind: postcode
      say: ["we live at {}", "our postcode is {}", "home is in {}", "zip {}"]
      answers: ["{}, I had to look it up", "it's {} on the bills"]
      changes: ["that's our old postcode, use {}"]
    - names: [sibling_there, has_sibling, sibling_link]
      about: ["whether a sibling attends the wanted school", "sibling priority applies"]
      ask: ["Is a sibling already there?", "Does a brother or sister attend that school?"]
      yes_no:
        "yes": ["her brother already goes there", "there's a sibling at the school", "my eldest is a pupil there"]
        "no": ["no siblings there", "he's an only child", "none of my others attend it"]
  requests:
    - names: [apply_transfer, change_school]
      about: ["user wants to move their child to another school", "applies for an in-year transfer"]
      slots: [current_school, preferred_school, year_group, home_postcode, sibling_there]
      say: ["my son needs a fresh start somewhere else", "how do we switch schools?", "I'd like to make an in-year application.", "move her from {current_school} to {preferred_school}", "I'm pulling him out of {current_school}", "we want {preferred_school} instead of {current_school} for {year_group}", "please get my daughter into {preferred_school}", "we're now at {home_postcode} so he has to leave {current_school}"]
      done: "Your application to {preferred_school} is lodged."
    - names: [find_catchment, local_school]
      about: ["user asks which school serves their address", "catchment lookup"]
      slots: [home_postcode, year_group]
      say: ["which zone are we in?", "what's our nearest school", "I want to look up our catchment", "who serves {home_postcode}", "where would a kid in {year_group} at {home_postcode} go", "district for {home_postcode}?"]
      done: "I've sent the catchment list for {home_postcode}."
  together: ["from {current_school} to {preferred_school}", "{year_group}, {home_postcode}", "{preferred_school} please, she's at {current_school} at present", "he's in {year_group} at {current_school}", "we're at {home_postcode} and hoping for {preferred_school}, {year_group}"]
  actions:
    - names: [if_full, ask_waiting_list]
      about: ["user asks what happens if the school is full", "question about waiting lists"]
      say: ["what if it's full?", "is there a waiting list", "suppose they have no room", "do we go in a queue", "what if all 30 seats are taken", "And if it's oversubscribed?"]
      reply: "You'd join the waiting list automatically."
    - names: [keep_old_place, ask_interim]
      about: ["user asks whether the present place is kept meanwhile", "question about the interim"]
      say: ["do we keep the present place meanwhile?", "should he carry on attending for now", "could we end up with nothing", "can she stay home until it's settled", "does applying give up his seat", "What do we do in the interim?"]
      reply: "The current place stays until you accept a new one."
    - names: [school_transport, ask_bus]
      about: ["user asks about free school transport", "question about the school bus"]
      say: ["is there a school bus?", "do we get free transport", "it's 4 miles, is travel paid for", "would she qualify for a pass", "do you help with fares", "I don't drive, is anything laid on?"]
      reply: "Transport is free beyond three miles."
    - names: [sen_support, ask_additional_needs]
      about: ["user asks about support for additional needs", "question about special education"]
      say: ["what about special needs support?", "do they cater for dyslexia", "will his IEP carry over", "does she keep her classroom aide", "are they good with autism", "Is there a SENCO?"]
      reply: "Support plans move with the child."
  facts:
    - {names: [decision_time, response_within], about: ["time until a decision"], nouns: ["decision time", "timescale"], say: ["how soon will we hear?", "how long does this take"], value: "15 school days"}
    - {names: [head_teacher, principal], about: ["head of the school"], nouns: ["head teacher's name", "principal's name"], say: ["who's the head there?", "who runs that school"], value: "Mrs Adeyemi"}
    - {names: [roll_size, pupil_total], about: ["number of pupils at the school"], nouns: ["number on roll", "size of the school"], say: ["how many pupils has it got?", "how big is it"], value: "940"}
  chatter: ["it's been a hard decision", "she'll miss her friends", "we've talked it over as a family"]

- name: campus_card
  about: ["Replace a student card or add door access", "Campus card office"]
  slots:
    - names: [replacement_reason, what_happened, cause]
      about: ["why a new card is needed", "what happened to the card"]
      ask: ["What happened to your card?", "Why does it need replacing?"]
      listed:
        LOST: ["lost", "mislaid", "nowhere to be found"]
        STOLEN: ["stolen", "nicked", "taken by a pickpocket"]
        DAMAGED: ["damaged", "snapped in half", "cracked"]
        EXPIRED: ["expired", "out of date", "past its end date"]
      say: ["my card is {}", "the old one's {}", "it's been {} since the weekend", "mark it as {}"]
      answers: ["{}, annoyingly", "I'm afraid it's {}"]
      changes: ["now I think about it, the card's {}"]
    - names: [uni_email, account, login_email]
      about: ["student's email address", "email the card is registered to"]
      ask: ["What's your email?", "Which address is the card registered to?"]
      kind: email
      say: ["my email is {}", "I log in as {}", "it's registered to {}", "write to {}"]
      answers: ["{}, all lower case", "should be {}"]
      changes: ["wrong email, it's under {}"]
    - names: [collection_point, pickup_desk, collect_from]
      about: ["where the new card is collected", "pickup desk"]
      ask: ["Where will you collect it?", "Which desk is handiest?"]
      listed:
        Welcome Hub: ["Welcome Hub", "hub", "main reception"]
        North Lodge: ["North Lodge", "lodge", "porters' gatehouse"]
        Medical School: ["Medical School", "med school", "hospital campus"]
      say: ["I'll collect from the {}", "leave it at the {}", "pickup at the {}", "I can swing by the {}"]
      answers: ["the {}, I pass it daily", "probably the {}"]
      changes: ["could I collect at the {} instead"]
      any: ["I can collect from any desk", "wherever it's ready first"]
    - names: [new_photo, retake_picture, update_photo]
      about: ["whether a new photo is wanted", "student wants the picture changed"]
      ask: ["Would you like a new photo?", "Shall we change the picture?"]
      yes_no:
        "yes": ["I want a new photo", "please change that awful picture", "I'll upload a fresh headshot"]
        "no": ["keep the same photo", "the old picture is fine", "no need for a new headshot"]
    - names: [door, area, access_to]
      about: ["area the card should open", "room the student needs access to"]
      ask: ["Which area do you need to get into?", "What door should it open?"]
      values: ["darkroom", "bike shed", "postgrad lounge", "clean room", "recording studio", "robotics lab", "greenhouse", "ceramics studio"]
      say: ["I need to get into the {}", "it should open the {}", "access to the {}", "the door is the {} one"]
      answers: ["the {}, for my project", "just the {}"]
      changes: ["wrong door, it's the {} I need"]
  requests:
    - names: [replace_card, reissue]
      about: ["user needs a replacement card", "asks for the ID to be reissued"]
      slots: [replacement_reason, uni_email, collection_point, new_photo]
      say: ["I need a new student ID", "can you print me another one?", "How do I get a duplicate pass?", "my ID is {replacement_reason}", "new card to the {collection_point} please", "mine's {replacement_reason}, I'm {uni_email}, can I get another at the {collection_point}", "reprint for {uni_email}", "card {replacement_reason}, what now"]
      done: "Your new card will be at the {collection_point}."
    - names: [add_access, door_permission]
      about: ["user wants a door added to their card", "requests access to an area"]
      slots: [door, uni_email]
      say: ["I need another room on my pass", "the reader says I'm not authorised", "can you update where I can swipe in", "let me into the {door}", "add the {door} for {uni_email}", "I'm supposed to be able to use the {door}"]
      done: "Access to the {door} is requested."
  together: ["{replacement_reason}, {uni_email}", "{door}, {uni_email}", "it's {replacement_reason} and I'll come to the {collection_point}", "{uni_email}, and the {collection_point} is closest", "I'm {uni_email} and it's the {door} I can't open"]
  actions:
    - names: [temporary_pass, ask_stopgap]
      about: ["user asks for a temporary pass", "wants something to use meanwhile"]
      say: ["can I get a temporary pass?", "what do I use meanwhile", "I have an exam in 2 days, what do I show", "is there a paper slip for now", "how do I get by until then", "Any stopgap?"]
      reply: "Any desk can give you a day pass."
    - names: [digital_card, ask_phone_version]
      about: ["user asks about a digital card", "question about having the ID on a phone"]
      say: ["is there a digital version?", "can it go in Apple Wallet", "could I tap my watch", "is there an app", "can I use my phone as ID", "Do I really need plastic?"]
      reply: "The campus app has a digital card."
    - names: [stored_credit, ask_balance_kept]
      about: ["user asks if stored credit is kept", "question about the canteen balance"]
      say: ["do I keep my credit?", "I had 15 quid on there, is it safe", "does the balance carry over", "what about my printing allowance", "is my lunch money gone", "Will the funds move across?"]
      reply: "Credit is held on your account, so it's safe."
    - names: [discounts_info, ask_perks]
      about: ["user asks about discounts with the card", "question about student perks"]
      say: ["what discounts does it get me?", "any perks", "is it 10 percent off in town", "do shops accept it for deals", "is the cinema cheaper with it", "Does it get me freebies?"]
      reply: "Many local shops give a student discount."
  facts:
    - {names: [fee, reissue_charge], about: ["charge for a new card"], nouns: ["fee", "replacement charge"], say: ["what will it cost me?", "how much is a new one"], value: "8 pounds"}
    - {names: [ready_in, lead_time], about: ["time until the change is ready"], nouns: ["lead time", "turnaround"], say: ["when will it be sorted?", "how long till it's done"], value: "one working day"}
    - {names: [card_serial, chip_number], about: ["serial number of the card"], nouns: ["card serial", "chip number"], say: ["what serial do you have for me?", "which chip number is mine"], value: "C-88213"}
  chatter: ["you can't do anything here without it", "typical, right in the middle of term", "I really should get a lanyard"]

- name: elearning_catalogue
  about: ["Find or drop online courses and subscribe", "Assistant for an e-learning site"]
  slots:
    - names: [topic, skill, learn_about]
      about: ["topic the user wants to learn", "skill the course teaches"]
      ask: ["What do you want to learn?", "Which topic?"]
      values: ["Python", "bookkeeping", "watercolour", "public speaking", "Excel", "UX design", "statistics", "screenwriting", "project management"]
      say: ["I want to learn {}", "something on {}", "the topic is {}", "teach me {}"]
      answers: ["{}, work keeps asking for it", "I've been meaning to try {}"]
      changes: ["scrap that topic, let's do {}"]
    - names: [level, difficulty, stage]
      about: ["difficulty of the course", "learner's level"]
      ask: ["What level are you?", "How hard should it be?"]
      listed:
        beginner: ["beginner", "total newbie", "entry"]
        intermediate: ["intermediate", "middling", "improver"]
        advanced: ["advanced", "expert", "pro"]
      say: ["{} level", "I'm at the {} stage", "pitch it at {} standard", "difficulty: {}"]
      answers: ["{}, if I'm honest", "I'd call myself {} level"]
      changes: ["I did your quiz and came out at {} level"]
      any: ["any level", "difficulty isn't a concern"]
    - names: [max_length, time_available, course_duration]
      about: ["longest the course may take", "time the learner can commit"]
      ask: ["How long can the course be?", "How much time can you give it?"]
      kind: duration
      say: ["no longer than {}", "I can give it {}", "finishable in {}", "{} at most"]
      answers: ["{} before I lose interest", "I can spare {}"]
      changes: ["I could stretch the length to {}"]
      any: ["length doesn't matter", "it can take as long as it takes"]
    - names: [plan, subscription, tier]
      about: ["subscription plan", "membership tier on the site"]
      ask: ["Which plan?", "Curious Mind, Career Track or Team Academy?"]
      listed:
        Curious Mind: ["Curious Mind", "the curious one", "the hobby plan"]
        Career Track: ["Career Track", "the career one", "the job seekers' plan"]
        Team Academy: ["Team Academy", "the team one", "the company plan"]
      say: ["the plan is {}", "my subscription should be {}", "I'll take {}", "put my account on {}"]
      answers: ["{} looks right for me", "let's go with {}"]
      changes: ["having read the small print, make the plan {}"]
    - names: [billing, pay_cycle, billed]
      about: ["how often the plan is billed", "billing cycle"]
      ask: ["Monthly or yearly billing?", "How often should we bill you?"]
      listed:
        monthly: ["monthly", "month by month", "every month"]
        annual: ["annually", "once a year", "yearly"]
      say: ["bill me {}", "I'll pay {}", "charged {}", "invoice it {}"]
      answers: ["{} suits my budget", "{}, I suppose"]
      changes: ["on second thoughts bill it {}"]
  requests:
    - names: [search_courses, find_course]
      about: ["user is looking for a course", "searches the catalogue"]
      slots: [topic, level, max_length]
      say: ["I want to pick up a new skill", "what should I study next?", "Recommend me something.", "got anything on {topic}", "{level} {topic}, under {max_length}", "can I learn {topic} in {max_length}?", "show me {level} level classes", "I've {max_length} free and want {topic} at {level} level"]
      done: "I found three {topic} courses."
    - names: [subscribe, choose_plan]
      about: ["user wants to take out a subscription", "picks a paid plan"]
      slots: [plan, billing]
      say: ["I'm ready to go premium", "unlock the paid stuff", "how do I become a member?", "sign me up to {plan}", "{plan}, paid {billing}", "I'd like to upgrade and pay {billing}"]
      done: "You're on {plan}."
    - names: [drop_course, unenrol]
      about: ["user wants to leave a course", "removes a course from their account"]
      slots: [topic]
      say: ["I'm giving up on one of my classes", "take something off my dashboard", "I want to quit a course", "I'm done with {topic}, remove it", "get me out of {topic}", "{topic} isn't for me after all"]
      done: "You've left the {topic} course."
  together: ["{topic}, {level}", "{plan}, {billing}", "{level} level and {max_length} tops", "{topic} I think, in {max_length} or less", "I'll pay {billing} for {plan}"]
  actions:
    - names: [offline_viewing, ask_downloads]
      about: ["user asks about downloading lessons", "question about offline use"]
      say: ["can I download lessons?", "does it work offline", "I've no signal on my commute, will it play", "can I save videos to my tablet", "do I need wifi the whole time", "could I take 5 episodes off-grid"]
      reply: "The app can download any lesson."
    - names: [ask_captions, subtitles]
      about: ["user asks about subtitles", "question about captions"]
      say: ["are there subtitles?", "is it captioned", "I'm hard of hearing, can I follow it", "can I read along", "does it make sense on mute", "Are the words shown on screen?"]
      reply: "Every video has captions."
    - names: [ask_certificate, completion_proof]
      about: ["user asks about a completion certificate", "wants proof of finishing"]
      say: ["do I get a certificate?", "anything to put on LinkedIn", "can I show my boss I did it", "is there proof of completion", "is there a badge at the end", "Will I have a piece of paper after?"]
      reply: "You get a shareable certificate."
    - names: [report_buffering, playback_problem]
      about: ["user complains about playback", "reports buffering video"]
      say: ["the videos keep buffering", "lesson 4 froze on me", "sound's out of sync", "I just get a spinning wheel", "playback is terrible", "The screen goes black halfway."]
      reply: "Sorry. Try a lower quality setting."
  facts:
    - {names: [star_rating, reviews], about: ["average learner rating"], nouns: ["star rating", "average review score"], say: ["how's it rated?", "do people like it"], value: "4.6"}
    - {names: [author, taught_by], about: ["who made the course"], nouns: ["author's name", "presenter's name"], say: ["who teaches it?", "who's the presenter"], value: "Lena Fischer"}
    - {names: [last_updated, revised], about: ["when the content was last revised"], nouns: ["revision date", "date of the last update"], say: ["how recent is the content?", "when was it last refreshed"], value: "last April"}
  chatter: ["I study best late at night", "it's my new year's resolution", "classrooms never suited me"]

- name: allotment_society
  about: ["Apply for an allotment or order from the society's store", "Community garden society secretary"]
  slots:
    - names: [plot_size, plot_type, patch]
      about: ["size of plot wanted", "how much ground the user takes on"]
      ask: ["What size of plot?", "A raised bed, half plot or full plot?"]
      listed:
        raised bed: ["raised bed", "planter", "waist-high box"]
        half plot: ["half plot", "half", "split plot"]
        full plot: ["full plot", "whole one", "full-size patch"]
      say: ["I'd like a {}", "a {} is what I can manage", "put me down for a {}", "we'd take on a {}"]
      answers: ["a {}, I know my limits", "we were thinking a {}"]
      changes: ["my wife says we should go for a {}"]
      any: ["any size of plot", "I'll take whatever comes up"]
    - names: [home_address, address, lives_at]
      about: ["applicant's home address", "where the applicant lives"]
      ask: ["What's your address?", "Where do you live?"]
      kind: address
      say: ["I live at {}", "my address is {}", "we're at {}", "home is {}"]
      answers: ["{}, just round the corner", "{}, the one with no garden"]
      changes: ["we're about to move, so put {}"]
    - names: [supply, product, goods]
      about: ["product ordered from the store", "garden supply wanted"]
      ask: ["What do you need from the store?", "Which product?"]
      listed:
        compost: ["compost", "potting mix"]
        manure: ["manure", "muck", "horse dung"]
        wood_chip: ["wood chip", "chippings", "bark"]
        seed_potatoes: ["seed potatoes", "potatoes", "spuds"]
      say: ["I need {}", "some {} please", "I've run out of {}", "the order is for {}"]
      answers: ["{}, same as last year", "only {} this time"]
      changes: ["found some in the shed, so order {} instead"]
    - names: [bags, quantity, sacks]
      about: ["number of bags ordered", "how many sacks"]
      ask: ["How many bags?", "How many sacks shall I put down?"]
      kind: count
      say: ["{} bags", "I'll take {} sacks", "a quantity of {}", "{} bags should cover it"]
      answers: ["{} ought to do", "oh go on, {}"]
      changes: ["make it {} bags"]
    - names: [plot_number, my_plot, deliver_to_plot]
      about: ["number of the member's plot", "plot the order goes to"]
      ask: ["What's your plot number?", "Which plot shall we leave it on?"]
      kind: count
      say: ["I'm on plot {}", "leave it at number {}", "plot {} is mine", "drop it by plot {}"]
      answers: ["{}, by the water butt", "we're {}, the weedy one"]
      changes: ["they renumbered us, I'm plot {} now"]
  requests:
    - names: [apply_plot, join_list]
      about: ["user wants an allotment", "applies for a plot"]
      slots: [plot_size, home_address]
      say: ["I'd love to grow my own veg", "any ground going spare?", "How does one get an allotment?", "is there a {plot_size} free", "I live at {home_address} and want somewhere to dig", "{plot_size} for the family at {home_address}", "we're hoping for a {plot_size}", "add {home_address} to your list"]
      done: "You're listed for a {plot_size}."
    - names: [order_supplies, store_order]
      about: ["user orders from the society's store", "member wants garden supplies"]
      slots: [supply, bags, plot_number]
      say: ["can I get in on the bulk buy?", "need some bits from the trading hut", "I'd like to stock up", "{bags} bags of {supply} to plot {plot_number}", "plot {plot_number} needs {bags} sacks", "got any {supply}?"]
      done: "{bags} bags of {supply} will be left on plot {plot_number}."
  together: ["{bags} of {supply}", "plot {plot_number}, {bags} bags", "{plot_size}, {home_address}", "{supply} for number {plot_number}", "say {bags} sacks of {supply}, and I'm on {plot_number}"]
  actions:
    - names: [ask_sheds, structures_rule]
      about: ["user asks about putting up a shed", "question about structures"]
      say: ["can I put up a shed?", "are greenhouses allowed", "is a 6 by 4 polytunnel ok", "may I build somewhere for my tools", "what structures are permitted", "Could I have a little summerhouse?"]
      reply: "One small shed or greenhouse per plot."
    - names: [ask_hens, livestock_rule]
      about: ["user asks about keeping hens", "question about livestock"]
      say: ["can I keep hens?", "is livestock allowed", "would 3 ducks be ok", "I fancy fresh eggs, is a coop permitted", "what about rabbits in a hutch", "Are cockerels banned?"]
      reply: "Up to four hens, no cockerels."
    - names: [bonfire_faq, ask_burning]
      about: ["user asks about bonfires", "question about burning waste"]
      say: ["are bonfires allowed?", "can I burn prunings", "is an incinerator bin ok", "may I set light to my weeds", "do the neighbours mind smoke", "Can we have a blaze on 5 November?"]
      reply: "Only after dusk in winter."
    - names: [report_pests, pest_complaint]
      about: ["user reports pests on the site", "complains about vermin"]
      say: ["there's a pest problem down there", "I saw 2 rats by the fence", "pigeons are stripping everything", "the slugs are out of control", "vermin again, sadly", "Something's been tunnelling under the paths."]
      reply: "Thanks, I'll tell the site warden."
  facts:
    - {names: [yearly_rent, rent], about: ["annual rent of a plot"], nouns: ["yearly rent", "annual charge"], say: ["what's the rent?", "how much a year"], value: "48 pounds"}
    - {names: [soil, ground_type], about: ["type of soil on the site"], nouns: ["soil type", "kind of ground"], say: ["what's the soil like?", "is it clay or sand"], value: "heavy clay"}
    - {names: [warden, site_rep], about: ["name of the site warden"], nouns: ["warden's name", "name of the site rep"], say: ["who looks after the site?", "who's the warden"], value: "Maureen"}
  chatter: ["nothing beats a home-grown tomato", "my grandad had one for forty years", "digging clears my head"]

- name: trade_apprenticeship
  about: ["Find an apprenticeship or log training hours", "Further education college apprenticeship desk"]
  slots:
    - names: [trade, occupation, pathway]
      about: ["trade to be learned", "occupation of the apprenticeship"]
      ask: ["Which trade interests you?", "What line of work?"]
      listed:
        Carpentry: ["carpentry", "joinery", "woodwork"]
        Electrical Installation: ["electrical installation", "electrical", "being a sparky"]
        Bricklaying: ["bricklaying", "masonry", "building walls"]
        Motor Vehicle: ["motor vehicle", "fixing cars", "auto mechanics"]
      say: ["I'm into {}", "the trade is {}", "I see myself in {}", "{} is what I want to learn"]
      answers: ["{}, like my uncle", "I keep coming back to {}"]
      changes: ["after the taster day I prefer {}"]
    - names: [area, near_city, work_town]
      about: ["city the placement should be in", "where the user can work"]
      ask: ["Where are you looking?", "Near which city?"]
      kind: city
      say: ["around {}", "I can work in {}", "close to {}", "employers in {}"]
      answers: ["{}, I still live with my folks", "anywhere round {}"]
      changes: ["I'm moving, so look in {}"]
      any: ["I'd relocate anywhere", "location's no issue"]
    - names: [can_drive, has_licence, driver]
      about: ["whether the user can drive", "holds a driving licence"]
      ask: ["Can you drive?", "Do you have a driving licence?"]
      yes_no:
        "yes": ["I can drive", "I've got a full licence", "I passed my driving test"]
        "no": ["I don't drive", "no licence yet", "I've not passed my driving test"]
    - names: [site_hours, on_the_job, work_hours]
      about: ["hours spent with the employer", "on-the-job hours to log"]
      ask: ["How many hours on site?", "How many hours did you do with your employer?"]
      kind: number
      say: ["{} hours on site", "I did {} with my employer", "on-the-job was {}", "{} hours on the tools"]
      answers: ["{} going by my timesheets", "a knackering {}"]
      changes: ["the gaffer says site hours were {}"]
    - names: [college_hours, off_the_job, class_hours]
      about: ["hours spent at college", "classroom hours to log"]
      ask: ["How many hours at college?", "And the classroom hours?"]
      kind: number
      say: ["{} hours at college", "classroom time was {}", "I sat through {} hours of theory", "off-the-job comes to {}"]
      answers: ["{} if the register's right", "I make it {}"]
      changes: ["forgot a block week, college hours are {}"]
  requests:
    - names: [find_vacancy, search_apprenticeships]
      about: ["user is looking for an apprenticeship", "searches for placements"]
      slots: [trade, area, can_drive]
      say: ["I want to earn while I learn", "uni's not for me, what else is there", "Is anyone taking on trainees?", "anything in {trade}?", "{trade} openings near {area}", "who's hiring school leavers in {area}", "I'd like to get into {trade} somewhere around {area}", "get me started in {trade}"]
      done: "There are four {trade} vacancies near {area}."
    - names: [log_hours, record_training]
      about: ["user wants to log training hours", "apprentice records time completed"]
      slots: [site_hours, college_hours]
      say: ["need to update my logbook", "here's my time for the term", "I'm behind on my training diary", "put down {site_hours} on site and {college_hours} at college", "add {college_hours} classroom hours", "{college_hours} in class, {site_hours} at work, can you enter that"]
      done: "Logged {site_hours} site hours and {college_hours} college hours."
  together: ["{trade}, {area}", "{site_hours} site, {college_hours} college", "college was {college_hours} and work was {site_hours}", "near {area}, {trade} preferably", "hmm, {trade} I reckon, and I'm based in {area}"]
  actions:
    - names: [age_limit, ask_too_old]
      about: ["user asks about age limits", "question on being too old or young"]
      say: ["is there an age limit?", "I'm 34, have I missed the boat", "am I too old", "is it only for teenagers", "do you take career changers", "Can you start at 16?"]
      reply: "Anyone over 16 can be an apprentice."
    - names: [entry_grades, ask_qualifications]
      about: ["user asks which grades are required", "question about entry qualifications"]
      say: ["what grades do I need?", "I failed maths, does that rule me out", "are GCSEs a must", "do I need a high school diploma", "any qualifications required", "My results were rubbish, is that ok?"]
      reply: "You can take maths and English alongside."
    - names: [own_tools, faq_toolkit]
      about: ["user asks whether they must buy tools", "question about the toolkit"]
      say: ["do I buy my own tools?", "is a toolkit provided", "who pays for boots and overalls", "should I get a drill", "is there a gear allowance", "Do I turn up empty-handed?"]
      reply: "The employer provides a starter kit."
    - names: [job_after, ask_prospects]
      about: ["user asks about a job at the end", "question about prospects"]
      say: ["is there a job at the end?", "do people get kept on", "what are the prospects", "could I go self-employed afterwards", "where does it lead", "Will they hire me once I qualify?"]
      reply: "Most apprentices are kept on."
  facts:
    - {names: [wage, hourly_pay], about: ["apprentice wage"], nouns: ["hourly wage", "rate of pay"], say: ["what does it pay?", "how much would I earn"], value: "7.55 an hour"}
    - {names: [programme_length, years_to_qualify], about: ["length of the apprenticeship"], nouns: ["programme length", "time to qualify"], say: ["how long does it last?", "how many years is it"], value: "three years"}
    - {names: [release_day, college_day], about: ["weekday spent at college"], nouns: ["release day", "college day"], say: ["which day is college?", "what day am I in class"], value: "Monday"}
  chatter: ["I've always been good with my hands", "a desk would drive me mad", "my mate's loving his"]

- name: supply_teacher_cover
  about: ["Request a substitute teacher", "Agency line for schools that need classroom cover"]
  slots:
    - names: [subject, lessons, specialism]
      about: ["subject to be covered", "what the substitute must teach"]
      ask: ["Which subject needs covering?", "What will they be teaching?"]
      listed:
        mathematics: ["mathematics", "math", "algebra"]
        science: ["science", "chemistry", "biology"]
        physical_education: ["physical education", "PE", "games"]
        modern_languages: ["modern languages", "languages", "French and Spanish"]
        art: ["art", "drawing and painting"]
      say: ["it's for {}", "they'll be teaching {}", "the lessons are {}", "we need a {} specialist"]
      answers: ["{}, mostly exam groups", "a full timetable of {}"]
      changes: ["we've shuffled staff, the gap is now in {}"]
    - names: [first_day, cover_from, start]
      about: ["first day of cover", "when the substitute starts"]
      ask: ["When does cover start?", "From which day?"]
      kind: date
      say: ["starting {}", "from {}", "the first day is {}", "they'd begin {}"]
      answers: ["{}, sorry for the short notice", "we're stuck as of {}"]
      changes: ["we can manage a bit longer, start them {}"]
    - names: [last_day, cover_until, end]
      about: ["last day of cover", "when the substitute finishes"]
      ask: ["Until when?", "What's the last day you need them?"]
      kind: date
      say: ["until {}", "through to {}", "the last day is {}", "they'd finish {}"]
      answers: ["{} as things stand", "the sick note runs to {}"]
      changes: ["she's off longer, so it ends {}"]
    - names: [absent_teacher, covering_for, staff_member]
      about: ["teacher who is away", "whose classes are covered"]
      ask: ["Who is away?", "Whose classes are they taking?"]
      kind: person
      say: ["{} is off", "covering for {}", "it's {} who's away", "they'd take over from {}"]
      answers: ["{}, on jury service", "poor {} again"]
      changes: ["my mistake, the one who's off is {}"]
    - names: [report_to, contact_on_arrival, host]
      about: ["person the substitute reports to", "contact on arrival"]
      ask: ["Who should they report to?", "Who will greet them?"]
      kind: person
      say: ["they should report to {}", "ask for {} at reception", "{} will show them round", "the contact on arrival is {}"]
      answers: ["{} in the front office", "{}, our deputy head"]
      changes: ["have them report to {} instead"]
  requests:
    - names: [request_cover, book_substitute]
      about: ["user needs a substitute teacher", "school books classroom cover"]
      slots: [subject, first_day, last_day, absent_teacher, report_to]
      say: ["we're a teacher down", "got anyone who can take a class?", "I need a sub.", "{subject} teacher needed from {first_day} to {last_day}", "{absent_teacher} has called in sick", "can you send someone {first_day}", "someone to take {subject} for {absent_teacher}, {first_day} through {last_day}", "anyone free for {subject}? they'd report to {report_to}"]
      done: "A {subject} teacher is booked from {first_day} to {last_day}."
  together: ["{first_day} to {last_day}", "{subject}, for {absent_teacher}", "{absent_teacher} is out, and they should find {report_to}", "ending {last_day}, beginning {first_day}", "it's {subject} from {first_day}, reporting to {report_to}"]
  actions:
    - names: [ask_lesson_plans, set_work]
      about: ["user asks whether to leave lesson plans", "question about setting work"]
      say: ["should we leave lesson plans?", "do they bring their own material", "must we set work", "will they prepare anything themselves", "is a worksheet for period 3 enough", "Can they improvise?"]
      reply: "Plans help, but our teachers carry their own."
    - names: [ask_marking, grading_duties]
      about: ["user asks whether the substitute marks work", "question about grading"]
      say: ["will they do the marking?", "is grading included", "do the books get checked", "there are 60 mock papers, would they go through those", "do they write feedback for pupils", "Who corrects the homework?"]
      reply: "They mark whatever they set."
    - names: [hire_permanently, temp_to_perm]
      about: ["user asks about hiring the substitute permanently", "question on temp-to-perm terms"]
      say: ["could we hire them permanently?", "what if we want to keep them", "is there a finder's fee", "can we offer a contract directly", "what are your temp-to-perm terms", "May we poach a good one?"]
      reply: "It's free after twelve weeks."
    - names: [praise_previous, positive_feedback]
      about: ["user praises an earlier substitute", "gives positive feedback"]
      say: ["the last one you sent was brilliant", "the kids adored Mr Hale", "some positive feedback: she was superb", "whoever came last Friday was a star", "your people have been excellent", "Full marks to the previous chap."]
      reply: "That's good to hear, I'll pass it on."
  facts:
    - {names: [day_rate, daily_charge], about: ["charge per day"], nouns: ["day rate", "daily charge"], say: ["what's it per day?", "how much will you invoice"], value: "190 pounds"}
    - {names: [arrival_time, on_site_by], about: ["time the substitute arrives"], nouns: ["arrival time", "ETA"], say: ["what time will they get here?", "how early do they turn up"], value: "8:10"}
    - {names: [experience, years_teaching], about: ["substitute's teaching experience"], nouns: ["level of experience", "number of years taught"], say: ["how experienced are they?", "how long have they been teaching"], value: "nine years"}
  chatter: ["there's a bug going round the staff room", "they're a lively bunch", "it's been one of those terms"]
