- name: plumber
  about: ["Call out a plumber", "Job intake for a plumbing firm"]
  slots:
    - names: [problem, plumbing_fault, issue]
      about: ["what is wrong with the plumbing", "the fault the plumber is to fix"]
      ask: ["What's the trouble?", "What does the plumber need to fix?"]
      values: ["dripping tap", "blocked drain", "burst pipe", "leaky faucet", "cracked waste trap", "seized stopcock", "noisy pump", "corroded valve", "weeping joint"]
      say: ["we've got a {}", "the problem is a {}", "there's a {} to deal with", "looks like a {}"]
    - names: [room, location_in_home, where]
      about: ["room where the fault is", "part of the house affected"]
      ask: ["Which room is it in?", "Where in the house is that?"]
      listed:
        kitchen: ["kitchen", "kitchenette", "room we cook in"]
        bathroom: ["bathroom", "en suite", "shower room"]
        utility room: ["utility room", "laundry room"]
        basement: ["basement", "cellar"]
      say: ["it's in the {}", "the {} is where the trouble is", "they'll be working in the {}", "it's only affecting the {}"]
    - names: [address, property, job_site]
      about: ["address the plumber should go to", "where the customer lives"]
      ask: ["What's the address?", "Where shall I send the plumber?"]
      kind: address
      say: ["I live at {}", "send them to {}", "the house is {}", "we're at {}"]
    - names: [urgency, priority, response_level]
      about: ["how quickly the plumber is needed", "priority of the call-out"]
      ask: ["How urgent is it?", "Is this an emergency, a same-day job or routine?"]
      listed:
        emergency: ["an emergency", "a drop-everything job", "extremely urgent"]
        same_day: ["a same-day job", "one for later today", "something to sort by tonight"]
        routine: ["routine", "not urgent", "a job that can wait"]
      say: ["it's {}", "I'd call this {}", "log it as {}", "priority-wise it's {}"]
    - names: [water_off, mains_shut, supply_isolated]
      about: ["whether the water has been turned off", "the mains supply is shut"]
      ask: ["Have you turned the water off?", "Is the mains supply shut?"]
      yes_no:
        "yes": ["I've turned the water off", "the mains is shut", "we already cut the supply"]
        "no": ["the water's still on", "I haven't shut the mains", "couldn't get the supply to turn off"]
  requests:
    - names: [book_plumber, call_out]
      about: ["user wants a plumber to come", "the customer reports a plumbing fault to be fixed"]
      slots: [problem, room, address, urgency, water_off]
      say: ["I need a plumber", "can someone come and look at my plumbing?", "Something's gone wrong with the waterworks at home.", "there's a {problem} in the {room}, can you help", "plumber to {address} please", "got a {problem} and it's {urgency}", "Could you send somebody to {address}? We have a {problem} in the {room}.", "who can fix a {problem}"]
      done: "A plumber will come to {address} about the {problem}."
  together: ["{problem}, {room}", "it's {urgency}, we're at {address}", "in the {room} at {address}", "well there's a {problem} in the {room} and I'd say it's {urgency}"]
  actions:
    - names: [ask_callout_fee, visit_charge]
      about: ["user asks about the call-out fee", "question on what a visit costs"]
      say: ["is there a call-out fee?", "what does a visit cost", "how much just for turning up?", "am I going to be out of pocket", "What's your hourly rate?", "are you lot expensive"]
      reply: "The call-out is 60, including the first half hour."
    - names: [ask_qualified, credentials]
      about: ["user asks if the plumbers are qualified", "question about trade certification"]
      say: ["are your plumbers qualified?", "do they hold any certification", "are you licensed?", "I hope you're not sending an apprentice", "has this person been properly trained", "Do they know what they're doing?"]
      reply: "All our plumbers are fully certified."
    - names: [ask_guarantee, workmanship_cover]
      about: ["user asks if the work is guaranteed", "question about warranty on the repair"]
      say: ["is the work guaranteed?", "how long's the warranty", "what if it goes again in a month?", "would you come back if it doesn't hold", "Do you stand behind what you do?", "and if the fix fails?"]
      reply: "Our work is guaranteed for a year."
    - names: [wants_human, transfer_to_office]
      about: ["user wants to speak to a person", "asks to be transferred to office staff"]
      say: ["let me speak to a person", "transfer me to the office", "I'm sick of this bot", "get me someone real", "operator", "Put me through to your manager, please."]
      reply: "I'll ask the office to join this chat."
  chatter: ["it's an old house", "my husband had a go and made it worse", "I know nothing about pipes"]

- name: house_cleaning
  about: ["Book or skip a home clean", "Assistant for a domestic cleaning agency"]
  slots:
    - names: [clean_type, service, package]
      about: ["kind of clean wanted", "which cleaning package is booked"]
      ask: ["What kind of clean do you need?", "Standard, deep or end of tenancy?"]
      listed:
        Standard: ["standard clean", "basic clean", "quick once-over"]
        Deep: ["deep clean", "top-to-bottom scrub", "really thorough clean"]
        End Of Tenancy: ["move-out clean", "full end of tenancy clean"]
      say: ["I'd like a {}", "it needs a {}", "make it a {}", "a {} should do it"]
    - names: [bedrooms, num_bedrooms, beds]
      about: ["number of bedrooms", "how many bedrooms the home has"]
      ask: ["How many bedrooms are there?", "What's the bedroom count?"]
      kind: count
      say: ["there are {} bedrooms", "it's a {} bed house", "bedrooms: {}", "we have {} rooms for sleeping"]
    - names: [bathrooms, num_bathrooms, baths]
      about: ["number of bathrooms", "how many bathrooms need cleaning"]
      ask: ["How many bathrooms?", "What number of bathrooms will we be doing?"]
      kind: count
      say: ["we've got {} bathrooms", "it's a {} bath place", "the bathroom count is {}", "{} washrooms to do"]
    - names: [clean_date, day, visit_on]
      about: ["day of the clean", "date of the cleaner's visit"]
      ask: ["Which day is the clean for?", "What's the date of the visit?"]
      kind: date
      say: ["the clean is for {}", "the day would be {}", "I mean the visit {}", "{} is the date"]
    - names: [focus_area, priority_spot, extra_attention]
      about: ["what needs particular attention", "the thing the cleaner should concentrate on"]
      ask: ["What should we pay special attention to?", "What's top of the list for the cleaner?"]
      values: ["oven", "skirting boards", "inside windows", "fridge", "tile grout", "stair carpet", "kitchen cabinets", "blinds", "ceiling fans"]
      say: ["concentrate on the {}", "please spend extra time on the {}", "I care most about the {}", "make the {} the priority"]
      any: ["nothing needs special attention", "they can focus on whatever they like"]
  requests:
    - names: [book_clean, hire_cleaner]
      about: ["user wants to book a cleaner", "the customer would like their home cleaned"]
      slots: [clean_type, bedrooms, bathrooms, clean_date, focus_area]
      say: ["I'm looking for a cleaner", "can you get my house cleaned?", "The place is a tip and I could use some help.", "book a {clean_type} for {clean_date}", "cleaner needed, {bedrooms} bed {bathrooms} bath", "could someone come and clean {clean_date}", "I'd like a {clean_type}, with extra effort on the {focus_area}", "Do you have anyone to do a {clean_type} of a {bedrooms} bedroom house {clean_date}?"]
      done: "Your clean is booked for {clean_date}."
    - names: [skip_clean, cancel_visit]
      about: ["user wants to skip a booked clean", "calls off one of the cleaner's visits"]
      slots: [clean_date]
      say: ["I need to skip a clean", "can I call off one visit?", "tell the cleaner not to come {clean_date}", "cancel the clean for {clean_date}", "We won't be needing the cleaner {clean_date} after all."]
      done: "The visit for {clean_date} is cancelled."
  together: ["{bedrooms} bed, {bathrooms} bath", "{clean_type}, {clean_date}", "there's {bathrooms} bathrooms and {bedrooms} bedrooms, and I'd like it done {clean_date}", "a {clean_type} I think, mainly the {focus_area}"]
  actions:
    - names: [ask_supplies, brings_equipment]
      about: ["user asks if the cleaner brings supplies", "question about who provides the equipment"]
      say: ["do they bring supplies?", "who provides the equipment", "should I leave out a mop?", "will they need my hoover", "Do I have to buy sponges and sprays?", "I don't own a vacuum, does that matter"]
      reply: "Cleaners bring everything they need."
    - names: [eco_products, ask_chemicals]
      about: ["user asks whether products are eco-friendly", "question about the chemicals used"]
      say: ["are your products eco-friendly?", "what chemicals do you use", "is there bleach in any of it?", "is your stuff non-toxic", "Are the sprays plant based?", "anything harsh in those bottles?"]
      reply: "We use plant-based, bleach-free products."
    - names: [faq_vetting, background_checks]
      about: ["user asks how staff are vetted", "question about cleaners' background checks"]
      say: ["are your staff vetted?", "do you run background checks", "can I trust them with my valuables?", "do you take up references", "How do I know they're honest?", "anyone with a criminal record on your books?"]
      reply: "Everyone is interviewed and background checked."
    - names: [ask_tipping, gratuity_info]
      about: ["user asks about tipping", "whether a gratuity is expected"]
      say: ["should I tip?", "is gratuity included", "do people leave a little extra?", "is it rude not to slip them a fiver", "What's the tipping etiquette?", "can I give them a bonus"]
      reply: "Tips are welcome but never expected."
  chatter: ["I've been too busy to keep on top of it", "our last cleaner retired", "housework was never my thing"]

- name: removals
  about: ["Arrange a house move", "Booking desk of a removals company"]
  slots:
    - names: [from_city, origin, moving_from]
      about: ["town the customer is moving out of", "where the van is loaded"]
      ask: ["Where are you moving from?", "Which town do we load up in?"]
      kind: city
      say: ["we're moving from {}", "the old house is in {}", "I'm leaving {}", "everything's currently in {}"]
    - names: [to_city, destination, moving_to]
      about: ["town the customer is moving to", "where the van is unloaded"]
      ask: ["Where are you moving to?", "Which town is the new home in?"]
      kind: city
      say: ["we're moving to {}", "the new place is in {}", "it all has to end up in {}", "unloading in {}"]
    - names: [move_date, moving_day, date]
      about: ["day of the move", "when the movers should come"]
      ask: ["When are you moving?", "Which day do you need the crew?"]
      kind: date
      say: ["moving day is {}", "we need the crew {}", "I have to be out {}", "the move happens {}"]
      any: ["I can move any day", "we're flexible on the date"]
    - names: [vehicle_size, van, load_size]
      about: ["size of vehicle needed", "how big a van to send"]
      ask: ["What size of vehicle do you need?", "Small van, box van or lorry?"]
      listed:
        small_van: ["small van", "little van", "smallest vehicle"]
        box_van: ["box van", "Luton", "mid-sized van"]
        lorry: ["lorry", "big truck", "largest vehicle"]
      say: ["send your {}", "it should fit in the {}", "we'll need the {}", "the {} ought to hold it all"]
    - names: [bulkiest_item, largest_piece, awkward_item]
      about: ["the biggest thing to be moved", "most awkward piece of furniture"]
      ask: ["What's the biggest item?", "Which piece will be hardest to shift?"]
      values: ["corner sofa", "pool table", "triple wardrobe", "treadmill", "king size bed", "Welsh dresser", "chest freezer", "marble dining table", "grandfather clock"]
      say: ["the biggest thing is a {}", "the {} will be the awkward one", "nothing larger than a {}", "heaviest item is my {}"]
  requests:
    - names: [book_move, hire_movers]
      about: ["user wants to book movers", "the customer needs their belongings taken to a new home"]
      slots: [from_city, to_city, move_date, vehicle_size, bulkiest_item]
      say: ["I'm moving house and need help", "need movers", "Could I book a removal, please?", "moving from {from_city} to {to_city}, can you do it", "is your {vehicle_size} free for a move {move_date}?", "We're relocating to {to_city} from {from_city} {move_date} and need a crew.", "need my stuff moved out of {from_city}", "can you move me to {to_city}? biggest thing is a {bulkiest_item}"]
      done: "Your move from {from_city} to {to_city} is booked."
  together: ["{from_city} to {to_city}", "to {to_city}, from {from_city}, {move_date}", "the {vehicle_size} I reckon, as there's a {bulkiest_item}", "we leave {from_city} {move_date}"]
  actions:
    - names: [ask_boxes, packing_materials]
      about: ["user asks about getting boxes", "question about packing materials"]
      say: ["do you supply boxes?", "can I get packing materials from you", "got any bubble wrap?", "where do I find cartons and tape", "Do you lend out crates?", "I've run out of cardboard, can you help"]
      reply: "We can drop off boxes and tape beforehand."
    - names: [ask_dismantling, furniture_assembly]
      about: ["user asks if furniture is dismantled by the crew", "question about disassembly and reassembly"]
      say: ["do you dismantle furniture?", "is reassembly included", "will they take things apart for me?", "should I unscrew the legs first", "Can the guys put it all back together?", "do they come with allen keys"]
      reply: "The crew takes furniture apart and rebuilds it."
    - names: [damage_cover, insurance_question]
      about: ["user asks about insurance for damage", "whether belongings are covered in transit"]
      say: ["are you insured?", "is damage covered", "what if something gets smashed?", "who pays if they drop the telly", "Would I be compensated for breakages?", "and if a lamp arrives in bits?"]
      reply: "Goods are insured up to 25,000."
    - names: [feels_stressed, voices_worry]
      about: ["user says they are stressed", "the customer expresses anxiety about it all"]
      say: ["I'm so stressed", "this is giving me anxiety", "I haven't slept in a week over this", "it's all a bit much", "Honestly I'm dreading the whole thing.", "my head is spinning"]
      reply: "It's a big step. We'll handle the hard part."
  chatter: ["it's for a new job", "we've been here eleven years", "the kids are excited about the garden"]

- name: laundry_pickup
  about: ["Laundry collection and delivery", "Have washing picked up, cleaned and brought back"]
  slots:
    - names: [garments, items, load_contents]
      about: ["what is being sent for cleaning", "the things in the laundry bag"]
      ask: ["What are you sending us?", "What's in the bag?"]
      values: ["work shirts", "bed sheets", "towels", "wool suits", "curtains", "gym clothes", "silk blouses", "winter coats", "tablecloths"]
      say: ["it's mostly {}", "the bag has {} in it", "the items are {}", "the order is for {}"]
    - names: [treatment, service_type, process]
      about: ["how the laundry should be treated", "which laundry service is wanted"]
      ask: ["Which service would you like?", "Wash and fold, dry cleaning or ironing?"]
      listed:
        wash and fold: ["wash and fold", "a normal wash", "a service wash"]
        dry cleaning: ["dry cleaning", "a dry clean"]
        ironing: ["ironing", "pressing only", "just the creases taken out"]
      say: ["they need {}", "I'd like {}", "put me down for {}", "for the service I want {}"]
    - names: [pickup_day, collect_on, collection_date]
      about: ["day the dirty laundry is collected", "when the driver picks up the bag"]
      ask: ["When shall we collect?", "Which day can the driver pick it up?"]
      kind: date
      say: ["collect it {}", "pickup {}", "come for the bag {}", "I can hand it over {}"]
      any: ["collect whenever you like", "any pickup day works"]
    - names: [return_day, deliver_on, back_by]
      about: ["day the clean laundry is returned", "when the order is delivered back"]
      ask: ["When do you want it back?", "Which day should we deliver?"]
      kind: date
      say: ["I need it back {}", "return it {}", "delivery {}", "bring the clean stuff {}"]
      any: ["bring it back whenever", "I don't mind which day it's returned"]
    - names: [order_id, bag_tag, order_ref]
      about: ["reference of the laundry order", "code on the bag tag"]
      ask: ["What's your order reference?", "What does the bag tag say?"]
      kind: code
      say: ["it's order {}", "the tag says {}", "my reference is {}", "ticket {}"]
  requests:
    - names: [schedule_pickup, new_order]
      about: ["user wants laundry collected", "places a new laundry order"]
      slots: [garments, treatment, pickup_day, return_day]
      say: ["can you pick up my laundry?", "I'd like to place a laundry order.", "got a pile of clothes for you to collect", "I have some {garments} that need {treatment}", "laundry pickup {pickup_day} please", "could you collect {pickup_day} and have it back {return_day}?", "need {treatment} for my {garments}, back {return_day}", "come and get my {garments}"]
      done: "We'll collect {pickup_day} and deliver {return_day}."
    - names: [change_delivery, move_return]
      about: ["user wants to change the delivery day", "moves the return of an existing order"]
      slots: [order_id, return_day]
      say: ["I need to change my delivery", "can you bring my laundry back on a different day", "move the return of {order_id} to {return_day}", "Could you deliver {return_day} instead?", "reschedule delivery for {order_id}"]
      done: "Order {order_id} will now be back {return_day}."
    - names: [report_missing, lost_items]
      about: ["user reports laundry that did not come back", "something is missing from a returned order"]
      slots: [order_id, garments]
      say: ["some of my things didn't come back", "you've lost part of my laundry", "my {garments} are missing", "order {order_id} came back short", "There's no sign of the {garments} I sent in {order_id}."]
      done: "We'll search for the {garments} from {order_id}."
  together: ["{garments}, {treatment}", "collect {pickup_day}, back {return_day}", "I'd want them back {return_day} so come for them {pickup_day}", "it's {order_id} and {return_day} is best for delivery"]
  actions:
    - names: [ask_stains, stain_removal]
      about: ["user asks about stain removal", "whether marks can be got out"]
      say: ["do you remove stains?", "can you get marks out", "will red wine shift?", "any hope with grease", "Is ink a lost cause?", "how are you with curry splashes"]
      reply: "We pre-treat stains at no extra charge."
    - names: [ask_mending, alterations]
      about: ["user asks about mending", "question about alterations to clothes"]
      say: ["do you do mending?", "are alterations available", "can you sew a button on?", "could someone take up a hem", "Do you replace zips?", "is there a tailor there"]
      reply: "Our tailor does small repairs on request."
    - names: [detergent_info, ask_detergent]
      about: ["user asks which detergent is used", "question about the washing products"]
      say: ["what detergent do you use?", "which washing products are they", "is the soap scented?", "bio or non-bio?", "Will it irritate sensitive skin?", "does softener go in"]
      reply: "We use a fragrance-free non-bio detergent."
    - names: [faq_minimum, minimum_order]
      about: ["user asks if there is a minimum order", "question about the smallest load accepted"]
      say: ["is there a minimum order?", "what's the smallest load you take", "would you come out for just one thing?", "do I have to fill a whole bag", "How little can I send?", "is a couple of kilos enough"]
      reply: "There's no minimum."
  chatter: ["my machine packed up", "the basket is overflowing", "a colleague recommended you"]

- name: car_service
  about: ["Book a car in for servicing", "Service desk of a garage"]
  slots:
    - names: [car_model, vehicle, make_model]
      about: ["make and model of the car", "which car the customer drives"]
      ask: ["What car is it?", "What's the make and model?"]
      values: ["Ford Focus", "Toyota Corolla", "VW Golf", "Honda Civic", "Skoda Octavia", "Subaru Outback", "Mini Cooper", "Kia Sportage", "Volvo V60"]
      say: ["I drive a {}", "the car is a {}", "it's for my {}", "I'm bringing the {}"]
    - names: [model_year, year, built]
      about: ["year the car was made", "the vehicle's model year"]
      ask: ["What year is the car?", "When was it built?"]
      kind: year
      say: ["it's a {} model", "built in {}", "the car dates from {}", "first registered in {}"]
    - names: [service_level, work_type, job]
      about: ["level of service wanted", "which maintenance package to carry out"]
      ask: ["Which service is it due?", "Oil change, interim or full service?"]
      listed:
        Oil Change: ["oil change", "oil and filter", "lube job"]
        Interim: ["interim service", "minor service", "half-yearly check"]
        Full: ["full service", "major service", "complete works"]
      say: ["it's due the {}", "do the {}", "I want the {}", "put it in for the {}"]
    - names: [service_day, date, workshop_date]
      about: ["day the car comes into the garage", "date of the service"]
      ask: ["Which day suits you?", "When can you bring the car in?"]
      kind: date
      say: ["I can bring it {}", "I'll drop the car off {}", "book it in for {}", "I can spare the car {}"]
      any: ["any day is fine", "whichever day the workshop has room"]
    - names: [courtesy_car, needs_loaner, replacement_vehicle]
      about: ["whether a courtesy car is needed", "customer wants a vehicle to use meanwhile"]
      ask: ["Do you need a courtesy car?", "Would you like a loaner for the day?"]
      yes_no:
        "yes": ["I'll need a courtesy car", "lend me something to drive", "I can't be without wheels, so a loaner please"]
        "no": ["no courtesy car needed", "I'll manage without a loaner", "don't bother lending me a car"]
    - names: [booking_ref, job_card, reference]
      about: ["reference of the garage booking", "number on the job card"]
      ask: ["What's your booking reference?", "Do you have the job card number?"]
      kind: code
      say: ["the booking is {}", "job card {}", "my confirmation says {}", "reference {}"]
  requests:
    - names: [book_service, schedule_maintenance]
      about: ["user wants their car serviced", "makes a new garage booking"]
      slots: [car_model, model_year, service_level, service_day, courtesy_car]
      say: ["my car needs servicing", "can I book the car in?", "The maintenance light has come on, so I'd better get it seen to.", "{service_level} for a {car_model} please", "I'd like my {model_year} {car_model} serviced", "any room in the workshop {service_day}?", "could you do the {service_level} on my {car_model} {service_day}", "time for my car's {service_level}"]
      done: "Your {car_model} is booked in for {service_day}."
    - names: [reschedule_service, move_booking]
      about: ["user wants to move a service to another day", "changes the date of an existing booking"]
      slots: [booking_ref, service_day]
      say: ["I need to move my service", "can't make the day I booked, can we change it", "switch {booking_ref} to {service_day}", "Could I bring the car {service_day} instead?", "new date for {booking_ref} please"]
      done: "Booking {booking_ref} is moved to {service_day}."
  together: ["{model_year} {car_model}", "{service_level}, {service_day}", "it's a {car_model} from {model_year} and it wants the {service_level}", "ref {booking_ref}, and {service_day} would be better"]
  actions:
    - names: [ask_parts, genuine_parts]
      about: ["user asks if genuine parts are used", "question about where parts come from"]
      say: ["do you use genuine parts?", "where do your parts come from", "OEM or aftermarket?", "you don't fit cheap copies, do you", "Are the spares original?", "is it all branded stuff going in"]
      reply: "We fit original or equivalent parts."
    - names: [warranty_effect, ask_warranty]
      about: ["user asks if the manufacturer warranty stays valid", "question about the effect on the car's warranty"]
      say: ["will my warranty stay valid?", "does the manufacturer accept your work", "will this void anything?", "am I still covered if I don't go to the dealer", "Can the dealership refuse a claim because I came to you?", "do I lose my guarantee"]
      reply: "Your warranty is not affected."
    - names: [ask_waiting_area, lounge_info]
      about: ["user asks about the waiting area", "whether there is a customer lounge"]
      say: ["is there a waiting area?", "do you have a lounge", "anywhere to sit?", "have you got wifi there", "Can I get a coffee on site?", "is there a desk for my laptop"]
      reply: "There's a lounge with coffee and wifi."
    - names: [no_unapproved_work, wants_approval_first]
      about: ["user insists on approving extra work", "asks to be consulted before additional repairs"]
      say: ["no extra work without my approval", "consult me before additional repairs", "ring me if you find anything else", "I don't want surprises on the bill", "Please don't replace things without my say-so.", "run it past me if something crops up"]
      reply: "We always check with you first."
  chatter: ["it's never let me down", "I do a lot of motorway miles", "it used to be my dad's"]

- name: car_wash
  about: ["Reserve a car wash", "Booking bot for a hand wash and valeting centre"]
  slots:
    - names: [wash_package, programme, tier]
      about: ["which wash package is wanted", "level of the wash"]
      ask: ["Which package would you like?", "Bronze, Silver or Gold?"]
      listed:
        Bronze: ["bronze wash", "cheapest wash", "most basic package"]
        Silver: ["silver wash", "middle package", "mid-range wash"]
        Gold: ["gold wash", "top package", "best wash you do"]
      say: ["I'll take the {}", "give it the {}", "go with the {}", "the {} is what I'm after"]
    - names: [body_type, vehicle_class, car_size]
      about: ["type of vehicle to be washed", "body style of the car"]
      ask: ["What type of vehicle is it?", "What sort of car are you bringing?"]
      listed:
        hatchback: ["hatchback", "hatch", "supermini"]
        saloon: ["saloon", "sedan"]
        suv: ["big SUV", "4x4", "crossover"]
        van: ["van", "Transit"]
      say: ["I drive a {}", "the vehicle's a {}", "I'm coming in a {}", "it's for my {}"]
    - names: [arrival_time, slot, time]
      about: ["time of the wash", "when the customer will arrive"]
      ask: ["What time will you come?", "Which slot would you like?"]
      kind: time
      say: ["I'll be there at {}", "a slot at {}", "I can pull in around {}", "expect me at {}"]
      any: ["any time suits", "I'll take whatever slot is free"]
    - names: [scent, air_freshener, fragrance]
      about: ["air freshener scent", "fragrance left in the car"]
      ask: ["Which air freshener would you like?", "What scent shall we use?"]
      values: ["vanilla", "pine", "lemon", "black cherry", "ocean breeze", "coconut", "fresh linen", "sandalwood"]
      say: ["{} air freshener", "make it smell of {}", "I like the {} scent", "{} for the fragrance"]
      any: ["any scent will do", "I don't care what it smells of"]
  requests:
    - names: [book_wash, reserve_slot]
      about: ["user wants their car washed", "reserves a wash slot"]
      slots: [wash_package, body_type, arrival_time, scent]
      say: ["car wash please", "my car's filthy, can you fit it in", "I'd like to have my vehicle cleaned.", "can I get the {wash_package} at {arrival_time}?", "my {body_type} needs a wash", "{wash_package} for a {body_type}, {arrival_time}", "got room to wash a car at {arrival_time}", "book the {wash_package} with the {scent} freshener"]
      done: "You're booked in at {arrival_time}."
  together: ["{wash_package}, {body_type}", "{arrival_time} and {scent} please", "it's a {body_type} and I could be there at {arrival_time}", "let's do the {wash_package} at {arrival_time}, {scent} scent"]
  actions:
    - names: [ask_scratches, paint_safety]
      about: ["user asks if the wash could scratch the paint", "worry about damage to the paintwork"]
      say: ["will it scratch the paint?", "could the paintwork get damaged", "do you use those spinning brushes?", "I don't want swirl marks, is that a risk", "Is it gentle on a ceramic coating?", "is it ok for a vinyl wrap"]
      reply: "We wash by hand with soft mitts."
    - names: [ask_roof_rack, accessories_info]
      about: ["user asks whether accessories must be removed", "question about roof racks and attachments"]
      say: ["do I remove the roof rack?", "are accessories a problem", "should I unscrew the aerial?", "can the bike carrier stay on", "Must I fold the mirrors in?", "does the antenna need to come off"]
      reply: "You can leave everything on."
    - names: [loyalty_scheme, ask_rewards]
      about: ["user asks about a loyalty scheme", "question about rewards for regulars"]
      say: ["got a loyalty scheme?", "any rewards for regulars", "do you do a stamp card?", "is the tenth one free", "Can I collect points?", "what do I get for coming every week"]
      reply: "Every sixth wash is free."
    - names: [ask_duration, how_long]
      about: ["user asks how long the wash takes", "question about the duration"]
      say: ["how long does it take?", "what's the duration", "will I be hanging around ages?", "is it quick", "Could I be in and out on a lunch break?", "are we talking minutes or hours"]
      reply: "Allow 20 to 45 minutes."
  chatter: ["I parked under a tree full of pigeons", "you can barely tell what colour it is", "I'm selling it soon"]

- name: roadside_breakdown
  about: ["Get help with a broken-down vehicle", "Roadside assistance dispatcher"]
  slots:
    - names: [fault, breakdown_cause, trouble]
      about: ["what has happened to the vehicle", "cause of the breakdown"]
      ask: ["What's happened to the vehicle?", "What seems to be wrong?"]
      listed:
        flat_tyre: ["a flat tyre", "a puncture", "a blowout"]
        dead_battery: ["a dead battery", "a battery that needs a jump", "no charge in the battery"]
        out_of_fuel: ["run out of fuel", "an empty tank", "no gas left"]
        overheating: ["an overheating engine", "steam pouring from the bonnet"]
      say: ["I've {}", "the car has {}", "looks like we have {}", "trouble is it has {}"]
    - names: [stopped_at, location, position]
      about: ["where the vehicle has stopped", "the driver's current location"]
      ask: ["Where are you?", "Where has the vehicle stopped?"]
      values: ["Mill Lane", "Route 9", "Oakfield Services", "junction 14", "Harbour Road", "exit 22", "Riverside Retail Park", "Highway 61", "Kingsway Bridge"]
      say: ["I'm stuck near {}", "we've stopped just past {}", "stranded by {}", "you'll find me close to {}"]
    - names: [membership_no, member_id, policy_number]
      about: ["breakdown membership number", "number on the member's card"]
      ask: ["What's your membership number?", "Can you give me the number on your card?"]
      kind: digits
      say: ["my membership is {}", "member number {}", "the card says {}", "policy {}"]
    - names: [mobile, contact_number, callback]
      about: ["phone number to reach the driver", "number the patrol can ring"]
      ask: ["What number can we reach you on?", "What's your mobile?"]
      kind: phone
      say: ["ring me on {}", "my cell is {}", "I'm reachable on {}", "the patrol can call {}"]
    - names: [safe_place, off_road, clear_of_traffic]
      about: ["whether the vehicle is stopped somewhere safe", "the car is clear of moving traffic"]
      ask: ["Are you stopped somewhere safe?", "Is the car clear of the traffic?"]
      yes_no:
        "yes": ["I'm safely off the road", "we're well clear of the traffic", "I managed to pull over somewhere safe"]
        "no": ["I'm blocking a live lane", "it's not a safe spot", "couldn't get the car out of the traffic"]
  requests:
    - names: [request_rescue, send_patrol]
      about: ["user needs roadside help", "reports a breakdown"]
      slots: [fault, stopped_at, membership_no, mobile, safe_place]
      say: ["I've broken down", "help, my car's not going anywhere", "I need roadside assistance, please.", "I've {fault}, can you send someone", "broken down near {stopped_at}", "member {membership_no}, need a patrol at {stopped_at}", "The car has {fault} and I'm stuck by {stopped_at}.", "car's conked out, call me on {mobile}"]
      done: "A patrol is heading to {stopped_at}."
    - names: [cancel_rescue, stand_down]
      about: ["user no longer needs the patrol", "cancels a breakdown call-out"]
      slots: [membership_no]
      say: ["got it going, cancel the patrol", "I don't need rescuing any more", "cancel the call-out for member {membership_no}", "A passer-by sorted it, so you can call your van off.", "member {membership_no} here, no need to come now"]
      done: "The call-out for member {membership_no} is cancelled."
  together: ["{stopped_at}, I've {fault}", "member {membership_no}, phone {mobile}", "call {mobile}, I'm just by {stopped_at}", "so it has {fault}, we're near {stopped_at} and my card says {membership_no}"]
  actions:
    - names: [ask_towing, tow_distance]
      about: ["user asks how far they can be towed", "question about towing"]
      say: ["how far will you tow me?", "is towing included", "would you haul it to a garage?", "can it go on a flatbed", "What happens to the car if it can't be fixed here?", "will you recover it to my house"]
      reply: "We tow up to 50 miles."
    - names: [ask_passengers, room_in_cab]
      about: ["user asks if passengers can be carried", "question about room in the recovery cab"]
      say: ["can you carry passengers?", "is there room in the cab", "what about my kids?", "can the dog come too", "Will anyone get left behind?", "how many seats has the truck got"]
      reply: "We carry up to five people, and pets."
    - names: [ask_eta, response_time]
      about: ["user asks when help will arrive", "question about the response time"]
      say: ["when will help arrive?", "what's the eta", "how long will I be sat here", "is anyone nearby?", "Are we talking hours?", "how soon can you get to me"]
      reply: "Most patrols arrive within 45 minutes."
    - names: [safety_advice, what_to_do_meanwhile]
      about: ["user asks for safety advice", "wants to know what to do meanwhile"]
      say: ["any safety advice?", "what do I do meanwhile", "should I get out of the car?", "hazards on or off?", "Do I put the triangle out?", "is it better to stay inside"]
      reply: "Put your hazards on and wait well away from traffic. If you're in danger, call the emergency services."
  chatter: ["it was fine this morning", "typical, today of all days", "this has never happened to me before"]

- name: parking_permit
  about: ["Residents' parking permits", "Council assistant for street parking permits"]
  slots:
    - names: [zone, parking_area, district]
      about: ["parking zone the permit is for", "controlled area the resident lives in"]
      ask: ["Which zone do you live in?", "Which parking area is it for?"]
      values: ["Old Town", "Northgate", "Canal Quarter", "West End", "Abbey Fields", "Hillside", "Market Ward", "Elm Park"]
      say: ["I live in the {} zone", "it's for parking in {}", "my street is in {}", "the zone is {}"]
    - names: [term_months, permit_length, validity]
      about: ["how many months the permit lasts", "length of the permit"]
      ask: ["How long should the permit run?", "3, 6 or 12 months?"]
      listed:
        "3": ["3 months", "a quarter", "three months"]
        "6": ["6 months", "half a year", "six months"]
        "12": ["12 months", "a year", "a full year"]
      say: ["I want it for {}", "make it last {}", "valid for {}", "{} of parking"]
    - names: [new_plate, plate_to_add, registration]
      about: ["registration of the car to go on the permit", "plate the permit should cover from now on"]
      ask: ["Which registration should go on the permit?", "What plate should it cover from now on?"]
      kind: code
      say: ["the plate to put on it is {}", "it should cover {}", "the car I drive now is {}", "register {} on it"]
    - names: [old_plate, plate_to_remove, previous_registration]
      about: ["registration of the car coming off the permit", "plate of the previous vehicle"]
      ask: ["Which registration is coming off?", "What was the old car's plate?"]
      kind: code
      say: ["the old plate was {}", "take off {}", "I've sold {}", "my previous car was {}"]
    - names: [fuel_type, engine, emissions_class]
      about: ["what the car runs on", "engine type of the permitted vehicle"]
      ask: ["What does the car run on?", "Is it petrol, diesel, hybrid or electric?"]
      listed:
        Petrol: ["petrol", "gasoline", "unleaded"]
        Diesel: ["diesel", "turbodiesel"]
        Hybrid: ["hybrid", "part-electric"]
        Electric: ["fully electric", "battery-powered", "zero-emission"]
      say: ["it's a {} car", "I drive a {} model", "the engine type is {}", "put the vehicle down as {}"]
  requests:
    - names: [apply_permit, new_permit]
      about: ["user wants a parking permit", "applies for residents' parking"]
      slots: [zone, term_months, new_plate, fuel_type]
      say: ["I need a parking permit", "how do I get to park on my own street", "I'd like to apply for residents' parking.", "permit for {zone} please", "can I get a permit for {term_months}?", "I want a {zone} permit for {new_plate}", "applying for {term_months} in {zone}, {fuel_type} car", "my car {new_plate} needs a permit"]
      done: "Your {zone} permit for {new_plate} is issued."
    - names: [change_vehicle, swap_plate]
      about: ["user wants a different car on their permit", "transfers a permit to another vehicle"]
      slots: [old_plate, new_plate, fuel_type]
      say: ["I've changed cars and need the permit updating", "can I transfer my permit to another vehicle?", "swap {old_plate} for {new_plate} on my permit", "move my permit to {new_plate} from {old_plate}", "My permit still shows {old_plate}, which I've replaced."]
      done: "The permit now covers {new_plate} instead of {old_plate}."
  together: ["{zone}, {term_months}", "old one {old_plate}, new one {new_plate}", "{new_plate} replaces {old_plate} and it's {fuel_type}", "it's for {new_plate}, a {fuel_type} car, and I'm in {zone}"]
  actions:
    - names: [ask_visitors, guest_vouchers]
      about: ["user asks about visitor parking", "question about guest vouchers"]
      say: ["where do visitors park?", "do you sell guest vouchers", "what about when my mum comes to stay?", "can a friend leave her car outside", "Is there anything for my builder?", "are there day scratchcards"]
      reply: "Visitor vouchers are sold in books of ten."
    - names: [ask_documents, proof_needed]
      about: ["user asks which documents are needed", "question about proof of residence"]
      say: ["what documents do you need?", "do I have to give proof of residence", "will a utility bill do?", "do you want to see my logbook", "Is there paperwork to upload?", "must I show ID"]
      reply: "We need a recent bill and the vehicle's papers."
    - names: [space_guaranteed, ask_reserved_bay]
      about: ["user asks if a space is guaranteed", "whether the permit reserves a bay"]
      say: ["am I guaranteed a space?", "is a bay reserved for me", "do I get my own spot?", "is it first come first served", "Does the bit outside my door become mine?", "will there always be room"]
      reply: "A permit doesn't reserve a particular space."
    - names: [complain_wardens, enforcement_complaint]
      about: ["user complains about traffic wardens", "a complaint about enforcement"]
      say: ["your wardens are out of control", "enforcement here is ridiculous", "I got fined outside my own house, it's a disgrace", "those attendants are so rude", "They ticket people for nothing.", "sick of finding penalty notices on my windscreen"]
      reply: "I'm sorry. I'll pass that to the enforcement team."
  chatter: ["we don't have a driveway", "the street has got much busier", "I mostly drive at weekends"]

- name: appliance_repair
  about: ["Get a household appliance repaired", "Books engineers for broken kitchen and laundry machines"]
  slots:
    - names: [appliance, machine, product_type]
      about: ["which appliance is broken", "type of machine to be repaired"]
      ask: ["Which appliance is it?", "What kind of machine has gone wrong?"]
      listed:
        washing machine: ["washing machine", "washer", "front loader"]
        dishwasher: ["dishwasher", "machine that does the dishes"]
        fridge: ["fridge", "refrigerator"]
        oven: ["oven", "cooker", "stove"]
        dryer: ["dryer", "tumble dryer"]
      say: ["it's the {}", "my {} is the one playing up", "the {} needs looking at", "this is about our {}"]
    - names: [brand, manufacturer, make]
      about: ["brand of the appliance", "company that made the machine"]
      ask: ["What brand is it?", "Who makes it?"]
      values: ["Bosch", "Whirlpool", "Samsung", "Miele", "Hotpoint", "Beko", "LG", "Fisher & Paykel", "Maytag"]
      say: ["it's made by {}", "the brand is {}", "it says {} on the front", "one of the {} ones"]
    - names: [symptom, fault, behaviour]
      about: ["what the appliance is doing wrong", "description of the fault"]
      ask: ["What is it doing?", "How would you describe the fault?"]
      values: ["leaking water", "making a grinding noise", "tripping the fuse", "not turning on", "flashing an error", "cutting out", "rattling", "beeping nonstop"]
      say: ["it's {}", "the thing has been {}", "the fault is that it's {}", "lately it's been {}"]
    - names: [visit_window, time_of_day, slot]
      about: ["part of the day for the engineer's visit", "when the engineer should call"]
      ask: ["Morning, afternoon or evening?", "What part of the day suits you for the visit?"]
      listed:
        morning: ["in the morning", "before lunch", "first thing"]
        afternoon: ["in the afternoon", "after lunch"]
        evening: ["in the evening", "after dinner", "after six"]
      say: ["I'm home {}", "send the engineer {}", "a visit {} is best", "I can let them in {}"]
      any: ["I'm in all day", "any part of the day is fine"]
    - names: [under_warranty, in_guarantee, covered]
      about: ["whether the appliance is under warranty", "the guarantee is still running"]
      ask: ["Is it under warranty?", "Is the guarantee still valid?"]
      yes_no:
        "yes": ["it's still under warranty", "the guarantee hasn't run out", "I have extended cover on it"]
        "no": ["it's out of warranty", "the guarantee has expired", "it isn't covered any more"]
  requests:
    - names: [book_engineer, repair_appliance]
      about: ["user wants an appliance repaired", "asks for an engineer's visit"]
      slots: [appliance, brand, symptom, visit_window, under_warranty]
      say: ["one of my appliances has broken", "need a repair engineer", "Could you send someone to fix a machine at home?", "my {appliance} is {symptom}", "can you repair my {brand} {appliance}?", "Our {brand} {appliance} has been {symptom} and needs seeing to.", "engineer {visit_window} please, it's the {appliance}", "fix my {appliance}"]
      done: "An engineer is booked to look at your {brand} appliance."
  together: ["{brand} {appliance}", "it's {symptom}, and I'm home {visit_window}", "the {appliance}, made by {brand}, and it's {symptom}", "{visit_window} ideally, it's the {appliance}"]
  actions:
    - names: [worth_repairing, repair_or_replace]
      about: ["user asks if repairing is worthwhile", "wonders whether to replace it instead"]
      say: ["is it worth repairing?", "should I replace it instead", "would I be better off buying new?", "am I throwing good money after bad", "Is it time to give up on the thing?", "would you bother, if it were yours"]
      reply: "The engineer will tell you honestly before starting."
    - names: [ask_disposal, recycling_info]
      about: ["user asks about disposal of an old appliance", "question about recycling"]
      say: ["do you offer disposal?", "can you recycle old appliances", "will you take it away if it's dead?", "how do I get rid of it", "Could they haul it to the dump?", "do you collect scrap"]
      reply: "We can take it away for recycling."
    - names: [ask_spares, parts_on_van]
      about: ["user asks if spare parts are carried", "whether the engineer has parts on the van"]
      say: ["do they carry spares?", "are parts kept on the van", "will anything need ordering?", "can it be done in one trip", "Will he have the right bits with him?", "are components in stock"]
      reply: "Common parts are carried on the van."
    - names: [safe_to_use, ask_danger]
      about: ["user asks if it is safe to keep using it", "question about danger from the fault"]
      say: ["is it safe to use?", "is this dangerous", "should I unplug it?", "could it catch fire", "Might I get a shock?", "can I still run it till then"]
      reply: "Switch it off at the wall until it's been checked."
  chatter: ["it came with the house", "we use it every day", "I can't find the manual anywhere"]

- name: pest_control
  about: ["Arrange a pest treatment", "Front desk of an extermination service"]
  slots:
    - names: [pest, infestation, creature]
      about: ["kind of pest", "what the property is infested with"]
      ask: ["What pest are you dealing with?", "What have you seen?"]
      listed:
        Rodents: ["rodents", "mice", "rats"]
        Cockroaches: ["cockroaches", "roaches"]
        Wasps: ["wasps", "yellowjackets", "hornets"]
        Ants: ["ants", "carpenter ants"]
        Moths: ["moths", "clothes moths"]
      say: ["we've got {}", "I keep seeing {}", "the place is crawling with {}", "I'm pretty sure it's {}"]
    - names: [affected_area, where_seen, spot]
      about: ["where the pests are", "part of the property affected"]
      ask: ["Where have you seen them?", "Which part of the property is affected?"]
      values: ["loft", "pantry", "garage", "crawl space", "spare bedroom", "garden shed", "airing cupboard", "back porch", "kitchen"]
      say: ["they're in the {}", "mostly around the {}", "the {} is worst hit", "they seem to come from the {}"]
    - names: [noticed_for, problem_duration, how_long]
      about: ["how long the problem has been going on", "time since the pests first appeared"]
      ask: ["How long has this been going on?", "How long ago did you first notice them?"]
      kind: duration
      say: ["it's been going on for {}", "I first noticed them {} ago", "we've put up with it for {}", "started {} back"]
    - names: [postcode, zip, area_code]
      about: ["postcode of the property", "postal code where the treatment is needed"]
      ask: ["What's your postcode?", "Which zip code is the property in?"]
      kind: postcode
      say: ["my postcode is {}", "zip {}", "the house is in {}", "we live at {}"]
    - names: [has_pets, pets_at_home, animals]
      about: ["whether there are pets in the home", "the household keeps animals"]
      ask: ["Do you have any pets?", "Are any animals kept at the property?"]
      yes_no:
        "yes": ["we have pets", "there's a cat in the house", "I've got two dogs"]
        "no": ["no pets here", "we don't keep any animals", "it's a pet-free home"]
  requests:
    - names: [book_treatment, call_exterminator]
      about: ["user wants pests dealt with", "asks for an exterminator to visit"]
      slots: [pest, affected_area, noticed_for, postcode, has_pets]
      say: ["I need pest control", "something's living in my house and I want it gone", "Could you send an exterminator?", "there are {pest} in my {affected_area}", "can you get rid of {pest}", "we've had {pest} for {noticed_for}, please help", "exterminator needed in {postcode}", "{pest} in the {affected_area}. can you come to {postcode}?"]
      done: "A technician will come and treat the {affected_area}."
  together: ["{pest}, {affected_area}", "about {noticed_for} now, and we're in {postcode}", "it's {pest}, they've been in the {affected_area} for {noticed_for}", "{postcode}, it's the {affected_area}"]
  actions:
    - names: [ask_vacate, leave_house]
      about: ["user asks if they must leave during treatment", "question about vacating the house"]
      say: ["do we have to leave the house?", "must I vacate", "can I stay in while you spray?", "will we need to sleep elsewhere", "How soon can we come back inside?", "should I make myself scarce"]
      reply: "You'll need to stay out of treated rooms for three hours."
    - names: [ask_preparation, prep_steps]
      about: ["user asks how to prepare", "question about steps to take before the visit"]
      say: ["how should I prepare?", "anything to do before the visit", "should I empty the cupboards?", "does food need covering", "Shall I pull the furniture out?", "want me to hoover first"]
      reply: "Put food away and clear the floor."
    - names: [humane_options, ask_no_kill]
      about: ["user asks about humane methods", "whether pests can be removed without killing"]
      say: ["are your methods humane?", "can you do it without killing them", "will they suffer?", "do you catch and release", "Is it cruel?", "could they just be set free somewhere"]
      reply: "We use non-lethal methods where they work."
    - names: [wants_discretion, unmarked_van]
      about: ["user wants the visit kept discreet", "asks for an unmarked van"]
      say: ["please be discreet", "is the van unmarked?", "I don't want the neighbours knowing", "no logos outside my house please", "Can we keep this quiet?", "I'd hate for the whole street to find out"]
      reply: "Our vans and uniforms are unmarked."
  chatter: ["it makes my skin crawl", "the stuff from the shop did nothing", "we keep the place spotless"]

- name: gardening
  about: ["Hire a gardener", "Garden upkeep and planting service"]
  slots:
    - names: [garden_job, task, work_needed]
      about: ["upkeep job to be done", "what the gardener should do"]
      ask: ["What needs doing?", "Which job is the gardener coming for?"]
      values: ["lawn mowing", "hedge trimming", "weeding", "leaf clearing", "pruning", "mulching", "moss removal", "bramble clearance"]
      say: ["the job is {}", "I need some {} done", "mainly {}", "it could do with {}"]
    - names: [frequency, how_often, schedule]
      about: ["how often the gardener comes", "frequency of visits"]
      ask: ["How often should we come?", "Is it a one-off or a regular visit?"]
      listed:
        once: ["just once", "as a one-off", "a single time"]
        weekly: ["weekly", "every week", "every seven days"]
        fortnightly: ["fortnightly", "every other week", "every two weeks"]
        monthly: ["monthly", "every month"]
      say: ["come {}", "I'd want it done {}", "send someone {}", "{} would be enough"]
    - names: [garden_area, square_metres, plot_size]
      about: ["size of the garden in square metres", "area of the plot"]
      ask: ["How many square metres is the garden?", "What size is the plot, in square metres?"]
      kind: number
      say: ["it's about {} square metres", "the plot is {} sqm", "we have {} square meters of yard", "garden size is roughly {}"]
    - names: [plant, species, to_plant]
      about: ["what should be planted", "plants the customer wants put in"]
      ask: ["What would you like planted?", "Which plants do you have in mind?"]
      values: ["lavender", "climbing roses", "apple trees", "tulips", "hydrangeas", "bamboo", "ferns", "wildflowers", "raspberry canes"]
      say: ["I'd like {} put in", "plant some {}", "I've set my heart on {}", "we want to grow {}"]
      any: ["plant whatever you think best", "I don't mind which plants"]
    - names: [light, sun_exposure, aspect]
      about: ["how much sun the planting spot gets", "light conditions of the bed"]
      ask: ["How much sun does the spot get?", "Is the bed sunny or shady?"]
      listed:
        full_sun: ["full sun", "sunshine all day", "no shade whatsoever"]
        partial_shade: ["partial shade", "sun for half the day", "dappled light"]
        full_shade: ["full shade", "no sun at all", "hardly any light"]
      say: ["the spot gets {}", "that bed has {}", "there's {} there", "it's a corner with {}"]
  requests:
    - names: [book_upkeep, hire_gardener]
      about: ["user wants garden maintenance", "hires a gardener for upkeep"]
      slots: [garden_job, frequency, garden_area]
      say: ["I need a gardener to keep things tidy", "my yard's a jungle, can you help", "Do you take on garden maintenance?", "looking for someone to do {garden_job}", "{garden_job} {frequency} please", "can a gardener come {frequency}?", "I have {garden_area} square metres that need {garden_job}", "Could you do {garden_job} {frequency}? It's about {garden_area} sqm."]
      done: "A gardener is booked for {garden_job}."
    - names: [order_planting, new_plants]
      about: ["user wants something planted", "orders new plants to be put in"]
      slots: [plant, light]
      say: ["I'd like some planting done", "can you fill an empty bed for me?", "could you put in some {plant}", "I want {plant} planted in a spot with {light}", "need something planted where there's {light}"]
      done: "Your planting is ordered."
  together: ["{garden_job}, {frequency}", "{garden_area} sqm and it needs {garden_job}", "{plant} please, the bed gets {light}", "{frequency} I think, it's around {garden_area} square metres"]
  actions:
    - names: [ask_green_waste, waste_removal]
      about: ["user asks if green waste is removed", "what happens to the garden waste"]
      say: ["do you remove the green waste?", "what happens to the waste", "will you take the clippings away?", "does it all go in my bin", "Am I left with a heap of branches?", "who bags up the mess"]
      reply: "We take it all away and compost it."
    - names: [ask_tools, own_equipment]
      about: ["user asks if gardeners bring tools", "question about who supplies equipment"]
      say: ["do they bring tools?", "is equipment supplied", "I don't own a spade, is that ok?", "will they want to borrow my ladder", "Should I get the wheelbarrow out?", "do you come with your own kit"]
      reply: "Our gardeners bring their own tools."
    - names: [need_to_be_home, presence_required]
      about: ["user asks if they need to be home", "whether their presence is required"]
      say: ["do I need to be home?", "is my presence required", "can I just leave the side gate open?", "what if I'm at the office", "Does somebody have to let them in?", "ok if I'm out?"]
      reply: "No, as long as we can get into the garden."
    - names: [praise_service, compliment]
      about: ["user praises earlier work", "pays the company a compliment"]
      say: ["your earlier work was superb", "I have nothing but praise for your company", "you did wonders next door", "your lads were brilliant last time", "My sister's place looks stunning since you came.", "best in town, you lot"]
      reply: "That's lovely to hear. I'll tell the team."
  chatter: ["my knees aren't what they were", "we get a lot of birds out there", "I'd love to sit outside more"]

- name: storage_unit
  about: ["Rent or give up a storage unit", "Self-storage assistant"]
  slots:
    - names: [unit_size, size, space]
      about: ["size of the storage unit", "how much space is wanted"]
      ask: ["What size of unit do you need?", "Locker, small, medium or large?"]
      listed:
        Locker: ["locker", "cubby"]
        Small: ["small unit", "small room", "closet-sized unit"]
        Medium: ["medium unit", "mid-size room"]
        Large: ["large unit", "big room", "garage-sized space"]
      say: ["I need a {}", "a {} should be enough", "give me a {}", "it'll take a {} to hold it all"]
    - names: [contents, goods, stored_items]
      about: ["what will be stored", "the goods going into the unit"]
      ask: ["What will you be storing?", "What's going in the unit?"]
      values: ["furniture", "business files", "vinyl records", "camping gear", "shop stock", "baby things", "power tools", "paintings", "old books"]
      say: ["I'm storing {}", "it's for {}", "the contents are mostly {}", "I'll be keeping {} in it"]
    - names: [move_in_date, start, from_date]
      about: ["day the rental starts", "when the goods are moved in"]
      ask: ["When do you want to move in?", "Which day should the rental start?"]
      kind: date
      say: ["I'd move in {}", "starting {}", "I'll bring my things {}", "first day would be {}"]
    - names: [move_out_date, end, until_date]
      about: ["day the rental ends", "when the unit will be emptied"]
      ask: ["When will you move out?", "Which day should the rental end?"]
      kind: date
      say: ["I'll move out {}", "ending {}", "it'll be empty {}", "my last day is {}"]
    - names: [unit_number, door_number, unit_id]
      about: ["number of the customer's unit", "number on the unit's door"]
      ask: ["What's your unit number?", "Which number is on the door?"]
      kind: number
      say: ["I have unit {}", "the door says {}", "mine is number {}", "it's unit {}"]
    - names: [climate_control, temperature_controlled, conditioned]
      about: ["whether a climate-controlled unit is wanted", "the unit must be kept at a steady temperature"]
      ask: ["Do you want climate control?", "Does it need a steady temperature?"]
      yes_no:
        "yes": ["it must be climate controlled", "I want the temperature kept steady", "a heated one please"]
        "no": ["no need for climate control", "unheated is fine", "skip the temperature control"]
  requests:
    - names: [rent_unit, reserve_storage]
      about: ["user wants to rent storage", "reserves a unit"]
      slots: [unit_size, contents, move_in_date, move_out_date, climate_control]
      say: ["I need some storage", "got any units free?", "I'm looking for somewhere to keep my things for a while.", "I'd like to rent a {unit_size}", "need somewhere to put my {contents}", "storage from {move_in_date} until {move_out_date}", "Is there a {unit_size} for my {contents}, starting {move_in_date}?", "can I move some stuff in {move_in_date}"]
      done: "Your unit is reserved from {move_in_date}."
    - names: [give_notice, vacate_unit]
      about: ["user wants to give up their unit", "gives notice to end the rental"]
      slots: [unit_number, move_out_date]
      say: ["I want to give notice", "don't need my storage any more", "I'm giving up unit {unit_number}", "end my rental {move_out_date}", "I'll be clearing out {unit_number} {move_out_date}, so please close the account."]
      done: "Unit {unit_number} is yours until {move_out_date}."
  together: ["in {move_in_date}, out {move_out_date}", "{unit_size}, for {contents}", "unit {unit_number}, leaving {move_out_date}", "I'd need it until {move_out_date}, starting {move_in_date}, and it's just {contents}"]
  actions:
    - names: [ask_security, security_info]
      about: ["user asks how secure the site is", "question about security"]
      say: ["how secure is the site?", "what security do you have", "is there CCTV?", "ever had a break-in", "Is there a guard overnight?", "could my stuff get nicked"]
      reply: "The site is fenced and watched by cameras."
    - names: [shared_access, authorise_other]
      about: ["user asks if someone else can have access", "question about authorising another person"]
      say: ["can someone else have access?", "how do I authorise another person", "could my brother get in without me?", "can my wife have a fob too", "May I send an employee to fetch things?", "is it only me allowed through the gate"]
      reply: "You can name up to two other people."
    - names: [banned_goods, faq_prohibited]
      about: ["user asks what is prohibited", "question about banned goods"]
      say: ["what's prohibited?", "are any goods banned", "are gas bottles allowed?", "anything I can't keep there", "Do you have rules on flammables?", "is food a no-no"]
      reply: "No food, fuel, gas or anything living."
    - names: [ask_trolleys, loading_help]
      about: ["user asks about trolleys", "question about loading equipment on site"]
      say: ["are there trolleys?", "any loading equipment", "do I have to carry it all by hand?", "is there a goods lift", "Can I borrow a dolly?", "got a forklift?"]
      reply: "Trolleys and a goods lift are free to use."
  chatter: ["I can never throw anything away", "I drive past your place most days", "my partner says I'm a hoarder"]

- name: tool_hire
  about: ["Hire tools and site equipment", "Counter assistant at a tool rental shop"]
  slots:
    - names: [tool, equipment, item]
      about: ["tool being hired", "which piece of equipment is rented"]
      ask: ["Which tool is it?", "What piece of equipment are we talking about?"]
      values: ["floor sander", "cement mixer", "pressure washer", "tile cutter", "jackhammer", "wallpaper steamer", "plate compactor", "hedge trimmer", "circular saw"]
      say: ["the tool is a {}", "it's the {}", "I'm talking about a {}", "the hire is for a {}"]
    - names: [hire_period, rental_length, term]
      about: ["how long the tool is hired for", "length of the rental"]
      ask: ["How long do you need it?", "A day, a weekend, a week or two weeks?"]
      listed:
        1 day: ["1 day", "a single day", "24 hours"]
        weekend: ["the weekend", "Saturday and Sunday"]
        1 week: ["1 week", "a week", "seven days"]
        2 weeks: ["2 weeks", "a fortnight", "fourteen days"]
      say: ["I need it for {}", "I'll keep it for {}", "hire it to me for {}", "{} should get the job done"]
    - names: [handover, fulfilment, get_it_how]
      about: ["how the tool gets to the customer", "collection or delivery"]
      ask: ["Will you collect or shall we deliver?", "How would you like to get it?"]
      listed:
        collect: ["collect it", "pick it up myself", "fetch it from the shop"]
        delivery: ["have delivery", "have it brought round", "get it dropped off on site"]
      say: ["I'll {}", "I'd prefer to {}", "easiest is to {}", "I was planning to {}"]
      any: ["collection or delivery, either's fine", "I don't mind how I get it"]
    - names: [hirer_name, customer, name]
      about: ["name of the person hiring", "whose name is on the hire agreement"]
      ask: ["What name is the hire under?", "Who is the hirer?"]
      kind: person
      say: ["my name's {}", "it's under {}", "the hirer is {}", "this is {}"]
  requests:
    - names: [hire_tool, new_rental]
      about: ["user wants to hire a tool", "starts an equipment rental"]
      slots: [tool, hire_period, handover, hirer_name]
      say: ["I'd like to hire a tool", "need to rent some kit", "Do you have equipment I could take out for a DIY job?", "got a {tool} for hire?", "{tool} for {hire_period} please", "I want to rent a {tool} and {handover}", "This is {hirer_name}. Could I have a {tool} for {hire_period}?", "need to hire something for {hire_period}"]
      done: "The {tool} is reserved for {hirer_name}."
    - names: [report_faulty, swap_tool]
      about: ["user reports that a hired tool is faulty", "wants a broken rental swapped"]
      slots: [tool, hirer_name]
      say: ["the thing I hired doesn't work", "I need a faulty tool swapped", "your {tool} has died on me", "{hirer_name} here, the {tool} I rented won't start", "The machine hired to {hirer_name} is broken."]
      done: "We'll swap the {tool} today."
  together: ["{tool}, {hire_period}", "name's {hirer_name} and I'll {handover}", "for {hire_period}, and I'd like to {handover}", "it's the {tool}, under {hirer_name}"]
  actions:
    - names: [ask_deposit, deposit_info]
      about: ["user asks about the deposit", "whether a security deposit is taken"]
      say: ["is there a deposit?", "what security do you take", "do you put a hold on my card?", "do I leave anything up front", "Is there a refundable bond?", "how much do I have to put down"]
      reply: "We take a refundable deposit of 100."
    - names: [ask_demo, usage_instructions]
      about: ["user asks for a demonstration", "wants instructions on using the tool"]
      say: ["can I get a demo?", "does it come with instructions", "will someone show me how it works?", "is there a manual", "Could you talk me through the controls?", "any videos for a first-timer"]
      reply: "We'll show you how to use it at handover."
    - names: [protective_gear, ask_ppe]
      about: ["user asks about protective gear", "question about safety wear"]
      say: ["do I need protective gear?", "is PPE included", "do you sell goggles?", "should I get ear defenders", "Are gloves provided?", "will I want a dust mask"]
      reply: "We sell goggles, gloves and masks at the counter."
    - names: [faq_late_return, overdue_policy]
      about: ["user asks what happens on late return", "question about overdue hires"]
      say: ["what if I return it late?", "is there an overdue charge", "and if the job overruns?", "is there a grace period", "Would I be fined for missing the deadline?", "any penalty for hanging on to it"]
      reply: "Extra days are charged at the daily rate."
  chatter: ["I'm doing the place up myself", "no point buying one for a single job", "the project keeps growing"]

- name: bicycle_rental
  about: ["Rent bicycles by the hour", "Reservation bot for a cycle hire shop"]
  slots:
    - names: [bike_style, model, category]
      about: ["style of bicycle to rent", "which sort of bike is wanted"]
      ask: ["What style of bike would you like?", "City, mountain or electric?"]
      listed:
        City: ["city bikes", "town bikes", "Dutch-style bikes"]
        Mountain: ["mountain bikes", "MTBs", "off-road bikes"]
        Electric: ["electric bikes", "e-bikes", "bikes with a motor"]
      say: ["we'd like {}", "make them {}", "I prefer {}", "{} would suit us best"]
      any: ["any sort of bike is fine", "whatever style you have"]
    - names: [adult_bikes, adults, grown_ups]
      about: ["number of adult bikes", "how many adults are riding"]
      ask: ["How many adults?", "How many full-size bikes do you need?"]
      kind: count
      say: ["{} adults", "we need {} in adult size", "there are {} grown-ups riding", "{} full-size"]
    - names: [child_bikes, children, juniors]
      about: ["number of children's bikes", "how many children are riding"]
      ask: ["How many children?", "How many junior bikes do you need?"]
      kind: count
      say: ["{} kids", "we need {} in child size", "there are {} children riding", "{} for the little ones"]
    - names: [start_time, pickup_time, from_time]
      about: ["time the bikes are picked up", "when the rental begins"]
      ask: ["What time will you pick them up?", "When do you want to set off?"]
      kind: time
      say: ["we'll pick them up at {}", "starting at {}", "we want to set off at {}", "have them ready for {}"]
    - names: [end_time, return_time, until]
      about: ["time the bikes are brought back", "when the rental ends"]
      ask: ["What time will you bring them back?", "When will you be finished?"]
      kind: time
      say: ["we'll be back by {}", "until {}", "returning them at {}", "we should be done at {}"]
    - names: [accessory, extra, add_on]
      about: ["accessory to add to the rental", "extra item wanted with the bikes"]
      ask: ["Which accessory would you like?", "What extra shall I add?"]
      values: ["basket", "pannier", "phone mount", "cargo trailer", "gel saddle", "bottle cage", "handlebar bag", "rear rack"]
      say: ["add a {}", "we'd like a {} too", "throw in a {}", "a {} as the extra"]
  requests:
    - names: [rent_bikes, reserve_cycles]
      about: ["user wants to rent bicycles", "reserves bikes for an outing"]
      slots: [bike_style, adult_bikes, child_bikes, start_time, end_time, accessory]
      say: ["can we rent some bikes?", "cycle hire please", "We fancy a bit of pedalling and need something to do it on.", "bikes for {adult_bikes} adults and {child_bikes} kids", "do you have {bike_style} to rent from {start_time} to {end_time}?", "I'd like to hire {bike_style}", "need bikes until {end_time}, with a {accessory}", "Could we take out {bike_style} at {start_time}? There's {adult_bikes} adults."]
      done: "Your bikes are reserved from {start_time} to {end_time}."
  together: ["{adult_bikes} adults, {child_bikes} children", "{start_time} till {end_time}", "{child_bikes} junior and {adult_bikes} full-size, all {bike_style}", "back by {end_time}, leaving at {start_time}, and a {accessory} would be handy"]
  actions:
    - names: [helmet_rules, ask_helmets]
      about: ["user asks about helmets", "whether head protection is compulsory"]
      say: ["are helmets compulsory?", "is head protection provided", "do we have to wear a lid?", "can I ride bareheaded", "Do you hand out those hard hats?", "should we bring our own headgear"]
      reply: "Helmets are free and strongly advised."
    - names: [ask_puncture, breakdown_help]
      about: ["user asks what to do about a puncture", "question about help if a bike breaks down"]
      say: ["what if I get a puncture?", "who helps if a bike breaks down", "and if the chain snaps?", "is there a pump and patch kit", "Would you come out to us for a flat?", "suppose the gears jam miles away"]
      reply: "Call the shop and we'll bring a replacement."
    - names: [ask_theft, stolen_bike_policy]
      about: ["user asks what happens if a bike is stolen", "question about liability for theft"]
      say: ["what if a bike is stolen?", "am I liable for theft", "who pays if one gets nicked?", "suppose it vanishes outside a cafe", "And if someone walks off with it?", "do I owe you if one goes missing"]
      reply: "You'd pay an excess of 150 at most."
    - names: [test_ride, try_first]
      about: ["user asks for a test ride", "wants to try a bike first"]
      say: ["can I have a test ride?", "could we try them first", "ok to take a quick spin before deciding?", "may I do a lap of the yard", "Can I sit on one to see how it feels?", "I'd want a go before committing"]
      reply: "Of course, you can try them in the yard."
  chatter: ["I haven't cycled in years", "we're here on holiday", "we could all use the exercise"]

- name: courier_shipment
  about: ["Send and track parcels", "Customer assistant of a courier company"]
  slots:
    - names: [sender, shipper, from_name]
      about: ["person sending the parcel", "name of the sender"]
      ask: ["Who is sending it?", "What's the sender's name?"]
      kind: person
      say: ["it's from {}", "the sender is {}", "{} is shipping it", "collect it from {}"]
    - names: [recipient, consignee, to_name]
      about: ["person receiving the parcel", "name of the addressee"]
      ask: ["Who is it going to?", "What's the recipient's name?"]
      kind: person
      say: ["it's going to {}", "address it to {}", "the recipient is {}", "{} will be receiving it"]
    - names: [delivery_address, ship_to, destination]
      about: ["address the parcel should be delivered to", "where the parcel is to go"]
      ask: ["Where should it be delivered?", "What's the delivery address?"]
      kind: address
      say: ["deliver to {}", "it has to get to {}", "the destination is {}", "drop it at {}"]
    - names: [parcel_contents, goods, whats_inside]
      about: ["what is in the parcel", "description of the goods shipped"]
      ask: ["What's in the parcel?", "What are you sending?"]
      values: ["legal documents", "shoes", "ceramic mugs", "spare parts", "fabric samples", "board games", "baby clothes", "headphones", "tea"]
      say: ["it contains {}", "I'm sending {}", "just {} inside", "it's a box of {}"]
    - names: [speed, service_level, shipping_tier]
      about: ["how fast the parcel should travel", "delivery service chosen"]
      ask: ["How fast does it need to go?", "Same day, next day or economy?"]
      listed:
        SAME_DAY: ["same day", "the fastest way", "on your deliver-today service"]
        NEXT_DAY: ["next day", "overnight"]
        ECONOMY: ["economy", "the cheapest way", "the slow way"]
      say: ["send it {}", "ship it {}", "it should go {}", "I'd like it sent {}"]
      any: ["any speed is fine", "I don't mind which service"]
    - names: [tracking_number, consignment_no, waybill]
      about: ["tracking number of the parcel", "number on the shipping label"]
      ask: ["What's the tracking number?", "Which number is on the label?"]
      kind: digits
      say: ["tracking number {}", "the label says {}", "it's consignment {}", "the waybill is {}"]
  requests:
    - names: [send_parcel, book_courier]
      about: ["user wants to send a parcel", "books a new shipment"]
      slots: [sender, recipient, delivery_address, parcel_contents, speed]
      say: ["I need a courier", "want to ship a package", "Could you take a parcel for me?", "I'd like to send {parcel_contents} to {recipient}", "new parcel from {sender} to {recipient}", "ship a box {speed} to {delivery_address}", "Can you get some {parcel_contents} to {recipient} at {delivery_address}?", "got a package to go {speed}"]
      done: "The parcel from {sender} to {recipient} is booked."
    - names: [track_parcel, shipment_status]
      about: ["user wants to know where a parcel is", "checks on a shipment"]
      slots: [tracking_number]
      say: ["where's my parcel?", "has my package arrived yet", "track {tracking_number}", "any update on {tracking_number}?", "I'd like to check on a shipment."]
      done: "Parcel {tracking_number} is on its way."
    - names: [redirect_parcel, change_address]
      about: ["user wants a parcel sent to a different address", "reroutes a shipment already on its way"]
      slots: [tracking_number, delivery_address]
      say: ["I gave the wrong delivery address", "can you redirect a parcel?", "reroute {tracking_number} to {delivery_address}", "Please take my package to {delivery_address} instead.", "{tracking_number} needs to go somewhere else"]
      done: "Parcel {tracking_number} will now go to {delivery_address}."
  together: ["from {sender} to {recipient}", "{recipient}, {delivery_address}", "it's {parcel_contents} for {recipient}, sent by {sender}", "number's {tracking_number} and it should go to {delivery_address}"]
  actions:
    - names: [ask_weight_limit, max_weight]
      about: ["user asks about the weight limit", "question about maximum parcel weight"]
      say: ["what's the weight limit?", "is there a maximum weight", "how heavy can it be?", "would 30 kilos be too much", "How many pounds will you take?", "do I need to put it on the scales"]
      reply: "Parcels can weigh up to 30 kg."
    - names: [ask_dimensions, size_limit]
      about: ["user asks about the size limit", "question about maximum dimensions"]
      say: ["what's the size limit?", "any maximum dimensions", "how big can the box be?", "is a two metre tube ok", "Do you take bulky things?", "should I measure it"]
      reply: "The longest side can be up to 150 cm."
    - names: [nobody_home, missed_delivery_info]
      about: ["user asks what happens if nobody is home", "question about missed deliveries"]
      say: ["what if nobody's home?", "how do missed deliveries work", "will you leave it with a neighbour?", "does the driver try again", "And if no one answers the door?", "would it be left on the porch"]
      reply: "We try twice, then hold it at the depot."
    - names: [label_printing, ask_label]
      about: ["user asks if they must print a label", "question about labelling"]
      say: ["do I print a label?", "how does labelling work", "can I just write on the box?", "does the driver bring the sticker", "Is a QR code on my phone enough?", "must I stick a barcode on"]
      reply: "The driver brings the label."
  chatter: ["the post office queue is always awful", "I use couriers a lot for work", "I've used you a couple of times before"]

- name: meter_reading
  about: ["Submit or correct a meter reading", "Utility company assistant for meter readings"]
  slots:
    - names: [utility, meter_type, supply]
      about: ["which meter was read", "the supply the reading is for"]
      ask: ["Which meter is it?", "Is that gas, electricity or water?"]
      listed:
        gas: ["gas", "natural gas"]
        electricity: ["electricity", "electric", "power", "leccy"]
        water: ["water", "mains water"]
      say: ["it's the {} meter", "this is for {}", "I'm doing the {} one", "it's about my {} supply"]
    - names: [account_number, customer_ref, account]
      about: ["customer's account number", "reference printed on the bill"]
      ask: ["What's your account number?", "Which customer reference is on your bill?"]
      kind: digits
      say: ["my account is {}", "customer number {}", "the reference on my bill is {}", "account no. {}"]
    - names: [reading, current_reading, meter_value]
      about: ["the figure the meter shows", "the true current reading"]
      ask: ["What does the meter show?", "What's the current reading?"]
      kind: digits
      say: ["the meter shows {}", "it reads {}", "the display says {}", "the correct reading is {}"]
    - names: [wrong_reading, mistaken_figure, value_to_replace]
      about: ["the incorrect figure sent earlier", "reading that should be replaced"]
      ask: ["What figure did you send by mistake?", "Which reading is the wrong one?"]
      kind: digits
      say: ["I mistakenly sent {}", "the wrong figure was {}", "I typed {} in error", "the one to delete is {}"]
    - names: [reason, reading_purpose, occasion]
      about: ["why the reading is being given", "purpose of the reading"]
      ask: ["Why are you sending the reading?", "Is this routine, for a move, or for a supplier switch?"]
      listed:
        routine: ["a routine update", "my usual monthly one", "just the regular check-in"]
        moving_in: ["because I'm moving in", "my opening read at a new home"]
        moving_out: ["because I'm moving out", "my last one before I leave the house"]
        switching: ["because I'm switching", "for a change of supplier"]
      say: ["it's {}", "this reading is {}", "the one I'm sending is {}", "so you know, this is {}"]
  requests:
    - names: [submit_reading, give_reading]
      about: ["user wants to submit a meter reading", "sends in a new reading"]
      slots: [utility, account_number, reading, reason]
      say: ["I want to give a meter reading", "got some numbers off the meter for you", "You asked me to send in a reading.", "my {utility} meter says {reading}", "submit {reading} for account {account_number}", "here's a {utility} reading, it's {reason}", "Account {account_number}, {utility}, new reading {reading}.", "can I log my {utility} reading"]
      done: "Reading {reading} is recorded on account {account_number}."
    - names: [correct_reading, fix_mistake]
      about: ["user wants to correct an earlier reading", "a wrong figure was submitted and must be replaced"]
      slots: [account_number, wrong_reading, reading]
      say: ["I sent the wrong reading", "can I fix a figure I gave you?", "I put {wrong_reading} but it should be {reading}", "the reading on account {account_number} needs correcting", "It was meant to be {reading}, not the {wrong_reading} I submitted."]
      done: "I've replaced {wrong_reading} with {reading}."
  together: ["{utility}, reads {reading}", "account {account_number}, reading {reading}", "should be {reading}, I sent {wrong_reading}", "it's {reason}, and the {utility} meter is on {reading}"]
  actions:
    - names: [how_to_read, reading_help]
      about: ["user asks how to read the meter", "needs help understanding the display"]
      say: ["how do I read the meter?", "I don't understand the display", "do I include the red digits?", "which button do I press", "Do the zeros at the front count?", "what about the bit after the decimal point"]
      reply: "Read left to right and ignore any red digits."
    - names: [find_meter, meter_location]
      about: ["user asks where the meter is", "cannot find the meter"]
      say: ["where is my meter?", "I can't find it", "would it be under the stairs?", "is it that box on the outside wall", "Where do they usually put these things?", "no idea where to look"]
      reply: "Try the hallway, under the stairs or an outside box."
    - names: [ask_smart_meter, smart_upgrade]
      about: ["user asks about getting a smart meter", "interest in an upgrade"]
      say: ["can I get a smart meter?", "am I due an upgrade", "can't this be automatic?", "is there one that reports by itself", "I'd love never to do this by hand again.", "do you fit those wireless ones"]
      reply: "Smart meters are fitted free on request."
    - names: [bill_complaint, too_expensive]
      about: ["user complains about high bills", "says the charges are too expensive"]
      say: ["my bills are far too high", "your charges are outrageous", "this is daylight robbery", "you're bleeding me dry", "I pay double what my neighbour does.", "what a rip-off you lot are"]
      reply: "I'm sorry. I can have your tariff reviewed."
  chatter: ["I had to crawl in with a torch", "there are cobwebs all over it", "we've been trying to use less"]

- name: painter_quote
  about: ["Get a quote for painting work", "Estimate requests for a painter and decorator"]
  slots:
    - names: [surface, area_to_paint, job_scope]
      about: ["what is to be painted", "the room or surface the quote is for"]
      ask: ["What would you like painted?", "Which room or surface is it?"]
      values: ["living room", "hallway", "front door", "kitchen cabinets", "garden fence", "nursery", "window frames", "staircase", "master bedroom"]
      say: ["it's the {}", "I want the {} painted", "the job is the {}", "we're redoing the {}"]
    - names: [current_colour, existing_color, old_shade]
      about: ["colour it is at present", "the existing colour to be covered"]
      ask: ["What colour is it now?", "What shade are we painting over?"]
      values: ["magnolia", "navy", "white", "sage green", "charcoal", "terracotta", "pale blue", "mustard", "cream"]
      say: ["it's {} at the moment", "you'd be covering {}", "the old paint is {}", "I'm tired of the {}"]
    - names: [new_colour, target_color, new_shade]
      about: ["colour it should be painted", "the new shade wanted"]
      ask: ["What colour would you like?", "Which shade should it end up?"]
      values: ["magnolia", "navy", "white", "sage green", "charcoal", "terracotta", "pale blue", "mustard", "cream"]
      say: ["I want it {}", "paint it {}", "the new colour is {}", "we're changing to {}"]
      any: ["any new colour will do", "the painter can pick the shade"]
    - names: [finish, sheen, paint_finish]
      about: ["finish of the new paint", "how shiny the paint should be"]
      ask: ["Which finish do you want?", "Matt, satin or gloss?"]
      listed:
        matt: ["matt", "matte", "flat", "non-shiny"]
        satin: ["satin", "soft sheen", "slightly shiny"]
        gloss: ["gloss", "glossy", "really shiny"]
      say: ["a {} finish", "use {} paint", "I'd like a {} look", "{} for the finish"]
      any: ["any finish is fine", "I'm not fussed about the sheen"]
    - names: [budget, max_spend, price_cap]
      about: ["most the customer wants to spend", "budget for the job"]
      ask: ["What's your budget?", "How much are you looking to spend?"]
      kind: money
      say: ["my budget is {}", "I can spend {}", "no more than {}", "keep it under {}"]
      any: ["I have no set budget", "money's no object"]
    - names: [email, quote_to, contact_email]
      about: ["email address the quote is sent to", "customer's email"]
      ask: ["Where shall we email the quote?", "What's your email address?"]
      kind: email
      say: ["send the quote to {}", "my email is {}", "mail it to {}", "you can write to {}"]
  requests:
    - names: [request_quote, get_estimate]
      about: ["user wants a quote for painting", "asks for a decorating estimate"]
      slots: [surface, current_colour, new_colour, finish, budget, email]
      say: ["I'd like a painting quote", "can you price up some decorating?", "I'm after an estimate from a painter.", "quote for painting the {surface} please", "how much to take the {surface} from {current_colour} to {new_colour}?", "I want my {surface} done in {new_colour}, {finish} finish", "could you email a painting estimate to {email}", "need a painter for the {surface}, budget {budget}"]
      done: "We'll send a quote for the {surface} to {email}."
  together: ["{current_colour} now, {new_colour} after", "{new_colour} over {current_colour}, in {finish}", "up to {budget}, and I'm at {email}", "it's the {surface} and we were thinking {new_colour}"]
  actions:
    - names: [ask_drying, drying_time]
      about: ["user asks how long paint takes to dry", "question about drying time"]
      say: ["how long does it take to dry?", "what's the drying time", "when can I touch it?", "will it stay tacky for days", "Is it still wet the next morning?", "how soon can things go back against it"]
      reply: "It's touch dry in about four hours."
    - names: [ask_fumes, odour_concern]
      about: ["user asks about paint fumes", "concern about the smell"]
      say: ["are the fumes bad?", "will it smell", "is it low VOC?", "is it ok to breathe with asthma", "Will the house stink?", "do we need to air the place after"]
      reply: "We use low-odour, water-based paints."
    - names: [see_portfolio, past_work]
      about: ["user wants to see past work", "asks for the painter's portfolio"]
      say: ["can I see your past work?", "do you have a portfolio", "got any photos?", "are you on Instagram", "Any before-and-after shots?", "show me some jobs you've done"]
      reply: "There's a gallery on our website."
    - names: [quote_binding, ask_obligation]
      about: ["user asks if the quote commits them", "whether there is any obligation"]
      say: ["does the quote commit me?", "is it no obligation", "can I walk away afterwards?", "am I signing up to anything", "Is it all right if I shop around?", "any strings attached?"]
      reply: "Quotes carry no obligation."
  chatter: ["it hasn't been touched in fifteen years", "I tried it myself once and never again", "we've been arguing over swatches for weeks"]

- name: phone_screen_repair
  about: ["Get a phone screen replaced", "Assistant for a mobile repair shop"]
  slots:
    - names: [phone_model, handset, device]
      about: ["model of the phone", "which handset needs the repair"]
      ask: ["Which phone is it?", "What model do you have?"]
      values: ["iPhone 13", "Galaxy S22", "Pixel 7", "iPhone SE", "OnePlus 9", "Moto G54", "Xperia 10", "Fairphone 4", "Redmi Note 12"]
      say: ["it's my {}", "the model is {}", "I use the {}", "the handset's the {}"]
    - names: [damage, screen_fault, condition]
      about: ["what is wrong with the screen", "kind of screen damage"]
      ask: ["What's wrong with the screen?", "What kind of damage is it?"]
      listed:
        cracked: ["cracked", "smashed", "shattered"]
        no_display: ["showing no display", "totally black", "blank"]
        touch_failure: ["having touch failure", "ignoring my taps", "not responding to my finger"]
        flickering: ["flickering", "flashing on and off"]
      say: ["the screen is {}", "it's {}", "the front is {}", "since I dropped it it's been {}"]
    - names: [part_grade, screen_quality, replacement_type]
      about: ["grade of replacement screen", "quality of the part to fit"]
      ask: ["Which grade of screen would you like?", "Original, refurbished or aftermarket?"]
      listed:
        Original: ["original", "genuine", "official"]
        Refurbished: ["refurbished", "reconditioned", "second-hand"]
        Aftermarket: ["aftermarket", "third-party", "generic"]
      say: ["fit the {} screen", "I'd like the {} part", "go with the {} replacement", "the {} panel is fine"]
      any: ["any grade of screen will do", "fit whichever part you have"]
    - names: [repair_method, service_mode, channel]
      about: ["how the phone gets to the technician", "in store, by mail or at home"]
      ask: ["Will you come in, post it, or have us visit?", "How do you want to get the phone to us?"]
      listed:
        in store: ["have it done in store", "bring it to the shop", "walk in with it"]
        by mail: ["send it by mail", "post it to you", "ship it in"]
        home visit: ["have a home visit", "have someone come to me", "get it done at my place"]
      say: ["I'd like to {}", "I'll {}", "easiest for me is to {}", "I'd rather {}"]
    - names: [ticket, repair_id, job_ref]
      about: ["number of the repair ticket", "reference given when the phone was handed in"]
      ask: ["What's your ticket number?", "Do you have the repair reference?"]
      kind: code
      say: ["my ticket is {}", "repair ref {}", "the slip says {}", "it's logged as {}"]
  requests:
    - names: [book_screen_repair, replace_screen]
      about: ["user wants a phone screen replaced", "books a new screen repair"]
      slots: [phone_model, damage, part_grade, repair_method]
      say: ["my phone needs a new screen", "do you fix phone screens?", "I've dropped my mobile and would like it repaired.", "the screen on my {phone_model} is {damage}", "new screen for my {phone_model} please", "my phone's {damage}, can I {repair_method}?", "Could you fit the {part_grade} screen to my {phone_model}?", "{phone_model}, {damage}, want to {repair_method}"]
      done: "The screen repair for your {phone_model} is booked."
    - names: [repair_status, check_ticket]
      about: ["user asks if their phone is ready", "checks the progress of a repair"]
      slots: [ticket]
      say: ["is my phone done?", "when do I get my mobile back", "status of {ticket}", "Any progress on ticket {ticket}?", "chasing a repair I left with you"]
      done: "Repair {ticket} is finished."
  together: ["{phone_model}, {damage}", "the {part_grade} one, and I'll {repair_method}", "it's {damage} and I'd want the {part_grade} screen", "so it's my {phone_model}, it's {damage}, and I'd like to {repair_method}"]
  actions:
    - names: [ask_data_loss, backup_needed]
      about: ["user asks if data could be lost", "whether a backup is needed"]
      say: ["will I lose my data?", "do I need a backup", "does it get wiped?", "will my photos still be there", "Do you factory reset it?", "should I copy my contacts off first"]
      reply: "Your data stays put, but a backup is wise."
    - names: [privacy_concern, ask_passcode]
      about: ["user worries about privacy", "asks whether staff need the passcode"]
      say: ["do you need my passcode?", "what about my privacy", "will anyone snoop through it?", "I don't want people looking at my pictures", "Must I hand over my PIN?", "can your guys get into my apps"]
      reply: "We don't need your passcode and never open your apps."
    - names: [still_waterproof, water_seal]
      about: ["user asks if the phone stays waterproof", "question about the water seal after repair"]
      say: ["will it still be waterproof?", "do you replace the seal", "can it get wet afterwards?", "does it keep its IP rating", "Would it survive a dunk once you've opened it?", "is it ok with splashes after"]
      reply: "We fit a new seal, but avoid submerging it."
    - names: [ask_protectors, accessories_for_sale]
      about: ["user asks about screen protectors", "whether protective accessories are sold"]
      say: ["do you sell screen protectors?", "got any accessories", "can you stick tempered glass on it?", "do you stock cases", "Have you a rugged cover I could buy?", "anything to stop this happening again"]
      reply: "We stock protectors and cases."
  chatter: ["my whole life is on that thing", "it slid right off the table", "I'm so clumsy"]
