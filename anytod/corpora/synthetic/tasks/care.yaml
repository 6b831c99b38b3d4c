- name: vet_visit
  about: ["Book or move a visit to the vet", "Front desk of a small animal practice"]
  slots:
    - names: [species, animal, pet_type]
      about: ["kind of animal to be seen", "species of the pet"]
      ask: ["What kind of animal is it?", "What sort of pet are you bringing?"]
      listed:
        dog: ["dog", "puppy", "labrador"]
        cat: ["cat", "kitten", "tabby"]
        rabbit: ["rabbit", "bunny"]
        bird: ["bird", "budgie", "parrot"]
      say: ["it's for my {}", "the patient is a {}", "I'm bringing our {}", "she's a {}"]
    - names: [symptom, complaint, visit_reason]
      about: ["what is wrong with the animal", "health problem the owner has noticed"]
      ask: ["What seems to be the matter?", "What symptoms have you noticed?"]
      values: ["limping", "vomiting", "weight loss", "itchy skin", "sneezing", "runny eyes", "swelling on the neck", "loss of appetite", "wheezing"]
      say: ["I've noticed some {}", "the main symptom is {}", "I'm worried about the {}", "it's because of {}"]
    - names: [visit_date, wanted_day, new_date]
      about: ["day the owner wants to come in", "date the visit should take place"]
      ask: ["Which day would you like to come?", "When can you bring your pet in?"]
      kind: date
      say: ["we'd like to come {}", "put us in for {}", "{} would suit us best", "I could bring him {}"]
      any: ["we can come any day", "whichever day the vet is free"]
    - names: [booked_date, old_date, existing_day]
      about: ["day of the visit already booked", "date being given up"]
      ask: ["Which day are you currently booked for?", "When was the original visit?"]
      kind: date
      say: ["we're currently down for {}", "it was originally {}", "I can no longer do {}", "the existing booking is {}"]
    - names: [pet_name, patient, animal_name]
      about: ["name of the pet", "what the animal is called"]
      ask: ["What's your pet's name?", "What is the patient called?"]
      values: ["Biscuit", "Luna", "Mr Pickles", "Ziggy", "Clover", "Nacho", "Pepper", "Captain Fluff", "Mabel"]
      say: ["her name is {}", "he's called {}", "my pet's name is {}", "answers to {}"]
  requests:
    - names: [book_visit, see_vet]
      about: ["user wants a vet to see their pet", "owner asks for a new consultation"]
      slots: [species, symptom, visit_date, pet_name]
      say: ["I need to see a vet", "my pet's poorly, can you fit us in", "Could I book a consultation, please?", "can someone look at my {species}", "{pet_name} needs to be seen for {symptom}", "vet visit {visit_date} please", "My {species} {pet_name} isn't well. Anything free {visit_date}?", "want to get some {symptom} checked out in my {species}"]
      done: "The vet will see {pet_name} {visit_date}."
    - names: [move_visit, reschedule]
      about: ["user wants to move a booked visit", "owner needs a different day than the one arranged"]
      slots: [pet_name, booked_date, visit_date]
      say: ["I need to reschedule", "can we change the day we see the vet?", "move {pet_name}'s visit from {booked_date} to {visit_date}", "can't make {booked_date}, need to rebook", "could we come {visit_date} instead of {booked_date}"]
      done: "Moved from {booked_date} to {visit_date}."
  together: ["{species}, {symptom}", "he's a {species} called {pet_name}", "{visit_date} rather than {booked_date}", "it's {pet_name}, there's been some {symptom}, and we're free {visit_date}"]
  actions:
    - names: [ask_insurance, insurance_claims]
      about: ["user asks whether pet insurance is accepted", "question about claiming on insurance"]
      say: ["do you take pet insurance?", "can you claim directly from my insurer", "will my policy cover this", "Do you bill Petplan?", "who fills in the paperwork so I get reimbursed", "do I just pay the excess"]
      reply: "We can claim directly from most insurers."
    - names: [ask_fasting, food_before_visit]
      about: ["user asks whether the pet may eat beforehand", "question about fasting"]
      say: ["can she eat beforehand?", "is fasting needed", "should I skip his breakfast", "Does it have to be on an empty stomach?", "ok to give treats on the way?", "do I take the bowl away the night before"]
      reply: "Feed as normal unless the vet has said otherwise."
    - names: [ask_sample, bring_specimen]
      about: ["user asks whether to bring a sample", "question about urine or stool specimens"]
      say: ["should I bring a sample?", "do you need a stool specimen", "want me to collect some wee first?", "shall I bag up some poop for testing", "Would a pot of droppings help?", "how fresh does the urine have to be"]
      reply: "A fresh sample in a clean pot is always useful."
    - names: [out_of_hours, faq_emergency_cover]
      about: ["user asks about emergency cover when the practice is closed", "wants the out-of-hours service"]
      say: ["do you have emergency cover?", "what's the out-of-hours number", "what if it gets worse overnight", "Is anyone on call?", "who do I ring if he collapses at 3am", "is there a 24/7 animal hospital nearby"]
      reply: "Our main line goes through to the duty vet all night."
  chatter: ["she's normally so lively", "he hates the car", "the kids are really worried"]

- name: dog_grooming
  about: ["Book a dog in with the groomer", "Assistant for a dog grooming salon"]
  slots:
    - names: [breed, dog_breed, type_of_dog]
      about: ["breed of the dog", "what sort of dog is being groomed"]
      ask: ["What breed is your dog?", "What sort of dog do you have?"]
      values: ["cockapoo", "border collie", "shih tzu", "golden retriever", "Westie", "miniature schnauzer", "standard poodle", "husky", "cocker spaniel"]
      say: ["he's a {}", "the breed is {}", "I have a {}", "it's for our {}"]
    - names: [package, service, groom_type]
      about: ["grooming service wanted", "which treatment the dog gets"]
      ask: ["Which service would you like?", "What should we do for your dog?"]
      listed:
        Full Groom: ["full groom", "complete makeover", "wash and all-over cut"]
        Bath Only: ["bath only", "quick wash", "shampoo and dry"]
        Nail Trim: ["nail trim", "claw clip", "pedicure"]
        Deshedding: ["deshedding session", "loose undercoat removal"]
      say: ["she needs a {}", "book the {}", "we'll go for the {}", "a {} is what I'm after"]
    - names: [drop_off_time, arrival, time_in]
      about: ["time the dog is dropped off", "when the owner brings the dog"]
      ask: ["What time will you drop your dog off?", "When will you arrive?"]
      kind: time
      say: ["I'll drop him at {}", "we can be there at {} to start", "drop-off {}", "bringing her in at {}"]
      any: ["I can drop him off whenever", "any start time is fine"]
    - names: [collection_time, pick_up, time_out]
      about: ["time the dog is collected", "when the owner comes back for the dog"]
      ask: ["What time will you collect?", "When will you be back for your dog?"]
      kind: time
      say: ["I'll fetch him at {}", "pick-up {}", "I can come back for her at {}", "collecting at {}"]
    - names: [matted, has_mats, coat_tangled]
      about: ["whether the coat is matted", "the dog's fur has knots"]
      ask: ["Is the coat matted?", "Does your dog have any knots?"]
      yes_no:
        "yes": ["his coat is pretty matted", "she's full of knots", "there are bad tangles behind the ears"]
        "no": ["the coat isn't matted", "not a knot on her", "a comb goes straight through his fur"]
  requests:
    - names: [book_groom, grooming_slot]
      about: ["user wants a dog groomed", "owner asks for a slot at the salon"]
      slots: [breed, package, drop_off_time, collection_time, matted]
      say: ["I'd like to book my dog in", "any space with the groomer?", "My dog is a disgrace and needs your help.", "{package} for a {breed} please", "can you groom my {breed}", "could I drop the dog at {drop_off_time} for a {package}?", "need a grooming slot, in at {drop_off_time} and out by {collection_time}", "my dog's due a {package}"]
      done: "Booked: {package}, in at {drop_off_time} and home at {collection_time}."
  together: ["{breed}, {package}", "drop at {drop_off_time}, collect at {collection_time}", "I'd pick her up at {collection_time} if I can leave her at {drop_off_time}", "so he's a {breed}, wants a {package}, and we'd arrive at {drop_off_time}"]
  actions:
    - names: [ask_products, shampoo_info]
      about: ["user asks which products are used", "question about the shampoo"]
      say: ["what shampoo do you use?", "are your products natural", "is the soap hypoallergenic", "Do you put any perfume on them?", "anything gentle for sensitive skin?", "what brand goes on the fur"]
      reply: "We use an unscented oatmeal range."
    - names: [ask_to_stay, owner_present]
      about: ["user asks to stay during the groom", "whether the owner may be present"]
      say: ["can I stay with him?", "are owners allowed in the room", "could I watch", "Is it all right if I hold her while you work?", "do I have to leave", "mind if I sit by the table?"]
      reply: "You can watch through the window in reception."
    - names: [ask_crating, waiting_area]
      about: ["user asks where dogs are kept while waiting", "question about crates"]
      say: ["do you use crates?", "where do the dogs wait", "will he be locked in a cage", "Is she loose with the others afterwards?", "does he get shut in a kennel", "is there a playpen for when they're finished"]
      reply: "Each dog waits in its own open pen."
    - names: [complain_last_groom, unhappy_before]
      about: ["user complains about a previous groom", "dissatisfaction with earlier work"]
      say: ["I wasn't happy with the last groom", "the previous visit was a letdown", "you practically shaved him bald in spring", "Her ears came back lopsided.", "somebody nicked his paw and never told me", "she was still soaking when you handed her over"]
      reply: "I'm sorry. I'll pass that to the salon manager."
  chatter: ["he rolled in something awful", "she'll do anything for cheese", "we've had him since he was tiny"]

- name: pet_adoption
  about: ["Adopt an animal from a rescue shelter", "Rehoming centre enquiries and applications"]
  slots:
    - names: [animal_wanted, looking_for, adopt_type]
      about: ["kind of animal the user wants to adopt", "species being sought"]
      ask: ["What kind of animal are you hoping for?", "Which sort of pet would you like?"]
      listed:
        dog: ["dog", "pooch", "canine companion"]
        cat: ["cat", "kitty", "moggy"]
        guinea_pig: ["guinea pig", "cavy"]
        ferret: ["ferret"]
      say: ["we'd love a {}", "I'm looking for a {}", "hoping to take home a {}", "my heart's set on a {}"]
      any: ["any kind of animal", "I don't mind the species"]
    - names: [adults, grown_ups, num_adults]
      about: ["number of adults in the home", "how many grown-ups live there"]
      ask: ["How many adults live with you, yourself included?", "How many grown-ups are in the household?"]
      kind: count
      say: ["there are {} adults at home", "{} grown-ups", "adults: {}", "{} of us over eighteen"]
    - names: [children, kids, num_children]
      about: ["number of children in the home", "how many under-18s live there"]
      ask: ["How many children live there?", "How many kids are at home?"]
      kind: count
      say: ["we have {} kids", "{} children live here", "under-18s: {}", "there are {} little ones"]
    - names: [garden, has_yard, outdoor_space]
      about: ["whether the home has a garden", "private outdoor space is available"]
      ask: ["Do you have a garden?", "Is there a yard at your home?"]
      yes_no:
        "yes": ["we have a garden", "there's a fenced backyard", "we've got a big lawn out back"]
        "no": ["we don't have a garden", "no yard unfortunately", "there's no outdoor space"]
    - names: [application_ref, case_id, form_number]
      about: ["reference of the adoption application", "code given when the form was sent"]
      ask: ["What's your application reference?", "Do you have your case ID?"]
      kind: code
      say: ["my application is {}", "case {}", "the reference you gave me is {}", "the form was numbered {}"]
  requests:
    - names: [apply_to_adopt, new_application]
      about: ["user wants to adopt an animal", "starts a rehoming application"]
      slots: [animal_wanted, adults, children, garden]
      say: ["I'd like to adopt", "We're ready to give a rescue a home.", "sign me up for rehoming an animal", "I want to adopt a {animal_wanted}", "got a {animal_wanted} that needs a family?", "we're {adults} adults and {children} kids looking for a pet", "after a {animal_wanted} who could live with our {children} children", "household of {adults} adults, applying for a {animal_wanted}"]
      done: "Your application is in. We'll be in touch about a match."
    - names: [application_status, check_progress]
      about: ["user asks how their application is going", "follows up on a submitted form"]
      slots: [application_ref]
      say: ["have we been approved yet?", "I applied and haven't heard anything", "status of {application_ref}", "Any decision on application {application_ref}?", "chasing up my adoption form"]
      done: "Application {application_ref} is with the rehoming team."
  together: ["{adults} adults, {children} kids", "{children} children and {adults} grown-ups", "a {animal_wanted}, and there are {adults} adults here", "well we've got {children} kids and they're begging for a {animal_wanted}"]
  actions:
    - names: [ask_neutered, spay_policy]
      about: ["user asks whether animals are neutered", "question about spaying"]
      say: ["are they neutered?", "do you spay them first", "have they been fixed", "Will he have had the snip?", "could she still get pregnant", "do they come sterilised"]
      reply: "All are neutered before they leave us."
    - names: [ask_vaccines, vaccination_info]
      about: ["user asks whether animals are vaccinated", "question about vaccines"]
      say: ["are they vaccinated?", "which vaccines have they had", "are their jabs up to date", "Have they had their shots?", "will boosters be due soon", "is rabies done already"]
      reply: "They go home with all the vaccines they need."
    - names: [faq_home_check, home_inspection]
      about: ["user asks about the home check", "whether staff inspect the home"]
      say: ["is there a home check?", "what happens at the inspection", "does someone come round to see us", "Will you need to look at where I live?", "do you visit the property first", "would photos of my place be enough"]
      reply: "A volunteer makes one short home visit."
    - names: [ask_trial, return_policy]
      about: ["user asks if an animal can be returned", "question about a trial period"]
      say: ["is there a trial period?", "can an animal be returned", "what if it doesn't work out", "Would you take her back if she never settles?", "what happens if we turn out to be a bad match", "can we try for a bit before committing"]
      reply: "There's a four-week trial, and we always take our animals back."
  chatter: ["I grew up around animals", "we've been talking about it for months", "the stories on your site made me cry"]

- name: cat_boarding
  about: ["Board a cat while the owner is away", "Reservations for a cattery"]
  slots:
    - names: [arrival_date, start, boarding_from]
      about: ["day the cat arrives", "first day of boarding"]
      ask: ["When will you bring your cat?", "Which day does the boarding start?"]
      kind: date
      say: ["I'll drop her off {}", "starting {}", "he arrives {}", "first day would be {}"]
    - names: [home_date, end, boarding_until]
      about: ["day the cat goes home", "last day of boarding"]
      ask: ["When will you collect your cat?", "Which day does the boarding end?"]
      kind: date
      say: ["I'll collect him {}", "until {}", "she comes home {}", "last day would be {}"]
    - names: [pen, enclosure, pen_type]
      about: ["type of pen", "which enclosure the cat is kept in"]
      ask: ["Which pen would you like?", "Standard, garden view or luxury?"]
      listed:
        standard: ["standard pen", "basic one", "cheapest pen"]
        garden view: ["garden view pen", "one overlooking the lawn"]
        luxury: ["luxury pen", "poshest one", "deluxe enclosure"]
      say: ["put her in the {}", "he'll have the {}", "we'd like the {}", "reserve the {}"]
      any: ["any pen will do", "he won't care which enclosure"]
    - names: [diet, cat_food, meals]
      about: ["what the cat is fed", "food to serve during boarding"]
      ask: ["What does your cat eat?", "What food should we give?"]
      values: ["dry kibble", "tuna pouches", "boiled chicken", "renal biscuits", "raw mince", "Whiskas in jelly", "salmon pate", "grain-free tins"]
      say: ["she eats {}", "feed him {}", "he only touches {}", "her usual food is {}"]
    - names: [medication, needs_meds, on_treatment]
      about: ["whether the cat needs medicine", "staff must give medication"]
      ask: ["Does your cat take any medication?", "Will we need to give any medicine?"]
      yes_no:
        "yes": ["she's on medication", "he needs a tablet every morning", "you'll have to give her insulin"]
        "no": ["she's not on any medication", "no pills to give", "he doesn't take any medicine"]
  requests:
    - names: [board_cat, reserve_pen]
      about: ["user wants to board a cat", "owner needs a place at the cattery"]
      slots: [arrival_date, home_date, pen, diet, medication]
      say: ["I need somewhere for my cat while I'm away", "cattery booking please", "Have you space for a cat?", "can you take my cat from {arrival_date} to {home_date}", "I'd like the {pen} for my cat", "need boarding until {home_date}", "Could you board a cat who only eats {diet}?", "book the {pen} starting {arrival_date}, collecting {home_date}"]
      done: "Reserved from {arrival_date} until {home_date}."
  together: ["{arrival_date} to {home_date}", "collecting {home_date}, dropping off {arrival_date}", "the {pen}, and she eats {diet}", "he'd come in {arrival_date}, the {pen} ideally, and he lives on {diet}"]
  actions:
    - names: [ask_updates, photo_updates]
      about: ["user asks for updates during boarding", "whether staff send photos"]
      say: ["do you send photos?", "will I get updates", "how will I know she's okay", "Can I ring to hear how he's doing?", "any chance of the odd pic", "will you keep me posted"]
      reply: "We send a photo every other day."
    - names: [ask_webcam, live_camera]
      about: ["user asks about a live camera", "whether there is a webcam in the pens"]
      say: ["is there a webcam?", "do the pens have cameras", "can I watch him on my phone", "Do you stream video?", "could I log in and see her in real time", "got CCTV that owners can view?"]
      reply: "Every pen has a camera you can log in to."
    - names: [own_belongings, bring_bedding]
      about: ["user asks about bringing the cat's own things", "question about bedding and belongings"]
      say: ["can I bring her own bedding?", "are belongings allowed", "ok to pack his toy mouse", "Should I leave a blanket that smells of us?", "is there room for a scratching post", "can her basket come too"]
      reply: "Familiar blankets and toys are very welcome."
    - names: [ask_mixing, contact_with_others]
      about: ["user asks whether cats mix", "question about contact with other boarders"]
      say: ["do the cats mix?", "any contact with other boarders", "will he be kept by himself", "Could she get into a fight?", "is there a communal play area", "does he have to share with strangers"]
      reply: "Cats from different homes never meet."
  chatter: ["my neighbour usually does it but she's moved", "he'll sulk for ages afterwards", "we're off to a wedding"]

- name: pharmacy_refill
  about: ["Refill or transfer a prescription", "Repeat medicine service of a pharmacy"]
  slots:
    - names: [medicine, drug, item_name]
      about: ["name of the medicine", "which drug the prescription is for"]
      ask: ["Which medicine is it?", "What's the name of the drug?"]
      values: ["metformin", "levothyroxine", "atorvastatin", "salbutamol", "omeprazole", "sertraline", "lisinopril", "folic acid", "insulin glargine"]
      say: ["it's for {}", "I take {}", "the medicine is {}", "the drug's called {}"]
    - names: [rx_number, prescription_id, script_no]
      about: ["prescription number", "the Rx number on the label"]
      ask: ["What's the prescription number?", "Can you read me the Rx number?"]
      kind: digits
      say: ["Rx {}", "the prescription number is {}", "the number on the label is {}", "it's script {}"]
    - names: [supply_days, supply, days_covered]
      about: ["how many days of medicine to dispense", "length of the supply"]
      ask: ["How long a supply do you need?", "30, 60 or 90 days?"]
      listed:
        "30": ["30 days", "one month", "thirty days"]
        "60": ["60 days", "two months", "a couple of months"]
        "90": ["90 days", "three months", "a quarter of a year"]
      say: ["enough for {}", "a supply of {}", "it needs to last {}", "cover me for {}"]
    - names: [old_pharmacy, transfer_from, current_store]
      about: ["pharmacy that holds the prescription now", "store the prescription is leaving"]
      ask: ["Which pharmacy has it now?", "Where are we moving it from?"]
      values: ["Elm Street Pharmacy", "Northgate Chemist", "Walgreens", "Boots", "Harbor Drugs", "CVS", "Parkside Apothecary", "Superdrug"]
      say: ["it's currently at {}", "move it from {}", "I used to go to {}", "{} has it at the moment"]
    - names: [new_pharmacy, transfer_to, destination_store]
      about: ["pharmacy that should get the prescription", "store the prescription is moving to"]
      ask: ["Which pharmacy should it go to?", "Where would you like to fill it in future?"]
      values: ["Elm Street Pharmacy", "Northgate Chemist", "Walgreens", "Boots", "Harbor Drugs", "CVS", "Parkside Apothecary", "Superdrug"]
      say: ["send it over to {}", "I'm switching to {}", "from now on I'll use {}", "{} should take it over"]
  requests:
    - names: [refill, order_repeat]
      about: ["user wants a prescription refilled", "orders more of a regular medicine"]
      slots: [medicine, rx_number, supply_days]
      say: ["I need a refill", "nearly out of my tablets", "Could I order my repeat prescription, please?", "more {medicine} please", "refill Rx {rx_number}", "I'm low on {medicine}, can I get enough for {supply_days}", "repeat prescription {rx_number}, the {medicine}", "top up my meds for {supply_days}"]
      done: "We're preparing your {medicine}."
    - names: [transfer_prescription, switch_pharmacy]
      about: ["user wants a prescription moved to another pharmacy", "changes where a medicine is dispensed"]
      slots: [medicine, old_pharmacy, new_pharmacy]
      say: ["I want to transfer a prescription", "can I change which chemist I use", "move my {medicine} to {new_pharmacy}", "Please transfer my script from {old_pharmacy} to {new_pharmacy}.", "I want my prescription moved away from {old_pharmacy}"]
      done: "Your prescription will move to {new_pharmacy}."
  together: ["{medicine}, {supply_days}", "number {rx_number}, it's {medicine}", "to {new_pharmacy} from {old_pharmacy}", "{old_pharmacy} has my {medicine} but {new_pharmacy} is where I want it"]
  actions:
    - names: [ask_side_effects, adverse_effects]
      about: ["user asks about side effects", "question on unwanted reactions to the medicine"]
      say: ["what are the side effects?", "any reactions I should watch for", "will it make me drowsy", "Is it normal to feel dizzy on these?", "could it be causing my headaches", "do people gain weight on it"]
      reply: "The leaflet lists them, and our pharmacist can talk you through it."
    - names: [ask_interactions, safe_to_combine]
      about: ["user asks about interactions with other substances", "whether it can be combined with something else"]
      say: ["are there any interactions?", "can I combine it with vitamins", "is a glass of wine ok on these", "Can I have ibuprofen as well?", "do I have to avoid grapefruit", "does it clash with antihistamines"]
      reply: "Please check with our pharmacist before combining anything."
    - names: [generic_option, ask_generic]
      about: ["user asks about a generic version", "question about unbranded equivalents"]
      say: ["is there a generic?", "do you stock an unbranded version", "does it have to be the big name one", "Is there an own-label alternative?", "does another manufacturer make the same thing", "any off-patent copy available"]
      reply: "We offer a generic whenever the prescription allows."
    - names: [faq_disposal, unused_medicine]
      about: ["user asks how to dispose of unused medicine", "question about disposal"]
      say: ["how do I dispose of old pills?", "do you take back unused medicine", "can expired tablets go in the bin", "What do I do with leftovers?", "I have a drawer of out-of-date boxes, where do they go", "is it bad to flush them"]
      reply: "Hand them in at the counter."
  chatter: ["I've been on it for years", "I always leave this to the last minute", "the print on these bottles is tiny"]

- name: glasses_order
  about: ["Order glasses from an optician", "Eyewear shop assistant for new orders and tracking"]
  slots:
    - names: [frame_model, frames, style_name]
      about: ["model of frame chosen", "name of the frame style"]
      ask: ["Which frames have you chosen?", "What's the model name?"]
      values: ["Harlow", "Oslo Round", "Wayfarer", "Finch 52", "Clubmaster", "Marlowe Slim", "Aria Rimless", "Titan Flex"]
      say: ["I like the {} frames", "the model is {}", "I tried on the {}", "put them in the {} frame"]
    - names: [lens_type, lenses, vision_type]
      about: ["type of lenses", "how the lenses correct vision"]
      ask: ["What type of lenses do you need?", "Single vision, bifocal or varifocal?"]
      listed:
        single_vision: ["single vision lenses", "one-strength lenses", "distance-only lenses"]
        bifocal: ["bifocals", "bifocal lenses", "the two-part lenses with a line"]
        varifocal: ["varifocals", "progressives", "no-line multifocals"]
      say: ["I wear {}", "fit them with {}", "I was prescribed {}", "{} are what I need"]
    - names: [coating, finish, lens_treatment]
      about: ["coating on the lenses", "extra finish applied to the lenses"]
      ask: ["Which coating would you like?", "What finish should the lenses have?"]
      listed:
        anti_glare: ["anti-glare", "anti-reflective"]
        blue_light: ["blue light", "screen filter"]
        photochromic: ["photochromic", "self-darkening", "Transitions"]
        scratch_resistant: ["scratch resistant", "anti-scratch", "hard-wearing"]
      say: ["add the {} coating", "with the {} finish", "{} for the coating", "I'd like the {} treatment on them"]
      any: ["any coating is fine", "I've no view on the finish"]
    - names: [order_number, order_id, receipt_no]
      about: ["number of an existing order", "order number on the receipt"]
      ask: ["What's your order number?", "Which number is on the receipt?"]
      kind: digits
      say: ["order {}", "my order number is {}", "the receipt shows {}", "it went through as number {}"]
  requests:
    - names: [order_glasses, new_pair]
      about: ["user wants to order glasses", "customer buys a new pair of spectacles"]
      slots: [frame_model, lens_type, coating]
      say: ["I need new glasses", "time for some new specs", "I'd like to order a pair of eyeglasses.", "can I order the {frame_model}", "new pair with {lens_type} please", "I'll take the {frame_model} with {lens_type} and the {coating} coating", "looking to buy glasses with the {coating} finish", "make me up a pair of {frame_model}, {lens_type}"]
      done: "Your {frame_model} glasses are on order."
    - names: [track_order, are_they_ready]
      about: ["user asks whether their glasses are ready", "checks on an order already placed"]
      slots: [order_number]
      say: ["are my glasses in yet?", "still waiting on my specs", "where's order {order_number}", "Has {order_number} come back from the lab?", "track my order"]
      done: "Order {order_number} is ready to collect."
  together: ["{frame_model}, {lens_type}", "{lens_type} with {coating}", "the {frame_model} please, {coating} coating", "I think {lens_type}, {coating}, and in the {frame_model} if you have it"]
  actions:
    - names: [ask_warranty, breakage_cover]
      about: ["user asks about the warranty", "whether breakage is covered"]
      say: ["is there a warranty?", "is breakage covered", "what if I sit on them", "Do you replace them if an arm snaps?", "how long are they guaranteed", "if the hinge goes will you mend it"]
      reply: "They're guaranteed for two years."
    - names: [ask_exchange, change_of_mind]
      about: ["user asks about exchanging glasses they dislike", "policy on a change of mind"]
      say: ["can I exchange them?", "what if I change my mind", "suppose they don't suit me", "Can I swap if I can't get used to them?", "do I get a refund if I hate the look", "are they returnable"]
      reply: "You can exchange them within 30 days."
    - names: [explain_prescription, rx_terms]
      about: ["user asks what terms on the prescription mean", "wants the prescription explained"]
      say: ["can you explain my prescription?", "I don't understand these terms", "what's CYL", "What does PD stand for?", "why is there a minus sign under sphere", "is OD left or right"]
      reply: "SPH is strength, CYL is astigmatism, PD is pupil distance and OD is the right eye."
    - names: [case_included, ask_accessories]
      about: ["user asks whether a case and cloth are included", "question about accessories"]
      say: ["is a case included?", "do I get a cloth", "do they come with something to keep them in", "Do you throw in cleaning spray?", "is there a pouch", "what else is in the box"]
      reply: "Each pair comes with a case and a cloth."
  chatter: ["I've worn glasses since school", "my current pair is held together with tape", "my daughter says I look like an owl"]

- name: massage_spa
  about: ["Book a massage or buy a spa voucher", "Reception assistant at a day spa"]
  slots:
    - names: [massage_style, treatment, therapy]
      about: ["style of massage", "which treatment is wanted"]
      ask: ["Which massage would you like?", "What treatment did you have in mind?"]
      listed:
        Swedish: ["Swedish massage", "classic Swedish"]
        Deep Tissue: ["deep tissue massage", "deep muscle treatment"]
        Hot Stone: ["hot stone massage", "one with the warm rocks"]
        Aromatherapy: ["aromatherapy massage", "essential oils one"]
      say: ["I'd like the {}", "let's do the {}", "I fancy trying the {}", "put me down for the {}"]
      any: ["any style of massage", "the therapist can pick the treatment"]
    - names: [focus_area, sore_spot, body_area]
      about: ["part of the body to concentrate on", "where the client feels tension"]
      ask: ["Where should the therapist focus?", "Which area is bothering you?"]
      values: ["lower back", "neck", "shoulders", "calves", "left hip", "feet", "upper arms", "hamstrings"]
      say: ["focus on my {}", "the tension is in my {}", "go to work on my {}", "mostly the {}"]
    - names: [start_time, session_time, slot]
      about: ["time the massage starts", "when the client wants the session"]
      ask: ["What time would you like?", "When should the session start?"]
      kind: time
      say: ["start at {}", "I'm free at {}", "the {} slot", "I could come at {}"]
      any: ["any time suits me", "whenever there's a gap"]
    - names: [voucher_value, amount, gift_amount]
      about: ["value of the gift voucher", "how much to put on the voucher"]
      ask: ["How much should the voucher be for?", "What value would you like?"]
      kind: money
      say: ["make it worth {}", "put {} on it", "the value should be {}", "I'll spend {}"]
    - names: [recipient, gift_for, to_name]
      about: ["person receiving the voucher", "who the gift is for"]
      ask: ["Who is the voucher for?", "Who's receiving it?"]
      kind: person
      say: ["it's for {}", "make it out to {}", "{} is getting it", "I'm treating {}"]
    - names: [giver, gift_from, from_name]
      about: ["person giving the voucher", "who the gift is from"]
      ask: ["Who is it from?", "Whose name should I sign it with?"]
      kind: person
      say: ["it's from {}", "sign it {}", "{} is the one giving it", "put love from {}"]
  requests:
    - names: [book_massage, reserve_treatment]
      about: ["user wants to book a massage", "client asks for a treatment session"]
      slots: [massage_style, focus_area, start_time]
      say: ["I could really use a massage", "book me a treatment", "Do you have a therapist free?", "I'd like the {massage_style} at {start_time}", "need someone to work on my {focus_area}", "any massages going at {start_time}?", "{massage_style} for my {focus_area} please", "Could I have the {massage_style} at {start_time}, mainly on the {focus_area}?"]
      done: "You're booked for {start_time}."
    - names: [buy_voucher, gift_card]
      about: ["user wants to buy a gift voucher", "purchases a spa gift for someone"]
      slots: [voucher_value, recipient, giver]
      say: ["I'd like a gift voucher", "want to get someone a spa present", "gift card worth {voucher_value} please", "a voucher for {recipient} from {giver}", "Can I buy {recipient} a {voucher_value} certificate?"]
      done: "A {voucher_value} voucher for {recipient} is ready."
  together: ["{massage_style}, {start_time}", "it's my {focus_area} and I could do {start_time}", "from {giver} to {recipient}", "{voucher_value}, for {recipient}, signed {giver}"]
  actions:
    - names: [ask_what_to_wear, clothing_question]
      about: ["user asks what to wear for the massage", "question about clothing"]
      say: ["what should I wear?", "can I keep my clothing on", "do I have to undress", "Will I be covered up?", "is underwear kept on", "are leggings ok"]
      reply: "Undress as far as you like. You stay covered with a sheet."
    - names: [ask_towels, robes_provided]
      about: ["user asks whether towels and robes are provided", "question about linen supplied by the spa"]
      say: ["are towels provided?", "do I get a robe", "do you lend slippers", "Should I pack a dressing gown?", "will there be something to dry off with", "need I bring flip-flops"]
      reply: "We provide towels, a robe and slippers."
    - names: [facilities_access, ask_sauna]
      about: ["user asks about using the sauna and other facilities", "whether facilities are included"]
      say: ["can I use the sauna?", "what facilities are there", "is there a steam room", "Could I have a swim afterwards?", "got a jacuzzi?", "do guests get into the pool"]
      reply: "All guests can use the pool, sauna and steam room."
    - names: [tipping, gratuity_policy]
      about: ["user asks about tipping", "question on gratuities"]
      say: ["is tipping expected?", "is gratuity added", "should I leave something extra for the therapist", "Do people usually add 15 percent?", "is there a service charge", "do I slip them some cash after"]
      reply: "Tips are welcome but never expected."
  chatter: ["work has been brutal lately", "my sister raves about your place", "I sit at a desk all day"]

- name: barber
  about: ["Book a chair at a barbershop", "Barber booking and cancellation bot"]
  slots:
    - names: [cut, service, job]
      about: ["barbering service wanted", "what the customer is having done"]
      ask: ["What are you having done?", "Which service is it?"]
      listed:
        skin fade: ["skin fade", "bald fade", "zero fade"]
        scissor cut: ["scissor cut", "cut with no clippers"]
        buzz cut: ["buzz cut", "number two all over"]
        beard trim: ["beard trim", "tidy-up of the whiskers"]
        wet shave: ["wet shave", "hot towel shave", "straight razor shave"]
      say: ["I want a {}", "just a {}", "I'm coming in for a {}", "give me a {}"]
    - names: [barber_name, stylist, with_whom]
      about: ["barber the customer wants", "member of staff doing the cut"]
      ask: ["Which barber would you like?", "Who do you want to do it?"]
      kind: person
      say: ["with {}", "I'd like {} to do it", "in {}'s chair", "my barber is {}"]
      any: ["any barber is fine", "whoever's free"]
    - names: [customer_name, client, booked_under]
      about: ["name of the customer", "who the booking is under"]
      ask: ["What's your name?", "What name is it under?"]
      kind: person
      say: ["my name's {}", "under the name {}", "this is {}", "I'm {}"]
    - names: [time, chair_time, booking_time]
      about: ["time of the booking", "when the customer is in the chair"]
      ask: ["For what time?", "What time is that?"]
      kind: time
      say: ["at {}", "the {} slot", "the time is {}", "it's for {}"]
  requests:
    - names: [book_chair, get_haircut]
      about: ["user wants to book the barber", "customer asks for a slot"]
      slots: [cut, barber_name, customer_name, time]
      say: ["can you squeeze me in", "I'd like to book with a barber.", "any chairs free mate", "need a {cut}", "is {barber_name} free at {time}?", "{cut} at {time} with {barber_name}", "It's {customer_name}, can I book in with {barber_name}?", "book {customer_name} in for a {cut}"]
      done: "See you at {time}, {customer_name}."
    - names: [cancel_chair, drop_booking]
      about: ["user wants to cancel a booking", "customer is no longer coming"]
      slots: [customer_name, time]
      say: ["I have to cancel", "not going to make it, give my slot away", "cancel my {time}", "{customer_name} here, please take me out of the book", "scrap the {time} booking under {customer_name}"]
      done: "Your {time} booking is cancelled."
  together: ["{cut}, {time}", "I'm {customer_name} and I'd like {barber_name}", "{barber_name} to cut it, under {customer_name}, {time}", "just a {cut} with {barber_name} if he's about"]
  actions:
    - names: [ask_walk_ins, walk_in_policy]
      about: ["user asks whether walk-ins are accepted", "question about coming without a booking"]
      say: ["do you take walk-ins?", "can people come without booking", "can you just turn up", "Could my mate tag along and wait his turn?", "is it ever first come first served", "what if I drop by on the off chance"]
      reply: "Walk-ins are welcome when a chair is free."
    - names: [late_policy, ask_lateness]
      about: ["user asks what happens if they are late", "question on lateness"]
      say: ["what if I'm late?", "how strict are you on lateness", "will you hold the chair if traffic's bad", "Is there a grace period?", "would running a bit behind matter", "do I lose my spot if work overruns"]
      reply: "We hold the chair for ten minutes."
    - names: [shop_products, ask_retail]
      about: ["user asks about styling products for sale", "whether the shop sells products"]
      say: ["do you sell styling products?", "what's for sale in the shop", "got any pomade", "Can I buy that matte clay you use?", "do you stock aftershave", "could I pick up a tub of wax"]
      reply: "There's a shelf of clays, oils and balms by the till."
    - names: [loyalty_card, faq_loyalty]
      about: ["user asks about the loyalty scheme", "question about rewards for regulars"]
      say: ["do you have a loyalty card?", "any rewards for regulars", "is the tenth one free", "Do you still do the stamps?", "can I collect points", "do I get perks for coming every month"]
      reply: "Collect nine stamps and the tenth visit is free."
  chatter: ["got a job interview coming up", "my wife says I look like a castaway", "I just moved to the area"]

- name: babysitter
  about: ["Arrange a babysitter", "Childcare agency that sends sitters to the home"]
  slots:
    - names: [start_time, sitter_arrives, from_time]
      about: ["time the sitter should arrive", "when the sitting begins"]
      ask: ["When should the sitter arrive?", "What time do you need someone from?"]
      kind: time
      say: ["from {}", "we head out at {}", "the sitter should arrive at {}", "starting at {}"]
    - names: [end_time, sitter_leaves, until_time]
      about: ["time the sitter can leave", "when the parents are back"]
      ask: ["What time will you be back?", "Until when?"]
      kind: time
      say: ["until {}", "we'll be home by {}", "the sitter can go at {}", "finishing at {}"]
    - names: [num_kids, children, headcount]
      about: ["number of children to look after", "how many kids need minding"]
      ask: ["How many children are there?", "How many kids will the sitter have?"]
      kind: count
      say: ["there are {} kids", "{} children to mind", "I have {} of them to be watched", "number of kids is {}"]
    - names: [youngest_age_group, age_band, youngest]
      about: ["age group of the youngest child", "how old the smallest child is"]
      ask: ["How old is the youngest?", "Is the youngest a baby, a toddler or at school?"]
      listed:
        baby: ["a baby", "a newborn", "six months old"]
        toddler: ["a toddler", "in the terrible twos", "two and a half"]
        school_age: ["school age", "in third grade", "at primary school"]
      say: ["the youngest is {}", "my littlest is {}", "our smallest one is {}", "the younger one's {}"]
    - names: [extra_duty, task, also_do]
      about: ["extra job for the sitter", "what the sitter should help with besides minding"]
      ask: ["What else should the sitter help with?", "Which extra job needs doing?"]
      values: ["bath time", "cooking dinner", "bedtime stories", "tidying toys", "washing up", "feeding the dog", "folding laundry", "brushing teeth"]
      say: ["we'd need help with {}", "the sitter should handle {}", "the extra job is {}", "{} is part of the job"]
  requests:
    - names: [book_sitter, find_childcare]
      about: ["user needs a babysitter", "parent asks for someone to mind the children"]
      slots: [start_time, end_time, num_kids, youngest_age_group, extra_duty]
      say: ["I need a babysitter", "can anyone watch my kids", "Our childcare has fallen through. Can you send someone?", "sitter from {start_time} to {end_time} please", "looking for someone to mind {num_kids} kids", "need childcare until {end_time}, youngest is {youngest_age_group}", "Could I book a sitter who can help with {extra_duty}?", "{num_kids} children, need cover starting {start_time}"]
      done: "A sitter will be with you from {start_time} to {end_time}."
  together: ["{start_time} till {end_time}", "back by {end_time}, leaving at {start_time}", "{num_kids} kids, the youngest is {youngest_age_group}", "from {start_time}, there's {num_kids} of them, and help with {extra_duty} would be great"]
  actions:
    - names: [ask_vetting, background_checks]
      about: ["user asks whether sitters are vetted", "question about background checks"]
      say: ["are your sitters vetted?", "do you run background checks", "do they have a DBS", "How do I know I can trust this person?", "have you taken up references", "do you screen for criminal records"]
      reply: "Every sitter has a record check and two references."
    - names: [ask_first_aid, safety_training]
      about: ["user asks about first aid training", "whether sitters are trained for emergencies"]
      say: ["do they know first aid?", "are they trained for emergencies", "is she CPR certified", "Would they know what to do if a child choked?", "can they use an EpiPen", "could they deal with a burn or a bad fall"]
      reply: "All sitters hold a paediatric first aid certificate."
    - names: [meet_beforehand, intro_call]
      about: ["user would like to meet the sitter beforehand", "asks for an introduction"]
      say: ["can we meet the sitter beforehand?", "I'd like an introduction first", "could I have a quick video chat with her", "I'd want to interview them.", "can the kids get to know her in advance", "may I speak to the person before deciding"]
      reply: "We can arrange a short introductory call."
    - names: [sitter_meals, ask_feeding_sitter]
      about: ["user asks whether to provide food for the sitter", "question about the sitter's meals"]
      say: ["do I provide food for the sitter?", "do sitters bring their own meals", "should I leave snacks out for her", "Am I expected to order them a pizza?", "will she have eaten already", "ought I to stock the fridge for them"]
      reply: "Sitters bring their own food."
  chatter: ["we haven't been out in ages", "the grandparents are away", "they're good as gold, mostly"]

- name: school_absence
  about: ["Report a pupil's absence from school", "School office attendance line"]
  slots:
    - names: [pupil, student_name, child]
      about: ["name of the pupil", "which child is absent"]
      ask: ["What's the pupil's name?", "Which child is this about?"]
      kind: person
      say: ["my child is {}", "it's about {}", "the student is {}", "{} is the one who's off"]
    - names: [parent, reported_by, guardian_name]
      about: ["name of the adult reporting", "parent or guardian getting in touch"]
      ask: ["And what's your own name?", "Who is reporting this?"]
      kind: person
      say: ["I'm {}, the parent", "this is {} writing", "my own name is {}", "reported by {}"]
    - names: [class_name, form, homeroom]
      about: ["class the pupil is in", "the child's form or homeroom"]
      ask: ["Which class are they in?", "What's their homeroom?"]
      values: ["7B", "Year 4", "Oak Class", "Room 12", "fifth grade", "Reception", "9 West", "Kingfishers"]
      say: ["she's in {}", "his class is {}", "homeroom is {}", "the form is {}"]
    - names: [reason, absence_code, cause]
      about: ["reason for the absence", "why the child is not at school"]
      ask: ["What's the reason for the absence?", "Why are they off?"]
      listed:
        ILLNESS: ["illness", "a tummy bug", "a fever", "chickenpox"]
        INJURY: ["an injury", "a sprained ankle", "a broken wrist"]
        BEREAVEMENT: ["a bereavement", "a funeral", "a death in the family"]
        RELIGIOUS: ["a religious observance", "Eid", "Yom Kippur"]
      say: ["it's because of {}", "the reason is {}", "he's off due to {}", "put it down as {}"]
    - names: [return_date, back_on, expected_return]
      about: ["day the pupil should be back", "when the child returns to school"]
      ask: ["When do you expect them back?", "Which day will they return?"]
      kind: date
      say: ["she should be back {}", "he'll return {}", "expect her in again {}", "first day back will be {}"]
  requests:
    - names: [report_absence, child_off]
      about: ["user reports that a child will miss school", "parent notifies an absence"]
      slots: [pupil, parent, class_name, reason, return_date]
      say: ["I need to report an absence", "my son won't be in", "I'm keeping my daughter at home.", "{pupil} will be off school", "{pupil} in {class_name} is absent due to {reason}", "This is {parent}, reporting that {pupil} can't come in.", "my kid's off because of {reason}, back {return_date}", "absence for a pupil in {class_name}"]
      done: "{pupil} is marked absent and expected back {return_date}."
  together: ["{pupil}, {class_name}", "I'm {parent} and my child is {pupil}", "{reason}, should be back {return_date}", "it's {pupil} from {class_name}, and this is {parent}"]
  actions:
    - names: [ask_missed_work, homework_request]
      about: ["user asks for the work the child will miss", "wants homework sent home"]
      say: ["can you send the homework?", "what work will she miss", "how does he catch up", "Are the lessons online anywhere?", "could I collect some worksheets", "is there reading to do meanwhile"]
      reply: "The teacher will put the work on the parent portal."
    - names: [ask_evidence, note_required]
      about: ["user asks whether a note or evidence is required", "question about proof of the absence"]
      say: ["do you need a note?", "is evidence required", "must I put it in writing", "Do I have to send a signed letter?", "any paperwork to hand in", "is my word enough"]
      reply: "We only need a note after five days."
    - names: [ask_penalty, attendance_impact]
      about: ["user asks about penalties for absence", "worry about the attendance record"]
      say: ["will this hurt her attendance record?", "is there a penalty", "could I get fined", "Does this count as truancy?", "will we be in trouble with the council", "does it go against him"]
      reply: "Authorised absences carry no penalty."
    - names: [lunch_refund, meal_credit]
      about: ["user asks about refunds for missed lunches", "whether prepaid meals are credited"]
      say: ["do I get a refund on lunches?", "are the meals credited", "what happens to the dinner money", "Will the canteen still charge us?", "does the cafeteria balance roll over", "we've paid for food he won't eat, do we lose that"]
      reply: "Unused meals stay on your account."
  chatter: ["she hates missing school", "it's been quite a week in our house", "his sister is terribly jealous"]

- name: volunteering
  about: ["Sign up as a volunteer or log hours", "Community volunteer centre assistant"]
  slots:
    - names: [cause, project, area_of_interest]
      about: ["cause the volunteer wants to help", "which project to join"]
      ask: ["Which cause interests you?", "Where would you like to help?"]
      listed:
        Food Aid: ["food aid", "the soup kitchen", "feeding hungry families"]
        Conservation: ["conservation", "tree planting", "looking after nature"]
        Older People: ["older people", "befriending seniors", "the elderly"]
        Youth Work: ["youth work", "mentoring teenagers"]
      say: ["I'd like to help with {}", "the cause for me is {}", "I care most about {}", "assign me to {}"]
      any: ["any cause is fine", "whichever project needs people"]
    - names: [skill, experience, can_offer]
      about: ["skill the volunteer brings", "what the person is good at"]
      ask: ["What skill can you offer?", "What are you good at?"]
      values: ["carpentry", "bookkeeping", "van driving", "graphic design", "sign language", "photography", "fundraising", "web development", "public speaking"]
      say: ["I'm good at {}", "my background is in {}", "I can offer {}", "my main skill is {}"]
    - names: [availability, shift, free_when]
      about: ["when the volunteer is available", "preferred shift pattern"]
      ask: ["When are you usually free?", "Which shifts could you do?"]
      listed:
        Weekday Daytime: ["weekday daytimes", "during office hours", "nine to five in the week"]
        Evenings: ["evenings", "after work", "after dinner"]
        Weekends: ["weekends", "Saturdays and Sundays", "on Saturdays"]
      say: ["I'm free {}", "I can do shifts {}", "I'm only around {}", "I have time {}"]
      any: ["any shift works", "I'm free all the time"]
    - names: [email, contact_email, volunteer_email]
      about: ["volunteer's email address", "address used for the volunteer account"]
      ask: ["What's your email?", "Which email address do you use?"]
      kind: email
      say: ["my email is {}", "reach me at {}", "write to {}", "use {} for my account"]
    - names: [hours_done, hours, time_given]
      about: ["number of hours volunteered", "hours to add to the record"]
      ask: ["How many hours did you do?", "How many hours shall I record?"]
      kind: count
      say: ["I did {} hours", "it came to {} hours", "{} hours in total", "I put in {} hrs"]
  requests:
    - names: [sign_up, become_volunteer]
      about: ["user wants to start volunteering", "registers as a new helper"]
      slots: [cause, skill, availability, email]
      say: ["I'd like to volunteer", "need any helpers?", "I want to give something back to the community.", "sign me up to help with {cause}", "could you use a volunteer who knows {skill}?", "I'm free {availability} and want to get involved", "keen to volunteer {availability}, ideally with {cause}", "register me as a volunteer, {email}"]
      done: "You're registered. Details are on their way to {email}."
    - names: [log_hours, submit_timesheet]
      about: ["user wants to record hours worked", "volunteer submits their time"]
      slots: [email, hours_done]
      say: ["I need to log my hours", "timesheet update", "add {hours_done} hours to my record", "Please log {hours_done} hours for {email}.", "can I record the time I put in"]
      done: "{hours_done} hours logged."
  together: ["{cause}, {availability}", "I know {skill} and I'm around {availability}", "{hours_done} hours, {email}", "probably {cause}, my thing is {skill}, and you can get me on {email}"]
  actions:
    - names: [ask_expenses, reimbursement]
      about: ["user asks whether expenses are reimbursed", "question about volunteer expenses"]
      say: ["do you pay expenses?", "can I be reimbursed", "is petrol covered", "Will I be out of pocket?", "can I claim my bus fare", "should I keep receipts"]
      reply: "We repay reasonable travel and lunch costs."
    - names: [ask_training, induction_info]
      about: ["user asks about training", "whether there is an induction"]
      say: ["is there any training?", "what's the induction like", "will someone show me the ropes", "Do I shadow anybody at first?", "is there a course to take", "or am I thrown in at the deep end"]
      reply: "Everyone gets an induction and a buddy."
    - names: [ask_certificate, proof_of_service]
      about: ["user asks for a certificate of service", "wants proof of having volunteered"]
      say: ["do I get a certificate?", "can I have proof of service", "would you write me a reference", "Is there something I can show my college?", "can you confirm it to my employer", "will I get a letter for my CV"]
      reply: "We issue a certificate and reference on request."
    - names: [age_limit, faq_minimum_age]
      about: ["user asks about age limits", "question on the minimum age"]
      say: ["is there an age limit?", "what's the minimum age", "do you have to be 18", "Can someone in their eighties join?", "are minors accepted", "is fifteen too young"]
      reply: "Anyone aged 14 or over can take part."
  chatter: ["I saw your poster in town", "my mum volunteered all her life", "it'd be nice to get out of the house more"]

- name: charity_pickup
  about: ["Have donated goods collected by a charity", "Collection service of a charity shop"]
  slots:
    - names: [goods, donation, items]
      about: ["what is being donated", "goods to be collected"]
      ask: ["What are you donating?", "What would you like us to collect?"]
      values: ["sofa", "dining table", "winter coats", "chest of drawers", "washing machine", "board games", "bunk beds", "kitchenware", "bookcase"]
      say: ["I'm giving away my {}", "you'd be collecting the {}", "the donation is our {}", "I want the {} taken"]
    - names: [condition, state, wear]
      about: ["condition of the goods", "how worn the donation is"]
      ask: ["What condition is it in?", "How worn is it?"]
      listed:
        like new: ["like new", "mint", "barely used"]
        good: ["good", "in decent shape", "gently used"]
        worn: ["worn", "a bit tatty", "pretty scuffed"]
      say: ["condition-wise it's {}", "it's all {}", "I'd describe it as {}", "the stuff is {}"]
    - names: [pickup_address, address, collect_from]
      about: ["address the goods are collected from", "where the van should call"]
      ask: ["Where should we collect from?", "What's the address?"]
      kind: address
      say: ["collect from {}", "I'm at {}", "send the van to {}", "the address is {}"]
    - names: [pickup_day, collection_date, van_day]
      about: ["day of the collection", "when the van comes"]
      ask: ["Which day should we come?", "When will someone be in?"]
      kind: date
      say: ["come {}", "I'm home {}", "collect it {}", "{} is best for the van"]
      any: ["come any day", "I'm in every day, you choose"]
    - names: [stairs, upstairs, has_steps]
      about: ["whether the crew must use stairs", "goods have to be carried down steps"]
      ask: ["Are there stairs to deal with?", "Will the crew have to carry it down steps?"]
      yes_no:
        "yes": ["there are stairs", "it's two flights up with no lift", "they'll have to carry it down from the attic"]
        "no": ["there are no stairs", "it's all at street level", "step-free the whole way"]
  requests:
    - names: [arrange_pickup, donate_goods]
      about: ["user wants donated goods collected", "donor asks for the van"]
      slots: [goods, condition, pickup_address, pickup_day, stairs]
      say: ["I've got some things to donate", "can you send a van for a donation?", "I'd like to arrange a collection, please.", "come and take my {goods}", "donating our {goods}, {condition}", "could you pick up a donation {pickup_day}?", "{goods} to collect from {pickup_address} {pickup_day}", "need a charity pickup at {pickup_address}"]
      done: "We'll collect the {goods} from {pickup_address} {pickup_day}."
  together: ["{goods}, {condition}", "{pickup_address}, {pickup_day}", "it's the {goods} and I'm in {pickup_day}", "we're at {pickup_address}, it's our old {goods}, {condition} I'd say"]
  actions:
    - names: [tax_receipt, ask_tax_relief]
      about: ["user asks for a tax receipt", "question about tax relief on donations"]
      say: ["can I get a tax receipt?", "is there any tax relief", "do you do Gift Aid", "Is this deductible?", "can I write it off", "I'll need something for my accountant"]
      reply: "The driver will hand you a receipt for tax purposes."
    - names: [ask_proceeds, where_money_goes]
      about: ["user asks where the proceeds go", "what the money raised is spent on"]
      say: ["where do the proceeds go?", "what is the money spent on", "who benefits from this", "How much gets eaten up by admin?", "what does it fund", "does it help people locally"]
      reply: "Proceeds fund our local hospice."
    - names: [ask_unsold, unsold_items]
      about: ["user asks what happens to unsold items", "fate of goods that don't sell"]
      say: ["what happens to unsold items?", "and if it doesn't sell", "will it end up in landfill", "Do you recycle what nobody buys?", "does any of it just get dumped", "are leftovers shipped abroad"]
      reply: "Anything unsold is passed on or recycled."
    - names: [leave_outside, unattended_collection]
      about: ["user asks whether goods can be left outside", "collection with nobody present"]
      say: ["can I leave it outside?", "can it be collected unattended", "do I have to be home", "Is on the driveway okay if I'm out?", "must someone answer the door", "could the crew just grab it while I'm at work"]
      reply: "You can leave it outside if it's covered and labelled."
  chatter: ["we're downsizing", "I hate throwing things away", "I can't believe how much we've piled up"]

- name: recipe_finder
  about: ["Find a recipe to cook", "Kitchen helper that suggests dishes"]
  slots:
    - names: [main_ingredient, include, use_up]
      about: ["ingredient the recipe should use", "what the cook wants in the dish"]
      ask: ["What ingredient would you like to use?", "What have you got to cook with?"]
      values: ["mushrooms", "chickpeas", "aubergine", "sweet potato", "spinach", "tofu", "peanuts", "tomatoes", "coconut milk", "red peppers"]
      say: ["I want to use {}", "something with {}", "I've got {} to use up", "base it on {}"]
      any: ["any main ingredient", "I don't mind what it's based on"]
    - names: [avoid, exclude, unwanted_ingredient]
      about: ["ingredient to leave out", "what must not be in the dish"]
      ask: ["What should I leave out?", "Which ingredient do you want to avoid?"]
      values: ["mushrooms", "onions", "aubergine", "cilantro", "spinach", "tofu", "peanuts", "tomatoes", "coconut milk", "garlic"]
      say: ["without {}", "I can't stand {}", "leave out {}", "nothing containing {}"]
    - names: [cuisine, food_style, region]
      about: ["cuisine of the dish", "which country's cooking is wanted"]
      ask: ["Which cuisine do you fancy?", "What style of cooking?"]
      listed:
        italian: ["Italian", "Tuscan", "Sicilian"]
        indian: ["Indian", "Punjabi", "Keralan"]
        mexican: ["Mexican", "Oaxacan"]
        chinese: ["Chinese", "Sichuan", "Cantonese"]
      say: ["I fancy something {}", "make it {}", "{} cooking", "I'm in the mood for {} food"]
      any: ["any cuisine", "it can be from anywhere"]
    - names: [difficulty, skill_level, effort]
      about: ["how hard the recipe may be", "level of cooking skill needed"]
      ask: ["How difficult should it be?", "Easy, medium or hard?"]
      listed:
        easy: ["easy", "foolproof", "beginner-friendly"]
        medium: ["medium difficulty", "intermediate", "moderately tricky"]
        hard: ["hard", "challenging", "chef-level"]
      say: ["it should be {}", "I want one that's {}", "{} as far as skill goes", "pick something {}"]
      any: ["difficulty doesn't matter", "any skill level"]
    - names: [servings, portions, feeds]
      about: ["number of servings", "how many people will eat"]
      ask: ["How many are you cooking for?", "How many portions?"]
      kind: count
      say: ["to serve {}", "I'm cooking for {}", "{} portions", "it has to feed {}"]
  requests:
    - names: [find_recipe, suggest_dish]
      about: ["user wants a recipe", "asks for an idea of what to cook"]
      slots: [main_ingredient, avoid, cuisine, difficulty, servings]
      say: ["what should I cook?", "find me a recipe", "I'm out of ideas for dinner.", "what can I make with {main_ingredient}", "{cuisine} recipe for {servings} people", "a dish with {main_ingredient} but no {avoid}", "Suggest something {difficulty} and {cuisine}, please.", "need a meal free of {avoid} that uses {main_ingredient}"]
      done: "I've found a recipe that serves {servings}."
  together: ["with {main_ingredient}, without {avoid}", "no {avoid}, plenty of {main_ingredient}", "{cuisine}, {difficulty}", "there's {servings} of us and we all love {cuisine}, just hold the {avoid}"]
  actions:
    - names: [ask_freezing, can_freeze]
      about: ["user asks whether the dish freezes", "question about freezing and storage"]
      say: ["does it freeze?", "what about storage", "how long will leftovers keep", "Is it okay in the fridge for a few days?", "can I stash half for next month", "will it go off quickly"]
      reply: "Most keep three days chilled or three months frozen."
    - names: [ask_reheating, reheat_tips]
      about: ["user asks how to reheat the dish", "question about reheating"]
      say: ["how do I reheat it?", "does it survive reheating", "can I microwave it the next day", "Best way to warm it up again?", "can it go back in the oven later", "how do I get it hot again without drying it out"]
      reply: "Reheat gently with a splash of water until piping hot."
    - names: [nutrition_info, ask_calories]
      about: ["user asks about nutrition", "wants the calorie count"]
      say: ["how many calories?", "do you show nutrition", "is it fattening", "How much protein is in it?", "what are the macros", "is it high in salt"]
      reply: "There's a nutrition table under each recipe."
    - names: [switch_units, convert_measures]
      about: ["user wants measures converted", "asks for different units"]
      say: ["can you convert the measures?", "show different units", "I only understand grams", "Could I have that in cups?", "metric please", "my oven is in Fahrenheit"]
      reply: "Recipes list both metric and US measures."
  chatter: ["I'm trying to order fewer takeaways", "my kitchen is tiny", "I just got a new set of pans"]

- name: smart_home
  about: ["Control the lights and heating at home", "Smart home assistant for lamps and thermostat"]
  slots:
    - names: [room, zone, location]
      about: ["room to control", "which part of the house is meant"]
      ask: ["Which room?", "Where in the house?"]
      listed:
        living_room: ["living room", "lounge", "sitting room"]
        kitchen: ["kitchen", "room where we cook"]
        bedroom: ["bedroom", "room I sleep in"]
        bathroom: ["bathroom", "loo", "washroom"]
        office: ["office", "study"]
      say: ["in the {}", "I mean the {}", "just the {}", "do it for the {}"]
    - names: [light_colour, hue, color]
      about: ["colour of the lights", "shade the bulbs should show"]
      ask: ["What colour would you like?", "Which shade should the lights be?"]
      values: ["warm white", "amber", "deep blue", "pink", "daylight white", "lavender", "sunset orange", "green"]
      say: ["make the colour {}", "turn them {}", "I want a glow of {}", "{} for the shade"]
      any: ["any colour", "I don't care about the shade"]
    - names: [brightness, light_level, intensity]
      about: ["how bright the lights are", "light level to set"]
      ask: ["How bright?", "What light level do you want?"]
      listed:
        "0": ["0 percent", "off", "zero"]
        "25": ["25 percent", "a quarter", "low"]
        "50": ["50 percent", "half", "medium"]
        "100": ["100 percent", "full", "maximum"]
      say: ["brightness to {}", "set the dimmer to {}", "light level {}", "put the bulbs at {}"]
    - names: [heating_mode, preset, heat_setting]
      about: ["heating preset to use", "how warm the heating runs"]
      ask: ["Which heating mode?", "Eco, comfort, boost or frost guard?"]
      listed:
        eco: ["eco", "energy saving", "economy"]
        comfort: ["comfort", "the cosy setting"]
        boost: ["boost", "the hottest setting", "full blast"]
        frost_guard: ["frost guard", "anti-freeze", "pipe protection"]
      say: ["run the heat on {}", "thermostat to {}", "use {} for the radiators", "the mode should be {}"]
    - names: [heat_on, start_at, on_time]
      about: ["time the heating comes on", "start of the heating period"]
      ask: ["When should the heating come on?", "What time should it start?"]
      kind: time
      say: ["come on at {}", "start heating at {}", "fire it up at {}", "from {}"]
    - names: [heat_off, stop_at, off_time]
      about: ["time the heating goes off", "end of the heating period"]
      ask: ["When should the heating go off?", "What time should it stop?"]
      kind: time
      say: ["go off at {}", "stop heating at {}", "shut it down at {}", "keep it going until {}"]
  requests:
    - names: [set_lights, adjust_lighting]
      about: ["user wants to change the lights", "adjusts the lighting of a room"]
      slots: [room, light_colour, brightness]
      say: ["change the lights", "I want to adjust the lighting", "Can you do something about these lamps?", "{room} lights to {brightness}", "make the lights {light_colour}", "set the {room} lamps to {light_colour} at {brightness}", "sort out the lighting in the {room}", "lights {brightness} please"]
      done: "The lights are set."
    - names: [schedule_heating, set_heat]
      about: ["user wants to set the heating", "programs when the radiators run"]
      slots: [room, heating_mode, heat_on, heat_off]
      say: ["set up the heating", "I need to program the thermostat", "heat the {room} from {heat_on} to {heat_off}", "put the heating on {heating_mode}", "Have the radiators go off at {heat_off}, please."]
      done: "The heating will run from {heat_on} to {heat_off}."
  together: ["{room}, {light_colour}", "{light_colour} at {brightness}", "on at {heat_on}, off at {heat_off}", "until {heat_off}, starting {heat_on}, and use {heating_mode}"]
  actions:
    - names: [energy_usage, ask_consumption]
      about: ["user asks how much energy has been used", "question about consumption"]
      say: ["how much energy have we used?", "show my consumption", "how many kilowatt hours this week", "Are we burning more gas than last month?", "what's the meter at", "which gadget draws the most power"]
      reply: "You've used 62 kWh this week."
    - names: [battery_status, sensor_batteries]
      about: ["user asks about battery levels of the devices", "checks the sensor batteries"]
      say: ["how are the batteries?", "any sensor low on battery", "does anything need charging", "Is the remote about to die?", "do the valves need new AAs", "how much juice is left in the wall switch"]
      reply: "All batteries are above 60 percent."
    - names: [report_offline, connection_trouble]
      about: ["user reports a device is offline", "complaint about a lost connection"]
      say: ["one device shows as offline", "it keeps losing connection", "the hub has dropped off the wifi again", "A bulb isn't responding.", "the app says unreachable", "nothing happens when I tap the plug icon"]
      reply: "Try restarting the hub, and I'll reconnect everything."
    - names: [ask_privacy, data_concern]
      about: ["user asks about privacy", "concern over what data is kept"]
      say: ["what data do you keep?", "what about my privacy", "are you always listening", "Can the company tell when I'm out?", "is this being recorded", "who else sees my routines"]
      reply: "Your data stays on the hub in your home."
  chatter: ["just got in from work", "my partner thinks all this is a gimmick", "it's an old house"]

- name: translation_order
  about: ["Order a document translation", "Intake assistant of a translation agency"]
  slots:
    - names: [source_language, from_lang, original_language]
      about: ["language the document is written in", "language to translate from"]
      ask: ["What language is it in now?", "Which language are we translating from?"]
      values: ["Spanish", "Polish", "Japanese", "Arabic", "English", "German", "Brazilian Portuguese", "Turkish", "French", "Ukrainian"]
      say: ["it's written in {}", "from {}", "the original is {}", "the source language is {}"]
    - names: [target_language, to_lang, output_language]
      about: ["language the translation should be in", "language to translate into"]
      ask: ["Which language do you need it in?", "What should we translate it into?"]
      values: ["Spanish", "Polish", "Japanese", "Arabic", "English", "German", "Brazilian Portuguese", "Turkish", "French", "Ukrainian"]
      say: ["into {}", "I need a version in {}", "the target is {}", "it has to end up in {}"]
    - names: [word_count, length, words]
      about: ["number of words in the document", "length of the text in words"]
      ask: ["How many words is it?", "What's the word count?"]
      kind: number
      say: ["it's {} words", "the word count is {}", "roughly {} words long", "it runs to {} words"]
    - names: [turnaround, speed, service_level]
      about: ["how quickly the translation is delivered", "service speed chosen"]
      ask: ["How fast do you need it?", "Standard, express or same day?"]
      listed:
        Standard: ["standard", "regular", "no-rush"]
        Express: ["express", "48-hour", "two-day"]
        Same Day: ["same day", "fastest", "done-today"]
      say: ["the {} service", "I'll take the {} turnaround", "use the {} option", "go with your {} delivery"]
      any: ["any turnaround is fine", "the speed doesn't matter"]
    - names: [certified, needs_certification, sworn]
      about: ["whether the translation must be certified", "an official stamp is required"]
      ask: ["Does it need to be certified?", "Do you need an official stamp on it?"]
      yes_no:
        "yes": ["it has to be certified", "I need the official stamp", "it must be a sworn translation"]
        "no": ["no certification needed", "it doesn't need a stamp", "an unofficial version is enough"]
  requests:
    - names: [order_translation, translate_document]
      about: ["user wants a document translated", "places a translation order"]
      slots: [source_language, target_language, word_count, turnaround, certified]
      say: ["I need something translated", "can you translate a document for me", "I'd like to place a translation order.", "{source_language} to {target_language} translation please", "I need a letter put into {target_language}", "got {word_count} words of {source_language} to translate", "Could you make a {target_language} version of my {source_language} contract?", "{turnaround} translation, {word_count} words"]
      done: "Ordered: {source_language} into {target_language}."
  together: ["{source_language} to {target_language}", "into {target_language}, from {source_language}", "{word_count} words, {turnaround}", "it's about {word_count} words and I need it in {target_language}, {turnaround} service"]
  actions:
    - names: [ask_human_or_machine, machine_translation]
      about: ["user asks whether a human or a machine translates", "question about use of machine translation"]
      say: ["is it done by a human?", "do you use machine translation", "is this just AI", "Will a real person be writing it?", "you don't just run it through Google, right", "is software doing the job"]
      reply: "A professional translator does every job."
    - names: [ask_proofreading, quality_review]
      about: ["user asks whether the work is proofread", "question about quality review"]
      say: ["is proofreading included?", "is there a quality review", "does a second pair of eyes go over it", "How do you catch mistakes?", "will an editor read it afterwards", "does anybody double-check for typos"]
      reply: "A second linguist reviews everything."
    - names: [confidentiality, ask_nda]
      about: ["user asks about confidentiality", "whether the agency signs an NDA"]
      say: ["is it confidential?", "will you sign an NDA", "who gets to see my papers", "Do you delete everything afterwards?", "it's sensitive, can you keep it private", "could the contents leak"]
      reply: "All work is confidential and we're happy to sign an NDA."
    - names: [file_formats, faq_upload]
      about: ["user asks which file formats are accepted", "question about uploading the document"]
      say: ["which file formats do you accept?", "how do I upload it", "is a PDF okay", "Would a phone photo do?", "can you work from a scan", "does docx work"]
      reply: "Upload a PDF, a Word file or a clear photo."
  chatter: ["languages were never my strong point", "a colleague recommended you", "I've been putting this off for weeks"]

- name: tailor_alterations
  about: ["Have clothes altered by a tailor", "Alterations counter for new jobs and collections"]
  slots:
    - names: [garment, clothing_item, piece]
      about: ["garment to be altered", "which item of clothing it is"]
      ask: ["What's the garment?", "Which item needs altering?"]
      values: ["suit jacket", "wedding dress", "trousers", "overcoat", "pleated skirt", "dress pants", "evening gown", "waistcoat", "jumpsuit"]
      say: ["it's my {}", "I'm bringing in the {}", "the work is on my {}", "the item is my {}"]
    - names: [alteration, work_needed, job_type]
      about: ["alteration wanted", "what the tailor should do"]
      ask: ["What needs doing to it?", "Which alteration would you like?"]
      listed:
        shorten: ["shortened", "taken up", "hemmed shorter"]
        lengthen: ["lengthened", "let down", "made longer"]
        take in: ["taken in", "made tighter", "slimmed down"]
        let out: ["let out", "made roomier", "loosened"]
        new zip: ["given a new zip", "fitted with a replacement zipper"]
      say: ["I need it {}", "it has to be {}", "can it be {}", "I'd like them {}"]
    - names: [fabric, material, cloth]
      about: ["fabric the garment is made of", "material to be sewn"]
      ask: ["What's it made of?", "Which fabric is it?"]
      values: ["linen", "silk", "denim", "tweed", "velvet", "polyester", "corduroy", "cotton twill", "leather"]
      say: ["it's made of {}", "the fabric is {}", "the label says {}", "it's a {} one"]
    - names: [needed_by, deadline, due_date]
      about: ["day the garment is needed back", "deadline for the work"]
      ask: ["When do you need it back?", "What's your deadline?"]
      kind: date
      say: ["I need it back by {}", "the deadline is {}", "I'm wearing it {}", "have it finished by {}"]
      any: ["there's no deadline", "whenever it's done is fine"]
    - names: [ticket, docket, claim_tag]
      about: ["code on the alterations ticket", "reference for a garment left at the shop"]
      ask: ["What's on your ticket?", "Can you give me the docket code?"]
      kind: code
      say: ["ticket {}", "my stub says {}", "the docket is {}", "it was tagged {}"]
  requests:
    - names: [request_alteration, alter_garment]
      about: ["user wants a garment altered", "customer brings new work for the tailor"]
      slots: [garment, alteration, fabric, needed_by]
      say: ["I need something altered", "got a job for the tailor", "Could you adjust some clothing for me?", "I need my {garment} {alteration}", "can you alter my {garment} by {needed_by}", "I have something in {fabric} that needs altering", "{garment} to be {alteration}, needed {needed_by}", "Could I get my {fabric} {garment} {alteration}?"]
      done: "We'll alter your {garment}. Bring it to the counter."
    - names: [check_ready, job_status]
      about: ["user asks whether an alteration is finished", "checks on a garment left earlier"]
      slots: [ticket]
      say: ["are my alterations done?", "I left something with you, is it ready", "is {ticket} finished", "Can I pick up ticket {ticket} yet?", "any progress on my clothes"]
      done: "Ticket {ticket} is ready to collect."
  together: ["{garment}, {alteration}", "{fabric}, and I need it by {needed_by}", "{alteration} by {needed_by} if you can", "it's my {garment}, made of {fabric}, and I want it {alteration}"]
  actions:
    - names: [ask_fitting, fitting_needed]
      about: ["user asks whether a fitting is needed", "question about being measured"]
      say: ["do I need a fitting?", "will I be measured", "do I have to try it on for you", "Can I just pin it myself at home?", "must I be there in person", "does someone chalk it while I'm wearing it"]
      reply: "A five-minute fitting gives the best result."
    - names: [ask_visible, will_it_show]
      about: ["user asks whether the alteration will be visible", "worry that the work will show"]
      say: ["will it be visible?", "is the alteration going to show", "can you match the thread", "Will anyone be able to tell?", "does it leave marks", "will the stitching look original"]
      reply: "We match thread and stitching so it won't show."
    - names: [ask_reversible, undo_later]
      about: ["user asks whether the work can be undone", "if the alteration is reversible"]
      say: ["is it reversible?", "can it be undone later", "is this permanent", "Could you put it back how it was one day?", "what if I regret it", "can it be unpicked"]
      reply: "We keep spare cloth in the seams where we can, so it's usually reversible."
    - names: [wash_first, cleaning_question]
      about: ["user asks whether to wash the garment first", "question about cleaning before the work"]
      say: ["should I wash it first?", "does it need cleaning beforehand", "must it be laundered", "Is it a problem if it's a bit grubby?", "ought I to pre-shrink it", "do you mind if it's stained"]
      reply: "Please bring it in clean."
  chatter: ["I got it in a sale", "I can't even sew on a button", "it's my favourite thing in the wardrobe"]

- name: farm_feed
  about: ["Order livestock feed for a farm", "Agricultural merchant's feed ordering desk"]
  slots:
    - names: [livestock, stock_type, animals]
      about: ["animals the feed is for", "type of livestock being fed"]
      ask: ["Which animals is it for?", "What stock are you feeding?"]
      listed:
        cattle: ["cattle", "cows", "heifers", "steers"]
        sheep: ["sheep", "ewes", "lambs"]
        pigs: ["pigs", "sows", "hogs"]
        poultry: ["poultry", "hens", "chickens"]
        horses: ["horses", "mares", "ponies"]
      say: ["it's for the {}", "I'm feeding {}", "we keep {}", "the {} will be eating it"]
    - names: [product, feed, ration]
      about: ["feed product ordered", "which ration is wanted"]
      ask: ["Which feed do you want?", "What product shall I put down?"]
      values: ["rolled barley", "sugar beet pellets", "whole oats", "soybean meal", "cracked corn", "grower nuts", "wheat bran", "coarse mix", "alfalfa cubes"]
      say: ["I want {}", "the product is {}", "send {}", "we use {}"]
    - names: [sacks, quantity, bag_count]
      about: ["number of sacks ordered", "how many bags to send"]
      ask: ["How many sacks?", "How many bags do you need?"]
      kind: number
      say: ["{} sacks", "make it {} bags", "I'll take {} bags of it", "the order is for {} sacks"]
    - names: [head_count, herd_size, num_animals]
      about: ["number of animals being fed", "size of the herd or flock"]
      ask: ["How many animals are you feeding?", "How many head do you have?"]
      kind: number
      say: ["we have {} head", "there are {} animals", "{} mouths to feed", "I run {} head of stock"]
    - names: [forklift, can_unload, has_loader]
      about: ["whether the farm can unload pallets", "a forklift is available on site"]
      ask: ["Do you have a forklift?", "Can you unload pallets yourself?"]
      yes_no:
        "yes": ["we've got a forklift", "I can unload with the telehandler", "the tractor has pallet forks"]
        "no": ["no forklift here", "we've nothing to lift pallets with", "the driver will have to unload it for us"]
  requests:
    - names: [order_feed, restock]
      about: ["user wants to order animal feed", "farmer restocks feed"]
      slots: [livestock, product, sacks, head_count, forklift]
      say: ["need to order feed", "the bins are nearly empty, send us a load", "I'd like to put in an order for the farm.", "{sacks} bags of {product}", "I need feed for {head_count} {livestock}", "can I get some {product} for the {livestock}", "order {sacks} sacks to feed {head_count} head", "running low on {product}, need more"]
      done: "{sacks} sacks of {product} are on order."
  together: ["{product}, {sacks} sacks", "{head_count} {livestock}", "{sacks} bags for {head_count} animals", "we're at {head_count} head now so better send {sacks} of the {product}"]
  actions:
    - names: [ask_gm, gmo_content]
      about: ["user asks whether the feed is genetically modified", "question about GM content"]
      say: ["is it GM free?", "anything genetically modified in it", "is it made from engineered crops", "Would it pass an organic audit?", "any transgenic grain in there", "has the seed been gene-edited"]
      reply: "Our own-label range is GM free."
    - names: [ask_analysis, protein_level]
      about: ["user asks for the nutritional analysis", "question about protein levels"]
      say: ["what's the protein level?", "can I see the analysis", "how much fibre is in it", "Is there added copper?", "what's the energy per kilo", "got a spec sheet with the minerals"]
      reply: "The full analysis is printed on each bag label."
    - names: [shelf_life, ask_storage]
      about: ["user asks how long the feed keeps", "question about shelf life and storage"]
      say: ["what's the shelf life?", "how long does it keep", "will it go mouldy in the barn", "Will it still be good in spring?", "when does it expire", "does damp spoil it"]
      reply: "About three months if it stays dry."
    - names: [complain_damage, damaged_delivery]
      about: ["user complains about a damaged earlier delivery", "reports that previous goods arrived in a bad state"]
      say: ["the last delivery was damaged", "the previous load arrived in a state", "half the bags were split last time", "That batch you sent was full of weevils.", "your driver left the lot out in the rain", "rats had been at it before it got here"]
      reply: "Sorry about that. I'll raise it with the depot."
  chatter: ["grass has been poor this year", "my grandfather dealt with you lot", "they eat better than I do"]

- name: satisfaction_survey
  about: ["Collect feedback after a purchase", "Customer satisfaction survey for a chain of stores"]
  slots:
    - names: [rating, stars, overall_score]
      about: ["overall rating out of five", "number of stars given"]
      ask: ["How would you rate us overall?", "How many stars out of five?"]
      listed:
        "1": ["1 star", "one out of five", "the lowest score"]
        "2": ["2 stars", "two out of five"]
        "3": ["3 stars", "three out of five", "the middle score"]
        "4": ["4 stars", "four out of five"]
        "5": ["5 stars", "five out of five", "top marks"]
      say: ["I'd give it {}", "overall {}", "you get {} from me", "my rating is {}"]
    - names: [best_part, liked, highlight]
      about: ["what the customer liked most", "best part of the experience"]
      ask: ["What did you like most?", "What was the best part?"]
      values: ["staff", "prices", "product range", "checkout speed", "packaging", "opening hours", "returns process", "stock levels", "special offers"]
      say: ["I loved the {}", "the best thing was the {}", "I was impressed by the {}", "the {} really pleased me"]
    - names: [worst_part, disliked, to_improve]
      about: ["what the customer liked least", "what should be improved"]
      ask: ["What did you like least?", "What should we improve?"]
      values: ["staff", "prices", "product range", "checkout speed", "packaging", "opening hours", "returns process", "stock levels", "special offers"]
      say: ["I didn't like the {}", "the worst thing was the {}", "you should work on the {}", "the {} let you down"]
    - names: [channel, bought_via, purchase_method]
      about: ["how the purchase was made", "sales channel the customer used"]
      ask: ["How did you shop with us?", "Was that in store, online or by phone?"]
      listed:
        In Store: ["in store", "at one of your branches", "in person"]
        Website: ["on the website", "through your site", "in my browser"]
        App: ["in the app", "with your iPhone app"]
        Telephone: ["by telephone", "by ringing up", "through the call centre"]
      say: ["I shopped {}", "I bought it {}", "the purchase was made {}", "I did it {}"]
    - names: [would_recommend, recommend, promoter]
      about: ["whether the customer would recommend the store", "would tell friends to shop here"]
      ask: ["Would you recommend us?", "Would you tell a friend to shop with us?"]
      yes_no:
        "yes": ["I'd recommend you", "I'll be telling my friends to try you", "I'd happily send people your way"]
        "no": ["I wouldn't recommend you", "I'll be warning my friends off", "I couldn't send anyone your way"]
    - names: [email, invite_address, contact]
      about: ["email address that gets survey invitations", "customer's email"]
      ask: ["Which email address do the invitations go to?", "What's your email?"]
      kind: email
      say: ["my email is {}", "they come to {}", "the address is {}", "you have me as {}"]
  requests:
    - names: [give_feedback, take_survey]
      about: ["user wants to give feedback", "customer fills in the survey"]
      slots: [rating, best_part, worst_part, channel, would_recommend]
      say: ["I'd like to leave some feedback", "here to do the survey", "My receipt said to tell you how you did.", "I want to rate you {rating}", "feedback on something I bought {channel}", "quick review: loved the {best_part}, hated the {worst_part}", "Leaving a review. {rating}, and you need to fix the {worst_part}.", "I shopped {channel} and want to praise the {best_part}"]
      done: "Your feedback has been recorded."
    - names: [opt_out, stop_invites]
      about: ["user wants no more survey invitations", "unsubscribes from surveys"]
      slots: [email]
      say: ["stop sending me surveys", "unsubscribe me", "take {email} off your list", "No more questionnaires to {email}, please.", "I don't want these invitations any more"]
      done: "{email} won't get any more invitations."
  together: ["{rating}, bought {channel}", "good: {best_part}. bad: {worst_part}", "not keen on the {worst_part} but the {best_part} made up for it", "I'd say {rating}, liked the {best_part}, could do better on {worst_part}"]
  actions:
    - names: [ask_anonymous, anonymity]
      about: ["user asks whether answers are anonymous", "question about anonymity"]
      say: ["is this anonymous?", "do I get anonymity", "will my name be attached", "Can it be traced back to me?", "will the branch know who said it", "could anyone identify me from this"]
      reply: "Answers are stored without your name."
    - names: [ask_use_of_results, who_reads]
      about: ["user asks how the results are used", "who reads the feedback"]
      say: ["who reads this?", "how are the results used", "does anything ever change because of these", "Will a manager see it?", "does this go straight in the bin", "do you actually act on what people say"]
      reply: "Store managers review the results every week."
    - names: [ask_reward, prize_draw]
      about: ["user asks about a reward for taking part", "question about the prize draw"]
      say: ["is there a prize draw?", "do I get a reward", "what's in it for me", "Do I get a coupon at the end?", "can I win something", "any freebies for doing this"]
      reply: "Everyone who finishes enters a monthly draw."
    - names: [survey_length, ask_remaining]
      about: ["user asks how long the survey is", "wants to know how many questions remain"]
      say: ["how long is this survey?", "how many questions remain", "are we nearly done", "Is there much more?", "will this take all day", "is that the last one"]
      reply: "There are only five questions in all."
  chatter: ["I was buying a birthday present", "I don't usually fill these in", "I'm doing this on my lunch break"]
