- name: curry_house_takeaway
  about: ["Order a curry to take away", "Ordering bot of an Indian takeaway"]
  slots:
    - names: [curry, main_dish, dish]
      about: ["the curry being ordered", "which main dish the customer wants"]
      ask: ["Which curry would you like?", "What main can I get you?"]
      values: ["lamb rogan josh", "chicken jalfrezi", "prawn bhuna", "chana masala", "saag paneer", "butter chicken", "tarka dal", "beef dopiaza"]
      say: ["I'll have the {}", "{} for my main", "the curry I want is {}", "put me down for the {}"]
      answers: ["same as ever, {}", "my neighbour raves about your {} so that"]
      changes: ["hang on, I've just spotted the {}, I'd rather have that curry"]
    - names: [heat, spice_level, chilli_strength]
      about: ["how spicy the curry is made", "amount of chilli wanted"]
      ask: ["How spicy do you want it?", "What heat level?"]
      listed:
        mild: ["mild", "gentle", "barely spicy"]
        medium: ["medium", "middling", "moderately spicy"]
        extra hot: ["extra hot", "fiery", "as spicy as possible"]
      say: ["make the curry {}", "I like it {}", "spice-wise, {}", "ask the chef to do it {}"]
      answers: ["{}, that's how my mum made it", "oh go on, {} tonight"]
      changes: ["my wife's sharing it now so make the spice {}"]
    - names: [side, accompaniment, served_with]
      about: ["rice or bread to go with the curry", "the side ordered"]
      ask: ["Rice or bread with that?", "Which side would you like?"]
      listed:
        pilau rice: ["pilau rice", "pilau", "yellow rice"]
        boiled rice: ["boiled rice", "plain rice", "steamed white rice"]
        garlic naan: ["garlic naan", "naan", "garlicky bread"]
        chapati: ["chapati", "roti"]
      say: ["with {} on the side", "{} to go with it", "my side is {}", "add some {} alongside"]
      answers: ["{} to mop up the sauce", "just some {} I think"]
      changes: ["can the side be {} rather than what I said"]
      any: ["any side will do", "rice, bread, I don't mind"]
    - names: [collect_at, pickup_time, ready_by]
      about: ["time the food is collected", "when the order should be ready"]
      ask: ["When will you collect?", "What time should it be ready?"]
      kind: time
      say: ["I'll collect at {}", "have it ready for {}", "pickup {}", "I'm passing the shop at {}"]
      answers: ["my shift ends just before so {}", "{} if the kitchen can manage"]
      changes: ["I'm held up, collection will be {} now"]
    - names: [poppadoms, add_poppadoms, wants_papadums]
      about: ["whether poppadoms are added", "customer wants poppadoms in the bag"]
      ask: ["Any poppadoms?", "Shall I put poppadoms in?"]
      yes_no:
        "yes": ["throw in some poppadoms", "poppadoms too please", "can't have a curry without poppadoms"]
        "no": ["no poppadoms", "leave the poppadoms out", "we never eat the poppadoms so don't bother"]
  requests:
    - names: [order_curry, place_takeaway]
      about: ["user wants to order a curry for collection", "the customer is placing a takeaway order"]
      slots: [curry, heat, side, collect_at, poppadoms]
      say: ["I fancy an Indian tonight", "can I get some food to pick up", "Dinner's on you lot this evening, ready when you are.", "one {curry} please", "{curry}, {heat}, with {side}", "could you have something ready for {collect_at}?", "I'm after a {curry} done {heat} and some {side}, and I'll fetch it at {collect_at}", "do me a {curry} for {collect_at}"]
      done: "Your {curry} will be ready at {collect_at}."
  together: ["{curry}, {side}", "{heat} and I'll be there at {collect_at}", "let's say the {curry}, cooked {heat}", "{side} with it, {collect_at} pickup", "think I'll try {curry} and {side}, {heat} please"]
  actions:
    - names: [ask_nuts, nut_allergy_info]
      about: ["user asks whether dishes contain nuts", "question about nut allergies"]
      say: ["are there nuts in that?", "do you thicken the sauces with cashews", "my 8 year old reacts to peanuts, is it safe", "any almonds in there", "Is your kitchen nut free?", "I carry an epipen for walnuts, should I worry"]
      reply: "We use cashews and almonds, so traces are possible."
    - names: [ask_cooking_fat, ghee_question]
      about: ["user asks what fat the food is cooked in", "question about ghee or oil"]
      say: ["do you use ghee?", "what do you fry the onions in", "is it all done in rapeseed", "which oil do you cook with", "Any lard or dripping involved?", "is the fat vegetable based"]
      reply: "We cook in rapeseed oil and finish with ghee."
    - names: [own_containers, byo_tubs]
      about: ["user asks to bring their own containers", "wants to avoid disposable packaging"]
      say: ["can I bring my own containers?", "would you fill my tupperware", "I've got 3 steel tins, could you use those", "I hate all that plastic, can I supply the tubs", "Could you ladle it into my casserole pot?", "ok to turn up with my own boxes?"]
      reply: "Of course, as long as they're clean."
    - names: [praise_chef, compliment]
      about: ["user praises the food", "a compliment for the kitchen"]
      say: ["compliments to the chef", "last Friday's korma was unreal", "you're the best in town, honestly", "Tell the kitchen we love them.", "never had a bad meal from you", "your food is wonderful"]
      reply: "That's lovely to hear, I'll pass it on."
  facts:
    - {names: [total, bill_amount], about: ["total cost of the order"], nouns: ["total", "bill amount"], say: ["what does that come to?", "how much do I owe"], value: "£14.60"}
    - {names: [shop_address, location], about: ["street address of the takeaway"], nouns: ["address", "shop's location"], say: ["where exactly are you?", "which street are you on"], value: "82 Foundry Road"}
    - {names: [hygiene_rating, inspection_score], about: ["food hygiene rating of the kitchen"], nouns: ["hygiene rating", "inspection score"], say: ["what did the inspectors give you?", "how clean is the kitchen rated"], value: "5 out of 5"}
  chatter: ["the fridge is completely bare", "I can smell your place from my office", "it's been a very long week"]

- name: chip_shop_collection
  about: ["Order fish and chips ahead", "Chippy assistant for new orders and missing items"]
  slots:
    - names: [fish, fillet, fish_choice]
      about: ["kind of fish", "which fish is fried"]
      ask: ["Which fish?", "Cod, haddock or scampi?"]
      listed:
        Atlantic Cod: ["Atlantic cod", "cod"]
        Scottish Haddock: ["Scottish haddock", "haddock", "Scottish fish"]
        Whitby Scampi: ["Whitby scampi", "scampi", "breaded langoustine"]
      say: ["I'll take the {}", "{} for the fish", "fry me the {}", "we want {} with the chips"]
      answers: ["{}, always has been", "let's try the {} for a change"]
      changes: ["dad says he wants {} as the fish, sorry"]
    - names: [adult_portions, full_meals, regular_count]
      about: ["number of adult portions", "how many full-size meals"]
      ask: ["How many adult portions?", "How many full-size meals?"]
      kind: count
      say: ["{} adult portions", "{} for the grown-ups", "full-size meals, {}", "there's {} adults eating"]
      answers: ["{}, and we're all ravenous", "let me count heads... {}"]
      changes: ["my brother's plans changed, so {} adult ones"]
    - names: [child_portions, kids_meals, junior_count]
      about: ["number of children's portions", "how many kids' meals"]
      ask: ["How many children's portions?", "And how many kids' meals?"]
      kind: count
      say: ["{} kids' meals", "{} for the little ones", "child portions, {}", "{} of the junior boxes"]
      answers: ["{} should keep them quiet", "{}, not that they'll finish"]
      changes: ["I miscounted the children, it's {}"]
    - names: [salt_vinegar, seasoned, add_condiments]
      about: ["whether salt and vinegar are put on", "customer wants the chips seasoned"]
      ask: ["Salt and vinegar?", "Shall we season the chips?"]
      yes_no:
        "yes": ["salt and vinegar on everything", "drown them in vinegar", "do season the chips"]
        "no": ["no salt or vinegar", "leave the chips plain", "we'll season them at home"]
    - names: [ticket, order_number, slip_number]
      about: ["number on the order ticket", "the number of an order already collected"]
      ask: ["What number is on your ticket?", "Which order number was it?"]
      kind: number
      say: ["ticket {}", "it was order {}", "the slip says {}", "there's a {} written on the bag"]
      answers: ["it's a bit greasy but I think {}", "{}, top of the slip"]
      changes: ["misread the ticket, it's {}"]
    - names: [missing_item, not_in_bag, left_out]
      about: ["item that was missing from the bag", "what the shop forgot"]
      ask: ["What was missing?", "What did we forget?"]
      values: ["mushy peas", "curry sauce", "pickled egg", "battered sausage", "gravy", "tartare sauce", "pineapple fritter", "bread roll"]
      say: ["you forgot the {}", "there's no {} in here", "we never got the {}", "I paid for the {} and didn't get it"]
      answers: ["the {}, best bit as well", "everything's here bar the {}"]
      changes: ["found that under the chips, it's the {} that's missing"]
  requests:
    - names: [order_supper, new_order]
      about: ["user wants to order fish and chips", "a new order for collection"]
      slots: [fish, adult_portions, child_portions, salt_vinegar]
      say: ["chippy tea please", "can you get some frying for us", "I'd like to skip the queue and get ours in now.", "{fish} and chips please", "{adult_portions} adult and {child_portions} kids meals", "can I get {fish} for {adult_portions} grown-ups and {child_portions} children", "need to feed {child_portions} hungry kids", "{adult_portions} full portions of {fish} to pick up"]
      done: "The {fish} is going in the fryer now."
    - names: [report_missing, incomplete_order]
      about: ["user reports something missing from an order", "the bag was incomplete"]
      slots: [ticket, missing_item]
      say: ["got home and we're something short", "you've not given me everything", "where's my {missing_item}?", "ticket {ticket} had no {missing_item}", "Something got left on the counter from number {ticket}.", "just unwrapped it all and no sign of the {missing_item}"]
      done: "Sorry! We've put the {missing_item} aside for you."
  together: ["{adult_portions} adults, {child_portions} kids", "{fish}, {adult_portions} full size", "{child_portions} little ones and {adult_portions} big ones, all {fish}", "{ticket}, the {missing_item}", "it was the {missing_item} and my slip says {ticket}"]
  actions:
    - names: [ask_gluten_free, coeliac_batter]
      about: ["user asks about gluten-free batter", "question about options for coeliacs"]
      say: ["do you do gluten free?", "is there wheat in the coating", "my nan's coeliac, can she eat it", "got a separate fryer for GF?", "Anything for someone who can't have flour?", "is Monday still no-wheat night"]
      reply: "We keep one fryer for gluten-free batter."
    - names: [ask_bones, boneless_info]
      about: ["user asks if the fish has bones", "worry about bones in the fillet"]
      say: ["are there bones in it?", "could my 3 year old choke on anything in there", "is it fully boneless", "will I be picking sharp bits out", "Do you pin-bone them?", "anything spiky to watch for when eating"]
      reply: "We bone every fillet, but the odd one slips through."
    - names: [ask_card, payment_methods]
      about: ["user asks how they can pay", "question about cards or cash"]
      say: ["do you take cards?", "cash only?", "can I tap my phone", "I've only got a 50 note, is that ok", "Is contactless working?", "how do I pay"]
      reply: "Cash and cards are both fine."
    - names: [want_scraps, request_scraps]
      about: ["user asks for free batter scraps", "wish for the leftover crispy bits"]
      say: ["any scraps going?", "chuck in some scrumps", "can I have the crunchy stuff from the bottom of the fryer", "a scoop of gribbles would make my day", "Do you still give away batter bits?", "scraps as well if you've got them"]
      reply: "We'll add a scoop for free."
  facts:
    - {names: [wait, minutes_until_ready], about: ["how long until the order is ready"], nouns: ["waiting time", "time until it's ready"], say: ["how long will it be?", "when should I set off"], value: "12 minutes"}
    - {names: [potato, potato_variety], about: ["variety of potato used for the chips"], nouns: ["potato variety", "type of potato"], say: ["what spuds do you use?", "what are the chips cut from"], value: "Maris Piper"}
    - {names: [shop_phone, counter_number], about: ["phone number of the shop"], nouns: ["phone number", "shop's number"], say: ["how do I ring the counter?", "what do I dial to reach you"], value: "01632 960114"}
  chatter: ["it's a family tradition", "the seagulls got mine last time", "we've just come off the beach"]

- name: workplace_buffet_catering
  about: ["Arrange a catered lunch at a workplace", "Corporate caterer's assistant for bookings, headcounts and cancellations"]
  slots:
    - names: [menu, package, spread]
      about: ["catering menu chosen", "which buffet package is served"]
      ask: ["Which menu would you like?", "What sort of spread?"]
      listed:
        Classic Sandwich Board: ["Classic Sandwich Board", "classic", "sarnie"]
        Levant Mezze Table: ["Levant Mezze Table", "mezze", "Middle Eastern"]
        Hot Fork Feast: ["Hot Fork Feast", "hot fork", "warm cooked"]
        Garden Bowl Bar: ["Garden Bowl Bar", "garden", "salad"]
      say: ["we'd like the {} menu", "go with the {} spread", "serve the {} option", "the team voted for the {} one"]
      answers: ["the {} one looked good in the brochure", "{}, the boss insists"]
      changes: ["people are moaning, swap the menu to the {} one"]
      any: ["any menu, you choose", "they'll eat whatever spread you bring"]
    - names: [headcount, covers, diners]
      about: ["total number of people eating", "how many to cater for in all"]
      ask: ["How many are we feeding in total?", "What's the headcount?"]
      kind: number
      say: ["{} people in total", "headcount is {}", "cater for {} altogether", "we have {} staff to feed"]
      answers: ["{} going by the sign-up sheet", "call it {} to be safe"]
      changes: ["HR just sent a new list, {} people overall"]
    - names: [vegans, vegan_meals, plant_based_count]
      about: ["number of vegan meals needed", "how many of the diners are vegan"]
      ask: ["How many vegans?", "How many plant-based meals do you need?"]
      kind: count
      say: ["{} of them vegan", "we need {} plant-based", "vegans: {}", "{} can't have any animal products"]
      answers: ["{} that I know of", "I asked around and it's {}"]
      changes: ["recounted the vegans and got {}"]
    - names: [lunch_date, service_day, date]
      about: ["day of the lunch", "date the food is needed"]
      ask: ["Which day is the lunch?", "When do you need us?"]
      kind: date
      say: ["the lunch is {}", "we need the food {}", "bring it {}", "it's happening {}"]
      answers: ["{}, short notice I know", "we've pencilled in {}"]
      changes: ["the lunch has been shifted to {}"]
    - names: [company, client, organisation]
      about: ["name of the client company", "business the order is for"]
      ask: ["Which company is it for?", "What's the business called?"]
      values: ["Norland Logistics", "Pike & Weller", "Brightwater Labs", "Oakum Design", "Tessel Software", "Harrow Plastics", "Juniper Legal", "Kestrel Media"]
      say: ["I'm with {}", "the company is {}", "invoice {}", "it's for the {} office"]
      answers: ["{}, up on the business park", "we trade as {}"]
      changes: ["put it under our parent company, {}"]
    - names: [serving_staff, staffed, with_servers]
      about: ["whether serving staff attend", "client wants waiters with the food"]
      ask: ["Do you want serving staff?", "Should our people stay to serve?"]
      yes_no:
        "yes": ["we'd like servers too", "send someone to dish up", "staffed please"]
        "no": ["just drop it off", "no waiters needed", "we'll serve ourselves"]
  requests:
    - names: [book_catering, new_buffet]
      about: ["user wants to book a catered lunch", "the client needs a buffet"]
      slots: [menu, headcount, vegans, lunch_date, company, serving_staff]
      say: ["I've been told to sort food for the office", "can you feed our staff?", "We'd like to lay on a meal for the workforce.", "food for {headcount} people {lunch_date}", "could {company} get the {menu} spread {lunch_date}?", "I need the {menu} option for {headcount}, {vegans} of them vegan, {lunch_date}", "looking to treat everyone at {company} to lunch", "are you free to do us a lunch {lunch_date}"]
      done: "The {menu} menu is booked for {lunch_date}."
    - names: [update_headcount, revise_numbers]
      about: ["user wants to revise the numbers on an existing booking", "the headcount of a booked lunch has changed"]
      slots: [company, headcount, vegans]
      say: ["our numbers have changed since we booked", "the figure I gave you last week is out of date", "{company} here, the lunch we booked is now for {headcount}", "can you amend our booking to {headcount} people", "we're booked already but now have {vegans} vegans", "need to adjust how many are eating on the {company} booking"]
      done: "Updated to {headcount} people."
    - names: [cancel_catering, call_off]
      about: ["user wants to cancel a booked lunch", "the catering is no longer needed"]
      slots: [company, lunch_date]
      say: ["we won't be needing the food after all", "please cancel our buffet", "scrap the lunch {lunch_date}", "{company} has to pull out, sorry", "Budget's been cut, so don't come to {company} {lunch_date}.", "the staff lunch is off"]
      done: "The lunch for {company} is cancelled."
  together: ["{headcount} in all, {vegans} vegan", "{company}, {lunch_date}", "the {menu} one for {headcount} people", "it's {lunch_date} and there'll be {headcount} of us at {company}", "{menu} menu please, with {vegans} plant-based"]
  actions:
    - names: [ask_crockery, plates_included]
      about: ["user asks if crockery and cutlery come with the food", "question about plates"]
      say: ["do you bring plates?", "we only own 6 forks, is that a problem", "are napkins provided", "what do people eat off", "Is cutlery included?", "should I buy paper cups and things"]
      reply: "Plates, cutlery and napkins are included."
    - names: [ask_clear_up, cleanup_info]
      about: ["user asks who clears up afterwards", "question about cleaning and removing trays"]
      say: ["who clears up?", "do we have to wash anything", "will you come back for the trays", "What happens to the mess?", "do you take the rubbish away", "am I stuck at the sink afterwards"]
      reply: "We collect everything unwashed the same afternoon."
    - names: [request_tasting, sample_first]
      about: ["user would like a tasting beforehand", "asks to sample the food"]
      say: ["can we do a tasting?", "I'd like to try before we commit", "could 2 of us pop by for a nibble", "any samples available", "My manager wants a bite of it first.", "is there a way to test the dishes"]
      reply: "Free tastings run weekly at our kitchen."
    - names: [faq_dish_labels, allergen_cards]
      about: ["user asks if dishes are labelled", "question about allergen cards on the table"]
      say: ["is everything labelled?", "how will people know what's in each thing", "do you put little signs out", "Are ingredients displayed?", "will there be allergen cards", "can folk tell which ones have sesame"]
      reply: "Every dish has a card listing its allergens."
  facts:
    - {names: [price_per_head, unit_cost], about: ["cost for each person"], nouns: ["price per head", "cost per person"], say: ["what's it work out at each?", "how much a head"], value: "£11.50"}
    - {names: [account_manager, contact], about: ["caterer's contact for this client"], nouns: ["account manager's name", "name of my contact"], say: ["who's looking after us?", "who do I deal with at your end"], value: "Priya"}
    - {names: [arrival_time, van_eta], about: ["time the caterers arrive"], nouns: ["arrival time", "van's ETA"], say: ["when will you turn up?", "what time should reception expect you"], value: "11:45"}
  chatter: ["morale could do with a lift", "I don't normally organise these things", "we hit our targets this quarter"]

- name: butcher_counter_order
  about: ["Order meat from a butcher", "Assistant of a family butcher's shop"]
  slots:
    - names: [cut, meat, joint]
      about: ["cut of meat wanted", "what the customer is buying"]
      ask: ["Which cut are you after?", "What meat can I get you?"]
      values: ["pork belly", "lamb shoulder", "beef shin", "sirloin", "venison haunch", "topside", "gammon", "chuck steak", "goat leg"]
      say: ["I want some {}", "the cut is {}", "a nice bit of {}", "put aside some {}"]
      answers: ["the recipe calls for {}", "{} if you've any in"]
      changes: ["different recipe now, so the meat should be {}"]
    - names: [weight, amount, quantity]
      about: ["weight of meat", "how much meat is wanted"]
      ask: ["What weight?", "How much of it do you need?"]
      values: ["500g", "2 kg", "three pounds", "1.5 kilos", "750 grams", "4 lb", "half a kilo", "two pounds"]
      say: ["about {} in weight", "weigh me out {}", "I need {} of it", "{} or just over"]
      answers: ["{} ought to do us", "ooh, say {}, I like leftovers"]
      changes: ["that won't be the right amount, weigh out {}"]
    - names: [preparation, butchery, how_cut]
      about: ["how the butcher prepares the meat", "knife work wanted"]
      ask: ["How would you like it prepared?", "Whole, diced, minced or rolled?"]
      listed:
        whole: ["whole", "in one piece", "uncut"]
        diced: ["diced", "cubed", "in chunks"]
        minced: ["minced", "ground", "put through the grinder"]
        boned_and_rolled: ["boned and rolled", "rolled", "deboned and tied"]
      say: ["I'd like it {}", "can it be {}", "I need the meat {}", "{} please, ready to cook"]
      answers: ["{}, my knives are useless", "it says {} in the book"]
      changes: ["on reflection have the meat {}"]
      any: ["prepare it however you think best", "I don't mind how it's cut"]
    - names: [vacuum_pack, sealed, vac_packed]
      about: ["whether the meat is vacuum packed", "customer wants it sealed airtight"]
      ask: ["Shall we vacuum pack it?", "Do you want it sealed?"]
      yes_no:
        "yes": ["vacuum pack it", "seal it airtight please", "I'd like it vac-packed for the freezer"]
        "no": ["no need to vacuum pack", "just wrap it in paper", "don't seal it in plastic"]
    - names: [customer_name, name, order_for]
      about: ["name the order is kept under", "who is collecting the meat"]
      ask: ["What name shall I put on it?", "Who's it for?"]
      kind: person
      say: ["keep it under {}", "the name's {}", "{} will collect", "write {} on the parcel"]
      answers: ["{}, I'm in most weeks", "it'll be {} picking up"]
      changes: ["I can't get there myself, put the name as {}"]
  requests:
    - names: [order_meat, reserve_cut]
      about: ["user wants meat put aside", "the customer is ordering from the butcher"]
      slots: [cut, weight, preparation, vacuum_pack, customer_name]
      say: ["can you put something by for me", "I need meat for a big dinner", "I'd like to get an order in with the butcher.", "{weight} of {cut} please", "have you got {cut}? I'd like some kept back", "{weight} of {cut}, {preparation}, under {customer_name}", "it's {customer_name}, could you save me some {cut}", "I'm after {cut}, {preparation}"]
      done: "{weight} of {cut} is set aside for {customer_name}."
  together: ["{cut}, {weight}", "{preparation}, name's {customer_name}", "roughly {weight} and I'd want it {preparation}", "{weight} of your {cut} for {customer_name}", "let's have {cut}, {preparation} if that's no bother"]
  actions:
    - names: [ask_cooking_advice, how_to_cook]
      about: ["user asks how to cook the meat", "wants cooking tips"]
      say: ["how should I cook it?", "is 180 the right oven setting", "low and slow, or a quick blast?", "I always dry it out, what's the trick", "Does it need resting?", "any tips for getting it tender"]
      reply: "Cook it gently and rest it for twenty minutes."
    - names: [ask_shelf_life, storage_advice]
      about: ["user asks how long the meat keeps", "question about storing it"]
      say: ["how long does it keep?", "will it be ok in the fridge for 4 days", "can it be frozen", "when does it go off", "What's the best way to store it?", "does it have to be eaten straight away"]
      reply: "Three days chilled, or six months frozen."
    - names: [dog_bones, wants_bones]
      about: ["user asks for bones for a dog", "wish for spare bones"]
      say: ["any bones for the dog?", "got anything Rex could chew on", "my spaniel would love a knuckle", "could you spare a marrowbone", "Any offcuts for a greedy labrador?", "something for the puppy to gnaw would be great"]
      reply: "There's a free bucket of bones by the door."
    - names: [faq_halal, halal_question]
      about: ["user asks whether the meat is halal", "question about religious certification"]
      say: ["are you halal?", "can my Muslim guests eat your stuff", "do you hold an HMC certificate", "is anything zabiha", "Is it slaughtered the Islamic way?", "got a halal range"]
      reply: "No, we aren't halal certified."
  facts:
    - {names: [farm, supplier], about: ["farm the meat comes from"], nouns: ["farm's name", "supplier"], say: ["where was it reared?", "who do you buy from"], value: "High Ash Farm"}
    - {names: [price_per_kilo, rate], about: ["price of the cut by the kilo"], nouns: ["price per kilo", "kilo rate"], say: ["what's that going for?", "how dear is it at the moment"], value: "£16.90"}
    - {names: [hanging_time, aged_for], about: ["how long the meat has been hung"], nouns: ["hanging time", "ageing period"], say: ["how long has it been hung?", "how well aged is it"], value: "21 days"}
  chatter: ["the in-laws are coming", "I've given up on supermarket meat", "my gran used to shop with you"]

- name: holiday_bird_preorder
  about: ["Reserve a festive bird from a poultry farm", "Farm shop bot for holiday poultry orders"]
  slots:
    - names: [bird, poultry, bird_type]
      about: ["kind of bird", "which poultry is reserved"]
      ask: ["Which bird would you like?", "Turkey, goose or duck?"]
      listed:
        Norfolk Bronze Turkey: ["Norfolk Bronze turkey", "turkey", "bronze"]
        Meadow Goose: ["meadow goose", "goose"]
        Aylesbury Duck: ["Aylesbury duck", "duck", "Aylesbury"]
      say: ["we'd like the {}", "the bird should be the {}", "we're roasting the {} this year", "save us your best {}"]
      answers: ["the {}, for old times' sake", "the family has voted for the {}"]
      changes: ["I've been overruled on the bird, it's the {}"]
    - names: [serves, people_to_feed, servings]
      about: ["number of people the bird must feed", "how many servings are needed"]
      ask: ["How many should it feed?", "How many will be eating?"]
      kind: count
      say: ["it has to feed {}", "there'll be {} eating", "big enough for {} people", "we're {} for dinner"]
      answers: ["{} if everyone shows up", "it's {} this year"]
      changes: ["it needs to feed {} now, plans have moved"]
    - names: [current_collection, booked_day, old_date]
      about: ["collection day on the existing order", "day the pickup is booked for at present"]
      ask: ["Which day are you down for at the moment?", "When was the collection originally?"]
      kind: date
      say: ["I'm currently down for {}", "it was meant to be {}", "my existing slot is {}", "I'd originally said {}"]
      answers: ["the confirmation says {}", "{}, I believe"]
      changes: ["checked the slip and the original day was {}"]
    - names: [wanted_collection, pickup_day, new_date]
      about: ["day the customer now wants to collect", "desired pickup day"]
      ask: ["Which day would you like to collect?", "When do you want to pick it up?"]
      kind: date
      say: ["I'd like to collect {}", "I want to fetch it {}", "{} would suit for pickup", "let me come for it {}"]
      answers: ["{}, when I've got the car", "is {} possible?"]
      changes: ["no, I'd prefer to pick it up {}"]
      any: ["I can collect whenever", "any pickup day works"]
    - names: [mobile, phone, contact_number]
      about: ["customer's phone number", "number the order is filed under"]
      ask: ["What's your phone number?", "Which number can we reach you on?"]
      kind: phone
      say: ["my number is {}", "ring me on {}", "you can reach me at {}", "mobile {}"]
      answers: ["{}, evenings are best", "use my cell, {}"]
      changes: ["that's my old phone, use {}"]
    - names: [giblets, with_giblets, include_offal]
      about: ["whether giblets are included", "customer wants the giblets"]
      ask: ["Would you like the giblets?", "Giblets in?"]
      yes_no:
        "yes": ["include the giblets", "I want the neck and liver for gravy", "giblets in please"]
        "no": ["no giblets", "you can keep the innards", "I'd only bin the giblets"]
  requests:
    - names: [reserve_bird, preorder]
      about: ["user wants to reserve a bird", "a new holiday poultry order"]
      slots: [bird, serves, wanted_collection, mobile, giblets]
      say: ["are you taking names for the holidays yet?", "I need to sort the big roast", "Put us on your festive list please.", "I'd like the {bird} for {serves} people", "can I have the {bird}, collecting {wanted_collection}", "need something to roast for {serves}", "the {bird} to feed {serves}, I'll fetch it {wanted_collection} and my number's {mobile}", "is the {bird} still available? I'd like one"]
      done: "Your {bird} will be waiting {wanted_collection}."
    - names: [move_collection, change_pickup]
      about: ["user wants to move the collection day", "reschedule the pickup of an ordered bird"]
      slots: [mobile, current_collection, wanted_collection]
      say: ["I can't make the day I chose", "could I come for my bird on a different day", "switch me from {current_collection} to {wanted_collection}", "I'm down for {current_collection} but can't get there", "can I come {wanted_collection} rather than {current_collection}?", "the order under {mobile} needs another day"]
      done: "Collection moved to {wanted_collection}."
  together: ["{bird}, for {serves}", "from {current_collection} to {wanted_collection}", "{wanted_collection} ideally, it's {current_collection} right now", "{serves} of us, and I'm on {mobile}", "the {bird} and I'll collect {wanted_collection}"]
  actions:
    - names: [ask_free_range, welfare_question]
      about: ["user asks how the birds are kept", "question about animal welfare"]
      say: ["are they free range?", "do they get to go outside", "did it have a decent life", "how are the birds kept", "They're not crammed in sheds, are they?", "is there grass for them to roam on"]
      reply: "They range in the orchard all day."
    - names: [ask_feed, diet_of_birds]
      about: ["user asks what the birds are fed", "question about poultry feed"]
      say: ["what are they fed?", "is it all corn they eat", "any GM soya in their rations", "what's their diet", "Are they raised on organic grain?", "do they get growth additives"]
      reply: "Home-grown wheat and oats, nothing added."
    - names: [ask_fresh_or_frozen, thawing_info]
      about: ["user asks whether the bird comes frozen", "question about defrosting"]
      say: ["is it frozen?", "will I need to thaw it", "last year's took 3 days to melt, will this", "can it go straight in the oven", "Does it come fresh?", "it's not rock solid when I get it, is it"]
      reply: "All our birds are fresh, never frozen."
    - names: [queue_grumble, complain_queue]
      about: ["user complains about queueing at the farm", "a grumble about past waits"]
      say: ["the queue last year was ridiculous", "I stood in your yard for 2 hours last December", "you really need more tills", "we waited forever last time", "The line went right down the lane, not good enough.", "handover was chaos before"]
      reply: "Sorry. We've added a second counter."
  facts:
    - {names: [deposit, down_payment], about: ["deposit due on the order"], nouns: ["deposit", "down payment"], say: ["how much do you need up front?", "what do I put down now"], value: "£20"}
    - {names: [roasting_time, oven_time], about: ["recommended roasting time"], nouns: ["roasting time", "cooking time"], say: ["how long does it need to roast?", "how many hours will it take to cook"], value: "2 hours 45 minutes"}
    - {names: [farm_postcode, postcode], about: ["postcode of the farm shop"], nouns: ["postcode", "farm's postcode"], say: ["what postcode are you?", "which postcode is the farm in"], value: "NR14 7QX"}
  chatter: ["it's my first time hosting", "I'm trying to be organised for once", "the sprouts are somebody else's job"]

- name: brewery_keg_supply
  about: ["Trade ordering line of a craft brewery", "Order kegs, return empties or report bad beer"]
  slots:
    - names: [beer, brew, product]
      about: ["which beer", "the brewery's product concerned"]
      ask: ["Which beer?", "Which of our brews is it?"]
      listed:
        Hop Harbour IPA: ["Hop Harbour IPA", "Hop Harbour", "IPA", "India pale ale"]
        Coal Face Stout: ["Coal Face Stout", "Coal Face", "stout", "black stuff"]
        Clear Day Lager: ["Clear Day Lager", "Clear Day", "lager"]
        Old Ferret Bitter: ["Old Ferret Bitter", "Ferret", "bitter"]
      say: ["the beer is the {}", "it's your {}", "I mean the {}", "we're talking about the {}"]
      answers: ["the {}, our best seller", "that'd be the {}"]
      changes: ["wrong beer, I meant the {}"]
    - names: [full_kegs, kegs_wanted, order_quantity]
      about: ["number of full kegs ordered", "how many kegs to deliver"]
      ask: ["How many kegs do you want?", "How many full ones shall we send?"]
      kind: count
      say: ["send {} kegs", "{} full ones", "we need {} delivered", "drop off {}"]
      answers: ["{} should see us through", "cellar only has room for {}"]
      changes: ["just checked stock, deliver {} instead"]
    - names: [empties, kegs_to_return, empty_count]
      about: ["number of empty kegs to take back", "how many empties are waiting"]
      ask: ["How many empties are there?", "How many are we taking back?"]
      kind: count
      say: ["{} empties", "take {} back", "there's {} drained ones in the yard", "{} to go back to you"]
      answers: ["{} stacked by the bins", "I make it {}"]
      changes: ["counted the empties again, {}"]
    - names: [pub, venue, outlet]
      about: ["name of the pub or bar", "the trade customer's premises"]
      ask: ["Which pub is this?", "What's the name of your venue?"]
      values: ["The Red Lion", "The Crooked Billet", "Bar Nine", "The Anchor", "Mulligan's", "The Hare and Hounds", "Tap Social Club", "The Drovers"]
      say: ["I run {}", "the pub is {}", "this is {}", "it's for the cellar at {}"]
      answers: ["{}, on the corner of the green", "you'll have us down as {}"]
      changes: ["sorry, this is for our other pub, {}"]
    - names: [defect, beer_fault, complaint]
      about: ["what is wrong with the beer", "the quality fault noticed"]
      ask: ["What's wrong with it?", "How is it pouring and tasting?"]
      listed:
        flat: ["flat", "lifeless", "without any fizz"]
        cloudy: ["cloudy", "murky", "hazy"]
        sour: ["sour", "vinegary", "acidic"]
        fobbing: ["fobbing", "all foam", "far too frothy"]
      say: ["it's {}", "every pint is {}", "customers say it's {}", "it comes out of the tap {}"]
      answers: ["{}, I've had three pints handed back", "well it's {} for a start"]
      changes: ["poured another and really the fault is it's {}"]
    - names: [batch, gyle_number, lot_code]
      about: ["batch code on the keg", "the lot the beer came from"]
      ask: ["What's the batch code?", "Can you read the code on the keg collar?"]
      kind: code
      say: ["batch {}", "the collar says {}", "it's from lot {}", "the keg is stamped {}"]
      answers: ["hang on, torch... {}", "{} by the look of it"]
      changes: ["I read the wrong keg, batch is {}"]
  requests:
    - names: [order_kegs, restock]
      about: ["user wants kegs delivered", "a trade order for beer"]
      slots: [beer, full_kegs, empties, pub]
      say: ["we're nearly dry", "need more beer for the cellar", "I'd like to put this week's order in.", "{full_kegs} kegs of {beer} please", "{pub} needs more {beer}", "send {full_kegs} of the {beer} to {pub} and take {empties} empties", "running low on {beer}", "can you bring {full_kegs} full and pick up {empties}"]
      done: "{full_kegs} of {beer} will go to {pub}."
    - names: [collect_empties, uplift_only]
      about: ["user only wants empty kegs collected", "pickup of empties with no delivery"]
      slots: [pub, empties]
      say: ["your old barrels are cluttering my yard", "no beer this time, just a pickup", "come and get {empties} empties", "{pub} has dead kegs to go back", "could the dray just clear {empties} used kegs from {pub}?", "I want rid of the finished kegs"]
      done: "We'll fetch the empties from {pub}."
    - names: [report_bad_beer, quality_claim]
      about: ["user reports faulty beer", "a quality complaint about a keg"]
      slots: [beer, defect, batch, pub]
      say: ["I've got a dodgy keg", "I can't serve what you sent", "the {beer} is {defect}", "something's off with batch {batch}", "{pub} here, the {beer} from lot {batch} is {defect}", "just tapped one and it's {defect}"]
      done: "Batch {batch} is logged and you'll be credited."
  together: ["{full_kegs} full, {empties} empty", "{beer}, for {pub}", "{empties} going back and {full_kegs} of the {beer} coming in", "{defect}, batch {batch}", "it's the {beer} and it's {defect}"]
  actions:
    - names: [request_pump_clips, wants_branding]
      about: ["user asks for branded promotional items", "wish for pump clips, mats or glassware"]
      say: ["can we have some pump clips?", "got any coasters with your logo", "we could use 12 of your pint pots", "any posters for the wall", "Send some bar runners if you have them.", "do you give out branded glasses"]
      reply: "I'll put a promo pack on the next dray."
    - names: [ask_coupler, keg_fitting]
      about: ["user asks which coupler the kegs take", "question about keg connectors"]
      say: ["what coupler do they take?", "are they Sankey", "will they hook up to my existing kit", "S type or G type?", "Do I need an adapter?", "which connector is on top"]
      reply: "All our kegs take an S-type coupler."
    - names: [ask_gas_pressure, dispense_settings]
      about: ["user asks what gas pressure to use", "question about dispense settings"]
      say: ["what pressure should I run?", "is 12 psi about right", "CO2 or mixed?", "where should the regulator sit", "Which gas do you recommend?", "do I need nitrogen"]
      reply: "Use 60/40 mixed gas at about 28 psi."
    - names: [ask_credit_terms, trade_credit]
      about: ["user asks about credit terms", "question on when invoices fall due"]
      say: ["what are your credit terms?", "can I settle at month end", "do we get 30 days", "is it cash on the nail", "When are invoices due?", "could you run us a tab"]
      reply: "Invoices are due in 28 days."
  facts:
    - {names: [abv, strength], about: ["alcohol content of the beer"], nouns: ["ABV", "alcohol percentage"], say: ["how strong is it?", "what percent is that one"], value: "4.8%"}
    - {names: [dray_day, delivery_day], about: ["day the brewery's lorry calls"], nouns: ["delivery day", "dray day"], say: ["when's the lorry round our way?", "which day do you come"], value: "Thursday"}
    - {names: [keg_volume, litres], about: ["capacity of one keg"], nouns: ["keg size", "volume of a keg"], say: ["how much does each one hold?", "how many litres in one"], value: "50 litres"}
  chatter: ["quiz night was heaving", "I only took over the lease in spring", "our cellar steps are lethal"]

- name: pupil_lunch_and_allergy
  about: ["Choose a child's school lunch", "School canteen assistant for parents"]
  slots:
    - names: [pupil, child_name, student]
      about: ["name of the child", "pupil who eats the lunch"]
      ask: ["What's your child's name?", "Which pupil is this for?"]
      kind: person
      say: ["my child is {}", "it's for {}", "the pupil's name is {}", "I'm the parent of {}"]
      answers: ["{}, my youngest", "on the register it's {}"]
      changes: ["oops, wrong child, I meant {}"]
    - names: [class_name, form, homeroom]
      about: ["class the child is in", "the pupil's form group"]
      ask: ["Which class?", "What form are they in?"]
      values: ["Robins", "4B", "Oak", "2C", "Badgers", "Willow", "6H", "Kingfishers"]
      say: ["they're in {} class", "the form is {}", "class {}", "their homeroom is {}"]
      answers: ["{} since September", "just moved up to {}"]
      changes: ["that was last year's class, it's {} now"]
    - names: [meal, lunch_option, main_choice]
      about: ["lunch option chosen", "what the child will eat"]
      ask: ["Which lunch would they like?", "What shall we put them down for?"]
      listed:
        meat_main: ["meat main", "meaty dish", "meat option"]
        vegetarian_main: ["vegetarian main", "veggie option", "meat-free dish"]
        jacket_potato: ["jacket potato", "jacket", "baked spud"]
        deli_bag: ["deli bag", "sandwich", "cold lunch"]
      say: ["they'll have the {}", "tick the {}", "the {} for lunch", "they've asked for the {}"]
      answers: ["the {}, it's all they'll eat", "after much debate, the {}"]
      changes: ["now I'm told it has to be the {} for lunch"]
    - names: [lunch_day, date, for_day]
      about: ["day of the lunch", "school day the choice applies to"]
      ask: ["For which day?", "Which day's lunch?"]
      kind: date
      say: ["it's for lunch {}", "the day is {}", "they need a dinner {}", "they're eating in {}"]
      answers: ["{}, I'm on earlies", "only {} for now"]
      changes: ["I had the wrong day, it's {}"]
    - names: [allergen, allergy, must_avoid]
      about: ["food the child is allergic to", "allergen the kitchen must avoid"]
      ask: ["What are they allergic to?", "Which food must we avoid?"]
      listed:
        dairy: ["dairy", "cow's milk", "milk and cheese"]
        egg: ["egg", "eggs"]
        gluten: ["gluten", "wheat"]
        sesame: ["sesame", "tahini"]
        shellfish: ["shellfish", "prawns", "crab and shrimp"]
      say: ["they're allergic to {}", "they mustn't have {}", "they react to {}", "keep {} off their plate"]
      answers: ["{}, we only just found out", "the test came back as {}"]
      changes: ["I reread the letter and the allergy is {}"]
  requests:
    - names: [choose_lunch, preorder_meal]
      about: ["user wants to pick a child's lunch", "parent is ordering a school meal"]
      slots: [pupil, class_name, meal, lunch_day]
      say: ["I need to do the school dinners", "can I pick what my son eats", "I'd like to book my daughter a meal.", "{meal} for {pupil} please", "{pupil} needs a dinner {lunch_day}", "put {pupil} in {class_name} down for the {meal} {lunch_day}", "can my kid have the {meal} {lunch_day}?", "sorting food for my child in {class_name}"]
      done: "{pupil} is down for the {meal} {lunch_day}."
    - names: [register_allergy, dietary_alert]
      about: ["user wants the kitchen told of an allergy", "record a pupil's food allergy"]
      slots: [pupil, class_name, allergen]
      say: ["there's a food my son can't have any more", "the cooks need to know about an allergy", "{pupil} can't have {allergen}", "please note my daughter reacts to {allergen}", "{pupil} in {class_name} comes out in hives from {allergen}", "can you flag a medical diet for {pupil}"]
      done: "The kitchen will keep {allergen} away from {pupil}."
  together: ["{pupil}, {class_name}", "the {meal}, {lunch_day}", "it's {pupil} and the problem is {allergen}", "{lunch_day} please, {meal} for {pupil}", "class {class_name}, no {allergen}"]
  actions:
    - names: [ask_free_meals, eligibility_question]
      about: ["user asks about free school meals", "question about qualifying for help with the cost"]
      say: ["do we qualify for free meals?", "I'm on benefits, do I still pay", "money's tight, is there any support", "are under 7s covered by the government", "How do I apply for FSM?", "is there a scheme for low incomes"]
      reply: "The school office has the free meals form."
    - names: [ask_seconds, second_helpings]
      about: ["user asks if children can have second helpings", "question about getting more food"]
      say: ["can they have seconds?", "is he allowed to go back up", "do you do refills", "may she ask for another scoop", "Are extra helpings allowed?", "what if they're still hungry after"]
      reply: "Yes, once everyone has been served."
    - names: [ask_supervision, eating_monitored]
      about: ["user asks whether staff check that children eat", "question about supervision in the hall"]
      say: ["does anyone check they eat it?", "would I be told if it all went in the bin", "who watches them in the hall", "will an adult help my 5 year old cut it up", "Are the little ones encouraged to finish?", "is somebody keeping an eye"]
      reply: "Midday supervisors sit with every table."
    - names: [complain_sugar, too_many_puddings]
      about: ["user complains the puddings are unhealthy", "objection to sugary desserts"]
      say: ["there's too much sugar in the puddings", "cake every day is not ok", "I wish you'd give them fruit and drop the biscuits", "doughnuts last Tuesday, seriously?", "The desserts are terribly unhealthy.", "all that custard is rotting their teeth"]
      reply: "I'll raise it at the next menu review."
  facts:
    - {names: [sitting, lunch_time], about: ["time of the child's lunch sitting"], nouns: ["sitting time", "lunch time"], say: ["when does that class eat?", "what time do they go in"], value: "12:10"}
    - {names: [meal_price, cost], about: ["price of one school lunch"], nouns: ["meal price", "cost of a lunch"], say: ["how much is one dinner?", "what's the daily charge"], value: "£2.65"}
    - {names: [head_cook, kitchen_manager], about: ["name of the head cook"], nouns: ["head cook's name", "kitchen manager's name"], say: ["who runs the kitchen?", "who's in charge of the cooking"], value: "Mrs Adeyemi"}
  chatter: ["mornings are mayhem in our house", "school dinners were grim in my day", "the lunchbox has gone missing again"]

- name: farm_veg_box
  about: ["Manage a vegetable box from a local farm", "Start, pause or tweak a veg box"]
  slots:
    - names: [box, box_type, share]
      about: ["which box is delivered", "the type of produce box"]
      ask: ["Which box would you like?", "What kind of box?"]
      listed:
        Little Sprout: ["Little Sprout", "sprout", "smallest"]
        Family Harvest: ["Family Harvest", "family", "biggest"]
        Wonky Wonders: ["Wonky Wonders", "wonky", "misshapen veg"]
        Orchard Mix: ["Orchard Mix", "orchard", "fruit"]
      say: ["the {} box", "I'd like the {} one", "send the {} crate", "sign me up for the {} box"]
      answers: ["the {} one seems about right", "my sister gets the {} box so that"]
      changes: ["thinking about it, the {} box suits us better"]
    - names: [frequency, how_often, schedule]
      about: ["how often the box comes", "delivery frequency"]
      ask: ["How often do you want it?", "Weekly, fortnightly or monthly?"]
      listed:
        weekly: ["weekly", "every week", "every seven days"]
        every two weeks: ["every two weeks", "fortnightly", "every other week"]
        monthly: ["monthly", "once a month", "every four weeks"]
      say: ["deliver {}", "I want it {}", "have it come {}", "a box {} is plenty"]
      answers: ["{} to begin with", "we'd get through one {}"]
      changes: ["can it come {} rather"]
    - names: [postcode, zip, delivery_postcode]
      about: ["postcode the box goes to", "customer's postal code"]
      ask: ["What's your postcode?", "Which postcode do we deliver to?"]
      kind: postcode
      say: ["my postcode is {}", "we're in {}", "the box goes to {}", "zip {}"]
      answers: ["{}, the cottage at the end", "it's {} here"]
      changes: ["typed the postcode wrong, {}"]
    - names: [pause_from, stop_date, break_start]
      about: ["first day of the pause", "when deliveries stop"]
      ask: ["When should the pause start?", "From when shall we stop?"]
      kind: date
      say: ["stop from {}", "we leave {}", "the break starts {}", "nothing from {} onwards"]
      answers: ["{}, that's when we set off", "from {} I think"]
      changes: ["we're leaving on a different day, stop from {}"]
    - names: [resume_on, restart_date, break_end]
      about: ["day deliveries start again", "when the pause ends"]
      ask: ["When should we start again?", "When are you back?"]
      kind: date
      say: ["restart {}", "we're home {}", "pick up again {}", "hold them until {}"]
      answers: ["{}, with an empty fridge", "should be back {}"]
      changes: ["the return's changed, restart {}"]
    - names: [disliked_veg, never_send, exclusion]
      about: ["vegetable the customer never wants", "produce to leave out of the box"]
      ask: ["What should we leave out?", "Which vegetable don't you want?"]
      values: ["beetroot", "celeriac", "kale", "turnips", "fennel", "kohlrabi", "parsnips", "red cabbage", "radishes"]
      say: ["never send {}", "we can't stand {}", "leave out the {}", "no more {}"]
      answers: ["{}, it just rots in the drawer", "nobody here will touch {}"]
      changes: ["actually I can live with that, ban {} instead"]
  requests:
    - names: [subscribe, start_box]
      about: ["user wants to start getting a box", "a new subscription"]
      slots: [box, frequency, postcode]
      say: ["I'd like to get veg from you regularly", "how do I join? I'm keen", "Sign me up please.", "can I get the {box} box {frequency}", "new customer in {postcode}, I'd like deliveries", "{box} box, {frequency}, to {postcode}", "I'd love some farm produce {frequency}", "want to try the {box} one"]
      done: "Your {box} box will come {frequency}."
    - names: [pause_box, holiday_hold]
      about: ["user wants to pause deliveries", "a temporary break in the subscription"]
      slots: [postcode, pause_from, resume_on]
      say: ["we're going away, don't send anything", "can I skip a few", "no boxes from {pause_from} until {resume_on}", "hold my veg till {resume_on}", "we're off {pause_from} so please stop for a bit", "The house at {postcode} is empty from {pause_from}, back {resume_on}."]
      done: "Paused from {pause_from} until {resume_on}."
    - names: [exclude_item, set_dislike]
      about: ["user wants an item left out of future boxes", "record a disliked vegetable"]
      slots: [disliked_veg, postcode]
      say: ["there's one thing I never want to see again", "can I blacklist a vegetable", "please stop sending {disliked_veg}", "I am drowning in {disliked_veg}, make it stop", "no {disliked_veg} in the box for {postcode}", "could mine come without {disliked_veg} from now on?"]
      done: "No more {disliked_veg} for you."
  together: ["{box}, {frequency}", "{pause_from} to {resume_on}", "back {resume_on}, leaving {pause_from}", "{disliked_veg}, and we're {postcode}", "{frequency} would be good, postcode {postcode}"]
  actions:
    - names: [ask_organic, pesticide_question]
      about: ["user asks if the produce is organic", "question about pesticides"]
      say: ["is it all organic?", "do you spray anything", "are chemicals used on the crops", "are you Soil Association certified", "Any pesticides?", "what about weedkiller on your fields"]
      reply: "Everything is certified organic."
    - names: [ask_imports, food_miles]
      about: ["user asks whether anything is imported", "question about food miles"]
      say: ["is any of it imported?", "do you grow the lot yourselves", "my last lot had a Spain sticker, is that usual", "does anything come from abroad", "How local is local?", "what are the food miles like"]
      reply: "Nine tenths is ours, the rest comes by road."
    - names: [return_crates, packaging_return]
      about: ["user asks what to do with empty crates", "question about returning packaging"]
      say: ["do you take the crates back?", "I've 5 old cartons in the shed, want them", "does the cardboard get reused", "what do I do with the packaging", "Should I leave the trays out for the driver?", "can the punnets go round again"]
      reply: "Leave them out and we'll reuse them."
    - names: [not_home, unattended_delivery]
      about: ["user asks what happens when nobody is in", "question about unattended delivery"]
      say: ["what if nobody's in?", "do I have to sign for it", "can it sit on the porch", "I'm at work when you call, does that matter", "Must I answer the door?", "will the driver just tuck it somewhere"]
      reply: "We leave it somewhere shady."
  facts:
    - {names: [contents, in_next_box], about: ["what is in the next box"], nouns: ["contents list", "list of what's coming"], say: ["what's in the next one?", "what are you picking at the moment"], value: "leeks, carrots, chard and squash"}
    - {names: [box_price, cost], about: ["price of one box"], nouns: ["box price", "cost per delivery"], say: ["how much is each one?", "what do I pay a time"], value: "£17.25"}
    - {names: [driver, driver_name], about: ["name of the delivery driver"], nouns: ["driver's name", "name of the delivery person"], say: ["who does our round?", "who brings it"], value: "Callum"}
  chatter: ["I'm trying to eat more greens", "slugs ate everything I planted", "I make a lot of soup"]

- name: sushi_platter_delivery
  about: ["Have a sushi platter delivered", "Delivery bot of a sushi kitchen"]
  slots:
    - names: [platter, set_name, selection]
      about: ["which sushi platter", "the set being ordered"]
      ask: ["Which platter would you like?", "Which set shall we make?"]
      listed:
        Salmon Lovers: ["Salmon Lovers", "salmon", "all-salmon"]
        Green Bamboo: ["Green Bamboo", "bamboo", "vegetarian"]
        Tempura Crunch: ["Tempura Crunch", "tempura", "deep-fried"]
        Emperor Sashimi: ["Emperor Sashimi", "emperor", "sashimi"]
      say: ["the {} platter", "we'll have the {} set", "send the {} tray", "I like the look of the {} selection"]
      answers: ["the {} one, the photo sold me", "has to be the {} set"]
      changes: ["my roommate wants the {} platter, go with that"]
    - names: [pieces, piece_count, platter_size]
      about: ["number of pieces on the platter", "size of the platter in pieces"]
      ask: ["How many pieces: 12, 24 or 48?", "What size of platter?"]
      listed:
        "12": ["12", "twelve", "a dozen"]
        "24": ["24", "twenty-four", "two dozen"]
        "48": ["48", "forty-eight", "four dozen"]
      say: ["{} pieces", "make it {} bits of sushi", "the size with {} on it", "we can eat {} pieces"]
      answers: ["{}, we skipped lunch", "I guess {} is sensible"]
      changes: ["change the size to {} pieces"]
    - names: [chopsticks, chopstick_pairs, utensil_sets]
      about: ["pairs of chopsticks to include", "how many sets of chopsticks"]
      ask: ["How many pairs of chopsticks?", "How many chopstick sets shall I pack?"]
      kind: count
      say: ["{} pairs of chopsticks", "chopsticks for {}", "pack {} sets of sticks", "we need utensils for {}"]
      answers: ["{}, I always snap one", "just {} thanks"]
      changes: ["sorry, chopsticks should be {}"]
    - names: [wasabi, with_wasabi, wasabi_wanted]
      about: ["whether wasabi is included", "customer wants wasabi"]
      ask: ["Wasabi with that?", "Should we include wasabi?"]
      yes_no:
        "yes": ["plenty of wasabi", "don't forget the wasabi", "I want the hot green paste"]
        "no": ["hold the wasabi", "no wasabi anywhere near it", "wasabi's too much for me"]
    - names: [address, drop_off, destination]
      about: ["delivery address", "where the courier takes the platter"]
      ask: ["Where's it going?", "What's the delivery address?"]
      kind: address
      say: ["deliver to {}", "we're at {}", "have the courier come to {}", "my place is {}"]
      answers: ["{}, the buzzer's broken so knock", "I'm staying at {}"]
      changes: ["we've decamped to a friend's, bring it to {}"]
  requests:
    - names: [order_platter, sushi_delivery]
      about: ["user wants sushi delivered", "a new platter order"]
      slots: [platter, pieces, chopsticks, wasabi, address]
      say: ["craving Japanese food, can you send some", "I'd like to order", "Could we get a tray of something brought over?", "{platter} set, {pieces} pieces", "sushi to {address} please", "can I get {pieces} pieces of the {platter} one at {address} with chopsticks for {chopsticks}", "one {platter} platter", "bring {pieces} pieces over to {address}"]
      done: "The {platter} platter is heading to {address}."
  together: ["{platter}, {pieces} pieces", "{address}, and {chopsticks} pairs of chopsticks", "{pieces} pieces with sticks for {chopsticks}", "the {platter} one, over to {address}", "let's do {pieces} pieces of the {platter} set, we're at {address}"]
  actions:
    - names: [ask_pregnancy, safe_when_pregnant]
      about: ["user asks what is safe in pregnancy", "question about sushi for pregnant people"]
      say: ["is it safe if I'm pregnant?", "my wife's expecting, what can she have", "I'm 24 weeks along, anything to avoid", "ok for a mum-to-be?", "There's a baby on the way, should I steer clear of any?", "which bits are fine in pregnancy"]
      reply: "The cooked and vegetable pieces are the safe choice."
    - names: [ask_next_day, leftovers_question]
      about: ["user asks if leftovers keep", "question about eating it the next day"]
      say: ["will leftovers keep?", "could I take the rest to work tomorrow", "does it survive a night in the fridge", "how soon must it be finished", "Is it still good after 12 hours?", "can I save some for breakfast"]
      reply: "It's best eaten the same day."
    - names: [ask_soy_options, sauce_alternatives]
      about: ["user asks about other kinds of soy sauce", "question on tamari or low-salt sauce"]
      say: ["do you have low-salt soy?", "got tamari?", "is there a reduced sodium dip", "any coconut aminos", "What other sauces can replace the soy?", "do you stock the green-cap Kikkoman"]
      reply: "We pack both tamari and low-salt soy."
    - names: [tip_courier, gratuity_info]
      about: ["user asks about tipping the courier", "question about gratuities"]
      say: ["can I tip the courier?", "does the rider get the extra if I round up", "is service included", "should I have a couple of bucks ready at the door", "How do I leave a gratuity?", "I'd like to give the cyclist a little something"]
      reply: "Couriers keep all tips, in cash or online."
  facts:
    - {names: [eta, arrival_estimate], about: ["expected delivery time"], nouns: ["ETA", "delivery estimate"], say: ["when will it get here?", "how long till we eat"], value: "40 minutes"}
    - {names: [calories, energy], about: ["calories in the platter"], nouns: ["calorie count", "energy content"], say: ["how many calories is that?", "how fattening is it"], value: "45 kcal a piece"}
    - {names: [order_id, confirmation], about: ["reference of the order"], nouns: ["order ID", "confirmation code"], say: ["what do I quote if there's a problem?", "is there a reference for this"], value: "SU-2087"}
  chatter: ["I got hooked on it in Osaka", "my attempt at rolling it was a disaster", "it's payday"]

- name: wok_box_builder
  about: ["Build a stir-fry box at a noodle bar", "Kiosk assistant of a wok takeaway"]
  slots:
    - names: [base, noodle_type, carb]
      about: ["noodles or rice at the bottom of the box", "base of the stir-fry"]
      ask: ["Which base?", "What noodles or rice do you want?"]
      listed:
        egg noodles: ["egg noodles", "yellow noodles", "chow mein noodles"]
        udon: ["udon", "fat Japanese noodles", "thick noodles"]
        soba: ["soba", "buckwheat noodles"]
        jasmine rice: ["jasmine rice", "rice"]
      say: ["{} as the base", "start with {}", "on a bed of {}", "build it on {}"]
      answers: ["{}, easier to eat at my desk", "hmm, {} today"]
      changes: ["switch the base to {}"]
      any: ["whichever base is quickest", "any base"]
    - names: [protein, main_ingredient, filling]
      about: ["protein in the stir-fry", "meat or substitute wanted"]
      ask: ["Which protein?", "What meat or substitute shall we add?"]
      listed:
        chicken: ["chicken", "chicken breast"]
        beef: ["beef", "steak strips"]
        king prawns: ["king prawns", "prawns", "shrimp"]
        tofu: ["tofu", "bean curd"]
      say: ["{} for protein", "toss in {}", "with {} in it", "I'll have it with {}"]
      answers: ["{}, I've just been to the gym", "go on then, {}"]
      changes: ["wait, {} for the protein"]
    - names: [sauce, flavour, wok_sauce]
      about: ["sauce it is fried in", "flavour of the stir-fry"]
      ask: ["Which sauce?", "What flavour would you like?"]
      values: ["black bean", "teriyaki", "sweet chilli", "satay", "hoisin", "Szechuan pepper", "ginger and garlic", "sweet and sour"]
      say: ["{} sauce", "fry it in {}", "{} for the flavour", "coat it all in {}"]
      answers: ["{}, and be generous", "I haven't tried {} yet so that"]
      changes: ["I had that sauce yesterday, do {}"]
    - names: [call_name, name, shout_for]
      about: ["name called when the box is ready", "customer's name"]
      ask: ["What name shall we call?", "Name for the order?"]
      kind: person
      say: ["shout for {}", "I'm {}", "name's {}", "put {} on the lid"]
      answers: ["{}, I'll be by the window", "just {} is fine"]
      changes: ["my friend's grabbing it, so call out {}"]
    - names: [order_no, receipt_number, queue_number]
      about: ["number of an order already placed", "number printed on the receipt"]
      ask: ["What's your order number?", "Which number is on the receipt?"]
      kind: number
      say: ["I'm number {}", "order {}", "the receipt has {} on it", "the machine gave me {}"]
      answers: ["{}, I've been here a while", "says {} at the top"]
      changes: ["that was an old receipt, this one's {}"]
  requests:
    - names: [build_box, order_stir_fry]
      about: ["user wants to order a stir-fry", "the customer builds a wok box"]
      slots: [base, protein, sauce, call_name]
      say: ["one to go please", "I need lunch, fast", "Can I make up my own?", "{protein} with {base}", "{base}, {protein}, {sauce} sauce", "I want something in {sauce}", "could you do {protein} in {sauce} over {base} for {call_name}", "lemme get a box of {base}"]
      done: "In the wok now. We'll call {call_name}."
    - names: [order_progress, is_it_ready]
      about: ["user asks if their order is ready", "check the progress of an order"]
      slots: [order_no]
      say: ["is mine done yet", "have you forgotten me?", "how's {order_no} coming along", "did you already call {order_no}?", "still waiting on number {order_no}", "I paid a while ago and have no food"]
      done: "Order {order_no} is next up."
    - names: [void_order, cancel_box]
      about: ["user wants to cancel a placed order", "the customer no longer wants the food"]
      slots: [order_no, call_name]
      say: ["I have to run, don't make mine", "cancel what I paid for", "scrap number {order_no}", "it's {call_name}, I don't want my food any more", "kill order {order_no} for {call_name}", "I put one through twice by mistake, drop {order_no}"]
      done: "Order {order_no} is cancelled."
  together: ["{base} and {protein}", "{sauce}, name's {call_name}", "{protein} in {sauce} on {base} please", "number {order_no}, {call_name}", "umm {base} with the {sauce} I think"]
  actions:
    - names: [ask_msg, additives_question]
      about: ["user asks whether MSG is used", "question about additives"]
      say: ["do you use MSG?", "any monosodium glutamate in it", "is there E621 in the seasoning", "are there flavour enhancers", "Is it free of additives?", "do you put that umami powder in"]
      reply: "We add no MSG."
    - names: [ask_shared_wok, cross_contact]
      about: ["user asks if woks are shared between dishes", "worry about cross-contamination"]
      say: ["is it all done in the same wok?", "do you scrub the pan each time", "could someone else's pork end up touching mine", "any cross-contamination risk", "Do you use separate utensils?", "will mine get a clean skillet"]
      reply: "Each wok is washed between orders."
    - names: [loyalty_stamps, stamp_card]
      about: ["user asks about the loyalty card", "question about collecting stamps"]
      say: ["do you have a loyalty card?", "is the 10th one on the house", "can I earn points", "anything for regulars", "How do the stamps work?", "I come here constantly, do I get rewarded"]
      reply: "Nine stamps earn a free box."
    - names: [report_napkins, supplies_empty]
      about: ["user says the self-service station has run out", "report of missing napkins or forks"]
      say: ["you're out of napkins", "no forks left over here", "the tissue dispenser needs filling", "the sriracha bottle's dry", "Your self-service station is bare.", "there's not a single straw in the pot"]
      reply: "Thanks, someone will refill it."
  facts:
    - {names: [price, amount_due], about: ["price of the box"], nouns: ["price", "amount due"], say: ["what's the damage?", "how much is it"], value: "$10.75"}
    - {names: [hatch, pickup_counter], about: ["counter where the food is handed over"], nouns: ["pickup counter", "hatch number"], say: ["where do I stand to get it?", "which window does it come out of"], value: "Hatch B"}
    - {names: [portion_weight, grams], about: ["weight of one portion"], nouns: ["portion weight", "serving size"], say: ["how much food do you get?", "how heavy is a box"], value: "520 g"}
  chatter: ["it smells amazing in here", "I love watching the flames", "a colleague sent me here"]

- name: staff_canteen_desk
  about: ["Staff canteen assistant", "See the canteen menu, save a late meal or rate a dish"]
  slots:
    - names: [canteen, site, outlet]
      about: ["which staff canteen", "the food outlet on site"]
      ask: ["Which canteen?", "Which of our outlets do you mean?"]
      listed:
        Atrium Kitchen: ["Atrium Kitchen", "atrium", "lobby canteen"]
        Warehouse Diner: ["Warehouse Diner", "diner", "warehouse one"]
        Rooftop Deli: ["Rooftop Deli", "deli", "top floor place"]
      say: ["at the {}", "I eat in the {}", "the {} is my canteen", "I mean the {}"]
      answers: ["the {}, it's nearest my desk", "usually the {}"]
      changes: ["I'm in the other building, so the {}"]
    - names: [menu_day, day, date]
      about: ["day whose menu is wanted", "date to look up"]
      ask: ["For which day?", "Which day's menu?"]
      kind: date
      say: ["the menu for {}", "I'm on site {}", "look up {}", "I'll be eating there {}"]
      answers: ["{}, my only office day", "let's see {}"]
      changes: ["no wait, show the menu for {}"]
    - names: [dish, meal, food_item]
      about: ["the dish concerned", "name of the canteen meal"]
      ask: ["Which dish?", "Which meal is it?"]
      values: ["lasagne", "cottage pie", "mac and cheese", "chilli con carne", "lentil bake", "katsu curry", "toad in the hole", "mushroom risotto"]
      say: ["the dish is the {}", "it's the {}", "I went for the {}", "my pick is the {}"]
      answers: ["the {} from the hot counter", "I think the board calls it {}"]
      changes: ["got the dish wrong, it's the {}"]
    - names: [break_time, hold_until, eating_at]
      about: ["time the saved meal will be eaten", "when the employee's break starts"]
      ask: ["When is your break?", "What time will you come for it?"]
      kind: time
      say: ["my break is at {}", "hold it until {}", "I can't get down before {}", "I'll eat at {}"]
      answers: ["{} if the line doesn't jam", "not till {} sadly"]
      changes: ["supervisor moved my break to {}"]
    - names: [staff_id, employee_number, payroll_no]
      about: ["employee's staff number", "ID on the work pass"]
      ask: ["What's your staff number?", "Which ID is on your pass?"]
      kind: digits
      say: ["staff number {}", "my ID is {}", "my pass reads {}", "I'm employee {}"]
      answers: ["{}, had to check my lanyard", "should be {}"]
      changes: ["I swapped two digits, my ID's {}"]
    - names: [verdict, rating, score]
      about: ["the employee's rating of the dish", "how good the meal was"]
      ask: ["How was it?", "How would you rate it?"]
      listed:
        poor: ["poor", "awful", "barely edible"]
        average: ["average", "so-so", "nothing special"]
        excellent: ["excellent", "delicious", "superb"]
      say: ["it was {}", "I'd rate it {}", "mark it as {}", "I found it {}"]
      answers: ["{}, if I'm honest", "our whole table thought it was {}"]
      changes: ["on reflection my rating is {}"]
  requests:
    - names: [view_menu, whats_on]
      about: ["user wants to see the menu", "asks what is being served"]
      slots: [canteen, menu_day]
      say: ["what's cooking?", "show me what there is to eat", "I'm deciding whether to bring my own lunch. What have you got?", "what's the {canteen} serving", "food options {menu_day}?", "what's on at the {canteen} {menu_day}", "anything good for lunch {menu_day}", "{canteen} menu"]
      done: "The {canteen} has soup, a roast and a pasta bake {menu_day}."
    - names: [save_meal, late_plate]
      about: ["user wants a meal kept for a late break", "put a plate aside"]
      slots: [canteen, dish, break_time, staff_id]
      say: ["can you keep something warm for me", "it's always gone by the time I get there, put one by", "save me the {dish} for {break_time}", "could the {canteen} hold a plate until {break_time}?", "employee {staff_id}, keep me some {dish} at the {canteen} for {break_time}", "don't let the {dish} run out before I get mine"]
      done: "A plate of {dish} is held until {break_time}."
    - names: [rate_dish, meal_feedback]
      about: ["user wants to rate a meal", "feedback on canteen food"]
      slots: [canteen, dish, verdict]
      say: ["I have opinions about lunch", "where do I review what I ate", "the {dish} was {verdict}", "lunch at the {canteen} was {verdict}", "Tell the {canteen} their {dish} was {verdict}.", "want to score the {dish}"]
      done: "Your rating of the {dish} is recorded."
  together: ["{canteen}, {menu_day}", "{dish} at {break_time}", "the {dish}, and it was {verdict}", "ID {staff_id}, I'll be down at {break_time}", "the {canteen}, it's the {dish}"]
  actions:
    - names: [ask_microwave, heat_own_food]
      about: ["user asks about heating their own food", "question about microwaves"]
      say: ["is there a microwave?", "can I warm up last night's chilli somewhere", "anywhere to nuke my leftovers", "where can I heat my own food", "Got something to zap a ready meal in?", "my soup from home is cold, what can I use"]
      reply: "There are microwaves beside the tray rack."
    - names: [bring_guest, visitor_dining]
      about: ["user asks whether visitors may eat there", "question about bringing a guest"]
      say: ["can I bring a guest?", "is my husband allowed to join me", "2 clients are coming, can they get lunch", "is it employees only", "May visitors eat there?", "could a friend from outside tag along"]
      reply: "Guests are welcome if you sign them in."
    - names: [contractor_discount, subsidy_question]
      about: ["user asks if contractors get the subsidy", "question on who gets discounted meals"]
      say: ["do contractors get the discount?", "I'm a temp, do I pay full whack", "is it cheaper for agency workers too", "who gets the subsidy", "Do interns get the 20 percent off?", "are freelancers charged more"]
      reply: "Anyone with a site pass gets the subsidy."
    - names: [vending_fault, machine_problem]
      about: ["user reports a vending machine fault", "the snack machine is not working"]
      say: ["the vending machine is broken", "it swallowed my coins and gave me nothing", "my crisps are stuck on the spiral", "I pressed 14 and no can came out", "The snack machine's screen is dead.", "drinks dispenser is leaking again"]
      reply: "I've reported it to the vending firm."
  facts:
    - {names: [closing_time, last_service], about: ["time the canteen closes"], nouns: ["closing time", "time of last service"], say: ["when do the shutters come down?", "how late is it open"], value: "8pm"}
    - {names: [extension, kitchen_phone], about: ["internal phone extension of the kitchen"], nouns: ["extension", "kitchen's number"], say: ["how do I ring them?", "what do I dial for the kitchen"], value: "4410"}
    - {names: [seats, capacity], about: ["number of seats in the canteen"], nouns: ["seating capacity", "number of seats"], say: ["how many does it seat?", "how big is the dining area"], value: "140"}
  chatter: ["I left my sandwiches on the kitchen counter", "we're flat out on my floor", "I only started here recently"]

- name: doorstep_milk_round
  about: ["Doorstep milk deliveries from a dairy", "Set up a milk round or change the regular amount"]
  slots:
    - names: [milk, product, bottle_type]
      about: ["type of milk", "which milk is left on the step"]
      ask: ["Which milk?", "What sort do you drink?"]
      listed:
        WHOLE: ["whole milk", "full fat", "full cream"]
        SEMI_SKIMMED: ["semi-skimmed", "semi", "half fat"]
        JERSEY_GOLD: ["Jersey Gold", "Jersey", "gold top"]
        GOAT: ["goat's milk", "goat"]
      say: ["we drink {}", "the milk is {}", "bottles of {}", "it's {} in our house"]
      answers: ["{}, it's best in tea", "we've always had {}"]
      changes: ["the kids want the milk to be {}"]
    - names: [current_pints, old_quantity, getting_now]
      about: ["pints delivered at present", "the amount on the existing standing order"]
      ask: ["How many pints do you get now?", "What's your current amount?"]
      kind: count
      say: ["we currently get {}", "at the moment it's {} a time", "you've been leaving {}", "our order stands at {}"]
      answers: ["{}, has been for years", "I think it's {} right now"]
      changes: ["tell a lie, what we get now is {}"]
    - names: [wanted_pints, new_quantity, pints_from_now]
      about: ["pints wanted on each delivery from now on", "the desired amount"]
      ask: ["How many pints would you like each time?", "How many from now on?"]
      kind: count
      say: ["we'd like {} a time", "leave {} from now on", "I want {} each visit", "going forward, {}"]
      answers: ["{} would be about right", "let's try {} and see"]
      changes: ["on second thoughts we want {} each time"]
    - names: [address, doorstep, house]
      about: ["address on the round", "house the milk is delivered to"]
      ask: ["What's the address?", "Which house is it?"]
      kind: address
      say: ["we live at {}", "the house is {}", "our doorstep is {}", "you'll find us at {}"]
      answers: ["{}, green door", "{}, mind the gate"]
      changes: ["I gave you our old address, it's {}"]
    - names: [leave_where, drop_spot, safe_place]
      about: ["where the bottles are left", "spot at the house for the milk"]
      ask: ["Where should we leave it?", "Is there a good spot for the bottles?"]
      values: ["porch", "side gate", "cool box", "back step", "recycling bin", "garage door", "log store", "big flowerpot"]
      say: ["leave it by the {}", "bottles go next to the {}", "the {} is the best spot", "tuck them by the {}"]
      answers: ["by the {}, out of the sun", "near the {} so nobody trips"]
      changes: ["better put the bottles by the {} actually"]
      any: ["leave it anywhere", "wherever's easiest for the milkman"]
  requests:
    - names: [join_round, start_deliveries]
      about: ["user wants to start milk deliveries", "a new customer for the round"]
      slots: [milk, wanted_pints, address, leave_where]
      say: ["I'd like a milkman", "can you add us to your route", "I've seen your float on our street and want in.", "can you start bringing {milk} to {address}", "new customer, {wanted_pints} pints of {milk} a time", "please begin calling at {address}", "sign {address} up for {wanted_pints} of {milk}, left by the {leave_where}", "I'd like to start getting {milk}"]
      done: "{address} is on the round."
    - names: [change_amount, adjust_standing_order]
      about: ["user wants a different regular amount", "alter an existing standing order"]
      slots: [address, current_pints, wanted_pints]
      say: ["the amount we get isn't right for us any more", "can I alter how many bottles come", "go from {current_pints} to {wanted_pints} pints", "{wanted_pints} rather than {current_pints} at {address} please", "we get {current_pints} and it doesn't suit", "change our usual to {wanted_pints}"]
      done: "It'll be {wanted_pints} from the next delivery."
  together: ["{current_pints} now, {wanted_pints} in future", "{wanted_pints} of {milk}", "{address}, by the {leave_where}", "we want {wanted_pints}, we're on {current_pints}", "it's {address} and we'd like {milk}"]
  actions:
    - names: [ask_bottle_return, rinse_question]
      about: ["user asks how to return bottles", "question about rinsing empties"]
      say: ["how do I return the bottles?", "should I wash them out first", "do you want the glass back", "I've 9 dirty ones lying about, what do I do with them", "Do empties need rinsing?", "do I just put the used ones outside"]
      reply: "Rinse them and leave them out."
    - names: [ask_foil_caps, lid_recycling]
      about: ["user asks about recycling the foil caps", "question about bottle lids"]
      say: ["can the caps be recycled?", "what about the little silver discs", "do the tops go in the bin", "is the foil any use to you", "Where do the lids go?", "should I save the aluminium bits"]
      reply: "Scrunch them into a ball and recycle them with cans."
    - names: [other_groceries, ask_range]
      about: ["user asks what else the dairy delivers", "question about other groceries"]
      say: ["what else do you deliver?", "do you do eggs", "any orange juice on the float?", "could I get a loaf too some time", "Is butter available?", "do you carry other groceries"]
      reply: "We also carry eggs, juice, bread and butter."
    - names: [noise_complaint, too_loud]
      about: ["user complains about noise from the round", "the deliveries are disturbing someone"]
      say: ["your driver is so noisy", "the clanking woke me at 4am", "he has his radio blaring down our street", "that van sets the dog off every time", "Must he slam the crates about?", "please keep the noise down"]
      reply: "Sorry, I'll have a word with the driver."
  facts:
    - {names: [round_days, delivery_days], about: ["days the round calls"], nouns: ["delivery days", "round schedule"], say: ["which mornings do you come?", "when are you on our street"], value: "Monday, Wednesday and Friday"}
    - {names: [pint_price, unit_price], about: ["price of a pint"], nouns: ["price of a pint", "cost per bottle"], say: ["what's a pint these days?", "how much is each"], value: "95p"}
    - {names: [herd, source_farm], about: ["farm that produces the milk"], nouns: ["farm's name", "source of the milk"], say: ["whose animals does it come from?", "where's it produced"], value: "Cloverhill Farm"}
  chatter: ["it reminds me of being a kid", "we eat a shocking amount of cereal", "the corner shop has closed down"]

- name: cheese_hamper_gift
  about: ["Send a cheese hamper as a present", "Gift assistant of a cheesemonger"]
  slots:
    - names: [hamper, selection, box_name]
      about: ["which cheese hamper", "the selection being sent"]
      ask: ["Which hamper?", "Which selection would they enjoy?"]
      listed:
        True Blue: ["True Blue", "blue", "Stilton and Roquefort"]
        Soft and Oozy: ["Soft and Oozy", "oozy", "brie and camembert"]
        Alpine Trail: ["Alpine Trail", "alpine", "Swiss mountain"]
        Cheddar Champions: ["Cheddar Champions", "cheddar", "champions"]
      say: ["the {} hamper", "send the {} selection", "they'd love the {} box", "I'll go for the {} one"]
      answers: ["the {} one is very them", "probably the {} box"]
      changes: ["just remembered their taste, make it the {} hamper"]
      any: ["any hamper, you're the expert", "they like all cheese so whichever"]
    - names: [recipient, gift_for, to_name]
      about: ["person receiving the hamper", "who the gift is for"]
      ask: ["Who is it for?", "Who's receiving it?"]
      kind: person
      say: ["it's for {}", "address it to {}", "{} is getting it", "the lucky one is {}"]
      answers: ["my old boss, {}", "{}, who has everything"]
      changes: ["address it to {} instead, they'll be the one at home"]
    - names: [sender, from_name, signed_by]
      about: ["person the gift is from", "name signed on the card"]
      ask: ["Who shall we say it's from?", "How should the card be signed?"]
      kind: person
      say: ["it's from {}", "sign it {}", "say {} sent it", "the card should end with love from {}"]
      answers: ["just put {}", "from me, {}"]
      changes: ["sign the card {} instead"]
    - names: [ship_to, address, delivery_address]
      about: ["recipient's address", "where the hamper is sent"]
      ask: ["Where should it go?", "What's their address?"]
      kind: address
      say: ["they live at {}", "ship it to {}", "it goes to {}", "their address is {}"]
      answers: ["{} according to my address book", "they've just moved to {}"]
      changes: ["better ship to their work, {}"]
    - names: [extra, pairing, add_on]
      about: ["accompaniment added to the hamper", "what goes in beside the cheese"]
      ask: ["What shall we add alongside?", "Which accompaniment would you like?"]
      values: ["quince paste", "oatcakes", "fig jam", "onion chutney", "charcoal crackers", "pickled walnuts", "truffle honey", "cornichons"]
      say: ["add some {}", "pop {} in too", "with {} alongside", "pair it with {}"]
      answers: ["{} would be a nice touch", "ooh, {}"]
      changes: ["swap the accompaniment for {}"]
    - names: [pasteurised_only, no_raw_milk, heat_treated]
      about: ["whether only pasteurised cheese may be included", "raw-milk cheese must be left out"]
      ask: ["Does it need to be pasteurised only?", "Should we leave out raw-milk cheeses?"]
      yes_no:
        "yes": ["pasteurised only please", "nothing made with raw milk", "they can't have unpasteurised"]
        "no": ["raw milk cheese is fine", "it needn't be pasteurised", "they're happy with unpasteurised"]
  requests:
    - names: [send_hamper, gift_order]
      about: ["user wants to send a cheese hamper", "a gift order"]
      slots: [hamper, recipient, sender, ship_to, extra, pasteurised_only]
      say: ["I need a present for a cheese fiend", "can you post someone a box of goodies", "I owe a friend a treat and thought of you.", "something nice for {recipient}, from {sender}", "the {hamper} box to {ship_to} please", "I'd like {recipient} to get the {hamper} selection with {extra}, signed {sender}", "can you get some cheese to {recipient} at {ship_to}", "one {hamper} hamper with {extra}"]
      done: "The {hamper} hamper is on its way to {recipient}."
  together: ["to {recipient}, from {sender}", "{hamper} with {extra}", "{recipient} at {ship_to}", "it's from {sender} and it's for {recipient}", "the {hamper} one, add {extra}, off to {ship_to}"]
  actions:
    - names: [ask_chilled, transit_cooling]
      about: ["user asks how the cheese stays cold in transit", "question about chilled packaging"]
      say: ["how does it stay cold?", "won't it sweat in the van", "do you use ice packs", "will it survive 2 days in the post", "Is the parcel insulated?", "I'm worried it'll arrive melted"]
      reply: "It travels in wool lining with ice packs."
    - names: [hide_price, gift_receipt]
      about: ["user wants the price kept from the recipient", "asks that no invoice is enclosed"]
      say: ["please leave the invoice out", "they won't see what I spent, will they", "no receipt in the parcel please", "keep the cost a secret", "Is the price shown anywhere?", "I don't want them knowing how cheap I am"]
      reply: "No prices go in the box."
    - names: [ask_rennet, vegetarian_cheese]
      about: ["user asks about animal rennet", "whether the cheeses suit vegetarians"]
      say: ["is it made with animal rennet?", "ok for veggies?", "are they set with calf enzymes", "can someone who doesn't eat meat have these", "Which are vegetarian?", "do the makers use a microbial coagulant"]
      reply: "Each label says which rennet was used."
    - names: [ask_wine_match, drink_pairing]
      about: ["user asks what to drink with the cheese", "wants a wine suggestion"]
      say: ["what wine goes with it?", "red or white with these?", "would port work", "I've a 2015 Rioja, is that a good partner", "What should they drink with it?", "is cider any good alongside"]
      reply: "A dry cider or a light red suits them all."
  facts:
    - {names: [net_weight, cheese_weight], about: ["weight of cheese in the hamper"], nouns: ["net weight", "weight of the cheese"], say: ["how much cheese is in there?", "how many grams do they get"], value: "900 g"}
    - {names: [carrier, courier], about: ["company that carries the parcel"], nouns: ["courier's name", "carrier"], say: ["who delivers it?", "which firm do you ship with"], value: "Swift Parcels"}
    - {names: [best_before, eat_by], about: ["best-before date of the hamper"], nouns: ["best-before date", "eat-by date"], say: ["when does it need eating by?", "what date is on it"], value: "28 November"}
  chatter: ["they fed my cat for a month", "flowers seemed a bit boring", "I'm tempted to get one for myself"]

- name: film_crew_catering
  about: ["Book location catering for a film shoot", "Assistant of a mobile caterer for film and TV crews"]
  slots:
    - names: [production, project_title, show]
      about: ["title of the production", "film or show being shot"]
      ask: ["What's the production called?", "Which project is this?"]
      values: ["Salt Marsh", "The Long Winter", "Night Porter 2", "Paper Crowns", "Harbour Lights", "Dead Reckoning", "Project Magpie", "Second Sister"]
      say: ["the production is {}", "we're shooting {}", "working title {}", "I coordinate on {}"]
      answers: ["{}, though that may change", "on the call sheet it's {}"]
      changes: ["the show's been retitled {}"]
    - names: [crew_size, mouths, unit_headcount]
      about: ["number of cast and crew to feed", "size of the unit"]
      ask: ["How many cast and crew?", "How big is the unit?"]
      kind: number
      say: ["{} cast and crew", "the unit is {} strong", "{} mouths to feed", "we have {} on set"]
      answers: ["{} including background", "about {} on the big days"]
      changes: ["the AD now says {} on set"]
    - names: [location_city, base, shoot_town]
      about: ["city where filming takes place", "where the unit base is"]
      ask: ["Where are you filming?", "Which city is unit base in?"]
      kind: city
      say: ["we film in {}", "unit base is in {}", "the location's just outside {}", "the truck needs to come to {}"]
      answers: ["a disused factory in {}", "{}, all exteriors"]
      changes: ["we lost the location, it's {} now"]
    - names: [first_meal, service_start, open_at]
      about: ["time food service begins", "when the first meal is served"]
      ask: ["When should service start?", "What time is the first meal?"]
      kind: time
      say: ["start serving at {}", "first meal at {}", "open the hatch at {}", "food on from {}"]
      answers: ["{}, just ahead of call", "the schedule has {}"]
      changes: ["call time moved so start serving {}"]
    - names: [last_meal, service_end, close_at]
      about: ["time food service ends", "when the kitchen can close"]
      ask: ["When does service finish?", "Until what time do you need us?"]
      kind: time
      say: ["keep serving until {}", "you can pack up at {}", "last meal at {}", "kitchen closes {}"]
      answers: ["{} if we wrap on schedule", "let's say {}, directors being directors"]
      changes: ["finish service at {} instead"]
    - names: [service_level, package, catering_tier]
      about: ["level of catering", "which catering package"]
      ask: ["Which level of service?", "Snacks, boxed meals or the full kitchen?"]
      listed:
        craft_table: ["craft table", "crafty", "snacks-only setup"]
        boxed_meals: ["boxed meals", "lunchboxes", "individually packed food"]
        full_kitchen: ["full kitchen", "whole works", "cooked-on-site service"]
      say: ["we want the {}", "quote for the {}", "the {} is what we need", "budget covers the {}"]
      answers: ["the {}, the producer's signed it off", "I reckon the {}"]
      changes: ["line producer wants the {} as the package"]
  requests:
    - names: [book_unit_catering, hire_caterer]
      about: ["user wants catering for a shoot", "book the location kitchen"]
      slots: [production, crew_size, location_city, first_meal, last_meal, service_level]
      say: ["I've got a crew that needs feeding", "our caterer dropped out, can you step in", "We're looking for food on location.", "food for {crew_size} in {location_city}", "can you do the {service_level} for {production}?", "we need feeding from {first_meal} to {last_meal}", "{production} is filming in {location_city} with {crew_size} people and wants the {service_level}", "are you available for a shoot in {location_city}"]
      done: "We're booked for {production} in {location_city}."
    - names: [revise_service_hours, retime_meals]
      about: ["user wants to change the meal times of a booked shoot", "new service hours"]
      slots: [production, first_meal, last_meal]
      say: ["the call sheet's changed so the food has to move", "need to retime our meals", "push the first meal to {first_meal}", "new hours for {production}: {first_meal} till {last_meal}", "we're overrunning, can you stay until {last_meal}?", "{production} has a different schedule from what I booked"]
      done: "Service now runs {first_meal} to {last_meal}."
  together: ["{first_meal} until {last_meal}", "{crew_size} people, {location_city}", "{production}, and we'd want the {service_level}", "done by {last_meal}, starting {first_meal}", "it's {production}, {crew_size} of us up in {location_city}"]
  actions:
    - names: [ask_power, generator_question]
      about: ["user asks if the truck needs power", "question about electricity supply"]
      say: ["do you need power from us?", "have you got your own genny", "is a 32 amp socket enough", "must our sparks run you a cable", "Do you have to plug in?", "what electricity do you draw"]
      reply: "We bring a silent generator."
    - names: [ask_water, water_supply]
      about: ["user asks if the truck needs a water supply", "question about mains water"]
      say: ["do you need mains water?", "there's no tap out there, is that ok", "do you carry your own tanks", "should we order a bowser", "Will you want a hose connection?", "how do you manage for water"]
      reply: "We carry 500 litres on board."
    - names: [nda_request, confidentiality]
      about: ["user asks for a confidentiality agreement", "wants staff to keep the shoot secret"]
      say: ["will you sign an NDA?", "your team can't post any photos", "nobody can know who's in this", "it's all very hush-hush, ok?", "Legal needs a confidentiality form from you.", "no leaks to the press, please"]
      reply: "All our staff will sign your NDA."
    - names: [ask_credits, past_work]
      about: ["user asks about the caterer's experience", "wants references from past productions"]
      say: ["what have you worked on?", "got any references", "have you done anything with 200 extras before", "who else have you fed", "How long have you been in the business?", "any shows I'd have heard of"]
      reply: "We've catered over sixty features and series."
  facts:
    - {names: [day_rate, daily_cost], about: ["daily charge per person"], nouns: ["day rate", "daily cost"], say: ["what does it cost a day?", "what number do I put in the budget"], value: "$34 a head"}
    - {names: [truck_length, vehicle_size], about: ["length of the catering truck"], nouns: ["truck length", "vehicle size"], say: ["how long is your truck?", "how much room does it take up"], value: "9 metres"}
    - {names: [chef, lead_cook], about: ["chef assigned to the shoot"], nouns: ["chef's name", "name of the lead cook"], say: ["who'll be cooking?", "who heads up your team on the day"], value: "Marguerite"}
  chatter: ["a hungry crew is a mutinous crew", "it's a period piece, lots of corsets", "I haven't slept since prep began"]

- name: meals_on_wheels
  about: ["Arrange home-delivered meals for an older person", "Community meals service assistant"]
  slots:
    - names: [client, diner_name, meals_for]
      about: ["person who receives the meals", "name of the client"]
      ask: ["Who are the meals for?", "What's the client's name?"]
      kind: person
      say: ["the meals are for {}", "{} will be eating them", "the client is {}", "I'm arranging this for {}"]
      answers: ["my neighbour, {}", "{}, who's 88 and sharp as a tack"]
      changes: ["the client goes by {}, use that"]
    - names: [emergency_contact, next_of_kin, person_to_call]
      about: ["person to contact if something is wrong", "the client's next of kin"]
      ask: ["Who should we contact in an emergency?", "Who is next of kin?"]
      kind: person
      say: ["in an emergency call {}", "next of kin is {}", "if anything's wrong tell {}", "{} is the one to ring"]
      answers: ["{}, who lives closest", "best to try {}"]
      changes: ["make {} the emergency contact instead"]
    - names: [texture, consistency, food_texture]
      about: ["texture the food must have", "how finely the meals are prepared"]
      ask: ["What texture is needed?", "Regular, soft or pureed?"]
      listed:
        Regular: ["regular", "normal", "ordinary"]
        Soft and Bite-Sized: ["soft and bite-sized", "soft", "easy to chew"]
        Pureed: ["pureed", "blended smooth", "liquidised"]
      say: ["the food should be {}", "texture-wise, {}", "they need it {}", "everything has to be {}"]
      answers: ["{}, the nurse said", "{} seems to go down best"]
      changes: ["the carer says the texture should be {}"]
    - names: [served, hot_or_frozen, delivery_form]
      about: ["whether meals arrive hot, chilled or frozen", "state in which the meals are delivered"]
      ask: ["Hot, chilled or frozen?", "How should the meals arrive?"]
      listed:
        hot: ["hot", "warm and ready to eat", "already heated"]
        chilled: ["chilled", "fridge-cold", "refrigerated"]
        frozen: ["frozen", "ready for the freezer"]
      say: ["bring them {}", "they should arrive {}", "deliver the meals {}", "we want them {}"]
      answers: ["{} is simplest", "{}, given the state of that kitchen"]
      changes: ["could they arrive {} after all"]
    - names: [pudding, with_dessert, dessert_included]
      about: ["whether a dessert is included", "client wants a pudding"]
      ask: ["Would they like a pudding too?", "Include dessert?"]
      yes_no:
        "yes": ["include a pudding", "dessert is the highlight, so add it", "they'll want something sweet after"]
        "no": ["mains only", "no dessert", "they never touch pudding"]
    - names: [skip_day, day_off, no_meal_on]
      about: ["day no meal is needed", "date of the delivery to skip"]
      ask: ["Which day should we skip?", "When is no meal needed?"]
      kind: date
      say: ["skip {}", "no meal {}", "they're out {}", "don't call round {}"]
      answers: ["{}, there's a family outing", "only {}, then back to normal"]
      changes: ["the outing moved, skip {} instead"]
  requests:
    - names: [start_meals, new_client]
      about: ["user wants to start a meal service for someone", "register a new client"]
      slots: [client, emergency_contact, texture, served, pudding]
      say: ["my dad can't cook for himself any more", "how do I get dinners brought to my aunt", "I'd like to set up your service for a relative.", "{client} needs dinners brought in", "can you deliver {served} meals to {client}", "mum needs lunches that are {texture}", "please sign up {client}, food {texture} and delivered {served}, with {emergency_contact} as next of kin", "I want to register {client}, emergency contact {emergency_contact}"]
      done: "{client} is registered for meals."
    - names: [skip_delivery, miss_a_day]
      about: ["user wants one delivery skipped", "no meal is needed on a certain day"]
      slots: [client, skip_day]
      say: ["mum won't be home for one of her dinners", "can we drop a day", "nothing for {client} {skip_day}", "don't bring lunch {skip_day}", "I'm taking {client} out so one meal isn't needed", "{client} is away {skip_day}, save yourselves the trip"]
      done: "No meal for {client} {skip_day}."
  together: ["for {client}, contact {emergency_contact}", "{texture}, delivered {served}", "{client}, {skip_day}", "ring {emergency_contact} if there's trouble, and the meals are for {client}", "it's {client} and the food needs to be {texture}"]
  actions:
    - names: [ask_no_answer, welfare_check]
      about: ["user asks what happens if the client doesn't answer the door", "question about welfare checks"]
      say: ["what if she doesn't answer the door?", "would you notice if he'd had a fall", "do you raise the alarm when nobody comes", "will someone make sure she's alright", "Do you do welfare checks?", "suppose you knock and there's silence"]
      reply: "We phone the house, then the emergency contact."
    - names: [ask_vetting, driver_checks]
      about: ["user asks whether drivers are vetted", "question about staff background checks"]
      say: ["are your drivers vetted?", "can these people be trusted in the house", "do they carry ID", "are they all DBS cleared", "Do you run background checks?", "I'm nervous about strangers calling on him"]
      reply: "All drivers are police-checked and wear ID."
    - names: [ask_holidays, holiday_service]
      about: ["user asks whether meals come on public holidays", "question about holiday cover"]
      say: ["do you run on public holidays?", "what about Christmas Day", "did you go out last Easter Monday", "is it 365 days a year", "Are you around at New Year?", "any gaps over the holidays"]
      reply: "We deliver every day of the year."
    - names: [funding_help, subsidy_info]
      about: ["user asks about help with the cost", "question about council funding"]
      say: ["is there any funding for this?", "she's only got her pension, can anyone chip in", "does Medicaid cover it", "is it means tested", "Will the council contribute?", "are there grants for people who can't afford it"]
      reply: "The council can assess them for a subsidy."
  facts:
    - {names: [delivery_window, calling_time], about: ["time of day the meal arrives"], nouns: ["delivery window", "usual calling time"], say: ["what time do you come round?", "when should she expect the knock"], value: "11:30 to 1"}
    - {names: [client_number, reference], about: ["the client's reference number"], nouns: ["client number", "reference"], say: ["what do I quote when I ring?", "what number are they on your system"], value: "MW-3306"}
    - {names: [office_phone, helpline], about: ["phone number of the meals office"], nouns: ["office number", "helpline"], say: ["how do I phone you?", "what's the number to ring"], value: "01632 960772"}
  chatter: ["I live three hours away", "they're fiercely independent", "it's been toast and biscuits for weeks"]

- name: surplus_food_bag
  about: ["Rescue unsold food from local shops", "Find, reserve or get a refund on a surprise bag"]
  slots:
    - names: [category, food_type, bag_kind]
      about: ["kind of food in the bag", "category of surplus wanted"]
      ask: ["What kind of food?", "Which sort of bag are you after?"]
      listed:
        Baked Goods: ["baked goods", "bread and pastries", "bakery stuff"]
        Groceries: ["groceries", "supermarket items", "cupboard and fridge basics"]
        Prepared Meals: ["prepared meals", "cooked dinners", "ready-to-eat dishes"]
        Fruit and Veg: ["fruit and veg", "fresh produce", "veg"]
      say: ["I'm after {}", "a bag of {}", "show me {}", "mainly {}"]
      answers: ["{} would be most useful", "{}, for the week ahead"]
      changes: ["forget that category, look for {}"]
      any: ["any kind of food", "I'll eat whatever's going"]
    - names: [area, postcode, near]
      about: ["postcode to search around", "where the user is"]
      ask: ["Which postcode shall I search near?", "Whereabouts are you?"]
      kind: postcode
      say: ["near {}", "I'm in {}", "search around {}", "walking distance from {}"]
      answers: ["{}, and I'm on foot", "work is {} so there"]
      changes: ["search near home instead, {}"]
    - names: [max_price, budget, spend_limit]
      about: ["most the user will pay", "price ceiling for a bag"]
      ask: ["What's the most you'd pay?", "What's your budget?"]
      kind: money
      say: ["no more than {}", "my budget is {}", "under {}", "I can spend up to {}"]
      answers: ["{} tops", "I've got {} to last me"]
      changes: ["set the limit at {} instead"]
      any: ["price isn't an issue", "no limit"]
    - names: [shop, store, vendor]
      about: ["shop offering the bag", "name of the participating business"]
      ask: ["Which shop?", "What's the store called?"]
      values: ["Crumb & Co", "Greenway Market", "Luigi's", "Daily Fresh", "The Pantry", "Hollis Stores", "Sunrise Foods", "Corner Larder"]
      say: ["the shop is {}", "the one from {}", "it's at {}", "{} is the store"]
      answers: ["{}, on the high street", "a little place called {}"]
      changes: ["I muddled the shops, it's {}"]
    - names: [bags, quantity, bag_count]
      about: ["number of bags to reserve", "how many bags"]
      ask: ["How many bags?", "How many shall I hold?"]
      kind: count
      say: ["hold {} for me", "I'll take {}", "number of bags: {}", "{} of the bags please"]
      answers: ["{}, I share with next door", "{} if there's enough"]
      changes: ["I can carry {} bags, so change it to that"]
    - names: [refund_reason, what_went_wrong, issue]
      about: ["why a refund is wanted", "what went wrong at pickup"]
      ask: ["What went wrong?", "Why are you asking for a refund?"]
      listed:
        shop_closed: ["the shop was closed", "the shutters were down", "the door was locked"]
        nothing_left: ["there was nothing left", "they'd run out", "it had all gone"]
        food_spoiled: ["the food was spoiled", "it was mouldy", "everything had gone bad"]
      say: ["the trouble is {}", "I turned up and {}", "I want my money back because {}", "basically {}"]
      answers: ["{}, after I'd walked all that way", "well, {}"]
      changes: ["to be accurate, the reason is {}"]
  requests:
    - names: [find_bags, search_surplus]
      about: ["user wants to see what surplus food is available", "search for bags nearby"]
      slots: [category, area, max_price]
      say: ["anything going cheap tonight?", "what can I rescue", "I'd like to see what's being thrown out nearby.", "any {category} near {area}?", "what's around for under {max_price}", "{category} within reach of {area}, {max_price} max", "who has leftover {category}", "show me what's on offer in {area}"]
      done: "Three shops near {area} have bags tonight."
    - names: [reserve_bag, claim]
      about: ["user wants to reserve bags at a shop", "claim a surprise bag"]
      slots: [shop, bags]
      say: ["I've seen one I want, grab it for me", "put my name on a listing before it goes", "nab me {bags} from {shop}", "I'll have what {shop} listed", "can you hold {bags} for me?", "book {bags} at {shop}"]
      done: "{bags} reserved at {shop}."
    - names: [request_refund, failed_pickup]
      about: ["user wants a refund for a bag", "a pickup went wrong"]
      slots: [shop, refund_reason]
      say: ["I want my money back", "last night's collection was a washout", "went to {shop} and {refund_reason}", "I paid but {refund_reason}", "please reimburse me for {shop}", "Not impressed: {refund_reason} at {shop}."]
      done: "Your {shop} bag is refunded."
  together: ["{category}, near {area}", "{area}, up to {max_price}", "{bags} from {shop}", "{shop}, and {refund_reason}", "ideally {category} for less than {max_price}"]
  actions:
    - names: [ask_pick_contents, choose_items]
      about: ["user asks if they can choose the contents", "question about the surprise element"]
      say: ["can I choose what's in it?", "is it totally pot luck", "do I get a say", "could I swap out things I don't like", "Can I peek before I accept?", "are the contents always a surprise"]
      reply: "It's whatever is left that day."
    - names: [ask_date_safety, expired_food]
      about: ["user asks if the food is out of date", "worry about food safety"]
      say: ["is it out of date?", "will it make me ill", "would stuff marked yesterday still be alright", "is this food safe", "Are things past their use-by?", "it's not bin scrapings, is it"]
      reply: "Nothing is sold past its use-by date."
    - names: [friend_pickup, delegate_collection]
      about: ["user asks if someone else can collect", "wants to delegate the pickup"]
      say: ["can someone else collect?", "could my flatmate go for me", "does it have to be me in person", "ok if I send my 16 year old", "May a friend pick it up?", "can I pass the voucher to my sister"]
      reply: "Yes, just share the reservation with them."
    - names: [suggest_shop, nominate_business]
      about: ["user suggests a business that should join", "wish for more participating shops"]
      say: ["you should get my local cafe on here", "I wish Baker Brothers took part", "the deli by me bins loads, talk to them", "can I nominate a business", "We need more shops in my village.", "I know a greengrocer who'd be up for this"]
      reply: "Thanks, our team follows up every lead."
  facts:
    - {names: [pickup_window, collection_hours], about: ["time window for collection"], nouns: ["pickup window", "collection time"], say: ["when do I have to be there?", "what time are they handed out"], value: "7:30 to 8pm"}
    - {names: [original_value, retail_worth], about: ["full retail value of a bag"], nouns: ["original value", "retail price"], say: ["what would it normally cost?", "how much is the stuff worth"], value: "£12"}
    - {names: [shop_rating, stars], about: ["average rating of the shop"], nouns: ["shop's rating", "review score"], say: ["do people rate them?", "how many stars have they got"], value: "4.6"}
  chatter: ["I can't bear waste", "student life, you know", "I once got eleven croissants"]

- name: smokehouse_by_the_pound
  about: ["Pre-order barbecue by the pound", "Carry-out bot of a Texas smokehouse"]
  slots:
    - names: [meat, smoked_meat, cut]
      about: ["which smoked meat", "the barbecue being ordered"]
      ask: ["Which meat?", "What are you having off the pit?"]
      listed:
        Brisket: ["brisket", "sliced beef"]
        Pulled Pork: ["pulled pork", "pork butt", "shredded pork"]
        Baby Back Ribs: ["baby back ribs", "ribs", "baby backs"]
        Hot Links: ["hot links", "links", "sausage"]
      say: ["I want the {}", "{} for the meat", "gimme the {}", "we're here for the {}"]
      answers: ["{}, no contest", "everybody says get the {}"]
      changes: ["scratch that meat, {}"]
    - names: [pounds, weight_lb, amount]
      about: ["pounds of meat", "weight ordered, in pounds"]
      ask: ["How many pounds?", "How much meat, in pounds?"]
      kind: count
      say: ["{} pounds", "weigh out {} lb", "I need {} lbs of meat", "around {} pounds' worth"]
      answers: ["{}, my boys eat like horses", "figure {}"]
      changes: ["change the weight to {} pounds"]
    - names: [sauce, bbq_sauce, sauce_style]
      about: ["barbecue sauce wanted", "style of sauce"]
      ask: ["Which sauce?", "What sauce do y'all want?"]
      listed:
        Carolina Gold: ["Carolina Gold", "Carolina", "mustard"]
        Kansas City Sweet: ["Kansas City Sweet", "Kansas City", "sweet molasses"]
        Alabama White: ["Alabama White", "white", "mayo-based"]
        Devil's Breath: ["Devil's Breath", "devil", "spiciest"]
      say: ["with the {} sauce", "the {} one for dipping", "a tub of your {} sauce", "sauce it with the {} kind"]
      answers: ["the {} one, I could drink it", "{} I guess"]
      changes: ["my husband wants the {} sauce, switch it"]
      any: ["any sauce is good", "surprise me on the sauce"]
    - names: [side_dish, fixings, side]
      about: ["side dish", "fixings that go with the meat"]
      ask: ["Which side?", "What fixings do you want?"]
      values: ["coleslaw", "collard greens", "potato salad", "pinto beans", "cornbread", "fried okra", "creamed corn", "cheese grits"]
      say: ["a side of {}", "{} for fixings", "add a pan of {}", "{} to go with it"]
      answers: ["{}, like my grandma made", "gotta have {}"]
      changes: ["trade the side for {}"]
    - names: [pickup_day, date, order_date]
      about: ["day of pickup", "when the barbecue is wanted"]
      ask: ["What day are you picking up?", "When do you need it?"]
      kind: date
      say: ["picking up {}", "I need it {}", "I'll swing by {}", "have it ready {}"]
      answers: ["{}, for the game", "we're shooting for {}"]
      changes: ["pickup's gonna be {} now"]
    - names: [curbside, bring_to_car, car_pickup]
      about: ["whether the order is brought out to the car", "customer wants curbside pickup"]
      ask: ["Want it brought out to your car?", "Is this curbside?"]
      yes_no:
        "yes": ["curbside please", "run it out to my truck", "I'd rather stay in the car"]
        "no": ["I'll come inside for it", "no curbside", "I'll grab it at the counter"]
  requests:
    - names: [preorder_bbq, bulk_order]
      about: ["user wants to pre-order barbecue", "a carry-out order by weight"]
      slots: [meat, pounds, sauce, side_dish, pickup_day, curbside]
      say: ["I need a whole mess of barbecue", "y'all always sell out so I'm calling dibs", "Can I get some meat set aside to take home?", "{pounds} pounds of {meat}", "can I get {meat} and {side_dish} {pickup_day}", "put me down for {pounds} lb of {meat} with {sauce} sauce, picking up {pickup_day}", "need food for a crowd {pickup_day}", "{meat} with the {sauce} sauce to go"]
      done: "{pounds} lb of {meat} will be ready {pickup_day}."
  together: ["{meat}, {pounds} pounds", "{sauce} sauce and {side_dish}", "{pounds} lbs, {pickup_day}", "we'll do {meat} with {side_dish}, and I'll come {pickup_day}", "the {sauce} one on {pounds} pounds of {meat}"]
  actions:
    - names: [ask_reheat, warming_tips]
      about: ["user asks how to reheat the meat", "wants warming instructions"]
      say: ["how do I reheat it?", "is 250 in the oven about right", "can I nuke it without ruining it", "what if it's cold by suppertime", "Best way to warm it back up?", "would a crock pot bring it back to life"]
      reply: "Wrap it in foil and warm it at 275F."
    - names: [ask_portion_guide, per_person]
      about: ["user asks how much to allow per person", "wants portion guidance"]
      say: ["how much per person?", "what would 8 grown men get through", "how far does a pound stretch", "I never know what's enough", "Is there a rule of thumb for quantities?", "what's a normal portion"]
      reply: "Allow half a pound per adult."
    - names: [buy_rub, ask_retail_rub]
      about: ["user asks if the dry rub is for sale", "wants to buy the seasoning"]
      say: ["do you sell your rub?", "can I get a jar of that spice mix", "I'd love some of the stuff you coat it in to take home", "is the seasoning for sale", "Do y'all bottle that pepper blend?", "any shakers of it on the shelf"]
      reply: "Jars of rub are by the register."
    - names: [ask_rub_recipe, wants_secret]
      about: ["user asks for the recipe", "wants to know what is in the rub"]
      say: ["what's in the rub?", "come on, tell me how you make that bark", "is that coffee I taste in the crust", "will you share the recipe", "How would I copy this at home?", "bet there's paprika in it, am I right"]
      reply: "That's a family secret."
  facts:
    - {names: [wood, smoking_wood], about: ["wood burned in the smoker"], nouns: ["type of wood", "smoking wood"], say: ["what do you smoke over?", "what's burning in the pit"], value: "post oak"}
    - {names: [smoke_hours, cook_time], about: ["hours the meat is smoked"], nouns: ["smoking time", "cook time"], say: ["how long is it on the pit?", "how many hours does it get"], value: "14 hours"}
    - {names: [price_per_pound, rate], about: ["price of a pound"], nouns: ["price per pound", "going rate"], say: ["what's it run a pound?", "how much is that gonna cost"], value: "$26"}
  chatter: ["my own smoker rusted through", "my cousins are in from Ohio", "I dream about this stuff"]

- name: cider_mill_own_fruit
  about: ["Have your own apples pressed at a cider mill", "Cider house bot for pressing and batch progress"]
  slots:
    - names: [end_product, make_into, output]
      about: ["what the apples are made into", "product wanted from the pressing"]
      ask: ["What would you like made?", "Juice, cider or vinegar?"]
      listed:
        juice: ["juice", "something non-alcoholic", "a soft drink"]
        still cider: ["still cider", "flat cider", "uncarbonated cider"]
        sparkling cider: ["sparkling cider", "fizzy cider", "cider with bubbles"]
        vinegar: ["vinegar", "ACV"]
      say: ["turn them into {}", "I want {} out of it", "make {}", "we'd like {} at the end"]
      answers: ["{}, to give as presents", "we fancied {} this year"]
      changes: ["family vote says make {} instead"]
    - names: [kilos, fruit_weight, load_kg]
      about: ["kilograms of apples", "weight of fruit brought in"]
      ask: ["How many kilos have you got?", "What does the fruit weigh, in kilos?"]
      kind: number
      say: ["{} kilos", "I've picked {} kg", "the load weighs {} kilos", "roughly {} kg of fruit"]
      answers: ["{} by the bathroom scales", "at a guess {}"]
      changes: ["weighed them properly, {} kilos"]
    - names: [variety, apple_type, cultivar]
      about: ["variety of apple", "what kind of apples they are"]
      ask: ["What variety are they?", "Which kind of apple?"]
      values: ["Bramley", "Cox", "Egremont Russet", "Dabinett", "Kingston Black", "Discovery", "Honeycrisp", "James Grieve"]
      say: ["they're {}", "the variety is {}", "mostly {} apples", "it's a {} tree"]
      answers: ["{} according to the previous owner", "pretty sure they're {}"]
      changes: ["my neighbour says the variety's really {}"]
    - names: [container, packaging, filled_into]
      about: ["what the drink is packed in", "type of container"]
      ask: ["How shall we package it?", "Which containers do you want?"]
      listed:
        glass_bottles: ["glass bottles", "bottles", "glass"]
        bag_in_box: ["bag-in-box", "boxes with a tap", "boxes"]
        plastic_drum: ["a plastic drum", "a drum", "one big barrel"]
      say: ["put it in {}", "packed in {}", "I'd like it back in {}", "use {} for packaging"]
      answers: ["{}, easier to store", "{} like last time"]
      changes: ["no shelf space, package it in {}"]
      any: ["any container", "pack it in whatever you have"]
    - names: [bring_on, drop_day, pressing_date]
      about: ["day the apples are brought in", "date of the drop-off"]
      ask: ["When will you bring them?", "Which day can you drop them off?"]
      kind: date
      say: ["I'll bring them {}", "dropping off {}", "I can get them to you {}", "expect the trailer {}"]
      answers: ["{}, once we've finished picking", "I can borrow a van {}"]
      changes: ["they're not all down yet, I'll bring them {}"]
    - names: [batch_tag, lot, tag_code]
      about: ["code on the customer's batch tag", "reference of fruit already handed in"]
      ask: ["What's on your batch tag?", "Which lot is yours?"]
      kind: code
      say: ["my tag is {}", "lot {}", "you labelled the crates {}", "batch {}"]
      answers: ["{}, it's pinned to my fridge", "the stub says {}"]
      changes: ["that's last autumn's tag, this one is {}"]
  requests:
    - names: [book_pressing, press_my_fruit]
      about: ["user wants apples pressed", "book a slot at the press"]
      slots: [end_product, kilos, variety, container, bring_on]
      say: ["my tree has gone mad this year, can you help", "I've more apples than I know what to do with", "Do you take people's garden fruit? I have plenty.", "I've {kilos} kg of {variety} for you", "can you make {end_product} from my apples", "could I bring a load over {bring_on}", "{kilos} kilos of {variety} to become {end_product}, in {container}", "I'd like {end_product} made, dropping the fruit {bring_on}"]
      done: "See you {bring_on} with the apples."
    - names: [batch_status, check_batch]
      about: ["user asks whether their batch is finished", "progress of fruit already pressed"]
      slots: [batch_tag]
      say: ["is mine ready to fetch?", "I left some apples with you a while back, any news", "how's {batch_tag} getting on", "has lot {batch_tag} been done yet", "Wondering when I can taste {batch_tag}.", "where have you got to with ours"]
      done: "Batch {batch_tag} is ready to collect."
  together: ["{kilos} kg, {variety}", "{end_product} in {container}", "{bring_on}, about {kilos} kilos", "they're {variety} and I'd love {end_product}", "{container} please, and I'll be over {bring_on} with {kilos} kg"]
  actions:
    - names: [ask_windfalls, fruit_condition]
      about: ["user asks whether bruised or fallen fruit is accepted", "question about the state of the apples"]
      say: ["are windfalls ok?", "some have been on the lawn since Sunday, does that matter", "do a few maggot holes rule them out", "can you use bruised ones", "They're a bit scabby, is that alright?", "what about ones the wasps have had a go at"]
      reply: "Bruises are fine, mould is not."
    - names: [ask_other_fruit, pears_question]
      about: ["user asks if other fruit can be pressed", "question about pears or grapes"]
      say: ["do you press pears?", "what about quinces", "I've 20 kilos of plums as well, any good", "can other fruit go in", "Would rhubarb work?", "do you handle grapes"]
      reply: "Pears and quinces yes, soft fruit no."
    - names: [watch_pressing, spectate]
      about: ["user asks to watch the pressing", "wish to see the mill working"]
      say: ["can we watch?", "the kids would love to see them get squashed", "am I allowed in the barn while it runs", "could I stay and take photos", "Are spectators welcome?", "I'd like to see the mill working"]
      reply: "You can watch from the gallery."
    - names: [custom_labels, own_label]
      about: ["user asks about personalised labels", "wants their own design on the product"]
      say: ["can I have my own label?", "could it say Grandad's Finest on the front", "will you print our house name on it", "my daughter drew a picture to stick on them", "Do you do personalised designs?", "is there a way to put our logo on"]
      reply: "Send us the artwork and we'll print it."
  facts:
    - {names: [yield, expected_litres], about: ["expected yield from the fruit"], nouns: ["expected yield", "number of litres"], say: ["how much will I get out of it?", "what does that make in litres"], value: "half a litre per kilo"}
    - {names: [pressing_fee, charge], about: ["charge for pressing"], nouns: ["pressing fee", "charge per litre"], say: ["what do you charge?", "what will it set me back"], value: "£1.90 a litre"}
    - {names: [shelf_life, keeps_for], about: ["how long the finished product keeps"], nouns: ["shelf life", "storage life"], say: ["how long will it last?", "when would it go off"], value: "18 months"}
  chatter: ["there's only so much crumble one can eat", "the tree came with the house", "my back is killing me from picking"]

- name: tiffin_lunch_plan
  about: ["Home-cooked tiffin lunches on subscription", "Start a tiffin plan or move its delivery address"]
  slots:
    - names: [cuisine, regional_style, kitchen]
      about: ["regional style of cooking", "which cuisine the tiffin follows"]
      ask: ["Which style of cooking?", "Which region's food would you like?"]
      listed:
        Punjabi: ["Punjabi", "Punjab-style", "Amritsari"]
        Gujarati: ["Gujarati", "Gujarat-style", "Kathiawadi"]
        South Indian: ["South Indian", "southern", "Tamil"]
        Bengali: ["Bengali", "Kolkata-style", "Bangla"]
      say: ["{} food", "I'd like the {} kitchen", "cook it {}", "the {} menu suits me"]
      answers: ["{}, it's what I grew up on", "I'm curious about the {} one"]
      changes: ["can I have the {} cuisine instead"]
      any: ["any region's cooking is fine", "no preference on cuisine"]
    - names: [tiers, tiffin_size, compartments]
      about: ["number of tiers in the tiffin", "size of the lunch carrier"]
      ask: ["Two, three or four tiers?", "What size of tiffin?"]
      listed:
        "2": ["two-tier", "2 tier", "smallest"]
        "3": ["three-tier", "3 tier", "middle-sized"]
        "4": ["four-tier", "4 tier", "largest"]
      say: ["the {} tiffin", "a {} dabba", "I want the {} carrier", "size-wise the {} one"]
      answers: ["the {} one matches my appetite", "{} should be right"]
      changes: ["change the size to the {} tin"]
    - names: [plan_length, term, subscribe_for]
      about: ["how long the plan runs", "length of the subscription"]
      ask: ["How long would you like the plan for?", "For what period?"]
      kind: duration
      say: ["sign me up for {}", "a plan lasting {}", "I'll try it for {}", "keep it coming for {}"]
      answers: ["{} to start with", "my contract here runs {} so that"]
      changes: ["make the plan {} long instead"]
    - names: [deliver_to, new_address, lunch_address]
      about: ["address the tiffin should go to from now on", "where lunch is wanted"]
      ask: ["Where should we bring it?", "Which address do you want it at?"]
      kind: address
      say: ["bring it to {}", "from now on I'm at {}", "I want it at {}", "it should go to {}"]
      answers: ["{}, leave it with reception", "my desk is at {}"]
      changes: ["sorry, the place to bring it is {}"]
    - names: [previous_address, old_address, moving_from]
      about: ["address the tiffin has gone to until now", "the address being left"]
      ask: ["Where has it been going until now?", "What's the old address?"]
      kind: address
      say: ["it's been going to {}", "I'm leaving {}", "the old address is {}", "I used to get it at {}"]
      answers: ["{}, for the past year", "you'll have {} on file"]
      changes: ["my mistake, the old one was {}"]
    - names: [jain, no_onion_garlic, jain_diet]
      about: ["whether the food must be Jain", "cooked without onion, garlic and root vegetables"]
      ask: ["Do you need Jain preparation?", "Should we leave out onion and garlic?"]
      yes_no:
        "yes": ["it must be Jain", "no onion or garlic for me", "I follow a Jain diet"]
        "no": ["I'm not Jain", "onion and garlic are fine", "no need for Jain cooking"]
  requests:
    - names: [start_plan, subscribe_tiffin]
      about: ["user wants to start a tiffin subscription", "a new lunch plan"]
      slots: [cuisine, tiers, plan_length, deliver_to, jain]
      say: ["I miss home cooking, can you send lunch every day", "I'd like to become a customer", "My colleague gets your dabbas and I want the same.", "{cuisine} lunches for {plan_length} please", "can I start getting a daily meal at {deliver_to}", "I'd like the {tiers} tiffin, {cuisine}, to {deliver_to} for {plan_length}", "put me on the {tiers} dabba", "keen to try your {cuisine} food"]
      done: "Your plan runs for {plan_length}, delivered to {deliver_to}."
    - names: [change_address, redirect_tiffin]
      about: ["user wants the tiffin delivered somewhere else", "a change of delivery address"]
      slots: [previous_address, deliver_to]
      say: ["my office has moved", "lunch needs to follow me to a new place", "switch me from {previous_address} to {deliver_to}", "I'm no longer at {previous_address}", "send mine to {deliver_to}, not {previous_address}", "I've relocated to {deliver_to}, please update it"]
      done: "Lunch will now go to {deliver_to}."
  together: ["{cuisine}, the {tiers} one", "was {previous_address}, now {deliver_to}", "{plan_length}, at {deliver_to}", "new is {deliver_to} and old is {previous_address}", "let's try {cuisine} for {plan_length} in the {tiers} tin"]
  actions:
    - names: [ask_wash_tin, cleaning_question]
      about: ["user asks if they must wash the tin", "question about cleaning the carrier"]
      say: ["do I have to wash the tin?", "can I hand it back dirty", "there's no sink at work, is that ok", "who does the scrubbing", "Should it be cleaned before return?", "is a quick rinse expected"]
      reply: "Hand it back as it is, we wash them."
    - names: [ask_lost_tin, replacement_fee]
      about: ["user asks what happens if the tin is lost", "question about a lost or damaged carrier"]
      say: ["what if I lose the tin?", "is there a fine if it goes missing", "suppose I dent it", "would I owe you if someone pinched it", "Do you charge for damaged carriers?", "I'm forgetful, what happens if I leave it on the bus"]
      reply: "A replacement tin is £8."
    - names: [ask_rotation, menu_variety]
      about: ["user asks how often the dishes change", "question about menu variety"]
      say: ["how often does the menu change?", "will it be dal every single day", "am I going to get bored", "is every Monday the same", "Do you repeat things much?", "is there plenty of variety"]
      reply: "The dishes rotate over four weeks."
    - names: [refer_friend, referral_bonus]
      about: ["user asks about a reward for referring others", "question about referrals"]
      say: ["is there a referral bonus?", "do I get anything for bringing in a coworker", "3 people on my team are interested, what's in it for me", "got an invite code I can share", "Any perk for spreading the word?", "what if I refer a friend"]
      reply: "You both get two free lunches."
  facts:
    - {names: [cook, home_chef], about: ["name of the home cook"], nouns: ["cook's name", "name of the chef"], say: ["who makes the food?", "whose kitchen does it come from"], value: "Meena"}
    - {names: [drop_time, arrival], about: ["time the tiffin arrives"], nouns: ["arrival time", "drop-off time"], say: ["what time does it turn up?", "when will lunch reach me"], value: "12:20"}
    - {names: [daily_price, cost_per_lunch], about: ["price of one lunch"], nouns: ["daily price", "cost per lunch"], say: ["what's it come to a day?", "how much is each meal"], value: "£6.50"}
  chatter: ["I can't face another meal deal", "my mother thinks I'm wasting away", "I never learned to make rotis"]

- name: food_pantry_parcel
  about: ["Ask a community pantry for a food parcel", "Pantry assistant for parcels and food donations"]
  slots:
    - names: [adults, adult_count, grown_ups]
      about: ["adults in the household", "number of grown-ups to feed"]
      ask: ["How many adults are at home?", "How many grown-ups is it for?"]
      kind: count
      say: ["{} adults", "grown-ups, {}", "{} of us over eighteen", "the number of adults is {}"]
      answers: ["{} counting me", "{} at the moment"]
      changes: ["I got the adults wrong, it's {}"]
    - names: [children, child_count, minors]
      about: ["children in the household", "number of under-eighteens"]
      ask: ["How many children?", "How many under-eighteens live with you?"]
      kind: count
      say: ["{} children", "I've got {} kids", "{} under eighteen", "little ones, {}"]
      answers: ["{}, all growing fast", "{} who live with me"]
      changes: ["it's {} kids this week, sorry"]
    - names: [cooking_facilities, equipment, can_cook_with]
      about: ["what the household can cook with", "kitchen equipment available"]
      ask: ["What do you have to cook with?", "What cooking facilities are there?"]
      listed:
        full kitchen: ["a full kitchen", "an oven and hob", "a proper stove"]
        microwave only: ["only a microwave", "just a microwave", "a microwave and that's it"]
        kettle only: ["only a kettle", "just a kettle", "nothing but boiling water"]
      say: ["we have {}", "for cooking there's {}", "I make meals with {}", "the place came with {}"]
      answers: ["{} where we're staying", "right now, {}"]
      changes: ["I should have said, for cooking we've got {}"]
    - names: [hub, branch, pantry_site]
      about: ["which pantry site", "branch the user will come to"]
      ask: ["Which site can you get to?", "Which of our hubs is easiest?"]
      listed:
        St Brendan's Hall: ["St Brendan's Hall", "St Brendan's", "the church hall"]
        Eastfield Youth Centre: ["Eastfield Youth Centre", "Eastfield", "the youth club"]
        Old Fire Station: ["the Old Fire Station", "the fire station", "the firehouse"]
      say: ["I can get to {}", "{} is nearest", "I'll come to {}", "use {} as my site"]
      answers: ["{}, I can walk there", "probably {}"]
      changes: ["it's easier for me to reach {}"]
      any: ["any of the sites", "I can get to whichever hub"]
    - names: [toiletries, hygiene_pack, add_toiletries]
      about: ["whether toiletries are wanted", "household needs a hygiene pack"]
      ask: ["Would toiletries help too?", "Shall we add a hygiene pack?"]
      yes_no:
        "yes": ["toiletries would help", "we need soap and toothpaste too", "please add the hygiene pack"]
        "no": ["we're ok for toiletries", "food only", "save the hygiene pack for someone else"]
    - names: [donated_item, offering, goods]
      about: ["food being donated", "what the donor wants to give"]
      ask: ["What would you like to give?", "What food are you donating?"]
      values: ["tinned tomatoes", "pasta", "long-life milk", "breakfast cereal", "baked beans", "tea bags", "peanut butter", "canned soup"]
      say: ["I'm giving {}", "I have spare {}", "the donation is {}", "I can bring you {}"]
      answers: ["a whole case of {}", "{}, I massively overbought"]
      changes: ["looked in the cupboard and what I can give is {}"]
  requests:
    - names: [request_parcel, need_food]
      about: ["user needs a food parcel", "a household asks for food help"]
      slots: [adults, children, cooking_facilities, hub, toiletries]
      say: ["we've run out of everything and I'm not paid for a while", "can you help with groceries", "I've never done this before, but the cupboards are empty.", "need help feeding {adults} adults and {children} kids", "could I pick up a box at {hub}", "I've {children} children and nothing in for them", "we're {adults} adults and {children} kids with {cooking_facilities}, and can collect from {hub}", "I need things to eat, I have {cooking_facilities}"]
      done: "A parcel will be waiting at {hub}."
    - names: [donate_food, offer_goods]
      about: ["user wants to donate food", "an offer of groceries for the pantry"]
      slots: [donated_item, hub]
      say: ["I have some things to give you", "we did a collection at work, where can it go", "could you use some {donated_item}?", "I'd like to drop {donated_item} at {hub}", "got a bag of shopping to contribute at {hub}", "there's a stack of {donated_item} here for you"]
      done: "Thank you. Bring the {donated_item} to {hub}."
  together: ["{adults} adults, {children} children", "{hub}, and we have {cooking_facilities}", "{children} kids plus {adults} grown-ups", "{donated_item}, to {hub}", "{adults} adults with {cooking_facilities}, nearest is {hub}"]
  actions:
    - names: [ask_referral, proof_needed]
      about: ["user asks if a referral or proof is needed", "question about required paperwork"]
      say: ["do I need a referral?", "must I show payslips", "can I just turn up without a voucher", "what paperwork should I bring", "Will you want to see ID?", "does a social worker have to send me"]
      reply: "No referral or papers are needed."
    - names: [ask_privacy, confidential]
      about: ["user asks whether it is confidential", "worry about who will find out"]
      say: ["is this confidential?", "will my landlord hear about it", "who sees my details", "I don't want anyone to find out", "Does it go on some record?", "can I stay anonymous"]
      reply: "We share your details with nobody."
    - names: [ask_visit_limit, how_often_allowed]
      about: ["user asks how often one may come", "question about limits on visits"]
      say: ["how often can people come?", "is it 3 times and that's your lot", "is there a cap per year", "can someone come back next week too", "Is there a limit on visits?", "is it a one-off thing"]
      reply: "Anyone can come once a week."
    - names: [pet_food_query, ask_pet_supplies]
      about: ["user asks whether the pantry handles pet food", "question about supplies for animals"]
      say: ["do you have pet food?", "anything for 2 cats", "is there ever kibble on the shelves", "do dog biscuits come through you", "What about things for animals?", "is rabbit hay something you stock"]
      reply: "We usually have some cat and dog food."
  facts:
    - {names: [session_hours, open_times], about: ["opening hours of the site"], nouns: ["opening hours", "session times"], say: ["when are the doors open?", "what time can I come"], value: "10 to 2, weekdays"}
    - {names: [coordinator, greeter], about: ["name of the site coordinator"], nouns: ["coordinator's name", "name of the person in charge"], say: ["who do I ask for?", "who'll be there to meet me"], value: "Yvonne"}
    - {names: [days_of_food, parcel_lasts], about: ["how many days a parcel covers"], nouns: ["number of days it covers", "parcel size"], say: ["how long does one parcel last?", "how many days' worth is in one"], value: "4 days"}
  chatter: ["everything's got so expensive", "I saw your poster at the launderette", "it's good that you're there"]
